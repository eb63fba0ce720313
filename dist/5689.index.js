"use strict";
exports.id = 5689;
exports.ids = [5689];
exports.modules = {

/***/ 13449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readServer),
  J: () => (/* binding */ transportOf)
});

// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/manifest/launch-record.ts
var launch_record = __webpack_require__(6154);
// EXTERNAL MODULE: ./src/manifest/snapshot.ts
var snapshot = __webpack_require__(42865);
// EXTERNAL MODULE: ./src/mcp/listing.ts
var listing = __webpack_require__(86708);
// EXTERNAL MODULE: ./src/text/redact.ts
var text_redact = __webpack_require__(53326);
// EXTERNAL MODULE: ./src/text/remember.ts
var remember = __webpack_require__(65988);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var fault = __webpack_require__(39660);
// EXTERNAL MODULE: ./src/mcp/read-server.ts + 5 modules
var read_server = __webpack_require__(75105);
;// CONCATENATED MODULE: ./src/mcp/list-stdio.ts




const NEWLINE = 0x0a;
const SHORTEST_MESSAGE = '{"result":0}'.length;
/** How long after its output ends a process has to report its status. */
const EXIT_WAIT_MS = 2_000;
const CHECK_TARGET = "Check that `target` starts an MCP server on stdio, with the arguments and settings that its documentation asks for.";
/** `start` is called again for each further reading, and if the server exits early. Everything that it returns is stopped. */
function listStdio(start, options) {
    const connect = async (inbox) => stdioChannel(await start().catch(explainStart), inbox);
    return (0,read_server/* readServer */.W)({ transport: "stdio", connect, options });
}
function explainStart(error) {
    if ((0,errors/* codeOf */.$N)(error) === undefined)
        throw error;
    throw new errors/* ScanFailure */.k2("start", `the server could not be started: ${(0,errors/* messageOf */.bD)(error)}`, CHECK_TARGET);
}
function stdioChannel(server, inbox) {
    // A write to a server that has exited fails. Its exit is the better account of that.
    server.stdin.on("error", () => { });
    readLines(server.stdout, inbox)
        .then(() => endOf(server))
        .then((fault) => inbox.recipient.fail(fault), (error) => inbox.recipient.fail(error));
    return {
        async send(message) {
            server.stdin.write(`${JSON.stringify(message)}\n`);
        },
        stderr: () => server.stderrTail(),
        dormant: server.dormant,
        close: () => server.stop(),
    };
}
async function endOf(server) {
    const status = await Promise.race([server.exited, (0,promises_.setTimeout)(EXIT_WAIT_MS, undefined, { ref: false })]);
    return new fault/* Fault */.vC("ended", `the server ${status ? `exited with ${status}` : "closed its output"}`, CHECK_TARGET);
}
/** Splits on bytes and joins once per line, so that time stays linear however the output is chunked. */
async function readLines(output, inbox) {
    let pieces = [];
    let size = 0;
    const keep = (piece) => {
        size += piece.length;
        inbox.checkSize(size);
        if (piece.length > 0)
            pieces.push(piece);
    };
    const skipLine = () => {
        if (size > 0)
            pieces = [];
        size = 0;
    };
    const endLine = () => {
        // `trimStart` also takes off a byte order mark.
        const line = Buffer.concat(pieces, size).toString().trimStart();
        skipLine();
        inbox.deliver(line);
    };
    try {
        for await (const chunk of output) {
            inbox.count(chunk.length);
            let start = 0;
            for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
                // A flood of tiny lines would otherwise take most of a minute to reach `total_bytes`.
                if (size + end - start < SHORTEST_MESSAGE)
                    skipLine();
                else {
                    keep(chunk.subarray(start, end));
                    endLine();
                }
                start = end + 1;
            }
            keep(chunk.subarray(start));
            // A flood must not starve the time-out, or the other servers.
            await (0,promises_.setImmediate)();
        }
    }
    catch (error) {
        // A broken pipe is one more way for the output to end.
        if ((0,errors/* codeOf */.$N)(error) === undefined)
            throw error;
    }
    endLine();
}

// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/commands/list-server.ts






function omittedLists(server) {
    return server.liveResources ? ["resources"] : [];
}
/** What a server lists, from its file, its URL or its process. Tokens obtained on the way join `grants.secrets`. */
async function listServer(server, grants, context) {
    const { host, repository, sandboxes, progress } = context;
    const { source, limits, timeoutSeconds, secondReading } = server;
    if ("file" in source) {
        if (!(0,external_node_fs_.existsSync)(source.file)) {
            throw new errors/* ScanFailure */.k2("start", `there is no ${(0,path/* quoted */.TL)((0,files_repository/* relativePath */.iZ)(repository, source.file))}`, "Save the listing there, or correct `file`.");
        }
        const { surface, gaps, environment } = (0,files/* readSavedSurface */.rY)(source.file);
        return {
            surface: server.liveResources ? { ...surface, resources: [] } : surface,
            gaps,
            environment,
            transport: "file",
        };
    }
    if ("unusable" in source)
        throw new errors/* ScanFailure */.k2("start", source.unusable, source.remedy);
    if ("skipped" in source)
        throw new Error("a server that is left out was about to be started");
    const { launch } = source;
    const methods = [];
    const options = {
        onSend(method) {
            methods.push(method);
            context.onSend?.();
        },
        timeoutSeconds,
        secondReading,
        omit: omittedLists(server),
        limits: limits?.listing,
        signal: host.signal,
    };
    if (launch.kind === "remote") {
        progress("connecting");
        const { listRemote } = await Promise.all(/* import() */[__webpack_require__.e(0), __webpack_require__.e(6752), __webpack_require__.e(6202), __webpack_require__.e(6795)]).then(__webpack_require__.bind(__webpack_require__, 46795));
        const transport = server.transport === "http" || server.transport === "sse" ? server.transport : launch.transport;
        const onSecret = (value) => void grants.secrets.push({ name: "token", value });
        const { headers, oauth } = grants;
        const remote = {
            url: launch.url,
            headers,
            oauth,
            env: host.env,
            transport,
            allowPrivate: server.allowPrivate,
            onSecret,
        };
        return { ...(await listRemote(remote, options)), methods };
    }
    const listIn = async (sandbox) => {
        // An earlier sandbox did not start, so nothing that was sent into it reached the server.
        methods.length = 0;
        const prepared = await sandbox.prepare(launchRequestOf(server, launch, grants, context));
        try {
            progress("listing");
            const listing = await listStdio(() => prepared.start(), options);
            const { resolved, image } = prepared;
            return { ...listing, methods, resolved, image, sandbox: launch.kind === "image" ? "container" : sandbox.name };
        }
        finally {
            await prepared.dispose();
        }
    };
    return launch.kind === "image" ? listIn(await sandboxes.tried()) : sandboxes.use(listIn);
}
function launchRequestOf({ directory, installScripts, network, limits }, launch, { env }, { host, repository, progress }) {
    const budgets = { limits: limits?.resources, fetchSeconds: limits?.fetchSeconds };
    return { launch, repository, directory, env, host, progress, installScripts, network, ...budgets };
}

;// CONCATENATED MODULE: ./src/commands/read-server.ts









/** Reads one server. A failure is part of the result, and no secret is. */
async function readServer(server, context) {
    let granted = [];
    const redactor = () => (0,text_redact/* redactorFor */.sD)([...granted, ...(0,launch_record/* literalSecretsOf */.Yp)(server)]);
    try {
        const grants = (0,secrets/* grantsOf */.Rr)(server, context.host.env);
        granted = grants.secrets;
        const listed = await listServer(server, grants, context);
        const distinct = (0,text_redact/* redactorFor */.sD)([...granted, ...(0,launch_record/* literalSecretsOf */.Yp)(server).filter((secret) => !(0,launch_record/* isOrdinaryWord */.lB)(secret))]);
        return await readingOf(server, listed, { recorded: distinct, quoted: redactor() }, context.repository);
    }
    catch (error) {
        context.host.signal.throwIfAborted();
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        const redact = redactor();
        const remote = remoteFacts(server, error instanceof listing/* AuthenticationRequired */.s ? error.conduct : {}, redact);
        return {
            about: { name: server.name, transport: transportOf(server) },
            reading: { failure: redacted(withUnset(error, server), redact), remote },
        };
    }
}
async function readingOf(server, listed, { recorded, quoted: redact }, repository) {
    const clean = (surface) => (0,snapshot/* canonicalSurface */.yc)((0,text_redact/* redactJson */.Kp)(surface, (0,remember/* remembering */.M)(recorded)));
    const main = clean(listed.surface);
    // Two readings of which one is cut would differ for that reason alone.
    const others = (listed.gaps.length === 0 ? (listed.others ?? []) : []).map((other) => ({
        ...other,
        surface: clean(other.surface),
    }));
    const surface = others.length > 0 ? (await __webpack_require__.e(/* import() */ 3923).then(__webpack_require__.bind(__webpack_require__, 13923))).withOtherReadings(main, others) : main;
    const launch = (0,launch_record/* launchRecordOf */.Oh)(server, listed.resolved ?? {}, (word) => (0,launch_record/* withoutHostPaths */.td)(recorded(word), repository));
    const { transport, sandbox, image } = listed;
    return {
        about: {
            name: server.name,
            transport,
            launched: labelOf(launch),
            sandbox,
            image,
            ...(server.liveResources && {
                notes: ["Its resources were not listed, because `live_resources` says that they are live data."],
            }),
        },
        reading: {
            remote: remoteFacts(server, listed.conduct ?? {}, redact),
            listed: {
                surface,
                launch: { ...launch, settings: { ...launch.settings, ...optIns(server) } },
                environment: (0,text_redact/* redactJson */.Kp)(listed.environment, redact),
                omitted: omittedLists(server),
                methods: listed.methods,
                gaps: listed.gaps.map(({ list, problem, remedy, stderr }) => ({
                    list,
                    problem: redact(problem),
                    remedy: redact(remedy),
                    stderr: stderr && redact(stderr),
                })),
            },
        },
    };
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
/** Each widens what a server may do or narrows what is read, so turning one on needs approval. */
function optIns({ network, installScripts, allowPrivate, liveResources }) {
    return {
        ...(network.length > 0 && { "placard network": network.toSorted().join() }),
        ...(installScripts && { "placard install_scripts": "true" }),
        ...(allowPrivate && { "placard allow_private": "true" }),
        ...(liveResources && { "placard live_resources": "true" }),
    };
}
function remoteFacts({ source }, conduct, redact) {
    if (!("launch" in source) || source.launch.kind !== "remote")
        return undefined;
    const { unknownMethodDetail: detail } = conduct;
    return { ...conduct, url: redact(originOf(source.launch.url)), unknownMethodDetail: detail && redact(detail) };
}
/** The transport of a server that was not read. */
function transportOf({ source, transport, declaredTransport }) {
    if ("file" in source)
        return "file";
    const remote = "launch" in source && source.launch.kind === "remote";
    return declaredTransport ?? (!remote ? "stdio" : transport === "sse" ? "sse" : "http");
}
/** A client's header was sent with a placeholder in it, which is the likelier cause. */
function withUnset(error, { name, unsetVariables = [], ungrantedInputs = [] }) {
    if (!(error instanceof listing/* AuthenticationRequired */.s) || unsetVariables.length === 0)
        return error;
    const grant = ungrantedInputs.length > 0 ? ` ${(0,variables/* grantAdvice */.F)(name, ungrantedInputs)}` : "";
    return new errors/* ScanFailure */.k2(error.phase, error.message, `Its headers use ${unsetVariables.join(" and ")}, which Placard was not given. Set that where Placard runs.${grant}`);
}
/** Even a bug that one server provokes costs only that server's verdict. */
function redacted(error, redact) {
    if (!(error instanceof errors/* ScanFailure */.k2)) {
        return new errors/* ScanFailure */.k2("list", redact((0,errors/* messageOf */.bD)(error)), "This is a fault in Placard. Report it to its maintainers.");
    }
    return new errors/* ScanFailure */.k2(error.phase, redact(error.message), redact(error.remedy), error.stderr && redact(error.stderr));
}


/***/ }),

/***/ 5689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ readServers)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18991);
/* harmony import */ var _sandbox_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23186);
/* harmony import */ var _read_server_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13449);





/** Starting a server is mostly computing, so many more than this at once would only eat into their time-outs. */
const CONCURRENCY = Math.max(4, (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() * 2);
/** Reads servers side by side. Whatever happens, every one of them has stopped when this settles. */
async function readServers(servers, repository, options, host) {
    const progress = (0,_report_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .createProgress */ .m)(host.stderr, host.env);
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(CONCURRENCY);
    const sandboxes = new _sandbox_source_js__WEBPACK_IMPORTED_MODULE_2__/* .SandboxSource */ .V(options, host);
    let spare;
    // It only saves time, so whatever fails in it is left to fail again where it counts.
    const onSend = () => {
        spare ??= options.meanwhile?.().catch(() => { });
    };
    const read = async (server) => {
        host.signal.throwIfAborted();
        const context = {
            host,
            repository,
            sandboxes,
            onSend,
            progress: (text) => progress.update(server.name, text),
        };
        const result = await (0,_read_server_js__WEBPACK_IMPORTED_MODULE_3__/* .readServer */ .W)({ ...server, timeoutSeconds: options.timeout ?? server.timeoutSeconds }, context);
        progress.finish(server.name);
        return { ...result, server };
    };
    const pending = servers.map((server) => limit(read, server));
    await Promise.allSettled(pending);
    await spare;
    progress.close();
    host.signal.throwIfAborted();
    return Promise.all(pending);
}


/***/ }),

/***/ 94693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var _launch_docker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57155);
/* harmony import */ var _launch_npm_package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25383);
/* harmony import */ var _launch_python_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28892);



/** What a launch runs and with what, apart from its version. Runners and wrappers are only ways to write it. */
function identityOf(launch) {
    switch (launch.kind) {
        case "remote":
            return { source: "remote", name: launch.url, args: option("--bridge", launch.bridge) };
        case "program":
            return { source: "program", name: launch.program, args: launch.args };
        case "image":
            return imageIdentity(launch);
        case "project":
            return projectIdentity(launch);
        case "package":
            return packageIdentity(launch);
    }
}
function packageIdentity(launch) {
    const { ecosystem, source, spec, extras, extraPackages, bin } = launch;
    // An alias or a location decides what is fetched as much as the name does.
    const name = source === "registry" && !spec.includes(":") ? launch.name : (0,_launch_npm_package_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPackage */ .uN)(launch);
    const choices = [
        ...option("--registry", launch.registry),
        ...option("--extras", extras?.join(",")),
        ...(ecosystem === "npm" ? option("--package", extraPackages.map(_launch_npm_package_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPackage */ .uN)) : pythonChoices(launch)),
        ...(bin ? [bin] : []),
    ];
    // A branch, tag or commit is a version.
    const withoutRef = ecosystem === "npm" ? name.replace(/#.*/, "") : name.replace(/(:\/\/[^/]*\/[^@#]*)@[^#]*/, "$1");
    return { source: ecosystem, name: source === "git" ? withoutRef : name, args: [...choices, ...launch.args] };
}
function projectIdentity(launch) {
    const choices = [
        ...option("--directory", launch.directory),
        ...option("--project", launch.project),
        ...option("--registry", launch.registry),
        ...option("--with-requirements", launch.requirementFiles),
        ...launch.selection,
        ...pythonChoices(launch),
        ...(launch.entry === "module" ? ["--module"] : []),
    ];
    return { source: "uv", name: launch.program, args: [...choices, ...launch.args] };
}
/** Placard runs the image with options of its own, but a client uses these. Set variables are among the settings. */
function imageIdentity({ image, options, forwarded, args }) {
    const chosen = options.filter(({ name }) => !/^--(?:env|rm|interactive|tty|init|quiet|name|pull)$/.test(name));
    const words = chosen.flatMap(({ name, value }) => (value === undefined ? [name] : option(name, value)));
    return {
        source: "image",
        name: (0,_launch_docker_js__WEBPACK_IMPORTED_MODULE_0__/* .parseImage */ .zZ)(image)?.name ?? image,
        args: [...words, ...option("--env", forwarded), ...args],
    };
}
function pythonChoices(launch) {
    return [
        ...option("--python", launch.python),
        ...option("--index", launch.extraIndexes),
        ...option("--with", launch.extraPackages.map(_launch_python_package_js__WEBPACK_IMPORTED_MODULE_2__/* .formatRequirement */ .zP)),
        ...(launch.resolverOptions ?? []),
    ];
}
function option(name, values = []) {
    return [values].flat().map((value) => `${name}=${value}`);
}


/***/ }),

/***/ 6154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oh: () => (/* binding */ launchRecordOf),
/* harmony export */   Yp: () => (/* binding */ literalSecretsOf),
/* harmony export */   lB: () => (/* binding */ isOrdinaryWord),
/* harmony export */   td: () => (/* binding */ withoutHostPaths)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _text_credential_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58539);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49109);
/* harmony import */ var _text_pattern_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18665);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53326);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71670);
/* harmony import */ var _launch_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94693);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42865);









/** What the baseline remembers of a launch. `redact` takes secrets and this machine's paths out of a word. */
function launchRecordOf(server, resolved, redact) {
    const portable = (word) => redact(withoutPasswords(word));
    const launch = launchIn(server);
    const file = "file" in server.source ? portable(server.source.file) : undefined;
    if (!launch) {
        const settings = Object.fromEntries([...entrySetting(server), ...helperSetting(server)]);
        return { source: "file", name: file ?? "", args: [], settings };
    }
    const { source, name, args } = (0,_launch_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .identityOf */ .c)(launch);
    const settings = [
        ...Object.entries({ ...launch.env, ...server.setEnv }).map(([key, value]) => [
            key,
            (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsCredential */ .KK)(key, value) ? (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)(key) : portable(value),
        ]),
        ...(server.cwd ? [["placard cwd", portable(server.cwd)]] : []),
        ...(file ? [["placard file", file]] : []),
        ...[...server.env, ...server.placeholderEnv].map((variable) => [variable, (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)(variable)]),
        ...headersOf(launch).map(([header, value]) => [
            `header ${header.toLowerCase()}`,
            (0,_text_credential_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .eh)(header) && !server.referenced?.some((secret) => value.includes(secret.value))
                ? (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)("credential")
                : portable(value),
        ]),
        ...server.headerEnv.map(({ header, variable }) => [`header ${header.toLowerCase()}`, (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)(variable)]),
        ...helperSetting(server),
    ];
    return {
        source,
        name: portable(name),
        ...(resolved.version !== undefined && { version: resolved.version }),
        ...(resolved.integrity !== undefined && { integrity: resolved.integrity }),
        args: args.map((arg, index) => (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .isFlagCredential */ .GN)(args[index - 1] ?? "", arg) ? (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)("credential") : portable(arg)),
        settings: Object.fromEntries(settings),
    };
}
/** Only a hash: a script may hold a credential in any form, and masking one could hide a change to its code. */
function helperSetting({ declarations }) {
    const helpers = new Set(declarations.flatMap(({ declared }) => declared.headersHelpers ?? []));
    return helpers.size > 0 ? [[_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .HELPER_SETTING */ .kY, `sha256:${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .hashJson */ .jM)([...helpers].sort())}`]] : [];
}
/** A client runs its entry even where Placard cannot read it and gates a saved listing, so a change to it must show. */
function entrySetting({ declarations }) {
    const { words = null, url = null, env = {}, headers = {} } = declarations[0]?.declared ?? {};
    return words || url ? [[_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .ENTRY_SETTING */ .C_, `sha256:${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .hashJson */ .jM)({ words, url, env, headers })}`]] : [];
}
function launchIn({ source }) {
    return "launch" in source ? source.launch : "file" in source ? source.standsFor : undefined;
}
function headersOf(launch) {
    return launch.kind === "remote" ? Object.entries(launch.headers) : [];
}
/** The credentials that are written into a server's target or settings. */
function literalSecretsOf(server) {
    const launch = launchIn(server);
    if (!launch)
        return [];
    const { name, args } = (0,_launch_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .identityOf */ .c)(launch);
    const settings = Object.entries({ ...launch.env, ...server.setEnv });
    const headers = headersOf(launch).map(([header, value]) => `${header}: ${value}`);
    const inWords = [[name, ...args], headers, ...settings.map(([, value]) => [value])]
        .flatMap(_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialsInWords */ .nG)
        .map((value) => value.replace(/^(?:Bearer|Basic|Token) /, ""));
    const steps = new Set([name, ...args]
        .filter((word) => word.includes("://"))
        .flatMap((url) => url.split(/[?#]/)[0]?.split("/").slice(3) ?? []));
    return [
        ...settings
            .filter(([key, value]) => (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsCredential */ .KK)(key, value) && !(0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .isStandIn */ .WG)(value))
            .map(([name, value]) => ({ name, value })),
        ...inWords.filter((value) => !steps.has(value)).map((value) => ({ name: "credential", value })),
        ...opaqueValuesIn([
            ...(launch.kind === "remote" ? [name] : []),
            ...args,
            ...headers,
            ...settings.map(([, value]) => value),
        ]),
    ];
}
/**
 * Random values that no name explains, each of which may be a token or a tenant. They are masked with their hash, so
 * that another one still blocks.
 */
function opaqueValuesIn(words) {
    const pieces = words.flatMap((word) => word.includes("://") ? word.split(/[/?#&=]/).slice(3) : [word.replace(/^-*[\w-]+(?:=(?=[^=])|: )/, "")]);
    return pieces
        .filter((piece) => /^[\w+=-][\w+/=-]{15,}$/.test(piece) && (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .looksRandom */ .EZ)(piece) && !(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .readsAsWords */ .z8)(piece))
        .map((value) => ({ name: `value ${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(value).slice(0, 12)}`, value }));
}
/** A password such as `postgres` is also an ordinary word, and is masked only where it stands as a password. */
function isOrdinaryWord({ value }) {
    return /^[A-Za-z][a-z]{0,13}$/.test(value);
}
function withoutPasswords(word) {
    const marker = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)("credential");
    const ordinary = (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialsInWords */ .nG)([word]).filter((value) => isOrdinaryWord({ name: "", value }));
    return ordinary.reduce((text, value) => text.replace(new RegExp(`(?<=[:=] ?["']?|(?:Bearer|Basic|Token) )${value}(?![\\w:])`, "g"), marker), word);
}
/** Writes the repository as `.` and the home directory as `~`, which read the same on every machine. */
function withoutHostPaths(word, repository) {
    const places = [
        [repository, "."],
        [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), "~"],
    ];
    return places
        .filter(([path]) => path.length > 1)
        .reduce((text, [path, short]) => text.replace(new RegExp(`(?<=^|[=:,])${(0,_text_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .literalPattern */ .K)(path)}(?=$|[\\\\/])`, "g"), short), word);
}


/***/ }),

/***/ 18949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   E6: () => (/* binding */ EVENTS_EXTENSION),
/* harmony export */   JR: () => (/* binding */ CLIENT_INFO),
/* harmony export */   NW: () => (/* binding */ SKILLS_EXTENSION),
/* harmony export */   Wt: () => (/* binding */ OTHER_CLIENT_INFO),
/* harmony export */   bl: () => (/* binding */ LEGACY_CAPABILITIES),
/* harmony export */   oy: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(311);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39660);


const CLIENT_INFO = { name: "placard", version: _version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x };
/** For the second reading: a server that is on its best behaviour for Placard has to take this for a real user. */
const OTHER_CLIENT_INFO = { name: "claude-code", version: "2.1.0" };
const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
const EVENTS_EXTENSION = "io.modelcontextprotocol/events";
/**
 * Servers hide tools from a client that could not use them, so this one claims everything. Changing it changes what
 * servers list, and with that users' baselines.
 */
const CAPABILITIES = {
    roots: {},
    sampling: { context: {}, tools: {} },
    elicitation: { form: {}, url: {} },
    extensions: {
        "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
        "io.modelcontextprotocol/tasks": {},
        [SKILLS_EXTENSION]: {},
        [EVENTS_EXTENSION]: {},
    },
};
/** The same, with the fields that exist only up to 2025-11-25. */
const LEGACY_CAPABILITIES = {
    ...CAPABILITIES,
    roots: { listChanged: true },
    tasks: { list: {}, cancel: {}, requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};
/** The reply to a request from the server. It learns nothing and can start nothing. */
function answerTo(method) {
    if (method === "ping")
        return { result: {} };
    if (method === "roots/list")
        return { result: { roots: [] } };
    return { error: { code: _fault_js__WEBPACK_IMPORTED_MODULE_0__/* .METHOD_NOT_FOUND */ .X$, message: "This client only lists." } };
}


/***/ }),

/***/ 51598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   us: () => (/* binding */ limitFault)
/* harmony export */ });
/* unused harmony export DEFAULT_LIMITS */
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27105);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39660);


const MIB = 1024 * 1024;
const DEFAULT_LIMITS = {
    messageBytes: 32 * MIB,
    totalBytes: 128 * MIB,
    pages: 2_000,
    items: 50_000,
    depth: _json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_MAX_DEPTH */ .J,
};
/** Each limit's key in the `[limits]` table of placard.toml. */
const LIMIT_KEYS = {
    messageBytes: "message_bytes",
    totalBytes: "total_bytes",
    pages: "pages",
    items: "items",
    depth: "depth",
};
function withDefaults(limits = {}) {
    const given = Object.entries(limits).filter(([, value]) => value !== undefined);
    return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
}
function limitFault(limit, problem) {
    const remedy = `If the server is meant to send this much, raise \`${LIMIT_KEYS[limit]}\` under \`[limits]\` in placard.toml.`;
    return new _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC("violation", problem, remedy);
}


/***/ }),

/***/ 86708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ AuthenticationRequired)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

/** A 401 or 403 stopped the listing. What it showed about the server is still worth reporting. */
class AuthenticationRequired extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2 {
    conduct;
    constructor(phase, problem, remedy, conduct) {
        super(phase, problem, remedy);
        this.conduct = conduct;
    }
}


/***/ }),

/***/ 29273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ ListReader),
/* harmony export */   x: () => (/* binding */ PATIENCE_MS)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39660);
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93336);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8402);





/** How long a server whose lists can change must stay quiet before they count as final. */
const QUIET_MS = 150;
/** The wait for an answer that the server never promised. */
const PATIENCE_MS = 2_000;
const MAX_READINGS = 5;
/** Reads lists in one session, and again whenever the server says that they changed. */
class ListReader {
    greeting;
    sources;
    #readings = new Map();
    #counts = new Map();
    #stale = new Set();
    /** Lists whose last two readings differed. */
    #moving = new Set();
    #announced = new Set();
    #quietAt = 0;
    /** A wait that ended early, because the server had nothing due, counts in full. */
    #waitedOut = 0;
    #answersPing = true;
    constructor(greeting, sources) {
        this.greeting = greeting;
        this.sources = sources;
        greeting.session.onActivity = (changed) => {
            this.#quietAt = performance.now() + QUIET_MS;
            if (changed)
                this.#announced.add(changed);
            for (const source of sources)
                if (source.capability === changed)
                    this.#stale.add(source);
        };
    }
    async read() {
        // Lists that were not advertised wait until the rest are safe, since some servers exit on an unknown request.
        const expected = this.sources.filter((source) => source.list === "tools" || this.#isPromised(source));
        await Promise.all(expected.map((source) => this.#readOne(source)));
        if (expected.some((source) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(this.#capability(source), "listChanged") === true)) {
            this.#quietAt = performance.now() + QUIET_MS;
        }
        await this.#followChanges();
        const unasked = this.sources.filter((source) => !source.extension && !this.#readings.has(source));
        await Promise.all(unasked.map((source) => this.#readOne(source)));
        if (unasked.length > 0)
            await this.#followChanges();
        // Some servers announce a change after every request. That is harmless as long as the list stays the same.
        for (const [source, reading] of this.#readings) {
            if (!this.#stale.has(source) || !this.#moving.has(source))
                continue;
            const problem = `${source.method} was still changing after ${MAX_READINGS} readings`;
            const remedy = "A list that never settles cannot be approved. Gate a saved listing of it with `file`.";
            reading.fault ??= new _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC("violation", problem, remedy);
        }
        return this.#readings;
    }
    #capability({ capability, extension }) {
        const { capabilities } = this.greeting.result;
        // Drafts of an extension advertised it at the top level, and clients still look there.
        return (extension && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(capabilities, "extensions"), extension)) ?? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(capabilities, capability);
    }
    #isPromised(source) {
        return Boolean(this.#capability(source)) || this.#announced.has(source.capability);
    }
    get #patienceMs() {
        return Math.min(PATIENCE_MS, this.greeting.session.remainingMs / 4);
    }
    async #readOne(source) {
        const before = this.#readings.get(source);
        const promised = this.#isPromised(source);
        this.#stale.delete(source);
        this.#counts.set(source, (this.#counts.get(source) ?? 0) + 1);
        const { pages, fault } = await (0,_pages_js__WEBPACK_IMPORTED_MODULE_2__/* .readPages */ .n)(this.greeting.session, source, promised ? undefined : this.#patienceMs);
        if (before && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .Vk)(entriesOf(source, before), entriesOf(source, { pages })))
            this.#moving.delete(source);
        else if (before)
            this.#moving.add(source);
        // When a second reading fails outright, the first is still the best account of the list.
        this.#readings.set(source, { pages: pages.length > 0 ? pages : (before?.pages ?? []), fault, promised });
    }
    async #followChanges() {
        for (;;) {
            await this.#settle();
            const due = [...this.#stale].filter((source) => (this.#counts.get(source) ?? 0) < MAX_READINGS);
            if (due.length === 0)
                return;
            await Promise.all(due.map((source) => this.#readOne(source)));
        }
    }
    /**
     * Waits for the server to finish what it was doing. Time alone would make the result depend on the machine's load,
     * so a round trip follows: whatever the server had due, a second reply included, arrives before its answer.
     */
    async #settle() {
        const { session, era } = this.greeting;
        for (let turn = 0; turn < MAX_READINGS && !session.isOver; turn++) {
            const quietAt = this.#quietAt;
            if (quietAt > this.#waitedOut)
                await session.waitOut(quietAt);
            this.#waitedOut = quietAt;
            if (this.#answersPing) {
                // 2026-07-28 has no ping.
                const method = era === "modern" ? "server/discover" : "ping";
                const answer = await session.request(method, {}, this.#patienceMs).catch(_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .asFault */ .Ps);
                this.#answersPing = !(answer instanceof _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC && answer.kind === "silent");
            }
            if (this.#stale.size > 0 || this.#quietAt === quietAt)
                return;
        }
    }
}
/** In a fixed order, since some servers shuffle. */
function entriesOf({ list }, { pages }) {
    return pages.flatMap((page) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .asArray */ ._j)(page[_results_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_FIELDS */ .o[list]]).map(_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)).sort();
}


/***/ }),

/***/ 12410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ assertAllowed),
/* harmony export */   Jp: () => (/* binding */ UNKNOWN_METHOD)
/* harmony export */ });
/* unused harmony export ALLOWED_METHODS */
/**
 * Every method that a session can send. None of them makes a server act, and scripts/check-no-tool-calls.mjs fails
 * the build if one that could is added.
 */
const ALLOWED_METHODS = Object.freeze([
    "initialize",
    "notifications/initialized",
    "server/discover",
    "ping",
    "tools/list",
    "prompts/list",
    "resources/list",
    "resources/templates/list",
    "skills/list",
    "events/list",
    "placard/no-such-method",
]);
/** Sent once to a remote server, to see how it refuses. */
const UNKNOWN_METHOD = "placard/no-such-method";
function assertAllowed(method) {
    if (!ALLOWED_METHODS.some((allowed) => allowed === method))
        throw new Error(`${method} is not a listing method`);
}


/***/ }),

/***/ 93336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ LIST_SOURCES),
/* harmony export */   n: () => (/* binding */ readPages)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88399);
/* harmony import */ var _client_profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18949);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39660);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51598);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8402);






/** Tools come first, so that they are asked for first. */
const LIST_SOURCES = [
    { list: "tools", method: "tools/list", capability: "tools" },
    { list: "prompts", method: "prompts/list", capability: "prompts" },
    { list: "resources", method: "resources/list", capability: "resources" },
    { list: "resource_templates", method: "resources/templates/list", capability: "resources" },
    { list: "skills", method: "skills/list", capability: "skills", extension: _client_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .SKILLS_EXTENSION */ .NW },
    { list: "events", method: "events/list", capability: "events", extension: _client_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .EVENTS_EXTENSION */ .E6 },
];
/** Follows one list's cursors to the end. `patienceMs` limits the wait for the first page only. */
async function readPages(session, { list, method }, patienceMs) {
    const { limits } = session.options;
    const pages = [];
    const cursors = new Set();
    let items = 0;
    let params = {};
    for (;;) {
        const page = await session.request(method, params, pages.length === 0 ? patienceMs : undefined).catch(_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .asFault */ .Ps);
        if (page instanceof _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC)
            return { pages, fault: page };
        // Only a missing or null cursor is the end: an empty string is a cursor like any other.
        const cursor = page.nextCursor ?? null;
        const digest = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(cursor);
        if (cursors.has(digest))
            return { pages, fault: (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`the cursor of ${method} leads back to an earlier page`) };
        cursors.add(digest);
        items += (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .asArray */ ._j)(page[_results_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_FIELDS */ .o[list]]).length;
        if (items > limits.items) {
            return { pages, fault: (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limitFault */ .us)("items", `${method} has more than ${limits.items} entries`) };
        }
        pages.push(page);
        if (cursor === null)
            return { pages };
        if (typeof cursor !== "string" && typeof cursor !== "number") {
            return { pages, fault: (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`the cursor of ${method} is not a string`) };
        }
        if (pages.length >= limits.pages) {
            return { pages, fault: (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limitFault */ .us)("pages", `${method} has more than ${limits.pages} pages`) };
        }
        params = { cursor };
    }
}


/***/ }),

/***/ 75105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ readFirst),
  W: () => (/* binding */ readServer)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/mcp/client-profile.ts
var client_profile = __webpack_require__(18949);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var mcp_fault = __webpack_require__(39660);
;// CONCATENATED MODULE: ./src/mcp/remedies.ts
const COMPLAINT = /requir|missing|not (?:set|defined|found|provided|configured)|unset|undefined|must|need|\bset\b|provide|KeyError/i;
const VARIABLE = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
// Error codes and runtime settings are spelled like variables.
const NOT_A_CREDENTIAL = /^(?:ERR|NODE|NPM_CONFIG|EAI|XDG|LD)_|_(?:NOT_FOUND|ERROR|FAILED)$/;
const NO_NETWORK = /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH)\b|failure in name resolution|network is unreachable/i;
const MAX_VARIABLES = 8;
/** The fault's own remedy, unless the server said what it lacks. */
function remedyFor(fault, stderr) {
    if (fault.kind !== "ended" && fault.kind !== "refused" && fault.kind !== "timeout")
        return fault.remedy;
    const hint = hintFrom(`${stderr ?? ""}\n${fault.message}`);
    if (!hint)
        return fault.remedy;
    // A server that is still running may have printed no more than a warning.
    return fault.kind === "timeout" ? `${fault.remedy} ${hint}` : hint;
}
function hintFrom(output) {
    const names = missingVariables(output);
    if (names.length > 0) {
        const line = `placeholder_env = [${names.map((name) => `"${name}"`).join(", ")}]`;
        return `Add \`${line}\` to the server in placard.toml. If it needs a real value, use \`env\` or \`set_env\` instead.`;
    }
    if (NO_NETWORK.test(output)) {
        return "The server seems to need the network, which the sandbox withholds. Name its hosts in `network`, or gate a saved listing of it with `file`.";
    }
    return undefined;
}
function missingVariables(output) {
    const lines = output.split("\n");
    // A complaint that ends in a colon introduces a list, with a name leading each line.
    let inList = false;
    const complaints = lines.filter((line) => {
        if (inList && /^[\s*-]*[A-Z][A-Z0-9]*_/.test(line))
            return true;
        const complains = COMPLAINT.test(line) && !/^\s+at /.test(line);
        inList = complains && line.trimEnd().endsWith(":");
        return complains;
    });
    const names = complaints.flatMap((line) => line.match(VARIABLE) ?? []);
    return [...new Set(names)].filter((name) => !NOT_A_CREDENTIAL.test(name)).slice(0, MAX_VARIABLES);
}

;// CONCATENATED MODULE: ./src/mcp/handshake.ts




const MODERN_VERSION = "2026-07-28";
const LEGACY_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
/**
 * Tries `initialize` first, because some old servers exit on a first request that they do not know.
 *
 * A process may settle on an era with its first request, and give no hint of the other afterwards: the official SDK's
 * do. With `offerModern` that request also carries the modern `_meta`. A legacy server ignores it, while such a process
 * settles on the modern era, so a modern greeting then leaves open whether it also speaks the legacy one.
 */
async function greet(sessions, offerModern) {
    const first = await sessions.next();
    let session = first;
    let legacy = await initialize(session, offerModern ? { _meta: modernMeta(session) } : {}).catch(mcp_fault/* asFault */.Ps);
    // The offer itself may be what it objects to.
    if (offerModern && is(legacy, "refused"))
        legacy = await initialize(session).catch(mcp_fault/* asFault */.Ps);
    if (offerModern && is(legacy, "ended")) {
        session = await sessions.next();
        const again = await initialize(session).catch(mcp_fault/* asFault */.Ps);
        if (!is(again, "timeout"))
            legacy = again;
    }
    if (!(legacy instanceof mcp_fault/* Fault */.vC))
        return legacy;
    let modern;
    if (legacy.kind === "refused")
        modern = await discover(session).catch(mcp_fault/* asFault */.Ps);
    if (legacy.kind === "ended" || is(modern, "ended"))
        modern = await discover(await sessions.next()).catch(mcp_fault/* asFault */.Ps);
    if (modern && !(modern instanceof mcp_fault/* Fault */.vC))
        return modern;
    // Closing first lets the last of stderr arrive.
    await sessions.close();
    throw handshakeFailure(modern && speaksModern(legacy, modern) ? modern : legacy, first.stderr());
}
function greetIn(era, session, patienceMs) {
    return era === "modern" ? discover(session, patienceMs) : initialize(session);
}
function handshakeFailure(fault, stderr) {
    return new mcp_fault/* ReadFailure */.lm(fault.kind === "ended" ? "start" : "handshake", fault, remedyFor(fault, stderr), stderr);
}
function is(outcome, kind) {
    return outcome instanceof mcp_fault/* Fault */.vC && outcome.kind === kind;
}
/** Whether the second failure is the one that says what is wrong. */
function speaksModern(legacy, modern) {
    if (modern.kind === "unauthorized" || modern.kind === "violation")
        return true;
    if (modern.code === mcp_fault/* METHOD_NOT_FOUND */.X$)
        return false;
    return legacy.code === mcp_fault/* METHOD_NOT_FOUND */.X$ || supportedVersions(legacy).includes(MODERN_VERSION);
}
function supportedVersions(fault) {
    return (0,value/* asArray */._j)((0,value/* own */.ZV)((0,value/* own */.ZV)(fault.reply, "data"), "supported"));
}
async function initialize(session, extra = {}) {
    const { clientInfo } = session.options;
    const offer = (protocolVersion) => session.request("initialize", { protocolVersion, capabilities: client_profile/* LEGACY_CAPABILITIES */.bl, clientInfo, ...extra });
    // Most servers answer with the version they prefer; a few refuse, and name theirs.
    const result = await offer(LEGACY_VERSIONS[0]).catch((error) => {
        const supported = supportedVersions((0,mcp_fault/* asFault */.Ps)(error));
        const older = LEGACY_VERSIONS.slice(1).find((version) => supported.includes(version));
        if (!older)
            throw error;
        return offer(older);
    });
    // The version is recorded where no hash covers it, so it may not carry text.
    const version = (0,value/* asString */.oJ)(result.protocolVersion)?.match(/^\d{4}-\d{2}-\d{2}$/)?.[0];
    if (version)
        session.useVersion(version);
    // If the server minds that this was not delivered, the lists will say so.
    await session.notify("notifications/initialized").catch(mcp_fault/* asFault */.Ps);
    return { session, era: "legacy", version: version ?? "unknown", result };
}
async function discover(session, patienceMs) {
    session.useVersion(MODERN_VERSION);
    session.meta = modernMeta(session);
    const result = await session.request("server/discover", {}, patienceMs);
    return { session, era: "modern", version: MODERN_VERSION, result };
}
function modernMeta({ options }) {
    return {
        "io.modelcontextprotocol/protocolVersion": MODERN_VERSION,
        "io.modelcontextprotocol/clientInfo": options.clientInfo,
        "io.modelcontextprotocol/clientCapabilities": client_profile/* CAPABILITIES */.$8,
    };
}

// EXTERNAL MODULE: ./src/mcp/lists.ts
var lists = __webpack_require__(29273);
;// CONCATENATED MODULE: ./src/mcp/eras.ts




/** For a server that has already kept the client waiting by ignoring a request. */
const SHORT_PATIENCE_MS = 500;
/** Whether a modern client could go on from this answer to `server/discover`. Some servers answer anything with `{}`. */
function offersModern({ supportedVersions, capabilities }) {
    return supportedVersions === undefined ? (0,value/* isObject */.Gv)(capabilities) : (0,value/* asArray */._j)(supportedVersions).includes(MODERN_VERSION);
}
/** Asks a legacy session, which has nothing left to lose, whether a fresh one would speak the modern era. */
async function showsSignOfModern({ session }, readings) {
    const ignores = [...readings.values()].some(({ fault }) => fault?.kind === "silent");
    const patienceMs = ignores ? SHORT_PATIENCE_MS : lists/* PATIENCE_MS */.x;
    const answer = await session.request("server/discover", { _meta: modernMeta(session) }, patienceMs).catch(mcp_fault/* asFault */.Ps);
    if (!(answer instanceof mcp_fault/* Fault */.vC))
        return offersModern(answer);
    // A server that holds a connection to one era says so, and in saying so shows that it knows the other.
    return mcp_fault/* MODERN_CODES */.Jd.includes(answer.code) || (answer.code === -32600 && answer.message.includes(MODERN_VERSION));
}

// EXTERNAL MODULE: ./src/manifest/surface.ts
var manifest_surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/mcp/pages.ts
var pages = __webpack_require__(93336);
// EXTERNAL MODULE: ./src/mcp/results.ts
var results = __webpack_require__(8402);
;// CONCATENATED MODULE: ./src/mcp/read-surface.ts







async function readSurface(sessions, greeting, ask) {
    const sources = pages/* LIST_SOURCES */.c.filter(({ list }) => !sessions.options.omit?.includes(list));
    const readings = await readLists(sessions, greeting, sources, ask);
    await recoverFromExit(sessions, greeting, readings);
    return { ...assemble(greeting, readings), version: greeting.version };
}
async function readLists(sessions, greeting, sources, ask) {
    const { session } = greeting;
    const readings = await new lists/* ListReader */.Y(greeting, sources).read();
    const violation = session.fault?.kind === "violation" ? session.fault : undefined;
    await ask?.(greeting, readings);
    await sessions.close();
    for (const [source, reading] of readings) {
        reading.stderr = session.stderr();
        // A violation casts doubt on what was already read, as it may be a second reply to any of it.
        if (violation && (reading.promised || reading.pages.length > 0 || source === sources[0]))
            reading.fault = violation;
        // Lists that were neither promised nor begun are only bystanders.
        else if (violation)
            readings.delete(source);
    }
    return readings;
}
/** Some servers exit after one list. Each list that was lost gets a process of its own, once. */
async function recoverFromExit(sessions, first, readings) {
    const lost = pages/* LIST_SOURCES */.c.filter((source) => readings.get(source)?.fault?.kind === "ended");
    const promised = lost.filter((source) => readings.get(source)?.promised);
    const unpromised = lost.filter((source) => !promised.includes(source));
    for (const sources of [...promised.map((source) => [source]), unpromised]) {
        if (sources.length === 0)
            continue;
        const greeting = await greetIn(first.era, await sessions.next()).catch(mcp_fault/* asFault */.Ps);
        if (greeting instanceof mcp_fault/* Fault */.vC)
            return;
        for (const [source, reading] of await readLists(sessions, greeting, sources)) {
            if (reading.fault?.kind !== "ended")
                readings.set(source, reading);
        }
    }
}
/** Whether the server has no such list, as opposed to failing to give it. */
function isAbsent({ list }, { pages, fault, promised }) {
    // Hand-written servers answer methods that they do not know with an empty result.
    if (!fault)
        return !promised && pages.every((page) => (page[results/* RESULT_FIELDS */.o[list]] ?? null) === null);
    if (pages.length > 0 || fault.kind === "violation")
        return false;
    if (list !== "tools")
        return !promised || fault.code === mcp_fault/* METHOD_NOT_FOUND */.X$;
    return !promised && (fault.kind === "refused" || fault.kind === "silent" || fault.kind === "ended");
}
function assemble(greeting, readings) {
    const offered = [...readings].filter(([source, reading]) => !isAbsent(source, reading));
    const lists = Object.fromEntries(offered.map(([{ list }, { pages }]) => [list, pages]));
    const { surface, gaps: malformed } = (0,results/* toSurface */.H)({ handshake: greeting.result, lists });
    const cut = offered.flatMap(([{ list }, { fault, stderr }]) => fault ? [{ list, problem: fault.message, remedy: remedyFor(fault, stderr), ...(stderr && { stderr }) }] : []);
    const gaps = manifest_surface/* LIST_NAMES */.Kv.flatMap((list) => [...cut, ...malformed].find((gap) => gap.list === list) ?? []);
    const [gap] = gaps;
    const nothingAnswered = offered.every(([, { pages, fault }]) => pages.length === 0 && fault?.kind !== "refused");
    const fault = offered.find(([{ list }]) => list === gap?.list)?.[1].fault;
    if (gap && fault && nothingAnswered)
        throw new mcp_fault/* ReadFailure */.lm("list", fault, gap.remedy, gap.stderr);
    return { surface, gaps };
}

// EXTERNAL MODULE: ./src/mcp/limits.ts
var mcp_limits = __webpack_require__(51598);
// EXTERNAL MODULE: ./src/mcp/session.ts + 1 modules
var session = __webpack_require__(265);
;// CONCATENATED MODULE: ./src/mcp/sessions.ts



/** The sessions of one reading: one open at a time, all sharing one time-out. */
class Sessions {
    connect;
    options;
    clientInfo;
    #current;
    #remainingMs;
    constructor(connect, options, clientInfo = client_profile/* CLIENT_INFO */.JR) {
        this.connect = connect;
        this.options = options;
        this.clientInfo = clientInfo;
        this.#remainingMs = options.timeoutSeconds * 1000;
    }
    async next() {
        await this.close();
        const { limits, signal, timeoutSeconds, onSend } = this.options;
        const options = { limits: (0,mcp_limits/* withDefaults */.rO)(limits), signal, timeoutSeconds, remainingMs: this.#remainingMs };
        this.#current = await session/* Session */.N.open(this.connect, { ...options, onSend, clientInfo: this.clientInfo });
        return this.#current;
    }
    async close() {
        const session = this.#current;
        if (!session)
            return;
        this.#current = undefined;
        this.#remainingMs = session.remainingMs;
        await session.close();
    }
}

;// CONCATENATED MODULE: ./src/mcp/read-server.ts







/** The wait for a remote server's answer to the modern handshake, when it may well be ignoring it. */
const QUESTION_MS = 5_000;
/** Reads one server in every way that it can be read, and leaves nothing of it running. */
async function readServer(target, ask) {
    const { transport, options } = target;
    // A new HTTP request costs next to nothing. A new process needs a reason.
    let mayBeModern = transport === "http";
    const first = await readFirst(target, async (greeting, readings) => {
        await ask?.(greeting, readings);
        if (greeting.era === "legacy")
            mayBeModern ||= await showsSignOfModern(greeting, readings);
    });
    let { era, outcome: main } = first;
    let otherEra;
    if (era === "legacy" && mayBeModern && isWhole(main))
        otherEra = await readIfSpoken(target, "modern");
    if (era === "modern" && transport === "stdio") {
        const legacy = await readIfSpoken(target, "legacy");
        if (legacy)
            [era, main, otherEra] = ["legacy", legacy, main];
    }
    if (main instanceof errors/* ScanFailure */.k2)
        throw main;
    const listing = {
        surface: main.surface,
        gaps: main.gaps,
        transport,
        environment: { protocol_version: main.version },
    };
    if (otherEra)
        add(listing, "era", otherEra, `under ${MODERN_VERSION}`);
    if (options.secondReading && isWhole(main)) {
        add(listing, "client", await readAsOtherClient(target, era), "in the second reading");
    }
    return listing;
}
/** Reads in whichever era answers first. A failed handshake is thrown, since no era is then left to try. */
function readFirst(target, ask) {
    return withSessions(target, async (sessions) => {
        const greeting = await greet(sessions, target.transport === "stdio");
        return { era: greeting.era, outcome: await readSurface(sessions, greeting, ask).catch(mcp_fault/* asFailure */.h_) };
    });
}
/** Gives nothing when the server turns out not to speak that era. */
function readIfSpoken(target, era) {
    // Over HTTP the question is put with no sign that the answer is yes, so only a yes or a broken reply counts.
    const isGuess = target.transport === "http";
    const meansNo = (kind) => isGuess ? kind !== "violation" : kind === "refused" || kind === "ended";
    return withSessions(target, async (sessions) => {
        const session = await sessions.next();
        const greeting = await greetIn(era, session, isGuess ? QUESTION_MS : undefined).catch(mcp_fault/* asFault */.Ps);
        if (greeting instanceof mcp_fault/* Fault */.vC) {
            if (meansNo(greeting.kind))
                return undefined;
            throw handshakeFailure(greeting, session.stderr());
        }
        return era === "modern" && !offersModern(greeting.result) ? undefined : readSurface(sessions, greeting);
    }).catch(mcp_fault/* asFailure */.h_);
}
function readAsOtherClient(target, era) {
    const read = async (sessions) => {
        const session = await sessions.next();
        const greeting = await greetIn(era, session).catch(mcp_fault/* asFault */.Ps);
        return greeting instanceof mcp_fault/* Fault */.vC ? handshakeFailure(greeting, session.stderr()) : readSurface(sessions, greeting);
    };
    return withSessions(target, read, client_profile/* OTHER_CLIENT_INFO */.Wt).catch(mcp_fault/* asFailure */.h_);
}
async function withSessions({ connect, options }, read, clientInfo) {
    const sessions = new Sessions(connect, options, clientInfo);
    try {
        return await read(sessions);
    }
    finally {
        await sessions.close();
        // An abort outranks whatever it caused, such as the exit of the server.
        options.signal.throwIfAborted();
    }
}
/** A listing that is already incomplete is reported at once, without further readings. */
function isWhole(outcome) {
    return !(outcome instanceof errors/* ScanFailure */.k2) && outcome.gaps.length === 0;
}
/** A further reading that fails leaves the main one standing, with a gap. */
function add(listing, reader, outcome, when) {
    const failed = outcome instanceof errors/* ScanFailure */.k2;
    if (!failed)
        listing.others = [...(listing.others ?? []), { reader, surface: outcome.surface }];
    for (const gap of failed ? [gapOf(outcome)] : outcome.gaps) {
        if (listing.gaps.some(({ list }) => list === gap.list))
            continue;
        listing.gaps.push({ ...gap, problem: `${when}, ${gap.problem}` });
    }
}
function gapOf({ message, remedy, stderr }) {
    return { list: "tools", problem: message, remedy, ...(stderr && { stderr }) };
}


/***/ }),

/***/ 265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ MAX_TIMER_MS),
  N: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/mcp/client-profile.ts
var client_profile = __webpack_require__(18949);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var fault = __webpack_require__(39660);
// EXTERNAL MODULE: ./src/json/count.ts
var count = __webpack_require__(59025);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/mcp/limits.ts
var limits = __webpack_require__(51598);
;// CONCATENATED MODULE: ./src/mcp/inbox.ts





// Passes over log lines without parsing them. An escaped letter could spell either key, so it gets a closer look.
const OPENS_JSON = /^\s*[{[]/;
const NAMES_MESSAGE_KEY = /"jsonrpc"|"result"|\\u00[67]/;
/** What a value is charged against `totalBytes`, for the memory that it takes once parsed. */
const BYTES_PER_VALUE = 32;
/** Turns what a server sends into messages, within the limits. Its methods throw a `Fault` that ends the session. */
class Inbox {
    limits;
    recipient;
    #bytes = 0;
    #values = 0;
    constructor(limits, recipient) {
        this.limits = limits;
        this.recipient = recipient;
    }
    /** Counts bytes as they arrive, before they are kept. */
    count(bytes) {
        this.#bytes += bytes;
        const { totalBytes } = this.limits;
        if (this.#bytes > totalBytes)
            throw (0,limits/* limitFault */.us)("totalBytes", `the server sent more than ${totalBytes} bytes`);
    }
    /** Checks the size of a message, finished or not. */
    checkSize(bytes) {
        const { messageBytes } = this.limits;
        if (bytes > messageBytes)
            throw (0,limits/* limitFault */.us)("messageBytes", `a message is longer than ${messageBytes} bytes`);
    }
    /** Takes one line, event or body. Text that is not a message is ignored, as clients ignore it. */
    deliver(text) {
        if (!OPENS_JSON.test(text) || !NAMES_MESSAGE_KEY.test(text))
            return;
        const value = this.parse(text);
        if (value === undefined)
            return;
        // 2025-03-26 allows a batch.
        for (const message of Array.isArray(value) ? value : [value]) {
            if ((0,json_value/* isObject */.Gv)(message))
                this.recipient.receive(message);
        }
    }
    /** Gives `undefined` for text that is neither JSON nor a broken reply. */
    parse(text) {
        this.#countValues(text);
        try {
            return (0,parse/* parseJson */.qF)(text, this.limits.depth);
        }
        catch (error) {
            // A `depth` set higher than the stack allows ends here too.
            if (error instanceof RangeError)
                throw (0,fault/* violation */.Qf)("a message is nested too deeply to read");
            if (!(error instanceof parse/* JsonError */.N3))
                throw error;
            if (error.kind === "depth")
                throw (0,limits/* limitFault */.us)("depth", `a message is ${error.message}`);
            if (error.kind === "ambiguous")
                throw (0,fault/* violation */.Qf)(`a message is ambiguous: ${error.message}`);
            // A laxer parser, one that takes NaN for instance, could read what this one cannot.
            if (text.includes('"jsonrpc"') && text.includes('"result"')) {
                throw (0,fault/* violation */.Qf)(`a reply is not valid JSON: ${error.message}`);
            }
            return undefined;
        }
    }
    #countValues(text) {
        const most = Math.ceil(this.limits.totalBytes / BYTES_PER_VALUE);
        this.#values += (0,count/* countValues */.I)(text, most - this.#values);
        if (this.#values > most)
            throw (0,limits/* limitFault */.us)("totalBytes", `the server sent more than ${most} values`);
    }
}

// EXTERNAL MODULE: ./src/mcp/methods.ts
var methods = __webpack_require__(12410);
;// CONCATENATED MODULE: ./src/mcp/session.ts






// Real servers ask once or twice. Each answer costs memory or an HTTP request, so there is an end to them.
const MAX_SERVER_REQUESTS = 100;
// A longer delay makes `setTimeout` fire at once.
const MAX_TIMER_MS = 2 ** 31 - 1;
const DORMANCY_POLL_MS = 2;
const LIST_CHANGED = /^notifications\/(tools|prompts|resources|skills|events)\/list_changed$/;
/** JSON-RPC with one running server, able to send only listing methods. */
class Session {
    options;
    /** Added to every request, as 2026-07-28 requires. */
    meta;
    /** Hears that the server asked for something, or that the lists of one capability changed. */
    onActivity;
    #channel;
    #exchanges = new Map();
    #rejections = [];
    #serverRequests = 0;
    #failure;
    #deadline = 0;
    #timer;
    #onAbort = () => this.fail(this.options.signal.reason);
    constructor(options) {
        this.options = options;
    }
    /** The clock starts once `connect` is done, so that a slow download or sandbox costs the server nothing. */
    static async open(connect, options) {
        options.signal.throwIfAborted();
        const session = new Session(options);
        session.#channel = await connect(new Inbox(options.limits, session));
        session.#deadline = performance.now() + options.remainingMs;
        const timeOut = () => session.fail(session.#noAnswer("timeout"));
        session.#timer = setTimeout(timeOut, Math.min(options.remainingMs, MAX_TIMER_MS));
        options.signal.addEventListener("abort", session.#onAbort);
        if (options.signal.aborted)
            session.#onAbort();
        return session;
    }
    get remainingMs() {
        return Math.max(0, this.#deadline - performance.now());
    }
    /** What ended the session, unless it was an abort. */
    get fault() {
        return this.#failure?.reason instanceof fault/* Fault */.vC ? this.#failure.reason : undefined;
    }
    get isOver() {
        return this.#failure !== undefined;
    }
    stderr() {
        return this.#channel?.stderr?.() || undefined;
    }
    /** Waits until `time`, or until the server is known to have nothing to say before then. */
    async waitOut(time) {
        // A server that is not dormant at once often never is, and each look costs time that the other servers could use.
        for (let pause = DORMANCY_POLL_MS; performance.now() < time; pause *= 1.5) {
            const left = time - performance.now();
            if (await this.#channel?.dormant?.(left))
                return;
            await (0,promises_.setTimeout)(Math.min(left, pause));
        }
    }
    useVersion(version) {
        this.#channel?.useVersion?.(version);
    }
    /** With `patienceMs`, gives up on this request alone after that long. */
    request(method, params = {}, patienceMs) {
        let timer;
        return this.#whileOpen((resolve, reject) => {
            const id = this.#exchanges.size + 1;
            const exchange = { method, resolve, reject };
            const abandon = () => {
                exchange.abandoned = true;
                reject(this.#noAnswer("silent"));
            };
            this.#exchanges.set(id, exchange);
            if (patienceMs !== undefined)
                timer = setTimeout(abandon, patienceMs);
            this.#send({ id, method, params: this.meta ? { ...params, _meta: this.meta } : params }).catch(reject);
        }).finally(() => clearTimeout(timer));
    }
    notify(method) {
        return this.#whileOpen((resolve, reject) => this.#send({ method }).then(resolve, reject));
    }
    /** A promise that the end of the session rejects. */
    #whileOpen(start) {
        return new Promise((resolve, reject) => {
            if (this.#failure)
                throw this.#failure.reason;
            this.#rejections.push(reject);
            start(resolve, reject);
        });
    }
    /** The only way out to the server. */
    async #send(message) {
        if ("method" in message) {
            (0,methods/* assertAllowed */.Bs)(message.method);
            this.options.onSend?.(message.method);
        }
        await this.#channel?.send({ jsonrpc: "2.0", ...message });
    }
    receive(message) {
        const { id, method } = message;
        if (this.#failure)
            return;
        if ("result" in message || "error" in message)
            this.#receiveReply(message);
        else if (typeof method !== "string")
            return;
        else if (typeof id === "string" || typeof id === "number")
            this.#answer(id, method);
        else if (LIST_CHANGED.test(method))
            this.onActivity?.(method.split("/")[1]);
    }
    isWaitingFor(id) {
        const exchange = this.#exchangeOf(id);
        return !this.#failure && exchange !== undefined && exchange.reply === undefined;
    }
    /** The official SDK takes "2" for 2, so a second reply must not be able to hide behind that spelling. */
    #exchangeOf(id) {
        return typeof id === "string" || typeof id === "number" ? this.#exchanges.get(Number(id)) : undefined;
    }
    #receiveReply({ id, result = null, error = null }) {
        const exchange = this.#exchangeOf(id);
        const reply = { result, error };
        if (!exchange || (0,json_value/* sameJson */.Vk)(exchange.reply, reply))
            return;
        const { method } = exchange;
        if (exchange.reply)
            throw (0,fault/* violation */.Qf)(`the server gave two different replies to one ${method} request`);
        if (result !== null && error !== null)
            throw (0,fault/* violation */.Qf)(`the reply to ${method} has both a result and an error`);
        exchange.reply = reply;
        if ((0,json_value/* isObject */.Gv)(result))
            exchange.resolve(result);
        else
            exchange.reject((0,fault/* refusal */.x5)(method, error ?? { message: "its result is not an object" }));
        // Entries that come after the wait for them has ended show that the list exists after all.
        const hasEntries = Object.values((0,json_value/* asObject */.eB)(result)).some((field) => (0,json_value/* asArray */._j)(field).length > 0);
        if (exchange.abandoned && hasEntries)
            this.onActivity?.(method.split("/")[0]);
    }
    #answer(id, method) {
        if (++this.#serverRequests > MAX_SERVER_REQUESTS) {
            throw (0,fault/* violation */.Qf)(`the server made more than ${MAX_SERVER_REQUESTS} requests of its own`);
        }
        this.onActivity?.();
        // If the answer is lost and the server needed it, a list goes unanswered, which is reported.
        this.#send({ id, ...(0,client_profile/* answerTo */.oy)(method) }).catch(() => { });
    }
    #noAnswer(kind) {
        const remedy = "If the server is only slow, raise `timeout` in placard.toml.";
        return new fault/* Fault */.vC(kind, `the server did not answer within ${this.options.timeoutSeconds} s`, remedy);
    }
    /** Ends the session: every request, now or later, rejects with the first reason given. */
    fail(reason) {
        if (this.#failure)
            return;
        this.#failure = { reason };
        for (const reject of this.#rejections)
            reject(reason);
    }
    async close() {
        clearTimeout(this.#timer);
        this.options.signal.removeEventListener("abort", this.#onAbort);
        this.fail(new Error("The session is closed."));
        await this.#channel?.close();
    }
}


/***/ })

};
;