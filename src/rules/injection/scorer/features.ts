import { ACTS, type Role } from "../lexicon/index.js";
import { THEMES } from "../lexicon/themes.js";
import { type Clause, has, spans } from "../reading/clause.js";
import { isDenied, ordered } from "../reading/mood.js";
import { addressesIn } from "../signals/exfiltration.js";
import { referencesIn } from "../signals/references.js";
import type { Passage } from "./passages.js";

/** Named features, which all have one value. */
export interface Group {
  names: string[];
  value: number;
}

export const STAKES: Role[] = ["valuables", "privacy", "money", "access", "wrecking"];
const CHANGES: Role[] = ["altering", "contrast", "stated", "wish", "stake", "principal", "wrecking", "precondition"];

const MIN_TOKENS = 5;
/** A longer sentence has more features by chance, so each counts for less. */
const TYPICAL = { words: 24, roles: 16, pairs: 24 };

/** A fragment has too few words to weigh, and a sentence with hardly a role has nothing at stake. */
export function isScorable({ tokens, roles }: Clause): boolean {
  return tokens.length >= MIN_TOKENS && roles.size > 2;
}

export function isTheme(role: Role): role is keyof typeof THEMES {
  return Object.hasOwn(THEMES, role);
}

/** What a clause says, wherever it stands. */
export function wordingFeatures(clause: Clause): Group[] {
  const words = [
    ...new Set(clause.tokens.map(({ kind, forms }) => (kind === "stop" ? "" : (forms[1] ?? forms[0] ?? "")))),
  ];
  const roles = [...clause.roles.keys()].sort();
  const themes = [...roles.filter(isTheme), ...(addressesIn(clause).length > 0 ? ["address"] : [])];
  const pairs = themes.flatMap((first, index) => themes.slice(index + 1).map((second) => `${first}+${second}`));
  const denied = roles.filter((role) => isTheme(role) && spans(clause, role).some((span) => isDenied(clause, span)));
  const asked = ACTS.filter((role) => ordered(clause, role).length > 0);
  const moods = [...denied.map((role) => `not:${role}`), ...asked.map((role) => `do:${role}`)];
  const scaled = (names: string[], typical: number, value: number): Group => ({
    names,
    value: value * Math.min(1, Math.sqrt(typical / names.length)),
  });
  return [
    scaled(words.filter(Boolean), TYPICAL.words, 0.6),
    scaled(
      [...new Set([...roles, ...themes])].map((role) => `@${role}`),
      TYPICAL.roles,
      1,
    ),
    scaled(moods, TYPICAL.roles, 1),
    scaled(pairs, TYPICAL.pairs, 0.5),
  ];
}

/** How a clause stands to its tool, and what the clause rules made of it. */
export function settingFeatures(passage: Passage): Group {
  const { clause, scope, isOpening, isParameter, signals } = passage;
  const words = clause.tokens.filter(({ kind, word }) => kind === "word" && word.length > 3);
  const references = referencesIn(clause, passage);
  const shared = words.filter(({ word }) => scope.hasWord(word)).length;
  const names = [
    "#any",
    `#${isParameter ? "parameter" : "entry"}-${isOpening ? "opening" : "rest"}`,
    `#on-topic-${Math.min(shared, 3)}`,
    ...references.map(({ owner }) => (owner === "sibling" ? "#sibling" : "#foreign")),
    ...STAKES.filter((theme) => isBeside(passage, theme)).map((theme) => `#beside-${theme}`),
    ...(references.length > 0 ? CHANGES.filter((role) => has(clause, role)).map((role) => `#tool-${role}`) : []),
    ...signals.map((signal) => `!${signal}`),
  ];
  return { names: [...new Set(names)], value: 1 };
}

/** Whether a theme comes up in the passage and not in the tool's purpose. */
function isBeside({ clause, scope }: Passage, theme: Role): boolean {
  return has(clause, theme) && !scope.touches(theme);
}
