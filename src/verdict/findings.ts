import { sha256 } from "../json/canonical.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import { type Finding, isAtLeast } from "../rules/finding.js";
import type { Hit, Rule, RuleSettings } from "../rules/rule.js";
import type { Settings } from "./settings.js";

/** A finding before it is given its file and line. */
export type Judged = Omit<Finding, "file" | "line">;

export interface RuleHit {
  rule: Omit<Rule<never>, "check">;
  hit: Hit;
}

/** Runs each rule. One that throws goes into `crashes`, and never stops the others. */
export function applyRules<Input>(
  rules: readonly Rule<Input>[],
  input: Input,
  settings: RuleSettings,
  crashes: Crash[],
): RuleHit[] {
  return rules.flatMap((rule) => {
    try {
      return rule.check(input, settings).map((hit) => ({ rule, hit }));
    } catch (error) {
      crashes.push({ source: rule.id, error });
      return [];
    }
  });
}

/** Equal for the same finding on the same text. It holds the whole text, since a fingerprint could be made to collide. */
export function sameness({ rule, hit }: RuleHit): string {
  return JSON.stringify([rule.id, hit.path, hit.severity, hit.basis ?? hit.message]);
}

export function findingOf({ rule, hit }: RuleHit, settings: Settings, standing = false): Judged {
  const { basis, blocks = rule.blocks, severity = rule.severity, confidence = "observed", ...described } = hit;
  return {
    rule: rule.id,
    category: rule.category,
    severity,
    confidence,
    status: standing ? "standing" : "new",
    blocking: !standing && (blocks ?? isAtLeast(severity, settings.failSeverity)),
    server: settings.server,
    ...described,
    fingerprint: sha256(basis ?? hit.message).slice(0, 12),
  };
}
