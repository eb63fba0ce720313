import { mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { checkOutBranch } from "../branch/checkout.js";
import { gitTree } from "../branch/git-tree.js";
import type { Tree } from "../branch/tree.js";
import { messageOf, UsageError } from "../errors.js";
import type { WorkflowEvent } from "../github/event.js";
import { warn } from "../github/step.js";
import { apiTree, mergeBaseOf } from "../github/tree.js";
import type { Environment, Host } from "../host.js";
import { installSandbox } from "../sandbox/install.js";
import { shellWord } from "../text/shell.js";
import { check } from "./check.js";
import type { Checked } from "./check-verdict.js";
import type { Inputs } from "./inputs.js";
import { locateProject } from "./project.js";
import type { CheckOptions } from "./reproduce.js";

/** Runs the check as the event asks. `scratch` is a directory that outlives it. */
export async function checkForEvent(
  inputs: Inputs,
  event: WorkflowEvent,
  scratch: string,
  host: Host,
): Promise<Checked> {
  const { env } = host;
  // Only a hosted runner is ours to change: it is thrown away after the job.
  const hosted = env.RUNNER_ENVIRONMENT === "github-hosted" && process.platform === "linux";
  const repairSandbox = (): Promise<void> =>
    installSandbox(host).catch((error: unknown) => warn(`The sandbox could not be set up: ${messageOf(error)}`));
  const options: CheckOptions = {
    ...inputs,
    base: event.baseSha,
    evidence: inputs.evidence && resolve(host.cwd, inputs.evidence),
    executable: executableFor(env),
    ...(hosted && { repairSandbox }),
  };
  const access = { token: inputs.token, env, signal: host.signal };
  const remoteTree = (sha: string): Promise<Tree> => apiTree(access, sha);
  if (event.name !== "other" && !event.baseSha)
    warn("The event does not name its base, so what the branch approves is not reported.");
  if (event.name !== "pull_request_target") return check(options, host, remoteTree);

  if (!event.baseSha || !event.pull)
    throw new UsageError("the event does not name its pull request", "Check that GITHUB_EVENT_PATH is the runner's.");
  // The workspace usually holds the base here, so the branch's files are fetched, to be read and never run.
  const { repository, file } = locateProject(options, host);
  const treeOf = async (sha: string): Promise<Tree> => (await gitTree(repository, sha, host)) ?? remoteTree(sha);
  const root = mkdtempSync(join(scratch, "branch-"));
  const { headSha } = event.pull;
  await checkOutBranch(await treeOf(headSha), file, root).catch((error: unknown) => {
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `the branch's files cannot be read: ${messageOf(error)}`,
      "Give the job `contents: read`, and run it again.",
    );
  });
  // These are the branch's own files and not a merge's, so they lack whatever the base has gained since.
  const baseTree = async (sha: string): Promise<Tree> => ({
    ...(await treeOf(sha)),
    async mergeBase() {
      const start = await mergeBaseOf(access, sha, headSha);
      return start === sha ? undefined : treeOf(start);
    },
  });
  return check(
    { ...options, config: file, startNothing: true },
    { ...host, cwd: root, env: { PATH: env.PATH } },
    baseTree,
  );
}

/** The same release as the action, from the same repository, since no registry holds the package. npm 12 must be told to allow git. */
function executableFor({
  GITHUB_ACTION_REPOSITORY: repository,
  GITHUB_ACTION_REF: ref,
  GITHUB_SERVER_URL: server,
}: Environment): string {
  if (!repository || !ref) return "placard";
  return `npx --yes --allow-git=root ${shellWord(`git+${server || "https://github.com"}/${repository}.git#${ref}`)}`;
}
