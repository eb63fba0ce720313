"use strict";
exports.id = 5824;
exports.ids = [5824];
exports.modules = {

/***/ 85824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UNSIGNED: () => (/* binding */ UNSIGNED),
  signatureOf: () => (/* binding */ signatureOf),
  signatureProblem: () => (/* binding */ signatureProblem)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/signing/message.ts
var message = __webpack_require__(16272);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/signing/python.ts




// Detached signatures as the Python `mcp-placard` writes them: Ed25519, in a JSON envelope that holds no key.
const DOMAIN = "placard-signature-v1\n";
function parsePythonSignature(text) {
    const envelope = parsed(text);
    const [payload, signature] = [(0,value/* own */.ZV)(envelope, "payload"), (0,value/* asString */.oJ)((0,value/* own */.ZV)(envelope, "signature"))];
    if (payload === undefined || signature === undefined)
        return undefined;
    const message = Buffer.from(DOMAIN + (0,canonical/* canonicalJson */.dj)(payload));
    return {
        // It covers no launch, so it cannot vouch for a manifest that may have one.
        describes: (baseline, label) => baseline.older !== undefined &&
            (0,value/* sameJson */.Vk)(payload, {
                server: baseline.surface.server.name ?? null,
                label: label ?? (0,value/* own */.ZV)(payload, "label") ?? null,
                manifest_version: baseline.version,
                surface_hash: baseline.surfaceHash,
            }),
        isBy: ({ type, key }) => type === "ssh-ed25519" && (0,external_node_crypto_.verify)(null, message, key, Buffer.from(signature, "base64")),
    };
}
function parsed(text) {
    try {
        return (0,parse/* parseJson */.qF)(text);
    }
    catch (error) {
        if (error instanceof parse/* JsonError */.N3)
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/signing/sshsig.ts
var sshsig = __webpack_require__(29348);
;// CONCATENATED MODULE: ./src/signing/check.ts







const UNSIGNED = "is not signed";
const MISMATCHED = "has a signature that was made for other content or another server";
/** Why a baseline does not count as signed by one of `keys`, completing "the baseline …". */
function signatureProblem(baseline, name, keys) {
    const signature = signatureOf(baseline, name);
    if (signature.problem !== undefined)
        return signature.problem;
    if (keys.some(signature.isBy))
        return undefined;
    return `is not signed by a trusted key${signature.signer ? `, but by ${signature.signer.fingerprint}` : ""}`;
}
/** Checks `<baseline>.sig` against the content. With no `name`, the server is taken to be named like the file. */
function signatureOf(baseline, name) {
    const text = signatureText(`${baseline.file}.sig`);
    if (text === undefined)
        return { problem: UNSIGNED };
    // Only the hashes are signed, so they must hold for the signature to say anything about the content.
    if (baseline.wrongHashes.length > 0)
        return { problem: "was edited, so its signature does not cover its content" };
    const ssh = (0,sshsig/* parseSshSignature */._)(text);
    if (ssh) {
        if (ssh.namespace !== message/* NAMESPACE */.C)
            return { problem: `has a signature whose namespace is not \`${message/* NAMESPACE */.C}\`` };
        if (baseline.older || !ssh.covers((0,message/* signedMessage */.S)(baseline, name ?? (0,external_node_path_.basename)(baseline.file, ".json"))))
            return { problem: MISMATCHED };
        return { signer: ssh.signer, isBy: ({ fingerprint }) => fingerprint === ssh.signer.fingerprint };
    }
    const python = parsePythonSignature(text);
    if (!python)
        return { problem: "has a signature file that cannot be read" };
    return python.describes(baseline, name) ? { isBy: python.isBy } : { problem: MISMATCHED };
}
/** Empty when the file is there and unreadable: that is a bad signature, and no reason to give no verdict. */
function signatureText(file) {
    try {
        // A link to a device or a pipe would never end.
        return isSpecial(file) ? "" : (0,read/* readTextIfPresent */.Ge)(file);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return "";
        throw error;
    }
}
function isSpecial(file) {
    try {
        return !(0,external_node_fs_.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 16272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE),
/* harmony export */   S: () => (/* binding */ signedMessage)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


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

/***/ 62032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ SUPPORTED_KEYS),
/* harmony export */   ee: () => (/* binding */ parsePublicKey),
/* harmony export */   le: () => (/* binding */ parsePemKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82358);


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

/***/ 29348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ parseSshSignature)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62032);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82358);



// The detached signatures of `ssh-keygen -Y sign`, which OpenSSH specifies in PROTOCOL.sshsig.
const MAGIC = Buffer.from("SSHSIG");
const ARMOUR = /^-----BEGIN SSH SIGNATURE-----\n([A-Za-z0-9+/=\n]+)\n-----END SSH SIGNATURE-----\n*$/;
/** Ten times the size of a signature by the largest key. */
const MAX_LENGTH = 64 * 1024;
const RSA_HASHES = new Map([
    ["rsa-sha2-256", "sha256"],
    ["rsa-sha2-512", "sha512"],
]);
/** Undefined for anything but one whole signature of a supported kind. */
function parseSshSignature(text) {
    // Git may have changed the line endings.
    const body = text.length > MAX_LENGTH ? undefined : ARMOUR.exec(text.replaceAll("\r\n", "\n"))?.[1];
    return body === undefined ? undefined : (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMalformed */ .M5)(() => parseBlob((0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .strictBase64 */ .PO)(body.replaceAll("\n", ""))));
}
function parseBlob(blob) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    if (!reader.take(MAGIC.length).equals(MAGIC) || reader.uint32() !== 1)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    const signer = (0,_public_key_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePublicKey */ .ee)(reader.bytes());
    const [namespace, reserved, hash] = [reader.bytes(), reader.bytes(), reader.text()];
    const signs = parseProof(reader.bytes(), signer);
    reader.end();
    // OpenSSH leaves the reserved field empty and unsigned, so anything in it was added afterwards.
    if (namespace.length === 0 || reserved.length > 0 || (hash !== "sha256" && hash !== "sha512"))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    return {
        signer,
        namespace: namespace.toString("latin1"),
        covers: (message) => signs(Buffer.concat([MAGIC, (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .wireStrings */ .ev)(namespace, "", hash, digest(hash, message))])),
    };
}
/** The innermost signature, as a test of the bytes that were signed. */
function parseProof(blob, { type, key, curve, application }) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    const algorithm = reader.text();
    const written = reader.bytes();
    const flagsAndCounter = reader.take(application ? 5 : 0);
    reader.end();
    if (type === "ssh-rsa" ? !RSA_HASHES.has(algorithm) : algorithm !== type)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    const hash = curve?.hash ?? RSA_HASHES.get(algorithm) ?? null;
    const bits = key.asymmetricKeyDetails?.modulusLength;
    // Some agents drop the leading zeros of an RSA signature.
    const proof = curve ? ecdsaPair(written, curve) : bits ? padded(written, Math.ceil(bits / 8)) : written;
    return (data) => {
        const signed = application
            ? Buffer.concat([digest("sha256", application), flagsAndCounter, digest("sha256", data)])
            : data;
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.verify)(hash, signed, { key, dsaEncoding: "ieee-p1363" }, proof);
    };
}
function ecdsaPair(blob, { bytes }) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    const pair = Buffer.concat([padded(reader.integer(), bytes), padded(reader.integer(), bytes)]);
    reader.end();
    return pair;
}
function padded(number, length) {
    if (number.length > length)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    return Buffer.concat([Buffer.alloc(length - number.length), number]);
}
function digest(hash, data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hash).update(data).digest();
}


/***/ }),

/***/ 82358:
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