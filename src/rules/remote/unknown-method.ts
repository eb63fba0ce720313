import type { RemoteRule } from "../rule.js";

export const unknownMethod: RemoteRule = {
  id: "unknown-method",
  category: "supply-chain",
  severity: "low",
  title: "An unknown method is not refused properly",
  description:
    "Asked for a method that does not exist, the server did not answer with error -32601. It may pass requests on without checking them.",
  remedy: "Ask the server's operator to answer unknown methods with -32601.",
  check: ({ unknownMethodAnswer: answer }) =>
    answer ? [{ path: "launch.name", message: `the server answers an unknown method ${answer}` }] : [],
};
