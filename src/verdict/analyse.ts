import { classify } from "../classify/classify.js";
import type { RecordedAnalysis } from "../manifest/build.js";
import { entriesOf } from "../manifest/entries.js";
import type { Surface } from "../manifest/surface.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import { RULESET_VERSION, SURFACE_RULES } from "../rules/index.js";
import type { RuleSettings, Subject } from "../rules/rule.js";
import { partsOf, textsOf } from "../text/walk.js";
import { applyRules, findingOf, type RuleHit } from "./findings.js";
import { DEFAULT_SETTINGS } from "./settings.js";

/** What the current rules make of one surface, with nothing to compare it to. */
export interface Analysis {
  subject: Subject;
  hits: RuleHit[];
  crashes: Crash[];
}

export function analyse(surface: Surface, settings: RuleSettings): Analysis {
  const subject = {
    surface,
    tools: entriesOf(surface, "tools").map((entry) => ({ ...entry, ...classify(entry.value) })),
    parts: partsOf(surface).map((part) => ({ ...part, texts: textsOf(part) })),
  };
  const crashes: Crash[] = [];
  return { subject, hits: applyRules(SURFACE_RULES, subject, settings, crashes), crashes };
}

export function recordOf({ subject, hits }: Analysis): RecordedAnalysis {
  return {
    ruleset_version: RULESET_VERSION,
    classification: subject.tools.map(({ name, tier, kinds, signals }) => ({
      tool: name,
      tier,
      kinds,
      evidence: signals.map(({ evidence }) => evidence),
    })),
    injection_findings: hits
      .filter(({ rule }) => rule.category === "injection")
      .map((hit) => findingOf(hit, { ...DEFAULT_SETTINGS, server: "" }))
      .map(({ rule, path, severity, fingerprint }) => ({ rule, path, severity, fingerprint })),
  };
}
