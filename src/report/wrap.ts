import stringWidth from "string-width";
import type { Span } from "./word-diff.js";

/** Characters that merge with a neighbour, so that their widths do not add up. */
const COMBINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{Regional_Indicator}\u1100-\u11ff]/u;
const widths = new Map<string, number>();

export function columnsOf(text: string): number {
  if (/^[\x20-\x7e]*$/.test(text)) return text.length;
  if (COMBINING.test(text)) return stringWidth(text);
  // string-width takes seconds over a megabyte of CJK, so each character is measured once.
  let columns = 0;
  for (const character of text) {
    if (!widths.has(character)) widths.set(character, stringWidth(character));
    columns += widths.get(character) ?? 0;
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

const segmenter = new Intl.Segmenter("en");

function graphemesOf(word: string): string[] {
  if (!COMBINING.test(word)) return [...word];
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}
