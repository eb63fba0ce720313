export const id = 4932;
export const ids = [4932,2794];
export const modules = {

/***/ 44925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ sealed),
/* harmony export */   k: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27105);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32794);




function hashOf(report) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)({ ...report, assessment: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)(report.assessment), "report_hash") });
}
/** Gives an assessment the hash of its report, as that report reads once it is saved as JSON. */
function sealed(report) {
    const { assessment } = report;
    return assessment
        ? { ...report, assessment: { ...assessment, report_hash: hashOf((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)((0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)((0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.renderJson)(report), 512))) } }
        : report;
}
function isIntact(report) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(report.assessment, "report_hash") === hashOf(report);
}


/***/ }),

/***/ 34932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyReport: () => (/* binding */ verifyReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assess_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44925);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88399);
/* harmony import */ var _manifest_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96042);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5949);







const WRONG_HASH = 1;
/** Checks the hash of an assessment's report. Undefined when the file is something else. */
function verifyReport(file, host) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file);
    const report = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .OW)((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path), path, _manifest_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_REMEDY */ .v5);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(report) || !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(report.assessment) || report.manifest_version !== undefined)
        return undefined;
    if ((0,_assess_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(report)) {
        host.stdout.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeTerminal */ .en)(`${file}: the report matches its hash`)}\n`);
        return 0;
    }
    host.stdout.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .renderProblem */ .y)({
        message: "the report does not match its hash",
        place: file,
        remedy: "It was changed after it was written. Get the original, or assess again.",
    }));
    return WRONG_HASH;
}


/***/ }),

/***/ 49823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ readTextIfPresent),
/* harmony export */   OW: () => (/* binding */ parseJsonFile),
/* harmony export */   wy: () => (/* binding */ mentions),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27105);



const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** The text of one of the user's files, however their editor saved it. Undefined when there is no such file. */
function readTextIfPresent(file) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        if (stats.isDirectory())
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("this is a directory", "Give the path of a file.", { file });
        if (stats.size > MAX_FILE_BYTES)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("the file is over 256 MiB", "Check that it is the right file.", { file });
        return refuseConflicts(decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), file), file);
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
    try {
        // A baseline wraps what a server sent in a few levels of its own.
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text, 512);
    }
    catch (error) {
        if (!(error instanceof _json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonError */ .N3))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`not valid JSON: ${error.message}`, remedy, { file, line: error.line });
    }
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
    let text = "";
    for (let at = 0; at < bytes.length; at += 4) {
        text += String.fromCodePoint(littleEndian ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at));
    }
    return text.replace(/^\ufeff/, "");
}
function refuseConflicts(text, file) {
    const marker = text.includes("<<<<<<<") ? /(?:^|\n)<{7}[ \r\n]/.exec(text) : null;
    if (!marker)
        return text;
    const line = text.slice(0, marker.index + 1).split("\n").length;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a merge conflict was left in the file", "Resolve it. For a baseline, take either side and run `placard baseline`.", { file, line });
}


/***/ }),

/***/ 27105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ DEFAULT_MAX_DEPTH),
/* harmony export */   N3: () => (/* binding */ JsonError),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);

/** Far above real schemas, and low enough that every recursive walk of the result is safe. */
const DEFAULT_MAX_DEPTH = 128;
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92857);
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15052);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88399);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12533);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73217);
/* harmony import */ var _older_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97051);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42865);








const MANIFEST_REMEDY = "Restore it from git, or delete it and run `placard baseline`.";
// Passed through untouched, since a copy would lose a key named `__proto__`.
const object = zod__WEBPACK_IMPORTED_MODULE_6__/* .custom */ .IeY((value) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value));
const entries = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(object);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    surface: zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
        server: object,
        instructions: zod__WEBPACK_IMPORTED_MODULE_6__/* .custom */ .IeY().optional(),
        tools: entries,
        prompts: entries,
        resources: entries,
        resource_templates: entries,
        skills: entries.default([]),
        events: entries.default([]),
        extra: object.default({}),
    }),
    surface_hash: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    capabilities: object,
    launch: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        source: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
        integrity: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
        args: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
        settings: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    })
        .optional(),
    environment: object.default({}),
    classification: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        tool: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        tier: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB),
        override: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ entry: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default("") }).optional(),
    }))
        .default([]),
});
function isManifest(document) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(document) && Object.hasOwn(document, "manifest_version");
}
function parseManifest(document, text, file, lines) {
    if (!isManifest(document))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("not a Placard manifest: it has no `manifest_version`", MANIFEST_REMEDY, { file, line: 1 });
    const older = _older_js__WEBPACK_IMPORTED_MODULE_4__/* .OLDER_VERSIONS */ .rQ.find((version) => version === document.manifest_version);
    if (!older && document.manifest_version !== _build_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_VERSION */ .hh) {
        const position = { file, line: lines.ofKeys(["manifest_version"]) };
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`this Placard reads manifests up to version ${_build_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_VERSION */ .hh}`, "Upgrade Placard to the release that wrote the file.", position);
    }
    const result = manifestSchema.safeParse(older ? (0,_older_js__WEBPACK_IMPORTED_MODULE_4__/* .upgraded */ .LH)(document) : document);
    if (!result.success) {
        const path = result.error.issues[0]?.path ?? [];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`not a valid manifest: \`${path.join(".")}\` is missing or malformed`, MANIFEST_REMEDY, {
            file,
            line: lines.ofKeys(path),
        });
    }
    const { surface, capabilities, launch, environment, classification, surface_hash } = result.data;
    return {
        surface: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .canonicalSurface */ .y)({ ...surface, capabilities }),
        launch,
        environment,
        older,
        version: older ?? _build_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_VERSION */ .hh,
        surfaceHash: surface_hash,
        hashes: Object.fromEntries(Object.entries(document).filter(([key]) => /_hash(?:es)?$/.test(key))),
        wrongHashes: older ? (0,_older_js__WEBPACK_IMPORTED_MODULE_4__/* .wrongOlderHashes */ ._e)(document, text) : (0,_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .wrongHashes */ .i)(document),
        overrides: classification.flatMap(({ tool, tier, override }) => (override ? [{ tool, tier, ...override }] : [])),
    };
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


/***/ })

};
