"use strict";
exports.id = 2141;
exports.ids = [2141];
exports.modules = {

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

/***/ 73102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports ZodMiniISODateTime, datetime, ZodMiniISODate, ZodMiniISOTime, time, ZodMiniISODuration, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88532);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56985);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);


const ZodMiniISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODateTime", (inst, def) => {
    core.$ZodISODateTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return core._isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("ZodMiniISODate", (inst, def) => {
    _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodISODate */ .v1.init(inst, def);
    _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .ZodMiniStringFormat */ .zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_3__/* ._isoDate */ .db(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}


/***/ })

};
;