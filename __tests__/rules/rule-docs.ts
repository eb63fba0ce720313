import { CATEGORIES, type RuleInfo } from "../../src/model/finding.js";

const INTRODUCTION = `# Rules

<!-- Made from the rules' own metadata by \`npm run docs\`. -->

A rule's id is permanent. The severity given here is its usual one; a finding may be milder or worse on its evidence.
[Findings](findings.md) says what blocks, and how to accept a finding or change a severity.`;

export function renderRuleDocs(rules: readonly (RuleInfo & { blocks?: boolean })[]): string {
  const sections = CATEGORIES.flatMap((category) => [
    `## Category \`${category}\``,
    ...rules
      .filter((rule) => rule.category === category)
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .map(({ id, title, severity, blocks, description, remedy }) => {
        const effect =
          blocks === undefined ? "" : blocks ? ", and a new one blocks whatever its severity" : ", and only reported";
        return `### ${id}\n\n**${title}.** Severity ${severity}${effect}.\n\n${description}\n\nWhat to do: ${remedy}`;
      }),
  ]);
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}
