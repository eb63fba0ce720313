export const id = 135;
export const ids = [135];
export const modules = {

/***/ 5135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listRemote: () => (/* binding */ listRemote)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var fault = __webpack_require__(9660);
;// CONCATENATED MODULE: ./src/mcp/http/network.ts


const CHECK_URL = "Check the URL in `target`, and that this machine can reach it.";
/** Catches what `fetch` would refuse with a message that quotes the secret. */
function checkRemote({ url, headers }) {
    const target = URL.canParse(url) ? new URL(url) : undefined;
    if (target?.protocol !== "http:" && target?.protocol !== "https:") {
        throw new errors/* ScanFailure */.k2("start", "the target is not an http or https URL", "Correct the server's `target`.");
    }
    if (target.username || target.password) {
        throw new errors/* ScanFailure */.k2("start", "the URL holds a credential", "Take it out of `target`, and use `header_env`.");
    }
    for (const [name, value] of Object.entries(headers)) {
        try {
            new Headers([[name, value]]);
        }
        catch {
            const remedy = "Check its entry in `header_env`, and that the variable holds one line of ASCII.";
            throw new errors/* ScanFailure */.k2("start", `the header ${name} cannot be sent`, remedy);
        }
    }
    return target;
}
/** Every request to a remote server leaves through here: rules about addresses, credentials and retries belong here. */
function networkFor(remote) {
    const { origin } = new URL(remote.url);
    return async (url, init) => {
        if (url.origin !== origin)
            throw leavesOrigin(url);
        const headers = new Headers(remote.headers);
        for (const [name, value] of new Headers(init.headers))
            headers.set(name, value);
        const response = await fetch(url, { ...init, headers, redirect: "manual" }).catch((error) => {
            throw unreachable(`could not reach ${origin}`, error);
        });
        const fault = faultOf(response, url, Object.keys(remote.headers).length > 0);
        if (!fault)
            return response;
        await discard(response);
        throw fault;
    };
}
async function discard(response) {
    await response.body?.cancel().catch(() => { });
}
function unreachable(problem, error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const detail = cause === undefined ? "" : `: ${(0,errors/* codeOf */.$N)(cause) ?? (0,errors/* messageOf */.bD)(cause)}`;
    return new fault/* Fault */.vC("unreachable", `${problem}${detail}`, CHECK_URL);
}
function faultOf({ status, headers }, url, sentHeaders) {
    if (status === 401 || status === 403) {
        const remedy = sentHeaders
            ? "The server did not accept the headers from `header_env`. Check that each variable holds the whole value, such as `Bearer …`, and that it has not expired."
            : 'Add `header_env = ["Authorization=MY_TOKEN"]` to the server in placard.toml, and set MY_TOKEN to the whole value, such as `Bearer …`.';
        return new fault/* Fault */.vC("unauthorized", `Authentication required: the server answered HTTP ${status}`, remedy);
    }
    const location = status >= 300 && status < 400 ? headers.get("location") : null;
    if (location === null || !URL.canParse(location, url.href))
        return undefined;
    const destination = new URL(location, url);
    return destination.origin === url.origin ? undefined : leavesOrigin(destination);
}
function leavesOrigin({ origin }) {
    const remedy = "Placard sends nothing to another origin. If you trust that one, put its URL in `target`.";
    return new fault/* Fault */.vC("unreachable", `the server redirects to ${origin}`, remedy);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/streamableHttp.js + 12 modules
var streamableHttp = __webpack_require__(6590);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(8399);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
;// CONCATENATED MODULE: ./src/mcp/http/bodies.ts



function isEventStream(response) {
    return /^\s*text\/event-stream\s*(?:;|$)/i.test(response.headers.get("content-type") ?? "");
}
async function readText(response, inbox) {
    const chunks = [];
    let size = 0;
    for await (const chunk of chunksOf(response, inbox)) {
        size += chunk.length;
        inbox.checkSize(size);
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks, size));
}
/** Delivers each message of an event stream, keeping `bookmark` up to date. */
async function readEvents(response, inbox, bookmark) {
    const decoder = new TextDecoder();
    const parser = (0,dist/* createParser */.C)({
        // The field's name is buffered with the message.
        maxBufferSize: inbox.limits.messageBytes + "data: \r".length,
        onError(error) {
            if (error.type === "max-buffer-size-exceeded")
                inbox.checkSize(Number.POSITIVE_INFINITY);
        },
        onRetry(retryMs) {
            bookmark.retryMs = retryMs;
        },
        onEvent({ id, event, data }) {
            if (id)
                bookmark.lastEventId = id;
            inbox.checkSize(Buffer.byteLength(data));
            if (!event || event === "message")
                inbox.deliver(data);
        },
    });
    // The parser searches the rest of a chunk for each line when line ends are mixed, so it is given only one kind.
    let afterReturn = false;
    for await (const chunk of chunksOf(response, inbox)) {
        const text = decoder.decode(chunk, { stream: true });
        parser.feed((afterReturn && text.startsWith("\n") ? text.slice(1) : text).replace(/\r\n?/g, "\n"));
        afterReturn = text.endsWith("\r");
    }
}
/** The bytes after decompression, counted before they are kept. */
async function* chunksOf({ body }, inbox) {
    const reader = body?.getReader();
    if (!reader)
        return;
    try {
        for (;;) {
            const { done, value } = await reader.read().catch((error) => {
                throw unreachable("the connection broke", error);
            });
            if (done)
                return;
            inbox.count(value.length);
            yield value;
            // A flood must not starve the time-out, or the other servers.
            await (0,promises_.setImmediate)();
        }
    }
    finally {
        await reader.cancel().catch(() => { });
    }
}

;// CONCATENATED MODULE: ./src/mcp/http/streamable.ts






/** The wait for steps that a server is free to ignore: opening its own stream, and ending the session. */
const COURTESY_MS = 1_000;
const RETRY_MS = { least: 50, usual: 1_000, most: 60_000 };
const SESSION_HEADER = "mcp-session-id";
/**
 * The SDK's transport writes the requests, keeps the session id and follows redirects within the origin. It never sees
 * a body, because it would round large integers and drop repeated keys: its `fetch` hands those to the inbox.
 */
class StreamableChannel {
    url;
    network;
    inbox;
    #transport;
    #closed = new AbortController();
    /** The responses to requests, by id, on their way from `fetch` to `send`. */
    #responses = new Map();
    #onListening;
    constructor(url, network, inbox) {
        this.url = url;
        this.network = network;
        this.inbox = inbox;
        this.#transport = new streamableHttp/* StreamableHTTPClientTransport */.j(url, {
            fetch: (target, init = {}) => this.#fetch(new URL(target), init),
        });
    }
    static async open(url, network, inbox) {
        const channel = new StreamableChannel(url, network, inbox);
        await channel.#transport.start();
        return channel;
    }
    useVersion(version) {
        this.#transport.setProtocolVersion(version);
    }
    async send(message) {
        try {
            if (message.method === "notifications/initialized")
                return await this.#sendAndListen(message);
            await this.#transport.send(message);
            if ("method" in message && "id" in message)
                await this.#readReply(message);
        }
        catch (error) {
            this.#endOnViolation(error);
            throw error instanceof streamableHttp/* StreamableHTTPError */.b ? unreachable("the server's redirect cannot be followed") : error;
        }
    }
    /** The SDK opens the server's own stream after this message. A change announced before it is open would be lost. */
    async #sendAndListen(message) {
        const listening = new Promise((resolve) => {
            this.#onListening = resolve;
        });
        await this.#transport.send(message);
        await briefly(listening);
    }
    async #fetch(url, init) {
        const message = typeof init.body === "string" ? JSON.parse(init.body) : {};
        const method = (0,value/* asString */.oJ)(message.method);
        const headers = new Headers(init.headers);
        // 2026-07-28, the only revision whose requests carry `_meta` here, repeats the method in a header.
        if (method && (0,value/* own */.ZV)(message.params, "_meta"))
            headers.set("mcp-method", method);
        const isListening = init.method === "GET";
        const response = await this.network(url, { ...init, headers }).catch((error) => {
            if (isListening)
                this.#onListening?.();
            throw error;
        });
        if (response.status >= 300 && response.status < 400) {
            await discard(response);
            return new Response(null, { status: response.status, headers: response.headers });
        }
        if (isListening)
            this.#onListening?.();
        if (method && "id" in message)
            this.#responses.set(message.id, response);
        else if (isListening && response.ok && isEventStream(response)) {
            readEvents(response, this.inbox, {}).catch((error) => this.#endOnViolation(error));
        }
        else
            await discard(response);
        // To the SDK, 202 means that there is nothing to read.
        const session = response.ok ? response.headers.get(SESSION_HEADER) : null;
        return new Response(null, { status: 202, headers: session ? { [SESSION_HEADER]: session } : {} });
    }
    async #readReply({ id, method }) {
        let response = this.#responses.get(id);
        this.#responses.delete(id);
        const bookmark = {};
        while (response) {
            if (!response.ok)
                throw await this.#refusal(String(method), response);
            if (!isEventStream(response)) {
                this.inbox.deliver(await readText(response, this.inbox));
                break;
            }
            await readEvents(response, this.inbox, bookmark).catch((error) => {
                if (!(error instanceof fault/* Fault */.vC && error.kind === "unreachable" && bookmark.lastEventId))
                    throw error;
            });
            response = this.inbox.recipient.isWaitingFor(id) ? await this.#resume(bookmark) : undefined;
        }
        if (this.inbox.recipient.isWaitingFor(id))
            throw unreachable(`the response to ${method} holds no MCP reply`);
    }
    async #refusal(method, response) {
        const text = await readText(response, this.inbox);
        return (0,fault/* refusal */.x5)(method, (0,value/* own */.ZV)(this.inbox.parse(text), "error"), response.status);
    }
    /** Since 2025-11-25 a server may close a stream before its reply, and expect the client to come back for it. */
    async #resume({ lastEventId, retryMs = RETRY_MS.usual }) {
        if (!lastEventId || !/^[ -~]+$/.test(lastEventId))
            return undefined;
        const { signal } = this.#closed;
        await (0,promises_.setTimeout)(Math.min(Math.max(retryMs, RETRY_MS.least), RETRY_MS.most), undefined, { signal });
        const { sessionId, protocolVersion } = this.#transport;
        const headers = {
            accept: "text/event-stream",
            "last-event-id": lastEventId,
            ...(sessionId && { [SESSION_HEADER]: sessionId }),
            ...(protocolVersion && { "mcp-protocol-version": protocolVersion }),
        };
        return this.network(this.url, { method: "GET", headers, signal });
    }
    /** A violation counts even when the request that it came with has already been answered. */
    #endOnViolation(error) {
        if (error instanceof fault/* Fault */.vC && error.kind === "violation")
            this.inbox.recipient.fail(error);
    }
    async close() {
        await briefly(this.#transport.terminateSession().catch(() => { }));
        this.#closed.abort();
        await this.#transport.close();
    }
}
async function briefly(step) {
    await Promise.race([step, (0,promises_.setTimeout)(COURTESY_MS, undefined, { ref: false })]);
}

// EXTERNAL MODULE: ./src/mcp/read-server.ts + 10 modules
var read_server = __webpack_require__(4299);
;// CONCATENATED MODULE: ./src/mcp/list-remote.ts



/** Lists a server over Streamable HTTP. Import this lazily: it loads the SDK. */
async function listRemote(remote, options) {
    const url = checkRemote(remote);
    const network = networkFor(remote);
    return (0,read_server/* readServer */.W)("http", (inbox) => StreamableChannel.open(url, network, inbox), options);
}


/***/ })

};
