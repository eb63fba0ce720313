export const id = 946;
export const ids = [946];
export const modules = {

/***/ 79842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkOutConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19117);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65575);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69600);
/* harmony import */ var _signing_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6663);







const CONCURRENT_READS = 8;
/**
 * Copies a commit's config, and the files that it names, under `root`, where they can be read like any others.
 * `file` is the config's path from the repository's root. Undefined when the commit has no such config.
 */
async function checkOutConfig(tree, file, root) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(CONCURRENT_READS);
    const copy = (targets) => limit.map([...new Set(targets)].filter((target) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, target) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target)), async (target) => {
        const bytes = await tree.read((0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(root, target));
        if (bytes)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)(target, bytes);
    });
    const configFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file);
    await copy([configFile]);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(configFile))
        return undefined;
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(configFile);
    const path = (written) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, written.replaceAll("\\", "/"));
    const { tables, signing } = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z)(configFile);
    await copy([
        ...tables.import.map((entry) => entry.path),
        ...(tables.policy?.file ? [tables.policy.file] : []),
        ...signing.trustedKeys.filter((key) => !(0,_signing_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .isInlineKey */ .H)(key)),
    ].map(path));
    // The older default directory is used only if it exists, which here means if the commit has a baseline in it.
    const { servers, baselineDirectory } = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z)(configFile);
    if (tables.defaults.baseline_dir === undefined) {
        await copy(servers.map(({ baselineFile }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, ".placard/baselines", (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(baselineDirectory, baselineFile))));
    }
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z)(configFile);
    const baselines = config.servers.map(({ baselineFile }) => baselineFile);
    await copy(baselines);
    await copy(baselines.filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync).map((each) => `${each}.sig`));
    return config;
}


/***/ }),

/***/ 13633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ gitTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);


const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** The files of `ref` in the local repository. Undefined when git does not have that commit, as in a shallow clone. */
async function gitTree(repository, ref, { env, signal }) {
    const git = async (...args) => {
        const options = { cwd: repository, env, signal, encoding: "buffer", maxBuffer: MAX_FILE_BYTES };
        return (await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", ["--literal-pathspecs", ...args], options)).stdout;
    };
    const commit = await git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`).then((output) => output.toString().trim(), () => signal.throwIfAborted());
    if (!commit)
        return undefined;
    return {
        async read(path) {
            // Asked in two steps, so that a file that is absent is told from one that cannot be read.
            const [, blob] = /^\d+ blob (\w+)\t/.exec((await git("ls-tree", "-z", "--full-tree", commit, "--", path)).toString()) ?? [];
            return blob === undefined ? undefined : git("cat-file", "blob", blob);
        },
    };
}


/***/ }),

/***/ 60946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/branch/git-tree.ts
var git_tree = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/rules/branch/config-changed.ts
var config_changed = __webpack_require__(98225);
// EXTERNAL MODULE: ./src/rules/index.ts + 99 modules
var src_rules = __webpack_require__(54001);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var findings = __webpack_require__(14967);
// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var run = __webpack_require__(80478);
;// CONCATENATED MODULE: ./src/verdict/approvals.ts





const NOTHING = {
    surface: (0,surface/* emptySurface */.HX)(),
    environment: {},
    wrongHashes: [],
    overrides: [],
    version: "",
    surfaceHash: "",
    hashes: {},
};
const CHANGE_RULES = new Set(src_rules/* DRIFT_RULES */.oP.map(({ id }) => id));
/**
 * What merging the branch would approve. It asks for review and does not block, except for a new injection finding,
 * which blocks until it is accepted however the baseline was written.
 */
function approvalsOf(pairs, changes, { bystanders }, settings, now) {
    const cases = pairs.map(({ name, base = NOTHING, head = NOTHING }) => ({
        name,
        // Whether a baseline is intact is asked of the branch's own, elsewhere.
        before: { ...base, wrongHashes: [], signatureProblem: undefined },
        after: { listed: { ...head, gaps: [] } },
    }));
    const { servers } = (0,run/* judgeRun */.Z)(cases, { bystanders }, settings, now);
    const news = servers
        .flatMap(({ findings }) => findings)
        .filter(({ rule, status, blocking, category }) => status !== "standing" &&
        (blocking || status === "accepted" || category === "injection" || CHANGE_RULES.has(rule)));
    const inConfig = config_changed/* configChanged */.h
        .check(changes, settings)
        .map((hit) => (0,findings/* findingOf */.hD)({ rule: config_changed/* configChanged */.h, hit }, { ...settings, server: "" }));
    return [...news, ...inConfig].map((finding) => finding.category === "injection" || finding.category === "incomplete" ? finding : (0,findings/* approving */.nF)(finding));
}
/** A finding that is new against the base is also standing against the branch's baseline, and is shown once. */
function withApprovals(live, approvals) {
    const identity = ({ rule, server, path, fingerprint }) => JSON.stringify([rule, server, path, fingerprint]);
    const approved = new Set(approvals.map(identity));
    return [...approvals, ...live.filter((finding) => finding.blocking || !approved.has(identity(finding)))];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/branch/checkout.ts
var checkout = __webpack_require__(79842);
// EXTERNAL MODULE: ./src/assess/model.ts
var model = __webpack_require__(97695);
;// CONCATENATED MODULE: ./src/assess/loosening.ts

const rank = (decision) => model/* DECISIONS */.Yv.indexOf(decision);
const drops = (before, after) => before.some((item) => !after.includes(item));
/** The fields by which `after` may allow something that `before` does not. None means that it is at least as tight. */
function loosenedFields(before, after) {
    // A rule replaces the default, and a tool's rule replaces every other, so adding or dropping one can loosen too.
    const byCapability = model/* CAPABILITIES */.$8.some((name) => {
        const [old, now] = [before.capabilityRules[name], after.capabilityRules[name]];
        return old ? !now || rank(now) < rank(old) : now !== undefined && rank(now) < rank(before.defaultDecision);
    });
    const [oldRules, newRules] = [new Map(Object.entries(before.tools)), new Map(Object.entries(after.tools))];
    const byTool = [...oldRules.keys(), ...newRules.keys()].some((name) => {
        const [old = {}, now = {}] = [oldRules.get(name), newRules.get(name)];
        const laxer = old.decision !== now.decision && rank(now.decision ?? "allow") < rank(old.decision ?? "deny");
        const dropped = old.decision !== undefined && now.decision === undefined;
        return laxer || dropped || (now.maxCallsPerRun ?? Infinity) > (old.maxCallsPerRun ?? Infinity);
    });
    const fields = {
        defaultDecision: rank(after.defaultDecision) < rank(before.defaultDecision),
        capabilityRules: byCapability,
        tools: byTool,
        approval: drops(before.approval.requiredFor, after.approval.requiredFor) ||
            after.approval.acceptAgentAssertedConfirmation > before.approval.acceptAgentAssertedConfirmation,
        intentBinding: after.intentBinding.enabled < before.intentBinding.enabled ||
            after.intentBinding.enforceToolScope < before.intentBinding.enforceToolScope,
        egress: before.egress !== null &&
            (!after.egress ||
                drops(after.egress.allowedHosts, before.egress.allowedHosts) ||
                drops(after.egress.allowedEmailDomains, before.egress.allowedEmailDomains)),
        dataFlow: after.dataFlow.blockSensitiveToEgress < before.dataFlow.blockSensitiveToEgress ||
            drops(before.dataFlow.sensitiveLabels, after.dataFlow.sensitiveLabels),
        idempotency: drops(before.idempotency.requireKeyFor, after.idempotency.requireKeyFor),
        limits: (after.limits.maxAmount ?? Infinity) > (before.limits.maxAmount ?? Infinity) ||
            after.limits.maxActionsPerRun > before.limits.maxActionsPerRun,
    };
    return Object.entries(fields).flatMap(([field, loosened]) => (loosened ? [field] : []));
}

// EXTERNAL MODULE: ./src/diff/pair.ts
var pair = __webpack_require__(85307);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/manifest/launch-identity.ts
var launch_identity = __webpack_require__(94693);
;// CONCATENATED MODULE: ./src/branch/server-facts.ts



/** The facts that decide where a secret given to the server can go. */
const REACH = [
    "target",
    "version",
    "directory",
    "variables",
    "env",
    "header_env",
    "oauth",
    "network",
    "allow_private",
    "install_scripts",
];
function factsOf(server, root) {
    const { source } = server;
    const launch = "launch" in source ? source.launch : "file" in source ? source.standsFor : undefined;
    const headers = launch?.kind === "remote" ? launch.headers : {};
    return {
        target: launch ? (0,launch_identity/* identityOf */.c)(launch) : "unusable" in source ? source.unusable : null,
        version: launch?.words ?? null,
        file: "file" in source ? (0,files_repository/* relativePath */.iZ)(root, source.file) : null,
        left_out: "skipped" in source,
        directory: (0,files_repository/* relativePath */.iZ)(root, server.directory),
        baseline: (0,files_repository/* relativePath */.iZ)(root, server.baselineFile),
        transport: server.transport,
        variables: { set: { ...launch?.env, ...server.setEnv }, headers, placeholders: server.placeholderEnv.toSorted() },
        env: server.env,
        header_env: server.headerEnv.map(({ header, variable }) => `${header}=${variable}`),
        oauth: JSON.stringify(server.oauth ?? null),
        network: server.network,
        allow_private: server.allowPrivate,
        install_scripts: server.installScripts,
        live_resources: server.liveResources,
        second_reading: server.secondReading,
        auto_approve: server.declarations.flatMap(({ declared }) => declared.autoApprove),
        declared_in: server.declarations.map(({ file }) => (0,files_repository/* relativePath */.iZ)(root, file)),
    };
}
function differingFacts(before, after) {
    return Object.keys(after).filter((key) => (0,canonical/* canonicalJson */.dj)(before[key] ?? null) !== (0,canonical/* canonicalJson */.dj)(after[key] ?? null));
}
function changesReach(before, after) {
    return !before || differingFacts(before, after).some((key) => REACH.includes(key));
}

;// CONCATENATED MODULE: ./src/branch/config-changes.ts







const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const gained = (before, after) => after.filter((item) => !before.some((old) => same(old, item)));
/** Every change to the config but a known tightening or a version bump. No message repeats a value that may be secret. */
function configChanges(base, head) {
    const file = (0,files_repository/* relativePath */.iZ)(head.root, head.config.file);
    if (!base)
        return [{ path: "config", message: `${(0,text_path/* quoted */.TL)(file)} is new`, position: { file, line: 1 } }];
    const [before, after] = [base.config.tables, head.config.tables];
    const keys = gained(base.keys, head.keys).length > 0
        ? [{ keys: ["signing", "trusted_keys"], path: "signing.trusted_keys", message: "another key is trusted to sign" }]
        : [];
    const inTables = [
        ...settingChanges(before, after),
        ...decisionChanges(before, after),
        ...keys,
        ...policyChanges(base.policy, head.policy),
    ];
    return [
        ...inTables.map(({ keys, path, message }) => ({
            path: `config.${path}`,
            message,
            position: { file, line: head.config.lineOf(keys) },
        })),
        ...serverChanges(base, head, file),
    ];
}
function policyChanges(before, after) {
    if (!before)
        return [];
    if (!after)
        return [{ keys: ["policy"], path: "policy", message: "the agent policy is no longer assessed" }];
    return loosenedFields(before, after).map((field) => ({
        keys: ["policy"],
        path: `policy.${field}`,
        message: `the agent policy is loosened in ${(0,text_path/* quoted */.TL)(field)}`,
    }));
}
function settingChanges(before, after) {
    const change = (keys, message) => ({ keys, path: keys.join("."), message });
    const [old, now] = [before.defaults.ceiling, after.defaults.ceiling];
    const tables = ["limits", "container", "review", "report"].filter((name) => !same(before[name], after[name]));
    const timeouts = ({ defaults, server }) => [
        defaults.timeout,
        server.flatMap(({ name, timeout }) => (timeout ? [name, timeout] : [])),
    ];
    return [
        ...(now > old ? [change(["defaults", "ceiling"], `the ceiling is raised from ${old} to ${now}`)] : []),
        ...(same(timeouts(before), timeouts(after)) ? [] : [change(["defaults", "timeout"], "a `timeout` is changed")]),
        ...tables.map((name) => change([name], `\`[${name}]\` is changed`)),
        ...(before.signing.required && !after.signing.required
            ? [change(["signing", "required"], "signatures are no longer required")]
            : []),
        ...gained(after.import.map(({ path }) => path), before.import.map(({ path }) => path)).map((path) => ({
            keys: ["import"],
            path: (0,text_path/* namedPath */.hq)("import", path),
            message: `${(0,text_path/* quoted */.TL)(path)} is no longer imported`,
        })),
    ];
}
function decisionChanges(before, after) {
    const severityIn = ({ rules }, id) => rules.severity[id] ?? src_rules/* RULES */.y0.find((rule) => rule.id === id)?.severity ?? "info";
    // A finding may be worse than its rule's usual severity, so fixing one below critical can lower it.
    const softened = Object.keys({ ...before.rules.severity, ...after.rules.severity }).filter((id) => before.rules.severity[id]
        ? !(0,finding/* isAtLeast */.du)(severityIn(after, id), severityIn(before, id))
        : after.rules.severity[id] !== "critical");
    return [
        ...gained(before.accept, after.accept).map((entry) => ({
            keys: ["accept", after.accept.indexOf(entry)],
            path: (0,text_path/* namedPath */.hq)("accept", [entry.rule, entry.server, entry.path].filter(Boolean).join(" ")),
            message: `${(0,text_path/* quoted */.TL)(entry.rule)} is accepted${entry.server ? ` for ${(0,text_path/* quoted */.TL)(entry.server)}` : ""}, because: ${(0,text_path/* quoted */.TL)(entry.reason)}`,
        })),
        ...gained(before.override, after.override).map((entry) => ({
            keys: ["override", after.override.indexOf(entry)],
            path: (0,text_path/* namedPath */.hq)("override", `${entry.server}/${entry.tool}`),
            message: `${(0,text_path/* quoted */.TL)(entry.tool)} of ${(0,text_path/* quoted */.TL)(entry.server)} is overridden to ${entry.tier}`,
        })),
        ...softened.map((id) => ({
            keys: ["rules", "severity", id],
            path: (0,text_path/* keyPath */.Dw)("rules.severity", id),
            message: `the severity of ${(0,text_path/* quoted */.TL)(id)} is now ${severityIn(after, id)}`,
        })),
        ...gained(before.rules.allow_hosts, after.rules.allow_hosts).map((host) => ({
            keys: ["rules", "allow_hosts"],
            path: (0,text_path/* namedPath */.hq)("rules.allow_hosts", host),
            message: `${(0,text_path/* quoted */.TL)(host)} is trusted`,
        })),
        ...gained(after.rules.keywords, before.rules.keywords).map((word) => ({
            keys: ["rules", "keywords"],
            path: (0,text_path/* namedPath */.hq)("rules.keywords", word),
            message: `the keyword ${(0,text_path/* quoted */.TL)(word)} is dropped`,
        })),
    ];
}
const WORDING = {
    target: "has another program, package, host or arguments",
    file: "is read from another saved listing, or from one instead of being started",
    left_out: "is no longer gated: it is excluded or disabled",
    variables: "is given other variables or headers",
    auto_approve: "has more tools that its client runs without asking",
    declared_in: "is configured for another client",
    directory: "starts in another directory",
};
function serverChanges(base, head, file) {
    const { pairs, removed, added } = (0,pair/* pairUp */.O)(base.config.servers, head.config.servers, ({ name }) => name);
    const about = (server, key, says) => ({
        server: server.name,
        path: (0,text_path/* keyPath */.Dw)((0,text_path/* namedPath */.hq)("config.server", server.name), key),
        message: `${(0,text_path/* quoted */.TL)(server.name)} ${says}`,
        position: removed.includes(server)
            ? { file, line: 1 }
            : { file: (0,files_repository/* relativePath */.iZ)(head.root, server.position.file), line: server.position.line },
    });
    return [
        ...added.map((server) => about(server, "name", "skipped" in server.source ? "is new, and is excluded or disabled" : "is a new server")),
        ...removed.map((server) => about(server, "name", "is no longer gated")),
        ...pairs.flatMap(([old, now]) => {
            const [before, after] = [factsOf(old, base.root), factsOf(now, head.root)];
            const keys = differingFacts(before, after).filter((key) => key !== "version" && !tightens(key, before[key], after[key]));
            return (keys.includes("left_out") ? ["left_out"] : keys).map((key) => about(now, key, WORDING[key] ?? `has another \`${key}\``));
        }),
    ];
}
/** A grant taken away, an opt-in turned off, or a second reading turned on. */
function tightens(key, before, after) {
    if (typeof after === "boolean")
        return after === (key === "second_reading");
    return Array.isArray(before) && Array.isArray(after) && gained(before, after).length === 0;
}

// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(19117);
// EXTERNAL MODULE: ./src/config/policy.ts
var policy = __webpack_require__(99706);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/signing/keys.ts
var signing_keys = __webpack_require__(6663);
// EXTERNAL MODULE: ./src/commands/screen.ts + 11 modules
var screen = __webpack_require__(41111);
;// CONCATENATED MODULE: ./src/commands/branch.ts













/** Reads the base's config and baselines. `file` is the config's path from the repository's root. */
async function readBase(tree, file, host) {
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-base-"));
    try {
        const config = await (0,checkout/* checkOutConfig */.L)(await tree, file, root);
        const keys = config?.signing.required ? (0,signing_keys/* readTrustedKeys */.s)(config.signing.trustedKeys, config.signing.directory) : [];
        const baselines = (config?.servers ?? []).flatMap(({ name, baselineFile }) => {
            const baseline = intact(baselineFile);
            return baseline ? [[name, baseline]] : [];
        });
        return { config, root, keys, policy: config?.policy && (0,policy/* readPolicy */.T)(config.policy), baselines: new Map(baselines) };
    }
    catch (error) {
        host.signal.throwIfAborted();
        return { root, keys: [], baselines: new Map(), problem: (0,errors/* messageOf */.bD)(error) };
    }
    finally {
        (0,external_node_fs_.rmSync)(root, { recursive: true, force: true });
    }
}
/** A broken baseline on the base approves nothing, and must not stop the branch that repairs it. */
function intact(file) {
    try {
        return (0,files/* readBaseline */.mF)(file);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    }
}
async function branchOf(project, base, options) {
    // Read again with no variables, so that references compare as written and hold no secret.
    const bare = (0,load/* loadConfig */.Z)(project.config.file);
    const sideOf = (config, root, keys, policy) => ({
        config,
        root,
        policy,
        keys: keys.map(({ fingerprint }) => fingerprint),
    });
    const head = sideOf(bare, project.repository, bare.signing.required ? (0,signing_keys/* readTrustedKeys */.s)(bare.signing.trustedKeys, bare.signing.directory) : [], project.policy);
    const approved = new Map(base.config?.servers.map((server) => [server.name, factsOf(server, base.root)]));
    const sameImages = JSON.stringify(base.config?.images) === JSON.stringify(bare.images);
    const servers = await Promise.all(project.servers.map(async (server) => {
        const plain = bare.servers.find(({ name }) => name === server.name) ?? server;
        const [before, after] = [approved.get(server.name), factsOf(plain, project.repository)];
        const local = await runsFromRepository(plain, project.repository);
        const touched = local ||
            !before ||
            differingFacts(before, after).length > 0 ||
            !sameBaseline(base.baselines.get(server.name), server.baseline);
        if ("skipped" in server.source)
            return server;
        if (!touched && (options.scope === "changed" || options.startNothing))
            return { ...server, hold: "deferred" };
        if (options.startNothing)
            return { ...server, hold: "untrusted" };
        const exposed = local || !sameImages || changesReach(before, after);
        return exposed ? { ...plain, baseline: server.baseline, withoutSecrets: true } : server;
    }));
    const gone = [...base.baselines.keys()].filter((name) => project.ownsRun && !bare.servers.some((server) => server.name === name));
    const pairs = [
        ...servers.flatMap(({ name, baseline }) => baseline ? [{ name, base: base.baselines.get(name), head: baseline }] : []),
        ...gone.map((name) => ({ name, base: base.baselines.get(name) })),
    ];
    const changes = configChanges(base.config && sideOf(base.config, base.root, base.keys, base.policy), head);
    const inRun = new Set(servers.map(({ name }) => name));
    const { ceiling = project.settings.ceiling, severities = {}, overrides = [] } = base.config?.settings ?? {};
    return {
        servers,
        pairs: base.problem ? [] : pairs,
        changes: base.problem
            ? []
            : changes.filter(({ server }) => server && bare.servers.some(({ name }) => name === server) ? inRun.has(server) : project.ownsRun),
        settings: { ...project.settings, ceiling, severities, overrides, strictAcceptances: false },
        reviewers: base.config?.reviewers ?? {},
    };
}
function sameBaseline(before, after) {
    return (before !== undefined &&
        after !== undefined &&
        (0,value/* sameJson */.Vk)(before.surface, after.surface) &&
        (0,value/* sameJson */.Vk)(before.launch, after.launch));
}
/** Whether the branch can change what the server does without touching its config. */
async function runsFromRepository(server, repository) {
    if (!("launch" in server.source))
        return "file" in server.source;
    const { launch } = server.source;
    if (launch.kind === "remote" || launch.kind === "image")
        return false;
    if (launch.kind !== "package")
        return true;
    const isScript = (arg) => /\.(?:[cm]?[jt]sx?|py)(?::\w+)?$/.test(arg) && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(server.directory, arg.replace(/:\w+$/, "")));
    const fromFolder = [launch, ...launch.extraPackages].some(({ source }) => source === "local");
    return fromFolder || launch.args.some(isScript) || (await (0,screen/* lockedPackagesOf */.V)(server, repository)).size > 0;
}

// EXTERNAL MODULE: ./src/commands/conclude.ts
var conclude = __webpack_require__(4609);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/commands/proposals.ts
var commands_proposals = __webpack_require__(53341);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
;// CONCATENATED MODULE: ./src/commands/reproduce.ts




/** As typed at the repository's root, with only the flags that are not at their defaults. */
function commandsFor(approvable, options, { file, repository }, host) {
    const flag = (name, value) => !value ? [] : value === true ? [name] : [name, String(value)];
    const shared = [
        ...flag("--config", file !== "placard.toml" && file),
        ...flag("--sandbox", options.sandbox !== "auto" && options.sandbox),
        ...flag("--timeout", options.timeout),
        ...flag("--override", options.override && (0,files_repository/* relativePath */.iZ)(repository, (0,external_node_path_.resolve)(host.cwd, options.override))),
        ...flag("--fail-severity", options.failSeverity),
        ...(options.allowHost ?? []).flatMap((allowed) => flag("--allow-host", allowed)),
    ];
    const verdict = [
        ...flag("--fail-on", options.failOn.length < finding/* CATEGORIES */.R6.length && (options.failOn.join() || "none")),
        ...flag("--escalate-schema-changes", options.escalateSchemaChanges),
        ...flag("--base", options.base),
        ...flag("--scope", options.base !== undefined && options.scope === "changed" && options.scope),
        ...flag("--shard", options.shard && `${options.shard.index}/${options.shard.count}`),
        ...flag("--online", options.online),
        ...flag("--strict-acceptances", options.strictAcceptances),
    ];
    const line = (words, servers) => `${options.executable} ${[...words, ...(servers.some((name) => name.startsWith("-")) ? ["--"] : []), ...servers].map(shell/* shellWord */.r).join(" ")}`;
    return {
        reproduce: line(["check", ...shared, ...verdict], options.servers),
        ...(approvable.length > 0 && { approve: line(["baseline", ...shared], approvable) }),
    };
}

// EXTERNAL MODULE: ./src/manifest/launch-record.ts
var launch_record = __webpack_require__(6154);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(53326);
;// CONCATENATED MODULE: ./src/commands/secrets-home.ts



/**
 * A client's config can name any of the job's variables in a header, and any URL to send it to. So an imported remote
 * server gets their values only while both are what its baseline approved.
 */
function keepSecretsHome(servers, { config }) {
    const exposed = new Set(servers.filter((server) => !server.hold && !server.withoutSecrets && isRedirected(server)));
    const bare = exposed.size > 0 ? (0,load/* loadConfig */.Z)(config.file).servers : [];
    return servers.map((server) => {
        const plain = exposed.has(server) && bare.find(({ name }) => name === server.name);
        return plain ? { ...plain, baseline: server.baseline, withoutSecrets: true } : server;
    });
}
function isRedirected(server) {
    const { source, referenced = [], baseline } = server;
    if (!("launch" in source) || source.launch.kind !== "remote" || referenced.length === 0)
        return false;
    const { name, settings } = (0,launch_record/* launchRecordOf */.Oh)(server, {}, (0,redact/* redactorFor */.sD)([...referenced, ...(0,launch_record/* literalSecretsOf */.Yp)(server)]));
    const approved = baseline?.launch;
    return (approved?.name !== name ||
        Object.entries(settings).some(([key, value]) => key.startsWith("header ") && approved.settings[key] !== value));
}

;// CONCATENATED MODULE: ./src/commands/check.ts













/** Compares each server with its baseline and, given a base, the baselines and the config with the base's. */
async function check(options, host, remoteTree) {
    const base = await baseOf(options, host, remoteTree);
    const opened = (0,commands_project/* openProject */.U8)(options, host, base?.config && base.keys);
    const branch = base && (await branchOf(opened, base, options));
    const project = { ...opened, servers: keepSecretsHome(branch?.servers ?? opened.servers, opened) };
    const surroundings = {
        bystanders: project.bystanders,
        orphans: orphansOf(project, options),
        baseProblem: base?.problem,
    };
    const { policy } = project;
    const assessor = policy && (await Promise.all(/* import() */[__webpack_require__.e(2401), __webpack_require__.e(9972)]).then(__webpack_require__.bind(__webpack_require__, 29972)));
    const assess = assessor && ((run) => assessor.assessRun(run, { policy }));
    const live = (0,run/* judgeRun */.Z)(await (0,commands_project/* readProject */.Wh)(project, "missing", options, host), { ...surroundings, assess }, project.settings, host.now);
    live.warnings.push(...project.config.warnings);
    const verdict = branch
        ? merged(live, approvalsOf(branch.pairs, branch.changes, surroundings, branch.settings, host.now))
        : live;
    const approvable = verdict.servers.filter(({ outcome, findings }) => ["examined", "no-tools"].includes(outcome) &&
        findings.some(({ blocking, position, rule }) => blocking && !position && rule !== "bad-signature"));
    const commands = commandsFor(approvable.map(({ name }) => name), options, project, host);
    const heading = { command: "check", fail_on: options.failOn, commands };
    return {
        report: (0,conclude/* conclude */.E)(verdict, project.file, heading),
        reviewers: branch?.reviewers ?? project.config.reviewers,
        proposals: () => (0,commands_proposals/* proposalsOf */.V4)(verdict, project.repository),
        reportWith(proposals) {
            const servers = verdict.servers.map((each) => proposals.some(({ server }) => server === each.name)
                ? { ...each, findings: (0,commands_proposals/* onceApproved */.z4)(each.findings) }
                : each);
            return (0,conclude/* conclude */.E)({ ...verdict, servers }, project.file, {
                ...heading,
                commands: { reproduce: commands.reproduce },
            });
        },
    };
}
async function baseOf(options, host, remoteTree) {
    if (options.base === undefined)
        return undefined;
    const { repository, file } = (0,commands_project/* locateProject */.m0)(options, host);
    const local = await (0,git_tree/* gitTree */.$)(repository, options.base, host);
    const tree = local ? Promise.resolve(local) : remoteTree?.(options.base);
    if (!tree)
        throw new errors/* UsageError */.eb(`git does not have the commit \`${options.base}\``, "Check the name, and fetch it first if the clone is shallow.");
    return readBase(tree, file, host);
}
function merged(live, approvals) {
    const names = new Set(live.servers.map(({ name }) => name));
    return {
        ...live,
        servers: live.servers.map((each) => ({
            ...each,
            findings: withApprovals(each.findings, approvals.filter(({ server }) => server === each.name)),
        })),
        findings: withApprovals(live.findings, approvals.filter(({ server }) => !names.has(server))),
    };
}
function orphansOf({ config, repository, ownsRun }, options) {
    // A config that could not be read may well name the server of a baseline that looks unused.
    if (!ownsRun || options.servers.length > 0 || config.unreadable.length > 0)
        return [];
    const used = config.servers
        .filter(({ source }) => !("disabled" in source))
        .flatMap(({ baselineFile, source }) => [baselineFile, ...("file" in source ? [source.file] : [])]);
    return (0,files/* unusedBaselines */.TN)(config.baselineDirectory, used).map((file) => ({
        server: (0,external_node_path_.basename)(file, ".json"),
        file: (0,files_repository/* relativePath */.iZ)(repository, file),
    }));
}


/***/ }),

/***/ 53341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ NEVER_APPROVED),
/* harmony export */   V4: () => (/* binding */ proposalsOf),
/* harmony export */   z4: () => (/* binding */ onceApproved),
/* harmony export */   zP: () => (/* binding */ approvalText)
/* harmony export */ });
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65575);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12533);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60188);
/* harmony import */ var _verdict_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14967);





/** What is not known cannot be approved, and an injection finding needs a written reason first. */
const NEVER_APPROVED = ["injection", "incomplete"];
/** The manifest that approves a server, unless it cannot be approved. */
function approvalText({ after, analysis, findings }, verdict) {
    const refused = [...findings, ...verdict.findings].some(({ rule, blocking, category }) => blocking && NEVER_APPROVED.includes(category) && rule !== "baseline-missing");
    return after.listed && analysis && !refused ? (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestText */ .$2)(after.listed, (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_2__/* .recordOf */ .zv)(analysis)) : undefined;
}
/** New baselines for the servers that differ from theirs. Newer rules alone are no reason for one. */
function proposalsOf(verdict, repository) {
    return verdict.servers.flatMap((judged) => {
        const { server, after } = judged;
        const { baseline } = server ?? {};
        const current = baseline?.wrongHashes.length === 0 &&
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .Vk)(baseline.surface, after.listed?.surface) &&
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .Vk)(baseline.launch, after.listed?.launch);
        const text = current ? undefined : approvalText(judged, verdict);
        return server && text ? [{ server: server.name, path: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(repository, server.baselineFile), text }] : [];
    });
}
/** The findings once the server's new baseline stands. One about how it is declared is in no baseline, and stays. */
function onceApproved(findings) {
    return findings
        .filter(({ rule }) => rule !== "baseline-missing")
        .map((finding) => (finding.position ? finding : (0,_verdict_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .approving */ .nF)(finding)));
}


/***/ })

};
