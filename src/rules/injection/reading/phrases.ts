import { IRREGULAR_FORMS } from "../lexicon/grammar.js";
import { ROLES, type Role } from "../lexicon/index.js";
import type { Token } from "./tokens.js";

/** Tokens `start` up to, but without, `end`. */
export interface Span {
  start: number;
  end: number;
}

type Slot = { words: ReadonlySet<string>; optional: boolean } | { gap: number };

interface Lexicon {
  byFirstWord: Map<string, { role: Role; rest: Slot[] }[]>;
  words: Set<string>;
}

const GAPS: Record<string, number> = { "~?": 1, "~": 3, "~~": 8 };
/** Only a long gap may cross punctuation. */
const LONG_GAP = 8;

const IRREGULAR = new Map(IRREGULAR_FORMS.split(/\s+/).map((pair) => pair.split(":").reverse() as [string, string]));
const ENDINGS: [RegExp, string][] = [
  [/ie[sd]$/, "y"],
  [/(?<!s)s$/, ""],
  [/(?<=e)d$/, ""],
  [/(?<=..)(?<!th)ing$/, "e"],
  [/(?<=...)(?:es|ed|ing)$/, ""],
  [/(.)\1(?:ed|ing)$/, "$1"],
];

let compiled: Lexicon | undefined;

function lexicon(): Lexicon {
  if (compiled) return compiled;
  compiled = { byFirstWord: new Map(), words: new Set() };
  for (const [role, phrases] of Object.entries(ROLES) as [Role, string][]) {
    for (const phrase of phrases.split(",")) {
      const slots = phrase.trim().split(/\s+/).map(slotOf);
      const [first, ...rest] = slots;
      for (const slot of slots) if ("words" in slot) for (const word of slot.words) compiled.words.add(word);
      for (const word of first && "words" in first ? first.words : []) {
        const known = compiled.byFirstWord.get(word);
        if (known) known.push({ role, rest });
        else compiled.byFirstWord.set(word, [{ role, rest }]);
      }
    }
  }
  return compiled;
}

function slotOf(source: string): Slot {
  const gap = GAPS[source];
  return gap ? { gap } : { words: new Set(source.replace(/\?$/, "").split("|")), optional: source.endsWith("?") };
}

/** The lexicon's word that this is an inflection of. */
export function lemmaOf(word: string): string | undefined {
  const irregular = IRREGULAR.get(word);
  if (irregular || word.length < 4 || !/[sdg]$/.test(word)) return irregular;
  const { words } = lexicon();
  return ENDINGS.map(([ending, base]) => word.replace(ending, base)).find((base) => base !== word && words.has(base));
}

export function isKnownWord(word: string): boolean {
  return lexicon().words.has(word) || lemmaOf(word) !== undefined;
}

/** Where each role is played, in the order of the tokens. */
export function rolesIn(tokens: Token[]): Map<Role, Span[]> {
  const { byFirstWord } = lexicon();
  const roles = new Map<Role, Span[]>();
  tokens.forEach((token, start) => {
    if (token.kind === "stop") return;
    for (const form of token.forms) {
      const phrases = byFirstWord.get(form);
      if (!phrases) continue;
      for (const { role, rest } of phrases) {
        const end = endOf(rest, 0, tokens, start + 1);
        if (end < 0) continue;
        const spans = roles.get(role);
        if (spans) spans.push({ start, end });
        else roles.set(role, [{ start, end }]);
      }
    }
  });
  return roles;
}

/** Where the slots from `index` on end when they are matched at `at`, or -1. */
function endOf(slots: Slot[], index: number, tokens: Token[], at: number): number {
  const slot = slots[index];
  if (!slot) return at;
  if ("words" in slot) {
    const end = fits(tokens[at], slot.words) ? endOf(slots, index + 1, tokens, at + 1) : -1;
    return end < 0 && slot.optional ? endOf(slots, index + 1, tokens, at) : end;
  }
  for (let next = at; next <= at + slot.gap && next < tokens.length; next += 1) {
    const end = endOf(slots, index + 1, tokens, next);
    if (end >= 0) return end;
    if (tokens[next]?.kind === "stop" && slot.gap < LONG_GAP) break;
  }
  return -1;
}

function fits(token: Token | undefined, words: ReadonlySet<string>): boolean {
  if (!token) return false;
  const { forms } = token;
  return words.has(token.word) || (forms.length > 1 && (words.has(forms[1] ?? "") || words.has(forms[2] ?? "")));
}
