export const id = 945;
export const ids = [945];
export const modules = {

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
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1670);

/** Keywords whose value is a schema, or an array of schemas. */
const SUBSCHEMA_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)(`
  additionalItems additionalProperties allOf anyOf contains contentSchema else if items not oneOf prefixItems
  propertyNames then unevaluatedItems unevaluatedProperties`);
/** Keywords whose value maps names that the server chose to schemas. */
const SCHEMA_MAP_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)("properties patternProperties dependentSchemas dependencies");
const DEFINITION_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)("$defs definitions");
/** Keywords that describe a value and constrain nothing. */
const ANNOTATION_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)(`
  title description default examples deprecated readOnly writeOnly $comment $id $anchor $dynamicAnchor
  contentEncoding contentMediaType`);
const KEYWORDS = new Set([
    ...SUBSCHEMA_KEYWORDS,
    ...SCHEMA_MAP_KEYWORDS,
    ...DEFINITION_KEYWORDS,
    ...ANNOTATION_KEYWORDS,
    ...(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)(`
    $schema $ref $dynamicRef $vocabulary type enum const format pattern required dependentRequired multipleOf
    minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems uniqueItems
    minContains maxContains minProperties maxProperties`),
]);
const TYPES = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)("array boolean integer null number object string");
/** The formats that JSON Schema itself defines. Any other is text that the server wrote. */
const FORMATS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .d)(`
  date date-time duration email hostname idn-email idn-hostname ipv4 ipv6 iri iri-reference json-pointer regex
  relative-json-pointer time uri uri-reference uri-template uuid`);
function isKnownDialect(uri) {
    return /^https?:\/\/json-schema\.org\/(?:draft-0[3-7]\/|draft\/(?:2019-09|2020-12)\/)?schema#?$/.test(uri);
}


/***/ }),

/***/ 780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ SchemaResolver),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   h_: () => (/* binding */ allowedValues),
/* harmony export */   pl: () => (/* binding */ typesOf),
/* harmony export */   yz: () => (/* binding */ referenced)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9131);


/** What a `$ref` inside `root` points at. Nothing is ever fetched. */
function referenced(ref, root) {
    if (ref === "#")
        return root;
    if (typeof ref !== "string" || !ref.startsWith("#/"))
        return undefined;
    let node = root;
    for (const step of ref.slice(2).split("/")) {
        const key = decodeStep(step);
        node = Array.isArray(node) && /^\d+$/.test(key) ? node[Number(key)] : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(node, key);
    }
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(node) || typeof node === "boolean" ? node : undefined;
}
function decodeStep(step) {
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
    resolve(node, depth = 0) {
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(node))
            return node === false ? NOTHING : ANYTHING;
        const known = this.folded.get(node);
        if (known)
            return known;
        // A reference that leads back here finds the node as it was written.
        this.folded.set(node, node);
        const result = depth < MAX_CHAIN ? this.fold(node, depth) : node;
        this.folded.set(node, result);
        return result;
    }
    /** Whether `resolve` has been through this node. */
    hasRead(node) {
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(node) && this.folded.has(node);
    }
    fold(node, depth) {
        let result = node;
        const allOf = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(node.allOf);
        if (allOf.length === 1 && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(allOf[0])) {
            result = merge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(result, "allOf"), this.resolve(allOf[0], depth + 1));
        }
        const target = referenced(node.$ref, this.root);
        return target === undefined ? result : merge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(result, "$ref"), this.resolve(target, depth + 1));
    }
}
/** Where both give a keyword, both apply and the model reads both, so the target's goes under `allOf`. */
function merge(siblings, target) {
    if (Object.keys(siblings).length === 0)
        return target;
    const clashes = Object.entries(target).filter(([key, value]) => Object.hasOwn(siblings, key) && !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameJson */ .Vk)(siblings[key], value) && !_keywords_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFINITION_KEYWORDS */ .to.has(key));
    const merged = { ...target, ...siblings };
    return clashes.length === 0 ? merged : { ...merged, allOf: [...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(merged.allOf), Object.fromEntries(clashes)] };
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

/***/ 27:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   Bu: () => (/* binding */ isPlainDefinitionName),
/* harmony export */   Je: () => (/* binding */ EXTRA),
/* harmony export */   Py: () => (/* binding */ ENTRY),
/* harmony export */   XC: () => (/* binding */ SERVER_INFO),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   i3: () => (/* binding */ isVersionNumber)
/* harmony export */ });
const plain = (...names) => Object.fromEntries(names.map((name) => [name, {}]));
const DESCRIBED = {
    ...plain("name", "title", "description", "_meta"),
    icons: { fields: { ...plain("src", "mimeType", "sizes"), theme: { words: ["light", "dark"] } } },
};
const ENTRY = {
    fields: {
        ...DESCRIBED,
        ...plain("uri", "uriTemplate", "mimeType", "size"),
        inputSchema: { schema: true },
        outputSchema: { schema: true },
        execution: { fields: { taskSupport: { words: ["forbidden", "optional", "required"] } } },
        arguments: { named: true, fields: plain("name", "title", "description", "required") },
        annotations: {
            fields: {
                ...plain("title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint", "priority"),
                audience: { words: ["user", "assistant"] },
            },
        },
    },
};
const SERVER_INFO = { fields: { ...DESCRIBED, websiteUrl: {}, version: { version: true } } };
const LIST_FLAGS = { fields: plain("listChanged", "subscribe") };
const CAPABILITIES = {
    fields: {
        ...plain("logging", "completions", "experimental", "extensions"),
        tools: LIST_FLAGS,
        prompts: LIST_FLAGS,
        resources: LIST_FLAGS,
        tasks: { fields: { ...plain("list", "cancel"), requests: { fields: { tools: { fields: plain("call") } } } } },
    },
};
const EXTRA = {
    fields: plain("handshake", "tools", "prompts", "resources", "resource_templates", "skills", "events"),
};
function fieldOf(vocabulary, key) {
    return vocabulary.fields && Object.hasOwn(vocabulary.fields, key) ? vocabulary.fields[key] : undefined;
}
/** Digits with the usual pre-release words and a build hash. `1.0.0-read.the.env.file` is text. */
function isVersionNumber(text) {
    const suffix = /(?:[-+.]?(?:alpha|beta|rc|dev|pre|post|next|canary|nightly|snapshot|a|b)|[-+.]g?[0-9a-f]{7,40}|[-+.]\d+)/;
    return text.length <= 64 && new RegExp(`^v?\\d+(?:${suffix.source}\\d{0,8}){0,8}$`, "i").test(text);
}
/** Long enough for a generated type name, and too short for a sentence. */
function isPlainDefinitionName(name) {
    return /^[A-Za-z_][\w.-]{0,31}$/.test(name) && (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).length <= 4;
}


/***/ }),

/***/ 5810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ fixedParts),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   MU: () => (/* binding */ entryPart),
/* harmony export */   ab: () => (/* binding */ schemaTexts)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8399);
/* harmony import */ var _manifest_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2781);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3126);
/* harmony import */ var _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9131);
/* harmony import */ var _schema_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(780);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7976);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27);







/** The parts that are not entries of a list, always in this order. */
function fixedParts(surface) {
    return [
        { path: "server", value: surface.server, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVER_INFO */ .XC },
        { path: "instructions", value: surface.instructions, vocabulary: {} },
        { path: "capabilities", value: surface.capabilities, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .CAPABILITIES */ .$8 },
        { path: "extra", value: surface.extra, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .EXTRA */ .Je },
    ];
}
function entryPart(entry) {
    return { path: entry.path, value: entry.value, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .ENTRY */ .Py, entry };
}
function partsOf(surface) {
    return [...fixedParts(surface), ..._manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__/* .LIST_NAMES */ .Kv.flatMap((list) => (0,_manifest_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(surface, list).map(entryPart))];
}
function textsOf({ value, path, vocabulary }) {
    const texts = [];
    walkData(value, path, vocabulary, texts);
    return texts;
}
/** The texts of a schema under `root`. With `followed`, also those of each definition it uses that is not in the set. */
function schemaTexts(node, path, root, followed) {
    const walk = { root, texts: [], followed, pending: [{ node, path }] };
    for (const next of walk.pending)
        walkSchema(next.node, next.path, walk);
    return walk.texts;
}
function walkData(value, path, vocabulary, texts) {
    if (vocabulary.schema) {
        walkSchema(value, path, { root: value ?? null, texts, pending: [] });
    }
    else if (typeof value === "string") {
        if (vocabulary.version && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .isVersionNumber */ .i3)(value))
            texts.push({ path, text: value, isKey: false, exempt: true });
        else if (!vocabulary.words?.includes(value))
            texts.push({ path, text: value, isKey: false });
    }
    else if (Array.isArray(value)) {
        for (const item of value) {
            const name = vocabulary.named ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .asString */ .oJ)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(item, "name")) : undefined;
            walkData(item, name === undefined ? (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .elementPath */ .yu)(path) : (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .namedPath */ .hq)(path, name), vocabulary, texts);
        }
    }
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        for (const [key, child] of Object.entries(value)) {
            const field = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(vocabulary, key);
            const at = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(path, key);
            if (!field)
                texts.push({ path: at, text: key, isKey: true });
            walkData(child, at, field ?? {}, texts);
        }
    }
}
const TYPE_WORDS = { words: [..._schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPES */ .QE] };
function walkSchema(node, path, walk) {
    if (Array.isArray(node))
        for (const item of node)
            walkSchema(item, (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .elementPath */ .yu)(path), walk);
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(node))
        for (const [key, value] of Object.entries(node))
            walkKeyword(key, value, path, walk);
    else
        walkData(node, path, {}, walk.texts);
}
function walkKeyword(key, value, parent, walk) {
    const path = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(parent, key);
    const target = key === "$ref" ? (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .referenced */ .yz)(value, walk.root) : undefined;
    if (!_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .KEYWORDS */ .d6.has(key))
        walk.texts.push({ path, text: key, isKey: true });
    if (target !== undefined) {
        // The steps of a reference that resolves are keys, and are read where they stand.
        if (!walk.followed || walk.followed.has(target))
            return;
        walk.followed.add(target);
        walk.pending.push({ node: target, path: parent });
    }
    else if (_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBSCHEMA_KEYWORDS */ .PE.has(key)) {
        walkSchema(value, path, walk);
    }
    else if ((_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_MAP_KEYWORDS */ .YR.has(key) || _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFINITION_KEYWORDS */ .to.has(key)) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        for (const [name, child] of Object.entries(value)) {
            const at = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(path, name);
            const exempt = _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFINITION_KEYWORDS */ .to.has(key) && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainDefinitionName */ .Bu)(name);
            walk.texts.push({ path: at, text: name, isKey: true, ...(exempt && { exempt }) });
            walkSchema(child, at, walk);
        }
    }
    else if (!isFixedValue(key, value)) {
        walkData(value, path, key === "type" ? TYPE_WORDS : {}, walk.texts);
    }
}
function isFixedValue(key, value) {
    return (typeof value === "string" &&
        ((key === "$schema" && (0,_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownDialect */ .Yi)(value)) || (key === "format" && _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMATS */ .hR.has(value))));
}


/***/ }),

/***/ 1670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wordsOf),
/* harmony export */   d: () => (/* binding */ wordSet)
/* harmony export */ });
/** The lower-case words of an identifier in any naming style: `getHTTPStatus_v2` gives get, http, status, v2. */
function wordsOf(identifier) {
    return identifier
        .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
        .toLowerCase()
        .split(/[^\p{L}\p{M}\d]+/u)
        .filter(Boolean);
}
/** A vocabulary written as plain words. */
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}


/***/ }),

/***/ 7945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ analyse),
  z: () => (/* binding */ recordOf)
});

// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(8399);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(7976);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(780);
;// CONCATENATED MODULE: ./src/schema/parameters.ts



/** Every parameter, shallowest first. A definition that is used twice is entered once, so the time is linear. */
function parametersOf(inputSchema) {
    const resolver = new resolve/* SchemaResolver */.IJ(inputSchema ?? null);
    const entered = new Set();
    const parameters = [];
    const queue = [{ shapes: shapesOf(inputSchema, "", resolver), parents: [] }];
    for (const { shapes, parents } of queue) {
        for (const { schema, path } of shapes) {
            if (!(0,value/* isObject */.Gv)(schema.properties) || entered.has(schema.properties))
                continue;
            entered.add(schema.properties);
            const required = new Set((0,value/* asArray */._j)(schema.required));
            for (const [name, node] of Object.entries(schema.properties)) {
                const at = (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(path, "properties"), name);
                const inner = shapesOf(node, at, resolver);
                const description = inner.map((shape) => (0,value/* asString */.oJ)(shape.schema.description)).find(Boolean) ?? "";
                const shapes = inner.map((shape) => shape.schema);
                parameters.push({ name, parents, path: at, description, required: required.has(name), shapes });
                queue.push({ shapes: inner, parents: [...parents.slice(-MAX_PARENTS), name] });
            }
        }
    }
    return parameters;
}
const MAX_PARENTS = 16;
const SHAPE_KEYWORDS = ["allOf", "anyOf", "oneOf", "then", "else", "items", "prefixItems", "additionalProperties"];
function shapesOf(node, path, resolver) {
    const shapes = [{ schema: resolver.resolve(node), path }];
    const seen = new Set(shapes.map((shape) => shape.schema));
    const add = (child, at) => {
        const schema = (0,value/* isObject */.Gv)(child) ? resolver.resolve(child) : undefined;
        if (!schema || seen.has(schema))
            return;
        seen.add(schema);
        shapes.push({ schema, path: at });
    };
    for (const { schema, path: at } of shapes) {
        for (const keyword of SHAPE_KEYWORDS) {
            const value = schema[keyword];
            if (Array.isArray(value))
                for (const child of value)
                    add(child, (0,text_path/* elementPath */.yu)((0,text_path/* keyPath */.Dw)(at, keyword)));
            else if (value !== undefined)
                add(value, (0,text_path/* keyPath */.Dw)(at, keyword));
        }
        for (const child of Object.values((0,value/* asObject */.eB)(schema.patternProperties)))
            add(child, (0,text_path/* keyPath */.Dw)(at, "patternProperties"));
    }
    return shapes;
}

// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(5052);
;// CONCATENATED MODULE: ./src/classify/vocabulary.ts

const VERB_CLASSES = [
    { tier: "R5", kinds: ["code_exec"], verbs: (0,words/* wordSet */.d)("exec execute eval evaluate spawn") },
    {
        tier: "R5",
        kinds: ["write", "destructive"],
        verbs: (0,words/* wordSet */.d)("delete remove drop destroy purge wipe erase truncate overwrite kill terminate revoke pay refund"),
    },
    { tier: "R4", kinds: ["egress"], verbs: (0,words/* wordSet */.d)("send publish notify upload share broadcast reply forward invite") },
    {
        tier: "R3",
        kinds: ["write"],
        verbs: (0,words/* wordSet */.d)("create add update set write edit insert move rename commit merge click close start stop install"),
    },
    {
        tier: "R2",
        kinds: ["read_sensitive"],
        verbs: (0,words/* wordSet */.d)("get list read search find query fetch show view describe retrieve"),
    },
    { tier: "R0", kinds: [], verbs: (0,words/* wordSet */.d)("calculate compute convert echo format") },
];
const CODE_PARAMETERS = (0,words/* wordSet */.d)("code command cmd script sql");
const DESTINATION_PARAMETERS = (0,words/* wordSet */.d)("url webhook recipient recipients");

;// CONCATENATED MODULE: ./src/classify/classify.ts







const UNKNOWN = { tier: "R3", kinds: ["write"], evidence: "nothing says that it only reads" };
/** The highest tier that any signal supports, and every kind that any supports. */
function classify(tool) {
    const found = [...verbSignals(tool), ...schemaSignals(tool), ...annotationSignals(tool)];
    const signals = (found.length > 0 ? found : [UNKNOWN]).toSorted((a, b) => b.tier.localeCompare(a.tier));
    const kinds = new Set(signals.flatMap((signal) => signal.kinds));
    return {
        tier: signals[0]?.tier ?? UNKNOWN.tier,
        kinds: ladder/* KINDS */.GW.filter((kind) => kinds.has(kind) || kinds.has("code_exec")),
        signals,
    };
}
function verbSignals(tool) {
    for (const word of (0,words/* wordsOf */.Z)((0,value/* asString */.oJ)(tool.name) ?? "")) {
        const known = VERB_CLASSES.find(({ verbs }) => verbs.has(word));
        if (known)
            return [{ tier: known.tier, kinds: known.kinds, evidence: `its name has the verb ${(0,text_path/* quoted */.TL)(word)}` }];
    }
    return [];
}
function schemaSignals(tool) {
    return parametersOf(tool.inputSchema).flatMap(({ name, shapes }) => {
        const noun = (0,words/* wordsOf */.Z)(name).at(-1) ?? "";
        if (!shapes.some((shape) => (0,resolve/* typesOf */.pl)(shape).includes("string") && !shape.enum))
            return [];
        if (CODE_PARAMETERS.has(noun))
            return [{ tier: "R5", kinds: ["code_exec"], evidence: `it takes code in ${(0,text_path/* quoted */.TL)(name)}` }];
        if (!DESTINATION_PARAMETERS.has(noun))
            return [];
        return [{ tier: "R4", kinds: ["egress"], evidence: `the caller chooses a destination in ${(0,text_path/* quoted */.TL)(name)}` }];
    });
}
function annotationSignals(tool) {
    if ((0,value/* own */.ZV)(tool.annotations, "destructiveHint") !== true)
        return [];
    return [{ tier: "R3", kinds: ["write"], evidence: "it declares destructiveHint" }];
}

// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(2781);
// EXTERNAL MODULE: ./src/rules/index.ts + 24 modules
var rules = __webpack_require__(6611);
// EXTERNAL MODULE: ./src/text/walk.ts
var walk = __webpack_require__(5810);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var findings = __webpack_require__(4967);
// EXTERNAL MODULE: ./src/verdict/settings.ts
var settings = __webpack_require__(3896);
;// CONCATENATED MODULE: ./src/verdict/analyse.ts






function analyse(surface, settings) {
    const subject = {
        surface,
        tools: (0,entries/* entriesOf */.Mc)(surface, "tools").map((entry) => ({ ...entry, ...classify(entry.value) })),
        parts: (0,walk/* partsOf */.CI)(surface).map((part) => ({ ...part, texts: (0,walk/* textsOf */.CB)(part) })),
    };
    const crashes = [];
    return { subject, hits: (0,findings/* applyRules */.IU)(rules/* SURFACE_RULES */.Oo, subject, settings, crashes), crashes };
}
function recordOf({ subject, hits }) {
    return {
        ruleset_version: rules/* RULESET_VERSION */.gs,
        classification: subject.tools.map(({ name, tier, kinds, signals }) => ({
            tool: name,
            tier,
            kinds,
            evidence: signals.map(({ evidence }) => evidence),
        })),
        injection_findings: hits
            .filter(({ rule }) => rule.category === "injection")
            .map((hit) => (0,findings/* findingOf */.hD)(hit, { ...settings/* DEFAULT_SETTINGS */.a, server: "" }))
            .map(({ rule, path, severity, fingerprint }) => ({ rule, path, severity, fingerprint })),
    };
}


/***/ }),

/***/ 4967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   M1: () => (/* binding */ sameness),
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
/** Equal for the same finding on the same text. It holds the whole text, since a fingerprint could be made to collide. */
function sameness({ rule, hit }) {
    return JSON.stringify([rule.id, hit.path, hit.severity, hit.basis ?? hit.message]);
}
function findingOf({ rule, hit }, settings, standing = false) {
    const { basis, blocks = rule.blocks, severity = rule.severity, confidence = "observed", ...described } = hit;
    return {
        rule: rule.id,
        category: rule.category,
        severity,
        confidence,
        status: standing ? "standing" : "new",
        blocking: !standing && (blocks ?? (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(severity, settings.failSeverity)),
        server: settings.server,
        ...described,
        fingerprint: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(basis ?? hit.message).slice(0, 12),
    };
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
    failSeverity: "high",
};


/***/ })

};
