export const id = 238;
export const ids = [238];
export const modules = {

/***/ 9238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6981);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6270);
/* harmony import */ var _text_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6933);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(478);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4609);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7489);








/** Compares each server with its baseline. */
async function check(options, host) {
    const project = (0,_project_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U)(options, host);
    // A config that could not be read may well name the server of a baseline that looks unused.
    const orphans = options.servers.length > 0 || project.config.unreadable.length > 0 ? [] : orphansOf(project);
    const cases = await (0,_project_js__WEBPACK_IMPORTED_MODULE_6__/* .readProject */ .W)(project, "missing", options, host);
    const verdict = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRun */ .Z)(cases, { bystanders: project.bystanders, orphans }, project.settings, host.now);
    verdict.warnings.push(...project.config.warnings);
    const approvable = verdict.servers.filter(({ outcome, findings }) => ["examined", "no-tools"].includes(outcome) && findings.some(({ blocking, position }) => blocking && !position));
    const commands = commandsFor(approvable.map(({ name }) => name), options, project, host);
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_5__/* .conclude */ .E)(verdict, project.file, { command: "check", fail_on: options.failOn, commands });
}
function orphansOf({ config, repository }) {
    const used = config.servers.flatMap(({ baselineFile, source }) => [
        baselineFile,
        ...("file" in source ? [source.file] : []),
    ]);
    return (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unusedBaselines */ .TN)(config.baselineDirectory, used).map((file) => ({
        server: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file, ".json"),
        file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file),
    }));
}
/** As typed at the repository's root, with only the flags that are not at their defaults. */
function commandsFor(approvable, options, { file, repository }, host) {
    const flag = (name, value) => !value ? [] : value === true ? [name] : [name, String(value)];
    const shared = [
        ...flag("--config", file !== "placard.toml" && file),
        ...flag("--sandbox", options.sandbox !== "auto" && options.sandbox),
        ...flag("--timeout", options.timeout),
        ...flag("--override", options.override && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, options.override))),
        ...flag("--fail-severity", options.failSeverity),
        ...(options.allowHost ?? []).flatMap((allowed) => flag("--allow-host", allowed)),
    ];
    const verdict = [
        ...flag("--fail-on", options.failOn.length < _rules_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .CATEGORIES */ .R6.length && (options.failOn.join() || "none")),
        ...flag("--escalate-schema-changes", options.escalateSchemaChanges),
        ...flag("--online", options.online),
        ...flag("--strict-acceptances", options.strictAcceptances),
    ];
    const line = (words, servers) => `${options.executable} ${[...words, ...(servers.some((name) => name.startsWith("-")) ? ["--"] : []), ...servers].map(_text_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .shellWord */ .r).join(" ")}`;
    return {
        reproduce: line(["check", ...shared, ...verdict], options.servers),
        ...(approvable.length > 0 && { approve: line(["baseline", ...shared], approvable) }),
    };
}


/***/ }),

/***/ 7489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ openProject),
  W: () => (/* binding */ readProject)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(9117);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/manifest/files.ts + 2 modules
var files = __webpack_require__(6981);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(7105);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/manifest/signature.ts






// Detached signatures as the Python `mcp-placard` writes them: Ed25519, in `<baseline>.sig`.
const DOMAIN = "placard-signature-v1\n";
function readTrustedKey(file) {
    const text = (0,read/* readText */.yR)(file, "Correct the path of the trusted key.");
    try {
        const key = (0,external_node_crypto_.createPublicKey)(text);
        if (key.asymmetricKeyType === "ed25519")
            return key;
    }
    catch {
        // Explained below.
    }
    throw new errors/* UsageError */.eb("not an Ed25519 public key in PEM form", "Name the signer's `.pub` file.", { file, line: 1 });
}
/** What is wrong with a baseline's signature, if anything. `label` is the server's name in the config. */
function signatureProblem(baseline, label, keys) {
    const text = (0,read/* readTextIfPresent */.Ge)(`${baseline.file}.sig`);
    if (text === undefined)
        return "is not signed";
    const envelope = parsed(text);
    const [payload, signature] = [(0,value/* own */.ZV)(envelope, "payload"), (0,value/* asString */.oJ)((0,value/* own */.ZV)(envelope, "signature"))];
    if (payload === undefined || signature === undefined)
        return "has a signature file that cannot be read";
    const expected = {
        server: baseline.surface.server.name ?? null,
        label: label ?? (0,value/* own */.ZV)(payload, "label") ?? null,
        manifest_version: baseline.version,
        surface_hash: baseline.surfaceHash,
    };
    if (!(0,value/* sameJson */.Vk)(payload, expected))
        return "has a signature that was made for another surface or server";
    const message = Buffer.from(DOMAIN + (0,canonical/* canonicalJson */.dj)(payload));
    return keys.some((key) => (0,external_node_crypto_.verify)(null, message, key, Buffer.from(signature, "base64")))
        ? undefined
        : "is not signed by a trusted key";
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

// EXTERNAL MODULE: ./src/commands/screen.ts + 11 modules
var screen = __webpack_require__(1111);
// EXTERNAL MODULE: ./src/commands/server-cases.ts
var server_cases = __webpack_require__(1743);
// EXTERNAL MODULE: ./src/commands/settings.ts
var settings = __webpack_require__(6833);
;// CONCATENATED MODULE: ./src/commands/project.ts










function openProject(options, host) {
    const config = (0,load/* loadConfig */.Z)((0,external_node_path_.resolve)(host.cwd, options.config), host.env);
    const names = config.servers.map(({ name }) => name);
    const unknown = options.servers.find((name) => !names.includes(name));
    if (unknown !== undefined) {
        const remedy = names.length > 0 ? `Did you mean \`${(0,mod/* closest */.kp)(unknown, names)}\`?` : "Add a [[server]] table for it.";
        throw new errors/* UsageError */.eb(`no server is named \`${unknown}\``, remedy, { file: config.file });
    }
    const keys = config.trustedKeys.map(readTrustedKey);
    const servers = config.servers.map((server) => {
        const baseline = (0,files/* readBaseline */.mF)(server.baselineFile);
        if (!baseline || keys.length === 0)
            return { ...server, baseline };
        return { ...server, baseline: { ...baseline, signatureProblem: signatureProblem(baseline, server.name, keys) } };
    });
    const isChosen = ({ name }) => (options.servers.length === 0 && !options.only) || options.servers.includes(name);
    const repository = (0,files_repository/* repositoryOf */._M)((0,external_node_path_.dirname)(config.file), host.env);
    return {
        config,
        file: (0,files_repository/* relativePath */.iZ)(repository, config.file),
        repository,
        settings: (0,settings/* settingsOf */.f)(config.settings, options, host),
        servers: servers.filter(isChosen),
        bystanders: servers
            .filter((server) => !isChosen(server))
            .map(({ name, baseline }) => ({ name, surface: baseline?.surface })),
    };
}
/** Reads the chosen servers. `absent` says what it means for one to have no baseline. */
async function readProject(project, absent, options, host) {
    const { servers, repository, config, settings } = project;
    const screened = await (0,screen/* screen */.n)(servers, { repository, settings, online: options.online }, host);
    const cases = await (0,server_cases/* serverCases */.nu)(screened, repository, { ...options, images: config.images }, host);
    return [
        ...cases.map((each) => ({
            ...each,
            before: each.server.baseline ?? absent,
            place: (finding) => placeOf(finding, each.server, repository),
        })),
        ...config.unreadable.map((unreadable) => (0,server_cases/* unreadableCase */.yj)(unreadable, repository)),
    ];
}
/** A finding about the surface stands on its line of the baseline, and any other on the config's. */
function placeOf({ category, path }, { baseline, position }, repository) {
    const inConfig = !baseline || category === "incomplete" || /^(?:launch\b|chain\b|$)/.test(path);
    const { file, line } = inConfig ? position : { file: baseline.file, line: baseline.lines.ofPath(path) };
    return { file: (0,files_repository/* relativePath */.iZ)(repository, file), line };
}


/***/ })

};
