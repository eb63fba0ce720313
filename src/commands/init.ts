import { existsSync } from "node:fs";
import { join } from "node:path";
import { projectConfigs } from "../config/clients/discover.js";
import type { ClientConfig } from "../config/clients/entry.js";
import { readClientConfig } from "../config/clients/read.js";
import { type Config, loadConfig } from "../config/load.js";
import { UsageError } from "../errors.js";
import { readTextIfPresent } from "../files/read.js";
import { relativePath, repositoryOf } from "../files/repository.js";
import { append, writeAtomically } from "../files/write.js";
import { applyFixes } from "../fix/apply.js";
import type { Host } from "../host.js";
import { originOf } from "../init/origin.js";
import { configText, type Needs, ownerLines, workflowText } from "../init/templates.js";
import type { Report } from "../report/model.js";
import { escapeTerminal } from "../text/escape.js";
import { shellWord } from "../text/shell.js";
import { DEFAULT_SETTINGS } from "../verdict/settings.js";
import { baseline } from "./baseline.js";
import { planFixes } from "./fix.js";
import { publish } from "./publish.js";
import type { ReadOptions } from "./read-servers.js";

export interface InitOptions extends ReadOptions {
  /** Pin floating packages without asking. */
  pin?: boolean;
  owners?: string[];
  /** What the workflow `uses`. */
  action?: string;
}

const WORKFLOW = ".github/workflows/placard.yml";
const CODEOWNERS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"] as const;
const UNKNOWN_ACTION = "OWNER/placard@COMMIT";
/** A server that dies for want of one variable may then ask for the next. */
const MAX_ATTEMPTS = 4;

/** From a repository's client configs to a config, baselines and a workflow. It replaces no file. */
export async function init(options: InitOptions, host: Host): Promise<number> {
  const repository = repositoryOf(host.cwd, host.env);
  const file = join(host.cwd, "placard.toml");
  const fresh = !existsSync(file);
  const clients = projectConfigs(host.cwd)
    .map((location) => readClientConfig(location.file))
    .filter(({ entries, problem }) => entries.length > 0 || problem);
  if (fresh && clients.length === 0) {
    throw new UsageError(
      "no client config here lists an MCP server",
      "Run this where the project's .mcp.json or its like is, or write placard.toml by hand.",
    );
  }
  // A broken config must stop this before anything is written.
  if (!fresh) loadConfig(file);

  const notes: string[] = [];
  const pinned = await offerPins(clients, repository, options, host, notes);
  const imports = fresh ? clients.map((client) => relativePath(host.cwd, client.file)) : undefined;
  const report = await firstBaselines(file, imports, options, host);
  const status = report ? await publish(report, { format: "terminal" }, host) : 0;

  const config = loadConfig(file);
  const approved = config.servers.some(({ baselineFile }) => existsSync(baselineFile));
  const guarded = [
    file,
    ...(approved ? [`${config.baselineDirectory}/`] : []),
    addWorkflow(config, repository, options, notes),
  ];
  const owned = options.owners
    ? [addOwners([...guarded, ...clients.map((client) => client.file)], options.owners, repository, notes)]
    : [];
  if (!fresh) notes.unshift("placard.toml was already there, and was kept, as were its baselines.");
  const imported = new Set(config.tables.import.map(({ path }) => join(host.cwd, path)));
  for (const client of clients.filter(({ file }) => !imported.has(file))) {
    notes.push(
      `${relativePath(host.cwd, client.file)} lists servers and is not imported. Add an [[import]] for it to placard.toml.`,
    );
  }
  if (status !== 0)
    notes.push("Some servers have no baseline yet. Follow the advice above, then run `placard baseline`.");

  const paths = [...guarded, ...pinned, ...owned].map((path) => shellWord(relativePath(host.cwd, path)));
  const closing = [
    ...notes,
    "Read the baselines, which are what you are approving, and commit:",
    `  git add ${paths.join(" ")}`,
  ];
  host.stdout.write(`\n${closing.map(escapeTerminal).join("\n")}\n`);
  return status;
}

/** The files that were changed. */
async function offerPins(
  clients: ClientConfig[],
  repository: string,
  { pin, sandbox }: InitOptions,
  host: Host,
  notes: string[],
): Promise<string[]> {
  const plans = await planFixes(clients, { repository, settings: DEFAULT_SETTINGS }, { sandbox }, host);
  if (plans.length === 0) return [];
  if (!pin && !(await host.confirm?.("Pin these packages, so that a new release cannot change them unseen?"))) {
    notes.push(
      "Some packages are not pinned, so each release of theirs may fail the check. `placard audit . --fix --write` pins them.",
    );
    return [];
  }
  for (const { file, fixes } of plans) applyFixes(file, fixes, { backup: false });
  return plans.map(({ file }) => file);
}

/** Approves the servers that have no baseline. With `imports` it writes the config, adding what they turn out to need. */
async function firstBaselines(
  file: string,
  imports: string[] | undefined,
  options: InitOptions,
  host: Host,
): Promise<Report | undefined> {
  const needs = new Map<string, Needs>();
  if (imports) writeAtomically(file, configText(imports, needs));
  const { servers, unreadable } = loadConfig(file);
  const names = servers
    .filter(({ source, baselineFile }) => !("skipped" in source) && !existsSync(baselineFile))
    .map(({ name }) => name);
  if (names.length === 0 && unreadable.length === 0) return undefined;
  for (let attempt = 1; ; attempt++) {
    const report = await baseline({ ...options, config: file, servers: names, only: true }, host);
    if (!imports || attempt === MAX_ATTEMPTS || !learn(report, needs)) return report;
    writeAtomically(file, configText(imports, needs));
  }
}

/** Takes up the settings that failures suggest and that give a server nothing more. True if any was new. */
function learn({ findings }: Report, needs: Map<string, Needs>): boolean {
  const before = JSON.stringify([...needs]);
  for (const { server, category, path, remedy = "" } of findings) {
    const named = /placeholder_env = \[([^\]]*)\]/.exec(remedy)?.[1]?.match(/\w+/g) ?? [];
    const live = path === "resources";
    if (category !== "incomplete" || (named.length === 0 && !live)) continue;
    const { placeholders = [], liveResources = false } = needs.get(server) ?? {};
    needs.set(server, {
      placeholders: [...new Set([...placeholders, ...named])],
      liveResources: liveResources || live,
    });
  }
  return JSON.stringify([...needs]) !== before;
}

function addWorkflow(config: Config, repository: string, options: InitOptions, notes: string[]): string {
  const file = join(repository, WORKFLOW);
  if (existsSync(file)) {
    notes.push(`${WORKFLOW} was already there, and was kept.`);
    return file;
  }
  const action = options.action ?? originOf(process.argv[1] ?? "") ?? UNKNOWN_ACTION;
  const launches = config.servers.flatMap(({ source }) => ("launch" in source ? [source.launch] : []));
  const needsUv = launches.some(
    (launch) => launch.kind === "project" || (launch.kind === "package" && launch.ecosystem === "pypi"),
  );
  const secrets = [
    ...new Set(
      config.servers.flatMap(({ unsetVariables = [], headerEnv }) => [
        ...unsetVariables,
        ...headerEnv.map(({ variable }) => variable),
      ]),
    ),
  ];
  writeAtomically(file, workflowText({ action, config: relativePath(repository, config.file), needsUv, secrets }));
  if (action === UNKNOWN_ACTION)
    notes.push(`In ${WORKFLOW}, replace ${UNKNOWN_ACTION} with the repository and commit that you got Placard from.`);
  if (secrets.length > 0) notes.push(`Remote servers need these repository secrets: ${secrets.join(", ")}.`);
  return file;
}

function addOwners(files: string[], owners: string[], repository: string, notes: string[]): string {
  const file = join(repository, CODEOWNERS.find((path) => existsSync(join(repository, path))) ?? CODEOWNERS[0]);
  const paths = [...files, file].map((path) => relativePath(repository, path) + (path.endsWith("/") ? "/" : ""));
  append(file, ownerLines(readTextIfPresent(file) ?? "", paths, owners));
  notes.push('Owners are only asked until the branch\'s rules have "Require review from Code Owners" turned on.');
  return file;
}
