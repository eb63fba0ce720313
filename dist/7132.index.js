export const id = 7132;
export const ids = [7132];
export const modules = {

/***/ 93499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(19117);
// EXTERNAL MODULE: ./src/manifest/launch-record.ts
var launch_record = __webpack_require__(6154);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(53326);
;// CONCATENATED MODULE: ./src/commands/secrets-home.ts



/**
 * A client's config can name any of the job's variables in a header, and any URL to send it to. So an imported remote
 * server gets their values only while both are what its baseline approved.
 */
function keepSecretsHome(servers, { config }) {
    const exposed = new Set(servers.filter((server) => !server.hold && !server.withoutSecrets && isRedirected(server)));
    const bare = exposed.size > 0 ? (0,load.loadConfig)(config.file).servers : [];
    return servers.map((server) => {
        const plain = exposed.has(server) && bare.find(({ name }) => name === server.name);
        return plain ? { ...plain, baseline: server.baseline, withoutSecrets: true } : server;
    });
}
function isRedirected(server) {
    const { source, referenced = [], baseline } = server;
    if (!("launch" in source) || source.launch.kind !== "remote" || referenced.length === 0)
        return false;
    const { name, settings } = (0,launch_record/* launchRecordOf */.Oh)(server, {}, (0,redact/* redactorFor */.sD)([...referenced, ...(0,launch_record/* literalSecretsOf */.Yp)(server)]));
    const approved = baseline?.launch;
    return (approved?.name !== name ||
        Object.entries(settings).some(([key, value]) => key.startsWith("header ") && approved.settings[key] !== value));
}

;// CONCATENATED MODULE: ./src/commands/check.ts




/**
 * Compares each server with its baseline and, given a base, the baselines and the config with the base's. The rules
 * load while the servers start.
 */
async function check(options, host, remoteTree) {
    const base = await baseOf(options, host, remoteTree);
    const opened = await (0,commands_project/* openProject */.U8)(options, host, base?.config && base.keys);
    const branch = base && (await (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(4330)]).then(__webpack_require__.bind(__webpack_require__, 14330))).branchOf(opened, base, options));
    const project = { ...opened, servers: keepSecretsHome(branch?.servers ?? opened.servers, opened) };
    const probed = options.evidence === undefined ? undefined : await evidenceIn((0,external_node_path_.resolve)(host.cwd, options.evidence));
    const meanwhile = async () => (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(1312), __webpack_require__.e(6342), __webpack_require__.e(9821)]).then(__webpack_require__.bind(__webpack_require__, 29821))).workAhead(project, host);
    const read = await (0,commands_project/* readProject */.Wh)(project, "missing", { ...options, meanwhile }, host);
    const { cases, warnings } = probed?.(read, project.config.servers) ?? { cases: read, warnings: [] };
    const { verdictOn } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(1312), __webpack_require__.e(6342), __webpack_require__.e(9821)]).then(__webpack_require__.bind(__webpack_require__, 29821));
    return verdictOn({ project, cases, warnings, branch, baseProblem: base?.problem }, options, host);
}
/** Reads the file at once, so that a bad one is found before any server is started. */
async function evidenceIn(file) {
    const { attachEvidence, readEvidence } = await __webpack_require__.e(/* import() */ 8909).then(__webpack_require__.bind(__webpack_require__, 78909));
    const evidence = readEvidence(file);
    return (cases, configured) => attachEvidence(cases, evidence, configured);
}
async function baseOf(options, host, remoteTree) {
    if (options.base === undefined)
        return undefined;
    const { repository, file } = (0,commands_project/* locateProject */.m0)(options, host);
    const { gitTree } = await __webpack_require__.e(/* import() */ 3633).then(__webpack_require__.bind(__webpack_require__, 13633));
    const local = await gitTree(repository, options.base, host);
    const tree = local ? Promise.resolve(local) : remoteTree?.(options.base);
    if (!tree)
        throw new errors/* UsageError */.eb(`git does not have the commit \`${options.base}\``, "Check the name, and fetch it first if the clone is shallow.");
    return (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(4330)]).then(__webpack_require__.bind(__webpack_require__, 14330))).readBase(tree, file, host);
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


/***/ })

};
