import { discoverForCheck } from "../../gate/discover/project.js";
import type { GateOptions } from "../../gate/options.js";
import { runGate } from "../../gate/run.js";
import type { Host } from "../../lib/host.js";
import { type PublishOptions, publish } from "../publish.js";

/** Compares each server with its baseline and, given a base, the baselines and the config with the base's. */
export async function check(servers: string[], options: GateOptions & PublishOptions, host: Host): Promise<number> {
  if (options.scope === "changed" && options.base === undefined)
    host.stderr.write("warning: --scope changed needs --base, so every server is listed\n");
  const { report } = await runGate(discoverForCheck, { ...options, servers }, host);
  return publish(report, options, host);
}
