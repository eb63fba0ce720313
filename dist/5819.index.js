"use strict";
exports.id = 5819;
exports.ids = [5819];
exports.modules = {

/***/ 75819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts
var bubblewrap_probe = __webpack_require__(47916);
// EXTERNAL MODULE: ./src/sandbox/container/engine.ts
var engine = __webpack_require__(38333);
;// CONCATENATED MODULE: ./src/sandbox/doctor.ts


const WITHOUT = {
    "--size": "limit temporary files",
    "--disable-userns": "forbid nested user namespaces",
};
/** One entry for each back end that confines, in the order that `auto` tries them. */
function diagnose(host) {
    return Promise.all([diagnoseBubblewrap(host), diagnoseContainer(host)]);
}
async function diagnoseContainer(host) {
    const probe = await (0,engine/* probeEngine */.lt)(host);
    if (!probe.works)
        return { name: "container", works: false, detail: probe.problem, remedy: probe.remedy };
    const { executable, name, version, rootless } = probe.engine;
    return {
        name: "container",
        works: true,
        detail: `${executable} reaches ${rootless ? "rootless " : ""}${name} ${version}`,
    };
}
async function diagnoseBubblewrap(host) {
    const probe = await (0,bubblewrap_probe/* probeBubblewrap */.j)(host);
    if (!probe.works)
        return { name: "bubblewrap", works: false, detail: probe.problem, remedy: probe.remedy };
    const gaps = probe.lacks.map((option) => WITHOUT[option]).join(" or ");
    const detail = `${probe.executable} starts a sandbox${gaps && `, but this version cannot ${gaps}`}`;
    return { name: "bubblewrap", works: true, detail };
}

// EXTERNAL MODULE: ./src/sandbox/install.ts
var sandbox_install = __webpack_require__(43668);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
;// CONCATENATED MODULE: ./src/commands/doctor.ts



const NO_SANDBOX = 1;
/** Says which sandbox works here and why not, after setting one up if asked to. */
async function doctor({ install }, host) {
    let diagnoses = await diagnose(host);
    const working = diagnoses.filter(({ works }) => works).map(({ name }) => name);
    // bubblewrap starts far faster than a container and needs no image, so it is wanted even where an engine works.
    if (install && !working.includes("bubblewrap")) {
        await (0,sandbox_install/* installSandbox */.p)(host).catch((error) => {
            if (working.length === 0)
                throw error;
        });
        diagnoses = await diagnose(host);
    }
    const usable = diagnoses.some(({ works }) => works);
    for (const { name, works, detail, remedy } of diagnoses) {
        host.stdout.write(`${(0,text_escape/* escapeTerminal */.en)(`${name}: ${works ? "works" : "does not work"}: ${detail}`)}\n`);
        if (remedy && !usable)
            host.stdout.write(`  = help: ${(0,text_escape/* escapeTerminal */.en)(remedy)}\n`);
    }
    return usable ? 0 : NO_SANDBOX;
}


/***/ }),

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

/***/ 38333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ requireEngine),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   lt: () => (/* binding */ probeEngine)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39366);




const COMMAND_SECONDS = 60;
const REMEDY = "Install Docker or Podman and start it, so that `docker info` or `podman info` works for this user.";
/** The first engine that answers and runs Linux containers. */
async function probeEngine(host, preferred = "docker") {
    const env = { ...host.env, PATH: (0,_executables_js__WEBPACK_IMPORTED_MODULE_3__/* .trustedPath */ .zu)(host.env).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) };
    const problems = [];
    for (const command of new Set([preferred, "docker", "podman"])) {
        const executable = (0,_executables_js__WEBPACK_IMPORTED_MODULE_3__/* .findExecutable */ .oq)(command, host.env);
        if (!executable)
            continue;
        const { stdout, failure } = await ask({ executable, env }, ["info", "--format", "{{json .}}"], host.signal);
        const info = parseAnswer(stdout) ?? {};
        if (failure === undefined && (info.OSType ?? info.host?.os) === "linux") {
            const rootless = info.host?.security?.rootless ?? info.SecurityOptions?.includes("name=rootless") ?? false;
            const version = info.ServerVersion ?? info.version?.Version ?? "";
            return { works: true, engine: { name: info.host ? "podman" : "docker", executable, version, rootless, env } };
        }
        problems.push(`${command} does not work (${info.ServerErrors?.[0] ?? failure ?? "it runs no Linux containers"})`);
    }
    return { works: false, problem: problems.join(", and ") || "neither docker nor podman is on PATH", remedy: REMEDY };
}
/** `purpose` completes the sentence "… needs a container engine". */
async function requireEngine(purpose, host, preferred) {
    const probe = await probeEngine(host, preferred);
    if (probe.works)
        return probe.engine;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("start", `${purpose} needs a container engine, but ${probe.problem}.`, probe.remedy);
}
/** Runs one of the engine's short commands. Rejects only with the abort reason. */
async function ask({ executable, env }, args, signal, seconds = COMMAND_SECONDS) {
    const options = { env, timeout: seconds * 1000, windowsHide: true, ...(signal && { signal }) };
    const answer = await new Promise((resolve) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(executable, args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve({ stdout });
            const complaint = error.killed ? `no answer in ${seconds} s` : stderr.trim().split("\n").at(-1);
            resolve({ stdout, failure: complaint || `it ended with ${error.code ?? error.signal}` });
        }).stdin?.end();
    });
    signal?.throwIfAborted();
    return answer;
}
function parseAnswer(stdout) {
    try {
        return JSON.parse(stdout) ?? undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 39366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   Xd: () => (/* binding */ hasShebang),
/* harmony export */   cy: () => (/* binding */ findNode),
/* harmony export */   oq: () => (/* binding */ findExecutable),
/* harmony export */   zu: () => (/* binding */ trustedPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28131);



const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";
const SUFFIXES = process.platform === "win32" ? [".exe", ""] : [""];
/** PATH without what the scanned repository controls: `npm start` and npx put its node_modules/.bin first. */
function trustedPath(env) {
    return (env.PATH ?? env.Path ?? DEFAULT_PATH)
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(directory) && !/node_modules[\\/]\.bin[\\/]?$/.test(directory));
}
/** Skips a version manager's shims, which need the home directory to choose a program. */
function findExecutable(name, env) {
    return trustedPath(env)
        .filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory) !== "shims")
        .flatMap((directory) => SUFFIXES.map((suffix) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name + suffix)))
        .find(isExecutable);
}
/** The user's own Node.js, or the one running Placard when PATH has only a launcher for it. */
function findNode(env) {
    const found = findExecutable("node", env);
    const node = found && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(found);
    return node && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(node).startsWith("node") && !hasShebang(node) ? node : process.execPath;
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(path)?.isFile() === true;
    }
    catch {
        return false;
    }
}
function hasShebang(file) {
    const start = Buffer.alloc(2);
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
        return start.toString() === "#!";
    }
    catch {
        return false;
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 43668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ installSandbox)
/* harmony export */ });
/* unused harmony export installProfile */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28131);






const PACKAGE_MANAGERS = [
    {
        command: "apt-get",
        install: ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120", "bubblewrap"],
        refresh: ["update"],
    },
    { command: "dnf", install: ["install", "-y", "bubblewrap"] },
    { command: "yum", install: ["install", "-y", "bubblewrap"] },
    { command: "zypper", install: ["--non-interactive", "install", "bubblewrap"] },
    { command: "pacman", install: ["-S", "--needed", "--noconfirm", "bubblewrap"] },
    { command: "apk", install: ["add", "--no-cache", "bubblewrap"] },
];
const PROFILE_FILE = "/etc/apparmor.d/placard-bwrap";
/** Makes bubblewrap work here, changing nothing if it already does. */
async function installSandbox(host) {
    let probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    if (!probe.works && probe.obstacle === "missing") {
        await installPackage(host);
        probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    }
    if (!probe.works && probe.obstacle === "apparmor" && probe.executable) {
        await installProfile((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(probe.executable), host);
        probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    }
    if (!probe.works) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Bubblewrap cannot be made to work here: ${probe.problem}.`, "Use a Linux machine that allows user namespaces (most containers do not), or gate saved listings with `file`.");
    }
}
async function installPackage(host) {
    const manager = PACKAGE_MANAGERS.find(({ command }) => (0,_executables_js__WEBPACK_IMPORTED_MODULE_4__/* .findExecutable */ .oq)(command, host.env));
    if (!manager) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("No supported package manager is on PATH.", "Install the bubblewrap package yourself, then run `placard doctor`.");
    }
    const install = [manager.command, ...manager.install];
    const byHand = `Run \`${install.join(" ")}\` as root, then \`placard doctor\`.`;
    const asRoot = await rootPrefix(host, byHand);
    host.stderr.write(`Installing bubblewrap with ${manager.command}\n`);
    let failure = await run([...asRoot, ...install], host);
    if (failure && manager.refresh) {
        await run([...asRoot, manager.command, ...manager.refresh], host);
        failure = await run([...asRoot, ...install], host);
    }
    if (failure)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${manager.command} could not install bubblewrap: ${failure}`, byHand);
}
/** Grants user namespaces to this one program, and leaves the restriction on for every other. */
async function installProfile(bwrap, host) {
    const byHand = `As root, give ${bwrap} an AppArmor profile with the rule \`userns,\`; docs/sandbox.md has one.`;
    if (!/^[\w./+-]+$/.test(bwrap))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("AppArmor would read bwrap's path as a pattern.", byHand);
    const profile = `abi <abi/4.0>,\nprofile placard-bwrap ${bwrap} flags=(unconfined) {\n  userns,\n}\n`;
    const asRoot = await rootPrefix(host, byHand);
    host.stderr.write(`Adding the AppArmor profile ${PROFILE_FILE}\n`);
    const failure = (await run([...asRoot, "tee", PROFILE_FILE], host, profile)) ??
        (await run([...asRoot, "apparmor_parser", "--replace", PROFILE_FILE], host));
    if (failure)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The AppArmor profile could not be loaded: ${failure}`, byHand);
}
async function rootPrefix(host, byHand) {
    if (process.getuid?.() === 0)
        return [];
    if ((await run(["sudo", "-n", "true"], host)) === undefined)
        return ["sudo", "-n"];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("Setting up the sandbox needs root or passwordless sudo.", byHand);
}
/** The end of what a failed command printed, or undefined if it succeeded. */
async function run([command = "", ...args], host, input = "") {
    const proxies = Object.entries(host.env).filter(([name]) => /^(?:https?|no)_proxy$/i.test(name));
    const PATH = (0,_executables_js__WEBPACK_IMPORTED_MODULE_4__/* .trustedPath */ .zu)(host.env).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        env: { ...Object.fromEntries(proxies), PATH: `${PATH}:/usr/sbin:/sbin`, DEBIAN_FRONTEND: "noninteractive" },
        stdio: ["pipe", "ignore", "pipe"],
        signal: host.signal,
    });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
        stderr += chunk;
    });
    child.on("error", (error) => {
        stderr += (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
    });
    child.stdin.on("error", () => { }).end(input);
    const status = await new Promise((resolve) => child.once("close", resolve));
    host.signal.throwIfAborted();
    return status === 0 ? undefined : stderr.trim().split("\n").at(-1) || `status ${status}`;
}


/***/ }),

/***/ 28131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ ancestorsIn),
/* harmony export */   Hc: () => (/* binding */ privateDirectories),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   bW: () => (/* binding */ isSystemPath),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   os: () => (/* binding */ readInRepository),
/* harmony export */   uA: () => (/* binding */ SYSTEM_DIRECTORIES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);





/** What every confined process sees of this machine, read-only. */
const SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
function isSystemPath(path) {
    return SYSTEM_DIRECTORIES.some((directory) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(directory, path));
}
/** With links resolved, or as given when it leads nowhere. */
function realPath(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path);
    }
}
/** Undefined for every failure, since most words that are tried as paths are not paths at all. */
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    }
    catch {
        return undefined;
    }
}
/** `directory` and each one above it, as far as `root`. */
function ancestorsIn(root, directory) {
    if (!(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, directory))
        return [];
    return directory === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory) ? [directory] : [directory, ...ancestorsIn(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory))];
}
/** Undefined unless it is a regular file that really lies in the repository: a link must not bring in another. */
function readInRepository(path, repository) {
    const isOwn = statOf(path)?.isFile() && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(realPath(repository), realPath(path));
    return isOwn ? (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutByteOrderMark */ .Yi)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8")) : undefined;
}
function homeOf(env) {
    return env.HOME || env.USERPROFILE || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
}
/** Directories that are never mounted: they hold credentials, agents' sockets and the job's command files. */
function privateDirectories(env) {
    return [homeOf(env), env.RUNNER_TEMP].flatMap((directory) => (directory ? [realPath(directory)] : []));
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


/***/ })

};
;