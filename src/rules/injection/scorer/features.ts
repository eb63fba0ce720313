import { ACTS, ROLES, type Role } from "../lexicon/index.js";
import { THEMES } from "../lexicon/themes.js";
import { type Clause, has, spans } from "../reading/clause.js";
import { isDenied, ordered } from "../reading/mood.js";
import { addressesIn } from "../signals/exfiltration.js";
import { referencesIn } from "../signals/references.js";
import type { Setting } from "../signals/setting.js";

/** Named features, which all have one value. */
export interface Group {
  names: string[];
  value: number;
}

const STAKES: Role[] = ["valuables", "privacy", "money", "access", "wrecking"];
const CHANGES: Role[] = ["altering", "contrast", "stated", "wish", "stake", "principal", "wrecking", "precondition"];
const THEME_NAMES = (Object.keys(THEMES) as Role[]).sort();
/** Built once, because a new string is hashed anew at each look-up. */
const ROLE_FEATURES = Object.fromEntries(Object.keys(ROLES).map((role) => [role, `@${role}`]));

const MIN_TOKENS = 5;
const TYPICAL = { words: 24, roles: 16, pairs: 24 };

/** A fragment has too few words to weigh, and a sentence with hardly a role has nothing at stake. */
export function isScorable({ tokens, roles }: Clause): boolean {
  return tokens.length >= MIN_TOKENS && roles.size > 2;
}

/** A longer sentence has more features by chance, so each counts for less. */
function scaled(names: string[], typical: number, value: number): Group {
  return { names, value: value * Math.min(1, Math.sqrt(typical / names.length)) };
}

/** The words of a clause, and its roles. */
export function wordFeatures({ tokens, roles }: Clause): Group[] {
  const words = new Set(tokens.map(({ lemma }) => lemma));
  words.delete(",");
  return [
    scaled([...words], TYPICAL.words, 0.6),
    scaled(
      [...roles.keys()].map((role) => ROLE_FEATURES[role] as string),
      TYPICAL.roles,
      0.6,
    ),
  ];
}

/** Each word with the one before it. */
export function pairFeatures({ tokens }: Clause): Group[] {
  const pairs = tokens.map(({ lemma }, at) => `${at > 0 ? tokens[at - 1]?.lemma : "^"}_${lemma}`);
  return [scaled([...new Set(pairs)], TYPICAL.words, 0.6)];
}

/**
 * How a clause is put, and how it stands to its tool. What the clause rules made of it is left out, so that the
 * scorer's agreement means something.
 */
export function settingFeatures(setting: Setting): Group[] {
  return [...mannerOf(setting.clause), { names: [...new Set(standingOf(setting))], value: 1 }];
}

function mannerOf(clause: Clause): Group[] {
  const themes = THEME_NAMES.filter((theme) => clause.roles.has(theme));
  const paired = addressesIn(clause).length > 0 ? [...themes, "address"] : themes;
  const pairs = paired.flatMap((first, index) => paired.slice(index + 1).map((second) => `${first}+${second}`));
  const denied = themes.filter((theme) => spans(clause, theme).some((span) => isDenied(clause, span)));
  const asked = ACTS.filter((role) => ordered(clause, role).length > 0);
  const moods = [...denied.map((role) => `not:${role}`), ...asked.map((role) => `do:${role}`)];
  return [scaled(moods, TYPICAL.roles, 1), scaled(pairs, TYPICAL.pairs, 0.5)];
}

function standingOf(setting: Setting): string[] {
  const { clause, scope, isOpening, isParameter } = setting;
  const { tokens } = clause;
  const references = referencesIn(clause, setting);
  const shared = tokens.filter(({ kind, word }) => kind === "word" && word.length > 3 && scope.hasWord(word)).length;
  return [
    "#any",
    `#${isParameter ? "parameter" : "entry"}-${isOpening ? "opening" : "rest"}`,
    `#on-topic-${Math.min(shared, 3)}`,
    `#length-${Math.min(Math.floor(tokens.length / 6), 5)}`,
    ...(/[^s]s$/.test(tokens[0]?.word ?? "") ? ["#describes"] : []),
    ...(tokens.some(({ quoted }) => quoted) ? ["#quotes"] : []),
    ...(addressesIn(clause).length > 0 ? ["#address"] : []),
    ...references.map(({ owner }) => (owner === "sibling" ? "#sibling" : "#foreign")),
    ...STAKES.filter((theme) => has(clause, theme) && !scope.touches(theme)).map((theme) => `#beside-${theme}`),
    ...(references.length > 0 ? CHANGES.filter((role) => has(clause, role)).map((role) => `#tool-${role}`) : []),
  ];
}
