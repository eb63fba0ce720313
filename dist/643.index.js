"use strict";
exports.id = 643;
exports.ids = [643,2794];
exports.modules = {

/***/ 26680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ unorderedKey),
/* harmony export */   Rv: () => (/* binding */ readableJson),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   jM: () => (/* binding */ hashJson),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   ts: () => (/* binding */ escapeInvisible)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


/** Compact, with sorted keys: the only form that is hashed. */
function canonicalJson(value) {
    if (typeof value === "bigint")
        return value.toString();
    if (typeof value !== "object" || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(",")}]`;
    let members = "";
    for (const key of Object.keys(value).sort())
        members += `${members && ","}${JSON.stringify(key)}:${canonicalJson(value[key] ?? null)}`;
    return `{${members}}`;
}
/** Indented, with sorted keys and nothing invisible: the form that people review. */
function readableJson(value) {
    return `${escapeInvisible(indented(value, ""))}\n`;
}
function indented(value, margin) {
    if (typeof value !== "object" || value === null)
        return canonicalJson(value);
    const inner = `${margin}  `;
    const members = Array.isArray(value)
        ? value.map((item) => indented(item, inner))
        : Object.keys(value)
            .sort()
            .map((key) => `${JSON.stringify(key)}: ${indented(value[key] ?? null, inner)}`);
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    return members.length === 0
        ? `${open}${close}`
        : `${open}\n${inner}${members.join(`,\n${inner}`)}\n${margin}${close}`;
}
// Fixed ranges rather than Unicode properties, which differ between Node versions and would change the bytes.
const INVISIBLE = 
// biome-ignore lint/suspicious/noMisleadingCharacterClass: each code point is meant on its own
/[\u007f-\u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u2028-\u202f\u205f-\u206f\u2800\u3164\ue000-\uf8ff\ufe00-\ufe0f\ufeff\uffa0\ufff0-\uffff\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{10ffff}]/gu;
/** Rewrites JSON text so that characters a reader cannot see appear as `\uXXXX`. The value stays the same. */
function escapeInvisible(jsonText) {
    return jsonText.replace(INVISIBLE, (character) => character
        .split("")
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
        .join(""));
}
function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex");
}
function hashJson(value) {
    return sha256(canonicalJson(value));
}
/** Equal for two values that differ only in the order of keys and elements. */
function unorderedKey(value) {
    if (Array.isArray(value))
        return `[${value.map(unorderedKey).sort().join()}]`;
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return canonicalJson(value);
    const members = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${unorderedKey(child)}`);
    return `{${members.sort().join()}}`;
}


/***/ }),

/***/ 88399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   _j: () => (/* binding */ asArray),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   oJ: () => (/* binding */ asString)
/* harmony export */ });
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function own(value, key) {
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function asObject(value) {
    return isObject(value) ? value : {};
}
function asArray(value) {
    return Array.isArray(value) ? value : [];
}
function asString(value) {
    return typeof value === "string" ? value : undefined;
}
function without(object, ...keys) {
    return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
function isEmpty(object) {
    return Object.keys(object).length === 0;
}
/** Deep equality that ignores the order of keys. */
function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
    if (!isObject(a) || !isObject(b))
        return false;
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printableJson: () => (/* binding */ printableJson),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

function renderJson(report) {
    return printableJson(report);
}
/** Parses back to `value`, yet holds nothing invisible and nothing that the Actions runner would obey. */
function printableJson(value) {
    return `${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeInvisible */ .ts)(JSON.stringify(value, null, 2)).replaceAll("##[", "##\\u005b")}\n`;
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

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30675);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76270);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67388);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42179);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32794);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5693);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90687);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26014);










/** GitHub accepts 25,000 results but keeps 5,000, by its own ranking. Cutting here keeps the worst, and says so. */
const MAX_RESULTS = 5000;
const MAX_GZIPPED_BYTES = 10_000_000;
const MAX_DESCRIPTION = 1024;
const MAX_PASSAGE = 500;
const MAX_WARNINGS = 100;
/** The middle of each of GitHub's bands. It reads 0.0 as no security severity. */
const SECURITY_SEVERITY = {
    critical: "9.5",
    high: "8.0",
    medium: "5.5",
    low: "2.0",
    info: "0.0",
};
function renderSarif(report, { category, maxGzippedBytes = MAX_GZIPPED_BYTES }) {
    const hashes = lineHashes(report.findings);
    let results = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .worstFirst */ .md)(report)
        .slice(0, MAX_RESULTS)
        .map((finding) => resultOf(finding, hashes.get(finding) ?? ""));
    for (;;) {
        const text = logOf(report, category, results);
        const fits = Buffer.byteLength(text) <= maxGzippedBytes / 2 || (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(text).length <= maxGzippedBytes;
        if (fits || results.length === 0)
            return text;
        results = results.slice(0, Math.floor(results.length * 0.75));
    }
}
function logOf(report, category, results) {
    const missing = report.findings.length - results.length;
    const cut = `${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(missing, "less severe finding")} left out to fit GitHub's limits. The JSON report has everything.`;
    const notices = [...(missing > 0 ? [cut] : []), ...report.warnings.slice(0, MAX_WARNINGS)];
    const run = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifRunBuilder */ .UO().initSimple({
        toolDriverName: "Placard",
        toolDriverVersion: report.placard_version,
    });
    // GitHub takes what precedes the last slash as the category.
    run.run.automationDetails = { id: `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .reveal */ ._c)(category).replace(/\/+$/, "")}/` };
    run.run.invocations = [
        {
            executionSuccessful: true,
            toolExecutionNotifications: notices.map((notice) => ({ level: "warning", message: { text: sentence(notice) } })),
        },
    ];
    for (const rule of report.rules)
        run.addRule(ruleOf(rule));
    for (const result of results)
        run.addResult(result);
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifBuilder */ .jz({ $schema: "https://json.schemastore.org/sarif-2.1.0.json" });
    builder.addRun(run);
    // The builder's own serialiser throws on any text that holds its marker for unset fields, and a server can send that.
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_5__.printableJson)(builder.buildSarifOutput());
}
function ruleOf(info) {
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifRuleBuilder */ .VB().initSimple({
        ruleId: info.id,
        shortDescriptionText: (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(literal(info.title), MAX_DESCRIPTION),
        fullDescriptionText: (0,_text_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(literal(info.description), MAX_DESCRIPTION),
    });
    builder.rule.name = info.id.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    builder.rule.help = { text: literal(`${info.description}\n\n${info.remedy}`) };
    builder.rule.defaultConfiguration = { level: (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(info.severity, "high") ? "error" : quietLevel(info.severity) };
    builder.rule.properties = {
        tags: ["security", info.category],
        "security-severity": SECURITY_SEVERITY[info.severity],
    };
    return builder;
}
function resultOf(finding, lineHash) {
    const { category, severity, confidence, status, blocking, fingerprint, acceptance } = finding;
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifResultBuilder */ .i9().initSimple({
        ruleId: finding.rule,
        level: finding.sarif_level ?? (blocking ? "error" : quietLevel(severity)),
        messageText: messageOf(finding),
        fileUri: uriOf(finding.file),
        startLine: Math.max(1, finding.line),
    });
    builder.result.partialFingerprints = { primaryLocationLineHash: lineHash };
    const [server, path] = [finding.server, finding.path].map((text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .reveal */ ._c)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(text, MAX_PASSAGE)));
    builder.result.properties = { category, severity, confidence, status, blocking, server, path, fingerprint };
    if (status === "accepted") {
        const justification = acceptance && sentence(acceptance.reason);
        builder.result.suppressions = [{ kind: "external", status: "accepted", justification }];
    }
    return builder;
}
function quietLevel(severity) {
    return (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(severity, "medium") ? "warning" : "note";
}
/** From a finding's identity, so an alert survives moved lines and rewording. Findings that share one are numbered. */
function lineHashes(findings) {
    const seen = new Map();
    const inStableOrder = findings.toSorted((a, b) => Number(a.fingerprint > b.fingerprint) - Number(a.fingerprint < b.fingerprint));
    return new Map(inStableOrder.map((finding) => {
        const hash = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify([finding.rule, finding.server, finding.path])).slice(0, 32);
        seen.set(hash, (seen.get(hash) ?? 0) + 1);
        return [finding, `${hash}:${seen.get(hash)}`];
    }));
}
function uriOf(file) {
    // The round trip replaces lone surrogates, on which encodeURIComponent throws.
    return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/") || "placard.toml";
}
function messageOf(finding) {
    const server = finding.server && `${quoted((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .reveal */ ._c)((0,_text_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(finding.server, 200)))}: `;
    return [
        server + sentence(finding.message, [finding.tool, finding.server]),
        ...(0,_word_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .passagesOf */ .T5)(finding, MAX_PASSAGE).map((passage) => `${_word_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .SIDE_LABELS */ .Oi[passage.side]}: ${quoted((0,_word_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .plainText */ .wh)(passage))}`),
        ...(finding.remedy ? [sentence(finding.remedy)] : []),
    ].join("\n");
}
/** Viewers may read a message as Markdown, so names and live words stand between backticks that they cannot close. */
function sentence(text, names = []) {
    const phrases = (0,_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .phrasesOf */ .E)(text, names).filter((phrase) => phrase.text);
    // Two code spans that touched would be read as one run of backticks.
    const gap = (index) => (phrases[index - 1]?.code ? " " : "");
    return phrases
        .map((phrase, index) => (phrase.code ? gap(index) + quoted(phrase.text) : literal(phrase.text)))
        .join("");
}
function quoted(revealed) {
    return `\`${literal(revealed.replaceAll("`", (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codePoints */ .BH)("`")))}\``;
}
/** SARIF 2.1.0, 3.11.5 and 3.11.6: braces make placeholders, and brackets make links. */
function literal(text) {
    return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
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