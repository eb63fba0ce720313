"use strict";
exports.id = 42;
exports.ids = [42];
exports.modules = {

/***/ 6042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSarif: () => (/* binding */ renderSarif)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./node_modules/node-sarif-builder/dist/index.js
var dist = __webpack_require__(675);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
// EXTERNAL MODULE: ./src/rules/finding.ts
var rules_finding = __webpack_require__(6270);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(7388);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(2179);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(2794);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
;// CONCATENATED MODULE: ./src/report/verdict.ts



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
    return finding.status === "new" && (0,rules_finding/* isAtLeast */.du)(finding.severity, "medium") ? "warning" : "note";
}
/** 0 for a finding that fails the run, 1 for one to review, 2 for the rest. */
function urgencyOf(report, finding) {
    return levelOf(report, finding) === "error" ? 0 : needsReview(finding) ? 1 : 2;
}
/** The order in which findings get space. */
function worstFirst(report) {
    const rank = ({ severity }) => rules_finding/* SEVERITIES */.oC.indexOf(severity);
    return report.findings.toSorted((a, b) => urgencyOf(report, a) - urgencyOf(report, b) || rank(a) - rank(b));
}
function verdictOf(report) {
    const set = CATEGORIES.filter((category) => report.exit_code & CATEGORY_BITS[category]);
    const changes = CATEGORIES.filter((category) => category !== "incomplete" && (set.includes(category) || report.review.includes(category)));
    const failing = changes.filter((category) => set.includes(category) && failsRun(report, category));
    const advisory = changes.filter((category) => !failing.includes(category));
    const incomplete = set.includes("incomplete");
    const counted = (categories) => listOf(categories.map((category) => {
        const count = report.findings.filter((finding) => finding.category === category && needsReview(finding)).length;
        return `${category} (${plural(count, "finding")})`;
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
    const checked = servers.filter(({ outcome }) => isListedWhole(outcome));
    const tools = checked.reduce((sum, server) => sum + server.tools.length, 0);
    const listed = `Nothing blocks in ${plural(checked.length, "server")} with ${plural(tools, "tool")}`;
    if (checked.length === servers.length)
        return `${listed}.`;
    const others = plural(servers.length - checked.length, "server");
    if (command !== "audit")
        return `${listed}. Not checked in this run: ${others}.`;
    const launches = `in the launch of ${others} whose tools were not listed.`;
    return checked.length > 0 ? `${listed}, or ${launches}` : `Nothing blocks ${launches}`;
}
const ACCEPT_LEAD = "If an injection finding is a false alarm, paste its entry into placard.toml and give the reason:";

// EXTERNAL MODULE: ./src/report/word-diff.ts + 3 modules
var word_diff = __webpack_require__(3861);
;// CONCATENATED MODULE: ./src/report/sarif.ts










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
    let results = worstFirst(report)
        .slice(0, MAX_RESULTS)
        .map((finding) => resultOf(finding, hashes.get(finding) ?? ""));
    for (;;) {
        const text = logOf(report, category, results);
        const fits = Buffer.byteLength(text) <= maxGzippedBytes / 2 || (0,external_node_zlib_.gzipSync)(text).length <= maxGzippedBytes;
        if (fits || results.length === 0)
            return text;
        results = results.slice(0, Math.floor(results.length * 0.75));
    }
}
function logOf(report, category, results) {
    const missing = report.findings.length - results.length;
    const cut = `${(0,wording/* plural */.LS)(missing, "less severe finding")} left out to fit GitHub's limits. The JSON report has everything.`;
    const notices = [...(missing > 0 ? [cut] : []), ...report.warnings.slice(0, MAX_WARNINGS)];
    const run = new dist/* SarifRunBuilder */.UO().initSimple({
        toolDriverName: "Placard",
        toolDriverVersion: report.placard_version,
    });
    // GitHub takes what precedes the last slash as the category.
    run.run.automationDetails = { id: `${(0,text_escape/* reveal */._c)(category).replace(/\/+$/, "")}/` };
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
    const builder = new dist/* SarifBuilder */.jz({ $schema: "https://json.schemastore.org/sarif-2.1.0.json" });
    builder.addRun(run);
    // The builder's own serialiser throws on any text that holds its marker for unset fields, and a server can send that.
    return (0,json/* printableJson */.e)(builder.buildSarifOutput());
}
function ruleOf(info) {
    const builder = new dist/* SarifRuleBuilder */.VB().initSimple({
        ruleId: info.id,
        shortDescriptionText: (0,wording/* clip */.$Q)(literal(info.title), MAX_DESCRIPTION),
        fullDescriptionText: (0,wording/* clip */.$Q)(literal(info.description), MAX_DESCRIPTION),
    });
    builder.rule.name = info.id.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    builder.rule.help = { text: literal(`${info.description}\n\n${info.remedy}`) };
    builder.rule.defaultConfiguration = { level: (0,rules_finding/* isAtLeast */.du)(info.severity, "high") ? "error" : quietLevel(info.severity) };
    builder.rule.properties = {
        tags: ["security", info.category],
        "security-severity": SECURITY_SEVERITY[info.severity],
    };
    return builder;
}
function resultOf(finding, lineHash) {
    const { category, severity, confidence, status, blocking, fingerprint, acceptance } = finding;
    const builder = new dist/* SarifResultBuilder */.i9().initSimple({
        ruleId: finding.rule,
        level: finding.sarif_level ?? (blocking ? "error" : quietLevel(severity)),
        messageText: messageOf(finding),
        fileUri: uriOf(finding.file),
        startLine: Math.max(1, finding.line),
    });
    builder.result.partialFingerprints = { primaryLocationLineHash: lineHash };
    const [server, path] = [finding.server, finding.path].map((text) => (0,text_escape/* reveal */._c)((0,wording/* clip */.$Q)(text, MAX_PASSAGE)));
    builder.result.properties = { category, severity, confidence, status, blocking, server, path, fingerprint };
    if (status === "accepted") {
        const justification = acceptance && sentence(acceptance.reason);
        builder.result.suppressions = [{ kind: "external", status: "accepted", justification }];
    }
    return builder;
}
function quietLevel(severity) {
    return (0,rules_finding/* isAtLeast */.du)(severity, "medium") ? "warning" : "note";
}
/** From a finding's identity, so an alert survives moved lines and rewording. Findings that share one are numbered. */
function lineHashes(findings) {
    const seen = new Map();
    const inStableOrder = findings.toSorted((a, b) => Number(a.fingerprint > b.fingerprint) - Number(a.fingerprint < b.fingerprint));
    return new Map(inStableOrder.map((finding) => {
        const hash = (0,canonical/* sha256 */.sc)(JSON.stringify([finding.rule, finding.server, finding.path])).slice(0, 32);
        seen.set(hash, (seen.get(hash) ?? 0) + 1);
        return [finding, `${hash}:${seen.get(hash)}`];
    }));
}
function uriOf(file) {
    // The round trip replaces lone surrogates, on which encodeURIComponent throws.
    return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/") || "placard.toml";
}
function messageOf(finding) {
    const server = finding.server && `${quoted((0,text_escape/* reveal */._c)((0,wording/* clip */.$Q)(finding.server, 200)))}: `;
    return [
        server + sentence(finding.message, [finding.tool, finding.server]),
        ...(0,word_diff/* passagesOf */.T5)(finding, MAX_PASSAGE).map((passage) => `${word_diff/* SIDE_LABELS */.Oi[passage.side]}: ${quoted((0,word_diff/* plainText */.wh)(passage))}`),
        ...(finding.remedy ? [sentence(finding.remedy)] : []),
    ].join("\n");
}
/** Viewers may read a message as Markdown, so names and live words stand between backticks that they cannot close. */
function sentence(text, names = []) {
    const phrases = (0,prose/* phrasesOf */.E)(text, names).filter((phrase) => phrase.text);
    // Two code spans that touched would be read as one run of backticks.
    const gap = (index) => (phrases[index - 1]?.code ? " " : "");
    return phrases
        .map((phrase, index) => (phrase.code ? gap(index) + quoted(phrase.text) : literal(phrase.text)))
        .join("");
}
function quoted(revealed) {
    return `\`${literal(revealed.replaceAll("`", (0,text_escape/* codePoints */.BH)("`")))}\``;
}
/** SARIF 2.1.0, 3.11.5 and 3.11.6: braces make placeholders, and brackets make links. */
function literal(text) {
    return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}


/***/ })

};
;