import { groupBy } from "../lib/group.js";
import { defuseCommands, reveal } from "../lib/text/escape.js";
import { plural } from "../lib/text/wording.js";
import type { Assessment, Check, Comparison, Result } from "../model/assessment.js";
import type { Finding, Report } from "../model/report.js";
import { READINESS_TONES, RESULT_TONES } from "./assessment/blocks.js";
import {
  alternativeText,
  changeText,
  policyLabel,
  ratingText,
  SYNTHETIC_NOTICE,
  tally,
  unpassed,
} from "./assessment/summary.js";
import { type Entry, entriesOf, isAside, type ReadingOptions } from "./entries.js";
import { acceptanceOf, OUTCOME_LABELS, ruleRemedy, sourceLabel } from "./labels.js";
import { isInLead, type Lead, leadsOf } from "./lead.js";
import {
  columnsOf,
  joinBlocks,
  labelled,
  ruled,
  type Screen,
  type Style,
  safe,
  screenOf,
  type TerminalOptions,
  warningLines,
  wrapSpans,
} from "./screen.js";
import { ACCEPT_LEAD, verdictOf } from "./verdict.js";
import { linesOf, type Passage, passagesOf, type Span } from "./word-diff.js";

const VERDICT_STYLES = { passed: "passed", review: "warning", blocked: "error", incomplete: "error" } as const;
const TONE_STYLES = { plain: "plain", faint: "faint", good: "passed", caution: "warning", bad: "error" } as const;
const SIGNS = { before: "-", after: "+", excerpt: ">" } as const;
const MAX_PASSAGE = 10_000;

export function renderTerminal(report: Report, options: TerminalOptions & ReadingOptions): string {
  const screen = screenOf(options);
  const entries = entriesOf(report, options);
  const leads = leadsOf(report, entries, options);
  const said = new Set(leads.flatMap((lead) => lead.entries.filter((entry) => isInLead(entry, lead))));
  const linesOfAll = (quiet: boolean): string[] =>
    leads.filter((lead) => (lead.entries.length === 0) === quiet).flatMap((lead) => leadLines(lead, screen));
  return joinBlocks([
    linesOfAll(false),
    ...entryBlocks(
      report,
      entries.filter((entry) => !said.has(entry)),
      screen,
    ),
    ...(report.assessment ? assessmentBlocks(report.assessment, screen) : []),
    warningLines(screen, report.warnings),
    linesOfAll(true),
    verdictLines(report, leads, screen),
    ...(report.accept_entries
      ? [
          labelled(screen, "plain", "", ACCEPT_LEAD),
          ...report.accept_entries.map((entry) => entry.split("\n").map(reveal)),
        ]
      : []),
    report.commands.approve ? ["To approve these changes, run:", `  ${reveal(report.commands.approve)}`] : [],
  ]);
}

function entryBlocks(report: Report, entries: Entry[], screen: Screen): string[][] {
  const given = new Set<string>();
  // A finding's own remedy is about that finding; a rule's is the same every time, so once is enough.
  const helpFor = (finding: Finding): string[] => {
    const remedy = finding.remedy ?? ruleRemedy(report, finding);
    const key = `${finding.remedy ? finding.server : ""}\0${remedy}`;
    if (!remedy || finding.acceptance || given.has(key)) return [];
    given.add(key);
    return labelled(screen, "bold", "   = help: ", remedy);
  };
  return [...groupBy(entries, ({ finding }) => finding.server)].flatMap(([server, ofServer]) => {
    const blocks = [
      ...ofServer
        .filter((entry) => !isAside(entry))
        .map((entry) => [...entryLines(entry, screen), ...entry.findings.flatMap(helpFor)]),
      ofServer.filter(isAside).flatMap((entry) => asideLines(entry, screen)),
    ].filter((lines) => lines.length > 0);
    const isOnly = report.servers.length === 1 && server === report.servers[0]?.name;
    if (!isOnly) blocks[0]?.unshift(ruled(screen, server ? safe(server, 200) : "this run"));
    return blocks;
  });
}

function asideLines({ message, where, finding: { excerpt, rule } }: Entry, screen: Screen): string[] {
  const detail = where ?? excerpt?.replaceAll("\n", ", ");
  return labelled(screen, "note", "note: ", `${message}${detail ? `: ${detail}` : ""} (${rule})`, 4);
}

function entryLines({ finding, quoted, level, message, where, facts }: Entry, screen: Screen): string[] {
  const place = `${safe(finding.file, 500)}:${finding.line}`;
  const acceptance = acceptanceOf(finding);
  return [
    ...labelled(screen, level, `${level}: `, message, 4),
    screen.paint("faint", `  --> ${place}  ${facts.map((fact) => safe(fact, 500)).join(" · ")}`),
    ...quoted.flatMap(({ finding: each, of }) => [
      ...(of ? labelled(screen, "bold", "   = ", of) : []),
      ...passagesOf(each, MAX_PASSAGE).flatMap((passage) => passageLines(passage, screen)),
    ]),
    ...(where ? labelled(screen, "bold", "   = in: ", where) : []),
    ...(acceptance ? labelled(screen, "bold", "   = note: ", acceptance) : []),
  ];
}

/** Without colour, carets mark the changed words: unlike brackets in the text, a server cannot forge them. */
function passageLines(passage: Passage, screen: Screen): string[] {
  const { side } = passage;
  const base = side === "excerpt" ? "plain" : side;
  const styleOf = ({ kind }: Span): Style =>
    kind === "gap" ? "faint" : kind === "changed" && side !== "excerpt" ? `${side}Changed` : base;
  const visible = ({ kind, text }: Span) => ({ kind, text: kind === "gap" ? `[… ${text} …]` : defuseCommands(text) });
  return linesOf(passage).flatMap((spans) =>
    wrapSpans(spans.map(visible), screen.width - 7).flatMap((row, index) => {
      // Wrapped rows hang, to tell them from the text's own lines.
      const margin = index === 0 ? " " : "   ";
      const words = row.map((span) => screen.paint(styleOf(span), span.text)).join("");
      const carets = row.map(({ kind, text }) => (kind === "changed" ? "^" : " ").repeat(columnsOf(text))).join("");
      const line = `   ${screen.paint(base, SIGNS[side])}${margin}${words}`.trimEnd();
      return !screen.color && carets.includes("^") ? [line, `    ${margin}${carets}`.trimEnd()] : [line];
    }),
  );
}

function leadLines({ server, versions, changes, names, cost }: Lead, screen: Screen): string[] {
  const facts = [
    versions,
    // Its changes already say that it was examined.
    (changes.length === 0 || server.outcome !== "examined") && OUTCOME_LABELS[server.outcome],
    server.tools.length > 0 && plural(server.tools.length, "tool"),
    server.score !== undefined && `score ${server.score}${server.grade ? ` (${server.grade})` : ""}`,
    server.launched ?? sourceLabel(server),
    server.sandbox && (server.sandbox === "none" ? "not sandboxed" : `in ${server.sandbox}`),
    changes.length === 0 && cost,
  ];
  return [
    ...dotted(screen, `${safe(server.name, 200)}: `, facts),
    ...(changes.length > 0 ? dotted(screen, "    ", [...changes, cost]) : []),
    ...names.flatMap(([label, tools]) => labelled(screen, "bold", `    ${label}: `, tools, 6)),
    ...(server.notes ?? []).flatMap((note) => labelled(screen, "faint", "    note: ", note)),
  ];
}

/** Breaks lines between the facts, so that no number is parted from what it counts. */
function dotted(screen: Screen, label: string, facts: (string | false | undefined)[]): string[] {
  const rows: string[] = [];
  for (const fact of facts.filter(Boolean)) {
    const joined = `${rows.at(-1)} · ${fact}`;
    const fits = rows.length > 0 && columnsOf((rows.length > 1 ? "    " : label) + joined) < screen.width;
    if (fits) rows[rows.length - 1] = joined;
    else rows.push(`${fact}`);
  }
  return rows.flatMap((row, at) =>
    labelled(screen, at === 0 && label.trim() ? "bold" : "plain", at === 0 ? label : "    ", row, 4),
  );
}

function verdictLines(report: Report, leads: Lead[], screen: Screen): string[] {
  const { kind, headline, detail } = verdictOf(report);
  const standing = leads.reduce((sum, lead) => sum + lead.standing, 0);
  const hidden =
    standing > 0 ? [screen.paint("faint", `${plural(standing, "standing finding")}, which --standing prints.`)] : [];
  return [...labelled(screen, VERDICT_STYLES[kind], `${headline}. `, detail, 0), ...hidden];
}

function assessmentBlocks(assessment: Assessment, screen: Screen): string[][] {
  const { alternative, comparison, readiness } = assessment;
  const rating = [
    ruled(screen, `assessment under ${safe(policyLabel(assessment), 200)}`),
    ...(assessment.synthetic ? labelled(screen, "plain", "", SYNTHETIC_NOTICE) : []),
    ...labelled(screen, TONE_STYLES[READINESS_TONES[readiness]], "result: ", ratingText(assessment)),
    ...(comparison
      ? labelled(screen, "bold", "before: ", `${ratingText(comparison.before)}, under ${comparison.before.policy}`)
      : []),
    ...labelled(screen, "bold", "checks: ", tally(assessment.checks)),
  ];
  const changes = comparison && changeLines(comparison, screen);
  return [
    rating,
    unpassed(assessment).flatMap((check) => checkLines(check, screen)),
    changes ? [changes.length > 0 ? "Results that changed:" : "No check's result changed.", ...changes] : [],
    alternative
      ? [...labelled(screen, "plain", "", alternativeText(alternative)), ...changeLines(alternative, screen)]
      : [],
  ];
}

const resultStyle = (result: Result | null): Style => TONE_STYLES[result ? RESULT_TONES[result] : "faint"];

function changeLines({ changes }: Pick<Comparison, "changes">, screen: Screen): string[] {
  return changes.flatMap((change) =>
    labelled(screen, resultStyle(change.after), `  ${changeText(change)}: `, change.title, 4),
  );
}

/** A FAIL is a finding too, which has already given its detail. */
function checkLines({ id, result, title, summary }: Check, screen: Screen): string[] {
  const text = result === "FAIL" ? title : `${title}. ${summary}`;
  return labelled(screen, resultStyle(result), `  ${result} ${id}: `, text, 4);
}
