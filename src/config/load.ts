import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Tier } from "../classify/ladder.js";
import { type Position, UsageError } from "../errors.js";
import { readText } from "../files/read.js";
import type { RuntimeImages } from "../sandbox/sandbox.js";
import { type Decisions, decisionsOf } from "./decisions.js";
import { baselineFileNames } from "./file-names.js";
import { type ConfigFile, configSchema, type ServerTable } from "./schema.js";
import { type KeyPosition, launchOf, type Server, serverOf } from "./server.js";
import { type KeyPath, parseToml } from "./toml.js";
import { validate } from "./validate.js";

export interface GatedServer extends Server {
  baselineFile: string;
  /** The line that says how it is reached. */
  position: Required<Position>;
}

/** A placard.toml, with every path made absolute. */
export interface Config {
  file: string;
  settings: Decisions & { ceiling: Tier };
  /** The files of the keys that must have signed each baseline. None when signatures are not required. */
  trustedKeys: string[];
  baselineDirectory: string;
  images: RuntimeImages;
  servers: GatedServer[];
}

export function loadConfig(file: string): Config {
  const text = readText(
    file,
    "Create it with a [[server]] table that has a `name` and a `target`, or name another file with --config.",
  );
  const toml = parseToml(text, file);
  const data = validate(configSchema, { ...toml, file });
  const place = (...keys: KeyPath): Required<Position> => ({ file, line: toml.lineOf(keys) });
  const directory = dirname(file);
  const path = (written: string): string => resolve(directory, written.replaceAll("\\", "/"));
  const baselineDirectory = path(data.defaults.baseline_dir ?? defaultBaselineDirectory(directory));
  const fileNames = baselineFileNames(data.server.map((table) => table.name));
  const limits = limitsOf(data.limits);

  const servers = data.server.map((table, index): GatedServer => {
    const at = (key: string): Required<Position> => place("server", index, key);
    const timeoutSeconds = table.timeout ?? data.defaults.timeout;
    return {
      ...serverOf(table, { source: sourceOf(table, path, at), directory, timeoutSeconds, limits }, at),
      baselineFile: table.baseline ? path(table.baseline) : join(baselineDirectory, fileNames[index] ?? ""),
      position: at(table.file ? "file" : "target"),
    };
  });
  refuseClashes(servers, (index, key) => place("server", index, key));
  const images = { node: data.container.node_image, uv: data.container.uv_image };
  const settings = { ceiling: data.defaults.ceiling, ...decisionsOf(data, place) };
  const { required, trusted_keys } = data.signing;
  if (required && trusted_keys.length === 0) {
    throw new UsageError(
      "signatures are required, and no key is trusted",
      "List the signers' public keys in `trusted_keys`.",
      place("signing", "required"),
    );
  }
  return { file, settings, trustedKeys: required ? trusted_keys.map(path) : [], baselineDirectory, images, servers };
}

function limitsOf(table: ConfigFile["limits"]): Server["limits"] {
  const given = (limits: Record<string, number | undefined>): Record<string, number | undefined> =>
    Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined));
  const { pages, items, depth, processes } = table;
  return {
    listing: given({ messageBytes: table.message_bytes, totalBytes: table.total_bytes, pages, items, depth }),
    resources: given({ memoryMb: table.memory_mb, processes, diskMb: table.disk_mb }),
    fetchSeconds: table.fetch_seconds,
  };
}

function defaultBaselineDirectory(directory: string): string {
  return existsSync(join(directory, ".placard", "baselines")) ? ".placard/baselines" : "baselines";
}

function sourceOf({ target, file }: ServerTable, path: (written: string) => string, at: KeyPosition): Server["source"] {
  if (target !== undefined && file !== undefined)
    throw new UsageError("a server has both `target` and `file`", "Keep one of them.", at("file"));
  if (target !== undefined) return { launch: launchOf(target, at) };
  if (file !== undefined) return { file: path(file) };
  throw new UsageError(
    "a server has no `target`",
    "Add a `target` with its command line or URL, or a `file` with its saved listing.",
    at("name"),
  );
}

function refuseClashes(servers: GatedServer[], at: (index: number, key: string) => Position): void {
  const names = new Set<string>();
  const files = new Set<string>();
  for (const [index, { name, baselineFile, source }] of servers.entries()) {
    if (names.has(name))
      throw new UsageError(`two servers are named \`${name}\``, "Rename one of them.", at(index, "name"));
    if (files.has(baselineFile.toLowerCase())) {
      throw new UsageError("two servers share a baseline file", "Give each its own `baseline`.", at(index, "baseline"));
    }
    if ("file" in source && source.file === baselineFile) {
      throw new UsageError(
        "the saved listing is the server's own baseline, so it could never differ",
        "Keep the listing in another file.",
        at(index, "file"),
      );
    }
    names.add(name);
    files.add(baselineFile.toLowerCase());
  }
}
