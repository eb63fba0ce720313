export const id = 8961;
export const ids = [8961];
export const modules = {

/***/ 62141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ withOverrideFile),
/* harmony export */   bB: () => (/* binding */ decisionsOf),
/* harmony export */   lu: () => (/* binding */ DECISION_TABLES)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(92857);
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15052);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _manifest_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38342);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76270);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54001);
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36904);
/* harmony import */ var _verdict_acceptances_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11221);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90081);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42526);












// The tables in which people overrule or tune the rules.
const override = {
    tool: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq,
    tier: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .word */ .Vm)(_classify_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB),
    reason: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP("must be text in quotes").default(""),
    entry_id: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq.optional(),
};
const level = (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .word */ .Vm)(_rules_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SARIF_LEVELS */ .MP);
const DECISION_TABLES = {
    override: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .tables */ .um)((0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)({ server: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq, ...override })),
    accept: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .tables */ .um)((0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)({
        rule: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq,
        server: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq.optional(),
        path: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP("must be text in quotes").optional(),
        fingerprint: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq.optional(),
        reason: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq,
        added: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .date */ .p6,
        expires: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .date */ .p6.optional(),
        accepts_confirmed: _fields_js__WEBPACK_IMPORTED_MODULE_9__/* .flag */ .Jt,
    })),
    rules: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)({
        severity: zod__WEBPACK_IMPORTED_MODULE_11__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .word */ .Vm)(_rules_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC), 'must be a table, such as { unconstrained-input = "low" }')
            .default({}),
        keywords: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq),
        allow_hosts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq.refine((host) => !(0,_rules_launch_index_js__WEBPACK_IMPORTED_MODULE_7__/* .allowHostProblem */ .j)(host), 'must be a host, such as "mcp.example.com" or "*.example.com"')),
    }).prefault({}),
    report: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)({
        level: (0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)({
            escalation: level,
            prompt: level,
            removal: level,
            injection: level,
            incomplete: level,
            "supply-chain": level,
            chain: level,
            signature: level,
        })
            .partial()
            .default({}),
    }).prefault({}),
};
function decisionsOf(tables, at) {
    for (const id of Object.keys(tables.rules.severity))
        requireRule(id, at("rules", "severity", id));
    for (const [index, entry] of tables.accept.entries())
        checkAcceptance(entry, (key) => at("accept", index, key));
    const overrides = tables.override.map(({ entry_id, ...rest }) => ({
        ...rest,
        entry: entry_id ?? `placard.toml:${rest.server}/${rest.tool}`,
    }));
    refuseConflicts(overrides, (index) => at("override", index, "tier"));
    return {
        overrides,
        acceptances: tables.accept.map((entry, index) => ({ ...entry, line: at("accept", index).line })),
        severities: tables.rules.severity,
        keywords: tables.rules.keywords,
        allowHosts: tables.rules.allow_hosts,
        sarifLevels: tables.report.level,
    };
}
function requireRule(id, position) {
    const ids = _rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RULES */ .y0.map((rule) => rule.id);
    if (!ids.includes(id))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`there is no rule \`${id}\``, `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(id, ids)}\`?`, position);
}
function checkAcceptance({ rule, server, path, added, expires, accepts_confirmed }, at) {
    requireRule(rule, at("rule"));
    if (server === undefined && path === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("an acceptance names neither a `server` nor a `path`", "Copy both from the finding. To soften a rule everywhere, use [rules.severity].", at("rule"));
    }
    if (expires && expires < added)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("`expires` is before `added`", "Correct one of the dates.", at("expires"));
    if (accepts_confirmed && (!expires || (0,_verdict_acceptances_js__WEBPACK_IMPORTED_MODULE_8__/* .daysBetween */ .YM)(added, expires) > _verdict_acceptances_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_CONFIRMED_DAYS */ .jU)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a confirmed finding can be accepted for a year at most", "Set `expires` to a date within a year of `added`.", at(expires ? "expires" : "accepts_confirmed"));
    }
}
/** Adds the overrides of a JSON file, which hold for any server, to those of the config. */
function withOverrideFile(earlier, file) {
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
    const data = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "It should be an array of objects with `entry_id`, `tool`, `tier` and `reason`.");
    const { ofKeys } = (0,_manifest_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonLines */ .i)(text);
    const entries = (0,_validate_js__WEBPACK_IMPORTED_MODULE_10__/* .validate */ .t)(zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)(override), "must be an array of overrides"), { data, file, lineOf: ofKeys });
    const all = [
        ...earlier,
        ...entries.map(({ entry_id, ...rest }) => ({ ...rest, entry: entry_id ?? `--override:${rest.tool}` })),
    ];
    refuseConflicts(all, (index) => ({ file, line: ofKeys([index - earlier.length]) }));
    return all;
}
function refuseConflicts(overrides, at) {
    for (const [index, { server, tool, tier }] of overrides.entries()) {
        const rival = overrides
            .slice(0, index)
            .find((other) => other.tool === tool && other.tier !== tier && (!server || !other.server || other.server === server));
        if (rival)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`\`${tool}\` is overridden to both ${rival.tier} and ${tier}`, "Keep one of the entries.", at(index));
    }
}


/***/ }),

/***/ 90081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   um: () => (/* binding */ tables)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64377);

// Each message completes the sentence "It …".
/** One of a fixed set of words, in any letter case. */
function word(words) {
    const spelled = (value) => typeof value === "string"
        ? (words.find((known) => known.toLowerCase() === value.trim().toLowerCase()) ?? value)
        : value;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(spelled, zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(words, `must be one of ${words.join(", ")}`));
}
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP("must be text in quotes").refine((value) => value.trim() !== "", "must not be empty");
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY("must be true or false, without quotes").default(false);
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr("must be a whole number, without quotes").positive("must be above 0");
const seconds = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig("must be a number of seconds, without quotes")
    .positive("must be above 0")
    .max(86_400, "must be at most a day");
const variable = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP("must be text in quotes")
    .regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without a value");
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item, 'must be a list, such as ["a", "b"]').default([]);
const table = (shape) => zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej(shape, "must be a table");
const tables = (each) => zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(each, "must be written between double brackets, once for each entry").default([]);
/** A day, with or without quotes. */
const date = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (value instanceof Date ? value.toISOString().slice(0, 10) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6("must be a date, such as 2026-03-31"));


/***/ }),

/***/ 42526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92857);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);



/** Checks a file's data against its schema. An error gives the line and never repeats a value, which may be a secret. */
function validate(schema, { data, file, lineOf }) {
    const result = schema.safeParse(data, { reportInput: true });
    if (result.success)
        return result.data;
    // A misspelt key also leaves the right one missing, and is the better thing to say.
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    if (!issue)
        throw result.error;
    if (issue.code === "unrecognized_keys") {
        const [key = ""] = issue.keys;
        const known = keysAt(schema, issue.path);
        const remedy = `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key.toLowerCase(), known)}\`? The keys here are ${known.join(", ")}.`;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`unknown key \`${key}\``, remedy, { file, line: lineOf([...issue.path, key]) });
    }
    const key = issue.path.filter((step) => typeof step === "string").join(".") || "the file";
    const position = { file, line: lineOf(issue.path) };
    if (issue.input === undefined && issue.code !== "custom")
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`\`${key}\` is missing`, "Add it to this entry.", position);
    const message = issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`\`${key}\` is not valid`, `It ${message}.`, position);
}
function keysAt(schema, path) {
    const [step, ...rest] = path;
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodArray */ .naA)
        return keysAt(schema.element, rest);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodRecord */ .b8S)
        return keysAt(schema.valueType, rest);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodNullable */ .l1C)
        return keysAt(schema.unwrap(), path);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH)
        return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(step)], rest);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodDefault */ .XiL || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodPrefault */ .xgV || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodOptional */ .IiU)
        return keysAt(schema.unwrap(), path);
    return [];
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

/***/ 27973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mF: () => (/* binding */ readBaseline),
  WI: () => (/* binding */ readManifest),
  rY: () => (/* binding */ readSavedSurface),
  TN: () => (/* binding */ unusedBaselines)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/manifest/lines.ts
var manifest_lines = __webpack_require__(38342);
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
    return { surface: (0,snapshot/* canonicalSurface */.y)(surface), gaps };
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
;// CONCATENATED MODULE: ./src/manifest/files.ts






function readBaseline(file) {
    const text = (0,read/* readTextIfPresent */.Ge)(file);
    return text === undefined ? undefined : manifestFrom(text, file);
}
function readManifest(file) {
    return manifestFrom((0,read/* readText */.yR)(file), file);
}
function manifestFrom(text, file) {
    const lines = (0,manifest_lines/* jsonLines */.i)(text);
    return { ...(0,parse/* parseManifest */.Ng)((0,read/* parseJsonFile */.OW)(text, file, parse/* MANIFEST_REMEDY */.v5), text, file, lines), file, lines, gaps: [] };
}
function readSavedSurface(file) {
    const text = (0,read/* readText */.yR)(file);
    const document = (0,read/* parseJsonFile */.OW)(text, file, "Fix this line, or save the file again.");
    const lines = (0,manifest_lines/* jsonLines */.i)(text);
    if ((0,parse/* isManifest */.Yh)(document))
        return { ...(0,parse/* parseManifest */.Ng)(document, text, file, lines), file, lines, gaps: [] };
    return {
        ...parseListing(document, file),
        environment: {},
        wrongHashes: [],
        overrides: [],
        version: "",
        surfaceHash: "",
        hashes: {},
        file,
        lines,
    };
}
/** The manifests in a directory, other than those in `used`. */
function unusedBaselines(directory, used) {
    const known = new Set(used.map((file) => file.toLowerCase()));
    return filesIn(directory)
        .filter((file) => file.endsWith(".json") && !known.has(file.toLowerCase()))
        .filter((file) => (0,read/* mentions */.wy)(file, /"manifest_version"/));
}
function filesIn(directory) {
    try {
        return (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true })
            .filter((entry) => entry.isFile())
            .map(({ name }) => (0,external_node_path_.join)(directory, name))
            .sort();
    }
    catch {
        // Then every baseline is missing too, and that is reported.
        return [];
    }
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

/***/ 38342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ jsonLines)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);


/** Where each root of a finding's path may stand: in a manifest, or in some form of saved listing. */
const ROOTS = {
    server: ["surface.server", "initialize.serverInfo", "serverInfo"],
    resource_templates: ["surface.resource_templates", "resourceTemplates"],
};
const STEP = /\.[\w$]+|\["(?:[^"\\]|\\.)*"\]|\[\]/g;
function jsonLines(text) {
    let tree;
    let lineStarts;
    const children = new Map();
    const lineOf = (node) => {
        lineStarts ??= [0, ...[...text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length)];
        const offset = (node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0;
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
    const descend = (start, steps) => {
        let node = start;
        for (const step of steps) {
            if (!node)
                break;
            const known = children.get(node) ?? childrenOf(node);
            children.set(node, known);
            const next = known.get(step);
            if (!next)
                break;
            node = next;
        }
        return node;
    };
    return {
        ofPath(path) {
            tree ??= (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text);
            const name = /^\w*/.exec(path)?.[0] ?? "";
            const steps = path.slice(name.length).match(STEP) ?? [];
            const places = ROOTS[name] ?? [`surface.${name}`, name, `initialize.${name}`, `result.${name}`];
            const root = places.map((place) => tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, place.split("."))).find(Boolean);
            // With no list in sight, the file is an array of tools or a single one.
            return lineOf(descend(root ?? tree, root || tree?.type === "array" ? steps : steps.slice(1)));
        },
        ofKeys(keys) {
            tree ??= (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text);
            const steps = keys.map((key) => (typeof key === "number" ? key : String(key)));
            const nodes = steps.map((_, index) => tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, steps.slice(0, index + 1)));
            return lineOf(nodes.findLast(Boolean));
        },
    };
}
function childrenOf(node) {
    const members = (node.children ?? []).flatMap((child) => {
        const [key, value] = child.children ?? [];
        if (node.type === "object")
            return key && value ? [[(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .keyPath */ .Dw)("", key.value), value]] : [];
        const names = ["name", "uri", "uriTemplate"].map((field) => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(child, [field])?.value);
        return names.filter((name) => typeof name === "string").map((name) => [(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)("", name), child]);
    });
    return new Map(members.reverse());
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

/***/ 11221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rm: () => (/* binding */ applyAcceptances),
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   jU: () => (/* binding */ MAX_CONFIRMED_DAYS)
/* harmony export */ });
/* harmony import */ var _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47147);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54001);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37976);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14967);




const DAY_MS = 86_400_000;
const REVIEW_AFTER_DAYS = 90;
const NOTICE_DAYS = 14;
const MAX_CONFIRMED_DAYS = 366;
function daysBetween(from, to) {
    return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}
/** An accepted finding keeps its severity and its place in the score. It only stops blocking. */
function applyAcceptances(findings, unchecked, settings, today) {
    const settled = new Map();
    const stale = [];
    const reminders = [];
    for (const entry of settings.acceptances) {
        const candidates = findings.filter(({ rule, server }) => rule === entry.rule && (entry.server ?? server) === server);
        const here = candidates.filter(({ path }) => (entry.path ?? path) === path);
        const matches = here.filter(({ fingerprint }) => (entry.fingerprint ?? fingerprint) === fingerprint);
        const covered = matches.filter(({ confidence }) => confidence !== "confirmed" || entry.accepts_confirmed);
        const label = `The acceptance of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(entry.rule)} on line ${entry.line}`;
        const refusal = refusalOf(entry, today);
        if (!refusal && covered.length > 0) {
            const { reason, added, expires, accepts_confirmed } = entry;
            const acceptance = {
                reason,
                added,
                ...(expires && { expires }),
                ...(accepts_confirmed && { accepts_confirmed }),
            };
            for (const finding of covered)
                settled.set(finding, { ...finding, status: "accepted", blocking: false, acceptance });
            const reminder = reminderOf(entry, today);
            if (reminder)
                reminders.push(`${label} ${reminder}.`);
        }
        else if (refusal || here.length > 0 || !(entry.server ? unchecked.has(entry.server) : unchecked.size > 0)) {
            const message = `${label} ${refusal ?? mismatchOf(entry, candidates, here, matches)}`;
            stale.push({ line: entry.line, message });
            for (const finding of here)
                if (!settled.has(finding))
                    settled.set(finding, { ...finding, remedy: `${message}.` });
        }
    }
    const strict = settings.strictAcceptances ? _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .staleAcceptance */ .p.check(stale, settings) : [];
    return {
        settle: (finding) => settled.get(finding) ?? finding,
        stale: strict.map((hit) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingOf */ .hD)({ rule: _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .staleAcceptance */ .p, hit }, { ...settings, server: "" })),
        warnings: [...(settings.strictAcceptances ? [] : stale.map(({ message }) => `${message}.`)), ...reminders],
    };
}
/** Why an entry cannot apply to anything. */
function refusalOf({ rule, fingerprint, expires, accepts_confirmed }, today) {
    const category = _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0.find(({ id }) => id === rule)?.category;
    if (category === "prompt" || category === "incomplete")
        return `does nothing: \`${category}\` can never be accepted`;
    if (category === "injection" && !fingerprint)
        return "does nothing without the finding's `fingerprint`, which keeps it from covering later text";
    if (expires && expires < today)
        return `lapsed on ${expires}: renew it or fix the finding`;
    if (expires && accepts_confirmed && daysBetween(today, expires) > MAX_CONFIRMED_DAYS)
        return "does nothing until it is within a year of `expires`";
    return undefined;
}
function mismatchOf(entry, candidates, here, matches) {
    if (matches.length > 0)
        return "does not cover a confirmed finding without `accepts_confirmed`";
    if (here[0])
        return `lapsed because the text changed: its fingerprint is now ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(here[0].fingerprint)}`;
    const lastStep = (path = "") => path.slice(path.indexOf("]") + 1);
    const moved = candidates.find(({ path, fingerprint }) => fingerprint === entry.fingerprint || lastStep(path) === lastStep(entry.path));
    return moved
        ? `matches nothing; the finding has possibly moved to ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(moved.path)}`
        : "matches nothing, and can be removed";
}
function reminderOf({ added, expires }, today) {
    if (expires)
        return daysBetween(today, expires) <= NOTICE_DAYS ? `lapses on ${expires}` : undefined;
    const age = daysBetween(added, today);
    return age > REVIEW_AFTER_DAYS ? `is ${age} days old and has no \`expires\`: check that it still holds` : undefined;
}


/***/ }),

/***/ 14967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   M1: () => (/* binding */ sameness),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   nF: () => (/* binding */ approving)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76270);


/** Runs each rule. One that throws goes into `crashes`, and never stops the others. */
function applyRules(rules, input, settings, crashes) {
    return rules.flatMap((rule) => {
        try {
            return rule.check(input, settings).map((hit) => ({ rule, hit }));
        }
        catch (error) {
            crashes.push({ source: rule.id, error });
            return [];
        }
    });
}
/**
 * Equal for the same finding on the same text of the same tool, wherever a refactored schema puts it. It holds the
 * whole text, since a fingerprint could be made to collide.
 */
function sameness({ rule, hit }) {
    return JSON.stringify([rule.id, hit.tool ?? hit.path, hit.severity, hit.basis ?? hit.message]);
}
function fingerprintOf({ basis, message }) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(basis ?? message).slice(0, 12);
}
function findingOf({ rule, hit }, settings) {
    const { basis: _, standing, blocks = rule.blocks, severity: found = rule.severity, confidence = "observed", ...described } = hit;
    const severity = settings.severities[rule.id] ?? found;
    const level = sarifLevelOf(rule, settings);
    return {
        rule: rule.id,
        category: rule.category,
        severity,
        confidence,
        status: standing ? "standing" : "new",
        blocking: !standing && (blocks ?? (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(severity, settings.failSeverity)),
        server: settings.server,
        ...described,
        fingerprint: fingerprintOf(hit),
        ...(level && { sarif_level: level }),
    };
}
function sarifLevelOf({ id, category }, { sarifLevels }) {
    const own = id === "chain-exfil" ? sarifLevels.chain : id === "bad-signature" ? sarifLevels.signature : undefined;
    return own ?? sarifLevels[category];
}
/** What would block asks for review instead, because approving it is the very thing being done. */
function approving(finding) {
    return finding.blocking ? { ...finding, blocking: false, status: "approving" } : finding;
}


/***/ })

};
