import { type Dirent, existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { orUndefined } from "../errors.js";
import type { Environment } from "../host.js";

/** The root of the checkout that holds `directory`, or the directory itself when it is in none. */
export function repositoryOf(directory: string, env: Environment): string {
  const workspace = env.GITHUB_WORKSPACE && resolve(env.GITHUB_WORKSPACE);
  for (let current = directory; ; current = dirname(current)) {
    if (current === workspace || existsSync(join(current, ".git"))) return current;
    if (dirname(current) === current) return directory;
  }
}

/** With forward slashes on every platform. */
export function relativePath(from: string, file: string): string {
  return relative(from, file).split(sep).join("/");
}

/** Whether `file` is `directory` or lies below it. Symbolic links are not followed. */
export function isInside(directory: string, file: string): boolean {
  const path = relative(directory, file);
  return path !== ".." && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** Nothing for what is missing, is no folder or cannot be read, such as the data that a database's container left. */
export function entriesIn(folder: string): Dirent[] {
  return orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Everything but folders below `root`, with forward slashes. Links are not followed, and `skipped` names not entered. */
export function filesBelow(root: string, skipped: readonly string[], folder = ""): string[] {
  return entriesIn(join(root, folder)).flatMap((entry) => {
    if (skipped.includes(entry.name)) return [];
    return entry.isDirectory() ? filesBelow(root, skipped, `${folder}${entry.name}/`) : `${folder}${entry.name}`;
  });
}

export function namesIn(folder: string): string[] {
  return entriesIn(folder)
    .map(({ name }) => name)
    .sort();
}
