export const id = 1564;
export const ids = [1564,370];
export const modules = {

/***/ 52379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  baseline: () => (/* binding */ baseline),
  signOnly: () => (/* binding */ signOnly)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: ./src/signing/check.ts + 1 modules
var check = __webpack_require__(85824);
// EXTERNAL MODULE: ./src/signing/message.ts
var signing_message = __webpack_require__(16272);
// EXTERNAL MODULE: ./src/signing/public-key.ts
var public_key = __webpack_require__(62032);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
;// CONCATENATED MODULE: ./src/signing/ssh-keygen.ts









function findSshKeygen(env) {
    const program = (0,executables/* findExecutable */.oq)("ssh-keygen", env);
    if (program)
        return program;
    throw new errors/* UsageError */.eb("signing needs `ssh-keygen`, which is not on PATH", "Install OpenSSH 8.2 or later: the package is `openssh-client` on Debian and Ubuntu.");
}
/** The armoured signature of `message`. OpenSSH deals with passphrases, agents and hardware. */
async function signWithSshKeygen(message, keyFile, host) {
    const program = findSshKeygen(host.env);
    const directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-sign-"));
    try {
        // In a file, which leaves standard input to the passphrase prompt.
        const file = (0,external_node_path_.join)(directory, "message");
        (0,external_node_fs_.writeFileSync)(file, message);
        const failure = await run(program, ["-q", "-Y", "sign", "-n", signing_message/* NAMESPACE */.C, "-f", keyFile, file], host);
        host.signal.throwIfAborted();
        const signature = failure === undefined ? (0,read/* readTextIfPresent */.Ge)(`${file}.sig`) : undefined;
        if (signature !== undefined)
            return signature;
        throw new errors/* UsageError */.eb(`ssh-keygen did not sign (${failure ?? "it wrote nothing"})`, "Give an SSH private key, or the `.pub` file of one that your agent holds. OpenSSH 8.2 or later is needed.", { file: keyFile });
    }
    finally {
        (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true });
    }
}
/** Gives the reason when it fails. */
function run(program, args, host) {
    return new Promise((settle) => {
        const child = (0,external_node_child_process_.spawn)(program, args, {
            env: host.env,
            signal: host.signal,
            stdio: [host.confirm ? "inherit" : "ignore", "ignore", "pipe"],
        });
        let failure;
        // Passed on at once, since it may be asking for a touch of the key.
        child.stderr.setEncoding("utf8").on("data", (text) => {
            host.stderr.write(text.split(/\r?\n/).map(report_escape/* escapeTerminal */.en).join("\n"));
        });
        child.on("error", (error) => {
            failure = (0,errors/* messageOf */.bD)(error);
            if (host.signal.aborted)
                child.stderr.destroy();
        });
        child.on("close", (status, signal) => settle(status === 0 ? undefined : (failure ?? signal ?? `status ${status}`)));
    });
}

// EXTERNAL MODULE: ./src/signing/sshsig.ts
var sshsig = __webpack_require__(29348);
// EXTERNAL MODULE: ./src/signing/wire.ts
var wire = __webpack_require__(82358);
;// CONCATENATED MODULE: ./src/signing/sign.ts












const KEY_REMEDY = "Give an SSH private key, or the `.pub` file of one that your agent holds.";
const PRIVATE_KEY = /^-----BEGIN OPENSSH PRIVATE KEY-----([^-]+)/;
/** Fails now, before any server is started, if signing plainly cannot work later. */
function requireSigningKey(keyFile, env = process.env) {
    publicHalf(keyFile);
    findSshKeygen(env);
}
/** Writes `<file>.sig`, for the server that the config calls `name`. */
async function signBaseline(file, name, keyFile, host) {
    const baseline = (0,files/* readManifest */.WI)((0,external_node_path_.resolve)(host.cwd, file));
    const refusal = baseline.older
        ? `a manifest of version ${baseline.older} cannot be signed`
        : baseline.wrongHashes.length > 0 && "the baseline was edited after it was written, and cannot be signed";
    if (refusal)
        throw new errors/* UsageError */.eb(refusal, "Write it afresh with `placard baseline`.", { file: baseline.file });
    const existing = (0,check/* signatureOf */.yK)(baseline, name);
    const isSignedBy = (key) => key !== undefined && existing.problem === undefined && existing.isBy(key);
    const key = (0,external_node_path_.resolve)(host.cwd, keyFile);
    if (isSignedBy(publicHalf(key)))
        return "already signed";
    const signatureFile = `${baseline.file}.sig`;
    // People sign on branches that others wrote, where a link could lead to any of their files.
    if ((0,external_node_fs_.lstatSync)(signatureFile, { throwIfNoEntry: false })?.isFile() === false)
        throw new errors/* UsageError */.eb("the signature's path is not a plain file", "Delete it.", { file: signatureFile });
    const message = (0,signing_message/* signedMessage */.S)(baseline, name);
    const text = await signWithSshKeygen(message, key, host);
    const signature = (0,sshsig/* parseSshSignature */._)(text);
    if (!signature?.covers(message))
        throw unsupported(key);
    if (isSignedBy(signature.signer))
        return "already signed";
    (0,write/* writeAtomically */.vK)(signatureFile, text);
    return "signed";
}
/** Found without a passphrase or a touch. Undefined for a private key in PEM form, which may be encrypted whole. */
function publicHalf(keyFile) {
    const text = (0,read/* readText */.yR)(keyFile, KEY_REMEDY).trim();
    const inPrivate = PRIVATE_KEY.exec(text)?.[1];
    const encoded = inPrivate ?? /^\S+[ \t]+(AAAA\S+)/.exec(text)?.[1];
    if (encoded === undefined) {
        if (text.includes("PRIVATE KEY-----"))
            return undefined;
        throw new errors/* UsageError */.eb("not an SSH key", KEY_REMEDY, { file: keyFile });
    }
    const blob = Buffer.from(encoded, "base64");
    const key = (0,wire/* unlessMalformed */.M5)(() => (0,public_key/* parsePublicKey */.ee)(inPrivate ? publicPart(blob) : blob));
    if (!key)
        throw unsupported(keyFile);
    return key;
}
/** OpenSSH's private keys start with the public key, in the clear (PROTOCOL.key). */
function publicPart(blob) {
    const reader = new wire/* WireReader */.ZT(blob);
    reader.take("openssh-key-v1\0".length);
    for (const _ of ["cipher", "kdf", "kdf options"])
        reader.bytes();
    reader.uint32();
    return reader.bytes();
}
function unsupported(file) {
    const remedy = `Use a key that is ${public_key/* SUPPORTED_KEYS */.Iu}, and not a certificate.`;
    return new errors/* UsageError */.eb("Placard cannot check signatures by this key", remedy, { file });
}

// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var verdict_run = __webpack_require__(80478);
// EXTERNAL MODULE: ./src/commands/conclude.ts
var conclude = __webpack_require__(4609);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/commands/proposals.ts
var proposals = __webpack_require__(53341);
;// CONCATENATED MODULE: ./src/commands/baseline.ts











/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
async function baseline(options, host) {
    const key = signingKey(options, host);
    const project = (0,commands_project/* openProject */.U8)(options, host);
    const cases = await (0,commands_project/* readProject */.Wh)(project, "not-compared", options, host);
    const verdict = (0,verdict_run/* judgeRun */.Z)(cases, { bystanders: project.bystanders }, project.settings, host.now);
    for (const judged of verdict.servers) {
        const { server, about, after } = judged;
        if (!server || after.unread === "skipped")
            continue;
        const text = (0,proposals/* approvalText */.zP)(judged, verdict);
        const file = (0,repository/* relativePath */.iZ)(project.repository, server.baselineFile);
        const notes = [`${file} ${text ? baseline_write(server.baselineFile, text) : "was not written"}`];
        if (text && key)
            notes.push(`${file} is ${await signBaseline(server.baselineFile, server.name, key, host)}`);
        judged.about = { ...about, notes: [...(about.notes ?? []), ...notes] };
        if (text)
            judged.findings = (0,proposals/* onceApproved */.z4)(judged.findings.filter(({ rule }) => !(key && rule === "bad-signature")));
    }
    verdict.warnings.push(...project.config.warnings);
    return (0,conclude/* conclude */.E)(verdict, project.file, { command: "baseline", fail_on: proposals/* NEVER_APPROVED */.Ll, commands: {} });
}
/** Signs the baselines as they are, such as those that an update pull request wrote. It starts nothing. */
async function signOnly(options, host) {
    const key = signingKey(options, host);
    if (!key)
        throw new errors/* UsageError */.eb("--sign-only needs a key", "Add --sign with the path of your SSH key.");
    const servers = (0,commands_project/* openProject */.U8)(options, host).servers.filter(({ source }) => !("skipped" in source));
    const unapproved = servers.find((server) => !server.baseline);
    if (unapproved)
        throw new errors/* UsageError */.eb(`\`${unapproved.name}\` has no baseline to sign`, "Run `placard baseline`, or name the servers to sign.");
    for (const { baselineFile, name } of servers) {
        host.stdout.write(`${(0,report_escape/* escapeTerminal */.en)(`${(0,repository/* relativePath */.iZ)(host.cwd, baselineFile)} is ${await signBaseline(baselineFile, name, key, host)}`)}\n`);
    }
    return 0;
}
function signingKey({ sign }, host) {
    const key = sign && (0,external_node_path_.resolve)(host.cwd, sign);
    if (key)
        requireSigningKey(key, host.env);
    return key;
}
function baseline_write(file, text) {
    if ((0,read/* readTextIfPresent */.Ge)(file)?.replaceAll("\r\n", "\n") === text)
        return "is up to date";
    (0,write/* writeAtomically */.vK)(file, text);
    return "was written: review it and commit it";
}


/***/ }),

/***/ 53341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ NEVER_APPROVED),
/* harmony export */   V4: () => (/* binding */ proposalsOf),
/* harmony export */   z4: () => (/* binding */ onceApproved),
/* harmony export */   zP: () => (/* binding */ approvalText)
/* harmony export */ });
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65575);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12533);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60188);
/* harmony import */ var _verdict_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14967);





/** What is not known cannot be approved, and an injection finding needs a written reason first. */
const NEVER_APPROVED = ["injection", "incomplete"];
/** The manifest that approves a server, unless it cannot be approved. */
function approvalText({ after, analysis, findings }, verdict) {
    const refused = [...findings, ...verdict.findings].some(({ rule, blocking, category }) => blocking && NEVER_APPROVED.includes(category) && rule !== "baseline-missing");
    return after.listed && analysis && !refused ? (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestText */ .$2)(after.listed, (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_2__/* .recordOf */ .zv)(analysis)) : undefined;
}
/** New baselines for the servers that differ from theirs. Newer rules alone are no reason for one. */
function proposalsOf(verdict, repository) {
    return verdict.servers.flatMap((judged) => {
        const { server, after } = judged;
        const { baseline } = server ?? {};
        const current = baseline?.wrongHashes.length === 0 &&
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .Vk)(baseline.surface, after.listed?.surface) &&
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .Vk)(baseline.launch, after.listed?.launch);
        const text = current ? undefined : approvalText(judged, verdict);
        return server && text ? [{ server: server.name, path: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(repository, server.baselineFile), text }] : [];
    });
}
/** The findings once the server's new baseline stands. One about how it is declared is in no baseline, and stays. */
function onceApproved(findings) {
    return findings
        .filter(({ rule }) => rule !== "baseline-missing")
        .map((finding) => (finding.position ? finding : (0,_verdict_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .approving */ .nF)(finding)));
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
