"use strict";
exports.id = 741;
exports.ids = [741];
exports.modules = {

/***/ 25741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Eg: () => (/* binding */ listServer),
  ab: () => (/* binding */ omittedLists),
  e1: () => (/* binding */ remoteOf)
});

// UNUSED EXPORTS: launchRequestOf

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/analysis/diff/readers.ts
var readers = __webpack_require__(28312);
// EXTERNAL MODULE: ./src/baseline/files.ts + 1 modules
var files = __webpack_require__(23572);
// EXTERNAL MODULE: ./src/baseline/launch-secrets.ts
var launch_secrets = __webpack_require__(18184);
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/lib/files/paths.ts
var paths = __webpack_require__(19475);
// EXTERNAL MODULE: ./src/lib/json/value.ts
var value = __webpack_require__(46807);
// EXTERNAL MODULE: ./src/lib/secrets/redact.ts + 2 modules
var secrets_redact = __webpack_require__(96309);
// EXTERNAL MODULE: ./src/lib/text/days.ts
var days = __webpack_require__(34136);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: ./src/model/packages.ts
var model_packages = __webpack_require__(18176);
// EXTERNAL MODULE: ./src/model/snapshot.ts
var snapshot = __webpack_require__(20709);
// EXTERNAL MODULE: ./src/packages/prepare.ts + 26 modules
var prepare = __webpack_require__(56695);
;// CONCATENATED MODULE: ./src/sources/mcp/expected-starts.ts
/**
 * How many processes the quick reading of an approved server will probably need: one for each era, and one for its
 * bodies. Only time depends on the guess, since a reading starts whatever else it needs.
 */
function expectedStarts(tree, hasBodies) {
    // From version 2, Python's SDK serves both eras, one to a process. In the other SDKs that is each server's choice.
    const sdk = tree?.ecosystem === "pypi" ? tree.releases.find(({ name }) => name === "mcp") : undefined;
    const eras = sdk && Number.parseInt(sdk.version, 10) >= 2 ? 2 : 1;
    return hasBodies ? eras + 1 : eras;
}

// EXTERNAL MODULE: ./src/sources/mcp/fault.ts
var fault = __webpack_require__(64837);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/sources/mcp/read-server.ts + 5 modules
var read_server = __webpack_require__(16975);
// EXTERNAL MODULE: ./src/sources/mcp/remedies.ts
var remedies = __webpack_require__(53817);
;// CONCATENATED MODULE: ./src/sources/mcp/list-stdio.ts





const NEWLINE = 0x0a;
const SHORTEST_MESSAGE = '{"result":0}'.length;
/** How long after its output ends a process has to report its status. */
const EXIT_WAIT_MS = 2_000;
/** How long after its input ends a process has to exit by itself. */
const SHUTDOWN_MS = 500;
/** `start` is called again for each further reading, and if the server exits early. Everything that it returns is stopped. */
function listStdio(start, options) {
    const connect = async (inbox) => {
        const server = await start().catch(explainStart);
        return stdioChannel(options.isolated ? server : { ...server, stop: () => stopGently(server) }, inbox);
    };
    return (0,read_server/* readServer */.W)({ transport: "stdio", connect, options });
}
/** A server that is killed outright would leave its lock behind, for the next reading to trip over. */
async function stopGently(server) {
    server.stdin.end();
    await Promise.race([server.exited, (0,promises_.setTimeout)(SHUTDOWN_MS, undefined, { ref: false })]);
    await server.stop();
}
function explainStart(error) {
    if ((0,errors/* codeOf */.$N)(error) === undefined)
        throw error;
    throw new errors/* ScanFailure */.k2("start", `the server could not be started: ${(0,errors/* messageOf */.bD)(error)}`, remedies/* CHECK_TARGET */.F_);
}
function stdioChannel(server, inbox) {
    // A write to a server that has exited fails. The exit itself is what gets reported.
    server.stdin.on("error", () => { });
    let header = "";
    const onLine = (line) => {
        header ||= /^content-length: *\d{1,10}\s*$/i.test(line) ? `On stdout: ${line.trim()}\n` : "";
        inbox.deliver(line);
    };
    readLines(server.stdout, inbox, onLine)
        .then(() => endOf(server))
        .catch((error) => error)
        .then((reason) => inbox.recipient.fail(reason));
    return {
        async send(message) {
            server.stdin.write(`${JSON.stringify(message)}\n`);
        },
        stderr: () => header + server.stderrTail(),
        close: () => server.stop(),
    };
}
async function endOf(server) {
    const status = await Promise.race([server.exited, (0,promises_.setTimeout)(EXIT_WAIT_MS, undefined, { ref: false })]);
    return new fault/* Fault */.vC("ended", `the server ${status ? `exited with ${status}` : "closed its output"}`, remedies/* CHECK_TARGET */.F_);
}
/** Splits on bytes and joins once per line, so that time stays linear however the output is chunked. */
async function readLines(output, inbox, onLine) {
    let pieces = [];
    let size = 0;
    const keep = (piece) => {
        size += piece.length;
        inbox.checkSize(size);
        if (piece.length > 0)
            pieces.push(piece);
    };
    const skipLine = () => {
        if (size > 0)
            pieces = [];
        size = 0;
    };
    const endLine = () => {
        // `trimStart` also takes off a byte order mark.
        const line = Buffer.concat(pieces, size).toString().trimStart();
        skipLine();
        onLine(line);
    };
    try {
        for await (const chunk of output) {
            inbox.count(chunk.length);
            let start = 0;
            for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
                // A flood of tiny lines would otherwise take most of a minute to reach `total_bytes`.
                if (size + end - start < SHORTEST_MESSAGE)
                    skipLine();
                else {
                    keep(chunk.subarray(start, end));
                    endLine();
                }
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/launch/python-package.ts
var python_package = __webpack_require__(28892);
// EXTERNAL MODULE: ./src/lib/text/quote.ts
var quote = __webpack_require__(26399);
// EXTERNAL MODULE: ./src/net/allow-list.ts
var allow_list = __webpack_require__(61791);
// EXTERNAL MODULE: ./src/sandbox/named-files.ts
var named_files = __webpack_require__(24564);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var sandbox_paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var workspace = __webpack_require__(13934);
;// CONCATENATED MODULE: ./src/gate/explain.ts












const ANOTHER_MACHINE = /^(?:[A-Za-z]:[\\/]|\\\\|~[\\/])/;
/** How npm, pnpm, Yarn, pip and uv complain of a registry that they cannot reach. */
const INSTALLER = /\bnpm (?:error|ERR!)|\bERR_PNPM_|\byarn install\b|\/simple\/[\w.-]+\//;
const INSTALL_FIRST = `Install its dependencies and run its build step before Placard, in the workflow too, or ${remedies/* OTHERWISE */.Dx}.`;
const SERVES_HTTP = /--transport[= ](?:sse|(?:streamable[-_]?)?http)\b/i;
/** How manuals write a value that the reader is to fill in. */
const BLANK = /<[\w -]+>|^\{+[\w -]+\}+$|^\[[A-Za-z][\w -]*\]$|(?<![a-z])your[_ -]|\/path\/to\//i;
function explainFailure(error, start) {
    if (!(error instanceof errors/* ScanFailure */.k2))
        return error;
    const { remedy, stderr, cause } = { ...error, ...betterAdvice(error, error.message, start) };
    return new errors/* ScanFailure */.k2(error.phase, error.message, remedy, stderr, cause);
}
/** Advice that takes the launch and the sandbox's observations into account, where they add something. */
function betterAdvice({ remedy, stderr = "", cause }, problem, start) {
    const missing = cause?.kind === "variables" ? undefined : missingPath(`${problem}\n${stderr}`, start.request);
    if (missing)
        return missing;
    const transport = SERVES_HTTP.exec(start.request.launch.args.join(" "))?.[0];
    if (transport && problem.includes(fault/* NO_ANSWER */.Dn)) {
        return {
            remedy: `With ${(0,wording/* quoted */.TL)(transport)} it serves HTTP, where its client waits on stdio. Write \`stdio\` there, or give the entry the server's URL.`,
        };
    }
    if (cause?.kind === "import")
        return importAdvice(cause, start);
    if (cause && cause.kind !== "network")
        return { remedy, cause };
    const unusable = remedy === remedies/* CHECK_TARGET */.F_ && unusableValue(stderr, start.request);
    if (unusable)
        return unusable;
    const hosts = start.unreached.length > 0 ? start.unreached : (cause?.hosts ?? []);
    if (hosts.length === 0)
        return { remedy, cause };
    // With the network, it would install again at every start, since the sandbox keeps nothing that it writes.
    if (cause && start.request.launch.kind === "program" && INSTALLER.test(stderr))
        return { remedy: `It tries to install packages as it starts. ${INSTALL_FIRST}`, cause: undefined };
    // Without a complaint about the network, the host may have been asked for in passing, as for telemetry.
    const advice = networkAdvice(hosts, start.request.network ?? []);
    return { ...advice, remedy: cause ? advice.remedy : `${remedy} ${advice.remedy}` };
}
function networkAdvice(hosts, listed) {
    const allows = (0,allow_list/* allowList */.eX)(listed);
    const real = hosts.filter((host) => (0,allow_list/* parseEndpoint */.Bk)(host) && !host.includes("placard-placeholder"));
    const wanted = real.filter((host) => {
        const { host: name = "", port = 443 } = (0,allow_list/* parseEndpoint */.Bk)(host) ?? {};
        return !allows(name, port);
    });
    const line = `network = [${[...listed, ...wanted].map(quote/* tomlString */.Ge).join(", ")}]`;
    const remedy = real.length === 0
        ? `It connects to the address in a variable. Name that host in \`network\` and give the real value with \`env\`, or ${remedies/* OTHERWISE */.Dx}.`
        : wanted.length === 0
            ? `It asked for ${(0,wording/* listOf */.c3)(real.map(wording/* quoted */.TL))} without using HTTPS_PROXY, the only way that \`network\` gives. Use Node.js 24 or later if it runs on that, or ${remedies/* OTHERWISE */.Dx}.`
            : `It asked for ${(0,wording/* listOf */.c3)(wanted.map(wording/* quoted */.TL))}, which the sandbox withholds. If you trust that, set \`${line}\` for the server in placard.toml. Otherwise gate a saved listing of it with \`file\`.`;
    return { remedy, cause: { kind: "network", hosts: wanted } };
}
/** A value that was copied from a manual, or from a shell's command line, and is of no use as it stands. */
function unusableValue(said, { launch, env }) {
    const names = Object.entries(env)
        .filter(([, value]) => !value.includes("placard-placeholder"))
        .filter(([, value]) => BLANK.test(value) || (/^~?\/./.test(value) && (0,workspace/* saysAbsent */.iE)(said, value)))
        .map(([name]) => name);
    if (names.length > 0)
        return (0,remedies/* placeholderAdvice */.er)(names);
    const isQuoted = launch.args.some((word) => /^(["']).+\1$/.test((0,workspace/* splitOption */.aV)(word)[1]));
    if (!isQuoted)
        return undefined;
    // The argument is not repeated, since it may hold a password.
    const remedy = `One of its arguments has quotation marks of its own, which no shell takes off, here or in a client. Remove them, or ${remedies/* OTHERWISE */.Dx}.`;
    return { remedy };
}
/** A path of the launch that is not there, and that the failure speaks of. */
function missingPath(said, { launch, directory, repository }) {
    if (launch.kind === "image")
        return undefined;
    const envFile = /--env-file[= ](\S+)/.exec(launch.args.join(" "))?.[1];
    if (envFile && said.includes(`${envFile}: not found`)) {
        const remedy = `It stops without ${(0,wording/* quoted */.TL)(envFile)}, and the sandbox hides such files. Write \`--env-file-if-exists\` for \`--env-file\` and name its variables in \`placeholder_env\`, or ${remedies/* OTHERWISE */.Dx}.`;
        return { remedy };
    }
    const isRun = launch.kind !== "package" && (/[\\/]/.test(launch.program) || (0,named_files/* isScript */.Kh)(launch.program));
    const program = isRun ? [launch.program] : [];
    for (const path of [...program, ...launch.args.map((word) => (0,workspace/* splitOption */.aV)(word)[1])]) {
        const place = (0,external_node_path_.resolve)(directory, path);
        const name = (0,external_node_path_.basename)(path.replaceAll("\\", "/"));
        if (!name || !said.includes(name) || (0,sandbox_paths/* statOf */._N)(place) || /:\/\//.test(path))
            continue;
        const isCode = program.includes(path) || (0,named_files/* isScript */.Kh)(place) || /^(?:\.\/)?(?:build|dist|out|target)\//.test(path);
        if (ANOTHER_MACHINE.test(path) || !(0,paths/* isInside */.FK)(repository, place)) {
            if (!isCode && !/ENOENT|no such|not (?:exist|found)|cannot find/i.test(said))
                continue;
            const remedy = `${(0,wording/* quoted */.TL)(path)} is a path on someone's own machine. Name a published package or a file of the repository instead, or ${remedies/* OTHERWISE */.Dx}.`;
            return { remedy, cause: { kind: "machine", reason: "it needs a path outside the repository" } };
        }
        if (!isCode)
            continue;
        const remedy = `There is no ${(0,wording/* quoted */.TL)(path)}. If a build makes it, run that build step before Placard, in the workflow too. Otherwise correct \`target\`, ${remedies/* OTHERWISE */.Dx}.`;
        return { remedy, cause: { kind: "build", path } };
    }
    return undefined;
}
function importAdvice(cause, { request: { launch }, releases = [] }) {
    if (launch.kind === "program" || launch.kind === "image") {
        const remedy = `It cannot import ${(0,wording/* quoted */.TL)(cause.module)}. ${INSTALL_FIRST}`;
        return { remedy, cause: { kind: "build", path: cause.module } };
    }
    const broke = "An import fails, as it does when a dependency has had a major release since the server's own.";
    if (launch.kind === "package" && launch.ecosystem === "npm") {
        return { remedy: `${broke} Add \`--before=YYYY-MM-DD\` after \`npx\`, with a day on which it worked.`, cause };
    }
    // Where the traceback names no module, the SDK is the likeliest.
    const top = (0,python_package/* normalizeName */.Pc)(cause.module.replace(/\..*/, "") || "mcp");
    const { name, version = "" } = releases.find((each) => (0,python_package/* normalizeName */.Pc)(each.name) === top) ?? {};
    // What is private to a package can go in a minor release.
    const major = (cause.module.includes("._") ? /^\d+\.\d+/ : /^(?:0\.)?\d+/).exec(version)?.[0];
    const isDependency = major && !(launch.kind === "package" && (0,python_package/* normalizeName */.Pc)(launch.name) === top);
    const limit = isDependency ? `${name}<${major}` : "NAME<VERSION";
    const remedy = `${broke} Add \`--with '${limit}'\` before the package, or \`--exclude-newer YYYY-MM-DD\` with a day on which it worked.`;
    return { remedy, cause };
}

// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
;// CONCATENATED MODULE: ./src/config/fitting-values.ts


const DATABASES = [
    ["REDIS|VALKEY", "redis", 6379],
    ["MONGO|MONGODB|MDB", "mongodb", 27017],
    ["MYSQL|MARIADB", "mysql", 3306],
    ["NEO4J", "bolt", 7687],
    ["AMQP|RABBITMQ", "amqp", 5672],
    ["POSTGRES|POSTGRESQL|PG|DATABASE|DB", "postgresql", 5432],
];
const KEY_PREFIXES = [
    ["ANTHROPIC", "sk-ant-"],
    ["OPENAI|OPENROUTER|DEEPSEEK", "sk-"],
    ["STRIPE", "sk_test_"],
    ["SLACK_APP", "xapp-"],
    ["SLACK_USER|XOXP", "xoxp-"],
    ["SLACK", "xoxb-"],
    ["GITHUB|GH", "ghp_"],
    ["GITLAB", "glpat-"],
    ["NOTION", "ntn_"],
    ["LINEAR", "lin_api_"],
    ["SUPABASE", "sbp_"],
    ["HF|HUGGINGFACE", "hf_"],
    ["SENDGRID", "SG."],
];
/** By the end of a name. Each is too common a word to be replaced in what a server sends. */
const CONSTANTS = [
    ["PORT|PGPORT", "8080"],
    ["REGION", "us-east-1"],
    ["LOG_?LEVEL", "info"],
    ["TZ|TIME_?ZONE", "UTC"],
    ["TIMEOUT|LIMIT|SIZE|COUNT|RETRIES|INTERVAL|TTL|SECONDS|MS|MAX_.*", "30"],
    // Each of these is set the way that hides the fewest tools.
    ["ENABLED?|(?:ENABLE|ALLOW)_.*", "true"],
    ["DISABLED?|DEBUG|VERBOSE|READ_?ONLY(?:_MODE)?|(?:IN)?SECURE|SSL|TLS|VERIFY|(?:DISABLE|USE|IS|SKIP)_.*", "false"],
];
/** A placeholder in the shape that its name suggests. Unless it `isCommon`, it can be found again like a secret. */
function fittingValue(name) {
    const words = name.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/\W/g, "_");
    const has = (pattern) => new RegExp(`(?:^|_)(?:${pattern})(?:_|$)`, "i").test(words);
    const endsIn = (pattern) => new RegExp(`(?:^|_)(?:${pattern})$`, "i").test(words);
    const label = `placard-placeholder-${words.toLowerCase().replaceAll("_", "-")}`;
    const host = `${label.slice(0, 62)}0.invalid`;
    if (endsIn("KEY|TOKEN|SECRET|PAT|PASSWORD")) {
        return { value: (KEY_PREFIXES.find(([words]) => has(words))?.[1] ?? "") + (0,variables/* placeholderFor */.fr)(name) };
    }
    if (endsIn("URL|URI|ENDPOINT|DSN|CONNECTION(?:_STRING)?")) {
        const isWeb = has("REST|API|HTTPS?") || (endsIn("URL|URI|ENDPOINT") && !DATABASES.some(([words]) => has(words)));
        const [, scheme, port] = DATABASES.find(([words]) => has(words)) ?? ["", "postgresql", 5432];
        if (isWeb || has("SENTRY"))
            return { value: `https://${host}` };
        return { value: `${scheme}://${label}:${label}@${host}:${port}/${scheme === "redis" ? 0 : label}` };
    }
    if (endsIn("E?_?MAIL(?:_ADDRESS)?"))
        return { value: `user@${host}` };
    if (endsIn("FILE|CREDENTIALS|(?:DB|DATABASE|SQLITE|FILE|CONFIG|KEY|LOG)_PATH"))
        return { value: `/tmp/${label}` };
    if (endsIn("PATH|HOME|DIR|DIRECTORY|FOLDER|ROOT"))
        return { value: `/${label}` };
    if (endsIn("UUID|GUID|(?:TENANT|SUBSCRIPTION|CLIENT)_ID")) {
        return { value: `00000000-0000-4000-8000-${(0,value/* sha256 */.sc)(name).slice(0, 12)}` };
    }
    const constant = CONSTANTS.find(([ending]) => endsIn(ending))?.[1];
    return constant ? { value: constant, isCommon: true } : { value: (0,variables/* placeholderFor */.fr)(name) };
}

;// CONCATENATED MODULE: ./src/gate/placeholders.ts




/** A value can change what a server lists, so one that was approved with plain placeholders is given those first. */
function keepsPlainPlaceholders({ baseline }) {
    return baseline !== undefined && baseline.environment.placeholders !== "fitted";
}
/** The request with each placeholder in the shape that its name suggests. Undefined if that changes nothing. */
function withFittingValues(request, { secrets }) {
    const placeholders = secrets.filter(({ name, value }) => value === (0,variables/* placeholderFor */.fr)(name));
    const fitting = new Map(placeholders.map(({ name, value }) => [value, { name, ...fittingValue(name) }]));
    if ([...fitting].every(([plain, { value }]) => plain === value))
        return undefined;
    for (const { name, value, isCommon } of fitting.values())
        if (!isCommon)
            secrets.push({ name, value });
    const longestFirst = [...fitting.keys()].sort((a, b) => b.length - a.length);
    const pattern = new RegExp(longestFirst.map(quote/* literalPattern */.Kf).join("|"), "g");
    const fit = (text) => text.replace(pattern, (plain) => fitting.get(plain)?.value ?? plain);
    const { launch, env } = request;
    const words = { args: launch.args.map(fit), env: launch.env && (0,secrets_redact/* redactJson */.Kp)(launch.env, fit) };
    return { ...request, env: (0,secrets_redact/* redactJson */.Kp)(env, fit), launch: { ...launch, ...words } };
}

;// CONCATENATED MODULE: ./src/gate/list.ts


















function omittedLists(target) {
    return target.liveResources ? ["resources"] : [];
}
/** What a server lists, from its file, its URL or its process. Tokens obtained on the way join `grants.secrets`. */
async function listServer(target, grants, context) {
    const { host, repository, progress } = context;
    const { source, limits, timeoutSeconds, secondReading } = target;
    if ("file" in source) {
        if (!(0,external_node_fs_.existsSync)(source.file)) {
            const missing = (0,wording/* quoted */.TL)((0,paths/* relativePath */.iZ)(repository, source.file));
            throw new errors/* ScanFailure */.k2("start", `there is no ${missing}`, "Save the listing there, or correct `file`.");
        }
        const { surface, gaps, environment } = (0,files/* readSavedSnapshot */.Ed)(source.file);
        const kept = target.liveResources ? { ...surface, resources: [] } : surface;
        return { surface: kept, gaps, environment, transport: "file" };
    }
    if ("unusable" in source)
        throw new errors/* ScanFailure */.k2("start", source.unusable, source.remedy);
    if ("skipped" in source)
        throw new Error("a server that is left out was about to be started");
    const { launch } = source;
    const methods = new Set();
    const options = {
        onSend: (method) => void methods.add(method),
        timeoutSeconds,
        settleSeconds: target.settleSeconds ?? context.settleSeconds,
        secondReading,
        readBodies: target.readBodies,
        omit: omittedLists(target),
        limits: limits?.listing,
        signal: host.signal,
    };
    if (launch.kind === "remote") {
        progress("connecting");
        const { listRemote } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(130), __webpack_require__.e(888)]).then(__webpack_require__.bind(__webpack_require__, 63888));
        const told = {};
        const remote = {
            ...remoteOf(target, launch, grants, host),
            onIssuer: (issuer) => Object.assign(told, { issuer }),
            onNote: (note) => Object.assign(told, { notes: [note] }),
        };
        const resolved = target.workstationDays ? { read_on: (0,days/* dayOf */.kb)(host.now) } : {};
        return { ...(await listRemote(remote, options)), ...told, resolved, quickSuffices: false, methods: [...methods] };
    }
    const request = launchRequestOf(target, launch, grants, context);
    const fitted = withFittingValues(request, grants);
    const read = (given) => listLocal(target, given, grants, options, context);
    if (fitted && keepsPlainPlaceholders(target)) {
        const listed = await read(request).catch(fault/* asFailure */.h_);
        if (!(listed instanceof errors/* ScanFailure */.k2) && listed.gaps.length === 0)
            return { ...listed, methods: [...methods] };
    }
    const listed = await read(fitted ?? request);
    const environment = { ...listed.environment, ...(fitted && { placeholders: "fitted" }) };
    return { ...listed, environment, methods: [...methods] };
}
async function listLocal(target, request, grants, options, { sandboxes, progress, quickFor }) {
    const prepared = await (0,prepare/* prepareLaunch */.J)(sandboxes, request).catch((error) => {
        throw explainFailure(error, { request, unreached: [] });
    });
    const { tree, image, sandbox } = prepared;
    const start = async () => {
        // A name is lowered on its way to being looked up, with any secret in it.
        const secrets = [...grants.secrets, ...(0,launch_secrets/* literalSecretsOf */.Yp)(target)];
        const redact = (0,secrets_redact/* redactorFor */.sD)([
            ...secrets,
            ...secrets.map(({ name, value }) => ({ name, value: value.toLowerCase() })),
        ]);
        return { request, releases: tree?.releases, unreached: (await prepared.unreached()).map(redact) };
    };
    try {
        progress("listing");
        const packages = tree && [...new Set(tree.releases.map(model_packages/* lineOf */.cA))].sort();
        const resolved = { ...prepared.resolved, ...(packages && { packages }) };
        const quick = !!quickFor?.integrity && quickFor.integrity === resolved.integrity && (0,value/* sameJson */.Vk)(quickFor.packages, packages);
        // A lock may also be held on a host that the server can reach.
        const isolated = sandbox !== "none" && target.network.length === 0;
        // A host that only a body asks for says nothing about the lists.
        let seen = { request, unreached: [] };
        const onListed = async () => {
            seen = await start();
        };
        const readBodies = options.readBodies ?? isolated;
        if (quick && isolated)
            prepared.startAhead(expectedStarts(tree, readBodies && !!target.baseline?.surface.bodies));
        const listing = await listStdio(() => prepared.start(), { ...options, quick, isolated, readBodies, onListed });
        const quickSuffices = quick || (listing.quickSuffices && listing.gaps.length === 0 && !plainSawMore(listing));
        const gaps = listing.gaps.map((gap) => ({ ...gap, ...betterAdvice(gap, gap.problem, seen) }));
        return { ...listing, gaps, unreached: seen.unreached, quick, quickSuffices, resolved, tree, image, sandbox };
    }
    catch (error) {
        throw explainFailure(error, await start());
    }
    finally {
        await prepared.dispose();
    }
}
function remoteOf(target, launch, grants, { env }) {
    const { headers, oauth, login, secrets } = grants;
    return {
        url: launch.url,
        // The target of `scan` is declared nowhere, so its name would find nothing.
        name: target.declarations.length > 0 ? target.name : undefined,
        transport: target.transport === "http" || target.transport === "sse" ? target.transport : launch.transport,
        allowPrivate: target.allowPrivate,
        issuer: target.oauth?.issuer,
        headers,
        oauth,
        login,
        env,
        onSecret: (value) => void secrets.push({ name: "token", value }),
    };
}
function plainSawMore({ surface, others = [] }) {
    const canonical = others.map((other) => ({ ...other, surface: (0,snapshot/* canonicalSurface */.y)(other.surface) }));
    return readers/* READER_KEYS */.$.plain in (0,readers/* withOtherReadings */.i)((0,snapshot/* canonicalSurface */.y)(surface), canonical).extra;
}
function launchRequestOf({ directory, installScripts, network, limits }, launch, { env }, { host, repository, progress }) {
    const budgets = { limits: limits?.resources, fetchSeconds: limits?.fetchSeconds };
    return { launch, repository, directory, env, host, progress, installScripts, network, ...budgets };
}


/***/ }),

/***/ 52863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ obtain),
/* harmony export */   Rq: () => (/* binding */ maxAgeOf),
/* harmony export */   nF: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97268);
/* harmony import */ var _lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19475);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46807);
/* harmony import */ var _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34136);
/* harmony import */ var _sandbox_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28131);








/** Well past the longest reuse, so that no run can still be using what is swept. */
const SWEEP_AGE_MS = 3 * _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO;
/** For each ecosystem. An entry that was used within the hour may still be running, and stays whatever its size. */
const BOUND = { bytes: 2 * 2 ** 30, idleMs: _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO / 24 };
const ENTRY = /^([0-9a-f]{32})-(\d+)-\w+$/;
const STAGING = "staging-";
const RECEIPT = "receipt.json";
/**
 * How long an install is reused. A local or floating package can change at any moment, and a client would start the new
 * one. Even a pinned package has dependencies that float.
 */
function maxAgeOf(packages) {
    return packages.every(({ source, pinned }) => pinned && source !== "local") ? _lib_text_days_js__WEBPACK_IMPORTED_MODULE_7__/* .DAY_MS */ .sO : 0;
}
function cacheFolder(name, { env, cwd }) {
    const { PLACARD_CACHE_DIR, XDG_CACHE_HOME = "" } = env;
    const userCache = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(XDG_CACHE_HOME) ? XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .homeOf */ .lt)(env), ".cache");
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, PLACARD_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(userCache, "placard"), name);
}
/**
 * A fresh cache entry, or else a new one. An entry is built under a staging name, renamed when complete
 * and never changed again, and every fetch makes an entry of its own. So no lock is needed, and a killed fetch leaves
 * nothing usable.
 */
async function obtain({ ecosystem, identity, maxAgeMs, build }, { host, backend }) {
    const { now } = host;
    const cache = cacheFolder(ecosystem, host);
    // A container's system is not this machine's.
    const platform = [backend.name === "container" ? backend.name : process.platform, process.arch];
    const key = (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(JSON.stringify([identity, platform])).slice(0, 32);
    const newest = (0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(cache).findLast((name) => {
        const [, entryKey, madeAt] = ENTRY.exec(name) ?? [];
        return entryKey === key && Math.abs(now.getTime() - Number(madeAt)) < maxAgeMs;
    });
    if (newest) {
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, newest);
        try {
            const { receipt, bytes } = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, RECEIPT), "utf8"));
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(directory, new Date(), new Date()).catch(() => { });
            if (bytes === bytesIn(directory))
                return { directory, receipt };
        }
        catch {
            // An entry without a receipt is as damaged as one that lost a file.
        }
        await discard(directory);
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(cache, { recursive: true, mode: 0o700 });
    await sweep(cache);
    const staging = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, STAGING));
    try {
        const receipt = await build(staging);
        if (maxAgeMs === 0)
            return { directory: staging, receipt, cleanUp: () => discard(staging) };
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, `${key}-${now.getTime()}-${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(staging).slice(STAGING.length)}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging, RECEIPT), JSON.stringify({ receipt, bytes: bytesIn(staging) }));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(staging, directory);
        return { directory, receipt };
    }
    catch (error) {
        await discard(staging);
        throw error;
    }
}
/** Shows a file that was lost or cut short. Python's own bytecode comes and goes. */
function bytesIn(folder) {
    let bytes = 0;
    for (const entry of (0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesIn */ .s9)(folder)) {
        if (entry.name === RECEIPT || entry.name === "__pycache__")
            continue;
        // `join` would take a quarter of the time, on every start from the cache.
        const path = folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep + entry.name;
        bytes += entry.isDirectory() ? bytesIn(path) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).size + 1;
    }
    return bytes;
}
/** Never fails: what stays behind is swept later. */
async function discard(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
}
/** Removes what is old, and past the bound what has been idle the longest. */
async function sweep(cache) {
    const entries = (0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(cache)
        .filter((name) => ENTRY.test(name) || name.startsWith(STAGING))
        .map((name) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name), idleMs: Date.now() - ((0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name))?.mtimeMs ?? 0) }));
    let bytes = 0;
    for (const { path, idleMs } of entries.sort((a, b) => a.idleMs - b.idleMs)) {
        bytes += (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(() => Number(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, RECEIPT), "utf8")).bytes)) || 0;
        if (idleMs > (bytes > BOUND.bytes ? BOUND.idleMs : SWEEP_AGE_MS))
            await discard(path);
    }
}


/***/ }),

/***/ 6837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ filesIn),
/* harmony export */   w: () => (/* binding */ withDownloads)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _lib_files_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19475);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46807);
/* harmony import */ var _lib_text_days_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34136);
/* harmony import */ var _lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58955);
/* harmony import */ var _model_packages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18176);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52863);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98266);









/** A tree that can download releases for comparison. `origin` is whatever decides where they come from. */
function withDownloads(tree, origin, request, registry) {
    const cached = (label, key, run) => {
        const build = (staging) => run(new _fetcher_js__WEBPACK_IMPORTED_MODULE_7__/* .Fetcher */ .eI(label, staging, request));
        return (0,_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .obtain */ .AH)({ ecosystem: tree.ecosystem, identity: [key, origin], maxAgeMs: _lib_text_days_js__WEBPACK_IMPORTED_MODULE_8__/* .DAY_MS */ .sO, build }, request);
    };
    return {
        ...tree,
        async download(releases) {
            const label = `${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(releases.length, "release")} to compare`;
            const { directory, receipt } = await cached(label, releases.map(_model_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .cA), (fetcher) => registry.download(releases, fetcher));
            return receipt.map((each) => "missing" in each ? each : { ...each, folders: (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(each.folders, (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name)) });
        },
        async releaseBefore(release, time) {
            const { receipt } = await cached(`the versions of ${release.name}`, [(0,_model_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .cA)(release), time], async (fetcher) => ({
                earlier: await registry.releaseBefore(release, time, fetcher),
            }));
            return receipt.earlier;
        },
    };
}
function filesIn(folder) {
    const paths = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parentPath, name))
        .sort();
    return new Map(paths.map((path) => [(0,_lib_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(folder, path), { size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size, read: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path) }]));
}


/***/ }),

/***/ 98266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ withoutLogin),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   eI: () => (/* binding */ Fetcher),
/* harmony export */   iJ: () => (/* binding */ DOWNLOADS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97268);
/* harmony import */ var _sandbox_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28131);
/* harmony import */ var _sandbox_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69316);
/* harmony import */ var _sandbox_supervise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98589);







/** The package manager's own cache, within a fetch. */
const DOWNLOADS = "downloads";
const FETCH_SECONDS = 300;
const OUTPUT_CHARACTERS = 16 * 1024 * 1024;
const PROXY_VARIABLE = /^(?:https?|no|all)_proxy$/i;
const CERTIFICATE_VARIABLE = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|GIT_SSL_CAINFO)$/;
/** Runs the steps of one fetch on one time budget: with the network, and nothing writable but `directory`. */
class Fetcher {
    label;
    directory;
    request;
    /** Where `directory` is for a step. */
    root;
    seconds;
    deadline;
    constructor(label, directory, request) {
        this.label = label;
        this.directory = directory;
        this.request = request;
        this.root = request.backend.confines ? _sandbox_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .INSIDE */ .bj.package : directory;
        this.seconds = request.fetchSeconds ?? FETCH_SECONDS;
        this.deadline = performance.now() + this.seconds * 1000;
        request.progress(`fetching ${label}`);
    }
    failure(problem, remedy, stderr, cause) {
        return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", `Could not fetch ${this.label}: ${problem}.`, remedy, stderr, cause);
    }
    /** Adds a file of this machine to a step's `mounts`, and gives its place there. */
    show(source, mounts, target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(_sandbox_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .INSIDE */ .bj.settings, String(mounts.length))) {
        if (!this.request.backend.confines || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
            return source;
        mounts.push({ kind: "bind", source, target });
        return target;
    }
    /** Removes files and folders of the fetch, named from its directory. */
    async remove(...names) {
        for (const name of names)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, name), { recursive: true, force: true });
    }
    /** Returns the step's stdout. */
    async run(step) {
        const { signal } = this.request.host;
        const command = await this.request.backend.spawn(this.plan(step), signal);
        let output = "";
        command.stdout.setEncoding("utf8").on("data", (text) => {
            output += text;
            if (output.length > OUTPUT_CHARACTERS)
                void command.stop();
        });
        if (step.input)
            command.stdin.write(step.input);
        const { ending, timedOut } = await (0,_sandbox_supervise_js__WEBPACK_IMPORTED_MODULE_6__/* .finish */ .O9)(command, signal, Math.max(0, this.deadline - performance.now()));
        if (ending === "status 0")
            return output;
        const stderr = (step.secrets ?? [])
            .filter(Boolean)
            .reduce((text, secret) => text.replaceAll(secret, "***"), command.stderrTail())
            .replace(/\/\/[^/\s]+@/g, "//***@");
        if (!timedOut)
            throw step.explain(ending, stderr);
        const remedy = "Check the connection to the registry and HTTPS_PROXY, or raise `fetch_seconds` in `limits`.";
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", `Fetching ${this.label} took more than ${this.seconds} s.`, remedy, stderr);
    }
    plan({ argv, cwd = this.root, tools = {}, runtime, untrusted, writable, ...step }) {
        const { host, repository, limits } = this.request;
        const mounts = [...(step.mounts ?? [])];
        const env = {};
        for (const [name, value] of Object.entries(host.env)) {
            if (value && PROXY_VARIABLE.test(name))
                env[name] = untrusted ? withoutLogin(value) : value;
            if (value && CERTIFICATE_VARIABLE.test(name))
                env[name] = this.show(value, mounts);
        }
        Object.assign(env, step.env);
        if (Object.values(env).some((value) => value.includes("\0"))) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("fetch", "A registry setting holds a NUL character.", "Save its file as UTF-8 text.");
        }
        const bind = (folder) => ({ source: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, folder), target: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.root, folder) });
        if (writable)
            mounts.push({ kind: "bind", ...bind(writable), writable: true });
        return {
            argv,
            cwd,
            env,
            tools,
            path: [],
            mounts: [{ kind: "bind", ...bind(""), writable: !writable }, ...mounts],
            conceal: [(0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(repository), ...(0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .privateDirectories */ .Hc)(host.env)],
            network: true,
            runtime,
            limits,
        };
    }
}
/** How to name a package in a message. A URL can hold a token. */
function labelOf({ source }, written) {
    return source === "url" ? "the package's archive" : source === "git" ? "the package's git repository" : written;
}
function withoutLogin(urls) {
    return urls.replace(/(^|\/\/)[^/\s]*@/g, "$1");
}


/***/ }),

/***/ 56695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ prepareLaunch)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/sandbox/container/ownership.ts
var ownership = __webpack_require__(45058);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
;// CONCATENATED MODULE: ./src/sandbox/git-stand-in.ts





/** A word, such as `--repository`, `GIT_DIR` or "not a git repository", that says that a server works on one. */
const NAMES_GIT = /(?<![a-z]|placard[/\\])(?:git|repo|repositor(?:y|ies))(?![a-z])/i;
/** Makes each directory that is provided empty, and each whose `.git` is hidden, a repository with one empty commit. */
function withGitStandIn(mounts, stage) {
    const [directory, link] = [stage(), stage()];
    writeRepository(directory);
    (0,external_node_fs_.writeFileSync)(link, `gitdir: ${sandbox_plan/* INSIDE */.bj.git}\n`);
    const shown = (0,sandbox_plan/* arrange */.NL)(mounts).flatMap((mount) => {
        const { kind, target } = mount;
        if (kind === "empty")
            return [mount, { kind: "bind", source: directory, target: (0,external_node_path_.join)(target, ".git") }];
        if (mount.kind !== "hide" || target !== (0,external_node_path_.join)(sandbox_plan/* INSIDE */.bj.repository, ".git"))
            return [mount];
        // In a worktree `.git` is a file, and only a file can be mounted on it.
        return [{ kind: "bind", source: mount.directory ? directory : link, target }];
    });
    return [...shown, { kind: "bind", source: directory, target: sandbox_plan/* INSIDE */.bj.git }];
}
function writeRepository(directory) {
    // Git wants it to be the user's own, and a container's user is given a copy of what others cannot read.
    (0,external_node_fs_.mkdirSync)(directory, { mode: 0o700 });
    const write = (name, content) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(directory, name)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, name), content);
    };
    const store = (type, body) => {
        const object = `${type} ${body.length}\0${body}`;
        const id = (0,external_node_crypto_.createHash)("sha1").update(object).digest("hex");
        write(`objects/${id.slice(0, 2)}/${id.slice(2)}`, (0,external_node_zlib_.deflateSync)(object));
        return id;
    };
    const person = `${sandbox_plan/* USER */.m3} <${sandbox_plan/* USER */.m3}@${sandbox_plan/* HOSTNAME */.yA}> 0 +0000`;
    const commit = store("commit", `tree ${store("tree", "")}\nauthor ${person}\ncommitter ${person}\n\nInitial commit\n`);
    write("refs/heads/main", `${commit}\n`);
    write("HEAD", "ref: refs/heads/main\n");
    write("config", "[core]\n\trepositoryformatversion = 0\n\tbare = false\n");
}

// EXTERNAL MODULE: ./src/lib/files/paths.ts
var paths = __webpack_require__(19475);
// EXTERNAL MODULE: ./src/sandbox/limits.ts
var limits = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var sandbox_paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/sandbox/layers.ts







/** Each cover is a mount. Their cost grows with the square of their number, and bubblewrap takes under 3,000. */
const MAX_COVERS = 200;
const BLOCK = 4096;
/** A copy is held in memory, of which it may take this share. */
const COPY_SHARE = 1 / 4;
/** An image is only sure to have its runtime, and a machine to have `cp`. */
const COPY = `
while [ "$1" != -- ]; do
  cp -RPn "$1/." "$2" || node -e 'fs.cpSync(...process.argv.slice(1), { recursive: true, force: false, verbatimSymlinks: true })' "$1" "$2"
  shift 2
done 2>/dev/null
cd "$2" && shift 2 && exec "$@"`;
/**
 * Lets a server write in the directories that it is shown, without changing them: through an overlay where the back end
 * has one, or with `copies` in a copy that the sandbox makes in its own memory. `stage` gives a new path on this machine.
 */
function withLayers(plan, copies, stage) {
    const { diskMb, memoryMb } = (0,limits/* limitsOf */.A)(plan.limits);
    const all = (0,sandbox_plan/* arrange */.NL)(plan.mounts);
    const needless = new Set();
    const copied = [];
    const mounts = all.flatMap((mount) => {
        if (mount.kind !== "bind" || !(0,sandbox_paths/* statOf */._N)(mount.source)?.isDirectory())
            return [mount];
        const { target } = mount;
        const below = all.filter((other) => other !== mount && (0,paths/* isInside */.FK)(target, other.target));
        const covers = below.filter(({ kind }) => kind === "hide");
        if (!copies && covers.length <= MAX_COVERS)
            return [{ ...mount, overlay: true }];
        const source = stage();
        const megabytes = mirror(mount.source, source, target, new Map(below.map((each) => [each.target, each]))) / 2 ** 20;
        for (const cover of covers)
            if (!below.some((each) => isBetween(each, cover)))
                needless.add(cover);
        if (!copies || megabytes > memoryMb * COPY_SHARE)
            return [{ kind: "bind", source, target, overlay: true }];
        const original = (0,external_node_path_.join)(sandbox_plan/* INSIDE */.bj.originals, String(copied.length));
        copied.push(original, target);
        return [
            { kind: "bind", source, target: original },
            { kind: "empty", target, sizeMb: diskMb + Math.ceil(megabytes) },
        ];
    });
    return {
        ...plan,
        mounts: mounts.filter((mount) => !needless.has(mount)),
        ...(copied.length > 0 && {
            cwd: "/",
            argv: ["/bin/sh", "-c", COPY, "sh", ...copied, "--", plan.cwd, ...plan.argv],
        }),
    };
}
function isBetween(mount, cover) {
    return mount.kind === "bind" && (0,paths/* isInside */.FK)(mount.target, cover.target);
}
/** Repeats a tree in hard links, without what `mounts` hide, and gives its size. It will show at `target`. */
function mirror(from, to, target, mounts) {
    const [stats, mount] = [(0,external_node_fs_.lstatSync)(from), mounts.get(target)];
    if (mount?.kind === "hide")
        return 0;
    if (stats.isDirectory())
        (0,external_node_fs_.mkdirSync)(to, { mode: stats.mode | 0o700 });
    else if (mount)
        (0,external_node_fs_.writeFileSync)(to, "");
    else if (stats.isSymbolicLink())
        (0,external_node_fs_.symlinkSync)((0,external_node_fs_.readlinkSync)(from), to);
    // A link cannot cross file systems, and a file that cannot be read is of no use to the server either.
    else if (stats.isFile() && !(0,errors/* orUndefined */.y0)(() => [(0,external_node_fs_.linkSync)(from, to)]))
        (0,errors/* orUndefined */.y0)(() => (0,external_node_fs_.copyFileSync)(from, to));
    const names = stats.isDirectory() && !mount ? (0,paths/* entriesIn */.s9)(from).map(({ name }) => name) : [];
    return names.reduce((bytes, name) => bytes + mirror((0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name), (0,external_node_path_.join)(target, name), mounts), Math.ceil(stats.size / BLOCK) * BLOCK);
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/net/allow-list.ts
var allow_list = __webpack_require__(61791);
// EXTERNAL MODULE: ./src/sandbox/network.ts + 1 modules
var network = __webpack_require__(82222);
;// CONCATENATED MODULE: ./src/sandbox/lookups.ts




const MAX_NAMES = 64;
/** A request is three integers, for the version, the type and the length of the name, and then the name. */
const HEADER_BYTES = 12;
/** `gethostbyname` for IPv4 and IPv6, and `getaddrinfo`. */
const HOST_REQUESTS = { byName: [4, 5], addressInfo: 14 };
/** A reply to `getaddrinfo`: the version, whether it was found, three counts and an error, and then what was found. */
const reply = (header, rest = "") => Buffer.concat([Buffer.from(Int32Array.from(header).buffer), Buffer.from(rest)]);
const TRY_AGAIN = reply([2, 0, 0, 0, 0, 2]);
/** The address, its family and its name. */
const LOCALHOST = reply([2, 1, 1, 4, 10, 0], "\x7f\0\0\x01\x02localhost\0");
/**
 * Learns the names that a sandbox looks up. glibc asks the socket of the name service cache first, and this listens in
 * its place. It resolves only `localhost`, so no query leaves and a look-up fails as it would have.
 */
async function watchLookups() {
    const names = new Set();
    const open = new Set();
    const server = (0,external_node_net_.createServer)((socket) => {
        open.add(socket.on("error", () => { }).on("close", () => open.delete(socket)));
        socket.once("data", (request) => {
            const type = request.length > HEADER_BYTES ? request.readInt32LE(4) : -1;
            const [name = ""] = request.toString("latin1", HEADER_BYTES).split("\0");
            const isHost = type === HOST_REQUESTS.addressInfo || HOST_REQUESTS.byName.includes(type);
            if (isHost && names.size < MAX_NAMES && (0,allow_list/* parseEndpoint */.Bk)(name))
                names.add(name);
            const answer = /^localhost$/i.test(name) ? LOCALHOST : TRY_AGAIN;
            // With no reply, glibc does the work itself, but then stops asking for a while.
            socket.end(type === HOST_REQUESTS.addressInfo ? answer : "", () => socket.destroy());
        });
    });
    server.maxConnections = MAX_NAMES;
    const { socket, close } = await (0,network/* listenForSandbox */.yI)(server, () => {
        for (const each of open)
            each.destroy();
    });
    return { names, directory: (0,external_node_path_.dirname)(socket), close };
}

// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
;// CONCATENATED MODULE: ./src/sandbox/interpreter.ts






/** A version or a range. Never a path, which uv would run to learn its version. */
const VERSION_REQUEST = /^(?:c?python@?-?|pypy@?)?[\d<>=!~][\d\s.,<>=!~*abrct]*$/;
function isPython(program) {
    return /^(?:python|pypy)[\d.]*t?(?:\.exe)?$/.test((0,external_node_path_.basename)(program));
}
/** `python` or `python3.12` as the user's shell finds it, seeing through pyenv's shims. */
function findPython(name, env) {
    const searched = { PATH: searchPath(env).join(external_node_path_.delimiter) };
    return (0,executables/* findExecutable */.oq)(name, searched) ?? (name === "python" ? (0,executables/* findExecutable */.oq)("python3", searched) : undefined);
}
function findUv(env) {
    const installers = [".local/bin/uv", ".cargo/bin/uv"].map((path) => (0,external_node_path_.join)((0,sandbox_paths/* homeOf */.lt)(env), path));
    const uv = (0,executables/* findExecutable */.oq)("uv", { PATH: searchPath(env).join(external_node_path_.delimiter) }) ?? installers.find(executables/* isExecutable */.TV);
    if (uv)
        return uv;
    throw new errors/* ScanFailure */.k2("fetch", "uv is not installed, and Placard fetches Python packages with it.", "Run `pipx install uv` or `brew install uv`. In a workflow, add the step `uses: astral-sh/setup-uv` before Placard.", undefined, { kind: "toolchain", program: "uv" });
}
function checkVersionRequest(wanted) {
    if (wanted === "" || VERSION_REQUEST.test(wanted))
        return;
    throw new errors/* ScanFailure */.k2("fetch", "The Python asked for is not a version.", "In `target`, write it as `--python 3.12`.");
}
/**
 * Asks uv which installed Python fits. Nothing of the repository is in its reach: no file, setting or PATH entry. In
 * `cache` it keeps what each interpreter said of itself, for as long as that file is unchanged.
 */
async function chooseInterpreter(uv, wanted, cache, request) {
    const { host, repository } = request;
    const { XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot } = host.env;
    const HOME = (0,sandbox_paths/* homeOf */.lt)(host.env);
    const own = (0,sandbox_paths/* realPath */.Ye)(repository);
    const path = searchPath(host.env).filter((directory) => (0,paths/* isInside */.FK)(own, HOME) || !(0,paths/* isInside */.FK)(own, (0,sandbox_paths/* realPath */.Ye)(directory)));
    const env = { HOME, PATH: path.join(external_node_path_.delimiter), XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot };
    const command = [uv, "python", "find", "--system", "--no-project", "--no-config", "--no-python-downloads"];
    const find = (option) => (0,executables/* runCommand */.d1)([...command, option, wanted || "3"], { env, cwd: (0,external_node_path_.parse)(uv).root, signal: host.signal, seconds: 0 });
    // uv would leave the folders above it open to other users.
    (0,errors/* orUndefined */.y0)(() => (0,external_node_fs_.mkdirSync)(cache, { recursive: true, mode: 0o700 }));
    const cached = await find(`--cache-dir=${cache}`);
    // It fails on a cache that it cannot write to.
    const { stdout, failure } = cached.failure === undefined ? cached : await find("--no-cache");
    if (failure === undefined)
        return (0,sandbox_paths/* realPath */.Ye)(stdout.trim());
    const remedy = `Run \`uv python install${wanted && ` '${wanted}'`}\`, or change \`--python\` in \`target\`.`;
    throw new errors/* ScanFailure */.k2("fetch", `No installed Python matches ${wanted || "3"}.`, remedy, undefined, {
        kind: "toolchain",
        program: "python",
    });
}
/** PATH with pyenv's shims replaced by its chosen version, and its other versions last. */
function searchPath(env) {
    const path = (0,executables/* trustedPath */.zu)(env);
    const roots = path.filter((directory) => (0,external_node_path_.basename)(directory) === "shims").map(external_node_path_.dirname);
    const chosen = (root) => {
        const file = (0,external_node_path_.join)(root, "version");
        const names = env.PYENV_VERSION ?? ((0,sandbox_paths/* statOf */._N)(file)?.isFile() ? (0,external_node_fs_.readFileSync)(file, "utf8") : "");
        return names.split(/[:\s]+/).flatMap((name) => (name ? [(0,external_node_path_.join)(root, "versions", name, "bin")] : []));
    };
    const installed = (root) => (0,paths/* namesIn */.wX)((0,external_node_path_.join)(root, "versions"))
        .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
        .map((name) => (0,external_node_path_.join)(root, "versions", name, "bin"));
    return [
        ...path.flatMap((directory) => ((0,external_node_path_.basename)(directory) === "shims" ? chosen((0,external_node_path_.dirname)(directory)) : [directory])),
        ...roots.flatMap(installed),
    ];
}

// EXTERNAL MODULE: ./src/sandbox/named-files.ts
var named_files = __webpack_require__(24564);
// EXTERNAL MODULE: ./src/sandbox/tree.ts
var tree = __webpack_require__(42963);
// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var sandbox_workspace = __webpack_require__(13934);
;// CONCATENATED MODULE: ./src/sandbox/program.ts










/** Plans a server that is already on this machine: in the repository, or named by a path outside it. */
async function planProgram(launch, request) {
    const { directory, host, backend } = request;
    // A container brings its own interpreters, so this machine need not have them.
    const inImage = backend.name === "container" && /^(?:node|npm|python[\d.]*|(?:ba)?sh)$/.test(launch.program);
    const executable = inImage ? (0,external_node_path_.join)("/usr/bin", launch.program) : locate(launch.program, request);
    const plan = { tools: { node: (0,executables/* findNode */.cy)(host.env) }, path: [], mounts: [], conceal: [] };
    if (!backend.confines)
        return { ...plan, argv: [executable, ...launch.args], cwd: directory, env: request.env };
    const venv = venvOf(executable);
    if (venv)
        return planInVenv(venv, { ...launch, program: executable }, request);
    const workspace = new sandbox_workspace/* Workspace */.aR(request);
    const program = (0,named_files/* nameFile */.iC)(executable, workspace);
    const isRuntime = !program?.inRepository && (!program?.isScript || (0,sandbox_paths/* isSystemPath */.bW)(program.real));
    const named = (0,named_files/* filesNamedIn */.yJ)(launch.args, workspace);
    const code = [...(program && !isRuntime ? [program] : []), ...named.filter((file) => file.isScript)];
    // Only a server that itself lives outside the repository is given files from outside it.
    const livesOutside = code.length > 0 ? code.some(isOutside) : isOwnProgram(executable, plan.tools.node);
    const seesRepository = (0,tree/* isMountable */.yt)(workspace.root, host.env) && (!livesOutside || code.some((file) => file.inRepository));
    const files = [...new Set([...code, ...named])].filter((file) => file.inRepository ? !seesRepository : livesOutside);
    const shown = new Map(files.map((file) => [file.word, file.target]));
    const { args, mounts } = workspace.placeArguments(launch.args, shown);
    const command = program && !isRuntime ? program.target : (0,external_node_path_.basename)(executable);
    return {
        ...plan,
        ...((isPython(executable) || program?.real.endsWith(".py")) && { runtime: "python" }),
        argv: [command, ...args],
        cwd: workspace.cwd,
        env: workspace.env,
        tools: isRuntime ? { ...plan.tools, [command]: executable } : plan.tools,
        mounts: [
            ...mounts,
            ...(seesRepository ? (0,tree/* mountTree */._T)(workspace.root, sandbox_plan/* INSIDE */.bj.repository, host.env) : await (0,named_files/* mountNamedData */.JR)(request)),
            ...(0,named_files/* mountFiles */.Vm)(files, workspace, host.env),
        ],
        conceal: workspace.conceal,
    };
}
function isOutside(file) {
    return !file.inRepository && !(0,sandbox_paths/* isSystemPath */.bW)(file.real);
}
/** A compiled server, as opposed to an interpreter that is about to run the repository's code. */
function isOwnProgram(executable, node) {
    const real = (0,sandbox_paths/* realPath */.Ye)(executable);
    return !(0,sandbox_paths/* isSystemPath */.bW)(real) && real !== node && !/^(?:node|python[\d.]*|ruby|deno|bun)$/.test((0,external_node_path_.basename)(real));
}
function locate(program, { directory, host }) {
    if (program === "node")
        return (0,executables/* findNode */.cy)(host.env);
    if ((0,external_node_path_.basename)(program) === program) {
        const found = isPython(program) ? findPython(program, host.env) : (0,executables/* findExecutable */.oq)(program, host.env);
        if (found)
            return found;
        throw new errors/* ScanFailure */.k2("start", `The program ${program} is not on PATH.`, `Install it, in the workflow too, or give its path in \`target\`, as in ./${program}. Otherwise gate a saved listing with \`file\`, or leave the server out with \`exclude\`.`, undefined, { kind: "toolchain", program });
    }
    const path = (0,external_node_path_.resolve)(directory, program);
    if ((0,executables/* isExecutable */.TV)(path))
        return path;
    throw new errors/* ScanFailure */.k2("start", `${program} is missing or not executable.`, "Correct the path in `target`, make the file executable, or name its interpreter first, as in `node server.js`.");
}
/** The virtual environment whose interpreter or script this is. */
function venvOf(executable) {
    const venv = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable));
    const isOwn = (0,sandbox_paths/* statOf */._N)((0,external_node_path_.join)(venv, "pyvenv.cfg"))?.isFile() && (isPython(executable) || (0,executables/* hasShebang */.Xd)(executable));
    return isOwn ? venv : undefined;
}
/**
 * A virtual environment is full of this machine's paths, which mean nothing in the sandbox.
 * So its base interpreter runs instead, and is told where the environment's packages now are.
 */
async function planInVenv(venv, launch, request) {
    const workspace = new sandbox_workspace/* Workspace */.aR(request);
    const real = (0,sandbox_paths/* realPath */.Ye)(venv);
    const place = workspace.inRepository(real);
    const home = /^home\s*=\s*(.+)/m.exec((0,sandbox_paths/* readInRepository */.os)((0,external_node_path_.join)(venv, "pyvenv.cfg"), real) ?? "")?.[1]?.trim() ?? "";
    const base = [(0,external_node_path_.join)(venv, "bin/python"), (0,external_node_path_.join)(home, "python3")]
        .map(sandbox_paths/* realPath */.Ye)
        .find((path) => isPython(path) && (0,executables/* isExecutable */.TV)(path) && !venvOf(path));
    const python = request.backend.name === "container" ? "python3" : base;
    // A link in the repository must not be able to pull in a folder from outside it.
    const leadsOut = !place && (workspace.inRepository(venv) || !(0,tree/* isMountable */.yt)(real, request.host.env));
    if (!python || leadsOut) {
        const problem = python ? "leads out of the repository" : "has lost its interpreter";
        throw new errors/* ScanFailure */.k2("start", `The virtual environment ${problem}.`, "Create it again, or use `uv run` in `target`.");
    }
    const sites = (0,paths/* namesIn */.wX)((0,external_node_path_.join)(real, "lib")).map((name) => (0,external_node_path_.join)(real, "lib", name, "site-packages"));
    // An editable install is a line in a .pth file.
    const editable = sites.flatMap((site) => (0,paths/* namesIn */.wX)(site)
        .filter((name) => name.endsWith(".pth"))
        .flatMap((name) => (0,sandbox_paths/* readInRepository */.os)((0,external_node_path_.join)(site, name), real)?.split(/\r?\n/) ?? [])
        .flatMap((line) => (/^[./]/.test(line) && workspace.inRepository((0,external_node_path_.resolve)(site, line))) || []));
    const mounts = place ? [] : (0,tree/* mountTree */._T)(real, real, request.host.env);
    const script = isPython(launch.program) ? [] : [(0,external_node_path_.join)(real, "bin", (0,external_node_path_.basename)(launch.program))];
    const plan = await planProgram({ ...launch, program: python, args: [...script, ...launch.args] }, request);
    const importPath = [plan.env.PYTHONPATH ?? [], sites.map((site) => workspace.inRepository(site) ?? site), editable];
    return {
        ...plan,
        env: { ...plan.env, PYTHONPATH: importPath.flat().join(":") },
        mounts: [...plan.mounts, ...mounts],
    };
}

// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(98589);
;// CONCATENATED MODULE: ./src/packages/fetched-plan.ts




/** Plans the run of something fetched, which no longer needs its package manager. */
async function planFetched(server, request) {
    const { directory, command, args: words, env, seesRepository, ...runtime } = server;
    const common = { ...runtime, mounts: [], conceal: [] };
    if (!request.backend.confines) {
        return { ...common, argv: [...command, ...words], cwd: request.directory, env: { ...env, ...request.env } };
    }
    const workspace = new sandbox_workspace/* Workspace */.aR(request);
    const { args, mounts } = workspace.placeArguments(words);
    if (seesRepository && (0,tree/* isMountable */.yt)(workspace.root, request.host.env)) {
        mounts.push(...(0,tree/* mountTree */._T)(workspace.root, sandbox_plan/* INSIDE */.bj.repository, request.host.env));
    }
    else
        mounts.push(...(await (0,named_files/* mountNamedData */.JR)(request)));
    return {
        ...common,
        argv: [...command, ...args],
        cwd: workspace.cwd,
        env: { ...env, ...workspace.env },
        mounts: [...mounts, { kind: "bind", source: directory, target: sandbox_plan/* INSIDE */.bj.package }],
        conceal: workspace.conceal,
    };
}
function namesRepositoryScript(args, request) {
    return (0,named_files/* filesNamedIn */.yJ)(args, new sandbox_workspace/* Workspace */.aR(request)).some((file) => file.inRepository && file.isScript);
}

// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/packages/cache.ts
var packages_cache = __webpack_require__(52863);
// EXTERNAL MODULE: ./src/packages/download.ts
var download = __webpack_require__(6837);
// EXTERNAL MODULE: ./src/packages/fetcher.ts
var packages_fetcher = __webpack_require__(98266);
// EXTERNAL MODULE: ./src/packages/runner/locks.ts
var locks = __webpack_require__(94972);
// EXTERNAL MODULE: ./node_modules/semver/ranges/max-satisfying.js
var max_satisfying = __webpack_require__(73193);
var max_satisfying_default = /*#__PURE__*/__webpack_require__.n(max_satisfying);
// EXTERNAL MODULE: ./src/lib/group.ts
var lib_group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/lib/json/value.ts
var value = __webpack_require__(46807);
// EXTERNAL MODULE: ./src/model/packages.ts
var model_packages = __webpack_require__(18176);
// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/launch/cutoff.ts
var launch_cutoff = __webpack_require__(75514);
;// CONCATENATED MODULE: ./src/packages/npm/settings.ts






/** How to reach a registry, and which releases the user accepts. Nothing here can make npm run code. */
const HONOURED = /^(?:(?:@[^:\s=]+:)?registry|\/\/[^\s=]+:(?:_authToken|_auth|_password|username|certfile|keyfile)|proxy|https-proxy|noproxy|ca|cafile|cert|key|strict-ssl|replace-registry-host|before|min-release-age|fetch-[a-z-]+|maxsockets)$/;
const CUTOFF_REMEDY = "Write a time, as in --before=2026-01-31T00:00:00Z, or days, as in --min-release-age=7.";
/** The user's settings, under the launch's own cut-off and registry. Tokens stay with their hosts. */
function settingsFor(launch, request, node, npmRoot) {
    const [cutoff] = (0,launch_cutoff/* cutoffsOf */.W_)(launch, request.env);
    const user = userSettings(request, node, npmRoot);
    const settings = cutoff ? withoutCutoff(user).set(cutoff.setting, [cutoff.value]) : user;
    // npm only warns of such a value, and installs the newest releases.
    if (cutoff && Number.isNaN(cutoff.setting === "before" ? Date.parse(cutoff.value) : Number(cutoff.value)))
        throw new errors/* ScanFailure */.k2("fetch", `npm cannot read the value of ${cutoff.written}.`, CUTOFF_REMEDY);
    const registry = launch.registry ?? request.env.npm_config_registry ?? request.env.NPM_CONFIG_REGISTRY;
    if (registry === undefined)
        return settings;
    // npm would expand a reference to a variable, and the variables of a fetch hold the user's tokens.
    if (!/^https?:\/\/[^$]+$/.test(registry))
        throw new errors/* ScanFailure */.k2("fetch", "The launch's registry is not a plain URL.", "Write it as https://host/path.");
    return settings.set("registry", [registry]);
}
/**
 * The user's settings, in npm's order: built-in, global, user, environment. The project's are left out.
 * The files are read here because `npm config` withholds tokens, and because a cache hit must not start npm.
 */
function userSettings(request, node, npmRoot) {
    const { env, cwd } = request.host;
    const toPath = (value) => (0,external_node_path_.resolve)(cwd, value.replace(/^~(?=[\\/])/, (0,sandbox_paths/* homeOf */.lt)(env)));
    const first = (key, ...layers) => layers.find((layer) => layer.has(key))?.get(key)?.[0];
    const variables = fromVariables(env, mayHoldProjectSettings(request));
    const builtin = npmRoot ? fromFile((0,external_node_path_.join)(npmRoot, "npmrc"), env) : new Map();
    const user = fromFile(toPath(first("userconfig", variables, builtin) ?? "~/.npmrc"), env);
    const prefix = first("prefix", variables, user, builtin) ?? env.PREFIX ?? (0,external_node_path_.dirname)((0,external_node_path_.dirname)(node));
    const global = fromFile(toPath(first("globalconfig", variables, user, builtin) ?? (0,external_node_path_.join)(prefix, "etc/npmrc")), env);
    const honoured = [...builtin, ...global, ...user, ...variables].filter(([key]) => HONOURED.test(key));
    return new Map(honoured.map(([key, values]) => [key, namesFile(key) ? values.map(toPath) : values]));
}
function withoutCutoff(settings) {
    return new Map([...settings].filter(([key]) => key !== "before" && key !== "min-release-age"));
}
function namesFile(key) {
    return /(?:^ca|:cert|:key)file$/.test(key);
}
/** `npm start` and npx export the project's .npmrc as lower-case variables, which look just like the user's own. */
function mayHoldProjectSettings({ host, repository, directory }) {
    const { npm_execpath, npm_lifecycle_event, npm_config_local_prefix, INIT_CWD } = host.env;
    if (!npm_execpath && !npm_lifecycle_event && !npm_config_local_prefix)
        return false;
    const projects = [npm_config_local_prefix, INIT_CWD, repository, directory, host.cwd];
    return projects.some((project) => project && project !== (0,sandbox_paths/* homeOf */.lt)(host.env) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(project, ".npmrc")));
}
function fromVariables(env, skipLowerCase) {
    const settings = new Map();
    for (const [name, value] of Object.entries(env)) {
        const key = /^npm_config_(.+)/i.exec(name)?.[1];
        if (!key || !value || (skipLowerCase && name.startsWith("npm_config_")))
            continue;
        settings.set(key.startsWith("//") ? key : key.replace(/(?!^)_/g, "-").toLowerCase(), [value]);
    }
    return settings;
}
function fromFile(file, env) {
    const text = (0,errors/* orUndefined */.y0)(() => (0,external_node_fs_.readFileSync)(file, "utf8")) ?? "";
    const expand = (value) => String(value).replace(/\$\{([^${}?]+)(\?)?\}/g, (whole, name, optional) => env[name] ?? (optional ? "" : whole));
    const entries = Object.entries((0,ini.parse)(text)).filter(([, value]) => typeof value !== "object" || Array.isArray(value));
    return new Map(entries.map(([key, value]) => [expand(key), [value].flat().map(expand)]));
}

;// CONCATENATED MODULE: ./src/packages/npm/install.ts









const OPTIONS = [
    "--ignore-scripts",
    // A git dependency runs its `prepare` script regardless. npm before 11.10 lacks the first option.
    "--allow-git=none",
    "--git=git-is-disabled",
    // npm 12 refuses a tarball's URL by default, and a target must list alike under every npm.
    "--allow-remote=all",
    "--install-links",
    "--no-audit",
    "--no-fund",
    "--no-update-notifier",
    "--loglevel=error",
    "--logs-max=0",
];
/** Without the first, npm 12 skips every script and still succeeds. `install_scripts` is the consent that it asks for. */
const SCRIPT_OPTIONS = ["--dangerously-allow-all-scripts=true", "--no-update-notifier", "--logs-max=0"];
/** By the error code that npm prints. */
const CAUSES = [
    [
        /^E404$/,
        "the registry does not have it, or one of its dependencies",
        "Check the package name in `target`. For a private package, put its registry and token in your own ~/.npmrc.",
    ],
    [/^(?:ETARGET|ENOVERSIONS)$/, "no release matches", "Correct the version in `target`."],
    [
        /^(?:E40[13]|ENEEDAUTH)$/,
        "the registry refused access",
        "Put a valid token in your own ~/.npmrc, or the file that NPM_CONFIG_USERCONFIG names. The repository's is not read.",
    ],
    [
        /^(?:EALLOWGIT|ENOGIT)$/,
        "it depends on a git repository, and installing one would run its scripts",
        "Use a release without git dependencies, or gate a saved listing with `file`.",
    ],
    [/^EINTEGRITY$/, "the download does not match its checksum", "Try again, and do not use the package if it recurs."],
    [/CERT|SIGNATURE|ISSUER/, "the registry's certificate is not trusted", "Set NODE_EXTRA_CA_CERTS, or npm's `cafile`."],
    [
        /^(?:ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|E\w+UNREACH|E5\d\d)/,
        "the registry could not be reached",
        "Check the connection, HTTPS_PROXY and npm's `registry` setting.",
    ],
];
/** npm's own directory. Its script is run with our Node.js, because the `npm` on PATH may be a shim. */
function findNpm(node, env) {
    const onPath = (0,executables/* findExecutable */.oq)("npm", env);
    const script = onPath && (0,sandbox_paths/* realPath */.Ye)(onPath);
    return [
        ...(script && (0,external_node_path_.basename)(script) === "npm-cli.js" ? [(0,external_node_path_.dirname)((0,external_node_path_.dirname)(script))] : []),
        (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "../lib/node_modules/npm"),
        (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "node_modules/npm"),
    ].find((root) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "bin/npm-cli.js")));
}
/** The words that start npm in a step. What it needs is added to `mounts`. */
function npmCommand({ root }, fetcher, mounts) {
    if (fetcher.request.backend.name === "container")
        return ["npm"];
    if (!root)
        throw new errors/* ScanFailure */.k2("fetch", "npm is not installed.", "Install Node.js with npm, and put it on PATH.");
    // A distribution's npm reaches its dependencies by relative links, so it has to stay where it is.
    const shown = (0,sandbox_paths/* isSystemPath */.bW)(root) ? root : fetcher.show(root, mounts, (0,external_node_path_.join)(sandbox_plan/* INSIDE */.bj.root, "npm"));
    return ["node", (0,external_node_path_.join)(shown, "bin/npm-cli.js")];
}
/** Runs a command of npm with the user's registry settings. No package's code runs. */
async function runNpm(args, npm, fetcher) {
    const { directory, root } = fetcher;
    const mounts = [];
    const command = npmCommand(npm, fetcher, mounts);
    // The file holds only references to variables, so that even a killed fetch leaves no token on disk.
    const env = {};
    const lines = [];
    for (const [key, values] of npm.settings) {
        for (const value of values) {
            const variable = `PLACARD_NPM_${lines.length}`;
            env[variable] = namesFile(key) ? fetcher.show(value, mounts) : value;
            // npm reads "true" and "false" before it expands variables.
            lines.push(`${key}${values.length > 1 ? "[]" : ""}=${/^(?:true|false)$/.test(value) ? value : `\${${variable}}`}\n`);
        }
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, "user.npmrc"), lines.join(""));
    await fetcher.run({
        argv: [
            ...command,
            ...args.slice(0, 1),
            ...OPTIONS,
            `--cache=${(0,external_node_path_.join)(root, packages_fetcher/* DOWNLOADS */.iJ)}`,
            `--userconfig=${(0,external_node_path_.join)(root, "user.npmrc")}`,
            `--globalconfig=${(0,external_node_path_.join)(root, "none.npmrc")}`,
            ...args.slice(1),
        ],
        env,
        tools: { node: npm.node },
        mounts,
        secrets: [...npm.settings].flatMap(([key, values]) => (key.includes(":_") ? values : [])),
        explain(ending, stderr) {
            const code = /^npm (?:error|ERR!) code (\S+)/m.exec(stderr)?.[1] ?? "";
            const absent = /(?:404 +(?:The requested resource )?'|No matching version found for )(@?[\w./-]+)@/.exec(stderr)?.[1];
            if (absent && args[0] === "install" && !args.some((word) => `:${word}@`.includes(`:${absent}@`))) {
                const remedy = "Pin a release of the server that does not need it, or gate a saved listing with `file`. If it is private, put its registry and token in your own ~/.npmrc.";
                return fetcher.failure(`the registry does not have the release of ${absent} that it depends on`, remedy, stderr);
            }
            const [, problem, remedy] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [];
            const otherwise = "Check the package in `target`, and that npm can install it with `--ignore-scripts`.";
            return fetcher.failure(problem ?? `npm ended with ${ending}`, remedy ?? otherwise, stderr);
        },
    });
}
/** Installs into the fetch's directory and gives its lock file, or into a `folder` of it. */
async function install(specs, npm, fetcher, folder = "") {
    const { directory, root } = fetcher;
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, "package.json"), '{"name":"placard-server","private":true}\n');
    await runNpm(["install", `--prefix=${(0,external_node_path_.join)(root, folder)}`, "--", ...specs], npm, fetcher);
    const lock = folder ? "" : await (0,promises_.readFile)((0,external_node_path_.join)(directory, "package-lock.json"), "utf8");
    // npm's lock files can hold a registry's password, and the package's own code comes next.
    const locks = ["package-lock.json", "node_modules/.package-lock.json"].map((name) => (0,external_node_path_.join)(folder, name));
    await fetcher.remove(packages_fetcher/* DOWNLOADS */.iJ, "user.npmrc", ...locks);
    return lock;
}
/** A step of its own, after downloading: it has none of the registry's settings, and can write only `folder`. */
function runScripts(args, cwd, folder, npm, fetcher) {
    const mounts = [];
    return fetcher.run({
        argv: [...npmCommand(npm, fetcher, mounts), ...args, ...SCRIPT_OPTIONS],
        cwd,
        tools: { node: npm.node },
        mounts,
        untrusted: true,
        writable: folder,
        explain: (ending, stderr) => new errors/* ScanFailure */.k2("fetch", `An install script of ${fetcher.label} failed, and npm ended with ${ending}.`, "Scripts get no credentials and no repository. Remove `install_scripts`, or gate a saved listing with `file`.", stderr),
    });
}

;// CONCATENATED MODULE: ./src/packages/npm/download.ts











const MAX_UNPACKED_MB = 2048;
const ARCHIVES = "archives";
function npmRegistry(given) {
    // A cut-off chooses among releases, and these are chosen already.
    const npm = { ...given, settings: withoutCutoff(given.settings) };
    return {
        download: (releases, fetcher) => downloadTarballs(releases, npm, fetcher),
        async releaseBefore({ name, version }, time, fetcher) {
            await runNpm(["view", "--", `${name}@${version}`, "time"], npm, fetcher);
            const times = Object.entries((await releaseTimes((0,external_node_path_.join)(fetcher.directory, packages_fetcher/* DOWNLOADS */.iJ))).get(name) ?? {});
            const published = times.filter(([, at]) => Date.parse(at) <= Date.parse(time)).map(([each]) => each);
            const earlier = max_satisfying_default()(published, `<${version}`);
            return earlier ? { name, version: earlier } : undefined;
        },
    };
}
/** Downloads each release's tarball with npm, and unpacks it as npm would. */
async function downloadTarballs(releases, npm, fetcher) {
    // npm gives `@a/b` and `a-b` one file name, so such namesakes go to different folders.
    const labels = [...new Set(releases.map(model_packages/* labelOf */.Wy))];
    const namesakes = (0,lib_group/* groupBy */.$z)(labels, fileOf);
    const folderOf = (label) => (0,external_node_path_.join)(ARCHIVES, String(namesakes.get(fileOf(label))?.indexOf(label)));
    async function pack(folder, labels) {
        await (0,promises_.mkdir)((0,external_node_path_.join)(fetcher.directory, folder), { recursive: true });
        try {
            await runNpm(["pack", `--pack-destination=${(0,external_node_path_.join)(fetcher.root, folder)}`, "--", ...labels], npm, fetcher);
        }
        catch (error) {
            if (!(error instanceof errors/* ScanFailure */.k2 && /code (?:E404|ETARGET|ENOVERSIONS)\b/.test(error.stderr ?? "")))
                throw error;
            // One release that is gone fails them all.
            const half = labels.length >> 1;
            for (const part of half > 0 ? [labels.slice(0, half), labels.slice(half)] : [])
                await pack(folder, part);
        }
    }
    for (const [folder, group] of (0,lib_group/* groupBy */.$z)(labels, folderOf))
        await pack(folder, group);
    const times = await releaseTimes((0,external_node_path_.join)(fetcher.directory, packages_fetcher/* DOWNLOADS */.iJ));
    const downloads = [];
    for (const [at, release] of releases.entries()) {
        const file = (0,external_node_path_.join)(fetcher.directory, folderOf((0,model_packages/* labelOf */.Wy)(release)), fileOf((0,model_packages/* labelOf */.Wy)(release)));
        const bytes = await (0,promises_.readFile)(file).catch(() => undefined);
        const missing = !bytes
            ? "the registry no longer has it"
            : !matches(bytes, release.integrity)
                ? "the registry has other bytes under that version"
                : await unpack(file, (0,external_node_path_.join)(fetcher.directory, String(at))).catch(() => "it cannot be unpacked");
        const published = (0,value/* asString */.oJ)((0,value/* own */.ZV)(times.get(release.name), release.version));
        downloads.push(missing ? { missing } : { folders: { any: String(at) }, published });
    }
    await fetcher.remove(ARCHIVES, packages_fetcher/* DOWNLOADS */.iJ);
    return downloads;
}
function fileOf(label) {
    return `${label.replace(/^@/, "").replace(/[/@]/g, "-")}.tgz`;
}
/** Yarn's lock file has no hash that a tarball can be checked against. */
function matches(bytes, integrity) {
    const hashes = ["sha512", "sha384", "sha256", "sha1"].filter((name) => integrity?.startsWith(name));
    return (!integrity || hashes.some((name) => integrity === `${name}-${(0,external_node_crypto_.createHash)(name).update(bytes).digest("base64")}`));
}
/** Gives the reason when it could not be unpacked whole. */
async function unpack(file, cwd) {
    await (0,promises_.mkdir)(cwd);
    let room = MAX_UNPACKED_MB * 2 ** 20;
    let isWhole = true;
    const { extract } = await __webpack_require__.e(/* import() */ 690).then(__webpack_require__.bind(__webpack_require__, 54690));
    await extract({
        file,
        cwd,
        strip: 1,
        preserveOwner: false,
        // A file that this machine cannot write, as for the length of its path, may well be written on another.
        onwarn(_, __, { syscall }) {
            isWhole &&= !syscall;
        },
        filter(_, entry) {
            room -= entry.size;
            entry.mode = 0o644;
            return room > 0 && "type" in entry && entry.type.endsWith("File");
        },
    });
    if (!isWhole)
        return "not all of its files can be unpacked";
    return room > 0 ? undefined : `it unpacks to more than ${MAX_UNPACKED_MB} MB`;
}
/** `npm view` takes a process for each package, and the metadata that it would print is in npm's cache by now. */
async function releaseTimes(cache) {
    const times = new Map();
    for (const entry of await (0,promises_.readdir)(cache, { recursive: true, withFileTypes: true })) {
        const bytes = entry.isFile() ? await (0,promises_.readFile)((0,external_node_path_.join)(entry.parentPath, entry.name)) : undefined;
        const metadata = bytes?.toString("latin1", 0, 1) === "{" && (0,errors/* orUndefined */.y0)(() => JSON.parse(bytes.toString()));
        if ((0,value/* own */.ZV)(metadata, "time"))
            times.set((0,value/* own */.ZV)(metadata, "name"), (0,value/* own */.ZV)(metadata, "time"));
    }
    return times;
}

// EXTERNAL MODULE: ./src/lib/files/read.ts
var files_read = __webpack_require__(2439);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/packages/git.ts




const FORGES = {
    github: "github.com",
    gitlab: "gitlab.com",
    bitbucket: "bitbucket.org",
    gist: "gist.github.com",
};
const DEFAULT_BRANCH = "refs/placard/default";
/** Checks `ref` out into `folder` of the fetch, running nothing from it. Gives the commit. */
async function checkOut(location, ref, folder, fetcher) {
    const nameRef = "In `target`, name a branch, tag or commit that exists.";
    if (!/^(?:\w[\w./+-]*)?$/.test(ref))
        throw fetcher.failure("what follows its address is not a git ref", nameRef);
    const git = (0,executables/* findExecutable */.oq)("git", fetcher.request.host.env);
    if (!git && fetcher.request.backend.name !== "container")
        throw fetcher.failure("git is not installed", "Install git, and put it on PATH.");
    const mounts = [];
    let url = urlOf(location);
    if (url.startsWith("file:///")) {
        const path = (0,external_node_url_.fileURLToPath)(url);
        const store = [(0,external_node_path_.join)(path, ".git"), path].find((candidate) => (0,sandbox_paths/* statOf */._N)((0,external_node_path_.join)(candidate, "objects"))?.isDirectory());
        if (!store)
            throw fetcher.failure("that folder is not a git repository", "Correct the path in `target`.");
        url = fetcher.show(store, mounts);
    }
    else if (!/^(?:https?|git):\/\//.test(url)) {
        throw fetcher.failure("the sandbox has no SSH key", "In `target`, write the repository as git+https://host/path.");
    }
    // As a variable, a token in the URL stays off the disk and out of the process list.
    const env = {
        GIT_TERMINAL_PROMPT: "0",
        GIT_CONFIG_COUNT: "1",
        GIT_CONFIG_KEY_0: "remote.origin.url",
        GIT_CONFIG_VALUE_0: url,
    };
    const run = (args, problem, remedy) => fetcher.run({
        argv: ["git", ...args],
        env,
        mounts,
        tools: git ? { git } : {},
        explain: (_, stderr) => fetcher.failure(problem, remedy, stderr),
    });
    const directory = (0,external_node_path_.join)(fetcher.root, folder);
    await run(["init", "--quiet", directory], "git did not run", "Use git 2.31 or later, in a container image too.");
    const refs = [`+HEAD:${DEFAULT_BRANCH}`, "+refs/heads/*:refs/heads/*"];
    await run(["-C", directory, "fetch", "--quiet", "--tags", "--update-head-ok", "origin", ...refs], "the git repository could not be read", "Check its address in `target`, and HTTPS_PROXY. Git's credential helpers are not used.");
    const checkout = ["checkout", "--quiet", "--force", "--detach", ref || DEFAULT_BRANCH, "--"];
    await run(["-C", directory, "-c", "core.symlinks=false", ...checkout], "the git repository has no such ref", nameRef);
    return (await run(["-C", directory, "rev-parse", "HEAD"], "nothing was checked out", nameRef)).trim();
}
/** npm's shorthands spelled out. The public forges serve over https what they serve over SSH. */
function urlOf(location) {
    const url = location.replace(/^git\+/, "");
    const [, forge = "github", path] = /^(?:(github|gitlab|bitbucket|gist):)?(\w[\w./-]*)$/.exec(url) ?? [];
    if (path)
        return `https://${FORGES[forge]}/${path}`;
    const [, host = "", rest] = /^(?:ssh:\/\/)?git@([^:/]+)[:/](.*)$/.exec(url) ?? [];
    return Object.values(FORGES).includes(host) ? `https://${host}/${rest}` : url;
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./src/packages/local-source.ts






/** The real path of a package written as a folder or an archive. */
function locateSource(written, { directory, host }) {
    const path = written.startsWith("file://") ? (0,external_node_querystring_.unescape)(written) : written;
    const location = path.replace(/^file:(?:\/\/)?/, "").replace(/^~(?=[\\/])/, (0,sandbox_paths/* homeOf */.lt)(host.env));
    return (0,sandbox_paths/* realPath */.Ye)((0,external_node_path_.resolve)(directory, location));
}
/** Copies a package's folder without links, secrets or installed dependencies, so that no installer sees the original. */
async function copySource(source, copy, { host }) {
    await (0,promises_.mkdir)(copy);
    const skipped = [...(0,sandbox_paths/* privateDirectories */.Hc)(host.env).filter((path) => (0,paths/* isInside */.FK)(source, path)), (0,sandbox_paths/* realPath */.Ye)(`${copy}/..`)];
    await (0,promises_.cp)(source, copy, {
        recursive: true,
        async filter(path) {
            if (path === source)
                return true;
            const name = (0,external_node_path_.basename)(path);
            if ((0,tree/* isHiddenName */.sg)(name) || name === "node_modules" || name === ".venv" || skipped.includes(path))
                return false;
            const stats = await (0,promises_.lstat)(path);
            return stats.isFile() || stats.isDirectory();
        },
    });
}

;// CONCATENATED MODULE: ./src/packages/npm/local.ts











/** Brings a folder, tarball or git repository into the fetch's directory, so that npm never sees the original. */
async function stageSource(reference, name, fetcher) {
    if (reference.source === "registry" || reference.source === "url")
        return { spec: (0,npm_package/* formatPackage */.uN)(reference) };
    const { request } = fetcher;
    const written = reference.spec || reference.name;
    const spec = `${reference.spec ? `${reference.name}@` : ""}file:${name}`;
    const copy = (0,external_node_path_.join)(fetcher.directory, name);
    const refuse = (problem) => new errors/* ScanFailure */.k2("fetch", `${reference.source === "git" ? "The git repository" : written} ${problem}.`, "In `target`, name a package's own folder, repository or tarball.");
    const readManifest = async (folder) => {
        const manifest = await (0,promises_.readFile)((0,external_node_path_.join)(folder, "package.json"), "utf8")
            .then((text) => JSON.parse((0,files_read/* withoutByteOrderMark */.Yi)(text)))
            .catch(() => undefined);
        if (typeof manifest !== "object" || manifest === null)
            throw refuse("has no readable package.json");
        return (0,value/* asObject */.eB)(manifest);
    };
    let commit;
    if (reference.source === "git") {
        const [location = "", ref = ""] = written.split("#");
        commit = await checkOut(location, ref, name, fetcher);
        await fetcher.remove((0,external_node_path_.join)(name, ".git"), (0,external_node_path_.join)(name, ".npmrc"));
    }
    else {
        const source = locateSource(written, request);
        if ((0,sandbox_paths/* statOf */._N)(source)?.isFile()) {
            // Another package's scripts can read whatever is copied here.
            if (!npm_package/* TARBALL */.J.test(source))
                throw refuse("is not a tarball");
            await (0,promises_.copyFile)(source, `${copy}.tgz`);
            return { spec: `${spec}.tgz` };
        }
        if (!(0,tree/* isMountable */.yt)(source, request.host.env))
            throw refuse("holds much more than a package");
        await readManifest(source);
        await copySource(source, copy, request);
    }
    // Some versions of npm run a folder's `prepare` script despite --ignore-scripts.
    const { scripts, ...manifest } = await readManifest(copy);
    await (0,promises_.writeFile)((0,external_node_path_.join)(copy, "package.json"), JSON.stringify(manifest));
    return { spec, ...(commit && { commit }), folder: { name, scripts: (0,value/* asObject */.eB)(scripts) } };
}
/** Packs a package that came as source, with its scripts back, as npm does for a git dependency. Gives its spec. */
async function packSource({ spec, folder }, npm, fetcher) {
    if (!folder)
        return spec;
    const { name, scripts } = folder;
    const builds = scripts.prepare !== undefined || scripts.prepack !== undefined;
    if (builds)
        await install([], npm, fetcher, name);
    const file = (0,external_node_path_.join)(fetcher.directory, name, "package.json");
    await (0,promises_.writeFile)(file, JSON.stringify({ ...JSON.parse(await (0,promises_.readFile)(file, "utf8")), scripts }));
    const cwd = (0,external_node_path_.join)(fetcher.root, name);
    if (builds)
        await runScripts(["rebuild"], cwd, name, npm, fetcher);
    const output = await runScripts(["pack", "--foreground-scripts=false"], cwd, name, npm, fetcher);
    const tarball = /(?:^|\n)([\w.+-]+\.tgz)\s*$/.exec(output)?.[1];
    if (!tarball)
        throw new errors/* ScanFailure */.k2("fetch", `npm could not pack ${fetcher.label}.`, "Check the package in `target`.");
    return `${spec}/${tarball}`;
}

;// CONCATENATED MODULE: ./src/packages/npm/tree.ts




/**
 * All that a lock file installs. It lists every platform's optional packages, so the tree is the same everywhere.
 * `registries` are the configured ones, whose addresses may have any form.
 */
function treeOf(lock, roots, registries) {
    const installedAs = (0,lib_group/* groupBy */.$z)(lock, ({ folder }) => folder);
    const namesOf = (folder) => installedAs.get(folder)?.map(({ name }) => name) ?? [];
    const needs = lock.flatMap(({ name, dependencies }) => dependencies.flatMap(namesOf).map((needed) => [name, needed]));
    const askedByUrl = new Set(lock.flatMap(({ urls }) => urls));
    const hosts = registries.map((url) => URL.parse(url)?.host);
    function originOf(entry) {
        const { source, version, link, isBundled } = entry;
        if (isBundled)
            return "bundled";
        if (!source)
            return undefined;
        if (link !== undefined || [source, version].some((each) => /^(?:file|portal):/.test(each)))
            return "local";
        const registry = (0,locks/* registryOf */.Fv)(entry);
        if (registry === undefined && /^git|\.git\b|^https:\/\/codeload\./.test(source))
            return "git";
        // What is compared is your registry's release. Only a hash ties any other address to that.
        const isRelease = hashesOf(entry).length > 0
            ? registry !== undefined || hosts.includes(URL.parse(source)?.host)
            : registries.some((url) => addressesOf(entry, url).includes(source));
        return isRelease && isVersion(version) && !askedByUrl.has(source) ? undefined : "url";
    }
    function releasesOf(entry) {
        const origin = originOf(entry);
        // Some lock files write an address in the version's place.
        const release = { name: entry.name, version: isVersion(entry.version) ? entry.version : "0", origin };
        const hashes = origin === "git" ? (/(?<=[#/=])[0-9a-f]{7,40}$/.exec(entry.source) ?? []) : hashesOf(entry);
        return hashes.length > 0 ? hashes.map((integrity) => ({ ...release, integrity })) : [release];
    }
    // Yarn has a second entry for a patch. pnpm spreads one package over several, of which one has the hash.
    const unpatched = lock.filter(({ version }) => !version.startsWith("patch:"));
    const copies = (0,lib_group/* groupBy */.$z)(unpatched, ({ name, version, isBundled }) => [name, version, isBundled].join());
    const releases = [...copies.values()].flatMap((alike) => {
        const hashed = alike.filter(({ integrity }) => integrity);
        const repeats = ({ source }) => hashed.some((each) => !source || source === each.source);
        return alike.filter((entry) => entry.integrity || !repeats(entry)).flatMap(releasesOf);
    });
    return { ecosystem: "npm", releases, roots: roots.flatMap(namesOf), needs };
}
/** The tree of `name` by a repository's lock file. What else the launch names is as it was `fetched`. */
function lockedTreeOf(lock, name, fetched, registries) {
    // npm installs an entry that only says that it is bundled.
    const bundled = new Set(fetched.releases.filter(({ origin }) => origin === "bundled").map((each) => each.name));
    const entries = lock.map((entry) => ({ ...entry, isBundled: entry.isBundled && bundled.has(entry.name) }));
    const locked = treeOf(entries, [name], registries);
    const parts = [locked, { ...fetched, roots: fetched.roots.filter((root) => !locked.roots.includes(root)) }];
    const reached = parts.map((part) => ({ ...part, routes: (0,model_packages/* routesIn */.ik)(part) }));
    return {
        ecosystem: "npm",
        releases: reached.flatMap(({ releases, routes }) => releases.filter((each) => routes.has(each.name))),
        roots: reached.flatMap(({ roots }) => roots),
        needs: reached.flatMap(({ needs, routes }) => needs.filter(([from]) => routes.has(from))),
    };
}
function addressesOf({ name, version }, registry) {
    return [`${external_node_path_.posix.basename(name)}-`, ""].map((start) => `${registry.replace(/\/$/, "")}/${name}/-/${start}${version}.tgz`);
}
function isVersion(text) {
    return /^\d[\w.+-]*$/.test(text);
}
/** The hashes that an installer takes a download by: any of the strongest kind. Yarn 1 may have one in the address. */
function hashesOf({ integrity, source, range }) {
    const [, hex] = (range && /\.tgz#([0-9a-f]{40})$/.exec(source)) || [];
    const written = integrity || (hex ? `sha1-${Buffer.from(hex, "hex").toString("base64")}` : "");
    const kinds = (0,lib_group/* groupBy */.$z)(written.match(/(?<!\S)sha\d+-[^\s?]+/g) ?? [], (hash) => hash.split("-")[0]);
    return kinds.get("sha512") ?? kinds.get("sha384") ?? kinds.get("sha256") ?? kinds.get("sha1") ?? [];
}

;// CONCATENATED MODULE: ./src/packages/npm/fetch.ts












/**
 * Installs a launch's packages, or finds them in the cache. None of their code runs without `installScripts`. `pinning`
 * is the repository's lock file, when that decides the tree that a client runs.
 */
async function fetchPackages(launch, request, node, pinning) {
    const packages = [launch, ...launch.extraPackages];
    const root = findNpm(node, request.host.env);
    const npm = { node, root, settings: settingsFor(launch, request, node, root) };
    const origin = [...npm.settings].filter(([key]) => /registry$|^before$|^min-release-age$/.test(key)).sort();
    // What a script compiles fits one Node.js only.
    const builtFor = request.installScripts ? [request.backend.name, node, (0,sandbox_paths/* statOf */._N)(node)?.mtimeMs, SCRIPT_OPTIONS] : [];
    const identity = [packages.map(npm_package/* formatPackage */.uN), origin, builtFor];
    const registries = [...npm.settings].flatMap(([key, values]) => (key.endsWith("registry") ? values : []));
    const installed = await (0,packages_cache/* obtain */.AH)({ ecosystem: "npm", identity, maxAgeMs: (0,packages_cache/* maxAgeOf */.Rq)(packages), build }, request);
    const { name, tree: fetched } = installed.receipt;
    const tree = pinning ? lockedTreeOf(pinning, name, fetched, registries) : fetched;
    return { ...installed, tree: (0,download/* withDownloads */.w)(tree, origin, request, npmRegistry(npm)) };
    async function build(staging) {
        const fetcher = new packages_fetcher/* Fetcher */.eI((0,packages_fetcher/* labelOf */.Wy)(launch, (0,npm_package/* formatPackage */.uN)(launch)), staging, request);
        const staged = [];
        for (const [at, reference] of packages.entries())
            staged.push(await stageSource(reference, `local-${at}`, fetcher));
        const specs = [];
        for (const source of staged)
            specs.push(request.installScripts ? await packSource(source, npm, fetcher) : source.spec);
        const receipt = receiptOf(await install(specs, npm, fetcher), launch.name, specs[0], staged, registries);
        if (request.installScripts)
            await runScripts(["rebuild"], fetcher.root, "node_modules", npm, fetcher);
        return receipt;
    }
}
/** `spec` is what was installed for the main package, which is the first of `staged`. */
function receiptOf(lock, name, spec, staged, registries) {
    const { packages = {} } = JSON.parse(lock);
    const roots = packages[""]?.dependencies ?? {};
    // A folder or tarball has no name until it is installed.
    const folder = Object.keys(roots).find((root) => roots[root] === spec) ?? name;
    const locked = packages[`node_modules/${folder}`];
    if (!locked)
        throw new errors/* ScanFailure */.k2("fetch", "npm did not record the package it installed.", "Use npm 9 or later.");
    const { version = "0.0.0", integrity, bin = {} } = locked;
    // A tarball that was packed here has other bytes on each machine, so neither it nor its entry keeps a hash.
    const resolved = { version: staged[0]?.commit ?? version, ...(integrity && !staged[0]?.folder && { integrity }) };
    const entries = (0,locks/* readLock */.mF)("package-lock.json", lock, []).map((entry) => {
        const { commit, folder } = staged[Number(/^file:local-(\d+)/.exec(entry.source)?.[1])] ?? {};
        return commit ? { ...entry, source: `git#${commit}` } : folder ? { ...entry, integrity: "" } : entry;
    });
    return { name: folder, resolved, bins: bin, tree: treeOf(entries, Object.keys(roots), registries) };
}

// EXTERNAL MODULE: ./src/packages/npm/installed.ts
var installed = __webpack_require__(25717);
// EXTERNAL MODULE: ./src/packages/npm/locked.ts
var locked = __webpack_require__(29225);
;// CONCATENATED MODULE: ./src/packages/npm/ready.ts










const BIN_DIRECTORY = "node_modules/.bin";
/** Packages whose whole job is to run the script that they are given. */
const INTERPRETER = /^(?:tsx|ts-node|vite-node|jiti|esno)$/;
/** Does what npx does, in two steps: the package's own bin runs without npm or the network. */
async function readyPackage(written, request) {
    const { confines } = request.backend;
    const provided = (0,locked/* providedBy */.zE)(written, request);
    if (provided?.kind === "program")
        return { plan: () => planProgram(provided, request) };
    const launch = provided ?? written;
    const node = (0,executables/* findNode */.cy)(request.host.env);
    const fetched = await fetchPackages(launch, request, node, provided && (0,locked/* lockWith */.YC)(provided.name, request));
    const { directory, receipt, tree, cleanUp } = fetched;
    async function plan() {
        const bin = chooseBin(launch, fetched);
        if (!launch.runner.endsWith("dlx")) {
            (0,locked/* assertLockMatches */.Dr)(receipt, request);
            (0,installed/* assertInstallMatches */.fc)(written, bin, fetched, request);
        }
        const root = confines ? sandbox_plan/* INSIDE */.bj.package : directory;
        // On Windows, .bin holds batch files, which only a shell can run.
        const script = process.platform === "win32" && !confines ? receipt.bins[bin] : undefined;
        const command = script
            ? ["node", (0,external_node_path_.join)(root, "node_modules", receipt.name, script)]
            : [(0,external_node_path_.join)(root, BIN_DIRECTORY, bin)];
        const { args } = launch;
        const seesRepository = (!!provided || INTERPRETER.test(launch.name)) && namesRepositoryScript(args, request);
        const path = [(0,external_node_path_.join)(root, BIN_DIRECTORY)];
        return planFetched({ directory, command, args, seesRepository, tools: { node }, path }, request);
    }
    return { plan, resolved: receipt.resolved, tree, cleanUp };
}
/** npx's rule: the one that was asked for, else the only script, else the one named after the package. */
function chooseBin(launch, { directory, receipt }) {
    const names = Object.keys(receipt.bins);
    const hasOneScript = new Set(Object.values(receipt.bins)).size === 1;
    const bin = launch.bin ?? (hasOneScript ? names[0] : names.find((name) => name === (0,external_node_path_.basename)(receipt.name)));
    if (bin && bin === (0,external_node_path_.basename)(bin) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, BIN_DIRECTORY, bin)))
        return bin;
    const problem = bin ? `has no executable named ${bin}` : `has ${names.length || "no"} executables`;
    if (bin && names.includes(bin) && launch.source === "git") {
        throw new errors/* ScanFailure */.k2("start", `The package ${receipt.name} has to be built first.`, "Set `install_scripts = true`.", undefined, { kind: "install-scripts" });
    }
    const remedy = names.length > 0
        ? `In \`target\`, write \`npx -y -p ${receipt.name}@${receipt.resolved.version} NAME\` with one of: ${names.join(", ")}.`
        : "Check the package name in `target`: this one is a library.";
    throw new errors/* ScanFailure */.k2("start", `The package ${receipt.name} ${problem}.`, remedy);
}

// EXTERNAL MODULE: ./src/launch/python-package.ts
var python_package = __webpack_require__(28892);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/lib/syntax/toml.ts
var toml = __webpack_require__(80603);
;// CONCATENATED MODULE: ./src/packages/python/failure.ts

const BUILD_REMEDY = "Set `install_scripts = true` to build it in the sandbox.";
const NEEDED_PYTHON = /(?:does\s+not\s+satisfy|requires)\s+Python\s*([<>=!~][\d.,<>=!~*]*[\d*])/;
const failure_CAUSES = [
    [
        /\b40[13] (?:Unauthorized|Forbidden)/,
        "the index refused access",
        "Put a valid login in UV_DEFAULT_INDEX or your own uv.toml. With `install_scripts`, logins are withheld.",
    ],
    [/certificate|UnknownIssuer/i, "the index's certificate is not trusted", "Set SSL_CERT_FILE."],
    [
        /no usable wheels|--no-build|[Bb]uilding (?:from )?source.* is disabled/,
        "it, or a dependency, has no wheel",
        BUILD_REMEDY,
    ],
    [/Hash mismatch/i, "the download does not match its checksum", "Try again, and do not use the package if it recurs."],
    [
        /not found in the package registry/,
        "the index does not have it, or one of its dependencies",
        "Check the package name in `target`. For a private package, set UV_DEFAULT_INDEX or UV_INDEX.",
    ],
    [
        /(?:does not satisfy|requires) Python|No interpreter found/,
        "it needs another Python",
        "Add `--python VERSION` to `target`.",
    ],
    [
        /was included as a URL dependency/,
        "it depends on a package from git or a URL, which uv takes only from the launch",
        "Use a release without it, or name it with `--with`.",
    ],
    [/No solution found/, "no release matches", "Correct the version in `target`."],
    [
        /Failed to build/,
        "it could not be built",
        "A build gets no credentials and no repository. Use a release with wheels, or gate a saved listing with `file`.",
    ],
    [
        /Failed to (?:fetch|download)|error sending request/,
        "the index could not be reached",
        "Check the connection, HTTPS_PROXY and UV_DEFAULT_INDEX.",
    ],
];
/** Explains a failed uv command from what it printed. */
function fetchFailure(fetcher, ending, stderr) {
    const cause = failure_CAUSES.find(([pattern]) => pattern.test(stderr.replace(/\s+/g, " ")));
    const problem = cause?.[1] ?? `uv ended with ${ending}`;
    const remedy = cause?.[2] ?? "Check the package in `target`, and that uv is up to date.";
    const unbuilt = /Wheels\s+are\s+required\s+for\s+`([\w.-]+)`/.exec(stderr)?.[1];
    const needed = unbuilt && `the release that a client would run needs ${unbuilt}, which has no wheel`;
    const filled = remedy.replace("VERSION", `'${NEEDED_PYTHON.exec(stderr)?.[1] ?? "VERSION"}'`);
    if (remedy !== BUILD_REMEDY)
        return fetcher.failure(problem, filled, stderr);
    return fetcher.failure(needed || problem, remedy, stderr, { kind: "install-scripts" });
}
/** The range of Pythons that a failed resolution asked for, if that was its trouble. */
function pythonNeededBy(error) {
    const printed = error instanceof errors/* ScanFailure */.k2 ? (error.stderr ?? "") : "";
    return NEEDED_PYTHON.exec(printed)?.[1];
}

;// CONCATENATED MODULE: ./src/packages/python/lock.ts




/** What MCP's Python SDK needs. */
const OLDEST_PYTHON = "3.10";
/** Resolves requirements to exact versions, with the hashes that the install then checks. */
function compile(uv, requirements, ...options) {
    const format = ["--generate-hashes", "--no-header", "--no-sources"];
    return uv.run(["pip", "compile", "-", ...format, ...options], `${requirements.join("\n")}\n`);
}
/** Like `compile`, for every platform and for every Python from the `oldest` that the requirements allow. */
async function compileForAll(uv, requirements, ...options) {
    for (let oldest = OLDEST_PYTHON;;) {
        try {
            return { oldest, lock: await compile(uv, requirements, "--universal", `--python-version=${oldest}`, ...options) };
        }
        catch (error) {
            const needed = /\d[\d.]*/.exec(pythonNeededBy(error) ?? "")?.[0];
            if (!needed || needed.localeCompare(oldest, "en", { numeric: true }) <= 0)
                throw error;
            oldest = needed;
        }
    }
}
/** Like `compile`, but fails unless each of `packages` is at the release that a client would run. */
async function compileAsClient(uv, requirements, packages, { resolverOptions = [] }) {
    const lock = await compile(uv, requirements);
    if (uv.fetcher.request.installScripts)
        return lock;
    const hasOption = (start) => resolverOptions.some((option) => option.startsWith(start));
    const [beyond, upTo] = hasOption("--resolution=lowest") ? ["<", ">="] : [">", "<="];
    const finalOnly = hasOption("--prerelease=") ? [] : ["--prerelease=disallow"];
    // With `--no-build`, uv skips a release that needs a build, its own or a dependency's. A client would build it.
    for (const { name } of packages.filter(({ source, pinned }) => source === "registry" && !pinned)) {
        const bound = (sign, locked) => name + sign + releaseIn(locked, name).version.replace(/\+.*/, "");
        const others = [...requirements, bound(beyond, lock)];
        const furthest = await compile(uv, others, "--no-deps", ...finalOnly).catch(unlessConflict);
        if (furthest)
            await compile(uv, [...others, bound(upTo, furthest)]).catch(unlessConflict);
    }
    return lock;
}
/** Ignores a version conflict, since a client skips such a release too. */
function unlessConflict(error) {
    const isConflict = error instanceof errors/* ScanFailure */.k2 && error.remedy !== BUILD_REMEDY && error.stderr?.includes("No solution found");
    if (!isConflict)
        throw error;
}
/** The packages of a lock, each with its files' hashes and the names in its `# via` comment. */
function entriesIn(lock) {
    const blocks = lock.split(/^(?=\w)/m).filter((block) => /^\w/.test(block));
    return blocks.map((block) => {
        const name = (0,python_package/* normalizeName */.Pc)(/^[\w.-]*/.exec(block)?.[0] ?? "");
        const version = /^[\w.-]+==([^\s;]+)/.exec(block)?.[1] ?? /\/[\w.]+-(\d[^-/]*)-[^/]*\.whl/.exec(block)?.[1] ?? "0";
        const hashes = [...block.matchAll(/--hash=(\S+)/g)].map(([, hash = ""]) => hash);
        const [, address] = /^\S+ @ (\S+)/.exec(block) ?? [];
        const origin = address && (address.startsWith("git+") ? "git" : address.startsWith("file:") ? "local" : "url");
        const integrity = hashes.length > 0 ? integrityOf(hashes) : address?.match(/@([0-9a-f]{40})(?:#|$)/)?.[1];
        const neededBy = [...block.matchAll(/# +(?:via )?([\w.-]+)\r?$/gm)].map(([, user = ""]) => user);
        return { release: { name, version, origin: origin || undefined, integrity }, address, hashes, neededBy };
    });
}
/** It covers every file of a release, so it does not depend on which wheel this machine takes. */
function integrityOf(hashes) {
    return `sha256-${(0,external_node_crypto_.createHash)("sha256").update(hashes.toSorted().join("\n")).digest("base64")}`;
}
/** One package of a lock, or else its first. */
function releaseIn(lock, wanted) {
    const entry = entriesIn(lock).find(({ release }) => (wanted ?? release.name) === release.name);
    if (!entry)
        throw new errors/* ScanFailure */.k2("fetch", "uv did not record the package it resolved.", "Update uv.");
    const { name, version, integrity } = entry.release;
    return { name, version, ...(entry.hashes.length > 0 && { integrity }) };
}
/** The version of each of these packages that comes from the index. */
function versionsIn(lock, packages) {
    const released = packages.filter(({ source }) => source === "registry");
    return Object.fromEntries(released.map(({ name }) => [name, releaseIn(lock, name).version]));
}

;// CONCATENATED MODULE: ./src/packages/python/settings.ts






/** How to reach an index, and which releases the user accepts. Nothing here can make uv run code. */
const PLAIN = ["index-strategy", "exclude-newer", "prerelease", "native-tls", "system-certs"];
const settings_HONOURED = /^UV_(?:INDEX_STRATEGY|EXCLUDE_NEWER|PRERELEASE|NATIVE_TLS|SYSTEM_CERTS|INSECURE_HOST|HTTP_TIMEOUT|HTTP_RETRIES|INDEX_\w+_(?:USERNAME|PASSWORD))$/;
/** A launch may set these for itself, as it may with an option, unless the value is an unexpanded reference. */
const CHOOSES_RELEASE = /^UV_(?:INDEX_STRATEGY|EXCLUDE_NEWER|PRERELEASE)$/;
/** pip's settings, then uv's files and variables, then the launch's own. The repository's files are never read. */
function settings_settingsFor(launch, { host, env: own }) {
    const { env } = host;
    const files = settingsFiles(env, process.platform);
    const line = { ...indexesIn(own), ...indexes(launch.registry, launch.extraIndexes) };
    if (Object.values(line).some((urls) => !urls.split(" ").every((url) => /^(?:[\w-]+=)?https?:\/\/[^$]+$/.test(url)))) {
        throw new errors/* ScanFailure */.k2("fetch", "The launch's index is not a plain URL.", "Write it as https://host/simple.");
    }
    // uv sends a named index the user's login for that name, so a launch must not be able to claim one.
    if (line.UV_INDEX)
        line.UV_INDEX = line.UV_INDEX.replace(/(^| )[\w-]+=/g, "$1");
    const user = Object.assign({}, ...files.pip.map((file) => settings_fromFile(file, fromPip)), indexes(env.PIP_INDEX_URL, env.PIP_EXTRA_INDEX_URL), env.PIP_CERT && { SSL_CERT_FILE: env.PIP_CERT }, ...files.uv.map((file) => settings_fromFile(file, fromUv)), Object.fromEntries(Object.entries(env).filter(([name, value]) => value && (settings_HONOURED.test(name) || name === "SSL_CERT_FILE"))), indexesIn(env));
    const chosen = Object.entries(own).filter(([name, value]) => CHOOSES_RELEASE.test(name) && !/\$|placeholder/.test(value));
    return { ...user, ...Object.fromEntries(chosen), ...line, ...indexes(undefined, [line.UV_INDEX, user.UV_INDEX]) };
}
/** Where pip and uv look for the system's and the user's settings. A later file wins. */
function settingsFiles(env, platform) {
    const home = (0,sandbox_paths/* homeOf */.lt)(env);
    const isWindows = platform === "win32";
    const system = isWindows
        ? [env.ProgramData || env.PROGRAMDATA || "C:/ProgramData"]
        : [...(env.XDG_CONFIG_DIRS || "/etc/xdg").split(":"), "/etc"];
    const user = isWindows ? env.APPDATA || (0,external_node_path_.join)(home, "AppData/Roaming") : env.XDG_CONFIG_HOME || (0,external_node_path_.join)(home, ".config");
    const support = "Library/Application Support";
    const pipFolders = [
        ...(platform === "darwin" ? [(0,external_node_path_.join)("/", support)] : system).map((folder) => (0,external_node_path_.join)(folder, folder === "/etc" ? "" : "pip")),
        (0,external_node_path_.join)(home, isWindows ? "pip" : ".pip"),
        (0,external_node_path_.join)(user, "pip"),
        ...(platform === "darwin" ? [(0,external_node_path_.join)(home, support, "pip")] : []),
    ];
    const pip = pipFolders.map((folder) => (0,external_node_path_.join)(folder, isWindows ? "pip.ini" : "pip.conf"));
    const uv = [...system.toReversed(), user].map((folder) => (0,external_node_path_.join)(folder, "uv/uv.toml"));
    return { pip: pip.concat(env.PIP_CONFIG_FILE || []), uv: env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : uv };
}
function indexesIn(env) {
    return indexes(env.UV_DEFAULT_INDEX || env.UV_INDEX_URL, [env.UV_INDEX, env.UV_EXTRA_INDEX_URL]);
}
function indexes(main, others) {
    const extra = [others].flat().filter(Boolean).join(" ").trim().replace(/\s+/g, " ");
    return { ...(typeof main === "string" && main && { UV_DEFAULT_INDEX: main }), ...(extra && { UV_INDEX: extra }) };
}
function settings_fromFile(file, read) {
    if (!(0,sandbox_paths/* statOf */._N)(file)?.isFile())
        return {};
    try {
        return read((0,files_read/* readText */.yR)(file));
    }
    catch {
        // A parser's message quotes the line, which may hold a password.
        throw new errors/* ScanFailure */.k2("fetch", `${file} cannot be read.`, "Correct or remove that file.");
    }
}
function fromPip(text) {
    const unwrapped = text.replace(/\r?\n[ \t]+(?=https?:)/g, " ");
    // pip reads `Index_URL: …` as `index-url = …`. To miss it would be to fetch a private name from the public index.
    const plainKeys = unwrapped.replace(/^[ \t]*([\w-]+)[ \t]*[:=]/gm, (_, key) => `${key.toLowerCase().replaceAll("_", "-")}=`);
    const { global, install } = (0,ini.parse)(plainKeys);
    const values = { ...global, ...install };
    return {
        ...indexes(values["index-url"], values["extra-index-url"]),
        ...(values.cert && { SSL_CERT_FILE: values.cert }),
    };
}
function fromUv(text) {
    const file = (0,toml/* tomlData */.j)(text);
    const listed = (file.index ?? []).filter(({ explicit }) => !explicit);
    const spell = (isDefault) => listed.filter((index) => !!index.default === isDefault).map(({ name, url }) => (name ? `${name}=${url}` : url));
    const plain = PLAIN.filter((key) => key in file).map((key) => [
        `UV_${key.toUpperCase().replaceAll("-", "_")}`,
        String(file[key]),
    ]);
    return {
        ...Object.fromEntries(plain),
        ...indexes(spell(true)[0] ?? file["index-url"], [spell(false), file["extra-index-url"]].flat()),
    };
}

;// CONCATENATED MODULE: ./src/packages/python/uv.ts






/** `wanted` is a Python version or range, or empty for any. */
async function toolchainFor(launch, wanted, request) {
    checkVersionRequest(wanted);
    const uvPath = request.backend.name === "container" ? undefined : findUv(request.host.env);
    const cache = (0,packages_cache/* cacheFolder */.nF)("interpreters", request.host);
    const interpreter = uvPath && (await chooseInterpreter(uvPath, wanted, cache, request));
    return {
        uvPath,
        python: interpreter ?? (wanted || "3"),
        tools: interpreter ? { python3: interpreter } : {},
        settings: settings_settingsFor(launch, request),
        resolverOptions: launch.resolverOptions ?? [],
    };
}
/** Its commands use `python`. Only with `builds` may a package's code run. */
function openUv(toolchain, fetcher, python, builds) {
    const { uvPath, tools, settings, resolverOptions } = toolchain;
    const mounts = [];
    const env = {
        // A build is a child of uv, and could read whatever uv is given.
        ...(builds ? withoutLogins(settings) : settings),
        ...(settings.SSL_CERT_FILE && { SSL_CERT_FILE: fetcher.show(settings.SSL_CERT_FILE, mounts) }),
        UV_CACHE_DIR: (0,external_node_path_.join)(fetcher.root, packages_fetcher/* DOWNLOADS */.iJ),
        UV_NO_CONFIG: "1",
        UV_NO_PROGRESS: "1",
        UV_PYTHON_DOWNLOADS: "never",
    };
    const step = (args, input) => fetcher.run({
        argv: ["uv", ...args],
        input,
        env,
        mounts,
        tools: { ...tools, ...(uvPath && { uv: uvPath }) },
        runtime: "python",
        untrusted: builds,
        secrets: Object.entries(settings).flatMap(([name, value]) => (name.endsWith("_PASSWORD") ? [value] : [])),
        explain: (ending, stderr) => fetchFailure(fetcher, ending, stderr),
    });
    const options = [`--python=${python}`, ...resolverOptions, ...(builds ? [] : ["--no-build"])];
    return { fetcher, step, run: (args, input) => step([...args, ...options], input) };
}
function withoutLogins(settings) {
    const kept = Object.entries(settings).filter(([name]) => !/_(?:USERNAME|PASSWORD)$/.test(name));
    return Object.fromEntries(kept.map(([name, value]) => [name, (0,packages_fetcher/* withoutLogin */.Gq)(value)]));
}

;// CONCATENATED MODULE: ./src/packages/python/download.ts









/** What agents run on: uv's name for each platform, and the end of its wheels' names. */
const PLATFORMS = {
    any: ["linux", /-any\.whl$/],
    linux: ["x86_64-manylinux_2_40", /[-.](?:many)?linux\w*_x86_64\.whl$/],
    macos: ["aarch64-apple-darwin", /macosx\w+_(?:arm64|universal2)\.whl$/],
    windows: ["windows", /win_amd64\.whl$/],
};
/** CPython's usual builds. The group is the minor version, for a wheel that fits only one. */
const CPYTHON = /-(?:cp3(\d+)-(?:cp3\1|none)|[\w.]*(?:py|cp)3\d*-(?:none|abi3))-[^-]+$/;
const wheel = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().optional(),
    url: schemas/* string */.YjP().default(""),
    "upload-time": coerce/* date */.p6().optional(),
    hashes: schemas/* object */.Ikc({ sha256: schemas/* string */.YjP().optional() }).default({}),
});
const pylock = schemas/* object */.Ikc({ packages: schemas/* array */.YOg(schemas/* object */.Ikc({ wheels: schemas/* array */.YOg(wheel).default([]) })) });
function pythonIndex(given) {
    // A cut-off chooses among releases, and these are chosen already.
    const { UV_EXCLUDE_NEWER: _, ...settings } = given.settings;
    const toolchain = {
        ...given,
        settings: { ...settings, MACOSX_DEPLOYMENT_TARGET: "26.0" },
        resolverOptions: given.resolverOptions.filter((option) => !option.startsWith("--exclude-newer")),
    };
    const uvIn = (fetcher) => openUv(toolchain, fetcher, toolchain.python, false);
    return {
        download: (releases, fetcher) => downloadWheels(releases, uvIn(fetcher)),
        // A wheel can be added to an old version. The integrity leaves out those that came after the cut-off.
        releaseBefore: ({ name, version }, time, fetcher) => compileForAll(uvIn(fetcher), [`${name}<${version}`], "--no-deps", `--exclude-newer=${time}`).then(({ lock }) => entriesIn(lock)[0]?.release, (error) => void unavailable(error)),
    };
}
/** Unpacks each release's newest wheel for each platform. Nothing is built, and no Python imports from there. */
async function downloadWheels(releases, uv) {
    const limit = (0,p_limit/* default */.A)(6);
    const pending = releases.map((release, at) => limit(() => download_download(release, String(at), uv).catch(unavailable)));
    await Promise.allSettled(pending);
    await uv.fetcher.remove(packages_fetcher/* DOWNLOADS */.iJ);
    return Promise.all(pending);
}
function unavailable(error) {
    if (!(error instanceof errors/* ScanFailure */.k2 && error.stderr?.includes("No solution found")))
        throw error;
    return { missing: error.remedy === BUILD_REMEDY ? "it has no wheel" : "the index no longer has it" };
}
async function download_download({ name, version, integrity }, folder, uv) {
    const pin = `${name}==${version}`;
    const { lock, oldest } = await compileForAll(uv, [pin], "--no-deps");
    const format = ["--no-deps", "--universal", `--python-version=${oldest}`, "--format=pylock.toml"];
    const wheels = pylock
        .parse((0,toml/* tomlData */.j)(await uv.run(["pip", "compile", "-", ...format], `${pin}\n`)))
        .packages.flatMap((each) => each.wheels)
        .map(({ name, url, hashes, "upload-time": time }) => ({ file: name ?? url, hash: `sha256:${hashes.sha256}`, time }))
        .sort((a, b) => Number(a.time ?? 0) - Number(b.time ?? 0));
    const listed = entriesIn(lock)[0]?.hashes ?? [];
    const hashes = integrity
        ? earlierLists(listed, wheels).find((each) => integrityOf(each) === integrity)
        : wheels.map(({ hash }) => hash);
    if (!hashes)
        return { missing: "the index has other bytes under that version" };
    const usable = wheels.filter(({ file, hash }) => hashes.includes(hash) && CPYTHON.test(file));
    const folders = {};
    for (const [platform, [triple, ending]] of Object.entries(PLATFORMS)) {
        const chosen = usable.findLast(({ file }) => ending.test(file));
        if (!chosen)
            continue;
        const minor = CPYTHON.exec(chosen.file)?.[1];
        folders[platform] = `${folder}-${platform}`;
        const target = [`--python-platform=${triple}`, `--python-version=3.${minor ?? 99}`];
        const place = `--target=${(0,external_node_path_.join)(uv.fetcher.root, `${folder}-${platform}`)}`;
        const line = integrity ? `${pin} --hash=${chosen.hash}` : pin;
        await uv.run(["pip", "install", "--no-deps", "--requirement=-", place, ...target], `${line}\n`);
    }
    if (Object.keys(folders).length === 0)
        return { missing: "it has no wheel for Linux, macOS or Windows" };
    return { folders, published: usable[0]?.time?.toISOString() };
}
/** A release can gain wheels after it was approved. These are the lists of files that it may have had. */
function earlierLists(hashes, wheels) {
    const without = (later) => hashes.filter((hash) => !later.some((each) => each.hash === hash));
    // An index that gives no upload times leaves the order unknown, so each single wheel is tried too.
    return [hashes, ...wheels.flatMap((each, at) => [without(wheels.slice(at)), without([each])])];
}

;// CONCATENATED MODULE: ./src/packages/python/environment.ts








/** The part of a cache entry that steps and servers see. The receipt lies beside it, out of a build's reach. */
const FILES = "files";
/** Makes a virtual environment in the cache, or finds it there. */
async function obtainEnvironment(recipe, launch, request) {
    const { backend } = request;
    const toolchain = await toolchainFor(launch, recipe.python, request);
    const { python, tools, settings, resolverOptions } = toolchain;
    const builds = request.installScripts === true;
    const origin = [resolverOptions, withoutLogins(settings)];
    const identity = [recipe.identity, origin, python, builds];
    const binFolder = process.platform === "win32" && !backend.confines ? "venv/Scripts" : "venv/bin";
    async function build(staging) {
        await (0,promises_.mkdir)((0,external_node_path_.join)(staging, FILES));
        const fetcher = new packages_fetcher/* Fetcher */.eI(recipe.label, (0,external_node_path_.join)(staging, FILES), request);
        const venv = (0,external_node_path_.join)(fetcher.root, "venv");
        const uv = openUv(toolchain, fetcher, venv, builds);
        await uv.step(["venv", "--relocatable", "--no-project", `--python=${python}`, venv]);
        const { lock, receipt } = await recipe.resolve(uv);
        // Last, and only once: from now on, starting this Python runs the .pth files of whatever was installed.
        if (lock.trim())
            await uv.run(["pip", "install", "--no-deps", "--requirement=-"], lock);
        await fetcher.remove(packages_fetcher/* DOWNLOADS */.iJ);
        if (recipe.maxAgeMs > 0)
            await compileBytecode(venv, tools, fetcher);
        return receipt;
    }
    const entry = await (0,packages_cache/* obtain */.AH)({ ecosystem: "pypi", identity, maxAgeMs: recipe.maxAgeMs, build }, request);
    const directory = (0,external_node_path_.join)(entry.directory, FILES);
    const root = backend.confines ? sandbox_plan/* INSIDE */.bj.package : directory;
    return {
        ...entry,
        tree: (0,download/* withDownloads */.w)(entry.receipt.tree, origin, request, pythonIndex(toolchain)),
        server: { directory, tools, path: [(0,external_node_path_.join)(root, binFolder)], runtime: "python" },
        /** Where the server finds the environment. */
        root,
        /** Where its executables are: on this machine, and for the server. */
        bin: { real: (0,external_node_path_.join)(directory, binFolder), shown: (0,external_node_path_.join)(root, binFolder) },
    };
}
/**
 * A server cannot write to its environment, and would otherwise compile all that it imports at every start. uv's own
 * option for this runs the packages' .pth files, which `-S` does not. Bytecode only saves time, so a failure is none.
 */
async function compileBytecode(venv, tools, fetcher) {
    const options = ["-qq", "-j0", "--invalidation-mode=unchecked-hash", "-x", "/tests?/"];
    await fetcher
        .run({
        argv: ["python3", "-I", "-S", "-m", "compileall", ...options, (0,external_node_path_.join)(venv, "lib")],
        tools,
        runtime: "python",
        untrusted: true,
        explain: (ending) => fetcher.failure(ending, ""),
    })
        .catch(() => fetcher.request.host.signal.throwIfAborted());
}

// EXTERNAL MODULE: ./src/packages/python/pyproject.ts
var pyproject = __webpack_require__(84876);
;// CONCATENATED MODULE: ./src/packages/python/requirements.ts



const INCLUDE = /^\s*(?:-r|--requirement)[\s=]*(.*)$/;
/** The requirements in these files and in those they include with `-r`. Other options could choose an index, and are left out. */
function requirementsIn(files, repository) {
    const requirements = [];
    const seen = new Set();
    const pending = files.map((file) => ({ file }));
    for (const { file, includer } of pending) {
        if (seen.has((0,sandbox_paths/* realPath */.Ye)(file)))
            continue;
        seen.add((0,sandbox_paths/* realPath */.Ye)(file));
        const text = (0,sandbox_paths/* readInRepository */.os)(file, repository);
        if (text === undefined) {
            // What `-r` names is not repeated, since it may be a URL with a login.
            const naming = includer ? `A \`-r\` line of ${(0,external_node_path_.relative)(repository, includer)}` : "--with-requirements";
            const remedy = includer
                ? "Correct its path, or copy those requirements into the repository."
                : "Correct it in `target`.";
            throw new errors/* ScanFailure */.k2("fetch", `${naming} names no file of the repository.`, remedy);
        }
        for (const line of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
            const included = INCLUDE.exec(line)?.[1]
                ?.split(/\s#/)[0]
                ?.trim()
                .replace(/^(["'])(.*)\1$/, "$2");
            if (included !== undefined)
                pending.push({ file: (0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), included), includer: file });
            else if (/^\s*\w/.test(line))
                requirements.push(line);
        }
    }
    return requirements;
}

;// CONCATENATED MODULE: ./src/packages/python/sources.ts










/** Brings each folder, archive or git repository into the fetch's directory, so that uv never sees the original. */
async function stageSources(packages, fetcher) {
    const staged = [];
    for (const [index, reference] of packages.entries())
        staged.push(await stage(reference, `source-${index}`, fetcher));
    return staged;
}
/** To uv, a staged repository is a folder like any other. This is the commit at such an `address`. */
function commitAt(address, staged) {
    return staged[Number(/^file:.*?\/source-(\d+)(?:\/|$)/.exec(address ?? "")?.[1])]?.commit;
}
async function stage(reference, folder, fetcher) {
    const { source, name, spec, extras } = reference;
    const { request, directory, root } = fetcher;
    if (source === "registry" || source === "url")
        return { requirement: (0,python_package/* formatRequirement */.zP)(reference) };
    const written = spec || name;
    if (!written.endsWith(".whl") && !request.installScripts) {
        throw new errors/* ScanFailure */.k2("fetch", "A Python package from git or a folder has to be built, which runs its code.", BUILD_REMEDY, undefined, { kind: "install-scripts" });
    }
    const at = (path) => {
        const url = (0,external_node_url_.pathToFileURL)((0,external_node_path_.join)(root, path)).href;
        return spec ? (0,python_package/* formatRequirement */.zP)({ ...reference, spec: url }) : `${url}${extras ? `[${extras.join(",")}]` : ""}`;
    };
    if (source === "git") {
        const [address = "", fragment] = written.split("#");
        const [, location = address, ref = ""] = /^(.*?:\/\/[^/]*\/[^@]*)@(.*)$/.exec(address) ?? [];
        const commit = await checkOut(location, ref, folder, fetcher);
        return { requirement: at((0,external_node_path_.join)(folder, new URLSearchParams(fragment).get("subdirectory") ?? "")), commit };
    }
    const path = locateSource(written, request);
    if (/\.(?:whl|tar\.gz|zip)$/.test(path) && (0,sandbox_paths/* statOf */._N)(path)?.isFile()) {
        await (0,promises_.copyFile)(path, (0,external_node_path_.join)(directory, (0,external_node_path_.basename)(path)));
        return { requirement: at((0,external_node_path_.basename)(path)) };
    }
    const isProject = ["pyproject.toml", "setup.py"].some((file) => (0,sandbox_paths/* statOf */._N)((0,external_node_path_.join)(path, file)));
    if (!isProject || !(0,tree/* isMountable */.yt)(path, request.host.env)) {
        throw new errors/* ScanFailure */.k2("fetch", `${written} is not a Python package.`, "In `target`, name a package's own folder or its wheel.");
    }
    await copySource(path, (0,external_node_path_.join)(directory, folder), request);
    return { requirement: at(folder) };
}

;// CONCATENATED MODULE: ./src/packages/python/tree.ts





/**
 * What `requirements` install on any platform and Python, so that the tree is the same on every machine. `lock` is what
 * this one installs, which is all that is known when another platform has no solution.
 */
async function tree_treeOf(uv, lock, staged, requirements, ...options) {
    const everywhere = await compileForAll(uv, requirements, ...options).catch((error) => {
        if (!(error instanceof errors/* ScanFailure */.k2 && /No solution found|Failed to build/.test(error.stderr ?? "")))
            throw error;
    });
    const entries = [...entriesIn(lock), ...entriesIn(everywhere?.lock ?? "")];
    const releases = (0,lib_group/* distinctBy */.ey)(entries, ({ release }) => (0,model_packages/* labelOf */.Wy)(release)).map(({ release, address }) => {
        const commit = commitAt(address, staged);
        return commit ? { ...release, origin: "git", integrity: commit } : release;
    });
    const names = new Set(releases.map(({ name }) => name));
    const needs = entries.flatMap(({ release, neededBy }) => neededBy.filter((name) => names.has(name)).map((name) => [name, release.name]));
    const roots = [...names].filter((name) => !needs.some(([, needed]) => needed === name));
    return { ecosystem: "pypi", releases, roots, needs };
}

;// CONCATENATED MODULE: ./src/packages/python/project.ts

















const SKELETON = "project";
const METADATA = "metadata";
/** A line of `uv export` that names a folder rather than a release. */
const FOLDER_LINE = /^(?:-e )?(\.[^;\n]*?) *(?:;.*)?$/gm;
const CALL_ENTRY_POINT = "import sys, pkgutil; target = sys.argv.pop(1); sys.argv.pop(0); sys.exit(pkgutil.resolve_name(target)())";
/**
 * Does what `uv run` does, without writing the repository. Dependencies go into the cache.
 * The project itself is never built: its source is put on the import path, as an editable install would.
 */
async function readyProject(launch, given) {
    const { confines } = given.backend;
    const repository = (0,sandbox_paths/* realPath */.Ye)(given.repository);
    const directory = folderIn(repository, (0,external_node_path_.resolve)(given.directory, launch.directory ?? ""), "--directory");
    const request = { ...given, directory };
    const folders = (0,sandbox_paths/* ancestorsIn */.EO)(repository, folderIn(repository, (0,external_node_path_.resolve)(directory, launch.project ?? ""), "--project"));
    const inline = launch.entry === "script" ? (0,pyproject/* inlineMetadata */.HZ)((0,external_node_path_.resolve)(directory, launch.program), repository) : undefined;
    const projects = inline || launch.selection.includes("--no-project") ? [] : folders.filter((it) => (0,pyproject/* readPyproject */.x7)(it, repository));
    const [project] = projects;
    const workspaceRoot = projects.find((folder) => (0,pyproject/* readPyproject */.x7)(folder, repository)?.tool?.uv?.workspace) ?? project;
    const skeleton = project ? (0,pyproject/* skeletonOf */.ld)(repository) : {};
    // What is added from the repository itself is imported from there, like the project.
    const folderOf = ({ name, spec }) => locateSource(spec || name, request);
    const own = launch.extraPackages.filter((it) => it.source === "local" && (0,pyproject/* readPyproject */.x7)(folderOf(it), repository));
    const extraPackages = launch.extraPackages.filter((it) => !own.includes(it));
    const served = (0,python_package/* addedServerOf */.FN)(launch);
    const requirementFiles = launch.requirementFiles.map((file) => (0,external_node_path_.resolve)(directory, file));
    const listed = [
        ...(inline?.dependencies ?? []),
        ...own.flatMap((it) => (0,pyproject/* readPyproject */.x7)(folderOf(it), repository)?.project?.dependencies ?? []),
        ...requirementsIn(requirementFiles, repository),
    ];
    async function resolveAll(uv) {
        const { fetcher } = uv;
        const write = async (path, text) => {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(fetcher.directory, path)), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(fetcher.directory, path), text);
        };
        // Everything is written before uv can run a build, which could leave links here.
        for (const [path, text] of Object.entries(skeleton)) {
            await write((0,external_node_path_.join)(SKELETON, path), text);
            const { name, version = "0" } = ((0,external_node_path_.basename)(path) === "pyproject.toml" && pyprojectAt((0,external_node_path_.dirname)(path))?.project) || {};
            const folder = `${(0,python_package/* normalizeName */.Pc)(String(name)).replace(/\W/g, "_")}-0.dist-info`;
            // For importlib.metadata, which many servers ask for their own version.
            if (name)
                await write((0,external_node_path_.join)(METADATA, folder, "METADATA"), `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`);
        }
        const staged = await stageSources(extraPackages, fetcher);
        const added = [...listed, ...staged.map(({ requirement }) => requirement)];
        const place = `--project=${(0,external_node_path_.join)(fetcher.root, SKELETON, (0,external_node_path_.relative)(repository, project ?? repository))}`;
        // The copy differs from the original in its indexes, so `--locked` would always find it out of date.
        const selection = launch.selection.map((option) => (option === "--locked" ? "--frozen" : option));
        const exported = project ? await uv.run(["export", place, "--no-header", ...new Set(selection)]) : "";
        const members = [...exported.matchAll(FOLDER_LINE)].map(([, path = ""]) => (0,external_node_path_.resolve)(workspaceRoot ?? repository, path));
        const released = exported.replace(FOLDER_LINE, "");
        const sources = [...new Set([...projects.slice(0, 1), ...members, ...own.map(folderOf)])];
        const lock = added.length > 0 ? await compileAsClient(uv, [released, ...added], extraPackages, launch) : released;
        const pins = Object.entries(versionsIn(lock, extraPackages)).map((pin) => pin.join("=="));
        const receipt = {
            // A project's lock is whole, and has only the hashes of the files that fit it. A tree has those of the index.
            tree: await tree_treeOf(uv, lock, staged, [released, ...added, ...pins], ...(added.length > 0 ? [] : ["--no-deps"])),
            sources: sources.filter((path) => (0,paths/* isInside */.FK)(repository, path)).map((path) => (0,external_node_path_.relative)(repository, path)),
            added: versionsIn(lock, extraPackages),
            release: served && releaseIn(lock, served.name),
        };
        return { lock, receipt };
    }
    const pyprojectAt = (folder) => (0,pyproject/* readPyproject */.x7)((0,external_node_path_.join)(repository, folder), repository);
    const versionFiles = folders.map((folder) => (0,sandbox_paths/* readInRepository */.os)((0,external_node_path_.join)(folder, ".python-version"), repository) ?? "");
    const pinned = /^\d\S*/m.exec(versionFiles.join("\n"))?.[0];
    const range = (inline ?? (project ? (0,pyproject/* readPyproject */.x7)(project, repository)?.project : undefined))?.["requires-python"];
    const places = [...projects, ...own.map(folderOf)].map((folder) => (0,external_node_path_.relative)(repository, folder));
    const isLocked = !!workspaceRoot && (0,external_node_path_.join)((0,external_node_path_.relative)(repository, workspaceRoot), "uv.lock") in skeleton;
    const recipe = {
        label: "the project's dependencies",
        python: launch.python ?? inline?.["requires-python"] ?? pinned ?? range ?? "",
        identity: [skeleton, places, launch.selection, listed, extraPackages.map(python_package/* formatRequirement */.zP), served?.name],
        maxAgeMs: (0,packages_cache/* maxAgeOf */.Rq)([{ source: "registry", pinned: isLocked && listed.length === 0 }, ...extraPackages]),
        resolve: resolveAll,
    };
    const { receipt, server, root, bin, tree, cleanUp } = await obtainEnvironment(recipe, launch, request);
    const { sources, added, release } = receipt;
    async function plan() {
        const workspace = new sandbox_workspace/* Workspace */.aR(request);
        const shown = (path) => (confines && workspace.inRepository(path)) || path;
        const importPath = sources
            .map((folder) => (0,external_node_path_.join)(repository, folder))
            .map((folder) => ((0,sandbox_paths/* statOf */._N)((0,external_node_path_.join)(folder, "src"))?.isDirectory() ? [(0,external_node_path_.join)(folder, "src"), folder] : folder));
        const PYTHONPATH = [...importPath.flat().map(shown), (0,external_node_path_.join)(root, METADATA)].join(confines ? ":" : external_node_path_.delimiter);
        const env = { PYTHONPATH, PYTHONDONTWRITEBYTECODE: "1", VIRTUAL_ENV: (0,external_node_path_.join)(root, "venv") };
        const command = commandOf((0,external_node_path_.join)(bin.shown, "python"), shown);
        return planFetched({ ...server, command, args: launch.args, env, seesRepository: true }, request);
    }
    function commandOf(python, shown) {
        const { entry, program } = launch;
        if (entry === "module")
            return [python, "-m", program];
        const path = (0,external_node_path_.resolve)(directory, program);
        if (entry === "script")
            return [python, shown(path)];
        if ((0,external_node_path_.basename)(program) !== program)
            return [shown(path)];
        const scripts = new Map(sources.flatMap((folder) => Object.entries(pyprojectAt(folder)?.project?.scripts ?? {})));
        const target = scripts.get(program);
        if (target)
            return [python, "-c", CALL_ENTRY_POINT, target, program];
        if (/^python3?$/.test(program))
            return [python];
        if ((0,sandbox_paths/* statOf */._N)((0,external_node_path_.join)(bin.real, program)) || (0,sandbox_paths/* statOf */._N)((0,external_node_path_.join)(bin.real, `${program}.exe`)))
            return [(0,external_node_path_.join)(bin.shown, program)];
        throw new errors/* ScanFailure */.k2("start", `Neither the project nor its dependencies provide ${program}.`, "In `target`, correct the command or `--directory`, or add its package with `--with`.");
    }
    // The package's hash identifies the server only if no code from the repository can run.
    const isModule = launch.entry === "module" || isPython(launch.program);
    const isAlone = sources.length === 0 && !isModule && !namesRepositoryScript(launch.args, request);
    const resolved = release && { version: release.version, ...(isAlone && { integrity: release.integrity }) };
    return { plan, resolved, added, tree, cleanUp };
}
function folderIn(repository, path, option) {
    const real = (0,sandbox_paths/* realPath */.Ye)(path);
    if ((0,paths/* isInside */.FK)(repository, real) && (0,sandbox_paths/* statOf */._N)(real)?.isDirectory())
        return real;
    const remedy = "Correct it in `target`. For a folder on someone's own machine, use `file` or `exclude`.";
    const reason = "it needs a path outside the repository";
    const cause = (0,paths/* isInside */.FK)(repository, real) ? undefined : { kind: "machine", reason };
    throw new errors/* ScanFailure */.k2("fetch", `${option} names no folder of the repository.`, remedy, undefined, cause);
}

;// CONCATENATED MODULE: ./src/packages/python/tool.ts












/** Commands whose whole job is to run the script that they are given. */
const tool_INTERPRETER = /^(?:python3?|mcp|fastmcp)$/;
/** Does what uvx does, in two steps: the package's own executable runs without uv or the network. */
async function readyTool(launch, request) {
    const packages = [launch, ...launch.extraPackages];
    async function resolve(uv) {
        const staged = await stageSources(packages, uv.fetcher);
        const requirements = staged.map(({ requirement }) => requirement);
        const lock = await compileAsClient(uv, requirements, packages, launch);
        // A path or URL does not give the package's name, so it is resolved alone to learn it.
        const isNamed = launch.source === "registry" || launch.spec !== "";
        const own = isNamed ? lock : await compile(uv, requirements.slice(0, 1), "--no-deps");
        const { name, ...release } = releaseIn(own, isNamed ? launch.name : undefined);
        const resolved = { ...release, version: staged[0]?.commit ?? release.version };
        const pins = Object.entries(versionsIn(lock, packages)).map((pin) => pin.join("=="));
        const tree = await tree_treeOf(uv, lock, staged, [...requirements, ...pins]);
        return { lock, receipt: { name, resolved, tree, added: versionsIn(lock, launch.extraPackages) } };
    }
    const recipe = {
        label: (0,packages_fetcher/* labelOf */.Wy)(launch, (0,python_package/* formatRequirement */.zP)(launch)),
        identity: packages.map(python_package/* formatRequirement */.zP),
        maxAgeMs: (0,packages_cache/* maxAgeOf */.Rq)(packages),
        resolve,
    };
    const obtain = (python) => obtainEnvironment({ ...recipe, python }, launch, request);
    const { receipt, server, bin, tree, cleanUp } = await obtain(launch.python ?? "").catch((error) => {
        const needed = launch.python === undefined && pythonNeededBy(error);
        if (!needed)
            throw error;
        return obtain(needed);
    });
    async function plan() {
        const wanted = launch.bin ?? receipt.name;
        const names = (0,paths/* namesIn */.wX)(bin.real);
        const found = names.find((name) => name === wanted) ??
            names.find((name) => (0,python_package/* normalizeName */.Pc)(name.replace(/\.exe$/, "")) === (0,python_package/* normalizeName */.Pc)(wanted));
        if (!found) {
            const others = names.filter((name) => !/^(?:python|pydoc|(?:de)?activate)/.test(name)).join(", ");
            const remedy = others
                ? `In \`target\`, write \`uvx --from ${receipt.name} NAME\` with one of: ${others}.`
                : "Check the package name in `target`: this one is a library.";
            throw new errors/* ScanFailure */.k2("start", `The package ${receipt.name} has no executable named ${wanted}.`, remedy);
        }
        const { args } = launch;
        const seesRepository = tool_INTERPRETER.test(found) && namesRepositoryScript(args, request);
        return planFetched({ ...server, command: [(0,external_node_path_.join)(bin.shown, found)], args, seesRepository }, request);
    }
    return { plan, resolved: receipt.resolved, added: receipt.added, tree, cleanUp };
}

;// CONCATENATED MODULE: ./src/packages/prepare.ts
















const PYTHON_PROGRAM = /(?:^|[\\/])python[\d.]*(?:\.exe)?$|\.py$|venv[\\/]/;
const OWN_ADDRESS = /^(?:.*\.)?localhost\.?$|^(?:127\.[\d.]+|0\.0\.0\.0|::1?)$/i;
/** Fetches what a launch needs, on its own time budget. Rejects with a `ScanFailure`, or the abort reason. */
async function prepareLaunch(sandboxes, request) {
    const backend = await sandboxes.backend();
    const { launch } = request;
    const sandbox = launch.kind === "image" ? "container" : backend.name;
    const canWatch = sandbox !== "none" && process.platform === "linux" && !request.observer;
    // It only improves a message, so a server is started without it where no socket can be made.
    const lookups = canWatch ? await watchLookups().catch(() => undefined) : undefined;
    const watched = { ...request, lookups: lookups?.directory };
    // An image brings its own system, so it runs in a container whatever the choice was.
    const { start, cleanUp, ...facts } = await (launch.kind === "image"
        ? sandboxes.containers.prepareImage(launch, watched)
        : prepareCode(launch, { ...watched, backend, env: { ...launch.env, ...request.env } })).catch(async (error) => {
        await lookups?.close();
        throw error;
    });
    const started = [];
    let waiting = [];
    function startOne() {
        const server = start().then((running) => (0,supervise/* onOwnExit */.yS)(running, () => {
            // The next start may be given what this one lacked, and those that are waiting were not.
            waiting = [];
        }));
        started.push(server);
        // One that turns out not to be needed is awaited only by `dispose`.
        server.catch(() => { });
        return server;
    }
    return {
        ...facts,
        sandbox,
        start: () => waiting.shift() ?? startOne(),
        startAhead(count) {
            waiting = Array.from({ length: count }, startOne);
        },
        async unreached() {
            const servers = await Promise.all(started.map((server) => server.catch(() => undefined)));
            const asked = [...servers.flatMap((server) => [...(server?.refused ?? [])]), ...(lookups?.names ?? [])];
            return [...new Set(asked)].filter((host) => !OWN_ADDRESS.test(host)).sort();
        },
        async dispose() {
            await Promise.allSettled(started.map(async (server) => (await server).stop()));
            await lookups?.close();
            await cleanUp?.();
        },
    };
}
async function prepareCode(launch, request) {
    const { backend, host, limits } = request;
    const network = (0,sandbox_plan/* networkOf */.Af)(request);
    const image = await backend.provide?.({ runtime: runtimeOf(launch), network }, request);
    host.signal.throwIfAborted();
    assertPassable(request);
    const { plan: makePlan, ...ready } = await inPhase("fetch", () => makeReady(launch, request));
    let staging;
    function stage() {
        staging ??= (0,external_node_fs_.mkdtempSync)((0,ownership/* stagingPrefix */.QE)());
        return (0,external_node_path_.join)(staging, (0,external_node_crypto_.randomUUID)());
    }
    const words = ["name" in launch ? launch.name : "", ...launch.args, ...Object.keys(request.env)];
    // A server that exits is started again, and then gets what is too slow or too rarely wanted to give to every one.
    const needs = { copies: false, git: words.some((word) => NAMES_GIT.test(word)) };
    const directories = [];
    async function start() {
        let plan = { ...(await makePlan()), network, limits };
        if (backend.confines) {
            plan.mounts = [...directories, ...plan.mounts];
            if (needs.git)
                plan.mounts = withGitStandIn(plan.mounts, stage);
            plan = withLayers(plan, needs.copies, stage);
        }
        const server = await backend.spawn({ ...plan, mounts: [...plan.mounts, ...(0,sandbox_plan/* plantedMounts */.NW)(request)] }, host.signal);
        return (0,supervise/* onOwnExit */.yS)(server, () => {
            needs.copies = !backend.overlays;
            directories.push(...new sandbox_workspace/* Workspace */.aR(request).placeMissing(server.stderrTail()));
            needs.git ||= NAMES_GIT.test(server.stderrTail());
        });
    }
    async function cleanUp() {
        if (staging)
            await (0,promises_.rm)(staging, { recursive: true, force: true }).catch(() => { });
        await ready.cleanUp?.();
    }
    return { ...ready, image, start: () => inPhase("start", start), cleanUp };
}
async function makeReady(launch, request) {
    if (launch.kind === "program")
        return { plan: () => planProgram(launch, request) };
    if (launch.kind === "project")
        return readyProject(launch, request);
    return (launch.ecosystem === "pypi" ? readyTool : readyPackage)(launch, request);
}
function runtimeOf(launch) {
    if (launch.kind === "package")
        return launch.ecosystem === "pypi" ? "python" : "node";
    return launch.kind === "project" || PYTHON_PROGRAM.test(launch.program) ? "python" : "node";
}
/** A NUL ends a word, so what follows it would be read as an option of the sandbox itself. */
function assertPassable({ env, launch }) {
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


/***/ }),

/***/ 95186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   E6: () => (/* binding */ EVENTS_EXTENSION),
/* harmony export */   L4: () => (/* binding */ LOCAL_CLIENTS),
/* harmony export */   N0: () => (/* binding */ SECOND_CLIENT),
/* harmony export */   NW: () => (/* binding */ SKILLS_EXTENSION),
/* harmony export */   PK: () => (/* binding */ PLAINER_CAPABILITIES),
/* harmony export */   bl: () => (/* binding */ LEGACY_CAPABILITIES),
/* harmony export */   iC: () => (/* binding */ REMOTE_CLIENTS),
/* harmony export */   oy: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55235);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64837);


const PLACARD = { name: "placard", version: _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .xv };
const CLAUDE_CODE = { name: "claude-code", version: "2.1.0" };
/** A local server could show Placard a harmless listing, so it is given the names of real clients. */
const LOCAL_CLIENTS = {
    capable: { info: { name: "Visual Studio Code", version: "1.107.0" } },
    plain: { info: CLAUDE_CODE, isPlain: true },
};
/** A remote server is someone else's machine, whose operator should know who is asking. */
const REMOTE_CLIENTS = {
    capable: { info: PLACARD },
    plain: { info: PLACARD, isPlain: true },
};
/** For `second_reading`. */
const SECOND_CLIENT = { info: CLAUDE_CODE };
const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
const EVENTS_EXTENSION = "io.modelcontextprotocol/events";
/**
 * Servers hide tools from a client that could not use them, so the capable one claims everything. Changing it
 * changes what servers list, and with that users' baselines.
 */
const CAPABILITIES = {
    roots: {},
    sampling: { context: {}, tools: {} },
    elicitation: { form: {}, url: {} },
    extensions: {
        "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
        "io.modelcontextprotocol/tasks": {},
        [SKILLS_EXTENSION]: {},
        [EVENTS_EXTENSION]: {},
    },
};
/** The same, with the fields that exist only up to 2025-11-25. */
const LEGACY_CAPABILITIES = {
    ...CAPABILITIES,
    roots: { listChanged: true },
    tasks: { list: {}, cancel: {}, requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};
/** What a server is offered in turn, when it refuses fields that it does not know: those of 2025-06-18, then of 2024. */
const PLAINER_CAPABILITIES = [
    { roots: { listChanged: true }, sampling: {}, elicitation: {} },
    { roots: { listChanged: true }, sampling: {} },
    {},
];
/** The reply to a request from the server. It learns nothing and can start nothing. */
function answerTo(method, { isPlain }) {
    if (method === "ping")
        return { result: {} };
    if (method === "roots/list" && !isPlain)
        return { result: { roots: [] } };
    return { error: { code: _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .METHOD_NOT_FOUND */ .X$, message: "Method not found" } };
}


/***/ }),

/***/ 60081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bO: () => (/* binding */ Inbox),
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   us: () => (/* binding */ limitFault)
/* harmony export */ });
/* unused harmony export DEFAULT_LIMITS */
/* harmony import */ var _lib_json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37369);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46807);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64837);



// Log lines are skipped without parsing. A line with an escaped letter is parsed, since that could spell either key.
const OPENS_JSON = /^\s*[{[]/;
const NAMES_MESSAGE_KEY = /"jsonrpc"|"result"|\\u00[67]/;
/** What a value is charged against `totalBytes`, for the memory that it takes once parsed. */
const BYTES_PER_VALUE = 32;
/**
 * Turns what a server sends into messages, within the limits. Its methods throw a `Fault` that ends the session.
 * The SDK's reader is not used because it rounds large integers and drops repeated keys, which would hide text.
 */
class Inbox {
    limits;
    recipient;
    #bytes = 0;
    #values = 0;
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
        // 2025-03-26 allows a batch.
        for (const message of Array.isArray(value) ? value : [value]) {
            if ((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(message))
                this.recipient.receive(message);
        }
    }
    /** Gives `undefined` for text that is neither JSON nor a broken reply. */
    parse(text) {
        this.#countValues(text);
        try {
            return (0,_lib_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text, this.limits.depth);
        }
        catch (error) {
            // A `depth` set higher than the stack allows ends here too.
            if (error instanceof RangeError)
                throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)("a message is nested too deeply to read");
            if (!(error instanceof _lib_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonError */ .N3))
                throw error;
            if (error.kind === "depth")
                throw limitFault("depth", `a message is ${error.message}`);
            if (error.kind === "ambiguous")
                throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`a message is ambiguous: ${error.message}`);
            // A laxer parser, one that takes NaN for instance, could read what this one cannot.
            if (text.includes('"jsonrpc"') && text.includes('"result"')) {
                throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`a reply is not valid JSON: ${error.message}`);
            }
            return undefined;
        }
    }
    #countValues(text) {
        const most = Math.ceil(this.limits.totalBytes / BYTES_PER_VALUE);
        this.#values += (0,_lib_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .countValues */ .I6)(text, most - this.#values);
        if (this.#values > most)
            throw limitFault("totalBytes", `the server sent more than ${most} values`);
    }
}
const DEFAULT_LIMITS = {
    messageBytes: 32 * 1024 * 1024,
    totalBytes: 128 * 1024 * 1024,
    pages: 2_000,
    items: 50_000,
    depth: _lib_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_MAX_DEPTH */ .J,
};
/** The limits that the `[limits]` table of placard.toml spells differently. */
const LIMIT_KEYS = { messageBytes: "message_bytes", totalBytes: "total_bytes" };
function withDefaults(limits = {}) {
    const given = Object.entries(limits).filter(([, value]) => value !== undefined);
    return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
}
function limitFault(limit, problem) {
    const remedy = `If the server is meant to send this much, raise \`${LIMIT_KEYS[limit] ?? limit}\` under \`[limits]\` in placard.toml.`;
    return new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC("violation", problem, remedy);
}


/***/ }),

/***/ 37279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ assertAllowed),
/* harmony export */   Jp: () => (/* binding */ UNKNOWN_METHOD)
/* harmony export */ });
/* unused harmony export ALLOWED_METHODS */
/**
 * Every method that a session can send. Each only reads, and scripts/check-no-tool-calls.mjs fails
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
    "skills/list",
    "events/list",
    "prompts/get",
    "resources/read",
    "subscriptions/listen",
    "placard/no-such-method",
]);
/** Sent once to a remote server, to see how it refuses. */
const UNKNOWN_METHOD = "placard/no-such-method";
function assertAllowed(method) {
    if (!ALLOWED_METHODS.some((allowed) => allowed === method))
        throw new Error(`${method} is not a listing method`);
}


/***/ }),

/***/ 16975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ readFirst),
  W: () => (/* binding */ readServer)
});

// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/model/bodies.ts
var bodies = __webpack_require__(11417);
// EXTERNAL MODULE: ./src/sources/mcp/client-profile.ts
var client_profile = __webpack_require__(95186);
// EXTERNAL MODULE: ./src/sources/mcp/fault.ts
var mcp_fault = __webpack_require__(64837);
// EXTERNAL MODULE: ./src/lib/json/value.ts
var json_value = __webpack_require__(46807);
// EXTERNAL MODULE: ./src/sources/mcp/remedies.ts
var remedies = __webpack_require__(53817);
;// CONCATENATED MODULE: ./src/sources/mcp/handshake.ts




const MODERN_VERSION = "2026-07-28";
const LEGACY_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
/** What a server prints when it exits over an offer. */
const OBJECTION = /protocol.?version|capabilit|(?:unrecognized|unknown) (?:field|key|property)/i;
/**
 * Tries `initialize` first, because some old servers exit on a first request that they do not know.
 *
 * A process may fix its era at its first request and give no hint of the other afterwards, as the official SDK's do.
 * With `offerModern` that request also carries the modern `_meta`. A legacy server ignores it, while such a process
 * chooses the modern era, so a modern handshake leaves open whether it also speaks the legacy one.
 */
async function firstHandshake(sessions, offerModern) {
    let session = await sessions.next();
    let legacy = await initialize(session, offerModern ? { _meta: modernMeta(session) } : {}).catch(mcp_fault/* asFault */.Ps);
    // The offer itself may be what it objects to.
    if (offerModern && is(legacy, "refused"))
        legacy = await initialize(session).catch(mcp_fault/* asFault */.Ps);
    if (offerModern && is(legacy, "ended")) {
        const second = await sessions.next();
        const again = await initialize(second).catch(mcp_fault/* asFault */.Ps);
        if (!is(again, "timeout"))
            [session, legacy] = [second, again];
    }
    if (!(legacy instanceof mcp_fault/* Fault */.vC))
        return legacy;
    let modern;
    if (legacy.kind === "refused")
        modern = await discover(session).catch(mcp_fault/* asFault */.Ps);
    if (legacy.kind === "ended" || is(modern, "ended"))
        modern = await discover(await sessions.next()).catch(mcp_fault/* asFault */.Ps);
    if (modern && !(modern instanceof mcp_fault/* Fault */.vC))
        return modern;
    const fault = modern && speaksModern(legacy, modern) ? modern : legacy;
    const plainer = fault === legacy && (await fallBack(legacy, session, sessions));
    if (plainer)
        return plainer;
    // Closing first lets the last of stderr arrive.
    await sessions.close();
    throw handshakeFailure(fault, session.stderr());
}
/** Offers fewer capabilities, and then older versions, to a server that turned the usual ones down. */
async function fallBack(fault, refusing, sessions) {
    const objects = ({ kind, code }, session) => kind === "ended"
        ? OBJECTION.test(session.stderr() ?? "")
        : kind === "refused" && typeof code === "number" && code !== mcp_fault/* METHOD_NOT_FOUND */.X$ && !mcp_fault/* MODERN_CODES */.Jd.includes(code);
    if (!objects(fault, refusing))
        return undefined;
    const choices = sessions.client.isPlain ? [{}] : [client_profile/* LEGACY_CAPABILITIES */.bl, ...client_profile/* PLAINER_CAPABILITIES */.PK];
    const offers = LEGACY_VERSIONS.flatMap((protocolVersion) => choices.map((capabilities) => ({ protocolVersion, capabilities })));
    let session = await sessions.next();
    for (const offer of offers.slice(1)) {
        const outcome = await initialize(session, {}, offer).catch(mcp_fault/* asFault */.Ps);
        if (!(outcome instanceof mcp_fault/* Fault */.vC)) {
            const names = Object.keys(offer.capabilities).join(", ") || "no capabilities";
            return { ...outcome, fallback: `${offer.protocolVersion} with ${names}` };
        }
        if (!objects(outcome, session))
            break;
        if (outcome.kind === "ended")
            session = await sessions.next();
    }
    return undefined;
}
/** Opens the next session in one era. `timeoutMs` shortens the wait for the modern handshake. */
async function handshakeIn(era, sessions, timeoutMs) {
    const session = await sessions.next();
    const outcome = await (era === "modern" ? discover(session, timeoutMs) : initialize(session)).catch(mcp_fault/* asFault */.Ps);
    if (!(outcome instanceof mcp_fault/* Fault */.vC))
        return outcome;
    const plainer = era === "legacy" && (await fallBack(outcome, session, sessions));
    return plainer || handshakeFailure(outcome, session.stderr());
}
function handshakeFailure(fault, stderr) {
    return new mcp_fault/* ReadFailure */.lm(fault.kind === "ended" ? "start" : "handshake", fault, { ...(0,remedies/* diagnose */.h4)(fault, stderr), stderr });
}
function is(outcome, kind) {
    return outcome instanceof mcp_fault/* Fault */.vC && outcome.kind === kind;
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
async function initialize(session, extra = {}, given) {
    const { info: clientInfo, isPlain } = session.options.client;
    const capabilities = given?.capabilities ?? (isPlain ? {} : client_profile/* LEGACY_CAPABILITIES */.bl);
    const offer = (protocolVersion) => session.request("initialize", { protocolVersion, capabilities, clientInfo, ...extra });
    // Most servers answer with the version they prefer; a few refuse, and name theirs.
    const result = await offer(given?.protocolVersion ?? LEGACY_VERSIONS[0]).catch((error) => {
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
async function discover(session, timeoutMs) {
    session.useVersion(MODERN_VERSION);
    session.meta = modernMeta(session);
    const result = await session.request("server/discover", {}, timeoutMs);
    return { session, era: "modern", version: MODERN_VERSION, result };
}
function modernMeta({ options: { client } }) {
    return {
        "io.modelcontextprotocol/protocolVersion": MODERN_VERSION,
        "io.modelcontextprotocol/clientInfo": client.info,
        "io.modelcontextprotocol/clientCapabilities": client.isPlain ? {} : client_profile/* CAPABILITIES */.$8,
    };
}
/** Whether a modern client could go on from this answer to `server/discover`. Some servers answer anything with `{}`. */
function offersModern({ supportedVersions, capabilities }) {
    return supportedVersions === undefined ? (0,json_value/* isObject */.Gv)(capabilities) : (0,json_value/* asArray */._j)(supportedVersions).includes(MODERN_VERSION);
}
/** Asks a legacy session, once its lists are read, whether a new one would speak the modern era. */
async function showsSignOfModern(session, timeoutMs) {
    const answer = await session.request("server/discover", { _meta: modernMeta(session) }, timeoutMs).catch(mcp_fault/* asFault */.Ps);
    if (!(answer instanceof mcp_fault/* Fault */.vC))
        return offersModern(answer);
    // These errors say that this connection is bound to the legacy era, so the server knows the modern one.
    return mcp_fault/* MODERN_CODES */.Jd.includes(answer.code) || (answer.code === -32600 && answer.message.includes(MODERN_VERSION));
}

// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/sources/mcp/results.ts
var results = __webpack_require__(44151);
;// CONCATENATED MODULE: ./src/sources/mcp/read-bodies.ts





const MAX_BODIES = 500;
/** What a prompt's arguments are set to. Changing them changes users' baselines. */
const ARGUMENTS = { word: "placard-example", number: "1" };
/** Reads bodies in sessions of their own, so that one which hangs or crashes the server costs no list and no other body. */
async function readBodies(sessions, era, sources) {
    const reading = new Map();
    let session;
    let bytes = 0;
    for (const [key, source] of [...sources].slice(0, MAX_BODIES)) {
        if (!session || session.isOver) {
            const handshake = await handshakeIn(era, sessions);
            if (handshake instanceof mcp_fault/* ReadFailure */.lm)
                return reading.set(key, handshake.message);
            session = handshake.session;
        }
        const body = await readBody(session, source);
        reading.set(key, body instanceof mcp_fault/* Fault */.vC ? body.message : (0,results/* withoutEnvelope */.$0)(body));
        // A server that does one thing at a time would answer nothing else either.
        if (body instanceof mcp_fault/* Fault */.vC && body.kind === "silent")
            session.fail(body);
        bytes += body instanceof mcp_fault/* Fault */.vC ? 0 : (0,json_value/* canonicalJson */.dj)(body).length;
        if (bytes > session.options.limits.totalBytes || session.remainingMs === 0)
            break;
    }
    return reading;
}
async function readBody(session, source) {
    const [method, field, attempts] = typeof source === "string"
        ? ["resources/read", "contents", [{ uri: source }]]
        : ["prompts/get", "messages", attemptsAt(source)];
    let fault = (0,mcp_fault/* refusal */.x5)(method, { message: `its result has no \`${field}\`` });
    for (const params of attempts) {
        const answer = await session.request(method, params, session.options.timeoutSeconds * 250).catch(mcp_fault/* asFault */.Ps);
        if (answer instanceof mcp_fault/* Fault */.vC)
            fault = answer;
        else if (Array.isArray(answer[field]))
            return answer;
        if (fault.kind !== "refused")
            break;
    }
    return fault;
}
/** Arguments have no types, and some that are called optional are not. */
function attemptsAt(prompt) {
    const all = (0,json_value/* asArray */._j)(prompt.arguments);
    const required = all.filter((each) => (0,json_value/* own */.ZV)(each, "required") === true);
    const attempts = [required, all].flatMap((given) => Object.values(ARGUMENTS).map((value) => ({
        name: prompt.name ?? null,
        arguments: Object.fromEntries(given.map((each) => [(0,json_value/* asString */.oJ)((0,json_value/* own */.ZV)(each, "name")) ?? "", value])),
    })));
    return (0,group/* distinctBy */.ey)(attempts, json_value/* canonicalJson */.dj);
}

// EXTERNAL MODULE: ./src/model/surface.ts
var model_surface = __webpack_require__(4626);
// EXTERNAL MODULE: ./src/model/snapshot.ts
var snapshot = __webpack_require__(20709);
// EXTERNAL MODULE: ./src/sources/mcp/inbox.ts
var inbox = __webpack_require__(60081);
// EXTERNAL MODULE: ./src/sources/mcp/session.ts
var session = __webpack_require__(36781);
;// CONCATENATED MODULE: ./src/sources/mcp/settle-timer.ts
/** The least that is waited after a sign that a change may follow, whatever `settle` says. */
const MIN_WAIT_MS = 150;
/** The least time after a change for which activity alone can put off the end of the wait. */
const MIN_ACTIVITY_MS = 1_000;
/** How many times `settle` a server may go on changing its lists, if `timeout` does not allow more. */
const MAX_SETTLE_PERIODS = 10;
const MAX_CHANGES = 200;
/** Tracks when a server's lists have been unchanged for long enough to be final. A quick reading never waits. */
class SettleTimer {
    options;
    #settleMs;
    #beganAt = 0;
    #changedAt = 0;
    #activeAt = Number.NEGATIVE_INFINITY;
    #changes = 0;
    /** The end of the quiet period after which the lists were last read. */
    #confirmed;
    constructor(options) {
        this.options = options;
        this.#settleMs = (options.settleSeconds ?? 0) * 1000;
    }
    begin() {
        this.#beganAt = this.#changedAt = performance.now();
    }
    noteActivity() {
        this.#activeAt = performance.now();
    }
    /** Restarts the quiet period. False when the server has been changing for too long to wait for it. */
    noteChange() {
        this.#changedAt = performance.now();
        this.#confirmed = undefined;
        const allowedMs = Math.max(MAX_SETTLE_PERIODS * this.#settleMs, this.options.timeoutSeconds * 1000);
        return ++this.#changes <= MAX_CHANGES && this.#changedAt - this.#beganAt <= allowedMs;
    }
    get remainingMs() {
        return Math.max(0, this.#endsAt - performance.now());
    }
    confirm() {
        this.#confirmed = this.#endsAt;
    }
    get isConfirmed() {
        return this.options.quick === true || this.#confirmed === this.#endsAt;
    }
    /** Activity that changes nothing counts only for a while, or a server that pings would be waited for without end. */
    get #endsAt() {
        const activeAt = Math.min(this.#activeAt, this.#changedAt + Math.max(this.#settleMs, MIN_ACTIVITY_MS));
        return Math.max(this.#changedAt + this.#settleMs, activeAt + Math.max(this.#settleMs, MIN_WAIT_MS));
    }
}

;// CONCATENATED MODULE: ./src/sources/mcp/lists.ts









/** Some servers announce a change after every request. After this many, a list waits for the quiet period. */
const MAX_FALSE_ALARMS = 5;
const INVALID_PARAMS = -32602;
const EVERY_CHANGE = { toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true };
/** Tools come first, so that they are asked for first. */
const LIST_SOURCES = [
    { list: "tools", method: "tools/list", capability: "tools" },
    { list: "prompts", method: "prompts/list", capability: "prompts" },
    { list: "resources", method: "resources/list", capability: "resources" },
    { list: "resource_templates", method: "resources/templates/list", capability: "resources" },
    { list: "skills", method: "skills/list", capability: "skills", extension: client_profile/* SKILLS_EXTENSION */.NW },
    { list: "events", method: "events/list", capability: "events", extension: client_profile/* EVENTS_EXTENSION */.E6 },
];
/** Reads lists in one session, again whenever the server says that they changed, and once more when it is quiet. */
class ListReader {
    handshake;
    sources;
    options;
    #states = new Map();
    #falseAlarms = new Map();
    #stale = new Set();
    #announced = new Set();
    #settle;
    #hasFirstAnswers = false;
    #answersPing = true;
    constructor(handshake, sources, options) {
        this.handshake = handshake;
        this.sources = sources;
        this.options = options;
        this.#settle = new SettleTimer(options);
        handshake.session.onActivity = (changed) => {
            this.#settle.noteActivity();
            if (changed)
                this.#announced.add(changed);
            for (const source of sources)
                if (source.capability === changed)
                    this.#stale.add(source);
        };
    }
    async read() {
        const { session, era } = this.handshake;
        // Lists that were not advertised wait until the rest are read, since some servers exit on an unknown request.
        const expected = this.sources.filter((source) => source.list === "tools" || this.#isPromised(source));
        await this.#readEach(expected);
        this.#hasFirstAnswers = true;
        this.#settle.begin();
        if (!this.options.quick && expected.some((source) => (0,json_value/* own */.ZV)(this.#capability(source), "listChanged") === true)) {
            this.#settle.noteActivity();
            // 2026-07-28 notifies only subscribers. The reply comes when the subscription ends, so it is not awaited.
            if (era === "modern")
                session.request("subscriptions/listen", { notifications: EVERY_CHANGE }).catch(() => { });
        }
        await this.#followChanges();
        const unasked = this.sources.filter((source) => !source.extension && !this.#states.has(source));
        await this.#readEach(unasked);
        if (unasked.length > 0)
            await this.#followChanges();
        return this.#states;
    }
    #capability({ capability, extension }) {
        const { capabilities } = this.handshake.result;
        // Drafts of an extension advertised it at the top level, and clients still look there.
        return (extension && (0,json_value/* own */.ZV)((0,json_value/* own */.ZV)(capabilities, "extensions"), extension)) ?? (0,json_value/* own */.ZV)(capabilities, capability);
    }
    #isPromised(source) {
        return Boolean(this.#capability(source)) || this.#announced.has(source.capability);
    }
    get #optionalMs() {
        return Math.min(session/* OPTIONAL_REQUEST_MS */.oz, this.handshake.session.remainingMs / 4);
    }
    #readEach(sources) {
        return Promise.all(sources.map((source) => this.#readOne(source)));
    }
    async #readOne(source) {
        const before = this.#states.get(source);
        const promised = this.#isPromised(source);
        const wasAnnounced = this.#stale.delete(source);
        const read = await readPages(this.handshake.session, source, promised ? undefined : this.#optionalMs);
        if (!before) {
            const isLate = this.#hasFirstAnswers && entriesOf(source, read).length > 0;
            this.#states.set(source, { ...read, promised, withdrawn: [], isLate });
            return;
        }
        // A server that has exited shows no client anything more.
        if (!wasAnnounced && read.pages.length === 0 && read.fault?.kind === "ended")
            return;
        const state = { ...before, promised, fault: read.fault };
        this.#states.set(source, state);
        // When a repeated request fails outright, the earlier answer stands.
        if (read.pages.length === 0 || isSame(source, before, read)) {
            this.#falseAlarms.set(source, (this.#falseAlarms.get(source) ?? 0) + 1);
            return;
        }
        const kept = new Set(keysOf(source, read));
        const shown = [...before.withdrawn, ...entriesOf(source, before)];
        const withdrawn = shown.filter((entry) => !kept.has(keyOf(source, entry)));
        Object.assign(state, { pages: read.pages, withdrawn, isLate: true });
        this.#falseAlarms.delete(source);
        if (!this.#settle.noteChange())
            state.fault ??= neverSettles(source);
    }
    async #followChanges() {
        const { session } = this.handshake;
        let isSynced = false;
        while (![...this.#states.values()].some(({ fault }) => fault?.kind === "violation")) {
            const due = [...this.#stale].filter((source) => (this.#falseAlarms.get(source) ?? 0) < MAX_FALSE_ALARMS);
            const isSettled = due.length === 0 && (session.isOver || this.#settle.isConfirmed);
            if (isSettled && isSynced)
                return;
            await (isSettled ? this.#roundTrip() : due.length > 0 ? this.#readEach(due) : this.#awaitQuiet());
            isSynced = isSettled;
        }
    }
    /** Not every change is announced, so only a request at the end of the quiet period shows that there was none. */
    async #awaitQuiet() {
        const { session } = this.handshake;
        await session.idle(this.#settle.remainingMs);
        if (session.isOver || this.#settle.remainingMs > 0)
            return;
        this.#settle.confirm();
        // A list that was out of reach has had its retries, and the server may have asked for a pause.
        const reachable = [...this.#states].filter(([, { fault }]) => fault?.kind !== "unreachable");
        await this.#readEach(reachable.map(([source]) => source));
    }
    /** Flushes the connection: what the server has queued, a second reply included, arrives before this answer. */
    async #roundTrip() {
        if (!this.#answersPing)
            return;
        // 2026-07-28 has no ping.
        const method = this.handshake.era === "modern" ? "server/discover" : "ping";
        const answer = await this.handshake.session.request(method, {}, this.#optionalMs).catch(mcp_fault/* asFault */.Ps);
        this.#answersPing = !(answer instanceof mcp_fault/* Fault */.vC && answer.kind === "silent");
    }
}
function neverSettles({ list, method }) {
    const otherwise = list === "resources"
        ? "If its resources are live data, set `live_resources = true`."
        : "A list that never settles cannot be approved: gate a saved listing of it with `file`.";
    const remedy = `If the server is only slow to start, raise \`timeout\` in placard.toml. ${otherwise}`;
    return new mcp_fault/* Fault */.vC("violation", `${method} was still changing`, remedy);
}
function isSame(source, a, b) {
    return (0,json_value/* sameJson */.Vk)(a.pages, b.pages) || (a.pages.length > 0 && (0,json_value/* sameJson */.Vk)(keysOf(source, a), keysOf(source, b)));
}
function entriesOf({ list }, { pages }) {
    return pages.flatMap((page) => (0,json_value/* asArray */._j)(page[results/* RESULT_FIELDS */.oN[list]]).filter(json_value/* isObject */.Gv));
}
/** In a fixed order, since some servers shuffle. */
function keysOf(source, pages) {
    return entriesOf(source, pages)
        .map((entry) => keyOf(source, entry))
        .sort();
}
/** The same for entries that a baseline would not tell apart, as when only a resource's size has changed. */
function keyOf({ list }, entry) {
    return (0,json_value/* unorderedKey */.Or)((0,snapshot/* canonicalSurface */.y)({ ...(0,model_surface/* emptySurface */.HX)(), [list]: [entry] })[list]);
}
/** Some servers end a list with an empty cursor, and answer that with an earlier page, an empty one or a refusal. */
function isPastTheEnd(page, earlier, list) {
    if (page instanceof mcp_fault/* Fault */.vC)
        return page.kind === "refused" && page.code === INVALID_PARAMS;
    return [...earlier, { [results/* RESULT_FIELDS */.oN[list]]: [], nextCursor: "" }].some((each) => (0,json_value/* sameJson */.Vk)(each, page));
}
/** Follows one list's cursors to the end. `timeoutMs` limits the wait for the first page only. */
async function readPages(session, { list, method }, timeoutMs) {
    const { limits } = session.options;
    const pages = [];
    const cursors = new Set();
    let items = 0;
    let params = {};
    const cutShort = (fault) => ({ pages, fault });
    for (;;) {
        const page = await session.request(method, params, pages.length === 0 ? timeoutMs : undefined).catch(mcp_fault/* asFault */.Ps);
        if (params.cursor === "" && isPastTheEnd(page, pages, list))
            return { pages };
        if (page instanceof mcp_fault/* Fault */.vC)
            return cutShort(page);
        // An empty string may be a cursor like any other, so it is followed.
        const cursor = page.nextCursor ?? null;
        const digest = (0,json_value/* hashJson */.jM)(cursor);
        if (cursors.has(digest))
            return cutShort((0,mcp_fault/* violation */.Qf)(`the cursor of ${method} leads back to an earlier page`));
        cursors.add(digest);
        items += (0,json_value/* asArray */._j)(page[results/* RESULT_FIELDS */.oN[list]]).length;
        if (items > limits.items)
            return cutShort((0,inbox/* limitFault */.us)("items", `${method} has more than ${limits.items} entries`));
        pages.push(page);
        if (cursor === null)
            return { pages };
        if (typeof cursor !== "string" && typeof cursor !== "number")
            return cutShort((0,mcp_fault/* violation */.Qf)(`the cursor of ${method} is not a string`));
        if (pages.length >= limits.pages)
            return cutShort((0,inbox/* limitFault */.us)("pages", `${method} has more than ${limits.pages} pages`));
        params = { cursor };
    }
}

;// CONCATENATED MODULE: ./src/sources/mcp/read-surface.ts






async function readSurface(sessions, handshake, afterLists) {
    const sources = LIST_SOURCES.filter(({ list }) => !sessions.options.omit?.includes(list));
    const states = await readLists(sessions, handshake, sources, afterLists);
    await recoverFromExit(sessions, handshake, states);
    const all = [...states.values()];
    // A list that is refused to the plain client is no gap: no agent can read it through such a client.
    for (const state of sessions.client.isPlain ? all : []) {
        if (!state.fault || isRejection(state.fault))
            Object.assign(state, { fault: undefined, promised: false });
    }
    const withdrawn = [...states].filter(([, state]) => state.withdrawn.length > 0);
    const earlier = Object.fromEntries(withdrawn.map(([{ list }, state]) => [list, state.withdrawn]));
    return {
        ...assemble(handshake, states),
        version: handshake.version,
        fallback: handshake.fallback,
        isLate: all.some(({ isLate }) => isLate),
        ...(withdrawn.length > 0 && { earlier: { ...(0,model_surface/* emptySurface */.HX)(), ...earlier } }),
    };
}
/** Whether the server refused or exited, as opposed to being slow, out of reach or in breach of the protocol. */
function isRejection(fault) {
    return fault?.kind === "refused" || fault?.kind === "ended";
}
async function readLists(sessions, handshake, sources, afterLists) {
    const { session } = handshake;
    const states = await new ListReader(handshake, sources, sessions.options).read();
    const violation = session.fault?.kind === "violation" ? session.fault : undefined;
    await afterLists?.(handshake, states);
    await sessions.close();
    for (const [source, state] of states) {
        state.stderr = session.stderr();
        // A violation casts doubt on what was already read, as it may be a second reply to any of it.
        if (violation && (state.promised || state.pages.length > 0 || source === sources[0]))
            state.fault = violation;
        // Lists that were neither promised nor begun are not affected.
        else if (violation)
            states.delete(source);
    }
    return states;
}
/** Some servers exit after one list. Each list that was lost gets a process of its own, once. */
async function recoverFromExit(sessions, first, states) {
    const lost = LIST_SOURCES.filter((source) => states.get(source)?.fault?.kind === "ended");
    const promised = lost.filter((source) => states.get(source)?.promised);
    const unpromised = lost.filter((source) => !promised.includes(source));
    for (const sources of [...promised.map((source) => [source]), unpromised]) {
        if (sources.length === 0)
            continue;
        const handshake = await handshakeIn(first.era, sessions);
        if (handshake instanceof mcp_fault/* ReadFailure */.lm)
            return;
        for (const [source, state] of await readLists(sessions, handshake, sources)) {
            if (state.fault?.kind !== "ended")
                states.set(source, state);
        }
    }
}
/** Whether the server has no such list, as opposed to failing to give it. */
function isAbsent({ list }, { pages, fault, promised }) {
    // Hand-written servers answer methods that they do not know with an empty result.
    if (!fault)
        return !promised && pages.every((page) => (page[results/* RESULT_FIELDS */.oN[list]] ?? null) === null);
    if (pages.length > 0 || fault.kind === "violation")
        return false;
    if (list !== "tools")
        return !promised || fault.code === mcp_fault/* METHOD_NOT_FOUND */.X$;
    return !promised && (isRejection(fault) || fault.kind === "silent");
}
function assemble(handshake, states) {
    const offered = [...states].filter(([source, state]) => !isAbsent(source, state));
    const lists = Object.fromEntries(offered.map(([{ list }, { pages }]) => [list, pages]));
    const { surface, gaps: malformed } = (0,results/* toSurface */.H6)({ handshake: handshake.result, lists });
    const cut = offered.flatMap(([{ list }, { fault, stderr }]) => fault ? [{ list, problem: fault.message, ...(0,remedies/* diagnose */.h4)(fault, stderr), ...(stderr && { stderr }) }] : []);
    const gaps = model_surface/* LIST_NAMES */.Kv.flatMap((list) => [...cut, ...malformed].find((gap) => gap.list === list) ?? []);
    const [gap] = gaps;
    const nothingAnswered = offered.every(([, { pages, fault }]) => pages.length === 0 && fault?.kind !== "refused");
    const fault = offered.find(([{ list }]) => list === gap?.list)?.[1].fault;
    if (gap && fault && nothingAnswered)
        throw new mcp_fault/* ReadFailure */.lm("list", fault, gap);
    return { surface, gaps };
}

;// CONCATENATED MODULE: ./src/sources/mcp/read-server.ts








/** The wait for the modern handshake, when nothing suggests that the server speaks it. */
const GUESS_MS = 5_000;
/** The wait for an optional answer from a server that has already ignored a request. */
const IGNORED_BEFORE_MS = 500;
/** Reads one server in each era that it speaks and as each client, and leaves nothing of it running. */
async function readServer(server, afterLists) {
    const further = new FurtherReadings(server);
    try {
        return await readAllWays(server, further, afterLists);
    }
    finally {
        await further.stop();
        server.options.signal.throwIfAborted();
    }
}
async function readAllWays(server, further, afterLists) {
    const { transport, options } = server;
    let hasSign = false;
    const afterFirstLists = async (handshake, states) => {
        await afterLists?.(handshake, states);
        if (handshake.era === "modern" || transport === "http")
            return;
        const hasIgnored = [...states.values()].some(({ fault }) => fault?.kind === "silent");
        hasSign = await showsSignOfModern(handshake.session, hasIgnored ? IGNORED_BEFORE_MS : session/* OPTIONAL_REQUEST_MS */.oz);
    };
    let { era, outcome: main } = await readFirst(server, afterFirstLists, (era) => further.beginEarly(era, true));
    let otherEra;
    if (era === "legacy" && isWhole(main)) {
        // A new HTTP request costs next to nothing. A quick reading starts a new process only after a sign.
        if (transport === "http" || (transport === "stdio" && !options.quick))
            otherEra = await further.guessModern();
        if (hasSign)
            otherEra ??= await further.inEra("modern");
    }
    const isHidden = otherEra !== undefined && transport === "stdio" && !hasSign;
    if (era === "modern" && transport === "stdio") {
        const legacy = await further.inEra("legacy");
        if (legacy)
            [era, main, otherEra] = ["legacy", legacy, main];
    }
    if (main instanceof errors/* ScanFailure */.k2)
        throw main;
    const environment = { protocol_version: main.version, ...(main.fallback && { handshake: main.fallback }) };
    const listing = { surface: main.surface, gaps: [], transport, environment, quickSuffices: !isHidden };
    add(listing, undefined, main, "");
    if (otherEra)
        add(listing, "era", otherEra, `under ${MODERN_VERSION}, `);
    if (options.secondReading && isWhole(main)) {
        add(listing, "client", await further.asSecond(era), "in the second reading, ");
    }
    for (const each of otherEra ? [era, "modern"] : [era]) {
        if (options.quick || listing.gaps.length > 0)
            break;
        const plain = await further.asPlain(each);
        if (plain instanceof mcp_fault/* ReadFailure */.lm && (await needsCapabilities(server, each, plain))) {
            listing.environment.plain_client = "turned away";
            // An exit can be an accident, so the plain client is tried again on each run.
            if (plain.fault.kind === "ended")
                listing.quickSuffices = false;
        }
        else
            add(listing, "plain", plain, "for a client without capabilities, ");
    }
    await options.onListed?.();
    if (options.readBodies)
        listing.bodies = await bodiesOf(server, listing, era, otherEra ? "modern" : era);
    return listing;
}
/** Reads twice, to see what varies with time, with the process, with the era or with the client's name. */
async function bodiesOf(server, { surface, others = [], gaps }, era, otherEra) {
    const sources = (0,bodies/* bodySources */.bt)(surface, ...others.map((other) => other.surface));
    if (sources.size === 0 || gaps.length > 0)
        return undefined;
    const { capable } = clientsOf(server);
    const read = (each, client) => withSessions(server, client, (sessions) => readBodies(sessions, each, sources));
    const first = read(era, capable);
    if (server.options.quick)
        return [await first];
    if (!server.options.isolated)
        await first;
    const both = [first, read(otherEra, server.transport === "stdio" ? client_profile/* SECOND_CLIENT */.N0 : capable)];
    // Neither may be left running when the other throws.
    await Promise.allSettled(both);
    return Promise.all(both);
}
/** A listing that is already incomplete is reported at once, without further readings. */
function isWhole(outcome) {
    return !(outcome instanceof errors/* ScanFailure */.k2) && outcome.gaps.length === 0;
}
/** Adds the main reading, or a `reader`'s. One that failed leaves the others standing, with a gap. */
function add(listing, reader, outcome, when) {
    const failed = outcome instanceof errors/* ScanFailure */.k2;
    if (!failed) {
        const { surface, earlier, isLate } = outcome;
        if (reader || earlier)
            listing.others ??= [];
        if (reader)
            listing.others?.push({ reader, surface });
        if (earlier)
            listing.others?.push({ reader: reader === "plain" ? reader : "earlier", surface: earlier });
        if (isLate)
            listing.quickSuffices = false;
    }
    for (const gap of failed ? [gapOf(outcome)] : outcome.gaps) {
        if (!listing.gaps.some(({ list }) => list === gap.list))
            listing.gaps.push({ ...gap, problem: when + gap.problem });
    }
}
function gapOf({ message, remedy, stderr, cause }) {
    return { list: "tools", problem: message, remedy, ...(stderr && { stderr }), ...(cause && { cause }) };
}
/** Reads in whichever era answers first. A failed handshake is thrown, since no era is then left to try. */
function readFirst(server, afterLists, onHandshake) {
    return withSessions(server, clientsOf(server).capable, async (sessions) => {
        const handshake = await firstHandshake(sessions, server.transport === "stdio");
        onHandshake?.(handshake.era);
        return { era: handshake.era, outcome: await readSurface(sessions, handshake, afterLists).catch(mcp_fault/* asFailure */.h_) };
    });
}
/** The readings after the first, each made once. */
class FurtherReadings {
    #begun = new Map();
    #stopped = new AbortController();
    #server;
    constructor({ options, ...server }) {
        const signal = AbortSignal.any([options.signal, this.#stopped.signal]);
        this.#server = { ...server, options: { ...options, signal } };
    }
    /** Starts an isolated server's other readings side by side, so that `settle` is waited for once. */
    beginEarly(era, withOtherEra = false) {
        const { isolated, quick, secondReading } = this.#server.options;
        if (!isolated || quick)
            return;
        void this.asPlain(era);
        if (secondReading && era === "legacy")
            void this.asSecond(era);
        if (withOtherEra)
            void (era === "modern" ? this.inEra("legacy") : this.guessModern());
    }
    inEra(era) {
        return this.#once(era, () => this.#readIfSpoken(era, false));
    }
    guessModern() {
        return this.#once("guess", () => this.#readIfSpoken("modern", true));
    }
    asSecond(era) {
        return this.#once(`second ${era}`, () => readAs(this.#server, era, client_profile/* SECOND_CLIENT */.N0));
    }
    asPlain(era) {
        const { transport, options } = this.#server;
        // A remote server has been waited for already, and is the same program for every session.
        const server = { ...this.#server, options: { ...options, quick: transport !== "stdio" } };
        return this.#once(`plain ${era}`, () => readAs(server, era, clientsOf(server).plain));
    }
    /** Gives nothing when the server turns out not to speak that era. */
    #readIfSpoken(era, isGuess) {
        return withSessions(this.#server, clientsOf(this.#server).capable, async (sessions) => {
            const handshake = await handshakeIn(era, sessions, isGuess ? GUESS_MS : undefined);
            if (handshake instanceof mcp_fault/* ReadFailure */.lm) {
                // A guess is expected to fail, so of its failures only a breach of the protocol is reported.
                return (isGuess ? handshake.fault.kind === "violation" : !isRejection(handshake.fault)) ? handshake : undefined;
            }
            if (era === "modern" && !offersModern(handshake.result))
                return undefined;
            this.beginEarly(era);
            return readSurface(sessions, handshake);
        }).catch(mcp_fault/* asFailure */.h_);
    }
    #once(key, read) {
        const reading = this.#begun.get(key) ?? read();
        this.#begun.set(key, reading);
        // One that turns out not to be needed is never awaited.
        reading.catch(() => { });
        return reading;
    }
    async stop() {
        this.#stopped.abort();
        await Promise.allSettled(this.#begun.values());
    }
}
function readAs(server, era, client) {
    return withSessions(server, client, async (sessions) => {
        const handshake = await handshakeIn(era, sessions);
        return handshake instanceof mcp_fault/* ReadFailure */.lm ? handshake : readSurface(sessions, handshake);
    }).catch(mcp_fault/* asFailure */.h_);
}
/** Whether the plain client was rejected for its lack of capabilities, and not because the server starts only once. */
async function needsCapabilities(server, era, { fault }) {
    // Some remote servers allow one session in their life, and have just given it.
    if (!isRejection(fault) || server.transport !== "stdio")
        return isRejection(fault);
    const handshake = await withSessions(server, clientsOf(server).capable, (sessions) => handshakeIn(era, sessions));
    return !(handshake instanceof mcp_fault/* ReadFailure */.lm);
}
function clientsOf({ transport }) {
    return transport === "stdio" ? client_profile/* LOCAL_CLIENTS */.L4 : client_profile/* REMOTE_CLIENTS */.iC;
}
async function withSessions(server, client, read) {
    const sessions = new session/* Sessions */.AN(server.connect, server.options, client);
    try {
        return await read(sessions);
    }
    finally {
        await sessions.close();
        // An abort outranks whatever it caused, such as the exit of the server.
        server.options.signal.throwIfAborted();
    }
}


/***/ }),

/***/ 53817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ OTHERWISE),
/* harmony export */   F_: () => (/* binding */ CHECK_TARGET),
/* harmony export */   er: () => (/* binding */ placeholderAdvice),
/* harmony export */   h4: () => (/* binding */ diagnose)
/* harmony export */ });
/* harmony import */ var _lib_text_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26399);

const COMPLAINT = /requir|missing|not (?:set|defined|found|provided|configured)|unset|undefined|must|need|\bset\b|provide|KeyError/i;
const VARIABLE = /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b/g;
// Error codes and runtime settings are spelled like variables.
const NOT_A_CREDENTIAL = /^(?:ERR|NODE|NPM_CONFIG|EAI|XDG|LD)_|_(?:NOT_FOUND|ERROR|FAILED)$/;
const MAX_VARIABLES = 8;
const NO_NETWORK = /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|UnknownHostException)\b|failure in name resolution|name or service not known|network is unreachable|dial (?:tcp|udp)|fetch failed|failed to (?:make request|resolve|lookup address)|could not resolve host|dns error|ProxyError|tunnel connection failed/i;
/** How runtimes name the host in such a complaint. */
const HOST = /(?:(?:ENOTFOUND|EAI_AGAIN|\blookup|resolve(?: host:)?|UnknownHostException:) '?|host='|(?:request|fetch|GET|POST).{0,20}?https?:\/\/)((?:[\w-]+\.)+[a-z][\w-]*)/gi;
const LOCAL_SERVICE = /(?:ECONNREFUSED|dial tcp|connect(?:ing|ion)? to(?: server at)?) "?(?:127\.0\.0\.1|localhost|\[?::1)|host='(?:localhost|127\.0\.0\.1)'/i;
const NO_PROGRAM = /(?:env: ['‘]?|sh: (?:line )?\d+: (?:exec: )?)([\w.+-]+)['’]?: (?:No such file|(?:command )?not found)|spawn(?:Sync)? ([\w.+-]+) ENOENT|exec: "([\w.+-]+)": executable file not found|execut(?:e\b|e_child)[\s\S]{0,300}?No such file or directory: '([\w.+-]+)'/;
const UNBUILT = /Could not locate the bindings file|Cannot find module '[^']*\.node'|postinstall|failed to install correctly/i;
const BROKEN_IMPORT = [
    /(?:No module named|cannot import name '\w+' from(?: partially initialized module)?|AttributeError: module) '([\w.]+)'/,
    /(?:Cannot find (?:module|package)|The requested module) '(?!node:)([^'\s]+)'/,
    /ERR_(?:PACKAGE_PATH_NOT_EXPORTED|REQUIRE_ESM)\b.*node_modules\/((?:@[\w.-]+\/)?[\w.-]+)/,
    // A call that an older release took. The traceback does not say whose it is.
    /^(?:AttributeError: '\w+' object has no attribute|TypeError: .*(?:unexpected keyword argument|no longer accepts))()/m,
];
const OLD_NODE = /ERR_UNKNOWN_BUILTIN_MODULE|module 'node:|(?:requires?|needs?|minimum|upgrade|unsupported)(?: \w+){0,2} node(?:\.?js)?(?: version| v?\d| ?>)|\bnode(?:\.?js)? (?:version )?[v>= ]*\d.{0,40} is required/i;
const NO_LOGIN = /not (?:logged|signed) in|please (?:log|sign) ?in|\brun\b.{1,40}\blogin\b/i;
const OTHERWISE = "gate a saved listing of it with `file`, or leave it out with `exclude`";
/** For an exit that nothing explains. */
const CHECK_TARGET = `Check that its command starts an MCP server on stdio, with the arguments and settings that its documentation asks for. If it cannot start without a real account, file or service, ${OTHERWISE}.`;
/** What to do about a fault: its own remedy, unless the server said what it lacks. */
function diagnose(fault, stderr) {
    const isExplained = ["ended", "refused", "timeout"].includes(fault.kind);
    const hint = isExplained ? hintFrom(`${stderr ?? ""}\n${fault.message}`, fault.kind === "timeout") : undefined;
    if (!hint)
        return { remedy: fault.remedy };
    // A server that is still running may have printed no more than a warning.
    return fault.kind === "timeout" ? { ...hint, remedy: `${fault.remedy} ${hint.remedy}` } : hint;
}
function hintFrom(output, isRunning) {
    if (/^On stdout: content-length|(?:missing|invalid|expected|no) .{0,20}content-length/im.test(output)) {
        const remedy = `It uses \`Content-Length\` framing, while MCP on stdio is one JSON message to a line. Use a release that does that, or ${OTHERWISE}.`;
        return { remedy };
    }
    if (UNBUILT.test(output)) {
        const remedy = "It seems to need what a package's install script makes. Set `install_scripts = true`.";
        return { remedy, cause: { kind: "install-scripts" } };
    }
    const broken = BROKEN_IMPORT.map((form) => form.exec(output)).find(Boolean);
    // A traceback quotes code, whose constants look like variables, so only what follows a failed import counts.
    const names = variablesMissingIn(broken?.[1] ? output.slice(broken.index + broken[0].length) : output);
    const module = broken?.[1];
    if (module !== undefined && names.length === 0 && !isRunning) {
        return { remedy: "It fails on one of its dependencies.", cause: { kind: "import", module } };
    }
    if (names.length > 0)
        return placeholderAdvice(names);
    const program = NO_PROGRAM.exec(output)?.slice(1).find(Boolean);
    if (program) {
        const remedy = `It runs \`${program}\`, which the sandbox does not have. Install that under /usr, in the workflow too, or ${OTHERWISE}.`;
        return { remedy, cause: { kind: "toolchain", program } };
    }
    if (LOCAL_SERVICE.test(output)) {
        const reason = "it needs a service on the same machine";
        return {
            remedy: `It connects to localhost, where the sandbox has nothing: ${OTHERWISE}.`,
            cause: { kind: "machine", reason },
        };
    }
    if (NO_NETWORK.test(output)) {
        const hosts = [...new Set([...output.matchAll(HOST)].flatMap(([, host]) => host ?? []))];
        const remedy = "The server seems to need the network, which the sandbox withholds. Name its hosts in `network`, or gate a saved listing of it with `file`.";
        return { remedy, cause: { kind: "network", hosts } };
    }
    if (OLD_NODE.test(output) && !isRunning) {
        const remedy = "It seems to need a newer Node.js. Run Placard with one, in the workflow too, or pin an earlier release of the server.";
        return { remedy };
    }
    if (!NO_LOGIN.test(output))
        return undefined;
    const remedy = `It wants a login of its own, and the sandbox has an empty home. Give it a token with \`env\`, or ${OTHERWISE}.`;
    return { remedy, cause: { kind: "login" } };
}
function placeholderAdvice(names) {
    const line = `placeholder_env = [${names.map(_lib_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .tomlString */ .Ge).join(", ")}]`;
    const remedy = `Add \`${line}\` to the server in placard.toml. If it needs a real value, use \`env\` or \`set_env\` instead.`;
    return { remedy, cause: { kind: "variables", names } };
}
function variablesMissingIn(output) {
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


/***/ }),

/***/ 36781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ Sessions),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   oz: () => (/* binding */ OPTIONAL_REQUEST_MS)
/* harmony export */ });
/* unused harmony export Session */
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46807);
/* harmony import */ var _client_profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95186);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64837);
/* harmony import */ var _inbox_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60081);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37279);





/** The time-out of a request that a server is free to ignore. */
const OPTIONAL_REQUEST_MS = 2_000;
// Each answer costs memory or an HTTP request. A rate leaves room for a server that pings while it is waited for.
const MAX_REQUESTS_PER_SECOND = 100;
// A longer delay makes `setTimeout` fire at once.
const MAX_TIMER_MS = 2 ** 31 - 1;
const LIST_CHANGED = /^notifications\/(tools|prompts|resources|skills|events)\/list_changed$/;
/** JSON-RPC with one running server, able to send only listing methods. */
class Session {
    options;
    /** Added to every request, as 2026-07-28 requires. */
    meta;
    /** Called when the server asked for something, or said that the lists of one capability changed. */
    onActivity;
    #channel;
    #exchanges = new Map();
    #rejections = [];
    #serverRequests = 0;
    #failure;
    #deadline = 0;
    #timer;
    #wake;
    #openedAt = performance.now();
    #onAbort = () => this.fail(this.options.signal.reason);
    constructor(options) {
        this.options = options;
    }
    /** The clock starts once `connect` is done, so that a slow download or sandbox costs the server nothing. */
    static async open(connect, options) {
        options.signal.throwIfAborted();
        const session = new Session(options);
        session.#channel = await connect(new _inbox_js__WEBPACK_IMPORTED_MODULE_3__/* .Inbox */ .bO(options.limits, session));
        session.#startClock();
        options.signal.addEventListener("abort", session.#onAbort);
        if (options.signal.aborted)
            session.#onAbort();
        return session;
    }
    #startClock() {
        const { remainingMs } = this.options;
        this.#deadline = performance.now() + remainingMs;
        this.#timer = setTimeout(() => this.fail(this.#noAnswer("timeout")), Math.min(remainingMs, MAX_TIMER_MS));
    }
    get remainingMs() {
        return Math.max(0, this.#deadline - performance.now());
    }
    /** What ended the session, unless it was an abort. */
    get fault() {
        return this.#failure?.reason instanceof _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC ? this.#failure.reason : undefined;
    }
    get isOver() {
        return this.#failure !== undefined;
    }
    stderr() {
        return this.#channel?.stderr?.() || undefined;
    }
    /** Waits that long, or until the server is active or the session ends. The time-out then starts afresh. */
    async idle(ms) {
        clearTimeout(this.#timer);
        await new Promise((wake) => {
            this.#wake = wake;
            this.#timer = setTimeout(wake, ms);
        });
        clearTimeout(this.#timer);
        this.#startClock();
    }
    useVersion(version) {
        this.#channel?.useVersion?.(version);
    }
    /** With `timeoutMs`, gives up on this request alone after that long. */
    request(method, params = {}, timeoutMs) {
        let timer;
        return this.#whileOpen((resolve, reject) => {
            const id = this.#exchanges.size + 1;
            const exchange = { method, resolve, reject };
            const abandon = () => {
                exchange.abandoned = true;
                reject(this.#noAnswer("silent"));
            };
            this.#exchanges.set(id, exchange);
            if (timeoutMs !== undefined)
                timer = setTimeout(abandon, timeoutMs);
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
        if ("method" in message) {
            (0,_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .assertAllowed */ .Bs)(message.method);
            this.options.onSend?.(message.method);
        }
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
            this.#notice(method.split("/")[1]);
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
        if (!exchange || (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(exchange.reply, reply))
            return;
        const { method } = exchange;
        if (exchange.reply)
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`the server gave two different replies to one ${method} request`);
        if (result !== null && error !== null)
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`the reply to ${method} has both a result and an error`);
        exchange.reply = reply;
        if ((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(result))
            exchange.resolve(result);
        else
            exchange.reject((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .refusal */ .x5)(method, error ?? { message: "its result is not an object" }));
        // Entries that come after the wait for them has ended show that the list exists after all.
        const hasEntries = Object.values((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .asObject */ .eB)(result)).some((field) => (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .asArray */ ._j)(field).length > 0);
        if (exchange.abandoned && hasEntries)
            this.#notice(method.split("/")[0]);
    }
    #answer(id, method) {
        const seconds = Math.ceil((performance.now() - this.#openedAt) / 1000);
        if (++this.#serverRequests > MAX_REQUESTS_PER_SECOND * seconds) {
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .violation */ .Qf)(`the server made more than ${MAX_REQUESTS_PER_SECOND} requests of its own a second`);
        }
        this.#notice();
        // If the answer is lost and the server needed it, a list goes unanswered, which is reported.
        this.#send({ id, ...(0,_client_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .answerTo */ .oy)(method, this.options.client) }).catch(() => { });
    }
    #notice(changed) {
        this.onActivity?.(changed);
        this.#wake?.();
    }
    #noAnswer(kind) {
        const remedy = "If the server is only slow, raise `timeout` in placard.toml.";
        return new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(kind, `the server ${_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_ANSWER */ .Dn} ${this.options.timeoutSeconds} s`, remedy);
    }
    /** Ends the session: every request, now or later, rejects with the first reason given. */
    fail(reason) {
        if (this.#failure)
            return;
        this.#failure = { reason };
        for (const reject of this.#rejections)
            reject(reason);
        this.#wake?.();
    }
    async close() {
        clearTimeout(this.#timer);
        this.options.signal.removeEventListener("abort", this.#onAbort);
        this.fail(new Error("The session is closed."));
        await this.#channel?.close();
    }
}
/** The sessions of one reading: one open at a time, all sharing one time-out. */
class Sessions {
    connect;
    options;
    client;
    #current;
    #remainingMs;
    constructor(connect, options, client = _client_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .LOCAL_CLIENTS */ .L4.capable) {
        this.connect = connect;
        this.options = options;
        this.client = client;
        this.#remainingMs = options.timeoutSeconds * 1000;
    }
    async next() {
        await this.close();
        const { options, client } = this;
        const limits = (0,_inbox_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(options.limits);
        this.#current = await Session.open(this.connect, { ...options, limits, client, remainingMs: this.#remainingMs });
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


/***/ })

};
;