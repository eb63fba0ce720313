import { existsSync } from "node:fs";
import type { Position } from "../lib/errors.js";
import { groupBy } from "../lib/group.js";
import { quoted } from "../lib/text/wording.js";
import { type FiledEntry, type Group, launchKey } from "./client-server.js";
import { placeOf } from "./clients/places.js";
import { type ClientConfig, linkedConfigs, readClientConfig } from "./clients/read.js";

interface Import {
  /** As written in placard.toml. */
  path: string;
  file: string;
  exclude: Record<string, string>;
  position: Required<Position>;
}

/** A client's config whose servers are unknown. */
export interface UnreadableConfig extends NonNullable<ClientConfig["problem"]> {
  name: string;
  file: string;
}

interface ImportedServer {
  name: string;
  group: Group;
  /** The reason, when every entry of the group is excluded. */
  excluded?: string;
}

export interface Imported {
  servers: ImportedServer[];
  /** The files that were read: those imported, and those that a plugin's manifest points to. */
  clientConfigs: ClientConfig[];
  unreadable: UnreadableConfig[];
  warnings: string[];
}

/** The servers of the imported configs, each once. `taken` holds the names of servers with a target of their own. */
export function readImports(imports: readonly Import[], taken: readonly string[]): Imported {
  const unreadable: UnreadableConfig[] = [];
  const warnings: string[] = [];
  const listed: (FiledEntry & { path: string; reason?: string })[] = [];
  const clientConfigs: ClientConfig[] = [];
  for (const { path, file, exclude, position } of imports) {
    if (!existsSync(file)) {
      const remedy = "Correct the import's `path`, or remove the import.";
      unreadable.push({ name: path, ...position, message: `there is no ${quoted(path)}`, remedy });
      continue;
    }
    const config = readClientConfig(file, { named: true });
    const linked = linkedConfigs(config).filter(
      (each) => each.file === file || !imports.some((other) => other.file === each.file && startsAlike(each)),
    );
    const configs = [config, ...linked];
    clientConfigs.push(...configs);
    const entries = configs.flatMap(({ entries, file }) => entries.map((entry) => ({ entry, file })));
    const reasons = new Map(Object.entries(exclude));
    for (const each of entries) listed.push({ ...each, path, reason: reasons.get(each.entry.name) });
    const problems = configs.flatMap(({ file, problem }) => (problem ? [{ name: path, file, ...problem }] : []));
    unreadable.push(...problems.slice(0, 1));
    const idle = Object.keys(exclude).filter(
      (name) => problems.length === 0 && !entries.some(({ entry }) => entry.name === name),
    );
    warnings.push(...idle.map((name) => `${quoted(name)} is excluded from ${quoted(path)}, which has no such server.`));
  }

  const names = new Set(taken);
  const servers = [...groupBy(listed, launchKey).values()].map((group): ImportedServer => {
    const [first] = group;
    let name = names.has(first.entry.name) ? `${first.entry.name} (${first.path})` : first.entry.name;
    while (names.has(name)) name += "'";
    names.add(name);
    // Excluding it from one client says nothing about another that has the same server under another name.
    const reasons = new Map(group.filter(({ reason }) => reason).map(({ entry, reason }) => [entry.name, reason]));
    const isExcluded = group.every(({ entry }) => reasons.has(entry.name));
    return { name, group, excluded: isExcluded ? reasons.get(first.entry.name) : undefined };
  });
  return { servers, clientConfigs, unreadable, warnings };
}

/** Whether a file that a manifest points to, when imported itself, starts its servers in the same directory. */
function startsAlike({ file, entries }: ClientConfig): boolean {
  return entries.every(({ project }) => project === placeOf(file).project);
}
