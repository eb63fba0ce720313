import { join } from "node:path";
import { entriesIn } from "../files/folders.js";
import { mentions, parseJsonFile, readText, readTextIfPresent } from "../files/read.js";
import type { Json } from "../json/value.js";
import { type JsonLines, jsonLines } from "../text/lines.js";
import { parseListing } from "./listing.js";
import { isManifest, MANIFEST_REMEDY, parseManifest } from "./parse.js";
import { type StoredManifest, UNRECORDED } from "./stored.js";
import type { Gap } from "./surface.js";

/** A manifest or a saved listing, with the file that it came from. */
export interface SavedSurface extends StoredManifest {
  file: string;
  /** The length of its text. */
  characters: number;
  lines: JsonLines;
  gaps: Gap[];
}

export interface JsonFile {
  text: string;
  document: Json;
}

export function readJsonFile(file: string, remedy = "Fix this line, or save the file again."): JsonFile {
  const text = readText(file);
  return { text, document: parseJsonFile(text, file, remedy) };
}

export function readBaseline(file: string): SavedSurface | undefined {
  const text = readTextIfPresent(file);
  return text === undefined
    ? undefined
    : readManifest(file, { text, document: parseJsonFile(text, file, MANIFEST_REMEDY) });
}

export function readManifest(file: string, { text, document } = readJsonFile(file, MANIFEST_REMEDY)): SavedSurface {
  const lines = jsonLines(text);
  return { ...parseManifest(document, text, file, lines), file, characters: text.length, lines, gaps: [] };
}

export function readSavedSurface(file: string, json = readJsonFile(file)): SavedSurface {
  if (isManifest(json.document)) return readManifest(file, json);
  return {
    ...UNRECORDED,
    ...parseListing(json.document, file),
    file,
    characters: json.text.length,
    lines: jsonLines(json.text),
  };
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
