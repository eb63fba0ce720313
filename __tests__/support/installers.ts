import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findExecutable } from "../../src/sandbox/executables.js";

const CACHE = resolve(import.meta.dirname, "../../node_modules/.cache");

/** A directory that `install` fills, once for each checkout. */
function installedOnce(name, install) {
  const home = join(CACHE, `placard-${name}`);
  if (existsSync(home)) return home;
  mkdirSync(CACHE, { recursive: true });
  const staging = mkdtempSync(`${home}-`);
  try {
    install(staging);
    renameSync(staging, home);
  } catch (error) {
    rmSync(staging, { recursive: true, force: true });
    // Another test file may have got there first.
    if (!existsSync(home)) throw error;
  }
  return home;
}

/** The directory that holds uv. A machine without it gets it from PyPI. */
export function uvDirectory(env = process.env) {
  const installed = findExecutable("uv", env);
  if (installed) return dirname(installed);
  const home = installedOnce("uv", (staging) =>
    execFileSync("python3", ["-m", "pip", "install", "--quiet", "--only-binary=:all:", "--target", staging, "uv"]),
  );
  return join(home, "bin");
}

/** A directory that holds this release of npm. It is not node_modules/.bin, which Placard skips on PATH. */
export function npmDirectory(version) {
  return installedOnce(`npm-${version}`, (staging) => {
    execFileSync("npm", ["install", "--loglevel=error", "--prefix", staging, `npm@${version}`]);
    symlinkSync("node_modules/npm/bin/npm-cli.js", join(staging, "npm"));
  });
}
