import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { agentBaselineMessage, agentBaselineText } from "../../baseline/agent-files.js";
import { differsOnlyInLayout } from "../../baseline/files.js";
import { requireSigningKey, signBaseline, signFile } from "../../baseline/signing/sign.js";
import { discoverForBaseline } from "../../gate/discover/project.js";
import type { GateOptions } from "../../gate/options.js";
import { approvalText, onceApproved, preventsApproval } from "../../gate/proposals.js";
import { type GateRun, runGate } from "../../gate/run.js";
import { withNotes } from "../../gate/scope.js";
import { UsageError } from "../../lib/errors.js";
import { relativePath } from "../../lib/files/paths.js";
import { readTextIfPresent } from "../../lib/files/read.js";
import { writeAtomically } from "../../lib/files/write.js";
import type { Host } from "../../lib/host.js";
import type { AgentFacts } from "../../model/agent-files.js";
import type { JudgedCase } from "../../verdict/run.js";
import { type PublishOptions, printLine, publish } from "../publish.js";

interface BaselineOptions extends Omit<GateOptions, "failOn"> {
  /** The SSH key to sign with. */
  sign?: string;
  signOnly?: boolean;
}

export async function baseline(
  servers: string[],
  flags: BaselineOptions & PublishOptions,
  host: Host,
): Promise<number> {
  const options = { ...flags, servers };
  return flags.signOnly ? signOnly(options, host) : publish((await approve(options, host)).report, flags, host);
}

/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
export async function approve(options: BaselineOptions, host: Host, agentFiles?: AgentFacts): Promise<GateRun> {
  const key = signingKey(options, host);
  const discover = (given: GateOptions) => discoverForBaseline(given, host, agentFiles);
  const run = await runGate(discover, { ...options, failOn: ["injection", "incomplete"] }, host);
  const { scope, verdict } = run;
  for (const judged of verdict.servers) {
    const { name, target, after } = judged;
    if (!target?.baselineFile || after.unread === "skipped") continue;
    const text = approvalText(judged, verdict);
    const file = relativePath(scope.repository, target.baselineFile);
    const notes = [`${file} ${text ? write(target.baselineFile, text) : "was not written"}`];
    if (text && key) notes.push(`${file} is ${await signBaseline(target.baselineFile, name, key, host)}`);
    else if (text && scope.config?.signing.required)
      notes.push("Signatures are required: add --sign with your key, or `check` fails once it has changed.");
    if (judged.findings.some(({ blocking, position }) => blocking && position))
      notes.push("No baseline approves a finding about its launch: `check` fails until that is fixed or accepted.");
    judged.after = withNotes(after, ...notes);
    if (text) markApproved(judged, key);
  }
  await approveAgentFiles(run, key, host);
  const report = run.reportOn(verdict);
  // A finding about a launch does not fail this command, since no baseline is kept from being written by it.
  if (report.findings.some((finding) => finding.category === "supply-chain" && preventsApproval(finding)))
    report.fail_on.push("supply-chain");
  return { ...run, report };
}

/** A repository with only prose needs no baseline for it. */
async function approveAgentFiles({ scope, verdict }: GateRun, key: string | undefined, host: Host): Promise<void> {
  const judged = verdict.servers.find(({ after }) => after.about.files !== undefined);
  if (!judged || !scope.agentFiles) return;
  const { file, settings } = scope.agentFiles;
  const path = resolve(scope.repository, file);
  if (settings.length === 0 && !existsSync(path)) return;
  const isRefused = judged.findings.some(preventsApproval);
  const notes = [`${file} ${isRefused ? "was not written" : write(path, agentBaselineText(settings))}`];
  if (!isRefused && key) notes.push(`${file} is ${await signFile(path, agentBaselineMessage(settings), key, host)}`);
  judged.after = withNotes(judged.after, ...notes);
  if (!isRefused) markApproved(judged, key);
}

/** With a key, the baseline has just been signed too. */
function markApproved(judged: JudgedCase, key: string | undefined): void {
  judged.findings = onceApproved(judged.findings.filter(({ rule }) => !(key && rule === "bad-signature")));
}

/** Signs the baselines as they are, such as those that an update pull request wrote. It starts nothing. */
async function signOnly(options: BaselineOptions, host: Host): Promise<number> {
  const key = signingKey(options, host);
  if (!key) throw new UsageError("--sign-only needs a key", "Add --sign with the path of your SSH key.");
  const project = await discoverForBaseline({ ...options, failOn: [] }, host);
  const targets = project.targets.filter(({ source }) => !("skipped" in source));
  const unapproved = targets.find((target) => !target.baseline);
  if (unapproved)
    throw new UsageError(
      `\`${unapproved.name}\` has no baseline to sign`,
      "Run `placard baseline`, or name the servers to sign.",
    );
  const tell = (file: string, state: string) => printLine(host.stdout, `${relativePath(host.cwd, file)} is ${state}`);
  for (const { baselineFile, name } of targets) tell(baselineFile, await signBaseline(baselineFile, name, key, host));
  const { file = "", approved = [] } = project.agentFiles ?? {};
  const path = resolve(project.repository, file);
  if (file && existsSync(path)) tell(path, await signFile(path, agentBaselineMessage(approved), key, host));
  return 0;
}

function signingKey({ sign }: BaselineOptions, host: Host): string | undefined {
  const key = sign && resolve(host.cwd, sign);
  if (key) requireSigningKey(key, host.env);
  return key;
}

function write(file: string, text: string): string {
  const existing = readTextIfPresent(file);
  if (existing !== undefined && differsOnlyInLayout(existing, text)) return "is up to date";
  writeAtomically(file, text);
  return "was written: review it and commit it";
}
