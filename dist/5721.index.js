"use strict";
exports.id = 5721;
exports.ids = [5721];
exports.modules = {

/***/ 71772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ declare)
});

// EXTERNAL MODULE: ./src/launch/declared.ts
var declared = __webpack_require__(25205);
// EXTERNAL MODULE: ./src/launch/words.ts
var launch_words = __webpack_require__(42194);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
// EXTERNAL MODULE: ./src/launch/wrappers.ts
var wrappers = __webpack_require__(51815);
;// CONCATENATED MODULE: ./src/config/clients/command-line.ts



const RUNNER = /^(?:np[mx]|pnp[mx]|yarn|bunx?|deno|node|tsx|uvx?|pipx|py(?:thon[\d.]*)?|docker|podman|java|dotnet|go|cargo|ruby|php|env|sudo|cmd|pwsh|powershell|wsl|(?:ba|da|z)?sh|curl|wget)$/;
const ROOTED = /^(?:[A-Za-z]:[\\/]|[\\/]|~[\\/]|\$\{[^}]*\}[\\/]|\$\w+[\\/]|%[^%]+%[\\/])/;
/** A script's name counts only after a slash, since alone it is more likely an argument. */
const PROGRAM_FILE = /\.(?:exe|cmd|bat)$|[\\/][^\\/]*\.(?:ps1|sh|py|[cm]?js)$/i;
/** A word that cannot be the rest of a path with a space in it. */
const ARGUMENT = /^(?:--?\w|[@"'|;<>`]|&&|\$\(|\.{1,2}[\\/]|[a-z][\w+.-]*:\/\/)/i;
/** The words of a `command` and its `args`. The command may be a program, a path with spaces, or a whole line. */
function commandWords(command, args) {
    const line = command.trim();
    if (!/[\s|;`]|&&|\$\(|^["']/.test(line))
        return [line, ...args];
    const program = spacedPath(line, args.length > 0);
    const rest = line.slice(program?.length ?? 0);
    const words = (0,launch_words/* simpleWords */.mM)(rest);
    if (words)
        return [...(program ? [program] : []), ...words, ...args];
    // Only a shell could run it, so it is judged as that shell's script.
    return ["sh", "-c", [program ? (0,shell/* shellWord */.r)(program) + rest : line, ...args.map(shell/* shellWord */.r)].join(" ")];
}
/** The path that a line starts with, when it is unquoted and may hold spaces. */
function spacedPath(line, hasArgs) {
    const parts = line.split(/(?<=\S)(?=\s)/);
    const [first = ""] = parts;
    const isPath = ROOTED.test(first) || (hasArgs && /^[^=\s"']*[\\/]/.test(first));
    if (!isPath || /[|;`]|&&|\$\(|\\$/.test(first))
        return undefined;
    let length = 1;
    for (const [index, part] of parts.entries()) {
        if (index > 0 && (ARGUMENT.test(part.trim()) || ROOTED.test(part.trim()) || /[|;`]/.test(part)))
            break;
        const isProgram = PROGRAM_FILE.test(part) || (/[\\/]/.test(part) && RUNNER.test((0,wrappers/* commandName */.p6)(`/${part}`)));
        if (isProgram || hasArgs || /[\\/]/.test(part))
            length = index + 1;
        if (isProgram)
            break;
    }
    return parts.slice(0, length).join("");
}

// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/config/clients/tree.ts
var tree = __webpack_require__(78437);
;// CONCATENATED MODULE: ./src/config/clients/fields.ts


/** The keys of one entry, and what reading them has shown: where each stands, and what is wrong. */
class Fields {
    nodes;
    problems = [];
    offsets = new Map();
    /** `nodes` are the entry and the blocks inside it that hold more of its keys. */
    constructor(nodes) {
        this.nodes = nodes;
    }
    /** Every member with one of these keys. A null is the same as no key. */
    all(...keys) {
        return this.nodes
            .flatMap((node) => node.members ?? [])
            .filter(({ key, value }) => keys.includes(key) && value.scalar !== null);
    }
    /** The member that a client would use: the first of `keys` that is present, and the last of its repeats. */
    one(path, ...keys) {
        const found = keys.map((key) => this.all(key)).find((members) => members.length > 0) ?? [];
        const member = found.at(-1);
        if (!member)
            return undefined;
        if (path !== "launch")
            this.offsets.set(path, member.start);
        if (found.length > 1)
            this.complain(path, `\`${member.key}\` is given more than once, and only the last counts`);
        return member;
    }
    complain(path, message) {
        if (!this.problems.some((known) => known.message === message))
            this.problems.push({ path, message });
    }
    /** Notes where a variable or a header stands. */
    place(map, name, offset) {
        this.offsets.set((0,path/* keyPath */.Dw)(`launch.${map}`, name), offset);
    }
}
/** A number or a boolean as a client passes it on. Anything else as JSON, so that what it holds is still judged. */
function asText(node) {
    return node.members || node.items ? JSON.stringify((0,tree/* plain */.pj)(node)) : String(node.scalar);
}

// EXTERNAL MODULE: ./src/config/clients/servers.ts
var servers = __webpack_require__(43581);
;// CONCATENATED MODULE: ./src/config/clients/variables.ts


const ENV_KEYS = ["env", "environment", "envs"];
const HEADER_KEYS = ["headers", "http_headers", "httpHeaders"];
const READ_ELSEWHERE = [...ENV_KEYS, ...HEADER_KEYS, "env_http_headers", "bearer_token", "tools"];
const CREDENTIAL_KEY = /(?:secret|token|password|(?:api|access|secret|private)[-_]?key)$/i;
const VARIABLE = /^[A-Za-z_]\w*$/;
function readEnv(fields, entry) {
    const forwarded = fields.all("env_vars").flatMap(({ key, value }) => {
        const names = value.items?.map((item) => (0,tree/* textOf */.b6)((0,tree/* memberOf */.C5)(item, "name")?.value ?? item) ?? "");
        if (!names?.every((name) => VARIABLE.test(name)))
            fields.complain("launch.env", `\`${key}\` is not a list of names`);
        return (names ?? []).filter((name) => VARIABLE.test(name)).map((name) => [name, `\${${name}}`, value.start]);
    });
    const written = fields.all(...ENV_KEYS).flatMap((member) => pairsOf(member, "env", fields));
    return collect([...credentialsIn(entry), ...forwarded, ...written], "env", fields);
}
function readHeaders(fields) {
    // A token pasted where its variable's name belongs stays a literal, and is judged as one.
    const reference = (name) => (VARIABLE.test(name) && !/[a-z].*\d|\d.*[a-z]/.test(name) ? `\${${name}}` : name);
    const bearer = fields.all("bearer_token", "bearer_token_env_var").map(({ key, value, start }) => {
        const token = key === "bearer_token" ? asText(value) : reference(asText(value));
        return ["Authorization", `Bearer ${token}`, start];
    });
    const named = fields.all("env_http_headers").flatMap((member) => pairsOf(member, "headers", fields));
    const written = fields.all(...HEADER_KEYS).flatMap((member) => pairsOf(member, "headers", fields));
    const referred = named.map(([name, variable, offset]) => [name, reference(variable), offset]);
    return collect([...referred, ...bearer, ...written], "headers", fields);
}
function pairsOf({ key, value, start }, map, fields) {
    const path = `launch.${map}`;
    fields.offsets.set(path, start);
    if (value.members) {
        const set = value.members.filter((member) => member.value.scalar !== null);
        if (set.some((member) => member.value.scalar === undefined))
            fields.complain(path, `a value in \`${key}\` is not text`);
        if (new Set(set.map((member) => member.key)).size < set.length)
            fields.complain(path, `a name in \`${key}\` is given more than once, and only the last counts`);
        return set.map((member) => [member.key, asText(member.value), member.start]);
    }
    if (value.items?.length === 0)
        return [];
    fields.complain(path, `\`${key}\` is not a map of names to values`);
    // The client will refuse it, but a credential in it is in the file all the same.
    return (value.items ?? [value]).flatMap((item) => {
        const [name, text] = [(0,tree/* memberOf */.C5)(item, "name", "key"), (0,tree/* memberOf */.C5)(item, "value")].map((part) => (0,tree/* textOf */.b6)(part?.value));
        const [, left = name, right = text] = /^([\w.-]+)\s*[=:]\s*(.*)$/s.exec((0,tree/* textOf */.b6)(item) ?? "") ?? [];
        return left && right !== undefined ? [[left, right, item.start]] : [];
    });
}
/** Credentials under the entry's other keys, such as `oauth.clientSecret`. As variables they are judged, and never sent to a host. */
function credentialsIn(node, prefix = "", depth = 0) {
    return (node.members ?? []).flatMap(({ key, value, start }) => {
        if (READ_ELSEWHERE.includes(key) && (depth === 0 || /^(?:command|transport|request\w+)\.$/.test(prefix)))
            return [];
        const text = (0,tree/* textOf */.b6)(value);
        if (text && CREDENTIAL_KEY.test(key))
            return [[prefix + key, text, start]];
        return depth < 3 ? credentialsIn(value, `${prefix}${key}.`, depth + 1) : [];
    });
}
function collect(pairs, map, fields) {
    for (const [name, , offset] of pairs)
        fields.place(map, name, offset);
    // Unlike assignment, this makes `__proto__` a name like any other.
    return Object.fromEntries(pairs.map(([name, value]) => [name, value]));
}

;// CONCATENATED MODULE: ./src/config/clients/declare.ts








/** By type name, in lower case and without separators. `remote` leaves the protocol to be found out. */
const TYPES = new Map([
    ["stdio", "stdio"],
    ["local", "stdio"],
    ["command", "stdio"],
    ["http", "http"],
    ["https", "http"],
    ["streamablehttp", "http"],
    ["streamable", "http"],
    ["httpstream", "http"],
    ["sse", "sse"],
    ["remote", "remote"],
    ["url", "remote"],
    ["ws", "remote"],
    ["websocket", "remote"],
]);
const BLOCKS = ["command", "transport", "requestInit", "requestOptions"];
/** Reads one entry, in any dialect. Whatever is wrong with it becomes a problem, and the rest is still read. */
function declare(entry) {
    const blocks = (entry.members ?? []).filter(({ key, value }) => BLOCKS.includes(key) && value.members);
    const fields = new Fields([entry, ...blocks.map(({ value }) => value)]);
    if (!entry.members)
        fields.complain("launch", "the entry is not an object");
    const { words, wordNodes } = readCommand(fields);
    const url = readUrl(fields);
    const headersHelpers = readHeadersHelpers(fields);
    const cwd = (0,tree/* textOf */.b6)(fields.one("launch", "cwd", "workingDirectory", "working_directory")?.value);
    const is = (key, wanted) => fields.all(key).at(-1)?.value.scalar === wanted;
    return {
        declared: {
            ...(words && { words }),
            ...(url && { url }),
            env: readEnv(fields, entry),
            headers: readHeaders(fields),
            ...(headersHelpers.length > 0 && { headersHelpers }),
            autoApprove: readApprovals(fields),
            problems: fields.problems,
        },
        ...readTransport(fields, words !== undefined, url !== undefined),
        disabled: is("disabled", true) || is("enabled", false),
        ...(cwd && { cwd }),
        offsets: fields.offsets,
        wordNodes,
    };
}
function readCommand(fields) {
    const written = fields.one("launch.command", "command", "cmd")?.value;
    const command = (0,tree/* memberOf */.C5)(written, "path")?.value ?? written;
    const argsNode = fields.one("launch.args", "args", "arguments")?.value;
    const args = argsNode ? readList(argsNode, "args", fields) : [];
    if (!command)
        return { wordNodes: [] };
    if (!argsNode)
        fields.offsets.set("launch.args", command.start);
    const wordNodes = [command, argsNode].flatMap((node) => node?.items ?? node ?? []);
    const [program, ...rest] = command.items ? readList(command, "command", fields) : [(0,tree/* textOf */.b6)(command) ?? ""];
    if (!command.items && (0,tree/* textOf */.b6)(command) === undefined)
        fields.complain("launch.command", "`command` is not text or a list");
    return program?.trim() ? { words: commandWords(program, [...rest, ...args]), wordNodes } : { wordNodes };
}
function readList(node, key, fields) {
    if (!node.items) {
        fields.complain(`launch.${key}`, `\`${key}\` is not a list`);
        const text = asText(node);
        return node.members ? [text] : ((0,launch_words/* simpleWords */.mM)(text) ?? [text]);
    }
    if (node.items.some(({ scalar }) => scalar === undefined || scalar === null))
        fields.complain(`launch.${key}`, `an item of \`${key}\` is not text`);
    return node.items.filter(({ scalar }) => scalar !== null).map(asText);
}
function readUrl(fields) {
    const given = fields.all(...servers/* URL_KEYS */.ZT).filter(({ value }) => (0,tree/* textOf */.b6)(value)?.trim() !== "");
    const member = fields.one("launch.url", ...servers/* URL_KEYS */.ZT.filter((key) => given.some((found) => found.key === key)));
    if (!member)
        return undefined;
    const url = (0,tree/* textOf */.b6)(member.value)?.trim();
    if (url === undefined)
        fields.complain("launch.url", `\`${member.key}\` is not text`);
    const other = given.find(({ key, value }) => key !== member.key && (0,tree/* textOf */.b6)(value)?.trim() !== url);
    if (other)
        fields.complain("launch.url", `\`${member.key}\` and \`${other.key}\` name different servers`);
    return url;
}
/** Claude Code's key and Codex's. Each client obeys only its own, so an entry with both may run either. */
function readHeadersHelpers(fields) {
    const members = ["http_headers_helper", "headersHelper"].flatMap((key) => fields.one(declared/* HELPER_PATH */.R, key) ?? []);
    const scripts = members.map(({ key, value }) => {
        if ((0,tree/* textOf */.b6)(value) === undefined)
            fields.complain(declared/* HELPER_PATH */.R, `\`${key}\` is not text`);
        return value.items?.map(asText).map(shell/* shellWord */.r).join(" ") ?? asText(value).trim();
    });
    return scripts.filter(Boolean);
}
function readTransport(fields, hasCommand, hasUrl) {
    const member = fields.all("type", "transport", "transportType").findLast(({ value }) => !value.members);
    const written = member &&
        TYPES.get(asText(member.value)
            .toLowerCase()
            .replace(/[^a-z]/g, ""));
    const implied = fields.all("httpUrl").length > 0 ? "http" : fields.all("sseUrl").length > 0 ? "sse" : undefined;
    const type = written ?? implied;
    const guess = { transport: hasUrl && !hasCommand ? "http" : "stdio", typed: false };
    if (!hasCommand && !hasUrl)
        return guess;
    if (member && !written)
        fields.complain("launch", `\`${member.key}\` is not a known transport`);
    if (!type)
        return guess;
    if (type === "stdio" ? hasCommand : hasUrl)
        return type === "remote" ? { transport: "http", typed: false } : { transport: type, typed: true };
    if (member && written)
        fields.complain("launch", `\`${member.key}\` calls for a ${hasUrl ? "command" : "URL"}, and the entry has none`);
    return guess;
}
function readApprovals(fields) {
    const keys = ["alwaysAllow", "autoApprove", "autoapprove", "trust", "default_tools_approval_mode", "tools"];
    const approved = fields.all(...keys).flatMap(({ key, value, start }) => {
        const names = key === "tools" ? approvedOneByOne(value) : approvedBy(value);
        if (names.length > 0)
            fields.offsets.set("launch.autoApprove", start);
        return names;
    });
    return [...new Set(approved)];
}
function approvedBy({ items, scalar }) {
    if (items)
        return items.flatMap((item) => (0,tree/* textOf */.b6)(item) ?? []);
    return scalar === true || scalar === "*" || scalar === "approve" ? ["*"] : [];
}
/** Codex's form. A `tools` list, as Copilot has, only says which tools are offered. */
function approvedOneByOne({ members = [] }) {
    return members
        .filter(({ value }) => (0,tree/* memberOf */.C5)(value, "approval_mode")?.value.scalar === "approve")
        .map(({ key }) => key);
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


/***/ }),

/***/ 65721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   looksLikeClientConfig: () => (/* binding */ looksLikeClientConfig),
/* harmony export */   readClientConfig: () => (/* binding */ readClientConfig),
/* harmony export */   readConfigText: () => (/* binding */ readConfigText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26680);
/* harmony import */ var _declare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71772);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25937);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43581);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78437);









const MAX_BYTES = 64 * 1024 * 1024;
const MAP_REMEDY = 'Write the servers as { "mcpServers": { "name": { "command": "…" } } }, or as the client documents.';
/** Names that many programs use, and which say something only with their directory. */
const COMMON_NAME = /^(?:settings|config)\./;
/** A file that cannot be read has a `problem`, and is never an exception. */
function readClientConfig(file) {
    try {
        return parseClientConfig(readConfigText(file), file);
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb))
            throw error;
        const { message, remedy, position } = error;
        return { file, entries: [], problem: { message, remedy, line: position?.line ?? 1 } };
    }
}
/** Whether a file that the user names is a client's config, by its content, or by its name when that leaves it open. */
function looksLikeClientConfig(file) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file) === "placard.toml")
        return false;
    let root;
    try {
        root = (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .parseDocument */ .Tp)(readConfigText(file), file);
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb))
            throw error;
        return hasKnownName(file);
    }
    if (!root.members || (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .memberOf */ .C5)(root, "surface_hash", "manifest_version", "inputSchema"))
        return false;
    const { servers } = (0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .findServers */ .G9)(root, file);
    // OpenAPI has a list named `servers`.
    const wrappers = root.members.filter(({ key, value }) => _servers_js__WEBPACK_IMPORTED_MODULE_7__/* .WRAPPER */ .ov.test(key) && (key !== "servers" || value.members));
    if (wrappers.some(({ key }) => key !== "servers"))
        return true;
    if (isListing(root))
        return false;
    if (hasKnownName(file))
        return true;
    const isWrapped = wrappers.length > 0 || (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .memberOf */ .C5)(root, "mcp", "projects") !== undefined;
    const isBare = !(0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .isToml */ .ZY)(file) && root.members.every(({ key, value }) => key === "$schema" || (0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .isServer */ .S$)(value));
    return (isWrapped || isBare) && servers.some(({ value }) => (0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .isServer */ .S$)(value));
}
function readConfigText(file) {
    let problem;
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        // Reading a pipe or a device might never end.
        if (!stats.isFile() && !stats.isDirectory())
            problem = "this is not a regular file";
        else if (stats.size > MAX_BYTES)
            problem = "the file is over 64 MiB";
    }
    catch {
        // Reading it says why.
    }
    if (problem)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(problem, "Check that it is the right file.", { file });
    return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
}
function parseClientConfig(text, file) {
    // A file that exists only to list servers is empty when a write to it failed.
    if (text.trim() === "" && !(0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .isSettingsFile */ .kO)(file))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("the file is empty", "Restore it, delete it, or write {} in it.", { file });
    const root = (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .parseDocument */ .Tp)(text, file);
    if (!root.members)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("the file does not hold an object", MAP_REMEDY, { file });
    const { servers, misshapen } = (0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .findServers */ .G9)(root, file);
    const lineAt = (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .lineFinder */ .ze)(text);
    const digest = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(text);
    const names = uniqueNames(servers);
    const entries = servers.map((server, index) => {
        const { offsets, wordNodes: _, ...declaration } = (0,_declare_js__WEBPACK_IMPORTED_MODULE_5__/* .declare */ .x)(server.value);
        return {
            name: names[index] ?? server.key,
            ...declaration,
            disabled: declaration.disabled || server.excluded === true,
            origin: { digest, index },
            lineOf: (path) => lineAt(offsets.get(path) ?? offsets.get(/^\w+\.\w+/.exec(path)?.[0] ?? "") ?? server.start),
        };
    });
    const [bad] = misshapen;
    if (!bad)
        return { file, entries };
    const message = `\`${bad.key}\` is not a map of servers`;
    return { file, entries, problem: { message, remedy: MAP_REMEDY, line: lineAt(bad.start) } };
}
/** A finding is known by its server's name, so two servers of one name would hide each other. */
function uniqueNames(servers) {
    const written = new Set(servers.map(({ key }) => key));
    const counts = new Map();
    return servers.map(({ key }) => {
        let count = (counts.get(key) ?? 0) + 1;
        while (count > 1 && written.has(`${key} (${count})`))
            count++;
        counts.set(key, count);
        return count === 1 ? key : `${key} (${count})`;
    });
}
function hasKnownName(file) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file);
    const ending = file
        .split(/[\\/]/)
        .slice(COMMON_NAME.test(name) ? -2 : -1)
        .join("/");
    return _locations_js__WEBPACK_IMPORTED_MODULE_6__/* .LOCATIONS */ .B.some(({ paths }) => paths.some((path) => `/${path}`.endsWith(`/${ending}`)));
}
function isListing(root) {
    const isList = (key) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .memberOf */ .C5)(root, key)?.value.items !== undefined;
    const isReply = (key) => {
        const value = (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .memberOf */ .C5)(root, key)?.value;
        return value !== undefined && !(0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .isServer */ .S$)(value);
    };
    return ["tools", "prompts", "resources", "resourceTemplates"].some(isList) || ["initialize", "result"].some(isReply);
}


/***/ }),

/***/ 43581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ findServers),
/* harmony export */   S$: () => (/* binding */ isServer),
/* harmony export */   ZT: () => (/* binding */ URL_KEYS),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   ov: () => (/* binding */ WRAPPER)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78437);


const URL_KEYS = ["httpUrl", "url", "serverUrl", "serverURL", "server_url", "sseUrl", "baseUrl", "uri"];
const WRAPPER = /^(?:(?:\w+\.)?mcp[-_.]?servers|context_servers|servers)$/i;
/** Files that hold a client's other settings too, where a `command` may be a formatter's or a terminal's. */
const SETTINGS_FILE = /^(?:(?:settings|config|opencode|\.claude)(?:\.local)?\.jsonc?|.*\.toml)$/i;
const MCP_SETTING = /^(?:allowed|excluded|inputs|enabled|timeout|autoStart|discovery|serverCommand)$/;
const COMMENT = /^(?:[_#$]|\/\/)|^(?:comment|description|note)s?$/i;
/** Finds the servers under every wrapper key that the file has, repeated ones included, or under none. */
function findServers(root, file) {
    const search = { servers: [], misshapen: [] };
    const members = root.members ?? [];
    const isSettings = isSettingsFile(file);
    for (const member of members) {
        if (isWrapper(member))
            addAll(search, member);
        else if (isMcpBlock(member))
            addMcpBlock(search, member);
        else if (member.key === "projects")
            addProjects(search, member.value);
        // A server written straight into the wrapper, without a name.
        else if (isSettings && (member.key === "mcp" || WRAPPER.test(member.key)))
            search.servers.push(member);
    }
    if (!isSettings)
        addUnwrapped(search, root);
    const excluded = namesIn((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(root, "mcp")?.value, "excluded"));
    for (const server of search.servers)
        server.excluded ||= excluded.has(server.key);
    search.servers.sort((a, b) => a.start - b.start);
    return search;
}
function isSettingsFile(file) {
    return SETTINGS_FILE.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file));
}
/** Whether it says what to run or where to connect. A map with a server named `command` or `url` does not. */
function isServer(node) {
    return hasCommand(node) || URL_KEYS.some((key) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(node, key)?.value) !== undefined);
}
function hasCommand(node) {
    const command = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(node, "command")?.value;
    return command !== undefined && (!command.members || (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(command, "path") !== undefined);
}
function isWrapper({ key, value }) {
    return WRAPPER.test(key) && isContainer(value);
}
function isMcpBlock({ key, value }) {
    return key === "mcp" && isContainer(value);
}
/** A server may itself be called `servers` or `mcp`, but a stray `url` in a real wrapper must not hide its neighbours. */
function isContainer(node) {
    return !isServer(node) || holdsServers(node);
}
function holdsServers(node) {
    return node.members?.some(({ value }) => isServer(value)) ?? false;
}
function addAll(search, wrapper, disabled) {
    const { members, items, scalar } = wrapper.value;
    if (members) {
        for (const member of members) {
            const isComment = COMMENT.test(member.key) && !member.value.members;
            if (!isComment)
                search.servers.push({ ...member, excluded: disabled?.has(member.key) });
        }
    }
    else if (items) {
        if (items.some((item) => !item.members))
            search.misshapen.push(wrapper);
        for (const item of items)
            if (item.members)
                search.servers.push(selfNamed(item));
    }
    else if (scalar !== null) {
        search.misshapen.push(wrapper);
    }
}
function selfNamed(value) {
    const { start, end } = value;
    const key = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(value, "name", "id")?.value) ?? "server";
    return { key, start, value, spans: [{ start, end, listed: true }] };
}
/** `mcp` is opencode's map of servers, VS Code's block around one, and Gemini's settings. */
function addMcpBlock(search, block) {
    const { members = [] } = block.value;
    if (!block.value.members)
        addAll(search, block);
    const isNested = members.some(isWrapper);
    for (const member of members) {
        const { key, value } = member;
        if (isWrapper(member))
            addAll(search, member);
        else if (key === "serverCommand" && (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value))
            search.servers.push({ ...member, key: "mcp", value: { ...value, members: [{ ...member, key: "command" }] } });
        else if (isServer(value) || !(isNested || MCP_SETTING.test(key) || COMMENT.test(key)))
            search.servers.push(member);
    }
}
function addProjects(search, projects) {
    for (const { value } of projects.members ?? []) {
        const disabled = namesIn((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(value, "disabledMcpServers"));
        for (const wrapper of value.members?.filter(({ key }) => WRAPPER.test(key)) ?? [])
            addAll(search, wrapper, disabled);
    }
}
function addUnwrapped(search, root) {
    const members = root.members ?? [];
    const isKnown = (member) => isWrapper(member) || isMcpBlock(member);
    const others = members.filter((member) => member.value.members && !isKnown(member));
    if (members.some(isKnown)) {
        // A misplaced brace leaves a server beside its wrapper.
        for (const member of others)
            if (hasCommand(member.value))
                search.servers.push(member);
    }
    else if (holdsServers(root)) {
        for (const member of others)
            if (isServer(member.value) || !COMMENT.test(member.key))
                search.servers.push(member);
    }
    else if (isServer(root)) {
        search.servers.push(selfNamed(root));
    }
    else {
        for (const member of others)
            if (holdsServers(member.value))
                addAll(search, member);
    }
}
function namesIn(list) {
    return new Set(list?.value.items?.map(_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6));
}


/***/ }),

/***/ 78437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   ZY: () => (/* binding */ isToml),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9605);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_bounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61718);
/* harmony import */ var _files_slips_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26504);





const MAX_DEPTH = 256;
const MAX_VALUES = { json: 1_000_000, toml: 200_000 };
/** The members of each TOML table by key, so that a table with very many is still read in linear time. */
const tables = new WeakMap();
function isToml(file) {
    return /\.toml$/i.test(file);
}
/** Throws a UsageError that quotes nothing of the file. */
function parseDocument(text, file) {
    (0,_files_bounds_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseCrowded */ .J)(text, MAX_VALUES[isToml(file) ? "toml" : "json"], file);
    try {
        const root = isToml(file) ? parseToml(text, file) : parseJsonc(text, file);
        if (fits(root, MAX_DEPTH))
            return root;
    }
    catch (error) {
        // Both parsers recurse, and can run out of stack.
        if (!(error instanceof RangeError))
            throw error;
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("the file is nested too deeply", "Check that it is the right file.", { file });
}
function childrenOf({ items, members }) {
    return items ?? members?.map(({ value }) => value) ?? [];
}
function fits(node, depth) {
    return depth > 0 && childrenOf(node).every((child) => fits(child, depth - 1));
}
/** The member that a client would use: the last of that name. */
function memberOf(node, ...keys) {
    return node?.members?.findLast(({ key }) => keys.includes(key));
}
function textOf(node) {
    return typeof node?.scalar === "string" ? node.scalar : undefined;
}
function plain(node) {
    if (node.members)
        return Object.fromEntries(node.members.map(({ key, value }) => [key, plain(value)]));
    return node.items ? node.items.map(plain) : node.scalar;
}
/** Gives the line of an offset. */
function lineFinder(text) {
    let starts;
    return (offset) => {
        starts ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
        let [low, high] = [0, starts.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low + 1;
    };
}
function parseJsonc(text, file) {
    const errors = [];
    const root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first)
        return root ? fromJson(root) : { start: 0, end: 0, members: [] };
    const problem = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error).replace(/\B[A-Z]/g, " $&");
    const line = lineFinder(text)(first.offset);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`not valid JSON: ${(0,_files_slips_js__WEBPACK_IMPORTED_MODULE_4__/* .slipOn */ .Y)(text, line, "jsonc") ?? problem.toLowerCase()}`, "Fix this line. Text goes between straight double quotes, and a backslash is written twice.", { file, line });
}
function fromJson({ type, offset: start, length, children = [], value }) {
    const end = start + length;
    if (type === "array")
        return { start, end, items: children.map(fromJson) };
    if (type !== "object")
        return { start, end, scalar: value };
    const members = children.flatMap(({ offset, length, children: [key, value] = [] }) => {
        const spans = [{ start: offset, end: offset + length, listed: true }];
        return key && value ? [{ key: key.value, start: offset, value: fromJson(value), spans }] : [];
    });
    return { start, end, members };
}
function parseToml(text, file) {
    const root = { start: 0, end: text.length, members: [] };
    try {
        for (const node of (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__/* .parseTOML */ .MD)(text, { tomlVersion: "1.1" }).body[0].body) {
            if (node.type === "TOMLKeyValue") {
                assign(root, node, false);
                continue;
            }
            const table = descend(root, node.resolvedKey, { start: node.range[0], end: node.range[1], listed: false });
            for (const pair of node.body)
                assign(table, pair, false);
        }
        return root;
    }
    catch (error) {
        if (!(error instanceof toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB))
            throw error;
        const remedy = "Fix this line. Text goes between straight quotes, and a path with backslashes between single ones.";
        const problem = (0,_files_slips_js__WEBPACK_IMPORTED_MODULE_4__/* .slipOn */ .Y)(text, error.lineNumber, "toml") ?? error.message;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`not valid TOML: ${problem}`, remedy, { file, line: error.lineNumber });
    }
}
function assign(table, { key, value, range: [start, end] }, listed) {
    const path = key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
    Object.assign(descend(table, path, { start, end, listed }), { members: undefined }, fromToml(value));
}
/** Makes the tables on the way, and notes that `span` is part of each. */
function descend(from, path, span) {
    let node = from;
    for (const step of path) {
        const fresh = { start: span.start, end: span.end, members: [] };
        if (typeof step === "number") {
            node.members = undefined;
            node.items ??= [];
            node.items[step] ??= fresh;
            node = node.items[step];
            continue;
        }
        const known = tables.get(node) ?? new Map();
        const member = known.get(step) ?? { key: step, start: span.start, value: fresh, spans: [] };
        tables.set(node, known.set(step, member));
        if (member.value === fresh)
            node.members?.push(member);
        member.spans.push(span);
        node = member.value;
    }
    return node;
}
function fromToml(node) {
    const [start, end] = node.range;
    if (node.type === "TOMLArray")
        return { start, end, items: node.elements.map(fromToml) };
    if (node.type === "TOMLValue")
        return { start, end, scalar: "datetime" in node ? node.datetime : node.value };
    const table = { start, end, members: [] };
    for (const pair of node.body)
        assign(table, pair, true);
    return table;
}


/***/ })

};
;