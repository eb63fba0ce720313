export const id = 477;
export const ids = [477];
export const modules = {

/***/ 5756:
/***/ ((module) => {

const { hasOwnProperty } = Object.prototype

const encode = (obj, opt = {}) => {
  if (typeof opt === 'string') {
    opt = { section: opt }
  }
  opt.align = opt.align === true
  opt.newline = opt.newline === true
  opt.sort = opt.sort === true
  opt.whitespace = opt.whitespace === true || opt.align === true
  // The `typeof` check is required because accessing the `process` directly fails on browsers.
  /* istanbul ignore next */
  opt.platform = opt.platform || (typeof process !== 'undefined' && process.platform)
  opt.bracketedArray = opt.bracketedArray !== false

  /* istanbul ignore next */
  const eol = opt.platform === 'win32' ? '\r\n' : '\n'
  const separator = opt.whitespace ? ' = ' : '='
  const children = []

  const keys = opt.sort ? Object.keys(obj).sort() : Object.keys(obj)

  let padToChars = 0
  // If aligning on the separator, then padToChars is determined as follows:
  // 1. Get the keys
  // 2. Exclude keys pointing to objects unless the value is null or an array
  // 3. Add `[]` to array keys
  // 4. Ensure non empty set of keys
  // 5. Reduce the set to the longest `safe` key
  // 6. Get the `safe` length
  if (opt.align) {
    padToChars = safe(
      (
        keys
          .filter(k => obj[k] === null || Array.isArray(obj[k]) || typeof obj[k] !== 'object')
          .map(k => Array.isArray(obj[k]) ? `${k}[]` : k)
      )
        .concat([''])
        .reduce((a, b) => safe(a).length >= safe(b).length ? a : b)
    ).length
  }

  let out = ''
  const arraySuffix = opt.bracketedArray ? '[]' : ''

  for (const k of keys) {
    const val = obj[k]
    if (val && Array.isArray(val)) {
      for (const item of val) {
        out += safe(`${k}${arraySuffix}`).padEnd(padToChars, ' ') + separator + safe(item) + eol
      }
    } else if (val && typeof val === 'object') {
      children.push(k)
    } else {
      out += safe(k).padEnd(padToChars, ' ') + separator + safe(val) + eol
    }
  }

  if (opt.section && out.length) {
    out = '[' + safe(opt.section) + ']' + (opt.newline ? eol + eol : eol) + out
  }

  for (const k of children) {
    const nk = splitSections(k, '.').join('\\.')
    const section = (opt.section ? opt.section + '.' : '') + nk
    const child = encode(obj[k], {
      ...opt,
      section,
    })
    if (out.length && child.length) {
      out += eol
    }

    out += child
  }

  return out
}

function splitSections (str, separator) {
  var lastMatchIndex = 0
  var lastSeparatorIndex = 0
  var nextIndex = 0
  var sections = []

  do {
    nextIndex = str.indexOf(separator, lastMatchIndex)

    if (nextIndex !== -1) {
      lastMatchIndex = nextIndex + separator.length

      if (nextIndex > 0 && str[nextIndex - 1] === '\\') {
        continue
      }

      sections.push(str.slice(lastSeparatorIndex, nextIndex))
      lastSeparatorIndex = nextIndex + separator.length
    }
  } while (nextIndex !== -1)

  sections.push(str.slice(lastSeparatorIndex))

  return sections
}

const decode = (str, opt = {}) => {
  opt.bracketedArray = opt.bracketedArray !== false
  const out = Object.create(null)
  let p = out
  let section = null
  //          section          |key      = value
  const re = /^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i
  const lines = str.split(/[\r\n]+/g)
  const duplicates = {}

  for (const line of lines) {
    if (!line || line.match(/^\s*[;#]/) || line.match(/^\s*$/)) {
      continue
    }
    const match = line.match(re)
    if (!match) {
      continue
    }
    if (match[1] !== undefined) {
      section = unsafe(match[1])
      if (section === '__proto__') {
        // not allowed
        // keep parsing the section, but don't attach it.
        p = Object.create(null)
        continue
      }
      p = out[section] = out[section] || Object.create(null)
      continue
    }
    const keyRaw = unsafe(match[2])
    let isArray
    if (opt.bracketedArray) {
      isArray = keyRaw.length > 2 && keyRaw.slice(-2) === '[]'
    } else {
      duplicates[keyRaw] = (duplicates?.[keyRaw] || 0) + 1
      isArray = duplicates[keyRaw] > 1
    }
    const key = isArray && keyRaw.endsWith('[]')
      ? keyRaw.slice(0, -2) : keyRaw

    if (key === '__proto__') {
      continue
    }
    const valueRaw = match[3] ? unsafe(match[4]) : true
    const value = valueRaw === 'true' ||
      valueRaw === 'false' ||
      valueRaw === 'null' ? JSON.parse(valueRaw)
      : valueRaw

    // Convert keys with '[]' suffix to an array
    if (isArray) {
      if (!hasOwnProperty.call(p, key)) {
        p[key] = []
      } else if (!Array.isArray(p[key])) {
        p[key] = [p[key]]
      }
    }

    // safeguard against resetting a previously defined
    // array by accidentally forgetting the brackets
    if (Array.isArray(p[key])) {
      p[key].push(value)
    } else {
      p[key] = value
    }
  }

  // {a:{y:1},"a.b":{x:2}} --> {a:{y:1,b:{x:2}}}
  // use a filter to return the keys that have to be deleted.
  const remove = []
  for (const k of Object.keys(out)) {
    if (!hasOwnProperty.call(out, k) ||
      typeof out[k] !== 'object' ||
      Array.isArray(out[k])) {
      continue
    }

    // see if the parent section is also an object.
    // if so, add it to that, and mark this one for deletion
    const parts = splitSections(k, '.')
    p = out
    const l = parts.pop()
    const nl = l.replace(/\\\./g, '.')
    for (const part of parts) {
      if (part === '__proto__') {
        continue
      }
      if (!hasOwnProperty.call(p, part) || typeof p[part] !== 'object') {
        p[part] = Object.create(null)
      }
      p = p[part]
    }
    if (p === out && nl === l) {
      continue
    }

    p[nl] = out[k]
    remove.push(k)
  }
  for (const del of remove) {
    delete out[del]
  }

  return out
}

const isQuoted = val => {
  return (val.startsWith('"') && val.endsWith('"')) ||
    (val.startsWith("'") && val.endsWith("'"))
}

const safe = val => {
  if (
    typeof val !== 'string' ||
    val.match(/[=\r\n]/) ||
    val.match(/^\[/) ||
    (val.length > 1 && isQuoted(val)) ||
    val !== val.trim()
  ) {
    return JSON.stringify(val)
  }
  return val.split(';').join('\\;').split('#').join('\\#')
}

const unsafe = val => {
  val = (val || '').trim()
  if (isQuoted(val)) {
    // remove the single quotes before calling JSON.parse
    if (val.charAt(0) === "'") {
      val = val.slice(1, -1)
    }
    try {
      val = JSON.parse(val)
    } catch {
      // ignore errors
    }
  } else {
    // walk the val to find the first not-escaped ; character
    let esc = false
    let unesc = ''
    for (let i = 0, l = val.length; i < l; i++) {
      const c = val.charAt(i)
      if (esc) {
        if ('\\;#'.indexOf(c) !== -1) {
          unesc += c
        } else {
          unesc += '\\' + c
        }

        esc = false
      } else if (';#'.indexOf(c) !== -1) {
        break
      } else if (c === '\\') {
        esc = true
      } else {
        unesc += c
      }
    }
    if (esc) {
      unesc += '\\'
    }

    return unesc.trim()
  }
  return val
}

module.exports = {
  parse: decode,
  decode,
  stringify: encode,
  encode,
  safe,
  unsafe,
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

/***/ 3477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readyPackage: () => (/* binding */ readyPackage)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var sandbox_workspace = __webpack_require__(3934);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(5383);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(8131);
;// CONCATENATED MODULE: ./src/sandbox/cache.ts




const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long an install is reused. Even a pinned package has dependencies that float. */
const MAX_AGE_MS = { floating: 10 * MINUTE, pinned: DAY };
/** Well past the longest reuse, so that no run can still be using what is swept. */
const SWEEP_AGE_MS = 3 * DAY;
const ENTRY = /^([0-9a-f]{32})-(\d+)-\w+$/;
const STAGING = "staging-";
/**
 * Installed packages. An entry is built under a staging name, renamed when complete and never changed again,
 * and every fetch makes an entry of its own. So no lock is needed, and a killed fetch leaves nothing usable.
 */
class PackageCache {
    host;
    directory;
    constructor(host, ecosystem) {
        this.host = host;
        const { PLACARD_CACHE_DIR, XDG_CACHE_HOME = "" } = host.env;
        const userCache = (0,external_node_path_.isAbsolute)(XDG_CACHE_HOME) ? XDG_CACHE_HOME : (0,external_node_path_.join)((0,paths/* homeOf */.lt)(host.env), ".cache");
        this.directory = (0,external_node_path_.resolve)(host.cwd, PLACARD_CACHE_DIR || (0,external_node_path_.join)(userCache, "placard"), ecosystem);
    }
    static key(identity) {
        return (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
    }
    /** The newest entry that is young enough. */
    async find(key, maxAgeMs) {
        const newest = (await this.names()).sort().findLast((name) => {
            const [, entryKey, madeAt] = ENTRY.exec(name) ?? [];
            return entryKey === key && Math.abs(this.host.now.getTime() - Number(madeAt)) < maxAgeMs;
        });
        return newest && (0,external_node_path_.join)(this.directory, newest);
    }
    async stage() {
        await (0,promises_.mkdir)(this.directory, { recursive: true, mode: 0o700 });
        await this.sweep();
        return (0,promises_.mkdtemp)((0,external_node_path_.join)(this.directory, STAGING));
    }
    async commit(staging, key) {
        const unique = (0,external_node_path_.basename)(staging).slice(STAGING.length);
        const entry = (0,external_node_path_.join)(this.directory, `${key}-${this.host.now.getTime()}-${unique}`);
        await (0,promises_.rename)(staging, entry);
        return entry;
    }
    /** Never fails: what stays behind is swept later. */
    async discard(path) {
        await (0,promises_.rm)(path, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
    }
    async sweep() {
        const ours = (await this.names()).filter((name) => ENTRY.test(name) || name.startsWith(STAGING));
        for (const path of ours.map((name) => (0,external_node_path_.join)(this.directory, name))) {
            if (Date.now() - ((0,paths/* statOf */._N)(path)?.mtimeMs ?? 0) > SWEEP_AGE_MS)
                await this.discard(path);
        }
    }
    names() {
        return (0,promises_.readdir)(this.directory).catch(() => []);
    }
}

// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(8589);
;// CONCATENATED MODULE: ./src/sandbox/npm/failure.ts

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
/** Explains a failed `npm install` from the error code that it printed. */
function fetchFailure(label, ending, stderr) {
    const code = /^npm (?:error|ERR!) code (\S+)/m.exec(stderr)?.[1] ?? "";
    const [, problem, remedy] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [
        undefined,
        `npm ended with ${ending}`,
        "Check the package in `target`, and that npm can install it with `--ignore-scripts`.",
    ];
    return new errors/* ScanFailure */.k2("fetch", `Could not fetch ${label}: ${problem}.`, remedy, stderr);
}

// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(5756);
;// CONCATENATED MODULE: ./src/sandbox/npm/settings.ts




/** How to reach a registry, and which releases the user accepts. Nothing here can make npm run code. */
const HONOURED = /^(?:(?:@[^:\s=]+:)?registry|\/\/[^\s=]+:(?:_authToken|_auth|_password|username|certfile|keyfile)|proxy|https-proxy|noproxy|ca|cafile|cert|key|strict-ssl|replace-registry-host|before|min-release-age|fetch-[a-z-]+|maxsockets)$/;
/**
 * The user's settings, in npm's order: built-in, global, user, environment. The project's are left out.
 * The files are read here because `npm config` withholds tokens, and because a cache hit must not start npm.
 */
function userSettings(request, node, npmRoot) {
    const { env, cwd } = request.host;
    const toPath = (value) => (0,external_node_path_.resolve)(cwd, value.replace(/^~(?=[\\/])/, (0,paths/* homeOf */.lt)(env)));
    const first = (key, ...layers) => layers.find((layer) => layer.has(key))?.get(key)?.[0];
    const variables = fromVariables(env, mayHoldProjectSettings(request));
    const builtin = npmRoot ? fromFile((0,external_node_path_.join)(npmRoot, "npmrc"), env) : new Map();
    const user = fromFile(toPath(first("userconfig", variables, builtin) ?? "~/.npmrc"), env);
    const prefix = first("prefix", variables, user, builtin) ?? env.PREFIX ?? (0,external_node_path_.dirname)((0,external_node_path_.dirname)(node));
    const global = fromFile(toPath(first("globalconfig", variables, user, builtin) ?? (0,external_node_path_.join)(prefix, "etc/npmrc")), env);
    const honoured = [...builtin, ...global, ...user, ...variables].filter(([key]) => HONOURED.test(key));
    return new Map(honoured.map(([key, values]) => [key, namesFile(key) ? values.map(toPath) : values]));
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
    return projects.some((project) => project && project !== (0,paths/* homeOf */.lt)(host.env) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(project, ".npmrc")));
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
    let text;
    try {
        text = (0,external_node_fs_.readFileSync)(file, "utf8");
    }
    catch {
        return new Map();
    }
    const expand = (value) => String(value).replace(/\$\{([^${}?]+)(\?)?\}/g, (whole, name, optional) => env[name] ?? (optional ? "" : whole));
    const entries = Object.entries((0,ini.parse)(text)).filter(([, value]) => typeof value !== "object" || Array.isArray(value));
    return new Map(entries.map(([key, value]) => [expand(key), [value].flat().map(expand)]));
}

;// CONCATENATED MODULE: ./src/sandbox/npm/install.ts










const FETCH_SECONDS = 300;
const PROXY_VARIABLE = /^(?:https?|no)_proxy$/i;
const OPTIONS = [
    "--ignore-scripts",
    // A git dependency runs its `prepare` script regardless. npm before 11.10 lacks the first option.
    "--allow-git=none",
    "--git=git-is-disabled",
    "--install-links",
    "--no-audit",
    "--no-fund",
    "--no-update-notifier",
    "--loglevel=error",
    "--logs-max=0",
];
/** npm's own directory. Its script is run with our Node.js, because the `npm` on PATH may be a shim. */
function findNpm(node, env) {
    const onPath = (0,executables/* findExecutable */.oq)("npm", env);
    const script = onPath && (0,paths/* realPath */.Ye)(onPath);
    return [
        ...(script && (0,external_node_path_.basename)(script) === "npm-cli.js" ? [(0,external_node_path_.dirname)((0,external_node_path_.dirname)(script))] : []),
        (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "../lib/node_modules/npm"),
        (0,external_node_path_.join)((0,external_node_path_.dirname)(node), "node_modules/npm"),
    ].find((root) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "bin/npm-cli.js")));
}
/** Runs npm with the network, and with nothing writable but the staging directory. */
async function install(job, request, backend) {
    const { signal } = request.host;
    const seconds = request.fetchSeconds ?? FETCH_SECONDS;
    const { plan, npmrc } = planInstall(job, request, backend.confines);
    await (0,promises_.writeFile)((0,external_node_path_.join)(job.staging, "package.json"), '{"name":"placard-server","private":true}\n');
    await (0,promises_.writeFile)((0,external_node_path_.join)(job.staging, "user.npmrc"), npmrc);
    const npm = await backend.spawn(plan, signal);
    let timedOut = false;
    const timer = setTimeout(() => {
        timedOut = true;
        void npm.stop();
    }, seconds * 1000);
    const ending = await (0,supervise/* finish */.O9)(npm, signal).finally(() => clearTimeout(timer));
    if (ending !== "status 0") {
        const stderr = withoutCredentials(npm.stderrTail(), job.settings);
        if (!timedOut)
            throw fetchFailure(job.label, ending, stderr);
        const remedy = "Check the connection to the registry, and npm's proxy settings.";
        throw new errors/* ScanFailure */.k2("fetch", `Fetching ${job.label} took more than ${seconds} s.`, remedy, stderr);
    }
    for (const name of ["downloads", "user.npmrc"])
        await (0,promises_.rm)((0,external_node_path_.join)(job.staging, name), { recursive: true, force: true });
}
function planInstall(job, { host, repository }, confined) {
    const mounts = [];
    const show = (source, target, writable = false) => {
        if (!confined || !(0,external_node_fs_.existsSync)(source))
            return source;
        mounts.push({ kind: "bind", source, target, writable });
        return target;
    };
    const showSetting = (file) => show(file, (0,external_node_path_.join)(sandbox_plan/* INSIDE */.b.settings, String(mounts.length)));
    const prefix = show(job.staging, sandbox_plan/* INSIDE */.b.package, true);
    // A distribution's npm reaches its dependencies by relative links, so it has to stay where it is.
    const npmRoot = (0,paths/* isSystemPath */.bW)(job.npmRoot) ? job.npmRoot : show(job.npmRoot, (0,external_node_path_.join)(sandbox_plan/* INSIDE */.b.root, "npm"));
    const env = {};
    for (const [name, value] of Object.entries(host.env)) {
        if (value && PROXY_VARIABLE.test(name))
            env[name] = value;
        if (value && (name === "NODE_EXTRA_CA_CERTS" || name === "SSL_CERT_FILE"))
            env[name] = showSetting(value);
    }
    // The file holds only references to variables, so that even a killed fetch leaves no token on disk.
    const lines = [];
    for (const [key, values] of job.settings) {
        for (const value of values) {
            const variable = `PLACARD_NPM_${lines.length}`;
            env[variable] = namesFile(key) ? showSetting(value) : value;
            // npm reads "true" and "false" before it expands variables.
            lines.push(`${key}${values.length > 1 ? "[]" : ""}=${/^(?:true|false)$/.test(value) ? value : `\${${variable}}`}\n`);
        }
    }
    const plan = {
        argv: [
            "node",
            (0,external_node_path_.join)(npmRoot, "bin/npm-cli.js"),
            "install",
            ...OPTIONS,
            `--prefix=${prefix}`,
            `--cache=${(0,external_node_path_.join)(prefix, "downloads")}`,
            `--userconfig=${(0,external_node_path_.join)(prefix, "user.npmrc")}`,
            `--globalconfig=${(0,external_node_path_.join)(prefix, "none.npmrc")}`,
            "--",
            ...job.specs,
        ],
        cwd: prefix,
        env,
        tools: { node: job.node },
        path: [],
        mounts,
        conceal: [(0,paths/* realPath */.Ye)(repository), ...(0,paths/* privateDirectories */.Hc)(host.env)],
        network: true,
    };
    if (Object.values(env).some((value) => value.includes("\0"))) {
        throw new errors/* ScanFailure */.k2("fetch", "An npm setting holds a NUL character.", "Save your .npmrc as UTF-8 text.");
    }
    return { plan, npmrc: lines.join("") };
}
/** The caller redacts the server's secrets, but has never seen the registry's. */
function withoutCredentials(text, settings) {
    const secrets = [...settings].flatMap(([key, values]) => (key.includes(":_") ? values.filter(Boolean) : []));
    return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text).replace(/\/\/[^/\s]+@/g, "//***@");
}

// EXTERNAL MODULE: ./src/sandbox/tree.ts
var tree = __webpack_require__(2963);
;// CONCATENATED MODULE: ./src/sandbox/npm/local.ts





/** Copies a folder or tarball into `staging`, so that npm never sees the repository. Gives the spec to install. */
async function stageLocal({ name, spec }, staging, copyName, { directory, host }) {
    const written = spec || name;
    const location = written.replace(/^file:(?:\/\/)?/, "").replace(/^~(?=[\\/])/, (0,paths/* homeOf */.lt)(host.env));
    const source = (0,paths/* realPath */.Ye)((0,external_node_path_.resolve)(directory, location));
    const alias = spec ? `${name}@` : "";
    const refuse = (problem) => new errors/* ScanFailure */.k2("fetch", `${written} ${problem}.`, "In `target`, name a package's own folder or its tarball.");
    if ((0,paths/* statOf */._N)(source)?.isFile()) {
        await (0,promises_.copyFile)(source, (0,external_node_path_.join)(staging, `${copyName}.tgz`));
        return `${alias}file:${copyName}.tgz`;
    }
    if (!(0,tree/* isMountable */.yt)(source, host.env))
        throw refuse("holds much more than a package");
    const manifest = await (0,promises_.readFile)((0,external_node_path_.join)(source, "package.json"), "utf8")
        .then(JSON.parse)
        .catch(() => undefined);
    if (typeof manifest !== "object" || manifest === null)
        throw refuse("has no readable package.json");
    const copy = (0,external_node_path_.join)(staging, copyName);
    const skipped = [...(0,paths/* privateDirectories */.Hc)(host.env).filter((path) => (0,paths/* contains */.gR)(source, path)), (0,paths/* realPath */.Ye)(staging)];
    await (0,promises_.mkdir)(copy);
    await (0,promises_.cp)(source, copy, {
        recursive: true,
        async filter(path) {
            if (path === source)
                return true;
            if ((0,tree/* isHiddenName */.sg)((0,external_node_path_.basename)(path)) || (0,external_node_path_.basename)(path) === "node_modules" || skipped.includes(path))
                return false;
            const stats = await (0,promises_.lstat)(path);
            return stats.isFile() || stats.isDirectory();
        },
    });
    // Some versions of npm run a folder's `prepare` script despite --ignore-scripts.
    await (0,promises_.writeFile)((0,external_node_path_.join)(copy, "package.json"), JSON.stringify({ ...manifest, scripts: undefined }));
    return `${alias}file:${copyName}`;
}

;// CONCATENATED MODULE: ./src/sandbox/npm/receipt.ts



const RECEIPT = "receipt.json";
/** Replaces npm's lock files, whose URLs can hold a registry's password, with the few facts that a launch needs. */
async function writeReceipt(staging, name, spec) {
    const lock = await (0,promises_.readFile)((0,external_node_path_.join)(staging, "package-lock.json"), "utf8");
    const { packages = {} } = JSON.parse(lock);
    // A folder or tarball has no name until it is installed.
    const folder = Object.entries(packages[""]?.dependencies ?? {}).find(([, saved]) => saved === spec)?.[0] ?? name;
    const locked = packages[`node_modules/${folder}`];
    if (!locked) {
        throw new errors/* ScanFailure */.k2("fetch", "npm did not record the package it installed.", "Use npm 9 or later.");
    }
    const { version = "0.0.0", integrity, bin = {} } = locked;
    const receipt = { name: folder, resolved: { version, ...(integrity && { integrity }) }, bins: bin };
    for (const file of ["package-lock.json", "node_modules/.package-lock.json"]) {
        await (0,promises_.rm)((0,external_node_path_.join)(staging, file), { force: true });
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(staging, RECEIPT), JSON.stringify(receipt));
    return receipt;
}
/** Undefined for an entry that has been damaged, which is then fetched again. */
async function readReceipt(entry) {
    try {
        const receipt = JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(entry, RECEIPT), "utf8"));
        await (0,promises_.readFile)((0,external_node_path_.join)(entry, "node_modules", receipt.name, "package.json"));
        return receipt;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/npm/fetch.ts







/** Installs a launch's packages without running any of their code, or finds them in the cache. */
async function fetchPackages(launch, request, backend, node) {
    const packages = [launch, ...launch.extraPackages];
    if (packages.some(({ source }) => source === "git")) {
        throw new errors/* ScanFailure */.k2("fetch", "A package from a git repository cannot be installed without running its scripts.", "In `target`, name a published version, a tarball or a local folder.");
    }
    const npmRoot = findNpm(node, request.host.env);
    const settings = settingsFor(launch, request, userSettings(request, node, npmRoot));
    const cache = new PackageCache(request.host, "npm");
    const origin = [...settings].filter(([key]) => /registry$|^before$|^min-release-age$/.test(key)).sort();
    const key = PackageCache.key([packages.map(npm_package/* formatPackage */.u), origin, process.platform, process.arch]);
    // A local package can change at any moment, so it is never kept.
    const keep = packages.every(({ source }) => source !== "local");
    const maxAge = packages.every(({ pinned }) => pinned) ? MAX_AGE_MS.pinned : MAX_AGE_MS.floating;
    const cached = keep ? await cache.find(key, maxAge) : undefined;
    const cachedReceipt = cached && (await readReceipt(cached));
    if (cached && cachedReceipt)
        return { directory: cached, receipt: cachedReceipt };
    if (cached)
        await cache.discard(cached);
    if (!npmRoot)
        throw new errors/* ScanFailure */.k2("fetch", "npm is not installed.", "Install Node.js with npm, and put it on PATH.");
    // A URL can hold a token.
    const label = launch.source === "url" ? "the package's tarball" : (0,npm_package/* formatPackage */.u)(launch);
    request.progress(`fetching ${label}`);
    const staging = await cache.stage();
    try {
        const specs = [];
        for (const [index, reference] of packages.entries()) {
            const isLocal = reference.source === "local";
            specs.push(isLocal ? await stageLocal(reference, staging, `local-${index}`, request) : (0,npm_package/* formatPackage */.u)(reference));
        }
        await install({ label, specs, staging, node, npmRoot, settings }, request, backend);
        const receipt = await writeReceipt(staging, launch.name, specs[0] ?? "");
        if (!keep)
            return { directory: staging, receipt, cleanUp: () => cache.discard(staging) };
        return { directory: await cache.commit(staging, key), receipt };
    }
    catch (error) {
        await cache.discard(staging);
        throw error;
    }
}
/** A registry that the launch itself chooses is where the package really comes from. Tokens stay with their hosts. */
function settingsFor(launch, { env }, user) {
    const registry = launch.registry ?? env.npm_config_registry ?? env.NPM_CONFIG_REGISTRY;
    if (registry === undefined)
        return user;
    // npm would expand a reference to a variable, and the variables of a fetch hold the user's tokens.
    if (!/^https?:\/\/[^$]+$/.test(registry)) {
        throw new errors/* ScanFailure */.k2("fetch", "The launch's registry is not a plain URL.", "Write it as https://host/path.");
    }
    return new Map([...user, ["registry", [registry]]]);
}

;// CONCATENATED MODULE: ./src/sandbox/npm/ready.ts







const BIN_DIRECTORY = "node_modules/.bin";
/** Does what npx does, in two steps: the package's own bin runs without npm, the network or the repository. */
async function readyPackage(launch, request, backend) {
    const node = (0,executables/* findNode */.cy)(request.host.env);
    const fetched = await fetchPackages(launch, request, backend, node);
    const { directory, receipt, cleanUp } = fetched;
    async function plan() {
        const bin = chooseBin(launch, fetched);
        const root = backend.confines ? sandbox_plan/* INSIDE */.b.package : directory;
        // On Windows, .bin holds batch files, which only a shell can run.
        const script = process.platform === "win32" ? receipt.bins[bin] : undefined;
        const command = script
            ? ["node", (0,external_node_path_.join)(root, "node_modules", receipt.name, script)]
            : [(0,external_node_path_.join)(root, BIN_DIRECTORY, bin)];
        const common = { tools: { node }, path: [(0,external_node_path_.join)(root, BIN_DIRECTORY)], mounts: [], conceal: [], network: false };
        if (!backend.confines)
            return { ...common, argv: [...command, ...launch.args], cwd: request.directory, env: request.env };
        const workspace = new sandbox_workspace/* Workspace */.a(request);
        const { args, mounts } = workspace.placeArguments(launch.args);
        return {
            ...common,
            argv: [...command, ...args],
            cwd: workspace.cwd,
            env: workspace.env,
            mounts: [...mounts, { kind: "bind", source: directory, target: root }],
            conceal: workspace.conceal,
        };
    }
    return { plan, resolved: receipt.resolved, cleanUp };
}
/** npx's rule: the one that was asked for, else the only script, else the one named after the package. */
function chooseBin(launch, { directory, receipt }) {
    const names = Object.keys(receipt.bins);
    const hasOneScript = new Set(Object.values(receipt.bins)).size === 1;
    const bin = launch.bin ?? (hasOneScript ? names[0] : names.find((name) => name === (0,external_node_path_.basename)(receipt.name)));
    if (bin && bin === (0,external_node_path_.basename)(bin) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, BIN_DIRECTORY, bin)))
        return bin;
    const problem = bin ? `has no executable named ${bin}` : `has ${names.length || "no"} executables`;
    const remedy = names.length > 0
        ? `In \`target\`, write \`npx -y -p ${receipt.name}@${receipt.resolved.version} NAME\` with one of: ${names.join(", ")}.`
        : "Check the package name in `target`: this one is a library.";
    throw new errors/* ScanFailure */.k2("start", `The package ${receipt.name} ${problem}.`, remedy);
}


/***/ })

};
