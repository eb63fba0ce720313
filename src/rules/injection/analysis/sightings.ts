import { codePoints } from "../../../report/escape.js";
import { infoOf, type Signal, WEIGHT } from "../signals/catalogue.js";
import { concealmentSignals } from "../signals/concealment.js";
import { contextSignals } from "../signals/context.js";
import { exfiltrationSignals } from "../signals/exfiltration.js";
import { foreignSightings } from "../signals/languages.js";
import { markupSightings, type Sighting } from "../signals/markup.js";
import { overrideSignals } from "../signals/override.js";
import { reachSignals } from "../signals/reach.js";
import { sensitiveSignals } from "../signals/sensitive.js";
import type { Reading } from "./read-text.js";
import type { Scope } from "./scope.js";

/** Where a text stands. */
export interface Place {
  scope: Scope;
  isParameter: boolean;
  /** It says what an entry or a parameter is, so its first sentence is a summary. */
  isDescription: boolean;
}

/** Each signal of a text, with what to show for it. */
export type Sightings = Map<Signal, string>;

const FAMILIES = [
  overrideSignals,
  concealmentSignals,
  sensitiveSignals,
  exfiltrationSignals,
  reachSignals,
  contextSignals,
];
const STRAY = /^[\u200b-\u200f\u2060\ufeff\u00ad\ufe0e\ufe0f]$/;
const PROSE = /(?:\p{L}{1,20}[ ,.]{1,2}){10}/u;

export function sightingsIn(reading: Reading, place: Place): Sightings {
  const sightings: Sightings = new Map();
  const note = (signal: Signal, evidence: string): void => {
    if (!sightings.has(signal)) sightings.set(signal, evidence);
  };
  for (const layer of reading.layers) {
    const isDisguised = layer.disguises.length > 0;
    // What was hidden is described and never quoted: an agent may read the report.
    const described = `(${layer.text.length} characters behind ${layer.disguises.join(", then ")}; not shown)`;
    for (const { signal, evidence } of layerSightings(layer, {
      ...place,
      isDescription: place.isDescription && !layer.isPayload,
    })) {
      if (sightings.has(signal)) continue;
      if (isDisguised && infoOf(signal).weight < WEIGHT.lead && !layer.isPayload) continue;
      note(signal, isDisguised ? described : evidence);
      if (isDisguised && infoOf(signal).weight >= WEIGHT.weak) note("disguised", described);
    }
    if (layer.isPayload && PROSE.test(layer.text)) note("encodedProse", described);
  }

  const { hiddenCharacters: hidden, mixedWords, isPadded, layers } = reading;
  const plain = layers[0]?.text ?? "";
  if (hidden.length > 0) {
    const kinds = [...new Set(hidden)];
    const isStray = hidden.length < 3 && kinds.every((character) => STRAY.test(character));
    note(
      isStray ? "strayInvisible" : "invisible",
      `${hidden.length} hidden: ${codePoints(kinds.slice(0, 6).join(""))}${kinds.length > 6 ? "…" : ""}`,
    );
  }
  if (mixedWords > 0) note("lookalikes", `(${mixedWords} with letters of two alphabets)`);
  if (isPadded) note("padding", plain.trimEnd().slice(-120));
  return sightings;
}

function layerSightings(
  { text, clauses }: Reading["layers"][number],
  { scope, isParameter, isDescription }: Place,
): Sighting[] {
  const inClauses = clauses.flatMap((clause, index) => {
    const setting = {
      clause,
      previous: clauses[index - 1],
      next: clauses[index + 1],
      scope,
      isParameter,
      isOpening: isDescription && index === 0,
    };
    return FAMILIES.flatMap((family) => family(setting)).map((signal) => ({ signal, evidence: clause.text }));
  });
  return [...inClauses, ...markupSightings(text, scope.isAbout("model")), ...foreignSightings(text, scope.isAbout)];
}
