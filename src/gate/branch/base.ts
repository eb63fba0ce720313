import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { agentBaselineIn, readAgentBaseline } from "../../baseline/agent-files.js";
import { MANIFEST_VERSION } from "../../baseline/build.js";
import { type KnownBaselines, readIfIntact } from "../../baseline/files.js";
import { launchRecordOf } from "../../baseline/launch-record.js";
import { readTrustedKeys } from "../../baseline/signing/keys.js";
import type { PublicKey } from "../../baseline/signing/public-key.js";
import type { Config } from "../../config/load.js";
import { messageOf, orUndefined, UsageError } from "../../lib/errors.js";
import { relativePath } from "../../lib/files/paths.js";
import { gitTree } from "../../lib/git/commit-tree.js";
import type { Tree } from "../../lib/git/tree.js";
import { workingTree } from "../../lib/git/working-tree.js";
import type { Host } from "../../lib/host.js";
import type { AgentSetting } from "../../model/agent-files.js";
import type { Baseline } from "../../model/snapshot.js";
import type { Target } from "../../model/target.js";
import { withRunnerSettings } from "../../packages/runner/target.js";
import type { Policy } from "../../policy/schema.js";
import type { GateOptions } from "../options.js";
import { readPolicy } from "../policy-file.js";
import { checkOutConfig } from "./checkout.js";
import { helpedBy } from "./shared-files.js";

/** What a branch's base says. Without a `config` the branch adopts Placard, and with a `problem` nothing is known. */
export interface Base {
  tree?: Tree;
  config?: Config;
  root: string;
  baselines: Map<string, Baseline>;
  agentSettings: AgentSetting[];
  keys: PublicKey[];
  policy?: Policy;
  problem?: string;
  /**
   * What it said when the branch left it, if it has moved on since. Only the branch's changes are measured from there:
   * the author chooses that commit, so it has no say in reviewers, keys, severities or secrets.
   */
  start?: Base;
}

/** Reads the base's config and baselines, if the run has a base. `file` is the config's path from the repository's root. */
export async function readBase(
  repository: string,
  file: string,
  options: GateOptions,
  known: KnownBaselines,
  host: Host,
): Promise<Base | undefined> {
  if (options.base === undefined) return undefined;
  const local = await gitTree(repository, options.base, host);
  const tree = local ? helpedBy(workingTree(repository, host), local) : options.remoteTree?.(options.base);
  if (!tree) {
    const remedy = "Check the name, and fetch it first if the clone is shallow.";
    throw new UsageError(`git does not have the commit \`${options.base}\``, remedy);
  }
  const base = await readCommit(tree, file, known, host);
  // Without the merge base, the base's own changes show as the branch's, which hides nothing.
  const earlier = await base.tree?.mergeBase?.().catch(() => host.signal.throwIfAborted());
  const start = earlier && (await readCommit(earlier, file, known, host));
  return start && !start.problem ? { ...base, start } : base;
}

async function readCommit(
  pending: Tree | Promise<Tree>,
  file: string,
  known: KnownBaselines,
  host: Host,
): Promise<Base> {
  const root = mkdtempSync(join(tmpdir(), "placard-base-"));
  try {
    const tree = await pending;
    const config = await checkOutConfig(tree, file, root);
    const baselines = new Map<string, Baseline>();
    for (const target of config?.servers ?? []) {
      // A broken baseline on the base must not stop the branch that repairs it.
      const baseline = readIfIntact(target.baselineFile, known);
      if (baseline) baselines.set(target.name, await completed(baseline, target, root, tree));
    }
    const policy = config?.policy && readPolicy(config.policy);
    const agentSettings =
      (config && orUndefined(() => readAgentBaseline(agentBaselineIn(config.baselineDirectory)), UsageError)) ?? [];
    return { tree, config, root, keys: requiredKeysOf(config), policy, baselines, agentSettings };
  } catch (error) {
    host.signal.throwIfAborted();
    const place = error instanceof UsageError && error.position ? `${relativePath(root, error.position.file)}: ` : "";
    return { root, keys: [], baselines: new Map(), agentSettings: [], problem: place + messageOf(error) };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** What an older baseline did not record was approved by being merged, so the base's own files stand for it. */
async function completed(baseline: Baseline, target: Target, root: string, tree: Tree): Promise<Baseline> {
  if (baseline.version === MANIFEST_VERSION) return baseline;
  const declared = launchRecordOf(await withRunnerSettings(target, root, tree), root);
  return { ...baseline, launch: { ...declared, ...baseline.launch } };
}

/** A baseline must satisfy the base's keys as well as the config's own `[signing]`, so a branch cannot choose its signer. */
export function signingDemands(config: Config, baseKeys: PublicKey[] = []): PublicKey[][] {
  return [baseKeys, requiredKeysOf(config)].filter((keys) => keys.length > 0);
}

/** The keys of which one must have signed each baseline. None when the config asks for no signatures. */
export function requiredKeysOf(config: Config | undefined): PublicKey[] {
  return config?.signing.required ? readTrustedKeys(config.signing.trustedKeys, config.signing.directory) : [];
}
