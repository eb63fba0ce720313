export const id = 7496;
export const ids = [7496];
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

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15052);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);
/* harmony import */ var _grouping_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60685);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90687);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26014);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25594);
/* harmony import */ var _wrap_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8748);







/** Select Graphic Rendition parameters. */
const STYLES = {
    plain: "",
    bold: "1",
    faint: "2",
    error: "1;31",
    warning: "1;33",
    note: "1;36",
    passed: "1;32",
    before: "31",
    after: "32",
    beforeChanged: "7;31",
    afterChanged: "7;32",
};
const VERDICT_STYLES = { passed: "passed", review: "warning", blocked: "error", incomplete: "error" };
const SIGNS = { before: "-", after: "+", excerpt: ">" };
const LEVELS = ["error", "warning", "note"];
const MAX_PASSAGE = 10_000;
const MAX_SENTENCE = 2000;
function renderTerminal(report, { color, width }) {
    const screen = {
        color,
        width: Math.max(40, width || 80),
        paint: (style, text) => (color && STYLES[style] && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text),
    };
    const blocks = [
        ...findingBlocks(report, screen),
        report.warnings.flatMap((warning) => labelled(screen, "warning", "warning: ", warning)),
        report.servers.flatMap((server) => serverLines(server, screen)),
        verdictLines(report, screen),
        ...(report.accept_entries
            ? [[_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .ACCEPT_LEAD */ .wV], ...report.accept_entries.map((entry) => entry.split("\n").map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c))]
            : []),
        report.commands.approve ? ["To approve these changes, run:", `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c)(report.commands.approve)}`] : [],
    ];
    // Last of all, because wrapping and joining can make a workflow command out of harmless parts.
    const text = blocks.filter((lines) => lines.length > 0).map((lines) => lines.map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .defuseCommands */ .pq).join("\n"));
    return `${text.join("\n\n")}\n`;
}
function findingBlocks(report, screen) {
    const findTool = (0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .toolFinder */ .dL)(report);
    const given = new Set();
    const blocks = [];
    for (const [server, ofServer] of (0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .worstFirst */ .md)(report), (finding) => finding.server)) {
        for (const [tool, findings] of (0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(ofServer, (finding) => finding.tool)) {
            const tier = tool === undefined ? undefined : findTool(server, tool)?.tier;
            const subject = [server, tool].flatMap((name) => (name ? [safe(name, 200)] : [])).join(" › ");
            const title = `── ${subject || "this run"}${tier ? ` (${tier}, ${_classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .TIER_MEANINGS */ .Mg[tier]})` : ""} `;
            const heading = screen.paint("bold", title) + "─".repeat(Math.max(2, Math.min(screen.width, 100) - (0,_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .columnsOf */ .PL)(title)));
            for (const [index, finding] of findings.entries()) {
                // A finding's own remedy is about that finding; a rule's is the same every time, so once is enough.
                const remedy = finding.remedy ?? (0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleRemedy */ .ZJ)(report, finding);
                const key = `${finding.remedy ? server : ""}\0${remedy}`;
                const help = remedy && !finding.acceptance && !given.has(key) ? remedy : undefined;
                if (help)
                    given.add(key);
                blocks.push([
                    ...(index === 0 ? [heading] : []),
                    ...findingLines(finding, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .levelOf */ .In)(report, finding), help, screen),
                ]);
            }
        }
    }
    return blocks;
}
function findingLines(finding, level, help, screen) {
    const facts = [(0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWithinTool */ .LS)(finding), `${finding.severity} ${finding.category}`, ...(0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .qualifiersOf */ .xS)(finding)];
    const place = `${safe(finding.file, 500)}:${finding.line}`;
    const acceptance = (0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .acceptanceOf */ .BL)(finding);
    return [
        ...labelled(screen, level, `${level}[${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c)(finding.rule)}]: `, finding.message, 4),
        `  --> ${place}  ${screen.paint("faint", facts.flatMap((fact) => (fact ? [safe(fact, 500)] : [])).join(" · "))}`,
        ...(0,_word_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .passagesOf */ .T5)(finding, MAX_PASSAGE).flatMap((passage) => passageLines(passage, screen)),
        ...(acceptance ? labelled(screen, "bold", "   = note: ", acceptance) : []),
        ...(help ? labelled(screen, "bold", "   = help: ", help) : []),
    ];
}
/** Without colour, carets mark the changed words: unlike brackets in the text, a server cannot forge them. */
function passageLines(passage, screen) {
    const { side } = passage;
    const base = side === "excerpt" ? "plain" : side;
    const styleOf = ({ kind }) => kind === "gap" ? "faint" : kind === "changed" && side !== "excerpt" ? `${side}Changed` : base;
    const visible = ({ kind, text }) => ({ kind, text: kind === "gap" ? `[… ${text} …]` : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .defuseCommands */ .pq)(text) });
    return (0,_word_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(passage).flatMap((spans) => (0,_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .wrapSpans */ .Kf)(spans.map(visible), screen.width - 7).flatMap((row, index) => {
        // Wrapped rows hang, to tell them from the text's own lines.
        const margin = index === 0 ? " " : "   ";
        const words = row.map((span) => screen.paint(styleOf(span), span.text)).join("");
        const carets = row.map(({ kind, text }) => (kind === "changed" ? "^" : " ").repeat((0,_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .columnsOf */ .PL)(text))).join("");
        const line = `   ${screen.paint(base, SIGNS[side])}${margin}${words}`.trimEnd();
        return !screen.color && carets.includes("^") ? [line, `    ${margin}${carets}`.trimEnd()] : [line];
    }));
}
function serverLines(server, screen) {
    const facts = [
        _grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOME_LABELS */ .Zb[server.outcome],
        server.tools.length > 0 && (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(server.tools.length, "tool"),
        server.score !== undefined && `score ${server.score}${server.grade ? ` (${server.grade})` : ""}`,
        server.launched ?? server.transport,
        server.sandbox && (server.sandbox === "none" ? "not sandboxed" : `in ${server.sandbox}`),
    ];
    return [
        ...labelled(screen, "bold", `${safe(server.name, 200)}: `, facts.filter(Boolean).join(" · "), 4),
        ...(server.notes ?? []).flatMap((note) => labelled(screen, "faint", "    note: ", note)),
    ];
}
function verdictLines(report, screen) {
    const { kind, headline, detail } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOf */ .Vj)(report);
    const byLevel = (0,_grouping_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(report.findings, (finding) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .levelOf */ .In)(report, finding));
    const counts = LEVELS.flatMap((level) => byLevel.has(level) ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(byLevel.get(level)?.length ?? 0, level)] : []);
    return [
        ...labelled(screen, VERDICT_STYLES[kind], `${headline}. `, detail, 0),
        ...(counts.length > 0 ? [counts.join(", ")] : []),
    ];
}
/** `label` must already be safe; `text` may be anything. Later lines hang by `indent`. */
function labelled(screen, style, label, text, indent = label.length) {
    const sentence = safe(text, MAX_SENTENCE);
    const [first = ""] = (0,_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .wrapText */ .C1)(sentence, Math.max(20, screen.width - (0,_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .columnsOf */ .PL)(label)));
    const rest = sentence.slice(first.length).trimStart();
    const later = rest ? (0,_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .wrapText */ .C1)(rest, screen.width - indent) : [];
    return [screen.paint(style, label) + first, ...later.map((line) => " ".repeat(indent) + line)];
}
function safe(text, limit) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeTerminal */ .en)((0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(text, limit));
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


/***/ }),

/***/ 8748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ wrapText),
/* harmony export */   Kf: () => (/* binding */ wrapSpans),
/* harmony export */   PL: () => (/* binding */ columnsOf)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94668);

/** Characters that merge with a neighbour, so that their widths do not add up. */
const COMBINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{Regional_Indicator}\u1100-\u11ff]/u;
const widths = new Map();
function columnsOf(text) {
    if (/^[\x20-\x7e]*$/.test(text))
        return text.length;
    if (COMBINING.test(text))
        return (0,string_width__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text);
    // string-width takes seconds over a megabyte of CJK, so each character is measured once.
    let columns = 0;
    for (const character of text) {
        if (!widths.has(character))
            widths.set(character, (0,string_width__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(character));
        columns += widths.get(character) ?? 0;
    }
    return columns;
}
/** Breaks one line into rows of at most `width` columns, between words where it can. No character is dropped. */
function wrapSpans(spans, width) {
    let row = [];
    const rows = [row];
    let used = 0;
    for (const { kind, text } of spans) {
        for (const word of text.match(/[^ ]+ ?| /g) ?? []) {
            for (const piece of columnsOf(word) > width ? graphemesOf(word) : [word]) {
                const columns = columnsOf(piece);
                if (used > 0 && used + columns > width) {
                    row = [];
                    rows.push(row);
                    used = 0;
                }
                const last = row.at(-1);
                if (last?.kind === kind)
                    last.text += piece;
                else
                    row.push({ kind, text: piece });
                used += columns;
            }
        }
    }
    return rows;
}
function wrapText(text, width) {
    return wrapSpans([{ kind: "same", text }], width).map((row) => row[0]?.text.trimEnd() ?? "");
}
const segmenter = new Intl.Segmenter("en");
function graphemesOf(word) {
    if (!COMBINING.test(word))
        return [...word];
    return Array.from(segmenter.segment(word), ({ segment }) => segment);
}


/***/ })

};
