import { readdirSync } from "node:fs";
import { join } from "node:path";
import { mentions, parseJsonFile, readText, readTextIfPresent } from "../files/read.js";
import type { Json } from "../json/value.js";
import { type JsonLines, jsonLines } from "./lines.js";
import { parseListing } from "./listing.js";
import { isManifest, MANIFEST_REMEDY, parseManifest, type StoredManifest } from "./parse.js";
import type { Gap } from "./surface.js";

/** A manifest or a saved listing, with the file that it came from. */
export interface SavedSurface extends StoredManifest {
  file: string;
  lines: JsonLines;
  gaps: Gap[];
}

export function readBaseline(file: string): SavedSurface | undefined {
  const text = readTextIfPresent(file);
  return text === undefined ? undefined : manifestFrom(text, file);
}

export function readManifest(file: string): SavedSurface {
  return manifestFrom(readText(file), file);
}

function manifestFrom(text: string, file: string): SavedSurface {
  const lines = jsonLines(text);
  return { ...parseManifest(parseJsonFile(text, file, MANIFEST_REMEDY), text, file, lines), file, lines, gaps: [] };
}

export interface JsonFile {
  text: string;
  document: Json;
}

export function readJsonFile(file: string): JsonFile {
  const text = readText(file);
  return { text, document: parseJsonFile(text, file, "Fix this line, or save the file again.") };
}

export function readSavedSurface(file: string, { text, document } = readJsonFile(file)): SavedSurface {
  const lines = jsonLines(text);
  if (isManifest(document)) return { ...parseManifest(document, text, file, lines), file, lines, gaps: [] };
  return {
    ...parseListing(document, file),
    environment: {},
    wrongHashes: [],
    overrides: [],
    version: "",
    surfaceHash: "",
    hashes: {},
    file,
    lines,
  };
}

/** The manifests in a directory, other than those in `used`. */
export function unusedBaselines(directory: string, used: readonly string[]): string[] {
  const known = new Set(used.map((file) => file.toLowerCase()));
  return filesIn(directory)
    .filter((file) => file.endsWith(".json") && !known.has(file.toLowerCase()))
    .filter((file) => mentions(file, /"manifest_version"/));
}

function filesIn(directory: string): string[] {
  try {
    return readdirSync(directory, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => join(directory, name))
      .sort();
  } catch {
    // Then every baseline is missing too, and that is reported.
    return [];
  }
}
