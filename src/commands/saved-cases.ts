import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ScanFailure, UsageError } from "../errors.js";
import { parseJsonFile, readText } from "../files/read.js";
import { relativePath } from "../files/repository.js";
import { groupBy } from "../group.js";
import { asObject, asString, isObject, type JsonObject } from "../json/value.js";
import { isInToolsDirectory, isServerDefinition } from "../manifest/discover.js";
import { nameOf } from "../manifest/entries.js";
import { type JsonFile, readSavedSurface, type SavedSurface } from "../manifest/files.js";
import { canonicalSurface } from "../manifest/snapshot.js";
import { LIST_NAMES } from "../manifest/surface.js";
import { jsonLines } from "../text/lines.js";
import type { Reading } from "../verdict/judge.js";
import type { ReportedCase } from "./conclude.js";

export interface SavedFile {
  path: string;
  /** The user gave this very path, so a fault in it is bad usage rather than a gap in coverage. */
  named: boolean;
  /** Its content, when that has been read already. */
  json?: JsonFile;
}

interface Found {
  name: string;
  file: string;
  reading: Reading;
  /** The file and line of a finding. */
  place(path: string, tool: string | undefined): { file: string; line: number };
}

/** One case for each saved server. */
export function savedCases(files: readonly SavedFile[], repository: string): ReportedCase[] {
  const found: Found[] = [];
  const toolDirectories = new Map<string, SavedSurface[]>();
  for (const { path, named, json } of files) {
    try {
      if (!named && !lstatSync(path).isFile())
        throw new UsageError(
          "it is a link, and links are not followed",
          "Name the file on the command line to audit it.",
        );
      if (isServerDefinition(path)) found.push(...definitionsIn(path));
      else if (named || !isInToolsDirectory(path)) found.push(listingOf(path, [readSavedSurface(path, json)]));
      else toolDirectories.set(dirname(path), [...(toolDirectories.get(dirname(path)) ?? []), readSavedSurface(path)]);
    } catch (error) {
      if (named || !(error instanceof UsageError)) throw error;
      const reading = { failure: new ScanFailure("list", error.message, error.remedy) };
      found.push({
        name: nameFor(path),
        file: path,
        reading,
        place: () => ({ file: path, line: error.position?.line ?? 1 }),
      });
    }
  }
  for (const [directory, parts] of toolDirectories)
    found.push(listingOf(join(dirname(directory), "mcp.tools.json"), parts));

  const servers = withDefinitionsJoined(found);
  const counts = new Map<string, number>();
  for (const { name } of servers) counts.set(name, (counts.get(name) ?? 0) + 1);
  return servers.map(({ name: short, file, reading, place }) => {
    const name = counts.get(short) === 1 ? short : `${short} (${relativePath(repository, file)})`;
    return {
      name,
      about: { name, transport: "file" },
      before: "not-compared",
      after: reading,
      place({ path, tool }) {
        const position = place(path, tool);
        return { ...position, file: relativePath(repository, position.file) };
      },
    };
  });
}

function nameFor(file: string): string {
  const name = basename(file).replace(/(?:\.mcp-(?:tools|server))?\.json$/i, "");
  return /^mcp\.(?:tools|server|config)$/i.test(name) ? basename(dirname(file)) : name;
}

function listingOf(file: string, [first, ...rest]: SavedSurface[]): Found {
  if (!first) throw new Error("a listing has no file");
  const parts = [first, ...rest];
  const lists = LIST_NAMES.map((list) => [list, parts.flatMap(({ surface }) => surface[list])]);
  const surface =
    rest.length === 0 ? first.surface : canonicalSurface({ ...first.surface, ...Object.fromEntries(lists) });
  const holders = new Map(
    parts.flatMap((part) => part.surface.tools.map((tool) => [nameOf("tools", tool), part] as const)),
  );
  return {
    name: nameFor(file),
    file,
    reading: { listed: { surface, environment: {}, gaps: parts.flatMap(({ gaps }) => gaps) } },
    place(path, tool) {
      const holder = holders.get(tool ?? "") ?? first;
      return { file: holder.file, line: holder.lines.ofPath(path) };
    },
  };
}

function definitionsIn(file: string): Found[] {
  const text = readText(file);
  const document = parseJsonFile(text, file, "Fix this line.");
  const { ofKeys } = jsonLines(text);
  const definitions = Array.isArray(document) ? document : [document];
  if (!definitions.every((each): each is JsonObject => isObject(each) && typeof each.name === "string")) {
    throw new UsageError("a server definition has no `name`", "Give each server in the file a name.", {
      file,
      line: 1,
    });
  }
  return definitions.map((definition, index) => ({
    name: asString(definition.name) ?? "",
    file,
    reading: { posture: asObject(definition.network) },
    place: (path) => ({
      file,
      line: ofKeys([...(Array.isArray(document) ? [index] : []), ...path.replace(/\[.*/s, "").split(".")]),
    }),
  }));
}

/** A lone definition and a lone listing in one directory are the same server. */
function withDefinitionsJoined(found: Found[]): Found[] {
  return [...groupBy(found, ({ file }) => dirname(file)).values()].flatMap((neighbours) => {
    const definition = neighbours.find(({ reading }) => reading.posture);
    const listing = neighbours.find(({ reading }) => reading.listed);
    if (neighbours.length !== 2 || !definition || !listing) return neighbours;
    const place: Found["place"] = (path, tool) => (path.startsWith("network") ? definition : listing).place(path, tool);
    return [{ ...definition, reading: { ...definition.reading, ...listing.reading }, place }];
  });
}
