export const id = 154;
export const ids = [154];
export const modules = {

/***/ 6589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ readServers)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/report/progress.ts
var report_progress = __webpack_require__(8991);
// EXTERNAL MODULE: ./src/sandbox/select.ts + 4 modules
var sandbox_select = __webpack_require__(4014);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/config/secrets.ts

function grantsOf(server, job) {
    const forwarded = server.env.map((name) => ({ name, value: required(name, "env", job) }));
    const placeholders = server.placeholderEnv.map((name) => ({ name, value: placeholderFor(name) }));
    const headers = server.headerEnv.map(({ header, variable }) => ({
        header,
        name: variable,
        value: required(variable, "header_env", job).trim(),
    }));
    return {
        env: {
            ...server.setEnv,
            ...Object.fromEntries([...forwarded, ...placeholders].map(({ name, value }) => [name, value])),
        },
        headers: Object.fromEntries(headers.map(({ header, value }) => [header, value])),
        secrets: [...forwarded, ...placeholders, ...headers],
    };
}
function required(name, key, job) {
    if (/^(?:INPUT|ACTIONS)_/i.test(name)) {
        throw new errors/* ScanFailure */.k2("start", `${name} belongs to the runner and is never forwarded`, `Remove it from \`${key}\`.`);
    }
    // A workflow sets a secret that it cannot read, as on a fork, to the empty string.
    const value = job[name];
    if (value)
        return value;
    const instead = key === "env" ? `, or, if the server lists without it, write placeholder_env = ["${name}"] instead` : "";
    throw new errors/* ScanFailure */.k2("start", `\`${key}\` names ${name}, which is not set`, `Set it where Placard runs${instead}.`);
}
/** A dummy that passes the checks servers make at start-up, and that can be found again in what they send. */
function placeholderFor(name) {
    const label = `placard-placeholder-${name.toLowerCase().replaceAll("_", "-")}`;
    return /(?:^|_)(?:URL|URI|ENDPOINT)$/i.test(name) ? `https://${label.slice(0, 62)}0.invalid` : label;
}

// EXTERNAL MODULE: ./src/manifest/files.ts + 3 modules
var files = __webpack_require__(3971);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/text/credentials.ts

/** Token formats that their issuers made recognisable. Every quantifier is bounded, so a search is linear. */
const FORMATS = {
    "AWS access key": /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/g,
    "GitHub token": /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255})/g,
    "GitLab token": /\bglpat-[\w-]{20,255}/g,
    "Slack token": /\bxox[abeprs]-[A-Za-z0-9-]{10,255}/g,
    "API key": /\b(?:sk-[\w-]{20,255}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}|AIza[\w-]{35}|(?:npm|hf|ntn)_[A-Za-z0-9]{30,255})/g,
    "JSON web token": /(?<![\w-])eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{16,2048}/g,
    "private key": /(?<=PRIVATE KEY-----(?:\s|\\[nr]){0,8})(?:[A-Za-z0-9+/]{16,4096}={0,2}(?:\s|\\[nr]){0,8}){1,256}/g,
    "bearer token": /(?<=\b(?:Bearer|Basic) )[\w.~+/-]{16,4096}={0,2}/g,
    "password in a URL": /(?<=:\/\/[^\s:/@]{0,128}:)[^\s/@]{1,256}(?=@)/g,
};
/** `api_key=…` in a query, a command line or embedded JSON. */
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})(?:\\?["'])?\s?[:=]\s?(?:\\?["'])?(?=([^\s"'\\&,;<>(){}[\]]{1,4096}))/g;
const SECRET_WORDS = (0,text_words/* wordSet */.d)("token secret password passwd pwd passphrase apikey credential credentials authorization auth pat cookie signature sig");
const KEY_QUALIFIERS = (0,text_words/* wordSet */.d)("api access private secret license signing encryption auth client service master admin app subscription account");
/** Whether a variable, flag, header or field of this name holds a credential, as opposed to saying where one is. */
function isSecretName(name) {
    const words = (0,text_words/* wordsOf */.Z)(name);
    const last = words.at(-1) ?? "";
    if (last === "key")
        return words.length === 1 || name === name.toUpperCase() || KEY_QUALIFIERS.has(words.at(-2) ?? "");
    // A page token is a cursor.
    return (SECRET_WORDS.has(last) &&
        !/^(?:page|next|sync|continuation|pagination|cursor|skip|delta|progress|max)$/.test(words.at(-2) ?? ""));
}
/** A reference to a variable, a marker, or a dummy from a manual. */
function isStandIn(value) {
    if (/^(?:\$|%\w+%$|\{|<|\[)|\$\{|\.\.\.|…|\*{3}|x{4}|^(?:true|false|none|null|pass|pwd|secret|token)$/i.test(value))
        return true;
    return /your|example|placeholder|changeme|replace|redacted|dummy|sample|password|here$/i.test(value);
}
/** Letters and digits mixed as no word or identifier mixes them. */
function looksRandom(value) {
    return value.length >= 16 && (value.match(/[A-Za-z]\d|\d[A-Za-z]/g) ?? []).length >= 2 && !value.includes("://");
}
function findCredentials(text) {
    if (text.length < 12)
        return [];
    const byFormat = Object.entries(FORMATS).flatMap(([kind, format]) => (text.match(format) ?? [])
        .filter((value) => !/^(?:API key|bearer token)$/.test(kind) || /\d/.test(value))
        .map((value) => ({ kind, value: value.trimEnd() })));
    const byName = /[:=]/.test(text)
        ? [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", value = ""]) => looksRandom(value) && isSecretName(name) ? [{ kind: "credential", value }] : [])
        : [];
    const found = new Map();
    for (const credential of [...byFormat, ...byName]) {
        if (!found.has(credential.value) && !isStandIn(credential.value))
            found.set(credential.value, credential);
    }
    return [...found.values()];
}

// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/text/redact.ts

/** What stands for a variable's value, whether that was the secret or its placeholder. */
function markerFor(name) {
    return `<redacted:${name}>`;
}
/** A shorter value turns up in honest text by chance, and so is replaced only where it stands as a word. */
const DISTINCT_LENGTH = 8;
/** A shorter value still is a switch such as `1` or `on`. */
const MIN_LENGTH = 4;
/** Replaces each secret, as it is or in a common encoding, by its marker. */
function redactorFor(secrets) {
    const markers = new Map();
    for (const { name, value } of secrets) {
        for (const form of formsOf(value))
            if (form.length >= MIN_LENGTH && !markers.has(form))
                markers.set(form, markerFor(name));
    }
    if (markers.size === 0)
        return (text) => text;
    const alternatives = [...markers.keys()]
        .sort((a, b) => b.length - a.length)
        .map((form) => {
        const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
        return form.length >= DISTINCT_LENGTH ? literal : `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`;
    });
    const pattern = new RegExp(alternatives.join("|"), "g");
    return (text) => text.replace(pattern, (form) => markers.get(form) ?? "");
}
function formsOf(value) {
    const pieces = [
        // The token of `Bearer …`, the password of a URL, and each line of a key.
        /^\w+ +(\S+)$/.exec(value)?.[1],
        /:\/\/[^:/@]*:([^@]+)@/.exec(value)?.[1],
        ...value.split(/\r?\n/).filter((line) => line.length >= 16),
    ].filter((piece) => piece !== undefined && piece.length >= DISTINCT_LENGTH);
    return [value, value.trim(), ...pieces].flatMap((text = "") => {
        const bytes = Buffer.from(text);
        const encoded = [bytes.toString("base64"), bytes.toString("base64url"), bytes.toString("hex")];
        return [
            text,
            JSON.stringify(text).slice(1, -1),
            encodeURIComponent(text.toWellFormed()),
            ...(text.length >= DISTINCT_LENGTH ? encoded : []),
        ];
    });
}
/** Redacts every string and key, keeping the value's shape. */
function redactJson(value, redact) {
    return redacted(value, redact);
}
function redacted(value, redact) {
    if (typeof value === "string")
        return redact(value);
    if (Array.isArray(value))
        return value.map((item) => redacted(item, redact));
    if (!(0,json_value/* isObject */.Gv)(value))
        return value;
    const members = new Map();
    for (const [key, child] of Object.entries(value)) {
        let name = redact(key);
        // Two keys that become one would drop whatever the first held.
        while (members.has(name))
            name += "'";
        members.set(name, redacted(child, redact));
    }
    return Object.fromEntries(members);
}

;// CONCATENATED MODULE: ./src/manifest/launch-record.ts




/** What the baseline remembers of a launch. `portable` takes secrets and this machine's paths out of a word. */
function launchRecordOf(server, resolved, portable) {
    if ("file" in server.source)
        return { source: "file", name: portable(server.source.file), args: [], settings: {} };
    const { launch } = server.source;
    const { source, name, args } = identityOf(launch);
    const settings = [
        ...Object.entries({ ...launch.env, ...server.setEnv }).map(([key, value]) => [
            key,
            isSecretName(key) ? markerFor(key) : portable(value),
        ]),
        ...[...server.env, ...server.placeholderEnv].map((variable) => [variable, markerFor(variable)]),
        ...server.headerEnv.map(({ header, variable }) => [`header ${header.toLowerCase()}`, markerFor(variable)]),
    ];
    return {
        source,
        name: portable(name),
        ...(resolved.version !== undefined && { version: resolved.version }),
        ...(resolved.integrity !== undefined && { integrity: resolved.integrity }),
        args: args.map((arg, index) => isSecretFlag(args[index - 1]) && !arg.startsWith("-") ? markerFor("credential") : portable(arg)),
        settings: Object.fromEntries(settings),
    };
}
function identityOf(launch) {
    if (launch.kind === "remote")
        return { source: "remote", name: launch.url, args: [] };
    if (launch.kind === "program")
        return { source: "program", name: launch.program, args: launch.args };
    // An alias or a location decides what is fetched as much as the name does.
    const name = launch.source === "registry" && !launch.spec.includes(":") ? launch.name : (0,npm_package/* formatPackage */.u)(launch);
    const choices = [
        ...(launch.registry ? [`--registry=${launch.registry}`] : []),
        ...launch.extraPackages.map((extra) => `--package=${(0,npm_package/* formatPackage */.u)(extra)}`),
        ...(launch.bin ? [launch.bin] : []),
    ];
    return { source: launch.ecosystem, name, args: [...choices, ...launch.args] };
}
function isSecretFlag(word) {
    return word !== undefined && /^--?[\w-]+$/.test(word) && isSecretName(word);
}
/** The credentials that are written into a server's target or settings. */
function literalSecretsOf({ source, setEnv }) {
    if ("file" in source)
        return [];
    const { name, args } = identityOf(source.launch);
    const settings = Object.entries({ ...source.launch.env, ...setEnv });
    const words = [name, ...args, ...settings.map(([, value]) => value)];
    const assigned = words.flatMap((word) => [...word.matchAll(/(?:^|[?&;])([\w-]{1,64})(?:=|: ?)(?=([^&;]+))/g)]);
    const values = [
        ...words.flatMap((word) => findCredentials(word).map(({ value }) => value)),
        ...args.filter((arg, index) => isSecretFlag(args[index - 1]) && !arg.startsWith("-")),
        ...assigned.flatMap(([, key = "", value = ""]) => (isSecretName(key) ? [value] : [])),
        ...words.flatMap((word) => /:\/\/([^\s/@]+)@/
            .exec(word)?.[1]
            ?.split(":")
            .slice(-1)
            .filter((part) => part.length >= 8) ?? []),
    ];
    return [
        ...settings
            .filter(([key, value]) => isSecretName(key) && !isStandIn(value))
            .map(([name, value]) => ({ name, value })),
        ...values.filter((value) => !/^\$[\w{]/.test(value)).map((value) => ({ name: "credential", value })),
    ];
}
/** Writes the repository as `.` and the home directory as `~`, which read the same on every machine. */
function withoutHostPaths(word, repository) {
    const places = [
        [repository, "."],
        [(0,external_node_os_.homedir)(), "~"],
    ];
    const escaped = (path) => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return places
        .filter(([path]) => path.length > 1)
        .reduce((text, [path, short]) => text.replace(new RegExp(`(?<=^|[=:,])${escaped(path)}(?=$|[\\\\/])`, "g"), short), word);
}

// EXTERNAL MODULE: ./src/manifest/snapshot.ts
var snapshot = __webpack_require__(2865);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var fault = __webpack_require__(9660);
// EXTERNAL MODULE: ./src/mcp/read-server.ts + 10 modules
var read_server = __webpack_require__(4299);
;// CONCATENATED MODULE: ./src/mcp/list-stdio.ts




const NEWLINE = 0x0a;
/** How long after its output ends a process has to report its status. */
const EXIT_WAIT_MS = 2_000;
const CHECK_TARGET = "Check that `target` starts an MCP server on stdio, with the arguments and settings that its documentation asks for.";
/** `start` is called again if the server exits early. Everything that it returns is stopped. */
function listStdio(start, options) {
    return (0,read_server/* readServer */.W)("stdio", async (inbox) => stdioChannel(await start().catch(explainStart), inbox), options);
}
function explainStart(error) {
    if ((0,errors/* codeOf */.$N)(error) === undefined)
        throw error;
    throw new errors/* ScanFailure */.k2("start", `the server could not be started: ${(0,errors/* messageOf */.bD)(error)}`, CHECK_TARGET);
}
function stdioChannel(server, inbox) {
    // A write to a server that has exited fails. Its exit is the better account of that.
    server.stdin.on("error", () => { });
    readLines(server.stdout, inbox)
        .then(() => endOf(server))
        .then((fault) => inbox.recipient.fail(fault), (error) => inbox.recipient.fail(error));
    return {
        async send(message) {
            server.stdin.write(`${JSON.stringify(message)}\n`);
        },
        stderr: () => server.stderrTail(),
        close: () => server.stop(),
    };
}
async function endOf(server) {
    const status = await Promise.race([server.exited, (0,promises_.setTimeout)(EXIT_WAIT_MS, undefined, { ref: false })]);
    return new fault/* Fault */.vC("ended", `the server ${status ? `exited with ${status}` : "closed its output"}`, CHECK_TARGET);
}
/** Splits on bytes and joins once per line, so that time stays linear however the output is chunked. */
async function readLines(output, inbox) {
    let pieces = [];
    let size = 0;
    const keep = (piece) => {
        size += piece.length;
        inbox.checkSize(size);
        if (piece.length > 0)
            pieces.push(piece);
    };
    const endLine = () => {
        if (size === 0)
            return;
        // `trimStart` also takes off a byte order mark.
        const line = Buffer.concat(pieces, size).toString().trimStart();
        pieces = [];
        size = 0;
        inbox.deliver(line);
    };
    try {
        for await (const chunk of output) {
            inbox.count(chunk.length);
            let start = 0;
            for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
                keep(chunk.subarray(start, end));
                endLine();
                start = end + 1;
            }
            keep(chunk.subarray(start));
            // A flood must not starve the time-out, or the other servers.
            await (0,promises_.setImmediate)();
        }
    }
    catch (error) {
        // A broken pipe is one more way for the output to end.
        if ((0,errors/* codeOf */.$N)(error) === undefined)
            throw error;
    }
    endLine();
}

;// CONCATENATED MODULE: ./src/commands/read-server.ts







/** Reads one server. A failure is part of the result, and no secret is. */
async function readServer(server, context) {
    let redact = redactorFor(literalSecretsOf(server));
    try {
        const grants = grantsOf(server, context.host.env);
        redact = redactorFor([...grants.secrets, ...literalSecretsOf(server)]);
        const listed = "file" in server.source
            ? fromFile(server.source.file)
            : await list(server, server.source.launch, grants, context);
        const launch = launchRecordOf(server, listed.resolved ?? {}, (word) => withoutHostPaths(redact(word), context.repository));
        const launched = launch.version ? `${launch.name}@${launch.version}` : [launch.name, ...launch.args].join(" ");
        return {
            about: { name: server.name, transport: listed.transport, launched, sandbox: listed.sandbox },
            reading: {
                surface: (0,snapshot/* canonicalSurface */.y)(redactJson(listed.surface, redact)),
                launch,
                environment: redactJson(listed.environment, redact),
                gaps: listed.gaps.map((gap) => ({
                    list: gap.list,
                    problem: redact(gap.problem),
                    remedy: redact(gap.remedy),
                    stderr: gap.stderr && redact(gap.stderr),
                })),
            },
        };
    }
    catch (error) {
        context.host.signal.throwIfAborted();
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        return {
            about: { name: server.name, transport: expectedTransport(server) },
            reading: { failure: read_server_redacted(error, redact) },
        };
    }
}
function fromFile(file) {
    const { surface, gaps, environment } = (0,files/* readSavedSurface */.rY)(file);
    return { surface, gaps, environment, transport: "file" };
}
async function list(server, launch, grants, context) {
    const { host, repository, progress } = context;
    const options = { timeoutSeconds: server.timeoutSeconds, limits: server.limits, signal: host.signal };
    if (launch.kind === "remote") {
        progress("connecting");
        const { listRemote } = await Promise.all(/* import() */[__webpack_require__.e(590), __webpack_require__.e(135)]).then(__webpack_require__.bind(__webpack_require__, 5135));
        return listRemote({ url: launch.url, headers: grants.headers, env: host.env }, options);
    }
    const sandbox = await context.sandbox();
    const prepared = await sandbox.prepare({
        launch,
        repository,
        directory: server.directory,
        env: grants.env,
        host,
        progress,
    });
    try {
        progress("listing");
        return {
            ...(await listStdio(() => prepared.start(), options)),
            resolved: prepared.resolved,
            sandbox: sandbox.name,
        };
    }
    finally {
        await prepared.dispose();
    }
}
function expectedTransport({ source, transport }) {
    if ("file" in source)
        return "file";
    return source.launch.kind !== "remote" ? "stdio" : transport === "sse" ? "sse" : "http";
}
/** Even a bug that one server provokes costs only that server's verdict. */
function read_server_redacted(error, redact) {
    if (!(error instanceof errors/* ScanFailure */.k2)) {
        return new errors/* ScanFailure */.k2("list", redact((0,errors/* messageOf */.bD)(error)), "This is a fault in Placard. Report it to its maintainers.");
    }
    return new errors/* ScanFailure */.k2(error.phase, redact(error.message), redact(error.remedy), error.stderr && redact(error.stderr));
}

;// CONCATENATED MODULE: ./src/commands/read-servers.ts





/** Starting a server is mostly computing, so many more than this at once would only eat into their time-outs. */
const CONCURRENCY = Math.max(4, (0,external_node_os_.availableParallelism)() * 2);
/** Reads servers side by side. Whatever happens, every one of them has stopped when this settles. */
async function readServers(servers, repository, options, host) {
    const progress = (0,report_progress/* createProgress */.m)(host.stderr, host.env);
    const limit = (0,p_limit/* default */.A)(CONCURRENCY);
    let selected;
    const sandbox = () => {
        selected ??= (0,sandbox_select/* selectSandbox */.i)(options.sandbox, host).catch(async (failure) => {
            if (!options.repairSandbox)
                throw failure;
            await options.repairSandbox();
            return (0,sandbox_select/* selectSandbox */.i)(options.sandbox, host);
        });
        return selected;
    };
    const read = async (server) => {
        host.signal.throwIfAborted();
        const context = { host, repository, sandbox, progress: (text) => progress.update(server.name, text) };
        const result = await readServer({ ...server, timeoutSeconds: options.timeout ?? server.timeoutSeconds }, context);
        progress.finish(server.name);
        return { ...result, server };
    };
    const pending = servers.map((server) => limit(read, server));
    await Promise.allSettled(pending);
    progress.close();
    host.signal.throwIfAborted();
    return Promise.all(pending);
}


/***/ }),

/***/ 9534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ launchOf),
  F: () => (/* binding */ serverOf)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/launch/launch.ts
var launch = __webpack_require__(816);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(5383);
;// CONCATENATED MODULE: ./src/launch/npx.ts


/** Options that do not change which code runs. Any other is refused: skipping it could gate the wrong package. */
const IGNORED_SWITCH = /^(?:-[yqs]+|--(?:no-)?(?:yes|quiet|silent|verbose|install|offline|prefer-offline|prefer-online|ignore-existing|ignore-scripts|audit|fund|progress|color|update-notifier)|--no)$/;
const IGNORED_WITH_VALUE = new Set(["--loglevel", "--cache"]);
/** Reads what follows `npx`. Its own options end at the first other word; the rest belongs to the server. */
function parseNpx(words, env) {
    const rest = [...words];
    const packages = [];
    let registry;
    while (rest[0]?.startsWith("-")) {
        const [option = "", inline] = rest.shift()?.split(/=(.*)/s) ?? [];
        if (option === "--")
            break;
        if (option === "-p" || option === "--package")
            packages.push(takeValue(option, inline, rest));
        else if (option === "--registry")
            registry = takeValue(option, inline, rest);
        else if (IGNORED_WITH_VALUE.has(option))
            takeValue(option, inline, rest);
        else if (!IGNORED_SWITCH.test(option)) {
            throw new launch/* LaunchSyntaxError */.N(`The npx option ${option} is not supported. Write npx -y package@version, then the server's arguments.`);
        }
    }
    const [command, ...args] = rest;
    if (!command) {
        throw new launch/* LaunchSyntaxError */.N("npx is given nothing to run. Write npx -y package@version, or npx -p package bin.");
    }
    const [main = command, ...extra] = packages;
    return {
        kind: "package",
        ecosystem: "npm",
        runner: "npx",
        ...(0,npm_package/* parseNpmPackage */.T)(main),
        ...(packages.length > 0 && { bin: command }),
        extraPackages: extra.map(npm_package/* parseNpmPackage */.T),
        ...(registry !== undefined && { registry }),
        args,
        env,
    };
}
function takeValue(option, inline, rest) {
    const value = inline ?? rest.shift();
    if (!value)
        throw new launch/* LaunchSyntaxError */.N(`The npx option ${option} has no value. Give it one, or remove it.`);
    return value;
}

;// CONCATENATED MODULE: ./src/launch/words.ts

const OPERATORS = "|&;<>()`";
/** A word that begins like `C:\`, `.\` or `..\`, alone or after `name=`. */
const WINDOWS_PATH = /^["']?(?:[\w-]+=["']?)?(?:[A-Za-z]:|\.{1,2})\\|^["']?\\\\[\w.?$-]+\\/;
/** Outside quotes a backslash before anything else is kept, so that `dist\server.js` survives. */
const ESCAPABLE = ` \t'"\\$#*?[]{}~!${OPERATORS}`;
const ESCAPABLE_IN_QUOTES = '"\\$`';
/** Splits a line as a POSIX shell would, but expands nothing: `$HOME`, `~` and `*` stay as written. */
function splitWords(line) {
    const words = [];
    let rest = line.trim();
    while (rest !== "") {
        const [word, length] = readWord(rest);
        words.push(word);
        const gap = /^(?:\\\r?\n|\s)*/.exec(rest.slice(length))?.[0] ?? "";
        rest = rest.slice(length + gap.length);
    }
    return words;
}
function readWord(text) {
    const hasEscapes = !WINDOWS_PATH.test(text);
    let word = "";
    let quote;
    let index = 0;
    for (; index < text.length; index++) {
        const char = text.charAt(index);
        const next = text.charAt(index + 1);
        const escapes = char === "\\" && hasEscapes && quote !== "'" && next !== "";
        if (escapes && next === "\n") {
            index++;
        }
        else if (escapes && (quote ? ESCAPABLE_IN_QUOTES : ESCAPABLE).includes(next)) {
            word += next;
            index++;
        }
        else if (quote) {
            if (char === quote)
                quote = undefined;
            else
                word += char;
        }
        else if (char === '"' || char === "'") {
            quote = char;
        }
        else if (/\s/.test(char)) {
            break;
        }
        else if (OPERATORS.includes(char)) {
            throw new launch/* LaunchSyntaxError */.N(`The command has the shell operator ${char}, but it is never given to a shell. ` +
                "Name one program and its arguments, and quote the character if it is part of an argument.");
        }
        else {
            word += char;
        }
    }
    if (quote) {
        throw new launch/* LaunchSyntaxError */.N(`The command has an unclosed ${quote} quote. Close it, or write the target as an array.`);
    }
    return [word, index];
}

;// CONCATENATED MODULE: ./src/launch/parse.ts



const URL_SCHEME = /^(?:[a-z][a-z0-9+.-]+:\/\/|https?:)/i;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** Package runners by command name. Anything else is a plain program. */
const RUNNERS = new Map([["npx", parseNpx]]);
/** Reads a target: a URL, a command line, or a command already split into words. */
function parseLaunch(target) {
    const parts = typeof target === "string" ? [target.trim()] : target;
    if (parts.some((part) => part.includes("\0"))) {
        throw new launch/* LaunchSyntaxError */.N("The target holds a NUL character. Remove it.");
    }
    const [first = ""] = parts;
    if (URL_SCHEME.test(first))
        return parseRemote(parts.join(" "));
    return parseCommand(typeof target === "string" ? splitWords(first) : target);
}
function parseRemote(url) {
    if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
        throw new launch/* LaunchSyntaxError */.N("The target is not a valid http or https URL. Write it as https://host/path.");
    }
    return { kind: "remote", url, env: {} };
}
function parseCommand(words) {
    const settings = [];
    for (const word of words) {
        const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
        if (name === undefined)
            break;
        settings.push([name, value]);
    }
    const env = Object.fromEntries(settings);
    const [program, ...args] = words.slice(settings.length);
    if (!program?.trim()) {
        throw new launch/* LaunchSyntaxError */.N("The target names no command. Give a URL, or a command such as npx -y package@version.");
    }
    return RUNNERS.get(commandName(program))?.(args, env) ?? { kind: "program", program, args, env };
}
/** `C:\nodejs\npx.cmd` and `/usr/bin/npx` are both `npx`. A relative path is the repository's own program. */
function commandName(program) {
    return program
        .replace(/^(?:[A-Za-z]:)?[\\/](?:.*[\\/])?/, "")
        .replace(/\.(?:cmd|exe)$/i, "")
        .toLowerCase();
}

;// CONCATENATED MODULE: ./src/config/server.ts



function launchOf(target, at) {
    try {
        return parseLaunch(target);
    }
    catch (error) {
        if (error instanceof launch/* LaunchSyntaxError */.N)
            throw new errors/* UsageError */.eb("the target cannot be read", error.message, at("target"));
        throw error;
    }
}
function serverOf(table, rest, at) {
    const remote = "launch" in rest.source && rest.source.launch.kind === "remote";
    if ("launch" in rest.source && table.transport !== "auto" && remote === (table.transport === "stdio")) {
        const remedy = remote
            ? "A URL is reached over http or sse."
            : "Give a URL as the target, or leave the transport out.";
        throw new errors/* UsageError */.eb(`the transport ${table.transport} does not fit the target`, remedy, at("transport"));
    }
    if (table.header_env.length > 0 && "launch" in rest.source && !remote) {
        throw new errors/* UsageError */.eb("headers are sent only to a URL", "Pass a secret to a command with `env`.", at("header_env"));
    }
    const variables = [...new Set(table.env), ...new Set(table.placeholder_env), ...Object.keys(table.set_env)];
    const twice = variables.find((name, index) => variables.indexOf(name) !== index);
    if (twice) {
        const remedy = "Keep it in one of `env`, `placeholder_env` and `set_env`.";
        throw new errors/* UsageError */.eb(`the variable ${twice} is given twice`, remedy, at(table.env.includes(twice) ? "env" : "placeholder_env"));
    }
    return {
        ...rest,
        name: table.name,
        transport: table.transport,
        env: table.env,
        placeholderEnv: table.placeholder_env,
        setEnv: table.set_env,
        headerEnv: table.header_env.map((binding) => {
            const [header = "", variable = ""] = binding.split("=");
            return { header, variable };
        }),
    };
}


/***/ }),

/***/ 816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ LaunchSyntaxError)
/* harmony export */ });
/** A target that cannot be read. The message says what to do, and never quotes a value, which may be a secret. */
class LaunchSyntaxError extends Error {
}


/***/ }),

/***/ 5383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseNpmPackage),
/* harmony export */   u: () => (/* binding */ formatPackage)
/* harmony export */ });
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8780);
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4737);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(816);



const NAMED = /^((?:@[\w~-][\w.~-]*\/)?[A-Za-z0-9~][\w.~-]*)(?:@(.*))?$/s;
const PATH = /^(?:file:|\.{1,2}(?:[\\/]|$)|~[\\/]|[\\/]|[A-Za-z]:[\\/])/;
const TARBALL = /\.(?:tgz|tar\.gz|tar)$/i;
const GIT = /^(?:git(?:\+\w+)?:|github:|gitlab:|bitbucket:|gist:|git@[^:]+\.[^:]+:|https?:.*\.git(?:#|$))/;
const GITHUB_SHORTHAND = /^[\w-][\w.-]*\/[\w.-]+(?:#.*)?$/;
const NESTED_PATH = /^[^@:]+\/[^@:]*$/;
const TAG = /^[\w.-]+$/;
/** Reads one package as npm's command line takes it. */
function parseNpmPackage(text) {
    const [, name, spec = ""] = NAMED.exec(text) ?? [];
    const unnamed = spec === "" || GIT.test(text) ? locationKind(text) : undefined;
    if (unnamed)
        return { name: text, spec: "", pinned: false, source: unnamed };
    if (name === undefined) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N("The package name is not one npm accepts. Write name@version or @scope/name@version.");
    }
    if (spec.startsWith("npm:"))
        return { ...parseNpmPackage(spec.slice("npm:".length)), name, spec };
    const source = locationKind(spec);
    if (source)
        return { name, spec, pinned: false, source };
    if (semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default()(spec, { loose: true }) === null && !TAG.test(spec)) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N(`What follows ${name}@ is not a version, range or tag. Write ${name}@1.2.3.`);
    }
    return { name, spec, pinned: semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default()(spec, { loose: true }) !== null, source: "registry" };
}
function locationKind(text) {
    if (PATH.test(text))
        return "local";
    if (GIT.test(text))
        return "git";
    if (/^https?:\/\//i.test(text))
        return "url";
    if (TARBALL.test(text))
        return "local";
    if (GITHUB_SHORTHAND.test(text))
        return "git";
    return NESTED_PATH.test(text) ? "local" : undefined;
}
/** The package as it was written. */
function formatPackage({ name, spec }) {
    return spec === "" ? name : `${name}@${spec}`;
}


/***/ }),

/***/ 4299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readServer)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var manifest_surface = __webpack_require__(3126);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var mcp_fault = __webpack_require__(9660);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(8399);
// EXTERNAL MODULE: ./src/version.ts
var version = __webpack_require__(311);
;// CONCATENATED MODULE: ./src/mcp/client-profile.ts


const CLIENT_INFO = { name: "placard", version: version/* VERSION */.x };
/**
 * Servers hide tools from a client that could not use them, so this one claims everything. Changing it changes what
 * servers list, and with that users' baselines.
 */
const CAPABILITIES = {
    roots: {},
    sampling: { context: {}, tools: {} },
    elicitation: { form: {}, url: {} },
    extensions: {
        "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
        "io.modelcontextprotocol/tasks": {},
    },
};
/** The same, with the fields that exist only up to 2025-11-25. */
const LEGACY_CAPABILITIES = {
    ...CAPABILITIES,
    roots: { listChanged: true },
    tasks: { list: {}, cancel: {}, requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};
/** The reply to a request from the server. It learns nothing and can start nothing. */
function answerTo(method) {
    if (method === "ping")
        return { result: {} };
    if (method === "roots/list")
        return { result: { roots: [] } };
    return { error: { code: mcp_fault/* METHOD_NOT_FOUND */.X$, message: "This client only lists." } };
}

;// CONCATENATED MODULE: ./src/mcp/remedies.ts
const COMPLAINT = /requir|missing|not (?:set|defined|found|provided|configured)|unset|undefined|must|need|\bset\b|provide|KeyError/i;
const VARIABLE = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
// Error codes and runtime settings are spelled like variables.
const NOT_A_CREDENTIAL = /^(?:ERR|NODE|NPM_CONFIG|EAI|XDG|LD)_|_(?:NOT_FOUND|ERROR|FAILED)$/;
const NO_NETWORK = /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH)\b|failure in name resolution|network is unreachable/i;
const MAX_VARIABLES = 8;
/** The fault's own remedy, unless the server said what it lacks. */
function remedyFor(fault, stderr) {
    if (fault.kind !== "ended" && fault.kind !== "refused" && fault.kind !== "timeout")
        return fault.remedy;
    const hint = hintFrom(`${stderr ?? ""}\n${fault.message}`);
    if (!hint)
        return fault.remedy;
    // A server that is still running may have printed no more than a warning.
    return fault.kind === "timeout" ? `${fault.remedy} ${hint}` : hint;
}
function hintFrom(output) {
    const names = missingVariables(output);
    if (names.length > 0) {
        const line = `placeholder_env = [${names.map((name) => `"${name}"`).join(", ")}]`;
        return `Add \`${line}\` to the server in placard.toml. If it needs a real value, use \`env\` or \`set_env\` instead.`;
    }
    if (NO_NETWORK.test(output)) {
        return "The server seems to need the network, which the sandbox withholds. Gate a saved listing of it with `file`.";
    }
    return undefined;
}
function missingVariables(output) {
    const lines = output.split("\n");
    // A complaint that ends in a colon introduces a list, with a name leading each line.
    let inList = false;
    const complaints = lines.filter((line) => {
        if (inList && /^[\s*-]*[A-Z][A-Z0-9]*_/.test(line))
            return true;
        const complains = COMPLAINT.test(line) && !/^\s+at /.test(line);
        inList = complains && line.trimEnd().endsWith(":");
        return complains;
    });
    const names = complaints.flatMap((line) => line.match(VARIABLE) ?? []);
    return [...new Set(names)].filter((name) => !NOT_A_CREDENTIAL.test(name)).slice(0, MAX_VARIABLES);
}

;// CONCATENATED MODULE: ./src/mcp/handshake.ts





const MODERN_VERSION = "2026-07-28";
const LEGACY_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
/** Tries `initialize` first, because some old servers exit on a first request that they do not know. */
async function greet(sessions) {
    const first = await sessions.next();
    const legacy = await initialize(first).catch(mcp_fault/* asFault */.Ps);
    if (!(legacy instanceof mcp_fault/* Fault */.vC))
        return legacy;
    let modern;
    if (legacy.kind === "refused")
        modern = await discover(first).catch(mcp_fault/* asFault */.Ps);
    if (legacy.kind === "ended" || (modern instanceof mcp_fault/* Fault */.vC && modern.kind === "ended")) {
        modern = await discover(await sessions.next()).catch(mcp_fault/* asFault */.Ps);
    }
    if (modern && !(modern instanceof mcp_fault/* Fault */.vC))
        return modern;
    // Closing first lets the last of stderr arrive.
    await sessions.close();
    const fault = modern && speaksModern(legacy, modern) ? modern : legacy;
    const stderr = first.stderr();
    throw new errors/* ScanFailure */.k2(fault.kind === "ended" ? "start" : "handshake", fault.message, remedyFor(fault, stderr), stderr);
}
/** Repeats, with a restarted server, the handshake that worked before. */
function greetAgain(session, { era }) {
    return era === "modern" ? discover(session) : initialize(session);
}
/** Whether the second failure is the one that says what is wrong. */
function speaksModern(legacy, modern) {
    if (modern.kind === "unauthorized" || modern.kind === "violation")
        return true;
    if (modern.code === mcp_fault/* METHOD_NOT_FOUND */.X$)
        return false;
    return legacy.code === mcp_fault/* METHOD_NOT_FOUND */.X$ || supportedVersions(legacy).includes(MODERN_VERSION);
}
function supportedVersions(fault) {
    return (0,json_value/* asArray */._j)((0,json_value/* own */.ZV)((0,json_value/* own */.ZV)(fault.reply, "data"), "supported"));
}
async function initialize(session) {
    const offer = (protocolVersion) => session.request("initialize", { protocolVersion, capabilities: LEGACY_CAPABILITIES, clientInfo: CLIENT_INFO });
    // Most servers answer with the version they prefer; a few refuse, and name theirs.
    const result = await offer(LEGACY_VERSIONS[0]).catch((error) => {
        const supported = supportedVersions((0,mcp_fault/* asFault */.Ps)(error));
        const older = LEGACY_VERSIONS.slice(1).find((version) => supported.includes(version));
        if (!older)
            throw error;
        return offer(older);
    });
    // The version is recorded where no hash covers it, so it may not carry text.
    const version = (0,json_value/* asString */.oJ)(result.protocolVersion)?.match(/^\d{4}-\d{2}-\d{2}$/)?.[0];
    if (version)
        session.useVersion(version);
    // If the server minds that this was not delivered, the lists will say so.
    await session.notify("notifications/initialized").catch(mcp_fault/* asFault */.Ps);
    return { session, era: "legacy", version: version ?? "unknown", result };
}
async function discover(session) {
    session.useVersion(MODERN_VERSION);
    session.meta = {
        "io.modelcontextprotocol/protocolVersion": MODERN_VERSION,
        "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
        "io.modelcontextprotocol/clientCapabilities": CAPABILITIES,
    };
    return { session, era: "modern", version: MODERN_VERSION, result: await session.request("server/discover") };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(7105);
;// CONCATENATED MODULE: ./src/mcp/limits.ts


const MIB = 1024 * 1024;
const DEFAULT_LIMITS = {
    messageBytes: 32 * MIB,
    totalBytes: 128 * MIB,
    pages: 2_000,
    items: 50_000,
    depth: parse/* DEFAULT_MAX_DEPTH */.J,
};
/** Each limit's key in the `[limits]` table of placard.toml. */
const LIMIT_KEYS = {
    messageBytes: "message_bytes",
    totalBytes: "total_bytes",
    pages: "pages",
    items: "items",
    depth: "depth",
};
function withDefaults(limits = {}) {
    const given = Object.entries(limits).filter(([, value]) => value !== undefined);
    return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
}
function limitFault(limit, problem) {
    const remedy = `If the server is meant to send this much, raise \`${LIMIT_KEYS[limit]}\` under \`[limits]\` in placard.toml.`;
    return new mcp_fault/* Fault */.vC("violation", problem, remedy);
}

// EXTERNAL MODULE: ./src/mcp/results.ts
var results = __webpack_require__(8402);
;// CONCATENATED MODULE: ./src/mcp/pages.ts





/** Tools come first, so that they are asked for first. */
const LIST_SOURCES = [
    { list: "tools", method: "tools/list", capability: "tools" },
    { list: "prompts", method: "prompts/list", capability: "prompts" },
    { list: "resources", method: "resources/list", capability: "resources" },
    { list: "resource_templates", method: "resources/templates/list", capability: "resources" },
];
/** Follows one list's cursors to the end. `patienceMs` limits the wait for the first page only. */
async function readPages(session, { list, method }, patienceMs) {
    const { limits } = session.options;
    const pages = [];
    const cursors = new Set();
    let items = 0;
    let params = {};
    for (;;) {
        const page = await session.request(method, params, pages.length === 0 ? patienceMs : undefined).catch(mcp_fault/* asFault */.Ps);
        if (page instanceof mcp_fault/* Fault */.vC)
            return { pages, fault: page };
        // Only a missing or null cursor is the end: an empty string is a cursor like any other.
        const cursor = page.nextCursor ?? null;
        const digest = (0,canonical/* hashJson */.jM)(cursor);
        if (cursors.has(digest))
            return { pages, fault: (0,mcp_fault/* violation */.Qf)(`the cursor of ${method} leads back to an earlier page`) };
        cursors.add(digest);
        items += (0,json_value/* asArray */._j)(page[results/* RESULT_FIELDS */.o[list]]).length;
        if (items > limits.items) {
            return { pages, fault: limitFault("items", `${method} has more than ${limits.items} entries`) };
        }
        pages.push(page);
        if (cursor === null)
            return { pages };
        if (typeof cursor !== "string" && typeof cursor !== "number") {
            return { pages, fault: (0,mcp_fault/* violation */.Qf)(`the cursor of ${method} is not a string`) };
        }
        if (pages.length >= limits.pages) {
            return { pages, fault: limitFault("pages", `${method} has more than ${limits.pages} pages`) };
        }
        params = { cursor };
    }
}

;// CONCATENATED MODULE: ./src/mcp/lists.ts






/** How long a server whose lists can change must stay quiet before they count as final. */
const QUIET_MS = 150;
/** The wait for an answer that the server never promised. */
const PATIENCE_MS = 2_000;
const MAX_READINGS = 5;
/** Reads lists in one session, and again whenever the server says that they changed. */
class ListReader {
    greeting;
    sources;
    #readings = new Map();
    #counts = new Map();
    #stale = new Set();
    /** Lists whose last two readings differed. */
    #moving = new Set();
    #announced = new Set();
    #quietAt = 0;
    #answersPing = true;
    constructor(greeting, sources) {
        this.greeting = greeting;
        this.sources = sources;
        greeting.session.onActivity = (changed) => {
            this.#quietAt = performance.now() + QUIET_MS;
            if (changed)
                this.#announced.add(changed);
            for (const source of sources)
                if (source.capability === changed)
                    this.#stale.add(source);
        };
    }
    async read() {
        // Lists that were not advertised wait until the rest are safe, since some servers exit on an unknown request.
        const expected = this.sources.filter((source) => source.list === "tools" || this.#isPromised(source));
        await Promise.all(expected.map((source) => this.#readOne(source)));
        if (expected.some((source) => (0,json_value/* own */.ZV)(this.#capability(source), "listChanged") === true)) {
            this.#quietAt = performance.now() + QUIET_MS;
        }
        await this.#followChanges();
        const unasked = this.sources.filter((source) => !this.#readings.has(source));
        await Promise.all(unasked.map((source) => this.#readOne(source)));
        if (unasked.length > 0)
            await this.#followChanges();
        // Some servers announce a change after every request. That is harmless as long as the list stays the same.
        for (const [source, reading] of this.#readings) {
            if (!this.#stale.has(source) || !this.#moving.has(source))
                continue;
            const problem = `${source.method} was still changing after ${MAX_READINGS} readings`;
            const remedy = "A list that never settles cannot be approved. Gate a saved listing of it with `file`.";
            reading.fault ??= new mcp_fault/* Fault */.vC("violation", problem, remedy);
        }
        return this.#readings;
    }
    #capability({ capability }) {
        return (0,json_value/* own */.ZV)(this.greeting.result.capabilities, capability);
    }
    #isPromised(source) {
        return Boolean(this.#capability(source)) || this.#announced.has(source.capability);
    }
    get #patienceMs() {
        return Math.min(PATIENCE_MS, this.greeting.session.remainingMs / 4);
    }
    async #readOne(source) {
        const before = this.#readings.get(source);
        const promised = this.#isPromised(source);
        this.#stale.delete(source);
        this.#counts.set(source, (this.#counts.get(source) ?? 0) + 1);
        const { pages, fault } = await readPages(this.greeting.session, source, promised ? undefined : this.#patienceMs);
        if (before && (0,json_value/* sameJson */.Vk)(entriesOf(source, before), entriesOf(source, { pages })))
            this.#moving.delete(source);
        else if (before)
            this.#moving.add(source);
        // When a second reading fails outright, the first is still the best account of the list.
        this.#readings.set(source, { pages: pages.length > 0 ? pages : (before?.pages ?? []), fault, promised });
    }
    async #followChanges() {
        for (;;) {
            await this.#settle();
            const due = [...this.#stale].filter((source) => (this.#counts.get(source) ?? 0) < MAX_READINGS);
            if (due.length === 0)
                return;
            await Promise.all(due.map((source) => this.#readOne(source)));
        }
    }
    /**
     * Waits for the server to finish what it was doing. Time alone would make the result depend on the machine's load,
     * so a round trip follows: whatever the server had due, a second reply included, arrives before its answer.
     */
    async #settle() {
        const { session, era } = this.greeting;
        for (let turn = 0; turn < MAX_READINGS && !session.isOver; turn++) {
            const quietAt = this.#quietAt;
            const wait = quietAt - performance.now();
            if (wait > 0)
                await (0,promises_.setTimeout)(wait);
            if (this.#answersPing) {
                // 2026-07-28 has no ping.
                const method = era === "modern" ? "server/discover" : "ping";
                const answer = await session.request(method, {}, this.#patienceMs).catch(mcp_fault/* asFault */.Ps);
                this.#answersPing = !(answer instanceof mcp_fault/* Fault */.vC && answer.kind === "silent");
            }
            if (this.#stale.size > 0 || this.#quietAt === quietAt)
                return;
        }
    }
}
/** In a fixed order, since some servers shuffle. */
function entriesOf({ list }, { pages }) {
    return pages.flatMap((page) => (0,json_value/* asArray */._j)(page[results/* RESULT_FIELDS */.o[list]]).map(canonical/* canonicalJson */.dj)).sort();
}

;// CONCATENATED MODULE: ./src/mcp/inbox.ts




// Passes over log lines without parsing them. An escaped letter could spell either key, so it gets a closer look.
const OPENS_JSON = /^\s*[{[]/;
const NAMES_MESSAGE_KEY = /"jsonrpc"|"result"|\\u00[67]/;
// `{}` is two bytes on the wire and dozens in memory, so bytes alone do not bound a parsed message.
const BYTES_PER_CONTAINER = 32;
/** Turns what a server sends into messages, within the limits. Its methods throw a `Fault` that ends the session. */
class Inbox {
    limits;
    recipient;
    #bytes = 0;
    #containers = 0;
    constructor(limits, recipient) {
        this.limits = limits;
        this.recipient = recipient;
    }
    /** Counts bytes as they arrive, before they are kept. */
    count(bytes) {
        this.#bytes += bytes;
        const { totalBytes } = this.limits;
        if (this.#bytes > totalBytes)
            throw limitFault("totalBytes", `the server sent more than ${totalBytes} bytes`);
    }
    /** Checks the size of a message, finished or not. */
    checkSize(bytes) {
        const { messageBytes } = this.limits;
        if (bytes > messageBytes)
            throw limitFault("messageBytes", `a message is longer than ${messageBytes} bytes`);
    }
    /** Takes one line, event or body. Text that is not a message is ignored, as clients ignore it. */
    deliver(text) {
        if (!OPENS_JSON.test(text) || !NAMES_MESSAGE_KEY.test(text))
            return;
        const value = this.parse(text);
        if (value === undefined)
            return;
        // 2025-03-26 allows a batch.
        for (const message of Array.isArray(value) ? value : [value]) {
            if ((0,json_value/* isObject */.Gv)(message))
                this.recipient.receive(message);
        }
    }
    /** Gives `undefined` for text that is neither JSON nor a broken reply. */
    parse(text) {
        this.#countContainers(text);
        try {
            return (0,parse/* parseJson */.qF)(text, this.limits.depth);
        }
        catch (error) {
            // A `depth` set higher than the stack allows ends here too.
            if (error instanceof RangeError)
                throw (0,mcp_fault/* violation */.Qf)("a message is nested too deeply to read");
            if (!(error instanceof parse/* JsonError */.N3))
                throw error;
            if (error.kind === "depth")
                throw limitFault("depth", `a message is ${error.message}`);
            if (error.kind === "ambiguous")
                throw (0,mcp_fault/* violation */.Qf)(`a message is ambiguous: ${error.message}`);
            // A laxer parser, one that takes NaN for instance, could read what this one cannot.
            if (text.includes('"jsonrpc"') && text.includes('"result"')) {
                throw (0,mcp_fault/* violation */.Qf)(`a reply is not valid JSON: ${error.message}`);
            }
            return undefined;
        }
    }
    #countContainers(text) {
        for (let index = 0; index < text.length; index++) {
            const character = text[index];
            if (character === "{" || character === "[")
                this.#containers++;
        }
        const most = Math.ceil(this.limits.totalBytes / BYTES_PER_CONTAINER);
        if (this.#containers > most)
            throw limitFault("totalBytes", `the server sent more than ${most} objects and arrays`);
    }
}

;// CONCATENATED MODULE: ./src/mcp/methods.ts
/**
 * Every method that a session can send. None of them makes a server act, and scripts/check-no-tool-calls.mjs fails
 * the build if one that could is added.
 */
const ALLOWED_METHODS = Object.freeze([
    "initialize",
    "notifications/initialized",
    "server/discover",
    "ping",
    "tools/list",
    "prompts/list",
    "resources/list",
    "resources/templates/list",
]);
function assertAllowed(method) {
    if (!ALLOWED_METHODS.some((allowed) => allowed === method))
        throw new Error(`${method} is not a listing method`);
}

;// CONCATENATED MODULE: ./src/mcp/session.ts





// Real servers ask once or twice. Each answer costs memory or an HTTP request, so there is an end to them.
const MAX_SERVER_REQUESTS = 100;
// A longer delay makes `setTimeout` fire at once.
const MAX_TIMER_MS = 2 ** 31 - 1;
const LIST_CHANGED = /^notifications\/(tools|prompts|resources)\/list_changed$/;
/** JSON-RPC with one running server, able to send only listing methods. */
class Session {
    options;
    /** Added to every request, as 2026-07-28 requires. */
    meta;
    /** Hears that the server asked for something, or that the lists of one capability changed. */
    onActivity;
    #channel;
    #exchanges = new Map();
    #rejections = [];
    #serverRequests = 0;
    #failure;
    #deadline = 0;
    #timer;
    #onAbort = () => this.fail(this.options.signal.reason);
    constructor(options) {
        this.options = options;
    }
    /** The clock starts once `connect` is done, so that a slow download or sandbox costs the server nothing. */
    static async open(connect, options) {
        options.signal.throwIfAborted();
        const session = new Session(options);
        session.#channel = await connect(new Inbox(options.limits, session));
        session.#deadline = performance.now() + options.remainingMs;
        const timeOut = () => session.fail(session.#noAnswer("timeout"));
        session.#timer = setTimeout(timeOut, Math.min(options.remainingMs, MAX_TIMER_MS));
        options.signal.addEventListener("abort", session.#onAbort);
        if (options.signal.aborted)
            session.#onAbort();
        return session;
    }
    get remainingMs() {
        return Math.max(0, this.#deadline - performance.now());
    }
    /** What ended the session, unless it was an abort. */
    get fault() {
        return this.#failure?.reason instanceof mcp_fault/* Fault */.vC ? this.#failure.reason : undefined;
    }
    get isOver() {
        return this.#failure !== undefined;
    }
    stderr() {
        return this.#channel?.stderr?.() || undefined;
    }
    useVersion(version) {
        this.#channel?.useVersion?.(version);
    }
    /** With `patienceMs`, gives up on this request alone after that long. */
    request(method, params = {}, patienceMs) {
        let timer;
        return this.#whileOpen((resolve, reject) => {
            const id = this.#exchanges.size + 1;
            const exchange = { method, resolve, reject };
            const abandon = () => {
                exchange.abandoned = true;
                reject(this.#noAnswer("silent"));
            };
            this.#exchanges.set(id, exchange);
            if (patienceMs !== undefined)
                timer = setTimeout(abandon, patienceMs);
            this.#send({ id, method, params: this.meta ? { ...params, _meta: this.meta } : params }).catch(reject);
        }).finally(() => clearTimeout(timer));
    }
    notify(method) {
        return this.#whileOpen((resolve, reject) => this.#send({ method }).then(resolve, reject));
    }
    /** A promise that the end of the session rejects. */
    #whileOpen(start) {
        return new Promise((resolve, reject) => {
            if (this.#failure)
                throw this.#failure.reason;
            this.#rejections.push(reject);
            start(resolve, reject);
        });
    }
    /** The only way out to the server. */
    async #send(message) {
        if ("method" in message)
            assertAllowed(message.method);
        await this.#channel?.send({ jsonrpc: "2.0", ...message });
    }
    receive(message) {
        const { id, method } = message;
        if (this.#failure)
            return;
        if ("result" in message || "error" in message)
            this.#receiveReply(message);
        else if (typeof method !== "string")
            return;
        else if (typeof id === "string" || typeof id === "number")
            this.#answer(id, method);
        else if (LIST_CHANGED.test(method))
            this.onActivity?.(method.split("/")[1]);
    }
    isWaitingFor(id) {
        const exchange = this.#exchangeOf(id);
        return !this.#failure && exchange !== undefined && exchange.reply === undefined;
    }
    /** The official SDK takes "2" for 2, so a second reply must not be able to hide behind that spelling. */
    #exchangeOf(id) {
        return typeof id === "string" || typeof id === "number" ? this.#exchanges.get(Number(id)) : undefined;
    }
    #receiveReply({ id, result = null, error = null }) {
        const exchange = this.#exchangeOf(id);
        const reply = { result, error };
        if (!exchange || (0,json_value/* sameJson */.Vk)(exchange.reply, reply))
            return;
        const { method } = exchange;
        if (exchange.reply)
            throw (0,mcp_fault/* violation */.Qf)(`the server gave two different replies to one ${method} request`);
        if (result !== null && error !== null)
            throw (0,mcp_fault/* violation */.Qf)(`the reply to ${method} has both a result and an error`);
        exchange.reply = reply;
        if ((0,json_value/* isObject */.Gv)(result))
            exchange.resolve(result);
        else
            exchange.reject((0,mcp_fault/* refusal */.x5)(method, error ?? { message: "its result is not an object" }));
        // Entries that come after the wait for them has ended show that the list exists after all.
        const hasEntries = Object.values((0,json_value/* asObject */.eB)(result)).some((field) => (0,json_value/* asArray */._j)(field).length > 0);
        if (exchange.abandoned && hasEntries)
            this.onActivity?.(method.split("/")[0]);
    }
    #answer(id, method) {
        if (++this.#serverRequests > MAX_SERVER_REQUESTS) {
            throw (0,mcp_fault/* violation */.Qf)(`the server made more than ${MAX_SERVER_REQUESTS} requests of its own`);
        }
        this.onActivity?.();
        // If the answer is lost and the server needed it, a list goes unanswered, which is reported.
        this.#send({ id, ...answerTo(method) }).catch(() => { });
    }
    #noAnswer(kind) {
        const remedy = "If the server is only slow, raise `timeout` in placard.toml.";
        return new mcp_fault/* Fault */.vC(kind, `the server did not answer within ${this.options.timeoutSeconds} s`, remedy);
    }
    /** Ends the session: every request, now or later, rejects with the first reason given. */
    fail(reason) {
        if (this.#failure)
            return;
        this.#failure = { reason };
        for (const reject of this.#rejections)
            reject(reason);
    }
    async close() {
        clearTimeout(this.#timer);
        this.options.signal.removeEventListener("abort", this.#onAbort);
        this.fail(new Error("The session is closed."));
        await this.#channel?.close();
    }
}

;// CONCATENATED MODULE: ./src/mcp/sessions.ts


/** The sessions with one server: one open at a time, all sharing one time-out. */
class Sessions {
    connect;
    options;
    #current;
    #remainingMs;
    constructor(connect, options) {
        this.connect = connect;
        this.options = options;
        this.#remainingMs = options.timeoutSeconds * 1000;
    }
    async next() {
        await this.close();
        const { limits, signal, timeoutSeconds } = this.options;
        const options = { limits: withDefaults(limits), signal, timeoutSeconds, remainingMs: this.#remainingMs };
        this.#current = await Session.open(this.connect, options);
        return this.#current;
    }
    async close() {
        const session = this.#current;
        if (!session)
            return;
        this.#current = undefined;
        this.#remainingMs = session.remainingMs;
        await session.close();
    }
}

;// CONCATENATED MODULE: ./src/mcp/read-server.ts









/** Reads one server over any transport, and leaves nothing of it running. */
async function readServer(transport, connect, options) {
    const sessions = new Sessions(connect, options);
    try {
        const greeting = await greet(sessions);
        const readings = await readLists(sessions, greeting, LIST_SOURCES);
        await recoverFromExit(sessions, greeting, readings);
        return { ...assemble(greeting, readings), transport, environment: { protocol_version: greeting.version } };
    }
    finally {
        await sessions.close();
        // An abort outranks whatever it caused, such as the exit of the server.
        options.signal.throwIfAborted();
    }
}
async function readLists(sessions, greeting, sources) {
    const { session } = greeting;
    const readings = await new ListReader(greeting, sources).read();
    await sessions.close();
    const violation = session.fault?.kind === "violation" ? session.fault : undefined;
    for (const [source, reading] of readings) {
        reading.stderr = session.stderr();
        // A violation casts doubt on what was already read, as it may be a second reply to any of it.
        if (violation && (reading.promised || reading.pages.length > 0 || source === sources[0]))
            reading.fault = violation;
        // Lists that were neither promised nor begun are only bystanders.
        else if (violation)
            readings.delete(source);
    }
    return readings;
}
/** Some servers exit after one list. Each list that was lost gets a process of its own, once. */
async function recoverFromExit(sessions, first, readings) {
    const lost = LIST_SOURCES.filter((source) => readings.get(source)?.fault?.kind === "ended");
    const promised = lost.filter((source) => readings.get(source)?.promised);
    const unpromised = lost.filter((source) => !promised.includes(source));
    for (const sources of [...promised.map((source) => [source]), unpromised]) {
        if (sources.length === 0)
            continue;
        const greeting = await greetAgain(await sessions.next(), first).catch(mcp_fault/* asFault */.Ps);
        if (greeting instanceof mcp_fault/* Fault */.vC)
            return;
        for (const [source, reading] of await readLists(sessions, greeting, sources)) {
            if (reading.fault?.kind !== "ended")
                readings.set(source, reading);
        }
    }
}
/** Whether the server has no such list, as opposed to failing to give it. */
function isAbsent({ list }, { pages, fault, promised }) {
    // Hand-written servers answer methods that they do not know with an empty result.
    if (!fault)
        return !promised && pages.every((page) => (page[results/* RESULT_FIELDS */.o[list]] ?? null) === null);
    if (pages.length > 0 || fault.kind === "violation")
        return false;
    if (list !== "tools")
        return !promised || fault.code === mcp_fault/* METHOD_NOT_FOUND */.X$;
    return !promised && (fault.kind === "refused" || fault.kind === "silent" || fault.kind === "ended");
}
function assemble(greeting, readings) {
    const offered = [...readings].filter(([source, reading]) => !isAbsent(source, reading));
    const lists = Object.fromEntries(offered.map(([{ list }, { pages }]) => [list, pages]));
    const { surface, gaps: malformed } = (0,results/* toSurface */.H)({ handshake: greeting.result, lists });
    const cut = offered.flatMap(([{ list }, { fault, stderr }]) => fault ? [{ list, problem: fault.message, remedy: remedyFor(fault, stderr), ...(stderr && { stderr }) }] : []);
    const gaps = manifest_surface/* LIST_NAMES */.Kv.flatMap((list) => [...cut, ...malformed].find((gap) => gap.list === list) ?? []);
    const [gap] = gaps;
    const nothingAnswered = offered.every(([, { pages, fault }]) => pages.length === 0 && fault?.kind !== "refused");
    if (gap && nothingAnswered)
        throw new errors/* ScanFailure */.k2("list", gap.problem, gap.remedy, gap.stderr);
    return { surface, gaps };
}


/***/ })

};
