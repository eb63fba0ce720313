import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatPackage } from "../../launch/npm-package.js";
import { orUndefined, ScanFailure } from "../../lib/errors.js";
import { filesBelow, namesIn, relativePath } from "../../lib/files/paths.js";
import { withoutByteOrderMark } from "../../lib/files/read.js";
import { asObject, type JsonObject } from "../../lib/json/value.js";
import type { PackageLaunch } from "../../model/launch.js";
import { ancestorsIn, realPath, statOf } from "../../sandbox/paths.js";
import type { LaunchRequest } from "../../sandbox/sandbox.js";
import { binsOf, fits } from "../runner/locks.js";
import type { Fetched } from "./fetch.js";

export type Place = Pick<LaunchRequest, "repository" | "directory">;

/** A folder's package.json. Empty if it is missing or invalid, which npx ignores too. */
export function manifestIn(folder: string): JsonObject {
  const file = join(folder, "package.json");
  if (!statOf(file)?.isFile()) return {};
  return asObject(orUndefined(() => JSON.parse(withoutByteOrderMark(readFileSync(file, "utf8")))));
}

/** The installed package that npx would start instead of fetching one, found by its package.json and not its folder. */
export function installedCopy(launch: PackageLaunch, { repository, directory }: Place) {
  const packages = ancestorsIn(repository, directory).flatMap((project) => {
    const modules = join(project, "node_modules");
    const inScope = (scope: string) => namesIn(join(modules, scope)).map((name) => `${scope}/${name}`);
    return namesIn(modules)
      .flatMap((name) => (name.startsWith("@") ? inScope(name) : name))
      .map((name) => ({ installedAs: name, folder: join(modules, name), manifest: manifestIn(join(modules, name)) }));
  });
  const isCommand = launch.spec === "" && !launch.bin;
  return (
    packages.find(({ manifest }) => isCommand && binsOf(String(manifest.name), manifest.bin).includes(launch.name)) ??
    packages.find(({ manifest }) => manifest.name === launch.name && fits(launch.spec, manifest.version))
  );
}

/**
 * Refuses when what is installed in the working tree would run instead of what was fetched, and is not the same. Git
 * ignores those files, so no baseline can hold them.
 */
export function assertInstallMatches(launch: PackageLaunch, bin: string, fetched: Fetched, place: Place): void {
  const { repository, directory } = place;
  const refusal = (path: string) =>
    new ScanFailure(
      "fetch",
      `${launch.runner} would run ${relativePath(repository, path)}, which is not part of ${fetched.receipt.name}@${fetched.receipt.resolved.version} as it was published.`,
      "Install the repository's dependencies afresh, as with `npm ci`. If the change is meant, start that package by its path in node_modules.",
    );
  const onPath = (command: string) =>
    ancestorsIn(repository, directory)
      .map((folder) => join(folder, "node_modules/.bin", command))
      .find(statOf);
  for (const command of ["node", "sh"]) {
    const path = onPath(command);
    // A package of that name is how a project pins its Node.js.
    if (path && manifestIn(join(path, "../..", command)).name !== command) throw refusal(path);
  }

  const copy = installedCopy(launch, place);
  const asWritten = launch.bin ? undefined : onPath(formatPackage(launch));
  if (!copy) {
    if (asWritten) throw refusal(asWritten);
    return;
  }
  const script = join(copy.folder, fetched.receipt.bins[bin] ?? "");
  const command = asWritten ?? onPath(bin);
  // pnpm, and any installer on Windows, writes a script there that names the package's.
  const startsCopy = (path: string) =>
    realPath(path) === realPath(script) ||
    readFileSync(path, "utf8").includes(relativePath(join(copy.folder, ".."), script));
  if (command && fetched.receipt.bins[bin] && !startsCopy(command)) throw refusal(command);

  const original = join(fetched.directory, "node_modules", fetched.receipt.name);
  const scripts = Object.keys(asObject(manifestIn(original).scripts));
  // An install script may rewrite its own package.
  const hasInstallScript = scripts.some((name) => /^(?:pre|post)?install$/.test(name));
  const files = hasInstallScript ? ["package.json"] : filesBelow(copy.folder, ["node_modules"]);
  const changed = files.find((file) => differs(join(copy.folder, file), join(original, file)));
  if (changed) throw refusal(join(copy.folder, changed));
}

/** A server may leave a log beside its code, and some installers convert the line ending after `#!`. */
function differs(installed: string, original: string): boolean {
  if (!statOf(original)?.isFile()) return /\.(?:[cm]?js|node)$/.test(installed);
  const textOf = (file: string) => statOf(file)?.isFile() && readFileSync(file, "latin1").replaceAll("\r\n", "\n");
  return textOf(installed) !== textOf(original);
}
