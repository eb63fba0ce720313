export const id = 9117;
export const ids = [9117];
export const modules = {

/***/ 16874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $X: () => (/* binding */ clientServer),
  zD: () => (/* binding */ grouped),
  Jo: () => (/* binding */ launchKey),
  dX: () => (/* binding */ plainClientServer)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/launch/launch.ts
var launch = __webpack_require__(70816);
// EXTERNAL MODULE: ./src/launch/parse.ts
var parse = __webpack_require__(69944);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/config/clients/references.ts
const NAME = /[A-Za-z_]\w*/.source;
const REFERENCE = new RegExp([
    // GitHub's own form, which its coding agent's configs borrow.
    String.raw `\$\{\{\s*(?:secrets|env|vars|inputs)\.(?<workflow>[\w-]+)\s*\}\}`,
    String.raw `\$\{(?<braced>(?:[^{}$]|\$\{[^{}$]*\}|\$(?!\{)){1,1024})\}`,
    String.raw `\{(?<source>env|file):(?<subject>[^{}]{1,1024})\}`,
    // The bare forms also occur in passwords and percent-encoding, so they must stand apart from other text.
    String.raw `(?<=^|[\s=:/\\,;"'@])\$(?:env:)?(?<bare>${NAME})(?=$|[\s:/\\,;"'@&.])`,
    String.raw `(?<![\w%])%(?<windows>${NAME}(?:\(x86\))?)%(?![\w%])`,
].join("|"), "g");
const BRACED = new RegExp(`^(?:(?:env|localEnv|containerEnv)[:.])?(${NAME})(?:(:?[-=?]|:)(.*))?$`, "s");
const WORKSPACE = /^(?:workspaceFolder|workspaceRoot|cwd|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|extensionPath|PWD)$/;
const HOME = /^(?:userHome|HOME|USERPROFILE)$/;
/** Replaces each reference, in any client's syntax. What `lookUp` gives is not expanded again. */
function expandReferences(text, lookUp) {
    let result = "";
    let end = 0;
    for (const match of text.matchAll(REFERENCE)) {
        result += text.slice(end, match.index) + (expandOne(match.groups ?? {}, lookUp) ?? match[0]);
        end = match.index + match[0].length;
    }
    return result + text.slice(end);
}
function expandOne(groups, lookUp) {
    const { workflow, braced, source, subject = "", bare, windows } = groups;
    if (braced)
        return expandBraced(braced, lookUp);
    if (source)
        return lookUp(source === "env" ? variable(subject) : input(subject));
    // Mixed case after a bare `$` is far more often a password than a variable.
    if (bare && !/^(?:[A-Z_][A-Z\d_]+|[a-z]+(?:_[a-z\d]+)+)$/.test(bare))
        return undefined;
    if (windows && /^[\da-f]{2}$/i.test(windows))
        return undefined;
    return lookUp(variable(workflow ?? bare ?? windows ?? ""));
}
function expandBraced(body, lookUp) {
    if (body === "/" || body === "pathSeparator")
        return "/";
    const [, asked] = /^(?:(?:input|config|command|file|secrets?):(?!-)|user_config\.)(.+)$/s.exec(body) ?? [];
    if (asked)
        return lookUp(input(asked));
    const [, name, operator, rest = ""] = BRACED.exec(body) ?? [];
    if (!name)
        return undefined;
    // After `?` comes an error message, and after `workspaceFolder:` the name of one folder among several.
    const hasFallback = operator && !operator.endsWith("?") && !(operator === ":" && WORKSPACE.test(name));
    return lookUp({ ...variable(name), ...(hasFallback && { fallback: expandReferences(rest, lookUp) }) });
}
function variable(written) {
    const name = asName(written);
    return { name, kind: WORKSPACE.test(name) ? "workspace" : HOME.test(name) ? "home" : "env" };
}
/** Something that the client asks for or looks up itself. */
function input(id) {
    return { name: asName(id).toUpperCase(), kind: "input" };
}
function asName(text) {
    return text.replace(/\W+/g, "_").replace(/^(?=\d)/, "_");
}

// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(90131);
// EXTERNAL MODULE: ./src/config/server.ts
var server = __webpack_require__(74695);
// EXTERNAL MODULE: ./src/text/credentials.ts
var credentials = __webpack_require__(49109);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
;// CONCATENATED MODULE: ./src/config/variables.ts



const PROJECT_VARIABLES = /^(?:PWD|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)$/;
const HOME_VARIABLES = /^(?:HOME|USERPROFILE)$/;
/**
 * Fills in the references of one client entry, so that it reads the same on every machine: a stated default is always
 * used, and the job supplies only a credential or a URL. Anything else is a placeholder.
 */
class Variables {
    job;
    table;
    /** Every value that was put in, to be replaced by its marker wherever it turns up. */
    used = [];
    /** The variables without which a remote server cannot be reached. */
    missing = [];
    constructor(job, table) {
        this.job = job;
        this.table = table;
    }
    expand(text, use) {
        return expandReferences(text, ({ name, fallback, kind }) => {
            if (kind === "workspace" || PROJECT_VARIABLES.test(name))
                return ".";
            if (kind === "home" || HOME_VARIABLES.test(name))
                return "/placard/home";
            if (Object.hasOwn(this.table.set_env, name))
                return this.table.set_env[name] ?? "";
            const asked = this.table.env.includes(name);
            if (fallback && !asked)
                return fallback;
            const real = asked || (kind === "env" && isNeeded(name, use)) ? this.fromJob(name, use) : undefined;
            if (!real && (use.in === "url" || use.in === "header"))
                this.missing.push(name);
            const value = real ?? (0,secrets/* placeholderFor */.f)(name);
            this.used.push({ name, value });
            return value;
        });
    }
    fromJob(name, use) {
        // An argument shows in the process list, and the runner's own variables are never forwarded.
        const withheld = use.in === "argument" || /^(?:INPUT|ACTIONS)_/i.test(name) || this.table.placeholder_env.includes(name);
        return withheld ? undefined : this.job[name] || undefined;
    }
}
function isNeeded(name, use) {
    return !("key" in use) || (0,credentials/* isSecretName */.eh)(name) || (0,credentials/* isSecretName */.eh)(use.key);
}

;// CONCATENATED MODULE: ./src/config/client-server.ts










const OTHER_WAYS = "Otherwise give the server a saved listing with `file`, or name it in the import's `exclude` with a reason.";
/** The server that a group of entries describes, with the settings of `table` added. */
function clientServer(group, table, { job, at, ...budgets }) {
    const [{ entry, file }] = group;
    const variables = new Variables(job, table);
    const directory = directoryOf({ entry, file });
    const declared = sourceOf(entry, variables);
    const elsewhere = !directory && "launch" in declared && ["program", "project"].includes(declared.launch.kind);
    const source = elsewhere ? { unusable: "its `cwd` is outside the project", remedy: OTHER_WAYS } : declared;
    const granted = new Set([...table.env, ...table.placeholder_env]);
    const settings = Object.entries(entry.declared.env)
        .filter(([key]) => !granted.has(key))
        .map(([key, value]) => [key, variables.expand(value, { in: "env", key })]);
    const remote = "launch" in source && source.launch.kind === "remote";
    const merged = {
        ...table,
        set_env: { ...Object.fromEntries(settings), ...table.set_env },
        transport: table.transport === "auto" && remote && entry.typed && entry.transport !== "stdio"
            ? entry.transport
            : table.transport,
    };
    return {
        ...(0,server/* serverOf */.F)(merged, { source, directory: directory ?? projectOf(file), ...budgets }, at),
        cwd: entry.cwd,
        declaredTransport: entry.transport,
        referenced: variables.used,
        unsetVariables: [...new Set(variables.missing)],
        declarations: group.map((each) => ({ declared: each.entry.declared, file: each.file, lineOf: each.entry.lineOf })),
    };
}
/** The same, for a config that no placard.toml adds settings to. */
function plainClientServer(group, job) {
    return clientServer(group, (0,schema/* tableNamed */.uE)(group[0].entry.name), {
        job,
        at: () => undefined,
        timeoutSeconds: schema/* DEFAULT_TIMEOUT_SECONDS */.KU,
    });
}
function sourceOf({ declared, disabled, transport, typed }, variables) {
    if (disabled)
        return { skipped: "It is disabled in its config.", disabled };
    const [problem] = declared.problems;
    if (problem)
        return { unusable: problem.message, remedy: `Correct the entry. ${OTHER_WAYS}` };
    if (declared.words && declared.url !== undefined && !typed) {
        return {
            unusable: "the entry has both a command and a URL",
            remedy: "Keep one of them, or say which is meant with `type`.",
        };
    }
    try {
        if (declared.words && (transport === "stdio" || declared.url === undefined))
            return { launch: (0,parse/* parseLaunch */.r)(expandWords(declared.words, variables)) };
        if (declared.url === undefined)
            return { unusable: "the entry has neither a command nor a URL", remedy: OTHER_WAYS };
        const url = variables.expand(declared.url, { in: "url" });
        const [unset] = variables.missing;
        if (unset)
            return {
                unusable: `its URL uses ${(0,path/* quoted */.TL)(unset)}, which is not set`,
                remedy: `Set it where Placard runs, or in \`set_env\`. ${OTHER_WAYS}`,
            };
        const launch = (0,parse/* parseLaunch */.r)(url);
        if (launch.kind !== "remote")
            return { unusable: "its URL is not an http or https URL", remedy: OTHER_WAYS };
        const headers = Object.entries(declared.headers).map(([key, value]) => [
            key,
            variables.expand(value, { in: "header", key }),
        ]);
        return { launch: { ...launch, headers: Object.fromEntries(headers) } };
    }
    catch (error) {
        if (!(error instanceof launch/* LaunchSyntaxError */.N))
            throw error;
        return { unusable: "its command cannot be read", remedy: `${error.message} ${OTHER_WAYS}` };
    }
}
/** A bridge is never started, so what follows its `--header` is a header and no argument. */
function expandWords(words, variables) {
    const bridged = isBridge(words);
    return words.map((word, index) => variables.expand(word, bridged && words[index - 1] === "--header" ? { in: "header", key: word.split(":")[0] ?? "" } : { in: "argument" }));
}
function isBridge(words) {
    try {
        return (0,parse/* parseLaunch */.r)(words).kind === "remote";
    }
    catch {
        return false;
    }
}
/** A client starts a project's servers in the project, which is above its own folder such as `.cursor`. */
function projectOf(file) {
    const folder = (0,external_node_path_.dirname)(file);
    return /^\.|^opencode\./.test((0,external_node_path_.basename)(file)) ? folder : folder.replace(/[\\/]\.[^\\/]+(?:[\\/]settings)?$/, "");
}
/** Undefined when the entry's own `cwd` leads out of the project. */
function directoryOf({ entry, file }) {
    const project = projectOf(file);
    const own = (0,external_node_path_.resolve)(project, expandReferences(entry.cwd ?? ".", ({ fallback }) => fallback ?? "."));
    return (0,repository/* isInside */.FK)(project, own) ? own : undefined;
}
/** Equal for entries that start the same thing, however each client spells its references. */
function launchKey({ entry, file }) {
    const { words = [], url = "", env, headers, problems } = entry.declared;
    const spelled = (text, named) => expandReferences(text, ({ kind, name, fallback }) => kind === "workspace" ? "." : `\0${named ? name : ""}\0${fallback ?? ""}`);
    // Which variable fills a setting makes no difference to what is listed. Which one is the URL or an argument does.
    const settings = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, spelled(value, false)]));
    // Entries that start nothing have nothing in common.
    const own = entry.disabled || problems.length > 0 || (words.length === 0 && url === "") ? [file, entry.name] : [];
    const where = [url, ...words].map((text) => spelled(text, true));
    return (0,canonical/* canonicalJson */.dj)([where, settings(env), settings(headers), directoryOf({ entry, file }) ?? entry.cwd ?? "", own]);
}
/** Groups the entries that `keyOf` finds equal, in the order in which each group was first seen. */
function grouped(all, keyOf) {
    const groups = new Map();
    for (const listed of all) {
        const key = keyOf(listed);
        if (!groups.get(key)?.push(listed))
            groups.set(key, [listed]);
    }
    return [...groups.values()];
}


/***/ }),

/***/ 23587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ commandWords),
/* harmony export */   l: () => (/* binding */ split)
/* harmony export */ });
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70816);
/* harmony import */ var _launch_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42194);
/* harmony import */ var _launch_wrappers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51815);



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
    const words = split(rest);
    if (words)
        return [...(program ? [program] : []), ...words, ...args];
    // Only a shell could run it, so it is judged as that shell's script.
    return ["sh", "-c", [program ? quote(program) + rest : line, ...args.map(quote)].join(" ")];
}
/** Undefined for a line with a shell's operators, or an unclosed quote. */
function split(line) {
    try {
        return (0,_launch_words_js__WEBPACK_IMPORTED_MODULE_0__/* .splitWords */ .y)(line);
    }
    catch (error) {
        if (error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_1__/* .LaunchSyntaxError */ .N)
            return undefined;
        throw error;
    }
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
        const isProgram = PROGRAM_FILE.test(part) || (/[\\/]/.test(part) && RUNNER.test((0,_launch_wrappers_js__WEBPACK_IMPORTED_MODULE_2__/* .commandName */ .p6)(`/${part}`)));
        if (isProgram || hasArgs || /[\\/]/.test(part))
            length = index + 1;
        if (isProgram)
            break;
    }
    return parts.slice(0, length).join("");
}
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 67335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ declare)
});

// EXTERNAL MODULE: ./src/config/clients/command-line.ts
var command_line = __webpack_require__(23587);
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
    const cwd = (0,tree/* textOf */.b6)(fields.one("launch", "cwd", "workingDirectory", "working_directory")?.value);
    const is = (key, wanted) => fields.all(key).at(-1)?.value.scalar === wanted;
    return {
        declared: {
            ...(words && { words }),
            ...(url && { url }),
            env: readEnv(fields, entry),
            headers: readHeaders(fields),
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
    return program?.trim() ? { words: (0,command_line/* commandWords */.B)(program, [...rest, ...args]), wordNodes } : { wordNodes };
}
function readList(node, key, fields) {
    if (!node.items) {
        fields.complain(`launch.${key}`, `\`${key}\` is not a list`);
        const text = asText(node);
        return node.members ? [text] : ((0,command_line/* split */.l)(text) ?? [text]);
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

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ looksLikeClientConfig),
/* harmony export */   Kg: () => (/* binding */ readClientConfig),
/* harmony export */   im: () => (/* binding */ readConfigText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26680);
/* harmony import */ var _manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61306);
/* harmony import */ var _declare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67335);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25937);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43581);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78437);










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
        root = (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .parseDocument */ .Tp)(readConfigText(file), file);
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb))
            throw error;
        return hasKnownName(file);
    }
    if (!root.members || (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .memberOf */ .C5)(root, "surface_hash", "manifest_version", "inputSchema"))
        return false;
    const { servers } = (0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .findServers */ .G9)(root, file);
    // OpenAPI has a list named `servers`.
    const wrappers = root.members.filter(({ key, value }) => _servers_js__WEBPACK_IMPORTED_MODULE_8__/* .WRAPPER */ .ov.test(key) && (key !== "servers" || value.members));
    if (wrappers.some(({ key }) => key !== "servers"))
        return true;
    if (isListing(root) || (0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .isServerDefinition */ .HK)(file))
        return false;
    if (hasKnownName(file))
        return true;
    const isWrapped = wrappers.length > 0 || (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .memberOf */ .C5)(root, "mcp", "projects") !== undefined;
    const isBare = !(0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .isToml */ .ZY)(file) && root.members.every(({ key, value }) => key === "$schema" || (0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .isServer */ .S$)(value));
    return (isWrapped || isBare) && servers.some(({ value }) => (0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .isServer */ .S$)(value));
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
    if (text.trim() === "" && !(0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .isSettingsFile */ .kO)(file))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("the file is empty", "Restore it, delete it, or write {} in it.", { file });
    const root = (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .parseDocument */ .Tp)(text, file);
    if (!root.members)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("the file does not hold an object", MAP_REMEDY, { file });
    const { servers, misshapen } = (0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .findServers */ .G9)(root, file);
    const lineAt = (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .lineFinder */ .ze)(text);
    const digest = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(text);
    const names = uniqueNames(servers);
    const entries = servers.map((server, index) => {
        const { offsets, wordNodes: _, ...declaration } = (0,_declare_js__WEBPACK_IMPORTED_MODULE_6__/* .declare */ .x)(server.value);
        return {
            name: names[index] ?? server.key,
            ...declaration,
            disabled: declaration.disabled || server.excluded === true,
            ...(server.project !== undefined && { project: server.project }),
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
    return _locations_js__WEBPACK_IMPORTED_MODULE_7__/* .LOCATIONS */ .B.some(({ paths }) => paths.some((path) => `/${path}`.endsWith(`/${ending}`)));
}
function isListing(root) {
    const isList = (key) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .memberOf */ .C5)(root, key)?.value.items !== undefined;
    const isReply = (key) => {
        const value = (0,_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .memberOf */ .C5)(root, key)?.value;
        return value !== undefined && !(0,_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .isServer */ .S$)(value);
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
function addAll(search, wrapper, extra = () => ({})) {
    const { members, items, scalar } = wrapper.value;
    if (members) {
        for (const member of members) {
            const isComment = COMMENT.test(member.key) && !member.value.members;
            if (!isComment)
                search.servers.push({ ...member, ...extra(member.key) });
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
    for (const { key: project, value } of projects.members ?? []) {
        const disabled = namesIn((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(value, "disabledMcpServers"));
        for (const wrapper of value.members?.filter(({ key }) => WRAPPER.test(key)) ?? [])
            addAll(search, wrapper, (name) => ({ project, excluded: disabled.has(name) }));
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



const MAX_DEPTH = 256;
/** The members of each TOML table by key, so that a table with very many is still read in linear time. */
const tables = new WeakMap();
function isToml(file) {
    return /\.toml$/i.test(file);
}
/** Throws a UsageError that quotes nothing of the file. */
function parseDocument(text, file) {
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
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`not valid JSON: ${problem.toLowerCase()}`, "Fix this line. Text goes between straight double quotes, and a backslash is written twice.", { file, line: lineFinder(text)(first.offset) });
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`not valid TOML: ${error.message}`, remedy, { file, line: error.lineNumber });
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


/***/ }),

/***/ 19117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ loadConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/config/decisions.ts
var decisions = __webpack_require__(62141);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(90131);
// EXTERNAL MODULE: ./src/launch/words.ts
var words = __webpack_require__(42194);
// EXTERNAL MODULE: ./src/config/client-server.ts + 2 modules
var client_server = __webpack_require__(16874);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/config/file-names.ts

const PLAIN = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/**
 * The baseline file of each server: `<name>.json` where that is safe on every file system, and otherwise a readable
 * part of the name with its hash. No plain name holds a `+`, so the two forms cannot meet.
 */
function baselineFileNames(names) {
    const spellings = new Map();
    for (const name of names)
        spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? 0) + 1);
    return names.map((name) => {
        const clashesByCase = name !== name.toLowerCase() && spellings.get(name.toLowerCase()) !== 1;
        if (PLAIN.test(name) && !RESERVED_ON_WINDOWS.test(name) && !clashesByCase)
            return `${name}.json`;
        const words = name
            .normalize("NFKD")
            .replace(/\p{M}/gu, "")
            .toLowerCase()
            .match(/[a-z0-9]+/g);
        return `${words?.join("-").slice(0, 48) ?? "server"}+${(0,canonical/* sha256 */.sc)(name).slice(0, 12)}.json`;
    });
}

// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/config/clients/read.ts
var clients_read = __webpack_require__(65721);
;// CONCATENATED MODULE: ./src/config/imports.ts




/** The servers of the imported configs, each once. `taken` holds the names of servers with a target of their own. */
function readImports(imports, taken) {
    const unreadable = [];
    const warnings = [];
    const origins = new Map();
    for (const origin of imports) {
        const { path, file, exclude, position } = origin;
        if (!(0,external_node_fs_.existsSync)(file)) {
            unreadable.push({
                name: path,
                ...position,
                message: `there is no ${(0,text_path/* quoted */.TL)(path)}`,
                remedy: "Correct the import's `path`, or remove the import.",
            });
            continue;
        }
        const { entries, problem } = (0,clients_read/* readClientConfig */.Kg)(file);
        if (problem)
            unreadable.push({ name: path, file, ...problem });
        for (const entry of entries)
            origins.set({ entry, file }, origin);
        const idle = problem ? [] : Object.keys(exclude).filter((name) => !entries.some((entry) => entry.name === name));
        warnings.push(...idle.map((name) => `${(0,text_path/* quoted */.TL)(name)} is excluded from ${(0,text_path/* quoted */.TL)(path)}, which has no such server.`));
    }
    const reasonFor = (listed) => new Map(Object.entries(origins.get(listed)?.exclude ?? {})).get(listed.entry.name);
    const names = new Set(taken);
    const servers = (0,client_server/* grouped */.zD)([...origins.keys()], client_server/* launchKey */.Jo).map((group) => {
        const [first] = group;
        let name = names.has(first.entry.name) ? `${first.entry.name} (${origins.get(first)?.path})` : first.entry.name;
        while (names.has(name))
            name += "'";
        names.add(name);
        // Excluding it from one client says nothing about another that has the same server under another name.
        const reasons = new Map(group.flatMap((listed) => (reasonFor(listed) ? [[listed.entry.name, reasonFor(listed)]] : [])));
        return {
            name,
            group,
            excluded: group.every(({ entry }) => reasons.has(entry.name)) ? reasons.get(first.entry.name) : undefined,
        };
    });
    return { servers, unreadable, warnings };
}

// EXTERNAL MODULE: ./src/config/server.ts
var server = __webpack_require__(74695);
;// CONCATENATED MODULE: ./src/config/servers.ts








/** The servers of the `[[server]]` and `[[import]]` tables. */
function gatedServers(source) {
    const { data, directory, baselineDirectory, job, path, place } = source;
    const rows = data.server.map((table, index) => ({ table, at: (key) => place("server", index, key) }));
    refuseRepeats(rows, ({ table }) => table.name, ({ table, at }) => new errors/* UsageError */.eb(`two servers are named \`${table.name}\``, "Rename one of them.", at("name")));
    const imports = data.import.map((entry, index) => ({
        ...entry,
        file: path(entry.path),
        position: place("import", index, "path"),
    }));
    const imported = readImports(imports, new Set(rows.flatMap(({ table }) => (table.target === undefined ? [] : [table.name]))));
    const budgetsOf = (table) => ({
        timeoutSeconds: table.timeout ?? data.defaults.timeout,
        limits: limitsOf(data.limits),
    });
    const own = rows
        .filter(({ table }) => !imported.servers.some(({ name }) => name === table.name))
        // The server that such a table adds to may be in the file that could not be read.
        .filter(({ table }) => table.target !== undefined || table.file !== undefined || imported.unreadable.length === 0)
        .map((row) => ({
        row,
        server: ownServer(row, { directory, ...budgetsOf(row.table) }, path),
        position: row.at(row.table.file ? "file" : "target"),
    }));
    const fromClients = imported.servers.map(({ name, group, excluded }) => {
        const position = { file: group[0].file, line: group[0].entry.lineOf("launch") };
        const row = rows.find(({ table }) => table.name === name) ?? { table: (0,schema/* tableNamed */.uE)(name), at: () => position };
        const server = (0,client_server/* clientServer */.$X)(group, row.table, { job, at: row.at, ...budgetsOf(row.table) });
        if (excluded)
            return { row, position, server: { ...server, source: { skipped: `It is excluded: ${excluded}` } } };
        if (!row.table.file)
            return { row, position, server };
        return {
            row,
            position,
            server: {
                ...server,
                source: { file: path(row.table.file), ...("launch" in server.source && { standsFor: server.source.launch }) },
            },
        };
    });
    const all = [...own, ...fromClients];
    const fileNames = baselineFileNames(all.map(({ server }) => server.name));
    const gated = all.map(({ row, server, position }, index) => {
        const baselineFile = row.table.baseline
            ? path(row.table.baseline)
            : (0,external_node_path_.join)(baselineDirectory, fileNames[index] ?? "");
        if ("file" in server.source && server.source.file === baselineFile) {
            throw new errors/* UsageError */.eb("the saved listing is the server's own baseline, so it could never differ", "Keep the listing in another file.", row.at("file"));
        }
        return { row, server: { ...server, baselineFile, position } };
    });
    refuseRepeats(gated, ({ server }) => server.baselineFile.toLowerCase(), ({ row }) => new errors/* UsageError */.eb("two servers share a baseline file", "Give each its own `baseline`.", row.at("baseline")));
    return { ...imported, servers: gated.map(({ server }) => server) };
}
function ownServer({ table, at }, rest, path) {
    const { target, file } = table;
    if (target !== undefined && file !== undefined)
        throw new errors/* UsageError */.eb("a server has both `target` and `file`", "Keep one of them.", at("file"));
    if (file !== undefined)
        return (0,server/* serverOf */.F)(table, { ...rest, source: { file: path(file) } }, at);
    if (target === undefined) {
        const remedy = "Add a `target` with its command line or URL, or a `file` with its saved listing. To add settings to an imported server, use its name.";
        throw new errors/* UsageError */.eb("a server has no `target`", remedy, at("name"));
    }
    const launch = (0,server/* launchOf */.v)(target, at);
    const lineOf = (where) => at(where.startsWith("launch.env") && Object.keys(table.set_env).length > 0 ? "set_env" : "target").line;
    return {
        ...(0,server/* serverOf */.F)(table, { ...rest, source: { launch } }, at),
        declarations: [{ declared: declaredBy(target, launch, table), file: at("target").file, lineOf }],
    };
}
function declaredBy(target, launch, { set_env }) {
    const how = launch.kind === "remote" && !launch.bridge
        ? { url: launch.url }
        : { words: typeof target === "string" ? (0,words/* splitWords */.y)(target) : target };
    return { ...how, env: set_env, headers: {}, autoApprove: [], problems: [] };
}
function refuseRepeats(items, keyOf, errorFor) {
    const seen = new Set();
    for (const item of items) {
        if (seen.has(keyOf(item)))
            throw errorFor(item);
        seen.add(keyOf(item));
    }
}
function limitsOf(table) {
    const given = (limits) => Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined));
    const { pages, items, depth, processes } = table;
    return {
        listing: given({ messageBytes: table.message_bytes, totalBytes: table.total_bytes, pages, items, depth }),
        resources: given({ memoryMb: table.memory_mb, processes, diskMb: table.disk_mb }),
        fetchSeconds: table.fetch_seconds,
    };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/toml-eslint-parser/lib/index.mjs + 3 modules
var lib = __webpack_require__(9605);
;// CONCATENATED MODULE: ./src/config/toml.ts



function parseToml(text, file) {
    try {
        const data = (0,dist/* parse */.qg)(text);
        let lines;
        return {
            data,
            lineOf(path) {
                lines ??= indexLines(text);
                for (let length = path.length; length > 0; length--) {
                    const line = lines.get(JSON.stringify(path.slice(0, length)));
                    if (line)
                        return line;
                }
                return 1;
            },
        };
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        // The rest of the message quotes the line, which may hold a credential.
        const problem = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
        const remedy = "Fix this line. Text goes between straight quotes, and a path with backslashes between single ones.";
        throw new errors/* UsageError */.eb(`not valid TOML: ${problem}`, remedy, { file, line: error.line });
    }
}
/** smol-toml keeps no positions, so a second parser supplies them. */
function indexLines(text) {
    const lines = new Map();
    const note = (path, node) => {
        for (let length = 1; length <= path.length; length++) {
            const key = JSON.stringify(path.slice(0, length));
            if (!lines.has(key))
                lines.set(key, node.loc.start.line);
        }
    };
    const visit = (node, parent) => {
        if (node.type === "TOMLKeyValue") {
            const path = [...parent, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
            note(path, node);
            visit(node.value, path);
        }
        else if (node.type === "TOMLArray") {
            for (const [index, element] of node.elements.entries()) {
                note([...parent, index], element);
                visit(element, [...parent, index]);
            }
        }
        else if ("body" in node) {
            const path = node.type === "TOMLTable" ? node.resolvedKey : parent;
            note(path, node);
            for (const child of node.body)
                visit(child, path);
        }
    };
    try {
        visit((0,lib/* parseTOML */.MD)(text, { tomlVersion: "1.1" }), []);
    }
    catch {
        // Where the two parsers disagree, the file still loads, and its findings point at line 1.
    }
    return lines;
}

// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(42526);
;// CONCATENATED MODULE: ./src/config/load.ts









/** `job` gives the values of the variables that imported configs refer to. */
function loadConfig(file, job = {}) {
    const text = (0,read/* readText */.yR)(file, "Run `placard init`, write it with a [[server]] table that has a `name` and a `target`, or name another file with --config.");
    const toml = parseToml(text, file);
    const data = (0,validate/* validate */.t)(schema/* configSchema */.Qn, { ...toml, file });
    const place = (...keys) => ({ file, line: toml.lineOf(keys) });
    const directory = (0,external_node_path_.dirname)(file);
    const path = (written) => (0,external_node_path_.resolve)(directory, written.replaceAll("\\", "/"));
    const baselineDirectory = path(data.defaults.baseline_dir ?? defaultBaselineDirectory(directory));
    const { required, trusted_keys } = data.signing;
    if (required && trusted_keys.length === 0) {
        throw new errors/* UsageError */.eb("signatures are required, and no key is trusted", "List the signers' public keys in `trusted_keys`.", place("signing", "required"));
    }
    return {
        file,
        settings: { ceiling: data.defaults.ceiling, ...(0,decisions/* decisionsOf */.bB)(data, place) },
        signing: { required, trustedKeys: trusted_keys, directory },
        reviewers: data.review,
        policy: data.policy?.file
            ? { file: path(data.policy.file) }
            : data.policy?.template && { template: data.policy.template },
        tables: data,
        lineOf: toml.lineOf,
        baselineDirectory,
        images: { node: data.container.node_image, uv: data.container.uv_image },
        ...gatedServers({ data, directory, baselineDirectory, job, path, place }),
    };
}
function defaultBaselineDirectory(directory) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, ".placard", "baselines")) ? ".placard/baselines" : "baselines";
}


/***/ }),

/***/ 61306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ isServerDefinition),
/* harmony export */   O_: () => (/* binding */ findSavedFiles),
/* harmony export */   sB: () => (/* binding */ isInToolsDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);




const SKIPPED = ["node_modules", "dist", ".git", "examples"];
/** A file that defines a server rather than its tools: a name, a launch, and a declared network posture. */
function isServerDefinition(file) {
    return /^mcp\.(?:server|config)\.json$|\.mcp-server\.json$/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file));
}
/** In a `tools` directory, each file holds some tools of one server. */
function isInToolsDirectory(file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) === "tools";
}
/** The saved listings and server definitions under a directory, by their names or their content. Links are not followed. */
function findSavedFiles(directory) {
    return entriesOf(directory).flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name);
        if (entry.isDirectory())
            return SKIPPED.includes(entry.name) ? [] : findSavedFiles(path);
        if (!/\.json$/i.test(entry.name))
            return [];
        const byName = isServerDefinition(path) || /^mcp\.tools\.json$|\.mcp-tools\.json$/i.test(entry.name);
        // A link with such a name is returned, to be reported as unread.
        if (!entry.isFile())
            return byName ? [path] : [];
        const content = isInToolsDirectory(path)
            ? /^\W*$|"description"\s*:|"inputSchema"\s*:/
            : /"(?:inputSchema|serverInfo)"\s*:|"surface_hash"\s*:|"tools"\s*:\s*\[\s*\{\s*"(?:name|description)"/;
        return byName || (!/^(?:package(?:-lock)?|[jt]sconfig.*)\.json$/.test(entry.name) && (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .mentions */ .wy)(path, content))
            ? [path]
            : [];
    });
}
function entriesOf(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`cannot read the directory (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)})`, "Check its permissions.", { file: directory });
    }
}


/***/ })

};
