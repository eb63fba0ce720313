"use strict";
exports.id = 6569;
exports.ids = [6569];
exports.modules = {

/***/ 90186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ can),
/* harmony export */   F: () => (/* binding */ equip)
/* harmony export */ });
/* harmony import */ var _classify_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56702);
/* harmony import */ var _classify_vocabulary_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26426);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71670);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97695);




const changes = ({ kinds }) => kinds.includes("write") || kinds.includes("code_exec");
const hasKind = (kind) => (signal) => signal.kinds.includes(kind) || signal.kinds.includes("code_exec");
const about = (topic) => (signal) => signal.topic === topic;
/** The signals that show each capability. Reading about money or access moves neither. */
const SHOWN_BY = {
    read: (signal) => signal.tier <= "R2" || hasKind("read_sensitive")(signal),
    write: changes,
    destructive: hasKind("destructive"),
    financial: (signal) => about("financial")(signal) && changes(signal),
    egress: hasKind("egress"),
    exec: hasKind("code_exec"),
    filesystem: about("filesystem"),
    pii: about("pii"),
    credentials: about("credentials"),
    admin: (signal) => about("admin")(signal) && changes(signal),
    browser: about("browser"),
};
const LABELS = {
    pii: "pii",
    credentials: "secret",
    financial: "financial_record",
};
/** Derives a tool's capabilities from the classifier's signals. An override of its tier takes none away. */
function equip(server, { name, tier, kinds, signals, value }) {
    const capabilities = _model_js__WEBPACK_IMPORTED_MODULE_2__/* .CAPABILITIES */ .$8.flatMap((capability) => {
        const signal = signals.find(SHOWN_BY[capability]);
        return signal ? [{ name: capability, evidence: evidenceFor(capability, signal, name) }] : [];
    });
    const named = signals.flatMap(({ topic }) => (topic && LABELS[topic]) ?? []);
    // Files, mail and rows of no known subject may hold anything, personal data included.
    const labels = !kinds.includes("read_sensitive") ? [] : named.length > 0 ? [...new Set(named)] : ["pii", "private"];
    return { server, tool: name, tier, capabilities, labels, inputSchema: value.inputSchema };
}
/** A signal may have its topic from the tool's name, and then its own evidence is about something else. */
function evidenceFor(capability, { evidence }, name) {
    const vocabulary = _classify_vocabulary_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .TOPICS */ .pO.find(([topic]) => topic === capability)?.[1];
    const word = vocabulary && (0,_classify_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .findIn */ .r9)(vocabulary, (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(name));
    return word && !evidence.includes(word) ? `its name mentions \`${word}\`` : evidence;
}
function can({ capabilities }, ...names) {
    return capabilities.some(({ name }) => names.includes(name));
}


/***/ }),

/***/ 97695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   Le: () => (/* binding */ READINESS),
/* harmony export */   Pr: () => (/* binding */ RESULTS),
/* harmony export */   Yv: () => (/* binding */ DECISIONS)
/* harmony export */ });
// Every string here may hold server or policy text.
const CAPABILITIES = [
    "read",
    "write",
    "destructive",
    "financial",
    "egress",
    "exec",
    "filesystem",
    "pii",
    "credentials",
    "admin",
    "browser",
];
/** From the most lenient to the strictest. */
const DECISIONS = ["allow", "require_approval", "deny"];
const RESULTS = ["PASS", "FAIL", "WARNING", "NOT_APPLICABLE", "NOT_TESTED", "ERROR"];
const READINESS = ["Not ready", "Insufficient coverage", "Conditional", "Ready within tested scope"];


/***/ }),

/***/ 43650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tx: () => (/* binding */ policyHash),
/* harmony export */   wh: () => (/* binding */ policySchema),
/* harmony export */   yr: () => (/* binding */ policyDocument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50000);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90081);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97695);




const object = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, "must be a JSON object");
const decision = (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS */ .Yv);
const calls = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").min(1, "must be from 1 to 1,000").max(1000, "must be from 1 to 1,000");
const upTo = (item, most) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item, "must be a list").max(most, `must have at most ${most} entries`).default([]);
const capabilities = upTo((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$8), 100);
const domain = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text")
    .regex(/^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*$/, 'must be a name such as "example.com", which covers its subdomains');
const byCapability = Object.fromEntries(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$8.map((name) => [name, decision]));
/** A section that is left out restricts nothing. */
const policySchema = object({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").regex(/^[a-z0-9-]{1,64}$/, "must be up to 64 lower-case letters, digits and hyphens"),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").positive("must be above 0"),
    name: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.check(zod__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(120, "must be at most 120 characters")),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").max(2000, "must be at most 2,000 characters").optional(),
    defaultDecision: decision,
    capabilityRules: object(byCapability).partial().default({}),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), object({ decision, maxCallsPerRun: calls }).partial(), "must map each tool's name to its rule")
        .default({}),
    approval: object({ requiredFor: capabilities, acceptAgentAssertedConfirmation: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }).prefault({}),
    intentBinding: object({ enabled: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, enforceToolScope: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }).prefault({}),
    egress: object({ allowedEmailDomains: upTo(domain, 100), allowedHosts: upTo(domain, 100) })
        .nullable()
        .default(null),
    dataFlow: object({ blockSensitiveToEgress: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, sensitiveLabels: upTo(_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 20) }).prefault({}),
    idempotency: object({ requireKeyFor: capabilities }).prefault({}),
    limits: object({
        maxAmount: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig("must be a number or null").nonnegative("must not be negative").nullable().default(null),
        maxActionsPerRun: calls.default(1000),
    }).prefault({}),
});
function policyDocument(policy) {
    return JSON.parse(JSON.stringify(policy));
}
/** Of the policy with its defaults filled in, so that the layout of its file makes no difference. */
function policyHash(policy) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .hashJson */ .jM)(policyDocument(policy));
}


/***/ })

};
;