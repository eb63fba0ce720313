"use strict";
exports.id = 2825;
exports.ids = [2825];
exports.modules = {

/***/ 92108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ lockedPackagesOf),
  n: () => (/* binding */ screen)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/launch/inspect/hosts.ts
var inspect_hosts = __webpack_require__(34943);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
;// CONCATENATED MODULE: ./src/advisories/registries.ts






const TIMEOUT_MS = 15_000;
const FIRST_LINE = /^(https?:\/\/\S+)/;
// Neither pip nor uv has a command that prints its built-in index, but the help of each names it.
const PIP_HELP = /--index-url<url>.{0,120}?\(default:?(https?:\/\/[^)]+)\)/;
const UV_HELP = /--default-index.{0,160}?default:<?(https?:\/\/[^>)]+)/;
/**
 * The registries that this machine's package managers use when a launch names none: each one's built-in default, and
 * the one that the user has configured. A manager that is missing or fails adds nothing, so its registry is reported.
 */
async function defaultRegistries(inspections, host) {
    const named = inspections.flatMap(({ addresses }) => addresses).filter(({ role }) => role === "registry");
    if (named.every(({ hosts }) => hosts.every(inspect_hosts/* isThisMachine */.YY)))
        return [];
    // An empty directory, so that the scanned repository's settings have no say.
    const cwd = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-registries-"));
    const user = userEnvironment(host.env);
    const ask = async (command, env, answer) => command ? answer.exec(await output(command, { cwd, env, signal: host.signal }))?.[1] : undefined;
    const program = (name, ...args) => {
        const file = (0,executables/* findExecutable */.oq)(name, host.env);
        return file === undefined ? undefined : [file, ...args];
    };
    const npm = npmCommand(host.env, ["config", "get", "registry", "--global", "--no-update-notifier", "--logs-max=0"]);
    const unset = ["user", "global"].map((level) => `--${level}config=${(0,external_node_path_.join)(cwd, level)}`);
    const bare = { PATH: user.PATH, HOME: cwd, SystemRoot: user.SystemRoot, PIP_CONFIG_FILE: external_node_os_.devNull };
    const pip = program("pip3", "install", "--help") ?? program("pip", "install", "--help");
    try {
        const answers = await Promise.all([
            ask(npm, user, FIRST_LINE),
            ask(npm && [...npm, ...unset], bare, FIRST_LINE),
            ask(pip, user, PIP_HELP),
            ask(pip, bare, PIP_HELP),
            ask(program("uv", "tool", "run", "--help"), bare, UV_HELP),
        ]);
        host.signal.throwIfAborted();
        const all = [...answers, user.UV_DEFAULT_INDEX || user.UV_INDEX_URL];
        return [...new Set(all.flatMap((url) => (url && URL.canParse(url) ? [withoutLogin(new URL(url))] : [])))];
    }
    finally {
        await (0,promises_.rm)(cwd, { recursive: true, force: true });
    }
}
/** `npm start` and npx export the project's .npmrc as lower-case variables. */
function userEnvironment(env) {
    const underNpm = Boolean(env.npm_execpath || env.npm_lifecycle_event || env.npm_config_local_prefix);
    const kept = Object.entries(env).filter(([name]) => !(underNpm && name.startsWith("npm_")));
    return { ...Object.fromEntries(kept), PATH: (0,executables/* trustedPath */.zu)(env).join(external_node_path_.delimiter) };
}
/** On Windows npm is a batch file, which only a shell could start. */
function npmCommand(env, args) {
    const node = (0,executables/* findNode */.cy)(env);
    if (process.platform === "win32")
        return [node, (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "node_modules/npm/bin/npm-cli.js"), ...args];
    const npm = (0,executables/* findExecutable */.oq)("npm", env);
    return npm === undefined ? undefined : [npm, ...args];
}
/** Without white space, since help text is wrapped anywhere. Empty when the command fails. */
function output([file = "", ...args], options) {
    return new Promise((resolve) => {
        (0,external_node_child_process_.execFile)(file, args, { ...options, timeout: TIMEOUT_MS }, (error, stdout) => resolve(error ? "" : stdout.replace(/\s+/g, "")));
    });
}
function withoutLogin({ origin, pathname }) {
    return origin + pathname;
}

// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/launch/declared.ts
var launch_declared = __webpack_require__(25205);
// EXTERNAL MODULE: ./src/launch/inspection.ts
var inspection = __webpack_require__(85469);
// EXTERNAL MODULE: ./src/text/credential-names.ts
var credential_names = __webpack_require__(58539);
// EXTERNAL MODULE: ./src/text/credentials.ts
var credentials = __webpack_require__(49109);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(71670);
// EXTERNAL MODULE: ./src/launch/inspect/references.ts
var references = __webpack_require__(47996);
;// CONCATENATED MODULE: ./src/launch/inspect/urls.ts




const START = /(?:https?|wss?):[\\/]/gi;
const WHOLE = /^(https?|wss?):([\\/]+)([^/?#]*)/i;
/** What may come before a value that a program takes as a URL: `--flag=`, `KEY=`, `name @ ` and `git+`. */
const LEAD = /^[\0- ]*(?:[\w@:.-]{1,128}=){0,2}(?:[\w@/.[\],-]{1,256} ?@ ?)?(?:(?:git|hg|svn|bzr)\+)?$/;
const BARE = /(?<![\w.])(\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:.]{2,45}\]):(\d{1,5})(?!\w)/gi;
const IGNORED = /[\t\r\n]/g;
const UNREAD = { scheme: "", hosts: [], plain: false, variable: false, origin: "", text: "" };
/** Reads a value that is meant to be one URL. */
function readUrl(written) {
    const text = (0,references/* resolveReferences */.d)(written.trim());
    if (text.startsWith(references/* UNKNOWN */.H))
        return { ...UNREAD, variable: true, plain: true, text };
    const joined = text.replace(IGNORED, "");
    const reading = read(joined) ?? { ...UNREAD, fault: "malformed", text };
    return joined === text ? reading : { ...reading, plain: false };
}
/** A WHATWG parser (Node, browsers) ends the authority at a backslash. An RFC 3986 one (Python) does not. */
function read(text) {
    const [head, written = "", slashes, authority = ""] = WHOLE.exec(text) ?? [];
    if (!head || authority === "")
        return undefined;
    const scheme = written.toLowerCase();
    // `<your-host>` is a manual's way to write a variable.
    const filled = authority.replace(/<[\w -]{1,64}>|\{[\w-]{1,64}\}/g, references/* UNKNOWN */.H);
    const whatwg = split(filled.split("\\", 1)[0] ?? "");
    const rfc = slashes === "//" ? split(filled) : whatwg;
    const hosts = [...new Set([whatwg.host, rfc.host])];
    const port = whatwg.port.includes(references/* UNKNOWN */.H) || /^:[A-Z_]+$/.test(whatwg.port) ? "" : whatwg.port;
    // `URL.canParse` misreads Latin-1 text in some releases of Node, once it is optimised.
    const parses = whatwg.host !== "" && canParse(`${scheme}://${whatwg.host}${port}/`);
    const fault = hosts.length > 1 || (parses && whatwg.host.includes("%")) ? "ambiguous" : parses ? undefined : "malformed";
    const ordinary = (0,inspect_hosts/* isOrdinaryHost */.to)(whatwg.host);
    // Before a backslash, what one parser takes for the host is the other's userinfo.
    const printable = parses &&
        ordinary &&
        (!fault || whatwg.host.includes(".")) &&
        (0,credentials/* findCredentials */.gD)(authority.slice(authority.lastIndexOf("@") + 1)).length === 0;
    return {
        scheme,
        hosts,
        plain: !fault && ordinary && slashes === "//" && !/[@\\]/.test(authority),
        variable: !fault && whatwg.host === references/* UNKNOWN */.H,
        ...(fault && { fault }),
        origin: printable ? `${scheme}://${whatwg.host.replaceAll(references/* UNKNOWN */.H, "*")}${port}` : "",
        text,
    };
}
function canParse(url) {
    try {
        return new URL(url).host !== "";
    }
    catch {
        return false;
    }
}
function split(authority) {
    const place = authority.slice(authority.lastIndexOf("@") + 1);
    const colon = place.indexOf(":", place.startsWith("[") ? place.indexOf("]") : 0);
    return { host: (0,inspect_hosts/* normalizeHost */.cS)(colon < 0 ? place : place.slice(0, colon)), port: colon < 0 ? "" : place.slice(colon) };
}
/** Every URL and bare `IP:port` in an argument or a variable's value, however a program might read it. */
function findUrls(written, depth = 0) {
    if (!written.includes(":"))
        return [];
    const strings = jsonStrings(written);
    if (strings) {
        if (depth >= inspection/* LIMITS */.b.depth)
            throw new inspection/* UnreadableLaunch */.l("an argument holds JSON that is nested too deeply");
        return strings.flatMap((string) => findUrls(string, depth + 1));
    }
    const text = (0,references/* resolveReferences */.d)(written);
    const joined = text.replace(IGNORED, "");
    // Where lines were joined, what follows a URL makes it malformed, and the first reading has covered that.
    const again = joined === text ? [] : scan(joined, endInValue).filter(({ fault }) => fault !== "malformed");
    const urls = [...scan(text, endInValue), ...again];
    const named = new Set(urls.flatMap(({ hosts }) => hosts));
    const bare = [...text.matchAll(BARE)].flatMap(([whole, address = "", port]) => {
        const host = (0,inspect_hosts/* normalizeHost */.cS)(address);
        if (named.has(host) || !(0,inspect_hosts/* rangeOf */.be)(host))
            return [];
        return [{ ...UNREAD, hosts: [host], origin: `${host}:${port}`, text: whole }];
    });
    return [...urls, ...bare];
}
/** The URLs in a script's own text, each as far as a shell would take it. */
function findUrlsInScript(script) {
    // A quote or a substitution may cut one short here. The words that the shell hands over have it whole.
    return scan((0,references/* resolveReferences */.d)(script), (rest) => rest.search(/[ \t\r\n"'`;|&()<>]|\\["'\s]|\$[({]/)).filter(({ fault }) => fault !== "malformed");
}
function scan(text, endOf) {
    const starts = [...text.matchAll(START)].map(({ index }) => index);
    return starts.flatMap((start, at) => {
        // A URL's authority ends at the next one's slash at the latest, which keeps this linear.
        const next = starts[at + 1];
        const listed = next !== undefined && /[,; |]/.test(text.charAt(next - 1));
        const stop = next === undefined ? undefined : listed ? next - 1 : text.indexOf(":", next) + 2;
        const rest = text.slice(start, stop);
        const end = endOf(rest, text.slice(Math.max(0, start - 512), start));
        return read(end < 0 ? rest : rest.slice(0, end)) ?? [];
    });
}
function endInValue(rest, before) {
    const [head = ""] = WHOLE.exec(rest) ?? [];
    const whole = LEAD.test(before);
    // To a program that is handed the whole value, a space or a quote before an @ is userinfo.
    const from = whole ? head.lastIndexOf("@") + 1 : 0;
    const quote = /["'`]$/.exec(before)?.[0];
    const tail = rest.slice(from);
    // In running text, punctuation may follow it. The bracket that closes an IPv6 address is not that.
    const inText = /[ \t\r\n]|(?:[,;)"'}]|(?<!\[[\da-f:.]{2,45})\]){1,8}(?=[ \t\r\n]|$)/i;
    const end = tail.search(whole ? /[ \t\r\n]|,(?= |$)/ : inText);
    const closed = quote ? tail.search(new RegExp(`\\\\?${quote}`)) : -1;
    const ends = [end, closed].filter((index) => index >= 0);
    return ends.length > 0 ? from + Math.min(...ends) : -1;
}
/** The keys and strings of a value that is JSON, alone or after `name=`. */
function jsonStrings(text) {
    const json = text.replace(/^[\w.-]{1,128}=/, "").trim();
    if (!/^[[{"]/.test(json))
        return undefined;
    try {
        JSON.parse(json);
    }
    catch {
        return undefined;
    }
    // From the text, because parsing would lose the first of two equal keys.
    const strings = [];
    for (let start = json.indexOf('"'); start >= 0;) {
        let end = start + 1;
        while (json[end] !== '"')
            end += json[end] === "\\" ? 2 : 1;
        strings.push(JSON.parse(json.slice(start, end + 1)));
        start = json.indexOf('"', end + 1);
    }
    return strings;
}

;// CONCATENATED MODULE: ./src/launch/inspect/secrets.ts






const FILLER = (0,text_words/* wordSet */.dD)(`my the a an api access auth personal bot app client secret key token pass pat value id goes
  insert enter paste put add set fill in me change todo tbd test fake foo bar not unused empty required optional
  needed string sk xoxb ghp`);
const USERINFO = /:\/\/([^\s/@]{1,512})@(\[[\da-f:]{2,45}\]|[^\s/:?#"']{0,255})/gi;
/** Whether a value is the thing itself, and neither a reference nor a placeholder. */
function isLiteral(written) {
    const value = written.trim().replace(/^(?:Bearer|Basic|Token|ApiKey)(?: +|$)/i, "");
    // `%s` is where printf puts the real one.
    if (value === "" || value === "%s" || value.includes(references/* UNKNOWN */.H) || (0,credentials/* isStandIn */.WG)(value))
        return false;
    if (/^(?:op|vault|keychain|env|file|secret):|<[^<>]{1,64}>|^(.)\1*$|[-_]x{3}$/i.test(value))
        return false;
    if ((0,credentials/* looksRandom */.EZ)(value))
        return true;
    // A variable's name, or words such as `insert-api-key`.
    const words = (0,text_words/* wordsOf */.Z9)(value);
    const namesOne = /^[A-Za-z]+(?:[-_ ][A-Za-z]+){1,8}$/.test(value) && /^(?:key|token|pat)$/.test(words.at(-1) ?? "");
    return !namesOne && !/^[A-Z]+(?:_[A-Z]+){1,8}$/.test(value) && !words.every((word) => FILLER.has(word));
}
/** Narrower than what is masked, so that no credential is reported and then written to a baseline. */
function isNamedCredential(name, value) {
    const telling = name.length > 128 ? undefined : (0,credential_names/* tellingOf */.Nr)(name);
    if (!telling || !isLiteral(value) || (0,credentials/* isLocation */.gI)(value))
        return false;
    return telling === "hint" ? (0,credentials/* looksRandom */.EZ)(value) : (0,credentials/* holdsCredential */.KK)(name, value) && !(0,credential_names/* isDoubtfulName */.d1)(name);
}
/** What a value holds, whatever name it travels under. */
function kindsIn(text) {
    const logins = [...text.matchAll(USERINFO)].flatMap(([, login = "", host = ""]) => {
        const password = login.slice(login.indexOf(":") + 1);
        if (!isLiteral(password) || !(login.includes(":") || (0,credentials/* looksRandom */.EZ)(login)))
            return [];
        return [(0,inspect_hosts/* isThisMachine */.YY)((0,inspect_hosts/* normalizeHost */.cS)(host)) ? "local" : "credential"];
    });
    const rest = text.replace(USERINFO, "://$2");
    const pairs = [
        ...rest.matchAll(/(?<![\w-])([\w-]{1,64})(?:=|: ?)(?=["']?((?:(?:Bearer|Basic|Token) )?[^\s&;,"']{1,512}))/g),
    ];
    const strings = jsonStrings(rest) ?? [];
    const found = (0,credentials/* findCredentials */.gD)(rest).some(({ kind, value }) => kind !== "credential" && isLiteral(value)) ||
        pairs.some(([, name = "", value = ""]) => isNamedCredential(name, value)) ||
        (strings.length > 0 &&
            [...rest.matchAll(/"([\w-]{1,64})"\s{0,8}:\s{0,8}"([^"]{1,4096})"/g)].some(([, name = "", value = ""]) => isNamedCredential(name, value)));
    const path = /^(?:[\w-]{1,64}=)?((?:https?|wss?):\/\/[^\s?#]{1,4096})/i.exec(rest)?.[1];
    const possible = path !== undefined && (0,credentials/* tokensInPath */.xn)(path.replace(/^\w+:\/\/[^/]*/, "")).some(isLiteral);
    return [...logins, ...(found ? ["credential"] : []), ...(possible ? ["possible"] : [])];
}
function worst(kinds) {
    return ["credential", "local", "possible"].find((kind) => kinds.includes(kind));
}
/** For a variable or a header. An id in the path of a URL there is too common to be worth a finding. */
function secretInSetting(name, written) {
    const value = (0,references/* resolveReferences */.d)(written);
    if (isNamedCredential(name, value))
        return "credential";
    const telling = /webhook|token|secret|dsn/i.test(name);
    return worst(kindsIn(value).filter((kind) => kind !== "possible" || telling));
}
function secretInWords(written) {
    const words = written.map(references/* resolveReferences */.d);
    const named = words.some((word, at) => {
        const name = words[at - 1] ?? "";
        // mcp-proxy takes a header as two words.
        const isName = /^--?[\w-]+$/.test(name) || (/^(?:-H|--headers)$/.test(words[at - 2] ?? "") && /^[\w-]+$/.test(name));
        return isName && !/^[\w-]+=[^=]/.test(word) && isNamedCredential(name, word);
    });
    return named ? "credential" : worst(words.flatMap(kindsIn));
}
/** A command as text for a fingerprint: whatever may be a credential, or a URL's private part, is left out. */
function withoutSecrets(words) {
    return words
        .flatMap((word) => word.split(/\s+/))
        .map((word, at, all) => {
        const before = all
            .slice(Math.max(0, at - 2), at)
            .join(" ")
            .slice(-128);
        const suspect = /auth|token|pass|secret|key|bearer/i.test(before) || secretInWords([word]) !== undefined;
        if (suspect)
            return "*";
        return word
            .replace(/(:\/\/)(?:[^/@]{0,512}@)?([^/?#"']{0,255})[^"']*/g, "$1$2")
            .replace(/[\w+/=-]{16,}/g, (run) => ((0,credentials/* looksRandom */.EZ)(run) ? "*" : run));
    })
        .join(" ");
}

;// CONCATENATED MODULE: ./src/launch/inspect/collector.ts



const REGISTRY_VARIABLE = /^(?:npm_config_(?:@[^:]+:)?registry|yarn_(?:npm_registry_server|registry)|bun_config_registry|uv_(?:default_index|(?:extra_)?index_url|find_links)|pip_(?:(?:extra_)?index_url|find_links))$/i;
/** Gathers an inspection, within the limits on what is read. */
class Collector {
    found;
    #addresses = new Map();
    #urls = new Set();
    #origins = new Set();
    #setAside = 0;
    constructor(declared) {
        this.found = { declared, programs: [], conduct: [], packages: [], containers: [], addresses: [], secrets: [] };
    }
    add(reading, role, path, inVariable = role === "variable") {
        if (this.#urls.add(reading.text).size > inspection/* LIMITS */.b.urls) {
            throw new inspection/* UnreadableLaunch */.l(`the launch holds more than ${inspection/* LIMITS */.b.urls} different URLs`);
        }
        const key = [role, path, inVariable, reading.text].join("\0");
        const known = this.#addresses.get(key);
        if (known)
            return known;
        const address = { ...reading, role, path, inVariable };
        this.#addresses.set(key, address);
        this.#origins.add(originKey(reading));
        this.found.addresses.push(address);
        return address;
    }
    /** Words whose URLs have no special use. */
    words(words, path, role = "argument") {
        for (const word of words)
            for (const reading of findUrls(word))
                this.add(reading, role, path);
    }
    /** A URL keeps its special use only if every parser reads it alike. Any other is an ordinary one. */
    special(text, role, path, inVariable = false) {
        const reading = readUrl(text);
        if (reading.plain && !/\s/.test(text.trim()) && this.#setAside++ < inspection/* LIMITS */.b.setAside) {
            return this.add(reading, role, path, inVariable);
        }
        this.words([text], path, inVariable ? "variable" : "argument");
        return undefined;
    }
    variable(name, value, path) {
        if (!REGISTRY_VARIABLE.test(name))
            this.words([value], path, "variable");
        else
            for (const url of /[\t\r\n@]/.test(value) ? [value] : value.split(" "))
                this.special(url, "registry", path, true);
    }
    /** After a script's commands: the URLs that only its text shows. */
    script(script, path) {
        for (const reading of findUrlsInScript(script)) {
            if (!this.#origins.has(originKey(reading)))
                this.add(reading, "argument", path);
        }
    }
    secretsIn(words, path, place = "argument") {
        const kind = secretInWords(words);
        if (!kind)
            return;
        const known = this.found.secrets.find((secret) => secret.path === path);
        if (!known)
            this.found.secrets.push({ path, place, kind });
        else if (kind === "credential")
            known.kind = kind;
    }
}
function originKey({ scheme, hosts }) {
    return [scheme, ...hosts].join("\0");
}

// EXTERNAL MODULE: ./src/launch/bridges.ts
var bridges = __webpack_require__(39501);
// EXTERNAL MODULE: ./src/launch/docker.ts
var docker = __webpack_require__(57155);
;// CONCATENATED MODULE: ./src/launch/inspect/containers.ts



const ENGINE = /^(?:docker|podman|nerdctl)$/;
const GLOBAL_VALUED = /^(?:-[Hcln]|--(?:host|context|config|log-level|namespace|address|connection|url|root|tlscacert|tlscert|tlskey))$/;
/** A release or a commit. `latest`, `main` and `2` are moved on purpose. */
const FIXED_TAG = /\d\.\d|[\da-f]{7}|\d{4}-\d\d-\d\d/;
/** Reads an engine's `run` without refusing anything. */
function readContainer(name, args) {
    if (!ENGINE.test(name))
        return undefined;
    const at = args.findIndex((word, index) => !word.startsWith("-") && word !== "container" && !GLOBAL_VALUED.test(args[index - 1] ?? ""));
    if (args[at] !== "run")
        return undefined;
    const rest = args.slice(at + 1);
    const others = args.slice(0, at);
    let hidden = false;
    const options = (0,docker/* takeContainerOptions */.$V)(rest, () => {
        hidden = true;
        // Reading on past a value keeps it from hiding the options behind it.
        const [word = "-", next] = rest;
        const isImage = /[/:]/.test(word) && (0,docker/* parseImage */.zZ)(word.slice(0, 512)) && !next?.startsWith("-");
        if (!word.startsWith("-") && next !== undefined && !isImage)
            others.push(...rest.splice(0, 1));
    });
    const [written = "", ...inner] = rest;
    const image = (0,references/* resolveReferences */.d)(written);
    const parts = image.length <= 512 ? (0,docker/* parseImage */.zZ)(image) : undefined;
    const shown = parts && !hidden && !image.includes(references/* UNKNOWN */.H) && (0,credentials/* findCredentials */.gD)(image).length === 0;
    return {
        ...(shown && { image }),
        floating: parts !== undefined && image !== references/* UNKNOWN */.H && !parts.digest && !FIXED_TAG.test(parts.tag ?? ""),
        options,
        mounts: (0,docker/* mountsIn */.Ko)(options),
        settings: (0,docker/* optionValues */.ib)(options, "--env"),
        others: [
            ...others,
            ...options.flatMap(({ name, value }) => (name === "--env" ? [] : (value ?? []))),
            ...(parts ? [] : [written]),
        ],
        command: [...(0,docker/* optionValues */.ib)(options, "--entrypoint").slice(-1), ...inner],
    };
}

// EXTERNAL MODULE: ./src/launch/inspect/prefixes.ts
var prefixes = __webpack_require__(45954);
// EXTERNAL MODULE: ./src/launch/launch.ts
var launch = __webpack_require__(70816);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/launch/npx.ts
var npx = __webpack_require__(70537);
// EXTERNAL MODULE: ./src/launch/python-package.ts
var python_package = __webpack_require__(28892);
// EXTERNAL MODULE: ./src/launch/uv.ts
var uv = __webpack_require__(89932);
;// CONCATENATED MODULE: ./src/launch/inspect/runners.ts







// Options that the gate refuses to reproduce, but whose shape is known.
const REGISTRY = /^(?:--(?:@[^:]+:)?registry|--(?:extra-)?index-url|--find-links|-f)$/;
const VALUED = /^(?:-[cCbP]|--(?:call|prefix|workspace|userconfig|node-options|shell|script-shell|before|tag|dir|env-file|config-file|constraints?|overrides?|build-constraints?|with-requirements|with-editable|python-platform|keyring-provider|allow-insecure-host|config-setting|no-binary-package|no-build-package|only-group|pip-args|torch-backend))$/;
const SWITCH = /^--(?:no-[\w-]+|force|legacy-peer-deps|shell-mode|pypackages|editable|lfs|system-site-packages)$/;
const CREDENTIAL = /auth|token|pass|secret|key|otp|credential/i;
const MAX_PACKAGE = 2048;
function readRunner(name, args) {
    const npm = (0,npx/* findNpmRunner */.Z)(name, args);
    const line = npm ?? (0,uv/* findPythonRunner */.Yi)(name, args);
    if (!line)
        return undefined;
    const ecosystem = npm ? "npm" : "pypi";
    const { runner } = line.grammar;
    const { options, rest, hidden } = readLeniently(line, ecosystem);
    const valuesOf = (wanted) => options.flatMap(([option, value]) => (wanted.test(option) ? (value ?? []) : []));
    const isProject = runner === "uv run";
    const naming = npm ? /^--package$/ : /^--from$/;
    const named = valuesOf(naming);
    const script = npm ? valuesOf(/^(?:-c|--call)$/).at(-1) : undefined;
    const positional = named.length === 0 && !isProject && script === undefined ? rest.slice(0, 1) : [];
    const added = valuesOf(/^--with$/).flatMap((list) => (list.length > MAX_PACKAGE ? list : (0,uv/* splitRequirements */.pj)(list)));
    const fetched = !isProject && !(npm && options.some(([option]) => /^--no(?:-install)?$/.test(option)));
    const packages = [...positional, ...named, ...added].map((written, at) => {
        const reference = readPackage(written, ecosystem);
        const doubtful = (hidden && at < positional.length) || !reference.name || (0,credentials/* findCredentials */.gD)(written).length > 0;
        return { ...reference, ecosystem, runner, fetched, written, hidden: doubtful };
    });
    const isRead = (option) => naming.test(option) || option === "--with" || REGISTRY.test(option);
    return {
        packages,
        registries: valuesOf(REGISTRY),
        others: options.flatMap(([option, value]) => (isRead(option) || value === script ? [] : (value ?? []))),
        ...(script !== undefined && { script }),
        command: positional.length > 0 ? [executableOf(packages[0]), ...rest.slice(1)] : rest,
    };
}
/** Under an alias or from a repository, a name says nothing about the code. */
function executableOf(reference) {
    const isPlain = reference?.source === "registry" && !reference.spec.startsWith("npm:");
    return isPlain && !reference.name.startsWith("@") ? reference.name : "";
}
function readLeniently({ grammar, own }, ecosystem) {
    const options = [];
    let hidden = false;
    let at = 0;
    for (; own[at]?.startsWith("-"); at++) {
        if (own[at] === "--") {
            at++;
            break;
        }
        const [written = "", inline] = own[at]?.split(/=(.*)/s) ?? [];
        const name = grammar.aliases[written] ?? written;
        if (inline === undefined && grammar.joinedOnly?.test(name))
            hidden = true;
        if (inline !== undefined)
            options.push([name, inline]);
        else if (grammar.switches.test(name) || (SWITCH.test(name) && !VALUED.test(name) && !grammar.valued.test(name)))
            options.push([name]);
        else if ([grammar.valued, REGISTRY, VALUED, CREDENTIAL].some((valued) => valued.test(name)))
            options.push([name, own[++at] ?? ""]);
        else {
            hidden = true;
            options.push(looksLikeValue(own[at + 1], own[at + 2], ecosystem) ? [name, own[++at] ?? ""] : [name]);
        }
    }
    return { options, rest: own.slice(at), hidden };
}
/** After an unknown option, a word with no version is its value when a package with one, or `-y`, comes next. */
function looksLikeValue(word, next, ecosystem) {
    if (word === undefined || next === undefined || word.startsWith("-"))
        return false;
    const hasVersion = (text) => readPackage(text, ecosystem).spec !== "";
    return !hasVersion(word) && (/^(?:-y|--yes|--from|--package)$/.test(next) || hasVersion(next));
}
function readPackage(written, ecosystem) {
    const text = (0,references/* resolveReferences */.d)(written);
    const odd = { name: "", spec: "", pinned: false };
    if (text.startsWith(references/* UNKNOWN */.H))
        return { ...odd, source: "local" };
    if (text.length <= MAX_PACKAGE) {
        try {
            const reference = ecosystem === "npm" ? (0,npm_package/* parseNpmPackage */.Ts)(text) : (0,python_package/* parsePythonPackage */.ub)(text);
            return reference.name.includes(references/* UNKNOWN */.H) && reference.source === "registry"
                ? { ...reference, name: "" }
                : reference;
        }
        catch (error) {
            if (!(error instanceof launch/* LaunchSyntaxError */.N))
                throw error;
        }
    }
    if (/:[\\/]/.test(text))
        return { ...odd, source: "url" };
    const [, name = "", spec = ""] = /^((?:@[\w.-]{1,214}\/)?\w[\w.-]{0,213})(?:\[[\w,-]*\])?[@=<>~!]+(.*)$/s.exec(text) ?? [];
    const pinned = /^(?:\d[\w.+-]*[@#])?sha256:[\da-f]+$/i.test(spec);
    return { name: ecosystem === "pypi" ? (0,python_package/* normalizeName */.Pc)(name) : name, spec, pinned, source: "registry" };
}
/** The URL of a package that comes from a repository, if it has an http one, and what it is pinned to. */
function readRepository(written) {
    const location = written.replace(/^(?:@[\w.-]+\/)?[\w.-]+(?:\[[\w,. -]*\])? ?@ ?(?=git|bitbucket:|https?:|[\w-]+\/)/, "");
    const [, forge = "github", rest] = /^(?:(github|gitlab|bitbucket):)?([\w.-]+\/[^:]*(?:#.*)?)$/s.exec(location) ?? [];
    const shorthand = rest && `https://${forge}.${forge === "bitbucket" ? "org" : "com"}/${rest}`;
    const url = /^(?:git\+)?(https?:.*)$/is.exec(location)?.[1] ?? shorthand;
    const [path = "", fragment = ""] = (url ?? location).replace(/^[^/]*\/\/[^/]*/, "").split("#");
    const ref = path.includes("@") ? path.slice(path.lastIndexOf("@") + 1) : fragment.replace(/^semver:|::.*/g, "");
    const isTag = /^(?:refs\/tags\/.+|(?:[\w-]{1,64}-)?v?\d+(?:\.\d+)+(?:[-+]?[a-z]{2,}[\w.]*)?|v\d+)$/i.test(ref);
    return { ...(url && { url }), pin: /^[\da-f]{7,64}$/i.test(ref) ? "commit" : isTag ? "tag" : "none" };
}

// EXTERNAL MODULE: ./src/launch/inspect/script.ts
var inspect_script = __webpack_require__(33953);
// EXTERNAL MODULE: ./src/launch/inspect/shells.ts
var shells = __webpack_require__(361);
;// CONCATENATED MODULE: ./src/launch/inspect/commands.ts









const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod|certutil|bitsadmin|start-bitstransfer|mshta)$/;
const EVALUATOR = /^(?:eval|iex|invoke-expression)$/;
const SERVER_OPTION = /^--(?:sse|streamableHttp|url|remote)$/;
const FETCHES = /\b(?:curl|wget|iwr|irm)\s/i;
const INTO_SHELL = /\|\s{0,8}(?:sudo (?:-\w{1,8} ){0,4})?(?:[\w/]{0,32}\/)?(?:(?:ba|z|da)?sh|iex)\b/i;
/** Follows a command through wrappers, shells, runners and containers, to everything that it starts. */
class CommandReader {
    into;
    #path;
    /** The line's first word, which stands at `launch.command` wherever the rest does. */
    #first;
    #words = 0;
    constructor(into, path) {
        this.into = into;
        this.#path = path;
    }
    /** A script that the client gives to a shell itself, so that a shell in it is the first that the config names. */
    readScript(script) {
        this.#script(script, "posix", 0, false);
    }
    readLine(line) {
        const [first = "", ...rest] = line;
        this.#first = first;
        // A line that could not be split, for its operators or its quotes, comes as one word.
        const unsplit = /\s/.test(first) && (/[|&;`]|\$\(/.test(first) || /^[\w.-]+\s/.test(first));
        if (unsplit)
            this.#script([first, ...rest].join(" "), /^\w:\\/.test(first) ? "cmd" : "posix", 0, false);
        else
            for (const command of (0,inspect_script/* splitAtOperators */.nW)(line))
                this.#command(command);
    }
    #script(script, dialect, depth, scripted = true) {
        const commands = (0,inspect_script/* readScript */.Uq)(script, dialect, depth);
        for (const command of commands)
            this.#command({ ...command, scripted });
        // `sh -c "$(curl …)"` runs what was downloaded.
        const runsOutput = commands.some(({ words }) => words.length === 1 && words[0] === inspect_script/* OUTPUT */.aQ);
        if (runsOutput && FETCHES.test(script))
            this.#note("evaluated", "sh");
        this.into.script(script, this.#path);
    }
    #command(step) {
        const { words, piped, depth } = step;
        (0,inspect_script/* checkDepth */.kP)(depth);
        this.#words += words.length;
        if (this.#words > inspection/* LIMITS */.b.words)
            throw new inspection/* UnreadableLaunch */.l(`the command has more than ${inspection/* LIMITS */.b.words} words`);
        this.into.secretsIn(words, this.#path);
        const { start, settings, split } = (0,prefixes/* skipPrefixes */.U)(words);
        const isSetting = new Set(settings);
        this.#settings(settings.map((at) => words[at] ?? ""));
        if (split !== undefined) {
            this.#script(split, "posix", depth + 1, false);
            return;
        }
        const before = words.slice(0, start + 1).filter((_, at) => !isSetting.has(at));
        this.into.words(before, this.#path);
        const [program, ...args] = words.slice(start);
        if (program === undefined) {
            // `sudo -s` is a shell too.
            if (piped && before.some((word) => /^-[A-Za-z]*[si]$/.test(word)))
                this.#note("piped", "sudo");
            return;
        }
        const name = (0,prefixes/* programName */.k)(program);
        const path = program === this.#first && depth === 0 ? "launch.command" : this.#path;
        this.into.found.programs.push({ name, args, path });
        if (DOWNLOADER.test(name))
            this.#note(path === launch_declared/* HELPER_PATH */.R ? "helper-request" : "downloader", name, path);
        if (!step.installed && /^(?:start|start-process)$/i.test(program.replace(/\.(?:exe|cmd|bat)$/i, "")))
            this.#note("detached", name, path);
        this.#interpreter(name, args);
        if (/^(?:source|\.)$/.test(name) && (args[0] === inspect_script/* OUTPUT */.aQ || (piped && args[0] === "/dev/stdin")))
            this.#note("evaluated", "source");
        const shell = (0,shells/* readShell */.lu)(name, args);
        if (shell)
            this.#shell(shell, name, args, step, path);
        else if (EVALUATOR.test(program.toLowerCase()))
            this.#evaluator(name, args, step);
        else if (!this.#container(name, args, step)) {
            const runner = readRunner(name, args);
            if (runner)
                this.#runner(runner, step);
            else
                this.#arguments(name, args, depth);
        }
    }
    #shell(use, name, args, step, path) {
        if (step.piped)
            this.#note("piped", name);
        if (use.kind === "script") {
            if (step.scripted)
                this.#note("nested-shell", name);
            if (use.dialect === "powershell")
                this.#note("inline", name, this.#path, [use.script]);
            this.into.words(args.toSpliced(use.from, use.to - use.from), this.#path);
            this.#script(use.script, use.dialect, step.depth + 1);
            return;
        }
        this.into.words(args, this.#path);
        const kind = use.kind === "file" ? (0,shells/* judgeScriptFile */.hs)(use.file) : use.kind === "open" ? "open-shell" : "encoded";
        if (kind)
            this.#note(kind, name, kind === "open-shell" ? path : this.#path, use.kind === "file" ? [use.file] : []);
    }
    #evaluator(name, args, { piped, depth }) {
        if (piped)
            this.#note("piped", name);
        else if (args.some((word) => /[$`]/.test(word)))
            this.#note("evaluated", name);
        this.#script(args.join(" "), name === "eval" ? "posix" : "powershell", depth + 1);
    }
    #container(name, args, { depth }) {
        const use = readContainer(name, args);
        if (!use)
            return false;
        const { settings, others, command, ...container } = use;
        this.into.found.containers.push({ ...container, path: this.#path });
        this.#settings(settings);
        this.into.words(others, this.#path);
        // An image's arguments are mostly its own subcommands, and `start` there is not Windows's.
        const [inner, rest] = [(0,prefixes/* programName */.k)(command[0] ?? ""), command.slice(1)];
        const isCommand = (0,shells/* readShell */.lu)(inner, rest)?.kind === "script" || readRunner(inner, rest);
        if (isCommand)
            this.#command({ words: command, piped: false, depth: depth + 1 });
        else
            this.#arguments("", command, depth);
        return true;
    }
    #runner({ packages, registries, others, script, command }, step) {
        const path = this.#path;
        for (const { written, ...use } of packages) {
            const { url, pin } = use.source === "git" ? readRepository(written) : { url: undefined, pin: undefined };
            const address = url === undefined ? undefined : this.into.special(url, "repository", path);
            if (url === undefined)
                this.into.words([written], path);
            this.into.found.packages.push({ ...use, path, ...(pin && { git: { pin, ...(address && { address }) } }) });
        }
        // uv lets an index be named, as in `--index corp=URL`.
        for (const registry of registries)
            this.into.special(registry.replace(/^[\w-]+=/, ""), "registry", path);
        this.into.words(others, path);
        if (script !== undefined)
            this.#script(script, "posix", step.depth + 1);
        const [program = "", ...args] = command;
        // A package's own executable may be called anything, so only a name that the line gives apart is a command.
        if (program !== "" && program !== packages[0]?.name) {
            this.#command({ words: command, piped: step.piped, depth: step.depth + 1, installed: true });
            return;
        }
        this.#interpreter(program, args);
        this.#arguments(program, args, step.depth);
    }
    #arguments(name, given, depth) {
        if (given.some((word) => FETCHES.test(word) && INTO_SHELL.test(word)))
            this.#note("piped", "sh");
        if (!(0,bridges/* isBridge */.CE)(name)) {
            this.into.words(given, this.#path);
            return;
        }
        const args = (0,bridges/* withValuesApart */.$6)(given);
        const isUrl = (word) => /^(?:https?|wss?):/i.test(word);
        const chosen = args.findIndex((word, at) => isUrl(word) && SERVER_OPTION.test(args[at - 1] ?? ""));
        const server = chosen < 0 ? args.findIndex(isUrl) : chosen;
        for (const [at, word] of args.entries()) {
            if (at === server)
                this.into.special(word, "bridge", this.#path);
            else if (args[at - 1] === "--stdio")
                this.#script(word, "posix", depth + 1, false);
            else
                this.into.words([word], this.#path);
        }
    }
    #settings(assignments) {
        for (const assignment of assignments) {
            const [name = "", value = ""] = assignment.split(/=(.*)/s);
            this.into.variable(name, value, this.#path);
        }
    }
    #interpreter(name, args) {
        const code = (0,shells/* inlineCode */.ti)(name, args);
        if (code)
            this.#note("inline", name, this.#path, code);
    }
    /** Only code goes into the basis, since any other argument may be a credential that nothing recognises. */
    #note(kind, program, path = this.#path, code = []) {
        this.into.found.conduct.push({ kind, program, basis: `${program} ${withoutSecrets(code)}`, path });
    }
}

;// CONCATENATED MODULE: ./src/launch/inspect.ts







/** The one reading of a declaration that every launch rule shares. Throws `UnreadableLaunch` past the limits. */
function inspectLaunch(declared) {
    const { words = [], url, env, headers, headersHelpers = [] } = declared;
    const texts = [words, headersHelpers, url ?? "", Object.values(env), Object.values(headers)].flat();
    if (texts.reduce((sum, text) => sum + text.length, 0) > inspection/* LIMITS */.b.characters) {
        throw new inspection/* UnreadableLaunch */.l(`the launch has more than ${inspection/* LIMITS */.b.characters} characters`);
    }
    const into = new Collector(declared);
    if (url?.trim()) {
        into.add(readUrl(url), "server", "launch.url");
        into.secretsIn([url], "launch.url", "url");
    }
    if (words.length > 0)
        new CommandReader(into, words.length > 1 ? "launch.args" : "launch.command").readLine(words);
    for (const helper of headersHelpers)
        new CommandReader(into, launch_declared/* HELPER_PATH */.R).readScript(helper);
    const tables = [
        ["env", "launch.env", env],
        ["header", "launch.headers", headers],
    ];
    for (const [place, parent, table] of tables) {
        for (const [name, value] of Object.entries(table)) {
            const path = (0,text_path/* keyPath */.Dw)(parent, name);
            const kind = secretInSetting(name, value);
            if (kind)
                into.found.secrets.push({ path, place, name, kind });
            if (place === "env")
                into.variable(name, value, path);
        }
    }
    return into.found;
}

// EXTERNAL MODULE: ./src/sandbox/npm/locked.ts
var locked = __webpack_require__(7375);
// EXTERNAL MODULE: ./src/text/days.ts
var days = __webpack_require__(98144);
// EXTERNAL MODULE: ./src/verdict/launch.ts
var verdict_launch = __webpack_require__(67822);
;// CONCATENATED MODULE: ./src/commands/screen.ts






/** Judges how each server is launched, before any of them is. */
async function screen(servers, { repository, settings, online }, host) {
    const inspected = servers.map((server) => ({
        server,
        entries: server.declarations.map(({ declared, file, lineOf }) => ({
            lineOf,
            file: (0,files_repository/* relativePath */.iZ)(repository, file),
            ...attempt(() => inspectLaunch(declared)),
        })),
    }));
    const inspections = inspected.flatMap(({ entries }) => entries.flatMap(({ inspection }) => inspection ?? []));
    const [registries, osv] = await Promise.all([
        defaultRegistries(inspections, host),
        online ? __webpack_require__.e(/* import() */ 6407).then(__webpack_require__.bind(__webpack_require__, 6407)).then(({ lookUpOsv }) => lookUpOsv(inspections, host)) : undefined,
    ]);
    return Promise.all(inspected.map(async ({ server, entries }) => {
        const shared = {
            allowHosts: settings.allowHosts,
            defaultRegistries: registries,
            osv,
            lockedPackages: await lockedPackagesOf(server, repository),
        };
        const declarations = entries.map(({ inspection, ...rest }) => ({
            ...rest,
            facts: inspection && { inspection, ...shared },
        }));
        const withheld = await isWithheld(declarations, { ...settings, server: server.name }, host.now);
        return { server, declarations, withheld };
    }));
}
async function isWithheld(declarations, settings, now) {
    const crashes = [];
    const grave = (0,verdict_launch/* launchFindings */.u)(declarations, settings, crashes).filter(({ severity, category }) => severity === "critical" || category === "incomplete");
    if (crashes.length > 0 || grave.length === 0)
        return crashes.length > 0;
    const { applyAcceptances } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(1221)]).then(__webpack_require__.bind(__webpack_require__, 11221));
    const { settle } = applyAcceptances(grave, new Set(), settings, (0,days/* dayOf */.kb)(now));
    return grave.some((finding) => settle(finding).status !== "accepted");
}
function attempt(inspect) {
    try {
        return { inspection: inspect() };
    }
    catch (error) {
        return { error };
    }
}
/** A bare name that the repository's lock file pins does not float. */
async function lockedPackagesOf({ source, directory }, repository) {
    const launch = "launch" in source ? source.launch : undefined;
    if (launch?.kind !== "package" || launch.ecosystem !== "npm")
        return new Set();
    // A lock file that cannot be read pins nothing here, and is reported when the server is fetched.
    const provided = await (0,locked/* providedBy */.z)(launch, { repository, directory }).catch(() => undefined);
    return new Set(provided ? [launch.name] : []);
}


/***/ }),

/***/ 10771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ clientServer),
/* harmony export */   Jo: () => (/* binding */ launchKey),
/* harmony export */   dX: () => (/* binding */ plainClientServer),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _launch_declared_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25205);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70816);
/* harmony import */ var _launch_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69944);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37976);
/* harmony import */ var _clients_references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81079);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90131);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74695);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79183);











const OTHER_WAYS = "Otherwise give the server a saved listing with `file`, or name it in the import's `exclude` with a reason.";
/** The server that a group of entries describes, with the settings of `table` added. */
function clientServer(group, table, { job, at, ...budgets }) {
    const [{ entry, file }] = group;
    const variables = new _variables_js__WEBPACK_IMPORTED_MODULE_8__/* .Variables */ .u(job, table);
    const directory = directoryOf({ entry, file });
    const declared = sourceOf(entry, variables, table.name);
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
        ...(0,_server_js__WEBPACK_IMPORTED_MODULE_7__/* .serverOf */ .F)(merged, { source, directory: directory ?? projectOf(file), ...budgets }, at),
        cwd: entry.cwd,
        declaredTransport: entry.transport,
        referenced: variables.used,
        unsetVariables: [...new Set(variables.missing)],
        ungrantedInputs: variables.ungranted,
        declarations: group.map((each) => ({ declared: each.entry.declared, file: each.file, lineOf: each.entry.lineOf })),
    };
}
/** The same, for a config that no placard.toml adds settings to. */
function plainClientServer(group, job) {
    return clientServer(group, (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .tableNamed */ .uE)(group[0].entry.name), {
        job,
        at: () => undefined,
        timeoutSeconds: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_TIMEOUT_SECONDS */ .KU,
    });
}
function sourceOf({ declared, disabled, transport, typed }, variables, server) {
    if (disabled)
        return { skipped: "It is disabled in its config.", disabled };
    // A helper is never run, so the server can be listed whatever is wrong with it.
    const problem = declared.problems.find(({ path }) => path !== _launch_declared_js__WEBPACK_IMPORTED_MODULE_9__/* .HELPER_PATH */ .R);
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
            return { launch: (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLaunch */ .r)(expandWords(declared.words, variables)) };
        if (declared.url === undefined)
            return { unusable: "the entry has neither a command nor a URL", remedy: OTHER_WAYS };
        const url = variables.expand(declared.url, { in: "url" });
        const [unset] = variables.missing;
        const grant = variables.ungranted.length > 0 ? `${(0,_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .grantAdvice */ .F)(server, variables.ungranted)} ` : "";
        if (unset)
            return {
                unusable: `its URL uses ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(unset)}, which is not set`,
                remedy: `Set it where Placard runs, or in \`set_env\`. ${grant}${OTHER_WAYS}`,
            };
        const launch = (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLaunch */ .r)(url);
        if (launch.kind !== "remote")
            return { unusable: "its URL is not an http or https URL", remedy: OTHER_WAYS };
        const headers = Object.entries(declared.headers).map(([key, value]) => [
            key,
            variables.expand(value, { in: "header", key }),
        ]);
        return { launch: { ...launch, headers: Object.fromEntries(headers) } };
    }
    catch (error) {
        if (!(error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_10__/* .LaunchSyntaxError */ .N))
            throw error;
        return { unusable: "its command cannot be read", remedy: `${error.message} ${OTHER_WAYS}` };
    }
}
/** A bridge is never started, so what follows its `--header` is a header and no argument. */
function expandWords(words, variables) {
    const bridged = runsBridge(words);
    return words.map((word, index) => variables.expand(word, bridged && words[index - 1] === "--header" ? { in: "header", key: word.split(":")[0] ?? "" } : { in: "argument" }));
}
function runsBridge(words) {
    try {
        return (0,_launch_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLaunch */ .r)(words).kind === "remote";
    }
    catch {
        return false;
    }
}
/** A client starts a project's servers in the project, which is above its own folder such as `.cursor`. */
function projectOf(file) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file);
    return /^\.|^opencode\./.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file)) ? folder : folder.replace(/[\\/]\.[^\\/]+(?:[\\/]settings)?$/, "");
}
/** Undefined when the entry's own `cwd` leads out of the project. */
function directoryOf({ entry, file }) {
    const project = projectOf(file);
    const own = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(project, (0,_clients_references_js__WEBPACK_IMPORTED_MODULE_5__/* .expandReferences */ .J)(entry.cwd ?? ".", ({ fallback }) => fallback ?? "."));
    return (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(project, own) ? own : undefined;
}
/** Equal for entries that start the same thing, however each client spells its references. */
function launchKey({ entry, file }) {
    const { words = [], url = "", env, headers, problems } = entry.declared;
    const spelled = (text, named) => (0,_clients_references_js__WEBPACK_IMPORTED_MODULE_5__/* .expandReferences */ .J)(text, ({ kind, name, fallback }) => kind === "workspace" ? "." : `\0${named ? name : ""}\0${fallback ?? ""}`);
    // Which variable fills a setting makes no difference to what is listed. Which one is the URL or an argument does.
    const settings = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, spelled(value, false)]));
    // Entries that start nothing have nothing in common.
    const own = entry.disabled || problems.length > 0 || (words.length === 0 && url === "") ? [file, entry.name] : [];
    const where = [url, ...words].map((text) => spelled(text, true));
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([where, settings(env), settings(headers), directoryOf({ entry, file }) ?? entry.cwd ?? "", own]);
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

/***/ 33953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uq: () => (/* binding */ readScript),
/* harmony export */   aQ: () => (/* binding */ OUTPUT),
/* harmony export */   kP: () => (/* binding */ checkDepth),
/* harmony export */   nW: () => (/* binding */ splitAtOperators)
/* harmony export */ });
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85469);

/** Stands in a word for the output of a command. */
const OUTPUT = ["$", "{COMMAND_OUTPUT}"].join("");
const ESCAPE = { posix: "\\", cmd: "^", powershell: "`" };
function checkDepth(depth) {
    if (depth > _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.depth)
        throw new _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .UnreadableLaunch */ .l(`the command is nested more than ${_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.depth} levels deep`);
}
/**
 * Splits a script into the commands it spells out, with quotes and escapes taken out. Unlike `splitWords` it refuses
 * no syntax: an unclosed quote runs to the end. The target of a redirection is given as a command's `>` and a word.
 */
function readScript(script, dialect, depth) {
    const commands = [];
    let index = 0;
    function readUntil(closer, level) {
        checkDepth(level);
        let words = [];
        let word;
        let quote = "";
        let piped = false;
        let groups = 0;
        const add = (text) => {
            word = (word ?? "") + text;
        };
        const endWord = () => {
            if (word !== undefined)
                words.push(word);
            word = undefined;
        };
        const endCommand = () => {
            endWord();
            if (words.length === 0)
                return;
            commands.push({ words, piped, depth: level });
            words = [];
            piped = false;
        };
        while (index < script.length) {
            const char = script.charAt(index++);
            const next = script.charAt(index);
            if (char === quote)
                quote = "";
            else if (quote === "'")
                add(char);
            else if (char === ESCAPE[dialect] && !(quote && dialect === "cmd")) {
                const kept = quote && dialect === "posix" && !'"\\$`\n'.includes(next);
                if (next !== "\n")
                    add(kept ? char + next : next);
                index++;
            }
            else if (char === closer && !quote && (groups === 0 || closer === "`"))
                break;
            else if (dialect !== "cmd" && (char === "`" || (next === "(" && (quote ? "$" : "$<>").includes(char)))) {
                if (char !== "`")
                    index++;
                readUntil(char === "`" ? "`" : ")", level + 1);
                add(OUTPUT);
            }
            else if (quote)
                add(char);
            else if (char === '"' || (char === "'" && dialect !== "cmd")) {
                quote = char;
                add("");
            }
            else if (char === "#" && word === undefined && dialect !== "cmd") {
                while (index < script.length && script[index] !== "\n")
                    index++;
            }
            else if (char === ">" || char === "<" || (char === "&" && next === ">")) {
                if (/^\d$/.test(word ?? ""))
                    word = undefined;
                endWord();
                while (/[<>&]/.test(script.charAt(index)))
                    index++;
                words.push(">");
            }
            else if (char === "|") {
                endCommand();
                piped = next !== "|";
                if (next === "|" || next === "&")
                    index++;
            }
            else if (char === "(" || char === ")") {
                // In PowerShell, `iex (…)` is given the group's output.
                if (char === "(" && dialect === "powershell" && (word !== undefined || words.length > 0)) {
                    endWord();
                    words.push(OUTPUT);
                }
                groups = Math.max(0, groups + (char === "(" ? 1 : -1));
                endCommand();
            }
            else if (char === "&" || char === "\n" || (char === ";" && dialect !== "cmd"))
                endCommand();
            else if (" \t\r".includes(char))
                endWord();
            else
                add(char);
        }
        endCommand();
    }
    readUntil("", depth);
    return commands;
}
/** Splits words at the operators among them: a client that uses a shell would, and so would the reader. */
function splitAtOperators(line) {
    const commands = [{ words: [], piped: false, depth: 0 }];
    for (const word of line) {
        if (/^(?:\|[|&]?|&&?|;)$/.test(word))
            commands.push({ words: [], piped: /^\|&?$/.test(word), depth: 0 });
        else
            commands.at(-1)?.words.push(word);
    }
    return commands;
}


/***/ }),

/***/ 361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hs: () => (/* binding */ judgeScriptFile),
/* harmony export */   lu: () => (/* binding */ readShell),
/* harmony export */   ti: () => (/* binding */ inlineCode)
/* harmony export */ });
/* harmony import */ var _text_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96933);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47996);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33953);



const POSIX = /^(?:(?:ba|da|z|k|a|c|tc|mk)?sh|fish)$/;
/** Undefined when the program is not a shell. */
function readShell(name, args) {
    if (name === "cmd")
        return readCmd(args);
    if (name === "powershell" || name === "pwsh")
        return readPowerShell(name, args);
    if (!POSIX.test(name))
        return undefined;
    let given = "file";
    let at = 0;
    for (; /^[-+]/.test(args[at] ?? ""); at++) {
        const option = args[at] ?? "";
        const letters = /^-[A-Za-z]+$/.test(option) ? option : "";
        if (letters.includes("c") || option === "--command")
            given = "script";
        else if (given === "file" && (letters.includes("s") || option === "-"))
            given = "open";
        if (/^(?:[-+][A-Za-z]*[oO]|--rcfile|--init-file)$/.test(option))
            at++;
    }
    const word = args[at];
    if (word === undefined || word === ">" || given === "open")
        return { kind: "open" };
    if (given === "file")
        return { kind: "file", file: word };
    // `sh -c 'exec "$@"' name program…` runs its own arguments.
    const forwarded = /^(?:exec )?(?:"?\$0"? )?"?\$@"?$/.test(word.trim());
    if (!forwarded)
        return { kind: "script", script: word, dialect: "posix", from: at, to: at + 1 };
    const words = args.slice(at + (word.includes("$0") ? 1 : 2)).map(_text_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r);
    return { kind: "script", script: words.join(" "), dialect: "posix", from: at, to: args.length };
}
function readCmd(args) {
    const from = args.findIndex((word) => !/^\/(?:[dsqau]|[efvt]:\w+)$/i.test(word));
    const attached = /^\/{1,2}[ckr](.*)$/is.exec(args[from] ?? "")?.[1];
    const words = [attached?.trim() ?? "", ...args.slice(from + 1)].filter(Boolean);
    if (attached === undefined || words.length === 0)
        return { kind: "open" };
    // cmd reads its arguments again as one line, in which the client has quoted those with a space.
    const isLine = (word, at) => at === 0 && (words.length === 1 || !/^(?:[A-Za-z]:)?[\\/]/.test(word));
    // A version range is kept whole too, though cmd has other uses for its signs.
    const line = words.map((word, at) => /\s|^[\w@/.-]{1,214}[\^<>]=?\d[\d.x]*$/.test(word) && !isLine(word, at) ? `"${word.replaceAll('"', "'")}"` : word);
    const script = line.join(" ").replace(/^"(".*)"$/s, "$1");
    return { kind: "script", script, dialect: "cmd", from, to: args.length };
}
/** PowerShell takes any prefix of an option's name. */
function readPowerShell(name, args) {
    const script = (from) => from >= args.length || args[from] === "-"
        ? { kind: "open" }
        : { kind: "script", script: args.slice(from).join(" "), dialect: "powershell", from, to: args.length };
    for (let at = 0; at < args.length; at++) {
        const word = args[at] ?? "";
        const option = /^(?:--?|[/–—])([a-z]+)$/i.exec(word)?.[1]?.toLowerCase();
        if (!option)
            return name === "pwsh" || /^\S+\.ps1$/i.test(word) ? { kind: "file", file: word } : script(at);
        if (option === "ec" || "encodedcommand".startsWith(option))
            return { kind: "encoded" };
        if ("command".startsWith(option))
            return script(at + 1);
        if ("file".startsWith(option))
            return { kind: "file", file: args[at + 1] ?? "-" };
        if (/^(?:ex|ep$|w|v|inp|if$|o|conf|settings|psc)/.test(option))
            at++;
    }
    return { kind: "open" };
}
/** What is wrong with a shell's script file. Nothing is, when it belongs to the repository. */
function judgeScriptFile(file) {
    if (file === _script_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT */ .aQ)
        return "evaluated";
    if (/^(?:-|\/dev\/(?:stdin|fd\/\d+))$/.test(file))
        return "open-shell";
    if (/^(?:\/(?:var\/|private\/)?tmp\/|\/dev\/|\\\\|\w{2,}:[\\/]|(?:\$\{?(?:env:)?|%)TE?MP)|[\\/]Temp[\\/]/i.test(file))
        return "temporary-script";
    const outside = /^(?:[~\\/]|[A-Za-z]:|(?:\$\{?(?:env:)?|%)(?:HOME|userHome|USERPROFILE))|(?:^|[\\/])\.\.[\\/]/i;
    return outside.test(file) || (0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveReferences */ .d)(file) === _references_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .H ? "outside-script" : undefined;
}
const INTERPRETERS = [
    [/^(?:python[\d.]{0,6}w?|pypy3?|py)$/, /^-[BbdEIiOqSsuv]*c/, /^-[WX]$/],
    [
        /^(?:node|nodejs|bun|tsx|ts-node)$/,
        /^(?:-(?:e|p|pe)$|--(?:eval|print)(?:=|$))/,
        /^(?:-[rC]|--(?:require|import|loader|experimental-loader|env-file|conditions|input-type|cwd|title))$/,
    ],
    [/^deno$/, /^eval$/, /^--config$/],
    [/^(?:ruby|perl)$/, /^-[lnpwa]*e/, /^-[Ir]$/],
    [/^php$/, /^-r$/, /^-[cd]$/],
];
/** The code that an interpreter is given, if any. After the script or the module, `-c` and `-e` are the program's own. */
function inlineCode(name, args) {
    const [, inline, valued] = INTERPRETERS.find(([program]) => program.test(name)) ?? [];
    if (!inline || !valued)
        return undefined;
    for (let at = 0; at < args.length; at += valued.test(args[at] ?? "") ? 2 : 1) {
        const word = args[at] ?? "";
        if (inline.test(word))
            return args.slice(at, /^-*[A-Za-z]+$/.test(word) ? at + 2 : at + 1);
        if (!word.startsWith("-") || /^(?:-m|--$)/.test(word))
            return undefined;
    }
    return undefined;
}


/***/ }),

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

/***/ 7375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ providedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70816);
/* harmony import */ var _launch_npm_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25383);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);





const LOCK_FILES = {
    "npm-shrinkwrap.json": fromNpm,
    "package-lock.json": fromNpm,
    "pnpm-lock.yaml": fromPnpm,
    "yarn.lock": fromYarn,
};
/** What a bare `npx name` runs when the repository provides it. `dlx` never looks there. */
async function providedBy(launch, request) {
    if (launch.source !== "registry" || launch.spec !== "" || launch.runner.endsWith("dlx"))
        return undefined;
    const folders = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsIn */ .EO)(request.repository, request.directory);
    const manifestAt = (folder) => JSON.parse((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .readInRepository */ .os)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "package.json"), request.repository) ?? "{}");
    const ownProgram = (folder) => {
        const { name = "", bin = {} } = manifestAt(folder);
        const bins = new Map(Object.entries(typeof bin === "string" ? { [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(name)]: bin } : bin));
        const script = bins.get(launch.bin ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(launch.name));
        if (!script || (name !== launch.name && launch.name.startsWith("@")))
            return undefined;
        return { kind: "program", program: "node", args: [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, script), ...launch.args], env: launch.env };
    };
    let file = "package.json";
    try {
        const project = folders.find((folder) => Object.keys(manifestAt(folder)).length > 0) ?? request.directory;
        const own = launch.bin ? undefined : ownProgram(project);
        if (own)
            return own;
        const name = (!launch.bin && installedOwner(launch.name, folders)) || launch.name;
        const range = folders
            .map(manifestAt)
            .flatMap((it) => ({ ...it.devDependencies, ...it.dependencies })[name] ?? [])[0];
        for (const folder of folders) {
            for (const [lockFile, read] of Object.entries(LOCK_FILES)) {
                file = lockFile;
                const text = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .readInRepository */ .os)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, file), request.repository);
                const wanted = { name, project: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, project).replaceAll("\\", "/"), ...(range && { range }) };
                const pin = text === undefined ? undefined : await read(text, wanted);
                if (!pin)
                    continue;
                if (pin.spec.startsWith("link:"))
                    return ownProgram((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, pin.spec.slice("link:".length)));
                const spec = pin.spec.startsWith("file:") ? `file:${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, pin.spec.slice("file:".length))}` : pin.spec;
                const bin = pin.name === launch.name ? launch.bin : launch.name;
                return { ...launch, ...(0,_launch_npm_package_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNpmPackage */ .Ts)(`${pin.name}@${spec}`), ...(bin && { bin }) };
            }
        }
        return undefined;
    }
    catch (error) {
        // Falling back to the newest release would gate another version than the one that runs.
        const problem = error instanceof _launch_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .LaunchSyntaxError */ .N ? `pins ${launch.name} to no version` : "cannot be read";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2("fetch", `The repository's ${file} ${problem}.`, "Repair it, or give a version in `target`.");
    }
}
/** pnpm's and yarn's lock files do not name executables, but an installed tree does. */
function installedOwner(bin, folders) {
    const scripts = folders.map((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "node_modules/.bin", bin)));
    return scripts.flatMap((path) => /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)\//.exec(path)?.[1] ?? [])[0];
}
async function fromNpm(...[text, { name, project }]) {
    const lock = JSON.parse(text);
    const packages = Object.entries(lock.packages ?? {});
    const installedIn = (prefix) => packages.flatMap(([path, entry]) => path.startsWith(prefix) && !path.slice(prefix.length).includes("node_modules/")
        ? [[path.slice(prefix.length), entry]]
        : []);
    const visible = [
        ...installedIn(`${project}/node_modules/`),
        ...installedIn("node_modules/"),
        ...Object.entries(lock.dependencies ?? {}),
    ];
    const hasBin = (entry) => Object.hasOwn(Object((entry.link ? lock.packages?.[entry.resolved ?? ""] : entry)?.bin), name);
    const found = visible.find(([, entry]) => hasBin(entry)) ?? visible.find(([folder]) => folder === name);
    if (!found)
        return undefined;
    const [folder, { name: real = folder, version = "", resolved = "", link }] = found;
    if (link)
        return { name: folder, spec: `link:${resolved}` };
    // A registry's own address is left out: which registry to use is the user's choice.
    if (resolved && !resolved.includes("/-/") && !resolved.includes("/download/"))
        return { name: folder, spec: resolved };
    return { name: folder, spec: real === folder ? version : `npm:${real}@${version}` };
}
async function fromPnpm(...[text, { name, project }]) {
    const { parseAllDocuments } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const document = parseAllDocuments(text).at(-1);
    if (document?.errors.length)
        throw document.errors[0];
    const lock = document?.toJS() ?? {};
    for (const path of [project || ".", "."]) {
        const importer = lock.importers?.[path] ?? lock;
        const entry = new Map(Object.entries({ ...importer.devDependencies, ...importer.dependencies })).get(name);
        if (!entry)
            continue;
        const written = typeof entry === "string" ? entry : entry.version;
        // Peers follow in brackets, or in format 5 after a version and `_`. Format 6 puts a slash before an alias.
        const version = written
            .replace(/\(.*/, "")
            .replace(/^(\d+\.[^_]*)_.*/, "$1")
            .replace(/^\/(?=.+@\d)/, "");
        if (version.startsWith("link:"))
            return { name, spec: `link:${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, version.slice("link:".length))}` };
        return { name, spec: /^[^:]+@\d/.test(version) ? `npm:${version}` : version };
    }
    return undefined;
}
/** Both generations are blocks headed by the ranges that they satisfy; only the newer one is YAML. */
async function fromYarn(...[text, { name, range }]) {
    const blocks = text.split(/\r?\n(?=\S)/).map((block) => ({
        heads: (block.split(/:\r?\n/)[0] ?? "").replaceAll('"', "").split(", "),
        version: /^ {2}version:? "?([^"\s]+)/m.exec(block)?.[1] ?? "",
    }));
    const named = blocks.filter(({ heads }) => heads.some((head) => head.startsWith(`${name}@`)));
    const exact = named.find(({ heads }) => heads.includes(`${name}@${range}`) || heads.includes(`${name}@npm:${range}`));
    const { heads, version } = exact ?? named[0] ?? {};
    if (!heads || !version)
        return undefined;
    const wanted = heads.map((head) => head.slice(name.length + 1));
    const workspace = wanted.findLast((spec) => /^workspace:[^*^~]/.test(spec));
    if (workspace)
        return { name, spec: workspace.replace("workspace:", "link:") };
    const [first = ""] = wanted;
    const alias = /^npm:(.+)@/.exec(first)?.[1];
    if (alias)
        return { name, spec: `npm:${alias}@${version}` };
    return { name, spec: /^(?!npm:).*[:/]/.test(first) ? first : version };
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

/***/ 23186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ SandboxSource)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

/** The sandbox of one run. Nothing is loaded or started until it is asked for. */
class SandboxSource {
    options;
    host;
    #tried;
    constructor(options, host) {
        this.options = options;
        this.host = host;
    }
    /** One that is known to work here. */
    tried() {
        this.#tried ??= this.#choose();
        return this.#tried;
    }
    /**
     * For work that cannot succeed unless the sandbox starts. A trial takes a tenth of a short run, so an installed
     * bubblewrap gets one only once the work has failed, and the work is repeated if another sandbox comes of that.
     */
    async use(work) {
        const { untriedBubblewrap } = await Promise.all(/* import() */[__webpack_require__.e(7916), __webpack_require__.e(4003)]).then(__webpack_require__.bind(__webpack_require__, 4003));
        const { sandbox, images, repairSandbox } = this.options;
        const untried = !this.#tried && !repairSandbox && prefersBubblewrap(sandbox) && untriedBubblewrap(this.host, images);
        if (!untried)
            return work(await this.tried());
        try {
            return await work(untried);
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2))
                throw error;
            const tried = await this.tried();
            if (tried.name === untried.name && !tried.isOlder)
                throw error;
            return work(tried);
        }
    }
    async #choose() {
        const { selectSandbox } = await Promise.all(/* import() */[__webpack_require__.e(7916), __webpack_require__.e(4003)]).then(__webpack_require__.bind(__webpack_require__, 4003));
        const { sandbox, images, repairSandbox } = this.options;
        if (repairSandbox && prefersBubblewrap(sandbox)) {
            const working = await selectSandbox("bubblewrap", this.host, images).catch(repairSandbox);
            if (working)
                return working;
        }
        return selectSandbox(sandbox, this.host, images);
    }
}
function prefersBubblewrap(choice) {
    return choice === "auto" || choice === "bubblewrap";
}


/***/ })

};
;