import { posix } from "node:path";
import npa from "npm-package-arg";
import { orUndefined } from "../../lib/errors.js";
import type { Ecosystem, PackageFiles } from "../../model/code.js";
import { HOLE } from "./flow/value.js";
import { isNative } from "./native.js";
import { type Language, textAt } from "./source.js";

export const MANIFEST = /^(?:(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+\/)?package\.json$/;
const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall"];
const RUNTIME_CONDITION = /^(?:[.#].*|\d+|node|node-addons|import|require|module-sync|default)$/;

const CODE = { npm: /\.[cm]?js$/i, pypi: /\.pyw?$|^[^/]+\.data\/scripts\// };
const TYPESCRIPT = /\.(?:[cm]?ts|[jt]sx)$/;
/** Code that a package ships but does not run, unless something names it. */
const ASIDE =
  /(?:^|\/)(?:(?:\w+-)?tests?|__tests__|examples?|bench(?:marks?)?|docs?|coverage)\/|\.(?:test|spec)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest)\.py$/;
const IMPORTS = {
  npm: /\b(?:require|import|from)\s{0,9}\(?\s{0,9}["'`](\.[^"'`\s]{1,200})["'`]/g,
  pypi: /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]{0,2000}|.*)/gm,
};

/** What stands before the fixed end of a path: `${__dirname}/`, `$PWD/`. */
const UNKNOWN_FOLDER = new RegExp(String.raw`^.*[${HOLE}}]/?|^\$\w+/`, "s");

type Fields = Record<string, unknown>;
const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value ? (value as Fields) : {});

function manifestAt(files: PackageFiles, path: string): Fields {
  return fieldsOf(orUndefined(() => JSON.parse(textAt(files, path))));
}

export function installScripts(files: PackageFiles, manifest: string): [name: string, command: string][] {
  const scripts = fieldsOf(manifestAt(files, manifest).scripts);
  const lineOf = (name: string) => (typeof scripts[name] === "string" ? scripts[name] : JSON.stringify(scripts[name]));
  const expand = (command: string) =>
    command.replace(
      /\b(?:npm|pnpm|yarn) run(?:-script)? (?:-\S+ )*([\w:.-]+)/g,
      (call, name) => `${call} (${lineOf(name)})`,
    );
  return INSTALL_SCRIPTS.flatMap((name) => (scripts[name] ? [[name, expand(lineOf(name))]] : []));
}

/** Placard's install refuses git, and npm drops an optional dependency that fails, so the tree never shows these. */
export function optionalFromGit(files: PackageFiles, manifest: string): [name: string, spec: string][] {
  return Object.entries(fieldsOf(manifestAt(files, manifest).optionalDependencies)).flatMap(([name, spec]) =>
    orUndefined(() => npa.resolve(name, String(spec), "/").type) === "git" ? [[name, String(spec)]] : [],
  );
}

function targetsOf(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(depth < 9 ? fieldsOf(value) : {}).flatMap(([key, inner]) =>
    RUNTIME_CONDITION.test(key) ? targetsOf(inner, depth + 1) : [],
  );
}

/** The files that a module name or a path, written in the file `from`, may mean. */
export function resolve(files: PackageFiles, from: string, reference: string): string[] {
  const folder = posix.dirname(from);
  const path = reference.replace(UNKNOWN_FOLDER, "");
  const names = ["", ".js", "/index.js"].map((ending) => path + ending);
  // TypeScript imports a file by the name that it would have once compiled.
  if (TYPESCRIPT.test(from))
    names.push(...names.flatMap((name) => ["ts", "tsx", "jsx"].map((ending) => name.replace(/js$/, ending))));
  const candidates = [folder, ...(reference.startsWith(".") ? [] : ["."])].flatMap((base) =>
    names.map((name) => posix.join(base, name)),
  );
  const [, dots, module] = /^(\.{0,30})([\w.]{1,200})$/.exec(reference) ?? [];
  let base = dots ? posix.join(folder, "../".repeat(dots.length - 1)) : ".";
  for (const part of module?.split(".") ?? []) {
    base = posix.join(base, part);
    candidates.push(`${base}.py`, `${base}/__init__.py`);
  }
  return candidates.filter((candidate) => files.has(candidate));
}

export function filesOfCommand(files: PackageFiles, from: string, command: string): string[] {
  return command.split(/[\s"'();&|]+/).flatMap((word) => (word ? resolve(files, from, word) : []));
}

function entryPoints(files: PackageFiles, path: string): string[] {
  if (/^[^/]+\.(?:dist-info\/entry_points\.txt|pth)$/.test(path))
    return (textAt(files, path).match(/[\w.]+/g) ?? []).flatMap((word) => resolve(files, "", word));
  if (!MANIFEST.test(path)) return [];
  const { main, bin, exports, imports } = manifestAt(files, path);
  const commands = typeof bin === "string" ? bin : Object.values(fieldsOf(bin));
  const targets = [main ?? "index.js", exports, imports, commands].flatMap((value) => targetsOf(value));
  return [
    ...targets.flatMap((target) => resolve(files, path, `./${target}`)),
    ...installScripts(files, path).flatMap(([, command]) => filesOfCommand(files, path, command)),
  ];
}

/** The language that a file is run as, or undefined for data and native code. */
export function languageOf(ecosystem: Ecosystem, files: PackageFiles, path: string): Language | undefined {
  if (CODE.npm.test(path)) return "JavaScript";
  if (/\.pyw?$/.test(path)) return "Python";
  // Node.js runs any file as JavaScript, whatever its ending, except these.
  const bytes = /\.(?:json|node|wasm|d\.[cm]?ts)$/.test(path) ? undefined : files.get(path)?.read();
  if (!bytes || isNative(bytes)) return undefined;
  if (TYPESCRIPT.test(path)) return "TypeScript";
  const shebang = /^#!.*/.exec(new TextDecoder().decode(bytes.subarray(0, 100)))?.[0];
  if (shebang) return /python/.test(shebang) ? "Python" : /node|bun|deno|tsx/.test(shebang) ? "JavaScript" : "shell";
  if (/\.(?:(?:ba|z)?sh|bat|cmd|ps1)$/.test(path)) return "shell";
  return ecosystem === "npm" ? "JavaScript" : undefined;
}

/**
 * The files that may run, and those among them that a manifest or an import names.
 * Imports are found by pattern here, so that a file that did not change need not be parsed.
 */
export function runnableFiles(ecosystem: Ecosystem, files: PackageFiles) {
  const paths = [...files.keys()].sort();
  const named = new Set(paths.flatMap((path) => entryPoints(files, path)));
  const runnable = new Set([...named, ...paths.filter((path) => CODE[ecosystem].test(path) && !ASIDE.test(path))]);
  for (const path of runnable) {
    for (const [, from = "", names] of textAt(files, path).matchAll(IMPORTS[ecosystem])) {
      const modules = names
        ?.match(/[\w.]+|\*/g)
        ?.map((name) => (from ? `${from.replace(/\.$/, "")}.${name.replace("*", "")}` : name)) ?? [from];
      for (const target of modules.flatMap((module) => resolve(files, path, module))) {
        named.add(target);
        runnable.add(target);
      }
    }
  }
  return { runnable, named };
}
