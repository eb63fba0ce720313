// What people read: each edit once, the most dangerous first. The JSON report, SARIF and the status keep every finding.
import { groupBy } from "../lib/group.js";
import { listOf, namedPath, quoted } from "../lib/text/wording.js";
import { type Category, needsAcceptance, SEVERITIES } from "../model/finding.js";
import { TIER_MEANINGS, TIERS } from "../model/ladder.js";
import type { Finding, Report } from "../model/report.js";
import { qualifiersOf } from "./labels.js";
import { type Level, levelOf, needsReview, urgencyOf } from "./verdict.js";

/** One edit, on one tool or on many. */
export interface Entry {
  /** The first, whose place is shown. */
  finding: Finding;
  findings: Finding[];
  /** One for each different text. `of` says whose it is, unless all the edits have it. */
  quoted: { finding: Finding; of?: string }[];
  level: Level;
  message: string;
  /** The tools that it is about, when neither the message nor the texts name them. */
  where?: string;
  /** Its rules, categories and the like, to look up. */
  facts: string[];
}

export interface ReadingOptions {
  /** Print the findings that the baseline already had, which are otherwise a count. */
  standing?: boolean;
}

type Edit = [Finding, ...Finding[]];

/** From this many tools, an edit is not folded in with its like on other parameters. */
export const WIDESPREAD = 5;
/** A shorter addition, such as "not", depends too much on what it follows to be shown once for many texts. */
const SENTENCE_LENGTH = 20;
const PARAMETER = /(?:the parameter )?(`[^`]*`)/;

export function isCounted(finding: Finding, { command }: Report, { standing }: ReadingOptions): boolean {
  return finding.status === "standing" && !standing && ["check", "diff", "baseline"].includes(command);
}

export function entriesOf(report: Report, options: ReadingOptions): Entry[] {
  const servers = new Map(report.servers.map(({ name, tools }) => [name, groupBy(tools, (tool) => tool.name)]));
  // A removed tool is no longer in the report, and has none.
  const tierOf = ({ server, tool }: Finding) =>
    tool === undefined ? undefined : servers.get(server)?.get(tool)?.[0].tier;
  const ranked = report.findings
    .filter((finding) => !isCounted(finding, report, options))
    .map((finding) => {
      const tier = TIERS.indexOf(tierOf(finding) ?? "R5");
      const severity = SEVERITIES.indexOf(finding.severity);
      return {
        finding,
        ranks: [+!needsReview(finding), dangerOf(finding, tier), urgencyOf(report, finding), severity, -tier],
      };
    })
    .sort((a, b) => a.ranks.map((rank, at) => rank - (b.ranks[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ finding }) => finding);

  return repeatsAmong(editsOf(ranked)).map((edits) => {
    const [edit] = edits;
    const [first] = edit;
    const findings = edits.flat();
    const categories = [...new Set(edit.map(({ category }) => category))].join(" and ");
    const tier = tierOf(first);
    const own = edits.length > 1 ? [] : [tier ? `${tier}, ${TIER_MEANINGS[tier]}` : "", pathWithinTool(first)];
    const rules = [...new Set(edit.map(({ rule }) => rule))].join(", ");
    const { message, where } = wordingOf(edits.map(([each]) => each));
    const texts = [...groupBy(findings.filter(hasText), changedTextOf).values()];
    const isAllQuoted = texts.length > 1 && edits.every((each) => each.some(hasText));
    return {
      finding: first,
      findings,
      quoted: texts.map((alike) => {
        const { message, where } = wordingOf(alike);
        return {
          finding: alike[0],
          of: alike.length < edits.length ? message + (where ? `: ${where}` : "") : undefined,
        };
      }),
      level: edit.some((finding) => levelOf(report, finding) === "error") ? "error" : levelOf(report, first),
      message,
      where: isAllQuoted ? undefined : where,
      facts: [rules, `${first.severity} ${categories}`, ...qualifiersOf(first), ...own].filter(Boolean),
    };
  });
}

/** What is only for the record, and asks for nothing. */
export function isAside({ level, finding: { rule, severity, before, after, acceptance } }: Entry): boolean {
  const isSlight = severity === "info" || rule === "release-fresh";
  return level === "note" && isSlight && !acceptance && (before ?? after) === undefined;
}

/** The path without the part that the message already gives. */
function pathWithinTool({ path, tool }: Finding): string {
  const prefix = `tools[${JSON.stringify(tool)}]`;
  return path.startsWith(prefix) ? path.slice(prefix.length).replace(/^\./, "") : path;
}

function hasText({ before, after, excerpt }: Finding): boolean {
  return before !== undefined || after !== undefined || Boolean(excerpt);
}

/** A new tool, or one that can do more as a whole. */
function isAboutWholeTool({ tool, path, category, message }: Finding): boolean {
  if (tool === undefined || path !== namedPath("tools", tool)) return false;
  // Text in a schema's definitions has the tool's path too.
  return category === "escalation" || (category === "prompt" && message.startsWith(`${quoted(tool)} is new`));
}

function dangerOf(finding: Finding, tier: number): number {
  if (needsAcceptance(finding)) return finding.category === "injection" ? 0 : 1;
  if (isAboutWholeTool(finding)) return 3;
  const isLoosening = /-loosened$/.test(finding.rule);
  const escalation = !isLoosening ? 5 : tier >= TIERS.indexOf("R4") ? 7 : 9;
  const ranks: Record<Category, number> = {
    injection: 0,
    incomplete: 2,
    "supply-chain": 4,
    escalation,
    prompt: 6,
    removal: 8,
  };
  return ranks[finding.category];
}

/** One edit can set two categories. Its findings stand at one path, and one's message starts with the other's. */
function editsOf(ranked: Finding[]): Edit[] {
  const edits: Edit[] = [];
  const latest = new Map<string, Edit[]>();
  for (const finding of ranked) {
    const place = JSON.stringify([finding.server, finding.path, finding.status]);
    const here = latest.get(place) ?? [];
    const twin = here.find(
      (edit) =>
        edit[0].message.startsWith(finding.message) &&
        !edit.some((other) => other.category === finding.category || (hasText(other) && hasText(finding))),
    );
    if (twin) twin.push(finding);
    else {
      const edit: Edit = [finding];
      edits.push(edit);
      // Only escalation pairs with another category, and a path can have thousands of findings.
      if (finding.category === "escalation" || finding.category === "prompt")
        latest.set(place, [...here.slice(-9), edit]);
    }
  }
  return edits;
}

/** Groups the same edit on several tools, edits of schemas that differ only in their parameter, and titles. */
function repeatsAmong(edits: Edit[]): [Edit, ...Edit[]][] {
  const keyOf = (edit: Edit, ...said: unknown[]): string =>
    JSON.stringify([
      said,
      edit.map((each) => [each.server, each.rule, each.severity, each.blocking, each.remedy, each.acceptance]),
      qualifiersOf(edit[0]),
    ]);
  const exact = new Map(edits.map((edit) => [edit, keyOf(edit, predicateOf(edit[0]), edit.map(changedTextOf))]));
  const counts = groupBy(edits, (edit) => exact.get(edit));
  const groups = groupBy(edits, (edit) => {
    const predicate = predicateOf(edit[0]);
    if (predicate === undefined) return edit;
    if (/\]\.(?:annotations\.)?title$/.test(edit[0].path)) return keyOf(edit, predicate);
    const isOfSchema = !edit.every(hasText) && /\]\.(?:in|out)putSchema\b/.test(edit[0].path);
    const isWidespread = (counts.get(exact.get(edit))?.length ?? 0) >= WIDESPREAD;
    return isOfSchema && !isWidespread ? keyOf(edit, generalised(predicate, "")) : exact.get(edit);
  });
  return [...groups.values()];
}

/** What a message says of its tool. Undefined for one that must stand alone. */
function predicateOf(finding: Finding): string | undefined {
  const subject = `${quoted(finding.tool ?? "")} `;
  const standsAlone = !finding.message.startsWith(subject) || (isAboutWholeTool(finding) && needsReview(finding));
  return standsAlone ? undefined : finding.message.slice(subject.length);
}

function generalised(predicate: string, parameter: string): string {
  return predicate.replace(PARAMETER, () => parameter).replace(/\b(?:a form|\d+ forms) of/, "forms of");
}

/** Equal for two findings only when showing one of them shows all the changed text of both. */
function changedTextOf({ before, after, excerpt }: Finding): string {
  const [shorter = "", longer = ""] = [before ?? "", after ?? ""].sort((a, b) => a.length - b.length);
  const isSentence = shorter !== "" && longer.length - shorter.length >= SENTENCE_LENGTH;
  const appended = isSentence && longer.startsWith(shorter) && ["end", longer.slice(shorter.length)];
  const prepended = isSentence && longer.endsWith(shorter) && ["start", longer.slice(0, -shorter.length)];
  return JSON.stringify([longer === after, appended || prepended || ["whole", before, after], excerpt]);
}

function wordingOf(findings: Finding[]): Pick<Entry, "message" | "where"> {
  const [only, second] = findings;
  if (only && !second) {
    // Not every rule's message names what it is about.
    const { tool, message } = only;
    return { message: tool === undefined || message.includes(quoted(tool)) ? message : `${quoted(tool)}: ${message}` };
  }
  const toolsOf = (some: Finding[]): string[] => [...new Set(some.map(({ tool = "" }) => quoted(tool)))];
  const tools = toolsOf(findings);
  const [predicate = ""] = findings.map(predicateOf);
  const byParameter = groupBy(findings, (finding) => PARAMETER.exec(predicateOf(finding) ?? "")?.[1] ?? "");
  const parameters = [...byParameter.keys()];
  const subject = tools.length > 1 ? `Each of ${tools.length} tools` : tools.join();
  if (parameters.length === 1)
    return { message: `${subject} ${predicate}`, where: tools.length > 1 ? tools.join(", ") : undefined };
  if (tools.length === 1) return { message: `${subject} ${generalised(predicate, listOf(parameters))}` };
  const places = [...byParameter].map(([name, some]) => `${name} of ${toolsOf(some).join(", ")}`);
  return { message: `${subject} ${generalised(predicate, "a parameter")}`, where: places.join("; ") };
}
