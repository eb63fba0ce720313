"use strict";
exports.id = 3633;
exports.ids = [3633];
exports.modules = {

/***/ 13633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitTree: () => (/* binding */ gitTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);


const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** The files of `ref` in the local repository. Undefined when git does not have that commit, as in a shallow clone. */
async function gitTree(repository, ref, host) {
    const { env, signal } = host;
    const git = async (args, input = "") => {
        const options = { cwd: repository, env, signal, encoding: "buffer", maxBuffer: MAX_FILE_BYTES };
        const running = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", ["--literal-pathspecs", ...args], options);
        // A git that has already left gives its reason through its status.
        running.child.stdin?.on("error", () => undefined).end(input);
        return (await running).stdout;
    };
    const commitsFrom = (args) => git(args).then((output) => output.toString().match(/\w+/g) ?? [], () => {
        signal.throwIfAborted();
        return [];
    });
    const [commit] = await commitsFrom(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
    if (!commit)
        return undefined;
    /** Follows links as the working tree does. */
    const objectAt = async (path) => {
        // Asked first, because `cat-file` does not tell a file that is absent from one that cannot be read.
        const entry = (await git(["ls-tree", "-z", "--full-tree", commit, "--", path])).toString();
        const [, file] = /^100\d+ blob (\w+)\t/.exec(entry) ?? [];
        if (file)
            return { id: file, type: "blob" };
        const linked = await git(["cat-file", "--batch-check", "--follow-symlinks"], `${commit}:${path}\n`);
        const [, id, type] = /^(\w+) (blob|tree) \d+\n$/.exec(linked.toString()) ?? [];
        return { id, type };
    };
    return {
        async read(path) {
            const { id, type } = await objectAt(path);
            return id && type === "blob" ? git(["cat-file", "blob", id]) : undefined;
        },
        has: async (path) => (await objectAt(path)).id !== undefined,
        async mergeBase() {
            // With several, git merges against a blend of them, and any one alone could hide a change.
            const [only, another] = await commitsFrom(["merge-base", "--all", commit, "HEAD"]);
            return only && !another && only !== commit ? gitTree(repository, only, host) : undefined;
        },
    };
}


/***/ })

};
;