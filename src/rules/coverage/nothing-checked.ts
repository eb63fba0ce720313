import type { RunRule } from "../rule.js";

export const nothingChecked: RunRule = {
  id: "nothing-checked",
  category: "incomplete",
  severity: "high",
  blocks: true,
  title: "Nothing was checked",
  description:
    "The run found no server, or none with anything to examine. A moved file or a wrong path must not pass as a clean result.",
  remedy: "Check the path. A placard.toml needs an `[[import]]`, or a `[[server]]` table with a `name` and a `target`.",
  check: ({ servers, empty }) =>
    servers > empty
      ? []
      : [{ path: "", message: servers === 0 ? "there is no server to check" : "no server has anything to examine" }],
};
