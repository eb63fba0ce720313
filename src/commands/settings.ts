import { resolve } from "node:path";
import type { Tier } from "../classify/ladder.js";
import { UsageError } from "../errors.js";
import type { Host } from "../host.js";
import { allowHostProblem } from "../launch/inspect/hosts.js";
import type { Severity } from "../rules/finding.js";
import { DEFAULT_SETTINGS, type Settings } from "../verdict/settings.js";

/** The flags that have a say in the verdict. */
export interface VerdictOptions {
  ceiling?: Tier;
  failSeverity?: Severity;
  escalateSchemaChanges?: boolean;
  strictAcceptances?: boolean;
  allowHost?: string[];
  /** A JSON file of overrides. */
  override?: string;
}

/** Flags win over the config, and the config over the defaults. */
export async function settingsOf(configured: Partial<Settings>, flags: VerdictOptions, host: Host): Promise<Settings> {
  for (const allowed of flags.allowHost ?? []) {
    const problem = allowHostProblem(allowed);
    if (problem) throw new UsageError("--allow-host does not take that value", problem);
  }
  const base = { ...DEFAULT_SETTINGS, ...configured };
  return {
    ...base,
    ceiling: flags.ceiling ?? base.ceiling,
    failSeverity: flags.failSeverity ?? base.failSeverity,
    escalateSchemaChanges: flags.escalateSchemaChanges ?? base.escalateSchemaChanges,
    strictAcceptances: flags.strictAcceptances ?? base.strictAcceptances,
    allowHosts: [...base.allowHosts, ...(flags.allowHost ?? [])],
    overrides: flags.override
      ? (await import("../config/decisions.js")).withOverrideFile(base.overrides, resolve(host.cwd, flags.override))
      : base.overrides,
  };
}
