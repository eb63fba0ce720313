import { copyFile, cp, lstat, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { ScanFailure } from "../../errors.js";
import type { PackageReference } from "../../launch/launch.js";
import { contains, homeOf, privateDirectories, realPath, statOf } from "../paths.js";
import type { LaunchRequest } from "../sandbox.js";
import { isHiddenName, isMountable } from "../tree.js";

/** Copies a folder or tarball into `staging`, so that npm never sees the repository. Gives the spec to install. */
export async function stageLocal(
  { name, spec }: PackageReference,
  staging: string,
  copyName: string,
  { directory, host }: LaunchRequest,
): Promise<string> {
  const written = spec || name;
  const location = written.replace(/^file:(?:\/\/)?/, "").replace(/^~(?=[\\/])/, homeOf(host.env));
  const source = realPath(resolve(directory, location));
  const alias = spec ? `${name}@` : "";
  const refuse = (problem: string) =>
    new ScanFailure("fetch", `${written} ${problem}.`, "In `target`, name a package's own folder or its tarball.");

  if (statOf(source)?.isFile()) {
    await copyFile(source, join(staging, `${copyName}.tgz`));
    return `${alias}file:${copyName}.tgz`;
  }
  if (!isMountable(source, host.env)) throw refuse("holds much more than a package");
  const manifest: unknown = await readFile(join(source, "package.json"), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (typeof manifest !== "object" || manifest === null) throw refuse("has no readable package.json");

  const copy = join(staging, copyName);
  const skipped = [...privateDirectories(host.env).filter((path) => contains(source, path)), realPath(staging)];
  await mkdir(copy);
  await cp(source, copy, {
    recursive: true,
    async filter(path) {
      if (path === source) return true;
      if (isHiddenName(basename(path)) || basename(path) === "node_modules" || skipped.includes(path)) return false;
      const stats = await lstat(path);
      return stats.isFile() || stats.isDirectory();
    },
  });
  // Some versions of npm run a folder's `prepare` script despite --ignore-scripts.
  await writeFile(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: undefined }));
  return `${alias}file:${copyName}`;
}
