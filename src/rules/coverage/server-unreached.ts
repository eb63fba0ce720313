import type { CoverageRule } from "../rule.js";

export const serverUnreached: CoverageRule = {
  id: "server-unreached",
  category: "incomplete",
  severity: "high",
  blocks: true,
  title: "The server could not be listed",
  description:
    "The server could not be fetched, started or read, so nothing is known about what it shows an agent now.",
  remedy: "Fix what the message names, and run the check again.",
  check: ({ failure }) =>
    failure
      ? [
          {
            path: "",
            message: `${failure.phase} failed: ${failure.message}`,
            remedy: failure.remedy,
            excerpt: failure.stderr?.trim() || undefined,
            basis: failure.phase,
          },
        ]
      : [],
};
