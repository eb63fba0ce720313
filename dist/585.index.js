"use strict";
exports.id = 585;
exports.ids = [585];
exports.modules = {

/***/ 39585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  logInTo: () => (/* binding */ logInTo)
});

// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/net/address-guard.ts
var address_guard = __webpack_require__(6515);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/auth.js + 5 modules
var auth = __webpack_require__(3979);
// EXTERNAL MODULE: ./src/net/oauth/tokens.ts
var oauth_tokens = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/net/oauth/consent.ts







const PATIENCE_MINUTES = 5;
/** The authorization code flow with PKCE, for the server at `url`. `exchange` is called anew after the person's turn. */
async function obtainConsent(url, authority, request, exchange) {
    const { issuer, metadata, resource } = authority;
    if (metadata && !metadata.code_challenge_methods_supported?.includes("S256"))
        throw new Error(`${issuer} does not offer the authorization code flow with PKCE`);
    const scope = scopeFor(authority, request.scope);
    const redirect = new URL(request.redirect);
    const listener = (0,external_node_http_.createServer)();
    try {
        const address = redirect.hostname === "localhost" ? "127.0.0.1" : (0,address_guard/* unbracketed */.jG)(redirect.hostname);
        await (0,external_node_events_.once)(listener.listen(Number(redirect.port || 80), address), "listening");
        redirect.port = String(listener.address().port);
        const client = request.client ?? (await register(authority, redirect, scope, exchange()));
        const login = (0,oauth_tokens/* disclosed */.vA)({ url: url.href, issuer, resource, client, scope }, exchange());
        const state = (0,external_node_crypto_.randomBytes)(32).toString("base64url");
        const shared = { metadata, clientInformation: client, resource };
        const started = await (0,auth/* startAuthorization */.Wu)(issuer, { ...shared, redirectUrl: redirect, scope, state });
        const [answer] = await Promise.all([
            answerAt(listener, redirect, request.signal),
            request.visit(started.authorizationUrl),
        ]);
        const grant = { authorizationCode: codeIn(answer, state, authority), codeVerifier: started.codeVerifier };
        const { fetchFn, onSecret } = exchange();
        for (const secret of Object.values(grant))
            onSecret(secret);
        const tokens = await (0,auth/* exchangeAuthorization */.NU)(issuer, { ...shared, ...grant, redirectUri: redirect, fetchFn });
        return (0,oauth_tokens/* withTokens */.TK)(login, tokens);
    }
    finally {
        listener.close().closeAllConnections();
    }
}
/** The least that the specification's order allows, with what some issuers want before they give a refresh token. */
function scopeFor({ challenged, supported, metadata }, chosen) {
    const scopes = (chosen ?? challenged ?? supported ?? "").split(" ").filter(Boolean);
    // On its own it would take the place of the issuer's default scope.
    if (scopes.length > 0 && metadata?.scopes_supported?.includes("offline_access"))
        scopes.push("offline_access");
    return [...new Set(scopes)].join(" ") || undefined;
}
async function register({ issuer, metadata }, redirect, scope, how) {
    const methods = metadata?.token_endpoint_auth_methods_supported;
    const clientMetadata = {
        client_name: "Placard",
        application_type: "native",
        redirect_uris: [redirect.href],
        grant_types: ["authorization_code", "refresh_token"].filter((grant) => metadata?.grant_types_supported?.includes(grant) ?? true),
        response_types: ["code"],
        token_endpoint_auth_method: ["none", "client_secret_basic", "client_secret_post"].find((method) => methods?.includes(method)) ?? "none",
    };
    const registered = await (0,auth/* registerClient */.ZN)(issuer, { metadata, clientMetadata, scope, fetchFn: how.fetchFn }).catch((error) => {
        const remedy = "Register a client there yourself, and add --client-id and the --redirect that you gave it.";
        const reason = error.message.replace(/: Invalid OAuth error response.*|Unexpected token.*/s, "");
        throw "remedy" in error
            ? error
            : new errors/* ScanFailure */.k2("handshake", `${issuer} did not register Placard: ${reason}`, remedy);
    });
    const { client_id, client_secret, token_endpoint_auth_method } = registered;
    return { client_id, client_secret, token_endpoint_auth_method };
}
/** The query with which the browser comes back. */
async function answerAt(listener, redirect, stop) {
    const patience = setTimeout(() => listener.close().closeAllConnections(), PATIENCE_MINUTES * 60_000).unref();
    for await (const event of (0,external_node_events_.on)(listener, "request", { signal: stop, close: ["close"] })) {
        const [{ url = "" }, response] = event;
        const asked = URL.parse(url, redirect.href);
        const isAnswer = asked?.pathname === redirect.pathname;
        response.writeHead(isAnswer ? 200 : 404, { "content-type": "text/plain", connection: "close" });
        await (0,external_node_events_.once)(response.end(isAnswer ? "Placard has the answer. Return to your terminal.\n" : ""), "close");
        if (!isAnswer)
            continue;
        clearTimeout(patience);
        return asked.searchParams;
    }
    throw new Error(`the browser did not come back within ${PATIENCE_MINUTES} minutes`);
}
/** Nothing else in an answer is read until it is known to be to this request, and from this issuer (RFC 9207). */
function codeIn(answer, state, { issuer, metadata }) {
    if (answer.get("state") !== state)
        throw new Error("the browser's answer has another `state` than the request");
    const expected = metadata?.issuer ?? issuer;
    const named = answer.getAll("iss");
    const isMissing = named.length === 0 && metadata?.authorization_response_iss_parameter_supported === true;
    if (isMissing || named.some((iss) => iss !== expected))
        throw new Error(`the browser's answer does not have ${expected} as its \`iss\``);
    const code = answer.get("code");
    if (code)
        return code;
    const reason = ["error", "error_description"].flatMap((name) => answer.get(name) ?? []).join(": ");
    throw new Error(`the issuer answered ${reason || "with no code"}`);
}

// EXTERNAL MODULE: ./src/net/oauth/discovery.ts
var discovery = __webpack_require__(77105);
// EXTERNAL MODULE: ./src/sources/mcp/http/oauth.ts
var oauth = __webpack_require__(91677);
// EXTERNAL MODULE: ./src/sources/mcp/list-remote.ts + 4 modules
var list_remote = __webpack_require__(63888);
// EXTERNAL MODULE: ./src/sources/mcp/remote.ts
var mcp_remote = __webpack_require__(56863);
;// CONCATENATED MODULE: ./src/sources/mcp/log-in.ts








/** Has a person log in to a server. Import this lazily. Its errors are not yet redacted. */
async function logInTo(remote, request) {
    const visit = async (page) => {
        // The server chose this page, and a browser opens more than the web.
        if (!(0,mcp_remote/* isConfidential */.FX)(page))
            throw new Error(`the issuer's page at ${page.protocol}//${page.host} is not https`);
        await (0,address_guard/* resolveGuarded */.tG)(page.hostname, { allowPrivate: (0,mcp_remote/* allowsPrivate */.cm)(remote, page.hostname) });
        await request.visit(page);
    };
    return (0,list_remote/* connected */.a)(remote, async (anonymous) => {
        const { url, http } = anonymous;
        if (!(0,mcp_remote/* isConfidential */.FX)(url))
            throw new Error("a token would be sent over plain http");
        const exchange = () => (0,oauth/* exchangeFor */.r6)(http, remote, request);
        await (0,list_remote/* listAnonymously */.P)(remote.transport, anonymous, request);
        const expected = { issuer: remote.issuer, approvedIssuer: request.approvedIssuer };
        const authority = await (0,discovery/* discover */.k4)(anonymous, expected, exchange().fetchFn);
        if (!authority.metadata && !anonymous.challenge)
            throw new Error("the server asks for none, and names no issuer");
        const login = await obtainConsent(url, authority, { ...request, visit }, exchange);
        if (!request.mustLast)
            return login;
        const { refresh_token } = login;
        if (refresh_token && (await (0,oauth_tokens/* refresh */.Ow)(login, exchange())).refresh_token === refresh_token)
            return login;
        const why = refresh_token
            ? "rotates its refresh tokens, so one in a variable would work only once"
            : "gives no refresh token";
        throw new errors/* UsageError */.eb(`nothing was exported: ${login.issuer} ${why}`, oauth/* USE_WORKSTATION */.KA);
    }).catch((error) => {
        request.signal.throwIfAborted();
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        const remedy = (0,oauth/* remedyOf */.SM)(error) ?? "Run it again, or give the server a token with `header_env`.";
        throw new errors/* UsageError */.eb(`the login failed: ${(0,oauth/* describe */.q0)(error)}`, remedy);
    });
}


/***/ })

};
;