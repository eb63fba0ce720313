"use strict";
exports.id = 5834;
exports.ids = [5834];
exports.modules = {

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

/***/ 25937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ LOCATIONS)
/* harmony export */ });
const EDITORS = ["Code", "Code - Insiders", "VSCodium"];
const inEditors = (...paths) => EDITORS.flatMap((editor) => paths.map((path) => `${editor}/User/${path}`));
/** Every place where a client lists its servers. */
const LOCATIONS = [
    { client: "claude-code", base: "project", paths: [".mcp.json"] },
    { client: "claude-code", base: "home", paths: [".claude.json"], movedBy: "CLAUDE_CONFIG_DIR" },
    {
        client: "claude-code",
        base: "system",
        paths: [
            "etc/claude-code/managed-mcp.json",
            "Library/Application Support/ClaudeCode/managed-mcp.json",
            "Program Files/ClaudeCode/managed-mcp.json",
        ],
    },
    { client: "claude-desktop", base: "project", paths: ["claude_desktop_config.json"] },
    { client: "claude-desktop", base: "application", paths: ["Claude/claude_desktop_config.json"] },
    { client: "cursor", base: "project", paths: [".cursor/mcp.json"] },
    { client: "cursor", base: "home", paths: [".cursor/mcp.json"] },
    { client: "vscode", base: "project", paths: [".vscode/mcp.json", ".vscode/settings.json"] },
    { client: "vscode", base: "application", paths: inEditors("mcp.json", "settings.json", "profiles/*/mcp.json") },
    { client: "copilot", base: "home", paths: [".copilot/mcp-config.json"], movedBy: "COPILOT_HOME" },
    { client: "windsurf", base: "home", paths: [".codeium/windsurf/mcp_config.json"] },
    {
        client: "devin",
        base: "project",
        paths: [".devin/mcp_config.json", ".devin/mcp_config.local.json", ".devin/config.json", ".devin/config.local.json"],
    },
    { client: "devin", base: "application", paths: ["devin/mcp_config.json", "devin/config.json"] },
    { client: "zed", base: "project", paths: [".zed/settings.json"] },
    { client: "zed", base: "application", paths: ["zed/settings.json", "Zed/settings.json"] },
    { client: "gemini", base: "project", paths: [".gemini/settings.json"] },
    { client: "gemini", base: "home", paths: [".gemini/settings.json"] },
    {
        client: "gemini",
        base: "system",
        paths: [
            "etc/gemini-cli/settings.json",
            "Library/Application Support/GeminiCli/settings.json",
            "ProgramData/gemini-cli/settings.json",
        ],
    },
    { client: "codex", base: "project", paths: [".codex/config.toml"] },
    { client: "codex", base: "home", paths: [".codex/config.toml"], movedBy: "CODEX_HOME" },
    { client: "codex", base: "system", paths: ["etc/codex/config.toml", "etc/codex/managed_config.toml"] },
    {
        client: "opencode",
        base: "project",
        paths: ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"],
    },
    { client: "opencode", base: "config", paths: ["opencode/opencode.json", "opencode/opencode.jsonc"] },
    { client: "roo", base: "project", paths: [".roo/mcp.json"] },
    {
        client: "roo",
        base: "application",
        paths: inEditors("globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json"),
    },
    { client: "kiro", base: "project", paths: [".kiro/settings/mcp.json"] },
    { client: "kiro", base: "home", paths: [".kiro/settings/mcp.json"] },
    { client: "generic", base: "project", paths: [".agents/mcp_config.json", "mcp.json"] },
];


/***/ })

};
;