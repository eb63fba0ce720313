"use strict";
exports.id = 2230;
exports.ids = [2230,4592,9849];
exports.modules = {

/***/ 20460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   e: () => (/* binding */ distinctBy)
/* harmony export */ });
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
/** One item for each key: its last, in the place of its first. */
function distinctBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}


/***/ }),

/***/ 52230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderTerminal: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/group.ts
var group = __webpack_require__(20460);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: ./src/report/grouping.ts
var grouping = __webpack_require__(60685);
// EXTERNAL MODULE: ./src/report/wrap.ts + 4 modules
var wrap = __webpack_require__(13949);
;// CONCATENATED MODULE: ./src/report/screen.ts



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
const MAX_SENTENCE = 2000;
function screenOf({ color, width }) {
    return {
        color,
        width: Math.max(40, width || 80),
        paint: (style, text) => (color && STYLES[style] && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text),
    };
}
/** A heading on a rule. `title` must already be safe. */
function ruled(screen, title) {
    const start = `── ${title} `;
    return screen.paint("bold", start) + "─".repeat(Math.max(2, Math.min(screen.width, 100) - (0,wrap/* columnsOf */.PL)(start)));
}
/** `label` must already be safe; `text` may be anything. Later lines hang by `indent`. */
function labelled(screen, style, label, text, indent = label.length) {
    const sentence = safe(text, MAX_SENTENCE);
    const [first = ""] = (0,wrap/* wrapText */.C1)(sentence, Math.max(20, screen.width - (0,wrap/* columnsOf */.PL)(label)));
    const rest = sentence.slice(first.length).trimStart();
    const later = rest ? (0,wrap/* wrapText */.C1)(rest, screen.width - indent) : [];
    return [screen.paint(style, label) + first, ...later.map((line) => " ".repeat(indent) + line)];
}
function safe(text, limit) {
    return (0,text_escape/* escapeTerminal */.en)((0,wording/* clip */.$Q)(text, limit));
}

// EXTERNAL MODULE: ./src/report/assessment/summary.ts
var summary = __webpack_require__(3353);
;// CONCATENATED MODULE: ./src/report/terminal-assessment.ts


const READINESS_STYLES = {
    "Not ready": "error",
    "Insufficient coverage": "warning",
    Conditional: "warning",
    "Ready within tested scope": "passed",
};
const RESULT_STYLES = {
    PASS: "passed",
    FAIL: "error",
    WARNING: "warning",
    NOT_APPLICABLE: "faint",
    NOT_TESTED: "note",
    ERROR: "error",
};
function assessmentBlocks(assessment, screen) {
    const { comparison, readiness } = assessment;
    const rating = [
        ruled(screen, `assessment under ${safe((0,summary/* policyLabel */.xT)(assessment), 200)}`),
        ...(assessment.synthetic ? labelled(screen, "plain", "", summary/* SYNTHETIC_NOTICE */.Lv) : []),
        ...labelled(screen, READINESS_STYLES[readiness], "result: ", (0,summary/* ratingText */.l$)(assessment)),
        ...(comparison
            ? labelled(screen, "bold", "before: ", `${(0,summary/* ratingText */.l$)(comparison.before)}, under ${comparison.before.policy}`)
            : []),
        ...labelled(screen, "bold", "checks: ", (0,summary/* tally */.N4)(assessment.checks)),
    ];
    const changes = comparison?.changes.flatMap((change) => labelled(screen, RESULT_STYLES[change.after ?? "NOT_APPLICABLE"], `  ${(0,summary/* changeText */.k0)(change)}: `, change.title, 4));
    return [
        rating,
        (0,summary/* unpassed */.Qg)(assessment).flatMap((check) => checkLines(check, screen)),
        changes ? [changes.length > 0 ? "Results that changed:" : "No check's result changed.", ...changes] : [],
    ];
}
/** A FAIL is a finding too, which has already given its detail. */
function checkLines({ id, result, title, summary }, screen) {
    const text = result === "FAIL" ? title : `${title}. ${summary}`;
    return labelled(screen, RESULT_STYLES[result], `  ${result} ${id}: `, text, 4);
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
;// CONCATENATED MODULE: ./src/report/terminal.ts










const VERDICT_STYLES = { passed: "passed", review: "warning", blocked: "error", incomplete: "error" };
const SIGNS = { before: "-", after: "+", excerpt: ">" };
const LEVELS = ["error", "warning", "note"];
const MAX_PASSAGE = 10_000;
function renderTerminal(report, options) {
    const screen = screenOf(options);
    const blocks = [
        ...findingBlocks(report, screen),
        ...(report.assessment ? assessmentBlocks(report.assessment, screen) : []),
        report.warnings.flatMap((warning) => labelled(screen, "warning", "warning: ", warning)),
        report.servers.flatMap((server) => serverLines(server, screen)),
        verdictLines(report, screen),
        ...(report.accept_entries
            ? [[verdict/* ACCEPT_LEAD */.wV], ...report.accept_entries.map((entry) => entry.split("\n").map(text_escape/* reveal */._c))]
            : []),
        report.commands.approve ? ["To approve these changes, run:", `  ${(0,text_escape/* reveal */._c)(report.commands.approve)}`] : [],
    ];
    // Last of all, because wrapping and joining can make a workflow command out of harmless parts.
    const text = blocks.filter((lines) => lines.length > 0).map((lines) => lines.map(text_escape/* defuseCommands */.pq).join("\n"));
    return `${text.join("\n\n")}\n`;
}
function findingBlocks(report, screen) {
    const findTool = (0,grouping/* toolFinder */.dL)(report);
    const given = new Set();
    const blocks = [];
    for (const [server, ofServer] of (0,group/* groupBy */.$)((0,verdict/* worstFirst */.md)(report), (finding) => finding.server)) {
        for (const [tool, findings] of (0,group/* groupBy */.$)(ofServer, (finding) => finding.tool)) {
            const tier = tool === undefined ? undefined : findTool(server, tool)?.tier;
            const subject = [server, tool].flatMap((name) => (name ? [safe(name, 200)] : [])).join(" › ");
            const heading = ruled(screen, `${subject || "this run"}${tier ? ` (${tier}, ${ladder/* TIER_MEANINGS */.Mg[tier]})` : ""}`);
            for (const [index, finding] of findings.entries()) {
                // A finding's own remedy is about that finding; a rule's is the same every time, so once is enough.
                const remedy = finding.remedy ?? (0,grouping/* ruleRemedy */.ZJ)(report, finding);
                const key = `${finding.remedy ? server : ""}\0${remedy}`;
                const help = remedy && !finding.acceptance && !given.has(key) ? remedy : undefined;
                if (help)
                    given.add(key);
                blocks.push([
                    ...(index === 0 ? [heading] : []),
                    ...findingLines(finding, (0,verdict/* levelOf */.In)(report, finding), help, screen),
                ]);
            }
        }
    }
    return blocks;
}
function findingLines(finding, level, help, screen) {
    const facts = [(0,grouping/* pathWithinTool */.LS)(finding), `${finding.severity} ${finding.category}`, ...(0,grouping/* qualifiersOf */.xS)(finding)];
    const place = `${safe(finding.file, 500)}:${finding.line}`;
    const acceptance = (0,grouping/* acceptanceOf */.BL)(finding);
    return [
        ...labelled(screen, level, `${level}[${(0,text_escape/* reveal */._c)(finding.rule)}]: `, finding.message, 4),
        `  --> ${place}  ${screen.paint("faint", facts.flatMap((fact) => (fact ? [safe(fact, 500)] : [])).join(" · "))}`,
        ...(0,word_diff/* passagesOf */.T5)(finding, MAX_PASSAGE).flatMap((passage) => passageLines(passage, screen)),
        ...(acceptance ? labelled(screen, "bold", "   = note: ", acceptance) : []),
        ...(help ? labelled(screen, "bold", "   = help: ", help) : []),
    ];
}
/** Without colour, carets mark the changed words: unlike brackets in the text, a server cannot forge them. */
function passageLines(passage, screen) {
    const { side } = passage;
    const base = side === "excerpt" ? "plain" : side;
    const styleOf = ({ kind }) => kind === "gap" ? "faint" : kind === "changed" && side !== "excerpt" ? `${side}Changed` : base;
    const visible = ({ kind, text }) => ({ kind, text: kind === "gap" ? `[… ${text} …]` : (0,text_escape/* defuseCommands */.pq)(text) });
    return (0,word_diff/* linesOf */.Dx)(passage).flatMap((spans) => (0,wrap/* wrapSpans */.Kf)(spans.map(visible), screen.width - 7).flatMap((row, index) => {
        // Wrapped rows hang, to tell them from the text's own lines.
        const margin = index === 0 ? " " : "   ";
        const words = row.map((span) => screen.paint(styleOf(span), span.text)).join("");
        const carets = row.map(({ kind, text }) => (kind === "changed" ? "^" : " ").repeat((0,wrap/* columnsOf */.PL)(text))).join("");
        const line = `   ${screen.paint(base, SIGNS[side])}${margin}${words}`.trimEnd();
        return !screen.color && carets.includes("^") ? [line, `    ${margin}${carets}`.trimEnd()] : [line];
    }));
}
function serverLines(server, screen) {
    const facts = [
        grouping/* OUTCOME_LABELS */.Zb[server.outcome],
        server.tools.length > 0 && (0,wording/* plural */.LS)(server.tools.length, "tool"),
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
    const { kind, headline, detail } = (0,verdict/* verdictOf */.Vj)(report);
    const byLevel = (0,group/* groupBy */.$)(report.findings, (finding) => (0,verdict/* levelOf */.In)(report, finding));
    const counts = LEVELS.flatMap((level) => byLevel.has(level) ? [(0,wording/* plural */.LS)(byLevel.get(level)?.length ?? 0, level)] : []);
    return [
        ...labelled(screen, VERDICT_STYLES[kind], `${headline}. `, detail, 0),
        ...(counts.length > 0 ? [counts.join(", ")] : []),
    ];
}


/***/ }),

/***/ 42179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   d5: () => (/* binding */ head),
/* harmony export */   vP: () => (/* binding */ figure)
/* harmony export */ });
/** With commas between the thousands. `toLocaleString` would load locale data, which costs more than a small run. */
function figure(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function plural(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
/** "a, b and c" */
function listOf(items) {
    return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
/** The first `length` UTF-16 units, or one fewer when that would split a surrogate pair. */
function head(text, length) {
    return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length);
}
function tail(text, length) {
    return text.slice(head(text, Math.max(0, text.length - length)).length);
}
/** At most `limit` UTF-16 units, the notice of what was cut included. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const notice = (count) => `… (${plural(count, "more character")})`;
    const kept = head(text, Math.max(0, limit - notice(text.length).length));
    return kept + notice(text.length - kept.length);
}


/***/ })

};
;