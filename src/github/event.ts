import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import type { Environment } from "../host.js";

const NAMES = ["pull_request", "pull_request_target", "merge_group"] as const;

export interface WorkflowEvent {
  name: (typeof NAMES)[number] | "other";
  /** The commit that the change would land on. */
  baseSha?: string;
  pull?: { number: number; author: string; headSha: string };
}

interface Payload {
  pull_request?: {
    number?: number;
    user?: { login?: string } | null;
    merge_commit_sha?: string | null;
    base?: { sha?: string };
    head?: { sha?: string; repo?: { full_name?: string } | null };
  };
  merge_group?: { base_sha?: string };
}

export async function eventOf(env: Environment): Promise<WorkflowEvent> {
  const name = NAMES.find((known) => known === env.GITHUB_EVENT_NAME);
  if (!name) return { name: "other" };
  const { pull_request: pull, merge_group: group } = await payloadOf(env);
  if (name === "merge_group") return { name, baseSha: group?.base_sha };
  if (!pull?.number) return { name };
  const headSha = pull.head?.sha ?? "";
  const mergedInto = name === "pull_request" ? await mergeParentOf(env, headSha) : undefined;
  return {
    name,
    baseSha: mergedInto ?? pull.base?.sha,
    pull: { number: pull.number, author: pull.user?.login ?? "", headSha },
  };
}

/**
 * The payload's base can lag behind the commit that GitHub merged into. Only a merge of the pull request's head counts:
 * a merge that the branch made itself would let it choose its own base.
 */
async function mergeParentOf(env: Environment, headSha: string): Promise<string | undefined> {
  // The raw object names its parents even in a shallow clone, where `HEAD^` does not resolve.
  const header = (await gitInWorkspace(env, ["cat-file", "commit", "HEAD"]))?.split("\n\n")[0] ?? "";
  const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, sha]) => sha);
  return parents.length === 2 && parents[1] === headSha ? parents[0] : undefined;
}

/** Empty when the runner's event file is missing or is not JSON. */
export async function payloadOf(env: Environment): Promise<Payload> {
  try {
    return JSON.parse(await readFile(env.GITHUB_EVENT_PATH ?? "", "utf8")) ?? {};
  } catch {
    return {};
  }
}

/** Undefined without git or a repository, as when actions/checkout fell back to downloading an archive. */
export async function gitInWorkspace(env: Environment, args: string[]): Promise<string | undefined> {
  if (!env.GITHUB_WORKSPACE) return undefined;
  try {
    const options = { cwd: env.GITHUB_WORKSPACE, env: { PATH: env.PATH, HOME: env.HOME }, timeout: 10_000 };
    return (await promisify(execFile)("git", args, options)).stdout.trim();
  } catch {
    return undefined;
  }
}
