import iconv from "iconv-lite";
import { UsageError } from "../errors.js";

/** UTF-32 comes first, since its little-endian mark starts as UTF-16's does. */
const MARKS = [
  ["UTF-32LE", "fffe0000"],
  ["UTF-32BE", "0000feff"],
  ["UTF-16LE", "fffe"],
  ["UTF-16BE", "feff"],
  ["UTF-8", "efbbbf"],
] as const;

function markedEncoding(bytes: Buffer) {
  return MARKS.find(([, mark]) => bytes.toString("hex", 0, 4).startsWith(mark))?.[0];
}

/** In the encoding that the byte order mark names, and in UTF-8 when there is none. */
export function decode(bytes: Buffer, file: string): string {
  const marked = markedEncoding(bytes);
  const text = iconv.decode(bytes, marked ?? "UTF-8");
  // The library replaces what it cannot decode. UTF-16 with no mark passes for UTF-8, with a zero beside each letter.
  if (text.isWellFormed() && encodeLike(bytes, text).equals(bytes) && !text.slice(0, 2).includes("\0")) return text;
  const line = text.slice(0, Math.max(0, text.search(/[\0\ufffd]/))).split("\n").length;
  const problem = `the file is not valid ${marked ?? "UTF-8, and has no byte order mark"}`;
  throw new UsageError(problem, "Save it as UTF-8.", { file, line });
}

/** In the encoding of `original`, and with a byte order mark if that has one. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const marked = markedEncoding(original);
  return iconv.encode(text, marked ?? "UTF-8", { addBOM: marked !== undefined });
}
