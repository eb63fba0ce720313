import { RUN_RULES } from "../rules/index.js";
import type { Run } from "../rules/rule.js";
import { findingOf, type Judged } from "./findings.js";
import { DEFAULT_SETTINGS } from "./settings.js";

/** The findings that belong to no configured server. */
export function judgeRun(run: Run): Judged[] {
  const settings = { ...DEFAULT_SETTINGS, server: "" };
  return RUN_RULES.flatMap((rule) => rule.check(run, settings).map((hit) => findingOf({ rule, hit }, settings)));
}
