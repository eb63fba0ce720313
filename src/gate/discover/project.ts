import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { type KnownBaselines, readBaseline, readIfIntact, unusedBaselines } from "../../baseline/files.js";
import { signatureProblem } from "../../baseline/signing/check.js";
import type { PublicKey } from "../../baseline/signing/public-key.js";
import { type Config, loadConfig } from "../../config/load.js";
import { UsageError } from "../../lib/errors.js";
import { relativePath, repositoryOf } from "../../lib/files/paths.js";
import type { Tree } from "../../lib/git/tree.js";
import { workingTree } from "../../lib/git/working-tree.js";
import type { Host } from "../../lib/host.js";
import { dayOf } from "../../lib/text/days.js";
import { AGENT_FILES, type AgentFacts } from "../../model/agent-files.js";
import type { ConfiguredTarget } from "../../model/target.js";
import { withRunnerSettings } from "../../packages/runner/target.js";
import { RULES } from "../../rules/index.js";
import { assessRun } from "../../verdict/assessment.js";
import { readBase, signingDemands } from "../branch/base.js";
import { compareWithBase } from "../branch/compare.js";
import { type GateOptions, settingsOf } from "../options.js";
import { readPolicy } from "../policy-file.js";
import { othersThan, type Scope, unreadableCase } from "../scope.js";
import { gatedAgentFiles } from "./agent-files.js";
import { leftOutOf, survey, ungatedOf, unusedIgnores } from "./client-configs.js";

// The servers of placard.toml, for the commands that start from it.

/** For `check`: besides the servers, the client configs that nothing gates, and the base of the branch. */
export async function discoverForCheck(options: GateOptions, host: Host): Promise<Scope> {
  const { repository, file } = locateProject(options, host);
  const { tree = workingTree(repository, host) } = options;
  const known: KnownBaselines = new Map();
  const base = await readBase(repository, file, options, known, host);
  const project = await withBaselines(openProject("check", options, host), tree, base?.config && base.keys, known);
  const { config, settings } = project;
  const policy = config.policy && readPolicy(config.policy);
  // Of the shards of a run, only the first reports what belongs to no server.
  const ownsRun = (options.shard?.index ?? 1) === 1;
  const coverage = ownsRun ? await survey(config, repository, host, tree) : undefined;
  const { ungated = [], cases = [] } = coverage ? ungatedOf(coverage, config, repository) : {};
  const branch = base && (await compareWithBase(base, { ...project, tree, policy, coverage }, options));
  const agentFiles = ownsRun ? await gatedAgentFiles(config, repository, tree, host, base) : undefined;
  const isIdle = options.shard && project.targets.length + config.unreadable.length === 0;
  return {
    ...project,
    targets: branch?.targets ?? project.targets,
    unchecked: [...(project.unchecked ?? []), ...cases],
    leftOut: coverage && leftOutOf(coverage, repository),
    ungated,
    orphans: ownsRun && !options.servers?.length ? orphansOf(config, repository) : [],
    agentFiles,
    branch,
    baseProblem: base?.problem,
    assess: policy && ((run) => assessRun(run, { policy, settings, date: dayOf(host.now) })),
    warnings: [
      ...config.warnings,
      ...(coverage ? unusedIgnores(coverage, agentFiles?.ignores) : []),
      ...(isIdle ? ["This shard has no server, since there are more shards than servers."] : []),
    ],
  };
}

/** `read` are the agent files, for a caller that has read them already. */
export async function discoverForBaseline(options: GateOptions, host: Host, read?: AgentFacts): Promise<ProjectScope> {
  const project = openProject("baseline", options, host);
  const { config, repository } = project;
  const tree = workingTree(repository, host);
  const isChosen = options.servers?.length || options.only ? options.servers?.includes(AGENT_FILES) : true;
  const agentFiles = isChosen ? (read ?? (await gatedAgentFiles(config, repository, tree, host))) : undefined;
  return withBaselines({ ...project, agentFiles, warnings: config.warnings }, tree);
}

/** For a command that compares nothing. A baseline only gives findings their lines, so a damaged one is passed over. */
export function withoutComparison(project: ProjectScope): ProjectScope {
  const targets = project.targets.map((target) => ({ ...target, baseline: readIfIntact(target.baselineFile) }));
  return { ...project, targets };
}

export type ProjectScope = Omit<Scope, "targets"> & { config: Config; targets: ConfiguredTarget[] };

function configFileOf({ config = "placard.toml" }: GateOptions, host: Host): string {
  return resolve(host.cwd, config);
}

export function locateProject(options: GateOptions, host: Host): Pick<Scope, "file" | "repository"> {
  const file = configFileOf(options, host);
  const repository = repositoryOf(dirname(file), host.env);
  return { repository, file: relativePath(repository, file) };
}

/** The chosen servers, as the config alone describes them. */
export function openProject(
  command: Scope["command"],
  options: GateOptions,
  host: Host,
  config = openConfig(options, host),
): ProjectScope {
  const { repository, file } = locateProject(options, host);
  const chosen = chosenNames(config, options);
  const targets = config.servers.filter(({ name }) => chosen.has(name));
  return {
    command,
    repository,
    file,
    config,
    settings: settingsOf(config.settings, options, host),
    targets,
    unlistedServers: othersThan(targets, config),
    unchecked: config.unreadable.map((each) => unreadableCase(each, repository)),
  };
}

/** The config that a run obeys. One that is only compared with, such as a base's, may name the rules of another release. */
export function openConfig(options: GateOptions, host: Host): Config {
  const config = loadConfig(configFileOf(options, host));
  const { rules, accept } = config.tables;
  const ids = RULES.map(({ id }) => id);
  const unknown = [
    ...Object.keys(rules.severity).map((id) => ({ id, keys: ["rules", "severity", id] })),
    ...accept.map(({ rule }, index) => ({ id: rule, keys: ["accept", index, "rule"] })),
  ].find(({ id }) => !ids.includes(id));
  if (!unknown) return config;
  const position = { file: config.file, line: config.lineOf(unknown.keys) };
  throw new UsageError(`there is no rule \`${unknown.id}\``, `Did you mean \`${closest(unknown.id, ids)}\`?`, position);
}

/** For a command that can do without placard.toml. */
export function openConfigIfAny(options: GateOptions, host: Host): Config | undefined {
  return options.config !== undefined || existsSync(configFileOf(options, host))
    ? openConfig(options, host)
    : undefined;
}

function chosenNames(config: Config, { servers = [], only, shard }: GateOptions): Set<string> {
  const names = config.servers.map(({ name }) => name);
  const unknown = servers.find((name) => !names.includes(name) && name !== AGENT_FILES);
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? `Did you mean \`${closest(unknown, names)}\`?` : "Add a [[server]] table for it.";
    throw new UsageError(`no server is named \`${unknown}\``, remedy, { file: config.file });
  }
  const named = [...new Set(servers.length === 0 && !only ? names : servers)].sort();
  return new Set(shard ? named.filter((_, position) => position % shard.count === shard.index - 1) : named);
}

async function withBaselines(
  project: ProjectScope,
  tree: Tree,
  baseKeys?: PublicKey[],
  known?: KnownBaselines,
): Promise<ProjectScope> {
  const { config, repository } = project;
  const demands = signingDemands(config, baseKeys);
  const baselines = new Map(config.servers.map(({ name, baselineFile }) => [name, readBaseline(baselineFile, known)]));
  const targets = project.targets.map((target) => {
    const stored = baselines.get(target.name);
    const problem = stored && demands.map((keys) => signatureProblem(stored, target.name, keys)).find(Boolean);
    const baseline = stored && { ...stored, signatureProblem: problem };
    return withRunnerSettings({ ...target, baseline }, repository, tree);
  });
  const unlistedServers = project.unlistedServers?.map(({ name }) => ({ name, surface: baselines.get(name)?.surface }));
  return { ...project, targets: await Promise.all(targets), unlistedServers };
}

/** The baselines that no server uses. */
function orphansOf(config: Config, repository: string): Scope["orphans"] {
  // A config that could not be read may well name the server of a baseline that looks unused.
  if (config.unreadable.length > 0) return [];
  const used = config.servers
    .filter(({ source }) => !("disabled" in source))
    .flatMap(({ baselineFile, source }) => [baselineFile, ...("file" in source ? [source.file] : [])]);
  return unusedBaselines(config.baselineDirectory, used).map((file) => ({
    server: basename(file, ".json"),
    file: relativePath(repository, file),
  }));
}
