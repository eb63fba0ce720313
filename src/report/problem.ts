import { escapeTerminal } from "../text/escape.js";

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
