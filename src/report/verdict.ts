import { groupBy } from "../lib/group.js";
import { listOf, plural } from "../lib/text/wording.js";
import { CATEGORIES, CATEGORY_BITS, type Category, isAtLeast, SEVERITIES } from "../model/finding.js";
import { type Finding, isListedWhole, type Report } from "../model/report.js";

export type Level = "error" | "warning" | "note";

export interface Verdict {
  kind: "passed" | "review" | "blocked" | "incomplete";
  headline: string;
  /** Whole sentences. Like the headline, they never hold server text. */
  detail: string;
}

function failsRun(report: Report, category: Category): boolean {
  return report.fail_on.includes(category);
}

export function needsReview(finding: Finding): boolean {
  return finding.blocking || finding.status === "approving";
}

/** An error fails this run; a warning asks for a look; a note is for the record. */
export function levelOf(report: Report, finding: Finding): Level {
  if (finding.blocking && failsRun(report, finding.category)) return "error";
  if (needsReview(finding)) return "warning";
  return finding.status === "new" && isAtLeast(finding.severity, "medium") ? "warning" : "note";
}

/** 0 for a finding that fails the run, 1 for one to review, 2 for the rest. */
export function urgencyOf(report: Report, finding: Finding): number {
  return levelOf(report, finding) === "error" ? 0 : needsReview(finding) ? 1 : 2;
}

/** The order in which findings get space. */
export function worstFirst(report: Report): Finding[] {
  const rank = ({ severity }: Finding) => SEVERITIES.indexOf(severity);
  return report.findings.toSorted((a, b) => urgencyOf(report, a) - urgencyOf(report, b) || rank(a) - rank(b));
}

export function verdictOf(report: Report): Verdict {
  const set = CATEGORIES.filter((category) => report.exit_code & CATEGORY_BITS[category]);
  const changes = CATEGORIES.filter(
    (category) => category !== "incomplete" && (set.includes(category) || report.review.includes(category)),
  );
  const failing = changes.filter((category) => set.includes(category) && failsRun(report, category));
  const advisory = changes.filter((category) => !failing.includes(category));
  const incomplete = set.includes("incomplete");
  const counted = (categories: Category[]) =>
    listOf(
      categories.map((category) => {
        const count = report.findings.filter((finding) => finding.category === category && needsReview(finding)).length;
        return `${category} (${plural(count, "finding")})`;
      }),
    );

  const sentences: string[] = [];
  if (failing.length > 0) sentences.push(`This run fails on ${counted(failing)}.`);
  if (incomplete) {
    const effect = failsRun(report, "incomplete") ? "" : ", though incomplete is not set to fail this run";
    sentences.push(`Not everything could be checked, and unchecked is not clean${effect}.`);
  }
  if (advisory.length > 0) {
    const lead = report.command === "baseline" ? "To review before you commit" : "To review, without failing the run";
    sentences.push(`${lead}: ${counted(advisory)}.`);
  }
  if (sentences.length === 0) sentences.push(extentOf(report));
  const saved = report.servers.filter(({ contacted }) => contacted === false).length;
  if (saved > 0) sentences.push(`Read from a file, and not contacted: ${plural(saved, "server")}.`);
  const detail = sentences.join(" ");

  if (failing.length > 0)
    return { kind: "blocked", headline: incomplete ? "Blocked, and incomplete" : "Blocked", detail };
  if (incomplete) return { kind: "incomplete", headline: "Incomplete", detail };
  if (advisory.length > 0) {
    const headline = report.command === "baseline" ? "Changes to approve" : "Passed, but needs review";
    return { kind: "review", headline, detail };
  }
  return { kind: "passed", headline: "Passed", detail };
}

/** What a pass covers, and what it does not. */
function extentOf(report: Report): string {
  const servers = report.servers.filter(({ files }) => files === undefined);
  const files = report.servers.find(({ files }) => files)?.files;
  if (!files) return serverExtentOf({ ...report, servers });
  const agentFiles = `Nothing blocks in ${plural(files, "agent file")}.`;
  return servers.length === 0 ? agentFiles : `${serverExtentOf({ ...report, servers })} ${agentFiles}`;
}

/** An ignored path has a row as a server does, though it may hold any number of them. */
function uncheckedIn(rows: Report["servers"]): string {
  const unchecked = rows.filter(({ outcome }) => !isListedWhole(outcome));
  const kinds = groupBy(unchecked, (row) =>
    row.transport === "file" && row.outcome === "not-launched" ? "path" : "server",
  );
  return listOf([...kinds].map(([noun, some]) => plural(some.length, noun)));
}

function serverExtentOf({ servers, command }: Report): string {
  const checked = servers.filter(({ outcome }) => isListedWhole(outcome));
  const tools = checked.reduce((sum, server) => sum + server.tools.length, 0);
  const listed = `Nothing blocks in ${plural(checked.length, "server")} with ${plural(tools, "tool")}`;
  if (checked.length === servers.length) return `${listed}.`;
  const others = plural(servers.length - checked.length, "server");
  if (command !== "audit") return `${listed}. Not checked in this run: ${uncheckedIn(servers)}.`;
  const launches = `in the launch of ${others} whose tools were not listed.`;
  return checked.length > 0 ? `${listed}, or ${launches}` : `Nothing blocks ${launches}`;
}

export const ACCEPT_LEAD =
  "If a finding is a false alarm, or the code is meant, run `placard accept FINGERPRINT --reason TEXT`, or paste its entry into placard.toml and give the reason:";
