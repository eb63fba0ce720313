import { ScanFailure } from "../../errors.js";
import type { PackageLaunch } from "../../launch/launch.js";
import { formatPackage } from "../../launch/npm-package.js";
import { MAX_AGE_MS, PackageCache } from "../cache.js";
import type { Backend } from "../plan.js";
import type { LaunchRequest } from "../sandbox.js";
import { findNpm, install } from "./install.js";
import { stageLocal } from "./local.js";
import { type Receipt, readReceipt, writeReceipt } from "./receipt.js";
import { type Settings, userSettings } from "./settings.js";

export interface Fetched {
  /** Holds node_modules. */
  directory: string;
  receipt: Receipt;
  cleanUp?(): Promise<void>;
}

/** Installs a launch's packages without running any of their code, or finds them in the cache. */
export async function fetchPackages(
  launch: PackageLaunch,
  request: LaunchRequest,
  backend: Backend,
  node: string,
): Promise<Fetched> {
  const packages = [launch, ...launch.extraPackages];
  if (packages.some(({ source }) => source === "git")) {
    throw new ScanFailure(
      "fetch",
      "A package from a git repository cannot be installed without running its scripts.",
      "In `target`, name a published version, a tarball or a local folder.",
    );
  }
  const npmRoot = findNpm(node, request.host.env);
  const settings = settingsFor(launch, request, userSettings(request, node, npmRoot));
  const cache = new PackageCache(request.host, "npm");
  const origin = [...settings].filter(([key]) => /registry$|^before$|^min-release-age$/.test(key)).sort();
  const key = PackageCache.key([packages.map(formatPackage), origin, process.platform, process.arch]);

  // A local package can change at any moment, so it is never kept.
  const keep = packages.every(({ source }) => source !== "local");
  const maxAge = packages.every(({ pinned }) => pinned) ? MAX_AGE_MS.pinned : MAX_AGE_MS.floating;
  const cached = keep ? await cache.find(key, maxAge) : undefined;
  const cachedReceipt = cached && (await readReceipt(cached));
  if (cached && cachedReceipt) return { directory: cached, receipt: cachedReceipt };
  if (cached) await cache.discard(cached);

  if (!npmRoot)
    throw new ScanFailure("fetch", "npm is not installed.", "Install Node.js with npm, and put it on PATH.");
  // A URL can hold a token.
  const label = launch.source === "url" ? "the package's tarball" : formatPackage(launch);
  request.progress(`fetching ${label}`);
  const staging = await cache.stage();
  try {
    const specs: string[] = [];
    for (const [index, reference] of packages.entries()) {
      const isLocal = reference.source === "local";
      specs.push(isLocal ? await stageLocal(reference, staging, `local-${index}`, request) : formatPackage(reference));
    }
    await install({ label, specs, staging, node, npmRoot, settings }, request, backend);
    const receipt = await writeReceipt(staging, launch.name, specs[0] ?? "");
    if (!keep) return { directory: staging, receipt, cleanUp: () => cache.discard(staging) };
    return { directory: await cache.commit(staging, key), receipt };
  } catch (error) {
    await cache.discard(staging);
    throw error;
  }
}

/** A registry that the launch itself chooses is where the package really comes from. Tokens stay with their hosts. */
function settingsFor(launch: PackageLaunch, { env }: LaunchRequest, user: Settings): Settings {
  const registry = launch.registry ?? env.npm_config_registry ?? env.NPM_CONFIG_REGISTRY;
  if (registry === undefined) return user;
  // npm would expand a reference to a variable, and the variables of a fetch hold the user's tokens.
  if (!/^https?:\/\/[^$]+$/.test(registry)) {
    throw new ScanFailure("fetch", "The launch's registry is not a plain URL.", "Write it as https://host/path.");
  }
  return new Map([...user, ["registry", [registry]]]);
}
