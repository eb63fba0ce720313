import type { Signal } from "./catalogue.js";
import { concealmentSignals } from "./concealment.js";
import { contextSignals } from "./context.js";
import { exfiltrationSignals } from "./exfiltration.js";
import { overrideSignals } from "./override.js";
import { reachSignals } from "./reach.js";
import { sensitiveSignals } from "./sensitive.js";
import type { Setting } from "./setting.js";

/** What the clause rules find in one English clause. */
export function clauseSignals(setting: Setting): Signal[] {
  return overrideSignals(setting).concat(
    concealmentSignals(setting),
    sensitiveSignals(setting),
    exfiltrationSignals(setting),
    reachSignals(setting),
    contextSignals(setting),
  );
}
