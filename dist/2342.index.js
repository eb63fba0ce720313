"use strict";
exports.id = 2342;
exports.ids = [2342];
exports.modules = {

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