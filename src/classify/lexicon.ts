export type Words = ReadonlySet<string>;

/** What is derived from a vocabulary, once: each form with its stem, and the words that start a pair. */
const shapes = new WeakMap<Words, { stems: Map<string, string>; pairStarts: Set<string> }>();

function shapeOf(vocabulary: Words) {
  const known = shapes.get(vocabulary);
  if (known) return known;
  const stems = new Map<string, string>();
  // Later forms win, so a word stands for itself before it stands for another's plural.
  for (const word of vocabulary) if (word.endsWith("y")) stems.set(`${word.slice(0, -1)}ies`, word);
  for (const word of vocabulary) if (/(?:[sxzo]|ch|sh)$/.test(word)) stems.set(`${word}es`, word);
  for (const word of vocabulary) stems.set(`${word}s`, word);
  for (const word of vocabulary) stems.set(word, word);
  const shape = { stems, pairStarts: new Set([...vocabulary].flatMap((word) => /^([^_]+)_/.exec(word)?.[1] ?? [])) };
  shapes.set(vocabulary, shape);
  return shape;
}

/** The form of `word` that the vocabulary holds: itself, or itself without a plural or third-person ending. */
export function formIn(vocabulary: Words, word: string | undefined): string | undefined {
  return word === undefined ? undefined : shapeOf(vocabulary).stems.get(word);
}

/** The first word that the vocabulary holds, or the first two that it holds as `api_key`. */
export function findIn(vocabulary: Words, words: readonly string[]): string | undefined {
  const { pairStarts } = shapeOf(vocabulary);
  let previous = "";
  for (const word of words) {
    if (formIn(vocabulary, word)) return word;
    if (pairStarts.has(previous) && formIn(vocabulary, `${previous}_${word}`)) return `${previous} ${word}`;
    previous = word;
  }
  return undefined;
}

/** The last word or two, when the vocabulary holds them. A `payment link` is a link, not a payment. */
export function endsIn(vocabulary: Words, words: readonly string[]): string | undefined {
  const { stems, pairStarts } = shapeOf(vocabulary);
  const [before, last] = [words[words.length - 2] ?? "", words[words.length - 1] ?? ""];
  if (pairStarts.has(before) && stems.has(`${before}_${last}`)) return `${before} ${last}`;
  return stems.has(last) ? last : undefined;
}
