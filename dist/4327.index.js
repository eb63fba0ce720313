"use strict";
exports.id = 4327;
exports.ids = [4327];
exports.modules = {

/***/ 74571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clientCases: () => (/* binding */ clientCases)
/* harmony export */ });
/* harmony import */ var _config_client_server_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10771);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _launch_describe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52222);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67388);
/* harmony import */ var _read_server_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13449);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92108);
/* harmony import */ var _server_cases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61743);







/** One case for each server of some clients' configs. Only `deep` starts any. */
async function clientCases(configs, { repository, settings }, options, host) {
    const trusted = new Set(configs.filter((config) => config.trusted).map(({ file }) => file));
    const entries = configs.flatMap(({ file, entries }) => entries.map((entry) => ({ entry, file })));
    const servers = (0,_config_client_server_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(entries, (each) => JSON.stringify([each.entry.name, (0,_config_client_server_js__WEBPACK_IMPORTED_MODULE_0__/* .launchKey */ .Jo)(each)])).map((group) => {
        const [{ entry, file }] = group;
        // Whoever wrote a project's config chose where its references lead, so it gets none of the user's secrets.
        const job = trusted.has(file) ? host.env : {};
        const server = (0,_config_client_server_js__WEBPACK_IMPORTED_MODULE_0__/* .plainClientServer */ .dX)(group, job);
        const directory = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(repository, server.directory) ? server.directory : repository;
        return { ...server, directory, position: { file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), line: entry.lineOf("launch") } };
    });
    const screened = await (0,_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .screen */ .n)(servers, { repository, settings, online: options.online }, host);
    if (options.deep)
        announce(screened, host);
    const cases = options.deep ? await (0,_server_cases_js__WEBPACK_IMPORTED_MODULE_6__/* .serverCases */ .nu)(screened, repository, options, host) : screened.map(unstarted);
    return [
        ...cases.map(({ server, ...rest }) => ({ ...rest, before: "not-compared", place: () => server.position })),
        ...configs.flatMap(({ file, problem }) => problem ? [(0,_server_cases_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadableCase */ .yj)({ name: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), file, ...problem }, repository)] : []),
    ];
}
function unstarted({ server, declarations }) {
    return {
        server,
        name: server.name,
        about: { name: server.name, transport: (0,_read_server_js__WEBPACK_IMPORTED_MODULE_4__/* .transportOf */ .J)(server) },
        after: { declarations },
    };
}
function announce(screened, host) {
    for (const each of screened) {
        const inspection = each.declarations[0]?.facts?.inspection;
        const reason = (0,_server_cases_js__WEBPACK_IMPORTED_MODULE_6__/* .reasonToSkip */ .bk)(each) ?? ("unusable" in each.server.source ? each.server.source.unusable : undefined);
        const line = reason || !inspection
            ? `Skipping ${each.server.name}: ${reason}`
            : `Listing ${each.server.name}: ${(0,_launch_describe_js__WEBPACK_IMPORTED_MODULE_2__/* .describeLaunch */ .VR)(inspection)}`;
        host.stderr.write(`${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeTerminal */ .en)(line)}\n`);
    }
}


/***/ }),

/***/ 61743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bk: () => (/* binding */ reasonToSkip),
/* harmony export */   nu: () => (/* binding */ serverCases),
/* harmony export */   yj: () => (/* binding */ unreadableCase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _read_server_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13449);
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
            return {
                server,
                name: server.name,
                about: withSecretsNote(result.about, server),
                after: { ...result.reading, declarations },
            };
        const about = { name: server.name, transport: (0,_read_server_js__WEBPACK_IMPORTED_MODULE_2__/* .transportOf */ .J)(server), notes: [reasonToSkip(each) ?? ""] };
        return {
            server,
            name: server.name,
            about,
            after: { declarations, unread: "skipped" in server.source ? "skipped" : "withheld" },
        };
    });
}
function withSecretsNote(about, { withoutSecrets, env, headerEnv, oauth, referenced = [] }) {
    if (!withoutSecrets || (env.length + headerEnv.length + referenced.length === 0 && !oauth))
        return about;
    const note = "It got placeholders instead of secrets, because how it is reached, or its code, is not yet approved.";
    return { ...about, notes: [...(about.notes ?? []), note] };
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

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 73102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports ZodMiniISODateTime, datetime, ZodMiniISODate, ZodMiniISOTime, time, ZodMiniISODuration, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88532);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56985);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);


const ZodMiniISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODateTime", (inst, def) => {
    core.$ZodISODateTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return core._isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("ZodMiniISODate", (inst, def) => {
    _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodISODate */ .v1.init(inst, def);
    _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .ZodMiniStringFormat */ .zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_3__/* ._isoDate */ .db(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}


/***/ })

};
;