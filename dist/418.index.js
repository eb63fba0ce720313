"use strict";
exports.id = 418;
exports.ids = [418];
exports.modules = {

/***/ 10771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ clientServer),
/* harmony export */   Jo: () => (/* binding */ launchKey),
/* harmony export */   dX: () => (/* binding */ plainClientServer),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _launch_declared_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25205);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70816);
/* harmony import */ var _launch_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69944);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37976);
/* harmony import */ var _clients_references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81079);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90131);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74695);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79183);











const OTHER_WAYS = "Otherwise give the server a saved listing with `file`, or name it in the import's `exclude` with a reason.";
/** The server that a group of entries describes, with the settings of `table` added. */
function clientServer(group, table, { job, at, ...budgets }) {
    const [{ entry, file }] = group;
    const variables = new _variables_js__WEBPACK_IMPORTED_MODULE_8__/* .Variables */ .u(job, table);
    const directory = directoryOf({ entry, file });
    const declared = sourceOf(entry, variables, table.name);
    const elsewhere = !directory && "launch" in declared && ["program", "project"].includes(declared.launch.kind);
    const source = elsewhere ? { unusable: "its `cwd` is outside the project", remedy: OTHER_WAYS } : declared;
    const granted = new Set([...table.env, ...table.placeholder_env]);
    const settings = Object.entries(entry.declared.env)
        .filter(([key]) => !granted.has(key))
        .map(([key, value]) => [key, variables.expand(value, { in: "env", key })]);
    const remote = "launch" in source && source.launch.kind === "remote";
    const merged = {
        ...table,
        set_env: { ...Object.fromEntries(settings), ...table.set_env },
        transport: table.transport === "auto" && remote && entry.typed && entry.transport !== "stdio"
            ? entry.transport
            : table.transport,
    };
    return {
        ...(0,_server_js__WEBPACK_IMPORTED_MODULE_7__/* .serverOf */ .F)(merged, { source, directory: directory ?? projectOf(file), ...budgets }, at),
        cwd: entry.cwd,
        declaredTransport: entry.transport,
        referenced: variables.used,
        unsetVariables: [...new Set(variables.missing)],
        ungrantedInputs: variables.ungranted,
        declarations: group.map((each) => ({ declared: each.entry.declared, file: each.file, lineOf: each.entry.lineOf })),
    };
}
/** The same, for a config that no placard.toml adds settings to. */
function plainClientServer(group, job) {
    return clientServer(group, (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .tableNamed */ .uE)(group[0].entry.name), {
        job,
        at: () => undefined,
        timeoutSeconds: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_TIMEOUT_SECONDS */ .KU,
    });
}
function sourceOf({ declared, disabled, transport, typed }, variables, server) {
    if (disabled)
        return { skipped: "It is disabled in its config.", disabled };
    // A helper is never run, so the server can be listed whatever is wrong with it.
    const problem = declared.problems.find(({ path }) => path !== _launch_declared_js__WEBPACK_IMPORTED_MODULE_9__/* .HELPER_PATH */ .R);
    if (problem)
        return { unusable: problem.message, remedy: `Correct the entry. ${OTHER_WAYS}` };
    if (declared.words && declared.url !== undefined && !typed) {
        return {
            unusable: "the entry has both a command and a URL",
            remedy: "Keep one of them, or say which is meant with `type`.",
        };
    }
    try {
        if (declared.words && (transport === "stdio" || declared.url === undefined))
            return { launch: (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLaunch */ .r)(expandWords(declared.words, variables)) };
        if (declared.url === undefined)
            return { unusable: "the entry has neither a command nor a URL", remedy: OTHER_WAYS };
        const url = variables.expand(declared.url, { in: "url" });
        const [unset] = variables.missing;
        const grant = variables.ungranted.length > 0 ? `${(0,_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .grantAdvice */ .F)(server, variables.ungranted)} ` : "";
        if (unset)
            return {
                unusable: `its URL uses ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(unset)}, which is not set`,
                remedy: `Set it where Placard runs, or in \`set_env\`. ${grant}${OTHER_WAYS}`,
            };
        const launch = (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLaunch */ .r)(url);
        if (launch.kind !== "remote")
            return { unusable: "its URL is not an http or https URL", remedy: OTHER_WAYS };
        const headers = Object.entries(declared.headers).map(([key, value]) => [
            key,
            variables.expand(value, { in: "header", key }),
        ]);
        return { launch: { ...launch, headers: Object.fromEntries(headers) } };
    }
    catch (error) {
        if (!(error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_10__/* .LaunchSyntaxError */ .N))
            throw error;
        return { unusable: "its command cannot be read", remedy: `${error.message} ${OTHER_WAYS}` };
    }
}
/** A bridge is never started, so what follows its `--header` is a header and no argument. */
function expandWords(words, variables) {
    const bridged = runsBridge(words);
    return words.map((word, index) => variables.expand(word, bridged && words[index - 1] === "--header" ? { in: "header", key: word.split(":")[0] ?? "" } : { in: "argument" }));
}
function runsBridge(words) {
    try {
        return (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLaunch */ .r)(words).kind === "remote";
    }
    catch {
        return false;
    }
}
/** A client starts a project's servers in the project, which is above its own folder such as `.cursor`. */
function projectOf(file) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file);
    return /^\.|^opencode\./.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file)) ? folder : folder.replace(/[\\/]\.[^\\/]+(?:[\\/]settings)?$/, "");
}
/** Undefined when the entry's own `cwd` leads out of the project. */
function directoryOf({ entry, file }) {
    const project = projectOf(file);
    const own = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(project, (0,_clients_references_js__WEBPACK_IMPORTED_MODULE_5__/* .expandReferences */ .J)(entry.cwd ?? ".", ({ fallback }) => fallback ?? "."));
    return (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(project, own) ? own : undefined;
}
/** Equal for entries that start the same thing, however each client spells its references. */
function launchKey({ entry, file }) {
    const { words = [], url = "", env, headers, problems } = entry.declared;
    const spelled = (text, named) => (0,_clients_references_js__WEBPACK_IMPORTED_MODULE_5__/* .expandReferences */ .J)(text, ({ kind, name, fallback }) => kind === "workspace" ? "." : `\0${named ? name : ""}\0${fallback ?? ""}`);
    // Which variable fills a setting makes no difference to what is listed. Which one is the URL or an argument does.
    const settings = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, spelled(value, false)]));
    // Entries that start nothing have nothing in common.
    const own = entry.disabled || problems.length > 0 || (words.length === 0 && url === "") ? [file, entry.name] : [];
    const where = [url, ...words].map((text) => spelled(text, true));
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([where, settings(env), settings(headers), directoryOf({ entry, file }) ?? entry.cwd ?? "", own]);
}
/** Groups the entries that `keyOf` finds equal, in the order in which each group was first seen. */
function grouped(all, keyOf) {
    const groups = new Map();
    for (const listed of all) {
        const key = keyOf(listed);
        if (!groups.get(key)?.push(listed))
            groups.set(key, [listed]);
    }
    return [...groups.values()];
}


/***/ }),

/***/ 19117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OLDER_BASELINE_DIRECTORY: () => (/* binding */ OLDER_BASELINE_DIRECTORY),
  loadConfig: () => (/* binding */ loadConfig),
  openConfig: () => (/* binding */ openConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/config/decisions.ts
var decisions = __webpack_require__(62141);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(90131);
// EXTERNAL MODULE: ./src/launch/words.ts
var words = __webpack_require__(42194);
// EXTERNAL MODULE: ./src/config/client-server.ts
var client_server = __webpack_require__(10771);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/config/file-names.ts

const PLAIN = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/**
 * The baseline file of each server: `<name>.json` where that is safe on every file system, and otherwise a readable
 * part of the name with its hash. No plain name holds a `+`, so the two forms cannot meet.
 */
function baselineFileNames(names) {
    const spellings = new Map();
    for (const name of names)
        spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? 0) + 1);
    return names.map((name) => {
        const clashesByCase = name !== name.toLowerCase() && spellings.get(name.toLowerCase()) !== 1;
        if (PLAIN.test(name) && !RESERVED_ON_WINDOWS.test(name) && !clashesByCase)
            return `${name}.json`;
        const words = name
            .normalize("NFKD")
            .replace(/\p{M}/gu, "")
            .toLowerCase()
            .match(/[a-z0-9]+/g);
        return `${words?.join("-").slice(0, 48) ?? "server"}+${(0,canonical/* sha256 */.sc)(name).slice(0, 12)}.json`;
    });
}

// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/config/clients/read.ts
var clients_read = __webpack_require__(65721);
;// CONCATENATED MODULE: ./src/config/imports.ts




/** The servers of the imported configs, each once. `taken` holds the names of servers with a target of their own. */
function readImports(imports, taken) {
    const unreadable = [];
    const warnings = [];
    const origins = new Map();
    for (const origin of imports) {
        const { path, file, exclude, position } = origin;
        if (!(0,external_node_fs_.existsSync)(file)) {
            unreadable.push({
                name: path,
                ...position,
                message: `there is no ${(0,text_path/* quoted */.TL)(path)}`,
                remedy: "Correct the import's `path`, or remove the import.",
            });
            continue;
        }
        const { entries, problem } = (0,clients_read.readClientConfig)(file);
        if (problem)
            unreadable.push({ name: path, file, ...problem });
        for (const entry of entries)
            origins.set({ entry, file }, origin);
        const idle = problem ? [] : Object.keys(exclude).filter((name) => !entries.some((entry) => entry.name === name));
        warnings.push(...idle.map((name) => `${(0,text_path/* quoted */.TL)(name)} is excluded from ${(0,text_path/* quoted */.TL)(path)}, which has no such server.`));
    }
    const reasonFor = (listed) => new Map(Object.entries(origins.get(listed)?.exclude ?? {})).get(listed.entry.name);
    const names = new Set(taken);
    const servers = (0,client_server/* grouped */.zD)([...origins.keys()], client_server/* launchKey */.Jo).map((group) => {
        const [first] = group;
        let name = names.has(first.entry.name) ? `${first.entry.name} (${origins.get(first)?.path})` : first.entry.name;
        while (names.has(name))
            name += "'";
        names.add(name);
        // Excluding it from one client says nothing about another that has the same server under another name.
        const reasons = new Map(group.flatMap((listed) => (reasonFor(listed) ? [[listed.entry.name, reasonFor(listed)]] : [])));
        return {
            name,
            group,
            excluded: group.every(({ entry }) => reasons.has(entry.name)) ? reasons.get(first.entry.name) : undefined,
        };
    });
    return { servers, unreadable, warnings };
}

// EXTERNAL MODULE: ./src/config/server.ts
var server = __webpack_require__(74695);
;// CONCATENATED MODULE: ./src/config/servers.ts








/** The servers of the `[[server]]` and `[[import]]` tables. */
function gatedServers(source) {
    const { data, directory, baselineDirectory, job, path, place } = source;
    const rows = data.server.map((table, index) => ({ table, at: (key) => place("server", index, key) }));
    refuseRepeats(rows, ({ table }) => table.name, ({ table, at }) => new errors/* UsageError */.eb(`two servers are named \`${table.name}\``, "Rename one of them.", at("name")));
    const imports = data.import.map((entry, index) => ({
        ...entry,
        file: path(entry.path),
        position: place("import", index, "path"),
    }));
    const imported = readImports(imports, new Set(rows.flatMap(({ table }) => (table.target === undefined ? [] : [table.name]))));
    const budgetsOf = (table) => ({
        timeoutSeconds: table.timeout ?? data.defaults.timeout,
        limits: limitsOf(data.limits),
    });
    const own = rows
        .filter(({ table }) => !imported.servers.some(({ name }) => name === table.name))
        // The server that such a table adds to may be in the file that could not be read.
        .filter(({ table }) => table.target !== undefined || table.file !== undefined || imported.unreadable.length === 0)
        .map((row) => ({
        row,
        server: ownServer(row, { directory, ...budgetsOf(row.table) }, path),
        position: row.at(row.table.file ? "file" : "target"),
    }));
    const fromClients = imported.servers.map(({ name, group, excluded }) => {
        const position = { file: group[0].file, line: group[0].entry.lineOf("launch") };
        const row = rows.find(({ table }) => table.name === name) ?? { table: (0,schema/* tableNamed */.uE)(name), at: () => position };
        const server = (0,client_server/* clientServer */.$X)(group, row.table, { job, at: row.at, ...budgetsOf(row.table) });
        if (excluded)
            return { row, position, server: { ...server, source: { skipped: `It is excluded: ${excluded}` } } };
        if (!row.table.file)
            return { row, position, server };
        return {
            row,
            position,
            server: {
                ...server,
                source: { file: path(row.table.file), ...("launch" in server.source && { standsFor: server.source.launch }) },
            },
        };
    });
    const all = [...own, ...fromClients];
    const fileNames = baselineFileNames(all.map(({ server }) => server.name));
    const gated = all.map(({ row, server, position }, index) => {
        const baselineFile = row.table.baseline
            ? path(row.table.baseline)
            : (0,external_node_path_.join)(baselineDirectory, fileNames[index] ?? "");
        if ("file" in server.source && server.source.file === baselineFile) {
            throw new errors/* UsageError */.eb("the saved listing is the server's own baseline, so it could never differ", "Keep the listing in another file.", row.at("file"));
        }
        return { row, server: { ...server, baselineFile, position } };
    });
    refuseRepeats(gated, ({ server }) => server.baselineFile.toLowerCase(), ({ row }) => new errors/* UsageError */.eb("two servers share a baseline file", "Give each its own `baseline`.", row.at("baseline")));
    return { ...imported, servers: gated.map(({ server }) => server) };
}
function ownServer({ table, at }, rest, path) {
    const { target, file } = table;
    if (target !== undefined && file !== undefined)
        throw new errors/* UsageError */.eb("a server has both `target` and `file`", "Keep one of them.", at("file"));
    if (file !== undefined)
        return (0,server/* serverOf */.F)(table, { ...rest, source: { file: path(file) } }, at);
    if (target === undefined) {
        const remedy = "Add a `target` with its command line or URL, or a `file` with its saved listing. To add settings to an imported server, use its name.";
        throw new errors/* UsageError */.eb("a server has no `target`", remedy, at("name"));
    }
    const launch = (0,server/* launchOf */.v)(target, at);
    const lineOf = (where) => at(where.startsWith("launch.env") && Object.keys(table.set_env).length > 0 ? "set_env" : "target").line;
    return {
        ...(0,server/* serverOf */.F)(table, { ...rest, source: { launch } }, at),
        declarations: [{ declared: declaredBy(target, launch, table), file: at("target").file, lineOf }],
    };
}
function declaredBy(target, launch, { set_env }) {
    const how = launch.kind === "remote" && !launch.bridge
        ? { url: launch.url }
        : { words: typeof target === "string" ? (0,words/* splitWords */.yM)(target) : target };
    return { ...how, env: set_env, headers: {}, autoApprove: [], problems: [] };
}
function refuseRepeats(items, keyOf, errorFor) {
    const seen = new Set();
    for (const item of items) {
        if (seen.has(keyOf(item)))
            throw errorFor(item);
        seen.add(keyOf(item));
    }
}
function limitsOf(table) {
    const given = (limits) => Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined));
    const { pages, items, depth, processes } = table;
    return {
        listing: given({ messageBytes: table.message_bytes, totalBytes: table.total_bytes, pages, items, depth }),
        resources: given({ memoryMb: table.memory_mb, processes, diskMb: table.disk_mb }),
        fetchSeconds: table.fetch_seconds,
    };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/toml-eslint-parser/lib/index.mjs + 3 modules
var lib = __webpack_require__(9605);
// EXTERNAL MODULE: ./src/files/slips.ts
var slips = __webpack_require__(26504);
;// CONCATENATED MODULE: ./src/config/toml.ts




function parseToml(text, file) {
    try {
        const data = (0,dist/* parse */.qg)(text);
        let lines;
        return {
            data,
            lineOf(path) {
                lines ??= indexLines(text);
                for (let length = path.length; length > 0; length--) {
                    const line = lines.get(JSON.stringify(path.slice(0, length)));
                    if (line)
                        return line;
                }
                return 1;
            },
        };
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        // The rest of the message quotes the line, which may hold a credential.
        const problem = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
        const remedy = "Fix this line. Text goes between straight quotes, and a path with backslashes between single ones.";
        throw new errors/* UsageError */.eb(`not valid TOML: ${(0,slips/* slipOn */.Y)(text, error.line, "toml") ?? problem}`, remedy, {
            file,
            line: error.line,
        });
    }
}
/** smol-toml keeps no positions, so a second parser supplies them. */
function indexLines(text) {
    const lines = new Map();
    const note = (path, node) => {
        for (let length = 1; length <= path.length; length++) {
            const key = JSON.stringify(path.slice(0, length));
            if (!lines.has(key))
                lines.set(key, node.loc.start.line);
        }
    };
    const visit = (node, parent) => {
        if (node.type === "TOMLKeyValue") {
            const path = [...parent, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
            note(path, node);
            visit(node.value, path);
        }
        else if (node.type === "TOMLArray") {
            for (const [index, element] of node.elements.entries()) {
                note([...parent, index], element);
                visit(element, [...parent, index]);
            }
        }
        else if ("body" in node) {
            const path = node.type === "TOMLTable" ? node.resolvedKey : parent;
            note(path, node);
            for (const child of node.body)
                visit(child, path);
        }
    };
    try {
        visit((0,lib/* parseTOML */.MD)(text, { tomlVersion: "1.1" }), []);
    }
    catch {
        // Where the two parsers disagree, the file still loads, and its findings point at line 1.
    }
    return lines;
}

// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(42526);
;// CONCATENATED MODULE: ./src/config/load.ts









/** The config that a run obeys. One that is only compared with, such as a base's, may name the rules of another release. */
async function openConfig(file, job = {}) {
    const config = loadConfig(file, job);
    await (0,decisions.requireKnownRules)(config.tables, (...keys) => ({ file, line: config.lineOf(keys) }));
    return config;
}
/** `job` gives the values of the variables that imported configs refer to. */
function loadConfig(file, job = {}) {
    const text = (0,read/* readText */.yR)(file, "Run `placard init`, write it with a [[server]] table that has a `name` and a `target`, or name another file with --config.");
    const toml = parseToml(text, file);
    const data = (0,validate/* validate */.t)(schema/* configSchema */.Qn, { ...toml, file });
    const place = (...keys) => ({
        file,
        // Finding lines takes a second parse, and most places are never shown.
        get line() {
            return toml.lineOf(keys);
        },
    });
    const directory = (0,external_node_path_.dirname)(file);
    const path = (written) => (0,external_node_path_.resolve)(directory, written.replaceAll("\\", "/"));
    const baselineDirectory = path(data.defaults.baseline_dir ?? defaultBaselineDirectory(directory));
    const { required, trusted_keys } = data.signing;
    if (required && trusted_keys.length === 0) {
        throw new errors/* UsageError */.eb("signatures are required, and no key is trusted", "List the signers' public keys in `trusted_keys`.", place("signing", "required"));
    }
    return {
        file,
        settings: { ceiling: data.defaults.ceiling, ...(0,decisions.decisionsOf)(data, place) },
        signing: { required, trustedKeys: trusted_keys, directory },
        reviewers: data.review,
        policy: data.policy?.file
            ? { file: path(data.policy.file) }
            : data.policy?.template && { template: data.policy.template },
        tables: data,
        lineOf: toml.lineOf,
        baselineDirectory,
        images: { node: data.container.node_image, uv: data.container.uv_image },
        ...gatedServers({ data, directory, baselineDirectory, job, path, place }),
    };
}
/** Where the Python `mcp-placard` keeps them. It is the default wherever it exists. */
const OLDER_BASELINE_DIRECTORY = ".placard/baselines";
function defaultBaselineDirectory(directory) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, OLDER_BASELINE_DIRECTORY)) ? OLDER_BASELINE_DIRECTORY : "baselines";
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