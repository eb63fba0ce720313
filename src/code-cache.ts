import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { Script } from "node:vm";
import type { Environment } from "./host.js";

// Compiling Placard takes longer than most of its runs, and Node.js 20 has no compile cache of its own.

const CHUNK = /^\.\/\d+\.index\.js$/;
/** Enough for every command of one install. */
const MOST_ENTRIES = 300;
const HASH_BYTES = 32;

/**
 * Has the bundle load its chunks with the bytecode of an earlier run. V8 keeps only the functions that have run, so
 * each `purpose` has its own. The function returned saves what was missing. No fault of the cache reaches a run.
 */
export function useCodeCache(bundle: NodeJS.Module, purpose: string, env: Environment): () => void {
  const directory = unlessFailing(() => privateDirectory(env));
  if (!directory) return () => {};
  const unsaved = new Map<string, Script>();
  const plainRequire = bundle.require.bind(bundle);

  bundle.require = (id) => {
    if (!CHUNK.test(id)) return plainRequire(id);
    const filename = join(bundle.path, id);
    const source = readFileSync(filename, "utf8");
    // Nobody can choose these, so an entry that was committed, restored or copied from elsewhere is never asked for.
    const { ino, ctimeNs } = statSync(filename, { bigint: true });
    const entry = join(directory, digest([process.version, purpose, filename, ino, ctimeNs].join()).toString("hex"));
    const cachedData = unlessFailing(() => readWhole(entry));
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
    const script = new Script(wrapped, { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) unsaved.set(entry, script);
    const chunk = { exports: {} };
    script.runInThisContext()(chunk.exports, plainRequire, chunk, filename, bundle.path);
    return chunk.exports;
  };
  return () => {
    if (unsaved.size > 0) unlessFailing(() => save(directory, unsaved));
  };
}

/**
 * What is in it runs unconfined. So it is not in the cache of packages, which jobs share, and it is used only where
 * nobody else can write.
 */
function privateDirectory({ XDG_CACHE_HOME = "", HOME = "", NODE_DISABLE_COMPILE_CACHE }: Environment) {
  const base = isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(HOME, ".cache");
  if (NODE_DISABLE_COMPILE_CACHE || !isAbsolute(base)) return undefined;
  const directory = join(base, "placard-bytecode");
  const [own, parent, home] = [directory, base, dirname(base)].map((path) => statSync(path, { throwIfNoEntry: false }));
  const isPrivate = [own, parent ?? home].every(
    (stats) => !stats || (stats.uid === process.getuid?.() && (stats.mode & 0o022) === 0),
  );
  return isPrivate && home ? directory : undefined;
}

/** V8 does not check bytecode, and would crash on a damaged file. */
function readWhole(entry: string): Buffer | undefined {
  const bytes = readFileSync(entry);
  const bytecode = bytes.subarray(0, -HASH_BYTES);
  return digest(bytecode).equals(bytes.subarray(-HASH_BYTES)) ? bytecode : undefined;
}

function save(directory: string, scripts: ReadonlyMap<string, Script>): void {
  // Not `recursive`, which loops for ever on a file system such as /proc.
  for (const path of [dirname(directory), directory]) unlessFailing(() => mkdirSync(path, { mode: 0o700 }));
  for (const [entry, script] of scripts) {
    const bytecode = script.createCachedData();
    writeFileSync(entry, Buffer.concat([bytecode, digest(bytecode)]), { mode: 0o600 });
  }
  const newestFirst = readdirSync(directory)
    .map((name) => ({ file: join(directory, name), at: statSync(join(directory, name)).mtimeMs }))
    .sort((a, b) => b.at - a.at);
  for (const { file } of newestFirst.slice(MOST_ENTRIES)) rmSync(file);
}

function digest(content: string | Buffer): Buffer {
  return createHash("sha256").update(content).digest();
}

function unlessFailing<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
