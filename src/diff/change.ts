import type { Entry } from "../manifest/entries.js";
import type { Text } from "../text/walk.js";

export type Direction = "loosening" | "tightening" | "neutral";

export type ChangeType =
  | "entry-added"
  | "entry-removed"
  | "parameter-added"
  | "parameter-removed"
  | "constraint"
  | "hint"
  | "capability"
  /** A description, a default, an unknown field: anything that is read rather than enforced. */
  | "value";

/** One edit, as the code that compares two values reports it. */
export interface Edit {
  type: ChangeType;
  direction: Direction;
  path: string;
  /** What the subject did: "lost the pattern on `command`". */
  summary: string;
  /** Model-facing text that the edit took away or rewrote, where that is a change of wording. */
  oldTexts?: Text[];
  /** Model-facing text that the edit brought. */
  newTexts?: Text[];
}

export interface Change extends Edit {
  /** Who changed: "`run`", "prompt `review`" or "the server". */
  subject: string;
  entry?: Entry;
}

export function changesText(edit: Edit): boolean {
  return [...(edit.oldTexts ?? []), ...(edit.newTexts ?? [])].some((text) => !text.exempt);
}
