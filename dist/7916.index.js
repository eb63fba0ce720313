"use strict";
exports.id = 7916;
exports.ids = [7916];
exports.modules = {

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ arrange)
/* harmony export */ });
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65575);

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

/***/ 36109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ bubblewrap)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/sandbox/limits.ts
var sandbox_limits = __webpack_require__(99131);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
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
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/proxy/relay.ts
var relay = __webpack_require__(64709);
// EXTERNAL MODULE: ./src/sandbox/proxy/with-proxy.ts
var with_proxy = __webpack_require__(48843);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(98589);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(55120);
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

// EXTERNAL MODULE: ./src/sandbox/bubblewrap/options.ts + 1 modules
var options = __webpack_require__(94642);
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
    const { words, texts } = (0,options/* optionsFor */.A)(plan, lacks, FIRST_TEXT_FD);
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


/***/ }),

/***/ 94642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ NEWER_OPTIONS),
  A: () => (/* binding */ optionsFor)
});

// EXTERNAL MODULE: ./src/sandbox/arrange.ts
var arrange = __webpack_require__(6523);
// EXTERNAL MODULE: ./src/sandbox/limits.ts
var limits = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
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
    const diskBytes = (0,limits/* limitsOf */.Af)(plan).diskMb * limits/* MEGABYTE */.pg;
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


/***/ }),

/***/ 47916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ probeBubblewrap)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39366);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98589);
/* harmony import */ var _backend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36109);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94642);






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
    const executable = (0,_executables_js__WEBPACK_IMPORTED_MODULE_2__/* .findExecutable */ .oq)("bwrap", host.env);
    if (!executable)
        return failed("missing", "bubblewrap is not installed: there is no bwrap on PATH");
    const lacks = [];
    for (;;) {
        const backend = (0,_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .bubblewrap */ .P)(executable, lacks, host.env);
        const complaint = await tryOut(backend, host.signal);
        if (complaint === undefined)
            return { works: true, backend, executable, lacks };
        // An older version names the option that it does not know, and exits at once.
        const unknown = _options_js__WEBPACK_IMPORTED_MODULE_5__/* .NEWER_OPTIONS */ .p.find((option) => !lacks.includes(option) && complaint.includes(option));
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
        const ending = await (0,_supervise_js__WEBPACK_IMPORTED_MODULE_3__/* .finish */ .O9)(trial, signal);
        return ending === "status 0" ? undefined : trial.stderrTail().trim() || `it ended with ${ending}`;
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2)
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
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "utf8").trim() === "1";
    }
    catch {
        return false;
    }
}
function failed(obstacle, problem) {
    return { works: false, obstacle, problem, remedy: REMEDIES[obstacle] };
}


/***/ }),

/***/ 99131:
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

/***/ 64709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ PROXY_SOCKET),
/* harmony export */   HD: () => (/* binding */ RELAY_ARGUMENTS),
/* harmony export */   ju: () => (/* binding */ PROXY_ENV)
/* harmony export */ });
/* unused harmony export RELAY_PORT */
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69316);

const PROXY_SOCKET = `${_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .INSIDE */ .bj.root}/proxy.sock`;
/** Above the range from which Linux hands out ports. */
const RELAY_PORT = 61128;
const RELAY = `127.0.0.1:${RELAY_PORT}`;
const PROXY_URL = `http://${RELAY}`;
const PROXY_ENV = {
    HTTP_PROXY: PROXY_URL,
    HTTPS_PROXY: PROXY_URL,
    http_proxy: PROXY_URL,
    https_proxy: PROXY_URL,
    NODE_USE_ENV_PROXY: "1",
    // A library that addresses the proxy itself must not be proxied again by Node.js, which would throw.
    NO_PROXY: RELAY,
    no_proxy: RELAY,
};
/** Text, because the bundle carries no other files. The server's NODE_OPTIONS are kept from the relay itself. */
const SCRIPT = `
const net = require("node:net");
const [command, ...args] = process.argv.slice(1);
net.createServer({ allowHalfOpen: true }, (inner) => {
  const outer = net.connect({ path: "${PROXY_SOCKET}", allowHalfOpen: true });
  inner.on("error", () => outer.destroy()).pipe(outer).on("error", () => inner.destroy()).pipe(inner);
}).listen(${RELAY_PORT}, "127.0.0.1", () => {
  if (!command) return process.stdin.on("end", process.exit).resume(), console.log("ready");
  const { PLACARD_NODE_OPTIONS: NODE_OPTIONS, ...env } = process.env;
  require("node:child_process").spawn(command, args, { stdio: "inherit", env: { ...env, NODE_OPTIONS } })
    .on("error", (error) => (console.error(error.message), process.exit(127)))
    .on("exit", (status, signal) => process.exit(status ?? 128 + require("node:os").constants.signals[signal]));
});`;
/**
 * Makes Node.js pass loopback connections on to the proxy's socket. It then runs the command that follows;
 * with none, it prints a line and lasts until its input ends.
 */
const RELAY_ARGUMENTS = ["--no-warnings", "-e", SCRIPT, "--"];


/***/ }),

/***/ 48843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withProxy)
/* harmony export */ });
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69316);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98589);


/** Starts a server with the socket that it may reach, if any: a given one, or a proxy of its own, which ends with it. */
async function withProxy(network, env, start) {
    if (typeof network === "object" && "socket" in network)
        return start(network.socket);
    const hosts = (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .proxiedHosts */ .Zk)({ network });
    if (hosts.length === 0)
        return start();
    const { startProxy } = await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(8070)]).then(__webpack_require__.bind(__webpack_require__, 68070));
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

/***/ 98589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ finish),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   z7: () => (/* binding */ kill),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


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

/***/ 55120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ watchGroup)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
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


/***/ })

};
;