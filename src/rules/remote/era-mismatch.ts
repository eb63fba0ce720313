import type { SurfaceRule } from "../rule.js";
import { differencesFor } from "./differences.js";

export const eraMismatch: SurfaceRule = {
  id: "era-mismatch",
  category: "supply-chain",
  severity: "high",
  title: "The two protocol eras get different surfaces",
  description:
    "The server speaks both the older protocol and 2026-07-28, and shows each something else, so what an agent reads depends on its client. Both versions are in the baseline, and both are judged.",
  remedy: "Read both versions before approving, and ask the server's author why they differ.",
  check: (subject) => differencesFor("era", "2026-07-28 clients", subject),
};
