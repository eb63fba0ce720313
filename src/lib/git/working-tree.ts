import { execFile } from "node:child_process";
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { UsageError } from "../errors.js";
import { filesBelow, relativePath } from "../files/paths.js";
import type { Host } from "../host.js";
import type { Tree } from "./tree.js";

const MAX_BYTES = 256 * 1024 * 1024;

/** The checkout as it is on disk. Its `paths` are those that git tracks or would track. */
export function workingTree(repository: string, host: Host): Tree {
  let listed: Promise<string[]> | undefined;
  let staged: Promise<string[]> | undefined;
  const paths = (): Promise<string[]> => (listed ??= listFiles(repository, host));
  return {
    async read(path) {
      const file = join(repository, path);
      if (!existsSync(file) || !statSync(file).isFile()) return undefined;
      if (statSync(file).size > MAX_BYTES) throw new UsageError("it is over 256 MiB", "Make it smaller.", { file });
      const real = relativePath(realpathSync(repository), realpathSync(file));
      if (real === path || (await paths()).includes(real)) return readFileSync(file);
      // What is read may be quoted in a report, so a link to a file of the job's reads as git stores it: as its target.
      return Buffer.from(lstatSync(file).isSymbolicLink() ? readlinkSync(file) : path);
    },
    has: async (path) => existsSync(join(repository, path)),
    paths,
    async linkAt(path) {
      const file = join(repository, path);
      return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(file) : undefined;
    },
    async submoduleAt(path) {
      staged ??= askGit(["--stage"], repository, host).then((all) => all.filter((line) => line.startsWith("160000")));
      return (await staged).find((line) => line.endsWith(`\t${path}`))?.split(" ")[1];
    },
  };
}

/** Git lists a file until its deletion is staged. One that a sparse checkout lacks is kept, since others will get it. */
export async function withoutDeleted(paths: string[], repository: string, host: Host): Promise<string[]> {
  if (paths.every((path) => existsSync(join(repository, path)))) return paths;
  const deleted = new Set(await askGit(["--deleted"], repository, host));
  return paths.filter((path) => !deleted.has(path));
}

async function listFiles(repository: string, host: Host): Promise<string[]> {
  const flags = ["--cached", "--others", "--exclude-standard", "--exclude=node_modules"];
  const listed = await askGit(flags, repository, host);
  // Git lists nothing in an archive, in a checkout that is another user's, or in a directory that it ignores.
  return listed.length > 0 ? listed : filesBelow(repository, [".git", "node_modules"]);
}

async function askGit(flags: string[], cwd: string, { env, signal }: Host): Promise<string[]> {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "-z", ...flags];
  try {
    const { stdout } = await promisify(execFile)("git", args, { cwd, env, signal, maxBuffer: MAX_BYTES });
    // A repository inside this one ends in a slash.
    return [...new Set(stdout.split(/\/?\0/).slice(0, -1))];
  } catch {
    signal.throwIfAborted();
    return [];
  }
}
