import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { codeOf } from "../../errors.js";
import type { Environment } from "../../host.js";
import type { ClientLocation } from "./entry.js";
import { type Base, LOCATIONS } from "./locations.js";

/** The configs of this directory itself, not of those below or above it. */
export function projectConfigs(directory: string): ClientLocation[] {
  const known = LOCATIONS.filter(({ base }) => base === "project");
  return existing(
    known.flatMap(({ client, paths }) =>
      paths.map((path) => ({ file: join(directory, path), client, scope: "project" })),
    ),
  );
}

/** The user's configs, and those an organisation installs. Every system's places are tried, as a profile may be a copy. */
export function userConfigs(env: Environment): ClientLocation[] {
  const bases = basesOf(env);
  return existing(
    LOCATIONS.flatMap(({ client, base, paths, movedBy }) => {
      const moved = !env.PLACARD_HOME && movedBy && env[movedBy];
      const files = paths.flatMap((path) =>
        moved ? [resolve(moved, basename(path))] : bases[base].flatMap((directory) => expand(directory, path)),
      );
      return files.map((file) => ({ file, client, scope: base === "system" ? "managed" : "user" }));
    }),
  );
}

function basesOf(given: Environment): Record<Base, string[]> {
  const env: Environment = given.PLACARD_HOME ? { HOME: given.PLACARD_HOME } : given;
  const present = (...paths: (string | undefined)[]) => paths.flatMap((path) => (path ? [resolve(path)] : []));
  const home = present(env.HOME, env.USERPROFILE);
  const below = (path: string) => home.map((directory) => join(directory, path));
  const config = [...present(env.XDG_CONFIG_HOME), ...below(".config")];
  return {
    project: [],
    home,
    config,
    application: [
      ...config,
      ...below("Library/Application Support"),
      ...present(env.APPDATA),
      ...below("AppData/Roaming"),
    ],
    system: present(given.PLACARD_HOME || `${env.SystemDrive ?? ""}/`),
  };
}

function expand(directory: string, path: string): string[] {
  const [parent = "", rest] = path.split("/*/");
  if (rest === undefined) return [join(directory, path)];
  try {
    return readdirSync(join(directory, parent))
      .sort()
      .map((name) => join(directory, parent, name, rest));
  } catch (error) {
    // Reading it will say why its files cannot be listed.
    return isAbsence(error) ? [] : [join(directory, parent)];
  }
}

/** One file reached by two names is given once. One that cannot be ruled out is kept, so that it is reported. */
function existing(candidates: ClientLocation[]): ClientLocation[] {
  const seen = new Set<string>();
  return candidates.filter(({ file }) => {
    let identity = file;
    try {
      statSync(file);
      identity = realpathSync.native(file);
    } catch (error) {
      if (isAbsence(error)) return false;
    }
    return !seen.has(identity) && seen.add(identity);
  });
}

function isAbsence(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}
