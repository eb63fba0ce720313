import { cutoffsOf } from "../../launch/cutoff.js";
import { formatPackage } from "../../launch/npm-package.js";
import { ScanFailure } from "../../lib/errors.js";
import type { PackageLaunch } from "../../model/launch.js";
import type { FetchedTree, Tree } from "../../model/packages.js";
import { statOf } from "../../sandbox/paths.js";
import type { SandboxedRequest } from "../../sandbox/plan.js";
import type { LaunchRequest, ResolvedPackage } from "../../sandbox/sandbox.js";
import { type Installed, maxAgeOf, obtain } from "../cache.js";
import { withDownloads } from "../download.js";
import { Fetcher, labelOf } from "../fetcher.js";
import { type Locked, readLock } from "../runner/locks.js";
import { npmRegistry } from "./download.js";
import { findNpm, install, runScripts, SCRIPT_OPTIONS } from "./install.js";
import { packSource, type Staged, stageSource } from "./local.js";
import { type NpmSettings, userSettings, withCutoff } from "./settings.js";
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
  const user = userSettings(request, node, root);
  const npm = {
    node,
    root,
    settings: settingsFor(launch, request, withCutoff(user, cutoffsOf(launch, request.env)[0])),
  };
  const origin = [...npm.settings].filter(([key]) => /registry$|^before$|^min-release-age$/.test(key)).sort();
  // What a script compiles fits one Node.js only.
  const builtFor = request.installScripts ? [request.backend.name, node, statOf(node)?.mtimeMs, SCRIPT_OPTIONS] : [];
  const identity = [packages.map(formatPackage), origin, builtFor];
  const registries = [...npm.settings].flatMap(([key, values]) => (key.endsWith("registry") ? values : []));
  const installed = await obtain({ ecosystem: "npm", identity, maxAgeMs: maxAgeOf(packages), build }, request);
  const { name, tree: fetched } = installed.receipt;
  const tree = pinning ? lockedTreeOf(pinning, name, fetched, registries) : fetched;
  return {
    ...installed,
    tree: withDownloads(tree, origin, request, npmRegistry(npm)),
  };

  async function build(staging: string): Promise<Receipt> {
    const fetcher = new Fetcher(labelOf(launch, formatPackage(launch)), staging, request);
    const staged: Staged[] = [];
    for (const [at, reference] of packages.entries()) staged.push(await stageSource(reference, `local-${at}`, fetcher));
    const specs: string[] = [];
    for (const source of staged)
      specs.push(request.installScripts ? await packSource(source, npm, fetcher) : source.spec);
    const lock = await install(specs, npm, fetcher);
    const receipt = {
      ...receiptOf(lock, launch.name, specs[0] ?? "", staged[0]),
      tree: installedTree(lock, staged, registries),
    };
    if (request.installScripts) await runScripts(["rebuild"], fetcher.root, "node_modules", npm, fetcher);
    return receipt;
  }
}

function receiptOf(lock: string, name: string, spec: string, source?: Staged): Omit<Receipt, "tree"> {
  const { packages = {} }: { packages?: Record<string, LockedPackage> } = JSON.parse(lock);
  // A folder or tarball has no name until it is installed.
  const folder = Object.entries(packages[""]?.dependencies ?? {}).find(([, saved]) => saved === spec)?.[0] ?? name;
  const locked = packages[`node_modules/${folder}`];
  if (!locked) throw new ScanFailure("fetch", "npm did not record the package it installed.", "Use npm 9 or later.");
  const { version = "0.0.0", integrity, bin = {} } = locked;
  // A tarball that was packed here has other bytes on each machine.
  const resolved = { version: source?.commit ?? version, ...(integrity && !source?.folder && { integrity }) };
  return { name: folder, resolved, bins: bin };
}

function installedTree(lock: string, staged: Staged[], registries: string[]): Tree {
  const entries = readLock("package-lock.json", lock, []).map((entry) => {
    const { commit, folder } = staged[Number(/^file:local-(\d+)/.exec(entry.source)?.[1])] ?? {};
    // A tarball that was packed here has other bytes on each machine.
    return commit ? { ...entry, source: `git#${commit}` } : folder ? { ...entry, integrity: "" } : entry;
  });
  return treeOf(entries, Object.keys(JSON.parse(lock).packages[""].dependencies), registries);
}

/** A registry that the launch itself chooses is where the package really comes from. Tokens stay with their hosts. */
function settingsFor(launch: PackageLaunch, { env }: LaunchRequest, user: NpmSettings): NpmSettings {
  const registry = launch.registry ?? env.npm_config_registry ?? env.NPM_CONFIG_REGISTRY;
  if (registry === undefined) return user;
  // npm would expand a reference to a variable, and the variables of a fetch hold the user's tokens.
  if (!/^https?:\/\/[^$]+$/.test(registry)) {
    throw new ScanFailure("fetch", "The launch's registry is not a plain URL.", "Write it as https://host/path.");
  }
  return new Map([...user, ["registry", [registry]]]);
}
