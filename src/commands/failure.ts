import { messageOf, UsageError } from "../errors.js";
import { isInside, relativePath } from "../files/repository.js";
import type { Problem } from "../report/problem.js";

export function problemOf(error: unknown, cwd: string): Problem {
  if (!(error instanceof UsageError)) {
    return {
      message: `Placard failed: ${messageOf(error)}`,
      remedy: "This is a fault in Placard, and nothing was judged. Report it to its maintainers.",
    };
  }
  const { message, remedy, position } = error;
  if (!position) return { message, remedy };
  const file = isInside(cwd, position.file) ? relativePath(cwd, position.file) || "." : position.file;
  return { message, remedy, place: position.line ? `${file}:${position.line}` : file };
}
