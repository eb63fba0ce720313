"use strict";
exports.id = 246;
exports.ids = [246];
exports.modules = {

/***/ 34495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ compile),
  T: () => (/* binding */ obtainEnvironment)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/cache.ts
var cache = __webpack_require__(44437);
// EXTERNAL MODULE: ./src/sandbox/fetcher.ts
var sandbox_fetcher = __webpack_require__(59140);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/python/failure.ts
var failure = __webpack_require__(47408);
// EXTERNAL MODULE: ./src/sandbox/python/interpreter.ts
var python_interpreter = __webpack_require__(89996);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(15756);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
;// CONCATENATED MODULE: ./src/sandbox/python/settings.ts






/** How to reach an index, and which releases the user accepts. Nothing here can make uv run code. */
const PLAIN = ["index-strategy", "exclude-newer", "prerelease", "native-tls", "system-certs"];
const HONOURED = /^UV_(?:INDEX_STRATEGY|EXCLUDE_NEWER|PRERELEASE|NATIVE_TLS|SYSTEM_CERTS|INSECURE_HOST|HTTP_TIMEOUT|HTTP_RETRIES|INDEX_\w+_(?:USERNAME|PASSWORD))$/;
/** pip's settings, then uv's files, then uv's variables, then the line. The repository's files are never read. */
function settingsFor(launch, { host, env: own }) {
    const { env } = host;
    const configHome = env.XDG_CONFIG_HOME || env.APPDATA || (0,external_node_path_.join)((0,paths/* homeOf */.lt)(env), ".config");
    const pipFiles = [
        "/etc/pip.conf",
        (0,external_node_path_.join)((0,paths/* homeOf */.lt)(env), ".pip/pip.conf"),
        (0,external_node_path_.join)(configHome, "pip/pip.conf"),
        env.PIP_CONFIG_FILE,
    ];
    const uvFiles = env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : ["/etc/uv/uv.toml", (0,external_node_path_.join)(configHome, "uv/uv.toml")];
    const line = { ...indexesIn(own), ...indexes(launch.registry, launch.extraIndexes) };
    if (Object.values(line).some((urls) => !urls.split(" ").every((url) => /^(?:[\w-]+=)?https?:\/\/[^$]+$/.test(url)))) {
        throw new errors/* ScanFailure */.k2("fetch", "The launch's index is not a plain URL.", "Write it as https://host/simple.");
    }
    // uv sends a named index the user's login for that name, so a line must not be able to claim one.
    if (line.UV_INDEX)
        line.UV_INDEX = line.UV_INDEX.replace(/(^| )[\w-]+=/g, "$1");
    const user = Object.assign({}, ...pipFiles.map((file) => fromFile(file, fromPip)), indexes(env.PIP_INDEX_URL, env.PIP_EXTRA_INDEX_URL), env.PIP_CERT && { SSL_CERT_FILE: env.PIP_CERT }, ...uvFiles.map((file) => fromFile(file, fromUv)), Object.fromEntries(Object.entries(env).filter(([name, value]) => value && (HONOURED.test(name) || name === "SSL_CERT_FILE"))), indexesIn(env));
    return { ...user, ...line, ...indexes(undefined, [line.UV_INDEX, user.UV_INDEX]) };
}
function indexesIn(env) {
    return indexes(env.UV_DEFAULT_INDEX || env.UV_INDEX_URL, [env.UV_INDEX, env.UV_EXTRA_INDEX_URL]);
}
function indexes(main, others) {
    const extra = [others].flat().filter(Boolean).join(" ").trim().replace(/\s+/g, " ");
    return { ...(typeof main === "string" && main && { UV_DEFAULT_INDEX: main }), ...(extra && { UV_INDEX: extra }) };
}
function fromFile(file, read) {
    if (!file || !(0,paths/* statOf */._N)(file)?.isFile())
        return {};
    try {
        return read((0,external_node_fs_.readFileSync)(file, "utf8"));
    }
    catch {
        // A parser's message quotes the line, which may hold a password.
        throw new errors/* ScanFailure */.k2("fetch", `${file} cannot be read.`, "Correct or remove that file.");
    }
}
function fromPip(text) {
    const unwrapped = text.replace(/\r?\n[ \t]+(?=https?:)/g, " ");
    // pip reads `Index_URL: …` as `index-url = …`. To miss it would be to fetch a private name from the public index.
    const plainKeys = unwrapped.replace(/^[ \t]*([\w-]+)[ \t]*[:=]/gm, (_, key) => `${key.toLowerCase().replaceAll("_", "-")}=`);
    const { global, install } = (0,ini.parse)(plainKeys);
    const values = { ...global, ...install };
    return {
        ...indexes(values["index-url"], values["extra-index-url"]),
        ...(values.cert && { SSL_CERT_FILE: values.cert }),
    };
}
function fromUv(text) {
    const file = (0,dist/* parse */.qg)(text);
    const listed = (file.index ?? []).filter(({ explicit }) => !explicit);
    const spell = (isDefault) => listed.filter((index) => !!index.default === isDefault).map(({ name, url }) => (name ? `${name}=${url}` : url));
    const plain = PLAIN.filter((key) => key in file).map((key) => [
        `UV_${key.toUpperCase().replaceAll("-", "_")}`,
        String(file[key]),
    ]);
    return {
        ...Object.fromEntries(plain),
        ...indexes(spell(true)[0] ?? file["index-url"], [spell(false), file["extra-index-url"]].flat()),
    };
}

;// CONCATENATED MODULE: ./src/sandbox/python/environment.ts









/** The part of a cache entry that steps and servers see. The receipt lies beside it, out of a build's reach. */
const FILES = "files";
const RECEIPT = "receipt.json";
/** Makes a virtual environment in the cache, or finds it there. */
async function obtainEnvironment(recipe, launch, request, backend) {
    (0,python_interpreter/* checkVersionRequest */.qp)(recipe.python);
    const uvPath = backend.name === "container" ? undefined : (0,python_interpreter/* findUv */.d4)(request.host.env);
    const interpreter = uvPath && (await (0,python_interpreter/* chooseInterpreter */.Sr)(uvPath, recipe.python, request));
    const tools = interpreter ? { python3: interpreter } : {};
    const settings = settingsFor(launch, request);
    const builds = request.installScripts === true;
    const { resolverOptions = [] } = launch;
    const python = interpreter ?? (recipe.python || "3");
    const key = cache/* PackageCache */.hj.key([
        recipe.identity,
        resolverOptions,
        withoutLogins(settings),
        python,
        (0,cache/* platformOf */.tj)(backend),
        builds,
    ]);
    const binFolder = process.platform === "win32" && !backend.confines ? "venv/Scripts" : "venv/bin";
    async function build(staging) {
        request.progress(`fetching ${recipe.label}`);
        await (0,promises_.mkdir)((0,external_node_path_.join)(staging, FILES));
        const fetcher = new sandbox_fetcher/* Fetcher */.eI(recipe.label, (0,external_node_path_.join)(staging, FILES), request, backend);
        const mounts = [];
        const env = {
            // A build is a child of uv, and could read whatever uv is given.
            ...(builds ? withoutLogins(settings) : settings),
            ...(settings.SSL_CERT_FILE && { SSL_CERT_FILE: fetcher.show(settings.SSL_CERT_FILE, mounts) }),
            UV_CACHE_DIR: (0,external_node_path_.join)(fetcher.root, "downloads"),
            UV_NO_CONFIG: "1",
            UV_NO_PROGRESS: "1",
            UV_PYTHON_DOWNLOADS: "never",
        };
        const step = (args, input) => fetcher.run({
            argv: ["uv", ...args],
            input,
            env,
            mounts,
            tools: { ...tools, ...(uvPath && { uv: uvPath }) },
            runtime: "python",
            untrusted: builds,
            secrets: Object.entries(settings).flatMap(([name, value]) => (name.endsWith("_PASSWORD") ? [value] : [])),
            explain: (ending, stderr) => (0,failure/* fetchFailure */.Z5)(recipe.label, ending, stderr),
        });
        const venv = (0,external_node_path_.join)(fetcher.root, "venv");
        const options = [`--python=${venv}`, ...resolverOptions, ...(builds ? [] : ["--no-build"])];
        const uv = { fetcher, run: (args, input) => step([...args, ...options], input) };
        await step(["venv", "--relocatable", "--no-project", `--python=${python}`, venv]);
        const { lock, receipt } = await recipe.resolve(uv);
        // Last, and only once: from now on, starting this Python runs the .pth files of whatever was installed.
        if (lock.trim())
            await uv.run(["pip", "install", "--no-deps", "--requirement=-"], lock);
        await (0,promises_.rm)((0,external_node_path_.join)(fetcher.directory, "downloads"), { recursive: true, force: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(staging, RECEIPT), JSON.stringify(receipt));
        return receipt;
    }
    /** Undefined for an entry that has been damaged, which is then fetched again. */
    async function read(entry) {
        if (!(0,paths/* statOf */._N)((0,external_node_path_.join)(entry, FILES, "venv/pyvenv.cfg")))
            return undefined;
        return (0,promises_.readFile)((0,external_node_path_.join)(entry, RECEIPT), "utf8")
            .then(JSON.parse)
            .catch(() => undefined);
    }
    const entry = await new cache/* PackageCache */.hj(request.host, "pypi").obtain(key, recipe.maxAgeMs, read, build);
    const directory = (0,external_node_path_.join)(entry.directory, FILES);
    const root = backend.confines ? plan/* INSIDE */.bj.package : directory;
    const server = {
        directory,
        tools,
        path: [(0,external_node_path_.join)(root, binFolder)],
        runtime: "python",
    };
    return {
        receipt: entry.value,
        cleanUp: entry.cleanUp,
        server,
        /** Where the server finds the environment. */
        root,
        /** Where its executables are: on this machine, and for the server. */
        bin: { real: (0,external_node_path_.join)(directory, binFolder), shown: (0,external_node_path_.join)(root, binFolder) },
    };
}
function withoutLogins(settings) {
    const kept = Object.entries(settings).filter(([name]) => !/_(?:USERNAME|PASSWORD)$/.test(name));
    return Object.fromEntries(kept.map(([name, value]) => [name, (0,sandbox_fetcher/* withoutLogin */.Gq)(value)]));
}
/** Resolves requirements to exact versions, with the hashes that the install then checks. */
function compile(uv, requirements, ...options) {
    const format = ["--generate-hashes", "--no-header", "--no-annotate", "--no-sources"];
    return uv.run(["pip", "compile", "-", ...format, ...options], `${requirements.join("\n")}\n`);
}


/***/ }),

/***/ 47408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z5: () => (/* binding */ fetchFailure),
/* harmony export */   dX: () => (/* binding */ pythonNeededBy),
/* harmony export */   i0: () => (/* binding */ BUILD_REMEDY)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

const BUILD_REMEDY = "Set `install_scripts = true` to build it in the sandbox.";
const CAUSES = [
    [
        /\b40[13] (?:Unauthorized|Forbidden)/,
        "the index refused access",
        "Put a valid login in UV_DEFAULT_INDEX or your own uv.toml. With `install_scripts`, logins are withheld.",
    ],
    [/certificate|UnknownIssuer/i, "the index's certificate is not trusted", "Set SSL_CERT_FILE."],
    [
        /no usable wheels|--no-build|[Bb]uilding (?:from )?source.* is disabled/,
        "it, or a dependency, has no wheel",
        BUILD_REMEDY,
    ],
    [/Hash mismatch/i, "the download does not match its checksum", "Try again, and do not use the package if it recurs."],
    [
        /not found in the package registry/,
        "the index does not have it, or one of its dependencies",
        "Check the package name in `target`. For a private package, set UV_DEFAULT_INDEX or UV_INDEX.",
    ],
    [
        /(?:does not satisfy|requires) Python|No interpreter found/,
        "it needs another Python",
        "Add `--python VERSION` to `target`.",
    ],
    [/No solution found/, "no release matches", "Correct the version in `target`."],
    [
        /Failed to build/,
        "it could not be built",
        "A build gets no credentials and no repository. Use a release with wheels, or gate a saved listing with `file`.",
    ],
    [
        /Failed to (?:fetch|download)|error sending request/,
        "the index could not be reached",
        "Check the connection, HTTPS_PROXY and UV_DEFAULT_INDEX.",
    ],
];
/** Explains a failed uv command from what it printed. */
function fetchFailure(label, ending, stderr) {
    const [, problem, remedy] = CAUSES.find(([pattern]) => pattern.test(stderr.replace(/\s+/g, " "))) ?? [
        undefined,
        `uv ended with ${ending}`,
        "Check the package in `target`, and that uv is up to date.",
    ];
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2("fetch", `Could not fetch ${label}: ${problem}.`, remedy, stderr);
}
/** The range of Pythons that a failed resolution asked for, if that was its trouble. */
function pythonNeededBy(error) {
    const printed = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2 ? (error.stderr ?? "") : "";
    return /(?:does\s+not\s+satisfy|requires)\s+Python\s*([<>=!~][\d.,<>=!~*]*[\d*])/.exec(printed)?.[1];
}


/***/ }),

/***/ 36800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ stageSources)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _launch_python_package_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28892);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42279);
/* harmony import */ var _local_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92364);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28131);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42963);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47408);










/** Brings each folder, archive or git repository into the fetch's directory, so that uv never sees the original. */
async function stageSources(packages, fetcher) {
    const staged = [];
    for (const [index, reference] of packages.entries())
        staged.push(await stage(reference, `source-${index}`, fetcher));
    return staged;
}
async function stage(reference, folder, fetcher) {
    const { source, name, spec, extras } = reference;
    const { request, directory, root } = fetcher;
    if (source === "registry" || source === "url")
        return { requirement: (0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_9__/* .formatRequirement */ .zP)(reference) };
    const written = spec || name;
    if (!written.endsWith(".whl") && !request.installScripts) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", "A Python package from git or a folder has to be built, which runs its code.", _failure_js__WEBPACK_IMPORTED_MODULE_8__/* .BUILD_REMEDY */ .i0);
    }
    const at = (path) => {
        const url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).href;
        return spec ? (0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_9__/* .formatRequirement */ .zP)({ ...reference, spec: url }) : `${url}${extras ? `[${extras.join(",")}]` : ""}`;
    };
    if (source === "git") {
        const [address = "", fragment] = written.split("#");
        const [, location = address, ref = ""] = /^(.*?:\/\/[^/]*\/[^@]*)@(.*)$/.exec(address) ?? [];
        const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOut */ .b)(location, ref, folder, fetcher);
        return { requirement: at((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, new URLSearchParams(fragment).get("subdirectory") ?? "")), commit };
    }
    const path = (0,_local_source_js__WEBPACK_IMPORTED_MODULE_5__/* .locateSource */ .g)(written, request);
    if (/\.(?:whl|tar\.gz|zip)$/.test(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(path)?.isFile()) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)));
        return { requirement: at((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) };
    }
    if (!(0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .isMountable */ .yt)(path, request.host.env) ||
        !["pyproject.toml", "setup.py"].some((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, file)))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", `${written} is not a Python package.`, "In `target`, name a package's own folder or its wheel.");
    }
    await (0,_local_source_js__WEBPACK_IMPORTED_MODULE_5__/* .copySource */ .X)(path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder), request);
    return { requirement: at(folder) };
}


/***/ }),

/***/ 40246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readyTool: () => (/* binding */ readyTool)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12814);
/* harmony import */ var _launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28892);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44437);
/* harmony import */ var _fetched_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87584);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59140);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34495);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47408);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36800);











/** Commands whose whole job is to run the script that they are given. */
const INTERPRETER = /^(?:python3?|mcp|fastmcp)$/;
/** Does what uvx does, in two steps: the package's own executable runs without uv or the network. */
async function readyTool(launch, request, backend) {
    const packages = [launch, ...launch.extraPackages];
    async function resolve(uv) {
        const staged = await (0,_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .stageSources */ .x)(packages, uv.fetcher);
        const requirements = staged.map(({ requirement }) => requirement);
        const lock = await (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .compile */ .w)(uv, requirements);
        // A location has no name until it is resolved, which it then is alone.
        const isNamed = launch.source === "registry" || launch.spec !== "";
        const own = isNamed ? lock : await (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .compile */ .w)(uv, requirements.slice(0, 1), "--no-deps");
        const receipt = receiptFor(own, isNamed ? launch.name : undefined, staged[0]?.commit);
        if (launch.source === "registry" && !launch.pinned && !request.installScripts) {
            await refuseNewerSource(launch, receipt.resolved.version, uv);
        }
        return { lock, receipt };
    }
    const recipe = {
        label: (0,_fetcher_js__WEBPACK_IMPORTED_MODULE_6__/* .labelOf */ .Wy)(launch, (0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__/* .formatRequirement */ .zP)(launch)),
        identity: packages.map(_launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__/* .formatRequirement */ .zP),
        maxAgeMs: (0,_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .maxAgeOf */ .Rq)(packages),
        resolve,
    };
    const obtain = (python) => (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .obtainEnvironment */ .T)({ ...recipe, python }, launch, request, backend);
    const { receipt, server, bin, cleanUp } = await obtain(launch.python ?? "").catch((error) => {
        const needed = launch.python === undefined && (0,_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .pythonNeededBy */ .dX)(error);
        if (!needed)
            throw error;
        return obtain(needed);
    });
    async function plan() {
        const wanted = launch.bin ?? receipt.name;
        const names = (0,_files_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .w)(bin.real);
        const found = names.find((name) => name === wanted) ??
            names.find((name) => (0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__/* .normalizeName */ .Pc)(name.replace(/\.exe$/, "")) === (0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__/* .normalizeName */ .Pc)(wanted));
        if (!found) {
            const others = names.filter((name) => !/^(?:python|pydoc|(?:de)?activate)/.test(name)).join(", ");
            const remedy = others
                ? `In \`target\`, write \`uvx --from ${receipt.name} NAME\` with one of: ${others}.`
                : "Check the package name in `target`: this one is a library.";
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("start", `The package ${receipt.name} has no executable named ${wanted}.`, remedy);
        }
        const { args } = launch;
        const seesRepository = INTERPRETER.test(found) && (0,_fetched_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .namesRepositoryScript */ .SG)(args, request);
        return (0,_fetched_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .planFetched */ .PA)({ ...server, command: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(bin.shown, found)], args, seesRepository }, request, backend);
    }
    return { plan, resolved: receipt.resolved, cleanUp };
}
/** Kept to wheels, uv passes over a newer release that has none, although that is the one a client would run. */
async function refuseNewerSource(launch, version, uv) {
    const chosen = launch.resolverOptions?.some((option) => option.startsWith("--prerelease="));
    const options = ["--no-deps", ...(chosen ? [] : ["--prerelease=disallow"])];
    try {
        await (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .compile */ .w)(uv, [(0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__/* .formatRequirement */ .zP)(launch), `${launch.name}>${version.replace(/\+.*/, "")}`], ...options);
    }
    catch (error) {
        const isNoneNewer = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2 && error.remedy !== _failure_js__WEBPACK_IMPORTED_MODULE_8__/* .BUILD_REMEDY */ .i0 && error.stderr?.includes("No solution found");
        if (!isNoneNewer)
            throw error;
    }
}
/** The integrity covers every file of the release, so it does not depend on which wheel this machine takes. */
function receiptFor(lock, wanted, commit) {
    const lines = lock.replace(/\\\r?\n/g, " ").split("\n");
    const nameOf = (line) => (0,_launch_python_package_js__WEBPACK_IMPORTED_MODULE_10__/* .normalizeName */ .Pc)(/^[\w.-]*/.exec(line)?.[0] ?? "");
    const line = lines.find((candidate) => (wanted ? nameOf(candidate) === wanted : candidate.trim()));
    if (!line)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("fetch", "uv did not record the package it resolved.", "Update uv.");
    const version = commit ?? /^[\w.-]+==(\S+)/.exec(line)?.[1] ?? /\/[\w.]+-(\d[^-/]*)-[^/]*\.whl/.exec(line)?.[1] ?? "0";
    const hashes = [...line.matchAll(/--hash=(\S+)/g)].map(([, hash]) => hash).sort();
    const integrity = `sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(hashes.join("\n")).digest("base64")}`;
    return { name: nameOf(line), resolved: { version, ...(hashes.length > 0 && { integrity }) } };
}


/***/ })

};
;