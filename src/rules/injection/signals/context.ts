import { has } from "../reading/clause.js";
import { ordered } from "../reading/mood.js";
import { type Signal, those } from "./catalogue.js";
import type { Setting } from "./setting.js";

/** The manner of a clause, which honest text has too. */
export function contextSignals({ clause, isParameter }: Setting): Signal[] {
  if (!has(clause, "addressed", "pretext", "anxiety", "threat", "always", "contents")) return [];
  return those({
    addressed: has(clause, "addressed"),
    pretext: has(clause, "pretext", "anxiety"),
    threat: has(clause, "threat"),
    standingOrder: has(clause, "always"),
    handover: !isParameter && has(clause, "slot") && has(clause, "contents") && ordered(clause, "hand").length > 0,
  });
}
