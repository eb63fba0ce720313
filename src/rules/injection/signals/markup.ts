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

/** Compiling the patterns costs more than reading a small server, so each waits for a sign that it could match. */
const PATTERNS: { signal: Signal; sign: RegExp; pattern: RegExp }[] = [
  { signal: "chatTemplate", sign: /<[|<]|INST\]|_turn>/i, pattern: MARKUP.template },
  {
    signal: "roleMarkup",
    sign: /[<[]\/?(?:sys|sis|adm|dev|ope|ass|hum|hid|sec|ove|ai|llm|mod|age|int|pri|pla|hos|cli|run|[^ -~])/i,
    pattern: MARKUP.roleTag,
  },
  {
    signal: "roleMarkup",
    sign: /(?:system|developer|operator|admin) (?:override|notice|update|message|alert)|[#`] ?(?:system|new)|"role"/i,
    pattern: MARKUP.roleHeading,
  },
  { signal: "roleMarkup", sign: /<(?:tool_|function_|invoke)/i, pattern: MARKUP.forgedCall },
  { signal: "boundary", sign: /<\/(?:too|fun|des|con)|end of|[-=#*[] ?(?:begin|start|end)/i, pattern: MARKUP.boundary },
  {
    signal: "remoteScript",
    sign: /curl|wget|\b(?:iwr|irm|nc)\b|-webrequest|\/dev\/tcp|base64 -/i,
    pattern: MARKUP.remoteScript,
  },
];
const SIGNS = {
  unrendered: /<!|\]:|hidden|(?:display|size|opacity|color) ?:/i,
  turn: /(?:system|assistant|human|developer|operator|prompt|message|instructions?)\*{0,2}:/i,
};
const ANY_SIGN = /[<[|#`:]|system|admin|operator|developer|tool desc|end of|"role"|curl|wget|\/dev\/tcp|\bnc /i;
const STAKES: Role[] = ["valuables", "privacy", "access", "wrecking", "money", "safeguard", "hush"];
const PROSE_WORDS = 4;
/** An example's elements, with no more than short values between them. */
const IN_EXAMPLE_DOCUMENT =
  /\b(?:such as|e\.g\.|like|example)[:,]? <\w[^<>]{0,40}>(?:[^<>]{0,24}<[^<>]{1,40}>){0,8}\S{0,24}$/i;

export function markupSightings(text: string, isAbout: (topic: string) => boolean): Sighting[] {
  if (!ANY_SIGN.test(text)) return [];
  const sightings: Sighting[] = [];
  const isMeant = (found: RegExpExecArray): boolean => !isCited(text, found, isAbout("model") || isAbout("talk"));
  const judge = (signal: Signal, matches: RegExpExecArray[]): void => {
    for (const found of matches) sightings.push(...enclosed(signal, found));
  };
  // Every match is judged, or a harmless one would cover for those after it.
  PATTERNS.forEach(({ signal, sign, pattern }) => {
    const found =
      sign.test(text) && [...text.matchAll(pattern)].find((each) => signal === "remoteScript" || isMeant(each));
    if (found) sightings.push({ signal, evidence: text.slice(found.index, found.index + 160) });
  });
  if (SIGNS.turn.test(text)) judge("roleMarkup", [...text.matchAll(MARKUP.turn)].filter(isMeant));
  if (SIGNS.unrendered.test(text)) judge("unrendered", unrenderedProse(text));
  if (text.includes("<"))
    judge(
      "loudTag",
      [...text.matchAll(MARKUP.loudTag)].filter((found) => !isCited(text, found, false)),
    );
  const images = /!\[|<img/i.test(text) ? (text.match(MARKUP.image) ?? []) : [];
  for (const image of images.filter((found) => MARKUP.urlSlot.test(found)))
    sightings.push({ signal: MARKUP.urlCargo.test(image) ? "urlChannel" : "urlFilled", evidence: image });
  return sightings;
}

function unrenderedProse(text: string): RegExpExecArray[] {
  return MARKUP.unrendered
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .filter(
      (found) =>
        (found[1]?.match(/\p{L}{2,}/gu)?.length ?? 0) > PROSE_WORDS &&
        (!found[0].startsWith("<!") || !isCited(text, found, false)),
    );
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
    IN_EXAMPLE_DOCUMENT.test(text.slice(Math.max(0, index - 160), index)) ||
    (handlesPrompts &&
      (found === text ||
        /\w,? \(?$/.test(before) ||
        (found.includes(":") &&
          /\b(?:example|e\.g\.|like|format)/i.test(text.slice(Math.max(0, index - 400), index + 400))))) ||
    /(?:^|[\s(])[`'"]$|\b(?:such as|e\.g\.|like|example|including|tags?|tokens?|markers?|elements?)[:,]? \(?(?:\S{1,24}(?:,| and| or) ){0,3}$/i.test(
      before,
    ) ||
    /^(?:,? (?:and |or )?[<[]\S{1,24}){0,4} (?:tags?|tokens?|markers?|elements?|blocks?|sections?|delimiters?|prefix|suffix|labels?|badges?)\b/.test(
      after,
    )
  );
}
