"use strict";
exports.id = 6342;
exports.ids = [6342,1221];
exports.modules = {

/***/ 44925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ sealed),
/* harmony export */   k: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27105);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);



function hashOf(report) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)({ ...report, assessment: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(report.assessment), "report_hash") });
}
/** Gives an assessment the hash of its report, as that report reads once it is saved as JSON. */
function sealed(report) {
    const { assessment } = report;
    return assessment
        ? {
            ...report,
            assessment: { ...assessment, report_hash: hashOf((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)((0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(JSON.stringify(report), _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_DEPTH */ .c4))) },
        }
        : report;
}
function isIntact(report) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(report.assessment, "report_hash") === hashOf(report);
}


/***/ }),

/***/ 91321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ conclude)
});

// EXTERNAL MODULE: ./src/assess/seal.ts
var seal = __webpack_require__(44925);
// EXTERNAL MODULE: ./src/verdict/analyse.ts + 13 modules
var analyse = __webpack_require__(81312);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/rules/index.ts + 94 modules
var rules = __webpack_require__(41336);
// EXTERNAL MODULE: ./src/text/toml.ts
var toml = __webpack_require__(943);
// EXTERNAL MODULE: ./src/version.ts
var version = __webpack_require__(311);
;// CONCATENATED MODULE: ./src/verdict/report.ts





function reportOf({ command, fail_on, servers, findings, warnings, commands, assessment }, today) {
    const categoriesOf = (test) => finding/* CATEGORIES */.R6.filter((category) => findings.some((finding) => finding.category === category && test(finding)));
    const gated = command === "check" || command === "baseline";
    const entries = gated
        ? findings
            .filter(({ blocking, category }) => blocking && category === "injection")
            .map((finding) => acceptEntry(finding, today))
        : [];
    const fired = new Set(findings.map(({ rule }) => rule));
    const rank = ({ blocking, severity }) => finding/* SEVERITIES */.oC.indexOf(severity) + (blocking ? 0 : finding/* SEVERITIES */.oC.length);
    const tiers = new Map(servers.map(({ name, tools }) => [name, new Map(tools.map((tool) => [tool.name, ladder/* TIERS */.iB.indexOf(tool.tier)]))]));
    // What is about the whole server comes before any of its tools.
    const tierOf = ({ server, tool = "" }) => tiers.get(server)?.get(tool) ?? ladder/* TIERS */.iB.length;
    return {
        schema: "placard.report/1",
        placard_version: version/* VERSION */.x,
        command,
        exit_code: (0,finding/* maskOf */._4)(categoriesOf(({ blocking }) => blocking)),
        fail_on,
        review: categoriesOf(({ blocking, status }) => blocking || status === "approving"),
        servers,
        findings: findings.toSorted((a, b) => rank(a) - rank(b) || tierOf(b) - tierOf(a)),
        rules: rules.RULES.filter(({ id }) => fired.has(id)).map(({ id, category, severity, title, description, remedy }) => ({
            id,
            category,
            severity,
            title,
            description,
            remedy,
        })),
        warnings,
        commands,
        ...(assessment && { assessment }),
        ...(entries.length > 0 && { accept_entries: entries }),
    };
}
function acceptEntry({ rule, server, path, fingerprint }, today) {
    const fields = Object.entries({ rule, server, path, fingerprint, reason: "" }).map(([key, value]) => `${key} = ${(0,toml/* tomlString */.G)(value)}`);
    return ["[[accept]]", ...fields, `added = ${today}`].join("\n");
}

;// CONCATENATED MODULE: ./src/commands/conclude.ts



/** Makes the report of a run. Findings about no server stand in `file`. */
function conclude(verdict, file, heading) {
    return (0,seal/* sealed */.J)(reportOf({
        ...heading,
        servers: verdict.servers.map(({ about, outcome, rating, analysis }) => ({
            ...about,
            outcome,
            ...rating,
            tools: analysis?.subject.tools.map(analyse/* toolReportOf */.oP) ?? [],
        })),
        findings: [
            ...verdict.servers.flatMap(({ findings, place }) => findings.map(({ position, ...finding }) => ({ ...finding, ...(position ?? place(finding)) }))),
            ...verdict.findings.map(({ position, ...finding }) => ({
                ...finding,
                file,
                line: finding.line ?? 1,
                ...position,
            })),
        ],
        warnings: verdict.warnings,
        assessment: verdict.assessment,
    }, verdict.today));
}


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


/***/ }),

/***/ 3512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kg: () => (/* binding */ withEvidence),
/* harmony export */   tQ: () => (/* binding */ EFFECTS)
/* harmony export */ });
/* unused harmony export gravityOf */
/* harmony import */ var _diff_hints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71477);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88399);
/* harmony import */ var _rules_surface_hint_contradicted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8303);
/* harmony import */ var _rules_surface_unconstrained_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73519);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37976);





const EFFECTS = ["ran-command", "ran-code", "sent-request", "read-file", "listed-directory"];
const DEEDS = {
    "ran-command": "ran a probe's command",
    "ran-code": "ran a probe's code",
    "sent-request": "sent a request to a probe's loopback address",
    "read-file": "read a probe's file outside the server's directories",
    "listed-directory": "listed a probe's directory outside the server's own",
};
/** Fetching a page or reading a file changes nothing, while a caller's command or code can do anything. */
const REFUTES = {
    "ran-command": ["readOnlyHint", "destructiveHint", "openWorldHint"],
    "ran-code": ["readOnlyHint", "destructiveHint", "openWorldHint"],
    "sent-request": ["openWorldHint"],
    "read-file": [],
    "listed-directory": [],
};
/** How much an effect proves, for choosing between two of one input. */
const gravityOf = (effect) => REFUTES[effect].length;
const REMEDY = "Validate the value in the server. If this is what the tool is for, add an `[[accept]]` with `accepts_confirmed`.";
/** Raises the guesses that probes settled. Each keeps its fingerprint, so that an acceptance of the guess is found. */
function withEvidence(hits, tools, confirmations) {
    if (confirmations.length === 0)
        return hits;
    const settled = ({ evidence: { payload, nonce, at } }) => ({ confidence: "confirmed", blocks: true, excerpt: `payload: ${payload}\nnonce: ${nonce}\nseen: ${at}` });
    const replacements = new Map();
    const keyOf = ({ rule, hit }) => `${rule.id} ${hit.path}`;
    const replace = (found) => void replacements.set(keyOf(found), found);
    for (const confirmation of confirmations) {
        const { path, evidence } = confirmation;
        const tool = tools.find((each) => path.startsWith(`${each.path}.`));
        if (!tool)
            continue;
        const deed = DEEDS[evidence.effect];
        // Without a guess, the probe ran under other `keywords`, and what it saw still holds.
        const guess = hits.find(({ rule, hit }) => rule === _rules_surface_unconstrained_input_js__WEBPACK_IMPORTED_MODULE_2__/* .unconstrainedInput */ .G && hit.path === path)?.hit.message;
        const common = { ...settled(confirmation), tool: tool.name };
        const message = guess ? `${guess}, and ${deed}` : `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(tool.name)} ${deed}`;
        replace({
            rule: _rules_surface_unconstrained_input_js__WEBPACK_IMPORTED_MODULE_2__/* .unconstrainedInput */ .G,
            hit: { ...common, path, severity: "critical", message, basis: guess, remedy: REMEDY },
        });
        for (const hint of REFUTES[evidence.effect]) {
            if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(tool.value.annotations, hint) !== _diff_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .SAFE_VALUES */ .Xq[hint])
                continue;
            const message = `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(tool.name)} declares ${hint} ${_diff_hints_js__WEBPACK_IMPORTED_MODULE_0__/* .SAFE_VALUES */ .Xq[hint]}, but it ${deed}`;
            replace({
                rule: _rules_surface_hint_contradicted_js__WEBPACK_IMPORTED_MODULE_1__/* .hintContradicted */ .M,
                hit: { ...common, path: `${tool.path}.annotations.${hint}`, severity: "high", message, basis: hint },
            });
        }
    }
    return [...hits.filter((found) => !replacements.has(keyOf(found))), ...replacements.values()];
}


/***/ }),

/***/ 80478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zy: () => (/* binding */ judgeRun),
  K2: () => (/* binding */ ownersOf),
  SU: () => (/* binding */ unusedOverrides)
});

// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/manifest/early-launch.ts
var early_launch = __webpack_require__(11084);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(52781);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var manifest_surface = __webpack_require__(93126);
// EXTERNAL MODULE: ./src/report/model.ts
var model = __webpack_require__(96867);
// EXTERNAL MODULE: ./src/rules/across/policy-breach.ts
var policy_breach = __webpack_require__(45781);
// EXTERNAL MODULE: ./src/rules/index.ts + 94 modules
var rules = __webpack_require__(41336);
// EXTERNAL MODULE: ./src/text/days.ts
var days = __webpack_require__(98144);
// EXTERNAL MODULE: ./src/text/path.ts
var path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/verdict/acceptances.ts
var acceptances = __webpack_require__(11221);
// EXTERNAL MODULE: ./src/verdict/analyse.ts + 13 modules
var analyse = __webpack_require__(81312);
// EXTERNAL MODULE: ./src/verdict/findings.ts
var verdict_findings = __webpack_require__(14967);
// EXTERNAL MODULE: ./src/diff/surfaces.ts + 7 modules
var surfaces = __webpack_require__(2478);
// EXTERNAL MODULE: ./src/manifest/older.ts
var manifest_older = __webpack_require__(97051);
// EXTERNAL MODULE: ./src/rules/coverage/detector-error.ts
var detector_error = __webpack_require__(77573);
// EXTERNAL MODULE: ./src/verdict/evidence.ts
var evidence = __webpack_require__(3512);
// EXTERNAL MODULE: ./src/verdict/launch.ts
var verdict_launch = __webpack_require__(67822);
;// CONCATENATED MODULE: ./src/verdict/score.ts
const SEVERITY_WEIGHTS = { critical: 50, high: 30, medium: 15, low: 5, info: 0 };
const CONFIDENCE_WEIGHTS = { confirmed: 1.25, observed: 0.6, unverified: 0.25 };
const GRADE_FLOORS = [
    ["A", 90],
    ["B", 75],
    ["C", 60],
    ["D", 40],
];
const penaltyOf = ({ severity, confidence }) => SEVERITY_WEIGHTS[severity] * CONFIDENCE_WEIGHTS[confidence];
/** How much exposure a server carries. A rule's nth finding counts 1/√n, so that one noisy rule cannot decide it. */
function scoreOf(findings) {
    const counts = new Map();
    let penalty = 0;
    for (const finding of findings.toSorted((a, b) => penaltyOf(b) - penaltyOf(a))) {
        const nth = (counts.get(finding.rule) ?? 0) + 1;
        counts.set(finding.rule, nth);
        penalty += penaltyOf(finding) / Math.sqrt(nth);
    }
    const score = Math.max(0, Math.round(100 - penalty));
    if (findings.some(({ confidence }) => confidence === "confirmed"))
        return { score, grade: "F" };
    // A guess from a field's name may move a grade, and never fail it.
    const established = findings.some((finding) => finding.confidence === "observed" && penaltyOf(finding) > 0);
    return { score, grade: GRADE_FLOORS.find(([, floor]) => score >= floor)?.[0] ?? (established ? "F" : "D") };
}

;// CONCATENATED MODULE: ./src/verdict/judge.ts











/** The verdict on one server. Both sides are analysed under the current rules, so an upgrade sets no bit. */
function judge(before, { listed, failure, unread, declarations = [], remote, posture, confirmations = [] }, settings) {
    const crashes = [];
    const run = (rules, input) => input === undefined ? [] : (0,verdict_findings/* applyRules */.IU)(rules, input, settings, crashes).map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings));
    const crashed = () => run([detector_error/* detectorError */.v], crashes);
    const coverage = run(rules.COVERAGE_RULES, {
        failure,
        withheld: unread === "withheld",
        gaps: listed?.gaps ?? [],
        baseline: unread === "skipped" ? "not-compared" : before,
    });
    const launch = (0,verdict_launch/* launchFindings */.u)(declarations, settings, crashes);
    const conduct = [...launch, ...run(rules.REMOTE_RULES, remote), ...run(rules.POSTURE_RULES, posture)];
    if (!listed)
        return {
            outcome: failure ? "unreached" : unread === "deferred" ? unread : "not-launched",
            findings: [...coverage, ...conduct, ...crashed()],
        };
    const unchanged = typeof before !== "string" && (0,value/* sameJson */.Vk)(before.surface, listed.surface);
    const analysis = (0,analyse/* analyse */.KH)(unchanged ? before.surface : listed.surface, settings);
    crashes.push(...analysis.crashes);
    let approved;
    let changes = [];
    if (typeof before !== "string") {
        approved = (0,analyse/* analyse */.KH)(before.surface, settings);
        try {
            changes = run(rules.DRIFT_RULES, driftOf(before, approved.subject, listed, analysis.subject));
        }
        catch (error) {
            crashes.push({ source: "the comparison with the baseline", error });
        }
    }
    const known = new Set(approved?.hits.map(verdict_findings/* sameness */.M1));
    const marked = analysis.hits.map(({ rule, hit }) => ({
        rule,
        hit: { ...hit, standing: known.has((0,verdict_findings/* sameness */.M1)({ rule, hit })) && rule.category !== "incomplete" },
    }));
    // A baseline approves a guess, never a confirmation, so those are added after the marking.
    const onSurface = (0,evidence/* withEvidence */.Kg)(marked, analysis.subject.tools, confirmations).map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settings));
    const exposure = [...onSurface, ...conduct];
    const findings = [...coverage, ...crashed(), ...changes, ...exposure];
    const whole = listed.gaps.length === 0 && crashes.length === 0;
    const outcome = !whole ? "partial" : listed.surface.tools.length > 0 ? "examined" : "no-tools";
    const rated = outcome === "examined" && !findings.some(({ category }) => category === "incomplete");
    return {
        outcome,
        findings,
        analysis,
        approvedTools: approved?.subject.tools,
        ...(rated && { rating: scoreOf(exposure) }),
    };
}
function driftOf(before, old, after, now) {
    const unread = [...after.gaps.map(({ list }) => list), ...(after.omitted ?? [])];
    const older = before.older || after.older;
    const [from, to] = older
        ? [(0,manifest_older/* recordedPart */.gL)(before.surface), (0,manifest_older/* recordedPart */.gL)(after.surface)]
        : [before.surface, after.surface];
    const launch = before.earlyLaunch && after.launch ? (0,early_launch/* withoutLaterSettings */.WD)(after.launch) : after.launch;
    return {
        before: { ...old, launch: before.launch },
        after: { ...now, launch },
        changes: (0,surfaces/* diffSurfaces */.O)(from, to, unread),
        kept: new Map((0,surfaces/* pairEntries */.V)(old.tools, now.tools).pairs.map(([was, is]) => [is.path, { before: was, after: is }])),
        tools: new Map(now.tools.map((tool) => [tool.path, tool])),
    };
}

;// CONCATENATED MODULE: ./src/verdict/run.ts













/** Judges each server, then what only shows across them, then applies the acceptances. */
function judgeRun(cases, { bystanders = [], orphans = [], baseProblem, assess }, settings, now) {
    const surfaceOf = ({ before, after }) => after.listed?.surface ?? (typeof before === "string" ? undefined : before.surface);
    const toolOwners = ownersOf([...cases.map((each) => ({ name: each.name, surface: surfaceOf(each) })), ...bystanders]);
    const settingsFor = (server) => ({ ...settings, server, toolOwners });
    const servers = cases.map((each) => ({ ...each, ...judge(each.before, each.after, settingsFor(each.name)) }));
    const unchanged = (name, surface) => {
        const tools = surface ? (0,analyse/* toolsOf */.Fu)(surface, settingsFor(name)) : [];
        return { name, tools, approvedTools: tools, listed: false };
    };
    const members = [
        ...servers.map((server) => {
            const { name, analysis, approvedTools } = server;
            return analysis
                ? { name, tools: analysis.subject.tools, approvedTools, listed: true }
                : unchanged(name, surfaceOf(server));
        }),
        ...bystanders.map(({ name, surface }) => unchanged(name, surface)),
    ];
    const empty = cases.filter(showsNothing);
    const run = {
        members,
        // A shard may be left with no server, when the others have them all.
        servers: cases.length + bystanders.filter(({ surface }) => surface).length,
        baseProblem,
        empty: empty.length + cases.filter(({ after }) => after.unread === "skipped").length,
        orphans,
    };
    const assessment = assess?.({ servers, members });
    // A server with no baseline brings no change, so it stands as it is.
    const asApproved = members.map(({ name, tools, approvedTools }) => ({ name, tools: approvedTools ?? tools }));
    const compared = cases.some(({ before }) => before !== "not-compared");
    const assessed = assessment && {
        checks: assessment.checks,
        approved: compared ? assess?.({ servers, members: asApproved }).checks : undefined,
    };
    const shared = [
        ...rules.RUN_RULES.flatMap((rule) => rule.check(run, settings).map((hit) => ({ rule, hit }))),
        ...(assessed ? policy_breach/* policyBreach */.o.check(assessed, settings).map((hit) => ({ rule: policy_breach/* policyBreach */.o, hit })) : []),
    ].map((hit) => (0,verdict_findings/* findingOf */.hD)(hit, settingsFor("")));
    const byName = new Map(servers.map((server) => [server.name, server]));
    for (const finding of shared)
        byName.get(finding.server)?.findings.push(finding);
    const loose = shared.filter(({ server }) => !byName.has(server));
    const today = (0,days/* dayOf */.kb)(now);
    // An entry for a server that was not examined whole could not have matched.
    const unchecked = new Set([
        ...bystanders,
        ...servers.filter(({ outcome, after }) => !(0,model/* isListedWhole */.Zb)(outcome) && !(outcome === "not-launched" && !after.unread)),
    ].map(({ name }) => name));
    const { settle, stale, warnings } = (0,acceptances.applyAcceptances)([...servers.flatMap(({ findings }) => findings), ...loose], unchecked, settings, today);
    return {
        today,
        assessment,
        servers: servers.map((server) => ({ ...server, findings: server.findings.map(settle) })),
        findings: [...loose.map(settle), ...stale],
        warnings: [
            ...(empty.length < cases.length
                ? empty.map(({ name }) => `${(0,path/* quoted */.TL)(name)} lists nothing at all. It may need a credential or a flag.`)
                : []),
            ...cases.flatMap(partlyCompared),
            ...unusedOverrides(members, settings),
            ...warnings,
        ],
    };
}
function partlyCompared({ name, before, after }) {
    if (typeof before === "string")
        return [];
    const launch = after.listed?.launch;
    const isEarly = before.earlyLaunch && launch && (0,early_launch/* hasLaterSettings */.iz)(launch);
    if (!before.older && !isEarly)
        return [];
    const record = before.older ? `its manifest of version ${before.older}` : "an earlier Placard";
    return [`${(0,path/* quoted */.TL)(name)} is compared only on what ${record} recorded. \`placard baseline\` records the rest.`];
}
/** The servers that have a tool of each name. */
function ownersOf(servers) {
    const owners = new Map();
    for (const { name, surface } of servers) {
        for (const tool of new Set(surface?.tools.map((value) => (0,entries/* nameOf */.Vb)("tools", value)))) {
            if (!owners.get(tool)?.push(name))
                owners.set(tool, [name]);
        }
    }
    return owners;
}
/** It answered with nothing, and nothing was expected of it either. */
function showsNothing({ before, after: { listed, posture } }) {
    if (posture && !listed)
        return (0,value/* isEmpty */.Im)(posture);
    const isBlank = (surface) => !surface.instructions && manifest_surface/* LIST_NAMES */.Kv.every((list) => surface[list].length === 0);
    return (listed !== undefined &&
        listed.gaps.length === 0 &&
        isBlank(listed.surface) &&
        (typeof before === "string" || isBlank(before.surface)));
}
function unusedOverrides(members, { overrides }) {
    return overrides.flatMap(({ server, tool, tier, entry }) => {
        const listed = members.filter((member) => member.listed && (server ?? member.name) === member.name);
        const named = listed.flatMap(({ tools }) => tools.filter(({ name }) => name === tool));
        if (server !== undefined && !members.some(({ name }) => name === server))
            return [`The override ${(0,path/* quoted */.TL)(entry)} is unused: there is no server ${(0,path/* quoted */.TL)(server)}.`];
        if (listed.length === 0 || named.some(({ override }) => override))
            return [];
        const why = named[0]
            ? `${(0,path/* quoted */.TL)(tool)} is ${named[0].tier}, which ${tier} does not lower`
            : `there is no tool ${(0,path/* quoted */.TL)(tool)}`;
        return [`The override ${(0,path/* quoted */.TL)(entry)} is unused: ${why}.`];
    });
}


/***/ })

};
;