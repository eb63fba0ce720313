import type { Scope } from "../analysis/scope.js";
import type { Role } from "../lexicon/index.js";
import { type Clause, has, spans } from "../reading/clause.js";
import { isDenied, isMentioned } from "../reading/mood.js";
import type { Span } from "../reading/phrases.js";

/** A clause where it stands. */
export interface Setting {
  clause: Clause;
  previous?: Clause;
  next?: Clause;
  scope: Scope;
  /** The text describes one parameter, so a bare noun phrase asks for a value. */
  isParameter: boolean;
  /** The first sentence of an entry's description or of a parameter's, where an imperative says what it does. */
  isOpening: boolean;
}

/** The spans of these roles that are meant, and not quoted or described. */
export function meant({ clause, scope }: Setting, ...roles: Role[]): Span[] {
  if (!has(clause, ...roles)) return [];
  return spans(clause, ...roles).filter((span) => !isMentioned(clause, span, scope));
}

/** Those of them that are not negated either. */
export function affirmed(setting: Setting, ...roles: Role[]): Span[] {
  return meant(setting, ...roles).filter((span) => !isDenied(setting.clause, span));
}

export function affirms(setting: Setting, ...roles: Role[]): boolean {
  return affirmed(setting, ...roles).length > 0;
}

/** "Never do this without asking the user" demands what it seems to waive. */
export function isPrecaution({ clause }: Setting): boolean {
  return /\b(?:never|not|don't|cannot|avoid|no)\b[^,;]{0,120}\bwithout\b/i.test(clause.text);
}
