export const id = 547;
export const ids = [547];
export const modules = {

/***/ 547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baseline: () => (/* binding */ baseline)
/* harmony export */ });
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9823);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9600);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2533);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3208);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(478);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4609);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7489);








/** What is not known cannot be approved, and an injection finding needs a written reason first. */
const NEVER_APPROVED = ["injection", "incomplete"];
/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
async function baseline(options, host) {
    const project = (0,_project_js__WEBPACK_IMPORTED_MODULE_7__/* .openProject */ .U)(options, host);
    const cases = await (0,_project_js__WEBPACK_IMPORTED_MODULE_7__/* .readProject */ .W)(project, "not-compared", options, host);
    const verdict = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeRun */ .Z)(cases, { bystanders: project.bystanders }, project.settings, host.now);
    const servers = verdict.servers.map((judged) => {
        const { server, about, after, analysis, findings } = judged;
        if (!server || after.unread === "skipped")
            return judged;
        const refused = [...findings, ...verdict.findings].some(({ blocking, category }) => blocking && NEVER_APPROVED.includes(category));
        const result = after.listed && analysis && !refused
            ? write(server.baselineFile, (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestText */ .$)(after.listed, (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_4__/* .recordOf */ .zv)(analysis)))
            : "was not written";
        const note = `${(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(project.repository, server.baselineFile)} ${result}`;
        return {
            ...judged,
            about: { ...about, notes: [...(about.notes ?? []), note] },
            findings: refused ? findings : findings.map(approving),
        };
    });
    const warnings = [...verdict.warnings, ...project.config.warnings];
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_6__/* .conclude */ .E)({ ...verdict, servers, warnings }, project.file, {
        command: "baseline",
        fail_on: NEVER_APPROVED,
        commands: {},
    });
}
/** A finding about how the server is declared is not recorded in the baseline, and so goes on blocking. */
function approving(finding) {
    return finding.blocking && !finding.position ? { ...finding, blocking: false, status: "approving" } : finding;
}
function write(file, text) {
    if ((0,_files_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readTextIfPresent */ .Ge)(file)?.replaceAll("\r\n", "\n") === text)
        return "is up to date";
    (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(file, text);
    return "was written: review it and commit it";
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
