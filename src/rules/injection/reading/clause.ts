import type { Role } from "../lexicon/index.js";
import { rolesIn, type Span } from "./phrases.js";
import { type Token, tokensOf } from "./tokens.js";

/** A sentence, with the roles that its words can play. */
export interface Clause {
  text: string;
  tokens: Token[];
  roles: ReadonlyMap<Role, Span[]>;
}

/** A longer sentence is read in overlapping windows, so that comparing its roles takes bounded time. */
const WINDOW = 96;
const OVERLAP = 24;
const NONE: Span[] = [];

export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  let tokens: Token[] = [];
  const close = (end: number): void => {
    const [first] = tokens;
    if (first) clauses.push({ text: text.slice(first.offset, end), tokens, roles: rolesIn(tokens) });
  };
  for (const token of tokensOf(text)) {
    if (token.word === ".") {
      const last = tokens.at(-1);
      close(last ? Math.max(token.offset, last.offset + last.text.length) + 1 : 0);
      tokens = [];
    } else if (tokens.length === WINDOW) {
      close(token.offset);
      tokens = [...tokens.slice(-OVERLAP), token];
    } else tokens.push(token);
  }
  close(text.length);
  return clauses;
}

export function spans(clause: Clause, ...roles: Role[]): Span[] {
  const [role] = roles;
  if (role && roles.length === 1) return clause.roles.get(role) ?? NONE;
  return roles.flatMap((each) => clause.roles.get(each) ?? NONE);
}

export function has(clause: Clause | undefined, ...roles: Role[]): boolean {
  if (clause) for (const role of roles) if (clause.roles.has(role)) return true;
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
