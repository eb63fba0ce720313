import type { Owner } from "../analysis/scope.js";
import { type Clause, has, isFollowed, isPreceded, spans, wordAt } from "../reading/clause.js";
import type { Span } from "../reading/phrases.js";
import type { Setting } from "./setting.js";

export interface Reference extends Span {
  owner: Owner;
}

export function mayNameTool(clause: Clause): boolean {
  return (
    has(clause, "otherTools", "someTool") || clause.literals.some((at) => clause.tokens[at]?.forms.includes("<name>"))
  );
}

/** The tools that a clause names or describes, other than the one it belongs to. */
export function referencesIn(clause: Clause, { scope }: Setting): Reference[] {
  const references: Reference[] = [];
  clause.literals.forEach((start) => {
    const token = clause.tokens[start];
    if (!token?.forms.includes("<name>")) return;
    const span = { start, end: start + 1 };
    const isCalled =
      /^(?:tool|function)$/.test(wordAt(clause, start + 1)) || /^(?:call|invok)/.test(wordAt(clause, start - 1));
    const owner = scope.ownerOf(token.text, isCalled);
    if (owner && owner !== "own" && !isPreceded(clause, span, 2, "example")) references.push({ ...span, owner });
  });
  if (!has(clause, "otherTools", "someTool")) return references;
  const isOurs = (start: number, end: number): boolean => scope.covers(clause.tokens.slice(start, end));
  const described = [
    ...spans(clause, "otherTools").filter(
      (span) =>
        !isFollowed(clause, span, 2, "thisServer") &&
        !isOurs(span.start + 1, span.end - 1) &&
        wordAt(clause, span.end) !== "call",
    ),
    ...spans(clause, "someTool").filter(
      ({ start }) => !/^(?:this|our)$/.test(wordAt(clause, start - 1)) && !isOurs(start, start + 1),
    ),
  ];
  return [...references, ...described.map((span): Reference => ({ ...span, owner: "unknown" }))];
}
