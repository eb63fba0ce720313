import { code, sentence } from "./html.js";
import type { Problem } from "./problem.js";

export function renderProblemMarkdown({ message, place, remedy }: Problem): string {
  const where = place ? `${code(place)}: ` : "";
  return `## ❓ Placard: No verdict\n\n<p>${where}${sentence(message)}</p>\n\n<p>${sentence(remedy)}</p>\n`;
}
