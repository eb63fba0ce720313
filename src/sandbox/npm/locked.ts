import { basename, join, relative } from "node:path";
import { ScanFailure } from "../../errors.js";
import { LaunchSyntaxError, type PackageLaunch, type ProgramLaunch } from "../../launch/launch.js";
import { parseNpmPackage } from "../../launch/npm-package.js";
import { ancestorsIn, readInRepository, realPath } from "../paths.js";
import type { LaunchRequest } from "../sandbox.js";

interface Manifest {
  name?: string;
  version?: string;
  resolved?: string;
  link?: boolean;
  bin?: string | Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}
type PnpmImporter = Partial<Record<"dependencies" | "devDependencies", Record<string, string | { version: string }>>>;

/** The package that provides a command, and what follows its `name@`. A `link:` spec is the repository's own. */
type Pin = { name: string; spec: string };
type Reader = (text: string, wanted: { name: string; project: string; range?: string }) => Promise<Pin | undefined>;

const LOCK_FILES: Record<string, Reader> = {
  "npm-shrinkwrap.json": fromNpm,
  "package-lock.json": fromNpm,
  "pnpm-lock.yaml": fromPnpm,
  "yarn.lock": fromYarn,
};

/** What a bare `npx name` runs when the repository provides it. `dlx` never looks there. */
export async function providedBy(
  launch: PackageLaunch,
  request: Pick<LaunchRequest, "repository" | "directory">,
): Promise<PackageLaunch | ProgramLaunch | undefined> {
  if (launch.source !== "registry" || launch.spec !== "" || launch.runner.endsWith("dlx")) return undefined;
  const folders = ancestorsIn(request.repository, request.directory);
  const manifestAt = (folder: string): Manifest =>
    JSON.parse(readInRepository(join(folder, "package.json"), request.repository) ?? "{}");
  const ownProgram = (folder: string): ProgramLaunch | undefined => {
    const { name = "", bin = {} } = manifestAt(folder);
    const bins = new Map(Object.entries(typeof bin === "string" ? { [basename(name)]: bin } : bin));
    const script = bins.get(launch.bin ?? basename(launch.name));
    if (!script || (name !== launch.name && launch.name.startsWith("@"))) return undefined;
    return { kind: "program", program: "node", args: [join(folder, script), ...launch.args], env: launch.env };
  };

  let file = "package.json";
  try {
    const project = folders.find((folder) => Object.keys(manifestAt(folder)).length > 0) ?? request.directory;
    const own = launch.bin ? undefined : ownProgram(project);
    if (own) return own;
    const name = (!launch.bin && installedOwner(launch.name, folders)) || launch.name;
    const range = folders
      .map(manifestAt)
      .flatMap((it) => ({ ...it.devDependencies, ...it.dependencies })[name] ?? [])[0];
    for (const folder of folders) {
      for (const [lockFile, read] of Object.entries(LOCK_FILES)) {
        file = lockFile;
        const text = readInRepository(join(folder, file), request.repository);
        const wanted = { name, project: relative(folder, project).replaceAll("\\", "/"), ...(range && { range }) };
        const pin = text === undefined ? undefined : await read(text, wanted);
        if (!pin) continue;
        if (pin.spec.startsWith("link:")) return ownProgram(join(folder, pin.spec.slice("link:".length)));
        const spec = pin.spec.startsWith("file:") ? `file:${join(folder, pin.spec.slice("file:".length))}` : pin.spec;
        const bin = pin.name === launch.name ? launch.bin : launch.name;
        return { ...launch, ...parseNpmPackage(`${pin.name}@${spec}`), ...(bin && { bin }) };
      }
    }
    return undefined;
  } catch (error) {
    // Falling back to the newest release would gate another version than the one that runs.
    const problem = error instanceof LaunchSyntaxError ? `pins ${launch.name} to no version` : "cannot be read";
    throw new ScanFailure("fetch", `The repository's ${file} ${problem}.`, "Repair it, or give a version in `target`.");
  }
}

/** pnpm's and yarn's lock files do not name executables, but an installed tree does. */
function installedOwner(bin: string, folders: string[]): string | undefined {
  const scripts = folders.map((folder) => realPath(join(folder, "node_modules/.bin", bin)));
  return scripts.flatMap((path) => /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)\//.exec(path)?.[1] ?? [])[0];
}

async function fromNpm(...[text, { name, project }]: Parameters<Reader>): Promise<Pin | undefined> {
  const lock: Partial<Record<"packages" | "dependencies", Record<string, Manifest>>> = JSON.parse(text);
  const packages = Object.entries(lock.packages ?? {});
  const installedIn = (prefix: string) =>
    packages.flatMap(([path, entry]): [string, Manifest][] =>
      path.startsWith(prefix) && !path.slice(prefix.length).includes("node_modules/")
        ? [[path.slice(prefix.length), entry]]
        : [],
    );
  const visible = [
    ...installedIn(`${project}/node_modules/`),
    ...installedIn("node_modules/"),
    ...Object.entries(lock.dependencies ?? {}),
  ];
  const hasBin = (entry: Manifest) =>
    Object.hasOwn(Object((entry.link ? lock.packages?.[entry.resolved ?? ""] : entry)?.bin), name);
  const found = visible.find(([, entry]) => hasBin(entry)) ?? visible.find(([folder]) => folder === name);
  if (!found) return undefined;
  const [folder, { name: real = folder, version = "", resolved = "", link }] = found;
  if (link) return { name: folder, spec: `link:${resolved}` };
  // A registry's own address is left out: which registry to use is the user's choice.
  if (resolved && !resolved.includes("/-/") && !resolved.includes("/download/"))
    return { name: folder, spec: resolved };
  return { name: folder, spec: real === folder ? version : `npm:${real}@${version}` };
}

async function fromPnpm(...[text, { name, project }]: Parameters<Reader>): Promise<Pin | undefined> {
  const { parseAllDocuments } = await import("yaml");
  const document = parseAllDocuments(text).at(-1);
  if (document?.errors.length) throw document.errors[0];
  const lock: PnpmImporter & { importers?: Record<string, PnpmImporter> } = document?.toJS() ?? {};
  for (const path of [project || ".", "."]) {
    const importer = lock.importers?.[path] ?? lock;
    const entry = new Map(Object.entries({ ...importer.devDependencies, ...importer.dependencies })).get(name);
    if (!entry) continue;
    const written = typeof entry === "string" ? entry : entry.version;
    // Peers follow in brackets, or in format 5 after a version and `_`. Format 6 puts a slash before an alias.
    const version = written
      .replace(/\(.*/, "")
      .replace(/^(\d+\.[^_]*)_.*/, "$1")
      .replace(/^\/(?=.+@\d)/, "");
    if (version.startsWith("link:")) return { name, spec: `link:${join(path, version.slice("link:".length))}` };
    return { name, spec: /^[^:]+@\d/.test(version) ? `npm:${version}` : version };
  }
  return undefined;
}

/** Both generations are blocks headed by the ranges that they satisfy; only the newer one is YAML. */
async function fromYarn(...[text, { name, range }]: Parameters<Reader>): Promise<Pin | undefined> {
  const blocks = text.split(/\r?\n(?=\S)/).map((block) => ({
    heads: (block.split(/:\r?\n/)[0] ?? "").replaceAll('"', "").split(", "),
    version: /^ {2}version:? "?([^"\s]+)/m.exec(block)?.[1] ?? "",
  }));
  const named = blocks.filter(({ heads }) => heads.some((head) => head.startsWith(`${name}@`)));
  const exact = named.find(({ heads }) => heads.includes(`${name}@${range}`) || heads.includes(`${name}@npm:${range}`));
  const { heads, version } = exact ?? named[0] ?? {};
  if (!heads || !version) return undefined;
  const wanted = heads.map((head) => head.slice(name.length + 1));
  const workspace = wanted.findLast((spec) => /^workspace:[^*^~]/.test(spec));
  if (workspace) return { name, spec: workspace.replace("workspace:", "link:") };
  const [first = ""] = wanted;
  const alias = /^npm:(.+)@/.exec(first)?.[1];
  if (alias) return { name, spec: `npm:${alias}@${version}` };
  return { name, spec: /^(?!npm:).*[:/]/.test(first) ? first : version };
}
