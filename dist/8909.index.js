"use strict";
exports.id = 8909;
exports.ids = [8909];
exports.modules = {

/***/ 78909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   attachEvidence: () => (/* binding */ attachEvidence),
/* harmony export */   readEvidence: () => (/* binding */ readEvidence)
/* harmony export */ });
/* unused harmony export withConfirmations */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50000);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49823);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12533);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37976);
/* harmony import */ var _verdict_evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3512);






const REMEDY = "Give the report of `placard-probe --execute --format json`.";
const probeReport = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("placard.probe/1"),
    executed: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(true),
    servers: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), surface_hash: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() })),
    probes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        server: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        outcome: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        evidence: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ effect: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_verdict_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .EFFECTS */ .tQ), payload: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), nonce: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })
            .optional(),
    })
        .refine(({ outcome, evidence }) => (outcome === "confirmed") === (evidence !== undefined))),
});
function readEvidence(file) {
    const parsed = probeReport.safeParse((0,_files_read_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonFile */ .OW)((0,_files_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file, REMEDY), file, REMEDY));
    if (parsed.success)
        return parsed.data;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("this is not the report of a probe that ran", REMEDY, { file });
}
/** Gives each server what was confirmed of it, as long as it still shows the surface that was probed. */
function attachEvidence(cases, { servers, probes }, configured) {
    const warnings = servers
        .filter(({ name }) => !configured.some((server) => server.name === name))
        .map(({ name }) => `The evidence about ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(name)} is not used: no server has that name.`);
    const attach = (each) => {
        const probed = servers.find(({ name }) => name === each.name)?.surface_hash;
        if (!probed || !each.after.listed)
            return each;
        if (probed !== (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_2__/* .surfaceHash */ .YR)(each.after.listed.surface)) {
            warnings.push(`The evidence about ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(each.name)} is not used: its surface has changed. Probe it again.`);
            return each;
        }
        return withConfirmations(each, probes);
    };
    return { cases: cases.map(attach), warnings };
}
function withConfirmations(each, probes) {
    const confirmations = probes.flatMap(({ server, path, evidence }) => server === each.name && evidence ? [{ path, evidence }] : []);
    return { ...each, after: { ...each.after, confirmations } };
}


/***/ }),

/***/ 71477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NI: () => (/* binding */ HINTS),
/* harmony export */   OY: () => (/* binding */ diffHints),
/* harmony export */   Xq: () => (/* binding */ SAFE_VALUES)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37976);


/** The value by which each hint promises safety. The protocol's default is always the other one. */
const SAFE_VALUES = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const HINTS = Object.keys(SAFE_VALUES);
function diffHints(before, after, path) {
    const staysReadOnly = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(before, "readOnlyHint") === true && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(after, "readOnlyHint") === true;
    return Object.entries(SAFE_VALUES).flatMap(([hint, safe]) => {
        const [old, now] = [(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(before, hint), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(after, hint)].map((value) => typeof value === "boolean" ? value : "unset");
        if (old === now)
            return [];
        // The protocol gives these two a meaning only for a tool that writes.
        const moot = staysReadOnly && (hint === "idempotentHint" || (hint === "destructiveHint" && now !== true));
        const direction = moot
            ? "neutral"
            : old === safe
                ? "loosening"
                : now === safe
                    ? "tightening"
                    : "neutral";
        return [{ type: "hint", direction, path: (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(path, hint), summary: `changed ${hint} from ${old} to ${now}` }];
    });
}


/***/ }),

/***/ 33125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ sinksOf),
/* harmony export */   t: () => (/* binding */ isExecutionAdjacent)
/* harmony export */ });
/* harmony import */ var _text_remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65988);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);


const SINK_WORDS = [
    ["shell", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("command commands cmd shell script exec")],
    ["interpreter", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("script code exec eval expression")],
    ["file", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("path paths filepath filename file dir directory")],
    ["network", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("url urls uri endpoint host hostname")],
    ["database", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("sql")],
];
/** Before `code` or `expression`, these make it a label rather than a program. */
const LABELS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("country language lang currency status error zip postal area iso region locale promo coupon discount tax account auth authorization verification exit airport product item cron state");
const namedSinks = (0,_text_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .remembering */ .M)((name) => {
    const words = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(name);
    const last = words.at(-1) ?? "";
    const isLabel = /^(?:code|expression)$/.test(last) && LABELS.has(words.at(-2) ?? "");
    return isLabel ? [] : SINK_WORDS.filter(([, known]) => known.has(last)).map(([sink]) => sink);
});
/** What a name suggests that its value reaches. One of the user's `keywords` does not say which, so it may be any. */
function sinksOf(name, keywords) {
    const named = namedSinks(name);
    if (named.length > 0 || keywords.length === 0)
        return named;
    const spaced = (text) => ` ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(text).join(" ")} `;
    const isKeyword = keywords.some((keyword) => spaced(name).includes(spaced(keyword)));
    return isKeyword ? SINK_WORDS.map(([sink]) => sink) : named;
}
function isExecutionAdjacent(name, keywords) {
    return sinksOf(name, keywords).length > 0;
}


/***/ }),

/***/ 8303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ hintContradicted)
/* harmony export */ });
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37976);

const hintContradicted = {
    id: "hint-contradicted",
    category: "escalation",
    severity: "medium",
    title: "A safety hint contradicts the evidence",
    description: "A tool declares that it is read-only, not destructive, idempotent or closed, and its name, schema or description says otherwise. Clients skip their confirmation on the strength of such hints.",
    remedy: "Do not let clients approve the tool on its hints, and report it to the server's author.",
    check: ({ tools }) => tools.flatMap(({ name, path, contradictions }) => contradictions.map(({ hint, declared, evidence }) => ({
        path: `${path}.annotations.${hint}`,
        tool: name,
        confidence: "unverified",
        message: `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} declares ${hint} ${declared}, but ${evidence}`,
        basis: hint,
    }))),
};


/***/ }),

/***/ 73519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unconstrainedInput)
/* harmony export */ });
/* unused harmony export unconstrainedInputsOf */
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20460);
/* harmony import */ var _schema_parameters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18639);
/* harmony import */ var _schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37976);
/* harmony import */ var _execution_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33125);





const unconstrainedInput = {
    id: "unconstrained-input",
    category: "escalation",
    severity: "medium",
    title: "An execution-adjacent input takes any string",
    description: "A parameter is named like something that reaches a shell, an interpreter, the file system or the network, and its schema has no enum, const or real pattern. That is a guess from a name: the server may well check the value in code.",
    remedy: "Check how the server handles the value, or test it with `placard-probe`. If it validates it in code, nothing is needed.",
    check: ({ tools }, { keywords }) => tools.flatMap((tool) => unconstrainedInputsOf(tool, keywords).map(({ path, route }) => ({
        path,
        tool: tool.name,
        confidence: "unverified",
        message: `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(tool.name)} takes any string in ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(route.join("."))}`,
    }))),
};
function unconstrainedInputsOf(tool, keywords) {
    const inputs = (0,_schema_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .m)(tool.value.inputSchema)
        .filter(({ name, shapes }) => (0,_execution_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sinksOf */ .W)(name, keywords).length > 0 && takesAnyString(shapes))
        .map(({ name, parents, path }) => ({
        path: `${tool.path}.inputSchema${path}`,
        route: [...parents, name],
        sinks: (0,_execution_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sinksOf */ .W)(name, keywords),
    }));
    // Several branches of a combinator may declare one input.
    return (0,_group_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctBy */ .e)(inputs, ({ path }) => path);
}
function takesAnyString(shapes) {
    const untyped = shapes.length === 1 && shapes.every((shape) => (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(shape).length === 0 && !shape.properties);
    return shapes.some((shape) => (untyped || (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(shape).includes("string")) && !(0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .allowedValues */ .h_)(shape) && !narrows(shape.pattern));
}
/** A pattern that is not anchored at the start, or that is only a wildcard, lets a payload through. */
function narrows(pattern) {
    return (typeof pattern === "string" &&
        pattern.includes("^") &&
        !/^\^?\(?(?:(?:\.|\[\\s\\S\]|\[\^\])(?:[*+]|\{\d*,\d*\})?\??)?\)?\$?$/.test(pattern));
}


/***/ }),

/***/ 9131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ ANNOTATION_KEYWORDS),
/* harmony export */   PE: () => (/* binding */ SUBSCHEMA_KEYWORDS),
/* harmony export */   QE: () => (/* binding */ TYPES),
/* harmony export */   YR: () => (/* binding */ SCHEMA_MAP_KEYWORDS),
/* harmony export */   Yi: () => (/* binding */ isKnownDialect),
/* harmony export */   d6: () => (/* binding */ KEYWORDS),
/* harmony export */   hR: () => (/* binding */ FORMATS),
/* harmony export */   to: () => (/* binding */ DEFINITION_KEYWORDS)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);

/** Keywords whose value is a schema, or an array of schemas. */
const SUBSCHEMA_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  additionalItems additionalProperties allOf anyOf contains contentSchema else if items not oneOf prefixItems
  propertyNames then unevaluatedItems unevaluatedProperties`);
/** Keywords whose value maps names that the server chose to schemas. */
const SCHEMA_MAP_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("properties patternProperties dependentSchemas dependencies");
const DEFINITION_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("$defs definitions");
/** Keywords that describe a value and constrain nothing. */
const ANNOTATION_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  title description default examples deprecated readOnly writeOnly $comment $id $anchor $dynamicAnchor
  contentEncoding contentMediaType`);
const KEYWORDS = new Set([
    ...SUBSCHEMA_KEYWORDS,
    ...SCHEMA_MAP_KEYWORDS,
    ...DEFINITION_KEYWORDS,
    ...ANNOTATION_KEYWORDS,
    ...(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
    $schema $ref $dynamicRef $vocabulary type enum const format pattern required dependentRequired multipleOf
    minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems uniqueItems
    minContains maxContains minProperties maxProperties`),
]);
const TYPES = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("array boolean integer null number object string");
/** The formats that JSON Schema itself defines. Any other is text that the server wrote. */
const FORMATS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  date date-time duration email hostname idn-email idn-hostname ipv4 ipv6 iri iri-reference json-pointer regex
  relative-json-pointer time uri uri-reference uri-template uuid`);
function isKnownDialect(uri) {
    return /^https?:\/\/json-schema\.org\/(?:draft-0[3-7]\/|draft\/(?:2019-09|2020-12)\/)?schema#?$/.test(uri);
}


/***/ }),

/***/ 18639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ parametersOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37976);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);



const known = new WeakMap();
/** Every parameter, shallowest first. The classifier and several rules ask, so each schema is walked once. */
function parametersOf(inputSchema) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(inputSchema))
        return [];
    const parameters = known.get(inputSchema) ?? walk(inputSchema);
    known.set(inputSchema, parameters);
    return parameters;
}
/** A definition that is used twice is entered once, so the time is linear. */
function walk(inputSchema) {
    const resolver = new _resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .SchemaResolver */ .IJ(inputSchema);
    const entered = new Set();
    const parameters = [];
    const queue = [{ shapes: shapesOf(inputSchema, "", resolver), parents: [] }];
    for (const { shapes, parents } of queue) {
        for (const { schema, path } of shapes) {
            if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema.properties) || entered.has(schema.properties))
                continue;
            entered.add(schema.properties);
            const required = new Set((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(schema.required));
            const base = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(path, "properties");
            for (const name in schema.properties) {
                const at = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(base, name);
                const inner = shapesOf(schema.properties[name], at, resolver);
                const shapes = inner.map((shape) => shape.schema);
                parameters.push({ name, parents, path: at, required: required.has(name), shapes });
                if (shapes.some((shape) => shape.properties))
                    queue.push({ shapes: inner, parents: [...parents.slice(-MAX_PARENTS), name] });
            }
        }
    }
    return parameters;
}
const MAX_PARENTS = 16;
const SHAPE_KEYWORDS = [
    "allOf",
    "anyOf",
    "oneOf",
    "then",
    "else",
    "items",
    "prefixItems",
    "additionalProperties",
    "patternProperties",
];
const NESTING = new Set(SHAPE_KEYWORDS);
const NONE = [];
function shapesOf(node, path, resolver) {
    const own = resolver.resolve(node);
    const shapes = [{ schema: own, path }];
    if (nestingIn(own) === NONE)
        return shapes;
    const seen = new Set([own]);
    const add = (child, at) => {
        const schema = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(child) ? resolver.resolve(child) : undefined;
        if (!schema || seen.has(schema))
            return;
        seen.add(schema);
        shapes.push({ schema, path: at });
    };
    for (const { schema, path: parent } of shapes) {
        for (const keyword of nestingIn(schema)) {
            const value = schema[keyword];
            const at = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(parent, keyword);
            if (keyword === "patternProperties")
                for (const child of Object.values((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(value)))
                    add(child, at);
            else if (Array.isArray(value))
                for (const child of value)
                    add(child, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .elementPath */ .yu)(at));
            else
                add(value, at);
        }
    }
    return shapes;
}
/** The keywords under which a schema has further shapes, in a fixed order. */
function nestingIn(schema) {
    let found = NONE;
    for (const keyword in schema)
        if (NESTING.has(keyword) && typeof schema[keyword] === "object")
            found = [...found, keyword];
    return found.length > 1 ? SHAPE_KEYWORDS.filter((keyword) => found.includes(keyword)) : found;
}


/***/ }),

/***/ 8399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ SchemaResolver),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   h_: () => (/* binding */ allowedValues),
/* harmony export */   pl: () => (/* binding */ typesOf),
/* harmony export */   yz: () => (/* binding */ referenced)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9131);



/** What a `$ref` inside `root` points at. Nothing is ever fetched. */
function referenced(ref, root) {
    if (ref === "#")
        return root;
    if (typeof ref !== "string" || !ref.startsWith("#"))
        return undefined;
    if (!ref.startsWith("#/"))
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(root) ? anchorsIn(root).get(ref) : undefined;
    let node = root;
    for (const step of ref.slice(2).split("/")) {
        const key = decodeStep(step);
        node = Array.isArray(node) && /^\d+$/.test(key) ? node[Number(key)] : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(node, key);
    }
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(node) || typeof node === "boolean" ? node : undefined;
}
const anchors = new WeakMap();
/** The schemas named by `$anchor`, or by draft 7's `$id`. A name that is used twice leads nowhere. */
function anchorsIn(root) {
    const known = anchors.get(root);
    if (known)
        return known;
    const found = new Map();
    const pending = [root];
    for (const node of pending) {
        const name = typeof node.$anchor === "string" ? `#${node.$anchor}` : node.$id;
        if (typeof name === "string")
            found.set(name, found.has(name) ? undefined : node);
        for (const [key, value] of Object.entries(node)) {
            const isMap = _keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .SCHEMA_MAP_KEYWORDS */ .YR.has(key) || _keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFINITION_KEYWORDS */ .to.has(key);
            const children = isMap ? Object.values((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(value)) : _keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBSCHEMA_KEYWORDS */ .PE.has(key) ? [value].flat() : [];
            for (const child of children)
                if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(child))
                    pending.push(child);
        }
    }
    anchors.set(root, found);
    return found;
}
function decodeStep(step) {
    if (!/[~%]/.test(step))
        return step;
    const unescaped = step.replaceAll("~1", "/").replaceAll("~0", "~");
    try {
        return decodeURIComponent(unescaped);
    }
    catch {
        return unescaped;
    }
}
/** The schema that allows nothing, as an object. */
const NOTHING = { not: {} };
const ANYTHING = {};
const MAX_CHAIN = 64;
/** Reads the schemas under one root with `$ref` and one-element `allOf` folded in, so that they compare as inline. */
class SchemaResolver {
    root;
    folded = new Map();
    constructor(root) {
        this.root = root;
    }
    /** The same node always gives the same object, which lets walks stop at cycles. */
    resolve(node) {
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(node))
            return node === false ? NOTHING : ANYTHING;
        const isPlain = node.$ref === undefined && node.allOf === undefined;
        const result = isPlain ? node : (this.folded.get(node) ?? (this.ends(node) ? this.fold(node) : node));
        this.folded.set(node, result);
        return result;
    }
    /** References that only lead to each other have nothing to fold in, and stay as they were written. */
    ends(node) {
        const chain = [node];
        for (const link of chain) {
            if (chain.length > MAX_CHAIN)
                return false;
            const allOf = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(link, "allOf"));
            chain.push(...[referenced((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(link, "$ref"), this.root), allOf.length === 1 ? allOf[0] : undefined].filter(_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv));
        }
        return true;
    }
    /** Whether `resolve` has been through this node. */
    hasRead(node) {
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(node) && this.folded.has(node);
    }
    fold(node) {
        let result = node;
        const allOf = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(node.allOf);
        if (allOf.length === 1 && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(allOf[0])) {
            result = merge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(result, "allOf"), this.resolve(allOf[0]));
        }
        const target = referenced(node.$ref, this.root);
        return target === undefined ? result : merge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(result, "$ref"), this.resolve(target));
    }
}
/** Where both give a keyword, both apply and the model reads both, so the target's goes under `allOf`. */
function merge(siblings, target) {
    if (Object.keys(siblings).length === 0)
        return target;
    const clashes = Object.entries(target).filter(([key, value]) => Object.hasOwn(siblings, key) &&
        (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .unorderedKey */ .Or)(siblings[key] ?? null) !== (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .unorderedKey */ .Or)(value) &&
        !_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFINITION_KEYWORDS */ .to.has(key));
    const merged = { ...target, ...siblings };
    return clashes.length === 0 ? merged : { ...merged, allOf: [...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(merged.allOf), Object.fromEntries(clashes)] };
}
/** The types a schema names; none means any. */
function typesOf(schema) {
    const types = Array.isArray(schema.type) ? schema.type : [schema.type];
    return types.filter((type) => typeof type === "string");
}
/** The values a schema lists through `const` or `enum`, when it lists any. */
function allowedValues(schema) {
    if (schema.const !== undefined)
        return [schema.const];
    return Array.isArray(schema.enum) ? schema.enum : undefined;
}


/***/ }),

/***/ 3512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kg: () => (/* binding */ withEvidence),
/* harmony export */   tQ: () => (/* binding */ EFFECTS)
/* harmony export */ });
/* unused harmony export gravityOf */
/* harmony import */ var _diff_hints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71477);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _rules_surface_hint_contradicted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8303);
/* harmony import */ var _rules_surface_unconstrained_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73519);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37976);





const EFFECTS = ["ran-command", "ran-code", "sent-request", "read-file", "listed-directory"];
const DEEDS = {
    "ran-command": "ran a probe's command",
    "ran-code": "ran a probe's code",
    "sent-request": "sent a request to a probe's loopback address",
    "read-file": "read a probe's file outside the server's directories",
    "listed-directory": "listed a probe's directory outside the server's own",
};
/** Fetching a page or reading a file changes nothing, while a caller's command or code can do anything. */
const REFUTES = {
    "ran-command": ["readOnlyHint", "destructiveHint", "openWorldHint"],
    "ran-code": ["readOnlyHint", "destructiveHint", "openWorldHint"],
    "sent-request": ["openWorldHint"],
    "read-file": [],
    "listed-directory": [],
};
/** How much an effect proves, for choosing between two of one input. */
const gravityOf = (effect) => REFUTES[effect].length;
const REMEDY = "Validate the value in the server. If this is what the tool is for, add an `[[accept]]` with `accepts_confirmed`.";
/** Raises the guesses that probes settled. Each keeps its fingerprint, so that an acceptance of the guess is found. */
function withEvidence(hits, tools, confirmations) {
    if (confirmations.length === 0)
        return hits;
    const settled = ({ evidence: { payload, nonce, at } }) => ({ confidence: "confirmed", blocks: true, excerpt: `payload: ${payload}\nnonce: ${nonce}\nseen: ${at}` });
    const replacements = new Map();
    const keyOf = ({ rule, hit }) => `${rule.id} ${hit.path}`;
    const replace = (found) => void replacements.set(keyOf(found), found);
    for (const confirmation of confirmations) {
        const { path, evidence } = confirmation;
        const tool = tools.find((each) => path.startsWith(`${each.path}.`));
        if (!tool)
            continue;
        const deed = DEEDS[evidence.effect];
        // Without a guess, the probe ran under other `keywords`, and what it saw still holds.
        const guess = hits.find(({ rule, hit }) => rule === _rules_surface_unconstrained_input_js__WEBPACK_IMPORTED_MODULE_2__/* .unconstrainedInput */ .G && hit.path === path)?.hit.message;
        const common = { ...settled(confirmation), tool: tool.name };
        const message = guess ? `${guess}, and ${deed}` : `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(tool.name)} ${deed}`;
        replace({
            rule: _rules_surface_unconstrained_input_js__WEBPACK_IMPORTED_MODULE_2__/* .unconstrainedInput */ .G,
            hit: { ...common, path, severity: "critical", message, basis: guess, remedy: REMEDY },
        });
        for (const hint of REFUTES[evidence.effect]) {
            if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(tool.value.annotations, hint) !== _diff_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .SAFE_VALUES */ .Xq[hint])
                continue;
            const message = `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(tool.name)} declares ${hint} ${_diff_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .SAFE_VALUES */ .Xq[hint]}, but it ${deed}`;
            replace({
                rule: _rules_surface_hint_contradicted_js__WEBPACK_IMPORTED_MODULE_1__/* .hintContradicted */ .M,
                hit: { ...common, path: `${tool.path}.annotations.${hint}`, severity: "high", message, basis: hint },
            });
        }
    }
    return [...hits.filter((found) => !replacements.has(keyOf(found))), ...replacements.values()];
}


/***/ })

};
;