import type { CoverageRule } from "../rule.js";

export const baselineMissing: CoverageRule = {
  id: "baseline-missing",
  category: "incomplete",
  severity: "high",
  blocks: true,
  title: "The server has no baseline",
  description: "Nothing records what was approved for this server, so nothing can be said to be unchanged.",
  remedy: "Run `placard baseline`, read the file that it writes, and commit it.",
  check: ({ baseline }) =>
    baseline === "missing" ? [{ path: "", message: "the server has no baseline to compare with" }] : [],
};
