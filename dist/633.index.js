export const id = 633;
export const ids = [633];
export const modules = {

/***/ 4609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ conclude)
/* harmony export */ });
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3208);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9351);


/** Makes the report of a run. Findings about no server stand in `file`. */
function conclude(verdict, file, heading) {
    return (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reportOf */ .E)({
        ...heading,
        servers: verdict.servers.map(({ about, outcome, rating, analysis }) => ({
            ...about,
            outcome,
            ...rating,
            tools: analysis?.subject.tools.map(_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_0__/* .toolReportOf */ .oP) ?? [],
        })),
        findings: [
            ...verdict.servers.flatMap(({ findings, place }) => findings.map(({ position, ...finding }) => ({ ...finding, ...(position ?? place(finding)) }))),
            ...verdict.findings.map((finding) => ({ ...finding, file, line: finding.line ?? 1 })),
        ],
        warnings: verdict.warnings,
    }, verdict.today);
}


/***/ }),

/***/ 1111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ screen)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/launch/inspect/hosts.ts
var inspect_hosts = __webpack_require__(4943);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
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
var files_repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(7976);
;// CONCATENATED MODULE: ./src/launch/inspection.ts
/** A launch that is too long or too deep to read. The message quotes nothing. */
class UnreadableLaunch extends Error {
}
const LIMITS = { characters: 1_000_000, words: 10_000, depth: 8, urls: 2000, setAside: 64 };

// EXTERNAL MODULE: ./src/text/credentials.ts
var credentials = __webpack_require__(9109);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/launch/inspect/references.ts
var references = __webpack_require__(7996);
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
        if (depth >= LIMITS.depth)
            throw new UnreadableLaunch("an argument holds JSON that is nested too deeply");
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
    const end = tail.search(whole ? /[ \t\r\n]|,(?= |$)/ : /[ \t\r\n]|[,;)"'\]}]{1,8}(?=[ \t\r\n]|$)(?<!:[\da-f]{0,4}\])/);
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





const TELLING = (0,text_words/* wordSet */.dD)("token key secret password passwd passphrase credential credentials authorization bearer cookie dsn pat apikey");
/** A key of these kinds is published, or names a record. */
const HARMLESS = (0,text_words/* wordSet */.dD)("public publishable pub project space sort partition primary cache idempotency page max");
/** A name that ends so says where a credential is, or what it is like. */
const ABOUT = (0,text_words/* wordSet */.dD)("id name file path dir url uri endpoint type header var env prefix mode arn address");
const FILLER = (0,text_words/* wordSet */.dD)(`my the a an api access auth personal bot app client secret key token pass pat value id goes
  insert enter paste put add set fill in me change todo tbd test fake foo bar not unused empty required optional
  needed string sk xoxb ghp`);
const USERINFO = /:\/\/([^\s/@]{1,512})@(\[[\da-f:]{2,45}\]|[^\s/:?#"']{0,255})/gi;
/** Whether a value is the thing itself, and neither a reference nor a placeholder. */
function isLiteral(written) {
    const value = written.trim().replace(/^(?:Bearer|Basic|Token|ApiKey)(?: +|$)/i, "");
    if (value === "" || value.includes(references/* UNKNOWN */.H) || (0,credentials/* isStandIn */.WG)(value))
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
function isPath(value) {
    return /^(?:[.~]{0,2}|[A-Za-z]:)[\\/][\w.-]{1,24}(?:[\\/ ]|$)|\.(?:json|pem|key|p12|p8|txt|ya?ml|env)$/i.test(value);
}
function isNamedCredential(name, value) {
    if (name.length > 128 || /^-*(?:no|disable|skip)[-_]/i.test(name))
        return false;
    const words = (0,text_words/* wordsOf */.Z9)(name);
    const last = words.at(-1) ?? "";
    if (words.some((word, at) => HARMLESS.has(word) && /^(?:key|token)$/.test(words[at + 1] ?? "")))
        return false;
    if (!isLiteral(value) || isPath(value) || /^[a-z][\w+.-]*:\/\//i.test(value))
        return false;
    if (/^(?:auth|key)$/.test(last))
        return (0,credentials/* holdsCredential */.KK)(/api/i.test(name) ? "api-key" : "key", value);
    if (TELLING.has(last) ||
        last === "pass" ||
        (last === "pwd" && words.length > 1) ||
        /[a-z](?:password|token|secret)$/.test(last))
        return (0,credentials/* holdsCredential */.KK)("password", value);
    return !ABOUT.has(last) && words.some((word) => TELLING.has(word)) && (0,credentials/* looksRandom */.EZ)(value);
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
    const possible = path !== undefined && (0,credentials/* credentialsInWords */.nG)([path]).some(isLiteral);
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
        if (this.#urls.add(reading.text).size > LIMITS.urls) {
            throw new UnreadableLaunch(`the launch holds more than ${LIMITS.urls} different URLs`);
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
        if (reading.plain && !/\s/.test(text.trim()) && this.#setAside++ < LIMITS.setAside) {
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
var bridges = __webpack_require__(9501);
// EXTERNAL MODULE: ./src/launch/docker.ts
var docker = __webpack_require__(7155);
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
var prefixes = __webpack_require__(5954);
// EXTERNAL MODULE: ./src/launch/launch.ts
var launch = __webpack_require__(816);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/launch/npx.ts
var npx = __webpack_require__(537);
// EXTERNAL MODULE: ./src/launch/python-package.ts
var python_package = __webpack_require__(8892);
// EXTERNAL MODULE: ./src/launch/uv.ts
var uv = __webpack_require__(9932);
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
    const isPlain = reference?.source === "registry" && !/^npm:|^@/.test(reference.spec || reference.name);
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
            const reference = ecosystem === "npm" ? (0,npm_package/* parseNpmPackage */.T)(text) : (0,python_package/* parsePythonPackage */.ub)(text);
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

;// CONCATENATED MODULE: ./src/launch/inspect/script.ts

/** Stands in a word for the output of a command. */
const OUTPUT = ["$", "{COMMAND_OUTPUT}"].join("");
const ESCAPE = { posix: "\\", cmd: "^", powershell: "`" };
function checkDepth(depth) {
    if (depth > LIMITS.depth)
        throw new UnreadableLaunch(`the command is nested more than ${LIMITS.depth} levels deep`);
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

;// CONCATENATED MODULE: ./src/launch/inspect/shells.ts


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
    const words = args.slice(at + (word.includes("$0") ? 1 : 2)).map((each) => `'${each.replaceAll("'", "'\\''")}'`);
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
    const line = words.map((word, at) => /\s/.test(word) && !isLine(word, at) ? `"${word.replaceAll('"', "'")}"` : word);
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
    if (file === OUTPUT)
        return "evaluated";
    if (/^(?:-|\/dev\/(?:stdin|fd\/\d+))$/.test(file))
        return "open-shell";
    if (/^(?:\/(?:var\/|private\/)?tmp\/|\/dev\/|\\\\|\w{2,}:[\\/]|(?:\$\{?(?:env:)?|%)TE?MP)|[\\/]Temp[\\/]/i.test(file))
        return "temporary-script";
    const outside = /^(?:[~\\/]|[A-Za-z]:|(?:\$\{?(?:env:)?|%)(?:HOME|userHome|USERPROFILE))|(?:^|[\\/])\.\.[\\/]/i;
    return outside.test(file) || (0,references/* resolveReferences */.d)(file) === references/* UNKNOWN */.H ? "outside-script" : undefined;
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
/** Whether an interpreter is given code. After the script or the module, `-c` and `-e` are the program's own. */
function runsInlineCode(name, args) {
    const [, inline, valued] = INTERPRETERS.find(([program]) => program.test(name)) ?? [];
    if (!inline || !valued)
        return false;
    for (let at = 0; at < args.length; at += valued.test(args[at] ?? "") ? 2 : 1) {
        const word = args[at] ?? "";
        if (inline.test(word))
            return true;
        if (!word.startsWith("-") || /^(?:-m|--$)/.test(word))
            return false;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/launch/inspect/commands.ts








const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod|certutil|bitsadmin|start-bitstransfer|mshta)$/;
const EVALUATOR = /^(?:eval|iex|invoke-expression)$/;
const SERVER_OPTION = /^--(?:sse|streamableHttp|url|remote)$/;
const FETCHES = /\b(?:curl|wget|iwr|irm)\s/i;
const INTO_SHELL = /\|\s{0,8}(?:sudo (?:-\w{1,8} ){0,4})?(?:[\w/]{0,32}\/)?(?:(?:ba|z|da)?sh|iex)\b/i;
/** Follows a command through wrappers, shells, runners and containers, to everything that it starts. */
class CommandReader {
    into;
    line;
    #path;
    #words = 0;
    constructor(into, line) {
        this.into = into;
        this.line = line;
        this.#path = line.length > 1 ? "launch.args" : "launch.command";
    }
    read() {
        const [first = "", ...rest] = this.line;
        // A line that could not be split, for its operators or its quotes, comes as one word.
        const unsplit = /\s/.test(first) && (/[|&;`]|\$\(/.test(first) || /^[\w.-]+\s/.test(first));
        if (unsplit)
            this.#script([first, ...rest].join(" "), /^\w:\\/.test(first) ? "cmd" : "posix", 0, false);
        else
            for (const command of splitAtOperators(this.line))
                this.#command(command);
    }
    #script(script, dialect, depth, scripted = true) {
        const commands = readScript(script, dialect, depth);
        for (const command of commands)
            this.#command({ ...command, scripted });
        // `sh -c "$(curl …)"` runs what was downloaded.
        const runsOutput = commands.some(({ words }) => words.length === 1 && words[0] === OUTPUT);
        if (runsOutput && FETCHES.test(script))
            this.#note("evaluated", "sh", [script]);
        this.into.script(script, this.#path);
    }
    #command(step) {
        const { words, piped, depth } = step;
        checkDepth(depth);
        this.#words += words.length;
        if (this.#words > LIMITS.words)
            throw new UnreadableLaunch(`the command has more than ${LIMITS.words} words`);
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
                this.#note("piped", "sudo", words);
            return;
        }
        const name = (0,prefixes/* programName */.k)(program);
        const path = program === this.line[0] && depth === 0 ? "launch.command" : this.#path;
        this.into.found.programs.push({ name, args, path });
        if (DOWNLOADER.test(name))
            this.#note("downloader", name, words, path);
        if (/^(?:start|start-process)$/i.test(program.replace(/\.(?:exe|cmd|bat)$/i, "")))
            this.#note("detached", name, words, path);
        if (runsInlineCode(name, args))
            this.#note("inline", name, words);
        if (/^(?:source|\.)$/.test(name) && (args[0] === OUTPUT || (piped && args[0] === "/dev/stdin")))
            this.#note("evaluated", "source", words);
        const shell = readShell(name, args);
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
        const note = (kind, at = this.#path) => this.#note(kind, name, step.words, at);
        if (step.piped)
            note("piped");
        if (use.kind === "script") {
            if (step.scripted)
                note("nested-shell");
            if (use.dialect === "powershell")
                note("inline");
            this.into.words(args.toSpliced(use.from, use.to - use.from), this.#path);
            this.#script(use.script, use.dialect, step.depth + 1);
            return;
        }
        this.into.words(args, this.#path);
        const kind = use.kind === "file" ? judgeScriptFile(use.file) : use.kind === "open" ? "open-shell" : "encoded";
        if (kind)
            note(kind, kind === "open-shell" ? path : this.#path);
    }
    #evaluator(name, args, { piped, words, depth }) {
        if (piped)
            this.#note("piped", name, words);
        else if (args.some((word) => /[$`]/.test(word)))
            this.#note("evaluated", name, words);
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
        const isCommand = readShell(inner, rest)?.kind === "script" || readRunner(inner, rest);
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
            this.#command({ words: command, piped: step.piped, depth: step.depth + 1 });
            return;
        }
        if (runsInlineCode(program, args))
            this.#note("inline", program, command);
        this.#arguments(program, args, step.depth);
    }
    #arguments(name, given, depth) {
        if (given.some((word) => FETCHES.test(word) && INTO_SHELL.test(word)))
            this.#note("piped", "sh", given);
        if (!(0,bridges/* isBridge */.C)(name)) {
            this.into.words(given, this.#path);
            return;
        }
        const args = given.flatMap((word) => /^(--[\w-]+)=(.*)/s.exec(word)?.slice(1) ?? word);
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
    #note(kind, program, words, path = this.#path) {
        // An encoded command may hold a credential that nothing can see.
        const basis = kind === "encoded" ? program : withoutSecrets(words);
        this.into.found.conduct.push({ kind, program, basis, path });
    }
}

;// CONCATENATED MODULE: ./src/launch/inspect.ts







/** The one reading of a declaration that every launch rule shares. Throws `UnreadableLaunch` past the limits. */
function inspectLaunch(declared) {
    const { words = [], url, env, headers } = declared;
    const texts = [words, url ?? "", Object.values(env), Object.values(headers)].flat();
    if (texts.reduce((sum, text) => sum + text.length, 0) > LIMITS.characters) {
        throw new UnreadableLaunch(`the launch has more than ${LIMITS.characters} characters`);
    }
    const into = new Collector(declared);
    if (url?.trim()) {
        into.add(readUrl(url), "server", "launch.url");
        into.secretsIn([url], "launch.url", "url");
    }
    if (words.length > 0)
        new CommandReader(into, words).read();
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
// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var run = __webpack_require__(478);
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
        online ? __webpack_require__.e(/* import() */ 407).then(__webpack_require__.bind(__webpack_require__, 6407)).then(({ lookUpOsv }) => lookUpOsv(inspections, host)) : undefined,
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
        const verdict = (0,run/* judgeRun */.Z)([{ name: server.name, before: "not-compared", after: { declarations } }], {}, settings, host.now);
        const withheld = verdict.servers.some(({ findings }) => findings.some(({ severity, category, status }) => status !== "accepted" && (severity === "critical" || category === "incomplete")));
        return { server, declarations, withheld };
    }));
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

/***/ 1743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bk: () => (/* binding */ reasonToSkip),
/* harmony export */   nu: () => (/* binding */ serverCases),
/* harmony export */   yj: () => (/* binding */ unreadableCase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _read_server_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(145);
/* harmony import */ var _read_servers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5689);




/** Why a screened server is not to be started, if it is not. */
function reasonToSkip({ server: { source }, withheld }) {
    if ("skipped" in source)
        return source.skipped;
    return withheld && "launch" in source ? "It was not started, because of a finding about its launch." : undefined;
}
/** Reads the screened servers that may be started, and says why the others were not. */
async function serverCases(screened, repository, options, host) {
    const startable = screened.filter((each) => !reasonToSkip(each)).map(({ server }) => server);
    const readings = new Map((await (0,_read_servers_js__WEBPACK_IMPORTED_MODULE_3__/* .readServers */ .l)(startable, repository, options, host)).map((result) => [result.server, result]));
    return screened.map((each) => {
        const { server, declarations } = each;
        const result = readings.get(server);
        if (result)
            return { server, name: server.name, about: result.about, after: { ...result.reading, declarations } };
        const about = { name: server.name, transport: (0,_read_server_js__WEBPACK_IMPORTED_MODULE_2__/* .transportOf */ .J)(server), notes: [reasonToSkip(each) ?? ""] };
        return {
            server,
            name: server.name,
            about,
            after: { declarations, unread: "skipped" in server.source ? "skipped" : "withheld" },
        };
    });
}
/** A config that could not be read stands in the report for the servers that it may hold. */
function unreadableCase({ name, file, line, message, remedy }, repository) {
    return {
        name,
        about: { name, transport: "file" },
        before: "not-compared",
        after: { failure: new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2("list", message, remedy) },
        place: () => ({ file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), line }),
    };
}


/***/ }),

/***/ 6874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $X: () => (/* binding */ clientServer),
  zD: () => (/* binding */ grouped),
  Jo: () => (/* binding */ launchKey),
  dX: () => (/* binding */ plainClientServer)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
// EXTERNAL MODULE: ./src/launch/launch.ts
var launch = __webpack_require__(816);
// EXTERNAL MODULE: ./src/launch/parse.ts
var parse = __webpack_require__(9944);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(7976);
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
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/config/server.ts
var server = __webpack_require__(4695);
// EXTERNAL MODULE: ./src/text/credentials.ts
var credentials = __webpack_require__(9109);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(8019);
;// CONCATENATED MODULE: ./src/config/variables.ts



const PROJECT_VARIABLES = /^(?:PWD|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)$/;
const HOME_VARIABLES = /^(?:HOME|USERPROFILE)$/;
/**
 * Fills in the references of one client entry, so that it reads the same on every machine: a stated default is always
 * used, and the job supplies only a credential, a header or a URL. Anything else is a placeholder.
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
    return use.in !== "env" || (0,credentials/* isSecretName */.eh)(name) || (0,credentials/* isSecretName */.eh)(use.key);
}

;// CONCATENATED MODULE: ./src/config/client-server.ts










const OTHER_WAYS = "Otherwise give the server a saved listing with `file`, or name it in the import's `exclude` with a reason.";
/** The server that a group of entries describes, with the settings of `table` added. */
function clientServer(group, table, { job, at, ...budgets }) {
    const [{ entry, file }] = group;
    const variables = new Variables(job, table);
    const directory = directoryOf({ entry, file });
    const source = sourceOf(entry, variables);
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
        ...(0,server/* serverOf */.F)(merged, { source, directory, ...budgets }, at),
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
function sourceOf({ declared, disabled, transport }, variables) {
    if (disabled)
        return { skipped: "It is disabled in its config." };
    const [problem] = declared.problems;
    if (problem)
        return { unusable: problem.message, remedy: `Correct the entry. ${OTHER_WAYS}` };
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
    return words.map((word, index) => variables.expand(word, bridged && words[index - 1] === "--header" ? { in: "header", key: word } : { in: "argument" }));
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
function directoryOf({ entry, file }) {
    const project = (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)).startsWith(".") ? (0,external_node_path_.dirname)((0,external_node_path_.dirname)(file)) : (0,external_node_path_.dirname)(file);
    const own = entry.cwd &&
        (0,external_node_path_.resolve)(project, expandReferences(entry.cwd, ({ fallback }) => fallback ?? "."));
    return own && (0,repository/* isInside */.FK)(project, own) ? own : project;
}
/** Equal for entries that start the same thing, however each client spells its references. */
function launchKey({ entry, file }) {
    const { words = [], url = "", env, headers, problems } = entry.declared;
    const blank = (text) => expandReferences(text, ({ kind, fallback }) => fallback || (kind === "workspace" ? "." : "\0"));
    const blanked = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, blank(value)]));
    // Entries that start nothing have nothing in common.
    const own = entry.disabled || problems.length > 0 || (words.length === 0 && url === "") ? [file, entry.name] : [];
    return (0,canonical/* canonicalJson */.dj)([
        words.map(blank),
        blank(url),
        blanked(env),
        blanked(headers),
        directoryOf({ entry, file }),
        own,
    ]);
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

/***/ 3587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ commandWords),
/* harmony export */   l: () => (/* binding */ split)
/* harmony export */ });
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(816);
/* harmony import */ var _launch_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2194);
/* harmony import */ var _launch_wrappers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1815);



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

/***/ 7335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ declare)
});

// EXTERNAL MODULE: ./src/config/clients/command-line.ts
var command_line = __webpack_require__(3587);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(7976);
// EXTERNAL MODULE: ./src/config/clients/tree.ts
var tree = __webpack_require__(8437);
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
var servers = __webpack_require__(3581);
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

/***/ 5937:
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

/***/ 5721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ looksLikeClientConfig),
/* harmony export */   Kg: () => (/* binding */ readClientConfig),
/* harmony export */   im: () => (/* binding */ readConfigText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9823);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6680);
/* harmony import */ var _manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1306);
/* harmony import */ var _declare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7335);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5937);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3581);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8437);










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

/***/ 3581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ findServers),
/* harmony export */   S$: () => (/* binding */ isServer),
/* harmony export */   ZT: () => (/* binding */ URL_KEYS),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   ov: () => (/* binding */ WRAPPER)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8437);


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

/***/ 8437:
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
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9605);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);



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

/***/ 9117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ loadConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/config/decisions.ts
var decisions = __webpack_require__(2141);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/launch/words.ts
var words = __webpack_require__(2194);
// EXTERNAL MODULE: ./src/config/client-server.ts + 2 modules
var client_server = __webpack_require__(6874);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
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
var text_path = __webpack_require__(7976);
// EXTERNAL MODULE: ./src/config/clients/read.ts
var clients_read = __webpack_require__(5721);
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
var server = __webpack_require__(4695);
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
var validate = __webpack_require__(2526);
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
        trustedKeys: required ? trusted_keys.map(path) : [],
        baselineDirectory,
        images: { node: data.container.node_image, uv: data.container.uv_image },
        ...gatedServers({ data, directory, baselineDirectory, job, path, place }),
    };
}
function defaultBaselineDirectory(directory) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, ".placard", "baselines")) ? ".placard/baselines" : "baselines";
}


/***/ }),

/***/ 1306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ isServerDefinition),
/* harmony export */   O_: () => (/* binding */ findSavedFiles),
/* harmony export */   sB: () => (/* binding */ isInToolsDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9823);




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


/***/ }),

/***/ 7375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ providedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);
/* harmony import */ var _launch_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(816);
/* harmony import */ var _launch_npm_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8131);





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
                return { ...launch, ...(0,_launch_npm_package_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNpmPackage */ .T)(`${pin.name}@${spec}`), ...(bin && { bin }) };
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
    const { parseAllDocuments } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const document = parseAllDocuments(text).at(-1);
    if (document?.errors.length)
        throw document.errors[0];
    const lock = document?.toJS() ?? {};
    for (const path of [project || ".", "."]) {
        const importer = lock.importers?.[path] ?? lock;
        const entry = new Map(Object.entries({ ...importer.devDependencies, ...importer.dependencies })).get(name);
        if (!entry)
            continue;
        const version = (typeof entry === "string" ? entry : entry.version).replace(/[(_].*/, "");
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


/***/ })

};
