import type { Hit } from "../rule.js";
import { distinct, type LaunchRule } from "./facts.js";
import { isOnForge, shown } from "./trust.js";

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
    "A runner installs the server from a forge, not from a registry. With a branch or no reference, each launch can run other code. It is low when a commit or a tag is named.",
  remedy: "Name a commit, as in `git+https://host/owner/repo@COMMIT` or `github:owner/repo#COMMIT`.",
  check: ({ inspection, allowHosts }) =>
    distinct(
      inspection.packages.flatMap(({ git, path }): Hit[] => {
        if (!git?.address || !isOnForge(git.address, allowHosts)) return [];
        const message = `a package from ${shown(git.address)} ${PINS[git.pin]}`;
        return [{ path, message, ...(git.pin !== "none" && { severity: "low" }) }];
      }),
    ),
};
