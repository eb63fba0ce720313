import type { Environment } from "../../host.js";
import type { ServerProcess } from "../server-process.js";
import { explained } from "../supervise.js";

/** Starts a server with a proxy of its own, which ends with it. With no hosts there is no proxy, and no socket. */
export async function withProxy(
  hosts: readonly string[],
  env: Environment,
  start: (socket?: string) => Promise<ServerProcess>,
): Promise<ServerProcess> {
  if (hosts.length === 0) return start();
  const { startProxy } = await import("./proxy.js");
  const proxy = await startProxy(hosts, { env });
  try {
    const server = await start(proxy.socket);
    const closed = server.exited.then(proxy.close);
    const stop = () => server.stop().then(() => closed);
    return explained({ ...server, stop }, () => proxy.lastRefusal());
  } catch (error) {
    await proxy.close();
    throw error;
  }
}
