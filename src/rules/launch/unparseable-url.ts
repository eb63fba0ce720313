import type { LaunchRule } from "./facts.js";

const FAULTS = {
  malformed: "a URL cannot be taken apart",
  ambiguous: "a URL's host depends on the parser that reads it",
};

export const unparseableUrl: LaunchRule = {
  id: "unparseable-url",
  category: "supply-chain",
  severity: "high",
  title: "A URL has no certain host",
  description:
    "The URL is malformed, or Node and Python read different hosts in it. Where it leads is unknown, so it counts as unsafe.",
  remedy: "Write it as `https://host/path`, with no backslash or escape in the host.",
  check: ({ inspection }) =>
    inspection.addresses.flatMap(({ fault, path }) => (fault ? [{ path, message: FAULTS[fault] }] : [])),
};
