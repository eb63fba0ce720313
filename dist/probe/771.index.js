"use strict";
exports.id = 771;
exports.ids = [771];
exports.modules = {

/***/ 91771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOsvRecord: () => (/* binding */ readOsvRecord)
/* harmony export */ });
/* harmony import */ var _pandatix_js_cvss__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40716);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97268);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46807);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41300);




/** The rating that the record's own database gives, or else the worst of its CVSS vectors. */
function readOsvRecord(record) {
    const parts = [record, ...(0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(record, "affected"))];
    const stated = parts.map((part) => (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(part, "database_specific"), "severity")));
    const scored = parts.flatMap((part) => (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(part, "severity"))).map((each) => ratingOf((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(each, "score")));
    const worstOf = (ratings) => _model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.find((severity) => ratings.some((each) => each?.toLowerCase().replace("moderate", "medium") === severity));
    return {
        aliases: (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(record, "aliases")).flatMap((alias) => (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(alias) ?? []),
        severity: worstOf(stated) ?? worstOf(scored),
        summary: (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(record, "summary")),
        withdrawn: Boolean((0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(record, "withdrawn")),
    };
}
/** Version 2 of CVSS has no critical rating, and is left unrated. */
function ratingOf(score) {
    const vector = String(score);
    const Version3 = vector.startsWith("CVSS:3.0/") ? _pandatix_js_cvss__WEBPACK_IMPORTED_MODULE_0__/* .CVSS30 */ .Z4 : _pandatix_js_cvss__WEBPACK_IMPORTED_MODULE_0__/* .CVSS31 */ .gE;
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(() => _pandatix_js_cvss__WEBPACK_IMPORTED_MODULE_0__/* .CVSS40 */ .AW.Rating(vector.startsWith("CVSS:4.") ? new _pandatix_js_cvss__WEBPACK_IMPORTED_MODULE_0__/* .CVSS40 */ .AW(vector).Score() : new Version3(vector).BaseScore()));
}


/***/ })

};
;