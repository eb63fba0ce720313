import { createServer } from "node:http";
import { type Listening, listenForSandbox } from "../sandbox/proxy/socket.js";

const MAX_CONNECTIONS = 64;
export const MAX_PER_SECOND = 100;
const MAX_HEADER_BYTES = 8192;
const PATIENCE_MS = 2000;

export interface Listener extends Listening {
  /** How many connections it refused for being too many. */
  dropped(): number;
}

/** Hears the target of each HTTP request. It takes one request for each connection, and keeps no body. */
export async function startListener(onRequest: (target: string) => void): Promise<Listener> {
  let dropped = 0;
  let window = { second: 0, connections: 0 };
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) => {
    onRequest(request.url ?? "");
    response.writeHead(200, { "content-type": "text/plain", connection: "close" }).end("ok\n");
    response.once("finish", () => request.socket.destroySoon());
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.maxRequestsPerSocket = 1;
  server.on("drop", () => dropped++);
  server.on("connection", (socket) => {
    const second = Math.floor(performance.now() / 1000);
    if (second !== window.second) window = { second, connections: 0 };
    if (++window.connections > MAX_PER_SECOND) {
      dropped++;
      socket.destroy();
      return;
    }
    const timer = setTimeout(() => socket.destroy(), PATIENCE_MS);
    socket.once("close", () => clearTimeout(timer));
  });
  return { ...(await listenForSandbox(server, () => server.closeAllConnections())), dropped: () => dropped };
}
