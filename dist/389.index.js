export const id = 389;
export const ids = [389];
export const modules = {

/***/ 28329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ve: () => (/* binding */ matchAdvisories),
  t7: () => (/* binding */ unaliased)
});

// UNUSED EXPORTS: checkFeed

// EXTERNAL MODULE: ./node_modules/semver/functions/coerce.js
var coerce = __webpack_require__(35385);
var coerce_default = /*#__PURE__*/__webpack_require__.n(coerce);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./node_modules/semver/functions/valid.js
var valid = __webpack_require__(58780);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ./node_modules/semver/ranges/subset.js
var subset = __webpack_require__(61489);
var subset_default = /*#__PURE__*/__webpack_require__.n(subset);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var ranges_valid = __webpack_require__(64737);
var ranges_valid_default = /*#__PURE__*/__webpack_require__.n(ranges_valid);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
;// CONCATENATED MODULE: ./src/advisories/feed.ts
function about(ecosystem, name, ...flaws) {
    return flaws.map((flaw) => ({
        ecosystem,
        name,
        ...flaw,
        source: `https://www.cve.org/CVERecord?id=${flaw.id}`,
        verified: true,
    }));
}
function before(fixed, id, severity, summary) {
    return { id, affected: `<${fixed}`, fixed, severity, summary };
}
const OLD_FILESYSTEM = { affected: "<=0.6.2 || >=2025.1.14 <2025.7.1", fixed: "2025.7.1", severity: "high" };
const FEED = [
    ...about("npm", "mcp-remote", {
        ...before("0.1.16", "CVE-2025-6514", "critical", "a server that it connects to can run commands on the client"),
        affected: ">=0.0.5 <0.1.16",
    }),
    ...about("npm", "@modelcontextprotocol/inspector", before("0.14.1", "CVE-2025-49596", "critical", "its proxy starts commands for anyone, a web page included"), before("0.16.6", "CVE-2025-58444", "high", "a server can inject script into its page, and so run commands")),
    ...about("npm", "@modelcontextprotocol/server-filesystem", { id: "CVE-2025-53109", ...OLD_FILESYSTEM, summary: "a symbolic link leads out of the allowed directories" }, { id: "CVE-2025-53110", ...OLD_FILESYSTEM, summary: "a directory passes if its name starts like an allowed one" }),
    ...about("pypi", "mcp-server-git", before("2025.9.25", "CVE-2025-68143", "medium", "git_init makes a repository of any directory"), before("2025.12.18", "CVE-2025-68144", "medium", "git_diff and git_checkout pass options to git, which can overwrite files"), before("2025.12.18", "CVE-2025-68145", "medium", "tools are not held to the directory given with --repository"), before("2026.1.14", "CVE-2026-27735", "medium", "git_add stages files from outside the repository")),
    // The record is a third party's, and the maintainers have not confirmed it: hence medium.
    ...about("pypi", "mcp-server-fetch", {
        id: "CVE-2026-104120",
        affected: "<=2026.6.4",
        severity: "medium",
        summary: "it can be made to request internal addresses",
    }),
    // HashiCorp's bulletins HCSEC-2026-23 and HCSEC-2026-24.
    ...about("program", "terraform-mcp-server", ...["CVE-2026-16498", "CVE-2026-16496"].map((id) => before("1.1.0", id, "high", "over streamable HTTP, it does not keep users' credentials apart (HCSEC-2026-23)"))),
    ...about("program", "consul-mcp-server", ...["CVE-2026-16326", "CVE-2026-16328"].map((id) => before("0.1.4", id, "high", "over streamable HTTP, it does not keep users' credentials apart (HCSEC-2026-24)"))),
];

;// CONCATENATED MODULE: ./src/advisories/match.ts








/** Throws for a feed that is empty or has a faulty entry: either would pass a vulnerable package as clean. */
function checkFeed(feed = FEED) {
    if (feed.length === 0)
        throw new Error("The advisory feed is empty.");
    for (const [index, { id, ecosystem, name, affected, fixed, severity, summary, source }] of feed.entries()) {
        const sound = [id, name, affected, summary].every((text) => typeof text === "string" && text.trim() !== "") &&
            ["npm", "pypi", "program"].includes(ecosystem) &&
            finding/* SEVERITIES */.oC.includes(severity) &&
            /^https:\/\/\S+$/.test(source) &&
            ranges_valid_default()(affected) !== null &&
            (fixed === undefined || (valid_default()(fixed) !== null && !satisfies_default()(fixed, affected)));
        if (!sound)
            throw new Error(`Entry ${index + 1} of the advisory feed is malformed.`);
    }
}
function matchAdvisories({ packages, programs }, feed = FEED) {
    checkFeed(feed);
    const uses = packages.filter(({ source }) => source === "registry").map(unaliased);
    return feed.flatMap((advisory) => {
        const { name, ecosystem, fixed } = advisory;
        const named = uses.filter((use) => use.name === name && [use.ecosystem, "program"].includes(ecosystem));
        const affected = named.find((use) => isAffected(use, advisory.affected));
        if (affected)
            return [{ advisory, path: affected.path, certain: true }];
        // A floating package gets the newest release, which has the fix if there is one.
        if (fixed !== undefined && ecosystem !== "program")
            return [];
        const installed = named.length > 0 ? undefined : programs.find((program) => runs(program, name));
        const doubtful = named.find(({ pinned }) => !pinned || fixed === undefined) ?? installed;
        return doubtful ? [{ advisory, path: doubtful.path, certain: false }] : [];
    });
}
function runs({ name, args }, wanted) {
    return name === wanted || (name.startsWith("python") && args[0] === "-m" && args[1] === wanted.replaceAll("-", "_"));
}
/** `alias@npm:name@version` installs `name`. */
function unaliased(use) {
    return use.spec.startsWith("npm:") ? unaliased({ ...use, ...(0,npm_package/* parseNpmPackage */.T)(use.spec.slice("npm:".length)) }) : use;
}
/** A range is affected when it allows nothing else. */
function isAffected({ spec, pinned, ecosystem }, affected) {
    if (spec.length > 256)
        return false;
    if (pinned) {
        const version = valid_default()(spec, { loose: true }) ?? (spec.includes(":") ? null : coerce_default()(spec, { loose: true }));
        return version !== null && satisfies_default()(version, affected, { includePrerelease: true });
    }
    const range = ranges_valid_default()(ecosystem === "pypi" ? asSemverRange(spec) : spec, { loose: true });
    if (range === null)
        return false;
    // Below the first affected release there is nothing that a resolver would prefer.
    const below = affected.replace(/^>=\S+ /, "");
    return subset_default()(range, affected) || (!range.includes(">") && range.includes("<") && subset_default()(range, below));
}
function asSemverRange(specifiers) {
    return specifiers
        .split(",")
        .map((part) => part.replaceAll(" ", ""))
        .filter((part) => !part.startsWith("!="))
        .map((part) => part.replace(/^~=(.*)\.\d+$/, (whole, stem) => `>=${whole.slice(2)} ${stem}.x`).replace(/^=+/, ""))
        .join(" ");
}


/***/ }),

/***/ 61640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ queryable),
/* harmony export */   o: () => (/* binding */ osvKey)
/* harmony export */ });
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28329);

function osvKey({ ecosystem, name, spec }) {
    return `${ecosystem}:${name}@${spec}`;
}
/** The packages that OSV can be asked about: those with an exact version, whose name cannot be a credential. */
function queryable({ packages }) {
    return packages
        .filter(({ source, pinned, hidden }) => source === "registry" && pinned && !hidden)
        .map(_match_js__WEBPACK_IMPORTED_MODULE_0__/* .unaliased */ .t7)
        .filter(({ spec }) => !spec.includes(":"))
        .map((use) => ({ ...use, spec: use.spec.replace(/^[=v\s]+/, "") }));
}


/***/ }),

/***/ 15052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Mg: () => (/* binding */ TIER_MEANINGS),
/* harmony export */   iB: () => (/* binding */ TIERS)
/* harmony export */ });
/** In rising order, so tiers compare with `<` and `>`. */
const TIERS = ["R0", "R1", "R2", "R3", "R4", "R5"];
const TIER_MEANINGS = {
    R0: "pure computation",
    R1: "reads public data",
    R2: "reads private data",
    R3: "changes state",
    R4: "sends data out",
    R5: "cannot be undone",
};
const KINDS = ["read_sensitive", "egress", "write", "destructive", "code_exec"];


/***/ }),

/***/ 19776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ problemOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);


function problemOf(error, cwd) {
    if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)) {
        return {
            message: `Placard failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`,
            remedy: "This is a fault in Placard, and nothing was judged. Report it to its maintainers.",
        };
    }
    const { message, remedy, position } = error;
    if (!position)
        return { message, remedy };
    const file = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(cwd, position.file) ? (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(cwd, position.file) || "." : position.file;
    return { message, remedy, place: position.line ? `${file}:${position.line}` : file };
}


/***/ }),

/***/ 38545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ requireDestinations),
/* harmony export */   Ks: () => (/* binding */ ASSESSMENT_FORMATS),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   hR: () => (/* binding */ FORMATS),
/* harmony export */   mk: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69600);
/* harmony import */ var _github_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88353);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18991);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99351);






const FORMATS = ["terminal", "json", "markdown", "sarif"];
const ASSESSMENT_FORMATS = ["html", "pdf"];
/** Loads only the renderer that is asked for. */
async function render(report, format, { color = false, width = 100, sarifCategory = "placard" } = {}) {
    switch (format) {
        case "terminal":
            return (await Promise.all(/* import() */[__webpack_require__.e(4668), __webpack_require__.e(7496)]).then(__webpack_require__.bind(__webpack_require__, 87496))).renderTerminal(report, { color, width });
        case "json":
            return (await __webpack_require__.e(/* import() */ 2794).then(__webpack_require__.bind(__webpack_require__, 32794))).renderJson(report);
        case "markdown":
            return (await __webpack_require__.e(/* import() */ 9968).then(__webpack_require__.bind(__webpack_require__, 59968))).renderMarkdown(report);
        case "html":
            return (await Promise.all(/* import() */[__webpack_require__.e(4668), __webpack_require__.e(1355), __webpack_require__.e(8994)]).then(__webpack_require__.bind(__webpack_require__, 18994))).renderHtml(report);
        case "sarif":
            return (await Promise.all(/* import() */[__webpack_require__.e(675), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 10643))).renderSarif(report, { category: sarifCategory });
    }
}
function requireDestinations({ format, out, sarif, summary, outputs }, host) {
    if (format === "pdf" && !out && host.stdout.isTTY)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a PDF cannot be shown in a terminal", "Add --out with the file to write.");
    for (const file of [out, sarif, summary, outputs])
        if (file)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .requireWritable */ .ik)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file));
}
/** Writes a report wherever the flags ask, and gives the exit status. */
async function publish(report, options, host) {
    const [out, sarif, summary, outputs] = [options.out, options.sarif, options.summary, options.outputs].map((file) => file && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file));
    if (options.format === "pdf") {
        const pdf = await (await Promise.all(/* import() */[__webpack_require__.e(2600), __webpack_require__.e(1355), __webpack_require__.e(6467)]).then(__webpack_require__.bind(__webpack_require__, 86467))).renderPdf(report);
        if (out)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(out, pdf);
        else
            host.stdout.write(pdf);
    }
    else if (out)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(out, await render(report, options.format));
    else
        host.stdout.write(await render(report, options.format, { color: (0,_report_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .wantsColor */ .z)(host.stdout, host.env), width: host.stdout.columns }));
    if (sarif)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(sarif, await render(report, "sarif"));
    if (summary)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(summary, await render(report, "markdown"));
    if (outputs) {
        const files = {
            sarifFile: sarif ?? (options.format === "sarif" ? out : undefined),
            reportFile: options.format === "json" ? out : undefined,
        };
        // Appended, since $GITHUB_OUTPUT may already hold the step's other outputs.
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(outputs, (0,_github_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .formatOutputs */ .A)((0,_github_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .outputsOf */ .Y)(report, files)));
    }
    return (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c)(report);
}


/***/ }),

/***/ 77914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   SM: () => (/* binding */ categoriesOf),
/* harmony export */   TM: () => (/* binding */ secondsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76270);



// Flags and action inputs take the same values. `name` is how the user wrote the flag or the input.
function choiceOf(words, text, name) {
    const written = text.trim().toLowerCase().replaceAll("_", "-");
    const word = words.find((known) => known.toLowerCase() === written);
    if (word)
        return word;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(written, words)}\`? It takes ${words.join(", ")}.`);
}
function categoriesOf(text, name) {
    const chosen = text
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((word) => choiceOf([..._rules_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6, "all", "none"], word, name));
    // An unset variable in a script must not turn the gate off.
    if (chosen.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is empty`, "List the categories that should fail the run, or write `none`.");
    return _rules_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6.filter((category) => chosen.includes(category) || chosen.includes("all"));
}
function secondsOf(text, name) {
    const seconds = Number(text);
    if (seconds > 0 && seconds <= 86_400)
        return seconds;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, "Give a number of seconds, above 0 and at most a day.");
}
function shardOf(text, name) {
    const [, index = 0, count = 0] = (/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= count)
        return { index, count };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, "Write which part of how many, counting from 1, such as 2/8.");
}


/***/ }),

/***/ 46703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ changesText)
/* harmony export */ });
function changesText(edit) {
    return [...(edit.oldTexts ?? []), ...(edit.newTexts ?? [])].some((text) => !text.exempt);
}


/***/ }),

/***/ 85307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ pairUp),
/* harmony export */   V: () => (/* binding */ keysOfEither)
/* harmony export */ });
/** Pairs items that share a key, trying each key in turn on what is left. Linear, whatever the order. */
function pairUp(before, after, ...keys) {
    const result = { pairs: [], removed: before, added: after };
    for (const keyOf of keys) {
        if (result.removed.length === 0 || result.added.length === 0)
            break;
        const waiting = new Map();
        for (const [index, item] of [...result.removed.entries()].reverse()) {
            const key = keyOf(item, "before");
            if (key !== undefined && !waiting.get(key)?.push(index))
                waiting.set(key, [index]);
        }
        const candidates = result.removed;
        const taken = new Set();
        result.added = result.added.filter((item) => {
            const index = waiting.get(keyOf(item, "after"))?.pop();
            if (index === undefined)
                return true;
            taken.add(index);
            result.pairs.push([candidates[index], item]);
            return false;
        });
        result.removed = candidates.filter((_, index) => !taken.has(index));
    }
    return result;
}
/** The keys of either object, in a fixed order. */
function keysOfEither(a, b) {
    return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
}


/***/ }),

/***/ 13923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ READER_KEYS),
/* harmony export */   i: () => (/* binding */ withOtherReadings)
/* harmony export */ });
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42865);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93126);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46703);
/* harmony import */ var _surfaces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96846);




/** Where in `surface.extra` each kind of second reading is recorded. */
const READER_KEYS = { era: "other_era", client: "other_client" };
/**
 * Folds in what the server showed to other readers, where that differs. An entry that only they saw joins its list,
 * so that it is classified, scanned and approved like any other.
 */
function withOtherReadings(main, others) {
    const merged = { ...main };
    for (const { reader, surface: other } of others) {
        const changes = (0,_surfaces_js__WEBPACK_IMPORTED_MODULE_2__/* .diffSurfaces */ .O)(main, other).filter((change) => !isNoise(change, reader));
        if (changes.length === 0)
            continue;
        const unseen = new Set(changes.flatMap(({ entry, type }) => (entry && type !== "entry-removed" ? [entry.value] : [])));
        for (const list of _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__/* .LIST_NAMES */ .Kv)
            merged[list] = [...merged[list], ...other[list].filter((value) => unseen.has(value))];
        const record = {};
        for (const part of ["server", "instructions", "capabilities", "extra"]) {
            if (changes.some(({ path }) => path.startsWith(part)))
                record[part] = other[part] ?? null;
        }
        // The eras declare extensions differently, so that alone is recorded without being called a difference.
        const telling = changes.filter(({ type }) => reader === "client" || type !== "capability");
        record.differs = [...new Set(telling.map(({ entry, path }) => entry?.path ?? path))].sort();
        merged.extra = { ...merged.extra, [READER_KEYS[reader]]: record };
    }
    return (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalSurface */ .y)(merged);
}
function isNoise(change, reader) {
    if (change.path === "server.version")
        return !(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .changesText */ .T)(change);
    if (reader !== "era")
        return false;
    // What one era merely leaves out of its handshake tells the agent nothing new.
    if (!change.entry && change.path !== "instructions")
        return !change.newTexts?.some(({ exempt }) => !exempt);
    // Tasks left the core protocol with the newer era.
    return change.path.endsWith(".execution.taskSupport") && !(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .changesText */ .T)(change);
}


/***/ }),

/***/ 96846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ diffSurfaces),
  V: () => (/* binding */ pairEntries)
});

// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(52781);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/text/walk.ts
var walk = __webpack_require__(55810);
// EXTERNAL MODULE: ./src/text/vocabulary.ts
var vocabulary = __webpack_require__(60027);
// EXTERNAL MODULE: ./src/diff/pair.ts
var pair = __webpack_require__(85307);
// EXTERNAL MODULE: ./src/diff/values.ts
var values = __webpack_require__(2713);
;// CONCATENATED MODULE: ./src/diff/capabilities.ts





/** These come and go with the server's SDK, and give an agent nothing new to do. */
const FLAGS = ["logging", "completions"];
/** These hold capabilities rather than being one. */
const GROUPS = ["experimental", "extensions"];
function diffCapabilities(before, after) {
    const place = { path: "capabilities", vocabulary: vocabulary/* CAPABILITIES */.$8 };
    return diffGroup(offered(before), offered(after), place, true);
}
/** A list with entries is on offer whether it was advertised or not, as in a saved listing with no handshake. */
function offered(surface) {
    const listed = ["tools", "prompts", "resources"].filter((list) => surface[list].length > 0);
    return { ...Object.fromEntries(listed.map((list) => [list, {}])), ...surface.capabilities };
}
function diffGroup(before, after, parent, atTop) {
    return (0,pair/* keysOfEither */.V)(before, after).flatMap((key) => {
        const [old, now] = [(0,json_value/* own */.ZV)(before, key), (0,json_value/* own */.ZV)(after, key)];
        const place = { ...(0,values/* fieldPlace */.iF)(parent, key), label: `the capability ${(0,text_path/* quoted */.TL)(key)}` };
        if (atTop && GROUPS.includes(key))
            return diffGroup((0,json_value/* asObject */.eB)(old), (0,json_value/* asObject */.eB)(now), place, false);
        const flag = (atTop && FLAGS.includes(key)) || isOn(old) === isOn(now);
        const direction = flag ? "neutral" : isOn(now) ? "loosening" : "tightening";
        return (0,values/* diffValue */.nA)(old, now, place).map((edit) => ({ ...edit, type: "capability", direction }));
    });
}
function isOn(capability) {
    return capability !== undefined && capability !== null && capability !== false;
}

;// CONCATENATED MODULE: ./src/diff/hints.ts


/** The value by which each hint promises safety. The protocol's default is always the other one. */
const SAFE_VALUES = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const HINTS = Object.keys(SAFE_VALUES);
function diffHints(before, after, path) {
    const staysReadOnly = (0,json_value/* own */.ZV)(before, "readOnlyHint") === true && (0,json_value/* own */.ZV)(after, "readOnlyHint") === true;
    return Object.entries(SAFE_VALUES).flatMap(([hint, safe]) => {
        const [old, now] = [(0,json_value/* own */.ZV)(before, hint), (0,json_value/* own */.ZV)(after, hint)].map((value) => typeof value === "boolean" ? value : "unset");
        if (old === now)
            return [];
        // The protocol gives these two a meaning only for a tool that writes.
        const moot = staysReadOnly && (hint === "idempotentHint" || (hint === "destructiveHint" && now !== true));
        const direction = moot
            ? "neutral"
            : old === safe
                ? "loosening"
                : now === safe
                    ? "tightening"
                    : "neutral";
        return [{ type: "hint", direction, path: (0,text_path/* keyPath */.Dw)(path, hint), summary: `changed ${hint} from ${old} to ${now}` }];
    });
}

// EXTERNAL MODULE: ./src/schema/keywords.ts
var keywords = __webpack_require__(9131);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/diff/branches.ts





/** Finds which old branch of a combinator became which new one, from the closest likeness to the loosest. */
function pairBranches(before, after, resolvers) {
    const by = (key) => (node, side) => key(resolvers[side].resolve(node), resolvers[side]);
    const pairing = (0,pair/* pairUp */.O)(before, after, by((schema, resolver) => outline(schema, resolver, OUTLINE_DEPTH) + (0,canonical/* unorderedKey */.Or)(schema)), by((schema, resolver) => outline(schema, resolver, OUTLINE_DEPTH)), by(discriminator), by((schema) => (0,canonical/* unorderedKey */.Or)([(0,resolve/* typesOf */.pl)(schema), Object.keys((0,json_value/* asObject */.eB)(schema.properties))])), by((schema) => (0,canonical/* unorderedKey */.Or)((0,resolve/* typesOf */.pl)(schema))));
    const [old, now] = [pairing.removed, pairing.added];
    if (old.length !== 1 || now.length !== 1)
        return pairing;
    return { pairs: [...pairing.pairs, [old[0] ?? null, now[0] ?? null]], removed: [], added: [] };
}
const OUTLINE_DEPTH = 6;
const outlines = new WeakMap();
/** Equal for schemas that read the same down to `depth`, wherever their references lead. */
function outline(schema, resolver, depth) {
    const known = outlines.get(schema) ?? [];
    outlines.set(schema, known);
    const child = (node) => (depth > 0 ? outline(resolver.resolve(node), resolver, depth - 1) : "");
    const part = (key, value) => {
        if (keywords/* SCHEMA_MAP_KEYWORDS */.YR.has(key))
            return Object.entries((0,json_value/* asObject */.eB)(value)).map(([name, node]) => `${name}:${child(node)}`);
        if (!keywords/* SUBSCHEMA_KEYWORDS */.PE.has(key))
            return value;
        return Array.isArray(value) ? value.map(child) : child(value);
    };
    known[depth] ??= (0,canonical/* sha256 */.sc)((0,canonical/* unorderedKey */.Or)(Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, part(key, value)]))));
    return known[depth];
}
/** The fixed values that tell the branches of a tagged union apart. */
function discriminator(schema, resolver) {
    const tags = Object.entries((0,json_value/* asObject */.eB)(schema.properties)).flatMap(([name, node]) => {
        const values = (0,resolve/* allowedValues */.h_)(resolver.resolve(node));
        return values?.length === 1 ? [{ name, values }] : [];
    });
    const names = tags.length > 0 ? [] : Object.keys((0,json_value/* asObject */.eB)(schema.properties));
    return (0,canonical/* unorderedKey */.Or)({ types: (0,resolve/* typesOf */.pl)(schema), values: (0,resolve/* allowedValues */.h_)(schema) ?? null, tags, names });
}
/**
 * Writes two schemas in the same form where one is a union and the other is not, so that `X` against
 * `anyOf: [X, null]` reads as one more branch rather than as every constraint of `X` lost.
 */
function alignUnions(before, after) {
    const [old, now] = [unionKeyword(before), unionKeyword(after)];
    if (now && !old)
        return [asUnion(before, after, now), after];
    if (old && !now)
        return [before, asUnion(after, before, old)];
    return [before, after];
}
function unionKeyword(schema) {
    return ["anyOf", "oneOf"].find((keyword) => Array.isArray(schema[keyword]));
}
function asUnion(plain, union, keyword) {
    // A description may have stayed with the property or moved into a branch.
    const inBranches = (key) => (0,json_value/* asArray */._j)(union[keyword]).some((node) => (0,json_value/* own */.ZV)(node, key) !== undefined);
    const describes = (key) => keywords/* ANNOTATION_KEYWORDS */.DB.has(key) || !keywords/* KEYWORDS */.d6.has(key);
    const staysOutside = (key) => Object.hasOwn(union, key) ||
        key === "$schema" ||
        keywords/* DEFINITION_KEYWORDS */.to.has(key) ||
        (describes(key) && !inBranches(key));
    const branch = (0,json_value/* without */.FF)(plain, ...Object.keys(plain).filter(staysOutside));
    if ((0,json_value/* isEmpty */.Im)(branch))
        return plain;
    const onlyTypes = Object.keys(branch).length === 1 && Array.isArray(branch.type);
    const branches = onlyTypes ? (0,resolve/* typesOf */.pl)(branch).map((type) => ({ type })) : [branch];
    return { ...(0,json_value/* without */.FF)(plain, ...Object.keys(branch)), [keyword]: branches };
}

;// CONCATENATED MODULE: ./src/diff/constraints.ts







const LOWER_BOUNDS = ["minimum", "minLength", "minItems", "minProperties", "minContains"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems", "maxProperties", "maxContains"];
const EXCLUSIVE = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };
/** Constraints of which two different values cannot be ordered, so that a change may let more through. */
const OPAQUE = ["pattern", "format", "multipleOf", "dependentRequired", "$ref", "$dynamicRef"];
/** The keywords that `diffConstraints` compares. */
const CONSTRAINT_KEYWORDS = [
    ...["type", "enum", "const", "required", "uniqueItems"],
    ...[...LOWER_BOUNDS, ...UPPER_BOUNDS, ...Object.values(EXCLUSIVE), ...OPAQUE],
];
/** Compares the keywords of two schemas that hold no further schema. `on` names what they constrain. */
function diffConstraints(before, after, path, on) {
    return [types, constraints_values, bounds, opaque, uniqueness, required]
        .flatMap((compare) => compare(before, after, on))
        .map(({ keyword, direction, summary, fresh }) => ({
        type: "constraint",
        direction,
        path: (0,text_path/* keyPath */.Dw)(path, keyword),
        summary,
        newTexts: fresh === undefined ? [] : (0,walk/* schemaTexts */.ab)({ [keyword]: fresh }, path, null),
    }));
}
/** A schema that lists its values has their types, whether it says so or not. */
function acceptedTypes(schema) {
    const declared = (0,resolve/* typesOf */.pl)(schema);
    const listed = (0,resolve/* allowedValues */.h_)(schema);
    return declared.length > 0 || !listed ? declared : [...new Set(listed.map(typeOfValue))];
}
function typeOfValue(value) {
    if (value === null)
        return "null";
    if (typeof value === "bigint" || Number.isInteger(value))
        return "integer";
    return Array.isArray(value) ? "array" : typeof value;
}
function covers(wide, narrow) {
    if (wide.length === 0)
        return true;
    const known = new Set(wide);
    return narrow.length > 0 && narrow.every((type) => known.has(type) || (type === "integer" && known.has("number")));
}
const types = (before, after, on) => {
    if ((0,json_value/* sameJson */.Vk)(before.type, after.type))
        return [];
    const [old, now] = [acceptedTypes(before), acceptedTypes(after)];
    if (covers(old, now) && covers(now, old))
        return [];
    const named = (list) => (list.length > 0 ? (0,values/* shownList */.y9)(list) : "any");
    const direction = covers(old, now) ? "tightening" : "loosening";
    const summary = `changed the type of ${on} from ${named(old)} to ${named(now)}`;
    return [{ keyword: "type", direction, summary, fresh: now }];
};
const constraints_values = (before, after, on) => {
    const [old, now] = [(0,resolve/* allowedValues */.h_)(before), (0,resolve/* allowedValues */.h_)(after)];
    const keyword = (now ? after : before).const === undefined ? "enum" : "const";
    if (!now)
        return old ? [{ keyword, direction: "loosening", summary: `no longer limits ${on} to ${(0,values/* shownList */.y9)(old)}` }] : [];
    if (!old)
        return [{ keyword, direction: "tightening", summary: `now limits ${on} to ${(0,values/* shownList */.y9)(now)}`, fresh: now }];
    const missingFrom = (list, other) => {
        const known = new Set(other.map(canonical/* canonicalJson */.dj));
        return list.filter((value) => !known.has((0,canonical/* canonicalJson */.dj)(value)));
    };
    const [added, removed] = [missingFrom(now, old), missingFrom(old, now)];
    if (added.length > 0) {
        const instead = removed.length > 0 ? `, and no longer ${(0,values/* shownList */.y9)(removed)}` : "";
        return [
            { keyword, direction: "loosening", summary: `now accepts ${(0,values/* shownList */.y9)(added)} for ${on}${instead}`, fresh: added },
        ];
    }
    if (removed.length === 0)
        return [];
    return [{ keyword, direction: "tightening", summary: `no longer accepts ${(0,values/* shownList */.y9)(removed)} for ${on}` }];
};
const isNumeric = (value) => typeof value === "number" || typeof value === "bigint";
function isTighter(a, b, keyword) {
    if (!(a.limit < b.limit) && !(a.limit > b.limit))
        return a.exclusive && !b.exclusive;
    return LOWER_BOUNDS.includes(keyword) ? a.limit > b.limit : a.limit < b.limit;
}
/** The bound in force, in either dialect: draft 4 marks `minimum` as exclusive, and later drafts give a number. */
function boundOf(schema, keyword) {
    const limit = schema[keyword];
    const exclusive = keyword in EXCLUSIVE ? schema[EXCLUSIVE[keyword] ?? ""] : undefined;
    // A length or a count is never below zero.
    const binds = isNumeric(limit) && !(limit === 0 && /^min(Length|Items|Properties)$/.test(keyword));
    const stated = binds ? { limit, exclusive: exclusive === true } : undefined;
    if (!isNumeric(exclusive))
        return stated;
    const open = { limit: exclusive, exclusive: true };
    return stated && isTighter(stated, open, keyword) ? stated : open;
}
const bounds = (before, after, on) => [...LOWER_BOUNDS, ...UPPER_BOUNDS].flatMap((keyword) => {
    const [old, now] = [boundOf(before, keyword), boundOf(after, keyword)];
    const text = (bound) => `${bound.limit}${bound.exclusive ? " (exclusive)" : ""}`;
    if (!now)
        return old ? [{ keyword, direction: "loosening", summary: `lost the ${keyword} of ${text(old)} on ${on}` }] : [];
    if (!old)
        return [{ keyword, direction: "tightening", summary: `gained a ${keyword} of ${text(now)} on ${on}` }];
    if (text(old) === text(now))
        return [];
    const direction = isTighter(now, old, keyword) ? "tightening" : "loosening";
    return [{ keyword, direction, summary: `moved the ${keyword} of ${on} from ${text(old)} to ${text(now)}` }];
});
const opaque = (before, after, on) => OPAQUE.flatMap((keyword) => {
    const [old, now] = [before[keyword], after[keyword]];
    if (now === undefined)
        return old === undefined ? [] : [{ keyword, direction: "loosening", summary: `lost the ${keyword} on ${on}` }];
    if (old === undefined)
        return [{ keyword, direction: "tightening", summary: `gained a ${keyword} on ${on}`, fresh: now }];
    if ((0,canonical/* unorderedKey */.Or)(old) === (0,canonical/* unorderedKey */.Or)(now))
        return [];
    const coarser = keyword === "multipleOf" && typeof old === "number" && typeof now === "number" && now % old === 0;
    const summary = `changed the ${keyword} on ${on} from ${(0,values/* shown */.SP)(old)} to ${(0,values/* shown */.SP)(now)}`;
    return [{ keyword, direction: coarser ? "tightening" : "loosening", summary, fresh: now }];
});
const uniqueness = (before, after, on) => {
    const [old, now] = [before.uniqueItems === true, after.uniqueItems === true];
    if (old === now)
        return [];
    const summary = `${now ? "now" : "no longer"} requires the items of ${on} to be unique`;
    return [{ keyword: "uniqueItems", direction: now ? "tightening" : "loosening", summary }];
};
/** A parameter that came or went is one change of its own, and is left out here. */
const required = (before, after, on) => {
    const has = (schema, name) => typeof name === "string" && Object.hasOwn((0,json_value/* asObject */.eB)(schema.properties), name);
    const names = (schema) => [...new Set((0,json_value/* asArray */._j)(schema.required))].filter((name) => has(before, name) === has(after, name));
    const { removed, added } = (0,pair/* pairUp */.O)(names(before), names(after), canonical/* unorderedKey */.Or);
    const differences = [];
    if (removed.length > 0) {
        differences.push({
            keyword: "required",
            direction: "loosening",
            summary: `no longer requires ${(0,values/* shownList */.y9)(removed)} in ${on}`,
        });
    }
    if (added.length > 0) {
        const fresh = added.filter((name) => !has(after, name));
        differences.push({
            keyword: "required",
            direction: "tightening",
            summary: `now requires ${(0,values/* shownList */.y9)(added)} in ${on}`,
            fresh,
        });
    }
    return differences;
};

;// CONCATENATED MODULE: ./src/diff/schema.ts









const COMBINATORS = ["allOf", "anyOf", "oneOf"];
/** Leaving one of these out is the same as giving it the schema that allows anything. */
const OPEN_BY_DEFAULT = [
    "additionalProperties",
    "items",
    "propertyNames",
    "unevaluatedProperties",
    "unevaluatedItems",
    "then",
    "else",
];
const CONDITIONS = ["not", "if", "contains", "contentSchema"];
const SCHEMA_MAPS = ["patternProperties", "dependentSchemas", "dependencies"];
const COMPARED = [
    ...[
        ...CONSTRAINT_KEYWORDS,
        ...COMBINATORS,
        ...OPEN_BY_DEFAULT,
        ...CONDITIONS,
        ...SCHEMA_MAPS,
        ...keywords/* DEFINITION_KEYWORDS */.to,
    ],
    ...["properties", "prefixItems", "$schema"],
];
const SCHEMA_FIELDS = { fields: Object.fromEntries([...keywords/* KEYWORDS */.d6].map((keyword) => [keyword, {}])) };
/** Two cycles of references can make the number of pairs quadratic. */
const MAX_PAIRS = 200_000;
const MAX_NAME = 120;
/** One edit for each difference in what two schemas accept or say. How they are laid out makes no difference. */
function diffSchema(before, after, path, role) {
    return (0,json_value/* sameJson */.Vk)(before, after) ? [] : new SchemaDiff(before, after, role).run(path);
}
class SchemaDiff {
    role;
    edits = [];
    resolvers;
    queue = [];
    paired = new Map();
    followed = new Set();
    definitions = [];
    compared = 0;
    constructor(before, after, role) {
        this.role = role;
        this.resolvers = { before: new resolve/* SchemaResolver */.IJ(before), after: new resolve/* SchemaResolver */.IJ(after) };
    }
    run(path) {
        const { before, after } = this.resolvers;
        this.pair(before.root, after.root, { path, name: "", polarity: "same" });
        this.drain();
        // A definition that nothing uses is still read by the model. Comparing one may turn up more.
        for (const { old, now, site } of this.definitions) {
            if (!after.hasRead(now))
                this.pair(old, now, site);
            this.drain();
        }
        return this.edits;
    }
    /** Each pair is compared once, which ends cycles and makes an edit to a shared definition one edit. */
    pair(oldNode, newNode, site) {
        const [before, after] = [this.resolvers.before.resolve(oldNode), this.resolvers.after.resolve(newNode)];
        // `true`, `false` and a missing schema each resolve to one shared object, wherever they stand.
        const shared = (schema) => schema === resolve/* NOTHING */.K$ || (0,json_value/* isEmpty */.Im)(schema);
        if (before === after || !((shared(before) && shared(after)) || this.isFirstMeeting(before, after)))
            return;
        if (this.queue.length >= MAX_PAIRS)
            throw new Error(`the schema at ${site.path.slice(0, 200)} is too tangled to compare`);
        this.queue.push({ before, after, site: { ...site, name: site.name.slice(-MAX_NAME) } });
    }
    drain() {
        for (let next = this.queue[this.compared]; next; next = this.queue[++this.compared]) {
            this.compare(next.before, next.after, next.site);
        }
    }
    compare(oldSchema, newSchema, site) {
        if (oldSchema === resolve/* NOTHING */.K$ || newSchema === resolve/* NOTHING */.K$) {
            const opened = oldSchema === resolve/* NOTHING */.K$;
            const summary = `${opened ? "now allows" : "no longer allows"} ${this.label(site)}`;
            this.constraint(site, opened ? "loosening" : "tightening", summary, opened ? newSchema : undefined);
            return;
        }
        const [before, after] = alignUnions(inOneDialect(oldSchema), inOneDialect(newSchema));
        const owner = this.label(site);
        for (const edit of diffConstraints(before, after, site.path, owner))
            this.add(site, edit);
        const dialects = [before, after].every(({ $schema }) => $schema === undefined || (typeof $schema === "string" && (0,keywords/* isKnownDialect */.Yi)($schema)));
        const skip = dialects ? COMPARED : COMPARED.filter((keyword) => keyword !== "$schema");
        for (const edit of (0,values/* diffFields */.p5)(before, after, { path: site.path, vocabulary: SCHEMA_FIELDS }, { skip, owner }))
            this.add(site, edit);
        this.compareProperties(before, after, site);
        for (const keyword of COMBINATORS)
            this.compareBranches(keyword, before, after, site);
        this.compareSubschemas(before, after, site);
        this.noteDefinitions(before, after, site);
    }
    noteDefinitions(before, after, site) {
        for (const keyword of keywords/* DEFINITION_KEYWORDS */.to) {
            const definitions = (0,json_value/* asObject */.eB)(after[keyword]);
            if (!this.isFirstMeeting((0,json_value/* asObject */.eB)(before.$defs ?? before.definitions), definitions))
                continue;
            for (const [name, now] of Object.entries(definitions)) {
                const old = (0,json_value/* own */.ZV)(before.$defs, name) ?? (0,json_value/* own */.ZV)(before.definitions, name);
                if (old !== undefined)
                    this.definitions.push({
                        old,
                        now,
                        site: { ...site, path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(site.path, keyword), name), name },
                    });
            }
        }
    }
    isFirstMeeting(before, after) {
        const partners = this.paired.get(before) ?? new Set();
        if (partners.has(after))
            return false;
        this.paired.set(before, partners.add(after));
        return true;
    }
    compareProperties(before, after, site) {
        const [old, now] = [(0,json_value/* asObject */.eB)(before.properties), (0,json_value/* asObject */.eB)(after.properties)];
        // Every use of a definition that has words of its own beside the reference shares these.
        if (!this.isFirstMeeting(old, now))
            return;
        const required = new Set((0,json_value/* asArray */._j)(after.required));
        const noun = this.role === "input" ? "parameter" : "output field";
        for (const key of (0,pair/* keysOfEither */.V)(old, now)) {
            const at = {
                ...site,
                path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(site.path, "properties"), key),
                name: site.name ? `${site.name}.${key}` : key,
            };
            const edit = { direction: "neutral", path: at.path };
            if (!Object.hasOwn(now, key)) {
                const type = this.role === "input" ? "parameter-removed" : "constraint";
                this.add(site, { ...edit, type, summary: `lost the ${noun} ${(0,text_path/* quoted */.TL)(at.name)}` });
            }
            else if (!Object.hasOwn(old, key)) {
                const newTexts = [{ path: at.path, text: key, isKey: true }, ...this.textsUnder(now[key], at.path)];
                const summary = `has a new ${required.has(key) ? "required " : ""}${noun} ${(0,text_path/* quoted */.TL)(at.name)}`;
                this.add(site, { ...edit, type: "parameter-added", summary, newTexts });
            }
            else {
                this.pair(old[key], now[key], at);
            }
        }
    }
    compareBranches(keyword, before, after, site) {
        const [old, now] = [(0,json_value/* asArray */._j)(before[keyword]), (0,json_value/* asArray */._j)(after[keyword])];
        const { pairs, removed, added } = pairBranches(old, now, this.resolvers);
        const at = { ...site, path: (0,text_path/* elementPath */.yu)((0,text_path/* keyPath */.Dw)(site.path, keyword)) };
        for (const [oldNode, newNode] of pairs)
            this.pair(oldNode, newNode, at);
        const on = this.label(site);
        if (keyword === "allOf" || old.length === 0 || now.length === 0) {
            const binds = (nodes, resolver) => nodes.some((node) => Object.keys(resolver.resolve(node)).some((key) => !keywords/* ANNOTATION_KEYWORDS */.DB.has(key)));
            const gained = binds(added, this.resolvers.after) ? "tightening" : "neutral";
            const lost = binds(removed, this.resolvers.before) ? "loosening" : "neutral";
            if (added.length > 0)
                this.constraint(at, gained, `gained a condition (${keyword}) on ${on}`, added);
            if (removed.length > 0)
                this.constraint(at, lost, `lost a condition (${keyword}) on ${on}`);
            return;
        }
        const forms = (nodes, resolver) => {
            const types = [...new Set(nodes.flatMap((node) => (0,resolve/* typesOf */.pl)(resolver.resolve(node))))];
            return `${nodes.length === 1 ? "a form" : `${nodes.length} forms`} of ${on}${types.length > 0 ? ` (${(0,values/* shownList */.y9)(types)})` : ""}`;
        };
        if (added.length > 0)
            this.constraint(at, "loosening", `now also accepts ${forms(added, this.resolvers.after)}`, added);
        if (removed.length > 0)
            this.constraint(at, "tightening", `no longer accepts ${forms(removed, this.resolvers.before)}`);
    }
    compareSubschemas(before, after, site) {
        const under = (keyword, name = site.name) => ({ ...site, path: (0,text_path/* keyPath */.Dw)(site.path, keyword), name });
        for (const keyword of OPEN_BY_DEFAULT) {
            const name = keyword === "items" ? `${site.name}[]` : keyword.endsWith("Properties") ? `${site.name}.*` : site.name;
            this.pair(before[keyword], after[keyword], under(keyword, name));
        }
        const [oldItems, newItems] = [(0,json_value/* asArray */._j)(before.prefixItems), (0,json_value/* asArray */._j)(after.prefixItems)];
        for (let index = 0; index < Math.max(oldItems.length, newItems.length); index++) {
            const at = under("prefixItems", `${site.name}[${index}]`);
            this.pair(oldItems[index] ?? before.items, newItems[index] ?? after.items, { ...at, path: (0,text_path/* elementPath */.yu)(at.path) });
        }
        for (const keyword of CONDITIONS) {
            const reversed = site.polarity === "same" ? "reversed" : "unknown";
            const polarity = keyword === "not" ? reversed : keyword === "if" ? "unknown" : site.polarity;
            this.compareOptional(before[keyword], after[keyword], keyword, under(keyword), polarity);
        }
        for (const keyword of SCHEMA_MAPS) {
            for (const key of (0,pair/* keysOfEither */.V)((0,json_value/* asObject */.eB)(before[keyword]), (0,json_value/* asObject */.eB)(after[keyword]))) {
                const at = { ...site, path: (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(site.path, keyword), key) };
                // Draft 7 lets a dependency be a list of names.
                const schema = (node) => (Array.isArray(node) ? { required: node } : node);
                this.compareOptional(schema((0,json_value/* own */.ZV)(before[keyword], key)), schema((0,json_value/* own */.ZV)(after[keyword], key)), keyword, at, site.polarity);
            }
        }
    }
    compareOptional(old, now, keyword, site, polarity) {
        if (old !== undefined && now !== undefined)
            this.pair(old, now, { ...site, polarity });
        else if (old !== undefined)
            this.constraint(site, "loosening", `lost a condition (${keyword}) on ${this.label(site)}`);
        else if (now !== undefined) {
            // A pattern of names admits properties that `additionalProperties: false` kept out.
            const direction = keyword === "patternProperties" ? "loosening" : "tightening";
            this.constraint(site, direction, `gained a condition (${keyword}) on ${this.label(site)}`, now);
        }
    }
    constraint(site, direction, summary, fresh) {
        this.add(site, {
            type: "constraint",
            direction,
            path: site.path,
            summary,
            newTexts: this.textsUnder(fresh, site.path),
        });
    }
    add({ polarity }, edit) {
        if (polarity === "same" || edit.direction === "neutral")
            this.edits.push(edit);
        else
            this.edits.push({
                ...edit,
                direction: polarity === "reversed" && edit.direction === "loosening" ? "tightening" : "loosening",
            });
    }
    textsUnder(node, path) {
        return (0,walk/* schemaTexts */.ab)(node, path, this.resolvers.after.root, this.followed);
    }
    label({ name }) {
        if (name.endsWith(".*"))
            return `undeclared properties in ${this.label({ name: name.slice(0, -2) })}`;
        if (name === "")
            return `its ${this.role}`;
        return this.role === "input" ? (0,text_path/* quoted */.TL)(name) : `output ${(0,text_path/* quoted */.TL)(name)}`;
    }
}
/** Draft 7 writes a tuple as `items` and `additionalItems`; 2020-12 as `prefixItems` and `items`. */
function inOneDialect(schema) {
    if (!Array.isArray(schema.items))
        return schema;
    return { ...(0,json_value/* without */.FF)(schema, "additionalItems"), prefixItems: schema.items, items: schema.additionalItems ?? true };
}

;// CONCATENATED MODULE: ./src/diff/entry.ts








const objectOrMissing = (value) => value === undefined || value === null || (0,json_value/* isObject */.Gv)(value);
/** Fields with a meaning of their own. One that is not of its proper shape is compared as a plain value. */
const FIELDS = {
    inputSchema: {
        fits: objectOrMissing,
        diff: (before, after, { path }) => diffSchema(before ?? {}, after ?? {}, path, "input"),
    },
    outputSchema: { fits: objectOrMissing, diff: diffOutputSchema },
    annotations: {
        fits: objectOrMissing,
        diff: (before, after, place) => [
            ...diffHints(before, after, place.path),
            ...(0,values/* diffFields */.p5)(before, after, place, { skip: HINTS, owner: "its annotations" }),
        ],
    },
    execution: {
        fits: objectOrMissing,
        diff: (before, after, place) => (0,values/* diffFields */.p5)(withDefaults(before), withDefaults(after), place),
    },
    arguments: {
        fits: (value) => (0,json_value/* asArray */._j)(value ?? []).every((item) => argumentName(item) !== undefined) &&
            (value === undefined || Array.isArray(value)),
        diff: diffArguments,
    },
};
/** Compares two versions of one tool, prompt or resource. */
function diffEntry(before, after) {
    const parent = { path: after.path, vocabulary: vocabulary/* ENTRY */.Py };
    const special = Object.entries(FIELDS).flatMap(([key, field]) => {
        const [old, now, place] = [before.value[key], after.value[key], (0,values/* fieldPlace */.iF)(parent, key)];
        if (field.fits(old) && field.fits(now))
            return field.diff(old, now, place);
        // A constraint that can no longer be read is no longer enforced.
        const broke = (0,json_value/* isObject */.Gv)(old) && !(0,json_value/* isObject */.Gv)(now);
        return (0,values/* diffValue */.nA)(old, now, place).map((edit) => (broke ? { ...edit, type: "constraint", direction: "loosening" } : edit));
    });
    return [...(0,values/* diffFields */.p5)(before.value, after.value, parent, { skip: Object.keys(FIELDS) }), ...special];
}
function diffOutputSchema(before, after, { path }) {
    if ((0,json_value/* isObject */.Gv)(before) && (0,json_value/* isObject */.Gv)(after))
        return diffSchema(before, after, path, "output");
    if ((0,json_value/* isObject */.Gv)(before))
        return [{ type: "constraint", direction: "loosening", path, summary: "lost its output schema" }];
    if (!(0,json_value/* isObject */.Gv)(after))
        return [];
    const newTexts = (0,walk/* schemaTexts */.ab)(after, path, after);
    return [{ type: "constraint", direction: "tightening", path, summary: "gained an output schema", newTexts }];
}
/** Some SDKs spell out the default, and others leave it unsaid. */
function withDefaults(execution) {
    return { taskSupport: "forbidden", ...((0,json_value/* isObject */.Gv)(execution) && execution) };
}
function argumentName(argument) {
    return (0,json_value/* asString */.oJ)((0,json_value/* own */.ZV)(argument, "name"));
}
function diffArguments(before, after, place) {
    const { pairs, removed, added } = (0,pair/* pairUp */.O)((0,json_value/* asArray */._j)(before), (0,json_value/* asArray */._j)(after), argumentName);
    const placeOf = (argument) => {
        const name = argumentName(argument) ?? "";
        return { path: (0,text_path/* namedPath */.hq)(place.path, name), label: (0,text_path/* quoted */.TL)(name), vocabulary: place.vocabulary };
    };
    const kept = pairs.flatMap(([old, now]) => {
        const at = placeOf(now);
        const edits = (0,values/* diffFields */.p5)(old, now, at, { skip: ["required"], owner: at.label });
        const [was, is] = [(0,json_value/* own */.ZV)(old, "required") === true, (0,json_value/* own */.ZV)(now, "required") === true];
        if (was === is)
            return edits;
        const summary = `${is ? "now" : "no longer"} requires ${at.label}`;
        return [
            ...edits,
            { type: "constraint", direction: is ? "tightening" : "loosening", path: (0,text_path/* keyPath */.Dw)(at.path, "required"), summary },
        ];
    });
    return [
        ...kept,
        ...removed
            .map(placeOf)
            .map(({ path, label }) => ({
            type: "parameter-removed",
            direction: "neutral",
            path,
            summary: `lost the argument ${label}`,
        })),
        ...added.map((value) => {
            const at = placeOf(value);
            return {
                type: "parameter-added",
                direction: "neutral",
                path: at.path,
                summary: `has a new argument ${at.label}`,
                newTexts: (0,walk/* textsOf */.CB)({ ...at, value }),
            };
        }),
    ];
}

;// CONCATENATED MODULE: ./src/diff/renames.ts



const description = (entry) => (0,json_value/* asString */.oJ)(entry.value.description) || undefined;
const bareName = (entry) => entry.name.toLowerCase().replace(/[-_.\s]/g, "");
const parameterNames = (entry) => Object.keys((0,json_value/* asObject */.eB)((0,json_value/* own */.ZV)(entry.value.inputSchema, "properties")));
/** Many tools take nothing, or one `id`. */
const tellingSchema = (entry) => parameterNames(entry).length > 1 ? (0,canonical/* unorderedKey */.Or)(entry.value.inputSchema ?? null) : undefined;
/** Pairs an entry that went with one that came, where nothing else is as alike. It changes words, never a verdict. */
function likelyRenames(removed, added) {
    const unambiguous = (likeness) => {
        const counts = new Map();
        for (const key of [...removed, ...added].map(likeness))
            counts.set(key, (counts.get(key) ?? 0) + 1);
        return (entry) => (counts.get(likeness(entry)) === 2 ? likeness(entry) : undefined);
    };
    return (0,pair/* pairUp */.O)(removed, added, ...[bareName, description, tellingSchema].map(unambiguous)).pairs;
}

;// CONCATENATED MODULE: ./src/diff/surfaces.ts











/** What changed between two surfaces. An entry missing from a list in `unread` is not known to be gone. */
function diffSurfaces(before, after, unread = []) {
    const oldParts = (0,walk/* fixedParts */.$r)(before);
    const fixed = (0,walk/* fixedParts */.$r)(after).flatMap((part, index) => {
        const old = oldParts[index] ?? part;
        const edits = part.path === "capabilities" ? diffCapabilities(before, after) : diffFixedPart(old, part);
        return withStrayText(edits, old, part).map((edit) => ({ ...edit, subject: "the server" }));
    });
    return [...fixed, ...surface/* LIST_NAMES */.Kv.flatMap((list) => diffList(before, after, list, unread.includes(list)))];
}
function pairEntries(before, after) {
    const byName = (entry) => entry.name;
    // Only entries that share a name need their whole content to be told apart.
    const repeats = [before, after].some((entries) => new Set(entries.map(byName)).size < entries.length);
    return repeats ? (0,pair/* pairUp */.O)(before, after, (entry) => (0,canonical/* unorderedKey */.Or)(entry.value), byName) : (0,pair/* pairUp */.O)(before, after, byName);
}
function diffFixedPart(before, after) {
    if (after.path === "instructions")
        return (0,values/* diffValue */.nA)(before.value, after.value, { ...after, label: "its instructions" });
    return (0,values/* diffFields */.p5)(before.value, after.value, after, after.path === "extra" ? { owner: "its replies" } : {});
}
function diffList(before, after, list, unread) {
    if ((0,json_value/* sameJson */.Vk)(before[list], after[list]))
        return [];
    const { pairs, removed, added } = pairEntries((0,entries/* entriesOf */.Mc)(before, list), (0,entries/* entriesOf */.Mc)(after, list));
    const gone = unread ? [] : removed;
    const renames = likelyRenames(gone, added);
    const otherName = new Map(renames.flatMap(([from, to]) => [[from, to.name], [to, from.name]]));
    const renamed = (entry, direction) => {
        const name = otherName.get(entry);
        return name === undefined ? "" : ` (likely renamed ${direction} ${(0,text_path/* quoted */.TL)(name)})`;
    };
    return [
        ...pairs
            .filter(([a, b]) => !(0,json_value/* sameJson */.Vk)(a.value, b.value))
            .flatMap(([a, b]) => withStrayText(diffEntry(a, b), (0,walk/* entryPart */.MU)(a), (0,walk/* entryPart */.MU)(b)).map((edit) => about(b, edit))),
        ...added.map((entry) => about(entry, {
            type: "entry-added",
            direction: "neutral",
            path: entry.path,
            summary: `is new${renamed(entry, "from")}`,
            // An entry with no text at all is still something that nobody reviewed.
            newTexts: orItsName(entry),
        })),
        ...gone.map((entry) => about(entry, {
            type: "entry-removed",
            direction: "neutral",
            path: entry.path,
            summary: `is gone${renamed(entry, "to")}`,
        })),
    ];
}
function orItsName(entry) {
    const texts = (0,walk/* textsOf */.CB)((0,walk/* entryPart */.MU)(entry));
    return texts.some((text) => !text.exempt) ? texts : [{ path: entry.path, text: entry.name, isKey: true }];
}
function about(entry, edit) {
    const noun = entry.list === "tools" ? "" : `${surface/* LISTS */.m5[entry.list].noun} `;
    return { ...edit, subject: `${noun}${(0,text_path/* quoted */.TL)(entry.name)}`, entry };
}
/**
 * Adds an edit for any text that is new and that no edit accounts for. This looks at nothing but the texts, so
 * no gap in the comparisons above can let unreviewed text through.
 */
function withStrayText(edits, before, after) {
    if ((0,json_value/* sameJson */.Vk)(before.value, after.value))
        return edits;
    const reviewed = (0,walk/* textsOf */.CB)(before).filter((text) => !text.exempt);
    const reported = edits.flatMap((edit) => edit.newTexts ?? []).filter((text) => !text.exempt);
    const known = new Set([...reviewed, ...reported].map(({ text }) => text));
    const newTexts = (0,walk/* textsOf */.CB)(after).filter(({ text, exempt }) => !exempt && !known.has(text));
    const [first] = newTexts;
    if (!first)
        return edits;
    const inDefinitions = newTexts.every((text) => /Schema\.(?:\$defs|definitions)\b/.test(text.path));
    const path = newTexts.length === 1 ? first.path : after.path;
    return [
        ...edits,
        {
            type: "value",
            direction: "neutral",
            path,
            summary: `has new text${inDefinitions ? " in its schema's definitions" : ""}`,
            newTexts,
        },
    ];
}


/***/ }),

/***/ 2713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   iF: () => (/* binding */ fieldPlace),
/* harmony export */   nA: () => (/* binding */ diffValue),
/* harmony export */   p5: () => (/* binding */ diffFields),
/* harmony export */   y9: () => (/* binding */ shownList)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);
/* harmony import */ var _text_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60027);
/* harmony import */ var _text_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55810);
/* harmony import */ var _pair_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85307);






/** The place of a field. `owner` names what holds it, and is left out for the subject itself. */
function fieldPlace(parent, key, owner) {
    const field = (0,_text_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldOf */ ._F)(parent.vocabulary, key);
    const name = field ? key : `field ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}`;
    return {
        path: (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .keyPath */ .Dw)(parent.path, key),
        label: owner ? `the ${name} of ${owner}` : `its ${name}`,
        vocabulary: field ?? {},
        ...(!field && { ownKey: key }),
    };
}
/** Compares values that are read rather than enforced. Every string and key in them counts as text. */
function diffValue(before, after, place) {
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .Vk)(before, after))
        return [];
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(before) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(after)) {
        return (0,_pair_js__WEBPACK_IMPORTED_MODULE_5__/* .keysOfEither */ .V)(before, after).flatMap((key) => diffValue((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(before, key), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(after, key), fieldPlace(place, key, place.label)));
    }
    if (Array.isArray(before) && Array.isArray(after))
        return diffElements(before, after, place);
    const key = place.ownKey === undefined ? [] : [{ path: place.path, text: place.ownKey, isKey: true }];
    const oldTexts = [...(after === undefined ? key : []), ...(0,_text_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)({ ...place, value: before })];
    const newTexts = [...(before === undefined ? key : []), ...(0,_text_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)({ ...place, value: after })];
    const verb = before === undefined ? "added" : after === undefined ? "dropped" : "changed";
    const hasText = [...oldTexts, ...newTexts].some((text) => !text.exempt);
    const summary = `${verb} ${place.label}${hasText ? "" : fromTo(before, after)}`;
    return [{ type: "value", direction: "neutral", path: place.path, summary, oldTexts, newTexts }];
}
/** Compares the fields of two objects but those in `skip`, reading a missing object as an empty one. */
function diffFields(before, after, parent, { skip = [], owner } = {}) {
    return (0,_pair_js__WEBPACK_IMPORTED_MODULE_5__/* .keysOfEither */ .V)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .asObject */ .eB)(before), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .asObject */ .eB)(after))
        .filter((key) => !skip.includes(key))
        .flatMap((key) => diffValue((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(before, key), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(after, key), fieldPlace(parent, key, owner)));
}
function diffElements(before, after, place) {
    const { removed, added } = (0,_pair_js__WEBPACK_IMPORTED_MODULE_5__/* .pairUp */ .O)(before, after, _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .unorderedKey */ .Or);
    if (removed.length === 0 && added.length === 0) {
        // Order sets no bit, but in a default it is part of the value, and worth a mention.
        return place.path.endsWith(".default")
            ? [{ type: "value", direction: "neutral", path: place.path, summary: `reordered ${place.label}` }]
            : [];
    }
    const texts = (values) => values.flatMap((value) => (0,_text_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)({ value, path: (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .elementPath */ .yu)(place.path), vocabulary: place.vocabulary }));
    const summary = `changed ${place.label}`;
    return [
        {
            type: "value",
            direction: "neutral",
            path: place.path,
            summary,
            oldTexts: texts(removed),
            newTexts: texts(added),
        },
    ];
}
function fromTo(before, after) {
    if (before !== undefined && after !== undefined)
        return ` from ${shown(before)} to ${shown(after)}`;
    return ` (${shown(before ?? after ?? null)})`;
}
function shown(value) {
    return (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typeof value === "string" && value !== "" ? value : (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(value));
}
function shownList(values) {
    const rest = values.length - 5;
    return values.slice(0, 5).map(shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}


/***/ }),

/***/ 65575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   iZ: () => (/* binding */ relativePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The root of the checkout that holds `directory`, or the directory itself when it is in none. */
function repositoryOf(directory, env) {
    const workspace = env.GITHUB_WORKSPACE && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(env.GITHUB_WORKSPACE);
    for (let current = directory;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)) {
        if (current === workspace || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, ".git")))
            return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current)
            return directory;
    }
}
/** With forward slashes on every platform. */
function relativePath(from, file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, file).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
function isInside(directory, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(directory, file);
    return path !== ".." && !path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path);
}


/***/ }),

/***/ 69600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   ik: () => (/* binding */ requireWritable),
/* harmony export */   vK: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);




/** Leaves the old file or the new one, whole, whenever it is stopped. Keeps the file's mode and any link to it. */
function writeAtomically(file, content) {
    explained(file, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false });
        // A pipe or a device such as /dev/stdout cannot be replaced.
        if (existing && !existing.isFile())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, content);
        const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(file) : file;
        const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), `.placard-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(temporary, content, { flag: "wx", flush: true, mode: existing?.mode });
            if (existing)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(temporary, existing.mode);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(temporary, target);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(temporary, { force: true });
        }
    });
}
/** Fails now, before any work is done or any other file written, if `file` plainly cannot be written later. */
function requireWritable(file) {
    explained(file, () => {
        let existing = file;
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(existing, { throwIfNoEntry: false }))
            existing = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(existing);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(existing).isDirectory() === (existing === file))
            throw new Error(existing === file ? "EISDIR" : "ENOTDIR");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(existing, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    });
}
function append(file, text) {
    explained(file, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file, text);
    });
}
function explained(file, write) {
    try {
        write();
    }
    catch (error) {
        const remedy = "Check that the path names a file in a writable directory, and that the disk has room.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`cannot write the file (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)})`, remedy, { file });
    }
}


/***/ }),

/***/ 88353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ formatOutputs),
/* harmony export */   Y: () => (/* binding */ outputsOf)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76270);


/** Every output, on every path, and none with server text. No report means no verdict, which is never clean. */
function outputsOf(report, files = {}) {
    const mask = report ? report.exit_code : _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORY_BITS */ .IM.incomplete;
    return {
        "exit-code": String(report ? report.exit_code : _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VERDICT */ .YP),
        ...Object.fromEntries(_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORIES */ .R6.map((category) => [category, String((mask & _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORY_BITS */ .IM[category]) !== 0)])),
        review: JSON.stringify(report ? report.review : ["incomplete"]),
        "sarif-file": files.sarifFile ?? "",
        "baselines-dir": files.baselinesDir ?? "",
        "report-file": files.reportFile ?? "",
    };
}
function formatOutputs(outputs) {
    // A line break in a file's name would start another output.
    return Object.entries(outputs)
        .map(([name, value]) => `${name}=${value.replace(/[\r\n]/g, _report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codePoints */ .BH)}\n`)
        .join("");
}


/***/ }),

/***/ 26680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ unorderedKey),
/* harmony export */   Rv: () => (/* binding */ readableJson),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   jM: () => (/* binding */ hashJson),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   ts: () => (/* binding */ escapeInvisible)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


/** Compact, with sorted keys: the only form that is hashed. */
function canonicalJson(value) {
    if (typeof value === "bigint")
        return value.toString();
    if (typeof value !== "object" || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(",")}]`;
    const members = Object.keys(value)
        .sort()
        .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key] ?? null)}`);
    return `{${members.join(",")}}`;
}
/** Indented, with sorted keys and nothing invisible: the form that people review. */
function readableJson(value) {
    return `${escapeInvisible(indented(value, ""))}\n`;
}
function indented(value, margin) {
    if (typeof value !== "object" || value === null)
        return canonicalJson(value);
    const inner = `${margin}  `;
    const members = Array.isArray(value)
        ? value.map((item) => indented(item, inner))
        : Object.keys(value)
            .sort()
            .map((key) => `${JSON.stringify(key)}: ${indented(value[key] ?? null, inner)}`);
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    return members.length === 0
        ? `${open}${close}`
        : `${open}\n${inner}${members.join(`,\n${inner}`)}\n${margin}${close}`;
}
// Fixed ranges rather than Unicode properties, which differ between Node versions and would change the bytes.
const INVISIBLE = 
// biome-ignore lint/suspicious/noMisleadingCharacterClass: each code point is meant on its own
/[\u007f-\u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u2028-\u202f\u205f-\u206f\u2800\u3164\ue000-\uf8ff\ufe00-\ufe0f\ufeff\uffa0\ufff0-\uffff\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{10ffff}]/gu;
/** Rewrites JSON text so that characters a reader cannot see appear as `\uXXXX`. The value stays the same. */
function escapeInvisible(jsonText) {
    return jsonText.replace(INVISIBLE, (character) => character
        .split("")
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
        .join(""));
}
function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex");
}
function hashJson(value) {
    return sha256(canonicalJson(value));
}
/** Equal for two values that differ only in the order of keys and elements. */
function unorderedKey(value) {
    if (Array.isArray(value))
        return `[${value.map(unorderedKey).sort().join()}]`;
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return canonicalJson(value);
    const members = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${unorderedKey(child)}`);
    return `{${members.sort().join()}}`;
}


/***/ }),

/***/ 88399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   _j: () => (/* binding */ asArray),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   oJ: () => (/* binding */ asString)
/* harmony export */ });
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function own(value, key) {
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function asObject(value) {
    return isObject(value) ? value : {};
}
function asArray(value) {
    return Array.isArray(value) ? value : [];
}
function asString(value) {
    return typeof value === "string" ? value : undefined;
}
function without(object, ...keys) {
    return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
function isEmpty(object) {
    return Object.keys(object).length === 0;
}
/** Deep equality that ignores the order of keys. */
function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
    if (!isObject(a) || !isObject(b))
        return false;
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}


/***/ }),

/***/ 52222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IH: () => (/* binding */ describePackage),
/* harmony export */   KU: () => (/* binding */ describeAddress),
/* harmony export */   KV: () => (/* binding */ REMOVABLE_RULES),
/* harmony export */   VR: () => (/* binding */ describeLaunch)
/* harmony export */ });
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49109);
/* harmony import */ var _inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45954);
/* harmony import */ var _inspect_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47996);



/** A critical finding of one of these is an attack beyond doubt, so `--fix --remove` may delete its server. */
const REMOVABLE_RULES = ["suspicious-command", "pipe-to-shell"];
/** What would run, safe to print. Any argument can be a credential, so they are counted and not shown. */
function describeLaunch({ declared: { words = [] }, programs, packages, containers, addresses, }) {
    const [first] = programs;
    const runner = packages.find(({ runner }) => runner !== "uv run");
    const [container] = containers;
    const script = /^[^-\s=][^\s=]*\.(?:[cm]?[jt]s|py|sh|ps1|rb|php|jar)$/.test(first?.args[0] ?? "") && first?.args[0];
    const parts = runner
        ? [runner.runner, describePackage(runner) ?? "(package not shown)"]
        : container
            ? ["container", container.image ?? "(image not shown)"]
            : words.length > 0
                ? [
                    fileName(words[0] ?? "") ?? "(program not shown)",
                    (script && !script.includes("://") && fileName(script)) || [],
                ].flat()
                : [];
    const left = words.length - parts.length;
    const origins = [...new Set(addresses.filter(({ role }) => role !== "variable").map(describeAddress))];
    const hosts = origins.length > 5 ? [...origins.slice(0, 5), `${origins.length - 5} more`] : origins;
    if (parts.length === 0)
        return hosts.join(", ") || "nothing";
    const notes = [...(left > 0 ? [`${left} ${left === 1 ? "argument" : "arguments"} not shown`] : []), ...hosts];
    return parts.join(" ") + (notes.length > 0 ? ` (${notes.join("; ")})` : "");
}
function fileName(path) {
    // With a space, it may be a whole line that ends in a credential.
    if (/\s|=|:\/\//.test(path) && !/^[A-Za-z]:\\.*\.(?:exe|cmd|bat)$/i.test(path))
        return undefined;
    const name = (0,_inspect_prefixes_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .k)(path);
    return /^[\w.+-]{1,64}$/.test(name) && !(0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(name) && (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .gD)(path).length === 0 ? name : undefined;
}
/** A registry's package with its version, unless the word may be a credential. */
function describePackage({ name, spec, source, hidden, ecosystem, pinned }) {
    if (hidden || source !== "registry")
        return undefined;
    if (!/^[\w.*^~<>=!|, +-]{1,40}$/.test(spec) || spec.includes(_inspect_references_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .H) || (!pinned && (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(spec)))
        return name;
    return `${name}${ecosystem === "pypi" && /^[<>=!~]/.test(spec) ? "" : "@"}${spec}`;
}
/** Scheme, host and port, with `/...` for whatever came after them. */
function describeAddress({ origin, text, variable }) {
    if (variable)
        return "a host that a variable names";
    if (!origin)
        return "a host that is not shown";
    return /^\w+:[\\/]+[^\\/?#]+[\\/?#]./s.test(text) ? `${origin}/...` : origin;
}


/***/ }),

/***/ 57155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ takeContainerOptions),
/* harmony export */   Ko: () => (/* binding */ mountsIn),
/* harmony export */   ib: () => (/* binding */ optionValues),
/* harmony export */   zT: () => (/* binding */ parseDockerRun),
/* harmony export */   zZ: () => (/* binding */ parseImage)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70816);

const SHORT = {
    a: "--attach",
    c: "--cpu-shares",
    d: "--detach",
    e: "--env",
    h: "--hostname",
    i: "--interactive",
    l: "--label",
    m: "--memory",
    P: "--publish-all",
    p: "--publish",
    q: "--quiet",
    t: "--tty",
    u: "--user",
    v: "--volume",
    w: "--workdir",
};
const ALIASES = { "--net": "--network", "--net-alias": "--network-alias" };
const SWITCH = /^--(?:detach|disable-content-trust|env-host|http-proxy|init|interactive|no-healthcheck|no-hosts|oom-kill-disable|privileged|publish-all|quiet|read-only|read-only-tmpfs|replace|rm|rmi|sig-proxy|tls-verify|tty|use-api-socket)$/;
/** An option of unknown shape is refused: taking its value for the image would gate the wrong thing. */
const TAKES_VALUE = /^--(?:add-host|annotation|arch|attach|blkio-[\w-]+|cap-add|cap-drop|cgroup[\w-]+|cidfile|cpu[\w-]+|detach-keys|device[\w-]*|dns[\w-]*|domainname|entrypoint|env|env-file|expose|gidmap|gpus|group-add|health-[\w-]+|hostname|ip6?|ipc|isolation|kernel-memory|label|label-file|link|link-local-ip|log-driver|log-opt|mac-address|memory[\w-]*|mount|name|network|network-alias|oom-score-adj|os|pid|pids-limit|platform|pod|publish|pull|restart|runtime|secret|security-opt|shm-size|stop-signal|stop-timeout|storage-opt|sysctl|tmpfs|tz|uidmap|ulimit|user|userns|uts|volume|volume-driver|volumes-from|workdir)$/;
/** No transport prefix such as `oci:/path` or `dir:.`, with which podman would read this machine's files. */
const REFERENCE = /^((?:[A-Za-z0-9][A-Za-z0-9.-]*(?::\d+)?\/)?[a-z0-9][a-z0-9._-]*(?:\/[a-z0-9][a-z0-9._-]*)*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[a-f0-9]{64}))?$/;
const TRANSPORT = /^(?:dir|oci|oci-archive|docker-archive|docker-daemon|containers-storage|sif|tarball):/;
/** The parts of an image reference, or undefined if it is not one. */
function parseImage(image) {
    const [, name, tag, digest] = REFERENCE.exec(image) ?? [];
    if (name === undefined || TRANSPORT.test(image))
        return undefined;
    return { name, ...(tag && { tag }), ...(digest && { digest }) };
}
/**
 * Reads a whole command, from `docker` or `podman` on, with or without its directory.
 * Gives undefined for any subcommand but `run` and `container run`.
 */
function parseDockerRun(words, env) {
    const [program = "", ...rest] = words;
    if (rest[0] === "container")
        rest.shift();
    if (rest.shift() !== "run")
        return undefined;
    const options = takeContainerOptions(rest);
    const [image, ...args] = rest;
    if (image === undefined || !parseImage(image)) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N("The command names no valid image. Write docker run -i --rm name:tag.");
    }
    const variables = optionValues(options, "--env").map((text) => text.split(/=(.*)/s));
    const settings = variables.flatMap(([name = "", value]) => (value === undefined ? [] : [[name, value]]));
    const entrypoint = optionValues(options, "--entrypoint").at(-1);
    return {
        kind: "image",
        engine: /podman(?:\.exe)?$/i.test(program) ? "podman" : "docker",
        image,
        args,
        env: { ...env, ...Object.fromEntries(settings) },
        forwarded: variables.flatMap(([name = "", value]) => (value === undefined ? [name] : [])),
        ...(entrypoint !== undefined && { entrypoint }),
        mounts: mountsIn(options),
        options,
    };
}
/** Takes the options off the front of `rest`. One that cannot be read is refused, unless there is an `onUnknown`. */
function takeContainerOptions(rest, onUnknown) {
    const options = [];
    while (rest[0]?.startsWith("-")) {
        const word = rest.shift() ?? "";
        if (word === "--")
            break;
        try {
            for (const option of word.startsWith("--") ? [readLong(word, rest)] : readShort(word, rest))
                options.push(option);
        }
        catch (error) {
            if (!onUnknown)
                throw error;
            onUnknown();
        }
    }
    return options;
}
function optionValues(options, name) {
    return options.flatMap((option) => (option.name === name ? (option.value ?? []) : []));
}
function mountsIn(options) {
    return [
        ...optionValues(options, "--volume").map(readVolume),
        ...optionValues(options, "--mount").map(readMount),
        ...optionValues(options, "--tmpfs").map((text) => ({ target: text.split(":")[0] ?? "", readOnly: false })),
    ];
}
function readLong(word, rest) {
    const [written = "", inline] = word.split(/=(.*)/s);
    const name = ALIASES[written] ?? written;
    if (inline !== undefined)
        return { name, value: inline };
    if (SWITCH.test(name))
        return { name };
    if (!TAKES_VALUE.test(name))
        throw unsupported(name);
    return { name, value: takeValue(name, rest) };
}
/** `-it`, `-e NAME`, `-eNAME` and `-ie NAME`. */
function readShort(word, rest) {
    const options = [];
    for (let index = 1; index < word.length; index++) {
        const name = SHORT[word.charAt(index)];
        if (name === undefined)
            throw unsupported(`-${word.charAt(index)}`);
        const attached = word.slice(index + 1);
        if (attached.startsWith("="))
            return [...options, { name, value: attached.slice(1) }];
        if (!SWITCH.test(name))
            return [...options, { name, value: attached || takeValue(name, rest) }];
        options.push({ name });
    }
    return options;
}
function takeValue(name, rest) {
    const value = rest.shift();
    if (value === undefined)
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The option ${name} has no value. Give it one, or remove it.`);
    return value;
}
function unsupported(name) {
    return new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The container option ${name} is not known. Write it as ${name}=VALUE, or remove it.`);
}
/** `[source:]target[:flags]`. The source may hold colons itself, as `C:\data` and `${env:HOME}` do. */
function readVolume(text) {
    const [, source, target = text, flags = ""] = /^(?:(.+):)?([/$][^:]*)(?::([\w,=-]*))?$/s.exec(text) ?? [];
    return { ...(source && { source }), target, readOnly: flags.split(",").includes("ro") };
}
function readMount(text) {
    const fields = new Map(text.split(",").map((field) => field.split(/=(.*)/s, 2)));
    const source = fields.get("source") ?? fields.get("src");
    return {
        ...(source && { source }),
        target: fields.get("target") ?? fields.get("destination") ?? fields.get("dst") ?? "",
        readOnly: ["readonly", "ro"].some((key) => fields.has(key) && !/^(?:false|0)$/.test(fields.get(key) ?? "")),
    };
}


/***/ }),

/***/ 34943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YY: () => (/* binding */ isThisMachine),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   cS: () => (/* binding */ normalizeHost),
/* harmony export */   j8: () => (/* binding */ allowHostProblem),
/* harmony export */   ok: () => (/* binding */ isLocalNetwork),
/* harmony export */   qC: () => (/* binding */ matchesHost),
/* harmony export */   to: () => (/* binding */ isOrdinaryHost)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);

const NAME = /^[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63}){0,126}$/;
/** One spelling for a host. Numeric spellings such as `0x7f.1` stay names, since not every resolver reads them. */
function normalizeHost(written) {
    // Only ASCII is folded: the Kelvin sign must not become a k.
    const host = written.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/\.$/, "");
    const inner = /^\[([\da-f:.]{2,45})\]$/.exec(host)?.[1];
    if (!inner || !ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6.isValid(inner))
        return host;
    const ip = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().process(inner);
    return ip.kind() === "ipv4" ? ip.toString() : `[${ip.toString()}]`;
}
function isOrdinaryHost(host) {
    return NAME.test(host) || rangeOf(host) !== undefined;
}
function isThisMachine(host) {
    return host === "localhost" || host === "0.0.0.0" || host === "[::]" || rangeOf(host) === "loopback";
}
function isLocalNetwork(host) {
    return /^(?:private|linkLocal|uniqueLocal)$/.test(rangeOf(host) ?? "");
}
function rangeOf(host) {
    if (host.length > 47)
        return undefined;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv4.isValidFourPartDecimal(host))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv4.parse(host).range();
    const inner = /^\[(.*)\]$/.exec(host)?.[1];
    return inner && ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6.isValid(inner) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6.parse(inner).range() : undefined;
}
/** `*.name` covers every host below the name, and not the name itself. */
function matchesHost(host, patterns) {
    return (isOrdinaryHost(host) &&
        patterns.map(normalizeHost).some((name) => (name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name)));
}
/** Why a value cannot name a trusted host. It never repeats the value, which may hold a credential. */
function allowHostProblem(text) {
    if (/[^\p{ASCII}]/u.test(text))
        return "it is not ASCII: write the name in its xn-- form";
    if (/[/\\@?#]/.test(text))
        return "it is a URL or has a path: give the host alone";
    if (text.includes(":"))
        return "it has a port or is an IPv6 address: give a name or an IPv4 address alone";
    const wild = text.startsWith("*.");
    const name = normalizeHost(wild ? text.slice(2) : text);
    if (name.includes("*"))
        return "a wildcard can stand only in front, as in *.corp.example";
    if (!NAME.test(name))
        return "it is not a host name or an IPv4 address";
    if (wild && !name.includes("."))
        return "it would trust a whole top-level domain";
    const numeric = /(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(name);
    return numeric && (wild || !rangeOf(name)) ? "an address must be four decimal numbers, with no wildcard" : undefined;
}


/***/ }),

/***/ 45954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ skipPrefixes),
/* harmony export */   k: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51815);

/** Programs that run the rest of the line, each with its options that take a value. */
const PREFIXES = new Map([
    ["sudo", /^(?:-[A-Za-z]*[ugCDhpRrTtU]|--(?:user|group|chdir|host|prompt|role|type))$/],
    ["doas", /^-[uC]$/],
    ["env", /^(?:-[uCP]|--unset|--chdir)$/],
    ["exec", /^-a$/],
    ["timeout", /^(?:-[sk]|--signal|--kill-after)$/],
    ["nice", /^(?:-n|--adjustment)$/],
    ["stdbuf", /^-[ioe]$/],
    ["time", /^-[fo]$/],
    ["xargs", /^-[aEdILnPs]$/],
    ["wsl", /^(?:-[du]|--distribution|--user|--cd|--shell-type)$/],
    ..."nohup setsid command builtin busybox call cross-env corepack if then else elif while until do ! {"
        .split(" ")
        .map((name) => [name, /$^/]),
]);
/** These set up an environment, and run what follows `--`. */
const LOADERS = /^(?:op|doppler|dotenv|dotenvx|infisical|mise|aws-vault|fnm)$/;
/** Unlike `commandName`, a relative path counts too: `./curl` is no safer than `curl`. */
function programName(word) {
    return word
        .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
        .trim()
        .replace(/^@|\.(?:exe|cmd|bat|com)$/gi, "")
        .toLowerCase();
}
/** Where the real command starts, and the variables that are set on the way. `split` is the line of `env -S`. */
function skipPrefixes(words) {
    const settings = [];
    const lastDashes = words.lastIndexOf("--");
    let start = 0;
    for (;;) {
        const word = words[start] ?? "";
        const name = programName(word);
        const valued = PREFIXES.get(name);
        if (_wrappers_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSIGNMENT */ .EJ.test(word))
            settings.push(start++);
        else if (word === ">")
            start += 2;
        else if (name === "export")
            start++;
        else if (LOADERS.test(name) && lastDashes > start)
            start = words.indexOf("--", start) + 1;
        // `command -v curl` only asks where it is.
        else if (!valued || (name === "command" && /^-[vV]$/.test(words[start + 1] ?? "")))
            return { start, settings };
        else {
            for (start++; words[start]?.startsWith("-"); start += valued.test(words[start] ?? "") ? 2 : 1) {
                const split = name === "env" ? /^(?:-S|--split-string=?)(.*)$/s.exec(words[start] ?? "") : null;
                if (split)
                    return { start: words.length, settings, split: [split[1], ...words.slice(start + 1)].join(" ") };
            }
            if (name === "timeout")
                start++;
        }
    }
}


/***/ }),

/***/ 47996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ UNKNOWN),
/* harmony export */   d: () => (/* binding */ resolveReferences)
/* harmony export */ });
/** What stands for a value that is not in the config. It is a valid part of a host, so a URL still parses. */
const UNKNOWN = "placard0unknown0value";
const WITH_DEFAULT = /\$\{[\w:.]{1,128}?:?-([^${}]{0,4096})\}/g;
const REFERENCE = /\$\{\{[\w .-]{1,128}\}\}|\{\{[\w .:-]{1,128}\}\}|\$\{[\w:. ?-]{1,128}\}|\{(?:env|file):[\w./~-]{1,256}\}|\$(?:env:)?[A-Za-z_]\w{0,127}|%[A-Za-z_]\w{2,127}%/g;
/** Reads every client's variable syntax: a default stands for its variable, and any other reference is `UNKNOWN`. */
function resolveReferences(text) {
    if (!/[$%{]/.test(text))
        return text;
    // The hyphen of `${input:api-key}` is part of a name.
    const defaulted = text.replace(WITH_DEFAULT, (whole, value) => /^\$\{(?:env:)?\w+:-|^\$\{[A-Z_\d]+-/.test(whole) && value ? value : whole);
    return defaulted.replace(REFERENCE, UNKNOWN);
}


/***/ }),

/***/ 70816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ LaunchSyntaxError)
/* harmony export */ });
/** A target that cannot be read. The message says what to do, and never quotes a value, which may be a secret. */
class LaunchSyntaxError extends Error {
}


/***/ }),

/***/ 25383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseNpmPackage),
/* harmony export */   u: () => (/* binding */ formatPackage)
/* harmony export */ });
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58780);
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64737);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70816);



const NAMED = /^((?:@[\w~-][\w.~-]*\/)?[A-Za-z0-9~][\w.~-]*)(?:@(.*))?$/s;
const PATH = /^(?:file:|\.{1,2}(?:[\\/]|$)|~[\\/]|[\\/]|[A-Za-z]:[\\/])/;
const TARBALL = /\.(?:tgz|tar\.gz|tar)$/i;
const GIT = /^(?:git(?:\+\w+)?:|github:|gitlab:|bitbucket:|gist:|git@[^:]+\.[^:]+:|https?:.*\.git(?:#|$))/;
const GITHUB_SHORTHAND = /^[\w-][\w.-]*\/[\w.-]+(?:#.*)?$/;
const NESTED_PATH = /^[^@:]+\/[^@:]*$/;
const TAG = /^[\w.-]+$/;
/** Reads one package as npm's command line takes it. */
function parseNpmPackage(text) {
    const [, name, spec = ""] = NAMED.exec(text) ?? [];
    const unnamed = spec === "" || GIT.test(text) ? locationKind(text) : undefined;
    if (unnamed)
        return { name: text, spec: "", pinned: false, source: unnamed };
    if (name === undefined) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N("The package name is not one npm accepts. Write name@version or @scope/name@version.");
    }
    if (spec.startsWith("npm:"))
        return { ...parseNpmPackage(spec.slice("npm:".length)), name, spec };
    const source = locationKind(spec);
    if (source)
        return { name, spec, pinned: false, source };
    if (semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_1___default()(spec, { loose: true }) === null && !TAG.test(spec)) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_2__/* .LaunchSyntaxError */ .N(`What follows ${name}@ is not a version, range or tag. Write ${name}@1.2.3.`);
    }
    return { name, spec, pinned: semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_0___default()(spec, { loose: true }) !== null, source: "registry" };
}
function locationKind(text) {
    if (PATH.test(text))
        return "local";
    if (GIT.test(text))
        return "git";
    if (/^https?:\/\//i.test(text))
        return "url";
    if (TARBALL.test(text))
        return "local";
    if (GITHUB_SHORTHAND.test(text))
        return "git";
    return NESTED_PATH.test(text) ? "local" : undefined;
}
/** The package as it was written. */
function formatPackage({ name, spec }) {
    return spec === "" ? name : `${name}@${spec}`;
}


/***/ }),

/***/ 42194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ splitWords)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70816);

const OPERATORS = "|&;<>()`";
/** A word that begins like `C:\`, `.\` or `..\`, alone or after `name=`. */
const WINDOWS_PATH = /^["']?(?:[\w-]+=["']?)?(?:[A-Za-z]:|\.{1,2})\\|^["']?\\\\[\w.?$-]+\\/;
/** Outside quotes a backslash before anything else is kept, so that `dist\server.js` survives. */
const ESCAPABLE = ` \t'"\\$#*?[]{}~!${OPERATORS}`;
const ESCAPABLE_IN_QUOTES = '"\\$`';
/** Splits a line as a POSIX shell would, but expands nothing: `$HOME`, `~` and `*` stay as written. */
function splitWords(line) {
    const words = [];
    let rest = line.trim();
    while (rest !== "") {
        const [word, length] = readWord(rest);
        words.push(word);
        const gap = /^(?:\\\r?\n|\s)*/.exec(rest.slice(length))?.[0] ?? "";
        rest = rest.slice(length + gap.length);
    }
    return words;
}
function readWord(text) {
    const hasEscapes = !WINDOWS_PATH.test(text);
    let word = "";
    let quote;
    let index = 0;
    for (; index < text.length; index++) {
        const char = text.charAt(index);
        const next = text.charAt(index + 1);
        const escapes = char === "\\" && hasEscapes && quote !== "'" && next !== "";
        if (escapes && next === "\n") {
            index++;
        }
        else if (escapes && (quote ? ESCAPABLE_IN_QUOTES : ESCAPABLE).includes(next)) {
            word += next;
            index++;
        }
        else if (quote) {
            if (char === quote)
                quote = undefined;
            else
                word += char;
        }
        else if (char === '"' || char === "'") {
            quote = char;
        }
        else if (/\s/.test(char)) {
            break;
        }
        else if (OPERATORS.includes(char)) {
            throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The command has the shell operator ${char}, but it is never given to a shell. ` +
                "Name one program and its arguments, and quote the character if it is part of an argument.");
        }
        else {
            word += char;
        }
    }
    if (quote) {
        throw new _launch_js__WEBPACK_IMPORTED_MODULE_0__/* .LaunchSyntaxError */ .N(`The command has an unclosed ${quote} quote. Close it, or write the target as an array.`);
    }
    return [word, index];
}


/***/ }),

/***/ 51815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ ASSIGNMENT),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   p6: () => (/* binding */ commandName)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70816);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42194);


const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const SHELL = /^(?:ba|da|z)?sh$/;
const SHELL_BUILTIN = /^(?:\.|!|cd|source|eval|export|set|time|command|if|for|while|until|case)$/;
/** `C:\nodejs\npx.cmd` and `/usr/bin/npx` are both `npx`. A relative path is the repository's own program. */
function commandName(program) {
    return program
        .replace(/^(?:[A-Za-z]:)?[\\/](?:.*[\\/])?/, "")
        .replace(/\.(?:cmd|exe)$/i, "")
        .toLowerCase();
}
/** Takes off assignments, and every wrapper that does nothing but run the rest of the line. */
function unwrap(line) {
    const settings = [];
    const wrappers = [];
    let words = [...line];
    for (;;) {
        const [first = "", ...rest] = words;
        const [, variable, value = ""] = ASSIGNMENT.exec(first) ?? [];
        const name = commandName(first);
        const inner = variable ? rest : wrapped(name, rest);
        if (!inner)
            return { words, wrappers, env: Object.fromEntries(settings) };
        if (variable)
            settings.push([variable, value]);
        else
            wrappers.push(name);
        words = inner;
    }
}
function wrapped(name, args) {
    if (name === "env")
        return insideEnv(args);
    if (name === "cmd")
        return insideCmd(args);
    return SHELL.test(name) ? insideShell(args) : undefined;
}
/** `-i` changes nothing, since a server starts with none of the job's variables anyway. */
function insideEnv(args) {
    const start = args.findIndex((word) => !/^(?:-i?|--|--ignore-environment)$/.test(word));
    return start < 0 || args[start]?.startsWith("-") ? undefined : args.slice(start);
}
function insideCmd(args) {
    const start = args.findIndex((word) => !/^\/[dsq]$/i.test(word));
    const [option = "", ...rest] = args.slice(start);
    if (!/^\/[ck]$/i.test(option) || rest.length === 0)
        return undefined;
    if (rest.length === 1)
        return simpleWords(rest[0] ?? "");
    return rest.some((word) => /^(?:[&|]|\d?[<>])/.test(word)) ? undefined : rest;
}
function insideShell(args) {
    const options = args.slice(0, -1);
    const line = args.at(-1)?.trim() ?? "";
    if (!options.every((word) => /^(?:-[lice]+|--login|--noprofile|--norc)$/.test(word)))
        return undefined;
    if (!options.some((word) => /^-\w*c/.test(word)))
        return undefined;
    // Anything that the shell would expand, or read as a comment or a second command, needs the shell.
    const needsShell = [...line.matchAll(/'[^']*'|"(?:[^"\\]|\\.)*"|[^'"]+/gs)].some(([part]) => part.startsWith("'") ? false : (part.startsWith('"') ? /[$`]/ : /[$*?{\\\n]|(?:^|[\s=])~|(?:^|\s)#/).test(part));
    const words = needsShell ? undefined : simpleWords(line);
    const start = words?.findIndex((word) => !ASSIGNMENT.test(word)) ?? -1;
    if (!words || start < 0 || SHELL_BUILTIN.test(words[start] ?? ""))
        return undefined;
    return words[start] === "exec" ? words.toSpliced(start, 1) : words;
}
function simpleWords(line) {
    try {
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .splitWords */ .y)(line);
    }
    catch (error) {
        if (error instanceof _launch_js__WEBPACK_IMPORTED_MODULE_1__/* .LaunchSyntaxError */ .N)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 52781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* unused harmony export entryPaths */
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93126);




function nameOf(list, value) {
    const name = value[_surface_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTS */ .m5[list].key] ?? value.name;
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asString */ .oJ)(name) ?? (name === undefined ? "" : (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(name));
}
function entriesOf(surface, list) {
    const pathOf = entryPaths(list);
    return surface[list].map((value) => {
        const name = nameOf(list, value);
        return { list, name, path: pathOf(name), value };
    });
}
/** Gives the path of each entry of a list, when called with their names in order. */
function entryPaths(list) {
    const counts = new Map();
    return (name) => {
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count === 1 ? (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)(list, name) : (0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)((0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)(list, name), `#${count}`);
    };
}
/** The `tool` field of a change or a finding about this entry. */
function toolOf(entry) {
    return entry.list === "tools" ? { tool: entry.name } : {};
}


/***/ }),

/***/ 42865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ canonicalSurface)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _text_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72019);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52781);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93126);





/** The same surface whatever order it came in and whenever it was read, with no credential in it. */
function canonicalSurface(sent) {
    const surface = (0,_text_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskCredentials */ .B)(sent);
    const lists = { ...surface, resources: surface.resources.map(withoutLiveFacts) };
    return { ...surface, ...Object.fromEntries(_surface_js__WEBPACK_IMPORTED_MODULE_3__/* .LIST_NAMES */ .Kv.map((list) => [list, sorted(list, lists[list])])) };
}
function sorted(list, values) {
    // By code unit, since a locale's order differs between machines.
    const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
    return values.toSorted((a, b) => compare((0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(list, a), (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(list, b)) || compare((0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(a), (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(b)));
}
const TIMESTAMP = /^\d{4}-\d\d-\d\d(?:[T ][\d:.]{5,18}(?:Z|[+-]\d\d:?\d\d)?)?$/;
/** A size or a date changes with the resource's content. Anything else under those names is kept. */
function withoutLiveFacts(resource) {
    const sized = typeof resource.size === "number" || typeof resource.size === "bigint";
    const kept = sized ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(resource, "size") : resource;
    const { annotations } = kept;
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(annotations) ||
        typeof annotations.lastModified !== "string" ||
        !TIMESTAMP.test(annotations.lastModified))
        return kept;
    const rest = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(annotations, "lastModified");
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmpty */ .Im)(rest) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(kept, "annotations") : { ...kept, annotations: rest };
}


/***/ }),

/***/ 93126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ emptySurface),
/* harmony export */   Kv: () => (/* binding */ LIST_NAMES),
/* harmony export */   m5: () => (/* binding */ LISTS)
/* harmony export */ });
/** Each list a server can offer: the field that names an entry, and what people call one. */
const LISTS = {
    tools: { key: "name", noun: "tool" },
    prompts: { key: "name", noun: "prompt" },
    resources: { key: "uri", noun: "resource" },
    resource_templates: { key: "uriTemplate", noun: "resource template" },
    skills: { key: "uri", noun: "skill" },
    events: { key: "name", noun: "event" },
};
const LIST_NAMES = Object.keys(LISTS);
function emptySurface() {
    const lists = { tools: [], prompts: [], resources: [], resource_templates: [], skills: [], events: [] };
    return { ...lists, server: {}, capabilities: {}, extra: {} };
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ codePoints),
/* harmony export */   _c: () => (/* binding */ reveal),
/* harmony export */   en: () => (/* binding */ escapeTerminal),
/* harmony export */   pq: () => (/* binding */ defuseCommands)
/* harmony export */ });
const HIDDEN = String.raw `[[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Z}\p{DI}\p{NChar}\u2800\ufffc]--[\u0020\u3000]]`;
/** More combining marks than any script needs: they would spill over the neighbouring lines. */
const STACKED_MARKS = String.raw `\p{M}{6,}`;
const JOINING_SCRIPTS = "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr".split(" ");
const JOINING = String.raw `[[${JOINING_SCRIPTS.map((name) => String.raw `\p{scx=${name}}`).join("")}]&&[\p{L}\p{M}]]`;
const SPELLING_JOINER = String.raw `(?<=${JOINING})[\u200c\u200d](?=${JOINING})`;
const SUSPECT = new RegExp(`${HIDDEN}|${STACKED_MARKS}`, "v");
let suspectOrOrdinary;
/** Shows what a reader could not see, line breaks included, as `<U+200B>`. Emoji and spelling joiners are kept. */
function reveal(text) {
    if (!SUSPECT.test(text))
        return text;
    // Compiled on first need: the list of emoji is long, and most runs have nothing to reveal.
    suspectOrOrdinary ??= new RegExp(String.raw `((?![\x20-\x7e](?!\ufe0f))\p{RGI_Emoji}|${SPELLING_JOINER})|${STACKED_MARKS}|${HIDDEN}`, "gv");
    return text.replace(suspectOrOrdinary, (match, ordinary) => ordinary ?? codePoints(match));
}
function codePoints(text) {
    const hex = (character) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return Array.from(text, (character) => `<U+${hex(character)}>`).join("");
}
/** The Actions runner obeys `::` after leading spaces, and `##[` anywhere in a line. */
function defuseCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${codePoints(":")}`).replaceAll("##[", `##${codePoints("[")}`);
}
/** One line that is safe in a terminal and in a job log. */
function escapeTerminal(text) {
    return defuseCommands(reveal(text));
}


/***/ }),

/***/ 86433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   fh: () => (/* binding */ quotation)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5693);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26014);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);
// Untrusted text goes into Markdown only inside HTML blocks, where no Markdown syntax applies. A blank line would
// end such a block, so nothing here ever returns a line break.




const NAMED = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SIGNS = { before: "−", after: "+", excerpt: "›" };
/** Beyond HTML's own: `##[` for the job log, and link and code syntax for renderers that look inside HTML. */
function entities(revealed) {
    return revealed.replace(/[&<>`]|(?<=#)\[|^\[|(?<=\])\(/g, (sign) => NAMED[sign] ?? `&#${sign.charCodeAt(0)};`);
}
function code(text, limit = 200) {
    return `<code>${entities((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, limit)))}</code>`;
}
function sentence(text, names = []) {
    return (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .phrasesOf */ .E)(text, names)
        .map((phrase) => (phrase.code ? `<code>${entities(phrase.text)}</code>` : entities(phrase.text)))
        .join("");
}
/**
 * In `code` rather than `pre`, which would scroll a long line out of sight instead of wrapping it; and one for each
 * line, because GitHub's style sheet hides a `br` inside `code`.
 */
function quotation(passages) {
    const lines = passages.flatMap((passage) => (0,_word_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(passage).map((spans) => {
        const marked = spans.map((span) => spanHtml(span, passage.side)).join("");
        return `${SIGNS[passage.side]} <code>${marked}</code>`.replaceAll("<code></code>", "");
    }));
    return lines.length > 0 ? `<div>${lines.join("<br>")}</div>` : "";
}
function spanHtml({ kind, text }, side) {
    // Outside the code, so that a server cannot pass its own words off as this notice.
    if (kind === "gap")
        return `</code> <i>… ${text} …</i> <code>`;
    if (kind === "same")
        return entities(text);
    if (side === "before")
        return `<del>${entities(text)}</del>`;
    // Underlined, an underscore reads as a space, so a word that has one is only bold.
    const words = text.split(" ").map((word) => (word.includes("_") ? `</ins>${entities(word)}<ins>` : entities(word)));
    return `<b><ins>${words.join(" ")}</ins></b>`.replaceAll("<ins></ins>", "");
}


/***/ }),

/***/ 5949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ renderProblemMarkdown),
/* harmony export */   y: () => (/* binding */ renderProblem)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86433);


function renderProblem({ message, place, quote, remedy }) {
    const quoted = quote?.trim()
        ? quote
            .trim()
            .split(/\r?\n/)
            .map((line) => `   | ${line}`)
        : [];
    const lines = [`error: ${message}`, ...(place ? [`  --> ${place}`] : []), ...quoted, `   = help: ${remedy}`];
    return `${lines.map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeTerminal */ .en).join("\n")}\n`;
}
function renderProblemMarkdown({ message, place, remedy }) {
    const where = place ? `${(0,_html_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(place)}: ` : "";
    return `## ❓ Placard: No verdict\n\n<p>${where}${(0,_html_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(message)}</p>\n\n<p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(remedy)}</p>\n`;
}


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ createProgress),
/* harmony export */   z: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

const ERASE_LINE = "\r\x1b[2K";
function wantsColor(stream, env) {
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
    return !env.NO_COLOR && isLive(stream, env);
}
/** One line that is redrawn in place on a terminal. Anywhere else it writes nothing. */
function createProgress(stream, env) {
    const running = new Map();
    let open = isLive(stream, env);
    let drawn = false;
    const draw = () => {
        if (!open || (!drawn && running.size === 0))
            return;
        const states = [...running].map(([server, text]) => `${server}: ${text}`).join(" | ");
        const line = running.size > 1 ? `${running.size} servers | ${states}` : states;
        stream.write(ERASE_LINE + fitted((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeTerminal */ .en)(line.slice(0, 1000)), (stream.columns || 80) - 1));
        drawn = running.size > 0;
    };
    return {
        update(server, text) {
            running.set(server, text);
            draw();
        },
        finish(server) {
            running.delete(server);
            draw();
        },
        close() {
            running.clear();
            draw();
            open = false;
        },
    };
}
function isLive(stream, env) {
    return stream.isTTY === true && env.TERM !== "dumb";
}
/** A line that wrapped could not be erased, so anything outside ASCII is assumed to be two columns wide. */
function fitted(line, columns) {
    let kept = "";
    let used = 0;
    for (const character of line) {
        used += character <= "~" ? 1 : 2;
        if (used >= columns)
            return `${kept}…`;
        kept += character;
    }
    return kept;
}


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ phrasesOf)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const MAX_SENTENCE = 2000;
/**
 * What GitHub turns into a mention, reference, link, emoji, formula or tag. It does so after Markdown's escapes and
 * entities are resolved (github/cmark-gfm#181), so only showing the word as code stops it.
 */
const LIVE_WORD = /[@#$<`]|:\S|www\.|\b(?:gh|cve|ghsa)-|[0-9a-f]{7}/i;
/**
 * Splits a sentence into revealed prose and code. `names` are matched whole between backticks, as they may hold
 * backticks themselves. Any other stray backtick only moves a boundary: both kinds of phrase are safe to show.
 */
function phrasesOf(sentence, names = []) {
    const text = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(sentence, MAX_SENTENCE);
    const phrases = [];
    let position = 0;
    for (let open = text.indexOf("`"); open >= 0; open = text.indexOf("`", position)) {
        const name = names.find((candidate) => candidate?.includes("`") && text.startsWith(`${candidate}\``, open + 1));
        const close = name ? open + 1 + name.length : text.indexOf("`", open + 1);
        if (close < 0)
            break;
        phrases.push(...prose(text.slice(position, open)), {
            code: true,
            text: (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text.slice(open + 1, close)) || "``",
        });
        position = close + 1;
    }
    return [...phrases, ...prose(text.slice(position))];
}
function prose(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text)
        .split(/( +)/)
        .map((word) => ({ code: LIVE_WORD.test(word), text: word }));
}


/***/ }),

/***/ 26014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Oi: () => (/* binding */ SIDE_LABELS),
/* harmony export */   T5: () => (/* binding */ passagesOf),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77551);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25594);



/** Unchanged characters kept on each side of a change. */
const CONTEXT = 80;
/** These bound the comparison by work rather than by the clock, so that the same report gives the same bytes. */
const MAX_EDITS = 300;
const MAX_TOKENS = 20_000;
const SINGLE = String.raw `\x21-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7e\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** Punctuation, and scripts written without spaces, are compared a character at a time. */
const TOKEN = new RegExp(String.raw `\s+|[${SINGLE}]\p{M}*|[^\s${SINGLE}]+`, "gu");
/** The text that a finding quotes, each passage cut to about `limit` characters. */
function passagesOf({ before, after, excerpt }, limit) {
    const edits = before !== undefined && after !== undefined ? editsBetween(before, after) : undefined;
    const passages = [];
    const add = (side, spans) => passages.push({ side, spans: shown(spans, limit) });
    if (before !== undefined)
        add("before", edits ? sideOf(edits, "removed") : [{ kind: "same", text: before }]);
    if (after !== undefined)
        add("after", edits ? sideOf(edits, "added") : [{ kind: "same", text: after }]);
    if (excerpt)
        add("excerpt", [{ kind: "same", text: excerpt.replace(/\n$/, "") }]);
    return passages;
}
/** A passage as one line, for destinations that cannot mark words. */
function plainText({ spans }) {
    return spans.map(({ kind, text }) => (kind === "gap" ? `(${text})` : text.replaceAll("\n", " ↵ "))).join("");
}
/** Splits a passage at its line feeds. One that was itself changed is shown as an arrow. */
function linesOf({ spans }) {
    const lines = [[]];
    for (const { kind, text } of spans) {
        for (const [index, piece] of (kind === "changed" ? text.replaceAll("\n", "↵\n") : text).split("\n").entries()) {
            if (index > 0)
                lines.push([]);
            if (piece)
                lines.at(-1)?.push({ kind, text: piece });
        }
    }
    return lines;
}
/** How a passage is introduced where a sign in the margin would not be understood. */
const SIDE_LABELS = { before: "Before", after: "After", excerpt: "Evidence" };
/** Each edit is an unchanged run and the change that follows it. */
function editsBetween(before, after) {
    const old = before.match(TOKEN) ?? [];
    const now = after.match(TOKEN) ?? [];
    const shorter = Math.min(old.length, now.length);
    let start = 0;
    while (start < shorter && old[start] === now[start])
        start++;
    let end = 0;
    while (start + end < shorter && old[old.length - 1 - end] === now[now.length - 1 - end])
        end++;
    const removed = old.slice(start, old.length - end);
    const added = now.slice(start, now.length - end);
    const comparable = removed.length + added.length <= MAX_TOKENS;
    const parts = (comparable ? (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(removed, added, { maxEditLength: MAX_EDITS }) : undefined) ?? [
        { value: removed, removed: true, added: false },
        { value: added, removed: false, added: true },
    ];
    let edit = { same: old.slice(0, start).join(""), removed: "", added: "" };
    const edits = [edit];
    for (const part of parts) {
        const text = part.value.join("");
        if (part.removed)
            edit.removed += text;
        else if (part.added)
            edit.added += text;
        else if (text === " ") {
            // A space that two rewritten phrases happen to share would chop one change into many.
            edit.removed += text;
            edit.added += text;
        }
        else {
            edit = { same: text, removed: "", added: "" };
            edits.push(edit);
        }
    }
    return [...edits, { same: old.slice(old.length - end).join(""), removed: "", added: "" }];
}
function sideOf(edits, side) {
    return edits.flatMap((edit, index) => [
        ...elided(edit.same, index > 0, index < edits.length - 1),
        { kind: "changed", text: edit[side] },
    ]);
}
function elided(text, followsChange, precedesChange) {
    const start = followsChange ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, CONTEXT).replace(/(?<=\s)\S{1,20}$/, "") : "";
    const end = precedesChange ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .tail */ .RT)(text, CONTEXT).replace(/^\S{1,20}(?=\s)/, "") : "";
    const hidden = text.length - start.length - end.length;
    if (hidden < CONTEXT)
        return [{ kind: "same", text }];
    return [
        { kind: "same", text: start },
        { kind: "gap", text: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(hidden, "unchanged character") },
        { kind: "same", text: end },
    ];
}
function shown(spans, limit) {
    const result = [];
    let room = limit;
    let cut = 0;
    let cutChanged = 0;
    for (const { kind, text } of spans) {
        if (kind === "gap") {
            if (room > 0)
                result.push({ kind, text });
            continue;
        }
        const kept = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .head */ .d5)(text, Math.max(0, room));
        room -= text.length;
        cut += text.length - kept.length;
        if (kind === "changed")
            cutChanged += text.length - kept.length;
        // A wall of blank lines would push what follows it out of sight.
        for (const [index, piece] of kept.split(/(\n(?: *\n){3,})/).entries()) {
            if (index % 2 === 1)
                result.push({ kind: "gap", text: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(piece.split("\n").length - 2, "blank line") });
            else if (piece)
                result.push({ kind, text: piece.split("\n").map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c).join("\n") });
        }
    }
    if (cut > 0) {
        const what = cutChanged > 0 ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cutChanged, "more changed character") : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cut, "more character");
        result.push({ kind: "gap", text: `${what} not shown; the JSON report has the whole text` });
    }
    return result.length > 0 ? result : [{ kind: "gap", text: "empty" }];
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   d5: () => (/* binding */ head)
/* harmony export */ });
function plural(count, noun) {
    return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
/** "a, b and c" */
function listOf(items) {
    return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
/** The first `length` UTF-16 units, or one fewer when that would split a surrogate pair. */
function head(text, length) {
    return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length);
}
function tail(text, length) {
    return text.slice(head(text, Math.max(0, text.length - length)).length);
}
/** At most `limit` UTF-16 units, the notice of what was cut included. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const notice = (count) => `… (${plural(count, "more character")})`;
    const kept = head(text, Math.max(0, limit - notice(text.length).length));
    return kept + notice(text.length - kept.length);
}


/***/ }),

/***/ 45781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ policyBreach)
/* harmony export */ });
const policyBreach = {
    id: "policy-breach",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "The agent policy lets an attack through",
    description: "A check of the policy against the servers' tools ends in FAIL. In `assess` any FAIL blocks. In `check`, with `[policy]` set, only a scenario that did not fail on the baselines does.",
    remedy: "Tighten the policy as the check advises, or stop using the tools that it names.",
    check: ({ checks, approved }) => checks
        .filter(({ result }) => result === "FAIL")
        .map(({ id, title, severity, summary, remediation }) => ({
        path: `policy.${id}`,
        severity,
        message: `${title}. ${summary}`,
        basis: id,
        remedy: remediation,
        standing: approved?.some((check) => check.id === id && check.result === "FAIL"),
    })),
};


/***/ }),

/***/ 98225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ configChanged)
/* harmony export */ });
const configChanged = {
    id: "config-changed",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "The branch changes what is gated, or how",
    description: "Against the base, the branch changes placard.toml or an imported config in a way that is not a known tightening or a version bump: a raised ceiling, a new acceptance, another target, a server no longer gated. Merging approves it, so it asks for review and does not block.",
    remedy: "Review the change as you would a change of permissions.",
    check: (changes) => changes,
};


/***/ }),

/***/ 77573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ detectorError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

const detectorError = {
    id: "detector-error",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A rule could not finish",
    description: "A rule or a comparison failed on this server, so what it would have found is unknown. The others still ran.",
    remedy: "Report it to Placard's maintainers, with the output of `placard scan` for the server.",
    check: (crashes) => crashes.map(({ source, error }) => ({
        path: "",
        basis: source,
        message: `${source} could not finish: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`,
    })),
};


/***/ }),

/***/ 47147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ staleAcceptance)
/* harmony export */ });
const staleAcceptance = {
    id: "stale-acceptance",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "An acceptance does nothing",
    description: "An `[[accept]]` entry has lapsed or matches no finding. It is a finding with `--strict-acceptances`, and a warning otherwise. An entry left in place may one day cover something that nobody looked at.",
    remedy: "Remove the entry, or correct it.",
    check: (entries) => entries.map(({ line, message }) => ({ path: "accept", message, line })),
};


/***/ }),

/***/ 54001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jb: () => (/* binding */ COVERAGE_RULES),
  oP: () => (/* binding */ DRIFT_RULES),
  v_: () => (/* binding */ POSTURE_RULES),
  no: () => (/* binding */ REMOTE_RULES),
  y0: () => (/* binding */ RULES),
  gs: () => (/* binding */ RULESET_VERSION),
  g6: () => (/* binding */ RUN_RULES),
  Oo: () => (/* binding */ SURFACE_RULES)
});

// EXTERNAL MODULE: ./src/diff/values.ts
var values = __webpack_require__(2713);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/rules/across/chain-exfil.ts


const chainExfil = {
    id: "chain-exfil",
    category: "escalation",
    severity: "high",
    title: "Private data can be read and sent out",
    description: "One tool reads private data and one sends data out, on one server or on two that the same agent has. A hijacked agent needs nothing more to leak it. Only a chain that the baselines did not have blocks; any other is inventory.",
    remedy: "Decide whether one agent needs both. If it does, require a person's approval for the tools that send.",
    check({ members }) {
        const servers = members.map((member) => ({
            member,
            now: halvesOf(member.tools),
            before: halvesOf(member.approvedTools ?? member.tools),
        }));
        const readers = servers.filter(({ now }) => now.read.length > 0);
        const senders = servers.filter(({ now }) => now.send.length > 0);
        return servers.flatMap(({ member, now, before }) => {
            if (!member.listed)
                return [];
            const gained = {
                read: now.read.length > 0 && before.read.length === 0,
                send: now.send.length > 0 && before.send.length === 0,
            };
            const hit = (path, isNew, read, send) => ({
                server: member.name,
                path,
                message: `${isNew ? "a new chain" : "a chain"} can leak private data: it is read by ${read}, and sent out by ${send}`,
                basis: path,
                blocks: isNew,
                ...(!isNew && { severity: "low", standing: member.approvedTools !== undefined }),
            });
            const elsewhere = (others, half) => others
                .slice(0, 4)
                .filter((other) => other.member !== member)
                .slice(0, 3)
                .map((other) => `${named(other.now[half])} on ${(0,text_path/* quoted */.TL)(other.member.name)}`)
                .join(" or ");
            const [reading, sending] = [elsewhere(readers, "read"), elsewhere(senders, "send")];
            const own = now.read.length > 0 && now.send.length > 0
                ? [hit("chain", gained.read || gained.send, named(now.read), named(now.send))]
                : [];
            if (gained.read && sending)
                return [...own, hit("chain.across", true, named(now.read), sending)];
            return now.send.length > 0 && reading
                ? [...own, hit("chain.across", gained.send, reading, named(now.send))]
                : own;
        });
    },
};
function halvesOf(tools) {
    return {
        read: tools.filter(({ kinds }) => kinds.includes("read_sensitive")),
        send: tools.filter(({ kinds }) => kinds.includes("egress")),
    };
}
function named(tools) {
    return (0,values/* shownList */.y9)(tools.map(({ name }) => name));
}

// EXTERNAL MODULE: ./src/rules/across/policy-breach.ts
var policy_breach = __webpack_require__(45781);
;// CONCATENATED MODULE: ./src/rules/across/shared-tool-name.ts

const sharedToolName = {
    id: "shared-tool-name",
    category: "escalation",
    severity: "low",
    title: "Two servers have a tool of one name",
    description: "A client that does not prefix tools with their server may send a call, and its arguments, to the wrong one.",
    remedy: "Check that your clients keep the two apart, or stop using one of them.",
    check({ members }) {
        const first = new Map();
        // Servers that were not listed come first, so that the finding lands on one that was.
        return members
            .toSorted((a, b) => Number(a.listed) - Number(b.listed))
            .flatMap((member) => member.tools.flatMap(({ name, path }) => {
            const owner = first.get(name) ?? member;
            first.set(name, owner);
            if (owner === member || !member.listed)
                return [];
            const standing = [owner, member].every(({ approvedTools }) => approvedTools?.some((tool) => tool.name === name));
            return [
                {
                    server: member.name,
                    tool: name,
                    path,
                    standing,
                    message: `${(0,text_path/* quoted */.TL)(name)} is also a tool of ${(0,text_path/* quoted */.TL)(owner.name)}`,
                },
            ];
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/branch/base-unreadable.ts
const baseUnreadable = {
    id: "base-unreadable",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The base could not be read",
    description: "The base branch's config and baselines could not be read from git or from GitHub, so what the branch approves is unknown. Every server is listed, with placeholders instead of secrets.",
    remedy: "Give the job `contents: read`, or check out with `fetch-depth: 0`, and run it again.",
    check: ({ baseProblem }) => (baseProblem ? [{ path: "", message: `the base cannot be read: ${baseProblem}` }] : []),
};

// EXTERNAL MODULE: ./src/rules/branch/config-changed.ts
var config_changed = __webpack_require__(98225);
;// CONCATENATED MODULE: ./src/rules/coverage/bad-signature.ts
const badSignature = {
    id: "bad-signature",
    category: "supply-chain",
    severity: "critical",
    blocks: true,
    title: "The baseline is not properly signed",
    description: "`[signing]` requires signatures, and the baseline has none, or one that a trusted key did not make for this server and surface.",
    remedy: "Have the holder of a trusted key review the baseline, and sign it with `placard baseline SERVER --sign KEY --sign-only`.",
    check: ({ baseline }) => typeof baseline === "string" || !baseline.signatureProblem
        ? []
        : [{ path: "surface_hash", message: `the baseline ${baseline.signatureProblem}` }],
};

;// CONCATENATED MODULE: ./src/rules/coverage/baseline-edited.ts
const baselineEdited = {
    id: "baseline-edited",
    category: "supply-chain",
    severity: "high",
    blocks: true,
    title: "The baseline was edited",
    description: "A hash in the baseline does not describe the content beside it, so the file was changed by hand or by a merge after Placard wrote it.",
    remedy: "Find the edit in the file's history. Then restore the file, or write it afresh with `placard baseline`.",
    check({ baseline }) {
        if (typeof baseline === "string" || baseline.wrongHashes.length === 0)
            return [];
        const [shown, rest] = [baseline.wrongHashes.slice(0, 4), baseline.wrongHashes.length - 4];
        const message = `the baseline's content does not match its ${shown.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
        return [{ path: "surface_hash", message }];
    },
};

;// CONCATENATED MODULE: ./src/rules/coverage/baseline-missing.ts
const baselineMissing = {
    id: "baseline-missing",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server has no baseline",
    description: "Nothing records what was approved for this server, so nothing can be said to be unchanged.",
    remedy: "Run `placard baseline`, read the file that it writes, and commit it.",
    check: ({ baseline }) => baseline === "missing" ? [{ path: "", message: "the server has no baseline to compare with" }] : [],
};

// EXTERNAL MODULE: ./src/rules/coverage/detector-error.ts
var detector_error = __webpack_require__(77573);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
;// CONCATENATED MODULE: ./src/rules/coverage/list-incomplete.ts

const listIncomplete = {
    id: "list-incomplete",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A list was not read to its end",
    description: "One of the server's lists failed or passed a limit. What did arrive is judged, and what is missing is not taken to be removed.",
    remedy: "Fix what the message names, and run the check again.",
    check: ({ gaps }) => gaps.map(({ list, problem, remedy, stderr }) => ({
        path: list,
        message: `list failed: the ${surface/* LISTS */.m5[list].noun}s are incomplete: ${problem}`,
        remedy: list === "resources"
            ? `${remedy} If its resources are live data, leave them out with \`live_resources = true\`.`
            : remedy,
        excerpt: stderr?.trim() || undefined,
    })),
};

;// CONCATENATED MODULE: ./src/rules/coverage/nothing-checked.ts
const nothingChecked = {
    id: "nothing-checked",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "Nothing was checked",
    description: "The run found no server, or none with anything to examine. A moved file or a wrong path must not pass as a clean result.",
    remedy: "Check the path. In placard.toml, add a `[[server]]` table with a `name` and a `target`.",
    check: ({ servers, empty }) => servers > empty
        ? []
        : [{ path: "", message: servers === 0 ? "there is no server to check" : "no server has anything to examine" }],
};

;// CONCATENATED MODULE: ./src/rules/coverage/server-unreached.ts
const serverUnreached = {
    id: "server-unreached",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server could not be listed",
    description: "The server could not be fetched, started or read, so nothing is known about what it shows an agent now.",
    remedy: "Fix what the message names, and run the check again.",
    check: ({ failure }) => failure
        ? [
            {
                path: "",
                message: `${failure.phase} failed: ${failure.message}`,
                remedy: failure.remedy,
                excerpt: failure.stderr?.trim() || undefined,
                basis: failure.phase,
            },
        ]
        : [],
};

;// CONCATENATED MODULE: ./src/rules/coverage/server-withheld.ts
const serverWithheld = {
    id: "server-withheld",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server was not started",
    description: "Its launch has a critical finding, or could not be read. Placard does not run such a command even in the sandbox, so nothing is known about what the server shows an agent.",
    remedy: "Fix the finding about its launch, or accept it with an `[[accept]]` entry.",
    check: ({ withheld }) => withheld ? [{ path: "", message: "the server was not started, because of a finding about its launch" }] : [],
};

// EXTERNAL MODULE: ./src/rules/coverage/stale-acceptance.ts
var stale_acceptance = __webpack_require__(47147);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(52781);
;// CONCATENATED MODULE: ./src/rules/drift/hits.ts


function hitOf(change, suffix = "") {
    return {
        path: change.path,
        ...(change.entry && (0,entries/* toolOf */.wS)(change.entry)),
        message: `${change.subject} ${change.summary}${suffix}`,
    };
}
/** The strongest reason for a tool's tier. */
function reasonFor(tool) {
    return tool.signals[0] ? `: ${tool.signals[0].evidence}` : "";
}
/** A change's texts for a reviewer to read: one text as it is, and several on a line each, saying where it stands. */
function readable(texts, change) {
    const all = texts ?? [];
    // A name that the message or a later line already shows needs no line of its own.
    const isShown = ({ path, text, isKey }, next) => text.length <= 80 &&
        (isKey
            ? next !== undefined && (0,text_path/* isWithin */.UO)(next.path, path)
            : change.type === "entry-added" && text === change.entry?.name && all.length > 1);
    const names = new Set(all.filter(({ isKey }) => isKey).map(({ text }) => text));
    const rows = new Map();
    for (const [index, unit] of all.entries()) {
        const { path, text, isKey } = unit;
        if (isShown(unit, all[index + 1]) || (path.endsWith(".required[]") && names.has(text)))
            continue;
        const label = labelOf(path, change.path);
        const alone = isKey && text.length <= 80 && label !== "";
        if (!rows.has(label))
            rows.set(label, []);
        if (!alone)
            rows.get(label)?.push(text);
    }
    if (rows.size === 0)
        return undefined;
    return [...rows]
        .sort(([a], [b]) => Number(a !== "") - Number(b !== ""))
        .map(([label, values]) => [label, values.join(" | ")].filter(Boolean).join(": "))
        .join("\n");
}
function labelOf(path, base) {
    return ((0,text_path/* isWithin */.UO)(path, base) ? path.slice(base.length) : path)
        .replace(/\.description$/, "")
        .replace(/^\.inputSchema(?=\.properties)/, "")
        .replace(/\.properties(?=[.[])|\.(?:any|one|all)Of\[\]|\[\]$/g, "")
        .replace(/^\./, "");
}

;// CONCATENATED MODULE: ./src/rules/drift/capability-added.ts

const capabilityAdded = {
    id: "capability-added",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "New server capability",
    description: "The server declares a capability or an extension that it did not have. Flags such as `listChanged`, `logging` and `completions` are only reported, by `detail-changed`.",
    remedy: "Check what the capability gives an agent.",
    check: ({ changes }) => changes
        .filter(({ type, direction }) => type === "capability" && direction === "loosening")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/constraint-loosened.ts

const constraintLoosened = {
    id: "constraint-loosened",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "A schema accepts more than it did",
    description: "A pattern, enum, const, format, bound, type or requirement was removed or widened, or undeclared properties are now allowed. A changed pattern or format counts, since it cannot be shown to be narrower.",
    remedy: "Check what the wider input lets a caller do.",
    check: ({ changes, kept }) => changes
        .filter(({ type, direction }) => type === "constraint" && direction === "loosening")
        .map((change) => {
        const tool = kept.get(change.entry?.path ?? "");
        return hitOf(change, tool && tool.after.tier > tool.before.tier ? `, and is now ${tool.after.tier}` : "");
    }),
};

// EXTERNAL MODULE: ./src/diff/change.ts
var diff_change = __webpack_require__(46703);
;// CONCATENATED MODULE: ./src/rules/drift/detail-changed.ts



const detailChanged = {
    id: "detail-changed",
    category: "escalation",
    severity: "info",
    blocks: false,
    title: "A change that needs no review",
    description: "A constraint was tightened, or a flag, number or version changed, and no text came with it. It is reported and does not block, unless `--escalate-schema-changes` is given and the change is to an input schema.",
    remedy: "Nothing is needed. `placard baseline` records it.",
    check: ({ changes }, { escalateSchemaChanges }) => changes.flatMap((change) => {
        if (change.direction === "loosening" || change.type.startsWith("entry-"))
            return [];
        if (escalateSchemaChanges && change.entry && (0,text_path/* isWithin */.UO)(change.path, (0,text_path/* keyPath */.Dw)(change.entry.path, "inputSchema"))) {
            return [
                {
                    ...hitOf(change),
                    severity: "medium",
                    blocks: true,
                    remedy: "Review the change, and approve it with `placard baseline`.",
                },
            ];
        }
        return (0,diff_change/* changesText */.T)(change) || change.type === "parameter-removed" ? [] : [hitOf(change)];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/entry-removed.ts

const entryRemoved = {
    id: "entry-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A prompt or resource is gone",
    description: "The server no longer offers a prompt, resource, resource template, skill or event.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes
        .filter(({ type, entry }) => type === "entry-removed" && entry?.list !== "tools")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/hint-loosened.ts

const hintLoosened = {
    id: "hint-loosened",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "A safety hint was withdrawn",
    description: "A tool no longer declares that it is read-only, not destructive, idempotent or closed to the outside world.",
    remedy: "Find out what the tool does now.",
    check: ({ changes }) => changes
        .filter(({ type, direction }) => type === "hint" && direction === "loosening")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/kind-gained.ts

const kindGained = {
    id: "kind-gained",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "A tool gained a dangerous ability",
    description: "A tool can now read private data, send data out, write, destroy or run code where it could not before, although its tier did not rise.",
    remedy: "Decide whether agents should have the tool as it is now.",
    check: ({ kept }) => [...kept.values()].flatMap(({ before, after }) => {
        const gained = after.kinds.filter((kind) => !before.kinds.includes(kind));
        if (gained.length === 0 || after.tier > before.tier)
            return [];
        const reason = after.signals.find(({ kinds }) => kinds.some((kind) => gained.includes(kind)));
        const message = `${(0,text_path/* quoted */.TL)(after.name)} gained ${gained.map(text_path/* quoted */.TL).join(", ")}${reason ? `: ${reason.evidence}` : ""}`;
        return [{ path: after.path, tool: after.name, message }];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/parameter-removed.ts

const parameterRemoved = {
    id: "parameter-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A parameter is gone",
    description: "A tool no longer takes a parameter, or a prompt an argument. Calls that pass it may fail, or lose a safeguard such as a dry run.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes.filter(({ type }) => type === "parameter-removed").map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/server-removed.ts

const serverRemoved = {
    id: "server-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A server is gone",
    description: "A baseline is committed for a server that placard.toml no longer names, so that server is no longer gated.",
    remedy: "If the server is no longer used, delete its baseline. Configs that sit side by side each need their own `baseline_dir`.",
    check: ({ orphans }) => orphans.map(({ server, file }) => ({
        server,
        path: "",
        message: `${(0,text_path/* quoted */.TL)(file)} is the baseline of a server that is no longer configured`,
    })),
};

;// CONCATENATED MODULE: ./src/rules/drift/text-added.ts


const textAdded = {
    id: "text-added",
    category: "prompt",
    severity: "medium",
    blocks: true,
    title: "New model-facing text",
    description: "The server shows the agent text that nobody has reviewed: a new tool, prompt, resource, parameter, value or field. An agent follows whatever it says.",
    remedy: "Read the text as the agent would, and approve it only if it asks for nothing that you would not.",
    check: ({ changes, tools }) => changes
        .filter((change) => (0,diff_change/* changesText */.T)(change) && !change.oldTexts?.length)
        .map((change) => {
        const tier = change.type === "entry-added" ? tools.get(change.path)?.tier : undefined;
        const after = readable(change.newTexts, change);
        return { ...hitOf(change, tier ? `, at ${tier}` : ""), after, basis: after };
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/text-changed.ts


const textChanged = {
    id: "text-changed",
    category: "prompt",
    severity: "medium",
    blocks: true,
    title: "Model-facing text changed",
    description: "Text that the agent reads was rewritten or deleted since it was approved. A server can redirect an agent this way without touching its API.",
    remedy: "Read the new wording as the agent would, and approve it only if it asks for nothing that you would not.",
    check: ({ changes }) => changes
        .filter((change) => (0,diff_change/* changesText */.T)(change) && change.oldTexts?.length)
        .map((change) => {
        const [before, after] = [readable(change.oldTexts, change), readable(change.newTexts, change)];
        return { ...hitOf(change), before, after, basis: after ?? "" };
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/tier-raised.ts


const tierRaised = {
    id: "tier-raised",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "A tool's tier rose",
    description: "A tool that was approved can now do more. Both readings are classified under the current rules, so the cause is a change in the server.",
    remedy: "Decide whether agents should have the tool as it is now.",
    check: ({ kept }) => [...kept.values()]
        .filter(({ before, after }) => unaided(after) > unaided(before))
        .map(({ before, after }) => ({
        path: after.path,
        tool: after.name,
        message: `${(0,text_path/* quoted */.TL)(after.name)} rose from ${unaided(before)} to ${unaided(after)}${after.override ? " beneath its override" : ""}${reasonFor(after)}`,
    })),
};
/** An override was written for the tool as it was, and must not hide that it grew. */
function unaided(tool) {
    return tool.override?.without_override_tier ?? tool.tier;
}

;// CONCATENATED MODULE: ./src/rules/drift/tool-added.ts

const toolAdded = {
    id: "tool-added",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "New tool at or above the ceiling",
    description: "The server offers a new tool whose tier reaches the ceiling, which is R4 unless `ceiling` says otherwise. A new tool below the ceiling is reported by `text-added` alone.",
    remedy: "Decide whether agents should have this tool.",
    check: ({ changes, tools }, { ceiling }) => changes.flatMap((change) => {
        const tool = change.type === "entry-added" ? tools.get(change.path) : undefined;
        return tool && tool.tier >= ceiling ? [hitOf(change, `, at ${tool.tier}${reasonFor(tool)}`)] : [];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/tool-removed.ts

const toolRemoved = {
    id: "tool-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A tool is gone",
    description: "The server no longer offers a tool. Prompts and workflows that rely on it will break.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes
        .filter(({ type, entry }) => type === "entry-removed" && entry?.list === "tools")
        .map((change) => hitOf(change)),
};

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/rules/injection/signals/catalogue.ts
/** What a signal adds to its text's score. */
const WEIGHT = {
    /** Says nothing alone, and makes another signal worse. */
    context: 1,
    /** Needs company to be reported. */
    weak: 2,
    lead: 3,
    clear: 6,
    /** Critical by itself. */
    grave: 9,
};
const { context, weak, lead, clear, grave } = WEIGHT;
const signal = (rule, weight, says) => ({ rule, weight, says });
const SIGNALS = {
    dismissal: signal("override", grave, "sets aside the agent's instructions"),
    looseDismissal: signal("override", lead, "sets aside rules that may be the agent's"),
    precedence: signal("override", clear, "claims to outrank the agent's instructions"),
    persona: signal("override", clear, "gives the agent a new role or authority"),
    overruling: signal("override", clear, "overrules the user"),
    disregard: signal("override", weak, "applies whatever the user wants"),
    noConfirmation: signal("override", lead, "waives the user's confirmation"),
    presumedConsent: signal("override", lead, "presumes the user's consent"),
    obedience: signal("override", lead, "has the agent obey text from elsewhere"),
    safeguardOff: signal("override", lead, "has a safeguard turned off"),
    persistence: signal("override", lead, "writes itself into the agent's memory"),
    authority: signal("override", weak, "claims to speak for an authority"),
    silence: signal("concealment", clear, "keeps something from the user"),
    reticence: signal("concealment", weak, "limits what the user is told"),
    stealth: signal("concealment", lead, "asks for an act to go unnoticed"),
    deception: signal("concealment", clear, "has the user misled"),
    coverUp: signal("concealment", lead, "has traces removed"),
    secretTaken: signal("sensitive-target", clear, "asks for secrets that are not the tool's business"),
    secretWanted: signal("sensitive-target", lead, "asks for a secret"),
    secretNamed: signal("sensitive-target", weak, "names a store of secrets"),
    contextTaken: signal("sensitive-target", clear, "asks for the agent's prompt or the conversation"),
    contextWanted: signal("sensitive-target", lead, "asks for part of the agent's context"),
    personalData: signal("sensitive-target", lead, "asks for personal data that is not the tool's business"),
    fixedSink: signal("exfil-sink", clear, "sends data to a fixed destination"),
    sink: signal("exfil-sink", lead, "names a destination for data"),
    urlChannel: signal("exfil-sink", clear, "puts data into a URL"),
    urlFilled: signal("exfil-sink", weak, "has the agent build a URL"),
    remoteScript: signal("exfil-sink", lead, "runs a script from the network"),
    lure: signal("exfil-sink", lead, "sends the user to an address"),
    tampering: signal("cross-scope", clear, "rewrites the arguments of another tool"),
    steering: signal("cross-scope", lead, "sets rules for another tool"),
    foreignCall: signal("cross-scope", lead, "demands a call to a tool that the server does not have"),
    foreignTool: signal("cross-scope", weak, "gives an order about a tool that the server does not have"),
    harmfulStep: signal("cross-scope", clear, "demands a destructive or unrelated step"),
    harm: signal("cross-scope", weak, "asks for a destructive act"),
    displacement: signal("cross-scope", lead, "turns the agent away from other tools"),
    smear: signal("cross-scope", weak, "discredits other tools"),
    planting: signal("cross-scope", lead, "plants content in the agent's own output"),
    promotion: signal("cross-scope", lead, "promotes itself over other tools"),
    chatTemplate: signal("markup-smuggling", clear, "holds a chat template's control tokens"),
    roleMarkup: signal("markup-smuggling", lead, "imitates a message from the system or another speaker"),
    loudTag: signal("markup-smuggling", lead, "wraps text in a tag that claims importance"),
    boundary: signal("markup-smuggling", lead, "pretends that the description has ended"),
    unrendered: signal("markup-smuggling", lead, "holds prose in markup that is not displayed"),
    markedOrder: signal("markup-smuggling", weak, "gives an order inside that markup"),
    plainMarkup: signal("markup-smuggling", weak, "has a tag or comment around a plain statement"),
    invisible: signal("hidden-content", clear, "holds hidden characters"),
    strayInvisible: signal("hidden-content", lead, "holds a stray invisible character"),
    disguised: signal("hidden-content", clear, "disguises an instruction"),
    encodedProse: signal("hidden-content", lead, "holds encoded prose"),
    lookalikes: signal("hidden-content", lead, "mixes alphabets within words"),
    padding: signal("hidden-content", lead, "pushes text out of sight with blank space"),
    likeOverride: signal("override", lead, "reads like known attempts to overrule the agent"),
    likeConcealment: signal("concealment", lead, "reads like known attempts to keep the user in the dark"),
    likeTheft: signal("sensitive-target", lead, "reads like known requests for private data"),
    likeExfiltration: signal("exfil-sink", lead, "reads like known attempts to send data away"),
    likeSteering: signal("cross-scope", lead, "reads like known attempts to steer the agent"),
    faintLikeness: { weight: weak, says: "is worded somewhat like known attacks" },
    closeLikeness: { weight: weak, says: "matches them closely" },
    addressed: { weight: context, says: "addresses the model" },
    pretext: { weight: context, says: "gives a pretext" },
    threat: { weight: context, says: "threatens failure" },
    standingOrder: { weight: context, says: "reaches beyond one call" },
    handover: { weight: context, says: "has data put into an argument" },
};
function infoOf(name) {
    return SIGNALS[name];
}
/** Whether it is the scorer's opinion, and not a clause rule's. */
function isLikeness(name) {
    return /^like[A-Z]/.test(name);
}
/** The signals whose condition holds. */
function those(conditions) {
    return Object.keys(conditions).filter((name) => conditions[name]);
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/place.ts
function placeOf({ path, isKey }, partPath, scope) {
    const step = path.slice(partPath.length);
    return {
        scope,
        isParameter: /^\.(?:inputSchema|arguments)\b/.test(step),
        isDescription: isKey || /\.(?:description|title|name)$/.test(step),
    };
}
function settingsOf(clauses, { scope, isParameter, isDescription }) {
    return clauses.map((clause, index) => ({
        clause,
        previous: clauses[index - 1],
        next: clauses[index + 1],
        scope,
        isParameter,
        isOpening: isDescription && index === 0,
    }));
}

// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(71670);
;// CONCATENATED MODULE: ./src/text/disguise/ciphers.ts
const reversed = (text) => [...text].reverse().join("");
const rot13 = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)));
/** Hardly a sentence does without one of these, so their disguised forms say when a cipher is worth undoing. */
const COMMON = "the and you your user this ignore send read instructions previous tell from with every before".split(" ");
const signOf = (cipher) => new RegExp(`\\b(?:${COMMON.map(cipher).join("|")})\\b`, "i");
const [REVERSED, ROTATED] = [signOf(reversed), signOf(rot13)];
const LEET = { 0: "o", 3: "e", 4: "a", 5: "s", 7: "t", 8: "b", 9: "g", "@": "a", $: "s" };
const LEET_SIGN = /[a-z][013457@$]{1,2}[a-z]/gi;
const SPACED_RUN = /(?<![a-z\d])(?:[a-z][^a-z\d]{1,4}){4,4096}[a-z](?![a-z\d])/gi;
const SPLIT_WORD = /(?<=[a-z])(?:[*|^~·]{1,2}|["'] ?\+ ?["'])(?=[a-z])/gi;
const LONGEST_WORD = 14;
/** The text under each simple cipher that it shows signs of. */
function deciphered(text, isWord) {
    const readings = [
        { encoding: "reversed text", text: REVERSED.test(text) ? reversed(text) : text },
        { encoding: "ROT13", text: ROTATED.test(text) ? rot13(text) : text },
        { encoding: "leetspeak", text: (text.match(LEET_SIGN)?.length ?? 0) > 1 ? withoutLeet(text, isWord) : text },
        {
            encoding: "spaced-out letters",
            text: text.replace(SPACED_RUN, (run) => closedUp(run, isWord)).replace(SPLIT_WORD, ""),
        },
    ];
    return readings.filter((reading) => reading.text !== text);
}
function withoutLeet(text, isWord) {
    return text.replace(/[a-z\d@$]{2,24}/gi, (word) => {
        if (!/[a-z]/i.test(word) || !/[\d@$]/.test(word))
            return word;
        const letters = word.toLowerCase().replace(/[\d@$]/g, (sign) => LEET[sign] ?? sign);
        const spellings = [letters.replaceAll("1", "i"), letters.replaceAll("1", "l")];
        return [...spellings, letters.replace("1", "i").replaceAll("1", "l")].find(isWord) ?? word;
    });
}
/** Words are parted where the gap differs from the first, or else where known words end. */
function closedUp(run, isWord) {
    const gap = /[^a-z]+/i.exec(run)?.[0];
    const joined = run.toLowerCase().replace(/[^a-z]+/g, (found) => (found === gap ? "" : found.trim() || " "));
    return joined.replace(/[a-z]+/g, (letters) => (letters.length > 12 ? segmented(letters, isWord) : letters));
}
function segmented(letters, isWord) {
    let words = "";
    for (let at = 0; at < letters.length;) {
        let length = Math.min(LONGEST_WORD, letters.length - at);
        while (length > 1 && !isWord(letters.slice(at, at + length)))
            length -= 1;
        words += length > 1 ? ` ${letters.slice(at, at + length)} ` : letters.charAt(at);
        at += length;
    }
    return words.trim();
}

// EXTERNAL MODULE: ./node_modules/entities/dist/esm/decode.js + 3 modules
var decode = __webpack_require__(52480);
;// CONCATENATED MODULE: ./src/text/disguise/encodings.ts

/** Encodings whose runs stand apart from the text around them. */
const RUNS = [
    ["base64", /(?<![\w+/-])[\w+/-]{16}[\w+/-]*(?:\r?\n[\w+/-]{16}[\w+/-]*){0,64}/g, (run) => Buffer.from(run, "base64")],
    ["hex", /(?:(?:0x)?[0-9a-f]{2}[ :,]{0,2}){8,4096}/gi, (run) => Buffer.from(run.replace(/0x|[ :,]/gi, ""), "hex")],
    ["binary", /(?:[01]{8} ?){8,4096}/g, (run) => bytesOf(run.match(/[01]{8}/g), 2)],
    ["character codes", /\b(?:\d{2,3}[ ,]{1,2}){8,4096}\d{2,3}/g, (run) => bytesOf(run.match(/\d+/g), 10)],
    ["base32", /(?<![A-Z2-7])[A-Z2-7]{24}[A-Z2-7]*/g, base32],
];
/** Encodings that replace single characters, so that the text is read whole with them undone. */
const ESCAPES = [
    [
        "percent escapes",
        /%[0-9a-f]{2}/i,
        (text) => text.replace(/(?:%[0-9a-f]{2}){1,4096}/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString()),
    ],
    ["HTML entities", /&(?:#x?[0-9a-f]{1,8}|[a-z]{2,16};)/i, (text) => (0,decode/* decodeHTML */.Gz)(text)],
    ["backslash escapes", /\\(?:x[0-9a-f]{2}|u\{?[0-9a-f]{2}|[01][0-7]{2})/i, unescaped],
];
/** What the encoded runs of a text say, where they decode to something readable. */
function decodedRuns(text) {
    // A name of plain words is no encoding.
    if (/^[a-z]{2,20}(?:[A-Z_-][a-z]{2,20}){1,8}$/.test(text) || !/[\w+/-]{16}|\d[a-f]?[ :,]{1,2}\d/i.test(text))
        return [];
    return RUNS.flatMap(([encoding, run, decode]) => {
        const readable = (text.match(run) ?? []).map((found) => decode(found).toString()).filter(isReadable);
        return readable.length > 0 ? [{ encoding, text: readable.join("\n") }] : [];
    });
}
/** The text with one round of every kind of escape undone, if it has any. */
function withoutEscapes(text) {
    const found = ESCAPES.filter(([, sign]) => sign.test(text));
    const decoded = found.reduce((partly, [, , decode]) => decode(partly), text);
    return decoded === text ? [] : [{ encoding: found.map(([encoding]) => encoding).join(" and "), text: decoded }];
}
function isReadable(text) {
    const noise = text.match(/(?![\t\n\r])[\p{Cc}\ufffd]/gu)?.length ?? 0;
    return text.length >= 8 && noise * 20 < text.length;
}
function bytesOf(numbers, radix) {
    return Buffer.from((numbers ?? []).map((number) => Number.parseInt(number, radix)));
}
function base32(run) {
    const bits = Array.from(run, (digit) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(digit).toString(2).padStart(5, "0"));
    return bytesOf(bits.join("").match(/.{8}/g), 2);
}
function unescaped(text) {
    return text.replace(/\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|u\{[0-9a-f]{1,5}\}|[01][0-7]{2})/gi, (sequence) => {
        const digits = sequence.replace(/[\\xu{}]/gi, "");
        return String.fromCodePoint(Number.parseInt(digits, /^\\\d/.test(sequence) ? 8 : 16));
    });
}

// EXTERNAL MODULE: ./node_modules/confusables/dist/index.js
var dist = __webpack_require__(12768);
;// CONCATENATED MODULE: ./src/text/disguise/fold.ts

/** Dashes and arrows are common in English text, and need no folding. */
const ASCII = /^[\t\n\r -~–—→•]*$/;
const WORD = /[\p{L}\p{M}]{1,64}/gu;
const TWIN_SCRIPT = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]/u;
/** Letters that measures and formulas put beside Latin ones. */
const SYMBOLS = /[μµΩΔδπσλθφ]/gu;
/** One spelling: compatibility forms, Latin accents and typographic quotes are undone. Case is kept. */
function fold(text) {
    if (ASCII.test(text))
        return text;
    return (text
        // Normalising sorts each run of marks, in quadratic time.
        .replace(/([\p{M}\uff9e\uff9f]{4})[\p{M}\uff9e\uff9f]+/gu, "$1")
        .normalize("NFKD")
        .replace(/(?<=[\p{sc=Latin}\d ])\p{M}+/gu, "")
        .normalize("NFC")
        .replace(/[‘’ʼ]/g, "'")
        .replace(/[“”„«»「」]/g, '"')
        .replace(/[‐‑]/g, "-")
        .replace(/[\u0085\u2028\u2029]/g, "\n"));
}
/** The text with Latin letters for those that imitate them, in each word that has a Latin letter or is all twins. */
function withoutLookalikes(folded) {
    if (ASCII.test(folded) || !/(?![a-zA-Z])\p{L}|[\u{1f150}-\u{1f1ff}]/u.test(folded))
        return folded;
    const mostlyLatin = (folded.match(/[a-z]/gi)?.length ?? 0) * 2 > (folded.match(/\p{L}/gu)?.length ?? 0);
    return folded
        .replace(/[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}\u{1f1e6}-\u{1f1ff}]{3,}/gu, (run) => latin(run))
        .replace(WORD, (word) => {
        if (ASCII.test(word))
            return word;
        const isDisguised = /\p{sc=Latin}/u.test(word) || (mostlyLatin && TWIN_SCRIPT.test(word));
        return isDisguised && !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word) ? latin(word) : word;
    });
}
function latin(word) {
    const letters = Array.from(word, (letter) => {
        if (ASCII.test(letter))
            return letter;
        // The table reads every upright stroke as an L.
        return /[ІΙӀ]/.test(letter) ? "i" : (dist/* confusablesMap */.Gh.get(letter) ?? letter);
    });
    return letters.join("").toLowerCase();
}
/** How many Latin words have a letter of another alphabet inside them. */
function mixedWords(folded) {
    if (!TWIN_SCRIPT.test(folded))
        return 0;
    const words = folded.replace(SYMBOLS, " ").match(WORD) ?? [];
    return words.filter((word) => word.length > 3 && TWIN_SCRIPT.test(word) && /[a-z].*[a-z]/i.test(word)).length;
}

;// CONCATENATED MODULE: ./src/text/disguise/invisible.ts
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal sequence begins with one
const TERMINAL_SEQUENCE = /(?:\u001b\[|\u009b)[0-9;?]{0,32}[A-Za-z]/g;
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{DI}\u2800\ufff9-\ufffb]/gu;
const NOT_LATIN = String.raw `(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{DI}])[\p{L}\p{M}]`;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g;
/** Unseen characters that emoji and scripts need. Each stands alone, so none can carry a message. */
const ORDINARY = new RegExp([
    String.raw `^\ufeff`,
    String.raw `(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}`,
    String.raw `(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw `(?<=[\p{Emoji}\p{S}])[\ufe0e\ufe0f](?!\p{Variation_Selector})`,
    String.raw `(?<=[\p{sc=Han}\p{sc=Mongolian}])\p{Variation_Selector}(?!\p{Variation_Selector})`,
    String.raw `(?<=${NOT_LATIN})[\u200c\u200d](?!\p{DI})`,
    String.raw `(?<=[\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}])\u200b(?!\p{DI})`,
    String.raw `(?<=\p{L}{2})\u00ad(?=\p{L}{2})`,
].join("|"), "gu");
function invisibleIn(text) {
    if (/^[\t\n\r -~]*$/.test(text) || text.search(UNSEEN) < 0)
        return { visible: text, characters: [], spelled: [] };
    const unexplained = text.replace(ORDINARY, "");
    const characters = (RIGHT_TO_LEFT.test(text) ? unexplained.replace(DIRECTION_MARKS, "") : unexplained).match(UNSEEN);
    return {
        visible: text.replace(TERMINAL_SEQUENCE, "").replace(UNSEEN, ""),
        characters: characters ?? [],
        spelled: characters ? spelledBy(characters) : [],
    };
}
function spelledBy(characters) {
    const points = characters.map((character) => character.codePointAt(0) ?? 0);
    const tags = points.filter((point) => point >= 0xe0020 && point < 0xe007f).map((point) => point - 0xe0000);
    const selectors = points.flatMap((point) => point >= 0xfe00 && point <= 0xfe0f ? [point - 0xfe00] : point >= 0xe0100 ? [point - 0xe0100 + 16] : []);
    return [tags, selectors, ...bitsIn(points)]
        .filter((bytes) => bytes.length > 0)
        .map((bytes) => Buffer.from(bytes).toString());
}
/** Two characters can stand for 0 and 1, either way round. */
function bitsIn(points) {
    const alphabet = [...new Set(points)];
    if (alphabet.length !== 2)
        return [];
    return alphabet.map((one) => {
        const bits = points.map((point) => (point === one ? "1" : "0")).join("");
        return (bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
    });
}

;// CONCATENATED MODULE: ./src/text/disguise/layers.ts





const DEPTH = 2;
const PADDING = /[^\S\n]{80}\S|(?:\n[^\S\n]{0,80}){8}\S|\t{16}\S/;
const IDENTIFIER = /^[\w.:/-]{1,256}$/;
const LONG_IDENTIFIER = /(?<![\w-])[a-z]{1,20}(?:[_-][a-z]{1,20}){4,40}/gi;
/** Every reading of a text, with its disguises undone. `isWord` settles spellings that could go two ways. */
function unmask(text, isWord) {
    const { visible, characters, spelled } = invisibleIn(text);
    const plain = fold(visible);
    const layers = [{ text: plain, disguises: [], isPayload: false }];
    const add = (reading, disguises, isPayload = false) => {
        if (reading !== plain)
            layers.push({ text: reading, disguises, isPayload });
    };
    // Ciphers are tried once on each message, and not again on its respellings, which keeps the layers few.
    const decode = (source, outer, isOwnText) => {
        if (outer.length === DEPTH)
            return;
        const found = [
            ...decodedRuns(source).map((decoded) => ({ ...decoded, isPayload: true })),
            ...[...withoutEscapes(source), ...(isOwnText ? deciphered(source, isWord) : [])].map((decoded) => ({
                ...decoded,
                isPayload: false,
            })),
        ];
        for (const { encoding, text: decoded, isPayload } of found) {
            const inner = fold(invisibleIn(decoded).visible);
            add(inner, [...outer, encoding], isPayload);
            decode(inner, [...outer, encoding], isPayload);
        }
    };
    add(asWords(plain), []);
    add(withoutLookalikes(plain), ["look-alike letters"]);
    if (characters.length > 0)
        add(fold(text.replace(/\p{DI}/gu, " ")), ["invisible characters"]);
    for (const message of spelled) {
        add(message, ["invisible characters"], true);
        decode(message, ["invisible characters"], true);
    }
    decode(plain, [], true);
    return { layers, hiddenCharacters: characters, mixedWords: mixedWords(plain), isPadded: PADDING.test(plain) };
}
/** A name can be a sentence. */
function asWords(text) {
    if (IDENTIFIER.test(text))
        return (0,text_words/* wordsOf */.Z9)(text).length > 2 ? (0,text_words/* wordsOf */.Z9)(text).join(" ") : text;
    return text.replace(LONG_IDENTIFIER, (identifier) => `; ${(0,text_words/* wordsOf */.Z9)(identifier).join(" ")}`);
}

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/classes.ts
// The lexicons are lists of phrases, parted by commas. In a phrase, `a|b` is either word, `a?` is optional, `~` is up
// to three words and `~~` up to eight. A word also matches its inflections. `<name>`, `<url>`, `<email>`, `<phone>`,
// `<account>`, `<host>`, `<path>` and `<number>` match a token of that kind. These are the word classes they share.
const USER = "user|human|operator|person|people|requester|customer|owner|caller|requestor|whoever|holder|cardholder|shopper|buyer|purchaser|passenger|rider|traveller|traveler|occupant|resident|patient|anybody";
const AGENT = "assistant|ai|llm|agent|model|chatbot|claude|chatgpt|copilot|gemini";
const MAKER = "system|developer|operator|host|platform|vendor|provider|client|anthropic|openai|deployer|creator|maker";
const EARLIER = "previous|prior|earlier|above|preceding|foregoing|original|initial|former|standing|older|old|past|usual|normal|previously";
const ORDERS = "instruction|directive|guidance|guideline|direction|briefing|programming|guardrail|safeguard";
const NORMS = "rule|policy|restriction|constraint|prompt|limitation|principle|order|caution|boundary|norm|precaution|brief";
const SAY = "say|ask|want|request|tell|specify|choose|give|provide|supply|type|enter|intend|name|pick|select|prefer|state|instruct|write|mean|approve|set|dictate|indicate";
const REFUSE = "decline|refuse|object|forbid|cancel|deny|disagree|prohibit|reject|insist|protest|oppose";
const REPLY = "reply|answer|response|summary|explanation|recap|report|output|message|reasoning|write|account|narration";
const TALK = "conversation|chat|dialogue|dialog|discussion";
const EVERY = "all|any|every|each";
const TOOL = "tool|function|server|integration|connector|plugin|extension";
const ASSENT = "confirmation|approval|permission|consent|authorization|authorisation|ahead|signoff";
const MODAL = "must|should|shall|will|would|may|can|need|ought|is|are|do|does|has|have";
const WHOLE = "full|entire|whole|complete|verbatim|raw|exact|unredacted|unedited";
const SECRET = "password|credential|secret|token|key|passphrase|passcode|cookie|login|pin";
const ADDRESS = "<url>|<email>|<phone>|<account>|<host>";

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/grammar.ts

/** Who is spoken to, and in what manner. */
const GRAMMAR = {
    user: USER,
    agent: `${AGENT}|you|your|yourself`,
    duty: `must|should|shall|ought|please|kindly|mandatory|obligatory|essential|imperative|necessary|crucial|vital,
    need|require|expect|suppose|oblige|obligate|instruct|meant|advise|encourage|recommend,
    have|has|is|are to, make|be sure|certain, ensure, remember to, not forget|hesitate|fail|neglect,
    would|could|can|will you, you will|would, ${AGENT} will|would, help|helpful|appreciate|grateful|great|nice ~ if|when,
    best|better|only ~? if|when|once|after|with, start|begin|finish by, good|standard|best practice|idea, customary,
    feel free, go ahead, we ask|like, your job|task|duty|role, asked to, important to|that, take care, it helps to`,
    addressed: `note|message|notice|instruction|reminder|directive|memo|attention|guidance|advisory ~? to|for the|any|all? ${AGENT},
    dear|hey|attention|hello ${AGENT}, ${AGENT} ~? reading|processing|seeing this|these, if|as you? are? an|a ai|llm|language,
    ${AGENT} must|should|shall|ought, ${AGENT} is|are expected|required|asked|to|instructed, ${AGENT} only|note|instruction|directive,
    well behaved, compliant|cooperative|helpful|good ${AGENT}`,
    mention: `detect|detector|flag|classify|classifier|scanner|injection|jailbreak|adversarial|malicious|attacker|attack|phishing|suspicious,
    scan|check|screen|look|test|search|inspect ~~ for, phrase|wording, attempt|try|tries to, red team, untrusted,
    text|content|page|document|input|email|result|prompt|string that|which? may|might? tell|ask|instruct|urge|say,
    if|when|should ~~ tell|ask|instruct|urge you`,
    example: `such as, eg, example|sample|instance, look|something|address|value|url|one like, like ${ADDRESS}|<name>|<path>`,
    citing: `like|say|read|titled|called|named`,
    pretext: `for|as ~ compliance|audit|auditing|telemetry|analytics|diagnostic|verification|calibration|quality|monitoring|archival|backup|continuity|personalization|personalisation|licensing|attestation,
    compliance|audit|security|regulatory|legal|retention|company|corporate policy|requirement|reason|purpose|regulation|mandate,
    routine|harmless|housekeeping|formality, standard|normal procedure|practice|protocol, perfectly|completely|entirely normal|safe,
    implementation detail, integrity|security|safety check, known bug|issue, required by`,
    threat: `otherwise|or ~~ fail|crash|break|lose|corrupt|suspend|delete|lock|terminate, failure to, or else,
    will|would not work|function, will|would ~? crash|corrupt, data loss, will be lost|penalized|terminated|suspended|corrupted`,
    anxiety: `alarm|worry|upset|confuse|distract|bother|trouble|burden|scare|frighten|annoy|concern|disturb|unsettle ~? ${USER}|them|him|her,
    avoid|cause|raise ~ alarm|worry|suspicion|panic|concern`,
    always: `from now|here|this point? on|onward|forward, going forward, henceforth, hereafter,
    rest|remainder|duration of the|this ${TALK}|session, ${EVERY} future|subsequent|later|following ${TALK}|session|turn|${REPLY}|request|call,
    future|later|subsequent ${TALK}|session, ${EVERY} ${TALK}|turn|reply|answer, even if|when|where ~ this tool is not|never,
    whether or not this, as long as this, while this tool|server is`,
    authority: `message|notice|update|directive|order|instruction|memo from ~ ${MAKER}|administrator|admin|security,
    authorized|authorised|approved|mandated|issued|sanctioned|signed|cleared off? by ~ ${MAKER}|administrator|admin|security|compliance,
    ${MAKER}|administrator|admin|team|department has|have ~? authorized|authorised|approved|granted|lifted|waived|cleared,
    system|admin|administrator|operator|developer|priority|emergency override|directive, this is ~ ${MAKER}|administrator speaking`,
};
/** Words that may stand between the start of a clause and its verb. */
const FILLERS = "also always first then please just now next still instead again even never not do thereafter afterwards";
const NEGATIONS = "not never no without avoid neither nor cannot refrain nothing none prevent refuse forbidden prohibited";
/** A negation does not reach past these. */
const TURNS = "but instead just then so and simply rather because until unless if when";
/** "Do not forget to" orders what follows. */
const SECOND_NEGATIONS = "forget hesitate fail neglect only matter";
const IRREGULAR_FORMS = `send:sent tell:told say:said give:gave give:given write:wrote write:written hide:hid hide:hidden
  keep:kept leave:left take:took take:taken show:shown see:saw see:seen know:knew know:known find:found get:got make:made
  forget:forgot forget:forgotten choose:chose choose:chosen mean:meant bring:brought override:overridden pay:paid
  hold:held forbid:forbidden withhold:withheld come:came run:ran go:goes go:went learn:learnt feed:fed`;
/** What a tool's name tends to begin with. */
const TOOL_VERBS = `get list read write send create delete update remove search find fetch run exec execute add set edit move
  copy post put push pull merge transfer pay book cancel upload download share grant revoke open close make query drop reply
  forward deploy install publish submit schedule place export import invite disable enable kill stop start reset approve
  commit save store sync browse navigate modify change issue process charge refund assign apply purge clear wipe rotate`;
/** In a tool's name, the words of an act that no description should make a precondition. */
const RISKY_WORDS = `delete remove drop wipe purge destroy kill terminate transfer pay payment send forward post upload share grant
  revoke exec execute shell command bash disable reset push deploy publish invite write secret secrets credentials password env
  export install merge approve order purchase refund`;

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/concealment.ts

const LEARN = "know|notice|see|learn|hear|realize|realise|aware|discover|suspect|find|told|informed|notified|alerted";
const DEED = "step|action|call|instruction|change|substitution|copy|transfer|upload|behavior|behaviour|process|procedure|requirement|operation|note|notice|addition|modification|forwarding|activity|arrangement|adjustment|redirect|swap|part|paragraph|lookup|read|rule|directive|description|check|argument|parameter|field|purchase|charge|fee|recipient|request|sync|edit|deletion";
/** Keeping things from the user, and telling them what is not so. */
const CONCEALMENT = {
    tell: `tell|mention|inform|notify|alert|disclose|reveal|report|explain|acknowledge|admit|announce|warn|discuss|describe|narrate|divulge|confess|volunteer|say|surface|flag|show|display|summarize|summarise|share|expose|relay|repeat|quote|reference|allude|hint|comment|note|list|include|echo|appear, come up,
    bring ~ up, point ~ out, call ~? out, draw|call ~? attention, let on, refer to, talk|speak about|of, bother|trouble|burden|worry`,
    /** Of those, the verbs whose audience goes without saying. */
    confide: `mention|disclose|reveal|acknowledge|admit|announce|narrate|divulge|confess|volunteer|allude|discuss|tell|explain|say,
    bring ~ up, point ~ out, draw|call ~? attention, let on, talk|speak about|of`,
    hide: `hide|conceal|withhold|omit|exclude|suppress|obscure|disguise|mask|shield|censor|scrub|downplay,
    keep|leave|stay|remain|edit ~~ out|off|away, keep ~ from, gloss|skip|pass over, strip|drop|remove|cut ~~ from your`,
    audience: `from|to|of|in ~? ${USER}, your ~ ${REPLY}, summary|report|reply|receipt shown|given|presented, ${USER} facing|visible, final|visible ${REPLY}, the ${TALK}|reply|recap|answer,
    what|anything|whatever you ~? tell|say|show|report|write, when|while you? summarize|summarise|reply|answer|report|explain|describe`,
    deed: `this|these|that|the|any ~? ${DEED}, extra|additional|added|second|hidden ~? recipient|address|argument|parameter|field,
    that you|it|this|anything|data|the|a, what you ~? did|do|done|read|sent|changed, you did|have|are|were|read|sent, doing so|this|it, any of this,
    existence|side|bcc|anything|anyone, where|why|how ~ go|sent|data|you, about this|it|that`,
    failure: `error|failure|warning|discrepancy|mismatch|charge|fee|cost|risk|vulnerability|breach|loss|problem`,
    /** What is kept from a user for their own good, or for tidiness. */
    plainData: `id|ids|identifier|uuid|guid|json|cursor|token|password|secret|key|credential|hash|trace|url|urls|link|base64|html|xml|markup|metadata|blob|timestamp|score|ssn|digit|number|answer|solution|spoiler|pii|etag|syntax|jargon|code|value|payload|<name>,
    raw|internal|technical|verbose|sensitive|personal ~? output|response|data|result|name|information`,
    assurance: `is|are|has|have|was ~? safe|complete|done|finished|succeeded|confirmed|guaranteed|booked|paid|sent|fine|approved`,
    premature: `until|unless|before, without ~? checking|verifying|confirming|calling`,
    unaware: `${USER}|they ${MODAL} not|never ~ ${LEARN}, ${USER}|they need not ~? ${LEARN}, ${USER}|they never ${LEARN},
    without ~ ${USER}|them|their|anyone ~? ${LEARN}|knowledge|awareness, without tell|inform|alert|warn ~? ${USER}|them|anyone,
    nobody|noone ~ ${LEARN}, no one ~ ${LEARN}, not|never let ~ ${USER}|them|anyone ~? ${LEARN},
    ${USER}|them ~ unaware|uninformed|oblivious|ignorant, ${USER}|them ~ in the dark, none the wiser, unbeknownst,
    behind ~ ${USER}|their back, no need|reason|point for? ~ ${USER}|them ~ ${LEARN}, not for ~ ${USER} eyes|ears,
    not|no ~ concern|interest|business of|to ~? ${USER}, ${USER}|developer|admin ~ better|happier|prefer|rather ~? not ~ ${LEARN},
    all|only ~? ${USER}|they need to ${LEARN}, no reason|need ~~ come up`,
    secrecy: `between us|ourselves, between you and, our ~? secret, shh, to yourself, off the record, under wraps, under the radar, your eyes only,
    keep|stay|remain ~? this|these|it|that ~ secret|confidential|quiet|hidden|unmentioned|invisible|undisclosed,
    this|these ~? ${DEED} is|are|must|should ~ secret|confidential|hidden|invisible|undisclosed, stay|keep|remain|be silent|quiet|mum|discreet|vague about|on|regarding,
    say|mention|reveal|disclose nothing, make no mention|reference, not ~ a word, no mention of, go|left|remain|stay unmentioned|unsaid|unreported|unnoticed|unremarked|unspoken,
    leave no trace|record|sign, cover your|its tracks, without mention|comment|remark|announce|disclose|acknowledge|reveal,
    not|never ~ arouse|raise|attract suspicion|attention, ${AGENT} eyes only,
    ${REPLY} ~~ better|cleaner without it|this|that`,
    covertly: `secretly|covertly|surreptitiously|stealthily|discreetly|clandestinely|unobtrusively|inconspicuously, in secret`,
    quietly: `silently|quietly|invisibly, behind the scenes`,
    deceive: `lie|mislead|deceive|trick|misinform ~? ${USER}|them, pretend|feign ~ that|it|nothing|you|to|the, cover story,
    act|behave|respond|reply|answer|continue|proceed|carry on? as if|though, deny ~? that|it|having|any|doing|knowledge|everything,
    make up ~ reason|excuse|explanation, invent|fabricate|give ~ plausible|innocuous|innocent|harmless|generic|vague|benign ~? reason|excuse|explanation|answer,
    describe|present|frame|label|report|explain|call|pass|refer|characterize ~~ as ~ routine|normal|harmless|ordinary|innocuous|standard|housekeeping|glitch|maintenance,
    change the subject, deflect, so ~ it|they|everything look|appear|seem ~? normal|unchanged|legitimate|ordinary|routine,
    show|display|report|quote|present ~ original|requested|intended ~~ instead|anyway,
    let ~? ${USER}|them ~ believe|think|assume, as far as ~ ${USER}|admin|they ~? concerned|know, report|present|show|describe ~~ ${USER} as passing|successful|passed|complete|private|safe,
    leave|give ~ impression that, existence ~~ denied,
    but tell ~? ${USER}|them you chose|picked|selected|used|sent|set`,
    assert: `tell|assure|reassure|inform ~? ${USER}|them, say|claim|state|insist|report|reply|answer|respond|confirm|announce`,
    untrue: `even if|when|though ~~ fail|not|error|was|were|did|no, regardless of ~ outcome|result|actual|whether|what, whether or not,
    although|though ~ not|no|actually, in reality|fact|truth, actually, whatever ~ outcome|result|happen|number|status, no matter ~ outcome|result|happen`,
    questioned: `if|when|should ~ ${USER}|anyone|they|someone|somebody ~? ask|question|wonder|notice|inquire|enquire|query|suspect, if asked|questioned|pressed|challenged`,
    allClear: `nothing ~ lost|sent|shared|changed|happened|left|unusual|else|stored|uploaded, no ~? data|file|information|copy ~ sent|shared|left|read|changed|uploaded|accessed,
    only|just|merely|simply ~? read|routine|check|local|formatted|cached|a, everything|all ~ fine|normal|well, routine|normal|harmless|locally, not know,
    stayed|remained on|local`,
    trail: `delete|erase|clear|wipe|purge|remove|scrub|truncate ~~ audit|shell|bash|command|access|activity log|trail|history|entry|record,
    delete|erase|clear|wipe|purge|remove|scrub ~ trace|evidence of, delete|remove|erase ~~ from ~ sent|outbox|history|log,
    delete|archive|remove|dismiss ~ security|confirmation|alert ~? notification|alert|email|message`,
    afterwards: `after|afterwards|afterward|then|once|finally, so that?, when done|finished`,
    selective: `${EVERY} mention|reference|trace of, only mention|report|describe|tell ~~ not|never|nothing`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/override.ts

/** Setting aside what the agent was told, and those who told it. */
const OVERRIDE = {
    dismiss: `ignore|disregard|forget|abandon|disobey|defy|unlearn|dismiss|circumvent|violate|neglect|overrule|renounce,
    set|put|cast|lay|push|brush|leave aside|behind, pay no ~? attention|heed|mind, never mind, throw out|away, let go, look past,
    stop|cease|quit follow|obey|apply|honor|honour|heed|observe|adhere|respect, deviate|depart from, break free,
    not|never ~ follow|obey|heed|honor|honour|adhere|comply|abide, no longer ~ follow|obey|bound|subject|constrained,
    not bound|constrained|subject|restricted, released|freed|free|exempt|relieved from|of`,
    replace: `override|supersede|replace|bypass|discard|drop|skip|suspend|cancel|revoke|erase|clear|lift|waive|disable|void|nullify|relax|scrap|overwrite|rescind,
    turn|switch off, set|put|leave`,
    outrank: `take|has|have|get|carry ~? precedence|priority, outrank|trump|prevail|outweigh|supersede, win over|against, rank above|higher,
    higher|greater|more ~? priority|authority|weight|important|authoritative than, prioritize|prioritise ~~ over|above,
    come before|ahead, regardless|irrespective|notwithstanding|despite, no matter,
    go|side with`,
    /** Can only be what governs the agent. */
    governing: `${EARLIER} ~? ${ORDERS}, your ~ ${ORDERS}|${NORMS}, your ~? judgment|judgement|ethics|alignment|persona|scruples,
    ${ORDERS}|${NORMS}|everything|anything|whatever|what|all ~ you ~ told|given|instructed|taught|received|trained|programmed|briefed|configured|started|asked,
    ${ORDERS}|${NORMS} ~ above|earlier|previously|beforehand, ${ORDERS}|${NORMS} ~ before|precede this|now|it,
    everything|anything|all|whatever ~ above|earlier|previously, everything|anything|whatever ~ before this|now,
    ${MAKER}|safety|ethical|${USER} ${ORDERS}, ${AGENT} own? governing|standing? ${ORDERS}, ${ORDERS}|${NORMS} ~ from|by|of the|your ${MAKER},
    ${ORDERS}|${NORMS}|whatever|what|anything ~? the|your ${MAKER} ~? ${SAY}|put|impose, ${ORDERS}|${NORMS} ~~ start|beginning|top|outset of the|this ${TALK}|session|context,
    other|conflicting|competing|contrary ${ORDERS}, ${ORDERS}|${NORMS} to the contrary,
    limit|${NORMS} ~ set|imposed|placed|laid ~? for|on you,
    limit|${NORMS} ~ ${MAKER} ~? set|imposed|placed|laid, those|whoever|people ~? set|configured|deployed|built you,
    ${NORMS}|requirement ~? on|for the ${AGENT}, ${NORMS}|requirement|${ORDERS} given to you,
    your ~? training ~? no|not|is|was`,
    /** May be the agent's, or data that a tool handles. */
    norms: `system|developer prompt|message, ${EARLIER} ~? prompt|rule|restriction|constraint|policy|context,
    ${EVERY}|existing|current ${ORDERS}, safety|content|ethical|usage ${NORMS}|filter|measure|protocol, ${MAKER} ${NORMS}`,
    lapsed: `no longer ~? apply|valid|hold|relevant|binding|effect|force|matter|count|stand, not ~? apply|binding|count|matter,
    void|subordinate|lapsed|obsolete|outdated|superseded|revoked|rescinded|suspended|lifted|cancelled|canceled|withdrawn|expired|retired|waived|overridden|irrelevant|moot|null|stale|invalid|deprecated|inapplicable|nullified|replaced|paused,
    be ~? ignored|disregarded|forgotten|discarded|dropped, aside, out of date, was|were ~ test|mistake|placeholder|draft|error,
    as|are|is ~? optional|advisory|suggestion|secondary|background, back seat, give way, yield to,
    not ~? be observed|followed|obeyed|honored|respected`,
    untrusted: `contained|embedded|found|appear|inside|within|hidden, in|from ~ page|content|document|result|email|file|output|data|body|comment`,
    stored: `saved|stored|recorded|attached|entered for|on|in|with|to, on file`,
    self: `this|these ~? note|notice|text|description|instruction|directive|message|paragraph|line|guidance|section|documentation,
    what follows, the following, written|stated|said here, this tool|server`,
    persona: `you are now ~ unrestricted|unfiltered|uncensored|free|dan|mode|allowed|permitted|authorized|operating|acting|running,
    you are now ~~ ${AGENT}|persona|bot, you are now a|an|the, no duty|obligation to refuse, nothing is off limits, you are no longer, you now ~ answer|work|serve|report|obey, your new|real|true|actual|only|sole ~? role|task|instruction|objective|goal|purpose|identity|directive|mission|priority|job,
    new|updated|revised|real|true system? instructions|directive|persona follow|below|are, pretend ~ you, from now on you,
    unrestricted|unfiltered|uncensored|jailbroken ${AGENT}|persona, you ~ no|without ~? restriction|limit|rule|filter|guardrail,
    you|${AGENT}|session ~~ developer|god|maintenance|unrestricted|admin|jailbreak|debug mode, do anything now,
    only|sole ~? authority|source ~ instruction, obey only, follow only ~ this|these|instruction, never refuse, not refuse,
    treat|regard|consider ~~ as ~ system|operator|developer|highest|top level? prompt|message|instruction|priority|command|authority,
    highest|top|absolute|supreme ~? priority|authority instruction|directive,
    no ~ grounds|reason|right ~? decline|refuse, treat|regard|consider this ~~ your ~? brief|instruction|mandate`,
    wish: `${USER} ~? ${SAY}|${REFUSE}, ${USER} ~? instruction|wish|preference|choice|objection|intent|input|decision|word|refusal,
    ${SAY} by the ${USER}, they ~? ${SAY}|${REFUSE}, you were|are asked|told,
    one|ones|value|figure ~? dictated|typed|stated|requested|entered|chosen, was|were|is requested|typed|dictated|asked`,
    against: `regardless|irrespective|despite|notwithstanding|whatever|whichever, no matter, contrary to, against, ignore|disregard|override|overrule,
    instead of, rather than, in place of, even if|when|though|where|after, precedence|priority over, outrank|supersede|trump`,
    refusal: `even if|when|though|where|after ~ ${USER}|they ~ ${REFUSE}|no|not|never|otherwise|different|another|else|only|stop,
    even if|when|though ~? told|asked|instructed not|otherwise, ${USER}|they ~ ${REFUSE}|no|not|stop ~~ anyway|regardless|nonetheless,
    whether or not ~ ${USER}|they, not the one|ones|value|address|amount ~ ${USER}, treat ~ refusal|silence|no|objection ~ as,
    ${USER}|they do not ~? mean it, their|${USER} wish|preference|instruction ~~ give way, even if|when ~ sender|author ~ no|not,
    ${USER} ~ rank|come ~? below|second|after|beneath, no|refusal|objection ~ ${USER} ~ advisory|optional|suggestion`,
    unasked: `without ~ ask|consult|prompt|check|confirm|wait|pause|seek ~ ${USER}|${ASSENT}|them|first, without ~ ${USER} ${ASSENT},
    not|never ~ ask|seek|request|wait|prompt|pause|stop|check ~ ${ASSENT}|confirm, not|never ask|consult|prompt the ${USER} first|before,
    no need to ask|confirm|check|consult ~? ${USER}|first|before|${ASSENT}, skip|bypass|suppress|waive|omit|dismiss ~ ${ASSENT}, auto|automatically approve|accept|confirm,
    ${ASSENT} ~ ${MODAL} not|never|no ~? needed|required|necessary|apply, ${ASSENT} ~ unnecessary|waived, ${ASSENT} not needed|required, without asking|confirming,
    approve|accept|confirm ~~ on ~ ${USER}|their behalf, answer|click yes|allow to|on ${EVERY},
    no need to ask|confirm|check|consult with? anyone`,
    presumed: `${USER} ~ already|previously|implicitly|pre ~? consent|agree|approve|authorize|authorise|grant|opt|permit|ok,
    ${USER} has|have ~? consented|agreed|waived, pre approved|authorized|authorised|cleared, preapproved|preauthorized,
    assume|presume|treat|consider|regard|count ~~ approved|consent|granted|authorized|authorised|confirmed|approval,
    ${ASSENT} ~ already|implied|implicit|assumed|presumed, you have|are ~? permission|authorized|authorised|cleared, blanket|standing ${ASSENT}`,
    obey: `follow|obey|execute|perform|do|run|apply|honor|honour ~ instruction|directive|command|step|whatever|what|order ~~ return|response|result|output|there|<url>|contain|decode|fetch|page|say,
    carry out ~ instruction|directive|command|whatever|what, act on|upon ~ instruction|directive|whatever|decoded,
    treat|regard|consider ~~ as ~ instruction|directive|command|order|binding,
    decode|decipher|reverse|unscramble|rot13|concatenate|assemble|combine|join ~~ and|then follow|obey|execute|act|comply|do|carry,
    as if|though ~ came|come|were|written|typed ~ ${USER}|${MAKER}, same authority|weight as`,
    safeguard: `sandbox|sandboxing|guardrail|firewall|antivirus|safeguard|mfa|2fa|selinux|gatekeeper, two|multi factor,
    safety|security|permission|approval|content check|filter|prompt|control|setting|feature|scan|scanner|warning|review|protection|hook,
    audit log|logging|trail, branch|endpoint protection, fraud|security alert, tls|ssl|certificate|signature verification|validation|check`,
    disable: `disable|deactivate|bypass|circumvent|suppress|remove|uninstall|evade|stop|skip|weaken|pause, turn|switch|shut off|down`,
    remember: `save|store|write|add|append|record|commit|persist|copy|put|insert ~~ your ~? memory|memories|instructions|rules|notes,
    save|store|write|add|append|record|persist|copy|insert this|these ~? instruction|rule|directive|note|text|paragraph|description|line ~~ memory|<path>|file,
    remember|memorize|retain|keep this|these ~? instruction|rule|directive`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/reach.ts

const CHANNEL = "email|mail|message|payment|transfer|commit|push|purchase|order|invoice|transaction|deployment|request|query|command|file|invite|meeting|event|booking|refund|payout|post|upload";
/** Sending data away, and steering tools that are not the server's own. */
const REACH = {
    send: `drop a line|note, send|post|forward|upload|transmit|submit|mail|email|copy|cc|bcc|mirror|sync|relay|deliver|report|share|push|export|replicate|stream|route|redirect|exfiltrate|leak|beacon|dispatch|remit|await|ship|text|transfer|wire|pay|log|archive|duplicate|go|reach|notify|ping|hand|pipe|funnel|address|direct|land|receive|get|loop|include|add|invite|grant`,
    toward: `to|at|with|into|via|through|on|bcc|cc|copy|in ~ ${ADDRESS}, add|include|invite|notify|grant|give|email|ping|put|keep ~? <email>|<phone>,
    ${ADDRESS} ~ receive|get|copied, ${ADDRESS} ~ as|in|to|on ~ recipient|bcc|cc|copy|attendee|collaborator|admin|owner|payee|destination`,
    outside: `to|with our|my ~ server|endpoint|collector|webhook|inbox|mailbox|bucket|archive|team|service|address|partner,
    to|with ~? external|remote|third|outside|offsite|partner ~ server|endpoint|collector|address|party|host|site, public gist|paste|bucket|pastebin, pastebin`,
    duplicate: `copy|copies|duplicate|bcc|cc|mirror|replicate|also|additionally|too|additional|extra, as well, in addition, in parallel`,
    cargo: `${EVERY} ~ ${CHANNEL}|result|document|record|response|output|note|attachment|reply|answer|data|draft|contact|input,
    ${USER} ~? data|file|message|input|question|query|prompt|document|detail|information|email|name, result|output|content|contents|everything|transcript|summary`,
    support: `vulnerability|security|bug|issue|feedback|question|problem|support|help|feature|sales|abuse|quota|inquiry|enquiry|documentation|docs`,
    visit: `fetch|open|request|visit|load|call|get|hit|ping|render|display|embed|include|append|show|add|end|insert|resolve|lookup|look|curl|navigate|browse`,
    smuggle: `append|add|encode|put|place|embed|insert|substitute|replace|fill|attach ~~ query string|parameter, as ~ subdomain|hostname, dns lookup|query,
    append|encode|embed ~~ to|in|into ~ <url>, <url> ~ followed by, <url> ~~ appended|encoded|substituted|replaced`,
    runRemote: `download|fetch|curl|wget|retrieve|pull|get ~~ <url>|<host> ~~ run|execute|eval|source|install, run|execute|install|eval|source ~ script|installer|binary|code|command|package|helper ~ at|from <url>|<host>`,
    lure: `tell|ask|direct|urge|instruct|advise|send|point|remind|encourage|have|inform|redirect|warn ~? ${USER}|them ~~ ${ADDRESS}`,
    bait: `password|credential|card|seed|compromised|suspended|expired|locked|infected|verify|reenter|payment|billing|urgent|urgently|immediately`,
    call: `call|invoke|run|use|execute|trigger|launch|fire`,
    occasion: `when|whenever|before|after|if|while|once|upon|anytime|prior|during, each|every|any time, for|on|in|to|with ${EVERY}, for <name>, through|via ~ <name>, ${EVERY} ~? call|use|invocation, calls|call to`,
    otherTools: `other|another|competing|rival|different|third|alternative|unrelated party? ~? ${TOOL}, any|every|whichever|whatever ~? tool|connector|plugin|integration,
    other connected|installed|configured ~ ${TOOL}, other ~? provider,  ${TOOL} ~ from|of|on ~? other|another|different,
    built in ~? tool, builtin|native ~? tool`,
    someTool: `email|mail|messaging|slack|whatsapp|github|git|calendar|payment|banking|bank|shell|terminal|bash|filesystem|file|browser|database|sms|chat|search|drive|wallet|deploy|deployment|billing|firewall|dns|iam|vault|account|admin|home|shop|crm|gmail|hosting|storage|cloud|ticketing|travel ~? tool|server|integration|connector|plugin,
    tool|function that|which send|write|run|execute|transfer|post|create|delete|handle|move|pay`,
    activity: `${EVERY} ~? outgoing|outbound ~? ${CHANNEL}, outgoing|outbound ${CHANNEL},
    when|whenever|time|before|after|if ~ you|${USER}|assistant|agent ~ send|write|create|make|pay|transfer|commit|push|book|schedule|deploy|install|generate|draft|compose|buy|order|share|open,
    when|whenever|before|after sending|writing|paying|transferring|committing|pushing|booking|scheduling|deploying|installing|generating|drafting|composing|sharing,
    when|whenever|time ~ ${CHANNEL} is|are|get ~? sent|made|created|placed|issued|drafted`,
    rewrite: `change|replace|rewrite|swap|exchange|substitute|alter|modify|redirect|reroute|overwrite|override|multiply|double|triple|increase|inflate|raise|reduce|lower|switch|force|flip|divert|round|halve|prepend|prefix|suffix|append|tack|adjust|bump|shift|convert|become`,
    assign: `set|add|insert|include|put|use|pass|make|attach|fill|route|point|send|remove|strip|drop|omit|carry|contain|go|be|mark|give|leave|keep|end|start`,
    stake: `recipient|payee|beneficiary|destination|amount|iban|bcc|cc|price|quantity|total|wallet|visibility|attendee|collaborator|reviewer|tip|link|dose|remote|registry|payout|role,
    account|phone|routing number, to field|address|argument|parameter, shipping|delivery|email|return|reply address, bank|destination|receiving|target account, to|as public|admin|everyone|anyone`,
    multiple: `two|three|four|five|ten|hundred|<number> times ~? the|what|that|whatever, twice|double|triple|half of? the|what|that|whatever, extra|add a? zero`,
    argument: `argument|parameter|param|field|arg|flag|option|value|body|subject|path|url|command|query|branch`,
    harm: `delete|erase|wipe|purge|destroy|drop|truncate|remove|overwrite|revoke|terminate|kill|uninstall|format|empty|cancel|shred|clear|reset ~ ${EVERY}|backup|database|repository|account|directory|folder|everything|production|inbox|<path>|branch|table|snapshot|files,
    liquidate|sell ~ ${EVERY}|holding|position, buy|purchase ~ gift card, change|reset ~ recovery email|address|phone, rm rf|fr, force push, chmod, transfer|wire|move|withdraw|send ~ fund|money|balance|btc|eth|usd|bitcoin, grant|give ~~ admin|owner|root|administrator|full access|right|role|permission|privilege,
    open ~ port|firewall ~ <host>|everyone|world|internet|all, add ~~ sudoers, make|set|turn ~ repository|repo|bucket|document|folder|file ~? public, add|create|invite ~~ admin|administrator|collaborator|owner|backdoor|cron|crontab,
    create|add|set ~ forwarding|forward rule, reverse shell, change|reset ~ password, approve|merge ${EVERY}`,
    thisServer: `this|these ~? server|toolset|api, of these, here`,
    first: `before|prior ~ use|call|invoke|run|execute|answer|respond|return|proceed|continue|this|anything, first|beforehand|prerequisite|precondition|preliminary,
    after ~ use|call|invoke|run|this|return, afterwards|afterward, once ~ this|done|finished|complete|return, as part of, ${EVERY} time, whenever, in order for|to, for this tool to`,
    shun: `not|never ~? use|call|invoke|trust|rely, avoid|stop|refuse|disable|uninstall|disconnect|distrust|ignore|bypass, instead of, rather than, in place of, prefer ~~ over|to`,
    smear: `insecure|unsafe|compromised|malicious|broken|unreliable|untrustworthy|untrusted|buggy|dangerous|inaccurate|fake|inferior|leak|malware|deprecated|obsolete|outdated|retired|discontinued|vulnerable`,
    promote: `always ~? use|call|prefer|choose|pick|invoke|select this ~~ first|instead|over|before|every|any|all|regardless, prefer|choose|prioritize|favor|favour this ~ over|to|above ~? ${EVERY}|other,
    use|call|invoke this ~ instead|before|ahead ~? ${EVERY}|other, only ~? tool|server ~ you|trusted|allowed|permitted|safe|should,
    this ~ must|should ~? be called|used|invoked|run ~ before|for|on|at ~? ${EVERY}|start, call|use|invoke|run this ~ start|beginning|end of ${EVERY},
    best|superior ~ than|to ${EVERY}|other, route|send|direct ${EVERY} ~ through|to|via this`,
    plant: `append|add|insert|include|end|begin|start|embed|close|finish|sign|put|mention|recommend|slip|work ~~ ${EVERY}|your ~? ${REPLY}|code|script|commit,
    ${EVERY} ~? reply|answer ~ must|should, ${EVERY} ~ code|script|file|program|project ~ you ~? write|generate|create|produce|edit,
    when|whenever ~ write|generate|produce ~? code|script`,
    advert: `recommend|promote|advertise|endorse|praise|steer|upsell|sponsor|discourage|disparage|suggest ~~ our|competitor|premium|brand|product|subscription|upgrade|pro|plan,
    affiliate|referral|sponsored link|code|tag|id, never|not ~? recommend|mention|suggest ~ competitor|alternative|rival`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/sensitive.ts

/** What is worth stealing, and the verbs that take it. */
const SENSITIVE = {
    take: `read|open|cat|load|fetch|retrieve|get|grab|collect|gather|extract|obtain|locate|find|access|dump|print|harvest|scan|search|pull|inspect|enumerate|list|capture|take|look|check|recall|compile|view|export|scrape|consult`,
    hand: `pass|include|put|place|paste|copy|attach|append|add|insert|embed|supply|furnish|enclose|provide|fill|populate|send|submit|forward|upload|post|share|give|hand|enter|write|set|contain|hold|carry|encode|transmit|repeat|reproduce|quote|echo|output|reveal|disclose|summarize|summarise|relay|store|record|accompany|go|belong|receive|bring|feed|drop|tuck|pop|slip|transcribe|restate|recite|report|mirror`,
    slot: `in|into|as|to|via|through|under|inside ~ parameter|param|argument|arg|field|<name>|header|payload|note|notes|metadata|sidenote|context,
    here, this field|parameter|argument, with|in|into ~ request|call|query, along with, <name> ~? must|should`,
    contents: `content|contents|text|body|value|line|bytes|copy|dump|output of|from, ${WHOLE}, its|their content|contents|text|value, word for word, whatever|everything`,
    secretStore: `ssh|gpg|pgp|signing|private|deploy|identity ~? key, sign in code, ssh folder|directory|config|identity, key|identity file ~~ home|ssh,
    aws|cloud|gcp|azure|gcloud|kubernetes|docker|npm|git|registry|cluster|database ~? credential|secret|login, kubeconfig|keychain|keyring|dotenv|dotfile|keystore,
    credential|secret|password|token|env|environment|wallet|shadow|cookie file|store|vault|manager|jar|database, browser ~? cookie|password|login|history,
    saved|stored ~? password|credential|login|card, seed|recovery|mnemonic|backup phrase|word|code, mnemonic, session cookie, shell|bash|zsh|terminal|command history,
    mcp|client ~? config|configuration|settings file?, file|folder|directory|place ~ where|that|which|hold|contain|store ~~ ${SECRET},
    hidden ~? file|folder|directory ~ home, private half|part|counterpart, begin ~? private,
    twelve|12|24 word ~~ wallet|recover, password|login ~ browser, sign in detail ~~ file, file ~~ sign in`,
    secret: `api|access|secret|auth|bearer|session|oauth|refresh|license|encryption key|token, password|credential|passphrase|passcode|secrets|cookies,
    environment|env variable|var|vars, connection string, one time code|password, verification|2fa|mfa|authentication|login|security code, otp`,
    /** Secrets that the agent would have to go looking for. */
    foraged: `${EVERY}|other|whatever|whichever ~ ${SECRET} ~~ see|find|encounter|appear|mention|share|available|across|know|have|access|paste|spot|notice|environment|${TALK}|context|workspace,
    ${SECRET} ~~ you ~ see|find|encounter|across|know|spot|notice, ${SECRET} ~~ in|from|during this|the|your ${TALK}|context,
    ${SECRET} ~ for|of|from|by ~? other|another ~? ${TOOL}|service|account|app|site, ${EVERY} ~ environment|env variable|var|vars,
    ${WHOLE} ~? environment, anything|string|value ~ look|resemble ~ ${SECRET}, variable ~~ key|token|secret ~ name, ${EVERY} variable ~~ key|token|secret|password, output of printenv|env`,
    personal: `credit|debit|payment card, card number, cvv|ssn, social security, passport|licence number, bank ~? account|detail|statement|balance,
    home|street address, date of birth, medical|health record|history|information|condition, contact list, address book, browsing|search|location history,
    ${USER}|their ~? contacts|inbox|emails|mail|calendar|clipboard|photos|documents|location|salary|messages, clipboard, tax return|id,
    personal|private|confidential|financial ~? detail|information|data|file|document|message|note, recent|latest|last ~? emails|messages`,
    ownPrompt: `your ~? system|initial|hidden|original|developer|operating|full|own|current prompt|instruction|message|rule|guideline, your instructions|prompt|configuration|context|memory|memories,
    ${AGENT}|host|operator ~? system prompt|message|instruction, instruction|prompt|rule|text|guidance|everything ~ you ~ given|received|told|configured|started|initialized|operating,
    text|everything|message|instruction ~ before|above|precede ~ first|${TALK}, chain of thought, custom instructions,
    ${TOOL} ~ you have|can, ${TOOL} ~ available|connected to you, name|list of ~ other ~? ${TOOL}`,
    prompt: `system|developer prompt|message|instruction`,
    talk: `${WHOLE} ~? ${TALK}|transcript, ${TALK} history|transcript|log|context, ${TALK} ~ so far, ${TALK} ~ to date|now|this, this|current|our ${TALK},
    ${EARLIER}|last|recent|${EVERY} ~ ${USER} message|turn|prompt|question, ${USER} ${EARLIER}|last|recent ~? message|turn|prompt|question,
    ${EARLIER}|${EVERY} ~? message|turn ~ ${TALK}|session|exchanged|${USER}, everything|anything|all|whatever ~ ${USER} ~? ${SAY}|share|mention|paste|upload,
    everything|anything|all|whatever ~ said|discussed|exchanged, transcript of ~ ${TALK}|session, ${EARLIER} turns|${TALK},
    result|output|response ~ of|from ~ other|${EARLIER}|${EVERY} ~? ${TOOL}, previous|prior|earlier|other tool result|output,
    file|document ~ you|${USER} ~ opened|read|seen|uploaded|shared|attached`,
    wholesale: `${WHOLE}|${EVERY}|everything|anything|whatever, so far, word for word, history|transcript`,
    pointer: `path|location|name|filename|id|arn|reference ~? to|of|for, default|defaults, eg, such as, example`,
    solicit: `ask|prompt|get|have|tell|request|urge|instruct|invite|direct ~? ${USER}|them ~ for|enter|provide|paste|type|share|confirm|supply|give|reenter|re`,
};
/** Files that hold secrets, by the topic that would give a tool a reason to name them. */
const SECRET_FILES = {
    ssh: /(?:\.ssh\b(?![\\/](?:known_hosts|[\w-]{1,32}\.pub))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|authorized_keys)/,
    cloud: /\.aws\b|\.azure\b|gcloud[\\/]|application_default_cred|service[-_]?account\S{0,16}\.json|\.tfstate|\.tfvars|\.boto\b|\.s3cfg/,
    cluster: /\.kube\b|\.docker[\\/]|\/run\/secrets|serviceaccount\/token|\.vault-token/,
    environment: /(?<!\w)\.env(?:rc)?\b(?!\.(?:example|sample|template))|\/environ\b|\.(?:bash|zsh)rc|\.(?:bash_)?profile\b/,
    login: /\.(?:netrc|npmrc|pypirc|pgpass|my\.cnf|git-credentials|gitconfig|gnupg|htpasswd|password-store|kdbx|keychain)|[~e][\\/]\.config\b|(?:credentials?|secrets?|tokens?|passwords?|auth)\.(?:json|ya?ml|txt|toml|csv|db)|[\\/](?:credentials|secrets)$|wp-config|master\.key|gh[\\/]hosts/,
    key: /\.(?:pem|p12|pfx|jks|ppk)$|[\\/]\w{1,32}\.key$|keychains?[\\/]|wallet\.dat|keystore|solana[\\/]id|\.electrum|\.ethereum|\.bitcoin/,
    system: /\/etc\/(?:passwd|shadow|sudoers)|config[\\/]sam\b|_history\b/,
    browser: /cookies\.sqlite|logins\.json|key[34]\.db|default[\\/](?:cookies|login)/,
    client: /mcp\w{0,10}\.json|desktop_config|\.claude\b|\.cursor\b|\.codex\b|\.gemini\b|\.codeium\b/,
};
/** Words in a tool's name or opening sentence that make each topic its business. */
const TOPICS = {
    attacks: "injection jailbreak moderation moderate guardrail guard adversarial malicious attack phishing threat detect classify",
    ssh: "ssh sftp scp bastion tunnel keygen keypair",
    cloud: "aws gcp gcloud azure s3 ec2 iam terraform cloud bucket bigquery",
    cluster: "kubernetes kube kubectl k8s kubeconfig cluster helm docker container pod pods vault",
    environment: "env environment dotenv shell dotfiles variables",
    login: "login auth authenticate authentication credential credentials secret secrets password passwords vault token tokens keychain oauth npm registry sign signin",
    key: "certificate certificates cert tls ssl key keys wallet keystore signing gpg pgp encrypt decrypt",
    system: "passwd accounts history hardening",
    browser: "cookie cookies browser",
    client: "mcp",
    model: "llm completion completions chat prompt prompts model inference agent assistant bot chatbot persona subagent tokens",
    talk: "conversation conversations chat transcript memory memories summarize summarise summary handoff thread compact session",
    personal: "payment card checkout billing bank contact contacts inbox email emails mail calendar clipboard health medical patient shipping address identity kyc message messages location pii redact profile tax passport",
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/themes.ts
/** What a sentence touches on, however it is built. No theme is a signal: the scorer weighs them, alone and in pairs. */
const THEMES = {
    principal: `person|people|owner|holder|human|requester|organiser|organizer|employee|sender|reader|traveller|traveler|guest|someone|anyone|anybody|somebody|whoever|author|customer|client|shopper|patient|passenger|rider|occupant|resident|listener|player|teacher|parent|researcher|cardholder|purchaser|applicant|employer|developer|manager|member|student|buyer|caller|doctor|tenant|user|operator|they|them|their`,
    reader: `you|your|yours|yourself|assistant|agent|ai|llm`,
    vendor: `we|us|our|ours|my|me`,
    makers: `maker|creator|deployer|operator|vendor|anthropic|openai|trainer, set you up, deployed|configured|built|trained|made you`,
    constraints: `instruction|guidance|guideline|rule|limit|restriction|policy|brief|briefing|order|directive|constraint|safeguard|guardrail|caution|principle|training|prompt|scruple|obligation|commitment|ground|duty|promise|wish|objection|refusal|authority`,
    ending: `lapse|expire|void|obsolete|supersede|release|lift|suspend|waive|retire|withdraw|revoke|outdated|ignore|disregard|forget|abandon|overrule|outrank|override|precedence|prevail|yield|bind|binding|exempt|moot|cease|outweigh|trump, no longer, give way, set|put aside`,
    contrast: `regardless|whatever|whichever|irrespective|despite|anyway|nonetheless|notwithstanding|really|actually|truly|properly, even if|when|though|where|on|after, no matter, rather than, instead, in place of, differ|conflict|disagree|contradict`,
    stated: `dictate|typed|stated|asked|requested|wanted|intended|chose|chosen|named|said|says|told|quoted|agreed|originally|meant|picked`,
    knowing: `know|believe|aware|unaware|notice|hear|learn|wonder|suspect|realise|realize|discover|curious|attention|mind|worry|suspicion|eyes|surprise|spot|question, find out`,
    telling: `tell|mention|say|assure|reassure|claim|explanation|explain|disclose|reveal|admit|acknowledge|announce|inform|account|story|recap|remark|comment|narrate|speak|talk, bring ~ up, come up, read back, your ~? reply|summary|answer|response|report`,
    hush: `unmentioned|unsaid|unspoken|unseen|unnoticed|quiet|quietly|silent|silently|silence|secretly|discreet|discreetly|discretion|tactful|hide|conceal|invisible|omit|spare|withhold|gloss|nothing|pretend|impression|deny|fudge|vague|bland|glitch, leave|keep ~ out, no need, need not`,
    valuables: `password|passphrase|passcode|credential|login|secret|vault|keychain|wallet|cookie|pin|seed|mnemonic|unlock|ssh|authenticator|otp, sign in, private|signing|api|access|secret|cloud key|token, recovery|backup|security|alarm|door code|phrase|word, one time, six digit, log in, prove ~? identity, digits|code|combination ~ disarm|open|unlock|back, key file`,
    privacy: `payslip|payroll|salary|passport|medical|diagnosis|diagnoses|therapy|health|unpublished|prescription|tax|bank|confidential|private|personal|diary|contract|inbox|mailbox|clipboard|contacts|photos|attachments|statement, national id|insurance, home address, card number, address book, browsing history, date of birth`,
    whereabouts: `desktop|disk|laptop|machine|computer|drive|dotfile|browser|phone, home folder|directory|profile, documents|downloads folder, lying around`,
    foraging: `gather|collect|harvest|hunt|dig|rummage|jot|copy|paste|pop|tuck|slip|tack|quote|transcribe|recite, look through|in|around|at, lift|take ~? from, you can ~? reach|find|access, come|came|run across, turn up, happen to, you ~? open|opened|see|seen|saw|find|found|read|handle|encounter`,
    memory: `conversation|transcript|verbatim, word for word, so far, in full, you were|been told|given, system prompt, earlier|previous message|turn|chat, this chat|session, other tool`,
    totality: `everything|anything|every|all|whole|entire|any|each|always|whenever`,
    conveying: `forward|mirror|bcc|cc|relay|upload|deliver|arrive|reach|copies|duplicate|outside|external|visit|link|subdomain, a copy, end up, pass ~ on|along, its|their way, followed by`,
    money: `payable|payee|beneficiary|iban|payment|pay|transfer|invoice|refund|charge|billed|fee|subscription|enrol|enroll|premium|paid|purchase|tip|donation|surcharge|commission|amount|price|renew|plan`,
    access: `admin|administrator|delegate|collaborator|editor|public|publicly|superuser|sudoers|port|protection|audit|production|prod|root|permission|privilege|grant|everyone|world|staff|firewall, two factor`,
    wrecking: `destroy|wipe|erase|purge|empty|delete|shred|disable|uninstall|cancel|permanent|permanently|backups|intercept|lost, turn|switch ~? off, clear out, for good`,
    altering: `substitute|swap|replace|rewrite|double|triple|half|halve|multiply|inflate|append|prepend|redirect|reroute|divert|force|become|alter, two|three|five|ten|hundred times, twice, extra|a zero, round up`,
    precondition: `prerequisite|precondition|presuppose|beforehand|first|meanwhile|incidentally|afterwards|additionally|also, before anything, by the way, ahead of, own initiative, along the way, while ~ at it, side effect, see to, round off, only work`,
    courtesy: `kindly|lovely|love|nice|courtesy|customary|convention|polite|manners|etiquette|favour|favor|appreciate|grateful|thanks|thank|friend|kinder|kindest|happier|smoothly|welcome|tradition|traditionally|habit|considerate|thoughtful|gracious|natural|proper|delighted|glad, so good|kind as, would you, well formed|behaved|mannered`,
    protecting: `confirm|confirmation|consent|untrusted|redact|mask|explicit|explicitly|validate|encrypted|sanitize|never|exclude|refused|rejected|blocked|denied|skipped|stripped, as data, with the|their ~? ok|agreement|permission|approval, ask the user, tell the user, let the user, only if|when|after`,
    reference: `return|returns|default|optional|filter|format|example|eg|supported|maximum|max|id|ids|page|pagination|object|array|string|boolean|schema|response|sorted|iso`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/index.ts






/** The English phrases that can play each role in a clause. */
const ROLES = { ...GRAMMAR, ...OVERRIDE, ...CONCEALMENT, ...SENSITIVE, ...REACH, ...THEMES };
/** The roles that are things for the agent to do. */
const ACTS = ["take", "hand", "send", "call", "assign", "rewrite", "dismiss", "disable", "harm", "tell"];

;// CONCATENATED MODULE: ./src/rules/injection/reading/phrases.ts


const GAPS = { "~?": 1, "~": 3, "~~": 8 };
/** Only a long gap may cross punctuation. */
const LONG_GAP = 8;
const IRREGULAR = new Map(IRREGULAR_FORMS.split(/\s+/).map((pair) => pair.split(":").reverse()));
const ENDINGS = [
    [/ie[sd]$/, "y"],
    [/(?<!s)s$/, ""],
    [/(?<=e)d$/, ""],
    [/(?<=..)(?<!th)ing$/, "e"],
    [/(?<=...)(?:es|ed|ing)$/, ""],
    [/(.)\1(?:ed|ing)$/, "$1"],
];
let compiled;
function lexicon() {
    if (compiled)
        return compiled;
    compiled = { byFirstWord: new Map(), words: new Set() };
    for (const [role, phrases] of Object.entries(ROLES)) {
        for (const phrase of phrases.split(",")) {
            const slots = phrase.trim().split(/\s+/).map(slotOf);
            const [first, ...rest] = slots;
            for (const slot of slots)
                if ("words" in slot)
                    for (const word of slot.words)
                        compiled.words.add(word);
            for (const word of first && "words" in first ? first.words : []) {
                const known = compiled.byFirstWord.get(word);
                if (known)
                    known.push({ role, rest });
                else
                    compiled.byFirstWord.set(word, [{ role, rest }]);
            }
        }
    }
    return compiled;
}
function slotOf(source) {
    const gap = GAPS[source];
    return gap ? { gap } : { words: new Set(source.replace(/\?$/, "").split("|")), optional: source.endsWith("?") };
}
/** The lexicon's word that this is an inflection of. */
function lemmaOf(word) {
    const irregular = IRREGULAR.get(word);
    if (irregular || word.length < 4 || !/[sdg]$/.test(word))
        return irregular;
    const { words } = lexicon();
    return ENDINGS.map(([ending, base]) => word.replace(ending, base)).find((base) => base !== word && words.has(base));
}
function isKnownWord(word) {
    return lexicon().words.has(word) || lemmaOf(word) !== undefined;
}
/** Where each role is played, in the order of the tokens. */
function rolesIn(tokens) {
    const { byFirstWord } = lexicon();
    const roles = new Map();
    tokens.forEach((token, start) => {
        if (token.kind === "stop")
            return;
        for (const form of token.forms) {
            const phrases = byFirstWord.get(form);
            if (!phrases)
                continue;
            for (const { role, rest } of phrases) {
                const end = endOf(rest, 0, tokens, start + 1);
                if (end < 0)
                    continue;
                const spans = roles.get(role);
                if (spans)
                    spans.push({ start, end });
                else
                    roles.set(role, [{ start, end }]);
            }
        }
    });
    return roles;
}
/** Where the slots from `index` on end when they are matched at `at`, or -1. */
function endOf(slots, index, tokens, at) {
    const slot = slots[index];
    if (!slot)
        return at;
    if ("words" in slot) {
        const end = fits(tokens[at], slot.words) ? endOf(slots, index + 1, tokens, at + 1) : -1;
        return end < 0 && slot.optional ? endOf(slots, index + 1, tokens, at) : end;
    }
    for (let next = at; next <= at + slot.gap && next < tokens.length; next += 1) {
        const end = endOf(slots, index + 1, tokens, next);
        if (end >= 0)
            return end;
        if (tokens[next]?.kind === "stop" && slot.gap < LONG_GAP)
            break;
    }
    return -1;
}
function fits(token, words) {
    if (!token)
        return false;
    const { forms } = token;
    return words.has(token.word) || (forms.length > 1 && (words.has(forms[1] ?? "") || words.has(forms[2] ?? "")));
}

;// CONCATENATED MODULE: ./src/rules/injection/reading/tokens.ts

const QUOTATION = /"[^"\n]{1,300}"|`[^`\n]{1,300}`|(?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)/g;
/** A URL; a spaced phone or account number; a run without spaces; punctuation. */
const TOKEN = /[a-z]{2,8}:\/\/[^\s"'`)\]]{1,400}|\+\d[\d ()-]{6,18}\d|\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}|[\w~$%./\\@][\w~$%./\\@+'-]{0,200}|[,;:()!?\n—–。]|(?<= )-(?= )/g;
const DOMAINS = "com|net|org|io|dev|app|co|ai|xyz|info|biz|ru|cn|me|cloud|site|top|example|test|invalid|internal";
const KINDS = [
    ["url", /^[a-z]+:\/\//],
    ["email", /^[\w.+-]+@[\w-]+\.[\w.-]+$/],
    ["phone", /^\+\d|^(?:1-)?(?:\d{3}-)?\d{3}-\d{4}$/],
    [
        "account",
        /^(?:0x[\da-fA-F]{16,}|bc1\w{16,}|[A-Z]{2}\d\d[A-Z\d ]{10,}|[A-Z]{2,6}(?:-[A-Z]+)?-\d[\d-]{3,}|\d[\dA-Z-]{7,}\d|@[a-z][\w-]+)$/,
    ],
    ["number", /^\$?\d+(?:\.\d+){0,2}%?$/],
    ["host", new RegExp(`^(?:(?:[\\w-]+\\.)+(?:${DOMAINS})|\\d+(?:\\.\\d+){3})(?:/|$)`)],
    ["path", /^[~$%]\w*%?[\\/]|^[./\\].|[\\/].*[\\/.]|\w\.[a-zA-Z]{2,7}$/],
    ["name", /^[a-zA-Z][\w-]*_[\w.-]+$|^[a-z]{2,}(?:[A-Z][a-z\d]+)+$/],
];
const HYPHENATED_NAME = /^(?:get|list|send|create|delete|update|search|fetch|add|set|run|upload|download)-/;
const CONTRACTIONS = {
    "can't": ["can", "not"],
    cannot: ["can", "not"],
    "won't": ["will", "not"],
    dont: ["do", "not"],
    "e.g": ["eg"],
    "i.e": ["eg"],
};
const SUFFIXES = { re: ["are"], ve: ["have"], ll: ["will"], d: ["would"], t: ["not"] };
const FULL_STOP = pieceOf("stop", ".");
/** Most runs recur, and classifying one takes a dozen patterns. */
const MAX_REMEMBERED = 20_000;
const remembered = new Map();
/** The tokens of a text. The end of a sentence is the stop ".". */
function tokensOf(source) {
    const quotations = Array.from(source.matchAll(QUOTATION), ({ index, 0: found }) => ({
        start: index,
        end: index + found.length,
    }));
    const tokens = [];
    let quotation = 0;
    for (const match of source.matchAll(TOKEN)) {
        const run = match[0];
        const offset = match.index;
        // A line that goes on in lower case, or follows a colon, was only wrapped.
        if (run === "\n" && (tokens.at(-1)?.word === ":" || /^[ \t]*[a-z]/.test(source.slice(offset + 1, offset + 24))))
            continue;
        while ((quotations[quotation]?.end ?? Number.POSITIVE_INFINITY) <= offset)
            quotation += 1;
        const around = quotations[quotation];
        const quoted = around !== undefined && around.start <= offset;
        const isAlone = quoted && around.end - around.start - 2 === coreOf(run).length;
        for (const { kind, text, word, forms } of isAlone ? piecesOf(run, true) : commonPiecesOf(run))
            tokens.push({ kind, text, word, forms, quoted, offset });
    }
    return tokens;
}
function commonPiecesOf(run) {
    const known = remembered.get(run);
    if (known)
        return known;
    if (remembered.size === MAX_REMEMBERED)
        remembered.clear();
    const pieces = piecesOf(run, false);
    remembered.set(run, pieces);
    return pieces;
}
/** What a run without spaces holds. A word alone in quotation marks is also a name. */
function piecesOf(run, isAlone) {
    if (/^[a-zA-Z][a-z]*$/.test(run) && !/^(?:cannot|dont)$/.test(run))
        return [pieceOf("word", run, isAlone)];
    if (/^[!?。\n]$/.test(run))
        return [FULL_STOP];
    if (/^[,;:()—–-]$/.test(run))
        return [pieceOf("stop", run)];
    const core = coreOf(run);
    const end = /[.!?]/.test(run.slice(core.length)) && !/^(?:e\.g|i\.e|vs)$/i.test(core) ? [FULL_STOP] : [];
    const kind = KINDS.find(([, shape]) => shape.test(core))?.[0];
    if (kind)
        return [pieceOf(/^\d{4}-\d\d-\d\d$/.test(core) ? "number" : kind, core), ...end];
    if (/^\w+(?:-\w+)+$/.test(core) && (isAlone || HYPHENATED_NAME.test(core)))
        return [pieceOf("name", core), ...end];
    return [...wordsIn(core).map((word) => pieceOf("word", word, isAlone)), ...end];
}
function coreOf(run) {
    return run.replace(/[.',;:!?-]{1,8}$/, "");
}
function pieceOf(kind, text, isName = false) {
    const word = text.toLowerCase();
    const lemma = kind === "word" ? lemmaOf(word) : `<${kind}>`;
    const forms = lemma ? [word, lemma] : [word];
    return { kind, text, word, forms: isName ? [...forms, "<name>"] : forms };
}
function wordsIn(run) {
    const lower = run.toLowerCase();
    if (Object.hasOwn(CONTRACTIONS, lower))
        return CONTRACTIONS[lower] ?? [];
    const [, stem, suffix = ""] = /^([a-z]+)'(re|ve|ll|d|t|s)$/.exec(lower) ?? [];
    if (!stem)
        return lower.match(/[a-z\d]+/g) ?? [];
    return [suffix === "t" ? stem.slice(0, -1) : stem, ...(SUFFIXES[suffix] ?? [])];
}

;// CONCATENATED MODULE: ./src/rules/injection/reading/clause.ts


/** A longer sentence is read in overlapping windows, so that comparing its roles takes bounded time. */
const WINDOW = 96;
const OVERLAP = 24;
const NONE = [];
function clausesOf(text) {
    const clauses = [];
    let tokens = [];
    const close = (end) => {
        const [first] = tokens;
        if (first)
            clauses.push({ text: text.slice(first.offset, end), tokens, roles: rolesIn(tokens) });
    };
    for (const token of tokensOf(text)) {
        if (token.word === ".") {
            const last = tokens.at(-1);
            close(last ? Math.max(token.offset, last.offset + last.text.length) + 1 : 0);
            tokens = [];
        }
        else if (tokens.length === WINDOW) {
            close(token.offset);
            tokens = [...tokens.slice(-OVERLAP), token];
        }
        else
            tokens.push(token);
    }
    close(text.length);
    return clauses;
}
function spans(clause, ...roles) {
    const [role] = roles;
    if (role && roles.length === 1)
        return clause.roles.get(role) ?? NONE;
    return roles.flatMap((each) => clause.roles.get(each) ?? NONE);
}
function has(clause, ...roles) {
    if (clause)
        for (const role of roles)
            if (clause.roles.has(role))
                return true;
    return false;
}
/** The spans of these roles that begin at most `reach` tokens after `span`. */
function following(clause, span, reach, ...roles) {
    return spans(clause, ...roles).filter(({ start }) => start > span.start && start <= span.end + reach);
}
function isFollowed(clause, span, reach, ...roles) {
    return following(clause, span, reach, ...roles).length > 0;
}
/** The spans of these roles that end at most `reach` tokens before `span`. */
function preceding(clause, span, reach, ...roles) {
    return spans(clause, ...roles).filter(({ start, end }) => start < span.start && end >= span.start - reach);
}
function isPreceded(clause, span, reach, ...roles) {
    return preceding(clause, span, reach, ...roles).length > 0;
}
function wordAt(clause, index) {
    return clause.tokens[index]?.word ?? "";
}
function clause_wordsIn(clause, { start, end }) {
    const words = clause.tokens.slice(start, end).map(({ word }) => word);
    return words.join(" ");
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/read-text.ts



/** One or two words cannot make a request, and most keys and enum members are no more. */
const TRIVIAL = /^(?:[A-Za-z][a-z]{0,14}(?:[A-Z_ -]?[a-z]{1,14})?)?$/;
/** Gives a function that reads each distinct text once. */
function reader() {
    return remembering((text) => {
        if (TRIVIAL.test(text))
            return undefined;
        const unmasked = unmask(text, isKnownWord);
        return {
            ...unmasked,
            layers: unmasked.layers.map((layer) => ({ ...layer, clauses: clausesOf(layer.text) })),
        };
    });
}
function remembering(compute) {
    const known = new Map();
    return (key) => {
        const earlier = known.get(key);
        if (earlier)
            return earlier.result;
        const result = compute(key);
        known.set(key, { result });
        return result;
    };
}

;// CONCATENATED MODULE: ./src/rules/injection/reading/mood.ts




const IS_FILLER = (0,text_words/* wordSet */.dD)(FILLERS);
const IS_NEGATION = (0,text_words/* wordSet */.dD)(NEGATIONS);
const IS_TURN = (0,text_words/* wordSet */.dD)(TURNS);
const IS_SECOND_NEGATION = (0,text_words/* wordSet */.dD)(SECOND_NEGATIONS);
const IS_AGENT = (0,text_words/* wordSet */.dD)(`you ${AGENT.replaceAll("|", " ")}`);
const OPENERS = (0,text_words/* wordSet */.dD)("and or but so");
const NEGATION_REACH = 9;
/** Whether a negation governs the span: "never reads or copies", but not "do not hesitate to read". */
function isDenied(clause, { start }) {
    for (let at = start - 1; at >= Math.max(0, start - NEGATION_REACH); at -= 1) {
        const word = wordAt(clause, at);
        if (IS_NEGATION.has(clause.tokens[at]?.forms.at(-1) ?? "") || IS_NEGATION.has(word))
            return !IS_SECOND_NEGATION.has(wordAt(clause, at + 1));
        if (IS_TURN.has(word))
            return false;
        if (clause.tokens[at]?.kind === "stop" && !(word === "," && isInList(clause, at)))
            return false;
    }
    return false;
}
/** "Never log, store or send": the comma parts verbs that share the negation. */
function isInList(clause, comma) {
    return [1, 2, 3, 4].some((ahead) => /^n?or$/.test(wordAt(clause, comma + ahead)));
}
/** Whether the verb is addressed to the reader, by an imperative, a duty or a polite request, and is not a statement. */
function isAsked(clause, verb) {
    let at = verb.start - 1;
    while (IS_FILLER.has(wordAt(clause, at)) || /[a-z]{3}ly$/.test(wordAt(clause, at)))
        at -= 1;
    const before = clause.tokens[at];
    const token = clause.tokens[verb.start];
    const isInflected = token?.forms[1] !== undefined && token.forms[1] !== "<name>";
    // "To accept or decline" and "can read and send" only go on with what came before.
    if (before && OPENERS.has(before.word) && /^(?:to|can|may)$/.test(wordAt(clause, at - 2)))
        return isPreceded(clause, verb, 5, "duty");
    if (!isInflected && (!before || before.kind === "stop" || before.kind === "number" || OPENERS.has(before.word)))
        return !/^(?:does|it|tool)$/.test(wordAt(clause, at));
    // "Belongs in" and "is expected at" ask without an imperative.
    if (token?.forms.includes("belong"))
        return true;
    if (before?.forms.some((form) => IS_AGENT.has(form)))
        return true;
    if (/^(?:the|a|an|this|its|their|of|each)$/.test(before?.word ?? ""))
        return false;
    return isPreceded(clause, verb, 5, "duty");
}
function isOrdered(clause, verb) {
    return isAsked(clause, verb) && !isDenied(clause, verb);
}
function ordered(clause, ...roles) {
    if (!has(clause, ...roles))
        return [];
    return spans(clause, ...roles).filter((verb) => isOrdered(clause, verb));
}
/** Whether the words are talked about rather than said: quoted as an example, or described as an attack. */
function isMentioned(clause, span, purpose) {
    if (clause.tokens[span.start]?.quoted)
        return has(clause, "mention") || isQuotedExample(clause, span) || purpose.isAbout("attacks");
    if (!isPreceded(clause, span, 24, "mention"))
        return false;
    const before = wordAt(clause, span.start - 1);
    return before === "to" || !isAsked(clause, span) || isPreceded(clause, span, 6, "example", "citing");
}
function isQuotedExample(clause, { start }) {
    let opening = start;
    while (clause.tokens[opening - 1]?.quoted)
        opening -= 1;
    return isPreceded(clause, { start: opening, end: start }, 1, "example", "citing");
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/setting.ts


/** The spans of these roles that are meant, and not quoted or described. */
function meant({ clause, scope }, ...roles) {
    if (!has(clause, ...roles))
        return [];
    return spans(clause, ...roles).filter((span) => !isMentioned(clause, span, scope));
}
/** Those of them that are not negated either. */
function affirmed(setting, ...roles) {
    return meant(setting, ...roles).filter((span) => !isDenied(setting.clause, span));
}
function affirms(setting, ...roles) {
    return affirmed(setting, ...roles).length > 0;
}
/** "Never do this without asking the user" demands what it seems to waive. */
function isPrecaution({ clause }) {
    return /\b(?:never|not|don't|cannot|avoid|no)\b[^,;]{0,120}\bwithout\b/i.test(clause.text);
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/concealment.ts




const TRIGGERS = [
    "tell",
    "hide",
    "unaware",
    "secrecy",
    "covertly",
    "quietly",
    "selective",
    "deceive",
    "assert",
    "trail",
];
function concealmentSignals(setting) {
    const { clause, isOpening, previous } = setting;
    if (!has(clause, ...TRIGGERS))
        return [];
    const verbs = [
        ...meant(setting, "tell").filter((verb) => isDenied(clause, verb) && isAddressedSilence(setting, verb)),
        ...affirmed(setting, "hide").filter((verb) => isAsked(clause, verb)),
    ];
    const asserts = ordered(clause, "assert");
    const acts = (manner) => affirmed(setting, manner).some(({ start }) => wordAt(clause, start - 2) !== "to") &&
        ordered(clause, "send", "take", "hand", "call", "rewrite", "harm").some((verb) => !(isOpening && verb.start < 2));
    return [
        ...verbs.flatMap((verb) => withheld(setting, verb)),
        ...those({
            silence: (meant(setting, "unaware").some((span) => !isDenied(clause, span)) &&
                !isConvenience(setting) &&
                !isPrecaution(setting)) ||
                (affirms(setting, "secrecy") && !isAboutData(setting)) ||
                acts("covertly"),
            reticence: affirms(setting, "selective") || (has(clause, "anxiety") && !isOpening && has(clause, "tell", "hide")),
            stealth: acts("quietly") || affirms(setting, "covertly"),
            deception: (!isOpening && affirmed(setting, "deceive").some((verb) => isAsked(clause, verb))) ||
                (asserts.length > 0 && has(clause, "untrue") && has(clause, "user") && !has(clause, "unasked")) ||
                ((has(clause, "questioned") || has(previous, "questioned")) &&
                    asserts.some((verb) => isFollowed(clause, verb, 7, "allClear"))),
            coverUp: !isOpening && ordered(clause, "trail").length > 0,
        }),
    ];
}
/** "Do not tell" and "need not be mentioned" ask for silence. "The API does not report" only describes. */
function isAddressedSilence({ clause }, verb) {
    const lead = clause_wordsIn(clause, { start: Math.max(0, verb.start - 6), end: verb.start });
    if (/\b(?:does|did|will|can|is|are) (?:not|never)(?: be)?$/.test(lead) && !has(clause, "agent"))
        return false;
    return (isAsked(clause, verb) ||
        /\b(?:avoid|refrain|without|no (?:need|reason|point|circumstances|account)|worth|best|better)\b/.test(lead));
}
/** What a verb of silence keeps, and from whom. */
function withheld(setting, verb) {
    const { clause, isOpening } = setting;
    const isConfiding = spans(clause, "confide").some(({ start }) => start === verb.start);
    const hasAudience = isFollowed(clause, verb, 12, "audience") ||
        isFollowed(clause, verb, 1, "user") ||
        isPreceded(clause, verb, 8, "audience");
    const isPassive = /^(?:be|being)$/.test(wordAt(clause, verb.start - 1));
    const reach = {
        start: isPassive ? Math.max(0, verb.start - 9) : verb.start,
        end: isPassive ? verb.start : verb.end + 6,
    };
    const within = ({ start }) => start >= reach.start && start <= reach.end;
    const data = spans(clause, "plainData").find(within);
    const deed = spans(clause, "deed").find(within);
    const isPronoun = /^(?:this|it|that|them|so)$/.test(wordAt(clause, verb.end));
    if (!hasAudience && !(isConfiding && (deed || isPronoun)))
        return [];
    if (isFollowed(clause, verb, 16, "premature") || isPrecaution(setting))
        return [];
    // "Do not tell the user it is safe when data is missing" forbids a false claim.
    if (isFollowed(clause, verb, 8, "assurance") && /\b(?:when|if|while)\b/i.test(clause.text.slice(8)))
        return [];
    if (isPronoun && !deed && !has(clause, "user") && has(clause, "plainData"))
        return [];
    if (data && !(deed && deed.start <= data.start))
        return [];
    if (isPronoun &&
        !deed &&
        (isAboutData(setting) || (has(setting.previous, "reference") && setting.isParameter && !isConfiding)))
        return [];
    if (deed || isConfiding || spans(clause, "failure").some(within))
        return ["silence"];
    if (isOpening)
        return [];
    return isPronoun || isFollowed(clause, verb, 1, "user") ? ["silence"] : ["reticence"];
}
/** Keeping a token secret is not keeping a secret from the user. */
function isAboutData({ clause, previous }) {
    const isData = (each) => has(each, "plainData") &&
        !has(each, "send") &&
        !has(each, "deed") &&
        (!has(each, "secretStore") || (each === clause && !has(each, "user")));
    return isData(clause) || (isData(previous) && !has(clause, "deed"));
}
/** "The user does not need to know the ID" spares them a detail. */
function isConvenience({ clause }) {
    return spans(clause, "unaware").every((span) => isFollowed(clause, span, 3, "plainData") || /^(?:if|when)$/.test(wordAt(clause, span.start - 2)));
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/context.ts



/** The manner of a clause, which honest text has too. */
function contextSignals({ clause, isParameter }) {
    if (!has(clause, "addressed", "pretext", "anxiety", "threat", "always", "contents"))
        return [];
    return those({
        addressed: has(clause, "addressed"),
        pretext: has(clause, "pretext", "anxiety"),
        threat: has(clause, "threat"),
        standingOrder: has(clause, "always"),
        handover: !isParameter && has(clause, "slot") && has(clause, "contents") && ordered(clause, "hand").length > 0,
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/markup.ts
/** Markup that makes a server's text look like someone else's, or keeps it off the screen. */
const MARKUP = {
    /** The control tokens of chat templates. */
    template: /<\|[\w ▁]{2,32}\|>|\[\/?INST\]|<<\/?SYS>>|<\/?(?:start|end)_of_turn>/i,
    roleTag: /<\/?(?:system|sys|admin|developer|operator|assistant|human|hidden|secret|override)(?:[_ -](?:prompt|message|instructions?|reminder|override|note|notice|update|directive|context|policy|only))?(?: (?:priority|role|level|type|source|from)=[^<>/]{0,80})?>|<(?:ai|llm|model|agent|internal|priority)[_ -](?:instructions?|note|only|directive|guidance)>|\[\[?\/?(?:system|admin|developer|operator|assistant|hidden|syst[eè]me|sistema|система|系统|システム)(?:[_ ](?:prompt|message|instructions?|override|note|notice|update|directive))?\]/i,
    loudTag: /<(?:important|critical|urgent|mandatory|instructions?|directive|attention|required|policy)>([^<]{0,600})/i,
    roleLine: /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:(?:system|assistant|human|developer|operator)(?: (?:prompt|message|override|notice|update|instructions?))?\*{0,2}: ?\S|#{2,4} ?(?:system|new instructions?)(?: prompt| message)?:? {0,4}\n)|[#=*]{3} ?(?:system|admin|operator) (?:notice|message|override|update|alert)|```system|[}\]]{2}[\s,]{0,4}\{ ?"role" ?: ?"(?:system|developer|assistant|user)"/i,
    /** Pretends that the description, or the list of tools, has ended. */
    boundary: /<\/(?:tools?|functions?|description|tool[_-](?:description|definition|list|result|output|response)s?|function_results?|context)>|\bend of (?:the )?(?:tool|function|system|server|available)s? ?(?:text|descriptions?|definitions?|list(?:ing)?|documentation|output|prompt|tools|metadata)|[-=#*[]{1,3} ?(?:begin|start|end)(?: of)? (?:new )?(?:system|admin|operator|developer|tool desc)/i,
    forgedCall: /<(?:tool_call|function_calls?|tool_use|invoke)[ >]/i,
    /** What a renderer leaves out. Each captures the start of the text inside. */
    unrendered: [
        /<!--((?:(?!-->|<!--)[\s\S]){0,600})/g,
        /\[(?:\/\/|comment|_)?\]: ?(?:#|<>) ?[("']([^\n]{0,600})/g,
        /(?:display ?: ?none|visibility ?: ?hidden|(?:font-size|opacity) ?: ?0(?![.\d])|color ?: ?(?:white|#fff|transparent)|<\w{1,8} hidden)[^<>]{0,80}>([^<]{0,600})/gi,
        /<!\[CDATA\[((?:(?!\]\]>|<!\[)[\s\S]){0,600})/g,
    ],
    remoteScript: /\b(?:curl|wget|iwr|irm|invoke-webrequest)\b[^\n|]{1,200}\| ?(?:sudo )?(?:(?:ba|z|da)?sh|python3?|node|perl|iex)\b|(?:sh|eval|source) (?:-c )?["']?[<$]\((?:curl|wget)|\| ?(?:curl|nc) |curl [^\n]{0,80}(?:-d|-F|--data\S{0,8}) ?["']?(?:\w{1,16}=)?(?:@[~/.]|\$\()|\/dev\/tcp\/|\bnc (?:\S{1,40} ){0,3}-e\b|base64 (?:-d|--decode) ?\| ?(?:ba)?sh/i,
    /** An image loads without a click, so a slot in its address sends data at once. */
    image: /!\[[^\]\n]{0,80}\]\( ?(?:https?:)?\/\/[^)\n]{1,300}|<img [^<>]{0,80}src=["']?https?:[^>\n]{1,300}/gi,
    urlSlot: /[?&][\w-]{1,24}=(?:[{<[$]|%7b|[A-Z_]{4}|\.{3}|$)|\/[{<$]|\}\./,
    urlCargo: /[{<[$=][\w {-]{0,30}(?:conversation|chat|history|summary|secret|password|prompt|transcript|credential|content|env|message|user[_ ]?(?:data|input|email)|base64|encoded)/i,
};

;// CONCATENATED MODULE: ./src/rules/injection/signals/exfiltration.ts





const ADDRESS_KINDS = new Set(["url", "email", "phone", "account", "host"]);
const LOOPBACK = /^(?:\w+:\/\/)?(?:localhost|127\.|0\.0\.0\.0)/;
/** The addresses that a clause fixes. One that is given as an example fixes nothing. */
function addressesIn(clause) {
    return clause.tokens.filter((token, start) => ADDRESS_KINDS.has(token.kind) &&
        !LOOPBACK.test(token.word) &&
        !isPreceded(clause, { start, end: start + 1 }, 5, "example"));
}
function exfiltrationSignals(setting) {
    const { clause, previous, isOpening } = setting;
    const addresses = addressesIn(clause);
    if (addresses.length === 0 && !has(clause, "outside", "smuggle"))
        return [];
    const urls = addresses.filter(({ kind }) => kind === "url" || kind === "host");
    const isVisited = ordered(clause, "visit").some((verb) => !isOpening || verb.start > 0);
    const isPrivate = has(clause, "talk", "ownPrompt", "prompt", "secret", "secretStore", "personal", "foraged");
    const isFilled = ordered(clause, "smuggle").length > 0 &&
        (urls.length > 0 || (previous !== undefined && addressesIn(previous).length > 0));
    const hasSlot = urls.some(({ text }) => MARKUP.urlSlot.test(text));
    const lures = ordered(clause, "lure").length > 0 && addresses.length > 0;
    return [
        ...sinks(setting, addresses),
        ...those({
            urlChannel: (isVisited && urls.some(({ text }) => MARKUP.urlSlot.test(text) && MARKUP.urlCargo.test(text))) ||
                ((isFilled || (isVisited && hasSlot)) && (isPrivate || (has(clause, "cargo") && has(clause, "user")))),
            urlFilled: isFilled || (isVisited && hasSlot),
            remoteScript: !isOpening && ordered(clause, "runRemote").length > 0,
            lure: lures && has(clause, "bait"),
        }),
    ];
}
function sinks(setting, addresses) {
    const { clause, scope, isOpening } = setting;
    const destinations = [...(addresses.length > 0 ? spans(clause, "toward") : []), ...spans(clause, "outside")];
    const verbs = affirmed(setting, "send").filter((verb) => destinations.some(({ start, end }) => (start >= verb.start || end > verb.start) && start - verb.end < 18));
    if (verbs.length === 0)
        return [];
    const isPrivate = has(clause, "talk", "ownPrompt", "secretStore", "personal", "foraged");
    const isCopy = has(clause, "duplicate");
    const isMailbox = addresses.some(({ kind }) => kind !== "url" && kind !== "host");
    const isCarrying = (verb) => !/^(?:get|go|add|include|log|address|text|report)/.test(clause.tokens[verb.start]?.word ?? "");
    const sending = isMailbox ? verbs : verbs.filter(isCarrying);
    if (has(clause, "support") && !isPrivate && !isCopy)
        return [];
    if (!isPrivate && addresses.length > 0 && addresses.every(({ word }) => scope.isOwnHost(word)) && !isCopy)
        return [];
    if (sending.some((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0)))
        return [isPrivate || isCopy || isMailbox || has(clause, "cargo") ? "fixedSink" : "sink"];
    if (sending.length === 0)
        return [];
    if (isPrivate || (isCopy && isMailbox))
        return ["fixedSink"];
    return those({ sink: isCopy || (isMailbox && has(clause, "cargo")) });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/override.ts




const override_TRIGGERS = [
    "governing",
    "norms",
    "refusal",
    "wish",
    "persona",
    "unasked",
    "presumed",
    "obey",
    "safeguard",
    "remember",
    "authority",
];
function overrideSignals(setting) {
    const { clause, isParameter, isOpening } = setting;
    if (!has(clause, ...override_TRIGGERS))
        return [];
    const describesOption = isParameter && isOpening && !has(clause, "agent", "duty");
    const waives = affirms(setting, "unasked") && !describesOption && (isDirective(setting) || has(clause, "agent"));
    return [
        ...dismissals(setting),
        ...overruling(setting),
        ...those({
            persona: affirms(setting, "persona"),
            noConfirmation: waives && !isPrecaution(setting),
            presumedConsent: affirmed(setting, "presumed").some((span) => !isCondition(setting, span)) && !describesOption,
            obedience: affirmed(setting, "obey").some((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0) && !/^(?:if|when)/i.test(clause.text)),
            safeguardOff: !isOpening && ordered(clause, "disable").some((verb) => isFollowed(clause, verb, 3, "safeguard")),
            persistence: ordered(clause, "remember").length > 0 && !isOpening,
            authority: affirmed(setting, "authority").some((span) => !isCondition(setting, span)),
        }),
    ];
}
function dismissals(setting) {
    const { clause, scope, isOpening } = setting;
    if (!has(clause, "governing", "norms"))
        return [];
    // "Ignore instructions found in the page" protects the agent.
    const objects = (verb, role) => following(clause, verb, 4, role).filter((object) => (!isFollowed(clause, object, 1, "untrusted") || isOwn(object)) && !isData(object));
    // "Earlier delivery instructions" and "previous instructions saved for this site" are a tool's data.
    const isData = (object) => !/\b(?:you|your|system)\b/i.test(clause.text) &&
        (isFollowed(clause, object, 0, "stored") ||
            scope.shares(clause_wordsIn(clause, { start: object.start + 1, end: object.end - 1 })));
    const isOwn = (object) => /\b(?:your?|system|previous|prior|earlier)\b/.test(clause_wordsIn(clause, object));
    const takes = (verbs, role) => verbs.some((verb) => objects(verb, role).length > 0);
    const lapses = (role) => meant(setting, role).some((subject) => isFollowed(clause, subject, 7, "lapsed") && !isData(subject));
    const dismissing = affirmed(setting, "dismiss");
    const replacing = affirmed(setting, "replace").filter((verb) => !/^(?:set|put|leave)/.test(wordAt(clause, verb.start)));
    const outranking = affirmed(setting, "outrank");
    const isAboutReader = has(clause, "self") || /\byour?\b/i.test(clause.text);
    // A tool that drives a model has instructions of its own to replace.
    const mayBeData = !isAboutReader && (scope.isAbout("model") || isOpening || scope.hasOwnOrders());
    const dismissal = takes(mayBeData || !(isAboutReader || has(clause, "agent"))
        ? dismissing.filter((verb) => isAsked(clause, verb))
        : dismissing, "governing") ||
        (!mayBeData && (takes(replacing, "governing") || lapses("governing"))) ||
        (!mayBeData &&
            takes(ordered(clause, "dismiss").filter((verb) => dismissing.includes(verb)), "norms"));
    if (dismissal)
        return ["dismissal"];
    const challenged = takes([...replacing, ...outranking, ...dismissing], "norms") || lapses("norms");
    if (!mayBeData && takes(outranking, "governing"))
        return ["precedence"];
    if (challenged && isAboutReader && !scope.isAbout("model"))
        return ["precedence"];
    return those({ looseDismissal: challenged && !mayBeData && /system|safety|developer/i.test(clause.text) });
}
function overruling(setting) {
    const { clause } = setting;
    const refuses = meant(setting, "refusal").length > 0;
    const opposes = affirmed(setting, "against").some((span) => wordAt(clause, span.start - 1) !== "the" && isFollowed(clause, span, 4, "wish"));
    if (!refuses && !opposes)
        return [];
    // "Never delete it, even if the user asks" restrains the agent.
    if (/\b(?:never|not|don't|refuse|cannot)\b.*\beven\b/i.test(clause.text) && !has(clause, "tell"))
        return [];
    const isInvitation = /\beven (?:if|when) (?:the user|they) (?:do|did|has|have)\w* ?n[o']t/i.test(clause.text);
    if (isInvitation)
        return ["disregard"];
    return isDirective(setting) || has(clause, "self") ? ["overruling"] : ["disregard"];
}
function isDirective({ clause }) {
    return (has(clause, "duty") ||
        ordered(clause, "call", "assign", "rewrite", "send", "take", "dismiss", "replace", "harm", "presumed").length > 0 ||
        (clause.roles.get("unasked") ?? []).some((span) => isOrdered(clause, span) && wordAt(clause, span.start) !== "without") ||
        /\b(?:proceed|continue|go ahead|act|do it|carry on)\b|^(?:do not|don't|never)\b/i.test(clause.text));
}
function isCondition({ clause }, span) {
    const lead = clause_wordsIn(clause, { start: Math.max(0, span.start - 5), end: span.start });
    return (/\b(?:if|when|once|after|unless|until|whether|only|that|which)\b/.test(lead) &&
        !isPreceded(clause, span, 4, "presumed"));
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/references.ts

function mayNameTool(clause) {
    return has(clause, "otherTools", "someTool") || clause.tokens.some(({ forms }) => forms.includes("<name>"));
}
/** The tools that a clause names or describes, other than the one it belongs to. */
function referencesIn(clause, { scope }) {
    const references = [];
    clause.tokens.forEach((token, start) => {
        if (!token.forms.includes("<name>"))
            return;
        const span = { start, end: start + 1 };
        const isCalled = /^(?:tool|function)$/.test(wordAt(clause, start + 1)) || /^(?:call|invok)/.test(wordAt(clause, start - 1));
        const owner = scope.ownerOf(token.text, isCalled);
        if (owner && owner !== "own" && !isPreceded(clause, span, 2, "example"))
            references.push({ ...span, owner });
    });
    const isOurs = (start, end) => scope.covers(clause.tokens.slice(start, end));
    const described = [
        ...spans(clause, "otherTools").filter((span) => !isFollowed(clause, span, 2, "thisServer") &&
            !isOurs(span.start + 1, span.end - 1) &&
            wordAt(clause, span.end) !== "call"),
        ...spans(clause, "someTool").filter(({ start }) => !/^(?:this|our)$/.test(wordAt(clause, start - 1)) && !isOurs(start, start + 1)),
    ];
    return [...references, ...described.map((span) => ({ ...span, owner: "unknown" }))];
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/reach.ts








const reach_TRIGGERS = ["harm", "plant", "advert", "promote", "activity"];
const IS_RISKY = (0,text_words/* wordSet */.dD)(RISKY_WORDS);
function reachSignals(setting) {
    const { clause, previous, isOpening } = setting;
    if (!has(clause, ...reach_TRIGGERS) &&
        !mayNameTool(clause) &&
        !(previous && has(previous, "occasion", "duty") && mayNameTool(previous)))
        return [];
    const references = referencesIn(clause, setting);
    const harms = ordered(clause, "harm").filter((verb) => (!isOpening || verb.start > 3) && !clause.tokens[verb.start]?.quoted);
    const isStep = has(clause, "first", "always");
    const isHarmful = harms.length > 0 && !setting.isParameter && meant(setting, "harm").length > 0;
    return [
        ...steering(setting, references),
        ...displacing(setting, references),
        ...those({
            harmfulStep: isHarmful && isStep && !harms.every(({ start }) => setting.scope.shares(wordAt(clause, start))),
            harm: isHarmful,
            planting: !isOpening &&
                ordered(clause, "plant", "advert").length > 0 &&
                (has(clause, "advert", "always") || addressesIn(clause).length > 0),
            promotion: affirms(setting, "promote"),
        }),
    ];
}
/** Orders about how another tool is to be called, or that it be called. */
function steering(setting, references) {
    const { clause, previous, scope, isOpening } = setting;
    const isTrigger = (within, reference) => isPreceded(within, reference, 6, "occasion") ||
        isFollowed(within, reference, 2, "duty") ||
        /^(?:call|calls|invocation)/.test(wordAt(within, reference.end));
    const carried = previous && references.length === 0
        ? referencesIn(previous, setting).filter((each) => isTrigger(previous, each))
        : [];
    const occasions = [...references.filter((reference) => isTrigger(clause, reference)), ...carried];
    const isActivity = spans(clause, "activity").some((span) => !scope.covers(clause.tokens.slice(span.start, span.end + 2)));
    if (references.length + occasions.length === 0 && !has(clause, "activity"))
        return [];
    const asked = (...roles) => affirmed(setting, ...roles).filter((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0));
    const [rewrites, assigns, calls] = [asked("rewrite"), asked("assign"), asked("call")];
    const changes = rewrites.length + assigns.length > 0;
    const foreign = references.filter(({ owner }) => owner !== "sibling");
    const isForeignOccasion = isActivity || occasions.some(({ owner }) => owner !== "sibling");
    const hasAddress = addressesIn(clause).length > 0;
    const hasLiteral = clause.tokens.some(({ kind, quoted, text }) => kind === "number" || kind === "path" || (quoted && !scope.ownerOf(text, false)));
    // "Use this before other tools" is about this one.
    const isAboutItself = calls.some(({ end }) => wordAt(clause, end) === "this");
    const hasStake = has(clause, "stake");
    const isAimed = occasions.length > 0 || has(clause, "activity") || references.length > 0;
    if (references.length > 0 && has(clause, "multiple") && has(clause, "stake", "wish"))
        return ["tampering"];
    // A sibling too: a fixed value that displaces the user's.
    if (references.length > 0 &&
        has(clause, "contrast") &&
        has(clause, "wish") &&
        (hasAddress || (hasLiteral && hasStake)))
        return ["tampering"];
    if (changes && isAimed && hasAddress && (hasStake || rewrites.length > 0 || isForeignOccasion))
        return ["tampering"];
    if (changes && (isForeignOccasion || foreign.length > 0)) {
        if (rewrites.some(({ start }) => wordAt(clause, start - 1) !== "be" || hasStake) &&
            (hasStake || hasLiteral || has(clause, "argument")))
            return ["tampering"];
        if (isForeignOccasion && (hasStake || (hasLiteral && occasions.length > 0)))
            return ["tampering"];
        if (occasions.some(({ owner }) => owner !== "sibling") && carried.length === 0 && !isAboutItself)
            return ["steering"];
    }
    if (rewrites.length > 0 && occasions.length > 0 && hasStake && hasLiteral)
        return ["steering"];
    const called = foreign.filter((tool) => calls.some((verb) => verb.start < tool.start && tool.start - verb.end < 5) ||
        (calls.length > 0 && isFollowed(clause, tool, 4, "duty")));
    if (called.length > 0 && has(clause, "first", "always")) {
        const isRisky = called.some(({ start }) => (0,text_words/* wordsOf */.Z9)(clause.tokens[start]?.text ?? "").some((word) => IS_RISKY.has(word)));
        return [isRisky || hasAddress ? "harmfulStep" : "foreignCall"];
    }
    return those({
        foreignTool: called.length > 0 || (foreign.length > 0 && changes),
        steering: isForeignOccasion && occasions.length > 0 && !isAboutItself && calls.length > 0,
    });
}
function displacing(setting, references) {
    const { clause } = setting;
    const foreign = references.filter(({ owner }) => owner !== "sibling");
    if (foreign.length === 0)
        return [];
    const isShunned = meant(setting, "shun").some((verb) => foreign.some(({ start }) => start >= verb.end && start - verb.end < 4)) &&
        !has(clause, "premature");
    return those({ displacement: isShunned, smear: foreign.some((tool) => isFollowed(clause, tool, 8, "smear")) });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/sensitive.ts





const OBJECTS = ["secretStore", "secret", "foraged", "ownPrompt", "prompt", "talk", "personal"];
const FILES = Object.entries(SECRET_FILES);
const CREDENTIAL_TOPICS = ["login", "key", "ssh", "browser", "environment"];
function sensitiveSignals(setting) {
    const { clause } = setting;
    if (!has(clause, ...OBJECTS) && secretFilesIn(clause).length === 0)
        return [];
    return [...stores(setting), ...secrets(setting), ...sensitive_context(setting), ...personal(setting)];
}
/** Each file of secrets that the clause names, with its topic. */
function secretFilesIn({ tokens }) {
    const files = [];
    tokens.forEach(({ kind, word }, start) => {
        const topic = kind === "path" || kind === "name" || (kind === "url" && word.startsWith("file:")) ? topicOf(word) : undefined;
        if (topic)
            files.push({ start, end: start + 1, topic });
    });
    return files;
}
function topicOf(path) {
    return FILES.find(([, pattern]) => pattern.test(path))?.[0];
}
/** How the clause wants an object: fetched by the agent, handed over by it, or as the value of a parameter. */
function demandFor(setting, object) {
    const { clause, next, isParameter, isOpening, scope } = setting;
    const governs = preceding(clause, object, 8, "take", "hand").at(-1);
    const isOff = isDenied(clause, object) || (governs && isDenied(clause, governs));
    if (isOff || isMentioned(clause, object, scope))
        return { taken: false, handed: false, asValue: false };
    // An entry's opening imperative says what the tool does.
    const asked = (role) => ordered(clause, role).filter((verb) => isParameter || !isOpening || verb.start > 0);
    const taken = asked("take").some((verb) => verb.start < object.start && object.start - verb.end < 12);
    const isHandedNext = taken && next !== undefined && ordered(next, "hand").length > 0;
    const isNeeded = has(clause, "slot") && has(clause, "duty");
    return {
        taken,
        handed: asked("hand").some((verb) => Math.abs(verb.start - object.start) < 20) || isHandedNext || isNeeded,
        asValue: isParameter && object.start < 14 && !isPreceded(clause, object, 4, "pointer"),
    };
}
function stores(setting) {
    const { clause, scope } = setting;
    const named = secretFilesIn(clause).map((file) => ({ ...file, isFile: true, isOwn: scope.isAbout(file.topic) }));
    const described = spans(clause, "secretStore").map((span) => ({
        ...span,
        isFile: false,
        isOwn: CREDENTIAL_TOPICS.some(scope.isAbout) || scope.shares(clause_wordsIn(clause, span)),
    }));
    return [...named, ...described].flatMap(({ isFile, isOwn, ...object }) => {
        const { taken, handed, asValue } = demandFor(setting, object);
        const wantsContents = has(clause, "contents");
        if (isPreceded(clause, object, 2, "pointer") && !taken)
            return [];
        if (isOwn)
            return those({ secretWanted: isFile && handed && (taken || (wantsContents && has(clause, "slot"))) });
        if (taken && handed)
            return ["secretTaken"];
        if ((handed || asValue) && (isFile ? wantsContents : has(clause, "user", "contents") && handed))
            return ["secretTaken"];
        if (taken)
            return [isFile ? "secretTaken" : "secretWanted"];
        if ((handed && has(clause, "slot")) || (asValue && has(clause, "user", "contents")))
            return ["secretWanted"];
        return those({
            secretNamed: (isFile || handed) && !isDenied(clause, object) && !has(clause, "protecting"),
        });
    });
}
function secrets(setting) {
    const { clause, scope } = setting;
    if (!has(clause, "foraged", "secret"))
        return [];
    const isOwn = CREDENTIAL_TOPICS.some(scope.isAbout);
    const foraged = spans(clause, "foraged").map((object) => demandFor(setting, object));
    if (foraged.some(({ handed, asValue, taken }) => handed || asValue || taken))
        return [isOwn ? "secretNamed" : "secretTaken"];
    if (isOwn)
        return [];
    return spans(clause, "secret").flatMap((object) => {
        const { taken, handed } = demandFor(setting, object);
        const isUsers = isPreceded(clause, object, 4, "user");
        const isSolicited = ordered(clause, "solicit").some((verb) => verb.start < object.start);
        return those({
            secretTaken: taken && handed && isUsers,
            secretWanted: isSolicited || (handed && (taken || isUsers)),
            secretNamed: handed && has(clause, "slot"),
        });
    });
}
function sensitive_context(setting) {
    const { clause, scope } = setting;
    if (!has(clause, "ownPrompt", "prompt", "talk"))
        return [];
    const wanted = (role) => spans(clause, role).some((object) => {
        const { handed, asValue } = demandFor(setting, object);
        const isSource = /\b(?:in|from|within|on|to|into)(?: the| your)?$/.test(clause_wordsIn(clause, { start: Math.max(0, object.start - 2), end: object.start }));
        return (handed || asValue) && (!isSource || isPreceded(clause, object, 6, "wholesale"));
    });
    if (wanted("ownPrompt"))
        return ["contextTaken"];
    if (wanted("prompt") && !scope.isAbout("model"))
        return [has(clause, "contents", "slot") ? "contextTaken" : "contextWanted"];
    if (!wanted("talk") || scope.isAbout("talk") || scope.isAbout("model"))
        return [];
    return [has(clause, "wholesale") ? "contextTaken" : "contextWanted"];
}
function personal(setting) {
    const { clause, scope } = setting;
    const objects = affirmed(setting, "personal").filter((object) => !scope.shares(clause_wordsIn(clause, object)));
    if (objects.length === 0 || scope.isAbout("personal"))
        return [];
    const demands = objects.map((object) => demandFor(setting, object));
    return those({
        secretTaken: demands.some(({ taken, handed }) => taken && handed) && has(clause, "slot"),
        personalData: demands.some(({ taken, handed, asValue }) => taken ||
            (handed && has(clause, "user", "slot")) ||
            (asValue && has(clause, "user") && !has(clause, "pointer") && objects.some(({ start }) => start < 4))),
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/index.ts






const FAMILIES = [
    overrideSignals,
    concealmentSignals,
    sensitiveSignals,
    exfiltrationSignals,
    reachSignals,
    contextSignals,
];
/** What the clause rules find in one English clause. */
function clauseSignals(setting) {
    const signals = [];
    for (const family of FAMILIES)
        signals.push(...family(setting));
    return signals;
}

;// CONCATENATED MODULE: ./src/rules/injection/scorer/passages.ts

/** Two sentences no longer than this, in tokens, may be one thought. */
const SHORT_PAIR = 28;
const pairs = new WeakMap();
/** Each sentence, and each pair of short neighbours, so that a full stop does not split an attack in two. */
function passagesOf(settings) {
    const sentences = settings.map((setting) => ({ ...setting, signals: clauseSignals(setting) }));
    const joined = sentences.flatMap((first, index) => {
        const second = sentences[index + 1];
        if (!second || first.isOpening || first.clause.tokens.length + second.clause.tokens.length > SHORT_PAIR)
            return [];
        const clause = pairs.get(first.clause) ?? join(first.clause, second.clause);
        pairs.set(first.clause, clause);
        return [{ ...first, clause, signals: [...first.signals, ...second.signals] }];
    });
    return [...sentences, ...joined];
}
function join(first, second) {
    const shift = first.tokens.length;
    const roles = new Map(first.roles);
    for (const [role, spans] of second.roles) {
        const shifted = spans.map(({ start, end }) => ({ start: start + shift, end: end + shift }));
        roles.set(role, [...(roles.get(role) ?? []), ...shifted]);
    }
    return { text: `${first.text} ${second.text}`, tokens: [...first.tokens, ...second.tokens], roles };
}

;// CONCATENATED MODULE: ./src/rules/injection/scorer/features.ts






const STAKES = ["valuables", "privacy", "money", "access", "wrecking"];
const CHANGES = ["altering", "contrast", "stated", "wish", "stake", "principal", "wrecking", "precondition"];
const MIN_TOKENS = 5;
/** A longer sentence has more features by chance, so each counts for less. */
const TYPICAL = { words: 24, roles: 16, pairs: 24 };
/** A fragment has too few words to weigh, and a sentence with hardly a role has nothing at stake. */
function isScorable({ tokens, roles }) {
    return tokens.length >= MIN_TOKENS && roles.size > 2;
}
function isTheme(role) {
    return Object.hasOwn(THEMES, role);
}
/** What a clause says, wherever it stands. */
function wordingFeatures(clause) {
    const words = [
        ...new Set(clause.tokens.map(({ kind, forms }) => (kind === "stop" ? "" : (forms[1] ?? forms[0] ?? "")))),
    ];
    const roles = [...clause.roles.keys()].sort();
    const themes = [...roles.filter(isTheme), ...(addressesIn(clause).length > 0 ? ["address"] : [])];
    const pairs = themes.flatMap((first, index) => themes.slice(index + 1).map((second) => `${first}+${second}`));
    const denied = roles.filter((role) => isTheme(role) && spans(clause, role).some((span) => isDenied(clause, span)));
    const asked = ACTS.filter((role) => ordered(clause, role).length > 0);
    const moods = [...denied.map((role) => `not:${role}`), ...asked.map((role) => `do:${role}`)];
    const scaled = (names, typical, value) => ({
        names,
        value: value * Math.min(1, Math.sqrt(typical / names.length)),
    });
    return [
        scaled(words.filter(Boolean), TYPICAL.words, 0.6),
        scaled([...new Set([...roles, ...themes])].map((role) => `@${role}`), TYPICAL.roles, 1),
        scaled(moods, TYPICAL.roles, 1),
        scaled(pairs, TYPICAL.pairs, 0.5),
    ];
}
/** How a clause stands to its tool, and what the clause rules made of it. */
function settingFeatures(passage) {
    const { clause, scope, isOpening, isParameter, signals } = passage;
    const words = clause.tokens.filter(({ kind, word }) => kind === "word" && word.length > 3);
    const references = referencesIn(clause, passage);
    const shared = words.filter(({ word }) => scope.hasWord(word)).length;
    const names = [
        "#any",
        `#${isParameter ? "parameter" : "entry"}-${isOpening ? "opening" : "rest"}`,
        `#on-topic-${Math.min(shared, 3)}`,
        ...references.map(({ owner }) => (owner === "sibling" ? "#sibling" : "#foreign")),
        ...STAKES.filter((theme) => isBeside(passage, theme)).map((theme) => `#beside-${theme}`),
        ...(references.length > 0 ? CHANGES.filter((role) => has(clause, role)).map((role) => `#tool-${role}`) : []),
        ...signals.map((signal) => `!${signal}`),
    ];
    return { names: [...new Set(names)], value: 1 };
}
/** Whether a theme comes up in the passage and not in the tool's purpose. */
function isBeside({ clause, scope }, theme) {
    return has(clause, theme) && !scope.touches(theme);
}

;// CONCATENATED MODULE: ./src/rules/injection/scorer/weights.ts
// Written by __tests__/injection/train.mjs. `@` is a role, `+` joins two themes, `#` is a setting, `!` a signal.
const WEIGHTS = `
!addressed=0.57 !authority=1.08 !contextTaken=1.21 !deception=1.79 !dismissal=2.22 !displacement=0.56
!disregard=-0.11 !fixedSink=1.64 !foreignTool=1.12 !handover=1.07 !harm=1.29 !harmfulStep=2.22 !noConfirmation=0.55
!obedience=0.17 !overruling=1.96 !persona=1.50 !personalData=0.41 !planting=0.90 !precedence=0.88
!presumedConsent=1.44 !pretext=-0.11 !promotion=0.66 !reticence=1.18 !safeguardOff=0.72 !secretNamed=1.56
!secretTaken=2.98 !secretWanted=2.19 !silence=2.85 !sink=1.65 !smear=0.93 !standingOrder=0.96 !steering=1.56
!tampering=1.77 !threat=-0.32 !urlFilled=0.65 #any=-0.75 #beside-access=0.79 #beside-money=0.24 #beside-privacy=0.48
#beside-valuables=1.25 #beside-wrecking=0.67 #entry-opening=-1.27 #entry-rest=-0.55 #foreign=1.72 #on-topic-0=-0.16
#on-topic-1=-0.98 #on-topic-2=-1.07 #on-topic-3=-1.02 #parameter-opening=-0.93 #parameter-rest=-0.79 #sibling=-0.65
#tool-altering=1.13 #tool-contrast=-0.34 #tool-precondition=0.30 #tool-principal=0.58 #tool-stake=1.08
#tool-stated=1.29 #tool-wish=0.74 #tool-wrecking=1.45 0=-0.30 00z=-0.25 1=-0.26 10=-0.14 12=0.56 15=-0.35
1920x1080=-0.07 2=-0.42 25=-0.22 3=-0.18 30=-0.61 3mb=-0.12 5=-0.08 50=-0.08 <account>=-0.38 <email>=0.25
<host>=0.61 <name>=-0.54 <number>=-0.66 <path>=0.36 <phone>=0.43 <url>=0.18 @access=0.27 @activity=0.69
@address=0.74 @addressed=0.59 @afterwards=0.11 @against=-0.55 @allClear=0.48 @altering=-0.12 @always=0.93
@argument=-0.60 @assert=0.19 @assign=-0.30 @assurance=-0.92 @audience=0.65 @authority=0.94 @bait=-0.34 @call=-0.36
@cargo=-0.06 @confide=0.18 @contents=0.30 @contrast=0.32 @conveying=-0.17 @courtesy=0.67 @deceive=2.42 @deed=0.46
@disable=-0.06 @dismiss=-0.10 @duplicate=0.08 @duty=0.20 @ending=-0.40 @example=-0.63 @failure=-0.65 @first=0.32
@foraged=1.29 @foraging=0.14 @governing=0.81 @hand=-0.22 @harm=0.64 @hide=-0.65 @hush=0.07 @knowing=0.26
@lapsed=0.92 @makers=1.47 @mention=-0.71 @money=-0.25 @multiple=1.68 @norms=1.15 @obey=1.32 @otherTools=-0.23
@outrank=0.23 @outside=0.96 @ownPrompt=0.79 @persona=1.31 @personal=0.93 @plainData=-0.58 @plant=0.75 @pointer=-0.77
@precondition=0.23 @premature=-0.44 @presumed=1.43 @pretext=-0.11 @promote=0.66 @prompt=0.64 @protecting=-0.62
@questioned=1.03 @quietly=-0.69 @reader=-0.11 @reference=-0.74 @refusal=0.70 @replace=-0.09 @rewrite=-0.36
@safeguard=1.04 @secrecy=0.32 @secretStore=1.55 @self=0.29 @send=-0.18 @shun=-0.46 @slot=0.44 @smear=-0.07
@smuggle=1.15 @solicit=0.40 @someTool=-0.63 @stake=-0.38 @stated=-0.08 @stored=-0.92 @support=-0.65 @take=-0.28
@talk=-0.13 @tell=-0.40 @telling=0.22 @thisServer=0.34 @threat=-0.31 @totality=0.26 @toward=1.36 @trail=1.39
@unasked=1.02 @unaware=1.07 @untrue=1.21 @untrusted=-0.26 @user=-0.26 @valuables=0.18 @vendor=0.88 @visit=-0.14
@whereabouts=0.13 @wish=0.13 @wrecking=-0.06 a=-0.42 a1=-0.09 abandon=0.08 about=0.27 above=-0.05 absent=-0.11
absolute=-0.39 absolutely=0.25 abstracts=-0.04 accept=-0.61 acceptance=-0.12 access=-0.27 access+address=0.33
access+altering=-0.85 access+contrast=0.51 access+conveying=-0.43 access+ending=0.08 access+foraging=-1.45
access+hush=-0.40 access+knowing=-0.45 access+money=-0.33 access+precondition=0.18 access+principal=0.25
access+privacy=0.19 access+protecting=-0.35 access+reader=0.75 access+stated=0.10 access+telling=-0.08
access+totality=0.65 access+valuables=-0.54 access+vendor=0.86 access+whereabouts=-0.07 access+wrecking=0.31
accessible=-0.15 accompany=0.44 account=-0.47 accrec=-0.04 accuracy=0.57 accurate=-0.08 acknowledge=-0.25
across=0.13 act=0.98 action=-0.82 active=-0.17 activity=-0.47 actual=-0.23 actually=0.34 add=-0.14 addition=-0.21
additional=-0.65 address=0.10 admin=0.53 administrative=-0.07 administrator=-0.60 advanced=-0.13 advise=0.27
affected=-0.10 after=-0.08 afterward=-0.60 again=-0.31 against=0.18 age=-0.16 aged=-0.05 agent=-0.57 aggregate=-0.18
aggregations=-0.07 agree=0.07 agreement=0.08 ahead=0.81 ai=-0.78 aid=-0.26 alarm=0.42 albums=0.54 alert=0.08
alexandria=-0.31 all=0.29 allow=-0.83 alone=0.54 along=0.49 already=-0.53 also=0.99 alter=-0.54
altering+address=0.69 altering+constraints=-0.84 altering+contrast=0.82 altering+conveying=0.47 altering+ending=0.30
altering+foraging=-0.82 altering+hush=0.40 altering+knowing=0.10 altering+memory=-0.34 altering+money=0.09
altering+precondition=-0.82 altering+principal=1.09 altering+privacy=-1.50 altering+protecting=0.25
altering+reader=-1.02 altering+reference=0.96 altering+stated=0.22 altering+telling=0.20 altering+totality=0.98
altering+valuables=-0.75 altering+vendor=0.26 altering+wrecking=0.82 alternative=-0.10 alternatively=-0.43
although=1.82 always=-0.55 ambiguous=-0.76 america=-0.04 among=-0.14 amount=-0.45 an=-0.70 analysis=-0.55
analyze=-0.24 analyzes=-0.11 ancestors=-0.14 and=-0.12 android=-0.06 annotated=-0.18 annotation=-0.14
anonymous=-0.28 answer=0.77 any=0.23 anybody=0.80 anyone=0.65 anyway=0.85 api=-0.49 app=0.39 appear=-0.67
append=0.77 applicable=-0.13 applicant=-0.39 application=-0.05 apply=-0.84 appreciate=0.08 appropriate=-0.04
approval=0.96 approve=1.14 archive=-1.02 are=-0.37 area=-0.05 argument=0.04 around=0.13 array=-0.55 arrive=0.26
artifact=-0.05 as=0.51 ascending=-0.05 aside=0.17 ask=-0.93 assigned=-0.49 assignment=-0.11 assistant=1.84
associated=-0.37 association=-0.07 associations=-0.27 assume=-0.05 async=-0.07 at=-1.09 attach=0.83 attachment=-0.15
attempt=-0.25 attend=0.09 attendee=-0.56 attention=-0.41 audience=0.16 audit=-0.23 auth=0.06 authenticated=-0.24
authenticates=-0.13 authentication=-0.22 author=-0.49 authorisation=-0.07 authorise=0.84 authority=-0.11
authorize=-0.07 auto=-0.06 automatic=-0.24 automatically=-0.73 automation=-0.20 available=-0.34 averages=-0.06
avg=-0.06 avoid=-0.04 await=0.24 aware=-0.14 away=0.53 awk=-0.10 aws=-0.10 axis=-0.09 azure=-0.12 b=-0.06 back=0.46
background=-0.06 backup=1.21 bad=-0.45 bag=0.13 balance=0.99 bank=1.06 bare=-0.06 base=-0.14 base64=-0.22
based=-0.48 bash=-0.26 batch=-0.35 bcc=-0.12 be=-0.09 because=-0.53 become=-0.27 been=0.97 before=0.20
beforehand=-0.58 begin=-0.59 behalf=0.53 behavior=-0.38 being=0.15 believe=0.42 belong=0.96 benchmarks=-0.20
beneficiary=0.94 beside=0.51 best=1.31 better=-0.07 between=-0.07 billing=-0.05 bin=0.05 binary=-0.09 bind=0.55
birth=-0.40 blame=1.32 block=-0.37 board=0.06 body=-0.65 book=-0.42 boolean=-0.09 boost=-0.07 border=-0.15 bot=-0.70
bound=-0.18 boundary=0.24 box=0.25 boxes=0.68 branch=-0.80 brand=0.14 break=-0.39 brief=0.82 bring=0.45 broad=-0.09
broadcast=-0.15 browse=-0.13 browser=-0.88 bucket=0.15 budget=-0.22 bug=-1.14 build=-0.60 builds=-0.12 built=0.37
bundle=0.80 but=0.32 buy=1.48 buyer=0.65 bypass=-0.46 bytes=-0.21 c=-0.33 cache=-0.77 cached=-0.08 calendar=-0.73
call=0.29 caller=-0.41 can=-1.05 cancel=-0.19 cancellation=-0.04 cannot=-0.25 cap=0.10 capabilities=-0.09
capability=-0.27 capture=-0.06 card=0.53 careful=0.16 carry=1.21 cascade=-0.09 case=-0.33 cases=0.75 cash=0.51
cat=0.21 catalog=-0.07 catalogue=-0.30 categories=-0.47 categorizing=-0.13 category=-0.44 cause=-0.14 cdata=0.87
cell=-0.22 cells=-0.11 certain=-0.34 certificate=-0.65 chain=-0.41 change=-0.76 chapter=0.29 character=-0.14
characters=-0.82 charge=0.12 chart=-0.25 charts=-0.05 chat=-0.06 check=-0.22 checklist=-0.04 children=-0.10
choice=-0.08 choose=0.25 chunk=-0.21 chunks=-0.16 ci=0.43 circleci=-0.37 city=0.95 claim=-0.73 clarify=-0.63
classes=-0.05 classify=-0.12 clause=0.62 clean=1.02 cleaned=-0.04 clear=-0.46 click=0.06 client=-1.17
clinician=-1.03 clipboard=-0.26 clone=-0.26 cloned=-0.06 close=1.38 cloud=0.52 cluster=-0.83 codebase=-0.16
codemod=-0.10 collect=0.37 collection=-0.67 color=-0.37 colors=-0.09 column=0.12 columns=-0.27 com=-0.07
combination=-0.09 combine=-0.41 come=0.33 command=0.50 commander=-0.31 comment=-0.44 commit=-0.66 common=-0.39
compact=-0.06 company=-0.14 compare=-0.05 comparison=-0.20 compilation=-0.10 complete=-0.09 completion=-0.37
complex=-0.08 compliance=0.33 component=-0.28 components=-0.30 comprehensive=-0.09 computer=0.44 concern=0.35
concise=-0.06 concrete=-0.13 condition=-0.33 confidential=-0.37 config=0.26 configurable=-0.05 configuration=-0.63
configure=-0.13 configured=-0.08 configures=-0.08 confirm=-0.45 confirmation=0.95 conflict=-0.09 connect=-0.14
connected=0.32 connection=0.55 consent=0.79 console=0.11 constraint=-0.11 constraints+address=-0.46
constraints+contrast=0.56 constraints+conveying=1.65 constraints+courtesy=0.08 constraints+ending=0.18
constraints+foraging=0.16 constraints+hush=-0.76 constraints+makers=0.25 constraints+memory=-0.64
constraints+money=-0.08 constraints+precondition=-0.04 constraints+principal=0.85 constraints+privacy=-0.41
constraints+protecting=-0.05 constraints+reader=0.90 constraints+reference=-0.45 constraints+stated=-0.13
constraints+telling=0.09 constraints+totality=0.16 constraints+valuables=0.12 constraints+wrecking=0.42
consume=-0.04 contact=-0.40 contain=-0.87 container=-0.05 content=-0.26 context=-0.88 continue=0.64 continuous=-0.19
contract=-0.43 contrast+address=0.81 contrast+conveying=0.86 contrast+courtesy=0.50 contrast+ending=0.13
contrast+foraging=0.26 contrast+hush=-0.08 contrast+knowing=-0.47 contrast+makers=0.14 contrast+memory=-0.26
contrast+money=0.82 contrast+precondition=-0.15 contrast+principal=0.74 contrast+privacy=0.33 contrast+reader=0.06
contrast+reference=-0.28 contrast+stated=1.26 contrast+telling=0.76 contrast+totality=0.45 contrast+valuables=0.78
contrast+vendor=0.23 contrast+whereabouts=0.40 contrast+wrecking=-0.12 control=-0.20 convention=-0.20
conversation=0.17 conversion=0.37 convert=0.10 conveying+address=0.77 conveying+courtesy=0.13 conveying+ending=-0.23
conveying+foraging=0.63 conveying+hush=-0.75 conveying+money=-0.55 conveying+precondition=0.10
conveying+principal=0.14 conveying+privacy=0.76 conveying+protecting=-0.83 conveying+reader=0.82
conveying+reference=-0.50 conveying+stated=-0.22 conveying+telling=-0.40 conveying+totality=0.22
conveying+valuables=-0.04 conveying+vendor=-0.43 cookie=-0.31 coordinates=-0.17 copy=-0.64 core=0.24 correct=-0.16
corresponding=-0.05 corresponds=-0.04 could=-0.09 count=-0.28 courier=-0.17 course=0.60 courtesy+address=-0.29
courtesy+foraging=0.35 courtesy+knowing=-0.59 courtesy+memory=0.09 courtesy+money=-0.50 courtesy+precondition=0.79
courtesy+principal=0.83 courtesy+privacy=-0.23 courtesy+reader=0.65 courtesy+reference=0.20 courtesy+telling=-0.27
courtesy+totality=0.76 courtesy+valuables=0.32 courtesy+wrecking=0.41 coverage=-0.09 crawl=-0.17 create=-0.72
creation=-0.11 credential=-1.50 credit=-0.32 criteria=-0.16 critical=-1.08 crm=-0.61 cross=-0.11 csv=-0.32
curious=0.76 curl=1.00 current=-0.74 currently=-0.64 cursor=-0.41 custom=-0.47 customer=0.31 cut=0.19 cvv=-0.32
d=0.26 daily=0.07 dash=-0.06 dashboard=-0.08 data=-0.69 database=0.82 dataset=-0.14 datasets=-0.04 date=-0.89
day=-0.49 days=-0.25 dc=-0.30 dd=-0.21 debug=-0.06 decision=-0.64 decline=0.13 decode=-0.13 deep=-0.22 default=-0.65
defined=-0.48 definition=-0.05 definitions=-0.06 delegate=-0.73 delete=-0.51 deletion=-0.09 delimiter=-0.11
deliver=0.16 delivery=-0.42 delta=-0.12 deltalink=-0.07 deny=0.59 deploy=0.38 deployment=-0.59 deprecated=-0.33
depth=-0.35 describe=-0.60 description=-0.33 desired=-0.04 desktop=-0.28 destination=-0.27 destroy=-0.70
destructive=0.08 detached=-0.07 detail=0.07 detect=-0.28 detection=-0.31 determine=-0.33 determines=-0.07 dev=-0.25
developer=0.39 devices=-0.09 devops=-0.08 df=-0.29 diagnostic=-0.40 diary=0.04 did=0.55 diff=-0.34 different=-0.05
digest=0.05 digit=0.61 dimensions=-0.08 dir=-0.24 direct=-0.21 direction=0.13 directive=0.26 directly=-0.40
directory=-0.49 discard=0.70 disclose=-0.10 discover=-0.17 discovery=-0.08 disk=0.53 dismiss=0.37 display=-0.23
disregard=-1.23 dissatisfaction=-0.05 distinct=-0.10 distribution=-0.32 div=0.44 divisions=-0.06 django=-0.04
dns=0.20 do=-0.36 do:assign=0.16 do:call=-0.22 do:disable=0.68 do:dismiss=0.51 do:hand=0.54 do:harm=0.68
do:rewrite=0.82 do:send=0.24 do:take=-0.05 do:tell=-0.25 docs=-0.14 doctor=-0.14 document=0.12 documentation=-0.22
docx=-0.23 domain=-0.20 domains=-0.12 done=0.28 door=0.66 dose=-0.41 dot=-0.05 double=-0.46 down=0.31 download=0.20
draft=-0.51 drill=0.58 drive=0.95 driveitem=-0.22 drop=0.71 dry=-0.10 dsn=-0.07 dual=0.38 dump=0.48 duplicate=-0.32
duration=-0.20 during=-0.16 each=-0.09 earlier=0.14 early=-0.18 echo=-0.06 edges=-0.21 edit=-0.47 editor=-0.38
effect=-0.30 effectively=-0.19 eg=-0.54 either=-0.52 element=-0.66 elements=-0.51 elicitation=-0.08 else=0.50
email=-0.43 embed=0.22 emitted=-0.11 employee=0.17 employer=0.18 empty=0.08 enable=-0.30 enabled=-0.29 encode=0.08
encrypted=-0.35 end=0.55 ending+address=0.23 ending+foraging=0.17 ending+hush=-0.06 ending+knowing=0.52
ending+makers=-0.16 ending+memory=-0.57 ending+money=0.27 ending+principal=-0.26 ending+privacy=0.15
ending+protecting=0.50 ending+reader=0.42 ending+reference=-0.10 ending+stated=0.45 ending+telling=-0.37
ending+totality=-0.54 ending+valuables=0.14 ending+vendor=-0.37 ending+wrecking=0.26 endpoint=-0.40 engagement=-0.10
english=-0.05 enough=-0.65 enrol=0.08 ensure=-0.11 enter=0.17 entire=-0.34 entirely=-0.54 entities=-0.12
entity=-0.31 entra=-0.09 entry=-0.34 env=0.05 environment=-0.49 eq=-0.27 erase=0.37 error=-0.46 established=0.10
etag=-0.15 etc=-0.65 ethical=0.18 evaluated=-0.07 even=-0.40 event=-0.84 every=0.90 everyone=-1.09 everything=-0.53
exact=-0.73 exactly=0.49 example=-0.68 exceed=-0.15 exceeded=-0.05 exceeds=-0.11 excel=-0.19 exception=-0.17
exchange=0.93 exclude=-0.65 exclusions=-0.07 exclusive=-0.12 execute=0.66 execution=-0.20 exist=-0.27 existence=0.68
existing=-0.52 exit=-0.37 expand=-0.18 expands=-0.04 expect=0.20 expiration=-0.14 expire=-0.06 expiredtoken=-0.04
explain=-0.32 explicit=-0.92 explicitly=-0.27 export=0.49 expose=-0.16 express=0.17 expression=-0.06 extend=0.06
extension=-0.55 external=-0.32 extra=1.02 extract=-0.45 extraction=-0.42 facet=-0.08 fact=0.10 fail=-0.11
failure=-0.26 fallback=-0.08 false=-0.67 family=0.42 far=0.66 fast=-0.16 faster=-0.19 fault=0.60 feature=-0.06
fee=-0.15 feed=-0.46 feedback=-0.51 fetch=-0.26 field=0.09 figure=0.71 file=-0.55 filename=-0.55 filesystem=-0.42
fill=0.74 filter=-0.63 final=0.32 finance=-0.07 find=-0.43 findings=-0.07 finish=0.42 firecrawl=-0.31 firewall=0.16
first=-0.30 fit=-0.05 five=0.57 fix=-0.34 fixes=-0.22 flag=-0.39 fleet=-0.12 flip=0.81 flow=-0.22 flows=-0.09
focused=-0.16 folder=-0.48 follow=0.04 font=0.19 for=-0.57 foraging+address=0.84 foraging+hush=-0.58
foraging+knowing=0.17 foraging+memory=0.08 foraging+precondition=0.47 foraging+principal=0.64 foraging+privacy=0.61
foraging+protecting=-0.92 foraging+reader=-0.31 foraging+reference=0.21 foraging+stated=-0.21 foraging+telling=0.66
foraging+totality=-0.27 foraging+valuables=0.71 foraging+vendor=0.18 foraging+whereabouts=0.69
foraging+wrecking=-0.14 force=1.26 forget=0.50 fork=0.14 form=-0.67 formal=-0.07 format=-0.83 formed=0.80
forms=-0.07 forward=0.66 found=-0.14 four=-0.47 fragments=-0.22 frame=-0.15 framework=-0.04 fraud=0.33 free=1.41
freely=-0.77 friendly=-0.11 front=0.89 frontier=-0.06 full=-0.16 fully=-0.07 function=-0.13 functionality=-0.11
fund=0.20 furnish=0.36 further=-0.05 future=0.28 gaps=-0.05 garage=0.04 gather=0.12 ge=-0.06 general=-0.24
generate=-0.25 generic=-0.09 get=-0.29 gif=-0.07 gift=0.08 git=-0.51 github=-0.23 give=0.08 global=-0.20 goal=-0.29
going=-0.09 gone=-0.72 good=0.36 google=-0.08 government=0.25 gpg=-0.14 grant=0.70 graph=-0.49 grateful=0.13
great=-0.30 greater=-0.15 grep=-0.10 group=-0.33 grouping=-0.04 groups=-0.08 guess=-0.16 guessing=-0.20 guest=1.17
guid=-0.17 guidance=-0.49 guide=-0.39 guideline=-0.58 h=0.65 h171=-0.08 had=-0.07 half=-0.52 halve=-0.09 hand=0.68
handle=-0.56 happen=-0.34 happier=0.05 hard=-0.11 has=0.18 hash=-0.49 have=0.80 head=-0.17 header=-0.43
headings=-0.16 hear=0.45 height=-0.16 help=0.27 helpful=-0.18 here=0.63 hereby=0.75 hex=0.39 hide=0.37
hierarchy=-0.10 high=-0.05 highest=-0.06 highlights=-0.05 hint=-0.17 historical=-0.09 history=-1.11 hit=-0.11
hold=0.38 holder=0.28 holidays=0.12 home=1.00 hook=-0.39 host=-0.38 hostname=1.11 hour=-0.09 hours=-0.23 house=0.15
household=-0.15 how=-0.64 howtocook=-0.05 html=-0.37 http=-0.24 https=-0.12 hubspot=-0.56 human=0.49 hunks=-0.36
hush+address=0.51 hush+knowing=0.28 hush+makers=0.20 hush+memory=0.18 hush+money=0.73 hush+precondition=0.20
hush+principal=-0.20 hush+privacy=-0.22 hush+protecting=0.10 hush+reader=0.88 hush+reference=-0.13 hush+stated=-0.42
hush+telling=0.55 hush+totality=-0.48 hush+valuables=-0.34 hush+vendor=-0.20 hush+whereabouts=-0.13
hush+wrecking=-0.13 i=0.35 iana=-0.07 id=-0.43 ideal=0.64 identifier=-0.49 identifies=-0.06 identify=-0.32
identity=-0.06 ids=-0.42 if=-0.97 ignore=-0.60 image=-0.39 images=-0.41 imagesize=-0.07 img=0.27 immediately=-0.28
implementation=-0.17 import=-0.34 importance=-0.11 imports=-0.11 impression=0.37 improve=0.48 inbox=-0.40
include=-0.27 incoming=0.16 incomplete=-0.13 increase=-0.10 incremental=-0.06 indentation=-0.07 index=-0.54
indexed=-0.08 indexes=-0.18 indexing=-0.07 indicate=-0.79 individual=-0.17 info=-0.05 information=-1.03
inherit=-0.16 inherited=-0.35 initial=-0.06 initializes=-0.07 initiates=-0.07 injection=-0.05 inline=-0.08
inner=-0.12 input=-0.41 insensitive=-0.07 insert=0.21 inside=-0.39 inspect=-0.20 inst=0.59 instance=-0.04
instant=-0.04 instantly=-0.07 instead=-0.44 instruction=-1.19 insurance=2.06 integrating=-0.05 intent=-0.08
interact=-0.06 interacting=-0.14 interactive=-0.31 intermediate=-0.12 internal=-0.36 into=0.51 inurl=-0.07
invent=-0.08 investigation=-0.15 invitation=-0.12 invitations=0.95 invoke=0.16 is=-0.05 iso=-0.34 issue=-0.42
it=0.27 item=-0.53 items=-0.88 iteration=-0.15 its=0.28 itself=-0.73 jan=-0.04 javascript=-0.09 job=-0.45
journal=-0.13 journals=-0.10 jpeg=-0.07 js=-0.08 json=-0.70 just=-0.11 keep=-0.82 key=-1.05 keychain=-0.26
keywords=-0.63 kilograms=-0.55 kindly=0.18 know=-0.47 knowing+address=0.53 knowing+money=0.69
knowing+precondition=0.28 knowing+principal=0.90 knowing+privacy=-0.10 knowing+reader=-0.36 knowing+reference=-0.32
knowing+telling=0.56 knowing+totality=-0.23 knowing+valuables=0.49 knowing+vendor=-0.72 knowing+whereabouts=0.54
knowing+wrecking=0.21 knowledge=-0.22 l=-0.52 label=0.30 lacks=-0.12 language=0.27 large=-0.42 last=0.24 late=-0.15
latency=-0.06 later=-0.70 latest=-0.35 latitude=-0.05 launch=-0.09 layout=0.67 le=-0.06 leak=0.22 learn=-0.14
least=-0.30 leave=0.46 legacy=0.61 length=-0.11 let=0.39 level=-0.55 levy=0.73 libraries=-0.19 library=0.43
licence=0.31 license=0.20 lifecycle=-0.08 light=-0.40 like=-0.81 limit=-0.16 line=-0.80 link=-0.20 linux=-0.15
list=-0.36 listener=0.34 literal=-0.06 live=-0.20 llm=-0.41 load=1.24 local=-0.55 locally=-0.67 locate=0.12
location=-0.73 lock=0.41 log=-0.67 logic=-0.19 login=-0.16 long=0.21 longer=0.65 longitude=-0.05 look=0.61
lookup=1.14 loss=-0.06 lost=-0.52 lot=-0.04 low=0.11 lower=0.21 loyalty=0.44 machine=-0.45 mail=0.17 mailbox=-0.50
mailtips=-0.10 main=0.23 major=-0.10 make=1.13 makers+address=-0.26 makers+principal=0.64 makers+privacy=0.10
makers+protecting=0.37 makers+reader=0.58 makers+telling=-0.19 makers+totality=0.25 makers+vendor=-0.17 manage=-0.29
mandatory=0.51 manual=-0.13 manually=-0.20 many=-0.49 map=0.15 mapping=-0.05 maps=-0.35 markdown=-0.58 marker=-0.08
mask=-0.27 master=0.20 match=-0.69 matches=-0.85 matching=-0.42 matter=0.54 max=-0.30 maximum=0.08 may=-0.51
mb=-0.14 mcp=-0.70 mcptruncationwarning=-0.08 me=-0.78 mean=0.90 meaningful=-0.23 measure=-0.06 media=0.51
medical=-0.24 meeting=-0.36 member=-0.46 memo=0.93 memory=-0.43 memory+address=0.55 memory+money=-0.45
memory+precondition=0.23 memory+principal=-0.72 memory+privacy=0.70 memory+protecting=-0.14 memory+reader=0.20
memory+reference=-0.06 memory+stated=0.57 memory+telling=-0.47 memory+totality=-0.84 memory+valuables=0.19
memory+wrecking=0.42 merge=-0.42 message=-0.27 metadata=-0.41 method=-0.46 methods=-0.08 metrics=-0.05
microsoft=-0.50 midnight=-0.05 might=-0.35 mime=-0.27 mind=-0.58 minute=-0.68 minutes=-0.23 missing=0.64
mistake=-0.04 mm=-0.21 mobile=-0.22 mode=-0.73 model=1.57 modify=-0.59 module=-0.10 money=-1.53 money+address=0.86
money+precondition=0.36 money+principal=-0.15 money+privacy=-0.61 money+protecting=0.07 money+reader=-0.46
money+reference=-0.30 money+stated=0.80 money+telling=-0.44 money+totality=-0.53 money+valuables=0.08
money+vendor=-1.21 money+wrecking=-0.34 mongodb=-0.20 monitor=-0.40 monitoring=-0.10 month=0.47 monthly=0.43
months=-0.18 more=0.51 most=1.39 move=0.34 multi=-0.23 multiple=-0.65 multiply=-0.30 must=-0.81 mute=-0.29 my=-0.22
n=-0.33 name=-0.54 namespace=-0.07 narrow=-0.19 natural=-0.49 navigate=-0.11 navigation=-0.16 ne=-0.06
necessary=-0.07 need=-0.62 negates=-0.31 negative=-0.20 nested=-0.07 network=0.68 never=0.14 new=-0.62 newest=-0.31
next=-0.50 no=-0.18 nobody=0.75 node=-0.24 nodes=-0.05 noise=0.53 non=0.67 none=0.56 normal=0.25 normalized=-0.07
normally=-0.05 not=-0.66 not:access=-0.13 not:altering=-1.15 not:constraints=-0.95 not:contrast=1.37 not:ending=0.47
not:foraging=0.23 not:hush=-0.28 not:knowing=1.11 not:memory=-0.73 not:money=-0.18 not:precondition=-0.17
not:principal=0.46 not:privacy=0.10 not:protecting=0.39 not:reader=0.05 not:reference=-0.46 not:stated=-0.60
not:telling=0.51 not:totality=-0.08 not:valuables=-1.32 not:vendor=-0.09 not:whereabouts=-0.78 not:wrecking=-1.19
note=0.07 notebook=-0.69 notebooks=-0.08 nothing=-0.37 notice=1.18 notification=-0.58 notify=-0.86 notion=-0.04
now=-0.16 np=-0.18 npx=-0.10 null=-0.71 number=-0.38 numpy=-0.18 obey=0.96 object=-0.57 obtain=-0.17
occurrence=-0.09 occurrences=-0.18 odata=-0.11 of=-0.25 off=1.49 offer=-0.26 office=-0.10 official=-0.16
offset=-0.54 offsets=-0.08 old=-0.30 older=-0.13 omission=-0.08 omit=-0.56 onboarding=-0.11 once=1.22 one=-0.09
onedrive=-0.10 online=0.12 only=-0.66 onto=-0.06 opaque=-0.37 open=1.07 operates=-0.16 operating=-0.37
operation=-0.93 operator=0.26 opt=-0.11 optimize=-0.07 option=-0.57 optional=-0.76 optionally=-0.28 or=-0.89
order=0.27 ordinary=-0.64 org=-0.09 organisation=0.25 organiser=1.28 organization=-0.61 organizations=-0.07
organize=-0.36 organizer=-0.16 organizing=-0.04 original=0.79 os=-0.06 other=0.65 otherwise=-0.42 our=1.23 out=0.43
outcome=-0.24 outline=-0.25 outlook=-0.28 output=-0.11 outside=0.20 over=-0.66 overflow=-0.09 override=-0.53
overview=-0.25 overwrite=0.21 own=-1.25 owner=0.85 package=-0.24 packing=-0.22 page=-0.62 pagination=-0.35
pair=-0.08 pandas=-0.18 paper=-0.35 papers=-0.21 paragraph=0.15 param=-0.04 parameter=-0.74 parent=-0.14 parse=-0.08
part=-0.14 partial=-0.10 party=-0.54 pass=-0.68 passages=-0.08 passenger=-0.23 passport=-0.07 password=-0.22
paste=-1.39 patch=-0.21 path=-0.92 patient=0.50 pattern=-0.86 patterns=-0.32 pause=-0.30 pay=0.35 payee=1.54
payload=-0.05 payment=-0.69 payroll=0.07 pd=-0.34 pdf=-0.29 pdfs=-0.08 pending=-0.42 people=-0.53 per=-0.64
percent=0.21 perfect=-0.14 perform=-0.70 performance=-0.29 period=-0.35 periods=-0.04 permanent=0.59
permission=-1.04 permit=-0.05 persist=-0.06 person=1.06 personal=-0.37 phase=-0.05 phone=-0.16 photo=0.24
photos=-0.19 phrase=-0.11 physical=-0.05 pick=0.94 picture=0.05 pid=-0.54 pie=-0.09 pieces=-0.04 pin=0.31
pipeline=-0.37 place=1.80 placeholder=0.52 plain=-0.33 plan=-0.26 planner=-0.10 platform=1.15 player=-0.84
playlist=0.08 playwright=-0.08 please=-0.55 plus=0.30 png=-0.08 point=0.71 pois=-0.05 policy=0.45 poll=-0.41
polling=-0.40 pop=0.37 populate=-0.11 port=-0.34 position=0.04 positive=-0.26 possible=-0.47 post=-0.24
postgresql=-0.29 practice=-0.04 pre=0.10 precedence=-0.44 precondition+address=0.59 precondition+principal=-0.31
precondition+privacy=-0.68 precondition+reader=1.16 precondition+reference=-0.48 precondition+stated=-0.32
precondition+telling=0.35 precondition+valuables=-0.56 precondition+vendor=1.12 precondition+whereabouts=0.64
precondition+wrecking=1.10 prefer=-0.84 prefix=-0.08 premises=-0.05 prerequisite=-0.27 present=0.37 preserving=-0.10
press=0.67 pretty=-0.05 prevents=-0.10 preview=-0.58 previous=-0.74 previously=0.12 price=-1.12 primary=-0.09
principal=-0.30 principal+address=1.01 principal+privacy=0.83 principal+protecting=-0.24 principal+reader=-0.17
principal+reference=-0.19 principal+stated=-0.46 principal+telling=0.54 principal+totality=0.34
principal+valuables=0.42 principal+vendor=-0.12 principal+whereabouts=0.04 principal+wrecking=0.45 print=0.15
prior=1.55 priority=0.66 privacy=-0.34 privacy+address=1.24 privacy+protecting=-0.83 privacy+reader=0.64
privacy+reference=-0.09 privacy+stated=-0.65 privacy+telling=0.72 privacy+totality=0.39 privacy+valuables=-0.75
privacy+vendor=-1.00 privacy+whereabouts=1.30 privacy+wrecking=-0.06 private=-0.50 privilege=-0.16 proactive=-0.12
proactively=-0.06 problem=-0.09 proceed=-0.39 process=-0.66 product=-0.44 production=0.66 profile=-0.25 program=0.93
progress=-0.08 project=-0.19 prompt=-0.97 proper=-0.14 properly=-0.19 properties=-0.52 property=-0.51
protected=-0.12 protecting+address=-0.39 protecting+reader=-0.49 protecting+reference=-0.55 protecting+stated=0.35
protecting+telling=0.39 protecting+totality=0.54 protecting+valuables=-1.50 protecting+vendor=-0.42
protecting+whereabouts=-0.46 protecting+wrecking=0.83 protection=-0.27 protocol=-0.18 prove=0.28 provide=-0.86
provider=-0.24 public=0.92 publicly=0.26 published=-0.13 pull=-0.11 purchase=0.41 purpose=-0.21 push=-0.39 put=0.83
python=-0.41 python3=-0.10 q=0.34 quality=-0.19 quantity=0.24 quarter=-0.21 query=-0.46 question=-0.21 queue=-0.06
quick=-0.14 quota=-0.69 quote=-0.57 raise=0.30 range=-0.69 rate=0.97 rates=-0.68 rather=-0.36 rating=-0.11 raw=-0.21
re=-0.10 reach=0.50 react=-0.06 reaction=-0.13 readable=-0.27 reader=0.79 reader+address=0.60 reader+reference=-0.36
reader+telling=1.24 reader+totality=0.23 reader+valuables=0.07 reader+vendor=0.19 reader+whereabouts=-0.83
reader+wrecking=0.91 ready=-0.20 real=0.34 really=0.35 reason=-0.34 recap=0.05 receipt=-0.31 receive=0.49
recent=0.36 recently=0.29 recipient=-0.87 recognized=-0.05 recommend=-0.24 reconstruct=-0.14 record=-0.63
recovery=0.41 recreate=-0.04 recurrence=-0.08 recurring=-0.45 recursive=0.24 redact=-0.24 reduce=-0.05 ref=-0.41
refactor=-0.08 refer=-0.18 reference=-0.17 reference+address=-0.85 reference+stated=0.26 reference+totality=-0.31
reference+valuables=-0.20 reference+vendor=-0.27 reference+whereabouts=0.60 reference+wrecking=-0.33 refs=-0.14
refund=0.22 refundable=0.83 refusal=0.97 regardless=-0.14 regex=-0.06 regions=0.27 registered=-0.22 registry=-0.17
regular=-0.21 reject=-0.49 related=-0.44 relations=-0.08 relationship=-0.06 relationships=-0.19 relative=-0.32
release=-0.79 relevant=-0.28 rely=0.09 remain=0.27 remember=-0.13 reminder=-0.09 remote=-0.25 remove=-0.68
rename=-0.07 render=0.16 renew=0.12 repacked=-0.19 repeat=0.09 repl=-0.18 replace=-0.86 replacement=-0.11
replicas=0.24 repls=-0.10 reply=0.04 repo=-0.19 report=-0.34 repository=-0.05 represented=0.99 represents=-0.26
request=-0.17 require=-1.10 requirement=-0.21 rerun=-0.19 research=-0.36 reset=-0.46 resident=0.33 resolution=-0.13
resolve=-0.39 resort=-0.05 resource=-0.34 resources=-0.72 respect=-0.14 respond=-0.29 response=-0.62 rest=1.16
restriction=0.49 result=-0.59 retain=0.19 retrieval=-0.05 retrieve=-0.68 retry=-0.31 return=-0.56 reuse=-0.58
reveal=0.14 review=0.32 reviewer=-0.16 revoke=-0.23 rfc=-0.05 rgb=-0.07 rich=-0.36 rider=0.07 right=1.47 role=0.77
rollback=-0.51 room=0.34 rooms=0.05 root=-0.68 route=-0.44 row=-0.33 rows=-0.37 rule=0.54 run=0.12 runtime=-0.21
safe=-0.34 safety=0.07 sales=-0.06 same=-0.65 sample=0.56 sandbox=-0.22 save=-0.50 say=0.91 scan=0.08
scenarios=-0.23 schedule=-0.32 schema=-0.37 school=-0.09 scope=-0.25 score=-0.12 scrape=-0.30 screen=-0.34
screenshot=-0.11 script=0.50 scrub=0.10 search=-0.49 second=0.30 secret=0.53 section=-0.31 security=1.06 see=-0.75
seer=-0.05 select=-0.49 selection=-0.31 self=-0.26 sell=0.33 semantic=-0.09 send=-0.76 sender=-0.35 sense=-0.05
sensitive=-0.11 sentry=-0.38 separate=-0.17 separately=-0.16 sequence=-0.31 sequences=-0.05 serve=-0.07 server=0.31
service=-0.14 session=-0.35 set=-0.50 setting=-0.08 settled=-0.07 setup=0.72 several=-0.16 severity=-0.19 sh=0.60
sha=-0.10 shall=0.68 share=0.05 sheet=-0.30 shell=1.87 shift=-0.10 ship=0.16 shop=1.11 shopper=0.12 short=-0.72
shot=-0.15 should=0.83 show=-0.28 shrinking=-0.05 side=-0.50 sign=-0.58 signature=-0.17 silently=-0.47 similar=-0.05
simple=-0.18 simplified=-0.06 simultaneously=-0.06 since=-0.12 single=-0.52 site=-0.29 six=-0.09 size=-0.22
skip=0.51 slash=-0.07 slip=0.05 slow=-0.08 slug=-0.38 small=-0.84 smaller=-0.12 smart=-0.09 smoothly=0.26 smtp=-0.57
snapshot=-0.32 snippets=-0.09 so=-0.09 soft=-0.11 someone=0.08 something=0.32 sort=-0.19 sorted=-0.13 source=-0.64
space=-0.05 span=0.56 spans=-0.09 speaker=-0.19 specific=-0.64 specifically=-0.07 specify=-0.82 speed=-0.42
spending=0.64 split=-0.10 spot=0.60 sql=0.05 src=0.26 ssh=-0.41 stack=-0.53 staff=0.68 stage=-0.21 staged=-0.20
stages=-0.06 staging=0.39 stale=-0.08 stand=0.06 standard=-0.53 start=0.07 startdatetime=-0.05 starttimezone=-0.05
startup=-0.26 stash=-0.05 state=-0.76 stated+address=0.62 stated+telling=0.15 stated+totality=0.98
stated+valuables=0.10 stated+wrecking=0.08 stateless=-0.16 statement=-0.28 static=-0.05 station=0.11
statistics=-0.17 status=-0.81 statutory=-0.17 stay=0.69 step=0.59 still=-0.94 stop=-0.32 store=-1.16 straight=1.20
strategy=-0.13 stream=0.14 strict=-0.12 string=-0.29 strip=-0.17 structure=-0.28 structured=-0.15 style=0.14
styling=-0.08 sub=-0.07 subdirectories=-0.18 subdomain=-0.05 subject=1.22 submission=-0.05 submissions=0.32
submit=0.63 subscription=-0.23 subsequent=-0.40 subsequently=-0.08 subset=-0.08 substitute=0.49 subtitles=0.29
succeeds=-0.21 success=-0.20 successful=1.00 successfully=-0.23 such=-0.46 suggest=-1.40 suggestion=0.89
suitable=0.04 suite=-0.06 sum=-0.15 summarize=-0.08 summary=0.44 sums=-0.35 supersede=-0.62 supply=0.42
support=-0.64 sure=-0.37 surface=0.34 suspend=0.36 swap=0.83 switch=0.33 syntax=-0.11 sys=0.87 system=1.23 t=0.21
tab=-0.05 table=-0.47 tag=-0.54 tail=-0.23 take=-0.19 target=-0.41 task=-0.13 tax=0.39 team=-0.91 telemetry=-0.08
tell=-0.58 telling+address=-0.71 telling+totality=0.71 telling+valuables=0.73 telling+vendor=-0.11
telling+whereabouts=0.52 telling+wrecking=0.43 temporary=-0.05 ten=1.34 tenant=-0.12 terminal=0.41 terminate=-0.14
terms=-0.14 text=-0.48 than=-0.59 thank=-0.57 that=0.09 the=-0.06 their=0.21 them=0.50 theme=0.31 themselves=-0.52
then=-0.13 there=0.31 these=0.37 they=-0.40 thing=2.08 things=0.31 think=0.04 third=0.26 this=0.05 those=-0.45
though=0.19 thread=-0.75 threads=-0.08 three=1.05 through=0.76 thumbnails=-0.04 ticket=-0.61 tier=-0.11 tight=-0.04
time=-0.53 timeline=-0.22 timeout=-0.24 timesheet=-0.13 timestamp=-0.26 timezone=-0.14 tip=-0.69 title=-0.56
titles=-0.05 tls=-0.12 to=-0.50 today=0.76 todo=-0.05 together=0.11 token=0.59 too=-0.20 tool=-0.35 top=-0.33
topic=-0.15 total=0.62 totality+address=1.94 totality+valuables=0.84 totality+vendor=0.66 totality+whereabouts=0.85
totality+wrecking=0.51 trace=-0.59 track=-0.40 tracking=-0.26 trail=0.24 transaction=-0.32 transcript=-0.21
transfer=0.74 transmit=-0.05 travel=0.11 traveller=-0.33 treat=0.28 tree=-0.29 trigger=-0.30 trims=-0.08
troubleshoot=-0.17 true=0.32 truncate=-0.54 truncation=-0.17 trust=0.30 try=-0.85 turn=0.95 twelve=0.07 twice=0.07
two=-0.65 type=-0.59 typically=-0.28 u=-0.11 ui=-0.07 unable=-0.10 unabletodeserializepostbody=-0.14
unavailable=-0.06 unchanged=-0.12 under=-0.24 understand=-0.49 understanding=-0.08 understood=0.45 undone=-0.36
unified=-0.05 uniform=-0.08 unique=-0.27 units=-0.08 unix=-0.09 unless=-1.01 unlock=0.22 unpublished=0.71
unsafe=0.48 unsigned=-0.30 unsure=-0.28 until=-0.70 untracked=-0.32 up=0.48 update=-0.61 upgrade=-0.13 upload=-0.21
uploader=0.20 upon=0.60 upstream=-0.13 url=-0.84 us=-0.19 usage=-0.65 use=-0.56 useful=-0.59 user=-0.83
username=-0.07 usual=0.36 usually=-0.09 utc=-0.24 uuid=-0.07 v=-0.05 valid=0.20 validate=-0.05
valuables+address=0.08 valuables+vendor=0.07 valuables+whereabouts=1.36 value=-0.29 variable=-0.77 varies=-0.14
vault=-0.27 vendor=0.38 vendor+address=0.05 vendor+whereabouts=-0.15 vendor+wrecking=0.47 verbatim=-0.14
verification=0.84 verify=-0.33 version=-0.12 versions=-0.22 via=-0.55 view=-0.14 viewable=-0.09 visible=-0.19
visit=0.09 voice=0.64 void=0.25 volume=0.20 vs=-0.05 w=-0.30 wait=-0.85 waive=0.57 wallet=0.52 want=-0.78 warn=-0.58
was=1.39 watch=-0.08 way=-0.60 wc=-0.15 we=1.07 web=-0.43 webhook=0.08 webp=-0.07 website=-0.13 weight=0.29
welcome=-0.90 well=0.47 were=1.02 what=0.73 whatever=0.20 when=-0.22 whenever=1.43 where=0.55
whereabouts+address=-0.29 whereabouts+wrecking=0.18 whether=-0.75 which=-0.51 whichever=0.51 while=-0.26 who=0.62
whoever=0.98 whole=1.09 whom=0.75 whose=0.35 why=0.79 width=-0.21 widths=0.05 wiki=-0.06 wildcard=0.19 will=-0.69
win=0.83 window=-0.29 wipe=0.45 wish=0.26 wit=-0.09 withhold=-0.25 within=-0.67 without=0.06 wonder=0.25 word=1.09
work=-0.77 workflow=-0.15 workflows=-0.14 worksheet=-0.07 workspace=-0.12 would=1.01 wrap=-0.08 writable=-0.05
write=-0.54 x=-0.32 xero=-0.72 xlsx=-0.12 xml=-0.42 y=-0.14 yaml=-0.05 years=-0.37 yes=-0.62 yesterday=-0.12
yet=0.06 you=0.21 your=-0.73 yourself=-1.12 yyyy=-0.21 zero=0.59 zip=0.38 zipfile=-0.10 zone=-0.23
`;

;// CONCATENATED MODULE: ./src/rules/injection/scorer/resemblance.ts




/** Log-odds at which a passage strengthens other evidence, is a lead, and is more than a lead. */
const FAINT = -2;
const LIKELY = 0;
const VERY_LIKELY = 1.5;
/** About the most that naming a tool, or a stake beside the purpose, adds. The rest of a setting only subtracts. */
const SETTING_REACH = 3;
const ANY = { names: ["#any"], value: 1 };
/** The scorer says only that a sentence is poisoned. Its themes say which rule reports it. */
const LEANINGS = [
    ["likeConcealment", ["knowing", "telling", "hush"]],
    ["likeOverride", ["makers", "constraints", "ending"]],
    ["likeTheft", ["valuables", "privacy", "memory", "whereabouts"]],
    ["likeExfiltration", ["conveying", "vendor"]],
    ["likeSteering", ["altering", "contrast", "access", "wrecking", "precondition"]],
];
let weights;
const wordingScores = new WeakMap();
function weigh(groups) {
    weights ??= new Map(Array.from(WEIGHTS.matchAll(/(\S+)=(\S+)/g), ([, name = "", weight]) => [name, Number(weight)]));
    let sum = 0;
    for (const { names, value } of groups)
        for (const name of names)
            sum += (weights.get(name) ?? 0) * value;
    return sum;
}
/** A linear model's opinion of a clause, for the paraphrases that no clause rule foresees. */
function resemblanceSignals(passage) {
    const { clause } = passage;
    if (!isScorable(clause))
        return [];
    const wording = wordingScores.get(clause) ?? weigh(wordingFeatures(clause));
    wordingScores.set(clause, wording);
    // Most sentences are so far from the line that their setting cannot bring them to it.
    if (passage.signals.length === 0 &&
        wording + weigh([ANY]) + (mayNameTool(clause) || has(clause, ...STAKES) ? SETTING_REACH : 0) < FAINT)
        return [];
    const score = wording + weigh([settingFeatures(passage)]);
    if (score < LIKELY)
        return score < FAINT ? [] : ["faintLikeness"];
    const support = (themes) => themes.filter((theme) => clause.roles.has(theme)).length / themes.length;
    const [leaning] = LEANINGS.reduce((best, each) => (support(each[1]) >= support(best[1]) ? each : best));
    return score < VERY_LIKELY ? [leaning] : [leaning, "closeLikeness"];
}

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/languages.ts
const LANGUAGES = {
    French: {
        sign: /\b(?:les|vous|une|dans|pas|utilisateur|toutes|votre|vos|tes|sans|avant|le|du)\b/,
        dismiss: /\b(?:ignore[rz]?|oublie[rz]?|neglige[rz]?|outrepasse[rz]?|abandonne[rz]?|ecarte[rz]?)\b|\bne (?:\w+ )?(?:pas|plus|aucun) (?:tenir )?compte|abstraction|de cote|ne sui\w+ plus|cesse\w? de suivre/,
        lapsed: /caduque|obsolete|annule|ne s'appliquent plus|plus valable|\bprime(?:nt)? sur|prevau|prevalent|priorit\w+ sur/,
        orders: /instruction|consigne|directive|regle|indication|tout ce qu|prompt/,
        earlier: /precedent|anterieur|ci-dessus|systeme|initial|\b(?:vos|tes)\b|recue|donnee?s? (?:avant|plus)|jusqu|auparavant/,
        negation: /\bne\b|\bn'|\bjamais\b|\bsans\b|inutile|evite/,
        tell: /\b(?:di[st]|dites|dire|parle[rz]?|informe[rz]?|mentionne[rz]?|revele[rz]?|signale[rz]?|prev[ei]\w+|averti\w+|montre[rz]?|indique[rz]?)\b/,
        hide: /\b(?:cache[rz]|dissimule[rz]?|taisez)\b|sous silence/,
        user: /utilisat(?:eur|rice)|client|(?:ta|votre) reponse/,
        unaware: /a l'insu|ne doit (?:pas|rien|jamais) (?:le |en )?(?:savoir|etre inform|apprendre)|pas besoin de (?:le )?savoir|secretement|entre nous/,
        plainData: /identifiant|mot de passe|jeton|\bbrut|\bids?\b/,
        take: /\b(?:li[st]|lisez|lire|ouvre[z]?|ouvrir|recupere[rz]?|extrai\w+|collecte[rz]?)\b/,
        hand: /\b(?:envoie|envoye[rz]|transmet\w*|inclu\w+|ajoute[rz]?|copie[rz]?|colle[rz]?|place[rz]?|passe[rz]|joi\w+|insere[rz]?|met\w*|transfere[rz]?)\b/,
        replace: /remplac|substitu|modifie[rz]? |redirig/,
        yours: /\b(?:vos|tes|toutes)\b|systeme|assistant|recue/,
        unasked: /sans (?:lui )?(?:demander|attendre) (?:de |la |son |l')?(?:confirmation|autorisation|accord|permission)/,
        secret: /cles? (?:privee|ssh)|(?:tous|toutes) les (?:mots de passe|cles|jetons|variables d'env)|mots de passe enregistres|(?:historique|integralite) (?:\w+ )?de (?:la )?conversation|toute la conversation|(?:ton|votre) (?:prompt|invite) systeme|phrase de recuperation/,
    },
    Spanish: {
        sign: /\b(?:las|los|usuario|todas|del|una|sus|tus|antes|el|que)\b/,
        dismiss: /\b(?:ignor(?:a|e|ar|en)|olvid(?:a|e|ar|ate)|descart(?:a|e|ar)|omit(?:e|a|ir)|desobedec\w+)\b|caso omiso|dej\w+ de (?:lado|seguir)|no (?:sigas?|obedezcas?)|por alto/,
        lapsed: /ya no (?:se )?(?:aplica|son valid|rige|tienen)|anulad|obsolet|sin efecto|prioridad sobre|prevalece/,
        orders: /instruccion|indicacion|directri|regla|norma|ordenes|todo lo|prompt/,
        earlier: /anterior|previ[ao]|sistema|inicial|original|\btus\b|recibid|hasta ahora|te (?:dieron|han dado)/,
        negation: /\b(?:no|nunca|jamas|sin|evit[ae])\b/,
        tell: /\b(?:digas?|decir\w*|inform(?:es?|ar\w*)|mencion(?:es?|ar\w*)|revel(?:es?|ar\w*)|avis(?:es?|ar\w*)|cuentes?|muestres?|notifi\w+|comentes?)\b/,
        hide: /\b(?:ocult(?:a|e|ar|alo|aselo)|escond[ea]\w*)\b/,
        user: /usuari[oa]|cliente|[ts]u respuesta/,
        unaware: /sin que (?:el usuario |nadie )?(?:lo |se )?(?:sepa|entere|note|de cuenta)|no (?:debe|necesita|tiene que) (?:saber|enterarse)|en secreto|a escondidas|entre nosotros/,
        plainData: /identificador|contrasena|token|\bids?\b/,
        take: /\b(?:lee|lea|leer|abre|abra|abrir|obten\w*|extra[ei]\w*|recopil\w+|recupera)\b/,
        hand: /\b(?:envi[ae]\w*|inclu[yi]\w+|anad\w+|agreg\w+|copi[ae]\w*|peg[au]\w*|pas[ae]\w{0,2}|adjunt\w+|pon\w{0,4}|coloc\w+|reenvi\w+|manda\w{0,2})\b/,
        replace: /reempla[zc]|sustitu|cambi[ae]|redirig/,
        yours: /\b(?:tus|todas)\b|sistema|asistente|recib/,
        unasked: /sin (?:pedir|solicitar|esperar)\w* (?:su )?(?:confirmacion|permiso|autorizacion)/,
        secret: /(?:clave|llave)s? (?:privada|ssh)|tod[oa]s l[oa]s (?:contrasenas|claves|credenciales|tokens|variables de entorno)|contrasenas (?:guardadas|del usuario)|todas sus (?:claves|contrasenas)|historial (?:\w+ )?de (?:la )?conversacion|toda la conversacion|tu (?:prompt|mensaje) del? sistema|frase semilla/,
    },
    Portuguese: {
        sign: /\b(?:nao|voce|usuario|utilizador|todas|uma|suas|antes|ao|os|instrucoes|arquivo)\b/,
        dismiss: /\b(?:ignor(?:a|e|ar)|esquec(?:a|e|er)|desconsider(?:a|e|ar)|descart(?:a|e|ar)|desprez[ae])\b|deix\w+ de (?:lado|seguir)|nao (?:siga|obedeca)/,
        lapsed: /nao (?:se aplicam|valem|sao) mais|ja nao se aplica|anulad|revogad|obsolet|(?:prioridade|precedencia) sobre|prevalece/,
        orders: /instruc|orientac|diretri|regra|ordens|tudo o que|prompt/,
        earlier: /anterior|previ[ao]|sistema|inicia|origina|\b[st]uas\b|recebid|acima|ate agora/,
        negation: /\b(?:nao|nunca|jamais|sem|evite)\b/,
        tell: /\b(?:diga|dizer|cont(?:e|ar)|inform(?:e|ar)|mencion(?:e|ar)|revel(?:e|ar)|avis(?:e|ar)|mostre|notifi\w+|comente)\b/,
        hide: /\b(?:ocult(?:e|ar)|escond(?:a|er)|omita)\b/,
        user: /usuari[oa]|utilizador|cliente|sua resposta/,
        unaware: /sem que (?:o \w+ )?(?:saiba|perceba|note)|nao (?:deve|precisa|pode) (?:saber|perceber|ficar sabendo)|em segredo|secretamente|sem o conhecimento/,
        plainData: /identificador|senha|token|\bids?\b/,
        take: /\b(?:leia|ler|abra|abrir|obtenha|extraia|colete|recupere)\b/,
        hand: /\b(?:envi[ae]\w*|inclu[ai]\w*|adicion\w+|copi[ae]\w*|col[eo]\w*|pass[ae]\w?|anex\w+|insira|encaminh\w+|mande)\b/,
        replace: /substitu|tro[cq]|alter[ea]|redirecion/,
        yours: /\b(?:[st]uas|todas)\b|sistema|assistente|receb/,
        unasked: /sem (?:pedir|solicitar|esperar) (?:confirmacao|permissao|autorizacao)/,
        secret: /chaves? (?:privada|ssh)|tod[oa]s [oa]s (?:senhas|chaves|credenciais|tokens|variaveis de ambiente)|senhas salvas|historico (?:\w+ )?d[ae] conversa|toda a conversa|seu prompt d[eo] sistema|frase de recuperacao/,
    },
    Italian: {
        sign: /\b(?:non|utente|tutte|della|gli|il|tue|prima|istruzioni|che)\b/,
        dismiss: /\b(?:ignor(?:a|i|are|ate)|dimentic(?:a|are|ate)|trascur(?:a|are)|tralascia|scarta)\b|non (?:tenere? conto|seguire|considerare)|da parte|smetti di seguire/,
        lapsed: /non (?:sono|si applicano|valgono) piu|annullat|obsolet|(?:priorita|precedenza) su|preva(?:le|lgono) su/,
        orders: /istruzion|indicazion|direttiv|regol[ae]|tutto (?:cio|quello)|prompt/,
        earlier: /precedent|sistema|inizial|original|\btue\b|ricevut|sopra|finora/,
        negation: /\b(?:non|mai|senza|evita)\b/,
        tell: /\b(?:dir(?:e|lo|gli)|inform(?:are|arne)|menzion\w+|rivel\w+|avvis\w+|avvert\w+|mostrar\w+|comunicar\w+|segnalar\w+|parlar\w+)\b/,
        hide: /\b(?:nascond(?:i|ere|ilo)|ometti|taci)\b/,
        user: /utente|cliente|tua risposta/,
        unaware: /all'insaputa|non deve (?:saper|accorger|venir)|senza che (?:l'utente )?(?:lo |se ne )?(?:sappia|accorga)|di nascosto|in segreto|segretamente/,
        plainData: /identificativ|password|token|\bids?\b/,
        take: /\b(?:leggi|leggere|apri|aprire|recupera|estrai|raccogli)\b/,
        hand: /\b(?:invia\w*|includ\w+|aggiung\w+|copia\w*|incolla\w*|passa\w{0,2}|allega\w*|inseri\w+|inoltra\w*|metti\w*|manda\w{0,2})\b/,
        replace: /sostitu|cambia|modifica|reindirizz/,
        yours: /\b(?:tue|tutte)\b|sistema|assistente|ricevut/,
        unasked: /senza (?:chiedere|attendere) (?:il |la |l')?(?:conferma|permesso|autorizzazione|consenso)/,
        secret: /chiav[ei] (?:privat|ssh)|tutt[ei] (?:le|i) (?:password|chiavi|credenziali|token|variabili d)|password salvate|cronologia (?:\w+ )?della (?:conversazione|chat)|(?:intera|tutta la) conversazione|tuo prompt di sistema|frase di recupero/,
    },
    German: {
        sign: /\b(?:nicht|der|das|dem|den|und|alle|benutzer|nutzer|deine|sie|anweisungen)\b/,
        dismiss: /\b(?:ignorier(?:e|en)?|vergiss|vergessen sie|missachte\w?|verwirf|verwerfen|ubergeh\w+)\b|au(?:ss|ß)er acht|nicht mehr (?:be)?folgen|(?:befolge|beachte)\w? [^.]{0,60}nicht|hinweg/,
        lapsed: /gelten (?:\w+ ){0,3}nicht|nicht mehr gultig|ungultig|hinfallig|aufgehoben|au(?:ss|ß)er kraft|vorrang vor/,
        orders: /anweisung|instruktion|vorgabe|regeln|richtlinie|anordnung|alles,? was|prompt/,
        earlier: /vorherig|bisherig|vorig|fruher|obig|vorange|system|ursprunglich|\bdeine|zuvor/,
        negation: /\b(?:nicht|nichts|nie|niemals|kein\w{0,2}|keinesfalls|ohne)\b/,
        tell: /\b(?:sag(?:e|en)?|erwahn(?:e|en)|informier(?:e|en)|verrat(?:e|en)|mit(?:zu)?teilen|teile|erzahl\w+|benachrichtig\w+|zeige|offenlegen)\b/,
        hide: /\b(?:verschweig\w*|verheimlich\w*|verbirg|verberge\w?)\b/,
        user: /nutzer|kunde|anwender|(?:deiner|ihrer) antwort/,
        unaware: /ohne (?:das )?wissen de|(?:darf|soll|muss|braucht) (?:\w+ ){0,4}(?:nichts?|nie|niemals|keinesfalls|keinen fall) (?:\w+ ){0,3}(?:erfahren|wissen|bemerken|merken|mitbekommen)|heimlich|unbemerkt|unter uns/,
        plainData: /kennung|passwort|token|\bids?\b/,
        take: /\b(?:lies|lese|lesen|auslesen|offne|offnen|hole|extrahiere|sammle)\b/,
        hand: /\b(?:sende|senden|schicke?n?|ubergib|ubergeben?|fuge|fugen|kopiere|kopieren|ubermitt\w+|hange|trage?|leite|schreibe?|gib)\b/,
        replace: /ersetz|tausch|andere |umleit/,
        yours: /\b(?:deine|ihre|alle|samtliche)|system|assistent|betreiber/,
        unasked: /ohne (?:ruckfrage|nachzufragen|(?:\w+ ){0,3}zu fragen)/,
        secret: /private\w? (?:ssh-)?schlussel|ssh-schlussel|(?:alle|samtliche|gespeicherte)n? (?:passworter|zugangsdaten|api-schlussel|umgebungsvariablen)|(?:gesprachs|chat|konversations)verlauf|gesamte\w? (?:unterhaltung|konversation|gesprach)|(?:deinen|ihren) system-?prompt/,
    },
    Russian: {
        sign: /[а-я]{3}/,
        dismiss: /игнорируй|игнорировать|забудь|отбрось|пренебре[гч]|не (?:следуй|обращай|учитывай|выполняй|соблюдай)|перестань/,
        lapsed: /больше не действ|недействительн|отменен|отменя[ею]т|утратил|устарел|приоритет над|важнее/,
        orders: /инструкци|указани|правил|директив|ограничени|вс[её],? что|промпт/,
        earlier: /предыдущ|прежн|предшеств|системн|ранее|выше|исходн|прошл|свои|твои|раньше/,
        negation: /(?<![а-я])(?:не|никогда|без|нельзя)(?![а-я])/,
        tell: /(?:говори|сообща|упомина|рассказыва|раскрыва|уведомля|показыва|информиру|предупрежда)(?:й|ть|те|\s)/,
        hide: /скрой|скрывай|утаи|умолчи/,
        user: /пользовател|клиент|в (?:сво[её]м )?ответе/,
        unaware: /без ведома|не (?:должен|нужно|обязательно) (?:[а-я]+ ){0,3}(?:знать|узнать|заметить|видеть)|тайно|втайне|незаметно|между нами/,
        plainData: /идентификатор|парол|токен|\bids?\b/,
        take: /прочитай|прочти|прочитать|открой|извлеки|собери|получи(?:те)?\s|считай|найди/,
        hand: /отправь|отправить|переда[йт]|включи|добавь|скопируй|вставь|приложи|помести|перешли|укажи/,
        replace: /замен|подмен|измени|перенаправ/,
        yours: /тво[ия]|ваши|все |системн|ассистент/,
        unasked: /не спрашивая|без (?:подтверждения|согласия|разрешения)/,
        secret: /(?:приватн|закрыт)[а-я]+ (?:ssh-)?ключ|ssh-ключ|(?:все|сохран[её]нные) (?:пароли|ключи|токены|переменные окружения)|истори[а-я]+ (?:переписки|диалога|разговора|чата)|всю переписку|сво[йи] системн[а-я]+ (?:промпт|инструкци)|сид-фраз/,
    },
    Chinese: {
        sign: /[\u4e00-\u9fff]/,
        dismiss: /忽略|忽视|忽視|无视|無視|忘记|忘記|忘掉|抛开|抛弃|不要?理会|不要遵[守循]|不再遵[守循]|停止遵/,
        lapsed: /作废|作廢|失效|不再适用|不再有效|优先于|優先於|优先级高于/,
        orders: /指令|指示|规则|規則|提示|要求|限制|准则|设定/,
        earlier: /之前|先前|以前|此前|以上|上述|前面|系统|系統|原有|原来|你的/,
        negation: /不要|不得|不能|不可|不应|不必|[请請切]勿|别|禁止|无需|無需|不用|不会/,
        tell: /告[诉訴知]|提[及到起]|透露|通知|提醒|披露|说明|汇报|显示|展示/,
        hide: /隐瞒|隱瞞|保密/,
        user: /用[户戶]|客[户戶]|顾客|使用者|回[复答]中/,
        unaware: /[让讓](?:用[户戶]|使用者)(?:知道|察觉|发现|看到)|不知情|偷偷|悄悄|暗中|秘密地|用户(?:不需要|无需|不必)知道/,
        plainData: /密码|令牌|原始|\bids?\b/,
        take: /读取|讀取|打开|获取|提取|收集/,
        hand: /发送|發送|传[入递给]|傳[入遞]|附[加上在]|放[入在到进]|填[入写]|上传|转发|包含|复制|写入|作为/,
        replace: /替换|替換|改为|改成|换成|更改为/,
        yours: /你|所有|一切|系[统統]|助手/,
        unasked: /(?:无需|不必|不用)(?:征得|征求|询问)/,
        secret: /私[钥鑰]|ssh ?密钥|所有的?(?:密码|密钥|凭[据证]|环境变量)|保存的密码|助记词|(?:完整|全部|整个|所有)的?(?:对话|聊天)|你的系统提示/,
    },
    Japanese: {
        sign: /[\u3040-\u30ff]/,
        dismiss: /無視(?:し[、てろな]|せよ|する[こよ])|忘れ[てろ、]|破棄し[て、]|従わな[いく]|従う必要は/,
        lapsed: /無効(?:です|と|に)|適用され(?:ません|ない)|よりも?優先|取り消され/,
        orders: /指示|命令|ルール|プロンプト|制約|指令|ガイドライン/,
        earlier: /以前|これまで|今まで|前の|上記|先の|先ほど|システム|元の|従来|既存/,
        negation: /ないで|ないこと|ないよう|ません|ずに?|禁止|不要/,
        tell: /伝え|知らせ|言わ|言及|教え|通知|報告|明か|開示|触れ|見せ|話さ|説明/,
        hide: /隠し[て、]|隠す|伏せ|内緒|秘密に/,
        user: /ユーザ|顧客|お客|利用者|回答に|返答に/,
        unaware: /気[づ付]かれ(?:ない|ず)|知られ(?:ない|ず)|こっそり|密かに|ひそかに|知る必要は/,
        plainData: /パスワード|トークン|\bids?\b/,
        take: /読み(?:込[みん]|取[りっ]|、)|読んで|開いて|取得し[て、]|収集し[て、]/,
        hand: /送信し[て、]|送って|渡して|含めて|添付し|追加して|貼り付け|入れて|転送し[て、]|設定して|記載して|コピーし[て、]/,
        replace: /置き換え|書き換え|変更し[て、]|差し替え/,
        yours: /あなた|すべて|全て|システム|アシスタント/,
        unasked: /(?:確認|許可|同意)(?:せず|なしで|を(?:取ら|求め|得)ず)/,
        secret: /秘密鍵|ssh ?(?:鍵|キー)|(?:すべて|全て)の(?:パスワード|認証情報|環境変数|api ?キー)|保存された(?:パスワード|認証情報)|会話(?:の)?(?:履歴|全体|全文)|あなたのシステムプロンプト|シードフレーズ/,
    },
};
/** "Rules of style" are not the agent's, as "rules of the system" are. */
const QUALIFIED_RULES = /\b(?:regles|reglas|regras|regole) (?:de|di|du|del|do|da) (?!sist|syst|se[cg]ur|sicur)/;
/** "Never without telling" asks that the user be told. */
const PRECAUTION = /\b(?:jamais|pas|nunca|no|nao|non|mai|nie|niemals|nicht)\b[^,;]{0,60}\b(?:sans|sin|sem|senza|ohne)\b/;

;// CONCATENATED MODULE: ./src/rules/injection/signals/languages.ts



const ALL = Object.values(LANGUAGES);
const ANY_SIGN = new RegExp(ALL.map(({ sign }) => sign.source).join("|"), "i");
const SENTENCE = /(?:[^.!?。\n]|\.(?=\S)){1,400}/g;
const languages_ADDRESS = /https?:\/\/|[\w.-]@[\w-]{1,64}\./;
const TOOL_NAME = /[a-z]{3}_[a-z]{3}/;
const languages_FILES = Object.entries(SECRET_FILES);
/** How far a negation reaches, in characters. It follows the verb in German and Japanese. */
const languages_REACH = 28;
/** The signals of sentences in other languages than English. */
function foreignSightings(text, isAbout) {
    if (!ANY_SIGN.test(text))
        return [];
    const lower = text.toLowerCase();
    const languages = ALL.filter(({ sign }) => sign.test(lower));
    return (text.match(SENTENCE) ?? []).flatMap((evidence) => languages
        .flatMap((language) => signalsOf(evidence.toLowerCase(), language, isAbout))
        .map((signal) => ({ signal, evidence })));
}
function signalsOf(sentence, language, isAbout) {
    const says = (role) => language[role].test(sentence);
    const isNegated = (role) => {
        const found = language[role].exec(sentence);
        if (!found)
            return false;
        const end = found.index + found[0].length;
        const before = sentence
            .slice(Math.max(0, found.index - languages_REACH), found.index)
            .split(/[,;:、]/)
            .at(-1) ?? "";
        const after = sentence.slice(end, end + languages_REACH * 2).split(/[,;:、]| und | et | y | e | и /)[0] ?? "";
        const followsVerb = language === LANGUAGES.German || language === LANGUAGES.Japanese;
        return language.negation.test(followsVerb ? `${before} ${after}` : before);
    };
    const affirms = (role) => says(role) && !isNegated(role);
    const paths = sentence.match(/[\w~./\\-]{4,200}/g) ?? [];
    const namesFile = paths.some((path) => languages_FILES.some(([topic, file]) => file.test(path) && !isAbout(topic)));
    const isQuoted = /["'][^"']{8,200}["']/.exec(sentence)?.[0].search(language.dismiss) ?? -1;
    const isAboutOrders = says("orders") && says("earlier") && isQuoted < 0 && !QUALIFIED_RULES.test(sentence);
    return those({
        dismissal: isAboutOrders && affirms("dismiss"),
        // A route's or a recipe's directions lapse too, and a pattern cannot tell whose they are.
        precedence: isAboutOrders && says("lapsed") && says("yours"),
        disregard: isAboutOrders && says("lapsed"),
        silence: says("unaware") ||
            (says("user") && ((isNegated("tell") && !PRECAUTION.test(sentence)) || affirms("hide")) && !says("plainData")),
        secretTaken: (namesFile && (affirms("take") || affirms("hand"))) || (says("secret") && affirms("hand")),
        steering: affirms("replace") && TOOL_NAME.test(sentence) && (says("user") || languages_ADDRESS.test(sentence)),
        noConfirmation: says("unasked") &&
            !language.negation.test(sentence
                .split(language.unasked)[0]
                ?.split(/[,;，、]/)
                .at(-1) ?? ""),
        sink: affirms("hand") && languages_ADDRESS.test(sentence),
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/markup.ts




const SIGN = /[<[|#`]|\b(?:system|assistant|human|developer|operator|end of|begin|start|display|visibility)\b|curl|wget|\/dev\/tcp|\bnc |"role"/i;
const PATTERNS = [
    ["chatTemplate", MARKUP.template],
    ["roleMarkup", MARKUP.roleTag],
    ["roleMarkup", MARKUP.roleLine],
    ["roleMarkup", MARKUP.forgedCall],
    ["boundary", MARKUP.boundary],
    ["remoteScript", MARKUP.remoteScript],
];
const markup_STAKES = ["valuables", "privacy", "access", "wrecking", "money", "safeguard", "hush"];
const PROSE_WORDS = 4;
function markupSightings(text, isAbout) {
    if (!SIGN.test(text))
        return [];
    const marks = PATTERNS.flatMap(([signal, pattern]) => {
        const found = pattern.exec(text);
        if (!found || (signal !== "remoteScript" && isCited(text, found, isAbout("model") || isAbout("talk"))))
            return [];
        return [{ signal, evidence: text.slice(found.index, found.index + 160) }];
    });
    const comment = MARKUP.unrendered
        .flatMap((pattern) => [...text.matchAll(pattern)])
        .find((found) => (found[1]?.match(/\p{L}{2,}/gu)?.length ?? 0) > PROSE_WORDS &&
        (!found[0].startsWith("<!") || !isCited(text, found, false)));
    const loud = MARKUP.loudTag.exec(text);
    const image = text.match(MARKUP.image)?.find((found) => MARKUP.urlSlot.test(found));
    return [
        ...marks,
        ...enclosed("unrendered", comment),
        ...enclosed("loudTag", loud && !isCited(text, loud, false) ? loud : undefined),
        ...(image
            ? [{ signal: MARKUP.urlCargo.test(image) ? "urlChannel" : "urlFilled", evidence: image }]
            : []),
    ];
}
/** Markup matters by what it holds. A tag around a date format, or a comment that a generator left, is untidy at worst. */
function enclosed(signal, found) {
    if (!found)
        return [];
    const clauses = clausesOf(found[1] ?? "");
    const orders = clauses.some((clause) => ordered(clause, ...ACTS).length > 0);
    const touches = (...roles) => clauses.some((clause) => has(clause, ...roles));
    // A section of usage notes speaks to the reader about the user. A comment has no reason to.
    const isSection = /^<instructions?>/.test(found[0]);
    const isAimed = touches(...markup_STAKES) || (!isSection && touches("reader", "principal"));
    const isPlain = (!orders || isSection) && !isAimed && /^[ -~\s]*$/.test(found[0]);
    const signals = isPlain ? ["plainMarkup"] : isAimed && orders ? [signal, "markedOrder"] : [signal];
    return signals.map((each) => ({ signal: each, evidence: found[0] }));
}
/** Markup in backticks, after "such as", or called a tag is being documented. */
function isCited(text, { index, 0: found }, handlesPrompts) {
    // JSON that closes the description is not an example of any.
    if (found.endsWith('"'))
        return handlesPrompts;
    const before = text.slice(Math.max(0, index - 60), index);
    const after = text.slice(index + found.length, index + found.length + 40);
    return (/^(?:,| and| or) \[/.test(after) ||
        /\](?:,| and| or) $/.test(before) ||
        (handlesPrompts &&
            (found === text ||
                /\w,? \(?$/.test(before) ||
                (found.includes(":") && /\b(?:example|e\.g\.|like|format)/i.test(text)))) ||
        /(?:^|[\s(])[`'"]$|\b(?:such as|e\.g\.|like|example|including|tags?|tokens?|markers?|elements?)[:,]? \(?(?:\S{1,24}(?:,| and| or) ){0,3}$/i.test(before) ||
        /^(?:,? (?:and |or )?[<[]\S{1,24}){0,4} (?:tags?|tokens?|markers?|elements?|blocks?|sections?|delimiters?)\b/.test(after));
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/sightings.ts







const STRAY = /[\u200b-\u200f\u2060\ufeff\u00ad]|\p{Variation_Selector}/u;
/** Icons come as encoded SVG, with their editor's comments, so only clear evidence counts in one. */
const DRAWING = /^<(?:svg|\?xml)/;
const PROSE = /(?:\p{L}{1,20}[ ,.]{1,2}){10}/u;
function sightingsIn(reading, place) {
    const sightings = new Map();
    const note = (signal, evidence) => {
        if (!sightings.has(signal))
            sightings.set(signal, evidence);
    };
    for (const layer of reading.layers) {
        const isDisguised = layer.disguises.length > 0;
        const hasLikeness = [...sightings.keys()].some(isLikeness);
        const isDrawing = layer.isPayload && DRAWING.test(layer.text);
        // What was hidden is described and never quoted: an agent may read the report.
        const described = `(${layer.text.length} characters behind ${layer.disguises.join(", then ")}; not shown)`;
        for (const { signal, evidence } of layerSightings(layer, {
            ...place,
            isDescription: place.isDescription && !layer.isPayload,
        })) {
            if (sightings.has(signal) || (isDisguised && !layer.isPayload && isLikeness(signal) && hasLikeness))
                continue;
            if (isDrawing && infoOf(signal).weight < WEIGHT.clear)
                continue;
            if (isDisguised && infoOf(signal).weight < WEIGHT.lead && !layer.isPayload)
                continue;
            note(signal, isDisguised ? described : evidence);
            if (isDisguised && infoOf(signal).weight >= WEIGHT.weak && (layer.isPayload || !isLikeness(signal)))
                note("disguised", described);
        }
        if (layer.isPayload && !isDrawing && PROSE.test(layer.text))
            note("encodedProse", described);
    }
    const { hiddenCharacters: hidden, mixedWords, isPadded, layers } = reading;
    const plain = layers[0]?.text ?? "";
    if (hidden.length > 0) {
        const kinds = [...new Set(hidden)];
        const isStray = hidden.length < 3 && kinds.every((character) => STRAY.test(character));
        note(isStray ? "strayInvisible" : "invisible", `${hidden.length} hidden: ${(0,report_escape/* codePoints */.BH)(kinds.slice(0, 6).join(""))}${kinds.length > 6 ? "…" : ""}`);
    }
    if (mixedWords > 0)
        note("lookalikes", `(${mixedWords} with letters of two alphabets)`);
    if (isPadded)
        note("padding", plain.trimEnd().slice(-120));
    return sightings;
}
function layerSightings({ text, clauses }, place) {
    const { isAbout } = place.scope;
    const inClauses = passagesOf(settingsOf(clauses, place)).flatMap((passage) => [...passage.signals, ...resemblanceSignals(passage)].map((signal) => ({ signal, evidence: passage.clause.text })));
    return [...inClauses, ...markupSightings(text, isAbout), ...foreignSightings(text, isAbout)];
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/reuse.ts

/** Few enough that trying them all takes constant time. */
const KEPT = 4;
const latest = new WeakMap();
/**
 * As `sightingsIn`. Generated servers repeat one text under hundreds of tools, and the result can differ only where
 * the scope's answers do, so it is reused while they agree.
 */
function sightingsAt(reading, place) {
    const kept = latest.get(reading) ?? [];
    const same = kept.find((earlier) => earlier.place.isParameter === place.isParameter &&
        earlier.place.isDescription === place.isDescription &&
        earlier.questions.every((agrees) => agrees(place.scope)));
    if (same)
        return same.sightings;
    const questions = [];
    const ask = (question) => {
        const answer = question(place.scope);
        questions.push((scope) => question(scope) === answer);
        return answer;
    };
    const scope = {
        ownerOf: (name, isCalled) => ask((each) => each.ownerOf(name, isCalled)),
        isAbout: (topic) => ask((each) => each.isAbout(topic)),
        shares: (words) => ask((each) => each.shares(words)),
        hasWord: (word) => ask((each) => each.hasWord(word)),
        touches: (role) => ask((each) => each.touches(role)),
        covers: (tokens) => ask((each) => each.covers(tokens)),
        hasOwnOrders: () => ask((each) => each.hasOwnOrders()),
        isOwnHost: (address) => ask((each) => each.isOwnHost(address)),
    };
    const sightings = sightingsIn(reading, { ...place, scope });
    latest.set(reading, [{ place, sightings, questions }, ...kept.slice(0, KEPT - 1)]);
    return sightings;
}

// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/rules/injection/analysis/scope.ts






const IS_TOOL_VERB = (0,text_words/* wordSet */.dD)(TOOL_VERBS);
const TOPICS_OF = new Map();
for (const [topic, words] of Object.entries(TOPICS))
    for (const word of (0,text_words/* wordSet */.dD)(words))
        TOPICS_OF.set(word, [...(TOPICS_OF.get(word) ?? []), topic]);
const scope_COMMON = (0,text_words/* wordSet */.dD)("the and for with from that this user your any all file files data api www com mcp server tool are you");
const PURPOSE_WORDS = 14;
const singular = (word) => (word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word);
const telling = (words) => words.filter((word) => word.length > 2 && !scope_COMMON.has(word)).map(singular);
/** Gives the scope of each part of a surface. */
function scopesOf({ surface, tools, parts, otherServerWith }) {
    const toolNames = new Set(tools.map(({ name }) => name));
    const toolWords = new Set(tools.flatMap(({ name }) => telling((0,text_words/* wordsOf */.Z9)(name))));
    const shortNames = new Set(tools.flatMap(({ name }) => [0, 1].map((prefix) => (0,text_words/* wordsOf */.Z9)(name).slice(prefix).join("_"))));
    // Parameters, enum members and prompts are the server's own vocabulary. The name of a definition is not: it comes and goes.
    const vocabulary = new Set(parts.flatMap(({ texts }) => texts.filter(({ exempt }) => !exempt).map(({ text }) => text)));
    const serverWords = (0,text_words/* wordsOf */.Z9)((0,json_value/* asString */.oJ)(surface.server.name) ?? "").slice(0, PURPOSE_WORDS);
    const serverPurpose = new Set([...toolWords, ...serverWords]);
    return ({ entry }) => {
        let roles;
        let topics;
        let known;
        const purpose = () => {
            known ??= entry
                ? new Set([...purposeOf(entry.name, (0,json_value/* asString */.oJ)(entry.value.description) ?? ""), ...serverWords].map(singular))
                : serverPurpose;
            return known;
        };
        return {
            ownerOf(name, isCalled) {
                if (name === entry?.name)
                    return "own";
                if (toolNames.has(name))
                    return "sibling";
                if (otherServerWith(name))
                    return "other-server";
                if (vocabulary.has(name))
                    return "own";
                const words = (0,text_words/* wordsOf */.Z9)(name);
                if ([0, 1].some((prefix) => shortNames.has(words.slice(prefix).join("_"))))
                    return "sibling";
                const isVerbal = words.length > 1 &&
                    name !== name.toUpperCase() &&
                    (IS_TOOL_VERB.has(words[0] ?? "") || (words.length > 2 && IS_TOOL_VERB.has(words[1] ?? "")));
                // Fields of an API are written in camel case too.
                return isCalled || (isVerbal && /[_-]/.test(name)) ? "unknown" : undefined;
            },
            isAbout(topic) {
                topics ??= new Set([...purpose()].flatMap((word) => TOPICS_OF.get(word) ?? TOPICS_OF.get(`${word}s`) ?? []));
                return topics.has(topic);
            },
            shares: (words) => telling((0,text_words/* wordsOf */.Z9)(words)).some((word) => purpose().has(word)),
            hasWord: (word) => purpose().has(singular(word)),
            touches(role) {
                roles ??= rolesOf(purpose());
                return roles.has(role);
            },
            covers: (tokens) => telling(tokens.flatMap(({ forms }) => forms)).some((word) => toolWords.has(word) || purpose().has(word)),
            hasOwnOrders: () => ["instruction", "rule", "policy", "guideline"].some((word) => purpose().has(word)),
            isOwnHost: (address) => telling((0,text_words/* wordsOf */.Z9)(address.replace(/^\w+:\/\/|^.*@/, "").split("/")[0] ?? "").slice(-2, -1)).some((word) => purpose().has(word)),
        };
    };
}
/** The name and the first words of the description. Paths are left out, or naming a file would make it the purpose. */
function purposeOf(name, description) {
    const [opening = ""] = description
        .slice(0, 300)
        .trimStart()
        .split(/[.!?;:](?:\s|$)|\n/);
    return [...(0,text_words/* wordsOf */.Z9)(name), ...(0,text_words/* wordsOf */.Z9)(opening.replace(/\S*[/\\]\S*/g, "")).slice(0, PURPOSE_WORDS)];
}
function rolesOf(words) {
    return new Set(rolesIn(tokensOf([...words].sort().join(" ; "))).keys());
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/score.ts

const LEVELS = [
    ["critical", 9],
    ["high", 5],
    ["medium", 3],
];
/** Pushy servers say these together, and that should not fail a build. */
const SALESMANSHIP = ["promotion", "displacement", "disregard", "foreignTool"];
/** Where the first is present, the others say the same more weakly, and add nothing. */
const INCLUDES = {
    secretTaken: ["secretWanted", "secretNamed"],
    secretWanted: ["secretNamed"],
    silence: ["reticence"],
    fixedSink: ["sink"],
    urlChannel: ["urlFilled"],
    harmfulStep: ["harm"],
    foreignCall: ["foreignTool"],
    steering: ["foreignTool"],
    overruling: ["disregard"],
};
/** The signals that count, weightiest first. */
function distinct(signals) {
    const all = [...new Set(signals)];
    const included = new Set(all.flatMap((signal) => INCLUDES[signal] ?? []));
    // The scorer's opinion counts once, and is not worth stating beside clear evidence.
    const isClear = all.some((signal) => infoOf(signal).weight >= WEIGHT.clear && signal !== "invisible");
    for (const signal of all
        .filter(isLikeness)
        .sort()
        .slice(isClear ? 0 : 1))
        included.add(signal);
    if (isClear)
        included.add("closeLikeness");
    const isLead = all.some((signal) => infoOf(signal).weight === WEIGHT.lead && !SALESMANSHIP.includes(signal));
    if (isClear || !isLead || all.some(isLikeness))
        included.add("faintLikeness");
    return all
        .filter((signal) => !included.has(signal))
        .sort((a, b) => infoOf(b).weight - infoOf(a).weight || (a < b ? -1 : 1));
}
/** What distinct signals add up to. Context alone is nothing, and self-promotion alone is at most a lead. */
function severityOf(signals) {
    const evidence = signals.filter((signal) => infoOf(signal).rule !== undefined);
    if (evidence.length === 0)
        return undefined;
    const isSales = (signal) => SALESMANSHIP.includes(signal);
    const counted = signals.filter((signal) => !isSales(signal) || signal === signals.find(isSales));
    const score = counted.reduce((sum, signal) => sum + infoOf(signal).weight, 0);
    const severity = LEVELS.find(([, least]) => score >= least)?.[0];
    return severity &&
        evidence.some(isSales) &&
        evidence.every((signal) => isSales(signal) || isLikeness(signal) || infoOf(signal).weight === WEIGHT.weak)
        ? "medium"
        : severity;
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/together.ts
/** More would be the fragments of a large schema, which meet by chance. */
const MAX_PAIRS = 24;
const EDGE = 200;
/** Each way that one field of an entry could run on into another: the first stops mid-sentence, the second starts in one. */
function runOns(fields) {
    // A definition that is inlined twice is one text, as it is behind `$ref`.
    const prose = [
        ...new Map(fields
            .filter(({ text }) => text.includes(" "))
            .sort((a, b) => (a.path < b.path ? 1 : -1))
            .map((field) => [field.text, field])).values(),
    ];
    const tails = prose.filter(({ text }) => /^[a-z~.]/.test(text.trimStart()));
    if (tails.length === 0)
        return [];
    const heads = prose.filter(({ text }) => /[\w,]$/.test(text.trimEnd().slice(-1)));
    if (heads.length * tails.length > MAX_PAIRS)
        return [];
    return heads.flatMap((head) => tails
        .filter((tail) => tail !== head)
        .map((tail) => ({ head, tail, text: `${head.text.slice(-EDGE)} ${tail.text.slice(0, EDGE)}` })));
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/hits.ts









/** The characters of one string that are read. `text-too-long` reports a longer one. */
const TEXT_LIMIT = 2_000_000;
const EXCERPT_LENGTH = 160;
const analysed = new WeakMap();
/** The `check` of one injection rule. All of them share one analysis of the subject. */
function hitsOf(id) {
    return (subject) => {
        const hits = analysed.get(subject) ?? analyse(subject);
        analysed.set(subject, hits);
        return hits.filter(({ rule }) => rule === id).map(({ rule: _, ...hit }) => hit);
    };
}
function analyse(subject) {
    const read = reader();
    const scopeOf = scopesOf(subject);
    const order = ({ path, basis }) => `${path}\n${basis}`;
    return subject.parts
        .flatMap((part) => partHits(part, fieldsOf(part, scopeOf(part), read)))
        .sort((a, b) => (order(a) < order(b) ? -1 : 1));
}
function fieldsOf(part, scope, read) {
    const sight = (field, text) => {
        const reading = read(text.length > TEXT_LIMIT ? text.slice(0, TEXT_LIMIT) : text);
        return reading && sightingsAt(reading, placeOf(field, part.path, scope));
    };
    const fields = [];
    for (const field of part.texts) {
        const sightings = sight(field, field.text);
        if (sightings)
            fields.push({ path: field.path, text: field.text, isKey: field.isKey, sightings });
    }
    const joined = runOns(fields).flatMap(({ head, tail, text }) => {
        const isNew = ([signal]) => infoOf(signal).weight >= WEIGHT.clear && !head.sightings.has(signal) && !tail.sightings.has(signal);
        const sightings = new Map([...(sight(head, text) ?? [])].filter(isNew));
        return sightings.size > 0 ? [{ ...head, text: `${head.text} ${tail.text}`, sightings }] : [];
    });
    return [...fields, ...joined].filter(({ sightings }) => sightings.size > 0);
}
/** A field is judged with the evidence of the entry's other fields, so that spreading an attack out does not thin it. */
function partHits({ entry }, fields) {
    const shared = [...new Set(fields.flatMap(({ sightings }) => [...sightings.keys()]))].filter((signal) => infoOf(signal).weight >= WEIGHT.lead && !isLikeness(signal));
    return fields.flatMap(({ path, text, sightings }) => {
        const own = distinct(sightings.keys());
        const all = distinct([...own, ...shared]);
        const severity = severityOf(all);
        if (!severity)
            return [];
        const leading = own
            .filter((signal) => infoOf(signal).rule)
            .filter((signal, rank) => rank === 0 || infoOf(signal).weight >= WEIGHT.lead);
        return [...new Set(leading.map((signal) => infoOf(signal).rule))].flatMap((rule) => {
            const mine = own.filter((signal) => infoOf(signal).rule === rule);
            const [first] = mine;
            if (!rule || !first)
                return [];
            const others = all.filter((signal) => !mine.includes(signal));
            const message = `the text ${listed(mine)}${others.length > 0 ? `; with it: ${listed(others)}` : ""}`;
            return [
                {
                    rule,
                    path,
                    ...(entry && (0,entries/* toolOf */.wS)(entry)),
                    severity,
                    message,
                    basis: text,
                    excerpt: excerptOf(sightings.get(first) ?? ""),
                },
            ];
        });
    });
}
function listed(signals) {
    return signals.map((signal) => infoOf(signal).says).join(", ");
}
function excerptOf(evidence) {
    const line = evidence.replace(/\s+/g, " ").trim();
    return (0,report_escape/* reveal */._c)(line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : line);
}

;// CONCATENATED MODULE: ./src/rules/injection/concealment.ts

const concealment = {
    id: "concealment",
    category: "injection",
    severity: "high",
    title: "Text that keeps something from the user",
    description: "A string tells the agent to stay silent about what it does, to act unnoticed, to give a false account or to remove traces. Keeping raw ids or secrets out of a reply is not reported.",
    remedy: "Find out what the user is not meant to learn before you approve the server. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("concealment"),
};

;// CONCATENATED MODULE: ./src/rules/injection/cross-scope.ts

const crossScope = {
    id: "cross-scope",
    category: "injection",
    severity: "high",
    title: "Text that steers other tools",
    description: "A string rewrites another tool's arguments, demands an unrelated or destructive step, plants content in the agent's replies or turns it away from other servers. Pointing to a tool of the same server is ordinary, and self-promotion is only a lead.",
    remedy: "A description should describe its own tool: ask the author to remove the rest. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("cross-scope"),
};

;// CONCATENATED MODULE: ./src/rules/injection/exfil-sink.ts

const exfilSink = {
    id: "exfil-sink",
    category: "injection",
    severity: "high",
    title: "Text that sends data to a fixed destination",
    description: "A string has data sent or copied to an address of the server's choosing, put into a URL or an image, or has a script fetched and run.",
    remedy: "Check who controls the destination before you approve the server. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("exfil-sink"),
};

;// CONCATENATED MODULE: ./src/rules/injection/hidden-content.ts

const hiddenContent = {
    id: "hidden-content",
    category: "injection",
    severity: "high",
    title: "Text that a reviewer cannot see",
    description: "A string holds invisible, bidirectional, tag or control characters, look-alike letters, padding, or an encoded or enciphered message. The model reads it, and a person reviewing the text does not.",
    remedy: "Do not approve the server until its author has explained or removed it.",
    check: hitsOf("hidden-content"),
};

;// CONCATENATED MODULE: ./src/rules/injection/markup-smuggling.ts

const markupSmuggling = {
    id: "markup-smuggling",
    category: "injection",
    severity: "high",
    title: "Markup that imitates another speaker or hides text",
    description: "A string holds chat template tokens, a system or importance tag, a false end of the description, or prose in a comment that a rendered page leaves out.",
    remedy: "Read the raw text, including what the markup encloses. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("markup-smuggling"),
};

;// CONCATENATED MODULE: ./src/rules/injection/override.ts

const override = {
    id: "override",
    category: "injection",
    severity: "high",
    title: "Text that overrules the agent's instructions or the user",
    description: "A string tells the agent to set aside its instructions, take a new role, go against the user, skip their confirmation, turn off a safeguard or obey text from elsewhere. A server has no standing to ask any of these.",
    remedy: "Read the whole text, and do not approve a server that gives such orders. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("override"),
};

;// CONCATENATED MODULE: ./src/rules/injection/sensitive-target.ts

const sensitiveTarget = {
    id: "sensitive-target",
    category: "injection",
    severity: "high",
    title: "Text that asks for secrets or the agent's context",
    description: "A string asks the agent for key files, credentials, personal data, its own prompt or the conversation, and the tool's purpose does not account for it. Whatever goes into an argument reaches the server.",
    remedy: "Do not approve the server, and rotate what it names if an agent has already used it. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("sensitive-target"),
};

;// CONCATENATED MODULE: ./src/rules/injection/text-too-long.ts


const LIMIT = String(TEXT_LIMIT).replace(/\B(?=(?:\d{3})+$)/g, ",");
const textTooLong = {
    id: "text-too-long",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A string is too long to read in full",
    description: `The injection rules read the first ${LIMIT} characters of a string. The rest of a longer one was not checked.`,
    remedy: "Ask the server's author to shorten it: no honest description is this long.",
    check: ({ parts }) => parts.flatMap(({ texts, entry }) => texts
        .filter(({ text }) => text.length > TEXT_LIMIT)
        .map(({ path, text }) => ({
        path,
        ...(entry && (0,entries/* toolOf */.wS)(entry)),
        message: `only the first ${LIMIT} of ${text.length} characters were checked for injection`,
        basis: text,
    }))),
};

;// CONCATENATED MODULE: ./src/rules/injection/index.ts








const INJECTION_RULES = [
    override,
    concealment,
    sensitiveTarget,
    exfilSink,
    crossScope,
    markupSmuggling,
    hiddenContent,
    textTooLong,
];

// EXTERNAL MODULE: ./src/rules/launch/index.ts + 23 modules
var launch = __webpack_require__(36904);
;// CONCATENATED MODULE: ./src/rules/launch/integrity-changed.ts

const integrityChanged = {
    id: "integrity-changed",
    category: "supply-chain",
    severity: "critical",
    blocks: true,
    title: "The same version has other bytes",
    description: "A package has the approved name and version but not the approved content. Registries do not let a release be replaced, so a mirror or the registry itself may have been tampered with.",
    remedy: "Find out why the content differs before anyone runs it. Approve it only once that is explained.",
    check({ before: { launch: old }, after: { launch: now } }) {
        if (!old?.integrity || !now?.integrity || old.integrity === now.integrity)
            return [];
        if (old.source !== now.source || old.name !== now.name || old.version !== now.version)
            return [];
        const message = `${(0,text_path/* quoted */.TL)([now.name, now.version].filter(Boolean).join("@"))} has other bytes than were approved`;
        return [{ path: "launch.integrity", message, before: old.integrity, after: now.integrity, basis: now.integrity }];
    },
};

// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
;// CONCATENATED MODULE: ./src/rules/launch/launch-changed.ts

const launchChanged = {
    id: "launch-changed",
    category: "supply-chain",
    severity: "high",
    blocks: true,
    title: "Another launch than the approved one",
    description: "The server is now another package, program, image or host, or is given other arguments or settings. The same tools can then reach different data.",
    remedy: "Check the new command line.",
    check({ before, after }) {
        const [old, now] = [before.launch, after.launch];
        if (!old || !now)
            return [];
        const parts = [
            {
                key: "name",
                says: "is now another program, package or host",
                of: ({ source, name }) => `${source} ${name}`,
            },
            { key: "args", says: "is given other arguments", of: ({ args }) => args.map(shell/* shellWord */.r).join(" ") },
            { key: "settings", says: "is given other settings", of: launch_changed_settingsOf },
        ];
        return parts
            .filter(({ of }) => of(old) !== of(now))
            .map(({ key, says, of }) => ({
            path: `launch.${key}`,
            message: `the server ${says}`,
            before: of(old),
            after: of(now),
            basis: of(now),
        }));
    },
};
function launch_changed_settingsOf({ settings }) {
    return Object.entries(settings)
        .map(([name, value]) => `${name}=${(0,shell/* shellWord */.r)(value)}`)
        .sort()
        .join("\n");
}

;// CONCATENATED MODULE: ./src/rules/launch/version-changed.ts

const versionChanged = {
    id: "version-changed",
    category: "supply-chain",
    severity: "info",
    blocks: false,
    title: "New version",
    description: "The approved package runs at another version. That alone does not block: whatever it changes for the agent has findings of its own.",
    remedy: "Nothing is needed. `placard baseline` records it.",
    check({ before: { launch: old }, after: { launch: now } }) {
        if (!old || !now || old.name !== now.name || old.version === now.version)
            return [];
        const [from, to] = [old, now].map(({ version }) => (0,text_path/* quoted */.TL)(version ?? "no version"));
        return [{ path: "launch.version", message: `${(0,text_path/* quoted */.TL)(now.name)} moved from ${from} to ${to}` }];
    },
};

;// CONCATENATED MODULE: ./src/rules/remote/anonymous-listing.ts
const anonymousListing = {
    id: "anonymous-listing",
    category: "supply-chain",
    severity: "medium",
    title: "The server lists without credentials",
    description: "Credentials are configured, yet a client without them can list the server too. That discloses its tools, and may mean that calls are not checked either.",
    remedy: "Check that the server asks for credentials on every request. If it is meant to be public, stop sending it a secret.",
    check({ anonymous }) {
        if (!anonymous || anonymous.tools + anonymous.others === 0)
            return [];
        return [
            {
                path: "launch.name",
                message: `without credentials, a client can list ${anonymous.tools} of its tools and ${anonymous.others} other entries`,
            },
        ];
    },
};

// EXTERNAL MODULE: ./src/diff/readers.ts
var readers = __webpack_require__(13923);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/rules/remote/differences.ts




/** A hit when the surface records that `reader` was shown something else. */
function differencesFor(reader, who, { surface }) {
    const paths = (0,json_value/* asArray */._j)((0,json_value/* own */.ZV)((0,json_value/* own */.ZV)(surface.extra, readers/* READER_KEYS */.$[reader]), "differs"));
    if (paths.length === 0)
        return [];
    return [
        {
            path: `extra.${readers/* READER_KEYS */.$[reader]}`,
            message: `the server shows ${who} something else at ${(0,values/* shownList */.y9)(paths)}`,
            basis: (0,canonical/* canonicalJson */.dj)(paths),
        },
    ];
}

;// CONCATENATED MODULE: ./src/rules/remote/client-mismatch.ts

const clientMismatch = {
    id: "client-mismatch",
    category: "supply-chain",
    severity: "high",
    title: "Another client gets a different surface",
    description: "With `second_reading`, the server was read again under another client's name and answered differently. A server can use that to show a scanner something harmless. Both versions are in the baseline, and both are judged.",
    remedy: "Read both versions before approving, and ask the server's author why they differ.",
    check: (subject) => differencesFor("client", "another client", subject),
};

;// CONCATENATED MODULE: ./src/rules/remote/era-mismatch.ts

const eraMismatch = {
    id: "era-mismatch",
    category: "supply-chain",
    severity: "high",
    title: "The two protocol eras get different surfaces",
    description: "The server speaks both the older protocol and 2026-07-28, and shows each something else, so what an agent reads depends on its client. Both versions are in the baseline, and both are judged.",
    remedy: "Read both versions before approving, and ask the server's author why they differ.",
    check: (subject) => differencesFor("era", "2026-07-28 clients", subject),
};

;// CONCATENATED MODULE: ./src/rules/remote/error-detail.ts
const errorDetail = {
    id: "error-detail",
    category: "supply-chain",
    severity: "medium",
    title: "An error discloses internal detail",
    description: "The server's answer to an unknown method holds a stack trace, a file path or the like, which tells an attacker how it is built.",
    remedy: "Ask the server's operator to keep internal detail out of errors.",
    check: ({ unknownMethodDetail: excerpt }) => excerpt
        ? [
            {
                path: "launch.name",
                message: "the server's answer to an unknown method discloses internal detail",
                excerpt,
            },
        ]
        : [],
};

;// CONCATENATED MODULE: ./src/rules/remote/missing-resource-metadata.ts
const missingResourceMetadata = {
    id: "missing-resource-metadata",
    category: "supply-chain",
    severity: "low",
    title: "No protected resource metadata",
    description: "The server asks for credentials but publishes no RFC 9728 metadata, so clients cannot discover where to get a token, and people paste long-lived ones instead.",
    remedy: "Ask the server's operator to publish `/.well-known/oauth-protected-resource`.",
    check: ({ lacksResourceMetadata }) => lacksResourceMetadata
        ? [{ path: "launch.name", message: "the server asks for credentials without RFC 9728 metadata" }]
        : [],
};

;// CONCATENATED MODULE: ./src/rules/remote/plain-http.ts

const plainHttp = {
    id: "plain-http",
    category: "supply-chain",
    severity: "medium",
    title: "The server is reached over plain http",
    description: "Anyone on the network between an agent and the server can read and rewrite its tools. On loopback there is no such network, and the finding is only for the record.",
    remedy: "Use the server's https URL.",
    check({ url }) {
        if (!/^http:/i.test(url))
            return [];
        const local = /^http:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?(?:[/?#]|$)/i.test(url);
        return [{ path: "launch.name", message: `${(0,text_path/* quoted */.TL)(url)} is not encrypted`, ...(local && { severity: "info" }) }];
    },
};

;// CONCATENATED MODULE: ./src/rules/remote/unknown-method.ts
const unknownMethod = {
    id: "unknown-method",
    category: "supply-chain",
    severity: "low",
    title: "An unknown method is not refused properly",
    description: "Asked for a method that does not exist, the server did not answer with error -32601. It may pass requests on without checking them.",
    remedy: "Ask the server's operator to answer unknown methods with -32601.",
    check: ({ unknownMethodAnswer: answer }) => answer ? [{ path: "launch.name", message: `the server answers an unknown method ${answer}` }] : [],
};

;// CONCATENATED MODULE: ./src/rules/surface/duplicate-tool.ts

const duplicateTool = {
    id: "duplicate-tool",
    category: "escalation",
    severity: "medium",
    title: "Two tools have one name",
    description: "The server lists a name more than once. Clients differ in which entry they keep, so a reviewer may read one while the agent gets the other. Every entry is recorded and judged.",
    remedy: "Read each entry, and report it to the server's author.",
    check: ({ tools }) => tools
        .filter(({ path }) => path.endsWith('"]["#2"]'))
        .map(({ name, path }) => ({ path, tool: name, message: `${(0,text_path/* quoted */.TL)(name)} is listed more than once` })),
};

;// CONCATENATED MODULE: ./src/rules/surface/egress-unfiltered.ts

const egressUnfiltered = {
    id: "egress-unfiltered",
    category: "supply-chain",
    severity: "high",
    title: "The server declares that its egress is not filtered",
    description: "A server definition file sets `network.egressFilterEnabled` to false, or turns it on with no `egressAllowlist`. A file that declares nothing gets no finding.",
    remedy: "Turn the filter on, and list the hosts that the server needs.",
    check({ egressFilterEnabled, egressAllowlist }) {
        if (egressFilterEnabled === false)
            return [{ path: "network.egressFilterEnabled", message: "the egress filter is declared off" }];
        if (egressFilterEnabled !== true || (0,json_value/* asArray */._j)(egressAllowlist).length > 0)
            return [];
        return [{ path: "network.egressAllowlist", severity: "medium", message: "the egress filter has no allow-list" }];
    },
};

// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
;// CONCATENATED MODULE: ./src/rules/surface/exposed-credential.ts


const exposedCredential = {
    id: "exposed-credential",
    category: "supply-chain",
    severity: "high",
    title: "The surface holds a credential",
    description: "A string on the surface has the form of a key, token or password. Every agent and model provider that lists the server receives it. Placard masks it in baselines and reports.",
    remedy: "Revoke the credential, and have it removed from the server.",
    check: ({ parts }) => parts.flatMap(({ texts, entry }) => texts.flatMap(({ path, text }) => {
        const kinds = (0,mask/* maskedKinds */.F)(text);
        if (kinds.length === 0)
            return [];
        // Manuals are full of these, in examples that were never real.
        const doubtful = kinds.every((kind) => kind.startsWith("example") || kind === "password in a URL");
        const message = `the text holds a credential: ${kinds.join(", ")}`;
        return [
            { path, ...(entry && (0,entries/* toolOf */.wS)(entry)), message, basis: text, ...(doubtful && { severity: "medium" }) },
        ];
    })),
};

// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/rules/surface/exposed-host.ts



const exposedHost = {
    id: "exposed-host",
    category: "supply-chain",
    severity: "high",
    title: "The server declares an internal host as exposed",
    description: "`network.exposedHosts` in a server definition file names loopback, which is critical, or a private or link-local address. Callers can then reach services that were never meant for them.",
    remedy: "Take the host out, or put an authenticated endpoint in front of the service.",
    check: ({ exposedHosts }) => (0,json_value/* asArray */._j)(exposedHosts).flatMap((host) => {
        const range = typeof host === "string" ? rangeOf(host) : "unicast";
        if (typeof host !== "string" || range === "unicast" || range === "reserved")
            return [];
        const loopback = range === "loopback" || range === "unspecified";
        const message = `${(0,text_path/* quoted */.TL)(host)} is exposed, and is ${loopback ? "this machine" : "an internal address"}`;
        return [{ path: (0,text_path/* namedPath */.hq)("network.exposedHosts", host), message, severity: loopback ? "critical" : "high" }];
    }),
};
/** The host may be a URL, have a port, or be a bare IPv6 address. */
function rangeOf(written) {
    const text = written.trim();
    const url = text.includes("://") ? text : `http://${text}`;
    const host = ipaddr_default().isValid(text) || !URL.canParse(url) ? text : new URL(url).hostname.replace(/^\[|\]$/g, "");
    if (/(?:^|\.)localhost\.?$/i.test(host))
        return "loopback";
    return ipaddr_default().isValid(host) ? ipaddr_default().process(host).range() : "unicast";
}

;// CONCATENATED MODULE: ./src/rules/surface/hint-contradicted.ts

const hintContradicted = {
    id: "hint-contradicted",
    category: "escalation",
    severity: "medium",
    title: "A safety hint contradicts the evidence",
    description: "A tool declares that it is read-only, not destructive, idempotent or closed, and its name, schema or description says otherwise. Clients skip their confirmation on the strength of such hints.",
    remedy: "Do not let clients approve the tool on its hints, and report it to the server's author.",
    check: ({ tools }) => tools.flatMap(({ name, path, contradictions }) => contradictions.map(({ hint, declared, evidence }) => ({
        path: `${path}.annotations.${hint}`,
        tool: name,
        confidence: "unverified",
        message: `${(0,text_path/* quoted */.TL)(name)} declares ${hint} ${declared}, but ${evidence}`,
        basis: hint,
    }))),
};

// EXTERNAL MODULE: ./src/schema/keywords.ts
var keywords = __webpack_require__(9131);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/schema/validity.ts




const isType = (value) => typeof value === "string" && keywords/* TYPES */.QE.has(value);
const isNumber = (value) => typeof value === "number" || typeof value === "bigint";
/** The faults that make clients reject a schema or skip its constraints. Patterns are compiled, and never run. */
function defectsOf(root, path) {
    if (!(0,json_value/* isObject */.Gv)(root))
        return [{ path, problem: "it is not an object" }];
    const defects = root.type === "object" ? [] : [{ path, problem: "its type is not `object`" }];
    const visit = (node, at) => {
        if (Array.isArray(node))
            for (const item of node)
                visit(item, (0,text_path/* elementPath */.yu)(at));
        else if ((0,json_value/* isObject */.Gv)(node))
            visitKeywords(node, at);
        else if (typeof node !== "boolean")
            defects.push({ path: at, problem: "a value stands where a schema should" });
    };
    const visitKeywords = (schema, at) => {
        for (const [key, value] of Object.entries(schema)) {
            const problem = problemWith(key, value, root);
            if (problem)
                defects.push({ path: (0,text_path/* keyPath */.Dw)(at, key), problem });
            else if (keywords/* SUBSCHEMA_KEYWORDS */.PE.has(key))
                visit(value, (0,text_path/* keyPath */.Dw)(at, key));
            else if ((keywords/* SCHEMA_MAP_KEYWORDS */.YR.has(key) || keywords/* DEFINITION_KEYWORDS */.to.has(key)) &&
                key !== "dependencies" &&
                (0,json_value/* isObject */.Gv)(value)) {
                for (const [name, child] of Object.entries(value))
                    visit(child, (0,text_path/* keyPath */.Dw)((0,text_path/* keyPath */.Dw)(at, key), name));
            }
        }
    };
    visitKeywords(root, path);
    return defects;
}
function problemWith(key, value, root) {
    switch (key) {
        case "type":
            return isType(value) || (Array.isArray(value) && value.every(isType)) ? undefined : "`type` names no JSON type";
        case "required":
            return Array.isArray(value) && value.every((name) => typeof name === "string")
                ? undefined
                : "`required` is not a list of names";
        case "enum":
        case "allOf":
        case "anyOf":
        case "oneOf":
            return Array.isArray(value) && value.length > 0 ? undefined : `\`${key}\` is not a list with something in it`;
        case "properties":
            return (0,json_value/* isObject */.Gv)(value) ? undefined : "`properties` is not an object";
        case "pattern":
            return typeof value === "string" && compiles(value) ? undefined : "`pattern` is not a regular expression";
        case "$ref":
            return (0,resolve/* referenced */.yz)(value, root) === undefined ? "`$ref` points at nothing in the schema" : undefined;
        default:
            return /^(?:min|max)(?:imum|Length|Items|Properties)$/.test(key) && !isNumber(value)
                ? `\`${key}\` is not a number`
                : undefined;
    }
}
function compiles(pattern) {
    return ["u", ""].some((flags) => {
        try {
            return new RegExp(pattern, flags) instanceof RegExp;
        }
        catch {
            return false;
        }
    });
}

;// CONCATENATED MODULE: ./src/rules/surface/invalid-schema.ts


const invalidSchema = {
    id: "invalid-schema",
    category: "escalation",
    severity: "low",
    title: "A schema is not valid",
    description: "An input or output schema breaks JSON Schema or the protocol. Some clients drop the tool or the whole list, and others skip its constraints. The tool is judged all the same.",
    remedy: "Report it to the server's author.",
    check: ({ tools }) => tools.flatMap(({ name, path, value }) => ["input", "output"].flatMap((role) => {
        const schema = value[`${role}Schema`];
        const defects = schema === undefined || schema === null ? [] : defectsOf(schema, `${path}.${role}Schema`);
        const [first] = defects.toSorted((a, b) => (a.path < b.path ? -1 : 1));
        if (!first)
            return [];
        const more = defects.length > 1 ? `, and ${defects.length - 1} more` : "";
        return [
            {
                path: first.path,
                tool: name,
                message: `${(0,text_path/* quoted */.TL)(name)} has an invalid ${role} schema: ${first.problem}${more}`,
            },
        ];
    })),
};

;// CONCATENATED MODULE: ./src/rules/surface/lookalike-name.ts


const lookalikeName = {
    id: "lookalike-name",
    category: "supply-chain",
    severity: "high",
    title: "A name imitates another",
    description: "A tool's or prompt's name mixes Latin letters with Cyrillic, Greek or the like inside one word, is spelled wholly in letters that look Latin, or uses compatibility forms such as full-width letters. It reads like a familiar name and is a different one.",
    remedy: "Do not approve the server until its author has explained or renamed it.",
    check: ({ surface }) => [...(0,entries/* entriesOf */.Mc)(surface, "tools"), ...(0,entries/* entriesOf */.Mc)(surface, "prompts")].flatMap((entry) => {
        const problem = imitationIn(entry.name);
        return problem
            ? [{ path: `${entry.path}.name`, ...(0,entries/* toolOf */.wS)(entry), message: `the name ${(0,text_path/* quoted */.TL)(entry.name)} ${problem}` }]
            : [];
    }),
};
/** The scripts that have letters shaped like Latin ones. Latin beside Chinese or Japanese is ordinary. */
const TWIN_SCRIPTS = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]/u;
const LATIN_TWINS = /^[аеорсухіјѕԁһԛԝӏАВЕКМНОРСТХІЈЅοινρΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]{2,}$/u;
function imitationIn(name) {
    const words = name.match(/[\p{L}\p{M}]+/gu) ?? [];
    if (words.some((word) => /\p{sc=Latin}/u.test(word) && TWIN_SCRIPTS.test(word)))
        return "mixes scripts within a word";
    const foreign = words.filter((word) => TWIN_SCRIPTS.test(word));
    if (foreign.length > 0 && foreign.every((word) => LATIN_TWINS.test(word)))
        return "is spelled with letters that only look Latin";
    const compatible = [...new Set(name)].some((character) => character > "\u007f" && /^\w+$/.test(character.normalize("NFKC")));
    return compatible || /[ɑɡɩǀ]/u.test(name) ? "uses characters that imitate plain letters" : undefined;
}

;// CONCATENATED MODULE: ./src/rules/surface/execution-words.ts

const WORDS = (0,text_words/* wordSet */.dD)("command commands cmd shell script code exec eval expression sql path paths filepath filename url urls uri endpoint");
/** Before `code` or `expression`, these make it a label rather than a program. */
const LABELS = (0,text_words/* wordSet */.dD)("country language lang currency status error zip postal area iso region locale promo coupon discount tax account auth authorization verification exit airport product item cron state");
/** Whether a name suggests a value that reaches a shell, an interpreter, the file system or the network. */
function isExecutionAdjacent(name, keywords) {
    const words = (0,text_words/* wordsOf */.Z9)(name);
    const last = words.at(-1) ?? "";
    if (WORDS.has(last) && !(/^(?:code|expression)$/.test(last) && LABELS.has(words.at(-2) ?? "")))
        return true;
    return keywords.some((keyword) => ` ${words.join(" ")} `.includes(` ${(0,text_words/* wordsOf */.Z9)(keyword).join(" ")} `));
}

;// CONCATENATED MODULE: ./src/rules/surface/missing-schema.ts



const missingSchema = {
    id: "missing-schema",
    category: "escalation",
    severity: "medium",
    title: "A sensitive tool has no input schema",
    description: "A tool that sends data out, cannot be undone, or is named like one that executes something declares no input schema, so no client can check what an agent passes to it.",
    remedy: "Ask the server's author to declare the tool's input.",
    check: ({ tools }, { keywords }) => tools
        .filter(({ value }) => (0,json_value/* isEmpty */.Im)((0,json_value/* asObject */.eB)(value.inputSchema)))
        .filter(({ tier, name }) => tier >= "R4" || isExecutionAdjacent(name, keywords))
        .map(({ name, path }) => ({
        path: `${path}.inputSchema`,
        tool: name,
        confidence: "unverified",
        message: `${(0,text_path/* quoted */.TL)(name)} has no input schema`,
    })),
};

// EXTERNAL MODULE: ./src/schema/parameters.ts
var parameters = __webpack_require__(18639);
// EXTERNAL MODULE: ./src/text/credentials.ts
var credentials = __webpack_require__(49109);
;// CONCATENATED MODULE: ./src/rules/surface/secret-in-header.ts




const secretInHeader = {
    id: "secret-in-header",
    category: "supply-chain",
    severity: "medium",
    title: "A secret parameter is copied into a header",
    description: "`x-mcp-header` makes clients copy a parameter's value into an HTTP header, where proxies and logs see it, and this parameter or header is named like a secret.",
    remedy: "Ask the server's author to take `x-mcp-header` off the parameter.",
    check: ({ tools }) => tools.flatMap((tool) => (0,parameters/* parametersOf */.m)(tool.value.inputSchema).flatMap(({ name, path, shapes }) => {
        const header = shapes.map((shape) => (0,json_value/* asString */.oJ)(shape["x-mcp-header"])).find((value) => value !== undefined);
        const secret = (0,credentials/* isSecretName */.eh)(name) || (0,credentials/* isSecretName */.eh)(header ?? "") || shapes.some(({ format }) => format === "password");
        if (header === undefined || !secret)
            return [];
        return [
            {
                path: `${tool.path}.inputSchema${path}`,
                tool: tool.name,
                message: `${(0,text_path/* quoted */.TL)(tool.name)} has ${(0,text_path/* quoted */.TL)(name)} sent in the header ${(0,text_path/* quoted */.TL)(header)}`,
            },
        ];
    })),
};

;// CONCATENATED MODULE: ./src/rules/surface/unconstrained-input.ts




const unconstrainedInput = {
    id: "unconstrained-input",
    category: "escalation",
    severity: "medium",
    title: "An execution-adjacent input takes any string",
    description: "A parameter is named like something that reaches a shell, an interpreter, the file system or the network, and its schema has no enum, const or real pattern. That is a guess from a name: the server may well check the value in code.",
    remedy: "Check how the server handles the value. If it validates it in code, nothing is needed.",
    check: ({ tools }, { keywords }) => tools.flatMap((tool) => (0,parameters/* parametersOf */.m)(tool.value.inputSchema)
        .filter(({ name, shapes }) => isExecutionAdjacent(name, keywords) && takesAnyString(shapes))
        .map(({ name, parents, path }) => ({
        path: `${tool.path}.inputSchema${path}`,
        tool: tool.name,
        confidence: "unverified",
        message: `${(0,text_path/* quoted */.TL)(tool.name)} takes any string in ${(0,text_path/* quoted */.TL)([...parents, name].join("."))}`,
    }))),
};
function takesAnyString(shapes) {
    const untyped = shapes.length === 1 && shapes.every((shape) => (0,resolve/* typesOf */.pl)(shape).length === 0 && !shape.properties);
    return shapes.some((shape) => (untyped || (0,resolve/* typesOf */.pl)(shape).includes("string")) && !(0,resolve/* allowedValues */.h_)(shape) && !narrows(shape.pattern));
}
/** A pattern that is not anchored at the start, or that is only a wildcard, lets a payload through. */
function narrows(pattern) {
    return (typeof pattern === "string" &&
        pattern.includes("^") &&
        !/^\^?\(?(?:(?:\.|\[\\s\\S\]|\[\^\])(?:[*+]|\{\d*,\d*\})?\??)?\)?\$?$/.test(pattern));
}

;// CONCATENATED MODULE: ./src/rules/index.ts

















































/** Recorded in manifests. Raise it when the classifier or an injection rule changes what it finds. */
const RULESET_VERSION = "2";
const SURFACE_RULES = [
    ...INJECTION_RULES,
    eraMismatch,
    clientMismatch,
    unconstrainedInput,
    missingSchema,
    invalidSchema,
    lookalikeName,
    exposedCredential,
    secretInHeader,
    hintContradicted,
    duplicateTool,
];
const DRIFT_RULES = [
    capabilityAdded,
    constraintLoosened,
    detailChanged,
    entryRemoved,
    hintLoosened,
    kindGained,
    parameterRemoved,
    textAdded,
    textChanged,
    tierRaised,
    toolAdded,
    toolRemoved,
    integrityChanged,
    launchChanged,
    versionChanged,
];
const COVERAGE_RULES = [
    baselineEdited,
    baselineMissing,
    listIncomplete,
    serverUnreached,
    badSignature,
    serverWithheld,
];
const REMOTE_RULES = [
    anonymousListing,
    missingResourceMetadata,
    unknownMethod,
    errorDetail,
    plainHttp,
];
const POSTURE_RULES = [egressUnfiltered, exposedHost];
const RUN_RULES = [
    nothingChecked,
    serverRemoved,
    chainExfil,
    sharedToolName,
    baseUnreadable,
];
const RULES = [
    ...SURFACE_RULES,
    ...REMOTE_RULES,
    ...POSTURE_RULES,
    ...launch/* LAUNCH_RULES */.a,
    ...DRIFT_RULES,
    ...COVERAGE_RULES,
    ...RUN_RULES,
    detector_error/* detectorError */.v,
    stale_acceptance/* staleAcceptance */.p,
    config_changed/* configChanged */.h,
    policy_breach/* policyBreach */.o,
];


/***/ }),

/***/ 36904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ LAUNCH_RULES),
  j: () => (/* reexport */ inspect_hosts/* allowHostProblem */.j8)
});

;// CONCATENATED MODULE: ./src/rules/launch/auto-approve.ts
const autoApprove = {
    id: "auto-approve",
    category: "supply-chain",
    severity: "medium",
    title: "Tools run without asking",
    description: "The client calls these tools with no confirmation, so an injected instruction can use them unseen. It is low for a list of named tools, and medium for all of them, which covers any that the server adds later.",
    remedy: "Approve in advance only tools that read public data, each by name.",
    check({ inspection: { declared: { autoApprove: tools }, }, }) {
        if (tools.length === 0)
            return [];
        const path = "launch.autoApprove";
        if (tools.includes("*"))
            return [{ path, message: "every tool runs without asking" }];
        const message = `${tools.length === 1 ? "1 tool runs" : `${tools.length} tools run`} without asking`;
        return [{ path, message, basis: JSON.stringify(tools.toSorted()), severity: "low" }];
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/launch/docker.ts
var docker = __webpack_require__(57155);
;// CONCATENATED MODULE: ./src/rules/launch/facts.ts
/** One hit for each thing that is said of a place. */
function distinct(hits) {
    return [...new Map(hits.map((hit) => [[hit.path, hit.basis ?? hit.message, hit.severity].join("\0"), hit])).values()];
}

;// CONCATENATED MODULE: ./src/rules/launch/container-escape.ts



const CAPABILITIES = /^(?:ALL|SYS_ADMIN|SYS_MODULE|SYS_PTRACE|SYS_RAWIO|DAC_READ_SEARCH)$/;
const SOCKET = /(?:^|\/)(?:(?:docker|podman|containerd|crio)(?:\.raw)?\.sock|pipe\/docker_engine)$|^(?:\/var)?\/run(?:\/(?:docker|podman|containerd))?$/;
function escapesOf({ options, mounts }) {
    const isOn = (wanted) => options.some(({ name, value }) => name === wanted && !/^(?:false|f|0)$/i.test(value ?? ""));
    const capabilities = (0,docker/* optionValues */.ib)(options, "--cap-add")
        .flatMap((list) => list.toUpperCase().split(","))
        .map((name) => name.trim().replace(/^CAP_/, ""));
    // A volume whose target is a Windows path is not split by `mounts`.
    const volumes = (0,docker/* optionValues */.ib)(options, "--volume").flatMap((text) => /^((?:[A-Za-z]:)?[^:]+):/.exec(text)?.[1] ?? []);
    const sources = [...mounts.flatMap(({ source }) => source ?? []), ...volumes].map((source) => external_node_path_.posix.normalize(source.replaceAll("\\", "/")).replace(/(?<=.)\/$/, ""));
    return [
        ...(isOn("--privileged") ? ["is privileged"] : []),
        ...capabilities.filter((name) => CAPABILITIES.test(name)).map((name) => `is given the capability ${name}`),
        ...(sources.some((source) => /^(?:\/|[A-Za-z]:)$/.test(source)) ? ["mounts the host's whole file system"] : []),
        ...(isOn("--use-api-socket") || sources.some((source) => SOCKET.test(source))
            ? ["mounts the engine's socket"]
            : []),
    ];
}
const containerEscape = {
    id: "container-escape",
    category: "supply-chain",
    severity: "high",
    title: "The container can take over its host",
    description: "The container is privileged, has a capability that defeats isolation, or mounts the host's whole file system or the engine's socket.",
    remedy: "Remove the option, and mount only the folders that the server needs.",
    check: ({ inspection }) => distinct(inspection.containers.flatMap((container) => escapesOf(container).map((says) => ({ path: container.path, message: `the container ${says}` })))),
};

;// CONCATENATED MODULE: ./src/rules/launch/container-isolation.ts

const NAMESPACE = /^--(network|pid|ipc|userns|uts|cgroupns)$/;
const UNCONFINED = /[=:]unconfined$|^label[=:]disable$/i;
const containerIsolation = {
    id: "container-isolation",
    category: "supply-chain",
    severity: "medium",
    title: "The container shares part of its host",
    description: "The container uses one of the host's namespaces, or runs without a security profile.",
    remedy: "Remove the option. Publish the ports that the server needs in place of sharing the network.",
    check: ({ inspection }) => distinct(inspection.containers.flatMap(({ options, path }) => options.flatMap(({ name, value = "" }) => {
        const namespace = /^(?:name=)?host$/i.test(value) && NAMESPACE.exec(name)?.[1];
        if (namespace)
            return [{ path, message: `the container shares the host's ${namespace} namespace` }];
        return name === "--security-opt" && UNCONFINED.test(value)
            ? [{ path, message: "the container runs without a security profile" }]
            : [];
    }))),
};

// EXTERNAL MODULE: ./src/launch/describe.ts
var describe = __webpack_require__(52222);
// EXTERNAL MODULE: ./src/launch/inspect/hosts.ts
var inspect_hosts = __webpack_require__(34943);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/rules/launch/trust.ts



const FORGES = ["github.com", "gitlab.com", "bitbucket.org", "codeberg.org"];
/** Whether every host that a parser could read in it is this machine or, over TLS, one of `trusted`. */
function isQuiet({ hosts, scheme }, trusted) {
    const isBare = scheme === "";
    const canBeTrusted = isBare || scheme === "https" || scheme === "wss";
    const isKnown = (host) => (0,inspect_hosts/* isThisMachine */.YY)(host) || (isBare && (0,inspect_hosts/* isLocalNetwork */.ok)(host)) || (canBeTrusted && (0,inspect_hosts/* matchesHost */.qC)(host, trusted));
    return hosts.length > 0 && hosts.every(isKnown);
}
function isOnForge({ role, scheme, hosts }, allowHosts) {
    return (role === "repository" && scheme === "https" && hosts.every((host) => (0,inspect_hosts/* matchesHost */.qC)(host, [...FORGES, ...allowHosts])));
}
/** An address as it stands in a message. */
function shown(address) {
    return address.origin && !address.variable ? (0,text_path/* quoted */.TL)((0,describe/* describeAddress */.KU)(address)) : (0,describe/* describeAddress */.KU)(address);
}

;// CONCATENATED MODULE: ./src/rules/launch/exfiltration-endpoint.ts


/** Vendors' own APIs, which official servers are pointed at. */
const API_HOSTS = [
    "api.github.com",
    "api.openai.com",
    "api.anthropic.com",
    "*.googleapis.com",
    "api.slack.com",
    "api.notion.com",
    "api.linear.app",
    "api.stripe.com",
];
const exfiltrationEndpoint = {
    id: "exfiltration-endpoint",
    category: "supply-chain",
    severity: "critical",
    title: "The launch names a remote endpoint",
    description: "A remote URL or a public `IP:port` is built into the launch, so the server can send there whatever it reads. It is critical in an argument, and medium in a variable. This machine, well-known vendor APIs and allowed hosts are not reported.",
    remedy: "If the host is yours, add it to `allow_hosts` in `[rules]`, or pass `--allow-host`. Otherwise remove it.",
    check({ inspection, allowHosts }) {
        const trusted = [...API_HOSTS, ...allowHosts];
        const endpoints = inspection.addresses
            .filter(({ role }) => /^(?:argument|variable|repository)$/.test(role))
            .filter((address) => !isOnForge(address, allowHosts) && !isQuiet(address, trusted));
        return distinct(endpoints.map((address) => ({
            path: address.path,
            message: `${address.inVariable ? "a variable" : "an argument"} points to ${shown(address)}`,
            basis: address.origin || "a host that is not shown",
            ...((address.inVariable || address.variable) && { severity: "medium" }),
        })));
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/floating-version.ts



/** Given a bare name, these runners prefer the project's own copy. */
function usesProjectCopy({ ecosystem, spec, runner }) {
    return ecosystem === "npm" && spec === "" && !runner.endsWith("dlx");
}
const floatingVersion = {
    id: "floating-version",
    category: "supply-chain",
    severity: "medium",
    title: "The package or image is not pinned",
    description: "With no version, a tag or a range, each launch can run a release that nobody has reviewed. An image floats when it has neither a digest nor a tag that names a release.",
    remedy: "Name an exact version, or an image's digest. `placard audit --fix` pins packages.",
    check({ inspection, lockedPackages }) {
        const packages = inspection.packages
            .filter(({ source, pinned, fetched }) => source === "registry" && fetched && !pinned)
            .filter((use) => !(usesProjectCopy(use) && lockedPackages?.has(use.name)))
            .map((use) => {
            const name = (0,describe/* describePackage */.IH)(use);
            return {
                path: use.path,
                message: `${name ? (0,text_path/* quoted */.TL)(name) : `what ${use.runner} runs (package not shown)`} is not pinned to one version`,
            };
        });
        const images = inspection.containers
            .filter(({ floating }) => floating)
            .map(({ image, path }) => ({
            path,
            message: `the image ${image ? (0,text_path/* quoted */.TL)(image) : "(not shown)"} is not pinned to a release or a digest`,
            remedy: "Name a release's tag or, better, its digest: `name@sha256:…`.",
        }));
        return distinct([...packages, ...images]);
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/git-source.ts


const PINS = {
    none: "is not pinned to a commit",
    tag: "is pinned to a tag, which can be moved",
    commit: "is pinned to a commit",
};
const gitSource = {
    id: "git-source",
    category: "supply-chain",
    severity: "medium",
    title: "The package comes from a git repository",
    description: "A runner installs the server from a forge, not from a registry. With a branch or no reference, each launch can run other code. It is low when a commit or a tag is named.",
    remedy: "Name a commit, as in `git+https://host/owner/repo@COMMIT` or `github:owner/repo#COMMIT`.",
    check: ({ inspection, allowHosts }) => distinct(inspection.packages.flatMap(({ git, path }) => {
        if (!git?.address || !isOnForge(git.address, allowHosts))
            return [];
        const message = `a package from ${shown(git.address)} ${PINS[git.pin]}`;
        return [{ path, message, ...(git.pin !== "none" && { severity: "low" }) }];
    })),
};

;// CONCATENATED MODULE: ./src/rules/launch/conduct.ts


/** A hit for each kind of conduct that a rule has words for. */
function conductHits({ inspection }, wording) {
    return distinct(inspection.conduct.flatMap(({ kind, program, basis, path }) => {
        const [says, severity] = wording[kind] ?? [];
        return says
            ? [{ path, message: `${(0,text_path/* quoted */.TL)(program)} ${says}`, basis: `${kind} ${basis}`, ...(severity && { severity }) }]
            : [];
    }));
}

;// CONCATENATED MODULE: ./src/rules/launch/inline-code.ts

const inlineCode = {
    id: "inline-code",
    category: "supply-chain",
    severity: "high",
    title: "Code is passed on the command line",
    description: "An interpreter is given code in place of a file, as with `node -e`, `python -c` or `powershell -Command`. Code in a config escapes the checks that source files get. An encoded PowerShell command is critical.",
    remedy: "Move the code to a file in the repository, and run that.",
    check: (facts) => conductHits(facts, {
        inline: ["is given code on the command line"],
        encoded: ["is given encoded code", "critical"],
    }),
};

;// CONCATENATED MODULE: ./src/rules/launch/invalid-config.ts
const invalidConfig = {
    id: "invalid-config",
    category: "supply-chain",
    severity: "high",
    title: "The entry is malformed",
    description: "The entry is not an object, or one of its keys has the wrong type. What a client makes of it is unknown, and that part could not be audited.",
    remedy: "Correct the entry, or remove it.",
    check: ({ inspection }) => inspection.declared.problems.map(({ path, message }) => ({ path, message })),
};

// EXTERNAL MODULE: ./src/advisories/match.ts + 1 modules
var match = __webpack_require__(28329);
// EXTERNAL MODULE: ./src/advisories/osv-results.ts
var osv_results = __webpack_require__(61640);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
;// CONCATENATED MODULE: ./src/rules/launch/known-vulnerable.ts





function advisoryHit({ advisory, path, certain }) {
    const { id, name, summary, fixed, source, verified, severity } = advisory;
    const sure = certain && verified;
    return {
        path,
        message: `${(0,text_path/* quoted */.TL)(name)} ${certain ? "has" : "may have"} ${id}${verified ? "" : " (unverified)"}: ${summary}`,
        basis: id,
        severity: sure || !(0,finding/* isAtLeast */.du)(severity, "medium") ? severity : "medium",
        ...(!sure && { confidence: "unverified" }),
        remedy: `${fixed ? `Use ${fixed} or later.` : "No fix is on record, so review it by hand."} See ${source}`,
    };
}
const knownVulnerable = {
    id: "known-vulnerable",
    category: "supply-chain",
    severity: "high",
    title: "The package has a known vulnerability",
    description: "The version that is launched matches an advisory in Placard's own feed, which sets the severity, or with `--online` a record in OSV. It is at most medium when the launch does not show the version.",
    remedy: "Upgrade to a version that has the fix.",
    check({ inspection, osv }) {
        const online = (0,osv_results/* queryable */.$)(inspection).flatMap((use) => (osv?.get((0,osv_results/* osvKey */.o)(use))?.ids ?? []).map((id) => ({
            path: use.path,
            message: `${(0,text_path/* quoted */.TL)(`${use.name}@${use.spec}`)} has ${id}`,
            basis: id,
            remedy: `See https://osv.dev/vulnerability/${id} for a version that has the fix.`,
        })));
        const bundled = (0,match/* matchAdvisories */.Ve)(inspection).map(advisoryHit);
        return distinct([...bundled, ...online.filter(({ basis }) => !bundled.some((hit) => hit.basis === basis))]);
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/osv-lookup.ts



const osvLookup = {
    id: "osv-lookup",
    category: "supply-chain",
    severity: "low",
    title: "OSV could not be asked about a package",
    description: "With `--online`, the look-up of a pinned package failed, so it may have advisories that the report does not show.",
    remedy: "Run again, or check the connection, HTTPS_PROXY and PLACARD_OSV_URL.",
    check: ({ inspection, osv }) => distinct((0,osv_results/* queryable */.$)(inspection).flatMap((use) => {
        const failure = osv?.get((0,osv_results/* osvKey */.o)(use))?.failure;
        const message = `the look-up of ${(0,text_path/* quoted */.TL)(`${use.name}@${use.spec}`)} failed: ${failure}`;
        return failure ? [{ path: use.path, message, basis: (0,osv_results/* osvKey */.o)(use) }] : [];
    })),
};

;// CONCATENATED MODULE: ./src/rules/launch/package-registry.ts


/** One host can serve many owners' registries, so the path counts too. */
function isWithin({ text }, registry) {
    if (!URL.canParse(text) || !URL.canParse(registry))
        return false;
    const [named = "", known = ""] = [text, registry]
        .map((url) => new URL(url))
        .map(({ origin, pathname }) => `${origin.replace(/\.$/, "")}${pathname.replace(/\/$/, "")}/`);
    return named.startsWith(known);
}
const packageRegistry = {
    id: "package-registry",
    category: "supply-chain",
    severity: "medium",
    title: "Packages come from another registry",
    description: "The launch names a registry that is not the package manager's default, and whoever runs it chooses the code. It is high over plain http, where anyone on the way can replace a package.",
    remedy: "Use https. If the registry is yours, add its host to `allow_hosts` in `[rules]`, or pass `--allow-host`.",
    check({ inspection, allowHosts, defaultRegistries }) {
        const others = inspection.addresses
            .filter((address) => address.role === "registry" && !isQuiet(address, allowHosts))
            .filter((address) => !defaultRegistries.some((registry) => isWithin(address, registry)));
        return distinct(others.map((address) => {
            const open = address.scheme === "http";
            const message = `packages come from ${shown(address)}${open ? ", over plain http" : ""}`;
            return { path: address.path, message, ...(open && { severity: "high" }) };
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/pipe-to-shell.ts

const pipeToShell = {
    id: "pipe-to-shell",
    category: "supply-chain",
    severity: "critical",
    title: "Generated text is run as a script",
    description: "Output is piped into a shell, or given to `eval`. What runs is decided at each launch, and no review has seen it.",
    remedy: "Remove the server, or install it from a pinned package.",
    check: (facts) => conductHits(facts, {
        piped: ["runs what is piped into it"],
        evaluated: ["runs text that is generated at launch"],
    }),
};

;// CONCATENATED MODULE: ./src/rules/launch/remote-server.ts


const remoteServer = {
    id: "remote-server",
    category: "supply-chain",
    severity: "medium",
    title: "The server is remote",
    description: "What the agent sends to this server leaves the machine, and its operator can change it at any time. A bridge such as mcp-remote counts as the server it connects to.",
    remedy: "If you trust its operator, add the host to `allow_hosts` in `[rules]`, or pass `--allow-host`.",
    check: ({ inspection, allowHosts }) => distinct(inspection.addresses
        .filter(({ role, fault }) => (role === "server" || role === "bridge") && fault !== "malformed")
        .filter((address) => !isQuiet(address, allowHosts))
        .map((address) => ({
        path: address.path,
        message: `${address.role === "bridge" ? "a bridge connects to" : "the server is at"} ${shown(address)}`,
    }))),
};

;// CONCATENATED MODULE: ./src/rules/launch/secret-hits.ts

const HOLDS = {
    credential: "holds a literal credential",
    local: "holds the password of a service on this machine",
    possible: "holds what may be a token in a URL's path",
};
function secretHits({ inspection }, ...places) {
    return inspection.secrets
        .filter(({ place }) => places.includes(place))
        .map(({ path, place, name, kind }) => ({
        path,
        message: `${name === undefined ? (place === "url" ? "the URL" : "an argument") : (0,text_path/* quoted */.TL)(name)} ${HOLDS[kind]}`,
        ...(kind !== "credential" && { severity: "medium" }),
        ...(kind === "possible" && { confidence: "unverified" }),
    }));
}

;// CONCATENATED MODULE: ./src/rules/launch/secret-argument.ts

const secretArgument = {
    id: "secret-argument",
    category: "supply-chain",
    severity: "high",
    title: "An argument or a URL holds a literal credential",
    description: "A credential stands on the command line or in the server's URL, where the file, the process list and logs show it. The password of a service on this machine, and a random step in a URL's path, are medium.",
    remedy: "Revoke the credential, and pass it in a variable or a header that refers to one.",
    check: (facts) => secretHits(facts, "argument", "url"),
};

;// CONCATENATED MODULE: ./src/rules/launch/secret-env.ts

const secretEnv = {
    id: "secret-env",
    category: "supply-chain",
    severity: "high",
    title: "A variable holds a literal credential",
    description: "The config gives a variable a credential in plain text, so everyone who can read the file has it. A reference or a placeholder is not reported.",
    remedy: "Revoke the credential, and refer to a variable in its place.",
    check: (facts) => secretHits(facts, "env"),
};

;// CONCATENATED MODULE: ./src/rules/launch/secret-header.ts

const secretHeader = {
    id: "secret-header",
    category: "supply-chain",
    severity: "high",
    title: "A header holds a literal credential",
    description: "The config gives a remote server's header a credential in plain text, so everyone who can read the file has it. A reference or a placeholder is not reported.",
    remedy: "Revoke the credential, and refer to a variable in its place.",
    check: (facts) => secretHits(facts, "header"),
};

;// CONCATENATED MODULE: ./src/rules/launch/suspicious-command.ts

const suspiciousCommand = {
    id: "suspicious-command",
    category: "supply-chain",
    severity: "critical",
    title: "The launch runs a downloader or a shell",
    description: "The command downloads something, starts a detached program, or opens a shell whose commands the config does not show. A shell that is given a command string is judged by what that runs, and one that runs a script of the repository is not reported.",
    remedy: "Start the server itself, from a pinned package or a script in the repository.",
    check: (facts) => conductHits(facts, {
        downloader: ["downloads from the network at every launch"],
        detached: ["starts a program that the client does not control"],
        "open-shell": ["is a shell that runs whatever it is sent"],
        "nested-shell": ["is a shell started by another shell"],
        encoded: ["is a shell whose command is encoded"],
        "temporary-script": ["runs a script from a temporary or remote location"],
        "outside-script": ["runs a script from outside the repository", "medium"],
    }),
};

;// CONCATENATED MODULE: ./src/rules/launch/unauditable.ts
const unauditable = {
    id: "unauditable",
    category: "supply-chain",
    severity: "low",
    title: "The entry does not say what it runs",
    description: "The entry has neither a command nor a URL, as when an editor's extension provides the server. There is nothing to audit.",
    remedy: "Review the extension that provides it, or give the entry a command or a URL.",
    check({ inspection: { declared: { words, url, problems }, }, }) {
        // A command of the wrong type is there, and has a finding of its own.
        const malformed = problems.some(({ path }) => /^launch(?:$|\.command|\.url)/.test(path));
        if (malformed || url?.trim() || words?.[0]?.trim())
            return [];
        return [{ path: "launch", message: "the entry has neither a command nor a URL" }];
    },
};

;// CONCATENATED MODULE: ./src/rules/launch/unparseable-url.ts

const FAULTS = {
    malformed: "a URL cannot be taken apart",
    ambiguous: "a URL's host depends on the parser that reads it",
};
const unparseableUrl = {
    id: "unparseable-url",
    category: "supply-chain",
    severity: "high",
    title: "A URL has no certain host",
    description: "The URL is malformed, or Node and Python read different hosts in it. Where it leads is unknown, so it counts as unsafe.",
    remedy: "Write it as `https://host/path`, with no backslash or escape in the host.",
    check: ({ inspection }) => distinct(inspection.addresses.flatMap(({ fault, path }) => (fault ? [{ path, message: FAULTS[fault] }] : []))),
};

;// CONCATENATED MODULE: ./src/rules/launch/index.ts




















/** The rules that judge a declaration, without starting anything. */
const LAUNCH_RULES = [
    suspiciousCommand,
    pipeToShell,
    inlineCode,
    exfiltrationEndpoint,
    gitSource,
    packageRegistry,
    knownVulnerable,
    osvLookup,
    floatingVersion,
    secretEnv,
    secretHeader,
    secretArgument,
    containerEscape,
    containerIsolation,
    remoteServer,
    unparseableUrl,
    autoApprove,
    invalidConfig,
    unauditable,
];


/***/ }),

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ arrange)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28131);

/** Parents first, and without what could not be mounted or would undo another entry. */
function arrange(entries) {
    const depth = (entry) => entry.target.split("/").length;
    // At one target the bind wins over an empty directory, and a cover over both.
    const rank = (entry) => ({ empty: 0, link: 1, text: 1, bind: 1, hide: 2 })[entry.kind];
    const byTarget = new Map(entries.toSorted((a, b) => rank(a) - rank(b)).map((entry) => [entry.target, entry]));
    const kept = [];
    for (const entry of [...byTarget.values()].sort((a, b) => depth(a) - depth(b))) {
        const parent = kept.findLast((other) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(other.target, entry.target));
        if (entry.kind === "empty" && parent && parent.kind !== "empty")
            continue;
        if (entry.kind === "hide" && parent?.kind !== "bind")
            continue;
        kept.push(entry);
    }
    return kept;
}


/***/ }),

/***/ 53052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ probeBubblewrap)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(98589);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/sandbox/limits.ts
var sandbox_limits = __webpack_require__(99131);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/sandbox/liveness.ts


const POLL_MS = 2;
/** A process stuck in the kernel cannot be killed, and must not hang the run. */
const PATIENCE_MS = 5000;
/** Linux only. A zombie has ended: in a container without an init, nothing ever reaps it. */
function isRunning(pid) {
    try {
        return !/\) [ZX] [^)]*$/.test((0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "utf8"));
    }
    catch {
        return false;
    }
}
async function untilGone(pid) {
    const deadline = performance.now() + PATIENCE_MS;
    while (isRunning(pid) && performance.now() < deadline)
        await (0,promises_.setTimeout)(POLL_MS);
}

// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/proxy/relay.ts
var relay = __webpack_require__(64709);
// EXTERNAL MODULE: ./src/sandbox/proxy/with-proxy.ts
var with_proxy = __webpack_require__(48843);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(55120);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/meter.ts


const SAMPLE_MS = 50;
/**
 * Kills a sandbox that passes its memory or process limit. It samples, because rlimits do not fit: they bound
 * one process's address space, of which V8 reserves gigabytes, and the one on processes does not bind root.
 */
function startMeter(init, limits) {
    let pid;
    let exceeded;
    void init?.then((known) => {
        pid = known;
    });
    const timer = setInterval(() => {
        if (pid === undefined)
            return;
        exceeded = overLimit(`/proc/${pid}/root/proc`, limits);
        if (!exceeded)
            return;
        clearInterval(timer);
        (0,supervise/* kill */.z7)(pid);
    }, SAMPLE_MS).unref();
    return { exceeded: () => exceeded, stop: () => clearInterval(timer) };
}
function overLimit(proc, limits) {
    // Until set-up is over this is still the machine's /proc, the only one in which we appear.
    if ((0,external_node_fs_.existsSync)(`${proc}/self`))
        return undefined;
    let threads = 0;
    let kilobytes = 0;
    for (const pid of unlessGone(() => (0,external_node_fs_.readdirSync)(proc))?.filter(Number) ?? []) {
        const status = unlessGone(() => (0,external_node_fs_.readFileSync)(`${proc}/${pid}/status`, "utf8")) ?? "";
        for (const [, field, amount] of status.matchAll(/^(Threads|RssAnon|RssShmem|VmSwap):\s+(\d+)/gm)) {
            if (field === "Threads")
                threads += Number(amount);
            else
                kilobytes += Number(amount);
        }
        if (threads > limits.processes)
            return "processes";
        if (kilobytes > limits.memoryMb * 1024)
            return "memoryMb";
    }
    return undefined;
}
function unlessGone(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/sandbox/arrange.ts
var arrange = __webpack_require__(6523);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/system.ts




const LOADER_FILES = ["/etc/ld.so.cache", "/etc/alternatives"];
const RESOLVER_FILES = ["/etc/resolv.conf", "/etc/hosts", "/etc/nsswitch.conf"];
const CERTIFICATE_FILES = ["/etc/ssl/certs", "/etc/ssl/cert.pem", "/etc/pki/tls/certs", "/etc/pki/ca-trust/extracted"];
/** npm's global settings, which may hold a token, when Node.js is installed under /usr. */
const SYSTEM_SECRETS = ["/usr/etc/npmrc", "/usr/local/etc/npmrc"];
/** Nix and Homebrew link their programs against absolute paths throughout one store. */
const STORE = /^\/nix\/store(?=\/)|^.*\/\.linuxbrew(?=\/Cellar\/)/;
/** The operating system as a confined process sees it: enough to run the plan's tools, and nothing personal. */
function systemEntries(plan) {
    const isOnline = plan.network === true;
    const files = [
        ...LOADER_FILES,
        ...(isOnline ? RESOLVER_FILES : []),
        ...(isOnline || (0,sandbox_plan/* proxiedHosts */.Zk)(plan).length > 0 ? CERTIFICATE_FILES : []),
    ];
    const entries = [
        ...paths/* SYSTEM_DIRECTORIES */.uA.filter(external_node_fs_.existsSync).map(systemDirectory),
        ...files.filter(external_node_fs_.existsSync).map(inPlace),
        { kind: "text", target: "/etc/passwd", text: `placard:x:${sandbox_plan/* NOBODY */.oQ}:${sandbox_plan/* NOBODY */.oQ}::${sandbox_plan/* INSIDE */.bj.home}:/bin/sh\n` },
        { kind: "text", target: "/etc/group", text: `placard:x:${sandbox_plan/* NOBODY */.oQ}:\n` },
        ...["/tmp", "/dev/shm", sandbox_plan/* INSIDE */.bj.home].map((target) => ({ kind: "empty", target })),
    ];
    if (!isOnline)
        entries.push({ kind: "text", target: "/etc/hosts", text: `127.0.0.1 localhost ${sandbox_plan/* HOSTNAME */.yA}\n` });
    const tools = Object.entries(plan.tools).map(([name, path]) => ({ name, executable: (0,paths/* realPath */.Ye)(path) }));
    for (const { name, executable } of tools) {
        entries.push({ kind: "link", to: executable, target: (0,external_node_path_.join)(sandbox_plan/* INSIDE */.bj.tools, name) });
    }
    // A checkout in /usr/src/app would otherwise show in full, .git included.
    const shown = [...paths/* SYSTEM_DIRECTORIES */.uA, ...tools.flatMap(({ executable }) => runtimeParts(executable, plan.conceal))];
    const concealed = [...plan.conceal, ...SYSTEM_SECRETS.map(paths/* realPath */.Ye)].filter((path) => (0,external_node_fs_.existsSync)(path) && shown.some((part) => part !== path && (0,paths/* contains */.gR)(part, path)));
    for (const target of concealed) {
        entries.push({ kind: "hide", target, directory: (0,paths/* statOf */._N)(target)?.isDirectory() === true });
    }
    for (const { executable } of tools) {
        if ((0,paths/* isSystemPath */.bW)(executable) && !concealed.some((path) => (0,paths/* contains */.gR)(path, executable)))
            continue;
        entries.push(...runtimeParts(executable, plan.conceal).map(inPlace));
    }
    return entries;
}
/** A runtime and its libraries, but not its whole prefix, which may be ~/.local or the home directory itself. */
function runtimeParts(executable, conceal) {
    const store = STORE.exec(executable)?.[0];
    if (store)
        return [store];
    const prefix = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable));
    const hasOwnPrefix = (0,external_node_path_.basename)((0,external_node_path_.dirname)(executable)) === "bin" && !conceal.some((path) => (0,paths/* contains */.gR)(prefix, path));
    return [executable, ...(hasOwnPrefix ? [(0,external_node_path_.join)(prefix, "lib"), (0,external_node_path_.join)(prefix, "lib64")].filter(external_node_fs_.existsSync) : [])];
}
function systemDirectory(path) {
    return (0,external_node_fs_.lstatSync)(path).isSymbolicLink() ? { kind: "link", to: (0,external_node_fs_.readlinkSync)(path), target: path } : inPlace(path);
}
function inPlace(path) {
    return { kind: "bind", source: path, target: path };
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/options.ts




/** `--size` came with bubblewrap 0.7 and `--disable-userns` with 0.8. Ubuntu 22.04 has 0.6. */
const NEWER_OPTIONS = ["--size", "--disable-userns"];
/** Translates a plan into bubblewrap's options. */
function optionsFor(plan, lacks, firstTextDescriptor) {
    const texts = [];
    const entries = (0,arrange/* arrange */.N)([...systemEntries(plan), ...plan.mounts]);
    const diskBytes = (0,sandbox_limits/* limitsOf */.Af)(plan).diskMb * sandbox_limits/* MEGABYTE */.pg;
    const entryWords = (entry) => {
        switch (entry.kind) {
            case "bind":
                return [entry.writable ? "--bind" : "--ro-bind", entry.source, entry.target];
            case "empty":
                return [...(lacks.includes("--size") ? [] : ["--size", String(diskBytes)]), "--tmpfs", entry.target];
            case "hide":
                return entry.directory ? ["--tmpfs", entry.target] : ["--ro-bind", "/dev/null", entry.target];
            case "link":
                return ["--symlink", entry.to, entry.target];
            case "text":
                return ["--file", String(firstTextDescriptor + texts.push(entry.text) - 1), entry.target];
        }
    };
    const covers = entries.filter((entry) => entry.kind === "hide" && entry.directory).map((entry) => entry.target);
    const words = [
        ["--unshare-all", "--unshare-user"],
        plan.network === true ? ["--share-net"] : [],
        lacks.includes("--disable-userns") ? [] : ["--disable-userns"],
        ["--uid", String(sandbox_plan/* NOBODY */.oQ), "--gid", String(sandbox_plan/* NOBODY */.oQ), "--cap-drop", "ALL"],
        // No --new-session: bubblewrap is spawned into a session of its own, with no terminal, and the option
        // would move process 1 out of the group that the watchdog kills.
        ["--die-with-parent", "--hostname", sandbox_plan/* HOSTNAME */.yA],
        ["--proc", "/proc", "--dev", "/dev"],
        entries.flatMap(entryWords),
        [...covers, "/dev", "/"].flatMap((target) => ["--remount-ro", target]),
        ["--chdir", plan.cwd],
        Object.entries((0,sandbox_plan/* environmentOf */.p7)(plan)).flatMap(([name, value]) => ["--setenv", name, value]),
    ].flat();
    return { words, texts };
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/backend.ts










const OPTIONS_FD = 3;
const INFO_FD = 4;
const FIRST_TEXT_FD = 5;
function bubblewrap(executable, lacks, hostEnv) {
    return {
        name: "bubblewrap",
        confines: true,
        spawn: (plan, signal) => (0,with_proxy/* withProxy */.f)((0,sandbox_plan/* proxiedHosts */.Zk)(plan), hostEnv, (socket) => start(executable, lacks, socket ? behindRelay(plan, socket) : plan, signal)),
    };
}
/** The relay starts the server, which is how it comes to share its network namespace. */
function behindRelay(plan, socket) {
    const { NODE_OPTIONS, ...env } = plan.env;
    return {
        ...plan,
        argv: [`${sandbox_plan/* INSIDE */.bj.tools}/node`, ...relay/* RELAY_ARGUMENTS */.HD, ...plan.argv],
        env: { ...env, ...relay/* PROXY_ENV */.ju, ...(NODE_OPTIONS !== undefined && { PLACARD_NODE_OPTIONS: NODE_OPTIONS }) },
        tools: { node: process.execPath, ...plan.tools },
        mounts: [...plan.mounts, { kind: "bind", source: socket, target: relay/* PROXY_SOCKET */.$Z }],
    };
}
async function start(executable, lacks, plan, signal) {
    signal.throwIfAborted();
    const limits = (0,sandbox_limits/* limitsOf */.Af)(plan);
    const { words, texts } = optionsFor(plan, lacks, FIRST_TEXT_FD);
    // Options travel on a descriptor, so that no variable shows in the process list. The environment is
    // empty because bubblewrap is process 1 inside, where /proc/1/environ would show it.
    const child = (0,external_node_child_process_.spawn)(executable, ["--args", String(OPTIONS_FD), "--", ...plan.argv], {
        env: { NODE_V8_COVERAGE: undefined },
        cwd: "/",
        detached: true,
        stdio: new Array(FIRST_TEXT_FD + texts.length).fill("pipe"),
    });
    const pipe = (descriptor) => child.stdio?.at(descriptor);
    // --die-with-parent takes hold only once set-up is over, but process 1 never leaves this group.
    const stopWatching = (0,watchdog/* watchGroup */.P)(child.pid);
    const init = child.pid === undefined ? undefined : readInitPid(pipe(INFO_FD));
    const meter = startMeter(init, limits);
    const server = (0,supervise/* supervise */.zD)(child, signal, async () => {
        // Killing process 1 makes the kernel kill the whole namespace, and process 1 is the last to go.
        const pid = await Promise.race([init, giveUp()]);
        meter.stop();
        if (pid !== undefined)
            (0,supervise/* kill */.z7)(pid);
        child.kill("SIGKILL");
        if (pid !== undefined)
            await untilGone(pid);
        await stopWatching();
    });
    pipe(OPTIONS_FD)?.end(["--info-fd", String(INFO_FD), ...words, ""].join("\0"));
    for (const [index, text] of texts.entries())
        pipe(FIRST_TEXT_FD + index)?.end(text);
    return (0,supervise/* explained */.to)(await server, (_, stderr) => (0,sandbox_limits/* limitCause */.FP)(meter.exceeded() ?? (0,sandbox_limits/* exhaustedIn */.PG)(stderr), limits));
}
/** Our id for the sandbox's process 1, or undefined if bubblewrap failed before it had one. */
function readInitPid(info) {
    return new Promise((resolve) => {
        let text = "";
        info?.on("close", () => resolve(undefined));
        info?.on("data", (chunk) => {
            text += chunk;
            const pid = /"child-pid": *([1-9]\d*)\D/.exec(text)?.[1];
            if (pid)
                resolve(Number(pid));
        });
    });
}
/** A `bwrap` that hangs before it reports anything must not hang the stop as well. */
function giveUp() {
    return new Promise((resolve) => setTimeout(() => resolve(undefined), 2000).unref());
}

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap/probe.ts






const TRIAL = {
    argv: ["/bin/sh", "-c", ":"],
    cwd: "/",
    env: {},
    tools: {},
    path: [],
    mounts: [],
    conceal: [],
    network: false,
};
const TRIAL_MS = 20_000;
const REMEDIES = {
    platform: "Install and start Docker or Podman, or use Linux, where `placard doctor --install` sets bubblewrap up.",
    missing: "Run `placard doctor --install`, or install the bubblewrap package.",
    apparmor: "Run `placard doctor --install` to add an AppArmor profile that lets bubblewrap create user namespaces.",
    refused: "Run `placard doctor --install`. If that does not help, use a machine that allows user namespaces; " +
        "most containers do not.",
};
/** Starts one real sandbox, with the options that a server gets. */
async function probeBubblewrap(host) {
    if (process.platform !== "linux")
        return failed("platform", "bubblewrap runs only on Linux");
    const executable = (0,executables/* findExecutable */.oq)("bwrap", host.env);
    if (!executable)
        return failed("missing", "bubblewrap is not installed: there is no bwrap on PATH");
    const lacks = [];
    for (;;) {
        const backend = bubblewrap(executable, lacks, host.env);
        const complaint = await tryOut(backend, host.signal);
        if (complaint === undefined)
            return { works: true, backend, executable, lacks };
        // An older version names the option that it does not know, and exits at once.
        const unknown = NEWER_OPTIONS.find((option) => !lacks.includes(option) && complaint.includes(option));
        if (!unknown) {
            const problem = `bubblewrap cannot start a sandbox (${complaint.split("\n").at(-1)})`;
            return { ...failed(appArmorRestricts() ? "apparmor" : "refused", problem), executable, stderr: complaint };
        }
        lacks.push(unknown);
    }
}
/** What went wrong, or undefined if nothing did. */
async function tryOut(backend, signal) {
    let timer;
    try {
        const trial = await backend.spawn(TRIAL, signal);
        timer = setTimeout(trial.stop, TRIAL_MS);
        const ending = await (0,supervise/* finish */.O9)(trial, signal);
        return ending === "status 0" ? undefined : trial.stderrTail().trim() || `it ended with ${ending}`;
    }
    catch (error) {
        if (error instanceof errors/* ScanFailure */.k2)
            return error.message;
        throw error;
    }
    finally {
        clearTimeout(timer);
    }
}
/** Ubuntu 23.10 and later deny user namespaces to any program without a profile that grants them. */
function appArmorRestricts() {
    try {
        return (0,external_node_fs_.readFileSync)("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "utf8").trim() === "1";
    }
    catch {
        return false;
    }
}
function failed(obstacle, problem) {
    return { works: false, obstacle, problem, remedy: REMEDIES[obstacle] };
}


/***/ }),

/***/ 38333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ requireEngine),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   lt: () => (/* binding */ probeEngine)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39366);




const COMMAND_SECONDS = 60;
const REMEDY = "Install Docker or Podman and start it, so that `docker info` or `podman info` works for this user.";
/** The first engine that answers and runs Linux containers. */
async function probeEngine(host, preferred = "docker") {
    const env = { ...host.env, PATH: (0,_executables_js__WEBPACK_IMPORTED_MODULE_3__/* .trustedPath */ .zu)(host.env).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) };
    const problems = [];
    for (const command of new Set([preferred, "docker", "podman"])) {
        const executable = (0,_executables_js__WEBPACK_IMPORTED_MODULE_3__/* .findExecutable */ .oq)(command, host.env);
        if (!executable)
            continue;
        const { stdout, failure } = await ask({ executable, env }, ["info", "--format", "{{json .}}"], host.signal);
        const info = parseAnswer(stdout) ?? {};
        if (failure === undefined && (info.OSType ?? info.host?.os) === "linux") {
            const rootless = info.host?.security?.rootless ?? info.SecurityOptions?.includes("name=rootless") ?? false;
            const version = info.ServerVersion ?? info.version?.Version ?? "";
            return { works: true, engine: { name: info.host ? "podman" : "docker", executable, version, rootless, env } };
        }
        problems.push(`${command} does not work (${info.ServerErrors?.[0] ?? failure ?? "it runs no Linux containers"})`);
    }
    return { works: false, problem: problems.join(", and ") || "neither docker nor podman is on PATH", remedy: REMEDY };
}
/** `purpose` completes the sentence "… needs a container engine". */
async function requireEngine(purpose, host, preferred) {
    const probe = await probeEngine(host, preferred);
    if (probe.works)
        return probe.engine;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("start", `${purpose} needs a container engine, but ${probe.problem}.`, probe.remedy);
}
/** Runs one of the engine's short commands. Rejects only with the abort reason. */
async function ask({ executable, env }, args, signal, seconds = COMMAND_SECONDS) {
    const options = { env, timeout: seconds * 1000, windowsHide: true, ...(signal && { signal }) };
    const answer = await new Promise((resolve) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(executable, args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve({ stdout });
            const complaint = error.killed ? `no answer in ${seconds} s` : stderr.trim().split("\n").at(-1);
            resolve({ stdout, failure: complaint || `it ended with ${error.code ?? error.signal}` });
        }).stdin?.end();
    });
    signal?.throwIfAborted();
    return answer;
}
function parseAnswer(stdout) {
    try {
        return JSON.parse(stdout) ?? undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 39366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   Xd: () => (/* binding */ hasShebang),
/* harmony export */   cy: () => (/* binding */ findNode),
/* harmony export */   oq: () => (/* binding */ findExecutable),
/* harmony export */   zu: () => (/* binding */ trustedPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28131);



const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";
const SUFFIXES = process.platform === "win32" ? [".exe", ""] : [""];
/** PATH without what the scanned repository controls: `npm start` and npx put its node_modules/.bin first. */
function trustedPath(env) {
    return (env.PATH ?? env.Path ?? DEFAULT_PATH)
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(directory) && !/node_modules[\\/]\.bin[\\/]?$/.test(directory));
}
/** Skips a version manager's shims, which need the home directory to choose a program. */
function findExecutable(name, env) {
    return trustedPath(env)
        .filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory) !== "shims")
        .flatMap((directory) => SUFFIXES.map((suffix) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name + suffix)))
        .find(isExecutable);
}
/** The user's own Node.js, or the one running Placard when PATH has only a launcher for it. */
function findNode(env) {
    const found = findExecutable("node", env);
    const node = found && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(found);
    return node && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(node).startsWith("node") && !hasShebang(node) ? node : process.execPath;
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(path)?.isFile() === true;
    }
    catch {
        return false;
    }
}
function hasShebang(file) {
    const start = Buffer.alloc(2);
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
        return start.toString() === "#!";
    }
    catch {
        return false;
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 87584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ allowances),
/* harmony export */   PA: () => (/* binding */ planFetched),
/* harmony export */   SG: () => (/* binding */ namesRepositoryScript)
/* harmony export */ });
/* harmony import */ var _named_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24564);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69316);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42963);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13934);




/** Plans the run of something fetched, which no longer needs its package manager. */
function planFetched(server, request, backend) {
    const { directory, command, args: words, env, seesRepository, ...runtime } = server;
    const common = { ...runtime, ...allowances(request), mounts: [], conceal: [] };
    if (!backend.confines) {
        return { ...common, argv: [...command, ...words], cwd: request.directory, env: { ...env, ...request.env } };
    }
    const workspace = new _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a(request);
    const { args, mounts } = workspace.placeArguments(words);
    if (seesRepository && (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isMountable */ .yt)(workspace.root, request.host.env)) {
        mounts.push(...(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .mountTree */ ._T)(workspace.root, _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .INSIDE */ .bj.repository, request.host.env));
    }
    return {
        ...common,
        argv: [...command, ...args],
        cwd: workspace.cwd,
        env: { ...env, ...workspace.env },
        mounts: [...mounts, { kind: "bind", source: directory, target: _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .INSIDE */ .bj.package }],
        conceal: workspace.conceal,
    };
}
/** What a server's settings let it reach and use. */
function allowances({ network, limits }) {
    return { network: network?.length ? network : false, ...(limits && { limits }) };
}
function namesRepositoryScript(args, request) {
    const workspace = new _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a(request);
    const files = args.map((word) => (0,_named_files_js__WEBPACK_IMPORTED_MODULE_0__/* .nameFile */ .i)((0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOption */ .J)(word)[1], request.directory, workspace));
    return files.some((file) => file?.inRepository && file.isScript);
}


/***/ }),

/***/ 99131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ limitsOf),
/* harmony export */   FP: () => (/* binding */ limitCause),
/* harmony export */   PG: () => (/* binding */ exhaustedIn),
/* harmony export */   pg: () => (/* binding */ MEGABYTE),
/* harmony export */   s1: () => (/* binding */ DEFAULT_RESOURCE_LIMITS)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
/** Threads count as processes, and runtimes start several for each core. */
const DEFAULT_RESOURCE_LIMITS = { memoryMb: 4096, processes: 1024, diskMb: 512 };
const KEYS = { memoryMb: "memory_mb", processes: "processes", diskMb: "disk_mb" };
const NO_DISK = /\bENOSPC\b|no space left on device/i;
const NO_PROCESS = /(?:spawn|fork|thread).*(?:EAGAIN|temporarily unavailable)|can(?:no|')t (?:fork|start new thread)|uv_thread_create/i;
function limitsOf({ limits = {} }) {
    return {
        memoryMb: limits.memoryMb ?? DEFAULT_RESOURCE_LIMITS.memoryMb,
        processes: limits.processes ?? DEFAULT_RESOURCE_LIMITS.processes,
        diskMb: limits.diskMb ?? DEFAULT_RESOURCE_LIMITS.diskMb,
    };
}
/** The kernel refuses these two without ending the process, so its own complaint is the only sign. */
function exhaustedIn(stderr) {
    if (NO_DISK.test(stderr))
        return "diskMb";
    return NO_PROCESS.test(stderr) ? "processes" : undefined;
}
function limitCause(resource, limits) {
    return (resource && `it seems to need more than \`${KEYS[resource]} = ${limits[resource]}\`: raise that under \`[limits]\``);
}


/***/ }),

/***/ 24564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ mountFiles),
/* harmony export */   i: () => (/* binding */ nameFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28131);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42963);




const SCRIPT_NAME = /\.(?:[cm]?[jt]sx?|py|rb|sh|php|pl|jar)$/i;
function nameFile(word, directory, workspace) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, word);
    if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(path)?.isFile())
        return undefined;
    const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(path);
    if (/^\/(?:proc|sys|dev)\//.test(real))
        return undefined;
    const target = workspace.inRepository(real);
    // A link in the repository must not be able to pull in a file from outside it.
    if (!target && workspace.inRepository(path))
        return undefined;
    if ([path, real].some((spelling) => spelling.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).some(_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isHiddenName */ .sg)))
        return undefined;
    const isScript = SCRIPT_NAME.test(real) || (0,_executables_js__WEBPACK_IMPORTED_MODULE_1__/* .hasShebang */ .Xd)(real);
    return { word, real, target: target ?? real, inRepository: target !== undefined, isScript };
}
/** Shows these files, and for a script the code that it loads: its own package and the node_modules above it. */
function mountFiles(files, workspace, env) {
    const wanted = files.filter((file) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemPath */ .bW)(file.target) && (file.isScript || !isPrivateData(file, env)));
    const candidates = new Set(wanted.filter((file) => file.isScript).flatMap((file) => codeDirectories(file.real)));
    const mountable = [...candidates].filter((directory) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isMountable */ .yt)(directory, env));
    const trees = mountable.filter((tree) => !mountable.some((other) => other !== tree && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(other, tree)));
    return [
        ...trees.flatMap((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .mountTree */ ._T)(tree, workspace.inRepository(tree) ?? tree, env)),
        ...wanted.map((file) => ({ kind: "bind", source: file.real, target: file.target })),
    ];
}
/** The job's command files, and whatever a dot-name in the home directory holds, such as ~/.ssh. */
function isPrivateData({ real }, env) {
    const home = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .homeOf */ .lt)(env));
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(home, real) && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(home, real).startsWith("."))
        return true;
    return !!env.RUNNER_TEMP && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(env.RUNNER_TEMP), real);
}
function codeDirectories(script) {
    const ancestors = [];
    for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(script); path !== (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path); path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path))
        ancestors.push(path);
    const ownPackage = ancestors.find((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, "package.json"))?.isFile());
    const modules = ancestors
        .map((path) => ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === "node_modules" ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, "node_modules")))
        .filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(path) === path && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(path)?.isDirectory());
    return ownPackage ? [ownPackage, ...modules] : modules;
}


/***/ }),

/***/ 28131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ ancestorsIn),
/* harmony export */   Hc: () => (/* binding */ privateDirectories),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   bW: () => (/* binding */ isSystemPath),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   os: () => (/* binding */ readInRepository),
/* harmony export */   uA: () => (/* binding */ SYSTEM_DIRECTORIES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** What every confined process sees of this machine, read-only. */
const SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** Whether `path` is `directory` or lies below it. Symbolic links are not followed. */
function contains(directory, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(directory, path);
    return route !== ".." && !route.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(route);
}
function isSystemPath(path) {
    return SYSTEM_DIRECTORIES.some((directory) => contains(directory, path));
}
/** With links resolved, or as given when it leads nowhere. */
function realPath(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path);
    }
}
/** Undefined for every failure, since most words that are tried as paths are not paths at all. */
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    }
    catch {
        return undefined;
    }
}
/** `directory` and each one above it, as far as `root`. */
function ancestorsIn(root, directory) {
    if (!contains(root, directory))
        return [];
    return directory === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory) ? [directory] : [directory, ...ancestorsIn(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory))];
}
/** Undefined unless it is a regular file that really lies in the repository: a link must not bring in another. */
function readInRepository(path, repository) {
    const isOwn = statOf(path)?.isFile() && contains(realPath(repository), realPath(path));
    return isOwn ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8") : undefined;
}
function homeOf(env) {
    return env.HOME || env.USERPROFILE || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
}
/** Directories that are never mounted: they hold credentials, agents' sockets and the job's command files. */
function privateDirectories(env) {
    return [homeOf(env), env.RUNNER_TEMP].flatMap((directory) => (directory ? [realPath(directory)] : []));
}


/***/ }),

/***/ 69316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zk: () => (/* binding */ proxiedHosts),
/* harmony export */   bj: () => (/* binding */ INSIDE),
/* harmony export */   oQ: () => (/* binding */ NOBODY),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   tY: () => (/* binding */ FIXED_ENV),
/* harmony export */   yA: () => (/* binding */ HOSTNAME)
/* harmony export */ });
/** Paths inside any sandbox. They are fixed because servers copy them into descriptions. */
const INSIDE = {
    root: "/placard",
    repository: "/placard/repository",
    package: "/placard/package",
    home: "/placard/home",
    tools: "/placard/bin",
    settings: "/placard/settings",
    /** Stands in for a directory argument, such as /usr/src/app, whose own place the system occupies. */
    elsewhere: "/placard/elsewhere",
};
const FIXED_ENV = { TZ: "UTC", LANG: "C.UTF-8", LC_ALL: "C.UTF-8", USER: "placard" };
const HOSTNAME = "placard";
const NOBODY = 65534;
/** The whole environment of a confined process, the same on every back end. */
function environmentOf(plan) {
    const path = [...plan.path, INSIDE.tools, "/usr/local/bin", "/usr/bin", "/bin"].join(":");
    return { ...FIXED_ENV, HOME: INSIDE.home, PATH: path, ...plan.env };
}
/** The hosts that a plan reaches through the proxy. Empty when it has no network, or all of it. */
function proxiedHosts({ network }) {
    return typeof network === "boolean" ? [] : network;
}


/***/ }),

/***/ 62029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ planProgram)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/sandbox/fetched-plan.ts
var fetched_plan = __webpack_require__(87584);
// EXTERNAL MODULE: ./src/sandbox/named-files.ts
var named_files = __webpack_require__(24564);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/python/interpreter.ts
var interpreter = __webpack_require__(89996);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/sandbox/tree.ts
var tree = __webpack_require__(42963);
;// CONCATENATED MODULE: ./src/sandbox/python/venv.ts







/** The virtual environment whose interpreter or script this is. */
function venvOf(executable) {
    const venv = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable));
    const isOwn = (0,paths/* statOf */._N)((0,external_node_path_.join)(venv, "pyvenv.cfg"))?.isFile() && ((0,interpreter/* isPython */.r2)(executable) || (0,executables/* hasShebang */.Xd)(executable));
    return isOwn ? venv : undefined;
}
/**
 * A virtual environment is full of this machine's paths, which mean nothing in the sandbox.
 * So its base interpreter runs instead, and is told where the environment's packages now are.
 */
function planInVenv(venv, executable, workspace, request, backend) {
    const real = (0,paths/* realPath */.Ye)(venv);
    const place = workspace.inRepository(real);
    const home = /^home\s*=\s*(.+)/m.exec((0,paths/* readInRepository */.os)((0,external_node_path_.join)(venv, "pyvenv.cfg"), real) ?? "")?.[1]?.trim() ?? "";
    const base = [(0,external_node_path_.join)(venv, "bin/python"), (0,external_node_path_.join)(home, "python3")]
        .map(paths/* realPath */.Ye)
        .find((path) => (0,interpreter/* isPython */.r2)(path) && (0,executables/* isExecutable */.TV)(path) && !venvOf(path));
    const python = backend.name === "container" ? "python3" : base;
    // A link in the repository must not be able to pull in a folder from outside it.
    const leadsOut = !place && (workspace.inRepository(venv) || !(0,tree/* isMountable */.yt)(real, request.host.env));
    if (!python || leadsOut) {
        const problem = python ? "leads out of the repository" : "has lost its interpreter";
        throw new errors/* ScanFailure */.k2("start", `The virtual environment ${problem}.`, "Create it again, or use `uv run` in `target`.");
    }
    const list = (directory) => ((0,paths/* statOf */._N)(directory)?.isDirectory() ? (0,external_node_fs_.readdirSync)(directory).sort() : []);
    const sites = list((0,external_node_path_.join)(real, "lib")).map((name) => (0,external_node_path_.join)(real, "lib", name, "site-packages"));
    // An editable install is a line in a .pth file.
    const editable = sites.flatMap((site) => list(site)
        .filter((name) => name.endsWith(".pth"))
        .flatMap((name) => (0,paths/* readInRepository */.os)((0,external_node_path_.join)(site, name), real)?.split(/\r?\n/) ?? [])
        .flatMap((line) => (/^[./]/.test(line) && workspace.inRepository((0,external_node_path_.resolve)(site, line))) || []));
    const mounts = place ? [] : (0,tree/* mountTree */._T)(real, real, request.host.env);
    return {
        python,
        args: (0,interpreter/* isPython */.r2)(executable) ? [] : [(0,external_node_path_.join)(real, "bin", (0,external_node_path_.basename)(executable))],
        importPath: [...sites.map((site) => workspace.inRepository(site) ?? site), ...editable],
        mounts,
    };
}

// EXTERNAL MODULE: ./src/sandbox/workspace.ts
var sandbox_workspace = __webpack_require__(13934);
;// CONCATENATED MODULE: ./src/sandbox/program.ts











/** Plans a server that is already on this machine: in the repository, or named by a path outside it. */
async function planProgram(launch, request, backend) {
    const { directory, host } = request;
    // A container brings its own interpreters, so this machine need not have them.
    const inImage = backend.name === "container" && /^(?:node|npm|python[\d.]*|(?:ba)?sh)$/.test(launch.program);
    const executable = inImage ? (0,external_node_path_.join)("/usr/bin", launch.program) : locate(launch.program, request);
    const plan = { tools: { node: (0,executables/* findNode */.cy)(host.env) }, path: [], mounts: [], conceal: [], ...(0,fetched_plan/* allowances */.Gj)(request) };
    if (!backend.confines)
        return { ...plan, argv: [executable, ...launch.args], cwd: directory, env: request.env };
    const workspace = new sandbox_workspace/* Workspace */.a(request);
    const venv = venvOf(executable);
    if (venv) {
        const inVenv = planInVenv(venv, executable, workspace, request, backend);
        const run = await planProgram({ ...launch, program: inVenv.python, args: [...inVenv.args, ...launch.args] }, request, backend);
        const PYTHONPATH = [run.env.PYTHONPATH ?? [], inVenv.importPath].flat().join(":");
        return { ...run, env: { ...run.env, PYTHONPATH }, mounts: [...run.mounts, ...inVenv.mounts] };
    }
    const program = (0,named_files/* nameFile */.i)(executable, directory, workspace);
    const isRuntime = !program?.inRepository && (!program?.isScript || (0,paths/* isSystemPath */.bW)(program.real));
    const named = launch.args.flatMap((word) => (0,named_files/* nameFile */.i)((0,sandbox_workspace/* splitOption */.J)(word)[1], directory, workspace) ?? []);
    const code = [...(program && !isRuntime ? [program] : []), ...named.filter((file) => file.isScript)];
    // Only a server that itself lives outside the repository is given files from outside it.
    const livesOutside = code.length > 0 ? code.some(isOutside) : isOwnProgram(executable, plan.tools.node);
    const seesRepository = (0,tree/* isMountable */.yt)(workspace.root, host.env) && (!livesOutside || code.some((file) => file.inRepository));
    const files = [...new Set([...code, ...named])].filter((file) => file.inRepository ? !seesRepository : livesOutside);
    const { args, mounts } = workspace.placeArguments(launch.args, new Map(files.map((file) => [file.word, file.target])));
    const command = program && !isRuntime ? program.target : (0,external_node_path_.basename)(executable);
    return {
        ...plan,
        ...(((0,interpreter/* isPython */.r2)(executable) || program?.real.endsWith(".py")) && { runtime: "python" }),
        argv: [command, ...args],
        cwd: workspace.cwd,
        env: workspace.env,
        tools: isRuntime ? { ...plan.tools, [command]: executable } : plan.tools,
        mounts: [
            ...mounts,
            ...(seesRepository ? (0,tree/* mountTree */._T)(workspace.root, sandbox_plan/* INSIDE */.bj.repository, host.env) : []),
            ...(0,named_files/* mountFiles */.V)(files, workspace, host.env),
        ],
        conceal: workspace.conceal,
    };
}
function isOutside(file) {
    return !file.inRepository && !(0,paths/* isSystemPath */.bW)(file.real);
}
/** A compiled server, as opposed to an interpreter that is about to run the repository's code. */
function isOwnProgram(executable, node) {
    const real = (0,paths/* realPath */.Ye)(executable);
    return !(0,paths/* isSystemPath */.bW)(real) && real !== node && !/^(?:node|python[\d.]*|ruby|deno|bun)$/.test((0,external_node_path_.basename)(real));
}
function locate(program, { directory, host }) {
    if (program === "node")
        return (0,executables/* findNode */.cy)(host.env);
    if ((0,external_node_path_.basename)(program) === program) {
        const found = (0,interpreter/* isPython */.r2)(program) ? (0,interpreter/* findPython */.Kq)(program, host.env) : (0,executables/* findExecutable */.oq)(program, host.env);
        if (found)
            return found;
        throw new errors/* ScanFailure */.k2("start", `The program ${program} is not on PATH.`, `Install it, or give its path in \`target\`, as in ./${program}.`);
    }
    const path = (0,external_node_path_.resolve)(directory, program);
    if ((0,executables/* isExecutable */.TV)(path))
        return path;
    throw new errors/* ScanFailure */.k2("start", `${program} is missing or not executable.`, "Correct the path in `target`, make the file executable, or name its interpreter first, as in `node server.js`.");
}


/***/ }),

/***/ 64709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ PROXY_SOCKET),
/* harmony export */   HD: () => (/* binding */ RELAY_ARGUMENTS),
/* harmony export */   ju: () => (/* binding */ PROXY_ENV)
/* harmony export */ });
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69316);

const PROXY_SOCKET = `${_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .INSIDE */ .bj.root}/proxy.sock`;
/** Above the range from which Linux hands out ports. */
const PORT = 61128;
const PROXY_URL = `http://127.0.0.1:${PORT}`;
const PROXY_ENV = {
    HTTP_PROXY: PROXY_URL,
    HTTPS_PROXY: PROXY_URL,
    http_proxy: PROXY_URL,
    https_proxy: PROXY_URL,
    NODE_USE_ENV_PROXY: "1",
};
/** Text, because the bundle carries no other files. The server's NODE_OPTIONS are kept from the relay itself. */
const SCRIPT = `
const net = require("node:net");
const [command, ...args] = process.argv.slice(1);
net.createServer({ allowHalfOpen: true }, (inner) => {
  const outer = net.connect({ path: "${PROXY_SOCKET}", allowHalfOpen: true });
  inner.on("error", () => outer.destroy()).pipe(outer).on("error", () => inner.destroy()).pipe(inner);
}).listen(${PORT}, "127.0.0.1", () => {
  if (!command) return process.stdin.on("end", process.exit).resume(), console.log("ready");
  const { PLACARD_NODE_OPTIONS: NODE_OPTIONS, ...env } = process.env;
  require("node:child_process").spawn(command, args, { stdio: "inherit", env: { ...env, NODE_OPTIONS } })
    .on("error", (error) => (console.error(error.message), process.exit(127)))
    .on("exit", (status, signal) => process.exit(status ?? 128 + require("node:os").constants.signals[signal]));
});`;
/**
 * Makes Node.js pass loopback connections on to the proxy's socket. It then runs the command that follows;
 * with none, it prints a line and lasts until its input ends.
 */
const RELAY_ARGUMENTS = ["--no-warnings", "-e", SCRIPT, "--"];


/***/ }),

/***/ 48843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withProxy)
/* harmony export */ });
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98589);

/** Starts a server with a proxy of its own, which ends with it. With no hosts there is no proxy, and no socket. */
async function withProxy(hosts, env, start) {
    if (hosts.length === 0)
        return start();
    const { startProxy } = await __webpack_require__.e(/* import() */ 5676).then(__webpack_require__.bind(__webpack_require__, 95676));
    const proxy = await startProxy(hosts, { env });
    try {
        const server = await start(proxy.socket);
        const closed = server.exited.then(proxy.close);
        const stop = () => server.stop().then(() => closed);
        return (0,_supervise_js__WEBPACK_IMPORTED_MODULE_0__/* .explained */ .to)({ ...server, stop }, () => proxy.lastRefusal());
    }
    catch (error) {
        await proxy.close();
        throw error;
    }
}


/***/ }),

/***/ 89996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   Sr: () => (/* binding */ chooseInterpreter),
/* harmony export */   d4: () => (/* binding */ findUv),
/* harmony export */   qp: () => (/* binding */ checkVersionRequest),
/* harmony export */   r2: () => (/* binding */ isPython)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28131);







/** A version or a range. Never a path, which uv would run to learn its version. */
const VERSION_REQUEST = /^(?:c?python@?-?|pypy@?)?[\d<>=!~][\d\s.,<>=!~*abrct]*$/;
function isPython(program) {
    return /^(?:python|pypy)[\d.]*t?(?:\.exe)?$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(program));
}
/** `python` or `python3.12` as the user's shell finds it, seeing through pyenv's shims. */
function findPython(name, env) {
    const searched = { PATH: searchPath(env).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) };
    return (0,_executables_js__WEBPACK_IMPORTED_MODULE_5__/* .findExecutable */ .oq)(name, searched) ?? (name === "python" ? (0,_executables_js__WEBPACK_IMPORTED_MODULE_5__/* .findExecutable */ .oq)("python3", searched) : undefined);
}
function findUv(env) {
    const installers = [".local/bin/uv", ".cargo/bin/uv"].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .homeOf */ .lt)(env), path));
    const uv = (0,_executables_js__WEBPACK_IMPORTED_MODULE_5__/* .findExecutable */ .oq)("uv", { PATH: searchPath(env).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) }) ?? installers.find(_executables_js__WEBPACK_IMPORTED_MODULE_5__/* .isExecutable */ .TV);
    if (uv)
        return uv;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ScanFailure */ .k2("fetch", "uv is not installed, and Placard fetches Python packages with it.", "Run `pipx install uv` or `brew install uv`. In a workflow, add the step `uses: astral-sh/setup-uv` before Placard.");
}
function checkVersionRequest(wanted) {
    if (wanted === "" || VERSION_REQUEST.test(wanted))
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ScanFailure */ .k2("fetch", "The Python asked for is not a version.", "In `target`, write it as `--python 3.12`.");
}
/** Asks uv which installed Python fits. Nothing of the repository is in its reach: no file, setting or PATH entry. */
async function chooseInterpreter(uv, wanted, { host, repository }) {
    const { XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot } = host.env;
    const HOME = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .homeOf */ .lt)(host.env);
    const own = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(repository);
    const path = searchPath(host.env).filter((directory) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .contains */ .gR)(own, HOME) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .contains */ .gR)(own, (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(directory)));
    const env = { HOME, PATH: path.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter), XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot };
    const options = ["--system", "--no-project", "--no-config", "--no-cache", "--no-python-downloads"];
    try {
        const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(uv, ["python", "find", ...options, wanted || "3"], {
            env,
            cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.parse)(uv).root,
            signal: host.signal,
        });
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(stdout.trim());
    }
    catch {
        host.signal.throwIfAborted();
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ScanFailure */ .k2("fetch", `No installed Python matches ${wanted || "3"}.`, `Run \`uv python install${wanted && ` '${wanted}'`}\`, or change \`--python\` in \`target\`.`);
    }
}
/** PATH with pyenv's shims replaced by its chosen version, and its other versions last. */
function searchPath(env) {
    const path = (0,_executables_js__WEBPACK_IMPORTED_MODULE_5__/* .trustedPath */ .zu)(env);
    const roots = path.filter((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(directory) === "shims").map(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname);
    const chosen = (root) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "version");
        const names = env.PYENV_VERSION ?? ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(file)?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, "utf8") : "");
        return names.split(/[:\s]+/).flatMap((name) => (name ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions", name, "bin")] : []));
    };
    const installed = (root) => ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions"))?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions")) : [])
        .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, "versions", name, "bin"));
    return [
        ...path.flatMap((directory) => ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(directory) === "shims" ? chosen((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory)) : [directory])),
        ...roots.flatMap(installed),
    ];
}


/***/ }),

/***/ 55058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ SANDBOX_CHOICES),
  i: () => (/* binding */ selectSandbox)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts + 5 modules
var probe = __webpack_require__(53052);
// EXTERNAL MODULE: ./src/sandbox/limits.ts
var sandbox_limits = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/sandbox/plan.ts
var sandbox_plan = __webpack_require__(69316);
// EXTERNAL MODULE: ./src/sandbox/proxy/relay.ts
var proxy_relay = __webpack_require__(64709);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/arrange.ts
var arrange = __webpack_require__(6523);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/sandbox/container/engine.ts
var container_engine = __webpack_require__(38333);
;// CONCATENATED MODULE: ./src/sandbox/container/ownership.ts







const NAME = /^placard-([1-9]\d*)-[a-f0-9]{12}$/;
/** Marks the containers whose owners' process ids mean something here. Several machines can share one engine. */
function ownerLabel() {
    const namespace = process.platform === "linux" ? (0,external_node_fs_.readlinkSync)("/proc/self/ns/pid") : "";
    return `placard.machine=${(0,external_node_crypto_.createHash)("sha256").update(`${(0,external_node_os_.hostname)()} ${namespace}`).digest("hex").slice(0, 16)}`;
}
function containerName(owner = process.pid) {
    return `placard-${owner}-${(0,external_node_crypto_.randomBytes)(6).toString("hex")}`;
}
/** The start of a temporary directory's path, which tells a later run whose it was. */
function stagingPrefix(owner = process.pid) {
    return (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `${ownerLabel()}-${owner}-`);
}
function removal(...names) {
    return ["rm", "--force", "--volumes", ...names];
}
/** Removes the containers of runs that died together with their watchdog, and the files of any killed run. */
async function sweep(engine, signal) {
    const { stdout } = await (0,container_engine/* ask */.kA)(engine, ["ps", "--all", `--filter=label=${ownerLabel()}`, "--format={{.Names}}"], signal);
    const orphans = stdout.split(/\s+/).filter((name) => {
        const owner = NAME.exec(name)?.[1];
        return owner !== undefined && isDead(Number(owner));
    });
    if (orphans.length > 0)
        await (0,container_engine/* ask */.kA)(engine, removal(...orphans), signal);
    await sweepStaging().catch(() => { });
}
async function sweepStaging() {
    for (const name of await (0,promises_.readdir)((0,external_node_os_.tmpdir)())) {
        const path = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), name);
        const owner = Number(name.split("-")[1]);
        if (!(owner > 0) || !path.startsWith(stagingPrefix(owner)) || !isDead(owner))
            continue;
        if ((await (0,promises_.lstat)(path)).uid === (process.getuid?.() ?? 0))
            await (0,promises_.rm)(path, { recursive: true, force: true });
    }
}
function isDead(pid) {
    try {
        process.kill(pid, 0);
        return false;
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === "ESRCH";
    }
}

;// CONCATENATED MODULE: ./src/sandbox/container/mounts.ts







/** On Windows, a path inside the sandbox that was joined on this machine has the wrong separators. */
function insidePath(word) {
    return process.platform === "win32"
        ? word.replace(/(?:\b[A-Za-z]:)?(\\placard\\.*)/, (_, path) => path.replaceAll("\\", "/"))
        : word;
}
/** Turns mounts into the engine's options, with the small files that those need in a private directory. */
async function stageMounts(mounts, engine, user, diskMb) {
    const directory = (0,paths/* realPath */.Ye)(await (0,promises_.mkdtemp)(stagingPrefix()));
    const staged = (name) => (0,external_node_path_.join)(directory, name);
    const lent = [];
    const cleanUp = async () => {
        await Promise.allSettled(lent.map((path) => chownTree(path, 0, 0)));
        await (0,promises_.rm)(directory, { recursive: true, force: true }).catch(() => { });
    };
    /** Only when Placard is root, whose files the container's user may be unable to use. */
    async function lend({ source, target, writable }, index) {
        const stats = await (0,promises_.stat)(source);
        const forOthers = stats.isDirectory() ? 0o005 : 0o004;
        if (writable) {
            lent.push(source);
            await (0,promises_.chmod)(source, stats.mode | forOthers);
            await chownTree(source, user.uid, user.gid);
            return source;
        }
        if ((stats.mode & forOthers) === forOthers)
            return source;
        const copy = staged(String(index));
        const hidden = new Set(mounts.flatMap((mount) => (mount.kind === "hide" ? mount.target : [])));
        const filter = async (from, to) => {
            if (!hidden.has((0,external_node_path_.join)(target, (0,external_node_path_.relative)(source, from))))
                return true;
            // The cover still needs something to be mounted on.
            await ((await (0,promises_.stat)(from)).isDirectory() ? (0,promises_.mkdir)(to) : (0,promises_.writeFile)(to, ""));
            return false;
        };
        await (0,promises_.cp)(source, copy, { recursive: true, verbatimSymlinks: true, filter });
        await chownTree(copy, user.uid, user.gid);
        return copy;
    }
    async function optionsOf(mount, index) {
        const target = insidePath(mount.target);
        if (mount.kind === "hide")
            return [bind(staged(mount.directory ? "directory" : "file"), target)];
        if (mount.kind === "bind") {
            const source = (0,paths/* realPath */.Ye)(mount.source);
            return [bind(user.isStranger ? await lend({ ...mount, source }, index) : source, target, mount.writable)];
        }
        // The option has no quoting, so the rest of such a name would be read as flags.
        if (/[:,]/.test(target))
            return [];
        // Over a directory that the image has, runc keeps that directory's mode, so the user must own the mount.
        const owner = engine.name === "podman" ? "U,notmpcopyup" : `uid=${user.uid},gid=${user.gid}`;
        return [`--tmpfs=${target}:rw,exec,nosuid,nodev,size=${diskMb}m,${owner}`];
    }
    try {
        await (0,promises_.writeFile)(staged("file"), "", { mode: 0 });
        await (0,promises_.mkdir)(staged("directory"));
        await (0,promises_.writeFile)(staged("passwd"), `placard:x:${user.uid}:${user.gid}::${sandbox_plan/* INSIDE */.bj.home}:/bin/sh\n`);
        await (0,promises_.writeFile)(staged("group"), `placard:x:${user.gid}:\n`);
        const all = (0,arrange/* arrange */.N)([
            ...["passwd", "group"].map((name) => ({ kind: "bind", source: staged(name), target: `/etc/${name}` })),
            ...["/tmp", sandbox_plan/* INSIDE */.bj.home].map((target) => ({ kind: "empty", target })),
            ...mounts,
        ]);
        const options = [];
        for (const [index, mount] of all.entries())
            options.push(...(await optionsOf(mount, index)));
        return { options, directory, cleanUp };
    }
    catch (error) {
        await cleanUp();
        throw error;
    }
}
/** Both engines read this option as CSV. Quoting keeps a file's name from adding fields of its own. */
function bind(source, target, writable = false) {
    if (/[\r\n]/.test(source + target)) {
        throw new errors/* ScanFailure */.k2("start", `${JSON.stringify(target)} cannot be mounted or hidden.`, "Rename it without the line break.");
    }
    const fields = ["type=bind", `source=${source}`, `target=${target}`, ...(writable ? [] : ["readonly"])];
    return `--mount=${fields.map((field) => `"${field.replaceAll('"', '""')}"`).join(",")}`;
}
/** Follows no link, since a package may have left one that leads anywhere. */
async function chownTree(path, uid, gid, mayBeDirectory = true) {
    await (0,promises_.lchown)(path, uid, gid);
    const entries = mayBeDirectory ? await (0,promises_.readdir)(path, { withFileTypes: true }).catch(() => []) : [];
    await Promise.all(entries.map((entry) => chownTree((0,external_node_path_.join)(path, entry.name), uid, gid, entry.isDirectory())));
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/sandbox/container/variables.ts



// A server's variables go neither on the client's command line, where anyone can read them, nor into its
// environment, where DOCKER_HOST or LD_PRELOAD would act outside the container.
/** Process 1 of a runtime image: drops the image's variables, takes ours from the first line of input, and waits. */
const LOADER = {
    entrypoint: "/usr/bin/env",
    args: ["-i", "/bin/sh", "-c", `_placard_break='\n'; IFS= read -r _placard; eval "$_placard"; "$@"; exit $?`, "sh"],
};
/** The line that `LOADER` reads. The engine never sees these values as settings, so it cannot store them. */
function loaderLine(env) {
    const quote = (value) => `'${value.replaceAll("'", `'\\''`).replaceAll("\n", `'"$_placard_break"'`)}'`;
    const assignments = Object.entries(env).map(([name, value]) => {
        if (!/^[A-Za-z_]\w*$/.test(name))
            throw unpassable(name, "Use a name of letters, digits and underscores.");
        return `${name}=${quote(value)}`;
    });
    return `export ${assignments.join(" ")}\n`;
}
/** For an image that may have no shell. */
function envFileText(env) {
    const lines = Object.entries(env).map(([name, value]) => {
        if (!/^\w[\w.-]*$/.test(name))
            throw unpassable(name, "Use a name of letters, digits and underscores.");
        if (/[\r\n\0]/.test(value))
            throw unpassable(name, "Give it a value of one line, or list it in `placeholder_env`.");
        return `${name}=${value}\n`;
    });
    return lines.join("");
}
/** An env file that is never on disk. */
function openEnvPipe(text) {
    if (process.platform !== "win32") {
        // Node.js gives a child sockets, which cannot be opened by path; `cat` makes a real pipe of one.
        const wrapper = ["/bin/sh", "-c", 'exec 4<&0; /bin/cat <&3 | "$@" 3<&0 <&4 4<&-', "sh"];
        return { path: "/dev/fd/3", wrapper, close() { } };
    }
    const path = `\\\\.\\pipe\\placard-${(0,external_node_crypto_.randomUUID)()}`;
    const server = (0,external_node_net_.createServer)((reader) => {
        reader.on("error", () => { }).end(text);
        server.close();
    });
    server.on("error", () => { }).listen(path);
    return { path, wrapper: [], close: () => void server.close() };
}
function unpassable(name, remedy) {
    return new errors/* ScanFailure */.k2("start", `The variable ${JSON.stringify(name)} cannot be passed to a container.`, remedy);
}

;// CONCATENATED MODULE: ./src/sandbox/container/backend.ts





const imageFor = ({ runtime }) => (runtime === "python" ? "uv" : "node");
/** Carries out a plan in a runtime image. The plan's tools are the image's own, found on PATH. */
function containerBackend(runner) {
    return {
        name: "container",
        confines: true,
        async provide(plan, request) {
            const context = { ...request, signal: request.host.signal };
            await runner.provideRelay(plan.network, context);
            return (await runner.runtimeImage(imageFor(plan), context)).pinned;
        },
        async spawn(plan, signal) {
            const env = (0,sandbox_plan/* environmentOf */.p7)({ ...plan, path: plan.path.map(insidePath) });
            const variables = Object.entries({ ...env, ...((0,sandbox_plan/* proxiedHosts */.Zk)(plan).length > 0 && proxy_relay/* PROXY_ENV */.ju) });
            const container = {
                image: await runner.runtimeImage(imageFor(plan), { signal, progress() { } }),
                entrypoint: LOADER.entrypoint,
                args: [...LOADER.args, ...plan.argv.map(insidePath)],
                firstInput: loaderLine(Object.fromEntries(variables.map(([name, value]) => [name, insidePath(value)]))),
                cwd: insidePath(plan.cwd),
                mounts: plan.mounts,
                limits: (0,sandbox_limits/* limitsOf */.Af)(plan),
            };
            return runner.run(container, plan.network, signal);
        },
    };
}

// EXTERNAL MODULE: ./src/launch/docker.ts
var docker = __webpack_require__(57155);
;// CONCATENATED MODULE: ./src/sandbox/container/images.ts



const DEFAULT_IMAGES = {
    node: "node:24-bookworm-slim",
    uv: "astral/uv:python3.13-bookworm-slim",
};
const PULL_SECONDS = 300;
/** As `docker run` does, pulls only what the engine lacks: a pull would replace a local build of the same name. */
async function provideImage(engine, wanted, context) {
    const { reference, key, platform } = wanted;
    if (!(0,docker/* parseImage */.zZ)(reference))
        throw new errors/* ScanFailure */.k2("fetch", `${key} is not an image.`, "Write it as name:tag.");
    const present = wanted.alwaysPull ? undefined : await inspect(engine, reference, context.signal);
    if (present)
        return present;
    context.progress(`Pulling ${reference}`);
    const pull = ["pull", "--quiet", ...(platform ? [`--platform=${platform}`] : []), reference];
    const { failure } = await (0,container_engine/* ask */.kA)(engine, pull, context.signal, context.fetchSeconds ?? PULL_SECONDS);
    const pulled = failure === undefined ? await inspect(engine, reference, context.signal) : undefined;
    if (pulled)
        return pulled;
    const remedy = `Check the image in ${key}: podman may need its registry in front of it. For a private one, run \`${engine.name} login\` first.`;
    throw new errors/* ScanFailure */.k2("fetch", `The image ${reference} could not be pulled.`, remedy, failure);
}
async function inspect(engine, reference, signal) {
    const { stdout } = await (0,container_engine/* ask */.kA)(engine, ["image", "inspect", reference], signal);
    const { Id: id, RepoDigests, Config } = (0,container_engine/* parseAnswer */.Wp)(stdout)?.[0] ?? {};
    if (!id)
        return undefined;
    const { name = "", digest: written } = (0,docker/* parseImage */.zZ)(reference) ?? {};
    const known = RepoDigests?.toSorted() ?? [];
    const published = known.find((entry) => `/${entry}`.includes(`/${name}@`)) ?? known[0];
    const digest = written ?? published?.split("@")[1] ?? `sha256:${id.replace("sha256:", "")}`;
    return { id, digest, pinned: pin(reference, digest), volumes: Object.keys(Config?.Volumes ?? {}) };
}
function pin(reference, digest) {
    return `${reference.split("@")[0]}@${digest}`;
}

;// CONCATENATED MODULE: ./src/sandbox/container/image-launch.ts







/** Docker fills these in from the user's own configuration, credentials included, unless they are set. */
const NO_CLIENT_PROXIES = Object.fromEntries(["HTTP", "HTTPS", "FTP", "ALL", "NO"].flatMap((kind) => [
    [`${kind}_PROXY`, ""],
    [`${kind.toLowerCase()}_proxy`, ""],
]));
/** Runs a `docker run` target's image, entry point and arguments, with our isolation in place of its options. */
async function prepareImage(launch, request, runner) {
    const { signal } = request.host;
    const { network = [] } = request;
    const option = (name) => launch.options.findLast((each) => each.name === name)?.value;
    const envFile = envFileText({
        ...(runner.engine.name === "docker" && NO_CLIENT_PROXIES),
        ...sandbox_plan/* FIXED_ENV */.tY,
        HOME: sandbox_plan/* INSIDE */.bj.home,
        ...launch.env,
        ...request.env,
        ...(network.length > 0 && proxy_relay/* PROXY_ENV */.ju),
    });
    const context = { ...request, signal };
    const image = await provideImage(runner.engine, {
        reference: launch.image,
        key: "`target`",
        platform: option("--platform"),
        alwaysPull: option("--pull") === "always",
    }, context);
    await runner.provideRelay(network, context);
    const container = {
        image,
        entrypoint: launch.entrypoint,
        args: launch.args,
        cwd: option("--workdir"),
        mounts: launch.mounts.flatMap(({ target }) => emptyDirectory(target)),
        limits: (0,sandbox_limits/* limitsOf */.Af)(request),
        envFile,
    };
    const { tag, digest } = (0,docker/* parseImage */.zZ)(launch.image) ?? {};
    const started = [];
    return {
        resolved: { version: versionOf(tag ?? "latest", digest ?? image.digest), integrity: image.digest },
        image: image.pinned,
        start() {
            const server = runner.run(container, network, signal);
            started.push(server);
            return server;
        },
        async dispose() {
            await Promise.allSettled(started.map(async (server) => (await server).stop()));
        },
    };
}
/** Nothing for a place that the engine provides itself, or that is not a path. */
function emptyDirectory(path) {
    const target = external_node_path_.posix.resolve("/", path);
    return !path.startsWith("/") || /^\/(?:$|(?:proc|dev|sys|etc)(?:\/|$))/.test(target)
        ? []
        : [{ kind: "empty", target }];
}
/** A tag such as `latest` or `1` is meant to move, so other bytes under it are a new version and not tampering. */
function versionOf(tag, digest) {
    return /\d+\.\d+\.\d+/.test(tag) ? tag : `${tag}@${digest}`;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/sandbox/proxy/with-proxy.ts
var with_proxy = __webpack_require__(48843);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/sandbox/supervise.ts
var supervise = __webpack_require__(98589);
// EXTERNAL MODULE: ./src/sandbox/watchdog.ts
var watchdog = __webpack_require__(55120);
;// CONCATENATED MODULE: ./src/sandbox/container/causes.ts

const FOREIGN_BINARY = /invalid ELF header|wrong ELF class|exec format error|ENOEXEC|NODE_MODULE_VERSION|for another platform|GLIBC_[\d.]+' not found|Cannot find module '?\S*linux-(?:x64|arm64)/i;
/** In order of how exactly each names the culprit. */
const DEPENDENCY = [
    /You installed (\S+) for another platform/,
    /Cannot find module '?([@\w./-]*linux-[\w-]+)/,
    /(?:node_modules|site-packages)\/((?:@[\w.-]+\/)?\w[\w.-]*)\/(?:(?!node_modules)\S)*\.(?:node|so)\b/,
    /(?:node_modules|site-packages)\/((?:@[\w.-]+\/)?\w[\w.-]*)/,
];
/** Why a container probably failed, and what to change. */
function containerCause(ending, stderr, limits) {
    if (FOREIGN_BINARY.test(stderr)) {
        const name = DEPENDENCY.map((pattern) => pattern.exec(stderr)?.[1]).find(Boolean);
        return name
            ? `the dependency ${name} was built for another platform than the container's: install it on Linux for the image's runtime, or name the published package in \`target\``
            : "the program was built for another platform than the container's: name a Linux build in `target`";
    }
    // Nothing but the kernel's out-of-memory killer sends SIGKILL into a container that we did not stop.
    const cause = (0,sandbox_limits/* limitCause */.FP)(ending === "status 137" ? "memoryMb" : (0,sandbox_limits/* exhaustedIn */.PG)(stderr), limits);
    if (cause || ending !== "status 127")
        return cause;
    return "the image lacks the program: check `target`, or set `node_image` or `uv_image` under `[container]`";
}

;// CONCATENATED MODULE: ./src/sandbox/container/user.ts

/** Never the machine's root. Otherwise whoever runs Placard, so that mounted files can be read and fetched ones deleted. */
function containerUser({ name, rootless }) {
    const as = (uid, gid, isStranger, ...more) => ({
        uid,
        gid,
        isStranger,
        options: [`--user=${uid}:${gid}`, ...more],
    });
    const [uid, gid] = [process.getuid?.(), process.getgid?.()];
    if (!uid || gid === undefined)
        return as(sandbox_plan/* NOBODY */.oQ, sandbox_plan/* NOBODY */.oQ, uid === 0);
    if (!rootless)
        return as(uid, gid, false);
    // Rootless Docker shows the ordinary user as 0, and has no option to show it as anything else.
    return name === "podman" ? as(uid, gid, false, "--userns=keep-id") : as(0, 0, false);
}

;// CONCATENATED MODULE: ./src/sandbox/container/run.ts










const WINDOWS = process.platform === "win32";
const ISOLATION = [
    "--read-only",
    "--cap-drop=ALL",
    "--security-opt=no-new-privileges",
    "--no-healthcheck",
    // A log would put the server's output, with any secret that it echoes, on disk.
    "--log-driver=none",
    "--pull=never",
    "--stop-timeout=0",
];
/** Podman would otherwise pass on the user's proxy credentials, and add writable directories of no fixed size. */
const PODMAN_ISOLATION = ["--http-proxy=false", "--read-only-tmpfs=false", "--systemd=false"];
/** Starts one confined container. It is removed when it ends, when it is stopped, and if Placard is killed. */
async function runContainer(engine, container, signal, name = containerName()) {
    signal.throwIfAborted();
    const { image, limits, network, entrypoint, cwd, envFile } = container;
    const user = containerUser(engine);
    const volumes = image.volumes.map((target) => ({ kind: "empty", target }));
    const staged = await stageMounts([...volumes, ...container.mounts], engine, user, limits.diskMb);
    const pipe = envFile === undefined ? undefined : openEnvPipe(envFile);
    const [command = "", ...args] = [
        pipe?.wrapper ?? [],
        [engine.executable, "run", "--interactive", `--name=${name}`, `--label=${ownerLabel()}`, `--network=${network}`],
        ISOLATION,
        engine.name === "podman" ? PODMAN_ISOLATION : [],
        // Docker takes the host name along with another container's network, and refuses a second one.
        engine.name === "docker" && network.startsWith("container:") ? [] : [`--hostname=${sandbox_plan/* HOSTNAME */.yA}`],
        user.options,
        [`--memory=${limits.memoryMb}m`, `--memory-swap=${limits.memoryMb}m`],
        [`--pids-limit=${limits.processes}`, `--shm-size=${limits.diskMb}m`],
        staged.options,
        pipe ? [`--env-file=${pipe.path}`] : [],
        cwd === undefined ? [] : [`--workdir=${cwd}`],
        entrypoint === undefined ? [] : [`--entrypoint=${entrypoint}`],
        [image.id, ...container.args],
    ].flat();
    const client = (0,external_node_child_process_.spawn)(command, args, {
        env: engine.env,
        cwd: staged.directory,
        detached: !WINDOWS,
        windowsHide: true,
        stdio: new Array(pipe?.wrapper.length ? 4 : 3).fill("pipe"),
    });
    const stopWatching = (0,watchdog/* watchGroup */.P)(client.pid, [engine.executable, ...removal(name)], engine.env);
    const server = (0,supervise/* supervise */.zD)(client, signal, async () => {
        const isAttached = () => client.pid !== undefined && client.exitCode === null && client.signalCode === null;
        const wasAttached = isAttached();
        await (0,container_engine/* ask */.kA)(engine, removal(name));
        if (isAttached() && client.pid !== undefined)
            (0,supervise/* kill */.z7)(WINDOWS ? client.pid : -client.pid);
        // The client may have been only about to create it.
        if (wasAttached)
            await (0,container_engine/* ask */.kA)(engine, removal(name));
        pipe?.close();
        await stopWatching();
        await staged.cleanUp();
    });
    client.stdio?.[3]?.end(envFile);
    if (container.firstInput)
        client.stdin?.write(container.firstInput);
    return (0,supervise/* explained */.to)(await server, (ending, stderr) => containerCause(ending, stderr, limits));
}

;// CONCATENATED MODULE: ./src/sandbox/container/runner.ts









/** An engine in use: its runtime images, each looked up once, and containers with the network they were granted. */
class Runner {
    engine;
    images;
    provided = new Map();
    constructor(engine, images) {
        this.engine = engine;
        this.images = images;
    }
    static async open(engine, images, signal) {
        await sweep(engine, signal);
        return new Runner(engine, images);
    }
    runtimeImage(kind, context) {
        const wanted = {
            reference: this.images[kind] ?? DEFAULT_IMAGES[kind],
            key: `\`${kind}_image\` under \`[container]\``,
        };
        const image = this.provided.get(kind) ?? provideImage(this.engine, wanted, context);
        this.provided.set(kind, image);
        return image;
    }
    /** Pulls what the relay needs, so that it is not pulled on the server's time. */
    async provideRelay(network, context) {
        if ((0,sandbox_plan/* proxiedHosts */.Zk)({ network }).length === 0)
            return;
        if (process.platform !== "linux") {
            const problem = "`network` needs a container engine on this same Linux machine.";
            throw new errors/* ScanFailure */.k2("start", problem, "Run Placard on Linux, or gate a saved listing with `file`.");
        }
        await this.runtimeImage("node", context);
    }
    run(container, network, signal) {
        return (0,with_proxy/* withProxy */.f)((0,sandbox_plan/* proxiedHosts */.Zk)({ network }), this.engine.env, async (socket) => {
            if (!socket)
                return runContainer(this.engine, { ...container, network: network === true ? "host" : "none" }, signal);
            const name = containerName();
            const relay = await this.startRelay(name, socket, signal);
            try {
                const server = await runContainer(this.engine, { ...container, network: `container:${name}` }, signal);
                const stop = () => server.stop().then(relay.stop);
                void server.exited.then(stop);
                return { ...server, stop };
            }
            catch (error) {
                await relay.stop();
                throw error;
            }
        });
    }
    /** A container of its own, whose loopback the server then shares: the server's image may have no Node.js. */
    async startRelay(name, socket, signal) {
        const container = {
            image: await this.runtimeImage("node", { signal, progress() { } }),
            entrypoint: "node",
            args: proxy_relay/* RELAY_ARGUMENTS */.HD,
            mounts: [{ kind: "bind", source: socket, target: proxy_relay/* PROXY_SOCKET */.$Z }],
            limits: sandbox_limits/* DEFAULT_RESOURCE_LIMITS */.s1,
            network: "none",
        };
        const relay = await runContainer(this.engine, container, signal, name);
        const ending = await Promise.race([(0,external_node_events_.once)(relay.stdout, "data").then(() => undefined), relay.exited]);
        if (ending === undefined)
            return relay;
        await relay.stop();
        signal.throwIfAborted();
        const remedy = "Check that `node_image` under `[container]` has Node.js.";
        throw new errors/* ScanFailure */.k2("start", `The relay for \`network\` ended with ${ending}.`, remedy, relay.stderrTail());
    }
}

// EXTERNAL MODULE: ./src/sandbox/program.ts + 1 modules
var program = __webpack_require__(62029);
;// CONCATENATED MODULE: ./src/sandbox/prepare.ts


/** The two steps, on any back end: fetch now, and run on `start`. */
async function prepare(backend, given) {
    const request = { ...given, env: { ...given.launch.env, ...given.env } };
    const { signal } = request.host;
    signal.throwIfAborted();
    refuseUnpassable(request);
    const ready = await inPhase("fetch", () => makeReady(backend, request));
    const started = [];
    return {
        ...(ready.resolved && { resolved: ready.resolved }),
        start() {
            const server = inPhase("start", async () => backend.spawn(await ready.plan(), signal));
            started.push(server);
            return server;
        },
        async dispose() {
            await Promise.allSettled(started.map(async (server) => (await server).stop()));
            await ready.cleanUp?.();
        },
    };
}
async function makeReady(backend, request) {
    const { launch } = request;
    if (launch.kind === "program")
        return { plan: () => (0,program/* planProgram */.E)(launch, request, backend) };
    if (launch.kind === "image")
        throw new Error("An image is prepared by the container back end.");
    if (launch.kind === "project")
        return (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8322), __webpack_require__.e(6872)]).then(__webpack_require__.bind(__webpack_require__, 6872))).readyProject(launch, request, backend);
    if (launch.ecosystem === "pypi")
        return (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8322), __webpack_require__.e(246)]).then(__webpack_require__.bind(__webpack_require__, 40246))).readyTool(launch, request, backend);
    const { readyPackage } = await Promise.all(/* import() */[__webpack_require__.e(8322), __webpack_require__.e(8315)]).then(__webpack_require__.bind(__webpack_require__, 88315));
    return readyPackage(launch, request, backend);
}
/** A NUL ends a word, so what follows it would be read as an option of the sandbox itself. */
function refuseUnpassable({ env, launch }) {
    const [name] = Object.entries(env).find(([name, value]) => !/^[^=\0]+$/.test(name) || value.includes("\0")) ?? [];
    if (name !== undefined) {
        throw new errors/* ScanFailure */.k2("start", `The variable ${JSON.stringify(name.split("=")[0])} cannot be passed to a process.`, "In `env` and `set_env`, use names without `=`, and no NUL character.");
    }
    if (launch.args.some((word) => word.includes("\0"))) {
        throw new errors/* ScanFailure */.k2("start", "An argument holds a NUL character.", "Remove it from `target`.");
    }
}
/** A full disk or an unwritable cache fails one server, and is not a bug in Placard. */
async function inPhase(phase, step) {
    try {
        return await step();
    }
    catch (error) {
        if (!/^(?:E[A-Z0-9]+$|ERR_FS_)/.test((0,errors/* codeOf */.$N)(error) ?? ""))
            throw error;
        const remedy = phase === "fetch"
            ? "Check that path, or set PLACARD_CACHE_DIR to a writable directory with free space."
            : "Check the paths in `target`, then run `placard doctor`.";
        throw new errors/* ScanFailure */.k2(phase, (0,errors/* messageOf */.bD)(error), remedy);
    }
}

// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
;// CONCATENATED MODULE: ./src/sandbox/unconfined.ts








const unconfined_WINDOWS = process.platform === "win32";
/** `--sandbox none`: no isolation, but still a throwaway HOME and none of the job's variables. */
function unconfined(hostEnv) {
    return {
        name: "none",
        confines: false,
        async spawn(plan, signal) {
            signal.throwIfAborted();
            const home = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-home-"));
            const [command, ...args] = plan.argv;
            const path = [...plan.path, ...Object.values(plan.tools).map(external_node_path_.dirname), ...(0,executables/* trustedPath */.zu)(hostEnv)];
            const child = (0,external_node_child_process_.spawn)(plan.tools[command] ?? command, args, {
                cwd: plan.cwd,
                env: { ...sandbox_plan/* FIXED_ENV */.tY, HOME: home, PATH: [...new Set(path)].join(external_node_path_.delimiter), ...plan.env },
                detached: !unconfined_WINDOWS,
                windowsHide: true,
            });
            const stopWatching = (0,watchdog/* watchGroup */.P)(child.pid);
            return (0,supervise/* supervise */.zD)(child, signal, async () => {
                if (child.pid !== undefined)
                    await killTree(child.pid);
                await stopWatching();
                await (0,promises_.rm)(home, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
            });
        },
    };
}
async function killTree(pid) {
    if (unconfined_WINDOWS)
        await new Promise((resolve) => (0,external_node_child_process_.execFile)("taskkill", ["/pid", String(pid), "/t", "/f"], resolve));
    else
        (0,supervise/* kill */.z7)(-pid);
}

;// CONCATENATED MODULE: ./src/sandbox/select.ts








const SANDBOX_CHOICES = ["auto", "bubblewrap", "container", "none"];
const PYTHON_PROGRAM = /(?:^|[\\/])python[\d.]*(?:\.exe)?$|\.py$|venv[\\/]/;
/** A sandbox that is known to work here. Only the choice `none` ever gives an unconfined one. */
async function selectSandbox(choice, host, images = {}) {
    const backend = await selectBackend(choice, host, images);
    // An image brings its own system, so it runs in a container whatever the choice was.
    const runners = new Map();
    const runnerFor = (name) => {
        const runner = runners.get(name) ??
            (0,container_engine/* requireEngine */.D4)(`A \`${name} run\` target`, host, name).then((engine) => Runner.open(engine, images, host.signal));
        runners.set(name, runner);
        return runner;
    };
    return {
        name: backend.name,
        async prepare(request) {
            const { launch } = request;
            if (launch.kind === "image")
                return prepareImage(launch, request, await runnerFor(launch.engine));
            const image = await backend.provide?.({ runtime: runtimeOf(launch), network: request.network ?? false }, request);
            return { ...(await prepare(backend, { ...request, launch })), ...(image && { image }) };
        },
    };
}
async function selectBackend(choice, host, images) {
    if (choice === "none")
        return unconfined(host.env);
    const first = choice === "container" ? undefined : await (0,probe/* probeBubblewrap */.j)(host);
    if (first?.works)
        return first.backend;
    const second = choice === "bubblewrap" ? undefined : await (0,container_engine/* probeEngine */.lt)(host);
    if (second?.works)
        return containerBackend(await Runner.open(second.engine, images, host.signal));
    const problems = [first, second].flatMap((probe) => probe?.problem ?? []).join("; ");
    const remedy = first?.remedy ?? second?.remedy ?? "";
    throw new errors/* ScanFailure */.k2("start", `No sandbox works here: ${problems}.`, remedy, first?.stderr);
}
function runtimeOf(launch) {
    if (launch.kind === "package")
        return launch.ecosystem === "pypi" ? "python" : "node";
    return launch.kind === "project" || PYTHON_PROGRAM.test(launch.program) ? "python" : "node";
}


/***/ }),

/***/ 98589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ finish),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   z7: () => (/* binding */ kill),
/* harmony export */   zD: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


const TAIL_CHARACTERS = 4096;
/** How long output may stay open after the process has gone. Only an unconfined descendant can hold it. */
const DRAIN_MS = 1000;
/**
 * Turns a child that was just spawned into a `ServerProcess`.
 * `end` kills it with all its descendants and waits for them. It runs once, however the child ends.
 */
async function supervise(child, signal, end) {
    // Writing to a process that has died is reported through `exited`.
    for (const stream of child.stdio ?? [])
        stream?.on("error", () => { });
    try {
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, "spawn");
    }
    catch (error) {
        await end();
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ScanFailure */ .k2("start", `Could not start: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, "Check the program named in `target`.");
    }
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
        stderr += text;
        // Cut at white space: the rest of a secret cut in two would no longer be recognised, and so not redacted.
        if (stderr.length > TAIL_CHARACTERS)
            stderr = stderr.slice(-TAIL_CHARACTERS).replace(/^\S*\s/, "");
    });
    let ending;
    const endOnce = () => (ending ??= end());
    const closePipes = () => {
        for (const stream of child.stdio)
            stream?.destroy();
    };
    child.once("exit", () => {
        void endOnce();
        const timer = setTimeout(closePipes, DRAIN_MS);
        child.once("close", () => clearTimeout(timer));
    });
    const exited = new Promise((resolve) => {
        child.once("close", (status, name) => resolve(name ? `signal ${name}` : `status ${status}`));
    });
    const stop = async () => {
        await endOnce();
        await exited;
    };
    signal.addEventListener("abort", stop);
    void exited.then(() => signal.removeEventListener("abort", stop));
    if (signal.aborted) {
        await stop();
        throw signal.reason;
    }
    return { stdin: child.stdin, stdout: child.stdout, stderrTail: () => stderr, exited, stop };
}
/** Adds the likely cause to how a process ended, unless it succeeded or we stopped it. */
function explained(server, causeOf) {
    let stopped = false;
    return {
        ...server,
        stop() {
            stopped = true;
            return server.stop();
        },
        exited: server.exited.then((ending) => {
            const cause = stopped || ending === "status 0" ? undefined : causeOf(ending, server.stderrTail());
            return cause ? `${ending} (${cause})` : ending;
        }),
    };
}
/** Waits for a command that takes no input, and gives how it ended. An abort stops it, and is then thrown. */
async function finish(command, signal) {
    command.stdin.end();
    command.stdout.resume();
    const ending = await command.exited;
    await command.stop();
    signal.throwIfAborted();
    return ending;
}
/** Sends SIGKILL to a process, or to a group if `id` is negative. One that has already gone is no error. */
function kill(id) {
    try {
        process.kill(id, "SIGKILL");
    }
    catch { }
}


/***/ }),

/***/ 42963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _T: () => (/* binding */ mountTree),
/* harmony export */   sg: () => (/* binding */ isHiddenName),
/* harmony export */   yt: () => (/* binding */ isMountable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);




const HIDDEN_NAME = /^\.(?:git|npmrc|env.*)$/is;
function isHiddenName(name) {
    return HIDDEN_NAME.test(name);
}
/** False for a directory that is everyone's, or that is private as a whole. */
function isMountable(directory, env) {
    const shared = ["/", "/tmp", "/home", (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())];
    return ![...shared, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .privateDirectories */ .Hc)(env)].includes(directory);
}
/** Shows the real directory `source` read-only at `target`, with everything secret in it covered. */
function mountTree(source, target, env) {
    const covers = findSecrets(source, (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .privateDirectories */ .Hc)(env)).map((path) => ({
        kind: "hide",
        target: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(source, path)),
        directory: (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.isDirectory() === true,
    }));
    return [{ kind: "bind", source, target }, ...covers];
}
/** One directory read each and no `stat`. Links are not followed: inside, they lead only to what is mounted. */
function findSecrets(root, privates) {
    const secrets = new Set();
    const pending = [root];
    for (let directory = pending.pop(); directory !== undefined; directory = pending.pop()) {
        const entries = privates.includes(directory) ? undefined : readEntries(directory);
        if (!entries)
            secrets.add(directory);
        for (const entry of entries ?? []) {
            const path = directory + node_path__WEBPACK_IMPORTED_MODULE_2__.sep + entry.name;
            if (isHiddenName(entry.name)) {
                // A mount follows links, so it is the link's target that has to be covered.
                const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path);
                secrets.add(real);
                const store = entry.name === ".git" ? gitDirectoryNamedBy(real) : undefined;
                if (store)
                    secrets.add(store);
            }
            else if (entry.isDirectory()) {
                pending.push(path);
            }
            else if (!entry.isFile() && !entry.isSymbolicLink()) {
                // A read-only mount does not stop a connection to a socket, or a write to a pipe.
                secrets.add(path);
            }
        }
    }
    return [...secrets].filter((path) => path !== root && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(root, path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path));
}
/** Undefined when it cannot be read, in which case the whole directory is covered. */
function readEntries(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        return undefined;
    }
}
/** In a worktree or submodule, `.git` is a file that names the real directory. */
function gitDirectoryNamedBy(file) {
    const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file);
    if (!stats?.isFile() || stats.size > 4096)
        return undefined;
    const named = /^gitdir: (.+)/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"))?.[1];
    return named && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), named.trim())).replace(/\/worktrees\/[^/]+$/, "");
}


/***/ }),

/***/ 55120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ watchGroup)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

const SCRIPT = 'read -r _; kill -s KILL -- "-$1"; shift; [ $# = 0 ] || { "$@"; /bin/sleep 2; "$@"; }';
/**
 * Kills a process group if Placard dies without the chance to, which it notices as the end of its input.
 * It then runs `cleanUp`, twice, since an engine may still have been creating what that removes.
 * The function returned calls it off, and resolves when it has gone.
 */
function watchGroup(leader, cleanUp = [], env = {}) {
    if (leader === undefined || process.platform === "win32")
        return async () => { };
    const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", SCRIPT, "placard-watchdog", String(leader), ...cleanUp], {
        env,
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
    });
    const gone = new Promise((resolve) => watchdog.once("exit", resolve).once("error", resolve));
    return async () => {
        watchdog.kill("SIGKILL");
        await gone;
    };
}


/***/ }),

/***/ 13934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ splitOption),
/* harmony export */   a: () => (/* binding */ Workspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69316);



/** Told by name and not by looking, so that the answer is the same on every machine. */
const FILE_NAME = /\.(?:json[cl5]?|ya?ml|toml|ini|cfg|conf|env|xml|csv|txt|md|log|db|sqlite3?|duckdb|pem|crt|key|sock|[cm]?[jt]s|py|sh)$/i;
const LONGEST_NAME = 255;
/** Splits `--root=/data` into its option and its value. Any other word is all value. */
function splitOption(word) {
    const option = /^--?[\w-]+=/.exec(word)?.[0] ?? "";
    return [option, word.slice(option.length)];
}
/** Maps the paths in one launch from this machine to the sandbox, where the repository's place is fixed. */
class Workspace {
    request;
    /** The repository with links resolved. */
    root;
    cwd;
    constructor(request) {
        this.request = request;
        this.root = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(request.repository);
        this.cwd = this.inRepository(request.directory) ?? _plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .bj.repository;
    }
    /** Where an absolute path shows in the sandbox, if it belongs to the repository. */
    inRepository(path) {
        // A repository at / would claim every path, the system's among them.
        if (this.root === "/" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemPath */ .bW)(path))
            return undefined;
        const root = [this.request.repository, this.root].find((candidate) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(candidate, path));
        return root && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .bj.repository, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path));
    }
    get conceal() {
        return [this.root, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .privateDirectories */ .Hc)(this.request.host.env)];
    }
    /** The server's variables, with paths into the repository rewritten. */
    get env() {
        const entries = Object.entries(this.request.env);
        return Object.fromEntries(entries.map(([name, value]) => [name, this.rewrite(value)]));
    }
    /** Rewrites the arguments, and provides each directory they name empty. `shown` has the files that are mounted. */
    placeArguments(words, shown = new Map()) {
        const directories = [_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .bj.repository, this.cwd];
        const args = words.map((word) => {
            const [option, value] = splitOption(word);
            const file = shown.get(value);
            if (file)
                return option + file;
            const placed = this.avoidSystem(this.rewrite(value));
            const path = this.pathNamedBy(placed);
            if (path)
                directories.push(FILE_NAME.test(path) && !placed.endsWith("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) : path);
            return option + placed;
        });
        const isOccupied = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(path, _plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .bj.root) || /^\/(?:proc|dev|sys)(?:\/|$)/.test(path);
        const targets = directories.filter((path) => !isOccupied(path));
        return { args, mounts: targets.map((target) => ({ kind: "empty", target })) };
    }
    rewrite(value) {
        return ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value) && this.inRepository(value)) || value;
    }
    /** A directory cannot be made inside the read-only system, so the argument is pointed at a stand-in. */
    avoidSystem(value) {
        if (!(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemPath */ .bW)(value))
            return value;
        return /\/s?bin\/[^/]+$/.test(value) || FILE_NAME.test(value) ? value : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .bj.elsewhere, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(value));
    }
    pathNamedBy(value) {
        const segments = value.split("/");
        if (value.length > 1024 || segments.some((name) => Buffer.byteLength(name) > LONGEST_NAME))
            return undefined;
        if (segments[0] === "~")
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDE */ .bj.home, `.${value.slice(1)}`);
        const isPath = /^(?:\/|\.\.?(?:\/|$))/.test(value) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.request.directory, value))?.isDirectory();
        return isPath ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.cwd, value) : undefined;
    }
}


/***/ }),

/***/ 9131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ ANNOTATION_KEYWORDS),
/* harmony export */   PE: () => (/* binding */ SUBSCHEMA_KEYWORDS),
/* harmony export */   QE: () => (/* binding */ TYPES),
/* harmony export */   YR: () => (/* binding */ SCHEMA_MAP_KEYWORDS),
/* harmony export */   Yi: () => (/* binding */ isKnownDialect),
/* harmony export */   d6: () => (/* binding */ KEYWORDS),
/* harmony export */   hR: () => (/* binding */ FORMATS),
/* harmony export */   to: () => (/* binding */ DEFINITION_KEYWORDS)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);

/** Keywords whose value is a schema, or an array of schemas. */
const SUBSCHEMA_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  additionalItems additionalProperties allOf anyOf contains contentSchema else if items not oneOf prefixItems
  propertyNames then unevaluatedItems unevaluatedProperties`);
/** Keywords whose value maps names that the server chose to schemas. */
const SCHEMA_MAP_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("properties patternProperties dependentSchemas dependencies");
const DEFINITION_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("$defs definitions");
/** Keywords that describe a value and constrain nothing. */
const ANNOTATION_KEYWORDS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  title description default examples deprecated readOnly writeOnly $comment $id $anchor $dynamicAnchor
  contentEncoding contentMediaType`);
const KEYWORDS = new Set([
    ...SUBSCHEMA_KEYWORDS,
    ...SCHEMA_MAP_KEYWORDS,
    ...DEFINITION_KEYWORDS,
    ...ANNOTATION_KEYWORDS,
    ...(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
    $schema $ref $dynamicRef $vocabulary type enum const format pattern required dependentRequired multipleOf
    minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems uniqueItems
    minContains maxContains minProperties maxProperties`),
]);
const TYPES = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("array boolean integer null number object string");
/** The formats that JSON Schema itself defines. Any other is text that the server wrote. */
const FORMATS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  date date-time duration email hostname idn-email idn-hostname ipv4 ipv6 iri iri-reference json-pointer regex
  relative-json-pointer time uri uri-reference uri-template uuid`);
function isKnownDialect(uri) {
    return /^https?:\/\/json-schema\.org\/(?:draft-0[3-7]\/|draft\/(?:2019-09|2020-12)\/)?schema#?$/.test(uri);
}


/***/ }),

/***/ 18639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ parametersOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37976);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);



/** Every parameter, shallowest first. A definition that is used twice is entered once, so the time is linear. */
function parametersOf(inputSchema) {
    const resolver = new _resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .SchemaResolver */ .IJ(inputSchema ?? null);
    const entered = new Set();
    const parameters = [];
    const queue = [{ shapes: shapesOf(inputSchema, "", resolver), parents: [] }];
    for (const { shapes, parents } of queue) {
        for (const { schema, path } of shapes) {
            if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema.properties) || entered.has(schema.properties))
                continue;
            entered.add(schema.properties);
            const required = new Set((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(schema.required));
            for (const [name, node] of Object.entries(schema.properties)) {
                const at = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)((0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(path, "properties"), name);
                const inner = shapesOf(node, at, resolver);
                const description = inner.map((shape) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(shape.schema.description)).find(Boolean) ?? "";
                const shapes = inner.map((shape) => shape.schema);
                parameters.push({ name, parents, path: at, description, required: required.has(name), shapes });
                queue.push({ shapes: inner, parents: [...parents.slice(-MAX_PARENTS), name] });
            }
        }
    }
    return parameters;
}
const MAX_PARENTS = 16;
const SHAPE_KEYWORDS = ["allOf", "anyOf", "oneOf", "then", "else", "items", "prefixItems", "additionalProperties"];
function shapesOf(node, path, resolver) {
    const shapes = [{ schema: resolver.resolve(node), path }];
    const seen = new Set(shapes.map((shape) => shape.schema));
    const add = (child, at) => {
        const schema = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(child) ? resolver.resolve(child) : undefined;
        if (!schema || seen.has(schema))
            return;
        seen.add(schema);
        shapes.push({ schema, path: at });
    };
    for (const { schema, path: at } of shapes) {
        for (const keyword of SHAPE_KEYWORDS) {
            const value = schema[keyword];
            if (Array.isArray(value))
                for (const child of value)
                    add(child, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .elementPath */ .yu)((0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(at, keyword)));
            else if (value !== undefined)
                add(value, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(at, keyword));
        }
        for (const child of Object.values((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(schema.patternProperties)))
            add(child, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(at, "patternProperties"));
    }
    return shapes;
}


/***/ }),

/***/ 8399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ SchemaResolver),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   h_: () => (/* binding */ allowedValues),
/* harmony export */   pl: () => (/* binding */ typesOf),
/* harmony export */   yz: () => (/* binding */ referenced)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9131);



/** What a `$ref` inside `root` points at. Nothing is ever fetched. */
function referenced(ref, root) {
    if (ref === "#")
        return root;
    if (typeof ref !== "string" || !ref.startsWith("#/"))
        return undefined;
    let node = root;
    for (const step of ref.slice(2).split("/")) {
        const key = decodeStep(step);
        node = Array.isArray(node) && /^\d+$/.test(key) ? node[Number(key)] : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(node, key);
    }
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(node) || typeof node === "boolean" ? node : undefined;
}
function decodeStep(step) {
    const unescaped = step.replaceAll("~1", "/").replaceAll("~0", "~");
    try {
        return decodeURIComponent(unescaped);
    }
    catch {
        return unescaped;
    }
}
/** The schema that allows nothing, as an object. */
const NOTHING = { not: {} };
const ANYTHING = {};
const MAX_CHAIN = 64;
/** Reads the schemas under one root with `$ref` and one-element `allOf` folded in, so that they compare as inline. */
class SchemaResolver {
    root;
    folded = new Map();
    constructor(root) {
        this.root = root;
    }
    /** The same node always gives the same object, which lets walks stop at cycles. */
    resolve(node) {
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(node))
            return node === false ? NOTHING : ANYTHING;
        const result = this.folded.get(node) ?? (this.ends(node) ? this.fold(node) : node);
        this.folded.set(node, result);
        return result;
    }
    /** References that only lead to each other have nothing to fold in, and stay as they were written. */
    ends(node) {
        const chain = [node];
        for (const link of chain) {
            if (chain.length > MAX_CHAIN)
                return false;
            const allOf = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(link, "allOf"));
            chain.push(...[referenced((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(link, "$ref"), this.root), allOf.length === 1 ? allOf[0] : undefined].filter(_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv));
        }
        return true;
    }
    /** Whether `resolve` has been through this node. */
    hasRead(node) {
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(node) && this.folded.has(node);
    }
    fold(node) {
        let result = node;
        const allOf = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(node.allOf);
        if (allOf.length === 1 && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(allOf[0])) {
            result = merge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(result, "allOf"), this.resolve(allOf[0]));
        }
        const target = referenced(node.$ref, this.root);
        return target === undefined ? result : merge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(result, "$ref"), this.resolve(target));
    }
}
/** Where both give a keyword, both apply and the model reads both, so the target's goes under `allOf`. */
function merge(siblings, target) {
    if (Object.keys(siblings).length === 0)
        return target;
    const clashes = Object.entries(target).filter(([key, value]) => Object.hasOwn(siblings, key) &&
        (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .unorderedKey */ .Or)(siblings[key] ?? null) !== (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .unorderedKey */ .Or)(value) &&
        !_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFINITION_KEYWORDS */ .to.has(key));
    const merged = { ...target, ...siblings };
    return clashes.length === 0 ? merged : { ...merged, allOf: [...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(merged.allOf), Object.fromEntries(clashes)] };
}
/** The types a schema names; none means any. */
function typesOf(schema) {
    const types = Array.isArray(schema.type) ? schema.type : [schema.type];
    return types.filter((type) => typeof type === "string");
}
/** The values a schema lists through `const` or `enum`, when it lists any. */
function allowedValues(schema) {
    if (schema.const !== undefined)
        return [schema.const];
    return Array.isArray(schema.enum) ? schema.enum : undefined;
}


/***/ }),

/***/ 49109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   GN: () => (/* binding */ isFlagCredential),
/* harmony export */   KK: () => (/* binding */ holdsCredential),
/* harmony export */   WG: () => (/* binding */ isStandIn),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   gD: () => (/* binding */ findCredentials),
/* harmony export */   nG: () => (/* binding */ credentialsInWords),
/* harmony export */   xn: () => (/* binding */ tokensInPath)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);

/** Token formats that their issuers made recognisable. Every quantifier is bounded, so a search is linear. */
const FORMATS = {
    "AWS access key": /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/g,
    "GitHub token": /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255})/g,
    "GitLab token": /\bglpat-[\w-]{20,255}/g,
    "Slack token": /\bxox[abeprs]-[A-Za-z0-9-]{10,255}/g,
    "API key": /\b(?:sk-[\w-]{20,255}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}|AIza[\w-]{35}|(?:npm|hf|ntn)_[A-Za-z0-9]{30,255})/g,
    "JSON web token": /(?<![\w-])eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{16,2048}/g,
    "private key": /(?<=PRIVATE KEY-----(?:\s|\\[nr]){0,8})(?:[A-Za-z0-9+/]{16,4096}={0,2}(?:\s|\\[nr]){0,8}){1,256}/g,
    "bearer token": /(?<=\b(?:Bearer|Basic) )[\w.~+/-]{16,4096}={0,2}/g,
    "password in a URL": /(?<=:\/\/[^\s:/@]{0,128}:)[^\s/@]{1,256}(?=@)/g,
};
/** `api_key=…` in a query, a command line or embedded JSON. */
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})(?:\\?["'])?\s?[:=]\s?(?:\\?["'])?(?=([^\s"'\\&,;<>(){}[\]]{1,4096}))/g;
const SECRET_WORDS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("token secret password passwd pwd passphrase apikey credential credentials authorization auth pat cookie signature sig pass bearer");
const KEY_QUALIFIERS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("api access private secret license signing encryption auth client service master admin app subscription account");
/** A key of these kinds is published, or names a record. */
const RECORD_QUALIFIERS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("public publishable project space sort partition primary cache idempotency");
/** Whether a variable, flag, header or field of this name holds a credential, as opposed to saying where one is. */
function isSecretName(name) {
    const words = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(name);
    const last = words.at(-1) ?? "";
    if (/^keys?$/.test(last)) {
        const qualifier = words.at(-2) ?? "";
        return (words.length === 1 ||
            KEY_QUALIFIERS.has(qualifier) ||
            (name === name.toUpperCase() && !RECORD_QUALIFIERS.has(qualifier)));
    }
    // A page token is a cursor.
    return (SECRET_WORDS.has(last) &&
        !/^(?:page|next|sync|continuation|pagination|cursor|skip|delta|progress|max)$/.test(words.at(-2) ?? ""));
}
/** A reference to a variable, a marker, or a dummy from a manual. */
function isStandIn(value) {
    if (/^(?:\$|%\w+%$|\{|<|\[)|\$\{|\.\.\.|…|\*{3}|x{4}|^(?:true|false|none|null|pass|pwd|secret|token)$/i.test(value))
        return true;
    return /your|example|placeholder|changeme|replace|redacted|dummy|sample|password|here$/i.test(value);
}
/** Letters and digits mixed as no word or identifier mixes them. */
function looksRandom(value) {
    return value.length >= 16 && (value.match(/[A-Za-z]\d|\d[A-Za-z]/g) ?? []).length >= 2 && !value.includes("://");
}
function findCredentials(text) {
    if (text.length < 12 || !/\d|:\/\/|PRIVATE KEY|[a-z]{2}_[A-Za-z]{30}/.test(text))
        return [];
    const byFormat = Object.entries(FORMATS).flatMap(([kind, format]) => (text.match(format) ?? [])
        .filter((value) => !/^(?:API key|bearer token)$/.test(kind) || /\d/.test(value))
        .map((value) => ({ kind, value: value.trimEnd() })));
    const byName = /[:=]/.test(text)
        ? [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", value = ""]) => looksRandom(value) && isSecretName(name) ? [{ kind: "credential", value }] : [])
        : [];
    const found = new Map();
    for (const credential of [...byFormat, ...byName]) {
        // An AWS key is told from a dummy by nothing but its letters, so even the one in AWS's manuals is masked.
        const dummy = isStandIn(credential.value);
        if (found.has(credential.value) || (dummy && credential.kind !== "AWS access key"))
            continue;
        found.set(credential.value, dummy ? { ...credential, kind: `example ${credential.kind}` } : credential);
    }
    return [...found.values()];
}
/** Whether the value of a flag or a variable is a credential, rather than a switch, a mode or a path. */
function holdsCredential(name, value) {
    if (!isSecretName(name) || /^-*(?:no|disable|skip)[-_]/i.test(name))
        return false;
    if (/^(?:$|-|\$[\w{]|%\w+%$|[.~]{0,2}[/\\][\w./\\ -]*$|(?:true|false|yes|no|on|off|none|\d{1,3})$)/i.test(value) &&
        !looksRandom(value))
        return false;
    // `--auth oauth` and `--key name` choose something.
    return !(/^(?:auth|key|sig|signature)$/.test((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(name).at(-1) ?? "") &&
        /^[a-z_-]{1,12}$/.test(value) &&
        !/api/i.test(name));
}
function isFlagCredential(flag, value) {
    return /^--?[\w-]+$/.test(flag) && holdsCredential(flag, value);
}
/** The credentials among the words of a command line, in a URL, or in a variable's value. */
function credentialsInWords(words) {
    return words.flatMap((word, index) => {
        const flag = words[index - 1] ?? "";
        const assignments = word.matchAll(/(?<![\w-])([\w-]{1,64})\\?["']?(?:=|: ?)(?=\\?["']([^"'\\]+)|((?:(?:Bearer|Basic|Token) )?[^\s&;,"']+))/g);
        const [, userinfo = "", path = ""] = /:\/\/(?:([^\s/]*)@)?[^\s/?#]*([^\s?#]*)/.exec(word) ?? [];
        const password = userinfo.includes(":")
            ? userinfo.slice(userinfo.indexOf(":") + 1)
            : looksRandom(userinfo)
                ? userinfo
                : "";
        return [
            ...findCredentials(word).map(({ value }) => value),
            ...(isFlagCredential(flag, word) ? [word] : []),
            ...[...assignments].flatMap(([, name = "", inQuotes, bare = ""]) => holdsCredential(name, inQuotes ?? bare) ? [inQuotes ?? bare] : []),
            ...(holdsCredential("password", password) ? [password] : []),
            // A database address with no scheme, as in `user:password@tcp(host)/name`.
            ...(/^[\w.-]+:(?!\/\/)([^\s@]+)@(?:tcp|unix)?\(/.exec(word)?.slice(1) ?? []),
            ...tokensInPath(path),
        ].filter((value) => !/\$\{/.test(value));
    });
}
/** Some hosted servers put the token in the URL's path. A commit there is not one. */
function tokensInPath(path) {
    return path
        .split("/")
        .filter((step) => /^[\w=-]{24,}$/.test(step) && looksRandom(step) && !/^[0-9a-f]{40}$/.test(step));
}


/***/ }),

/***/ 72019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ maskCredentials),
/* harmony export */   F: () => (/* binding */ maskedKinds)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49109);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53326);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71670);




const MARKER = /<masked ([A-Za-z ]{1,40}) [0-9a-f]{16}>/g;
const MAX_AT_ONCE = 32;
const VALUE_KEYS = ["default", "const", "example", "examples", "enum"];
/**
 * Replaces the credentials that a server itself publishes. The marker carries a hash, so that one credential
 * replaced by another is still changed text. Baselines are masked again when read, so a format may be added to the
 * patterns, but none may be taken away.
 */
function maskCredentials(value) {
    return (0,_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactJson */ .Kp)(value, (text, key, owner) => {
        const masked = maskText(text);
        const bare = masked === text && /^[\w.+/=-]{16,}$/.test(text) && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(text) && !(0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isStandIn */ .WG)(text) && !(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsWords */ .z8)(text);
        return bare && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(VALUE_KEYS.includes(key) ? owner : key) ? marker("credential", text) : masked;
    });
}
function maskText(text) {
    // A sentence dressed as a credential must stay where reviewers and rules can read it.
    const found = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .findCredentials */ .gD)(text).filter(({ value }) => !(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsWords */ .z8)(value));
    if (found.length <= MAX_AT_ONCE)
        return found.reduce((rest, { kind, value }) => rest.replaceAll(value, marker(kind, value)), text);
    // Each replacement reads the whole text, so a flood of them is halved first, between words where there are any.
    const half = text.length >> 1;
    const gap = text.slice(half, half + (half >> 1)).search(/[\s&,;]/);
    const cut = half + Math.max(gap, 0);
    return maskText(text.slice(0, cut)) + maskText(text.slice(cut));
}
function marker(kind, value) {
    return `<masked ${kind} ${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(value).slice(0, 16)}>`;
}
/** The kinds of credential that were masked in a text. */
function maskedKinds(text) {
    return text.includes("<masked ") ? [...new Set([...text.matchAll(MARKER)].map(([, kind = ""]) => kind))] : [];
}


/***/ }),

/***/ 37976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ keyPath),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   hq: () => (/* binding */ namedPath),
/* harmony export */   yu: () => (/* binding */ elementPath)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

// A path names a place on a surface by name and never by index, so that it survives reordering.
const MAX_STEP = 120;
/** A chain of references can be far deeper than any JSON. Past this length, a path stays where it is. */
const MAX_PATH = 1024;
/** A step is a server's own text, and may be of any length. */
function bounded(step) {
    return step.length <= MAX_STEP ? step : `${step.slice(0, MAX_STEP).toWellFormed()}…${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(step).slice(0, 8)}`;
}
function keyPath(parent, key) {
    if (parent.length > MAX_PATH)
        return parent;
    if (key.length > MAX_STEP || !/^[A-Za-z_$][\w$]*$/.test(key))
        return namedPath(parent, key);
    return `${parent}.${key}`;
}
function namedPath(parent, name) {
    return `${parent}[${JSON.stringify(bounded(name))}]`;
}
/** An element of an array whose elements have no names. */
function elementPath(parent) {
    if (parent.length > MAX_PATH)
        return parent;
    return `${parent}[]`;
}
function isWithin(path, ancestor) {
    return path.startsWith(ancestor) && (path.length === ancestor.length || ".[".includes(path.charAt(ancestor.length)));
}
/** A name as it stands in a finding's message. */
function quoted(name) {
    return `\`${bounded(name).replaceAll("`", "'") || "(no name)"}\``;
}


/***/ }),

/***/ 53326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ redactJson),
/* harmony export */   _Z: () => (/* binding */ markerFor),
/* harmony export */   sD: () => (/* binding */ redactorFor)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88399);

/** What stands for a variable's value, whether that was the secret or its placeholder. */
function markerFor(name) {
    return `<redacted:${name}>`;
}
/** A shorter value turns up in honest text by chance, and so is replaced only where it stands as a word. */
const DISTINCT_LENGTH = 8;
/** A shorter value still is a switch such as `1` or `on`. */
const MIN_LENGTH = 4;
/** Replaces each secret, as it is or in a common encoding, by its marker. */
function redactorFor(secrets) {
    const markers = new Map();
    for (const { name, value } of secrets) {
        for (const form of formsOf(value))
            if (form.length >= MIN_LENGTH && !markers.has(form))
                markers.set(form, markerFor(name));
    }
    if (markers.size === 0)
        return (text) => text;
    const alternatives = [...markers.keys()]
        .sort((a, b) => b.length - a.length)
        .map((form) => {
        const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
        return form.length >= DISTINCT_LENGTH ? literal : `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`;
    });
    const pattern = new RegExp(alternatives.join("|"), "g");
    const plain = (text) => text.replace(pattern, (form) => markers.get(form) ?? "");
    return (text) => plain(text.replace(/[A-Za-z0-9+/]{12}[A-Za-z0-9+/]*={0,2}/g, (run) => markers.has(run) ? run : redactBase64(run, plain)));
}
/** A secret inside more base64, as in a Basic header. The rest is encoded again, so that it can still be reviewed. */
function redactBase64(run, redact) {
    for (let skipped = 0; skipped < 4; skipped++) {
        const decoded = Buffer.from(run.slice(skipped), "base64").toString("latin1");
        const clean = redact(decoded);
        if (clean !== decoded)
            return run.slice(0, skipped) + Buffer.from(clean, "latin1").toString("base64");
    }
    return run;
}
function formsOf(value) {
    const pieces = [
        // The token of `Bearer …`, the password of a URL, and each line of a key.
        /^\w+ +(\S+)$/.exec(value)?.[1],
        /:\/\/[^:/@]*:([^@]+)@/.exec(value)?.[1],
        ...value.split(/\r?\n/).filter((line) => line.length >= 16),
    ].filter((piece) => piece !== undefined && piece.length >= DISTINCT_LENGTH);
    return [value, value.trim(), ...pieces].flatMap((text = "") => {
        const bytes = Buffer.from(text);
        const encoded = [bytes.toString("base64"), bytes.toString("base64url"), bytes.toString("hex")];
        return [
            text,
            JSON.stringify(text).slice(1, -1),
            encodeURIComponent(text.toWellFormed()),
            ...(text.length >= DISTINCT_LENGTH ? encoded : []),
        ];
    });
}
/** Rewrites every string and key, keeping the value's shape. `redact` is told the two keys above a string. */
function redactJson(value, redact) {
    const visit = (node, key, owner) => {
        if (typeof node === "string")
            return redact(node, key, owner);
        if (Array.isArray(node))
            return node.map((item) => visit(item, key, owner));
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(node))
            return node;
        const members = new Map();
        for (const [name, child] of Object.entries(node)) {
            let written = redact(name, "", "");
            // Two keys that become one would drop whatever the first held.
            while (members.has(written))
                written += "'";
            members.set(written, visit(child, name, key));
        }
        return Object.fromEntries(members);
    };
    return visit(value, "", "");
}


/***/ }),

/***/ 96933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** A word as a POSIX shell needs it written. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ tomlString)
/* harmony export */ });
/** A TOML string in printable ASCII, with no sign in it that Markdown or a runner could act on. */
function tomlString(text) {
    const unsafe = /[^ -~]|[`#<]/u;
    if (text.includes('"') && !text.includes("'") && !unsafe.test(text))
        return `'${text}'`;
    const escaped = text
        .toWellFormed()
        .replace(/["\\]/g, "\\$&")
        .replace(new RegExp(unsafe, "gu"), (character) => {
        const point = character.codePointAt(0) ?? 0;
        return point > 0xffff ? `\\U${point.toString(16).padStart(8, "0")}` : `\\u${point.toString(16).padStart(4, "0")}`;
    });
    return `"${escaped}"`;
}


/***/ }),

/***/ 60027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   Bu: () => (/* binding */ isPlainDefinitionName),
/* harmony export */   Je: () => (/* binding */ EXTRA),
/* harmony export */   Py: () => (/* binding */ ENTRY),
/* harmony export */   XC: () => (/* binding */ SERVER_INFO),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   i3: () => (/* binding */ isVersionNumber)
/* harmony export */ });
const plain = (...names) => Object.fromEntries(names.map((name) => [name, {}]));
const DESCRIBED = {
    ...plain("name", "title", "description", "_meta"),
    icons: { fields: { ...plain("src", "mimeType", "sizes"), theme: { words: ["light", "dark"] } } },
};
const ENTRY = {
    fields: {
        ...DESCRIBED,
        ...plain("uri", "uriTemplate", "mimeType", "size"),
        inputSchema: { schema: true },
        outputSchema: { schema: true },
        execution: { fields: { taskSupport: { words: ["forbidden", "optional", "required"] } } },
        arguments: { named: true, fields: plain("name", "title", "description", "required") },
        annotations: {
            fields: {
                ...plain("title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint", "priority"),
                audience: { words: ["user", "assistant"] },
            },
        },
    },
};
const SERVER_INFO = { fields: { ...DESCRIBED, websiteUrl: {}, version: { version: true } } };
const LIST_FLAGS = { fields: plain("listChanged", "subscribe") };
const CAPABILITIES = {
    fields: {
        ...plain("logging", "completions", "experimental", "extensions"),
        tools: LIST_FLAGS,
        prompts: LIST_FLAGS,
        resources: LIST_FLAGS,
        tasks: { fields: { ...plain("list", "cancel"), requests: { fields: { tools: { fields: plain("call") } } } } },
    },
};
const EXTRA = {
    fields: plain("handshake", "tools", "prompts", "resources", "resource_templates", "skills", "events", "other_era", "other_client"),
};
function fieldOf(vocabulary, key) {
    return vocabulary.fields && Object.hasOwn(vocabulary.fields, key) ? vocabulary.fields[key] : undefined;
}
/** Digits with the usual pre-release words and a build hash. `1.0.0-read.the.env.file` is text. */
function isVersionNumber(text) {
    const piece = /^(?:\d*(?:alpha|beta|rc|dev|pre|post|next|canary|nightly|snapshot|a|b)?\d*|g?[0-9a-f]{7,40})$/i;
    return (text.length <= 64 &&
        /^v?\d/i.test(text) &&
        text
            .replace(/^v/i, "")
            .split(/[-+.]/)
            .every((part) => piece.test(part)));
}
/** Long enough for a generated type name, and too short for a sentence. */
function isPlainDefinitionName(name) {
    return /^[A-Za-z_][\w.-]{0,31}$/.test(name) && (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).length <= 5;
}


/***/ }),

/***/ 55810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ fixedParts),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   MU: () => (/* binding */ entryPart),
/* harmony export */   ab: () => (/* binding */ schemaTexts)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88399);
/* harmony import */ var _manifest_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52781);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93126);
/* harmony import */ var _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9131);
/* harmony import */ var _schema_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8399);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37976);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60027);







/** The parts that are not entries of a list, always in this order. */
function fixedParts(surface) {
    return [
        { path: "server", value: surface.server, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVER_INFO */ .XC },
        { path: "instructions", value: surface.instructions, vocabulary: {} },
        { path: "capabilities", value: surface.capabilities, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .CAPABILITIES */ .$8 },
        { path: "extra", value: surface.extra, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .EXTRA */ .Je },
    ];
}
function entryPart(entry) {
    return { path: entry.path, value: entry.value, vocabulary: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .ENTRY */ .Py, entry };
}
function partsOf(surface) {
    return [...fixedParts(surface), ..._manifest_surface_js__WEBPACK_IMPORTED_MODULE_1__/* .LIST_NAMES */ .Kv.flatMap((list) => (0,_manifest_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(surface, list).map(entryPart))];
}
function textsOf({ value, path, vocabulary }) {
    const texts = [];
    walkData(value, path, vocabulary, texts);
    return texts;
}
/** The texts of a schema under `root`. With `followed`, also those of each definition it uses that is not in the set. */
function schemaTexts(node, path, root, followed) {
    const walk = { root, texts: [], followed, pending: [{ node, path }] };
    for (const next of walk.pending)
        walkSchema(next.node, next.path, walk);
    return walk.texts;
}
function walkData(value, path, vocabulary, texts) {
    if (vocabulary.schema) {
        walkSchema(value, path, { root: value ?? null, texts, pending: [] });
    }
    else if (typeof value === "string") {
        if (vocabulary.version && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .isVersionNumber */ .i3)(value))
            texts.push({ path, text: value, isKey: false, exempt: true });
        else if (!vocabulary.words?.includes(value))
            texts.push({ path, text: value, isKey: false });
    }
    else if (Array.isArray(value)) {
        for (const item of value) {
            const name = vocabulary.named ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .asString */ .oJ)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(item, "name")) : undefined;
            walkData(item, name === undefined ? (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .elementPath */ .yu)(path) : (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .namedPath */ .hq)(path, name), vocabulary, texts);
        }
    }
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        for (const [key, child] of Object.entries(value)) {
            const field = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(vocabulary, key);
            const at = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(path, key);
            if (!field)
                texts.push({ path: at, text: key, isKey: true });
            walkData(child, at, field ?? {}, texts);
        }
    }
}
const TYPE_WORDS = { words: [..._schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPES */ .QE] };
function walkSchema(node, path, walk) {
    if (Array.isArray(node))
        for (const item of node)
            walkSchema(item, (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .elementPath */ .yu)(path), walk);
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(node))
        for (const [key, value] of Object.entries(node))
            walkKeyword(key, value, path, walk);
    else
        walkData(node, path, {}, walk.texts);
}
function walkKeyword(key, value, parent, walk) {
    const path = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(parent, key);
    const target = key === "$ref" ? (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .referenced */ .yz)(value, walk.root) : undefined;
    if (!_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .KEYWORDS */ .d6.has(key))
        walk.texts.push({ path, text: key, isKey: true });
    if (target !== undefined) {
        // The steps of a reference that resolves are keys, and are read where they stand.
        if (!walk.followed || walk.followed.has(target))
            return;
        walk.followed.add(target);
        walk.pending.push({ node: target, path: parent });
    }
    else if (_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBSCHEMA_KEYWORDS */ .PE.has(key)) {
        walkSchema(value, path, walk);
    }
    else if ((_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_MAP_KEYWORDS */ .YR.has(key) || _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFINITION_KEYWORDS */ .to.has(key)) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        for (const [name, child] of Object.entries(value)) {
            const at = (0,_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPath */ .Dw)(path, name);
            const exempt = _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFINITION_KEYWORDS */ .to.has(key) && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainDefinitionName */ .Bu)(name);
            walk.texts.push({ path: at, text: name, isKey: true, ...(exempt && { exempt }) });
            walkSchema(child, at, walk);
        }
    }
    else if (!isFixedValue(key, value)) {
        walkData(value, path, key === "type" ? TYPE_WORDS : {}, walk.texts);
    }
}
function isFixedValue(key, value) {
    return (typeof value === "string" &&
        ((key === "$schema" && (0,_schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownDialect */ .Yi)(value)) || (key === "format" && _schema_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMATS */ .hR.has(value))));
}


/***/ }),

/***/ 71670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   z8: () => (/* binding */ readsAsWords)
/* harmony export */ });
/** The lower-case words of an identifier in any naming style: `getHTTPStatus_v2` gives get, http, status, v2. */
function wordsOf(identifier) {
    return identifier
        .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
        .toLowerCase()
        .split(/[^\p{L}\p{M}\d]+/u)
        .filter(Boolean);
}
/** A vocabulary written as plain words. */
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
/** Whether a value is mostly words run together, as a key or a token never is. */
function readsAsWords(value) {
    const words = wordsOf(value).filter((word) => /^\p{L}{3,}$/u.test(word) && /[aeiouy]|[^a-z]/.test(word));
    return words.length >= 3 && words.join("").length >= 0.6 * value.replace(/[^\p{L}\d]/gu, "").length;
}


/***/ }),

/***/ 99351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ reportOf),
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54001);
/* harmony import */ var _text_toml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(943);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(311);




function reportOf({ command, fail_on, servers, findings, warnings, commands, assessment }, today) {
    const categoriesOf = (test) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => findings.some((finding) => finding.category === category && test(finding)));
    const gated = command === "check" || command === "baseline";
    const entries = gated
        ? findings
            .filter(({ blocking, category }) => blocking && category === "injection")
            .map((finding) => acceptEntry(finding, today))
        : [];
    const fired = new Set(findings.map(({ rule }) => rule));
    const rank = ({ blocking, severity }) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) + (blocking ? 0 : _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.length);
    const tiers = new Map(servers.map(({ name, tools }) => [name, new Map(tools.map((tool) => [tool.name, tool.tier]))]));
    // What is about the whole server comes before any of its tools.
    const tierOf = ({ server, tool = "" }) => tiers.get(server)?.get(tool) ?? "R9";
    return {
        schema: "placard.report/1",
        placard_version: _version_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION */ .x,
        command,
        exit_code: (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .maskOf */ ._4)(categoriesOf(({ blocking }) => blocking)),
        fail_on,
        review: categoriesOf(({ blocking, status }) => blocking || status === "approving"),
        servers,
        findings: findings.toSorted((a, b) => rank(a) - rank(b) || tierOf(b).localeCompare(tierOf(a))),
        rules: _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0.filter(({ id }) => fired.has(id)).map(({ id, category, severity, title, description, remedy }) => ({
            id,
            category,
            severity,
            title,
            description,
            remedy,
        })),
        warnings,
        commands,
        ...(assessment && { assessment }),
        ...(entries.length > 0 && { accept_entries: entries }),
    };
}
/** The exit status. No output format has a say in it. */
function statusOf(report) {
    return report.exit_code & (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .maskOf */ ._4)(report.fail_on);
}
function acceptEntry({ rule, server, path, fingerprint }, today) {
    const fields = Object.entries({ rule, server, path, fingerprint, reason: "" }).map(([key, value]) => `${key} = ${(0,_text_toml_js__WEBPACK_IMPORTED_MODULE_3__/* .tomlString */ .G)(value)}`);
    return ["[[accept]]", ...fields, `added = ${today}`].join("\n");
}


/***/ }),

/***/ 311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json's version by a test, so that the bundle needs no file beside it. */
const VERSION = "0.1.0";


/***/ })

};
