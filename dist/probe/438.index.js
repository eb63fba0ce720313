"use strict";
exports.id = 438;
exports.ids = [438,878];
exports.modules = {

/***/ 69878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GuardedFetch: () => (/* binding */ GuardedFetch),
/* harmony export */   tunnel: () => (/* binding */ tunnel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24371);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97268);
/* harmony import */ var _address_guard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31549);
/* harmony import */ var _proxy_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83337);






/** HTTP whose every connection goes to an address that the guard has just checked. Import this lazily. */
class GuardedFetch {
    options;
    #closed = new AbortController();
    #agent = new undici__WEBPACK_IMPORTED_MODULE_2__/* .Agent */ .g6({
        // Callers set their own time-outs.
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
        return (0,undici__WEBPACK_IMPORTED_MODULE_2__/* .fetch */ .hd)(url, { ...request, redirect: "manual", dispatcher: this.#agent });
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
        const proxy = (0,_proxy_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .proxyFor */ .i)({ protocol, hostname, port }, env);
        const addresses = await (0,_address_guard_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveGuarded */ .tG)(hostname, { allowPrivate: allowsPrivate(hostname), resolve });
        signal.throwIfAborted();
        const httpSocket = proxy && (await tunnel(proxy, addresses, port, signal));
        if (httpSocket && protocol === "http:")
            return httpSocket;
        // The name is still what the certificate is checked against, but it is not looked up again.
        const lookup = (_hostname, _options, callback) => process.nextTick(callback, null, addresses);
        const connector = (0,undici__WEBPACK_IMPORTED_MODULE_2__/* .buildConnector */ .gU)({ lookup, autoSelectFamily: true, signal });
        return new Promise((resolve, reject) => {
            connector({ ...target, httpSocket }, (...[error, socket]) => (error ? reject(error) : resolve(socket)));
        });
    }
}
/**
 * Connects through a proxy. It asks for an address and not the name, which the proxy would resolve again, unguarded.
 * `signal` also ends the socket that it gives.
 */
async function tunnel(proxy, addresses, port, signal) {
    const login = Buffer.from((0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(`${proxy.username}:${proxy.password}`)).toString("base64");
    const authorization = proxy.username ? { "proxy-authorization": `Basic ${login}` } : {};
    let problem = "";
    for (const { address, family } of addresses.toSorted((a, b) => a.family - b.family)) {
        const path = family === 6 ? `[${address}]:${port}` : `${address}:${port}`;
        const client = new undici__WEBPACK_IMPORTED_MODULE_2__/* .Client */ .Kj(proxy.origin, { connect: { signal } });
        try {
            const { statusCode, socket } = await client.connect({ path, headers: { host: path, ...authorization }, signal });
            if (statusCode === 200)
                return socket;
            socket.on("error", () => { }).destroy();
            problem = `the proxy answered HTTP ${statusCode}`;
        }
        catch (error) {
            throw new _proxy_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .ProxyError */ .T(`the proxy failed with ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        }
        finally {
            await client.destroy();
        }
    }
    throw new _proxy_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .ProxyError */ .T(problem);
}


/***/ }),

/***/ 54438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listRemote: () => (/* binding */ listRemote)
});

// UNUSED EXPORTS: connected, listAnonymously

// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/model/surface.ts
var surface = __webpack_require__(4626);
// EXTERNAL MODULE: ./src/net/address-guard.ts + 1 modules
var address_guard = __webpack_require__(31549);
// EXTERNAL MODULE: ./src/net/guarded-fetch.ts
var guarded_fetch = __webpack_require__(69878);
// EXTERNAL MODULE: ./src/sources/mcp/fault.ts
var fault = __webpack_require__(64837);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/shared/transport.js
var transport = __webpack_require__(70996);
// EXTERNAL MODULE: ./src/net/proxy-settings.ts
var proxy_settings = __webpack_require__(83337);
// EXTERNAL MODULE: ./src/sources/mcp/methods.ts
var methods = __webpack_require__(37279);
// EXTERNAL MODULE: ./src/lib/secrets/names.ts
var names = __webpack_require__(90733);
;// CONCATENATED MODULE: ./src/sources/mcp/remote.ts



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
    const inQuery = [...target.searchParams.keys()].some((name) => (0,names/* isSecretName */.eh)(name) || SECRET_WORD.test(name));
    if ((hasCredentials(remote) || inQuery) && !isConfidential(target)) {
        throw new errors/* ScanFailure */.k2("start", "a credential would be sent over plain http", "Use an https URL in `target`.");
    }
    if (remote.oauth?.issuer !== undefined && !httpUrl(remote.oauth.issuer)) {
        throw new errors/* ScanFailure */.k2("start", "the OAuth issuer is not an http or https URL", "Correct `issuer` under `oauth`.");
    }
    return target;
}
/** Only a host that the user spelled out as an address may be private: one that a server names may not. */
function allowsPrivate({ url, oauth, issuer, allowPrivate }, hostname) {
    if (allowPrivate)
        return true;
    const named = [url, oauth?.issuer ?? issuer ?? url].map((text) => (0,address_guard/* unbracketed */.jG)(new URL(text).hostname));
    return named.filter(address_guard/* isLiteral */.c$).some((host) => host === hostname || ((0,address_guard/* isLoopback */.U9)(host) && (0,address_guard/* isLoopback */.U9)(hostname)));
}
function hasCredentials({ headers, oauth, login }) {
    return oauth !== undefined || login !== undefined || Object.keys(headers).length > 0;
}
function isConfidential({ protocol, hostname }) {
    return protocol === "https:" || (protocol === "http:" && (0,address_guard/* isLoopback */.U9)(hostname));
}
function holdsLogin({ username, password }) {
    return username !== "" || password !== "";
}
function isSendable(name, value) {
    return (0,errors/* orUndefined */.y0)(() => new Headers([[name, value]])) !== undefined;
}
function httpUrl(text) {
    const url = URL.parse(text);
    return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

// EXTERNAL MODULE: ./src/sources/mcp/session.ts
var mcp_session = __webpack_require__(36781);
;// CONCATENATED MODULE: ./src/sources/mcp/http/channel.ts









/** What both HTTP transports share. The SDK's own are not used, since they parse each body before the `Inbox` can. */
class HttpChannel {
    requester;
    inbox;
    closed = new AbortController();
    /** The protocol version and the session id, once they are known. */
    sessionHeaders = {};
    constructor(requester, inbox) {
        this.requester = requester;
        this.inbox = inbox;
    }
    useVersion(version) {
        this.sessionHeaders["mcp-protocol-version"] = version;
    }
    async close() {
        this.closed.abort();
    }
    post(url, message, more = {}) {
        const headers = { ...this.sessionHeaders, "content-type": "application/json", ...more };
        const isOptional = message.method === methods/* UNKNOWN_METHOD */.Jp;
        return this.fetch(url, { method: "POST", headers, body: JSON.stringify(message) }, isOptional);
    }
    /** Follows redirects within the origin. Rejects with a `Fault`. An optional request is never repeated. */
    async fetch(url, init, isOptional = false) {
        const following = (0,transport/* fetchWithinOrigin */.yP)((target, hop = {}) => this.#fetchOnce(new URL(target), hop, isOptional));
        const response = await following(url, { ...init, signal: this.closed.signal });
        if (!isRedirect(response))
            return response;
        await discard(response);
        // Without its query, which may hold a credential.
        const location = response.headers.get("location");
        const to = location !== null && URL.parse(location, response.url || url.href);
        const answer = `HTTP ${response.status} with ${to ? `Location ${to.origin}${to.pathname}` : "no Location"}`;
        const remedy = "Put the URL at which the server answers in `target`, or in its client's config. Only 307 and 308 keep a POST.";
        throw new fault/* Fault */.vC("unreachable", `the server's redirect cannot be followed: ${answer}`, remedy);
    }
    /** Every MCP request to a remote server leaves through here, so its headers can reach no other origin. */
    async #fetchOnce(url, init, isOptional) {
        const { requester, inbox } = this;
        if (url.origin !== requester.url.origin)
            throw leavesOrigin("redirects to", url);
        const headers = new Headers(requester.headers);
        for (const [name, value] of new Headers(init.headers))
            headers.set(name, value);
        const remainingMs = () => (isOptional ? 0 : inbox.recipient.remainingMs);
        const response = await request(requester.http, url, { ...init, headers }, remainingMs);
        const { status } = response;
        const destination = (isRedirect(response) && URL.parse(response.headers.get("location") ?? "", url.href)) || url;
        if (destination.origin === url.origin && status !== 401 && status !== 403)
            return response;
        await discard(response);
        if (destination.origin !== url.origin)
            throw leavesOrigin("redirects to", destination);
        if (status === 401 && !isOptional)
            requester.challenge ??= response;
        if (status === 403 && !isOptional)
            requester.refusal ??= response;
        const problem = `Authentication required: the server answered HTTP ${status}`;
        throw new fault/* Fault */.vC("unauthorized", problem, CHECK_CREDENTIAL, undefined, { status });
    }
}
const CHECK_CREDENTIAL = "Check the server's `header_env` or `oauth`, and that the credential may list everything.";
function isRedirect({ status }) {
    return status >= 300 && status < 400;
}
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
        const givesUp = waitMs >= Math.min(remainingMs(), mcp_session/* MAX_TIMER_MS */._o);
        if (givesUp && !BUSY.has(status))
            return response;
        await discard(response);
        if (givesUp) {
            const remedy = "Run again later. If the server asks for a long wait, raise `timeout` in placard.toml.";
            throw new fault/* Fault */.vC("unreachable", `the server is busy or down: it answered HTTP ${status}`, remedy);
        }
        await (0,promises_.setTimeout)(waitMs, undefined, { signal: init.signal ?? undefined }).catch(fail);
    }
}
async function discard(response) {
    await response.body?.cancel().catch(() => { });
}
function retryAfterMs(headers) {
    const value = headers.get("retry-after") ?? "";
    return (/^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}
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

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/auth.js + 5 modules
var auth = __webpack_require__(3979);
// EXTERNAL MODULE: ./src/lib/text/quote.ts
var quote = __webpack_require__(26399);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/shared/auth-utils.js
var auth_utils = __webpack_require__(76207);
;// CONCATENATED MODULE: ./src/net/oauth/discovery.ts



const WRONG_ISSUER = "Set `issuer` under the server's `oauth` to the one that you registered with. If the server names another, ask its operator to correct the metadata, or give a token with `header_env`.";
async function discover(server, { issuer: pinned, approvedIssuer }, fetchFn) {
    const { url, challenge } = server;
    const described = await resourceMetadata(server, fetchFn);
    const resource = described?.resource ?? `${url.origin}${url.pathname}`;
    // A server that passed for another resource would be handed that one's token.
    if (!(0,auth_utils/* checkResourceAllowed */.N)({ requestedResource: url, configuredResource: resource }))
        throw new Error(`the server's metadata is that of ${resource}, which does not match its URL`);
    const issuer = chooseIssuer(pinned, described?.authorization_servers ?? [], url);
    if (!pinned && approvedIssuer && !isSameIssuer(issuer, approvedIssuer)) {
        const remedy = "If the client secret may go there, run `placard baseline` and merge the result, or set `issuer` under the server's `oauth`.";
        const problem = `the server now names ${issuer} as its issuer, and ${approvedIssuer} was approved`;
        throw new errors/* ScanFailure */.k2("handshake", problem, remedy);
    }
    return {
        issuer,
        metadata: await issuerMetadata(issuer, fetchFn),
        resource,
        challenged: challenge && (0,auth/* extractWWWAuthenticateParams */.eH)(challenge).scope,
        supported: described?.scopes_supported?.join(" ") || undefined,
    };
}
/** The server's RFC 9728 metadata, if it has any. Rejects when `fetchFn` does, since there is then no telling. */
async function resourceMetadata({ url, challenge }, fetchFn) {
    const { resourceMetadataUrl } = challenge ? (0,auth/* extractWWWAuthenticateParams */.eH)(challenge) : {};
    return (0,auth/* discoverOAuthProtectedResourceMetadata */.So)(url, { resourceMetadataUrl }, fetchFn).catch((error) => {
        if (error instanceof Error && "remedy" in error)
            throw error;
        return undefined;
    });
}
async function issuerMetadata(issuer, fetch) {
    // Of an OpenID document the SDK keeps only the fields that it knows, and the one about `iss` is not among them.
    let document;
    const fetchFn = async (url, init) => {
        document = await fetch(url, init);
        return document.ok ? document.clone() : document;
    };
    const metadata = await (0,auth/* discoverAuthorizationServerMetadata */.b7)(issuer, { fetchFn });
    if (!metadata)
        return undefined;
    // RFC 8414, section 3.3. Otherwise one server could pass its own token endpoint off as another's.
    if (isSameIssuer(metadata.issuer, issuer))
        return { ...(await document?.json()), ...metadata };
    const problem = `the metadata of ${issuer} describes another issuer, ${metadata.issuer}`;
    throw new errors/* ScanFailure */.k2("handshake", problem, WRONG_ISSUER);
}
function chooseIssuer(pinned, offered, server) {
    // Before RFC 9728 was adopted, a server was its own authorization server.
    if (!pinned)
        return offered[0] ?? server.origin;
    if (offered.length === 0 || offered.some((issuer) => isSameIssuer(issuer, pinned)))
        return pinned;
    throw new Error(`the server names ${offered[0]} as its authorization server, and \`issuer\` is ${pinned}`);
}
/** Spellings that lead to one well-known URL, as with and without a last slash, are one issuer. */
function isSameIssuer(a, b) {
    const plain = (issuer) => (URL.parse(issuer)?.href ?? issuer).replace(/\/$/, "");
    return plain(a) === plain(b);
}

// EXTERNAL MODULE: ./src/net/oauth/logins.ts
var logins = __webpack_require__(31169);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/auth-extensions.js
var auth_extensions = __webpack_require__(60248);
;// CONCATENATED MODULE: ./src/net/oauth/tokens.ts




/** An access token is renewed this long before it lapses, so that it lasts for a listing. */
const MARGIN_SECONDS = 120;
/** How an issuer says that it will not take a refresh token again. */
const DEAD = ["invalid_grant", "invalid_client", "unauthorized_client", "invalid_token"];
/** No token can be had until a person logs in. */
class LoginRequired extends Error {
}
async function clientCredentialsToken({ issuer, metadata, resource, challenged, supported }, { clientId, clientSecret, scope: configured }, { fetchFn }) {
    const asked = configured ?? challenged;
    const tokenFor = async (scope) => {
        const provider = new auth_extensions/* ClientCredentialsProvider */.V4({ clientId, clientSecret, scope, expectedIssuer: issuer });
        try {
            return (await (0,auth/* fetchToken */.eY)(provider, issuer, { metadata, resource, fetchFn })).access_token;
        }
        catch (error) {
            const code = errorCodeOf(error);
            // The supported scopes may include some that only a person can grant. The issuer then decides what this client gets.
            if (code === "invalid_scope" && scope && !asked)
                return tokenFor(undefined);
            const isUnlisted = code && metadata?.grant_types_supported?.includes("client_credentials") === false;
            if (!isUnlisted && code !== "unsupported_grant_type" && code !== "unauthorized_client")
                throw error;
            throw new LoginRequired(`${issuer} does not offer this client the client credentials grant (${code})`);
        }
    };
    return tokenFor(asked ?? supported);
}
/** The stored login, with an access token that is neither due nor the `rejected` one. */
async function currentLogin(file, seen, exchange, rejected) {
    const isUsable = ({ access_token, refresh_token, renew_at = Number.POSITIVE_INFINITY }) => !refresh_token || (access_token !== rejected && Date.now() < renew_at);
    if (isUsable(seen))
        return seen;
    return (0,logins/* withLock */.kK)(file, exchange.signal, async () => {
        // Whoever held the lock may have used the refresh token up, and a second use would end the login.
        const login = (0,logins/* readLogin */.mN)({ file });
        if (!login)
            throw new LoginRequired("the login was removed");
        if (isUsable(login))
            return login;
        const renewed = await refresh(login, exchange);
        (0,logins/* saveLogin */.N8)(file, renewed);
        return renewed;
    });
}
/** Asks the login's own issuer, whichever one the server names by now. */
async function refresh(login, exchange) {
    const { issuer, resource, client: clientInformation, refresh_token: refreshToken } = disclosed(login, exchange);
    if (!refreshToken)
        throw new LoginRequired(`${issuer} gave no refresh token`);
    const { fetchFn } = exchange;
    const request = { metadata: await issuerMetadata(issuer, fetchFn), clientInformation, refreshToken, resource };
    const tokens = await (0,auth/* refreshAuthorization */.lw)(issuer, { ...request, fetchFn }).catch((error) => {
        const code = errorCodeOf(error);
        throw DEAD.includes(code) ? new LoginRequired(`${issuer} no longer takes the refresh token (${code})`) : error;
    });
    return withTokens(login, tokens);
}
function withTokens(login, { access_token, refresh_token, expires_in }) {
    const seconds = expires_in && Math.max(expires_in - MARGIN_SECONDS, expires_in / 2);
    const renew_at = seconds === undefined ? undefined : Date.now() + seconds * 1000;
    return { ...login, access_token, refresh_token: refresh_token || login.refresh_token, renew_at };
}
/** Tells `onSecret` every credential of a login. */
function disclosed(login, { onSecret }) {
    for (const secret of [login.access_token, login.refresh_token, login.client.client_secret])
        if (secret)
            onSecret(secret);
    return login;
}
function errorCodeOf(error) {
    return error instanceof Error && "errorCode" in error ? String(error.errorCode) : "";
}

// EXTERNAL MODULE: ./src/net/read-whole.ts
var read_whole = __webpack_require__(7961);
;// CONCATENATED MODULE: ./src/sources/mcp/http/oauth.ts











const CHECK_OAUTH = "Check `client_id_env`, `client_secret_env`, `scope` and `issuer` under the server's `oauth`.";
const USE_WORKSTATION = "Give the server `workstation = true` in place of `login_env`, and read it with `placard baseline`.";
/** An access token, other than the `rejected` one if it can be renewed. `anonymous` has already tried without one. */
async function authorize(anonymous, remote, options, rejected) {
    const exchange = exchangeFor(anonymous.http, remote, options);
    try {
        const token = await requestToken(anonymous, remote, exchange, rejected);
        if (token)
            exchange.onSecret(token);
        if (!token || !isSendable("authorization", `Bearer ${token}`))
            throw new Error("the token cannot be sent");
        return token;
    }
    catch (error) {
        options.signal.throwIfAborted();
        const problem = `no OAuth token could be obtained: ${describe(error)}`;
        if (error instanceof LoginRequired)
            throw new errors/* ScanFailure */.k2("handshake", problem, howToLogIn(remote), undefined, { kind: "login" });
        throw new errors/* ScanFailure */.k2("handshake", problem, remedyOf(error) ?? (remote.oauth ? CHECK_OAUTH : howToLogIn(remote)));
    }
}
async function requestToken(anonymous, remote, exchange, rejected) {
    const { oauth, login } = remote;
    if (!oauth)
        return login && loginToken(login, remote, exchange, rejected);
    const authority = await discover(anonymous, oauth, exchange.fetchFn);
    remote.onIssuer?.(authority.issuer);
    return clientCredentialsToken(authority, oauth, exchange).catch((error) => {
        if (login && error instanceof LoginRequired)
            return loginToken(login, remote, exchange, rejected);
        throw error;
    });
}
async function loginToken(source, remote, exchange, rejected) {
    const held = "file" in source ? "the stored login" : `the login in ${source.variable}`;
    const login = (0,logins/* readLogin */.mN)(source);
    if (!login)
        throw new LoginRequired(`${held} is not one that \`placard login\` made`);
    if (login.url !== new URL(remote.url).href)
        throw new LoginRequired(`${held} is for another URL`);
    if (!isSameIssuer(login.issuer, remote.issuer ?? login.issuer))
        throw new LoginRequired(`${held} is from another \`issuer\``);
    remote.onIssuer?.(login.issuer);
    const current = await ("file" in source
        ? currentLogin(source.file, login, exchange, rejected)
        : refresh(login, exchange));
    if ("variable" in source && current.refresh_token !== login.refresh_token)
        remote.onNote?.(`The issuer rotates its refresh tokens, so ${held} may not work again. ${USE_WORKSTATION}`);
    return disclosed(current, exchange).access_token;
}
/** The command that gives a login, with any scope that `refusal` says the present one lacks. */
function howToLogIn({ name = "URL", login }, refusal) {
    const { error, scope } = refusal ? (0,auth/* extractWWWAuthenticateParams */.eH)(refusal) : {};
    const scopes = new Set(`${(login && (0,logins/* readLogin */.mN)(login)?.scope) ?? ""} ${scope}`.trim().split(" "));
    const more = error === "insufficient_scope" && scope ? ["--scope", [...scopes].join(" ")] : [];
    const command = `placard login ${[name, ...more].map(quote/* shellWord */.r7).join(" ")}`;
    return login && "variable" in login
        ? `Run \`${command} --export | gh secret set ${login.variable}\`. An issuer that rotates its refresh tokens takes each only once, and needs \`workstation = true\` instead.`
        : `Run \`${command}\`. For CI, give the server \`login_env\` or \`workstation = true\` in placard.toml.`;
}
/** Its requests share one `timeout`, which starts with the first: the wait for a login's lock is no part of it. */
function exchangeFor(http, { onSecret = () => { } }, options) {
    const fetchDocument = documentFetch(http, options);
    // Metadata says where the secret goes, so it needs the same protection as the secret.
    const fetchFn = async (target, init) => {
        const url = new URL(target);
        if (!isConfidential(url))
            throw new fault/* Fault */.vC("unreachable", `${url.protocol}//${url.host} is not https`, CHECK_OAUTH);
        // An error may repeat the request, where the secret is in a form that redaction would not know.
        const basic = new Headers(init?.headers).get("authorization")?.split(" ")[1];
        if (basic)
            onSecret(basic);
        return fetchDocument(url, init);
    };
    return { fetchFn, onSecret, signal: options.signal };
}
function remedyOf(error) {
    return error instanceof fault/* Fault */.vC || error instanceof errors/* ScanFailure */.k2 ? error.remedy : undefined;
}
function describe(error) {
    // The parser quotes a few characters of its input, which may be part of a token.
    if (error instanceof SyntaxError)
        return "the answer is not JSON";
    const message = (0,errors/* messageOf */.bD)(error).replace(/: Invalid OAuth error response.*/s, "");
    return (0,fault/* shortened */.vI)([errorCodeOf(error), message].filter(Boolean).join(": "));
}
const MAX_DOCUMENT_BYTES = 1024 * 1024;
const GRACE_MS = 5000;
function withGrace(signal) {
    signal.throwIfAborted();
    const later = new AbortController();
    signal.addEventListener("abort", () => setTimeout(() => later.abort(), GRACE_MS).unref());
    return later.signal;
}
/** A `fetch` for the SDK's auth helpers: guarded, without the server's headers, and bounded in size and total time. */
function documentFetch(http, options) {
    const budgetMs = Math.min(Math.ceil(options.timeoutSeconds * 1000), mcp_session/* MAX_TIMER_MS */._o);
    let clock;
    return async (target, init) => {
        clock ??= { deadline: performance.now() + budgetMs, timeOut: AbortSignal.timeout(budgetMs) };
        const { deadline, timeOut } = clock;
        const url = new URL(target);
        // Its answer may hold the only refresh token that still works.
        const isRefresh = init?.body instanceof URLSearchParams && init.body.has("refresh_token");
        const signal = AbortSignal.any([isRefresh ? withGrace(options.signal) : options.signal, timeOut]);
        try {
            const response = await request(http, url, { ...init, signal }, () => deadline - performance.now());
            const body = await (0,read_whole/* readWhole */.o)(response.body, (size) => {
                if (size > MAX_DOCUMENT_BYTES)
                    throw (0,fault/* violation */.Qf)(`${url.origin} sent an OAuth document of more than 1 MiB`);
            });
            return new Response(body.length > 0 ? body : null, { status: response.status, headers: response.headers });
        }
        catch (error) {
            options.signal.throwIfAborted();
            if (!timeOut.aborted)
                throw error instanceof fault/* Fault */.vC ? error : unreachable(`could not read ${url.origin}`, error);
            const remedy = "If it is only slow, raise `timeout` in placard.toml.";
            throw new fault/* Fault */.vC("timeout", `${url.origin} ${fault/* NO_ANSWER */.Dn} ${options.timeoutSeconds} s`, remedy);
        }
    };
}
/** Whether a 401 came with a way to learn where credentials are issued; `undefined` if there is no telling. */
async function offersMetadata(requester, options) {
    if (!requester.challenge)
        return undefined;
    if (/\bresource_metadata\s*=/i.test(requester.challenge.headers.get("www-authenticate") ?? ""))
        return true;
    const metadata = await resourceMetadata(requester, documentFetch(requester.http, options)).catch(fault/* asFault */.Ps);
    options.signal.throwIfAborted();
    return metadata instanceof fault/* Fault */.vC ? undefined : metadata !== undefined;
}
/** Whether the server is its own authorization server, as was usual before RFC 9728. */
async function isOwnIssuer({ http, url }, options) {
    return issuerMetadata(url.origin, documentFetch(http, options)).then(Boolean, () => false);
}

// EXTERNAL MODULE: ./src/lib/json/value.ts
var value = __webpack_require__(46807);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
;// CONCATENATED MODULE: ./src/sources/mcp/http/bodies.ts






async function readRefusal(method, response, inbox) {
    const body = await readText(response, inbox);
    return (0,fault/* refusal */.x5)(method, (0,value/* own */.ZV)(inbox.parse(body), "error"), { status: response.status, body });
}
function isEventStream(response) {
    return /^\s*text\/event-stream\s*(?:;|$)/i.test(response.headers.get("content-type") ?? "");
}
function readText(response, inbox) {
    return (0,read_whole/* readWhole */.o)(chunksOf(response, inbox), (size) => inbox.checkSize(size));
}
/** Delivers each message of an event stream, keeping `position` up to date. */
async function readEvents(response, inbox, position, onEndpoint) {
    const decoder = new TextDecoder();
    const parser = (0,dist/* createParser */.C)({
        // The field's name is buffered with the message.
        maxBufferSize: inbox.limits.messageBytes + "data: \r".length,
        onError(error) {
            if (error.type === "max-buffer-size-exceeded")
                inbox.checkSize(Number.POSITIVE_INFINITY);
        },
        onRetry(retryMs) {
            position.retryMs = retryMs;
        },
        onEvent({ id, event, data }) {
            if (id)
                position.lastEventId = id;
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
    try {
        for await (const chunk of body ?? []) {
            inbox.count(chunk.length);
            yield chunk;
            // A flood must not starve the time-out, or the other servers.
            await (0,promises_.setImmediate)();
        }
    }
    catch (error) {
        throw error instanceof fault/* Fault */.vC ? error : unreachable("the connection broke", error);
    }
}

;// CONCATENATED MODULE: ./src/sources/mcp/http/sse.ts




/** The URL does not serve this transport at all. */
class NotSse extends fault/* Fault */.vC {
    constructor(problem) {
        super("unreachable", problem, "Check the URL in `target`, and the server's `transport`.");
    }
}
/** The HTTP+SSE transport of 2024-11-05: one stream from the server, whose first event says where to post. */
class SseChannel extends HttpChannel {
    #endpoint;
    async send(message) {
        // Opened by the first message, so that the time-out covers it. Its end ends the session, and with that this wait.
        this.#endpoint ??= new Promise((resolve) => {
            this.#listen(resolve).catch((error) => this.inbox.recipient.fail(error));
        });
        const response = await this.post(await this.#endpoint, message);
        if (!response.ok)
            throw await readRefusal((0,value/* asString */.oJ)(message.method) ?? "a reply", response, this.inbox);
        await discard(response);
    }
    async #listen(onEndpoint) {
        const { url } = this.requester;
        const response = await this.fetch(url, { method: "GET", headers: { accept: "text/event-stream" } });
        if (!response.ok || !isEventStream(response)) {
            await discard(response);
            throw new NotSse(`the server answered GET with HTTP ${response.status} and no event stream`);
        }
        let named = false;
        await readEvents(response, this.inbox, {}, (data) => {
            const endpoint = URL.parse(data, url.href);
            if (!endpoint)
                throw (0,fault/* violation */.Qf)("the server's message endpoint is not a URL");
            if (endpoint.origin !== url.origin)
                throw leavesOrigin("wants its messages sent to", endpoint);
            named = true;
            onEndpoint(endpoint);
        });
        if (!named)
            throw new NotSse("the server's event stream names no endpoint");
        throw new fault/* Fault */.vC("ended", "the server closed its event stream", CHECK_URL);
    }
}

;// CONCATENATED MODULE: ./src/sources/mcp/http/streamable.ts





/** The wait for steps that a server is free to ignore: opening its own stream, and ending the session. */
const OPTIONAL_STEP_MS = 1_000;
const RETRY_MS = { least: 50, usual: 1_000, most: 60_000 };
const PLAIN_HEADER = /^(?! |=\?base64\?)[ -~]*[!-~]$/;
const SESSION_HEADER = "mcp-session-id";
/** The Streamable HTTP transport: each message is a POST, whose reply is a JSON body or an event stream. */
class StreamableChannel extends HttpChannel {
    async send(message) {
        try {
            await this.#exchange(message);
        }
        catch (error) {
            this.#endOnViolation(error);
            throw error;
        }
    }
    async #exchange(message) {
        const method = (0,value/* asString */.oJ)(message.method);
        const headers = { accept: "application/json, text/event-stream" };
        // 2026-07-28, the only revision whose requests carry `_meta` here, repeats the method and its subject in headers.
        if (method && (0,value/* own */.ZV)(message.params, "_meta")) {
            headers["mcp-method"] = method;
            const name = (0,value/* asString */.oJ)((0,value/* own */.ZV)(message.params, "name") ?? (0,value/* own */.ZV)(message.params, "uri"));
            if (name !== undefined)
                headers["mcp-name"] = PLAIN_HEADER.test(name) ? name : `=?base64?${Buffer.from(name).toString("base64")}?=`;
        }
        const response = await this.post(this.requester.url, message, headers);
        const sessionId = response.headers.get(SESSION_HEADER);
        if (response.ok && sessionId)
            this.sessionHeaders[SESSION_HEADER] = sessionId;
        if (method && "id" in message)
            return this.#readReply(message, response);
        await discard(response);
        // Waited for, since a change that is announced before the server's own stream is open would be lost.
        if (method === "notifications/initialized")
            await briefly(this.#listen());
    }
    async #listen() {
        const response = await this.#openStream({}, true);
        if (!response.ok || !isEventStream(response))
            return discard(response);
        readEvents(response, this.inbox, {}).catch((error) => this.#endOnViolation(error));
    }
    #openStream(more, isOptional) {
        const headers = { ...this.sessionHeaders, accept: "text/event-stream", ...more };
        return this.fetch(this.requester.url, { method: "GET", headers }, isOptional);
    }
    async #readReply({ id, method }, first) {
        const position = {};
        let response = first;
        while (response) {
            if (!response.ok)
                throw await readRefusal(String(method), response, this.inbox);
            if (!isEventStream(response)) {
                this.inbox.deliver(await readText(response, this.inbox));
                break;
            }
            await readEvents(response, this.inbox, position).catch((error) => {
                if (!(error instanceof fault/* Fault */.vC && error.kind === "unreachable" && position.lastEventId))
                    throw error;
            });
            response = this.inbox.recipient.isWaitingFor(id) ? await this.#resume(position) : undefined;
        }
        if (this.inbox.recipient.isWaitingFor(id))
            throw unreachable(`the response to ${method} holds no MCP reply`);
    }
    /** Since 2025-11-25 a server may close a stream before its reply, and expect the client to come back for it. */
    async #resume({ lastEventId, retryMs = RETRY_MS.usual }) {
        if (!lastEventId || !/^[ -~]+$/.test(lastEventId))
            return undefined;
        const { signal } = this.closed;
        await (0,promises_.setTimeout)(Math.min(Math.max(retryMs, RETRY_MS.least), RETRY_MS.most), undefined, { signal });
        return this.#openStream({ "last-event-id": lastEventId }, false);
    }
    /** A violation counts even when the request that it came with has already been answered. */
    #endOnViolation(error) {
        if (error instanceof fault/* Fault */.vC && error.kind === "violation")
            this.inbox.recipient.fail(error);
    }
    async close() {
        const headers = this.sessionHeaders;
        if (headers[SESSION_HEADER])
            await briefly(this.fetch(this.requester.url, { method: "DELETE", headers }, true).then(discard));
        await super.close();
    }
}
/** Waits a short while for a step whose failure does not matter. */
async function briefly(step) {
    await Promise.race([step.catch(() => { }), (0,promises_.setTimeout)(OPTIONAL_STEP_MS, undefined, { ref: false })]);
}

;// CONCATENATED MODULE: ./src/sources/mcp/http/unknown-method.ts




/** Signs of a stack trace or an internal path. Each is bounded, so that a long answer costs linear time. */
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
    const answer = await session.request(methods/* UNKNOWN_METHOD */.Jp, {}, mcp_session/* OPTIONAL_REQUEST_MS */.oz).catch(fault/* asFault */.Ps);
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
    const lines = (0,value/* stringsIn */.QQ)(answer)
        .join("\n")
        .split(/\n|<br>/, EXAMINED_LINES);
    const line = lines.find((text) => INTERNAL_DETAIL.test(text));
    return line === undefined ? {} : { unknownMethodDetail: (0,fault/* shortened */.vI)(line.trim()) };
}

// EXTERNAL MODULE: ./src/sources/mcp/listing.ts
var listing = __webpack_require__(5329);
// EXTERNAL MODULE: ./src/sources/mcp/read-server.ts + 4 modules
var read_server = __webpack_require__(87573);
;// CONCATENATED MODULE: ./src/sources/mcp/list-remote.ts













/** Time-out for each check of a remote's auth and error handling. */
const CONDUCT_SECONDS = 10;
/** What an HTTP+SSE server answers to a POST at the URL of its stream. */
const FALLBACK_STATUSES = [400, 404, 405];
/** Lists a server over Streamable HTTP or HTTP+SSE. Import this lazily: it loads the SDK and undici. */
function listRemote(remote, options) {
    return connected(remote, (anonymous) => listWithConduct(remote, anonymous, options));
}
/** Runs `use` with a requester that has no credentials. */
async function connected(remote, use) {
    const url = checkRemote(remote);
    const { env, resolve } = remote;
    const http = new guarded_fetch.GuardedFetch({ env, resolve, allowsPrivate: (hostname) => allowsPrivate(remote, hostname) });
    try {
        return await use({ http, url, headers: {} });
    }
    catch (error) {
        const isDown = error instanceof errors/* ScanFailure */.k2 && error.message.includes(`could not reach ${url.origin}`);
        throw isDown && namesThisMachine(url) ? notRunning(error, url) : error;
    }
    finally {
        await http.close();
    }
}
function namesThisMachine({ hostname }) {
    return (0,address_guard/* isLoopback */.U9)(hostname) || ["0.0.0.0", "[::]", "host.docker.internal"].includes(hostname);
}
function notRunning({ phase, message }, { origin }) {
    const remedy = "That URL leads to whichever machine runs Placard. Start the server there first, or give it `workstation = true` or a saved listing with `file`, or name it in the import's `exclude` with a reason.";
    return new errors/* ScanFailure */.k2(phase, message, remedy, undefined, {
        kind: "machine",
        reason: `it listens at ${origin}, on its user's own machine`,
    });
}
async function listWithConduct(remote, anonymous, options) {
    const brief = { ...options, timeoutSeconds: Math.min(options.timeoutSeconds, CONDUCT_SECONDS) };
    const conduct = {};
    let authenticated = anonymous;
    const read = (token) => {
        const headers = new Headers(remote.headers);
        if (token)
            headers.set("authorization", `Bearer ${token}`);
        if (hasCredentials(remote))
            authenticated = { http: anonymous.http, url: anonymous.url, headers: Object.fromEntries(headers) };
        return overTransport(remote.transport, authenticated, options, (server) => (0,read_server/* readServer */.W)(server, async ({ session }) => {
            Object.assign(conduct, await askUnknownMethod(session));
        })).catch(fault/* asFailure */.h_);
    };
    // The token is fetched even without a 401, since a server may show an anonymous client only part of its surface.
    const usesToken = remote.oauth !== undefined || remote.login !== undefined;
    if (usesToken)
        Object.assign(conduct, await listAnonymously(remote.transport, anonymous, brief));
    const token = usesToken ? await authorize(anonymous, remote, options) : undefined;
    let outcome = await read(token);
    // A stored token may have lapsed with no word of when it would.
    if (remote.login && "file" in remote.login && authenticated.challenge && isUnauthorized(outcome))
        outcome = await read(await authorize(anonymous, remote, options, token));
    if (outcome instanceof errors/* ScanFailure */.k2 && !isUnauthorized(outcome))
        throw outcome;
    // Last, so that it cannot use up a rate limit that the listing needs.
    if (authenticated !== anonymous && !usesToken) {
        const choice = outcome instanceof errors/* ScanFailure */.k2 ? remote.transport : outcome.transport;
        Object.assign(conduct, await listAnonymously(choice, anonymous, brief));
    }
    // A 401 to an optional request, such as the other era's, is not the server asking for credentials.
    const challenged = authenticated !== anonymous && anonymous.challenge
        ? anonymous
        : isUnauthorized(outcome)
            ? authenticated
            : undefined;
    const offered = challenged && (await offersMetadata(challenged, brief));
    if (offered === false)
        conduct.lacksResourceMetadata = true;
    const offersLogin = offered === false && isUnauthorized(outcome) ? await isOwnIssuer(anonymous, brief) : offered;
    const advice = howToAuthenticate(remote, offersLogin, authenticated);
    if (!(outcome instanceof errors/* ScanFailure */.k2)) {
        const gaps = outcome.gaps.map((gap) => gap.remedy === CHECK_CREDENTIAL && (offersLogin || remote.login) ? { ...gap, ...advice } : gap);
        return { ...outcome, gaps, conduct };
    }
    const metadata = offered === undefined ? "" : `, and offers ${offered ? "" : "no "}OAuth metadata (RFC 9728)`;
    throw new listing/* AuthenticationRequired */.s(outcome.phase, outcome.message + metadata, advice.remedy, conduct, advice.cause);
}
/** Whether a 401 or 403 stopped the reading, or one of its lists. */
function isUnauthorized(outcome) {
    if (outcome instanceof errors/* ScanFailure */.k2)
        return outcome instanceof fault/* ReadFailure */.lm && outcome.fault.kind === "unauthorized";
    return outcome.gaps.some(({ remedy }) => remedy === CHECK_CREDENTIAL);
}
async function listAnonymously(choice, anonymous, options) {
    const first = await overTransport(choice, anonymous, { ...options, quick: true }, read_server/* readFirst */.v).catch(fault/* asFailure */.h_);
    const view = first instanceof errors/* ScanFailure */.k2 ? first : first.outcome;
    if (view instanceof errors/* ScanFailure */.k2)
        return {};
    const tools = view.surface.tools.length;
    const all = surface/* LIST_NAMES */.Kv.reduce((sum, list) => sum + view.surface[list].length, 0);
    return all > 0 ? { anonymous: { tools, others: all - tools } } : {};
}
function howToAuthenticate(remote, offersLogin, { refusal }) {
    const login = (more = "") => ({ remedy: howToLogIn(remote, refusal) + more, cause: { kind: "login" } });
    if (remote.oauth)
        return { remedy: "The server did not accept the token. Check `scope` and `issuer` under its `oauth`." };
    if (remote.login)
        return login();
    const remedy = hasCredentials(remote)
        ? "The server did not accept the headers from `header_env`. Check that each variable holds the whole value, such as `Bearer …`, and that it has not expired."
        : 'Add `header_env = ["Authorization=MY_TOKEN"]` to the server in placard.toml, and set MY_TOKEN to the whole value, such as `Bearer …`.';
    if (!offersLogin || new Headers(remote.headers).has("authorization"))
        return { remedy };
    return login(' With a token of your own, add `header_env = ["Authorization=MY_TOKEN"]`, and for client credentials `oauth = { client_id_env = "MY_ID", client_secret_env = "MY_SECRET" }`.');
}
/** Reads over the transport that was chosen, or finds it in the way that the specification lays down. */
function overTransport(choice, requester, options, read) {
    const over = (transport) => {
        const Transport = transport === "sse" ? SseChannel : StreamableChannel;
        return read({ transport, options, connect: async (inbox) => new Transport(requester, inbox) });
    };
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


/***/ }),

/***/ 5329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ AuthenticationRequired)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97268);

/** A 401 or 403 stopped the listing. What it showed about the server is still worth reporting. */
class AuthenticationRequired extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2 {
    conduct;
    constructor(phase, problem, remedy, conduct, cause) {
        super(phase, problem, remedy, undefined, cause);
        this.conduct = conduct;
    }
}


/***/ })

};
;