import { join } from "node:path";
import { orUndefined, UsageError } from "../lib/errors.js";
import { entriesIn } from "../lib/files/paths.js";
import { mentions, parseJsonFile, readText, readTextIfPresent } from "../lib/files/read.js";
import { JsonError, MAX_FILE_DEPTH, parseJson } from "../lib/json/parse.js";
import { escapeInvisible, type Json, sameJson } from "../lib/json/value.js";
import { jsonLines } from "../lib/text/lines.js";
import { type SavedSnapshot, UNRECORDED } from "../model/snapshot.js";
import { parseListing } from "../sources/saved/listing.js";
import { isManifest, MANIFEST_REMEDY, parseManifest } from "./parse.js";

export interface JsonFile {
  text: string;
  document: Json;
}

export function readJsonFile(file: string, remedy = "Fix this line, or save the file again."): JsonFile {
  const text = readText(file);
  return { text, document: parseJsonFile(text, file, remedy) };
}

/** The baselines that a run has read, by their text. A branch and its base have most of theirs in common. */
export type KnownBaselines = Map<string, SavedSnapshot>;

export function readBaseline(file: string, known?: KnownBaselines): SavedSnapshot | undefined {
  const text = readTextIfPresent(file);
  if (text === undefined) return undefined;
  const baseline =
    known?.get(text) ?? readManifest(file, { text, document: parseJsonFile(text, file, MANIFEST_REMEDY) });
  known?.set(text, baseline);
  return { ...baseline, file };
}

export function readManifest(file: string, { text, document } = readJsonFile(file, MANIFEST_REMEDY)): SavedSnapshot {
  const lines = jsonLines(text);
  return { ...parseManifest(document, text, file, lines), file, lines };
}

export function readSavedSnapshot(file: string, json = readJsonFile(file)): SavedSnapshot {
  if (isManifest(json.document)) return readManifest(file, json);
  return { ...UNRECORDED, ...parseListing(json.document, file), file, lines: jsonLines(json.text) };
}

/** The manifests in a directory, other than those in `used`. */
export function unusedBaselines(directory: string, used: readonly string[]): string[] {
  const known = new Set(used.map((file) => file.toLowerCase()));
  // Where the directory cannot be read, every baseline is missing too, and that is reported.
  return entriesIn(directory)
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(directory, name))
    .sort()
    .filter((file) => file.endsWith(".json") && !known.has(file.toLowerCase()))
    .filter((file) => mentions(file, /"manifest_version"/));
}

/** Undefined for a baseline that is missing or damaged, which approves nothing. */
export function readIfIntact(file: string, known?: KnownBaselines): SavedSnapshot | undefined {
  return orUndefined(() => readBaseline(file, known), UsageError);
}

/** Whether `saved` is `text` as git or a formatter left it. One that unescaped an invisible character has gone further. */
export function differsOnlyInLayout(saved: string, text: string): boolean {
  const isSame = () => sameJson(parseJson(saved, MAX_FILE_DEPTH), parseJson(text, MAX_FILE_DEPTH));
  return saved === text || (escapeInvisible(saved) === saved && orUndefined(isSame, JsonError) === true);
}
