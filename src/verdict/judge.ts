import { diffSurfaces, pairEntries } from "../diff/surfaces.js";
import type { ScanFailure } from "../errors.js";
import { sameJson } from "../json/value.js";
import type { StoredManifest } from "../manifest/parse.js";
import type { Snapshot } from "../manifest/snapshot.js";
import type { Gap, ListName } from "../manifest/surface.js";
import type { Grade, Outcome } from "../report/model.js";
import { type Crash, detectorError } from "../rules/coverage/detector-error.js";
import { COVERAGE_RULES, DRIFT_RULES, REMOTE_RULES } from "../rules/index.js";
import type { Drift, RemoteFacts } from "../rules/rule.js";
import { type Analysis, analyse } from "./analyse.js";
import { applyRules, findingOf, type Judged, sameness } from "./findings.js";
import { scoreOf } from "./score.js";
import type { Settings } from "./settings.js";

/** What was approved. `missing` is a baseline that should be there; `not-compared` is a run that needs none. */
export type Approved = StoredManifest | "missing" | "not-compared";

/** What a server shows now, or why that is not known. */
export type Reading = { remote?: RemoteFacts } & (Listed | { failure: ScanFailure });

interface Listed extends Snapshot {
  gaps: Gap[];
  /** The lists that were left out on purpose. */
  omitted?: ListName[];
  failure?: undefined;
}

export interface Judgement {
  outcome: Outcome;
  findings: Judged[];
  /** Absent when the server was not read. */
  analysis?: Analysis;
  rating?: { score: number; grade: Grade };
}

/** The verdict on one server. Both sides are analysed under the current rules, so an upgrade sets no bit. */
export function judge(before: Approved, after: Reading, settings: Settings): Judgement {
  const crashes: Crash[] = [];
  const coverage = { failure: after.failure, gaps: after.failure ? [] : after.gaps, baseline: before };
  const findings = applyRules(COVERAGE_RULES, coverage, settings, crashes).map((hit) => findingOf(hit, settings));
  const conduct = after.remote
    ? applyRules(REMOTE_RULES, after.remote, settings, crashes).map((hit) => findingOf(hit, settings))
    : [];
  if (after.failure) return { outcome: "unreached", findings: [...findings, ...conduct] };

  const analysis = analyse(after.surface, settings);
  crashes.push(...analysis.crashes);
  let standing = new Set<string>();
  let changes: Judged[] = [];
  if (typeof before !== "string") {
    const approved = sameJson(before.surface, after.surface) ? analysis : analyse(before.surface, settings);
    standing = new Set(approved.hits.map(sameness));
    try {
      const drift = driftOf(
        { ...approved.subject, launch: before.launch },
        { ...analysis.subject, launch: after.launch },
        [...after.gaps.map(({ list }) => list), ...(after.omitted ?? [])],
      );
      changes = applyRules(DRIFT_RULES, drift, settings, crashes).map((hit) => findingOf(hit, settings));
    } catch (error) {
      crashes.push({ source: "the comparison with the baseline", error });
    }
  }
  const exposure = [...analysis.hits.map((hit) => findingOf(hit, settings, standing.has(sameness(hit)))), ...conduct];
  const crashed = applyRules([detectorError], crashes, settings, []).map((hit) => findingOf(hit, settings));
  const all = [...findings, ...crashed, ...changes, ...exposure];

  const outcome =
    after.gaps.length > 0 || crashes.length > 0 ? "partial" : after.surface.tools.length > 0 ? "examined" : "no-tools";
  const complete = outcome === "examined" && !all.some(({ category }) => category === "incomplete");
  return { outcome, findings: all, analysis, ...(complete && { rating: scoreOf(exposure) }) };
}

function driftOf(before: Drift["before"], after: Drift["after"], unread: ListName[]): Drift {
  const { pairs } = pairEntries(before.tools, after.tools);
  return {
    before,
    after,
    changes: diffSurfaces(before.surface, after.surface, unread),
    kept: new Map(pairs.map(([old, now]) => [now.path, { before: old, after: now }])),
    tools: new Map(after.tools.map((tool) => [tool.path, tool])),
  };
}
