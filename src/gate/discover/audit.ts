import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type JsonFile, readJsonFile } from "../../baseline/files.js";
import { launchKey, plainClientTarget } from "../../config/client-server.js";
import { type ClientLocation, eachOnce, projectConfigs, userConfigs } from "../../config/clients/discover.js";
import { isConfigPath } from "../../config/clients/places.js";
import {
  type ClientConfig,
  linkedConfigs,
  looksLikeClientConfig,
  readClientConfig,
} from "../../config/clients/read.js";
import { type Ignore, ignoresOf } from "../../config/coverage.js";
import { type Config, loadConfig } from "../../config/load.js";
import { orUndefined, UsageError } from "../../lib/errors.js";
import { isInside, relativePath, repositoryOf } from "../../lib/files/paths.js";
import { workingTree } from "../../lib/git/working-tree.js";
import { groupBy } from "../../lib/group.js";
import type { Host } from "../../lib/host.js";
import { asObject, own } from "../../lib/json/value.js";
import type { Target } from "../../model/target.js";
import { locationOf } from "../../sources/agent/locations.js";
import { findSavedFiles, isServerDefinition } from "../../sources/saved/discover.js";
import { type GateOptions, settingsOf } from "../options.js";
import { othersThan, type Scope, unreadableCase } from "../scope.js";
import { auditedAgentFiles } from "./agent-files.js";
import { configsIn, leftOutOf } from "./client-configs.js";
import { ownEntriesOf } from "./own-entries.js";
import { openConfigIfAny } from "./project.js";
import { type SavedFile, savedCases } from "./saved.js";

interface ClientFile extends Omit<ClientLocation, "client"> {
  /** The user gave this very path. */
  named?: boolean;
  /** What a search found in its place, when that was nothing to read. */
  unreadable?: ClientConfig;
}

/** What an audit covers, before its client configs are read. `--fix` changes those in between. */
interface AuditFiles extends Found, Pick<Scope, "config" | "repository" | "file" | "settings" | "agentFiles"> {}

/** With no `paths`, the working directory and the user's installed clients. */
export async function findAuditFiles(paths: string[], options: GateOptions, host: Host): Promise<AuditFiles> {
  const config = openConfigIfAny(options, host);
  const settings = settingsOf(config?.settings, options, host);
  const repository = repositoryOf(host.cwd, host.env);
  const roots = (paths.length > 0 ? paths : ["."]).map((path) => resolve(host.cwd, path));
  const found = await Promise.all(roots.map((root) => filesAt(root, config, host)));
  const files: ClientFile[] = [
    ...found.flatMap(({ clients }) => clients),
    ...(paths.length > 0 ? [] : userConfigs(host.env)),
  ];
  // The user's own come last, and so win where the working directory is their home.
  const clients = new Map(files.map((each) => [each.file, each]));
  const saved = new Map(found.flatMap(({ saved }) => saved).map((each) => [each.path, each]));
  const agentFiles = await auditedAgentFiles(roots, repository, config, host);
  const file = relativePath(repository, config?.file ?? roots[0] ?? host.cwd) || ".";
  return {
    agentFiles: agentFiles && { ...agentFiles, file },
    config,
    settings,
    repository,
    file,
    clients: [...clients.values()],
    saved: [...saved.values()].filter(({ path }) => !clients.has(path)),
    ignored: found.flatMap(({ ignored }) => ignored),
    gates: found.flatMap(({ gates }) => gates),
  };
}

/** The files and those that they point to. */
export function readClients(files: readonly ClientFile[]): (ClientConfig & Pick<ClientFile, "scope">)[] {
  const configs = files.flatMap(({ file, scope, unreadable, ...known }) => {
    const config = unreadable ?? readClientConfig(file, known);
    return [config, ...linkedConfigs(config)].map((each) => ({ ...each, scope }));
  });
  return eachOnce(configs);
}

/** Only a `deep` audit starts any server. */
export function auditScope({ clients, saved: files, ignored, gates, ...scope }: AuditFiles, deep: boolean): Scope {
  const { config, repository } = scope;
  const configs = readClients(clients);
  const usersOwn = new Set(configs.flatMap(({ file, scope }) => (scope === "project" ? [] : file)));
  const entries = configs.flatMap(({ file, entries }) => entries.map((entry) => ({ entry, file })));
  const groups = [...groupBy(entries, (each) => JSON.stringify([each.entry.name, launchKey(each)])).values()];
  const targets = groups.map((group): Target => {
    const target = plainClientTarget(group);
    return {
      ...target,
      directory: isInside(repository, target.directory) ? target.directory : repository,
      allowEmpty: config?.servers.some(({ name, allowEmpty }) => name === target.name && allowEmpty) ?? false,
      isUsersOwn: usersOwn.has(group[0].file),
    };
  });

  // A gated server is found twice, in its client's config and as its baseline, and is one server.
  const baselines = [...gates, ...(config ? [config] : [])].flatMap((gate) =>
    gate.servers.flatMap((server) => {
      const file = files.find(({ path }) => path === server.baselineFile);
      const near =
        gate === config ? targets : targets.filter(({ position }) => isInside(dirname(gate.file), position.file));
      const target = sameServer(server, near);
      return file && target ? { target, file } : [];
    }),
  );
  const others = files.filter((file) => !baselines.some((each) => each.file === file));
  const saved = savedCases(others, repository);
  const byIgnore = [...groupBy(ignored, ([ignore]) => ignore)].map(
    ([ignore, pairs]) => [ignore, pairs.map(([, each]) => each)] as const,
  );
  return {
    ...scope,
    command: "audit",
    targets,
    reads: deep,
    ownEntries: config && ownEntriesOf(targets, configs, config, repository),
    saved,
    standIns: new Map(
      baselines.flatMap(({ target, file }) =>
        savedCases([file], repository).map((each) => [target.declarations[0], each]),
      ),
    ),
    unchecked: configs.flatMap(({ file, problem }) =>
      problem ? unreadableCase({ name: relativePath(repository, file), file, ...problem }, repository) : [],
    ),
    leftOut: leftOutOf({ ignored: new Map(byIgnore), delegated: new Map() }, repository),
    unlistedServers: othersThan([...saved, ...targets], config),
  };
}

/** The one that `server` was imported from, or else its only namesake. Two leave it open which it is. */
function sameServer({ name, declarations: [own] }: Target, targets: Target[]): Target | undefined {
  const namesakes = targets.filter((target) => target.name === name);
  const imported = targets.find(({ declarations }) =>
    declarations.some((each) => each.file === own?.file && each.name === own.name),
  );
  return imported ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

interface Found {
  /** Each placard.toml below a folder. It says whose baselines lie there, and decides nothing: it may be anyone's. */
  gates: Config[];
  saved: SavedFile[];
  clients: ClientFile[];
  /** The configs that placard.toml ignores. */
  ignored: [Ignore, ClientConfig][];
}

async function filesAt(path: string, config: Config | undefined, host: Host): Promise<Found> {
  if (!existsSync(path)) throw new UsageError("no such file or directory", "Check the path.", { file: path });
  if (statSync(path).isDirectory()) return filesBelow(path, config, host);
  if (locationOf(relativePath("/", path)) && !isConfigPath(relativePath("/", path)))
    return { saved: [], clients: [], ignored: [], gates: [] };
  const json = plainListingAt(path);
  const isClient = !json && !isServerDefinition(path) && looksLikeClientConfig(path);
  return isClient
    ? { saved: [], clients: [{ file: path, scope: "project", named: true }], ignored: [], gates: [] }
    : { saved: [{ path, named: true, json }], clients: [], ignored: [], gates: [] };
}

async function filesBelow(directory: string, config: Config | undefined, host: Host): Promise<Found> {
  const own = projectConfigs(directory).map(({ file }) => relativePath(directory, file));
  const paths = await workingTree(directory, host).paths();
  const configs = await configsIn(directory, [...own, ...paths], host);
  const gates = paths
    .map((path) => join(directory, path))
    .filter((file) => basename(file) === "placard.toml" && file !== config?.file)
    .flatMap((file) => orUndefined(() => loadConfig(file), UsageError) ?? []);
  // Whoever names an ignored folder wants it audited.
  const ignoreFor = config && !ignoresOf(config)(directory) ? ignoresOf(config) : undefined;
  const saved = findSavedFiles(directory).map((path) => ({ path, named: false }));
  const found: Found = { saved, clients: [], ignored: [], gates };
  for (const each of configs) {
    const ignore = !config?.clientConfigs.some(({ file }) => file === each.file) && ignoreFor?.(each.file);
    const unreadable = each.entries.length === 0 && !each.links ? each : undefined;
    if (ignore) found.ignored.push([ignore, each]);
    else found.clients.push({ file: each.file, scope: "project", unreadable });
  }
  return found;
}

/** A file that can only be a listing. These are the large ones, and the readers of clients' configs are slow on them. */
function plainListingAt(path: string): JsonFile | undefined {
  const json = orUndefined(() => readJsonFile(path), UsageError);
  const hasServers = Object.keys(asObject(json?.document)).some((key) => /servers$/i.test(key));
  return Array.isArray(own(json?.document, "tools")) && !hasServers ? json : undefined;
}
