import { statSync } from "node:fs";
import { basename } from "node:path";
import { UsageError } from "../../errors.js";
import { readText } from "../../files/read.js";
import { sha256 } from "../../json/canonical.js";
import { declare } from "./declare.js";
import type { ClientConfig, ClientEntry } from "./entry.js";
import { LOCATIONS } from "./locations.js";
import { type Found, findServers, isServer, isSettingsFile, WRAPPER } from "./servers.js";
import { isToml, lineFinder, memberOf, type Node, parseDocument } from "./tree.js";

const MAX_BYTES = 64 * 1024 * 1024;
const MAP_REMEDY = 'Write the servers as { "mcpServers": { "name": { "command": "…" } } }, or as the client documents.';
/** Names that many programs use, and which say something only with their directory. */
const COMMON_NAME = /^(?:settings|config)\./;

/** A file that cannot be read has a `problem`, and is never an exception. */
export function readClientConfig(file: string): ClientConfig {
  try {
    return parseClientConfig(readConfigText(file), file);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const { message, remedy, position } = error;
    return { file, entries: [], problem: { message, remedy, line: position?.line ?? 1 } };
  }
}

/** Whether a file that the user names is a client's config, by its content, or by its name when that leaves it open. */
export function looksLikeClientConfig(file: string): boolean {
  if (basename(file) === "placard.toml") return false;
  let root: Node;
  try {
    root = parseDocument(readConfigText(file), file);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return hasKnownName(file);
  }
  if (!root.members || memberOf(root, "surface_hash", "manifest_version", "inputSchema")) return false;
  const { servers } = findServers(root, file);
  // OpenAPI has a list named `servers`.
  const wrappers = root.members.filter(({ key, value }) => WRAPPER.test(key) && (key !== "servers" || value.members));
  if (wrappers.some(({ key }) => key !== "servers")) return true;
  if (isListing(root)) return false;
  if (hasKnownName(file)) return true;
  const isWrapped = wrappers.length > 0 || memberOf(root, "mcp", "projects") !== undefined;
  const isBare = !isToml(file) && root.members.every(({ key, value }) => key === "$schema" || isServer(value));
  return (isWrapped || isBare) && servers.some(({ value }) => isServer(value));
}

export function readConfigText(file: string): string {
  let problem: string | undefined;
  try {
    const stats = statSync(file);
    // Reading a pipe or a device might never end.
    if (!stats.isFile() && !stats.isDirectory()) problem = "this is not a regular file";
    else if (stats.size > MAX_BYTES) problem = "the file is over 64 MiB";
  } catch {
    // Reading it says why.
  }
  if (problem) throw new UsageError(problem, "Check that it is the right file.", { file });
  return readText(file);
}

function parseClientConfig(text: string, file: string): ClientConfig {
  // A file that exists only to list servers is empty when a write to it failed.
  if (text.trim() === "" && !isSettingsFile(file))
    throw new UsageError("the file is empty", "Restore it, delete it, or write {} in it.", { file });
  const root = parseDocument(text, file);
  if (!root.members) throw new UsageError("the file does not hold an object", MAP_REMEDY, { file });
  const { servers, misshapen } = findServers(root, file);
  const lineAt = lineFinder(text);
  const digest = sha256(text);
  const names = uniqueNames(servers);
  const entries = servers.map((server, index): ClientEntry => {
    const { offsets, wordNodes: _, ...declaration } = declare(server.value);
    return {
      name: names[index] ?? server.key,
      ...declaration,
      disabled: declaration.disabled || server.excluded === true,
      origin: { digest, index },
      lineOf: (path) => lineAt(offsets.get(path) ?? offsets.get(/^\w+\.\w+/.exec(path)?.[0] ?? "") ?? server.start),
    };
  });
  const [bad] = misshapen;
  if (!bad) return { file, entries };
  const message = `\`${bad.key}\` is not a map of servers`;
  return { file, entries, problem: { message, remedy: MAP_REMEDY, line: lineAt(bad.start) } };
}

/** A finding is known by its server's name, so two servers of one name would hide each other. */
function uniqueNames(servers: Found[]): string[] {
  const written = new Set(servers.map(({ key }) => key));
  const counts = new Map<string, number>();
  return servers.map(({ key }) => {
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && written.has(`${key} (${count})`)) count++;
    counts.set(key, count);
    return count === 1 ? key : `${key} (${count})`;
  });
}

function hasKnownName(file: string): boolean {
  const name = basename(file);
  const ending = file
    .split(/[\\/]/)
    .slice(COMMON_NAME.test(name) ? -2 : -1)
    .join("/");
  return LOCATIONS.some(({ paths }) => paths.some((path) => `/${path}`.endsWith(`/${ending}`)));
}

function isListing(root: Node): boolean {
  const isList = (key: string) => memberOf(root, key)?.value.items !== undefined;
  const isReply = (key: string) => {
    const value = memberOf(root, key)?.value;
    return value !== undefined && !isServer(value);
  };
  return ["tools", "prompts", "resources", "resourceTemplates"].some(isList) || ["initialize", "result"].some(isReply);
}
