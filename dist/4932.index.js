export const id = 4932;
export const ids = [4932];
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

/***/ 34932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyReport: () => (/* binding */ verifyReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assess_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44925);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88399);
/* harmony import */ var _manifest_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96042);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5949);







const WRONG_HASH = 1;
/** Checks the hash of an assessment's report. Undefined when the file is something else. */
function verifyReport(file, host) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file);
    const report = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .OW)((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path), path, _manifest_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_REMEDY */ .v5);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(report) || !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(report.assessment) || report.manifest_version !== undefined)
        return undefined;
    if ((0,_assess_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(report)) {
        host.stdout.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeTerminal */ .en)(`${file}: the report matches its hash`)}\n`);
        return 0;
    }
    host.stdout.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .renderProblem */ .y)({
        message: "the report does not match its hash",
        place: file,
        remedy: "It was changed after it was written. Get the original, or assess again.",
    }));
    return WRONG_HASH;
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


/***/ })

};
