import { join } from "node:path";
import * as core from "@actions/core";
import type { Proposal } from "../gate/proposals.js";
import { messageOf, type Position, UsageError } from "../lib/errors.js";
import { isInside, relativePath } from "../lib/files/paths.js";
import { writeAtomically } from "../lib/files/write.js";
import { groupBy } from "../lib/group.js";
import type { Host } from "../lib/host.js";
import { escapeTerminal } from "../lib/text/escape.js";
import { clip, plural } from "../lib/text/wording.js";
import type { Finding, Report } from "../model/report.js";
import { printableJson } from "../report/json.js";
import { ruleRemedy } from "../report/labels.js";
import { renderMarkdown } from "../report/markdown.js";
import { outputsOf } from "../report/outputs.js";
import { problemOf, renderProblemMarkdown } from "../report/problem.js";
import { renderSarif } from "../report/sarif.js";
import { renderTerminal } from "../report/terminal.js";
import { type Level, levelOf, worstFirst } from "../report/verdict.js";
import { passagesOf, plainText, SIDE_LABELS } from "../report/word-diff.js";

const ANNOTATE = { error: core.error, warning: core.warning, notice: core.notice };

/** Writes the files, the log, the summary and the outputs. */
export async function writeVerdict(
  report: Report,
  proposals: Proposal[],
  { directory, key, summary }: { directory: string; key: string; summary: boolean },
  host: Host,
): Promise<void> {
  const baselinesDir = join(directory, "baselines");
  const files = {
    sarifFile: join(directory, "placard.sarif"),
    reportFile: join(directory, "placard.json"),
    ...(proposals.length > 0 && { baselinesDir }),
  };
  writeAtomically(files.sarifFile, renderSarif(report, { category: key }));
  writeAtomically(files.reportFile, printableJson(report));
  for (const { path, text } of proposals)
    if (isInside(baselinesDir, join(baselinesDir, path))) writeAtomically(join(baselinesDir, path), text);

  host.stdout.write(renderTerminal(report, { color: !host.env.NO_COLOR, width: 120 }));
  writeAnnotations(report);
  if (summary) await writeSummary(renderMarkdown(report));
  writeOutputs(outputsOf(report, files));
}

export async function writeNoVerdict(error: unknown, host: Host): Promise<void> {
  writeOutputs(outputsOf(undefined));
  if (host.signal.aborted) return;
  const problem = problemOf(error, host.cwd);
  const position = error instanceof UsageError ? error.position : undefined;
  logError(
    `${problem.place ? `${problem.place}: ` : ""}${problem.message}. ${problem.remedy}`,
    position && { ...position, file: relativePath(host.cwd, position.file) },
  );
  if (host.env.INPUT_SUMMARY?.trim().toLowerCase() !== "false") await writeSummary(renderProblemMarkdown(problem));
}

export function writeOutputs(outputs: Record<string, string>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** A summary that cannot be written is a warning: the verdict does not depend on it. */
export async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.emptyBuffer().addRaw(markdown).write();
  } catch (error) {
    warn(`The job summary could not be written: ${messageOf(error)}`);
  }
}

export function writeAnnotations(report: Report): void {
  for (const { level, message, title, file, line } of annotationsOf(report))
    ANNOTATE[level](message, { title, file, startLine: line });
}

export function warn(text: string): void {
  core.warning(annotationText(text), { title: "Placard" });
}

/** Unlike `core.setFailed`, this leaves the exit status alone. */
export function logError(text: string, position?: Position): void {
  const file = position && escapeTerminal(position.file);
  core.error(annotationText(text), { title: "Placard", file, startLine: position?.line });
}

interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  message: string;
  file?: string;
  line?: number;
}

const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;
const MAX_PASSAGE = 600;
/** GitHub keeps ten per level for a step. Some are left for the run's own messages, such as a refused upload. */
const ROOM: Record<Level, number> = { error: 9, warning: 8, note: 10 };

/** Standing and accepted findings get none: they would be repeated on every pull request. */
export function annotationsOf(report: Report): Annotation[] {
  const annotated = worstFirst(report).filter(
    ({ blocking, status }) => blocking || status === "new" || status === "approving",
  );
  return [...groupBy(annotated, (finding) => levelOf(report, finding))].flatMap(([ownLevel, findings]) => {
    const level = ownLevel === "note" ? "notice" : ownLevel;
    const kept = findings.length > ROOM[ownLevel] ? findings.slice(0, ROOM[ownLevel] - 1) : findings;
    const annotations = kept.map((finding) => annotationOf(report, finding, level));
    if (kept.length < findings.length) {
      const message = `${plural(findings.length - kept.length, `more ${level}`)} left out. See the job summary or the log.`;
      annotations.push({ level, title: "Placard: more findings", message });
    }
    return annotations;
  });
}

/** Any text, made safe for a job log and cut to an annotation's length. Line breaks are kept. */
function annotationText(text: string): string {
  return clip(text.split("\n").map(escapeTerminal).join("\n"), MAX_MESSAGE);
}

function annotationOf(report: Report, finding: Finding, level: Annotation["level"]): Annotation {
  const lines = [
    clip(finding.message, 1000),
    ...passagesOf(finding, MAX_PASSAGE).map((passage) => `${SIDE_LABELS[passage.side]}: ${plainText(passage)}`),
    clip(finding.remedy ?? ruleRemedy(report, finding) ?? "", 1000),
  ];
  const title = `Placard: ${finding.rule}${finding.server && ` in ${finding.server}`}`;
  return {
    level,
    title: clip(escapeTerminal(title), MAX_TITLE),
    message: annotationText(lines.filter(Boolean).map(escapeTerminal).join("\n")),
    file: escapeTerminal(finding.file),
    line: Math.max(1, finding.line),
  };
}
