import { distinctBy, groupBy } from "../../lib/group.js";
import { plural } from "../../lib/text/wording.js";
import type { CodeDiff, Ecosystem, Gain, PackageFiles } from "../../model/code.js";
import { autoRunFacts, decidesWhatRuns } from "./auto-run.js";
import { digest } from "./digest.js";
import { identity, type Located } from "./facts/fact.js";
import { hostsIn, vouchedBy } from "./facts/hosts.js";
import { languageOf, resolve, runnableFiles } from "./layout.js";
import { nativeGains } from "./native.js";
import { type Analysis, analyse, excessOf, textAt } from "./source.js";

const MAX_GAINS_PER_ABILITY = 5;
/** JSX, Flow and templates, which packages ship under a `.js` or `.py` name for other tools to read. */
const DIALECT = /<\/[\w.]*>|\/>|@flow|\bimport type\b|\{\{|\{%|<%/;
/** An editor's or a tool's folder, published by mistake. */
const LEFTOVER = /(?:^|\/)\.[^/]+\//;
/** What a bundler lets code import. Node.js would run one that is valid JavaScript, and fails on any other. */
const ASSET = /\.(?:s?css|less|svg|png|html|md|vue|svelte)$/;

/** The paths of `files` whose bytes `other` does not have at the same path. */
function differing(files: PackageFiles, other: PackageFiles): Set<string> {
  const paths = [...files].flatMap(([path, file]) => {
    const twin = other.get(path);
    return twin?.size === file.size && Buffer.compare(twin.read(), file.read()) === 0 ? [] : path;
  });
  return new Set(paths.sort());
}

/** Analyses each path in turn. A file that one of them loads joins the end, unless it is `settled`. */
function* analyses(
  ecosystem: Ecosystem,
  files: PackageFiles,
  paths: string[],
  settled: ReadonlySet<string>,
): Generator<Analysis & { path: string; loaded: string[] }> {
  const queue = new Set(paths);
  for (const path of queue) {
    const language = languageOf(ecosystem, files, path);
    if (!language) continue;
    const analysis = analyse(files, path, language);
    const loaded = [...new Set(analysis.loads)].flatMap((reference) => resolve(files, path, reference));
    for (const target of loaded) if (!settled.has(target)) queue.add(target);
    yield { ...analysis, path, loaded };
  }
}

/** One gain for each thing gained, bound to every place that does it. The last gain stands for all that are not shown. */
function gainsOf(facts: Located[]): Gain[] {
  return [...groupBy(facts, ({ ability }) => ability).values()].flatMap((kind) => {
    const groups = [...groupBy(kind, identity).values()];
    return groups.slice(0, MAX_GAINS_PER_ABILITY).map((group, index) => {
      const rest = index === MAX_GAINS_PER_ABILITY - 1 ? groups.slice(MAX_GAINS_PER_ABILITY) : [];
      const { ability, summary, file, line, excerpt } = group.find(({ isOrdinary }) => !isOrdinary) ?? group[0];
      const sites = new Set([group, ...rest].flat().map((fact) => digest(`${identity(fact)}\n${fact.code}`)));
      const more = rest.length > 0 ? `, and has ${plural(rest.length, "more such gain")}` : "";
      return { ability, summary: summary + more, file, line, excerpt, basis: digest([...sites].sort().join()) };
    });
  });
}

/** A release's files for one platform, and the approved files that they replace. */
export interface Build {
  old: PackageFiles;
  after: PackageFiles;
}

/**
 * What a release does that the approved one did not. What several of its builds gained is one gain, bound to the code
 * of each. When the package `isNew`, what is ordinary in a library is no gain.
 */
export function compareCode(ecosystem: Ecosystem, builds: Build[], isNew = false): CodeDiff {
  const diffs = builds.map((build) => compareBuild(ecosystem, build, isNew));
  const unanalysed = diffs.flatMap((diff) => diff.unanalysed);
  return {
    gains: gainsOf(diffs.flatMap(({ gained }) => gained)),
    hosts: [...new Set(diffs.flatMap(({ hosts }) => hosts))].sort(),
    unanalysed: distinctBy(unanalysed, ({ file }) => file),
  };
}

function compareBuild(ecosystem: Ecosystem, { old, after }: Build, isNew: boolean) {
  const changed = differing(after, old);
  if (changed.size === 0) return { gained: [], hosts: [], unanalysed: [] };
  const [was, is] = [runnableFiles(ecosystem, old), runnableFiles(ecosystem, after)];
  const settled = new Set([...was.runnable].filter((path) => after.has(path) && !changed.has(path)));
  const unsettled = [...is.runnable].filter((path) => !settled.has(path));
  const fresh = [...analyses(ecosystem, after, unsettled, settled)];

  const oldHosts = new Set([...old.keys()].flatMap((path) => hostsIn(textAt(old, path))));
  const isFamiliar = vouchedBy(oldHosts);
  const facts = fresh
    .flatMap(({ facts }) => facts)
    .filter(({ host, isOrdinary }) => !(host && isFamiliar(host)) && !(isNew && isOrdinary));
  const open = groupBy(facts, identity);
  const ruleOut = (paths: string[]) => {
    for (const { facts } of open.size > 0 ? analyses(ecosystem, old, paths, was.runnable) : []) {
      for (const fact of facts)
        for (const key of [fact.key, fact.implies ?? fact.key]) open.delete(identity({ ...fact, key }));
      if (open.size === 0) break;
    }
  };
  // The likeliest files come first: the same ones, then those that show a trace, then the rest that changed or went.
  const suspects = new Set(facts.map(({ file }) => file));
  const others = [...was.runnable].filter((path) => !suspects.has(path));
  ruleOut([...suspects].filter((path) => was.runnable.has(path)));
  const traces = [...open.values()].flatMap(([{ trace }]) => trace ?? []);
  ruleOut(others.filter((path) => traces.some((trace) => trace.test(textAt(old, path)))));
  if ([...open.values()].some(([{ trace }]) => !trace)) ruleOut(others.filter((path) => !settled.has(path)));

  const ranBefore = new Set(autoRunFacts(ecosystem, old).map(identity));
  const autoRun = autoRunFacts(ecosystem, after).filter((fact) => !ranBefore.has(identity(fact)));

  const named = new Set([...is.named, ...fresh.flatMap(({ loaded }) => loaded)]);
  const unanalysed = fresh.flatMap(({ path, failure }) => {
    const isForTools = () =>
      ASSET.test(path) || (!named.has(path) && (LEFTOVER.test(path) || DIALECT.test(textAt(after, path))));
    return failure && !(failure.isSyntax && isForTools()) ? [{ file: path, reason: failure.reason }] : [];
  });
  for (const path of changed) {
    // Python trusts a cached file that is marked with a hash, and otherwise only one whose source has the same time.
    const isBytecode =
      path.endsWith(".pyc") && (!path.includes("__pycache__/") || (after.get(path)?.read()[4] ?? 0) & 1);
    if (isBytecode) unanalysed.push({ file: path, reason: "it is compiled Python" });
    const excess = decidesWhatRuns(path) && excessOf(after, path);
    if (excess) unanalysed.push({ file: path, reason: excess });
  }

  return {
    gained: [...autoRun, ...[...open.values()].flat(), ...nativeGains(old, after, changed)],
    hosts: fresh.flatMap(({ path }) => hostsIn(textAt(after, path))).filter((host) => !oldHosts.has(host)),
    unanalysed,
  };
}
