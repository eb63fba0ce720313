"use strict";
exports.id = 6795;
exports.ids = [6795,5014,507];
exports.modules = {

/***/ 46795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listRemote: () => (/* binding */ listRemote)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/network/guarded-fetch.ts
var guarded_fetch = __webpack_require__(50507);
// EXTERNAL MODULE: ./src/mcp/fault.ts
var fault = __webpack_require__(39660);
// EXTERNAL MODULE: ./src/network/address-guard.ts
var address_guard = __webpack_require__(36098);
// EXTERNAL MODULE: ./src/text/credential-names.ts
var credential_names = __webpack_require__(58539);
;// CONCATENATED MODULE: ./src/mcp/http/check-remote.ts



/** Wherever these stand in a parameter's name, as in `secret_id`, it is safer to refuse than to send. */
const SECRET_WORD = /token|secret|passw|api[-_]?key/i;
/** Refuses, before anything is sent, what would expose a credential. `fetch` would quote it in its own complaint. */
function checkRemote(remote) {
    const target = httpUrl(remote.url);
    if (!target) {
        throw new errors/* ScanFailure */.k2("start", "the target is not an http or https URL", "Correct the server's `target`.");
    }
    if (holdsLogin(target)) {
        throw new errors/* ScanFailure */.k2("start", "the URL holds a credential", "Take it out of `target`, and use `header_env`.");
    }
    for (const [name, value] of Object.entries(remote.headers)) {
        if (isSendable(name, value))
            continue;
        const remedy = "Check its entry in `header_env`, and that the variable holds one line of ASCII.";
        throw new errors/* ScanFailure */.k2("start", `the header ${name} cannot be sent`, remedy);
    }
    const inQuery = [...target.searchParams.keys()].some((name) => (0,credential_names/* isSecretName */.eh)(name) || SECRET_WORD.test(name));
    if ((hasCredentials(remote) || inQuery) && !isConfidential(target)) {
        throw new errors/* ScanFailure */.k2("start", "a credential would be sent over plain http", "Use an https URL in `target`.");
    }
    if (remote.oauth?.issuer !== undefined && !httpUrl(remote.oauth.issuer)) {
        throw new errors/* ScanFailure */.k2("start", "the OAuth issuer is not an http or https URL", "Correct `issuer` under `oauth`.");
    }
    return target;
}
/** Only a host that the user spelled out as an address may be private: one that a server names may not. */
function allowsPrivate({ url, oauth, allowPrivate }, hostname) {
    if (allowPrivate)
        return true;
    const named = [url, oauth?.issuer ?? url].map((text) => (0,address_guard/* unbracketed */.jG)(new URL(text).hostname));
    return named.filter(address_guard/* isLiteral */.c$).some((host) => host === hostname || ((0,address_guard/* isLoopback */.U9)(host) && (0,address_guard/* isLoopback */.U9)(hostname)));
}
function hasCredentials({ headers, oauth }) {
    return oauth !== undefined || Object.keys(headers).length > 0;
}
function isConfidential({ protocol, hostname }) {
    return protocol === "https:" || (protocol === "http:" && (0,address_guard/* isLoopback */.U9)(hostname));
}
function holdsLogin({ username, password }) {
    return username !== "" || password !== "";
}
function isSendable(name, value) {
    try {
        return new Headers([[name, value]]).has(name);
    }
    catch {
        return false;
    }
}
function httpUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/auth.js + 6 modules
var auth = __webpack_require__(87485);
// EXTERNAL MODULE: ./src/mcp/session.ts + 1 modules
var session = __webpack_require__(265);
// EXTERNAL MODULE: ./src/network/proxy-settings.ts
var proxy_settings = __webpack_require__(79814);
;// CONCATENATED MODULE: ./src/mcp/http/faults.ts




const CHECK_URL = "Check the URL in `target`, and that this machine can resolve and reach it.";
function unreachable(problem, error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const detail = cause === undefined ? "" : `: ${(0,errors/* codeOf */.$N)(cause) ?? (0,errors/* messageOf */.bD)(cause)}`;
    return new fault/* Fault */.vC("unreachable", `${problem}${detail}`, remedyFor(cause));
}
function remedyFor(cause) {
    if (cause instanceof proxy_settings/* ProxyError */.T) {
        return "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY. The proxy has to allow CONNECT to an IP address.";
    }
    if (!(cause instanceof address_guard/* RefusedAddress */.f1))
        return CHECK_URL;
    return cause.isPrivate
        ? "If it is meant to be on your own network, add `allow_private = true` to the server in placard.toml."
        : "Placard never connects to such an address. Check `target`, and where its name points.";
}
function leavesOrigin(how, { origin }) {
    const remedy = "Placard sends nothing to another origin. If you trust that one, put its URL in `target`.";
    return new fault/* Fault */.vC("unreachable", `the server ${how} ${origin}`, remedy);
}
function busy(status) {
    const remedy = "Run again later. If the server asks for a long wait, raise `timeout` in placard.toml.";
    return new fault/* Fault */.vC("unreachable", `the server is busy or down: it answered HTTP ${status}`, remedy);
}
function unauthorized(status) {
    const remedy = "Check the server's `header_env` or `oauth`, and that the credential may list everything.";
    const problem = `Authentication required: the server answered HTTP ${status}`;
    return new fault/* Fault */.vC("unauthorized", problem, remedy, undefined, { status });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/mcp/http/bodies.ts





async function discard(response) {
    await response.body?.cancel().catch(() => { });
}
async function readRefusal(method, response, inbox) {
    const body = await readText(response, inbox);
    return (0,fault/* refusal */.x5)(method, (0,json_value/* own */.ZV)(inbox.parse(body), "error"), { status: response.status, body });
}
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
async function readEvents(response, inbox, bookmark, onEndpoint) {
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
            else if (event === "endpoint")
                onEndpoint?.(data);
        },
    });
    // The parser searches the rest of a chunk for each line when line ends are mixed, so it is given only one kind.
    let afterReturn = false;
    for await (const chunk of chunksOf(response, inbox)) {
        const text = decoder.decode(chunk, { stream: true });
        if (text === "")
            continue;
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

;// CONCATENATED MODULE: ./src/mcp/http/requests.ts






/** The wait before each retry, unless the server asks for a longer one. */
const BACKOFF_MS = [200, 400, 800];
/** These say nothing about the request, unlike a 500, which is how some servers refuse one. */
const BUSY = new Set([429, 502, 503, 504]);
/** One request, repeated after a 429 or 5xx for as long as the wait fits in `remainingMs`. Rejects with a `Fault`. */
async function request(http, url, init, remainingMs) {
    if (holdsLogin(url))
        throw (0,fault/* violation */.Qf)("the server names a URL that holds a credential");
    const fail = (error) => {
        throw unreachable(`could not reach ${url.origin}`, error);
    };
    for (let attempt = 0;; attempt++) {
        const response = await http.fetch(url, init).catch(fail);
        const { status, headers } = response;
        if (status !== 429 && status < 500)
            return response;
        const waitMs = Math.max(BACKOFF_MS[attempt] ?? Number.POSITIVE_INFINITY, retryAfterMs(headers));
        const givesUp = waitMs >= Math.min(remainingMs(), session/* MAX_TIMER_MS */._);
        if (givesUp && !BUSY.has(status))
            return response;
        await discard(response);
        if (givesUp)
            throw busy(status);
        await (0,promises_.setTimeout)(waitMs, undefined, { signal: init.signal ?? undefined }).catch(fail);
    }
}
function retryAfterMs(headers) {
    const value = headers.get("retry-after") ?? "";
    return (/^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

;// CONCATENATED MODULE: ./src/mcp/http/metadata.ts





const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** A `fetch` for the SDK's auth helpers: guarded, without the server's headers, and bounded in size and total time. */
function documentFetch(http, options) {
    const budgetMs = Math.min(Math.ceil(options.timeoutSeconds * 1000), session/* MAX_TIMER_MS */._);
    const deadline = performance.now() + budgetMs;
    const timeOut = AbortSignal.timeout(budgetMs);
    return async (target, init) => {
        const url = new URL(target);
        const signal = AbortSignal.any([options.signal, timeOut]);
        try {
            const response = await request(http, url, { ...init, signal }, () => deadline - performance.now());
            const body = await readDocument(response, url);
            return new Response(body.length > 0 ? body : null, { status: response.status, headers: response.headers });
        }
        catch (error) {
            options.signal.throwIfAborted();
            if (!timeOut.aborted)
                throw error instanceof fault/* Fault */.vC ? error : unreachable(`could not read ${url.origin}`, error);
            const remedy = "If it is only slow, raise `timeout` in placard.toml.";
            throw new fault/* Fault */.vC("timeout", `${url.origin} did not answer within ${options.timeoutSeconds} s`, remedy);
        }
    };
}
async function readDocument({ body }, { origin }) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body ?? []) {
        size += chunk.length;
        if (size > MAX_DOCUMENT_BYTES)
            throw (0,fault/* violation */.Qf)(`${origin} sent an OAuth document of more than 1 MiB`);
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
/** The server's RFC 9728 metadata, if it has any. Rejects with a `Fault` when there is no telling. */
async function resourceMetadata({ url, challenge }, fetch) {
    const { resourceMetadataUrl } = challenge ? (0,auth/* extractWWWAuthenticateParams */.eH)(challenge) : {};
    return (0,auth/* discoverOAuthProtectedResourceMetadata */.So)(url, { resourceMetadataUrl }, fetch).catch((error) => {
        if (error instanceof fault/* Fault */.vC)
            throw error;
        return undefined;
    });
}
/** Whether the visitor's 401 came with a way to learn where credentials are issued; `undefined` if there is no telling. */
async function offersMetadata(visitor, options) {
    if (!visitor.challenge)
        return undefined;
    if (/\bresource_metadata\s*=/i.test(visitor.challenge.headers.get("www-authenticate") ?? ""))
        return true;
    const metadata = await resourceMetadata(visitor, documentFetch(visitor.http, options)).catch(fault/* asFault */.Ps);
    options.signal.throwIfAborted();
    return metadata instanceof fault/* Fault */.vC ? undefined : metadata !== undefined;
}

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/auth-extensions.js
var auth_extensions = __webpack_require__(60248);
;// CONCATENATED MODULE: ./src/mcp/http/oauth.ts






const CHECK_OAUTH = "Check `client_id_env`, `client_secret_env`, `scope` and `issuer` under the server's `oauth`.";
/** Trades client credentials for the value of an Authorization header. `stranger` has visited without one. */
async function authorize(stranger, credentials, onSecret, options) {
    const fetchDocument = documentFetch(stranger.http, options);
    // Metadata says where the secret goes, so it needs the same protection as the secret.
    const fetchFn = async (target, init) => {
        const url = new URL(target);
        if (!isConfidential(url))
            throw new fault/* Fault */.vC("unreachable", `${url.protocol}//${url.host} is not https`, CHECK_OAUTH);
        // An error may repeat the request, where the secret is in a form that redaction would not know.
        const basic = new Headers(init?.headers).get("authorization")?.split(" ")[1];
        if (basic)
            onSecret?.(basic);
        return fetchDocument(url, init);
    };
    try {
        const token = await requestToken(stranger, credentials, fetchFn);
        if (token)
            onSecret?.(token);
        if (!token || !isSendable("authorization", `Bearer ${token}`))
            throw new Error("the token cannot be sent");
        return `Bearer ${token}`;
    }
    catch (error) {
        options.signal.throwIfAborted();
        const remedy = error instanceof fault/* Fault */.vC ? error.remedy : CHECK_OAUTH;
        throw new errors/* ScanFailure */.k2("handshake", `no OAuth token could be obtained: ${describe(error)}`, remedy);
    }
}
async function requestToken(stranger, credentials, fetchFn) {
    const resource = await resourceMetadata(stranger, fetchFn);
    const issuer = chooseIssuer(credentials.issuer, resource?.authorization_servers ?? [], stranger.url);
    const metadata = await (0,auth/* discoverAuthorizationServerMetadata */.b7)(issuer, { fetchFn });
    if (credentials.issuer && metadata && !isSameIssuer(metadata.issuer, issuer)) {
        throw new Error(`the metadata of ${issuer} describes another issuer, ${metadata.issuer}`);
    }
    const { clientId, clientSecret } = credentials;
    const scope = credentials.scope ?? (stranger.challenge && (0,auth/* extractWWWAuthenticateParams */.eH)(stranger.challenge).scope);
    const provider = new auth_extensions/* ClientCredentialsProvider */.V4({ clientId, clientSecret, scope, expectedIssuer: issuer });
    // Throws if the server claims to be another resource, whose token it would then be handed.
    await (0,auth/* selectResourceURL */.mb)(stranger.url, provider, resource);
    const audience = resource?.resource ?? `${stranger.url.origin}${stranger.url.pathname}`;
    return (await (0,auth/* fetchToken */.eY)(provider, issuer, { metadata, resource: audience, fetchFn })).access_token;
}
function chooseIssuer(pinned, offered, server) {
    // Before RFC 9728 was adopted, a server was its own authorization server.
    if (!pinned)
        return offered[0] ?? server.origin;
    if (offered.length === 0 || offered.some((issuer) => isSameIssuer(issuer, pinned)))
        return pinned;
    throw new Error(`the server names ${offered[0]} as its authorization server, and \`issuer\` is ${pinned}`);
}
function isSameIssuer(a, b) {
    const plain = (issuer) => (URL.canParse(issuer) ? new URL(issuer).href : issuer).replace(/\/$/, "");
    return plain(a) === plain(b);
}
function describe(error) {
    // The parser quotes a few characters of its input, which may be part of a token.
    if (error instanceof SyntaxError)
        return "the answer is not JSON";
    const code = error instanceof Error && "errorCode" in error ? String(error.errorCode) : "";
    const message = (0,errors/* messageOf */.bD)(error).replace(/: Invalid OAuth error response.*/s, "");
    return (0,fault/* shortened */.vI)([code, message].filter(Boolean).join(": "));
}

;// CONCATENATED MODULE: ./src/mcp/http/network.ts



/** Every MCP request to a remote server leaves through here, so its headers can reach no other origin. */
function networkFor(visitor, session) {
    return async (url, init, isOptional) => {
        if (url.origin !== visitor.url.origin)
            throw leavesOrigin("redirects to", url);
        const headers = new Headers(visitor.headers);
        for (const [name, value] of new Headers(init.headers))
            headers.set(name, value);
        const remainingMs = () => (isOptional ? 0 : session.remainingMs);
        const response = await request(visitor.http, url, { ...init, headers }, remainingMs);
        const { status } = response;
        const destination = redirectOf(response, url);
        const leaves = destination !== undefined && destination.origin !== url.origin;
        if (!leaves && status !== 401 && status !== 403)
            return response;
        await discard(response);
        if (status === 401 && !isOptional)
            visitor.challenge ??= response;
        throw leaves ? leavesOrigin("redirects to", destination) : unauthorized(status);
    };
}
function redirectOf({ status, headers }, url) {
    const location = status >= 300 && status < 400 ? headers.get("location") : null;
    return location !== null && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
}

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/shared/transport.js
var transport = __webpack_require__(70996);
// EXTERNAL MODULE: ./src/mcp/methods.ts
var methods = __webpack_require__(12410);
;// CONCATENATED MODULE: ./src/mcp/http/sse.ts






/** The URL does not serve this transport at all. */
class NotSse extends fault/* Fault */.vC {
    constructor(problem) {
        super("unreachable", problem, "Check the URL in `target`, and the server's `transport`.");
    }
}
/**
 * The HTTP+SSE transport of 2024-11-05: one stream from the server, whose first event says where to post. The SDK's
 * own parses each message before handing it over, which rounds large integers and drops repeated keys.
 */
class SseChannel {
    url;
    network;
    inbox;
    #closed = new AbortController();
    #endpoint;
    #version;
    constructor(url, network, inbox) {
        this.url = url;
        this.network = network;
        this.inbox = inbox;
    }
    useVersion(version) {
        this.#version = version;
    }
    async send(message) {
        // Opened by the first message, so that the time-out covers it. Its end ends the session, and with that this wait.
        this.#endpoint ??= new Promise((resolve) => {
            this.#listen(resolve).catch((error) => this.inbox.recipient.fail(error));
        });
        const method = (0,json_value/* asString */.oJ)(message.method);
        const headers = {
            "content-type": "application/json",
            ...(this.#version && { "mcp-protocol-version": this.#version }),
        };
        const init = { method: "POST", headers, body: JSON.stringify(message) };
        const response = await this.#fetch(await this.#endpoint, init, method === methods/* UNKNOWN_METHOD */.Jp);
        if (!response.ok)
            throw await readRefusal(method ?? "a reply", response, this.inbox);
        await discard(response);
    }
    async #listen(onEndpoint) {
        const response = await this.#fetch(this.url, { method: "GET", headers: { accept: "text/event-stream" } });
        if (!response.ok || !isEventStream(response)) {
            await discard(response);
            throw new NotSse(`the server answered GET with HTTP ${response.status} and no event stream`);
        }
        let named = false;
        await readEvents(response, this.inbox, {}, (data) => {
            if (!URL.canParse(data, this.url.href))
                throw (0,fault/* violation */.Qf)("the server's message endpoint is not a URL");
            const endpoint = new URL(data, this.url);
            if (endpoint.origin !== this.url.origin)
                throw leavesOrigin("wants its messages sent to", endpoint);
            named = true;
            onEndpoint(endpoint);
        });
        if (!named)
            throw new NotSse("the server's event stream names no endpoint");
        throw new fault/* Fault */.vC("ended", "the server closed its event stream", CHECK_URL);
    }
    #fetch(url, init, isOptional) {
        const following = (0,transport/* fetchWithinOrigin */.yP)((target, options = {}) => this.network(new URL(target), options, isOptional));
        return following(url, { ...init, signal: this.#closed.signal });
    }
    async close() {
        this.#closed.abort();
    }
}

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/streamableHttp.js + 2 modules
var streamableHttp = __webpack_require__(83491);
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
        const method = (0,json_value/* asString */.oJ)(message.method);
        const headers = new Headers(init.headers);
        // 2026-07-28, the only revision whose requests carry `_meta` here, repeats the method in a header.
        if (method && (0,json_value/* own */.ZV)(message.params, "_meta"))
            headers.set("mcp-method", method);
        const isListening = init.method === "GET";
        const isOptional = init.method !== "POST" || method === methods/* UNKNOWN_METHOD */.Jp;
        const response = await this.network(url, { ...init, headers }, isOptional).catch((error) => {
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
                throw await readRefusal(String(method), response, this.inbox);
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

;// CONCATENATED MODULE: ./src/mcp/http/transports.ts




/** What an HTTP+SSE server answers to a POST at the URL of its stream. */
const FALLBACK_STATUSES = [400, 404, 405];
/** Reads over the transport that was chosen, or finds it in the way that the specification lays down. */
async function overTransport(choice, visitor, options, read) {
    const over = (transport) => read({
        transport,
        options,
        async connect(inbox) {
            const parts = [visitor.url, networkFor(visitor, inbox.recipient), inbox];
            return transport === "sse" ? new SseChannel(...parts) : StreamableChannel.open(...parts);
        },
    });
    if (choice === "http" || choice === "sse")
        return over(choice);
    return over("http").catch((first) => {
        if (!suggestsSse(first))
            throw first;
        return over("sse").catch((error) => {
            const second = (0,fault/* asFailure */.h_)(error);
            throw second instanceof fault/* ReadFailure */.lm && second.fault instanceof NotSse ? first : second;
        });
    });
}
function suggestsSse(error) {
    if (!(error instanceof fault/* ReadFailure */.lm) || error.phase !== "handshake")
        return false;
    return FALLBACK_STATUSES.includes(error.fault.http?.status) && !fault/* MODERN_CODES */.Jd.includes(error.fault.code);
}

// EXTERNAL MODULE: ./src/mcp/lists.ts
var lists = __webpack_require__(29273);
;// CONCATENATED MODULE: ./src/mcp/http/unknown-method.ts




/** Marks of a program's insides. Each is bounded, so that a long answer costs linear time. */
const INTERNAL_DETAIL = new RegExp([
    /Traceback \(most recent call last\)/,
    /goroutine \d{1,9} \[/,
    /\.(?:[cm]?[jt]s|py|go|rs|rb|java|kt|cs|php)(?::|:line |", line | on line )\d/,
    /(?<![\w.:/-])\/(?:home|Users|usr|var|opt|srv|app|etc|root)\/[\w.-]/,
    /\b[A-Z]:\\\w/,
    /node_modules[\\/]|site-packages[\\/]|SQLSTATE/,
]
    .map(({ source }) => source)
    .join("|"));
const EXAMINED_LINES = 1_000;
/** Sends the one request for a method that does not exist. An answer that never came says nothing. */
async function askUnknownMethod(session) {
    const answer = await session.request(methods/* UNKNOWN_METHOD */.Jp, {}, lists/* PATIENCE_MS */.x).catch(fault/* asFault */.Ps);
    if (!(answer instanceof fault/* Fault */.vC))
        return { unknownMethodAnswer: "with a result", ...detailIn(answer) };
    if (answer.kind !== "refused")
        return {};
    const detail = detailIn(answer.reply ?? answer.http?.body);
    return answer.code === fault/* METHOD_NOT_FOUND */.X$ ? detail : { unknownMethodAnswer: unknown_method_describe(answer), ...detail };
}
function unknown_method_describe({ code, http }) {
    if (typeof code === "number")
        return `with error ${code}`;
    return http ? `with HTTP ${http.status}` : "with an error that has no code";
}
function detailIn(answer) {
    const lines = stringsOf(answer)
        .join("\n")
        .split(/\n|<br>/, EXAMINED_LINES);
    const line = lines.find((text) => INTERNAL_DETAIL.test(text));
    return line === undefined ? {} : { unknownMethodDetail: (0,fault/* shortened */.vI)(line.trim()) };
}
function stringsOf(value) {
    if (typeof value === "string")
        return [value];
    return (0,json_value/* isObject */.Gv)(value) || Array.isArray(value) ? Object.values(value).flatMap(stringsOf) : [];
}

// EXTERNAL MODULE: ./src/mcp/listing.ts
var listing = __webpack_require__(86708);
// EXTERNAL MODULE: ./src/mcp/read-server.ts + 5 modules
var read_server = __webpack_require__(75105);
;// CONCATENATED MODULE: ./src/mcp/list-remote.ts











/** The most that a question about conduct may take. */
const QUESTION_SECONDS = 10;
/** Lists a server over Streamable HTTP or HTTP+SSE. Import this lazily: it loads the SDK and undici. */
async function listRemote(remote, options) {
    const url = checkRemote(remote);
    const { env, resolve } = remote;
    const http = new guarded_fetch.GuardedFetch({ env, resolve, allowsPrivate: (hostname) => allowsPrivate(remote, hostname) });
    try {
        return await visit(remote, { http, url, headers: {} }, options);
    }
    finally {
        await http.close();
    }
}
async function visit(remote, stranger, options) {
    const brief = { ...options, timeoutSeconds: Math.min(options.timeoutSeconds, QUESTION_SECONDS) };
    const member = hasCredentials(remote) ? { ...stranger, headers: { ...remote.headers } } : stranger;
    const conduct = {};
    // The token is fetched even if nobody asks for it, since a server may show a stranger only part of its surface.
    if (remote.oauth) {
        Object.assign(conduct, await listAnonymously(remote.transport, stranger, brief));
        const headers = new Headers(member.headers);
        headers.set("authorization", await authorize(stranger, remote.oauth, remote.onSecret, options));
        member.headers = Object.fromEntries(headers);
    }
    const outcome = await overTransport(remote.transport, member, options, (target) => (0,read_server/* readServer */.W)(target, async ({ session }) => {
        Object.assign(conduct, await askUnknownMethod(session));
    })).catch(fault/* asFailure */.h_);
    const failed = outcome instanceof errors/* ScanFailure */.k2;
    if (failed && !(outcome instanceof fault/* ReadFailure */.lm && outcome.fault.kind === "unauthorized"))
        throw outcome;
    // Last, so that it cannot use up a rate limit that the listing needs.
    if (member !== stranger && !remote.oauth) {
        Object.assign(conduct, await listAnonymously(failed ? remote.transport : outcome.transport, stranger, brief));
    }
    // A 401 to an optional question, such as the other era's, is not the server asking for credentials.
    const wasStopped = failed || outcome.gaps.length > 0;
    const challenged = member !== stranger && stranger.challenge ? stranger : wasStopped ? member : undefined;
    const offered = challenged && (await offersMetadata(challenged, brief));
    if (offered === false)
        conduct.lacksResourceMetadata = true;
    if (!failed)
        return { ...outcome, conduct };
    const metadata = offered === undefined ? "" : `, and offers ${offered ? "" : "no "}OAuth metadata (RFC 9728)`;
    throw new listing/* AuthenticationRequired */.s(outcome.phase, outcome.message + metadata, howToAuthenticate(remote, offered), conduct);
}
async function listAnonymously(transport, stranger, options) {
    const choice = transport === "stdio" ? undefined : transport;
    const view = await overTransport(choice, stranger, options, read_server/* readFirst */.v).then(({ outcome }) => outcome, fault/* asFailure */.h_);
    if (view instanceof errors/* ScanFailure */.k2)
        return {};
    const tools = view.surface.tools.length;
    const all = surface/* LIST_NAMES */.Kv.reduce((sum, list) => sum + view.surface[list].length, 0);
    return all > 0 ? { anonymous: { tools, others: all - tools } } : {};
}
function howToAuthenticate(remote, offersOauth) {
    if (remote.oauth)
        return "The server did not accept the token. Check `scope` and `issuer` under its `oauth`.";
    if (hasCredentials(remote)) {
        return "The server did not accept the headers from `header_env`. Check that each variable holds the whole value, such as `Bearer …`, and that it has not expired.";
    }
    const header = 'Add `header_env = ["Authorization=MY_TOKEN"]` to the server in placard.toml, and set MY_TOKEN to the whole value, such as `Bearer …`.';
    const oauth = 'For client credentials, add `oauth = { client_id_env = "MY_ID", client_secret_env = "MY_SECRET" }`.';
    return offersOauth ? `${header} ${oauth}` : header;
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   f1: () => (/* binding */ RefusedAddress),
/* harmony export */   jG: () => (/* binding */ unbracketed),
/* harmony export */   tG: () => (/* binding */ resolveGuarded)
/* harmony export */ });
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


class RefusedAddress extends Error {
    hostname;
    address;
    isPrivate;
    constructor(hostname, address, 
    /** Whether `allowPrivate` would have admitted it. */
    isPrivate) {
        const subject = hostname === address ? `${address} is` : `${hostname} resolves to ${address},`;
        super(`${subject} ${isPrivate ? "a private address" : "a link-local, cloud metadata or unusable address"}`);
        this.hostname = hostname;
        this.address = address;
        this.isPrivate = isPrivate;
    }
}
const FORBIDDEN_RANGES = new Set(["linkLocal", "multicast", "broadcast"]);
/** Metadata services that are not link-local. */
const METADATA = [
    "100.100.100.200/32", // Alibaba
    "168.63.129.16/32", // Azure
    "192.0.0.192/32", // Oracle
    "fd00:c1::a9fe:a9fe/128", // Oracle
    "fd00:ec2::/32", // AWS
    "fd20:ce::254/128", // Google
    "fd00:42::42/128", // Scaleway
    "fd00:a9fe:a9fe::1/128", // Linode
].map((range) => ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(range));
/** IPv6 ranges that lead to an IPv4 address, and the bytes that hold it. */
const CARRIERS = Object.entries({
    "::ffff:0:0/96": 12, // Mapped
    "::ffff:0:0:0/96": 12, // Translated
    "64:ff9b::/96": 12, // NAT64
    "2002::/16": 2, // 6to4
}).map(([range, offset]) => ({ range: ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(range), offset }));
/** Where the local NAT64 prefixes (/48, /56, /64 and /96) and the deprecated "compatible" form may keep one. */
const POSSIBLE_PLACES = [
    [6, 7, 9, 10],
    [7, 9, 10, 11],
    [9, 10, 11, 12],
    [12, 13, 14, 15],
];
const LOCAL_CARRIERS = ["64:ff9b:1::/48", "::/96"].map((range) => ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(range));
const LOCALHOST = /(?:^|\.)localhost\.?$/i;
const systemResolver = (hostname) => (0,node_dns_promises__WEBPACK_IMPORTED_MODULE_0__.lookup)(hostname, { all: true });
/**
 * Every address of a host, or `RefusedAddress` if any one of them is off limits. Connect to these and never to the
 * name, which may resolve differently a moment later. A failed look-up rejects with the resolver's own error.
 */
async function resolveGuarded(hostname, options) {
    const host = unbracketed(hostname);
    const answers = await answersFor(host, options.resolve ?? systemResolver);
    if (answers.length === 0)
        throw Object.assign(new Error(`${host} has no address`), { code: "ENOTFOUND" });
    const forbidden = answers.find((address) => reachOf(address) === "forbidden");
    if (forbidden !== undefined)
        throw new RefusedAddress(host, forbidden, false);
    const inner = answers.find((address) => reachOf(address) !== "public");
    if (inner !== undefined && !options.allowPrivate)
        throw new RefusedAddress(host, inner, true);
    // Spelled afresh, so that the socket cannot read an octal or shortened form differently.
    return answers.map((answer) => {
        const ip = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parse(answer);
        return { address: ip.toString(), family: ip.kind() === "ipv4" ? 4 : 6 };
    });
}
/** Whether the host is an address or localhost, so that whoever wrote it knew where it leads. */
function isLiteral(hostname) {
    return LOCALHOST.test(hostname) || ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValid(unbracketed(hostname));
}
/** Whether the host is this machine, whatever DNS says. */
function isLoopback(hostname) {
    return LOCALHOST.test(hostname) || reachOf(unbracketed(hostname)) === "loopback";
}
function reachOf(address) {
    return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValid(address) ? reachOfIp(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parse(address)) : "forbidden";
}
async function answersFor(host, resolve) {
    if (LOCALHOST.test(host))
        return ["127.0.0.1", "::1"];
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValid(host))
        return [host];
    return (await resolve(host)).map(({ address }) => address);
}
function reachOfIp(ip) {
    const within = (range) => range[0].kind() === ip.kind() && ip.match(range);
    const bytes = ip.toByteArray();
    const range = ip.range();
    if (FORBIDDEN_RANGES.has(range) || METADATA.some(within))
        return "forbidden";
    if (range === "loopback")
        return "loopback";
    const carrier = CARRIERS.find(({ range }) => within(range));
    if (carrier) {
        const reach = reachOfIp(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().fromByteArray(bytes.slice(carrier.offset, carrier.offset + 4)));
        // Behind a translator, 127.0.0.1 is another machine's.
        return reach === "loopback" && range !== "ipv4Mapped" ? "private" : reach;
    }
    if (LOCAL_CARRIERS.some(within)) {
        const carried = POSSIBLE_PLACES.map((place) => ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().fromByteArray(place.map((index) => bytes[index] ?? 0)));
        return carried.some((inner) => reachOfIp(inner) === "forbidden") ? "forbidden" : "private";
    }
    return range === "unicast" ? "public" : "private";
}
function unbracketed(hostname) {
    return hostname.replace(/^\[(.*)\]$/, "$1");
}


/***/ }),

/***/ 50507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GuardedFetch: () => (/* binding */ GuardedFetch)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
/* harmony import */ var _address_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36098);
/* harmony import */ var _proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79814);
/* harmony import */ var _tunnel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55014);





/** HTTP whose every connection goes to an address that the guard has just checked. Import this lazily. */
class GuardedFetch {
    options;
    #closed = new AbortController();
    #agent = new undici__WEBPACK_IMPORTED_MODULE_1__.Agent({
        // Callers keep the time.
        headersTimeout: 0,
        bodyTimeout: 0,
        connect: (target, callback) => {
            this.#connect(target).then((socket) => callback(null, socket), (error) => callback(error, null));
        },
    });
    constructor(options) {
        this.options = options;
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, this.#closed.signal);
    }
    /** Follows no redirect. A `RefusedAddress` or `ProxyError` is the `cause` of the rejection. */
    fetch(url, init) {
        // Node's types describe another copy of the same classes, whose `Headers` this one would not recognise.
        const request = { ...init, headers: [...new Headers(init.headers)] };
        return (0,undici__WEBPACK_IMPORTED_MODULE_1__.fetch)(url, { ...request, redirect: "manual", dispatcher: this.#agent });
    }
    async close() {
        await this.#agent.destroy();
        this.#closed.abort();
    }
    async #connect(target) {
        const { env, allowsPrivate, resolve } = this.options;
        const { signal } = this.#closed;
        const { hostname, protocol } = target;
        const port = Number(target.port) || (protocol === "https:" ? 443 : 80);
        const proxy = (0,_proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyFor */ .i)({ protocol, hostname, port }, env);
        const addresses = await (0,_address_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveGuarded */ .tG)(hostname, { allowPrivate: allowsPrivate(hostname), resolve });
        signal.throwIfAborted();
        const httpSocket = proxy && (await (0,_tunnel_js__WEBPACK_IMPORTED_MODULE_4__.tunnel)(proxy, addresses, port, signal));
        if (httpSocket && protocol === "http:")
            return httpSocket;
        // The name is still what the certificate is checked against, but it is not looked up again.
        const lookup = (_hostname, _options, callback) => process.nextTick(callback, null, addresses);
        const connector = (0,undici__WEBPACK_IMPORTED_MODULE_1__.buildConnector)({ lookup, autoSelectFamily: true, signal });
        return new Promise((resolve, reject) => {
            connector({ ...target, httpSocket }, (...[error, socket]) => (error ? reject(error) : resolve(socket)));
        });
    }
}


/***/ }),

/***/ 79814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ProxyError),
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _address_guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);


/** A fault of the proxy or of its setting. The message never holds the proxy's URL, which may have a password. */
class ProxyError extends Error {
}
/** The proxy that the environment names for a destination, if any. This machine is never behind one. */
function proxyFor(destination, env) {
    const name = destination.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
    const setting = env[name.toLowerCase()] || env[name];
    if (!setting || (0,_address_guard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(destination.hostname))
        return undefined;
    const exceptions = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
    if (exceptions.some((entry) => entry !== "" && covers(entry, destination)))
        return undefined;
    const text = setting.includes("://") ? setting : `http://${setting}`;
    if (!URL.canParse(text) || !/^https?:/i.test(text))
        throw new ProxyError(`${name} is not an http or https URL`);
    return new URL(text);
}
function covers(entry, { hostname, port }) {
    if (entry === "*")
        return true;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().isValidCIDR(entry)) {
        const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR(entry);
        const ip = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().isValid(hostname) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(hostname) : undefined;
        return ip?.kind() === range[0].kind() && ip.match(range);
    }
    const [, host = entry, onlyPort] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    if (onlyPort !== undefined && Number(onlyPort) !== port)
        return false;
    const domain = host.replace(/^\*?\.|^\[|\]$/g, "");
    return hostname === domain || hostname.endsWith(`.${domain}`);
}


/***/ }),

/***/ 55014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tunnel: () => (/* binding */ tunnel)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79814);




/**
 * Connects through a proxy. It asks for an address and not the name, which the proxy would resolve again, unguarded.
 * `signal` also ends the socket that it gives. Import this lazily.
 */
async function tunnel(proxy, addresses, port, signal) {
    const login = Buffer.from((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${proxy.username}:${proxy.password}`)).toString("base64");
    const authorization = proxy.username ? { "proxy-authorization": `Basic ${login}` } : {};
    let problem = "";
    for (const { address, family } of addresses.toSorted((a, b) => a.family - b.family)) {
        const path = family === 6 ? `[${address}]:${port}` : `${address}:${port}`;
        const client = new undici__WEBPACK_IMPORTED_MODULE_1__.Client(proxy.origin, { connect: { signal } });
        try {
            const { statusCode, socket } = await client.connect({ path, headers: { host: path, ...authorization }, signal });
            if (statusCode === 200)
                return socket;
            socket.on("error", () => { }).destroy();
            problem = `the proxy answered HTTP ${statusCode}`;
        }
        catch (error) {
            throw new _proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .ProxyError */ .T(`the proxy failed with ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
        finally {
            await client.destroy();
        }
    }
    throw new _proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .ProxyError */ .T(problem);
}


/***/ })

};
;