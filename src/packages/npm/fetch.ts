import { formatPackage } from "../../launch/npm-package.js";
import { ScanFailure } from "../../lib/errors.js";
import type { PackageLaunch } from "../../model/launch.js";
import type { FetchedTree, Tree } from "../../model/packages.js";
import { statOf } from "../../sandbox/paths.js";
import type { SandboxedRequest } from "../../sandbox/plan.js";
import type { ResolvedPackage } from "../../sandbox/sandbox.js";
import { type Installed, maxAgeOf, obtain } from "../cache.js";
import { withDownloads } from "../download.js";
import { Fetcher, labelOf } from "../fetcher.js";
import { type Locked, readLock } from "../runner/locks.js";
import { npmRegistry } from "./download.js";
import { findNpm, install, runScripts, SCRIPT_OPTIONS } from "./install.js";
import { packSource, type Staged, stageSource } from "./local.js";
import { settingsFor } from "./settings.js";
import { lockedTreeOf, treeOf } from "./tree.js";

/** What was installed for the launch's main package. */
export interface Receipt {
  name: string;
  resolved: ResolvedPackage;
  /** Scripts by command name, relative to the package. */
  bins: Record<string, string>;
  tree: Tree;
}

/** Its directory holds node_modules. */
export interface Fetched extends Installed<Receipt> {
  tree: FetchedTree;
}

interface LockedPackage {
  version?: string;
  integrity?: string;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
}

/**
 * Installs a launch's packages, or finds them in the cache. None of their code runs without `installScripts`. `pinning`
 * is the repository's lock file, when that decides the tree that a client runs.
 */
export async function fetchPackages(
  launch: PackageLaunch,
  request: SandboxedRequest,
  node: string,
  pinning?: Locked[],
): Promise<Fetched> {
  const packages = [launch, ...launch.extraPackages];
  const root = findNpm(node, request.host.env);
  const npm = { node, root, settings: settingsFor(launch, request, node, root) };
  const origin = [...npm.settings].filter(([key]) => /registry$|^before$|^min-release-age$/.test(key)).sort();
  // What a script compiles fits one Node.js only.
  const builtFor = request.installScripts ? [request.backend.name, node, statOf(node)?.mtimeMs, SCRIPT_OPTIONS] : [];
  const identity = [packages.map(formatPackage), origin, builtFor];
  const registries = [...npm.settings].flatMap(([key, values]) => (key.endsWith("registry") ? values : []));
  const installed = await obtain({ ecosystem: "npm", identity, maxAgeMs: maxAgeOf(packages), build }, request);
  const { name, tree: fetched } = installed.receipt;
  const tree = pinning ? lockedTreeOf(pinning, name, fetched, registries) : fetched;
  return { ...installed, tree: withDownloads(tree, origin, request, npmRegistry(npm)) };

  async function build(staging: string): Promise<Receipt> {
    const fetcher = new Fetcher(labelOf(launch, formatPackage(launch)), staging, request);
    const staged: Staged[] = [];
    for (const [at, reference] of packages.entries()) staged.push(await stageSource(reference, `local-${at}`, fetcher));
    const specs: string[] = [];
    for (const source of staged)
      specs.push(request.installScripts ? await packSource(source, npm, fetcher) : source.spec);
    const receipt = receiptOf(await install(specs, npm, fetcher), launch.name, specs[0], staged, registries);
    if (request.installScripts) await runScripts(["rebuild"], fetcher.root, "node_modules", npm, fetcher);
    return receipt;
  }
}

/** `spec` is what was installed for the main package, which is the first of `staged`. */
function receiptOf(lock: string, name: string, spec: string | undefined, staged: Staged[], registries: string[]) {
  const { packages = {} }: { packages?: Record<string, LockedPackage> } = JSON.parse(lock);
  const roots = packages[""]?.dependencies ?? {};
  // A folder or tarball has no name until it is installed.
  const folder = Object.keys(roots).find((root) => roots[root] === spec) ?? name;
  const locked = packages[`node_modules/${folder}`];
  if (!locked) throw new ScanFailure("fetch", "npm did not record the package it installed.", "Use npm 9 or later.");
  const { version = "0.0.0", integrity, bin = {} } = locked;
  // A tarball that was packed here has other bytes on each machine, so neither it nor its entry keeps a hash.
  const resolved = { version: staged[0]?.commit ?? version, ...(integrity && !staged[0]?.folder && { integrity }) };
  const entries = readLock("package-lock.json", lock, []).map((entry) => {
    const { commit, folder } = staged[Number(/^file:local-(\d+)/.exec(entry.source)?.[1])] ?? {};
    return commit ? { ...entry, source: `git#${commit}` } : folder ? { ...entry, integrity: "" } : entry;
  });
  return { name: folder, resolved, bins: bin, tree: treeOf(entries, Object.keys(roots), registries) };
}
