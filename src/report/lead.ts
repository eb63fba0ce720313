import { groupBy } from "../lib/group.js";
import { figure, plural, quoted } from "../lib/text/wording.js";
import { needsAcceptance } from "../model/finding.js";
import { TIER_MEANINGS } from "../model/ladder.js";
import type { Finding, Report, ServerReport } from "../model/report.js";
import { type Entry, isCounted, type ReadingOptions, WIDESPREAD } from "./entries.js";
import { needsReview } from "./verdict.js";

/** What a reviewer must know of one server before reading any finding. */
export interface Lead {
  server: ServerReport;
  /** "2.2.1 → 2.4.1" */
  versions?: string;
  /** "2 new tools (1 at R5)", "code gained nothing". Empty when nothing changed. */
  changes: string[];
  /** A label, and the tools or the edit that it applies to. */
  names: [label: string, tools: string][];
  /** "about 4,900 tokens (+120)" */
  cost?: string;
  /** How many standing findings are not printed. */
  standing: number;
  entries: Entry[];
}

/** How the findings of each kind are counted: one, and several. */
const COUNTED: Record<string, [string, string]> = {
  "tier-raised": ["tier rise", "tier rises"],
  "kind-gained": ["tool gained an ability", "tools gained an ability"],
  "launch-changed": ["change to the launch", "changes to the launch"],
  "capability-added": ["new capability", "new capabilities"],
  instructions: ["change to the instructions", "changes to the instructions"],
  description: ["description changed", "descriptions changed"],
  parameter: ["new parameter", "new parameters"],
  "text-changed": ["text changed", "texts changed"],
  "text-added": ["text added", "texts added"],
  "tool-removed": ["tool removed", "tools removed"],
  "parameter-removed": ["parameter removed", "parameters removed"],
  "entry-removed": ["entry removed", "entries removed"],
  "constraint-loosened": ["schema loosened", "schemas loosened"],
  "hint-loosened": ["hint loosened", "hints loosened"],
};

/** A host that is only named is no gain. */
const GAIN_RULE = /^(?!host-).*-added$/;
const UNREAD_RULES = ["code-unanalysed", "foreign-dependency"];

/** A lead for each server, in the order of their worst entries. Servers without any come last. */
export function leadsOf(report: Report, entries: Entry[], options: ReadingOptions): Lead[] {
  const findings = groupBy(report.findings, ({ server }) => server);
  const ofServer = groupBy(entries, ({ finding }) => finding.server);
  const order = new Map([...ofServer.keys()].map((name, at) => [name, at]));
  return report.servers
    .toSorted((a, b) => (order.get(a.name) ?? order.size) - (order.get(b.name) ?? order.size))
    .map((server) => {
      const all = findings.get(server.name) ?? [];
      const fresh = all.filter(({ status }) => status !== "standing");
      const own = ofServer.get(server.name) ?? [];
      return {
        server,
        versions: versionsOf(server, fresh),
        ...(server.previous ? changesOf(server, fresh, own) : { changes: [], names: [] }),
        cost: costOf(server),
        standing: all.filter((finding) => isCounted(finding, report, options)).length,
        entries: own,
      };
    });
}

/** A remote server, or one that is read from a file, has no version but the one that it claims. */
function versionsOf({ previous, version }: ServerReport, findings: Finding[]): string | undefined {
  if (previous?.version && version)
    return previous.version === version ? undefined : `${previous.version} → ${version}`;
  const claim = findings.find(({ path, rule }) => path === "server.version" && rule === "detail-changed");
  const [, before, after] = /from `(.*)` to `(.*)`$/.exec(claim?.message ?? "") ?? [];
  return before && `self-reported ${before} → ${after}`;
}

/** Its rule, unless that covers edits which a reader would tell apart. */
function kindOf({ rule, path, message }: Finding): string {
  if (rule === "text-changed" && path.endsWith(".description")) return "description";
  if (rule.startsWith("text-") && path === "instructions") return path;
  return rule === "text-added" && / has a new (?:required )?parameter `/.test(message) ? "parameter" : rule;
}

function changesOf(server: ServerReport, findings: Finding[], entries: Entry[]): Pick<Lead, "changes" | "names"> {
  const isNew = new Set(server.previous?.new_tools);
  const byTier = server.tools.toSorted((a, b) => b.tier.localeCompare(a.tier));
  const added = byTier.filter(({ name }) => isNew.has(name));
  const atTop = added.filter(({ tier }) => tier === added[0]?.tier).length;
  const injections = findings.filter(({ category, status }) => category === "injection" && status !== "accepted");
  // What a new tool brings is counted as that tool.
  const byKind = groupBy(
    findings.filter(({ tool }) => tool === undefined || !isNew.has(tool)),
    kindOf,
  );
  const raised = new Set(byKind.get("tier-raised")?.map(({ tool }) => tool));
  const removed = byKind.get("tool-removed");
  const moved = server.previous?.packages_compared ?? 0;
  const [code, isGain = false] = codeOf(server, findings);
  const changes = [
    injections.length > 0 &&
      plural(injections.length, "injection finding") + unlessBlocking(injections, " (not blocking)"),
    isGain && code,
    added.length > 0 &&
      `${plural(added.length, "new tool")} (${added.length > 1 ? `${atTop} ` : ""}at ${added[0]?.tier})`,
    ...Object.entries(COUNTED).map(([kind, [one, several]]) => {
      const count = byKind.get(kind)?.length ?? 0;
      return count > 0 && `${figure(count)} ${count === 1 ? one : several}`;
    }),
    moved > 0 && `${plural(moved, "package")} moved`,
    !isGain && code,
  ];
  const tiered = (tools: ServerReport["tools"], lead: string): string[] =>
    [...groupBy(tools, ({ tier }) => tier)].map(
      ([tier, some]) => `${some.map(({ name }) => quoted(name)).join(", ")} (${lead} ${tier}, ${TIER_MEANINGS[tier]})`,
    );
  const suspects = [...groupBy(injections, ({ tool, path }) => tool ?? path)].map(
    ([name, some]) =>
      `${quoted(name)} (${[...new Set(some.map(({ rule }) => rule))].join(", ")}${unlessBlocking(some, ", not blocking")})`,
  );
  // The texts of new tools come first, and can push an edit of every tool screens away.
  const reach = ({ findings }: Entry): number => new Set(findings.map(({ tool }) => tool)).size;
  const widest = entries
    .filter((entry) => needsReview(entry.finding) && reach(entry) >= WIDESPREAD)
    .toSorted((a, b) => reach(b) - reach(a));
  const names = {
    injection: suspects,
    new: tiered(added, "at"),
    raised: tiered(
      byTier.filter(({ name }) => raised.has(name)),
      "to",
    ),
    removed: removed ? [removed.map(({ tool = "" }) => quoted(tool)).join(", ")] : [],
    "most repeated": widest.slice(0, 1).map(({ message }) => message),
  };
  return {
    changes: changes.filter((change) => change !== false),
    names: Object.entries(names).flatMap(([label, parts]): Lead["names"] =>
      parts.length > 0 ? [[label, parts.join("; ")]] : [],
    ),
  };
}

function unlessBlocking(findings: Finding[], text: string): string {
  return findings.some(needsReview) ? "" : text;
}

/** "Gained nothing" is said only of code that was compared whole. */
function codeOf({ previous, version }: ServerReport, findings: Finding[]): [said: string | false, isGain?: boolean] {
  if (!previous?.packages_compared)
    return [previous?.version && previous.version !== version ? "code not compared" : false];
  const found = findings.filter((finding) => finding.category === "supply-chain" && needsAcceptance(finding));
  const gains = found.filter(({ rule }) => GAIN_RULE.test(rule)).length;
  if (gains > 0) return [`${plural(gains, "gain")} in code`, true];
  if (found.some(({ rule }) => UNREAD_RULES.includes(rule))) return ["code not all analysed"];
  // Beside known malware or other bytes, it would reassure wrongly.
  return [!found.some(needsReview) && "code gained nothing"];
}

function costOf({ context_tokens: now, previous }: ServerReport): string | undefined {
  if (!now) return undefined;
  const change = now - (previous?.context_tokens ?? now);
  const size = `about ${figure(Number(now.toPrecision(2)))} tokens`;
  return change === 0 ? size : `${size} (${change > 0 ? "+" : "−"}${figure(Math.abs(change))})`;
}

/** Whether a lead has already said all that the entry would. */
export function isInLead({ finding }: Entry, { versions, server }: Lead): boolean {
  if (finding.blocking || finding.status === "approving") return false;
  return finding.rule === "version-changed"
    ? Boolean(server.previous?.version && server.version && versions)
    : finding.rule === "packages-moved" && Boolean(server.previous?.packages_compared);
}
