import { partsOf, textsOf } from "../analysis/texts/walk.js";
import { classify, type Tool } from "../analysis/tiers/classify.js";
import type { RecordedAnalysis } from "../baseline/build.js";
import type { JsonObject } from "../lib/json/value.js";
import type { ToolReport } from "../model/report.js";
import type { ServerSettings } from "../model/settings.js";
import { entriesOf, type Surface } from "../model/surface.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import { RULESET_VERSION, SURFACE_RULES } from "../rules/index.js";
import type { Subject } from "../rules/rule.js";
import { applyRules, fingerprintOf, type RuleHit } from "./findings.js";

/** What the current rules make of one surface, with nothing to compare it to. */
export interface Analysis {
  subject: Subject;
  hits: RuleHit[];
  crashes: Crash[];
}

export function analyse(surface: Surface, settings: ServerSettings, rules = SURFACE_RULES): Analysis {
  const subject: Subject = {
    surface,
    tools: toolsOf(surface, settings),
    parts: partsOf(surface).map((part) => ({ ...part, texts: textsOf(part) })),
    otherServerWith: (tool) => settings.toolOwners?.get(tool)?.find((owner) => owner !== settings.server),
  };
  const crashes: Crash[] = [];
  return { subject, hits: applyRules(rules, subject, settings, crashes), crashes };
}

/** On a branch, a baseline's tools are judged twice: for the server, and for what the branch approves. */
const classified = new WeakMap<JsonObject, ReturnType<typeof classify>>();

export function toolsOf(surface: Surface, { overrides, server }: ServerSettings): Tool[] {
  const byTool = new Map(
    overrides.filter((override) => (override.server ?? server) === server).map((override) => [override.tool, override]),
  );
  return entriesOf(surface, "tools").map((entry) => {
    const classification = classified.get(entry.value) ?? classify(entry.value);
    classified.set(entry.value, classification);
    const tool = { ...entry, ...classification };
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
