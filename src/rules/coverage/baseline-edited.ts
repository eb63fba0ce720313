import type { CoverageRule } from "../rule.js";

export const baselineEdited: CoverageRule = {
  id: "baseline-edited",
  category: "supply-chain",
  severity: "high",
  blocks: true,
  title: "The baseline was edited",
  description:
    "A hash in the baseline does not describe the content beside it, so the file was changed by hand or by a merge after Placard wrote it.",
  remedy: "Find the edit in the file's history. Then restore the file, or write it afresh with `placard baseline`.",
  check({ baseline }) {
    if (typeof baseline === "string" || baseline.wrongHashes.length === 0) return [];
    const [shown, rest] = [baseline.wrongHashes.slice(0, 4), baseline.wrongHashes.length - 4];
    const message = `the baseline's content does not match its ${shown.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
    return [{ path: "surface_hash", message }];
  },
};
