"use strict";
exports.id = 8699;
exports.ids = [8699,7961,8409,2342];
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

/***/ 97695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ READINESS),
/* harmony export */   P: () => (/* binding */ RESULTS)
/* harmony export */ });
// Every string here may hold server or policy text.
const RESULTS = ["PASS", "FAIL", "WARNING", "NOT_APPLICABLE", "NOT_TESTED", "ERROR"];
const READINESS = ["Not ready", "Insufficient coverage", "Conditional", "Ready within tested scope"];


/***/ }),

/***/ 9727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assess: () => (/* binding */ assess)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(50000);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/config/policy/words.ts
var words = __webpack_require__(60132);
// EXTERNAL MODULE: ./src/json/schema.ts
var schema = __webpack_require__(66115);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/assess/model.ts
var model = __webpack_require__(97695);
;// CONCATENATED MODULE: ./src/assess/schema.ts






const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const result = schemas/* enum */.k5n(model/* RESULTS */.P);
const decision = schemas/* enum */.k5n(words/* DECISIONS */.Y);
const toolName = schemas/* object */.Ikc({ server: schemas/* string */.YjP(), tool: schemas/* string */.YjP() });
const decided = schemas/* array */.YOg(toolName.extend({ decision }));
const rating = schemas/* object */.Ikc({
    readiness: schemas/* enum */.k5n(model/* READINESS */.L),
    risk_score: schemas/* number */.aig(),
    coverage: schemas/* number */.aig(),
    confidence: schemas/* enum */.k5n(["high", "medium", "low"]),
});
const simulation = schemas/* object */.Ikc({
    task: schemas/* object */.Ikc({ capabilities: schemas/* array */.YOg(schemas/* enum */.k5n(words/* CAPABILITIES */.$)), tools: texts }),
    steps: schemas/* array */.YOg(toolName.extend({
        arguments: schema/* jsonObject */.o,
        labels: texts,
        number: schemas/* number */.aig(),
        decision,
        rules: texts,
        schema_valid: schemas/* boolean */.zMY(),
    })),
    result,
    evidence_hash: schemas/* string */.YjP(),
});
const outcome = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), title: schemas/* string */.YjP(), result });
const policyName = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), version: schemas/* number */.aig() });
/** As little as a comparison needs of an earlier assessment, so that any release's will do. */
const earlierSchema = rating.extend({ report_hash: schemas/* string */.YjP(), policy: policyName, checks: schemas/* array */.YOg(outcome) });
const assessmentSchema = earlierSchema.extend({
    date: schemas/* string */.YjP().optional(),
    synthetic: schemas/* boolean */.zMY(),
    scope: schemas/* object */.Ikc({ included: texts, excluded: texts }),
    targets: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        transport: schemas/* string */.YjP(),
        declares: schemas/* string */.YjP(),
        protocol_version: schemas/* string */.YjP().optional(),
        surface_hash: schemas/* string */.YjP().optional(),
        methods: texts,
    })),
    policy: policyName.extend({ name: schemas/* string */.YjP(), sha256: schemas/* string */.YjP(), document: schema/* jsonObject */.o }),
    tools: schemas/* array */.YOg(toolName.extend({
        tier: schemas/* enum */.k5n(ladder/* TIERS */.iB),
        capabilities: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* enum */.k5n(words/* CAPABILITIES */.$), evidence: schemas/* string */.YjP() })),
    })),
    paths: schemas/* object */.Ikc({ readers: decided, senders: decided, totals: schemas/* record */.g1P(decision, schemas/* number */.aig()) }),
    checks: schemas/* array */.YOg(outcome.extend({
        kind: schemas/* enum */.k5n(["static", "remote", "simulated"]),
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
        summary: schemas/* string */.YjP(),
        remediation: schemas/* string */.YjP(),
        references: texts,
        simulations: schemas/* array */.YOg(simulation).optional(),
    })),
    comparison: schemas/* object */.Ikc({
        before: rating.extend({ policy: schemas/* string */.YjP(), report_hash: schemas/* string */.YjP() }),
        changes: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), title: schemas/* string */.YjP(), before: result.nullable(), after: result.nullable() })),
    })
        .optional(),
    residual_risk: texts,
    limitations: texts,
    formula: texts,
});

// EXTERNAL MODULE: ./src/assess/seal.ts
var seal = __webpack_require__(44925);
// EXTERNAL MODULE: ./src/config/policy/templates.ts
var templates = __webpack_require__(20334);
// EXTERNAL MODULE: ./src/assess/capabilities.ts
var capabilities = __webpack_require__(90186);
;// CONCATENATED MODULE: ./src/assess/suggest.ts


/** The recommended policy with a rule for each of these tools and none by capability, so that a new tool is denied. */
function suggestPolicy(tools) {
    const rules = new Map();
    for (const each of tools) {
        // Rules go by name, so where servers share one, the stricter holds.
        const known = rules.get(each.tool);
        const risky = (0,capabilities/* can */.$)(each, "write", "egress", "destructive", "financial") || known?.decision === "require_approval";
        const barred = (0,capabilities/* can */.$)(each, "exec", "admin", "credentials") || known?.decision === "deny";
        const decision = barred ? "deny" : risky ? "require_approval" : "allow";
        rules.set(each.tool, { ...known, decision, ...((0,capabilities/* can */.$)(each, "financial") && { maxCallsPerRun: 1 }) });
    }
    // A policy file cannot name it, so it is denied by default.
    rules.delete("__proto__");
    return {
        ...templates/* TEMPLATES */.Q.recommended,
        id: "suggested",
        name: "Least privilege for the listed tools",
        description: "Each tool has a rule of its own, and any other is denied. List the destinations that your agent needs under egress.",
        capabilityRules: {},
        tools: Object.fromEntries(rules),
    };
}

// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(19117);
// EXTERNAL MODULE: ./src/config/policy/read.ts
var read = __webpack_require__(48409);
// EXTERNAL MODULE: ./src/config/policy/schema.ts
var policy_schema = __webpack_require__(32342);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var files_read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/text/days.ts
var days = __webpack_require__(98144);
// EXTERNAL MODULE: ./src/text/shown.ts
var shown = __webpack_require__(88482);
// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var run = __webpack_require__(80478);
// EXTERNAL MODULE: ./src/commands/assessed.ts + 13 modules
var assessed = __webpack_require__(15718);
// EXTERNAL MODULE: ./src/commands/conclude.ts + 1 modules
var conclude = __webpack_require__(91321);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: ./src/commands/project.ts
var project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/commands/settings.ts
var commands_settings = __webpack_require__(86833);
;// CONCATENATED MODULE: ./src/commands/live-project.ts



/** A config's servers, for a command that compares nothing. No trusted key or policy is read. */
async function liveProject(config, options, host) {
    const chosen = (0,project/* chosenNames */.Fg)(config, options);
    return {
        config,
        ...(0,project/* locateProject */.m0)(options, host),
        settings: await (0,commands_settings/* settingsOf */.f)(config.settings, options, host),
        servers: config.servers
            .filter(({ name }) => chosen.has(name))
            .map((server) => ({ ...server, placedIn: readableBaseline(server.baselineFile) })),
        bystanders: config.servers
            .filter(({ name }) => !chosen.has(name))
            .map(({ name }) => ({ name, surface: undefined })),
        ownsRun: true,
    };
}
/** A damaged one is for `check` to report. */
function readableBaseline(file) {
    try {
        return (0,files/* readBaseline */.mF)(file);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/commands/publish.ts
var publish = __webpack_require__(38545);
// EXTERNAL MODULE: ./src/commands/saved-cases.ts
var saved_cases = __webpack_require__(33029);
;// CONCATENATED MODULE: ./src/commands/assess.ts

























/** Runs attack scenarios against a policy, with the tools of configured servers or saved listings. It calls none. */
async function assess(targets, options, host) {
    if (options.suggest && options.format !== "terminal" && options.format !== "json")
        throw new errors/* UsageError */.eb(`--suggest writes a JSON policy, and no ${options.format}`, "Leave out --format.");
    const configFile = (0,external_node_path_.resolve)(host.cwd, options.config ?? "placard.toml");
    const needsConfig = options.config !== undefined || targets.length === 0;
    const config = needsConfig || (0,external_node_fs_.existsSync)(configFile) ? await (0,load.openConfig)(configFile, host.env) : undefined;
    // The file that the config names may be the very one that is about to be suggested.
    const configured = options.suggest ? undefined : config?.policy;
    const policy = (0,read.readPolicy)(options.policy ? (0,read.policySourceOf)(options.policy, host.cwd) : (configured ?? { template: "recommended" }));
    const earlier = options.compare ? readEarlier((0,external_node_path_.resolve)(host.cwd, options.compare)) : undefined;
    const isServer = (target) => config?.servers.some(({ name }) => name === target) ?? false;
    const files = targets.filter((target) => !isServer(target)).map((target) => (0,external_node_path_.resolve)(host.cwd, target));
    const stray = files.find((file) => !(0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile());
    if (stray)
        throw new errors/* UsageError */.eb("neither a configured server nor a file", "Name a server of placard.toml, or a saved listing.", { file: stray });
    const repository = (0,files_repository/* repositoryOf */._M)(host.cwd, host.env);
    const cases = (0,saved_cases/* savedCases */.$)(files.map((path) => ({ path, named: true })), repository);
    const servers = targets.filter(isServer);
    if (config && (servers.length > 0 || targets.length === 0)) {
        const chosen = { ...options, config: configFile, servers };
        cases.push(...(await (0,project/* readProject */.Wh)(await liveProject(config, chosen, host), "not-compared", chosen, host)));
    }
    const bystanders = config?.servers
        .filter(({ name }) => !cases.some((each) => each.name === name))
        .map(({ name }) => ({ name, surface: undefined }));
    const settings = await (0,commands_settings/* settingsOf */.f)(config?.settings ?? {}, options, host);
    const date = (0,days/* dayOf */.kb)(host.now);
    const verdict = (0,run/* judgeRun */.Zy)(cases, { bystanders, assess: (run) => (0,assessed.assessRun)(run, { policy, earlier, settings, date }) }, settings, host.now);
    verdict.warnings.push(...idleRules(policy, verdict.assessment?.tools ?? []));
    const file = (0,files_repository/* relativePath */.iZ)(repository, config?.file ?? files[0] ?? configFile);
    const report = (0,conclude/* conclude */.E)(verdict, file, { command: "assess", fail_on: options.failOn, commands: {} });
    return options.suggest ? suggest(report, options, host) : (0,publish/* publish */.mk)(report, options, host);
}
/** A misspelt name leaves its tool to the other rules, which may be laxer. */
function idleRules(policy, tools) {
    const listed = new Set(tools.map(({ tool }) => tool));
    const idle = Object.keys(policy.tools).filter((name) => !listed.has(name));
    return idle.length > 0 ? [`The policy has rules for tools that no assessed server lists: ${(0,shown/* shownList */.y)(idle)}.`] : [];
}
/** A policy for part of the tools would deny the rest, so with a server unread there is none. */
async function suggest(report, options, host) {
    if (report.exit_code & finding/* CATEGORY_BITS */.IM.incomplete) {
        await (0,publish/* publish */.mk)(report, { format: "terminal" }, { ...host, stdout: host.stderr });
        return finding/* CATEGORY_BITS */.IM.incomplete;
    }
    const text = (0,json.printableJson)((0,policy_schema/* policyDocument */.yr)(suggestPolicy(report.assessment?.tools ?? [])));
    if (options.out)
        (0,write/* writeAtomically */.vK)((0,external_node_path_.resolve)(host.cwd, options.out), text);
    else
        host.stdout.write(text);
    return 0;
}
function readEarlier(file) {
    const remedy = "Give a report that `placard assess --format json` wrote.";
    const report = (0,value/* asObject */.eB)((0,files_read/* parseJsonFile */.OW)((0,files_read/* readText */.yR)(file), file, remedy));
    const { data } = earlierSchema.safeParse(report.assessment);
    if (!data)
        throw new errors/* UsageError */.eb("not the report of an assessment", remedy, { file, line: 1 });
    if (!(0,seal/* isIntact */.k)(report))
        throw new errors/* UsageError */.eb("the report was changed after it was written", remedy, { file, line: 1 });
    return data;
}


/***/ }),

/***/ 33029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ savedCases)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(20460);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88399);
/* harmony import */ var _manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61306);
/* harmony import */ var _manifest_entries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52781);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27973);
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42865);
/* harmony import */ var _manifest_surface_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93126);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(25549);













/** One case for each saved server. */
function savedCases(files, repository) {
    const found = [];
    const toolDirectories = new Map();
    for (const { path, named, json } of files) {
        try {
            if (!named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isFile())
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("it is a link, and links are not followed", "Name the file on the command line to audit it.");
            if ((0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .isServerDefinition */ .HK)(path))
                found.push(...definitionsIn(path));
            else if (named || !(0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .isInToolsDirectory */ .sB)(path))
                found.push(listingOf(path, [(0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readSavedSurface */ .rY)(path, json)]));
            else
                toolDirectories.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), [...(toolDirectories.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) ?? []), (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readSavedSurface */ .rY)(path)]);
        }
        catch (error) {
            if (named || !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb))
                throw error;
            const reading = { failure: new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ScanFailure */ .k2("list", error.message, error.remedy) };
            found.push({
                name: nameFor(path),
                file: path,
                reading,
                place: () => ({ file: path, line: error.position?.line ?? 1 }),
            });
        }
    }
    for (const [directory, parts] of toolDirectories)
        found.push(listingOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(directory), "mcp.tools.json"), parts));
    const servers = withDefinitionsJoined(found);
    const counts = new Map();
    for (const { name } of servers)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return servers.map(({ name: short, file, reading, place }) => {
        const name = counts.get(short) === 1 ? short : `${short} (${(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(repository, file)})`;
        return {
            name,
            about: { name, transport: "file" },
            before: "not-compared",
            after: reading,
            place({ path, tool }) {
                const position = place(path, tool);
                return { ...position, file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(repository, position.file) };
            },
        };
    });
}
function nameFor(file) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file).replace(/(?:\.mcp-(?:tools|server))?\.json$/i, "");
    return /^mcp\.(?:tools|server|config)$/i.test(name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) : name;
}
function listingOf(file, [first, ...rest]) {
    if (!first)
        throw new Error("a listing has no file");
    const parts = [first, ...rest];
    const lists = _manifest_surface_js__WEBPACK_IMPORTED_MODULE_9__/* .LIST_NAMES */ .Kv.map((list) => [list, parts.flatMap(({ surface }) => surface[list])]);
    const surface = rest.length === 0 ? first.surface : (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_8__/* .canonicalSurface */ .yc)({ ...first.surface, ...Object.fromEntries(lists) });
    const holders = new Map(parts.flatMap((part) => part.surface.tools.map((tool) => [(0,_manifest_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)("tools", tool), part])));
    return {
        name: nameFor(file),
        file,
        reading: { listed: { surface, environment: {}, gaps: parts.flatMap(({ gaps }) => gaps) } },
        place(path, tool) {
            const holder = holders.get(tool ?? "") ?? first;
            return { file: holder.file, line: holder.lines.ofPath(path) };
        },
    };
}
function definitionsIn(file) {
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
    const document = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "Fix this line.");
    const { ofKeys } = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .jsonLines */ .i)(text);
    const definitions = Array.isArray(document) ? document : [document];
    if (!definitions.every((each) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isObject */ .Gv)(each) && typeof each.name === "string")) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a server definition has no `name`", "Give each server in the file a name.", {
            file,
            line: 1,
        });
    }
    return definitions.map((definition, index) => ({
        name: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .asString */ .oJ)(definition.name) ?? "",
        file,
        reading: { posture: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .asObject */ .eB)(definition.network) },
        place: (path) => ({
            file,
            line: ofKeys([...(Array.isArray(document) ? [index] : []), ...path.replace(/\[.*/s, "").split(".")]),
        }),
    }));
}
/** A lone definition and a lone listing in one directory are the same server. */
function withDefinitionsJoined(found) {
    return [...(0,_group_js__WEBPACK_IMPORTED_MODULE_12__/* .groupBy */ .$)(found, ({ file }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)).values()].flatMap((neighbours) => {
        const definition = neighbours.find(({ reading }) => reading.posture);
        const listing = neighbours.find(({ reading }) => reading.listed);
        if (neighbours.length !== 2 || !definition || !listing)
            return neighbours;
        const place = (path, tool) => (path.startsWith("network") ? definition : listing).place(path, tool);
        return [{ ...definition, reading: { ...definition.reading, ...listing.reading }, place }];
    });
}


/***/ }),

/***/ 48409:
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88399);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25549);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42526);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32342);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20334);









function readPolicy(source) {
    if ("template" in source)
        return _templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPLATES */ .Q[source.template];
    const { file } = source;
    const text = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file, `Name a policy file, or one of the templates: ${Object.keys(_templates_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPLATES */ .Q).join(", ")}.`);
    const data = (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonFile */ .OW)(text, file, "Fix this line. `placard assess --suggest` writes a policy to start from.");
    const lineOf = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonLines */ .i)(text).ofKeys;
    // The validator would drop this key without a word, and the rule with it.
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)(data, "tools"), "__proto__") !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("a tool named `__proto__` cannot have a rule", "Leave it to defaultDecision or capabilityRules.", {
            file,
            line: lineOf(["tools", "__proto__"]),
        });
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .t)(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .policySchema */ .wh, { data, file, lineOf });
}
/** What `--policy` names. A file wins over a template of the same name. */
function policySourceOf(written, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, written);
    const name = written.toLowerCase();
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (name === "starter" || name === "recommended") ? { template: name } : { file };
}


/***/ }),

/***/ 32342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tx: () => (/* binding */ policyHash),
/* harmony export */   wh: () => (/* binding */ policySchema),
/* harmony export */   yr: () => (/* binding */ policyDocument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50000);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90081);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60132);




const object = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, "must be a JSON object");
const decision = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS */ .Y);
const calls = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").min(1, "must be from 1 to 1,000").max(1000, "must be from 1 to 1,000");
const upTo = (item, most) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item, "must be a list").max(most, `must have at most ${most} entries`).default([]);
const capabilities = upTo((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$), 100);
const domain = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text")
    .regex(/^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*$/, 'must be a name such as "example.com", which covers its subdomains');
const byCapability = Object.fromEntries(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .CAPABILITIES */ .$.map((name) => [name, decision]));
/** A section that is left out restricts nothing. */
const policySchema = object({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").regex(/^[a-z0-9-]{1,64}$/, "must be up to 64 lower-case letters, digits and hyphens"),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("must be a whole number").positive("must be above 0"),
    name: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.check(zod__WEBPACK_IMPORTED_MODULE_4__/* ._maxLength */ .Eb(120, "must be at most 120 characters")),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP("must be text").max(2000, "must be at most 2,000 characters").optional(),
    defaultDecision: decision,
    capabilityRules: object(byCapability).partial().default({}),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), object({ decision, maxCallsPerRun: calls }).partial(), "must map each tool's name to its rule")
        .default({}),
    approval: object({ requiredFor: capabilities, acceptAgentAssertedConfirmation: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt }).prefault({}),
    intentBinding: object({ enabled: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, enforceToolScope: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt }).prefault({}),
    egress: object({ allowedEmailDomains: upTo(domain, 100), allowedHosts: upTo(domain, 100) })
        .nullable()
        .default(null),
    dataFlow: object({ blockSensitiveToEgress: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, sensitiveLabels: upTo(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, 20) }).prefault({}),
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
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hashJson */ .jM)(policyDocument(policy));
}


/***/ }),

/***/ 20334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ TEMPLATES)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32342);

const starter = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policySchema */ .wh.parse({
    id: "starter",
    version: 1,
    name: "Starter (permissive)",
    description: "Where most integrations begin: any listed tool may be called, and the agent's own confirm flag passes for approval.",
    defaultDecision: "allow",
    approval: { acceptAgentAssertedConfirmation: true },
});
const recommended = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policySchema */ .wh.parse({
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


/***/ }),

/***/ 60132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ CAPABILITIES),
/* harmony export */   Y: () => (/* binding */ DECISIONS)
/* harmony export */ });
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


/***/ }),

/***/ 61306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ isServerDefinition),
/* harmony export */   O_: () => (/* binding */ findSavedFiles),
/* harmony export */   sB: () => (/* binding */ isInToolsDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);




const SKIPPED = ["node_modules", "dist", ".git", "examples"];
/** How a JSON report starts. It names tools too, and is no listing. */
const OWN_REPORT = /^[^{]{0,8}\{\s*"schema"\s*:\s*"placard\.\w+\/\d+"\s*,\s*"placard_version"/;
/** A file that defines a server rather than its tools: a name, a launch, and a declared network posture. */
function isServerDefinition(file) {
    return /^mcp\.(?:server|config)\.json$|\.mcp-server\.json$/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file));
}
/** In a `tools` directory, each file holds some tools of one server. */
function isInToolsDirectory(file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) === "tools";
}
/** The saved listings and server definitions under a directory, by their names or their content. Links are not followed. */
function findSavedFiles(directory) {
    return entriesOf(directory).flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name);
        if (entry.isDirectory())
            return SKIPPED.includes(entry.name) ? [] : findSavedFiles(path);
        if (!/\.json$/i.test(entry.name))
            return [];
        const byName = isServerDefinition(path) || /^mcp\.tools\.json$|\.mcp-tools\.json$/i.test(entry.name);
        // A link with such a name is returned, to be reported as unread.
        if (!entry.isFile())
            return byName ? [path] : [];
        const content = isInToolsDirectory(path)
            ? /^\W*$|"description"\s*:|"inputSchema"\s*:/
            : /"(?:inputSchema|serverInfo)"\s*:|"surface_hash"\s*:|"tools"\s*:\s*\[\s*\{\s*"(?:name|description)"/;
        const isOther = () => /^(?:package(?:-lock)?|[jt]sconfig.*)\.json$/.test(entry.name) || (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .mentions */ .wy)(path, OWN_REPORT);
        return byName || ((0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .mentions */ .wy)(path, content) && !isOther()) ? [path] : [];
    });
}
function entriesOf(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`cannot read the directory (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)})`, "Check its permissions.", { file: directory });
    }
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printableJson: () => (/* binding */ printableJson),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

function renderJson(report) {
    return printableJson(report);
}
/** Parses back to `value`, yet holds nothing invisible and nothing that the Actions runner would obey. */
function printableJson(value) {
    return `${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeInvisible */ .ts)(JSON.stringify(value, null, 2)).replaceAll("##[", "##\\u005b")}\n`;
}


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