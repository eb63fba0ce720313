import { orUndefined } from "../../lib/errors.js";
import { scriptText } from "../../lib/text/lines.js";
import { head } from "../../lib/text/wording.js";
import type { PackageFiles } from "../../model/code.js";
import { digest } from "./digest.js";
import { conductOf, type Sighting } from "./facts/collect.js";
import { factsOfCommand } from "./facts/execution.js";
import type { Located } from "./facts/fact.js";
import { OBFUSCATION } from "./facts/vocabulary.js";
import { parseJavaScript } from "./syntax/javascript.js";
import { parsePython } from "./syntax/python.js";

export type Language = "JavaScript" | "TypeScript" | "Python" | "shell";

const MEBIBYTE = 1024 * 1024;
const MAX_BYTES: Record<Language, number> = {
  JavaScript: 32 * MEBIBYTE,
  TypeScript: MEBIBYTE,
  Python: 8 * MEBIBYTE,
  shell: MEBIBYTE,
};
const EXCERPT_LENGTH = 160;

export interface Analysis {
  facts: Located[];
  loads: string[];
  /** Why the file could not be analysed. */
  failure?: { reason: string; isSyntax: boolean };
}

/** Why a file is too large to be read, if it is. */
export function excessOf(files: PackageFiles, path: string, language: Language = "JavaScript"): string | undefined {
  const limit = MAX_BYTES[language];
  return (files.get(path)?.size ?? 0) > limit ? `it is larger than ${limit / MEBIBYTE} MiB` : undefined;
}

/** A file's text. It is empty when there is no such file, or one too large for any analysis. */
export function textAt(files: PackageFiles, path: string): string {
  const file = files.get(path);
  if (!file || excessOf(files, path)) return "";
  const { buffer, byteOffset, length } = file.read();
  return scriptText(Buffer.from(buffer, byteOffset, length));
}

export function excerptOf(code: string): string {
  return head(code.replace(/\s+/g, " ").trim(), EXCERPT_LENGTH);
}

function lineFinder(source: string): (offset: number) => number {
  let [line, next] = [1, source.indexOf("\n")];
  return (offset) => {
    for (; next >= 0 && next < offset; next = source.indexOf("\n", next + 1)) line++;
    return line;
  };
}

function inShell(source: string): Sighting[] {
  return [...source.matchAll(/^[ \t]*[^#\s](?:\\\n|.)*/gm)].flatMap(({ 0: line, index: start }) => {
    const command = line.replace(/\\?\s+/g, " ").trim();
    return factsOfCommand(command).map((fact) => ({ fact, start, end: start + line.length, texts: [] }));
  });
}

function inProgram(source: string, language: Language, isNested = false): { sightings: Sighting[]; loads: string[] } {
  if (language === "shell")
    return { sightings: inShell(source), loads: source.split(/[\s"']+/).filter((word) => /\.\w+$/.test(word)) };
  const { sightings, loads, scripts } = conductOf(
    language === "Python" ? parsePython(source) : parseJavaScript(source, language),
    source.length + 500_000,
  );
  for (const { source: script, start, end } of isNested ? [] : scripts) {
    const inner = orUndefined(() => inProgram(script, language === "Python" ? language : "JavaScript", true));
    for (const sighting of inner?.sightings ?? []) sightings.push({ ...sighting, start, end });
  }
  return { sightings, loads };
}

function obfuscationIn(source: string): Sighting[] {
  return Object.entries(OBFUSCATION).flatMap(([key, pattern]) => {
    const start = source.search(pattern);
    const fact = { ability: "obfuscation", key, summary: `hides code with ${key}` } as const;
    return start < 0 ? [] : [{ fact, start, end: start + EXCERPT_LENGTH, texts: [source] }];
  });
}

export function analyse(files: PackageFiles, path: string, language: Language): Analysis {
  const excess = excessOf(files, path, language);
  if (excess) return { facts: [], loads: [], failure: { reason: excess, isSyntax: false } };
  const source = textAt(files, path);
  const locate = (sightings: Sighting[]) => {
    const lineAt = lineFinder(source);
    return [...sightings, ...obfuscationIn(source)]
      .sort((a, b) => a.start - b.start)
      .map(({ fact, start, end, texts }) => {
        const code = source.slice(start, Math.min(end, start + 4000));
        return {
          ...fact,
          file: path,
          line: lineAt(start),
          excerpt: excerptOf(code),
          code: digest([code.replace(/\s+/g, ""), ...texts].join("\n")),
        };
      });
  };
  try {
    const { sightings, loads } = inProgram(source, language);
    return { facts: locate(sightings), loads };
  } catch (error) {
    const isSyntax = error instanceof SyntaxError && !/stack space/.test(error.message);
    const reason = isSyntax
      ? `line ${lineFinder(source)(Number(Reflect.get(error, "pos")))} does not parse as ${language}`
      : "it is too deeply nested or too complex";
    return { facts: locate([]), loads: [], failure: { reason, isSyntax } };
  }
}
