export const id = 83;
export const ids = [83];
export const modules = {

/***/ 5083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diff: () => (/* binding */ diff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3971);
/* harmony import */ var _verdict_judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1142);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9351);
/* harmony import */ var _verdict_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3896);






/** Compares two manifests or saved listings. */
function diff(oldFile, newFile, options, host) {
    const [before, after] = [(0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedSurface */ .rY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, oldFile)), (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedSurface */ .rY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, newFile))];
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(newFile).replace(/\.json$/i, "");
    const judgement = (0,_verdict_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S)(before, { ...after, gaps: [...before.gaps, ...after.gaps] }, {
        server: name,
        ceiling: options.ceiling ?? _verdict_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_SETTINGS */ .a.ceiling,
        escalateSchemaChanges: options.escalateSchemaChanges ?? false,
        failSeverity: options.failSeverity ?? _verdict_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_SETTINGS */ .a.failSeverity,
    });
    const repository = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(host.cwd, host.env);
    return (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_4__/* .reportOf */ .EI)({
        command: "diff",
        fail_on: options.failOn,
        servers: [(0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_4__/* .serverReportOf */ .n9)({ name, transport: "file" }, judgement)],
        findings: judgement.findings.map((finding) => {
            const { file, lines } = finding.category === "removal" || finding.rule === "baseline-edited" ? before : after;
            return { ...finding, file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), line: lines.ofPath(finding.path) };
        }),
        warnings: after.wrongHashes.length > 0
            ? [`${newFile} was edited after it was written. Its content is compared as it stands.`]
            : [],
        commands: {},
    });
}


/***/ })

};
