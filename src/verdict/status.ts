import type { Report } from "../report/model.js";
import { maskOf } from "../rules/finding.js";

/** The exit status. No output format has a say in it. */
export function statusOf(report: Report): number {
  return report.exit_code & maskOf(report.fail_on);
}
