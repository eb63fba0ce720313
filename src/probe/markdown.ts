import { code, sentence } from "../report/html.js";
import type { ProbeReport } from "./model.js";
import { headlineOf, sectionsOf } from "./sections.js";

export function renderMarkdown(report: ProbeReport): string {
  const list = (items: string[]): string => `<ul>${items.map((item) => `<li>${item}</li>`).join("\n")}</ul>`;
  const sections = sectionsOf(report).flatMap(({ title, meaning, entries }) => [
    `### ${title}`,
    ...(meaning ? [meaning] : []),
    list(
      entries.map(({ server, text, notes }) =>
        [`${server ? `${code(server)}: ` : ""}${sentence(text)}`, ...notes.map((note) => code(note, 500))].join("<br>"),
      ),
    ),
  ]);
  const warnings = report.warnings.length > 0 ? [list(report.warnings.map((warning) => sentence(warning)))] : [];
  return `${["## Placard probe", headlineOf(report), ...warnings, ...sections].join("\n\n")}\n`;
}
