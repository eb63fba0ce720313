"use strict";
exports.id = 7060;
exports.ids = [7060,7961];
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

/***/ 65083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diff: () => (/* binding */ diff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27973);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80478);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91321);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86833);






/** Compares two manifests or saved listings. */
async function diff(oldFile, newFile, options, host) {
    const [before, after] = [(0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedSurface */ .rY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, oldFile)), (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedSurface */ .rY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, newFile))];
    const repository = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(host.cwd, host.env);
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(newFile).replace(/\.json$/i, "");
    const subject = {
        name,
        about: { name, transport: "file" },
        before,
        after: { listed: { ...after, gaps: [...before.gaps, ...after.gaps] } },
        place({ category, rule, path }) {
            const { file, lines } = category === "removal" || rule === "baseline-edited" ? before : after;
            return { file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, file), line: lines.ofPath(path) };
        },
    };
    const verdict = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRun */ .Zy)([subject], {}, await (0,_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f)({ overrides: after.overrides }, options, host), host.now);
    if (after.wrongHashes.length > 0)
        verdict.warnings.push(`${newFile} was edited after it was written. Its content is compared as it stands.`);
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_4__/* .conclude */ .E)(verdict, (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, after.file), {
        command: "diff",
        fail_on: options.failOn,
        commands: {},
    });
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


/***/ })

};
;