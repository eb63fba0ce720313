"use strict";
exports.id = 1383;
exports.ids = [1383];
exports.modules = {

/***/ 53996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fix: () => (/* binding */ fix),
  planFixes: () => (/* binding */ planFixes)
});

// EXTERNAL MODULE: ./src/config/client-server.ts
var client_server = __webpack_require__(10771);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/fix/apply.ts + 5 modules
var apply = __webpack_require__(94190);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/sandbox/npm/locked.ts
var locked = __webpack_require__(7375);
// EXTERNAL MODULE: ./src/fix/packages.ts
var fix_packages = __webpack_require__(18926);
;// CONCATENATED MODULE: ./src/fix/pins.ts





const REGISTRY_VARIABLE = /^(?:npm_config_registry|UV_(?:DEFAULT_INDEX|INDEX|(?:EXTRA_)?INDEX_URL))$/i;
/** A registry's answer is about to be written into a command line. */
const VERSION = /^\d[\w.!+-]*$/;
/**
 * Pins an entry's floating package to the version that `check` would fetch now. It is fetched the same way, with
 * install scripts off and only the user's own registry settings, and never started.
 */
async function pinFor(entry, host, sandbox) {
    // A script's last command is the server.
    const command = (0,fix_packages/* packagesIn */.j)(entry.declared.words ?? []).findLast(({ launch }) => launch.source === "registry" && !launch.pinned);
    const from = command && writtenPackage(command);
    if (!command || !from)
        return undefined;
    const launch = { ...command.launch, args: [], env: registrySettings(command.launch.env) };
    const request = {
        launch,
        repository: (0,repository/* repositoryOf */._M)(host.cwd, host.env),
        directory: host.cwd,
        env: registrySettings(entry.declared.env),
        host,
        progress: () => { },
    };
    // A bare name that the repository's lock file provides is pinned there, and should follow it.
    if (launch.ecosystem === "npm" && (await (0,locked/* providedBy */.z)(launch, request)))
        return undefined;
    const prepared = await sandbox.prepare(request);
    await prepared.dispose();
    const version = prepared.resolved?.version ?? "";
    if (!VERSION.test(version))
        throw new errors/* ScanFailure */.k2("fetch", "The package manager gave no usable version.", "Pin the package by hand.");
    return { from, to: pinned(from, launch, version) };
}
/** The word that names the package: the one that, given a version, makes the launch a pinned one. */
function writtenPackage({ launch, words }) {
    for (const [index, word] of words.entries()) {
        const [, option = "", written = ""] = /^(--?[a-z]+=)?(.*)$/s.exec(word) ?? [];
        const [tried] = (0,fix_packages/* packagesIn */.j)(words.with(index, option + pinned(written, launch, "1.0.0")));
        // In an option's place it would be pinned too, but would push the real package into the arguments.
        const { pinned: isPinned, name, bin, args } = tried?.launch ?? {};
        if (isPinned && name === launch.name && bin === launch.bin && args?.length === launch.args.length)
            return written;
    }
    return undefined;
}
function pinned(written, { ecosystem, runner, name, spec, bin, extras }, version) {
    if (ecosystem === "npm") {
        const alias = spec.startsWith("npm:") ? `npm:${(0,npm_package/* parseNpmPackage */.Ts)(spec.slice("npm:".length)).name}@` : "";
        return `${name}@${alias}${version}`;
    }
    // `@` is uvx's own shorthand. Everywhere else the word is a requirement.
    const separator = runner === "uvx" && bin === undefined && !extras ? "@" : "==";
    return `${/^[\w.-]*(?:\s*\[[^\]]*\])?/.exec(written.trim())?.[0]}${separator}${version}`;
}
function registrySettings(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => REGISTRY_VARIABLE.test(name)));
}

// EXTERNAL MODULE: ./src/sandbox/source.ts
var source = __webpack_require__(23186);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var run = __webpack_require__(80478);
// EXTERNAL MODULE: ./src/commands/screen.ts + 8 modules
var screen = __webpack_require__(92108);
;// CONCATENATED MODULE: ./src/commands/fix.ts









/** A critical finding of one of these is an attack beyond doubt, so `--remove` may delete its server. */
const REMOVABLE_RULES = ["suspicious-command", "pipe-to-shell"];
/** Shows what would be fixed in clients' configs and, when told to and agreed, does it. Stdout stays the report's. */
async function fix(configs, context, options, host) {
    const plans = await planFixes(configs, context, options, host);
    if (plans.length === 0)
        return say("No change is planned.", host);
    if (!options.write)
        return say("Nothing was changed. Add --write to make these changes.", host);
    if (!options.yes) {
        if (!host.confirm)
            throw new errors/* UsageError */.eb("there is no terminal to ask on", "Add --yes to make these changes without being asked.");
        if (!(await host.confirm("Make these changes?")))
            return say("Nothing was changed.", host);
    }
    for (const { file, fixes } of plans) {
        const { backup } = (0,apply/* applyFixes */.y)(file, fixes);
        say(`Changed ${(0,repository/* relativePath */.iZ)(host.cwd, file)}. The old file is ${(0,repository/* relativePath */.iZ)(host.cwd, backup)}.`, host);
    }
}
/** Says each fix as it is found, unless `silent`. A finding that is accepted is left alone. */
async function planFixes(configs, context, { remove, sandbox, silent }, host) {
    const servers = configs.flatMap(({ file, entries }) => entries.map((entry) => ({ entry, file, ...(0,client_server/* plainClientServer */.dX)([{ entry, file }], {}) })));
    const sandboxes = new source/* SandboxSource */.V({ sandbox }, host);
    const screened = await (0,screen/* screen */.n)(servers, context, host);
    const cases = screened.map(({ server, declarations }) => ({
        server,
        name: server.name,
        before: "not-compared",
        after: { declarations },
    }));
    const plans = new Map();
    for (const { server, findings } of (0,run/* judgeRun */.Zy)(cases, {}, context.settings, host.now).servers) {
        const { entry, file } = server;
        const open = findings.filter(({ status }) => status !== "accepted");
        const attack = open.find(({ rule, severity }) => severity === "critical" && REMOVABLE_RULES.includes(rule));
        const tell = (text) => {
            if (!silent)
                say(`${(0,repository/* relativePath */.iZ)(host.cwd, file)}:${entry.lineOf("launch")}: ${text}`, host);
        };
        const add = (planned, text) => {
            plans.set(file, [...(plans.get(file) ?? []), planned]);
            tell(text);
        };
        if (attack && remove)
            add({ entry, kind: "remove" }, `remove ${entry.name}: ${attack.message}`);
        else if (attack)
            tell(`audit --fix --remove would delete ${entry.name}: ${attack.message}`);
        else if (open.some(({ rule }) => rule === "floating-version")) {
            const pin = await sandboxes
                .tried()
                .then((chosen) => pinFor(entry, host, chosen))
                .catch((error) => {
                if (!(error instanceof errors/* ScanFailure */.k2))
                    throw error;
                tell(`cannot pin ${entry.name}: ${error.message}`);
            });
            if (pin)
                add({ entry, kind: "pin", ...pin }, `pin ${entry.name} to ${pin.to}`);
        }
    }
    return [...plans].map(([file, fixes]) => ({ file, fixes }));
}
function say(text, host) {
    host.stderr.write(`${(0,text_escape/* escapeTerminal */.en)(text)}\n`);
}


/***/ }),

/***/ 94190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ applyFixes)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/clients/read.ts
var read = __webpack_require__(65721);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/fix/backup.ts



/** Writes `bytes` under a name that is free. Beside the real file and with its mode, since it holds the same secrets. */
function backUp(file, bytes) {
    const real = (0,external_node_fs_.realpathSync)(file);
    const nameOf = (count) => `${real}.placard${count === 1 ? "" : `-${count}`}.bak`;
    try {
        let count = 1;
        while ((0,external_node_fs_.lstatSync)(nameOf(count), { throwIfNoEntry: false }))
            count++;
        (0,write/* putInPlace */.yK)(nameOf(count), bytes, (0,external_node_fs_.statSync)(real).mode & 0o777);
        return nameOf(count);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`cannot write a backup (${(0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error)}), so the file was left as it is`, "Check that its directory is writable, and that the disk has room.", { file });
    }
}

;// CONCATENATED MODULE: ./src/fix/encoding.ts
const ENCODERS = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(text, "utf16le"),
    (text) => Buffer.from(text, "utf16le").swap16(),
    utf32,
    (text) => utf32(text).swap32(),
];
/** The encoding, with or without a byte order mark, that gives exactly these bytes for this text. */
function encoderOf(text, bytes) {
    return ENCODERS.flatMap((encode) => [encode, (plain) => encode(`\ufeff${plain}`)]).find((encode) => encode(text).equals(bytes));
}
function utf32(text) {
    const bytes = Buffer.alloc(text.length * 4);
    let length = 0;
    for (const character of text)
        length = bytes.writeUInt32LE(character.codePointAt(0) ?? 0, length);
    return bytes.subarray(0, length);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/config/clients/servers.ts
var clients_servers = __webpack_require__(43581);
// EXTERNAL MODULE: ./src/config/clients/tree.ts
var tree = __webpack_require__(78437);
// EXTERNAL MODULE: ./src/config/clients/declare.ts + 3 modules
var declare = __webpack_require__(71772);
// EXTERNAL MODULE: ./src/fix/packages.ts
var fix_packages = __webpack_require__(18926);
;// CONCATENATED MODULE: ./src/fix/pin-edit.ts


/** Undefined when it is unclear which word of the entry is meant. */
function pinEdit(text, entry, { from, to }) {
    const pattern = new RegExp(`(?<![\\w@/.-])${from.replace(/[^\w]/g, escaped)}(?![\\w@/.=[-])`, "g");
    const places = (within) => Array.from(within.matchAll(pattern), ({ index }) => index);
    const replaced = (within, at) => within.slice(0, at) + to + within.slice(at + from.length);
    const candidates = (0,declare/* declare */.x)(entry).wordNodes.flatMap((node) => {
        const { scalar } = node;
        if (typeof scalar !== "string")
            return [];
        const written = text.slice(node.start, node.end);
        const [inValue, inSource] = [places(scalar), places(written)];
        return inValue.map((at, index) => {
            const value = replaced(scalar, at);
            // Where escapes hide the word, the string is written afresh. JSON's form is valid TOML too.
            const place = inSource.length === inValue.length ? inSource[index] : undefined;
            return { node, value, source: place === undefined ? JSON.stringify(value) : replaced(written, place) };
        });
    });
    if (candidates.length === 1)
        return candidates[0];
    // The same word can be a directory, an executable or an argument, as in `cd a && npx -p a a`.
    const before = countPinned(entry);
    return candidates.findLast(({ node, value }) => countPinned(withValue(entry, node, value)) > before);
}
function escaped(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function countPinned(entry) {
    return (0,fix_packages/* packagesIn */.j)((0,declare/* declare */.x)(entry).declared.words ?? []).filter(({ launch }) => launch.pinned).length;
}
function withValue(node, target, scalar) {
    if (node === target)
        return { ...node, scalar };
    return {
        ...node,
        items: node.items?.map((item) => withValue(item, target, scalar)),
        members: node.members?.map((member) => ({ ...member, value: withValue(member.value, target, scalar) })),
    };
}

;// CONCATENATED MODULE: ./src/fix/removal.ts

/** Space and comments, in either format: neither's comment mark can stand between the other's values. */
const TRIVIA = /(?:\s|(?:\/\/|#)[^\r\n]*|\/\*.*?\*\/)*/sy;
/** Takes a span out with its comma, and leaves the comments around it. `root` must still be right up to the span's end. */
function withoutSpan(text, { start, end, listed }, root) {
    if (!listed)
        return cut(text, start, end);
    const next = skipTrivia(text, end);
    if (text[next] === ",")
        return cut(withoutComma(text, next), start, end);
    // The last of a list takes the comma before it, since plain JSON allows no trailing one.
    const previous = skipTrivia(text, lastEndBefore(root, start));
    const hasComma = text[previous] === "," && skipTrivia(text, previous + 1) === start;
    return hasComma ? cut(withoutComma(text, previous), start - 1, end - 1) : cut(text, start, end);
}
function withoutComma(text, at) {
    return text.slice(0, at) + text.slice(at + 1);
}
function skipTrivia(text, from) {
    TRIVIA.lastIndex = from;
    return from + (TRIVIA.exec(text)?.[0].length ?? 0);
}
function lastEndBefore(node, offset) {
    const own = node.end <= offset ? node.end : 0;
    return (0,tree/* childrenOf */.LU)(node).reduce((last, child) => Math.max(last, lastEndBefore(child, offset)), own);
}
/** Leaves no empty line where the text stood, and no doubled gap. */
function cut(text, start, end) {
    const before = text.slice(0, start);
    const after = text.slice(end).replace(/^[ \t]+/, "");
    const above = before.slice(0, Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
    const [lineEnd] = /^(?:\r\n?|\n|$)/.exec(after) ?? [];
    if (lineEnd === undefined || before.slice(above.length).trim() !== "")
        return before + after;
    const below = after.slice(lineEnd.length);
    const gap = /(?<=^|\n)\r?\n$/.exec(above.slice(-3))?.[0] ?? "";
    return /^(?:\r?\n|$)/.test(below) ? above.slice(0, above.length - gap.length) + below : above + below;
}

;// CONCATENATED MODULE: ./src/fix/rewrite.ts






const BY_HAND = "Make this change by hand. The file was left as it is.";
/** The text with the fixes made, read again to prove that nothing else changed. The entries must come from this text. */
function rewrite(text, file, fixes) {
    const root = (0,tree/* parseDocument */.Tp)(text, file);
    const { servers } = (0,clients_servers/* findServers */.G9)(root, file);
    const refusal = (problem, { entry }) => new errors/* UsageError */.eb(problem, BY_HAND, { file, line: entry.lineOf("launch") });
    const removed = new Set();
    const pins = new Map();
    for (const fix of fixes.toSorted((a, b) => Number(a.kind === "pin") - Number(b.kind === "pin"))) {
        const server = servers[fix.entry.origin.index];
        if (!server)
            throw refusal("the entry is not in this file", fix);
        if (fix.kind === "remove") {
            if (server.value === root)
                throw refusal("the server to remove is the whole file", fix);
            removed.add(server);
        }
        else if (!removed.has(server)) {
            const edit = pinEdit(text, server.value, fix);
            if (!edit || pins.has(edit.node))
                throw refusal("cannot tell which word of the entry is the package to pin", fix);
            pins.set(edit.node, edit);
        }
    }
    // From the end backwards, so that every offset still to be used stays right.
    const steps = [
        ...[...removed].flatMap(({ spans }) => spans.map((span) => ({ at: span.start, apply: (current) => withoutSpan(current, span, root) }))),
        ...[...pins.values()].map(({ node, source }) => ({
            at: node.start,
            apply: (current) => current.slice(0, node.start) + source + current.slice(node.end),
        })),
    ];
    const result = steps.sort((a, b) => b.at - a.at).reduce((current, { apply }) => apply(current), text);
    // An entry made from one string, as Gemini's `serverCommand` is, stands where that string does.
    const gone = new Set([...removed].flatMap(({ value }) => [value, ...(value.members ?? []).map((member) => member.value)]));
    const expected = leavesOf(root, gone, pins);
    const kept = servers.filter((server) => !removed.has(server)).map(({ key }) => key);
    if (!(0,external_node_util_.isDeepStrictEqual)(contentOf(result, file), { leaves: expected, names: kept }))
        throw new errors/* UsageError */.eb("the fix would change more than it should", BY_HAND, { file });
    return result;
}
function contentOf(text, file) {
    try {
        const root = (0,tree/* parseDocument */.Tp)(text, file);
        return { leaves: leavesOf(root), names: (0,clients_servers/* findServers */.G9)(root, file).servers.map(({ key }) => key) };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    }
}
/** Every value with the keys that lead to it. Sorted, since a TOML table's place depends on its first mention. */
function leavesOf(root, gone = new Set(), edits = new Map()) {
    const visit = (node, path) => {
        if (gone.has(node))
            return [];
        if (node.members)
            return node.members.flatMap(({ key, value }) => visit(value, path + JSON.stringify(key)));
        if (!node.items)
            return [`${path}=${JSON.stringify(edits.get(node)?.value ?? node.scalar)}`];
        return node.items.filter((item) => !gone.has(item)).flatMap((item, index) => visit(item, `${path}[${index}]`));
    };
    return visit(root, "").sort();
}

;// CONCATENATED MODULE: ./src/fix/apply.ts








function applyFixes(file, fixes, options = { backup: true }) {
    const text = (0,read.readConfigText)(file);
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const digest = (0,canonical/* sha256 */.sc)(text);
    const encode = encoderOf(text, bytes);
    if (!encode || fixes.some(({ entry }) => entry.origin.digest !== digest))
        throw changed(file);
    const result = encode(rewrite(text, file, fixes));
    const backup = options.backup ? backUp(file, bytes) : undefined;
    // Some clients rewrite their config while they run.
    if ((0,read.readConfigText)(file) !== text)
        throw changed(file);
    (0,write/* writeAtomically */.vK)(file, result);
    return backup ? { backup } : {};
}
function changed(file) {
    const remedy = "Close any client that writes to it, and run the command again.";
    return new errors/* UsageError */.eb("the file has changed since it was read, so it was left as it is", remedy, { file });
}


/***/ }),

/***/ 18926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ packagesIn)
/* harmony export */ });
/* harmony import */ var _launch_inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45954);
/* harmony import */ var _launch_inspect_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33953);
/* harmony import */ var _launch_inspect_shells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(361);
/* harmony import */ var _launch_inspection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85469);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70816);
/* harmony import */ var _launch_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69944);






/** The npm and PyPI packages that a command runs, itself or in a shell's script. It sees what the audit sees. */
function packagesIn(line, depth = 0) {
    const { start, settings } = (0,_launch_inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .skipPrefixes */ .U)(line);
    const assignments = line.filter((_, at) => settings.includes(at));
    const words = line.slice(start);
    try {
        const shell = (0,_launch_inspect_shells_js__WEBPACK_IMPORTED_MODULE_2__/* .readShell */ .lu)((0,_launch_inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .k)(words[0] ?? ""), words.slice(1));
        if (shell?.kind === "script") {
            return (0,_launch_inspect_script_js__WEBPACK_IMPORTED_MODULE_1__/* .readScript */ .Uq)(shell.script, shell.dialect, depth).flatMap((command) => packagesIn([...assignments, ...withoutRedirections(command.words)], command.depth + 1));
        }
        const parsed = (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseLaunch */ .r)([...assignments, ...words]);
        const launch = parsed.kind === "remote" ? parsed.bridgePackage : parsed;
        return launch?.kind === "package" ? [{ launch: { ...launch, env: parsed.env }, words }] : [];
    }
    catch (error) {
        if (error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_5__/* .LaunchSyntaxError */ .N || error instanceof _launch_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableLaunch */ .l)
            return [];
        throw error;
    }
}
function withoutRedirections(words) {
    return words.filter((word, at) => word !== ">" && words[at - 1] !== ">");
}


/***/ }),

/***/ 73102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports ZodMiniISODateTime, datetime, ZodMiniISODate, ZodMiniISOTime, time, ZodMiniISODuration, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88532);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56985);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);


const ZodMiniISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODateTime", (inst, def) => {
    core.$ZodISODateTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return core._isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("ZodMiniISODate", (inst, def) => {
    _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodISODate */ .v1.init(inst, def);
    _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .ZodMiniStringFormat */ .zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_3__/* ._isoDate */ .db(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}


/***/ })

};
;