"use strict";
exports.id = 844;
exports.ids = [844];
exports.modules = {

/***/ 4844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderHtml: () => (/* binding */ renderHtml)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69576);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12335);
/* harmony import */ var _pictures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73754);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4325);





/** One file that loads nothing and runs nothing. Its only links lead to its own sections. */
function renderHtml(report) {
    const { title, banner, footer, sections } = (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .outlineOf */ .W)(report);
    return [
        "<!doctype html>",
        '<html lang="en">',
        "<head>",
        '<meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        // Safari on a phone would make links of what looks like a number or an address.
        '<meta name="format-detection" content="telephone=no, email=no, address=no, date=no">',
        `<title>${text(title)}</title>`,
        `<style>${STYLE}</style>`,
        "</head>",
        "<body>",
        ...(banner ? [`<p class="banner">${text(banner)}</p>`] : []),
        `<h1>${text(title)}</h1>`,
        `<nav>${sections.map((section, index) => `<a href="#s${index + 1}">${text(section.title)}</a>`).join("")}</nav>`,
        ...sections.flatMap((section, index) => [
            `<h2 id="s${index + 1}">${text(section.title)}</h2>`,
            ...section.blocks.map(blockHtml),
        ]),
        `<footer>${text(footer)}</footer>`,
        "</body>",
        "</html>\n",
    ].join("\n");
}
/** Beyond HTML's own: `##[`, which a job log would obey. */
function entities(revealed) {
    return revealed.replace(/[&<>"]|(?<=#)\[/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
function text(raw) {
    return entities((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(raw));
}
function lineHtml(line, tag = "div") {
    const parts = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(line);
    return `<${tag}${parts.tone ? ` class="${parts.tone}"` : ""}>${text(parts.text)}</${tag}>`;
}
function blockHtml(block) {
    switch (block.kind) {
        case "heading":
            return lineHtml(block.text, "h3");
        case "paragraph":
            return lineHtml(block.line, "p");
        case "list":
            return `<ul>${block.items.map((item) => lineHtml(item, "li")).join("\n")}</ul>`;
        case "quote":
            return `<div class="quote">${block.lines.map((line) => lineHtml(line)).join("\n")}</div>`;
        case "figures": {
            const figures = block.items.map((item) => `<div class="on-${item.tone}">${text(item.label)}${lineHtml(item)}</div>`);
            return `<div class="figures">${figures.join("")}</div>`;
        }
        case "table": {
            const columns = block.widths.map((width) => `<col width="${width}%">`).join("");
            const titles = block.header?.map((cell) => lineHtml(cell, "th")).join("");
            const head = titles ? [`<thead><tr>${titles}</tr></thead>`] : [];
            const rows = block.rows.map((row) => `<tr>${row.map(cellHtml).join("")}</tr>`);
            return [`<table><colgroup>${columns}</colgroup>`, ...head, ...rows, "</table>"].join("\n");
        }
        case "picture":
            return [
                `<svg viewBox="0 0 ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .PICTURE_WIDTH */ .WN} ${block.height}" role="img" aria-label="${text(block.description)}">`,
                ...block.shapes.map(shapeHtml),
                "</svg>",
            ].join("\n");
    }
}
function cellHtml(cell) {
    const lines = [cell].flat().map((line) => lineHtml(line));
    return `<td>${lines.join("")}</td>`;
}
/** Of a monospace font, as a share of its size. */
const COLUMN_WIDTH = 0.61;
function shapeHtml(shape) {
    if (shape.kind !== "label")
        return (0,_pictures_js__WEBPACK_IMPORTED_MODULE_3__/* .drawingSvg */ .XB)(shape);
    const { text: raw, tone } = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(shape.line);
    const label = (0,_pictures_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(raw), shape.width, (part) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsOf */ .PL)(part) * _blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .LABEL_SIZE */ .DK * COLUMN_WIDTH);
    // In a viewport of its own, so that a glyph wider than its columns cannot cover a neighbour.
    const frame = `x="${shape.x}" y="${shape.y - 10}" width="${shape.width}" height="14"`;
    return `<svg ${frame}><text y="10"${tone ? ` class="${tone}"` : ""}>${entities(label)}</text></svg>`;
}
const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif;
  color: ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .TONES */ .Sj.plain.ink}; background: #fff; overflow-wrap: anywhere; print-color-adjust: exact; }
h2 { margin: 2em 0 0.6em; padding-bottom: 0.2em; border-bottom: 2px solid; font-size: 1.35em; }
h3 { margin: 1.4em 0 0.4em; font-size: 1.05em; }
h2, h3 { break-after: avoid; }
nav { columns: 16rem; }
nav a { display: block; color: #0b57b0; text-decoration: none; }
table { width: 100%; margin: 0.5em 0; table-layout: fixed; border-collapse: collapse; font-size: 0.9em; }
th, td { padding: 0.3em 0.45em; border-bottom: 1px solid ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .RULE_COLOR */ .VR}; text-align: left; vertical-align: top; }
th, .quote { background: ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .TONES */ .Sj.plain.tint}; }
tr, svg, .figures { break-inside: avoid; }
body > svg { display: block; width: 100%; max-width: 50rem; margin: 0.8em 0; }
text { font: ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .LABEL_SIZE */ .DK}px ${MONOSPACE}; fill: currentColor; }
footer { margin-top: 3em; color: ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .TONES */ .Sj.faint.ink}; font-size: 0.8em; }
.quote { padding: 0.6em; font: 0.8em/1.4 ${MONOSPACE}; }
.quote div { white-space: pre-wrap; }
.banner { padding: 0.7em 1em; border: 2px solid; font-weight: 600; color: ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .TONES */ .Sj.caution.ink};
  background: ${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .TONES */ .Sj.caution.tint}; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); gap: 0.6em; }
.figures > div { padding: 0.6em 0.8em; }
.figures div div { font-size: 1.4em; line-height: 1.2; }
${Object.entries(_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .TONES */ .Sj)
    .map(([tone, { ink, tint }]) => `.${tone} { color: ${ink}; font-weight: 600; } .on-${tone} { background: ${tint}; }`)
    .join("\n")}
@media (max-width: 40rem) { table { font-size: 0.72em; } }
@page { margin: 15mm; }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 9pt; } nav { display: none; } }
`;
/** Allows that one style sheet, and nothing else. */
const CONTENT_POLICY = [
    "default-src 'none'",
    `style-src 'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(STYLE).digest("base64")}'`,
    "base-uri 'none'",
    "form-action 'none'",
].join("; ");


/***/ })

};
;