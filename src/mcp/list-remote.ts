import { checkRemote, networkFor } from "./http/network.js";
import { StreamableChannel } from "./http/streamable.js";
import type { Listing, ListOptions } from "./listing.js";
import { readServer } from "./read-server.js";
import type { Remote } from "./remote.js";

export type { Remote };

/** Lists a server over Streamable HTTP. Import this lazily: it loads the SDK. */
export async function listRemote(remote: Remote, options: ListOptions): Promise<Listing> {
  const url = checkRemote(remote);
  const network = networkFor(remote);
  return readServer("http", (inbox) => StreamableChannel.open(url, network, inbox), options);
}
