export const id = 6467;
export const ids = [6467];
export const modules = {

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


/***/ })

};
