import type { LaunchRule } from "./facts.js";

export const invalidConfig: LaunchRule = {
  id: "invalid-config",
  category: "supply-chain",
  severity: "high",
  title: "The entry is malformed",
  description:
    "The entry is not an object, or one of its keys has the wrong type. What a client makes of it is unknown, and that part could not be audited.",
  remedy: "Correct the entry, or remove it.",
  check: ({ inspection }) => inspection.declared.problems.map(({ path, message }) => ({ path, message })),
};
