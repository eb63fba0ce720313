import { IRREGULAR_FORMS } from "../lexicon/grammar.js";
import { ROLES, type Role } from "../lexicon/index.js";
import type { Token } from "./tokens.js";

/** Tokens `start` up to, but without, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Some words, or else a gap of up to so many tokens. */
interface Slot {
  source: string;
  words: ReadonlySet<string> | undefined;
  optional: boolean;
  gap: number;
}

export interface Phrase {
  role: Role;
  /** The first is the word that it is found by. */
  slots: Slot[];
}

interface Lexicon {
  byFirstWord: Map<string, Phrase[]>;
  words: Set<string>;
}

const GAPS = new Map(Object.entries({ "~?": 1, "~": 3, "~~": 8 }));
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
  const byFirstWord = new Map<string, Phrase[]>();
  // The word classes recur in hundreds of phrases.
  const bySource = new Map<string, Slot>();
  const slotOf = (source: string): Slot => {
    const known = bySource.get(source);
    if (known) return known;
    const slot = { source, words: undefined, optional: source.endsWith("?"), gap: GAPS.get(source) ?? 0 };
    bySource.set(source, slot);
    return slot;
  };
  for (const role of Object.keys(ROLES) as Role[]) {
    for (const source of ROLES[role].split(",")) {
      const phrase = { role, slots: source.trim().split(/\s+/).map(slotOf) };
      wordsIn(phrase.slots[0]?.source ?? "").forEach((word) => {
        const known = byFirstWord.get(word);
        if (known) known.push(phrase);
        else byFirstWord.set(word, [phrase]);
      });
    }
  }
  compiled = { byFirstWord, words: new Set(wordsIn([...bySource.keys()].join("|"))) };
  return compiled;
}

function wordsIn(slot: string): string[] {
  return slot.replaceAll("?", "").split("|");
}

/** The phrases that begin with one of a token's forms. */
export function phrasesFrom(forms: string[]): Phrase[] {
  const { byFirstWord } = lexicon();
  return forms.length === 1
    ? (byFirstWord.get(forms[0] ?? "") ?? [])
    : forms.flatMap((form) => byFirstWord.get(form) ?? []);
}

/** The lexicon's word that this is an inflection of. */
export function lemmaOf(word: string): string | undefined {
  const irregular = IRREGULAR.get(word);
  if (irregular || word.length < 4 || !/(?:s|ed|ing)$/.test(word)) return irregular;
  const { words } = lexicon();
  for (const ending of ENDINGS) {
    const base = word.replace(ending[0], ending[1]);
    if (base !== word && words.has(base)) return base;
  }
  return undefined;
}

export function isKnownWord(word: string): boolean {
  return lexicon().words.has(word) || lemmaOf(word) !== undefined;
}

/** Where each role is played, in the order of the tokens. */
export function rolesIn(tokens: Token[]): Map<Role, Span[]> {
  const roles = new Map<Role, Span[]>();
  // This runs for every word before the engine has warmed up, and iterators are slow until then.
  for (let start = 0; start < tokens.length; start += 1) {
    const { phrases } = tokens[start] as Token;
    for (let index = 0; index < phrases.length; index += 1) {
      const { role, slots } = phrases[index] as Phrase;
      const end = slots.length === 1 ? start + 1 : endOf(slots, 1, tokens, start + 1);
      if (end < 0) continue;
      const spans = roles.get(role);
      if (spans) spans.push({ start, end });
      else roles.set(role, [{ start, end }]);
    }
  }
  return roles;
}

/** Where the slots from `index` on end when they are matched at `at`, or -1. */
function endOf(slots: Slot[], index: number, tokens: Token[], at: number): number {
  if (index === slots.length) return at;
  const slot = slots[index] as Slot;
  if (slot.gap === 0) {
    const end = at < tokens.length && fits(tokens[at] as Token, slot) ? endOf(slots, index + 1, tokens, at + 1) : -1;
    return end < 0 && slot.optional ? endOf(slots, index + 1, tokens, at) : end;
  }
  for (let next = at; next <= at + slot.gap && next < tokens.length; next += 1) {
    const end = endOf(slots, index + 1, tokens, next);
    if (end >= 0) return end;
    if (slot.gap < LONG_GAP && tokens[next]?.kind === "stop") break;
  }
  return -1;
}

function fits({ word, forms }: Token, slot: Slot): boolean {
  slot.words ??= new Set(wordsIn(slot.source));
  const { words } = slot;
  return words.has(word) || (forms.length > 1 && (words.has(forms[1] ?? "") || words.has(forms.at(-1) ?? "")));
}
