export const id = 9968;
export const ids = [9968];
export const modules = {

/***/ 60685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BL: () => (/* binding */ acceptanceOf),
/* harmony export */   LS: () => (/* binding */ pathWithinTool),
/* harmony export */   ZJ: () => (/* binding */ ruleRemedy),
/* harmony export */   Zb: () => (/* binding */ OUTCOME_LABELS),
/* harmony export */   dL: () => (/* binding */ toolFinder),
/* harmony export */   xS: () => (/* binding */ qualifiersOf)
/* harmony export */ });
const OUTCOME_LABELS = {
    examined: "examined",
    partial: "only partly listed",
    "no-tools": "examined, no tools",
    unreached: "not reached",
    "not-launched": "not launched",
    deferred: "deferred",
};
/** Groups keep the order of their first members, so a worst-first list gives worst-first groups. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Finds a tool by server and name. A removed tool is no longer in the report, and gives undefined. */
function toolFinder(report) {
    const servers = new Map(report.servers.map(({ name, tools }) => [name, groupBy(tools, (tool) => tool.name)]));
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

/***/ 59968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  MAX_SUMMARY_BYTES: () => (/* binding */ MAX_SUMMARY_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/report/grouping.ts
var grouping = __webpack_require__(60685);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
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
    const sections = [...(0,grouping/* groupBy */.$z)(ranked, (finding) => (0,report_verdict/* urgencyOf */.bv)(report, finding)).values()].flatMap((findings) => Object.keys(TITLES).map((category) => findings.filter((finding) => finding.category === category)));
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
            const groups = [...(0,grouping/* groupBy */.$z)(kept, (finding) => finding.server).values()].flatMap((ofServer) => [
                ...(0,grouping/* groupBy */.$z)(ofServer, (finding) => finding.tool).values(),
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
            const missing = findings.length - kept.length;
            return [
                [
                    opening(report, first, findings.length),
                    ...body,
                    ...(missing > 0 ? [`<p><i>${(0,wording/* plural */.LS)(missing, "more finding")} left out.</i></p>`] : []),
                    ...remedies(report, kept),
                    "</details>",
                ].join("\n"),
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
    return `<details open>\n<summary><h3>${icon} ${title} · ${count.toLocaleString("en-US")} ${effect}</h3></summary>`;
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
    return [...(0,grouping/* groupBy */.$z)(general, (finding) => (0,grouping/* ruleRemedy */.ZJ)(report, finding))].flatMap(([remedy, ofRemedy]) => {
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

;// CONCATENATED MODULE: ./src/report/markdown-servers.ts





const MAX_NOTES = 10;
/** A table of the first `count` servers, those that need attention first. */
function serverTable(report, count) {
    if (report.servers.length === 0)
        return "";
    const findings = (0,grouping/* groupBy */.$z)(report.findings, (finding) => finding.server);
    const scored = report.servers.some((server) => server.score !== undefined);
    const rows = report.servers
        .map((server) => ({ server, ...resultOf(report, server, findings.get(server.name) ?? []) }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, count)
        .map(({ server, result }) => {
        const score = server.score === undefined ? "–" : `${server.score} ${server.grade ?? ""}`.trim();
        return row("td", [
            `<b>${(0,html/* code */.aY)(server.name)}</b>`,
            result,
            toolsOf(server),
            ...(scored ? [score] : []),
            sourceOf(server),
        ]);
    });
    const missing = report.servers.length - rows.length;
    return [
        "<table>",
        row("th", ["Server", "Result", "Tools", ...(scored ? ["Score"] : []), "Source"]),
        ...rows,
        "</table>",
        ...(missing > 0 ? [`<p><i>${(0,wording/* plural */.LS)(missing, "more server")} left out.</i></p>`] : []),
    ].join("\n");
}
function row(tag, cells) {
    return `<tr>${cells.map((cell) => `<${tag} align="left">${cell}</${tag}>`).join("")}</tr>`;
}
function resultOf(report, server, findings) {
    const failing = findings.filter((finding) => (0,report_verdict/* levelOf */.In)(report, finding) === "error").length;
    const toReview = findings.filter(report_verdict/* needsReview */.mF).length - failing;
    const other = findings.length - failing - toReview;
    const whole = server.outcome === "examined" || server.outcome === "no-tools";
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
        return outcome === "examined" || outcome === "no-tools" ? "0" : "–";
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
const ICONS = { passed: "✅", review: "🟡", blocked: "❌", incomplete: "❓" };
function renderMarkdown(report, { maxBytes = MAX_SUMMARY_BYTES } = {}) {
    const { kind, headline, detail } = (0,report_verdict/* verdictOf */.Vj)(report);
    const verdict = `## ${ICONS[kind]} Placard: ${headline}\n\n${detail}`;
    const sections = sectionRenderer(report, Math.min(MAX_PASSAGE, Math.floor(maxBytes / 32)));
    const render = (extent) => page([
        verdict,
        omissions(report, extent),
        serverTable(report, extent.servers),
        warningList(report.warnings, extent.warnings),
        ...sections(extent.listed, extent.quoted),
        acceptEntries(report.accept_entries, maxBytes),
        command("To reproduce this run:", report.commands.reproduce, maxBytes),
        command("To approve these changes, run this and commit the result:", report.commands.approve, maxBytes),
    ]);
    const fits = (text, share = 1) => Buffer.byteLength(text) <= maxBytes * share;
    const total = report.findings.length;
    const whole = render({
        servers: report.servers.length,
        warnings: report.warnings.length,
        listed: total,
        quoted: total,
    });
    if (fits(whole))
        return whole;
    // Each part may fill the page up to its share, so that no flood of one kind crowds out the others.
    const extent = { servers: 0, warnings: 0, listed: 0, quoted: 0 };
    const grow = (part, most, share) => {
        extent[part] = largest(extent[part], most, (count) => fits(render({ ...extent, [part]: count }), share));
    };
    grow("servers", report.servers.length, 0.25);
    grow("warnings", report.warnings.length, 0.3);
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
        ...(unlisted > 0 ? [`${unlisted.toLocaleString("en-US")} of ${(0,wording/* plural */.LS)(report.findings.length, "finding")}`] : []),
        ...(unquoted > 0 ? [`the text of ${(0,wording/* plural */.LS)(unquoted, "listed finding")}`] : []),
    ];
    if (parts.length === 0)
        return "";
    return `> **Too long to show whole.** The worst come first. Left out: ${(0,wording/* listOf */.c3)(parts)}. The JSON report has everything.`;
}
function warningList(warnings, count) {
    const missing = warnings.length - count;
    return [
        ...warnings.slice(0, count).map((warning) => `<p>🟡 ${(0,html/* sentence */.em)(warning)}</p>`),
        ...(missing > 0 ? [`<p><i>${(0,wording/* plural */.LS)(missing, "more warning")} left out.</i></p>`] : []),
    ].join("\n");
}
function command(lead, text, maxBytes) {
    if (!text)
        return "";
    const line = (0,report_escape/* escapeTerminal */.en)(text);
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
/* unused harmony export failsRun */
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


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
    const counted = (categories) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(categories.map((category) => {
        const count = report.findings.filter((finding) => finding.category === category && needsReview(finding)).length;
        return `${category} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, "finding")})`;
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
    const checked = report.servers.filter(({ outcome }) => outcome === "examined" || outcome === "no-tools");
    const tools = checked.reduce((sum, server) => sum + server.tools.length, 0);
    const skipped = report.servers.length - checked.length;
    const rest = skipped > 0 ? ` Not checked in this run: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(skipped, "server")}.` : "";
    return {
        kind: "passed",
        headline: "Passed",
        detail: `Nothing blocks in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(checked.length, "server")} with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tools, "tool")}.${rest}`,
    };
}
const ACCEPT_LEAD = "If an injection finding is a false alarm, paste its entry into placard.toml and give the reason:";


/***/ })

};
