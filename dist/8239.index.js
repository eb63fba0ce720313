export const id = 8239;
export const ids = [8239,2794];
export const modules = {

/***/ 44925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ sealed),
/* harmony export */   k: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27105);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88399);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32794);




function hashOf(report) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)({ ...report, assessment: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)(report.assessment), "report_hash") });
}
/** Gives an assessment the hash of its report, as that report reads once it is saved as JSON. */
function sealed(report) {
    const { assessment } = report;
    return assessment
        ? { ...report, assessment: { ...assessment, report_hash: hashOf((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .asObject */ .eB)((0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)((0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.renderJson)(report), 512))) } }
        : report;
}
function isIntact(report) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(report.assessment, "report_hash") === hashOf(report);
}


/***/ }),

/***/ 4609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ conclude)
/* harmony export */ });
/* harmony import */ var _assess_seal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44925);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60188);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99351);



/** Makes the report of a run. Findings about no server stand in `file`. */
function conclude(verdict, file, heading) {
    return (0,_assess_seal_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .J)((0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportOf */ .E)({
        ...heading,
        servers: verdict.servers.map(({ about, outcome, rating, analysis }) => ({
            ...about,
            outcome,
            ...rating,
            tools: analysis?.subject.tools.map(_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_1__/* .toolReportOf */ .oP) ?? [],
        })),
        findings: [
            ...verdict.servers.flatMap(({ findings, place }) => findings.map(({ position, ...finding }) => ({ ...finding, ...(position ?? place(finding)) }))),
            ...verdict.findings.map(({ position, ...finding }) => ({
                ...finding,
                file,
                line: finding.line ?? 1,
                ...position,
            })),
        ],
        warnings: verdict.warnings,
        assessment: verdict.assessment,
    }, verdict.today));
}


/***/ }),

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
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4609);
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
    const verdict = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRun */ .Z)([subject], {}, (0,_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f)({ overrides: after.overrides }, options, host), host.now);
    if (after.wrongHashes.length > 0)
        verdict.warnings.push(`${newFile} was edited after it was written. Its content is compared as it stands.`);
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_4__/* .conclude */ .E)(verdict, (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, after.file), {
        command: "diff",
        fail_on: options.failOn,
        commands: {},
    });
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printableJson: () => (/* binding */ printableJson),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

function renderJson(report) {
    return printableJson(report);
}
/** Parses back to `value`, yet holds nothing invisible and nothing that the Actions runner would obey. */
function printableJson(value) {
    return `${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeInvisible */ .ts)(JSON.stringify(value, null, 2)).replaceAll("##[", "##\\u005b")}\n`;
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
