import { groupBy } from "../lib/group.js";
import type { CodeDiff, Ecosystem } from "./code.js";
import type { Severity } from "./finding.js";

const ORIGINS = ["bundled", "local", "git", "url"] as const;
/** Longer than any registry allows a name or a version to be. */
const MAX_WORD = 300;

/** One package of a server's tree. */
export interface Release {
  name: string;
  version: string;
  /** Absent for a release of the registry. A `bundled` one lies among another package's files. */
  origin?: (typeof ORIGINS)[number];
  /** Its hash, or the commit of one from git. */
  integrity?: string;
}

/** A branch writes these lines, and their names and versions become arguments of npm and uv. */
export const RELEASE_LINE = new RegExp(
  String.raw`^((?:@\w[\w.~-]*/[\w.~-]|\w)[\w.~-]*)@(\d[\w.+!-]*)(?: (${ORIGINS.join("|")}))?(?: ([\w+/=-]+))?$`,
);

export function releaseOf(line: string): Release {
  const [, name = "", version = "", origin, integrity] = RELEASE_LINE.exec(line) ?? [];
  return { name, version, origin: ORIGINS.find((each) => each === origin), integrity };
}

export function labelOf({ name, version }: Release): string {
  return `${name}@${version}`;
}

/** As a baseline holds it. A package from a URL may call itself anything, so what the format cannot hold is replaced. */
export function lineOf({ name, version, origin, integrity }: Release): string {
  const fitted = (text: string, unfit: RegExp): string => text.slice(0, MAX_WORD).replace(unfit, "_");
  const isScoped = /^@\w[\w.~-]*\/[\w.~-]+$/.test(name) && name.length <= MAX_WORD;
  const label = labelOf({
    name: isScoped ? name : fitted(name, /^\W|[^\w.~-]|^$/g),
    version: fitted(version, /[^\w.+!-]/g).replace(/^(?!\d)/, "0"),
  });
  return [label, origin, fitted(integrity ?? "", /[^\w+/=-]/g)].filter(Boolean).join(" ");
}

/** What a launch installs. */
export interface Tree {
  ecosystem: Ecosystem;
  releases: Release[];
  /** The packages that the launch names. */
  roots: string[];
  /** What each package needs, by name. */
  needs: [from: string, to: string][];
}

/** A release's folders, one for each platform that it has other files for; or why the registry does not give it. */
export type Download = { folders: Record<string, string>; published?: string } | { missing: string };

export interface FetchedTree extends Tree {
  /** Unpacks any releases from where this tree came, each checked against its integrity. Runs none of their code. */
  download(releases: readonly Release[]): Promise<Download[]>;
  /** The highest release below this one, with only the files that had been published by `time`. */
  releaseBefore(release: Release, time: string): Promise<Release | undefined>;
}

/** A package that the approved tree does not have, with the approved release that it takes the place of. */
export interface Move {
  before?: Release;
  after: Release;
}

/** A move, with what became of its code. */
export interface PackageChange extends Move, CodeDiff {
  /** The packages that lead to it, from the one that the launch names. */
  via: string[];
  /** For a new package, the releases that were searched for what it does. What they did is no gain. */
  precedents?: Release[];
  /** Why its approved release could not be had. It is then compared with nothing. */
  gone?: string;
  /** Why none of its code was analysed. */
  unread?: string;
  ageInDays?: number;
}

/** What one advisory says. */
export interface Flaw {
  /** Its own id, then its aliases. */
  ids: string[];
  malware: boolean;
  /** Absent when its record is unrated. */
  severity?: Severity;
  summary?: string;
  source: string;
  /** It is from Placard's own feed. */
  bundled?: boolean;
}

/** A flaw in one release of a tree. `isOwn` tells a package that the launch names from a dependency. */
export type Exposure = Flaw & Pick<PackageChange, "via"> & { release: Release; isOwn: boolean };

export interface Advisories {
  exposures: Exposure[];
  /** The reason, for each package that could not be looked up. */
  failures: string[];
}

/** For each package that can be reached, the shortest way to it from one that the launch names. */
export function routesIn({ roots, needs }: Pick<Tree, "roots" | "needs">): Map<string, string[]> {
  const edges = groupBy(needs, ([from]) => from);
  const routes = new Map(roots.map((root): [string, string[]] => [root, []]));
  // A Map is iterated in the order of insertion, additions included, which makes this a breadth-first search.
  for (const [name, via] of routes)
    for (const [, to] of edges.get(name) ?? []) if (!routes.has(to)) routes.set(to, [...via, name]);
  return routes;
}
