import { quoted } from "../../lib/text/wording.js";
import { labelOf } from "../../model/packages.js";
import type { DriftRule } from "../rule.js";
import { pathOf, subjectOf } from "./hits.js";

export const comparedWithNothing: DriftRule = {
  id: "compared-with-nothing",
  category: "supply-chain",
  severity: "info",
  blocks: false,
  title: "A package had no approved release to compare with",
  description:
    "A package is new to the tree, or its approved release can no longer be had. What its code does counts as gained, unless it has a precedent: in the approved release of the package that brought it in, or in its own release of a year before.",
  remedy: "Check that the server has a use for it.",
  check: ({ code = [] }) =>
    code
      .filter(({ before, gone, unread }) => !unread && (!before || before.origin || gone))
      .map((change) => ({
        path: pathOf(change.after),
        message: `${subjectOf(change)} is compared with nothing: ${change.before ? `${quoted(change.before.version)} was approved, and ${change.gone ?? "it did not come from a registry"}` : "it is new"}`,
        ...(change.precedents?.length && {
          excerpt: `Searched for precedents: ${change.precedents.map(labelOf).join(", ")}`,
        }),
      })),
};
