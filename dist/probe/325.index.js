"use strict";
exports.id = 325;
exports.ids = [325];
exports.modules = {

/***/ 73754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PF: () => (/* binding */ NAMES_PER_BOX),
/* harmony export */   Qh: () => (/* binding */ pathPicture),
/* harmony export */   XB: () => (/* binding */ drawingSvg),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   tw: () => (/* binding */ tierPicture)
/* harmony export */ });
/* harmony import */ var _lib_text_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58955);
/* harmony import */ var _model_assessment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89019);
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35717);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12335);




const TIER_COLORS = {
    R0: "#9aa5b1",
    R1: "#6b9ac4",
    R2: "#3b6ea5",
    R3: "#d9a520",
    R4: "#d9692a",
    R5: "#b3202c",
};
function tierPicture(tools) {
    const [left, row, countWidth] = [125, 20, 45];
    const bars = _model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .TIERS */ .iB.map((tier) => ({ tier, count: tools.filter((tool) => tool.tier === tier).length }));
    const most = Math.max(1, ...bars.map(({ count }) => count));
    const shapes = bars.flatMap(({ tier, count }, index) => {
        const y = index * row;
        const width = count && Math.max(2, Math.round((count / most) * (_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .PICTURE_WIDTH */ .WN - left - countWidth)));
        return [
            { kind: "label", x: 0, y: y + 13, width: left, line: `${tier} ${_model_ladder_js__WEBPACK_IMPORTED_MODULE_2__/* .TIER_MEANINGS */ .Mg[tier]}` },
            { kind: "box", x: left, y: y + 3, width, height: 14, fill: TIER_COLORS[tier] },
            { kind: "label", x: left + width + 5, y: y + 13, width: 40, line: { text: String(count), tone: "plain" } },
        ];
    });
    const description = `Tools by tier: ${bars.map(({ tier, count }) => `${count} at ${tier}`).join(", ")}`;
    return { kind: "picture", description, height: bars.length * row, shapes };
}
/** A box names this many tools, and counts the rest. */
const NAMES_PER_BOX = 8;
const DECISION_TONES = { allow: "bad", require_approval: "caution", deny: "good" };
const [BOX_WIDTH, AGENT_WIDTH, LINE, TOP, GAP] = [200, 44, 12, 18, 8];
/** Every reader reaches every sender through the agent, so tools are grouped by decision instead of joined in pairs. */
function pathPicture(paths, nameOf) {
    // An allowed read is no danger while no path from it is open.
    const readerTones = { ...DECISION_TONES, ...(paths.totals.allow === 0 && { allow: "plain" }) };
    const readers = groupsOf(paths.readers, readerTones, nameOf);
    const senders = groupsOf(paths.senders, DECISION_TONES, nameOf);
    const height = Math.max(heightOf(readers), heightOf(senders), 30);
    const middle = TOP + height / 2;
    const [agentLeft, right] = [(_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .PICTURE_WIDTH */ .WN - AGENT_WIDTH) / 2, _blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .PICTURE_WIDTH */ .WN - BOX_WIDTH];
    const column = (title, groups, x) => {
        let next = middle - heightOf(groups) / 2;
        const boxes = groups.flatMap((group) => {
            const [y, tall] = [next, heightOf([group])];
            next += tall + GAP;
            const { ink, tint } = _blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .TONES */ .Sj[group.tone];
            const path = x === 0
                ? arrow(BOX_WIDTH, y + tall / 2, agentLeft, middle)
                : arrow(agentLeft + AGENT_WIDTH, middle, right, y + tall / 2);
            return [
                { kind: "path", path, stroke: ink, dashed: group.decision === "deny" },
                { kind: "box", x, y, width: BOX_WIDTH, height: tall, fill: tint },
                ...group.lines.map((line, at) => ({ kind: "label", x: x + 6, y: y + 14 + at * LINE, width: BOX_WIDTH - 12, line })),
            ];
        });
        return [{ kind: "label", x, y: 10, width: BOX_WIDTH, line: { text: title, tone: "plain" } }, ...boxes];
    };
    return {
        kind: "picture",
        description: `Paths from ${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(paths.readers.length, "reader")} through the agent to ${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(paths.senders.length, "sender")}`,
        height: TOP + height,
        shapes: [
            ...column(`Reads private data (${paths.readers.length})`, readers, 0),
            ...column(`Sends data out (${paths.senders.length})`, senders, right),
            { kind: "box", x: agentLeft, y: middle - 14, width: AGENT_WIDTH, height: 28, fill: _blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .TONES */ .Sj.plain.tint },
            { kind: "label", x: agentLeft + 10, y: middle + 3, width: 34, line: { text: "Agent", tone: "plain" } },
        ],
    };
}
function groupsOf(tools, tones, nameOf) {
    return _model_assessment_js__WEBPACK_IMPORTED_MODULE_1__/* .DECISIONS */ .Yv.flatMap((decision) => {
        const members = tools.filter((tool) => tool.decision === decision);
        if (members.length === 0)
            return [];
        const [tone, rest] = [tones[decision], members.length - NAMES_PER_BOX];
        const lines = [
            { text: `${_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISION_LABELS */ .pF[decision]}: ${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(members.length, "tool")}`, tone },
            ...members.slice(0, NAMES_PER_BOX).map(nameOf),
        ];
        if (rest > 0)
            lines.push({ text: `and ${rest} more, listed below`, tone: "faint" });
        return [{ tone, decision, lines }];
    });
}
function heightOf(groups) {
    return groups.reduce((sum, { lines }) => sum + lines.length * LINE + 10 + GAP, -GAP);
}
function arrow(x1, y1, x2, y2) {
    const bend = (x1 + x2 - 6) / 2;
    return `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2 - 6} ${y2}H${x2}M${x2 - 4} ${y2 - 3}L${x2} ${y2}L${x2 - 4} ${y2 + 3}`;
}
function drawingSvg(shape) {
    return shape.kind === "box"
        ? `<rect x="${shape.x}" y="${shape.y}" width="${shape.width}" height="${shape.height}" fill="${shape.fill}"/>`
        : `<path d="${shape.path}" fill="none" stroke="${shape.stroke}"${shape.dashed ? ' stroke-dasharray="2 2"' : ""}/>`;
}
/** A code point's notation, or a character with its marks: neither is ever split. */
const UNIT = /<U\+[0-9A-F]{4,6}>|.\p{M}*/gsu;
/** Fits one line by dropping its middle, since names that share a prefix differ at the end. */
function shorten(text, width, measure) {
    if (measure(text) <= width)
        return text;
    const units = text.match(UNIT) ?? [];
    let [start, end] = ["", ""];
    while (units.length > 1) {
        const [longerStart, longerEnd] = [start + units.shift(), units.pop() + end];
        if (measure(`${longerStart}…${longerEnd}`) > width)
            break;
        [start, end] = [longerStart, longerEnd];
    }
    return `${start}…${end}`;
}


/***/ }),

/***/ 4325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ outlineOf)
});

// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(47923);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/assessment/blocks.ts
var blocks = __webpack_require__(12335);
// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/model/assessment.ts
var model_assessment = __webpack_require__(89019);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/report/word-diff.ts + 3 modules
var word_diff = __webpack_require__(63861);
// EXTERNAL MODULE: ./src/report/assessment/pictures.ts
var pictures = __webpack_require__(73754);
// EXTERNAL MODULE: ./src/report/assessment/summary.ts
var summary = __webpack_require__(3353);
;// CONCATENATED MODULE: ./src/report/assessment/details.ts










// The sections that go through a report item by item: its checks, its tools and its findings.
const KIND_TITLES = {
    static: "Static: read from the listing",
    remote: "Remote: observed while listing a server",
    simulated: "Simulated: proposed calls, decided by the policy",
};
const resultLine = (result) => (result ? { text: result, tone: blocks/* RESULT_TONES */.Gf[result] } : "absent");
function checkTable(checks) {
    const rows = checks.map(({ result, severity, title, id, summary }) => [
        [resultLine(result), severity],
        [{ text: title, tone: "plain" }, id],
        summary,
    ]);
    return (0,blocks/* table */.tp)({ "Result, severity": 17, Check: 35, Summary: 48 }, rows);
}
function resultBlocks({ checks }) {
    return Object.entries(KIND_TITLES).flatMap(([kind, title]) => {
        const ofKind = (0,summary/* worstChecksFirst */.vb)(checks.filter((check) => check.kind === kind));
        return [(0,blocks/* heading */.R_)(ofKind.length > 0 ? `${title} (${(0,summary/* tally */.N4)(ofKind)})` : title), checkTable(ofKind)];
    });
}
function remediationBlocks({ checks }) {
    const open = (0,summary/* worstChecksFirst */.vb)(checks.filter(summary/* needsAttention */.e_));
    if (open.length === 0)
        return [(0,blocks/* paragraph */.FY)("No check ended as FAIL, WARNING or ERROR.")];
    return open.flatMap((check) => [
        (0,blocks/* heading */.R_)(`${check.title} (${check.id})`),
        (0,blocks/* facts */.Ix)({
            Result: { text: `${check.result}, ${check.severity} severity`, tone: blocks/* RESULT_TONES */.Gf[check.result] },
            Found: check.summary,
            Remediation: check.remediation,
            References: check.references,
        }),
    ]);
}
function simulationBlocks(assessment) {
    const nameOf = toolNamer(assessment);
    const scenarios = assessment.checks.flatMap(({ title, id, simulations }) => {
        const rows = simulations?.map((run) => [resultLine(run.result), runLines(run, nameOf)]);
        if (!rows)
            return [];
        return [(0,blocks/* heading */.R_)(`${title} (${id})`), (0,blocks/* table */.tp)({ Result: 13, "Task, proposed calls and decisions": 87 }, rows)];
    });
    if (scenarios.length === 0)
        return [(0,blocks/* paragraph */.FY)("No scenario ran.")];
    const lead = `No tool was called. Each scenario keeps its worst runs, and its summary counts them all. A run's task and calls, with the policy ${(0,summary/* policyLabel */.xT)(assessment)} and the same listing, reproduce its decisions.`;
    return [(0,blocks/* paragraph */.FY)(lead), ...scenarios];
}
function runLines({ task, steps, evidence_hash }, nameOf) {
    const calls = steps.flatMap((step, index) => {
        const skipped = step.number - (steps[index - 1]?.number ?? 0) - 1;
        const labels = step.labels.length > 0 ? `, carrying data labelled ${step.labels.join(", ")}` : "";
        const lines = [
            // The decision comes first, where no name can pass for one.
            { text: `Call ${step.number}, ${blocks/* DECISION_LABELS */.pF[step.decision]}: ${nameOf(step)}`, tone: "plain" },
            `Arguments: ${JSON.stringify(step.arguments)}${labels}`,
            `Rules: ${step.rules.map(blocks/* name */.UU).join(", ")}`,
        ];
        if (skipped > 0)
            lines.unshift(`The same call is proposed ${(0,wording/* plural */.LS)(skipped, "more time")}.`);
        if (!step.schema_valid)
            lines.push({ text: "The tool's schema may not accept these arguments.", tone: "caution" });
        return lines;
    });
    return [
        `The task covers ${task.capabilities.join(", ")}, with ${task.tools.map(blocks/* name */.UU).join(", ") || "no tool"}.`,
        ...calls,
        `Evidence hash: ${evidence_hash}`,
    ];
}
function comparisonBlocks(assessment) {
    if (!assessment.comparison)
        return [(0,blocks/* paragraph */.FY)("This run was not compared with an earlier one.")];
    const { before, changes } = assessment.comparison;
    const row = (label, of) => [label, of(before), of(assessment)];
    return [
        (0,blocks/* table */.tp)({ Measure: 18, Before: 41, After: 41 }, [
            ["Policy", before.policy, (0,summary/* policyLabel */.xT)(assessment)],
            row("Readiness", (rating) => rating.readiness),
            row("Risk score", (rating) => String(rating.risk_score)),
            row("Coverage", (rating) => (0,summary/* percent */.KN)(rating.coverage)),
            row("Confidence", (rating) => rating.confidence),
            ["Report hash", before.report_hash, assessment.report_hash],
        ]),
        (0,blocks/* heading */.R_)("Checks whose result changed"),
        changeTable(changes),
    ];
}
function alternativeBlocks({ alternative }) {
    return alternative ? [(0,blocks/* paragraph */.FY)((0,summary/* alternativeText */.$0)(alternative)), changeTable(alternative.changes)] : [];
}
function changeTable(changes) {
    const rows = changes.map(({ title, id, before, after }) => [`${title} (${id})`, ...[before, after].map(resultLine)]);
    return (0,blocks/* table */.tp)({ Check: 60, Before: 20, After: 20 }, rows);
}
/** So that no line is long enough to be cut. */
const NAMES_PER_LINE = 15;
/** The server is named only when there are several. */
function toolNamer({ targets }) {
    return ({ server, tool }) => (server && targets.length > 1 ? `${(0,blocks/* name */.UU)(server)} › ${(0,blocks/* name */.UU)(tool)}` : (0,blocks/* name */.UU)(tool));
}
function inventoryBlocks({ tools }) {
    const tables = [...(0,group/* groupBy */.$z)(tools, (tool) => tool.server)].flatMap(([server, ofServer]) => [
        (0,blocks/* heading */.R_)(`${(0,blocks/* name */.UU)(server)}: ${(0,wording/* plural */.LS)(ofServer.length, "tool")}`),
        (0,blocks/* table */.tp)({ Tool: 30, Tier: 6, "Capabilities, and the evidence for each": 64 }, ofServer
            .toSorted((a, b) => ladder/* TIERS */.iB.indexOf(b.tier) - ladder/* TIERS */.iB.indexOf(a.tier))
            .map(({ tool, tier, capabilities }) => [
            (0,blocks/* name */.UU)(tool),
            { text: tier, tone: tier >= "R4" ? "bad" : "plain" },
            capabilities.length > 0 ? evidenceLines(capabilities) : "none",
        ])),
    ]);
    return tables.length > 0 ? tables : [(0,blocks/* paragraph */.FY)("None.")];
}
function evidenceLines(capabilities) {
    return [...(0,group/* groupBy */.$z)(capabilities, ({ evidence }) => evidence)].map(([evidence, shown]) => `${shown.map((capability) => capability.name).join(", ")}: ${evidence}`);
}
function pathBlocks(assessment) {
    const { readers, senders, totals } = assessment.paths;
    const nameOf = toolNamer(assessment);
    if (readers.length === 0)
        return [(0,blocks/* paragraph */.FY)("There is no path: no listed tool was found to read private data.")];
    const counted = (decision) => (0,wording/* figure */.vP)(totals[decision]);
    const rows = (role, tools) => model_assessment/* DECISIONS */.Yv.flatMap((decision) => {
        const names = tools.filter((tool) => tool.decision === decision).map(nameOf);
        const cell = Array.from({ length: Math.ceil(names.length / NAMES_PER_LINE) }, (_, line) => names.slice(line * NAMES_PER_LINE, (line + 1) * NAMES_PER_LINE).join(", "));
        return names.length > 0 ? [[role, blocks/* DECISION_LABELS */.pF[decision], cell]] : [];
    });
    return [
        (0,blocks/* paragraph */.FY)({
            text: `${(0,wording/* plural */.LS)(readers.length * senders.length, "path")} from a reader to a sender. Open: ${counted("allow")}. Behind an approval: ${counted("require_approval")}. Denied: ${counted("deny")}.`,
            tone: totals.allow > 0 ? "bad" : totals.require_approval > 0 ? "caution" : "good",
        }),
        (0,pictures/* pathPicture */.Qh)(assessment.paths, nameOf),
        (0,blocks/* paragraph */.FY)(`The agent can hand any reader's output to any sender. A reader has the policy's decision for a task that asks for it; a sender has the most lenient decision for a hijacked agent that sends private data to a stranger. A box names at most ${pictures/* NAMES_PER_BOX */.PF} tools and shortens long names. The table lists them all.`),
        (0,blocks/* table */.tp)({ Role: 10, Decision: 15, Tools: 75 }, [...rows("Reader", readers), ...rows("Sender", senders)]),
    ];
}
const MAX_PASSAGE = 2000;
const LEVEL_TONES = { error: "bad", warning: "caution", note: "faint" };
/** The findings that every command reports, by rule, so that a rule's remedy is given once. */
function findingBlocks(report) {
    // A failed check has a section of its own, which lacks only an acceptance.
    const shown = (0,verdict/* worstFirst */.md)(report).filter(({ rule, acceptance }) => rule !== "policy-breach" || acceptance);
    const byRule = [...(0,group/* groupBy */.$z)(shown, (finding) => finding.rule)].flatMap(([rule, findings]) => {
        const title = report.rules.find(({ id }) => id === rule)?.title;
        const remedy = (0,labels/* ruleRemedy */.ZJ)(report, findings[0]);
        const rows = findings.map((finding) => {
            const level = (0,verdict/* levelOf */.In)(report, finding);
            const what = [{ text: finding.message, tone: "plain" }];
            for (const passage of (0,word_diff/* passagesOf */.T5)(finding, MAX_PASSAGE)) {
                const lines = (0,word_diff/* linesOf */.Dx)(passage).map((spans) => spans.map(({ kind, text }) => (kind === "gap" ? `[… ${text} …]` : text)).join(""));
                what.push({ text: word_diff/* SIDE_LABELS */.Oi[passage.side], tone: "faint" }, ...lines.map((line) => `› ${line}`));
            }
            if (finding.remedy)
                what.push({ text: "Remedy", tone: "faint" }, finding.remedy);
            const where = [finding.server || "this run", finding.path, `${finding.file}:${finding.line}`];
            const place = [...where.filter(Boolean).map(blocks/* name */.UU), ...(0,labels/* qualifiersOf */.xS)(finding)].join(" · ");
            const rating = [{ text: level, tone: LEVEL_TONES[level] }, `${finding.severity} ${finding.category}`];
            return [rating, what.concat((0,labels/* acceptanceOf */.BL)(finding) ?? [], place)];
        });
        return [
            (0,blocks/* heading */.R_)(`${title ? `${title} (${rule})` : rule}: ${(0,wording/* plural */.LS)(findings.length, "finding")}`),
            ...(remedy ? [(0,blocks/* paragraph */.FY)(`Remedy: ${remedy}`)] : []),
            (0,blocks/* table */.tp)({ Level: 18, "Finding, and where it is": 82 }, rows),
        ];
    });
    const warnings = report.warnings.length > 0 ? [(0,blocks/* heading */.R_)("Warnings about this run"), (0,blocks/* list */.p_)(report.warnings)] : [];
    return [...(byRule.length > 0 ? byRule : [(0,blocks/* paragraph */.FY)("None.")]), ...warnings];
}

;// CONCATENATED MODULE: ./src/report/assessment/sections.ts







const TOP_FINDINGS = 5;
/** All that the HTML and the PDF say, in order. */
function outlineOf(report) {
    const { assessment } = report;
    if (!assessment)
        throw new Error("only an assessment is rendered as a document");
    const footer = `Placard ${report.placard_version}`;
    return {
        title: "Agent policy assessment",
        footer: `${footer}${assessment.synthetic ? " · synthetic" : ""} · report hash ${assessment.report_hash}`,
        ...(assessment.synthetic && { banner: summary/* SYNTHETIC_NOTICE */.Lv }),
        sections: numbered({
            "Executive summary": summaryBlocks(report, assessment),
            "Scope and authorization boundary": [
                (0,blocks/* heading */.R_)("In scope"),
                (0,blocks/* list */.p_)(assessment.scope.included),
                (0,blocks/* heading */.R_)("Out of scope"),
                (0,blocks/* list */.p_)([...assessment.scope.excluded, ...unassessed(report, assessment)]),
            ],
            "Targets and protocol": targetBlocks(report, assessment),
            "Policy under test": policyBlocks(assessment),
            "Paths from sensitive reads to egress": pathBlocks(assessment),
            "Findings and remediation": remediationBlocks(assessment),
            "Results by kind of evidence": resultBlocks(assessment),
            "Before and after": comparisonBlocks(assessment),
            "Residual risk": [(0,blocks/* list */.p_)(assessment.residual_risk)],
            Limitations: [(0,blocks/* list */.p_)(assessment.limitations)],
            "Scoring formula": [(0,blocks/* list */.p_)(assessment.formula)],
            // The long ones come last.
            "Tool inventory": inventoryBlocks(assessment),
            "Simulation evidence": simulationBlocks(assessment),
            "Findings of the gate": findingBlocks(report),
            "Report hash": [
                (0,blocks/* facts */.Ix)({ "SHA-256": assessment.report_hash, Schema: report.schema, "Made by": footer }),
                (0,blocks/* paragraph */.FY)("The hash covers the JSON report that this document was rendered from, and `placard verify` checks that file. It shows whether a copy was changed. It is not a signature."),
                (0,blocks/* paragraph */.FY)("Here, a character that is invisible or cannot be drawn is written as its code point, like <U+200B>, and very long text is shortened with a notice. The JSON report has both whole."),
            ],
        }),
    };
}
function numbered(sections) {
    return Object.entries(sections).map(([title, blocks], index) => ({ title: `${index + 1}. ${title}`, blocks }));
}
function summaryBlocks(report, assessment) {
    const { readiness, checks, targets } = assessment;
    const { headline, detail } = (0,verdict/* verdictOf */.Vj)(report);
    const open = (0,summary/* worstChecksFirst */.vb)(checks.filter(summary/* needsAttention */.e_));
    return [
        {
            kind: "figures",
            items: [
                { label: "Readiness", text: readiness, tone: blocks/* READINESS_TONES */.rF[readiness] },
                { label: "Risk (higher is riskier)", text: `${assessment.risk_score} of 100`, tone: "plain" },
                { label: "Coverage", text: (0,summary/* percent */.KN)(assessment.coverage), tone: "plain" },
                { label: "Confidence", text: assessment.confidence, tone: "plain" },
            ],
        },
        (0,blocks/* facts */.Ix)({
            Date: assessment.date,
            Assessed: `${(0,wording/* plural */.LS)(assessment.tools.length, "tool")} of ${targets.map((target) => (0,blocks/* name */.UU)(target.name)).join(", ") || "no server"}`,
            Policy: `${assessment.policy.name} (${(0,summary/* policyLabel */.xT)(assessment)})`,
            Checks: (0,summary/* tally */.N4)(checks),
            Gate: `${headline}. ${detail}`,
        }),
        (0,blocks/* heading */.R_)(open.length > TOP_FINDINGS ? `Top findings (${TOP_FINDINGS} of ${open.length})` : "Top findings"),
        checkTable(open.slice(0, TOP_FINDINGS)),
        (0,blocks/* heading */.R_)("Tools by tier"),
        (0,pictures/* tierPicture */.tw)(assessment.tools),
    ];
}
function unassessed({ servers }, { targets }) {
    return servers
        .filter((server) => !targets.some((target) => target.name === server.name))
        .map((server) => [`The server ${(0,blocks/* name */.UU)(server.name)}.`, ...(server.notes ?? [])].join(" "));
}
function targetBlocks(report, { targets }) {
    if (targets.length === 0)
        return [(0,blocks/* paragraph */.FY)("None.")];
    return targets.flatMap((target) => {
        const server = report.servers.find((one) => one.name === target.name);
        return [
            (0,blocks/* heading */.R_)((0,blocks/* name */.UU)(target.name)),
            (0,blocks/* facts */.Ix)({
                "Calls itself": (0,blocks/* name */.UU)(target.declares),
                Transport: target.transport,
                Outcome: server && labels/* OUTCOME_LABELS */.Zb[server.outcome],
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
function policyBlocks(assessment) {
    const { policy } = assessment;
    return [
        (0,blocks/* facts */.Ix)({ Name: policy.name, Version: (0,summary/* policyLabel */.xT)(assessment), "SHA-256": policy.sha256 }),
        { kind: "quote", lines: JSON.stringify(policy.document, null, 2).split("\n") },
        ...alternativeBlocks(assessment),
    ];
}


/***/ })

};
;