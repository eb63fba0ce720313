import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { messageOf, UsageError } from "../errors.js";
import { relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import { outputsOf } from "../github/outputs.js";
import { uploadSarif } from "../github/sarif-upload.js";
import { logError, warn, writeAnnotations, writeOutputs, writeSummary } from "../github/step.js";
import type { Environment, Host } from "../host.js";
import { renderProblemMarkdown } from "../report/problem.js";
import { installSandbox } from "../sandbox/install.js";
import { shellWord } from "../text/shell.js";
import { statusOf } from "../verdict/report.js";
import { check } from "./check.js";
import { problemOf } from "./failure.js";
import type { Inputs } from "./inputs.js";
import { render } from "./publish.js";

/** `check` as a step of a workflow. */
export async function gateStep(inputs: Inputs, host: Host): Promise<number> {
  const { env } = host;
  const cwd = workspaceOf(host);
  // Only a hosted runner is ours to change: it is thrown away after the job.
  const hosted = env.RUNNER_ENVIRONMENT === "github-hosted" && process.platform === "linux";
  const repairSandbox = (): Promise<void> =>
    installSandbox(host).catch((error: unknown) => warn(`The sandbox could not be set up: ${messageOf(error)}`));
  const report = await check(
    { ...inputs, executable: executableFor(env), ...(hosted && { repairSandbox }) },
    { ...host, cwd },
  );

  const directory = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "placard-"));
  const files = { sarifFile: join(directory, "placard.sarif"), reportFile: join(directory, "placard.json") };
  const sarif = await render(report, "sarif", {
    sarifCategory: categoryFor(relativePath(cwd, resolve(cwd, inputs.config)), inputs.servers),
  });
  writeAtomically(files.sarifFile, sarif);
  writeAtomically(files.reportFile, await render(report, "json"));

  host.stdout.write(await render(report, "terminal", { color: !env.NO_COLOR, width: 120 }));
  writeAnnotations(report);
  if (inputs.summary) await writeSummary(await render(report, "markdown"));
  writeOutputs(outputsOf(report, files));
  const { warning } = inputs.sarif ? await uploadSarif({ sarif, token: inputs.token, env, signal: host.signal }) : {};
  if (warning) warn(warning);
  return statusOf(report);
}

export async function reportNoVerdict(error: unknown, host: Host): Promise<void> {
  writeOutputs(outputsOf(undefined));
  if (host.signal.aborted) return;
  const workspace = workspaceOf(host);
  const problem = problemOf(error, workspace);
  const position = error instanceof UsageError ? error.position : undefined;
  logError(
    `${problem.place ? `${problem.place}: ` : ""}${problem.message}. ${problem.remedy}`,
    position && { ...position, file: relativePath(workspace, position.file) },
  );
  if (host.env.INPUT_SUMMARY?.trim().toLowerCase() !== "false") await writeSummary(renderProblemMarkdown(problem));
}

function workspaceOf(host: Host): string {
  return resolve(host.cwd, host.env.GITHUB_WORKSPACE || ".");
}

/** The same release as the action, from the same repository, since no registry holds the package. */
function executableFor({
  GITHUB_ACTION_REPOSITORY: repository,
  GITHUB_ACTION_REF: ref,
  GITHUB_SERVER_URL: server,
}: Environment): string {
  if (!repository || !ref) return "placard";
  return `npx --yes ${shellWord(`git+${server || "https://github.com"}/${repository}.git#${ref}`)}`;
}

/** An upload closes the alerts of its category that it lacks, so runs over different servers must not share one. */
function categoryFor(config: string, servers: string[]): string {
  return ["placard", ...(config === "placard.toml" ? [] : [config]), ...servers.toSorted()].join("/");
}
