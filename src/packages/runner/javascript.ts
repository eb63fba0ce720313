import { posix } from "node:path";
import { orUndefined } from "../../lib/errors.js";
import { asArray, asObject, asString, canonicalJson, type Json, type JsonObject, own } from "../../lib/json/value.js";
import type { PackageReference } from "../../model/launch.js";
import { BUNFIG, DOTENV, MANIFEST, NPMRC, YAML, YARNRC } from "./dialects.js";
import { binsOf, fits, isComparable, LOCK_NAMES, type Locked, readLock, registryOf } from "./locks.js";
import type { Recorder } from "./recorder.js";

const SETTINGS = [
  [/./, ".npmrc", NPMRC],
  [/^pn/, "pnpm-workspace.yaml", YAML],
  [/^yarn/, ".yarnrc.yml", YAML],
  [/^yarn/, ".yarnrc", YARNRC],
  [/^yarn/, ".env.yarn", DOTENV],
  [/^(?:pn|yarn)/, ".corepack.env", DOTENV],
  [/^bun/, "bunfig.toml", BUNFIG],
] as const;

/** The files of npm, pnpm, Yarn or Bun. Which folder is the project depends on what is installed, so all are read. */
export async function readSettings(runner: string, into: Recorder): Promise<void> {
  const find = (name: string) => into.files.find(into.folders, name);
  for (const [readers, name, dialect] of SETTINGS) if (readers.test(runner)) await into.read(find(name), dialect);
  if (runner.startsWith("pn")) await into.hash([".pnpmfile.cjs", ".pnpmfile.mjs"].flatMap(find));
  for (const path of find("package.json")) {
    const { packageManager = "", devEngines = {} } = asObject(await into.parse(path));
    // A release of the package manager is harmless. A URL or a path in its place is another program.
    await into.settings(path, { packageManager, devEngines }, { ...MANIFEST, harmless: /^[^:/\\]*$/ });
  }
}

interface Wanted {
  packages: PackageReference[];
  /** The executables that are looked up in node_modules/.bin before anywhere else. */
  commands: Set<string>;
  /** The package that the sandbox fetches, and checks against the lock file's hash. */
  verified?: string;
}

/** Whatever in the repository can take the place of a launch's packages or executables. */
export async function readSubstitutes(wanted: Wanted, into: Recorder): Promise<void> {
  const { files, folders } = into;
  const names = wanted.packages.map(({ name }) => name);
  if (names.length > 0)
    for (const file of LOCK_NAMES)
      for (const path of files.find(folders, file)) await readLocked(file, path, wanted, into);
  await readManifests(wanted, into);

  const executables = [...wanted.commands].flatMap((name) => ["", ".cmd", ".exe"].map((end) => `.bin/${name}${end}`));
  await into.hash(executables.flatMap((name) => files.find(folders, `node_modules/${name}`)));
  const patched = names.flatMap((name) => ["+", "__", "-"].map((slash) => name.replace("/", slash)));
  const packageOf = (patch: string) => posix.basename(patch, ".patch").replace(/[+@]\d.*|-npm-.*/, "");
  await into.hash(files.paths.filter((path) => path.endsWith(".patch") && patched.includes(packageOf(path))));
}

async function readLocked(file: string, path: string, { packages, commands, verified }: Wanted, into: Recorder) {
  const names = packages.map(({ name }) => name);
  const text = await into.files.text(path);
  const entries = text === undefined ? undefined : orUndefined(() => readLock(file, text || "{}", names));
  if (!entries) return into.hash([path]);
  const named = entries.filter(({ folder, name }) => names.includes(folder) || names.includes(name));
  for (const bin of named.flatMap(({ bins }) => bins)) commands.add(bin.toLowerCase());
  const owners = entries.filter(({ bins }) => bins.some((bin) => commands.has(bin.toLowerCase())));
  for (const owner of owners) if (!named.includes(owner)) into.gather(path, "bin", owner.folder);
  for (const entry of withDependencies([...named, ...owners], entries)) {
    const { folder, name, source, integrity } = entry;
    // A release's URL changes with every version, so only its registry is recorded.
    const registry = registryOf(entry);
    if (registry === undefined || folder !== name)
      into.gather(path, folder, registry === undefined ? source : `npm:${name}`);
    if (registry && !(name === verified && isComparable(integrity))) into.gather(path, "registries", registry);
  }
}

/** The project, what it links into node_modules, and what is committed there. */
async function readManifests({ packages, commands }: Wanted, into: Recorder): Promise<void> {
  const { files, folders } = into;
  const roots = files.find(folders, "package.json");
  const committed = new Set(
    ["*", "@*/*", ...packages.map(({ name }) => name)].flatMap((pattern) =>
      folders.flatMap((folder) => files.matching(folder, `node_modules/${pattern}`, "package.json")),
    ),
  );
  const manifests = new Set([...roots, ...committed]);
  for (const path of manifests) {
    const folder = posix.dirname(path);
    const manifest = asObject(await into.parse(path));
    const { name = "", version, bin, directories, resolved } = manifest;
    // npx also takes a package that claims to come from the address that it would fetch.
    const claimsName = packages.some(
      ({ name: wanted, spec }) => resolved || (name === wanted && (roots.includes(path) || fits(spec, version))),
    );
    if (committed.has(path)) {
      if (claimsName) await into.hash([path, ...files.below(folder)]);
      for (const nested of files.below(`${folder}/node_modules`))
        if (nested.endsWith("/package.json")) for (const set of [committed, manifests]) set.add(nested);
      continue;
    }
    const binFolder = asString(own(directories, "bin"));
    const bins = binsOf(String(name), bin ?? (binFolder && files.below(posix.join(folder, binFolder))));
    if (claimsName) into.note(path, "name", String(name));
    if (claimsName || bins.some((each) => commands.has(each.toLowerCase())))
      into.note(path, "bin", canonicalJson(bin ?? bins));
    for (const [dependency, spec] of dependenciesOf(manifest)) {
      const isOther = /^(?!workspace:|catalog:).*[:/]|\.t(?:gz|ar)/.test(spec);
      if (packages.some(({ name }) => (dependency === name && isOther) || `${spec}@`.startsWith(`npm:${name}@`)))
        into.note(path, dependency, spec);
    }
    for (const pattern of await membersOf(manifest, folder, into))
      for (const member of files.matching(folder, pattern, "package.json")) manifests.add(member);
  }
}

/** An installed package runs with the dependencies that the lock file gives it. */
function withDependencies(roots: Locked[], entries: Locked[]): Set<Locked> {
  const reached = new Set(roots);
  for (const { dependencies } of reached)
    for (const entry of entries) if (dependencies.includes(entry.folder)) reached.add(entry);
  return reached;
}

/** What a manifest asks for or overrides, by name. */
function dependenciesOf(manifest: JsonObject): [name: string, spec: string][] {
  const flat = (table: Json | undefined): [string, string][] =>
    Object.entries(asObject(table)).flatMap(([name, spec]) =>
      typeof spec === "string" ? [[name, spec]] : [...flat(spec), [name, String(own(spec, "."))]],
    );
  const keys = Object.keys(manifest).filter((key) => /ependencies$|^(?:overrides|resolutions|pnpm)$/.test(key));
  return keys.flatMap((key) => flat(manifest[key]));
}

/** The folders that an install links into node_modules, as patterns. */
async function membersOf(manifest: JsonObject, folder: string, into: Recorder): Promise<string[]> {
  const [pnpm] = into.files.find([folder], "pnpm-workspace.yaml");
  const lists = [
    manifest.workspaces,
    own(manifest.workspaces, "packages"),
    pnpm && own(await into.parse(pnpm, YAML), "packages"),
  ];
  const linked = dependenciesOf(manifest).flatMap(
    ([, spec]) => /^(?:file:|link:|portal:|(?=\.|[^:]*\/))(.+)/.exec(spec)?.[1] ?? [],
  );
  return [...lists.flatMap(asArray).map((pattern) => String(pattern).replace(/^(?:!!)+/, "")), ...linked];
}
