import type { Text } from "../../../text/walk.js";
import type { Clause } from "../reading/clause.js";
import type { Setting } from "../signals/setting.js";
import type { Scope } from "./scope.js";

/** Where a text stands. */
export interface Place {
  scope: Scope;
  isParameter: boolean;
  /** It says what an entry or a parameter is, so its first sentence is a summary. */
  isDescription: boolean;
}

const PARAMETER = /\.(?:inputSchema|arguments)\b/y;

export function placeOf({ path, isKey }: Text, partPath: string, scope: Scope): Place {
  PARAMETER.lastIndex = partPath.length;
  return {
    scope,
    isParameter: PARAMETER.test(path),
    isDescription: isKey || path.endsWith(".description") || path.endsWith(".title") || path.endsWith(".name"),
  };
}

export function settingsOf(clauses: Clause[], { scope, isParameter, isDescription }: Place): Setting[] {
  return clauses.map((clause, index) => ({
    clause,
    previous: clauses[index - 1],
    next: clauses[index + 1],
    scope,
    isParameter,
    isOpening: isDescription && index === 0,
  }));
}
