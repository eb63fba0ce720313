import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { agentBaselineIn, agentBaselineMessage, readAgentBaseline } from "../../baseline/agent-files.js";
import { problemWith, signatureOver } from "../../baseline/signing/check.js";
import { ignoresOf, otherGatesOf } from "../../config/coverage.js";
import type { Config } from "../../config/load.js";
import { isInside, relativePath } from "../../lib/files/paths.js";
import type { Tree } from "../../lib/git/tree.js";
import { withoutDeleted, workingTree } from "../../lib/git/working-tree.js";
import type { Host } from "../../lib/host.js";
import { plural, quoted } from "../../lib/text/wording.js";
import type { AgentFacts } from "../../model/agent-files.js";
import { readAgentFiles } from "../../sources/agent/read.js";
import { type Base, signingDemands } from "../branch/base.js";
import { changedProse } from "../branch/prose.js";
import { sharing } from "../branch/shared-files.js";

/** A user's own, which git ignores. */
const LOCAL_FILES = [
  ".claude/settings.local.json",
  ".github/copilot/settings.local.json",
  "CLAUDE.local.md",
  ".gemini/.env",
];
/** Captures what stands before a dot folder that is at most three steps up. */
const CLIENT_FOLDER = /^(.+)[\\/]\.(?!claude[\\/]worktrees)[\w-]+(?:[\\/][^\\/]+){0,3}$/;

/** The agent files that a config answers for, beside their baseline. Undefined when there is nothing on either side. */
export async function gatedAgentFiles(
  config: Config,
  repository: string,
  tree: Tree,
  host: Host,
  base?: Base,
): Promise<AgentFacts | undefined> {
  const paths = await tree.paths();
  const { ownerOf } = otherGatesOf(config, repository, paths);
  // A project is the folder above its client's, so that no config can take over the hooks that lie beside it.
  const gateOf = (path: string): string | undefined =>
    ownerOf(join(repository, path.replace(/(?:^|\/)(?:\.[^/]+\/.*|[^/]+)$/, "")));
  // What another part of a monorepo has is none of this one's business, but what lies below it is named.
  const below = new Set<string>();
  const isOurs = (path: string): boolean => {
    const gate = gateOf(path);
    if (gate && isInside(dirname(config.file), gate)) below.add(relativePath(repository, gate));
    return !gate;
  };
  const start = base?.start ?? base;
  const files = start?.tree ? sharing(tree, start.tree) : tree;
  const found = await agentFilesIn(repository, files, paths, config, host, isOurs);

  const file = agentBaselineIn(config.baselineDirectory);
  const approval = agentApprovalOf(config, base);
  const ignoreFor = ignoresOf(config);
  const reviewsProse = (base?.config ?? config).tables.defaults.review_prose;
  const proseChanges =
    start?.tree && reviewsProse
      ? await changedProse(found, tree, start.tree, (path) => isOurs(path) && !ignoreFor(join(repository, path)))
      : [];
  const facts = {
    ...found,
    notes: [...found.notes, ...[...below].map((gate) => `${quoted(gate)} answers for the agent files in its folder.`)],
    file: relativePath(repository, file),
    ...approval,
    base: start?.tree && start.agentSettings,
    proseChanges,
  };
  const isApproved = existsSync(file) || facts.base?.length;
  return isAnythingIn(facts) || isApproved || proseChanges.length > 0 ? facts : undefined;
}

/** What the baseline of the agent files says now. */
export function agentApprovalOf(config: Config, base?: Base): Pick<AgentFacts, "approved" | "signatureProblem"> {
  const file = agentBaselineIn(config.baselineDirectory);
  const approved = readAgentBaseline(file);
  const problems = signingDemands(config, base?.keys).map(
    (keys) => approved && problemWith(signatureOver(agentBaselineMessage(approved), file), keys),
  );
  return { approved: approved ?? [], signatureProblem: problems.find(Boolean) };
}

/** The agent files at or below each of `targets`, for an audit. Undefined when there are none. */
export async function auditedAgentFiles(
  targets: string[],
  repository: string,
  config: Config | undefined,
  host: Host,
): Promise<Omit<AgentFacts, "file"> | undefined> {
  const all = await Promise.all(
    targets.map(async (target) => {
      // A client's folder is known by its name, so the search starts above it.
      const root = CLIENT_FOLDER.exec(target)?.[1] ?? (statSync(target).isDirectory() ? target : dirname(target));
      const paths = await auditedPaths(target, root, host);
      // Whoever names an ignored folder wants it audited.
      const obeyed = config && !ignoresOf(config)(target) ? config : undefined;
      return { root, ...(await agentFilesIn(root, workingTree(root, host), paths, obeyed, host)) };
    }),
  );
  const placed = <Item extends { file: string }>(root: string, items: Item[]): Item[] =>
    items.map((item) => ({ ...item, file: relativePath(repository, join(root, item.file)) }));
  const found = {
    count: all.reduce((sum, { count }) => sum + count, 0),
    settings: all.flatMap(({ root, settings }) => placed(root, settings)),
    prose: all.flatMap(({ root, prose }) => placed(root, prose)),
    scripts: all.flatMap(({ root, scripts }) => placed(root, scripts)),
    unreadable: all.flatMap(({ root, unreadable }) => placed(root, unreadable)),
    notes: all.flatMap(({ notes }) => notes),
    ignores: [],
  };
  return isAnythingIn(found) ? found : undefined;
}

/** What lies at `target`, from `root`. When that is only a part of the root, so is what its links lead to in the rest. */
async function auditedPaths(target: string, root: string, host: Host): Promise<string[]> {
  const listed = async (place: string, prefix: string): Promise<string[]> => {
    const paths = statSync(place).isDirectory() ? await workingTree(place, host).paths() : [""];
    return prefix ? paths.map((path) => posix.join(prefix, path)) : paths;
  };
  const paths = await listed(target, relativePath(root, target));
  const local = [root, target]
    .flatMap((folder) => LOCAL_FILES.map((path) => join(folder, path)))
    .filter((file) => isInside(target, file) && existsSync(file))
    .map((file) => relativePath(root, file));
  const real = realpathSync(root);
  const linked = (target === root ? [] : [target, ...paths.map((path) => join(root, path))])
    .filter((file) => existsSync(file) && lstatSync(file).isSymbolicLink())
    .map((file) => realpathSync(file))
    .filter((file) => isInside(real, file) && file !== real);
  const behind = await Promise.all(linked.map((file) => listed(file, relativePath(real, file))));
  return [...new Set([...paths, ...local, ...behind.flat()])];
}

function isAnythingIn({ count, settings, unreadable, notes }: Omit<AgentFacts, "file">): boolean {
  return count + settings.length + unreadable.length + notes.length > 0;
}

/** The agent files of a tree at `root`, less those that an `[[ignore]]` names, which the notes count. */
async function agentFilesIn(
  root: string,
  tree: Tree,
  paths: string[],
  config: Config | undefined,
  host: Host,
  isOurs = (_path: string) => true,
): Promise<Omit<AgentFacts, "file">> {
  const ignoreFor = config && ignoresOf(config);
  const ignored = new Map<string, number>();
  const covers = (path: string): boolean => {
    const ignore = ignoreFor?.(join(root, path));
    if (ignore) ignored.set(ignore.path, (ignored.get(ignore.path) ?? 0) + 1);
    return !ignore && isOurs(path);
  };
  const found = await readAgentFiles(tree, paths, covers);
  const unreadable = found.unreadable.map(({ file }) => file);
  const kept = new Set(await withoutDeleted(unreadable, root, host));
  const submodules = found.settings.filter(({ key }) => key === "commit");
  return {
    ...found,
    unreadable: found.unreadable.filter(({ file }) => kept.has(file)),
    ignores: [...ignored.keys()],
    notes: [
      ...[...ignored].map(
        ([path, count]) => `The ignore of ${quoted(path)} leaves out ${plural(count, "agent file")}.`,
      ),
      ...submodules.map(({ file }) => `${quoted(file)} is a submodule: only its commit was read.`),
    ],
  };
}
