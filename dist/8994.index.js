"use strict";
exports.id = 8994;
exports.ids = [8994];
exports.modules = {

/***/ 18994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: ./src/report/wrap.ts + 4 modules
var wrap = __webpack_require__(13949);
// EXTERNAL MODULE: ./src/report/assessment/blocks.ts
var blocks = __webpack_require__(12335);
// EXTERNAL MODULE: ./src/report/assessment/fit.ts
var fit = __webpack_require__(35622);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/report/assessment/html-style.ts


const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif;
  color: ${blocks/* TONES */.Sj.plain.ink}; background: #fff; overflow-wrap: anywhere; print-color-adjust: exact; }
h2 { margin: 2em 0 0.6em; padding-bottom: 0.2em; border-bottom: 2px solid; font-size: 1.35em; }
h3 { margin: 1.4em 0 0.4em; font-size: 1.05em; }
h2, h3 { break-after: avoid; }
nav { columns: 16rem; }
nav a { display: block; color: #0b57b0; text-decoration: none; }
table { width: 100%; margin: 0.5em 0; table-layout: fixed; border-collapse: collapse; font-size: 0.9em; }
th, td { padding: 0.3em 0.45em; border-bottom: 1px solid ${blocks/* RULE_COLOR */.VR}; text-align: left; vertical-align: top; }
th, .quote { background: ${blocks/* TONES */.Sj.plain.tint}; }
tr, svg, .figures { break-inside: avoid; }
body > svg { display: block; width: 100%; max-width: 50rem; margin: 0.8em 0; }
text { font: ${blocks/* LABEL_SIZE */.DK}px ${MONOSPACE}; fill: currentColor; }
footer { margin-top: 3em; color: ${blocks/* TONES */.Sj.faint.ink}; font-size: 0.8em; }
.quote { padding: 0.6em; font: 0.8em/1.4 ${MONOSPACE}; }
.quote div { white-space: pre-wrap; }
.banner { padding: 0.7em 1em; border: 2px solid; font-weight: 600; color: ${blocks/* TONES */.Sj.caution.ink};
  background: ${blocks/* TONES */.Sj.caution.tint}; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); gap: 0.6em; }
.figures > div { padding: 0.6em 0.8em; }
.figures div div { font-size: 1.4em; line-height: 1.2; }
${Object.entries(blocks/* TONES */.Sj)
    .map(([tone, { ink, tint }]) => `.${tone} { color: ${ink}; font-weight: 600; } .on-${tone} { background: ${tint}; }`)
    .join("\n")}
@media (max-width: 40rem) { table { font-size: 0.72em; } }
@page { margin: 15mm; }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 9pt; } nav { display: none; } }
`;
/** Allows that one style sheet, and nothing else. */
const CONTENT_POLICY = [
    "default-src 'none'",
    `style-src 'sha256-${(0,external_node_crypto_.createHash)("sha256").update(STYLE).digest("base64")}'`,
    "base-uri 'none'",
    "form-action 'none'",
].join("; ");

// EXTERNAL MODULE: ./src/report/assessment/sections.ts + 4 modules
var assessment_sections = __webpack_require__(79716);
;// CONCATENATED MODULE: ./src/report/assessment/html.ts





/** One file that loads nothing and runs nothing. Its only links lead to its own sections. */
function renderHtml(report) {
    const { title, banner, footer, sections } = (0,assessment_sections/* outlineOf */.W)(report);
    return [
        "<!doctype html>",
        '<html lang="en">',
        "<head>",
        '<meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        // Safari on a phone would make links of what looks like a number or an address.
        '<meta name="format-detection" content="telephone=no, email=no, address=no, date=no">',
        `<title>${html_text(title)}</title>`,
        `<style>${STYLE}</style>`,
        "</head>",
        "<body>",
        ...(banner ? [`<p class="banner">${html_text(banner)}</p>`] : []),
        `<h1>${html_text(title)}</h1>`,
        `<nav>${sections.map((section, index) => `<a href="#s${index + 1}">${html_text(section.title)}</a>`).join("")}</nav>`,
        ...sections.flatMap((section, index) => [
            `<h2 id="s${index + 1}">${html_text(section.title)}</h2>`,
            ...section.blocks.map(blockHtml),
        ]),
        `<footer>${html_text(footer)}</footer>`,
        "</body>",
        "</html>\n",
    ].join("\n");
}
/** Beyond HTML's own: `##[`, which a job log would obey. */
function entities(revealed) {
    return revealed.replace(/[&<>"]|(?<=#)\[/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
function html_text(raw) {
    return entities((0,blocks/* visible */.RK)(raw));
}
function lineHtml(line, tag = "div") {
    const parts = (0,blocks/* partsOf */.CI)(line);
    return `<${tag}${parts.tone ? ` class="${parts.tone}"` : ""}>${html_text(parts.text)}</${tag}>`;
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
            const figures = block.items.map((item) => `<div class="on-${item.tone}">${html_text(item.label)}${lineHtml(item)}</div>`);
            return `<div class="figures">${figures.join("")}</div>`;
        }
        case "table":
            return [
                `<table><colgroup>${block.widths.map((width) => `<col width="${width}%">`).join("")}</colgroup>`,
                ...(block.header
                    ? [`<thead><tr>${block.header.map((cell) => lineHtml(cell, "th")).join("")}</tr></thead>`]
                    : []),
                ...block.rows.map((row) => `<tr>${row.map(cellHtml).join("")}</tr>`),
                "</table>",
            ].join("\n");
        case "picture":
            return [
                `<svg viewBox="0 0 ${blocks/* PICTURE_WIDTH */.WN} ${block.height}" role="img" aria-label="${html_text(block.description)}">`,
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
    switch (shape.kind) {
        case "box":
            return `<rect x="${shape.x}" y="${shape.y}" width="${shape.width}" height="${shape.height}" fill="${shape.fill}"/>`;
        case "path":
            return `<path d="${shape.path}" fill="none" stroke="${shape.stroke}"${shape.dashed ? ' stroke-dasharray="2 2"' : ""}/>`;
        case "label": {
            const { text: raw, tone } = (0,blocks/* partsOf */.CI)(shape.line);
            const label = (0,fit/* shorten */.m)((0,blocks/* visible */.RK)(raw), shape.width, (part) => (0,wrap/* columnsOf */.PL)(part) * blocks/* LABEL_SIZE */.DK * COLUMN_WIDTH);
            // In a viewport of its own, so that a glyph wider than its columns cannot cover a neighbour.
            const frame = `x="${shape.x}" y="${shape.y - 10}" width="${shape.width}" height="14"`;
            return `<svg ${frame}><text y="10"${tone ? ` class="${tone}"` : ""}>${entities(label)}</text></svg>`;
        }
    }
}


/***/ })

};
;