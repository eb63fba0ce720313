import type { SurfaceRule } from "../rule.js";
import { differencesFor } from "./differences.js";

export const clientMismatch: SurfaceRule = {
  id: "client-mismatch",
  category: "supply-chain",
  severity: "high",
  title: "Another client gets a different surface",
  description:
    "With `second_reading`, the server was read again under another client's name and answered differently. A server can use that to show a scanner something harmless. Both versions are in the baseline, and both are judged.",
  remedy: "Read both versions before approving, and ask the server's author why they differ.",
  check: (subject) => differencesFor("client", "another client", subject),
};
