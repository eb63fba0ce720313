import { canonicalJson } from "../lib/json/value.js";
import { tomlString } from "../lib/text/quote.js";
import { CATEGORIES, type Category, maskOf, needsAcceptance, SEVERITIES } from "../model/finding.js";
import { TIERS } from "../model/ladder.js";
import { type Finding, type Report, type ServerReport, VERSION } from "../model/report.js";
import type { Snapshot } from "../model/snapshot.js";
import { nameOf, type Surface } from "../model/surface.js";
import { sealed } from "../policy/assessment.js";
import { RULES } from "../rules/index.js";
import { toolReportOf } from "./analyse.js";
import type { Judged } from "./findings.js";
import type { JudgedCase, RunVerdict } from "./run.js";

type Heading = Pick<Report, "command" | "fail_on" | "commands">;

/** Makes the report of a run. Findings about no server stand in `file`. */
export function reportOf(verdict: RunVerdict, file: string, { command, fail_on, commands }: Heading): Report {
  const { warnings, assessment, today } = verdict;
  const servers = verdict.servers.map(serverReportOf);
  const findings: Finding[] = [
    ...verdict.servers.flatMap(({ findings, place }) =>
      findings.map(({ position, ...finding }) => ({ ...finding, ...(position ?? place(finding)) })),
    ),
    ...verdict.findings.map(({ position, ...finding }) => ({ ...finding, file, line: finding.line ?? 1, ...position })),
  ];
  const categoriesOf = (test: (finding: Finding) => boolean): Category[] =>
    CATEGORIES.filter((category) => findings.some((finding) => finding.category === category && test(finding)));
  const gated = command === "check" || command === "baseline";
  const acceptable = findings.filter((finding) => gated && finding.blocking && needsAcceptance(finding));
  const fired = new Set(findings.map(({ rule }) => rule));
  const rank = ({ blocking, severity }: Finding): number =>
    SEVERITIES.indexOf(severity) + (blocking ? 0 : SEVERITIES.length);
  const tiers = new Map(
    servers.map(({ name, tools }) => [name, new Map(tools.map((tool) => [tool.name, TIERS.indexOf(tool.tier)]))]),
  );
  // What is about the whole server comes before any of its tools.
  const tierOf = ({ server, tool = "" }: Finding): number => tiers.get(server)?.get(tool) ?? TIERS.length;
  return sealed({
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
    ...(acceptable.length > 0 && {
      accept_entries: acceptable.map((finding) => acceptEntry(finding, today)),
    }),
  });
}

function serverReportOf(judged: JudgedCase): ServerReport {
  const { name, after, outcome, rating, analysis } = judged;
  // A file may stand for a package or a URL, which must not be shown as if it had run.
  const { launched: _, notes = [], ...saved } = after.about;
  const note = `The server was not contacted, and may differ from ${standInOf(judged)}.`;
  const about =
    after.snapshot && !after.methods ? { ...saved, contacted: false as const, notes: [note, ...notes] } : after.about;
  return {
    name,
    ...about,
    outcome,
    ...rating,
    ...sizesOf(judged),
    tools: analysis?.subject.tools.map(toolReportOf) ?? [],
  };
}

/** What was read in the place of a server. A file that no config names may be a manifest or a saved listing. */
function standInOf({ target }: JudgedCase): string {
  if (!target) return "the file that was read";
  return "file" in target.source ? "its saved listing" : "its baseline";
}

export function acceptEntry(finding: Judged, today: string): string {
  return ["[[accept]]", ...acceptFields(finding, today)].join("\n");
}

/** The `key = value` pairs of the entry that accepts a finding. The reason is the user's own text, and stays readable. */
export function acceptFields({ rule, server, path, fingerprint }: Judged, added: string, reason = ""): string[] {
  const names = Object.entries({ rule, ...(server && { server }), path, fingerprint });
  const quotedReason = JSON.stringify(reason.toWellFormed()).replaceAll("\x7f", "\\u007f");
  return [
    ...names.map(([key, value]) => `${key} = ${tomlString(value)}`),
    `reason = ${quotedReason}`,
    `added = ${added}`,
  ];
}

function sizesOf({ before, base, after: { snapshot, code } }: JudgedCase): Partial<ServerReport> {
  if (!snapshot) return {};
  const now = { version: snapshot.launch?.version, context_tokens: contextTokensOf(snapshot.surface) };
  const earlier = base ?? (typeof before === "string" ? undefined : before);
  if (!earlier) return now;
  const namesIn = ({ surface }: Snapshot): string[] => surface.tools.map((tool) => nameOf("tools", tool));
  const known = new Set(namesIn(earlier));
  const previous = {
    version: earlier.launch?.version,
    context_tokens: contextTokensOf(earlier.surface),
    new_tools: namesIn(snapshot).filter((name) => !known.has(name)),
    packages_compared: code?.length,
  };
  return { ...now, previous };
}

/** Clients give a model each tool's name, description and input schema, and the server's instructions. */
function contextTokensOf({ tools, instructions = "" }: Surface): number {
  const shown = tools.map(({ name = "", description = "", inputSchema = {} }) => ({ name, description, inputSchema }));
  return Math.round(Buffer.byteLength(canonicalJson([instructions, shown])) / 4);
}

/** The exit status. No output format has a say in it. */
export function statusOf(report: Report): number {
  return report.exit_code & maskOf(report.fail_on);
}
