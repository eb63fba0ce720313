"use strict";
exports.id = 459;
exports.ids = [459];
exports.modules = {

/***/ 27459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  MAX_SUMMARY_BYTES: () => (/* binding */ MAX_SUMMARY_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/lib/bisect.ts
var bisect = __webpack_require__(90705);
// EXTERNAL MODULE: ./src/lib/text/escape.ts
var text_escape = __webpack_require__(89156);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/report/assessment/summary.ts
var summary = __webpack_require__(3353);
// EXTERNAL MODULE: ./src/report/entries.ts
var report_entries = __webpack_require__(28682);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(47923);
// EXTERNAL MODULE: ./src/report/lead.ts
var lead = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/report/markdown-html.ts
var markdown_html = __webpack_require__(8951);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
;// CONCATENATED MODULE: ./src/report/markdown-findings.ts







const ICONS = { error: "❌ ", warning: "🟡 ", note: "" };
function leadBlock({ server, versions, changes, names, cost }) {
    return (0,markdown_html/* block */.om)([
        `<h3>${(0,markdown_html/* code */.aY)(server.name)}${versions ? ` ${(0,markdown_html/* code */.aY)(versions)}` : ""}</h3>`,
        `<p>${[
            `<b>${changes.join(" · ")}</b>${cost ? ` · ${cost}` : ""}`,
            ...names.map(([label, tools]) => `<b>${label.replace(/./, (first) => first.toUpperCase())}:</b> ${(0,markdown_html/* sentence */.em)(tools)}`),
        ].join("<br>")}</p>`,
    ]);
}
/**
 * Gives a function that renders the `listed` worst entries, quoting the text of the `quoted` worst. Fitting a report
 * to a size calls it many times, so each entry is compared and escaped here, once.
 */
function sectionRenderer(report, entries, maxPassage) {
    const items = entries.map((entry, rank) => ({
        entry,
        rank,
        line: entryLine(entry),
        text: entry.quoted
            .map(({ finding, of }) => (of ? `<div>${(0,markdown_html/* sentence */.em)(of)}:</div>` : "") + (0,markdown_html/* quotation */.fh)((0,word_diff/* passagesOf */.T5)(finding, maxPassage)))
            .join(""),
    }));
    const sections = (0,group/* groupBy */.$z)(items, ({ entry }) => entry.findings.some(report_verdict/* needsReview */.mF));
    return (listed, quoted) => [
        ...[...sections].map(([isOpen, all]) => {
            const kept = all.filter(({ rank }) => rank < listed);
            const body = [...(0,group/* groupBy */.$z)(kept, ({ entry }) => entry.finding.server)].flatMap(([server, ofServer]) => {
                const given = new Set([undefined]);
                const list = ofServer.map(({ entry: { finding }, rank, line, text }) => {
                    const remedy = given.has(finding.remedy) ? "" : `<p><b>Fix:</b> ${(0,markdown_html/* sentence */.em)(finding.remedy ?? "")}</p>`;
                    given.add(finding.remedy);
                    return `<li>${line}${rank < quoted ? text : text ? " <i>(text left out)</i>" : ""}${remedy}</li>`;
                });
                const isOnly = report.servers.length === 1 && server === report.servers[0]?.name;
                return [isOnly ? "" : `<h4>${server ? (0,markdown_html/* code */.aY)(server) : "This run"}</h4>`, "<ul>", ...list, "</ul>"];
            });
            const count = all.reduce((sum, { entry }) => sum + entry.findings.length, 0);
            const parts = [...body, (0,markdown_html/* leftOut */.ig)(all.length - kept.length, "edit")];
            const summary = `<details>\n<summary>${(0,wording/* plural */.LS)(count, "finding")}, not blocking</summary>\n<br>`;
            return (0,markdown_html/* block */.om)(isOpen ? parts : [summary, ...parts, "</details>"]);
        }),
        remedies(report, entries.slice(0, listed)),
    ];
}
function entryLine({ finding, level, message, where, facts }) {
    const acceptance = (0,labels/* acceptanceOf */.BL)(finding);
    // A path is the server's text, and the rest is Placard's.
    const shown = facts.map((fact) => (/^[\w ,-]*$/.test(fact) ? (0,markdown_html/* sentence */.em)(fact) : (0,markdown_html/* code */.aY)(fact)));
    return [
        ICONS[level] + (0,markdown_html/* sentence */.em)(message, [finding.tool, finding.server]),
        where ? `: ${(0,markdown_html/* sentence */.em)(where)}` : "",
        `<br><sup>${[...shown, (0,markdown_html/* code */.aY)(`${finding.file}:${finding.line}`)].join(" · ")}</sup>`,
        acceptance ? `<br><i>${(0,markdown_html/* sentence */.em)(acceptance)}</i>` : "",
    ].join("");
}
/** Each remedy once, after the rules that share it. */
function remedies(report, entries) {
    const general = entries
        .filter((entry) => !(0,report_entries/* isAside */.Zl)(entry))
        .flatMap(({ findings }) => findings)
        .filter(({ remedy, acceptance }) => !remedy && !acceptance);
    const rules = [...(0,group/* groupBy */.$z)(general, ({ rule }) => rule).values()].map(([first]) => first);
    const lines = [...(0,group/* groupBy */.$z)(rules, (finding) => (0,labels/* ruleRemedy */.ZJ)(report, finding))].flatMap(([remedy, alike]) => remedy ? `<li>${(0,markdown_html/* sentence */.em)(alike.map(({ rule }) => rule).join(", "))}: ${(0,markdown_html/* sentence */.em)(remedy)}</li>` : []);
    return lines.length > 0 ? (0,markdown_html/* block */.om)(["<h4>What to do</h4>", "<ul>", ...lines, "</ul>"]) : "";
}

;// CONCATENATED MODULE: ./src/report/markdown.ts












/** GitHub drops a larger step summary whole. */
const MAX_SUMMARY_BYTES = 1024 * 1024;
/** GitHub counts a comment's characters, which are never more than its bytes. */
const MAX_COMMENT_BYTES = 65_536;
const MAX_PASSAGE = 10_000;
const MAX_NOTES = 10;
const markdown_ICONS = { passed: "✅", review: "🟡", blocked: "❌", incomplete: "❓" };
function renderMarkdown(report, options = {}) {
    const { maxBytes = MAX_SUMMARY_BYTES } = options;
    const entries = (0,report_entries/* entriesOf */.Mc)(report, options);
    const leads = (0,lead/* leadsOf */.B)(report, entries, options);
    const { kind, headline, detail } = (0,report_verdict/* verdictOf */.Vj)(report);
    const verdict = `## ${markdown_ICONS[kind]} Placard: ${headline}\n\n${detail}`;
    const sections = sectionRenderer(report, entries, Math.min(MAX_PASSAGE, Math.floor(maxBytes / 32)));
    const command = (lead, line = "") => fenced(lead, "sh", (0,text_escape/* escapeTerminal */.en)(line), maxBytes);
    const render = (extent) => (0,markdown_html/* page */.MY)([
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
        fenced(report_verdict/* ACCEPT_LEAD */.wV, "toml", report.accept_entries?.join("\n\n"), maxBytes),
        command("To reproduce this run:", report.commands.reproduce),
        command("To approve these changes, run this and commit the result:", report.commands.approve),
    ]);
    const fits = (text, share = 1) => Buffer.byteLength(text) <= maxBytes * share;
    const total = entries.length;
    const [servers, warnings] = [report.servers.length, report.warnings.length];
    const checks = report.assessment ? rowCount(report.assessment) : 0;
    const whole = render({ servers, warnings, checks, listed: total, quoted: total });
    if (fits(whole))
        return whole;
    // Each part may fill the page up to its share, so that no flood of one kind crowds out the others.
    const extent = { servers: 0, warnings: 0, checks: 0, listed: 0, quoted: 0 };
    const grow = (part, most, share) => {
        extent[part] = (0,bisect/* largest */.n)(extent[part], most, (count) => fits(render({ ...extent, [part]: count }), share));
    };
    grow("servers", servers, 0.25);
    grow("warnings", warnings, 0.3);
    grow("checks", checks, 0.4);
    grow("listed", total, 0.6);
    grow("quoted", extent.listed, 1);
    grow("listed", total, 1);
    const shortest = [render(extent), (0,markdown_html/* page */.MY)([verdict, omissions(entries, extent)]), (0,markdown_html/* page */.MY)([verdict])];
    return shortest.find((text) => fits(text)) ?? "";
}
function omissions(entries, { listed, quoted }) {
    const findingsIn = (some) => some.reduce((sum, { findings }) => sum + findings.length, 0);
    const unlisted = findingsIn(entries.slice(listed));
    const unquoted = findingsIn(entries.slice(quoted, listed).filter((entry) => entry.quoted.length > 0));
    const parts = [
        ...(unlisted > 0 ? [`${(0,wording/* figure */.vP)(unlisted)} of ${(0,wording/* plural */.LS)(findingsIn(entries), "finding")}`] : []),
        ...(unquoted > 0 ? [`the text of ${(0,wording/* plural */.LS)(unquoted, "listed finding")}`] : []),
    ];
    if (parts.length === 0)
        return "";
    return `> **Too long to show whole.** The worst come first. Left out: ${(0,wording/* listOf */.c3)(parts)}. The JSON report has everything.`;
}
function warningList(warnings, count) {
    return (0,markdown_html/* block */.om)([
        ...warnings.slice(0, count).map((warning) => `<p>🟡 ${(0,markdown_html/* sentence */.em)(warning)}</p>`),
        (0,markdown_html/* leftOut */.ig)(warnings.length - count, "warning"),
    ]);
}
/** Half a command or entry would do something else, so code that is too long is left out whole. */
function fenced(lead, language, text, maxBytes) {
    if (!text)
        return "";
    if (Buffer.byteLength(text) > maxBytes / 16)
        return `${lead} *this is too long to show; see the JSON report.*`;
    const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    return `${lead}\n\n${fence}${language}\n${text}\n${fence}`;
}
/** A table of the first `count` servers, those that need attention first. */
function serverTable(report, leads, count) {
    const scored = report.servers.some((server) => server.score !== undefined);
    const rows = leads
        .map((lead) => ({ ...lead, ...resultOf(report, lead) }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, count)
        .map(({ server, result, cost = "–" }) => {
        const score = server.score === undefined ? "–" : `${server.score} ${server.grade ?? ""}`.trim();
        return [
            `<b>${(0,markdown_html/* code */.aY)(server.name)}</b>`,
            result,
            toolsOf(server),
            cost,
            ...(scored ? [score] : []),
            sourceOf(server),
        ];
    });
    return (0,markdown_html/* block */.om)([
        (0,markdown_html/* table */.tp)(["Server", "Result", "Tools", "Context", ...(scored ? ["Score"] : []), "Source"], rows),
        (0,markdown_html/* leftOut */.ig)(report.servers.length - rows.length, "server"),
    ]);
}
function resultOf(report, { server, entries, standing }) {
    const findings = entries.flatMap((entry) => entry.findings);
    const failing = findings.filter((finding) => (0,report_verdict/* levelOf */.In)(report, finding) === "error").length;
    const toReview = findings.filter(report_verdict/* needsReview */.mF).length - failing;
    const other = findings.length - failing - toReview;
    const whole = (0,model_report/* isListedWhole */.Zb)(server.outcome);
    const [rank, icon] = failing > 0 ? [0, "❌"] : toReview > 0 ? [1, "🟡"] : whole ? [3, "✅"] : [2, "➖"];
    const parts = [
        !whole && labels/* OUTCOME_LABELS */.Zb[server.outcome],
        rank === 3 && "passed",
        failing > 0 && `${failing} blocking`,
        toReview > 0 && `${toReview} to review`,
        other > 0 && `${other} not blocking`,
        standing > 0 && `${standing} standing`,
    ];
    return { rank, result: `${icon} ${parts.filter(Boolean).join(", ")}` };
}
function toolsOf({ tools, outcome, files }) {
    if (files !== undefined)
        return "–";
    const top = ladder/* TIERS */.iB.findLast((tier) => tools.some((tool) => tool.tier === tier));
    if (!top)
        return (0,model_report/* isListedWhole */.Zb)(outcome) ? "0" : "–";
    return `${tools.length} (${tools.filter((tool) => tool.tier === top).length} at ${top})`;
}
function sourceOf(server) {
    const { launched, sandbox, notes = [] } = server;
    const source = launched ? (0,markdown_html/* code */.aY)(launched) : (0,labels/* sourceLabel */.en)(server);
    const confinement = sandbox === "none" ? ", <b>not sandboxed</b>" : sandbox ? ` in ${sandbox}` : "";
    const more = notes.length > MAX_NOTES ? [`${(0,wording/* plural */.LS)(notes.length - MAX_NOTES, "more note")} left out.`] : [];
    return [source + confinement, ...[...notes.slice(0, MAX_NOTES), ...more].map((note) => (0,markdown_html/* sentence */.em)(note))].join("<br>");
}
const RESULT_ICONS = { FAIL: "❌", WARNING: "🟡" };
function rowCount(assessment) {
    return (0,summary/* unpassed */.Qg)(assessment).length + (assessment.comparison?.changes.length ?? 0);
}
/** The rating, then the first `count` of the checks that did not pass and the results that changed. */
function assessmentSection(assessment, count) {
    const { alternative, comparison } = assessment;
    const open = (0,summary/* unpassed */.Qg)(assessment).slice(0, count);
    const changes = comparison?.changes.slice(0, count - open.length) ?? [];
    const missing = rowCount(assessment) - open.length - changes.length;
    const now = ratingCells((0,summary/* policyLabel */.xT)(assessment), assessment);
    const before = comparison && ["Before", ...ratingCells(comparison.before.policy, comparison.before)];
    const ratings = before ? [before, ["After", ...now]] : [now];
    return [
        "### Policy assessment",
        assessment.synthetic ? `> ${summary/* SYNTHETIC_NOTICE */.Lv}` : "",
        (0,markdown_html/* table */.tp)([...(comparison ? [""] : []), "Policy", "Readiness", "Risk", "Coverage", "Confidence"], ratings),
        `<p>Checks: ${(0,summary/* tally */.N4)(assessment.checks)}.</p>`,
        (0,markdown_html/* table */.tp)(["Result", "Check", "Found"], open.map(checkCells)),
        comparison?.changes.length === 0 ? "<p>No check's result changed.</p>" : "",
        changeTable(changes),
        (0,markdown_html/* leftOut */.ig)(missing, "row"),
        ...(alternative ? [`<p>${(0,markdown_html/* sentence */.em)((0,summary/* alternativeText */.$0)(alternative))}</p>`, changeTable(alternative.changes)] : []),
    ];
}
function checkCells({ result, title, summary }) {
    return [`${RESULT_ICONS[result] ?? "❓"}&nbsp;${result}`, (0,markdown_html/* sentence */.em)(title), (0,markdown_html/* sentence */.em)(summary)];
}
function changeTable(changes) {
    const rows = changes.map((change) => [(0,summary/* changeText */.k0)(change), (0,markdown_html/* sentence */.em)(change.title)]);
    return (0,markdown_html/* table */.tp)(["Before → after", "Check"], rows);
}
function ratingCells(policy, { readiness, risk_score, coverage, confidence }) {
    return [(0,markdown_html/* code */.aY)(policy), `<b>${readiness}</b>`, `${risk_score} of 100`, (0,summary/* percent */.KN)(coverage), confidence];
}


/***/ })

};
;