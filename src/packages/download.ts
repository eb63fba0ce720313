import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { relativePath } from "../lib/files/paths.js";
import { mapValues } from "../lib/json/value.js";
import { DAY_MS } from "../lib/text/days.js";
import { plural } from "../lib/text/wording.js";
import type { PackageFiles } from "../model/code.js";
import { type Download, type FetchedTree, lineOf, type Release, type Tree } from "../model/packages.js";
import type { SandboxedRequest } from "../sandbox/plan.js";
import { obtain } from "./cache.js";
import { Fetcher } from "./fetcher.js";

/** Where a tree's releases come from. */
export interface Registry {
  /** Unpacks releases into the fetch's directory, and names their folders from there. */
  download(releases: readonly Release[], fetcher: Fetcher): Promise<Download[]>;
  releaseBefore(release: Release, time: string, fetcher: Fetcher): Promise<Release | undefined>;
}

/** A tree that can download releases for comparison. `origin` is whatever decides where they come from. */
export function withDownloads(tree: Tree, origin: unknown, request: SandboxedRequest, registry: Registry): FetchedTree {
  const cached = <Receipt>(label: string, key: unknown, run: (fetcher: Fetcher) => Promise<Receipt>) => {
    const build = (staging: string) => run(new Fetcher(label, staging, request));
    return obtain({ ecosystem: tree.ecosystem, identity: [key, origin], maxAgeMs: DAY_MS, build }, request);
  };
  return {
    ...tree,
    async download(releases) {
      const label = `${plural(releases.length, "release")} to compare`;
      const { directory, receipt } = await cached(label, releases.map(lineOf), (fetcher) =>
        registry.download(releases, fetcher),
      );
      return receipt.map((each) =>
        "missing" in each ? each : { ...each, folders: mapValues(each.folders, (name) => join(directory, name)) },
      );
    },
    async releaseBefore(release, time) {
      const { receipt } = await cached(`the versions of ${release.name}`, [lineOf(release), time], async (fetcher) => ({
        earlier: await registry.releaseBefore(release, time, fetcher),
      }));
      return receipt.earlier;
    },
  };
}

export function filesIn(folder: string): PackageFiles {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();
  return new Map(
    paths.map((path) => [relativePath(folder, path), { size: statSync(path).size, read: () => readFileSync(path) }]),
  );
}
