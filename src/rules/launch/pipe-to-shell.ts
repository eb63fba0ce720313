import { conductHits } from "./conduct.js";
import type { LaunchRule } from "./facts.js";

export const pipeToShell: LaunchRule = {
  id: "pipe-to-shell",
  category: "supply-chain",
  severity: "critical",
  title: "Generated text is run as a script",
  description:
    "Output is piped into a shell, or given to `eval`. What runs is decided at each launch, and no review has seen it.",
  remedy: "Remove the server, or install it from a pinned package.",
  check: (facts) =>
    conductHits(facts, {
      piped: ["runs what is piped into it"],
      evaluated: ["runs text that is generated at launch"],
    }),
};
