type Measure = (text: string) => number;

/** A code point's notation, or a character with its marks: neither is ever split. */
const UNIT = /<U\+[0-9A-F]{4,6}>|.\p{M}*/gsu;

/** Fits one line by dropping its middle, since names that share a prefix differ at the end. */
export function shorten(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  const units: string[] = text.match(UNIT) ?? [];
  let [start, end] = ["", ""];
  while (units.length > 1) {
    const [longerStart, longerEnd] = [start + units.shift(), units.pop() + end];
    if (measure(`${longerStart}…${longerEnd}`) > width) break;
    [start, end] = [longerStart, longerEnd];
  }
  return `${start}…${end}`;
}

/** Breaks between words, and within a word that is wider than a line. Only spaces at a break are dropped. */
export function breakLines(text: string, width: number, measure: Measure): string[] {
  const lines: string[] = [];
  let [line, used] = ["", 0];
  for (const word of text.match(/[^ ]+ ?| /g) ?? []) {
    for (const piece of piecesOf(word, width, measure)) {
      if (line && used + measure(piece.trimEnd()) > width) {
        lines.push(line.trimEnd());
        [line, used] = ["", 0];
      }
      line += piece;
      used += measure(piece);
    }
  }
  return [...lines, line.trimEnd()];
}

/** A long word breaks after its punctuation if it can, and anywhere if it must. */
function piecesOf(word: string, width: number, measure: Measure): string[] {
  if (measure(word.trimEnd()) <= width) return [word];
  return word.split(/(?<=[-_,./:[])/).flatMap((part) => (measure(part) <= width ? [part] : (part.match(UNIT) ?? [])));
}
