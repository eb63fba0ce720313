"use strict";
exports.id = 406;
exports.ids = [406];
exports.modules = {

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ arrange)
/* harmony export */ });
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5575);

/** Parents first, and without what could not be mounted or would undo another entry. */
function arrange(entries) {
    const depth = (entry) => entry.target.split("/").length;
    // At one target the bind wins over an empty directory, and a cover over both.
    const rank = (entry) => ({ empty: 0, link: 1, text: 1, bind: 1, hide: 2 })[entry.kind];
    const byTarget = new Map(entries.toSorted((a, b) => rank(a) - rank(b)).map((entry) => [entry.target, entry]));
    const kept = [];
    for (const entry of [...byTarget.values()].sort((a, b) => depth(a) - depth(b))) {
        const parent = kept.findLast(({ target }) => entry.target.startsWith(target) && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(target, entry.target));
        if (entry.kind === "empty" && parent && parent.kind !== "empty")
            continue;
        if (entry.kind === "hide" && parent?.kind !== "bind")
            continue;
        kept.push(entry);
    }
    return kept;
}


/***/ }),

/***/ 7584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ allowances),
/* harmony export */   PA: () => (/* binding */ planFetched),
/* harmony export */   SG: () => (/* binding */ namesRepositoryScript)
/* harmony export */ });
/* harmony import */ var _named_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4564);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9316);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2963);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3934);




/** Plans the run of something fetched, which no longer needs its package manager. */
function planFetched(server, request, backend) {
    const { directory, command, args: words, env, seesRepository, ...runtime } = server;
    const common = { ...runtime, ...allowances(request), mounts: [], conceal: [] };
    if (!backend.confines) {
        return { ...common, argv: [...command, ...words], cwd: request.directory, env: { ...env, ...request.env } };
    }
    const workspace = new _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a(request);
    const { args, mounts } = workspace.placeArguments(words);
    if (seesRepository && (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isMountable */ .yt)(workspace.root, request.host.env)) {
        mounts.push(...(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .mountTree */ ._T)(workspace.root, _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .INSIDE */ .bj.repository, request.host.env));
    }
    return {
        ...common,
        argv: [...command, ...args],
        cwd: workspace.cwd,
        env: { ...env, ...workspace.env },
        mounts: [...mounts, { kind: "bind", source: directory, target: _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .INSIDE */ .bj.package }],
        conceal: workspace.conceal,
    };
}
/** What a server's settings let it reach and use. */
function allowances(request) {
    const { limits } = request;
    return { network: (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .networkOf */ .Af)(request), ...(limits && { limits }) };
}
function namesRepositoryScript(args, request) {
    const workspace = new _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a(request);
    const files = args.map((word) => (0,_named_files_js__WEBPACK_IMPORTED_MODULE_0__/* .nameFile */ .iC)((0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOption */ .J)(word)[1], request.directory, workspace));
    return files.some((file) => file?.inRepository && file.isScript);
}


/***/ }),

/***/ 1512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ limitsOf),
/* harmony export */   FP: () => (/* binding */ limitCause),
/* harmony export */   PG: () => (/* binding */ exhaustedIn),
/* harmony export */   pg: () => (/* binding */ MEGABYTE),
/* harmony export */   s1: () => (/* binding */ DEFAULT_RESOURCE_LIMITS)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
/** Threads count as processes, and runtimes start several for each core. */
const DEFAULT_RESOURCE_LIMITS = { memoryMb: 4096, processes: 1024, diskMb: 512 };
const KEYS = { memoryMb: "memory_mb", processes: "processes", diskMb: "disk_mb" };
const NO_DISK = /\bENOSPC\b|no space left on device/i;
const NO_PROCESS = /(?:spawn|fork|thread).*(?:EAGAIN|temporarily unavailable)|can(?:no|')t (?:fork|start new thread)|uv_thread_create/i;
function limitsOf({ limits = {} }) {
    return {
        memoryMb: limits.memoryMb ?? DEFAULT_RESOURCE_LIMITS.memoryMb,
        processes: limits.processes ?? DEFAULT_RESOURCE_LIMITS.processes,
        diskMb: limits.diskMb ?? DEFAULT_RESOURCE_LIMITS.diskMb,
    };
}
/** The kernel refuses these two without ending the process, so its own complaint is the only sign. */
function exhaustedIn(stderr) {
    if (NO_DISK.test(stderr))
        return "diskMb";
    return NO_PROCESS.test(stderr) ? "processes" : undefined;
}
function limitCause(resource, limits) {
    return (resource && `it seems to need more than \`${KEYS[resource]} = ${limits[resource]}\`: raise that under \`[limits]\``);
}


/***/ }),

/***/ 4564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vm: () => (/* binding */ mountFiles),
/* harmony export */   iC: () => (/* binding */ nameFile)
/* harmony export */ });
/* unused harmony export isScript */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8131);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2963);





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

/***/ 2029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ planProgram)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/sandbox/fetched-plan.ts
var fetched_plan = __webpack_require__(7584);
// EXTERNAL MODULE: ./src/sandbox/named-files.ts
var named_files = __webpack_require__(4564);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/sandbox/python/interpreter.ts
var interpreter = __webpack_require__(9996);
// EXTERNAL MODULE: ./src/files/folders.ts
var folders = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/sandbox/tree.ts
var tree = __webpack_require__(2963);
;// CONCATENATED MODULE: ./src/sandbox/python/venv.ts







/** The virtual environment whose interpreter or script this is. */
function venvOf(executable) {
    const venv = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable));
    const isOwn = (0,paths/* statOf */._N)((0,external_node_path_.join)(venv, "pyvenv.cfg"))?.isFile() && ((0,interpreter/* isPython */.r2)(executable) || (0,executables/* hasShebang */.Xd)(executable));
    return isOwn ? venv : undefined;
}
/**
 * A virtual environment is full of this machine's paths, which mean nothing in the sandbox.
 * So its base interpreter runs instead, and is told where the environment's packages now are.
 */
function planInVenv(venv, executable, workspace, request, backend) {
    const real = (0,paths/* realPath */.Ye)(venv);
    const place = workspace.inRepository(real);
    const home = /^home\s*=\s*(.+)/m.exec((0,paths/* readInRepository */.os)((0,external_node_path_.join)(venv, "pyvenv.cfg"), real) ?? "")?.[1]?.trim() ?? "";
    const base = [(0,external_node_path_.join)(venv, "bin/python"), (0,external_node_path_.join)(home, "python3")]
        .map(paths/* realPath */.Ye)
        .find((path) => (0,interpreter/* isPython */.r2)(path) && (0,executables/* isExecutable */.TV)(path) && !venvOf(path));
    const python = backend.name === "container" ? "python3" : base;
    // A link in the repository must not be able to pull in a folder from outside it.
    const leadsOut = !place && (workspace.inRepository(venv) || !(0,tree/* isMountable */.yt)(real, request.host.env));
    if (!python || leadsOut) {
        const problem = python ? "leads out of the repository" : "has lost its interpreter";
        throw new errors/* ScanFailure */.k2("start", `The virtual environment ${problem}.`, "Create it again, or use `uv run` in `target`.");
    }
    const sites = (0,folders/* namesIn */.w)((0,external_node_path_.join)(real, "lib")).map((name) => (0,external_node_path_.join)(real, "lib", name, "site-packages"));
    // An editable install is a line in a .pth file.
    const editable = sites.flatMap((site) => (0,folders/* namesIn */.w)(site)
        .filter((name) => name.endsWith(".pth"))
        .flatMap((name) => (0,paths/* readInRepository */.os)((0,external_node_path_.join)(site, name), real)?.split(/\r?\n/) ?? [])
        .flatMap((line) => (/^[./]/.test(line) && workspace.inRepository((0,external_node_path_.resolve)(site, line))) || []));
    const mounts = place ? [] : (0,tree/* mountTree */._T)(real, real, request.host.env);
    return {
        python,
        args: (0,interpreter/* isPython */.r2)(executable) ? [] : [(0,external_node_path_.join)(real, "bin", (0,external_node_path_.basename)(executable))],
        importPath: [...sites.map((site) => workspace.inRepository(site) ?? site), ...editable],
        mounts,
    };
}

// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var sandbox_workspace = __webpack_require__(3934);
;// CONCATENATED MODULE: ./src/sandbox/program.ts











/** Plans a server that is already on this machine: in the repository, or named by a path outside it. */
async function planProgram(launch, request, backend) {
    const { directory, host } = request;
    // A container brings its own interpreters, so this machine need not have them.
    const inImage = backend.name === "container" && /^(?:node|npm|python[\d.]*|(?:ba)?sh)$/.test(launch.program);
    const executable = inImage ? (0,external_node_path_.join)("/usr/bin", launch.program) : locate(launch.program, request);
    const plan = { tools: { node: (0,executables/* findNode */.cy)(host.env) }, path: [], mounts: [], conceal: [], ...(0,fetched_plan/* allowances */.Gj)(request) };
    if (!backend.confines)
        return { ...plan, argv: [executable, ...launch.args], cwd: directory, env: request.env };
    const workspace = new sandbox_workspace/* Workspace */.a(request);
    const venv = venvOf(executable);
    if (venv) {
        const inVenv = planInVenv(venv, executable, workspace, request, backend);
        const run = await planProgram({ ...launch, program: inVenv.python, args: [...inVenv.args, ...launch.args] }, request, backend);
        const PYTHONPATH = [run.env.PYTHONPATH ?? [], inVenv.importPath].flat().join(":");
        return { ...run, env: { ...run.env, PYTHONPATH }, mounts: [...run.mounts, ...inVenv.mounts] };
    }
    const program = (0,named_files/* nameFile */.iC)(executable, directory, workspace);
    const isRuntime = !program?.inRepository && (!program?.isScript || (0,paths/* isSystemPath */.bW)(program.real));
    const named = launch.args.flatMap((word) => (0,named_files/* nameFile */.iC)((0,sandbox_workspace/* splitOption */.J)(word)[1], directory, workspace) ?? []);
    const code = [...(program && !isRuntime ? [program] : []), ...named.filter((file) => file.isScript)];
    // Only a server that itself lives outside the repository is given files from outside it.
    const livesOutside = code.length > 0 ? code.some(isOutside) : isOwnProgram(executable, plan.tools.node);
    const seesRepository = (0,tree/* isMountable */.yt)(workspace.root, host.env) && (!livesOutside || code.some((file) => file.inRepository));
    const files = [...new Set([...code, ...named])].filter((file) => file.inRepository ? !seesRepository : livesOutside);
    const { args, mounts } = workspace.placeArguments(launch.args, new Map(files.map((file) => [file.word, file.target])));
    const command = program && !isRuntime ? program.target : (0,external_node_path_.basename)(executable);
    return {
        ...plan,
        ...(((0,interpreter/* isPython */.r2)(executable) || program?.real.endsWith(".py")) && { runtime: "python" }),
        argv: [command, ...args],
        cwd: workspace.cwd,
        env: workspace.env,
        tools: isRuntime ? { ...plan.tools, [command]: executable } : plan.tools,
        mounts: [
            ...mounts,
            ...(seesRepository ? (0,tree/* mountTree */._T)(workspace.root, sandbox_plan/* INSIDE */.bj.repository, host.env) : []),
            ...(0,named_files/* mountFiles */.Vm)(files, workspace, host.env),
        ],
        conceal: workspace.conceal,
    };
}
function isOutside(file) {
    return !file.inRepository && !(0,paths/* isSystemPath */.bW)(file.real);
}
/** A compiled server, as opposed to an interpreter that is about to run the repository's code. */
function isOwnProgram(executable, node) {
    const real = (0,paths/* realPath */.Ye)(executable);
    return !(0,paths/* isSystemPath */.bW)(real) && real !== node && !/^(?:node|python[\d.]*|ruby|deno|bun)$/.test((0,external_node_path_.basename)(real));
}
function locate(program, { directory, host }) {
    if (program === "node")
        return (0,executables/* findNode */.cy)(host.env);
    if ((0,external_node_path_.basename)(program) === program) {
        const found = (0,interpreter/* isPython */.r2)(program) ? (0,interpreter/* findPython */.Kq)(program, host.env) : (0,executables/* findExecutable */.oq)(program, host.env);
        if (found)
            return found;
        throw new errors/* ScanFailure */.k2("start", `The program ${program} is not on PATH.`, `Install it, or give its path in \`target\`, as in ./${program}.`);
    }
    const path = (0,external_node_path_.resolve)(directory, program);
    if ((0,executables/* isExecutable */.TV)(path))
        return path;
    throw new errors/* ScanFailure */.k2("start", `${program} is missing or not executable.`, "Correct the path in `target`, make the file executable, or name its interpreter first, as in `node server.js`.");
}


/***/ }),

/***/ 8843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withProxy)
/* harmony export */ });
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9316);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8589);


/** Starts a server with the socket that it may reach, if any: a given one, or a proxy of its own, which ends with it. */
async function withProxy(network, env, start) {
    if (typeof network === "object" && "socket" in network)
        return start(network.socket);
    const hosts = (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .proxiedHosts */ .Zk)({ network });
    if (hosts.length === 0)
        return start();
    const { startProxy } = await __webpack_require__.e(/* import() */ 676).then(__webpack_require__.bind(__webpack_require__, 5676));
    const proxy = await startProxy(hosts, { env });
    try {
        const server = await start(proxy.socket);
        const closed = server.exited.then(proxy.close);
        const stop = () => server.stop().then(() => closed);
        return (0,_supervise_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)({ ...server, stop }, () => proxy.lastRefusal());
    }
    catch (error) {
        await proxy.close();
        throw error;
    }
}


/***/ }),

/***/ 9996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   Sr: () => (/* binding */ chooseInterpreter),
/* harmony export */   d4: () => (/* binding */ findUv),
/* harmony export */   qp: () => (/* binding */ checkVersionRequest),
/* harmony export */   r2: () => (/* binding */ isPython)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _files_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2814);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5575);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8131);









/** A version or a range. Never a path, which uv would run to learn its version. */
const VERSION_REQUEST = /^(?:c?python@?-?|pypy@?)?[\d<>=!~][\d\s.,<>=!~*abrct]*$/;
function isPython(program) {
    return /^(?:python|pypy)[\d.]*t?(?:\.exe)?$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(program));
}
/** `python` or `python3.12` as the user's shell finds it, seeing through pyenv's shims. */
function findPython(name, env) {
    const searched = { PATH: searchPath(env).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) };
    return (0,_executables_js__WEBPACK_IMPORTED_MODULE_7__/* .findExecutable */ .oq)(name, searched) ?? (name === "python" ? (0,_executables_js__WEBPACK_IMPORTED_MODULE_7__/* .findExecutable */ .oq)("python3", searched) : undefined);
}
function findUv(env) {
    const installers = [".local/bin/uv", ".cargo/bin/uv"].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .homeOf */ .lt)(env), path));
    const uv = (0,_executables_js__WEBPACK_IMPORTED_MODULE_7__/* .findExecutable */ .oq)("uv", { PATH: searchPath(env).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) }) ?? installers.find(_executables_js__WEBPACK_IMPORTED_MODULE_7__/* .isExecutable */ .TV);
    if (uv)
        return uv;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ScanFailure */ .k2("fetch", "uv is not installed, and Placard fetches Python packages with it.", "Run `pipx install uv` or `brew install uv`. In a workflow, add the step `uses: astral-sh/setup-uv` before Placard.");
}
function checkVersionRequest(wanted) {
    if (wanted === "" || VERSION_REQUEST.test(wanted))
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ScanFailure */ .k2("fetch", "The Python asked for is not a version.", "In `target`, write it as `--python 3.12`.");
}
/** Asks uv which installed Python fits. Nothing of the repository is in its reach: no file, setting or PATH entry. */
async function chooseInterpreter(uv, wanted, { host, repository }) {
    const { XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot } = host.env;
    const HOME = (0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .homeOf */ .lt)(host.env);
    const own = (0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(repository);
    const path = searchPath(host.env).filter((directory) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(own, HOME) || !(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(own, (0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(directory)));
    const env = { HOME, PATH: path.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter), XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot };
    const options = ["--system", "--no-project", "--no-config", "--no-cache", "--no-python-downloads"];
    try {
        const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(uv, ["python", "find", ...options, wanted || "3"], {
            env,
            cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.parse)(uv).root,
            signal: host.signal,
        });
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(stdout.trim());
    }
    catch {
        host.signal.throwIfAborted();
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ScanFailure */ .k2("fetch", `No installed Python matches ${wanted || "3"}.`, `Run \`uv python install${wanted && ` '${wanted}'`}\`, or change \`--python\` in \`target\`.`);
    }
}
/** PATH with pyenv's shims replaced by its chosen version, and its other versions last. */
function searchPath(env) {
    const path = (0,_executables_js__WEBPACK_IMPORTED_MODULE_7__/* .trustedPath */ .zu)(env);
    const roots = path.filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(directory) === "shims").map(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname);
    const chosen = (root) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "version");
        const names = env.PYENV_VERSION ?? ((0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .statOf */ ._N)(file)?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, "utf8") : "");
        return names.split(/[:\s]+/).flatMap((name) => (name ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions", name, "bin")] : []));
    };
    const installed = (root) => (0,_files_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .w)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions"))
        .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions", name, "bin"));
    return [
        ...path.flatMap((directory) => ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(directory) === "shims" ? chosen((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory)) : [directory])),
        ...roots.flatMap(installed),
    ];
}


/***/ }),

/***/ 9406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  selectSandbox: () => (/* binding */ selectSandbox),
  untriedBubblewrap: () => (/* binding */ untriedBubblewrap)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/sandbox/limits.ts
var sandbox_limits = __webpack_require__(1512);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/sandbox/liveness.ts


const POLL_MS = 1;
/** A process stuck in the kernel cannot be killed, and must not hang the run. */
const PATIENCE_MS = 5000;
/** Linux only. A zombie has ended: in a container without an init, nothing ever reaps it. */
function isRunning(pid) {
    try {
        return !/\) [ZX] [^)]*$/.test((0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "utf8"));
    }
    catch {
        return false;
    }
}
async function untilGone(pid) {
    const deadline = performance.now() + PATIENCE_MS;
    while (isRunning(pid) && performance.now() < deadline)
        await (0,promises_.setTimeout)(POLL_MS);
}

// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/sandbox/proxy/relay.ts
var relay = __webpack_require__(4709);
// EXTERNAL MODULE: ./src/sandbox/proxy/with-proxy.ts
var with_proxy = __webpack_require__(8843);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(8589);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(5120);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/dormancy.ts

/** Linux's numbers for the calls in which runtimes sleep. A thread in any other call counts as awake. */
const CALLS = {
    x64: { 0: "endless", 61: "endless", 202: "futex", 232: "epoll", 247: "endless", 281: "epoll" },
    arm64: { 22: "epoll", 63: "endless", 95: "endless", 98: "futex", 260: "endless" },
};
/**
 * Whether a sandbox with no network is sure to do nothing for `ms`, unless it is sent something: every thread sleeps,
 * and no timer is due. It is false whenever the kernel does not say so. `age` is the time since the sandbox started.
 */
function isDormant(init, age, ms) {
    const proc = `/proc/${init}/root/proc`;
    try {
        const turns = [];
        for (const thread of threadsIn(proc)) {
            turns.push(turnsOf(thread));
            if (!sleepsPast(read(`${thread}/syscall`), age + ms))
                return false;
        }
        if (processesIn(proc).some((each) => read(`${each}/timers`) !== "" || holdsTimer(`${each}/fd`)))
            return false;
        // One thread may have woken another behind the first look, which is then awake or has had one more turn on a core.
        const threads = threadsIn(proc);
        return threads.every(isAsleep) && threads.map(turnsOf).join() === turns.join();
    }
    catch {
        return false;
    }
}
/** The newest first, since it is the likeliest to be awake. */
function processesIn(proc) {
    const pids = (0,external_node_fs_.readdirSync)(proc).filter(Number);
    return pids.reverse().map((pid) => `${proc}/${pid}`);
}
function threadsIn(proc) {
    return processesIn(proc).flatMap((each) => (0,external_node_fs_.readdirSync)(`${each}/task`).map((tid) => `${each}/task/${tid}`));
}
function turnsOf(thread) {
    return `${thread} ${read(`${thread}/schedstat`)}`;
}
const buffer = Buffer.alloc(1024);
/** The start of a file of /proc. `readFileSync` would take several calls, and 64 KB, for each of a hundred. */
function read(file) {
    const descriptor = (0,external_node_fs_.openSync)(file, "r");
    try {
        return buffer.toString("latin1", 0, (0,external_node_fs_.readSync)(descriptor, buffer));
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function isAsleep(thread) {
    return /\) S [^)]*$/.test(read(`${thread}/stat`));
}
/** A time-out counts from when the call began, which was at the sandbox's start at the earliest. */
function sleepsPast(syscall, horizonMs) {
    const [number = "", , , , timeout = "1"] = syscall.split(" ");
    const wait = CALLS[process.arch]?.[number];
    if (wait === "futex")
        return BigInt(timeout) === 0n;
    // As unsigned, "for ever" is the largest time-out.
    return wait === "epoll" ? BigInt.asUintN(32, BigInt(timeout)) > horizonMs : wait === "endless";
}
function holdsTimer(descriptors) {
    return (0,external_node_fs_.readdirSync)(descriptors).some((fd) => (0,external_node_fs_.readlinkSync)(`${descriptors}/${fd}`) === "anon_inode:[timerfd]");
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/meter.ts


const SAMPLE_MS = 50;
/**
 * Kills a sandbox that passes its memory or process limit. It samples, because rlimits do not fit: they bound
 * one process's address space, of which V8 reserves gigabytes, and the one on processes does not bind root.
 */
function startMeter(init, limits) {
    let pid;
    let exceeded;
    void init?.then((known) => {
        pid = known;
    });
    const timer = setInterval(() => {
        if (pid === undefined)
            return;
        exceeded = overLimit(`/proc/${pid}/root/proc`, limits);
        if (!exceeded)
            return;
        clearInterval(timer);
        (0,supervise/* kill */.z7)(pid);
    }, SAMPLE_MS).unref();
    return { exceeded: () => exceeded, stop: () => clearInterval(timer) };
}
function overLimit(proc, limits) {
    // Until set-up is over this is still the machine's /proc, the only one in which we appear.
    if ((0,external_node_fs_.existsSync)(`${proc}/self`))
        return undefined;
    let threads = 0;
    let kilobytes = 0;
    for (const pid of unlessGone(() => (0,external_node_fs_.readdirSync)(proc))?.filter(Number) ?? []) {
        const status = unlessGone(() => (0,external_node_fs_.readFileSync)(`${proc}/${pid}/status`, "utf8")) ?? "";
        for (const [, field, amount] of status.matchAll(/^(Threads|RssAnon|RssShmem|VmSwap):\s+(\d+)/gm)) {
            if (field === "Threads")
                threads += Number(amount);
            else
                kilobytes += Number(amount);
        }
        if (threads > limits.processes)
            return "processes";
        if (kilobytes > limits.memoryMb * 1024)
            return "memoryMb";
    }
    return undefined;
}
function unlessGone(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/sandbox/arrange.ts
var arrange = __webpack_require__(6523);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/system.ts





const LOADER_FILES = ["/etc/ld.so.cache", "/etc/alternatives"];
const RESOLVER_FILES = ["/etc/resolv.conf", "/etc/hosts", "/etc/nsswitch.conf"];
const CERTIFICATE_FILES = ["/etc/ssl/certs", "/etc/ssl/cert.pem", "/etc/pki/tls/certs", "/etc/pki/ca-trust/extracted"];
/** npm's global settings, which may hold a token, when Node.js is installed under /usr. */
const SYSTEM_SECRETS = ["/usr/etc/npmrc", "/usr/local/etc/npmrc"];
/** Nix and Homebrew link their programs against absolute paths throughout one store. */
const STORE = /^\/nix\/store(?=\/)|^.*\/\.linuxbrew(?=\/Cellar\/)/;
/** The operating system as a confined process sees it: enough to run the plan's tools, and nothing personal. */
function systemEntries(plan) {
    const isOnline = plan.network === true;
    const files = [
        ...LOADER_FILES,
        ...(isOnline ? RESOLVER_FILES : []),
        ...(isOnline || (0,sandbox_plan/* proxiedHosts */.Zk)(plan).length > 0 ? CERTIFICATE_FILES : []),
    ];
    const entries = [
        ...paths/* SYSTEM_DIRECTORIES */.uA.filter(external_node_fs_.existsSync).map(systemDirectory),
        ...files.filter(external_node_fs_.existsSync).map(inPlace),
        { kind: "text", target: "/etc/passwd", text: `placard:x:${sandbox_plan/* NOBODY */.oQ}:${sandbox_plan/* NOBODY */.oQ}::${sandbox_plan/* INSIDE */.bj.home}:/bin/sh\n` },
        { kind: "text", target: "/etc/group", text: `placard:x:${sandbox_plan/* NOBODY */.oQ}:\n` },
        ...["/tmp", "/dev/shm", sandbox_plan/* INSIDE */.bj.home].map((target) => ({ kind: "empty", target })),
    ];
    if (!isOnline)
        entries.push({ kind: "text", target: "/etc/hosts", text: `127.0.0.1 localhost ${sandbox_plan/* HOSTNAME */.yA}\n` });
    const tools = Object.entries(plan.tools).map(([name, path]) => ({ name, executable: (0,paths/* realPath */.Ye)(path) }));
    for (const { name, executable } of tools) {
        entries.push({ kind: "link", to: executable, target: (0,external_node_path_.join)(sandbox_plan/* INSIDE */.bj.tools, name) });
    }
    // A checkout in /usr/src/app would otherwise show in full, .git included.
    const shown = [...paths/* SYSTEM_DIRECTORIES */.uA, ...tools.flatMap(({ executable }) => runtimeParts(executable, plan.conceal))];
    const concealed = [...plan.conceal, ...SYSTEM_SECRETS.map(paths/* realPath */.Ye)].filter((path) => (0,external_node_fs_.existsSync)(path) && shown.some((part) => part !== path && (0,repository/* isInside */.FK)(part, path)));
    for (const target of concealed) {
        entries.push({ kind: "hide", target, directory: (0,paths/* statOf */._N)(target)?.isDirectory() === true });
    }
    for (const { executable } of tools) {
        if ((0,paths/* isSystemPath */.bW)(executable) && !concealed.some((path) => (0,repository/* isInside */.FK)(path, executable)))
            continue;
        entries.push(...runtimeParts(executable, plan.conceal).map(inPlace));
    }
    return entries;
}
/** A runtime and its libraries, but not its whole prefix, which may be ~/.local or the home directory itself. */
function runtimeParts(executable, conceal) {
    const store = STORE.exec(executable)?.[0];
    if (store)
        return [store];
    const prefix = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable));
    const hasOwnPrefix = (0,external_node_path_.basename)((0,external_node_path_.dirname)(executable)) === "bin" && !conceal.some((path) => (0,repository/* isInside */.FK)(prefix, path));
    return [executable, ...(hasOwnPrefix ? [(0,external_node_path_.join)(prefix, "lib"), (0,external_node_path_.join)(prefix, "lib64")].filter(external_node_fs_.existsSync) : [])];
}
function systemDirectory(path) {
    return (0,external_node_fs_.lstatSync)(path).isSymbolicLink() ? { kind: "link", to: (0,external_node_fs_.readlinkSync)(path), target: path } : inPlace(path);
}
function inPlace(path) {
    return { kind: "bind", source: path, target: path };
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/options.ts




/** `--size` came with bubblewrap 0.7 and `--disable-userns` with 0.8. Ubuntu 22.04 has 0.6. */
const NEWER_OPTIONS = ["--size", "--disable-userns"];
/** Translates a plan into bubblewrap's options. */
function optionsFor(plan, lacks, firstTextDescriptor) {
    const texts = [];
    const entries = (0,arrange/* arrange */.N)([...systemEntries(plan), ...plan.mounts]);
    const diskBytes = (0,sandbox_limits/* limitsOf */.Af)(plan).diskMb * sandbox_limits/* MEGABYTE */.pg;
    const entryWords = (entry) => {
        switch (entry.kind) {
            case "bind":
                return [entry.writable ? "--bind" : "--ro-bind", entry.source, entry.target];
            case "empty":
                return [...(lacks.includes("--size") ? [] : ["--size", String(diskBytes)]), "--tmpfs", entry.target];
            case "hide":
                return entry.directory ? ["--tmpfs", entry.target] : ["--ro-bind", "/dev/null", entry.target];
            case "link":
                return ["--symlink", entry.to, entry.target];
            case "text":
                return ["--file", String(firstTextDescriptor + texts.push(entry.text) - 1), entry.target];
        }
    };
    const covers = entries.filter((entry) => entry.kind === "hide" && entry.directory).map((entry) => entry.target);
    const words = [
        ["--unshare-all", "--unshare-user"],
        plan.network === true ? ["--share-net"] : [],
        lacks.includes("--disable-userns") ? [] : ["--disable-userns"],
        ["--uid", String(sandbox_plan/* NOBODY */.oQ), "--gid", String(sandbox_plan/* NOBODY */.oQ), "--cap-drop", "ALL"],
        // No --new-session: bubblewrap is spawned into a session of its own, with no terminal, and the option
        // would move process 1 out of the group that the watchdog kills.
        ["--die-with-parent", "--hostname", sandbox_plan/* HOSTNAME */.yA],
        ["--proc", "/proc", "--dev", "/dev"],
        entries.flatMap(entryWords),
        [...covers, "/dev", "/"].flatMap((target) => ["--remount-ro", target]),
        ["--chdir", plan.cwd],
        Object.entries((0,sandbox_plan/* environmentOf */.p7)(plan)).flatMap(([name, value]) => ["--setenv", name, value]),
    ].flat();
    return { words, texts };
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/backend.ts











const OPTIONS_FD = 3;
const INFO_FD = 4;
const FIRST_TEXT_FD = 5;
function bubblewrap(executable, lacks, hostEnv) {
    return {
        name: "bubblewrap",
        confines: true,
        isOlder: lacks.length > 0,
        spawn: (plan, signal) => (0,with_proxy/* withProxy */.f)(plan.network, hostEnv, (socket) => start(executable, lacks, socket ? behindRelay(plan, socket) : plan, signal)),
    };
}
/** The relay starts the server, which is how it comes to share its network namespace. */
function behindRelay(plan, socket) {
    const { NODE_OPTIONS, ...env } = plan.env;
    return {
        ...plan,
        argv: [`${sandbox_plan/* INSIDE */.bj.tools}/node`, ...relay/* RELAY_ARGUMENTS */.HD, ...plan.argv],
        env: {
            ...env,
            ...((0,sandbox_plan/* proxiedHosts */.Zk)(plan).length > 0 && relay/* PROXY_ENV */.ju),
            ...(NODE_OPTIONS !== undefined && { PLACARD_NODE_OPTIONS: NODE_OPTIONS }),
        },
        tools: { node: process.execPath, ...plan.tools },
        mounts: [...plan.mounts, { kind: "bind", source: socket, target: relay/* PROXY_SOCKET */.$Z }],
    };
}
async function start(executable, lacks, plan, signal) {
    signal.throwIfAborted();
    const startedAt = performance.now();
    const limits = (0,sandbox_limits/* limitsOf */.Af)(plan);
    const { words, texts } = optionsFor(plan, lacks, FIRST_TEXT_FD);
    // Options travel on a descriptor, so that no variable shows in the process list. The environment is
    // empty because bubblewrap is process 1 inside, where /proc/1/environ would show it.
    const child = (0,external_node_child_process_.spawn)(executable, ["--args", String(OPTIONS_FD), "--", ...plan.argv], {
        env: { NODE_V8_COVERAGE: undefined },
        cwd: "/",
        detached: true,
        stdio: new Array(FIRST_TEXT_FD + texts.length).fill("pipe"),
    });
    const pipe = (descriptor) => child.stdio?.at(descriptor);
    // --die-with-parent takes hold only once set-up is over, but process 1 never leaves this group.
    const stopWatching = (0,watchdog/* watchGroup */.P)(child.pid);
    const init = child.pid === undefined ? undefined : readInitPid(pipe(INFO_FD));
    const meter = startMeter(init, limits);
    const server = (0,supervise/* supervise */.zD)(child, signal, async () => {
        // Killing process 1 makes the kernel kill the whole namespace, and process 1 is the last to go.
        const pid = await Promise.race([init, giveUp()]);
        meter.stop();
        if (pid !== undefined)
            (0,supervise/* kill */.z7)(pid);
        child.kill("SIGKILL");
        await Promise.all([pid !== undefined && untilGone(pid), stopWatching()]);
    });
    const send = (descriptor, text) => new Promise((sent) => (pipe(descriptor) ? pipe(descriptor)?.end(text, sent) : sent()));
    const sending = Promise.all([
        send(OPTIONS_FD, ["--info-fd", String(INFO_FD), ...words, ""].join("\0")),
        ...texts.map((text, index) => send(FIRST_TEXT_FD + index, text)),
    ]);
    const running = await server;
    // bubblewrap waits for the end of each, which takes a turn of the event loop, and the caller is about to get busy.
    await Promise.race([sending, giveUp()]);
    const dormant = async (ms) => {
        const pid = await init;
        return plan.network === false && pid !== undefined && isDormant(pid, performance.now() - startedAt, ms);
    };
    return (0,supervise/* explained */.to)({ ...running, dormant }, (_, stderr) => (0,sandbox_limits/* limitCause */.FP)(meter.exceeded() ?? (0,sandbox_limits/* exhaustedIn */.PG)(stderr), limits));
}
/** Our id for the sandbox's process 1, or undefined if bubblewrap failed before it had one. */
function readInitPid(info) {
    return new Promise((resolve) => {
        let text = "";
        info?.on("close", () => resolve(undefined));
        info?.on("data", (chunk) => {
            text += chunk;
            const pid = /"child-pid": *([1-9]\d*)\D/.exec(text)?.[1];
            if (pid)
                resolve(Number(pid));
        });
    });
}
/** A `bwrap` that hangs before it reports anything must not hang the start or the stop as well. */
function giveUp() {
    return new Promise((resolve) => setTimeout(() => resolve(undefined), 2000).unref());
}

// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/probe.ts






const TRIAL = {
    argv: ["/bin/sh", "-c", ":"],
    cwd: "/",
    env: {},
    tools: {},
    path: [],
    mounts: [],
    conceal: [],
    network: false,
};
const TRIAL_MS = 20_000;
const REMEDIES = {
    platform: "Install and start Docker or Podman, or use Linux, where `placard doctor --install` sets bubblewrap up.",
    missing: "Run `placard doctor --install`, or install the bubblewrap package.",
    apparmor: "Run `placard doctor --install` to add an AppArmor profile that lets bubblewrap create user namespaces.",
    refused: "Run `placard doctor --install`. If that does not help, use a machine that allows user namespaces; " +
        "most containers do not.",
};
/** Starts one real sandbox, with the options that a server gets. */
async function probeBubblewrap(host) {
    if (process.platform !== "linux")
        return failed("platform", "bubblewrap runs only on Linux");
    const executable = (0,executables/* findExecutable */.oq)("bwrap", host.env);
    if (!executable)
        return failed("missing", "bubblewrap is not installed: there is no bwrap on PATH");
    const lacks = [];
    for (;;) {
        const backend = bubblewrap(executable, lacks, host.env);
        const complaint = await tryOut(backend, host.signal);
        if (complaint === undefined)
            return { works: true, backend, executable, lacks };
        // An older version names the option that it does not know, and exits at once.
        const unknown = NEWER_OPTIONS.find((option) => !lacks.includes(option) && complaint.includes(option));
        if (!unknown) {
            const problem = `bubblewrap cannot start a sandbox (${complaint.split("\n").at(-1)})`;
            return { ...failed(appArmorRestricts() ? "apparmor" : "refused", problem), executable, stderr: complaint };
        }
        lacks.push(unknown);
    }
}
/** What went wrong, or undefined if nothing did. */
async function tryOut(backend, signal) {
    let timer;
    try {
        const trial = await backend.spawn(TRIAL, signal);
        timer = setTimeout(trial.stop, TRIAL_MS);
        const ending = await (0,supervise/* finish */.O9)(trial, signal);
        return ending === "status 0" ? undefined : trial.stderrTail().trim() || `it ended with ${ending}`;
    }
    catch (error) {
        if (error instanceof errors/* ScanFailure */.k2)
            return error.message;
        throw error;
    }
    finally {
        clearTimeout(timer);
    }
}
/** Ubuntu 23.10 and later deny user namespaces to any program without a profile that grants them. */
function appArmorRestricts() {
    try {
        return (0,external_node_fs_.readFileSync)("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "utf8").trim() === "1";
    }
    catch {
        return false;
    }
}
function failed(obstacle, problem) {
    return { works: false, obstacle, problem, remedy: REMEDIES[obstacle] };
}

// EXTERNAL MODULE: ./src/sandbox/program.ts + 1 modules
var program = __webpack_require__(2029);
;// CONCATENATED MODULE: ./src/sandbox/prepare.ts



/** The two steps, on any back end: fetch now, and run on `start`. */
async function prepare(backend, given) {
    const request = { ...given, env: { ...given.launch.env, ...given.env } };
    const { signal } = request.host;
    signal.throwIfAborted();
    refuseUnpassable(request);
    const ready = await inPhase("fetch", () => makeReady(backend, request));
    const started = [];
    return {
        ...(ready.resolved && { resolved: ready.resolved }),
        start() {
            const server = inPhase("start", async () => {
                const plan = await ready.plan();
                return backend.spawn({ ...plan, mounts: [...plan.mounts, ...(0,sandbox_plan/* plantedMounts */.NW)(request)] }, signal);
            });
            started.push(server);
            return server;
        },
        async dispose() {
            await Promise.allSettled(started.map(async (server) => (await server).stop()));
            await ready.cleanUp?.();
        },
    };
}
async function makeReady(backend, request) {
    const { launch } = request;
    if (launch.kind === "program")
        return { plan: () => (0,program/* planProgram */.E)(launch, request, backend) };
    if (launch.kind === "image")
        throw new Error("An image is prepared by the container back end.");
    if (launch.kind === "project")
        return (await Promise.all(/* import() */[__webpack_require__.e(322), __webpack_require__.e(295)]).then(__webpack_require__.bind(__webpack_require__, 7676))).readyProject(launch, request, backend);
    if (launch.ecosystem === "pypi")
        return (await Promise.all(/* import() */[__webpack_require__.e(322), __webpack_require__.e(246)]).then(__webpack_require__.bind(__webpack_require__, 246))).readyTool(launch, request, backend);
    const { readyPackage } = await Promise.all(/* import() */[__webpack_require__.e(322), __webpack_require__.e(315)]).then(__webpack_require__.bind(__webpack_require__, 8315));
    return readyPackage(launch, request, backend);
}
/** A NUL ends a word, so what follows it would be read as an option of the sandbox itself. */
function refuseUnpassable({ env, launch }) {
    const [name] = Object.entries(env).find(([name, value]) => !/^[^=\0]+$/.test(name) || value.includes("\0")) ?? [];
    if (name !== undefined) {
        throw new errors/* ScanFailure */.k2("start", `The variable ${JSON.stringify(name.split("=")[0])} cannot be passed to a process.`, "In `env` and `set_env`, use names without `=`, and no NUL character.");
    }
    if (launch.args.some((word) => word.includes("\0"))) {
        throw new errors/* ScanFailure */.k2("start", "An argument holds a NUL character.", "Remove it from `target`.");
    }
}
/** A full disk or an unwritable cache fails one server, and is not a bug in Placard. */
async function inPhase(phase, step) {
    try {
        return await step();
    }
    catch (error) {
        if (!/^(?:E[A-Z0-9]+$|ERR_FS_)/.test((0,errors/* codeOf */.$N)(error) ?? ""))
            throw error;
        const remedy = phase === "fetch"
            ? "Check that path, or set PLACARD_CACHE_DIR to a writable directory with free space."
            : "Check the paths in `target`, then run `placard doctor`.";
        throw new errors/* ScanFailure */.k2(phase, (0,errors/* messageOf */.bD)(error), remedy);
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/sandbox/unconfined.ts








const WINDOWS = process.platform === "win32";
/** `--sandbox none`: no isolation, but still a throwaway HOME and none of the job's variables. */
function unconfined(hostEnv) {
    return {
        name: "none",
        confines: false,
        async spawn(plan, signal) {
            signal.throwIfAborted();
            const home = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-home-"));
            const [command, ...args] = plan.argv;
            const path = [...plan.path, ...Object.values(plan.tools).map(external_node_path_.dirname), ...(0,executables/* trustedPath */.zu)(hostEnv)];
            const child = (0,external_node_child_process_.spawn)(plan.tools[command] ?? command, args, {
                cwd: plan.cwd,
                env: { ...sandbox_plan/* FIXED_ENV */.tY, HOME: home, PATH: [...new Set(path)].join(external_node_path_.delimiter), ...plan.env },
                detached: !WINDOWS,
                windowsHide: true,
            });
            const stopWatching = (0,watchdog/* watchGroup */.P)(child.pid);
            return (0,supervise/* supervise */.zD)(child, signal, async () => {
                if (child.pid !== undefined)
                    await killTree(child.pid);
                await stopWatching();
                await (0,external_node_fs_promises_.rm)(home, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
            });
        },
    };
}
async function killTree(pid) {
    if (WINDOWS)
        await new Promise((resolve) => (0,external_node_child_process_.execFile)("taskkill", ["/pid", String(pid), "/t", "/f"], resolve));
    else
        (0,supervise/* kill */.z7)(-pid);
}

;// CONCATENATED MODULE: ./src/sandbox/select.ts







const PYTHON_PROGRAM = /(?:^|[\\/])python[\d.]*(?:\.exe)?$|\.py$|venv[\\/]/;
/** A sandbox that is known to work here. Only the choice `none` ever gives an unconfined one. */
async function selectSandbox(choice, host, images = {}) {
    return sandboxOn(await selectBackend(choice, host, images), host, images);
}
/** The installed bubblewrap, with every option. Where it does not work, it starts nothing. */
function untriedBubblewrap(host, images = {}) {
    const executable = process.platform === "linux" ? (0,executables/* findExecutable */.oq)("bwrap", host.env) : undefined;
    return executable === undefined ? undefined : sandboxOn(bubblewrap(executable, [], host.env), host, images);
}
function sandboxOn(backend, host, images) {
    let containers;
    return {
        name: backend.name,
        isOlder: backend.isOlder,
        async prepare(request) {
            const { launch } = request;
            // An image brings its own system, so it runs in a container whatever the choice was.
            if (launch.kind === "image") {
                containers ??= openContainers(host, images);
                return (await containers).prepareImage(launch, request);
            }
            const image = await backend.provide?.({ runtime: runtimeOf(launch), network: (0,sandbox_plan/* networkOf */.Af)(request) }, request);
            return { ...(await prepare(backend, { ...request, launch })), ...(image && { image }) };
        },
    };
}
async function selectBackend(choice, host, images) {
    if (choice === "none")
        return unconfined(host.env);
    const first = choice === "container" ? undefined : await probeBubblewrap(host);
    if (first?.works)
        return first.backend;
    const second = choice === "bubblewrap" ? undefined : await (await openContainers(host, images)).probe();
    if (second?.works)
        return second.backend;
    const problems = [first, second].flatMap((probe) => probe?.problem ?? []).join("; ");
    const remedy = first?.remedy ?? second?.remedy ?? "";
    throw new errors/* ScanFailure */.k2("start", `No sandbox works here: ${problems}.`, remedy, first?.stderr);
}
async function openContainers(host, images) {
    const { Containers } = await __webpack_require__.e(/* import() */ 191).then(__webpack_require__.bind(__webpack_require__, 7191));
    return new Containers(host, images);
}
function runtimeOf(launch) {
    if (launch.kind === "package")
        return launch.ecosystem === "pypi" ? "python" : "node";
    return launch.kind === "project" || PYTHON_PROGRAM.test(launch.program) ? "python" : "node";
}


/***/ }),

/***/ 8589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ finish),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   z7: () => (/* binding */ kill),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);


const TAIL_CHARACTERS = 4096;
/** How long output may stay open after the process has gone. Only an unconfined descendant can hold it. */
const DRAIN_MS = 1000;
/**
 * Turns a child that was just spawned into a `ServerProcess`.
 * `end` kills it with all its descendants and waits for them. It runs once, however the child ends.
 */
async function supervise(child, signal, end) {
    // Writing to a process that has died is reported through `exited`.
    for (const stream of child.stdio ?? [])
        stream?.on("error", () => { });
    try {
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, "spawn");
    }
    catch (error) {
        await end();
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2("start", `Could not start: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, "Check the program named in `target`.");
    }
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
        stderr += text;
        // Cut at white space: the rest of a secret cut in two would no longer be recognised, and so not redacted.
        if (stderr.length > TAIL_CHARACTERS)
            stderr = stderr.slice(-TAIL_CHARACTERS).replace(/^\S*\s/, "");
    });
    let ending;
    const endOnce = () => (ending ??= end());
    const closePipes = () => {
        for (const stream of child.stdio)
            stream?.destroy();
    };
    child.once("exit", () => {
        void endOnce();
        const timer = setTimeout(closePipes, DRAIN_MS);
        child.once("close", () => clearTimeout(timer));
    });
    const exited = new Promise((resolve) => {
        child.once("close", (status, name) => resolve(name ? `signal ${name}` : `status ${status}`));
    });
    const stop = async () => {
        await endOnce();
        await exited;
    };
    signal.addEventListener("abort", stop);
    void exited.then(() => signal.removeEventListener("abort", stop));
    if (signal.aborted) {
        await stop();
        throw signal.reason;
    }
    return { stdin: child.stdin, stdout: child.stdout, stderrTail: () => stderr, exited, stop };
}
/** Adds the likely cause to how a process ended, unless it succeeded or we stopped it. */
function explained(server, causeOf) {
    let stopped = false;
    return {
        ...server,
        stop() {
            stopped = true;
            return server.stop();
        },
        exited: server.exited.then((ending) => {
            const cause = stopped || ending === "status 0" ? undefined : causeOf(ending, server.stderrTail());
            return cause ? `${ending} (${cause})` : ending;
        }),
    };
}
/** Waits for a command that takes no input, and gives how it ended. An abort stops it, and is then thrown. */
async function finish(command, signal) {
    command.stdin.end();
    command.stdout.resume();
    const ending = await command.exited;
    await command.stop();
    signal.throwIfAborted();
    return ending;
}
/** Sends SIGKILL to a process, or to a group if `id` is negative. One that has already gone is no error. */
function kill(id) {
    try {
        process.kill(id, "SIGKILL");
    }
    catch { }
}


/***/ }),

/***/ 2963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _T: () => (/* binding */ mountTree),
/* harmony export */   sg: () => (/* binding */ isHiddenName),
/* harmony export */   yt: () => (/* binding */ isMountable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5575);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8131);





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

/***/ 5120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ watchGroup)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

const SCRIPT = 'read -r _; kill -s KILL -- "-$1"; shift; [ $# = 0 ] || { "$@"; /bin/sleep 2; "$@"; }';
/**
 * Kills a process group if Placard dies without the chance to, which it notices as the end of its input.
 * It then runs `cleanUp`, twice, since an engine may still have been creating what that removes.
 * The function returned calls it off, and resolves when it has gone.
 */
function watchGroup(leader, cleanUp = [], env = {}) {
    if (leader === undefined || process.platform === "win32")
        return async () => { };
    const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", SCRIPT, "placard-watchdog", String(leader), ...cleanUp], {
        env,
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
    });
    const gone = new Promise((resolve) => watchdog.once("exit", resolve).once("error", resolve));
    return async () => {
        watchdog.kill("SIGKILL");
        await gone;
    };
}


/***/ }),

/***/ 3934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ splitOption),
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8131);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9316);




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


/***/ })

};
;