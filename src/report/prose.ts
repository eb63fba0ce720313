import { reveal } from "../lib/text/escape.js";
import { clip } from "../lib/text/wording.js";

interface Phrase {
  code: boolean;
  text: string;
}

const MAX_SENTENCE = 2000;
/**
 * What GitHub turns into a mention, reference, link, emoji, formula or tag. It does so after Markdown's escapes and
 * entities are resolved (github/cmark-gfm#181), so only showing the word as code stops it.
 */
const LIVE_WORD = /[@#$<`]|:\S|www\.|\b(?:gh|cve|ghsa)-|[0-9a-f]{7}/i;

/**
 * Splits a sentence into revealed prose and code. `names` are matched whole between backticks, as they may hold
 * backticks themselves. Any other stray backtick only moves a boundary: both kinds of phrase are safe to show.
 */
export function phrasesOf(sentence: string, names: readonly (string | undefined)[] = []): Phrase[] {
  const text = clip(sentence, MAX_SENTENCE);
  const phrases: Phrase[] = [];
  let position = 0;
  for (let open = text.indexOf("`"); open >= 0; open = text.indexOf("`", position)) {
    const name = names.find((candidate) => candidate?.includes("`") && text.startsWith(`${candidate}\``, open + 1));
    const close = name ? open + 1 + name.length : text.indexOf("`", open + 1);
    if (close < 0) break;
    const quoted = reveal(text.slice(open + 1, close)) || "``";
    phrases.push(...prose(text.slice(position, open)), { code: true, text: quoted });
    position = close + 1;
  }
  return [...phrases, ...prose(text.slice(position))];
}

function prose(text: string): Phrase[] {
  return reveal(text)
    .split(/( +)/)
    .map((word) => ({ code: LIVE_WORD.test(word), text: word }));
}
