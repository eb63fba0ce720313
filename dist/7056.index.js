"use strict";
exports.id = 7056;
exports.ids = [7056];
exports.modules = {

/***/ 77039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ chosenNames),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   Wh: () => (/* binding */ readProject),
/* harmony export */   m0: () => (/* binding */ locateProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21916);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19117);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27973);
/* harmony import */ var _read_server_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13449);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92108);
/* harmony import */ var _server_cases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61743);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86833);










function locateProject(options, host) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, options.config);
    const repository = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryOf */ ._M)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file), host.env);
    return { repository, file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(repository, file) };
}
/** A baseline must satisfy `baseKeys` as well as the config's own `[signing]`, so a branch cannot choose its signer. */
async function openProject(options, host, baseKeys = []) {
    const config = await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.openConfig)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, options.config), host.env);
    const problemOf = await signatureCheck(config.signing, baseKeys);
    const servers = config.servers.map((server) => {
        const baseline = (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readBaseline */ .mF)(server.baselineFile);
        return baseline
            ? { ...server, baseline: { ...baseline, signatureProblem: problemOf?.(baseline, server.name) } }
            : server;
    });
    const chosen = chosenNames(config, options);
    return {
        config,
        ...locateProject(options, host),
        policy: config.policy && (await Promise.all(/* import() */[__webpack_require__.e(0), __webpack_require__.e(8409)]).then(__webpack_require__.bind(__webpack_require__, 48409))).readPolicy(config.policy),
        settings: await (0,_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsOf */ .f)(config.settings, options, host),
        servers: servers.filter(({ name }) => chosen.has(name)),
        bystanders: servers
            .filter(({ name }) => !chosen.has(name))
            .map(({ name, baseline }) => ({ name, surface: baseline?.surface })),
        ownsRun: (options.shard?.index ?? 1) === 1,
    };
}
/** Undefined when nobody asks for signatures. */
async function signatureCheck({ required, trustedKeys, directory }, baseKeys) {
    if (!required && baseKeys.length === 0)
        return undefined;
    const [{ signatureProblem }, { readTrustedKeys }] = await Promise.all([
        __webpack_require__.e(/* import() */ 5824).then(__webpack_require__.bind(__webpack_require__, 85824)),
        __webpack_require__.e(/* import() */ 6663).then(__webpack_require__.bind(__webpack_require__, 6663)),
    ]);
    const demands = [baseKeys, required ? readTrustedKeys(trustedKeys, directory) : []].filter((keys) => keys.length > 0);
    return (baseline, name) => demands.map((keys) => signatureProblem(baseline, name, keys)).find(Boolean);
}
function chosenNames(config, { servers, only, shard }) {
    const names = config.servers.map(({ name }) => name);
    const unknown = servers.find((name) => !names.includes(name));
    if (unknown !== undefined) {
        const remedy = names.length > 0 ? `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)(unknown, names)}\`?` : "Add a [[server]] table for it.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`no server is named \`${unknown}\``, remedy, { file: config.file });
    }
    const named = [...new Set(servers.length === 0 && !only ? names : servers)].sort();
    return new Set(shard ? named.filter((_, position) => position % shard.count === shard.index - 1) : named);
}
/** Reads the chosen servers. `absent` says what it means for one to have no baseline. */
async function readProject(project, absent, options, host) {
    const { servers, repository, config, settings } = project;
    const screened = await (0,_screen_js__WEBPACK_IMPORTED_MODULE_7__/* .screen */ .n)(servers.filter(({ hold }) => !hold), { repository, settings, online: options.online }, host);
    const read = new Map((await (0,_server_cases_js__WEBPACK_IMPORTED_MODULE_8__/* .serverCases */ .nu)(screened, repository, { ...options, images: config.images }, host)).map((each) => [
        each.server,
        each,
    ]));
    return [
        ...servers.map((server) => ({
            ...(read.get(server) ?? heldCase(server)),
            before: server.baseline ?? absent,
            place: (finding) => placeOf(finding, server, repository),
        })),
        ...config.unreadable.map((unreadable) => (0,_server_cases_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadableCase */ .yj)(unreadable, repository)),
    ];
}
function heldCase(server) {
    const { name } = server;
    const about = { name, transport: (0,_read_server_js__WEBPACK_IMPORTED_MODULE_6__/* .transportOf */ .J)(server) };
    if (server.hold === "deferred") {
        return {
            server,
            name,
            about: { ...about, notes: ["The branch does not touch it, so it is left to the scheduled run."] },
            after: { unread: "deferred" },
        };
    }
    const failure = new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("start", "nothing from a branch is started under `pull_request_target`", "Gate on `pull_request`, and keep this job for routing, with `fail-on: none`.");
    return { server, name, about, after: { failure } };
}
/** A finding about the surface stands on its line of the baseline, and any other on the config's. */
function placeOf({ category, path }, server, repository) {
    const { baseline = server.placedIn, position } = server;
    const inConfig = !baseline || category === "incomplete" || /^(?:launch\b|chain\b|$)/.test(path);
    const { file, line } = inConfig ? position : { file: baseline.file, line: baseline.lines.ofPath(path) };
    return { file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(repository, file), line };
}


/***/ }),

/***/ 61743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bk: () => (/* binding */ reasonToSkip),
/* harmony export */   nu: () => (/* binding */ serverCases),
/* harmony export */   yj: () => (/* binding */ unreadableCase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _read_server_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13449);
/* harmony import */ var _read_servers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5689);




/** Why a screened server is not to be started, if it is not. */
function reasonToSkip({ server: { source }, withheld }) {
    if ("skipped" in source)
        return source.skipped;
    return withheld && "launch" in source ? "It was not started, because of a finding about its launch." : undefined;
}
/** Reads the screened servers that may be started, and says why the others were not. */
async function serverCases(screened, repository, options, host) {
    const startable = screened.filter((each) => !reasonToSkip(each)).map(({ server }) => server);
    const readings = new Map((await (0,_read_servers_js__WEBPACK_IMPORTED_MODULE_3__/* .readServers */ .l)(startable, repository, options, host)).map((result) => [result.server, result]));
    return screened.map((each) => {
        const { server, declarations } = each;
        const result = readings.get(server);
        if (result)
            return {
                server,
                name: server.name,
                about: withSecretsNote(result.about, server),
                after: { ...result.reading, declarations },
            };
        const about = { name: server.name, transport: (0,_read_server_js__WEBPACK_IMPORTED_MODULE_2__/* .transportOf */ .J)(server), notes: [reasonToSkip(each) ?? ""] };
        return {
            server,
            name: server.name,
            about,
            after: { declarations, unread: "skipped" in server.source ? "skipped" : "withheld" },
        };
    });
}
function withSecretsNote(about, { withoutSecrets, env, headerEnv, oauth, referenced = [] }) {
    if (!withoutSecrets || (env.length + headerEnv.length + referenced.length === 0 && !oauth))
        return about;
    const note = "It got placeholders instead of secrets, because how it is reached, or its code, is not yet approved.";
    return { ...about, notes: [...(about.notes ?? []), note] };
}
/** A config that could not be read stands in the report for the servers that it may hold. */
function unreadableCase({ name, file, line, message, remedy }, repository) {
    return {
        name,
        about: { name, transport: "file" },
        before: "not-compared",
        after: { failure: new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2("list", message, remedy) },
        place: () => ({ file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), line }),
    };
}


/***/ }),

/***/ 86833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _launch_inspect_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34943);
/* harmony import */ var _verdict_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53896);




/** Flags win over the config, and the config over the defaults. */
async function settingsOf(configured, flags, host) {
    for (const allowed of flags.allowHost ?? []) {
        const problem = (0,_launch_inspect_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .allowHostProblem */ .j8)(allowed);
        if (problem)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--allow-host does not take that value", problem);
    }
    const base = { ..._verdict_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SETTINGS */ .a, ...configured };
    return {
        ...base,
        ceiling: flags.ceiling ?? base.ceiling,
        failSeverity: flags.failSeverity ?? base.failSeverity,
        escalateSchemaChanges: flags.escalateSchemaChanges ?? base.escalateSchemaChanges,
        strictAcceptances: flags.strictAcceptances ?? base.strictAcceptances,
        allowHosts: [...base.allowHosts, ...(flags.allowHost ?? [])],
        overrides: flags.override
            ? (await __webpack_require__.e(/* import() */ 2141).then(__webpack_require__.bind(__webpack_require__, 62141))).withOverrideFile(base.overrides, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, flags.override))
            : base.overrides,
    };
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

/***/ 14967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   M1: () => (/* binding */ sameness),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   nF: () => (/* binding */ approving)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20460);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76270);



/** Runs each rule. One that throws goes into `crashes`, and never stops the others. */
function applyRules(rules, input, settings, crashes) {
    return rules.flatMap((rule) => {
        try {
            return distinct(rule.check(input, settings)).map((hit) => ({ rule, hit }));
        }
        catch (error) {
            crashes.push({ source: rule.id, error });
            return [];
        }
    });
}
/** The branches of a combinator share one path, so they can give the very same hit. */
function distinct(hits) {
    return hits.length > 1 ? (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .e)(hits, (hit) => JSON.stringify(hit)) : hits;
}
/**
 * Equal for the same finding on the same text of the same tool, wherever a refactored schema puts it. It holds the
 * whole text, since a fingerprint could be made to collide.
 */
function sameness({ rule, hit }) {
    return JSON.stringify([rule.id, hit.tool ?? hit.path, hit.severity, hit.basis ?? hit.message]);
}
function fingerprintOf({ basis, message }) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(basis ?? message).slice(0, 12);
}
function findingOf({ rule, hit }, settings) {
    const { basis: _, standing, blocks = rule.blocks, severity: found = rule.severity, confidence = "observed", ...described } = hit;
    // `[rules]` weighs a guess, and not what was seen to happen.
    const severity = confidence === "confirmed" ? found : (settings.severities[rule.id] ?? found);
    const level = sarifLevelOf(rule, settings);
    return {
        rule: rule.id,
        category: rule.category,
        severity,
        confidence,
        status: standing ? "standing" : "new",
        blocking: !standing && (blocks ?? (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(severity, settings.failSeverity)),
        server: settings.server,
        ...described,
        fingerprint: fingerprintOf(hit),
        ...(level && { sarif_level: level }),
    };
}
function sarifLevelOf({ id, category }, { sarifLevels }) {
    const own = id === "chain-exfil" ? sarifLevels.chain : id === "bad-signature" ? sarifLevels.signature : undefined;
    return own ?? sarifLevels[category];
}
/** What would block asks for review instead, because approving it is the very thing being done. No baseline approves a confirmation. */
function approving(finding) {
    return finding.blocking && finding.confidence !== "confirmed"
        ? { ...finding, blocking: false, status: "approving" }
        : finding;
}


/***/ }),

/***/ 67822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ launchFindings)
/* harmony export */ });
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36904);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14967);


/** What the launch rules find, each on its line of the config. It needs none of the other rules. */
function launchFindings(declarations, settings, crashes) {
    return declarations.flatMap(({ facts, error, file, lineOf }) => {
        if (!facts)
            crashes.push({ source: "reading the launch", error });
        const hits = facts ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .applyRules */ .IU)(_rules_launch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCH_RULES */ .a, facts, settings, crashes) : [];
        return hits.map((each) => ({ ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)(each, settings), position: { file, line: lineOf(each.hit.path) } }));
    });
}


/***/ }),

/***/ 53896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const DEFAULT_SETTINGS = {
    ceiling: "R4",
    escalateSchemaChanges: false,
    keywords: [],
    failSeverity: "high",
    severities: {},
    sarifLevels: {},
    overrides: [],
    acceptances: [],
    strictAcceptances: false,
    allowHosts: [],
};


/***/ })

};
;