"use strict";
exports.id = 3828;
exports.ids = [3828,7961,1221];
exports.modules = {

/***/ 35385:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = __webpack_require__(16353)
const { safeRe: re, t } = __webpack_require__(95471)

const coerce = (version, options) => {
  if (version instanceof SemVer) {
    return version
  }

  if (typeof version === 'number') {
    version = String(version)
  }

  if (typeof version !== 'string') {
    return null
  }

  options = options || {}

  let match = null
  if (!options.rtl) {
    match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE])
  } else {
    // Find the right-most coercible string that does not share
    // a terminus with a more left-ward coercible string.
    // Eg, '1.2.3.4' wants to coerce '2.3.4', not '3.4' or '4'
    // With includePrerelease option set, '1.2.3.4-rc' wants to coerce '2.3.4-rc', not '2.3.4'
    //
    // Walk through the string checking with a /g regexp
    // Manually set the index so as to pick up overlapping matches.
    // Stop when we get a match that ends at the string end, since no
    // coercible string can be more right-ward without the same terminus.
    const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL]
    let next
    while ((next = coerceRtlRegex.exec(version)) &&
        (!match || match.index + match[0].length !== version.length)
    ) {
      if (!match ||
            next.index + next[0].length !== match.index + match[0].length) {
        match = next
      }
      coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length
    }
    // leave it in a clean state
    coerceRtlRegex.lastIndex = -1
  }

  if (match === null) {
    return null
  }

  const major = match[2]
  const minor = match[3] || '0'
  const patch = match[4] || '0'
  const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : ''
  const build = options.includePrerelease && match[6] ? `+${match[6]}` : ''

  return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options)
}
module.exports = coerce


/***/ }),

/***/ 68011:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const satisfies = (version, range, options) => {
  try {
    range = new Range(range, options)
  } catch (er) {
    return false
  }
  return range.test(version)
}
module.exports = satisfies


/***/ }),

/***/ 61489:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const Comparator = __webpack_require__(89379)
const { ANY } = Comparator
const satisfies = __webpack_require__(68011)
const compare = __webpack_require__(78469)

// Complex range `r1 || r2 || ...` is a subset of `R1 || R2 || ...` iff:
// - Every simple range `r1, r2, ...` is a null set, OR
// - Every simple range `r1, r2, ...` which is not a null set is a subset of
//   some `R1, R2, ...`
//
// Simple range `c1 c2 ...` is a subset of simple range `C1 C2 ...` iff:
// - If c is only the ANY comparator
//   - If C is only the ANY comparator, return true
//   - Else if in prerelease mode, return false
//   - else replace c with `[>=0.0.0]`
// - If C is only the ANY comparator
//   - if in prerelease mode, return true
//   - else replace C with `[>=0.0.0]`
// - Let EQ be the set of = comparators in c
// - If EQ is more than one, return true (null set)
// - Let GT be the highest > or >= comparator in c
// - Let LT be the lowest < or <= comparator in c
// - If GT and LT, and GT.semver > LT.semver, return true (null set)
// - If any C is a = range, and GT or LT are set, return false
// - If EQ
//   - If GT, and EQ does not satisfy GT, return true (null set)
//   - If LT, and EQ does not satisfy LT, return true (null set)
//   - If EQ satisfies every C, return true
//   - Else return false
// - If GT
//   - If GT.semver is lower than any > or >= comp in C, return false
//   - If GT is >=, and GT.semver does not satisfy every C, return false
//   - If GT.semver has a prerelease, and not in prerelease mode
//     - If no C has a prerelease and the GT.semver tuple, return false
// - If LT
//   - If LT.semver is greater than any < or <= comp in C, return false
//   - If LT is <=, and LT.semver does not satisfy every C, return false
//   - If LT.semver has a prerelease, and not in prerelease mode
//     - If no C has a prerelease and the LT.semver tuple, return false
// - Else return true

const subset = (sub, dom, options = {}) => {
  if (sub === dom) {
    return true
  }

  sub = new Range(sub, options)
  dom = new Range(dom, options)
  let sawNonNull = false

  OUTER: for (const simpleSub of sub.set) {
    for (const simpleDom of dom.set) {
      const isSub = simpleSubset(simpleSub, simpleDom, options)
      sawNonNull = sawNonNull || isSub !== null
      if (isSub) {
        continue OUTER
      }
    }
    // the null set is a subset of everything, but null simple ranges in
    // a complex range should be ignored.  so if we saw a non-null range,
    // then we know this isn't a subset, but if EVERY simple range was null,
    // then it is a subset.
    if (sawNonNull) {
      return false
    }
  }
  return true
}

const minimumVersionWithPreRelease = [new Comparator('>=0.0.0-0')]
const minimumVersion = [new Comparator('>=0.0.0')]

const simpleSubset = (sub, dom, options) => {
  if (sub === dom) {
    return true
  }

  if (sub.length === 1 && sub[0].semver === ANY) {
    if (dom.length === 1 && dom[0].semver === ANY) {
      return true
    } else if (options.includePrerelease) {
      sub = minimumVersionWithPreRelease
    } else {
      sub = minimumVersion
    }
  }

  if (dom.length === 1 && dom[0].semver === ANY) {
    if (options.includePrerelease) {
      return true
    } else {
      dom = minimumVersion
    }
  }

  const eqSet = new Set()
  let gt, lt
  for (const c of sub) {
    if (c.operator === '>' || c.operator === '>=') {
      gt = higherGT(gt, c, options)
    } else if (c.operator === '<' || c.operator === '<=') {
      lt = lowerLT(lt, c, options)
    } else {
      eqSet.add(c.semver)
    }
  }

  if (eqSet.size > 1) {
    return null
  }

  let gtltComp
  if (gt && lt) {
    gtltComp = compare(gt.semver, lt.semver, options)
    if (gtltComp > 0) {
      return null
    } else if (gtltComp === 0 && (gt.operator !== '>=' || lt.operator !== '<=')) {
      return null
    }
  }

  // will iterate one or zero times
  for (const eq of eqSet) {
    if (gt && !satisfies(eq, String(gt), options)) {
      return null
    }

    if (lt && !satisfies(eq, String(lt), options)) {
      return null
    }

    for (const c of dom) {
      if (!satisfies(eq, String(c), options)) {
        return false
      }
    }

    return true
  }

  let higher, lower
  let hasDomLT, hasDomGT
  // if the subset has a prerelease, we need a comparator in the superset
  // with the same tuple and a prerelease, or it's not a subset
  let needDomLTPre = lt &&
    !options.includePrerelease &&
    lt.semver.prerelease.length ? lt.semver : false
  let needDomGTPre = gt &&
    !options.includePrerelease &&
    gt.semver.prerelease.length ? gt.semver : false
  // exception: <1.2.3-0 is the same as <1.2.3
  if (needDomLTPre && needDomLTPre.prerelease.length === 1 &&
      lt.operator === '<' && needDomLTPre.prerelease[0] === 0) {
    needDomLTPre = false
  }

  for (const c of dom) {
    hasDomGT = hasDomGT || c.operator === '>' || c.operator === '>='
    hasDomLT = hasDomLT || c.operator === '<' || c.operator === '<='
    if (gt) {
      if (needDomGTPre) {
        if (c.semver.prerelease && c.semver.prerelease.length &&
            c.semver.major === needDomGTPre.major &&
            c.semver.minor === needDomGTPre.minor &&
            c.semver.patch === needDomGTPre.patch) {
          needDomGTPre = false
        }
      }
      if (c.operator === '>' || c.operator === '>=') {
        higher = higherGT(gt, c, options)
        if (higher === c && higher !== gt) {
          return false
        }
      } else if (gt.operator === '>=' && !c.test(gt.semver)) {
        return false
      }
    }
    if (lt) {
      if (needDomLTPre) {
        if (c.semver.prerelease && c.semver.prerelease.length &&
            c.semver.major === needDomLTPre.major &&
            c.semver.minor === needDomLTPre.minor &&
            c.semver.patch === needDomLTPre.patch) {
          needDomLTPre = false
        }
      }
      if (c.operator === '<' || c.operator === '<=') {
        lower = lowerLT(lt, c, options)
        if (lower === c && lower !== lt) {
          return false
        }
      } else if (lt.operator === '<=' && !c.test(lt.semver)) {
        return false
      }
    }
    if (!c.operator && (lt || gt) && gtltComp !== 0) {
      return false
    }
  }

  // if there was a < or >, and nothing in the dom, then must be false
  // UNLESS it was limited by another range in the other direction.
  // Eg, >1.0.0 <1.0.1 is still a subset of <2.0.0
  if (gt && hasDomLT && !lt && gtltComp !== 0) {
    return false
  }

  if (lt && hasDomGT && !gt && gtltComp !== 0) {
    return false
  }

  // we needed a prerelease range in a specific tuple, but didn't get one
  // then this isn't a subset.  eg >=1.2.3-pre is not a subset of >=1.0.0,
  // because it includes prereleases in the 1.2.3 tuple
  if (needDomGTPre || needDomLTPre) {
    return false
  }

  return true
}

// >=1.2.3 is lower than >1.2.3
const higherGT = (a, b, options) => {
  if (!a) {
    return b
  }
  const comp = compare(a.semver, b.semver, options)
  return comp > 0 ? a
    : comp < 0 ? b
    : b.operator === '>' && a.operator === '>=' ? b
    : a
}

// <=1.2.3 is higher than <1.2.3
const lowerLT = (a, b, options) => {
  if (!a) {
    return b
  }
  const comp = compare(a.semver, b.semver, options)
  return comp < 0 ? a
    : comp > 0 ? b
    : b.operator === '<' && a.operator === '<=' ? b
    : a
}

module.exports = subset


/***/ }),

/***/ 70689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scan: () => (/* binding */ scan)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90131);
/* harmony import */ var _config_server_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74695);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69600);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12533);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5949);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67388);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81312);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(80478);
/* harmony import */ var _read_servers_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5689);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(86833);













const NOT_LISTED = 3;
/** Prints or saves one server's manifest. */
async function scan(target, options, host) {
    const { transport, env, placeholderEnv, headerEnv } = options;
    const nowhere = () => undefined;
    const server = (0,_config_server_js__WEBPACK_IMPORTED_MODULE_2__/* .serverOf */ .F)(_config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .serverSchema */ .zT.parse({ name: "server", transport, env, placeholder_env: placeholderEnv, header_env: headerEnv }), { source: { launch: (0,_config_server_js__WEBPACK_IMPORTED_MODULE_2__/* .launchOf */ .v)(target, nowhere) }, directory: host.cwd, timeoutSeconds: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TIMEOUT_SECONDS */ .KU }, nowhere);
    const settings = { ...(await (0,_settings_js__WEBPACK_IMPORTED_MODULE_12__/* .settingsOf */ .f)({}, options, host)), server: server.name };
    const [result] = await (0,_read_servers_js__WEBPACK_IMPORTED_MODULE_11__/* .readServers */ .l)([server], (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryOf */ ._M)(host.cwd, host.env), options, host);
    const { listed, failure } = result?.reading ?? {};
    if (!listed)
        return notListed(failure ?? new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("start", "the server was not started", "Check the target."), host);
    const [gap] = listed.gaps;
    if (gap)
        return notListed(new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScanFailure */ .k2("list", `${gap.list}: ${gap.problem}`, gap.remedy, gap.stderr), host);
    const analysis = (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_9__/* .analyse */ .KH)(listed.surface, settings);
    for (const warning of (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_10__/* .unusedOverrides */ .SU)([{ name: server.name, tools: analysis.subject.tools, listed: true }], settings)) {
        host.stderr.write(`warning: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeTerminal */ .en)(warning)}\n`);
    }
    const text = (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_6__/* .manifestText */ .$2)(listed, (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_9__/* .recordOf */ .zv)(analysis));
    if (options.out)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .vK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, options.out), text);
    else
        host.stdout.write(text);
    return 0;
}
function notListed({ phase, message, remedy, stderr }, host) {
    host.stderr.write((0,_report_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .renderProblem */ .y)({ message: `${phase} failed: ${message}`, remedy, quote: stderr }));
    return NOT_LISTED;
}


/***/ }),

/***/ 86833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _launch_inspect_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34943);
/* harmony import */ var _verdict_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53896);




/** Flags win over the config, and the config over the defaults. */
async function settingsOf(configured, flags, host) {
    for (const allowed of flags.allowHost ?? []) {
        const problem = (0,_launch_inspect_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .allowHostProblem */ .j8)(allowed);
        if (problem)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--allow-host does not take that value", problem);
    }
    const base = { ..._verdict_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SETTINGS */ .a, ...configured };
    return {
        ...base,
        ceiling: flags.ceiling ?? base.ceiling,
        failSeverity: flags.failSeverity ?? base.failSeverity,
        escalateSchemaChanges: flags.escalateSchemaChanges ?? base.escalateSchemaChanges,
        strictAcceptances: flags.strictAcceptances ?? base.strictAcceptances,
        allowHosts: [...base.allowHosts, ...(flags.allowHost ?? [])],
        overrides: flags.override
            ? (await __webpack_require__.e(/* import() */ 2141).then(__webpack_require__.bind(__webpack_require__, 62141))).withOverrideFile(base.overrides, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, flags.override))
            : base.overrides,
    };
}


/***/ }),

/***/ 23186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ SandboxSource)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

/** The sandbox of one run. Nothing is loaded or started until it is asked for. */
class SandboxSource {
    options;
    host;
    #tried;
    constructor(options, host) {
        this.options = options;
        this.host = host;
    }
    /** One that is known to work here. */
    tried() {
        this.#tried ??= this.#choose();
        return this.#tried;
    }
    /**
     * For work that cannot succeed unless the sandbox starts. A trial takes a tenth of a short run, so an installed
     * bubblewrap gets one only once the work has failed, and the work is repeated if another sandbox comes of that.
     */
    async use(work) {
        const { untriedBubblewrap } = await Promise.all(/* import() */[__webpack_require__.e(7916), __webpack_require__.e(4003)]).then(__webpack_require__.bind(__webpack_require__, 4003));
        const { sandbox, images, repairSandbox } = this.options;
        const untried = !this.#tried && !repairSandbox && prefersBubblewrap(sandbox) && untriedBubblewrap(this.host, images);
        if (!untried)
            return work(await this.tried());
        try {
            return await work(untried);
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScanFailure */ .k2))
                throw error;
            const tried = await this.tried();
            if (tried.name === untried.name && !tried.isOlder)
                throw error;
            return work(tried);
        }
    }
    async #choose() {
        const { selectSandbox } = await Promise.all(/* import() */[__webpack_require__.e(7916), __webpack_require__.e(4003)]).then(__webpack_require__.bind(__webpack_require__, 4003));
        const { sandbox, images, repairSandbox } = this.options;
        if (repairSandbox && prefersBubblewrap(sandbox)) {
            const working = await selectSandbox("bubblewrap", this.host, images).catch(repairSandbox);
            if (working)
                return working;
        }
        return selectSandbox(sandbox, this.host, images);
    }
}
function prefersBubblewrap(choice) {
    return choice === "auto" || choice === "bubblewrap";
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

/***/ 14967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   M1: () => (/* binding */ sameness),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   nF: () => (/* binding */ approving)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20460);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76270);



/** Runs each rule. One that throws goes into `crashes`, and never stops the others. */
function applyRules(rules, input, settings, crashes) {
    return rules.flatMap((rule) => {
        try {
            return distinct(rule.check(input, settings)).map((hit) => ({ rule, hit }));
        }
        catch (error) {
            crashes.push({ source: rule.id, error });
            return [];
        }
    });
}
/** The branches of a combinator share one path, so they can give the very same hit. */
function distinct(hits) {
    return hits.length > 1 ? (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .e)(hits, (hit) => JSON.stringify(hit)) : hits;
}
/**
 * Equal for the same finding on the same text of the same tool, wherever a refactored schema puts it. It holds the
 * whole text, since a fingerprint could be made to collide.
 */
function sameness({ rule, hit }) {
    return JSON.stringify([rule.id, hit.tool ?? hit.path, hit.severity, hit.basis ?? hit.message]);
}
function fingerprintOf({ basis, message }) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(basis ?? message).slice(0, 12);
}
function findingOf({ rule, hit }, settings) {
    const { basis: _, standing, blocks = rule.blocks, severity: found = rule.severity, confidence = "observed", ...described } = hit;
    // `[rules]` weighs a guess, and not what was seen to happen.
    const severity = confidence === "confirmed" ? found : (settings.severities[rule.id] ?? found);
    const level = sarifLevelOf(rule, settings);
    return {
        rule: rule.id,
        category: rule.category,
        severity,
        confidence,
        status: standing ? "standing" : "new",
        blocking: !standing && (blocks ?? (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(severity, settings.failSeverity)),
        server: settings.server,
        ...described,
        fingerprint: fingerprintOf(hit),
        ...(level && { sarif_level: level }),
    };
}
function sarifLevelOf({ id, category }, { sarifLevels }) {
    const own = id === "chain-exfil" ? sarifLevels.chain : id === "bad-signature" ? sarifLevels.signature : undefined;
    return own ?? sarifLevels[category];
}
/** What would block asks for review instead, because approving it is the very thing being done. No baseline approves a confirmation. */
function approving(finding) {
    return finding.blocking && finding.confidence !== "confirmed"
        ? { ...finding, blocking: false, status: "approving" }
        : finding;
}


/***/ }),

/***/ 67822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ launchFindings)
/* harmony export */ });
/* harmony import */ var _rules_launch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36904);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14967);


/** What the launch rules find, each on its line of the config. It needs none of the other rules. */
function launchFindings(declarations, settings, crashes) {
    return declarations.flatMap(({ facts, error, file, lineOf }) => {
        if (!facts)
            crashes.push({ source: "reading the launch", error });
        const hits = facts ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .applyRules */ .IU)(_rules_launch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCH_RULES */ .a, facts, settings, crashes) : [];
        return hits.map((each) => ({ ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)(each, settings), position: { file, line: lineOf(each.hit.path) } }));
    });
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


/***/ }),

/***/ 53896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const DEFAULT_SETTINGS = {
    ceiling: "R4",
    escalateSchemaChanges: false,
    keywords: [],
    failSeverity: "high",
    severities: {},
    sarifLevels: {},
    overrides: [],
    acceptances: [],
    strictAcceptances: false,
    allowHosts: [],
};


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 73102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports ZodMiniISODateTime, datetime, ZodMiniISODate, ZodMiniISOTime, time, ZodMiniISODuration, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88532);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56985);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);


const ZodMiniISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODateTime", (inst, def) => {
    core.$ZodISODateTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return core._isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("ZodMiniISODate", (inst, def) => {
    _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodISODate */ .v1.init(inst, def);
    _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .ZodMiniStringFormat */ .zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_3__/* ._isoDate */ .db(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}


/***/ })

};
;