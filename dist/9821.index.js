"use strict";
exports.id = 9821;
exports.ids = [9821];
exports.modules = {

/***/ 60080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ sameBaseline),
/* harmony export */   _: () => (/* binding */ thinnerBaseline)
/* harmony export */ });
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65575);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37976);



function sameBaseline(before, after) {
    return (before !== undefined &&
        after !== undefined &&
        (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(before.surface, after.surface) &&
        (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(before.launch, after.launch));
}
/** What a baseline does not record is never compared, so leaving it out loosens the gate and changes no surface. */
function thinnerBaseline(before, { name, baseline }, repository) {
    const loss = before && baseline && lossBetween(before, baseline);
    if (!loss)
        return [];
    return [
        {
            server: name,
            path: `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .namedPath */ .hq)("config.server", name)}.recorded`,
            message: `the baseline of ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} ${loss}`,
            position: { file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(repository, baseline.file), line: 1 },
        },
    ];
}
function lossBetween(before, after) {
    if ((after.older && !before.older) || (after.earlyLaunch && before.launch && !before.earlyLaunch))
        return "goes back to an older format, which records less";
    if (before.launch && !after.launch)
        return "no longer records the launch";
    const sameProgram = before.launch?.name === after.launch?.name;
    return sameProgram && before.launch?.integrity && !after.launch?.integrity
        ? "no longer records the package's integrity"
        : undefined;
}


/***/ }),

/***/ 29821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verdictOn: () => (/* binding */ verdictOn),
  workAhead: () => (/* binding */ workAhead)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: ./src/report/model.ts
var model = __webpack_require__(96867);
// EXTERNAL MODULE: ./src/text/days.ts
var days = __webpack_require__(98144);
// EXTERNAL MODULE: ./src/verdict/analyse.ts + 13 modules
var analyse = __webpack_require__(81312);
// EXTERNAL MODULE: ./src/manifest/stored.ts
var stored = __webpack_require__(38122);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/rules/across/policy-breach.ts
var policy_breach = __webpack_require__(45781);
// EXTERNAL MODULE: ./src/rules/branch/config-changed.ts
var config_changed = __webpack_require__(98225);
// EXTERNAL MODULE: ./src/rules/index.ts + 94 modules
var rules = __webpack_require__(41336);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var findings = __webpack_require__(14967);
// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var run = __webpack_require__(80478);
;// CONCATENATED MODULE: ./src/verdict/approvals.ts







const NOTHING = { ...stored/* UNRECORDED */.c, surface: (0,surface/* emptySurface */.HX)() };
const CHANGE_RULES = new Set(rules.DRIFT_RULES.map(({ id }) => id));
/**
 * What merging the branch would approve. It asks for review and does not block, except for a new injection finding,
 * which blocks until it is accepted however the baseline was written.
 */
function approvalsOf(pairs, changes, { bystanders, assess }, settings, now) {
    const cases = pairs.map(({ name, base = NOTHING, head = NOTHING }) => ({
        name,
        // Whether a baseline is intact is asked of the branch's own, elsewhere.
        // What an older format left out was never approved, so both are compared whole.
        before: { ...base, wrongHashes: [], signatureProblem: undefined, older: undefined, earlyLaunch: false },
        after: { listed: { ...head, gaps: [], older: undefined } },
    }));
    const verdict = (0,run/* judgeRun */.Zy)(cases, { bystanders, assess }, settings, now);
    const breaches = verdict.findings.filter(({ rule }) => rule === policy_breach/* policyBreach */.o.id);
    const news = [...verdict.servers.flatMap(({ findings }) => findings), ...breaches].filter(({ rule, status, blocking, category }) => status !== "standing" &&
        (blocking || status === "accepted" || category === "injection" || CHANGE_RULES.has(rule)));
    const inConfig = config_changed/* configChanged */.h
        .check(changes, settings)
        .map((hit) => (0,findings/* findingOf */.hD)({ rule: config_changed/* configChanged */.h, hit: { ...hit, blocks: true } }, { ...settings, server: "" }));
    return [...news, ...inConfig].map((finding) => finding.category === "injection" || finding.category === "incomplete" ? finding : (0,findings/* approving */.nF)(finding));
}
/** A finding that is new against the base is also standing against the branch's baseline, and is shown once. */
function withApprovals(live, approvals) {
    const identity = ({ rule, server, path, fingerprint }) => JSON.stringify([rule, server, path, fingerprint]);
    const approved = new Set(approvals.map(identity));
    return [...approvals, ...live.filter((finding) => finding.blocking || !approved.has(identity(finding)))];
}

// EXTERNAL MODULE: ./src/commands/conclude.ts + 1 modules
var conclude = __webpack_require__(91321);
// EXTERNAL MODULE: ./src/commands/proposals.ts
var commands_proposals = __webpack_require__(53341);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
;// CONCATENATED MODULE: ./src/commands/reproduce.ts




/** As typed at the repository's root, with only the flags that are not at their defaults. */
function commandsFor(approvable, options, { file, repository }, host) {
    const flag = (name, value) => !value ? [] : value === true ? [name] : [name, String(value)];
    const shared = [
        ...flag("--config", file !== "placard.toml" && file),
        ...flag("--sandbox", options.sandbox !== "auto" && options.sandbox),
        ...flag("--timeout", options.timeout),
        ...flag("--override", options.override && (0,files_repository/* relativePath */.iZ)(repository, (0,external_node_path_.resolve)(host.cwd, options.override))),
        ...flag("--fail-severity", options.failSeverity),
        ...(options.allowHost ?? []).flatMap((allowed) => flag("--allow-host", allowed)),
    ];
    const verdict = [
        ...flag("--fail-on", options.failOn.length < finding/* CATEGORIES */.R6.length && (options.failOn.join() || "none")),
        ...flag("--escalate-schema-changes", options.escalateSchemaChanges),
        ...flag("--base", options.base),
        ...flag("--scope", options.base !== undefined && options.scope === "changed" && options.scope),
        ...flag("--shard", options.shard && `${options.shard.index}/${options.shard.count}`),
        ...flag("--evidence", options.evidence && (0,files_repository/* relativePath */.iZ)(repository, (0,external_node_path_.resolve)(host.cwd, options.evidence))),
        ...flag("--online", options.online),
        ...flag("--strict-acceptances", options.strictAcceptances),
    ];
    const line = (words, servers) => `${options.executable} ${[...words, ...(servers.some((name) => name.startsWith("-")) ? ["--"] : []), ...servers].map(shell/* shellWord */.r).join(" ")}`;
    return {
        reproduce: line(["check", ...shared, ...verdict], options.servers),
        ...(approvable.length > 0 && { approve: line(["baseline", ...shared], approvable) }),
    };
}

;// CONCATENATED MODULE: ./src/commands/check-verdict.ts












/** A larger baseline would keep the event loop from the servers for too long, while their clocks run. */
const MOST_CHARACTERS_AHEAD = 500_000;
/** What can be done while the servers start. A server that is unchanged then needs no analysis of its own. */
async function workAhead({ servers, bystanders = [], settings }, { signal }) {
    const toolOwners = (0,run/* ownersOf */.K2)([
        ...servers.map(({ name, baseline }) => ({ name, surface: baseline?.surface })),
        ...bystanders,
    ]);
    for (const { name, baseline, hold } of servers) {
        await (0,promises_.setImmediate)(undefined, { signal });
        if (!baseline || hold || baseline.characters > MOST_CHARACTERS_AHEAD)
            continue;
        const { hits } = (0,analyse/* analyse */.KH)(baseline.surface, { ...settings, server: name, toolOwners });
        // The first look-up indexes the file.
        if (hits[0])
            baseline.lines.ofPath(hits[0].hit.path);
    }
    await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(7390), __webpack_require__.e(9849)]).then(__webpack_require__.bind(__webpack_require__, 52230));
}
async function verdictOn({ project, cases, warnings, branch, baseProblem }, options, host) {
    const { policy, settings, bystanders } = project;
    const surroundings = { bystanders, orphans: orphansOf(project, options), baseProblem };
    const assessor = policy && (await Promise.all(/* import() */[__webpack_require__.e(0), __webpack_require__.e(2401), __webpack_require__.e(5718), __webpack_require__.e(2342)]).then(__webpack_require__.bind(__webpack_require__, 15718)));
    const assess = assessor &&
        ((run) => assessor.assessRun(run, { policy, settings, date: (0,days/* dayOf */.kb)(host.now) }));
    const live = (0,run/* judgeRun */.Zy)(cases, { ...surroundings, assess }, settings, host.now);
    live.warnings.push(...project.config.warnings, ...warnings);
    if (options.shard && cases.length === 0)
        live.warnings.push("This shard has no server, since there are more shards than servers.");
    const verdict = branch
        ? merged(live, approvalsOf(branch.pairs, branch.changes, { ...surroundings, assess: branch.assess }, branch.settings, host.now))
        : live;
    const approvable = verdict.servers.filter(({ outcome, findings }) => (0,model/* isListedWhole */.Zb)(outcome) &&
        findings.some(({ blocking, position, rule, confidence }) => blocking && !position && rule !== "bad-signature" && confidence !== "confirmed"));
    const commands = commandsFor(approvable.map(({ name }) => name), options, project, host);
    const heading = { command: "check", fail_on: options.failOn, commands };
    return {
        report: (0,conclude/* conclude */.E)(verdict, project.file, heading),
        reviewers: branch?.reviewers ?? project.config.reviewers,
        proposals: () => (0,commands_proposals/* proposalsOf */.V4)(verdict, project.repository),
        reportWith(proposals) {
            const servers = verdict.servers.map((each) => proposals.some(({ server }) => server === each.name)
                ? { ...each, findings: (0,commands_proposals/* onceApproved */.z4)(each.findings) }
                : each);
            return (0,conclude/* conclude */.E)({ ...verdict, servers }, project.file, {
                ...heading,
                commands: { reproduce: commands.reproduce },
            });
        },
    };
}
function merged(live, approvals) {
    const names = new Set(live.servers.map(({ name }) => name));
    return {
        ...live,
        servers: live.servers.map((each) => ({
            ...each,
            findings: withApprovals(each.findings, approvals.filter(({ server }) => server === each.name)),
        })),
        findings: withApprovals(live.findings, approvals.filter(({ server }) => !names.has(server))),
    };
}
function orphansOf({ config, repository, ownsRun }, options) {
    // A config that could not be read may well name the server of a baseline that looks unused.
    if (!ownsRun || options.servers.length > 0 || config.unreadable.length > 0)
        return [];
    const used = config.servers
        .filter(({ source }) => !("disabled" in source))
        .flatMap(({ baselineFile, source }) => [baselineFile, ...("file" in source ? [source.file] : [])]);
    return (0,files/* unusedBaselines */.TN)(config.baselineDirectory, used).map((file) => ({
        server: (0,external_node_path_.basename)(file, ".json"),
        file: (0,files_repository/* relativePath */.iZ)(repository, file),
    }));
}


/***/ }),

/***/ 53341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ NEVER_APPROVED),
/* harmony export */   V4: () => (/* binding */ proposalsOf),
/* harmony export */   z4: () => (/* binding */ onceApproved),
/* harmony export */   zP: () => (/* binding */ approvalText)
/* harmony export */ });
/* harmony import */ var _branch_baselines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60080);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12533);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41336);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81312);
/* harmony import */ var _verdict_findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14967);






/** What is not known cannot be approved, and an injection finding needs a written reason first. */
const NEVER_APPROVED = ["injection", "incomplete"];
/** The manifest that approves a server, unless it cannot be approved. */
function approvalText({ after, analysis, findings }, verdict) {
    const refused = [...findings, ...verdict.findings].some(({ rule, blocking, category }) => blocking && NEVER_APPROVED.includes(category) && rule !== "baseline-missing");
    return after.listed && analysis && !refused ? (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestText */ .$2)(after.listed, (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_4__/* .recordOf */ .zv)(analysis)) : undefined;
}
/** New baselines for the servers that differ from theirs. Newer rules alone are no reason for one. */
function proposalsOf(verdict, repository) {
    return verdict.servers.flatMap((judged) => {
        const { server, after } = judged;
        const { baseline } = server ?? {};
        const current = baseline?.wrongHashes.length === 0 && (0,_branch_baselines_js__WEBPACK_IMPORTED_MODULE_0__/* .sameBaseline */ .G)(baseline, after.listed);
        const text = current ? undefined : approvalText(judged, verdict);
        return server && text ? [{ server: server.name, path: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, server.baselineFile), text }] : [];
    });
}
/** The findings once the server's new baseline stands. How it is declared or behaves is in no baseline, and stays. */
function onceApproved(findings) {
    return findings
        .filter(({ rule }) => rule !== "baseline-missing")
        .map((finding) => finding.position || _rules_index_js__WEBPACK_IMPORTED_MODULE_3__.REMOTE_RULES.some(({ id }) => id === finding.rule) ? finding : (0,_verdict_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .approving */ .nF)(finding));
}


/***/ })

};
;