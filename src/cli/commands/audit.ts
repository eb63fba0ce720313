import { auditScope, findAuditFiles, readClients } from "../../gate/discover/audit.js";
import type { GateOptions } from "../../gate/options.js";
import { runGate } from "../../gate/run.js";
import { UsageError } from "../../lib/errors.js";
import type { Host } from "../../lib/host.js";
import { type FixOptions, fix } from "../fix.js";
import { type PublishOptions, publish } from "../publish.js";

interface AuditOptions extends GateOptions, FixOptions, PublishOptions {
  deep?: boolean;
}

/** Judges saved listings, clients' configs, and directories of them, with no baseline. */
export async function audit(paths: string[], options: AuditOptions, host: Host): Promise<number> {
  const stray = (["write", "remove", "freeze", "yes"] as const).find((flag) => options[flag]);
  if (stray && !options.fix) throw new UsageError(`--${stray} does nothing without --fix`, "Add --fix.");
  const files = await findAuditFiles(paths, options, host);
  if (options.fix) {
    const editable = readClients(files.clients).filter(({ scope }) => scope !== "managed");
    await fix(editable, files, options, host);
  }
  const { report } = await runGate(() => auditScope(files, options.deep === true), options, host);
  return publish(report, options, host);
}
