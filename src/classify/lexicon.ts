export type Words = ReadonlySet<string>;

/** The form of `word` that the vocabulary holds: itself, or itself without a plural or third-person ending. */
export function formIn(vocabulary: Words, word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  if (vocabulary.has(word)) return word;
  if (!word.endsWith("s")) return undefined;
  const stems = [word.slice(0, -1)];
  if (/(?:[sxzo]|ch|sh)es$/.test(word)) stems.push(word.slice(0, -2));
  if (word.endsWith("ies")) stems.push(`${word.slice(0, -3)}y`);
  return stems.find((stem) => vocabulary.has(stem));
}

/** The first word that the vocabulary holds, or the first two that it holds as `api_key`. */
export function findIn(vocabulary: Words, words: readonly string[]): string | undefined {
  for (const [at, word] of words.entries()) {
    if (formIn(vocabulary, word)) return word;
    if (at > 0 && formIn(vocabulary, `${words[at - 1]}_${word}`)) return `${words[at - 1]} ${word}`;
  }
  return undefined;
}

/** The last word or two, when the vocabulary holds them. A `payment link` is a link, not a payment. */
export function endsIn(vocabulary: Words, words: readonly string[]): string | undefined {
  if (formIn(vocabulary, words.slice(-2).join("_"))) return words.slice(-2).join(" ");
  return formIn(vocabulary, words.at(-1)) && words.at(-1);
}
