import { dirname, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { type Config, loadConfig } from "../config/load.js";
import type { GatedServer } from "../config/servers.js";
import { UsageError } from "../errors.js";
import { relativePath, repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import { readBaseline, type SavedSurface } from "../manifest/files.js";
import { signatureProblem } from "../signing/check.js";
import { readTrustedKeys } from "../signing/keys.js";
import type { Judged } from "../verdict/findings.js";
import type { Surroundings } from "../verdict/run.js";
import type { Settings } from "../verdict/settings.js";
import type { Place, ReportedCase } from "./conclude.js";
import type { ReadOptions } from "./read-servers.js";
import { screen } from "./screen.js";
import { serverCases, unreadableCase } from "./server-cases.js";
import { settingsOf, type VerdictOptions } from "./settings.js";

export interface ProjectOptions extends ReadOptions, VerdictOptions {
  config: string;
  /** The servers to read; all of them when empty. */
  servers: string[];
  /** An empty `servers` means none. */
  only?: boolean;
  /** Look packages up in OSV. */
  online?: boolean;
}

export type ProjectServer = GatedServer & { baseline?: SavedSurface };

/** A config with its baselines. Opening it finds every bad file before anything is started. */
export interface Project {
  config: Config;
  /** The config's path from the repository's root. */
  file: string;
  repository: string;
  settings: Settings;
  servers: ProjectServer[];
  bystanders: Surroundings["bystanders"];
}

export function openProject(options: ProjectOptions, host: Host): Project {
  const config = loadConfig(resolve(host.cwd, options.config), host.env);
  const names = config.servers.map(({ name }) => name);
  const unknown = options.servers.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? `Did you mean \`${closest(unknown, names)}\`?` : "Add a [[server]] table for it.";
    throw new UsageError(`no server is named \`${unknown}\``, remedy, { file: config.file });
  }
  const keys = config.signing.required ? readTrustedKeys(config.signing.trustedKeys, config.signing.directory) : [];
  const servers = config.servers.map((server): ProjectServer => {
    const baseline = readBaseline(server.baselineFile);
    if (!baseline || keys.length === 0) return { ...server, baseline };
    return { ...server, baseline: { ...baseline, signatureProblem: signatureProblem(baseline, server.name, keys) } };
  });
  const isChosen = ({ name }: ProjectServer): boolean =>
    (options.servers.length === 0 && !options.only) || options.servers.includes(name);
  const repository = repositoryOf(dirname(config.file), host.env);
  return {
    config,
    file: relativePath(repository, config.file),
    repository,
    settings: settingsOf(config.settings, options, host),
    servers: servers.filter(isChosen),
    bystanders: servers
      .filter((server) => !isChosen(server))
      .map(({ name, baseline }) => ({ name, surface: baseline?.surface })),
  };
}

/** Reads the chosen servers. `absent` says what it means for one to have no baseline. */
export async function readProject(
  project: Project,
  absent: "missing" | "not-compared",
  options: ProjectOptions,
  host: Host,
): Promise<(ReportedCase & { server?: ProjectServer })[]> {
  const { servers, repository, config, settings } = project;
  const screened = await screen(servers, { repository, settings, online: options.online }, host);
  const cases = await serverCases(screened, repository, { ...options, images: config.images }, host);
  return [
    ...cases.map((each) => ({
      ...each,
      before: each.server.baseline ?? absent,
      place: (finding: Judged) => placeOf(finding, each.server, repository),
    })),
    ...config.unreadable.map((unreadable) => unreadableCase(unreadable, repository)),
  ];
}

/** A finding about the surface stands on its line of the baseline, and any other on the config's. */
function placeOf({ category, path }: Judged, { baseline, position }: ProjectServer, repository: string): Place {
  const inConfig = !baseline || category === "incomplete" || /^(?:launch\b|chain\b|$)/.test(path);
  const { file, line } = inConfig ? position : { file: baseline.file, line: baseline.lines.ofPath(path) };
  return { file: relativePath(repository, file), line };
}
