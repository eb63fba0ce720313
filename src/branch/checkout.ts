import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import pLimit from "p-limit";
import { type Config, loadConfig, OLDER_BASELINE_DIRECTORY } from "../config/load.js";
import { UsageError } from "../errors.js";
import { isInside, relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import { isInlineKey } from "../signing/keys.js";
import type { Tree } from "./tree.js";

const CONCURRENT_READS = 8;

/**
 * Copies a commit's config, and the files that it names, under `root`, where they can be read like any others.
 * `file` is the config's path from the repository's root. Undefined when the commit has no such config.
 */
export async function checkOutConfig(tree: Tree, file: string, root: string): Promise<Config | undefined> {
  const configFile = join(root, file);
  await copy(tree, root, [configFile]);
  if (!existsSync(configFile)) return undefined;
  const alone = loadConfig(configFile);
  await copy(tree, root, filesNamedBy(alone));

  const older = join(dirname(configFile), OLDER_BASELINE_DIRECTORY);
  if (alone.tables.defaults.baseline_dir === undefined && (await tree.has(relativePath(root, older))))
    mkdirSync(older, { recursive: true });
  const config = loadConfig(configFile);
  await copy(tree, root, baselinesOf(config));
  return config;
}

/** The same for a branch that the job must not trust, with its signatures. It can name no file of the runner's. */
export async function checkOutBranch(tree: Tree, file: string, root: string): Promise<void> {
  // Marks the root, and stops git, which would take the branch's files for a bare repository and obey its config.
  writeFileSync(join(root, ".git"), "");
  const config = await checkOutConfig(tree, file, root);
  if (!config) return;
  const baselines = baselinesOf(config);
  if (![...filesNamedBy(config), ...baselines, config.baselineDirectory].every((each) => isInside(root, each)))
    throw new UsageError("the branch's config names a path outside the repository", "Use a path inside it.");
  const signatures = baselines.filter(existsSync).map((each) => `${each}.sig`);
  await copy(tree, root, signatures);
}

function baselinesOf({ servers }: Config): string[] {
  return servers.map(({ baselineFile }) => baselineFile);
}

function filesNamedBy({ file, tables, signing }: Config): string[] {
  return [
    ...tables.import.map((entry) => entry.path),
    ...(tables.policy?.file ? [tables.policy.file] : []),
    ...signing.trustedKeys.filter((key) => !isInlineKey(key)),
  ].map((written) => resolve(dirname(file), written.replaceAll("\\", "/")));
}

async function copy(tree: Tree, root: string, targets: string[]): Promise<void> {
  const wanted = [...new Set(targets)].filter((target) => isInside(root, target) && !existsSync(target));
  const contents = await pLimit(CONCURRENT_READS).map(wanted, async (target) => ({
    target,
    bytes: await tree.read(relativePath(root, target)),
  }));
  for (const { target, bytes } of contents) if (bytes) writeAtomically(target, bytes);
}
