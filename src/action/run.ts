import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Proposal, preventsApproval, proposalsOf, reportAfter } from "../gate/proposals.js";
import type { GateRun } from "../gate/run.js";
import { UsageError } from "../lib/errors.js";
import { relativePath } from "../lib/files/paths.js";
import type { Host } from "../lib/host.js";
import { NO_VERDICT } from "../model/finding.js";
import type { Report } from "../model/report.js";
import { renderSarif } from "../report/sarif.js";
import { serverUnreached } from "../rules/coverage/server-unreached.js";
import { statusOf } from "../verdict/report.js";
import { approveOnBranch } from "./approve.js";
import { auditWorkspace, checkForEvent } from "./check.js";
import { eventOf, isOnlyConfig, showsAlerts, type WorkflowEvent } from "./github/event.js";
import { type Routing, route } from "./github/routing.js";
import { uploadSarif } from "./github/sarif-upload.js";
import { proposeUpdate } from "./github/update.js";
import { type Inputs, readInputs } from "./inputs.js";
import { warn, writeNoVerdict, writeVerdict } from "./outputs.js";

/** Runs the action and gives the step's exit status. Its outputs are written on every path. */
export async function runAction(runner: Host): Promise<number> {
  const host = { ...runner, cwd: resolve(runner.cwd, runner.env.GITHUB_WORKSPACE || ".") };
  return runStep(host).catch((error: unknown) => writeNoVerdict(error, host).then(() => NO_VERDICT));
}

/** The action, from top to bottom. What GitHub refuses after the gate has run is a warning. */
async function runStep(host: Host): Promise<number> {
  const { cwd, env, signal } = host;

  // Inputs: a bad one stops the step before anything starts.
  const inputs = readInputs(env);
  const config = relativePath(cwd, resolve(cwd, inputs.config));
  const key = keyOf(config, inputs);
  const access = { token: inputs.token, env, signal };

  // Event: the pull request, if there is one, and the commit that it would land on.
  const event = await eventOf(env);
  const { mode } = inputs;
  if (!runsOn(mode, event)) {
    const remedy = "Run it on `pull_request`, `schedule` or `workflow_dispatch`.";
    throw new UsageError(`\`mode: ${mode}\` does not run on \`${event.name}\``, remedy);
  }

  // The gate: `check`, and the baselines that would approve what it found. `mode: update` commits or proposes those.
  const directory = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "placard-"));
  let run = await (mode === "audit"
    ? auditWorkspace(inputs, directory, host)
    : checkForEvent(inputs, event, access, directory, host));
  if (mode === "update" && event.pull) run = await approveOnBranch(run, event.pull, access, host.now);
  const proposing = mode === "update" && event.name === "other";
  const proposals = proposing || run.report.exit_code !== 0 ? proposalsOf(run.verdict, run.scope.repository) : [];
  const reviewers = run.scope.branch?.reviewers ?? run.scope.config?.reviewers ?? {};
  const routing = { access, reviewers, key, comment: inputs.comment };
  const report = proposing ? await propose(proposals, run, routing) : run.report;

  // Outputs: the files, the log, the annotations, the summary and the step's outputs.
  await writeVerdict(report, proposals, { directory, key, summary: inputs.summary }, host);

  // Routing: the pull request's comment, labels and reviewers. An audit is not about what the pull request changes.
  if (event.pull && mode !== "audit") {
    const alone = !inputs.comment && inputs.servers.length === 0 && !inputs.shard && (await isOnlyConfig(env, config));
    const routed = event.name === "pull_request_target" ? withoutUnstarted(report) : report;
    (await route({ ...routing, pull: event.pull, report: routed, alone })).forEach(warn);
  }

  // Upload: the findings, as code scanning alerts.
  if (inputs.sarif && showsAlerts(event, env)) await uploadAlerts(report, routing, !event.pull);
  return statusOf(report);
}

/** Under `pull_request_target` the token can write and the workspace is not the branch, so only `check` is safe. */
function runsOn(mode: Inputs["mode"], { name }: WorkflowEvent): boolean {
  if (mode === "update") return name === "other" || name === "pull_request" || name === "merge_group";
  return mode === "check" || name !== "pull_request_target";
}

/** Runs over different servers must not share a SARIF category, a comment or an update branch. */
function keyOf(config: string, { mode, servers, shard }: Inputs): string {
  const part = shard ? [`${shard.index}-of-${shard.count}`] : [];
  const tool = mode === "audit" ? "placard-audit" : "placard";
  return [tool, ...(config === "placard.toml" ? [] : [config]), ...servers.toSorted(), ...part].join("/");
}

type Destination = Omit<Routing, "pull" | "report">;

/** Puts the new baselines in a pull request, and gives the report that then stands. */
async function propose(files: Proposal[], run: GateRun, routing: Destination): Promise<Report> {
  const report = reportAfter(files, run);
  // A server that could not be listed, or that cannot be approved, may still need the pull request that is open.
  const settled = !report.review.includes("incomplete") && !report.findings.some(preventsApproval);
  const { number, warnings } = await proposeUpdate({ ...routing, files, report, settled });
  warnings.forEach(warn);
  // Drift that no pull request holds must still fail the run, or nobody would hear of it.
  if (number === undefined) return run.report;
  return { ...report, warnings: [...report.warnings, `The new baselines are in pull request ${number}.`] };
}

/** `pull_request_target` starts no server, so an unreached one needs no reviewer. The verdict still counts it. */
function withoutUnstarted(report: Report): Report {
  const other = report.findings.some(({ category, rule }) => category === "incomplete" && rule !== serverUnreached.id);
  return other ? report : { ...report, review: report.review.filter((category) => category !== "incomplete") };
}

/** On a branch, unlike on a pull request, an upload closes every alert that it lacks. */
async function uploadAlerts(report: Report, { access, key }: Destination, closesAlerts: boolean): Promise<void> {
  if (closesAlerts && report.servers.some(({ outcome }) => outcome === "unreached" || outcome === "partial"))
    return warn("SARIF was not uploaded, since GitHub would close the alerts of a server that could not be listed.");
  // GitHub ignores SARIF's suppressions, and would fail its own check over findings that are settled.
  const findings = report.findings.filter(({ status }) => status !== "accepted" && status !== "approving");
  const sarif = renderSarif({ ...report, findings }, { category: key });
  const { warning } = await uploadSarif({ sarif, ...access });
  if (warning) warn(warning);
}
