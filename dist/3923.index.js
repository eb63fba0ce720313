"use strict";
exports.id = 3923;
exports.ids = [3923];
exports.modules = {

/***/ 46703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ changesText)
/* harmony export */ });
function changesText(edit) {
    return [...(edit.oldTexts ?? []), ...(edit.newTexts ?? [])].some((text) => !text.exempt);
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

/***/ 85307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ pairUp),
/* harmony export */   V: () => (/* binding */ keysOfEither)
/* harmony export */ });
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
/** The keys of either object, in a fixed order. */
function keysOfEither(a, b) {
    return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
}


/***/ }),

/***/ 13923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   READER_KEYS: () => (/* binding */ READER_KEYS),
/* harmony export */   withOtherReadings: () => (/* binding */ withOtherReadings)
/* harmony export */ });
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42865);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93126);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46703);
/* harmony import */ var _surfaces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2478);




/** Where in `surface.extra` each kind of second reading is recorded. */
const READER_KEYS = { era: "other_era", client: "other_client" };
/**
 * Folds in what the server showed to other readers, where that differs. An entry that only they saw joins its list,
 * so that it is classified, scanned and approved like any other.
 */
function withOtherReadings(main, others) {
    const merged = { ...main };
    for (const { reader, surface: other } of others) {
        const changes = (0,_surfaces_js__WEBPACK_IMPORTED_MODULE_2__/* .diffSurfaces */ .O)(main, other).filter((change) => !isNoise(change, reader));
        if (changes.length === 0)
            continue;
        const unseen = new Set(changes.flatMap(({ entry, type }) => (entry && type !== "entry-removed" ? [entry.value] : [])));
        for (const list of _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__/* .LIST_NAMES */ .Kv)
            merged[list] = [...merged[list], ...other[list].filter((value) => unseen.has(value))];
        const record = {};
        for (const part of ["server", "instructions", "capabilities", "extra"]) {
            if (changes.some(({ path }) => path.startsWith(part)))
                record[part] = other[part] ?? null;
        }
        // The eras declare extensions differently, so that alone is recorded without being called a difference.
        const telling = changes.filter(({ type }) => reader === "client" || type !== "capability");
        record.differs = [...new Set(telling.map(({ entry, path }) => entry?.path ?? path))].sort();
        merged.extra = { ...merged.extra, [READER_KEYS[reader]]: record };
    }
    return (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalSurface */ .yc)(merged);
}
function isNoise(change, reader) {
    if (change.path === "server.version")
        return !(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .changesText */ .T)(change);
    if (reader !== "era")
        return false;
    // What one era merely leaves out of its handshake tells the agent nothing new.
    if (!change.entry && change.path !== "instructions")
        return !change.newTexts?.some(({ exempt }) => !exempt);
    // Tasks left the core protocol with the newer era.
    return change.path.endsWith(".execution.taskSupport") && !(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .changesText */ .T)(change);
}


/***/ }),

/***/ 2478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ diffSurfaces),
  V: () => (/* binding */ pairEntries)
});

// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(52781);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/text/walk.ts
var walk = __webpack_require__(55810);
// EXTERNAL MODULE: ./src/text/vocabulary.ts
var vocabulary = __webpack_require__(60027);
// EXTERNAL MODULE: ./src/diff/pair.ts
var pair = __webpack_require__(85307);
// EXTERNAL MODULE: ./src/text/shown.ts
var shown = __webpack_require__(88482);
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
    if ((0,json_value/* isObject */.Gv)(before) && (0,json_value/* isObject */.Gv)(after))
        return diffFields(before, after, place, { owner: place.label });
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
    return (0,pair/* keysOfEither */.V)((0,json_value/* asObject */.eB)(before), (0,json_value/* asObject */.eB)(after))
        .filter((key) => !skip.includes(key))
        .flatMap((key) => diffValue((0,json_value/* own */.ZV)(before, key), (0,json_value/* own */.ZV)(after, key), fieldPlace(parent, key, owner)));
}
function diffElements(before, after, place) {
    const { removed, added } = (0,pair/* pairUp */.O)(before, after, canonical/* unorderedKey */.Or);
    if (removed.length === 0 && added.length === 0) {
        // Order sets no bit, but in a default it is part of the value, and worth a mention.
        return place.path.endsWith(".default")
            ? [{ type: "value", direction: "neutral", path: place.path, summary: `reordered ${place.label}` }]
            : [];
    }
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
        return ` from ${(0,shown/* shown */.S)(before)} to ${(0,shown/* shown */.S)(after)}`;
    return ` (${(0,shown/* shown */.S)(before ?? after ?? null)})`;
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
    return (0,pair/* keysOfEither */.V)(before, after).flatMap((key) => {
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

// EXTERNAL MODULE: ./src/diff/hints.ts
var hints = __webpack_require__(71477);
// EXTERNAL MODULE: ./src/schema/keywords.ts
var keywords = __webpack_require__(9131);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/diff/branches.ts





/** Finds which old branch of a combinator became which new one, from the closest likeness to the loosest. */
function pairBranches(before, after, resolvers) {
    const by = (key) => (node, side) => key(resolvers[side].resolve(node), resolvers[side]);
    const pairing = (0,pair/* pairUp */.O)(before, after, by((schema, resolver) => outline(schema, resolver, OUTLINE_DEPTH) + (0,canonical/* unorderedKey */.Or)(schema)), by((schema, resolver) => outline(schema, resolver, OUTLINE_DEPTH)), by(discriminator), by((schema) => (0,canonical/* unorderedKey */.Or)([(0,resolve/* typesOf */.pl)(schema), Object.keys((0,json_value/* asObject */.eB)(schema.properties))])), by((schema) => (0,canonical/* unorderedKey */.Or)((0,resolve/* typesOf */.pl)(schema))));
    const [old, now] = [pairing.removed, pairing.added];
    if (old.length !== 1 || now.length !== 1)
        return pairing;
    return { pairs: [...pairing.pairs, [old[0] ?? null, now[0] ?? null]], removed: [], added: [] };
}
const OUTLINE_DEPTH = 6;
const outlines = new WeakMap();
/** Equal for schemas that read the same down to `depth`, wherever their references lead. */
function outline(schema, resolver, depth) {
    const known = outlines.get(schema) ?? [];
    outlines.set(schema, known);
    const child = (node) => (depth > 0 ? outline(resolver.resolve(node), resolver, depth - 1) : "");
    const part = (key, value) => {
        if (keywords/* SCHEMA_MAP_KEYWORDS */.YR.has(key))
            return Object.entries((0,json_value/* asObject */.eB)(value)).map(([name, node]) => `${name}:${child(node)}`);
        if (!keywords/* SUBSCHEMA_KEYWORDS */.PE.has(key))
            return value;
        return Array.isArray(value) ? value.map(child) : child(value);
    };
    known[depth] ??= (0,canonical/* sha256 */.sc)((0,canonical/* unorderedKey */.Or)(Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, part(key, value)]))));
    return known[depth];
}
/** The fixed values that tell the branches of a tagged union apart. */
function discriminator(schema, resolver) {
    const tags = Object.entries((0,json_value/* asObject */.eB)(schema.properties)).flatMap(([name, node]) => {
        const values = (0,resolve/* allowedValues */.h_)(resolver.resolve(node));
        return values?.length === 1 ? [{ name, values }] : [];
    });
    const names = tags.length > 0 ? [] : Object.keys((0,json_value/* asObject */.eB)(schema.properties));
    return (0,canonical/* unorderedKey */.Or)({ types: (0,resolve/* typesOf */.pl)(schema), values: (0,resolve/* allowedValues */.h_)(schema) ?? null, tags, names });
}
/**
 * Writes two schemas in the same form where one is a union and the other is not, so that `X` against
 * `anyOf: [X, null]` reads as one more branch rather than as every constraint of `X` lost. Where one kind of union became
 * the other, both get the new kind, so that their branches are compared.
 */
function alignUnions(before, after) {
    const swap = unionSwap(before, after);
    if (swap)
        return [{ ...(0,json_value/* without */.FF)(before, swap.from), [swap.to]: (0,json_value/* asArray */._j)(before[swap.from]) }, after];
    const [old, now] = [unionKeyword(before), unionKeyword(after)];
    if (now && !old)
        return [asUnion(before, after, now), after];
    if (old && !now)
        return [before, asUnion(after, before, old)];
    return [before, after];
}
/** Set when `anyOf` was replaced by `oneOf`, or the reverse. */
function unionSwap(before, after) {
    const [from, to] = [unionKeyword(before), unionKeyword(after)];
    return from && to && after[from] === undefined && before[to] === undefined ? { from, to } : undefined;
}
function unionKeyword(schema) {
    return ["anyOf", "oneOf"].find((keyword) => Array.isArray(schema[keyword]));
}
function asUnion(plain, union, keyword) {
    // A description may have stayed with the property or moved into a branch.
    const inBranches = (key) => (0,json_value/* asArray */._j)(union[keyword]).some((node) => (0,json_value/* own */.ZV)(node, key) !== undefined);
    const describes = (key) => keywords/* ANNOTATION_KEYWORDS */.DB.has(key) || !keywords/* KEYWORDS */.d6.has(key);
    const staysOutside = (key) => Object.hasOwn(union, key) ||
        key === "$schema" ||
        keywords/* DEFINITION_KEYWORDS */.to.has(key) ||
        (describes(key) && !inBranches(key));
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
    const named = (list) => (list.length > 0 ? (0,shown/* shownList */.y)(list) : "any");
    const direction = covers(old, now) ? "tightening" : "loosening";
    const summary = `changed the type of ${on} from ${named(old)} to ${named(now)}`;
    return [{ keyword: "type", direction, summary, fresh: now }];
};
const values = (before, after, on) => {
    const [old, now] = [(0,resolve/* allowedValues */.h_)(before), (0,resolve/* allowedValues */.h_)(after)];
    const keyword = (now ? after : before).const === undefined ? "enum" : "const";
    if (!now)
        return old ? [{ keyword, direction: "loosening", summary: `no longer limits ${on} to ${(0,shown/* shownList */.y)(old)}` }] : [];
    if (!old)
        return [{ keyword, direction: "tightening", summary: `now limits ${on} to ${(0,shown/* shownList */.y)(now)}`, fresh: now }];
    const missingFrom = (list, other) => {
        const known = new Set(other.map(canonical/* canonicalJson */.dj));
        return list.filter((value) => !known.has((0,canonical/* canonicalJson */.dj)(value)));
    };
    const [added, removed] = [missingFrom(now, old), missingFrom(old, now)];
    if (added.length > 0) {
        const instead = removed.length > 0 ? `, and no longer ${(0,shown/* shownList */.y)(removed)}` : "";
        return [
            { keyword, direction: "loosening", summary: `now accepts ${(0,shown/* shownList */.y)(added)} for ${on}${instead}`, fresh: added },
        ];
    }
    if (removed.length === 0)
        return [];
    return [{ keyword, direction: "tightening", summary: `no longer accepts ${(0,shown/* shownList */.y)(removed)} for ${on}` }];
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
    // `contains` asks for one match unless it is told otherwise.
    const contains = keyword === "minContains" && before.contains !== undefined && after.contains !== undefined;
    const implied = contains ? { limit: 1, exclusive: false } : undefined;
    const [old, now] = [boundOf(before, keyword) ?? implied, boundOf(after, keyword) ?? implied];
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
    if ((0,canonical/* unorderedKey */.Or)(old) === (0,canonical/* unorderedKey */.Or)(now))
        return [];
    const coarser = keyword === "multipleOf" && typeof old === "number" && typeof now === "number" && now % old === 0;
    const summary = `changed the ${keyword} on ${on} from ${(0,shown/* shown */.S)(old)} to ${(0,shown/* shown */.S)(now)}`;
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
    const { removed, added } = (0,pair/* pairUp */.O)(names(before), names(after), canonical/* unorderedKey */.Or);
    const differences = [];
    if (removed.length > 0) {
        differences.push({
            keyword: "required",
            direction: "loosening",
            summary: `no longer requires ${(0,shown/* shownList */.y)(removed)} in ${on}`,
        });
    }
    if (added.length > 0) {
        const fresh = added.filter((name) => !has(after, name));
        differences.push({
            keyword: "required",
            direction: "tightening",
            summary: `now requires ${(0,shown/* shownList */.y)(added)} in ${on}`,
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
const MAX_NAME = 120;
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
    definitions = [];
    compared = 0;
    constructor(before, after, role) {
        this.role = role;
        this.resolvers = { before: new resolve/* SchemaResolver */.IJ(before), after: new resolve/* SchemaResolver */.IJ(after) };
    }
    run(path) {
        const { before, after } = this.resolvers;
        this.pair(before.root, after.root, { path, name: "", polarity: "same" });
        this.drain();
        // A definition that nothing uses is still read by the model. Comparing one may turn up more.
        for (const { old, now, site } of this.definitions) {
            if (!after.hasRead(now))
                this.pair(old, now, site);
            this.drain();
        }
        return this.edits;
    }
    /** Each pair is compared once, which ends cycles and makes an edit to a shared definition one edit. */
    pair(oldNode, newNode, site) {
        const [before, after] = [this.resolvers.before.resolve(oldNode), this.resolvers.after.resolve(newNode)];
        // `true`, `false` and a missing schema each resolve to one shared object, wherever they stand.
        const shared = (schema) => schema === resolve/* NOTHING */.K$ || (0,json_value/* isEmpty */.Im)(schema);
        if (before === after || !((shared(before) && shared(after)) || this.isFirstMeeting(before, after)))
            return;
        if (this.queue.length >= MAX_PAIRS)
            throw new Error(`the schema at ${site.path.slice(0, 200)} is too tangled to compare`);
        this.queue.push({ before, after, site: { ...site, name: site.name.slice(-MAX_NAME) } });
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
        const swap = unionSwap(oldSchema, newSchema);
        if (swap) {
            // `oneOf` also refuses a value that fits two branches.
            const direction = swap.to === "oneOf" ? "tightening" : "loosening";
            const at = { ...site, path: (0,text_path/* keyPath */.Dw)(site.path, swap.to) };
            this.constraint(at, direction, `changed ${owner} from ${swap.from} to ${swap.to}`);
        }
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
        this.noteDefinitions(before, after, site);
    }
    noteDefinitions(before, after, site) {
        for (const keyword of keywords/* DEFINITION_KEYWORDS */.to) {
            const definitions = (0,json_value/* asObject */.eB)(after[keyword]);
            if (!this.isFirstMeeting((0,json_value/* asObject */.eB)(before.$defs ?? before.definitions), definitions))
                continue;
            for (const [name, now] of Object.entries(definitions)) {
                const old = (0,json_value/* own */.ZV)(before.$defs, name) ?? (0,json_value/* own */.ZV)(before.definitions, name);
                if (old !== undefined)
                    this.definitions.push({
                        old,
                        now,
                        site: { ...site, path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(site.path, keyword), name), name },
                    });
            }
        }
    }
    isFirstMeeting(before, after) {
        const partners = this.paired.get(before) ?? new Set();
        if (partners.has(after))
            return false;
        this.paired.set(before, partners.add(after));
        return true;
    }
    compareProperties(before, after, site) {
        const [old, now] = [(0,json_value/* asObject */.eB)(before.properties), (0,json_value/* asObject */.eB)(after.properties)];
        // Every use of a definition that has words of its own beside the reference shares these.
        if (!this.isFirstMeeting(old, now))
            return;
        const required = new Set((0,json_value/* asArray */._j)(after.required));
        const noun = this.role === "input" ? "parameter" : "output field";
        for (const key of (0,pair/* keysOfEither */.V)(old, now)) {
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
            return `${nodes.length === 1 ? "a form" : `${nodes.length} forms`} of ${on}${types.length > 0 ? ` (${(0,shown/* shownList */.y)(types)})` : ""}`;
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
            for (const key of (0,pair/* keysOfEither */.V)((0,json_value/* asObject */.eB)(before[keyword]), (0,json_value/* asObject */.eB)(after[keyword]))) {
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
            ...(0,hints/* diffHints */.OY)(before, after, place.path),
            ...diffFields(before, after, place, { skip: hints/* HINTS */.NI, owner: "its annotations" }),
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
    const { pairs, removed, added } = (0,pair/* pairUp */.O)((0,json_value/* asArray */._j)(before), (0,json_value/* asArray */._j)(after), argumentName);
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
        ...removed.map(placeOf).map(({ path, label }) => ({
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
const tellingSchema = (entry) => parameterNames(entry).length > 1 ? (0,canonical/* unorderedKey */.Or)(entry.value.inputSchema ?? null) : undefined;
/** Pairs an entry that went with one that came, where nothing else is as alike. It changes words, never a verdict. */
function likelyRenames(removed, added) {
    const unambiguous = (likeness) => {
        const counts = new Map();
        for (const key of [...removed, ...added].map(likeness))
            counts.set(key, (counts.get(key) ?? 0) + 1);
        return (entry) => (counts.get(likeness(entry)) === 2 ? likeness(entry) : undefined);
    };
    return (0,pair/* pairUp */.O)(removed, added, ...[bareName, description, tellingSchema].map(unambiguous)).pairs;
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
    return repeats ? (0,pair/* pairUp */.O)(before, after, (entry) => (0,canonical/* unorderedKey */.Or)(entry.value), byName) : (0,pair/* pairUp */.O)(before, after, byName);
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
    const inDefinitions = newTexts.every((text) => /Schema\.(?:\$defs|definitions)\b/.test(text.path));
    const path = newTexts.length === 1 ? first.path : after.path;
    return [
        ...edits,
        {
            type: "value",
            direction: "neutral",
            path,
            summary: `has new text${inDefinitions ? " in its schema's definitions" : ""}`,
            newTexts,
        },
    ];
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

/***/ 88482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ shown),
/* harmony export */   y: () => (/* binding */ shownList)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);


/** A value as it stands in a message. */
function shown(value) {
    return (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typeof value === "string" && value !== "" ? value : (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(value));
}
function shownList(values) {
    const rest = values.length - 5;
    return values.slice(0, 5).map(shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}


/***/ }),

/***/ 60027:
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
    fields: plain("handshake", "tools", "prompts", "resources", "resource_templates", "skills", "events", "other_era", "other_client"),
};
function fieldOf(vocabulary, key) {
    return vocabulary.fields && Object.hasOwn(vocabulary.fields, key) ? vocabulary.fields[key] : undefined;
}
/** Digits with the usual pre-release words and a build hash. `1.0.0-read.the.env.file` is text. */
function isVersionNumber(text) {
    const piece = /^(?:\d*(?:alpha|beta|rc|dev|pre|post|next|canary|nightly|snapshot|a|b)?\d*|g?[0-9a-f]{7,40})$/i;
    return (text.length <= 64 &&
        /^v?\d/i.test(text) &&
        text
            .replace(/^v/i, "")
            .split(/[-+.]/)
            .every((part) => piece.test(part)));
}
/** Long enough for a generated type name, and too short for a sentence. */
function isPlainDefinitionName(name) {
    return /^[A-Za-z_][\w.-]{0,31}$/.test(name) && (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).length <= 5;
}


/***/ }),

/***/ 55810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ fixedParts),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   MU: () => (/* binding */ entryPart),
/* harmony export */   ab: () => (/* binding */ schemaTexts)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88399);
/* harmony import */ var _manifest_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52781);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93126);
/* harmony import */ var _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9131);
/* harmony import */ var _schema_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8399);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37976);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60027);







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
    const walk = { texts: [], field: undefined, root: null, followed: undefined, pending: [] };
    walkData(value, path, undefined, vocabulary, walk);
    return walk.texts;
}
/** The texts of a schema under `root`. With `followed`, also those of each definition it uses that is not in the set. */
function schemaTexts(node, path, root, followed) {
    const walk = { texts: [], field: undefined, root, followed, pending: [{ node, path }] };
    for (const next of walk.pending)
        walkSchema(next.node, next.path, undefined, walk);
    return walk.texts;
}
const ANY_WORDS = {};
const TYPE_WORDS = { words: [..._schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPES */ .QE] };
function textAt(path, text, isKey, key, { field }) {
    return { path, text, isKey, field, key };
}
function walkData(value, path, key, vocabulary, walk) {
    if (vocabulary.schema) {
        walkSchema(value, path, key, { ...walk, root: value ?? null });
    }
    else if (typeof value === "string") {
        const text = textAt(path, value, false, key, walk);
        if (vocabulary.version && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .isVersionNumber */ .i3)(value))
            walk.texts.push({ ...text, exempt: true });
        else if (!vocabulary.words?.includes(value))
            walk.texts.push(text);
    }
    else if (Array.isArray(value)) {
        for (const item of value) {
            const name = vocabulary.named ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .asString */ .oJ)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(item, "name")) : undefined;
            walkData(item, name === undefined ? (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .elementPath */ .yu)(path) : (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .namedPath */ .hq)(path, name), undefined, vocabulary, walk);
        }
    }
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        for (const name of Object.keys(value)) {
            const known = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(vocabulary, name);
            const at = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(path, name);
            const within = walk.field === undefined ? { ...walk, field: name } : walk;
            if (!known)
                walk.texts.push(textAt(at, name, true, undefined, within));
            walkData(value[name], at, name, known ?? ANY_WORDS, within);
        }
    }
}
function walkSchema(node, path, key, walk) {
    if (typeof node !== "object" || node === null)
        walkData(node, path, key, ANY_WORDS, walk);
    else if (Array.isArray(node))
        for (const item of node)
            walkSchema(item, (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .elementPath */ .yu)(path), undefined, walk);
    else
        for (const keyword in node)
            walkKeyword(keyword, node[keyword] ?? null, path, walk);
}
function walkKeyword(key, value, parent, walk) {
    if (isFixedValue(key, value))
        return;
    const path = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(parent, key);
    const target = key === "$ref" ? (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .referenced */ .yz)(value, walk.root) : undefined;
    if (!_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .KEYWORDS */ .d6.has(key))
        walk.texts.push(textAt(path, key, true, undefined, walk));
    if (target !== undefined) {
        // The steps of a reference that resolves are keys, and are read where they stand.
        if (!walk.followed || walk.followed.has(target))
            return;
        walk.followed.add(target);
        walk.pending.push({ node: target, path: parent });
    }
    else if (typeof value === "string") {
        walk.texts.push(textAt(path, value, false, key, walk));
    }
    else if (_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBSCHEMA_KEYWORDS */ .PE.has(key)) {
        walkSchema(value, path, key, walk);
    }
    else if ((_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_MAP_KEYWORDS */ .YR.has(key) || _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFINITION_KEYWORDS */ .to.has(key)) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        const defines = _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFINITION_KEYWORDS */ .to.has(key);
        for (const name in value) {
            const at = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(path, name);
            const text = textAt(at, name, true, undefined, walk);
            walk.texts.push(defines && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainDefinitionName */ .Bu)(name) ? { ...text, exempt: true } : text);
            walkSchema(value[name], at, name, walk);
        }
    }
    else {
        walkData(value, path, key, key === "type" ? TYPE_WORDS : ANY_WORDS, walk);
    }
}
/** A keyword with a value that holds no text of the server's. */
function isFixedValue(key, value) {
    if (typeof value !== "string")
        return typeof value !== "object" && _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .KEYWORDS */ .d6.has(key);
    if (key === "type")
        return _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPES */ .QE.has(value);
    return (key === "$schema" && (0,_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownDialect */ .Yi)(value)) || (key === "format" && _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMATS */ .hR.has(value));
}


/***/ })

};
;