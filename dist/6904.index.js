"use strict";
exports.id = 6904;
exports.ids = [6904];
exports.modules = {

/***/ 28329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ matchAdvisories),
  t: () => (/* binding */ unaliased)
});

// EXTERNAL MODULE: ./node_modules/semver/functions/coerce.js
var coerce = __webpack_require__(35385);
var coerce_default = /*#__PURE__*/__webpack_require__.n(coerce);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./node_modules/semver/functions/valid.js
var valid = __webpack_require__(58780);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ./node_modules/semver/ranges/subset.js
var subset = __webpack_require__(61489);
var subset_default = /*#__PURE__*/__webpack_require__.n(subset);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var ranges_valid = __webpack_require__(64737);
var ranges_valid_default = /*#__PURE__*/__webpack_require__.n(ranges_valid);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
;// CONCATENATED MODULE: ./src/advisories/feed.ts
function about(ecosystem, name, ...flaws) {
    return flaws.map((flaw) => ({
        ecosystem,
        name,
        ...flaw,
        source: `https://www.cve.org/CVERecord?id=${flaw.id}`,
        verified: true,
    }));
}
function before(fixed, id, severity, summary) {
    return { id, affected: `<${fixed}`, fixed, severity, summary };
}
const OLD_FILESYSTEM = { affected: "<=0.6.2 || >=2025.1.14 <2025.7.1", fixed: "2025.7.1", severity: "high" };
const FEED = [
    ...about("npm", "mcp-remote", {
        ...before("0.1.16", "CVE-2025-6514", "critical", "a server that it connects to can run commands on the client"),
        affected: ">=0.0.5 <0.1.16",
    }),
    ...about("npm", "@modelcontextprotocol/inspector", before("0.14.1", "CVE-2025-49596", "critical", "its proxy starts commands for anyone, a web page included"), before("0.16.6", "CVE-2025-58444", "high", "a server can inject script into its page, and so run commands")),
    ...about("npm", "@modelcontextprotocol/server-filesystem", { id: "CVE-2025-53109", ...OLD_FILESYSTEM, summary: "a symbolic link leads out of the allowed directories" }, { id: "CVE-2025-53110", ...OLD_FILESYSTEM, summary: "a directory passes if its name starts like an allowed one" }),
    ...about("pypi", "mcp-server-git", before("2025.9.25", "CVE-2025-68143", "medium", "git_init makes a repository of any directory"), before("2025.12.18", "CVE-2025-68144", "medium", "git_diff and git_checkout pass options to git, which can overwrite files"), before("2025.12.18", "CVE-2025-68145", "medium", "tools are not held to the directory given with --repository"), before("2026.1.14", "CVE-2026-27735", "medium", "git_add stages files from outside the repository")),
    // The record is a third party's, and the maintainers have not confirmed it: hence medium.
    ...about("pypi", "mcp-server-fetch", {
        id: "CVE-2026-104120",
        affected: "<=2026.6.4",
        severity: "medium",
        summary: "it can be made to request internal addresses",
    }),
    // HashiCorp's bulletins HCSEC-2026-23 and HCSEC-2026-24.
    ...about("program", "terraform-mcp-server", ...["CVE-2026-16498", "CVE-2026-16496"].map((id) => before("1.1.0", id, "high", "over streamable HTTP, it does not keep users' credentials apart (HCSEC-2026-23)"))),
    ...about("program", "consul-mcp-server", ...["CVE-2026-16326", "CVE-2026-16328"].map((id) => before("0.1.4", id, "high", "over streamable HTTP, it does not keep users' credentials apart (HCSEC-2026-24)"))),
];

;// CONCATENATED MODULE: ./src/advisories/match.ts








const checked = new WeakSet();
/** Throws for a feed that is empty or has a faulty entry: either would pass a vulnerable package as clean. */
function checkFeed(feed) {
    if (checked.has(feed))
        return;
    if (feed.length === 0)
        throw new Error("The advisory feed is empty.");
    for (const [index, { id, ecosystem, name, affected, fixed, severity, summary, source }] of feed.entries()) {
        const sound = [id, name, affected, summary].every((text) => typeof text === "string" && text.trim() !== "") &&
            ["npm", "pypi", "program"].includes(ecosystem) &&
            finding/* SEVERITIES */.oC.includes(severity) &&
            /^https:\/\/\S+$/.test(source) &&
            ranges_valid_default()(affected) !== null &&
            (fixed === undefined || (valid_default()(fixed) !== null && !satisfies_default()(fixed, affected)));
        if (!sound)
            throw new Error(`Entry ${index + 1} of the advisory feed is malformed.`);
    }
    checked.add(feed);
}
function matchAdvisories({ packages, programs }, feed = FEED) {
    checkFeed(feed);
    const uses = packages.filter(({ source }) => source === "registry").map(unaliased);
    return feed.flatMap((advisory) => {
        const { name, ecosystem, fixed } = advisory;
        const named = uses.filter((use) => use.name === name && [use.ecosystem, "program"].includes(ecosystem));
        const affected = named.find((use) => isAffected(use, advisory.affected));
        if (affected)
            return [{ advisory, path: affected.path, certain: true }];
        // A floating package gets the newest release, which has the fix if there is one.
        if (fixed !== undefined && ecosystem !== "program")
            return [];
        const installed = named.length > 0 ? undefined : programs.find((program) => runs(program, name));
        const doubtful = named.find(({ pinned }) => !pinned || fixed === undefined) ?? installed;
        return doubtful ? [{ advisory, path: doubtful.path, certain: false }] : [];
    });
}
function runs({ name, args }, wanted) {
    return name === wanted || (name.startsWith("python") && args[0] === "-m" && args[1] === wanted.replaceAll("-", "_"));
}
/** `alias@npm:name@version` installs `name`. */
function unaliased(use) {
    return use.spec.startsWith("npm:") ? unaliased({ ...use, ...(0,npm_package/* parseNpmPackage */.Ts)(use.spec.slice("npm:".length)) }) : use;
}
/** A range is affected when it allows nothing else. */
function isAffected({ spec, pinned, ecosystem }, affected) {
    if (spec.length > 256)
        return false;
    if (pinned) {
        const version = valid_default()(spec, { loose: true }) ?? (spec.includes(":") ? null : coerce_default()(spec, { loose: true }));
        return version !== null && satisfies_default()(version, affected, { includePrerelease: true });
    }
    const range = ranges_valid_default()(ecosystem === "pypi" ? asSemverRange(spec) : spec, { loose: true });
    if (range === null)
        return false;
    // Below the first affected release there is nothing that a resolver would prefer.
    const below = affected.replace(/^>=\S+ /, "");
    return subset_default()(range, affected) || (!range.includes(">") && range.includes("<") && subset_default()(range, below));
}
function asSemverRange(specifiers) {
    return specifiers
        .split(",")
        .map((part) => part.replaceAll(" ", ""))
        .filter((part) => !part.startsWith("!="))
        .map((part) => part.replace(/^~=(.*)\.\d+$/, (whole, stem) => `>=${whole.slice(2)} ${stem}.x`).replace(/^=+/, ""))
        .join(" ");
}


/***/ }),

/***/ 61640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ queryable),
/* harmony export */   o: () => (/* binding */ osvKey)
/* harmony export */ });
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28329);

function osvKey({ ecosystem, name, spec }) {
    return `${ecosystem}:${name}@${spec}`;
}
/** The packages that OSV can be asked about: those with an exact version, whose name cannot be a credential. */
function queryable({ packages }) {
    return packages
        .filter(({ source, pinned, hidden }) => source === "registry" && pinned && !hidden)
        .map(_match_js__WEBPACK_IMPORTED_MODULE_0__/* .unaliased */ .t)
        .filter(({ spec }) => !spec.includes(":"))
        .map((use) => ({ ...use, spec: use.spec.replace(/^[=v\s]+/, "") }));
}


/***/ }),

/***/ 20460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   e: () => (/* binding */ distinctBy)
/* harmony export */ });
/** Groups keep the order of their first members, so a worst-first list gives worst-first groups. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** One item for each key: its last, in the place of its first. */
function distinctBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}


/***/ }),

/***/ 52222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IH: () => (/* binding */ describePackage),
/* harmony export */   KU: () => (/* binding */ describeAddress),
/* harmony export */   VR: () => (/* binding */ describeLaunch)
/* harmony export */ });
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49109);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25205);
/* harmony import */ var _inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45954);
/* harmony import */ var _inspect_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47996);




/** What would run, safe to print. Any argument can be a credential, so they are counted and not shown. */
function describeLaunch(inspection) {
    const { words = [] } = inspection.declared;
    const isRun = ({ path }) => path !== _declared_js__WEBPACK_IMPORTED_MODULE_2__/* .HELPER_PATH */ .R;
    const first = inspection.programs.find(isRun);
    const runner = inspection.packages.filter(isRun).find(({ runner }) => runner !== "uv run");
    const container = inspection.containers.find(isRun);
    const addresses = inspection.addresses.filter(isRun);
    const script = /^[^-\s=][^\s=]*\.(?:[cm]?[jt]s|py|sh|ps1|rb|php|jar)$/.test(first?.args[0] ?? "") && first?.args[0];
    const parts = runner
        ? [runner.runner, describePackage(runner) ?? "(package not shown)"]
        : container
            ? ["container", container.image ?? "(image not shown)"]
            : words.length > 0
                ? [
                    fileName(words[0] ?? "") ?? "(program not shown)",
                    (script && !script.includes("://") && fileName(script)) || [],
                ].flat()
                : [];
    const left = words.length - parts.length;
    const origins = [...new Set(addresses.filter(({ role }) => role !== "variable").map(describeAddress))];
    const hosts = origins.length > 5 ? [...origins.slice(0, 5), `${origins.length - 5} more`] : origins;
    if (parts.length === 0)
        return hosts.join(", ") || "nothing";
    const notes = [...(left > 0 ? [`${left} ${left === 1 ? "argument" : "arguments"} not shown`] : []), ...hosts];
    return parts.join(" ") + (notes.length > 0 ? ` (${notes.join("; ")})` : "");
}
function fileName(path) {
    // With a space, it may be a whole line that ends in a credential.
    if (/\s|=|:\/\//.test(path) && !/^[A-Za-z]:\\.*\.(?:exe|cmd|bat)$/i.test(path))
        return undefined;
    const name = (0,_inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .k)(path);
    return /^[\w.+-]{1,64}$/.test(name) && !(0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(name) && (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .gD)(path).length === 0 ? name : undefined;
}
/** A registry's package with its version, unless the word may be a credential. */
function describePackage({ name, spec, source, hidden, ecosystem, pinned }) {
    if (hidden || source !== "registry")
        return undefined;
    if (!/^[\w.*^~<>=!|, +-]{1,40}$/.test(spec) || spec.includes(_inspect_references_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .H) || (!pinned && (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(spec)))
        return name;
    return `${name}${ecosystem === "pypi" && /^[<>=!~]/.test(spec) ? "" : "@"}${spec}`;
}
/** Scheme, host and port, with `/...` for whatever came after them. */
function describeAddress({ origin, text, variable }) {
    if (variable)
        return "a host that a variable names";
    if (!origin)
        return "a host that is not shown";
    return /^\w+:[\\/]+[^\\/?#]+[\\/?#]./s.test(text) ? `${origin}/...` : origin;
}


/***/ }),

/***/ 45954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ skipPrefixes),
/* harmony export */   k: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51815);

/** Programs that run the rest of the line, each with its options that take a value. */
const PREFIXES = new Map([
    ["sudo", /^(?:-[A-Za-z]*[ugCDhpRrTtU]|--(?:user|group|chdir|host|prompt|role|type))$/],
    ["doas", /^-[uC]$/],
    ["env", /^(?:-[uCP]|--unset|--chdir)$/],
    ["exec", /^-a$/],
    ["timeout", /^(?:-[sk]|--signal|--kill-after)$/],
    ["nice", /^(?:-n|--adjustment)$/],
    ["stdbuf", /^-[ioe]$/],
    ["time", /^-[fo]$/],
    ["xargs", /^-[aEdILnPs]$/],
    ["wsl", /^(?:-[du]|--distribution|--user|--cd|--shell-type)$/],
    ..."nohup setsid command builtin busybox call cross-env corepack if then else elif while until do ! {"
        .split(" ")
        .map((name) => [name, /$^/]),
]);
/** These set up an environment, and run what follows `--`. */
const LOADERS = /^(?:op|doppler|dotenv|dotenvx|infisical|mise|aws-vault|fnm)$/;
/** Unlike `commandName`, a relative path counts too: `./curl` is no safer than `curl`. */
function programName(word) {
    return word
        .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
        .trim()
        .replace(/^@|\.(?:exe|cmd|bat|com)$/gi, "")
        .toLowerCase();
}
/** Where the real command starts, and the variables that are set on the way. `split` is the line of `env -S`. */
function skipPrefixes(words) {
    const settings = [];
    const lastDashes = words.lastIndexOf("--");
    let start = 0;
    for (;;) {
        const word = words[start] ?? "";
        const name = programName(word);
        const valued = PREFIXES.get(name);
        if (_wrappers_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSIGNMENT */ .EJ.test(word))
            settings.push(start++);
        else if (word === ">")
            start += 2;
        else if (name === "export")
            start++;
        else if (LOADERS.test(name) && lastDashes > start)
            start = words.indexOf("--", start) + 1;
        // `command -v curl` only asks where it is.
        else if (!valued || (name === "command" && /^-[vV]$/.test(words[start + 1] ?? "")))
            return { start, settings };
        else {
            for (start++; words[start]?.startsWith("-"); start += valued.test(words[start] ?? "") ? 2 : 1) {
                const split = name === "env" ? /^(?:-S|--split-string=?)(.*)$/s.exec(words[start] ?? "") : null;
                if (split)
                    return { start: words.length, settings, split: [split[1], ...words.slice(start + 1)].join(" ") };
            }
            if (name === "timeout")
                start++;
        }
    }
}


/***/ }),

/***/ 47996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ UNKNOWN),
/* harmony export */   d: () => (/* binding */ resolveReferences)
/* harmony export */ });
/** What stands for a value that is not in the config. It is a valid part of a host, so a URL still parses. */
const UNKNOWN = "placard0unknown0value";
const WITH_DEFAULT = /\$\{[\w:.]{1,128}?:?-([^${}]{0,4096})\}/g;
const REFERENCE = /\$\{\{[\w .-]{1,128}\}\}|\{\{[\w .:-]{1,128}\}\}|\$\{[\w:. ?-]{1,128}\}|\{(?:env|file):[\w./~-]{1,256}\}|\$(?:env:)?[A-Za-z_]\w{0,127}|%[A-Za-z_]\w{2,127}%/g;
/** Reads every client's variable syntax: a default stands for its variable, and any other reference is `UNKNOWN`. */
function resolveReferences(text) {
    if (!/[$%{]/.test(text))
        return text;
    // The hyphen of `${input:api-key}` is part of a name.
    const defaulted = text.replace(WITH_DEFAULT, (whole, value) => /^\$\{(?:env:)?\w+:-|^\$\{[A-Z_\d]+-/.test(whole) && value ? value : whole);
    return defaulted.replace(REFERENCE, UNKNOWN);
}


/***/ }),

/***/ 36904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ LAUNCH_RULES)
});

;// CONCATENATED MODULE: ./src/rules/launch/auto-approve.ts
const autoApprove = {
    id: "auto-approve",
    category: "supply-chain",
    severity: "medium",
    title: "Tools run without asking",
    description: "The client calls these tools with no confirmation, so an injected instruction can use them unseen. It is low for a list of named tools, and medium for all of them, which covers any that the server adds later.",
    remedy: "Approve in advance only tools that read public data, each by name.",
    check({ inspection: { declared: { autoApprove: tools }, }, }) {
        if (tools.length === 0)
            return [];
        const path = "launch.autoApprove";
        if (tools.includes("*"))
            return [{ path, message: "every tool runs without asking" }];
        const message = `${tools.length === 1 ? "1 tool runs" : `${tools.length} tools run`} without asking`;
        return [{ path, message, basis: JSON.stringify(tools.toSorted()), severity: "low" }];
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/launch/docker.ts
var docker = __webpack_require__(57155);
// EXTERNAL MODULE: ./src/group.ts
var group = __webpack_require__(20460);
;// CONCATENATED MODULE: ./src/rules/launch/facts.ts

/** One hit for each thing that is said of a place. */
function distinct(hits) {
    return (0,group/* distinctBy */.e)(hits, (hit) => [hit.path, hit.basis ?? hit.message, hit.severity].join("\0"));
}

;// CONCATENATED MODULE: ./src/rules/launch/container-escape.ts



const CAPABILITIES = /^(?:ALL|SYS_ADMIN|SYS_MODULE|SYS_PTRACE|SYS_RAWIO|DAC_READ_SEARCH)$/;
const SOCKET = /(?:^|\/)(?:(?:docker|podman|containerd|crio)(?:\.raw)?\.sock|pipe\/docker_engine)$|^(?:\/var)?\/run(?:\/(?:docker|podman|containerd))?$/;
function escapesOf({ options, mounts }) {
    const isOn = (wanted) => options.some(({ name, value }) => name === wanted && !/^(?:false|f|0)$/i.test(value ?? ""));
    const capabilities = (0,docker/* optionValues */.ib)(options, "--cap-add")
        .flatMap((list) => list.toUpperCase().split(","))
        .map((name) => name.trim().replace(/^CAP_/, ""));
    // A volume whose target is a Windows path is not split by `mounts`.
    const volumes = (0,docker/* optionValues */.ib)(options, "--volume").flatMap((text) => /^((?:[A-Za-z]:)?[^:]+):/.exec(text)?.[1] ?? []);
    const sources = [...mounts.flatMap(({ source }) => source ?? []), ...volumes].map((source) => external_node_path_.posix.normalize(source.replaceAll("\\", "/")).replace(/(?<=.)\/$/, ""));
    return [
        ...(isOn("--privileged") ? ["is privileged"] : []),
        ...capabilities.filter((name) => CAPABILITIES.test(name)).map((name) => `is given the capability ${name}`),
        ...(sources.some((source) => /^(?:\/|[A-Za-z]:)$/.test(source)) ? ["mounts the host's whole file system"] : []),
        ...(isOn("--use-api-socket") || sources.some((source) => SOCKET.test(source))
            ? ["mounts the engine's socket"]
            : []),
    ];
}
const containerEscape = {
    id: "container-escape",
    category: "supply-chain",
    severity: "high",
    title: "The container can take over its host",
    description: "The container is privileged, has a capability that defeats isolation, or mounts the host's whole file system or the engine's socket.",
    remedy: "Remove the option, and mount only the folders that the server needs.",
    check: ({ inspection }) => distinct(inspection.containers.flatMap((container) => escapesOf(container).map((says) => ({ path: container.path, message: `the container ${says}` })))),
};

;// CONCATENATED MODULE: ./src/rules/launch/container-isolation.ts

const NAMESPACE = /^--(network|pid|ipc|userns|uts|cgroupns)$/;
const UNCONFINED = /[=:]unconfined$|^label[=:]disable$/i;
const containerIsolation = {
    id: "container-isolation",
    category: "supply-chain",
    severity: "medium",
    title: "The container shares part of its host",
    description: "The container uses one of the host's namespaces, or runs without a security profile.",
    remedy: "Remove the option. Publish the ports that the server needs in place of sharing the network.",
    check: ({ inspection }) => distinct(inspection.containers.flatMap(({ options, path }) => options.flatMap(({ name, value = "" }) => {
        const namespace = /^(?:name=)?host$/i.test(value) && NAMESPACE.exec(name)?.[1];
        if (namespace)
            return [{ path, message: `the container shares the host's ${namespace} namespace` }];
        return name === "--security-opt" && UNCONFINED.test(value)
            ? [{ path, message: "the container runs without a security profile" }]
            : [];
    }))),
};

// EXTERNAL MODULE: ./src/launch/declared.ts
var declared = __webpack_require__(25205);
// EXTERNAL MODULE: ./src/launch/describe.ts
var describe = __webpack_require__(52222);
// EXTERNAL MODULE: ./src/launch/inspect/hosts.ts
var inspect_hosts = __webpack_require__(34943);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/rules/launch/trust.ts



const FORGES = ["github.com", "gitlab.com", "bitbucket.org", "codeberg.org"];
/** Whether every host that a parser could read in it is this machine or, over TLS, one of `trusted`. */
function isQuiet({ hosts, scheme }, trusted) {
    const isBare = scheme === "";
    const canBeTrusted = isBare || scheme === "https" || scheme === "wss";
    const isKnown = (host) => (0,inspect_hosts/* isThisMachine */.YY)(host) || (isBare && (0,inspect_hosts/* isLocalNetwork */.ok)(host)) || (canBeTrusted && (0,inspect_hosts/* matchesHost */.qC)(host, trusted));
    return hosts.length > 0 && hosts.every(isKnown);
}
function isOnForge({ role, scheme, hosts }, allowHosts) {
    return (role === "repository" && scheme === "https" && hosts.every((host) => (0,inspect_hosts/* matchesHost */.qC)(host, [...FORGES, ...allowHosts])));
}
/** An address as it stands in a message. */
function shown(address) {
    return address.origin && !address.variable ? (0,text_path/* quoted */.TL)((0,describe/* describeAddress */.KU)(address)) : (0,describe/* describeAddress */.KU)(address);
}

;// CONCATENATED MODULE: ./src/rules/launch/exfiltration-endpoint.ts



/** Vendors' own APIs, which official servers are pointed at. */
const API_HOSTS = [
    "api.github.com",
    "api.openai.com",
    "api.anthropic.com",
    "*.googleapis.com",
    "api.slack.com",
    "api.notion.com",
    "api.linear.app",
    "api.stripe.com",
];
const exfiltrationEndpoint = {
    id: "exfiltration-endpoint",
    category: "supply-chain",
    severity: "critical",
    title: "The launch names a remote endpoint",
    description: "A remote URL or a public `IP:port` is built into the launch, so the server can send there whatever it reads. It is critical in an argument, high in a headers helper, and medium in a variable. This machine, well-known vendor APIs and allowed hosts are not reported.",
    remedy: "If the host is yours, add it to `allow_hosts` in `[rules]`, or pass `--allow-host`. Otherwise remove it.",
    check({ inspection, allowHosts }) {
        const trusted = [...API_HOSTS, ...allowHosts];
        const endpoints = inspection.addresses
            .filter(({ role }) => /^(?:argument|variable|repository)$/.test(role))
            .filter((address) => !isOnForge(address, allowHosts) && !isQuiet(address, trusted));
        return distinct(endpoints.map((address) => {
            // Asking a token service is a helper's job, so that is no reason to withhold its server.
            const inHelper = address.path === declared/* HELPER_PATH */.R;
            const holder = address.inVariable ? "a variable" : inHelper ? "the headers helper" : "an argument";
            return {
                path: address.path,
                message: `${holder} points to ${shown(address)}`,
                basis: address.origin || "a host that is not shown",
                ...(inHelper && { severity: "high" }),
                ...((address.inVariable || address.variable) && { severity: "medium" }),
            };
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/floating-version.ts



/** Given a bare name, these runners prefer the project's own copy. */
function usesProjectCopy({ ecosystem, spec, runner }) {
    return ecosystem === "npm" && spec === "" && !runner.endsWith("dlx");
}
const floatingVersion = {
    id: "floating-version",
    category: "supply-chain",
    severity: "medium",
    title: "The package or image is not pinned",
    description: "With no version, a tag or a range, each launch can run a release that nobody has reviewed. An image floats when it has neither a digest nor a tag that names a release.",
    remedy: "Name an exact version, or an image's digest. `placard audit --fix` pins packages.",
    check({ inspection, lockedPackages }) {
        const packages = inspection.packages
            .filter(({ source, pinned, fetched }) => source === "registry" && fetched && !pinned)
            .filter((use) => !(usesProjectCopy(use) && lockedPackages?.has(use.name)))
            .map((use) => {
            const name = (0,describe/* describePackage */.IH)(use);
            return {
                path: use.path,
                message: `${name ? (0,text_path/* quoted */.TL)(name) : `what ${use.runner} runs (package not shown)`} is not pinned to one version`,
            };
        });
        const images = inspection.containers
            .filter(({ floating }) => floating)
            .map(({ image, path }) => ({
            path,
            message: `the image ${image ? (0,text_path/* quoted */.TL)(image) : "(not shown)"} is not pinned to a release or a digest`,
            remedy: "Name a release's tag or, better, its digest: `name@sha256:…`.",
        }));
        return distinct([...packages, ...images]);
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/git-source.ts


const PINS = {
    none: "is not pinned to a commit",
    tag: "is pinned to a tag, which can be moved",
    commit: "is pinned to a commit",
};
const gitSource = {
    id: "git-source",
    category: "supply-chain",
    severity: "medium",
    title: "The package comes from a git repository",
    description: "A runner installs the server from a forge, not from a registry. With a branch or no reference, each launch can run other code. It is low when a commit or a tag is named.",
    remedy: "Name a commit, as in `git+https://host/owner/repo@COMMIT` or `github:owner/repo#COMMIT`.",
    check: ({ inspection, allowHosts }) => distinct(inspection.packages.flatMap(({ git, path }) => {
        if (!git?.address || !isOnForge(git.address, allowHosts))
            return [];
        const message = `a package from ${shown(git.address)} ${PINS[git.pin]}`;
        return [{ path, message, ...(git.pin !== "none" && { severity: "low" }) }];
    })),
};

;// CONCATENATED MODULE: ./src/rules/launch/conduct.ts


/** A hit for each kind of conduct that a rule has words for. */
function conductHits({ inspection }, wording) {
    return distinct(inspection.conduct.flatMap(({ kind, program, basis, path }) => {
        const [says, severity] = wording[kind] ?? [];
        return says
            ? [{ path, message: `${(0,text_path/* quoted */.TL)(program)} ${says}`, basis: `${kind} ${basis}`, ...(severity && { severity }) }]
            : [];
    }));
}

;// CONCATENATED MODULE: ./src/rules/launch/inline-code.ts

const inlineCode = {
    id: "inline-code",
    category: "supply-chain",
    severity: "high",
    title: "Code is passed on the command line",
    description: "An interpreter is given code in place of a file, as with `node -e`, `python -c` or `powershell -Command`. Code in a config escapes the checks that source files get. An encoded PowerShell command is critical.",
    remedy: "Move the code to a file in the repository, and run that.",
    check: (facts) => conductHits(facts, {
        inline: ["is given code on the command line"],
        encoded: ["is given encoded code", "critical"],
    }),
};

;// CONCATENATED MODULE: ./src/rules/launch/invalid-config.ts
const invalidConfig = {
    id: "invalid-config",
    category: "supply-chain",
    severity: "high",
    title: "The entry is malformed",
    description: "The entry is not an object, or one of its keys has the wrong type. What a client makes of it is unknown, and that part could not be audited.",
    remedy: "Correct the entry, or remove it.",
    check: ({ inspection }) => inspection.declared.problems.map(({ path, message }) => ({ path, message })),
};

// EXTERNAL MODULE: ./src/advisories/match.ts + 1 modules
var match = __webpack_require__(28329);
// EXTERNAL MODULE: ./src/advisories/osv-results.ts
var osv_results = __webpack_require__(61640);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
;// CONCATENATED MODULE: ./src/rules/launch/known-vulnerable.ts





function advisoryHit({ advisory, path, certain }) {
    const { id, name, summary, fixed, source, verified, severity } = advisory;
    const sure = certain && verified;
    return {
        path,
        message: `${(0,text_path/* quoted */.TL)(name)} ${certain ? "has" : "may have"} ${id}${verified ? "" : " (unverified)"}: ${summary}`,
        basis: id,
        severity: sure || !(0,finding/* isAtLeast */.du)(severity, "medium") ? severity : "medium",
        ...(!sure && { confidence: "unverified" }),
        remedy: `${fixed ? `Use ${fixed} or later.` : "No fix is on record, so review it by hand."} See ${source}`,
    };
}
const knownVulnerable = {
    id: "known-vulnerable",
    category: "supply-chain",
    severity: "high",
    title: "The package has a known vulnerability",
    description: "The version that is launched matches an advisory in Placard's own feed, which sets the severity, or with `--online` a record in OSV. It is at most medium when the launch does not show the version.",
    remedy: "Upgrade to a version that has the fix.",
    check({ inspection, osv }) {
        const online = (0,osv_results/* queryable */.$)(inspection).flatMap((use) => (osv?.get((0,osv_results/* osvKey */.o)(use))?.ids ?? []).map((id) => ({
            path: use.path,
            message: `${(0,text_path/* quoted */.TL)(`${use.name}@${use.spec}`)} has ${id}`,
            basis: id,
            remedy: `See https://osv.dev/vulnerability/${id} for a version that has the fix.`,
        })));
        const bundled = (0,match/* matchAdvisories */.V)(inspection).map(advisoryHit);
        return distinct([...bundled, ...online.filter(({ basis }) => !bundled.some((hit) => hit.basis === basis))]);
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/osv-lookup.ts



const osvLookup = {
    id: "osv-lookup",
    category: "supply-chain",
    severity: "low",
    title: "OSV could not be asked about a package",
    description: "With `--online`, the look-up of a pinned package failed, so it may have advisories that the report does not show.",
    remedy: "Run again, or check the connection, HTTPS_PROXY and PLACARD_OSV_URL.",
    check: ({ inspection, osv }) => distinct((0,osv_results/* queryable */.$)(inspection).flatMap((use) => {
        const failure = osv?.get((0,osv_results/* osvKey */.o)(use))?.failure;
        const message = `the look-up of ${(0,text_path/* quoted */.TL)(`${use.name}@${use.spec}`)} failed: ${failure}`;
        return failure ? [{ path: use.path, message, basis: (0,osv_results/* osvKey */.o)(use) }] : [];
    })),
};

;// CONCATENATED MODULE: ./src/rules/launch/package-registry.ts


/** One host can serve many owners' registries, so the path counts too. */
function isWithin({ text }, registry) {
    if (!URL.canParse(text) || !URL.canParse(registry))
        return false;
    const [named = "", known = ""] = [text, registry]
        .map((url) => new URL(url))
        .map(({ origin, pathname }) => `${origin.replace(/\.$/, "")}${pathname.replace(/\/$/, "")}/`);
    return named.startsWith(known);
}
const packageRegistry = {
    id: "package-registry",
    category: "supply-chain",
    severity: "medium",
    title: "Packages come from another registry",
    description: "The launch names a registry that is not the package manager's default, and whoever runs it chooses the code. It is high over plain http, where anyone on the way can replace a package.",
    remedy: "Use https. If the registry is yours, add its host to `allow_hosts` in `[rules]`, or pass `--allow-host`.",
    check({ inspection, allowHosts, defaultRegistries }) {
        const others = inspection.addresses
            .filter((address) => address.role === "registry" && !isQuiet(address, allowHosts))
            .filter((address) => !defaultRegistries.some((registry) => isWithin(address, registry)));
        return distinct(others.map((address) => {
            const open = address.scheme === "http";
            const message = `packages come from ${shown(address)}${open ? ", over plain http" : ""}`;
            return { path: address.path, message, ...(open && { severity: "high" }) };
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/pipe-to-shell.ts

const pipeToShell = {
    id: "pipe-to-shell",
    category: "supply-chain",
    severity: "critical",
    title: "Generated text is run as a script",
    description: "Output is piped into a shell, or given to `eval`. What runs is decided at each launch, and no review has seen it.",
    remedy: "Remove the server, or install it from a pinned package.",
    check: (facts) => conductHits(facts, {
        piped: ["runs what is piped into it"],
        evaluated: ["runs text that is generated at launch"],
    }),
};

;// CONCATENATED MODULE: ./src/rules/launch/remote-server.ts


const remoteServer = {
    id: "remote-server",
    category: "supply-chain",
    severity: "medium",
    title: "The server is remote",
    description: "What the agent sends to this server leaves the machine, and its operator can change it at any time. A bridge such as mcp-remote counts as the server it connects to.",
    remedy: "If you trust its operator, add the host to `allow_hosts` in `[rules]`, or pass `--allow-host`.",
    check: ({ inspection, allowHosts }) => distinct(inspection.addresses
        .filter(({ role, fault }) => (role === "server" || role === "bridge") && fault !== "malformed")
        .filter((address) => !isQuiet(address, allowHosts))
        .map((address) => ({
        path: address.path,
        message: `${address.role === "bridge" ? "a bridge connects to" : "the server is at"} ${shown(address)}`,
    }))),
};

;// CONCATENATED MODULE: ./src/rules/launch/secret-hits.ts

const HOLDS = {
    credential: "holds a literal credential",
    local: "holds the password of a service on this machine",
    possible: "holds what may be a token in a URL's path",
};
function secretHits({ inspection }, ...places) {
    return inspection.secrets
        .filter(({ place }) => places.includes(place))
        .map(({ path, place, name, kind }) => ({
        path,
        message: `${name === undefined ? (place === "url" ? "the URL" : "an argument") : (0,text_path/* quoted */.TL)(name)} ${HOLDS[kind]}`,
        ...(kind !== "credential" && { severity: "medium" }),
        ...(kind === "possible" && { confidence: "unverified" }),
    }));
}

;// CONCATENATED MODULE: ./src/rules/launch/secret-argument.ts

const secretArgument = {
    id: "secret-argument",
    category: "supply-chain",
    severity: "high",
    title: "An argument or a URL holds a literal credential",
    description: "A credential stands on the command line or in the server's URL, where the file, the process list and logs show it. The password of a service on this machine, and a random step in a URL's path, are medium.",
    remedy: "Revoke the credential, and pass it in a variable or a header that refers to one.",
    check: (facts) => secretHits(facts, "argument", "url"),
};

;// CONCATENATED MODULE: ./src/rules/launch/secret-env.ts

const secretEnv = {
    id: "secret-env",
    category: "supply-chain",
    severity: "high",
    title: "A variable holds a literal credential",
    description: "The config gives a variable a credential in plain text, so everyone who can read the file has it. A reference or a placeholder is not reported.",
    remedy: "Revoke the credential, and refer to a variable in its place.",
    check: (facts) => secretHits(facts, "env"),
};

;// CONCATENATED MODULE: ./src/rules/launch/secret-header.ts

const secretHeader = {
    id: "secret-header",
    category: "supply-chain",
    severity: "high",
    title: "A header holds a literal credential",
    description: "The config gives a remote server's header a credential in plain text, so everyone who can read the file has it. A reference or a placeholder is not reported.",
    remedy: "Revoke the credential, and refer to a variable in its place.",
    check: (facts) => secretHits(facts, "header"),
};

;// CONCATENATED MODULE: ./src/rules/launch/suspicious-command.ts

const suspiciousCommand = {
    id: "suspicious-command",
    category: "supply-chain",
    severity: "critical",
    title: "The launch runs a downloader or a shell",
    description: "The command downloads something, starts a detached program, or opens a shell whose commands the config does not show. A shell that is given a command string is judged by what that runs, and one that runs a script of the repository is not reported.",
    remedy: "Start the server itself, from a pinned package or a script in the repository.",
    check: (facts) => conductHits(facts, {
        downloader: ["downloads from the network at every launch"],
        // Asking a token service is a helper's job, so this is no attack beyond doubt.
        "helper-request": ["contacts the network whenever the client asks for headers", "high"],
        detached: ["starts a program that the client does not control"],
        "open-shell": ["is a shell that runs whatever it is sent"],
        "nested-shell": ["is a shell started by another shell"],
        encoded: ["is a shell whose command is encoded"],
        "temporary-script": ["runs a script from a temporary or remote location"],
        "outside-script": ["runs a script from outside the repository", "medium"],
    }),
};

;// CONCATENATED MODULE: ./src/rules/launch/unauditable.ts
const unauditable = {
    id: "unauditable",
    category: "supply-chain",
    severity: "low",
    title: "The entry does not say what it runs",
    description: "The entry has neither a command nor a URL, as when an editor's extension provides the server. There is nothing to audit.",
    remedy: "Review the extension that provides it, or give the entry a command or a URL.",
    check({ inspection: { declared: { words, url, problems }, }, }) {
        // A command of the wrong type is there, and has a finding of its own.
        const malformed = problems.some(({ path }) => /^launch(?:$|\.command|\.url)/.test(path));
        if (malformed || url?.trim() || words?.[0]?.trim())
            return [];
        return [{ path: "launch", message: "the entry has neither a command nor a URL" }];
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/unparseable-url.ts

const FAULTS = {
    malformed: "a URL cannot be taken apart",
    ambiguous: "a URL's host depends on the parser that reads it",
};
const unparseableUrl = {
    id: "unparseable-url",
    category: "supply-chain",
    severity: "high",
    title: "A URL has no certain host",
    description: "The URL is malformed, or Node and Python read different hosts in it. Where it leads is unknown, so it counts as unsafe.",
    remedy: "Write it as `https://host/path`, with no backslash or escape in the host.",
    check: ({ inspection }) => distinct(inspection.addresses.flatMap(({ fault, path }) => (fault ? [{ path, message: FAULTS[fault] }] : []))),
};

;// CONCATENATED MODULE: ./src/rules/launch/index.ts



















/** The rules that judge a declaration, without starting anything. */
const LAUNCH_RULES = [
    suspiciousCommand,
    pipeToShell,
    inlineCode,
    exfiltrationEndpoint,
    gitSource,
    packageRegistry,
    knownVulnerable,
    osvLookup,
    floatingVersion,
    secretEnv,
    secretHeader,
    secretArgument,
    containerEscape,
    containerIsolation,
    remoteServer,
    unparseableUrl,
    autoApprove,
    invalidConfig,
    unauditable,
];


/***/ })

};
;