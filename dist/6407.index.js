"use strict";
exports.id = 6407;
exports.ids = [6407];
exports.modules = {

/***/ 6407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lookUpOsv: () => (/* binding */ lookUpOsv)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);
/* harmony import */ var _osv_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61640);


const DEFAULT_URL = "https://api.osv.dev";
const MAX_BATCH = 1000;
const MAX_PAGES = 20;
const MAX_BYTES = 32 * 1024 * 1024;
/** Its message is Placard's own, and safe to print. */
class BadAnswer extends Error {
}
/** Asks OSV about every pinned package. A look-up that fails is a result; only `signal` makes this throw. */
async function lookUpOsv(inspections, options) {
    const uses = new Map(inspections.flatMap(_osv_results_js__WEBPACK_IMPORTED_MODULE_0__/* .queryable */ .$).map((use) => [(0,_osv_results_js__WEBPACK_IMPORTED_MODULE_0__/* .osvKey */ .o)(use), use]));
    const queries = [...uses.values()].map((use) => ({ use, result: { ids: [] } }));
    if (queries.length === 0)
        return new Map();
    const { GuardedFetch } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(507)]).then(__webpack_require__.bind(__webpack_require__, 50507));
    // A mirror that the user names may well be on a private network.
    const client = new GuardedFetch({ env: options.env, allowsPrivate: () => Boolean(options.env.PLACARD_OSV_URL) });
    try {
        for (let start = 0; start < queries.length; start += MAX_BATCH) {
            await readPages(queries.slice(start, start + MAX_BATCH), client, options);
        }
    }
    finally {
        await client.close();
    }
    return new Map(queries.map(({ use, result }) => [(0,_osv_results_js__WEBPACK_IMPORTED_MODULE_0__/* .osvKey */ .o)(use), result]));
}
async function readPages(batch, client, options) {
    let open = batch;
    try {
        for (let page = 0; open.length > 0; page++) {
            if (page === MAX_PAGES)
                throw new BadAnswer(`the answer has more than ${MAX_PAGES} pages`);
            const results = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(await post(open, client, options), "results"));
            if (results.length !== open.length)
                throw new BadAnswer("the answer does not have one result for each query");
            for (const [at, query] of open.entries())
                record(query, results[at]);
            open = open.filter(({ token }) => token);
        }
    }
    catch (error) {
        options.signal.throwIfAborted();
        const timedOut = error instanceof Error && error.name === "TimeoutError";
        const failure = error instanceof BadAnswer ? error.message : timedOut ? "it timed out" : "OSV could not be reached";
        for (const { result } of open)
            result.failure = failure;
    }
}
function record(query, result) {
    const vulns = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(result, "vulns") ?? [];
    const ids = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(vulns).map((vuln) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asString */ .oJ)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(vuln, "id")) ?? "");
    const sound = ids.filter((id) => /^[A-Za-z][\w.:-]{2,99}$/.test(id));
    query.result.ids = [...new Set([...query.result.ids, ...sound])];
    query.token = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asString */ .oJ)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(result, "next_page_token"));
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(result) || !Array.isArray(vulns) || sound.length < ids.length) {
        query.result.failure = "the answer is not in OSV's form";
    }
}
async function post(open, client, { env, signal, timeoutMs = 30_000 }) {
    const address = `${(env.PLACARD_OSV_URL || DEFAULT_URL).replace(/\/$/, "")}/v1/querybatch`;
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
        throw new BadAnswer("PLACARD_OSV_URL is not an http or https URL");
    const queries = open.map(({ use, token }) => ({
        package: { name: use.name, ecosystem: use.ecosystem === "npm" ? "npm" : "PyPI" },
        version: use.spec,
        ...(token && { page_token: token }),
    }));
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(new DOMException("timed out", "TimeoutError")), timeoutMs);
    try {
        const response = await client.fetch(new URL(address), {
            method: "POST",
            headers: { "content-type": "application/json" },
            body: JSON.stringify({ queries }),
            signal: AbortSignal.any([signal, deadline.signal]),
        });
        if (response.status !== 200)
            throw new BadAnswer(`OSV answered HTTP ${response.status}`);
        return await readJson(response);
    }
    finally {
        clearTimeout(timer);
    }
}
async function readJson(response) {
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > MAX_BYTES)
            throw new BadAnswer("the answer is too large");
        chunks.push(chunk);
    }
    try {
        return JSON.parse(Buffer.concat(chunks).toString());
    }
    catch {
        throw new BadAnswer("the answer is not JSON");
    }
}


/***/ })

};
;