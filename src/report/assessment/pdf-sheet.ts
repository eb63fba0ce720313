import PDFDocument from "pdfkit";
import { type Line, PICTURE_WIDTH, partsOf, TONES } from "./blocks.js";
import { breakLines, shorten } from "./fit.js";
import { drawable, FONTS } from "./pdf-fonts.js";

/** A4, in points. */
const PAGE = { width: 595, height: 842 };
export const WIDTH = PICTURE_WIDTH;
export const LEFT = (PAGE.width - WIDTH) / 2;
const TOP = 45;
export const BOTTOM = PAGE.height - 55;

/** Text that is ready to draw on one line. */
export interface Run {
  text: string;
  font: keyof typeof FONTS;
  size: number;
  color: string;
}

export const leadingOf = (size: number): number => size * 1.35;

/** The document, and the place on its last page where the next thing goes. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  y = TOP;

  constructor(title: string, date: Date) {
    this.pdf = new PDFDocument({
      size: [PAGE.width, PAGE.height],
      margin: 0,
      bufferPages: true,
      lang: "en",
      displayTitle: true,
      // No default font, which PDFKit would read from a file.
      font: "",
      // PDFKit needs a date, and derives the file's id from it.
      info: { Title: title, Creator: "Placard", CreationDate: date },
    });
    for (const [font, bytes] of Object.entries(FONTS)) this.pdf.registerFont(font, bytes);
  }

  /** Turns the page unless `height` fits on this one, and says whether it did. */
  reserve(height: number): boolean {
    if (this.y + height <= BOTTOM || this.y === TOP) return false;
    this.pdf.addPage();
    this.y = TOP;
    return true;
  }

  wrap(line: Line, size: number, width: number): Run[] {
    const run = runOf(line, size);
    return breakLines(run.text, width, this.measure(run)).map((text) => ({ ...run, text }));
  }

  shorten(line: Line, size: number, width: number): Run {
    const run = runOf(line, size);
    return { ...run, text: shorten(run.text, width, this.measure(run)) };
  }

  /** `y` is the top of the line. */
  draw({ text, font, size, color }: Run, x: number, y: number): void {
    this.pdf.font(font).fontSize(size).fillColor(color).text(text, x, y, { lineBreak: false });
  }

  fill(x: number, y: number, width: number, height: number, color: string): void {
    if (width > 0) this.pdf.rect(x, y, width, height).fill(color);
  }

  private measure({ font, size }: Run): (text: string) => number {
    this.pdf.font(font).fontSize(size);
    return (text) => this.pdf.widthOfString(text);
  }
}

function runOf(line: Line, size: number): Run {
  const { text, tone } = partsOf(line);
  return { text: drawable(text), font: tone ? "bold" : "regular", size, color: TONES[tone ?? "plain"].ink };
}
