import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findExecutable } from "../../src/sandbox/executables.js";

const CACHE = resolve(import.meta.dirname, "../../node_modules/.cache");

/** The directory that holds uv. A machine without it gets it from PyPI, once. */
export function uvDirectory(env = process.env) {
  const installed = findExecutable("uv", env);
  if (installed) return dirname(installed);
  const home = join(CACHE, "placard-uv");
  if (!existsSync(home)) {
    mkdirSync(CACHE, { recursive: true });
    const staging = mkdtempSync(`${home}-`);
    try {
      execFileSync("python3", ["-m", "pip", "install", "--quiet", "--only-binary=:all:", "--target", staging, "uv"]);
      renameSync(staging, home);
    } catch (error) {
      rmSync(staging, { recursive: true, force: true });
      // Another test file may have got there first.
      if (!existsSync(home)) throw error;
    }
  }
  return join(home, "bin");
}
