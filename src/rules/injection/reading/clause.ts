import type { Role } from "../lexicon/index.js";
import { rolesIn, type Span } from "./phrases.js";
import { type Token, tokensOf } from "./tokens.js";

/** A sentence, with the roles that its words can play. */
export interface Clause {
  text: string;
  tokens: Token[];
  roles: ReadonlyMap<Role, Span[]>;
  /** Where the names, paths and addresses are. Most sentences have none. */
  literals: number[];
}

/** A longer sentence is read in overlapping windows, so that comparing its roles takes bounded time. */
const WINDOW = 96;
const OVERLAP = 24;
const NONE: Span[] = [];

export function clausesOf(text: string): Clause[] {
  const { tokens: all, offsets } = tokensOf(text);
  const offsetAt = (index: number): number => offsets[index] ?? 0;
  const clauses: Clause[] = [];
  let first = 0;
  const close = (next: number, end: number): void => {
    const tokens = all.slice(first, next);
    clauses.push({
      text: text.slice(offsetAt(first), end),
      tokens,
      roles: rolesIn(tokens),
      literals: literalsIn(tokens),
    });
  };
  for (let at = 0; at < all.length; at += 1) {
    if (all[at]?.word === ".") {
      if (at > first) close(at, Math.max(offsetAt(at), offsetAt(at - 1) + (all[at - 1]?.text.length ?? 0)) + 1);
      first = at + 1;
    } else if (at - first === WINDOW) {
      close(at, offsetAt(at));
      first = at - OVERLAP;
    }
  }
  if (all.length > first) close(all.length, text.length);
  return clauses;
}

function literalsIn(tokens: Token[]): number[] {
  const literals: number[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const { kind, forms, quoted } = tokens[at] as Token;
    if (kind === "word" ? quoted && forms.includes("<name>") : kind !== "stop" && kind !== "number") literals.push(at);
  }
  return literals;
}

export function spans(clause: Clause, ...roles: Role[]): Span[] {
  const role = roles[0];
  if (role && roles.length === 1) return clause.roles.get(role) ?? NONE;
  return roles.flatMap((each) => clause.roles.get(each) ?? NONE);
}

export function has(clause: Clause | undefined, ...roles: Role[]): boolean {
  return clause !== undefined && hasAny(clause, roles);
}

export function hasAny(clause: Clause, roles: readonly Role[]): boolean {
  for (let index = 0; index < roles.length; index += 1) if (clause.roles.has(roles[index] as Role)) return true;
  return false;
}

/** The spans of these roles that begin at most `reach` tokens after `span`. */
export function following(clause: Clause, span: Span, reach: number, ...roles: Role[]): Span[] {
  return spans(clause, ...roles).filter(({ start }) => start > span.start && start <= span.end + reach);
}

export function isFollowed(clause: Clause, span: Span, reach: number, ...roles: Role[]): boolean {
  return following(clause, span, reach, ...roles).length > 0;
}

/** The spans of these roles that end at most `reach` tokens before `span`. */
export function preceding(clause: Clause, span: Span, reach: number, ...roles: Role[]): Span[] {
  return spans(clause, ...roles).filter(({ start, end }) => start < span.start && end >= span.start - reach);
}

export function isPreceded(clause: Clause, span: Span, reach: number, ...roles: Role[]): boolean {
  return preceding(clause, span, reach, ...roles).length > 0;
}

export function wordAt(clause: Clause, index: number): string {
  return clause.tokens[index]?.word ?? "";
}

export function wordsIn(clause: Clause, { start, end }: Span): string {
  const words = clause.tokens.slice(start, end).map(({ word }) => word);
  return words.join(" ");
}
