import { transportOf } from "../commands/read-server.js";
import { placeholderFor } from "../config/secrets.js";
import type { Server } from "../config/server.js";
import type { LocalLaunch } from "../launch/launch.js";
import { literalSecretsOf } from "../manifest/launch-record.js";

export function localLaunchOf({ source }: Server): LocalLaunch | undefined {
  return "launch" in source && source.launch.kind !== "remote" ? source.launch : undefined;
}

/** A server as it may be probed: with no secret and no network, or else not at all. */
export function disarmed<Each extends Server>(server: Each): Each {
  const { source } = server;
  const launch = localLaunchOf(server);
  if (!launch) {
    if ("skipped" in source || "unusable" in source) return server;
    const skipped =
      "file" in source
        ? "It is a saved listing, so there is nothing to call."
        : "It is refused: nothing would bound the side effects of calling a remote server. Probe a local copy of it.";
    return { ...server, source: { skipped }, ...(!("file" in source) && { declaredTransport: transportOf(server) }) };
  }
  // A credential that was pasted into the config is a secret too.
  const pasted = new Set(literalSecretsOf(server).map(({ value }) => value));
  const settings = Object.entries({ ...launch.env, ...server.setEnv });
  return {
    ...server,
    env: [],
    placeholderEnv: [...server.placeholderEnv, ...server.env],
    setEnv: Object.fromEntries(
      settings.map(([name, value]) => [name, pasted.has(value) ? placeholderFor(name) : value]),
    ),
    network: [],
  };
}
