import { TIERS } from "../classify/ladder.js";
import type { Report } from "../report/model.js";
import { CATEGORIES, type Category, type Finding, maskOf, SEVERITIES } from "../rules/finding.js";
import { RULES } from "../rules/index.js";
import { tomlString } from "../text/toml.js";
import { VERSION } from "../version.js";

export type ReportParts = Pick<
  Report,
  "command" | "fail_on" | "servers" | "findings" | "warnings" | "commands" | "assessment"
>;

export function reportOf(
  { command, fail_on, servers, findings, warnings, commands, assessment }: ReportParts,
  today: string,
): Report {
  const categoriesOf = (test: (finding: Finding) => boolean): Category[] =>
    CATEGORIES.filter((category) => findings.some((finding) => finding.category === category && test(finding)));
  const gated = command === "check" || command === "baseline";
  const entries = gated
    ? findings
        .filter(({ blocking, category }) => blocking && category === "injection")
        .map((finding) => acceptEntry(finding, today))
    : [];
  const fired = new Set(findings.map(({ rule }) => rule));
  const rank = ({ blocking, severity }: Finding): number =>
    SEVERITIES.indexOf(severity) + (blocking ? 0 : SEVERITIES.length);
  const tiers = new Map(
    servers.map(({ name, tools }) => [name, new Map(tools.map((tool) => [tool.name, TIERS.indexOf(tool.tier)]))]),
  );
  // What is about the whole server comes before any of its tools.
  const tierOf = ({ server, tool = "" }: Finding): number => tiers.get(server)?.get(tool) ?? TIERS.length;
  return {
    schema: "placard.report/1",
    placard_version: VERSION,
    command,
    exit_code: maskOf(categoriesOf(({ blocking }) => blocking)),
    fail_on,
    review: categoriesOf(({ blocking, status }) => blocking || status === "approving"),
    servers,
    findings: findings.toSorted((a, b) => rank(a) - rank(b) || tierOf(b) - tierOf(a)),
    rules: RULES.filter(({ id }) => fired.has(id)).map(({ id, category, severity, title, description, remedy }) => ({
      id,
      category,
      severity,
      title,
      description,
      remedy,
    })),
    warnings,
    commands,
    ...(assessment && { assessment }),
    ...(entries.length > 0 && { accept_entries: entries }),
  };
}

function acceptEntry({ rule, server, path, fingerprint }: Finding, today: string): string {
  const fields = Object.entries({ rule, server, path, fingerprint, reason: "" }).map(
    ([key, value]) => `${key} = ${tomlString(value)}`,
  );
  return ["[[accept]]", ...fields, `added = ${today}`].join("\n");
}
