export const id = 5819;
export const ids = [5819];
export const modules = {

/***/ 75819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts + 5 modules
var bubblewrap_probe = __webpack_require__(53052);
// EXTERNAL MODULE: ./src/sandbox/container/engine.ts
var engine = __webpack_require__(38333);
;// CONCATENATED MODULE: ./src/sandbox/doctor.ts


const WITHOUT = {
    "--size": "limit temporary files",
    "--disable-userns": "forbid nested user namespaces",
};
/** One entry for each back end that confines, in the order that `auto` tries them. */
function diagnose(host) {
    return Promise.all([diagnoseBubblewrap(host), diagnoseContainer(host)]);
}
async function diagnoseContainer(host) {
    const probe = await (0,engine/* probeEngine */.lt)(host);
    if (!probe.works)
        return { name: "container", works: false, detail: probe.problem, remedy: probe.remedy };
    const { executable, name, version, rootless } = probe.engine;
    return {
        name: "container",
        works: true,
        detail: `${executable} reaches ${rootless ? "rootless " : ""}${name} ${version}`,
    };
}
async function diagnoseBubblewrap(host) {
    const probe = await (0,bubblewrap_probe/* probeBubblewrap */.j)(host);
    if (!probe.works)
        return { name: "bubblewrap", works: false, detail: probe.problem, remedy: probe.remedy };
    const gaps = probe.lacks.map((option) => WITHOUT[option]).join(" or ");
    const detail = `${probe.executable} starts a sandbox${gaps && `, but this version cannot ${gaps}`}`;
    return { name: "bubblewrap", works: true, detail };
}

// EXTERNAL MODULE: ./src/sandbox/install.ts
var sandbox_install = __webpack_require__(43668);
;// CONCATENATED MODULE: ./src/commands/doctor.ts



const NO_SANDBOX = 1;
/** Says which sandbox works here and why not, after setting one up if asked to. */
async function doctor({ install }, host) {
    let diagnoses = await diagnose(host);
    const working = diagnoses.filter(({ works }) => works).map(({ name }) => name);
    // bubblewrap starts far faster than a container and needs no image, so it is wanted even where an engine works.
    if (install && !working.includes("bubblewrap")) {
        await (0,sandbox_install/* installSandbox */.p)(host).catch((error) => {
            if (working.length === 0)
                throw error;
        });
        diagnoses = await diagnose(host);
    }
    const usable = diagnoses.some(({ works }) => works);
    for (const { name, works, detail, remedy } of diagnoses) {
        host.stdout.write(`${(0,report_escape/* escapeTerminal */.en)(`${name}: ${works ? "works" : "does not work"}: ${detail}`)}\n`);
        if (remedy && !usable)
            host.stdout.write(`  = help: ${(0,report_escape/* escapeTerminal */.en)(remedy)}\n`);
    }
    return usable ? 0 : NO_SANDBOX;
}


/***/ }),

/***/ 43668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ installSandbox)
/* harmony export */ });
/* unused harmony export installProfile */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53052);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28131);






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
