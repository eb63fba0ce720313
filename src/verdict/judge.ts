import { diffSurfaces, pairEntries } from "../analysis/diff/surfaces.js";
import type { Tool } from "../analysis/tiers/classify.js";
import { recordedPart } from "../baseline/migrations.js";
import { sameJson } from "../lib/json/value.js";
import { lacksBodies } from "../model/bodies.js";
import { needsAcceptance, type RuleInfo } from "../model/finding.js";
import type { Observation } from "../model/observation.js";
import type { Finding, Grade, Outcome } from "../model/report.js";
import type { ServerSettings } from "../model/settings.js";
import type { Baseline, Snapshot } from "../model/snapshot.js";
import type { ListName, Surface } from "../model/surface.js";
import type { Target } from "../model/target.js";
import { detectorError } from "../rules/coverage/detector-error.js";
import {
  ADVISORY_RULES,
  COVERAGE_RULES,
  DRIFT_RULES,
  POSTURE_RULES,
  REMOTE_RULES,
  SURFACE_RULES,
} from "../rules/index.js";
import { launchChanged } from "../rules/launch/launch-changed.js";
import type { Drift, Subject } from "../rules/rule.js";
import { type Analysis, analyse } from "./analyse.js";
import { withEvidence } from "./evidence.js";
import { findingOf, type Judged, runnerFor, sameness } from "./findings.js";
import type { Screening } from "./launch.js";
import { scoreOf } from "./score.js";

/** One row of a report: a target, or a file that stands for the servers in it. */
export interface Case {
  name: string;
  target?: Target;
  /** What was approved. `missing` is a baseline that should be there; `not-compared` is a run that needs none. */
  before: Baseline | "missing" | "not-compared";
  /** On a branch, what its base approved. */
  base?: Baseline;
  after: Observation;
  screening?: Screening;
  /** Its standing findings will be dropped, so they need not be looked for. */
  dropsStanding?: boolean;
  /** Where a finding stands that has no line of its own. */
  place(finding: Judged): Place;
}

export type Place = Pick<Finding, "file" | "line">;

export interface Judgement {
  outcome: Outcome;
  findings: Judged[];
  /** Absent when the server was not listed. */
  analysis?: Analysis;
  /** The baseline's tools under the current rules. */
  approvedTools?: Tool[];
  rating?: { score: number; grade: Grade };
}

/** The verdict on one server. Both sides are analysed under the current rules, so an upgrade sets no bit. */
export function judge(
  { before: recorded, after, screening, dropsStanding }: Case,
  settings: ServerSettings,
): Judgement {
  const before = withBodiesAssumed(recorded, after.snapshot?.surface.bodies);
  const { snapshot, failure, unread, declared, remote, posture, confirmations = [] } = after;
  const crashes = [...(screening?.crashes ?? [])];
  const run = runnerFor(settings, crashes);
  const crashed = (): Judged[] => run([detectorError], crashes);

  const coverage = run(COVERAGE_RULES, {
    failure,
    withheld: unread === "withheld",
    gaps: snapshot?.gaps ?? [],
    code: after.code,
    baseline: unread === "skipped" ? "not-compared" : before,
  });
  const conduct = [
    ...(screening?.findings ?? []),
    ...run(REMOTE_RULES, remote),
    ...run(POSTURE_RULES, posture),
    ...run(ADVISORY_RULES, after.advisories),
  ];
  if (!snapshot)
    return {
      outcome: failure ? "unreached" : unread === "deferred" ? unread : "not-launched",
      findings: [
        ...coverage,
        ...run([launchChanged], typeof before === "string" ? undefined : { before, after: { launch: declared } }),
        ...conduct,
        ...crashed(),
      ],
    };

  const unchanged = typeof before !== "string" && sameJson(before.surface, snapshot.surface);
  const rules = unchanged && dropsStanding ? SURFACE_RULES.filter(neverStands) : SURFACE_RULES;
  const analysis = analyse(unchanged ? before.surface : snapshot.surface, settings, rules);
  crashes.push(...analysis.crashes);
  let approved: Analysis | undefined;
  let changes: Judged[] = [];
  if (typeof before !== "string") {
    approved = unchanged ? analysis : analyse(before.surface, settings);
    try {
      changes = run(DRIFT_RULES, {
        ...driftOf(before, approved.subject, snapshot, analysis.subject, after.omitted),
        code: after.code,
      });
    } catch (error) {
      crashes.push({ source: "the comparison with the baseline", error });
    }
  }
  const known = new Set(approved?.hits.map(sameness));
  const marked = analysis.hits.map(({ rule, hit }) => ({
    rule,
    hit: { ...hit, standing: known.has(sameness({ rule, hit })) && !neverStands(rule) },
  }));
  // Probe confirmations block even when the static finding is in the baseline, so they are added after the marking.
  const onSurface = withEvidence(marked, analysis.subject.tools, confirmations).map((hit) => findingOf(hit, settings));
  const findings = [...coverage, ...crashed(), ...changes, ...onSurface, ...conduct];
  const exposure = [...onSurface, ...conduct, ...[...coverage, ...changes].filter(needsAcceptance)];

  const whole = snapshot.gaps.length === 0 && !failure && crashes.length === 0;
  const outcome = !whole ? "partial" : snapshot.surface.tools.length > 0 ? "examined" : "no-tools";
  const rated = outcome === "examined" && !findings.some(({ category }) => category === "incomplete");
  const approvedTools = approved?.subject.tools;
  return { outcome, findings, analysis, approvedTools, ...(rated && { rating: scoreOf(exposure) }) };
}

/** No baseline approves what was not checked. */
function neverStands({ category }: RuleInfo): boolean {
  return category === "incomplete";
}

/** A baseline that recorded no bodies is taken to have had today's, so that reading them sets no bit. */
function withBodiesAssumed(before: Case["before"], bodies: Surface["bodies"]): Case["before"] {
  if (typeof before === "string" || !bodies || !lacksBodies(before.surface)) return before;
  return { ...before, surface: { ...before.surface, bodies } };
}

function driftOf(before: Baseline, old: Subject, after: Snapshot, now: Subject, omitted: ListName[] = []): Drift {
  const unread = [...after.gaps.map(({ list }) => list), ...omitted];
  const older = before.older || after.older;
  const compared = (surface: Surface): Surface => (older ? recordedPart(surface) : surface);
  return {
    before: { ...old, launch: before.launch },
    after: { ...now, launch: after.launch },
    changes: diffSurfaces(compared(before.surface), compared(after.surface), unread),
    kept: new Map(pairEntries(old.tools, now.tools).pairs.map(([was, is]) => [is.path, { before: was, after: is }])),
    tools: new Map(now.tools.map((tool) => [tool.path, tool])),
  };
}
