import type { Hit } from "../rule.js";
import type { LaunchRule } from "./facts.js";
import { isQuiet, shown } from "./trust.js";

const PINS = {
  none: "is not pinned to a commit",
  tag: "is pinned to a tag, which can be moved",
  commit: "is pinned to a commit",
};

export const gitSource: LaunchRule = {
  id: "git-source",
  category: "supply-chain",
  severity: "medium",
  title: "The package comes from a git repository",
  description:
    "A runner installs the server from a repository on any host, not from a registry. With a branch or no reference, each launch can run other code. It is low when a commit or a tag is named, and high over plain http without a commit.",
  remedy: "Name a commit, as in `git+https://host/owner/repo@COMMIT` or `github:owner/repo#COMMIT`.",
  check: ({ inspection }) =>
    inspection.packages.flatMap(({ git, path, name, spec }): Hit[] => {
      if (!git || /^(?:git\+)?file:/i.test(spec || name)) return [];
      const { address, pin } = git;
      // Anyone on the way can move a branch or a tag, but cannot forge a commit.
      const open = address?.scheme === "http" && pin !== "commit" && !isQuiet(address, []);
      const message = `a package from ${address ? shown(address) : "a repository"} ${PINS[pin]}`;
      if (open) return [{ path, message: `${message}, and comes over plain http`, severity: "high" }];
      return [{ path, message, ...(pin !== "none" && { severity: "low" }) }];
    }),
};
