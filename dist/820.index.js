export const id = 820;
export const ids = [820,238];
export const modules = {

/***/ 5820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(6270);
// EXTERNAL MODULE: ./src/sandbox/select.ts + 12 modules
var sandbox_select = __webpack_require__(5058);
// EXTERNAL MODULE: ./src/commands/values.ts
var values = __webpack_require__(7914);
;// CONCATENATED MODULE: ./src/commands/inputs.ts



/** The action's inputs. One that is empty has its default, as when a workflow passes on an unset variable. */
function readInputs(env) {
    const read = (name, parse) => {
        const text = env[`INPUT_${name.toUpperCase()}`]?.trim();
        return text ? parse(text, `the input \`${name}\``) : undefined;
    };
    const flag = (text, label) => (0,values/* choiceOf */.FH)(["true", "false"], text, label) === "true";
    return {
        config: read("config", String) ?? "placard.toml",
        // A name may hold spaces.
        servers: read("servers", (text) => text
            .split(/[,\n]/)
            .map((name) => name.trim())
            .filter(Boolean)) ?? [],
        failOn: read("fail-on", values/* categoriesOf */.SM) ?? finding/* CATEGORIES */.R6.filter((category) => category !== "removal"),
        failSeverity: read("fail-severity", (text, label) => (0,values/* choiceOf */.FH)(finding/* SEVERITIES */.oC, text, label)),
        strictAcceptances: read("strict-acceptances", flag) ?? false,
        online: read("online", flag) ?? false,
        sandbox: read("sandbox", (text, label) => (0,values/* choiceOf */.FH)(sandbox_select/* SANDBOX_CHOICES */.L, text, label)) ?? "auto",
        sarif: read("sarif", flag) ?? true,
        summary: read("summary", flag) ?? true,
        token: read("token", String) ?? "",
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(9600);
// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(8353);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/github/checkout.ts



/**
 * The commit and ref that were examined. On a pull request the runner names the merge commit, or under
 * `pull_request_target` the base branch, but the workflow may have checked out another of the pull request's commits.
 */
async function checkoutOf(env) {
    const { GITHUB_SHA: sha, GITHUB_REF: ref } = env;
    if (!sha || !ref)
        return undefined;
    const pull = await pullRequestOf(env);
    if (!pull?.number)
        return { sha, ref, fork: false };
    const fork = pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY;
    const head = await headOf(env);
    if (head && head !== sha) {
        if (head === pull.head?.sha)
            return { sha: head, ref: `refs/pull/${pull.number}/head`, fork };
        if (head === pull.merge_commit_sha)
            return { sha: head, ref: `refs/pull/${pull.number}/merge`, fork };
    }
    return { sha, ref, fork };
}
async function pullRequestOf(env) {
    try {
        const event = JSON.parse(await (0,external_node_fs_promises_.readFile)(env.GITHUB_EVENT_PATH ?? "", "utf8"));
        return event.pull_request;
    }
    catch {
        return undefined;
    }
}
/** Undefined without git or a repository, as when actions/checkout fell back to downloading an archive. */
async function headOf(env) {
    if (!env.GITHUB_WORKSPACE)
        return undefined;
    try {
        const options = { cwd: env.GITHUB_WORKSPACE, env: { PATH: env.PATH, HOME: env.HOME }, timeout: 10_000 };
        return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)("git", ["rev-parse", "HEAD"], options)).stdout.trim();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/github/sarif-upload.ts






const POLL_DELAYS_MS = [0, 1000, 2000, 3000, 5000, 5000, 5000, 10_000, 10_000];
const TIMEOUT_MS = 90_000;
const NOT_UPLOADED = "SARIF was not uploaded";
const UNCONFIRMED = "SARIF was uploaded, but GitHub did not confirm that it was processed";
const LOOK_LATER = "Look for the alerts in the repository's Security tab later.";
/** Code scanning is never the gate, so every failure is a warning. Only an abort of `signal` throws. */
async function uploadSarif(upload) {
    const problem = await attempt(upload);
    upload.signal.throwIfAborted();
    return problem ? { warning: `${(0,report_escape/* escapeTerminal */.en)(problem)} The verdict is not affected.` } : {};
}
async function attempt(upload) {
    const { token, env } = upload;
    if (!token)
        return `${NOT_UPLOADED}: there is no token. Set the token input, or set sarif: false.`;
    const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
    const checkout = await checkoutOf(env);
    if (!owner || !repo || !checkout) {
        return `${NOT_UPLOADED}: GITHUB_REPOSITORY, GITHUB_SHA and GITHUB_REF must be set, as they are on a runner.`;
    }
    // The token goes before the text is cut, or a part of it could be left.
    const quote = (text) => (0,wording/* clip */.$Q)(text.replaceAll(token, "***"), 500);
    const deadline = AbortSignal.timeout(upload.timeoutMs ?? TIMEOUT_MS);
    const signal = AbortSignal.any([upload.signal, deadline]);
    let accepted = false;
    try {
        // Imported here because loading it parses the event file, which can throw.
        const { getOctokit } = await __webpack_require__.e(/* import() */ 157).then(__webpack_require__.bind(__webpack_require__, 157));
        const api = getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" }).rest.codeScanning;
        const common = { owner, repo, request: { signal } };
        const sarif = (0,external_node_zlib_.gzipSync)(upload.sarif).toString("base64");
        const receipt = await api.uploadSarif({ ...common, commit_sha: checkout.sha, ref: checkout.ref, sarif });
        accepted = true;
        if (!receipt.data.id)
            return `${UNCONFIRMED}. ${LOOK_LATER}`;
        for (const delay of upload.pollDelaysMs ?? POLL_DELAYS_MS) {
            await (0,promises_.setTimeout)(delay, undefined, { signal });
            const answer = await api.getSarif({ ...common, sarif_id: receipt.data.id }).catch((error) => {
                // A 404 or a server error may pass; a refusal will not.
                if ([401, 403, 429].includes(statusOf(error) ?? 0))
                    throw error;
            });
            if (answer?.data.processing_status === "complete")
                return undefined;
            if (answer?.data.processing_status === "failed") {
                const errors = quote(answer.data.errors?.join("; ") || "no reason given");
                return `SARIF was uploaded, but GitHub could not process it (${errors}). The sarif-file output names the file.`;
            }
        }
        return `${UNCONFIRMED}. ${LOOK_LATER}`;
    }
    catch (error) {
        const status = statusOf(error);
        const cause = deadline.aborted
            ? "no answer in time"
            : `${status ? `HTTP ${status}: ` : ""}${quote((0,errors/* messageOf */.bD)(error))}`;
        if (accepted)
            return `${UNCONFIRMED} (${cause}). ${LOOK_LATER}`;
        return `${NOT_UPLOADED} (${cause}). ${adviceFor(status, (0,errors/* messageOf */.bD)(error), checkout, env)}`;
    }
}
/** Octokit reports a network failure as status 500 too, but without a response. */
function statusOf(error) {
    const answered = error instanceof Error && "response" in error && error.response;
    return answered && "status" in error && typeof error.status === "number" ? error.status : undefined;
}
function adviceFor(status, message, checkout, env) {
    if (status === undefined)
        return "Check that the runner can reach GitHub's API, and run the job again.";
    if (status === 429 || /rate limit/i.test(message))
        return "The token is rate limited. Run the job again later.";
    if (status >= 500)
        return "The fault is GitHub's. Run the job again later.";
    if (status === 401)
        return "Check the token input: GitHub does not accept it.";
    if (status === 413)
        return "Split the servers over several configs, so that each report is smaller.";
    if (status !== 403 && status !== 404)
        return "The sarif-file output names the file that was refused.";
    if (checkout.fork || env.GITHUB_ACTOR === "dependabot[bot]") {
        return "Runs for forks and Dependabot get a read-only token, so this is expected; the job summary has the findings.";
    }
    return ("Add security-events: write to the job's permissions. A private repository also needs GitHub Code Security, and " +
        "forks get a read-only token. To stop uploading, set sarif: false.");
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/report/grouping.ts
var grouping = __webpack_require__(685);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(6014);
;// CONCATENATED MODULE: ./src/github/annotations.ts





const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;
const MAX_PASSAGE = 600;
/** GitHub keeps ten per level for a step. Some are left for the run's own messages, such as a refused upload. */
const ROOM = { error: 9, warning: 8, note: 10 };
/** Standing and accepted findings get none: they would mark every pull request with the same old news. */
function annotationsOf(report) {
    const news = (0,verdict/* worstFirst */.md)(report).filter(({ blocking, status }) => blocking || status === "new" || status === "approving");
    return [...(0,grouping/* groupBy */.$z)(news, (finding) => (0,verdict/* levelOf */.In)(report, finding))].flatMap(([ownLevel, findings]) => {
        const level = ownLevel === "note" ? "notice" : ownLevel;
        const kept = findings.length > ROOM[ownLevel] ? findings.slice(0, ROOM[ownLevel] - 1) : findings;
        const annotations = kept.map((finding) => annotationOf(report, finding, level));
        if (kept.length < findings.length) {
            const message = `${(0,wording/* plural */.LS)(findings.length - kept.length, `more ${level}`)} left out. See the job summary or the log.`;
            annotations.push({ level, title: "Placard: more findings", message });
        }
        return annotations;
    });
}
/** Any text, made safe for a job log and cut to an annotation's length. Line breaks are kept. */
function annotationText(text) {
    return (0,wording/* clip */.$Q)(text.split("\n").map(report_escape/* escapeTerminal */.en).join("\n"), MAX_MESSAGE);
}
function annotationOf(report, finding, level) {
    const lines = [
        (0,wording/* clip */.$Q)(finding.message, 1000),
        ...(0,word_diff/* passagesOf */.T5)(finding, MAX_PASSAGE).map((passage) => `${word_diff/* SIDE_LABELS */.Oi[passage.side]}: ${(0,word_diff/* plainText */.wh)(passage)}`),
        (0,wording/* clip */.$Q)(finding.remedy ?? (0,grouping/* ruleRemedy */.ZJ)(report, finding) ?? "", 1000),
    ];
    const title = `Placard: ${finding.rule}${finding.server && ` in ${finding.server}`}`;
    return {
        level,
        title: (0,wording/* clip */.$Q)((0,report_escape/* escapeTerminal */.en)(title), MAX_TITLE),
        message: annotationText(lines.filter(Boolean).map(report_escape/* escapeTerminal */.en).join("\n")),
        file: (0,report_escape/* escapeTerminal */.en)(finding.file),
        line: Math.max(1, finding.line),
    };
}

;// CONCATENATED MODULE: ./src/github/step.ts




const ANNOTATE = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function writeOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
/** A summary that cannot be written is a warning: the verdict does not depend on it. */
async function writeSummary(markdown) {
    try {
        await core/* summary */.z.emptyBuffer().addRaw(markdown).write();
    }
    catch (error) {
        warn(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function writeAnnotations(report) {
    for (const { level, message, title, file, line } of annotationsOf(report)) {
        ANNOTATE[level](message, { title, file, startLine: line });
    }
}
function warn(text) {
    core/* warning */.$e(annotationText(text), { title: "Placard" });
}
/** Unlike `core.setFailed`, this leaves the exit status alone. */
function logError(text, position) {
    const file = position && (0,report_escape/* escapeTerminal */.en)(position.file);
    core/* error */.z3(annotationText(text), { title: "Placard", file, startLine: position?.line });
}

// EXTERNAL MODULE: ./src/report/problem.ts
var report_problem = __webpack_require__(5949);
// EXTERNAL MODULE: ./src/sandbox/install.ts
var install = __webpack_require__(3668);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(9351);
// EXTERNAL MODULE: ./src/commands/check.ts
var check = __webpack_require__(9238);
// EXTERNAL MODULE: ./src/commands/failure.ts
var failure = __webpack_require__(9776);
// EXTERNAL MODULE: ./src/commands/publish.ts
var publish = __webpack_require__(8545);
;// CONCATENATED MODULE: ./src/commands/step.ts
















/** `check` as a step of a workflow. */
async function gateStep(inputs, host) {
    const { env } = host;
    const cwd = workspaceOf(host);
    // Only a hosted runner is ours to change: it is thrown away after the job.
    const hosted = env.RUNNER_ENVIRONMENT === "github-hosted" && process.platform === "linux";
    const repairSandbox = () => (0,install/* installSandbox */.p)(host).catch((error) => warn(`The sandbox could not be set up: ${(0,errors/* messageOf */.bD)(error)}`));
    const report = await (0,check.check)({ ...inputs, executable: executableFor(env), ...(hosted && { repairSandbox }) }, { ...host, cwd });
    const directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "placard-"));
    const files = { sarifFile: (0,external_node_path_.join)(directory, "placard.sarif"), reportFile: (0,external_node_path_.join)(directory, "placard.json") };
    const sarif = await (0,publish/* render */.XX)(report, "sarif", {
        sarifCategory: categoryFor((0,repository/* relativePath */.iZ)(cwd, (0,external_node_path_.resolve)(cwd, inputs.config)), inputs.servers),
    });
    (0,write/* writeAtomically */.vK)(files.sarifFile, sarif);
    (0,write/* writeAtomically */.vK)(files.reportFile, await (0,publish/* render */.XX)(report, "json"));
    host.stdout.write(await (0,publish/* render */.XX)(report, "terminal", { color: !env.NO_COLOR, width: 120 }));
    writeAnnotations(report);
    if (inputs.summary)
        await writeSummary(await (0,publish/* render */.XX)(report, "markdown"));
    writeOutputs((0,outputs/* outputsOf */.Y)(report, files));
    const { warning } = inputs.sarif ? await uploadSarif({ sarif, token: inputs.token, env, signal: host.signal }) : {};
    if (warning)
        warn(warning);
    return (0,verdict_report/* statusOf */.c)(report);
}
async function reportNoVerdict(error, host) {
    writeOutputs((0,outputs/* outputsOf */.Y)(undefined));
    if (host.signal.aborted)
        return;
    const workspace = workspaceOf(host);
    const problem = (0,failure/* problemOf */.Z)(error, workspace);
    const position = error instanceof errors/* UsageError */.eb ? error.position : undefined;
    logError(`${problem.place ? `${problem.place}: ` : ""}${problem.message}. ${problem.remedy}`, position && { ...position, file: (0,repository/* relativePath */.iZ)(workspace, position.file) });
    if (host.env.INPUT_SUMMARY?.trim().toLowerCase() !== "false")
        await writeSummary((0,report_problem/* renderProblemMarkdown */.t)(problem));
}
function workspaceOf(host) {
    return (0,external_node_path_.resolve)(host.cwd, host.env.GITHUB_WORKSPACE || ".");
}
/** The same release as the action, from the same repository, since no registry holds the package. */
function executableFor({ GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server, }) {
    if (!repository || !ref)
        return "placard";
    return `npx --yes ${(0,shell/* shellWord */.r)(`git+${server || "https://github.com"}/${repository}.git#${ref}`)}`;
}
/** An upload closes the alerts of its category that it lacks, so runs over different servers must not share one. */
function categoryFor(config, servers) {
    return ["placard", ...(config === "placard.toml" ? [] : [config]), ...servers.toSorted()].join("/");
}

;// CONCATENATED MODULE: ./src/action.ts



/** Runs the action and gives the step's exit status. Its outputs are written on every path. */
async function runAction(host) {
    try {
        return await gateStep(readInputs(host.env), host);
    }
    catch (error) {
        await reportNoVerdict(error, host);
        return finding/* NO_VERDICT */.YP;
    }
}


/***/ }),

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


/***/ }),

/***/ 685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BL: () => (/* binding */ acceptanceOf),
/* harmony export */   LS: () => (/* binding */ pathWithinTool),
/* harmony export */   ZJ: () => (/* binding */ ruleRemedy),
/* harmony export */   Zb: () => (/* binding */ OUTCOME_LABELS),
/* harmony export */   dL: () => (/* binding */ toolFinder),
/* harmony export */   xS: () => (/* binding */ qualifiersOf)
/* harmony export */ });
const OUTCOME_LABELS = {
    examined: "examined",
    partial: "only partly listed",
    "no-tools": "examined, no tools",
    unreached: "not reached",
    "not-launched": "not launched",
    deferred: "deferred",
};
/** Groups keep the order of their first members, so a worst-first list gives worst-first groups. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Finds a tool by server and name. A removed tool is no longer in the report, and gives undefined. */
function toolFinder(report) {
    const servers = new Map(report.servers.map(({ name, tools }) => [name, groupBy(tools, (tool) => tool.name)]));
    return (server, tool) => servers.get(server)?.get(tool)?.[0];
}
function ruleRemedy(report, finding) {
    return report.rules.find((rule) => rule.id === finding.rule)?.remedy;
}
/** The path without the part that a tool's heading already gives. */
function pathWithinTool({ path, tool }) {
    const prefix = `tools[${JSON.stringify(tool)}]`;
    return path.startsWith(prefix) ? path.slice(prefix.length).replace(/^\./, "") : path;
}
/** How a finding stands, when it is not simply new and observed. Includes what an acceptance has to quote. */
function qualifiersOf(finding) {
    const acceptable = finding.category === "injection" && finding.status !== "accepted";
    return [
        ...(finding.status === "new" ? [] : [finding.status]),
        ...(finding.confidence === "observed" ? [] : [finding.confidence]),
        ...(acceptable ? [`fingerprint ${finding.fingerprint}`] : []),
    ];
}
function acceptanceOf({ acceptance }) {
    if (!acceptance)
        return undefined;
    return `Accepted on ${acceptance.added}${acceptance.expires ? `, until ${acceptance.expires}` : ""}: ${acceptance.reason}`;
}


/***/ }),

/***/ 687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   mF: () => (/* binding */ needsReview),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   wV: () => (/* binding */ ACCEPT_LEAD)
/* harmony export */ });
/* unused harmony export failsRun */
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6270);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5594);


function failsRun(report, category) {
    return report.fail_on.includes(category);
}
function needsReview(finding) {
    return finding.blocking || finding.status === "approving";
}
/** An error fails this run; a warning asks for a look; a note is for the record. */
function levelOf(report, finding) {
    if (finding.blocking && failsRun(report, finding.category))
        return "error";
    if (needsReview(finding))
        return "warning";
    return finding.status === "new" && (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, "medium") ? "warning" : "note";
}
/** 0 for a finding that fails the run, 1 for one to review, 2 for the rest. */
function urgencyOf(report, finding) {
    return levelOf(report, finding) === "error" ? 0 : needsReview(finding) ? 1 : 2;
}
/** The order in which findings get space. */
function worstFirst(report) {
    const rank = ({ severity }) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
    return report.findings.toSorted((a, b) => urgencyOf(report, a) - urgencyOf(report, b) || rank(a) - rank(b));
}
function verdictOf(report) {
    const set = _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => report.exit_code & _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORY_BITS */ .IM[category]);
    const changes = _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => category !== "incomplete" && (set.includes(category) || report.review.includes(category)));
    const failing = changes.filter((category) => set.includes(category) && failsRun(report, category));
    const advisory = changes.filter((category) => !failing.includes(category));
    const incomplete = set.includes("incomplete");
    const counted = (categories) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(categories.map((category) => {
        const count = report.findings.filter((finding) => finding.category === category && needsReview(finding)).length;
        return `${category} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, "finding")})`;
    }));
    const sentences = [];
    if (failing.length > 0)
        sentences.push(`This run fails on ${counted(failing)}.`);
    if (incomplete) {
        const effect = failsRun(report, "incomplete") ? "" : ", though incomplete is not set to fail this run";
        sentences.push(`Not everything could be checked, and unchecked is not clean${effect}.`);
    }
    if (advisory.length > 0) {
        const lead = report.command === "baseline" ? "To review before you commit" : "To review, without failing the run";
        sentences.push(`${lead}: ${counted(advisory)}.`);
    }
    const detail = sentences.join(" ");
    if (failing.length > 0)
        return { kind: "blocked", headline: incomplete ? "Blocked, and incomplete" : "Blocked", detail };
    if (incomplete)
        return { kind: "incomplete", headline: "Incomplete", detail };
    if (advisory.length > 0) {
        const headline = report.command === "baseline" ? "Changes to approve" : "Passed, but needs review";
        return { kind: "review", headline, detail };
    }
    const checked = report.servers.filter(({ outcome }) => outcome === "examined" || outcome === "no-tools");
    const tools = checked.reduce((sum, server) => sum + server.tools.length, 0);
    const skipped = report.servers.length - checked.length;
    const rest = skipped > 0 ? ` Not checked in this run: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(skipped, "server")}.` : "";
    return {
        kind: "passed",
        headline: "Passed",
        detail: `Nothing blocks in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(checked.length, "server")} with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tools, "tool")}.${rest}`,
    };
}
const ACCEPT_LEAD = "If an injection finding is a false alarm, paste its entry into placard.toml and give the reason:";


/***/ }),

/***/ 3668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ installSandbox)
/* harmony export */ });
/* unused harmony export installProfile */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3052);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8131);






const PACKAGE_MANAGERS = [
    {
        command: "apt-get",
        install: ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120", "bubblewrap"],
        refresh: ["update"],
    },
    { command: "dnf", install: ["install", "-y", "bubblewrap"] },
    { command: "yum", install: ["install", "-y", "bubblewrap"] },
    { command: "zypper", install: ["--non-interactive", "install", "bubblewrap"] },
    { command: "pacman", install: ["-S", "--needed", "--noconfirm", "bubblewrap"] },
    { command: "apk", install: ["add", "--no-cache", "bubblewrap"] },
];
const PROFILE_FILE = "/etc/apparmor.d/placard-bwrap";
/** Makes bubblewrap work here, changing nothing if it already does. */
async function installSandbox(host) {
    let probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    if (!probe.works && probe.obstacle === "missing") {
        await installPackage(host);
        probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    }
    if (!probe.works && probe.obstacle === "apparmor" && probe.executable) {
        await installProfile((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(probe.executable), host);
        probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    }
    if (!probe.works) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The sandbox could not be set up: ${probe.problem}.`, "Use a Linux machine that allows user namespaces (most containers do not), or gate saved listings with `file`.");
    }
}
async function installPackage(host) {
    const manager = PACKAGE_MANAGERS.find(({ command }) => (0,_executables_js__WEBPACK_IMPORTED_MODULE_4__/* .findExecutable */ .oq)(command, host.env));
    if (!manager) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("No supported package manager is on PATH.", "Install the bubblewrap package yourself, then run `placard doctor`.");
    }
    const install = [manager.command, ...manager.install];
    const byHand = `Run \`${install.join(" ")}\` as root, then \`placard doctor\`.`;
    const asRoot = await rootPrefix(host, byHand);
    host.stderr.write(`Installing bubblewrap with ${manager.command}\n`);
    let failure = await run([...asRoot, ...install], host);
    if (failure && manager.refresh) {
        await run([...asRoot, manager.command, ...manager.refresh], host);
        failure = await run([...asRoot, ...install], host);
    }
    if (failure)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${manager.command} could not install bubblewrap: ${failure}`, byHand);
}
/** Grants user namespaces to this one program, and leaves the restriction on for every other. */
async function installProfile(bwrap, host) {
    const byHand = `As root, give ${bwrap} an AppArmor profile with the rule \`userns,\`; docs/sandbox.md has one.`;
    if (!/^[\w./+-]+$/.test(bwrap))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("AppArmor would read bwrap's path as a pattern.", byHand);
    const profile = `abi <abi/4.0>,\nprofile placard-bwrap ${bwrap} flags=(unconfined) {\n  userns,\n}\n`;
    const asRoot = await rootPrefix(host, byHand);
    host.stderr.write(`Adding the AppArmor profile ${PROFILE_FILE}\n`);
    const failure = (await run([...asRoot, "tee", PROFILE_FILE], host, profile)) ??
        (await run([...asRoot, "apparmor_parser", "--replace", PROFILE_FILE], host));
    if (failure)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The AppArmor profile could not be loaded: ${failure}`, byHand);
}
async function rootPrefix(host, byHand) {
    if (process.getuid?.() === 0)
        return [];
    if ((await run(["sudo", "-n", "true"], host)) === undefined)
        return ["sudo", "-n"];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("Setting up the sandbox needs root or passwordless sudo.", byHand);
}
/** The end of what a failed command printed, or undefined if it succeeded. */
async function run([command = "", ...args], host, input = "") {
    const proxies = Object.entries(host.env).filter(([name]) => /^(?:https?|no)_proxy$/i.test(name));
    const PATH = (0,_executables_js__WEBPACK_IMPORTED_MODULE_4__/* .trustedPath */ .zu)(host.env).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        env: { ...Object.fromEntries(proxies), PATH: `${PATH}:/usr/sbin:/sbin`, DEBIAN_FRONTEND: "noninteractive" },
        stdio: ["pipe", "ignore", "pipe"],
        signal: host.signal,
    });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
        stderr += chunk;
    });
    child.on("error", (error) => {
        stderr += (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
    });
    child.stdin.on("error", () => { }).end(input);
    const status = await new Promise((resolve) => child.once("close", resolve));
    host.signal.throwIfAborted();
    return status === 0 ? undefined : stderr.trim().split("\n").at(-1) || `status ${status}`;
}


/***/ })

};
