"use strict";
exports.id = 5014;
exports.ids = [5014];
exports.modules = {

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