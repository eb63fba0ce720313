"use strict";
exports.id = 295;
exports.ids = [295];
exports.modules = {

/***/ 6876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ compile),
  T: () => (/* binding */ obtainEnvironment)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sandbox/cache.ts
var cache = __webpack_require__(4437);
// EXTERNAL MODULE: ./src/sandbox/fetcher.ts
var sandbox_fetcher = __webpack_require__(6759);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var plan = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/sandbox/python/failure.ts
var failure = __webpack_require__(7408);
// EXTERNAL MODULE: ./src/sandbox/python/interpreter.ts
var python_interpreter = __webpack_require__(9996);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(5756);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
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

/***/ 7408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z5: () => (/* binding */ fetchFailure),
/* harmony export */   dX: () => (/* binding */ pythonNeededBy),
/* harmony export */   i0: () => (/* binding */ BUILD_REMEDY)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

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

/***/ 7676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readyProject: () => (/* binding */ readyProject)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/launch/python-package.ts
var python_package = __webpack_require__(8892);
// EXTERNAL MODULE: ./src/sandbox/cache.ts
var cache = __webpack_require__(4437);
// EXTERNAL MODULE: ./src/sandbox/fetched-plan.ts
var fetched_plan = __webpack_require__(7584);
// EXTERNAL MODULE: ./src/sandbox/local-source.ts
var local_source = __webpack_require__(2364);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var sandbox_workspace = __webpack_require__(3934);
// EXTERNAL MODULE: ./src/sandbox/python/environment.ts + 1 modules
var environment = __webpack_require__(6876);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/files/folders.ts
var folders = __webpack_require__(2814);
;// CONCATENATED MODULE: ./src/sandbox/python/pyproject.ts





/** What says which packages a project needs. Settings that say where to get them are left out. */
const KEPT_SETTING = /^(?:workspace|package|dev-dependencies|default-groups|(?:override|constraint)-dependencies|conflicts|environments|exclude-newer|prerelease|resolution)$/;
function readPyproject(folder, repository) {
    const file = (0,external_node_path_.join)(folder, "pyproject.toml");
    const text = (0,paths/* readInRepository */.os)(file, repository);
    return text === undefined ? undefined : parseToml(text, (0,external_node_path_.relative)(repository, file));
}
/** A script's own requirements (PEP 723), which take the place of the project's. */
function inlineMetadata(script, repository) {
    const block = /^# \/\/\/ script\r?\n((?:#.*\r?\n)*?)# \/\/\/\r?$/m.exec((0,paths/* readInRepository */.os)(script, repository) ?? "")?.[1];
    return block === undefined ? undefined : parseToml(block.replace(/^# ?/gm, ""), (0,external_node_path_.relative)(repository, script));
}
function parseToml(text, name) {
    try {
        return (0,dist/* parse */.qg)(text);
    }
    catch {
        throw new errors/* ScanFailure */.k2("fetch", `The TOML in ${name} cannot be read.`, "Correct that file.");
    }
}
/** Every project's requirements and lock file by path: enough for uv to resolve a workspace, and none of its code. */
function skeletonOf(repository, folder = repository) {
    const files = {};
    const place = (0,external_node_path_.relative)(repository, folder);
    try {
        const text = (0,paths/* readInRepository */.os)((0,external_node_path_.join)(folder, "pyproject.toml"), repository);
        const lock = text && (0,paths/* readInRepository */.os)((0,external_node_path_.join)(folder, "uv.lock"), repository);
        if (text)
            files[(0,external_node_path_.join)(place, "pyproject.toml")] = requirementsOnly((0,dist/* parse */.qg)(text));
        if (lock)
            files[(0,external_node_path_.join)(place, "uv.lock")] = lock;
    }
    catch {
        // A template or a fixture elsewhere in the repository. If the project does need it, uv says so.
    }
    for (const entry of (0,folders/* entriesIn */.s)(folder)) {
        if (entry.isDirectory() && !/^(?:\.|node_modules$|site-packages$)/.test(entry.name)) {
            Object.assign(files, skeletonOf(repository, (0,external_node_path_.join)(folder, entry.name)));
        }
    }
    return files;
}
function requirementsOnly({ project, tool, ...rest }) {
    const settings = Object.entries(tool?.uv ?? {}).filter(([key]) => KEPT_SETTING.test(key));
    const sources = Object.entries(tool?.uv?.sources ?? {}).filter(([, source]) => ![source].flat().some((one) => "index" in one));
    // A computed version would take a build to learn.
    const fixed = project && { version: "0", ...project, dynamic: project.dynamic?.filter((key) => key !== "version") };
    return (0,dist/* stringify */.As)({
        ...rest,
        project: fixed,
        tool: { uv: { ...Object.fromEntries(settings), sources: Object.fromEntries(sources) } },
    });
}

;// CONCATENATED MODULE: ./src/sandbox/python/requirements.ts



const INCLUDE = /^\s*(?:-r|--requirement)[\s=]*(.*)$/;
/** The requirements in these files and in those they include with `-r`. Other options could choose an index, and are left out. */
function requirementsIn(files, repository) {
    const requirements = [];
    const seen = new Set();
    const pending = files.map((file) => ({ file }));
    for (const { file, includer } of pending) {
        if (seen.has((0,paths/* realPath */.Ye)(file)))
            continue;
        seen.add((0,paths/* realPath */.Ye)(file));
        const text = (0,paths/* readInRepository */.os)(file, repository);
        if (text === undefined)
            throw notInRepository(includer && (0,external_node_path_.relative)(repository, includer));
        for (const line of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
            const included = INCLUDE.exec(line)?.[1]
                ?.split(/\s#/)[0]
                ?.trim()
                .replace(/^(["'])(.*)\1$/, "$2");
            if (included !== undefined)
                pending.push({ file: (0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), included), includer: file });
            else if (/^\s*\w/.test(line))
                requirements.push(line);
        }
    }
    return requirements;
}
/** What `-r` names is not repeated, since it may be a URL with a login. */
function notInRepository(includer) {
    return includer
        ? new errors/* ScanFailure */.k2("fetch", `A \`-r\` line of ${includer} names no file of the repository.`, "Correct its path, or copy those requirements into the repository.")
        : new errors/* ScanFailure */.k2("fetch", "--with-requirements names no file of the repository.", "Correct it in `target`.");
}

// EXTERNAL MODULE: ./src/sandbox/python/sources.ts
var python_sources = __webpack_require__(6800);
;// CONCATENATED MODULE: ./src/sandbox/python/project.ts














const SKELETON = "project";
const METADATA = "metadata";
/** A line of `uv export` that names a folder rather than a release. */
const FOLDER_LINE = /^(?:-e )?(\.[^;\n]*?) *(?:;.*)?$/gm;
const CALL_ENTRY_POINT = "import sys, pkgutil; target = sys.argv.pop(1); sys.argv.pop(0); sys.exit(pkgutil.resolve_name(target)())";
/**
 * Does what `uv run` does, without writing the repository. Dependencies go into the cache.
 * The project itself is never built: its source is put on the import path, as an editable install would.
 */
async function readyProject(launch, given, backend) {
    const repository = (0,paths/* realPath */.Ye)(given.repository);
    const directory = folderIn(repository, (0,external_node_path_.resolve)(given.directory, launch.directory ?? ""), "--directory");
    const request = { ...given, directory };
    const folders = (0,paths/* ancestorsIn */.EO)(repository, folderIn(repository, (0,external_node_path_.resolve)(directory, launch.project ?? ""), "--project"));
    const inline = launch.entry === "script" ? inlineMetadata((0,external_node_path_.resolve)(directory, launch.program), repository) : undefined;
    const projects = inline || launch.selection.includes("--no-project") ? [] : folders.filter((it) => readPyproject(it, repository));
    const [project] = projects;
    const workspaceRoot = projects.find((folder) => readPyproject(folder, repository)?.tool?.uv?.workspace) ?? project;
    const skeleton = project ? skeletonOf(repository) : {};
    // What is added from the repository itself is imported from there, like the project.
    const folderOf = ({ name, spec }) => (0,local_source/* locateSource */.g)(spec || name, request);
    const own = launch.extraPackages.filter((it) => it.source === "local" && readPyproject(folderOf(it), repository));
    const extraPackages = launch.extraPackages.filter((it) => !own.includes(it));
    const listed = [
        ...(inline?.dependencies ?? []),
        ...own.flatMap((it) => readPyproject(folderOf(it), repository)?.project?.dependencies ?? []),
        ...requirementsIn(launch.requirementFiles.map((file) => (0,external_node_path_.resolve)(directory, file)), repository),
    ];
    async function resolveAll(uv) {
        const { fetcher } = uv;
        const write = async (path, text) => {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(fetcher.directory, path)), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(fetcher.directory, path), text);
        };
        // Everything is written before uv can run a build, which could leave links here.
        for (const [path, text] of Object.entries(skeleton)) {
            await write((0,external_node_path_.join)(SKELETON, path), text);
            const { name, version = "0" } = ((0,external_node_path_.basename)(path) === "pyproject.toml" && pyprojectAt((0,external_node_path_.dirname)(path))?.project) || {};
            const folder = `${(0,python_package/* normalizeName */.Pc)(String(name)).replace(/\W/g, "_")}-0.dist-info`;
            // For importlib.metadata, which many servers ask for their own version.
            if (name)
                await write((0,external_node_path_.join)(METADATA, folder, "METADATA"), `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`);
        }
        const added = [...listed, ...(await (0,python_sources/* stageSources */.x)(extraPackages, fetcher)).map(({ requirement }) => requirement)];
        const place = `--project=${(0,external_node_path_.join)(fetcher.root, SKELETON, (0,external_node_path_.relative)(repository, project ?? repository))}`;
        // The copy differs from the original in its indexes, so `--locked` would always find it out of date.
        const selection = launch.selection.map((option) => (option === "--locked" ? "--frozen" : option));
        const exported = project
            ? await uv.run(["export", place, "--no-header", "--no-annotate", ...new Set(selection)])
            : "";
        const members = [...exported.matchAll(FOLDER_LINE)].map(([, path = ""]) => (0,external_node_path_.resolve)(workspaceRoot ?? repository, path));
        const released = exported.replace(FOLDER_LINE, "");
        const sources = [...new Set([...projects.slice(0, 1), ...members, ...own.map(folderOf)])];
        return {
            lock: added.length > 0 ? await (0,environment/* compile */.w)(uv, [released, ...added]) : released,
            receipt: sources.filter((path) => (0,files_repository/* isInside */.FK)(repository, path)).map((path) => (0,external_node_path_.relative)(repository, path)),
        };
    }
    const pyprojectAt = (folder) => readPyproject((0,external_node_path_.join)(repository, folder), repository);
    const pinned = folders.flatMap((folder) => /^\d\S*/m.exec((0,paths/* readInRepository */.os)((0,external_node_path_.join)(folder, ".python-version"), repository) ?? "") ?? [])[0];
    const range = (inline ?? (project ? readPyproject(project, repository)?.project : undefined))?.["requires-python"];
    const places = [...projects, ...own.map(folderOf)].map((folder) => (0,external_node_path_.relative)(repository, folder));
    const isLocked = !!workspaceRoot && (0,external_node_path_.join)((0,external_node_path_.relative)(repository, workspaceRoot), "uv.lock") in skeleton;
    const recipe = {
        label: "the project's dependencies",
        python: launch.python ?? inline?.["requires-python"] ?? pinned ?? range ?? "",
        identity: [skeleton, places, launch.selection, listed, extraPackages.map(python_package/* formatRequirement */.zP)],
        maxAgeMs: (0,cache/* maxAgeOf */.Rq)([{ source: "registry", pinned: isLocked && listed.length === 0 }, ...extraPackages]),
        resolve: resolveAll,
    };
    const { receipt: sources, server, root, bin, cleanUp } = await (0,environment/* obtainEnvironment */.T)(recipe, launch, request, backend);
    async function plan() {
        const workspace = new sandbox_workspace/* Workspace */.a(request);
        const shown = (path) => (backend.confines && workspace.inRepository(path)) || path;
        const importPath = sources
            .map((folder) => (0,external_node_path_.join)(repository, folder))
            .map((folder) => ((0,paths/* statOf */._N)((0,external_node_path_.join)(folder, "src"))?.isDirectory() ? [(0,external_node_path_.join)(folder, "src"), folder] : folder));
        const PYTHONPATH = [...importPath.flat().map(shown), (0,external_node_path_.join)(root, METADATA)].join(backend.confines ? ":" : external_node_path_.delimiter);
        const env = { PYTHONPATH, PYTHONDONTWRITEBYTECODE: "1", VIRTUAL_ENV: (0,external_node_path_.join)(root, "venv") };
        const command = commandOf((0,external_node_path_.join)(bin.shown, "python"), shown);
        return (0,fetched_plan/* planFetched */.PA)({ ...server, command, args: launch.args, env, seesRepository: true }, request, backend);
    }
    function commandOf(python, shown) {
        const { entry, program } = launch;
        if (entry === "module")
            return [python, "-m", program];
        const path = (0,external_node_path_.resolve)(directory, program);
        if (entry === "script")
            return [python, shown(path)];
        if ((0,external_node_path_.basename)(program) !== program)
            return [shown(path)];
        const scripts = new Map(sources.flatMap((folder) => Object.entries(pyprojectAt(folder)?.project?.scripts ?? {})));
        const target = scripts.get(program);
        if (target)
            return [python, "-c", CALL_ENTRY_POINT, target, program];
        if (/^python3?$/.test(program))
            return [python];
        if ((0,paths/* statOf */._N)((0,external_node_path_.join)(bin.real, program)) || (0,paths/* statOf */._N)((0,external_node_path_.join)(bin.real, `${program}.exe`)))
            return [(0,external_node_path_.join)(bin.shown, program)];
        throw new errors/* ScanFailure */.k2("start", `Neither the project nor its dependencies provide ${program}.`, "In `target`, correct the command or `--directory`, or add its package with `--with`.");
    }
    return { plan, cleanUp };
}
function folderIn(repository, path, option) {
    const real = (0,paths/* realPath */.Ye)(path);
    if ((0,files_repository/* isInside */.FK)(repository, real) && (0,paths/* statOf */._N)(real)?.isDirectory())
        return real;
    throw new errors/* ScanFailure */.k2("fetch", `${option} names no folder of the repository.`, "Correct it in `target`.");
}


/***/ }),

/***/ 6800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ stageSources)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3916);
/* harmony import */ var _launch_python_package_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8892);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7517);
/* harmony import */ var _local_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2364);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8131);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2963);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7408);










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


/***/ })

};
;