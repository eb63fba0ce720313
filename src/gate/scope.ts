import type { UnreadableConfig } from "../config/imports.js";
import type { Config } from "../config/load.js";
import { ScanFailure } from "../lib/errors.js";
import { relativePath } from "../lib/files/paths.js";
import type { Host } from "../lib/host.js";
import type { Observation } from "../model/observation.js";
import type { Report } from "../model/report.js";
import type { Settings } from "../model/settings.js";
import type { Target } from "../model/target.js";
import type { Case, Place } from "../verdict/judge.js";
import type { JudgedCase, Surroundings } from "../verdict/run.js";
import type { Branch } from "./branch/compare.js";
import type { GateOptions } from "./options.js";

/** What one run is about. Discovery makes it, and no later step changes it. */
export interface Scope extends Surroundings {
  command: Report["command"];
  repository: string;
  /** Where findings about no server stand, from the repository's root. */
  file: string;
  config?: Config;
  settings: Settings;
  /** The servers to screen and read. */
  targets: Target[];
  /** False when the targets are only screened. */
  reads?: boolean;
  /** Saved listings, which need no reading. */
  saved?: Case[];
  /** By a target's first declaration, the saved listing that is judged if the target is not read. */
  standIns?: Map<Target["declarations"][number] | undefined, Case>;
  /** Client configs whose servers are unknown, or that nothing gates. */
  unchecked?: Case[];
  /** What is left out on purpose, and only named. */
  leftOut?: JudgedCase[];
  branch?: Branch;
  warnings?: string[];
}

export type Discover = (options: GateOptions, host: Host) => Promise<Scope> | Scope;

/** Every case of a run, in the order of its report. */
export function casesOf(observed: Case[], { saved = [], standIns, unchecked = [] }: Scope): Case[] {
  const completed = observed.map((each) => {
    const standIn = !each.after.snapshot && !each.after.failure && standIns?.get(each.target?.declarations[0]);
    if (!standIn) return each;
    const after = { ...each.after, ...standIn.after, about: each.after.about };
    return { ...each, after: withNotes(after, "Its tools are those of its baseline."), place: standIn.place };
  });
  return [...saved, ...completed, ...unchecked];
}

export function withNotes(seen: Observation, ...notes: string[]): Observation {
  return { ...seen, about: { ...seen.about, notes: [...(seen.about.notes ?? []), ...notes] } };
}

/** A file or a folder that stands in the report for the servers in it. */
export function fileCase(name: string, place: Place, seen: Partial<Observation>, note?: string): Case {
  const about: Observation["about"] = { transport: "file", ...(note && { notes: [note] }) };
  return { name, before: "not-compared", after: { about, ...seen }, place: () => place };
}

export function unreadableCase({ name, file, line, message, remedy }: UnreadableConfig, repository: string): Case {
  const failure = new ScanFailure("list", message, remedy);
  return fileCase(name, { file: relativePath(repository, file), line }, { failure });
}

/** The configured servers that a run does not cover, so that what the config says of them is not taken for stale. */
export function othersThan(covered: readonly { name: string }[], config: Config | undefined): { name: string }[] {
  const names = new Set(covered.map(({ name }) => name));
  return (config?.servers ?? []).flatMap(({ name }) => (names.has(name) ? [] : { name }));
}
