import { eastAsianWidth } from "get-east-asian-width";
import type { Span } from "./word-diff.js";

/** Characters that merge with a neighbour, so that their widths do not add up. */
const COMBINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{Regional_Indicator}\u1100-\u11ff]/u;
const NO_WIDTH = /^[\p{M}\p{Cf}\p{Cc}]/u;
const DRAWN_AS_EMOJI = /^\p{Regional_Indicator}|^\p{Emoji}[\ufe0f\p{Emoji_Modifier}]/u;

export function columnsOf(text: string): number {
  if (/^[ -~·›─]*$/.test(text)) return text.length;
  let columns = 0;
  for (const grapheme of graphemesOf(text)) {
    if (!NO_WIDTH.test(grapheme))
      columns += DRAWN_AS_EMOJI.test(grapheme) ? 2 : eastAsianWidth(grapheme.codePointAt(0) ?? 0);
  }
  return columns;
}

/** Breaks one line into rows of at most `width` columns, between words where it can. No character is dropped. */
export function wrapSpans(spans: readonly Span[], width: number): Span[][] {
  let row: Span[] = [];
  const rows = [row];
  let used = 0;
  for (const { kind, text } of spans) {
    for (const word of text.match(/[^ ]+ ?| /g) ?? []) {
      for (const piece of columnsOf(word) > width ? graphemesOf(word) : [word]) {
        const columns = columnsOf(piece);
        if (used > 0 && used + columns > width) {
          row = [];
          rows.push(row);
          used = 0;
        }
        const last = row.at(-1);
        if (last?.kind === kind) last.text += piece;
        else row.push({ kind, text: piece });
        used += columns;
      }
    }
  }
  return rows;
}

export function wrapText(text: string, width: number): string[] {
  return wrapSpans([{ kind: "same", text }], width).map((row) => row[0]?.text.trimEnd() ?? "");
}

/** Made on first need, since it loads locale data. */
let segmenter: Intl.Segmenter | undefined;

function graphemesOf(word: string): string[] {
  if (!COMBINING.test(word)) return [...word];
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}
