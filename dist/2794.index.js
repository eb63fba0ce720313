export const id = 2794;
export const ids = [2794];
export const modules = {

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
