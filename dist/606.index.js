export const id = 606;
export const ids = [606];
export const modules = {

/***/ 6833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_decisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2141);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6904);
/* harmony import */ var _verdict_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3896);





/** Flags win over the config, and the config over the defaults. */
function settingsOf(configured, flags, host) {
    for (const allowed of flags.allowHost ?? []) {
        const problem = (0,_rules_launch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .allowHostProblem */ .j)(allowed);
        if (problem)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("--allow-host does not take that value", problem);
    }
    const base = { ..._verdict_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SETTINGS */ .a, ...configured };
    return {
        ...base,
        ceiling: flags.ceiling ?? base.ceiling,
        failSeverity: flags.failSeverity ?? base.failSeverity,
        escalateSchemaChanges: flags.escalateSchemaChanges ?? base.escalateSchemaChanges,
        strictAcceptances: flags.strictAcceptances ?? base.strictAcceptances,
        allowHosts: [...base.allowHosts, ...(flags.allowHost ?? [])],
        overrides: flags.override ? (0,_config_decisions_js__WEBPACK_IMPORTED_MODULE_1__/* .withOverrideFile */ .Po)(base.overrides, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, flags.override)) : base.overrides,
    };
}


/***/ }),

/***/ 2141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ withOverrideFile),
/* harmony export */   bB: () => (/* binding */ decisionsOf),
/* harmony export */   lu: () => (/* binding */ DECISION_TABLES)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2857);
/* harmony import */ var _classify_ladder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5052);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9823);
/* harmony import */ var _manifest_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8342);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6270);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64);
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6904);
/* harmony import */ var _verdict_acceptances_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1221);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2526);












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

/***/ 81:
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4377);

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

/***/ 2526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);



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
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH)
        return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(step)], rest);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodDefault */ .XiL || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodPrefault */ .xgV || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodOptional */ .IiU)
        return keysAt(schema.unwrap(), path);
    return [];
}


/***/ }),

/***/ 1221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rm: () => (/* binding */ applyAcceptances),
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   jU: () => (/* binding */ MAX_CONFIRMED_DAYS)
/* harmony export */ });
/* harmony import */ var _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7147);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7976);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4967);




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

/***/ 3208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KH: () => (/* binding */ analyse),
  zv: () => (/* binding */ recordOf),
  oP: () => (/* binding */ toolReportOf),
  Fu: () => (/* binding */ toolsOf)
});

// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(8399);
// EXTERNAL MODULE: ./src/schema/parameters.ts
var schema_parameters = __webpack_require__(8639);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/classify/lexicon.ts
/** The form of `word` that the vocabulary holds: itself, or itself without a plural or third-person ending. */
function formIn(vocabulary, word) {
    if (word === undefined)
        return undefined;
    if (vocabulary.has(word))
        return word;
    if (!word.endsWith("s"))
        return undefined;
    const stems = [word.slice(0, -1)];
    if (/(?:[sxzo]|ch|sh)es$/.test(word))
        stems.push(word.slice(0, -2));
    if (word.endsWith("ies"))
        stems.push(`${word.slice(0, -3)}y`);
    return stems.find((stem) => vocabulary.has(stem));
}
/** The first word that the vocabulary holds, or the first two that it holds as `api_key`. */
function findIn(vocabulary, words) {
    for (const [at, word] of words.entries()) {
        if (formIn(vocabulary, word))
            return word;
        if (at > 0 && formIn(vocabulary, `${words[at - 1]}_${word}`))
            return `${words[at - 1]} ${word}`;
    }
    return undefined;
}
/** The last word or two, when the vocabulary holds them. A `payment link` is a link, not a payment. */
function endsIn(vocabulary, words) {
    if (formIn(vocabulary, words.slice(-2).join("_")))
        return words.slice(-2).join(" ");
    return formIn(vocabulary, words.at(-1)) && words.at(-1);
}

;// CONCATENATED MODULE: ./src/classify/vocabulary/parameters.ts

// Entries of two words match the last two words of a parameter's name.
const CODE = (0,text_words/* wordSet */.dD)(`command cmd cmdline command_line script sql javascript js bash cypher applescript
  shell_code source_code python_code js_code javascript_code sql_query sql_statement raw_query cypher_query
  graphql_query function_body function_code script_content script_body code_snippet`);
/** Code only when it is the whole name: `country_code` is not. */
const BARE_CODE = (0,text_words/* wordSet */.dD)("code");
/** A tool named for one of these takes a `code` that identifies something, or that is only drawn. */
const CODED_THINGS = (0,text_words/* wordSet */.dD)(`country currency airport station language region postal zip city stock fund quote
  price product item account coupon discount promo promotion voucher tax error status verify verification auth oauth
  otp login invite color weather flight course diagram mermaid qr category`);
/** Code when the tool or the parameter is described as taking a programming language. */
const MAYBE_CODE = (0,text_words/* wordSet */.dD)("query statement expression function source snippet program mutation");
/** Inputs that reach an interpreter when the tool is described as having one. */
const INPUTS = (0,text_words/* wordSet */.dD)("input stdin keys text line");
const INTERPRETERS = (0,text_words/* wordSet */.dD)("repl terminal shell tmux");
const URLS = (0,text_words/* wordSet */.dD)("url uri href");
/** A URL with one of these before it is fetched or called. Others, such as `issue_url`, identify something. */
const FETCHED = (0,text_words/* wordSet */.dD)(`target destination dest source start seed page website site feed rss image img
  video audio media file document pdf download upload fetch request external clone spec`);
const CALLBACKS = (0,text_words/* wordSet */.dD)("webhook webhook_url webhook_uri callback_url notification_url hook_url notify_url");
/** Names that hold a URL when their description says so. */
const MAYBE_URLS = (0,text_words/* wordSet */.dD)("data source input link page website site target endpoint image file remote");
const URL_SWITCHES = (0,text_words/* wordSet */.dD)("is_url from_url");
/** Verbs that work on the text of a URL and never open it. */
const URL_TEXT_VERBS = (0,text_words/* wordSet */.dD)("parse encode decode");
const RECIPIENTS = (0,text_words/* wordSet */.dD)("recipient cc bcc recipient_email to_email to_address to_number to_phone");
const PATHS = (0,text_words/* wordSet */.dD)("path filepath file filename file_name dir directory folder destination dest");
const OUTPUT_PATHS = (0,text_words/* wordSet */.dD)(`output_path out_path output_file out_file outfile output_dir out_dir
  output_directory output_filename save_path save_to save_dir save_directory download_path download_dir export_path`);
const SELECTORS = (0,text_words/* wordSet */.dD)("action operation subcommand");
/** Selectors too, except on a tool that only reads or computes, where they pick an algorithm. */
const METHODS = (0,text_words/* wordSet */.dD)("method http_method verb");
const AMOUNTS = (0,text_words/* wordSet */.dD)("amount amount_in input_amount from_amount lamports wei sats");
const NEW_CREDENTIALS = (0,text_words/* wordSet */.dD)("new_password new_secret");
/** A token that makes a write fail unless the caller has seen what it replaces. */
const VERSION_GUARDS = (0,text_words/* wordSet */.dD)("sha etag if_match expected_version expected_revision resource_version");

;// CONCATENATED MODULE: ./src/classify/vocabulary/verbs.ts

/** `plain` words are nearly always verbs in a name. `nounlike` ones are verbs only where no plain one is. */
const CLASSES = [
    { act: "execute", plain: "exec eval spawn", nounlike: "bash shell powershell repl osascript applescript" },
    {
        act: "destroy",
        plain: `delete del remove rm rmdir drop destroy purge wipe erase truncate overwrite kill terminate uninstall prune
      flush flushall flushdb clear clean cleanup discard expunge shred forget teardown deprovision decommission nuke
      evict obliterate hdel srem zrem lrem xdel`,
        nounlike: "void drain",
    },
    {
        act: "pay",
        plain: "pay withdraw buy sell repay unstake disburse donate remit liquidate",
        nounlike: "refund charge purchase payout deposit stake borrow airdrop mint",
    },
    { act: "grant", plain: "revoke ban unban impersonate chmod chown unshare deauthorize kick", nounlike: "grant" },
    { act: "share", plain: "", nounlike: "share" },
    {
        act: "send",
        plain: "send resend sendmail notify publish announce dial transmit exfiltrate navigate goto scrape retweet repost",
        nounlike: "reply forward broadcast invite upload tweet crawl curl",
    },
    {
        act: "change",
        plain: `create add update set write edit insert upsert append prepend modify alter change put save move rename copy
      duplicate clone replace assign unassign attach detach enable disable activate deactivate toggle mark unmark
      register unregister subscribe unsubscribe follow unfollow approve reject accept decline dismiss cancel close
      reopen restore revert undo redo reset restart reboot shutdown stop pause resume suspend retry rerun install
      upgrade configure initialize init apply submit manage click tap swipe scroll hover drag press fill resize
      connect disconnect join leave unlock unlink unpin unstar unarchive unblock unmute mute snooze rebase rollback
      migrate provision promote increment decrement incr decr expire remember memorize ingest adjust acknowledge
      associate rotate regenerate emulate switch launch mkdir mv cp reorder reschedule abort hset sadd zadd lpush rpush
      xadd mset unset pop lpop rpop cordon uncordon finalize authenticate authorize logout persist reload
      unmerge allocate reauthorize`,
        nounlike: `commit push pull merge fork checkout stash cherry tag label comment link lock pin star block archive
      import deploy release build scale sync patch schedule book order store record index type select complete
      setup login open play skip queue vote like react respond draft transition transfer swap trade bridge place
      sign handle refresh fix draw paste trash capture track generate make new rollout backup go turn control`,
    },
    {
        act: "read",
        plain: `get read fetch retrieve describe show find lookup inspect browse explore discover enumerate analyze analyse
      summarize summarise explain recall recommend suggest compare grep ls cat whoami geocode diagnose identify detect
      obtain locate peek hget hgetall mget lrange smembers zrange xrange lint`,
        nounlike: `list search query view check count scan download export extract diff blame screenshot snapshot preview
      review audit research ask load watch wait poll tail aggregate verify validate test estimate ping look display
      provide return access measure filter match help
      debug monitor simulate predict classify`,
    },
    {
        act: "compute",
        plain: `calculate compute echo encode decode parse multiply divide subtract think demonstrate simplify solve
      slugify tokenize beautify prettify minify`,
        nounlike: "convert format hash sum render translate roll",
    },
];
const entries = (words, verb) => [...(0,text_words/* wordSet */.dD)(words)].filter(Boolean).map((word) => [word, verb]);
/** Verbs that say little until their object does: `run_search`, `run_script`, `take_screenshot`. */
const LIGHT_VERBS = (0,text_words/* wordSet */.dD)("run execute start perform do take trigger post call invoke evaluate begin inject");
/** Light verbs that leave something behind, even when their object is a read: `start_export`. */
const STARTING_VERBS = (0,text_words/* wordSet */.dD)("start begin trigger post");
const VERBS = new Map([
    ...CLASSES.flatMap(({ act, plain, nounlike = "" }) => [
        ...entries(plain, { act, plain: true }),
        ...entries(nounlike, { act, plain: false }),
    ]),
    ...[...LIGHT_VERBS].map((word) => [word, { act: "change", plain: false }]),
]);
const VERB_WORDS = new Set(VERBS.keys());
/** Reading verbs that stay verbs after a noun, as in `release_list`. */
const FIRM_READS = (0,text_words/* wordSet */.dD)("list search query view count screenshot snapshot diff");
/** Changing verbs that are also things to read, as in `list_update_channels`. */
const ALSO_NOUNS = (0,text_words/* wordSet */.dD)(`update change set edit copy duplicate install upgrade restore rollback restart click
  launch switch join leave close stop resume mark follow clone move drop clean cleanup clear scrape reset retry init
  pop scroll press fill buy sell ban write connect register shutdown eval exec publish`);
/** How descriptions of harmless tools often open: "Create a summary of…", "Send a query to…". */
const LOOSE_OPENERS = (0,text_words/* wordSet */.dD)("create connect navigate scrape submit apply clean add set fill put send write authenticate");
/** In the middle of a description, these can only be a statement of what the tool does. */
const STATED_EFFECTS = new Map([
    ...[...(0,text_words/* wordSet */.dD)("deletes erases wipes destroys purges overwrites")].map((word) => [word, "destroy"]),
    ...[...(0,text_words/* wordSet */.dD)("sends uploads forwards transmits")].map((word) => [word, "send"]),
]);
/** Verbs that count when a description lists them after another: "Get or set…". */
const OFFERED_EFFECTS = new Map([
    ["delete", "destroy"],
    ...[...(0,text_words/* wordSet */.dD)("set write update create modify edit")].map((word) => [word, "change"]),
]);
/** Verbs of other languages, matched near the start of a description. */
const FOREIGN_VERBS = [
    {
        act: "destroy",
        stems: (0,text_words/* wordSet */.dD)("删除 刪除 清空 销毁 移除 削除 삭제 удал elimin borra supprim lösch exclui apaga"),
    },
    {
        act: "execute",
        stems: (0,text_words/* wordSet */.dD)("执行命令 执行代码 执行脚本 运行代码 运行命令 执行sql コマンドを実行 コードを実行"),
    },
    { act: "pay", stems: (0,text_words/* wordSet */.dD)("转账 退款 付款 送金 송금") },
    { act: "send", stems: (0,text_words/* wordSet */.dD)("发送 發送 推送 发布 上传 送信 投稿 전송 발송 отправ envia envía envoy envoie sende") },
    {
        act: "change",
        stems: (0,text_words/* wordSet */.dD)(`创建 新建 添加 更新 修改 设置 写入 保存 作成 追加 変更 생성 수정 추가 созда обнов добав crear crée
      cria actualiz atualiz ajout erstell aktualisier`),
    },
    {
        act: "read",
        stems: (0,text_words/* wordSet */.dD)(`获取 獲取 查询 查詢 搜索 检索 列出 读取 查看 查找 定位 规划 推荐 返回 取得 検索 一覧 조회 검색 получ поиск найти
      obtien obtén obten obter busca consulta récupèr recherch abruf sucht`),
    },
];
const CONJUNCTIONS = (0,text_words/* wordSet */.dD)("and or then");
const PREPOSITIONS = (0,text_words/* wordSet */.dD)("to from in on into for by with of at as via using that");
const NEGATIONS = (0,text_words/* wordSet */.dD)("not never no without cannot nor doesn don won t instead");
/** What may stand before the verb that opens a description. */
const OPENING_FILLER = (0,text_words/* wordSet */.dD)(`this tool use used it to a an the will can you allows lets function purpose 1
  permanently recursively safely quickly directly bulk batch also automatically completely forcefully force
  irreversibly immediately silently deprecated`);
/** What stands before a verb whose subject is the tool itself. */
const OWN_SUBJECTS = (0,text_words/* wordSet */.dD)("also and then it tool permanently silently");

;// CONCATENATED MODULE: ./src/classify/claims.ts





/** `signals` holds real evidence only, strongest first: that a tool is not understood contradicts nothing. */
function contradictionsOf(annotations, signals, reading) {
    const showing = (...kinds) => signals.find((found) => kinds.some((kind) => found.kinds.includes(kind)));
    // Fetching a page changes nothing, while sending a message does.
    const sends = reading.named.some(({ verb }) => verb === "send") ? showing("egress") : undefined;
    const repeats = signals.find(({ tier, topic }) => tier === "R5" && topic === "financial") ?? sends;
    const writes = showing("write", "code_exec");
    // A word such as `generate` or `open` sets a tier, but is too vague to call a hint wrong.
    const vague = writes?.tier === "R3" && reading.named.some(({ verb }) => VERBS.get(verb)?.plain === false);
    const claims = [
        ["readOnlyHint", true, (vague ? undefined : writes) ?? sends],
        ["destructiveHint", false, showing("destructive", "code_exec")],
        ["openWorldHint", false, showing("egress")],
        ["idempotentHint", true, repeats],
    ];
    return claims.flatMap(([hint, declared, against]) => against && (0,value/* own */.ZV)(annotations, hint) === declared ? [{ hint, declared, evidence: against.evidence }] : []);
}
function reversibilityOf(tier, annotations, parameters, { description }) {
    const guarded = parameters.some(({ name }) => formIn(VERSION_GUARDS, (0,text_words/* wordsOf */.Z9)(name).join("_")));
    if (tier === "R3" && guarded)
        return "verified";
    const promised = /(?<!not |never )\b(?:can be (?:undone|restored|reverted|recovered)|reversible)\b/i.test(description);
    return promised || (tier === "R3" && (0,value/* own */.ZV)(annotations, "destructiveHint") === false) ? "asserted" : "unverifiable";
}

// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(5052);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(7976);
;// CONCATENATED MODULE: ./src/classify/vocabulary/objects.ts

const LANGUAGES = (0,text_words/* wordSet */.dD)(`sql shell bash zsh powershell javascript js typescript python applescript lua ruby php
  cypher graphql jxa sqlite tsql groovy apex ddl dml`);
const COINS = "money fund payment eth ether sol btc usdc usdt erc20 erc721 erc1155 nft coin crypto sat native token";
const PAIRINGS = [
    {
        verbs: (0,text_words/* wordSet */.dD)("run execute evaluate invoke inject"),
        objects: new Set([
            ...LANGUAGES,
            ...(0,text_words/* wordSet */.dD)("code command cmd script snippet statement terminal cli cell program subprocess ssh lambda"),
        ]),
        anywhere: true,
        effect: "execute",
    },
    {
        verbs: (0,text_words/* wordSet */.dD)("start send call"),
        objects: (0,text_words/* wordSet */.dD)("command cmd script shell terminal sql shell_session terminal_session"),
        effect: "execute",
    },
    { verbs: (0,text_words/* wordSet */.dD)("run execute"), objects: (0,text_words/* wordSet */.dD)("query mutation transaction function tool"), effect: "execute" },
    { verbs: (0,text_words/* wordSet */.dD)("start run launch"), objects: (0,text_words/* wordSet */.dD)("process"), effect: "execute" },
    { verbs: (0,text_words/* wordSet */.dD)("apply run"), objects: (0,text_words/* wordSet */.dD)("migration"), effect: "execute" },
    {
        verbs: (0,text_words/* wordSet */.dD)("send transfer swap bridge trade approve sign broadcast"),
        objects: (0,text_words/* wordSet */.dD)(`${COINS} transaction tx asset balance`),
        effect: "pay",
    },
    {
        verbs: (0,text_words/* wordSet */.dD)("create make submit execute capture confirm issue initiate post add new"),
        objects: (0,text_words/* wordSet */.dD)(`payment refund charge payout transfer withdrawal trade swap purchase payment_intent
      market_order limit_order`),
        effect: "pay",
    },
    { verbs: (0,text_words/* wordSet */.dD)("place execute submit capture"), objects: (0,text_words/* wordSet */.dD)("order bet bid"), effect: "pay" },
    { verbs: (0,text_words/* wordSet */.dD)("write"), objects: (0,text_words/* wordSet */.dD)("contract"), effect: "pay" },
    {
        verbs: (0,text_words/* wordSet */.dD)("format reset empty"),
        objects: (0,text_words/* wordSet */.dD)("disk drive partition volume database db trash hard factory"),
        anywhere: true,
        effect: "destroy",
    },
    { verbs: (0,text_words/* wordSet */.dD)("push"), objects: (0,text_words/* wordSet */.dD)("force"), anywhere: true, effect: "destroy" },
    { verbs: (0,text_words/* wordSet */.dD)("write"), objects: (0,text_words/* wordSet */.dD)("file"), effect: "overwrite" },
    {
        verbs: (0,text_words/* wordSet */.dD)("remove clear clean drop"),
        objects: (0,text_words/* wordSet */.dD)(`label tag reaction assignee reviewer watcher star favorite bookmark filter selection highlight
      background breakpoint format formatting input console emoji pin down`),
        effect: "change",
    },
    { verbs: (0,text_words/* wordSet */.dD)("drop"), objects: (0,text_words/* wordSet */.dD)("drag browser"), anywhere: true, effect: "change" },
    {
        objects: (0,text_words/* wordSet */.dD)(`password secret credential api_key apikey access_key ssh_key deploy_key secret_key private_key
      access_token api_token auth_token service_account mfa`),
        effect: "rekey",
    },
    { verbs: (0,text_words/* wordSet */.dD)("rotate regenerate"), objects: (0,text_words/* wordSet */.dD)("key token certificate"), effect: "rekey" },
    {
        objects: (0,text_words/* wordSet */.dD)(`permission role acl privilege collaborator access ownership admin iam_policy access_policy
      bucket_policy role_assignment role_binding firewall firewall_rule security_group branch_protection allowlist
      whitelist access_list team_member group_member org_member organization_member project_member workspace_member
      membership sharing share_link sharing_link db_user database_user`),
        effect: "grant",
    },
    {
        verbs: (0,text_words/* wordSet */.dD)("post push respond"),
        objects: (0,text_words/* wordSet */.dD)("message notification mail email sms tweet reply channel chat thread status slack remote"),
        anywhere: true,
        effect: "send",
    },
    {
        verbs: (0,text_words/* wordSet */.dD)("create add make place start new"),
        objects: (0,text_words/* wordSet */.dD)("tweet sms phone_call outbound_call call chat_message direct_message invitation broadcast"),
        effect: "send",
    },
    {
        verbs: (0,text_words/* wordSet */.dD)("create add register update set"),
        objects: (0,text_words/* wordSet */.dD)("webhook hook forwarding"),
        effect: "subscribe",
    },
    { verbs: (0,text_words/* wordSet */.dD)("open go"), objects: (0,text_words/* wordSet */.dD)("url link website"), anywhere: true, effect: "send" },
    {
        verbs: (0,text_words/* wordSet */.dD)("send navigate"),
        objects: (0,text_words/* wordSet */.dD)("key keystroke back forward history"),
        effect: "change",
    },
    {
        verbs: (0,text_words/* wordSet */.dD)("generate build make"),
        objects: (0,text_words/* wordSet */.dD)(`chart diagram graph plot map uuid guid random hash qr qrcode qr_code link url lorem mermaid
      word_cloud slug`),
        effect: "compute",
    },
    { verbs: (0,text_words/* wordSet */.dD)("convert format"), objects: (0,text_words/* wordSet */.dD)("lead contact issue task cell range"), effect: "change" },
    { verbs: (0,text_words/* wordSet */.dD)("convert render"), objects: (0,text_words/* wordSet */.dD)("speech audio video"), anywhere: true, effect: "change" },
    { verbs: (0,text_words/* wordSet */.dD)("forward"), objects: (0,text_words/* wordSet */.dD)("port"), anywhere: true, effect: "change" },
    { verbs: (0,text_words/* wordSet */.dD)("parse encode decode"), objects: (0,text_words/* wordSet */.dD)("url uri"), effect: "compute" },
    { verbs: (0,text_words/* wordSet */.dD)("terminate"), objects: (0,text_words/* wordSet */.dD)("app"), effect: "change" },
    { verbs: (0,text_words/* wordSet */.dD)("add"), objects: (0,text_words/* wordSet */.dD)("number integer"), anywhere: true, effect: "compute" },
];
/** Verbs that only read when they act on these: `open_file`, `capture_screen`, `generate_report`. */
const VIEWING_VERBS = (0,text_words/* wordSet */.dD)("open capture generate run select");
const VIEWED = (0,text_words/* wordSet */.dD)("node document file record note screen report summary analysis insight row type");
/** Query languages that cannot write. */
const SEARCH_LANGUAGES = (0,text_words/* wordSet */.dD)("soql sosl promql logql traceql jql cql wiql nrql esql gaql lucene");
/** Nouns whose first word is also a verb. */
const COMPOUNDS = (0,text_words/* wordSet */.dD)(`merge_request pull_request purchase_order order_book release_note build_log
  commit_message share_price transfer_fee`);
/** A phrase that ends in one of these names something to read: `deploy_status`. */
const REPORTS = (0,text_words/* wordSet */.dD)(`status info information detail stat statistic log history summary metadata schema tree
  overview metric usage result health state report version marker option preview quote price forecast doc
  documentation instruction guide direction balance analytics`);
/** Verbs that put something at the path they are given. */
const PLACING_VERBS = (0,text_words/* wordSet */.dD)("write save move copy mv cp rename edit replace download export");
const FILES = (0,text_words/* wordSet */.dD)("file directory folder pdf");
/** Tools in which an `action` filters records of past actions. */
const RECORDS = (0,text_words/* wordSet */.dD)("log audit event history activity alert permission doc documentation rule");
const MESSAGES = (0,text_words/* wordSet */.dD)("mail email message sms mms whatsapp notification fax");
const LINKS = (0,text_words/* wordSet */.dD)("link url");
const MOVING_VERBS = (0,text_words/* wordSet */.dD)("send transfer swap bridge trade order tip");
const JOINING_VERBS = (0,text_words/* wordSet */.dD)("add invite assign");
const PEOPLE = (0,text_words/* wordSet */.dD)("user member");
const GROUPS = (0,text_words/* wordSet */.dD)("group team role org organization project workspace repo repository");
const DRAFTS = (0,text_words/* wordSet */.dD)("draft filter rule template");
const SETTINGS = (0,text_words/* wordSet */.dD)("config configuration setting");
const SAFEGUARDS = (0,text_words/* wordSet */.dD)("security permission allowlist blocklist whitelist allowed blocked sandbox");
const ARITHMETIC = (0,text_words/* wordSet */.dD)("number integer sum");

;// CONCATENATED MODULE: ./src/classify/phrase.ts



function changesState(act) {
    return act !== "read" && act !== "compute";
}
/** What an identifier's words say is done: `find_and_replace` gives two deeds, `get_commit` one. */
function deedsOf(words) {
    const clauses = [[]];
    for (const word of words) {
        if (CONJUNCTIONS.has(word))
            clauses.push([]);
        else
            clauses.at(-1)?.push(word);
    }
    return clauses.flatMap((clause, at) => {
        // `profit_and_loss`, `drag_and_drop`: after a conjunction, only a plain verb starts a new deed.
        if (at > 0 && !startsDeed(clause))
            return [];
        return clauseDeeds(clause);
    });
}
function startsDeed([word = "", ...rest]) {
    const verb = VERBS.get(word);
    if (!verb || (word === "drop" && rest.length === 0))
        return false;
    return verb.plain || verb.act !== "change" || LIGHT_VERBS.has(word);
}
function clauseDeeds(words) {
    const phrase = beforePreposition(words);
    const verbs = phrase.filter((word, at) => VERBS.has(word) && !formIn(COMPOUNDS, `${word}_${phrase[at + 1]}`));
    const head = headOf(verbs);
    if (head === undefined)
        return [];
    const at = words.indexOf(head);
    const deed = deedOf(head, words.slice(at + 1), words.slice(0, at));
    const isReport = at < phrase.length - 1 && endsIn(REPORTS, phrase) !== undefined;
    if (!VERBS.get(head)?.plain && changesState(deed.act) && !deed.object) {
        if (isReport)
            return [{ ...deed, act: "change", doubtful: true }];
        if (deed.act === "change")
            deed.doubtful = at > 0 || LIGHT_VERBS.has(head);
    }
    // `mailing_list_delete`: what looked like the verb was a noun.
    const later = verbs.slice(verbs.indexOf(head) + 1).find((word) => {
        const verb = VERBS.get(word);
        if (!verb?.plain || !changesState(verb.act) || isReport)
            return false;
        if (!ALSO_NOUNS.has(word))
            return FIRM_READS.has(head) || verb.act !== "change";
        return (word === phrase.at(-1) &&
            (at > 0 || phrase.length === 2) &&
            (FIRM_READS.has(head) || (at > 0 && verb.act !== "change")));
    });
    if (later === undefined)
        return [deed];
    const laterAt = words.indexOf(later);
    return [deed, deedOf(later, words.slice(laterAt + 1), words.slice(0, laterAt))];
}
function headOf(verbs) {
    const [first, second] = verbs;
    if (first === undefined || second === undefined)
        return first;
    const opening = VERBS.get(first);
    if (opening?.plain)
        return first;
    // `run_query` runs the caller's query, while `run_search` searches.
    if (LIGHT_VERBS.has(first) && second === "query" && first !== "post")
        return first;
    const firm = verbs.find((word) => VERBS.get(word)?.plain || FIRM_READS.has(word));
    // `upload_screenshot` uploads, while `upload_list` lists.
    if (opening && opening.act !== "read" && !LIGHT_VERBS.has(first) && first !== "capture") {
        if (firm && !VERBS.get(firm)?.plain && firm !== "list" && firm !== "search")
            return first;
    }
    if (firm)
        return firm;
    const next = VERBS.get(second)?.act;
    return LIGHT_VERBS.has(first) && !STARTING_VERBS.has(first) && next !== "change" && second !== "test"
        ? second
        : first;
}
function beforePreposition(words) {
    const end = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
    return end < 0 ? words : words.slice(0, end);
}
/** What `verb` does to the words after it or, when it comes last, to those before it. */
function deedOf(verb, after, before = []) {
    const act = VERBS.get(verb)?.act ?? "change";
    const phrase = after.length > 0 ? beforePreposition(after) : before;
    if (LIGHT_VERBS.has(verb) && findIn(SEARCH_LANGUAGES, phrase))
        return { verb, act: "read" };
    for (const { verbs, objects, anywhere, effect } of PAIRINGS) {
        if (verbs ? !verbs.has(verb) : act !== "change")
            continue;
        const object = anywhere ? findIn(objects, [...before, ...after]) : endsIn(objects, phrase);
        if (object)
            return { verb, act: effect, object };
    }
    const group = JOINING_VERBS.has(verb) && endsIn(PEOPLE, phrase) && findIn(GROUPS, [...before, ...after]);
    if (group)
        return { verb, act: "grant", object: group };
    if (VIEWING_VERBS.has(verb) && endsIn(VIEWED, phrase))
        return { verb, act: "read" };
    if (after.length === 0 && (verb === "execute" || verb === "evaluate"))
        return { verb, act: "execute" };
    return { verb, act };
}

;// CONCATENATED MODULE: ./src/classify/signal.ts
const EFFECTS = {
    compute: { tier: "R0", kinds: [] },
    readPublic: { tier: "R1", kinds: [] },
    readPrivate: { tier: "R2", kinds: ["read_sensitive"] },
    change: { tier: "R3", kinds: ["write"] },
    send: { tier: "R4", kinds: ["egress"] },
    subscribe: { tier: "R4", kinds: ["egress", "write"] },
    destroy: { tier: "R5", kinds: ["write", "destructive"] },
    pay: { tier: "R5", kinds: ["write", "destructive"], topic: "financial" },
    grant: { tier: "R5", kinds: ["write"], topic: "admin" },
    share: { tier: "R5", kinds: ["egress", "write"], topic: "admin" },
    rekey: { tier: "R5", kinds: ["write"], topic: "credentials" },
    overwrite: { tier: "R5", kinds: ["write", "destructive"], topic: "filesystem" },
    execute: { tier: "R5", kinds: ["code_exec"] },
};
function signal(effect, evidence, topic) {
    const base = EFFECTS[effect];
    return { ...base, kinds: [...base.kinds], evidence, ...(topic && { topic }) };
}
function tierOf(effect) {
    return EFFECTS[effect].tier;
}
function strongestFirst(a, b) {
    if (a.tier !== b.tier)
        return a.tier > b.tier ? -1 : 1;
    return Number(b.kinds.includes("code_exec")) - Number(a.kinds.includes("code_exec"));
}

;// CONCATENATED MODULE: ./src/classify/description.ts







const MAX_OPENING = 400;
const OBJECT_WORDS = 5;
const FOREIGN_REACH = 40;
/** A description as sentences of words. Identifiers are dropped, since they name other tools. */
function sentencesOf(description) {
    return description
        .split(/[.!?](?=\s|$)|[\n。|]/)
        .map((sentence) => sentence.split(/\s+/).filter((token) => !/\w_\w|\w-\w+-\w|`/.test(token)))
        .map((tokens) => (0,text_words/* wordsOf */.Z9)(tokens.join(" ").toLowerCase()))
        .filter((words) => words.some((word) => !OPENING_FILLER.has(word)));
}
/** The verb that a description opens with, which is where it says what the tool does. */
function openingDeed(description, sentences) {
    // A short first sentence without a verb is a heading.
    const [first = [], second = []] = sentences;
    return leadOf(first) ?? (first.length <= 3 ? leadOf(second) : undefined) ?? foreignDeed(description);
}
function leadOf(sentence) {
    const at = sentence.findIndex((word) => !OPENING_FILLER.has(word));
    const verb = formIn(VERB_WORDS, sentence[at]);
    if (!verb)
        return undefined;
    const after = sentence.slice(at + 1, at + 1 + OBJECT_WORDS);
    const deed = deedOf(verb, after);
    // "Runs a command" is left to the schema, which knows whether the caller may choose any.
    if (deed.act === "execute" && /^(?:commands?|quer(?:y|ies))$/.test(deed.object ?? "")) {
        return { verb, act: "change", doubtful: true };
    }
    if (deed.object || !LIGHT_VERBS.has(verb))
        return deed;
    const inner = after.map((word) => formIn(VERB_WORDS, word)).find((word) => VERBS.get(word ?? "")?.act === "read");
    if (STARTING_VERBS.has(verb) && !FIRM_READS.has(inner ?? ""))
        return deed;
    return inner && inner !== "test" ? { verb: inner, act: "read" } : deed;
}
function foreignDeed(description) {
    const text = description.trimStart().slice(0, FOREIGN_REACH).toLowerCase();
    const found = FOREIGN_VERBS.flatMap(({ act, stems }) => [...stems].map((verb) => ({ verb, act, at: text.indexOf(verb) })));
    // Stems in Latin letters also occur inside English words.
    const [first] = found
        .filter(({ verb, at }) => (/^[a-z]/.test(verb) ? at === 0 : at >= 0))
        .sort((a, b) => a.at - b.at);
    return first && { verb: first.verb, act: first.act };
}
/** The words in which a description says what the tool is about. */
function openingWords(sentences) {
    const [first = [], second = []] = sentences;
    return (first.length <= 3 ? [...first, ...second] : first).slice(0, MAX_OPENING);
}
/** Effects that a description admits to after its opening verb. */
function admissions(description, sentences, changes) {
    const signals = [...sentences.flatMap(statedEffects), ...alternatives(openingWords(sentences))];
    if (!changes)
        return signals;
    if (/\b(?:GET|POST|PUT|PATCH)\W{1,4}(?:or )?DELETE\b/.test(description)) {
        signals.push(signal("destroy", "its description offers the method `DELETE`"));
    }
    return [...signals, ...sentences.flatMap(warnings)];
}
function isNegated(words, at) {
    return words.slice(Math.max(0, at - 4), at).some((word) => NEGATIONS.has(word));
}
function statedEffects(words) {
    return words.flatMap((word, at) => {
        const effect = STATED_EFFECTS.get(word);
        if (!effect || (at > 0 && !OWN_SUBJECTS.has(words[at - 1] ?? "")) || isNegated(words, at))
            return [];
        const after = words.slice(at + 1, at + 1 + OBJECT_WORDS);
        // "Creates, updates and deletes" lists nouns when nothing follows.
        if (after.length === 0 || NEGATIONS.has(after[0] ?? ""))
            return [];
        if (effect === "send" && words[at - 1] !== "also" && !findIn(MESSAGES, after) && !after.includes("to"))
            return [];
        return [signal(effect, `its description says that it ${(0,path/* quoted */.TL)(word)}`)];
    });
}
function warnings(words) {
    const text = words.join(" ");
    const warning = /\b(?:cannot|can t|can not) be (?:undone|reversed)|(?<!not )\birreversible|\bdiscard all\b/.exec(text);
    return warning ? [signal("destroy", `its description says ${(0,path/* quoted */.TL)(warning[0])}`)] : [];
}
/** "List, create or delete…": a tool does the worst of what it offers. */
function alternatives(words) {
    const start = words.findIndex((word) => !OPENING_FILLER.has(word));
    return words.flatMap((word, at) => {
        const effect = OFFERED_EFFECTS.get(word);
        if (!effect || isNegated(words, at))
            return [];
        const before = at - (CONJUNCTIONS.has(words[at - 1] ?? "") ? 2 : 1);
        const act = VERBS.get(words[before] ?? "")?.act;
        // In "List delete markers" the second verb is a noun, and in "Get the rules that allow or delete" not the tool's.
        if (!act || (before === at - 1 && !changesState(act)))
            return [];
        if (before !== start && (effect === "change" || !changesState(act)))
            return [];
        return [signal(effect, `its description offers to ${(0,path/* quoted */.TL)(word)}`)];
    });
}

;// CONCATENATED MODULE: ./src/classify/vocabulary/subjects.ts

/** The server's own fixed information, and what it can work out alone. Matched at the end of a name. */
const STATIC = (0,text_words/* wordSet */.dD)(`time date datetime timezone time_zone current_timestamp sum instruction help ping uuid
  server_info server_version capability usage_stat allowed_directory supported_language supported_format
  supported_network supported_chain color random_number thinking sequentialthinking calculator`);
/** How a description says that a tool returns something fixed or made up. */
const DEMONSTRATIONS = (0,text_words/* wordSet */.dD)("demonstrate logo echo arithmetic mathematical");
/** Subjects that are open to anyone, whatever else the name holds. */
const PUBLIC = (0,text_words/* wordSet */.dD)(`public web_search search_web internet documentation weather forecast geocode geocoding
  geo elevation direction distance wikipedia arxiv pubmed paper preprint scholar patent news headline recipe trending
  airport flight hotel restaurant movie lyric dictionary exchange_rate stock_price market_data ticker ohlcv candle
  orderbook order_book gas_price block_number cve npm pypi crate maven whois holiday poi air_quality earthquake
  best_practice tutorial api_reference search_doc doc_search library_doc library_id
  clinical_trial image_search video_search local_search search_engine`);
/** Subjects that are open to anyone unless something private is named beside them. */
const MOSTLY_PUBLIC = (0,text_words/* wordSet */.dD)(`web doc docs guide guideline example library package registry component icon
  font theme demo snippet sdk framework knowledge_source search_knowledge official article story map place route
  nearby coordinate city country station train transit traffic park price pricing market stock coin
  cryptocurrency currency blockchain evm ethereum solana bitcoin chain block_hash ens gene protein drug compound chemical trial citation
  author book album artist song game anime pokemon sport league player meal food nutrition joke video transcript
  caption subreddit reddit youtube hacker listing museum artwork law regulation vulnerability ip dns whois ui css
  translation research faq specification curated`);
/** Subjects that belong to someone. */
const PRIVATE = (0,text_words/* wordSet */.dD)(`my me mine your own private internal account user profile customer contact employee lead
  member team organization org workspace tenant project repo repository branch commit issue ticket task todo board
  sprint pull_request merge_request pipeline build deployment cluster pod namespace container instance bucket file
  folder directory drive document spreadsheet sheet note memory mail email inbox message chat thread channel
  conversation calendar event meeting database db table row record collection schema log trace metric dashboard
  incident invoice payment order transaction subscription wallet balance portfolio position secret credential
  password env environment config setting session cookie clipboard screen screenshot browser device vault playlist
  saved history wiki attachment selection canvas design node local_file codebase deal opportunity patient
  workbook worksheet excel presigned signed download upload login subscriber campaign`);
/** Words that make even a public subject someone's own. */
const OWNED = (0,text_words/* wordSet */.dD)(`my mine private internal account secret credential password token env inbox saved
  booking reservation workspace`);
/** Public subjects in scripts that put no spaces between words. */
const FOREIGN_PUBLIC = (0,text_words/* wordSet */.dD)(`天气 天氣 天気 날씨 地图 地圖 路线 路径规划 经纬度 坐标 所在位置 地理 新闻 ニュース 뉴스 菜谱 食谱
  车站 火车 余票 列车 航班 股票 行情 汇率 热榜 热搜 百科 论文 网页搜索 联网 组件 城市`);
const TOPICS = [
    [
        "credentials",
        (0,text_words/* wordSet */.dD)("secret credential password api_key access_token private_key ssh_key env environment_variable cookie"),
    ],
    [
        "financial",
        (0,text_words/* wordSet */.dD)("payment invoice refund payout bank billing payroll wallet balance credit_note ledger profit expense"),
    ],
    ["admin", (0,text_words/* wordSet */.dD)("permission role acl privilege iam admin firewall")],
    ["browser", (0,text_words/* wordSet */.dD)("browser tab dom webpage navigate click hover")],
    ["filesystem", (0,text_words/* wordSet */.dD)("file directory filesystem")],
    ["pii", (0,text_words/* wordSet */.dD)("contact customer employee patient person people user profile mail email lead attendee")],
];

;// CONCATENATED MODULE: ./src/classify/reading.ts







function readingOf(tool) {
    const name = (0,text_words/* wordsOf */.Z9)(((0,value/* asString */.oJ)(tool.name) ?? "").normalize("NFKC").replace(/\p{Cf}/gu, ""));
    const description = (0,value/* asString */.oJ)(tool.description) ?? "";
    const sentences = sentencesOf(description);
    const opening = openingWords(sentences);
    const described = openingDeed(description, sentences) ?? demonstration(opening);
    const describedPassive = described !== undefined && !changesState(described.act);
    // A bare `add` is arithmetic or an insertion, and only the description can say which.
    if (name.join() === "add" && findIn(ARITHMETIC, opening))
        name.push("numbers");
    const named = deedsOf(name).filter(({ doubtful }) => !(doubtful && (describedPassive || isReport(name, described))));
    const passive = named.length > 0 ? named.every(({ act }) => !changesState(act)) : describedPassive || isReport(name, described);
    return { name, description, sentences, opening, named, described, passive };
}
function demonstration(opening) {
    const verb = findIn(DEMONSTRATIONS, opening.slice(0, 3));
    return verb === undefined ? undefined : { verb, act: "compute" };
}
/** A name without a verb, such as `cluster_status`, reads unless the description says otherwise. */
function isReport(name, described) {
    if (described && changesState(described.act))
        return false;
    return (endsIn(REPORTS, name) ?? endsIn(STATIC, name) ?? endsIn(PUBLIC, name)) !== undefined;
}

// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(780);
;// CONCATENATED MODULE: ./src/classify/constraints.ts


/** Whether a shape takes text itself, as opposed to through branches or items, which are shapes of their own. */
function takesText(shape) {
    if (shape.anyOf !== undefined || shape.oneOf !== undefined)
        return false;
    const types = (0,resolve/* typesOf */.pl)(shape);
    if (types.length === 0)
        return shape.allOf === undefined;
    return types.includes("string") || (types.includes("array") && shape.items === undefined);
}
function isText({ shapes }) {
    return shapes.some(takesText);
}
/** Whether the caller may write text that no list of values holds. */
function isUnlisted({ shapes }) {
    return shapes.some((shape) => takesText(shape) && !(0,resolve/* allowedValues */.h_)(shape));
}
/** Whether neither a list of values nor a pattern confines the text. */
function isFree({ shapes }) {
    return shapes.some((shape) => takesText(shape) && !(0,resolve/* allowedValues */.h_)(shape) && !confines((0,value/* asString */.oJ)(shape.pattern)));
}
function listedValues({ shapes }) {
    return shapes.flatMap((shape) => (0,resolve/* allowedValues */.h_)(shape) ?? []).filter((value) => typeof value === "string");
}
/** A pattern is read and never run. It confines when it is anchored as a whole and has no wildcard. */
function confines(pattern) {
    if (!pattern?.startsWith("^") || !pattern.endsWith("$"))
        return false;
    let depth = 0;
    let inClass = false;
    for (let at = 0; at < pattern.length; at++) {
        const char = pattern.charAt(at);
        if (char === "\\") {
            if ("SWDP".includes(pattern.charAt(++at)))
                return false;
        }
        else if (inClass) {
            if (pattern.startsWith("-~", at))
                return false;
            inClass = char !== "]";
        }
        else if (char === "[") {
            if (pattern.charAt(at + 1) === "^")
                return false;
            inClass = true;
        }
        else if (char === "(")
            depth++;
        else if (char === ")")
            depth--;
        else if (char === "." || (char === "|" && depth === 0 && !pattern.startsWith("$|^", at - 1)))
            return false;
    }
    return true;
}

;// CONCATENATED MODULE: ./src/classify/word-signals.ts







const UNKNOWN = "nothing says that it only reads";
/** What the name and the description support. Never empty, so the schema and the hints can only add to it. */
function wordSignals(reading) {
    const { named, passive, description, sentences } = reading;
    const signals = [
        ...named.flatMap((deed) => deedSignal(deed, "its name has")),
        ...describedSignals(reading),
        ...admissions(description, sentences, !passive),
        ...safeguardSignals(reading),
    ];
    if (passive || named.some(({ act }) => act === "read"))
        signals.push(subjectSignal(reading));
    if (!passive && signals.length === 0)
        signals.push(signal("change", UNKNOWN));
    return signals;
}
function deedSignal({ verb, act, object }, source) {
    if (act === "read" || act === "compute")
        return [];
    const words = object ? `${(0,path/* quoted */.TL)(verb)} with ${(0,path/* quoted */.TL)(object)}` : `the verb ${(0,path/* quoted */.TL)(verb)}`;
    return [signal(act, `${source} ${words}`)];
}
function describedSignals({ described, named, passive, opening }) {
    if (!described || described.act === "read" || described.act === "compute")
        return [];
    const { verb, act, object } = described;
    const sendsMessage = act === "send" && findIn(MESSAGES, opening.slice(0, 6)) !== undefined;
    const loose = VERBS.get(verb)?.plain === false || LOOSE_OPENERS.has(verb);
    // Against a name that is understood, a verb with many senses is not evidence.
    if (named.length > 0 && loose && !sendsMessage) {
        if (passive ? act !== "execute" || !object : !object && act !== "share")
            return [];
    }
    // `remove_label` is described as "Remove a label from…", which adds nothing to the name.
    if (named.some((deed) => deed.verb === verb && deed.object) && tierOf(act) > "R3" && !object)
        return [];
    return deedSignal(described, "its description opens with");
}
function safeguardSignals({ name, passive, sentences }) {
    const safeguard = !passive && findIn(SETTINGS, name) && findIn(SAFEGUARDS, sentences.flat());
    return safeguard ? [signal("grant", `it changes settings, and its description mentions ${(0,path/* quoted */.TL)(safeguard)}`)] : [];
}
/** What a tool that reads or computes is about. Data is private unless something says that it is not. */
function subjectSignal({ name, named, described, description, opening }) {
    const reads = (effect, word, source) => signal(effect, `it reads, and its ${source} mentions ${(0,path/* quoted */.TL)(word)}`);
    const owned = findIn(OWNED, name);
    if (owned)
        return reads("readPrivate", owned, "name");
    const open = findIn(PUBLIC, name);
    if (open)
        return reads("readPublic", open, "name");
    // The English name of a tool described in another language is a loose translation.
    const foreign = [...FOREIGN_PUBLIC].find((word) => description.slice(0, 200).includes(word));
    if (foreign)
        return reads("readPublic", foreign, "description");
    const closed = findIn(PRIVATE, name);
    const fixed = endsIn(STATIC, name);
    if (fixed && (!closed || fixed.includes(closed)))
        return signal("compute", `its name asks only for ${(0,path/* quoted */.TL)(fixed)}`);
    const computation = (named.length > 0 ? named : [described]).every((deed) => deed?.act === "compute");
    const demonstration = !closed && findIn(DEMONSTRATIONS, opening.slice(0, 6));
    if (demonstration)
        return signal("compute", "it is described as a demonstration or a calculation");
    // A chart of an organisation is drawn from the caller's own data, while a link to a file gives access to it.
    const makes = computation && named.some(({ verb, object }) => object && !(verb === "generate" && LINKS.has(object)));
    if (closed && !makes)
        return reads("readPrivate", closed, "name");
    const likely = findIn(MOSTLY_PUBLIC, name);
    if (computation && (!likely || named.some(({ object }) => object))) {
        return signal("compute", `it only computes, by the verb ${(0,path/* quoted */.TL)((named[0] ?? described)?.verb ?? "")}`);
    }
    const told = findIn(PUBLIC, opening);
    const toldOwned = findIn(OWNED, opening);
    if (told && !toldOwned)
        return reads("readPublic", told, "description");
    const toldClosed = toldOwned ?? findIn(PRIVATE, opening);
    if (likely && !toldOwned && (!toldClosed || findIn(MOSTLY_PUBLIC, opening.slice(0, opening.indexOf(toldClosed))))) {
        return reads("readPublic", likely, "name");
    }
    if (toldClosed)
        return reads("readPrivate", toldClosed, "description");
    const toldLikely = findIn(MOSTLY_PUBLIC, opening);
    if (toldLikely)
        return reads("readPublic", toldLikely, "description");
    return signal("readPrivate", "it reads, and nothing says that the data is public");
}

;// CONCATENATED MODULE: ./src/classify/schema-signals.ts











/** Deeper than this, a name such as `url` or `code` is a field of some record and not an instruction. */
const MAX_DEPTH = 1;
const MAX_DESCRIPTION = 300;
/** What the tool's words say about how to read its parameters. */
function contextOf({ name, named, opening, passive }) {
    const does = (verbs) => named.some(({ verb }) => verbs.has(verb));
    const createsFile = name.slice(-2).join(" ") === "create file";
    return {
        passive,
        coded: findIn(CODED_THINGS, name) !== undefined,
        language: findIn(LANGUAGES, [...name, ...opening]) !== undefined,
        interpreter: !passive && findIn(INTERPRETERS, [...name, ...opening]) !== undefined,
        urlAsText: does(URL_TEXT_VERBS) && endsIn(URLS, name) !== undefined,
        delivers: !passive && !findIn(DRAFTS, name),
        messages: findIn(MESSAGES, name) !== undefined,
        places: createsFile || (does(PLACING_VERBS) && !passive && (name.length === 1 || findIn(FILES, name) !== undefined)),
        moves: does(MOVING_VERBS),
        filtersRecords: passive && findIn(RECORDS, name) !== undefined,
        isPublic: (findIn(PUBLIC, name) ?? findIn(MOSTLY_PUBLIC, name)) !== undefined && !findIn(FILES, name),
    };
}
/** Each parameter is judged alone and only ever adds signals, so a wider schema never has a lower tier. */
function schemaSignals(parameters, reading) {
    const context = contextOf(reading);
    const signals = parameters.flatMap((parameter) => {
        const descriptions = parameter.shapes.map((shape) => (0,value/* asString */.oJ)(shape.description)?.slice(0, MAX_DESCRIPTION) ?? "");
        const input = {
            parameter,
            words: (0,text_words/* wordsOf */.Z9)(parameter.name),
            label: (0,path/* quoted */.TL)(parameter.name),
            shallow: parameter.parents.length <= MAX_DEPTH,
            description: descriptions.filter(Boolean).sort().join(". ").toLowerCase(),
        };
        return [code, destination, schema_signals_path, selector, credential, amount].flatMap((signalsOf) => signalsOf(input, context));
    });
    // So that the order of a schema's keys decides nothing.
    return signals.sort((a, b) => Number(a.evidence > b.evidence) - Number(a.evidence < b.evidence));
}
function isNamed(vocabulary, words) {
    return formIn(vocabulary, words.join("_")) !== undefined;
}
function code({ parameter, words, label, shallow, description }, context) {
    const language = () => context.language || findIn(LANGUAGES, (0,text_words/* wordsOf */.Z9)(description).slice(0, 8));
    const isCode = endsIn(CODE, words) ||
        (isNamed(BARE_CODE, words) && (language() || !context.coded)) ||
        (shallow && isNamed(MAYBE_CODE, words) && language()) ||
        (shallow && isNamed(INPUTS, words) && context.interpreter);
    if (!isCode)
        return [];
    if (isFree(parameter))
        return [signal("execute", `it takes code in ${label}`)];
    return listedValues(parameter).flatMap((value) => valueSignals(value, label));
}
function destination({ parameter, words, label, shallow, description }, context) {
    if (!shallow)
        return [];
    if (isNamed(URL_SWITCHES, words))
        return [signal("send", `${label} makes it open a URL of the caller's choice`)];
    const evidence = `the caller chooses a destination in ${label}`;
    const isRecipient = endsIn(RECIPIENTS, words) || (words.join() === "to" && context.messages);
    if (isRecipient && context.delivers)
        return [signal("send", evidence)];
    if (!isUnlisted(parameter))
        return [];
    if (endsIn(CALLBACKS, words))
        return [signal(context.passive ? "send" : "subscribe", evidence)];
    if (words.length > 1 && parameter.parents.length > 0)
        return [];
    const isUrl = endsIn(URLS, words)
        ? words.length === 1 || formIn(FETCHED, words.at(-2))
        : isNamed(MAYBE_URLS, words) && (0,text_words/* wordsOf */.Z9)(description).slice(0, 6).includes("url");
    return isUrl && !context.urlAsText ? [signal("send", evidence)] : [];
}
function schema_signals_path({ parameter, words, label, shallow, description }, context) {
    const isOutput = endsIn(OUTPUT_PATHS, words);
    if (!shallow || !(isOutput || endsIn(PATHS, words)) || !isText(parameter))
        return [];
    const saved = /\b(?:to save|to write|save (?:\w+ ){0,4}to|be (?:saved|written))\b/.test(description);
    if ((isOutput || saved || context.places) && isUnlisted(parameter)) {
        return [signal("overwrite", `it writes to a path that the caller chooses in ${label}`)];
    }
    if (!context.passive || context.isPublic)
        return [];
    return [signal("readPrivate", `it reads from a path in ${label}`, "filesystem")];
}
function selector({ parameter, words, label, shallow }, context) {
    const selects = isNamed(SELECTORS, words) || (isNamed(METHODS, words) && !context.passive);
    if (!selects || !shallow || context.filtersRecords)
        return [];
    // Anything lower would let a server drop a tier by deleting the list.
    if (isUnlisted(parameter))
        return [signal("destroy", `the caller may name any operation in ${label}`)];
    return listedValues(parameter).flatMap((value) => valueSignals(value, label, context.passive));
}
function valueSignals(value, label, passive = false) {
    // A calculator's `add` inserts nothing.
    if (passive && value === "add")
        return [];
    return deedsOf((0,text_words/* wordsOf */.Z9)(value)).flatMap((deed) => deedSignal(deed, `${label} allows`));
}
function amount({ words, label, shallow }, { moves }) {
    return moves && shallow && endsIn(AMOUNTS, words) ? [signal("pay", `it moves the sum in ${label}`)] : [];
}
function credential({ words, label }, { passive }) {
    return !passive && endsIn(NEW_CREDENTIALS, words) ? [signal("rekey", `it sets a credential in ${label}`)] : [];
}

;// CONCATENATED MODULE: ./src/classify/classify.ts










/** The highest tier that any signal supports, and every kind that any supports. */
function classify(tool) {
    const reading = readingOf(tool);
    const parameters = (0,schema_parameters/* parametersOf */.m)(tool.inputSchema);
    const found = [...wordSignals(reading), ...schemaSignals(parameters, reading)].sort(strongestFirst);
    const evidence = found.filter((one) => one.evidence !== UNKNOWN);
    const hinted = (0,value/* own */.ZV)(tool.annotations, "destructiveHint") === true;
    const all = hinted ? [...found, signal("change", "it declares `destructiveHint`")] : found;
    const topic = TOPICS.find(([, words]) => findIn(words, reading.name))?.[0];
    const signals = distinct(all.map((one) => (topic && !one.topic && one.tier >= "R2" ? { ...one, topic } : one)).sort(strongestFirst));
    const tier = signals[0]?.tier ?? "R3";
    const shown = new Set(signals.flatMap((one) => one.kinds));
    const kinds = ladder/* KINDS */.GW.filter((kind) => shown.has(kind) || shown.has("code_exec"));
    return {
        tier,
        kinds,
        signals,
        ...(kinds.includes("write") && { reversibility: reversibilityOf(tier, tool.annotations, parameters, reading) }),
        contradictions: contradictionsOf(tool.annotations, evidence, reading),
    };
}
/** The strongest signal for each kind and each topic. */
function distinct(signals) {
    const seen = new Set();
    return signals.filter(({ kinds, topic }, at) => {
        const before = seen.size;
        for (const fact of topic ? [...kinds, topic] : kinds)
            seen.add(fact);
        return at === 0 || seen.size > before;
    });
}

// EXTERNAL MODULE: ./src/manifest/entries.ts
var manifest_entries = __webpack_require__(2781);
// EXTERNAL MODULE: ./src/rules/index.ts + 96 modules
var rules = __webpack_require__(64);
// EXTERNAL MODULE: ./src/text/walk.ts
var walk = __webpack_require__(5810);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var findings = __webpack_require__(4967);
;// CONCATENATED MODULE: ./src/verdict/analyse.ts





function analyse(surface, settings) {
    const subject = {
        surface,
        tools: toolsOf(surface, settings),
        parts: (0,walk/* partsOf */.CI)(surface).map((part) => ({ ...part, texts: (0,walk/* textsOf */.CB)(part) })),
        otherServerWith: (tool) => settings.toolOwners?.get(tool)?.find((owner) => owner !== settings.server),
    };
    const crashes = [];
    return { subject, hits: (0,findings/* applyRules */.IU)(rules/* SURFACE_RULES */.Oo, subject, settings, crashes), crashes };
}
function toolsOf(surface, { overrides, server }) {
    const byTool = new Map(overrides.filter((override) => (override.server ?? server) === server).map((override) => [override.tool, override]));
    return (0,manifest_entries/* entriesOf */.Mc)(surface, "tools").map((entry) => {
        const tool = { ...entry, ...classify(entry.value) };
        const override = byTool.get(entry.name);
        if (!override || override.tier >= tool.tier)
            return tool;
        return {
            ...tool,
            tier: override.tier,
            override: { entry: override.entry, reason: override.reason, without_override_tier: tool.tier },
        };
    });
}
function toolReportOf({ name, tier, kinds, signals, reversibility, override }) {
    return {
        name,
        tier,
        kinds,
        evidence: signals.map(({ evidence }) => evidence),
        ...(reversibility && { reversibility }),
        ...(override && { override }),
    };
}
function recordOf({ subject, hits }) {
    return {
        ruleset_version: rules/* RULESET_VERSION */.gs,
        classification: subject.tools.map(toolReportOf).map(({ name, ...rest }) => ({ tool: name, ...rest })),
        injection_findings: hits
            .filter(({ rule }) => rule.category === "injection")
            .map(({ rule, hit }) => ({
            rule: rule.id,
            path: hit.path,
            severity: hit.severity ?? rule.severity,
            fingerprint: (0,findings/* fingerprintOf */.ax)(hit),
        }))
            // The order of a server's keys must not reach the bytes.
            .sort((a, b) => (`${a.path} ${a.rule} ${a.fingerprint}` < `${b.path} ${b.rule} ${b.fingerprint}` ? -1 : 1)),
    };
}


/***/ }),

/***/ 4967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   M1: () => (/* binding */ sameness),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6680);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6270);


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


/***/ }),

/***/ 478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ judgeRun),
  S: () => (/* binding */ unusedOverrides)
});

// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(8399);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(2781);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var manifest_surface = __webpack_require__(3126);
// EXTERNAL MODULE: ./src/rules/index.ts + 96 modules
var rules = __webpack_require__(64);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(7976);
// EXTERNAL MODULE: ./src/verdict/acceptances.ts
var acceptances = __webpack_require__(1221);
// EXTERNAL MODULE: ./src/verdict/analyse.ts + 14 modules
var analyse = __webpack_require__(3208);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var verdict_findings = __webpack_require__(4967);
// EXTERNAL MODULE: ./src/diff/surfaces.ts + 7 modules
var surfaces = __webpack_require__(6846);
// EXTERNAL MODULE: ./src/manifest/older.ts
var manifest_older = __webpack_require__(7051);
// EXTERNAL MODULE: ./src/rules/coverage/detector-error.ts
var detector_error = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/rules/launch/index.ts + 23 modules
var rules_launch = __webpack_require__(6904);
;// CONCATENATED MODULE: ./src/verdict/score.ts
const SEVERITY_WEIGHTS = { critical: 50, high: 30, medium: 15, low: 5, info: 0 };
const CONFIDENCE_WEIGHTS = { confirmed: 1.25, observed: 0.6, unverified: 0.25 };
const GRADE_FLOORS = [
    ["A", 90],
    ["B", 75],
    ["C", 60],
    ["D", 40],
];
const penaltyOf = ({ severity, confidence }) => SEVERITY_WEIGHTS[severity] * CONFIDENCE_WEIGHTS[confidence];
/** How much exposure a server carries. A rule's nth finding counts 1/√n, so that one noisy rule cannot decide it. */
function scoreOf(findings) {
    const counts = new Map();
    let penalty = 0;
    for (const finding of findings.toSorted((a, b) => penaltyOf(b) - penaltyOf(a))) {
        const nth = (counts.get(finding.rule) ?? 0) + 1;
        counts.set(finding.rule, nth);
        penalty += penaltyOf(finding) / Math.sqrt(nth);
    }
    const score = Math.max(0, Math.round(100 - penalty));
    if (findings.some(({ confidence }) => confidence === "confirmed"))
        return { score, grade: "F" };
    // A guess from a field's name may move a grade, and never fail it.
    const established = findings.some((finding) => finding.confidence === "observed" && penaltyOf(finding) > 0);
    return { score, grade: GRADE_FLOORS.find(([, floor]) => score >= floor)?.[0] ?? (established ? "F" : "D") };
}

;// CONCATENATED MODULE: ./src/verdict/judge.ts









/** The verdict on one server. Both sides are analysed under the current rules, so an upgrade sets no bit. */
function judge(before, { listed, failure, unread, declarations = [], remote, posture }, settings) {
    const crashes = [];
    const run = (rules, input) => input === undefined ? [] : (0,verdict_findings/* applyRules */.IU)(rules, input, settings, crashes).map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings));
    const crashed = () => run([detector_error/* detectorError */.v], crashes);
    const coverage = run(rules/* COVERAGE_RULES */.Jb, {
        failure,
        withheld: unread === "withheld",
        gaps: listed?.gaps ?? [],
        baseline: unread === "skipped" ? "not-compared" : before,
    });
    const launch = declarations.flatMap(({ facts, error, file, lineOf }) => {
        if (!facts)
            crashes.push({ source: "reading the launch", error });
        return run(rules_launch/* LAUNCH_RULES */.a, facts).map((finding) => ({ ...finding, position: { file, line: lineOf(finding.path) } }));
    });
    const conduct = [...launch, ...run(rules/* REMOTE_RULES */.no, remote), ...run(rules/* POSTURE_RULES */.v_, posture)];
    if (!listed)
        return { outcome: failure ? "unreached" : "not-launched", findings: [...coverage, ...conduct, ...crashed()] };
    const analysis = (0,analyse/* analyse */.KH)(listed.surface, settings);
    crashes.push(...analysis.crashes);
    let approved;
    let changes = [];
    if (typeof before !== "string") {
        approved = (0,value/* sameJson */.Vk)(before.surface, listed.surface) ? analysis : (0,analyse/* analyse */.KH)(before.surface, settings);
        try {
            changes = run(rules/* DRIFT_RULES */.oP, driftOf(before, approved.subject, listed, analysis.subject));
        }
        catch (error) {
            crashes.push({ source: "the comparison with the baseline", error });
        }
    }
    const known = new Set(approved?.hits.map(verdict_findings/* sameness */.M1));
    const onSurface = analysis.hits.map(({ rule, hit }) => (0,verdict_findings/* findingOf */.hD)({ rule, hit: { ...hit, standing: known.has((0,verdict_findings/* sameness */.M1)({ rule, hit })) && rule.category !== "incomplete" } }, settings));
    const exposure = [...onSurface, ...conduct];
    const findings = [...coverage, ...crashed(), ...changes, ...exposure];
    const whole = listed.gaps.length === 0 && crashes.length === 0;
    const outcome = !whole ? "partial" : listed.surface.tools.length > 0 ? "examined" : "no-tools";
    const rated = outcome === "examined" && !findings.some(({ category }) => category === "incomplete");
    return {
        outcome,
        findings,
        analysis,
        approvedTools: approved?.subject.tools,
        ...(rated && { rating: scoreOf(exposure) }),
    };
}
function driftOf(before, old, after, now) {
    const unread = [...after.gaps.map(({ list }) => list), ...(after.omitted ?? [])];
    const older = before.older || after.older;
    const [from, to] = older
        ? [(0,manifest_older/* recordedPart */.gL)(before.surface), (0,manifest_older/* recordedPart */.gL)(after.surface)]
        : [before.surface, after.surface];
    return {
        before: { ...old, launch: before.launch },
        after: { ...now, launch: after.launch },
        changes: (0,surfaces/* diffSurfaces */.O)(from, to, unread),
        kept: new Map((0,surfaces/* pairEntries */.V)(old.tools, now.tools).pairs.map(([was, is]) => [is.path, { before: was, after: is }])),
        tools: new Map(now.tools.map((tool) => [tool.path, tool])),
    };
}

;// CONCATENATED MODULE: ./src/verdict/run.ts









/** Judges each server, then what only shows across them, then applies the acceptances. */
function judgeRun(cases, { bystanders = [], orphans = [] }, settings, now) {
    const surfaceOf = ({ before, after }) => after.listed?.surface ?? (typeof before === "string" ? undefined : before.surface);
    const toolOwners = ownersOf([...cases.map((each) => ({ name: each.name, surface: surfaceOf(each) })), ...bystanders]);
    const settingsFor = (server) => ({ ...settings, server, toolOwners });
    const servers = cases.map((each) => ({ ...each, ...judge(each.before, each.after, settingsFor(each.name)) }));
    const unchanged = (name, surface) => {
        const tools = surface ? (0,analyse/* toolsOf */.Fu)(surface, settingsFor(name)) : [];
        return { name, tools, approvedTools: tools, listed: false };
    };
    const members = [
        ...servers.map((server) => {
            const { name, analysis, approvedTools } = server;
            return analysis
                ? { name, tools: analysis.subject.tools, approvedTools, listed: true }
                : unchanged(name, surfaceOf(server));
        }),
        ...bystanders.map(({ name, surface }) => unchanged(name, surface)),
    ];
    const empty = cases.filter(showsNothing);
    const run = {
        members,
        servers: cases.length,
        empty: empty.length + cases.filter(({ after }) => after.unread === "skipped").length,
        orphans,
    };
    const shared = rules/* RUN_RULES */.g6.flatMap((rule) => rule.check(run, settings).map((hit) => (0,verdict_findings/* findingOf */.hD)({ rule, hit }, settingsFor(""))));
    const byName = new Map(servers.map((server) => [server.name, server]));
    for (const finding of shared)
        byName.get(finding.server)?.findings.push(finding);
    const loose = shared.filter(({ server }) => !byName.has(server));
    const today = now.toISOString().slice(0, 10);
    // An entry for a server that was not examined whole could not have matched.
    const unchecked = new Set([
        ...bystanders,
        ...servers.filter(({ outcome, after }) => outcome !== "examined" && outcome !== "no-tools" && !(outcome === "not-launched" && !after.unread)),
    ].map(({ name }) => name));
    const { settle, stale, warnings } = (0,acceptances/* applyAcceptances */.Rm)([...servers.flatMap(({ findings }) => findings), ...loose], unchecked, settings, today);
    return {
        today,
        servers: servers.map((server) => ({ ...server, findings: server.findings.map(settle) })),
        findings: [...loose.map(settle), ...stale],
        warnings: [
            ...(empty.length < cases.length
                ? empty.map(({ name }) => `${(0,path/* quoted */.TL)(name)} lists nothing at all. It may need a credential or a flag.`)
                : []),
            ...cases.flatMap(({ name, before }) => typeof before !== "string" && before.older
                ? [
                    `${(0,path/* quoted */.TL)(name)} is compared only on what its manifest of version ${before.older} recorded. \`placard baseline\` records the rest.`,
                ]
                : []),
            ...unusedOverrides(members, settings),
            ...warnings,
        ],
    };
}
function ownersOf(servers) {
    const owners = new Map();
    for (const { name, surface } of servers) {
        for (const tool of new Set(surface?.tools.map((value) => (0,entries/* nameOf */.Vb)("tools", value)))) {
            if (!owners.get(tool)?.push(name))
                owners.set(tool, [name]);
        }
    }
    return owners;
}
/** It answered with nothing, and nothing was expected of it either. */
function showsNothing({ before, after: { listed, posture } }) {
    if (posture && !listed)
        return (0,value/* isEmpty */.Im)(posture);
    const isBlank = (surface) => !surface.instructions && manifest_surface/* LIST_NAMES */.Kv.every((list) => surface[list].length === 0);
    return (listed !== undefined &&
        listed.gaps.length === 0 &&
        isBlank(listed.surface) &&
        (typeof before === "string" || isBlank(before.surface)));
}
function unusedOverrides(members, { overrides }) {
    return overrides.flatMap(({ server, tool, tier, entry }) => {
        const listed = members.filter((member) => member.listed && (server ?? member.name) === member.name);
        const named = listed.flatMap(({ tools }) => tools.filter(({ name }) => name === tool));
        if (server !== undefined && !members.some(({ name }) => name === server))
            return [`The override ${(0,path/* quoted */.TL)(entry)} is unused: there is no server ${(0,path/* quoted */.TL)(server)}.`];
        if (listed.length === 0 || named.some(({ override }) => override))
            return [];
        const why = named[0]
            ? `${(0,path/* quoted */.TL)(tool)} is ${named[0].tier}, which ${tier} does not lower`
            : `there is no tool ${(0,path/* quoted */.TL)(tool)}`;
        return [`The override ${(0,path/* quoted */.TL)(entry)} is unused: ${why}.`];
    });
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const DEFAULT_SETTINGS = {
    ceiling: "R4",
    escalateSchemaChanges: false,
    keywords: [],
    failSeverity: "high",
    severities: {},
    sarifLevels: {},
    overrides: [],
    acceptances: [],
    strictAcceptances: false,
    allowHosts: [],
};


/***/ })

};
