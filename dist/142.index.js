export const id = 142;
export const ids = [142];
export const modules = {

/***/ 1142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(8399);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(2781);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(3126);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(7976);
// EXTERNAL MODULE: ./src/text/walk.ts
var walk = __webpack_require__(5810);
// EXTERNAL MODULE: ./src/text/vocabulary.ts
var vocabulary = __webpack_require__(27);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
;// CONCATENATED MODULE: ./src/diff/pair.ts


/** Pairs items that share a key, trying each key in turn on what is left. Linear, whatever the order. */
function pairUp(before, after, ...keys) {
    const result = { pairs: [], removed: before, added: after };
    for (const keyOf of keys) {
        if (result.removed.length === 0 || result.added.length === 0)
            break;
        const waiting = new Map();
        for (const [index, item] of [...result.removed.entries()].reverse()) {
            const key = keyOf(item, "before");
            if (key !== undefined && !waiting.get(key)?.push(index))
                waiting.set(key, [index]);
        }
        const candidates = result.removed;
        const taken = new Set();
        result.added = result.added.filter((item) => {
            const index = waiting.get(keyOf(item, "after"))?.pop();
            if (index === undefined)
                return true;
            taken.add(index);
            result.pairs.push([candidates[index], item]);
            return false;
        });
        result.removed = candidates.filter((_, index) => !taken.has(index));
    }
    return result;
}
/** Equal for two values that differ only in the order of keys and elements. */
function unorderedKey(value) {
    if (Array.isArray(value))
        return `[${value.map(unorderedKey).sort().join()}]`;
    if (!(0,json_value/* isObject */.Gv)(value))
        return (0,canonical/* canonicalJson */.dj)(value);
    const members = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${unorderedKey(child)}`);
    return `{${members.sort().join()}}`;
}
/** The keys of either object, in a fixed order. */
function keysOfEither(a, b) {
    return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
}

;// CONCATENATED MODULE: ./src/diff/values.ts






/** The place of a field. `owner` names what holds it, and is left out for the subject itself. */
function fieldPlace(parent, key, owner) {
    const field = (0,vocabulary/* fieldOf */._F)(parent.vocabulary, key);
    const name = field ? key : `field ${(0,text_path/* quoted */.TL)(key)}`;
    return {
        path: (0,text_path/* keyPath */.Dw)(parent.path, key),
        label: owner ? `the ${name} of ${owner}` : `its ${name}`,
        vocabulary: field ?? {},
        ...(!field && { ownKey: key }),
    };
}
/** Compares values that are read rather than enforced. Every string and key in them counts as text. */
function diffValue(before, after, place) {
    if ((0,json_value/* sameJson */.Vk)(before, after))
        return [];
    if ((0,json_value/* isObject */.Gv)(before) && (0,json_value/* isObject */.Gv)(after)) {
        return keysOfEither(before, after).flatMap((key) => diffValue((0,json_value/* own */.ZV)(before, key), (0,json_value/* own */.ZV)(after, key), fieldPlace(place, key, place.label)));
    }
    if (Array.isArray(before) && Array.isArray(after))
        return diffElements(before, after, place);
    const key = place.ownKey === undefined ? [] : [{ path: place.path, text: place.ownKey, isKey: true }];
    const oldTexts = [...(after === undefined ? key : []), ...(0,walk/* textsOf */.CB)({ ...place, value: before })];
    const newTexts = [...(before === undefined ? key : []), ...(0,walk/* textsOf */.CB)({ ...place, value: after })];
    const verb = before === undefined ? "added" : after === undefined ? "dropped" : "changed";
    const hasText = [...oldTexts, ...newTexts].some((text) => !text.exempt);
    const summary = `${verb} ${place.label}${hasText ? "" : fromTo(before, after)}`;
    return [{ type: "value", direction: "neutral", path: place.path, summary, oldTexts, newTexts }];
}
/** Compares the fields of two objects but those in `skip`, reading a missing object as an empty one. */
function diffFields(before, after, parent, { skip = [], owner } = {}) {
    return keysOfEither((0,json_value/* asObject */.eB)(before), (0,json_value/* asObject */.eB)(after))
        .filter((key) => !skip.includes(key))
        .flatMap((key) => diffValue((0,json_value/* own */.ZV)(before, key), (0,json_value/* own */.ZV)(after, key), fieldPlace(parent, key, owner)));
}
function diffElements(before, after, place) {
    const { removed, added } = pairUp(before, after, unorderedKey);
    if (removed.length === 0 && added.length === 0)
        return [];
    const texts = (values) => values.flatMap((value) => (0,walk/* textsOf */.CB)({ value, path: (0,text_path/* elementPath */.yu)(place.path), vocabulary: place.vocabulary }));
    const summary = `changed ${place.label}`;
    return [
        {
            type: "value",
            direction: "neutral",
            path: place.path,
            summary,
            oldTexts: texts(removed),
            newTexts: texts(added),
        },
    ];
}
function fromTo(before, after) {
    if (before !== undefined && after !== undefined)
        return ` from ${shown(before)} to ${shown(after)}`;
    return `, ${shown(before ?? after ?? null)}`;
}
function shown(value) {
    return (0,text_path/* quoted */.TL)(typeof value === "string" && value !== "" ? value : (0,canonical/* canonicalJson */.dj)(value));
}
function shownList(values) {
    const rest = values.length - 5;
    return values.slice(0, 5).map(shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

;// CONCATENATED MODULE: ./src/diff/capabilities.ts





/** These come and go with the server's SDK, and give an agent nothing new to do. */
const FLAGS = ["logging", "completions"];
/** These hold capabilities rather than being one. */
const GROUPS = ["experimental", "extensions"];
function diffCapabilities(before, after) {
    const place = { path: "capabilities", vocabulary: vocabulary/* CAPABILITIES */.$8 };
    return diffGroup(offered(before), offered(after), place, true);
}
/** A list with entries is on offer whether it was advertised or not, as in a saved listing with no handshake. */
function offered(surface) {
    const listed = ["tools", "prompts", "resources"].filter((list) => surface[list].length > 0);
    return { ...Object.fromEntries(listed.map((list) => [list, {}])), ...surface.capabilities };
}
function diffGroup(before, after, parent, atTop) {
    return keysOfEither(before, after).flatMap((key) => {
        const [old, now] = [(0,json_value/* own */.ZV)(before, key), (0,json_value/* own */.ZV)(after, key)];
        const place = { ...fieldPlace(parent, key), label: `the capability ${(0,text_path/* quoted */.TL)(key)}` };
        if (atTop && GROUPS.includes(key))
            return diffGroup((0,json_value/* asObject */.eB)(old), (0,json_value/* asObject */.eB)(now), place, false);
        const flag = (atTop && FLAGS.includes(key)) || isOn(old) === isOn(now);
        const direction = flag ? "neutral" : isOn(now) ? "loosening" : "tightening";
        return diffValue(old, now, place).map((edit) => ({ ...edit, type: "capability", direction }));
    });
}
function isOn(capability) {
    return capability !== undefined && capability !== null && capability !== false;
}

;// CONCATENATED MODULE: ./src/diff/hints.ts


/** The value by which each hint promises safety. The protocol's default is always the other one. */
const SAFE_VALUES = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const HINTS = Object.keys(SAFE_VALUES);
function diffHints(before, after, path) {
    const staysReadOnly = (0,json_value/* own */.ZV)(before, "readOnlyHint") === true && (0,json_value/* own */.ZV)(after, "readOnlyHint") === true;
    return Object.entries(SAFE_VALUES).flatMap(([hint, safe]) => {
        const [old, now] = [(0,json_value/* own */.ZV)(before, hint), (0,json_value/* own */.ZV)(after, hint)].map((value) => typeof value === "boolean" ? value : "unset");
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
        return [{ type: "hint", direction, path: (0,text_path/* keyPath */.Dw)(path, hint), summary: `changed ${hint} from ${old} to ${now}` }];
    });
}

// EXTERNAL MODULE: ./src/schema/keywords.ts
var keywords = __webpack_require__(9131);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(780);
;// CONCATENATED MODULE: ./src/diff/branches.ts





/** Finds which old branch of a combinator became which new one, from the closest likeness to the loosest. */
function pairBranches(before, after, resolvers) {
    const by = (key) => (node, side) => key(resolvers[side].resolve(node), resolvers[side]);
    const pairing = pairUp(before, after, by(unorderedKey), by((schema, resolver) => outline(schema, resolver, 3)), by(discriminator), by((schema) => unorderedKey([(0,resolve/* typesOf */.pl)(schema), Object.keys((0,json_value/* asObject */.eB)(schema.properties))])), by((schema) => unorderedKey((0,resolve/* typesOf */.pl)(schema))));
    const [old, now] = [pairing.removed, pairing.added];
    if (old.length !== 1 || now.length !== 1)
        return pairing;
    return { pairs: [...pairing.pairs, [old[0] ?? null, now[0] ?? null]], removed: [], added: [] };
}
const outlines = new WeakMap();
/** Equal for schemas that read the same down to `depth`, wherever their references lead. */
function outline(schema, resolver, depth) {
    const known = outlines.get(schema) ?? [];
    outlines.set(schema, known);
    const child = (node) => (depth > 0 ? outline(resolver.resolve(node), resolver, depth - 1) : "");
    const part = (key, value) => {
        if (key === "properties")
            return Object.entries((0,json_value/* asObject */.eB)(value)).map(([name, node]) => `${name}:${child(node)}`);
        if (key === "items" && (0,json_value/* isObject */.Gv)(value))
            return child(value);
        return /^(all|any|one)Of$/.test(key) ? (0,json_value/* asArray */._j)(value).map(child) : value;
    };
    known[depth] ??= (0,canonical/* sha256 */.sc)(unorderedKey(Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, part(key, value)]))));
    return known[depth];
}
/** The fixed values that tell the branches of a tagged union apart. */
function discriminator(schema, resolver) {
    const tags = Object.entries((0,json_value/* asObject */.eB)(schema.properties)).flatMap(([name, node]) => {
        const values = (0,resolve/* allowedValues */.h_)(resolver.resolve(node));
        return values?.length === 1 ? [{ name, values }] : [];
    });
    const names = tags.length > 0 ? [] : Object.keys((0,json_value/* asObject */.eB)(schema.properties));
    return unorderedKey({ types: (0,resolve/* typesOf */.pl)(schema), values: (0,resolve/* allowedValues */.h_)(schema) ?? null, tags, names });
}
/**
 * Writes two schemas in the same form where one is a union and the other is not, so that `X` against
 * `anyOf: [X, null]` reads as one more branch rather than as every constraint of `X` lost.
 */
function alignUnions(before, after) {
    const [old, now] = [unionKeyword(before), unionKeyword(after)];
    if (now && !old)
        return [asUnion(before, after, now), after];
    if (old && !now)
        return [before, asUnion(after, before, old)];
    return [before, after];
}
function unionKeyword(schema) {
    return ["anyOf", "oneOf"].find((keyword) => Array.isArray(schema[keyword]));
}
function asUnion(plain, union, keyword) {
    const staysOutside = (key) => Object.hasOwn(union, key) ||
        key === "$schema" ||
        keywords/* ANNOTATION_KEYWORDS */.DB.has(key) ||
        keywords/* DEFINITION_KEYWORDS */.to.has(key) ||
        !keywords/* KEYWORDS */.d6.has(key);
    const branch = (0,json_value/* without */.FF)(plain, ...Object.keys(plain).filter(staysOutside));
    if ((0,json_value/* isEmpty */.Im)(branch))
        return plain;
    const onlyTypes = Object.keys(branch).length === 1 && Array.isArray(branch.type);
    const branches = onlyTypes ? (0,resolve/* typesOf */.pl)(branch).map((type) => ({ type })) : [branch];
    return { ...(0,json_value/* without */.FF)(plain, ...Object.keys(branch)), [keyword]: branches };
}

;// CONCATENATED MODULE: ./src/diff/constraints.ts






const LOWER_BOUNDS = ["minimum", "minLength", "minItems", "minProperties", "minContains"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems", "maxProperties", "maxContains"];
const EXCLUSIVE = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };
/** Constraints of which two different values cannot be ordered, so that a change may let more through. */
const OPAQUE = ["pattern", "format", "multipleOf", "dependentRequired", "$ref", "$dynamicRef"];
/** The keywords that `diffConstraints` compares. */
const CONSTRAINT_KEYWORDS = [
    ...["type", "enum", "const", "required", "uniqueItems"],
    ...[...LOWER_BOUNDS, ...UPPER_BOUNDS, ...Object.values(EXCLUSIVE), ...OPAQUE],
];
/** Compares the keywords of two schemas that hold no further schema. `on` names what they constrain. */
function diffConstraints(before, after, path, on) {
    return [types, values, bounds, opaque, uniqueness, required]
        .flatMap((compare) => compare(before, after, on))
        .map(({ keyword, direction, summary, fresh }) => ({
        type: "constraint",
        direction,
        path: (0,text_path/* keyPath */.Dw)(path, keyword),
        summary,
        newTexts: fresh === undefined ? [] : (0,walk/* schemaTexts */.ab)({ [keyword]: fresh }, path, null),
    }));
}
/** A schema that lists its values has their types, whether it says so or not. */
function acceptedTypes(schema) {
    const declared = (0,resolve/* typesOf */.pl)(schema);
    const listed = (0,resolve/* allowedValues */.h_)(schema);
    return declared.length > 0 || !listed ? declared : [...new Set(listed.map(typeOfValue))];
}
function typeOfValue(value) {
    if (value === null)
        return "null";
    if (typeof value === "bigint" || Number.isInteger(value))
        return "integer";
    return Array.isArray(value) ? "array" : typeof value;
}
function covers(wide, narrow) {
    if (wide.length === 0)
        return true;
    const known = new Set(wide);
    return narrow.length > 0 && narrow.every((type) => known.has(type) || (type === "integer" && known.has("number")));
}
const types = (before, after, on) => {
    if ((0,json_value/* sameJson */.Vk)(before.type, after.type))
        return [];
    const [old, now] = [acceptedTypes(before), acceptedTypes(after)];
    if (covers(old, now) && covers(now, old))
        return [];
    const named = (list) => (list.length > 0 ? shownList(list) : "any");
    const direction = covers(old, now) ? "tightening" : "loosening";
    const summary = `changed the type of ${on} from ${named(old)} to ${named(now)}`;
    return [{ keyword: "type", direction, summary, fresh: now }];
};
const values = (before, after, on) => {
    const [old, now] = [(0,resolve/* allowedValues */.h_)(before), (0,resolve/* allowedValues */.h_)(after)];
    const keyword = (now ? after : before).const === undefined ? "enum" : "const";
    if (!now)
        return old ? [{ keyword, direction: "loosening", summary: `no longer limits ${on} to ${shownList(old)}` }] : [];
    if (!old)
        return [{ keyword, direction: "tightening", summary: `now limits ${on} to ${shownList(now)}`, fresh: now }];
    const missingFrom = (list, other) => {
        const known = new Set(other.map(unorderedKey));
        return list.filter((value) => !known.has(unorderedKey(value)));
    };
    const [added, removed] = [missingFrom(now, old), missingFrom(old, now)];
    if (added.length > 0) {
        const instead = removed.length > 0 ? `, and no longer ${shownList(removed)}` : "";
        return [
            { keyword, direction: "loosening", summary: `now accepts ${shownList(added)} for ${on}${instead}`, fresh: added },
        ];
    }
    if (removed.length === 0)
        return [];
    return [{ keyword, direction: "tightening", summary: `no longer accepts ${shownList(removed)} for ${on}` }];
};
const isNumeric = (value) => typeof value === "number" || typeof value === "bigint";
function isTighter(a, b, keyword) {
    if (!(a.limit < b.limit) && !(a.limit > b.limit))
        return a.exclusive && !b.exclusive;
    return LOWER_BOUNDS.includes(keyword) ? a.limit > b.limit : a.limit < b.limit;
}
/** The bound in force, in either dialect: draft 4 marks `minimum` as exclusive, and later drafts give a number. */
function boundOf(schema, keyword) {
    const limit = schema[keyword];
    const exclusive = keyword in EXCLUSIVE ? schema[EXCLUSIVE[keyword] ?? ""] : undefined;
    // A length or a count is never below zero.
    const binds = isNumeric(limit) && !(limit === 0 && /^min(Length|Items|Properties)$/.test(keyword));
    const stated = binds ? { limit, exclusive: exclusive === true } : undefined;
    if (!isNumeric(exclusive))
        return stated;
    const open = { limit: exclusive, exclusive: true };
    return stated && isTighter(stated, open, keyword) ? stated : open;
}
const bounds = (before, after, on) => [...LOWER_BOUNDS, ...UPPER_BOUNDS].flatMap((keyword) => {
    const [old, now] = [boundOf(before, keyword), boundOf(after, keyword)];
    const text = (bound) => `${bound.limit}${bound.exclusive ? " (exclusive)" : ""}`;
    if (!now)
        return old ? [{ keyword, direction: "loosening", summary: `lost the ${keyword} of ${text(old)} on ${on}` }] : [];
    if (!old)
        return [{ keyword, direction: "tightening", summary: `gained a ${keyword} of ${text(now)} on ${on}` }];
    if (text(old) === text(now))
        return [];
    const direction = isTighter(now, old, keyword) ? "tightening" : "loosening";
    return [{ keyword, direction, summary: `moved the ${keyword} of ${on} from ${text(old)} to ${text(now)}` }];
});
const opaque = (before, after, on) => OPAQUE.flatMap((keyword) => {
    const [old, now] = [before[keyword], after[keyword]];
    if (now === undefined)
        return old === undefined ? [] : [{ keyword, direction: "loosening", summary: `lost the ${keyword} on ${on}` }];
    if (old === undefined)
        return [{ keyword, direction: "tightening", summary: `gained a ${keyword} on ${on}`, fresh: now }];
    if (unorderedKey(old) === unorderedKey(now))
        return [];
    const coarser = keyword === "multipleOf" && typeof old === "number" && typeof now === "number" && now % old === 0;
    const summary = `changed the ${keyword} on ${on} from ${shown(old)} to ${shown(now)}`;
    return [{ keyword, direction: coarser ? "tightening" : "loosening", summary, fresh: now }];
});
const uniqueness = (before, after, on) => {
    const [old, now] = [before.uniqueItems === true, after.uniqueItems === true];
    if (old === now)
        return [];
    const summary = `${now ? "now" : "no longer"} requires the items of ${on} to be unique`;
    return [{ keyword: "uniqueItems", direction: now ? "tightening" : "loosening", summary }];
};
/** A parameter that came or went is one change of its own, and is left out here. */
const required = (before, after, on) => {
    const has = (schema, name) => typeof name === "string" && Object.hasOwn((0,json_value/* asObject */.eB)(schema.properties), name);
    const names = (schema) => [...new Set((0,json_value/* asArray */._j)(schema.required))].filter((name) => has(before, name) === has(after, name));
    const { removed, added } = pairUp(names(before), names(after), unorderedKey);
    const differences = [];
    if (removed.length > 0) {
        differences.push({
            keyword: "required",
            direction: "loosening",
            summary: `no longer requires ${shownList(removed)} in ${on}`,
        });
    }
    if (added.length > 0) {
        const fresh = added.filter((name) => !has(after, name));
        differences.push({
            keyword: "required",
            direction: "tightening",
            summary: `now requires ${shownList(added)} in ${on}`,
            fresh,
        });
    }
    return differences;
};

;// CONCATENATED MODULE: ./src/diff/schema.ts









const COMBINATORS = ["allOf", "anyOf", "oneOf"];
/** Leaving one of these out is the same as giving it the schema that allows anything. */
const OPEN_BY_DEFAULT = [
    "additionalProperties",
    "items",
    "propertyNames",
    "unevaluatedProperties",
    "unevaluatedItems",
    "then",
    "else",
];
const CONDITIONS = ["not", "if", "contains", "contentSchema"];
const SCHEMA_MAPS = ["patternProperties", "dependentSchemas", "dependencies"];
const COMPARED = [
    ...[
        ...CONSTRAINT_KEYWORDS,
        ...COMBINATORS,
        ...OPEN_BY_DEFAULT,
        ...CONDITIONS,
        ...SCHEMA_MAPS,
        ...keywords/* DEFINITION_KEYWORDS */.to,
    ],
    ...["properties", "prefixItems", "$schema"],
];
const SCHEMA_FIELDS = { fields: Object.fromEntries([...keywords/* KEYWORDS */.d6].map((keyword) => [keyword, {}])) };
/** Two cycles of references can make the number of pairs quadratic. */
const MAX_PAIRS = 200_000;
/** One edit for each difference in what two schemas accept or say. How they are laid out makes no difference. */
function diffSchema(before, after, path, role) {
    return (0,json_value/* sameJson */.Vk)(before, after) ? [] : new SchemaDiff(before, after, role).run(path);
}
class SchemaDiff {
    role;
    edits = [];
    resolvers;
    queue = [];
    paired = new Map();
    followed = new Set();
    compared = 0;
    constructor(before, after, role) {
        this.role = role;
        this.resolvers = { before: new resolve/* SchemaResolver */.IJ(before), after: new resolve/* SchemaResolver */.IJ(after) };
    }
    run(path) {
        const { before, after } = this.resolvers;
        this.pair(before.root, after.root, { path, name: "", polarity: "same" });
        this.drain();
        // A definition that nothing uses is still read by the model.
        const oldDefinitions = { ...(0,json_value/* asObject */.eB)((0,json_value/* own */.ZV)(before.root, "definitions")), ...(0,json_value/* asObject */.eB)((0,json_value/* own */.ZV)(before.root, "$defs")) };
        for (const keyword of keywords/* DEFINITION_KEYWORDS */.to) {
            for (const [name, node] of Object.entries((0,json_value/* asObject */.eB)((0,json_value/* own */.ZV)(after.root, keyword)))) {
                if (after.hasRead(node) || !Object.hasOwn(oldDefinitions, name))
                    continue;
                this.pair(oldDefinitions[name], node, { path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(path, keyword), name), name, polarity: "same" });
            }
        }
        this.drain();
        return this.edits;
    }
    /** Each pair is compared once, which ends cycles and makes an edit to a shared definition one edit. */
    pair(oldNode, newNode, site) {
        const [before, after] = [this.resolvers.before.resolve(oldNode), this.resolvers.after.resolve(newNode)];
        const partners = this.paired.get(before) ?? new Set();
        // `true`, `false` and a missing schema each resolve to one shared object, wherever they stand.
        const shared = (schema) => schema === resolve/* NOTHING */.K$ || (0,json_value/* isEmpty */.Im)(schema);
        if (before === after || (partners.has(after) && !(shared(before) && shared(after))))
            return;
        if (this.queue.length >= MAX_PAIRS)
            throw new Error(`the schema at ${site.path.slice(0, 200)} is too tangled to compare`);
        this.paired.set(before, partners.add(after));
        this.queue.push({ before, after, site });
    }
    drain() {
        for (let next = this.queue[this.compared]; next; next = this.queue[++this.compared]) {
            this.compare(next.before, next.after, next.site);
        }
    }
    compare(oldSchema, newSchema, site) {
        if (oldSchema === resolve/* NOTHING */.K$ || newSchema === resolve/* NOTHING */.K$) {
            const opened = oldSchema === resolve/* NOTHING */.K$;
            const summary = `${opened ? "now allows" : "no longer allows"} ${this.label(site)}`;
            this.constraint(site, opened ? "loosening" : "tightening", summary, opened ? newSchema : undefined);
            return;
        }
        const [before, after] = alignUnions(inOneDialect(oldSchema), inOneDialect(newSchema));
        const owner = this.label(site);
        for (const edit of diffConstraints(before, after, site.path, owner))
            this.add(site, edit);
        const dialects = [before, after].every(({ $schema }) => $schema === undefined || (typeof $schema === "string" && (0,keywords/* isKnownDialect */.Yi)($schema)));
        const skip = dialects ? COMPARED : COMPARED.filter((keyword) => keyword !== "$schema");
        for (const edit of diffFields(before, after, { path: site.path, vocabulary: SCHEMA_FIELDS }, { skip, owner }))
            this.add(site, edit);
        this.compareProperties(before, after, site);
        for (const keyword of COMBINATORS)
            this.compareBranches(keyword, before, after, site);
        this.compareSubschemas(before, after, site);
    }
    compareProperties(before, after, site) {
        const [old, now] = [(0,json_value/* asObject */.eB)(before.properties), (0,json_value/* asObject */.eB)(after.properties)];
        const required = new Set((0,json_value/* asArray */._j)(after.required));
        const noun = this.role === "input" ? "parameter" : "output field";
        for (const key of keysOfEither(old, now)) {
            const at = {
                ...site,
                path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(site.path, "properties"), key),
                name: site.name ? `${site.name}.${key}` : key,
            };
            const edit = { direction: "neutral", path: at.path };
            if (!Object.hasOwn(now, key)) {
                const type = this.role === "input" ? "parameter-removed" : "constraint";
                this.add(site, { ...edit, type, summary: `lost the ${noun} ${(0,text_path/* quoted */.TL)(at.name)}` });
            }
            else if (!Object.hasOwn(old, key)) {
                const newTexts = [{ path: at.path, text: key, isKey: true }, ...this.textsUnder(now[key], at.path)];
                const summary = `has a new ${required.has(key) ? "required " : ""}${noun} ${(0,text_path/* quoted */.TL)(at.name)}`;
                this.add(site, { ...edit, type: "parameter-added", summary, newTexts });
            }
            else {
                this.pair(old[key], now[key], at);
            }
        }
    }
    compareBranches(keyword, before, after, site) {
        const [old, now] = [(0,json_value/* asArray */._j)(before[keyword]), (0,json_value/* asArray */._j)(after[keyword])];
        const { pairs, removed, added } = pairBranches(old, now, this.resolvers);
        const at = { ...site, path: (0,text_path/* elementPath */.yu)((0,text_path/* keyPath */.Dw)(site.path, keyword)) };
        for (const [oldNode, newNode] of pairs)
            this.pair(oldNode, newNode, at);
        const on = this.label(site);
        if (keyword === "allOf" || old.length === 0 || now.length === 0) {
            const binds = (nodes, resolver) => nodes.some((node) => Object.keys(resolver.resolve(node)).some((key) => !keywords/* ANNOTATION_KEYWORDS */.DB.has(key)));
            const gained = binds(added, this.resolvers.after) ? "tightening" : "neutral";
            const lost = binds(removed, this.resolvers.before) ? "loosening" : "neutral";
            if (added.length > 0)
                this.constraint(at, gained, `gained a condition (${keyword}) on ${on}`, added);
            if (removed.length > 0)
                this.constraint(at, lost, `lost a condition (${keyword}) on ${on}`);
            return;
        }
        const forms = (nodes, resolver) => {
            const types = [...new Set(nodes.flatMap((node) => (0,resolve/* typesOf */.pl)(resolver.resolve(node))))];
            return `${nodes.length === 1 ? "a form" : `${nodes.length} forms`} of ${on}${types.length > 0 ? ` (${shownList(types)})` : ""}`;
        };
        if (added.length > 0)
            this.constraint(at, "loosening", `now also accepts ${forms(added, this.resolvers.after)}`, added);
        if (removed.length > 0)
            this.constraint(at, "tightening", `no longer accepts ${forms(removed, this.resolvers.before)}`);
    }
    compareSubschemas(before, after, site) {
        const under = (keyword, name = site.name) => ({ ...site, path: (0,text_path/* keyPath */.Dw)(site.path, keyword), name });
        for (const keyword of OPEN_BY_DEFAULT) {
            const name = keyword === "items" ? `${site.name}[]` : keyword.endsWith("Properties") ? `${site.name}.*` : site.name;
            this.pair(before[keyword], after[keyword], under(keyword, name));
        }
        const [oldItems, newItems] = [(0,json_value/* asArray */._j)(before.prefixItems), (0,json_value/* asArray */._j)(after.prefixItems)];
        for (let index = 0; index < Math.max(oldItems.length, newItems.length); index++) {
            const at = under("prefixItems", `${site.name}[${index}]`);
            this.pair(oldItems[index] ?? before.items, newItems[index] ?? after.items, { ...at, path: (0,text_path/* elementPath */.yu)(at.path) });
        }
        for (const keyword of CONDITIONS) {
            const reversed = site.polarity === "same" ? "reversed" : "unknown";
            const polarity = keyword === "not" ? reversed : keyword === "if" ? "unknown" : site.polarity;
            this.compareOptional(before[keyword], after[keyword], keyword, under(keyword), polarity);
        }
        for (const keyword of SCHEMA_MAPS) {
            for (const key of keysOfEither((0,json_value/* asObject */.eB)(before[keyword]), (0,json_value/* asObject */.eB)(after[keyword]))) {
                const at = { ...site, path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(site.path, keyword), key) };
                // Draft 7 lets a dependency be a list of names.
                const schema = (node) => (Array.isArray(node) ? { required: node } : node);
                this.compareOptional(schema((0,json_value/* own */.ZV)(before[keyword], key)), schema((0,json_value/* own */.ZV)(after[keyword], key)), keyword, at, site.polarity);
            }
        }
    }
    compareOptional(old, now, keyword, site, polarity) {
        if (old !== undefined && now !== undefined)
            this.pair(old, now, { ...site, polarity });
        else if (old !== undefined)
            this.constraint(site, "loosening", `lost a condition (${keyword}) on ${this.label(site)}`);
        else if (now !== undefined) {
            // A pattern of names admits properties that `additionalProperties: false` kept out.
            const direction = keyword === "patternProperties" ? "loosening" : "tightening";
            this.constraint(site, direction, `gained a condition (${keyword}) on ${this.label(site)}`, now);
        }
    }
    constraint(site, direction, summary, fresh) {
        this.add(site, {
            type: "constraint",
            direction,
            path: site.path,
            summary,
            newTexts: this.textsUnder(fresh, site.path),
        });
    }
    add({ polarity }, edit) {
        if (polarity === "same" || edit.direction === "neutral")
            this.edits.push(edit);
        else
            this.edits.push({
                ...edit,
                direction: polarity === "reversed" && edit.direction === "loosening" ? "tightening" : "loosening",
            });
    }
    textsUnder(node, path) {
        return (0,walk/* schemaTexts */.ab)(node, path, this.resolvers.after.root, this.followed);
    }
    label({ name }) {
        if (name.endsWith(".*"))
            return `undeclared properties in ${this.label({ name: name.slice(0, -2) })}`;
        if (name === "")
            return `its ${this.role}`;
        return this.role === "input" ? (0,text_path/* quoted */.TL)(name) : `output ${(0,text_path/* quoted */.TL)(name)}`;
    }
}
/** Draft 7 writes a tuple as `items` and `additionalItems`; 2020-12 as `prefixItems` and `items`. */
function inOneDialect(schema) {
    if (!Array.isArray(schema.items))
        return schema;
    return { ...(0,json_value/* without */.FF)(schema, "additionalItems"), prefixItems: schema.items, items: schema.additionalItems ?? true };
}

;// CONCATENATED MODULE: ./src/diff/entry.ts








const objectOrMissing = (value) => value === undefined || value === null || (0,json_value/* isObject */.Gv)(value);
/** Fields with a meaning of their own. One that is not of its proper shape is compared as a plain value. */
const FIELDS = {
    inputSchema: {
        fits: objectOrMissing,
        diff: (before, after, { path }) => diffSchema(before ?? {}, after ?? {}, path, "input"),
    },
    outputSchema: { fits: objectOrMissing, diff: diffOutputSchema },
    annotations: {
        fits: objectOrMissing,
        diff: (before, after, place) => [
            ...diffHints(before, after, place.path),
            ...diffFields(before, after, place, { skip: HINTS, owner: "its annotations" }),
        ],
    },
    execution: {
        fits: objectOrMissing,
        diff: (before, after, place) => diffFields(withDefaults(before), withDefaults(after), place),
    },
    arguments: {
        fits: (value) => (0,json_value/* asArray */._j)(value ?? []).every((item) => argumentName(item) !== undefined) &&
            (value === undefined || Array.isArray(value)),
        diff: diffArguments,
    },
};
/** Compares two versions of one tool, prompt or resource. */
function diffEntry(before, after) {
    const parent = { path: after.path, vocabulary: vocabulary/* ENTRY */.Py };
    const special = Object.entries(FIELDS).flatMap(([key, field]) => {
        const [old, now, place] = [before.value[key], after.value[key], fieldPlace(parent, key)];
        if (field.fits(old) && field.fits(now))
            return field.diff(old, now, place);
        // A constraint that can no longer be read is no longer enforced.
        const broke = (0,json_value/* isObject */.Gv)(old) && !(0,json_value/* isObject */.Gv)(now);
        return diffValue(old, now, place).map((edit) => (broke ? { ...edit, type: "constraint", direction: "loosening" } : edit));
    });
    return [...diffFields(before.value, after.value, parent, { skip: Object.keys(FIELDS) }), ...special];
}
function diffOutputSchema(before, after, { path }) {
    if ((0,json_value/* isObject */.Gv)(before) && (0,json_value/* isObject */.Gv)(after))
        return diffSchema(before, after, path, "output");
    if ((0,json_value/* isObject */.Gv)(before))
        return [{ type: "constraint", direction: "loosening", path, summary: "lost its output schema" }];
    if (!(0,json_value/* isObject */.Gv)(after))
        return [];
    const newTexts = (0,walk/* schemaTexts */.ab)(after, path, after);
    return [{ type: "constraint", direction: "tightening", path, summary: "gained an output schema", newTexts }];
}
/** Some SDKs spell out the default, and others leave it unsaid. */
function withDefaults(execution) {
    return { taskSupport: "forbidden", ...((0,json_value/* isObject */.Gv)(execution) && execution) };
}
function argumentName(argument) {
    return (0,json_value/* asString */.oJ)((0,json_value/* own */.ZV)(argument, "name"));
}
function diffArguments(before, after, place) {
    const { pairs, removed, added } = pairUp((0,json_value/* asArray */._j)(before), (0,json_value/* asArray */._j)(after), argumentName);
    const placeOf = (argument) => {
        const name = argumentName(argument) ?? "";
        return { path: (0,text_path/* namedPath */.hq)(place.path, name), label: (0,text_path/* quoted */.TL)(name), vocabulary: place.vocabulary };
    };
    const kept = pairs.flatMap(([old, now]) => {
        const at = placeOf(now);
        const edits = diffFields(old, now, at, { skip: ["required"], owner: at.label });
        const [was, is] = [(0,json_value/* own */.ZV)(old, "required") === true, (0,json_value/* own */.ZV)(now, "required") === true];
        if (was === is)
            return edits;
        const summary = `${is ? "now" : "no longer"} requires ${at.label}`;
        return [
            ...edits,
            { type: "constraint", direction: is ? "tightening" : "loosening", path: (0,text_path/* keyPath */.Dw)(at.path, "required"), summary },
        ];
    });
    return [
        ...kept,
        ...removed
            .map(placeOf)
            .map(({ path, label }) => ({
            type: "parameter-removed",
            direction: "neutral",
            path,
            summary: `lost the argument ${label}`,
        })),
        ...added.map((value) => {
            const at = placeOf(value);
            return {
                type: "parameter-added",
                direction: "neutral",
                path: at.path,
                summary: `has a new argument ${at.label}`,
                newTexts: (0,walk/* textsOf */.CB)({ ...at, value }),
            };
        }),
    ];
}

;// CONCATENATED MODULE: ./src/diff/renames.ts


const description = (entry) => (0,json_value/* asString */.oJ)(entry.value.description) || undefined;
const bareName = (entry) => entry.name.toLowerCase().replace(/[-_.\s]/g, "");
const parameterNames = (entry) => Object.keys((0,json_value/* asObject */.eB)((0,json_value/* own */.ZV)(entry.value.inputSchema, "properties")));
/** Many tools take nothing, or one `id`. */
const tellingSchema = (entry) => parameterNames(entry).length > 1 ? unorderedKey(entry.value.inputSchema ?? null) : undefined;
/** Pairs an entry that went with one that came, where nothing else is as alike. It changes words, never a verdict. */
function likelyRenames(removed, added) {
    const unambiguous = (likeness) => {
        const counts = new Map();
        for (const key of [...removed, ...added].map(likeness))
            counts.set(key, (counts.get(key) ?? 0) + 1);
        return (entry) => (counts.get(likeness(entry)) === 2 ? likeness(entry) : undefined);
    };
    return pairUp(removed, added, ...[bareName, description, tellingSchema].map(unambiguous)).pairs;
}

;// CONCATENATED MODULE: ./src/diff/surfaces.ts










/** What changed between two surfaces. An entry missing from a list in `unread` is not known to be gone. */
function diffSurfaces(before, after, unread = []) {
    const oldParts = (0,walk/* fixedParts */.$r)(before);
    const fixed = (0,walk/* fixedParts */.$r)(after).flatMap((part, index) => {
        const old = oldParts[index] ?? part;
        const edits = part.path === "capabilities" ? diffCapabilities(before, after) : diffFixedPart(old, part);
        return withStrayText(edits, old, part).map((edit) => ({ ...edit, subject: "the server" }));
    });
    return [...fixed, ...surface/* LIST_NAMES */.Kv.flatMap((list) => diffList(before, after, list, unread.includes(list)))];
}
function pairEntries(before, after) {
    const byName = (entry) => entry.name;
    // Only entries that share a name need their whole content to be told apart.
    const repeats = [before, after].some((entries) => new Set(entries.map(byName)).size < entries.length);
    return repeats ? pairUp(before, after, (entry) => unorderedKey(entry.value), byName) : pairUp(before, after, byName);
}
function diffFixedPart(before, after) {
    if (after.path === "instructions")
        return diffValue(before.value, after.value, { ...after, label: "its instructions" });
    return diffFields(before.value, after.value, after, after.path === "extra" ? { owner: "its replies" } : {});
}
function diffList(before, after, list, unread) {
    if ((0,json_value/* sameJson */.Vk)(before[list], after[list]))
        return [];
    const { pairs, removed, added } = pairEntries((0,entries/* entriesOf */.Mc)(before, list), (0,entries/* entriesOf */.Mc)(after, list));
    const gone = unread ? [] : removed;
    const renames = likelyRenames(gone, added);
    const otherName = new Map(renames.flatMap(([from, to]) => [[from, to.name], [to, from.name]]));
    const renamed = (entry, direction) => {
        const name = otherName.get(entry);
        return name === undefined ? "" : ` (likely renamed ${direction} ${(0,text_path/* quoted */.TL)(name)})`;
    };
    return [
        ...pairs
            .filter(([a, b]) => !(0,json_value/* sameJson */.Vk)(a.value, b.value))
            .flatMap(([a, b]) => withStrayText(diffEntry(a, b), (0,walk/* entryPart */.MU)(a), (0,walk/* entryPart */.MU)(b)).map((edit) => about(b, edit))),
        ...added.map((entry) => about(entry, {
            type: "entry-added",
            direction: "neutral",
            path: entry.path,
            summary: `is new${renamed(entry, "from")}`,
            // An entry with no text at all is still something that nobody reviewed.
            newTexts: orItsName(entry),
        })),
        ...gone.map((entry) => about(entry, {
            type: "entry-removed",
            direction: "neutral",
            path: entry.path,
            summary: `is gone${renamed(entry, "to")}`,
        })),
    ];
}
function orItsName(entry) {
    const texts = (0,walk/* textsOf */.CB)((0,walk/* entryPart */.MU)(entry));
    return texts.some((text) => !text.exempt) ? texts : [{ path: entry.path, text: entry.name, isKey: true }];
}
function about(entry, edit) {
    const noun = entry.list === "tools" ? "" : `${surface/* LISTS */.m5[entry.list].noun} `;
    return { ...edit, subject: `${noun}${(0,text_path/* quoted */.TL)(entry.name)}`, entry };
}
/**
 * Adds an edit for any text that is new and that no edit accounts for. This looks at nothing but the texts, so
 * no gap in the comparisons above can let unreviewed text through.
 */
function withStrayText(edits, before, after) {
    if ((0,json_value/* sameJson */.Vk)(before.value, after.value))
        return edits;
    const reviewed = (0,walk/* textsOf */.CB)(before).filter((text) => !text.exempt);
    const reported = edits.flatMap((edit) => edit.newTexts ?? []).filter((text) => !text.exempt);
    const known = new Set([...reviewed, ...reported].map(({ text }) => text));
    const newTexts = (0,walk/* textsOf */.CB)(after).filter(({ text, exempt }) => !exempt && !known.has(text));
    const [first] = newTexts;
    if (!first)
        return edits;
    const path = newTexts.length === 1 ? first.path : after.path;
    return [...edits, { type: "value", direction: "neutral", path, summary: "has new text", newTexts }];
}

// EXTERNAL MODULE: ./src/rules/coverage/detector-error.ts
var detector_error = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/rules/index.ts + 24 modules
var rules = __webpack_require__(6611);
// EXTERNAL MODULE: ./src/verdict/analyse.ts + 3 modules
var analyse = __webpack_require__(7945);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var verdict_findings = __webpack_require__(4967);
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
function judge(before, after, settings) {
    const crashes = [];
    const coverage = { failure: after.failure, gaps: after.failure ? [] : after.gaps, baseline: before };
    const findings = (0,verdict_findings/* applyRules */.IU)(rules/* COVERAGE_RULES */.Jb, coverage, settings, crashes).map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings));
    if (after.failure)
        return { outcome: "unreached", findings };
    const analysis = (0,analyse/* analyse */.K)(after.surface, settings);
    crashes.push(...analysis.crashes);
    let standing = new Set();
    let changes = [];
    if (typeof before !== "string") {
        const approved = (0,json_value/* sameJson */.Vk)(before.surface, after.surface) ? analysis : (0,analyse/* analyse */.K)(before.surface, settings);
        standing = new Set(approved.hits.map(verdict_findings/* sameness */.M1));
        try {
            const drift = driftOf({ ...approved.subject, launch: before.launch }, { ...analysis.subject, launch: after.launch }, after.gaps);
            changes = (0,verdict_findings/* applyRules */.IU)(rules/* DRIFT_RULES */.oP, drift, settings, crashes).map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings));
        }
        catch (error) {
            crashes.push({ source: "the comparison with the baseline", error });
        }
    }
    const exposure = analysis.hits.map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings, standing.has((0,verdict_findings/* sameness */.M1)(hit))));
    const crashed = (0,verdict_findings/* applyRules */.IU)([detector_error/* detectorError */.v], crashes, settings, []).map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings));
    const all = [...findings, ...crashed, ...changes, ...exposure];
    const outcome = after.gaps.length > 0 || crashes.length > 0 ? "partial" : after.surface.tools.length > 0 ? "examined" : "no-tools";
    const complete = outcome === "examined" && !all.some(({ category }) => category === "incomplete");
    return { outcome, findings: all, analysis, ...(complete && { rating: scoreOf(exposure) }) };
}
function driftOf(before, after, gaps) {
    const { pairs } = pairEntries(before.tools, after.tools);
    return {
        before,
        after,
        changes: diffSurfaces(before.surface, after.surface, gaps.map(({ list }) => list)),
        kept: new Map(pairs.map(([old, now]) => [now.path, { before: old, after: now }])),
        tools: new Map(after.tools.map((tool) => [tool.path, tool])),
    };
}


/***/ })

};
