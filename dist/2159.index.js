"use strict";
exports.id = 2159;
exports.ids = [2159];
exports.modules = {

/***/ 97695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ READINESS),
/* harmony export */   P: () => (/* binding */ RESULTS)
/* harmony export */ });
// Every string here may hold server or policy text.
const RESULTS = ["PASS", "FAIL", "WARNING", "NOT_APPLICABLE", "NOT_TESTED", "ERROR"];
const READINESS = ["Not ready", "Insufficient coverage", "Conditional", "Ready within tested scope"];


/***/ }),

/***/ 3353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Lv: () => (/* binding */ SYNTHETIC_NOTICE),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Qg: () => (/* binding */ unpassed),
/* harmony export */   e_: () => (/* binding */ needsAttention),
/* harmony export */   k0: () => (/* binding */ changeText),
/* harmony export */   l$: () => (/* binding */ ratingText),
/* harmony export */   vb: () => (/* binding */ worstChecksFirst),
/* harmony export */   xT: () => (/* binding */ policyLabel)
/* harmony export */ });
/* harmony import */ var _assess_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97695);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);
// The words that every format uses for an assessment's outcome.


const SYNTHETIC_NOTICE = "Synthetic: a server in this report says that it is a test fixture. If so, its results describe no real system.";
const URGENCY = ["FAIL", "ERROR", "WARNING", "NOT_TESTED", "PASS", "NOT_APPLICABLE"];
/** Rounded down, so that only full coverage reads as 100%. The margin absorbs floating-point error. */
function percent(share) {
    return `${Math.floor(share * 100 + 1e-9)}%`;
}
function ratingText({ readiness, risk_score, coverage, confidence }) {
    return `${readiness} · risk ${risk_score}/100 · coverage ${percent(coverage)} · ${confidence} confidence`;
}
function policyLabel({ policy }) {
    return `${policy.id}@${policy.version}`;
}
function worstChecksFirst(checks) {
    return checks.toSorted((a, b) => URGENCY.indexOf(a.result) - URGENCY.indexOf(b.result) ||
        _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity));
}
function needsAttention({ result }) {
    return result === "FAIL" || result === "ERROR" || result === "WARNING";
}
/** The checks that apply and did not pass, worst first. */
function unpassed({ checks }) {
    return worstChecksFirst(checks.filter(({ result }) => result !== "PASS" && result !== "NOT_APPLICABLE"));
}
/** "2 PASS, 1 FAIL" */
function tally(checks) {
    const counts = _assess_model_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULTS */ .P.flatMap((result) => {
        const count = checks.filter((check) => check.result === result).length;
        return count > 0 ? [`${count} ${result}`] : [];
    });
    return counts.join(", ") || "none";
}
function changeText({ before, after }) {
    return `${before ?? "absent"} → ${after ?? "absent"}`;
}


/***/ }),

/***/ 60685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ acceptanceOf),
/* harmony export */   LS: () => (/* binding */ pathWithinTool),
/* harmony export */   ZJ: () => (/* binding */ ruleRemedy),
/* harmony export */   Zb: () => (/* binding */ OUTCOME_LABELS),
/* harmony export */   dL: () => (/* binding */ toolFinder),
/* harmony export */   xS: () => (/* binding */ qualifiersOf)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20460);

const OUTCOME_LABELS = {
    examined: "examined",
    partial: "only partly listed",
    "no-tools": "examined, no tools",
    unreached: "not reached",
    "not-launched": "not launched",
    deferred: "deferred",
};
/** Finds a tool by server and name. A removed tool is no longer in the report, and gives undefined. */
function toolFinder(report) {
    const servers = new Map(report.servers.map(({ name, tools }) => [name, (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(tools, (tool) => tool.name)]));
    return (server, tool) => servers.get(server)?.get(tool)?.[0];
}
function ruleRemedy(report, finding) {
    return report.rules.find((rule) => rule.id === finding.rule)?.remedy;
}
/** The path without the part that a tool's heading already gives. */
function pathWithinTool({ path, tool }) {
    const prefix = `tools[${JSON.stringify(tool)}]`;
    return path.startsWith(prefix) ? path.slice(prefix.length).replace(/^\./, "") : path;
}
/** How a finding stands, when it is not simply new and observed. Includes what an acceptance has to quote. */
function qualifiersOf(finding) {
    const acceptable = finding.category === "injection" && finding.status !== "accepted";
    return [
        ...(finding.status === "new" ? [] : [finding.status]),
        ...(finding.confidence === "observed" ? [] : [finding.confidence]),
        ...(acceptable ? [`fingerprint ${finding.fingerprint}`] : []),
    ];
}
function acceptanceOf({ acceptance }) {
    if (!acceptance)
        return undefined;
    return `Accepted on ${acceptance.added}${acceptance.expires ? `, until ${acceptance.expires}` : ""}: ${acceptance.reason}`;
}


/***/ }),

/***/ 86433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   fh: () => (/* binding */ quotation),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67388);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42179);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5693);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26014);
// Untrusted text goes into Markdown only inside HTML blocks, where no Markdown syntax applies. A blank line would
// end such a block, so no such text keeps a line break.




const NAMED = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SIGNS = { before: "−", after: "+", excerpt: "›" };
/** Beyond HTML's own: `##[` for the job log, and link and code syntax for renderers that look inside HTML. */
function entities(revealed) {
    return revealed.replace(/[&<>`]|(?<=#)\[|^\[|(?<=\])\(/g, (sign) => NAMED[sign] ?? `&#${sign.charCodeAt(0)};`);
}
/** A line for each part that is not empty. */
function block(parts) {
    return parts.filter(Boolean).join("\n");
}
function code(text, limit = 200) {
    return `<code>${entities((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, limit)))}</code>`;
}
function sentence(text, names = []) {
    return (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .phrasesOf */ .E)(text, names)
        .map((phrase) => (phrase.code ? `<code>${entities(phrase.text)}</code>` : entities(phrase.text)))
        .join("");
}
/** Empty when nothing is missing. */
function leftOut(missing, noun) {
    return missing > 0 ? `<p><i>${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(missing, `more ${noun}`)} left out.</i></p>` : "";
}
/** The cells are already HTML. */
function table(header, rows) {
    const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag} align="left">${cell}</${tag}>`).join("")}</tr>`;
    return rows.length > 0
        ? block(["<table>", row("th", header), ...rows.map((cells) => row("td", cells)), "</table>"])
        : "";
}
/**
 * In `code` rather than `pre`, which would scroll a long line out of sight instead of wrapping it; and one for each
 * line, because GitHub's style sheet hides a `br` inside `code`.
 */
function quotation(passages) {
    const lines = passages.flatMap((passage) => (0,_word_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(passage).map((spans) => {
        const marked = spans.map((span) => spanHtml(span, passage.side)).join("");
        return `${SIGNS[passage.side]} <code>${marked}</code>`.replaceAll("<code></code>", "");
    }));
    return lines.length > 0 ? `<div>${lines.join("<br>")}</div>` : "";
}
function spanHtml({ kind, text }, side) {
    // Outside the code, so that a server cannot pass its own words off as this notice.
    if (kind === "gap")
        return `</code> <i>… ${text} …</i> <code>`;
    if (kind === "same")
        return entities(text);
    if (side === "before")
        return `<del>${entities(text)}</del>`;
    // Underlined, an underscore reads as a space, so a word that has one is only bold.
    const words = text.split(" ").map((word) => (word.includes("_") ? `</ins>${entities(word)}<ins>` : entities(word)));
    return `<b><ins>${words.join(" ")}</ins></b>`.replaceAll("<ins></ins>", "");
}


/***/ }),

/***/ 54540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  MAX_SUMMARY_BYTES: () => (/* binding */ MAX_SUMMARY_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
// EXTERNAL MODULE: ./src/report/assessment/summary.ts
var summary = __webpack_require__(3353);
;// CONCATENATED MODULE: ./src/report/markdown-assessment.ts


const ICONS = { FAIL: "❌", WARNING: "🟡" };
function rowCount(assessment) {
    return (0,summary/* unpassed */.Qg)(assessment).length + (assessment.comparison?.changes.length ?? 0);
}
/** The rating, then the first `count` of the checks that did not pass and the results that changed. */
function assessmentSection(assessment, count) {
    const { comparison } = assessment;
    const open = (0,summary/* unpassed */.Qg)(assessment).slice(0, count);
    const changes = comparison?.changes.slice(0, count - open.length) ?? [];
    const missing = rowCount(assessment) - open.length - changes.length;
    return [
        "### Policy assessment",
        assessment.synthetic ? `> ${summary/* SYNTHETIC_NOTICE */.Lv}` : "",
        (0,html/* table */.tp)([...(comparison ? [""] : []), "Policy", "Readiness", "Risk", "Coverage", "Confidence"], comparison
            ? [
                ["Before", ...ratingCells(comparison.before.policy, comparison.before)],
                ["After", ...ratingCells((0,summary/* policyLabel */.xT)(assessment), assessment)],
            ]
            : [ratingCells((0,summary/* policyLabel */.xT)(assessment), assessment)]),
        `<p>Checks: ${(0,summary/* tally */.N4)(assessment.checks)}.</p>`,
        (0,html/* table */.tp)(["Result", "Check", "Found"], open.map(({ result, title, summary }) => [
            `${ICONS[result] ?? "❓"}&nbsp;${result}`,
            (0,html/* sentence */.em)(title),
            (0,html/* sentence */.em)(summary),
        ])),
        comparison?.changes.length === 0 ? "<p>No check's result changed.</p>" : "",
        (0,html/* table */.tp)(["Before → after", "Check"], changes.map((change) => [(0,summary/* changeText */.k0)(change), (0,html/* sentence */.em)(change.title)])),
        (0,html/* leftOut */.ig)(missing, "row"),
    ];
}
function ratingCells(policy, { readiness, risk_score, coverage, confidence }) {
    return [(0,html/* code */.aY)(policy), `<b>${readiness}</b>`, `${risk_score} of 100`, (0,summary/* percent */.KN)(coverage), confidence];
}

// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/group.ts
var group = __webpack_require__(20460);
// EXTERNAL MODULE: ./src/report/grouping.ts
var grouping = __webpack_require__(60685);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
;// CONCATENATED MODULE: ./src/report/markdown-findings.ts







/** In the order of the sections: what was not checked comes before anything that was. */
const TITLES = {
    incomplete: "Incomplete: what could not be checked",
    injection: "Injection: text that may be steering the agent",
    "supply-chain": "Supply chain: what runs, and where it comes from",
    escalation: "Escalation: what an agent can do",
    prompt: "Prompt: new or changed text that an agent reads",
    removal: "Removal: what is gone",
};
/** Fitting a report to a size renders it many times, so each finding is compared and escaped only once. */
function sectionRenderer(report, maxPassage) {
    const ranked = (0,report_verdict/* worstFirst */.md)(report);
    const findTool = (0,grouping/* toolFinder */.dL)(report);
    const lineOf = remembered(findingLine);
    const quotationOf = remembered((finding) => (0,html/* quotation */.fh)((0,word_diff/* passagesOf */.T5)(finding, maxPassage)));
    const sections = [...(0,group/* groupBy */.$)(ranked, (finding) => (0,report_verdict/* urgencyOf */.bv)(report, finding)).values()].flatMap((findings) => Object.keys(TITLES).map((category) => findings.filter((finding) => finding.category === category)));
    const toolHeading = ({ server, tool, file, line }) => {
        const tier = tool === undefined ? undefined : findTool(server, tool)?.tier;
        const names = [report.servers.length > 1 || tool === undefined ? server : "", tool ?? ""].filter(Boolean);
        const subject = names.map((name) => (0,html/* code */.aY)(name)).join(" › ") || "This run";
        return `<h4>${subject}${tier ? ` ${tier}, ${ladder/* TIER_MEANINGS */.Mg[tier]}` : ""} <sub>${(0,html/* code */.aY)(`${file}:${line}`)}</sub></h4>`;
    };
    return (listed, quoted) => {
        const shown = new Set(ranked.slice(0, listed));
        const withText = new Set(ranked.slice(0, quoted));
        return sections.flatMap((findings) => {
            const [first] = findings;
            if (!first)
                return [];
            const kept = findings.filter((finding) => shown.has(finding));
            const groups = [...(0,group/* groupBy */.$)(kept, (finding) => finding.server).values()].flatMap((ofServer) => [
                ...(0,group/* groupBy */.$)(ofServer, (finding) => finding.tool).values(),
            ]);
            const body = groups.flatMap((group) => {
                const given = new Set([undefined]);
                const items = group.map((finding) => {
                    const remedy = given.has(finding.remedy) ? "" : `<p><b>Fix:</b> ${(0,html/* sentence */.em)(finding.remedy ?? "")}</p>`;
                    given.add(finding.remedy);
                    const text = withText.has(finding) ? quotationOf(finding) : hasText(finding) ? " <i>(text left out)</i>" : "";
                    return `<li>${lineOf(finding)}${text}${remedy}</li>`;
                });
                return [toolHeading(group[0] ?? first), "<ul>", ...items, "</ul>"];
            });
            return [
                (0,html/* block */.om)([
                    opening(report, first, findings.length),
                    ...body,
                    (0,html/* leftOut */.ig)(findings.length - kept.length, "finding"),
                    ...remedies(report, kept),
                    "</details>",
                ]),
            ];
        });
    };
}
function hasText({ before, after, excerpt }) {
    return before !== undefined || after !== undefined || Boolean(excerpt);
}
function opening(report, first, count) {
    const title = TITLES[first.category];
    if (!(0,report_verdict/* needsReview */.mF)(first)) {
        return `<details>\n<summary>${title} · ${(0,wording/* plural */.LS)(count, "finding")}, not blocking</summary>\n<br>`;
    }
    const [icon, effect] = (0,report_verdict/* levelOf */.In)(report, first) === "error" ? ["❌", "blocking"] : ["🟡", "to review"];
    return `<details open>\n<summary><h3>${icon} ${title} · ${(0,wording/* figure */.vP)(count)} ${effect}</h3></summary>`;
}
function findingLine(finding) {
    const path = (0,grouping/* pathWithinTool */.LS)(finding);
    const severe = finding.severity === "critical" || finding.severity === "high";
    const facts = [
        ...(severe || (0,report_verdict/* needsReview */.mF)(finding) ? [] : [finding.severity]),
        ...[finding.rule, ...(0,grouping/* qualifiersOf */.xS)(finding)].map((fact) => (0,html/* sentence */.em)(fact)),
        ...(path ? [(0,html/* code */.aY)(path)] : []),
    ];
    const acceptance = (0,grouping/* acceptanceOf */.BL)(finding);
    return [
        severe ? `<b>${finding.severity === "high" ? "High" : "Critical"}:</b> ` : "",
        (0,html/* sentence */.em)(finding.message, [finding.tool, finding.server]),
        ` <sub>${facts.join(" · ")}</sub>`,
        acceptance ? `<br><i>${(0,html/* sentence */.em)(acceptance)}</i>` : "",
    ].join("");
}
/** Each remedy once, after the rules that share it. */
function remedies(report, findings) {
    const general = findings.filter((finding) => !finding.remedy && !finding.acceptance);
    return [...(0,group/* groupBy */.$)(general, (finding) => (0,grouping/* ruleRemedy */.ZJ)(report, finding))].flatMap(([remedy, ofRemedy]) => {
        const rules = [...new Set(ofRemedy.map((finding) => finding.rule))].join(", ");
        return remedy ? [`<p><b>What to do</b> (${(0,html/* sentence */.em)(rules)}): ${(0,html/* sentence */.em)(remedy)}</p>`] : [];
    });
}
function remembered(render) {
    const known = new Map();
    return (finding) => {
        const html = known.get(finding) ?? render(finding);
        known.set(finding, html);
        return html;
    };
}

// EXTERNAL MODULE: ./src/report/model.ts
var model = __webpack_require__(96867);
;// CONCATENATED MODULE: ./src/report/markdown-servers.ts







const MAX_NOTES = 10;
/** A table of the first `count` servers, those that need attention first. */
function serverTable(report, count) {
    const findings = (0,group/* groupBy */.$)(report.findings, (finding) => finding.server);
    const scored = report.servers.some((server) => server.score !== undefined);
    const rows = report.servers
        .map((server) => ({ server, ...resultOf(report, server, findings.get(server.name) ?? []) }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, count)
        .map(({ server, result }) => {
        const score = server.score === undefined ? "–" : `${server.score} ${server.grade ?? ""}`.trim();
        return [`<b>${(0,html/* code */.aY)(server.name)}</b>`, result, toolsOf(server), ...(scored ? [score] : []), sourceOf(server)];
    });
    return (0,html/* block */.om)([
        (0,html/* table */.tp)(["Server", "Result", "Tools", ...(scored ? ["Score"] : []), "Source"], rows),
        (0,html/* leftOut */.ig)(report.servers.length - rows.length, "server"),
    ]);
}
function resultOf(report, server, findings) {
    const failing = findings.filter((finding) => (0,report_verdict/* levelOf */.In)(report, finding) === "error").length;
    const toReview = findings.filter(report_verdict/* needsReview */.mF).length - failing;
    const other = findings.length - failing - toReview;
    const whole = (0,model/* isListedWhole */.Zb)(server.outcome);
    const [rank, icon] = failing > 0 ? [0, "❌"] : toReview > 0 ? [1, "🟡"] : whole ? [3, "✅"] : [2, "➖"];
    const parts = [
        !whole && grouping/* OUTCOME_LABELS */.Zb[server.outcome],
        rank === 3 && "passed",
        failing > 0 && `${failing} blocking`,
        toReview > 0 && `${toReview} to review`,
        other > 0 && `${other} not blocking`,
    ];
    return { rank, result: `${icon} ${parts.filter(Boolean).join(", ")}` };
}
function toolsOf({ tools, outcome }) {
    const top = ladder/* TIERS */.iB.findLast((tier) => tools.some((tool) => tool.tier === tier));
    if (!top)
        return (0,model/* isListedWhole */.Zb)(outcome) ? "0" : "–";
    return `${tools.length} (${tools.filter((tool) => tool.tier === top).length} at ${top})`;
}
function sourceOf({ launched, transport, sandbox, notes = [] }) {
    const source = launched ? (0,html/* code */.aY)(launched) : transport === "file" ? "saved listing" : transport;
    const confinement = sandbox === "none" ? ", <b>not sandboxed</b>" : sandbox ? ` in ${sandbox}` : "";
    const more = notes.length > MAX_NOTES ? [`${(0,wording/* plural */.LS)(notes.length - MAX_NOTES, "more note")} left out.`] : [];
    return [source + confinement, ...[...notes.slice(0, MAX_NOTES), ...more].map((note) => (0,html/* sentence */.em)(note))].join("<br>");
}

;// CONCATENATED MODULE: ./src/report/markdown.ts







/** GitHub drops a larger step summary whole. */
const MAX_SUMMARY_BYTES = 1024 * 1024;
/** GitHub counts a comment's characters, which are never more than its bytes. */
const MAX_COMMENT_BYTES = 65_536;
const MAX_PASSAGE = 10_000;
const markdown_ICONS = { passed: "✅", review: "🟡", blocked: "❌", incomplete: "❓" };
function renderMarkdown(report, { maxBytes = MAX_SUMMARY_BYTES } = {}) {
    const { kind, headline, detail } = (0,report_verdict/* verdictOf */.Vj)(report);
    const verdict = `## ${markdown_ICONS[kind]} Placard: ${headline}\n\n${detail}`;
    const sections = sectionRenderer(report, Math.min(MAX_PASSAGE, Math.floor(maxBytes / 32)));
    const render = (extent) => page([
        verdict,
        omissions(report, extent),
        serverTable(report, extent.servers),
        warningList(report.warnings, extent.warnings),
        ...(report.assessment ? assessmentSection(report.assessment, extent.checks) : []),
        ...sections(extent.listed, extent.quoted),
        acceptEntries(report.accept_entries, maxBytes),
        command("To reproduce this run:", report.commands.reproduce, maxBytes),
        command("To approve these changes, run this and commit the result:", report.commands.approve, maxBytes),
    ]);
    const fits = (text, share = 1) => Buffer.byteLength(text) <= maxBytes * share;
    const total = report.findings.length;
    const checks = report.assessment ? rowCount(report.assessment) : 0;
    const whole = render({
        servers: report.servers.length,
        warnings: report.warnings.length,
        checks,
        listed: total,
        quoted: total,
    });
    if (fits(whole))
        return whole;
    // Each part may fill the page up to its share, so that no flood of one kind crowds out the others.
    const extent = { servers: 0, warnings: 0, checks: 0, listed: 0, quoted: 0 };
    const grow = (part, most, share) => {
        extent[part] = largest(extent[part], most, (count) => fits(render({ ...extent, [part]: count }), share));
    };
    grow("servers", report.servers.length, 0.25);
    grow("warnings", report.warnings.length, 0.3);
    grow("checks", checks, 0.4);
    grow("listed", total, 0.6);
    grow("quoted", extent.listed, 1);
    grow("listed", total, 1);
    const shortest = [render(extent), page([verdict, omissions(report, extent)]), page([verdict])];
    return shortest.find((text) => fits(text)) ?? "";
}
function page(blocks) {
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
/** The largest count from `least` to `most` that passes, by bisection; `least` when none does. */
function largest(least, most, passes) {
    let [low, high] = [least, most];
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (passes(middle))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
function omissions(report, { listed, quoted }) {
    const unlisted = report.findings.length - listed;
    const unquoted = (0,report_verdict/* worstFirst */.md)(report).slice(quoted, listed).filter(hasText).length;
    const parts = [
        ...(unlisted > 0 ? [`${(0,wording/* figure */.vP)(unlisted)} of ${(0,wording/* plural */.LS)(report.findings.length, "finding")}`] : []),
        ...(unquoted > 0 ? [`the text of ${(0,wording/* plural */.LS)(unquoted, "listed finding")}`] : []),
    ];
    if (parts.length === 0)
        return "";
    return `> **Too long to show whole.** The worst come first. Left out: ${(0,wording/* listOf */.c3)(parts)}. The JSON report has everything.`;
}
function warningList(warnings, count) {
    return (0,html/* block */.om)([
        ...warnings.slice(0, count).map((warning) => `<p>🟡 ${(0,html/* sentence */.em)(warning)}</p>`),
        (0,html/* leftOut */.ig)(warnings.length - count, "warning"),
    ]);
}
function command(lead, text, maxBytes) {
    if (!text)
        return "";
    const line = (0,text_escape/* escapeTerminal */.en)(text);
    // Half a command would do something else, so one that is too long is left out whole.
    if (Buffer.byteLength(line) > maxBytes / 16)
        return `${lead} *the command is too long to show; see the JSON report.*`;
    const fence = "`".repeat((line.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    return `${lead}\n\n${fence}sh\n${line}\n${fence}`;
}
/** They hold no backtick, so nothing in them can close the fence. */
function acceptEntries(entries, maxBytes) {
    const text = entries?.join("\n\n");
    if (!text)
        return "";
    return text.length > maxBytes / 16
        ? `${report_verdict/* ACCEPT_LEAD */.wV} *there are too many to show; see the JSON report.*`
        : `${report_verdict/* ACCEPT_LEAD */.wV}\n\n\`\`\`toml\n${text}\n\`\`\``;
}


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ phrasesOf)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67388);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42179);


const MAX_SENTENCE = 2000;
/**
 * What GitHub turns into a mention, reference, link, emoji, formula or tag. It does so after Markdown's escapes and
 * entities are resolved (github/cmark-gfm#181), so only showing the word as code stops it.
 */
const LIVE_WORD = /[@#$<`]|:\S|www\.|\b(?:gh|cve|ghsa)-|[0-9a-f]{7}/i;
/**
 * Splits a sentence into revealed prose and code. `names` are matched whole between backticks, as they may hold
 * backticks themselves. Any other stray backtick only moves a boundary: both kinds of phrase are safe to show.
 */
function phrasesOf(sentence, names = []) {
    const text = (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(sentence, MAX_SENTENCE);
    const phrases = [];
    let position = 0;
    for (let open = text.indexOf("`"); open >= 0; open = text.indexOf("`", position)) {
        const name = names.find((candidate) => candidate?.includes("`") && text.startsWith(`${candidate}\``, open + 1));
        const close = name ? open + 1 + name.length : text.indexOf("`", open + 1);
        if (close < 0)
            break;
        phrases.push(...prose(text.slice(position, open)), {
            code: true,
            text: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text.slice(open + 1, close)) || "``",
        });
        position = close + 1;
    }
    return [...phrases, ...prose(text.slice(position))];
}
function prose(text) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text)
        .split(/( +)/)
        .map((word) => ({ code: LIVE_WORD.test(word), text: word }));
}


/***/ }),

/***/ 90687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   mF: () => (/* binding */ needsReview),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   wV: () => (/* binding */ ACCEPT_LEAD)
/* harmony export */ });
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42179);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96867);



function failsRun(report, category) {
    return report.fail_on.includes(category);
}
function needsReview(finding) {
    return finding.blocking || finding.status === "approving";
}
/** An error fails this run; a warning asks for a look; a note is for the record. */
function levelOf(report, finding) {
    if (finding.blocking && failsRun(report, finding.category))
        return "error";
    if (needsReview(finding))
        return "warning";
    return finding.status === "new" && (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, "medium") ? "warning" : "note";
}
/** 0 for a finding that fails the run, 1 for one to review, 2 for the rest. */
function urgencyOf(report, finding) {
    return levelOf(report, finding) === "error" ? 0 : needsReview(finding) ? 1 : 2;
}
/** The order in which findings get space. */
function worstFirst(report) {
    const rank = ({ severity }) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
    return report.findings.toSorted((a, b) => urgencyOf(report, a) - urgencyOf(report, b) || rank(a) - rank(b));
}
function verdictOf(report) {
    const set = _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => report.exit_code & _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORY_BITS */ .IM[category]);
    const changes = _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => category !== "incomplete" && (set.includes(category) || report.review.includes(category)));
    const failing = changes.filter((category) => set.includes(category) && failsRun(report, category));
    const advisory = changes.filter((category) => !failing.includes(category));
    const incomplete = set.includes("incomplete");
    const counted = (categories) => (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(categories.map((category) => {
        const count = report.findings.filter((finding) => finding.category === category && needsReview(finding)).length;
        return `${category} (${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, "finding")})`;
    }));
    const sentences = [];
    if (failing.length > 0)
        sentences.push(`This run fails on ${counted(failing)}.`);
    if (incomplete) {
        const effect = failsRun(report, "incomplete") ? "" : ", though incomplete is not set to fail this run";
        sentences.push(`Not everything could be checked, and unchecked is not clean${effect}.`);
    }
    if (advisory.length > 0) {
        const lead = report.command === "baseline" ? "To review before you commit" : "To review, without failing the run";
        sentences.push(`${lead}: ${counted(advisory)}.`);
    }
    const detail = sentences.join(" ");
    if (failing.length > 0)
        return { kind: "blocked", headline: incomplete ? "Blocked, and incomplete" : "Blocked", detail };
    if (incomplete)
        return { kind: "incomplete", headline: "Incomplete", detail };
    if (advisory.length > 0) {
        const headline = report.command === "baseline" ? "Changes to approve" : "Passed, but needs review";
        return { kind: "review", headline, detail };
    }
    return { kind: "passed", headline: "Passed", detail: extentOf(report) };
}
/** What a pass covers, and what it does not. */
function extentOf({ servers, command }) {
    const checked = servers.filter(({ outcome }) => (0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isListedWhole */ .Zb)(outcome));
    const tools = checked.reduce((sum, server) => sum + server.tools.length, 0);
    const listed = `Nothing blocks in ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(checked.length, "server")} with ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tools, "tool")}`;
    if (checked.length === servers.length)
        return `${listed}.`;
    const others = (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(servers.length - checked.length, "server");
    if (command !== "audit")
        return `${listed}. Not checked in this run: ${others}.`;
    const launches = `in the launch of ${others} whose tools were not listed.`;
    return checked.length > 0 ? `${listed}, or ${launches}` : `Nothing blocks ${launches}`;
}
const ACCEPT_LEAD = "If an injection finding is a false alarm, paste its entry into placard.toml and give the reason:";


/***/ }),

/***/ 26014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Oi: () => (/* binding */ SIDE_LABELS),
/* harmony export */   T5: () => (/* binding */ passagesOf),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77551);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67388);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42179);



/** Unchanged characters kept on each side of a change. */
const CONTEXT = 80;
/** These bound the comparison by work rather than by the clock, so that the same report gives the same bytes. */
const MAX_EDITS = 300;
const MAX_TOKENS = 20_000;
const SINGLE = String.raw `\x21-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7e\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** Punctuation, and scripts written without spaces, are compared a character at a time. */
const TOKEN = new RegExp(String.raw `\s+|[${SINGLE}]\p{M}*|[^\s${SINGLE}]+`, "gu");
/** The text that a finding quotes, each passage cut to about `limit` characters. */
function passagesOf({ before, after, excerpt }, limit) {
    const edits = before !== undefined && after !== undefined ? editsBetween(before, after) : undefined;
    const passages = [];
    const add = (side, spans) => passages.push({ side, spans: shown(spans, limit) });
    if (before !== undefined)
        add("before", edits ? sideOf(edits, "removed") : [{ kind: "same", text: before }]);
    if (after !== undefined)
        add("after", edits ? sideOf(edits, "added") : [{ kind: "same", text: after }]);
    if (excerpt)
        add("excerpt", [{ kind: "same", text: excerpt.replace(/\n$/, "") }]);
    return passages;
}
/** A passage as one line, for destinations that cannot mark words. */
function plainText({ spans }) {
    return spans.map(({ kind, text }) => (kind === "gap" ? `(${text})` : text.replaceAll("\n", " ↵ "))).join("");
}
/** Splits a passage at its line feeds. One that was itself changed is shown as an arrow. */
function linesOf({ spans }) {
    const lines = [[]];
    for (const { kind, text } of spans) {
        for (const [index, piece] of (kind === "changed" ? text.replaceAll("\n", "↵\n") : text).split("\n").entries()) {
            if (index > 0)
                lines.push([]);
            if (piece)
                lines.at(-1)?.push({ kind, text: piece });
        }
    }
    return lines;
}
/** How a passage is introduced where a sign in the margin would not be understood. */
const SIDE_LABELS = { before: "Before", after: "After", excerpt: "Evidence" };
/** Each edit is an unchanged run and the change that follows it. */
function editsBetween(before, after) {
    const old = before.match(TOKEN) ?? [];
    const now = after.match(TOKEN) ?? [];
    const shorter = Math.min(old.length, now.length);
    let start = 0;
    while (start < shorter && old[start] === now[start])
        start++;
    let end = 0;
    while (start + end < shorter && old[old.length - 1 - end] === now[now.length - 1 - end])
        end++;
    const removed = old.slice(start, old.length - end);
    const added = now.slice(start, now.length - end);
    const comparable = removed.length + added.length <= MAX_TOKENS;
    const parts = (comparable ? (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(removed, added, { maxEditLength: MAX_EDITS }) : undefined) ?? [
        { value: removed, removed: true, added: false },
        { value: added, removed: false, added: true },
    ];
    let edit = { same: old.slice(0, start).join(""), removed: "", added: "" };
    const edits = [edit];
    for (const part of parts) {
        const text = part.value.join("");
        if (part.removed)
            edit.removed += text;
        else if (part.added)
            edit.added += text;
        else if (text === " ") {
            // A space that two rewritten phrases happen to share would chop one change into many.
            edit.removed += text;
            edit.added += text;
        }
        else {
            edit = { same: text, removed: "", added: "" };
            edits.push(edit);
        }
    }
    return [...edits, { same: old.slice(old.length - end).join(""), removed: "", added: "" }];
}
function sideOf(edits, side) {
    return edits.flatMap((edit, index) => [
        ...elided(edit.same, index > 0, index < edits.length - 1),
        { kind: "changed", text: edit[side] },
    ]);
}
function elided(text, followsChange, precedesChange) {
    const start = followsChange ? (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, CONTEXT).replace(/(?<=\s)\S{1,20}$/, "") : "";
    const end = precedesChange ? (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .tail */ .RT)(text, CONTEXT).replace(/^\S{1,20}(?=\s)/, "") : "";
    const hidden = text.length - start.length - end.length;
    if (hidden < CONTEXT)
        return [{ kind: "same", text }];
    return [
        { kind: "same", text: start },
        { kind: "gap", text: (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(hidden, "unchanged character") },
        { kind: "same", text: end },
    ];
}
function shown(spans, limit) {
    const result = [];
    let room = limit;
    let cut = 0;
    let cutChanged = 0;
    for (const { kind, text } of spans) {
        if (kind === "gap") {
            if (room > 0)
                result.push({ kind, text });
            continue;
        }
        const kept = (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, Math.max(0, room));
        room -= text.length;
        cut += text.length - kept.length;
        if (kind === "changed")
            cutChanged += text.length - kept.length;
        // A wall of blank lines would push what follows it out of sight.
        for (const [index, piece] of kept.split(/(\n(?: *\n){3,})/).entries()) {
            if (index % 2 === 1)
                result.push({ kind: "gap", text: (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(piece.split("\n").length - 2, "blank line") });
            else if (piece)
                result.push({ kind, text: piece.split("\n").map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c).join("\n") });
        }
    }
    if (cut > 0) {
        const what = cutChanged > 0 ? (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cutChanged, "more changed character") : (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cut, "more character");
        result.push({ kind: "gap", text: `${what} not shown; the JSON report has the whole text` });
    }
    return result.length > 0 ? result : [{ kind: "gap", text: "empty" }];
}


/***/ })

};
;