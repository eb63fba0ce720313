import { UsageError } from "../errors.js";
import { countValues } from "../json/count.js";

export function refuseCrowded(text: string, most: number, file: string): void {
  if (text.length <= most || countValues(text, most) <= most) return;
  const problem = `the file has more than ${most.toLocaleString("en")} values`;
  throw new UsageError(problem, "Check that it is the right file.", { file });
}
