import { join, relative } from "node:path";
import { ScanFailure } from "../../lib/errors.js";
import { entriesIn } from "../../lib/files/paths.js";
import { tomlData } from "../../lib/syntax/toml.js";
import { readInRepository } from "../../sandbox/paths.js";

interface Requirements {
  dependencies?: string[];
  "requires-python"?: string;
}

export interface Pyproject {
  project?: Requirements & { name?: string; version?: string; dynamic?: string[]; scripts?: Record<string, string> };
  tool?: { uv?: Record<string, unknown> & { sources?: Record<string, object> } };
}

/** What says which packages a project needs. Settings that say where to get them are left out. */
const KEPT_SETTING =
  /^(?:workspace|package|dev-dependencies|default-groups|(?:override|constraint)-dependencies|conflicts|environments|exclude-newer|prerelease|resolution)$/;

export function readPyproject(folder: string, repository: string): Pyproject | undefined {
  const file = join(folder, "pyproject.toml");
  const text = readInRepository(file, repository);
  return text === undefined ? undefined : parseToml<Pyproject>(text, relative(repository, file));
}

/** A script's own requirements (PEP 723), which take the place of the project's. */
export function inlineMetadata(script: string, repository: string): Requirements | undefined {
  const block = scriptBlockIn(readInRepository(script, repository) ?? "");
  return block === undefined ? undefined : parseToml(block, relative(repository, script));
}

export function scriptBlockIn(text: string): string | undefined {
  return /^# \/\/\/ script\r?\n((?:#.*\r?\n)*)# \/\/\/\r?$/m.exec(text)?.[1]?.replace(/^# ?/gm, "");
}

function parseToml<T>(text: string, name: string): T {
  try {
    return tomlData(text) as T;
  } catch {
    throw new ScanFailure("fetch", `The TOML in ${name} cannot be read.`, "Correct that file.");
  }
}

/** Every project's requirements and lock file by path: enough for uv to resolve a workspace, and none of its code. */
export function skeletonOf(repository: string, folder = repository): Record<string, string> {
  const files: Record<string, string> = {};
  const place = relative(repository, folder);
  try {
    const text = readInRepository(join(folder, "pyproject.toml"), repository);
    const lock = text && readInRepository(join(folder, "uv.lock"), repository);
    if (text) files[join(place, "pyproject.toml")] = requirementsOnly(parseToml(text, place));
    if (lock) files[join(place, "uv.lock")] = lock;
  } catch {
    // A template or a fixture elsewhere in the repository. If the project does need it, uv says so.
  }
  for (const entry of entriesIn(folder)) {
    if (entry.isDirectory() && !/^(?:\.|node_modules$|site-packages$)/.test(entry.name)) {
      Object.assign(files, skeletonOf(repository, join(folder, entry.name)));
    }
  }
  return files;
}

function requirementsOnly({ project, tool, ...rest }: Pyproject): string {
  const settings = Object.entries(tool?.uv ?? {}).filter(([key]) => KEPT_SETTING.test(key));
  const sources = Object.entries(tool?.uv?.sources ?? {}).filter(
    ([, source]) => ![source].flat().some((one) => "index" in one),
  );
  // A computed version would take a build to learn.
  const fixed = project && { version: "0", ...project, dynamic: project.dynamic?.filter((key) => key !== "version") };
  const uv = { ...Object.fromEntries(settings), sources: Object.fromEntries(sources) };
  return tomlPairs({ ...rest, project: fixed, tool: { uv } }).join("\n");
}

/** TOML's inline form is JSON with `=` for `:`, so writing it takes no library. */
function tomlPairs(table: object): string[] {
  const inline = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
    return value && typeof value === "object" ? `{ ${tomlPairs(value).join(", ")} }` : JSON.stringify(value);
  };
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : `${inline(key)} = ${inline(value)}`,
  );
}
