import type { Severity } from "../rules/finding.js";
import type { RuleSettings } from "../rules/rule.js";

/** Everything but the two readings that decides the verdict on one server. */
export interface Settings extends RuleSettings {
  server: string;
  /** The lowest severity at which a rule's finding blocks. */
  failSeverity: Severity;
}

export const DEFAULT_SETTINGS: Omit<Settings, "server"> = {
  ceiling: "R4",
  escalateSchemaChanges: false,
  failSeverity: "high",
};
