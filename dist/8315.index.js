"use strict";
exports.id = 8315;
exports.ids = [8315];
exports.modules = {

/***/ 7375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ providedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70816);
/* harmony import */ var _launch_npm_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25383);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);





const LOCK_FILES = {
    "npm-shrinkwrap.json": fromNpm,
    "package-lock.json": fromNpm,
    "pnpm-lock.yaml": fromPnpm,
    "yarn.lock": fromYarn,
};
/** What a bare `npx name` runs when the repository provides it. `dlx` never looks there. */
async function providedBy(launch, request) {
    if (launch.source !== "registry" || launch.spec !== "" || launch.runner.endsWith("dlx"))
        return undefined;
    const folders = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsIn */ .EO)(request.repository, request.directory);
    const manifestAt = (folder) => JSON.parse((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .readInRepository */ .os)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "package.json"), request.repository) ?? "{}");
    const ownProgram = (folder) => {
        const { name = "", bin = {} } = manifestAt(folder);
        const bins = new Map(Object.entries(typeof bin === "string" ? { [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(name)]: bin } : bin));
        const script = bins.get(launch.bin ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(launch.name));
        if (!script || (name !== launch.name && launch.name.startsWith("@")))
            return undefined;
        return { kind: "program", program: "node", args: [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, script), ...launch.args], env: launch.env };
    };
    let file = "package.json";
    try {
        const project = folders.find((folder) => Object.keys(manifestAt(folder)).length > 0) ?? request.directory;
        const own = launch.bin ? undefined : ownProgram(project);
        if (own)
            return own;
        const name = (!launch.bin && installedOwner(launch.name, folders)) || launch.name;
        const range = folders
            .map(manifestAt)
            .flatMap((it) => ({ ...it.devDependencies, ...it.dependencies })[name] ?? [])[0];
        for (const folder of folders) {
            for (const [lockFile, read] of Object.entries(LOCK_FILES)) {
                file = lockFile;
                const text = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .readInRepository */ .os)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, file), request.repository);
                const wanted = { name, project: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, project).replaceAll("\\", "/"), ...(range && { range }) };
                const pin = text === undefined ? undefined : await read(text, wanted);
                if (!pin)
                    continue;
                if (pin.spec.startsWith("link:"))
                    return ownProgram((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, pin.spec.slice("link:".length)));
                const spec = pin.spec.startsWith("file:") ? `file:${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, pin.spec.slice("file:".length))}` : pin.spec;
                const bin = pin.name === launch.name ? launch.bin : launch.name;
                return { ...launch, ...(0,_launch_npm_package_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNpmPackage */ .Ts)(`${pin.name}@${spec}`), ...(bin && { bin }) };
            }
        }
        return undefined;
    }
    catch (error) {
        // Falling back to the newest release would gate another version than the one that runs.
        const problem = error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .LaunchSyntaxError */ .N ? `pins ${launch.name} to no version` : "cannot be read";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2("fetch", `The repository's ${file} ${problem}.`, "Repair it, or give a version in `target`.");
    }
}
/** pnpm's and yarn's lock files do not name executables, but an installed tree does. */
function installedOwner(bin, folders) {
    const scripts = folders.map((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "node_modules/.bin", bin)));
    return scripts.flatMap((path) => /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)\//.exec(path)?.[1] ?? [])[0];
}
async function fromNpm(...[text, { name, project }]) {
    const lock = JSON.parse(text);
    const packages = Object.entries(lock.packages ?? {});
    const installedIn = (prefix) => packages.flatMap(([path, entry]) => path.startsWith(prefix) && !path.slice(prefix.length).includes("node_modules/")
        ? [[path.slice(prefix.length), entry]]
        : []);
    const visible = [
        ...installedIn(`${project}/node_modules/`),
        ...installedIn("node_modules/"),
        ...Object.entries(lock.dependencies ?? {}),
    ];
    const hasBin = (entry) => Object.hasOwn(Object((entry.link ? lock.packages?.[entry.resolved ?? ""] : entry)?.bin), name);
    const found = visible.find(([, entry]) => hasBin(entry)) ?? visible.find(([folder]) => folder === name);
    if (!found)
        return undefined;
    const [folder, { name: real = folder, version = "", resolved = "", link }] = found;
    if (link)
        return { name: folder, spec: `link:${resolved}` };
    // A registry's own address is left out: which registry to use is the user's choice.
    if (resolved && !resolved.includes("/-/") && !resolved.includes("/download/"))
        return { name: folder, spec: resolved };
    return { name: folder, spec: real === folder ? version : `npm:${real}@${version}` };
}
async function fromPnpm(...[text, { name, project }]) {
    const { parseAllDocuments } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const document = parseAllDocuments(text).at(-1);
    if (document?.errors.length)
        throw document.errors[0];
    const lock = document?.toJS() ?? {};
    for (const path of [project || ".", "."]) {
        const importer = lock.importers?.[path] ?? lock;
        const entry = new Map(Object.entries({ ...importer.devDependencies, ...importer.dependencies })).get(name);
        if (!entry)
            continue;
        const written = typeof entry === "string" ? entry : entry.version;
        // Peers follow in brackets, or in format 5 after a version and `_`. Format 6 puts a slash before an alias.
        const version = written
            .replace(/\(.*/, "")
            .replace(/^(\d+\.[^_]*)_.*/, "$1")
            .replace(/^\/(?=.+@\d)/, "");
        if (version.startsWith("link:"))
            return { name, spec: `link:${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, version.slice("link:".length))}` };
        return { name, spec: /^[^:]+@\d/.test(version) ? `npm:${version}` : version };
    }
    return undefined;
}
/** Both generations are blocks headed by the ranges that they satisfy; only the newer one is YAML. */
async function fromYarn(...[text, { name, range }]) {
    const blocks = text.split(/\r?\n(?=\S)/).map((block) => ({
        heads: (block.split(/:\r?\n/)[0] ?? "").replaceAll('"', "").split(", "),
        version: /^ {2}version:? "?([^"\s]+)/m.exec(block)?.[1] ?? "",
    }));
    const named = blocks.filter(({ heads }) => heads.some((head) => head.startsWith(`${name}@`)));
    const exact = named.find(({ heads }) => heads.includes(`${name}@${range}`) || heads.includes(`${name}@npm:${range}`));
    const { heads, version } = exact ?? named[0] ?? {};
    if (!heads || !version)
        return undefined;
    const wanted = heads.map((head) => head.slice(name.length + 1));
    const workspace = wanted.findLast((spec) => /^workspace:[^*^~]/.test(spec));
    if (workspace)
        return { name, spec: workspace.replace("workspace:", "link:") };
    const [first = ""] = wanted;
    const alias = /^npm:(.+)@/.exec(first)?.[1];
    if (alias)
        return { name, spec: `npm:${alias}@${version}` };
    return { name, spec: /^(?!npm:).*[:/]/.test(first) ? first : version };
}


/***/ }),

/***/ 88315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readyPackage: () => (/* binding */ readyPackage)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/sandbox/fetched-plan.ts
var fetched_plan = __webpack_require__(87584);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/program.ts + 1 modules
var program = __webpack_require__(62029);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/sandbox/cache.ts
var sandbox_cache = __webpack_require__(44437);
// EXTERNAL MODULE: ./src/sandbox/fetcher.ts
var sandbox_fetcher = __webpack_require__(59140);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/sandbox/npm/failure.ts

const CAUSES = [
    [
        /^E404$/,
        "the registry does not have it, or one of its dependencies",
        "Check the package name in `target`. For a private package, put its registry and token in your own ~/.npmrc.",
    ],
    [/^(?:ETARGET|ENOVERSIONS)$/, "no release matches", "Correct the version in `target`."],
    [
        /^(?:E40[13]|ENEEDAUTH)$/,
        "the registry refused access",
        "Put a valid token in your own ~/.npmrc, or the file that NPM_CONFIG_USERCONFIG names. The repository's is not read.",
    ],
    [
        /^(?:EALLOWGIT|ENOGIT)$/,
        "it depends on a git repository, and installing one would run its scripts",
        "Use a release without git dependencies, or gate a saved listing with `file`.",
    ],
    [/^EINTEGRITY$/, "the download does not match its checksum", "Try again, and do not use the package if it recurs."],
    [/CERT|SIGNATURE|ISSUER/, "the registry's certificate is not trusted", "Set NODE_EXTRA_CA_CERTS, or npm's `cafile`."],
    [
        /^(?:ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|E\w+UNREACH|E5\d\d)/,
        "the registry could not be reached",
        "Check the connection, HTTPS_PROXY and npm's `registry` setting.",
    ],
];
/** Explains a failed `npm install` from the error code that it printed. */
function fetchFailure(label, ending, stderr) {
    const code = /^npm (?:error|ERR!) code (\S+)/m.exec(stderr)?.[1] ?? "";
    const [, problem, remedy] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [
        undefined,
        `npm ended with ${ending}`,
        "Check the package in `target`, and that npm can install it with `--ignore-scripts`.",
    ];
    return new errors/* ScanFailure */.k2("fetch", `Could not fetch ${label}: ${problem}.`, remedy, stderr);
}

// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(15756);
;// CONCATENATED MODULE: ./src/sandbox/npm/settings.ts




/** How to reach a registry, and which releases the user accepts. Nothing here can make npm run code. */
const HONOURED = /^(?:(?:@[^:\s=]+:)?registry|\/\/[^\s=]+:(?:_authToken|_auth|_password|username|certfile|keyfile)|proxy|https-proxy|noproxy|ca|cafile|cert|key|strict-ssl|replace-registry-host|before|min-release-age|fetch-[a-z-]+|maxsockets)$/;
/**
 * The user's settings, in npm's order: built-in, global, user, environment. The project's are left out.
 * The files are read here because `npm config` withholds tokens, and because a cache hit must not start npm.
 */
function userSettings(request, node, npmRoot) {
    const { env, cwd } = request.host;
    const toPath = (value) => (0,external_node_path_.resolve)(cwd, value.replace(/^~(?=[\\/])/, (0,paths/* homeOf */.lt)(env)));
    const first = (key, ...layers) => layers.find((layer) => layer.has(key))?.get(key)?.[0];
    const variables = fromVariables(env, mayHoldProjectSettings(request));
    const builtin = npmRoot ? fromFile((0,external_node_path_.join)(npmRoot, "npmrc"), env) : new Map();
    const user = fromFile(toPath(first("userconfig", variables, builtin) ?? "~/.npmrc"), env);
    const prefix = first("prefix", variables, user, builtin) ?? env.PREFIX ?? (0,external_node_path_.dirname)((0,external_node_path_.dirname)(node));
    const global = fromFile(toPath(first("globalconfig", variables, user, builtin) ?? (0,external_node_path_.join)(prefix, "etc/npmrc")), env);
    const honoured = [...builtin, ...global, ...user, ...variables].filter(([key]) => HONOURED.test(key));
    return new Map(honoured.map(([key, values]) => [key, namesFile(key) ? values.map(toPath) : values]));
}
function namesFile(key) {
    return /(?:^ca|:cert|:key)file$/.test(key);
}
/** `npm start` and npx export the project's .npmrc as lower-case variables, which look just like the user's own. */
function mayHoldProjectSettings({ host, repository, directory }) {
    const { npm_execpath, npm_lifecycle_event, npm_config_local_prefix, INIT_CWD } = host.env;
    if (!npm_execpath && !npm_lifecycle_event && !npm_config_local_prefix)
        return false;
    const projects = [npm_config_local_prefix, INIT_CWD, repository, directory, host.cwd];
    return projects.some((project) => project && project !== (0,paths/* homeOf */.lt)(host.env) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(project, ".npmrc")));
}
function fromVariables(env, skipLowerCase) {
    const settings = new Map();
    for (const [name, value] of Object.entries(env)) {
        const key = /^npm_config_(.+)/i.exec(name)?.[1];
        if (!key || !value || (skipLowerCase && name.startsWith("npm_config_")))
            continue;
        settings.set(key.startsWith("//") ? key : key.replace(/(?!^)_/g, "-").toLowerCase(), [value]);
    }
    return settings;
}
function fromFile(file, env) {
    let text;
    try {
        text = (0,external_node_fs_.readFileSync)(file, "utf8");
    }
    catch {
        return new Map();
    }
    const expand = (value) => String(value).replace(/\$\{([^${}?]+)(\?)?\}/g, (whole, name, optional) => env[name] ?? (optional ? "" : whole));
    const entries = Object.entries((0,ini.parse)(text)).filter(([, value]) => typeof value !== "object" || Array.isArray(value));
    return new Map(entries.map(([key, value]) => [expand(key), [value].flat().map(expand)]));
}

;// CONCATENATED MODULE: ./src/sandbox/npm/install.ts









const OPTIONS = [
    "--ignore-scripts",
    // A git dependency runs its `prepare` script regardless. npm before 11.10 lacks the first option.
    "--allow-git=none",
    "--git=git-is-disabled",
    // npm 12 refuses a tarball's URL by default, and a target must list alike under every npm.
    "--allow-remote=all",
    "--install-links",
    "--no-audit",
    "--no-fund",
    "--no-update-notifier",
    "--loglevel=error",
    "--logs-max=0",
];
/** npm's own directory. Its script is run with our Node.js, because the `npm` on PATH may be a shim. */
function findNpm(node, env) {
    const onPath = (0,executables/* findExecutable */.oq)("npm", env);
    const script = onPath && (0,paths/* realPath */.Ye)(onPath);
    return [
        ...(script && (0,external_node_path_.basename)(script) === "npm-cli.js" ? [(0,external_node_path_.dirname)((0,external_node_path_.dirname)(script))] : []),
        (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "../lib/node_modules/npm"),
        (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "node_modules/npm"),
    ].find((root) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "bin/npm-cli.js")));
}
/** The words that start npm in a step. What it needs is added to `mounts`. */
function npmCommand({ root }, fetcher, mounts) {
    if (fetcher.backend.name === "container")
        return ["npm"];
    if (!root)
        throw new errors/* ScanFailure */.k2("fetch", "npm is not installed.", "Install Node.js with npm, and put it on PATH.");
    // A distribution's npm reaches its dependencies by relative links, so it has to stay where it is.
    const shown = (0,paths/* isSystemPath */.bW)(root) ? root : fetcher.show(root, mounts, (0,external_node_path_.join)(sandbox_plan/* INSIDE */.bj.root, "npm"));
    return ["node", (0,external_node_path_.join)(shown, "bin/npm-cli.js")];
}
/** Installs into the fetch's directory, or a `folder` of it, and runs no package's code. */
async function install(specs, npm, fetcher, folder = "") {
    const { directory, root, label } = fetcher;
    const mounts = [];
    const command = npmCommand(npm, fetcher, mounts);
    // The file holds only references to variables, so that even a killed fetch leaves no token on disk.
    const env = {};
    const lines = [];
    for (const [key, values] of npm.settings) {
        for (const value of values) {
            const variable = `PLACARD_NPM_${lines.length}`;
            env[variable] = namesFile(key) ? fetcher.show(value, mounts) : value;
            // npm reads "true" and "false" before it expands variables.
            lines.push(`${key}${values.length > 1 ? "[]" : ""}=${/^(?:true|false)$/.test(value) ? value : `\${${variable}}`}\n`);
        }
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, "package.json"), '{"name":"placard-server","private":true}\n');
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, "user.npmrc"), lines.join(""));
    await fetcher.run({
        argv: [
            ...command,
            "install",
            ...OPTIONS,
            `--prefix=${(0,external_node_path_.join)(root, folder)}`,
            `--cache=${(0,external_node_path_.join)(root, "downloads")}`,
            `--userconfig=${(0,external_node_path_.join)(root, "user.npmrc")}`,
            `--globalconfig=${(0,external_node_path_.join)(root, "none.npmrc")}`,
            "--",
            ...specs,
        ],
        env,
        tools: { node: npm.node },
        mounts,
        secrets: [...npm.settings].flatMap(([key, values]) => (key.includes(":_") ? values : [])),
        explain: (ending, stderr) => fetchFailure(label, ending, stderr),
    });
    // npm's lock files can hold a registry's password, and a source's build comes next.
    const locks = folder
        ? ["package-lock.json", "node_modules/.package-lock.json"].map((name) => (0,external_node_path_.join)(folder, name))
        : [];
    for (const name of ["downloads", "user.npmrc", ...locks])
        await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { recursive: true, force: true });
}

// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/sandbox/git.ts
var git = __webpack_require__(42279);
// EXTERNAL MODULE: ./src/sandbox/local-source.ts
var local_source = __webpack_require__(92364);
// EXTERNAL MODULE: ./src/sandbox/tree.ts
var tree = __webpack_require__(42963);
;// CONCATENATED MODULE: ./src/sandbox/npm/local.ts









/** Brings a folder, tarball or git repository into the fetch's directory, so that npm never sees the original. */
async function stageSource(reference, name, fetcher) {
    const { request } = fetcher;
    const written = reference.spec || reference.name;
    const spec = `${reference.spec ? `${reference.name}@` : ""}file:${name}`;
    const copy = (0,external_node_path_.join)(fetcher.directory, name);
    const refuse = (problem) => new errors/* ScanFailure */.k2("fetch", `${reference.source === "git" ? "The git repository" : written} ${problem}.`, "In `target`, name a package's own folder, repository or tarball.");
    const readManifest = async (folder) => {
        const manifest = await (0,promises_.readFile)((0,external_node_path_.join)(folder, "package.json"), "utf8")
            .then((text) => JSON.parse((0,read/* withoutByteOrderMark */.Yi)(text)))
            .catch(() => undefined);
        if (typeof manifest !== "object" || manifest === null)
            throw refuse("has no readable package.json");
        return manifest;
    };
    let commit;
    if (reference.source === "git") {
        const [location = "", ref = ""] = written.split("#");
        commit = await (0,git/* checkOut */.b)(location, ref, name, fetcher);
        for (const file of [".git", ".npmrc"])
            await (0,promises_.rm)((0,external_node_path_.join)(copy, file), { recursive: true, force: true });
    }
    else {
        const source = (0,local_source/* locateSource */.g)(written, request);
        if ((0,paths/* statOf */._N)(source)?.isFile()) {
            // Another package's scripts can read whatever is copied here.
            if (!npm_package/* TARBALL */.J.test(source))
                throw refuse("is not a tarball");
            await (0,promises_.copyFile)(source, `${copy}.tgz`);
            return { spec: `${spec}.tgz` };
        }
        if (!(0,tree/* isMountable */.yt)(source, request.host.env))
            throw refuse("holds much more than a package");
        await readManifest(source);
        await (0,local_source/* copySource */.X)(source, copy, request);
    }
    // Some versions of npm run a folder's `prepare` script despite --ignore-scripts.
    const { scripts, ...manifest } = await readManifest(copy);
    await (0,promises_.writeFile)((0,external_node_path_.join)(copy, "package.json"), JSON.stringify(manifest));
    return { spec, ...(commit && { commit }), folder: { name, scripts: scripts ?? {} } };
}

;// CONCATENATED MODULE: ./src/sandbox/npm/receipt.ts



const RECEIPT = "receipt.json";
/** Replaces npm's lock files, whose URLs can hold a registry's password, with the few facts that a launch needs. */
async function writeReceipt(staging, name, spec, source) {
    const lock = await (0,promises_.readFile)((0,external_node_path_.join)(staging, "package-lock.json"), "utf8");
    const { packages = {} } = JSON.parse(lock);
    // A folder or tarball has no name until it is installed.
    const folder = Object.entries(packages[""]?.dependencies ?? {}).find(([, saved]) => saved === spec)?.[0] ?? name;
    const locked = packages[`node_modules/${folder}`];
    if (!locked) {
        throw new errors/* ScanFailure */.k2("fetch", "npm did not record the package it installed.", "Use npm 9 or later.");
    }
    const { version = "0.0.0", integrity, bin = {} } = locked;
    // A tarball that was packed here has other bytes on each machine.
    const resolved = { version: source?.commit ?? version, ...(integrity && !source?.folder && { integrity }) };
    const receipt = { name: folder, resolved, bins: bin };
    for (const file of ["package-lock.json", "node_modules/.package-lock.json"]) {
        await (0,promises_.rm)((0,external_node_path_.join)(staging, file), { force: true });
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(staging, RECEIPT), JSON.stringify(receipt));
    return receipt;
}
/** Undefined for an entry that has been damaged, which is then fetched again. */
async function readReceipt(entry) {
    try {
        const receipt = JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(entry, RECEIPT), "utf8"));
        await (0,promises_.readFile)((0,external_node_path_.join)(entry, "node_modules", receipt.name, "package.json"));
        return receipt;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/npm/scripts.ts




/** Without the first, npm 12 skips every script and still succeeds. `install_scripts` is the consent that it asks for. */
const SCRIPT_OPTIONS = ["--dangerously-allow-all-scripts=true", "--no-update-notifier", "--logs-max=0"];
/** Packs a package that came as source, with its scripts back, as npm does for a git dependency. Gives its spec. */
async function packSource({ spec, folder }, npm, fetcher) {
    if (!folder)
        return spec;
    const { name, scripts } = folder;
    const builds = scripts.prepare !== undefined || scripts.prepack !== undefined;
    if (builds)
        await install([], npm, fetcher, name);
    const file = (0,external_node_path_.join)(fetcher.directory, name, "package.json");
    await (0,promises_.writeFile)(file, JSON.stringify({ ...JSON.parse(await (0,promises_.readFile)(file, "utf8")), scripts }));
    const cwd = (0,external_node_path_.join)(fetcher.root, name);
    if (builds)
        await runScripts(["rebuild"], cwd, name, npm, fetcher);
    const output = await runScripts(["pack", "--foreground-scripts=false"], cwd, name, npm, fetcher);
    const tarball = /(?:^|\n)([\w.+-]+\.tgz)\s*$/.exec(output)?.[1];
    if (!tarball)
        throw new errors/* ScanFailure */.k2("fetch", `npm could not pack ${fetcher.label}.`, "Check the package in `target`.");
    return `${spec}/${tarball}`;
}
async function runInstallScripts(npm, fetcher) {
    await runScripts(["rebuild"], fetcher.root, "node_modules", npm, fetcher);
}
/** A step of its own, after downloading: it has none of the registry's settings, and can write only `folder`. */
function runScripts(args, cwd, folder, npm, fetcher) {
    const mounts = [];
    return fetcher.run({
        argv: [...npmCommand(npm, fetcher, mounts), ...args, ...SCRIPT_OPTIONS],
        cwd,
        tools: { node: npm.node },
        mounts,
        untrusted: true,
        writable: folder,
        explain: (ending, stderr) => new errors/* ScanFailure */.k2("fetch", `An install script of ${fetcher.label} failed, and npm ended with ${ending}.`, "Scripts get no credentials and no repository. Remove `install_scripts`, or gate a saved listing with `file`.", stderr),
    });
}

;// CONCATENATED MODULE: ./src/sandbox/npm/fetch.ts










/** Installs a launch's packages, or finds them in the cache. None of their code runs without `installScripts`. */
async function fetchPackages(launch, request, backend, node) {
    const packages = [launch, ...launch.extraPackages];
    const root = findNpm(node, request.host.env);
    const npm = { node, root, settings: settingsFor(launch, request, userSettings(request, node, root)) };
    const cache = new sandbox_cache/* PackageCache */.hj(request.host, "npm");
    const origin = [...npm.settings].filter(([key]) => /registry$|^before$|^min-release-age$/.test(key)).sort();
    // What a script compiles fits one Node.js only.
    const builtFor = request.installScripts ? [backend.name, node, (0,paths/* statOf */._N)(node)?.mtimeMs, SCRIPT_OPTIONS] : [];
    const key = sandbox_cache/* PackageCache */.hj.key([packages.map(npm_package/* formatPackage */.uN), origin, (0,sandbox_cache/* platformOf */.tj)(backend), builtFor]);
    const { directory, value, cleanUp } = await cache.obtain(key, (0,sandbox_cache/* maxAgeOf */.Rq)(packages), readReceipt, async (staging) => {
        const label = (0,sandbox_fetcher/* labelOf */.Wy)(launch, (0,npm_package/* formatPackage */.uN)(launch));
        request.progress(`fetching ${label}`);
        const fetcher = new sandbox_fetcher/* Fetcher */.eI(label, staging, request, backend);
        const staged = [];
        for (const [index, reference] of packages.entries()) {
            const isSource = reference.source === "local" || reference.source === "git";
            staged.push(isSource ? await stageSource(reference, `local-${index}`, fetcher) : { spec: (0,npm_package/* formatPackage */.uN)(reference) });
        }
        const specs = [];
        for (const source of staged)
            specs.push(request.installScripts ? await packSource(source, npm, fetcher) : source.spec);
        await install(specs, npm, fetcher);
        const receipt = await writeReceipt(staging, launch.name, specs[0] ?? "", staged[0]);
        if (request.installScripts)
            await runInstallScripts(npm, fetcher);
        return receipt;
    });
    return { directory, receipt: value, cleanUp };
}
/** A registry that the launch itself chooses is where the package really comes from. Tokens stay with their hosts. */
function settingsFor(launch, { env }, user) {
    const registry = launch.registry ?? env.npm_config_registry ?? env.NPM_CONFIG_REGISTRY;
    if (registry === undefined)
        return user;
    // npm would expand a reference to a variable, and the variables of a fetch hold the user's tokens.
    if (!/^https?:\/\/[^$]+$/.test(registry)) {
        throw new errors/* ScanFailure */.k2("fetch", "The launch's registry is not a plain URL.", "Write it as https://host/path.");
    }
    return new Map([...user, ["registry", [registry]]]);
}

// EXTERNAL MODULE: ./src/sandbox/npm/locked.ts
var locked = __webpack_require__(7375);
;// CONCATENATED MODULE: ./src/sandbox/npm/ready.ts









const BIN_DIRECTORY = "node_modules/.bin";
/** Packages whose whole job is to run the script that they are given. */
const INTERPRETER = /^(?:tsx|ts-node|vite-node|jiti|esno)$/;
/** Does what npx does, in two steps: the package's own bin runs without npm or the network. */
async function readyPackage(written, request, backend) {
    const provided = await (0,locked/* providedBy */.z)(written, request);
    if (provided?.kind === "program")
        return { plan: () => (0,program/* planProgram */.E)(provided, request, backend) };
    const launch = provided ?? written;
    const node = (0,executables/* findNode */.cy)(request.host.env);
    const fetched = await fetchPackages(launch, request, backend, node);
    const { directory, receipt, cleanUp } = fetched;
    async function plan() {
        const bin = chooseBin(launch, fetched);
        const root = backend.confines ? sandbox_plan/* INSIDE */.bj.package : directory;
        // On Windows, .bin holds batch files, which only a shell can run.
        const script = process.platform === "win32" && !backend.confines ? receipt.bins[bin] : undefined;
        const command = script
            ? ["node", (0,external_node_path_.join)(root, "node_modules", receipt.name, script)]
            : [(0,external_node_path_.join)(root, BIN_DIRECTORY, bin)];
        const { args } = launch;
        const seesRepository = (!!provided || INTERPRETER.test(launch.name)) && (0,fetched_plan/* namesRepositoryScript */.SG)(args, request);
        const path = [(0,external_node_path_.join)(root, BIN_DIRECTORY)];
        return (0,fetched_plan/* planFetched */.PA)({ directory, command, args, seesRepository, tools: { node }, path }, request, backend);
    }
    return { plan, resolved: receipt.resolved, cleanUp };
}
/** npx's rule: the one that was asked for, else the only script, else the one named after the package. */
function chooseBin(launch, { directory, receipt }) {
    const names = Object.keys(receipt.bins);
    const hasOneScript = new Set(Object.values(receipt.bins)).size === 1;
    const bin = launch.bin ?? (hasOneScript ? names[0] : names.find((name) => name === (0,external_node_path_.basename)(receipt.name)));
    if (bin && bin === (0,external_node_path_.basename)(bin) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, BIN_DIRECTORY, bin)))
        return bin;
    const problem = bin ? `has no executable named ${bin}` : `has ${names.length || "no"} executables`;
    if (bin && names.includes(bin) && launch.source === "git") {
        throw new errors/* ScanFailure */.k2("start", `The package ${receipt.name} has to be built first.`, "Set `install_scripts = true`.");
    }
    const remedy = names.length > 0
        ? `In \`target\`, write \`npx -y -p ${receipt.name}@${receipt.resolved.version} NAME\` with one of: ${names.join(", ")}.`
        : "Check the package name in `target`: this one is a library.";
    throw new errors/* ScanFailure */.k2("start", `The package ${receipt.name} ${problem}.`, remedy);
}


/***/ })

};
;