export const id = 1404;
export const ids = [1404];
export const modules = {

/***/ 65083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diff: () => (/* binding */ diff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27973);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80478);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91321);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86833);






/** Compares two manifests or saved listings. */
function diff(oldFile, newFile, options, host) {
    const [before, after] = [(0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedSurface */ .rY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, oldFile)), (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedSurface */ .rY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, newFile))];
    const repository = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(host.cwd, host.env);
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(newFile).replace(/\.json$/i, "");
    const subject = {
        name,
        about: { name, transport: "file" },
        before,
        after: { listed: { ...after, gaps: [...before.gaps, ...after.gaps] } },
        place({ category, rule, path }) {
            const { file, lines } = category === "removal" || rule === "baseline-edited" ? before : after;
            return { file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), line: lines.ofPath(path) };
        },
    };
    const verdict = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRun */ .Zy)([subject], {}, (0,_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f)({ overrides: after.overrides }, options, host), host.now);
    if (after.wrongHashes.length > 0)
        verdict.warnings.push(`${newFile} was edited after it was written. Its content is compared as it stands.`);
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_4__/* .conclude */ .E)(verdict, (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, after.file), {
        command: "diff",
        fail_on: options.failOn,
        commands: {},
    });
}


/***/ }),

/***/ 86833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_decisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62141);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36904);
/* harmony import */ var _verdict_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53896);





/** Flags win over the config, and the config over the defaults. */
function settingsOf(configured, flags, host) {
    for (const allowed of flags.allowHost ?? []) {
        const problem = (0,_rules_launch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .allowHostProblem */ .j)(allowed);
        if (problem)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("--allow-host does not take that value", problem);
    }
    const base = { ..._verdict_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SETTINGS */ .a, ...configured };
    return {
        ...base,
        ceiling: flags.ceiling ?? base.ceiling,
        failSeverity: flags.failSeverity ?? base.failSeverity,
        escalateSchemaChanges: flags.escalateSchemaChanges ?? base.escalateSchemaChanges,
        strictAcceptances: flags.strictAcceptances ?? base.strictAcceptances,
        allowHosts: [...base.allowHosts, ...(flags.allowHost ?? [])],
        overrides: flags.override ? (0,_config_decisions_js__WEBPACK_IMPORTED_MODULE_1__/* .withOverrideFile */ .Po)(base.overrides, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, flags.override)) : base.overrides,
    };
}


/***/ }),

/***/ 14967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   M1: () => (/* binding */ sameness),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   nF: () => (/* binding */ approving)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76270);


/** Runs each rule. One that throws goes into `crashes`, and never stops the others. */
function applyRules(rules, input, settings, crashes) {
    return rules.flatMap((rule) => {
        try {
            return rule.check(input, settings).map((hit) => ({ rule, hit }));
        }
        catch (error) {
            crashes.push({ source: rule.id, error });
            return [];
        }
    });
}
/**
 * Equal for the same finding on the same text of the same tool, wherever a refactored schema puts it. It holds the
 * whole text, since a fingerprint could be made to collide.
 */
function sameness({ rule, hit }) {
    return JSON.stringify([rule.id, hit.tool ?? hit.path, hit.severity, hit.basis ?? hit.message]);
}
function fingerprintOf({ basis, message }) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(basis ?? message).slice(0, 12);
}
function findingOf({ rule, hit }, settings) {
    const { basis: _, standing, blocks = rule.blocks, severity: found = rule.severity, confidence = "observed", ...described } = hit;
    // `[rules]` weighs a guess, and not what was seen to happen.
    const severity = confidence === "confirmed" ? found : (settings.severities[rule.id] ?? found);
    const level = sarifLevelOf(rule, settings);
    return {
        rule: rule.id,
        category: rule.category,
        severity,
        confidence,
        status: standing ? "standing" : "new",
        blocking: !standing && (blocks ?? (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(severity, settings.failSeverity)),
        server: settings.server,
        ...described,
        fingerprint: fingerprintOf(hit),
        ...(level && { sarif_level: level }),
    };
}
function sarifLevelOf({ id, category }, { sarifLevels }) {
    const own = id === "chain-exfil" ? sarifLevels.chain : id === "bad-signature" ? sarifLevels.signature : undefined;
    return own ?? sarifLevels[category];
}
/** What would block asks for review instead, because approving it is the very thing being done. No baseline approves a confirmation. */
function approving(finding) {
    return finding.blocking && finding.confidence !== "confirmed"
        ? { ...finding, blocking: false, status: "approving" }
        : finding;
}


/***/ }),

/***/ 67822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ launchFindings)
/* harmony export */ });
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36904);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14967);


/** What the launch rules find, each on its line of the config. It needs none of the other rules. */
function launchFindings(declarations, settings, crashes) {
    return declarations.flatMap(({ facts, error, file, lineOf }) => {
        if (!facts)
            crashes.push({ source: "reading the launch", error });
        const hits = facts ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .applyRules */ .IU)(_rules_launch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCH_RULES */ .a, facts, settings, crashes) : [];
        return hits.map((each) => ({ ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)(each, settings), position: { file, line: lineOf(each.hit.path) } }));
    });
}


/***/ }),

/***/ 53896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const DEFAULT_SETTINGS = {
    ceiling: "R4",
    escalateSchemaChanges: false,
    keywords: [],
    failSeverity: "high",
    severities: {},
    sarifLevels: {},
    overrides: [],
    acceptances: [],
    strictAcceptances: false,
    allowHosts: [],
};


/***/ })

};
