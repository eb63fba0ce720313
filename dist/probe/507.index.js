"use strict";
exports.id = 507;
exports.ids = [507,14];
exports.modules = {

/***/ 6098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   f1: () => (/* binding */ RefusedAddress),
/* harmony export */   jG: () => (/* binding */ unbracketed),
/* harmony export */   tG: () => (/* binding */ resolveGuarded)
/* harmony export */ });
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8280);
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

/***/ 507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GuardedFetch: () => (/* binding */ GuardedFetch)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6752);
/* harmony import */ var _address_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6098);
/* harmony import */ var _proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9814);
/* harmony import */ var _tunnel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5014);





/** HTTP whose every connection goes to an address that the guard has just checked. Import this lazily. */
class GuardedFetch {
    options;
    #closed = new AbortController();
    #agent = new undici__WEBPACK_IMPORTED_MODULE_1__/* .Agent */ .g6({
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
        return (0,undici__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(url, { ...request, redirect: "manual", dispatcher: this.#agent });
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
        const connector = (0,undici__WEBPACK_IMPORTED_MODULE_1__/* .buildConnector */ .gU)({ lookup, autoSelectFamily: true, signal });
        return new Promise((resolve, reject) => {
            connector({ ...target, httpSocket }, (...[error, socket]) => (error ? reject(error) : resolve(socket)));
        });
    }
}


/***/ }),

/***/ 9814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ProxyError),
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _address_guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6098);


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

/***/ 5014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tunnel: () => (/* binding */ tunnel)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6752);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9814);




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
        const client = new undici__WEBPACK_IMPORTED_MODULE_1__/* .Client */ .Kj(proxy.origin, { connect: { signal } });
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