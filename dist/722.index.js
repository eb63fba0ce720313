"use strict";
exports.id = 722;
exports.ids = [722,5824,6663,418];
exports.modules = {

/***/ 44925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ sealed),
/* harmony export */   k: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27105);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);



function hashOf(report) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)({ ...report, assessment: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(report.assessment), "report_hash") });
}
/** Gives an assessment the hash of its report, as that report reads once it is saved as JSON. */
function sealed(report) {
    const { assessment } = report;
    return assessment
        ? {
            ...report,
            assessment: { ...assessment, report_hash: hashOf((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)((0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(JSON.stringify(report), _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_DEPTH */ .c4))) },
        }
        : report;
}
function isIntact(report) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(report.assessment, "report_hash") === hashOf(report);
}


/***/ }),

/***/ 63613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verify: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assess_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44925);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19117);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88399);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27973);
/* harmony import */ var _manifest_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96042);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5949);
/* harmony import */ var _signing_check_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85824);
/* harmony import */ var _signing_keys_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6663);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(67388);












const WRONG_HASH = 1;
const BAD_SIGNATURE = 2;
const REMEDY = "Give a baseline, the output of `scan`, or the JSON report of `assess`. Restore a damaged baseline from git.";
/** Checks that the hashes of a manifest or an assessment describe its content, and that a signature covers them. */
function verify(file, options, host) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(host.cwd, file);
    const json = (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readJsonFile */ .JE)(path, REMEDY);
    const document = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .asObject */ .eB)(json.document);
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(document.assessment) && document.manifest_version === undefined)
        return checkSeal(document, file, host);
    if (!(0,_manifest_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .isManifest */ .Yh)(json.document))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("not a Placard manifest or assessment", REMEDY, { file: path, line: 1 });
    const manifest = (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readManifest */ .WI)(path, json);
    const expected = expectedOf(manifest.file, options, host);
    return checkHashes(manifest, file, host) | checkSignature(manifest, expected, file, host);
}
function expectedOf(file, options, host) {
    const configFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(host.cwd, options.config ?? "placard.toml");
    const config = options.config !== undefined || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(configFile) ? (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__.loadConfig)(configFile, host.env) : undefined;
    // By the path as given first: a baseline that links to another server's must not borrow that server's name.
    const server = config?.servers.find(({ baselineFile }) => baselineFile === file) ??
        config?.servers.find(({ baselineFile }) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(baselineFile) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(baselineFile) === (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
    if (!server && options.config !== undefined) {
        const remedy = "Name the config that gates it, or leave out --config and give the trusted keys with --key.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("this is not the baseline of any server in the config", remedy, { file });
    }
    if (options.key?.length)
        return { name: server?.name, keys: (0,_signing_keys_js__WEBPACK_IMPORTED_MODULE_9__.readTrustedKeys)(options.key, host.cwd), required: true };
    if (!config || !server)
        return { keys: [], required: false };
    const { trustedKeys, directory, required } = config.signing;
    return { name: server.name, keys: (0,_signing_keys_js__WEBPACK_IMPORTED_MODULE_9__.readTrustedKeys)(trustedKeys, directory), required };
}
function checkSeal(report, place, host) {
    if ((0,_assess_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntact */ .k)(report))
        return passed(`${place}: the report matches its hash`, host);
    const remedy = "It was changed after it was written. Get the original, or assess again.";
    host.stdout.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .renderProblem */ .y)({ message: "the report does not match its hash", place, remedy }));
    return WRONG_HASH;
}
function checkHashes({ wrongHashes }, place, host) {
    if (wrongHashes.length === 0)
        return passed(`${place}: every hash matches its content`, host);
    const remedy = "The file was edited after it was written. Restore it from git, or write it afresh with `placard baseline`.";
    const message = "these hashes do not match their content";
    host.stdout.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .renderProblem */ .y)({ message, place, quote: wrongHashes.join("\n"), remedy }));
    return WRONG_HASH;
}
function checkSignature(manifest, { name, keys, required }, place, host) {
    const signature = (0,_signing_check_js__WEBPACK_IMPORTED_MODULE_8__.signatureOf)(manifest, name);
    if (signature.problem === _signing_check_js__WEBPACK_IMPORTED_MODULE_8__.UNSIGNED && !required)
        return 0;
    const problem = keys.length > 0 ? (0,_signing_check_js__WEBPACK_IMPORTED_MODULE_8__.signatureProblem)(manifest, name, keys) : signature.problem;
    if (problem !== undefined) {
        const naming = name === undefined ? " If the server is not named like the file, give its config with --config." : "";
        const remedy = `Have the holder of a trusted key review it and run \`placard baseline --sign KEY\`.${naming}`;
        host.stdout.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .renderProblem */ .y)({ message: `the baseline ${problem}`, place, remedy }));
        return BAD_SIGNATURE;
    }
    const signer = signature.problem === undefined ? signature.signer?.fingerprint : undefined;
    if (keys.length > 0)
        return passed(`${place}: signed by a trusted key${signer ? `, ${signer}` : ""}`, host);
    const found = signer ? `signed by ${signer}` : "its signature names this content";
    return passed(`${place}: ${found}, but the signer was not checked: give the trusted keys with --key`, host);
}
function passed(text, host) {
    host.stdout.write(`${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .escapeTerminal */ .en)(text)}\n`);
    return 0;
}


/***/ }),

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

/***/ 85824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UNSIGNED: () => (/* binding */ UNSIGNED),
  signatureOf: () => (/* binding */ signatureOf),
  signatureProblem: () => (/* binding */ signatureProblem)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/signing/message.ts
var message = __webpack_require__(16272);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/signing/python.ts




// Detached signatures as the Python `mcp-placard` writes them: Ed25519, in a JSON envelope that holds no key.
const DOMAIN = "placard-signature-v1\n";
function parsePythonSignature(text) {
    const envelope = parsed(text);
    const [payload, signature] = [(0,value/* own */.ZV)(envelope, "payload"), (0,value/* asString */.oJ)((0,value/* own */.ZV)(envelope, "signature"))];
    if (payload === undefined || signature === undefined)
        return undefined;
    const message = Buffer.from(DOMAIN + (0,canonical/* canonicalJson */.dj)(payload));
    return {
        // It covers no launch, so it cannot vouch for a manifest that may have one.
        describes: (baseline, label) => baseline.older !== undefined &&
            (0,value/* sameJson */.Vk)(payload, {
                server: baseline.surface.server.name ?? null,
                label: label ?? (0,value/* own */.ZV)(payload, "label") ?? null,
                manifest_version: baseline.version,
                surface_hash: baseline.surfaceHash,
            }),
        isBy: ({ type, key }) => type === "ssh-ed25519" && (0,external_node_crypto_.verify)(null, message, key, Buffer.from(signature, "base64")),
    };
}
function parsed(text) {
    try {
        return (0,parse/* parseJson */.qF)(text);
    }
    catch (error) {
        if (error instanceof parse/* JsonError */.N3)
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/signing/sshsig.ts
var sshsig = __webpack_require__(29348);
;// CONCATENATED MODULE: ./src/signing/check.ts







const UNSIGNED = "is not signed";
const MISMATCHED = "has a signature that was made for other content or another server";
/** Why a baseline does not count as signed by one of `keys`, completing "the baseline …". */
function signatureProblem(baseline, name, keys) {
    const signature = signatureOf(baseline, name);
    if (signature.problem !== undefined)
        return signature.problem;
    if (keys.some(signature.isBy))
        return undefined;
    return `is not signed by a trusted key${signature.signer ? `, but by ${signature.signer.fingerprint}` : ""}`;
}
/** Checks `<baseline>.sig` against the content. With no `name`, the server is taken to be named like the file. */
function signatureOf(baseline, name) {
    const text = signatureText(`${baseline.file}.sig`);
    if (text === undefined)
        return { problem: UNSIGNED };
    // Only the hashes are signed, so they must hold for the signature to say anything about the content.
    if (baseline.wrongHashes.length > 0)
        return { problem: "was edited, so its signature does not cover its content" };
    const ssh = (0,sshsig/* parseSshSignature */._)(text);
    if (ssh) {
        if (ssh.namespace !== message/* NAMESPACE */.C)
            return { problem: `has a signature whose namespace is not \`${message/* NAMESPACE */.C}\`` };
        if (baseline.older || !ssh.covers((0,message/* signedMessage */.S)(baseline, name ?? (0,external_node_path_.basename)(baseline.file, ".json"))))
            return { problem: MISMATCHED };
        return { signer: ssh.signer, isBy: ({ fingerprint }) => fingerprint === ssh.signer.fingerprint };
    }
    const python = parsePythonSignature(text);
    if (!python)
        return { problem: "has a signature file that cannot be read" };
    return python.describes(baseline, name) ? { isBy: python.isBy } : { problem: MISMATCHED };
}
/** Empty when the file is there and unreadable: that is a bad signature, and no reason to give no verdict. */
function signatureText(file) {
    try {
        // A link to a device or a pipe would never end.
        return isSpecial(file) ? "" : (0,read/* readTextIfPresent */.Ge)(file);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return "";
        throw error;
    }
}
function isSpecial(file) {
    try {
        return !(0,external_node_fs_.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 6663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isInlineKey: () => (/* binding */ isInlineKey),
/* harmony export */   readTrustedKeys: () => (/* binding */ readTrustedKeys)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16272);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62032);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82358);






const KEY_TYPE = /^(?:ssh|ecdsa|sk)-[\w@.-]+$/;
const PEM = /-----BEGIN (?:RSA )?PUBLIC KEY-----[^-]*-----END (?:RSA )?PUBLIC KEY-----/g;
/** Limits that are not enforced here. To ignore one would trust a key further than its owner meant. */
const UNENFORCED = /^(?:cert-authority$|valid-after=|valid-before=|expiry-time=)/i;
const REMEDY = `Give the signer's \`.pub\` file, or the line in it. The key must be ${_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPORTED_KEYS */ .Iu}.`;
/** Whether an entry of `trusted_keys` is a key, as opposed to a path. */
function isInlineKey(entry) {
    return keyIndex(wordsOf(entry)) >= 0;
}
/** Each entry is an OpenSSH public key, or the path from `directory` of a file of keys. It must give at least one. */
function readTrustedKeys(entries, directory) {
    return entries.flatMap((entry) => {
        // Checked first, because a path that is not found is printed.
        refusePrivate(entry);
        if (isInlineKey(entry))
            return keysIn(entry);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, entry.replaceAll("\\", "/"));
        return keysIn((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file, "Correct the path of the trusted key."), file);
    });
}
function keysIn(text, file) {
    const at = (line) => (file === undefined ? undefined : { file, line });
    refusePrivate(text, at(1));
    // A key that was commented out is no longer trusted, in either form.
    const lines = text.split("\n").map((line) => (line.trimStart().startsWith("#") ? "" : line.trim()));
    const blocks = lines.join("\n").match(PEM);
    const keys = blocks
        ? blocks.map((block) => usable(() => (0,_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePemKey */ .le)(block), at(1)))
        : lines.flatMap((line, index) => (line === "" ? [] : keyOnLine(line, at(index + 1))));
    if (keys.length > 0)
        return keys;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("no key here may sign baselines", `List one with no \`cert-authority\` or time limit, and with \`${_message_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C}\` in its \`namespaces\` if it has any.`, at(1));
}
/** A line of a `.pub`, authorized_keys or allowed_signers file: principals and options, the key, then a comment. */
function keyOnLine(line, position) {
    const words = wordsOf(line);
    const index = keyIndex(words);
    const options = words
        .slice(0, Math.max(index, 0))
        .flatMap((word) => word.match(/(?:[^,"]|"(?:\\.|[^"\\])*")+/g) ?? []);
    if (words[0] === "@revoked" || options.some(forbids))
        return [];
    const key = usable(() => {
        const parsed = index < 0 ? undefined : (0,_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePublicKey */ .ee)((0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .strictBase64 */ .PO)(words[index + 1] ?? ""));
        return parsed?.type === words[index] ? parsed : undefined;
    }, position);
    return [key];
}
function wordsOf(line) {
    return line.match(/(?:"(?:\\.|[^"\\])*"|\S)+/g) ?? [];
}
/** Every key starts with the length of its type's name, which is `AAAA` in base64. */
function keyIndex(words) {
    return words.findIndex((word, index) => KEY_TYPE.test(word) && words[index + 1]?.startsWith("AAAA"));
}
function forbids(option) {
    if (!/^namespaces=/i.test(option))
        return UNENFORCED.test(option);
    const patterns = option.slice("namespaces=".length).replaceAll('"', "").split(",");
    const matching = patterns.filter((pattern) => matches(pattern.replace(/^!/, ""), _message_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C));
    return matching.length === 0 || matching.some((pattern) => pattern.startsWith("!"));
}
/** OpenSSH's patterns have only `*` and `?`. */
function matches(pattern, text) {
    const source = pattern.replace(/[^\w*?-]/g, "\\$&").replaceAll("?", ".");
    return new RegExp(`^${source.replace(/\*+/g, ".*")}$`).test(text);
}
function usable(parse, position) {
    const key = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMalformed */ .M5)(parse);
    if (key)
        return key;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a trusted key is not a public key that Placard can use", REMEDY, position);
}
function refusePrivate(text, position) {
    if (/-----BEGIN [A-Z ]*PRIVATE KEY-----/.test(text))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a trusted key is a private key", `${REMEDY} Replace this key if it was committed.`, position);
}


/***/ }),

/***/ 16272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE),
/* harmony export */   S: () => (/* binding */ signedMessage)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


/** Keeps a signature of a commit or a file by the same key from counting as an approval. */
const NAMESPACE = "placard-baseline";
/** What is signed. docs/signing.md rebuilds it with jq, and any change to it voids every signature. */
function signedMessage({ version, hashes }, name) {
    return `${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)({
        server: name,
        manifest_version: version,
        surface_hash: hashes.surface_hash ?? null,
        capabilities_hash: hashes.capabilities_hash ?? null,
        classification_hash: hashes.classification_hash ?? null,
        launch_hash: hashes.launch_hash ?? null,
        // Without the tools' names, which `surface_hash` covers and JSON writers escape in different ways.
        tool_hashes: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(hashes.tool_hashes).map((tool) => [
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(tool, "schema_hash") ?? null,
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(tool, "description_hash") ?? null,
        ]),
    })}\n`;
}


/***/ }),

/***/ 62032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ SUPPORTED_KEYS),
/* harmony export */   ee: () => (/* binding */ parsePublicKey),
/* harmony export */   le: () => (/* binding */ parsePemKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82358);


const P256 = { name: "nistp256", jwk: "P-256", bytes: 32, hash: "sha256" };
const P384 = { name: "nistp384", jwk: "P-384", bytes: 48, hash: "sha384" };
const P521 = { name: "nistp521", jwk: "P-521", bytes: 66, hash: "sha512" };
const CURVES = new Map([
    ["ecdsa-sha2-nistp256", P256],
    ["ecdsa-sha2-nistp384", P384],
    ["ecdsa-sha2-nistp521", P521],
    ["sk-ecdsa-sha2-nistp256@openssh.com", P256],
]);
const KEY_TYPES = ["ssh-ed25519", "sk-ssh-ed25519@openssh.com", "ssh-rsa", ...CURVES.keys()];
const SUPPORTED_KEYS = "Ed25519, ECDSA, or RSA of 2048 bits or more";
/** Reads a key in SSH's binary form. Throws `Malformed` for any that is not one of `SUPPORTED_KEYS`. */
function parsePublicKey(blob) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .WireReader */ .ZT(blob);
    const type = reader.text();
    if (!KEY_TYPES.includes(type))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const curve = CURVES.get(type);
    const jwk = curve ? point(reader, curve) : type === "ssh-rsa" ? modulus(reader) : edwards(reader);
    const application = type.startsWith("sk-") ? reader.bytes() : undefined;
    reader.end();
    const key = orMalformed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)({ key: jwk, format: "jwk" }));
    const bits = key.asymmetricKeyDetails?.modulusLength;
    if (bits !== undefined && (bits < 2048 || bits > 16384))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(blob).digest("base64");
    return { type, key, curve, application, fingerprint: `SHA256:${digest.replace(/=+$/, "")}` };
}
/** By way of SSH's form, so that a key has one fingerprint however it was written. */
function parsePemKey(text) {
    const key = orMalformed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(text));
    if (!["ed25519", "rsa", "ec"].includes(key.asymmetricKeyType ?? ""))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const jwk = orMalformed(() => key.export({ format: "jwk" }));
    const field = (name) => Buffer.from(jwk[name] ?? "", "base64url");
    if (jwk.kty === "OKP")
        return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)("ssh-ed25519", field("x")));
    if (jwk.kty === "RSA")
        return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)("ssh-rsa", mpint(field("e")), mpint(field("n"))));
    const name = [...CURVES.values()].find((curve) => curve.jwk === jwk.crv)?.name ?? "";
    return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)(`ecdsa-sha2-${name}`, name, Buffer.concat([Buffer.of(4), field("x"), field("y")])));
}
function edwards(reader) {
    return { kty: "OKP", crv: "Ed25519", x: reader.bytes().toString("base64url") };
}
function modulus(reader) {
    return { kty: "RSA", e: reader.integer().toString("base64url"), n: reader.integer().toString("base64url") };
}
function point(reader, { name, jwk, bytes }) {
    if (reader.text() !== name)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const uncompressed = reader.bytes();
    if (uncompressed[0] !== 4 || uncompressed.length !== 1 + 2 * bytes)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const coordinate = (from) => uncompressed.toString("base64url", from, from + bytes);
    return { kty: "EC", crv: jwk, x: coordinate(1), y: coordinate(1 + bytes) };
}
function mpint(magnitude) {
    return (magnitude[0] ?? 0) >= 0x80 ? Buffer.concat([Buffer.of(0), magnitude]) : magnitude;
}
function orMalformed(convert) {
    try {
        return convert();
    }
    catch {
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    }
}


/***/ }),

/***/ 29348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ parseSshSignature)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62032);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82358);



// The detached signatures of `ssh-keygen -Y sign`, which OpenSSH specifies in PROTOCOL.sshsig.
const MAGIC = Buffer.from("SSHSIG");
const ARMOUR = /^-----BEGIN SSH SIGNATURE-----\n([A-Za-z0-9+/=\n]+)\n-----END SSH SIGNATURE-----\n*$/;
/** Ten times the size of a signature by the largest key. */
const MAX_LENGTH = 64 * 1024;
const RSA_HASHES = new Map([
    ["rsa-sha2-256", "sha256"],
    ["rsa-sha2-512", "sha512"],
]);
/** Undefined for anything but one whole signature of a supported kind. */
function parseSshSignature(text) {
    // Git may have changed the line endings.
    const body = text.length > MAX_LENGTH ? undefined : ARMOUR.exec(text.replaceAll("\r\n", "\n"))?.[1];
    return body === undefined ? undefined : (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMalformed */ .M5)(() => parseBlob((0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .strictBase64 */ .PO)(body.replaceAll("\n", ""))));
}
function parseBlob(blob) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    if (!reader.take(MAGIC.length).equals(MAGIC) || reader.uint32() !== 1)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    const signer = (0,_public_key_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePublicKey */ .ee)(reader.bytes());
    const [namespace, reserved, hash] = [reader.bytes(), reader.bytes(), reader.text()];
    const signs = parseProof(reader.bytes(), signer);
    reader.end();
    // OpenSSH leaves the reserved field empty and unsigned, so anything in it was added afterwards.
    if (namespace.length === 0 || reserved.length > 0 || (hash !== "sha256" && hash !== "sha512"))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    return {
        signer,
        namespace: namespace.toString("latin1"),
        covers: (message) => signs(Buffer.concat([MAGIC, (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .wireStrings */ .ev)(namespace, "", hash, digest(hash, message))])),
    };
}
/** The innermost signature, as a test of the bytes that were signed. */
function parseProof(blob, { type, key, curve, application }) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    const algorithm = reader.text();
    const written = reader.bytes();
    const flagsAndCounter = reader.take(application ? 5 : 0);
    reader.end();
    if (type === "ssh-rsa" ? !RSA_HASHES.has(algorithm) : algorithm !== type)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    const hash = curve?.hash ?? RSA_HASHES.get(algorithm) ?? null;
    const bits = key.asymmetricKeyDetails?.modulusLength;
    // Some agents drop the leading zeros of an RSA signature.
    const proof = curve ? ecdsaPair(written, curve) : bits ? padded(written, Math.ceil(bits / 8)) : written;
    return (data) => {
        const signed = application
            ? Buffer.concat([digest("sha256", application), flagsAndCounter, digest("sha256", data)])
            : data;
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.verify)(hash, signed, { key, dsaEncoding: "ieee-p1363" }, proof);
    };
}
function ecdsaPair(blob, { bytes }) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    const pair = Buffer.concat([padded(reader.integer(), bytes), padded(reader.integer(), bytes)]);
    reader.end();
    return pair;
}
function padded(number, length) {
    if (number.length > length)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    return Buffer.concat([Buffer.alloc(length - number.length), number]);
}
function digest(hash, data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hash).update(data).digest();
}


/***/ }),

/***/ 82358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ unlessMalformed),
/* harmony export */   PO: () => (/* binding */ strictBase64),
/* harmony export */   ZT: () => (/* binding */ WireReader),
/* harmony export */   ev: () => (/* binding */ wireStrings),
/* harmony export */   sG: () => (/* binding */ Malformed)
/* harmony export */ });
// SSH's encoding of data (RFC 4251), read strictly so that one signature has one spelling.
class Malformed extends Error {
}
class WireReader {
    data;
    at = 0;
    constructor(data) {
        this.data = data;
    }
    take(length) {
        if (length > this.data.length - this.at)
            throw new Malformed();
        this.at += length;
        return this.data.subarray(this.at - length, this.at);
    }
    uint32() {
        return this.take(4).readUInt32BE();
    }
    bytes() {
        return this.take(this.uint32());
    }
    /** Latin-1, so that different bytes never give the same text. */
    text() {
        return this.bytes().toString("latin1");
    }
    /** A positive `mpint`, without its sign byte. */
    integer() {
        const bytes = this.bytes();
        const [first = 0, second = 0] = bytes;
        if (first >= 0x80 || (first === 0 && second < 0x80))
            throw new Malformed();
        return first === 0 ? bytes.subarray(1) : bytes;
    }
    end() {
        if (this.at !== this.data.length)
            throw new Malformed();
    }
}
/** Each field, after its length. */
function wireStrings(...fields) {
    return Buffer.concat(fields.flatMap((field) => {
        const bytes = Buffer.from(field);
        const length = Buffer.alloc(4);
        length.writeUInt32BE(bytes.length);
        return [length, bytes];
    }));
}
/** Node's own decoder skips what it does not understand. */
function strictBase64(text) {
    const bytes = Buffer.from(text, "base64");
    if (bytes.toString("base64") !== text)
        throw new Malformed();
    return bytes;
}
function unlessMalformed(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof Malformed)
            return undefined;
        throw error;
    }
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