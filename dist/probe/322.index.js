exports.id = 322;
exports.ids = [322];
exports.modules = {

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

/***/ 4437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ maxAgeOf),
/* harmony export */   hj: () => (/* binding */ PackageCache),
/* harmony export */   tj: () => (/* binding */ platformOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8131);




const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long an install is reused. Even a pinned package has dependencies that float. */
const MAX_AGE_MS = { floating: 10 * MINUTE, pinned: DAY };
/** Well past the longest reuse, so that no run can still be using what is swept. */
const SWEEP_AGE_MS = 3 * DAY;
const ENTRY = /^([0-9a-f]{32})-(\d+)-\w+$/;
const STAGING = "staging-";
/** Zero for a local package, which can change at any moment. */
function maxAgeOf(packages) {
    if (packages.some(({ source }) => source === "local"))
        return 0;
    return packages.every(({ pinned }) => pinned) ? MAX_AGE_MS.pinned : MAX_AGE_MS.floating;
}
/** What an install was made for. A container's system is not this machine's. */
function platformOf({ name }) {
    return [name === "container" ? name : process.platform, process.arch];
}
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
        const userCache = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(XDG_CACHE_HOME) ? XDG_CACHE_HOME : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .homeOf */ .lt)(host.env), ".cache");
        this.directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(host.cwd, PLACARD_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(userCache, "placard"), ecosystem);
    }
    static key(identity) {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
    }
    /** A young enough entry that `read` finds whole, or else a new one that `build` fills. */
    async obtain(key, maxAgeMs, read, build) {
        const cached = await this.find(key, maxAgeMs);
        const known = cached && (await read(cached));
        if (cached && known)
            return { directory: cached, value: known };
        if (cached)
            await this.discard(cached);
        const staging = await this.stage();
        try {
            const value = await build(staging);
            if (maxAgeMs === 0)
                return { directory: staging, value, cleanUp: () => this.discard(staging) };
            return { directory: await this.commit(staging, key), value };
        }
        catch (error) {
            await this.discard(staging);
            throw error;
        }
    }
    async find(key, maxAgeMs) {
        const newest = (await this.names()).sort().findLast((name) => {
            const [, entryKey, madeAt] = ENTRY.exec(name) ?? [];
            return entryKey === key && Math.abs(this.host.now.getTime() - Number(madeAt)) < maxAgeMs;
        });
        return newest && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, newest);
    }
    async stage() {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(this.directory, { recursive: true, mode: 0o700 });
        await this.sweep();
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, STAGING));
    }
    async commit(staging, key) {
        const unique = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(staging).slice(STAGING.length);
        const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, `${key}-${this.host.now.getTime()}-${unique}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(staging, entry);
        return entry;
    }
    /** Never fails: what stays behind is swept later. */
    async discard(path) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
    }
    async sweep() {
        const ours = (await this.names()).filter((name) => ENTRY.test(name) || name.startsWith(STAGING));
        for (const path of ours.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.directory, name))) {
            if (Date.now() - ((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.mtimeMs ?? 0) > SWEEP_AGE_MS)
                await this.discard(path);
        }
    }
    names() {
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(this.directory).catch(() => []);
    }
}


/***/ }),

/***/ 6759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ withoutLogin),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   eI: () => (/* binding */ Fetcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8131);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9316);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8589);






const FETCH_SECONDS = 300;
const OUTPUT_CHARACTERS = 16 * 1024 * 1024;
const PROXY_VARIABLE = /^(?:https?|no|all)_proxy$/i;
const CERTIFICATE_VARIABLE = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|GIT_SSL_CAINFO)$/;
/** Runs the steps of one fetch on one time budget: with the network, and nothing writable but `directory`. */
class Fetcher {
    label;
    directory;
    request;
    backend;
    /** Where `directory` is for a step. */
    root;
    seconds;
    deadline;
    constructor(label, directory, request, backend) {
        this.label = label;
        this.directory = directory;
        this.request = request;
        this.backend = backend;
        this.root = backend.confines ? _plan_js__WEBPACK_IMPORTED_MODULE_4__/* .INSIDE */ .bj.package : directory;
        this.seconds = request.fetchSeconds ?? FETCH_SECONDS;
        this.deadline = performance.now() + this.seconds * 1000;
    }
    /** Adds a file of this machine to a step's `mounts`, and gives its place there. */
    show(source, mounts, target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .INSIDE */ .bj.settings, String(mounts.length))) {
        if (!this.backend.confines || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
            return source;
        mounts.push({ kind: "bind", source, target });
        return target;
    }
    /** Gives what the step printed. */
    async run(step) {
        const { signal } = this.request.host;
        const command = await this.backend.spawn(this.plan(step), signal);
        let output = "";
        command.stdout.setEncoding("utf8").on("data", (text) => {
            output += text;
            if (output.length > OUTPUT_CHARACTERS)
                void command.stop();
        });
        if (step.input)
            command.stdin.write(step.input);
        let timedOut = false;
        const timer = setTimeout(() => {
            timedOut = true;
            void command.stop();
        }, Math.max(0, this.deadline - performance.now()));
        const ending = await (0,_supervise_js__WEBPACK_IMPORTED_MODULE_5__/* .finish */ .O9)(command, signal).finally(() => clearTimeout(timer));
        if (ending === "status 0")
            return output;
        const stderr = (step.secrets ?? [])
            .filter(Boolean)
            .reduce((text, secret) => text.replaceAll(secret, "***"), command.stderrTail())
            .replace(/\/\/[^/\s]+@/g, "//***@");
        if (!timedOut)
            throw step.explain(ending, stderr);
        const remedy = "Check the connection to the registry and HTTPS_PROXY, or raise `fetch_seconds` in `limits`.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("fetch", `Fetching ${this.label} took more than ${this.seconds} s.`, remedy, stderr);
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
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("fetch", "A registry setting holds a NUL character.", "Save its file as UTF-8 text.");
        }
        const staging = { kind: "bind", source: this.directory, target: this.root, writable: !writable };
        if (writable) {
            mounts.push({
                kind: "bind",
                source: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.directory, writable),
                target: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, writable),
                writable: true,
            });
        }
        return {
            argv,
            cwd,
            env,
            tools,
            path: [],
            mounts: [staging, ...mounts],
            conceal: [(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(repository), ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .privateDirectories */ .Hc)(host.env)],
            network: true,
            ...(runtime && { runtime }),
            ...(limits && { limits }),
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

/***/ 7517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ checkOut)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8131);





const FORGES = {
    github: "github.com",
    gitlab: "gitlab.com",
    bitbucket: "bitbucket.org",
    gist: "gist.github.com",
};
const DEFAULT_BRANCH = "refs/placard/default";
/** Checks `ref` out into `folder` of the fetch, running nothing from it. Gives the commit. */
async function checkOut(location, ref, folder, fetcher) {
    const refuse = (problem, remedy, stderr) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("fetch", `Could not fetch ${fetcher.label}: ${problem}.`, remedy, stderr);
    const nameRef = "In `target`, name a branch, tag or commit that exists.";
    if (!/^(?:\w[\w./+-]*)?$/.test(ref))
        throw refuse("what follows its address is not a git ref", nameRef);
    const git = (0,_executables_js__WEBPACK_IMPORTED_MODULE_3__/* .findExecutable */ .oq)("git", fetcher.request.host.env);
    if (!git && fetcher.backend.name !== "container")
        throw refuse("git is not installed", "Install git, and put it on PATH.");
    const mounts = [];
    let url = urlOf(location);
    if (url.startsWith("file:///")) {
        const path = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(url);
        const store = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, ".git"), path].find((candidate) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(candidate, "objects"))?.isDirectory());
        if (!store)
            throw refuse("that folder is not a git repository", "Correct the path in `target`.");
        url = fetcher.show(store, mounts);
    }
    else if (!/^(?:https?|git):\/\//.test(url)) {
        throw refuse("the sandbox has no SSH key", "In `target`, write the repository as git+https://host/path.");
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
        explain: (_, stderr) => refuse(problem, remedy, stderr),
    });
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(fetcher.root, folder);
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


/***/ }),

/***/ 2364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ copySource),
/* harmony export */   g: () => (/* binding */ locateSource)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5575);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8131);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2963);






/** The real path of a package written as a folder or an archive. */
function locateSource(written, { directory, host }) {
    const path = written.startsWith("file://") ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(written) : written;
    const location = path.replace(/^file:(?:\/\/)?/, "").replace(/^~(?=[\\/])/, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .homeOf */ .lt)(host.env));
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, location));
}
/** Copies a package's folder without links, secrets or installed dependencies, so that no installer sees the original. */
async function copySource(source, copy, { host }) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(copy);
    const skipped = [...(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .privateDirectories */ .Hc)(host.env).filter((path) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(source, path)), (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(`${copy}/..`)];
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)(source, copy, {
        recursive: true,
        async filter(path) {
            if (path === source)
                return true;
            const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isHiddenName */ .sg)(name) || name === "node_modules" || name === ".venv" || skipped.includes(path))
                return false;
            const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(path);
            return stats.isFile() || stats.isDirectory();
        },
    });
}


/***/ })

};
;