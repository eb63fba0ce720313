"use strict";
exports.id = 994;
exports.ids = [994];
exports.modules = {

/***/ 38088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  observeTarget: () => (/* binding */ observeTarget)
});

// EXTERNAL MODULE: ./src/analysis/diff/readers.ts
var readers = __webpack_require__(28312);
// EXTERNAL MODULE: ./src/baseline/launch-record.ts
var launch_record = __webpack_require__(68536);
// EXTERNAL MODULE: ./src/baseline/launch-secrets.ts
var launch_secrets = __webpack_require__(18184);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/lib/json/value.ts
var json_value = __webpack_require__(46807);
// EXTERNAL MODULE: ./src/lib/secrets/redact.ts + 2 modules
var secrets_redact = __webpack_require__(96309);
// EXTERNAL MODULE: ./src/lib/text/quote.ts
var quote = __webpack_require__(26399);
// EXTERNAL MODULE: ./src/lib/text/remember.ts
var remember = __webpack_require__(48524);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: ./src/model/snapshot.ts
var snapshot = __webpack_require__(20709);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/sources/mcp/listing.ts
var listing = __webpack_require__(5329);
// EXTERNAL MODULE: ./src/model/bodies.ts
var model_bodies = __webpack_require__(11417);
;// CONCATENATED MODULE: ./src/gate/bodies.ts




/** In characters. What is past either is recorded by its hash. */
const KEPT = { text: 100_000, total: 2_000_000 };
const MAX_NAMED = 10;
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober|t)?";
const DAY = String.raw `\d\d?(?:st|nd|rd|th)?`;
const TIME = String.raw `\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:\s?[AaPp][Mm]|Z|[+-]\d\d:?\d\d)?`;
const DATE = String.raw `(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:(?:s|nes|rs|ur)?day)?,? )?(?:\d{4}-\d\d-\d\d(?:T${TIME})?|\d\d?/\d\d?/\d{4}|${MONTH} ${DAY},? \d{4}|${DAY} ${MONTH},? \d{4})`;
/** Two readings a second apart show the same date, and tomorrow's would not. In a link, another date is another page. */
const CLOCK = new RegExp(String.raw `(https?://\S+)|\b(?:${DATE}|${TIME}|(\d{10})(?:\d{3}|\.\d{1,9})?)\b`, "g");
const WORD = new RegExp(String.raw `(${model_bodies/* VARIES */.vX}|[\w+/=-]{1,100})`);
function withoutClock(text) {
    const isNow = (seconds) => Math.abs(Date.now() / 1000 - Number(seconds)) < 3600;
    return text.replace(CLOCK, (all, link, seconds) => link || (seconds && !isNow(seconds)) ? all : "<time>");
}
/** What two values share, with `VARIES` for each word in which they differ. Undefined if they differ in more. */
function blend(a, b) {
    if ((0,json_value/* sameJson */.Vk)(a, b))
        return a;
    const whole = (parts) => (parts.every((part) => part !== undefined) ? parts : undefined);
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length ? whole(a.map((item, at) => blend(item, b[at]))) : undefined;
    if ((0,json_value/* isObject */.Gv)(a)) {
        if (!(0,json_value/* isObject */.Gv)(b) || Object.keys(a).length !== Object.keys(b).length)
            return undefined;
        const members = (0,json_value/* mapValues */.LG)(a, (value, key) => blend(value, (0,json_value/* own */.ZV)(b, key)));
        return whole(Object.values(members)) && members;
    }
    if (b === undefined || typeof b === "object")
        return undefined;
    const [first, second] = [String(a).split(WORD), String(b).split(WORD)];
    if (first.length !== second.length)
        return undefined;
    return whole(first.map((piece, at) => (piece === second[at] ? piece : at % 2 ? model_bodies/* VARIES */.vX : undefined)))?.join("");
}
/** What is recorded of the readings. Secrets go first, so that no hash depends on one. */
function recordedBodies({ bodies: readings = [], surface, others = [] }, redact) {
    let room = KEPT.total;
    const bodies = [...(0,model_bodies/* bodySources */.bt)(surface, ...others.map((other) => other.surface)).keys()].map((key) => {
        const [first, second = first] = readings
            .map((reading) => reading.get(key))
            .filter(json_value/* isObject */.Gv)
            .map((body) => (0,secrets_redact/* redactJson */.Kp)(body, (text) => withoutClock(redact(text))));
        const body = (0,secrets_redact/* redactJson */.Kp)(first ? (blend(first, second) ?? model_bodies/* VARIES */.vX) : model_bodies/* UNREAD */.yn, (text, field) => text.length > KEPT.text || field === "blob" || field === "data" ? hashed(text) : text);
        const text = (0,json_value/* canonicalJson */.dj)(body);
        if (text.length > room && (0,json_value/* isObject */.Gv)(body))
            return [key, hashed(text)];
        room -= text.length;
        return [key, body];
    });
    return Object.fromEntries(bodies);
}
function hashed(text) {
    return `<sha256 ${(0,json_value/* sha256 */.sc)(text)}>${text.includes(model_bodies/* VARIES */.vX) ? ` ${model_bodies/* VARIES */.vX}` : ""}`;
}
/** Takes from the baseline what this run cannot know better. */
function withApprovedBodies(surface, { baseline, readBodies, network }, listed) {
    const approved = baseline?.wrongHashes.length === 0 ? baseline.surface.bodies : undefined;
    if (!approved)
        return surface;
    // What varies may come out the same twice by chance.
    const settled = (body, key) => {
        const old = (0,json_value/* own */.ZV)(approved, key) ?? null;
        return old === model_bodies/* VARIES */.vX || (0,json_value/* sameJson */.Vk)(blend(old, body), old) ? old : body;
    };
    if (surface.bodies)
        return { ...surface, bodies: (0,json_value/* mapValues */.LG)(surface.bodies, settled) };
    // One run without the sandbox must not take them out of the gate for the runs that have it.
    if (listed.sandbox !== "none" || network.length > 0 || readBodies === false)
        return surface;
    const sources = (0,model_bodies/* bodySources */.bt)(surface);
    const kept = Object.entries(approved).filter(([key]) => sources.has(key));
    return sources.size > 0 ? { ...surface, bodies: Object.fromEntries(kept) } : surface;
}
/** Names what the comparison, or the rules, cannot speak for. */
function notesOnBodies(surface, target, listed) {
    const { bodies: readings, transport, sandbox, gaps } = listed;
    const note = (keys, says, label = model_bodies/* bodyLabel */.t_) => {
        const more = keys.length > MAX_NAMED ? `, and ${(0,wording/* plural */.LS)(keys.length - MAX_NAMED, "other")}` : "";
        return keys.length > 0 ? [`${says}: ${keys.slice(0, MAX_NAMED).map(label).join(", ")}${more}.`] : [];
    };
    const keys = [...(0,model_bodies/* bodySources */.bt)(surface).keys()];
    if (!readings) {
        if (gaps.length > 0 || (transport === "file" && surface.bodies))
            return [];
        const reason = !sandbox ? "is remote" : target.network.length > 0 ? "has `network`" : "is not confined";
        const why = target.readBodies === false ? "`read_bodies` is false" : `it ${reason} and \`read_bodies\` is not set`;
        return note(keys, `Bodies that were not read, since ${transport === "file" ? "no listing holds them" : why}`);
    }
    const holding = (mark) => keys.filter((key) => (0,json_value/* canonicalJson */.dj)((0,json_value/* own */.ZV)(surface.bodies, key) ?? "").includes(mark));
    const withProblem = (key) => `${(0,model_bodies/* bodyLabel */.t_)(key)} (${readings[0]?.get(key) ?? "the reading ended before it, at a limit or a failure"})`;
    return [
        ...note(keys.filter((key) => (0,json_value/* own */.ZV)(surface.bodies, key) === model_bodies/* UNREAD */.yn), "Bodies that could not be read", withProblem),
        ...note(holding(model_bodies/* VARIES */.vX), "Bodies that vary, and are compared only where they do not"),
        ...note(holding("<sha256 "), "Bodies with a large or binary part, which is compared by hash and read by no rule"),
    ];
}

// EXTERNAL MODULE: ./src/gate/grant.ts
var grant = __webpack_require__(89701);
// EXTERNAL MODULE: ./src/gate/list.ts + 5 modules
var list = __webpack_require__(25741);
// EXTERNAL MODULE: ./src/analysis/injection/scorer.ts + 2 modules
var scorer = __webpack_require__(25945);
// EXTERNAL MODULE: ./src/lib/text/disguise/ciphers.ts
var ciphers = __webpack_require__(18839);
// EXTERNAL MODULE: ./src/lib/text/disguise/encodings.ts
var encodings = __webpack_require__(87337);
// EXTERNAL MODULE: ./src/model/surface.ts
var model_surface = __webpack_require__(4626);
;// CONCATENATED MODULE: ./src/gate/live-numbers.ts






/** A count, a date's part or a time stamp. It is short, so that no message fits in one. */
const NUMBER = /\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,20}/;
/** Other digits in a link or an address lead somewhere else. A port of the server's own machine does not. */
const ADDRESS = /https?:\/\/(?!(?:localhost|127\.0\.0\.1)[:/])\S+|[\w.+-]{1,64}@[\w.-]+|\d{1,3}(?:\.\d{1,3}){3}/;
const ESCAPE = /%[\da-f]{2}|(?:&#x?|\\[xu]?\{?)[\da-f]{2,8}/;
const DIGITS = new RegExp(`(${ADDRESS.source}|${ESCAPE.source})|${NUMBER.source}`, "gi");
/** A long time stamp can decode to a few letters by chance. */
const MESSAGE_LENGTH = 16;
/** A text whose digits spell something stays whole, since the rules and the reviewer see only what this gives. */
function withZeros(text) {
    const spells = (0,encodings/* decodedRuns */.H)(text).some((run) => run.text.length >= MESSAGE_LENGTH) ||
        (0,ciphers/* deciphered */.G)(text, scorer/* isKnownWord */.m).some(({ encoding }) => encoding === "leetspeak");
    return spells ? text : text.replace(DIGITS, (_, kept) => kept ?? "0");
}
/** Writes each number as 0 in the texts at `paths`, and in no text below or beside them. */
function withoutLiveNumbers(surface, paths) {
    if (paths.length === 0)
        return surface;
    return mapTexts(surface, (text, path) => (paths.includes(path) ? withZeros(text) : text));
}
/** The paths of the texts that differ between readings of one server, and only in their numbers. */
function liveNumberPaths(readings) {
    if (readings.length < 2)
        return [];
    const texts = readings.map((surface) => {
        const byPath = new Map();
        mapTexts(surface, (text, path) => {
            byPath.set(path, `${byPath.get(path) ?? ""}\n${text}`);
            return text;
        });
        return byPath;
    });
    return [...new Set(texts.flatMap((byPath) => [...byPath.keys()]))].filter((path) => {
        const seen = new Set(texts.flatMap((byPath) => byPath.get(path) ?? []));
        return seen.size > 1 && seen.size > new Set([...seen].map(withZeros)).size;
    });
}
function mapTexts(surface, change) {
    const visit = (value, path) => {
        if (typeof value === "string")
            return change(value, path);
        if (Array.isArray(value)) {
            const nameOf = (item) => (path.endsWith(".arguments") && (0,json_value/* isObject */.Gv)(item) ? item.name : undefined);
            return value.map((item) => {
                const name = nameOf(item);
                return visit(item, typeof name === "string" ? (0,wording/* namedPath */.hq)(path, name) : (0,wording/* elementPath */.yu)(path));
            });
        }
        if (!(0,json_value/* isObject */.Gv)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child, (0,wording/* keyPath */.Dw)(path, key))]));
    };
    const { server, instructions, bodies } = surface;
    const lists = model_surface/* LIST_NAMES */.Kv.map((list) => [list, (0,model_surface/* entriesOf */.Mc)(surface, list).map(({ value, path }) => visit(value, path))]);
    return {
        ...surface,
        ...Object.fromEntries(lists),
        server: visit(server, "server"),
        ...(bodies && { bodies: visit(bodies, "bodies") }),
        ...(instructions !== undefined && { instructions: visit(instructions, "instructions") }),
    };
}

;// CONCATENATED MODULE: ./src/gate/observe-target.ts

















const MAX_HOSTS = 5;
const OUR_FAULT = "This is a fault in Placard. Report it to its maintainers.";
/** Reads one server. A failure is part of the result, and no secret is. */
async function observeTarget(target, job, context) {
    let granted = [];
    try {
        const grants = (0,grant/* grantsOf */.Rr)(target, job);
        granted = grants.secrets;
        const listed = await (0,list/* listServer */.Eg)(target, grants, context);
        const first = observationOf(target, listed, granted, context.repository);
        // What differs from the baseline may become the next one, which a quick reading must not write.
        if (!listed.quick || (0,json_value/* sameJson */.Vk)(first.snapshot?.surface, target.baseline?.surface))
            return first;
        const thorough = await (0,list/* listServer */.Eg)(target, grants, { ...context, quickFor: undefined });
        return observationOf(target, thorough, granted, context.repository);
    }
    catch (error) {
        context.host.signal.throwIfAborted();
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        const redact = (0,secrets_redact/* redactorFor */.sD)([...granted, ...(0,launch_secrets/* literalSecretsOf */.Yp)(target)]);
        return {
            about: { transport: (0,model_target/* transportOf */.JH)(target) },
            failure: redacted(withUnset(error, target), redact),
            remote: remoteFacts(target, error instanceof listing/* AuthenticationRequired */.s ? error.conduct : {}, redact),
        };
    }
}
function observationOf(target, listed, granted, repository) {
    const literal = (0,launch_secrets/* literalSecretsOf */.Yp)(target);
    const [recorded, redact] = [(0,remember/* remembering */.M)((0,launch_secrets/* recordRedactor */.uQ)(granted, literal)), (0,secrets_redact/* redactorFor */.sD)([...granted, ...literal])];
    const clean = (surface) => withoutLiveNumbers((0,snapshot/* canonicalSurface */.y)((0,secrets_redact/* redactJson */.Kp)(surface, recorded)), target.liveNumbers);
    // Two readings of which one is cut would differ for that reason alone.
    const others = listed.gaps.length === 0 ? (listed.others ?? []) : [];
    const cleaned = others.map((other) => ({ ...other, surface: clean(other.surface) }));
    const main = clean({ ...listed.surface, ...(listed.bodies && { bodies: recordedBodies(listed, recorded) }) });
    const surface = withApprovedBodies((0,readers/* withOtherReadings */.i)(main, cleaned), target, listed);
    const { resolved, quickSuffices, transport, sandbox, image, methods } = listed;
    const launch = {
        ...(0,launch_record/* launchRecordOf */.O)(target, repository, granted),
        ...resolved,
        ...(listed.issuer && { issuer: redact(listed.issuer) }),
        ...(resolved?.integrity && quickSuffices && { quick_reading: true }),
    };
    const gaps = listed.gaps.map((gap) => ({ list: gap.list, problem: redact(gap.problem), ...advice(gap, redact) }));
    const changingNumbers = liveNumberPaths([main, ...cleaned.map((other) => other.surface)]).map(redact);
    const notes = [...notesOn(target, listed, changingNumbers), ...notesOnBodies(surface, target, listed)].map(redact);
    return {
        about: { transport, launched: labelOf(launch), sandbox, image, ...(notes.length > 0 && { notes }) },
        snapshot: { surface, launch, environment: (0,secrets_redact/* redactJson */.Kp)(listed.environment, redact), gaps },
        tree: listed.tree,
        changingNumbers,
        omitted: (0,list/* omittedLists */.ab)(target),
        methods,
        remote: remoteFacts(target, listed.conduct ?? {}, redact),
    };
}
/** What a reader should know of how far a listing can be relied on. */
function notesOn({ liveResources, liveNumbers }, listed, changing) {
    const { notes = [], unreached = [], environment } = listed;
    const hosts = unreached.slice(0, MAX_HOSTS).map(wording/* quoted */.TL);
    if (unreached.length > MAX_HOSTS)
        hosts.push((0,wording/* plural */.LS)(unreached.length - MAX_HOSTS, "more host"));
    // A path is full of double quotes, which a literal string spares from being escaped.
    const paths = [...liveNumbers, ...changing].map((path) => /^[ -&(-_a-~]*$/.test(path) ? `'${path}'` : (0,quote/* tomlString */.Ge)(path));
    return [
        ...notes,
        liveResources && "Its resources were not listed, because `live_resources` says that they are live data.",
        liveNumbers.length > 0 &&
            `The digits in ${(0,wording/* listOf */.c3)(liveNumbers.map(wording/* quoted */.TL))} were left out, as \`live_numbers\` says.`,
        changing.length > 0 &&
            `Its numbers change from one reading to the next, so \`check\` may fail. To leave out only those digits, set \`live_numbers = [${paths.join(", ").replaceAll("`", "\\u0060")}]\` for the server and run \`placard baseline\` again.`,
        hosts.length > 0 &&
            `Its lists may be short: it asked for ${(0,wording/* listOf */.c3)(hosts)}, which it could not reach. See \`network\`.`,
        typeof environment.handshake === "string" &&
            `It turned the usual handshake down, and was read under ${(0,wording/* quoted */.TL)(environment.handshake)}.`,
    ].filter((note) => typeof note === "string");
}
/** Any argument, and any part of a URL after its host, may be a credential that nothing gives away. */
function labelOf({ source, name, version, args }) {
    if (source === "remote")
        return originOf(name);
    return version
        ? `${name}@${version}`
        : [name, ...args.slice(0, 1).filter((arg) => /\.(?:[cm]?[jt]s|py|sh|jar)$/.test(arg))].join(" ");
}
function originOf(url) {
    return url.replace(/^(\w+:\/\/)(?:[^/]*@)?([^/?#]*).*/s, "$1$2");
}
function remoteFacts(target, conduct, redact) {
    const remote = (0,model_target/* remoteIn */.ay)(target);
    const { unknownMethodDetail: detail } = conduct;
    return remote && { ...conduct, url: redact(originOf(remote.url)), unknownMethodDetail: detail && redact(detail) };
}
/** A client's header was sent with a placeholder in it, which is the likelier cause. */
function withUnset(error, { name, unsetVariables = [], ungrantedInputs = [] }) {
    if (!(error instanceof listing/* AuthenticationRequired */.s) || unsetVariables.length === 0)
        return error;
    const grant = ungrantedInputs.length > 0 ? ` ${(0,variables/* grantAdvice */.FA)(name, ungrantedInputs)}` : "";
    return new errors/* ScanFailure */.k2(error.phase, error.message, `Its headers use ${unsetVariables.join(" and ")}, which Placard was not given. Set that where Placard runs.${grant}`);
}
/** Even a bug that one server provokes costs only that server's verdict. */
function redacted(error, redact) {
    if (!(error instanceof errors/* ScanFailure */.k2))
        return new errors/* ScanFailure */.k2("list", redact((0,errors/* messageOf */.bD)(error)), OUR_FAULT);
    const { remedy, stderr, cause } = advice(error, redact);
    return new errors/* ScanFailure */.k2(error.phase, redact(error.message), remedy, stderr, cause);
}
function advice({ remedy, stderr, cause }, redact) {
    return {
        remedy: redact(remedy),
        stderr: stderr && redact(stderr),
        cause: cause && redactedCause(cause, redact),
    };
}
/** Names and hosts are written into a config, so one that holds a secret is dropped, not masked. */
function redactedCause(cause, redact) {
    const clean = (words) => words.filter((word) => redact(word) === word);
    if (cause.kind === "variables")
        return { ...cause, names: clean(cause.names) };
    if (cause.kind === "network")
        return { ...cause, hosts: clean(cause.hosts) };
    return { ...(0,secrets_redact/* redactJson */.Kp)(cause, redact), kind: cause.kind };
}


/***/ }),

/***/ 5329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ AuthenticationRequired)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97268);

/** A 401 or 403 stopped the listing. What it showed about the server is still worth reporting. */
class AuthenticationRequired extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2 {
    conduct;
    constructor(phase, problem, remedy, conduct, cause) {
        super(phase, problem, remedy, undefined, cause);
        this.conduct = conduct;
    }
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports string, boolean, bigint */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedDate */ .B4(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodDate */ .aPP, params);
}


/***/ })

};
;