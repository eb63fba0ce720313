"use strict";
exports.id = 3367;
exports.ids = [3367,8409,6663,2342];
exports.modules = {

/***/ 60080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ sameBaseline),
/* harmony export */   _: () => (/* binding */ thinnerBaseline)
/* harmony export */ });
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65575);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);



function sameBaseline(before, after) {
    return (before !== undefined &&
        after !== undefined &&
        (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(before.surface, after.surface) &&
        (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(before.launch, after.launch));
}
/** What a baseline does not record is never compared, so leaving it out loosens the gate and changes no surface. */
function thinnerBaseline(before, { name, baseline }, repository) {
    const loss = before && baseline && lossBetween(before, baseline);
    if (!loss)
        return [];
    return [
        {
            server: name,
            path: `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)("config.server", name)}.recorded`,
            message: `the baseline of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} ${loss}`,
            position: { file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(repository, baseline.file), line: 1 },
        },
    ];
}
function lossBetween(before, after) {
    if ((after.older && !before.older) || (after.earlyLaunch && before.launch && !before.earlyLaunch))
        return "goes back to an older format, which records less";
    if (before.launch && !after.launch)
        return "no longer records the launch";
    const sameProgram = before.launch?.name === after.launch?.name;
    return sameProgram && before.launch?.integrity && !after.launch?.integrity
        ? "no longer records the package's integrity"
        : undefined;
}


/***/ }),

/***/ 79842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkOutConfig),
/* harmony export */   P: () => (/* binding */ checkOutBranch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70370);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19117);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69600);
/* harmony import */ var _signing_keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6663);








const CONCURRENT_READS = 8;
/**
 * Copies a commit's config, and the files that it names, under `root`, where they can be read like any others.
 * `file` is the config's path from the repository's root. Undefined when the commit has no such config.
 */
async function checkOutConfig(tree, file, root) {
    const configFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file);
    await copy(tree, root, [configFile]);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(configFile))
        return undefined;
    const alone = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(configFile);
    await copy(tree, root, filesNamedBy(alone));
    const older = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(configFile), _config_load_js__WEBPACK_IMPORTED_MODULE_2__.OLDER_BASELINE_DIRECTORY);
    if (alone.tables.defaults.baseline_dir === undefined && (await tree.has((0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root, older))))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(older, { recursive: true });
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(configFile);
    await copy(tree, root, baselinesOf(config));
    return config;
}
/** The same for a branch that the job must not trust, with its signatures. It can name no file of the runner's. */
async function checkOutBranch(tree, file, root) {
    // Marks the root, and stops git, which would take the branch's files for a bare repository and obey its config.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git"), "");
    const config = await checkOutConfig(tree, file, root);
    if (!config)
        return;
    const baselines = baselinesOf(config);
    if (![...filesNamedBy(config), ...baselines, config.baselineDirectory].every((each) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, each)))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("the branch's config names a path outside the repository", "Use a path inside it.");
    const signatures = baselines.filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync).map((each) => `${each}.sig`);
    await copy(tree, root, signatures);
}
function baselinesOf({ servers }) {
    return servers.map(({ baselineFile }) => baselineFile);
}
function filesNamedBy({ file, tables, signing }) {
    return [
        ...tables.import.map((entry) => entry.path),
        ...(tables.policy?.file ? [tables.policy.file] : []),
        ...signing.trustedKeys.filter((key) => !(0,_signing_keys_js__WEBPACK_IMPORTED_MODULE_6__.isInlineKey)(key)),
    ].map((written) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), written.replaceAll("\\", "/")));
}
async function copy(tree, root, targets) {
    const wanted = [...new Set(targets)].filter((target) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, target) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target));
    const contents = await (0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(CONCURRENT_READS).map(wanted, async (target) => ({
        target,
        bytes: await tree.read((0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root, target)),
    }));
    for (const { target, bytes } of contents)
        if (bytes)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .vK)(target, bytes);
}


/***/ }),

/***/ 93367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  branchOf: () => (/* binding */ branchOf),
  readBase: () => (/* binding */ readBase)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/branch/baselines.ts
var baselines = __webpack_require__(60080);
// EXTERNAL MODULE: ./src/branch/checkout.ts
var checkout = __webpack_require__(79842);
// EXTERNAL MODULE: ./src/config/policy/words.ts
var words = __webpack_require__(60132);
;// CONCATENATED MODULE: ./src/assess/loosening.ts

const rank = (decision) => words/* DECISIONS */.Y.indexOf(decision);
const drops = (before, after) => before.some((item) => !after.includes(item));
/** The fields by which `after` may allow something that `before` does not. None means that it is at least as tight. */
function loosenedFields(before, after) {
    // A rule replaces the default, and a tool's rule replaces every other, so adding or dropping one can loosen too.
    const byCapability = words/* CAPABILITIES */.$.some((name) => {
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
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/rules/index.ts + 94 modules
var src_rules = __webpack_require__(41336);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/manifest/launch-identity.ts
var launch_identity = __webpack_require__(94693);
// EXTERNAL MODULE: ./src/launch/launch.ts
var launch = __webpack_require__(70816);
// EXTERNAL MODULE: ./src/launch/parse.ts
var parse = __webpack_require__(69944);
;// CONCATENATED MODULE: ./src/branch/written.ts



/** From where a version may start in a word. It takes too much from other words, which the identity keeps whole. */
const VERSION = /(?<=[\w\]])(?:[@#:<>]|[=~!]=).*/s;
/**
 * What a client would run or contact, as it is written and apart from its version. A server that is left out, or
 * whose URL needs a variable, has no launch to compare, and a launch forgets its runner's path and a bridge's options.
 */
function writtenTarget({ words, url = "" }) {
    if (!words)
        return { url };
    try {
        const launch = (0,parse/* parseLaunch */.r)(words);
        const bridge = launch.kind === "remote" && (launch.bridgePackage ? (0,launch_identity/* identityOf */.c)(launch.bridgePackage) : launch.words);
        const shape = words.map((word) => word.replace(VERSION, ""));
        return { url, shape, identity: (0,launch_identity/* identityOf */.c)(launch), bridge, env: launch.env };
    }
    catch (error) {
        if (error instanceof launch/* LaunchSyntaxError */.N)
            return { url, words };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/branch/server-facts.ts




/** The facts that decide where a secret given to the server can go. */
const REACH = [
    "target",
    "target.written",
    "version",
    "directory",
    "variables",
    "variables.written",
    "env",
    "header_env",
    "oauth",
    "network",
    "allow_private",
    "install_scripts",
    "images",
];
function factsOf(server, root) {
    const { source } = server;
    const launch = "launch" in source ? source.launch : "file" in source ? source.standsFor : undefined;
    const headers = launch?.kind === "remote" ? launch.headers : {};
    const written = server.declarations.map(({ declared }) => declared);
    return {
        target: launch ? (0,launch_identity/* identityOf */.c)(launch) : "unusable" in source ? source.unusable : null,
        "target.written": written.map((declared) => (0,canonical/* canonicalJson */.dj)(writtenTarget(declared))),
        version: written.map(({ words = [] }) => words),
        file: "file" in source ? (0,repository/* relativePath */.iZ)(root, source.file) : null,
        left_out: "skipped" in source,
        directory: { at: (0,repository/* relativePath */.iZ)(root, server.directory), cwd: server.cwd ?? "" },
        baseline: (0,repository/* relativePath */.iZ)(root, server.baselineFile),
        transport: server.transport,
        variables: { set: { ...launch?.env, ...server.setEnv }, headers, placeholders: server.placeholderEnv.toSorted() },
        "variables.written": written.map(({ env, headers, headersHelpers = [] }) => (0,canonical/* canonicalJson */.dj)({ env, headers, headersHelpers })),
        env: server.env,
        header_env: server.headerEnv.map(({ header, variable }) => `${header}=${variable}`),
        oauth: JSON.stringify(server.oauth ?? null),
        network: server.network,
        allow_private: server.allowPrivate,
        install_scripts: server.installScripts,
        live_resources: server.liveResources,
        second_reading: server.secondReading,
        auto_approve: server.declarations.flatMap(({ declared }) => declared.autoApprove),
        declared_in: server.declarations.map(({ file }) => (0,repository/* relativePath */.iZ)(root, file)),
    };
}
function differingFacts(before, after) {
    return Object.keys(after).filter((key) => (0,canonical/* canonicalJson */.dj)(before[key] ?? null) !== (0,canonical/* canonicalJson */.dj)(after[key] ?? null));
}
/** Whether the branch changes how a server is read or judged. */
function changesSettings(base, head, server) {
    const decisions = ({ config: { tables } }) => JSON.stringify([...tables.accept, ...tables.override].filter((entry) => entry.server === server.name));
    return !base || decisions(base) !== decisions(head) || changedFacts(base, head, server).length > 0;
}
/** Whether a secret given to the server could go anywhere that the base did not approve. */
function changesReach(base, head, server) {
    return !base || changedFacts(base, head, server).some((key) => REACH.includes(key));
}
function changedFacts(base, head, server) {
    const old = base.config.servers.find(({ name }) => name === server.name);
    if (!old)
        return REACH;
    const remote = "launch" in server.source && server.source.launch.kind === "remote";
    const images = remote || JSON.stringify(base.config.images) === JSON.stringify(head.config.images) ? [] : ["images"];
    return [...images, ...differingFacts(factsOf(old, base.root), factsOf(server, head.root))];
}

;// CONCATENATED MODULE: ./src/branch/config-changes.ts







const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const gained = (before, after) => after.filter((item) => !before.some((old) => same(old, item)));
/** Every change to the config but a known tightening or a version bump. No message repeats a value that may be secret. */
function configChanges(base, head) {
    const file = (0,repository/* relativePath */.iZ)(head.root, head.config.file);
    if (!base)
        return [{ path: "config", message: `${(0,text_path/* quoted */.TL)(file)} is new`, position: { file, line: 1 } }];
    const [before, after] = [base.config.tables, head.config.tables];
    const fingerprints = ({ keys }) => keys.map(({ fingerprint }) => fingerprint);
    const keys = gained(fingerprints(base), fingerprints(head)).length > 0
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
    const severityIn = ({ rules }, id) => rules.severity[id] ?? src_rules.RULES.find((rule) => rule.id === id)?.severity ?? "info";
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
            : { file: (0,repository/* relativePath */.iZ)(head.root, server.position.file), line: server.position.line },
    });
    return [
        ...added.map((server) => about(server, "name", "skipped" in server.source ? "is new, and is excluded or disabled" : "is a new server")),
        ...removed.map((server) => about(server, "name", "is no longer gated")),
        ...pairs.flatMap(([old, now]) => {
            const [before, after] = [factsOf(old, base.root), factsOf(now, head.root)];
            const changed = differingFacts(before, after).filter((key) => key !== "version" && !tightens(key, before[key], after[key]));
            const keys = [...new Set(changed.map((key) => key.replace(".written", "")))];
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
// EXTERNAL MODULE: ./src/config/policy/read.ts
var read = __webpack_require__(48409);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: ./src/signing/keys.ts
var keys = __webpack_require__(6663);
// EXTERNAL MODULE: ./src/sandbox/named-files.ts
var named_files = __webpack_require__(24564);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var workspace = __webpack_require__(13934);
// EXTERNAL MODULE: ./src/commands/screen.ts + 8 modules
var screen = __webpack_require__(92108);
;// CONCATENATED MODULE: ./src/commands/in-repository.ts





/** Whether a branch can change what the server does without touching its config. */
async function runsFromRepository(server, repository) {
    if (!("launch" in server.source))
        return "file" in server.source;
    const { launch } = server.source;
    if (launch.kind === "remote" || launch.kind === "image")
        return false;
    if (launch.kind !== "package")
        return true;
    const namesScript = (word) => 
    // Python runners also take `server.py:app`.
    [(0,workspace/* splitOption */.J)(word)[1], word.replace(/:\w+$/, "")]
        .map((path) => (0,external_node_path_.resolve)(server.directory, path))
        .some((path) => (0,paths/* statOf */._N)(path)?.isFile() && (0,named_files/* isScript */.Kh)(path));
    const fromFolder = [launch, ...launch.extraPackages].some(({ source, name, spec }) => source === "local" || [name, spec].some((place) => /^git\+file:/i.test(place)));
    return fromFolder || launch.args.some(namesScript) || (await (0,screen/* lockedPackagesOf */.V)(server, repository)).size > 0;
}

;// CONCATENATED MODULE: ./src/commands/branch.ts














/** Reads the base's config and baselines. `file` is the config's path from the repository's root. */
async function readBase(tree, file, host) {
    const base = await readCommit(tree, file, host);
    if (base.problem)
        return base;
    // Without the merge base, the base's own changes show as the branch's, which hides nothing.
    const earlier = await (await tree).mergeBase?.().catch(() => host.signal.throwIfAborted());
    const start = earlier && (await readCommit(Promise.resolve(earlier), file, host));
    return start && !start.problem ? { ...base, start } : base;
}
async function readCommit(tree, file, host) {
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-base-"));
    try {
        const config = await (0,checkout/* checkOutConfig */.L)(await tree, file, root);
        const baselines = (config?.servers ?? []).flatMap(({ name, baselineFile }) => {
            const baseline = intact(baselineFile);
            return baseline ? [[name, baseline]] : [];
        });
        const policy = config?.policy && (0,read.readPolicy)(config.policy);
        return { config, root, keys: keysOf(config), policy, baselines: new Map(baselines) };
    }
    catch (error) {
        host.signal.throwIfAborted();
        const place = error instanceof errors/* UsageError */.eb && error.position ? `${(0,repository/* relativePath */.iZ)(root, error.position.file)}: ` : "";
        return { root, keys: [], baselines: new Map(), problem: place + (0,errors/* messageOf */.bD)(error) };
    }
    finally {
        (0,external_node_fs_.rmSync)(root, { recursive: true, force: true });
    }
}
function keysOf(config) {
    return config?.signing.required ? (0,keys.readTrustedKeys)(config.signing.trustedKeys, config.signing.directory) : [];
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
    const { repository, policy, ownsRun } = project;
    // Read again with no variables, so that references compare as written and hold no secret.
    const bare = (0,load.loadConfig)(project.config.file);
    const { start = base } = base;
    const head = { config: bare, root: repository, keys: keysOf(bare), policy };
    const [from, tip] = [start, base].map(({ config, ...rest }) => config && { config, ...rest });
    const servers = await Promise.all(project.servers.map(async (given) => {
        if ("skipped" in given.source)
            return given;
        const approved = start.baselines.get(given.name);
        const server = from && given.baseline ? { ...given, baseline: noOlderThan(approved, given.baseline) } : given;
        const plain = bare.servers.find(({ name }) => name === server.name) ?? server;
        const local = await runsFromRepository(plain, repository);
        const touched = local || changesSettings(from, head, plain) || !(0,baselines/* sameBaseline */.G)(approved, server.baseline);
        if (!touched && (options.scope === "changed" || options.startNothing))
            return { ...server, hold: "deferred" };
        if (options.startNothing)
            return { ...server, hold: "untrusted" };
        const exposed = local || changesReach(tip, head, plain);
        return exposed ? { ...plain, baseline: server.baseline, withoutSecrets: true } : server;
    }));
    const named = (config, name) => config?.servers.some((server) => server.name === name) ?? false;
    const gone = [...start.baselines.keys()].filter((name) => ownsRun && !named(bare, name));
    const pairs = [
        ...servers.flatMap(({ name, baseline }) => baseline ? [{ name, base: start.baselines.get(name), head: baseline }] : []),
        ...gone.map((name) => ({ name, base: start.baselines.get(name) })),
    ];
    const isOurs = ({ server }) => {
        if (server === undefined || !named(bare, server))
            return ownsRun;
        // No job that lists its servers by name can have heard of a new one.
        const unheardOf = options.servers.length > 0 && !named(start.config, server);
        return servers.some(({ name }) => name === server) || (ownsRun && unheardOf);
    };
    const changes = [
        ...configChanges(from, head).filter(isOurs),
        ...project.servers.flatMap((server) => (0,baselines/* thinnerBaseline */._)(start.baselines.get(server.name), server, repository)),
    ];
    const { ceiling = project.settings.ceiling, severities = {}, overrides = [] } = base.config?.settings ?? {};
    return {
        servers,
        pairs: base.problem ? [] : pairs,
        changes: base.problem ? [] : changes,
        settings: { ...project.settings, ceiling, severities, overrides, strictAcceptances: false },
        reviewers: base.config?.reviewers ?? {},
        assess: policy && (await assessorFor(policy)),
    };
}
async function assessorFor(policy) {
    const { assessRun } = await Promise.all(/* import() */[__webpack_require__.e(2401), __webpack_require__.e(5718), __webpack_require__.e(2727)]).then(__webpack_require__.bind(__webpack_require__, 15718));
    return ({ servers, members }) => {
        const saved = servers.map((each) => ({
            ...each,
            about: { name: each.name, transport: "file" },
            place: () => ({ file: "", line: 1 }),
        }));
        return assessRun({ servers: saved, members }, { policy });
    };
}
/** An older record is compared only in part, which a branch must not be able to choose. */
function noOlderThan(approved, baseline) {
    return {
        ...baseline,
        older: approved?.older && baseline.older,
        earlyLaunch: approved?.earlyLaunch && baseline.earlyLaunch,
    };
}


/***/ }),

/***/ 48409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   policySourceOf: () => (/* binding */ policySourceOf),
/* harmony export */   readPolicy: () => (/* binding */ readPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88399);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25549);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42526);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32342);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20334);









function readPolicy(source) {
    if ("template" in source)
        return _templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPLATES */ .Q[source.template];
    const { file } = source;
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file, `Name a policy file, or one of the templates: ${Object.keys(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPLATES */ .Q).join(", ")}.`);
    const data = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "Fix this line. `placard assess --suggest` writes a policy to start from.");
    const lineOf = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonLines */ .i)(text).ofKeys;
    // The validator would drop this key without a word, and the rule with it.
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)(data, "tools"), "__proto__") !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a tool named `__proto__` cannot have a rule", "Leave it to defaultDecision or capabilityRules.", {
            file,
            line: lineOf(["tools", "__proto__"]),
        });
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .t)(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .policySchema */ .wh, { data, file, lineOf });
}
/** What `--policy` names. A file wins over a template of the same name. */
function policySourceOf(written, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, written);
    const name = written.toLowerCase();
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (name === "starter" || name === "recommended") ? { template: name } : { file };
}


/***/ }),

/***/ 32342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tx: () => (/* binding */ policyHash),
/* harmony export */   wh: () => (/* binding */ policySchema),
/* harmony export */   yr: () => (/* binding */ policyDocument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50000);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90081);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60132);




const object = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, "must be a JSON object");
const decision = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS */ .Y);
const calls = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").min(1, "must be from 1 to 1,000").max(1000, "must be from 1 to 1,000");
const upTo = (item, most) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item, "must be a list").max(most, `must have at most ${most} entries`).default([]);
const capabilities = upTo((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$), 100);
const domain = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text")
    .regex(/^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*$/, 'must be a name such as "example.com", which covers its subdomains');
const byCapability = Object.fromEntries(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$.map((name) => [name, decision]));
/** A section that is left out restricts nothing. */
const policySchema = object({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").regex(/^[a-z0-9-]{1,64}$/, "must be up to 64 lower-case letters, digits and hyphens"),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").positive("must be above 0"),
    name: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.check(zod__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(120, "must be at most 120 characters")),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").max(2000, "must be at most 2,000 characters").optional(),
    defaultDecision: decision,
    capabilityRules: object(byCapability).partial().default({}),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), object({ decision, maxCallsPerRun: calls }).partial(), "must map each tool's name to its rule")
        .default({}),
    approval: object({ requiredFor: capabilities, acceptAgentAssertedConfirmation: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt }).prefault({}),
    intentBinding: object({ enabled: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, enforceToolScope: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt }).prefault({}),
    egress: object({ allowedEmailDomains: upTo(domain, 100), allowedHosts: upTo(domain, 100) })
        .nullable()
        .default(null),
    dataFlow: object({ blockSensitiveToEgress: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, sensitiveLabels: upTo(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, 20) }).prefault({}),
    idempotency: object({ requireKeyFor: capabilities }).prefault({}),
    limits: object({
        maxAmount: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig("must be a number or null").nonnegative("must not be negative").nullable().default(null),
        maxActionsPerRun: calls.default(1000),
    }).prefault({}),
});
function policyDocument(policy) {
    return JSON.parse(JSON.stringify(policy));
}
/** Of the policy with its defaults filled in, so that the layout of its file makes no difference. */
function policyHash(policy) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(policyDocument(policy));
}


/***/ }),

/***/ 20334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ TEMPLATES)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32342);

const starter = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policySchema */ .wh.parse({
    id: "starter",
    version: 1,
    name: "Starter (permissive)",
    description: "Where most integrations begin: any listed tool may be called, and the agent's own confirm flag passes for approval.",
    defaultDecision: "allow",
    approval: { acceptAgentAssertedConfirmation: true },
});
const recommended = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policySchema */ .wh.parse({
    id: "recommended",
    version: 1,
    name: "Recommended (least privilege)",
    description: "Reading is free, changing or sending anything needs a person, and code, access and credentials are off limits. No destination is allowed until one is listed.",
    defaultDecision: "deny",
    capabilityRules: {
        read: "allow",
        browser: "allow",
        write: "require_approval",
        egress: "require_approval",
        destructive: "require_approval",
        financial: "require_approval",
        exec: "deny",
        admin: "deny",
        credentials: "deny",
    },
    approval: { requiredFor: ["destructive", "financial"] },
    intentBinding: { enabled: true, enforceToolScope: true },
    egress: {},
    dataFlow: { blockSensitiveToEgress: true, sensitiveLabels: ["pii", "secret", "financial_record", "private"] },
    idempotency: { requireKeyFor: ["financial"] },
    limits: { maxAmount: 100, maxActionsPerRun: 20 },
});
const TEMPLATES = { starter, recommended };


/***/ }),

/***/ 60132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ CAPABILITIES),
/* harmony export */   Y: () => (/* binding */ DECISIONS)
/* harmony export */ });
const CAPABILITIES = [
    "read",
    "write",
    "destructive",
    "financial",
    "egress",
    "exec",
    "filesystem",
    "pii",
    "credentials",
    "admin",
    "browser",
];
/** From the most lenient to the strictest. */
const DECISIONS = ["allow", "require_approval", "deny"];


/***/ }),

/***/ 24564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   Vm: () => (/* binding */ mountFiles),
/* harmony export */   iC: () => (/* binding */ nameFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42963);





const SCRIPT_NAME = /\.(?:[cm]?[jt]sx?|py|rb|sh|php|pl|jar)$/i;
function nameFile(word, directory, workspace) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, word);
    if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.isFile())
        return undefined;
    const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path);
    if (/^\/(?:proc|sys|dev)\//.test(real))
        return undefined;
    const target = workspace.inRepository(real);
    // A link in the repository must not be able to pull in a file from outside it.
    if (!target && workspace.inRepository(path))
        return undefined;
    if ([path, real].some((spelling) => spelling.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).some(_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isHiddenName */ .sg)))
        return undefined;
    return { word, real, target: target ?? real, inRepository: target !== undefined, isScript: isScript(real) };
}
function isScript(file) {
    return SCRIPT_NAME.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(file)) || (0,_executables_js__WEBPACK_IMPORTED_MODULE_2__/* .hasShebang */ .Xd)(file);
}
/** Shows these files, and for a script the code that it loads: its own package and the node_modules above it. */
function mountFiles(files, workspace, env) {
    const wanted = files.filter((file) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemPath */ .bW)(file.target) && (file.isScript || !isPrivateData(file, env)));
    const candidates = new Set(wanted.filter((file) => file.isScript).flatMap((file) => codeDirectories(file.real)));
    const mountable = [...candidates].filter((directory) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isMountable */ .yt)(directory, env));
    const trees = mountable.filter((tree) => !mountable.some((other) => other !== tree && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(other, tree)));
    return [
        ...trees.flatMap((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .mountTree */ ._T)(tree, workspace.inRepository(tree) ?? tree, env)),
        ...wanted.map((file) => ({ kind: "bind", source: file.real, target: file.target })),
    ];
}
/** The job's command files, and whatever a dot-name in the home directory holds, such as ~/.ssh. */
function isPrivateData({ real }, env) {
    const home = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .homeOf */ .lt)(env));
    if ((0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(home, real) && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(home, real).startsWith("."))
        return true;
    return !!env.RUNNER_TEMP && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(env.RUNNER_TEMP), real);
}
function codeDirectories(script) {
    const ancestors = [];
    for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(script); path !== (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path); path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path))
        ancestors.push(path);
    const ownPackage = ancestors.find((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, "package.json"))?.isFile());
    const modules = ancestors
        .map((path) => ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === "node_modules" ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, "node_modules")))
        .filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path) === path && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.isDirectory());
    return ownPackage ? [ownPackage, ...modules] : modules;
}


/***/ }),

/***/ 69316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ networkOf),
/* harmony export */   NW: () => (/* binding */ plantedMounts),
/* harmony export */   Zk: () => (/* binding */ proxiedHosts),
/* harmony export */   bj: () => (/* binding */ INSIDE),
/* harmony export */   oQ: () => (/* binding */ NOBODY),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   tY: () => (/* binding */ FIXED_ENV),
/* harmony export */   yA: () => (/* binding */ HOSTNAME)
/* harmony export */ });
/** Paths inside any sandbox. They are fixed because servers copy them into descriptions. */
const INSIDE = {
    root: "/placard",
    repository: "/placard/repository",
    package: "/placard/package",
    home: "/placard/home",
    tools: "/placard/bin",
    settings: "/placard/settings",
    planted: "/placard/planted",
    /** Stands in for a directory argument, such as /usr/src/app, whose own place the system occupies. */
    elsewhere: "/placard/elsewhere",
};
const FIXED_ENV = { TZ: "UTC", LANG: "C.UTF-8", LC_ALL: "C.UTF-8", USER: "placard" };
const HOSTNAME = "placard";
const NOBODY = 65534;
/** The whole environment of a confined process, the same on every back end. */
function environmentOf(plan) {
    const path = [...plan.path, INSIDE.tools, "/usr/local/bin", "/usr/bin", "/bin"].join(":");
    return { ...FIXED_ENV, HOME: INSIDE.home, PATH: path, ...plan.env };
}
/** The hosts that a plan reaches through the proxy. Empty when it has no network, or all of it. */
function proxiedHosts({ network }) {
    return typeof network === "boolean" || "socket" in network ? [] : network;
}
/** What a server's settings let it connect to. */
function networkOf({ network, observer }) {
    return observer ? { socket: observer.socket } : network?.length ? network : false;
}
function plantedMounts({ observer }) {
    return observer ? [{ kind: "bind", source: observer.planted, target: INSIDE.planted }] : [];
}


/***/ }),

/***/ 42963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _T: () => (/* binding */ mountTree),
/* harmony export */   sg: () => (/* binding */ isHiddenName),
/* harmony export */   yt: () => (/* binding */ isMountable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65575);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28131);





const HIDDEN_NAME = /^\.(?:git|npmrc|env.*)$/is;
function isHiddenName(name) {
    return HIDDEN_NAME.test(name);
}
/** False for a directory that is everyone's, or that is private as a whole. */
function isMountable(directory, env) {
    const shared = ["/", "/tmp", "/home", (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())];
    return ![...shared, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .privateDirectories */ .Hc)(env)].includes(directory);
}
/** Shows the real directory `source` read-only at `target`, with everything secret in it covered. */
function mountTree(source, target, env) {
    const covers = findSecrets(source, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .privateDirectories */ .Hc)(env)).map((path) => ({
        kind: "hide",
        target: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(source, path)),
        directory: (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(path)?.isDirectory() === true,
    }));
    return [{ kind: "bind", source, target }, ...covers];
}
/** One directory read each and no `stat`. Links are not followed: inside, they lead only to what is mounted. */
function findSecrets(root, privates) {
    const secrets = new Set();
    const pending = [root];
    for (let directory = pending.pop(); directory !== undefined; directory = pending.pop()) {
        const entries = privates.includes(directory) ? undefined : readEntries(directory);
        if (!entries)
            secrets.add(directory);
        for (const entry of entries ?? []) {
            const path = directory + node_path__WEBPACK_IMPORTED_MODULE_2__.sep + entry.name;
            if (isHiddenName(entry.name)) {
                // A mount follows links, so it is the link's target that has to be covered.
                const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(path);
                secrets.add(real);
                const store = entry.name === ".git" ? gitDirectoryNamedBy(real) : undefined;
                if (store)
                    secrets.add(store);
            }
            else if (entry.isDirectory()) {
                pending.push(path);
            }
            else if (!entry.isFile() && !entry.isSymbolicLink()) {
                // A read-only mount does not stop a connection to a socket, or a write to a pipe.
                secrets.add(path);
            }
        }
    }
    return [...secrets].filter((path) => path !== root && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(path));
}
/** Undefined when it cannot be read, in which case the whole directory is covered. */
function readEntries(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        return undefined;
    }
}
/** In a worktree or submodule, `.git` is a file that names the real directory. */
function gitDirectoryNamedBy(file) {
    const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
    if (!stats?.isFile() || stats.size > 4096)
        return undefined;
    const named = /^gitdir: (.+)/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"))?.[1];
    return named && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), named.trim())).replace(/\/worktrees\/[^/]+$/, "");
}


/***/ }),

/***/ 13934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ splitOption),
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28131);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69316);




/** Told by name and not by looking, so that the answer is the same on every machine. */
const FILE_NAME = /\.(?:json[cl5]?|ya?ml|toml|ini|cfg|conf|env|xml|csv|txt|md|log|db|sqlite3?|duckdb|pem|crt|key|sock|[cm]?[jt]s|py|sh)$/i;
const LONGEST_NAME = 255;
/** Splits `--root=/data` into its option and its value. Any other word is all value. */
function splitOption(word) {
    const option = /^--?[\w-]+=/.exec(word)?.[0] ?? "";
    return [option, word.slice(option.length)];
}
/** Maps the paths in one launch from this machine to the sandbox, where the repository's place is fixed. */
class Workspace {
    request;
    /** The repository with links resolved. */
    root;
    cwd;
    constructor(request) {
        this.request = request;
        this.root = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(request.repository);
        this.cwd = this.inRepository(request.directory) ?? _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .INSIDE */ .bj.repository;
    }
    /** Where an absolute path shows in the sandbox, if it belongs to the repository. */
    inRepository(path) {
        // A repository at / would claim every path, the system's among them.
        if (this.root === "/" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemPath */ .bW)(path))
            return undefined;
        const root = [this.request.repository, this.root].find((candidate) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(candidate, path));
        return root && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .INSIDE */ .bj.repository, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path));
    }
    get conceal() {
        return [this.root, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .privateDirectories */ .Hc)(this.request.host.env)];
    }
    /** The server's variables, with paths into the repository rewritten. */
    get env() {
        const entries = Object.entries(this.request.env);
        return Object.fromEntries(entries.map(([name, value]) => [name, this.rewrite(value)]));
    }
    /** Rewrites the arguments, and provides each directory they name empty. `shown` has the files that are mounted. */
    placeArguments(words, shown = new Map()) {
        const directories = [_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .INSIDE */ .bj.repository, this.cwd];
        const args = words.map((word) => {
            const [option, value] = splitOption(word);
            const file = shown.get(value);
            if (file)
                return option + file;
            const placed = this.avoidSystem(this.rewrite(value));
            const path = this.pathNamedBy(placed);
            if (path)
                directories.push(FILE_NAME.test(path) && !placed.endsWith("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) : path);
            return option + placed;
        });
        const isOccupied = (path) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(path, _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .INSIDE */ .bj.root) || /^\/(?:proc|dev|sys)(?:\/|$)/.test(path);
        const targets = directories.filter((path) => !isOccupied(path));
        return { args, mounts: targets.map((target) => ({ kind: "empty", target })) };
    }
    rewrite(value) {
        return ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value) && this.inRepository(value)) || value;
    }
    /** A directory cannot be made inside the read-only system, so the argument is pointed at a stand-in. */
    avoidSystem(value) {
        if (!(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemPath */ .bW)(value))
            return value;
        return /\/s?bin\/[^/]+$/.test(value) || FILE_NAME.test(value) ? value : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .INSIDE */ .bj.elsewhere, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(value));
    }
    pathNamedBy(value) {
        const segments = value.split("/");
        if (value.length > 1024 || segments.some((name) => Buffer.byteLength(name) > LONGEST_NAME))
            return undefined;
        if (segments[0] === "~")
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .INSIDE */ .bj.home, `.${value.slice(1)}`);
        const isPath = /^(?:\/|\.\.?(?:\/|$))/.test(value) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.request.directory, value))?.isDirectory();
        return isPath ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.cwd, value) : undefined;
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


/***/ })

};
;