"use strict";
exports.id = 1221;
exports.ids = [1221];
exports.modules = {

/***/ 11221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyAcceptances: () => (/* binding */ applyAcceptances)
/* harmony export */ });
/* harmony import */ var _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47147);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41336);
/* harmony import */ var _text_days_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98144);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37976);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14967);





const REVIEW_AFTER_DAYS = 90;
const NOTICE_DAYS = 14;
/** An accepted finding keeps its severity and its place in the score. It only stops blocking. */
function applyAcceptances(findings, unchecked, settings, today) {
    const settled = new Map();
    const stale = [];
    const reminders = [];
    for (const entry of settings.acceptances) {
        const candidates = findings.filter(({ rule, server }) => rule === entry.rule && (entry.server ?? server) === server);
        const here = candidates.filter(({ path }) => (entry.path ?? path) === path);
        const matches = here.filter(({ fingerprint }) => (entry.fingerprint ?? fingerprint) === fingerprint);
        const covered = matches.filter(({ confidence }) => confidence !== "confirmed" || entry.accepts_confirmed);
        const label = `The acceptance of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(entry.rule)} on line ${entry.line}`;
        const refusal = refusalOf(entry, today);
        if (!refusal && covered.length > 0) {
            const { reason, added, expires, accepts_confirmed } = entry;
            const acceptance = {
                reason,
                added,
                ...(expires && { expires }),
                ...(accepts_confirmed && { accepts_confirmed }),
            };
            for (const finding of covered)
                settled.set(finding, { ...finding, status: "accepted", blocking: false, acceptance });
            const reminder = reminderOf(entry, today);
            if (reminder)
                reminders.push(`${label} ${reminder}.`);
        }
        else if (refusal || here.length > 0 || !(entry.server ? unchecked.has(entry.server) : unchecked.size > 0)) {
            const message = `${label} ${refusal ?? mismatchOf(entry, candidates, here, matches)}`;
            stale.push({ line: entry.line, message });
            for (const finding of here)
                if (!settled.has(finding))
                    settled.set(finding, { ...finding, remedy: `${message}.` });
        }
    }
    const strict = settings.strictAcceptances ? _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .staleAcceptance */ .p.check(stale, settings) : [];
    return {
        settle: (finding) => settled.get(finding) ?? finding,
        stale: strict.map((hit) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingOf */ .hD)({ rule: _rules_coverage_stale_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .staleAcceptance */ .p, hit }, { ...settings, server: "" })),
        warnings: [...(settings.strictAcceptances ? [] : stale.map(({ message }) => `${message}.`)), ...reminders],
    };
}
/** Why an entry cannot apply to anything. */
function refusalOf({ rule, fingerprint, expires, accepts_confirmed }, today) {
    const category = _rules_index_js__WEBPACK_IMPORTED_MODULE_1__.RULES.find(({ id }) => id === rule)?.category;
    if (category === "prompt" || category === "incomplete")
        return `does nothing: \`${category}\` can never be accepted`;
    // Otherwise a branch could waive the base's `[signing]`.
    if (rule === "bad-signature")
        return "does nothing: sign the baseline instead";
    if (category === "injection" && !fingerprint)
        return "does nothing without the finding's `fingerprint`, which keeps it from covering later text";
    if (expires && expires < today)
        return `lapsed on ${expires}: renew it or fix the finding`;
    if (expires && accepts_confirmed && (0,_text_days_js__WEBPACK_IMPORTED_MODULE_4__/* .daysBetween */ .YM)(today, expires) > _text_days_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_CONFIRMED_DAYS */ .jU)
        return "does nothing until it is within a year of `expires`";
    return undefined;
}
function mismatchOf(entry, candidates, here, matches) {
    if (matches.length > 0)
        return "does not cover a confirmed finding without `accepts_confirmed`";
    if (here[0])
        return `lapsed because the text changed: its fingerprint is now ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(here[0].fingerprint)}`;
    const lastStep = (path = "") => path.slice(path.indexOf("]") + 1);
    const moved = candidates.find(({ path, fingerprint }) => fingerprint === entry.fingerprint || lastStep(path) === lastStep(entry.path));
    return moved
        ? `matches nothing; the finding has possibly moved to ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(moved.path)}`
        : "matches nothing, and can be removed";
}
function reminderOf({ added, expires }, today) {
    if (expires)
        return (0,_text_days_js__WEBPACK_IMPORTED_MODULE_4__/* .daysBetween */ .YM)(today, expires) <= NOTICE_DAYS ? `lapses on ${expires}` : undefined;
    const age = (0,_text_days_js__WEBPACK_IMPORTED_MODULE_4__/* .daysBetween */ .YM)(added, today);
    return age > REVIEW_AFTER_DAYS ? `is ${age} days old and has no \`expires\`: check that it still holds` : undefined;
}


/***/ })

};
;