import { lstatSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, utimes, writeFile } from "node:fs/promises";
import { basename, isAbsolute, join, resolve, sep } from "node:path";
import { orUndefined } from "../lib/errors.js";
import { entriesIn, namesIn } from "../lib/files/paths.js";
import type { Host } from "../lib/host.js";
import { sha256 } from "../lib/json/value.js";
import { DAY_MS } from "../lib/text/days.js";
import type { PackageReference } from "../model/launch.js";
import { homeOf, statOf } from "../sandbox/paths.js";
import type { SandboxedRequest } from "../sandbox/plan.js";

/** Well past the longest reuse, so that no run can still be using what is swept. */
const SWEEP_AGE_MS = 3 * DAY_MS;

/** For each ecosystem. An entry that was used within the hour may still be running, and stays whatever its size. */
const BOUND = { bytes: 2 * 2 ** 30, idleMs: DAY_MS / 24 };

const ENTRY = /^([0-9a-f]{32})-(\d+)-\w+$/;
const STAGING = "staging-";
const RECEIPT = "receipt.json";

/** One install, and how to make it. */
export interface Install<Receipt> {
  ecosystem: string;
  /** The cache key: whatever decides what is installed. The platform is added to it. */
  identity: unknown;
  maxAgeMs: number;
  /** Fills the folder, and gives the facts that a launch needs about it. */
  build(staging: string): Promise<Receipt>;
}

export interface Installed<Receipt> {
  directory: string;
  receipt: Receipt;
  cleanUp?(): Promise<void>;
}

/**
 * How long an install is reused. A local or floating package can change at any moment, and a client would start the new
 * one. Even a pinned package has dependencies that float.
 */
export function maxAgeOf(packages: Pick<PackageReference, "source" | "pinned">[]): number {
  return packages.every(({ source, pinned }) => pinned && source !== "local") ? DAY_MS : 0;
}

export function cacheFolder(name: string, { env, cwd }: Host): string {
  const { PLACARD_CACHE_DIR, XDG_CACHE_HOME = "" } = env;
  const userCache = isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homeOf(env), ".cache");
  return resolve(cwd, PLACARD_CACHE_DIR || join(userCache, "placard"), name);
}

/**
 * A fresh cache entry, or else a new one. An entry is built under a staging name, renamed when complete
 * and never changed again, and every fetch makes an entry of its own. So no lock is needed, and a killed fetch leaves
 * nothing usable.
 */
export async function obtain<Receipt>(
  { ecosystem, identity, maxAgeMs, build }: Install<Receipt>,
  { host, backend }: SandboxedRequest,
): Promise<Installed<Receipt>> {
  const { now } = host;
  const cache = cacheFolder(ecosystem, host);
  // A container's system is not this machine's.
  const platform = [backend.name === "container" ? backend.name : process.platform, process.arch];
  const key = sha256(JSON.stringify([identity, platform])).slice(0, 32);

  const newest = namesIn(cache).findLast((name) => {
    const [, entryKey, madeAt] = ENTRY.exec(name) ?? [];
    return entryKey === key && Math.abs(now.getTime() - Number(madeAt)) < maxAgeMs;
  });
  if (newest) {
    const directory = join(cache, newest);
    try {
      const { receipt, bytes } = JSON.parse(await readFile(join(directory, RECEIPT), "utf8"));
      await utimes(directory, new Date(), new Date()).catch(() => {});
      if (bytes === bytesIn(directory)) return { directory, receipt };
    } catch {
      // An entry without a receipt is as damaged as one that lost a file.
    }
    await discard(directory);
  }

  await mkdir(cache, { recursive: true, mode: 0o700 });
  await sweep(cache);
  const staging = await mkdtemp(join(cache, STAGING));
  try {
    const receipt = await build(staging);
    if (maxAgeMs === 0) return { directory: staging, receipt, cleanUp: () => discard(staging) };
    const directory = join(cache, `${key}-${now.getTime()}-${basename(staging).slice(STAGING.length)}`);
    await writeFile(join(staging, RECEIPT), JSON.stringify({ receipt, bytes: bytesIn(staging) }));
    await rename(staging, directory);
    return { directory, receipt };
  } catch (error) {
    await discard(staging);
    throw error;
  }
}

/** Shows a file that was lost or cut short. Python's own bytecode comes and goes. */
function bytesIn(folder: string): number {
  let bytes = 0;
  for (const entry of entriesIn(folder)) {
    if (entry.name === RECEIPT || entry.name === "__pycache__") continue;
    // `join` would take a quarter of the time, on every start from the cache.
    const path = folder + sep + entry.name;
    bytes += entry.isDirectory() ? bytesIn(path) : lstatSync(path).size + 1;
  }
  return bytes;
}

/** Never fails: what stays behind is swept later. */
async function discard(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

/** Removes what is old, and past the bound what has been idle the longest. */
async function sweep(cache: string): Promise<void> {
  const entries = namesIn(cache)
    .filter((name) => ENTRY.test(name) || name.startsWith(STAGING))
    .map((name) => ({ path: join(cache, name), idleMs: Date.now() - (statOf(join(cache, name))?.mtimeMs ?? 0) }));
  let bytes = 0;
  for (const { path, idleMs } of entries.sort((a, b) => a.idleMs - b.idleMs)) {
    bytes += orUndefined(() => Number(JSON.parse(readFileSync(join(path, RECEIPT), "utf8")).bytes)) || 0;
    if (idleMs > (bytes > BOUND.bytes ? BOUND.idleMs : SWEEP_AGE_MS)) await discard(path);
  }
}
