import { plainClientTarget } from "../config/client-server.js";
import type { ClientConfig } from "../config/clients/read.js";
import { applyFixes } from "../config/fix/apply.js";
import type { Fix } from "../config/fix/rewrite.js";
import { runGate } from "../gate/run.js";
import type { Scope } from "../gate/scope.js";
import { inspectLaunch } from "../launch/inspect.js";
import { isPlainAttack } from "../launch/inspection.js";
import { ScanFailure, UsageError } from "../lib/errors.js";
import { relativePath } from "../lib/files/paths.js";
import type { Host } from "../lib/host.js";
import { freezeFor, pinsFor } from "../packages/pins.js";
import { prepareLaunch } from "../packages/prepare.js";
import type { LaunchRequest, SandboxChoice } from "../sandbox/sandbox.js";
import { Sandboxes } from "../sandbox/select.js";
import { printLine } from "./publish.js";

export interface FixOptions {
  /** Versions are resolved by a confined fetch. */
  sandbox: SandboxChoice;
  fix?: boolean;
  /** Change the files, rather than only show what would change. */
  write?: boolean;
  /** Also delete entries that are unambiguous attacks. */
  remove?: boolean;
  /** Also write a cut-off, so that no dependency moves. */
  freeze?: boolean;
  yes?: boolean;
}

type FixContext = Pick<Scope, "repository" | "settings">;

/** The rules that report a plain attack. `--remove` keeps a server if such a finding is accepted. */
const REMOVABLE_RULES = ["suspicious-command", "pipe-to-shell"];

/** Shows what would be fixed in clients' configs and, when told to and agreed, does it. Stdout stays the report's. */
export async function fix(
  configs: readonly ClientConfig[],
  context: FixContext,
  options: FixOptions,
  host: Host,
): Promise<void> {
  const plans = await planFixes(configs, context, options, host);
  if (plans.size === 0) return printLine(host.stderr, "No change is planned.");
  if (!options.write) return printLine(host.stderr, "Nothing was changed. Add --write to make these changes.");
  if (!options.yes) {
    if (!host.confirm)
      throw new UsageError("there is no terminal to ask on", "Add --yes to make these changes without being asked.");
    if (!(await host.confirm("Make these changes?"))) return printLine(host.stderr, "Nothing was changed.");
  }
  for (const [file, fixes] of plans) {
    const backup = relativePath(host.cwd, applyFixes(file, fixes).backup);
    printLine(host.stderr, `Changed ${relativePath(host.cwd, file)}. The old file is ${backup}.`);
  }
}

/** The fixes for each file. It says each as it is found, unless `silent`. A finding that is accepted is left alone. */
export async function planFixes(
  configs: readonly ClientConfig[],
  context: FixContext,
  { remove, freeze, sandbox, silent }: FixOptions & { silent?: boolean },
  host: Host,
): Promise<Map<string, Fix[]>> {
  const entries = configs.flatMap(({ file, entries }) => entries.map((entry) => ({ entry, file })));
  const targets = entries.map((each) => plainClientTarget([each]));
  const { repository, settings } = context;
  const scope: Scope = { command: "audit", repository, settings, file: ".", targets, reads: false };
  const { verdict } = await runGate(() => scope, { sandbox, failOn: [] }, host);
  const sandboxes = new Sandboxes({ sandbox }, host);
  const prepare = (request: LaunchRequest) => prepareLaunch(sandboxes, request);
  const plans = new Map<string, Fix[]>();
  for (const [index, { entry, file }] of entries.entries()) {
    const findings = verdict.servers[index]?.findings ?? [];
    const open = findings.filter(({ status }) => status !== "accepted");
    const grave = findings.filter(({ rule, severity }) => severity === "critical" && REMOVABLE_RULES.includes(rule));
    const isOpen = grave.length > 0 && grave.every((finding) => open.includes(finding));
    const attack = isOpen && isPlainAttack(inspectLaunch(entry.declared)) && grave[0];
    const tell = (text: string): void => {
      if (!silent) printLine(host.stderr, `${relativePath(host.cwd, file)}:${entry.lineOf("launch")}: ${text}`);
    };
    const add = (planned: Fix, text: string): void => {
      plans.set(file, [...(plans.get(file) ?? []), planned]);
      tell(text);
    };
    if (attack && remove) add({ entry, kind: "remove" }, `remove ${entry.name}: ${attack.message}`);
    else if (attack) tell(`audit --fix --remove would delete ${entry.name}: ${attack.message}`);
    if (attack) continue;
    const cannot = (verb: string) => (error: unknown) => {
      if (!(error instanceof ScanFailure)) throw error;
      tell(`cannot ${verb} ${entry.name}: ${error.message}`);
      return undefined;
    };
    const floats = open.some(({ rule }) => rule === "floating-version");
    const pins = (floats && (await pinsFor(entry, host, prepare).catch(cannot("pin")))) || [];
    for (const pin of pins) add({ entry, kind: "pin", ...pin }, `pin ${entry.name} to ${pin.to}`);
    const cutoff = freeze && (await freezeFor(entry, host, prepare).catch(cannot("freeze")));
    if (cutoff) add({ entry, kind: "freeze", ...cutoff }, `freeze ${entry.name} at ${cutoff.time}`);
  }
  return plans;
}
