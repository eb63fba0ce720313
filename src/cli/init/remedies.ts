import type { Setting } from "../../config/edit.js";
import type { Cause } from "../../lib/errors.js";
import { listOf, quoted } from "../../lib/text/wording.js";
import { launchIn, type Target } from "../../model/target.js";
import { parseHostPattern } from "../../net/allow-list.js";
import { NO_ANSWER } from "../../sources/mcp/fault.js";
import type { JudgedCase } from "../../verdict/run.js";

/** A change to placard.toml that may get a server read, or leave it out. */
export type Remedy = ({ setting: Setting } | { exclude: string }) & {
  /** Present when the change gives the server more, or the gate less, and so is for a person to decide. */
  question?: string;
};

const LONGER_TIMEOUT = { factor: 3, least: 60, most: 600 };

/** What to try after a reading, in order. */
export function remediesFor({ target, after, findings }: JudgedCase): Remedy[] {
  if (!target) return [];
  const gaps = after.snapshot?.gaps ?? [];
  const causes = [after.failure, ...gaps].flatMap((problem) => problem?.cause ?? []);
  const remedies = causes.flatMap((cause) => remedyOf(cause, target) ?? []);
  const add = (key: Setting["key"], value: Setting["value"], question?: string): number =>
    remedies.push({ setting: { key, value }, question });

  // CI has no browser, and none of this user's logins.
  const logsIn = target.loginFile || (isRemote(target) && causes.some(({ kind }) => kind === "login"));
  if (logsIn && !target.loginEnv && !target.oauth?.client_secret_env) add("workstation", true);
  if (gaps.some(({ list }) => list === "resources")) add("live_resources", true);
  if (after.changingNumbers?.length) add("live_numbers", after.changingNumbers);
  if ([after.failure?.message, ...gaps.map(({ problem }) => problem)].some((text) => text?.includes(NO_ANSWER))) {
    const { factor, least, most } = LONGER_TIMEOUT;
    if (target.timeoutSeconds < most) add("timeout", Math.min(most, Math.max(least, target.timeoutSeconds * factor)));
  }
  if (findings.some(({ rule, blocking }) => rule === "nothing-listed" && blocking))
    add("allow_empty", true, "It lists nothing, as many do without a real credential. Is that expected?");
  if (!logsIn && (after.failure || gaps.length > 0)) {
    const program = causes.find((cause) => cause.kind === "toolchain")?.program;
    const question = `It ${program ? `needs ${quoted(program)}` : "could not be listed"}. Leave it out of the gate?`;
    remedies.push({ exclude: program ? `Needs ${program}` : "Could not be listed", question });
  }
  return remedies.toSorted((a, b) => Number(Boolean(a.question)) - Number(Boolean(b.question)));
}

function remedyOf(cause: Cause, target: Target): Remedy | undefined {
  switch (cause.kind) {
    case "variables": {
      // A value that its entry gives it is replaced only when nothing else is missing, as with `URL=YOUR_URL`.
      const named = cause.names.filter((name) => !target.env.includes(name) && !target.placeholderEnv.includes(name));
      const unset = named.filter((name) => !target.setEnv[name]);
      const value = unset.length > 0 ? unset : named;
      return value.length > 0 && !isRemote(target) ? { setting: { key: "placeholder_env", value } } : undefined;
    }
    case "network": {
      const value = cause.hosts.filter((host) => parseHostPattern(host));
      const question = `Let it reach ${listOf(value.map(quoted))}?`;
      return value.length > 0 && !isRemote(target) ? { setting: { key: "network", value }, question } : undefined;
    }
    case "install-scripts":
      return { setting: { key: "install_scripts", value: true }, question: "Run its install scripts, in the sandbox?" };
    case "machine":
      return { exclude: `CI cannot read it: ${cause.reason}` };
    default:
      return undefined;
  }
}

export function isRemote(target: Target): boolean {
  return launchIn(target)?.kind === "remote";
}
