import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { isAsApproved } from "../baseline/launch-differences.js";
import { launchRecordOf } from "../baseline/launch-record.js";
import { describeLaunch } from "../launch/describe.js";
import { ScanFailure, UsageError } from "../lib/errors.js";
import { relativePath } from "../lib/files/paths.js";
import type { Environment, Host } from "../lib/host.js";
import { escapeTerminal } from "../lib/text/escape.js";
import { withNoBodyApproved } from "../model/bodies.js";
import type { Observation } from "../model/observation.js";
import { launchIn, type Target, transportOf } from "../model/target.js";
import { runsFromRepository } from "../packages/in-repository.js";
import { createProgress } from "../report/progress.js";
import { Sandboxes } from "../sandbox/select.js";
import type { Case } from "../verdict/judge.js";
import type { Granted } from "./grant.js";
import type { GateOptions } from "./options.js";
import { type Scope, withNotes } from "./scope.js";
import type { Screened } from "./screen.js";
import { lastReading } from "./workstation.js";

/** Starting a server is mostly computing, so many more than this at once would only eat into their time-outs. */
const CONCURRENCY = Math.max(4, availableParallelism() * 2);
const SETTLE_SECONDS = { usual: 3, most: 600 };
export const PLACEHOLDERS_NOTE =
  "It got placeholders instead of secrets, because how it is reached, or its code, is not yet approved.";

/** Reads the targets that may be read, side by side. Whatever happens, every server has stopped when this settles. */
export async function observe(granted: Granted[], scope: Scope, options: GateOptions, host: Host): Promise<Case[]> {
  const { repository, command } = scope;
  const settleSeconds = defaultSettle(host.env);
  const sandboxes = new Sandboxes({ ...options, images: scope.config?.images }, host);
  if (command === "audit" && scope.reads) for (const each of granted) announce(each, host);
  const progress = createProgress(host.stderr, host.env);

  const read = async ({ target, job }: Granted): Promise<Observation> => {
    host.signal.throwIfAborted();
    // A run that reads no server, as on most pull requests, does without the protocol and the fetchers.
    const { observeTarget } = await import("./observe-target.js");
    const timed = { ...target, timeoutSeconds: options.timeout ?? target.timeoutSeconds };
    const seen = await observeTarget(timed, job, {
      host,
      repository,
      sandboxes,
      settleSeconds,
      quickFor: command === "check" && mayBeQuick(target, repository) ? target.baseline?.launch : undefined,
      progress: (text) => progress.update(target.name, text),
    });
    progress.finish(target.name);
    return command === "check" && !job && wantsSecrets(target) ? withNotes(seen, PLACEHOLDERS_NOTE) : seen;
  };
  const limit = pLimit(CONCURRENCY);
  const pending = granted.map(async (each) =>
    caseOf(each, unread(each, scope) ?? lastReading(each, scope, host.now) ?? (await limit(read, each)), scope),
  );
  await Promise.allSettled(pending);
  progress.close();
  host.signal.throwIfAborted();
  return Promise.all(pending);
}

/** What there is to say of a target that is not to be read. Undefined for one that is. */
function unread(screened: Screened, { reads = true }: Scope): Observation | undefined {
  const { source, hold } = screened.target;
  const about = { transport: transportOf(screened.target) };
  if (!reads) return { about };
  if (hold === "untrusted") {
    const remedy = "Gate on `pull_request`, and keep this job for routing, with `fail-on: none`.";
    const failure = new ScanFailure("start", "nothing from a branch is started under `pull_request_target`", remedy);
    return { about, failure };
  }
  const note = reasonToSkip(screened);
  if (!note) return undefined;
  return withNotes({ about, unread: hold ?? ("skipped" in source ? "skipped" : "withheld") }, note);
}

function reasonToSkip({ target: { source, hold }, withheld }: Screened): string | undefined {
  if (hold) return "The branch does not touch it, so it is left to the scheduled run.";
  if ("skipped" in source) return source.skipped;
  return withheld && "launch" in source ? "It was not started, because of a finding about its launch." : undefined;
}

/** An audit starts servers that nobody listed for Placard, so it first says which. */
function announce(screened: Screened, host: Host): void {
  const { target, inspection } = screened;
  const reason = reasonToSkip(screened) ?? ("unusable" in target.source ? target.source.unusable : undefined);
  const line =
    reason || !inspection
      ? `Skipping ${target.name}: ${reason}`
      : `Listing ${target.name}: ${describeLaunch(inspection)}`;
  host.stderr.write(`${escapeTerminal(line)}\n`);
}

/** A quick reading will do only for the very bytes and launch that were approved after a thorough one. */
function mayBeQuick(target: Target, repository: string): boolean {
  const { baseline, isUnreviewed, secondReading } = target;
  if (!baseline?.launch?.quick_reading || isUnreviewed || secondReading) return false;
  return isAsApproved(target, repository) && !runsFromRepository(target, repository);
}

function wantsSecrets({ env, headerEnv, oauth, loginEnv, referenced = [] }: Target): boolean {
  return env.length + headerEnv.length + referenced.length > 0 || (oauth?.client_secret_env ?? loginEnv) !== undefined;
}

function caseOf({ target, screening }: Screened, seen: Observation, { command, repository }: Scope): Case {
  const { name, baseline, position } = target;
  const isCompared = command === "check" || command === "baseline";
  const approved = baseline && command === "baseline" ? withNoBodyApproved(baseline) : baseline;
  const declared = isCompared && !seen.snapshot && launchIn(target) ? launchRecordOf(target, repository) : undefined;
  return {
    name,
    target,
    screening,
    before: isCompared && approved ? approved : command === "check" ? "missing" : "not-compared",
    after: { ...seen, declared },
    // A finding about the surface stands on its line of the baseline, and any other on the config's.
    place({ category, path }) {
      const inConfig = !baseline || category === "incomplete" || /^(?:launch\b|packages\b|chain\b|$)/.test(path);
      const { file, line } = inConfig ? position : { file: baseline.file, line: baseline.lines.ofPath(path) };
      return { file: relativePath(repository, file), line };
    },
  };
}

function defaultSettle(env: Environment): number {
  const { usual, most } = SETTLE_SECONDS;
  // A workflow gives a variable that it has no value for as the empty string.
  const text = env.PLACARD_SETTLE?.trim() || String(usual);
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(
    `PLACARD_SETTLE is not a number of seconds from 0 to ${most}`,
    `Set it to one, such as 0.5 or 10, or unset it to wait ${usual} s.`,
  );
}
