"use strict";
exports.id = 663;
exports.ids = [663];
exports.modules = {

/***/ 6663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isInlineKey: () => (/* binding */ isInlineKey),
/* harmony export */   readTrustedKeys: () => (/* binding */ readTrustedKeys)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9823);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6272);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2032);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2358);






const KEY_TYPE = /^(?:ssh|ecdsa|sk)-[\w@.-]+$/;
const PEM = /-----BEGIN (?:RSA )?PUBLIC KEY-----[^-]*-----END (?:RSA )?PUBLIC KEY-----/g;
/** Limits that are not enforced here. To ignore one would trust a key further than its owner meant. */
const UNENFORCED = /^(?:cert-authority$|valid-after=|valid-before=|expiry-time=)/i;
const REMEDY = `Give the signer's \`.pub\` file, or the line in it. The key must be ${_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPORTED_KEYS */ .Iu}.`;
/** Whether an entry of `trusted_keys` is a key, as opposed to a path. */
function isInlineKey(entry) {
    return keyIndex(wordsOf(entry)) >= 0;
}
/** Each entry is an OpenSSH public key, or the path from `directory` of a file of keys. It must give at least one. */
function readTrustedKeys(entries, directory) {
    return entries.flatMap((entry) => {
        // Checked first, because a path that is not found is printed.
        refusePrivate(entry);
        if (isInlineKey(entry))
            return keysIn(entry);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, entry.replaceAll("\\", "/"));
        return keysIn((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file, "Correct the path of the trusted key."), file);
    });
}
function keysIn(text, file) {
    const at = (line) => (file === undefined ? undefined : { file, line });
    refusePrivate(text, at(1));
    // A key that was commented out is no longer trusted, in either form.
    const lines = text.split("\n").map((line) => (line.trimStart().startsWith("#") ? "" : line.trim()));
    const blocks = lines.join("\n").match(PEM);
    const keys = blocks
        ? blocks.map((block) => usable(() => (0,_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePemKey */ .le)(block), at(1)))
        : lines.flatMap((line, index) => (line === "" ? [] : keyOnLine(line, at(index + 1))));
    if (keys.length > 0)
        return keys;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("no key here may sign baselines", `List one with no \`cert-authority\` or time limit, and with \`${_message_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C}\` in its \`namespaces\` if it has any.`, at(1));
}
/** A line of a `.pub`, authorized_keys or allowed_signers file: principals and options, the key, then a comment. */
function keyOnLine(line, position) {
    const words = wordsOf(line);
    const index = keyIndex(words);
    const options = words
        .slice(0, Math.max(index, 0))
        .flatMap((word) => word.match(/(?:[^,"]|"(?:\\.|[^"\\])*")+/g) ?? []);
    if (words[0] === "@revoked" || options.some(forbids))
        return [];
    const key = usable(() => {
        const parsed = index < 0 ? undefined : (0,_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePublicKey */ .ee)((0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .strictBase64 */ .PO)(words[index + 1] ?? ""));
        return parsed?.type === words[index] ? parsed : undefined;
    }, position);
    return [key];
}
function wordsOf(line) {
    return line.match(/(?:"(?:\\.|[^"\\])*"|\S)+/g) ?? [];
}
/** Every key starts with the length of its type's name, which is `AAAA` in base64. */
function keyIndex(words) {
    return words.findIndex((word, index) => KEY_TYPE.test(word) && words[index + 1]?.startsWith("AAAA"));
}
function forbids(option) {
    if (!/^namespaces=/i.test(option))
        return UNENFORCED.test(option);
    const patterns = option.slice("namespaces=".length).replaceAll('"', "").split(",");
    const matching = patterns.filter((pattern) => matches(pattern.replace(/^!/, ""), _message_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C));
    return matching.length === 0 || matching.some((pattern) => pattern.startsWith("!"));
}
/** OpenSSH's patterns have only `*` and `?`. */
function matches(pattern, text) {
    const source = pattern.replace(/[^\w*?-]/g, "\\$&").replaceAll("?", ".");
    return new RegExp(`^${source.replace(/\*+/g, ".*")}$`).test(text);
}
function usable(parse, position) {
    const key = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMalformed */ .M5)(parse);
    if (key)
        return key;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a trusted key is not a public key that Placard can use", REMEDY, position);
}
function refusePrivate(text, position) {
    if (/-----BEGIN [A-Z ]*PRIVATE KEY-----/.test(text))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a trusted key is a private key", `${REMEDY} Replace this key if it was committed.`, position);
}


/***/ }),

/***/ 6272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE),
/* harmony export */   S: () => (/* binding */ signedMessage)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);


/** Keeps a signature of a commit or a file by the same key from counting as an approval. */
const NAMESPACE = "placard-baseline";
/** What is signed. docs/signing.md rebuilds it with jq, and any change to it voids every signature. */
function signedMessage({ version, hashes }, name) {
    return `${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)({
        server: name,
        manifest_version: version,
        surface_hash: hashes.surface_hash ?? null,
        capabilities_hash: hashes.capabilities_hash ?? null,
        classification_hash: hashes.classification_hash ?? null,
        launch_hash: hashes.launch_hash ?? null,
        // Without the tools' names, which `surface_hash` covers and JSON writers escape in different ways.
        tool_hashes: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(hashes.tool_hashes).map((tool) => [
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(tool, "schema_hash") ?? null,
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(tool, "description_hash") ?? null,
        ]),
    })}\n`;
}


/***/ }),

/***/ 2032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ SUPPORTED_KEYS),
/* harmony export */   ee: () => (/* binding */ parsePublicKey),
/* harmony export */   le: () => (/* binding */ parsePemKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2358);


const P256 = { name: "nistp256", jwk: "P-256", bytes: 32, hash: "sha256" };
const P384 = { name: "nistp384", jwk: "P-384", bytes: 48, hash: "sha384" };
const P521 = { name: "nistp521", jwk: "P-521", bytes: 66, hash: "sha512" };
const CURVES = new Map([
    ["ecdsa-sha2-nistp256", P256],
    ["ecdsa-sha2-nistp384", P384],
    ["ecdsa-sha2-nistp521", P521],
    ["sk-ecdsa-sha2-nistp256@openssh.com", P256],
]);
const KEY_TYPES = ["ssh-ed25519", "sk-ssh-ed25519@openssh.com", "ssh-rsa", ...CURVES.keys()];
const SUPPORTED_KEYS = "Ed25519, ECDSA, or RSA of 2048 bits or more";
/** Reads a key in SSH's binary form. Throws `Malformed` for any that is not one of `SUPPORTED_KEYS`. */
function parsePublicKey(blob) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .WireReader */ .ZT(blob);
    const type = reader.text();
    if (!KEY_TYPES.includes(type))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const curve = CURVES.get(type);
    const jwk = curve ? point(reader, curve) : type === "ssh-rsa" ? modulus(reader) : edwards(reader);
    const application = type.startsWith("sk-") ? reader.bytes() : undefined;
    reader.end();
    const key = orMalformed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)({ key: jwk, format: "jwk" }));
    const bits = key.asymmetricKeyDetails?.modulusLength;
    if (bits !== undefined && (bits < 2048 || bits > 16384))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(blob).digest("base64");
    return { type, key, curve, application, fingerprint: `SHA256:${digest.replace(/=+$/, "")}` };
}
/** By way of SSH's form, so that a key has one fingerprint however it was written. */
function parsePemKey(text) {
    const key = orMalformed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(text));
    if (!["ed25519", "rsa", "ec"].includes(key.asymmetricKeyType ?? ""))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const jwk = orMalformed(() => key.export({ format: "jwk" }));
    const field = (name) => Buffer.from(jwk[name] ?? "", "base64url");
    if (jwk.kty === "OKP")
        return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)("ssh-ed25519", field("x")));
    if (jwk.kty === "RSA")
        return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)("ssh-rsa", mpint(field("e")), mpint(field("n"))));
    const name = [...CURVES.values()].find((curve) => curve.jwk === jwk.crv)?.name ?? "";
    return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)(`ecdsa-sha2-${name}`, name, Buffer.concat([Buffer.of(4), field("x"), field("y")])));
}
function edwards(reader) {
    return { kty: "OKP", crv: "Ed25519", x: reader.bytes().toString("base64url") };
}
function modulus(reader) {
    return { kty: "RSA", e: reader.integer().toString("base64url"), n: reader.integer().toString("base64url") };
}
function point(reader, { name, jwk, bytes }) {
    if (reader.text() !== name)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const uncompressed = reader.bytes();
    if (uncompressed[0] !== 4 || uncompressed.length !== 1 + 2 * bytes)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const coordinate = (from) => uncompressed.toString("base64url", from, from + bytes);
    return { kty: "EC", crv: jwk, x: coordinate(1), y: coordinate(1 + bytes) };
}
function mpint(magnitude) {
    return (magnitude[0] ?? 0) >= 0x80 ? Buffer.concat([Buffer.of(0), magnitude]) : magnitude;
}
function orMalformed(convert) {
    try {
        return convert();
    }
    catch {
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    }
}


/***/ }),

/***/ 2358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ unlessMalformed),
/* harmony export */   PO: () => (/* binding */ strictBase64),
/* harmony export */   ZT: () => (/* binding */ WireReader),
/* harmony export */   ev: () => (/* binding */ wireStrings),
/* harmony export */   sG: () => (/* binding */ Malformed)
/* harmony export */ });
// SSH's encoding of data (RFC 4251), read strictly so that one signature has one spelling.
class Malformed extends Error {
}
class WireReader {
    data;
    at = 0;
    constructor(data) {
        this.data = data;
    }
    take(length) {
        if (length > this.data.length - this.at)
            throw new Malformed();
        this.at += length;
        return this.data.subarray(this.at - length, this.at);
    }
    uint32() {
        return this.take(4).readUInt32BE();
    }
    bytes() {
        return this.take(this.uint32());
    }
    /** Latin-1, so that different bytes never give the same text. */
    text() {
        return this.bytes().toString("latin1");
    }
    /** A positive `mpint`, without its sign byte. */
    integer() {
        const bytes = this.bytes();
        const [first = 0, second = 0] = bytes;
        if (first >= 0x80 || (first === 0 && second < 0x80))
            throw new Malformed();
        return first === 0 ? bytes.subarray(1) : bytes;
    }
    end() {
        if (this.at !== this.data.length)
            throw new Malformed();
    }
}
/** Each field, after its length. */
function wireStrings(...fields) {
    return Buffer.concat(fields.flatMap((field) => {
        const bytes = Buffer.from(field);
        const length = Buffer.alloc(4);
        length.writeUInt32BE(bytes.length);
        return [length, bytes];
    }));
}
/** Node's own decoder skips what it does not understand. */
function strictBase64(text) {
    const bytes = Buffer.from(text, "base64");
    if (bytes.toString("base64") !== text)
        throw new Malformed();
    return bytes;
}
function unlessMalformed(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof Malformed)
            return undefined;
        throw error;
    }
}


/***/ })

};
;