import { resolve } from "node:path";
import { expandReferences } from "../../config/clients/references.js";
import { isInside, relativePath } from "../../lib/files/paths.js";
import type { Tree } from "../../lib/git/tree.js";
import { asObject, asString } from "../../lib/json/value.js";
import type { Launch } from "../../model/launch.js";
import { launchIn, type Target } from "../../model/target.js";
import { pathsNamedBy } from "../../sandbox/named-files.js";
import { ancestorsIn } from "../../sandbox/paths.js";
import type { Client } from "./client-env.js";
import { leaves } from "./recorder.js";
import { runnerSettingsOf } from "./settings.js";

/** Adds the settings in `tree` that affect the server's runner. `repository` is where the tree is checked out. */
export async function withRunnerSettings<Each extends Target>(
  server: Each,
  repository: string,
  tree: Tree,
): Promise<Each> {
  // A URL that holds a variable is no launch until the job fills it in, yet a file of the repository can set that variable.
  const url = server.declarations[0]?.declared.url;
  const launch: Launch | undefined =
    launchIn(server) ?? (url ? { kind: "remote", url, headers: {}, env: {}, words: [url] } : undefined);
  if (!launch) return server;
  const env = { ...launch.env, ...server.setEnv };
  const isFetched = launch.kind === "package" || launch.kind === "image";
  const named = isFetched ? pathsNamedBy(launch, env, server.directory) : [];
  const place = {
    directory: relativePath(repository, server.directory),
    envFiles: envFilesOf(server, repository),
    named: named.map(({ path }) => relativePath(repository, path)),
    client: clientOf(server, repository),
  };
  return { ...server, runnerSettings: await runnerSettingsOf({ ...launch, env }, place, tree) };
}

function clientOf({ declarations }: Target, repository: string): Client | undefined {
  const entries = declarations.filter(({ declared }) => declared.entry !== undefined);
  if (entries.length === 0) return undefined;
  const references = new Map<string, string[]>();
  for (const [keys, text] of entries.flatMap(({ declared }) => leaves(declared.entry ?? {}, []))) {
    // Wider than any client's syntax, since a false match only records more.
    for (const [, name = ""] of text.toUpperCase().matchAll(/[$%{]\{?(?:ENV[:.])?(\w+)/g))
      references.set(name, [...(references.get(name) ?? []), keys.replace(/.*\./, "")]);
  }
  return { configs: entries.map(({ file }) => relativePath(repository, file)), references };
}

function envFilesOf({ declarations, directory, cwd }: Target, repository: string): string[] {
  const written = declarations
    .flatMap(({ declared }) => Object.entries(asObject(declared.entry)))
    .flatMap(([key, value]) => (/^env_?files?$/i.test(key) ? [value].flat() : []))
    .flatMap((value) => asString(value) ?? []);
  // Clients differ on whether the path starts from the project or from the entry's `cwd`.
  const starts = cwd ? ancestorsIn(repository, directory) : [directory];
  return written
    .map((path) => expandReferences(path, ({ fallback }) => fallback ?? ".").replaceAll("\\", "/"))
    .flatMap((path) => starts.map((start) => resolve(start, path)))
    .filter((file) => isInside(repository, file))
    .map((file) => relativePath(repository, file));
}
