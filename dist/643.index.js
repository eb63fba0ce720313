"use strict";
exports.id = 643;
exports.ids = [643];
exports.modules = {

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30675);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87268);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46807);
/* harmony import */ var _lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89156);
/* harmony import */ var _lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58955);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41300);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32794);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5693);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90687);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26014);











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
    let results = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .worstFirst */ .md)(report)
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
    const cut = `${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(missing, "less severe finding")} left out to fit GitHub's limits. The JSON report has everything.`;
    const warnings = [...(missing > 0 ? [cut] : []), ...report.warnings.slice(0, MAX_WARNINGS)];
    const notes = report.servers
        .flatMap(({ name, notes = [] }) => notes.map((note) => `${quoted((0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)((0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(name, 200)))}: ${sentence(note)}`))
        .slice(0, MAX_RESULTS);
    const tool = { toolDriverName: "Placard", toolDriverVersion: report.placard_version };
    const run = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifRunBuilder */ .UO().initSimple(tool);
    // GitHub takes what precedes the last slash as the category.
    run.run.automationDetails = { id: `${(0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)(category).replace(/\/+$/, "")}/` };
    const toolExecutionNotifications = [
        ...warnings.map((warning) => ({ level: "warning", message: { text: sentence(warning) } })),
        ...notes.map((text) => ({ level: "note", message: { text } })),
    ];
    run.run.invocations = [{ executionSuccessful: true, toolExecutionNotifications }];
    for (const rule of report.rules) {
        // GitHub rates an alert, and fails its own check, by the rule's severity and never by the result's.
        const found = report.findings.filter((finding) => finding.rule === rule.id).map(({ severity }) => severity);
        const severity = found.reduce((worst, each) => ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .du)(each, worst) ? each : worst), found[0] ?? rule.severity);
        run.addRule(ruleOf({ ...rule, severity }));
    }
    for (const result of results)
        run.addResult(result);
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifBuilder */ .jz({ $schema: "https://json.schemastore.org/sarif-2.1.0.json" });
    builder.addRun(run);
    // The builder's own serialiser throws on any text that holds its marker for unset fields, and a server can send that.
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .printableJson */ .e)(builder.buildSarifOutput());
}
function ruleOf(info) {
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifRuleBuilder */ .VB().initSimple({
        ruleId: info.id,
        shortDescriptionText: (0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(literal(info.title), MAX_DESCRIPTION),
        fullDescriptionText: (0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(literal(info.description), MAX_DESCRIPTION),
    });
    builder.rule.name = info.id.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    builder.rule.help = { text: literal(`${info.description}\n\n${info.remedy}`) };
    builder.rule.defaultConfiguration = { level: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .du)(info.severity, "high") ? "error" : quietLevel(info.severity) };
    const tags = ["security", info.category];
    builder.rule.properties = { tags, "security-severity": SECURITY_SEVERITY[info.severity] };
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
    const [server, path] = [finding.server, finding.path].map((text) => (0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)((0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(text, MAX_PASSAGE)));
    builder.result.properties = { category, severity, confidence, status, blocking, server, path, fingerprint };
    if (status === "accepted") {
        const justification = acceptance && sentence(acceptance.reason);
        builder.result.suppressions = [{ kind: "external", status: "accepted", justification }];
    }
    return builder;
}
function quietLevel(severity) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .du)(severity, "medium") ? "warning" : "note";
}
/** From a finding's identity, so an alert survives moved lines and rewording. Findings that share one are numbered. */
function lineHashes(findings) {
    const hashOf = ({ rule, server, path }) => (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify([rule, server, path])).slice(0, 32);
    const inStableOrder = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .sortedBy */ .VW)(findings, ({ fingerprint }) => fingerprint);
    const groups = [...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(inStableOrder, hashOf)];
    return new Map(groups.flatMap(([hash, alike]) => alike.map((finding, at) => [finding, `${hash}:${at + 1}`])));
}
function uriOf(file) {
    // The round trip replaces lone surrogates, on which encodeURIComponent throws.
    return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/") || "placard.toml";
}
function messageOf(finding) {
    const server = finding.server && `${quoted((0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)((0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(finding.server, 200)))}: `;
    return [
        server + sentence(finding.message, [finding.tool, finding.server]),
        ...(0,_word_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .passagesOf */ .T5)(finding, MAX_PASSAGE).map((passage) => `${_word_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .SIDE_LABELS */ .Oi[passage.side]}: ${quoted((0,_word_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .plainText */ .wh)(passage))}`),
        ...(finding.remedy ? [sentence(finding.remedy)] : []),
    ].join("\n");
}
/** Viewers may read a message as Markdown, so names and live words stand between backticks that they cannot close. */
function sentence(text, names = []) {
    const phrases = (0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .phrasesOf */ .E)(text, names).filter((phrase) => phrase.text);
    // Two code spans that touched would be read as one run of backticks.
    const gap = (index) => (phrases[index - 1]?.code ? " " : "");
    return phrases
        .map((phrase, index) => (phrase.code ? gap(index) + quoted(phrase.text) : literal(phrase.text)))
        .join("");
}
function quoted(revealed) {
    return `\`${literal(revealed.replaceAll("`", (0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .codePoints */ .BH)("`")))}\``;
}
/** SARIF 2.1.0, 3.11.5 and 3.11.6: braces make placeholders, and brackets make links. */
function literal(text) {
    return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}


/***/ })

};
;