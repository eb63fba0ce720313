import { once } from "node:events";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import type { Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Listening {
  socket: string;
  /** A private directory, which holds the socket and goes with it. */
  directory: string;
  close(): Promise<void>;
}

/** Listens on a new unix socket for a sandbox to reach. `hangUp` ends the connections that are open at the close. */
export async function listenForSandbox(server: Server, hangUp: () => void): Promise<Listening> {
  // The directory keeps other users out. The socket is open to all, since a container's user is not ours.
  const directory = await mkdtemp(join(tmpdir(), "placard-socket-"));
  const socket = join(directory, "socket");
  const close = async () => {
    server.close();
    hangUp();
    await rm(directory, { recursive: true, force: true }).catch(() => {});
  };
  try {
    await once(server.listen(socket), "listening");
    await chmod(socket, 0o666);
  } catch (error) {
    await close();
    throw error;
  }
  return { socket, directory, close };
}
