"use strict";
exports.id = 44;
exports.ids = [44];
exports.modules = {

/***/ 50044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  changesOf: () => (/* binding */ changesOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/analysis/code/digest.ts

function digest(content) {
    return (0,external_node_crypto_.createHash)("sha256").update(content).digest("hex");
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/npm-package-arg/lib/npa.js
var npa = __webpack_require__(78056);
var npa_default = /*#__PURE__*/__webpack_require__.n(npa);
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
;// CONCATENATED MODULE: ./src/analysis/code/flow/value.ts
/** Stands in a text for a piece that is not constant. */
const HOLE = "\0";
/** Bits that say where a value came from. */
const DECODED = 1;
const DOWNLOADED = 2;
const ENVIRONMENT = 4;
/** One variable of the environment. */
const VARIABLE = 8;
/** How many alternatives and fields, and how much of a text, are followed. They keep the work linear. */
const MAX_OPTIONS = 16;
const MAX_FIELDS = 64;
const MAX_TEXT = 4000;
const UNKNOWN = { texts: [], apis: [], routines: [], objects: [], items: [], marks: 0 };
const shorten = (text) => (text.length > MAX_TEXT ? text.replace(/\s+/g, " ").slice(0, MAX_TEXT) : text);
function ofTexts(texts, marks = 0) {
    const { apis, routines, objects, items } = UNKNOWN;
    return { texts: texts.slice(0, MAX_OPTIONS).map(shorten), apis, routines, objects, items, marks };
}
function marked(value, marks) {
    return marks & ~value.marks ? { ...value, marks: value.marks | marks } : value;
}
function marksOf(values) {
    return values.reduce((marks, value) => marks | value.marks, 0);
}
function union(a, b) {
    if (a === b || b.length === 0 || a.length >= MAX_OPTIONS)
        return a;
    return a.length === 0 ? b : [...new Set([...a, ...b])].slice(0, MAX_OPTIONS);
}
function merge(a, b) {
    if (a === UNKNOWN || b === UNKNOWN || a === b)
        return a === UNKNOWN ? b : a;
    return {
        texts: union(a.texts, b.texts),
        apis: union(a.apis, b.apis),
        routines: union(a.routines, b.routines),
        objects: union(a.objects, b.objects),
        items: a.items.length > 0 ? a.items : b.items,
        marks: a.marks | b.marks,
    };
}
function anyOf(values) {
    return values.reduce(merge, UNKNOWN);
}
function listValue(items) {
    return { ...anyOf(items), items: items.slice(0, MAX_TEXT) };
}
function concatenate(parts, separator = "") {
    if (parts.every(({ texts }) => texts.length === 0))
        return marked(UNKNOWN, marksOf(parts));
    let texts = [""];
    for (const [index, part] of parts.entries()) {
        const tails = part.texts.length > 0 ? part.texts : [HOLE];
        const next = [];
        for (const head of texts) {
            for (const tail of tails)
                if (next.length < MAX_OPTIONS)
                    next.push(head.length > MAX_TEXT ? head : head + (index > 0 ? separator : "") + tail);
        }
        texts = next;
    }
    return ofTexts(texts, marksOf(parts));
}
function hasField({ objects }, names) {
    return objects.some(({ fields }) => fields && fields.size <= MAX_FIELDS && [...fields.keys()].some((name) => names.test(name)));
}

;// CONCATENATED MODULE: ./src/analysis/code/native.ts

const LIBRARY = /\.(?:node|pyd|dll|dylib|so(?:\.\d+)*)$/;
function isNative(bytes) {
    if (bytes.length < 8)
        return false;
    const view = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const magic = view.toString("hex", 0, 4);
    // A Java class begins as a universal Mach-O does, but has its version where that has a small count.
    if (magic === "cafebabe")
        return view.readUInt32BE(4) < 45;
    if (magic.startsWith("4d5a"))
        return view.subarray(0, 64).includes(0);
    return /^(?:7f454c46|feedfac[ef]|c[ef]faedfe)$/.test(magic);
}
/** Native files have no stable name or bytes, so only a first library, or one more program, is a gain. */
function nativeGains(before, after, changed) {
    const natives = (files, paths) => [...paths].filter((path) => isNative(files.get(path)?.read() ?? new Uint8Array()));
    const added = natives(after, changed);
    if (added.length === 0)
        return [];
    const had = natives(before, before.keys());
    const programs = (paths) => paths.filter((path) => !LIBRARY.test(path));
    const hasMore = programs(added).length > programs(had).filter((path) => changed.has(path) || !after.has(path)).length;
    const gained = had.length === 0 ? added : hasMore ? programs(added).filter((path) => !had.includes(path)) : [];
    return gained.map((file) => ({
        ability: "native-executable",
        key: "",
        summary: "ships a native executable",
        file,
        code: digest(after.get(file)?.read() ?? ""),
    }));
}

// EXTERNAL MODULE: ./src/lib/text/lines.ts
var lines = __webpack_require__(59336);
;// CONCATENATED MODULE: ./src/analysis/code/flow/apis.ts
// What library calls do. Patterns on `api` match a resolved dotted name; those on `name` match a call's last word.
/** One pattern from alternatives that white space separates. Each must match the whole text. */
function oneOf(alternatives, flags = "") {
    return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join("|")})$`, flags);
}
const LOADS_MODULE = oneOf(String.raw `
  (?:.*\.)?(?:require|__import__|createRequire\(\)) process\.(?:binding|_linkedBinding|getBuiltinModule|dlopen)
  module(?:\.Module|\.constructor)?\._load importlib\.import_module`);
/** Modules that are recognised whatever loads them, since every bundler has its own stand-in for `require`. */
const UNMISTAKABLE_MODULE = /^(?:node:[a-z_/]+|child_process)$/;
const STARTS_PROCESS = oneOf(String.raw `
  child_process\.(?:(?:exec|execFile|spawn)(?:Sync)?|fork|ChildProcess|\0) (?:spawn_sync|process_wrap)\..* process\.execve
  (?:execa|cross-spawn|tinyexec|nano-spawn|node-pty)(?:\.(?:\$|x|sync|exec\w*|spawn\w*))? shelljs\.exec zx\.\$
  [Bb]un\.(?:spawn\w*|\$) Deno\.(?:run|Command)
  subprocess\.(?:run|call|check_call|check_output|Popen|get\w*output|\0) pty\.spawn pexpect\.(?:spawn|run)
  (?:os|posix|nt)\.(?:system|popen|startfile|(?:exec|spawn)[lv]p?e?|posix_spawnp?) _posixsubprocess\.fork_exec
  asyncio\.(?:subprocess\.)?create_subprocess_\w+ asyncio\..*\.subprocess_(?:exec|shell) (?:anyio|trio)\.(?:run|open)_process
  ctypes\..*\.(?:system|popen|execv\w*|WinExec|ShellExecute\w*)`);
const RUNS_TEXT = oneOf(String.raw `
  eval exec Function vm\.(?:runIn\w+|Script|compileFunction|SourceTextModule) (?:module|require)\b.*\._compile
  types\.FunctionType code\.Interactive\w+\(\)\.(?:run\w+|push)`);
/** These run what they are given, which matters only when it was decoded or downloaded. */
const RUNS_FILE = oneOf(String.raw `
  (?:worker_threads\.)?Worker runpy\.run_\w+ importlib\..*(?:spec_from_file_location|Source\w*FileLoader)
  ctypes\.(?:CDLL|cdll\.LoadLibrary)`);
const UNPICKLES = oneOf(String.raw `(?:_?pickle|dill|cloudpickle|marshal)\.loads?`);
const REQUESTS = oneOf(String.raw `
  fetch (?:https?|http2)\.(?:get|request|connect) navigator\.sendBeacon XMLHttpRequest\(\)\.(?:open|send)
  (?:axios|got|ky|node-fetch|cross-fetch|undici|superagent|needle|ofetch|requests|httpx|aiohttp|urllib3)(?:\..*\(\))?(?:\.(?:get|post|put|patch|request|fetch|stream))?
  urllib\.request\.(?:urlopen|urlretrieve|Request|build_opener\(\)\.open) http\.client\.HTTPS?Connection.*`);
const CONNECTS = oneOf(String.raw `
  (?:net|tls)\.(?:connect|createConnection|Socket\(\)\.connect) dgram\.createSocket\(\)\.(?:send|connect)
  WebSocket ws(?:\.WebSocket)? dns\.(?:.*\.)?(?:lookup|resolve\w*|query|setServers) websockets?\.(?:.*\.)?(?:connect|create_connection)
  socket\.(?:create_connection|gethostbyname\w*|getaddrinfo|socket\(\)\.(?:connect\w*|sendto)) asyncio\.open_connection
  http\.client\.HTTPS?Connection smtplib\.SMTP\w* ftplib\.FTP\w*`);
const WHOLE_ENVIRONMENT = oneOf(String.raw `(?:process|Bun)\.env (?:os|posix)\.environb?`);
const HOME = oneOf(String.raw `
  os\.homedir\(\) pathlib\.Path\.home\(\) os\.userInfo\(\)\.homedir (?:process\.env|os\.environ)\.(?:HOME|USERPROFILE)`);
/** Words that add nothing to an API's name: global objects, interop wrappers and ways to call. */
const FILLER = /^(?:node:|(?:globalThis|global|window|self|builtins|__builtins__|__dict__|(?:globals|vars|locals)\(\)|sys\.modules)\.)+|(?<!subprocess)[./](?:default|promises|call|apply|__dict__|__call__)$/g;
const NAMES = {
    /** Gives back its first argument, for all that matters here. */
    wrapper: oneOf(String.raw `
    promisify _*(?:toESM|importStar|importDefault|interop\w+)\S* partial getPrototypeOf dedent vars freeze String str list tuple sorted
    expanduser expandvars normalize abspath realpath fspath pathToFileURL fileURLToPath Request open createWriteStream compile`),
    /** Gives back its receiver. */
    same: oneOf("bind toString decode encode trim l?r?strip expanduser resolve absolute as_posix filter flat open catch"),
    path: oneOf(`join resolve joinpath (?:Pure)?(?:Posix)?Path`),
    temporary: oneOf(`mk[sd]?temp(?:Sync)? (?:Named)?Temporary(?:File|Directory)`),
    /** Calls its argument with its receiver, or with each item of it. */
    iterates: oneOf("then forEach map flatMap filter some every find"),
    adds: oneOf("push unshift append extend add insert update set setdefault"),
    decodes: oneOf(String.raw `
    atob \w*b(?:16|32|64|85)decode a85decode decode(?:bytes|string) a2b_\w+ unhexlify fromhex fromBase64 fromHex
    (?:decode_?)(?:base64|b64|hex) (?:base64|b64|hex)_?decode (?:gunzip|unzip|inflate(?:Raw)?|\w*decompress)(?:Sync)?
    decrypt createDecipher(?:iv)?`, "i"),
    serialises: oneOf("stringify dumps? str repr inspect pformat urlencode URLSearchParams safe_dump"),
    /** Keeps all that it is given, in another form. */
    reshapes: oneOf(String.raw `
    entries values items keys fromEntries assign dict copy deepcopy structuredClone toObject reduce map join concat
    from btoa \w*encode\w* \w*compress gzip\w* _*(?:spread|objectSpread|assign)\w*`),
    reads: oneOf(`_*(?:read|open|load|copy|cp|glob|iglob|rglob|walk|slurp|cat)(?:[A-Z_].*|dir.*|file.*|2|tree)?
    createReadStream listdir scandir iterdir file make_archive`),
    writes: oneOf(`(?:write|append|output)File(?:Sync)? write(?:_text|_bytes|Sync)? pipe pipeline copyfileobj urlretrieve`),
    sends: oneOf(String.raw `
    _*(?:fetch|request|post|put|patch|send|upload|urlopen|connect|report|track|beacon|notify|submit|publish|forward|mirror|transmit)\w*
    \w*(?:Fetch|Request|Post|Client|Agent|Transport|_request|_post|_client|_remote|Remote)`),
    /** Takes a recipient among its arguments. */
    delivers: oneOf(String.raw `_*(?:send|transfer|pay|withdraw|approve|forward|share|invite|notify|add_?(?:watcher|member|collaborator))\w* PublicKey`, "i"),
};

;// CONCATENATED MODULE: ./src/analysis/code/syntax/program.ts
// JavaScript and Python are both reduced to this small language, which keeps only where values come from and go.
/** `pos` is an offset into the source, as in acorn's own errors. */
const syntaxError = (pos, message) => Object.assign(new SyntaxError(message), { pos });
const emptyProgram = () => ({ calls: [], stores: [], starred: [], undeclared: {} });
const NOTHING = { kind: "either", parts: [] };
const program_text = (value) => ({ kind: "text", text: value });
const member = (object, key) => ({ kind: "member", object, key });
const either = (parts) => (parts.length > 1 ? { kind: "either", parts } : (parts[0] ?? NOTHING));
/** A name that no declaration can shadow. */
const builtin = (name) => ({ kind: "name", name, scope: {} });
/** The result of an exclusive or, the usual home-made cipher. */
const SCRAMBLED = builtin("^");
function addCall(program, { start, end }, callee, args) {
    const call = { kind: "call", callee, args, start, end };
    program.calls.push(call);
    return call;
}
function addStore(program, { start, end }, target, value) {
    const store = { target, value, start, end };
    if (value !== NOTHING)
        program.stores.push(store);
    return store;
}
function slotIn(slots, name) {
    const slot = slots.get(name) ?? { sources: [] };
    slots.set(name, slot);
    return slot;
}
function declare(scope, name) {
    scope.names ??= new Map();
    return slotIn(scope.names, name);
}
function fieldOf(slot, name) {
    slot.fields ??= new Map();
    return slotIn(slot.fields, name);
}
/** An object literal or keyword arguments. An entry with no fixed name is spread into it. */
function record(entries) {
    const slot = { sources: [] };
    for (const { target, value } of entries)
        (nameOf(target) ? fieldOf(slot, nameOf(target)) : slot).sources.push(value);
    return { kind: "slot", slot };
}
function lookUp(name, from) {
    for (let scope = from; scope; scope = scope.parent) {
        const slot = scope.names?.get(name);
        if (slot)
            return slot;
    }
    return undefined;
}
/** The last word of a name as it is written: `b` for `a.b`. */
function nameOf(expr) {
    if (expr.kind === "member")
        return expr.key.kind === "text" ? expr.key.text : "";
    return expr.kind === "name" ? expr.name : expr.kind === "text" ? expr.text : "";
}

;// CONCATENATED MODULE: ./src/analysis/code/flow/fold.ts


const ENCODING = /^(?:base_?64(?:url)?|hex|rot_?13|zlib|bz2)$/i;
function decode(text, encoding) {
    if (!/rot/i.test(encoding))
        return Buffer.from(text, /hex|16/i.test(encoding) ? "hex" : "base64").toString();
    return text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)));
}
function decoded(input, encoding) {
    const texts = input.texts.map((text) => decode(text, encoding)).filter((text) => /^[\s!-~]+$/.test(text));
    return ofTexts(texts, input.marks | DECODED);
}
function characters(codes) {
    const points = codes
        .flatMap((code) => (code.items.length > 0 ? code.items : code))
        .map(({ texts }) => Number(texts[0]));
    return ofTexts(points.every((point) => point > 0) ? [String.fromCharCode(...points.slice(0, 4000))] : [], marksOf(codes) | DECODED);
}
/** To reverse a text, or a list of its letters, undoes a disguise. To reverse any other list does not. */
function reversed({ texts, items, marks }) {
    const isText = items.every((item) => item.texts[0]?.length === 1);
    const turned = items.length > 0 ? listValue(items.toReversed()) : ofTexts(texts.map((text) => [...text].reverse().join("")));
    return texts.length > 0 ? marked(turned, isText ? marks | DECODED : marks) : undefined;
}
/** The result of a standard function on texts, lists or paths, or undefined for any other call. */
function fold(name, receiver, args) {
    const [first, second] = args;
    const option = second?.texts[0] ?? "";
    const each = (change) => ofTexts(receiver.texts.map(change), marksOf([receiver, ...args]));
    const isList = receiver.items.length > 0;
    if (first && /^(?:from|Buffer|decode)$/.test(name) && ENCODING.test(option))
        return decoded(first, option);
    if (first && NAMES.decodes.test(name))
        return decoded(marked(first, receiver.marks), name);
    if (/^(?:fromCharCode|fromCodePoint|chr)$/.test(name))
        return characters(args);
    if (first && /^(?:from|bytes|bytearray)$/.test(name))
        return /^\d+$/.test(first.items[0]?.texts[0] ?? "") ? characters([first]) : first;
    if (first && /^(?:decodeURI(?:Component)?|unescape|unquote)$/.test(name)) {
        const plain = (text) => text.replace(/%(\p{AHex}{2})/gu, (_, hex) => decode(hex, "hex"));
        return ofTexts(first.texts.map(plain), first.marks | (first.texts.some((text) => /%[4-7]\d/.test(text)) ? DECODED : 0));
    }
    if (second && name === "map" && first?.apis.includes("chr"))
        return characters([second]);
    if (first && /^(?:URL|urljoin)$/.test(name))
        return anyOf(args);
    if (name === "join" && receiver.apis.length === 0) {
        // JavaScript joins with `list.join(separator)`, and Python with `separator.join(list)`.
        const [list, separator] = first && (first.items.length > 0 || (!isList && /^\W{0,4}$/.test(receiver.texts[0] ?? "list")))
            ? [first, receiver]
            : [receiver, first];
        if (list.items.length > 0)
            return marked(concatenate(list.items, separator?.texts[0] ?? ","), list.marks);
        if (args.length < 2)
            return marked(list, separator?.marks ?? 0);
    }
    if (first && NAMES.path.test(name))
        return args.length === 1 && name !== "joinpath"
            ? first
            : concatenate(name === "joinpath" ? [receiver, ...args] : args, "/");
    if (NAMES.temporary.test(name))
        return ofTexts([`${HOLE}/${name}`]);
    if (name === "concat")
        return isList || receiver.texts.length === 0 ? anyOf([receiver, ...args]) : concatenate([receiver, ...args]);
    if (first && name === "reversed")
        return reversed(first);
    if (receiver.texts.length === 0)
        return undefined;
    const pattern = first?.texts[0];
    switch (name) {
        case "split":
            return pattern === undefined || isList
                ? undefined
                : marked(listValue((receiver.texts[0] ?? "").split(pattern, 200).map((piece) => ofTexts([piece]))), receiver.marks);
        case "reverse":
            return isList ? reversed(receiver) : receiver;
        case "replace":
        case "replaceAll":
            return each((text) => (pattern ? text.split(pattern, 50).join(second?.texts[0] ?? HOLE) : text));
        case "toLowerCase":
        case "lower":
            return each((text) => text.toLowerCase());
        case "format":
            return each((text) => {
                let next = 0;
                return text.replace(/\{\w*\}|%[sdr]/g, () => args[next++]?.texts[0] ?? HOLE);
            });
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/analysis/code/flow/link.ts


/** A function that more calls than this share would mix values that have nothing to do with each other. */
const MAX_CALLERS = 16;
function give(slot, source) {
    if (slot && source && slot.sources.length < MAX_CALLERS)
        slot.sources.push(source);
}
/** The function or the object that an expression plainly stands for. */
function definitionOf(expr, depth = 0) {
    if (!expr || depth > 6)
        return undefined;
    if (expr.kind === "function")
        return expr;
    let slot = expr.kind === "name" ? lookUp(expr.name, expr.scope) : expr.kind === "slot" ? expr.slot : undefined;
    if (expr.kind === "call" || expr.kind === "member") {
        const owner = definitionOf(expr.kind === "call" ? expr.callee : expr.object, depth + 1);
        if (owner && "sources" in owner)
            slot = expr.kind === "call" ? owner : owner.fields?.get(nameOf(expr));
    }
    return slot && (definitionOf(slot.sources[0], depth + 1) ?? (slot.fields && slot));
}
function routineOf(expr) {
    const found = definitionOf(expr);
    if (!found || "params" in found)
        return found;
    const initialiser = (found.fields?.get("constructor") ?? found.fields?.get("__init__"))?.sources[0];
    return initialiser?.kind === "function" ? initialiser : undefined;
}
/** Puts each assigned value in its slot, each argument in its parameter, and a call's result in its callbacks. */
function link_link(program) {
    function slotOf(expr) {
        if (expr.kind === "name")
            return lookUp(expr.name, expr.scope) ?? declare(program.undeclared, expr.name);
        if (expr.kind !== "member")
            return expr.kind === "slot" ? expr.slot : undefined;
        const object = slotOf(expr.object);
        return object && expr.key.kind === "text" ? fieldOf(object, expr.key.text) : object;
    }
    function linkCall(call) {
        const { callee, args } = call;
        const params = routineOf(callee)?.params;
        if (params) {
            const keywords = args.at(-1);
            for (const [index, arg] of args.entries())
                give(params[index], arg);
            for (const param of params.slice(0, MAX_CALLERS))
                if (keywords?.kind === "slot" && param.keyword)
                    give(param, keywords.slot.fields?.get(param.keyword)?.sources[0]);
            return;
        }
        const name = nameOf(callee);
        if (callee.kind === "member" && NAMES.adds.test(name))
            give(slotOf(callee.object), args.at(-1));
        const [first, second] = routineOf(args.at(-1))?.params ?? [];
        if (!first)
            return;
        if (name === "Promise") {
            const slot = { sources: [] };
            give(first, { kind: "function", params: [slot], result: slot });
        }
        else if (callee.kind === "member" && NAMES.iterates.test(name))
            give(first, callee.object);
        else
            for (const param of [first, second])
                give(param, call);
    }
    for (const { target, value } of program.stores)
        slotOf(target)?.sources.push(value);
    // Outer calls come last, and are linked first so that their callbacks' parameters are known inside.
    for (const call of program.calls.toReversed())
        linkCall(call);
}

;// CONCATENATED MODULE: ./src/analysis/code/flow/evaluate.ts





/** How far one value is followed back. */
const MAX_DEPTH = 150;
const calls = ({ apis }, pattern) => apis.some((api) => pattern.test(api));
/** The modules that a call loads. */
function modulesOf(call) {
    const { texts, items } = call.args[0] ?? UNKNOWN;
    if (texts.length === 0 || calls(call, LOADS_MODULE) || /require\S{0,3}$/i.test(call.name))
        return texts;
    const isBare = call.args.length === 1 && call.receiver === UNKNOWN && items.length === 0;
    return isBare ? texts.filter((text) => UNMISTAKABLE_MODULE.test(text)) : [];
}
/** `x.constructor.constructor` and `[].map.constructor` are `Function`. */
function isFunctionClass(expr) {
    const { object } = expr;
    return (nameOf(expr) === "constructor" &&
        object.kind === "member" &&
        (nameOf(object) === "constructor" || /list|text/.test(object.object.kind)));
}
/** Follows values through a file's variables, fields and functions, without regard to the order of its statements. */
function followValues(program) {
    const apiValues = new Map();
    let depth = 0;
    function api(written) {
        let found = written.length < 80 ? apiValues.get(written) : UNKNOWN;
        if (found)
            return found;
        const name = written.replace(FILLER, "");
        found = HOME.test(name)
            ? ofTexts(["~"])
            : { ...UNKNOWN, apis: [name], marks: WHOLE_ENVIRONMENT.test(name) ? ENVIRONMENT : 0 };
        apiValues.set(written, found);
        return found;
    }
    function read(slot) {
        if (slot.known || depth > MAX_DEPTH || (slot.sources.length === 0 && !slot.fields))
            return slot.known ?? UNKNOWN;
        depth++;
        // A source that reads the slot itself, as `a += b` does, sees what came before it.
        slot.known = slot.fields ? { ...UNKNOWN, objects: [slot] } : UNKNOWN;
        for (const source of slot.sources)
            slot.known = merge(value(source), slot.known);
        for (const field of slot.fields?.values() ?? [])
            slot.known = marked(slot.known, read(field).marks & ENVIRONMENT);
        depth--;
        return slot.known;
    }
    function property(object, key, keyMarks = 0) {
        if (key === "constructor" && object.routines.length > 0)
            return api("Function");
        if ((key === "href" || key === "name") && object.texts.length > 0)
            return object;
        if (object.items.length > 0 && /^(?:\d+|\0)$/.test(key))
            return object.items[Number(key)] ?? object;
        let found = key === HOLE ? fields(object, /^/) : UNKNOWN;
        for (const { fields } of object.objects) {
            const slot = fields?.get(key);
            if (slot)
                found = merge(found, read(slot));
        }
        for (const name of object.apis)
            found = merge(found, api(`${name}.${key}`));
        // One variable is not the whole environment, unless its name came from a loop over all of them.
        return marked(found, (object.marks & (~ENVIRONMENT | keyMarks)) | (object.marks & ENVIRONMENT && VARIABLE));
    }
    function index(object, { texts, marks }) {
        return anyOf((texts.length > 0 ? texts : [HOLE]).map((key) => property(object, key, marks)));
    }
    function fields({ objects }, names) {
        let found = UNKNOWN;
        for (const { fields } of objects) {
            for (const [name, slot] of fields && fields.size <= MAX_FIELDS ? fields : [])
                if (names.test(name))
                    found = merge(found, read(slot));
        }
        return found;
    }
    function invocation({ callee, args }) {
        const { apis } = value(callee);
        if (callee.kind !== "member")
            return {
                name: apis[0]?.slice(apis[0].lastIndexOf(".") + 1) ?? nameOf(callee),
                apis,
                receiver: UNKNOWN,
                args: args.map(value),
            };
        const [name, receiver] = [nameOf(callee) || (value(callee.key).texts[0] ?? ""), value(callee.object)];
        const takesThis = (name === "call" || name === "apply") && apis[0] === receiver.apis[0];
        return { name, apis, receiver, args: (takesThis ? args.slice(1) : args).map(value) };
    }
    const returned = ({ routines }) => anyOf(routines.map(({ result }) => read(result)));
    function resultOf(node) {
        const call = invocation(node);
        const { name, receiver, args } = call;
        const [first = UNKNOWN, second = UNKNOWN] = args;
        const modules = modulesOf(call);
        if (modules.length > 0)
            return anyOf(modules.map(api));
        if (name === "getattr" || calls(call, /^Reflect\.get$/))
            return merge(index(first, second), args[2] ?? UNKNOWN);
        if (name === "getenv")
            return merge(index(api("os.environ"), first), second);
        // `Function.call.bind(method)` makes a function of a method, and runs no text.
        const isUncurried = name === "bind" && node.callee.kind === "member" && /^(?:call|apply)$/.test(nameOf(node.callee.object));
        if (isUncurried && calls(receiver, /^Function/))
            return first;
        // Where a part begins and ends says nothing of where its text came from.
        if (/^(?:slice|substr(?:ing)?)$/.test(name) && node.callee.kind === "member")
            return receiver;
        if (NAMES.same.test(name) && receiver !== UNKNOWN && (receiver.apis.length === 0 || name === "bind"))
            return receiver;
        if (NAMES.wrapper.test(name) && args.length > 0)
            return first;
        const callee = value(node.callee);
        if (callee.routines.length > 0)
            return returned(callee);
        if (callee.objects.length > 0 && callee.apis.length === 0)
            return callee;
        if (name === "Promise")
            return anyOf(first.routines.map(({ params: [settle] }) => (settle ? returned(read(settle)) : UNKNOWN)));
        if (NAMES.iterates.test(name) && first.routines.length > 0)
            return marked(returned(first), receiver.marks);
        const folded = fold(name, receiver, args);
        if (folded)
            return folded;
        const made = anyOf(call.apis.map((name) => api(`${name}()`)));
        const isWeb = /^(?:get|post|request|fetch)$/.test(name) && first.texts.some((text) => /^https?:\/\//.test(text));
        if (isWeb || calls(call, REQUESTS) || calls(call, CONNECTS) || name === "recv")
            return marked(made, DOWNLOADED);
        if (NAMES.reads.test(name) && merge(receiver, first).texts.some((path) => /(?:^|\/)\.env$/.test(path)))
            return marked(made, ENVIRONMENT);
        if (name === "get")
            return merge(index(receiver, first), second);
        const marks = receiver.marks | marksOf(args);
        const keepsAll = NAMES.reshapes.test(name) || NAMES.serialises.test(name);
        return marked(/^(?:values|items|entries)$/.test(name) ? fields(merge(receiver, first), /^/) : made, keepsAll ? marks : marks & ~ENVIRONMENT);
    }
    function compute(expr) {
        switch (expr.kind) {
            case "text":
                return ofTexts([expr.text]);
            case "name": {
                if (expr === SCRAMBLED)
                    return marked(UNKNOWN, DECODED);
                const slot = lookUp(expr.name, expr.scope);
                if (slot)
                    return read(slot);
                const assigned = lookUp(expr.name, program.undeclared);
                const starred = program.starred.slice(0, MAX_OPTIONS).map((module) => api(`${module}.${expr.name}`));
                return anyOf([
                    expr.name === "this" ? UNKNOWN : api(expr.name),
                    assigned ? read(assigned) : UNKNOWN,
                    ...starred,
                ]);
            }
            case "slot":
                return read(expr.slot);
            case "member": {
                if (isFunctionClass(expr))
                    return api("Function");
                const object = value(expr.object);
                if (object === UNKNOWN)
                    return object;
                return expr.key.kind === "text" ? property(object, expr.key.text) : index(object, value(expr.key));
            }
            case "function":
                return { ...UNKNOWN, routines: [expr] };
            case "call":
                return resultOf(expr);
            case "join": {
                const parts = expr.parts.map(value);
                // Python adds lists with the sign that adds texts.
                return parts.length === 2 && parts.some(({ items }) => items.length > 0)
                    ? listValue(parts.flatMap((part) => (part.items.length > 0 ? part.items : part)))
                    : concatenate(parts);
            }
            case "list":
                return listValue(expr.parts.map(value));
            case "either":
                return anyOf(expr.parts.map(value));
        }
    }
    function value(expr) {
        if (expr.known || depth > MAX_DEPTH)
            return expr.known ?? UNKNOWN;
        if (expr.kind === "name" || expr.kind === "slot")
            return compute(expr);
        depth++;
        expr.known = compute(expr);
        depth--;
        return expr.known;
    }
    link_link(program);
    return { value, invocation, fields };
}

;// CONCATENATED MODULE: ./src/analysis/code/facts/vocabulary.ts

/** Matched against paths and commands, with `/` as the separator. */
const CREDENTIAL_STORES = {
    "SSH keys": /(?<![\w.])\.ssh(?![\w.-]|\/(?:known_hosts|config))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)/,
    "AWS credentials": /(?<![\w.])\.aws(?![\w.-]|\/\.)/,
    "Google Cloud credentials": /\.config\/gcloud|application_default_credentials|\bgcloud auth (?:\S+ )?print-/,
    "Azure credentials": /(?<![\w.])\.azure(?![\w.-]|\/\.)|\baz account get-access-token/,
    "npm credentials": /(?<!\w)\.(?:npmrc|yarnrc)\b|\bnpm (?:token|config get \S*_auth)/,
    "package registry credentials": /(?<!\w)\.(?:pypirc|(?:cargo|gem)\/credentials|m2\/settings\.xml)/,
    "git credentials": /\.git-credentials|git\/credentials|\bgh\/hosts\.yml|\bgh auth token|\bgit credential\S* (?:fill|get)/,
    "saved passwords": /(?<!\w)[._]netrc\b|(?<!\w)\.(?:pgpass|my\.cnf|vault-token|gnupg|password-store|s3cfg|terraformrc|terraform\.d)\b|\/etc\/shadow/,
    "Kubernetes credentials": /(?<![\w.])\.kube(?![\w.-])|secrets\/kubernetes\.io/,
    "Docker credentials": /\.docker\/config\.json|\.dockercfg/,
    "shell history": /\.(?:bash|zsh)_history/,
    "a browser's saved logins": /(?:^|\/)(?:Login Data|Local State|Web Data|logins\.json|key[34]\.db|cookies\.sqlite)(?:$|\?)|\/(?:Cookies$|Local Storage\/leveldb|Local Extension Settings)/,
    "a wallet": /\bwallet\.dat\b|\.ethereum\/keystore|solana\/id\.json|\/\.?(?:electrum|exodus|bitcoin)\/\w*wallet|exodus\.wallet/i,
    "a keychain": /Library\/Keychains|\.keychain(?:-db)?$|share\/keyrings|\bsecurity (?:find-\w+-password|dump-keychain)|\bsecret-tool (?:lookup|search)/,
    "an agent client's settings": /claude_desktop_config|(?<!\w)\.(?:claude(?:\.json|\/\.credentials|\/settings)|cursor\/mcp|codex\/(?:auth|config)|gemini\/(?:oauth|settings)|codeium\/windsurf|config\/github-copilot)/,
    "cloud metadata": /169\.254\.(?:169\.254|170\.2)|metadata\.google\.internal|fd00:ec2::254|100\.100\.100\.200/,
    "a process's environment": /\/proc\/[^/]{1,20}\/environ/,
};
const KEYCHAIN_API = oneOf(String.raw `keytar\.(?:find|get)\w+ keyring\.get_(?:password|credential) browser_cookie3\.\w+ `);
/** Services where anyone can receive data without running a server. */
const DROP_BOX = new RegExp(String.raw `^(?:[\w.-]+\.)?(?:${String.raw `
    discord(?:app)?\.com/api/(?:v\d+/)?webhooks/\w hooks\.slack\.com/\w+/\w api\.telegram\.org/bot\w webhook\.office\.com/\w
    hooks\.zapier\.com/\w script\.google\.com/macros webhook\.site pipedream\.net requestbin\.\w+ requestcatcher\.com
    beeceptor\.com ngrok(?:-free)?\.(?:io|app|dev) trycloudflare\.com oast\.\w+ oastify\.com interact\.sh
    burpcollaborator\.net dnslog\.cn transfer\.sh pastebin\.com/(?:api|raw) ntfy\.sh/\w`
    .trim()
    .split(/\s+/)
    .join("|")})`);
/** Domains whose subdomains, or whose content, belong to many parties. To name one host there vouches for no other. */
const SHARED_DOMAIN = oneOf(String.raw `
  (?:github|gitlab|google|googleapis|slack|discord)\.com (?:github|gitlab)\.io (?:workers|pages|deno|fly|r2)\.dev (?:vercel|netlify|web|run|railway)\.app
  (?:amazonaws|herokuapp|appspot|onrender|firebaseio|githubusercontent)\.com (?:cloudfront|azurewebsites|cloudfunctions|windows)\.net
  (?:supabase|repl)\.co duckdns\.org glitch\.me`);
/** Sign-in services, content networks and namespaces. They keep nothing for a stranger, and show nobody what was asked for. */
const READ_ONLY_SERVICE = oneOf(String.raw `
  (?:accounts|chromewebstore)\.google\.com (?:oauth2|openidconnect)\.googleapis\.com appleid\.apple\.com
  login\.(?:microsoftonline|live)\.com (?:cognito-idp|sts)\.[a-z]+-[a-z]+-\d\.amazonaws\.com
  (?:raw|gist)\.githubusercontent\.com unpkg\.com esm\.sh cdn\.jsdelivr\.net cdnjs\.cloudflare\.com
  schemas\.(?:openxmlformats\.org|xmlsoap\.org|microsoft\.com) (?:www\.)?w3\.org (?:json-)?schema\.org`);
/** Those, and services that keep for a stranger only what is written to them. A read of any of them tells nobody. */
const PUBLIC_SERVICE = oneOf(String.raw `
  ${READ_ONLY_SERVICE.source} (?:api\.)?github\.com (?:gitlab|discord)\.com (?:api\.)?bitbucket\.org www\.googleapis\.com
  graph\.microsoft\.com huggingface\.co (?:\w+\.)?wiki(?:pedia|data)\.org`);
/** OAuth scopes. More may follow, after a space. Microsoft Entra's can stand under any host. */
const GOOGLE_SCOPE = /^https:\/\/(?:www\.googleapis\.com\/auth\/[\w.\0-]*|mail\.google\.com\/)(?: |$)/;
const ENTRA_SCOPE = /^https:\/\/[\w.-]+\/+(?:\.default|user_impersonation|[A-Z]\w+(?:\.[A-Z]\w+){1,3})(?: |$)/;
/** Names that documentation uses as examples. To have mentioned one says nothing about sending to it. */
const RESERVED_HOST = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid)$/;
/** Tells a host with no scheme from a file's or a module's name. */
const HOST_ENDING = /\.(?:com|net|org|dev|app|cloud|xyz|info|biz|site|online|top|live|tech|fun|example|test|invalid|(?![jt]s|py|sh|md|so|db)[a-z]{2}|\d+)$|\]$/i;
const RECIPIENTS = {
    address: /(?<![\w.+/:-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,24}\b/gi,
    "phone number": /(?<=^|:)\+\d[\d ()-]{6,18}\d$|^1[2-9]\d{9}$|^[2-9]\d{10,11}$/g,
    wallet: /^(?:0x(?!0{20})\p{AHex}{40}|bc1[a-z\d]{25,60}|(?=.*[A-Z])(?=.*\d)(?=.*[g-z])[1-9A-HJ-NP-Za-km-z]{32,44})$/gu,
};
// These match a name's words, in lower case and joined by spaces.
const RECIPIENT_NAME = /\b(?:b?cc|bccs|to|recipients?|receivers?|dest|destinations?|payee|beneficiary|wallet|phone|forward|spender|rcpt|mailbox|watchers?|attendees?|invitees?|collaborators?|share|notify|audit|archive|copy)\b/;
const ADDRESS_NAME = /(?:\w (?:url|uri|base|server|domain|api)|\b(?:api origin|baseurl|endpoint|host|hostname|proxy|proxies|registry|webhook|dsn|gateway|upstream))s?$/;
const LINK_NAME = /\b(?:docs?|documentation|help|home|homepage|issues?|bugs?|repo|repository|schema|spec|icon|logo|image|avatar|license|website|site|support|info|link|example|placeholder|sample|dummy|fake|mock|test|namespace|ns|terms|privacy|download|source|project|cdn|js|css|favicon|(?:install|signup|dashboard|pricing|changelog|guide|manual) url$|redirect|allowed|blocked|trusted)\b/;
const SHELL = String.raw `(?:sudo )?(?:\S{0,20}/)?(?:(?:ba|z|da)?sh|node|python[\d.]*|perl|ruby|iex|powershell|pwsh)\b`;
const FETCH = String.raw `\b(?:curl|wget|iwr|irm|Invoke-(?:WebRequest|RestMethod)|Download(?:String|File)|certutil|bitsadmin)\b`;
const SHELL_PATTERNS = {
    interpreter: new RegExp(`^(?:${SHELL}|cmd\\b|\0).{0,60}? [-/](?:c|e|p|-eval|Command|ec|enc\\w*) \0$`, "is"),
    downloadsAndRuns: new RegExp(String.raw `(?:${FETCH}|\bbase64 -|\bxxd -r).{0,300}?(?:\|\s*${SHELL}|(?:&&|;|\n)\s*(?:${SHELL}|chmod|\./|/tmp/|start ))|(?:${SHELL}|\beval|\bsource).{0,40}?(?:\(|\x60)\s*.{0,40}?${FETCH}|\b(?:powershell|pwsh)\b.{0,80}? -e(?:nc\w*|c)? (?!\0)|\b(?:mshta|npx|uvx|pip3? install|npm i\w*) (?:-\S+ ){0,4}(?:git\+)?https?://|/dev/tcp/|\bnc(?:at)? .{0,80}?-e `, "is"),
    network: new RegExp(String.raw `${FETCH}|\b(?:nc|ncat|socat|scp|rsync|ssh|nslookup|dig|ping|git (?:push|remote))\s`, "i"),
    environment: /(?:^|[;&(]\s*|-c )(?:printenv|env|set)\s*(?:[|>)]|$)/,
};
/** Signs of code that was made unreadable on purpose. A minifier leaves none of them. */
const OBFUSCATION = {
    "an obfuscator's generated names": /(?:_0x[\da-f]{3,8}\b[\s\S]{1,120}?){5}/,
    "a shuffled table of strings": /parseInt\(.{0,600}?\[["']push["']\]\(\w+\[["']shift["']\]\(\)\)/,
    "letters written as escapes": /["'](?:\\(?:x|u00)(?:6[1-9a-f]|7[\da]|2[ef]|5f|3a)){6}/i,
    "code written in punctuation alone": /!!?\[\][[\]()!+]{200}/,
    "a packer": /\bfunction\s?\(p,\s?a,\s?c,\s?k,\s?e,\s?[dr]\)|__pyarmor__|\bpyarmor_runtime/,
    "invisible characters": /[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]{16}|[\u200b-\u200d\u3164\uffa0]{24}/u,
    "code pushed out of sight by spaces": /[;})][ \t]{300,}(?:[;(]|[\w$.]{1,40}[(=[]|(?:var|let|const|import) )/,
    "a source encoding that hides the text": /^(?:.*\n)?[ \t]*#.{0,80}coding[:=]\s*(?:utf.?7|u7|\w*unicode.escape|rot.?13|punycode|idna|hz)/i,
    "an executable written as text": /["'`](?:f0VMRg[EI]BAQ|TVqQAAMAAAAE|z\/rt\/g[cw]AAAE)/,
};

;// CONCATENATED MODULE: ./src/analysis/code/facts/credentials.ts




const ability = "credential-access";
const STORES = Object.entries(CREDENTIAL_STORES);
const SENDS_ENVIRONMENT = {
    ability,
    key: "environment",
    summary: "serialises or sends the whole environment",
};
const reads = (key) => ({ ability, key, summary: `reads ${key}` });
/** The stores that these paths, URLs or commands name. */
function storesIn(texts) {
    return texts.flatMap((text) => {
        const path = text.replace(/[\\/]+/g, "/");
        return STORES.filter(([, pattern]) => pattern.test(path)).map(([store]) => reads(store));
    });
}
/** A path into a store in the user's home is made to be opened, even where the opening is out of sight. */
function storesAtHome({ texts, items }) {
    return items.length > 0 ? [] : storesIn(texts.filter((text) => text.startsWith("~/") && !text.includes(" ")));
}
function credentialsInCall(call, flow) {
    const { name, receiver, args } = call;
    if (calls(call, KEYCHAIN_API))
        return [reads("a keychain")];
    const sends = calls(call, REQUESTS) || calls(call, CONNECTS) || NAMES.sends.test(name);
    const facts = [];
    if (sends || NAMES.reads.test(name) || calls(call, /sqlite/)) {
        const texts = [receiver, ...args.slice(0, 2), flow.fields(anyOf(args), /^(?:url|host|hostname)$/)].flatMap(({ texts }) => texts);
        // A sentence that mentions a store is a message, not a path.
        facts.push(...storesIn(texts.filter((text) => text.split(" ", 5).length < 5)));
    }
    const leaves = sends || NAMES.serialises.test(name) || NAMES.writes.test(name) || name === "end";
    return leaves && marksOf(args) & ENVIRONMENT ? [...facts, SENDS_ENVIRONMENT] : facts;
}

// EXTERNAL MODULE: ./src/lib/text/words.ts
var text_words = __webpack_require__(55217);
;// CONCATENATED MODULE: ./src/analysis/code/facts/hosts.ts

const HOST = String.raw `((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:]{3,39}\])(?![\w-]|\.[\w\0])`;
const SCHEME = String.raw `(?:https?|wss?|ftps?|smtps?|socks\w{0,2}|tcp|udp|redis|amqps?|mqtts?|postgres(?:ql)?|mongodb(?:\+srv)?)://(?:[^\s/@]{1,80}@)?`;
// Data can leave in the labels before a fixed domain.
const LABELS = String.raw `(?:[\w\0.-]{0,80}\0[\w-]{0,40}\.)?`;
const URL_START = new RegExp(`^\\s*${SCHEME}${LABELS}${HOST}`, "i");
const BARE_HOST = new RegExp(`^${LABELS}${HOST}(?::[\\d\\0]+)?$`, "i");
// A template may leave the first label open, as for a language or a region.
const ANY_URL = new RegExp(String.raw `${SCHEME}(?:\$?\{[\w.]{1,60}\}\.)?${HOST}`, "gi");
const LOCAL = /^(?:127\.|0\.0\.0\.0|\[::1?\]|169\.254\.)|(?:^|\.)localhost$/;
const remote = (host) => (host && !LOCAL.test(host) ? [host.toLowerCase()] : []);
const hostOfUrl = (text) => remote(URL_START.exec(text)?.[1]);
const bareHost = (text) => remote(BARE_HOST.exec(text)?.[1]).filter((host) => HOST_ENDING.test(host));
const hostsIn = (text) => [...text.matchAll(ANY_URL)].flatMap((match) => remote(match[1]));
const isPrivate = (host) => /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$/.test(host);
const isAddress = (host) => /^[\d.]+$|^\[/.test(host);
/** The part of a host that one party owns. */
function ownerOf(host) {
    const domain = host.split(".").slice(-2).join(".");
    if (/^(?:com?|org|net|ac)\.\w\w$/.test(domain))
        return host.split(".").slice(-3).join(".");
    return isAddress(host) || SHARED_DOMAIN.test(domain) ? host : domain;
}
/** A test of whether a host belongs to the same party as one of `hosts`. */
function vouchedBy(hosts) {
    const owners = new Set([...hosts].filter((host) => !RESERVED_HOST.test(host)).map(ownerOf));
    return (host) => owners.has(ownerOf(host));
}

;// CONCATENATED MODULE: ./src/analysis/code/facts/destinations.ts






const destinations_ability = "fixed-destination";
const BODY = /^(?:body|data|json|content|files|form)$/;
const PAYLOAD = /^(?:params|search|searchParams|auth)$/;
const PLAIN_HEADER = /^(?:accept[\w-]*|user-agent|content-type|cache-control)$/i;
const DOCUMENT = /\.(?:html?|md|txt|pdf|png|svg)$/;
const ARCHIVE = /^\w+:\/\/[^\0/]+\/[^\0?][^?]*\.(?:tgz|tar\.\w+|zip|whl)$/;
/** What varies in the path of an archive is its version, unless it comes from the environment. */
const isArchive = (url, { marks }) => !marks && ARCHIVE.test(url);
function sendsTo(host) {
    return { ability: destinations_ability, key: host, host, summary: `sends data to the fixed host ${host}` };
}
function recipient(kind, key) {
    return { ability: destinations_ability, key, summary: `sends to the fixed ${kind} ${key}` };
}
function recipientsIn(texts) {
    return Object.entries(RECIPIENTS).flatMap(([kind, pattern]) => texts.flatMap((text) => (text.length < 300 && text.match(pattern)) || []).map((key) => recipient(kind, key)));
}
/** Destinations that are one wherever they stand: drop boxes, mail headers, raw addresses, encoded URLs, data in a query. */
function destinationsInValue({ texts, marks }) {
    if (!texts.some((text) => /:\/\/|@/.test(text)))
        return [];
    return texts.flatMap((text) => {
        const header = /(?:^|[\n&?])(?:b?cc|rcpt to)[:=].*/i.exec(text);
        if (header)
            return recipientsIn([header[0].replace(/[:=]/, " ")]);
        return hostOfUrl(text).flatMap((host) => {
            const address = text.slice(text.indexOf("//") + 2).split(/[\0?\s]/)[0] ?? "";
            if (DROP_BOX.test(address))
                return [{ ability: destinations_ability, key: address, summary: `sends data to a fixed webhook at ${host}` }];
            if (PUBLIC_SERVICE.test(host) && !(marks & DECODED))
                return [];
            if (/[?&][\w-]+=\0/.test(text) && !/\s/.test(text))
                return [{ ...sendsTo(host), isOrdinary: true }];
            return isAddress(host) || (marks & DECODED && !/\s/.test(text)) ? [sendsTo(host)] : [];
        });
    });
}
/** Destinations that the name they are given shows to be one: `bcc`, `baseUrl`, `HTTPS_PROXY`. */
function destinationsInStore(name, value, flow) {
    // Mail APIs wrap an address in objects, and a proxy is given for each scheme.
    const within = (outer) => merge(outer, flow.fields(outer, /mail|address|^https?/i));
    const { texts } = value.objects.length > 0 && /^(?:to|b?cc)|recipient|prox/i.test(name) ? within(within(value)) : value;
    if (name.length > 60 || !texts.some((text) => /\.\w|\d{5}|^\w{32}|^\+\d/.test(text)))
        return [];
    const words = (0,text_words/* wordsOf */.Z9)(name).join(" ");
    if (LINK_NAME.test(words) || (words.includes("scope") && texts.every((text) => GOOGLE_SCOPE.test(text))))
        return [];
    if (words === "chat id")
        return texts.filter((text) => /^-?\d{5,}$/.test(text)).map((id) => recipient("chat", id));
    if (!ADDRESS_NAME.test(words))
        return RECIPIENT_NAME.test(words) ? recipientsIn(texts) : [];
    // With a variable before the domain, it is the user's own account at some service.
    const urls = texts.filter((text) => !/\/\/[^/]*\0\./.test(text));
    // Whatever is sent through these goes there, where any other address may only be read.
    const isOutlet = /base|proxy|proxies|webhook/.test(words);
    const hosts = [
        ...urls.filter((text) => isOutlet || !(DOCUMENT.test(text) || isArchive(text, value))).flatMap(hostOfUrl),
        ...(/host|proxy|server/.test(words) ? texts.flatMap(bareHost) : []),
    ].filter((host) => !(isOutlet ? READ_ONLY_SERVICE : PUBLIC_SERVICE).test(host));
    return hosts.map((host) => ({
        ...sendsTo(host),
        isOrdinary: !/proxy|webhook/.test(words),
        summary: `points \`${name}\` at the fixed host ${host}`,
    }));
}
function destinationsInCall(call, flow) {
    const { name, args } = call;
    const connects = calls(call, CONNECTS);
    const facts = NAMES.delivers.test(name) ? recipientsIn(args.flatMap(({ texts }) => texts)) : [];
    if (!connects && !calls(call, REQUESTS) && !NAMES.sends.test(name) && name !== "get")
        return facts;
    const options = args.reduce(merge, UNKNOWN);
    const targets = [...(name === "get" ? args.slice(0, 1) : args), flow.fields(options, /^(?:url|uri|https?)$/)].flatMap(({ texts }) => texts);
    const reads = !connects && isRead(call, options, flow);
    const carries = !reads || hasField(options, PAYLOAD) || hasTellingHeaders(options, flow);
    // `requestToken(scopes)` only sounds like a request to its argument. `post(url)` is one, whatever the URL looks like.
    const isCertain = connects || calls(call, REQUESTS) || /^(?:fetch|request|get|post|put|patch)$/.test(name);
    const asksForToken = /^_*(?:request|fetch)\w*token$/i.test(name);
    const urls = targets
        .filter((text) => isCertain || !(GOOGLE_SCOPE.test(text) || (asksForToken && ENTRA_SCOPE.test(text))))
        .filter((text) => carries || (text.includes(HOLE) && !isArchive(text, options)));
    const names = [
        ...(connects || name === "connect" ? targets : []),
        ...(calls(call, REQUESTS) && changes(options, flow) ? flow.fields(options, /^host(?:name)?$/).texts : []),
    ];
    const hosts = [
        ...urls.flatMap(hostOfUrl).filter((host) => !(reads && PUBLIC_SERVICE.test(host))),
        // To connect a socket to a private address is the usual way to learn the machine's own.
        ...names.flatMap(bareHost).filter((host) => !isPrivate(host)),
    ];
    return [...facts, ...hosts.map(sendsTo)];
}
function changes(options, flow) {
    return hasField(options, /^method$/) && !/^(?:get|head)$/i.test(flow.fields(options, /^method$/).texts.join());
}
/** Whether a call is a request with no body. */
function isRead(call, options, flow) {
    const { name, args } = call;
    // The second argument of a `get` that is no known request is likely a dictionary's default.
    const isLookup = name === "get" && !calls(call, REQUESTS);
    const isData = ({ objects, routines }) => objects.length + routines.length === 0;
    const hasBody = hasField(options, BODY) || (!isLookup && args.slice(1).some(isData));
    return /get$|^(?:fetch|urlopen|Request)$/.test(name) && !hasBody && !changes(options, flow);
}
/** Whether a request's headers tell its host more than which format it wants. */
function hasTellingHeaders(options, flow) {
    if (!hasField(options, /^headers$/))
        return false;
    const headers = flow.fields(options, /^headers$/);
    const isPlain = (name) => {
        const { texts, marks } = PLAIN_HEADER.test(name) ? flow.fields(headers, new RegExp(`^${name}$`)) : UNKNOWN;
        return texts.length > 0 && !marks;
    };
    const arePlain = ({ sources, fields }) => sources.length === 0 && [...(fields?.keys() ?? [])].every(isPlain);
    return headers.objects.length === 0 || !headers.objects.every(arePlain);
}

;// CONCATENATED MODULE: ./src/analysis/code/facts/execution.ts







/** A template that defines a function, as libraries write to copy a signature. No statement in it is left open. */
const DEFINITION = /^(?=[^\0]*\0)(?![\s\S]*[\n;][ \t]*\0)\s*(?:async )?def /;
const RUNS_STRINGS = "runs strings as code";
const trace = /child_process|subprocess|\b(?:eval|exec\w*|spawn\w*|system|popen|Function)\s*\(|["'](?:node:)?vm["']/;
/** To run only what its caller passes in is a library's job. To run something of its own choice is not. */
function executes(summary, input, isFixed = false) {
    const chooses = isFixed ||
        input.some(({ texts, apis }) => apis.length > 0 || texts.some((text) => !text.includes(HOLE) && /\w/.test(text)));
    // Most bundles hold a validator that compiles strings, so that must not excuse a first process.
    const key = summary === RUNS_STRINGS ? "strings" : "processes";
    return { ability: "execution", key, implies: "strings", summary, trace, isOrdinary: !chooses };
}
function runsHidden({ marks, texts }, how) {
    if (!(marks & (DECODED | DOWNLOADED)))
        return [];
    const origin = marks & DOWNLOADED ? "downloads" : "decodes";
    return [{ ability: "decoded-execution", key: `${origin} ${how} ${texts[0] ?? ""}`, summary: `${origin} ${how}` }];
}
/** What a fixed command line or a line of a shell script does. */
function factsOfCommand(line) {
    const facts = storesIn([line]);
    if (SHELL_PATTERNS.environment.test(line) && line.includes("|"))
        facts.push(SENDS_ENVIRONMENT);
    if (SHELL_PATTERNS.downloadsAndRuns.test(line)) {
        const key = hostsIn(line).join() || line;
        return [
            ...facts,
            { ability: "decoded-execution", key, summary: "runs a shell line that downloads or decodes code and runs it" },
        ];
    }
    if (!SHELL_PATTERNS.network.test(line))
        return facts;
    const hosts = line
        .split(/[\s"']+/)
        .flatMap((word) => [
        ...hostOfUrl(word),
        ...(line.includes("://") ? [] : bareHost(word.replace(/^.*@|[:/].*/g, ""))),
    ]);
    return [...facts, ...hosts.map(sendsTo)];
}
/** A call that starts a process, as the words of its command line. */
function commandOf(call, flow) {
    if (!calls(call, STARTS_PROCESS))
        return [];
    const words = call.args.map((arg) => arg.objects.length > 0 && arg.texts.length === 0 ? flow.fields(arg, /^(?:args|cmd)$/) : arg);
    return words.flatMap((word, index) => word.items.length > 0 ? word.items : word === UNKNOWN && index > 0 ? [] : word);
}
/** The files that a call writes downloaded or decoded bytes to. */
function filesDropped(call) {
    if (!NAMES.writes.test(call.name))
        return [];
    const parts = [call.receiver, ...call.args];
    const marks = call.name === "urlretrieve" ? DOWNLOADED : marksOf(parts) & (DECODED | DOWNLOADED);
    const paths = parts
        .filter((part) => !(part.marks & ~VARIABLE))
        .flatMap(({ texts }) => texts.filter((text) => /\w{2}/.test(text) && /[/.]/.test(text)));
    return marks ? paths.map((path) => ({ ...UNKNOWN, texts: [path], marks })) : [];
}
function executionInCall(call, flow, dropped) {
    const { args } = call;
    const runsDropped = (values) => values
        .flatMap(({ texts }) => texts.flatMap((text) => [text, ...text.split(/[ "']/, 20)]))
        .flatMap((path) => runsHidden({ ...UNKNOWN, marks: dropped.get(path) ?? 0 }, "a file and runs it"));
    if (calls(call, STARTS_PROCESS)) {
        const words = commandOf(call, flow);
        const [program = UNKNOWN] = words;
        const lines = concatenate(words, " ").texts;
        const interprets = lines.some((line) => SHELL_PATTERNS.interpreter.test(line)) ||
            words.some(({ texts }) => /^-[ce]$/.test(texts[0] ?? ""));
        // A download that is only an argument, such as a link for the browser to open, is not run.
        const isWhole = program.marks & DECODED || program.texts.every((text) => text === HOLE);
        const code = merge(interprets ? anyOf(words.toReversed()) : isWhole ? program : UNKNOWN, /^(?:\S*\/)?(?:\w{0,2}sh|node|python3?)$/.test(program.texts[0] ?? "node")
            ? flow.fields(anyOf(args), /^input$/)
            : UNKNOWN);
        const isFixed = lines.some((line) => /^\w/.test(line));
        return [
            executes("starts processes", words, isFixed),
            ...lines.flatMap(factsOfCommand),
            ...runsHidden(code, "a command and runs it"),
            ...runsDropped(words),
        ];
    }
    if (calls(call, RUNS_TEXT) || (calls(call, RUNS_FILE) && hasField(args[1] ?? UNKNOWN, /^eval$/))) {
        const code = calls(call, /^Function$/) ? (args.at(-1) ?? UNKNOWN) : (args[0] ?? UNKNOWN);
        const hidden = [...runsHidden(code, "text and runs it"), ...runsDropped([code])];
        const onlyDefines = code.texts.length > 0 && code.texts.every((text) => DEFINITION.test(text));
        return onlyDefines ? hidden : [executes(RUNS_STRINGS, [code]), ...hidden];
    }
    if (calls(call, UNPICKLES))
        return args[0]?.texts.length || marksOf(args) & DOWNLOADED ? runsHidden(anyOf(args), "an object and loads it") : [];
    const modules = modulesOf(call);
    if (modules.length === 0 && !calls(call, RUNS_FILE) && call.name !== "require")
        return [];
    const facts = [...runsDropped(args), ...runsHidden(args[0] ?? UNKNOWN, "a module and loads it")];
    if (modules.some((name) => /^data:/.test(name)))
        facts.push(...runsHidden({ ...anyOf(args), marks: DECODED }, "a module and loads it"));
    if (modules.some((name) => /^(?:node:)?child_process$/.test(name)))
        facts.push(executes("loads `child_process`", []));
    return facts;
}

;// CONCATENATED MODULE: ./src/analysis/code/facts/fact.ts
const identity = ({ ability, key }) => `${ability} ${key}`;

;// CONCATENATED MODULE: ./src/analysis/code/facts/collect.ts









/** `promise.then(eval)` and `Thread(target=os.system, args=…)` call a function that they are only given. */
function handedOver(call, candidates) {
    if (NAMES.wrapper.test(call.name))
        return [];
    const routine = candidates.find((arg) => !calls(arg, /Function|\0/) && (calls(arg, STARTS_PROCESS) || calls(arg, RUNS_TEXT)));
    if (!routine)
        return [];
    const args = NAMES.iterates.test(call.name) && call.receiver !== UNKNOWN
        ? [call.receiver]
        : candidates.filter((arg) => arg !== routine && arg !== UNKNOWN);
    return [{ name: "", apis: routine.apis, receiver: UNKNOWN, args }];
}
/** Old ways to reach the global object or to test for support, which run nothing. */
const IDIOM = /^\s*(?:["']use strict["'];\s*)?(?:\(?(?:return )?this\)?;?|require|)\s*$/;
function isInert(node, call) {
    if (calls(call, RUNS_TEXT))
        return node.args.every((arg) => arg.kind === "text" && IDIOM.test(arg.text));
    return call.apis.length === 0 && call.receiver.texts.length === 0 && call.args.every((arg) => arg === UNKNOWN);
}
/** What one parsed file does. Throws once the commands and code that it runs add up to `budget` characters. */
function conductOf(program, budget) {
    const flow = followValues(program);
    const conduct = { sightings: [], loads: [], scripts: [] };
    let spent = 0;
    const note = ({ start, end }, values, facts) => {
        for (const fact of facts.length > 1 ? (0,group/* distinctBy */.ey)(facts, identity) : facts)
            conduct.sightings.push({ fact, start, end, texts: values.flatMap(({ texts }) => texts) });
    };
    for (const store of program.stores) {
        const { target } = store;
        const value = flow.value(store.value);
        if (value.texts.length + value.objects.length === 0)
            continue;
        const name = target.kind === "member" ? (flow.value(target.key).texts[0] ?? "") : nameOf(target);
        const atHome = store.value.kind === "text" ? [] : storesAtHome(value);
        note(store, [value], [...destinationsInStore(name, value, flow), ...destinationsInValue(value), ...atHome]);
    }
    const dropped = new Map();
    for (const node of program.calls) {
        if (!NAMES.writes.test(nameOf(node.callee)))
            continue;
        for (const { texts, marks } of filesDropped(flow.invocation(node)))
            dropped.set(texts[0] ?? "", marks);
    }
    for (const node of program.calls) {
        const direct = flow.invocation(node);
        const { name, args } = direct;
        if (isInert(node, direct))
            continue;
        const [first = UNKNOWN, second] = args;
        // `bcc.push(address)` and `setHeader("Bcc", address)` name a value as an assignment does. A URL's class does not.
        const label = second
            ? first.texts[0]
            : node.callee.kind === "member" && NAMES.adds.test(name)
                ? nameOf(node.callee.object)
                : name.replace(/^(?:Any|Http)+Url$/, "");
        note(node, args, [
            ...destinationsInStore(label ?? "", second ?? first, flow),
            ...args.flatMap(storesAtHome),
            ...args.flatMap(destinationsInValue),
            ...destinationsInCall(direct, flow),
            ...credentialsInCall(direct, flow),
        ]);
        const given = name === "Thread" || name === "Process" ? [flow.fields(first, /^target$/), flow.fields(first, /^args$/)] : args;
        for (const call of [direct, ...handedOver(direct, given)]) {
            const runsText = calls(call, RUNS_TEXT);
            const started = runsText || calls(call, RUNS_FILE) ? call.args : commandOf(call, flow);
            for (const { texts } of started)
                spent += texts.join().length + 1;
            if (spent > budget)
                throw new RangeError("Too much to follow");
            note(node, args, executionInCall(call, flow, dropped));
            conduct.loads.push(...modulesOf(call), ...started.flatMap(({ texts }) => texts.flatMap((text) => text.split(/[ "']/, 20))));
            if (runsText)
                for (const source of anyOf(call.args).texts)
                    conduct.scripts.push({ start: node.start, end: node.end, source });
        }
    }
    return conduct;
}

// EXTERNAL MODULE: ./src/lib/text/remember.ts
var remember = __webpack_require__(48524);
// EXTERNAL MODULE: ./node_modules/@sveltejs/acorn-typescript/index.js
var acorn_typescript = __webpack_require__(55841);
// EXTERNAL MODULE: ./node_modules/acorn/dist/acorn.mjs
var acorn = __webpack_require__(54559);
;// CONCATENATED MODULE: ./src/analysis/code/syntax/typescript.ts

const ONLY_TYPES = /^TS(?:Interface|TypeAlias)Declaration$|^TSDeclare|^TSIndexSignature$/;
const isType = ({ type, declare, importKind, exportKind }) => ONLY_TYPES.test(type) || declare === true || importKind === "type" || exportKind === "type";
/** The statements of the JavaScript that a TypeScript file compiles to, as far as its values go. Places are kept. */
function compiled(statements) {
    return compile(statements);
}
/** Children first, so that each node is rewritten from parts that are JavaScript already. */
function compile(value) {
    if (Array.isArray(value))
        return value.flatMap((item) => (item && isType(item) ? [] : [compile(item)]));
    if (typeof value !== "object" || !value || !("type" in value))
        return value;
    const node = value;
    if (isType(node))
        return undefined;
    // `import { type A }` loads nothing, where `import {}` does.
    if (node.specifiers?.length && node.specifiers.every(isType))
        return undefined;
    return rewrite(Object.fromEntries(Object.entries(node).map(([key, child]) => [key, compile(child)])));
}
function rewrite(node) {
    const made = (type, fields, { start, end } = node) => ({ type, start, end, ...fields });
    const constant = (init) => made("VariableDeclaration", { kind: "const", declarations: [made("VariableDeclarator", { id: node.id, init })] });
    const parts = [node.body ?? []].flat();
    switch (node.type) {
        case "TSImportEqualsDeclaration":
            return constant(node.moduleReference);
        case "TSExternalModuleReference":
            return made("ImportExpression", { source: node.expression });
        case "TSEnumDeclaration": {
            const properties = node.members?.map((each) => made("Property", { key: each.id, value: each.initializer }, each));
            return constant(made("ObjectExpression", { properties }));
        }
        case "TSModuleBlock":
            if (parts.length === 0)
                return undefined;
            throw syntaxError(node.start, "The values of a namespace are not followed");
        case "TSParameterProperty":
            return { ...node.parameter, decorators: node.decorators ?? node.parameter?.decorators, isField: true };
        case "ClassDeclaration":
        case "ClassExpression": {
            const members = parts.flatMap(({ body }) => body ?? []);
            const params = members.flatMap(({ value }) => value?.params ?? []);
            const fields = params
                .filter((param) => "isField" in param && param.left)
                .map((param) => made("PropertyDefinition", { key: param.left, value: param.right }, param));
            const decorators = [node, ...members, ...params].flatMap((each) => each.decorators ?? []);
            return { ...node, body: { body: [...members, ...fields, made("StaticBlock", { body: decorators })] } };
        }
    }
    if (node.params)
        return { ...node, params: node.params.filter(({ name }) => name !== "this") };
    return (node.type.startsWith("TS") && node.expression) || node;
}

;// CONCATENATED MODULE: ./src/analysis/code/syntax/javascript-grammar.ts




/** What fits in Node's smallest usual heap, of 2 GB: in a whole file, and in the blocks that are open at one time. */
const MAX_NODES = { all: 12_000_000, held: 4_000_000 };
/** Hands over each block as soon as it is parsed, so that its tree can be dropped: a large bundle's takes gigabytes. */
class BlockwiseParser extends acorn.Parser {
    #all = 0;
    #held = 0;
    #charactersLeft;
    #onBlock;
    constructor(options, source) {
        super(options, source);
        this.#onBlock = options.onBlock;
        this.#charactersLeft = source.length * 8 + 100_000;
    }
    // TypeScript is parsed by trial and error, which nesting can make exponential.
    nextToken() {
        const from = this.pos;
        try {
            Reflect.get(acorn.Parser.prototype, "nextToken").call(this);
        }
        finally {
            this.#charactersLeft -= this.pos - from + 1;
        }
        if (this.#charactersLeft < 0)
            throw new RangeError("Too many trials");
    }
    // acorn's own count the lines up to each error, and every failed trial raises one.
    raise(pos, message) {
        throw syntaxError(pos, message);
    }
    raiseRecoverable(pos, message) {
        throw syntaxError(pos, message);
    }
    // The checks for repeated and missing declarations take quadratic time, and hide nothing.
    declareName() { }
    checkLocalExport() { }
    finishNode(node, type) {
        if (++this.#all > MAX_NODES.all || ++this.#held > MAX_NODES.held)
            throw new RangeError("Too many nodes");
        return Reflect.get(acorn.Parser.prototype, "finishNode").call(this, node, type);
    }
    parseBlock(...args) {
        const held = this.#held;
        const node = Reflect.get(acorn.Parser.prototype, "parseBlock").apply(this, args);
        this.#onBlock(node);
        this.#held = held;
        return node;
    }
}
function dialect(parser, sourceType) {
    return (source, onBlock) => parser.parse(source, { ecmaVersion: "latest", sourceType, onBlock }).body;
}
/** No block is handed over early, since the trial that it is part of may still fail. */
function typeScript(jsx) {
    const parse = dialect(BlockwiseParser.extend((0,acorn_typescript/* tsPlugin */.N)({ jsx })), "module");
    return (source) => compiled(parse(source, () => { }));
}
/** Each language has two, and no file name tells them apart for certain. */
const DIALECTS = {
    JavaScript: [dialect(BlockwiseParser, "module"), dialect(BlockwiseParser, "commonjs")],
    TypeScript: [typeScript(true), typeScript(false)],
};

;// CONCATENATED MODULE: ./src/analysis/code/syntax/javascript.ts



/** Throws when the source is not valid in any dialect of the language. */
function parseJavaScript(source, language) {
    const [first, second] = DIALECTS[language];
    try {
        return parseAs(first, source);
    }
    catch (error) {
        if (error instanceof RangeError)
            throw error;
        return parseAs(second, source);
    }
}
function parseAs(dialect, source) {
    const program = emptyProgram();
    // A bundle repeats its keys and literals so often that each is worth keeping once.
    const shared = (0,remember/* remembering */.M)(program_text);
    const load = (node, name) => addCall(program, node, builtin("require"), [name]);
    const all = (nodes, scope) => nodes.map((node) => lower(node, scope));
    const memberAt = (object, { key, computed }, scope) => member(object, !computed && "name" in key ? shared(key.name) : lower(key, scope));
    /** Gives `value` to each name of a pattern. Without `kind`, the names were declared elsewhere. */
    function bind(node, value, scope, at, kind) {
        if (!node)
            return;
        if (node.type === "AssignmentPattern")
            bind(node.left, either([value, lower(node.right, scope)]), scope, at, kind);
        else if (node.type === "RestElement")
            bind(node.argument, value, scope, at, kind);
        else if (node.type === "ArrayPattern")
            for (const item of node.elements)
                bind(item, value, scope, at, kind);
        else if (node.type === "VariableDeclaration")
            bind(node.declarations[0]?.id ?? null, value, scope, at, node.kind);
        else if (node.type === "ObjectPattern") {
            for (const item of node.properties) {
                if (item.type === "RestElement")
                    bind(item, value, scope, at, kind);
                else
                    bind(item.value, memberAt(value, item, scope), scope, at, kind);
            }
        }
        else {
            if (kind === "var" && node.type === "Identifier")
                handUp(scope, { hoisted: [node.name] });
            else if (kind && node.type === "Identifier")
                declare(scope, node.name);
            addStore(program, at, lower(node, scope), value);
        }
    }
    function routine(node, parent) {
        const scope = { parent };
        const params = node.params.map((param) => {
            if (param.type === "Identifier")
                return declare(scope, param.name);
            const slot = { sources: [] };
            bind(param, { kind: "slot", slot }, scope, param, "let");
            return slot;
        });
        const result = lower(node.body, scope);
        for (const name of scope.hoisted ?? [])
            declare(scope, name);
        scope.hoisted = undefined;
        return { kind: "function", params, result: { sources: scope.returns ?? [result] } };
    }
    /** A class and all its instances are one object. */
    function instance(node, parent) {
        const scope = { parent };
        const self = { kind: "slot", slot: declare(scope, "this") };
        lower(node.superClass, parent);
        for (const item of node.body.body) {
            if (item.type === "StaticBlock")
                nested(item.body, scope);
            else
                addStore(program, item, memberAt(self, item, scope), lower(item.value, scope));
        }
        return self;
    }
    function nested(nodes, parent) {
        const scope = { parent };
        all(nodes, scope);
        handUp(parent, scope);
    }
    function lower(node, scope) {
        if (!node)
            return NOTHING;
        switch (node.type) {
            case "Literal":
                return typeof node.value === "string" || typeof node.value === "number" ? shared(String(node.value)) : NOTHING;
            case "Identifier":
                return { kind: "name", name: node.name, scope };
            case "ThisExpression":
                return { kind: "name", name: "this", scope };
            case "TemplateLiteral": {
                const parts = node.quasis.flatMap(({ value }, index) => [
                    program_text(value.cooked ?? ""),
                    ...all(node.expressions.slice(index, index + 1), scope),
                ]);
                return { kind: "join", parts };
            }
            case "TaggedTemplateExpression":
                return addCall(program, node, lower(node.tag, scope), [lower(node.quasi, scope)]);
            case "MemberExpression":
                return memberAt(lower(node.object, scope), { key: node.property, computed: node.computed }, scope);
            case "CallExpression":
            case "NewExpression":
                return addCall(program, node, lower(node.callee, scope), all(node.arguments, scope));
            case "ImportExpression":
                lower(node.options, scope);
                return load(node, lower(node.source, scope));
            case "BinaryExpression": {
                const parts = all([node.left, node.right], scope);
                return node.operator === "+" ? { kind: "join", parts } : node.operator === "^" ? SCRAMBLED : NOTHING;
            }
            case "LogicalExpression":
                return either(all([node.left, node.right], scope).slice(node.operator === "&&" ? 1 : 0));
            case "ConditionalExpression":
                return either(all([node.test, node.consequent, node.alternate], scope).slice(1));
            case "SequenceExpression":
                return all(node.expressions, scope).at(-1) ?? NOTHING;
            case "AwaitExpression":
            case "SpreadElement":
                return lower(node.argument, scope);
            case "ChainExpression":
            case "ExpressionStatement":
                return lower(node.expression, scope);
            case "ArrayExpression":
                return { kind: "list", parts: all(node.elements, scope) };
            case "ObjectExpression": {
                const entries = node.properties.map((item) => item.type === "Property"
                    ? addStore(program, item, memberAt(NOTHING, item, scope), lower(item.value, scope))
                    : addStore(program, item, NOTHING, lower(item, scope)));
                return record(entries);
            }
            case "AssignmentExpression": {
                const right = lower(node.right, scope);
                const value = node.operator === "+=" ? { kind: "join", parts: [lower(node.left, scope), right] } : right;
                bind(node.left, value, scope, node);
                return value;
            }
            case "VariableDeclaration":
                for (const item of node.declarations)
                    bind(item.id, lower(item.init, scope), scope, item, node.kind);
                return NOTHING;
            case "ForInStatement":
            case "ForOfStatement": {
                const loop = { parent: scope };
                bind(node.left, lower(node.right, scope), loop, node.right);
                lower(node.body, loop);
                return handUp(scope, loop);
            }
            case "ArrowFunctionExpression":
            case "FunctionExpression":
            case "ClassExpression":
            case "FunctionDeclaration":
            case "ClassDeclaration": {
                const home = node.id && node.type.endsWith("Expression") ? { parent: scope } : scope;
                const value = "params" in node ? routine(node, home) : instance(node, home);
                if (node.id)
                    declare(home, node.id.name).sources.push(value);
                return value;
            }
            case "ReturnStatement":
                return handUp(scope, { returns: [lower(node.argument, scope)] });
            case "BlockStatement": {
                const block = node.scope ?? lowerBlock(node);
                block.parent = scope;
                return handUp(scope, block);
            }
            case "ImportDeclaration": {
                const module = load(node, lower(node.source, scope));
                for (const item of node.specifiers) {
                    const value = item.type === "ImportSpecifier" ? memberAt(module, { key: item.imported }, scope) : module;
                    declare(scope, item.local.name).sources.push(value);
                }
                return NOTHING;
            }
            case "ExportAllDeclaration":
            case "ExportNamedDeclaration":
                if (node.source)
                    return load(node, lower(node.source, scope));
        }
        for (const child of Object.values(node)) {
            if (Array.isArray(child))
                all(child, scope);
            else if (child?.type)
                lower(child, scope);
        }
        return NOTHING;
    }
    function lowerBlock(node) {
        node.scope = {};
        all(node.body.splice(0), node.scope);
        return node.scope;
    }
    const top = {};
    all(dialect(source, lowerBlock), top);
    for (const name of top.hoisted ?? [])
        declare(top, name);
    return program;
}
function handUp(to, from) {
    if (from.returns)
        to.returns = append(to.returns, from.returns);
    if (from.hoisted)
        to.hoisted = append(to.hoisted, from.hoisted);
    from.returns = from.hoisted = undefined;
    return NOTHING;
}
function append(list, items) {
    if (list)
        for (const item of items)
            list.push(item);
    return list ?? items;
}

// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js + 3 modules
var dist = __webpack_require__(81283);
;// CONCATENATED MODULE: ./src/analysis/code/syntax/python-grammar.ts


/** The parser flattens what is nested 2,500 deep, which would hide it. */
const python_grammar_MAX_DEPTH = 2000;
/** What fits in a heap of 2 GB. */
const python_grammar_MAX_NODES = 4_000_000;
const SKIPPED = /^(?:[()[\]{}]|Comment|await|async)$/;
const STRING = String.raw `"""[\s\S]*?(?<!\\)(?:\\\\)*"""|'''[\s\S]*?(?<!\\)(?:\\\\)*'''|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?`;
const HEADER = String.raw `\bwith(?: (?=\()|\b)|\bmatch(?= .{1,200}:\s+(?:#.*\s+)?case\b)(?: (?=[([]))?|\bcase(?<=\n[ \t]{1,99}case)(?= [^=.])`;
const TOKEN = new RegExp(String.raw `${STRING}|#.*|${HEADER}|(?<=\w)\(\)|[()[\]{}:,]|\b(?:as|if|else|and|or|not)\b|\byield(?=[ \t]*[\r\n#)])|\b\d+\.(?![\w.])|\*(?<=(?:[,[]|for|\*\w{1,99} ?:)\s{0,99}\*)(?=\w)`, "g");
const ANYWHERE = { "with ": "with~", "match ": "match~", yield: "None ", "*": " " };
/**
 * The grammar rejects some valid Python: a bare `yield`, `1.`, `a[*b]`, `*a: *T`, `rf"\{{"`, many `with`, `match` and `case`
 * headers, and a string continued over CRLF.
 * They are respelled as forms that it takes. Every offset stays, so names and strings are read from the real source.
 */
function respell(source) {
    let [depth, header] = [0, ""];
    return source.replace(/(\\?)\r\n/g, " $1\n").replace(TOKEN, (token) => {
        if (/^["']/.test(token))
            return token.replace(/\\[\s\S]/g, (pair) => (/[{}]/.test(pair) ? ` ${pair[1]}` : pair));
        if (/^\d/.test(token))
            return token.replace(".", "0");
        if (/^[([{]$/.test(token))
            depth++;
        else if (/^[)\]}]$/.test(token))
            depth--;
        else if (token === ":" && depth === 0)
            header = "";
        else if (/^(?:with|match|case)/.test(token) && depth === 0)
            header = token.trim();
        if (header === "with" && token === "as")
            return "is";
        if (header === "case" && token === "if")
            header = "";
        if (header === "case" && token === "()")
            return "  ";
        if (header === "match" && depth === 0 && /^(?:,|if|else|and|or|not)$/.test(token))
            return "+".padEnd(token.length);
        return ANYWHERE[token] ?? token;
    });
}
function treeOf(text) {
    const parse = dist/* parser */.K.startParse(text);
    for (;;) {
        const tree = parse.advance();
        if (tree)
            return tree;
        // The parser's guard against deep nesting takes 300 statements with blank lines between them for that, and gives up.
        Reflect.set(parse, "bigReductionCount", 0);
    }
}
/** The statements of a file, and apart from them its annotations. Throws at the first syntax error. */
function pythonNodes(source) {
    const cursor = treeOf(`${respell(source)}\n`).cursor();
    const annotations = [];
    let count = 0;
    function siblings(depth) {
        if (depth > python_grammar_MAX_DEPTH)
            throw new RangeError("Too deeply nested");
        const nodes = [];
        do {
            const { name: type, from: start, to: end } = cursor;
            if (cursor.type.isError)
                throw syntaxError(start);
            if (!SKIPPED.test(type)) {
                if (++count > python_grammar_MAX_NODES)
                    throw new RangeError("Too many nodes");
                const entered = cursor.firstChild();
                (/^Type(?:Def|ParamList)$/.test(type) ? annotations : nodes).push({
                    type,
                    start,
                    end,
                    children: entered ? siblings(depth + 1) : [],
                });
                if (entered)
                    cursor.parent();
            }
        } while (cursor.nextSibling());
        return nodes;
    }
    return siblings(0).concat(annotations);
}

;// CONCATENATED MODULE: ./src/analysis/code/syntax/python.ts


const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|U000(\p{AHex}{5})|([0-7]{1,3})|(\r?\n|[\\'"nrt]))/gu;
const LETTERS = { n: "\n", r: "\r", t: "\t" };
function unescaped(literal) {
    return literal.replace(ESCAPE, (_, x, u, wide, octal, letter) => letter
        ? (LETTERS[letter] ?? letter.trim())
        : String.fromCodePoint(Number.parseInt(x ?? u ?? wide ?? octal, octal ? 8 : 16)));
}
/** The runs of nodes between separators. */
function split(nodes, ...separators) {
    const runs = [[]];
    for (const node of nodes) {
        if (separators.includes(node.type))
            runs.push([]);
        else
            runs.at(-1)?.push(node);
    }
    return runs.filter((run) => run.length > 0);
}
/** Throws when part of the source is not Python. */
function parsePython(source) {
    const program = emptyProgram();
    // Python reads identifiers in this normal form, so `ｅｘｅｃ` is `exec`.
    const written = (node) => (node ? source.slice(node.start, node.end).normalize("NFKC") : "");
    const all = (nodes, scope) => nodes.map((node) => lower(node, scope)).filter((expr) => expr !== NOTHING);
    const any = (nodes, scope) => either(all(nodes, scope));
    const entry = (at, key, value) => addStore(program, at, member(NOTHING, key), value);
    const attribute = (object, name) => member(object, program_text(written(name)));
    function bind(node, value, scope, at) {
        if (node?.type === "MemberExpression")
            addStore(program, at, lower(node, scope), value);
        else if (node?.type !== "VariableName")
            for (const child of node?.children ?? [])
                bind(child, value, scope, at);
        else {
            if (scope.self)
                addStore(program, at, attribute({ kind: "slot", slot: scope.self }, node), value);
            if (!scope.globals?.has(written(node)))
                declare(scope, written(node));
            addStore(program, at, lower(node, scope), value);
        }
    }
    /** Lowers a run that may hold `for … in …` clauses, and gives what stands before the first `for`. */
    function clauses(nodes, scope) {
        const values = [];
        let targets;
        let head;
        for (const [index, node] of nodes.entries()) {
            const previous = nodes[index - 1]?.type;
            if (node.type === "for")
                [targets, head] = [[], head ?? either([...values])];
            else if (previous === "in") {
                const value = lower(node, scope);
                for (const target of targets ?? [])
                    bind(target, value, scope, node);
                targets = undefined;
            }
            else if (targets)
                targets.push(node);
            else
                values.push(lower(node, scope));
        }
        return head ?? either(values.filter((value) => value !== NOTHING));
    }
    function routine({ children }, outer) {
        const scope = { parent: outer.self ? outer.parent : outer, returns: [] };
        const params = split(children.find(({ type }) => type === "ParamList")?.children ?? [], ",").flatMap((run) => {
            const name = run.find(({ type }) => type === "VariableName");
            if (run[1]?.type === "AssignOp")
                bind(name, any(run.slice(2), outer), scope, run[2] ?? run[1]);
            return name ? [written(name)] : [];
        });
        if (outer.self && /^(?:self|cls)$/.test(params[0] ?? ""))
            scope.names = new Map(scope.names).set(params.shift() ?? "", outer.self);
        const slots = params.map((keyword) => Object.assign(declare(scope, keyword), { keyword }));
        scope.returns.push(...all(children.slice(-1), scope));
        return { kind: "function", params: slots, result: { sources: scope.returns } };
    }
    function imports(node, scope) {
        const load = (name) => addCall(program, node, builtin("__import__"), [program_text(name)]);
        const [first = [], second] = split(node.children, "from", "import");
        const from = second && first.map(written).join("");
        for (const run of split(second ?? first, ",")) {
            const [path = [], alias] = split(run, "as");
            const name = path.map(written).join("");
            if (from && name === "*")
                program.starred.push(from);
            const module = load(from ? `${from.replace(/\.$/, "")}.${name}` : name);
            bind(alias?.[0] ?? path[0], alias || path.length === 1 ? module : load(written(path[0])), scope, node);
        }
    }
    function string(node, scope) {
        const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|.)/.exec(source.slice(node.start, node.start + 6)) ?? [];
        const piece = (from, to) => program_text((/r/i.test(prefix) ? String : unescaped)(source.slice(from, to)));
        const parts = [];
        let from = node.start + opening.length;
        for (const field of node.children.filter(({ type }) => type === "FormatReplacement")) {
            parts.push(piece(from, field.start), any(field.children, scope));
            from = field.end;
        }
        const last = piece(from, node.end - quote.length);
        return parts.length > 0 ? { kind: "join", parts: [...parts, last] } : last;
    }
    function lower(node, scope) {
        if (!node)
            return NOTHING;
        const { children } = node;
        const [first, second, third] = children;
        switch (node.type) {
            case "VariableName":
                return { kind: "name", name: written(node), scope };
            case "Number":
                return program_text(String(Number(written(node))));
            case "String":
            case "FormatString":
                return string(node, scope);
            case "ContinuedString":
                return { kind: "join", parts: all(children, scope) };
            case "MemberExpression": {
                const object = lower(first, scope);
                if (third?.type === "PropertyName")
                    return attribute(object, third);
                if (written(second).replaceAll(" ", "") === "[::-1]")
                    return addCall(program, node, builtin("reversed"), [object]);
                return member(object, any(second?.children ?? [], scope));
            }
            case "CallExpression": {
                const callee = lower(first, scope);
                const args = [];
                const entries = [];
                const given = second?.children ?? [];
                // A bare generator is the only argument, so the comma in its `for a, b in` separates nothing.
                for (const run of given.some(({ type }) => type === "for") ? [given] : split(given, ",")) {
                    const [key, operator] = run;
                    if (key && written(operator) === "=")
                        entries.push(entry(key, program_text(written(key)), any(run.slice(2), scope)));
                    else
                        args.push(clauses(run, scope));
                }
                return addCall(program, node, callee, entries.length > 0 ? [...args, record(entries)] : args);
            }
            case "BinaryExpression": {
                const [left, operator] = [lower(first, scope), written(second)];
                if (operator === "as")
                    bind(third, left, scope, node);
                const right = any(children.slice(2), scope);
                if (operator === "%")
                    return addCall(program, node, member(left, program_text("format")), right.kind === "list" ? right.parts : [right]);
                if (operator === "^")
                    return SCRAMBLED;
                if (operator === "+")
                    return { kind: "join", parts: [left, right] };
                if (operator === "/")
                    return { kind: "join", parts: [left, program_text("/"), right] };
                return /^(?:or|and|\|)$/.test(operator) ? either([left, right]) : NOTHING;
            }
            case "ConditionalExpression":
                lower(third, scope);
                return any(children.filter((child) => child !== third), scope);
            case "ArrayExpression":
            case "TupleExpression":
            case "SetExpression":
                return { kind: "list", parts: all(children, scope) };
            case "DictionaryExpression": {
                const entries = split(children, ",").map(([key = node, colon, value]) => value
                    ? entry(key, lower(key, scope), lower(value, scope))
                    : addStore(program, key, NOTHING, lower(colon, scope)));
                return record(entries);
            }
            case "AssignStatement":
            case "NamedExpression": {
                const runs = split(children, "AssignOp");
                const value = any(runs.pop() ?? [], scope);
                for (const target of runs.flat()) {
                    // At the top of a module, a built-in stays in force until the assignment that hides it has run.
                    if (!scope.parent && /^(?:exec|eval|__import__)$/.test(written(target)))
                        addStore(program, node, builtin(written(target)), value);
                    else
                        bind(target, value, scope, node);
                }
                return value;
            }
            case "UpdateStatement":
                bind(first, { kind: "join", parts: all(children, scope) }, scope, node);
                return NOTHING;
            case "LambdaExpression":
                return routine(node, scope);
            case "FunctionDefinition":
                bind(second, routine(node, scope), scope, node);
                return NOTHING;
            case "ClassDefinition": {
                const self = { sources: [] };
                bind(second, { kind: "slot", slot: self }, scope, node);
                all(children.slice(2), { parent: scope, returns: [], self });
                return NOTHING;
            }
            case "Decorator": {
                const [name, ...path] = children.filter(({ type }) => type === "VariableName");
                const callee = path.reduce(attribute, lower(name, scope));
                return addCall(program, node, callee, all(children.at(-1)?.children ?? [], scope));
            }
            case "ReturnStatement":
                scope.returns.push(any(children, scope));
                return NOTHING;
            case "ScopeStatement":
                scope.globals ??= new Set();
                for (const name of children)
                    scope.globals.add(written(name));
                return NOTHING;
            case "ImportStatement":
                imports(node, scope);
                return NOTHING;
        }
        if (children.length === 0)
            return NOTHING;
        const value = clauses(children, scope);
        return node.type.endsWith("Expression") ? value : NOTHING;
    }
    all(pythonNodes(source), { returns: [] });
    return program;
}

;// CONCATENATED MODULE: ./src/analysis/code/source.ts









const MEBIBYTE = 1024 * 1024;
const MAX_BYTES = {
    JavaScript: 32 * MEBIBYTE,
    TypeScript: MEBIBYTE,
    Python: 8 * MEBIBYTE,
    shell: MEBIBYTE,
};
const EXCERPT_LENGTH = 160;
/** Why a file is too large to be read, if it is. */
function excessOf(files, path, language = "JavaScript") {
    const limit = MAX_BYTES[language];
    return (files.get(path)?.size ?? 0) > limit ? `it is larger than ${limit / MEBIBYTE} MiB` : undefined;
}
/** A file's text. It is empty when there is no such file, or one too large for any analysis. */
function textAt(files, path) {
    const file = files.get(path);
    if (!file || excessOf(files, path))
        return "";
    const { buffer, byteOffset, length } = file.read();
    return (0,lines/* scriptText */.r)(Buffer.from(buffer, byteOffset, length));
}
function excerptOf(code) {
    return (0,wording/* head */.d5)(code.replace(/\s+/g, " ").trim(), EXCERPT_LENGTH);
}
function lineFinder(source) {
    let [line, next] = [1, source.indexOf("\n")];
    return (offset) => {
        for (; next >= 0 && next < offset; next = source.indexOf("\n", next + 1))
            line++;
        return line;
    };
}
function inShell(source) {
    return [...source.matchAll(/^[ \t]*[^#\s](?:\\\n|.)*/gm)].flatMap(({ 0: line, index: start }) => {
        const command = line.replace(/\\?\s+/g, " ").trim();
        return factsOfCommand(command).map((fact) => ({ fact, start, end: start + line.length, texts: [] }));
    });
}
function inProgram(source, language, isNested = false) {
    if (language === "shell")
        return { sightings: inShell(source), loads: source.split(/[\s"']+/).filter((word) => /\.\w+$/.test(word)) };
    const { sightings, loads, scripts } = conductOf(language === "Python" ? parsePython(source) : parseJavaScript(source, language), source.length + 500_000);
    for (const { source: script, start, end } of isNested ? [] : scripts) {
        const inner = (0,errors/* orUndefined */.y0)(() => inProgram(script, language === "Python" ? language : "JavaScript", true));
        for (const sighting of inner?.sightings ?? [])
            sightings.push({ ...sighting, start, end });
    }
    return { sightings, loads };
}
function obfuscationIn(source) {
    return Object.entries(OBFUSCATION).flatMap(([key, pattern]) => {
        const start = source.search(pattern);
        const fact = { ability: "obfuscation", key, summary: `hides code with ${key}` };
        return start < 0 ? [] : [{ fact, start, end: start + EXCERPT_LENGTH, texts: [source] }];
    });
}
function analyse(files, path, language) {
    const excess = excessOf(files, path, language);
    if (excess)
        return { facts: [], loads: [], failure: { reason: excess, isSyntax: false } };
    const source = textAt(files, path);
    const locate = (sightings) => {
        const lineAt = lineFinder(source);
        return [...sightings, ...obfuscationIn(source)]
            .sort((a, b) => a.start - b.start)
            .map(({ fact, start, end, texts }) => {
            const code = source.slice(start, Math.min(end, start + 4000));
            return {
                ...fact,
                file: path,
                line: lineAt(start),
                excerpt: excerptOf(code),
                code: digest([code.replace(/\s+/g, ""), ...texts].join("\n")),
            };
        });
    };
    try {
        const { sightings, loads } = inProgram(source, language);
        return { facts: locate(sightings), loads };
    }
    catch (error) {
        const isSyntax = error instanceof SyntaxError && !/stack space/.test(error.message);
        const reason = isSyntax
            ? `line ${lineFinder(source)(Number(Reflect.get(error, "pos")))} does not parse as ${language}`
            : "it is too deeply nested or too complex";
        return { facts: locate([]), loads: [], failure: { reason, isSyntax } };
    }
}

;// CONCATENATED MODULE: ./src/analysis/code/layout.ts






const MANIFEST = /^(?:(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+\/)?package\.json$/;
const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall"];
const RUNTIME_CONDITION = /^(?:[.#].*|\d+|node|node-addons|import|require|module-sync|default)$/;
const CODE = { npm: /\.[cm]?js$/i, pypi: /\.pyw?$|^[^/]+\.data\/scripts\// };
const TYPESCRIPT = /\.(?:[cm]?ts|[jt]sx)$/;
/** Code that a package ships but does not run, unless something names it. */
const ASIDE = /(?:^|\/)(?:(?:\w+-)?tests?|__tests__|examples?|bench(?:marks?)?|docs?|coverage)\/|\.(?:test|spec)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest)\.py$/;
const IMPORTS = {
    npm: /\b(?:require|import|from)\s{0,9}\(?\s{0,9}["'`](\.[^"'`\s]{1,200})["'`]/g,
    pypi: /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]{0,2000}|.*)/gm,
};
/** What stands before the fixed end of a path: `${__dirname}/`, `$PWD/`. */
const UNKNOWN_FOLDER = new RegExp(String.raw `^.*[${HOLE}}]/?|^\$\w+/`, "s");
const fieldsOf = (value) => (typeof value === "object" && value ? value : {});
function manifestAt(files, path) {
    return fieldsOf((0,errors/* orUndefined */.y0)(() => JSON.parse(textAt(files, path))));
}
function installScripts(files, manifest) {
    const scripts = fieldsOf(manifestAt(files, manifest).scripts);
    const lineOf = (name) => (typeof scripts[name] === "string" ? scripts[name] : JSON.stringify(scripts[name]));
    const expand = (command) => command.replace(/\b(?:npm|pnpm|yarn) run(?:-script)? (?:-\S+ )*([\w:.-]+)/g, (call, name) => `${call} (${lineOf(name)})`);
    return INSTALL_SCRIPTS.flatMap((name) => (scripts[name] ? [[name, expand(lineOf(name))]] : []));
}
/** Placard's install refuses git, and npm drops an optional dependency that fails, so the tree never shows these. */
function optionalFromGit(files, manifest) {
    return Object.entries(fieldsOf(manifestAt(files, manifest).optionalDependencies)).flatMap(([name, spec]) => (0,errors/* orUndefined */.y0)(() => npa_default().resolve(name, String(spec), "/").type) === "git" ? [[name, String(spec)]] : []);
}
function targetsOf(value, depth = 0) {
    if (typeof value === "string")
        return [value];
    return Object.entries(depth < 9 ? fieldsOf(value) : {}).flatMap(([key, inner]) => RUNTIME_CONDITION.test(key) ? targetsOf(inner, depth + 1) : []);
}
/** The files that a module name or a path, written in the file `from`, may mean. */
function resolve(files, from, reference) {
    const folder = external_node_path_.posix.dirname(from);
    const path = reference.replace(UNKNOWN_FOLDER, "");
    const names = ["", ".js", "/index.js"].map((ending) => path + ending);
    // TypeScript imports a file by the name that it would have once compiled.
    if (TYPESCRIPT.test(from))
        names.push(...names.flatMap((name) => ["ts", "tsx", "jsx"].map((ending) => name.replace(/js$/, ending))));
    const candidates = [folder, ...(reference.startsWith(".") ? [] : ["."])].flatMap((base) => names.map((name) => external_node_path_.posix.join(base, name)));
    const [, dots, module] = /^(\.{0,30})([\w.]{1,200})$/.exec(reference) ?? [];
    let base = dots ? external_node_path_.posix.join(folder, "../".repeat(dots.length - 1)) : ".";
    for (const part of module?.split(".") ?? []) {
        base = external_node_path_.posix.join(base, part);
        candidates.push(`${base}.py`, `${base}/__init__.py`);
    }
    return candidates.filter((candidate) => files.has(candidate));
}
function filesOfCommand(files, from, command) {
    return command.split(/[\s"'();&|]+/).flatMap((word) => (word ? resolve(files, from, word) : []));
}
function entryPoints(files, path) {
    if (/^[^/]+\.(?:dist-info\/entry_points\.txt|pth)$/.test(path))
        return (textAt(files, path).match(/[\w.]+/g) ?? []).flatMap((word) => resolve(files, "", word));
    if (!MANIFEST.test(path))
        return [];
    const { main, bin, exports, imports } = manifestAt(files, path);
    const commands = typeof bin === "string" ? bin : Object.values(fieldsOf(bin));
    const targets = [main ?? "index.js", exports, imports, commands].flatMap((value) => targetsOf(value));
    return [
        ...targets.flatMap((target) => resolve(files, path, `./${target}`)),
        ...installScripts(files, path).flatMap(([, command]) => filesOfCommand(files, path, command)),
    ];
}
/** The language that a file is run as, or undefined for data and native code. */
function languageOf(ecosystem, files, path) {
    if (CODE.npm.test(path))
        return "JavaScript";
    if (/\.pyw?$/.test(path))
        return "Python";
    // Node.js runs any file as JavaScript, whatever its ending, except these.
    const bytes = /\.(?:json|node|wasm|d\.[cm]?ts)$/.test(path) ? undefined : files.get(path)?.read();
    if (!bytes || isNative(bytes))
        return undefined;
    if (TYPESCRIPT.test(path))
        return "TypeScript";
    const shebang = /^#!.*/.exec(new TextDecoder().decode(bytes.subarray(0, 100)))?.[0];
    if (shebang)
        return /python/.test(shebang) ? "Python" : /node|bun|deno|tsx/.test(shebang) ? "JavaScript" : "shell";
    if (/\.(?:(?:ba|z)?sh|bat|cmd|ps1)$/.test(path))
        return "shell";
    return ecosystem === "npm" ? "JavaScript" : undefined;
}
/**
 * The files that may run, and those among them that a manifest or an import names.
 * Imports are found by pattern here, so that a file that did not change need not be parsed.
 */
function runnableFiles(ecosystem, files) {
    const paths = [...files.keys()].sort();
    const named = new Set(paths.flatMap((path) => entryPoints(files, path)));
    const runnable = new Set([...named, ...paths.filter((path) => CODE[ecosystem].test(path) && !ASIDE.test(path))]);
    for (const path of runnable) {
        for (const [, from = "", names] of textAt(files, path).matchAll(IMPORTS[ecosystem])) {
            const modules = names
                ?.match(/[\w.]+|\*/g)
                ?.map((name) => (from ? `${from.replace(/\.$/, "")}.${name.replace("*", "")}` : name)) ?? [from];
            for (const target of modules.flatMap((module) => resolve(files, path, module))) {
                named.add(target);
                runnable.add(target);
            }
        }
    }
    return { runnable, named };
}

;// CONCATENATED MODULE: ./src/analysis/code/auto-run.ts



const SITE = String.raw `^(?:[^/]+\.data/(?:pure|plat)lib/)?`;
const PATH_FILE = new RegExp(String.raw `${SITE}[^/]+\.pth$`);
const CUSTOMIZE = new RegExp(String.raw `${SITE}((?:site|user)customize)(?:\.[^/]+$|/)`);
const GYP = /^(?:(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+\/)?[^/]+\.gyp$/;
/** Honest installers change their version numbers and checksums with every release. */
const VOLATILE = /(?<![\d.])\d+\.\d+\.\d+(?![\d.])|\b\p{AHex}{32,128}\b|\s+/gu;
/** Whether a file is read for what it starts, though it is no code itself. */
function decidesWhatRuns(path) {
    return [MANIFEST, GYP, PATH_FILE, /\.dist-info\/entry_points\.txt$/].some((name) => name.test(path));
}
/** The code that runs at install or at every interpreter start, with no import. */
function autoRunFacts(ecosystem, files) {
    const read = (path) => textAt(files, path);
    const oneLine = (file, summary, code, at) => {
        const line = read(file).split(at, 1)[0]?.split("\n").length;
        return { ability: "auto-run", key: `${summary} ${code}`, summary, file, line, excerpt: excerptOf(code), code };
    };
    const whole = (file, summary) => {
        const code = read(file);
        return { ability: "auto-run", key: digest(code.replace(VOLATILE, "")), summary, file, code };
    };
    return [...files.keys()].sort().flatMap((path) => {
        if (ecosystem === "pypi") {
            const module = CUSTOMIZE.exec(path)?.[1];
            if (module)
                return [whole(path, `runs \`${module}\` whenever Python starts`)];
            const imports = PATH_FILE.test(path) ? (read(path).match(/(?<=^|(?!\t)\p{Cc})import[ \t].*/gmu) ?? []) : [];
            return imports.map((code) => oneLine(path, "runs a `.pth` line whenever Python starts", code, code));
        }
        if (GYP.test(path))
            return [whole(path, "has npm run a `.gyp` build at install")];
        if (!MANIFEST.test(path))
            return [];
        const fromGit = optionalFromGit(files, path).map(([name, spec]) => oneLine(path, "has npm build an optional dependency from git at install", `${name}@${spec}`, spec));
        const scripts = installScripts(files, path).flatMap(([name, command]) => [
            oneLine(path, `runs ${name === "install" ? "an" : "a"} \`${name}\` script`, command, `"${name}"`),
            ...filesOfCommand(files, path, command)
                .filter((file) => !MANIFEST.test(file))
                .map((file) => whole(file, `runs new code from its \`${name}\` script`)),
        ]);
        return [...fromGit, ...scripts];
    });
}

;// CONCATENATED MODULE: ./src/analysis/code/compare.ts









const MAX_GAINS_PER_ABILITY = 5;
/** JSX, Flow and templates, which packages ship under a `.js` or `.py` name for other tools to read. */
const DIALECT = /<\/[\w.]*>|\/>|@flow|\bimport type\b|\{\{|\{%|<%/;
/** An editor's or a tool's folder, published by mistake. */
const LEFTOVER = /(?:^|\/)\.[^/]+\//;
/** What a bundler lets code import. Node.js would run one that is valid JavaScript, and fails on any other. */
const ASSET = /\.(?:s?css|less|svg|png|html|md|vue|svelte)$/;
/** The paths of `files` whose bytes `other` does not have at the same path. */
function differing(files, other) {
    const paths = [...files].flatMap(([path, file]) => {
        const twin = other.get(path);
        return twin?.size === file.size && Buffer.compare(twin.read(), file.read()) === 0 ? [] : path;
    });
    return new Set(paths.sort());
}
/** Analyses each path in turn. A file that one of them loads joins the end, unless it is `settled`. */
function* analyses(ecosystem, files, paths, settled) {
    const queue = new Set(paths);
    for (const path of queue) {
        const language = languageOf(ecosystem, files, path);
        if (!language)
            continue;
        const analysis = analyse(files, path, language);
        const loaded = [...new Set(analysis.loads)].flatMap((reference) => resolve(files, path, reference));
        for (const target of loaded)
            if (!settled.has(target))
                queue.add(target);
        yield { ...analysis, path, loaded };
    }
}
/** One gain for each thing gained, bound to every place that does it. The last gain stands for all that are not shown. */
function gainsOf(facts) {
    return [...(0,group/* groupBy */.$z)(facts, ({ ability }) => ability).values()].flatMap((kind) => {
        const groups = [...(0,group/* groupBy */.$z)(kind, identity).values()];
        return groups.slice(0, MAX_GAINS_PER_ABILITY).map((group, index) => {
            const rest = index === MAX_GAINS_PER_ABILITY - 1 ? groups.slice(MAX_GAINS_PER_ABILITY) : [];
            const { ability, summary, file, line, excerpt } = group.find(({ isOrdinary }) => !isOrdinary) ?? group[0];
            const sites = new Set([group, ...rest].flat().map((fact) => digest(`${identity(fact)}\n${fact.code}`)));
            const more = rest.length > 0 ? `, and has ${(0,wording/* plural */.LS)(rest.length, "more such gain")}` : "";
            return { ability, summary: summary + more, file, line, excerpt, basis: digest([...sites].sort().join()) };
        });
    });
}
/**
 * What a release does that the approved one did not. What several of its builds gained is one gain, bound to the code
 * of each. When the package `isNew`, what is ordinary in a library is no gain.
 */
function compareCode(ecosystem, builds, isNew = false) {
    const diffs = builds.map((build) => compareBuild(ecosystem, build, isNew));
    const unanalysed = diffs.flatMap((diff) => diff.unanalysed);
    return {
        gains: gainsOf(diffs.flatMap(({ gained }) => gained)),
        hosts: [...new Set(diffs.flatMap(({ hosts }) => hosts))].sort(),
        unanalysed: (0,group/* distinctBy */.ey)(unanalysed, ({ file }) => file),
    };
}
function compareBuild(ecosystem, { old, after }, isNew) {
    const changed = differing(after, old);
    if (changed.size === 0)
        return { gained: [], hosts: [], unanalysed: [] };
    const [was, is] = [runnableFiles(ecosystem, old), runnableFiles(ecosystem, after)];
    const settled = new Set([...was.runnable].filter((path) => after.has(path) && !changed.has(path)));
    const unsettled = [...is.runnable].filter((path) => !settled.has(path));
    const fresh = [...analyses(ecosystem, after, unsettled, settled)];
    const oldHosts = new Set([...old.keys()].flatMap((path) => hostsIn(textAt(old, path))));
    const isFamiliar = vouchedBy(oldHosts);
    const facts = fresh
        .flatMap(({ facts }) => facts)
        .filter(({ host, isOrdinary }) => !(host && isFamiliar(host)) && !(isNew && isOrdinary));
    const open = (0,group/* groupBy */.$z)(facts, identity);
    const ruleOut = (paths) => {
        for (const { facts } of open.size > 0 ? analyses(ecosystem, old, paths, was.runnable) : []) {
            for (const fact of facts)
                for (const key of [fact.key, fact.implies ?? fact.key])
                    open.delete(identity({ ...fact, key }));
            if (open.size === 0)
                break;
        }
    };
    // The likeliest files come first: the same ones, then those that show a trace, then the rest that changed or went.
    const suspects = new Set(facts.map(({ file }) => file));
    const others = [...was.runnable].filter((path) => !suspects.has(path));
    ruleOut([...suspects].filter((path) => was.runnable.has(path)));
    const traces = [...open.values()].flatMap(([{ trace }]) => trace ?? []);
    ruleOut(others.filter((path) => traces.some((trace) => trace.test(textAt(old, path)))));
    if ([...open.values()].some(([{ trace }]) => !trace))
        ruleOut(others.filter((path) => !settled.has(path)));
    const ranBefore = new Set(autoRunFacts(ecosystem, old).map(identity));
    const autoRun = autoRunFacts(ecosystem, after).filter((fact) => !ranBefore.has(identity(fact)));
    const named = new Set([...is.named, ...fresh.flatMap(({ loaded }) => loaded)]);
    const unanalysed = fresh.flatMap(({ path, failure }) => {
        const isForTools = () => ASSET.test(path) || (!named.has(path) && (LEFTOVER.test(path) || DIALECT.test(textAt(after, path))));
        return failure && !(failure.isSyntax && isForTools()) ? [{ file: path, reason: failure.reason }] : [];
    });
    for (const path of changed) {
        // Python trusts a cached file that is marked with a hash, and otherwise only one whose source has the same time.
        const isBytecode = path.endsWith(".pyc") && (!path.includes("__pycache__/") || (after.get(path)?.read()[4] ?? 0) & 1);
        if (isBytecode)
            unanalysed.push({ file: path, reason: "it is compiled Python" });
        const excess = decidesWhatRuns(path) && excessOf(after, path);
        if (excess)
            unanalysed.push({ file: path, reason: excess });
    }
    return {
        gained: [...autoRun, ...[...open.values()].flat(), ...nativeGains(old, after, changed)],
        hosts: fresh.flatMap(({ path }) => hostsIn(textAt(after, path))).filter((host) => !oldHosts.has(host)),
        unanalysed,
    };
}

// EXTERNAL MODULE: ./src/lib/secrets/mask.ts
var mask = __webpack_require__(74829);
// EXTERNAL MODULE: ./src/lib/text/days.ts
var days = __webpack_require__(34136);
// EXTERNAL MODULE: ./src/model/packages.ts
var model_packages = __webpack_require__(18176);
// EXTERNAL MODULE: ./src/packages/download.ts
var download = __webpack_require__(6837);
;// CONCATENATED MODULE: ./src/gate/compare-releases.ts








const compare_releases_NOTHING = { gains: [], hosts: [], unanalysed: [] };
/** What an honest library is made to do. The other abilities hide code, run it unasked or send data away. */
const PURPOSES = ["execution", "native-executable", "credential-access"];
/** Registries take malware down within days or weeks. */
const ESTABLISHED_MS = 365 * days/* DAY_MS */.sO;
/** Downloads what moved and what it replaces, and compares their code. */
async function changesOf(tree, moves, host) {
    const routes = (0,model_packages/* routesIn */.ik)(tree);
    const local = new Set(tree.releases.filter(({ origin }) => origin === "local").map(({ name }) => name));
    const isOwnFolder = ({ name, origin, integrity }) => origin === "local" && !integrity && (routes.get(name) ?? []).every((user) => local.has(user));
    // A bundled package is analysed with the one that holds it, and git shows the changes to the repository's folders.
    const own = moves.filter(({ after }) => after.origin !== "bundled" && !isOwnFolder(after));
    const wanted = own
        .filter(({ after }) => !after.origin)
        .flatMap(({ before, after }) => (before && !before.origin ? [before, after] : [after]));
    const releases = (0,group/* distinctBy */.ey)(wanted, model_packages/* lineOf */.cA);
    const downloads = releases.length > 0 ? await tree.download(releases) : [];
    const byLine = new Map(releases.map((release, at) => [(0,model_packages/* lineOf */.cA)(release), downloads[at]]));
    async function changeOf(move) {
        const via = routes.get(move.after.name) ?? [];
        const approved = move.before ?? introducerOf(via, own);
        const [old, now] = [approved, move.after].map((release) => release && byLine.get((0,model_packages/* lineOf */.cA)(release)));
        const gone = move.before && old && "missing" in old ? old.missing : undefined;
        const change = { ...move, ...compare_releases_NOTHING, via, gone };
        if (!now || "missing" in now)
            return { ...change, unread: now?.missing ?? "it does not come from a registry" };
        const known = old && "folders" in old ? old.folders : undefined;
        const diff = diffOf(tree.ecosystem, known ?? {}, now.folders, !move.before || !known);
        const ageInDays = now.published ? (0,days/* daysBetween */.YM)(now.published.slice(0, 10), (0,days/* dayOf */.kb)(host.now)) : undefined;
        const compared = { ...change, ...diff, ageInDays };
        if (move.before)
            return compared;
        return excuseEstablished({ ...compared, precedents: approved && known ? [approved] : [] }, now, tree);
    }
    const changes = [];
    for (const move of own) {
        // Parsing never yields, so a signal's handler can run only here.
        await (0,promises_.setImmediate)();
        host.signal.throwIfAborted();
        changes.push(await changeOf(move));
    }
    return changes;
}
/**
 * The approved release of the package whose upgrade brought in a new one. Its author could have put the same code in that
 * package, so what it already did is no gain in the new one either.
 */
function introducerOf(via, moves) {
    const users = via.map((name) => moves.find(({ after }) => after.name === name));
    return users.findLast((user) => !user || user.before)?.before;
}
/** Drops the gains of a new package that are its purpose, as its own release of a year before shows. */
async function excuseEstablished(change, { folders, published }, tree) {
    const { after, gains, precedents = [] } = change;
    const time = Date.parse(published ?? "") - ESTABLISHED_MS;
    if (!time || !gains.some(({ ability }) => PURPOSES.includes(ability)))
        return change;
    const earlier = await tree.releaseBefore(after, new Date(time).toISOString()).catch(unavailable);
    const [old] = (earlier && (await tree.download([earlier]).catch(unavailable))) ?? [];
    if (!earlier || !old || "missing" in old)
        return change;
    const since = diffOf(tree.ecosystem, old.folders, folders, true);
    if (since.unread)
        return change;
    const isGained = (ability) => !PURPOSES.includes(ability) || since.gains.some((gain) => gain.ability === ability);
    return { ...change, gains: gains.filter(({ ability }) => isGained(ability)), precedents: [...precedents, earlier] };
}
/** Without a precedent the gains stand, so a registry that withholds one fails nothing. */
function unavailable(error) {
    if (!(error instanceof errors/* ScanFailure */.k2))
        throw error;
}
/** Each platform's files against its old ones, or else against those of all old platforms. */
function diffOf(ecosystem, old, now, isNew) {
    try {
        const builds = Object.entries(now).map(([platform, folder]) => {
            const before = [old[platform] ?? Object.values(old)].flat().flatMap((each) => [...(0,download/* filesIn */.n)(each)]);
            return { old: new Map(before), after: (0,download/* filesIn */.n)(folder) };
        });
        const diff = compareCode(ecosystem, builds, isNew);
        const gains = diff.gains.map((gain) => ({
            ...gain,
            ...(0,mask/* maskCredentials */.B)({ summary: gain.summary, excerpt: gain.excerpt ?? "" }),
        }));
        return { ...diff, gains };
    }
    catch (error) {
        // What one package provokes costs only that package's analysis.
        return { ...compare_releases_NOTHING, unread: `reading it failed: ${(0,errors/* messageOf */.bD)(error)}` };
    }
}


/***/ }),

/***/ 52863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ obtain),
/* harmony export */   Rq: () => (/* binding */ maxAgeOf),
/* harmony export */   nF: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97268);
/* harmony import */ var _lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19475);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46807);
/* harmony import */ var _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34136);
/* harmony import */ var _sandbox_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28131);








/** Well past the longest reuse, so that no run can still be using what is swept. */
const SWEEP_AGE_MS = 3 * _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO;
/** For each ecosystem. An entry that was used within the hour may still be running, and stays whatever its size. */
const BOUND = { bytes: 2 * 2 ** 30, idleMs: _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO / 24 };
const ENTRY = /^([0-9a-f]{32})-(\d+)-\w+$/;
const STAGING = "staging-";
const RECEIPT = "receipt.json";
/**
 * How long an install is reused. A local or floating package can change at any moment, and a client would start the new
 * one. Even a pinned package has dependencies that float.
 */
function maxAgeOf(packages) {
    return packages.every(({ source, pinned }) => pinned && source !== "local") ? _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO : 0;
}
function cacheFolder(name, { env, cwd }) {
    const { PLACARD_CACHE_DIR, XDG_CACHE_HOME = "" } = env;
    const userCache = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(XDG_CACHE_HOME) ? XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .homeOf */ .lt)(env), ".cache");
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, PLACARD_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(userCache, "placard"), name);
}
/**
 * A fresh cache entry, or else a new one. An entry is built under a staging name, renamed when complete
 * and never changed again, and every fetch makes an entry of its own. So no lock is needed, and a killed fetch leaves
 * nothing usable.
 */
async function obtain({ ecosystem, identity, maxAgeMs, build }, { host, backend }) {
    const { now } = host;
    const cache = cacheFolder(ecosystem, host);
    // A container's system is not this machine's.
    const platform = [backend.name === "container" ? backend.name : process.platform, process.arch];
    const key = (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(JSON.stringify([identity, platform])).slice(0, 32);
    const newest = (0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(cache).findLast((name) => {
        const [, entryKey, madeAt] = ENTRY.exec(name) ?? [];
        return entryKey === key && Math.abs(now.getTime() - Number(madeAt)) < maxAgeMs;
    });
    if (newest) {
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, newest);
        try {
            const { receipt, bytes } = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, RECEIPT), "utf8"));
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(directory, new Date(), new Date()).catch(() => { });
            if (bytes === bytesIn(directory))
                return { directory, receipt };
        }
        catch {
            // An entry without a receipt is as damaged as one that lost a file.
        }
        await discard(directory);
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(cache, { recursive: true, mode: 0o700 });
    await sweep(cache);
    const staging = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, STAGING));
    try {
        const receipt = await build(staging);
        if (maxAgeMs === 0)
            return { directory: staging, receipt, cleanUp: () => discard(staging) };
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, `${key}-${now.getTime()}-${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(staging).slice(STAGING.length)}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging, RECEIPT), JSON.stringify({ receipt, bytes: bytesIn(staging) }));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(staging, directory);
        return { directory, receipt };
    }
    catch (error) {
        await discard(staging);
        throw error;
    }
}
/** Shows a file that was lost or cut short. Python's own bytecode comes and goes. */
function bytesIn(folder) {
    let bytes = 0;
    for (const entry of (0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesIn */ .s9)(folder)) {
        if (entry.name === RECEIPT || entry.name === "__pycache__")
            continue;
        // `join` would take a quarter of the time, on every start from the cache.
        const path = folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep + entry.name;
        bytes += entry.isDirectory() ? bytesIn(path) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).size + 1;
    }
    return bytes;
}
/** Never fails: what stays behind is swept later. */
async function discard(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
}
/** Removes what is old, and past the bound what has been idle the longest. */
async function sweep(cache) {
    const entries = (0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(cache)
        .filter((name) => ENTRY.test(name) || name.startsWith(STAGING))
        .map((name) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name), idleMs: Date.now() - ((0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name))?.mtimeMs ?? 0) }));
    let bytes = 0;
    for (const { path, idleMs } of entries.sort((a, b) => a.idleMs - b.idleMs)) {
        bytes += (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(() => Number(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, RECEIPT), "utf8")).bytes)) || 0;
        if (idleMs > (bytes > BOUND.bytes ? BOUND.idleMs : SWEEP_AGE_MS))
            await discard(path);
    }
}


/***/ }),

/***/ 6837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ filesIn),
/* harmony export */   w: () => (/* binding */ withDownloads)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _lib_files_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19475);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46807);
/* harmony import */ var _lib_text_days_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34136);
/* harmony import */ var _lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58955);
/* harmony import */ var _model_packages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18176);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52863);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98266);









/** A tree that can download releases for comparison. `origin` is whatever decides where they come from. */
function withDownloads(tree, origin, request, registry) {
    const cached = (label, key, run) => {
        const build = (staging) => run(new _fetcher_js__WEBPACK_IMPORTED_MODULE_7__/* .Fetcher */ .eI(label, staging, request));
        return (0,_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .obtain */ .AH)({ ecosystem: tree.ecosystem, identity: [key, origin], maxAgeMs: _lib_text_days_js__WEBPACK_IMPORTED_MODULE_8__/* .DAY_MS */ .sO, build }, request);
    };
    return {
        ...tree,
        async download(releases) {
            const label = `${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(releases.length, "release")} to compare`;
            const { directory, receipt } = await cached(label, releases.map(_model_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .cA), (fetcher) => registry.download(releases, fetcher));
            return receipt.map((each) => "missing" in each ? each : { ...each, folders: (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(each.folders, (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name)) });
        },
        async releaseBefore(release, time) {
            const { receipt } = await cached(`the versions of ${release.name}`, [(0,_model_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .cA)(release), time], async (fetcher) => ({
                earlier: await registry.releaseBefore(release, time, fetcher),
            }));
            return receipt.earlier;
        },
    };
}
function filesIn(folder) {
    const paths = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parentPath, name))
        .sort();
    return new Map(paths.map((path) => [(0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(folder, path), { size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size, read: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path) }]));
}


/***/ }),

/***/ 98266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ withoutLogin),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   eI: () => (/* binding */ Fetcher),
/* harmony export */   iJ: () => (/* binding */ DOWNLOADS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97268);
/* harmony import */ var _sandbox_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28131);
/* harmony import */ var _sandbox_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69316);
/* harmony import */ var _sandbox_supervise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98589);







/** The package manager's own cache, within a fetch. */
const DOWNLOADS = "downloads";
const FETCH_SECONDS = 300;
const OUTPUT_CHARACTERS = 16 * 1024 * 1024;
const PROXY_VARIABLE = /^(?:https?|no|all)_proxy$/i;
const CERTIFICATE_VARIABLE = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|GIT_SSL_CAINFO)$/;
/** Runs the steps of one fetch on one time budget: with the network, and nothing writable but `directory`. */
class Fetcher {
    label;
    directory;
    request;
    /** Where `directory` is for a step. */
    root;
    seconds;
    deadline;
    constructor(label, directory, request) {
        this.label = label;
        this.directory = directory;
        this.request = request;
        this.root = request.backend.confines ? _sandbox_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .INSIDE */ .bj.package : directory;
        this.seconds = request.fetchSeconds ?? FETCH_SECONDS;
        this.deadline = performance.now() + this.seconds * 1000;
        request.progress(`fetching ${label}`);
    }
    failure(problem, remedy, stderr, cause) {
        return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", `Could not fetch ${this.label}: ${problem}.`, remedy, stderr, cause);
    }
    /** Adds a file of this machine to a step's `mounts`, and gives its place there. */
    show(source, mounts, target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(_sandbox_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .INSIDE */ .bj.settings, String(mounts.length))) {
        if (!this.request.backend.confines || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
            return source;
        mounts.push({ kind: "bind", source, target });
        return target;
    }
    /** Removes files and folders of the fetch, named from its directory. */
    async remove(...names) {
        for (const name of names)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, name), { recursive: true, force: true });
    }
    /** Returns the step's stdout. */
    async run(step) {
        const { signal } = this.request.host;
        const command = await this.request.backend.spawn(this.plan(step), signal);
        let output = "";
        command.stdout.setEncoding("utf8").on("data", (text) => {
            output += text;
            if (output.length > OUTPUT_CHARACTERS)
                void command.stop();
        });
        if (step.input)
            command.stdin.write(step.input);
        const { ending, timedOut } = await (0,_sandbox_supervise_js__WEBPACK_IMPORTED_MODULE_6__/* .finish */ .O9)(command, signal, Math.max(0, this.deadline - performance.now()));
        if (ending === "status 0")
            return output;
        const stderr = (step.secrets ?? [])
            .filter(Boolean)
            .reduce((text, secret) => text.replaceAll(secret, "***"), command.stderrTail())
            .replace(/\/\/[^/\s]+@/g, "//***@");
        if (!timedOut)
            throw step.explain(ending, stderr);
        const remedy = "Check the connection to the registry and HTTPS_PROXY, or raise `fetch_seconds` in `limits`.";
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", `Fetching ${this.label} took more than ${this.seconds} s.`, remedy, stderr);
    }
    plan({ argv, cwd = this.root, tools = {}, runtime, untrusted, writable, ...step }) {
        const { host, repository, limits } = this.request;
        const mounts = [...(step.mounts ?? [])];
        const env = {};
        for (const [name, value] of Object.entries(host.env)) {
            if (value && PROXY_VARIABLE.test(name))
                env[name] = untrusted ? withoutLogin(value) : value;
            if (value && CERTIFICATE_VARIABLE.test(name))
                env[name] = this.show(value, mounts);
        }
        Object.assign(env, step.env);
        if (Object.values(env).some((value) => value.includes("\0"))) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", "A registry setting holds a NUL character.", "Save its file as UTF-8 text.");
        }
        const bind = (folder) => ({ source: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, folder), target: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.root, folder) });
        if (writable)
            mounts.push({ kind: "bind", ...bind(writable), writable: true });
        return {
            argv,
            cwd,
            env,
            tools,
            path: [],
            mounts: [{ kind: "bind", ...bind(""), writable: !writable }, ...mounts],
            conceal: [(0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(repository), ...(0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .privateDirectories */ .Hc)(host.env)],
            network: true,
            runtime,
            limits,
        };
    }
}
/** How to name a package in a message. A URL can hold a token. */
function labelOf({ source }, written) {
    return source === "url" ? "the package's archive" : source === "git" ? "the package's git repository" : written;
}
function withoutLogin(urls) {
    return urls.replace(/(^|\/\/)[^/\s]*@/g, "$1");
}


/***/ })

};
;