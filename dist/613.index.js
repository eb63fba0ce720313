export const id = 613;
export const ids = [613];
export const modules = {

/***/ 3613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verify: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6981);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4031);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5949);




const WRONG_HASH = 1;
/** Checks that a manifest's hashes describe its content. */
function verify(file, host) {
    const { wrongHashes } = (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readManifest */ .WI)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file));
    if (wrongHashes.length === 0) {
        host.stdout.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeTerminal */ .en)(`${file}: every hash matches its content`)}\n`);
        return 0;
    }
    const remedy = "The file was edited after it was written. Restore it from git, or write it afresh with `placard baseline`.";
    host.stdout.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .renderProblem */ .y)({
        message: "these hashes do not match their content",
        place: file,
        quote: wrongHashes.join("\n"),
        remedy,
    }));
    return WRONG_HASH;
}


/***/ })

};
