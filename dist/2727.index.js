"use strict";
exports.id = 2727;
exports.ids = [2727,1221];
exports.modules = {

/***/ 56702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ endsIn),
/* harmony export */   e4: () => (/* binding */ formIn),
/* harmony export */   r9: () => (/* binding */ findIn)
/* harmony export */ });
const pairStarts = new WeakMap();
/** The words that start one of the vocabulary's pairs. */
function pairStartsOf(vocabulary) {
    const known = pairStarts.get(vocabulary) ?? new Set([...vocabulary].join(" ").match(/(?<![^ ])[^ _]+(?=_)/g));
    pairStarts.set(vocabulary, known);
    return known;
}
/** The form of `word` that the vocabulary holds: itself, or itself without a plural or third-person ending. */
function formIn(vocabulary, word) {
    if (word === undefined || vocabulary.has(word))
        return word;
    if (!word.endsWith("s"))
        return undefined;
    if (vocabulary.has(word.slice(0, -1)))
        return word.slice(0, -1);
    if (!word.endsWith("es"))
        return undefined;
    const stem = word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.replace(/(?<=[sxzo]|ch|sh)es$/, "");
    return vocabulary.has(stem) ? stem : undefined;
}
/** The first word that the vocabulary holds, or the first two that it holds as `api_key`. */
function findIn(vocabulary, words) {
    const starts = pairStartsOf(vocabulary);
    let previous = "";
    for (let at = 0; at < words.length; at++) {
        const word = words[at];
        if (formIn(vocabulary, word))
            return word;
        if (starts.has(previous) && formIn(vocabulary, `${previous}_${word}`))
            return `${previous} ${word}`;
        previous = word;
    }
    return undefined;
}
/** The last word or two, when the vocabulary holds them. A `payment link` is a link, not a payment. */
function endsIn(vocabulary, words) {
    const before = words.at(-2);
    const last = words.at(-1);
    if (before && pairStartsOf(vocabulary).has(before) && formIn(vocabulary, `${before}_${last}`))
        return `${before} ${last}`;
    return formIn(vocabulary, last) && last;
}


/***/ }),

/***/ 26426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ STATIC),
/* harmony export */   Eo: () => (/* binding */ COMMUNITIES),
/* harmony export */   Uj: () => (/* binding */ PRIVATE),
/* harmony export */   VB: () => (/* binding */ MOSTLY_PUBLIC),
/* harmony export */   XX: () => (/* binding */ DEMONSTRATIONS),
/* harmony export */   jz: () => (/* binding */ FOREIGN_PUBLIC),
/* harmony export */   pO: () => (/* binding */ TOPICS),
/* harmony export */   pQ: () => (/* binding */ TRAVEL),
/* harmony export */   q: () => (/* binding */ PUBLIC),
/* harmony export */   yl: () => (/* binding */ OWNED)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);

/** The server's own fixed information, and what it can work out alone. Matched at the end of a name. */
const STATIC = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`time date datetime timezone time_zone current_timestamp sum instruction help ping uuid
  server_info server_version capability usage_stat allowed_directory supported_language supported_format
  supported_network supported_chain color random_number thinking sequentialthinking calculator`);
/** How a description says that a tool returns something fixed or made up. */
const DEMONSTRATIONS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("demonstrate logo echo arithmetic mathematical");
/** Subjects that are open to anyone, whatever else the name holds. */
const PUBLIC = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`public web_search search_web internet documentation weather forecast geocode geocoding
  geo elevation direction distance wikipedia arxiv pubmed paper preprint scholar patent news headline recipe trending
  airport flight hotel restaurant movie lyric dictionary exchange_rate stock_price market_data ticker ohlcv candle
  orderbook order_book gas_price block_number cve npm pypi crate maven whois holiday poi air_quality earthquake
  best_practice tutorial api_reference search_doc doc_search library_doc library_id
  clinical_trial image_search video_search local_search search_engine`);
/** Subjects that are open to anyone unless something private is named beside them. */
const MOSTLY_PUBLIC = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`web doc docs guide guideline example library package registry component icon
  font theme demo snippet sdk framework knowledge_source search_knowledge official article
  top_story best_story new_story map place route
  nearby coordinate city country station train transit traffic park price pricing market stock coin
  cryptocurrency currency blockchain evm ethereum solana bitcoin chain block_hash ens gene protein
  drug compound chemical trial citation
  author book album artist song game anime pokemon sport league player meal food nutrition joke video transcript
  caption subreddit reddit youtube hacker listing museum artwork law regulation vulnerability ip dns whois ui
  translation research faq specification curated`);
/** Subjects that belong to someone. */
const PRIVATE = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`my me mine your own private internal account user profile customer contact employee lead
  member team organization org workspace tenant project repo repository branch commit issue ticket task todo board
  sprint pull_request merge_request pipeline build deployment cluster pod namespace container instance bucket file
  folder directory drive document spreadsheet sheet note memory mail email inbox message chat thread channel
  conversation calendar event meeting database db table row record collection schema log trace metric dashboard
  incident invoice payment order transaction subscription wallet balance portfolio position secret credential
  password env environment config setting session cookie clipboard screen screenshot browser device vault playlist
  saved history wiki attachment selection canvas design node local_file codebase deal opportunity patient
  workbook worksheet excel presigned signed download upload login subscriber campaign iteration epic backlog
  milestone roadmap guild payroll candidate`);
/** Words that make even a public subject someone's own. */
const OWNED = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`my mine private internal account secret credential password token env inbox saved
  booking reservation workspace public_id public_key public_ip`);
const COMMUNITIES = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("channel member guild role");
/** What cannot be worked out without public maps. */
const TRAVEL = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("travel reachable route road driving traffic");
/** Public subjects in scripts that put no spaces between words. */
const FOREIGN_PUBLIC = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`天气 天氣 天気 날씨 地图 地圖 路线 路径规划 经纬度 坐标 所在位置 地理 新闻 ニュース 뉴스 菜谱 食谱
  车站 火车 余票 列车 航班 股票 行情 汇率 热榜 热搜 百科 论文 网页搜索 联网 组件 城市`);
const TOPICS = [
    [
        "credentials",
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("secret credential password api_key access_token private_key ssh_key env environment_variable cookie"),
    ],
    [
        "financial",
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("payment invoice refund payout bank billing payroll wallet balance credit_note ledger profit expense"),
    ],
    ["admin", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("permission role acl privilege iam admin firewall")],
    ["browser", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("browser tab dom webpage navigate click hover")],
    ["filesystem", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("file directory filesystem")],
    ["pii", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("contact customer employee patient person people user profile mail email lead attendee")],
];


/***/ }),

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