import { gzipSync } from "node:zlib";
import { SarifBuilder, SarifResultBuilder, SarifRuleBuilder, SarifRunBuilder } from "node-sarif-builder";
import { groupBy, sortedBy } from "../lib/group.js";
import { sha256 } from "../lib/json/value.js";
import { codePoints, reveal } from "../lib/text/escape.js";
import { clip, plural } from "../lib/text/wording.js";
import { isAtLeast, type RuleInfo, type SarifLevel, type Severity } from "../model/finding.js";
import type { Finding, Report } from "../model/report.js";
import { printableJson } from "./json.js";
import { phrasesOf } from "./prose.js";
import { worstFirst } from "./verdict.js";
import { passagesOf, plainText, SIDE_LABELS } from "./word-diff.js";

/** GitHub accepts 25,000 results but keeps 5,000, by its own ranking. Cutting here keeps the worst, and says so. */
const MAX_RESULTS = 5000;
const MAX_GZIPPED_BYTES = 10_000_000;
const MAX_DESCRIPTION = 1024;
const MAX_PASSAGE = 500;
const MAX_WARNINGS = 100;

/** The middle of each of GitHub's bands. It reads 0.0 as no security severity. */
const SECURITY_SEVERITY: Record<Severity, string> = {
  critical: "9.5",
  high: "8.0",
  medium: "5.5",
  low: "2.0",
  info: "0.0",
};

interface SarifOptions {
  /** Keeps this run's alerts apart from those of other configs and shards. */
  category: string;
  maxGzippedBytes?: number;
}

export function renderSarif(report: Report, { category, maxGzippedBytes = MAX_GZIPPED_BYTES }: SarifOptions): string {
  const hashes = lineHashes(report.findings);
  let results = worstFirst(report)
    .slice(0, MAX_RESULTS)
    .map((finding) => resultOf(finding, hashes.get(finding) ?? ""));
  for (;;) {
    const text = logOf(report, category, results);
    const fits = Buffer.byteLength(text) <= maxGzippedBytes / 2 || gzipSync(text).length <= maxGzippedBytes;
    if (fits || results.length === 0) return text;
    results = results.slice(0, Math.floor(results.length * 0.75));
  }
}

function logOf(report: Report, category: string, results: SarifResultBuilder[]): string {
  const missing = report.findings.length - results.length;
  const cut = `${plural(missing, "less severe finding")} left out to fit GitHub's limits. The JSON report has everything.`;
  const warnings = [...(missing > 0 ? [cut] : []), ...report.warnings.slice(0, MAX_WARNINGS)];
  const notes = report.servers
    .flatMap(({ name, notes = [] }) => notes.map((note) => `${quoted(reveal(clip(name, 200)))}: ${sentence(note)}`))
    .slice(0, MAX_RESULTS);
  const tool = { toolDriverName: "Placard", toolDriverVersion: report.placard_version };
  const run = new SarifRunBuilder().initSimple(tool);
  // GitHub takes what precedes the last slash as the category.
  run.run.automationDetails = { id: `${reveal(category).replace(/\/+$/, "")}/` };
  const toolExecutionNotifications = [
    ...warnings.map((warning) => ({ level: "warning" as const, message: { text: sentence(warning) } })),
    ...notes.map((text) => ({ level: "note" as const, message: { text } })),
  ];
  run.run.invocations = [{ executionSuccessful: true, toolExecutionNotifications }];
  for (const rule of report.rules) {
    // GitHub rates an alert, and fails its own check, by the rule's severity and never by the result's.
    const found = report.findings.filter((finding) => finding.rule === rule.id).map(({ severity }) => severity);
    const severity = found.reduce((worst, each) => (isAtLeast(each, worst) ? each : worst), found[0] ?? rule.severity);
    run.addRule(ruleOf({ ...rule, severity }));
  }
  for (const result of results) run.addResult(result);
  const builder = new SarifBuilder({ $schema: "https://json.schemastore.org/sarif-2.1.0.json" });
  builder.addRun(run);
  // The builder's own serialiser throws on any text that holds its marker for unset fields, and a server can send that.
  return printableJson(builder.buildSarifOutput());
}

function ruleOf(info: RuleInfo): SarifRuleBuilder {
  const builder = new SarifRuleBuilder().initSimple({
    ruleId: info.id,
    shortDescriptionText: clip(literal(info.title), MAX_DESCRIPTION),
    fullDescriptionText: clip(literal(info.description), MAX_DESCRIPTION),
  });
  builder.rule.name = info.id.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  builder.rule.help = { text: literal(`${info.description}\n\n${info.remedy}`) };
  builder.rule.defaultConfiguration = { level: isAtLeast(info.severity, "high") ? "error" : quietLevel(info.severity) };
  const tags = ["security", info.category];
  builder.rule.properties = { tags, "security-severity": SECURITY_SEVERITY[info.severity] };
  return builder;
}

function resultOf(finding: Finding, lineHash: string): SarifResultBuilder {
  const { category, severity, confidence, status, blocking, fingerprint, acceptance } = finding;
  const builder = new SarifResultBuilder().initSimple({
    ruleId: finding.rule,
    level: finding.sarif_level ?? (blocking ? "error" : quietLevel(severity)),
    messageText: messageOf(finding),
    fileUri: uriOf(finding.file),
    startLine: Math.max(1, finding.line),
  });
  builder.result.partialFingerprints = { primaryLocationLineHash: lineHash };
  const [server, path] = [finding.server, finding.path].map((text) => reveal(clip(text, MAX_PASSAGE)));
  builder.result.properties = { category, severity, confidence, status, blocking, server, path, fingerprint };
  if (status === "accepted") {
    const justification = acceptance && sentence(acceptance.reason);
    builder.result.suppressions = [{ kind: "external", status: "accepted", justification }];
  }
  return builder;
}

function quietLevel(severity: Severity): SarifLevel {
  return isAtLeast(severity, "medium") ? "warning" : "note";
}

/** From a finding's identity, so an alert survives moved lines and rewording. Findings that share one are numbered. */
function lineHashes(findings: Finding[]): Map<Finding, string> {
  const hashOf = ({ rule, server, path }: Finding) => sha256(JSON.stringify([rule, server, path])).slice(0, 32);
  const inStableOrder = sortedBy(findings, ({ fingerprint }) => fingerprint);
  const groups = [...groupBy(inStableOrder, hashOf)];
  return new Map(
    groups.flatMap(([hash, alike]) => alike.map((finding, at) => [finding, `${hash}:${at + 1}`] as const)),
  );
}

function uriOf(file: string): string {
  // The round trip replaces lone surrogates, on which encodeURIComponent throws.
  return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/") || "placard.toml";
}

function messageOf(finding: Finding): string {
  const server = finding.server && `${quoted(reveal(clip(finding.server, 200)))}: `;
  return [
    server + sentence(finding.message, [finding.tool, finding.server]),
    ...passagesOf(finding, MAX_PASSAGE).map((passage) => `${SIDE_LABELS[passage.side]}: ${quoted(plainText(passage))}`),
    ...(finding.remedy ? [sentence(finding.remedy)] : []),
  ].join("\n");
}

/** Viewers may read a message as Markdown, so names and live words stand between backticks that they cannot close. */
function sentence(text: string, names: (string | undefined)[] = []): string {
  const phrases = phrasesOf(text, names).filter((phrase) => phrase.text);
  // Two code spans that touched would be read as one run of backticks.
  const gap = (index: number) => (phrases[index - 1]?.code ? " " : "");
  return phrases
    .map((phrase, index) => (phrase.code ? gap(index) + quoted(phrase.text) : literal(phrase.text)))
    .join("");
}

function quoted(revealed: string): string {
  return `\`${literal(revealed.replaceAll("`", codePoints("`")))}\``;
}

/** SARIF 2.1.0, 3.11.5 and 3.11.6: braces make placeholders, and brackets make links. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}
