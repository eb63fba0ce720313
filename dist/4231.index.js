"use strict";
exports.id = 4231;
exports.ids = [4231];
exports.modules = {

/***/ 81079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ expandReferences)
/* harmony export */ });
const NAME = /[A-Za-z_]\w*/.source;
const REFERENCE = new RegExp([
    // GitHub's own form, which its coding agent's configs borrow.
    String.raw `\$\{\{\s*(?:secrets|env|vars|inputs)\.(?<workflow>[\w-]+)\s*\}\}`,
    String.raw `\$\{(?<braced>(?:[^{}$]|\$\{[^{}$]*\}|\$(?!\{)){1,1024})\}`,
    String.raw `\{(?<source>env|file):(?<subject>[^{}]{1,1024})\}`,
    // The bare forms also occur in passwords and percent-encoding, so they must stand apart from other text.
    String.raw `(?<=^|[\s=:/\\,;"'@])\$(?:env:)?(?<bare>${NAME})(?=$|[\s:/\\,;"'@&.])`,
    String.raw `(?<![\w%])%(?<windows>${NAME}(?:\(x86\))?)%(?![\w%])`,
].join("|"), "g");
const BRACED = new RegExp(`^(?:(?:env|localEnv|containerEnv)[:.])?(${NAME})(?:(:?[-=?]|:)(.*))?$`, "s");
const WORKSPACE = /^(?:workspaceFolder|workspaceRoot|cwd|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|extensionPath|PWD)$/;
const HOME = /^(?:userHome|HOME|USERPROFILE)$/;
/** Replaces each reference, in any client's syntax. What `lookUp` gives is not expanded again. */
function expandReferences(text, lookUp) {
    let result = "";
    let end = 0;
    for (const match of text.matchAll(REFERENCE)) {
        result += text.slice(end, match.index) + (expandOne(match.groups ?? {}, lookUp) ?? match[0]);
        end = match.index + match[0].length;
    }
    return result + text.slice(end);
}
function expandOne(groups, lookUp) {
    const { workflow, braced, source, subject = "", bare, windows } = groups;
    if (braced)
        return expandBraced(braced, lookUp);
    if (source)
        return lookUp(source === "env" ? variable(subject) : input(subject));
    // Mixed case after a bare `$` is far more often a password than a variable.
    if (bare && !/^(?:[A-Z_][A-Z\d_]+|[a-z]+(?:_[a-z\d]+)+)$/.test(bare))
        return undefined;
    if (windows && /^[\da-f]{2}$/i.test(windows))
        return undefined;
    return lookUp(variable(workflow ?? bare ?? windows ?? ""));
}
function expandBraced(body, lookUp) {
    if (body === "/" || body === "pathSeparator")
        return "/";
    const [, asked] = /^(?:(?:input|config|command|file|secrets?):(?!-)|user_config\.)(.+)$/s.exec(body) ?? [];
    if (asked)
        return lookUp(input(asked));
    const [, name, operator, rest = ""] = BRACED.exec(body) ?? [];
    if (!name)
        return undefined;
    // After `?` comes an error message, and after `workspaceFolder:` the name of one folder among several.
    const hasFallback = operator && !operator.endsWith("?") && !(operator === ":" && WORKSPACE.test(name));
    return lookUp({ ...variable(name), ...(hasFallback && { fallback: expandReferences(rest, lookUp) }) });
}
function variable(written) {
    const name = asName(written);
    return { name, kind: WORKSPACE.test(name) ? "workspace" : HOME.test(name) ? "home" : "env" };
}
/** Something that the client asks for or looks up itself. */
function input(id) {
    return { name: asName(id).toUpperCase(), kind: "input" };
}
function asName(text) {
    return text.replace(/\W+/g, "_").replace(/^(?=\d)/, "_");
}


/***/ }),

/***/ 62141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DECISION_TABLES: () => (/* binding */ DECISION_TABLES),
/* harmony export */   decisionsOf: () => (/* binding */ decisionsOf),
/* harmony export */   requireKnownRules: () => (/* binding */ requireKnownRules),
/* harmony export */   withOverrideFile: () => (/* binding */ withOverrideFile)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94343);
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15052);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _launch_inspect_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34943);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76270);
/* harmony import */ var _text_days_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(98144);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25549);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90081);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42526);











// The tables in which people overrule or tune the rules.
const override = { tool: _fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq, tier: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .word */ .Vm)(_classify_ladder_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB), reason: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .orElse */ .NW)((0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(), ""), entry_id: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq) };
const acceptance = (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({
    rule: _fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    server: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq),
    path: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM((0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)()),
    fingerprint: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    added: _fields_js__WEBPACK_IMPORTED_MODULE_7__/* .date */ .p6,
    expires: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .date */ .p6),
    accepts_confirmed: _fields_js__WEBPACK_IMPORTED_MODULE_7__/* .flag */ .Jt,
});
const rules = (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({
    severity: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .orElse */ .NW)(zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .word */ .Vm)(_rules_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC), 'must be a table, such as { unconstrained-input = "low" }'), {}),
    keywords: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq),
    allow_hosts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq.check(zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .refine */ .YPB((host) => !(0,_launch_inspect_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .allowHostProblem */ .j8)(host), 'must be a host, such as "mcp.example.com" or "*.example.com"'))),
});
const level = (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .word */ .Vm)(_rules_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SARIF_LEVELS */ .MP);
const levels = (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({
    escalation: level,
    prompt: level,
    removal: level,
    injection: level,
    incomplete: level,
    "supply-chain": level,
    chain: level,
    signature: level,
});
const DECISION_TABLES = {
    override: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .tables */ .um)((0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({ server: _fields_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq, ...override })),
    accept: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .tables */ .um)(acceptance),
    rules: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .prefault */ .SdS(rules, {}),
    report: zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .prefault */ .SdS((0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({ level: (0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .orElse */ .NW)(zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .partial */ .OH3(levels), {}) }), {}),
};
function decisionsOf(tables, at) {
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
/** Apart from the other checks, so that a config which names no rule does not wait for the rules to load. */
async function requireKnownRules(tables, at) {
    const named = [
        ...Object.keys(tables.rules.severity).map((id) => ({ id, keys: ["rules", "severity", id] })),
        ...tables.accept.map(({ rule }, index) => ({ id: rule, keys: ["accept", index, "rule"] })),
    ];
    if (named.length === 0)
        return;
    const ids = (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(6904), __webpack_require__.e(7961)]).then(__webpack_require__.bind(__webpack_require__, 41336))).RULES.map(({ id }) => id);
    const unknown = named.find(({ id }) => !ids.includes(id));
    if (unknown)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`there is no rule \`${unknown.id}\``, `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(unknown.id, ids)}\`?`, at(...unknown.keys));
}
function checkAcceptance({ server, path, added, expires, accepts_confirmed }, at) {
    if (server === undefined && path === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("an acceptance names neither a `server` nor a `path`", "Copy both from the finding. To soften a rule everywhere, use [rules.severity].", at("rule"));
    }
    if (expires && expires < added)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("`expires` is before `added`", "Correct one of the dates.", at("expires"));
    if (accepts_confirmed && (!expires || (0,_text_days_js__WEBPACK_IMPORTED_MODULE_10__/* .daysBetween */ .YM)(added, expires) > _text_days_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_CONFIRMED_DAYS */ .jU)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a confirmed finding can be accepted for a year at most", "Set `expires` to a date within a year of `added`.", at(expires ? "expires" : "accepts_confirmed"));
    }
}
/** Adds the overrides of a JSON file, which hold for any server, to those of the config. */
function withOverrideFile(earlier, file) {
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
    const data = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "It should be an array of objects with `entry_id`, `tool`, `tier` and `reason`.");
    const { ofKeys } = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonLines */ .i)(text);
    const entries = (0,_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validate */ .t)(zod_mini__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)(override), "must be an array of overrides"), { data, file, lineOf: ofKeys });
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
/* harmony export */   NW: () => (/* binding */ orElse),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   um: () => (/* binding */ tables)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73102);
/* harmony import */ var _text_days_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98144);


const orElse = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* ._default */ .Rvf;
/** One of a fixed set of words, in any letter case. */
function word(words) {
    const spelled = (value) => typeof value === "string"
        ? (words.find((known) => known.toLowerCase() === value.trim().toLowerCase()) ?? value)
        : value;
    return zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .transform */ .pdi(spelled), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(words, `must be one of ${words.join(", ")}`));
}
/** Any text, even none, that passes the checks. */
const quoted = (...checks) => zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP("must be text in quotes").check(...checks);
const text = quoted(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YPB((value) => value.trim() !== "", "must not be empty"));
const flag = orElse(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY("must be true or false, without quotes"), false);
const count = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr("must be a whole number, without quotes").check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._positive */ .NC("must be above 0"));
const seconds = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig("must be a number of seconds, without quotes")
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._positive */ .NC("must be above 0"), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._lte */ .Zm(86_400, "must be at most a day"));
const variable = quoted(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._regex */ .Fk(/^[A-Za-z_]\w*$/, "must be the name of a variable, without a value"));
const list = (item) => orElse(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item, 'must be a list, such as ["a", "b"]'), []);
const table = (shape) => zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej(shape, "must be a table");
const tables = (each) => orElse(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(each, "must be written between double brackets, once for each entry"), []);
/** A day, with or without quotes. */
const date = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .transform */ .pdi((value) => (value instanceof Date ? (0,_text_days_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(value) : value)), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date, such as 2026-03-31"));


/***/ }),

/***/ 90131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KU: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   uE: () => (/* binding */ tableNamed),
/* harmony export */   zT: () => (/* binding */ serverSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43759);
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15052);
/* harmony import */ var _network_allow_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21096);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62141);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90081);





const DEFAULT_TIMEOUT_SECONDS = 30;
const setting = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()], "must be text in quotes"), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi(String));
const header = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._regex */ .Fk(/^[\w-]+=[A-Za-z_]\w*$/, 'must be "Header-Name=VARIABLE", naming the variable that holds the value'));
const host = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .refine */ .YPB(_network_allow_list_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHostPattern */ .ic, 'must be a host, such as "api.example.com", "api.example.com:8443" or "*.example.com"'));
const words = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._minLength */ .m9(1, "must not be empty"));
const reviewers = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._regex */ .Fk(/^@[\w-]+(?:\/[\w.-]+)?$/, 'must be "@user" or "@org/team"')));
const serverSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({
    name: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    target: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, words], "must be a command line or a URL in quotes, or a list of words")),
    file: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq),
    transport: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["auto", "stdio", "http", "sse"]), "auto"),
    env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv),
    placeholder_env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv),
    set_env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv, setting, 'must be a table of variables, such as { MODE = "ro" }'), {}),
    header_env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(header),
    oauth: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({
        client_id_env: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv,
        client_secret_env: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv,
        scope: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq),
        issuer: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .url */ .OZ5("must be a URL")),
    })),
    allow_private: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt,
    network: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(host),
    install_scripts: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt,
    live_resources: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt,
    second_reading: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt,
    baseline: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq),
    timeout: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .seconds */ .YA),
});
const defaults = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({
    ceiling: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(_classify_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB), "R4"),
    baseline_dir: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq),
    timeout: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .seconds */ .YA, DEFAULT_TIMEOUT_SECONDS),
});
const limits = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({
    message_bytes: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9.check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._lte */ .Zm(256 * 1024 * 1024, "must be at most 256 MiB")),
    total_bytes: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9,
    pages: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9,
    items: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9,
    depth: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9.check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._lte */ .Zm(500, "must be at most 500")),
    fetch_seconds: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .seconds */ .YA,
    memory_mb: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9,
    processes: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9,
    disk_mb: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9,
});
const exclusions = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'must be a table of reasons, such as { figma = "needs a desktop" }');
const review = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({
    escalation: reviewers,
    prompt: reviewers,
    removal: reviewers,
    injection: reviewers,
    incomplete: reviewers,
    "supply-chain": reviewers,
});
const policy = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .partial */ .OH3((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({ file: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, template: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["starter", "recommended"]) }))
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .refine */ .YPB(({ file, template }) => (file === undefined) !== (template === undefined), "must have either `file` or `template`"));
const configSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({
    defaults: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .prefault */ .SdS(defaults, {}),
    limits: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .partial */ .OH3(limits), {}),
    container: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .partial */ .OH3((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({ node_image: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, uv_image: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq })), {}),
    server: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tables */ .um)(serverSchema),
    import: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .tables */ .um)((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({ path: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, exclude: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)(exclusions, {}) })),
    signing: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .prefault */ .SdS((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)({ required: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, trusted_keys: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq) }), {}),
    review: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .prefault */ .SdS(review, {}),
    policy: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(policy),
    ..._decisions_js__WEBPACK_IMPORTED_MODULE_2__.DECISION_TABLES,
});
/** A server's table with nothing set but its name, which a client's config may leave empty. */
function tableNamed(name) {
    return { ...serverSchema.parse({ name: "unnamed" }), name };
}


/***/ }),

/***/ 38019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rr: () => (/* binding */ grantsOf),
/* harmony export */   fr: () => (/* binding */ placeholderFor),
/* harmony export */   xm: () => (/* binding */ jobValue)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

const RUNNER_VARIABLE = /^(?:INPUT|ACTIONS)_/i;
function grantsOf(server, job) {
    const secrets = [...(server.referenced ?? [])];
    const secret = (name, value) => {
        secrets.push({ name, value });
        return value;
    };
    const forwarded = (name, key) => secret(name, server.withoutSecrets ? placeholderFor(name) : required(name, key, job));
    const env = Object.fromEntries([
        ...Object.entries(server.setEnv),
        ...server.env.map((name) => [name, forwarded(name, "env")]),
        ...server.placeholderEnv.map((name) => [name, secret(name, placeholderFor(name))]),
    ]);
    const headers = Object.fromEntries([
        ...bridgeHeaders(server, env),
        ...server.headerEnv.map(({ header, variable }) => [header, forwarded(variable, "header_env").trim()]),
    ]);
    const oauth = server.oauth && {
        clientId: forwarded(server.oauth.client_id_env, "oauth"),
        clientSecret: forwarded(server.oauth.client_secret_env, "oauth"),
        scope: server.oauth.scope,
        issuer: server.oauth.issuer,
    };
    return { env, headers, oauth, secrets };
}
/** A bridge fills `${NAME}` in its headers from its own variables, and so does Placard: never from the job's. */
function bridgeHeaders({ source }, granted) {
    if (!("launch" in source) || source.launch.kind !== "remote")
        return [];
    const variables = new Map(Object.entries({ ...source.launch.env, ...granted }));
    return Object.entries(source.launch.headers ?? {}).map(([header, written]) => [
        header,
        written.replace(/\$\{(\w+)\}/g, (_, name) => {
            const value = variables.get(name);
            if (value !== undefined)
                return value;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2("start", `the header ${header} uses ${name}, which the server is not given`, `Add env = ["${name}"] to the server.`);
        }),
    ]);
}
/** Undefined for one of the runner's own variables, which are never forwarded. */
function jobValue(name, job) {
    const value = RUNNER_VARIABLE.test(name) ? undefined : job[name];
    // A workflow sets a secret that it cannot read to the empty string, and every object has a `constructor`.
    return typeof value === "string" && value !== "" ? value : undefined;
}
function required(name, key, job) {
    if (RUNNER_VARIABLE.test(name)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2("start", `${name} belongs to the runner and is never forwarded`, `Remove it from \`${key}\`.`);
    }
    const value = jobValue(name, job);
    if (value)
        return value;
    const instead = key === "env" ? `, or, if the server lists without it, write placeholder_env = ["${name}"] instead` : "";
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2("start", `\`${key}\` names ${name}, which is not set`, `Set it where Placard runs${instead}.`);
}
/** A dummy that passes the checks servers make at start-up, and that can be found again in what they send. */
function placeholderFor(name) {
    const label = `placard-placeholder-${name.toLowerCase().replaceAll("_", "-")}`;
    // An absolute directory is provided empty.
    if (/(?:^|_)(?:DIR|DIRECTORY|FOLDER|ROOT)$/i.test(name))
        return `/${label}`;
    return /(?:^|_)(?:URL|URI|ENDPOINT)$/i.test(name) ? `https://${label.slice(0, 62)}0.invalid` : label;
}


/***/ }),

/***/ 74695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ serverOf),
/* harmony export */   v: () => (/* binding */ launchOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70816);
/* harmony import */ var _launch_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69944);



function launchOf(target, at) {
    try {
        return (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseLaunch */ .r)(target);
    }
    catch (error) {
        if (error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("the target cannot be read", error.message, at("target"));
        throw error;
    }
}
function serverOf(table, rest, at) {
    if ("launch" in rest.source)
        refuseMisfits(table, rest.source.launch, at);
    const variables = [...new Set(table.env), ...new Set(table.placeholder_env), ...Object.keys(table.set_env)];
    const twice = variables.find((name, index) => variables.indexOf(name) !== index);
    if (twice) {
        const remedy = "Keep it in one of `env`, `placeholder_env` and `set_env`.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`the variable ${twice} is given twice`, remedy, at(table.env.includes(twice) ? "env" : "placeholder_env"));
    }
    return {
        ...rest,
        name: table.name,
        declarations: [],
        transport: table.transport,
        env: table.env,
        placeholderEnv: table.placeholder_env,
        setEnv: table.set_env,
        headerEnv: table.header_env.map((binding) => {
            const [header = "", variable = ""] = binding.split("=");
            return { header, variable };
        }),
        oauth: table.oauth,
        allowPrivate: table.allow_private,
        network: table.network,
        installScripts: table.install_scripts,
        liveResources: table.live_resources,
        secondReading: table.second_reading,
    };
}
/** A setting that would do nothing for this kind of target is a mistake, and the user should hear of it. */
function refuseMisfits(table, launch, at) {
    const remote = launch.kind === "remote";
    // A bridge speaks stdio to its client, and is read as the URL behind it.
    const bridged = remote && launch.bridge !== undefined;
    if (table.transport !== "auto" && remote === (table.transport === "stdio") && !bridged) {
        const remedy = remote
            ? "A URL is reached over http or sse."
            : "Give a URL as the target, or leave the transport out.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`the transport ${table.transport} does not fit the target`, remedy, at("transport"));
    }
    const keys = remote ? ["network", "install_scripts"] : ["header_env", "oauth", "allow_private"];
    const misfit = keys.find((key) => (Array.isArray(table[key]) ? table[key].length > 0 : table[key]));
    if (misfit) {
        const remedy = remote
            ? "Remove it."
            : "Remove it. A command is given secrets with `env`, and hosts with `network`.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`\`${misfit}\` applies only to ${remote ? "a command" : "a URL"}`, remedy, at(misfit));
    }
}


/***/ }),

/***/ 42526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);



/** Checks a file's data against its schema. An error gives the line and never repeats a value, which may be a secret. */
function validate(schema, { data, file, lineOf }) {
    const result = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, data, { reportInput: true, jitless: true });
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
    const definition = schema?._zod.def;
    if (definition?.type === "array")
        return keysAt(definition.element, rest);
    if (definition?.type === "record")
        return keysAt(definition.valueType, rest);
    if (definition?.type === "object")
        return step === undefined ? Object.keys(definition.shape) : keysAt(definition.shape[String(step)], rest);
    return definition && "innerType" in definition ? keysAt(definition.innerType, path) : [];
}


/***/ }),

/***/ 79183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ grantAdvice),
/* harmony export */   u: () => (/* binding */ Variables)
/* harmony export */ });
/* harmony import */ var _text_credential_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58539);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);
/* harmony import */ var _text_toml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(943);
/* harmony import */ var _clients_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81079);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38019);





// An input of such a name is the directory too: a job has no other value for it, and baselines hold that one.
const PROJECT_VARIABLES = /^(?:PWD|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)$/;
const HOME_VARIABLES = /^(?:HOME|USERPROFILE)$/;
/**
 * Fills in the references of one client entry, so that it reads the same on every machine: a stated default is always
 * used, and the job supplies only a credential or a URL. Anything else is a placeholder.
 */
class Variables {
    job;
    table;
    /** Every value that was put in, to be replaced by its marker wherever it turns up. */
    used = [];
    /** The variables without which a remote server cannot be reached. */
    missing = [];
    /** Those of them that the client supplies, and that the job cannot until `env` names them. */
    ungranted = [];
    constructor(job, table) {
        this.job = job;
        this.table = table;
    }
    expand(text, use) {
        return (0,_clients_references_js__WEBPACK_IMPORTED_MODULE_2__/* .expandReferences */ .J)(text, ({ name, fallback, kind }) => {
            if (kind === "workspace" || PROJECT_VARIABLES.test(name))
                return ".";
            if (kind === "home" || HOME_VARIABLES.test(name))
                return "/placard/home";
            if (Object.hasOwn(this.table.set_env, name))
                return this.table.set_env[name] ?? "";
            const asked = this.table.env.includes(name);
            if (fallback && !asked)
                return fallback;
            const real = asked || (kind === "env" && isNeeded(name, use)) ? this.fromJob(name, use) : undefined;
            if (!real && (use.in === "url" || use.in === "header")) {
                this.missing.push(name);
                if (kind === "input" && !asked)
                    this.ungranted.push(name);
            }
            const value = real ?? (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .placeholderFor */ .fr)(name);
            this.used.push({ name, value });
            return value;
        });
    }
    fromJob(name, use) {
        // An argument shows in the process list.
        const withheld = use.in === "argument" || this.table.placeholder_env.includes(name);
        return withheld ? undefined : (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .jobValue */ .xm)(name, this.job);
    }
}
/** How to let the job supply what a client would ask its user for. */
function grantAdvice(server, ungranted) {
    const line = `env = [${[...new Set(ungranted)].map(_text_toml_js__WEBPACK_IMPORTED_MODULE_4__/* .tomlString */ .G).join(", ")}]`;
    return `A value that the client supplies is taken from the job only when \`env\` names it: add \`${line}\` to a [[server]] named ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(server)} in placard.toml.`;
}
function isNeeded(name, use) {
    return !("key" in use) || (0,_text_credential_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name) || (0,_text_credential_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(use.key);
}


/***/ }),

/***/ 39501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ withValuesApart),
/* harmony export */   CE: () => (/* binding */ isBridge),
/* harmony export */   Wu: () => (/* binding */ asBridge)
/* harmony export */ });
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51815);

const BRIDGES = new Map([
    ["mcp-remote", readMcpRemote],
    ["mcp-proxy", readMcpProxy],
    ["supergateway", readSupergateway],
]);
function isBridge(name) {
    return BRIDGES.has(name);
}
/** The remote server that a command only relays, if it does. */
function asBridge(command) {
    if (command.kind !== "package" && command.kind !== "program")
        return undefined;
    const bridge = command.kind === "program" ? (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_0__/* .commandName */ .p6)(command.program) : command.name;
    if (command.kind === "package") {
        // Under an alias, from another registry or beside other packages, the name says nothing about the code.
        const { source, spec, registry, extraIndexes, extraPackages, bin = bridge } = command;
        const isPlain = source === "registry" && !spec.includes(":") && !registry && !extraIndexes;
        if (!isPlain || extraPackages.length > 0 || bin !== bridge)
            return undefined;
    }
    const reading = BRIDGES.get(bridge)?.(withValuesApart(command.args));
    if (!reading || !/^https?:\/\/\S+$/i.test(reading.url) || !URL.canParse(reading.url))
        return undefined;
    return {
        kind: "remote",
        ...reading,
        bridge,
        ...(command.kind === "package" && { bridgePackage: command }),
        env: command.env,
    };
}
/** `--name=value` becomes two words. */
function withValuesApart(args) {
    return args.flatMap((word) => /^(--[\w-]+)=(.*)/s.exec(word)?.slice(1) ?? word);
}
function readMcpRemote(args) {
    const url = positional(args, /^--(?:header|transport|host|resource|ignore-tool|auth-timeout|static-[\w-]+)$/);
    const only = /^(http|sse)-only$/.exec(valuesOf(args, "--transport").at(-1) ?? "")?.[1];
    if (!url)
        return undefined;
    return { url, headers: headerLines(args), ...(only && { transport: only === "sse" ? "sse" : "http" }) };
}
function readMcpProxy(args) {
    const starts = args.flatMap((word, index) => (word === "--headers" || word === "-H" ? [index] : []));
    const others = args.filter((_, index) => !starts.some((start) => index >= start && index <= start + 2));
    const url = positional(others, /^--(?:transport|log-level|client-id|client-secret|token-url|verify-ssl)$/);
    if (!url)
        return undefined;
    const headers = Object.fromEntries(starts.map((start) => [args[start + 1] ?? "", args[start + 2] ?? ""]));
    return { url, headers, transport: valuesOf(args, "--transport").at(-1) === "streamablehttp" ? "http" : "sse" };
}
function readSupergateway(args) {
    const [sse, http, token] = ["--sse", "--streamableHttp", "--oauth2Bearer"].map((name) => valuesOf(args, name).at(-1));
    const url = sse ?? http;
    if (!url || args.includes("--stdio"))
        return undefined;
    const headers = { ...headerLines(args), ...(token && { Authorization: `Bearer ${token}` }) };
    return { url, headers, transport: sse ? "sse" : "http" };
}
function positional(args, valued) {
    return args.find((word, index) => !word.startsWith("-") && !valued.test(args[index - 1] ?? ""));
}
function valuesOf(args, option) {
    return args.filter((_, index) => args[index - 1] === option);
}
function headerLines(args) {
    const lines = valuesOf(args, "--header").map((line) => /^([\w-]+):\s*(.*)$/s.exec(line));
    return Object.fromEntries(lines.flatMap((line) => (line ? [line.slice(1)] : [])));
}


/***/ }),

/***/ 70537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ findNpmRunner),
/* harmony export */   j: () => (/* binding */ parseNpmRunner)
/* harmony export */ });
/* harmony import */ var _npm_package_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25383);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99105);


const RUNNERS = new Map([
    ["npx", "npx"],
    ["npm exec", "npm exec"],
    ["npm x", "npm exec"],
    ["pnpm dlx", "pnpm dlx"],
    ["pnpx", "pnpm dlx"],
    ["yarn dlx", "yarn dlx"],
    ["bunx", "bunx"],
    ["bun x", "bunx"],
]);
const OPTIONS = {
    aliases: { "-p": "--package" },
    valued: /^--(?:package|registry|loglevel|cache|reporter|allow-(?:build|git|remote|file|directory|scripts))$/,
    switches: /^(?:-[yqs]+|--(?:no-)?(?:yes|quiet|silent|verbose|install|offline|prefer-offline|prefer-online|ignore-existing|ignore-scripts|audit|fund|progress|color|update-notifier)|--no|--bun)$/,
};
const UNKNOWN_TO_SOME_NPM = /^--(?:reporter|allow-\w+)$/;
/** The runner that a command is, if any, and its words without the subcommand. */
function findNpmRunner(name, words) {
    // Options can come before the subcommand too, as in `pnpm --package=a dlx b`.
    const at = words.findIndex((word, index) => !word.startsWith("-") && !OPTIONS.valued.test(words[index - 1] ?? ""));
    const runner = RUNNERS.get(name) ?? RUNNERS.get(`${name} ${words[at]}`);
    if (!runner)
        return undefined;
    const grammar = {
        ...OPTIONS,
        runner,
        example: `${runner} package@version`,
        ...((runner === "npx" || runner === "npm exec") && { joinedOnly: UNKNOWN_TO_SOME_NPM }),
    };
    return { runner, grammar, own: RUNNERS.has(name) ? words : words.toSpliced(at, 1) };
}
/** Reads a command that fetches an npm package and runs it. Undefined for any other, such as `npm start`. */
function parseNpmRunner(name, words, env) {
    const line = findNpmRunner(name, words);
    if (!line)
        return undefined;
    const { runner, grammar, own } = line;
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .readOptions */ .T)(runner === "npm exec" ? optionsFirst(own) : own, grammar);
    const [command, ...args] = options.rest;
    if (!command)
        throw (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .nothingToRun */ .W)(grammar);
    const packages = options.all("--package");
    const registry = options.all("--registry").at(-1);
    const [main = command, ...extra] = packages;
    return {
        kind: "package",
        ecosystem: "npm",
        runner,
        ...(0,_npm_package_js__WEBPACK_IMPORTED_MODULE_0__/* .parseNpmPackage */ .Ts)(main),
        ...(packages.length > 0 && { bin: command }),
        extraPackages: extra.map(_npm_package_js__WEBPACK_IMPORTED_MODULE_0__/* .parseNpmPackage */ .Ts),
        ...(registry !== undefined && { registry }),
        args,
        env,
    };
}
/** Unlike npx, `npm exec` takes every option before `--` for itself, even after the package. */
function optionsFirst(words) {
    const end = words.includes("--") ? words.indexOf("--") : words.length;
    const before = words.slice(0, end);
    const isOwn = (word, index) => word.startsWith("-") || before[index - 1] === "-p" || OPTIONS.valued.test(before[index - 1] ?? "");
    const others = before.filter((word, index) => !isOwn(word, index));
    return [...before.filter(isOwn), "--", ...others, ...words.slice(end + 1)];
}


/***/ }),

/***/ 99105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readOptions),
/* harmony export */   W: () => (/* binding */ nothingToRun)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70816);

function readOptions(words, grammar) {
    const { runner, example, aliases, valued, joinedOnly, switches } = grammar;
    const rest = [...words];
    const found = [];
    while (rest[0]?.startsWith("-")) {
        const [option = "", inline] = rest.shift()?.split(/=(.*)/s) ?? [];
        if (option === "--")
            break;
        const name = aliases[option] ?? option;
        if (valued.test(name)) {
            if (inline === undefined && joinedOnly?.test(name))
                throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`${runner} may take the word after ${option} for the package. Write ${option}=VALUE.`);
            const value = inline ?? rest.shift();
            if (!value)
                throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The ${runner} option ${option} has no value. Give it one, or remove it.`);
            found.push([name, value]);
        }
        else if (switches.test(name)) {
            found.push([name]);
        }
        else {
            throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The ${runner} option ${option} is not supported. Write ${example}, then the server's arguments.`);
        }
    }
    return {
        all: (wanted) => found.flatMap(([name, value = ""]) => (name === wanted ? [value] : [])),
        spelled: (names) => found.filter(([name]) => names.test(name)).map((option) => option.join("=")),
        rest,
    };
}
function nothingToRun({ runner, example }) {
    return new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`${runner} is given nothing to run. Write ${example}.`);
}


/***/ }),

/***/ 69944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ parseLaunch)
/* harmony export */ });
/* harmony import */ var _bridges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39501);
/* harmony import */ var _docker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57155);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70816);
/* harmony import */ var _npx_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70537);
/* harmony import */ var _uv_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89932);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42194);
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51815);







const URL_SCHEME = /^(?:[a-z][a-z0-9+.-]+:\/\/|https?:)/i;
/** Reads a target: a URL, a command line, or a command already split into words. */
function parseLaunch(target) {
    if ([target].flat().some((part) => part.includes("\0"))) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_6__/* .LaunchSyntaxError */ .N("The target holds a NUL character. Remove it.");
    }
    // A URL may hold a shell's operators. One in quotes, which cmd.exe passes on, shows only after splitting.
    const words = typeof target !== "string" ? target : URL_SCHEME.test(target.trim()) ? [target.trim()] : (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .splitWords */ .yM)(target);
    (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseLong */ .Dc)(words);
    return URL_SCHEME.test(words[0] ?? "") ? parseRemote(words.join(" ")) : parseCommand(words);
}
function parseRemote(url) {
    if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_6__/* .LaunchSyntaxError */ .N("The target is not a valid http or https URL. Write it as https://host/path.");
    }
    return { kind: "remote", url, headers: {}, env: {}, words: [url], wrappers: [] };
}
function parseCommand(line) {
    const { words, wrappers, env } = (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_5__/* .unwrap */ .oA)(line);
    const [program, ...args] = words;
    if (!program?.trim()) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_6__/* .LaunchSyntaxError */ .N("The target names no command. Give a URL, or a command such as npx -y package@version.");
    }
    const name = (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_5__/* .commandName */ .p6)(program);
    const command = (0,_npx_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNpmRunner */ .j)(name, args, env) ??
        (0,_uv_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePythonRunner */ .oV)(name, args, env) ??
        (name === "docker" || name === "podman" ? (0,_docker_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDockerRun */ .zT)(words, env) : undefined) ?? {
        kind: "program",
        program,
        args,
        env,
    };
    return { ...((0,_bridges_js__WEBPACK_IMPORTED_MODULE_0__/* .asBridge */ .Wu)(command) ?? command), words, wrappers };
}


/***/ }),

/***/ 28892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ normalizeName),
/* harmony export */   ub: () => (/* binding */ parsePythonPackage),
/* harmony export */   zP: () => (/* binding */ formatRequirement)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70816);

const NAMED = /^([A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?)\s*(?:\[([\w\s,.-]*)\])?\s*(?:@\s*(.+)|([<>=!~].*))?$/;
const PATH = /^(?:file:|\.{1,2}(?:[\\/[]|$)|~[\\/]|[\\/]|[A-Za-z]:[\\/])|^[^@]*\.(?:whl|tar\.gz|zip)$/;
const VERSION = /^v?\d[\w.!+-]*$/;
const RANGE = /^(?:[<>]=?|[=!~]=|===)\s*[\w.!+*-]+$/;
/** Reads one requirement as uvx takes it: PEP 508 without markers, `name@version`, or a bare location. */
function parsePythonPackage(written) {
    const text = written.trim();
    const unnamed = locationKind(text);
    if (unnamed) {
        const [, location = text, extras] = (unnamed === "local" && /^(.*)\[([\w,.-]+)\]$/.exec(text)) || [];
        return { name: location, spec: "", pinned: false, source: unnamed, ...extrasIn(extras) };
    }
    const [, given, extras, afterAt, range] = NAMED.exec(text) ?? [];
    if (given === undefined) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N("The package name is not one uv accepts. Write name@version or name[extra]==version.");
    }
    const name = normalizeName(given);
    const spec = afterAt ?? range?.replace(/^==\s*(?=\d[\w.!+-]*$)/, "") ?? "";
    const source = locationKind(spec) ?? "registry";
    const pinned = source === "registry" && VERSION.test(spec);
    const isRange = spec.split(",").every((part) => RANGE.test(part.trim()));
    if (source === "registry" && !pinned && !isRange && spec !== "" && spec !== "latest") {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`What follows ${name} is not a version or range. Write ${name}@1.2.3.`);
    }
    return { name, spec, pinned, source, ...extrasIn(extras) };
}
function extrasIn(list = "") {
    const extras = list.split(/[\s,]+/).filter(Boolean);
    return extras.length > 0 ? { extras } : {};
}
function locationKind(text) {
    if (/^git\+\w+:\/\/\S+$/.test(text))
        return "git";
    if (/^https?:\/\/\S+$/i.test(text))
        return /\.git(?:@|#|$)/.test(text) ? "git" : "url";
    return PATH.test(text) ? "local" : undefined;
}
/** PEP 503: `My_Server` and `my-server` are one project. */
function normalizeName(name) {
    return name.replace(/[-_.]+/g, "-").toLowerCase();
}
/** The package as a requirement that uv installs. */
function formatRequirement({ name, spec, pinned, source, extras }) {
    const head = extras ? `${name}[${extras.join(",")}]` : name;
    if (spec === "" || spec === "latest")
        return head;
    return source === "registry" ? `${head}${pinned ? "==" : ""}${spec}` : `${head} @ ${spec}`;
}


/***/ }),

/***/ 89932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yi: () => (/* binding */ findPythonRunner),
/* harmony export */   oV: () => (/* binding */ parsePythonRunner),
/* harmony export */   pj: () => (/* binding */ splitRequirements)
/* harmony export */ });
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99105);
/* harmony import */ var _python_package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28892);


const RESOLVER = "prerelease|resolution|exclude-newer|index-strategy";
const UV_VALUED = `with|python|index-url|extra-index-url|directory|project|cache-dir|color|link-mode|python-preference|refresh-package|reinstall-package|upgrade-package|${RESOLVER}`;
/** None of these changes which code runs. */
const UV_SWITCHES = "quiet|verbose|isolated|offline|refresh|reinstall|upgrade|native-tls|system-certs|compile-bytecode|preview|(?:no-)?managed-python|no-(?:cache|progress|config|build|python-downloads|env-file)";
const SELECTION_VALUED = "extra|group|no-group|package";
const SELECTION_SWITCHES = "all-extras|all-groups|all-packages|no-dev|no-default-groups|no-project|frozen|locked";
const UV_ALIASES = {
    "-p": "--python",
    "-w": "--with",
    "-i": "--index-url",
    "--default-index": "--index-url",
    "--index": "--extra-index-url",
};
const UVX = {
    runner: "uvx",
    example: "uvx package@version",
    aliases: UV_ALIASES,
    valued: new RegExp(`^--(?:from|${UV_VALUED})$`),
    switches: new RegExp(`^(?:-[qvnU]+|--(?:${UV_SWITCHES}))$`),
};
const PIPX = {
    runner: "pipx run",
    example: "pipx run package==version",
    aliases: { "--spec": "--from", "-i": "--index-url" },
    valued: /^--(?:from|with|python|index-url)$/,
    switches: /^(?:-[qv]+|--(?:quiet|verbose|no-cache))$/,
};
const UV_RUN = {
    runner: "uv run",
    example: "uv run --directory folder server.py",
    aliases: { ...UV_ALIASES, "-m": "--module", "-s": "--script", "--with-editable": "--with" },
    valued: new RegExp(`^--(?:with-requirements|${SELECTION_VALUED}|${UV_VALUED})$`),
    switches: new RegExp(`^(?:-[qvnU]+|--(?:module|script|active|exact|no-sync|no-editable|${SELECTION_SWITCHES}|${UV_SWITCHES}))$`),
};
/** Reads `uvx`, `uv tool run`, `pipx run` and `uv run`. Undefined for any other command. */
function parsePythonRunner(name, words, env) {
    const line = findPythonRunner(name, words);
    if (!line)
        return undefined;
    return line.grammar === UV_RUN ? parseRun(line.own, env) : parseTool(line.own, line.grammar, env);
}
function findPythonRunner(name, words) {
    if (name === "uvx")
        return { grammar: UVX, own: words };
    if (name === "pipx" && words[0] === "run")
        return { grammar: PIPX, own: words.slice(1) };
    if (name !== "uv")
        return undefined;
    // Options can come before the subcommand too, as in `uv --directory server run`.
    const takesValue = (word = "") => UV_RUN.valued.test(UV_RUN.aliases[word] ?? word);
    const at = words.findIndex((word, index) => !word.startsWith("-") && !takesValue(words[index - 1]));
    if (words[at] === "run")
        return { grammar: UV_RUN, own: words.toSpliced(at, 1) };
    if (words[at] === "tool" && /^(?:run|uvx)$/.test(words[at + 1] ?? ""))
        return { grammar: UVX, own: words.toSpliced(at, 2) };
    return undefined;
}
/** A comma separates the packages of `--with`, unless it is inside extras or continues a range. */
function splitRequirements(list) {
    return list.split(/,(?![^[]*\])(?!\s*[<>=!~])/);
}
function parseTool(words, grammar, env) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .readOptions */ .T)(words, grammar);
    const [command, ...args] = options.rest;
    if (!command)
        throw (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .nothingToRun */ .W)(grammar);
    const from = options.all("--from").at(-1);
    const choices = choicesIn(options);
    const place = (reference) => below(options.all("--directory").at(-1), reference);
    return {
        kind: "package",
        ecosystem: "pypi",
        runner: grammar === PIPX ? "pipx run" : "uvx",
        ...place((0,_python_package_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePythonPackage */ .ub)(from ?? command)),
        ...(from !== undefined && { bin: command }),
        ...choices,
        extraPackages: choices.extraPackages.map(place),
        args,
        env,
    };
}
/** `--directory` moves what a relative path means. */
function below(directory, reference) {
    const field = reference.spec ? "spec" : "name";
    if (!directory || reference.source !== "local" || !reference[field].startsWith("."))
        return reference;
    return { ...reference, [field]: `${directory}/${reference[field]}` };
}
function parseRun(words, env) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .readOptions */ .T)(words, UV_RUN);
    const [program, ...args] = options.rest;
    if (!program)
        throw (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .nothingToRun */ .W)(UV_RUN);
    const [directory, project] = ["--directory", "--project"].map((name) => options.all(name).at(-1));
    const isScript = options.all("--script").length > 0 || /\.pyw?$/.test(program);
    return {
        kind: "project",
        runner: "uv run",
        ...(directory !== undefined && { directory }),
        ...(project !== undefined && { project }),
        selection: options.spelled(new RegExp(`^--(?:${SELECTION_VALUED}|${SELECTION_SWITCHES})$`)),
        requirementFiles: options.all("--with-requirements"),
        ...choicesIn(options),
        entry: options.all("--module").length > 0 ? "module" : isScript ? "script" : "command",
        program,
        args,
        env,
    };
}
function choicesIn(options) {
    const [python, registry] = ["--python", "--index-url"].map((name) => options.all(name).at(-1));
    const extraIndexes = options.all("--extra-index-url");
    const resolverOptions = options.spelled(new RegExp(`^--(?:${RESOLVER})$`));
    const added = options.all("--with").flatMap(splitRequirements);
    return {
        extraPackages: added.map(_python_package_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePythonPackage */ .ub),
        ...(python !== undefined && { python }),
        ...(registry !== undefined && { registry }),
        ...(extraIndexes.length > 0 && { extraIndexes }),
        ...(resolverOptions.length > 0 && { resolverOptions }),
    };
}


/***/ }),

/***/ 21096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   eX: () => (/* binding */ allowList),
/* harmony export */   ic: () => (/* binding */ parseHostPattern)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


const WEB_PORTS = [80, 443];
const AUTHORITY = /^(\[[\da-f:.]+\]|[\p{L}\p{N}_.-]{1,253})(?::(\d{1,5}))?$/iu;
/** Reads `host` or `host:port`. The URL parser makes `0x7f.1` and `127.0.0.1` one host. */
function parseEndpoint(text) {
    const [, name, digits] = AUTHORITY.exec((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(text) === 6 ? `[${text}]` : text) ?? [];
    if (name === undefined || !URL.canParse(`http://${name}`))
        return undefined;
    const host = new URL(`http://${name}`).hostname.replace(/^\[|\]$|\.$/g, "");
    if (host === "")
        return undefined;
    if (digits === undefined)
        return { host };
    const port = Number(digits);
    return port >= 1 && port <= 65535 ? { host, port } : undefined;
}
/** One entry of `network`, or undefined if it is not valid. */
function parseHostPattern(text) {
    const subdomains = text.startsWith("*.");
    const endpoint = parseEndpoint(subdomains ? text.slice(2) : text);
    return endpoint && !(subdomains && (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(endpoint.host)) ? { ...endpoint, subdomains } : undefined;
}
function allowList(entries) {
    const patterns = entries.map((entry, index) => {
        const pattern = parseHostPattern(entry);
        if (pattern)
            return pattern;
        const remedy = "Write it as host, host:port or *.domain, with no scheme or path.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2("start", `Entry ${index + 1} of \`network\` is not a host.`, remedy);
    });
    return (host, port) => patterns.some((pattern) => (pattern.subdomains ? host.endsWith(`.${pattern.host}`) : host === pattern.host) &&
        (pattern.port === undefined ? WEB_PORTS.includes(port) : port === pattern.port));
}


/***/ })

};
;