import { escapeTerminal } from "./escape.js";
import { code, sentence } from "./html.js";

/** Why a command gave no report. */
export interface Problem {
  message: string;
  /** `file` or `file:line`. */
  place?: string;
  quote?: string;
  remedy: string;
}

export function renderProblem({ message, place, quote, remedy }: Problem): string {
  const quoted = quote?.trim()
    ? quote
        .trim()
        .split(/\r?\n/)
        .map((line) => `   | ${line}`)
    : [];
  const lines = [`error: ${message}`, ...(place ? [`  --> ${place}`] : []), ...quoted, `   = help: ${remedy}`];
  return `${lines.map(escapeTerminal).join("\n")}\n`;
}

export function renderProblemMarkdown({ message, place, remedy }: Problem): string {
  const where = place ? `${code(place)}: ` : "";
  return `## ❓ Placard: No verdict\n\n<p>${where}${sentence(message)}</p>\n\n<p>${sentence(remedy)}</p>\n`;
}
