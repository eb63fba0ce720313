import stringWidth from "string-width";
import { defuseCommands, escapeTerminal } from "../lib/text/escape.js";
import { clip } from "../lib/text/wording.js";
import type { Span } from "./word-diff.js";

export interface TerminalOptions {
  color: boolean;
  width: number;
}

/** Select Graphic Rendition parameters. */
const STYLES = {
  plain: "",
  bold: "1",
  faint: "2",
  error: "1;31",
  warning: "1;33",
  note: "1;36",
  passed: "1;32",
  before: "31",
  after: "32",
  beforeChanged: "7;31",
  afterChanged: "7;32",
} as const;
export type Style = keyof typeof STYLES;

export interface Screen extends TerminalOptions {
  paint(style: Style, text: string): string;
}

const MAX_SENTENCE = 2000;
const GRAPHEMES = new Intl.Segmenter("en");

export function screenOf({ color, width }: TerminalOptions): Screen {
  return {
    color,
    width: Math.max(40, width || 80),
    paint: (style, text) => (color && STYLES[style] && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text),
  };
}

/** A heading on a rule. `title` must already be safe. */
export function ruled(screen: Screen, title: string): string {
  const start = `── ${title} `;
  return screen.paint("bold", start) + "─".repeat(Math.max(2, Math.min(screen.width, 100) - columnsOf(start)));
}

/** `label` must already be safe; `text` may be anything. Later lines hang by `indent`. */
export function labelled(screen: Screen, style: Style, label: string, text: string, indent = label.length): string[] {
  const sentence = safe(text, MAX_SENTENCE);
  const [first = ""] = wrapText(sentence, Math.max(20, screen.width - columnsOf(label)));
  const rest = sentence.slice(first.length).trimStart();
  const later = rest ? wrapText(rest, screen.width - indent) : [];
  return [screen.paint(style, label) + first, ...later.map((line) => " ".repeat(indent) + line)];
}

export function safe(text: string, limit: number): string {
  return escapeTerminal(clip(text, limit));
}

export function warningLines(screen: Screen, warnings: readonly string[]): string[] {
  return warnings.flatMap((warning) => labelled(screen, "warning", "warning: ", warning));
}

/** Defuses last of all, because wrapping and joining can make a workflow command out of harmless parts. */
export function joinBlocks(blocks: readonly string[][]): string {
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.map(defuseCommands).join("\n"));
  return `${texts.join("\n\n")}\n`;
}

/**
 * A symbol such as © or ❤, which takes one column unless a selector or a skin tone makes an emoji of it. string-width
 * always gives it two, which is right only for the six that are wide in any case.
 */
const NARROW_SYMBOL = /(?<!\u200d)(?![\p{Emoji_Presentation}〰〽㊗㊙🈂🈷])\p{Emoji}(?!\ufe0f|\p{Emoji_Modifier})/gu;

export function columnsOf(text: string): number {
  // string-width takes a hundred times as long, which shows in a report of thousands of findings.
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text.replace(NARROW_SYMBOL, "x"));
}

/** A line for each row, with its cells in columns. */
export function aligned(rows: readonly string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, columnsOf(cell));
  const padded = (cell: string, at: number): string => cell + " ".repeat((widths[at] ?? 0) - columnsOf(cell));
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}

/** Breaks one line into rows of at most `width` columns, between words where it can. No character is dropped. */
export function wrapSpans(spans: readonly Span[], width: number): Span[][] {
  let row: Span[] = [];
  const rows = [row];
  let used = 0;
  for (const { kind, text } of spans) {
    // The time to find a word's graphemes grows with the square of its length.
    for (const word of text.match(/[^ ]{1,1000} ?| /gu) ?? []) {
      const pieces = columnsOf(word) > width ? Array.from(GRAPHEMES.segment(word), (each) => each.segment) : [word];
      for (const piece of pieces) {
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

function wrapText(text: string, width: number): string[] {
  return wrapSpans([{ kind: "same", text }], width).map((row) => row[0]?.text.trimEnd() ?? "");
}
