import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatPackage, TARBALL } from "../../launch/npm-package.js";
import { ScanFailure } from "../../lib/errors.js";
import { withoutByteOrderMark } from "../../lib/files/read.js";
import { asObject, type JsonObject } from "../../lib/json/value.js";
import type { PackageReference } from "../../model/launch.js";
import { statOf } from "../../sandbox/paths.js";
import { isMountable } from "../../sandbox/tree.js";
import type { Fetcher } from "../fetcher.js";
import { checkOut } from "../git.js";
import { copySource, locateSource } from "../local-source.js";
import { install, type Npm, runScripts } from "./install.js";

export interface Staged {
  /** What to install. */
  spec: string;
  commit?: string;
  /** A copied package, with the scripts that were taken out of its manifest. */
  folder?: { name: string; scripts: JsonObject };
}

/** Brings a folder, tarball or git repository into the fetch's directory, so that npm never sees the original. */
export async function stageSource(reference: PackageReference, name: string, fetcher: Fetcher): Promise<Staged> {
  if (reference.source === "registry" || reference.source === "url") return { spec: formatPackage(reference) };
  const { request } = fetcher;
  const written = reference.spec || reference.name;
  const spec = `${reference.spec ? `${reference.name}@` : ""}file:${name}`;
  const copy = join(fetcher.directory, name);
  const refuse = (problem: string) =>
    new ScanFailure(
      "fetch",
      `${reference.source === "git" ? "The git repository" : written} ${problem}.`,
      "In `target`, name a package's own folder, repository or tarball.",
    );
  const readManifest = async (folder: string) => {
    const manifest = await readFile(join(folder, "package.json"), "utf8")
      .then((text) => JSON.parse(withoutByteOrderMark(text)))
      .catch(() => undefined);
    if (typeof manifest !== "object" || manifest === null) throw refuse("has no readable package.json");
    return asObject(manifest);
  };

  let commit: string | undefined;
  if (reference.source === "git") {
    const [location = "", ref = ""] = written.split("#");
    commit = await checkOut(location, ref, name, fetcher);
    await fetcher.remove(join(name, ".git"), join(name, ".npmrc"));
  } else {
    const source = locateSource(written, request);
    if (statOf(source)?.isFile()) {
      // Another package's scripts can read whatever is copied here.
      if (!TARBALL.test(source)) throw refuse("is not a tarball");
      await copyFile(source, `${copy}.tgz`);
      return { spec: `${spec}.tgz` };
    }
    if (!isMountable(source, request.host.env)) throw refuse("holds much more than a package");
    await readManifest(source);
    await copySource(source, copy, request);
  }
  // Some versions of npm run a folder's `prepare` script despite --ignore-scripts.
  const { scripts, ...manifest } = await readManifest(copy);
  await writeFile(join(copy, "package.json"), JSON.stringify(manifest));
  return { spec, ...(commit && { commit }), folder: { name, scripts: asObject(scripts) } };
}

/** Packs a package that came as source, with its scripts back, as npm does for a git dependency. Gives its spec. */
export async function packSource({ spec, folder }: Staged, npm: Npm, fetcher: Fetcher): Promise<string> {
  if (!folder) return spec;
  const { name, scripts } = folder;
  const builds = scripts.prepare !== undefined || scripts.prepack !== undefined;
  if (builds) await install([], npm, fetcher, name);
  const file = join(fetcher.directory, name, "package.json");
  await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, "utf8")), scripts }));

  const cwd = join(fetcher.root, name);
  if (builds) await runScripts(["rebuild"], cwd, name, npm, fetcher);
  const output = await runScripts(["pack", "--foreground-scripts=false"], cwd, name, npm, fetcher);
  const tarball = /(?:^|\n)([\w.+-]+\.tgz)\s*$/.exec(output)?.[1];
  if (!tarball)
    throw new ScanFailure("fetch", `npm could not pack ${fetcher.label}.`, "Check the package in `target`.");
  return `${spec}/${tarball}`;
}
