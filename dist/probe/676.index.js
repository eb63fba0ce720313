"use strict";
exports.id = 676;
exports.ids = [676];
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

/***/ 5676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startProxy: () => (/* binding */ startProxy)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/network/address-guard.ts
var address_guard = __webpack_require__(6098);
// EXTERNAL MODULE: ./src/network/allow-list.ts
var allow_list = __webpack_require__(1096);
// EXTERNAL MODULE: ./src/network/proxy-settings.ts
var proxy_settings = __webpack_require__(9814);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/sandbox/proxy/dial.ts


const CONNECT_MS = 10_000;
/** Connects to an address, never to a name, so that nothing is resolved a second time. */
async function dial(address, port, upstream) {
    // Not `AbortSignal.timeout`, which would go on to end a connection that was made in time.
    const deadline = new AbortController();
    const { signal } = deadline;
    const timer = setTimeout(() => deadline.abort(), CONNECT_MS);
    try {
        if (upstream) {
            const { tunnel } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(14)]).then(__webpack_require__.bind(__webpack_require__, 5014));
            return await tunnel(upstream, [{ address, family: (0,external_node_net_.isIPv6)(address) ? 6 : 4 }], port, signal);
        }
        const socket = (0,external_node_net_.connect)({ host: address, port, allowHalfOpen: true, signal });
        await (0,external_node_events_.once)(socket, "connect");
        return socket;
    }
    finally {
        clearTimeout(timer);
    }
}

// EXTERNAL MODULE: ./src/sandbox/proxy/socket.ts
var proxy_socket = __webpack_require__(375);
;// CONCATENATED MODULE: ./src/sandbox/proxy/proxy.ts







const MAX_CONNECTIONS = 128;
class Refusal extends Error {
}
/** An HTTP proxy on a unix socket, which connects only to `hosts`. */
async function startProxy(hosts, options) {
    const allows = (0,allow_list/* allowList */.eX)(hosts);
    const sockets = new Set();
    const track = (socket) => {
        sockets.add(socket);
        return socket.on("error", () => { }).once("close", () => sockets.delete(socket));
    };
    let lastRefusal;
    const statusFor = (error) => {
        if (!(error instanceof Refusal))
            return 502;
        lastRefusal = error.message;
        return 403;
    };
    const open = async (authority, client, tunnelled) => {
        const socket = track(await reach(authority, tunnelled, allows, options));
        if (!client.destroyed)
            return socket;
        socket.destroy();
        throw new Error("the server hung up");
    };
    async function tunnel({ url = "" }, client, head) {
        const remote = await open(url, client, true);
        client.once("close", () => remote.destroy()).write("HTTP/1.1 200 Connection Established\r\n\r\n");
        remote.once("error", () => client.destroy()).write(head);
        client.pipe(remote).pipe(client);
    }
    async function forward(incoming, response) {
        const url = new URL(incoming.url ?? "");
        if (url.protocol !== "http:")
            throw new Error("only CONNECT carries other protocols");
        const remote = await open(`${url.hostname}:${url.port || 80}`, incoming.socket, false);
        response.once("close", () => remote.destroy());
        const headers = Object.entries(incoming.headers).filter(([name]) => !name.startsWith("proxy-"));
        const outgoing = (0,external_node_http_.request)({
            createConnection: () => remote,
            method: incoming.method,
            path: url.pathname + url.search,
            headers: { ...Object.fromEntries(headers), host: url.host, connection: "close" },
        });
        incoming.pipe(outgoing.on("error", () => response.destroy()));
        const [answer] = (await (0,external_node_events_.once)(outgoing, "response"));
        answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
    }
    const server = (0,external_node_http_.createServer)((incoming, response) => {
        forward(incoming, response).catch((error) => {
            response.statusCode = statusFor(error);
            response.end();
        });
    });
    server.maxConnections = MAX_CONNECTIONS;
    server.on("connection", track).on("connect", (incoming, client, head) => {
        tunnel(incoming, client, head).catch((error) => client.end(`HTTP/1.1 ${statusFor(error)} Refused\r\n\r\n`));
    });
    const { socket, close } = await (0,proxy_socket/* listenForSandbox */.y)(server, () => {
        for (const each of sockets)
            each.destroy();
    });
    return { socket, lastRefusal: () => lastRefusal, close };
}
async function reach(authority, tunnelled, allows, options) {
    const { host, port } = (0,allow_list/* parseEndpoint */.Bk)(authority) ?? {};
    if (host === undefined || port === undefined)
        throw new Error("not a host and port");
    // Checked before resolving: a DNS query is itself a way to send data out.
    if (!allows(host, port))
        throw new Refusal(`it was refused ${host}:${port}, which \`network\` does not list`);
    const { addresses, isPrivate } = await checkedAddresses(host, port, allows, options);
    const upstream = tunnelled && !isPrivate ? (0,proxy_settings/* proxyFor */.i)({ protocol: "https:", hostname: host, port }, options.env) : undefined;
    let failure;
    for (const { address } of addresses) {
        try {
            return await (options.dial ?? dial)(address, port, upstream);
        }
        catch (error) {
            failure = error;
        }
    }
    throw failure;
}
/** Public addresses, or else the private ones that the list names. */
async function checkedAddresses(host, port, allows, { resolve }) {
    const attempt = (allowPrivate) => (0,address_guard/* resolveGuarded */.tG)(host, { allowPrivate, resolve }).catch((error) => {
        if (error instanceof address_guard/* RefusedAddress */.f1)
            return [];
        throw error;
    });
    const open = await attempt(false);
    if (open.length > 0)
        return { addresses: open, isPrivate: false };
    const isListed = (address) => host === "localhost" || allows((0,allow_list/* parseEndpoint */.Bk)(address)?.host ?? "", port);
    const addresses = (await attempt(true)).filter(({ address }) => isListed(address));
    if (addresses.length > 0)
        return { addresses, isPrivate: true };
    throw new Refusal(`it was refused ${host}:${port}: a private address must itself be in \`network\`, and a link-local one never can be`);
}


/***/ })

};
;