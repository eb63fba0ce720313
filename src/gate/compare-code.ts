import { isSameServer, movesBetween } from "../analysis/diff/packages.js";
import { ScanFailure } from "../lib/errors.js";
import type { Host } from "../lib/host.js";
import type { Observation } from "../model/observation.js";
import type { FetchedTree, Move } from "../model/packages.js";
import type { LaunchRecord } from "../model/snapshot.js";
import type { BaselinePair } from "../verdict/approvals.js";
import type { Case } from "../verdict/judge.js";
import { type Scope, withNotes } from "./scope.js";

const NO_TREE = {
  remote: "A remote server has no tree of packages, so its code is not compared.",
  image: "An image has no tree of packages, so its code is not compared.",
};

/**
 * Compares the code of each package that a server's baseline does not approve, or that only the branch approves. It
 * runs once every server has stopped, since parsing would hold up their timers.
 */
export async function compareCode(cases: readonly Case[], { branch }: Scope, host: Host): Promise<Case[]> {
  const compared: Case[] = [];
  for (const each of cases) {
    const { name, before, after } = each;
    const approved = typeof before === "string" ? undefined : before.launch;
    const now = after.snapshot?.launch;
    const base = now && baseOf(name, now, branch?.pairs ?? []);
    const steps = [movesBetween(base, approved), movesBetween(together(base, approved), now)];
    const moves = steps.flatMap((step) => step ?? []);
    const [, noTree] = (approved && Object.entries(NO_TREE).find(([source]) => source === now?.source)) || [];
    compared.push({
      ...each,
      after: after.tree ? await withCode(after, after.tree, moves, host) : noTree ? withNotes(after, noTree) : after,
    });
  }
  return compared;
}

/** What the base approved for a server, under its own name or under one that the branch drops. */
function baseOf(name: string, now: LaunchRecord, pairs: BaselinePair[]): LaunchRecord | undefined {
  return [...pairs.filter((pair) => pair.name === name), ...pairs.filter(({ head }) => !head)]
    .map(({ base }) => base?.launch)
    .find((launch) => launch && isSameServer(launch, now));
}

/** A branch that leaves a package out of its baseline still has it compared with the base's release. */
function together(base: LaunchRecord | undefined, approved: LaunchRecord | undefined): LaunchRecord | undefined {
  if (!approved?.packages) return base ?? approved;
  return { ...approved, packages: [...(base?.packages ?? []), ...approved.packages] };
}

async function withCode(seen: Observation, tree: FetchedTree, moves: Move[], host: Host): Promise<Observation> {
  if (moves.length === 0) return { ...seen, code: [] };
  // The parsers are large, and most runs need none.
  const { changesOf } = await import("./compare-releases.js");
  try {
    return { ...seen, code: await changesOf(tree, moves, host) };
  } catch (error) {
    if (error instanceof ScanFailure) return { ...seen, failure: error };
    throw error;
  }
}
