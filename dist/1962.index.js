"use strict";
exports.id = 1962;
exports.ids = [1962,7961,5824];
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

/***/ 72396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  baseline: () => (/* binding */ baseline),
  signOnly: () => (/* binding */ signOnly)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/json/layout.ts



/** Whether `saved` is `text` as git or a formatter left it. One that unescaped an invisible character has gone further. */
function differsOnlyInLayout(saved, text) {
    if (saved === text)
        return true;
    try {
        return ((0,canonical/* escapeInvisible */.ts)(saved) === saved && (0,value/* sameJson */.Vk)((0,parse/* parseJson */.qF)(saved, parse/* MAX_FILE_DEPTH */.c4), (0,parse/* parseJson */.qF)(text, parse/* MAX_FILE_DEPTH */.c4)));
    }
    catch (error) {
        if (error instanceof parse/* JsonError */.N3)
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/manifest/files.ts + 1 modules
var files = __webpack_require__(27973);
// EXTERNAL MODULE: ./src/signing/check.ts + 1 modules
var check = __webpack_require__(85824);
// EXTERNAL MODULE: ./src/signing/message.ts
var signing_message = __webpack_require__(16272);
// EXTERNAL MODULE: ./src/signing/public-key.ts
var public_key = __webpack_require__(62032);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
;// CONCATENATED MODULE: ./src/signing/ssh-keygen.ts









const KEY_REMEDY = "Give an SSH private key, or the `.pub` file of one that your agent holds.";
function findSshKeygen(env) {
    const program = (0,executables/* findExecutable */.oq)("ssh-keygen", env);
    if (program)
        return program;
    throw new errors/* UsageError */.eb("signing needs `ssh-keygen`, which is not on PATH", "Install OpenSSH 8.2 or later: the package is `openssh-client` on Debian and Ubuntu.");
}
/** The armoured signature of `message`. OpenSSH deals with passphrases, agents and hardware. */
async function signWithSshKeygen(message, keyFile, host) {
    const program = findSshKeygen(host.env);
    const directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "placard-sign-"));
    try {
        // In a file, which leaves standard input to the passphrase prompt.
        const file = (0,external_node_path_.join)(directory, "message");
        (0,external_node_fs_.writeFileSync)(file, message);
        const failure = await run(program, ["-q", "-Y", "sign", "-n", signing_message/* NAMESPACE */.C, "-f", keyFile, file], host);
        host.signal.throwIfAborted();
        const signature = failure === undefined ? (0,read/* readTextIfPresent */.Ge)(`${file}.sig`) : undefined;
        if (signature !== undefined)
            return signature;
        throw new errors/* UsageError */.eb(`ssh-keygen did not sign (${failure ?? "it wrote nothing"})`, `${KEY_REMEDY} OpenSSH 8.2 or later is needed.`, { file: keyFile });
    }
    finally {
        (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true });
    }
}
/** Gives the reason when it fails. */
function run(program, args, host) {
    return new Promise((settle) => {
        const child = (0,external_node_child_process_.spawn)(program, args, {
            env: host.env,
            signal: host.signal,
            stdio: [host.confirm ? "inherit" : "ignore", "ignore", "pipe"],
        });
        let failure;
        // Passed on at once, since it may be asking for a touch of the key.
        child.stderr.setEncoding("utf8").on("data", (text) => {
            host.stderr.write(text.split(/\r?\n/).map(text_escape/* escapeTerminal */.en).join("\n"));
        });
        child.on("error", (error) => {
            failure = (0,errors/* messageOf */.bD)(error);
            if (host.signal.aborted)
                child.stderr.destroy();
        });
        child.on("close", (status, signal) => settle(status === 0 ? undefined : (failure ?? signal ?? `status ${status}`)));
    });
}

// EXTERNAL MODULE: ./src/signing/sshsig.ts
var sshsig = __webpack_require__(29348);
// EXTERNAL MODULE: ./src/signing/wire.ts
var wire = __webpack_require__(82358);
;// CONCATENATED MODULE: ./src/signing/sign.ts












const PRIVATE_KEY = /^-----BEGIN OPENSSH PRIVATE KEY-----([^-]+)/;
/** Fails now, before any server is started, if signing plainly cannot work later. */
function requireSigningKey(keyFile, env = process.env) {
    publicHalf(keyFile);
    findSshKeygen(env);
}
/** Writes `<file>.sig`, for the server that the config calls `name`. */
async function signBaseline(file, name, keyFile, host) {
    const baseline = (0,files/* readManifest */.WI)((0,external_node_path_.resolve)(host.cwd, file));
    const refusal = baseline.older
        ? `a manifest of version ${baseline.older} cannot be signed`
        : baseline.wrongHashes.length > 0 && "the baseline was edited after it was written, and cannot be signed";
    if (refusal)
        throw new errors/* UsageError */.eb(refusal, "Write it afresh with `placard baseline`.", { file: baseline.file });
    const existing = (0,check.signatureOf)(baseline, name);
    const isSignedBy = (key) => key !== undefined && existing.problem === undefined && existing.isBy(key);
    const key = (0,external_node_path_.resolve)(host.cwd, keyFile);
    if (isSignedBy(publicHalf(key)))
        return "already signed";
    const signatureFile = `${baseline.file}.sig`;
    // People sign on branches that others wrote, where a link could lead to any of their files.
    if ((0,external_node_fs_.lstatSync)(signatureFile, { throwIfNoEntry: false })?.isFile() === false)
        throw new errors/* UsageError */.eb("the signature's path is not a plain file", "Delete it.", { file: signatureFile });
    const message = (0,signing_message/* signedMessage */.S)(baseline, name);
    const text = await signWithSshKeygen(message, key, host);
    const signature = (0,sshsig/* parseSshSignature */._)(text);
    if (!signature?.covers(message))
        throw unsupported(key);
    if (isSignedBy(signature.signer))
        return "already signed";
    (0,write/* writeAtomically */.vK)(signatureFile, text);
    return "signed";
}
/** Found without a passphrase or a touch. Undefined for a private key in PEM form, which may be encrypted whole. */
function publicHalf(keyFile) {
    const text = (0,read/* readText */.yR)(keyFile, KEY_REMEDY).trim();
    const inPrivate = PRIVATE_KEY.exec(text)?.[1];
    const encoded = inPrivate ?? /^\S+[ \t]+(AAAA\S+)/.exec(text)?.[1];
    if (encoded === undefined) {
        if (text.includes("PRIVATE KEY-----"))
            return undefined;
        throw new errors/* UsageError */.eb("not an SSH key", KEY_REMEDY, { file: keyFile });
    }
    const blob = Buffer.from(encoded, "base64");
    const key = (0,wire/* unlessMalformed */.M5)(() => (0,public_key/* parsePublicKey */.ee)(inPrivate ? publicPart(blob) : blob));
    if (!key)
        throw unsupported(keyFile);
    return key;
}
/** OpenSSH's private keys start with the public key, in the clear (PROTOCOL.key). */
function publicPart(blob) {
    const reader = new wire/* WireReader */.ZT(blob);
    reader.take("openssh-key-v1\0".length);
    for (const _ of ["cipher", "kdf", "kdf options"])
        reader.bytes();
    reader.uint32();
    return reader.bytes();
}
function unsupported(file) {
    const remedy = `Use a key that is ${public_key/* SUPPORTED_KEYS */.Iu}, and not a certificate.`;
    return new errors/* UsageError */.eb("Placard cannot check signatures by this key", remedy, { file });
}

// EXTERNAL MODULE: ./src/verdict/run.ts + 2 modules
var verdict_run = __webpack_require__(80478);
// EXTERNAL MODULE: ./src/commands/conclude.ts + 1 modules
var conclude = __webpack_require__(91321);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/commands/proposals.ts
var proposals = __webpack_require__(53341);
;// CONCATENATED MODULE: ./src/commands/baseline.ts












/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
async function baseline(options, host) {
    const key = signingKey(options, host);
    const project = await (0,commands_project/* openProject */.U8)(options, host);
    const cases = await (0,commands_project/* readProject */.Wh)(project, "not-compared", options, host);
    const verdict = (0,verdict_run/* judgeRun */.Zy)(cases, { bystanders: project.bystanders }, project.settings, host.now);
    for (const judged of verdict.servers) {
        const { server, about, after } = judged;
        if (!server || after.unread === "skipped")
            continue;
        const text = (0,proposals/* approvalText */.zP)(judged, verdict);
        const file = (0,repository/* relativePath */.iZ)(project.repository, server.baselineFile);
        const notes = [`${file} ${text ? baseline_write(server.baselineFile, text) : "was not written"}`];
        if (text && key)
            notes.push(`${file} is ${await signBaseline(server.baselineFile, server.name, key, host)}`);
        else if (text && project.config.signing.required)
            notes.push("Signatures are required: add --sign with your key, or `check` fails once it has changed.");
        if (judged.findings.some(({ blocking, position }) => blocking && position))
            notes.push("No baseline approves a finding about its launch: `check` fails until that is fixed or accepted.");
        judged.about = { ...about, notes: [...(about.notes ?? []), ...notes] };
        if (text)
            judged.findings = (0,proposals/* onceApproved */.z4)(judged.findings.filter(({ rule }) => !(key && rule === "bad-signature")));
    }
    verdict.warnings.push(...project.config.warnings);
    return (0,conclude/* conclude */.E)(verdict, project.file, { command: "baseline", fail_on: proposals/* NEVER_APPROVED */.Ll, commands: {} });
}
/** Signs the baselines as they are, such as those that an update pull request wrote. It starts nothing. */
async function signOnly(options, host) {
    const key = signingKey(options, host);
    if (!key)
        throw new errors/* UsageError */.eb("--sign-only needs a key", "Add --sign with the path of your SSH key.");
    const servers = (await (0,commands_project/* openProject */.U8)(options, host)).servers.filter(({ source }) => !("skipped" in source));
    const unapproved = servers.find((server) => !server.baseline);
    if (unapproved)
        throw new errors/* UsageError */.eb(`\`${unapproved.name}\` has no baseline to sign`, "Run `placard baseline`, or name the servers to sign.");
    for (const { baselineFile, name } of servers) {
        host.stdout.write(`${(0,text_escape/* escapeTerminal */.en)(`${(0,repository/* relativePath */.iZ)(host.cwd, baselineFile)} is ${await signBaseline(baselineFile, name, key, host)}`)}\n`);
    }
    return 0;
}
function signingKey({ sign }, host) {
    const key = sign && (0,external_node_path_.resolve)(host.cwd, sign);
    if (key)
        requireSigningKey(key, host.env);
    return key;
}
function baseline_write(file, text) {
    const existing = (0,read/* readTextIfPresent */.Ge)(file);
    if (existing !== undefined && differsOnlyInLayout(existing, text))
        return "is up to date";
    (0,write/* writeAtomically */.vK)(file, text);
    return "was written: review it and commit it";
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


/***/ }),

/***/ 85824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UNSIGNED: () => (/* binding */ UNSIGNED),
  signatureOf: () => (/* binding */ signatureOf),
  signatureProblem: () => (/* binding */ signatureProblem)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/signing/message.ts
var message = __webpack_require__(16272);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/json/parse.ts
var parse = __webpack_require__(27105);
// EXTERNAL MODULE: ./src/json/value.ts
var value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/signing/python.ts




// Detached signatures as the Python `mcp-placard` writes them: Ed25519, in a JSON envelope that holds no key.
const DOMAIN = "placard-signature-v1\n";
function parsePythonSignature(text) {
    const envelope = parsed(text);
    const [payload, signature] = [(0,value/* own */.ZV)(envelope, "payload"), (0,value/* asString */.oJ)((0,value/* own */.ZV)(envelope, "signature"))];
    if (payload === undefined || signature === undefined)
        return undefined;
    const message = Buffer.from(DOMAIN + (0,canonical/* canonicalJson */.dj)(payload));
    return {
        // It covers no launch, so it cannot vouch for a manifest that may have one.
        describes: (baseline, label) => baseline.older !== undefined &&
            (0,value/* sameJson */.Vk)(payload, {
                server: baseline.surface.server.name ?? null,
                label: label ?? (0,value/* own */.ZV)(payload, "label") ?? null,
                manifest_version: baseline.version,
                surface_hash: baseline.surfaceHash,
            }),
        isBy: ({ type, key }) => type === "ssh-ed25519" && (0,external_node_crypto_.verify)(null, message, key, Buffer.from(signature, "base64")),
    };
}
function parsed(text) {
    try {
        return (0,parse/* parseJson */.qF)(text);
    }
    catch (error) {
        if (error instanceof parse/* JsonError */.N3)
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/signing/sshsig.ts
var sshsig = __webpack_require__(29348);
;// CONCATENATED MODULE: ./src/signing/check.ts







const UNSIGNED = "is not signed";
const MISMATCHED = "has a signature that was made for other content or another server";
/** Why a baseline does not count as signed by one of `keys`, completing "the baseline …". */
function signatureProblem(baseline, name, keys) {
    const signature = signatureOf(baseline, name);
    if (signature.problem !== undefined)
        return signature.problem;
    if (keys.some(signature.isBy))
        return undefined;
    return `is not signed by a trusted key${signature.signer ? `, but by ${signature.signer.fingerprint}` : ""}`;
}
/** Checks `<baseline>.sig` against the content. With no `name`, the server is taken to be named like the file. */
function signatureOf(baseline, name) {
    const text = signatureText(`${baseline.file}.sig`);
    if (text === undefined)
        return { problem: UNSIGNED };
    // Only the hashes are signed, so they must hold for the signature to say anything about the content.
    if (baseline.wrongHashes.length > 0)
        return { problem: "was edited, so its signature does not cover its content" };
    const ssh = (0,sshsig/* parseSshSignature */._)(text);
    if (ssh) {
        if (ssh.namespace !== message/* NAMESPACE */.C)
            return { problem: `has a signature whose namespace is not \`${message/* NAMESPACE */.C}\`` };
        if (baseline.older || !ssh.covers((0,message/* signedMessage */.S)(baseline, name ?? (0,external_node_path_.basename)(baseline.file, ".json"))))
            return { problem: MISMATCHED };
        return { signer: ssh.signer, isBy: ({ fingerprint }) => fingerprint === ssh.signer.fingerprint };
    }
    const python = parsePythonSignature(text);
    if (!python)
        return { problem: "has a signature file that cannot be read" };
    return python.describes(baseline, name) ? { isBy: python.isBy } : { problem: MISMATCHED };
}
/** Empty when the file is there and unreadable: that is a bad signature, and no reason to give no verdict. */
function signatureText(file) {
    try {
        // A link to a device or a pipe would never end.
        return isSpecial(file) ? "" : (0,read/* readTextIfPresent */.Ge)(file);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return "";
        throw error;
    }
}
function isSpecial(file) {
    try {
        return !(0,external_node_fs_.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 16272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE),
/* harmony export */   S: () => (/* binding */ signedMessage)
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88399);


/** Keeps a signature of a commit or a file by the same key from counting as an approval. */
const NAMESPACE = "placard-baseline";
/** What is signed. docs/signing.md rebuilds it with jq, and any change to it voids every signature. */
function signedMessage({ version, hashes }, name) {
    return `${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)({
        server: name,
        manifest_version: version,
        surface_hash: hashes.surface_hash ?? null,
        capabilities_hash: hashes.capabilities_hash ?? null,
        classification_hash: hashes.classification_hash ?? null,
        launch_hash: hashes.launch_hash ?? null,
        // Without the tools' names, which `surface_hash` covers and JSON writers escape in different ways.
        tool_hashes: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .asArray */ ._j)(hashes.tool_hashes).map((tool) => [
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(tool, "schema_hash") ?? null,
            (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(tool, "description_hash") ?? null,
        ]),
    })}\n`;
}


/***/ }),

/***/ 62032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ SUPPORTED_KEYS),
/* harmony export */   ee: () => (/* binding */ parsePublicKey),
/* harmony export */   le: () => (/* binding */ parsePemKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82358);


const P256 = { name: "nistp256", jwk: "P-256", bytes: 32, hash: "sha256" };
const P384 = { name: "nistp384", jwk: "P-384", bytes: 48, hash: "sha384" };
const P521 = { name: "nistp521", jwk: "P-521", bytes: 66, hash: "sha512" };
const CURVES = new Map([
    ["ecdsa-sha2-nistp256", P256],
    ["ecdsa-sha2-nistp384", P384],
    ["ecdsa-sha2-nistp521", P521],
    ["sk-ecdsa-sha2-nistp256@openssh.com", P256],
]);
const KEY_TYPES = ["ssh-ed25519", "sk-ssh-ed25519@openssh.com", "ssh-rsa", ...CURVES.keys()];
const SUPPORTED_KEYS = "Ed25519, ECDSA, or RSA of 2048 bits or more";
/** Reads a key in SSH's binary form. Throws `Malformed` for any that is not one of `SUPPORTED_KEYS`. */
function parsePublicKey(blob) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .WireReader */ .ZT(blob);
    const type = reader.text();
    if (!KEY_TYPES.includes(type))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const curve = CURVES.get(type);
    const jwk = curve ? point(reader, curve) : type === "ssh-rsa" ? modulus(reader) : edwards(reader);
    const application = type.startsWith("sk-") ? reader.bytes() : undefined;
    reader.end();
    const key = orMalformed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)({ key: jwk, format: "jwk" }));
    const bits = key.asymmetricKeyDetails?.modulusLength;
    if (bits !== undefined && (bits < 2048 || bits > 16384))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(blob).digest("base64");
    return { type, key, curve, application, fingerprint: `SHA256:${digest.replace(/=+$/, "")}` };
}
/** By way of SSH's form, so that a key has one fingerprint however it was written. */
function parsePemKey(text) {
    const key = orMalformed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(text));
    if (!["ed25519", "rsa", "ec"].includes(key.asymmetricKeyType ?? ""))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const jwk = orMalformed(() => key.export({ format: "jwk" }));
    const field = (name) => Buffer.from(jwk[name] ?? "", "base64url");
    if (jwk.kty === "OKP")
        return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)("ssh-ed25519", field("x")));
    if (jwk.kty === "RSA")
        return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)("ssh-rsa", mpint(field("e")), mpint(field("n"))));
    const name = [...CURVES.values()].find((curve) => curve.jwk === jwk.crv)?.name ?? "";
    return parsePublicKey((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .wireStrings */ .ev)(`ecdsa-sha2-${name}`, name, Buffer.concat([Buffer.of(4), field("x"), field("y")])));
}
function edwards(reader) {
    return { kty: "OKP", crv: "Ed25519", x: reader.bytes().toString("base64url") };
}
function modulus(reader) {
    return { kty: "RSA", e: reader.integer().toString("base64url"), n: reader.integer().toString("base64url") };
}
function point(reader, { name, jwk, bytes }) {
    if (reader.text() !== name)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const uncompressed = reader.bytes();
    if (uncompressed[0] !== 4 || uncompressed.length !== 1 + 2 * bytes)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    const coordinate = (from) => uncompressed.toString("base64url", from, from + bytes);
    return { kty: "EC", crv: jwk, x: coordinate(1), y: coordinate(1 + bytes) };
}
function mpint(magnitude) {
    return (magnitude[0] ?? 0) >= 0x80 ? Buffer.concat([Buffer.of(0), magnitude]) : magnitude;
}
function orMalformed(convert) {
    try {
        return convert();
    }
    catch {
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG();
    }
}


/***/ }),

/***/ 29348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ parseSshSignature)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62032);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82358);



// The detached signatures of `ssh-keygen -Y sign`, which OpenSSH specifies in PROTOCOL.sshsig.
const MAGIC = Buffer.from("SSHSIG");
const ARMOUR = /^-----BEGIN SSH SIGNATURE-----\n([A-Za-z0-9+/=\n]+)\n-----END SSH SIGNATURE-----\n*$/;
/** Ten times the size of a signature by the largest key. */
const MAX_LENGTH = 64 * 1024;
const RSA_HASHES = new Map([
    ["rsa-sha2-256", "sha256"],
    ["rsa-sha2-512", "sha512"],
]);
/** Undefined for anything but one whole signature of a supported kind. */
function parseSshSignature(text) {
    // Git may have changed the line endings.
    const body = text.length > MAX_LENGTH ? undefined : ARMOUR.exec(text.replaceAll("\r\n", "\n"))?.[1];
    return body === undefined ? undefined : (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMalformed */ .M5)(() => parseBlob((0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .strictBase64 */ .PO)(body.replaceAll("\n", ""))));
}
function parseBlob(blob) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    if (!reader.take(MAGIC.length).equals(MAGIC) || reader.uint32() !== 1)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    const signer = (0,_public_key_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePublicKey */ .ee)(reader.bytes());
    const [namespace, reserved, hash] = [reader.bytes(), reader.bytes(), reader.text()];
    const signs = parseProof(reader.bytes(), signer);
    reader.end();
    // OpenSSH leaves the reserved field empty and unsigned, so anything in it was added afterwards.
    if (namespace.length === 0 || reserved.length > 0 || (hash !== "sha256" && hash !== "sha512"))
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    return {
        signer,
        namespace: namespace.toString("latin1"),
        covers: (message) => signs(Buffer.concat([MAGIC, (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .wireStrings */ .ev)(namespace, "", hash, digest(hash, message))])),
    };
}
/** The innermost signature, as a test of the bytes that were signed. */
function parseProof(blob, { type, key, curve, application }) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    const algorithm = reader.text();
    const written = reader.bytes();
    const flagsAndCounter = reader.take(application ? 5 : 0);
    reader.end();
    if (type === "ssh-rsa" ? !RSA_HASHES.has(algorithm) : algorithm !== type)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    const hash = curve?.hash ?? RSA_HASHES.get(algorithm) ?? null;
    const bits = key.asymmetricKeyDetails?.modulusLength;
    // Some agents drop the leading zeros of an RSA signature.
    const proof = curve ? ecdsaPair(written, curve) : bits ? padded(written, Math.ceil(bits / 8)) : written;
    return (data) => {
        const signed = application
            ? Buffer.concat([digest("sha256", application), flagsAndCounter, digest("sha256", data)])
            : data;
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.verify)(hash, signed, { key, dsaEncoding: "ieee-p1363" }, proof);
    };
}
function ecdsaPair(blob, { bytes }) {
    const reader = new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .WireReader */ .ZT(blob);
    const pair = Buffer.concat([padded(reader.integer(), bytes), padded(reader.integer(), bytes)]);
    reader.end();
    return pair;
}
function padded(number, length) {
    if (number.length > length)
        throw new _wire_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG();
    return Buffer.concat([Buffer.alloc(length - number.length), number]);
}
function digest(hash, data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hash).update(data).digest();
}


/***/ }),

/***/ 82358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ unlessMalformed),
/* harmony export */   PO: () => (/* binding */ strictBase64),
/* harmony export */   ZT: () => (/* binding */ WireReader),
/* harmony export */   ev: () => (/* binding */ wireStrings),
/* harmony export */   sG: () => (/* binding */ Malformed)
/* harmony export */ });
// SSH's encoding of data (RFC 4251), read strictly so that one signature has one spelling.
class Malformed extends Error {
}
class WireReader {
    data;
    at = 0;
    constructor(data) {
        this.data = data;
    }
    take(length) {
        if (length > this.data.length - this.at)
            throw new Malformed();
        this.at += length;
        return this.data.subarray(this.at - length, this.at);
    }
    uint32() {
        return this.take(4).readUInt32BE();
    }
    bytes() {
        return this.take(this.uint32());
    }
    /** Latin-1, so that different bytes never give the same text. */
    text() {
        return this.bytes().toString("latin1");
    }
    /** A positive `mpint`, without its sign byte. */
    integer() {
        const bytes = this.bytes();
        const [first = 0, second = 0] = bytes;
        if (first >= 0x80 || (first === 0 && second < 0x80))
            throw new Malformed();
        return first === 0 ? bytes.subarray(1) : bytes;
    }
    end() {
        if (this.at !== this.data.length)
            throw new Malformed();
    }
}
/** Each field, after its length. */
function wireStrings(...fields) {
    return Buffer.concat(fields.flatMap((field) => {
        const bytes = Buffer.from(field);
        const length = Buffer.alloc(4);
        length.writeUInt32BE(bytes.length);
        return [length, bytes];
    }));
}
/** Node's own decoder skips what it does not understand. */
function strictBase64(text) {
    const bytes = Buffer.from(text, "base64");
    if (bytes.toString("base64") !== text)
        throw new Malformed();
    return bytes;
}
function unlessMalformed(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof Malformed)
            return undefined;
        throw error;
    }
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