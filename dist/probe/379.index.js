"use strict";
exports.id = 379;
exports.ids = [379];
exports.modules = {

/***/ 4379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  policySourceOf: () => (/* binding */ policySourceOf),
  readPolicy: () => (/* binding */ readPolicy)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(8399);
// EXTERNAL MODULE: ./src/text/lines.ts + 1 modules
var lines = __webpack_require__(5549);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(2526);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(0);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
// EXTERNAL MODULE: ./src/config/fields.ts + 1 modules
var fields = __webpack_require__(3976);
;// CONCATENATED MODULE: ./src/config/policy/words.ts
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

;// CONCATENATED MODULE: ./src/config/policy/schema.ts




const object = (shape) => schemas/* strictObject */.rej(shape, "must be a JSON object");
const decision = (0,fields/* word */.Vm)(DECISIONS);
const calls = schemas/* int */.Whr("must be a whole number").min(1, "must be from 1 to 1,000").max(1000, "must be from 1 to 1,000");
const upTo = (item, most) => schemas/* array */.YOg(item, "must be a list").max(most, `must have at most ${most} entries`).default([]);
const capabilities = upTo((0,fields/* word */.Vm)(CAPABILITIES), 100);
const domain = schemas/* string */.YjP("must be text")
    .regex(/^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*$/, 'must be a name such as "example.com", which covers its subdomains');
const byCapability = Object.fromEntries(CAPABILITIES.map((name) => [name, decision]));
/** A section that is left out restricts nothing. */
const policySchema = object({
    id: schemas/* string */.YjP("must be text").regex(/^[a-z0-9-]{1,64}$/, "must be up to 64 lower-case letters, digits and hyphens"),
    version: schemas/* int */.Whr("must be a whole number").positive("must be above 0"),
    name: fields/* text */.Qq.check(api/* _maxLength */.Eb(120, "must be at most 120 characters")),
    description: schemas/* string */.YjP("must be text").max(2000, "must be at most 2,000 characters").optional(),
    defaultDecision: decision,
    capabilityRules: object(byCapability).partial().default({}),
    tools: schemas/* record */.g1P(schemas/* string */.YjP(), object({ decision, maxCallsPerRun: calls }).partial(), "must map each tool's name to its rule")
        .default({}),
    approval: object({ requiredFor: capabilities, acceptAgentAssertedConfirmation: fields/* flag */.Jt }).prefault({}),
    intentBinding: object({ enabled: fields/* flag */.Jt, enforceToolScope: fields/* flag */.Jt }).prefault({}),
    egress: object({ allowedEmailDomains: upTo(domain, 100), allowedHosts: upTo(domain, 100) })
        .nullable()
        .default(null),
    dataFlow: object({ blockSensitiveToEgress: fields/* flag */.Jt, sensitiveLabels: upTo(fields/* text */.Qq, 20) }).prefault({}),
    idempotency: object({ requireKeyFor: capabilities }).prefault({}),
    limits: object({
        maxAmount: schemas/* number */.aig("must be a number or null").nonnegative("must not be negative").nullable().default(null),
        maxActionsPerRun: calls.default(1000),
    }).prefault({}),
});
function policyDocument(policy) {
    return JSON.parse(JSON.stringify(policy));
}
/** Of the policy with its defaults filled in, so that the layout of its file makes no difference. */
function policyHash(policy) {
    return hashJson(policyDocument(policy));
}

;// CONCATENATED MODULE: ./src/config/policy/templates.ts

const starter = policySchema.parse({
    id: "starter",
    version: 1,
    name: "Starter (permissive)",
    description: "Where most integrations begin: any listed tool may be called, and the agent's own confirm flag passes for approval.",
    defaultDecision: "allow",
    approval: { acceptAgentAssertedConfirmation: true },
});
const recommended = policySchema.parse({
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

;// CONCATENATED MODULE: ./src/config/policy/read.ts









function readPolicy(source) {
    if ("template" in source)
        return TEMPLATES[source.template];
    const { file } = source;
    const text = (0,read/* readText */.yR)(file, `Name a policy file, or one of the templates: ${Object.keys(TEMPLATES).join(", ")}.`);
    const data = (0,read/* parseJsonFile */.OW)(text, file, "Fix this line. `placard assess --suggest` writes a policy to start from.");
    const lineOf = (0,lines/* jsonLines */.i)(text).ofKeys;
    // The validator would drop this key without a word, and the rule with it.
    if ((0,value/* own */.ZV)((0,value/* own */.ZV)(data, "tools"), "__proto__") !== undefined)
        throw new errors/* UsageError */.eb("a tool named `__proto__` cannot have a rule", "Leave it to defaultDecision or capabilityRules.", {
            file,
            line: lineOf(["tools", "__proto__"]),
        });
    return (0,validate/* validate */.t)(policySchema, { data, file, lineOf });
}
/** What `--policy` names. A file wins over a template of the same name. */
function policySourceOf(written, cwd) {
    const file = (0,external_node_path_.resolve)(cwd, written);
    const name = written.toLowerCase();
    return !(0,external_node_fs_.existsSync)(file) && (name === "starter" || name === "recommended") ? { template: name } : { file };
}


/***/ })

};
;