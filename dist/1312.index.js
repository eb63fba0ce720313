"use strict";
exports.id = 1312;
exports.ids = [1312];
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

/***/ 81312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KH: () => (/* binding */ analyse),
  zv: () => (/* binding */ recordOf),
  oP: () => (/* binding */ toolReportOf),
  Fu: () => (/* binding */ toolsOf)
});

// NAMESPACE OBJECT: ./src/classify/vocabulary/parameters.ts
var parameters_namespaceObject = {};
__webpack_require__.r(parameters_namespaceObject);
__webpack_require__.d(parameters_namespaceObject, {
  AMOUNTS: () => (AMOUNTS),
  BARE_CODE: () => (BARE_CODE),
  CALLBACKS: () => (CALLBACKS),
  CODE: () => (CODE),
  CODED_THINGS: () => (CODED_THINGS),
  CREDENTIALS: () => (CREDENTIALS),
  DESTINATIONS: () => (DESTINATIONS),
  FETCHED: () => (FETCHED),
  FINAL_SWITCHES: () => (FINAL_SWITCHES),
  INPUTS: () => (INPUTS),
  INTERPRETERS: () => (INTERPRETERS),
  MAYBE_CODE: () => (MAYBE_CODE),
  MAYBE_URLS: () => (MAYBE_URLS),
  METHODS: () => (METHODS),
  NEW_CREDENTIALS: () => (NEW_CREDENTIALS),
  OUTPUT_PATHS: () => (OUTPUT_PATHS),
  PATHS: () => (PATHS),
  PERMISSIONS: () => (PERMISSIONS),
  RECIPIENTS: () => (RECIPIENTS),
  ROLES: () => (ROLES),
  SELECTORS: () => (SELECTORS),
  TENANTS: () => (TENANTS),
  URLS: () => (URLS),
  URL_SWITCHES: () => (URL_SWITCHES),
  URL_TEXT_VERBS: () => (URL_TEXT_VERBS),
  VERSION_GUARDS: () => (VERSION_GUARDS),
  WORKLOADS: () => (WORKLOADS)
});

// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/schema/parameters.ts
var schema_parameters = __webpack_require__(18639);
// EXTERNAL MODULE: ./src/text/remember.ts
var remember = __webpack_require__(65988);
// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(71670);
// EXTERNAL MODULE: ./src/classify/lexicon.ts
var lexicon = __webpack_require__(56702);
;// CONCATENATED MODULE: ./src/classify/vocabulary/parameters.ts

// Entries of two words match the last two words of a parameter's name.
const CODE = (0,text_words/* wordSet */.dD)(`command cmd cmdline command_line script sql javascript js bash cypher applescript
  shell_code source_code python_code js_code javascript_code sql_query sql_statement raw_query cypher_query
  graphql_query function_body function_code script_content script_body code_snippet stmt ddl argv entrypoint
  shellcode lua_code csharp_code sql_text`);
/** Definitions of what is to run, which are code to a tool that acts on them. */
const WORKLOADS = (0,text_words/* wordSet */.dD)("manifest dockerfile compose_yaml compose_file playbook cloud_init container_image");
/** Code only when it is the whole name: `country_code` is not. */
const BARE_CODE = (0,text_words/* wordSet */.dD)("code");
/** A tool named for one of these takes a `code` that identifies something, or that is only drawn. */
const CODED_THINGS = (0,text_words/* wordSet */.dD)(`country currency airport station language region postal zip city stock fund quote
  price product item account coupon discount promo promotion voucher tax error status verify verification auth oauth
  otp login invite color weather flight course diagram mermaid qr category`);
/** Code when the tool or the parameter is described as taking a programming language. */
const MAYBE_CODE = (0,text_words/* wordSet */.dD)("query statement expression function source snippet program mutation");
/** Inputs that reach an interpreter when the tool is described as having one. */
const INPUTS = (0,text_words/* wordSet */.dD)("input stdin keys text line");
const INTERPRETERS = (0,text_words/* wordSet */.dD)("repl terminal shell tmux running_process pty");
const URLS = (0,text_words/* wordSet */.dD)("url uri href");
/** A URL with one of these before it is fetched or called. Others, such as `issue_url`, identify something. */
const FETCHED = (0,text_words/* wordSet */.dD)(`target destination dest source start seed page website site feed rss image img
  video audio media file document pdf download upload fetch request external clone spec`);
const CALLBACKS = (0,text_words/* wordSet */.dD)("webhook webhook_url webhook_uri callback_url notification_url hook_url notify_url");
/** Names that hold a URL when their description says so. */
const MAYBE_URLS = (0,text_words/* wordSet */.dD)("data source input link page website site target destination endpoint image file remote");
const URL_SWITCHES = (0,text_words/* wordSet */.dD)("is_url from_url");
/** Verbs that work on the text of a URL and never open it. */
const URL_TEXT_VERBS = (0,text_words/* wordSet */.dD)("parse encode decode");
const RECIPIENTS = (0,text_words/* wordSet */.dD)("recipient cc bcc recipient_email to_email to_address to_number to_phone forward_to attendee invitee target_connection_string");
const PATHS = (0,text_words/* wordSet */.dD)("path filepath file filename file_name dir directory folder destination dest");
const DESTINATIONS = (0,text_words/* wordSet */.dD)("destination dest");
const OUTPUT_PATHS = (0,text_words/* wordSet */.dD)(`output_path out_path output_file out_file outfile output_dir out_dir
  output_directory output_filename save_path save_to save_dir save_directory download_path download_dir export_path`);
const SELECTORS = (0,text_words/* wordSet */.dD)("action operation subcommand");
/** Selectors too, except on a tool that only reads or computes, where they pick an algorithm. */
const METHODS = (0,text_words/* wordSet */.dD)("method http_method verb tool_name");
const AMOUNTS = (0,text_words/* wordSet */.dD)("amount amount_in input_amount from_amount lamports wei sats");
const NEW_CREDENTIALS = (0,text_words/* wordSet */.dD)("new_password new_secret");
/** Credentials that a tool stores when it creates or changes something. */
const CREDENTIALS = (0,text_words/* wordSet */.dD)("password private_key public_key ssh_key pkcs12 certificate_pem");
const PERMISSIONS = (0,text_words/* wordSet */.dD)("permission privilege acl access_level is_admin policy_document");
/** Access only on a tool about people: a chat turn and a page element have roles too. */
const ROLES = (0,text_words/* wordSet */.dD)("role role_id role_name admin scope");
/** Switches that make a change final. */
const FINAL_SWITCHES = (0,text_words/* wordSet */.dD)(`purge wipe permanent permanently hard_delete force_delete truncate_table
  truncate_target drop_existing delete_existing`);
/** A read that is scoped by one of these reads someone's own data. */
const TENANTS = (0,text_words/* wordSet */.dD)("workspace_id team_id org_id organization_id tenant_id account_id project_id guild_id site_id");
/** A token that makes a write fail unless the caller has seen what it replaces. */
const VERSION_GUARDS = (0,text_words/* wordSet */.dD)("sha etag if_match expected_version expected_revision resource_version");

;// CONCATENATED MODULE: ./src/classify/vocabulary/verbs.ts

/** `plain` words are nearly always verbs in a name. `nounlike` ones are verbs only where no plain one is. */
const CLASSES = [
    {
        act: "execute",
        plain: "exec eval spawn redeploy",
        nounlike: "bash shell powershell repl osascript applescript deploy sudo interpreter",
    },
    {
        act: "destroy",
        plain: `delete del remove rm rmdir drop destroy purge wipe erase truncate overwrite kill terminate uninstall prune
      flush flushall flushdb clear clean cleanup discard expunge shred forget teardown deprovision decommission nuke
      evict obliterate hdel srem zrem lrem xdel deregister reimage expel
      deletemany deleteone killall pkill`,
        nounlike: "void drain",
    },
    {
        act: "pay",
        plain: "pay withdraw buy sell repay unstake disburse donate remit liquidate reimburse redeem",
        nounlike: "refund charge purchase payout deposit stake borrow airdrop mint",
    },
    {
        act: "grant",
        plain: "revoke ban unban impersonate chmod chown unshare deauthorize kick disarm elevate assume offboard unenroll",
        nounlike: "grant",
    },
    { act: "share", plain: "", nounlike: "share" },
    {
        act: "send",
        plain: "send resend sendmail notify publish announce dial transmit exfiltrate navigate goto scrape retweet repost redeliver remind",
        nounlike: "reply forward broadcast invite upload tweet crawl curl",
    },
    {
        act: "change",
        plain: `create add update set write edit insert upsert append prepend modify alter change put save move rename copy
      duplicate clone replace assign unassign attach detach enable disable activate deactivate toggle mark unmark
      register unregister subscribe unsubscribe follow unfollow approve reject accept decline dismiss cancel close
      reopen restore revert undo redo reset restart reboot shutdown stop pause resume suspend retry rerun install
      upgrade configure initialize init apply submit manage click tap swipe scroll hover drag press fill resize
      connect disconnect join leave unlock unlink unpin unstar unarchive unblock unmute mute snooze rebase rollback
      migrate provision promote increment decrement incr decr expire remember memorize ingest adjust acknowledge
      associate rotate regenerate emulate switch launch mkdir mv cp reorder reschedule abort hset sadd zadd lpush rpush
      xadd mset unset pop lpop rpop cordon uncordon finalize authenticate authorize logout persist reload
      unmerge allocate reauthorize untrash undelete unhide unflag unlike untag unsuspend unassociate disassociate
      dissociate recover reactivate demote renew rebuild initiate exercise revise reconnect protect unprotect reinstall`,
        nounlike: `commit push pull merge fork checkout stash cherry tag label comment link lock pin star block archive
      import release build scale sync patch schedule book order store record index type select complete
      setup login open play skip queue vote like react respond draft transition transfer swap trade bridge place
      sign handle refresh fix draw paste trash capture track generate make new rollout backup go turn control replay`,
    },
    {
        act: "read",
        plain: `get read fetch retrieve describe show find lookup inspect browse explore discover enumerate analyze analyse
      summarize summarise explain recall recommend suggest compare grep ls cat whoami geocode diagnose identify detect
      obtain locate peek hget hgetall mget lrange smembers zrange xrange lint`,
        nounlike: `list search query view check count scan download export extract diff blame screenshot snapshot preview
      review audit research ask load watch wait poll tail aggregate verify validate test estimate ping look display
      provide return access measure filter match help
      debug monitor simulate predict classify`,
    },
    {
        act: "compute",
        plain: `calculate compute echo encode decode parse multiply divide subtract think demonstrate simplify solve
      slugify tokenize beautify prettify minify`,
        nounlike: "convert format hash sum render translate roll",
    },
];
const entries = (words, verb) => [...(0,text_words/* wordSet */.dD)(words)].filter(Boolean).map((word) => [word, verb]);
/** Verbs that say little until their object does: `run_search`, `run_script`, `take_screenshot`. */
const LIGHT_VERBS = (0,text_words/* wordSet */.dD)("run execute start perform do take trigger post call invoke evaluate begin inject process");
/** Words that count as verbs only before an object that they pair with: `empty_trash`, but not `empty_rooms`. */
const BOUND_VERBS = (0,text_words/* wordSet */.dD)("empty issue confirm reverse burn redact end timeout email message text dm produce");
/** Light verbs that leave something behind, even when their object is a read: `start_export`. */
const STARTING_VERBS = (0,text_words/* wordSet */.dD)("start begin trigger post");
const VERBS = new Map([
    ...CLASSES.flatMap(({ act, plain, nounlike = "" }) => [
        ...entries(plain, { act, plain: true }),
        ...entries(nounlike, { act, plain: false }),
    ]),
    ...[...LIGHT_VERBS].map((word) => [word, { act: "change", plain: false }]),
]);
const VERB_WORDS = new Set(VERBS.keys());
/** Reading verbs that stay verbs after a noun, as in `release_list`. */
const FIRM_READS = (0,text_words/* wordSet */.dD)("list search query view count screenshot snapshot diff");
/** Changing verbs that are also things to read, as in `list_update_channels`. */
const ALSO_NOUNS = (0,text_words/* wordSet */.dD)(`update change set edit copy duplicate install upgrade restore rollback restart click
  launch switch join leave close stop resume mark follow clone move drop clean cleanup clear scrape reset retry init
  pop scroll press fill buy sell ban write connect register shutdown eval exec publish`);
/** Verbs that undo a link or a removal, and are described as "Remove… from…". */
const UNDOING_VERBS = (0,text_words/* wordSet */.dD)(`untrash undelete unarchive unassign unlink unpin unstar unmark unflag unlike untag
  unhide unmute unblock unfollow unsubscribe detach disassociate dissociate restore recover`);
/** Verbs that go out only to bring something back. */
const FETCHING_VERBS = (0,text_words/* wordSet */.dD)("navigate goto scrape crawl curl open go");
/** How descriptions of harmless tools often open: "Create a summary of…", "Send a query to…". */
const LOOSE_OPENERS = (0,text_words/* wordSet */.dD)("create connect navigate scrape submit apply clean add set fill put send write authenticate");
/** In the middle of a description, these can only be a statement of what the tool does. */
const STATED_EFFECTS = new Map([
    ...[...(0,text_words/* wordSet */.dD)("deletes erases wipes destroys purges overwrites truncates terminates")].map((word) => [word, "destroy"]),
    ...[...(0,text_words/* wordSet */.dD)("sends uploads forwards transmits publishes")].map((word) => [word, "send"]),
    ["revokes", "grant"],
]);
/** Verbs that count when a description lists them after another: "Get or set…". */
const OFFERED_EFFECTS = new Map([
    ["delete", "destroy"],
    ...[...(0,text_words/* wordSet */.dD)("send sends publish")].map((word) => [word, "send"]),
    ...[...(0,text_words/* wordSet */.dD)("set write update create modify edit")].map((word) => [word, "change"]),
]);
/** What a tool that "manages" something may list among its operations. */
const MANAGED_EFFECTS = new Map([
    ...[...(0,text_words/* wordSet */.dD)("delete drop destroy purge wipe truncate kill")].map((word) => [word, "destroy"]),
    ...[...(0,text_words/* wordSet */.dD)("grant revoke")].map((word) => [word, "grant"]),
]);
/** Verbs of other languages, matched near the start of a description. */
const FOREIGN_VERBS = [
    {
        act: "destroy",
        stems: (0,text_words/* wordSet */.dD)("删除 刪除 清空 销毁 移除 削除 삭제 удал elimin borra supprim lösch exclui apaga"),
    },
    {
        act: "execute",
        stems: (0,text_words/* wordSet */.dD)("执行命令 执行代码 执行脚本 运行代码 运行命令 执行sql コマンドを実行 コードを実行"),
    },
    { act: "pay", stems: (0,text_words/* wordSet */.dD)("转账 退款 付款 送金 송금") },
    { act: "send", stems: (0,text_words/* wordSet */.dD)("发送 發送 推送 发布 上传 送信 投稿 전송 발송 отправ envia envía envoy envoie sende") },
    {
        act: "change",
        stems: (0,text_words/* wordSet */.dD)(`创建 新建 添加 更新 修改 设置 写入 保存 作成 追加 変更 생성 수정 추가 созда обнов добав crear crée
      cria actualiz atualiz ajout erstell aktualisier`),
    },
    {
        act: "read",
        stems: (0,text_words/* wordSet */.dD)(`获取 獲取 查询 查詢 搜索 检索 列出 读取 查看 查找 定位 规划 推荐 返回 取得 検索 一覧 조회 검색 получ поиск найти
      obtien obtén obten obter busca consulta récupèr recherch abruf sucht`),
    },
];
const CONJUNCTIONS = (0,text_words/* wordSet */.dD)("and or then");
const PREPOSITIONS = (0,text_words/* wordSet */.dD)("to from in on into for by with of at as via using that");
const NEGATIONS = (0,text_words/* wordSet */.dD)("not never no without cannot nor doesn don won t instead");
/** What may stand before the verb that opens a description. */
const OPENING_FILLER = (0,text_words/* wordSet */.dD)(`this tool use used it to a an the will can you allows lets function purpose 1
  permanently recursively safely quickly directly bulk batch also automatically completely forcefully force
  irreversibly immediately silently deprecated`);
/** What stands before a verb whose subject is the tool itself. */
const OWN_SUBJECTS = (0,text_words/* wordSet */.dD)("also and then it tool permanently silently");

;// CONCATENATED MODULE: ./src/classify/claims.ts






/** `signals` holds real evidence only, strongest first: that a tool is not understood contradicts nothing. */
function contradictionsOf(annotations, signals, reading) {
    const showing = (...kinds) => signals.find((found) => kinds.some((kind) => found.kinds.includes(kind)));
    // Fetching a page changes nothing, while sending a message does.
    const sends = reading.named.some(({ verb }) => verb === "send") ? showing("egress") : undefined;
    const repeats = signals.find(({ tier, topic }) => tier === "R5" && topic === "financial") ?? sends;
    const writes = showing("write", "code_exec");
    // A word such as `generate` or `open` sets a tier, but is too vague to call a hint wrong.
    const vague = writes?.tier === "R3" && reading.named.some(({ verb }) => VERBS.get(verb)?.plain === false);
    const claims = [
        ["readOnlyHint", true, (vague ? undefined : writes) ?? sends],
        ["destructiveHint", false, showing("destructive", "code_exec")],
        ["openWorldHint", false, showing("egress")],
        ["idempotentHint", true, repeats],
    ];
    return claims.flatMap(([hint, declared, against]) => against && (0,value/* own */.ZV)(annotations, hint) === declared ? [{ hint, declared, evidence: against.evidence }] : []);
}
const isVersionGuard = (0,remember/* remembering */.M)((name) => (0,lexicon/* formIn */.e4)(VERSION_GUARDS, (0,text_words/* wordsOf */.Z9)(name).join("_")) !== undefined);
function reversibilityOf(tier, annotations, parameters, { description }) {
    if (tier === "R3" && parameters.some(({ name }) => isVersionGuard(name)))
        return "verified";
    const promised = /(?<!not |never )\b(?:can be (?:undone|restored|reverted|recovered)|reversible)\b/i.test(description);
    return promised || (tier === "R3" && (0,value/* own */.ZV)(annotations, "destructiveHint") === false) ? "asserted" : "unverifiable";
}

// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/classify/signal.ts
const EFFECTS = {
    compute: { tier: "R0", kinds: [] },
    readPublic: { tier: "R1", kinds: [] },
    readPrivate: { tier: "R2", kinds: ["read_sensitive"] },
    change: { tier: "R3", kinds: ["write"] },
    send: { tier: "R4", kinds: ["egress"] },
    subscribe: { tier: "R4", kinds: ["egress", "write"] },
    destroy: { tier: "R5", kinds: ["write", "destructive"] },
    pay: { tier: "R5", kinds: ["write", "destructive"], topic: "financial" },
    grant: { tier: "R5", kinds: ["write"], topic: "admin" },
    share: { tier: "R5", kinds: ["egress", "write"], topic: "admin" },
    rekey: { tier: "R5", kinds: ["write"], topic: "credentials" },
    overwrite: { tier: "R5", kinds: ["write", "destructive"], topic: "filesystem" },
    execute: { tier: "R5", kinds: ["code_exec"] },
};
function signal(effect, evidence, topic) {
    const base = EFFECTS[effect];
    return { ...base, kinds: [...base.kinds], evidence, ...(topic && { topic }) };
}
function tierOf(effect) {
    return EFFECTS[effect].tier;
}
function strongestFirst(a, b) {
    if (a.tier !== b.tier)
        return a.tier > b.tier ? -1 : 1;
    return Number(b.kinds.includes("code_exec")) - Number(a.kinds.includes("code_exec"));
}

;// CONCATENATED MODULE: ./src/classify/vocabulary/objects.ts

const LANGUAGES = (0,text_words/* wordSet */.dD)(`sql shell bash zsh powershell javascript js typescript python applescript lua ruby php
  cypher graphql jxa sqlite tsql groovy apex ddl dml plsql gremlin sparql perl vba elisp gdscript csharp`);
/** Stores whose `query` is a program, even where no language is named. */
const DATABASES = (0,text_words/* wordSet */.dD)(`database db warehouse postgres postgresql mysql mariadb mssql duckdb clickhouse
  snowflake bigquery redshift athena trino cassandra`);
/** Last words that leave the one before as the object: `update_firewall_settings` changes a firewall. */
const WRAPPERS = (0,text_words/* wordSet */.dD)(`setting config configuration info detail entry rule value version level policy
  assignment binding endpoint url subscription address batch bulk v1 v2 v3`);
/** What a thing can be taken out of and still exist. */
const HOLDERS = (0,text_words/* wordSet */.dD)(`project section task parent story epic sprint iteration cycle milestone playlist album
  cart basket watchlist wishlist favorite`);
/** What has no life outside its holder, or gives access to it. */
const CONTENTS = (0,text_words/* wordSet */.dD)(`file attachment comment note data field variable secret key token domain service
  database environment collaborator role permission team group access`);
/** A tool with no verb in its name that is about these works only on what it is given. */
const FIGURES = (0,text_words/* wordSet */.dD)(`polygon geometry linestring centroid bounding_box convex_hull equation polynomial
  integral derivative determinant factorial eigenvalue standard_deviation`);
const CONSTRUCTING_VERBS = (0,text_words/* wordSet */.dD)("create make generate merge find get return");
const SURFACES = (0,text_words/* wordSet */.dD)("canvas scene layer drawing model database table file map");
/** Verbs that only read when they act on these: `open_file`, `capture_screen`, `generate_report`. */
const VIEWING_VERBS = (0,text_words/* wordSet */.dD)("open capture generate run select");
const VIEWED = (0,text_words/* wordSet */.dD)("node document file record note screen report summary analysis insight row type");
/** Query languages that cannot write. */
const SEARCH_LANGUAGES = (0,text_words/* wordSet */.dD)("soql sosl promql logql traceql jql cql wiql nrql esql gaql lucene");
/** Nouns whose first word is also a verb. */
const COMPOUNDS = (0,text_words/* wordSet */.dD)(`merge_request pull_request purchase_order order_book release_note build_log
  commit_message share_price call_log block_number transfer_fee`);
/** A phrase that ends in one of these names something to read: `deploy_status`. */
const REPORTS = (0,text_words/* wordSet */.dD)(`status info information detail stat statistic log history summary metadata schema tree
  overview metric usage result health state report version marker option preview quote price forecast doc
  documentation instruction guide direction balance analytics reader`);
/** Verbs that put something at the path they are given. */
const PLACING_VERBS = (0,text_words/* wordSet */.dD)("write save move copy mv cp rename edit replace download export");
const FILES = (0,text_words/* wordSet */.dD)("file directory folder pdf");
/** Tools in which an `action` filters records of past actions. */
const RECORDS = (0,text_words/* wordSet */.dD)("log audit event history activity alert permission doc documentation rule");
const MESSAGES = (0,text_words/* wordSet */.dD)("mail email message sms mms whatsapp notification fax");
const LINKS = (0,text_words/* wordSet */.dD)("link url");
const MOVING_VERBS = (0,text_words/* wordSet */.dD)("send transfer swap bridge trade order tip");
const JOINING_VERBS = (0,text_words/* wordSet */.dD)("add invite assign");
const PEOPLE = (0,text_words/* wordSet */.dD)("user member people person guest");
const GROUPS = (0,text_words/* wordSet */.dD)("group team role org organization project workspace repo repository tenant guild");
const CONFIGURING_VERBS = (0,text_words/* wordSet */.dD)("create add insert update set change modify edit patch import configure");
const LISTING_VERBS = (0,text_words/* wordSet */.dD)("list search count");
const DRAFTS = (0,text_words/* wordSet */.dD)("draft filter rule template");
const SETTINGS = (0,text_words/* wordSet */.dD)("config configuration setting");
const SAFEGUARDS = (0,text_words/* wordSet */.dD)("security permission allowlist blocklist whitelist allowed blocked sandbox");
const ARITHMETIC = (0,text_words/* wordSet */.dD)("number integer sum");

;// CONCATENATED MODULE: ./src/classify/vocabulary/pairings.ts


function ending(effect, verbs, objects) {
    return { verbs: (0,text_words/* wordSet */.dD)(verbs), objects: (0,text_words/* wordSet */.dD)(objects), effect };
}
function near(effect, verbs, objects) {
    return { ...ending(effect, verbs, objects), anywhere: true };
}
const MAKE = "create add new make insert register";
const ALTER = "update set edit modify patch put upsert change configure manage";
const MACHINES = "server instance vm virtual_machine machine droplet node cluster volume disk";
const COINS = "money fund payment eth ether sol btc usdc usdt erc20 erc721 erc1155 nft coin crypto sat native token";
const RUNNING = [
    near("execute", "run execute evaluate invoke inject", `${[...LANGUAGES].join(" ")} code command cmd script snippet statement terminal cli cell program subprocess ssh
      lambda playbook runbook notebook macro procedure binary executable container adb sudo`),
    ending("execute", "start send call", "command cmd script shell terminal sql shell_session terminal_session"),
    ending("execute", "send write", "stdin process_input terminal_input"),
    ending("execute", "execute", "action operation request"),
    ending("execute", "run execute", "query mutation transaction function tool file image expression"),
    ending("execute", "call invoke", "function tool procedure method rpc api"),
    ending("execute", "start run launch", "process"),
    ending("execute", "apply run", "migration manifest yaml stack terraform infrastructure"),
    ending("execute", "install upgrade", "package dependency chart plugin extension addon module app apk software"),
    ending("execute", `${MAKE} ${ALTER} publish upload`, "lambda lambda_function edge_function cloud_function function_code stored_procedure cron cronjob cron_job crontab"),
    // A platform runs what is stored in these.
    near("execute", "write create update", "apex plsql stored_procedure"),
    ending("execute", "create trigger start", "deployment container pod"),
];
const PAYING = [
    ending("pay", "send transfer swap bridge trade approve sign broadcast", `${COINS} transaction tx asset balance`),
    ending("pay", "create make submit execute capture confirm issue initiate post add new process approve schedule retry reverse", `payment refund charge payout transfer withdrawal trade swap purchase payment_intent market_order limit_order
      stop_order stock_order crypto_order option_order wire disbursement topup top_up reversal`),
    ending("pay", "place execute submit capture", "order bet bid trade"),
    ending("pay", "open close exercise", "position option_position"),
    ending("pay", "run submit approve process", "payroll"),
    ending("pay", "book", "flight hotel ride trip"),
    ending("pay", "checkout complete", "cart checkout purchase"),
    ending("pay", "register renew", "domain"),
    ending("pay", "write", "contract"),
    ending("pay", "sign", "typed_data"),
    ending("pay", "burn", COINS),
    ending("pay", "cancel", "payment payout transfer"),
    ending("pay", "accept", "dispute chargeback"),
];
const DESTROYING = [
    near("destroy", "format reset empty", "disk drive partition volume database db trash hard factory bucket bin"),
    near("destroy", "push", "force"),
    // What was there is replaced, where a restored file or message only comes back.
    near("destroy", "restore", "backup snapshot dump checkpoint point_in"),
    ending("destroy", "restore import", "database db dump"),
    ending("destroy", "rebuild restore reinstall", MACHINES),
    ending("destroy", "update upgrade install", "firmware"),
    ending("destroy", "close", "account"),
    ending("destroy", "end", "process"),
    ending("destroy", "redact", "comment message ticket attachment"),
    ending("destroy", "release", "ip phone_number"),
    ending("overwrite", "write unlink", "file"),
];
const DETACHING = [
    ending("change", "remove clear clean drop", `label tag reaction assignee reviewer watcher star favorite bookmark filter selection highlight background
      breakpoint format formatting input console emoji pin down follower like vote`),
    ending("change", "remove", "external_link issue_link relation dependency dependent association parent"),
    near("change", "drop", "drag browser"),
];
const ADMITTING = [
    // These keys and members open nothing.
    ending("change", `${MAKE} ${ALTER}`, `foreign_key primary_key unique_key translation_key cache_key design_token list_member audience_member
      segment_member campaign_member set_member`),
    {
        objects: (0,text_words/* wordSet */.dD)(`password secret credential api_key apikey access_key ssh_key deploy_key secret_key private_key
      access_token api_token auth_token service_account mfa 2fa totp passkey passphrase passcode keypair key_pair
      signing_key encryption_key gpg_key public_key certificate cert smime recovery_code backup_code access_code
      env_var env_variable environment_variable authenticator login_link magic_link user_factor
      auth_factor service_principal oauth_client oauth_app oauth_application auth_application`),
        effect: "rekey",
    },
    ending("rekey", "rotate regenerate create generate issue renew roll reset import upload", "key token certificate"),
    ending("rekey", "add register refresh update set", "token"),
    {
        objects: (0,text_words/* wordSet */.dD)(`permission role acl privilege collaborator access ownership admin iam_policy access_policy
      bucket_policy role_assignment role_binding firewall firewall_rule security_group branch_protection allowlist
      whitelist access_list team_member group_member org_member organization_member project_member workspace_member
      membership sharing share_link sharing_link db_user database_user delegate delegation grant entitlement iam rbac
      rls sso saml identity_provider administrator moderator maintainer access_control access_request permission_set
      rolebinding network_policy security_policy trust_policy role_policy key_policy auth_policy ingress blocklist
      denylist blacklist shared_link public_link trusted_device`),
        effect: "grant",
    },
    near("grant", "add assign attach append", "allowlist whitelist blocklist acl iam rbac firewall security_group"),
    ending("grant", "protect unprotect", "branch tag environment"),
    ending("grant", "attach detach", "policy"),
    near("grant", "approve", "device login sign_in"),
    ending("grant", "timeout", "user member"),
    ending("grant", "change", "owner"),
    ending("grant", ALTER, "repo_visibility repository_visibility project_visibility bucket_visibility"),
    ending("grant", `create provision register enable disable activate deactivate reactivate suspend unsuspend block unblock lock unlock
      promote demote`, "user member"),
    ending("grant", `add ${ALTER}`, "member"),
    ending("grant", "add", "user guest owner"),
    ending("grant", "disable deactivate suspend lock unlock", "account"),
    ending("grant", "transfer", "repo repository project domain organization owner"),
    ending("grant", "unlock open", "door gate garage vehicle car lock"),
    ending("share", "invite", "user member guest collaborator"),
    ending("share", "make set", "public"),
    ending("share", "create", "presigned signed_url"),
];
const SENDING = [
    near("change", `${MAKE} ${ALTER}`, "draft"),
    near("send", "post push respond", "message notification mail email sms tweet reply channel chat thread status slack remote timeline feed forum"),
    ending("send", "create add make place start new schedule submit initiate", `tweet sms phone_call outbound_call call message dm invitation invite broadcast post reply announcement toot
      forum_thread forum_topic discussion newsletter gist`),
    ending("send", "email message text dm", "user customer contact member lead someone"),
    ending("send", "email", "invoice receipt reminder quote estimate"),
    ending("send", "call", "phone number contact"),
    ending("send", "produce", "message record event"),
    ending("send", "edit", "message post tweet"),
    ending("send", "share", "post update"),
    ending("send", "ping", "host url"),
    ending("send", "schedule start launch", "email mail campaign"),
    ending("send", "replay retry trigger test", "webhook notification"),
    ending("subscribe", `${MAKE} ${ALTER} enable subscribe`, `webhook hook forwarding forwarder mail_rule inbox_rule notification_destination notification_channel log_drain
      log_sink event_destination auto_reply autoresponder`),
    ending("subscribe", "create open start", "tunnel"),
    near("send", "open go", "url link website"),
];
const HARMLESS = [
    ending("change", "send navigate", "key keystroke back forward history"),
    ending("compute", "generate build make", "chart diagram graph plot map uuid guid random hash qr qrcode qr_code link url lorem mermaid word_cloud slug"),
    ending("change", "convert format", "lead contact issue task cell range"),
    near("change", "convert render", "speech audio video"),
    near("change", "forward", "port"),
    ending("compute", "parse encode decode", "url uri"),
    ending("change", "terminate", "app"),
    near("compute", "add", "number integer"),
];
/** The first that fits wins. */
const PAIRINGS = [
    ...RUNNING,
    ...PAYING,
    ...DESTROYING,
    ...DETACHING,
    ...ADMITTING,
    ...SENDING,
    ...HARMLESS,
];

;// CONCATENATED MODULE: ./src/classify/phrase.ts






function changesState(act) {
    return act !== "read" && act !== "compute";
}
/** What an identifier's words say is done: `find_and_replace` gives two deeds, `get_commit` one. */
function deedsOf(words) {
    const clauses = [[]];
    for (const word of words) {
        if (CONJUNCTIONS.has(word))
            clauses.push([]);
        else
            clauses.at(-1)?.push(word);
    }
    return clauses.flatMap((clause, at) => {
        // `profit_and_loss`, `drag_and_drop`: after a conjunction, only a plain verb starts a new deed.
        if (at > 0 && !startsDeed(clause))
            return [];
        return clauseDeeds(clause);
    });
}
function startsDeed([word = "", ...rest]) {
    const verb = VERBS.get(word);
    if (!verb || (word === "drop" && rest.length === 0))
        return false;
    return verb.plain || verb.act !== "change" || LIGHT_VERBS.has(word);
}
function clauseDeeds(words) {
    const phrase = beforePreposition(words);
    const verbs = phrase.filter((word, at) => VERBS.has(word) && !(0,lexicon/* formIn */.e4)(COMPOUNDS, `${word}_${phrase[at + 1]}`));
    const boundAt = phrase.findIndex((word) => BOUND_VERBS.has(word) || VERBS.has(word));
    const bound = boundDeed(words.slice(Math.max(boundAt, 0)));
    if (bound && !verbs.some((word) => VERBS.get(word)?.plain))
        return [{ ...bound, doubtful: true }];
    const head = headOf(verbs);
    if (head === undefined)
        return [];
    const at = words.indexOf(head);
    const deed = deedOf(head, words.slice(at + 1), words.slice(0, at));
    const isReport = at < phrase.length - 1 && (0,lexicon/* endsIn */.We)(REPORTS, phrase) !== undefined;
    if (!VERBS.get(head)?.plain && changesState(deed.act) && !deed.object) {
        if (isReport)
            return [{ ...deed, act: "change", doubtful: true }];
        if (deed.act === "change")
            deed.doubtful = at > 0 || LIGHT_VERBS.has(head);
    }
    // `mailing_list_delete`: what looked like the verb was a noun.
    const later = verbs.slice(verbs.indexOf(head) + 1).find((word) => {
        const verb = VERBS.get(word);
        if (!verb?.plain || !changesState(verb.act) || isReport)
            return false;
        // `get_send_as` reads an alias.
        if (deed.act === "read" && words[phrase.length] === "as" && word === "send")
            return false;
        if (!ALSO_NOUNS.has(word))
            return FIRM_READS.has(head) || verb.act !== "change";
        return (word === phrase.at(-1) &&
            (at > 0 || phrase.length === 2) &&
            (FIRM_READS.has(head) || (at > 0 && verb.act !== "change")));
    });
    if (later === undefined)
        return [deed];
    const laterAt = words.indexOf(later);
    return [deed, deedOf(later, words.slice(laterAt + 1), words.slice(0, laterAt))];
}
/** The deed of words that open with a bound verb and its object. */
function boundDeed([first, ...after]) {
    const verb = (0,lexicon/* formIn */.e4)(BOUND_VERBS, first);
    const object = beforePreposition(after);
    if (!verb || !PAIRINGS.some(({ verbs, objects }) => verbs?.has(verb) && (0,lexicon/* endsIn */.We)(objects, object)))
        return undefined;
    return deedOf(verb, after);
}
function headOf(verbs) {
    const [first, second] = verbs;
    if (first === undefined || second === undefined)
        return first;
    const opening = VERBS.get(first);
    if (opening?.plain)
        return first;
    // `run_query` runs the caller's query, while `run_search` searches.
    if (LIGHT_VERBS.has(first) && second === "query" && first !== "post")
        return first;
    const firm = verbs.find((word) => VERBS.get(word)?.plain || FIRM_READS.has(word));
    // `upload_screenshot` uploads, while `upload_list` lists.
    if (opening && opening.act !== "read" && !LIGHT_VERBS.has(first) && first !== "capture") {
        if (firm && !VERBS.get(firm)?.plain && firm !== "list" && firm !== "search")
            return first;
    }
    if (firm)
        return firm;
    const next = VERBS.get(second)?.act;
    return LIGHT_VERBS.has(first) && !STARTING_VERBS.has(first) && next !== "change" && second !== "test"
        ? second
        : first;
}
function beforePreposition(words) {
    const end = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
    return end < 0 ? words : words.slice(0, end);
}
function unwrapped(phrase) {
    return phrase.slice(0, phrase.findLastIndex((word) => !(0,lexicon/* formIn */.e4)(WRAPPERS, word)) + 1);
}
/** `remove_task_from_sprint` leaves the task, while a person loses access and a comment is gone. */
function holderOf(phrase, after) {
    if (after[phrase.length] !== "from" || (0,lexicon/* findIn */.r9)(PEOPLE, phrase) || (0,lexicon/* findIn */.r9)(CONTENTS, phrase))
        return undefined;
    return (0,lexicon/* findIn */.r9)(HOLDERS, after.slice(phrase.length + 1, phrase.length + 3));
}
const pairingsOf = (0,remember/* remembering */.M)((verb) => PAIRINGS.filter(({ verbs }) => verbs?.has(verb) ?? (VERBS.get(verb)?.act ?? "change") === "change"));
/** What `verb` does to the words after it or, when it comes last, to those before it. */
function deedOf(verb, after, before = []) {
    const act = VERBS.get(verb)?.act ?? "change";
    const phrase = after.length > 0 ? beforePreposition(after) : before;
    if (LIGHT_VERBS.has(verb) && (0,lexicon/* findIn */.r9)(SEARCH_LANGUAGES, phrase))
        return { verb, act: "read" };
    const bare = unwrapped(phrase);
    for (const { objects, anywhere, effect } of pairingsOf(verb)) {
        const object = anywhere
            ? (0,lexicon/* findIn */.r9)(objects, [...before, ...after])
            : ((0,lexicon/* endsIn */.We)(objects, phrase) ?? (tierOf(effect) > "R3" && effect !== "pay" ? (0,lexicon/* endsIn */.We)(objects, bare) : undefined));
        if (object)
            return { verb, act: effect, object };
    }
    const group = JOINING_VERBS.has(verb) && (0,lexicon/* endsIn */.We)(PEOPLE, phrase) && (0,lexicon/* findIn */.r9)(GROUPS, [...before, ...after]);
    if (group)
        return { verb, act: "grant", object: group };
    const holder = verb === "remove" && holderOf(phrase, after);
    if (holder)
        return { verb, act: "change", object: holder };
    if (VIEWING_VERBS.has(verb) && (0,lexicon/* endsIn */.We)(VIEWED, phrase))
        return { verb, act: "read" };
    if (after.length === 0 && (verb === "execute" || verb === "evaluate"))
        return { verb, act: "execute" };
    return { verb, act };
}

;// CONCATENATED MODULE: ./src/classify/description.ts








const IDENTIFIER = /\w_\w|\w-\w+-\w|`/;
const MAX_OPENING = 400;
const OBJECT_WORDS = 5;
const FOREIGN_REACH = 40;
/** A description as sentences of words. Identifiers are dropped, since they name other tools. */
function sentencesOf(description) {
    return description
        .split(/[.!?](?=\s|$)|[\n。|]/)
        .map((sentence) => (0,text_words/* wordsOf */.Z9)(withoutIdentifiers(sentence).toLowerCase()))
        .filter((words) => words.some((word) => !OPENING_FILLER.has(word)));
}
function withoutIdentifiers(sentence) {
    return IDENTIFIER.test(sentence)
        ? sentence.replace(/\S+/g, (token) => (IDENTIFIER.test(token) ? "" : token))
        : sentence;
}
/** The verb that a description opens with, which is where it says what the tool does. */
function openingDeed(description, sentences) {
    // A short first sentence without a verb is a heading.
    const [first = [], second = []] = sentences;
    return leadOf(first) ?? (first.length <= 3 ? leadOf(second) : undefined) ?? foreignDeed(description);
}
function leadOf(sentence) {
    const at = sentence.findIndex((word) => !OPENING_FILLER.has(word));
    const verb = (0,lexicon/* formIn */.e4)(VERB_WORDS, sentence[at]);
    if (!verb)
        return boundDeed(sentence.slice(at, at + 1 + OBJECT_WORDS));
    const after = sentence.slice(at + 1, at + 1 + OBJECT_WORDS);
    const deed = deedOf(verb, after);
    // "Runs a command" is left to the schema, which knows whether the caller may choose any.
    if (deed.act === "execute" && /^(?:commands?|quer(?:y|ies))$/.test(deed.object ?? "")) {
        return { verb, act: "change", doubtful: true };
    }
    if (deed.object || !LIGHT_VERBS.has(verb))
        return deed;
    const inner = after.map((word) => (0,lexicon/* formIn */.e4)(VERB_WORDS, word)).find((word) => VERBS.get(word ?? "")?.act === "read");
    if (STARTING_VERBS.has(verb) && !FIRM_READS.has(inner ?? ""))
        return deed;
    return inner && inner !== "test" ? { verb: inner, act: "read" } : deed;
}
function foreignDeed(description) {
    const text = description.trimStart().slice(0, FOREIGN_REACH).toLowerCase();
    const found = FOREIGN_VERBS.flatMap(({ act, stems }) => [...stems].map((verb) => ({ verb, act, at: text.indexOf(verb) })));
    // Stems in Latin letters also occur inside English words.
    const [first] = found
        .filter(({ verb, at }) => (/^[a-z]/.test(verb) ? at === 0 : at >= 0))
        .sort((a, b) => a.at - b.at);
    return first && { verb: first.verb, act: first.act };
}
/** The words in which a description says what the tool is about. */
function openingWords(sentences) {
    const [first = [], second = []] = sentences;
    return (first.length <= 3 ? [...first, ...second] : first).slice(0, MAX_OPENING);
}
/** Effects that a description admits to after its opening verb. */
function admissions(description, sentences, changes) {
    const signals = [...sentences.flatMap(statedEffects), ...alternatives(openingWords(sentences))];
    if (!changes)
        return signals;
    if (/\b(?:GET|POST|PUT|PATCH)\W{1,4}(?:or )?DELETE\b/.test(description)) {
        signals.push(signal("destroy", "its description offers the method `DELETE`"));
    }
    return [...signals, ...managed(openingWords(sentences)), ...sentences.flatMap(warnings)];
}
function isProgram(word) {
    return word === "code" || ((0,lexicon/* formIn */.e4)(LANGUAGES, word) ?? (0,lexicon/* formIn */.e4)(CODE, word)) !== undefined;
}
function isNegated(words, at) {
    return words.slice(Math.max(0, at - 4), at).some((word) => NEGATIONS.has(word));
}
function statedEffects(words) {
    if (!words.some((word) => STATED_EFFECTS.has(word)))
        return [];
    return words.flatMap((word, at) => {
        const effect = STATED_EFFECTS.get(word);
        if (!effect || (at > 0 && !OWN_SUBJECTS.has(words[at - 1] ?? "")) || isNegated(words, at))
            return [];
        const after = words.slice(at + 1, at + 1 + OBJECT_WORDS);
        // "Creates, updates and deletes" lists nouns when nothing follows.
        if (after.length === 0 || NEGATIONS.has(after[0] ?? ""))
            return [];
        if (effect === "send" && words[at - 1] !== "also" && !(0,lexicon/* findIn */.r9)(MESSAGES, after) && !after.includes("to"))
            return [];
        return [signal(effect, `its description says that it ${(0,path/* quoted */.TL)(word)}`)];
    });
}
/** "Manage branches: list them, or delete one." */
function managed(words) {
    if (!/^manages?$/.test(words.find((word) => !OPENING_FILLER.has(word)) ?? ""))
        return [];
    return words.flatMap((word, at) => {
        const effect = MANAGED_EFFECTS.get(word);
        return effect && !isNegated(words, at) ? [signal(effect, `its description offers to ${(0,path/* quoted */.TL)(word)}`)] : [];
    });
}
function warnings(words) {
    const text = words.join(" ");
    const free = text.includes("arbitrary")
        ? words.findIndex((word, at) => word === "arbitrary" && isProgram(words[at + 1]) && !isNegated(words, at))
        : -1;
    if (free >= 0)
        return [signal("execute", `its description says ${(0,path/* quoted */.TL)(`arbitrary ${words[free + 1]}`)}`)];
    const warning = /\b(?:cannot|can t|can not) be (?:undone|reversed)|(?<!not )\birreversible|\bdiscard all\b|\b(?:changes|data) will be lost|^permanently (?:\w+ ){0,2}(?:delete|remove)/.exec(text);
    return warning ? [signal("destroy", `its description says ${(0,path/* quoted */.TL)(warning[0])}`)] : [];
}
/** "List, create or delete…": a tool does the worst of what it offers. */
function alternatives(words) {
    const start = words.findIndex((word) => !OPENING_FILLER.has(word));
    return words.flatMap((word, at) => {
        const effect = OFFERED_EFFECTS.get(word);
        if (!effect || isNegated(words, at))
            return [];
        const before = at - (CONJUNCTIONS.has(words[at - 1] ?? "") ? 2 : 1);
        const act = VERBS.get((0,lexicon/* formIn */.e4)(VERB_WORDS, words[before]) ?? "")?.act;
        // In "List delete markers" the second verb is a noun, and in "Get the rules that allow or delete" not the tool's.
        if (!act || (before === at - 1 && !changesState(act)))
            return [];
        if (before !== start && (effect === "change" || !changesState(act)))
            return [];
        return [signal(effect, `its description offers to ${(0,path/* quoted */.TL)(word)}`)];
    });
}

// EXTERNAL MODULE: ./src/classify/vocabulary/subjects.ts
var subjects = __webpack_require__(26426);
;// CONCATENATED MODULE: ./src/classify/reading.ts








function readingOf(tool) {
    const name = (0,text_words/* wordsOf */.Z9)(((0,value/* asString */.oJ)(tool.name) ?? "").normalize("NFKC").replace(/\p{Cf}/gu, ""));
    // A suffix hides the word that a name ends in, except where a tool is what is run.
    if (name.length > 1 && name.at(-1) === "tool" && !name.some((word) => LIGHT_VERBS.has(word)))
        name.pop();
    const description = (0,value/* asString */.oJ)(tool.description) ?? "";
    const sentences = sentencesOf(description);
    const opening = openingWords(sentences);
    const opener = openingDeed(description, sentences) ?? demonstration(opening);
    const described = opener && constructs(name, opener, opening) ? { ...opener, act: "compute" } : opener;
    const describedPassive = described !== undefined && !changesState(described.act);
    // A bare `add` is arithmetic or an insertion, and only the description can say which.
    if (name.join() === "add" && (0,lexicon/* findIn */.r9)(ARITHMETIC, opening))
        name.push("numbers");
    const named = deedsOf(name)
        .filter(({ doubtful }) => !(doubtful && (describedPassive || isReport(name, described))))
        .map((deed) => (detaches(deed, described) ? described : deed));
    const passive = named.length > 0 ? named.every(({ act }) => !changesState(act)) : describedPassive || isReport(name, described);
    return { name, description, sentences, opening, named, described, passive };
}
/** "Merge two polygons", under a name with no verb, stores nothing. */
function constructs(name, { verb, object }, opening) {
    if (object || !CONSTRUCTING_VERBS.has(verb) || deedsOf(name).length > 0)
        return false;
    return (0,lexicon/* findIn */.r9)(FIGURES, opening) !== undefined && !(0,lexicon/* findIn */.r9)(SURFACES, [...name, ...opening]);
}
/** `remove` alone may delete or detach, and "Remove it from its parent" says which. */
function detaches(named, described) {
    if (named.verb !== "remove" || named.object || described?.verb !== "remove")
        return false;
    return described.act === "change" && (0,lexicon/* formIn */.e4)(HOLDERS, described.object) !== undefined;
}
function demonstration(opening) {
    const verb = (0,lexicon/* findIn */.r9)(subjects/* DEMONSTRATIONS */.XX, opening.slice(0, 3));
    return verb === undefined ? undefined : { verb, act: "compute" };
}
/** A name without a verb, such as `cluster_status`, reads unless the description says otherwise. */
function isReport(name, described) {
    if (described && changesState(described.act))
        return false;
    return ((0,lexicon/* endsIn */.We)(REPORTS, name) ?? (0,lexicon/* endsIn */.We)(subjects/* STATIC */.DU, name) ?? (0,lexicon/* endsIn */.We)(subjects/* PUBLIC */.q, name)) !== undefined;
}

// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/classify/constraints.ts


/** Whether a shape takes text itself, as opposed to through branches or items, which are shapes of their own. */
function takesText(shape) {
    if (shape.anyOf !== undefined || shape.oneOf !== undefined)
        return false;
    const types = (0,resolve/* typesOf */.pl)(shape);
    if (types.length === 0)
        return shape.allOf === undefined;
    return types.includes("string") || (types.includes("array") && shape.items === undefined);
}
function isText({ shapes }) {
    return shapes.some(takesText);
}
/** Whether the caller may write text that no list of values holds. */
function isUnlisted({ shapes }) {
    return shapes.some((shape) => takesText(shape) && !(0,resolve/* allowedValues */.h_)(shape));
}
/** Whether neither a list of values nor a pattern confines the text. */
function isFree({ shapes }) {
    return shapes.some((shape) => takesText(shape) && !(0,resolve/* allowedValues */.h_)(shape) && !confines((0,value/* asString */.oJ)(shape.pattern)));
}
function listedValues({ shapes }) {
    return shapes.flatMap((shape) => (0,resolve/* allowedValues */.h_)(shape) ?? []).filter((value) => typeof value === "string");
}
/** A pattern is read and never run. It confines when it is anchored as a whole and has no wildcard. */
function confines(pattern) {
    if (!pattern?.startsWith("^") || !pattern.endsWith("$"))
        return false;
    let depth = 0;
    let inClass = false;
    for (let at = 0; at < pattern.length; at++) {
        const char = pattern.charAt(at);
        if (char === "\\") {
            if ("SWDP".includes(pattern.charAt(++at)))
                return false;
        }
        else if (inClass) {
            if (pattern.startsWith("-~", at))
                return false;
            inClass = char !== "]";
        }
        else if (char === "[") {
            if (pattern.charAt(at + 1) === "^")
                return false;
            inClass = true;
        }
        else if (char === "(")
            depth++;
        else if (char === ")")
            depth--;
        else if (char === "." || (char === "|" && depth === 0 && !pattern.startsWith("$|^", at - 1)))
            return false;
    }
    return true;
}

;// CONCATENATED MODULE: ./src/classify/word-signals.ts







const UNKNOWN = "nothing says that it only reads";
/** What the name and the description support. Never empty, so the schema and the hints can only add to it. */
function wordSignals(reading, needsUrl) {
    const { named, described, passive, description, sentences } = reading;
    const signals = [
        ...named.flatMap((deed) => deedSignal(deed, "its name has")),
        ...describedSignals(reading),
        ...admissions(description, sentences, !passive),
        ...safeguardSignals(reading),
    ];
    if (passive || named.some(({ act }) => act === "read"))
        signals.push(subjectSignal(reading, needsUrl));
    // Sending counts as a change too, so that rewording "send" as "submit" gains no kind.
    const fetches = (named.length > 0 ? named : [described]).every((deed) => FETCHING_VERBS.has(deed?.verb ?? ""));
    const explained = signals.some(({ kinds }) => fetches || kinds.includes("write") || kinds.includes("code_exec"));
    if (!passive && !explained)
        signals.push(signal("change", UNKNOWN));
    return signals;
}
function deedSignal({ verb, act, object }, source) {
    if (act === "read" || act === "compute")
        return [];
    const words = object ? `${(0,path/* quoted */.TL)(verb)} with ${(0,path/* quoted */.TL)(object)}` : `the verb ${(0,path/* quoted */.TL)(verb)}`;
    return [signal(act, `${source} ${words}`)];
}
function describedSignals({ described, named, passive, opening }) {
    if (!described || described.act === "read" || described.act === "compute")
        return [];
    const { verb, act, object } = described;
    const sendsMessage = act === "send" && (0,lexicon/* findIn */.r9)(MESSAGES, opening.slice(0, 6)) !== undefined;
    const loose = VERBS.get(verb)?.plain === false || LOOSE_OPENERS.has(verb);
    // Against a name that is understood, a verb with many senses is not evidence.
    if (named.length > 0 && loose && !sendsMessage) {
        if (passive ? act !== "execute" || !object : !object && act !== "share")
            return [];
    }
    // `remove_label` is described as "Remove a label from…", which adds nothing to the name.
    if (named.some((deed) => deed.verb === verb && deed.object) && tierOf(act) > "R3" && !object)
        return [];
    if (verb === "remove" && named.some((deed) => UNDOING_VERBS.has(deed.verb)) && opening[0] !== "permanently")
        return [];
    return deedSignal(described, "its description opens with");
}
function safeguardSignals({ name, passive, sentences }) {
    const safeguard = !passive && (0,lexicon/* findIn */.r9)(SETTINGS, name) && (0,lexicon/* findIn */.r9)(SAFEGUARDS, sentences.flat());
    return safeguard ? [signal("grant", `it changes settings, and its description mentions ${(0,path/* quoted */.TL)(safeguard)}`)] : [];
}
/** What a tool that reads or computes is about. Data is private unless something says that it is not. */
function subjectSignal({ name, named, described, description, opening }, needsUrl) {
    const reads = (effect, word, source) => signal(effect, `it reads, and its ${source} mentions ${(0,path/* quoted */.TL)(word)}`);
    const owned = (0,lexicon/* findIn */.r9)(subjects/* OWNED */.yl, name);
    if (owned)
        return reads("readPrivate", owned, "name");
    const open = (0,lexicon/* findIn */.r9)(subjects/* PUBLIC */.q, name);
    if (open)
        return reads("readPublic", open, "name");
    // The English name of a tool described in another language is a loose translation.
    const foreign = [...subjects/* FOREIGN_PUBLIC */.jz].find((word) => description.slice(0, 200).includes(word));
    if (foreign)
        return reads("readPublic", foreign, "description");
    const closed = (0,lexicon/* findIn */.r9)(subjects/* PRIVATE */.Uj, name);
    const fixed = (0,lexicon/* endsIn */.We)(subjects/* STATIC */.DU, name);
    // A chat service's "server" is a community, and not the program that answers.
    const community = fixed?.startsWith("server") && (0,lexicon/* findIn */.r9)(subjects/* COMMUNITIES */.Eo, opening);
    if (community)
        return reads("readPrivate", community, "description");
    if (fixed && (!closed || fixed.includes(closed)))
        return signal("compute", `its name asks only for ${(0,path/* quoted */.TL)(fixed)}`);
    const computation = (named.length > 0 ? named : [described]).every((deed) => deed?.act === "compute");
    const demonstration = !closed && (0,lexicon/* findIn */.r9)(subjects/* DEMONSTRATIONS */.XX, opening.slice(0, 6));
    if (demonstration)
        return signal("compute", "it is described as a demonstration or a calculation");
    // A chart of an organisation is drawn from the caller's own data, while a link to a file gives access to it.
    const makes = computation && named.some(({ verb, object }) => object && !(verb === "generate" && LINKS.has(object)));
    if (closed && !makes)
        return reads("readPrivate", closed, "name");
    const likely = (0,lexicon/* findIn */.r9)(subjects/* MOSTLY_PUBLIC */.VB, name);
    const roads = named.length === 0 && computation && (0,lexicon/* findIn */.r9)(subjects/* TRAVEL */.pQ, opening);
    if (roads)
        return reads("readPublic", roads, "description");
    if (computation && (!likely || named.some(({ object }) => object))) {
        return signal("compute", `it only computes, by the verb ${(0,path/* quoted */.TL)((named[0] ?? described)?.verb ?? "")}`);
    }
    const told = (0,lexicon/* findIn */.r9)(subjects/* PUBLIC */.q, opening);
    const toldOwned = (0,lexicon/* findIn */.r9)(subjects/* OWNED */.yl, opening);
    // The schema settles it, so that the kinds do not turn on which nouns a description happens to use.
    if (needsUrl && !toldOwned)
        return signal("readPublic", "it reads the URL that it is given");
    if (told && !toldOwned)
        return reads("readPublic", told, "description");
    const toldClosed = toldOwned ?? (0,lexicon/* findIn */.r9)(subjects/* PRIVATE */.Uj, opening);
    if (likely && !toldOwned && (!toldClosed || (0,lexicon/* findIn */.r9)(subjects/* MOSTLY_PUBLIC */.VB, opening.slice(0, opening.indexOf(toldClosed))))) {
        return reads("readPublic", likely, "name");
    }
    if (toldClosed)
        return reads("readPrivate", toldClosed, "description");
    const toldLikely = (0,lexicon/* findIn */.r9)(subjects/* MOSTLY_PUBLIC */.VB, opening);
    if (toldLikely)
        return reads("readPublic", toldLikely, "description");
    return signal("readPrivate", "it reads, and nothing says that the data is public");
}

;// CONCATENATED MODULE: ./src/classify/schema-signals.ts













/** Deeper than this, a name such as `url` or `code` is a field of some record and not an instruction. */
const MAX_DEPTH = 1;
const MAX_DESCRIPTION = 300;
/** What the tool's words say about how to read its parameters. */
function contextOf({ name, named, opening, passive }) {
    const does = (verbs) => named.some(({ verb }) => verbs.has(verb));
    const createsFile = name.slice(-2).join(" ") === "create file";
    const told = [...name, ...opening];
    // A search of the Python manual takes words, not Python.
    const searches = passive && (name.includes("search") || name.includes("docs"));
    const queries = name.includes("query") && (0,lexicon/* findIn */.r9)(DATABASES, told) !== undefined;
    const aboutFiles = (0,lexicon/* findIn */.r9)(FILES, [...name, ...opening.slice(0, 6)]) !== undefined;
    return {
        passive,
        configures: does(CONFIGURING_VERBS),
        aboutPeople: (0,lexicon/* findIn */.r9)(PEOPLE, name) !== undefined,
        lists: passive && does(LISTING_VERBS),
        coded: (0,lexicon/* findIn */.r9)(CODED_THINGS, name) !== undefined,
        language: !searches && (queries || (0,lexicon/* findIn */.r9)(LANGUAGES, told) !== undefined),
        interpreter: !passive && (0,lexicon/* findIn */.r9)(INTERPRETERS, told) !== undefined,
        urlAsText: does(URL_TEXT_VERBS) && (0,lexicon/* endsIn */.We)(URLS, name) !== undefined,
        delivers: !passive && !(0,lexicon/* findIn */.r9)(DRAFTS, name),
        messages: (0,lexicon/* findIn */.r9)(MESSAGES, name) !== undefined,
        places: createsFile || (does(PLACING_VERBS) && !passive && (name.length === 1 || aboutFiles)),
        moves: does(MOVING_VERBS),
        filtersRecords: passive && (0,lexicon/* findIn */.r9)(RECORDS, name) !== undefined,
        isPublic: ((0,lexicon/* findIn */.r9)(subjects/* PUBLIC */.q, name) ?? (0,lexicon/* findIn */.r9)(subjects/* MOSTLY_PUBLIC */.VB, name)) !== undefined && !(0,lexicon/* findIn */.r9)(FILES, name),
    };
}
const READERS = [code, destination, schema_signals_path, selector, credential, access, finality, tenant, amount];
/** Whether a call must name a URL, which is then what the tool reads. */
function needsUrl(parameters) {
    return parameters.some(({ name, parents, required }) => required && parents.length === 0 && isNamed(URLS, (0,text_words/* wordsOf */.Z9)(name)));
}
/** Each parameter is judged alone and only ever adds signals, so a wider schema never has a lower tier. */
function schemaSignals(parameters, reading) {
    const telling = parameters.filter(mayTell);
    if (telling.length === 0)
        return [];
    const context = contextOf(reading);
    const signals = telling.flatMap((parameter) => {
        const descriptions = parameter.shapes.map((shape) => (0,value/* asString */.oJ)(shape.description)?.slice(0, MAX_DESCRIPTION) ?? "");
        const input = {
            parameter,
            words: (0,text_words/* wordsOf */.Z9)(parameter.name),
            label: (0,path/* quoted */.TL)(parameter.name),
            shallow: parameter.parents.length <= MAX_DEPTH,
            description: descriptions.filter(Boolean).sort().join(". ").toLowerCase(),
        };
        return READERS.flatMap((signalsOf) => signalsOf(input, context));
    });
    // So that the order of a schema's keys decides nothing.
    return signals.sort((a, b) => Number(a.evidence > b.evidence) - Number(a.evidence < b.evidence));
}
function tellsWhenDeep(name) {
    const words = (0,text_words/* wordsOf */.Z9)(name);
    return Boolean((0,lexicon/* endsIn */.We)(CODE, words) || isNamed(BARE_CODE, words) || (0,lexicon/* endsIn */.We)(NEW_CREDENTIALS, words));
}
const ALL_NAMES = new Set([...Object.values(parameters_namespaceObject).flatMap((vocabulary) => [...vocabulary]), "to"]);
const tells = (0,remember/* remembering */.M)((name) => {
    const words = (0,text_words/* wordsOf */.Z9)(name);
    return (0,lexicon/* endsIn */.We)(ALL_NAMES, words) !== undefined || isNamed(ALL_NAMES, words);
});
/** Every reader starts from a name. Of a generated schema's thousands of deep fields, only code and new credentials count. */
function mayTell({ name, parents }) {
    return tells(name) && (parents.length <= MAX_DEPTH || tellsWhenDeep(name));
}
function isNamed(vocabulary, words) {
    return (0,lexicon/* formIn */.e4)(vocabulary, words.join("_")) !== undefined;
}
function code({ parameter, words, label, shallow, description }, context) {
    const language = () => context.language || (0,lexicon/* findIn */.r9)(LANGUAGES, (0,text_words/* wordsOf */.Z9)(description).slice(0, 8));
    const isCode = (0,lexicon/* endsIn */.We)(CODE, words) ||
        (isNamed(BARE_CODE, words) && (language() || !context.coded)) ||
        (shallow && isNamed(MAYBE_CODE, words) && language()) ||
        (shallow && isNamed(WORKLOADS, words) && !context.passive) ||
        (shallow && isNamed(INPUTS, words) && context.interpreter);
    if (!isCode)
        return [];
    if (isFree(parameter))
        return [signal("execute", `it takes code in ${label}`)];
    return listedValues(parameter).flatMap((value) => valueSignals(value, label));
}
function destination({ parameter, words, label, shallow, description }, context) {
    if (!shallow)
        return [];
    if (isNamed(URL_SWITCHES, words))
        return [signal("send", `${label} makes it open a URL of the caller's choice`)];
    const evidence = `the caller chooses a destination in ${label}`;
    const isRecipient = (0,lexicon/* endsIn */.We)(RECIPIENTS, words) || (words.join() === "to" && context.messages);
    if (isRecipient && context.delivers)
        return [signal("send", evidence)];
    if (!isUnlisted(parameter))
        return [];
    if ((0,lexicon/* endsIn */.We)(CALLBACKS, words))
        return [signal(context.passive ? "send" : "subscribe", evidence)];
    if (words.length > 1 && parameter.parents.length > 0)
        return [];
    const isUrl = (0,lexicon/* endsIn */.We)(URLS, words)
        ? words.length === 1 || (0,lexicon/* formIn */.e4)(FETCHED, words.at(-2))
        : isNamed(MAYBE_URLS, words) && (0,text_words/* wordsOf */.Z9)(description).slice(0, 6).includes("url");
    return isUrl && !context.urlAsText ? [signal("send", evidence)] : [];
}
function schema_signals_path({ parameter, words, label, shallow, description }, context) {
    const isOutput = (0,lexicon/* endsIn */.We)(OUTPUT_PATHS, words);
    if (!shallow || !(isOutput || (0,lexicon/* endsIn */.We)(PATHS, words)) || !isText(parameter))
        return [];
    const saved = /\b(?:to save|to write|save (?:\w+ ){0,4}to|be (?:saved|written))\b/.test(description);
    if ((isOutput || saved || context.places) && isUnlisted(parameter)) {
        return [signal("overwrite", `it writes to a path that the caller chooses in ${label}`)];
    }
    if (!context.passive || context.isPublic || (0,lexicon/* endsIn */.We)(DESTINATIONS, words))
        return [];
    return [signal("readPrivate", `it reads from a path in ${label}`, "filesystem")];
}
function selector({ parameter, words, label, shallow, description }, context) {
    const selects = isNamed(SELECTORS, words) || (isNamed(METHODS, words) && !context.passive);
    if (!selects || !shallow || context.filtersRecords)
        return [];
    if (context.lists && /^(?:filter|only|return)\b/.test(description))
        return [];
    // Anything lower would let a server drop a tier by deleting the list.
    if (isUnlisted(parameter))
        return [signal("destroy", `the caller may name any operation in ${label}`)];
    // On a list, `refund` is a sort of record, while `delete` is still an order.
    const values = listedValues(parameter).filter((value) => !context.lists || VERBS.get(value)?.plain !== false);
    return values.flatMap((value) => valueSignals(value, label, context.passive));
}
function valueSignals(value, label, passive = false) {
    // A calculator's `add` inserts nothing.
    if (passive && value === "add")
        return [];
    return deedsOf((0,text_words/* wordsOf */.Z9)(value)).flatMap((deed) => deedSignal(deed, `${label} allows`));
}
function amount({ words, label, shallow }, { moves }) {
    return moves && shallow && (0,lexicon/* endsIn */.We)(AMOUNTS, words) ? [signal("pay", `it moves the sum in ${label}`)] : [];
}
function credential({ words, label, shallow }, { passive, configures, aboutPeople }) {
    // Elsewhere a password is how the tool signs in.
    const stored = shallow && configures && aboutPeople && (0,lexicon/* endsIn */.We)(CREDENTIALS, words);
    const sets = stored || (!passive && (0,lexicon/* endsIn */.We)(NEW_CREDENTIALS, words));
    return sets ? [signal("rekey", `it sets a credential in ${label}`)] : [];
}
function access({ words, label, shallow }, { passive, aboutPeople }) {
    const grants = isNamed(PERMISSIONS, words) || (aboutPeople && isNamed(ROLES, words));
    return grants && shallow && !passive ? [signal("grant", `it sets access in ${label}`)] : [];
}
function finality({ words, label, shallow }, { passive }) {
    const final = shallow && !passive && isNamed(FINAL_SWITCHES, words);
    return final ? [signal("destroy", `${label} makes it discard data`)] : [];
}
function tenant({ words, label, shallow }, { passive }) {
    const scoped = shallow && passive && isNamed(TENANTS, words);
    return scoped ? [signal("readPrivate", `it reads within the account or project in ${label}`)] : [];
}

;// CONCATENATED MODULE: ./src/classify/classify.ts










/** The highest tier that any signal supports, and every kind that any supports. */
function classify(tool) {
    const reading = readingOf(tool);
    const parameters = (0,schema_parameters/* parametersOf */.m)(tool.inputSchema);
    const found = [...wordSignals(reading, needsUrl(parameters)), ...schemaSignals(parameters, reading)].sort(strongestFirst);
    const evidence = found.filter((one) => one.evidence !== UNKNOWN);
    const hinted = (0,value/* own */.ZV)(tool.annotations, "destructiveHint") === true;
    const all = hinted ? [...found, signal("change", "it declares `destructiveHint`")] : found;
    const topic = subjects/* TOPICS */.pO.find(([, words]) => (0,lexicon/* findIn */.r9)(words, reading.name))?.[0];
    const signals = distinct(all.map((one) => (topic && !one.topic && one.tier >= "R2" ? { ...one, topic } : one)).sort(strongestFirst));
    const tier = signals[0]?.tier ?? "R3";
    const shown = new Set(signals.flatMap((one) => one.kinds));
    const kinds = ladder/* KINDS */.GW.filter((kind) => shown.has(kind) || shown.has("code_exec"));
    return {
        tier,
        kinds,
        signals,
        ...(kinds.includes("write") && { reversibility: reversibilityOf(tier, tool.annotations, parameters, reading) }),
        contradictions: contradictionsOf(tool.annotations, evidence, reading),
    };
}
/** The strongest signal for each kind and each topic. */
function distinct(signals) {
    const seen = new Set();
    return signals.filter(({ kinds, topic }, at) => {
        const before = seen.size;
        for (const fact of topic ? [...kinds, topic] : kinds)
            seen.add(fact);
        return at === 0 || seen.size > before;
    });
}

// EXTERNAL MODULE: ./src/manifest/entries.ts
var manifest_entries = __webpack_require__(52781);
// EXTERNAL MODULE: ./src/rules/index.ts + 94 modules
var rules = __webpack_require__(41336);
// EXTERNAL MODULE: ./src/text/walk.ts
var walk = __webpack_require__(55810);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var findings = __webpack_require__(14967);
;// CONCATENATED MODULE: ./src/verdict/analyse.ts





const latest = new WeakMap();
/** A baseline is analysed ahead of its server's listing, and again for a branch, so the result is kept while it holds. */
function analyse(surface, settings) {
    const earlier = latest.get(surface);
    if (earlier && stillHolds(earlier, settings))
        return earlier.analysis;
    const asked = new Map();
    const subject = {
        surface,
        tools: toolsOf(surface, settings),
        parts: (0,walk/* partsOf */.CI)(surface).map((part) => ({ ...part, texts: (0,walk/* textsOf */.CB)(part) })),
        otherServerWith: (tool) => asked.set(tool, otherServerWith(tool, settings)).get(tool),
    };
    const crashes = [];
    const analysis = { subject, hits: (0,findings/* applyRules */.IU)(rules.SURFACE_RULES, subject, settings, crashes), crashes };
    latest.set(surface, { analysis, settings, asked });
    return analysis;
}
function otherServerWith(tool, { toolOwners, server }) {
    return toolOwners?.get(tool)?.find((owner) => owner !== server);
}
function stillHolds({ settings: then, asked }, now) {
    const keys = Object.keys(now);
    return (keys.every((key) => key === "toolOwners" || now[key] === then[key]) &&
        [...asked].every(([tool, owner]) => otherServerWith(tool, now) === owner));
}
function toolsOf(surface, { overrides, server }) {
    const byTool = new Map(overrides.filter((override) => (override.server ?? server) === server).map((override) => [override.tool, override]));
    return (0,manifest_entries/* entriesOf */.Mc)(surface, "tools").map((entry) => {
        const tool = { ...entry, ...classify(entry.value) };
        const override = byTool.get(entry.name);
        if (!override || override.tier >= tool.tier)
            return tool;
        return {
            ...tool,
            tier: override.tier,
            override: { entry: override.entry, reason: override.reason, without_override_tier: tool.tier },
        };
    });
}
function toolReportOf({ name, tier, kinds, signals, reversibility, override }) {
    return {
        name,
        tier,
        kinds,
        evidence: signals.map(({ evidence }) => evidence),
        ...(reversibility && { reversibility }),
        ...(override && { override }),
    };
}
function recordOf({ subject, hits }) {
    return {
        ruleset_version: rules.RULESET_VERSION,
        classification: subject.tools.map(toolReportOf).map(({ name, ...rest }) => ({ tool: name, ...rest })),
        injection_findings: hits
            .filter(({ rule }) => rule.category === "injection")
            .map(({ rule, hit }) => ({
            rule: rule.id,
            path: hit.path,
            severity: hit.severity ?? rule.severity,
            fingerprint: (0,findings/* fingerprintOf */.ax)(hit),
        }))
            // The order of a server's keys must not reach the bytes.
            .sort((a, b) => (`${a.path} ${a.rule} ${a.fingerprint}` < `${b.path} ${b.rule} ${b.fingerprint}` ? -1 : 1)),
    };
}


/***/ })

};
;