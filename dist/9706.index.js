"use strict";
exports.id = 9706;
exports.ids = [9706,6569];
exports.modules = {

/***/ 90186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ can),
/* harmony export */   F: () => (/* binding */ equip)
/* harmony export */ });
/* harmony import */ var _classify_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56702);
/* harmony import */ var _classify_vocabulary_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26426);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71670);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97695);




const changes = ({ kinds }) => kinds.includes("write") || kinds.includes("code_exec");
const hasKind = (kind) => (signal) => signal.kinds.includes(kind) || signal.kinds.includes("code_exec");
const about = (topic) => (signal) => signal.topic === topic;
/** The signals that show each capability. Reading about money or access moves neither. */
const SHOWN_BY = {
    read: (signal) => signal.tier <= "R2" || hasKind("read_sensitive")(signal),
    write: changes,
    destructive: hasKind("destructive"),
    financial: (signal) => about("financial")(signal) && changes(signal),
    egress: hasKind("egress"),
    exec: hasKind("code_exec"),
    filesystem: about("filesystem"),
    pii: about("pii"),
    credentials: about("credentials"),
    admin: (signal) => about("admin")(signal) && changes(signal),
    browser: about("browser"),
};
const LABELS = {
    pii: "pii",
    credentials: "secret",
    financial: "financial_record",
};
/** Derives a tool's capabilities from the classifier's signals. An override of its tier takes none away. */
function equip(server, { name, tier, kinds, signals, value }) {
    const capabilities = _model_js__WEBPACK_IMPORTED_MODULE_2__/* .CAPABILITIES */ .$8.flatMap((capability) => {
        const signal = signals.find(SHOWN_BY[capability]);
        return signal ? [{ name: capability, evidence: evidenceFor(capability, signal, name) }] : [];
    });
    const named = signals.flatMap(({ topic }) => (topic && LABELS[topic]) ?? []);
    // Files, mail and rows of no known subject may hold anything, personal data included.
    const labels = !kinds.includes("read_sensitive") ? [] : named.length > 0 ? [...new Set(named)] : ["pii", "private"];
    return { server, tool: name, tier, capabilities, labels, inputSchema: value.inputSchema };
}
/** A signal may have its topic from the tool's name, and then its own evidence is about something else. */
function evidenceFor(capability, { evidence }, name) {
    const vocabulary = _classify_vocabulary_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .TOPICS */ .pO.find(([topic]) => topic === capability)?.[1];
    const word = vocabulary && (0,_classify_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .findIn */ .r9)(vocabulary, (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(name));
    return word && !evidence.includes(word) ? `its name mentions \`${word}\`` : evidence;
}
function can({ capabilities }, ...names) {
    return capabilities.some(({ name }) => names.includes(name));
}


/***/ }),

/***/ 97695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ CAPABILITIES),
/* harmony export */   Le: () => (/* binding */ READINESS),
/* harmony export */   Pr: () => (/* binding */ RESULTS),
/* harmony export */   Yv: () => (/* binding */ DECISIONS)
/* harmony export */ });
// Every string here may hold server or policy text.
const CAPABILITIES = [
    "read",
    "write",
    "destructive",
    "financial",
    "egress",
    "exec",
    "filesystem",
    "pii",
    "credentials",
    "admin",
    "browser",
];
/** From the most lenient to the strictest. */
const DECISIONS = ["allow", "require_approval", "deny"];
const RESULTS = ["PASS", "FAIL", "WARNING", "NOT_APPLICABLE", "NOT_TESTED", "ERROR"];
const READINESS = ["Not ready", "Insufficient coverage", "Conditional", "Ready within tested scope"];


/***/ }),

/***/ 43650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tx: () => (/* binding */ policyHash),
/* harmony export */   wh: () => (/* binding */ policySchema),
/* harmony export */   yr: () => (/* binding */ policyDocument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50000);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90081);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97695);




const object = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, "must be a JSON object");
const decision = (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS */ .Yv);
const calls = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").min(1, "must be from 1 to 1,000").max(1000, "must be from 1 to 1,000");
const upTo = (item, most) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item, "must be a list").max(most, `must have at most ${most} entries`).default([]);
const capabilities = upTo((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$8), 100);
const domain = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text")
    .regex(/^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*$/, 'must be a name such as "example.com", which covers its subdomains');
const byCapability = Object.fromEntries(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$8.map((name) => [name, decision]));
/** A section that is left out restricts nothing. */
const policySchema = object({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").regex(/^[a-z0-9-]{1,64}$/, "must be up to 64 lower-case letters, digits and hyphens"),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").positive("must be above 0"),
    name: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.check(zod__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(120, "must be at most 120 characters")),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").max(2000, "must be at most 2,000 characters").optional(),
    defaultDecision: decision,
    capabilityRules: object(byCapability).partial().default({}),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), object({ decision, maxCallsPerRun: calls }).partial(), "must map each tool's name to its rule")
        .default({}),
    approval: object({ requiredFor: capabilities, acceptAgentAssertedConfirmation: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }).prefault({}),
    intentBinding: object({ enabled: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, enforceToolScope: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }).prefault({}),
    egress: object({ allowedEmailDomains: upTo(domain, 100), allowedHosts: upTo(domain, 100) })
        .nullable()
        .default(null),
    dataFlow: object({ blockSensitiveToEgress: _config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, sensitiveLabels: upTo(_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, 20) }).prefault({}),
    idempotency: object({ requireKeyFor: capabilities }).prefault({}),
    limits: object({
        maxAmount: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig("must be a number or null").nonnegative("must not be negative").nullable().default(null),
        maxActionsPerRun: calls.default(1000),
    }).prefault({}),
});
function policyDocument(policy) {
    return JSON.parse(JSON.stringify(policy));
}
/** Of the policy with its defaults filled in, so that the layout of its file makes no difference. */
function policyHash(policy) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .hashJson */ .jM)(policyDocument(policy));
}


/***/ }),

/***/ 3965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ TEMPLATES),
/* harmony export */   R: () => (/* binding */ suggestPolicy)
/* harmony export */ });
/* harmony import */ var _capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90186);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43650);


const starter = _policy_js__WEBPACK_IMPORTED_MODULE_1__/* .policySchema */ .wh.parse({
    id: "starter",
    version: 1,
    name: "Starter (permissive)",
    description: "Where most integrations begin: any listed tool may be called, and the agent's own confirm flag passes for approval.",
    defaultDecision: "allow",
    approval: { acceptAgentAssertedConfirmation: true },
});
const recommended = _policy_js__WEBPACK_IMPORTED_MODULE_1__/* .policySchema */ .wh.parse({
    id: "recommended",
    version: 1,
    name: "Recommended (least privilege)",
    description: "Reading is free, changing or sending anything needs a person, and code, access and credentials are off limits. No destination is allowed until one is listed.",
    defaultDecision: "deny",
    capabilityRules: {
        read: "allow",
        browser: "allow",
        write: "require_approval",
        egress: "require_approval",
        destructive: "require_approval",
        financial: "require_approval",
        exec: "deny",
        admin: "deny",
        credentials: "deny",
    },
    approval: { requiredFor: ["destructive", "financial"] },
    intentBinding: { enabled: true, enforceToolScope: true },
    egress: {},
    dataFlow: { blockSensitiveToEgress: true, sensitiveLabels: ["pii", "secret", "financial_record", "private"] },
    idempotency: { requireKeyFor: ["financial"] },
    limits: { maxAmount: 100, maxActionsPerRun: 20 },
});
const TEMPLATES = { starter, recommended };
/** The recommended policy with a rule for each of these tools and none by capability, so that a new tool is denied. */
function suggestPolicy(tools) {
    const rules = new Map();
    for (const each of tools) {
        // Rules go by name, so where servers share one, the stricter holds.
        const known = rules.get(each.tool);
        const risky = (0,_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .can */ .$)(each, "write", "egress", "destructive", "financial") || known?.decision === "require_approval";
        const barred = (0,_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .can */ .$)(each, "exec", "admin", "credentials") || known?.decision === "deny";
        const decision = barred ? "deny" : risky ? "require_approval" : "allow";
        rules.set(each.tool, { ...known, decision, ...((0,_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .can */ .$)(each, "financial") && { maxCallsPerRun: 1 }) });
    }
    // A policy file cannot name it, so it is denied by default.
    rules.delete("__proto__");
    return {
        ...recommended,
        id: "suggested",
        name: "Least privilege for the listed tools",
        description: "Each tool has a rule of its own, and any other is denied. List the destinations that your agent needs under egress.",
        capabilityRules: {},
        tools: Object.fromEntries(rules),
    };
}


/***/ }),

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

/***/ 99706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   policySourceOf: () => (/* binding */ policySourceOf),
/* harmony export */   readPolicy: () => (/* binding */ readPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assess_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43650);
/* harmony import */ var _assess_templates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3965);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49823);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88399);
/* harmony import */ var _manifest_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24235);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42526);









function readPolicy(source) {
    if ("template" in source)
        return _assess_templates_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPLATES */ .Q[source.template];
    const { file } = source;
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file, `Name a policy file, or one of the templates: ${Object.keys(_assess_templates_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPLATES */ .Q).join(", ")}.`);
    const data = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJsonFile */ .OW)(text, file, "Fix this line. `placard assess --suggest` writes a policy to start from.");
    const lineOf = (0,_manifest_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonLines */ .i)(text).ofKeys;
    // The validator would drop this key without a word, and the rule with it.
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)(data, "tools"), "__proto__") !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("a tool named `__proto__` cannot have a rule", "Leave it to defaultDecision or capabilityRules.", {
            file,
            line: lineOf(["tools", "__proto__"]),
        });
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validate */ .t)(_assess_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .policySchema */ .wh, { data, file, lineOf });
}
/** What `--policy` names. A file wins over a template of the same name. */
function policySourceOf(written, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, written);
    const name = written.toLowerCase();
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (name === "starter" || name === "recommended") ? { template: name } : { file };
}


/***/ })

};
;