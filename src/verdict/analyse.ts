import { classify } from "../classify/classify.js";
import type { RecordedAnalysis } from "../manifest/build.js";
import { entriesOf } from "../manifest/entries.js";
import type { Surface } from "../manifest/surface.js";
import type { ToolReport } from "../report/model.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import { RULESET_VERSION, SURFACE_RULES } from "../rules/index.js";
import type { Subject, Tool } from "../rules/rule.js";
import { partsOf, textsOf } from "../text/walk.js";
import { applyRules, fingerprintOf, type RuleHit } from "./findings.js";
import type { ServerSettings } from "./settings.js";

/** What the current rules make of one surface, with nothing to compare it to. */
export interface Analysis {
  subject: Subject;
  hits: RuleHit[];
  crashes: Crash[];
}

interface Earlier {
  analysis: Analysis;
  settings: ServerSettings;
  /** Each tool name that the rules looked up among the other servers, with the answer. */
  asked: Map<string, string | undefined>;
}

const latest = new WeakMap<Surface, Earlier>();

/** A baseline is analysed ahead of its server's listing, and again for a branch, so the result is kept while it holds. */
export function analyse(surface: Surface, settings: ServerSettings): Analysis {
  const earlier = latest.get(surface);
  if (earlier && stillHolds(earlier, settings)) return earlier.analysis;
  const asked: Earlier["asked"] = new Map();
  const subject: Subject = {
    surface,
    tools: toolsOf(surface, settings),
    parts: partsOf(surface).map((part) => ({ ...part, texts: textsOf(part) })),
    otherServerWith: (tool) => asked.set(tool, otherServerWith(tool, settings)).get(tool),
  };
  const crashes: Crash[] = [];
  const analysis = { subject, hits: applyRules(SURFACE_RULES, subject, settings, crashes), crashes };
  latest.set(surface, { analysis, settings, asked });
  return analysis;
}

function otherServerWith(tool: string, { toolOwners, server }: ServerSettings): string | undefined {
  return toolOwners?.get(tool)?.find((owner) => owner !== server);
}

function stillHolds({ settings: then, asked }: Earlier, now: ServerSettings): boolean {
  const keys = Object.keys(now) as (keyof ServerSettings)[];
  return (
    keys.every((key) => key === "toolOwners" || now[key] === then[key]) &&
    [...asked].every(([tool, owner]) => otherServerWith(tool, now) === owner)
  );
}

export function toolsOf(surface: Surface, { overrides, server }: ServerSettings): Tool[] {
  const byTool = new Map(
    overrides.filter((override) => (override.server ?? server) === server).map((override) => [override.tool, override]),
  );
  return entriesOf(surface, "tools").map((entry) => {
    const tool = { ...entry, ...classify(entry.value) };
    const override = byTool.get(entry.name);
    if (!override || override.tier >= tool.tier) return tool;
    return {
      ...tool,
      tier: override.tier,
      override: { entry: override.entry, reason: override.reason, without_override_tier: tool.tier },
    };
  });
}

export function toolReportOf({ name, tier, kinds, signals, reversibility, override }: Tool): ToolReport {
  return {
    name,
    tier,
    kinds,
    evidence: signals.map(({ evidence }) => evidence),
    ...(reversibility && { reversibility }),
    ...(override && { override }),
  };
}

export function recordOf({ subject, hits }: Analysis): RecordedAnalysis {
  return {
    ruleset_version: RULESET_VERSION,
    classification: subject.tools.map(toolReportOf).map(({ name, ...rest }) => ({ tool: name, ...rest })),
    injection_findings: hits
      .filter(({ rule }) => rule.category === "injection")
      .map(({ rule, hit }) => ({
        rule: rule.id,
        path: hit.path,
        severity: hit.severity ?? rule.severity,
        fingerprint: fingerprintOf(hit),
      }))
      // The order of a server's keys must not reach the bytes.
      .sort((a, b) => (`${a.path} ${a.rule} ${a.fingerprint}` < `${b.path} ${b.rule} ${b.fingerprint}` ? -1 : 1)),
  };
}
