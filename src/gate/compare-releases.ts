import { setImmediate } from "node:timers/promises";
import { compareCode } from "../analysis/code/compare.js";
import { messageOf, ScanFailure } from "../lib/errors.js";
import { distinctBy } from "../lib/group.js";
import type { Host } from "../lib/host.js";
import { maskCredentials } from "../lib/secrets/mask.js";
import { DAY_MS, dayOf, daysBetween } from "../lib/text/days.js";
import type { Ability, CodeDiff, Ecosystem } from "../model/code.js";
import { type FetchedTree, lineOf, type Move, type PackageChange, type Release, routesIn } from "../model/packages.js";
import { filesIn } from "../packages/download.js";

const NOTHING: CodeDiff = { gains: [], hosts: [], unanalysed: [] };

/** What an honest library is made to do. The other abilities hide code, run it unasked or send data away. */
const PURPOSES: Ability[] = ["execution", "native-executable", "credential-access"];
/** Registries take malware down within days or weeks. */
const ESTABLISHED_MS = 365 * DAY_MS;

/** A release's folder for each platform. */
type Folders = Record<string, string>;

/** Downloads what moved and what it replaces, and compares their code. */
export async function changesOf(tree: FetchedTree, moves: Move[], host: Host): Promise<PackageChange[]> {
  const routes = routesIn(tree);
  const local = new Set(tree.releases.filter(({ origin }) => origin === "local").map(({ name }) => name));
  const isOwnFolder = ({ name, origin, integrity }: Release): boolean =>
    origin === "local" && !integrity && (routes.get(name) ?? []).every((user) => local.has(user));
  // A bundled package is analysed with the one that holds it, and git shows the changes to the repository's folders.
  const own = moves.filter(({ after }) => after.origin !== "bundled" && !isOwnFolder(after));
  const wanted = own
    .filter(({ after }) => !after.origin)
    .flatMap(({ before, after }) => (before && !before.origin ? [before, after] : [after]));
  const releases = distinctBy(wanted, lineOf);
  const downloads = releases.length > 0 ? await tree.download(releases) : [];
  const byLine = new Map(releases.map((release, at) => [lineOf(release), downloads[at]]));

  async function changeOf(move: Move): Promise<PackageChange> {
    const via = routes.get(move.after.name) ?? [];
    const approved = move.before ?? introducerOf(via, own);
    const [old, now] = [approved, move.after].map((release) => release && byLine.get(lineOf(release)));
    const gone = move.before && old && "missing" in old ? old.missing : undefined;
    const change = { ...move, ...NOTHING, via, gone };
    if (!now || "missing" in now) return { ...change, unread: now?.missing ?? "it does not come from a registry" };

    const known = old && "folders" in old ? old.folders : undefined;
    const diff = diffOf(tree.ecosystem, known ?? {}, now.folders, !move.before || !known);
    const ageInDays = now.published ? daysBetween(now.published.slice(0, 10), dayOf(host.now)) : undefined;
    const compared = { ...change, ...diff, ageInDays };
    if (move.before) return compared;
    return excuseEstablished({ ...compared, precedents: approved && known ? [approved] : [] }, now, tree);
  }

  const changes: PackageChange[] = [];
  for (const move of own) {
    // Parsing never yields, so a signal's handler can run only here.
    await setImmediate();
    host.signal.throwIfAborted();
    changes.push(await changeOf(move));
  }
  return changes;
}

/**
 * The approved release of the package whose upgrade brought in a new one. Its author could have put the same code in that
 * package, so what it already did is no gain in the new one either.
 */
function introducerOf(via: string[], moves: Move[]): Release | undefined {
  const users = via.map((name) => moves.find(({ after }) => after.name === name));
  return users.findLast((user) => !user || user.before)?.before;
}

/** Drops the gains of a new package that are its purpose, as its own release of a year before shows. */
async function excuseEstablished(
  change: PackageChange,
  { folders, published }: { folders: Folders; published?: string },
  tree: FetchedTree,
): Promise<PackageChange> {
  const { after, gains, precedents = [] } = change;
  const time = Date.parse(published ?? "") - ESTABLISHED_MS;
  if (!time || !gains.some(({ ability }) => PURPOSES.includes(ability))) return change;
  const earlier = await tree.releaseBefore(after, new Date(time).toISOString()).catch(unavailable);
  const [old] = (earlier && (await tree.download([earlier]).catch(unavailable))) ?? [];
  if (!earlier || !old || "missing" in old) return change;
  const since = diffOf(tree.ecosystem, old.folders, folders, true);
  if (since.unread) return change;
  const isGained = (ability: Ability) =>
    !PURPOSES.includes(ability) || since.gains.some((gain) => gain.ability === ability);
  return { ...change, gains: gains.filter(({ ability }) => isGained(ability)), precedents: [...precedents, earlier] };
}

/** Without a precedent the gains stand, so a registry that withholds one fails nothing. */
function unavailable(error: unknown): undefined {
  if (!(error instanceof ScanFailure)) throw error;
}

/** Each platform's files against its old ones, or else against those of all old platforms. */
function diffOf(ecosystem: Ecosystem, old: Folders, now: Folders, isNew: boolean): CodeDiff & { unread?: string } {
  try {
    const builds = Object.entries(now).map(([platform, folder]) => {
      const before = [old[platform] ?? Object.values(old)].flat().flatMap((each) => [...filesIn(each)]);
      return { old: new Map(before), after: filesIn(folder) };
    });
    const diff = compareCode(ecosystem, builds, isNew);
    const gains = diff.gains.map((gain) => ({
      ...gain,
      ...maskCredentials({ summary: gain.summary, excerpt: gain.excerpt ?? "" }),
    }));
    return { ...diff, gains };
  } catch (error) {
    // What one package provokes costs only that package's analysis.
    return { ...NOTHING, unread: `reading it failed: ${messageOf(error)}` };
  }
}
