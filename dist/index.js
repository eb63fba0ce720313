/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 97268:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   Md: () => (/* binding */ isAbsence),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   k2: () => (/* binding */ ScanFailure),
/* harmony export */   y0: () => (/* binding */ orUndefined)
/* harmony export */ });
/** The user's mistake, as opposed to a bug: shown without a stack trace, and exits 64. */
class UsageError extends Error {
    remedy;
    position;
    constructor(problem, remedy, position) {
        super(problem);
        this.remedy = remedy;
        this.position = position;
    }
}
/** One server could not be read. It makes that server `incomplete`, and never stops the others. */
class ScanFailure extends Error {
    phase;
    remedy;
    stderr;
    cause;
    constructor(phase, problem, 
    /** What to do next, naming the setting that fixes it. */
    remedy, 
    /** The end of what the server or the package manager printed, not yet redacted. */
    stderr, cause) {
        super(problem);
        this.phase = phase;
        this.remedy = remedy;
        this.stderr = stderr;
        this.cause = cause;
    }
}
/** Undefined when `run` throws. If `expected` classes are given, any other error is thrown on. */
function orUndefined(run, ...expected) {
    try {
        return run();
    }
    catch (error) {
        if (expected.length === 0 || expected.some((kind) => error instanceof kind))
            return undefined;
        throw error;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
/** Whether a system error says that there is no such file. */
function isAbsence(error) {
    return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}


/***/ }),

/***/ 41300:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ needsAcceptance),
/* harmony export */   IM: () => (/* binding */ CATEGORY_BITS),
/* harmony export */   MP: () => (/* binding */ SARIF_LEVELS),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   YP: () => (/* binding */ NO_VERDICT),
/* harmony export */   _4: () => (/* binding */ maskOf),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** Each category's bit in the exit status, in the order of the bits. */
const CATEGORY_BITS = {
    escalation: 1,
    prompt: 2,
    removal: 4,
    injection: 8,
    incomplete: 16,
    "supply-chain": 32,
};
/** The exit status for bad usage, a bad file, or a bug. It never combines with a category's bit. */
const NO_VERDICT = 64;
const CATEGORIES = Object.keys(CATEGORY_BITS);
/** Worst first. */
const SEVERITIES = ["critical", "high", "medium", "low", "info"];
const SARIF_LEVELS = ["error", "warning", "note", "none"];
/** No baseline approves these, so that no automatic update can: each needs an acceptance with its fingerprint. */
function needsAcceptance({ category, path }) {
    return category === "injection" || path.startsWith("packages[");
}
function maskOf(categories) {
    return categories.reduce((mask, category) => mask | CATEGORY_BITS[category], 0);
}
function isAtLeast(severity, line) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(line);
}


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = require("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = require("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = require("child_process");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = require("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = require("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = require("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = require("fs");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = require("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = require("https");

/***/ }),

/***/ 73339:
/***/ ((module) => {

module.exports = require("module");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = require("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = require("node:assert");

/***/ }),

/***/ 97703:
/***/ ((module) => {

module.exports = require("node:assert/strict");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = require("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = require("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = require("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = require("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = require("node:dns");

/***/ }),

/***/ 71553:
/***/ ((module) => {

module.exports = require("node:dns/promises");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = require("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = require("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = require("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = require("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = require("node:http2");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = require("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = require("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = require("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = require("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = require("node:querystring");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = require("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = require("node:stream/consumers");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = require("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = require("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = require("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = require("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = require("node:util/types");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = require("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = require("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = require("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = require("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = require("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = require("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = require("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = require("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = require("tls");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = require("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = require("util");

/***/ }),

/***/ 28167:
/***/ ((module) => {

module.exports = require("worker_threads");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = require("zlib");

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			id: moduleId,
/******/ 			loaded: false,
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Flag the module as loaded
/******/ 		module.loaded = true;
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/node module decorator */
/******/ 	(() => {
/******/ 		__nccwpck_require__.nmd = (module) => {
/******/ 			module.paths = [];
/******/ 			if (!module.children) module.children = [];
/******/ 			return module;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  action: () => (/* binding */ action),
  cli: () => (/* binding */ cli)
});

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
var external_node_module_default = /*#__PURE__*/__nccwpck_require__.n(external_node_module_namespaceObject);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(48161);
;// CONCATENATED MODULE: external "node:readline/promises"
const promises_namespaceObject = require("node:readline/promises");
;// CONCATENATED MODULE: external "node:tty"
const external_node_tty_namespaceObject = require("node:tty");
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __nccwpck_require__(97268);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __nccwpck_require__(41300);
;// CONCATENATED MODULE: ./src/cli/process.ts






const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** How long a signalled run waits for a reader to take the rest of its output. */
const READER_GRACE_MS = 500;
/** Runs a program as this process: its streams and signals in, its exit status out. */
async function inThisProcess(run) {
    // Stays in place if the event loop runs dry before there is a verdict.
    process.exitCode = finding/* NO_VERDICT */.YP;
    const abort = new AbortController();
    // Every server, fetch and request listens to it.
    (0,external_node_events_.setMaxListeners)(0, abort.signal);
    let signalled;
    let crash;
    for (const signal of SIGNALS) {
        process.on(signal, () => {
            signalled ??= 128 + external_node_os_.constants.signals[signal];
            abort.abort(new Error(`stopped by ${signal}`));
        });
    }
    // Node's own status for a crash is 1, which would read as `escalation`.
    process.on("uncaughtException", (error) => {
        if ((0,errors/* codeOf */.$N)(error) === "EPIPE")
            return;
        crash ??= error;
        abort.abort(error);
    });
    const { env, stdout, stderr } = process;
    const interactive = (0,external_node_tty_namespaceObject.isatty)(0) && stderr.isTTY;
    const status = await run({
        cwd: process.cwd(),
        env,
        stdout,
        stderr,
        ...(interactive && { confirm: (question) => process_confirm(question, abort.signal) }),
        now: new Date(),
        signal: abort.signal,
    }).catch((error) => {
        crash ??= error;
        return finding/* NO_VERDICT */.YP;
    });
    // A write that failed, as on a full disk, is reported a tick later.
    await new Promise((done) => process.nextTick(done));
    if (crash)
        stderr.write(`error: ${accountOf(crash)}\n`);
    process.exitCode = signalled ?? (crash ? finding/* NO_VERDICT */.YP : status);
    // Every child has stopped by now, so only unread output can keep the process alive.
    const leaveIfSignalled = () => {
        if (signalled)
            setTimeout(() => process.exit(signalled), READER_GRACE_MS).unref();
    };
    leaveIfSignalled();
    abort.signal.addEventListener("abort", leaveIfSignalled);
}
function accountOf(crash) {
    const code = (0,errors/* codeOf */.$N)(crash) ?? "an internal fault";
    const remedy = code === "ENOSPC" ? "Make room on the disk, and run it again." : "Report it to its maintainers.";
    return `Placard failed (${code}), so there is no verdict. ${remedy}`;
}
/** Left to itself, Node.js would first collect the garbage of the whole run. */
async function exitOnceWritten() {
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
    process.exit();
}
async function process_confirm(question, signal) {
    // Not as a terminal, so that Ctrl-C stays a signal.
    const lines = (0,promises_namespaceObject.createInterface)({ input: process.stdin, output: process.stderr, terminal: false });
    const closed = new Promise((settle) => lines.once("close", () => settle("")));
    try {
        return /^y(?:es)?$/i.test((await Promise.race([lines.question(`${question} [y/N] `, { signal }), closed])).trim());
    }
    finally {
        lines.close();
    }
}

;// CONCATENATED MODULE: ./src/main.ts


// The bundle's one entry. The CLI and the action share its chunks, and neither loads the other's.
async function cli() {
    // Node.js 22.8 and later keep compiled code between runs. V8's flags would save more, but setting them late crashes it.
    external_node_module_default().enableCompileCache?.();
    await inThisProcess(async (host) => (await Promise.all(/* import() */[__nccwpck_require__.e(382), __nccwpck_require__.e(145), __nccwpck_require__.e(652), __nccwpck_require__.e(741), __nccwpck_require__.e(835)]).then(__nccwpck_require__.bind(__nccwpck_require__, 65835))).runCli(process.argv.slice(2), host));
    await exitOnceWritten();
}
function action() {
    return inThisProcess(async (host) => (await Promise.all(/* import() */[__nccwpck_require__.e(752), __nccwpck_require__.e(744), __nccwpck_require__.e(382), __nccwpck_require__.e(675), __nccwpck_require__.e(421), __nccwpck_require__.e(652), __nccwpck_require__.e(624)]).then(__nccwpck_require__.bind(__nccwpck_require__, 24624))).runAction(host));
}

module.exports = __webpack_exports__;
/******/ })()
;