export const id = 2127;
export const ids = [2127,370];
export const modules = {

/***/ 43910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  audit: () => (/* binding */ audit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/clients/discover.ts
var discover = __webpack_require__(85834);
// EXTERNAL MODULE: ./src/config/clients/read.ts
var read = __webpack_require__(65721);
// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(19117);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/manifest/discover.ts
var manifest_discover = __webpack_require__(61306);
// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var run = __webpack_require__(80478);
// EXTERNAL MODULE: ./src/config/client-server.ts + 2 modules
var client_server = __webpack_require__(16874);
// EXTERNAL MODULE: ./src/launch/describe.ts
var describe = __webpack_require__(52222);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/commands/read-server.ts + 2 modules
var read_server = __webpack_require__(13449);
// EXTERNAL MODULE: ./src/commands/screen.ts + 11 modules
var screen = __webpack_require__(41111);
// EXTERNAL MODULE: ./src/commands/server-cases.ts
var server_cases = __webpack_require__(61743);
;// CONCATENATED MODULE: ./src/commands/client-cases.ts







/** One case for each server of some clients' configs. Only `deep` starts any. */
async function clientCases(configs, { repository, settings }, options, host) {
    const trusted = new Set(configs.filter((config) => config.trusted).map(({ file }) => file));
    const entries = configs.flatMap(({ file, entries }) => entries.map((entry) => ({ entry, file })));
    const servers = (0,client_server/* grouped */.zD)(entries, (each) => JSON.stringify([each.entry.name, (0,client_server/* launchKey */.Jo)(each)])).map((group) => {
        const [{ entry, file }] = group;
        // Whoever wrote a project's config chose where its references lead, so it gets none of the user's secrets.
        const job = trusted.has(file) ? host.env : {};
        const server = (0,client_server/* plainClientServer */.dX)(group, job);
        const directory = (0,files_repository/* isInside */.FK)(repository, server.directory) ? server.directory : repository;
        return { ...server, directory, position: { file: (0,files_repository/* relativePath */.iZ)(repository, file), line: entry.lineOf("launch") } };
    });
    const screened = await (0,screen/* screen */.n)(servers, { repository, settings, online: options.online }, host);
    if (options.deep)
        announce(screened, host);
    const cases = options.deep ? await (0,server_cases/* serverCases */.nu)(screened, repository, options, host) : screened.map(unstarted);
    return [
        ...cases.map(({ server, ...rest }) => ({ ...rest, before: "not-compared", place: () => server.position })),
        ...configs.flatMap(({ file, problem }) => problem ? [(0,server_cases/* unreadableCase */.yj)({ name: (0,files_repository/* relativePath */.iZ)(repository, file), file, ...problem }, repository)] : []),
    ];
}
function unstarted({ server, declarations }) {
    return {
        server,
        name: server.name,
        about: { name: server.name, transport: (0,read_server/* transportOf */.J)(server) },
        after: { declarations },
    };
}
function announce(screened, host) {
    for (const each of screened) {
        const inspection = each.declarations[0]?.facts?.inspection;
        const reason = (0,server_cases/* reasonToSkip */.bk)(each) ?? ("unusable" in each.server.source ? each.server.source.unusable : undefined);
        const line = reason || !inspection
            ? `Skipping ${each.server.name}: ${reason}`
            : `Listing ${each.server.name}: ${(0,describe/* describeLaunch */.VR)(inspection)}`;
        host.stderr.write(`${(0,report_escape/* escapeTerminal */.en)(line)}\n`);
    }
}

// EXTERNAL MODULE: ./src/commands/conclude.ts
var conclude = __webpack_require__(4609);
// EXTERNAL MODULE: ./src/commands/saved-cases.ts
var saved_cases = __webpack_require__(33029);
// EXTERNAL MODULE: ./src/commands/settings.ts
var settings = __webpack_require__(86833);
;// CONCATENATED MODULE: ./src/commands/audit.ts













/** Judges saved listings, clients' configs, and directories of them, with no baseline. */
async function audit(paths, options, host) {
    const stray = ["write", "remove", "yes"].find((flag) => options[flag]);
    if (stray && !options.fix)
        throw new errors/* UsageError */.eb(`--${stray} does nothing without --fix`, "Add --fix.");
    const configFile = (0,external_node_path_.resolve)(host.cwd, options.config ?? "placard.toml");
    const config = options.config || (0,external_node_fs_.existsSync)(configFile) ? (0,load/* loadConfig */.Z)(configFile) : undefined;
    const context = {
        repository: (0,files_repository/* repositoryOf */._M)(host.cwd, host.env),
        settings: (0,settings/* settingsOf */.f)(config?.settings ?? {}, options, host),
    };
    const roots = (paths.length > 0 ? paths : ["."]).map((path) => (0,external_node_path_.resolve)(host.cwd, path));
    const found = roots.map(filesAt);
    // The user's own come last, and so win where the working directory is their home.
    const clients = new Map([...found.flatMap(({ clients }) => clients), ...(paths.length > 0 ? [] : (0,discover/* userConfigs */.v)(host.env))].map((each) => [
        each.file,
        each.scope,
    ]));
    const saved = new Map(found.flatMap(({ saved }) => saved).flatMap((each) => (clients.has(each.path) ? [] : [[each.path, each]])));
    const readClients = () => [...clients].map(([file, scope]) => ({ ...(0,read/* readClientConfig */.Kg)(file), trusted: scope !== "project" }));
    if (options.fix) {
        const editable = readClients().filter(({ file }) => clients.get(file) !== "managed");
        await (await __webpack_require__.e(/* import() */ 3996).then(__webpack_require__.bind(__webpack_require__, 53996))).fix(editable, context, options, host);
    }
    const cases = [
        ...(0,saved_cases/* savedCases */.$)([...saved.values()], context.repository),
        ...(await clientCases(readClients(), context, { ...options, images: config?.images }, host)),
    ];
    // The config's other servers are not audited, so its entries for them are not stale.
    const bystanders = config?.servers
        .filter(({ name }) => !cases.some((each) => each.name === name))
        .map(({ name }) => ({ name, surface: undefined }));
    const verdict = (0,run/* judgeRun */.Z)(cases, { bystanders }, context.settings, host.now);
    const file = (0,files_repository/* relativePath */.iZ)(context.repository, config?.file ?? roots[0] ?? host.cwd) || ".";
    return (0,conclude/* conclude */.E)(verdict, file, { command: "audit", fail_on: options.failOn, commands: {} });
}
function filesAt(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        throw new errors/* UsageError */.eb("no such file or directory", "Check the path.", { file: path });
    if ((0,external_node_fs_.statSync)(path).isDirectory())
        return { saved: (0,manifest_discover/* findSavedFiles */.O_)(path).map((file) => ({ path: file, named: false })), clients: (0,discover/* projectConfigs */.P)(path) };
    const isClient = !(0,manifest_discover/* isServerDefinition */.HK)(path) && (0,read/* looksLikeClientConfig */.B)(path);
    return isClient
        ? { saved: [], clients: [{ file: path, scope: "project" }] }
        : { saved: [{ path, named: true }], clients: [] };
}


/***/ }),

/***/ 33029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ savedCases)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88399);
/* harmony import */ var _manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61306);
/* harmony import */ var _manifest_entries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52781);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27973);
/* harmony import */ var _manifest_lines_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38342);
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42865);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93126);












/** One case for each saved server. */
function savedCases(files, repository) {
    const found = [];
    const toolDirectories = new Map();
    for (const { path, named } of files) {
        try {
            if (!named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isFile())
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("it is a link, and links are not followed", "Name the file on the command line to audit it.");
            if ((0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .isServerDefinition */ .HK)(path))
                found.push(...definitionsIn(path));
            else if (named || !(0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .isInToolsDirectory */ .sB)(path))
                found.push(listingOf(path, [(0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readSavedSurface */ .rY)(path)]));
            else
                toolDirectories.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), [...(toolDirectories.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) ?? []), (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readSavedSurface */ .rY)(path)]);
        }
        catch (error) {
            if (named || !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb))
                throw error;
            const reading = { failure: new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("list", error.message, error.remedy) };
            found.push({
                name: nameFor(path),
                file: path,
                reading,
                place: () => ({ file: path, line: error.position?.line ?? 1 }),
            });
        }
    }
    for (const [directory, parts] of toolDirectories)
        found.push(listingOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory), "mcp.tools.json"), parts));
    const servers = withDefinitionsJoined(found);
    const counts = new Map();
    for (const { name } of servers)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return servers.map(({ name: short, file, reading, place }) => {
        const name = counts.get(short) === 1 ? short : `${short} (${(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(repository, file)})`;
        return {
            name,
            about: { name, transport: "file" },
            before: "not-compared",
            after: reading,
            place({ path, tool }) {
                const position = place(path, tool);
                return { ...position, file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(repository, position.file) };
            },
        };
    });
}
function nameFor(file) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file).replace(/(?:\.mcp-(?:tools|server))?\.json$/i, "");
    return /^mcp\.(?:tools|server|config)$/i.test(name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) : name;
}
function listingOf(file, [first, ...rest]) {
    if (!first)
        throw new Error("a listing has no file");
    const parts = [first, ...rest];
    const lists = _manifest_surface_js__WEBPACK_IMPORTED_MODULE_10__/* .LIST_NAMES */ .Kv.map((list) => [list, parts.flatMap(({ surface }) => surface[list])]);
    const surface = rest.length === 0 ? first.surface : (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_9__/* .canonicalSurface */ .y)({ ...first.surface, ...Object.fromEntries(lists) });
    const holders = new Map(parts.flatMap((part) => part.surface.tools.map((tool) => [(0,_manifest_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)("tools", tool), part])));
    return {
        name: nameFor(file),
        file,
        reading: { listed: { surface, environment: {}, gaps: parts.flatMap(({ gaps }) => gaps) } },
        place(path, tool) {
            const holder = holders.get(tool ?? "") ?? first;
            return { file: holder.file, line: holder.lines.ofPath(path) };
        },
    };
}
function definitionsIn(file) {
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
    const document = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "Fix this line.");
    const { ofKeys } = (0,_manifest_lines_js__WEBPACK_IMPORTED_MODULE_8__/* .jsonLines */ .i)(text);
    const definitions = Array.isArray(document) ? document : [document];
    if (!definitions.every((each) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(each) && typeof each.name === "string")) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a server definition has no `name`", "Give each server in the file a name.", {
            file,
            line: 1,
        });
    }
    return definitions.map((definition, index) => ({
        name: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .asString */ .oJ)(definition.name) ?? "",
        file,
        reading: { posture: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .asObject */ .eB)(definition.network) },
        place: (path) => ({
            file,
            line: ofKeys([...(Array.isArray(document) ? [index] : []), ...path.replace(/\[.*/s, "").split(".")]),
        }),
    }));
}
/** A lone definition and a lone listing in one directory are the same server. */
function withDefinitionsJoined(found) {
    const directories = new Map();
    for (const each of found)
        if (!directories.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(each.file))?.push(each))
            directories.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(each.file), [each]);
    return [...directories.values()].flatMap((neighbours) => {
        const definition = neighbours.find(({ reading }) => reading.posture);
        const listing = neighbours.find(({ reading }) => reading.listed);
        if (neighbours.length !== 2 || !definition || !listing)
            return neighbours;
        const place = (path, tool) => (path.startsWith("network") ? definition : listing).place(path, tool);
        return [{ ...definition, reading: { ...definition.reading, ...listing.reading }, place }];
    });
}


/***/ }),

/***/ 85834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ projectConfigs),
/* harmony export */   v: () => (/* binding */ userConfigs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25937);




/** The configs of this directory itself, not of those below or above it. */
function projectConfigs(directory) {
    const known = _locations_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCATIONS */ .B.filter(({ base }) => base === "project");
    return existing(known.flatMap(({ client, paths }) => paths.map((path) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path), client, scope: "project" }))));
}
/** The user's configs, and those an organisation installs. Every system's places are tried, as a profile may be a copy. */
function userConfigs(env) {
    const bases = basesOf(env);
    return existing(_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCATIONS */ .B.flatMap(({ client, base, paths, movedBy }) => {
        const moved = !env.PLACARD_HOME && movedBy && env[movedBy];
        const files = paths.flatMap((path) => moved ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(moved, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))] : bases[base].flatMap((directory) => expand(directory, path)));
        return files.map((file) => ({ file, client, scope: base === "system" ? "managed" : "user" }));
    }));
}
function basesOf(given) {
    const env = given.PLACARD_HOME ? { HOME: given.PLACARD_HOME } : given;
    const present = (...paths) => paths.flatMap((path) => (path ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path)] : []));
    const home = present(env.HOME, env.USERPROFILE);
    const below = (path) => home.map((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path));
    const config = [...present(env.XDG_CONFIG_HOME), ...below(".config")];
    return {
        project: [],
        home,
        config,
        application: [
            ...config,
            ...below("Library/Application Support"),
            ...present(env.APPDATA),
            ...below("AppData/Roaming"),
        ],
        system: present(given.PLACARD_HOME || `${env.SystemDrive ?? ""}/`),
    };
}
function expand(directory, path) {
    const [parent = "", rest] = path.split("/*/");
    if (rest === undefined)
        return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)];
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, parent))
            .sort()
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, parent, name, rest));
    }
    catch (error) {
        // Reading it will say why its files cannot be listed.
        return isAbsence(error) ? [] : [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, parent)];
    }
}
/** One file reached by two names is given once. One that cannot be ruled out is kept, so that it is reported. */
function existing(candidates) {
    const seen = new Set();
    return candidates.filter(({ file }) => {
        let identity = file;
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
            identity = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
        }
        catch (error) {
            if (isAbsence(error))
                return false;
        }
        return !seen.has(identity) && seen.add(identity);
    });
}
function isAbsence(error) {
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === "ENOENT" || (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === "ENOTDIR";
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
