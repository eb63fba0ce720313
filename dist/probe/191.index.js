"use strict";
exports.id = 191;
exports.ids = [191];
exports.modules = {

/***/ 7191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Containers: () => (/* binding */ Containers)
});

// EXTERNAL MODULE: ./src/sandbox/limits.ts
var sandbox_limits = __webpack_require__(1512);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/sandbox/proxy/relay.ts
var proxy_relay = __webpack_require__(4709);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/sandbox/arrange.ts
var arrange = __webpack_require__(6523);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
;// CONCATENATED MODULE: ./src/sandbox/container/engine.ts




const COMMAND_SECONDS = 60;
const REMEDY = "Install Docker or Podman and start it, so that `docker info` or `podman info` works for this user.";
/** The first engine that answers and runs Linux containers. */
async function probeEngine(host, preferred = "docker") {
    const env = { ...host.env, PATH: (0,executables/* trustedPath */.zu)(host.env).join(external_node_path_.delimiter) };
    const problems = [];
    for (const command of new Set([preferred, "docker", "podman"])) {
        const executable = (0,executables/* findExecutable */.oq)(command, host.env);
        if (!executable)
            continue;
        const { stdout, failure } = await ask({ executable, env }, ["info", "--format", "{{json .}}"], host.signal);
        const info = parseAnswer(stdout) ?? {};
        if (failure === undefined && (info.OSType ?? info.host?.os) === "linux") {
            const rootless = info.host?.security?.rootless ?? info.SecurityOptions?.includes("name=rootless") ?? false;
            const version = info.ServerVersion ?? info.version?.Version ?? "";
            return { works: true, engine: { name: info.host ? "podman" : "docker", executable, version, rootless, env } };
        }
        problems.push(`${command} does not work (${info.ServerErrors?.[0] ?? failure ?? "it runs no Linux containers"})`);
    }
    return { works: false, problem: problems.join(", and ") || "neither docker nor podman is on PATH", remedy: REMEDY };
}
/** `purpose` completes the sentence "… needs a container engine". */
async function requireEngine(purpose, host, preferred) {
    const probe = await probeEngine(host, preferred);
    if (probe.works)
        return probe.engine;
    throw new errors/* ScanFailure */.k2("start", `${purpose} needs a container engine, but ${probe.problem}.`, probe.remedy);
}
/** Runs one of the engine's short commands. Rejects only with the abort reason. */
async function ask({ executable, env }, args, signal, seconds = COMMAND_SECONDS) {
    const options = { env, timeout: seconds * 1000, windowsHide: true, ...(signal && { signal }) };
    const answer = await new Promise((resolve) => {
        (0,external_node_child_process_.execFile)(executable, args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve({ stdout });
            const complaint = error.killed ? `no answer in ${seconds} s` : stderr.trim().split("\n").at(-1);
            resolve({ stdout, failure: complaint || `it ended with ${error.code ?? error.signal}` });
        }).stdin?.end();
    });
    signal?.throwIfAborted();
    return answer;
}
function parseAnswer(stdout) {
    try {
        return JSON.parse(stdout) ?? undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/container/ownership.ts







const NAME = /^placard-([1-9]\d*)-[a-f0-9]{12}$/;
/** Marks the containers whose owners' process ids mean something here. Several machines can share one engine. */
function ownerLabel() {
    const namespace = process.platform === "linux" ? (0,external_node_fs_.readlinkSync)("/proc/self/ns/pid") : "";
    return `placard.machine=${(0,external_node_crypto_.createHash)("sha256").update(`${(0,external_node_os_.hostname)()} ${namespace}`).digest("hex").slice(0, 16)}`;
}
function containerName(owner = process.pid) {
    return `placard-${owner}-${(0,external_node_crypto_.randomBytes)(6).toString("hex")}`;
}
/** The start of a temporary directory's path, which tells a later run whose it was. */
function stagingPrefix(owner = process.pid) {
    return (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `${ownerLabel()}-${owner}-`);
}
function removal(...names) {
    return ["rm", "--force", "--volumes", ...names];
}
/** Removes the containers of runs that died together with their watchdog, and the files of any killed run. */
async function sweep(engine, signal) {
    const { stdout } = await ask(engine, ["ps", "--all", `--filter=label=${ownerLabel()}`, "--format={{.Names}}"], signal);
    const orphans = stdout.split(/\s+/).filter((name) => {
        const owner = NAME.exec(name)?.[1];
        return owner !== undefined && isDead(Number(owner));
    });
    if (orphans.length > 0)
        await ask(engine, removal(...orphans), signal);
    await sweepStaging().catch(() => { });
}
async function sweepStaging() {
    for (const name of await (0,promises_.readdir)((0,external_node_os_.tmpdir)())) {
        const path = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), name);
        const owner = Number(name.split("-")[1]);
        if (!(owner > 0) || !path.startsWith(stagingPrefix(owner)) || !isDead(owner))
            continue;
        if ((await (0,promises_.lstat)(path)).uid === (process.getuid?.() ?? 0))
            await (0,promises_.rm)(path, { recursive: true, force: true });
    }
}
function isDead(pid) {
    try {
        process.kill(pid, 0);
        return false;
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === "ESRCH";
    }
}

;// CONCATENATED MODULE: ./src/sandbox/container/mounts.ts







/** On Windows, a path inside the sandbox that was joined on this machine has the wrong separators. */
function insidePath(word) {
    return process.platform === "win32"
        ? word.replace(/(?:\b[A-Za-z]:)?(\\placard\\.*)/, (_, path) => path.replaceAll("\\", "/"))
        : word;
}
/** Turns mounts into the engine's options, with the small files that those need in a private directory. */
async function stageMounts(mounts, engine, user, diskMb) {
    const directory = (0,paths/* realPath */.Ye)(await (0,promises_.mkdtemp)(stagingPrefix()));
    const staged = (name) => (0,external_node_path_.join)(directory, name);
    const lent = [];
    const cleanUp = async () => {
        await Promise.allSettled(lent.map((path) => chownTree(path, 0, 0)));
        await (0,promises_.rm)(directory, { recursive: true, force: true }).catch(() => { });
    };
    /** Only when Placard is root, whose files the container's user may be unable to use. */
    async function lend({ source, target, writable }, index) {
        const stats = await (0,promises_.stat)(source);
        const forOthers = stats.isDirectory() ? 0o005 : 0o004;
        if (writable) {
            lent.push(source);
            await (0,promises_.chmod)(source, stats.mode | forOthers);
            await chownTree(source, user.uid, user.gid);
            return source;
        }
        if ((stats.mode & forOthers) === forOthers)
            return source;
        const copy = staged(String(index));
        const hidden = new Set(mounts.flatMap((mount) => (mount.kind === "hide" ? mount.target : [])));
        const filter = async (from, to) => {
            if (!hidden.has((0,external_node_path_.join)(target, (0,external_node_path_.relative)(source, from))))
                return true;
            // The cover still needs something to be mounted on.
            await ((await (0,promises_.stat)(from)).isDirectory() ? (0,promises_.mkdir)(to) : (0,promises_.writeFile)(to, ""));
            return false;
        };
        await (0,promises_.cp)(source, copy, { recursive: true, verbatimSymlinks: true, filter });
        await chownTree(copy, user.uid, user.gid);
        return copy;
    }
    async function optionsOf(mount, index) {
        const target = insidePath(mount.target);
        if (mount.kind === "hide")
            return [bind(staged(mount.directory ? "directory" : "file"), target)];
        if (mount.kind === "bind") {
            const source = (0,paths/* realPath */.Ye)(mount.source);
            return [bind(user.isStranger ? await lend({ ...mount, source }, index) : source, target, mount.writable)];
        }
        // The option has no quoting, so the rest of such a name would be read as flags.
        if (/[:,]/.test(target))
            return [];
        // Over a directory that the image has, runc keeps that directory's mode, so the user must own the mount.
        const owner = engine.name === "podman" ? "U,notmpcopyup" : `uid=${user.uid},gid=${user.gid}`;
        return [`--tmpfs=${target}:rw,exec,nosuid,nodev,size=${diskMb}m,${owner}`];
    }
    try {
        await (0,promises_.writeFile)(staged("file"), "", { mode: 0 });
        await (0,promises_.mkdir)(staged("directory"));
        await (0,promises_.writeFile)(staged("passwd"), `placard:x:${user.uid}:${user.gid}::${sandbox_plan/* INSIDE */.bj.home}:/bin/sh\n`);
        await (0,promises_.writeFile)(staged("group"), `placard:x:${user.gid}:\n`);
        const all = (0,arrange/* arrange */.N)([
            ...["passwd", "group"].map((name) => ({ kind: "bind", source: staged(name), target: `/etc/${name}` })),
            ...["/tmp", sandbox_plan/* INSIDE */.bj.home].map((target) => ({ kind: "empty", target })),
            ...mounts,
        ]);
        const options = [];
        for (const [index, mount] of all.entries())
            options.push(...(await optionsOf(mount, index)));
        return { options, directory, cleanUp };
    }
    catch (error) {
        await cleanUp();
        throw error;
    }
}
/** Both engines read this option as CSV. Quoting keeps a file's name from adding fields of its own. */
function bind(source, target, writable = false) {
    if (/[\r\n]/.test(source + target)) {
        throw new errors/* ScanFailure */.k2("start", `${JSON.stringify(target)} cannot be mounted or hidden.`, "Rename it without the line break.");
    }
    const fields = ["type=bind", `source=${source}`, `target=${target}`, ...(writable ? [] : ["readonly"])];
    return `--mount=${fields.map((field) => `"${field.replaceAll('"', '""')}"`).join(",")}`;
}
/** Follows no link, since a package may have left one that leads anywhere. */
async function chownTree(path, uid, gid, mayBeDirectory = true) {
    await (0,promises_.lchown)(path, uid, gid);
    const entries = mayBeDirectory ? await (0,promises_.readdir)(path, { withFileTypes: true }).catch(() => []) : [];
    await Promise.all(entries.map((entry) => chownTree((0,external_node_path_.join)(path, entry.name), uid, gid, entry.isDirectory())));
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/sandbox/container/variables.ts



// A server's variables go neither on the client's command line, where anyone can read them, nor into its
// environment, where DOCKER_HOST or LD_PRELOAD would act outside the container.
/** Process 1 of a runtime image: drops the image's variables, takes ours from the first line of input, and waits. */
const LOADER = {
    entrypoint: "/usr/bin/env",
    args: ["-i", "/bin/sh", "-c", `_placard_break='\n'; IFS= read -r _placard; eval "$_placard"; "$@"; exit $?`, "sh"],
};
/** The line that `LOADER` reads. The engine never sees these values as settings, so it cannot store them. */
function loaderLine(env) {
    const quote = (value) => `'${value.replaceAll("'", `'\\''`).replaceAll("\n", `'"$_placard_break"'`)}'`;
    const assignments = Object.entries(env).map(([name, value]) => {
        if (!/^[A-Za-z_]\w*$/.test(name))
            throw unpassable(name, "Use a name of letters, digits and underscores.");
        return `${name}=${quote(value)}`;
    });
    return `export ${assignments.join(" ")}\n`;
}
/** For an image that may have no shell. */
function envFileText(env) {
    const lines = Object.entries(env).map(([name, value]) => {
        if (!/^\w[\w.-]*$/.test(name))
            throw unpassable(name, "Use a name of letters, digits and underscores.");
        if (/[\r\n\0]/.test(value))
            throw unpassable(name, "Give it a value of one line, or list it in `placeholder_env`.");
        return `${name}=${value}\n`;
    });
    return lines.join("");
}
/** An env file that is never on disk. */
function openEnvPipe(text) {
    if (process.platform !== "win32") {
        // Node.js gives a child sockets, which cannot be opened by path; `cat` makes a real pipe of one.
        const wrapper = ["/bin/sh", "-c", 'exec 4<&0; /bin/cat <&3 | "$@" 3<&0 <&4 4<&-', "sh"];
        return { path: "/dev/fd/3", wrapper, close() { } };
    }
    const path = `\\\\.\\pipe\\placard-${(0,external_node_crypto_.randomUUID)()}`;
    const server = (0,external_node_net_.createServer)((reader) => {
        reader.on("error", () => { }).end(text);
        server.close();
    });
    server.on("error", () => { }).listen(path);
    return { path, wrapper: [], close: () => void server.close() };
}
function unpassable(name, remedy) {
    return new errors/* ScanFailure */.k2("start", `The variable ${JSON.stringify(name)} cannot be passed to a container.`, remedy);
}

;// CONCATENATED MODULE: ./src/sandbox/container/backend.ts





const imageFor = ({ runtime }) => (runtime === "python" ? "uv" : "node");
/** Carries out a plan in a runtime image. The plan's tools are the image's own, found on PATH. */
function containerBackend(runner) {
    return {
        name: "container",
        confines: true,
        async provide(plan, request) {
            const context = { ...request, signal: request.host.signal };
            await runner.provideRelay(plan.network, context);
            return (await runner.runtimeImage(imageFor(plan), context)).pinned;
        },
        async spawn(plan, signal) {
            const env = (0,sandbox_plan/* environmentOf */.p7)({ ...plan, path: plan.path.map(insidePath) });
            const variables = Object.entries({ ...env, ...((0,sandbox_plan/* proxiedHosts */.Zk)(plan).length > 0 && proxy_relay/* PROXY_ENV */.ju) });
            const container = {
                image: await runner.runtimeImage(imageFor(plan), { signal, progress() { } }),
                entrypoint: LOADER.entrypoint,
                args: [...LOADER.args, ...plan.argv.map(insidePath)],
                firstInput: loaderLine(Object.fromEntries(variables.map(([name, value]) => [name, insidePath(value)]))),
                cwd: insidePath(plan.cwd),
                mounts: plan.mounts,
                limits: (0,sandbox_limits/* limitsOf */.Af)(plan),
            };
            return runner.run(container, plan.network, signal);
        },
    };
}

// EXTERNAL MODULE: ./src/launch/docker.ts
var docker = __webpack_require__(7155);
;// CONCATENATED MODULE: ./src/sandbox/container/images.ts



const DEFAULT_IMAGES = {
    node: "node:24-bookworm-slim",
    uv: "astral/uv:python3.13-bookworm-slim",
};
const PULL_SECONDS = 300;
/** As `docker run` does, pulls only what the engine lacks: a pull would replace a local build of the same name. */
async function provideImage(engine, wanted, context) {
    const { reference, key, platform } = wanted;
    if (!(0,docker/* parseImage */.zZ)(reference))
        throw new errors/* ScanFailure */.k2("fetch", `${key} is not an image.`, "Write it as name:tag.");
    const present = wanted.alwaysPull ? undefined : await inspect(engine, reference, context.signal);
    if (present)
        return present;
    context.progress(`Pulling ${reference}`);
    const pull = ["pull", "--quiet", ...(platform ? [`--platform=${platform}`] : []), reference];
    const { failure } = await ask(engine, pull, context.signal, context.fetchSeconds ?? PULL_SECONDS);
    const pulled = failure === undefined ? await inspect(engine, reference, context.signal) : undefined;
    if (pulled)
        return pulled;
    const remedy = `Check the image in ${key}: podman may need its registry in front of it. For a private one, run \`${engine.name} login\` first.`;
    throw new errors/* ScanFailure */.k2("fetch", `The image ${reference} could not be pulled.`, remedy, failure);
}
async function inspect(engine, reference, signal) {
    const { stdout } = await ask(engine, ["image", "inspect", reference], signal);
    const { Id: id, RepoDigests, Config } = parseAnswer(stdout)?.[0] ?? {};
    if (!id)
        return undefined;
    const { name = "", digest: written } = (0,docker/* parseImage */.zZ)(reference) ?? {};
    const known = RepoDigests?.toSorted() ?? [];
    const published = known.find((entry) => `/${entry}`.includes(`/${name}@`)) ?? known[0];
    const digest = written ?? published?.split("@")[1] ?? `sha256:${id.replace("sha256:", "")}`;
    return { id, digest, pinned: pin(reference, digest), volumes: Object.keys(Config?.Volumes ?? {}) };
}
function pin(reference, digest) {
    return `${reference.split("@")[0]}@${digest}`;
}

;// CONCATENATED MODULE: ./src/sandbox/container/image-launch.ts







/** Docker fills these in from the user's own configuration, credentials included, unless they are set. */
const NO_CLIENT_PROXIES = Object.fromEntries(["HTTP", "HTTPS", "FTP", "ALL", "NO"].flatMap((kind) => [
    [`${kind}_PROXY`, ""],
    [`${kind.toLowerCase()}_proxy`, ""],
]));
/** Runs a `docker run` target's image, entry point and arguments, with our isolation in place of its options. */
async function prepareImage(launch, request, runner) {
    const { signal } = request.host;
    const network = (0,sandbox_plan/* networkOf */.Af)(request);
    const option = (name) => launch.options.findLast((each) => each.name === name)?.value;
    const envFile = envFileText({
        ...(runner.engine.name === "docker" && NO_CLIENT_PROXIES),
        ...sandbox_plan/* FIXED_ENV */.tY,
        HOME: sandbox_plan/* INSIDE */.bj.home,
        ...launch.env,
        ...request.env,
        ...((0,sandbox_plan/* proxiedHosts */.Zk)({ network }).length > 0 && proxy_relay/* PROXY_ENV */.ju),
    });
    const context = { ...request, signal };
    const image = await provideImage(runner.engine, {
        reference: launch.image,
        key: "`target`",
        platform: option("--platform"),
        alwaysPull: option("--pull") === "always",
    }, context);
    await runner.provideRelay(network, context);
    const container = {
        image,
        entrypoint: launch.entrypoint,
        args: launch.args,
        cwd: option("--workdir"),
        mounts: [...launch.mounts.flatMap(({ target }) => emptyDirectory(target)), ...(0,sandbox_plan/* plantedMounts */.NW)(request)],
        limits: (0,sandbox_limits/* limitsOf */.Af)(request),
        envFile,
    };
    const { tag, digest } = (0,docker/* parseImage */.zZ)(launch.image) ?? {};
    const started = [];
    return {
        resolved: { version: versionOf(tag ?? "latest", digest ?? image.digest), integrity: image.digest },
        image: image.pinned,
        start() {
            const server = runner.run(container, network, signal);
            started.push(server);
            return server;
        },
        async dispose() {
            await Promise.allSettled(started.map(async (server) => (await server).stop()));
        },
    };
}
/** Nothing for a place that the engine provides itself, or that is not a path. */
function emptyDirectory(path) {
    const target = external_node_path_.posix.resolve("/", path);
    return !path.startsWith("/") || /^\/(?:$|(?:proc|dev|sys|etc)(?:\/|$))/.test(target)
        ? []
        : [{ kind: "empty", target }];
}
/** A tag such as `latest` or `1` is meant to move, so other bytes under it are a new version and not tampering. */
function versionOf(tag, digest) {
    return /\d+\.\d+\.\d+/.test(tag) ? tag : `${tag}@${digest}`;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/sandbox/proxy/with-proxy.ts
var with_proxy = __webpack_require__(8843);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(8589);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(5120);
;// CONCATENATED MODULE: ./src/sandbox/container/causes.ts

const FOREIGN_BINARY = /invalid ELF header|wrong ELF class|exec format error|ENOEXEC|NODE_MODULE_VERSION|for another platform|GLIBC_[\d.]+' not found|Cannot find module '?\S*linux-(?:x64|arm64)/i;
/** In order of how exactly each names the culprit. */
const DEPENDENCY = [
    /You installed (\S+) for another platform/,
    /Cannot find module '?([@\w./-]*linux-[\w-]+)/,
    /(?:node_modules|site-packages)\/((?:@[\w.-]+\/)?\w[\w.-]*)\/(?:(?!node_modules)\S)*\.(?:node|so)\b/,
    /(?:node_modules|site-packages)\/((?:@[\w.-]+\/)?\w[\w.-]*)/,
];
/** Why a container probably failed, and what to change. */
function containerCause(ending, stderr, limits) {
    if (FOREIGN_BINARY.test(stderr)) {
        const name = DEPENDENCY.map((pattern) => pattern.exec(stderr)?.[1]).find(Boolean);
        return name
            ? `the dependency ${name} was built for another platform than the container's: install it on Linux for the image's runtime, or name the published package in \`target\``
            : "the program was built for another platform than the container's: name a Linux build in `target`";
    }
    // Nothing but the kernel's out-of-memory killer sends SIGKILL into a container that we did not stop.
    const cause = (0,sandbox_limits/* limitCause */.FP)(ending === "status 137" ? "memoryMb" : (0,sandbox_limits/* exhaustedIn */.PG)(stderr), limits);
    if (cause || ending !== "status 127")
        return cause;
    return "the image lacks the program: check `target`, or set `node_image` or `uv_image` under `[container]`";
}

;// CONCATENATED MODULE: ./src/sandbox/container/user.ts

/** Never the machine's root. Otherwise whoever runs Placard, so that mounted files can be read and fetched ones deleted. */
function containerUser({ name, rootless }) {
    const as = (uid, gid, isStranger, ...more) => ({
        uid,
        gid,
        isStranger,
        options: [`--user=${uid}:${gid}`, ...more],
    });
    const [uid, gid] = [process.getuid?.(), process.getgid?.()];
    if (!uid || gid === undefined)
        return as(sandbox_plan/* NOBODY */.oQ, sandbox_plan/* NOBODY */.oQ, uid === 0);
    if (!rootless)
        return as(uid, gid, false);
    // Rootless Docker shows the ordinary user as 0, and has no option to show it as anything else.
    return name === "podman" ? as(uid, gid, false, "--userns=keep-id") : as(0, 0, false);
}

;// CONCATENATED MODULE: ./src/sandbox/container/run.ts










const WINDOWS = process.platform === "win32";
const ISOLATION = [
    "--read-only",
    "--cap-drop=ALL",
    "--security-opt=no-new-privileges",
    "--no-healthcheck",
    // A log would put the server's output, with any secret that it echoes, on disk.
    "--log-driver=none",
    "--pull=never",
    "--stop-timeout=0",
];
/** Podman would otherwise pass on the user's proxy credentials, and add writable directories of no fixed size. */
const PODMAN_ISOLATION = ["--http-proxy=false", "--read-only-tmpfs=false", "--systemd=false"];
/** Starts one confined container. It is removed when it ends, when it is stopped, and if Placard is killed. */
async function runContainer(engine, container, signal, name = containerName()) {
    signal.throwIfAborted();
    const { image, limits, network, entrypoint, cwd, envFile } = container;
    const user = containerUser(engine);
    const volumes = image.volumes.map((target) => ({ kind: "empty", target }));
    const staged = await stageMounts([...volumes, ...container.mounts], engine, user, limits.diskMb);
    const pipe = envFile === undefined ? undefined : openEnvPipe(envFile);
    const [command = "", ...args] = [
        pipe?.wrapper ?? [],
        [engine.executable, "run", "--interactive", `--name=${name}`, `--label=${ownerLabel()}`, `--network=${network}`],
        ISOLATION,
        engine.name === "podman" ? PODMAN_ISOLATION : [],
        // Docker takes the host name along with another container's network, and refuses a second one.
        engine.name === "docker" && network.startsWith("container:") ? [] : [`--hostname=${sandbox_plan/* HOSTNAME */.yA}`],
        user.options,
        [`--memory=${limits.memoryMb}m`, `--memory-swap=${limits.memoryMb}m`],
        [`--pids-limit=${limits.processes}`, `--shm-size=${limits.diskMb}m`],
        staged.options,
        pipe ? [`--env-file=${pipe.path}`] : [],
        cwd === undefined ? [] : [`--workdir=${cwd}`],
        entrypoint === undefined ? [] : [`--entrypoint=${entrypoint}`],
        [image.id, ...container.args],
    ].flat();
    const client = (0,external_node_child_process_.spawn)(command, args, {
        env: engine.env,
        cwd: staged.directory,
        detached: !WINDOWS,
        windowsHide: true,
        stdio: new Array(pipe?.wrapper.length ? 4 : 3).fill("pipe"),
    });
    const stopWatching = (0,watchdog/* watchGroup */.P)(client.pid, [engine.executable, ...removal(name)], engine.env);
    const server = (0,supervise/* supervise */.zD)(client, signal, async () => {
        const isAttached = () => client.pid !== undefined && client.exitCode === null && client.signalCode === null;
        const wasAttached = isAttached();
        await ask(engine, removal(name));
        if (isAttached() && client.pid !== undefined)
            (0,supervise/* kill */.z7)(WINDOWS ? client.pid : -client.pid);
        // The client may have been only about to create it.
        if (wasAttached)
            await ask(engine, removal(name));
        pipe?.close();
        await stopWatching();
        await staged.cleanUp();
    });
    client.stdio?.[3]?.end(envFile);
    if (container.firstInput)
        client.stdin?.write(container.firstInput);
    return (0,supervise/* explained */.to)(await server, (ending, stderr) => containerCause(ending, stderr, limits));
}

;// CONCATENATED MODULE: ./src/sandbox/container/runner.ts








/** An engine in use: its runtime images, each looked up once, and containers with the network they were granted. */
class Runner {
    engine;
    images;
    provided = new Map();
    constructor(engine, images) {
        this.engine = engine;
        this.images = images;
    }
    static async open(engine, images, signal) {
        await sweep(engine, signal);
        return new Runner(engine, images);
    }
    runtimeImage(kind, context) {
        const wanted = {
            reference: this.images[kind] ?? DEFAULT_IMAGES[kind],
            key: `\`${kind}_image\` under \`[container]\``,
        };
        const image = this.provided.get(kind) ?? provideImage(this.engine, wanted, context);
        this.provided.set(kind, image);
        return image;
    }
    /** Pulls what the relay needs, so that it is not pulled on the server's time. */
    async provideRelay(network, context) {
        if (typeof network === "boolean")
            return;
        if (process.platform !== "linux") {
            const problem = "`network` and probing need a container engine on this same Linux machine.";
            throw new errors/* ScanFailure */.k2("start", problem, "Run Placard on Linux, or gate a saved listing with `file`.");
        }
        await this.runtimeImage("node", context);
    }
    run(container, network, signal) {
        return (0,with_proxy/* withProxy */.f)(network, this.engine.env, async (socket) => {
            if (!socket)
                return runContainer(this.engine, { ...container, network: network === true ? "host" : "none" }, signal);
            const name = containerName();
            const relay = await this.startRelay(name, socket, signal);
            try {
                const server = await runContainer(this.engine, { ...container, network: `container:${name}` }, signal);
                const stop = () => server.stop().then(relay.stop);
                void server.exited.then(stop);
                return { ...server, stop };
            }
            catch (error) {
                await relay.stop();
                throw error;
            }
        });
    }
    /** A container of its own, whose loopback the server then shares: the server's image may have no Node.js. */
    async startRelay(name, socket, signal) {
        const container = {
            image: await this.runtimeImage("node", { signal, progress() { } }),
            entrypoint: "node",
            args: proxy_relay/* RELAY_ARGUMENTS */.HD,
            mounts: [{ kind: "bind", source: socket, target: proxy_relay/* PROXY_SOCKET */.$Z }],
            limits: sandbox_limits/* DEFAULT_RESOURCE_LIMITS */.s1,
            network: "none",
        };
        const relay = await runContainer(this.engine, container, signal, name);
        const ending = await Promise.race([(0,external_node_events_.once)(relay.stdout, "data").then(() => undefined), relay.exited]);
        if (ending === undefined)
            return relay;
        await relay.stop();
        signal.throwIfAborted();
        const remedy = "Check that `node_image` under `[container]` has Node.js.";
        throw new errors/* ScanFailure */.k2("start", `The relay for \`network\` ended with ${ending}.`, remedy, relay.stderrTail());
    }
}

;// CONCATENATED MODULE: ./src/sandbox/container/containers.ts




/** The two uses of a container engine: as the sandbox, and for a target that is an image. */
class Containers {
    host;
    images;
    runners = new Map();
    constructor(host, images) {
        this.host = host;
        this.images = images;
    }
    async probe() {
        const probe = await probeEngine(this.host);
        if (!probe.works)
            return probe;
        return { ...probe, backend: containerBackend(await Runner.open(probe.engine, this.images, this.host.signal)) };
    }
    async prepareImage(launch, request) {
        const { host, images, runners } = this;
        const runner = runners.get(launch.engine) ??
            requireEngine(`A \`${launch.engine} run\` target`, host, launch.engine).then((engine) => Runner.open(engine, images, host.signal));
        runners.set(launch.engine, runner);
        return prepareImage(launch, request, await runner);
    }
}


/***/ })

};
;