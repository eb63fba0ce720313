import type { DriftRule } from "../rule.js";
import { hitOf, reasonFor } from "./hits.js";

export const toolAdded: DriftRule = {
  id: "tool-added",
  category: "escalation",
  severity: "high",
  blocks: true,
  title: "New tool at or above the ceiling",
  description:
    "The server offers a new tool whose tier reaches the ceiling, which is R4 unless `ceiling` says otherwise. A new tool below the ceiling is reported by `text-added` alone.",
  remedy: "Decide whether agents should have this tool.",
  check: ({ changes, tools }, { ceiling }) =>
    changes.flatMap((change) => {
      const tool = change.type === "entry-added" ? tools.get(change.path) : undefined;
      return tool && tool.tier >= ceiling ? [hitOf(change, `, at ${tool.tier}${reasonFor(tool)}`)] : [];
    }),
};
