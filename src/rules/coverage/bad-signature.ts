import type { CoverageRule } from "../rule.js";

export const badSignature: CoverageRule = {
  id: "bad-signature",
  category: "supply-chain",
  severity: "critical",
  blocks: true,
  title: "The baseline is not properly signed",
  description:
    "`[signing]` requires signatures, and the baseline has none, or one that a trusted key did not make for this server and surface.",
  remedy:
    "Have the holder of a trusted key review the baseline, and sign it with `placard baseline SERVER --sign KEY --sign-only`.",
  check: ({ baseline }) =>
    typeof baseline === "string" || !baseline.signatureProblem
      ? []
      : [{ path: "surface_hash", message: `the baseline ${baseline.signatureProblem}` }],
};
