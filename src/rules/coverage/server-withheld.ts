import type { CoverageRule } from "../rule.js";

export const serverWithheld: CoverageRule = {
  id: "server-withheld",
  category: "incomplete",
  severity: "high",
  blocks: true,
  title: "The server was not started",
  description:
    "Its launch has a critical finding, or could not be read. Placard does not run such a command even in the sandbox, so nothing is known about what the server shows an agent.",
  remedy: "Fix the finding about its launch, or accept it with an `[[accept]]` entry.",
  check: ({ withheld }) =>
    withheld ? [{ path: "", message: "the server was not started, because of a finding about its launch" }] : [],
};
