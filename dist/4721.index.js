"use strict";
exports.id = 4721;
exports.ids = [4721];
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

/***/ 44721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/clients/discover.ts
var discover = __webpack_require__(85834);
// EXTERNAL MODULE: ./src/config/clients/read.ts
var read = __webpack_require__(65721);
// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(19117);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var files_read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: ./src/fix/apply.ts + 5 modules
var apply = __webpack_require__(94190);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/init/origin.ts



/** `OWNER/REPOSITORY@COMMIT`, when npm installed this copy of Placard from GitHub. `file` is any file of the copy. */
function originOf(file) {
    for (let directory = (0,external_node_path_.dirname)(file); (0,external_node_path_.dirname)(directory) !== directory; directory = (0,external_node_path_.dirname)(directory)) {
        const resolved = resolvedIn((0,external_node_path_.join)(directory, ".package-lock.json"));
        const [, repository, commit] = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?#([0-9a-f]{40})$/.exec(resolved ?? "") ?? [];
        if (repository)
            return `${repository}@${commit}`;
    }
    return undefined;
}
function resolvedIn(lockFile) {
    try {
        return (0,value/* asString */.oJ)((0,value/* own */.ZV)((0,value/* own */.ZV)((0,value/* own */.ZV)(JSON.parse((0,external_node_fs_.readFileSync)(lockFile, "utf8")), "packages"), "node_modules/placard"), "resolved"));
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/text/toml.ts
var toml = __webpack_require__(943);
;// CONCATENATED MODULE: ./src/init/templates.ts

function configText(imports, needs) {
    const servers = [...needs].map(([name, { placeholders, liveResources }]) => [
        "[[server]]",
        `name = ${(0,toml/* tomlString */.G)(name)}`,
        ...(placeholders.length > 0 ? [`placeholder_env = [${placeholders.map(toml/* tomlString */.G).join(", ")}]`] : []),
        ...(liveResources ? ["live_resources = true"] : []),
    ].join("\n"));
    const blocks = [
        `# Placard gates every server in the files imported here. After changing one, run \`placard baseline\`.
# To leave a server out, add to its import: exclude = { name = "the reason" }`,
        ...imports.map((path) => `[[import]]\npath = ${(0,toml/* tomlString */.G)(path)}`),
        ...servers,
    ];
    return `${blocks.join("\n\n")}\n`;
}
function workflowText({ action, config, needsUv, secrets }) {
    const lines = [
        "name: Placard",
        "",
        "on:",
        "  pull_request:",
        "    # `edited` covers a change of the base branch.",
        "    types: [opened, synchronize, reopened, edited]",
        "  merge_group:",
        "  schedule:",
        "    # Servers change when this repository does not.",
        '    - cron: "17 3 * * *"',
        "  workflow_dispatch:",
        "",
        "permissions: {}",
        "",
        "jobs:",
        "  placard:",
        "    runs-on: ubuntu-latest",
        "    timeout-minutes: 20",
        "    permissions:",
        "      contents: read",
        "      pull-requests: write",
        "      security-events: write",
        "    steps:",
        "      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
        "        with:",
        "          fetch-depth: 2",
        "          persist-credentials: false",
        ...(needsUv ? ["      - run: pipx install uv"] : []),
        `      - uses: ${action}`,
        "        with:",
        "          # A pull request lists only the servers that it touches. The schedule lists them all.",
        "          scope: changed",
        ...(config === "placard.toml" ? [] : [`          config: ${JSON.stringify(config)}`]),
        ...(secrets.length > 0
            ? ["        env:", ...secrets.map((name) => `          ${name}: \${{ secrets.${secretNameFor(name)} }}`)]
            : []),
    ];
    return `${lines.join("\n")}\n`;
}
/** GitHub refuses to store a secret whose name starts with `GITHUB_`, and provides `GITHUB_TOKEN` itself. */
function secretNameFor(variable) {
    return variable.replace(/^GITHUB_(?!TOKEN$)/i, "GH_");
}
/** The lines that a CODEOWNERS file lacks for these paths. The last match wins, so they go at its end. */
function ownerLines(existing, paths, owners) {
    const present = new Set(existing.split(/\r?\n/).map((line) => line.trim()));
    const lines = paths
        .map((path) => `/${path.replaceAll(" ", "\\ ")} ${owners.join(" ")}`)
        .filter((line) => !present.has(line));
    if (lines.length === 0)
        return "";
    const gap = existing === "" ? "" : existing.endsWith("\n") ? "\n" : "\n\n";
    return `${gap}# What MCP servers may show agents, and the gate that checks it.\n${lines.join("\n")}\n`;
}

// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
;// CONCATENATED MODULE: ./src/init/workflow.ts






const WORKFLOW = ".github/workflows/placard.yml";
const UNKNOWN_ACTION = "OWNER/placard@COMMIT";
/** Writes the workflow, and gives its file. In one that exists, only the placeholder for the action is filled in. */
function addWorkflow(config, repository, action, notes) {
    const file = (0,external_node_path_.join)(repository, WORKFLOW);
    const existing = (0,files_read/* readTextIfPresent */.Ge)(file);
    const isUnfinished = existing === undefined || existing.includes(UNKNOWN_ACTION);
    if (existing === undefined) {
        const secrets = secretsOf(config);
        const facts = { config: (0,files_repository/* relativePath */.iZ)(repository, config.file), needsUv: needsUv(config), secrets };
        (0,write/* writeAtomically */.vK)(file, workflowText({ ...facts, action: action ?? UNKNOWN_ACTION }));
        if (secrets.length > 0)
            notes.push(`Remote servers need these repository secrets: ${secrets.map(secretNameFor).join(", ")}.`);
        for (const { name, ungrantedInputs = [] } of config.servers)
            if (ungrantedInputs.length > 0)
                notes.push((0,variables/* grantAdvice */.F)(name, ungrantedInputs));
    }
    else if (isUnfinished && action) {
        (0,write/* writeAtomically */.vK)(file, existing.replaceAll(UNKNOWN_ACTION, action));
        notes.push(`${WORKFLOW} was already there, and now uses ${action}.`);
    }
    else {
        notes.push(`${WORKFLOW} was already there, and was kept.`);
    }
    if (isUnfinished && !action)
        notes.push(`In ${WORKFLOW}, replace ${UNKNOWN_ACTION} with the repository and commit that you got Placard from.`);
    return file;
}
function needsUv({ servers }) {
    return servers
        .flatMap(({ source }) => ("launch" in source ? [source.launch] : []))
        .some((launch) => launch.kind === "project" || (launch.kind === "package" && launch.ecosystem === "pypi"));
}
function secretsOf({ servers }) {
    const variables = servers.flatMap(({ unsetVariables = [], headerEnv }) => [
        ...unsetVariables,
        ...headerEnv.map(({ variable }) => variable),
    ]);
    return [...new Set(variables)];
}

// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
// EXTERNAL MODULE: ./src/verdict/settings.ts
var verdict_settings = __webpack_require__(53896);
// EXTERNAL MODULE: ./src/commands/baseline.ts + 3 modules
var baseline = __webpack_require__(72396);
// EXTERNAL MODULE: ./src/commands/fix.ts + 1 modules
var fix = __webpack_require__(53996);
// EXTERNAL MODULE: ./src/commands/publish.ts
var publish = __webpack_require__(38545);
;// CONCATENATED MODULE: ./src/commands/init.ts



















const CODEOWNERS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
/** A server that dies for want of one variable may then ask for the next. */
const MAX_ATTEMPTS = 4;
/** From a repository's client configs to a config, baselines and a workflow. It replaces no file. */
async function init(options, host) {
    const repository = (0,files_repository/* repositoryOf */._M)(host.cwd, host.env);
    const file = (0,external_node_path_.join)(host.cwd, "placard.toml");
    const fresh = !(0,external_node_fs_.existsSync)(file);
    const clients = (0,discover.projectConfigs)(host.cwd)
        .map((location) => (0,read.readClientConfig)(location.file))
        .filter(({ entries, problem }) => entries.length > 0 || problem);
    if (fresh && clients.length === 0) {
        throw new errors/* UsageError */.eb("no client config here lists an MCP server", "Run this where the project's .mcp.json or its like is, or write placard.toml by hand.");
    }
    // A broken config must stop this before anything is written.
    const settings = { ...verdict_settings/* DEFAULT_SETTINGS */.a, ...(!fresh && (0,load.loadConfig)(file).settings) };
    const notes = [];
    const pinned = await offerPins(clients, { repository, settings }, options, host, notes);
    const imports = fresh ? clients.map((client) => (0,files_repository/* relativePath */.iZ)(host.cwd, client.file)) : undefined;
    const report = await firstBaselines(file, imports, options, host);
    const status = report ? await (0,publish/* publish */.mk)(report, { format: "terminal" }, host) : 0;
    const config = (0,load.loadConfig)(file);
    const approved = config.servers.some(({ baselineFile }) => (0,external_node_fs_.existsSync)(baselineFile));
    const guarded = [
        file,
        ...(approved ? [`${config.baselineDirectory}/`] : []),
        addWorkflow(config, repository, options.action ?? originOf(process.argv[1] ?? ""), notes),
    ];
    const owned = options.owners
        ? [addOwners([...guarded, ...clients.map((client) => client.file)], options.owners, repository, notes)]
        : [];
    if (!fresh)
        notes.unshift("placard.toml was already there, and was kept, as were its baselines.");
    const imported = new Set(config.tables.import.map(({ path }) => (0,external_node_path_.join)(host.cwd, path)));
    for (const client of clients.filter(({ file }) => !imported.has(file))) {
        notes.push(`${(0,files_repository/* relativePath */.iZ)(host.cwd, client.file)} lists servers and is not imported. Add an [[import]] for it to placard.toml.`);
    }
    if (status !== 0)
        notes.push("Some servers have no baseline yet. Follow the advice above, then run `placard baseline`.");
    const paths = [...guarded, ...pinned, ...owned].map((path) => (0,shell/* shellWord */.r)((0,files_repository/* relativePath */.iZ)(host.cwd, path)));
    const closing = [
        ...notes,
        "Read the baselines, which are what you are approving, and commit:",
        `  git add ${paths.join(" ")}`,
    ];
    host.stdout.write(`\n${closing.map(text_escape/* escapeTerminal */.en).join("\n")}\n`);
    return status;
}
/** The files that were changed. */
async function offerPins(clients, context, { pin, sandbox }, host, notes) {
    const plans = await (0,fix.planFixes)(clients, context, { sandbox, silent: !pin && !host.confirm }, host);
    if (plans.length === 0)
        return [];
    if (!pin && !(await host.confirm?.("Pin these packages, so that a new release cannot change them unseen?"))) {
        notes.push("Some packages are not pinned, so each release of theirs may fail the check. `placard audit . --fix --write` pins them.");
        return [];
    }
    for (const { file, fixes } of plans)
        (0,apply/* applyFixes */.y)(file, fixes, { backup: false });
    return plans.map(({ file }) => file);
}
/** Approves the servers that have no baseline. With `imports` it writes the config, adding what they turn out to need. */
async function firstBaselines(file, imports, options, host) {
    const needs = new Map();
    if (imports)
        (0,write/* writeAtomically */.vK)(file, configText(imports, needs));
    const { servers, unreadable } = (0,load.loadConfig)(file);
    const names = servers
        .filter(({ source, baselineFile }) => !("skipped" in source) && !(0,external_node_fs_.existsSync)(baselineFile))
        .map(({ name }) => name);
    if (names.length === 0 && unreadable.length === 0)
        return undefined;
    for (let attempt = 1;; attempt++) {
        const report = await (0,baseline.baseline)({ ...options, config: file, servers: names, only: true }, host);
        if (!imports || attempt === MAX_ATTEMPTS || !learn(report, needs))
            return report;
        (0,write/* writeAtomically */.vK)(file, configText(imports, needs));
    }
}
/** Takes up the settings that failures suggest and that give a server nothing more. True if any was new. */
function learn({ findings }, needs) {
    const before = JSON.stringify([...needs]);
    for (const { server, category, path, remedy = "" } of findings) {
        const named = /placeholder_env = \[([^\]]*)\]/.exec(remedy)?.[1]?.match(/\w+/g) ?? [];
        const live = path === "resources";
        if (category !== "incomplete" || (named.length === 0 && !live))
            continue;
        const { placeholders = [], liveResources = false } = needs.get(server) ?? {};
        needs.set(server, {
            placeholders: [...new Set([...placeholders, ...named])],
            liveResources: liveResources || live,
        });
    }
    return JSON.stringify([...needs]) !== before;
}
function addOwners(files, owners, repository, notes) {
    const file = (0,external_node_path_.join)(repository, CODEOWNERS.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(repository, path))) ?? CODEOWNERS[0]);
    const paths = [...files, file].map((path) => (0,files_repository/* relativePath */.iZ)(repository, path) + (path.endsWith("/") ? "/" : ""));
    (0,write/* append */.BC)(file, ownerLines((0,files_read/* readTextIfPresent */.Ge)(file) ?? "", paths, owners));
    notes.push('Owners are only asked until the branch\'s rules have "Require review from Code Owners" turned on.');
    return file;
}


/***/ }),

/***/ 85834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   projectConfigs: () => (/* binding */ projectConfigs),
/* harmony export */   userConfigs: () => (/* binding */ userConfigs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25937);




/** The configs of this directory itself, not of those below or above it. */
function projectConfigs(directory) {
    const known = _locations_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCATIONS */ .B.filter(({ base }) => base === "project");
    return existing(known.flatMap(({ client, paths }) => paths.map((path) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path), client, scope: "project" }))));
}
/** The user's configs, and those an organisation installs. Every system's places are tried, as a profile may be a copy. */
function userConfigs(env) {
    const bases = basesOf(env);
    return existing(_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCATIONS */ .B.flatMap(({ client, base, paths, movedBy }) => {
        const moved = !env.PLACARD_HOME && movedBy && env[movedBy];
        const files = paths.flatMap((path) => moved ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(moved, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))] : bases[base].flatMap((directory) => expand(directory, path)));
        return files.map((file) => ({ file, client, scope: base === "system" ? "managed" : "user" }));
    }));
}
function basesOf(given) {
    const env = given.PLACARD_HOME ? { HOME: given.PLACARD_HOME } : given;
    const present = (...paths) => paths.flatMap((path) => (path ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path)] : []));
    const home = present(env.HOME, env.USERPROFILE);
    const below = (path) => home.map((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path));
    const config = [...present(env.XDG_CONFIG_HOME), ...below(".config")];
    return {
        project: [],
        home,
        config,
        application: [
            ...config,
            ...below("Library/Application Support"),
            ...present(env.APPDATA),
            ...below("AppData/Roaming"),
        ],
        system: present(given.PLACARD_HOME || `${env.SystemDrive ?? ""}/`),
    };
}
function expand(directory, path) {
    const [parent = "", rest] = path.split("/*/");
    if (rest === undefined)
        return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)];
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, parent))
            .sort()
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, parent, name, rest));
    }
    catch (error) {
        // Reading it will say why its files cannot be listed.
        return isAbsence(error) ? [] : [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, parent)];
    }
}
/** One file reached by two names is given once. One that cannot be ruled out is kept, so that it is reported. */
function existing(candidates) {
    const seen = new Set();
    return candidates.filter(({ file }) => {
        let identity = file;
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
            identity = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
        }
        catch (error) {
            if (isAbsence(error))
                return false;
        }
        return !seen.has(identity) && seen.add(identity);
    });
}
function isAbsence(error) {
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === "ENOENT" || (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === "ENOTDIR";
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


/***/ })

};
;