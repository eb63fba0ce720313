"use strict";
exports.id = 4003;
exports.ids = [4003];
exports.modules = {

/***/ 39366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   Xd: () => (/* binding */ hasShebang),
/* harmony export */   cy: () => (/* binding */ findNode),
/* harmony export */   oq: () => (/* binding */ findExecutable),
/* harmony export */   zu: () => (/* binding */ trustedPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28131);



const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";
const SUFFIXES = process.platform === "win32" ? [".exe", ""] : [""];
/** PATH without what the scanned repository controls: `npm start` and npx put its node_modules/.bin first. */
function trustedPath(env) {
    return (env.PATH ?? env.Path ?? DEFAULT_PATH)
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(directory) && !/node_modules[\\/]\.bin[\\/]?$/.test(directory));
}
/** Skips a version manager's shims, which need the home directory to choose a program. */
function findExecutable(name, env) {
    return trustedPath(env)
        .filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory) !== "shims")
        .flatMap((directory) => SUFFIXES.map((suffix) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name + suffix)))
        .find(isExecutable);
}
/** The user's own Node.js, or the one running Placard when PATH has only a launcher for it. */
function findNode(env) {
    const found = findExecutable("node", env);
    const node = found && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(found);
    return node && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(node).startsWith("node") && !hasShebang(node) ? node : process.execPath;
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(path)?.isFile() === true;
    }
    catch {
        return false;
    }
}
function hasShebang(file) {
    const start = Buffer.alloc(2);
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
        return start.toString() === "#!";
    }
    catch {
        return false;
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 87584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ allowances),
/* harmony export */   PA: () => (/* binding */ planFetched),
/* harmony export */   SG: () => (/* binding */ namesRepositoryScript)
/* harmony export */ });
/* harmony import */ var _named_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24564);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69316);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42963);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13934);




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

/***/ 28131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ ancestorsIn),
/* harmony export */   Hc: () => (/* binding */ privateDirectories),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   bW: () => (/* binding */ isSystemPath),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   os: () => (/* binding */ readInRepository),
/* harmony export */   uA: () => (/* binding */ SYSTEM_DIRECTORIES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);





/** What every confined process sees of this machine, read-only. */
const SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
function isSystemPath(path) {
    return SYSTEM_DIRECTORIES.some((directory) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(directory, path));
}
/** With links resolved, or as given when it leads nowhere. */
function realPath(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path);
    }
}
/** Undefined for every failure, since most words that are tried as paths are not paths at all. */
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    }
    catch {
        return undefined;
    }
}
/** `directory` and each one above it, as far as `root`. */
function ancestorsIn(root, directory) {
    if (!(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, directory))
        return [];
    return directory === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory) ? [directory] : [directory, ...ancestorsIn(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory))];
}
/** Undefined unless it is a regular file that really lies in the repository: a link must not bring in another. */
function readInRepository(path, repository) {
    const isOwn = statOf(path)?.isFile() && (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(realPath(repository), realPath(path));
    return isOwn ? (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutByteOrderMark */ .Yi)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8")) : undefined;
}
function homeOf(env) {
    return env.HOME || env.USERPROFILE || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
}
/** Directories that are never mounted: they hold credentials, agents' sockets and the job's command files. */
function privateDirectories(env) {
    return [homeOf(env), env.RUNNER_TEMP].flatMap((directory) => (directory ? [realPath(directory)] : []));
}


/***/ }),

/***/ 62029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ planProgram)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/sandbox/fetched-plan.ts
var fetched_plan = __webpack_require__(87584);
// EXTERNAL MODULE: ./src/sandbox/named-files.ts
var named_files = __webpack_require__(24564);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/python/interpreter.ts
var interpreter = __webpack_require__(89996);
// EXTERNAL MODULE: ./src/files/folders.ts
var folders = __webpack_require__(12814);
// EXTERNAL MODULE: ./src/sandbox/tree.ts
var tree = __webpack_require__(42963);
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
var sandbox_workspace = __webpack_require__(13934);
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

/***/ 89996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   Sr: () => (/* binding */ chooseInterpreter),
/* harmony export */   d4: () => (/* binding */ findUv),
/* harmony export */   qp: () => (/* binding */ checkVersionRequest),
/* harmony export */   r2: () => (/* binding */ isPython)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _files_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12814);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65575);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28131);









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

/***/ 4003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  selectSandbox: () => (/* binding */ selectSandbox),
  untriedBubblewrap: () => (/* binding */ untriedBubblewrap)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/backend.ts + 3 modules
var backend = __webpack_require__(36109);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts
var probe = __webpack_require__(47916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/program.ts + 1 modules
var program = __webpack_require__(62029);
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
        return (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8322), __webpack_require__.e(7676)]).then(__webpack_require__.bind(__webpack_require__, 37676))).readyProject(launch, request, backend);
    if (launch.ecosystem === "pypi")
        return (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8322), __webpack_require__.e(246)]).then(__webpack_require__.bind(__webpack_require__, 40246))).readyTool(launch, request, backend);
    const { readyPackage } = await Promise.all(/* import() */[__webpack_require__.e(8322), __webpack_require__.e(8315)]).then(__webpack_require__.bind(__webpack_require__, 88315));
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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(98589);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(55120);
;// CONCATENATED MODULE: ./src/sandbox/unconfined.ts








const WINDOWS = process.platform === "win32";
/** `--sandbox none`: no isolation, but still a throwaway HOME and none of the job's variables. */
function unconfined(hostEnv) {
    return {
        name: "none",
        confines: false,
        async spawn(plan, signal) {
            signal.throwIfAborted();
            const home = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-home-"));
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
                await (0,promises_.rm)(home, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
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
    return executable === undefined ? undefined : sandboxOn((0,backend/* bubblewrap */.P)(executable, [], host.env), host, images);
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
    const first = choice === "container" ? undefined : await (0,probe/* probeBubblewrap */.j)(host);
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
    const { Containers } = await __webpack_require__.e(/* import() */ 3462).then(__webpack_require__.bind(__webpack_require__, 93462));
    return new Containers(host, images);
}
function runtimeOf(launch) {
    if (launch.kind === "package")
        return launch.ecosystem === "pypi" ? "python" : "node";
    return launch.kind === "project" || PYTHON_PROGRAM.test(launch.program) ? "python" : "node";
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


/***/ })

};
;