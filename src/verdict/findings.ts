import { distinctBy } from "../lib/group.js";
import { sha256 } from "../lib/json/value.js";
import { isAtLeast, type RuleInfo, type SarifLevel } from "../model/finding.js";
import type { Finding } from "../model/report.js";
import type { RuleSettings, ServerSettings, Settings } from "../model/settings.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import type { Hit, Rule } from "../rules/rule.js";

/** A finding before it is placed. One about a declaration has its `position`, and one about the config its `line`. */
export type Judged = Omit<Finding, "file" | "line"> & { line?: number; position?: Pick<Finding, "file" | "line"> };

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
      // The branches of a combinator share one path, so they can give the very same hit.
      return distinctBy(rule.check(input, settings), (hit) => JSON.stringify(hit)).map((hit) => ({ rule, hit }));
    } catch (error) {
      crashes.push({ source: rule.id, error });
      return [];
    }
  });
}

/** The findings of some rules, for one server. With no `input` there is nothing to judge. */
export function runnerFor(settings: ServerSettings, crashes: Crash[]) {
  return <Input>(rules: readonly Rule<Input>[], input: Input | undefined): Judged[] =>
    input === undefined ? [] : applyRules(rules, input, settings, crashes).map((hit) => findingOf(hit, settings));
}

/** The findings of a rule about the whole run. No server could answer for its crash, so that is thrown. */
export function findingsAcross<Input>(rule: Rule<Input>, input: Input, settings: Settings): Judged[] {
  return rule.check(input, settings).map((hit) => findingOf({ rule, hit }, { ...settings, server: "" }));
}

/**
 * Equal for the same finding on the same text of the same tool, wherever a refactored schema puts it. It holds the
 * whole text, since a fingerprint could be made to collide.
 */
export function sameness({ rule, hit }: RuleHit): string {
  return JSON.stringify([rule.id, hit.tool ?? hit.path, hit.severity, hit.basis ?? hit.message]);
}

export function fingerprintOf({ basis, message }: Hit): string {
  return sha256(basis ?? message).slice(0, 12);
}

export function findingOf({ rule, hit }: RuleHit, settings: ServerSettings): Judged {
  const {
    basis: _,
    standing,
    blocks = rule.blocks,
    severity: found = rule.severity,
    confidence = "observed",
    ...described
  } = hit;
  // `[rules]` weighs a guess, and not what was seen to happen.
  const severity = confidence === "confirmed" ? found : (settings.severities[rule.id] ?? found);
  const level = sarifLevelOf(rule, settings);
  return {
    rule: rule.id,
    category: rule.category,
    severity,
    confidence,
    status: standing ? "standing" : "new",
    blocking: !standing && (blocks ?? isAtLeast(severity, settings.failSeverity)),
    server: settings.server,
    ...described,
    fingerprint: fingerprintOf(hit),
    ...(level && { sarif_level: level }),
  };
}

function sarifLevelOf({ id, category }: RuleInfo, { sarifLevels }: Settings): SarifLevel | undefined {
  const own = id === "chain-exfil" ? sarifLevels.chain : id === "bad-signature" ? sarifLevels.signature : undefined;
  return own ?? sarifLevels[category];
}

/** What would block asks for review instead, because approving it is the very thing being done. No baseline approves a confirmation. */
export function approving(finding: Judged): Judged {
  return finding.blocking && finding.confidence !== "confirmed"
    ? { ...finding, blocking: false, status: "approving" }
    : finding;
}
