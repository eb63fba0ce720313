"use strict";
exports.id = 6142;
exports.ids = [6142];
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

/***/ 86467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderPdf: () => (/* binding */ renderPdf)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/report/assessment/blocks.ts
var blocks = __webpack_require__(12335);
// EXTERNAL MODULE: ./node_modules/pdfkit/js/pdfkit.node.mjs + 6 modules
var pdfkit_node = __webpack_require__(74758);
// EXTERNAL MODULE: ./src/report/assessment/fit.ts
var fit = __webpack_require__(35622);
// EXTERNAL MODULE: ./node_modules/fontkit/dist/node/index.js + 39 modules
var node = __webpack_require__(32137);
// EXTERNAL MODULE: ./node_modules/pdfmake/build/vfs_fonts.js
var vfs_fonts = __webpack_require__(7407);
var vfs_fonts_default = /*#__PURE__*/__webpack_require__.n(vfs_fonts);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
;// CONCATENATED MODULE: ./src/report/assessment/pdf-fonts.ts

// Roboto as a module: the bundle can carry code, and no font file.



/*! Roboto: Copyright 2011 The Roboto Project Authors. SIL Open Font License 1.1, https://openfontlicense.org */
const FONTS = {
    regular: Buffer.from((vfs_fonts_default())["Roboto-Regular.ttf"], "base64"),
    bold: Buffer.from((vfs_fonts_default())["Roboto-Medium.ttf"], "base64"),
};
const [regular, bold] = [FONTS.regular, FONTS.bold].map((bytes) => {
    const font = (0,node/* create */.vt)(bytes);
    return new Set("characterSet" in font ? font.characterSet : []);
});
/** Visible text, with each character that the fonts lack as its code point: it would be drawn as an empty box. */
function drawable(text) {
    return (0,blocks/* visible */.RK)(text).replace(/[^\x20-\x7e]/gu, (character) => {
        const point = character.codePointAt(0) ?? 0;
        const known = regular?.has(point) && bold?.has(point);
        // A mark could land on the notation of the character before it.
        return known && !/\p{M}/u.test(character) ? character : (0,text_escape/* codePoints */.BH)(character);
    });
}

;// CONCATENATED MODULE: ./src/report/assessment/pdf-sheet.ts




/** A4, in points. */
const PAGE = { width: 595, height: 842 };
const WIDTH = blocks/* PICTURE_WIDTH */.WN;
const LEFT = (PAGE.width - WIDTH) / 2;
const TOP = 45;
const BOTTOM = PAGE.height - 55;
const leadingOf = (size) => size * 1.35;
/** The document, and the place on its last page where the next thing goes. */
class Sheet {
    pdf;
    y = TOP;
    constructor(title, date) {
        this.pdf = new pdfkit_node/* default */.Ay({
            size: [PAGE.width, PAGE.height],
            margin: 0,
            bufferPages: true,
            lang: "en",
            displayTitle: true,
            // No default font, which PDFKit would read from a file.
            font: "",
            // PDFKit needs a date, and derives the file's id from it.
            info: { Title: title, Creator: "Placard", CreationDate: date },
        });
        for (const [font, bytes] of Object.entries(FONTS))
            this.pdf.registerFont(font, bytes);
    }
    /** Turns the page unless `height` fits on this one, and says whether it did. */
    reserve(height) {
        if (this.y + height <= BOTTOM || this.y === TOP)
            return false;
        this.pdf.addPage();
        this.y = TOP;
        return true;
    }
    wrap(line, size, width) {
        const run = runOf(line, size);
        return (0,fit/* breakLines */.b)(run.text, width, this.measure(run)).map((text) => ({ ...run, text }));
    }
    shorten(line, size, width) {
        const run = runOf(line, size);
        return { ...run, text: (0,fit/* shorten */.m)(run.text, width, this.measure(run)) };
    }
    /** `y` is the top of the line. */
    draw({ text, font, size, color }, x, y) {
        this.pdf.font(font).fontSize(size).fillColor(color).text(text, x, y, { lineBreak: false });
    }
    fill(x, y, width, height, color) {
        if (width > 0)
            this.pdf.rect(x, y, width, height).fill(color);
    }
    measure({ font, size }) {
        this.pdf.font(font).fontSize(size);
        return (text) => this.pdf.widthOfString(text);
    }
}
function runOf(line, size) {
    const { text, tone } = (0,blocks/* partsOf */.CI)(line);
    return { text: drawable(text), font: tone ? "bold" : "regular", size, color: blocks/* TONES */.Sj[tone ?? "plain"].ink };
}

;// CONCATENATED MODULE: ./src/report/assessment/pdf-table.ts


const SIZE = 8;
const LEADING = leadingOf(SIZE);
const PADDING = 3;
/** A row of more lines may break across pages, so no row is too tall to draw. */
const UNBROKEN_LINES = 14;
const linesIn = (row) => Math.max(1, ...row.map(({ runs }) => runs.length));
const heightOf = (lines) => lines * LEADING + 2 * PADDING;
const leastOf = (row) => heightOf(Math.min(linesIn(row), UNBROKEN_LINES));
/** The room that a table needs to begin on a page. One with no header is a few facts, which stay together. */
function openingHeight(sheet, { widths, header, rows }) {
    const opening = header ? rows.slice(0, 1) : rows;
    return opening.reduce((sum, cells) => sum + leastOf(layOut(sheet, widths, cells)), header ? heightOf(1) : 0);
}
function drawTable(sheet, table) {
    const titles = table.header?.map((text) => ({ text, tone: "plain" }));
    const drawHeader = () => {
        if (!titles)
            return;
        const header = layOut(sheet, table.widths, titles);
        sheet.fill(LEFT, sheet.y, WIDTH, heightOf(linesIn(header)), blocks/* TONES */.Sj.plain.tint);
        drawLines(sheet, header, 0, linesIn(header));
    };
    sheet.reserve(openingHeight(sheet, table));
    drawHeader();
    for (const cells of table.rows) {
        const row = layOut(sheet, table.widths, cells);
        const lines = linesIn(row);
        for (let done = 0; done < lines;) {
            if (sheet.reserve(done === 0 ? leastOf(row) : Number.POSITIVE_INFINITY))
                drawHeader();
            const count = Math.min(lines - done, Math.max(1, Math.floor((BOTTOM - sheet.y - 2 * PADDING) / LEADING)));
            drawLines(sheet, row, done, count);
            done += count;
        }
        sheet.fill(LEFT, sheet.y - 0.25, WIDTH, 0.5, blocks/* RULE_COLOR */.VR);
    }
}
function layOut(sheet, widths, cells) {
    let x = LEFT + PADDING;
    return cells.map((cell, index) => {
        const width = ((widths[index] ?? 0) / 100) * WIDTH;
        const column = { x, runs: [cell].flat().flatMap((line) => sheet.wrap(line, SIZE, width - 2 * PADDING)) };
        x += width;
        return column;
    });
}
function drawLines(sheet, row, from, count) {
    for (const { x, runs } of row)
        for (const [index, run] of runs.slice(from, from + count).entries())
            sheet.draw(run, x, sheet.y + PADDING + 0.5 + index * LEADING);
    sheet.y += heightOf(count);
}

// EXTERNAL MODULE: ./src/report/assessment/sections.ts + 4 modules
var assessment_sections = __webpack_require__(79716);
;// CONCATENATED MODULE: ./src/report/assessment/pdf.ts





const SIZES = { title: 22, section: 14, heading: 10, figure: 13, body: 9, small: 8, footer: 7 };
const GAP = 6;
const CONTENTS_COLUMNS = 3;
/** Text and drawings only: no link, form, script or attachment. The same report gives the same bytes. */
async function renderPdf(report) {
    const { title, banner, footer, sections } = (0,assessment_sections/* outlineOf */.W)(report);
    const sheet = new Sheet(title, new Date(report.assessment?.date ?? 0));
    if (banner)
        drawBanner(sheet, banner);
    drawText(sheet, { text: title, tone: "plain" }, SIZES.title);
    const contentsTop = sheet.y + GAP;
    sheet.y = contentsTop + Math.ceil(sections.length / CONTENTS_COLUMNS) * leadingOf(SIZES.small);
    const contents = [];
    for (const section of sections) {
        sheet.y += 2 * GAP;
        sheet.reserve(leadingOf(SIZES.section) + 2 * GAP + roomFor(sheet, section.blocks, 0));
        sheet.pdf.outline.addItem(section.title);
        contents.push({ title: section.title, page: sheet.pdf.bufferedPageRange().count });
        drawText(sheet, { text: section.title, tone: "plain" }, SIZES.section);
        sheet.fill(LEFT, sheet.y, WIDTH, 1, blocks/* TONES */.Sj.plain.ink);
        sheet.y += GAP + 2;
        for (const [index, block] of section.blocks.entries()) {
            sheet.reserve(roomFor(sheet, section.blocks, index));
            drawBlock(sheet, block);
        }
    }
    drawContents(sheet, contents, contentsTop);
    drawFooters(sheet, footer);
    sheet.pdf.end();
    return new Uint8Array(await (0,consumers_.buffer)(sheet.pdf));
}
/** The room that a block needs to begin on a page. A heading stays with what follows it. */
function roomFor(sheet, blocks, index) {
    const block = blocks[index];
    if (block?.kind === "picture")
        return block.height;
    if (block?.kind === "table")
        return openingHeight(sheet, block);
    const leadsIn = block?.kind === "paragraph" && ["table", "picture"].includes(blocks[index + 1]?.kind ?? "");
    if (block?.kind !== "heading")
        return 3 * leadingOf(SIZES.body) + (leadsIn ? GAP + roomFor(sheet, blocks, index + 1) : 0);
    const lines = sheet.wrap({ text: block.text, tone: "plain" }, SIZES.heading, WIDTH).length;
    return lines * leadingOf(SIZES.heading) + 2 * GAP + roomFor(sheet, blocks, index + 1);
}
function drawBlock(sheet, block) {
    switch (block.kind) {
        case "heading":
            sheet.y += GAP;
            drawText(sheet, { text: block.text, tone: "plain" }, SIZES.heading);
            sheet.y += 2;
            return;
        case "paragraph":
            drawText(sheet, block.line, SIZES.body);
            break;
        case "list":
            for (const item of block.items) {
                sheet.reserve(leadingOf(SIZES.body));
                sheet.draw(sheet.shorten("•", SIZES.body, WIDTH), LEFT + 2, sheet.y);
                drawText(sheet, item, SIZES.body, 12);
                sheet.y += 2;
            }
            break;
        case "quote":
            for (const line of block.lines)
                drawText(sheet, line, SIZES.small, 8, blocks/* TONES */.Sj.plain.tint);
            break;
        case "figures":
            drawFigures(sheet, block.items);
            break;
        case "table":
            drawTable(sheet, block);
            break;
        case "picture":
            sheet.pdf.save().translate(LEFT, sheet.y);
            for (const shape of block.shapes)
                drawShape(sheet, shape);
            sheet.pdf.restore();
            sheet.y += block.height;
            break;
    }
    sheet.y += GAP;
}
function drawText(sheet, line, size, indent = 0, background) {
    for (const run of sheet.wrap(line, size, WIDTH - 2 * indent)) {
        sheet.reserve(leadingOf(size));
        // A little taller than the line, or viewers show a seam between two.
        if (background)
            sheet.fill(LEFT, sheet.y, WIDTH, leadingOf(size) + 0.5, background);
        sheet.draw(run, LEFT + indent, sheet.y);
        sheet.y += leadingOf(size);
    }
}
function drawBanner(sheet, text) {
    const line = { text, tone: "caution" };
    const lines = sheet.wrap(line, SIZES.heading, WIDTH - 2 * GAP).length;
    sheet.fill(LEFT, sheet.y, WIDTH, lines * leadingOf(SIZES.heading) + 2 * GAP, blocks/* TONES */.Sj.caution.tint);
    sheet.y += GAP;
    drawText(sheet, line, SIZES.heading, GAP);
    sheet.y += 3 * GAP;
}
function drawFigures(sheet, items) {
    const width = (WIDTH + GAP) / items.length - GAP;
    const values = items.map((item) => sheet.wrap(item, SIZES.figure, width - 2 * GAP));
    const height = 22 + Math.max(...values.map((runs) => runs.length)) * leadingOf(SIZES.figure);
    for (const [index, { label, tone }] of items.entries()) {
        const x = LEFT + index * (width + GAP);
        sheet.fill(x, sheet.y, width, height, blocks/* TONES */.Sj[tone].tint);
        sheet.draw(sheet.shorten(label, SIZES.small, width - 2 * GAP), x + GAP, sheet.y + GAP);
        for (const [at, run] of (values[index] ?? []).entries())
            sheet.draw(run, x + GAP, sheet.y + 18 + at * leadingOf(SIZES.figure));
    }
    sheet.y += height;
}
function drawShape(sheet, shape) {
    if (shape.kind === "box")
        sheet.fill(shape.x, shape.y, shape.width, shape.height, shape.fill);
    else if (shape.kind === "label")
        sheet.draw(sheet.shorten(shape.line, blocks/* LABEL_SIZE */.DK, shape.width), shape.x, shape.y - blocks/* LABEL_SIZE */.DK * 0.93);
    else {
        if (shape.dashed)
            sheet.pdf.dash(2, { space: 2 });
        sheet.pdf.path(shape.path).stroke(shape.stroke).undash();
    }
}
/** Last of all, when the pages are known, in the room that was left under the title. */
function drawContents(sheet, entries, top) {
    sheet.pdf.switchToPage(0);
    const [rows, width, numberWidth] = [Math.ceil(entries.length / CONTENTS_COLUMNS), WIDTH / CONTENTS_COLUMNS, 26];
    for (const [index, { title, page }] of entries.entries()) {
        const [x, y] = [LEFT + Math.floor(index / rows) * width, top + (index % rows) * leadingOf(SIZES.small)];
        sheet.draw(sheet.shorten(title, SIZES.small, width - numberWidth), x, y);
        sheet.draw(sheet.shorten({ text: `p. ${page}`, tone: "faint" }, SIZES.small, numberWidth), x + width - numberWidth, y);
    }
}
function drawFooters(sheet, footer) {
    const { count } = sheet.pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
        sheet.pdf.switchToPage(page);
        const run = sheet.shorten(`Page ${page + 1} of ${count} · ${footer}`, SIZES.footer, WIDTH);
        sheet.draw({ ...run, color: blocks/* TONES */.Sj.faint.ink }, LEFT, BOTTOM + 18);
    }
}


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


/***/ })

};
;