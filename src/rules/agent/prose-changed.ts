import { quoted } from "../../lib/text/wording.js";
import { type AgentRule, at } from "./hits.js";

export const proseChanged: AgentRule = {
  id: "prose-changed",
  category: "prompt",
  severity: "medium",
  blocks: true,
  title: "The branch changes what an agent is told",
  description:
    "Against the base, the branch changes an instruction file, a rule, a skill, a subagent or a command. Merging approves it, so its status is `approving`: it asks for review, and the check stays green. `review_prose = false` under `[defaults]` turns this off.",
  remedy: "Read the file's diff as orders that every agent in the repository will follow.",
  check: ({ proseChanges = [] }) =>
    proseChanges.map(({ file, change }) => ({ ...at({ file }), message: `${quoted(file)} ${change}` })),
};
