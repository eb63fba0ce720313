"use strict";
exports.id = 5680;
exports.ids = [5680];
exports.modules = {

/***/ 61718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ refuseCrowded)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _json_count_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59025);
/* harmony import */ var _text_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42179);



function refuseCrowded(text, most, file) {
    if (text.length <= most || (0,_json_count_js__WEBPACK_IMPORTED_MODULE_1__/* .countValues */ .I)(text, most) <= most)
        return;
    const problem = `the file has more than ${(0,_text_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(most)} values`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(problem, "Check that it is the right file.", { file });
}


/***/ }),

/***/ 12814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ entriesIn),
/* harmony export */   w: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** Nothing for what is missing, is no folder or cannot be read, such as the data that a database's container left. */
function entriesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
function namesIn(folder) {
    return entriesIn(folder)
        .map(({ name }) => name)
        .sort();
}


/***/ }),

/***/ 49823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ readTextIfPresent),
/* harmony export */   OW: () => (/* binding */ parseJsonFile),
/* harmony export */   Yi: () => (/* binding */ withoutByteOrderMark),
/* harmony export */   wy: () => (/* binding */ mentions),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27105);
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61718);
/* harmony import */ var _slips_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26504);





const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_VALUES = 10_000_000;
const CHUNK_BYTES = 64 * 1024;
/** The text of one of the user's files, however their editor saved it. Undefined when there is no such file. */
function readTextIfPresent(file) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        if (stats.isDirectory())
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("this is a directory", "Give the path of a file.", { file });
        const bytes = stats.size > MAX_FILE_BYTES ? undefined : stats.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) : readStream(file);
        if (!bytes)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("the file is over 256 MiB", "Check that it is the right file.", { file });
        return refuseConflicts(decode(bytes, file), file);
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb)
            throw error;
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === "ENOENT" || (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === "ENOTDIR")
            return undefined;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`cannot read the file (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})`, "Check its permissions.", {
            file,
        });
    }
}
/** A pipe or a device has no size, and may have no end. Undefined once it passes the limit. */
function readStream(file) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r");
    const buffer = Buffer.alloc(CHUNK_BYTES);
    const chunks = [];
    try {
        for (let size = 0; size <= MAX_FILE_BYTES;) {
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer);
            if (length === 0)
                return Buffer.concat(chunks);
            chunks.push(Buffer.from(buffer.subarray(0, length)));
            size += length;
        }
        return undefined;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function readText(file, remedy = "Check the path.") {
    const text = readTextIfPresent(file);
    if (text === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("no such file", remedy, { file });
    return text;
}
/** Whether a file that may be anything at all has some ASCII text in it, in any of the encodings read here. */
function mentions(file, pattern) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= MAX_FILE_BYTES && pattern.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "latin1").replaceAll("\0", ""));
    }
    catch {
        // It cannot be ruled out, and whoever reads it next will say why.
        return true;
    }
}
function parseJsonFile(text, file, remedy) {
    if (text.trim() === "")
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("the file is empty", remedy, { file, line: 1 });
    (0,_bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseCrowded */ .J)(text, MAX_VALUES, file);
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text, _json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_DEPTH */ .c4);
    }
    catch (error) {
        if (!(error instanceof _json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonError */ .N3))
            throw error;
        const slip = error.kind === "syntax" ? (0,_slips_js__WEBPACK_IMPORTED_MODULE_4__/* .slipOn */ .Y)(text, error.line, "json") : undefined;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`not valid JSON: ${slip ?? error.message}`, remedy, { file, line: error.line });
    }
}
/** For other programs' files, which they read as UTF-8 with or without the mark. */
function withoutByteOrderMark(text) {
    return text.replace(/^\ufeff/, "");
}
function decode(bytes, file) {
    const encoding = encodingOf(bytes);
    try {
        if (encoding.startsWith("utf-32"))
            return decodeUtf32(bytes, encoding === "utf-32le");
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        const lossy = bytes.toString();
        const line = encoding === "utf-8" ? lossy.slice(0, lossy.indexOf("\ufffd")).split("\n").length : 1;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`the file is not valid ${encoding.toUpperCase()}`, "Save it as UTF-8.", { file, line });
    }
}
/** By the byte order mark, or else by where the zero bytes of a first ASCII character fall. */
function encodingOf([a, b, c, d]) {
    if (a === 0 && b === 0)
        return "utf-32be";
    if (a === 0 || (a === 0xfe && b === 0xff))
        return "utf-16be";
    if (b === 0 || (a === 0xff && b === 0xfe))
        return c === 0 && d === 0 ? "utf-32le" : "utf-16le";
    return "utf-8";
}
function decodeUtf32(bytes, littleEndian) {
    // In pieces, since a string that grows by one character at a time takes dozens of bytes for each.
    const pieces = [];
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
        const points = [];
        for (let at = start; at < Math.min(start + CHUNK_BYTES, bytes.length); at += 4)
            points.push(littleEndian ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at));
        pieces.push(String.fromCodePoint(...points));
    }
    return withoutByteOrderMark(pieces.join(""));
}
function refuseConflicts(text, file) {
    const marker = text.includes("<<<<<<<") ? /(?:^|\n)<{7}[ \r\n]/.exec(text) : null;
    if (!marker)
        return text;
    const line = text.slice(0, marker.index + 1).split("\n").length;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a merge conflict was left in the file", "Resolve it. For a baseline, take either side and run `placard baseline`.", { file, line });
}


/***/ }),

/***/ 26504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ slipOn)
/* harmony export */ });
/** What people and programs most often leave in a file, which a parser reports only as an unexpected character. */
const SLIPS = [
    [/^(?:={7}|>{7}|\|{7})(?: |$)/, "part of a merge conflict was left in"],
    [/^\s{0,80}```/, "a Markdown code fence was left in"],
    [/^version https:\/\/git-lfs\./, "this is a Git LFS pointer, and the file itself was not fetched"],
    [/[:=[{,] ?[“”‘’]|^\s{0,80}[“”‘’]/, "a quote is curly"],
    [/^\s{0,80}(?:\/\/|\/\*)/, "JSON has no comments", ["json"]],
    [/[:[,] ?(?:NaN|-?Infinity)\b/, "JSON has no NaN or Infinity", ["json", "jsonc"]],
    [/\r./, "a line ends in a carriage return alone", ["toml"]],
    [/[\u00a0\u200b\u202f\u3000\ufeff]/, "there is a no-break space or an invisible character"],
];
/** What stands in quotes is seldom what the parser stopped at. */
const QUOTED = /"[^"]*"/g;
const MAX_LINE = 2000;
/** The likely cause of a syntax error on a line. It quotes nothing, since the line may hold a credential. */
function slipOn(text, line, syntax) {
    const lines = text.split(syntax === "toml" ? /\r?\n/ : /\r\n?|\n/, line);
    const [written = "", above = ""] = lines.slice(-2).reverse();
    const bare = written.slice(0, MAX_LINE).replace(QUOTED, '""');
    const slip = SLIPS.find(([sign, , only]) => (only?.includes(syntax) ?? true) && sign.test(bare));
    if (slip)
        return slip[1];
    const hasTrailingComma = syntax === "json" && /,\s*[\]}]/.test(above.trimEnd().slice(-1) + bare);
    return hasTrailingComma ? "a comma stands before a closing bracket" : undefined;
}


/***/ }),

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

/***/ 59025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ countValues)
/* harmony export */ });
/**
 * Roughly how many values a JSON or TOML text holds, counted no further than past `most`. `0,` is two bytes and up to
 * hundreds once parsed, so a size alone does not bound memory. It counts the signs that lead a value, in strings too,
 * so that it needs no parser.
 */
function countValues(text, most) {
    const sign = /[,[{=]/g;
    let count = 0;
    while (count <= most && sign.test(text))
        count++;
    return count;
}


/***/ }),

/***/ 27105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ DEFAULT_MAX_DEPTH),
/* harmony export */   N3: () => (/* binding */ JsonError),
/* harmony export */   c4: () => (/* binding */ MAX_FILE_DEPTH),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);

/** Far above real schemas, and low enough that every recursive walk of the result is safe. */
const DEFAULT_MAX_DEPTH = 128;
/** A baseline wraps what a server sent in a few levels of its own. */
const MAX_FILE_DEPTH = 512;
class JsonError extends Error {
    kind;
    line;
    constructor(
    /** `ambiguous` is valid JSON that two clients could read differently. */
    kind, problem, line) {
        super(problem);
        this.kind = kind;
        this.line = line;
    }
}
/**
 * Reads JSON so that nothing in it can hide: unlike `JSON.parse`, it refuses a repeated key, keeps large integers
 * exact, and bounds the depth. `__proto__` is an ordinary key.
 */
function parseJson(text, maxDepth = DEFAULT_MAX_DEPTH) {
    return parseNatively(text, maxDepth) ?? parseByTokens(text, maxDepth);
}
/**
 * Many times faster, and undefined unless it is sure to be the same. Each colon of the text is in a string or follows a
 * key, so a repeated key, which `JSON.parse` drops, leaves the value with too few. An escaped colon could make up for it.
 */
function parseNatively(text, maxDepth) {
    if (/\\u003a/i.test(text))
        return undefined;
    try {
        const value = JSON.parse(text);
        return colonsOf(value, maxDepth) === colonsIn(text) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
/** NaN for a value that is too deep, or that has a number which a double may have changed. */
function colonsOf(value, depthLeft) {
    if (typeof value === "string")
        return colonsIn(value);
    if (typeof value === "number")
        return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? 0 : Number.NaN;
    if (typeof value !== "object" || value === null)
        return 0;
    if (depthLeft === 0)
        return Number.NaN;
    let colons = 0;
    if (Array.isArray(value))
        for (const item of value)
            colons += colonsOf(item, depthLeft - 1);
    else
        for (const key in value)
            colons += 1 + colonsIn(key) + colonsOf(value[key] ?? null, depthLeft - 1);
    return colons;
}
function colonsIn(text) {
    let colons = 0;
    for (let at = text.indexOf(":"); at !== -1; at = text.indexOf(":", at + 1))
        colons++;
    return colons;
}
function parseByTokens(text, maxDepth) {
    const root = [];
    const parents = [];
    let current = root;
    let key = "";
    const add = (value) => {
        if (Array.isArray(current))
            current.push(value);
        else if (key !== "__proto__")
            current[key] = value;
        else
            Object.defineProperty(current, key, { value, enumerable: true, writable: true, configurable: true });
    };
    const open = (container, line) => {
        if (parents.length >= maxDepth)
            throw new JsonError("depth", `nested deeper than ${maxDepth} levels`, line + 1);
        add(container);
        parents.push(current);
        current = container;
    };
    const close = () => {
        current = parents.pop() ?? root;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onObjectBegin: (_offset, _length, line) => open({}, line),
        onArrayBegin: (_offset, _length, line) => open([], line),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(name, _offset, _length, line) {
            if (Object.hasOwn(current, name)) {
                throw new JsonError("ambiguous", `the key ${JSON.stringify(name.slice(0, 80))} appears twice`, line + 1);
            }
            key = name;
        },
        onLiteralValue(value, offset, length, line) {
            add(typeof value === "number" ? exactNumber(value, text.slice(offset, offset + length), line + 1) : value);
        },
        onError(code, _offset, _length, line) {
            const problem = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code).replace(/(?<=[a-z])(?=[A-Z])/g, " ");
            throw new JsonError("syntax", problem.toLowerCase(), line + 1);
        },
    }, { disallowComments: true });
    return root[0] ?? null;
}
function exactNumber(value, literal, line) {
    if (!Number.isFinite(value))
        throw new JsonError("ambiguous", "a number is too large to read exactly", line);
    if (Number.isSafeInteger(value) || !Number.isInteger(value))
        return value;
    if (/^-?\d+$/.test(literal))
        return BigInt(literal);
    // Below 1e21 a double is written without an exponent, and would come back from a baseline as a bigint.
    return Math.abs(value) < 1e21 ? BigInt(String(value)) : value;
}


/***/ }),

/***/ 66115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ jsonObject)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


/** Any JSON object. It is passed through untouched, since a copy would lose a key named `__proto__`. */
const jsonObject = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY((value) => (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)).check(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .meta */ .mIj({ type: "object" }));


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

/***/ 25205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ HELPER_PATH)
/* harmony export */ });
const HELPER_PATH = "launch.headersHelper";


/***/ }),

/***/ 57155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ takeContainerOptions),
/* harmony export */   Ko: () => (/* binding */ mountsIn),
/* harmony export */   ib: () => (/* binding */ optionValues),
/* harmony export */   zT: () => (/* binding */ parseDockerRun),
/* harmony export */   zZ: () => (/* binding */ parseImage)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70816);

const SHORT = {
    a: "--attach",
    c: "--cpu-shares",
    d: "--detach",
    e: "--env",
    h: "--hostname",
    i: "--interactive",
    l: "--label",
    m: "--memory",
    P: "--publish-all",
    p: "--publish",
    q: "--quiet",
    t: "--tty",
    u: "--user",
    v: "--volume",
    w: "--workdir",
};
const ALIASES = { "--net": "--network", "--net-alias": "--network-alias" };
const SWITCH = /^--(?:detach|disable-content-trust|env-host|http-proxy|init|interactive|no-healthcheck|no-hosts|oom-kill-disable|privileged|publish-all|quiet|read-only|read-only-tmpfs|replace|rm|rmi|sig-proxy|tls-verify|tty|use-api-socket)$/;
/** An option of unknown shape is refused: taking its value for the image would gate the wrong thing. */
const TAKES_VALUE = /^--(?:add-host|annotation|arch|attach|blkio-[\w-]+|cap-add|cap-drop|cgroup[\w-]+|cidfile|cpu[\w-]+|detach-keys|device[\w-]*|dns[\w-]*|domainname|entrypoint|env|env-file|expose|gidmap|gpus|group-add|health-[\w-]+|hostname|ip6?|ipc|isolation|kernel-memory|label|label-file|link|link-local-ip|log-driver|log-opt|mac-address|memory[\w-]*|mount|name|network|network-alias|oom-score-adj|os|pid|pids-limit|platform|pod|publish|pull|restart|runtime|secret|security-opt|shm-size|stop-signal|stop-timeout|storage-opt|sysctl|tmpfs|tz|uidmap|ulimit|user|userns|uts|volume|volume-driver|volumes-from|workdir)$/;
/** No transport prefix such as `oci:/path` or `dir:.`, with which podman would read this machine's files. */
const REFERENCE = /^((?:[A-Za-z0-9][A-Za-z0-9.-]*(?::\d+)?\/)?[a-z0-9][a-z0-9._-]*(?:\/[a-z0-9][a-z0-9._-]*)*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[a-f0-9]{64}))?$/;
const TRANSPORT = /^(?:dir|oci|oci-archive|docker-archive|docker-daemon|containers-storage|sif|tarball):/;
/** The parts of an image reference, or undefined if it is not one. */
function parseImage(image) {
    const [, name, tag, digest] = REFERENCE.exec(image) ?? [];
    if (name === undefined || TRANSPORT.test(image))
        return undefined;
    return { name, ...(tag && { tag }), ...(digest && { digest }) };
}
/**
 * Reads a whole command, from `docker` or `podman` on, with or without its directory.
 * Gives undefined for any subcommand but `run` and `container run`.
 */
function parseDockerRun(words, env) {
    const [program = "", ...rest] = words;
    if (rest[0] === "container")
        rest.shift();
    if (rest.shift() !== "run")
        return undefined;
    const options = takeContainerOptions(rest);
    const [image, ...args] = rest;
    if (image === undefined || !parseImage(image)) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N("The command names no valid image. Write docker run -i --rm name:tag.");
    }
    const variables = optionValues(options, "--env").map((text) => text.split(/=(.*)/s));
    const settings = variables.flatMap(([name = "", value]) => (value === undefined ? [] : [[name, value]]));
    const entrypoint = optionValues(options, "--entrypoint").at(-1);
    return {
        kind: "image",
        engine: /podman(?:\.exe)?$/i.test(program) ? "podman" : "docker",
        image,
        args,
        env: { ...env, ...Object.fromEntries(settings) },
        forwarded: variables.flatMap(([name = "", value]) => (value === undefined ? [name] : [])),
        ...(entrypoint !== undefined && { entrypoint }),
        mounts: mountsIn(options),
        options,
    };
}
/** Takes the options off the front of `rest`. One that cannot be read is refused, unless there is an `onUnknown`. */
function takeContainerOptions(rest, onUnknown) {
    const options = [];
    while (rest[0]?.startsWith("-")) {
        const word = rest.shift() ?? "";
        if (word === "--")
            break;
        try {
            for (const option of word.startsWith("--") ? [readLong(word, rest)] : readShort(word, rest))
                options.push(option);
        }
        catch (error) {
            if (!onUnknown)
                throw error;
            onUnknown();
        }
    }
    return options;
}
function optionValues(options, name) {
    return options.flatMap((option) => (option.name === name ? (option.value ?? []) : []));
}
function mountsIn(options) {
    return [
        ...optionValues(options, "--volume").map(readVolume),
        ...optionValues(options, "--mount").map(readMount),
        ...optionValues(options, "--tmpfs").map((text) => ({ target: text.split(":")[0] ?? "", readOnly: false })),
    ];
}
function readLong(word, rest) {
    const [written = "", inline] = word.split(/=(.*)/s);
    const name = ALIASES[written] ?? written;
    if (inline !== undefined)
        return { name, value: inline };
    if (SWITCH.test(name))
        return { name };
    if (!TAKES_VALUE.test(name))
        throw unsupported(name);
    return { name, value: takeValue(name, rest) };
}
/** `-it`, `-e NAME`, `-eNAME` and `-ie NAME`. */
function readShort(word, rest) {
    const options = [];
    for (let index = 1; index < word.length; index++) {
        const name = SHORT[word.charAt(index)];
        if (name === undefined)
            throw unsupported(`-${word.charAt(index)}`);
        const attached = word.slice(index + 1);
        if (attached.startsWith("="))
            return [...options, { name, value: attached.slice(1) }];
        if (!SWITCH.test(name))
            return [...options, { name, value: attached || takeValue(name, rest) }];
        options.push({ name });
    }
    return options;
}
function takeValue(name, rest) {
    const value = rest.shift();
    if (value === undefined)
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The option ${name} has no value. Give it one, or remove it.`);
    return value;
}
function unsupported(name) {
    return new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The container option ${name} is not known. Write it as ${name}=VALUE, or remove it.`);
}
/** `[source:]target[:flags]`. The source may hold colons itself, as `C:\data` and `${env:HOME}` do. */
function readVolume(text) {
    const [, source, target = text, flags = ""] = /^(?:(.+):)?([/$][^:]*)(?::([\w,=-]*))?$/s.exec(text) ?? [];
    return { ...(source && { source }), target, readOnly: flags.split(",").includes("ro") };
}
function readMount(text) {
    const fields = new Map(text.split(",").map((field) => field.split(/=(.*)/s, 2)));
    const source = fields.get("source") ?? fields.get("src");
    return {
        ...(source && { source }),
        target: fields.get("target") ?? fields.get("destination") ?? fields.get("dst") ?? "",
        readOnly: ["readonly", "ro"].some((key) => fields.has(key) && !/^(?:false|0)$/.test(fields.get(key) ?? "")),
    };
}


/***/ }),

/***/ 34943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YY: () => (/* binding */ isThisMachine),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   cS: () => (/* binding */ normalizeHost),
/* harmony export */   j8: () => (/* binding */ allowHostProblem),
/* harmony export */   ok: () => (/* binding */ isLocalNetwork),
/* harmony export */   qC: () => (/* binding */ matchesHost),
/* harmony export */   to: () => (/* binding */ isOrdinaryHost)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);

const NAME = /^[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63}){0,126}$/;
/** One spelling for a host. Numeric spellings such as `0x7f.1` stay names, since not every resolver reads them. */
function normalizeHost(written) {
    // Only ASCII is folded: the Kelvin sign must not become a k.
    const host = written.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/(?<!\])\.$/, "");
    const inner = /^\[([\da-f:.]{2,45})\]$/.exec(host)?.[1];
    if (!inner || !ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6.isValid(inner))
        return host;
    const ip = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().process(inner);
    return ip.kind() === "ipv4" ? ip.toString() : `[${ip.toString()}]`;
}
function isOrdinaryHost(host) {
    return NAME.test(host) || rangeOf(host) !== undefined;
}
function isThisMachine(host) {
    return host === "localhost" || host === "0.0.0.0" || host === "[::]" || rangeOf(host) === "loopback";
}
function isLocalNetwork(host) {
    return /^(?:private|linkLocal|uniqueLocal)$/.test(rangeOf(host) ?? "");
}
function rangeOf(host) {
    if (host.length > 47)
        return undefined;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv4.isValidFourPartDecimal(host))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv4.parse(host).range();
    const inner = /^\[(.*)\]$/.exec(host)?.[1];
    return inner && ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6.isValid(inner) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6.parse(inner).range() : undefined;
}
/** `*.name` covers every host below the name, and not the name itself. */
function matchesHost(host, patterns) {
    return (isOrdinaryHost(host) &&
        patterns.map(normalizeHost).some((name) => (name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name)));
}
/** Why a value cannot name a trusted host. It never repeats the value, which may hold a credential. */
function allowHostProblem(text) {
    if (/[^\p{ASCII}]/u.test(text))
        return "it is not ASCII: write the name in its xn-- form";
    if (/[/\\@?#]/.test(text))
        return "it is a URL or has a path: give the host alone";
    if (text.includes(":"))
        return "it has a port or is an IPv6 address: give a name or an IPv4 address alone";
    const wild = text.startsWith("*.");
    const name = normalizeHost(wild ? text.slice(2) : text);
    if (name.includes("*"))
        return "a wildcard can stand only in front, as in *.corp.example";
    if (!NAME.test(name))
        return "it is not a host name or an IPv4 address";
    if (wild && !name.includes("."))
        return "it would trust a whole top-level domain";
    const numeric = /(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(name);
    return numeric && (wild || !rangeOf(name)) ? "an address must be four decimal numbers, with no wildcard" : undefined;
}


/***/ }),

/***/ 85469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   l: () => (/* binding */ UnreadableLaunch)
/* harmony export */ });
/** A launch that is too long or too deep to read. The message quotes nothing. */
class UnreadableLaunch extends Error {
}
const LIMITS = { characters: 1_000_000, words: 10_000, depth: 8, urls: 2000, setAside: 64 };


/***/ }),

/***/ 70816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ LaunchSyntaxError)
/* harmony export */ });
/** A target that cannot be read. The message says what to do, and never quotes a value, which may be a secret. */
class LaunchSyntaxError extends Error {
}


/***/ }),

/***/ 25383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ TARBALL),
/* harmony export */   Ts: () => (/* binding */ parseNpmPackage),
/* harmony export */   uN: () => (/* binding */ formatPackage)
/* harmony export */ });
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58780);
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64737);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70816);



const NAMED = /^((?:@[\w~-][\w.~-]*\/)?[A-Za-z0-9~][\w.~-]*)(?:@(.*))?$/s;
const PATH = /^(?:file:|\.{1,2}(?:[\\/]|$)|~[\\/]|[\\/]|[A-Za-z]:[\\/])/;
const TARBALL = /\.(?:tgz|tar\.gz|tar)$/i;
const GIT = /^(?:git(?:\+\w+)?:|github:|gitlab:|bitbucket:|gist:|git@[^:]+\.[^:]+:|https?:.*\.git(?:#|$))/;
const GITHUB_SHORTHAND = /^[\w-][\w.-]*\/[\w.-]+(?:#.*)?$/;
const NESTED_PATH = /^[^@:]+\/[^@:]*$/;
const TAG = /^[\w.-]+$/;
/** Reads one package as npm's command line takes it. */
function parseNpmPackage(text) {
    const [, name, spec = ""] = NAMED.exec(text) ?? [];
    const unnamed = spec === "" || GIT.test(text) ? locationKind(text) : undefined;
    if (unnamed)
        return { name: text, spec: "", pinned: false, source: unnamed };
    if (name === undefined) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N("The package name is not one npm accepts. Write name@version or @scope/name@version.");
    }
    if (spec.startsWith("npm:"))
        return { ...parseNpmPackage(spec.slice("npm:".length)), name, spec };
    const source = locationKind(spec);
    if (source)
        return { name, spec, pinned: false, source };
    if (semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default()(spec, { loose: true }) === null && !TAG.test(spec)) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N(`What follows ${name}@ is not a version, range or tag. Write ${name}@1.2.3.`);
    }
    return { name, spec, pinned: semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default()(spec, { loose: true }) !== null, source: "registry" };
}
function locationKind(text) {
    if (PATH.test(text))
        return "local";
    if (GIT.test(text))
        return "git";
    if (/^https?:\/\//i.test(text))
        return "url";
    if (TARBALL.test(text))
        return "local";
    if (GITHUB_SHORTHAND.test(text))
        return "git";
    return NESTED_PATH.test(text) ? "local" : undefined;
}
/** The package as it was written. */
function formatPackage({ name, spec }) {
    return spec === "" ? name : `${name}@${spec}`;
}


/***/ }),

/***/ 42194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ refuseLong),
/* harmony export */   mM: () => (/* binding */ simpleWords),
/* harmony export */   yM: () => (/* binding */ splitWords)
/* harmony export */ });
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85469);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70816);


const OPERATORS = "|&;<>()`";
/** A word that begins like `C:\`, `.\` or `..\`, alone or after `name=`. */
const WINDOWS_PATH = /^["']?(?:[\w-]+=["']?)?(?:[A-Za-z]:|\.{1,2})\\|^["']?\\\\[\w.?$-]+\\/;
/** Outside quotes a backslash before anything else is kept, so that `dist\server.js` survives. */
const ESCAPABLE = ` \t'"\\$#*?[]{}~!${OPERATORS}`;
const ESCAPABLE_IN_QUOTES = '"\\$`';
const GAP = /^(?:\\\r?\n|\s)*/;
/** Splits a line as a POSIX shell would, but expands nothing: `$HOME`, `~` and `*` stay as written. */
function splitWords(line) {
    refuseLong([line]);
    const words = [];
    let rest = line.replace(GAP, "");
    while (rest !== "") {
        const [word, length] = readWord(rest);
        words.push(word);
        rest = rest.slice(length).replace(GAP, "");
    }
    return words;
}
/** Reading takes dozens of bytes for each character. */
function refuseLong(words) {
    if (words.reduce((sum, word) => sum + word.length, 0) > _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.characters)
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_1__/* .LaunchSyntaxError */ .N(`The command has more than ${_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.characters} characters. Move them into a script.`);
}
/** Undefined for a line with a shell's operators, or an unclosed quote. */
function simpleWords(line) {
    try {
        return splitWords(line);
    }
    catch (error) {
        if (error instanceof _launch_js__WEBPACK_IMPORTED_MODULE_1__/* .LaunchSyntaxError */ .N)
            return undefined;
        throw error;
    }
}
function readWord(text) {
    const hasEscapes = !WINDOWS_PATH.test(text);
    let word = "";
    let quote;
    let index = 0;
    for (; index < text.length; index++) {
        const char = text.charAt(index);
        const next = text.charAt(index + 1);
        const escapes = char === "\\" && hasEscapes && quote !== "'" && next !== "";
        if (escapes && (next === "\n" || text.startsWith("\r\n", index + 1))) {
            index = text.indexOf("\n", index);
        }
        else if (escapes && (quote ? ESCAPABLE_IN_QUOTES : ESCAPABLE).includes(next)) {
            word += next;
            index++;
        }
        else if (quote) {
            if (char === quote)
                quote = undefined;
            else
                word += char;
        }
        else if (char === '"' || char === "'") {
            quote = char;
        }
        else if (/\s/.test(char)) {
            break;
        }
        else if (OPERATORS.includes(char)) {
            throw new _launch_js__WEBPACK_IMPORTED_MODULE_1__/* .LaunchSyntaxError */ .N(`The command has the shell operator ${char}, but it is never given to a shell. ` +
                "Name one program and its arguments, and quote the character if it is part of an argument.");
        }
        else {
            word += char;
        }
    }
    if (quote) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_1__/* .LaunchSyntaxError */ .N(`The command has an unclosed ${quote} quote. Close it, or write the target as an array.`);
    }
    return [word, index];
}


/***/ }),

/***/ 51815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ ASSIGNMENT),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   p6: () => (/* binding */ commandName)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42194);

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const SHELL = /^(?:ba|da|z)?sh$/;
const SHELL_BUILTIN = /^(?:\.|!|cd|source|eval|export|set|time|command|if|for|while|until|case)$/;
/** `C:\nodejs\npx.cmd` and `/usr/bin/npx` are both `npx`. A relative path is the repository's own program. */
function commandName(program) {
    return program
        .replace(/^(?:[A-Za-z]:)?[\\/](?:.*[\\/])?/, "")
        .replace(/\.(?:cmd|exe)$/i, "")
        .toLowerCase();
}
/** Takes off assignments, and every wrapper that does nothing but run the rest of the line. */
function unwrap(line) {
    const settings = [];
    const wrappers = [];
    let words = [...line];
    for (;;) {
        const [first = "", ...rest] = words;
        const [, variable, value = ""] = ASSIGNMENT.exec(first) ?? [];
        const name = commandName(first);
        const inner = variable ? rest : wrapped(name, rest);
        if (!inner)
            return { words, wrappers, env: Object.fromEntries(settings) };
        if (variable)
            settings.push([variable, value]);
        else
            wrappers.push(name);
        words = inner;
    }
}
function wrapped(name, args) {
    if (name === "env")
        return insideEnv(args);
    if (name === "cmd")
        return insideCmd(args);
    return SHELL.test(name) ? insideShell(args) : undefined;
}
/** `-i` changes nothing, since a server starts with none of the job's variables anyway. */
function insideEnv(args) {
    const start = args.findIndex((word) => !/^(?:-i?|--|--ignore-environment)$/.test(word));
    return start < 0 || args[start]?.startsWith("-") ? undefined : args.slice(start);
}
function insideCmd(args) {
    const start = args.findIndex((word) => !/^\/[dsq]$/i.test(word));
    const [option = "", ...rest] = args.slice(start);
    if (!/^\/[ck]$/i.test(option) || rest.length === 0)
        return undefined;
    if (rest.length === 1)
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleWords */ .mM)(rest[0] ?? "");
    return rest.some((word) => /^(?:[&|]|\d?[<>])/.test(word)) ? undefined : rest;
}
function insideShell(args) {
    const options = args.slice(0, -1);
    const line = args.at(-1)?.trim() ?? "";
    if (!options.every((word) => /^(?:-[lice]+|--login|--noprofile|--norc)$/.test(word)))
        return undefined;
    if (!options.some((word) => /^-\w*c/.test(word)))
        return undefined;
    // Anything that the shell would expand, or read as a comment or a second command, needs the shell.
    const needsShell = [...line.matchAll(/'[^']*'|"(?:[^"\\]|\\.)*"|[^'"]+/gs)].some(([part]) => part.startsWith("'") ? false : (part.startsWith('"') ? /[$`]/ : /[$*?{\\\n]|(?:^|[\s=])~|(?:^|\s)#/).test(part));
    const words = needsShell ? undefined : (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleWords */ .mM)(line);
    const start = words?.findIndex((word) => !ASSIGNMENT.test(word)) ?? -1;
    if (!words || start < 0 || SHELL_BUILTIN.test(words[start] ?? ""))
        return undefined;
    return words[start] === "exec" ? words.toSpliced(start, 1) : words;
}


/***/ }),

/***/ 12533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ manifestText),
/* harmony export */   YR: () => (/* binding */ surfaceHash),
/* harmony export */   hh: () => (/* binding */ MANIFEST_VERSION)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73217);



const MANIFEST_VERSION = "3.0";
function manifestText({ surface, launch, environment }, analysis) {
    const { capabilities } = surface;
    const content = {
        manifest_version: MANIFEST_VERSION,
        surface: stored(surface),
        capabilities,
        ...analysis,
        ...(launch && { launch }),
        environment,
    };
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .readableJson */ .Rv)({ ...content, ...(0,_hashes_js__WEBPACK_IMPORTED_MODULE_1__/* .hashesOf */ .m)(content) });
}
/** The `surface_hash` that a manifest of this surface has. */
function surfaceHash(surface) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(stored(surface));
}
function stored({ capabilities: _, skills, events, extra, ...core }) {
    return {
        ...core,
        ...(skills.length > 0 && { skills }),
        ...(events.length > 0 && { events }),
        ...(!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(extra) && { extra }),
    };
}


/***/ }),

/***/ 11084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H5: () => (/* binding */ hasEarlyLaunch),
/* harmony export */   WD: () => (/* binding */ withoutLaterSettings),
/* harmony export */   iz: () => (/* binding */ hasLaterSettings)
/* harmony export */ });
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42865);

// Baselines of rule set 3 and before lack some of a launch's settings. An upgrade must not report those as added.
const LAST_EARLY_RULESET = 3;
const LATER_SETTINGS = [_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .HELPER_SETTING */ .kY, _snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .ENTRY_SETTING */ .C_];
function hasEarlyLaunch({ launch, ruleset_version }) {
    return launch !== undefined && Number(ruleset_version) <= LAST_EARLY_RULESET;
}
function withoutLaterSettings(launch) {
    const settings = Object.entries(launch.settings).filter(([key]) => !LATER_SETTINGS.includes(key));
    return { ...launch, settings: Object.fromEntries(settings) };
}
function hasLaterSettings({ settings }) {
    return LATER_SETTINGS.some((key) => key in settings);
}


/***/ }),

/***/ 52781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93126);




function nameOf(list, value) {
    const name = value[_surface_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTS */ .m5[list].key] ?? value.name;
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asString */ .oJ)(name) ?? (name === undefined ? "" : (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(name));
}
function entriesOf(surface, list) {
    const pathOf = entryPaths(list);
    return surface[list].map((value) => {
        const name = nameOf(list, value);
        return { list, name, path: pathOf(name), value };
    });
}
/** Gives the path of each entry of a list, when called with their names in order. */
function entryPaths(list) {
    const counts = new Map();
    return (name) => {
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count === 1 ? (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)(list, name) : (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)((0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)(list, name), `#${count}`);
    };
}
/** The `tool` field of a change or a finding about this entry. */
function toolOf(entry) {
    return entry.list === "tools" ? { tool: entry.name } : {};
}


/***/ }),

/***/ 27973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mF: () => (/* binding */ readBaseline),
  JE: () => (/* binding */ readJsonFile),
  WI: () => (/* binding */ readManifest),
  rY: () => (/* binding */ readSavedSurface),
  TN: () => (/* binding */ unusedBaselines)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/folders.ts
var folders = __webpack_require__(12814);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/text/lines.ts + 1 modules
var text_lines = __webpack_require__(25549);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/mcp/results.ts
var results = __webpack_require__(8402);
// EXTERNAL MODULE: ./src/manifest/snapshot.ts
var snapshot = __webpack_require__(42865);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var manifest_surface = __webpack_require__(93126);
;// CONCATENATED MODULE: ./src/manifest/listing.ts





const LIST_FIELDS = Object.values(results/* RESULT_FIELDS */.o);
const SAVE_IT = "Save the server's `tools/list` result, or write a manifest with `placard scan TARGET --out FILE`.";
/** Reads a capture of a whole server, a list result with or without its envelope, an array of tools, or one tool. */
function parseListing(document, file) {
    const capture = captureOf(document);
    if (!capture)
        throw new errors/* UsageError */.eb("not a manifest or a saved listing of tools", SAVE_IT, { file, line: 1 });
    const lists = manifest_surface/* LIST_NAMES */.Kv.filter((list) => capture[results/* RESULT_FIELDS */.o[list]] !== undefined).map((list) => {
        const field = results/* RESULT_FIELDS */.o[list];
        return [list, [{ [field]: capture[field] ?? null }]];
    });
    // `source` says where a capture came from. Anything else beside the lists may have reached a model.
    const rest = (0,json_value/* without */.FF)(capture, ...LIST_FIELDS, "nextCursor", "initialize", ...((0,json_value/* isObject */.Gv)(capture.source) && capture.initialize ? ["source"] : []));
    const { surface, gaps } = (0,results/* toSurface */.H)({
        handshake: handshakeOf(capture.initialize, rest),
        lists: Object.fromEntries(lists),
    });
    if (capture.nextCursor !== undefined && capture.nextCursor !== null) {
        gaps.push({
            list: "tools",
            problem: "the file holds one page, and its `nextCursor` says that more follow",
            remedy: "Save every page, or use `placard scan`.",
        });
    }
    return { surface: (0,snapshot/* canonicalSurface */.yc)(surface), gaps };
}
function handshakeOf(initialize, rest) {
    if (initialize === undefined)
        return rest;
    const unknown = (0,json_value/* isObject */.Gv)(initialize) ? rest : { ...rest, initialize };
    return { ...(0,json_value/* asObject */.eB)(initialize), ...(!(0,json_value/* isEmpty */.Im)(unknown) && { saved_listing: unknown }) };
}
function captureOf(document) {
    if (Array.isArray(document))
        return document.length === 0 || document.some(isTool) ? { tools: document } : undefined;
    const body = (0,json_value/* isObject */.Gv)(document) && (0,json_value/* isObject */.Gv)(document.result) ? unwrapped(document, document.result) : document;
    if (isTool(document) && (0,json_value/* own */.ZV)(document, "inputSchema") !== undefined)
        return { tools: [document] };
    if ((0,json_value/* isObject */.Gv)(body) && ((0,json_value/* isObject */.Gv)(body.initialize) || LIST_FIELDS.some((field) => Array.isArray(body[field]))))
        return body;
    return isTool(document) ? { tools: [document] } : undefined;
}
/** Whatever stands beside the result, other than JSON-RPC's own fields, is kept, so that it cannot hide there. */
function unwrapped(reply, result) {
    const rest = (0,json_value/* without */.FF)(reply, "jsonrpc", "id", "result");
    return (0,json_value/* isEmpty */.Im)(rest) ? result : { ...result, beside_result: [rest, result.beside_result ?? null] };
}
/** A name alone is not enough: package.json has one too. */
function isTool(value) {
    if (typeof (0,json_value/* own */.ZV)(value, "name") !== "string")
        return false;
    return ((0,json_value/* own */.ZV)(value, "inputSchema") !== undefined ||
        ["version", "dependencies", "scripts", "command", "url"].every((key) => (0,json_value/* own */.ZV)(value, key) === undefined));
}

// EXTERNAL MODULE: ./src/manifest/parse.ts
var parse = __webpack_require__(96042);
// EXTERNAL MODULE: ./src/manifest/stored.ts
var stored = __webpack_require__(38122);
;// CONCATENATED MODULE: ./src/manifest/files.ts







function readJsonFile(file, remedy = "Fix this line, or save the file again.") {
    const text = (0,read/* readText */.yR)(file);
    return { text, document: (0,read/* parseJsonFile */.OW)(text, file, remedy) };
}
function readBaseline(file) {
    const text = (0,read/* readTextIfPresent */.Ge)(file);
    return text === undefined
        ? undefined
        : readManifest(file, { text, document: (0,read/* parseJsonFile */.OW)(text, file, parse/* MANIFEST_REMEDY */.v5) });
}
function readManifest(file, { text, document } = readJsonFile(file, parse/* MANIFEST_REMEDY */.v5)) {
    const lines = (0,text_lines/* jsonLines */.i)(text);
    return { ...(0,parse/* parseManifest */.Ng)(document, text, file, lines), file, characters: text.length, lines, gaps: [] };
}
function readSavedSurface(file, json = readJsonFile(file)) {
    if ((0,parse/* isManifest */.Yh)(json.document))
        return readManifest(file, json);
    return {
        ...stored/* UNRECORDED */.c,
        ...parseListing(json.document, file),
        file,
        characters: json.text.length,
        lines: (0,text_lines/* jsonLines */.i)(json.text),
    };
}
/** The manifests in a directory, other than those in `used`. */
function unusedBaselines(directory, used) {
    const known = new Set(used.map((file) => file.toLowerCase()));
    // Where the directory cannot be read, every baseline is missing too, and that is reported.
    return (0,folders/* entriesIn */.s)(directory)
        .filter((entry) => entry.isFile())
        .map(({ name }) => (0,external_node_path_.join)(directory, name))
        .sort()
        .filter((file) => file.endsWith(".json") && !known.has(file.toLowerCase()))
        .filter((file) => (0,read/* mentions */.wy)(file, /"manifest_version"/));
}


/***/ }),

/***/ 73217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ wrongHashes),
/* harmony export */   m: () => (/* binding */ hashesOf)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52781);




/** The hashes of a manifest's content. They stay apart so that a reader can tell which kind of thing changed. */
function hashesOf(manifest) {
    const { surface = null, capabilities = null, launch, classification = null, injection_findings = null, ruleset_version = null, } = manifest;
    return {
        surface_hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(surface),
        capabilities_hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(capabilities),
        classification_hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)({ classification, injection_findings, ruleset_version }),
        ...(launch !== undefined && { launch_hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(launch) }),
        tool_hashes: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asArray */ ._j)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(surface, "tools"))
            .map(_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)
            .map((tool) => ({
            tool: (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)("tools", tool),
            schema_hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(tool.inputSchema ?? null),
            description_hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(tool.description ?? null),
        })),
    };
}
/** The names of the hashes that do not describe the content beside them. */
function wrongHashes(manifest) {
    const expected = hashesOf(manifest);
    const whole = ["surface_hash", "capabilities_hash", "classification_hash", "launch_hash"].filter((key) => manifest[key] !== expected[key]);
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sameJson */ .Vk)(manifest.tool_hashes, expected.tool_hashes))
        return whole;
    const recorded = new Map((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asArray */ ._j)(manifest.tool_hashes).map((entry) => [(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(entry, "tool"), entry]));
    const perTool = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asArray */ ._j)(expected.tool_hashes).flatMap((entry) => ["schema_hash", "description_hash"]
        .filter((key) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(entry, key) !== (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(recorded.get((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(entry, "tool")), key))
        .map((key) => `${key} of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(String((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(entry, "tool")))}`));
    return [...whole, ...(perTool.length > 0 ? perTool : ["tool_hashes"])];
}


/***/ }),

/***/ 97051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ upgraded),
/* harmony export */   _e: () => (/* binding */ wrongOlderHashes),
/* harmony export */   gL: () => (/* binding */ recordedPart),
/* harmony export */   rQ: () => (/* binding */ OLDER_VERSIONS)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37976);




// Manifests written by the Python `mcp-placard`.
const OLDER_VERSIONS = ["1.0", "2.0", "2.1", "2.2"];
/** It kept its own hashes, and in 1.0 a tier, inside each tool, and in 1.0 may hold capabilities in the surface. */
function upgraded(manifest) {
    const surface = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)(manifest.surface);
    const tools = Array.isArray(surface.tools) &&
        surface.tools.map((tool) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(tool) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(tool, "schema_hash", "description_hash", "tier", "risk_tier") : tool);
    return {
        ...manifest,
        capabilities: manifest.capabilities ?? surface.capabilities ?? {},
        surface: { prompts: [], resources: [], resource_templates: [], ...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(surface, "capabilities"), tools },
    };
}
const DESCRIBED = ["name", "title", "description", "icons"];
const ENTRY_FIELDS = [
    ...DESCRIBED,
    "inputSchema",
    "outputSchema",
    "annotations",
    "execution",
    "arguments",
    "uri",
    "uriTemplate",
    "mimeType",
    "_meta",
];
const NESTED_FIELDS = {
    annotations: ["title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint", "audience", "priority"],
    arguments: ["name", "title", "description", "required"],
    icons: ["src", "mimeType", "sizes", "theme"],
    execution: ["taskSupport"],
};
/** What those versions would have recorded of a surface: they dropped nulls, and every field that they did not know. */
function recordedPart(surface) {
    const entries = (list) => list.map((entry) => only(entry, ENTRY_FIELDS));
    const flags = Object.entries(surface.capabilities).map(([name, value]) => [
        name,
        /^(?:tools|prompts|resources)$/.test(name) ? only((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)(value), ["listChanged", "subscribe"]) : value,
    ]);
    return {
        server: only(surface.server, [...DESCRIBED, "version", "websiteUrl"]),
        ...(surface.instructions !== null && { instructions: surface.instructions }),
        capabilities: Object.fromEntries(flags),
        tools: entries(surface.tools),
        prompts: entries(surface.prompts),
        resources: entries(surface.resources),
        resource_templates: entries(surface.resource_templates),
        skills: [],
        events: [],
        extra: {},
    };
}
function only(object, fields) {
    const nested = (value, inner) => {
        if (!inner)
            return value;
        return Array.isArray(value)
            ? value.map((item) => nested(item, inner))
            : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value)
                ? only(value, inner)
                : value;
    };
    const kept = Object.entries(object).filter(([key, value]) => fields.includes(key) && value !== null);
    return Object.fromEntries(kept.map(([key, value]) => [key, nested(value, NESTED_FIELDS[key])]));
}
/** Checked on the text, because Python hashes `1.0` and `1e-07` as it writes them, and parsing loses that. */
function wrongOlderHashes(manifest, text) {
    const tree = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text);
    const form = (...path) => {
        const node = tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, path);
        return node && pythonForm(node, text);
    };
    const classification = form("classification") ?? "[]";
    const ruleset = form("ruleset_version");
    const findings = (tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, ["injection_findings"])?.children) ?? [];
    const analysis = `{"classification":${classification},"injection_findings":[${findings.toSorted(byPlace).map((node) => pythonForm(node, text))}],"ruleset_version":${ruleset}}`;
    const optional = manifest.manifest_version === "1.0";
    const checks = [
        ["surface_hash", manifest.surface_hash, form("surface")],
        ["capabilities_hash", manifest.capabilities_hash, form("capabilities") ?? "{}"],
        ["classification_hash", manifest.classification_hash, ruleset ? analysis : classification],
        ...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asArray */ ._j)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(manifest.surface, "tools")).flatMap((tool, index) => [
            [
                `schema_hash of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(tool, "name")))}`,
                (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(tool, "schema_hash"),
                form("surface", "tools", index, "inputSchema") ?? "{}",
            ],
            [
                `description_hash of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(tool, "name")))}`,
                (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(tool, "description_hash"),
                form("surface", "tools", index, "description") ?? "null",
            ],
        ]),
    ];
    return checks
        .filter(([, recorded, content]) => !(optional && recorded === undefined) && recorded !== (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(content ?? ""))
        .map(([name]) => name);
}
/** Python orders strings by code point, which is the order of their UTF-8 bytes. */
function byCodePoint(a, b) {
    return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
function byPlace(a, b) {
    const [first, second] = [a, b].map((node) => ["element", "start", "class"]
        .map((key) => String((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(node, [key])?.value).padStart(key === "start" ? 12 : 0))
        .join("\0"));
    return byCodePoint(first ?? "", second ?? "");
}
function pythonForm(node, text) {
    const children = node.children ?? [];
    if (node.type === "number")
        return text.slice(node.offset, node.offset + node.length);
    if (node.type === "array")
        return `[${children.map((child) => pythonForm(child, text))}]`;
    if (node.type === "property")
        return children.map((child) => pythonForm(child, text)).join(":");
    if (node.type !== "object")
        return JSON.stringify(node.value);
    const keyOf = (property) => property.children?.[0]?.value;
    return `{${children.toSorted((a, b) => byCodePoint(keyOf(a), keyOf(b))).map((child) => pythonForm(child, text))}}`;
}


/***/ }),

/***/ 96042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   v5: () => (/* binding */ MANIFEST_REMEDY)
/* harmony export */ });
/* unused harmony export manifestSchema */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94343);
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15052);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _json_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66115);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88399);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12533);
/* harmony import */ var _early_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11084);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73217);
/* harmony import */ var _older_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97051);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42865);










const MANIFEST_REMEDY = "Restore it from git, or delete it and run `placard baseline`.";
const entries = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonObject */ .o);
const launchRecord = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    source: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    name: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    version: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    integrity: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    args: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    settings: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
});
const classified = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    tool: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    tier: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n(_classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB),
    override: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ entry: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), reason: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._default */ .Rvf(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), "") })),
});
const manifestSchema = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    surface: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
        server: _json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonObject */ .o,
        instructions: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .custom */ .IeY()),
        tools: entries,
        prompts: entries,
        resources: entries,
        resource_templates: entries,
        skills: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._default */ .Rvf(entries, []),
        events: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._default */ .Rvf(entries, []),
        extra: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._default */ .Rvf(_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonObject */ .o, {}),
    }),
    surface_hash: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    capabilities: _json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonObject */ .o,
    launch: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(launchRecord),
    environment: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._default */ .Rvf(_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonObject */ .o, {}),
    classification: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._default */ .Rvf(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(classified), []),
});
function isManifest(document) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(document) && Object.hasOwn(document, "manifest_version");
}
function parseManifest(document, text, file, lines) {
    if (!isManifest(document))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("not a Placard manifest: it has no `manifest_version`", MANIFEST_REMEDY, { file, line: 1 });
    const older = _older_js__WEBPACK_IMPORTED_MODULE_6__/* .OLDER_VERSIONS */ .rQ.find((version) => version === document.manifest_version);
    if (!older && document.manifest_version !== _build_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_VERSION */ .hh) {
        const position = { file, line: lines.ofKeys(["manifest_version"]) };
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`this Placard reads manifests up to version ${_build_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_VERSION */ .hh}`, "Upgrade Placard to the release that wrote the file.", position);
    }
    const result = manifestSchema.safeParse(older ? (0,_older_js__WEBPACK_IMPORTED_MODULE_6__/* .upgraded */ .LH)(document) : document, { jitless: true });
    if (!result.success) {
        const path = result.error.issues[0]?.path ?? [];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`not a valid manifest: \`${path.join(".")}\` is missing or malformed`, MANIFEST_REMEDY, {
            file,
            line: lines.ofKeys(path),
        });
    }
    const { surface, capabilities, launch, environment, classification, surface_hash } = result.data;
    return {
        surface: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .canonicalSurface */ .yc)({ ...surface, capabilities }),
        launch,
        environment,
        older,
        earlyLaunch: (0,_early_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .hasEarlyLaunch */ .H5)(document),
        version: older ?? _build_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_VERSION */ .hh,
        surfaceHash: surface_hash,
        hashes: Object.fromEntries(Object.entries(document).filter(([key]) => /_hash(?:es)?$/.test(key))),
        wrongHashes: older ? (0,_older_js__WEBPACK_IMPORTED_MODULE_6__/* .wrongOlderHashes */ ._e)(document, text) : (0,_hashes_js__WEBPACK_IMPORTED_MODULE_5__/* .wrongHashes */ .i)(document),
        overrides: classification.flatMap(({ tool, tier, override }) => (override ? [{ tool, tier, ...override }] : [])),
    };
}


/***/ }),

/***/ 42865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ ENTRY_SETTING),
/* harmony export */   kY: () => (/* binding */ HELPER_SETTING),
/* harmony export */   yc: () => (/* binding */ canonicalSurface)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _text_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72019);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52781);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93126);





const HELPER_SETTING = "placard headersHelper";
const ENTRY_SETTING = "placard entry";
/** The same surface whatever order it came in and whenever it was read, with no credential in it. */
function canonicalSurface(sent) {
    const surface = (0,_text_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskCredentials */ .Bs)(sent);
    const lists = { ...surface, resources: surface.resources.map(withoutLiveFacts) };
    return { ...surface, ...Object.fromEntries(_surface_js__WEBPACK_IMPORTED_MODULE_3__/* .LIST_NAMES */ .Kv.map((list) => [list, sorted(list, lists[list])])) };
}
function sorted(list, values) {
    // By code unit, since a locale's order differs between machines.
    const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
    return values.toSorted((a, b) => compare((0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(list, a), (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(list, b)) || compare((0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(a), (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(b)));
}
const TIMESTAMP = /^\d{4}-\d\d-\d\d(?:[T ][\d:.]{5,18}(?:Z|[+-]\d\d:?\d\d)?)?$/;
/** A size or a date changes with the resource's content. Anything else under those names is kept. */
function withoutLiveFacts(resource) {
    const sized = typeof resource.size === "number" || typeof resource.size === "bigint";
    const kept = sized ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(resource, "size") : resource;
    const { annotations } = kept;
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(annotations) ||
        typeof annotations.lastModified !== "string" ||
        !TIMESTAMP.test(annotations.lastModified))
        return kept;
    const rest = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(annotations, "lastModified");
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmpty */ .Im)(rest) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(kept, "annotations") : { ...kept, annotations: rest };
}


/***/ }),

/***/ 38122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ UNRECORDED)
/* harmony export */ });
/** For a surface that no manifest holds. */
const UNRECORDED = {
    environment: {},
    wrongHashes: [],
    overrides: [],
    version: "",
    surfaceHash: "",
    hashes: {},
};


/***/ }),

/***/ 93126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ emptySurface),
/* harmony export */   Kv: () => (/* binding */ LIST_NAMES),
/* harmony export */   m5: () => (/* binding */ LISTS)
/* harmony export */ });
/** Each list a server can offer: the field that names an entry, and what people call one. */
const LISTS = {
    tools: { key: "name", noun: "tool" },
    prompts: { key: "name", noun: "prompt" },
    resources: { key: "uri", noun: "resource" },
    resource_templates: { key: "uriTemplate", noun: "resource template" },
    skills: { key: "uri", noun: "skill" },
    events: { key: "name", noun: "event" },
};
const LIST_NAMES = Object.keys(LISTS);
function emptySurface() {
    const lists = { tools: [], prompts: [], resources: [], resource_templates: [], skills: [], events: [] };
    return { ...lists, server: {}, capabilities: {}, extra: {} };
}


/***/ }),

/***/ 39660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jd: () => (/* binding */ MODERN_CODES),
/* harmony export */   PN: () => (/* binding */ REPORT_IT),
/* harmony export */   Ps: () => (/* binding */ asFault),
/* harmony export */   Qf: () => (/* binding */ violation),
/* harmony export */   X$: () => (/* binding */ METHOD_NOT_FOUND),
/* harmony export */   h_: () => (/* binding */ asFailure),
/* harmony export */   lm: () => (/* binding */ ReadFailure),
/* harmony export */   vC: () => (/* binding */ Fault),
/* harmony export */   vI: () => (/* binding */ shortened),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


const METHOD_NOT_FOUND = -32601;
/** Errors that only 2026-07-28 defines: a header mismatch, a missing client capability, an unsupported version. */
const MODERN_CODES = [-32020, -32021, -32022];
/** Why a request got no result. It becomes a gap or a `ScanFailure`, once it is known how much was read. */
class Fault extends Error {
    kind;
    remedy;
    reply;
    http;
    constructor(kind, problem, remedy, 
    /** The JSON-RPC `error` member, when there was one. */
    reply, http) {
        super(problem);
        this.kind = kind;
        this.remedy = remedy;
        this.reply = reply;
        this.http = http;
    }
    get code() {
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(this.reply, "code");
    }
}
/** A fault that left nothing to show. */
class ReadFailure extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2 {
    fault;
    constructor(phase, fault, remedy = fault.remedy, stderr) {
        super(phase, fault.message, remedy, stderr);
        this.fault = fault;
    }
}
/** Like `asFault`, for a whole reading. */
function asFailure(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2)
        return error;
    throw error;
}
/** For `.catch`: a fault is an outcome, while an abort or a bug keeps travelling. */
function asFault(error) {
    if (error instanceof Fault)
        return error;
    throw error;
}
const REPORT_IT = "This breaks the protocol, and clients may read it differently. Report it to the server's authors.";
function violation(problem) {
    return new Fault("violation", problem, REPORT_IT);
}
function refusal(method, error, http) {
    const code = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(error, "code");
    const message = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asString */ .oJ)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(error, "message"));
    const codes = [http && `HTTP ${http.status}`, typeof code === "number" && `error ${code}`].filter(Boolean);
    return new Fault("refused", `the server answered ${method} with ${codes.join(", ") || "an error"}${message ? `: ${shortened(message)}` : ""}`, "Check the server's `target`, and the settings that its documentation asks for.", error, http);
}
/** Cuts between words, since half a secret would get past redaction. */
function shortened(text, length = 300) {
    return text.length <= length ? text : `${text.slice(0, text.lastIndexOf(" ", length) + 1)}…`;
}


/***/ }),

/***/ 8402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ toSurface),
/* harmony export */   o: () => (/* binding */ RESULT_FIELDS)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93126);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39660);




/** The field of a list's result that holds its entries. */
const RESULT_FIELDS = {
    tools: "tools",
    prompts: "prompts",
    resources: "resources",
    resource_templates: "resourceTemplates",
    skills: "skills",
    events: "events",
};
const ENVELOPE = ["resultType", "ttlMs", "cacheScope"];
const SERVER_INFO = "io.modelcontextprotocol/serverInfo";
/** Takes the protocol's envelope off. Everything else is kept as it was sent, and entries keep their order. */
function toSurface({ handshake = {}, lists }) {
    const surface = (0,_manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__/* .emptySurface */ .HX)();
    const gaps = [];
    surface.server = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)([handshake.serverInfo, (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(handshake._meta, SERVER_INFO)].find(_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv));
    surface.capabilities = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)(handshake.capabilities);
    if (handshake.instructions !== undefined)
        surface.instructions = handshake.instructions;
    // A known field of the wrong type has no other place in the surface, so it stays with the unknown ones.
    const taken = ["serverInfo", "capabilities"].filter((field) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(handshake[field]));
    const known = [...taken, "instructions", "protocolVersion", "supportedVersions"];
    const extra = unknownFields(handshake, known, surface.server);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(extra))
        surface.extra.handshake = extra;
    for (const list of _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__/* .LIST_NAMES */ .Kv) {
        const field = RESULT_FIELDS[list];
        const problems = new Set();
        const extras = (lists[list] ?? []).map((page) => {
            const entries = page[field];
            if (!Array.isArray(entries)) {
                problems.add(entries === undefined ? `the result has no \`${field}\`` : `\`${field}\` is not an array`);
            }
            else {
                for (const entry of entries) {
                    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(entry))
                        surface[list].push(entry);
                    else
                        problems.add(`an entry of \`${field}\` is not an object`);
                }
            }
            return unknownFields(page, [field, "nextCursor"], surface.server);
        });
        const merged = mergePages(extras);
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(merged))
            surface.extra[list] = merged;
        if (problems.size > 0)
            gaps.push({ list, problem: [...problems].join("; "), remedy: _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORT_IT */ .PN });
    }
    return { surface, gaps };
}
function unknownFields(result, known, server) {
    const rest = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(result, ...known, ...ENVELOPE);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(rest._meta))
        return rest;
    // Since 2026-07-28 every result repeats the server's identity. Only a copy that differs says something new.
    const meta = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sameJson */ .Vk)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(rest._meta, SERVER_INFO), server) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(rest._meta, SERVER_INFO) : rest._meta;
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(meta) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(rest, "_meta") : { ...rest, _meta: meta };
}
/** A field that differs between pages becomes the sorted array of its values, so that paging neither hides nor moves one. */
function mergePages(pages) {
    const fields = new Map();
    for (const [key, value] of pages.flatMap((page) => Object.entries(page))) {
        fields.set(key, (fields.get(key) ?? new Map()).set((0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(value), value));
    }
    return Object.fromEntries([...fields].map(([key, byText]) => {
        const values = [...byText].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
        return [key, values.length === 1 ? (values[0] ?? null) : values];
    }));
}


/***/ }),

/***/ 58539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nr: () => (/* binding */ tellingOf),
/* harmony export */   d1: () => (/* binding */ isDoubtfulName),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);

/** These speak of a credential wherever they stand in a name. */
const TELLING = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("token key secret password passwd passphrase credential credentials authorization bearer cookie dsn pat apikey");
/** These do so only at its end. */
const ENDINGS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("pass pwd auth signature sig");
/** A name that ends so says where a credential is, or what it is like. */
const ABOUT = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("id name file path dir url uri endpoint type header var env prefix mode arn address");
const KEY_QUALIFIERS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("api access private secret license signing encryption auth client service master admin app subscription account");
/** A key of these kinds is published, or names a record. */
const RECORDS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("public publishable pub project space sort partition primary cache idempotency page max");
/** A page token is a cursor. */
const CURSORS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("page next sync continuation pagination cursor skip delta progress max");
const SWITCH = /^-*(?:no|disable|skip)[-_]/i;
/** Rules out most names before they are split into words. */
const MAY_TELL = /token|key|secret|pass|pwd|credential|auth|bearer|cookie|dsn|pat|sig/i;
function tellingOf(name) {
    if (!MAY_TELL.test(name) || SWITCH.test(name))
        return undefined;
    const words = wordsIn(name);
    const [last = "", qualifier = ""] = words.toReversed();
    if (last === "token" && CURSORS.has(qualifier))
        return isHarmless(words) ? undefined : "likely";
    if (last === "key" || last === "keys") {
        if (RECORDS.has(qualifier))
            return undefined;
        if (words.length === 1 || KEY_QUALIFIERS.has(qualifier) || name === name.toUpperCase())
            return "secret";
    }
    if (last === "key" || last === "dsn")
        return "likely";
    if (TELLING.has(last) || ENDINGS.has(last))
        return "secret";
    return !ABOUT.has(last) && words.some((word) => TELLING.has(word)) && !isHarmless(words) ? "hint" : undefined;
}
/** Whether a name alone says that it holds a credential, as opposed to saying where one is. */
function isSecretName(name) {
    return tellingOf(name) === "secret";
}
/** Worth masking, and too often something else to be worth a finding: `PWD`, `ALLOWED_KEYS`, `PROJECT_TOKEN`. */
function isDoubtfulName(name) {
    const words = wordsIn(name);
    return isHarmless(words) || /^pwd$|(?:^| )(?:keys|sig|signature)$/.test(words.join(" "));
}
function isHarmless(words) {
    return words.some((word, at) => RECORDS.has(word) && /^(?:key|token)$/.test(words[at + 1] ?? ""));
}
/** `PGPASSWORD` is two words. */
function wordsIn(name) {
    const words = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(name);
    const [, front, end] = /^(.*[a-z])(password|token|secret)$/.exec(words.at(-1) ?? "") ?? [];
    return front && end ? [...words.slice(0, -1), front, end] : words;
}


/***/ }),

/***/ 49109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ SHORTEST_CREDENTIAL),
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   GN: () => (/* binding */ isFlagCredential),
/* harmony export */   KK: () => (/* binding */ holdsCredential),
/* harmony export */   WG: () => (/* binding */ isStandIn),
/* harmony export */   gD: () => (/* binding */ findCredentials),
/* harmony export */   gI: () => (/* binding */ isLocation),
/* harmony export */   nG: () => (/* binding */ credentialsInWords),
/* harmony export */   xn: () => (/* binding */ tokensInPath)
/* harmony export */ });
/* harmony import */ var _credential_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58539);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71670);


/** Token formats that their issuers made recognisable. Every quantifier is bounded, so a search is linear. */
const FORMATS = {
    "AWS access key": /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/g,
    "GitHub token": /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255})/g,
    "GitLab token": /\bglpat-[\w-]{20,255}/g,
    "Slack token": /\bxox[abeprs]-[A-Za-z0-9-]{10,255}/g,
    "API key": /\b(?:sk-[\w-]{20,255}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}|AIza[\w-]{35}|(?:npm|hf|ntn)_[A-Za-z0-9]{30,255})/g,
    "JSON web token": /(?<![\w-])eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{16,2048}/g,
    "private key": /(?<=PRIVATE KEY-----(?:\s|\\[nr]){0,8})(?:[A-Za-z0-9+/]{16,4096}={0,2}(?:\s|\\[nr]){0,8}){1,256}/g,
    "bearer token": /(?<=\b(?:Bearer|Basic) )[\w.~+/-]{16,4096}={0,2}/g,
    "password in a URL": /(?<=:\/\/[^\s:/@]{0,128}:)[^\s/@]{1,256}(?=@)/g,
};
/** `api_key=…` in a query, a command line or embedded JSON. */
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})(?:\\?["'])?\s?[:=]\s?(?:\\?["'])?(?=([^\s"'\\&,;<>(){}[\]]{1,4096}))/g;
/** No shorter text holds one that could be recognised. */
const SHORTEST_CREDENTIAL = 12;
/** A reference to a variable, a marker, or a dummy from a manual. */
function isStandIn(value) {
    if (/^(?:\$|%\w+%$|\{|<|\[)|\$\{|\.\.\.|…|\*{3}|x{4}|^(?:true|false|none|null|pass|pwd|secret|token)$/i.test(value))
        return true;
    return /your|example|placeholder|changeme|replace|redacted|dummy|sample|password|here$/i.test(value);
}
/** Letters and digits mixed as no word or identifier mixes them. */
function looksRandom(value) {
    return value.length >= 16 && (value.match(/[A-Za-z]\d|\d[A-Za-z]/g) ?? []).length >= 2 && !value.includes("://");
}
function findCredentials(text) {
    if (text.length < SHORTEST_CREDENTIAL || !/\d|:\/\/|PRIVATE KEY|[a-z]{2}_[A-Za-z]{30}/.test(text))
        return [];
    const byFormat = Object.entries(FORMATS).flatMap(([kind, format]) => (text.match(format) ?? [])
        .filter((value) => !/^(?:API key|bearer token)$/.test(kind) || /\d/.test(value))
        .map((value) => ({ kind, value: value.trimEnd() })));
    const byName = /[:=]/.test(text)
        ? [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", value = ""]) => looksRandom(value) && (0,_credential_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name) ? [{ kind: "credential", value }] : [])
        : [];
    const found = new Map();
    for (const credential of [...byFormat, ...byName]) {
        // An AWS key is told from a dummy by nothing but its letters, so even the one in AWS's manuals is masked.
        const dummy = isStandIn(credential.value);
        if (found.has(credential.value) || (dummy && credential.kind !== "AWS access key"))
            continue;
        found.set(credential.value, dummy ? { ...credential, kind: `example ${credential.kind}` } : credential);
    }
    return [...found.values()];
}
/** A path or a URL. */
function isLocation(value) {
    const path = /^(?:[.~]{0,2}|[A-Za-z]:)[\\/][\w.-]{1,24}(?:[\\/ ]|$)|\.(?:json|pem|key|p12|p8|txt|ya?ml|env)$/i;
    return path.test(value) || /^[a-z][\w+.-]*:\/\//i.test(value);
}
/** Whether the value of a flag or a variable is a credential, rather than a switch, a mode or a path. */
function holdsCredential(name, value) {
    const telling = (0,_credential_names_js__WEBPACK_IMPORTED_MODULE_0__/* .tellingOf */ .Nr)(name);
    if (telling !== "secret" && (telling !== "likely" || isLocation(value)))
        return false;
    if (/^(?:$|-|\$[\w{]|%\w+%$|[.~]{0,2}[/\\][\w./\\ -]*$|(?:true|false|yes|no|on|off|none|\d{1,3})$)/i.test(value) &&
        !looksRandom(value))
        return false;
    // `--auth oauth` and `--key name` choose something.
    return !(/^(?:auth|key|sig|signature)$/.test((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(name).at(-1) ?? "") &&
        /^[a-z_-]{1,12}$/.test(value) &&
        !/api/i.test(name));
}
function isFlagCredential(flag, value) {
    return /^--?[\w-]+$/.test(flag) && holdsCredential(flag, value);
}
/** The credentials among the words of a command line, in a URL, or in a variable's value. */
function credentialsInWords(words) {
    return words.flatMap((word, index) => {
        const flag = words[index - 1] ?? "";
        const assignments = word.matchAll(/(?<![\w-])([\w-]{1,64})\\?["']?(?:=|: ?)(?=\\?["']([^"'\\]+)|((?:(?:Bearer|Basic|Token) )?[^\s&;,"']+))/g);
        const [, userinfo = "", path = ""] = /:\/\/(?:([^\s/]*)@)?[^\s/?#]*([^\s?#]*)/.exec(word) ?? [];
        const password = userinfo.includes(":")
            ? userinfo.slice(userinfo.indexOf(":") + 1)
            : looksRandom(userinfo)
                ? userinfo
                : "";
        return [
            ...findCredentials(word).map(({ value }) => value),
            ...(isFlagCredential(flag, word) ? [word] : []),
            ...[...assignments].flatMap(([, name = "", inQuotes, bare = ""]) => holdsCredential(name, inQuotes ?? bare) ? [inQuotes ?? bare] : []),
            ...(holdsCredential("password", password) ? [password] : []),
            // A database address with no scheme, as in `user:password@tcp(host)/name`.
            ...(/^[\w.-]+:(?!\/\/)([^\s@]+)@(?:tcp|unix)?\(/.exec(word)?.slice(1) ?? []),
            ...tokensInPath(path),
        ].filter((value) => !/\$\{/.test(value));
    });
}
/** Some hosted servers put the token in the URL's path. A commit there is not one. */
function tokensInPath(path) {
    return path
        .split("/")
        .filter((step) => /^[\w=-]{24,}$/.test(step) && looksRandom(step) && !/^[0-9a-f]{40}$/.test(step));
}


/***/ }),

/***/ 98144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   jU: () => (/* binding */ MAX_CONFIRMED_DAYS),
/* harmony export */   kb: () => (/* binding */ dayOf)
/* harmony export */ });
const DAY_MS = 86_400_000;
/** The longest that an acceptance may cover a confirmed finding. */
const MAX_CONFIRMED_DAYS = 366;
function daysBetween(from, to) {
    return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}
/** As YYYY-MM-DD, in UTC. */
function dayOf(time) {
    return time.toISOString().slice(0, 10);
}


/***/ }),

/***/ 25549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ jsonLines)
});

;// CONCATENATED MODULE: ./src/json/outline.ts
const VALUE_START = /[^\s,:]/g;
const SCALAR_END = /[\s,\]}]/g;
/** Up to the next bracket or escaped string. The count bounds the engine's stack. */
const FILLING = /[^"[\]{}]*(?:"[^"\\]*"[^"[\]{}]*){0,64}/y;
/** Finds values in a text that is known to be valid JSON, entering only the containers that are asked for. */
class Outline {
    text;
    root;
    /** Where each container ends, by where it starts. */
    ends = new Map();
    constructor(text) {
        this.text = text;
        const open = [];
        FILLING.lastIndex = 0;
        while (FILLING.test(text) && FILLING.lastIndex < text.length) {
            const at = FILLING.lastIndex;
            const sign = text[at];
            if (sign === "{" || sign === "[")
                open.push(at);
            else if (sign !== '"')
                this.ends.set(open.pop() ?? 0, at + 1);
            FILLING.lastIndex = sign === '"' ? this.stringEnd(at) : at + 1;
        }
        this.root = this.spotAt(0, "");
    }
    childrenOf({ start, end }) {
        const children = [];
        if (!this.ends.has(start))
            return children;
        for (let at = this.find(VALUE_START, start + 1); at < end - 1;) {
            const first = this.spotAt(at, children.length);
            const child = this.text[start] === "[" ? first : { ...this.spotAt(first.end, this.stringAt(first) ?? ""), offset: at };
            children.push(child);
            at = this.find(VALUE_START, child.end);
        }
        return children;
    }
    isArray({ start }) {
        return this.text[start] === "[";
    }
    stringAt({ start, end }) {
        return this.text[start] === '"' ? JSON.parse(this.text.slice(start, end)) : undefined;
    }
    spotAt(from, key) {
        const start = this.find(VALUE_START, from);
        const end = this.ends.get(start) ?? (this.text[start] === '"' ? this.stringEnd(start) : this.find(SCALAR_END, start + 1));
        return { key, offset: start, start, end };
    }
    stringEnd(start) {
        const { text } = this;
        for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
            let before = at - 1;
            while (text[before] === "\\")
                before--;
            if ((at - before) % 2 === 1)
                return at + 1;
        }
        return text.length;
    }
    /** Where a pattern of one character next matches, or the end of the text. */
    find(pattern, from) {
        pattern.lastIndex = from;
        return pattern.test(this.text) ? pattern.lastIndex - 1 : this.text.length;
    }
}

// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/text/lines.ts


/** Where each root of a finding's path may stand: in a manifest, or in some form of saved listing. */
const ROOTS = {
    server: ["surface.server", "initialize.serverInfo", "serverInfo"],
    resource_templates: ["surface.resource_templates", "resourceTemplates"],
};
const STEP = /\.[\w$]+|\["(?:[^"\\]|\\.)*"\]|\[\]/g;
/** `text` must be valid JSON. Nothing is read until a line is asked for. */
function jsonLines(text) {
    let made;
    const outline = () => (made ??= new Outline(text));
    let lineStarts;
    const steps = new Map();
    const lineOf = ({ offset }) => {
        lineStarts ??= lineStartsIn(text);
        let [low, high] = [0, lineStarts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((lineStarts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
    const byStep = (spot, step) => {
        const known = steps.get(spot.start) ?? stepsFrom(spot, outline());
        steps.set(spot.start, known);
        return known.get(step);
    };
    const byKey = (spot, key) => typeof key === "number" ? outline().childrenOf(spot)[key] : byStep(spot, (0,path/* keyPath */.Dw)("", String(key)));
    return {
        ofPath(path) {
            const top = outline().root;
            const name = /^\w*/.exec(path)?.[0] ?? "";
            const rest = path.slice(name.length).match(STEP) ?? [];
            const places = ROOTS[name] ?? [`surface.${name}`, name, `initialize.${name}`, `result.${name}`];
            const root = places.map((place) => descend(top, place.split("."), byKey)).find(({ whole }) => whole)?.spot;
            // With no list in sight, the file is an array of tools or a single one.
            return lineOf(descend(root ?? top, root || outline().isArray(top) ? rest : rest.slice(1), byStep).spot);
        },
        ofKeys: (keys) => lineOf(descend(outline().root, keys, byKey).spot),
    };
}
function lineStartsIn(text) {
    const starts = [0];
    // A lone CR ends a line too, and an LF in its place leaves every offset as it is.
    const lines = text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
    for (let at = lines.indexOf("\n"); at !== -1; at = lines.indexOf("\n", at + 1))
        starts.push(at + 1);
    return starts;
}
/** Goes as far as it can. */
function descend(start, steps, next) {
    let spot = start;
    for (const step of steps) {
        const child = next(spot, step);
        if (!child)
            return { spot, whole: false };
        spot = child;
    }
    return { spot, whole: true };
}
/** A container's children, by the step of a finding's path that leads to each. */
function stepsFrom(spot, outline) {
    const members = outline.childrenOf(spot).flatMap((child) => {
        if (typeof child.key === "string")
            return [[(0,path/* keyPath */.Dw)("", child.key), child]];
        const fields = outline
            .childrenOf(child)
            .filter(({ key }) => key === "name" || key === "uri" || key === "uriTemplate");
        return fields.flatMap((field) => outline.stringAt(field) ?? []).map((name) => [(0,path/* namedPath */.hq)("", name), child]);
    });
    return new Map(members.reverse());
}


/***/ }),

/***/ 72019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ maskCredentials),
/* harmony export */   Fp: () => (/* binding */ maskedKinds),
/* harmony export */   jQ: () => (/* binding */ hasMask)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _credential_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58539);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49109);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53326);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65988);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71670);






const MARKER = /<masked ([A-Za-z ]{1,40}) [0-9a-f]{16}>/g;
const MAX_AT_ONCE = 32;
const VALUE_KEYS = ["default", "const", "example", "examples", "enum"];
/**
 * Replaces the credentials that a server itself publishes. The marker carries a hash, so that one credential
 * replaced by another is still changed text. Baselines are masked again when read, so a format may be added to the
 * patterns, but none may be taken away.
 */
function maskCredentials(value) {
    const read = (0,_remember_js__WEBPACK_IMPORTED_MODULE_3__/* .remembering */ .M)((text) => {
        const masked = maskText(text);
        const bare = masked === text && /^[\w.+/=-]{16,}$/.test(text) && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(text) && !(0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .isStandIn */ .WG)(text) && !(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .readsAsWords */ .z8)(text);
        return { masked, bare };
    });
    return (0,_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactJson */ .Kp)(value, (text, key, owner) => {
        if (text.length < _credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .SHORTEST_CREDENTIAL */ .$r)
            return text;
        const { masked, bare } = read(text);
        return bare && (0,_credential_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(VALUE_KEYS.includes(key) ? owner : key) ? marker("credential", text) : masked;
    });
}
function maskText(text) {
    // A sentence dressed as a credential must stay where reviewers and rules can read it.
    const found = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .findCredentials */ .gD)(text).filter(({ value }) => !(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .readsAsWords */ .z8)(value));
    if (found.length <= MAX_AT_ONCE)
        return found.reduce((rest, { kind, value }) => rest.replaceAll(value, marker(kind, value)), text);
    // Each replacement reads the whole text, so a flood of them is halved first, between words where there are any.
    const half = text.length >> 1;
    const gap = text.slice(half, half + (half >> 1)).search(/[\s&,;]/);
    const cut = half + Math.max(gap, 0);
    return maskText(text.slice(0, cut)) + maskText(text.slice(cut));
}
function marker(kind, value) {
    return `<masked ${kind} ${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(value).slice(0, 16)}>`;
}
function hasMask(text) {
    return text.includes("<masked ");
}
/** The kinds of credential that were masked in a text. */
function maskedKinds(text) {
    return [...new Set([...text.matchAll(MARKER)].map(([, kind = ""]) => kind))];
}


/***/ }),

/***/ 37976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ keyPath),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   hq: () => (/* binding */ namedPath),
/* harmony export */   yu: () => (/* binding */ elementPath)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

// A path names a place on a surface by name and never by index, so that it survives reordering.
const MAX_STEP = 120;
/** A chain of references can be far deeper than any JSON. Past this length, a path stays where it is. */
const MAX_PATH = 1024;
/** A step is a server's own text, and may be of any length. */
function bounded(step) {
    return step.length <= MAX_STEP ? step : `${step.slice(0, MAX_STEP).toWellFormed()}…${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(step).slice(0, 8)}`;
}
function keyPath(parent, key) {
    if (parent.length > MAX_PATH)
        return parent;
    if (key.length > MAX_STEP || !/^[A-Za-z_$][\w$]*$/.test(key))
        return namedPath(parent, key);
    return `${parent}.${key}`;
}
function namedPath(parent, name) {
    return `${parent}[${JSON.stringify(bounded(name))}]`;
}
/** An element of an array whose elements have no names. */
function elementPath(parent) {
    if (parent.length > MAX_PATH)
        return parent;
    return `${parent}[]`;
}
function isWithin(path, ancestor) {
    return path.startsWith(ancestor) && (path.length === ancestor.length || ".[".includes(path.charAt(ancestor.length)));
}
/** A name as it stands in a finding's message. */
function quoted(name) {
    return `\`${bounded(name).replaceAll("`", "'") || "(no name)"}\``;
}


/***/ }),

/***/ 18665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ literalPattern)
/* harmony export */ });
/** The source of a regular expression that matches this very text. */
function literalPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}


/***/ }),

/***/ 53326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ redactJson),
/* harmony export */   _Z: () => (/* binding */ markerFor),
/* harmony export */   sD: () => (/* binding */ redactorFor)
/* harmony export */ });
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18665);

/** What stands for a variable's value, whether that was the secret or its placeholder. */
function markerFor(name) {
    return `<redacted:${name}>`;
}
/** A shorter value turns up in honest text by chance, and so is replaced only where it stands as a word. */
const DISTINCT_LENGTH = 8;
/** A shorter value still is a switch such as `1` or `on`. */
const MIN_LENGTH = 4;
/** Replaces each secret, as it is or in a common encoding, by its marker. */
function redactorFor(secrets) {
    const markers = new Map();
    for (const { name, value } of secrets) {
        for (const form of formsOf(value))
            if (form.length >= MIN_LENGTH && !markers.has(form))
                markers.set(form, markerFor(name));
    }
    if (markers.size === 0)
        return (text) => text;
    const alternatives = [...markers.keys()]
        .sort((a, b) => b.length - a.length)
        .map((form) => {
        const literal = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .literalPattern */ .K)(form);
        return form.length >= DISTINCT_LENGTH ? literal : `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`;
    });
    const pattern = new RegExp(alternatives.join("|"), "g");
    const plain = (text) => text.replace(pattern, (form) => markers.get(form) ?? "");
    return (text) => plain(text.replace(/[A-Za-z0-9+/]{12}[A-Za-z0-9+/]*={0,2}/g, (run) => markers.has(run) ? run : redactBase64(run, plain)));
}
/** A secret inside more base64, as in a Basic header. The rest is encoded again, so that it can still be reviewed. */
function redactBase64(run, redact) {
    for (let skipped = 0; skipped < 4; skipped++) {
        const decoded = Buffer.from(run.slice(skipped), "base64").toString("latin1");
        const clean = redact(decoded);
        if (clean !== decoded)
            return run.slice(0, skipped) + Buffer.from(clean, "latin1").toString("base64");
    }
    return run;
}
function formsOf(value) {
    const pieces = [
        // The token of `Bearer …`, the password of a URL, and each line of a key.
        /^\w+ +(\S+)$/.exec(value)?.[1],
        /:\/\/[^:/@]*:([^@]+)@/.exec(value)?.[1],
        ...value.split(/\r?\n/).filter((line) => line.length >= 16),
    ].filter((piece) => piece !== undefined && piece.length >= DISTINCT_LENGTH);
    return [value, value.trim(), ...pieces].flatMap((text = "") => {
        const bytes = Buffer.from(text);
        const encoded = [bytes.toString("base64"), bytes.toString("base64url"), bytes.toString("hex")];
        return [
            text,
            JSON.stringify(text).slice(1, -1),
            encodeURIComponent(text.toWellFormed()),
            ...(text.length >= DISTINCT_LENGTH ? encoded : []),
        ];
    });
}
/** Rewrites every string and key, keeping the value's shape. `redact` is told the two keys above a string. */
function redactJson(value, redact) {
    const visit = (node, key, owner) => {
        if (typeof node === "string")
            return redact(node, key, owner);
        if (typeof node !== "object" || node === null)
            return node;
        return Array.isArray(node) ? visitItems(node, key, owner) : visitMembers(node, key);
    };
    // Nearly everything stays as it is, and is then not copied.
    const visitItems = (items, key, owner) => {
        let copy;
        for (let index = 0; index < items.length; index++) {
            const item = visit(items[index] ?? null, key, owner);
            if (item !== items[index])
                copy ??= items.slice(0, index);
            copy?.push(item);
        }
        return copy ?? items;
    };
    const visitMembers = (object, key) => {
        let copy;
        let count = 0;
        for (const name in object) {
            const before = object[name] ?? null;
            const child = visit(before, name, key);
            let written = redact(name, "", "");
            if (child !== before || written !== name)
                copy ??= new Map(Object.entries(object).slice(0, count));
            // Two keys that become one would drop whatever the first held.
            while (copy?.has(written))
                written += "'";
            copy?.set(written, child);
            count++;
        }
        return copy ? Object.fromEntries(copy) : object;
    };
    return visit(value, "", "");
}


/***/ }),

/***/ 65988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ remembering)
/* harmony export */ });
/** More than a large server has. Past it, keeping them all would cost more in memory than it saves. */
const MOST_KEPT = 3000;
/** A pure function of a text, computed once for each distinct one. Schemas repeat their names and descriptions. */
function remembering(compute) {
    const known = new Map();
    return (text) => {
        const earlier = known.get(text);
        if (earlier !== undefined || known.has(text))
            return earlier;
        const result = compute(text);
        if (known.size === MOST_KEPT)
            known.clear();
        known.set(text, result);
        return result;
    };
}


/***/ }),

/***/ 96933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** A word as a POSIX shell needs it written. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ tomlString)
/* harmony export */ });
/** A TOML string in printable ASCII, with no sign in it that Markdown or a runner could act on. */
function tomlString(text) {
    const unsafe = /[^ -~]|[`#<]/u;
    if (text.includes('"') && !text.includes("'") && !unsafe.test(text))
        return `'${text}'`;
    const escaped = text
        .toWellFormed()
        .replace(/["\\]/g, "\\$&")
        .replace(new RegExp(unsafe, "gu"), (character) => {
        const point = character.codePointAt(0) ?? 0;
        return point > 0xffff ? `\\U${point.toString(16).padStart(8, "0")}` : `\\u${point.toString(16).padStart(4, "0")}`;
    });
    return `"${escaped}"`;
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


/***/ }),

/***/ 71670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   z8: () => (/* binding */ readsAsWords)
/* harmony export */ });
/** The lower-case words of an identifier in any naming style: `getHTTPStatus_v2` gives get, http, status, v2. */
function wordsOf(identifier) {
    // The first two are the same as the last, which Unicode's classes make several times slower.
    if (/^[\0-@[-\x7f–—→]*$/.test(identifier))
        return identifier.match(/[a-z\d]+/g) ?? [];
    if (/^[\0-\x7f]*$/.test(identifier))
        return (identifier
            .replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]{2}))/g, "$1 ")
            .toLowerCase()
            .match(/[a-z\d]+/g) ?? []);
    return identifier
        .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
        .toLowerCase()
        .split(/[^\p{L}\p{M}\d]+/u)
        .filter(Boolean);
}
/** A vocabulary written as plain words. */
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
/** Whether a value is mostly words run together, as a key or a token never is. */
function readsAsWords(value) {
    const words = wordsOf(value).filter((word) => /^\p{L}{3,}$/u.test(word) && /[aeiouy]|[^a-z]/.test(word));
    return words.length >= 3 && words.join("").length >= 0.6 * value.replace(/[^\p{L}\d]/gu, "").length;
}


/***/ })

};
;