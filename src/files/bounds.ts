import { UsageError } from "../errors.js";

/**
 * `0,` is two bytes in a file and up to hundreds once parsed, so a size alone does not bound memory. This counts the
 * signs that lead a value, in strings too, so that it needs no parser.
 */
export function refuseCrowded(text: string, most: number, file: string): void {
  if (text.length <= most) return;
  const sign = /[,[{=]/g;
  for (let count = 0; sign.test(text); count++) {
    if (count < most) continue;
    const problem = `the file has more than ${most.toLocaleString("en")} values`;
    throw new UsageError(problem, "Check that it is the right file.", { file });
  }
}
