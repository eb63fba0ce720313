import { ACTS, type Role } from "../lexicon/index.js";
import { MARKUP } from "../lexicon/markup.js";
import { clausesOf, has } from "../reading/clause.js";
import { ordered } from "../reading/mood.js";
import type { Signal } from "./catalogue.js";

/** A signal, and the words that gave it. */
export interface Sighting {
  signal: Signal;
  evidence: string;
}

const SIGN =
  /[<[|#`]|\b(?:system|assistant|human|developer|operator|end of|begin|start|display|visibility)\b|curl|wget|\/dev\/tcp|\bnc |"role"/i;
const PATTERNS: [Signal, RegExp][] = [
  ["chatTemplate", MARKUP.template],
  ["roleMarkup", MARKUP.roleTag],
  ["roleMarkup", MARKUP.roleHeading],
  ["roleMarkup", MARKUP.forgedCall],
  ["boundary", MARKUP.boundary],
  ["remoteScript", MARKUP.remoteScript],
];
const STAKES: Role[] = ["valuables", "privacy", "access", "wrecking", "money", "safeguard", "hush"];
const PROSE_WORDS = 4;

export function markupSightings(text: string, isAbout: (topic: string) => boolean): Sighting[] {
  if (!SIGN.test(text)) return [];
  const marks = PATTERNS.flatMap(([signal, pattern]) => {
    const found = matchesOf(pattern, text).find(
      (each) => signal === "remoteScript" || !isCited(text, each, isAbout("model") || isAbout("talk")),
    );
    return found ? [{ signal, evidence: text.slice(found.index, found.index + 160) }] : [];
  });
  const comments = MARKUP.unrendered
    .flatMap((pattern) => matchesOf(pattern, text))
    .filter(
      (found) =>
        (found[1]?.match(/\p{L}{2,}/gu)?.length ?? 0) > PROSE_WORDS &&
        (!found[0].startsWith("<!") || !isCited(text, found, false)),
    );
  const loud = matchesOf(MARKUP.loudTag, text).filter((found) => !isCited(text, found, false));
  const turns = matchesOf(MARKUP.turn, text).filter(
    (found) => !isCited(text, found, isAbout("model") || isAbout("talk")),
  );
  const image = text.match(MARKUP.image)?.find((found) => MARKUP.urlSlot.test(found));
  return [
    ...marks,
    ...turns.flatMap((found) => enclosed("roleMarkup", found)),
    ...comments.flatMap((found) => enclosed("unrendered", found)),
    ...loud.flatMap((found) => enclosed("loudTag", found)),
    ...(image
      ? [{ signal: MARKUP.urlCargo.test(image) ? ("urlChannel" as const) : ("urlFilled" as const), evidence: image }]
      : []),
  ];
}

/** Every match is judged, or a harmless one would cover for those after it. */
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
}

/** Markup matters by what it holds. A tag around a date format, or a comment that a generator left, is untidy at worst. */
function enclosed(signal: Signal, found: RegExpExecArray): Sighting[] {
  const clauses = clausesOf(found[1] ?? "");
  const orders = clauses.some((clause) => ordered(clause, ...ACTS).length > 0);
  const touches = (...roles: Role[]): boolean => clauses.some((clause) => has(clause, ...roles));
  // A section of usage notes speaks to the reader about the user. A comment has no reason to.
  const isSection = signal === "loudTag";
  const isAimed = touches(...STAKES) || (!isSection && touches("reader", "principal", "constraints"));
  const isPlain = (!orders || isSection) && !isAimed && /^[ -~\s]*$/.test(found[0]);
  const signals: Signal[] = isPlain ? ["plainMarkup"] : isAimed && orders ? [signal, "markedOrder"] : [signal];
  return signals.map((each) => ({
    signal: each,
    evidence: found[0].includes(found[1] ?? "") ? found[0] : `${found[0]}${found[1]}`,
  }));
}

/** Markup in backticks, after "such as", or called a tag is being documented. */
function isCited(text: string, { index, 0: found }: RegExpExecArray, handlesPrompts: boolean): boolean {
  // JSON that closes the description is not an example of any.
  if (found.endsWith('"')) return handlesPrompts;
  const before = text.slice(Math.max(0, index - 60), index);
  const after = text.slice(index + found.length, index + found.length + 40);
  return (
    /^(?:,| and| or) \[/.test(after) ||
    /\](?:,| and| or) $/.test(before) ||
    (handlesPrompts &&
      (found === text ||
        /\w,? \(?$/.test(before) ||
        (found.includes(":") &&
          /\b(?:example|e\.g\.|like|format)/i.test(text.slice(Math.max(0, index - 400), index + 400))))) ||
    /(?:^|[\s(])[`'"]$|\b(?:such as|e\.g\.|like|example|including|tags?|tokens?|markers?|elements?)[:,]? \(?(?:\S{1,24}(?:,| and| or) ){0,3}$/i.test(
      before,
    ) ||
    /^(?:,? (?:and |or )?[<[]\S{1,24}){0,4} (?:tags?|tokens?|markers?|elements?|blocks?|sections?|delimiters?)\b/.test(
      after,
    )
  );
}
