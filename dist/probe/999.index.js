"use strict";
exports.id = 999;
exports.ids = [999];
exports.modules = {

/***/ 72999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderPdf: () => (/* binding */ renderPdf)
/* harmony export */ });
/* harmony import */ var fontkit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32137);
/* harmony import */ var pdfmake__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30150);
/* harmony import */ var pdfmake__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(pdfmake__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var pdfmake_build_vfs_fonts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7407);
/* harmony import */ var pdfmake_build_vfs_fonts_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(pdfmake_build_vfs_fonts_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89156);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12335);
/* harmony import */ var _pictures_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73754);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4325);


// Roboto as a module: the bundle can carry code, and no font file.





/** A4, in points. */
const PAGE = { width: 595, height: 842 };
const MARGIN = (PAGE.width - _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .PICTURE_WIDTH */ .WN) / 2;
const SIZES = { title: 22, section: 14, heading: 10, figure: 13, body: 9, small: 8, footer: 7 };
const GAP = 6;
/*! Roboto: Copyright 2011 The Roboto Project Authors. SIL Open Font License 1.1, https://openfontlicense.org */
const FONTS = { normal: loadFont("Roboto-Regular.ttf"), bold: loadFont("Roboto-Medium.ttf") };
pdfmake__WEBPACK_IMPORTED_MODULE_1___default().setFonts({ Roboto: { normal: "Roboto-Regular.ttf", bold: "Roboto-Medium.ttf" } });
pdfmake__WEBPACK_IMPORTED_MODULE_1___default().setUrlAccessPolicy(() => false);
pdfmake__WEBPACK_IMPORTED_MODULE_1___default().setLocalAccessPolicy(() => false);
function loadFont(file) {
    const bytes = Buffer.from((pdfmake_build_vfs_fonts_js__WEBPACK_IMPORTED_MODULE_2___default())[file], "base64");
    pdfmake__WEBPACK_IMPORTED_MODULE_1___default().sharedVirtualfs.writeFileSync(file, bytes);
    return (0,fontkit__WEBPACK_IMPORTED_MODULE_0__.create)(bytes);
}
/** Text and drawings only: no link, form, script or attachment. The same report gives the same bytes. */
async function renderPdf(report) {
    const { title, banner, footer, sections } = (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineOf */ .W)(report);
    const pdf = pdfmake__WEBPACK_IMPORTED_MODULE_1___default().createPdf({
        pageSize: PAGE,
        pageMargins: [MARGIN, 45, MARGIN, 55],
        defaultStyle: { font: "Roboto", fontSize: SIZES.body, lineHeight: 1.15 },
        language: "en",
        displayTitle: true,
        // The file's id derives from its date.
        info: { title, creator: "Placard", creationDate: new Date(report.assessment?.date ?? 0) },
        content: [
            ...(banner ? [panel([text({ text: banner, tone: "caution" }, SIZES.heading)], _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj.caution.tint)] : []),
            text({ text: title, tone: "plain" }, SIZES.title),
            contents(sections),
            ...sections.flatMap(({ title, blocks }) => [...sectionTitle(title), ...blocks.map(blockNode)]),
        ],
        footer: (page, count) => ({
            ...text(`Page ${page} of ${count} · ${footer}`, SIZES.footer),
            color: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj.faint.ink,
            margin: [MARGIN, 18],
        }),
        // A heading stays with what follows it.
        pageBreakBefore: (node, around) => node.headlineLevel && around.getFollowingNodesOnPage().every((next) => next.headlineLevel),
    });
    return new Uint8Array(await pdf.getBuffer());
}
function contents(sections) {
    const entries = sections.map(({ title }) => {
        // pdfmake makes a link of every page reference, unless it cannot set this property.
        const page = { pageReference: title, set linkToDestination(_) { } };
        return { columns: [title, { text: ["p. ", page], width: 50, color: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj.faint.ink }] };
    });
    const half = Math.ceil(entries.length / 2);
    return { columns: [entries.slice(0, half), entries.slice(half)], fontSize: SIZES.small, marginTop: GAP };
}
function sectionTitle(title) {
    const words = text({ text: title, tone: "plain" }, SIZES.section);
    const rule = { type: "rect", x: 0, y: 0, w: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .PICTURE_WIDTH */ .WN, h: 1, color: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj.plain.ink };
    return [
        { ...words, id: title, outline: true, outlineText: title, headlineLevel: 1, marginTop: 2 * GAP },
        { canvas: [rule], headlineLevel: 1, marginBottom: GAP },
    ];
}
function blockNode(block) {
    switch (block.kind) {
        case "heading":
            return { ...text({ text: block.text, tone: "plain" }, SIZES.heading), headlineLevel: 2, margin: [0, GAP, 0, 2] };
        case "paragraph":
            return { ...text(block.line), marginBottom: GAP };
        case "list":
            return { ul: block.items.map((item) => ({ ...text(item), marginBottom: 2 })), marginBottom: GAP };
        case "quote": {
            const lines = block.lines.map((line) => ({ ...text(line, SIZES.small), preserveLeadingSpaces: true }));
            return panel(lines, _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj.plain.tint);
        }
        case "figures": {
            const figures = block.items.map((item) => ({
                stack: [text(item.label, SIZES.small), text(item, SIZES.figure)],
                fillColor: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj[item.tone].tint,
                margin: GAP,
            }));
            const layout = { hLineWidth: () => 0, vLineWidth: () => 2, vLineColor: "white" };
            return { table: { widths: figures.map(() => "*"), body: [figures] }, layout, marginBottom: GAP };
        }
        case "table":
            return tableNode(block);
        case "picture":
            return pictureNode(block);
    }
}
function panel(stack, fillColor) {
    const table = { widths: ["100%"], body: [[{ stack, fillColor, margin: GAP }]] };
    return { table, layout: "noBorders", marginBottom: 2 * GAP };
}
function tableNode({ widths, header, rows }) {
    const titles = header?.map((title) => ({
        ...text({ text: title, tone: "plain" }, SIZES.small),
        fillColor: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj.plain.tint,
    }));
    const cells = rows.map((row) => row.map((cell) => [cell].flat().map((line) => text(line, SIZES.small))));
    return {
        table: {
            widths: widths.map((width) => `${width}%`),
            body: titles ? [titles, ...cells] : cells,
            ...(titles && { headerRows: 1, keepWithHeaderRows: 1 }),
            dontBreakRows: true,
        },
        layout: { hLineWidth: (index) => (index > 0 ? 0.5 : 0), vLineWidth: () => 0, hLineColor: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .RULE_COLOR */ .VR },
        marginBottom: GAP,
    };
}
/** Labels are laid over the drawing, so that others' text never passes through an SVG parser. */
function pictureNode({ height, shapes }) {
    const drawing = shapes.map((shape) => (shape.kind === "label" ? "" : (0,_pictures_js__WEBPACK_IMPORTED_MODULE_5__/* .drawingSvg */ .XB)(shape))).join("");
    const labels = shapes.flatMap((shape) => {
        if (shape.kind !== "label")
            return [];
        const { text: raw, tone } = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)(shape.line);
        const font = FONTS[tone ? "bold" : "normal"];
        const measure = (part) => (font.layout(part).advanceWidth / font.unitsPerEm) * _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .LABEL_SIZE */ .DK;
        const relativePosition = { x: shape.x, y: shape.y - height - _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .LABEL_SIZE */ .DK * 0.93 };
        return { ...text(shape.line, _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .LABEL_SIZE */ .DK), text: (0,_pictures_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(drawable(raw), shape.width, measure), relativePosition };
    });
    const svg = `<svg width="${_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .PICTURE_WIDTH */ .WN}" height="${height}">${drawing}</svg>`;
    return { stack: [{ svg }, ...labels], unbreakable: true, marginBottom: GAP };
}
function text(line, fontSize = SIZES.body) {
    const { text: raw, tone } = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)(line);
    return { text: breakable(drawable(raw)), fontSize, bold: tone !== undefined, color: _blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .TONES */ .Sj[tone ?? "plain"].ink };
}
/** Visible text, with each character that the fonts lack as its code point: it would be drawn as an empty box. */
function drawable(raw) {
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(raw).replace(/[^\x20-\x7e]/gu, (character) => {
        const known = Object.values(FONTS).every((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
        // A mark could land on the notation of the character before it.
        return known && !/\p{M}/u.test(character) ? character : (0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .codePoints */ .BH)(character);
    });
}
/** pdfmake takes quadratic time to break a long word, so it gets one in pieces. It may break at an empty piece. */
function breakable(drawn) {
    const piecesOf = (word) => word.match(/(?:<U\+\w+>|.){1,8}/gu)?.flatMap((piece) => [piece, ""]) ?? [];
    return drawn.split(/([^ ]{80,})/).flatMap((part, index) => (index % 2 === 1 ? piecesOf(part) : part));
}


/***/ })

};
;