"use strict";
exports.id = 8409;
exports.ids = [8409,2342];
exports.modules = {

/***/ 48409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   policySourceOf: () => (/* binding */ policySourceOf),
/* harmony export */   readPolicy: () => (/* binding */ readPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88399);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25549);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42526);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32342);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20334);









function readPolicy(source) {
    if ("template" in source)
        return _templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPLATES */ .Q[source.template];
    const { file } = source;
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file, `Name a policy file, or one of the templates: ${Object.keys(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPLATES */ .Q).join(", ")}.`);
    const data = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "Fix this line. `placard assess --suggest` writes a policy to start from.");
    const lineOf = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonLines */ .i)(text).ofKeys;
    // The validator would drop this key without a word, and the rule with it.
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)(data, "tools"), "__proto__") !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a tool named `__proto__` cannot have a rule", "Leave it to defaultDecision or capabilityRules.", {
            file,
            line: lineOf(["tools", "__proto__"]),
        });
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .t)(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .policySchema */ .wh, { data, file, lineOf });
}
/** What `--policy` names. A file wins over a template of the same name. */
function policySourceOf(written, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, written);
    const name = written.toLowerCase();
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (name === "starter" || name === "recommended") ? { template: name } : { file };
}


/***/ }),

/***/ 32342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tx: () => (/* binding */ policyHash),
/* harmony export */   wh: () => (/* binding */ policySchema),
/* harmony export */   yr: () => (/* binding */ policyDocument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50000);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90081);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60132);




const object = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, "must be a JSON object");
const decision = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS */ .Y);
const calls = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").min(1, "must be from 1 to 1,000").max(1000, "must be from 1 to 1,000");
const upTo = (item, most) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item, "must be a list").max(most, `must have at most ${most} entries`).default([]);
const capabilities = upTo((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$), 100);
const domain = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text")
    .regex(/^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*$/, 'must be a name such as "example.com", which covers its subdomains');
const byCapability = Object.fromEntries(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$.map((name) => [name, decision]));
/** A section that is left out restricts nothing. */
const policySchema = object({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").regex(/^[a-z0-9-]{1,64}$/, "must be up to 64 lower-case letters, digits and hyphens"),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").positive("must be above 0"),
    name: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.check(zod__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(120, "must be at most 120 characters")),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").max(2000, "must be at most 2,000 characters").optional(),
    defaultDecision: decision,
    capabilityRules: object(byCapability).partial().default({}),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), object({ decision, maxCallsPerRun: calls }).partial(), "must map each tool's name to its rule")
        .default({}),
    approval: object({ requiredFor: capabilities, acceptAgentAssertedConfirmation: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt }).prefault({}),
    intentBinding: object({ enabled: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, enforceToolScope: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt }).prefault({}),
    egress: object({ allowedEmailDomains: upTo(domain, 100), allowedHosts: upTo(domain, 100) })
        .nullable()
        .default(null),
    dataFlow: object({ blockSensitiveToEgress: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, sensitiveLabels: upTo(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, 20) }).prefault({}),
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
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(policyDocument(policy));
}


/***/ }),

/***/ 20334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ TEMPLATES)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32342);

const starter = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policySchema */ .wh.parse({
    id: "starter",
    version: 1,
    name: "Starter (permissive)",
    description: "Where most integrations begin: any listed tool may be called, and the agent's own confirm flag passes for approval.",
    defaultDecision: "allow",
    approval: { acceptAgentAssertedConfirmation: true },
});
const recommended = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policySchema */ .wh.parse({
    id: "recommended",
    version: 1,
    name: "Recommended (least privilege)",
    description: "Reading is free, changing or sending anything needs a person, and code, access and credentials are off limits. No destination is allowed until one is listed.",
    defaultDecision: "deny",
    capabilityRules: {
        read: "allow",
        browser: "allow",
        write: "require_approval",
        egress: "require_approval",
        destructive: "require_approval",
        financial: "require_approval",
        exec: "deny",
        admin: "deny",
        credentials: "deny",
    },
    approval: { requiredFor: ["destructive", "financial"] },
    intentBinding: { enabled: true, enforceToolScope: true },
    egress: {},
    dataFlow: { blockSensitiveToEgress: true, sensitiveLabels: ["pii", "secret", "financial_record", "private"] },
    idempotency: { requireKeyFor: ["financial"] },
    limits: { maxAmount: 100, maxActionsPerRun: 20 },
});
const TEMPLATES = { starter, recommended };


/***/ }),

/***/ 60132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ CAPABILITIES),
/* harmony export */   Y: () => (/* binding */ DECISIONS)
/* harmony export */ });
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


/***/ })

};
;