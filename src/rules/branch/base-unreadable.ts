import type { RunRule } from "../rule.js";

export const baseUnreadable: RunRule = {
  id: "base-unreadable",
  category: "incomplete",
  severity: "high",
  blocks: true,
  title: "The base could not be read",
  description:
    "The base branch's config and baselines could not be read from git or from GitHub, so what the branch approves is unknown. Every server is listed, with placeholders instead of secrets.",
  remedy:
    "Give the job `contents: read`, or check out with `fetch-depth: 2`, and run it again. If the base's own config is broken, an administrator must merge the repair.",
  check: ({ baseProblem }) => (baseProblem ? [{ path: "", message: `the base cannot be read: ${baseProblem}` }] : []),
};
