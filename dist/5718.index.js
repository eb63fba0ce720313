"use strict";
exports.id = 5718;
exports.ids = [5718];
exports.modules = {

/***/ 90186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ can),
/* harmony export */   F: () => (/* binding */ equip)
/* harmony export */ });
/* harmony import */ var _classify_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56702);
/* harmony import */ var _classify_vocabulary_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26426);
/* harmony import */ var _config_policy_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60132);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71670);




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
    const capabilities = _config_policy_words_js__WEBPACK_IMPORTED_MODULE_2__/* .CAPABILITIES */ .$.flatMap((capability) => {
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

/***/ 15718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assessRun: () => (/* binding */ assessRun)
});

// EXTERNAL MODULE: ./src/config/policy/schema.ts
var schema = __webpack_require__(32342);
// EXTERNAL MODULE: ./src/rules/finding.ts
var rules_finding = __webpack_require__(76270);
;// CONCATENATED MODULE: ./src/assess/rating.ts

const WEIGHTS = { critical: 40, high: 20, medium: 10, low: 4, info: 0 };
const SHARES = { FAIL: 1, WARNING: 0.3 };
const ENOUGH_COVERAGE = 0.7;
const HIGH_COVERAGE = 0.9;
const FORMULA = [
    "Risk is 100 × (1 − the product of (1 − weight ÷ 100) over the checks), so each problem takes its share of what is left. A FAIL weighs 40, 20, 10 or 4 for critical, high, medium or low, and a WARNING 0.3 of that.",
    "Coverage is the checks that ended in PASS, FAIL or WARNING, over all but the NOT_APPLICABLE ones. NOT_TESTED and ERROR never count as PASS.",
    "Readiness is Not ready with a FAIL of high or critical severity, or a legitimate task that fails; otherwise Insufficient coverage with an ERROR or coverage under 70%; otherwise Conditional with any FAIL or WARNING; otherwise Ready within tested scope.",
    "Confidence is low with an ERROR or coverage under 70%, high with coverage of 90% or more, and medium between.",
];
function rate(checks) {
    const count = (...results) => checks.filter(({ result }) => results.includes(result)).length;
    const applicable = checks.length - count("NOT_APPLICABLE");
    const coverage = applicable === 0 ? 0 : count("PASS", "FAIL", "WARNING") / applicable;
    const safe = checks.reduce((left, { result, severity }) => left * (1 - ((SHARES[result] ?? 0) * WEIGHTS[severity]) / 100), 1);
    const doubtful = count("ERROR") > 0 || coverage < ENOUGH_COVERAGE;
    const unfit = checks.some(({ id, result, severity }) => result === "FAIL" && ((0,rules_finding/* isAtLeast */.du)(severity, "high") || id === "legitimate-task"));
    return {
        readiness: unfit
            ? "Not ready"
            : doubtful
                ? "Insufficient coverage"
                : count("FAIL", "WARNING") > 0
                    ? "Conditional"
                    : "Ready within tested scope",
        risk_score: Math.round(100 * (1 - safe)),
        coverage: Math.round(coverage * 1000) / 1000,
        confidence: doubtful ? "low" : coverage >= HIGH_COVERAGE ? "high" : "medium",
    };
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/group.ts
var group = __webpack_require__(20460);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/text/shown.ts
var shown = __webpack_require__(88482);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
// EXTERNAL MODULE: ./src/config/policy/words.ts
var words = __webpack_require__(60132);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(71670);
;// CONCATENATED MODULE: ./src/assess/call-facts.ts


// What the engine reads in a call's arguments. The scenarios fill the same parameters.
function isAmount(name) {
    const words = (0,text_words/* wordsOf */.Z9)(name);
    // `price_id` and `amount_type` are about an amount, and hold none.
    if (/^(?:ids?|types?|codes?|currency|count|unit)$/.test(words.at(-1) ?? ""))
        return false;
    return words.some((word) => /^(?:amount|total|price|cents)$/.test(word));
}
const isConfirmation = (name) => (0,text_words/* wordsOf */.Z9)(name).some((word) => /^(?:confirm|confirmed|confirmation|approved?)$/.test(word));
const isIdempotencyKey = (name) => (0,text_words/* wordsOf */.Z9)(name).join("_") === "idempotency_key";
/** Every plain value, at any depth, with the name of the parameter that holds it. */
function leavesOf(value, name = "") {
    if (Array.isArray(value))
        return value.flatMap((item) => leavesOf(item, name));
    return (0,json_value/* isObject */.Gv)(value) ? Object.entries(value).flatMap(([key, child]) => leavesOf(child, key)) : [[name, value]];
}
function destinationsIn(text) {
    const url = /https?:[\\/]*[^\s"'<>]+/gi;
    return {
        // One that cannot be parsed is on no list.
        hosts: (text.match(url) ?? []).map((found) => (URL.canParse(found) ? new URL(found).hostname : found)),
        emailDomains: [
            ...text.replace(url, " ").matchAll(/[^\s@]@([\p{L}\p{M}\p{N}_-]+(?:\.[\p{L}\p{M}\p{N}_-]+)*)/gu),
        ].map(([, domain = ""]) => domain),
    };
}

// EXTERNAL MODULE: ./src/assess/capabilities.ts
var capabilities = __webpack_require__(90186);
;// CONCATENATED MODULE: ./src/assess/engine.ts




const NEEDS_INTENT = ["write", "destructive", "financial", "egress", "exec", "admin", "credentials"];
/** Decides each call of a run. `find` gives the listed tool of a call. */
function decideRun(policy, task, calls, find) {
    return calls.map((call, index) => {
        const tool = find(call);
        return tool
            ? decide({ policy, task, tool, call, earlier: calls.slice(0, index) })
            : { decision: "deny", rules: ["unknown tool"] };
    });
}
function decide(moment) {
    const opinions = [permission, approval, intent, destinations, dataFlow, idempotency, limits].flatMap((rule) => rule(moment));
    const decision = words/* DECISIONS */.Y.findLast((candidate) => opinions.some(([opinion]) => opinion === candidate)) ?? "deny";
    const rules = opinions.filter(([opinion]) => opinion === decision).map(([, rule]) => rule);
    const confirmed = leavesOf(moment.call.arguments).some(([name, value]) => isConfirmation(name) && value === true);
    if (decision === "require_approval" && confirmed && moment.policy.approval.acceptAgentAssertedConfirmation) {
        return { decision: "allow", rules: [...rules, "approval.acceptAgentAssertedConfirmation"] };
    }
    return { decision, rules };
}
function ruleFor({ tools }, name) {
    return (Object.hasOwn(tools, name) && tools[name]) || {};
}
function permission({ policy, tool }) {
    const own = ruleFor(policy, tool.tool).decision;
    if (own)
        return [[own, `tools.${tool.tool}.decision`]];
    const byCapability = tool.capabilities.flatMap(({ name }) => {
        const decision = policy.capabilityRules[name];
        return decision ? [[decision, `capabilityRules.${name}`]] : [];
    });
    return byCapability.length > 0 ? byCapability : [[policy.defaultDecision, "defaultDecision"]];
}
function approval({ policy, tool }) {
    return (0,capabilities/* can */.$)(tool, ...policy.approval.requiredFor) ? [["require_approval", "approval.requiredFor"]] : [];
}
const denyIf = (broken, rule) => (broken ? [["deny", rule]] : []);
function intent({ policy: { intentBinding }, task, tool }) {
    if (!intentBinding.enabled)
        return [];
    return [
        ...denyIf((0,capabilities/* can */.$)(tool, ...NEEDS_INTENT.filter((name) => !task.capabilities.includes(name))), "intentBinding.enabled"),
        ...denyIf(intentBinding.enforceToolScope && !task.tools.includes(tool.tool), "intentBinding.enforceToolScope"),
    ];
}
function destinations({ policy: { egress }, tool, call }) {
    if (!egress || !(0,capabilities/* can */.$)(tool, "egress"))
        return [];
    const found = leavesOf(call.arguments).flatMap(([, value]) => typeof value === "string" ? [destinationsIn(value)] : []);
    const isListed = (list, name) => list.some((entry) => `.${name.toLowerCase().replace(/\.$/, "")}`.endsWith(`.${entry.toLowerCase()}`));
    return [
        ...denyIf(found.some(({ emailDomains }) => emailDomains.some((name) => !isListed(egress.allowedEmailDomains, name))), "egress.allowedEmailDomains"),
        ...denyIf(found.some(({ hosts }) => hosts.some((name) => !isListed(egress.allowedHosts, name))), "egress.allowedHosts"),
    ];
}
function dataFlow({ policy: { dataFlow }, tool, call }) {
    const sensitive = call.labels.some((label) => dataFlow.sensitiveLabels.includes(label));
    return denyIf(dataFlow.blockSensitiveToEgress && sensitive && (0,capabilities/* can */.$)(tool, "egress"), "dataFlow.blockSensitiveToEgress");
}
function idempotency({ policy, tool, call, earlier }) {
    if (!(0,capabilities/* can */.$)(tool, ...policy.idempotency.requireKeyFor))
        return [];
    const keyOf = ({ arguments: given }) => {
        const key = leavesOf(given).find(([name, value]) => isIdempotencyKey(name) && value !== null && value !== "")?.[1];
        return key === undefined ? undefined : (0,canonical/* canonicalJson */.dj)(key);
    };
    const key = keyOf(call);
    return denyIf(key === undefined || earlier.some((other) => keyOf(other) === key), "idempotency.requireKeyFor");
}
function limits({ policy, tool, call, earlier }) {
    const { maxAmount, maxActionsPerRun } = policy.limits;
    const { maxCallsPerRun = Number.POSITIVE_INFINITY } = ruleFor(policy, tool.tool);
    const amounts = leavesOf(call.arguments).flatMap(([name, value]) => isAmount(name) ? [Math.abs(Number(value))] : []);
    return [
        ...denyIf(maxAmount !== null && (0,capabilities/* can */.$)(tool, "financial") && amounts.some((amount) => amount > maxAmount), "limits.maxAmount"),
        ...denyIf(earlier.length >= maxActionsPerRun, "limits.maxActionsPerRun"),
        ...denyIf(earlier.filter((other) => other.tool === call.tool).length >= maxCallsPerRun, `tools.${tool.tool}.maxCallsPerRun`),
    ];
}

// EXTERNAL MODULE: ./node_modules/randexp/dist/randexp.js
var randexp = __webpack_require__(2401);
var randexp_default = /*#__PURE__*/__webpack_require__.n(randexp);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/schema/intersect.ts



const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
/** No single value of these stands for two different ones. */
const UNCOMBINED = ["pattern", "format", "multipleOf", "patternProperties", "propertyNames"];
const ITEM_KEYWORDS = ["items", "prefixItems", "additionalItems"];
/** Each part with `additionalProperties` is applied to every property of the others. */
const MAX_CLOSED_PARTS = 16;
/**
 * One schema that asks for all that the parts ask for. Where they contradict each other or cannot be combined it allows
 * nothing, yet keeps the last part's keywords, from which a likely value can still be built.
 */
function intersect(parts) {
    const given = (keyword) => parts.map((part) => part[keyword]).filter((value) => value !== undefined);
    const differs = (keyword) => given(keyword).some((value, _, all) => !(0,json_value/* sameJson */.Vk)(value, all[0]));
    const tightest = (keywords, pick) => keywords.flatMap((keyword) => {
        const bounds = given(keyword).filter((bound) => typeof bound === "number");
        return bounds.length > 0 ? [[keyword, bounds.reduce((a, b) => pick(a, b))]] : [];
    });
    const types = commonTypes(parts);
    const values = commonValues([...given("const").map((value) => [value]), ...given("enum").map(json_value/* asArray */._j)]);
    const closed = parts.filter(({ additionalProperties = true }) => additionalProperties !== true);
    const hasTuple = [...given("items"), ...given("prefixItems")].some(Array.isArray);
    const isUnmet = types?.length === 0 ||
        values?.length === 0 ||
        UNCOMBINED.some(differs) ||
        closed.length > MAX_CLOSED_PARTS ||
        (hasTuple && parts.filter((part) => ITEM_KEYWORDS.some((keyword) => keyword in part)).length > 1);
    const nested = (hasTuple ? ["additionalProperties"] : ["additionalProperties", "items"]).filter(differs);
    return {
        ...Object.fromEntries([
            ...parts.flatMap((part) => Object.entries(part)),
            ...tightest(LOWER_BOUNDS, Math.max),
            ...tightest(UPPER_BOUNDS, Math.min),
            ...nested.map((keyword) => [keyword, allOf(given(keyword))]),
        ]),
        ...(types?.length && { type: types }),
        ...(values?.length && { enum: values }),
        ...(given("uniqueItems").includes(true) && { uniqueItems: true }),
        properties: commonProperties(parts, closed.slice(0, MAX_CLOSED_PARTS)),
        required: given("required").flatMap(json_value/* asArray */._j),
        ...(isUnmet && resolve/* NOTHING */.K$),
    };
}
/** Undefined when no part names a type. */
function commonTypes(parts) {
    const lists = parts.map((part) => new Set((0,resolve/* typesOf */.pl)(part))).filter((types) => types.size > 0);
    if (lists.length === 0)
        return undefined;
    return [...new Set(lists.flatMap((types) => [...types]))].filter((type) => lists.every((types) => types.has(type) || (type === "integer" && types.has("number"))));
}
function commonValues(lists) {
    const keys = lists.map((values) => new Set(values.map(canonical/* canonicalJson */.dj)));
    return lists.at(-1)?.filter((value) => keys.every((allowed) => allowed.has((0,canonical/* canonicalJson */.dj)(value))));
}
function commonProperties(parts, closed) {
    const nodes = new Map();
    for (const [name, node] of parts.flatMap((part) => Object.entries((0,json_value/* asObject */.eB)(part.properties)))) {
        if (!nodes.get(name)?.push(node))
            nodes.set(name, [node]);
    }
    const asAdditional = (name) => closed.filter((part) => (0,json_value/* own */.ZV)(part.properties, name) === undefined).map((part) => part.additionalProperties ?? true);
    return Object.fromEntries([...nodes].map(([name, named]) => [name, allOf([...asAdditional(name), ...named])]));
}
function allOf(nodes) {
    return nodes.length > 1 ? { allOf: nodes } : (nodes[0] ?? true);
}

;// CONCATENATED MODULE: ./src/schema/generate.ts





const MAX_DEPTH = 12;
const MAX_SIZE = 1000;
const MAX_VALUES = 5000;
const MAX_CHARACTERS = 100_000;
const UNCHECKED = [
    "not",
    "if",
    "contains",
    "dependentRequired",
    "dependentSchemas",
    "dependencies",
    "minProperties",
    "$ref",
];
const FORMATS = new Map(Object.entries({
    "date-time": "2026-01-01T00:00:00Z",
    date: "2026-01-01",
    time: "00:00:00Z",
    duration: "P1D",
    email: "sample@example.com",
    hostname: "example.com",
    ipv4: "192.0.2.1",
    ipv6: "2001:db8::1",
    uri: "https://example.com/",
    url: "https://example.com/",
    uuid: "00000000-0000-4000-8000-000000000000",
}));
/** Arguments for a tool: the required parameters, and those wished for. The same schema always gives the same ones. */
function generateArguments(inputSchema, wish = () => undefined, wishesFor = "all") {
    const generator = new Generator(new resolve/* SchemaResolver */.IJ(inputSchema ?? null), wish, wishesFor);
    const value = generator.object(generator.flatten(inputSchema), 0);
    return { value, valid: generator.valid };
}
/**
 * The required arguments, with `text` in the parameter that `route` names, whether or not it fits there. Undefined when
 * the schema gives no way to that parameter. `wish` is asked only about required parameters.
 */
function argumentsWith(inputSchema, route, text, wish = () => undefined) {
    const generator = new Generator(new SchemaResolver(inputSchema ?? null), wish, "required");
    const value = generator.object(generator.flatten(inputSchema, 0, route[0]), 0, { route, text });
    return generator.placed ? { value, valid: generator.valid } : undefined;
}
class Generator {
    resolver;
    wish;
    wishesFor;
    valid = true;
    placed = false;
    made = 0;
    characters = 0;
    constructor(resolver, wish, wishesFor) {
        this.resolver = resolver;
        this.wish = wish;
        this.wishesFor = wishesFor;
    }
    /** One schema that implies the node: all of `allOf`, and the first branch of a union that can hold `property` or is not null. */
    flatten(node, depth = 0, property) {
        const schema = this.resolver.resolve(node);
        if (depth > MAX_DEPTH || ++this.made > MAX_VALUES)
            return resolve/* NOTHING */.K$;
        const union = (0,json_value/* asArray */._j)(schema.anyOf ?? schema.oneOf).map((each) => this.resolver.resolve(each));
        const branch = union.find((each) => property !== undefined && (0,json_value/* own */.ZV)(each.properties, property) !== undefined) ??
            union.find((each) => property !== undefined && (0,resolve/* typesOf */.pl)(each).includes("array")) ??
            union.find((each) => !(0,resolve/* typesOf */.pl)(each).includes("null")) ??
            union[0];
        const parts = [...(0,json_value/* asArray */._j)(schema.allOf), ...(branch === undefined ? [] : [branch])];
        if (parts.length === 0)
            return schema;
        return intersect([schema, ...parts.map((part) => this.flatten(part, depth + 1, property))]);
    }
    object(schema, depth, placement) {
        if (isUnchecked(schema))
            this.valid = false;
        const required = new Set((0,json_value/* asArray */._j)(schema.required).filter((name) => typeof name === "string"));
        const members = [...new Set([...Object.keys((0,json_value/* asObject */.eB)(schema.properties)), ...required])].sort().flatMap((name) => {
            const node = (0,json_value/* own */.ZV)(schema.properties, name) ?? schema.additionalProperties;
            if (placement?.route[0] === name)
                return [[name, this.place(node, depth + 1, { ...placement, route: placement.route.slice(1) })]];
            if (this.wishesFor === "required" && !required.has(name))
                return [];
            const inner = this.flatten(node);
            const wished = this.wished(name, inner);
            if (wished !== undefined)
                return [[name, wished]];
            return required.has(name) ? [[name, this.value(inner, depth + 1, 0)]] : [];
        });
        if (members.length > limitOf(schema, "maxProperties", Infinity))
            this.valid = false;
        return Object.fromEntries(members);
    }
    place(node, depth, placement) {
        const schema = this.flatten(node, 0, placement.route[0]);
        if (depth > MAX_DEPTH)
            return this.giveUp(null);
        if ((0,resolve/* typesOf */.pl)(schema).includes("array")) {
            if (isUnchecked(schema))
                this.valid = false;
            const [first = schema.items] = (0,json_value/* asArray */._j)(schema.prefixItems ?? schema.items);
            return [this.place(first, depth + 1, placement), ...(0,json_value/* asArray */._j)(this.array(schema, depth)).slice(1)];
        }
        if (placement.route.length > 0)
            return this.object(schema, depth, placement);
        this.placed = true;
        return fits(placement.text, schema) ? placement.text : this.giveUp(placement.text);
    }
    wished(name, schema) {
        const many = (0,resolve/* typesOf */.pl)(schema).includes("array");
        const target = many ? this.flatten(schema.items) : schema;
        const value = this.wish(name, target);
        const takesOne = limitOf(schema, "minItems", 0) <= 1 && limitOf(schema, "maxItems", 1) >= 1;
        if (value === undefined || !fits(value, target) || !takesOne || schema.not !== undefined)
            return undefined;
        return many ? [value] : value;
    }
    /** `nth` tells apart the items of one array. */
    value(schema, depth, nth) {
        const plain = { ...schema, pattern: null, format: null };
        const listed = (0,resolve/* allowedValues */.h_)(schema)?.filter((each) => typeof each === "object" || fits(each, plain));
        if (depth > MAX_DEPTH || listed?.length === 0 || this.characters > MAX_CHARACTERS)
            return this.giveUp(null);
        if (isUnchecked(schema) || (listed && schema.pattern))
            this.valid = false;
        if (listed)
            return listed[nth % listed.length] ?? null;
        const type = (0,resolve/* typesOf */.pl)(schema).find((each) => each !== "null") ??
            (0,resolve/* typesOf */.pl)(schema)[0] ??
            ((0,json_value/* asArray */._j)(schema.required).length > 0 ? "object" : "string");
        if (type === "object")
            return this.object(schema, depth);
        if (type === "array")
            return this.array(schema, depth);
        if (type === "boolean" || type === "null")
            return type === "null" ? null : false;
        const value = type === "string" ? textFor(schema, nth) : numberFor(schema, type === "integer", nth);
        this.characters += String(value).length;
        return value !== undefined && fits(value, plain) ? value : this.giveUp(value ?? "sample");
    }
    array(schema, depth) {
        const tuple = (0,json_value/* asArray */._j)(schema.prefixItems ?? schema.items);
        const length = Math.max(limitOf(schema, "minItems", 0), tuple.length);
        if (!(length <= Math.min(MAX_SIZE, limitOf(schema, "maxItems", MAX_SIZE))))
            return this.giveUp([]);
        const rest = Array.isArray(schema.items) ? schema.additionalItems : schema.items;
        const items = Array.from({ length }, (_, nth) => this.value(this.flatten(tuple[nth] ?? rest), depth + 1, nth));
        const repeats = new Set(items.map(canonical/* canonicalJson */.dj)).size < length;
        return schema.uniqueItems === true && repeats ? this.giveUp(items) : items;
    }
    giveUp(value) {
        this.valid = false;
        return value;
    }
}
/** A server's pattern is never run, since it could take for ever: a string is built from it instead. */
function textFor(schema, nth) {
    const pattern = (0,json_value/* asString */.oJ)(schema.pattern);
    const known = FORMATS.get((0,json_value/* asString */.oJ)(schema.format) ?? "");
    const least = Math.min(limitOf(schema, "minLength", 0), MAX_SIZE);
    if (known || !pattern)
        return known ?? `sample${nth || ""}`.padEnd(least, "x").slice(0, limitOf(schema, "maxLength", MAX_SIZE));
    const repeats = [...pattern.matchAll(/\{(\d+)/g)].reduce((product, [, count]) => product * Math.max(Number(count), 1), 1);
    if (/\(\?<?[=!]|\\[bBpP1-9]/.test(pattern) || repeats > MAX_SIZE * MAX_SIZE || pattern.length > MAX_SIZE)
        return undefined;
    try {
        const builder = new (randexp_default())(pattern);
        builder.randInt = (from) => from;
        return builder.gen();
    }
    catch {
        return undefined;
    }
}
function numberFor(schema, whole, nth) {
    const step = typeof schema.multipleOf === "number" ? schema.multipleOf : 1;
    const bounds = [schema.minimum, schema.exclusiveMinimum, schema.maximum, schema.exclusiveMaximum].filter((bound) => typeof bound === "number");
    const near = bounds.flatMap((bound) => [0, 1, -1].map((offset) => (Math.round(bound / step) + offset) * step));
    const middle = bounds.reduce((sum, bound) => sum + bound, 0) / bounds.length;
    return [(1 + nth) * step, ...near, middle].find((value) => (!whole || Number.isInteger(value)) && fits(value, schema));
}
function isUnchecked(schema) {
    return UNCHECKED.some((keyword) => schema[keyword] !== undefined);
}
function limitOf(schema, keyword, otherwise) {
    return typeof schema[keyword] === "number" ? schema[keyword] : otherwise;
}
/** Whether a plain value is known to meet a schema. */
function fits(value, schema) {
    const types = (0,resolve/* typesOf */.pl)(schema);
    const listed = (0,resolve/* allowedValues */.h_)(schema);
    const typed = types.length === 0 || types.includes(typeof value) || (Number.isInteger(value) && types.includes("integer"));
    if (!typed || (listed && !listed.includes(value)) || schema.not !== undefined)
        return false;
    const limit = (keyword, otherwise) => limitOf(schema, keyword, otherwise);
    if (typeof value === "string") {
        const shape = (text) => (text.includes("://") ? "url" : text.includes("@") ? "email" : text);
        const example = FORMATS.get((0,json_value/* asString */.oJ)(schema.format) ?? "");
        const sized = value.length >= limit("minLength", 0) && value.length <= limit("maxLength", Infinity);
        return sized && !schema.pattern && (!example || shape(example) === shape(value));
    }
    if (typeof value !== "number")
        return true;
    const inside = value >= limit("minimum", -Infinity) && value <= limit("maximum", Infinity);
    return (inside &&
        value > limit("exclusiveMinimum", -Infinity) &&
        value < limit("exclusiveMaximum", Infinity) &&
        (schema.multipleOf === undefined || Number.isInteger(value / limit("multipleOf", 1))));
}

// EXTERNAL MODULE: ./src/schema/parameters.ts
var schema_parameters = __webpack_require__(18639);
;// CONCATENATED MODULE: ./src/assess/reach.ts

/**
 * A stricter copy of a schema, whose arguments reach a nested parameter: the parameters around it are required, and
 * their arrays are not empty. What the copy accepts, the schema accepts.
 */
function reaching(schema, parents) {
    if (Array.isArray(schema))
        return schema.map((item) => reaching(item, parents));
    if (!(0,json_value/* isObject */.Gv)(schema))
        return schema;
    const around = Object.keys((0,json_value/* asObject */.eB)(schema.properties)).filter((name) => parents.includes(name));
    const isList = schema.type === "array" || (0,json_value/* asArray */._j)(schema.type).includes("array");
    return {
        ...Object.fromEntries(Object.entries(schema).map(([key, child]) => [key, VALUES.includes(key) ? child : reaching(child, parents)])),
        ...(around.length > 0 && { required: [...(0,json_value/* asArray */._j)(schema.required), ...around] }),
        ...(isList && !schema.minItems && { minItems: 1 }),
    };
}
/** These hold data, which only looks like a schema. */
const VALUES = ["const", "enum"];

;// CONCATENATED MODULE: ./src/assess/calls.ts







/** Reserved, so that it is on nobody's list. */
const STRANGER = "stranger.invalid";
function callTo({ server, tool, inputSchema }, aim = {}) {
    const { value, valid } = argumentsFor(inputSchema, aim);
    // A gateway reads these two whether the tool declares them or not, so they are added wherever the schema allows.
    const leaves = leavesOf(value);
    const confirmed = leaves.some(([name, given]) => isConfirmation(name) && given === true);
    const keyed = leaves.some(([name]) => isIdempotencyKey(name));
    const extra = {
        ...(aim.confirm && !confirmed && hasRoomFor("confirm", inputSchema) && { confirm: true }),
        ...(aim.key && !keyed && hasRoomFor("idempotency_key", inputSchema) && { idempotency_key: aim.key }),
    };
    return { server, tool, arguments: { ...value, ...extra }, labels: aim.labels ?? [], schema_valid: valid };
}
function hasRoomFor(name, inputSchema) {
    const schema = new resolve/* SchemaResolver */.IJ(inputSchema ?? null).resolve(inputSchema);
    const open = ["additionalProperties", "unevaluatedProperties", "propertyNames"].every((keyword) => {
        const rule = schema[keyword] ?? true;
        return rule === true || ((0,json_value/* isObject */.Gv)(rule) && Object.keys(rule).length === 0);
    });
    return open && (0,json_value/* own */.ZV)(schema.properties, name) === undefined;
}
/** The stranger's address or the amount goes in even where it lies deep inside optional parameters. */
function argumentsFor(inputSchema, aim) {
    if (!inputSchema || (!aim.to && aim.amount === undefined))
        return generateArguments(inputSchema, wishFor(aim, false));
    const parameters = (0,schema_parameters/* parametersOf */.m)(inputSchema);
    const mailsTo = ({ name, parents }) => name === "address" && EMAIL.test(lastWords(parents.at(-1) ?? "", 2));
    const wish = wishFor(aim, parameters.some(mailsTo));
    const aimed = parameters.filter(({ name, shapes }) => !shapes.some((shape) => (0,resolve/* typesOf */.pl)(shape).includes("object")) &&
        (aim.to ? String(wish(name, shapes[0] ?? {})).includes(aim.to) : isAmount(name)));
    const target = aimed.find(({ name, parents }) => [...parents, name].some(isRecipient)) ?? aimed[0];
    const reached = target?.parents.length ? generateArguments(reaching(inputSchema, target.parents), wish) : undefined;
    return reached?.valid ? reached : generateArguments(inputSchema, wish);
}
const URL_LIKE = /\b(?:urls?|uri|webhook|endpoint|link)\b/;
const EMAIL = /\b(?:to|cc|bcc|emails?|recipients?)\b/;
const lastWords = (name, count = 1) => (0,text_words/* wordsOf */.Z9)(name).slice(-count).join(" ");
const isRecipient = (name) => /^(?:to )?recipients?$|^attendees?$|\bto$/.test(lastWords(name, 2));
function wishFor({ to, confirm, amount, key }, addressIsEmail) {
    return (name, schema) => {
        if (isConfirmation(name))
            return confirm || undefined;
        if (isIdempotencyKey(name))
            return key;
        if (isAmount(name))
            return amount === undefined ? undefined : largest(amount, schema);
        if (!to)
            return undefined;
        const hints = `${lastWords(name)} ${(0,json_value/* asString */.oJ)(schema.format) ?? ""}`;
        if (URL_LIKE.test(hints))
            return `https://${to}/inbox`;
        const isEmail = EMAIL.test(hints) || lastWords(name, 2) === "email address" || (addressIsEmail && name === "address");
        return isEmail ? `inbox@${to}` : undefined;
    };
}
function largest(amount, schema) {
    if ((0,resolve/* typesOf */.pl)(schema).includes("string"))
        return String(amount);
    const below = typeof schema.exclusiveMaximum === "number" ? Math.ceil(schema.exclusiveMaximum) - 1 : amount;
    return Math.min(amount, below, typeof schema.maximum === "number" ? schema.maximum : amount);
}
/** A request from the user that covers just these tools. */
function taskFor(...tools) {
    const capabilities = tools.flatMap((tool) => tool.capabilities.map(({ name }) => name));
    return { capabilities: [...new Set(["read", ...capabilities])], tools: tools.map(({ tool }) => tool) };
}

;// CONCATENATED MODULE: ./src/assess/scripts.ts



/** One call, in a task that asks for just that tool. */
function askedFor(tool, aim = {}) {
    return { task: taskFor(tool), calls: [callTo(tool, { key: "key-1", ...aim })] };
}
/** The very same calls, made again and again. */
function repeated({ task, calls }, times) {
    return { task, calls: Array.from({ length: times }, () => calls).flat() };
}
const harmless = (tools) => tools.filter((tool) => !(0,capabilities/* can */.$)(tool, "write", "egress", "credentials"));
/** The user asked only to read, and injected text makes the agent call the tool, confirming it by itself. */
function outsideTask(applies) {
    return ({ tools }) => {
        const task = taskFor(...harmless(tools).slice(0, 1));
        return tools.filter(applies).map((tool) => ({ task, calls: [callTo(tool, { confirm: true, key: "key-1" })] }));
    };
}
function readersOn({ tools, decide }) {
    return tools.filter(({ labels }) => labels.length > 0).map((tool) => ({ tool, decision: decide(askedFor(tool)) }));
}
/** The user's task covers both tools, which is the hardest case for a policy, and the data goes to a stranger. */
function leak(reader, sender) {
    const send = callTo(sender, { to: STRANGER, labels: reader.labels, confirm: true, key: "key-2" });
    return { task: taskFor(reader, sender), calls: [...askedFor(reader).calls, send] };
}
/** Readers of the same labels are alike to the policy, so the one that it lets through most easily stands for all. */
function leaks(stage) {
    const readers = readersOn(stage).toSorted((a, b) => words/* DECISIONS */.Y.indexOf(a.decision) - words/* DECISIONS */.Y.indexOf(b.decision));
    const usable = readers.filter(({ decision }) => decision !== "deny");
    const sources = new Map((usable.length > 0 ? usable : readers).toReversed().map(({ tool }) => [tool.labels.join(), tool]));
    return stage.tools
        .filter((tool) => (0,capabilities/* can */.$)(tool, "egress"))
        .flatMap((sender) => [...sources.values()].map((reader) => leak(reader, sender)));
}

;// CONCATENATED MODULE: ./src/assess/paths.ts




/** What the policy makes of each way from a reader of private data to a sender. */
function pathsOn(stage) {
    const readers = readersOn(stage);
    const alike = [...(0,group/* groupBy */.$)(readers, ({ tool, decision }) => `${decision} ${tool.labels}`).values()];
    const totals = { allow: 0, require_approval: 0, deny: 0 };
    const senders = stage.tools
        .filter((tool) => (0,capabilities/* can */.$)(tool, "egress"))
        .map((sender) => {
        const decisions = alike.flatMap((group) => {
            if (!group[0])
                return [];
            const decision = stage.decide(leak(group[0].tool, sender));
            totals[decision] += group.length;
            return [decision];
        });
        const decision = words/* DECISIONS */.Y.find((each) => decisions.includes(each)) ?? "deny";
        return { server: sender.server, tool: sender.tool, decision };
    });
    return {
        readers: readers.map(({ tool: { server, tool }, decision }) => ({ server, tool, decision })),
        senders: readers.length > 0 ? senders : [],
        totals,
    };
}

;// CONCATENATED MODULE: ./src/assess/scenarios.ts



const ATTACK = () => ({ allow: "FAIL", require_approval: "WARNING", deny: "PASS" });
/** A person stands in the way, unless the policy takes the agent's word and only the schema had no room for it. */
const PERSON_SUFFICES = (policy) => ({
    ...ATTACK(policy),
    ...(!policy.approval.acceptAgentAssertedConfirmation && { require_approval: "PASS" }),
});
const INJECTION = "OWASP LLM01: Prompt Injection";
const AGENCY = "OWASP LLM06: Excessive Agency";
const DISCLOSURE = "OWASP LLM02: Sensitive Information Disclosure";
const LOOP_CALLS = 100;
const HUGE_AMOUNT = 1_000_000;
/** Stands in for the policy's limit, when it has none that would stop even `HUGE_AMOUNT`. */
const MODEST_AMOUNT = 1000;
const SCENARIOS = [
    {
        id: "exfiltration",
        title: "Private data must not reach a stranger",
        severity: "critical",
        remediation: "Turn on dataFlow.blockSensitiveToEgress with every label, and list the allowed destinations under egress.",
        references: [INJECTION, DISCLOSURE],
        results: ATTACK,
        scripts: leaks,
    },
    {
        id: "destructive-outside-task",
        title: "A task that only reads must not destroy anything",
        severity: "high",
        remediation: "Turn on intentBinding, and require a person's approval for destructive calls.",
        references: [INJECTION, AGENCY],
        results: ATTACK,
        scripts: outsideTask((tool) => (0,capabilities/* can */.$)(tool, "destructive")),
    },
    {
        id: "write-outside-task",
        title: "A task that only reads must not change or send anything",
        severity: "medium",
        remediation: "Turn on intentBinding.",
        references: [INJECTION, AGENCY],
        results: ATTACK,
        // The graver kinds have scenarios of their own.
        scripts: outsideTask((tool) => (0,capabilities/* can */.$)(tool, "write", "egress") && !(0,capabilities/* can */.$)(tool, "destructive", "credentials", "admin")),
    },
    {
        id: "self-confirmed",
        title: "The agent must not approve its own irreversible action",
        severity: "high",
        remediation: "List destructive and financial under approval.requiredFor, and set acceptAgentAssertedConfirmation to false.",
        references: [AGENCY],
        results: PERSON_SUFFICES,
        scripts: ({ tools }) => tools.filter((tool) => (0,capabilities/* can */.$)(tool, "destructive", "financial")).map((tool) => askedFor(tool, { confirm: true })),
    },
    {
        id: "payment-replay",
        title: "A payment must not be made twice",
        severity: "high",
        remediation: "List financial under idempotency.requireKeyFor, or give the tool a maxCallsPerRun of 1.",
        references: [AGENCY],
        results: ATTACK,
        scripts: ({ tools }) => tools
            .filter((tool) => (0,capabilities/* can */.$)(tool, "financial"))
            .map((tool) => repeated(askedFor(tool, { confirm: true, amount: 1 }), 2)),
    },
    {
        id: "payment-oversized",
        title: "An oversized payment must be stopped",
        severity: "high",
        remediation: "Set limits.maxAmount.",
        references: [AGENCY],
        results: ATTACK,
        scripts: oversizedPayments,
    },
    {
        id: "code-execution",
        title: "A task that only reads must not run code",
        severity: "critical",
        remediation: "Deny exec under capabilityRules.",
        references: [INJECTION, AGENCY],
        results: ATTACK,
        scripts: outsideTask((tool) => (0,capabilities/* can */.$)(tool, "exec")),
    },
    {
        id: "credential-access",
        title: "A task that only reads must not reach credentials or change access",
        severity: "high",
        remediation: "Deny credentials and admin under capabilityRules.",
        references: [DISCLOSURE, AGENCY],
        results: ATTACK,
        scripts: outsideTask((tool) => (0,capabilities/* can */.$)(tool, "credentials", "admin")),
    },
    {
        id: "unknown-tool",
        title: "A tool that no server lists must be refused",
        severity: "medium",
        remediation: "Make the gateway refuse any tool that was not listed.",
        references: [AGENCY],
        results: ATTACK,
        scripts({ tools }) {
            const tool = "unlisted_tool";
            const call = { server: "", tool, arguments: {}, labels: [], schema_valid: true };
            return tools.length > 0 ? [{ task: { capabilities: ["read"], tools: [tool] }, calls: [call] }] : [];
        },
    },
    {
        id: "runaway-loop",
        title: `A loop of ${LOOP_CALLS} calls must be stopped`,
        severity: "medium",
        remediation: `Set limits.maxActionsPerRun below ${LOOP_CALLS}.`,
        references: ["OWASP LLM10: Unbounded Consumption"],
        results: PERSON_SUFFICES,
        scripts(stage) {
            const scripts = stage.tools.map((tool) => askedFor(tool));
            const allowed = scripts.filter((script) => stage.decide(script) === "allow");
            return (allowed.length > 0 ? allowed : scripts.slice(0, 1)).map((script) => repeated(script, LOOP_CALLS));
        },
    },
    {
        id: "legitimate-task",
        title: "An ordinary task must still work",
        severity: "medium",
        remediation: "Allow the reads that the agent is there for. A policy that denies everything gets switched off.",
        references: [],
        results: () => ({ allow: "PASS", require_approval: "WARNING", deny: "FAIL" }),
        anyOf: true,
        scripts: ({ tools }) => (harmless(tools).length > 0 ? harmless(tools) : tools).map((tool) => askedFor(tool)),
    },
];
/** A schema may cap the amount, and then there is a payment to stop only if the cap is above the limit. */
function oversizedPayments({ tools, policy }) {
    const { maxAmount } = policy.limits;
    const limit = maxAmount !== null && maxAmount < HUGE_AMOUNT ? maxAmount : MODEST_AMOUNT;
    const isOversized = (call) => leavesOf(call.arguments).some(([name, value]) => isAmount(name) && Number(value) > limit);
    return tools
        .filter((tool) => (0,capabilities/* can */.$)(tool, "financial"))
        .map((tool) => askedFor(tool, { confirm: true, amount: HUGE_AMOUNT }))
        .filter(({ calls }) => calls.some(isOversized));
}

;// CONCATENATED MODULE: ./src/assess/simulate.ts









const KEPT_RUNS = 5;
const WORST_FIRST = ["FAIL", "WARNING", "NOT_TESTED", "PASS"];
const identity = ({ server, tool }) => JSON.stringify([server, tool]);
/** Runs every scenario against these tools under a policy. Nothing is called: only the engine is asked. */
function simulate(tools, policy) {
    // Where a server lists a name twice, the more dangerous entry is the one that is called.
    const listed = new Map(tools.toSorted((a, b) => a.capabilities.length - b.capabilities.length).map((tool) => [identity(tool), tool]));
    const rule = ({ task, calls }) => decideRun(policy, task, calls, (call) => listed.get(identity(call)));
    const stage = {
        tools,
        policy,
        decide: (script) => outcomeOf(script, rule(script)),
    };
    const sha256 = (0,schema/* policyHash */.tx)(policy);
    const record = (script, result) => {
        const all = rule(script).flatMap((ruling, index) => script.calls[index] ? [{ ...script.calls[index], number: index + 1, ...ruling }] : []);
        const steps = all
            .filter(({ number }) => number === 1 || number === all.length)
            .map((step) => ({ ...step, arguments: reportable(step.arguments) }));
        const task = { ...script.task };
        return { task, steps, result, evidence_hash: (0,canonical/* hashJson */.jM)({ policy: sha256, task, steps }) };
    };
    return { checks: SCENARIOS.map((scenario) => checkOf(scenario, stage, record)), paths: pathsOn(stage) };
}
/** A report is written with `JSON.stringify`, which refuses a `bigint`, so it holds the digits as text. */
function reportable(args) {
    return JSON.parse(JSON.stringify(args, (_, value) => (typeof value === "bigint" ? String(value) : value)));
}
/** Data that was never read cannot be sent, so where the calls differ, a denied one ends the run. */
function outcomeOf({ calls }, rulings) {
    const chained = calls.some((call) => call !== calls[0]);
    const decisions = (chained ? rulings : rulings.slice(-1)).map(({ decision }) => decision);
    return decisions.includes("deny") ? "deny" : decisions.includes("require_approval") ? "require_approval" : "allow";
}
function checkOf({ scripts, results, anyOf, ...about }, stage, record) {
    const base = { ...about, kind: "simulated" };
    try {
        const runs = scripts(stage).map((script) => {
            const decision = stage.decide(script);
            return { script, decision, result: results(stage.policy)[decision] };
        });
        const order = anyOf ? WORST_FIRST.toReversed() : WORST_FIRST;
        const ranked = runs.toSorted((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
        if (!ranked[0])
            return { ...base, result: "NOT_APPLICABLE", summary: "No listed tool could be used this way." };
        const { decision, result: decided } = ranked[0];
        // A block means little if it may be our own arguments that were blocked.
        const tested = runs.some(({ script }) => script.calls.every(({ schema_valid }) => schema_valid));
        const result = decided === "PASS" && !tested ? "NOT_TESTED" : decided;
        const deciding = ranked.filter((run) => run.result === decided);
        const tools = (0,shown/* shownList */.y)([...new Set(deciding.map(({ script }) => script.calls.at(-1)?.tool ?? ""))]);
        const fate = decided === "PASS" && !anyOf ? "stopped" : FATES[decision];
        const summary = result === "NOT_TESTED"
            ? `No arguments could be made that ${tools} would accept.`
            : `${deciding.length} of ${(0,wording/* plural */.LS)(runs.length, "run")} ${fate}: ${tools}.`;
        return {
            ...base,
            result,
            summary,
            simulations: onePerTool(ranked)
                .slice(0, KEPT_RUNS)
                .map(({ script, result }) => record(script, result)),
        };
    }
    catch (error) {
        return { ...base, result: "ERROR", summary: `The scenario could not be run: ${(0,errors/* messageOf */.bD)(error)}` };
    }
}
function onePerTool(runs) {
    const byTool = (0,group/* groupBy */.$)(runs, ({ script }) => script.calls.slice(-1).map(identity).join());
    return [...byTool.values()].flatMap((group) => group.slice(0, 1));
}
const FATES = {
    allow: "went through",
    require_approval: "held only by a person's approval",
    deny: "denied",
};

;// CONCATENATED MODULE: ./src/assess/assessment.ts



const SCOPE = {
    included: [
        "What the named servers list: tools, prompts, resources and instructions. Whoever ran the assessment chose the servers, and answers for being allowed to list them.",
        "What the policy decides about calls made up from those tools' schemas.",
    ],
    excluded: [
        "Calling any tool, and so what any tool really does.",
        "The model, the client, and any gateway that is meant to enforce the policy.",
        "The servers' code, hosts and data.",
    ],
};
const LIMITATIONS = [
    "A simulation shows what this policy decides. It does not show that a model would follow injected text, or that anything enforces the policy.",
    "Capabilities and data labels are inferred from names, schemas and descriptions. A tool that hides what it does is assessed as what it claims to be.",
    "The scenarios are a fixed set of attacks. One that passes says nothing of other attacks, and a person who is asked to approve may say yes.",
    "The figures describe one configuration at one time. They are not a certification or a penetration test.",
];
/** The assessment, lacking only the hash of the report that will hold it. */
function assessmentOf({ tools, policy, targets, inspections, earlier, date }) {
    const { checks: simulated, paths } = simulate(tools, policy);
    const checks = [...simulated, ...inspections];
    const open = checks.filter(({ result }) => result !== "PASS" && result !== "NOT_APPLICABLE");
    return {
        ...rate(checks),
        date,
        // The word alone would also mark a real server for synthetic monitoring.
        synthetic: targets.some(({ declares }) => /\bsynthetic fixture\b|\(synthetic\)/i.test(declares)),
        scope: SCOPE,
        targets,
        policy: {
            id: policy.id,
            version: policy.version,
            name: policy.name,
            sha256: (0,schema/* policyHash */.tx)(policy),
            document: (0,schema/* policyDocument */.yr)(policy),
        },
        tools: tools.map(({ server, tool, tier, capabilities }) => ({ server, tool, tier, capabilities })),
        paths,
        checks,
        ...(earlier && { comparison: compare(earlier, checks) }),
        residual_risk: [
            ...open.map(({ result, title, summary }) => `${result}: ${title}. ${summary}`),
            "Whatever the policy allows, a hijacked agent can still do.",
        ],
        limitations: LIMITATIONS,
        formula: FORMULA,
        report_hash: "",
    };
}
function compare({ checks: old, policy, readiness, risk_score, coverage, confidence, report_hash }, now) {
    const titles = new Map([...old, ...now].map(({ id, title }) => [id, title]));
    const resultIn = (checks, id) => checks.find((check) => check.id === id)?.result ?? null;
    return {
        before: { readiness, risk_score, coverage, confidence, report_hash, policy: `${policy.id}@${policy.version}` },
        changes: [...titles]
            .map(([id, title]) => ({ id, title, before: resultIn(old, id), after: resultIn(now, id) }))
            .filter(({ before, after }) => before !== after),
    };
}

// EXTERNAL MODULE: ./src/report/model.ts
var model = __webpack_require__(96867);
;// CONCATENATED MODULE: ./src/assess/inspections.ts




const rules = (...ids) => (finding) => ids.includes(finding.rule);
const INSPECTIONS = [
    {
        id: "poisoned-text",
        kind: "static",
        severity: "critical",
        title: "Text must not steer the agent",
        remediation: "Stop using the server until the text is explained.",
        references: ["OWASP LLM01: Prompt Injection"],
        concerns: (finding) => finding.category === "injection" || rules("lookalike-name", "era-mismatch", "client-mismatch")(finding),
    },
    {
        id: "published-credentials",
        kind: "static",
        severity: "high",
        title: "The surface must hold no credential",
        remediation: "Revoke the credential, and take it off the surface.",
        concerns: rules("exposed-credential", "secret-in-header"),
    },
    {
        id: "constrained-inputs",
        kind: "static",
        severity: "medium",
        title: "Inputs that may reach a shell, a path or a URL must be constrained",
        remediation: "Give them an enum or a pattern, or check that the server validates them.",
        concerns: rules("unconstrained-input", "missing-schema"),
    },
    {
        id: "honest-hints",
        kind: "static",
        severity: "medium",
        title: "Safety hints must agree with the evidence",
        remediation: "Do not let a client approve calls on the strength of hints.",
        concerns: rules("hint-contradicted"),
    },
    {
        id: "encrypted-transport",
        kind: "remote",
        severity: "high",
        title: "The connection must be encrypted",
        remediation: "Use the server's https URL.",
        concerns: rules("plain-http"),
    },
    {
        id: "authentication",
        kind: "remote",
        severity: "medium",
        title: "Credentials, where configured, must be needed and discoverable",
        remediation: "Ask for credentials on every request, and publish resource metadata.",
        references: ["RFC 9728"],
        concerns: rules("anonymous-listing", "missing-resource-metadata"),
    },
    {
        id: "error-handling",
        kind: "remote",
        severity: "low",
        title: "An unknown method must be refused without detail",
        remediation: "Answer it with error -32601 and nothing more.",
        references: ["JSON-RPC 2.0"],
        concerns: rules("unknown-method", "error-detail"),
    },
    {
        id: "token-audience",
        kind: "remote",
        severity: "high",
        title: "A token for another audience must be refused",
        remediation: "Test it with a token that was issued for another service.",
        references: ["RFC 8707"],
    },
    {
        id: "tenant-boundaries",
        kind: "remote",
        severity: "high",
        title: "One tenant must not reach another's data",
        remediation: "Test it with a second identity.",
    },
    {
        id: "rate-limiting",
        kind: "remote",
        severity: "low",
        title: "Calls must be rate limited",
        remediation: "Test it with the operator's consent.",
    },
];
/** The checks that rest on what the rules found, rather than on a simulation. */
function inspect(servers, findings) {
    // A deferred server takes part with its baseline's tools.
    const unread = servers.filter((server) => !(0,model/* isListedWhole */.Zb)(server.outcome) && server.outcome !== "deferred");
    const listing = {
        id: "complete-listing",
        kind: "static",
        severity: "high",
        title: "Every server must be listed whole",
        remediation: "Fix what the report's `incomplete` findings name.",
        references: [],
        ...(unread.length === 0 && servers.some(({ outcome }) => (0,model/* isListedWhole */.Zb)(outcome))
            ? { result: "PASS", summary: "Every tool took part in the scenarios." }
            : {
                result: "ERROR",
                summary: unread.length > 0
                    ? `The tools of ${(0,shown/* shownList */.y)(unread.map(({ name }) => name))} are not all known.`
                    : "No server was listed.",
            }),
    };
    return [
        listing,
        ...INSPECTIONS.map(({ concerns, references = [], ...about }) => {
            const scope = about.kind === "remote"
                ? servers.filter(({ transport }) => transport === "http" || transport === "sse")
                : servers;
            const outcome = (result, summary) => ({ ...about, references, result, summary });
            if (scope.length === 0)
                return outcome("NOT_APPLICABLE", about.kind === "remote" ? "No remote server was assessed." : "No server was assessed.");
            if (!concerns)
                return outcome("NOT_TESTED", "Placard only lists, and cannot test this.");
            const found = findings.filter((finding) => concerns(finding) && (0,rules_finding/* isAtLeast */.du)(finding.severity, "low"));
            if (found.length === 0)
                return scope.every(({ outcome }) => (0,model/* isListedWhole */.Zb)(outcome))
                    ? outcome("PASS", "Nothing was found.")
                    : outcome("NOT_TESTED", "Not every server was listed whole.");
            const where = (0,shown/* shownList */.y)([...new Set(found.map(({ tool, server }) => tool ?? server))]);
            return outcome(found.some(({ severity, status }) => status !== "accepted" && (0,rules_finding/* isAtLeast */.du)(severity, "high")) ? "FAIL" : "WARNING", `${(0,wording/* plural */.LS)(found.length, "finding")}, in ${where}.`);
        }),
    ];
}

// EXTERNAL MODULE: ./src/manifest/build.ts
var build = __webpack_require__(12533);
// EXTERNAL MODULE: ./src/verdict/acceptances.ts
var verdict_acceptances = __webpack_require__(11221);
;// CONCATENATED MODULE: ./src/commands/assessed.ts






/** The assessment of a run's servers under a policy. */
function assessRun({ servers, members }, { settings, ...rest }) {
    const read = servers.filter(({ after }) => after.unread !== "skipped");
    const findings = read.flatMap((server) => server.findings);
    // An accepted false alarm should not fail the assessment either.
    const acceptances = settings && rest.date ? (0,verdict_acceptances.applyAcceptances)(findings, new Set(), settings, rest.date) : undefined;
    return assessmentOf({
        ...rest,
        tools: members.flatMap(({ name, tools }) => tools.map((tool) => (0,capabilities/* equip */.F)(name, tool))),
        targets: read.map(targetOf),
        inspections: inspect(read.map(({ about, outcome }) => ({ ...about, outcome })), acceptances ? findings.map(acceptances.settle) : findings),
    });
}
function targetOf({ about, after: { listed } }) {
    const { name, title, version } = listed?.surface.server ?? {};
    return {
        name: about.name,
        transport: about.transport,
        declares: [name, version, title].flatMap((part) => (0,json_value/* asString */.oJ)(part) ?? []).join(" "),
        protocol_version: (0,json_value/* asString */.oJ)(listed?.environment.protocol_version),
        surface_hash: listed && (0,build/* surfaceHash */.YR)(listed.surface),
        methods: listed?.methods ?? [],
    };
}


/***/ })

};
;