import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import type { Environment } from "../host.js";

export interface Checkout {
  sha: string;
  ref: string;
  /** Whether the event is a pull request from another repository. */
  fork: boolean;
}

interface PullRequest {
  number?: number;
  merge_commit_sha?: string | null;
  head?: { sha?: string; repo?: { full_name?: string } | null };
}

/**
 * The commit and ref that were examined. On a pull request the runner names the merge commit, or under
 * `pull_request_target` the base branch, but the workflow may have checked out another of the pull request's commits.
 */
export async function checkoutOf(env: Environment): Promise<Checkout | undefined> {
  const { GITHUB_SHA: sha, GITHUB_REF: ref } = env;
  if (!sha || !ref) return undefined;
  const pull = await pullRequestOf(env);
  if (!pull?.number) return { sha, ref, fork: false };
  const fork = pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY;
  const head = await headOf(env);
  if (head && head !== sha) {
    if (head === pull.head?.sha) return { sha: head, ref: `refs/pull/${pull.number}/head`, fork };
    if (head === pull.merge_commit_sha) return { sha: head, ref: `refs/pull/${pull.number}/merge`, fork };
  }
  return { sha, ref, fork };
}

async function pullRequestOf(env: Environment): Promise<PullRequest | undefined> {
  try {
    const event: { pull_request?: PullRequest } = JSON.parse(await readFile(env.GITHUB_EVENT_PATH ?? "", "utf8"));
    return event.pull_request;
  } catch {
    return undefined;
  }
}

/** Undefined without git or a repository, as when actions/checkout fell back to downloading an archive. */
async function headOf(env: Environment): Promise<string | undefined> {
  if (!env.GITHUB_WORKSPACE) return undefined;
  try {
    const options = { cwd: env.GITHUB_WORKSPACE, env: { PATH: env.PATH, HOME: env.HOME }, timeout: 10_000 };
    return (await promisify(execFile)("git", ["rev-parse", "HEAD"], options)).stdout.trim();
  } catch {
    return undefined;
  }
}
