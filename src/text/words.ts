/** The lower-case words of an identifier in any naming style: `getHTTPStatus_v2` gives get, http, status, v2. */
export function wordsOf(identifier: string): string[] {
  return identifier
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .toLowerCase()
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter(Boolean);
}

/** A vocabulary written as plain words. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
