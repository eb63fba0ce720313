import { plural } from "../../lib/text/wording.js";
import type { Assessment } from "../../model/assessment.js";
import type { Report } from "../../model/report.js";
import { OUTCOME_LABELS } from "../labels.js";
import { verdictOf } from "../verdict.js";
import { type Block, facts, heading, list, name, paragraph, READINESS_TONES, type Section } from "./blocks.js";
import {
  alternativeBlocks,
  checkTable,
  comparisonBlocks,
  findingBlocks,
  inventoryBlocks,
  pathBlocks,
  remediationBlocks,
  resultBlocks,
  simulationBlocks,
} from "./details.js";
import { tierPicture } from "./pictures.js";
import { needsAttention, percent, policyLabel, SYNTHETIC_NOTICE, tally, worstChecksFirst } from "./summary.js";

interface Outline {
  /** Like `footer` and the sections' titles, it never holds server text. */
  title: string;
  footer: string;
  /** Goes above the title. */
  banner?: string;
  sections: Section[];
}

const TOP_FINDINGS = 5;

/** All that the HTML and the PDF say, in order. */
export function outlineOf(report: Report): Outline {
  const { assessment } = report;
  if (!assessment) throw new Error("only an assessment is rendered as a document");
  const footer = `Placard ${report.placard_version}`;
  return {
    title: "Agent policy assessment",
    footer: `${footer}${assessment.synthetic ? " · synthetic" : ""} · report hash ${assessment.report_hash}`,
    ...(assessment.synthetic && { banner: SYNTHETIC_NOTICE }),
    sections: numbered({
      "Executive summary": summaryBlocks(report, assessment),
      "Scope and authorization boundary": [
        heading("In scope"),
        list(assessment.scope.included),
        heading("Out of scope"),
        list([...assessment.scope.excluded, ...unassessed(report, assessment)]),
      ],
      "Targets and protocol": targetBlocks(report, assessment),
      "Policy under test": policyBlocks(assessment),
      "Paths from sensitive reads to egress": pathBlocks(assessment),
      "Findings and remediation": remediationBlocks(assessment),
      "Results by kind of evidence": resultBlocks(assessment),
      "Before and after": comparisonBlocks(assessment),
      "Residual risk": [list(assessment.residual_risk)],
      Limitations: [list(assessment.limitations)],
      "Scoring formula": [list(assessment.formula)],
      // The long ones come last.
      "Tool inventory": inventoryBlocks(assessment),
      "Simulation evidence": simulationBlocks(assessment),
      "Findings of the gate": findingBlocks(report),
      "Report hash": [
        facts({ "SHA-256": assessment.report_hash, Schema: report.schema, "Made by": footer }),
        paragraph(
          "The hash covers the JSON report that this document was rendered from, and `placard verify` checks that file. It shows whether a copy was changed. It is not a signature.",
        ),
        paragraph(
          "Here, a character that is invisible or cannot be drawn is written as its code point, like <U+200B>, and very long text is shortened with a notice. The JSON report has both whole.",
        ),
      ],
    }),
  };
}

function numbered(sections: Record<string, Block[]>): Section[] {
  return Object.entries(sections).map(([title, blocks], index) => ({ title: `${index + 1}. ${title}`, blocks }));
}

function summaryBlocks(report: Report, assessment: Assessment): Block[] {
  const { readiness, checks, targets } = assessment;
  const { headline, detail } = verdictOf(report);
  const open = worstChecksFirst(checks.filter(needsAttention));
  return [
    {
      kind: "figures",
      items: [
        { label: "Readiness", text: readiness, tone: READINESS_TONES[readiness] },
        { label: "Risk (higher is riskier)", text: `${assessment.risk_score} of 100`, tone: "plain" },
        { label: "Coverage", text: percent(assessment.coverage), tone: "plain" },
        { label: "Confidence", text: assessment.confidence, tone: "plain" },
      ],
    },
    facts({
      Date: assessment.date,
      Assessed: `${plural(assessment.tools.length, "tool")} of ${targets.map((target) => name(target.name)).join(", ") || "no server"}`,
      Policy: `${assessment.policy.name} (${policyLabel(assessment)})`,
      Checks: tally(checks),
      Gate: `${headline}. ${detail}`,
    }),
    heading(open.length > TOP_FINDINGS ? `Top findings (${TOP_FINDINGS} of ${open.length})` : "Top findings"),
    checkTable(open.slice(0, TOP_FINDINGS)),
    heading("Tools by tier"),
    tierPicture(assessment.tools),
  ];
}

function unassessed({ servers }: Report, { targets }: Assessment): string[] {
  return servers
    .filter((server) => !targets.some((target) => target.name === server.name))
    .map((server) => [`The server ${name(server.name)}.`, ...(server.notes ?? [])].join(" "));
}

function targetBlocks(report: Report, { targets }: Assessment): Block[] {
  if (targets.length === 0) return [paragraph("None.")];
  return targets.flatMap((target) => {
    const server = report.servers.find((one) => one.name === target.name);
    return [
      heading(name(target.name)),
      facts({
        "Calls itself": name(target.declares),
        Transport: target.transport,
        Outcome: server && OUTCOME_LABELS[server.outcome],
        Launched: server?.launched,
        Sandbox: server?.sandbox,
        "Protocol version": target.protocol_version,
        "Surface hash": target.surface_hash ?? "None: it could not be listed.",
        "Methods sent": target.methods.join(", ") || "None.",
        Notes: server?.notes,
      }),
    ];
  });
}

function policyBlocks(assessment: Assessment): Block[] {
  const { policy } = assessment;
  return [
    facts({ Name: policy.name, Version: policyLabel(assessment), "SHA-256": policy.sha256 }),
    { kind: "quote", lines: JSON.stringify(policy.document, null, 2).split("\n") },
    ...alternativeBlocks(assessment),
  ];
}
