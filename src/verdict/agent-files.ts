import { inspectLaunch } from "../launch/inspect.js";
import { type Conduct, type Inspection, UnreadableLaunch } from "../launch/inspection.js";
import { canonicalJson } from "../lib/json/value.js";
import { quoted } from "../lib/text/wording.js";
import { AGENT_FILES, type AgentFacts, type AgentSetting } from "../model/agent-files.js";
import type { ServerSettings, Settings } from "../model/settings.js";
import { at, changesOf } from "../rules/agent/hits.js";
import { AGENT_CHANGE_RULES, AGENT_RULES } from "../rules/agent/index.js";
import { badSignature } from "../rules/coverage/bad-signature.js";
import { type Crash, detectorError } from "../rules/coverage/detector-error.js";
import { LAUNCH_RULES } from "../rules/launch/index.js";
import { applyRules, approving, findingOf, type Judged, type RuleHit, runnerFor } from "./findings.js";
import type { Case, Judgement } from "./judge.js";

/** A server has no reason to call `curl`, start a shell or carry inline code. A hook has, and its approval shows them. */
const ATTACKS = new Set<Conduct["kind"]>(["runs-download", "encoded", "piped", "evaluated", "temporary-script"]);
const HOOK_RULES = LAUNCH_RULES.filter(({ id }) => id !== "unauditable");
const FILE_STEP = /^files\["(?:[^"\\]|\\.)*"\]/;

/** The verdict on a repository's agent files, as one more row of its report. */
export function judgeAgentFiles(facts: AgentFacts, shared: Settings): Case & Judgement {
  const settings: ServerSettings = { ...shared, server: AGENT_FILES };
  const crashes: Crash[] = [];
  const run = runnerFor(settings, crashes);
  const now = { ...facts, allowHosts: settings.allowHosts, proseChanges: [] };
  const merging = { ...now, approved: facts.base, settings: facts.approved ?? [], proseChanges: facts.proseChanges };
  const approvals = run(AGENT_CHANGE_RULES, merging).map(approving);
  const own = run(AGENT_RULES, now);
  const launches = facts.settings.flatMap((setting) =>
    launchHits(setting, settings, crashes).map((hit) => ({
      ...findingOf(hit, settings),
      position: { file: setting.file, line: setting.line ?? 1 },
    })),
  );
  const baseline = { wrongHashes: [], signatureProblem: facts.signatureProblem };
  const signature = run([badSignature], { withheld: false, gaps: [], baseline });

  // A remark on what is approved and untouched has been read before.
  const touched = new Set([
    ...approvals.map(({ path }) => path),
    ...changesOf(facts).map(({ setting }) => at(setting).path),
  ]);
  const remarks = [...own, ...launches].map(
    (finding): Judged =>
      facts.approved && !finding.blocking && !touched.has(finding.path) ? { ...finding, status: "standing" } : finding,
  );
  // A path shortens a long name, so the file is looked up.
  const { approved = [], base = [], proseChanges = [], prose, scripts, unreadable } = facts;
  const named = [facts.settings, approved, base, proseChanges, prose, scripts, unreadable].flat();
  const files = new Map(named.map(({ file }) => [at({ file }).path, file]));
  const crashed = run([detectorError], crashes);
  return {
    name: AGENT_FILES,
    before: "not-compared",
    after: { about: { transport: "file", files: facts.count, ...(facts.notes.length > 0 && { notes: facts.notes }) } },
    outcome: facts.unreadable.length + crashes.length > 0 ? "partial" : "examined",
    findings: [...remarks, ...approvals, ...signature, ...crashed],
    place: ({ path, line = 1 }) => ({ file: files.get(FILE_STEP.exec(path)?.[0] ?? "") ?? facts.file, line }),
  };
}

function launchHits(setting: AgentSetting, settings: ServerSettings, crashes: Crash[]): RuleHit[] {
  const { file, key, value, launches = [] } = setting;
  return launches.flatMap((declared) => {
    let inspection: Inspection;
    try {
      inspection = inspectLaunch(declared);
    } catch (error) {
      if (!(error instanceof UnreadableLaunch)) throw error;
      crashes.push({ source: `reading ${quoted(key)} in ${quoted(file)}`, error });
      return [];
    }
    const facts = {
      inspection: { ...inspection, conduct: inspection.conduct.filter(({ kind }) => ATTACKS.has(kind)) },
      allowHosts: settings.allowHosts,
      defaultRegistries: [],
      // A hook's `npx prettier` means the project's own copy.
      lockedPackages: new Set(inspection.packages.map(({ name }) => name)),
    };
    return applyRules(HOOK_RULES, facts, settings, crashes).map(({ rule, hit }) => ({
      rule,
      hit: {
        ...hit,
        ...at(setting),
        message: `in ${quoted(key)} of ${quoted(file)}, ${hit.message}`,
        basis: canonicalJson([hit.basis ?? hit.message, value]),
        ...(rule.id === "pipe-to-shell" && { remedy: "Remove the command, or commit the script and run that." }),
      },
    }));
  });
}
