"use strict";
exports.id = 878;
exports.ids = [878];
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


/***/ })

};
;