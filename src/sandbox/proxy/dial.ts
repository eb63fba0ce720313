import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect, isIPv6, type Socket } from "node:net";

const CONNECT_MS = 10_000;

/** Connects to an address, never to a name, so that nothing is resolved a second time. */
export async function dial(address: string, port: number, upstream?: URL): Promise<Socket> {
  const signal = AbortSignal.timeout(CONNECT_MS);
  if (upstream) return tunnel(upstream, `${isIPv6(address) ? `[${address}]` : address}:${port}`, signal);
  const socket = connect({ host: address, port, allowHalfOpen: true });
  try {
    await once(socket, "connect", { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

async function tunnel(upstream: URL, authority: string, signal: AbortSignal): Promise<Socket> {
  const credentials = Buffer.from(decodeURIComponent(`${upstream.username}:${upstream.password}`)).toString("base64");
  const headers = { host: authority, ...(upstream.username && { "proxy-authorization": `Basic ${credentials}` }) };
  const send = upstream.protocol === "https:" ? httpsRequest : httpRequest;
  const request = send(upstream.origin, { method: "CONNECT", path: authority, headers, agent: false });
  request.on("error", () => {}).end();
  try {
    const [response, socket, head] = (await once(request, "connect", { signal })) as [IncomingMessage, Socket, Buffer];
    if (response.statusCode !== 200) {
      socket.destroy();
      throw new Error(`HTTPS_PROXY answered ${response.statusCode}`);
    }
    socket.unshift(head);
    return socket;
  } catch (error) {
    request.destroy();
    throw error;
  }
}
