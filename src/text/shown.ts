import { canonicalJson } from "../json/canonical.js";
import type { Json } from "../json/value.js";
import { quoted } from "./path.js";

/** A value as it stands in a message. */
export function shown(value: Json): string {
  return quoted(typeof value === "string" && value !== "" ? value : canonicalJson(value));
}

export function shownList(values: Json[]): string {
  const rest = values.length - 5;
  return values.slice(0, 5).map(shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
