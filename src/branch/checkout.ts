import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import pLimit from "p-limit";
import { type Config, loadConfig } from "../config/load.js";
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
  const limit = pLimit(CONCURRENT_READS);
  const copy = (targets: string[]): Promise<unknown> =>
    limit.map(
      [...new Set(targets)].filter((target) => isInside(root, target) && !existsSync(target)),
      async (target) => {
        const bytes = await tree.read(relativePath(root, target));
        if (bytes) writeAtomically(target, bytes);
      },
    );

  const configFile = join(root, file);
  await copy([configFile]);
  if (!existsSync(configFile)) return undefined;
  const directory = dirname(configFile);
  const path = (written: string): string => resolve(directory, written.replaceAll("\\", "/"));
  const { tables, signing } = loadConfig(configFile);
  await copy(
    [
      ...tables.import.map((entry) => entry.path),
      ...(tables.policy?.file ? [tables.policy.file] : []),
      ...signing.trustedKeys.filter((key) => !isInlineKey(key)),
    ].map(path),
  );

  // The older default directory is used only if it exists, which here means if the commit has a baseline in it.
  const { servers, baselineDirectory } = loadConfig(configFile);
  if (tables.defaults.baseline_dir === undefined) {
    await copy(
      servers.map(({ baselineFile }) =>
        join(directory, ".placard/baselines", relativePath(baselineDirectory, baselineFile)),
      ),
    );
  }
  const config = loadConfig(configFile);
  const baselines = config.servers.map(({ baselineFile }) => baselineFile);
  await copy(baselines);
  await copy(baselines.filter(existsSync).map((each) => `${each}.sig`));
  return config;
}
