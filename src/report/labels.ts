import { plural } from "../lib/text/wording.js";
import { needsAcceptance } from "../model/finding.js";
import type { Finding, Outcome, Report, ServerReport } from "../model/report.js";

export const OUTCOME_LABELS: Record<Outcome, string> = {
  examined: "examined",
  partial: "only partly listed",
  "no-tools": "examined, no tools",
  unreached: "not reached",
  "not-launched": "not launched",
  deferred: "deferred",
};

/** Where the listing came from, for a server that does not say what was launched. */
export function sourceLabel({ transport, contacted, files }: ServerReport): string {
  if (files !== undefined) return plural(files, "file");
  return contacted === false ? "not contacted" : transport;
}

export function ruleRemedy(report: Report, finding: Finding): string | undefined {
  return report.rules.find((rule) => rule.id === finding.rule)?.remedy;
}

/** How a finding stands, when it is not simply new and observed. Includes what an acceptance has to quote. */
export function qualifiersOf(finding: Finding): string[] {
  const acceptable = needsAcceptance(finding) && finding.status !== "accepted";
  return [
    ...(finding.status === "new" ? [] : [finding.status]),
    ...(finding.confidence === "observed" ? [] : [finding.confidence]),
    ...(acceptable ? [`fingerprint ${finding.fingerprint}`] : []),
  ];
}

export function acceptanceOf({ acceptance }: Finding): string | undefined {
  if (!acceptance) return undefined;
  return `Accepted on ${acceptance.added}${acceptance.expires ? `, until ${acceptance.expires}` : ""}: ${acceptance.reason}`;
}
