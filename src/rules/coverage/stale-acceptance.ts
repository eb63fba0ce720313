import type { Rule } from "../rule.js";

export interface Stale {
  line: number;
  message: string;
}

export const staleAcceptance: Rule<Stale[]> = {
  id: "stale-acceptance",
  category: "escalation",
  severity: "medium",
  blocks: true,
  title: "An acceptance does nothing",
  description:
    "An `[[accept]]` entry has lapsed or matches no finding. It is a finding with `--strict-acceptances`, and a warning otherwise. An entry left in place may one day cover something that nobody looked at.",
  remedy: "Remove the entry, or correct it.",
  check: (entries) => entries.map(({ line, message }) => ({ path: "accept", message, line })),
};
