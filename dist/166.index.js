"use strict";
exports.id = 166;
exports.ids = [166,7961];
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

/***/ 56689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: () => (/* binding */ audit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65575);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20460);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88399);
/* harmony import */ var _manifest_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61306);
/* harmony import */ var _manifest_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27973);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80478);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91321);
/* harmony import */ var _saved_cases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33029);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86833);












/** Judges saved listings, clients' configs, and directories of them, with no baseline. */
async function audit(paths, options, host) {
    const stray = ["write", "remove", "yes"].find((flag) => options[flag]);
    if (stray && !options.fix)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`--${stray} does nothing without --fix`, "Add --fix.");
    const configFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(host.cwd, options.config ?? "placard.toml");
    const config = options.config || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(configFile)
        ? await (await Promise.all(/* import() */[__webpack_require__.e(9605), __webpack_require__.e(3292), __webpack_require__.e(4231), __webpack_require__.e(5721), __webpack_require__.e(418)]).then(__webpack_require__.bind(__webpack_require__, 19117))).openConfig(configFile)
        : undefined;
    const context = {
        repository: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryOf */ ._M)(host.cwd, host.env),
        settings: await (0,_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsOf */ .f)(config?.settings ?? {}, options, host),
    };
    const roots = (paths.length > 0 ? paths : ["."]).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(host.cwd, path));
    const found = await Promise.all(roots.map(filesAt));
    const installed = paths.length > 0 ? [] : (await __webpack_require__.e(/* import() */ 5834).then(__webpack_require__.bind(__webpack_require__, 85834))).userConfigs(host.env);
    // The user's own come last, and so win where the working directory is their home.
    const clients = new Map([...found.flatMap(({ clients }) => clients), ...installed].map((each) => [each.file, each.scope]));
    const saved = new Map(found.flatMap(({ saved }) => saved).flatMap((each) => (clients.has(each.path) ? [] : [[each.path, each]])));
    const readClients = async () => {
        const { readClientConfig } = await Promise.all(/* import() */[__webpack_require__.e(9605), __webpack_require__.e(5721)]).then(__webpack_require__.bind(__webpack_require__, 65721));
        return [...clients].map(([file, scope]) => ({ ...readClientConfig(file), trusted: scope !== "project" }));
    };
    if (options.fix) {
        const editable = (await readClients()).filter(({ file }) => clients.get(file) !== "managed");
        await (await Promise.all(/* import() */[__webpack_require__.e(9605), __webpack_require__.e(4231), __webpack_require__.e(5721), __webpack_require__.e(2825), __webpack_require__.e(1383)]).then(__webpack_require__.bind(__webpack_require__, 53996))).fix(editable, context, options, host);
    }
    const declared = [];
    if (clients.size > 0) {
        const { clientCases } = await Promise.all(/* import() */[__webpack_require__.e(4231), __webpack_require__.e(2825), __webpack_require__.e(5689), __webpack_require__.e(4327)]).then(__webpack_require__.bind(__webpack_require__, 74571));
        declared.push(...(await clientCases(await readClients(), context, { ...options, images: config?.images }, host)));
    }
    const cases = joinedCases(declared, [...saved.values()], config?.servers ?? [], context.repository);
    // The config's other servers are not audited, so its entries for them are not stale.
    const bystanders = config?.servers
        .filter(({ name }) => !cases.some((each) => each.name === name))
        .map(({ name }) => ({ name, surface: undefined }));
    const verdict = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_6__/* .judgeRun */ .Zy)(cases, { bystanders }, context.settings, host.now);
    const file = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(context.repository, config?.file ?? roots[0] ?? host.cwd) || ".";
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_7__/* .conclude */ .E)(verdict, file, { command: "audit", fail_on: options.failOn, commands: {} });
}
/** A gated server is found twice, in its client's config and as its baseline, and is one server. */
function joinedCases(declared, files, gated, repository) {
    const byPath = new Map(files.map((file) => [file.path, file]));
    const baselineOf = new Map(gated.map(({ name, baselineFile }) => [name, byPath.get(baselineFile)]));
    const namesakes = (0,_group_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$)(declared, ({ name }) => name);
    // Namesakes with different launches leave it open whose baseline it is.
    const alone = declared.filter(({ name }) => namesakes.get(name)?.length === 1);
    const baselines = new Map(alone.map((each) => [each, baselineOf.get(each.name)]));
    const joined = declared.map((each) => {
        const file = baselines.get(each);
        const [approved] = file && !each.after.listed && !each.after.failure ? (0,_saved_cases_js__WEBPACK_IMPORTED_MODULE_8__/* .savedCases */ .$)([file], repository) : [];
        if (!approved)
            return each;
        const notes = [...(each.about.notes ?? []), "Its tools are those of its baseline."];
        return {
            ...each,
            about: { ...each.about, notes },
            after: { ...each.after, ...approved.after },
            place: approved.place,
        };
    });
    const taken = new Set(baselines.values());
    return [
        ...(0,_saved_cases_js__WEBPACK_IMPORTED_MODULE_8__/* .savedCases */ .$)(files.filter((file) => !taken.has(file)), repository),
        ...joined,
    ];
}
async function filesAt(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("no such file or directory", "Check the path.", { file: path });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) {
        const { projectConfigs } = await __webpack_require__.e(/* import() */ 5834).then(__webpack_require__.bind(__webpack_require__, 85834));
        return { saved: (0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .findSavedFiles */ .O_)(path).map((file) => ({ path: file, named: false })), clients: projectConfigs(path) };
    }
    const json = plainListingAt(path);
    const isClient = !json && !(0,_manifest_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .isServerDefinition */ .HK)(path) && (await Promise.all(/* import() */[__webpack_require__.e(9605), __webpack_require__.e(5721)]).then(__webpack_require__.bind(__webpack_require__, 65721))).looksLikeClientConfig(path);
    return isClient
        ? { saved: [], clients: [{ file: path, scope: "project" }] }
        : { saved: [{ path, named: true, json }], clients: [] };
}
/** A file that can only be a listing. These are the large ones, and the readers of clients' configs are slow on them. */
function plainListingAt(path) {
    try {
        const json = (0,_manifest_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readJsonFile */ .JE)(path);
        const hasServers = Object.keys((0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .asObject */ .eB)(json.document)).some((key) => /servers$/i.test(key));
        return Array.isArray((0,_json_value_js__WEBPACK_IMPORTED_MODULE_11__/* .own */ .ZV)(json.document, "tools")) && !hasServers ? json : undefined;
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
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