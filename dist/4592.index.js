"use strict";
exports.id = 4592;
exports.ids = [4592];
exports.modules = {

/***/ 20460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   e: () => (/* binding */ distinctBy)
/* harmony export */ });
/** Groups keep the order of their first members, so a worst-first list gives worst-first groups. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** One item for each key: its last, in the place of its first. */
function distinctBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}


/***/ }),

/***/ 42179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   d5: () => (/* binding */ head),
/* harmony export */   vP: () => (/* binding */ figure)
/* harmony export */ });
/** With commas between the thousands. `toLocaleString` would load locale data, which costs more than a small run. */
function figure(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function plural(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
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


/***/ })

};
;