import { groupBy } from "../lib/group.js";
import { withNoBodyApproved } from "../model/bodies.js";
import type { Settings } from "../model/settings.js";
import { type Baseline, UNRECORDED } from "../model/snapshot.js";
import { emptySurface } from "../model/surface.js";
import { policyBreach } from "../rules/across/policy-breach.js";
import { type ConfigChange, configChanged } from "../rules/branch/config-changed.js";
import { DRIFT_RULES } from "../rules/index.js";
import { approving, findingsAcross, type Judged } from "./findings.js";
import type { Case } from "./judge.js";
import { judgeRun, type RunVerdict, type Surroundings } from "./run.js";

/** One server's baseline on the base and on the branch. */
export interface BaselinePair {
  name: string;
  base?: Baseline;
  head?: Baseline;
}

/** What a branch approves by being merged. */
export interface Approvals extends Pick<Surroundings, "assess"> {
  pairs: BaselinePair[];
  changes: ConfigChange[];
  /** The base's, so that a branch may accept a finding but not soften the rule that found it. */
  settings: Settings;
}

const NOTHING: Baseline = { ...UNRECORDED, surface: emptySurface() };
const CHANGE_RULES = new Set(DRIFT_RULES.map(({ id }) => id));

/** Adds what the branch approves to the verdict on its servers as they are now. */
export function withApprovals(live: RunVerdict, branch: Approvals, surroundings: Surroundings, now: Date): RunVerdict {
  const bases = new Map(branch.pairs.map(({ name, base = NOTHING }) => [name, base]));
  const names = new Set(live.servers.map(({ name }) => name));
  const approvals = groupBy(approvalsOf(branch, surroundings, now), ({ server }) =>
    names.has(server) ? server : undefined,
  );
  return {
    ...live,
    servers: live.servers.map((each) => ({
      ...each,
      base: bases.get(each.name),
      findings: merged(each.findings, approvals.get(each.name) ?? []),
    })),
    findings: merged(live.findings, approvals.get(undefined) ?? []),
  };
}

/**
 * What merging the branch would approve. It asks for review and does not block, except for a new injection finding,
 * which blocks until it is accepted however the baseline was written.
 */
function approvalsOf(
  { pairs, changes, settings, assess }: Approvals,
  { unlistedServers }: Surroundings,
  now: Date,
): Judged[] {
  const cases = pairs.map(
    ({ name, base = NOTHING, head = NOTHING }): Case => ({
      name,
      // Whether a baseline is intact is asked of the branch's own, elsewhere.
      // What an older format left out was never approved, so both are compared whole.
      before: { ...withNoBodyApproved(base), wrongHashes: [], signatureProblem: undefined, older: undefined },
      // What its packages gained is among the findings on the server itself, since no baseline approves that.
      after: {
        about: { transport: "file" },
        snapshot: { ...head, older: undefined },
        code: head.launch?.packages && [],
      },
      // A standing finding that is accepted is shown as accepted.
      dropsStanding: !settings.acceptances.some(({ server = name }) => server === name),
      place: () => ({ file: "", line: 1 }),
    }),
  );
  const verdict = judgeRun(cases, { unlistedServers, assess }, settings, now);
  const breaches = verdict.findings.filter(({ rule }) => rule === policyBreach.id);
  const news = [...verdict.servers.flatMap(({ findings }) => findings), ...breaches].filter(
    ({ rule, status, blocking, category }) =>
      status !== "standing" &&
      (blocking || status === "accepted" || category === "injection" || CHANGE_RULES.has(rule)),
  );
  const inConfig = findingsAcross({ ...configChanged, blocks: true }, changes, settings);
  return [...news, ...inConfig].map((finding) =>
    finding.category === "injection" || finding.category === "incomplete" ? finding : approving(finding),
  );
}

/** A finding that is new against the base is also standing against the branch's baseline, and is shown once. */
function merged(live: readonly Judged[], approvals: readonly Judged[]): Judged[] {
  const identity = ({ rule, server, path, fingerprint }: Judged): string =>
    JSON.stringify([rule, server, path, fingerprint]);
  const approved = new Set(approvals.map(identity));
  return [...approvals, ...live.filter((finding) => finding.blocking || !approved.has(identity(finding)))];
}
