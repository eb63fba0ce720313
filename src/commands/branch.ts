import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Policy } from "../assess/policy.js";
import { checkOutConfig } from "../branch/checkout.js";
import { configChanges, type Side } from "../branch/config-changes.js";
import { changesReach, differingFacts, factsOf } from "../branch/server-facts.js";
import type { Tree } from "../branch/tree.js";
import { type Config, loadConfig } from "../config/load.js";
import { readPolicy } from "../config/policy.js";
import type { Reviewers } from "../config/review.js";
import type { Server } from "../config/server.js";
import { messageOf, UsageError } from "../errors.js";
import type { Host } from "../host.js";
import { sameJson } from "../json/value.js";
import { readBaseline } from "../manifest/files.js";
import type { StoredManifest } from "../manifest/parse.js";
import type { ConfigChange } from "../rules/branch/config-changed.js";
import { readTrustedKeys, type TrustedKey } from "../signing/keys.js";
import type { BaselinePair } from "../verdict/approvals.js";
import type { Settings } from "../verdict/settings.js";
import type { Project, ProjectServer } from "./project.js";
import { lockedPackagesOf } from "./screen.js";

/** What a branch's base says. Without a `config` the branch adopts Placard, and with a `problem` nothing is known. */
export interface Base {
  config?: Config;
  root: string;
  baselines: Map<string, StoredManifest>;
  keys: TrustedKey[];
  policy?: Policy;
  problem?: string;
}

/** Reads the base's config and baselines. `file` is the config's path from the repository's root. */
export async function readBase(tree: Promise<Tree>, file: string, host: Host): Promise<Base> {
  const root = mkdtempSync(join(tmpdir(), "placard-base-"));
  try {
    const config = await checkOutConfig(await tree, file, root);
    const keys = config?.signing.required ? readTrustedKeys(config.signing.trustedKeys, config.signing.directory) : [];
    const baselines = (config?.servers ?? []).flatMap(({ name, baselineFile }) => {
      const baseline = intact(baselineFile);
      return baseline ? [[name, baseline] as const] : [];
    });
    return { config, root, keys, policy: config?.policy && readPolicy(config.policy), baselines: new Map(baselines) };
  } catch (error) {
    host.signal.throwIfAborted();
    return { root, keys: [], baselines: new Map(), problem: messageOf(error) };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** A broken baseline on the base approves nothing, and must not stop the branch that repairs it. */
function intact(file: string): StoredManifest | undefined {
  try {
    return readBaseline(file);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

export interface BranchOptions {
  /** `changed` lists only the servers that the branch touches, and those whose code is in the repository. */
  scope?: "all" | "changed";
  /** The job is trusted and the branch is not, so nothing that the branch may have written is started. */
  startNothing?: boolean;
}

/** How a run differs because it is about a branch. */
export interface Branch {
  servers: ProjectServer[];
  pairs: BaselinePair[];
  changes: ConfigChange[];
  /** For judging what the branch approves: it may accept a finding, but not soften the rule that found it. */
  settings: Settings;
  reviewers: Reviewers;
}

export async function branchOf(project: Project, base: Base, options: BranchOptions): Promise<Branch> {
  // Read again with no variables, so that references compare as written and hold no secret.
  const bare = loadConfig(project.config.file);
  const sideOf = (config: Config, root: string, keys: TrustedKey[], policy?: Policy): Side => ({
    config,
    root,
    policy,
    keys: keys.map(({ fingerprint }) => fingerprint),
  });
  const head = sideOf(
    bare,
    project.repository,
    bare.signing.required ? readTrustedKeys(bare.signing.trustedKeys, bare.signing.directory) : [],
    project.policy,
  );
  const approved = new Map(base.config?.servers.map((server) => [server.name, factsOf(server, base.root)]));
  const sameImages = JSON.stringify(base.config?.images) === JSON.stringify(bare.images);

  const servers = await Promise.all(
    project.servers.map(async (server): Promise<ProjectServer> => {
      const plain = bare.servers.find(({ name }) => name === server.name) ?? server;
      const [before, after] = [approved.get(server.name), factsOf(plain, project.repository)];
      const local = await runsFromRepository(plain, project.repository);
      const touched =
        local ||
        !before ||
        differingFacts(before, after).length > 0 ||
        !sameBaseline(base.baselines.get(server.name), server.baseline);
      if ("skipped" in server.source) return server;
      if (!touched && (options.scope === "changed" || options.startNothing)) return { ...server, hold: "deferred" };
      if (options.startNothing) return { ...server, hold: "untrusted" };
      const exposed = local || !sameImages || changesReach(before, after);
      return exposed ? { ...plain, baseline: server.baseline, withoutSecrets: true } : server;
    }),
  );

  const gone = [...base.baselines.keys()].filter(
    (name) => project.ownsRun && !bare.servers.some((server) => server.name === name),
  );
  const pairs = [
    ...servers.flatMap(({ name, baseline }) =>
      baseline ? [{ name, base: base.baselines.get(name), head: baseline }] : [],
    ),
    ...gone.map((name) => ({ name, base: base.baselines.get(name) })),
  ];
  const changes = configChanges(base.config && sideOf(base.config, base.root, base.keys, base.policy), head);
  const inRun = new Set(servers.map(({ name }) => name));
  const { ceiling = project.settings.ceiling, severities = {}, overrides = [] } = base.config?.settings ?? {};
  return {
    servers,
    pairs: base.problem ? [] : pairs,
    changes: base.problem
      ? []
      : changes.filter(({ server }) =>
          server && bare.servers.some(({ name }) => name === server) ? inRun.has(server) : project.ownsRun,
        ),
    settings: { ...project.settings, ceiling, severities, overrides, strictAcceptances: false },
    reviewers: base.config?.reviewers ?? {},
  };
}

function sameBaseline(before: StoredManifest | undefined, after: StoredManifest | undefined): boolean {
  return (
    before !== undefined &&
    after !== undefined &&
    sameJson(before.surface, after.surface) &&
    sameJson(before.launch, after.launch)
  );
}

/** Whether the branch can change what the server does without touching its config. */
async function runsFromRepository(server: Server, repository: string): Promise<boolean> {
  if (!("launch" in server.source)) return "file" in server.source;
  const { launch } = server.source;
  if (launch.kind === "remote" || launch.kind === "image") return false;
  if (launch.kind !== "package") return true;
  const isScript = (arg: string): boolean =>
    /\.(?:[cm]?[jt]sx?|py)(?::\w+)?$/.test(arg) && existsSync(resolve(server.directory, arg.replace(/:\w+$/, "")));
  const fromFolder = [launch, ...launch.extraPackages].some(({ source }) => source === "local");
  return fromFolder || launch.args.some(isScript) || (await lockedPackagesOf(server, repository)).size > 0;
}
