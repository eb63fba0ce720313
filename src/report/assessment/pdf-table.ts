import { type Block, type Cell, RULE_COLOR, TONES } from "./blocks.js";
import { BOTTOM, LEFT, leadingOf, type Run, type Sheet, WIDTH } from "./pdf-sheet.js";

type Table = Extract<Block, { kind: "table" }>;
type Row = { x: number; runs: Run[] }[];

const SIZE = 8;
const LEADING = leadingOf(SIZE);
const PADDING = 3;
/** A row of more lines may break across pages, so no row is too tall to draw. */
const UNBROKEN_LINES = 14;

const linesIn = (row: Row) => Math.max(1, ...row.map(({ runs }) => runs.length));
const heightOf = (lines: number) => lines * LEADING + 2 * PADDING;
const leastOf = (row: Row) => heightOf(Math.min(linesIn(row), UNBROKEN_LINES));

/** The room that a table needs to begin on a page. One with no header is a few facts, which stay together. */
export function openingHeight(sheet: Sheet, { widths, header, rows }: Table): number {
  const opening = header ? rows.slice(0, 1) : rows;
  return opening.reduce((sum, cells) => sum + leastOf(layOut(sheet, widths, cells)), header ? heightOf(1) : 0);
}

export function drawTable(sheet: Sheet, table: Table): void {
  const titles = table.header?.map((text): Cell => ({ text, tone: "plain" }));
  const drawHeader = () => {
    if (!titles) return;
    const header = layOut(sheet, table.widths, titles);
    sheet.fill(LEFT, sheet.y, WIDTH, heightOf(linesIn(header)), TONES.plain.tint);
    drawLines(sheet, header, 0, linesIn(header));
  };
  sheet.reserve(openingHeight(sheet, table));
  drawHeader();
  for (const cells of table.rows) {
    const row = layOut(sheet, table.widths, cells);
    const lines = linesIn(row);
    for (let done = 0; done < lines; ) {
      if (sheet.reserve(done === 0 ? leastOf(row) : Number.POSITIVE_INFINITY)) drawHeader();
      const count = Math.min(lines - done, Math.max(1, Math.floor((BOTTOM - sheet.y - 2 * PADDING) / LEADING)));
      drawLines(sheet, row, done, count);
      done += count;
    }
    sheet.fill(LEFT, sheet.y - 0.25, WIDTH, 0.5, RULE_COLOR);
  }
}

function layOut(sheet: Sheet, widths: number[], cells: Cell[]): Row {
  let x = LEFT + PADDING;
  return cells.map((cell, index) => {
    const width = ((widths[index] ?? 0) / 100) * WIDTH;
    const column = { x, runs: [cell].flat().flatMap((line) => sheet.wrap(line, SIZE, width - 2 * PADDING)) };
    x += width;
    return column;
  });
}

function drawLines(sheet: Sheet, row: Row, from: number, count: number): void {
  for (const { x, runs } of row)
    for (const [index, run] of runs.slice(from, from + count).entries())
      sheet.draw(run, x, sheet.y + PADDING + 0.5 + index * LEADING);
  sheet.y += heightOf(count);
}
