import { dirname, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { type Config, type GatedServer, loadConfig } from "../config/load.js";
import { UsageError } from "../errors.js";
import { relativePath, repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import { readBaseline, type SavedSurface } from "../manifest/files.js";
import type { Finding, Severity } from "../rules/finding.js";
import { shellWord } from "../text/shell.js";
import type { Judged } from "../verdict/findings.js";
import { DEFAULT_SETTINGS, type Settings } from "../verdict/settings.js";
import type { ReadOptions } from "./read-servers.js";

export interface ProjectOptions extends ReadOptions {
  config: string;
  /** The servers to read; all of them when empty. */
  servers: string[];
  failSeverity?: Severity;
  escalateSchemaChanges?: boolean;
}

export type ProjectServer = GatedServer & { baseline?: SavedSurface };

/** A config with the chosen servers' baselines. Opening it finds every bad file before anything is started. */
export interface Project {
  config: Config;
  repository: string;
  servers: ProjectServer[];
}

export function openProject(options: ProjectOptions, host: Host): Project {
  const config = loadConfig(resolve(host.cwd, options.config));
  const names = config.servers.map(({ name }) => name);
  const unknown = options.servers.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? `Did you mean \`${closest(unknown, names)}\`?` : "Add a [[server]] table for it.";
    throw new UsageError(`no server is named \`${unknown}\``, remedy, { file: config.file });
  }
  const chosen = config.servers.filter(({ name }) => options.servers.length === 0 || options.servers.includes(name));
  return {
    config,
    repository: repositoryOf(dirname(config.file), host.env),
    servers: chosen.map((server) => ({ ...server, baseline: readBaseline(server.baselineFile) })),
  };
}

export function settingsFor(server: string, { config }: Project, options: ProjectOptions): Settings {
  return {
    server,
    ceiling: config.ceiling,
    failSeverity: options.failSeverity ?? DEFAULT_SETTINGS.failSeverity,
    escalateSchemaChanges: options.escalateSchemaChanges ?? false,
  };
}

/** A finding about the surface stands on its line of the baseline, and one about the launch on the config's. */
export function located(finding: Judged, { baseline, position }: ProjectServer, repository: string): Finding {
  const inConfig = !baseline || finding.category === "incomplete" || /^(?:launch\b|$)/.test(finding.path);
  const { file, line } = inConfig ? position : { file: baseline.file, line: baseline.lines.ofPath(finding.path) };
  return { ...finding, file: relativePath(repository, file), line };
}

/** A command on this project, as typed at the repository's root. */
export function commandLine(
  command: string,
  servers: string[],
  flags: string[],
  { config, repository }: Project,
): string {
  const file = relativePath(repository, config.file);
  const names = servers.some((name) => name.startsWith("-")) ? ["--", ...servers] : servers;
  return [command, ...(file === "placard.toml" ? [] : ["--config", file]), ...flags, ...names].map(shellWord).join(" ");
}

/** The flags that decide how servers are read, where they are not the defaults. */
export function readFlags({ sandbox, timeout }: ReadOptions): string[] {
  return [...(sandbox === "auto" ? [] : ["--sandbox", sandbox]), ...(timeout ? ["--timeout", String(timeout)] : [])];
}
