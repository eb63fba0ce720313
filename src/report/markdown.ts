import { largest } from "../lib/bisect.js";
import { escapeTerminal } from "../lib/text/escape.js";
import { figure, listOf, plural } from "../lib/text/wording.js";
import type { Assessment, Check, Comparison, Rating, Result } from "../model/assessment.js";
import { TIERS } from "../model/ladder.js";
import { isListedWhole, type Report, type ServerReport } from "../model/report.js";
import {
  alternativeText,
  changeText,
  percent,
  policyLabel,
  SYNTHETIC_NOTICE,
  tally,
  unpassed,
} from "./assessment/summary.js";
import { type Entry, entriesOf, type ReadingOptions } from "./entries.js";
import { OUTCOME_LABELS, sourceLabel } from "./labels.js";
import { type Lead, leadsOf } from "./lead.js";
import { leadBlock, sectionRenderer } from "./markdown-findings.js";
import { block, code, leftOut, page, sentence, table } from "./markdown-html.js";
import { ACCEPT_LEAD, levelOf, needsReview, verdictOf } from "./verdict.js";

/** GitHub drops a larger step summary whole. */
export const MAX_SUMMARY_BYTES = 1024 * 1024;
/** GitHub counts a comment's characters, which are never more than its bytes. */
export const MAX_COMMENT_BYTES = 65_536;

const MAX_PASSAGE = 10_000;
const MAX_NOTES = 10;
const ICONS = { passed: "✅", review: "🟡", blocked: "❌", incomplete: "❓" } as const;

/** How many of each are shown, worst first. */
type Extent = Record<"servers" | "warnings" | "checks" | "listed" | "quoted", number>;

export function renderMarkdown(report: Report, options: ReadingOptions & { maxBytes?: number } = {}): string {
  const { maxBytes = MAX_SUMMARY_BYTES } = options;
  const entries = entriesOf(report, options);
  const leads = leadsOf(report, entries, options);
  const { kind, headline, detail } = verdictOf(report);
  const verdict = `## ${ICONS[kind]} Placard: ${headline}\n\n${detail}`;
  const sections = sectionRenderer(report, entries, Math.min(MAX_PASSAGE, Math.floor(maxBytes / 32)));
  const command = (lead: string, line = "") => fenced(lead, "sh", escapeTerminal(line), maxBytes);
  const render = (extent: Extent) =>
    page([
      verdict,
      omissions(entries, extent),
      ...leads
        .slice(0, extent.servers)
        .filter(({ changes }) => changes.length > 0)
        .map(leadBlock),
      ...sections(extent.listed, extent.quoted),
      ...(report.assessment ? assessmentSection(report.assessment, extent.checks) : []),
      warningList(report.warnings, extent.warnings),
      serverTable(report, leads, extent.servers),
      fenced(ACCEPT_LEAD, "toml", report.accept_entries?.join("\n\n"), maxBytes),
      command("To reproduce this run:", report.commands.reproduce),
      command("To approve these changes, run this and commit the result:", report.commands.approve),
    ]);
  const fits = (text: string, share = 1) => Buffer.byteLength(text) <= maxBytes * share;

  const total = entries.length;
  const [servers, warnings] = [report.servers.length, report.warnings.length];
  const checks = report.assessment ? rowCount(report.assessment) : 0;
  const whole = render({ servers, warnings, checks, listed: total, quoted: total });
  if (fits(whole)) return whole;

  // Each part may fill the page up to its share, so that no flood of one kind crowds out the others.
  const extent: Extent = { servers: 0, warnings: 0, checks: 0, listed: 0, quoted: 0 };
  const grow = (part: keyof Extent, most: number, share: number) => {
    extent[part] = largest(extent[part], most, (count) => fits(render({ ...extent, [part]: count }), share));
  };
  grow("servers", servers, 0.25);
  grow("warnings", warnings, 0.3);
  grow("checks", checks, 0.4);
  grow("listed", total, 0.6);
  grow("quoted", extent.listed, 1);
  grow("listed", total, 1);
  const shortest = [render(extent), page([verdict, omissions(entries, extent)]), page([verdict])];
  return shortest.find((text) => fits(text)) ?? "";
}

function omissions(entries: Entry[], { listed, quoted }: Extent): string {
  const findingsIn = (some: Entry[]): number => some.reduce((sum, { findings }) => sum + findings.length, 0);
  const unlisted = findingsIn(entries.slice(listed));
  const unquoted = findingsIn(entries.slice(quoted, listed).filter((entry) => entry.quoted.length > 0));
  const parts = [
    ...(unlisted > 0 ? [`${figure(unlisted)} of ${plural(findingsIn(entries), "finding")}`] : []),
    ...(unquoted > 0 ? [`the text of ${plural(unquoted, "listed finding")}`] : []),
  ];
  if (parts.length === 0) return "";
  return `> **Too long to show whole.** The worst come first. Left out: ${listOf(parts)}. The JSON report has everything.`;
}

function warningList(warnings: string[], count: number): string {
  return block([
    ...warnings.slice(0, count).map((warning) => `<p>🟡 ${sentence(warning)}</p>`),
    leftOut(warnings.length - count, "warning"),
  ]);
}

/** Half a command or entry would do something else, so code that is too long is left out whole. */
function fenced(lead: string, language: string, text: string | undefined, maxBytes: number): string {
  if (!text) return "";
  if (Buffer.byteLength(text) > maxBytes / 16) return `${lead} *this is too long to show; see the JSON report.*`;
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return `${lead}\n\n${fence}${language}\n${text}\n${fence}`;
}

/** A table of the first `count` servers, those that need attention first. */
function serverTable(report: Report, leads: Lead[], count: number): string {
  const scored = report.servers.some((server) => server.score !== undefined);
  const rows = leads
    .map((lead) => ({ ...lead, ...resultOf(report, lead) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ server, result, cost = "–" }) => {
      const score = server.score === undefined ? "–" : `${server.score} ${server.grade ?? ""}`.trim();
      return [
        `<b>${code(server.name)}</b>`,
        result,
        toolsOf(server),
        cost,
        ...(scored ? [score] : []),
        sourceOf(server),
      ];
    });
  return block([
    table(["Server", "Result", "Tools", "Context", ...(scored ? ["Score"] : []), "Source"], rows),
    leftOut(report.servers.length - rows.length, "server"),
  ]);
}

function resultOf(report: Report, { server, entries, standing }: Lead): { rank: number; result: string } {
  const findings = entries.flatMap((entry) => entry.findings);
  const failing = findings.filter((finding) => levelOf(report, finding) === "error").length;
  const toReview = findings.filter(needsReview).length - failing;
  const other = findings.length - failing - toReview;
  const whole = isListedWhole(server.outcome);
  const [rank, icon] = failing > 0 ? [0, "❌"] : toReview > 0 ? [1, "🟡"] : whole ? [3, "✅"] : [2, "➖"];
  const parts = [
    !whole && OUTCOME_LABELS[server.outcome],
    rank === 3 && "passed",
    failing > 0 && `${failing} blocking`,
    toReview > 0 && `${toReview} to review`,
    other > 0 && `${other} not blocking`,
    standing > 0 && `${standing} standing`,
  ];
  return { rank, result: `${icon} ${parts.filter(Boolean).join(", ")}` };
}

function toolsOf({ tools, outcome, files }: ServerReport): string {
  if (files !== undefined) return "–";
  const top = TIERS.findLast((tier) => tools.some((tool) => tool.tier === tier));
  if (!top) return isListedWhole(outcome) ? "0" : "–";
  return `${tools.length} (${tools.filter((tool) => tool.tier === top).length} at ${top})`;
}

function sourceOf(server: ServerReport): string {
  const { launched, sandbox, notes = [] } = server;
  const source = launched ? code(launched) : sourceLabel(server);
  const confinement = sandbox === "none" ? ", <b>not sandboxed</b>" : sandbox ? ` in ${sandbox}` : "";
  const more = notes.length > MAX_NOTES ? [`${plural(notes.length - MAX_NOTES, "more note")} left out.`] : [];
  return [source + confinement, ...[...notes.slice(0, MAX_NOTES), ...more].map((note) => sentence(note))].join("<br>");
}

const RESULT_ICONS: Partial<Record<Result, string>> = { FAIL: "❌", WARNING: "🟡" };

function rowCount(assessment: Assessment): number {
  return unpassed(assessment).length + (assessment.comparison?.changes.length ?? 0);
}

/** The rating, then the first `count` of the checks that did not pass and the results that changed. */
function assessmentSection(assessment: Assessment, count: number): string[] {
  const { alternative, comparison } = assessment;
  const open = unpassed(assessment).slice(0, count);
  const changes = comparison?.changes.slice(0, count - open.length) ?? [];
  const missing = rowCount(assessment) - open.length - changes.length;
  const now = ratingCells(policyLabel(assessment), assessment);
  const before = comparison && ["Before", ...ratingCells(comparison.before.policy, comparison.before)];
  const ratings = before ? [before, ["After", ...now]] : [now];
  return [
    "### Policy assessment",
    assessment.synthetic ? `> ${SYNTHETIC_NOTICE}` : "",
    table([...(comparison ? [""] : []), "Policy", "Readiness", "Risk", "Coverage", "Confidence"], ratings),
    `<p>Checks: ${tally(assessment.checks)}.</p>`,
    table(["Result", "Check", "Found"], open.map(checkCells)),
    comparison?.changes.length === 0 ? "<p>No check's result changed.</p>" : "",
    changeTable(changes),
    leftOut(missing, "row"),
    ...(alternative ? [`<p>${sentence(alternativeText(alternative))}</p>`, changeTable(alternative.changes)] : []),
  ];
}

function checkCells({ result, title, summary }: Check): string[] {
  return [`${RESULT_ICONS[result] ?? "❓"}&nbsp;${result}`, sentence(title), sentence(summary)];
}

function changeTable(changes: Comparison["changes"]): string {
  const rows = changes.map((change) => [changeText(change), sentence(change.title)]);
  return table(["Before → after", "Check"], rows);
}

function ratingCells(policy: string, { readiness, risk_score, coverage, confidence }: Rating): string[] {
  return [code(policy), `<b>${readiness}</b>`, `${risk_score} of 100`, percent(coverage), confidence];
}
