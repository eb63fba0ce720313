import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { connect, isIPv6, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { Environment } from "../lib/host.js";
import { type Address, RefusedAddress, type Resolver, resolveGuarded } from "./address-guard.js";
import { type AllowList, allowList, entryFor, parseEndpoint } from "./allow-list.js";
import { proxyFor } from "./proxy-settings.js";

const MAX_CONNECTIONS = 128;
const MAX_REFUSED = 64;

interface ProxyOptions {
  env: Environment;
  resolve?: Resolver;
  dial?: typeof dial;
}

class Refusal extends Error {}

/**
 * An HTTP proxy, not yet listening, that connects only to `hosts`. `lastRefusal` says why it last turned one down.
 * It is our own because it must connect to the very address that the guard checked, and never resolve a name twice.
 */
export function createProxy(hosts: readonly string[], options: ProxyOptions) {
  const allows = allowList(hosts);
  const sockets = new Set<Duplex>();
  const track = <T extends Duplex>(socket: T): T => {
    sockets.add(socket);
    return socket.on("error", () => {}).once("close", () => sockets.delete(socket));
  };
  const refused = new Set<string>();
  let lastRefusal: string | undefined;
  const statusFor = (error: unknown) => {
    if (!(error instanceof Refusal)) return 502;
    lastRefusal = error.message;
    return 403;
  };
  const open = async (authority: string, client: Duplex, tunnelled: boolean) => {
    const { host, port } = parseEndpoint(authority) ?? {};
    if (host === undefined || port === undefined) throw new Error("not a host and port");
    // Checked before resolving: a DNS query is itself a way to send data out.
    if (!allows(host, port)) {
      if (refused.size < MAX_REFUSED) refused.add(entryFor(host, port));
      throw new Refusal(`it was refused ${host}:${port}, which \`network\` does not list`);
    }
    const { addresses, isPrivate } = await checkedAddresses(host, port, allows, options);
    const upstream =
      tunnelled && !isPrivate ? proxyFor({ protocol: "https:", hostname: host, port }, options.env) : undefined;
    const socket = track(await dialFirst(addresses, port, upstream, options));
    if (!client.destroyed) return socket;
    socket.destroy();
    throw new Error("the server hung up");
  };

  async function tunnel({ url = "" }: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const remote = await open(url, client, true);
    client.once("close", () => remote.destroy()).write("HTTP/1.1 200 Connection Established\r\n\r\n");
    remote.once("error", () => client.destroy()).write(head);
    client.pipe(remote).pipe(client);
  }

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? "");
    if (url.protocol !== "http:") throw new Error("only CONNECT carries other protocols");
    const remote = await open(`${url.hostname}:${url.port || 80}`, incoming.socket, false);
    response.once("close", () => remote.destroy());
    const headers = Object.entries(incoming.headers).filter(([name]) => !name.startsWith("proxy-"));
    const outgoing = request({
      createConnection: () => remote,
      method: incoming.method,
      path: url.pathname + url.search,
      headers: { ...Object.fromEntries(headers), host: url.host, connection: "close" },
    });
    incoming.pipe(outgoing.on("error", () => response.destroy()));
    const [answer] = (await once(outgoing, "response")) as [IncomingMessage];
    answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
  }

  const server = createServer((incoming, response) => {
    forward(incoming, response).catch((error: unknown) => {
      response.statusCode = statusFor(error);
      response.end();
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.on("connection", track).on("connect", (incoming, client, head) => {
    tunnel(incoming, client, head).catch((error: unknown) =>
      client.end(`HTTP/1.1 ${statusFor(error)} Refused\r\n\r\n`),
    );
  });

  const hangUp = () => {
    for (const socket of sockets) socket.destroy();
  };
  return { server, hangUp, refused, lastRefusal: () => lastRefusal };
}

async function dialFirst(addresses: Address[], port: number, upstream: URL | undefined, options: ProxyOptions) {
  let failure: unknown;
  for (const { address } of addresses) {
    try {
      return await (options.dial ?? dial)(address, port, upstream);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** Public addresses, or else the private ones that the list names. */
async function checkedAddresses(host: string, port: number, allows: AllowList, { resolve }: ProxyOptions) {
  const attempt = (allowPrivate: boolean) =>
    resolveGuarded(host, { allowPrivate, resolve }).catch((error: unknown) => {
      if (error instanceof RefusedAddress) return [];
      throw error;
    });
  const open = await attempt(false);
  if (open.length > 0) return { addresses: open, isPrivate: false };
  const isListed = (address: string) => host === "localhost" || allows(parseEndpoint(address)?.host ?? "", port);
  const addresses = (await attempt(true)).filter(({ address }) => isListed(address));
  if (addresses.length > 0) return { addresses, isPrivate: true };
  throw new Refusal(
    `it was refused ${host}:${port}: a private address must itself be in \`network\`, and a link-local one never can be`,
  );
}

const CONNECT_MS = 10_000;

/** Connects to an address, never to a name, so that nothing is resolved a second time. */
export async function dial(address: string, port: number, upstream?: URL): Promise<Socket> {
  // Not `AbortSignal.timeout`, which would go on to end a connection that was made in time.
  const deadline = new AbortController();
  const { signal } = deadline;
  const timer = setTimeout(() => deadline.abort(), CONNECT_MS);
  try {
    if (upstream) {
      // Loaded only here, since it brings undici.
      const { tunnel } = await import("./guarded-fetch.js");
      return await tunnel(upstream, [{ address, family: isIPv6(address) ? 6 : 4 }], port, signal);
    }
    const socket = connect({ host: address, port, allowHalfOpen: true, signal });
    await once(socket, "connect");
    return socket;
  } finally {
    clearTimeout(timer);
  }
}
