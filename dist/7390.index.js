"use strict";
exports.id = 7390;
exports.ids = [7390];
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


/***/ }),

/***/ 13949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PL: () => (/* binding */ columnsOf),
  Kf: () => (/* binding */ wrapSpans),
  C1: () => (/* binding */ wrapText)
});

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup-data.js
// Generated by scripts/build.js

const ambiguousMinimalCodePoint = 161;
const ambiguousMaximumCodePoint = 1114109;
const ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];

const fullwidthMinimalCodePoint = 12288;
const fullwidthMaximumCodePoint = 65510;
const fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];

const lookup_data_halfwidthMinimalCodePoint = 8361;
const lookup_data_halfwidthMaximumCodePoint = 65518;
const lookup_data_halfwidthRanges = (/* unused pure expression or super */ null && ([8361, 8361, 65377, 65470, 65474, 65479, 65482, 65487, 65490, 65495, 65498, 65500, 65512, 65518]));

const lookup_data_narrowMinimalCodePoint = 32;
const lookup_data_narrowMaximumCodePoint = 10630;
const lookup_data_narrowRanges = (/* unused pure expression or super */ null && ([32, 126, 162, 163, 165, 166, 172, 172, 175, 175, 10214, 10221, 10629, 10630]));

const wideMinimalCodePoint = 4352;
const wideMaximumCodePoint = 262141;
const wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const utilities_isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) {
			high = mid - 1;
		} else if (codePoint > ranges[i + 1]) {
			low = mid + 1;
		} else {
			return true;
		}
	}

	return false;
};

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup.js



const commonCjkCodePoint = 0x4E_00;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);

// Use a hot-path range so common `isWide` calls can skip binary search.
// The range containing U+4E00 covers common CJK ideographs;
// fallback to the largest range for resilience to Unicode table changes.
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];

	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];

		if (
			commonCjkCodePoint >= start
			&& commonCjkCodePoint <= end
		) {
			return [start, end];
		}

		if ((end - start) > (fastPathEnd - fastPathStart)) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}

	return [fastPathStart, fastPathEnd];
}

const isAmbiguous = codePoint => {
	if (
		codePoint < ambiguousMinimalCodePoint
		|| codePoint > ambiguousMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(ambiguousRanges, codePoint);
};

const isFullwidth = codePoint => {
	if (
		codePoint < fullwidthMinimalCodePoint
		|| codePoint > fullwidthMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(fullwidthRanges, codePoint);
};

const isHalfwidth = codePoint => {
	if (
		codePoint < halfwidthMinimalCodePoint
		|| codePoint > halfwidthMaximumCodePoint
	) {
		return false;
	}

	return isInRange(halfwidthRanges, codePoint);
};

const isNarrow = codePoint => {
	if (
		codePoint < narrowMinimalCodePoint
		|| codePoint > narrowMaximumCodePoint
	) {
		return false;
	}

	return isInRange(narrowRanges, codePoint);
};

const isWide = codePoint => {
	if (
		codePoint >= wideFastPathStart
		&& codePoint <= wideFastPathEnd
	) {
		return true;
	}

	if (
		codePoint < wideMinimalCodePoint
		|| codePoint > wideMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(wideRanges, codePoint);
};

function lookup_getCategory(codePoint) {
	if (isAmbiguous(codePoint)) {
		return 'ambiguous';
	}

	if (isFullwidth(codePoint)) {
		return 'fullwidth';
	}

	if (isHalfwidth(codePoint)) {
		return 'halfwidth';
	}

	if (isNarrow(codePoint)) {
		return 'narrow';
	}

	if (isWide(codePoint)) {
		return 'wide';
	}

	return 'neutral';
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/index.js


function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) {
		throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
	}
}

function eastAsianWidthType(codePoint) {
	validate(codePoint);

	return getCategory(codePoint);
}

function eastAsianWidth(codePoint, {ambiguousAsWide = false} = {}) {
	validate(codePoint);

	if (
		isFullwidth(codePoint)
		|| isWide(codePoint)
		|| (ambiguousAsWide && isAmbiguous(codePoint))
	) {
		return 2;
	}

	return 1;
}

// Private exports for https://github.com/sindresorhus/is-fullwidth-code-point


;// CONCATENATED MODULE: ./src/report/wrap.ts

/** Characters that merge with a neighbour, so that their widths do not add up. */
const COMBINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{Regional_Indicator}\u1100-\u11ff]/u;
const NO_WIDTH = /^[\p{M}\p{Cf}\p{Cc}]/u;
const DRAWN_AS_EMOJI = /^\p{Regional_Indicator}|^\p{Emoji}[\ufe0f\p{Emoji_Modifier}]/u;
function columnsOf(text) {
    if (/^[ -~·›─]*$/.test(text))
        return text.length;
    let columns = 0;
    for (const grapheme of graphemesOf(text)) {
        if (!NO_WIDTH.test(grapheme))
            columns += DRAWN_AS_EMOJI.test(grapheme) ? 2 : eastAsianWidth(grapheme.codePointAt(0) ?? 0);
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
/** Made on first need, since it loads locale data. */
let segmenter;
function graphemesOf(word) {
    if (!COMBINING.test(word))
        return [...word];
    segmenter ??= new Intl.Segmenter("en");
    return Array.from(segmenter.segment(word), ({ segment }) => segment);
}


/***/ })

};
;