import { dirname } from "node:path";
import { configsAmong } from "../../config/clients/discover.js";
import { mayHoldConfig } from "../../config/clients/places.js";
import type { ClientConfig } from "../../config/clients/read.js";
import { type Coverage, coverageOf, type Gate } from "../../config/coverage.js";
import type { Config } from "../../config/load.js";
import { relativePath } from "../../lib/files/paths.js";
import type { Tree } from "../../lib/git/tree.js";
import { withoutDeleted, workingTree } from "../../lib/git/working-tree.js";
import type { Host } from "../../lib/host.js";
import { listOf, plural, quoted } from "../../lib/text/wording.js";
import type { Case } from "../../verdict/judge.js";
import type { JudgedCase } from "../../verdict/run.js";
import { fileCase } from "../scope.js";

const MOST_NAMED = 5;

/** The client configs below `root` that list a server, or that may. `paths` are a tree's. */
export async function configsIn(root: string, paths: readonly string[], host: Host): Promise<ClientConfig[]> {
  return configsAmong(root, await withoutDeleted(paths.filter(mayHoldConfig), root, host));
}

/** Finds the repository's client configs, and what answers for each. */
export async function survey(gate: Gate, repository: string, host: Host, tree?: Tree): Promise<Coverage> {
  const paths = await (tree ?? workingTree(repository, host)).paths();
  return coverageOf(gate, repository, paths, await configsIn(repository, paths, host));
}

/** The configs that nothing gates, for the rule and as the cases that its findings belong to. */
export function ungatedOf({ ungated }: Coverage, config: Config, repository: string) {
  const targets = new Set(config.tables.server.flatMap(({ name, target }) => (target ? [name] : [])));
  const described = ungated.map(({ file, entries, links, problem }) => ({
    file: relativePath(repository, file),
    line: problem?.line ?? entries[0]?.lineOf("launch") ?? links?.[0]?.line,
    gate: relativePath(repository, config.file),
    path: relativePath(dirname(config.file), file),
    servers: entries.map(({ name }) => name),
    namesakes: entries.map(({ name }) => name).filter((name) => targets.has(name)),
    problem: problem?.message,
  }));
  return { ungated: described, cases: described.map(({ file, line }) => leftOutCase(file, "Nothing gates it.", line)) };
}

/** What is left out on purpose, to be named in the report. No rule has anything to say of it. */
export function leftOutOf({ ignored, delegated }: Omit<Coverage, "ungated">, repository: string): JudgedCase[] {
  const held = (configs: ClientConfig[]): string => {
    const named = configs.slice(0, MOST_NAMED).map(({ file }) => quoted(relativePath(repository, file)));
    return listOf(configs.length > MOST_NAMED ? [...named, plural(configs.length - MOST_NAMED, "more file")] : named);
  };
  const row = (name: string, configs: ClientConfig[], note: string): JudgedCase[] =>
    configs.length > 0 ? [{ ...leftOutCase(name, note), outcome: "not-launched", findings: [] }] : [];
  return [
    ...[...ignored].flatMap(([{ path, reason }, configs]) =>
      row(path, configs, `It is ignored, which leaves out ${held(configs)}: ${reason}`),
    ),
    ...[...delegated].flatMap(([file, configs]) =>
      row(relativePath(repository, file), configs, `The check of that config, not this one, covers ${held(configs)}.`),
    ),
  ];
}

export function unusedIgnores({ ignored }: Coverage, used: string[] = []): string[] {
  return [...ignored].flatMap(([{ path }, configs]) =>
    configs.length > 0 || used.includes(path)
      ? []
      : `The ignore of ${quoted(path)} is unused: it leaves out no client config.`,
  );
}

function leftOutCase(name: string, note: string, line = 1): Case {
  return fileCase(name, { file: name, line }, { unread: "skipped" }, note);
}
