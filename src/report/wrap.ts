import stringWidth from "string-width";
import type { Span } from "./word-diff.js";

export function columnsOf(text: string): number {
  return /^[\x20-\x7e]*$/.test(text) ? text.length : stringWidth(text);
}

/** Breaks spans into rows of at most `width` columns, between words where it can. No character is dropped. */
export function wrapSpans(spans: readonly Span[], width: number): Span[][] {
  let row: Span[] = [];
  const rows = [row];
  let used = 0;
  const breakRow = () => {
    row = [];
    rows.push(row);
    used = 0;
  };
  for (const { kind, text } of spans) {
    for (const word of text.match(/\n|[^ \n]+ ?| /g) ?? []) {
      if (word === "\n") {
        breakRow();
        continue;
      }
      for (const piece of columnsOf(word) > width ? graphemesOf(word) : [word]) {
        const columns = columnsOf(piece);
        if (used > 0 && used + columns > width) breakRow();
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
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}
