export const id = 8994;
export const ids = [8994];
export const modules = {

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
    if (/^[\x20-\x7e]*$/.test(text))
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
