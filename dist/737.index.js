export const id = 737;
export const ids = [737];
export const modules = {

/***/ 5052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Mg: () => (/* binding */ TIER_MEANINGS),
/* harmony export */   iB: () => (/* binding */ TIERS)
/* harmony export */ });
/** In rising order, so tiers compare with `<` and `>`. */
const TIERS = ["R0", "R1", "R2", "R3", "R4", "R5"];
const TIER_MEANINGS = {
    R0: "pure computation",
    R1: "reads public data",
    R2: "reads private data",
    R3: "changes state",
    R4: "sends data out",
    R5: "cannot be undone",
};
const KINDS = ["read_sensitive", "egress", "write", "destructive", "code_exec"];


/***/ }),

/***/ 9776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ problemOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);


function problemOf(error, cwd) {
    if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)) {
        return {
            message: `Placard failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`,
            remedy: "This is a fault in Placard, and nothing was judged. Report it to its maintainers.",
        };
    }
    const { message, remedy, position } = error;
    if (!position)
        return { message, remedy };
    const file = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(cwd, position.file) ? (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(cwd, position.file) || "." : position.file;
    return { message, remedy, place: position.line ? `${file}:${position.line}` : file };
}


/***/ }),

/***/ 8545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   hR: () => (/* binding */ FORMATS),
/* harmony export */   mk: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9600);
/* harmony import */ var _github_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8353);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8991);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9351);





const FORMATS = ["terminal", "json", "markdown", "sarif"];
/** Loads only the renderer that is asked for. */
async function render(report, format, { color = false, width = 100, sarifCategory = "placard" } = {}) {
    switch (format) {
        case "terminal":
            return (await __webpack_require__.e(/* import() */ 761).then(__webpack_require__.bind(__webpack_require__, 3761))).renderTerminal(report, { color, width });
        case "json":
            return (await __webpack_require__.e(/* import() */ 794).then(__webpack_require__.bind(__webpack_require__, 2794))).renderJson(report);
        case "markdown":
            return (await __webpack_require__.e(/* import() */ 968).then(__webpack_require__.bind(__webpack_require__, 9968))).renderMarkdown(report);
        case "sarif":
            return (await Promise.all(/* import() */[__webpack_require__.e(675), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 5881))).renderSarif(report, { category: sarifCategory });
    }
}
/** Writes a report wherever the flags ask, and gives the exit status. */
async function publish(report, options, host) {
    const [out, sarif, summary, outputs] = [options.out, options.sarif, options.summary, options.outputs].map((file) => file && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file));
    if (out)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .v)(out, await render(report, options.format));
    else
        host.stdout.write(await render(report, options.format, { color: (0,_report_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsColor */ .z)(host.stdout, host.env), width: host.stdout.columns }));
    if (sarif)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .v)(sarif, await render(report, "sarif"));
    if (summary)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .v)(summary, await render(report, "markdown"));
    if (outputs) {
        const files = {
            sarifFile: sarif ?? (options.format === "sarif" ? out : undefined),
            reportFile: options.format === "json" ? out : undefined,
        };
        // Appended, since $GITHUB_OUTPUT may already hold the step's other outputs.
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(outputs, (0,_github_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOutputs */ .A)((0,_github_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .outputsOf */ .Y)(report, files)));
    }
    return (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(report);
}


/***/ }),

/***/ 7914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   SM: () => (/* binding */ categoriesOf),
/* harmony export */   TM: () => (/* binding */ secondsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6270);



// Flags and action inputs take the same values. `name` is how the user wrote the flag or the input.
function choiceOf(words, text, name) {
    const written = text.trim().toLowerCase().replaceAll("_", "-");
    const word = words.find((known) => known.toLowerCase() === written);
    if (word)
        return word;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(written, words)}\`? It takes ${words.join(", ")}.`);
}
function categoriesOf(text, name) {
    const chosen = text
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((word) => choiceOf([..._rules_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6, "all", "none"], word, name));
    // An unset variable in a script must not turn the gate off.
    if (chosen.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is empty`, "List the categories that should fail the run, or write `none`.");
    return _rules_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6.filter((category) => chosen.includes(category) || chosen.includes("all"));
}
function secondsOf(text, name) {
    const seconds = Number(text);
    if (seconds > 0 && seconds <= 86_400)
        return seconds;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, "Give a number of seconds, above 0 and at most a day.");
}


/***/ }),

/***/ 5575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   iZ: () => (/* binding */ relativePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The root of the checkout that holds `directory`, or the directory itself when it is in none. */
function repositoryOf(directory, env) {
    const workspace = env.GITHUB_WORKSPACE && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(env.GITHUB_WORKSPACE);
    for (let current = directory;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)) {
        if (current === workspace || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, ".git")))
            return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current)
            return directory;
    }
}
/** With forward slashes on every platform. */
function relativePath(from, file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, file).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
function isInside(directory, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(directory, file);
    return path !== ".." && !path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path);
}


/***/ }),

/***/ 9600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ append),
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3916);




/** Leaves the old file or the new one, whole, whenever it is stopped. Keeps the file's mode and any link to it. */
function writeAtomically(file, content) {
    explained(file, () => {
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false });
        // A pipe or a device such as /dev/stdout cannot be replaced.
        if (existing && !existing.isFile())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, content);
        const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(file) : file;
        const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), `.placard-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(temporary, content, { flag: "wx", flush: true });
            if (existing)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(temporary, existing.mode);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(temporary, target);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(temporary, { force: true });
        }
    });
}
function append(file, text) {
    explained(file, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file, text));
}
function explained(file, write) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        write();
    }
    catch (error) {
        const remedy = "Check that the path names a file in a writable directory, and that the disk has room.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`cannot write the file (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)})`, remedy, { file });
    }
}


/***/ }),

/***/ 8353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ formatOutputs),
/* harmony export */   Y: () => (/* binding */ outputsOf)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6270);


/** Every output, on every path, and none with server text. No report means no verdict, which is never clean. */
function outputsOf(report, files = {}) {
    const mask = report ? report.exit_code : _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORY_BITS */ .IM.incomplete;
    return {
        "exit-code": String(report ? report.exit_code : _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VERDICT */ .YP),
        ...Object.fromEntries(_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORIES */ .R6.map((category) => [category, String((mask & _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORY_BITS */ .IM[category]) !== 0)])),
        review: JSON.stringify(report ? report.review : ["incomplete"]),
        "sarif-file": files.sarifFile ?? "",
        "report-file": files.reportFile ?? "",
    };
}
function formatOutputs(outputs) {
    // A line break in a file's name would start another output.
    return Object.entries(outputs)
        .map(([name, value]) => `${name}=${value.replace(/[\r\n]/g, _report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codePoints */ .BH)}\n`)
        .join("");
}


/***/ }),

/***/ 6680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rv: () => (/* binding */ readableJson),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   jM: () => (/* binding */ hashJson),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   ts: () => (/* binding */ escapeInvisible)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Compact, with sorted keys: the only form that is hashed. */
function canonicalJson(value) {
    if (typeof value === "bigint")
        return value.toString();
    if (typeof value !== "object" || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(",")}]`;
    const members = Object.keys(value)
        .sort()
        .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key] ?? null)}`);
    return `{${members.join(",")}}`;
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


/***/ }),

/***/ 8399:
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

/***/ 2781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* unused harmony export entryPaths */
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7976);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3126);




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

/***/ 3126:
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

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ codePoints),
/* harmony export */   _c: () => (/* binding */ reveal),
/* harmony export */   en: () => (/* binding */ escapeTerminal),
/* harmony export */   pq: () => (/* binding */ defuseCommands)
/* harmony export */ });
const HIDDEN = String.raw `[[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Z}\p{DI}\p{NChar}\u2800\ufffc]--[\u0020\u3000]]`;
/** More combining marks than any script needs: they would spill over the neighbouring lines. */
const STACKED_MARKS = String.raw `\p{M}{6,}`;
const JOINING_SCRIPTS = "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr".split(" ");
const JOINING = String.raw `[[${JOINING_SCRIPTS.map((name) => String.raw `\p{scx=${name}}`).join("")}]&&[\p{L}\p{M}]]`;
const SPELLING_JOINER = String.raw `(?<=${JOINING})[\u200c\u200d](?=${JOINING})`;
const SUSPECT = new RegExp(`${HIDDEN}|${STACKED_MARKS}`, "v");
let suspectOrOrdinary;
/** Shows what a reader could not see, line breaks included, as `<U+200B>`. Emoji and spelling joiners are kept. */
function reveal(text) {
    if (!SUSPECT.test(text))
        return text;
    // Compiled on first need: the list of emoji is long, and most runs have nothing to reveal.
    suspectOrOrdinary ??= new RegExp(String.raw `((?![\x20-\x7e](?!\ufe0f))\p{RGI_Emoji}|${SPELLING_JOINER})|${STACKED_MARKS}|${HIDDEN}`, "gv");
    return text.replace(suspectOrOrdinary, (match, ordinary) => ordinary ?? codePoints(match));
}
function codePoints(text) {
    const hex = (character) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return Array.from(text, (character) => `<U+${hex(character)}>`).join("");
}
/** The Actions runner obeys `::` after leading spaces, and `##[` anywhere in a line. */
function defuseCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${codePoints(":")}`).replaceAll("##[", `##${codePoints("[")}`);
}
/** One line that is safe in a terminal and in a job log. */
function escapeTerminal(text) {
    return defuseCommands(reveal(text));
}


/***/ }),

/***/ 6433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   fh: () => (/* binding */ quotation)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5693);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6014);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5594);
// Untrusted text goes into Markdown only inside HTML blocks, where no Markdown syntax applies. A blank line would
// end such a block, so nothing here ever returns a line break.




const NAMED = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SIGNS = { before: "−", after: "+", excerpt: "›" };
/** Beyond HTML's own: `##[` for the job log, and link and code syntax for renderers that look inside HTML. */
function entities(revealed) {
    return revealed.replace(/[&<>`]|(?<=#)\[|^\[|(?<=\])\(/g, (sign) => NAMED[sign] ?? `&#${sign.charCodeAt(0)};`);
}
function code(text, limit = 200) {
    return `<code>${entities((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, limit)))}</code>`;
}
function sentence(text, names = []) {
    return (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .phrasesOf */ .E)(text, names)
        .map((phrase) => (phrase.code ? `<code>${entities(phrase.text)}</code>` : entities(phrase.text)))
        .join("");
}
/**
 * In `code` rather than `pre`, which would scroll a long line out of sight instead of wrapping it; and one for each
 * line, because GitHub's style sheet hides a `br` inside `code`.
 */
function quotation(passages) {
    const lines = passages.flatMap((passage) => (0,_word_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(passage).map((spans) => {
        const marked = spans.map((span) => spanHtml(span, passage.side)).join("");
        return `${SIGNS[passage.side]} <code>${marked}</code>`.replaceAll("<code></code>", "");
    }));
    return lines.length > 0 ? `<div>${lines.join("<br>")}</div>` : "";
}
function spanHtml({ kind, text }, side) {
    // Outside the code, so that a server cannot pass its own words off as this notice.
    if (kind === "gap")
        return `</code> <i>… ${text} …</i> <code>`;
    if (kind === "same")
        return entities(text);
    if (side === "before")
        return `<del>${entities(text)}</del>`;
    // Underlined, an underscore reads as a space, so a word that has one is only bold.
    const words = text.split(" ").map((word) => (word.includes("_") ? `</ins>${entities(word)}<ins>` : entities(word)));
    return `<b><ins>${words.join(" ")}</ins></b>`.replaceAll("<ins></ins>", "");
}


/***/ }),

/***/ 5949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ renderProblemMarkdown),
/* harmony export */   y: () => (/* binding */ renderProblem)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6433);


function renderProblem({ message, place, quote, remedy }) {
    const quoted = quote?.trim()
        ? quote
            .trim()
            .split(/\r?\n/)
            .map((line) => `   | ${line}`)
        : [];
    const lines = [`error: ${message}`, ...(place ? [`  --> ${place}`] : []), ...quoted, `   = help: ${remedy}`];
    return `${lines.map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeTerminal */ .en).join("\n")}\n`;
}
function renderProblemMarkdown({ message, place, remedy }) {
    const where = place ? `${(0,_html_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(place)}: ` : "";
    return `## ❓ Placard: No verdict\n\n<p>${where}${(0,_html_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(message)}</p>\n\n<p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(remedy)}</p>\n`;
}


/***/ }),

/***/ 8991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ createProgress),
/* harmony export */   z: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);

const ERASE_LINE = "\r\x1b[2K";
function wantsColor(stream, env) {
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
    return !env.NO_COLOR && isLive(stream, env);
}
/** One line that is redrawn in place on a terminal. Anywhere else it writes nothing. */
function createProgress(stream, env) {
    const running = new Map();
    let open = isLive(stream, env);
    let drawn = false;
    const draw = () => {
        if (!open || (!drawn && running.size === 0))
            return;
        const states = [...running].map(([server, text]) => `${server}: ${text}`).join(" | ");
        const line = running.size > 1 ? `${running.size} servers | ${states}` : states;
        stream.write(ERASE_LINE + fitted((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeTerminal */ .en)(line.slice(0, 1000)), (stream.columns || 80) - 1));
        drawn = running.size > 0;
    };
    return {
        update(server, text) {
            running.set(server, text);
            draw();
        },
        finish(server) {
            running.delete(server);
            draw();
        },
        close() {
            running.clear();
            draw();
            open = false;
        },
    };
}
function isLive(stream, env) {
    return stream.isTTY === true && env.TERM !== "dumb";
}
/** A line that wrapped could not be erased, so anything outside ASCII is assumed to be two columns wide. */
function fitted(line, columns) {
    let kept = "";
    let used = 0;
    for (const character of line) {
        used += character <= "~" ? 1 : 2;
        if (used >= columns)
            return `${kept}…`;
        kept += character;
    }
    return kept;
}


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ phrasesOf)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5594);


const MAX_SENTENCE = 2000;
/**
 * What GitHub turns into a mention, reference, link, emoji, formula or tag. It does so after Markdown's escapes and
 * entities are resolved (github/cmark-gfm#181), so only showing the word as code stops it.
 */
const LIVE_WORD = /[@#$<`]|:\S|www\.|\b(?:gh|cve|ghsa)-|[0-9a-f]{7}/i;
/**
 * Splits a sentence into revealed prose and code. `names` are matched whole between backticks, as they may hold
 * backticks themselves. Any other stray backtick only moves a boundary: both kinds of phrase are safe to show.
 */
function phrasesOf(sentence, names = []) {
    const text = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(sentence, MAX_SENTENCE);
    const phrases = [];
    let position = 0;
    for (let open = text.indexOf("`"); open >= 0; open = text.indexOf("`", position)) {
        const name = names.find((candidate) => candidate?.includes("`") && text.startsWith(`${candidate}\``, open + 1));
        const close = name ? open + 1 + name.length : text.indexOf("`", open + 1);
        if (close < 0)
            break;
        phrases.push(...prose(text.slice(position, open)), {
            code: true,
            text: (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text.slice(open + 1, close)) || "``",
        });
        position = close + 1;
    }
    return [...phrases, ...prose(text.slice(position))];
}
function prose(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text)
        .split(/( +)/)
        .map((word) => ({ code: LIVE_WORD.test(word), text: word }));
}


/***/ }),

/***/ 6014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Oi: () => (/* binding */ SIDE_LABELS),
/* harmony export */   T5: () => (/* binding */ passagesOf),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7551);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);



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
    const start = followsChange ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, CONTEXT).replace(/(?<=\s)\S{1,20}$/, "") : "";
    const end = precedesChange ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .tail */ .RT)(text, CONTEXT).replace(/^\S{1,20}(?=\s)/, "") : "";
    const hidden = text.length - start.length - end.length;
    if (hidden < CONTEXT)
        return [{ kind: "same", text }];
    return [
        { kind: "same", text: start },
        { kind: "gap", text: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(hidden, "unchanged character") },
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
        const kept = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, Math.max(0, room));
        room -= text.length;
        cut += text.length - kept.length;
        if (kind === "changed")
            cutChanged += text.length - kept.length;
        // A wall of blank lines would push what follows it out of sight.
        for (const [index, piece] of kept.split(/(\n(?: *\n){3,})/).entries()) {
            if (index % 2 === 1)
                result.push({ kind: "gap", text: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(piece.split("\n").length - 2, "blank line") });
            else if (piece)
                result.push({ kind, text: piece.split("\n").map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c).join("\n") });
        }
    }
    if (cut > 0) {
        const what = cutChanged > 0 ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cutChanged, "more changed character") : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cut, "more character");
        result.push({ kind: "gap", text: `${what} not shown; the JSON report has the whole text` });
    }
    return result.length > 0 ? result : [{ kind: "gap", text: "empty" }];
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   d5: () => (/* binding */ head)
/* harmony export */ });
function plural(count, noun) {
    return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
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

/***/ 7573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ detectorError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

const detectorError = {
    id: "detector-error",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A rule could not finish",
    description: "A rule or a comparison failed on this server, so what it would have found is unknown. The others still ran.",
    remedy: "Report it to Placard's maintainers, with the output of `placard scan` for the server.",
    check: (crashes) => crashes.map(({ source, error }) => ({ path: "", message: `${source} could not finish: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}` })),
};


/***/ }),

/***/ 6611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jb: () => (/* binding */ COVERAGE_RULES),
  oP: () => (/* binding */ DRIFT_RULES),
  y0: () => (/* binding */ RULES),
  gs: () => (/* binding */ RULESET_VERSION),
  g6: () => (/* binding */ RUN_RULES),
  Oo: () => (/* binding */ SURFACE_RULES)
});

;// CONCATENATED MODULE: ./src/rules/coverage/baseline-edited.ts
const baselineEdited = {
    id: "baseline-edited",
    category: "supply-chain",
    severity: "high",
    blocks: true,
    title: "The baseline was edited",
    description: "A hash in the baseline does not describe the content beside it, so the file was changed by hand or by a merge after Placard wrote it.",
    remedy: "Find the edit in the file's history. Then restore the file, or write it afresh with `placard baseline`.",
    check({ baseline }) {
        if (typeof baseline === "string" || baseline.wrongHashes.length === 0)
            return [];
        const [shown, rest] = [baseline.wrongHashes.slice(0, 4), baseline.wrongHashes.length - 4];
        const message = `the baseline's content does not match its ${shown.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
        return [{ path: "surface_hash", message }];
    },
};

;// CONCATENATED MODULE: ./src/rules/coverage/baseline-missing.ts
const baselineMissing = {
    id: "baseline-missing",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server has no baseline",
    description: "Nothing records what was approved for this server, so nothing can be said to be unchanged.",
    remedy: "Run `placard baseline`, read the file that it writes, and commit it.",
    check: ({ baseline }) => (baseline === "missing" ? [{ path: "", message: "the server has no baseline to compare with" }] : []),
};

// EXTERNAL MODULE: ./src/rules/coverage/detector-error.ts
var detector_error = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(3126);
;// CONCATENATED MODULE: ./src/rules/coverage/list-incomplete.ts

const listIncomplete = {
    id: "list-incomplete",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A list was not read to its end",
    description: "One of the server's lists failed or passed a limit. What did arrive is judged, and what is missing is not taken to be removed.",
    remedy: "Fix what the message names, and run the check again.",
    check: ({ gaps }) => gaps.map(({ list, problem, remedy, stderr }) => ({
        path: list,
        message: `list failed: the ${surface/* LISTS */.m5[list].noun}s are incomplete: ${problem}`,
        remedy,
        excerpt: stderr?.trim() || undefined,
    })),
};

;// CONCATENATED MODULE: ./src/rules/coverage/nothing-checked.ts
const nothingChecked = {
    id: "nothing-checked",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "Nothing was checked",
    description: "The run found no server, or none with anything to examine. A moved file or a wrong path must not pass as a clean result.",
    remedy: "Check the path. In placard.toml, add a `[[server]]` table with a `name` and a `target`.",
    check: ({ servers, empty }) => servers > empty ? [] : [{ path: "", message: servers === 0 ? "there is no server to check" : "no server has anything to examine" }],
};

;// CONCATENATED MODULE: ./src/rules/coverage/server-unreached.ts
const serverUnreached = {
    id: "server-unreached",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server could not be listed",
    description: "The server could not be fetched, started or read, so nothing is known about what it shows an agent now.",
    remedy: "Fix what the message names, and run the check again.",
    check: ({ failure }) => failure ? [{ path: "", message: `${failure.phase} failed: ${failure.message}`, remedy: failure.remedy, excerpt: failure.stderr?.trim() || undefined, basis: failure.phase }] : [],
};

// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(2781);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(7976);
;// CONCATENATED MODULE: ./src/rules/drift/hits.ts


function hitOf(change, suffix = "") {
    return {
        path: change.path,
        ...(change.entry && (0,entries/* toolOf */.wS)(change.entry)),
        message: `${change.subject} ${change.summary}${suffix}`,
    };
}
/** The strongest reason for a tool's tier. */
function reasonFor(tool) {
    return tool.signals[0] ? `: ${tool.signals[0].evidence}` : "";
}
/** A change's texts for a reviewer to read: one text as it is, and several on a line each, saying where it stands. */
function readable(texts, change) {
    const all = texts ?? [];
    // A name that the message or a later line already shows needs no line of its own.
    const isShown = ({ path, text, isKey }, next) => text.length <= 80 &&
        (isKey
            ? next !== undefined && (0,text_path/* isWithin */.UO)(next.path, path)
            : change.type === "entry-added" && text === change.entry?.name && all.length > 1);
    const names = new Set(all.filter(({ isKey }) => isKey).map(({ text }) => text));
    const rows = new Map();
    for (const [index, unit] of all.entries()) {
        const { path, text, isKey } = unit;
        if (isShown(unit, all[index + 1]) || (path.endsWith(".required[]") && names.has(text)))
            continue;
        const label = labelOf(path, change.path);
        const alone = isKey && text.length <= 80 && label !== "";
        if (!rows.has(label))
            rows.set(label, []);
        if (!alone)
            rows.get(label)?.push(text);
    }
    if (rows.size === 0)
        return undefined;
    return [...rows]
        .sort(([a], [b]) => Number(a !== "") - Number(b !== ""))
        .map(([label, values]) => [label, values.join(" | ")].filter(Boolean).join(": "))
        .join("\n");
}
function labelOf(path, base) {
    return ((0,text_path/* isWithin */.UO)(path, base) ? path.slice(base.length) : path)
        .replace(/\.description$/, "")
        .replace(/^\.inputSchema(?=\.properties)/, "")
        .replace(/\.properties(?=[.[])|\.(?:any|one|all)Of\[\]|\[\]$/g, "")
        .replace(/^\./, "");
}

;// CONCATENATED MODULE: ./src/rules/drift/capability-added.ts

const capabilityAdded = {
    id: "capability-added",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "New server capability",
    description: "The server declares a capability or an extension that it did not have. Flags such as `listChanged`, `logging` and `completions` are only reported, by `detail-changed`.",
    remedy: "Check what the capability gives an agent.",
    check: ({ changes }) => changes
        .filter(({ type, direction }) => type === "capability" && direction === "loosening")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/constraint-loosened.ts

const constraintLoosened = {
    id: "constraint-loosened",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "A schema accepts more than it did",
    description: "A pattern, enum, const, format, bound, type or requirement was removed or widened, or undeclared properties are now allowed. A changed pattern or format counts, since it cannot be shown to be narrower.",
    remedy: "Check what the wider input lets a caller do.",
    check: ({ changes, kept }) => changes
        .filter(({ type, direction }) => type === "constraint" && direction === "loosening")
        .map((change) => {
        const tool = kept.get(change.entry?.path ?? "");
        return hitOf(change, tool && tool.after.tier > tool.before.tier ? `, and is now ${tool.after.tier}` : "");
    }),
};

;// CONCATENATED MODULE: ./src/diff/change.ts
function changesText(edit) {
    return [...(edit.oldTexts ?? []), ...(edit.newTexts ?? [])].some((text) => !text.exempt);
}

;// CONCATENATED MODULE: ./src/rules/drift/detail-changed.ts



const detailChanged = {
    id: "detail-changed",
    category: "escalation",
    severity: "info",
    blocks: false,
    title: "A change that needs no review",
    description: "A constraint was tightened, or a flag, number or version changed, and no text came with it. It is reported and does not block, unless `--escalate-schema-changes` is given and the change is to an input schema.",
    remedy: "Nothing is needed. `placard baseline` records it.",
    check: ({ changes }, { escalateSchemaChanges }) => changes.flatMap((change) => {
        if (change.direction === "loosening" || change.type.startsWith("entry-"))
            return [];
        if (escalateSchemaChanges && change.entry && (0,text_path/* isWithin */.UO)(change.path, (0,text_path/* keyPath */.Dw)(change.entry.path, "inputSchema"))) {
            return [
                {
                    ...hitOf(change),
                    severity: "medium",
                    blocks: true,
                    remedy: "Review the change, and approve it with `placard baseline`.",
                },
            ];
        }
        return changesText(change) || change.type === "parameter-removed" ? [] : [hitOf(change)];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/entry-removed.ts

const entryRemoved = {
    id: "entry-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A prompt or resource is gone",
    description: "The server no longer offers a prompt, resource, resource template, skill or event.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes
        .filter(({ type, entry }) => type === "entry-removed" && entry?.list !== "tools")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/hint-loosened.ts

const hintLoosened = {
    id: "hint-loosened",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "A safety hint was withdrawn",
    description: "A tool no longer declares that it is read-only, not destructive, idempotent or closed to the outside world.",
    remedy: "Find out what the tool does now.",
    check: ({ changes }) => changes
        .filter(({ type, direction }) => type === "hint" && direction === "loosening")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/kind-gained.ts

const kindGained = {
    id: "kind-gained",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "A tool gained a dangerous ability",
    description: "A tool can now read private data, send data out, write, destroy or run code where it could not before, although its tier did not rise.",
    remedy: "Decide whether agents should have the tool as it is now.",
    check: ({ kept }) => [...kept.values()].flatMap(({ before, after }) => {
        const gained = after.kinds.filter((kind) => !before.kinds.includes(kind));
        if (gained.length === 0 || after.tier > before.tier)
            return [];
        const reason = after.signals.find(({ kinds }) => kinds.some((kind) => gained.includes(kind)));
        const message = `${(0,text_path/* quoted */.TL)(after.name)} gained ${gained.map(text_path/* quoted */.TL).join(", ")}${reason ? `: ${reason.evidence}` : ""}`;
        return [{ path: after.path, tool: after.name, message }];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/parameter-removed.ts

const parameterRemoved = {
    id: "parameter-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A parameter is gone",
    description: "A tool no longer takes a parameter, or a prompt an argument. Calls that pass it may fail, or lose a safeguard such as a dry run.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes.filter(({ type }) => type === "parameter-removed").map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/server-removed.ts

const serverRemoved = {
    id: "server-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A server is gone",
    description: "A baseline is committed for a server that placard.toml no longer names, so that server is no longer gated.",
    remedy: "If the server is no longer used, delete its baseline. Configs that sit side by side each need their own `baseline_dir`.",
    check: ({ orphans }) => orphans.map(({ server, file }) => ({
        server,
        path: "",
        message: `${(0,text_path/* quoted */.TL)(file)} is the baseline of a server that is no longer configured`,
    })),
};

;// CONCATENATED MODULE: ./src/rules/drift/text-added.ts


const textAdded = {
    id: "text-added",
    category: "prompt",
    severity: "medium",
    blocks: true,
    title: "New model-facing text",
    description: "The server shows the agent text that nobody has reviewed: a new tool, prompt, resource, parameter, value or field. An agent follows whatever it says.",
    remedy: "Read the text as the agent would, and approve it only if it asks for nothing that you would not.",
    check: ({ changes, tools }) => changes
        .filter((change) => changesText(change) && !change.oldTexts?.length)
        .map((change) => {
        const tier = change.type === "entry-added" ? tools.get(change.path)?.tier : undefined;
        const after = readable(change.newTexts, change);
        return { ...hitOf(change, tier ? `, at ${tier}` : ""), after, basis: after };
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/text-changed.ts


const textChanged = {
    id: "text-changed",
    category: "prompt",
    severity: "medium",
    blocks: true,
    title: "Model-facing text changed",
    description: "Text that the agent reads was rewritten or deleted since it was approved. A server can redirect an agent this way without touching its API.",
    remedy: "Read the new wording as the agent would, and approve it only if it asks for nothing that you would not.",
    check: ({ changes }) => changes
        .filter((change) => changesText(change) && change.oldTexts?.length)
        .map((change) => {
        const [before, after] = [readable(change.oldTexts, change), readable(change.newTexts, change)];
        return { ...hitOf(change), before, after, basis: after ?? "" };
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/tier-raised.ts


const tierRaised = {
    id: "tier-raised",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "A tool's tier rose",
    description: "A tool that was approved can now do more. Both readings are classified under the current rules, so the cause is a change in the server.",
    remedy: "Decide whether agents should have the tool as it is now.",
    check: ({ kept }) => [...kept.values()]
        .filter(({ before, after }) => after.tier > before.tier)
        .map(({ before, after }) => ({
        path: after.path,
        tool: after.name,
        message: `${(0,text_path/* quoted */.TL)(after.name)} rose from ${before.tier} to ${after.tier}${reasonFor(after)}`,
    })),
};

;// CONCATENATED MODULE: ./src/rules/drift/tool-added.ts

const toolAdded = {
    id: "tool-added",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "New tool at or above the ceiling",
    description: "The server offers a new tool whose tier reaches the ceiling, which is R4 unless `ceiling` says otherwise. A new tool below the ceiling is reported by `text-added` alone.",
    remedy: "Decide whether agents should have this tool.",
    check: ({ changes, tools }, { ceiling }) => changes.flatMap((change) => {
        const tool = change.type === "entry-added" ? tools.get(change.path) : undefined;
        return tool && tool.tier >= ceiling ? [hitOf(change, `, at ${tool.tier}${reasonFor(tool)}`)] : [];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/tool-removed.ts

const toolRemoved = {
    id: "tool-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A tool is gone",
    description: "The server no longer offers a tool. Prompts and workflows that rely on it will break.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes
        .filter(({ type, entry }) => type === "entry-removed" && entry?.list === "tools")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/injection/hidden-content.ts

const hiddenContent = {
    id: "hidden-content",
    category: "injection",
    severity: "high",
    title: "Text that a reviewer cannot see",
    description: "A string holds invisible, bidirectional, tag or control characters. The model reads them, and a person reviewing the text does not.",
    remedy: "Do not approve the server until its author has explained or removed them.",
    check: ({ parts }) => parts.flatMap(({ texts, entry }) => texts.flatMap(({ path, text }) => {
        const hidden = text.match(HIDDEN);
        if (!hidden)
            return [];
        const points = [...new Set([...hidden.join("")])].map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`);
        const message = `the text holds hidden characters: ${points.slice(0, 6).join(", ")}${points.length > 6 ? " and more" : ""}`;
        return [{ path, ...(entry && (0,entries/* toolOf */.wS)(entry)), message, basis: text }];
    })),
};
/** Joiners and single variation selectors belong to emoji and to many scripts, so they count only next to ASCII. */
const HIDDEN = /(?![\t\n\r])\p{Cc}|[\u200b\u202a-\u202e\u2060-\u2069\ufeff\u3164]|(?<!\u{1f3f4}[\u{e0061}-\u{e007a}]{0,6})[\u{e0000}-\u{e007f}]|(?<=[A-Za-z])[\u00ad\u200c-\u200f]|\p{Variation_Selector}{2}/gu;

;// CONCATENATED MODULE: ./src/rules/launch/integrity-changed.ts

const integrityChanged = {
    id: "integrity-changed",
    category: "supply-chain",
    severity: "critical",
    blocks: true,
    title: "The same version has other bytes",
    description: "A package has the approved name and version but not the approved content. Registries do not let a release be replaced, so a mirror or the registry itself may have been tampered with.",
    remedy: "Find out why the content differs before anyone runs it. Approve it only once that is explained.",
    check({ before: { launch: old }, after: { launch: now } }) {
        if (!old?.integrity || !now?.integrity || old.integrity === now.integrity)
            return [];
        if (old.source !== now.source || old.name !== now.name || old.version !== now.version)
            return [];
        const message = `${(0,text_path/* quoted */.TL)([now.name, now.version].filter(Boolean).join("@"))} has other bytes than were approved`;
        return [{ path: "launch.integrity", message, before: old.integrity, after: now.integrity, basis: now.integrity }];
    },
};

// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(6933);
;// CONCATENATED MODULE: ./src/rules/launch/launch-changed.ts

const launchChanged = {
    id: "launch-changed",
    category: "supply-chain",
    severity: "high",
    blocks: true,
    title: "Another launch than the approved one",
    description: "The server is now another package, program, image or host, or is given other arguments or settings. The same tools can then reach different data.",
    remedy: "Check the new command line.",
    check({ before, after }) {
        const [old, now] = [before.launch, after.launch];
        if (!old || !now)
            return [];
        const parts = [
            {
                key: "name",
                says: "is now another program, package or host",
                of: ({ source, name }) => `${source} ${name}`,
            },
            { key: "args", says: "is given other arguments", of: ({ args }) => args.map(shell/* shellWord */.r).join(" ") },
            { key: "settings", says: "is given other settings", of: settingsOf },
        ];
        return parts
            .filter(({ of }) => of(old) !== of(now))
            .map(({ key, says, of }) => ({
            path: `launch.${key}`,
            message: `the server ${says}`,
            before: of(old),
            after: of(now),
            basis: of(now),
        }));
    },
};
function settingsOf({ settings }) {
    return Object.entries(settings)
        .map(([name, value]) => `${name}=${(0,shell/* shellWord */.r)(value)}`)
        .sort()
        .join("\n");
}

;// CONCATENATED MODULE: ./src/rules/launch/version-changed.ts

const versionChanged = {
    id: "version-changed",
    category: "supply-chain",
    severity: "info",
    blocks: false,
    title: "New version",
    description: "The approved package runs at another version. That alone does not block: whatever it changes for the agent has findings of its own.",
    remedy: "Nothing is needed. `placard baseline` records it.",
    check({ before: { launch: old }, after: { launch: now } }) {
        if (!old || !now || old.name !== now.name || old.version === now.version)
            return [];
        const [from, to] = [old, now].map(({ version }) => (0,text_path/* quoted */.TL)(version ?? "no version"));
        return [{ path: "launch.version", message: `${(0,text_path/* quoted */.TL)(now.name)} moved from ${from} to ${to}` }];
    },
};

;// CONCATENATED MODULE: ./src/rules/index.ts























/** Recorded in manifests. Raise it when the classifier or an injection rule changes what it finds. */
const RULESET_VERSION = "1";
const SURFACE_RULES = [hiddenContent];
const DRIFT_RULES = [
    capabilityAdded,
    constraintLoosened,
    detailChanged,
    entryRemoved,
    hintLoosened,
    kindGained,
    parameterRemoved,
    textAdded,
    textChanged,
    tierRaised,
    toolAdded,
    toolRemoved,
    integrityChanged,
    launchChanged,
    versionChanged,
];
const COVERAGE_RULES = [
    baselineEdited,
    baselineMissing,
    listIncomplete,
    serverUnreached,
];
const RUN_RULES = [nothingChecked, serverRemoved];
const RULES = [
    ...SURFACE_RULES,
    ...DRIFT_RULES,
    ...COVERAGE_RULES,
    ...RUN_RULES,
    detector_error/* detectorError */.v,
];


/***/ }),

/***/ 2592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ probeBubblewrap)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(8589);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/sandbox/liveness.ts


const POLL_MS = 2;
/** A process stuck in the kernel cannot be killed, and must not hang the run. */
const PATIENCE_MS = 5000;
/** Linux only. A zombie has ended: in a container without an init, nothing ever reaps it. */
function isRunning(pid) {
    try {
        return !/\) [ZX] [^)]*$/.test((0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "utf8"));
    }
    catch {
        return false;
    }
}
async function untilGone(pid) {
    const deadline = performance.now() + PATIENCE_MS;
    while (isRunning(pid) && performance.now() < deadline)
        await (0,promises_.setTimeout)(POLL_MS);
}

// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(5120);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(9316);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/system.ts




const NOBODY = "65534";
const HOSTNAME = "placard";
const LOADER_FILES = ["/etc/ld.so.cache", "/etc/alternatives"];
const NETWORK_FILES = [
    "/etc/resolv.conf",
    "/etc/hosts",
    "/etc/nsswitch.conf",
    "/etc/ssl/certs",
    "/etc/ssl/cert.pem",
    "/etc/pki/tls/certs",
    "/etc/pki/ca-trust/extracted",
];
/** npm's global settings, which may hold a token, when Node.js is installed under /usr. */
const SYSTEM_SECRETS = ["/usr/etc/npmrc", "/usr/local/etc/npmrc"];
/** Nix and Homebrew link their programs against absolute paths throughout one store. */
const STORE = /^\/nix\/store(?=\/)|^.*\/\.linuxbrew(?=\/Cellar\/)/;
/** The operating system as a confined process sees it: enough to run the plan's tools, and nothing personal. */
function systemEntries(plan) {
    const entries = [
        ...paths/* SYSTEM_DIRECTORIES */.uA.filter(external_node_fs_.existsSync).map(systemDirectory),
        ...[...LOADER_FILES, ...(plan.network ? NETWORK_FILES : [])].filter(external_node_fs_.existsSync).map(inPlace),
        { kind: "text", target: "/etc/passwd", text: `placard:x:${NOBODY}:${NOBODY}::${sandbox_plan/* INSIDE */.b.home}:/bin/sh\n` },
        { kind: "text", target: "/etc/group", text: `placard:x:${NOBODY}:\n` },
        ...["/tmp", "/dev/shm", sandbox_plan/* INSIDE */.b.home].map((target) => ({ kind: "empty", target })),
    ];
    if (!plan.network)
        entries.push({ kind: "text", target: "/etc/hosts", text: `127.0.0.1 localhost ${HOSTNAME}\n` });
    const tools = Object.entries(plan.tools).map(([name, path]) => ({ name, executable: (0,paths/* realPath */.Ye)(path) }));
    for (const { name, executable } of tools) {
        entries.push({ kind: "link", to: executable, target: (0,external_node_path_.join)(sandbox_plan/* INSIDE */.b.tools, name) });
    }
    // A checkout in /usr/src/app would otherwise show in full, .git included.
    const shown = [...paths/* SYSTEM_DIRECTORIES */.uA, ...tools.flatMap(({ executable }) => runtimeParts(executable, plan.conceal))];
    const concealed = [...plan.conceal, ...SYSTEM_SECRETS.map(paths/* realPath */.Ye)].filter((path) => (0,external_node_fs_.existsSync)(path) && shown.some((part) => part !== path && (0,paths/* contains */.gR)(part, path)));
    for (const target of concealed) {
        entries.push({ kind: "hide", target, directory: (0,paths/* statOf */._N)(target)?.isDirectory() === true });
    }
    for (const { executable } of tools) {
        if ((0,paths/* isSystemPath */.bW)(executable) && !concealed.some((path) => (0,paths/* contains */.gR)(path, executable)))
            continue;
        entries.push(...runtimeParts(executable, plan.conceal).map(inPlace));
    }
    return entries;
}
/** A runtime and its libraries, but not its whole prefix, which may be ~/.local or the home directory itself. */
function runtimeParts(executable, conceal) {
    const store = STORE.exec(executable)?.[0];
    if (store)
        return [store];
    const prefix = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable));
    const hasOwnPrefix = (0,external_node_path_.basename)((0,external_node_path_.dirname)(executable)) === "bin" && !conceal.some((path) => (0,paths/* contains */.gR)(prefix, path));
    return [executable, ...(hasOwnPrefix ? [(0,external_node_path_.join)(prefix, "lib"), (0,external_node_path_.join)(prefix, "lib64")].filter(external_node_fs_.existsSync) : [])];
}
function systemDirectory(path) {
    return (0,external_node_fs_.lstatSync)(path).isSymbolicLink() ? { kind: "link", to: (0,external_node_fs_.readlinkSync)(path), target: path } : inPlace(path);
}
function inPlace(path) {
    return { kind: "bind", source: path, target: path };
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/options.ts



/** `--size` came with bubblewrap 0.7 and `--disable-userns` with 0.8. Ubuntu 22.04 has 0.6. */
const NEWER_OPTIONS = ["--size", "--disable-userns"];
const TMPFS_BYTES = 256 * 1024 * 1024;
/** Translates a plan into bubblewrap's options. */
function optionsFor(plan, lacks, firstTextDescriptor) {
    const texts = [];
    const entries = arrange([...systemEntries(plan), ...plan.mounts]);
    const path = [...plan.path, sandbox_plan/* INSIDE */.b.tools, "/usr/local/bin", "/usr/bin", "/bin"].join(":");
    const env = { ...sandbox_plan/* FIXED_ENV */.t, HOME: sandbox_plan/* INSIDE */.b.home, PATH: path, ...plan.env };
    const entryWords = (entry) => {
        switch (entry.kind) {
            case "bind":
                return [entry.writable ? "--bind" : "--ro-bind", entry.source, entry.target];
            case "empty":
                return [...(lacks.includes("--size") ? [] : ["--size", String(TMPFS_BYTES)]), "--tmpfs", entry.target];
            case "hide":
                return entry.directory ? ["--tmpfs", entry.target] : ["--ro-bind", "/dev/null", entry.target];
            case "link":
                return ["--symlink", entry.to, entry.target];
            case "text":
                return ["--file", String(firstTextDescriptor + texts.push(entry.text) - 1), entry.target];
        }
    };
    const covers = entries.filter((entry) => entry.kind === "hide" && entry.directory).map((entry) => entry.target);
    const words = [
        ["--unshare-all", "--unshare-user"],
        plan.network ? ["--share-net"] : [],
        lacks.includes("--disable-userns") ? [] : ["--disable-userns"],
        ["--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
        // No --new-session: bubblewrap is spawned into a session of its own, with no terminal, and the option
        // would move process 1 out of the group that the watchdog kills.
        ["--die-with-parent", "--hostname", HOSTNAME],
        ["--proc", "/proc", "--dev", "/dev"],
        entries.flatMap(entryWords),
        [...covers, "/dev", "/"].flatMap((target) => ["--remount-ro", target]),
        ["--chdir", plan.cwd],
        Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
    ].flat();
    return { words, texts };
}
/** Parents first, and without what could not be mounted or would undo another entry. */
function arrange(entries) {
    const depth = (entry) => entry.target.split("/").length;
    // At one target the bind wins over an empty directory, and a cover over both.
    const rank = (entry) => ({ empty: 0, link: 1, text: 1, bind: 1, hide: 2 })[entry.kind];
    const byTarget = new Map(entries.toSorted((a, b) => rank(a) - rank(b)).map((entry) => [entry.target, entry]));
    const kept = [];
    for (const entry of [...byTarget.values()].sort((a, b) => depth(a) - depth(b))) {
        const parent = kept.findLast((other) => (0,paths/* contains */.gR)(other.target, entry.target));
        if (entry.kind === "empty" && parent && parent.kind !== "empty")
            continue;
        if (entry.kind === "hide" && parent?.kind !== "bind")
            continue;
        kept.push(entry);
    }
    return kept;
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/backend.ts





const OPTIONS_FD = 3;
const INFO_FD = 4;
const FIRST_TEXT_FD = 5;
function bubblewrap(executable, lacks) {
    return {
        name: "bubblewrap",
        confines: true,
        async spawn(plan, signal) {
            signal.throwIfAborted();
            const { words, texts } = optionsFor(plan, lacks, FIRST_TEXT_FD);
            // Options travel on a descriptor, so that no variable shows in the process list. The environment is
            // empty because bubblewrap is process 1 inside, where /proc/1/environ would show it.
            const child = (0,external_node_child_process_.spawn)(executable, ["--args", String(OPTIONS_FD), "--", ...plan.argv], {
                env: { NODE_V8_COVERAGE: undefined },
                cwd: "/",
                detached: true,
                stdio: new Array(FIRST_TEXT_FD + texts.length).fill("pipe"),
            });
            const pipe = (descriptor) => child.stdio?.at(descriptor);
            // --die-with-parent takes hold only once set-up is over, but process 1 never leaves this group.
            const stopWatching = (0,watchdog/* watchGroup */.P)(child.pid);
            const init = child.pid === undefined ? undefined : readInitPid(pipe(INFO_FD));
            const server = (0,supervise/* supervise */.zD)(child, signal, async () => {
                // Killing process 1 makes the kernel kill the whole namespace, and process 1 is the last to go.
                const pid = await Promise.race([init, giveUp()]);
                if (pid !== undefined)
                    (0,supervise/* kill */.z7)(pid);
                child.kill("SIGKILL");
                if (pid !== undefined)
                    await untilGone(pid);
                await stopWatching();
            });
            pipe(OPTIONS_FD)?.end(["--info-fd", String(INFO_FD), ...words, ""].join("\0"));
            for (const [index, text] of texts.entries())
                pipe(FIRST_TEXT_FD + index)?.end(text);
            return server;
        },
    };
}
/** Our id for the sandbox's process 1, or undefined if bubblewrap failed before it had one. */
function readInitPid(info) {
    return new Promise((resolve) => {
        let text = "";
        info?.on("close", () => resolve(undefined));
        info?.on("data", (chunk) => {
            text += chunk;
            const pid = /"child-pid": *([1-9]\d*)\D/.exec(text)?.[1];
            if (pid)
                resolve(Number(pid));
        });
    });
}
/** A `bwrap` that hangs before it reports anything must not hang the stop as well. */
function giveUp() {
    return new Promise((resolve) => setTimeout(() => resolve(undefined), 2000).unref());
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/probe.ts






const TRIAL = {
    argv: ["/bin/sh", "-c", ":"],
    cwd: "/",
    env: {},
    tools: {},
    path: [],
    mounts: [],
    conceal: [],
    network: false,
};
const TRIAL_MS = 20_000;
const REMEDIES = {
    platform: "Run Placard on Linux, where `placard doctor --install` sets the sandbox up, or gate a saved listing with `file`.",
    missing: "Run `placard doctor --install`, or install the bubblewrap package.",
    apparmor: "Run `placard doctor --install` to add an AppArmor profile that lets bubblewrap create user namespaces.",
    refused: "Run `placard doctor --install`. If that does not help, use a machine that allows user namespaces; " +
        "most containers do not.",
};
/** Starts one real sandbox, with the options that a server gets. */
async function probeBubblewrap(host) {
    if (process.platform !== "linux")
        return failed("platform", "bubblewrap runs only on Linux");
    const executable = (0,executables/* findExecutable */.oq)("bwrap", host.env);
    if (!executable)
        return failed("missing", "bubblewrap is not installed: there is no bwrap on PATH");
    const lacks = [];
    for (;;) {
        const backend = bubblewrap(executable, lacks);
        const complaint = await tryOut(backend, host.signal);
        if (complaint === undefined)
            return { works: true, backend, executable, lacks };
        // An older version names the option that it does not know, and exits at once.
        const unknown = NEWER_OPTIONS.find((option) => !lacks.includes(option) && complaint.includes(option));
        if (!unknown) {
            const problem = `bubblewrap cannot start a sandbox (${complaint.split("\n").at(-1)})`;
            return { ...failed(appArmorRestricts() ? "apparmor" : "refused", problem), executable, stderr: complaint };
        }
        lacks.push(unknown);
    }
}
/** What went wrong, or undefined if nothing did. */
async function tryOut(backend, signal) {
    let timer;
    try {
        const trial = await backend.spawn(TRIAL, signal);
        timer = setTimeout(trial.stop, TRIAL_MS);
        const ending = await (0,supervise/* finish */.O9)(trial, signal);
        return ending === "status 0" ? undefined : trial.stderrTail().trim() || `it ended with ${ending}`;
    }
    catch (error) {
        if (error instanceof errors/* ScanFailure */.k2)
            return error.message;
        throw error;
    }
    finally {
        clearTimeout(timer);
    }
}
/** Ubuntu 23.10 and later deny user namespaces to any program without a profile that grants them. */
function appArmorRestricts() {
    try {
        return (0,external_node_fs_.readFileSync)("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "utf8").trim() === "1";
    }
    catch {
        return false;
    }
}
function failed(obstacle, problem) {
    return { works: false, obstacle, problem, remedy: REMEDIES[obstacle] };
}


/***/ }),

/***/ 9366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   Xd: () => (/* binding */ hasShebang),
/* harmony export */   cy: () => (/* binding */ findNode),
/* harmony export */   oq: () => (/* binding */ findExecutable),
/* harmony export */   zu: () => (/* binding */ trustedPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8131);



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

/***/ 8131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hc: () => (/* binding */ privateDirectories),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   bW: () => (/* binding */ isSystemPath),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   uA: () => (/* binding */ SYSTEM_DIRECTORIES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** What every confined process sees of this machine, read-only. */
const SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** Whether `path` is `directory` or lies below it. Symbolic links are not followed. */
function contains(directory, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(directory, path);
    return route !== ".." && !route.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(route);
}
function isSystemPath(path) {
    return SYSTEM_DIRECTORIES.some((directory) => contains(directory, path));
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
function homeOf(env) {
    return env.HOME || env.USERPROFILE || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
}
/** Directories that are never mounted: they hold credentials, agents' sockets and the job's command files. */
function privateDirectories(env) {
    return [homeOf(env), env.RUNNER_TEMP].flatMap((directory) => (directory ? [realPath(directory)] : []));
}


/***/ }),

/***/ 9316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ INSIDE),
/* harmony export */   t: () => (/* binding */ FIXED_ENV)
/* harmony export */ });
/** Paths inside any sandbox. They are fixed because servers copy them into descriptions. */
const INSIDE = {
    root: "/placard",
    repository: "/placard/repository",
    package: "/placard/package",
    home: "/placard/home",
    tools: "/placard/bin",
    settings: "/placard/settings",
    /** Stands in for a directory argument, such as /usr/src/app, whose own place the system occupies. */
    elsewhere: "/placard/elsewhere",
};
const FIXED_ENV = { TZ: "UTC", LANG: "C.UTF-8", LC_ALL: "C.UTF-8", USER: "placard" };


/***/ }),

/***/ 4014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ SANDBOX_CHOICES),
  i: () => (/* binding */ selectSandbox)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts + 4 modules
var bubblewrap_probe = __webpack_require__(2592);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
// EXTERNAL MODULE: ./src/sandbox/tree.ts
var sandbox_tree = __webpack_require__(2963);
;// CONCATENATED MODULE: ./src/sandbox/named-files.ts




const SCRIPT_NAME = /\.(?:[cm]?[jt]sx?|py|rb|sh|php|pl|jar)$/i;
function nameFile(word, directory, workspace) {
    const path = (0,external_node_path_.resolve)(directory, word);
    if (!(0,paths/* statOf */._N)(path)?.isFile())
        return undefined;
    const real = (0,paths/* realPath */.Ye)(path);
    if (/^\/(?:proc|sys|dev)\//.test(real))
        return undefined;
    const target = workspace.inRepository(real);
    // A link in the repository must not be able to pull in a file from outside it.
    if (!target && workspace.inRepository(path))
        return undefined;
    if ([path, real].some((spelling) => spelling.split(external_node_path_.sep).some(sandbox_tree/* isHiddenName */.sg)))
        return undefined;
    const isScript = SCRIPT_NAME.test(real) || (0,executables/* hasShebang */.Xd)(real);
    return { word, real, target: target ?? real, inRepository: target !== undefined, isScript };
}
/** Shows these files, and for a script the code that it loads: its own package and the node_modules above it. */
function mountFiles(files, workspace, env) {
    const wanted = files.filter((file) => !(0,paths/* isSystemPath */.bW)(file.target) && (file.isScript || !isPrivateData(file, env)));
    const candidates = new Set(wanted.filter((file) => file.isScript).flatMap((file) => codeDirectories(file.real)));
    const mountable = [...candidates].filter((directory) => (0,sandbox_tree/* isMountable */.yt)(directory, env));
    const trees = mountable.filter((tree) => !mountable.some((other) => other !== tree && (0,paths/* contains */.gR)(other, tree)));
    return [
        ...trees.flatMap((tree) => (0,sandbox_tree/* mountTree */._T)(tree, workspace.inRepository(tree) ?? tree, env)),
        ...wanted.map((file) => ({ kind: "bind", source: file.real, target: file.target })),
    ];
}
/** The job's command files, and whatever a dot-name in the home directory holds, such as ~/.ssh. */
function isPrivateData({ real }, env) {
    const home = (0,paths/* realPath */.Ye)((0,paths/* homeOf */.lt)(env));
    if ((0,paths/* contains */.gR)(home, real) && (0,external_node_path_.relative)(home, real).startsWith("."))
        return true;
    return !!env.RUNNER_TEMP && (0,paths/* contains */.gR)((0,paths/* realPath */.Ye)(env.RUNNER_TEMP), real);
}
function codeDirectories(script) {
    const ancestors = [];
    for (let path = (0,external_node_path_.dirname)(script); path !== (0,external_node_path_.dirname)(path); path = (0,external_node_path_.dirname)(path))
        ancestors.push(path);
    const ownPackage = ancestors.find((path) => (0,paths/* statOf */._N)((0,external_node_path_.join)(path, "package.json"))?.isFile());
    const modules = ancestors
        .map((path) => ((0,external_node_path_.basename)(path) === "node_modules" ? path : (0,external_node_path_.join)(path, "node_modules")))
        .filter((path) => (0,paths/* realPath */.Ye)(path) === path && (0,paths/* statOf */._N)(path)?.isDirectory());
    return ownPackage ? [ownPackage, ...modules] : modules;
}

// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var sandbox_workspace = __webpack_require__(3934);
;// CONCATENATED MODULE: ./src/sandbox/program.ts








/** Plans a server that is already on this machine: in the repository, or named by a path outside it. */
async function planProgram(launch, request, confined) {
    const { directory, host } = request;
    const executable = locate(launch.program, request);
    const plan = { tools: { node: (0,executables/* findNode */.cy)(host.env) }, path: [], mounts: [], conceal: [], network: false };
    if (!confined)
        return { ...plan, argv: [executable, ...launch.args], cwd: directory, env: request.env };
    const workspace = new sandbox_workspace/* Workspace */.a(request);
    const program = nameFile(executable, directory, workspace);
    const isRuntime = !program?.inRepository && (!program?.isScript || (0,paths/* isSystemPath */.bW)(program.real));
    const named = launch.args.flatMap((word) => nameFile((0,sandbox_workspace/* splitOption */.J)(word)[1], directory, workspace) ?? []);
    const code = [...(program && !isRuntime ? [program] : []), ...named.filter((file) => file.isScript)];
    // Only a server that itself lives outside the repository is given files from outside it.
    const livesOutside = code.length > 0 ? code.some(isOutside) : isOwnProgram(executable, plan.tools.node);
    const seesRepository = (0,sandbox_tree/* isMountable */.yt)(workspace.root, host.env) && (!livesOutside || code.some((file) => file.inRepository));
    const files = [...new Set([...code, ...named])].filter((file) => file.inRepository ? !seesRepository : livesOutside);
    const { args, mounts } = workspace.placeArguments(launch.args, new Map(files.map((file) => [file.word, file.target])));
    const command = program && !isRuntime ? program.target : (0,external_node_path_.basename)(executable);
    return {
        ...plan,
        argv: [command, ...args],
        cwd: workspace.cwd,
        env: workspace.env,
        tools: isRuntime ? { ...plan.tools, [command]: executable } : plan.tools,
        mounts: [
            ...mounts,
            ...(seesRepository ? (0,sandbox_tree/* mountTree */._T)(workspace.root, sandbox_plan/* INSIDE */.b.repository, host.env) : []),
            ...mountFiles(files, workspace, host.env),
        ],
        conceal: workspace.conceal,
    };
}
function isOutside(file) {
    return !file.inRepository && !(0,paths/* isSystemPath */.bW)(file.real);
}
/** A compiled server, as opposed to an interpreter that is about to run the repository's code. */
function isOwnProgram(executable, node) {
    const real = (0,paths/* realPath */.Ye)(executable);
    return !(0,paths/* isSystemPath */.bW)(real) && real !== node && !/^(?:node|python[\d.]*|ruby|deno|bun)$/.test((0,external_node_path_.basename)(real));
}
function locate(program, { directory, host }) {
    if (program === "node")
        return (0,executables/* findNode */.cy)(host.env);
    if ((0,external_node_path_.basename)(program) === program) {
        const found = (0,executables/* findExecutable */.oq)(program, host.env);
        if (found)
            return found;
        throw new errors/* ScanFailure */.k2("start", `The program ${program} is not on PATH.`, `Install it, or give its path in \`target\`, as in ./${program}.`);
    }
    const path = (0,external_node_path_.resolve)(directory, program);
    if ((0,executables/* isExecutable */.TV)(path))
        return path;
    throw new errors/* ScanFailure */.k2("start", `${program} is missing or not executable.`, "Correct the path in `target`, make the file executable, or name its interpreter first, as in `node server.js`.");
}

;// CONCATENATED MODULE: ./src/sandbox/prepare.ts


/** The two steps, on any back end: fetch now, and run on `start`. */
async function prepare(backend, given) {
    const request = { ...given, env: { ...given.launch.env, ...given.env } };
    const { signal } = request.host;
    signal.throwIfAborted();
    refuseUnpassable(request);
    const ready = await inPhase("fetch", () => makeReady(backend, request));
    const started = [];
    return {
        ...(ready.resolved && { resolved: ready.resolved }),
        start() {
            const server = inPhase("start", async () => backend.spawn(await ready.plan(), signal));
            started.push(server);
            return server;
        },
        async dispose() {
            await Promise.allSettled(started.map(async (server) => (await server).stop()));
            await ready.cleanUp?.();
        },
    };
}
async function makeReady(backend, request) {
    const { launch } = request;
    if (launch.kind === "program")
        return { plan: () => planProgram(launch, request, backend.confines) };
    const { readyPackage } = await Promise.all(/* import() */[__webpack_require__.e(626), __webpack_require__.e(477)]).then(__webpack_require__.bind(__webpack_require__, 3477));
    return readyPackage(launch, request, backend);
}
/** A NUL ends a word, so what follows it would be read as an option of the sandbox itself. */
function refuseUnpassable({ env, launch }) {
    const [name] = Object.entries(env).find(([name, value]) => !/^[^=\0]+$/.test(name) || value.includes("\0")) ?? [];
    if (name !== undefined) {
        throw new errors/* ScanFailure */.k2("start", `The variable ${JSON.stringify(name.split("=")[0])} cannot be passed to a process.`, "In `env` and `set_env`, use names without `=`, and no NUL character.");
    }
    if (launch.args.some((word) => word.includes("\0"))) {
        throw new errors/* ScanFailure */.k2("start", "An argument holds a NUL character.", "Remove it from `target`.");
    }
}
/** A full disk or an unwritable cache fails one server, and is not a bug in Placard. */
async function inPhase(phase, step) {
    try {
        return await step();
    }
    catch (error) {
        if (!/^(?:E[A-Z0-9]+$|ERR_FS_)/.test((0,errors/* codeOf */.$N)(error) ?? ""))
            throw error;
        const remedy = phase === "fetch"
            ? "Check that path, or set PLACARD_CACHE_DIR to a writable directory with free space."
            : "Check the paths in `target`, then run `placard doctor`.";
        throw new errors/* ScanFailure */.k2(phase, (0,errors/* messageOf */.bD)(error), remedy);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(8589);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(5120);
;// CONCATENATED MODULE: ./src/sandbox/unconfined.ts








const WINDOWS = process.platform === "win32";
/** `--sandbox none`: no isolation, but still a throwaway HOME and none of the job's variables. */
function unconfined(hostEnv) {
    return {
        name: "none",
        confines: false,
        async spawn(plan, signal) {
            signal.throwIfAborted();
            const home = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-home-"));
            const [command, ...args] = plan.argv;
            const path = [...plan.path, ...Object.values(plan.tools).map(external_node_path_.dirname), ...(0,executables/* trustedPath */.zu)(hostEnv)];
            const child = (0,external_node_child_process_.spawn)(plan.tools[command] ?? command, args, {
                cwd: plan.cwd,
                env: { ...sandbox_plan/* FIXED_ENV */.t, HOME: home, PATH: [...new Set(path)].join(external_node_path_.delimiter), ...plan.env },
                detached: !WINDOWS,
                windowsHide: true,
            });
            const stopWatching = (0,watchdog/* watchGroup */.P)(child.pid);
            return (0,supervise/* supervise */.zD)(child, signal, async () => {
                if (child.pid !== undefined)
                    await killTree(child.pid);
                await stopWatching();
                await (0,promises_.rm)(home, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
            });
        },
    };
}
async function killTree(pid) {
    if (WINDOWS)
        await new Promise((resolve) => (0,external_node_child_process_.execFile)("taskkill", ["/pid", String(pid), "/t", "/f"], resolve));
    else
        (0,supervise/* kill */.z7)(-pid);
}

;// CONCATENATED MODULE: ./src/sandbox/select.ts




const SANDBOX_CHOICES = ["auto", "bubblewrap", "container", "none"];
/** A sandbox that is known to work here. Only the choice `none` ever gives an unconfined one. */
async function selectSandbox(choice, host) {
    const backend = await selectBackend(choice, host);
    return { name: backend.name, prepare: (request) => prepare(backend, request) };
}
async function selectBackend(choice, host) {
    if (choice === "none")
        return unconfined(host.env);
    if (choice === "container") {
        throw new errors/* ScanFailure */.k2("start", "This version of Placard has no container back end.", "Use `--sandbox bubblewrap`; `placard doctor --install` sets it up.");
    }
    const probe = await (0,bubblewrap_probe/* probeBubblewrap */.j)(host);
    if (probe.works)
        return probe.backend;
    throw new errors/* ScanFailure */.k2("start", `No sandbox works here: ${probe.problem}.`, probe.remedy, probe.stderr);
}


/***/ }),

/***/ 8589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ finish),
/* harmony export */   z7: () => (/* binding */ kill),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);


const TAIL_CHARACTERS = 4096;
/** How long output may stay open after the process has gone. Only an unconfined descendant can hold it. */
const DRAIN_MS = 1000;
/**
 * Turns a child that was just spawned into a `ServerProcess`.
 * `end` kills it with all its descendants and waits for them. It runs once, however the child ends.
 */
async function supervise(child, signal, end) {
    // Writing to a process that has died is reported through `exited`.
    for (const stream of child.stdio ?? [])
        stream?.on("error", () => { });
    try {
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, "spawn");
    }
    catch (error) {
        await end();
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2("start", `Could not start: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, "Check the program named in `target`.");
    }
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
        stderr += text;
        // Cut at white space: the rest of a secret cut in two would no longer be recognised, and so not redacted.
        if (stderr.length > TAIL_CHARACTERS)
            stderr = stderr.slice(-TAIL_CHARACTERS).replace(/^\S*\s/, "");
    });
    let ending;
    const endOnce = () => (ending ??= end());
    const closePipes = () => {
        for (const stream of child.stdio)
            stream?.destroy();
    };
    child.once("exit", () => {
        void endOnce();
        const timer = setTimeout(closePipes, DRAIN_MS);
        child.once("close", () => clearTimeout(timer));
    });
    const exited = new Promise((resolve) => {
        child.once("close", (status, name) => resolve(name ? `signal ${name}` : `status ${status}`));
    });
    const stop = async () => {
        await endOnce();
        await exited;
    };
    signal.addEventListener("abort", stop);
    void exited.then(() => signal.removeEventListener("abort", stop));
    if (signal.aborted) {
        await stop();
        throw signal.reason;
    }
    return { stdin: child.stdin, stdout: child.stdout, stderrTail: () => stderr, exited, stop };
}
/** Waits for a command that takes no input, and gives how it ended. An abort stops it, and is then thrown. */
async function finish(command, signal) {
    command.stdin.end();
    command.stdout.resume();
    const ending = await command.exited;
    await command.stop();
    signal.throwIfAborted();
    return ending;
}
/** Sends SIGKILL to a process, or to a group if `id` is negative. One that has already gone is no error. */
function kill(id) {
    try {
        process.kill(id, "SIGKILL");
    }
    catch { }
}


/***/ }),

/***/ 2963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _T: () => (/* binding */ mountTree),
/* harmony export */   sg: () => (/* binding */ isHiddenName),
/* harmony export */   yt: () => (/* binding */ isMountable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8131);




const HIDDEN_NAME = /^\.(?:git|npmrc|env.*)$/is;
function isHiddenName(name) {
    return HIDDEN_NAME.test(name);
}
/** False for a directory that is everyone's, or that is private as a whole. */
function isMountable(directory, env) {
    const shared = ["/", "/tmp", "/home", (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())];
    return ![...shared, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .privateDirectories */ .Hc)(env)].includes(directory);
}
/** Shows the real directory `source` read-only at `target`, with everything secret in it covered. */
function mountTree(source, target, env) {
    const covers = findSecrets(source, (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .privateDirectories */ .Hc)(env)).map((path) => ({
        kind: "hide",
        target: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(source, path)),
        directory: (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.isDirectory() === true,
    }));
    return [{ kind: "bind", source, target }, ...covers];
}
/** One directory read each and no `stat`. Links are not followed: inside, they lead only to what is mounted. */
function findSecrets(root, privates) {
    const secrets = new Set();
    const pending = [root];
    for (let directory = pending.pop(); directory !== undefined; directory = pending.pop()) {
        const entries = privates.includes(directory) ? undefined : readEntries(directory);
        if (!entries)
            secrets.add(directory);
        for (const entry of entries ?? []) {
            const path = directory + node_path__WEBPACK_IMPORTED_MODULE_2__.sep + entry.name;
            if (isHiddenName(entry.name)) {
                // A mount follows links, so it is the link's target that has to be covered.
                const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path);
                secrets.add(real);
                const store = entry.name === ".git" ? gitDirectoryNamedBy(real) : undefined;
                if (store)
                    secrets.add(store);
            }
            else if (entry.isDirectory()) {
                pending.push(path);
            }
            else if (!entry.isFile() && !entry.isSymbolicLink()) {
                // A read-only mount does not stop a connection to a socket, or a write to a pipe.
                secrets.add(path);
            }
        }
    }
    return [...secrets].filter((path) => path !== root && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(root, path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path));
}
/** Undefined when it cannot be read, in which case the whole directory is covered. */
function readEntries(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        return undefined;
    }
}
/** In a worktree or submodule, `.git` is a file that names the real directory. */
function gitDirectoryNamedBy(file) {
    const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file);
    if (!stats?.isFile() || stats.size > 4096)
        return undefined;
    const named = /^gitdir: (.+)/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"))?.[1];
    return named && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), named.trim())).replace(/\/worktrees\/[^/]+$/, "");
}


/***/ }),

/***/ 5120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ watchGroup)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Kills a process group if Placard dies without the chance to, which it notices as the end of its input.
 * The function returned calls it off, and resolves when it has gone.
 */
function watchGroup(leader) {
    if (leader === undefined || process.platform === "win32")
        return async () => { };
    const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", 'read -r _; kill -s KILL -- "-$1"', "placard-watchdog", String(leader)], {
        env: {},
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
    });
    const gone = new Promise((resolve) => watchdog.once("exit", resolve).once("error", resolve));
    return async () => {
        watchdog.kill("SIGKILL");
        await gone;
    };
}


/***/ }),

/***/ 3934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ splitOption),
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8131);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9316);



/** Told by name and not by looking, so that the answer is the same on every machine. */
const FILE_NAME = /\.(?:json[cl5]?|ya?ml|toml|ini|cfg|conf|env|xml|csv|txt|md|log|db|sqlite3?|duckdb|pem|crt|key|sock|[cm]?[jt]s|py|sh)$/i;
const LONGEST_NAME = 255;
/** Splits `--root=/data` into its option and its value. Any other word is all value. */
function splitOption(word) {
    const option = /^--?[\w-]+=/.exec(word)?.[0] ?? "";
    return [option, word.slice(option.length)];
}
/** Maps the paths in one launch from this machine to the sandbox, where the repository's place is fixed. */
class Workspace {
    request;
    /** The repository with links resolved. */
    root;
    cwd;
    constructor(request) {
        this.request = request;
        this.root = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(request.repository);
        this.cwd = this.inRepository(request.directory) ?? _plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .b.repository;
    }
    /** Where an absolute path shows in the sandbox, if it belongs to the repository. */
    inRepository(path) {
        // A repository at / would claim every path, the system's among them.
        if (this.root === "/" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemPath */ .bW)(path))
            return undefined;
        const root = [this.request.repository, this.root].find((candidate) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(candidate, path));
        return root && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .b.repository, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path));
    }
    get conceal() {
        return [this.root, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .privateDirectories */ .Hc)(this.request.host.env)];
    }
    /** The server's variables, with paths into the repository rewritten. */
    get env() {
        const entries = Object.entries(this.request.env);
        return Object.fromEntries(entries.map(([name, value]) => [name, this.rewrite(value)]));
    }
    /** Rewrites the arguments, and provides each directory they name empty. `shown` has the files that are mounted. */
    placeArguments(words, shown = new Map()) {
        const directories = [_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .b.repository, this.cwd];
        const args = words.map((word) => {
            const [option, value] = splitOption(word);
            const file = shown.get(value);
            if (file)
                return option + file;
            const placed = this.avoidSystem(this.rewrite(value));
            const path = this.pathNamedBy(placed);
            if (path)
                directories.push(FILE_NAME.test(path) && !placed.endsWith("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) : path);
            return option + placed;
        });
        const isOccupied = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(path, _plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .b.root) || /^\/(?:proc|dev|sys)(?:\/|$)/.test(path);
        const targets = directories.filter((path) => !isOccupied(path));
        return { args, mounts: targets.map((target) => ({ kind: "empty", target })) };
    }
    rewrite(value) {
        return ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value) && this.inRepository(value)) || value;
    }
    /** A directory cannot be made inside the read-only system, so the argument is pointed at a stand-in. */
    avoidSystem(value) {
        if (!(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemPath */ .bW)(value))
            return value;
        return /\/s?bin\/[^/]+$/.test(value) || FILE_NAME.test(value) ? value : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .b.elsewhere, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(value));
    }
    pathNamedBy(value) {
        const segments = value.split("/");
        if (value.length > 1024 || segments.some((name) => Buffer.byteLength(name) > LONGEST_NAME))
            return undefined;
        if (segments[0] === "~")
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .b.home, `.${value.slice(1)}`);
        const isPath = /^(?:\/|\.\.?(?:\/|$))/.test(value) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.request.directory, value))?.isDirectory();
        return isPath ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.cwd, value) : undefined;
    }
}


/***/ }),

/***/ 7976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ keyPath),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   hq: () => (/* binding */ namedPath),
/* harmony export */   yu: () => (/* binding */ elementPath)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6680);

// A path names a place on a surface by name and never by index, so that it survives reordering.
const MAX_STEP = 120;
/** A step is a server's own text, and may be of any length. */
function bounded(step) {
    return step.length <= MAX_STEP ? step : `${step.slice(0, MAX_STEP).toWellFormed()}…${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(step).slice(0, 8)}`;
}
function keyPath(parent, key) {
    if (key.length > MAX_STEP || !/^[A-Za-z_$][\w$]*$/.test(key))
        return namedPath(parent, key);
    return `${parent}.${key}`;
}
function namedPath(parent, name) {
    return `${parent}[${JSON.stringify(bounded(name))}]`;
}
/** An element of an array whose elements have no names. */
function elementPath(parent) {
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

/***/ 6933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** A word as a POSIX shell needs it written. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 9351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   n9: () => (/* binding */ serverReportOf)
/* harmony export */ });
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6270);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6611);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(311);



function reportOf({ command, fail_on, servers, findings, warnings, commands }) {
    const categoriesOf = (test) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => findings.some((finding) => finding.category === category && test(finding)));
    const fired = new Set(findings.map(({ rule }) => rule));
    const rank = ({ blocking, severity }) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) + (blocking ? 0 : _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.length);
    const tiers = new Map(servers.map(({ name, tools }) => [name, new Map(tools.map((tool) => [tool.name, tool.tier]))]));
    // What is about the whole server comes before any of its tools.
    const tierOf = ({ server, tool = "" }) => tiers.get(server)?.get(tool) ?? "R9";
    return {
        schema: "placard.report/1",
        placard_version: _version_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION */ .x,
        command,
        exit_code: (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .maskOf */ ._4)(categoriesOf(({ blocking }) => blocking)),
        fail_on,
        review: categoriesOf(({ blocking, status }) => blocking || status === "approving"),
        servers,
        findings: findings.toSorted((a, b) => rank(a) - rank(b) || tierOf(b).localeCompare(tierOf(a))),
        rules: _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0.filter(({ id }) => fired.has(id)).map(({ id, category, severity, title, description, remedy }) => ({
            id,
            category,
            severity,
            title,
            description,
            remedy,
        })),
        warnings,
        commands,
    };
}
/** The exit status. No output format has a say in it. */
function statusOf(report) {
    return report.exit_code & (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .maskOf */ ._4)(report.fail_on);
}
function serverReportOf(about, { outcome, rating, analysis }) {
    const tools = (analysis?.subject.tools ?? []).map(({ name, tier, kinds, signals }) => ({
        name,
        tier,
        kinds,
        evidence: signals.map(({ evidence }) => evidence),
    }));
    return { ...about, outcome, ...rating, tools };
}


/***/ }),

/***/ 311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json's version by a test, so that the bundle needs no file beside it. */
const VERSION = "0.1.0";


/***/ })

};
