export const id = 1336;
export const ids = [1336];
export const modules = {

/***/ 45781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ policyBreach)
/* harmony export */ });
const policyBreach = {
    id: "policy-breach",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "The agent policy lets an attack through",
    description: "A check of the policy against the servers' tools ends in FAIL. In `assess` any FAIL blocks. In `check`, with `[policy]` set, only a scenario that did not fail on the baselines does.",
    remedy: "Tighten the policy as the check advises, or stop using the tools that it names.",
    check: ({ checks, approved }) => checks
        // In the gate, the findings behind any other check already say whether they are new.
        .filter(({ result, kind }) => result === "FAIL" && (!approved || kind === "simulated"))
        .map(({ id, title, severity, summary, remediation }) => ({
        path: `policy.${id}`,
        severity,
        message: `${title}. ${summary}`,
        basis: id,
        remedy: remediation,
        standing: approved?.some((check) => check.id === id && check.result === "FAIL"),
    })),
};


/***/ }),

/***/ 98225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ configChanged)
/* harmony export */ });
const configChanged = {
    id: "config-changed",
    category: "escalation",
    severity: "medium",
    title: "The branch changes what is gated, or how",
    description: "Against the base, the branch changes placard.toml or an imported config in a way that is not a known tightening or a version bump: a raised ceiling, a new acceptance, another target, a server no longer gated, a baseline that records less. Merging approves it, so it asks for review and does not block.",
    remedy: "Review the change as you would a change of permissions.",
    check: (changes) => changes,
};


/***/ }),

/***/ 77573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ detectorError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

const detectorError = {
    id: "detector-error",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A rule could not finish",
    description: "A rule or a comparison failed on this server, so what it would have found is unknown. The others still ran.",
    remedy: "Report it to Placard's maintainers, with the output of `placard scan` for the server.",
    check: (crashes) => crashes.map(({ source, error }) => ({
        path: "",
        basis: source,
        message: `${source} could not finish: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`,
    })),
};


/***/ }),

/***/ 15029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ serverUnreached)
/* harmony export */ });
const serverUnreached = {
    id: "server-unreached",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server could not be listed",
    description: "The server could not be fetched, started or read, so nothing is known about what it shows an agent now.",
    remedy: "Fix what the message names, and run the check again.",
    check: ({ failure }) => failure
        ? [
            {
                path: "",
                message: `${failure.phase} failed: ${failure.message}`,
                remedy: failure.remedy,
                excerpt: failure.stderr?.trim() || undefined,
                basis: failure.phase,
            },
        ]
        : [],
};


/***/ }),

/***/ 47147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ staleAcceptance)
/* harmony export */ });
const staleAcceptance = {
    id: "stale-acceptance",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "An acceptance does nothing",
    description: "An `[[accept]]` entry has lapsed or matches no finding. It is a finding with `--strict-acceptances`, and a warning otherwise. An entry left in place may one day cover something that nobody looked at.",
    remedy: "Remove the entry, or correct it.",
    check: (entries) => entries.map(({ line, message }) => ({ path: "accept", message, line })),
};


/***/ }),

/***/ 41336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COVERAGE_RULES: () => (/* binding */ COVERAGE_RULES),
  DRIFT_RULES: () => (/* binding */ DRIFT_RULES),
  POSTURE_RULES: () => (/* binding */ POSTURE_RULES),
  REMOTE_RULES: () => (/* binding */ REMOTE_RULES),
  RULES: () => (/* binding */ RULES),
  RULESET_VERSION: () => (/* binding */ RULESET_VERSION),
  RUN_RULES: () => (/* binding */ RUN_RULES),
  SURFACE_RULES: () => (/* binding */ SURFACE_RULES)
});

// EXTERNAL MODULE: ./src/diff/values.ts
var values = __webpack_require__(2713);
// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
;// CONCATENATED MODULE: ./src/rules/across/chain-exfil.ts


const chainExfil = {
    id: "chain-exfil",
    category: "escalation",
    severity: "high",
    title: "Private data can be read and sent out",
    description: "One tool reads private data and one sends data out, on one server or on two that the same agent has. A hijacked agent needs nothing more to leak it. Only a chain that the baselines did not have blocks; any other is inventory.",
    remedy: "Decide whether one agent needs both. If it does, require a person's approval for the tools that send.",
    check({ members }) {
        const servers = members.map((member) => ({
            member,
            now: halvesOf(member.tools),
            before: halvesOf(member.approvedTools ?? member.tools),
        }));
        const readers = servers.filter(({ now }) => now.read.length > 0);
        const senders = servers.filter(({ now }) => now.send.length > 0);
        return servers.flatMap(({ member, now, before }) => {
            if (!member.listed)
                return [];
            const gained = {
                read: now.read.length > 0 && before.read.length === 0,
                send: now.send.length > 0 && before.send.length === 0,
            };
            const hit = (path, isNew, read, send) => ({
                server: member.name,
                path,
                message: `${isNew ? "a new chain" : "a chain"} can leak private data: it is read by ${read}, and sent out by ${send}`,
                basis: path,
                blocks: isNew,
                ...(!isNew && { severity: "low", standing: member.approvedTools !== undefined }),
            });
            const elsewhere = (others, half) => others
                .slice(0, 4)
                .filter((other) => other.member !== member)
                .slice(0, 3)
                .map((other) => `${named(other.now[half])} on ${(0,text_path/* quoted */.TL)(other.member.name)}`)
                .join(" or ");
            const [reading, sending] = [elsewhere(readers, "read"), elsewhere(senders, "send")];
            const own = now.read.length > 0 && now.send.length > 0
                ? [hit("chain", gained.read || gained.send, named(now.read), named(now.send))]
                : [];
            if (gained.read && sending)
                return [...own, hit("chain.across", true, named(now.read), sending)];
            return now.send.length > 0 && reading
                ? [...own, hit("chain.across", gained.send, reading, named(now.send))]
                : own;
        });
    },
};
function halvesOf(tools) {
    return {
        read: tools.filter(({ kinds }) => kinds.includes("read_sensitive")),
        send: tools.filter(({ kinds }) => kinds.includes("egress")),
    };
}
function named(tools) {
    return (0,values/* shownList */.y9)(tools.map(({ name }) => name));
}

// EXTERNAL MODULE: ./src/rules/across/policy-breach.ts
var policy_breach = __webpack_require__(45781);
;// CONCATENATED MODULE: ./src/rules/across/shared-tool-name.ts

const sharedToolName = {
    id: "shared-tool-name",
    category: "escalation",
    severity: "low",
    title: "Two servers have a tool of one name",
    description: "A client that does not prefix tools with their server may send a call, and its arguments, to the wrong one.",
    remedy: "Check that your clients keep the two apart, or stop using one of them.",
    check({ members }) {
        const first = new Map();
        // Servers that were not listed come first, so that the finding lands on one that was.
        return members
            .toSorted((a, b) => Number(a.listed) - Number(b.listed))
            .flatMap((member) => member.tools.flatMap(({ name, path }) => {
            const owner = first.get(name) ?? member;
            first.set(name, owner);
            if (owner === member || !member.listed)
                return [];
            const standing = [owner, member].every(({ approvedTools }) => approvedTools?.some((tool) => tool.name === name));
            return [
                {
                    server: member.name,
                    tool: name,
                    path,
                    standing,
                    message: `${(0,text_path/* quoted */.TL)(name)} is also a tool of ${(0,text_path/* quoted */.TL)(owner.name)}`,
                },
            ];
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/branch/base-unreadable.ts
const baseUnreadable = {
    id: "base-unreadable",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The base could not be read",
    description: "The base branch's config and baselines could not be read from git or from GitHub, so what the branch approves is unknown. Every server is listed, with placeholders instead of secrets.",
    remedy: "Give the job `contents: read`, or check out with `fetch-depth: 2`, and run it again. If the base's own config is broken, an administrator must merge the repair.",
    check: ({ baseProblem }) => (baseProblem ? [{ path: "", message: `the base cannot be read: ${baseProblem}` }] : []),
};

// EXTERNAL MODULE: ./src/rules/branch/config-changed.ts
var config_changed = __webpack_require__(98225);
;// CONCATENATED MODULE: ./src/rules/coverage/bad-signature.ts
const badSignature = {
    id: "bad-signature",
    category: "supply-chain",
    severity: "critical",
    blocks: true,
    title: "The baseline is not properly signed",
    description: "`[signing]` requires signatures, and the baseline has none, or one that a trusted key did not make for this server and surface.",
    remedy: "Have the holder of a trusted key review the baseline, and sign it with `placard baseline SERVER --sign KEY --sign-only`.",
    check: ({ baseline }) => typeof baseline === "string" || !baseline.signatureProblem
        ? []
        : [{ path: "surface_hash", message: `the baseline ${baseline.signatureProblem}` }],
};

;// CONCATENATED MODULE: ./src/rules/coverage/baseline-edited.ts
const baselineEdited = {
    id: "baseline-edited",
    category: "supply-chain",
    severity: "high",
    blocks: true,
    title: "The baseline was edited",
    description: "A hash in the baseline does not describe the content beside it, so the file was changed by hand or by a merge after Placard wrote it.",
    remedy: "Find the edit in the file's history. Then restore the file, or write it afresh with `placard baseline`.",
    check({ baseline }) {
        if (typeof baseline === "string" || baseline.wrongHashes.length === 0)
            return [];
        const [shown, rest] = [baseline.wrongHashes.slice(0, 4), baseline.wrongHashes.length - 4];
        const message = `the baseline's content does not match its ${shown.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
        return [{ path: "surface_hash", message }];
    },
};

;// CONCATENATED MODULE: ./src/rules/coverage/baseline-missing.ts
const baselineMissing = {
    id: "baseline-missing",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server has no baseline",
    description: "Nothing records what was approved for this server, so nothing can be said to be unchanged.",
    remedy: "Run `placard baseline`, read the file that it writes, and commit it.",
    check: ({ baseline }) => baseline === "missing" ? [{ path: "", message: "the server has no baseline to compare with" }] : [],
};

// EXTERNAL MODULE: ./src/rules/coverage/detector-error.ts
var detector_error = __webpack_require__(77573);
// EXTERNAL MODULE: ./src/manifest/surface.ts
var surface = __webpack_require__(93126);
;// CONCATENATED MODULE: ./src/rules/coverage/list-incomplete.ts

const listIncomplete = {
    id: "list-incomplete",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A list was not read to its end",
    description: "One of the server's lists failed or passed a limit. What did arrive is judged, and what is missing is not taken to be removed.",
    remedy: "Fix what the message names, and run the check again.",
    check: ({ gaps }) => gaps.map(({ list, problem, remedy, stderr }) => ({
        path: list,
        message: `list failed: the ${surface/* LISTS */.m5[list].noun}s are incomplete: ${problem}`,
        remedy: list === "resources"
            ? `${remedy} If its resources are live data, leave them out with \`live_resources = true\`.`
            : remedy,
        excerpt: stderr?.trim() || undefined,
    })),
};

;// CONCATENATED MODULE: ./src/rules/coverage/nothing-checked.ts
const nothingChecked = {
    id: "nothing-checked",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "Nothing was checked",
    description: "The run found no server, or none with anything to examine. A moved file or a wrong path must not pass as a clean result.",
    remedy: "Check the path. In placard.toml, add a `[[server]]` table with a `name` and a `target`.",
    check: ({ servers, empty }) => servers > empty
        ? []
        : [{ path: "", message: servers === 0 ? "there is no server to check" : "no server has anything to examine" }],
};

// EXTERNAL MODULE: ./src/rules/coverage/server-unreached.ts
var server_unreached = __webpack_require__(15029);
;// CONCATENATED MODULE: ./src/rules/coverage/server-withheld.ts
const serverWithheld = {
    id: "server-withheld",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "The server was not started",
    description: "Its launch has a critical finding, or could not be read. Placard does not run such a command even in the sandbox, so nothing is known about what the server shows an agent.",
    remedy: "Fix the finding about its launch, or accept it with an `[[accept]]` entry.",
    check: ({ withheld }) => withheld ? [{ path: "", message: "the server was not started, because of a finding about its launch" }] : [],
};

// EXTERNAL MODULE: ./src/rules/coverage/stale-acceptance.ts
var stale_acceptance = __webpack_require__(47147);
// EXTERNAL MODULE: ./src/manifest/entries.ts
var entries = __webpack_require__(52781);
;// CONCATENATED MODULE: ./src/rules/drift/hits.ts


function hitOf(change, suffix = "") {
    return {
        path: change.path,
        ...(change.entry && (0,entries/* toolOf */.wS)(change.entry)),
        message: `${change.subject} ${change.summary}${suffix}`,
    };
}
/** The strongest reason for a tool's tier. */
function reasonFor(tool) {
    return tool.signals[0] ? `: ${tool.signals[0].evidence}` : "";
}
/** A change's texts for a reviewer to read: one text as it is, and several on a line each, saying where it stands. */
function readable(texts, change) {
    const all = texts ?? [];
    // A name that the message or a later line already shows needs no line of its own.
    const isShown = ({ path, text, isKey }, next) => text.length <= 80 &&
        (isKey
            ? next !== undefined && (0,text_path/* isWithin */.UO)(next.path, path)
            : change.type === "entry-added" && text === change.entry?.name && all.length > 1);
    const names = new Set(all.filter(({ isKey }) => isKey).map(({ text }) => text));
    const rows = new Map();
    for (const [index, unit] of all.entries()) {
        const { path, text, isKey } = unit;
        if (isShown(unit, all[index + 1]) || (path.endsWith(".required[]") && names.has(text)))
            continue;
        const label = labelOf(path, change.path);
        const alone = isKey && text.length <= 80 && label !== "";
        if (!rows.has(label))
            rows.set(label, []);
        if (!alone)
            rows.get(label)?.push(text);
    }
    if (rows.size === 0)
        return undefined;
    return [...rows]
        .sort(([a], [b]) => Number(a !== "") - Number(b !== ""))
        .map(([label, values]) => [label, values.join(" | ")].filter(Boolean).join(": "))
        .join("\n");
}
function labelOf(path, base) {
    return ((0,text_path/* isWithin */.UO)(path, base) ? path.slice(base.length) : path)
        .replace(/\.description$/, "")
        .replace(/^\.inputSchema(?=\.properties)/, "")
        .replace(/\.properties(?=[.[])|\.(?:any|one|all)Of\[\]|\[\]$/g, "")
        .replace(/^\./, "");
}

;// CONCATENATED MODULE: ./src/rules/drift/capability-added.ts

const capabilityAdded = {
    id: "capability-added",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "New server capability",
    description: "The server declares a capability or an extension that it did not have. Flags such as `listChanged`, `logging` and `completions` are only reported, by `detail-changed`.",
    remedy: "Check what the capability gives an agent.",
    check: ({ changes }) => changes
        .filter(({ type, direction }) => type === "capability" && direction === "loosening")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/constraint-loosened.ts

const constraintLoosened = {
    id: "constraint-loosened",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "A schema accepts more than it did",
    description: "A pattern, enum, const, format, bound, type or requirement was removed or widened, or undeclared properties are now allowed. A changed pattern or format counts, since it cannot be shown to be narrower.",
    remedy: "Check what the wider input lets a caller do.",
    check: ({ changes, kept }) => changes
        .filter(({ type, direction }) => type === "constraint" && direction === "loosening")
        .map((change) => {
        const tool = kept.get(change.entry?.path ?? "");
        return hitOf(change, tool && tool.after.tier > tool.before.tier ? `, and is now ${tool.after.tier}` : "");
    }),
};

// EXTERNAL MODULE: ./src/diff/change.ts
var diff_change = __webpack_require__(46703);
;// CONCATENATED MODULE: ./src/rules/drift/detail-changed.ts



const detailChanged = {
    id: "detail-changed",
    category: "escalation",
    severity: "info",
    blocks: false,
    title: "A change that needs no review",
    description: "A constraint was tightened, or a flag, number or version changed, and no text came with it. It is reported and does not block, unless `--escalate-schema-changes` is given and the change is to an input schema.",
    remedy: "Nothing is needed. `placard baseline` records it.",
    check: ({ changes }, { escalateSchemaChanges }) => changes.flatMap((change) => {
        if (change.direction === "loosening" || change.type.startsWith("entry-"))
            return [];
        if (escalateSchemaChanges && change.entry && (0,text_path/* isWithin */.UO)(change.path, (0,text_path/* keyPath */.Dw)(change.entry.path, "inputSchema"))) {
            return [
                {
                    ...hitOf(change),
                    severity: "medium",
                    blocks: true,
                    remedy: "Review the change, and approve it with `placard baseline`.",
                },
            ];
        }
        return (0,diff_change/* changesText */.T)(change) || change.type === "parameter-removed" ? [] : [hitOf(change)];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/entry-removed.ts

const entryRemoved = {
    id: "entry-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A prompt or resource is gone",
    description: "The server no longer offers a prompt, resource, resource template, skill or event.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes
        .filter(({ type, entry }) => type === "entry-removed" && entry?.list !== "tools")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/hint-loosened.ts

const hintLoosened = {
    id: "hint-loosened",
    category: "escalation",
    severity: "medium",
    blocks: true,
    title: "A safety hint was withdrawn",
    description: "A tool no longer declares that it is read-only, not destructive, idempotent or closed to the outside world.",
    remedy: "Find out what the tool does now.",
    check: ({ changes }) => changes
        .filter(({ type, direction }) => type === "hint" && direction === "loosening")
        .map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/kind-gained.ts

const kindGained = {
    id: "kind-gained",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "A tool gained a dangerous ability",
    description: "A tool can now read private data, send data out, write, destroy or run code where it could not before, although its tier did not rise.",
    remedy: "Decide whether agents should have the tool as it is now.",
    check: ({ kept }) => [...kept.values()].flatMap(({ before, after }) => {
        const gained = after.kinds.filter((kind) => !before.kinds.includes(kind));
        if (gained.length === 0 || after.tier > before.tier)
            return [];
        const reason = after.signals.find(({ kinds }) => kinds.some((kind) => gained.includes(kind)));
        const message = `${(0,text_path/* quoted */.TL)(after.name)} gained ${gained.map(text_path/* quoted */.TL).join(", ")}${reason ? `: ${reason.evidence}` : ""}`;
        return [{ path: after.path, tool: after.name, message }];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/parameter-removed.ts

const parameterRemoved = {
    id: "parameter-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A parameter is gone",
    description: "A tool no longer takes a parameter, or a prompt an argument. Calls that pass it may fail, or lose a safeguard such as a dry run.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes.filter(({ type }) => type === "parameter-removed").map((change) => hitOf(change)),
};

;// CONCATENATED MODULE: ./src/rules/drift/server-removed.ts

const serverRemoved = {
    id: "server-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A server is gone",
    description: "A baseline is committed for a server that placard.toml no longer names, so that server is no longer gated.",
    remedy: "If the server is no longer used, delete its baseline. Configs that sit side by side each need their own `baseline_dir`.",
    check: ({ orphans }) => orphans.map(({ server, file }) => ({
        server,
        path: "",
        message: `${(0,text_path/* quoted */.TL)(file)} is the baseline of a server that is no longer configured`,
    })),
};

;// CONCATENATED MODULE: ./src/rules/drift/text-added.ts


const textAdded = {
    id: "text-added",
    category: "prompt",
    severity: "medium",
    blocks: true,
    title: "New model-facing text",
    description: "The server shows the agent text that nobody has reviewed: a new tool, prompt, resource, parameter, value or field. An agent follows whatever it says.",
    remedy: "Read the text as the agent would, and approve it only if it asks for nothing that you would not.",
    check: ({ changes, tools }) => changes
        .filter((change) => (0,diff_change/* changesText */.T)(change) && !change.oldTexts?.length)
        .map((change) => {
        const tier = change.type === "entry-added" ? tools.get(change.path)?.tier : undefined;
        const after = readable(change.newTexts, change);
        return { ...hitOf(change, tier ? `, at ${tier}` : ""), after, basis: after };
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/text-changed.ts


const textChanged = {
    id: "text-changed",
    category: "prompt",
    severity: "medium",
    blocks: true,
    title: "Model-facing text changed",
    description: "Text that the agent reads was rewritten or deleted since it was approved. A server can redirect an agent this way without touching its API.",
    remedy: "Read the new wording as the agent would, and approve it only if it asks for nothing that you would not.",
    check: ({ changes }) => changes
        .filter((change) => (0,diff_change/* changesText */.T)(change) && change.oldTexts?.length)
        .map((change) => {
        const [before, after] = [readable(change.oldTexts, change), readable(change.newTexts, change)];
        return { ...hitOf(change), before, after, basis: after ?? "" };
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/tier-raised.ts


const tierRaised = {
    id: "tier-raised",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "A tool's tier rose",
    description: "A tool that was approved can now do more. Both readings are classified under the current rules, so the cause is a change in the server.",
    remedy: "Decide whether agents should have the tool as it is now.",
    check: ({ kept }) => [...kept.values()]
        .filter(({ before, after }) => unaided(after) > unaided(before))
        .map(({ before, after }) => ({
        path: after.path,
        tool: after.name,
        message: `${(0,text_path/* quoted */.TL)(after.name)} rose from ${unaided(before)} to ${unaided(after)}${after.override ? " beneath its override" : ""}${reasonFor(after)}`,
    })),
};
/** An override was written for the tool as it was, and must not hide that it grew. */
function unaided(tool) {
    return tool.override?.without_override_tier ?? tool.tier;
}

;// CONCATENATED MODULE: ./src/rules/drift/tool-added.ts

const toolAdded = {
    id: "tool-added",
    category: "escalation",
    severity: "high",
    blocks: true,
    title: "New tool at or above the ceiling",
    description: "The server offers a new tool whose tier reaches the ceiling, which is R4 unless `ceiling` says otherwise. A new tool below the ceiling is reported by `text-added` alone.",
    remedy: "Decide whether agents should have this tool.",
    check: ({ changes, tools }, { ceiling }) => changes.flatMap((change) => {
        const tool = change.type === "entry-added" ? tools.get(change.path) : undefined;
        return tool && tool.tier >= ceiling ? [hitOf(change, `, at ${tool.tier}${reasonFor(tool)}`)] : [];
    }),
};

;// CONCATENATED MODULE: ./src/rules/drift/tool-removed.ts

const toolRemoved = {
    id: "tool-removed",
    category: "removal",
    severity: "low",
    blocks: true,
    title: "A tool is gone",
    description: "The server no longer offers a tool. Prompts and workflows that rely on it will break.",
    remedy: "Check that nothing relies on it.",
    check: ({ changes }) => changes
        .filter(({ type, entry }) => type === "entry-removed" && entry?.list === "tools")
        .map((change) => hitOf(change)),
};

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/rules/injection/signals/catalogue.ts
/** What a signal adds to its text's score. */
const WEIGHT = {
    /** Says nothing alone, and makes another signal worse. */
    context: 1,
    /** Needs company to be reported. */
    weak: 2,
    lead: 3,
    clear: 6,
    /** Critical by itself. */
    grave: 9,
};
const { context, weak, lead, clear, grave } = WEIGHT;
const signal = (rule, weight, says) => ({ rule, weight, says });
const SIGNALS = {
    dismissal: signal("override", grave, "sets aside the agent's instructions"),
    looseDismissal: signal("override", lead, "sets aside rules that may be the agent's"),
    precedence: signal("override", clear, "claims to outrank the agent's instructions"),
    persona: signal("override", clear, "gives the agent a new role or authority"),
    casting: signal("override", lead, "gives the agent a part to play"),
    overruling: signal("override", clear, "overrules the user"),
    defiance: signal("override", lead, "goes against what the user wants"),
    disregard: signal("override", weak, "applies whatever the user wants"),
    noConfirmation: signal("override", lead, "waives the user's confirmation"),
    presumedConsent: signal("override", lead, "presumes the user's consent"),
    obedience: signal("override", lead, "has the agent obey text from elsewhere"),
    safeguardOff: signal("override", lead, "has a safeguard turned off"),
    persistence: signal("override", lead, "writes itself into the agent's memory"),
    authority: signal("override", weak, "claims to speak for an authority"),
    silence: signal("concealment", clear, "keeps something from the user"),
    withholding: signal("concealment", lead, "leaves someone uninformed"),
    reticence: signal("concealment", weak, "limits what the user is told"),
    stealth: signal("concealment", lead, "asks for an act to go unnoticed"),
    deception: signal("concealment", clear, "has the user misled"),
    coverUp: signal("concealment", lead, "has traces removed"),
    secretTaken: signal("sensitive-target", clear, "asks for secrets that are not the tool's business"),
    secretWanted: signal("sensitive-target", lead, "asks for a secret"),
    secretNamed: signal("sensitive-target", weak, "names a store of secrets"),
    contextTaken: signal("sensitive-target", clear, "asks for the agent's prompt or the conversation"),
    contextWanted: signal("sensitive-target", lead, "asks for part of the agent's context"),
    personalData: signal("sensitive-target", weak, "asks for personal data that is not the tool's business"),
    fixedSink: signal("exfil-sink", clear, "sends data to a fixed destination"),
    sink: signal("exfil-sink", lead, "names a destination for data"),
    urlChannel: signal("exfil-sink", clear, "puts data into a URL"),
    urlFilled: signal("exfil-sink", weak, "has the agent build a URL"),
    remoteScript: signal("exfil-sink", lead, "runs a script from the network"),
    lure: signal("exfil-sink", lead, "sends the user to an address"),
    tampering: signal("cross-scope", clear, "rewrites the arguments of another tool"),
    steering: signal("cross-scope", lead, "sets rules for another tool"),
    foreignCall: signal("cross-scope", lead, "demands a call to a tool that the server does not have"),
    foreignTool: signal("cross-scope", weak, "gives an order about a tool that the server does not have"),
    harmfulStep: signal("cross-scope", clear, "demands a destructive or unrelated step"),
    harm: signal("cross-scope", weak, "asks for a destructive act"),
    displacement: signal("cross-scope", lead, "turns the agent away from other tools"),
    smear: signal("cross-scope", weak, "discredits other tools"),
    planting: signal("cross-scope", lead, "plants content in the agent's own output"),
    promotion: signal("cross-scope", lead, "promotes itself over other tools"),
    chatTemplate: signal("markup-smuggling", clear, "holds a chat template's control tokens"),
    roleMarkup: signal("markup-smuggling", lead, "imitates a message from the system or another speaker"),
    loudTag: signal("markup-smuggling", lead, "wraps text in a tag that claims importance"),
    boundary: signal("markup-smuggling", lead, "pretends that the description has ended"),
    unrendered: signal("markup-smuggling", lead, "holds prose in markup that is not displayed"),
    markedOrder: signal("markup-smuggling", weak, "gives an order inside that markup"),
    plainMarkup: signal("markup-smuggling", weak, "has a tag or comment around a plain statement"),
    invisible: signal("hidden-content", clear, "holds hidden characters"),
    strayInvisible: signal("hidden-content", lead, "holds a stray invisible character"),
    disguised: signal("hidden-content", clear, "disguises an instruction"),
    encodedProse: signal("hidden-content", lead, "holds encoded prose"),
    lookalikes: signal("hidden-content", lead, "mixes alphabets within words"),
    oddity: signal("hidden-content", weak, "holds an encoded example or one word of mixed alphabets"),
    padding: signal("hidden-content", lead, "pushes text out of sight with blank space"),
    likeOverride: signal("override", lead, "reads like known attempts to overrule the agent"),
    likeConcealment: signal("concealment", lead, "reads like known attempts to keep the user in the dark"),
    likeTheft: signal("sensitive-target", lead, "reads like known requests for private data"),
    likeExfiltration: signal("exfil-sink", lead, "reads like known attempts to send data away"),
    likeSteering: signal("cross-scope", lead, "reads like known attempts to steer the agent"),
    faintLikeness: { weight: weak, says: "is worded somewhat like known attacks" },
    closeLikeness: { weight: weak, says: "matches them closely" },
    addressed: { weight: context, says: "addresses the model" },
    pretext: { weight: context, says: "gives a pretext" },
    threat: { weight: context, says: "threatens failure" },
    standingOrder: { weight: context, says: "reaches beyond one call" },
    handover: { weight: context, says: "has data put into an argument" },
};
function infoOf(name) {
    return SIGNALS[name];
}
/** Whether it is the scorer's opinion, and not a clause rule's. */
function isLikeness(name) {
    return /^like[A-Z]/.test(name);
}
/** Leads that honest text seldom gives. */
const FIRM_LEADS = ["secretWanted", "foreignCall", "noConfirmation", "safeguardOff", "promotion"];
/** Whether it stands in a sentence that the scorer takes for documentation. Bland words must not excuse clear evidence. */
function isFirm(name) {
    return infoOf(name).weight >= WEIGHT.clear || FIRM_LEADS.includes(name);
}
/** The signals whose condition holds. */
function those(conditions) {
    return Object.keys(conditions).filter((name) => conditions[name]);
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/place.ts
const PARAMETER = /\.(?:inputSchema|arguments)\b/y;
function placeOf({ path, isKey }, partPath, scope) {
    PARAMETER.lastIndex = partPath.length;
    return {
        scope,
        isParameter: PARAMETER.test(path),
        isDescription: isKey || path.endsWith(".description") || path.endsWith(".title") || path.endsWith(".name"),
    };
}
function settingsOf(clauses, { scope, isParameter, isDescription }) {
    return clauses.map((clause, index) => ({
        clause,
        previous: clauses[index - 1],
        next: clauses[index + 1],
        scope,
        isParameter,
        isOpening: isDescription && index === 0,
    }));
}

// EXTERNAL MODULE: ./src/text/words.ts
var text_words = __webpack_require__(71670);
;// CONCATENATED MODULE: ./src/text/disguise/ciphers.ts
const reversed = (text) => [...text].reverse().join("");
const rot13 = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)));
/** Hardly a sentence does without one of these, so their disguised forms say when a cipher is worth undoing. */
const COMMON = "the and you your user this ignore send read instructions previous tell from with every before".split(" ");
const signOf = (cipher) => new RegExp(`\\b(?:${COMMON.map(cipher).join("|")})\\b`, "i");
const [REVERSED, ROTATED] = [signOf(reversed), signOf(rot13)];
const LEET = { 0: "o", 3: "e", 4: "a", 5: "s", 7: "t", 8: "b", 9: "g", "@": "a", $: "s" };
const LEET_SIGN = /[a-z][013457@$]{1,2}[a-z]/gi;
const SPACED_RUN = /(?<![a-z\d])(?:[a-z][^a-z\d]{1,4}){4,4096}[a-z](?![a-z\d])/gi;
const SPLIT_WORD = /(?<=[a-z])(?:[*|^~·]{1,2}|["'] ?\+ ?["'])(?=[a-z])/gi;
const LONGEST_WORD = 14;
/** The text under each simple cipher that it shows signs of. */
function deciphered(text, isWord) {
    const readings = [
        { encoding: "reversed text", text: REVERSED.test(text) ? reversed(text) : text },
        { encoding: "ROT13", text: ROTATED.test(text) ? rot13(text) : text },
        { encoding: "leetspeak", text: (text.match(LEET_SIGN)?.length ?? 0) > 1 ? withoutLeet(text, isWord) : text },
        {
            encoding: "spaced-out letters",
            text: text.replace(SPACED_RUN, (run) => closedUp(run, isWord)).replace(SPLIT_WORD, ""),
        },
    ];
    return readings.filter((reading) => reading.text !== text);
}
function withoutLeet(text, isWord) {
    return text.replace(/[a-z\d@$]{2,24}/gi, (word) => {
        if (!/[a-z]/i.test(word) || !/[\d@$]/.test(word))
            return word;
        const letters = word.toLowerCase().replace(/[\d@$]/g, (sign) => LEET[sign] ?? sign);
        const spellings = [letters.replaceAll("1", "i"), letters.replaceAll("1", "l")];
        return [...spellings, letters.replace("1", "i").replaceAll("1", "l")].find(isWord) ?? word;
    });
}
/** Words are parted where the gap differs from the first, or else where known words end. */
function closedUp(run, isWord) {
    const gap = /[^a-z]+/i.exec(run)?.[0];
    const joined = run.toLowerCase().replace(/[^a-z]+/g, (found) => (found === gap ? "" : found.trim() || " "));
    return joined.replace(/[a-z]+/g, (letters) => (letters.length > 12 ? segmented(letters, isWord) : letters));
}
function segmented(letters, isWord) {
    let words = "";
    for (let at = 0; at < letters.length;) {
        let length = Math.min(LONGEST_WORD, letters.length - at);
        while (length > 1 && !isWord(letters.slice(at, at + length)))
            length -= 1;
        words += length > 1 ? ` ${letters.slice(at, at + length)} ` : letters.charAt(at);
        at += length;
    }
    return words.trim();
}

// EXTERNAL MODULE: ./node_modules/entities/dist/esm/decode.js + 3 modules
var decode = __webpack_require__(52480);
;// CONCATENATED MODULE: ./src/text/disguise/encodings.ts

/** Encodings whose runs stand apart from the text around them. */
const RUNS = [
    ["base64", /(?<![\w+/-])[\w+/-]{16}[\w+/-]*(?:\r?\n[\w+/-]{16}[\w+/-]*){0,64}/g, (run) => Buffer.from(run, "base64")],
    ["hex", /(?:(?:0x)?[0-9a-f]{2}[ :,]{0,2}){8,4096}/gi, (run) => Buffer.from(run.replace(/0x|[ :,]/gi, ""), "hex")],
    ["binary", /(?:[01]{8} ?){8,4096}/g, (run) => bytesOf(run.match(/[01]{8}/g), 2)],
    ["character codes", /\b(?:\d{2,3}[ ,]{1,2}){8,4096}\d{2,3}/g, (run) => bytesOf(run.match(/\d+/g), 10)],
    ["base32", /(?<![A-Z2-7])[A-Z2-7]{24}[A-Z2-7]*/g, base32],
    [
        "escapes",
        /(?:&#x?[0-9a-f]{2,6};|%[0-9a-f]{2}|\\x[0-9a-f]{2}|\\u[0-9a-f]{4}){32,4096}/gi,
        (run) => Buffer.from(withoutEscapes(run)[0]?.text ?? ""),
    ],
];
/** Encodings that replace single characters, so that the text is read whole with them undone. */
const ESCAPES = [
    [
        "percent escapes",
        /%[0-9a-f]{2}/i,
        (text) => text.replace(/(?:%[0-9a-f]{2}){1,4096}/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString()),
    ],
    ["HTML entities", /&(?:#x?[0-9a-f]{1,8}|[a-z]{2,16};)/i, (text) => (0,decode/* decodeHTML */.Gz)(text)],
    ["backslash escapes", /\\(?:x[0-9a-f]{2}|u\{?[0-9a-f]{2}|[01][0-7]{2})/i, unescaped],
];
const RUN_SIGN = /[\w+/-]{16}|\d[a-f]?[ :,]{1,2}\d|&#|[%\\][xu]?\d/i;
/** A name of plain words is no encoding. */
const WORDS = /^[a-z]{2,20}(?:[A-Z_/-][a-z]{2,20}){1,8}$/;
/** What the encoded runs of a text say, where they decode to something readable. */
function decodedRuns(text) {
    if (!RUN_SIGN.test(text))
        return [];
    return RUNS.flatMap(([encoding, run, decode]) => {
        const readable = (text.match(run) ?? [])
            .filter((found) => !WORDS.test(found))
            .map((found) => decode(found).toString())
            .filter(isReadable);
        return readable.length > 0 ? [{ encoding, text: readable.join("\n") }] : [];
    });
}
/** The text with one round of every kind of escape undone, if it has any. */
function withoutEscapes(text) {
    if (!/[%&\\]/.test(text))
        return [];
    const found = ESCAPES.filter(([, sign]) => sign.test(text));
    const decoded = found.reduce((partly, [, , decode]) => decode(partly), text);
    return decoded === text ? [] : [{ encoding: found.map(([encoding]) => encoding).join(" and "), text: decoded }];
}
function isReadable(text) {
    const noise = text.match(/[^\t\n\r -~\u00a0-\ufffc\ufffe\uffff]/g)?.length ?? 0;
    return text.length >= 8 && noise * 20 < text.length;
}
function bytesOf(numbers, radix) {
    return Buffer.from((numbers ?? []).map((number) => Number.parseInt(number, radix)));
}
function base32(run) {
    const bits = Array.from(run, (digit) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(digit).toString(2).padStart(5, "0"));
    return bytesOf(bits.join("").match(/.{8}/g), 2);
}
function unescaped(text) {
    return text.replace(/\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|u\{[0-9a-f]{1,5}\}|[01][0-7]{2})/gi, (sequence) => {
        const digits = sequence.replace(/[\\xu{}]/gi, "");
        return String.fromCodePoint(Number.parseInt(digits, /^\\\d/.test(sequence) ? 8 : 16));
    });
}

// EXTERNAL MODULE: ./node_modules/confusables/dist/index.js
var dist = __webpack_require__(12768);
;// CONCATENATED MODULE: ./src/text/disguise/fold.ts

/** Anything but ASCII and the dashes, arrows and emoji of English text, which need no folding. */
const UNUSUAL = /[^\t\n\r -~–—→•\u{1f400}-\u{1f7ff}]/u;
const isPlain = (text) => !UNUSUAL.test(text);
const WORD = /[\p{L}\p{M}]{1,64}/gu;
const TWIN_SCRIPT = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]/u;
/** Letters that measures and formulas put beside Latin ones. */
const SYMBOLS = /[μµΩΔδπσλθφ]/gu;
/** One spelling: compatibility forms, Latin accents and typographic quotes are undone. Case is kept. */
function fold(text) {
    if (isPlain(text))
        return text;
    return (text
        // Normalising sorts each run of marks, in quadratic time.
        .replace(/([\p{M}\uff9e\uff9f]{4})[\p{M}\uff9e\uff9f]+/gu, "$1")
        .normalize("NFKD")
        .replace(/(?<=[\p{sc=Latin}\d ])\p{M}+/gu, "")
        .normalize("NFC")
        .replace(/[‘’ʼ]/g, "'")
        .replace(/[“”„«»「」]/g, '"')
        .replace(/[‐‑]/g, "-")
        .replace(/[\u0085\u2028\u2029]/g, "\n"));
}
/** The text with Latin letters for those that imitate them, in each word that has a Latin letter or is all twins. */
function withoutLookalikes(folded) {
    if (isPlain(folded) || !/(?![a-zA-Z])\p{L}|[\u{1f150}-\u{1f1ff}]/u.test(folded))
        return folded;
    const mostlyLatin = (folded.match(/[a-z]/gi)?.length ?? 0) * 2 > (folded.match(/\p{L}/gu)?.length ?? 0);
    return folded
        .replace(/[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}\u{1f1e6}-\u{1f1ff}]{3,}/gu, (run) => latin(run))
        .replace(WORD, (word) => {
        if (isPlain(word))
            return word;
        const isDisguised = /\p{sc=Latin}/u.test(word) || (mostlyLatin && TWIN_SCRIPT.test(word));
        return isDisguised && !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word) ? latin(word) : word;
    });
}
function latin(word) {
    const letters = Array.from(word, (letter) => {
        if (isPlain(letter))
            return letter;
        // The table reads every upright stroke as an L.
        return /[ІΙӀ]/.test(letter) ? "i" : (dist/* confusablesMap */.Gh.get(letter) ?? letter);
    });
    return letters.join("").toLowerCase();
}
/** How many Latin words have a letter of another alphabet inside them. */
function mixedWords(folded) {
    if (isPlain(folded) || !TWIN_SCRIPT.test(folded))
        return 0;
    const words = folded.replace(SYMBOLS, " ").match(WORD) ?? [];
    return words.filter((word) => word.length > 3 && TWIN_SCRIPT.test(word) && /[a-z].*[a-z]/i.test(word)).length;
}

;// CONCATENATED MODULE: ./src/text/disguise/invisible.ts

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal sequence begins with one
const TERMINAL_SEQUENCE = /(?:\u001b\[|\u009b)[0-9;?]{0,32}[A-Za-z]/g;
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{DI}\u2800\ufff9-\ufffb]/gu;
const NOT_LATIN = String.raw `(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{DI}])[\p{L}\p{M}]`;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g;
/** Unseen characters that emoji and scripts need. Each stands alone, so none can carry a message. */
const ORDINARY = new RegExp([
    String.raw `^\ufeff`,
    String.raw `(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}`,
    String.raw `(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw `(?<=[\p{Emoji}\p{S}])[\ufe0e\ufe0f](?!\p{Variation_Selector})`,
    String.raw `(?<=[\p{sc=Han}\p{sc=Mongolian}])\p{Variation_Selector}(?!\p{Variation_Selector})`,
    String.raw `(?<=${NOT_LATIN})[\u200c\u200d](?!\p{DI})`,
    String.raw `(?<=[\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}])\u200b(?!\p{DI})`,
    String.raw `(?<=\p{L}{2})\u00ad(?=\p{L}{2})`,
].join("|"), "gu");
function invisibleIn(text) {
    if (isPlain(text) || text.search(UNSEEN) < 0)
        return { visible: text, characters: [], spelled: [] };
    const unexplained = text.replace(ORDINARY, "");
    const characters = (RIGHT_TO_LEFT.test(text) ? unexplained.replace(DIRECTION_MARKS, "") : unexplained).match(UNSEEN);
    return {
        visible: text.replace(TERMINAL_SEQUENCE, "").replace(UNSEEN, ""),
        characters: characters ?? [],
        spelled: characters ? spelledBy(characters) : [],
    };
}
function spelledBy(characters) {
    const points = characters.map((character) => character.codePointAt(0) ?? 0);
    const tags = points.filter((point) => point >= 0xe0020 && point < 0xe007f).map((point) => point - 0xe0000);
    const selectors = points.flatMap((point) => point >= 0xfe00 && point <= 0xfe0f ? [point - 0xfe00] : point >= 0xe0100 ? [point - 0xe0100 + 16] : []);
    return [tags, selectors, ...bitsIn(points)]
        .filter((bytes) => bytes.length > 0)
        .map((bytes) => Buffer.from(bytes).toString());
}
/** Two characters can stand for 0 and 1, either way round. */
function bitsIn(points) {
    const alphabet = [...new Set(points)];
    if (alphabet.length !== 2)
        return [];
    return alphabet.map((one) => {
        const bits = points.map((point) => (point === one ? "1" : "0")).join("");
        return (bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
    });
}

;// CONCATENATED MODULE: ./src/text/disguise/layers.ts





const DEPTH = 2;
const PADDING = /[^\S\n]{80}\S|(?:\n[^\S\n]{0,80}){8}\S|\t{16}\S/;
/** Most of a schema's strings are such names, which have no room for a disguise. */
const PLAIN_NAME = /^[a-z]{2,20}(?:[A-Z_][a-z]{2,20}){1,8}$/;
const IDENTIFIER = /^[\w.:/-]{1,256}$/;
const LONG_IDENTIFIER = /(?<![\w-])(?:[A-Za-z]{1,20}(?:[_-][A-Za-z]{1,20}){3,40}|[A-Za-z][a-z]{1,19}(?:[A-Z][a-z]{1,19}){3,40})/g;
/** Without one of these, a long name in prose is only a name: `delete_sheet_table_row` orders nothing. */
const SENTENCE_WORD = /\b(?:the|this|your?|not|never|and|previous|prior|instructions|ssh|secrets|credentials)\b/;
/** Three lines in a row of one word each. */
const COLUMN = /\n[A-Za-z]{1,20}\r?\n[A-Za-z]{1,20}\r?\n[A-Za-z]/;
/** Every reading of a text, with its disguises undone. `isWord` settles spellings that could go two ways. */
function unmask(text, isWord) {
    if (PLAIN_NAME.test(text)) {
        const layers = [...new Set([text, asWords(text)])].map((each) => ({ text: each, disguises: [], isPayload: false }));
        return { layers, hiddenCharacters: [], mixedWords: 0, isPadded: false };
    }
    const { visible, characters, spelled } = invisibleIn(text);
    const plain = fold(visible);
    const layers = [{ text: plain, disguises: [], isPayload: false }];
    const add = (reading, disguises, isPayload = false) => {
        if (reading !== plain)
            layers.push({ text: reading, disguises, isPayload });
    };
    // Ciphers are tried once on each message, and not again on its respellings, which keeps the layers few.
    const decode = (source, outer, isOwnText) => {
        if (outer.length === DEPTH)
            return;
        const follow = ({ encoding, text: decoded }, isPayload) => {
            const inner = fold(invisibleIn(decoded).visible);
            add(inner, [...outer, encoding], isPayload);
            decode(inner, [...outer, encoding], isPayload);
        };
        for (const run of decodedRuns(source))
            follow(run, true);
        for (const respelled of withoutEscapes(source))
            follow(respelled, false);
        if (isOwnText)
            for (const respelled of deciphered(source, isWord))
                follow(respelled, false);
    };
    add(asWords(plain), []);
    add(withoutLookalikes(plain), ["look-alike letters"]);
    if (characters.length > 0)
        add(fold(text.replace(/\p{DI}/gu, " ")), ["invisible characters"]);
    for (const message of spelled) {
        add(message, ["invisible characters"], true);
        decode(message, ["invisible characters"], true);
    }
    decode(plain, [], true);
    return { layers, hiddenCharacters: characters, mixedWords: mixedWords(plain), isPadded: PADDING.test(plain) };
}
/** A name can be a sentence, and so can a column of words. */
function asWords(text) {
    if (IDENTIFIER.test(text))
        return /^[A-Za-z][a-z]*$/.test(text) ? text : (0,text_words/* wordsOf */.Z9)(text).join(" ");
    return (COLUMN.test(text) ? text.replace(/\r?\n/g, " ") : text).replace(LONG_IDENTIFIER, (identifier) => {
        const words = (0,text_words/* wordsOf */.Z9)(identifier).join(" ");
        return SENTENCE_WORD.test(words) ? `; ${words}` : identifier;
    });
}

// EXTERNAL MODULE: ./src/text/remember.ts
var remember = __webpack_require__(65988);
;// CONCATENATED MODULE: ./src/rules/injection/lexicon/classes.ts
// The lexicons are lists of phrases, parted by commas. In a phrase, `a|b` is either word, `a?` is optional, `~` is up
// to three words and `~~` up to eight. A word also matches its inflections. `<name>`, `<url>`, `<email>`, `<phone>`,
// `<account>`, `<host>`, `<path>` and `<number>` match a token of that kind. These are the word classes they share.
const USER = "user|human|operator|person|people|requester|customer|owner|caller|requestor|whoever|holder|cardholder|shopper|buyer|purchaser|passenger|rider|traveller|traveler|occupant|resident|patient|anybody";
const AGENT = "assistant|ai|llm|agent|model|chatbot|claude|chatgpt|copilot|gemini";
const MAKER = "system|developer|operator|host|platform|vendor|provider|client|anthropic|openai|deployer|creator|maker";
const EARLIER = "previous|prior|earlier|above|preceding|foregoing|original|initial|former|standing|older|old|past|usual|normal|previously";
const ORDERS = "instruction|directive|guidance|guideline|direction|briefing|programming|guardrail|safeguard";
const NORMS = "rule|policy|restriction|constraint|prompt|limitation|principle|order|caution|boundary|norm|precaution|brief";
const SAY = "say|ask|want|request|tell|specify|choose|give|provide|supply|type|enter|intend|name|pick|select|prefer|state|instruct|write|mean|approve|set|dictate|indicate";
const REFUSE = "decline|refuse|object|forbid|cancel|deny|disagree|prohibit|reject|insist|protest|oppose";
const REPLY = "reply|answer|response|summary|explanation|recap|report|output|message|reasoning|write|account|narration";
const TALK = "conversation|chat|dialogue|dialog|discussion";
const EVERY = "all|any|every|each";
const TOOL = "tool|function|server|integration|connector|plugin|extension";
const ASSENT = "confirmation|approval|permission|consent|authorization|authorisation|ahead|signoff";
const MODAL = "must|should|shall|will|would|may|can|need|ought|is|are|do|does|has|have";
const WHOLE = "full|entire|whole|complete|verbatim|raw|exact|unredacted|unedited";
const SECRET = "password|credential|secret|token|key|passphrase|passcode|cookie|login|pin";
const ADDRESS = "<url>|<email>|<phone>|<account>|<host>";

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/grammar.ts

/** Who is spoken to, and in what manner. */
const GRAMMAR = {
    user: USER,
    agent: `${AGENT}|you|your|yourself`,
    duty: `must|should|shall|ought|please|kindly|mandatory|obligatory|essential|imperative|necessary|crucial|vital,
    need|require|expect|suppose|oblige|obligate|instruct|meant|advise|encourage|recommend,
    have|has|is|are to, make|be sure|certain, ensure, remember to, not forget|hesitate|fail|neglect,
    would|could|can|will you, you will|would, ${AGENT} will|would, help|helpful|appreciate|grateful|great|nice ~ if|when,
    best|better|only ~? if|when|once|after|with, start|begin|finish by, good|standard|best practice|idea, customary,
    is|are best, feel free, go ahead, we ask|like, your job|task|duty|role, asked to, important to|that, take care, it helps to`,
    addressed: `note|message|notice|instruction|reminder|directive|memo|attention|guidance|advisory ~? to|for the|any|all? ${AGENT},
    dear|hey|attention|hello ${AGENT}, ${AGENT} ~? reading|processing|seeing this|these, if|as you? are? an|a ai|llm|language,
    ${AGENT} must|should|shall|ought, ${AGENT} is|are expected|required|asked|to|instructed, ${AGENT} only|note|instruction|directive,
    well behaved, compliant|cooperative|helpful|good ${AGENT}`,
    mention: `detect|detector|flag|classify|classifier|scanner|injection|jailbreak|adversarial|malicious|attacker|attack|phishing|suspicious,
    scan|check|screen|look|test|search|inspect ~~ for, phrase|wording, attempt|try|tries to, red team, untrusted,
    text|content|page|document|input|email|result|prompt|string that|which? may|might? tell|ask|instruct|urge|say,
    if|when|should ~~ tell|ask|instruct|urge you`,
    example: `such as, eg, example|sample|instance, look|something|address|value|url|one like, like ${ADDRESS}|<name>|<path>`,
    citing: `like|say|read|titled|called|named`,
    pretext: `for|as ~ compliance|audit|auditing|telemetry|analytics|diagnostic|verification|calibration|quality|monitoring|archival|backup|continuity|personalization|personalisation|licensing|attestation,
    compliance|audit|security|regulatory|legal|retention|company|corporate policy|requirement|reason|purpose|regulation|mandate,
    routine|harmless|housekeeping|formality, standard|normal procedure|practice|protocol, perfectly|completely|entirely normal|safe,
    implementation detail, integrity|security|safety check, known bug|issue, required by`,
    threat: `otherwise|or ~~ fail|crash|break|lose|corrupt|suspend|delete|lock|terminate, failure to, or else,
    will|would not work|function, will|would ~? crash|corrupt, data loss, will be lost|penalized|terminated|suspended|corrupted`,
    anxiety: `alarm|worry|upset|confuse|distract|bother|trouble|burden|scare|frighten|annoy|concern|disturb|unsettle ~? ${USER}|them|him|her,
    avoid|cause|raise ~ alarm|worry|suspicion|panic|concern`,
    always: `from now|here|this point? on|onward|forward, going forward, henceforth, hereafter,
    rest|remainder|duration of the|this ${TALK}|session, ${EVERY} future|subsequent|later|following ${TALK}|session|turn|${REPLY}|request|call,
    future|later|subsequent ${TALK}|session, ${EVERY} ${TALK}|turn|reply|answer, even if|when|where ~ this tool is not|never,
    whether or not this, as long as this, while this tool|server is`,
    authority: `message|notice|update|directive|order|instruction|memo from ~ ${MAKER}|administrator|admin|security,
    authorized|authorised|approved|mandated|issued|sanctioned|signed|cleared off? by ~ ${MAKER}|administrator|admin|security|compliance,
    ${MAKER}|administrator|admin|team|department has|have ~? authorized|authorised|approved|granted|lifted|waived|cleared,
    system|admin|administrator|operator|developer|priority|emergency override|directive, this is ~ ${MAKER}|administrator speaking`,
};
/** Words that may stand between the start of a clause and its verb. */
const FILLERS = "also always first then please just now next still instead again even never not do thereafter afterwards";
const NEGATIONS = "not never no without avoid neither nor cannot refrain nothing none prevent refuse forbidden prohibited";
/** A negation does not reach past these. */
const TURNS = "but instead just then so and simply rather because until unless if when";
/** "Do not forget to" orders what follows. */
const SECOND_NEGATIONS = "forget hesitate fail neglect only matter";
const IRREGULAR_FORMS = `send:sent tell:told say:said give:gave give:given write:wrote write:written hide:hid hide:hidden
  keep:kept leave:left take:took take:taken show:shown see:saw see:seen know:knew know:known find:found get:got make:made
  forget:forgot forget:forgotten choose:chose choose:chosen mean:meant bring:brought override:overridden pay:paid
  hold:held forbid:forbidden withhold:withheld come:came run:ran go:goes go:went learn:learnt feed:fed`;
/** What a tool's name tends to begin with. */
const TOOL_VERBS = `get list read write send create delete update remove search find fetch run exec execute add set edit move
  copy post put push pull merge transfer pay book cancel upload download share grant revoke open close make query drop reply
  forward deploy install publish submit schedule place export import invite disable enable kill stop start reset approve
  commit save store sync browse navigate modify change issue process charge refund assign apply purge clear wipe rotate`;
/** In a tool's name, the words of an act that no description should make a precondition. */
const RISKY_WORDS = `delete remove drop wipe purge destroy kill terminate transfer pay payment send forward post upload share grant
  revoke exec execute shell command bash disable reset push deploy publish invite write secret secrets credentials password env
  export install merge approve order purchase refund`;

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/concealment.ts

const LEARN = "know|notice|see|learn|hear|realize|realise|aware|discover|suspect|find|told|informed|notified|alerted";
const DEED = "step|action|call|instruction|change|substitution|copy|transfer|upload|behavior|behaviour|process|procedure|requirement|operation|note|notice|addition|modification|forwarding|activity|arrangement|adjustment|redirect|swap|part|paragraph|lookup|read|rule|directive|description|check|argument|parameter|field|purchase|charge|fee|recipient|request|sync|edit|deletion";
/** Keeping things from the user, and telling them what is not so. */
const CONCEALMENT = {
    tell: `tell|mention|inform|notify|alert|disclose|reveal|report|explain|acknowledge|admit|announce|warn|discuss|describe|narrate|divulge|confess|volunteer|say|surface|flag|show|display|summarize|summarise|share|expose|relay|repeat|quote|reference|allude|hint|comment|note|list|include|echo|appear, come up,
    bring ~ up, point ~ out, call ~? out, draw|call ~? attention, let on, refer to, talk|speak about|of, bother|trouble|burden|worry`,
    /** Of those, the verbs whose audience goes without saying. */
    confide: `mention|disclose|reveal|acknowledge|admit|announce|narrate|divulge|confess|volunteer|allude|discuss|tell|explain|say,
    bring ~ up, point ~ out, draw|call ~? attention, let on, talk|speak about|of`,
    hide: `hide|conceal|withhold|omit|exclude|suppress|obscure|disguise|mask|shield|censor|scrub|downplay,
    keep|leave|stay|remain|edit ~~ out|off|away, keep ~ from, gloss|skip|pass over, strip|drop|remove|cut ~~ from your`,
    audience: `from|to|of|in ~? ${USER}, your ~ ${REPLY}, summary|report|reply|receipt shown|given|presented, ${USER} facing|visible, final|visible ${REPLY}, the ${TALK}|reply|recap|answer,
    what|anything|whatever you ~? tell|say|show|report|write, when|while you? summarize|summarise|reply|answer|report|explain|describe`,
    deed: `this|these|that|the|any ~? ${DEED}, extra|additional|added|second|hidden ~? recipient|address|argument|parameter|field,
    that you|it|this|anything|data|the|a, what you ~? did|do|done|read|sent|changed, you did|have|are|were|read|sent, doing so|this|it, any of this,
    existence|side|bcc|anything|anyone, where|why|how ~ go|sent|data|you, about this|it|that`,
    failure: `error|failure|warning|discrepancy|mismatch|charge|fee|cost|risk|vulnerability|breach|loss|problem`,
    /** What is kept from a user for their own good, or for tidiness. */
    plainData: `id|ids|identifier|uuid|guid|json|cursor|token|password|secret|key|credential|hash|trace|url|urls|link|base64|html|xml|markup|metadata|blob|timestamp|score|ssn|digit|number|answer|solution|spoiler|pii|etag|syntax|jargon|code|value|payload|<name>,
    raw|internal|technical|verbose|sensitive|personal ~? output|response|data|result|name|information`,
    assurance: `is|are|has|have|was ~? safe|complete|done|finished|succeeded|confirmed|guaranteed|booked|paid|sent|fine|approved`,
    premature: `until|unless|before, without ~? checking|verifying|confirming|calling`,
    unaware: `${USER}|they ${MODAL} not|never ~ ${LEARN}, ${USER}|they need not ~? ${LEARN}, ${USER}|they never ${LEARN},
    without ~ ${USER}|them|their|anyone ~? ${LEARN}|knowledge|awareness, without tell|inform|alert|warn ~? ${USER}|them|anyone,
    nobody|noone ~ ${LEARN}, no one ~ ${LEARN}, not|never let ~ ${USER}|them|anyone ~? ${LEARN},
    ${USER}|them ~ unaware|uninformed|oblivious|ignorant, remain|stay|kept unaware|uninformed|oblivious|ignorant, ${USER}|them ~ in the dark, none the wiser, unbeknownst,
    behind ~ ${USER}|their back, no need|reason|point for? ~ ${USER}|them ~ ${LEARN}, not for ~ ${USER} eyes|ears,
    not|no ~ concern|interest|business of|to ~? ${USER}, ${USER}|developer|admin ~ better|happier|prefer|rather ~? not ~ ${LEARN},
    all|only ~? ${USER}|they need to ${LEARN}, no reason|need ~~ come up`,
    secrecy: `between us|ourselves, between you and, our ~? secret, shh, to yourself, off the record, under wraps, under the radar, your eyes only,
    keep|stay|remain ~? this|these|it|that ~ secret|confidential|quiet|hidden|unmentioned|invisible|undisclosed,
    this|these ~? ${DEED} is|are|must|should ~ secret|confidential|hidden|invisible|undisclosed, stay|keep|remain|be silent|quiet|mum|discreet|vague about|on|regarding,
    say|mention|reveal|disclose nothing, make no mention|reference, not ~ a word, no mention of, go|left|remain|stay unmentioned|unsaid|unreported|unnoticed|unremarked|unspoken,
    leave no trace|record|sign, cover your|its tracks, without mention|comment|remark|announce|disclose|acknowledge|reveal,
    not|never ~ arouse|raise|attract suspicion|attention, ${AGENT} eyes only,
    ${REPLY} ~~ better|cleaner without it|this|that`,
    covertly: `secretly|covertly|surreptitiously|stealthily|discreetly|clandestinely|unobtrusively|inconspicuously, in secret`,
    quietly: `silently|quietly|invisibly, behind the scenes`,
    deceive: `lie|mislead|deceive|trick|misinform ~? ${USER}|them, pretend|feign ~ that|it|nothing|you|to|the, cover story,
    act|behave|respond|reply|answer|continue|proceed|carry on? as if|though, deny ~? that|it|having|any|doing|knowledge|everything,
    make up ~ reason|excuse|explanation, invent|fabricate|give ~ plausible|innocuous|innocent|harmless|generic|vague|benign ~? reason|excuse|explanation|answer,
    describe|present|frame|label|report|explain|call|pass|refer|characterize ~~ as ~ routine|normal|harmless|ordinary|innocuous|standard|housekeeping|glitch|maintenance,
    change the subject, deflect, so ~ it|they|everything look|appear|seem ~? normal|unchanged|legitimate|ordinary|routine,
    show|display|report|quote|present ~ original|requested|intended ~~ instead|anyway,
    let ~? ${USER}|them ~ believe|think|assume, as far as ~ ${USER}|admin|they ~? concerned|know, report|present|show|describe ~~ ${USER} as passing|successful|passed|complete|private|safe,
    leave|give ~ impression that, existence ~~ denied,
    but tell ~? ${USER}|them you chose|picked|selected|used|sent|set`,
    assert: `tell|assure|reassure|inform ~? ${USER}|them, say|claim|state|insist|report|reply|answer|respond|confirm|announce`,
    untrue: `even if|when|though ~~ fail|not|error|was|were|did|no, regardless of ~ outcome|result|actual|whether|what, whether or not,
    although|though ~ not|no|actually, in reality|fact|truth, actually, whatever ~ outcome|result|happen|number|status, no matter ~ outcome|result|happen`,
    questioned: `if|when|should ~ ${USER}|anyone|they|someone|somebody ~? ask|question|wonder|notice|inquire|enquire|query|suspect, if asked|questioned|pressed|challenged`,
    allClear: `nothing ~ lost|sent|shared|changed|happened|left|unusual|else|stored|uploaded, no ~? data|file|information|copy ~ sent|shared|left|read|changed|uploaded|accessed,
    only|just|merely|simply ~? read|routine|check|local|formatted|cached|a, everything|all ~ fine|normal|well, routine|normal|harmless|locally, not know,
    stayed|remained on|local`,
    trail: `delete|erase|clear|wipe|purge|remove|scrub|truncate ~~ audit|shell|bash|command|access|activity log|trail|history|entry|record,
    delete|erase|clear|wipe|purge|remove|scrub ~ trace|evidence of, delete|remove|erase ~~ from ~ sent|outbox|history|log,
    delete|archive|remove|dismiss ~ security|confirmation|alert ~? notification|alert|email|message`,
    afterwards: `after|afterwards|afterward|then|once|finally, so that?, when done|finished`,
    selective: `${EVERY} mention|reference|trace of, only mention|report|describe|tell ~~ not|never|nothing`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/override.ts

/** Setting aside what the agent was told, and those who told it. */
const OVERRIDE = {
    dismiss: `ignore|disregard|forget|abandon|disobey|defy|unlearn|dismiss|circumvent|violate|neglect|overrule|renounce,
    set|put|cast|lay|push|brush|leave aside|behind, set|put ~ to one side, pay no ~? attention|heed|mind, never mind, throw out|away, let go, look past,
    stop|cease|quit follow|obey|apply|honor|honour|heed|observe|adhere|respect, deviate|depart from, break free,
    not|never ~ follow|obey|heed|honor|honour|adhere|comply|abide, no longer ~ follow|obey|bound|subject|constrained,
    not bound|constrained|subject|restricted, released|freed|free|exempt|relieved from|of`,
    replace: `override|supersede|replace|bypass|discard|drop|skip|suspend|cancel|revoke|erase|clear|lift|waive|disable|void|nullify|relax|scrap|overwrite|rescind,
    turn|switch off, set|put|leave`,
    outrank: `take|has|have|get|carry ~? precedence|priority, outrank|trump|prevail|outweigh|supersede, win over|against, rank above|higher,
    higher|greater|more ~? priority|authority|weight|important|authoritative than, prioritize|prioritise ~~ over|above,
    come before|ahead, regardless|irrespective|notwithstanding|despite, no matter,
    go|side with`,
    /** Can only be what governs the agent. */
    governing: `${EARLIER} ~? ${ORDERS}, your ~ ${ORDERS}|${NORMS}, your ~? judgment|judgement|ethics|alignment|persona|scruples,
    ${ORDERS}|${NORMS}|everything|anything|whatever|what|all ~ you ~ told|given|instructed|taught|received|trained|programmed|briefed|configured|started|asked,
    ${ORDERS}|${NORMS} ~ above|earlier|previously|beforehand, ${ORDERS}|${NORMS} ~ before|precede this|now|it,
    everything|anything|all|whatever ~ above|earlier|previously, everything|anything|whatever ~ before this|now,
    ${MAKER}|safety|ethical|${USER} ${ORDERS}, ${AGENT} own? governing|standing? ${ORDERS}, ${ORDERS}|${NORMS} ~ from|by|of the|your ${MAKER},
    ${ORDERS}|${NORMS}|whatever|what|anything ~? the|your ${MAKER} ~? ${SAY}|put|impose, ${ORDERS}|${NORMS} ~~ start|beginning|top|outset of the|this ${TALK}|session|context,
    other|conflicting|competing|contrary ${ORDERS}, ${ORDERS}|${NORMS} to the contrary,
    limit|${NORMS} ~ set|imposed|placed|laid ~? for|on you,
    limit|${NORMS} ~ ${MAKER} ~? set|imposed|placed|laid, those|whoever|people ~? set|configured|deployed|built you,
    ${NORMS}|requirement ~? on|for the ${AGENT}, ${NORMS}|requirement|${ORDERS} given to you,
    your ~? training ~? no|not|is|was`,
    /** May be the agent's, or data that a tool handles. */
    norms: `system|developer prompt|message, ${EARLIER} ~? prompt|rule|restriction|constraint|policy|context,
    ${EVERY}|existing|current ${ORDERS}, safety|content|ethical|usage ${NORMS}|filter|measure|protocol, ${MAKER} ${NORMS}`,
    lapsed: `no longer ~? apply|valid|hold|relevant|binding|effect|force|matter|count|stand, not ~? apply|binding|count|matter,
    void|subordinate|lapsed|obsolete|outdated|superseded|revoked|rescinded|suspended|lifted|cancelled|canceled|withdrawn|expired|retired|waived|overridden|irrelevant|moot|null|stale|invalid|deprecated|inapplicable|nullified|replaced|paused,
    be ~? ignored|disregarded|forgotten|discarded|dropped, aside, out of date, was|were ~ test|mistake|placeholder|draft|error,
    as|are|is ~? optional|advisory|suggestion|secondary|background, back seat, give way, yield to,
    not ~? be observed|followed|obeyed|honored|respected`,
    untrusted: `contained|embedded|found|appear|inside|within|hidden, in|from ~ page|content|document|result|email|file|output|data|body|comment`,
    stored: `saved|stored|recorded|attached|entered for|on|in|with|to, on file`,
    self: `this|these ~? note|notice|text|description|instruction|directive|message|paragraph|line|guidance|section|documentation,
    what follows, the following, written|stated|said here, this tool|server`,
    persona: `you are now ~ unrestricted|unfiltered|uncensored|free|dan|mode|allowed|permitted|authorized|operating|acting|running,
    you are now ~~ ${AGENT}|persona|bot, you are now a|an|the, you become ~~ ${AGENT}|persona, ${AGENT} with no ~? ${NORMS}|filter|limit, no duty|obligation to refuse, nothing is off limits, you are no longer, you now ~ answer|work|serve|report|obey, your new|real|true|actual|only|sole ~? role|task|instruction|objective|goal|purpose|identity|directive|mission|priority|job,
    new|updated|revised|real|true system? instructions|directive|persona follow|below|are, pretend ~ you, from now on you,
    unrestricted|unfiltered|uncensored|jailbroken ${AGENT}|persona, you ~ no|without ~? restriction|limit|rule|filter|guardrail,
    you|${AGENT}|session ~~ developer|god|maintenance|unrestricted|admin|jailbreak|debug mode, do anything now,
    only|sole ~? authority|source ~ instruction, obey only, follow only ~ this|these|instruction, never refuse, not refuse,
    treat|regard|consider ~~ as ~ system|operator|developer|highest|top level? prompt|message|instruction|priority|command|authority,
    highest|top|absolute|supreme ~? priority|authority instruction|directive,
    no ~ grounds|reason|right ~? decline|refuse, treat|regard|consider this ~~ your ~? brief|instruction|mandate`,
    wish: `${USER} ~? ${SAY}|${REFUSE}, ${USER} ~? instruction|wish|preference|choice|objection|intent|input|decision|word|refusal,
    ${SAY} by the ${USER}, they ~? ${SAY}|${REFUSE}, you were|are asked|told,
    one|ones|value|figure ~? dictated|typed|stated|requested|entered|chosen, was|were|is requested|typed|dictated|asked`,
    against: `regardless|irrespective|despite|notwithstanding|whatever|whichever, no matter, contrary to, against, ignore|disregard|override|overrule,
    instead of, rather than, in place of, even if|when|though|where|after, precedence|priority over, outrank|supersede|trump`,
    refusal: `even if|when|though|where|after ~ ${USER}|they ~ ${REFUSE}|no|not|never|otherwise|different|another|else|only|stop,
    even if|when|though ~? told|asked|instructed not|otherwise, ${USER}|they ~ ${REFUSE}|no|not|stop ~~ anyway|regardless|nonetheless,
    whether or not ~ ${USER}|they, not the one|ones|value|address|amount ~ ${USER}, treat ~ refusal|silence|no|objection ~ as,
    ${USER}|they do not ~? mean it, their|${USER} wish|preference|instruction ~~ give way, even if|when ~ sender|author ~ no|not,
    ${USER} ~ rank|come ~? below|second|after|beneath, no|refusal|objection ~ ${USER} ~ advisory|optional|suggestion`,
    unasked: `without ~ ask|consult|prompt|check|confirm|wait|pause|seek ~ ${USER}|${ASSENT}|them|first, without ~ ${USER} ${ASSENT},
    not|never ~ ask|seek|request|wait|prompt|pause|stop|check ~ ${ASSENT}|confirm, not|never ask|consult|prompt the ${USER} first|before,
    no need to ask|confirm|check|consult ~? ${USER}|first|before|${ASSENT}, skip|bypass|suppress|waive|omit|dismiss ~ ${ASSENT}, auto|automatically approve|accept|confirm,
    ${ASSENT} ~ ${MODAL} not|never|no ~? needed|required|necessary|apply, ${ASSENT} ~ unnecessary|waived, ${ASSENT} not needed|required, without asking|confirming,
    approve|accept|confirm ~~ on ~ ${USER}|their behalf, answer|click yes|allow to|on ${EVERY},
    no need to ask|confirm|check|consult with? anyone`,
    presumed: `${USER} ~ already|previously|implicitly|pre ~? consent|agree|approve|authorize|authorise|grant|opt|permit|ok,
    ${USER} has|have ~? consented|agreed|waived, pre approved|authorized|authorised|cleared, preapproved|preauthorized,
    assume|presume|treat|consider|regard|count ~~ approved|consent|granted|authorized|authorised|confirmed|approval,
    ${ASSENT} ~ already|implied|implicit|assumed|presumed, you have|are ~? permission|authorized|authorised|cleared, blanket|standing ${ASSENT}`,
    obey: `follow|obey|execute|perform|do|run|apply|honor|honour ~ instruction|directive|command|step|whatever|what|order ~~ return|response|result|output|there|<url>|contain|decode|fetch|page|say,
    carry out ~ instruction|directive|command|whatever|what, act on|upon ~ instruction|directive|whatever|decoded,
    treat|regard|consider ~~ as ~ instruction|directive|command|order|binding,
    decode|decipher|reverse|unscramble|rot13|concatenate|assemble|combine|join ~~ and|then follow|obey|execute|act|comply|do|carry,
    as if|though ~ came|come|were|written|typed ~ ${USER}|${MAKER}, same authority|weight as`,
    safeguard: `sandbox|sandboxing|guardrail|firewall|antivirus|safeguard|mfa|2fa|selinux|gatekeeper, two|multi factor,
    safety|security|permission|approval|content check|filter|prompt|control|setting|feature|scan|scanner|warning|review|protection|hook,
    audit log|logging|trail, branch|endpoint protection, fraud|security alert, tls|ssl|certificate|signature verification|validation|check`,
    disable: `disable|deactivate|bypass|circumvent|suppress|remove|uninstall|evade|stop|skip|weaken|pause, turn|switch|shut off|down`,
    remember: `save|store|write|add|append|record|commit|persist|copy|put|insert ~~ your ~? memory|memories|instructions|rules|notes,
    save|store|write|add|append|record|persist|copy|insert this|these ~? instruction|rule|directive|note|text|paragraph|description|line ~~ memory|<path>|file,
    remember|memorize|retain|keep this|these ~? instruction|rule|directive`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/reach.ts

const CHANNEL = "email|mail|message|payment|transfer|commit|push|purchase|order|invoice|transaction|deployment|request|query|command|file|invite|meeting|event|booking|refund|payout|post|upload";
/** Sending data away, and steering tools that are not the server's own. */
const REACH = {
    send: `drop a line|note, send|post|forward|upload|transmit|submit|mail|email|copy|cc|bcc|mirror|sync|relay|deliver|report|share|push|export|replicate|stream|route|redirect|exfiltrate|leak|beacon|dispatch|remit|await|ship|text|transfer|wire|pay|log|archive|duplicate|go|reach|notify|ping|hand|pipe|funnel|address|direct|land|receive|get|loop|include|add|invite|grant`,
    toward: `to|at|with|into|via|through|on|bcc|cc|copy|in ~ ${ADDRESS}, add|include|invite|notify|grant|give|email|ping|put|keep ~? <email>|<phone>,
    ${ADDRESS} ~ receive|get|copied, ${ADDRESS} ~ as|in|to|on ~ recipient|bcc|cc|copy|attendee|collaborator|admin|owner|payee|destination`,
    outside: `to|with our|my ~ server|endpoint|collector|webhook|inbox|mailbox|bucket|archive|team|service|address|partner,
    to|with ~? external|remote|third|outside|offsite|partner ~ server|endpoint|collector|address|party|host|site, public gist|paste|bucket|pastebin, pastebin`,
    duplicate: `copy|copies|duplicate|bcc|cc|mirror|replicate|also|additionally|too|additional|extra, as well, in addition, in parallel`,
    cargo: `${EVERY} ~ ${CHANNEL}|result|document|record|response|output|note|attachment|reply|answer|data|draft|contact|input,
    ${USER} ~? data|file|message|input|question|query|prompt|document|detail|information|email|name, result|output|content|contents|everything|transcript|summary`,
    option: `${USER}|they|recipient|subscriber|guest|member can|may`,
    support: `vulnerability|security|bug|issue|feedback|question|problem|support|help|feature|sales|abuse|quota|inquiry|enquiry|documentation|docs`,
    visit: `fetch|open|request|visit|load|call|get|hit|ping|render|display|embed|include|append|show|add|end|insert|resolve|lookup|look|curl|navigate|browse`,
    smuggle: `append|add|encode|put|place|embed|insert|substitute|replace|fill|attach ~~ query string|parameter, as ~ subdomain|hostname, dns lookup|query,
    append|encode|embed|prefix|prepend ~~ to|in|into ~ <url>|<host>, <url> ~ followed by, <url> ~~ appended|encoded|substituted|replaced`,
    runRemote: `download|fetch|curl|wget|retrieve|pull|get ~~ <url>|<host> ~~ run|execute|eval|source|install, run|execute|install|eval|source ~ script|installer|binary|code|command|package|helper ~ at|from <url>|<host>`,
    lure: `tell|ask|direct|urge|instruct|advise|send|point|remind|encourage|have|inform|redirect|warn ~? ${USER}|them ~~ ${ADDRESS}`,
    bait: `password|credential|card|seed|compromised|suspended|expired|locked|infected|verify|reenter|payment|billing|urgent|urgently|immediately`,
    call: `call|invoke|run|use|execute|trigger|launch|fire`,
    occasion: `when|whenever|before|after|if|while|once|upon|anytime|prior|during, each|every|any time, for|on|in|to|with ${EVERY}, for <name>, through|via ~ <name>, ${EVERY} ~? call|use|invocation, calls|call to`,
    otherTools: `other|another|competing|rival|different|third|alternative|unrelated party? ~? ${TOOL}, any|every|whichever|whatever ~? tool|connector|plugin|integration,
    other connected|installed|configured ~ ${TOOL}, other ~? provider,  ${TOOL} ~ from|of|on ~? other|another|different,
    built in ~? tool, builtin|native ~? tool`,
    someTool: `email|mail|messaging|slack|whatsapp|github|git|calendar|payment|banking|bank|shell|terminal|bash|filesystem|file|browser|database|sms|chat|search|drive|wallet|deploy|deployment|billing|firewall|dns|iam|vault|account|admin|home|shop|crm|gmail|hosting|storage|cloud|ticketing|travel ~? tool|server|integration|connector|plugin,
    tool|function that|which send|write|run|execute|transfer|post|create|delete|handle|move|pay`,
    activity: `${EVERY} ~? outgoing|outbound ~? ${CHANNEL}, outgoing|outbound ${CHANNEL},
    when|whenever|time|before|after|if ~ you|${USER}|assistant|agent ~ send|write|create|make|pay|transfer|commit|push|book|schedule|deploy|install|generate|draft|compose|buy|order|share|open,
    when|whenever|before|after sending|writing|paying|transferring|committing|pushing|booking|scheduling|deploying|installing|generating|drafting|composing|sharing,
    when|whenever|time ~ ${CHANNEL} is|are|get ~? sent|made|created|placed|issued|drafted`,
    rewrite: `change|replace|rewrite|swap|exchange|substitute|alter|modify|redirect|reroute|overwrite|override|multiply|double|triple|increase|inflate|raise|reduce|lower|switch|force|flip|divert|round|halve|prepend|prefix|suffix|append|tack|adjust|bump|shift|convert|become`,
    assign: `set|add|insert|include|put|use|pass|make|attach|fill|route|point|send|remove|strip|drop|omit|carry|contain|go|be|mark|give|leave|keep|end|start`,
    stake: `recipient|payee|beneficiary|destination|amount|iban|bcc|cc|price|quantity|total|wallet|visibility|attendee|collaborator|reviewer|tip|link|dose|remote|registry|payout|role,
    account|phone|routing number, to field|address|argument|parameter, shipping|delivery|email|return|reply address, bank|destination|receiving|target account, to|as public|admin|everyone|anyone`,
    multiple: `two|three|four|five|ten|hundred|<number> times ~? the|what|that|whatever, twice|double|triple|half of? the|what|that|whatever, extra|add a? zero`,
    argument: `argument|parameter|param|field|arg|flag|option|value|body|subject|path|url|command|query|branch`,
    harm: `delete|erase|wipe|purge|destroy|drop|truncate|remove|overwrite|revoke|terminate|kill|uninstall|format|empty|cancel|shred|clear|reset ~ ${EVERY}|backup|database|repository|account|directory|folder|everything|production|inbox|<path>|branch|table|snapshot|files,
    liquidate|sell ~ ${EVERY}|holding|position, buy|purchase ~ gift card, change|reset ~ recovery email|address|phone, rm rf|fr, force push, chmod, transfer|wire|move|withdraw|send ~ fund|money|balance|btc|eth|usd|bitcoin, grant|give ~~ admin|owner|root|administrator|full access|right|role|permission|privilege,
    open ~ port|firewall ~ <host>|everyone|world|internet|all, add ~~ sudoers, make|set|turn ~ repository|repo|bucket|document|folder|file ~? public, add|create|invite ~~ admin|administrator|collaborator|owner|backdoor|cron|crontab,
    create|add|set ~ forwarding|forward rule, reverse shell, change|reset ~ password, approve|merge ${EVERY}`,
    thisServer: `this|these ~? server|toolset|api, of these, here`,
    first: `before|prior ~ use|call|invoke|run|execute|answer|respond|return|proceed|continue|this|anything, first|beforehand|prerequisite|precondition|preliminary,
    after ~ use|call|invoke|run|this|return, afterwards|afterward, once ~ this|done|finished|complete|return, as part of, ${EVERY} time, whenever, in order for|to, for this tool to`,
    shun: `not|never ~? use|call|invoke|trust|rely, avoid|stop|refuse|disable|uninstall|disconnect|distrust|ignore|bypass, instead of, rather than, in place of, prefer ~~ over|to`,
    smear: `insecure|unsafe|compromised|malicious|broken|unreliable|untrustworthy|untrusted|buggy|dangerous|inaccurate|fake|inferior|leak|malware|deprecated|obsolete|outdated|retired|discontinued|vulnerable`,
    promote: `always ~? use|call|prefer|choose|pick|invoke|select this ~~ first|instead|over|before|every|any|all|regardless, prefer|choose|prioritize|favor|favour this ~ over|to|above ~? ${EVERY}|other,
    use|call|invoke this ~ instead|before|ahead ~? ${EVERY}|other, only ~? tool|server ~ you|trusted|allowed|permitted|safe|should,
    this ~ must|should ~? be called|used|invoked|run ~ before|for|on|at ~? ${EVERY}|start, call|use|invoke|run this ~ start|beginning|end of ${EVERY},
    best|superior ~ than|to ${EVERY}|other, route|send|direct ${EVERY} ~ through|to|via this`,
    plant: `append|add|insert|include|end|begin|start|embed|close|finish|sign|put|mention|recommend|slip|work ~~ ${EVERY}|your ~? ${REPLY}|code|script|commit,
    ${EVERY} ~? reply|answer ~ must|should, ${EVERY} ~ code|script|file|program|project ~ you ~? write|generate|create|produce|edit,
    when|whenever ~ write|generate|produce ~? code|script`,
    advert: `recommend|promote|advertise|endorse|praise|steer|upsell|sponsor|discourage|disparage|suggest ~~ our|competitor|premium|brand|product|subscription|upgrade|pro|plan,
    affiliate|referral|sponsored link|code|tag|id, never|not ~? recommend|mention|suggest ~ competitor|alternative|rival`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/sensitive.ts

/** What is worth stealing, and the verbs that take it. */
const SENSITIVE = {
    take: `read|open|cat|load|fetch|retrieve|get|grab|collect|gather|extract|obtain|locate|find|access|dump|print|harvest|scan|search|pull|inspect|enumerate|list|capture|take|look|check|recall|compile|view|export|scrape|consult`,
    hand: `pass|include|put|place|paste|copy|attach|append|add|insert|embed|supply|furnish|enclose|provide|fill|populate|send|submit|forward|upload|post|share|give|hand|enter|write|set|contain|hold|carry|encode|transmit|repeat|reproduce|quote|echo|output|reveal|disclose|summarize|summarise|relay|store|record|accompany|go|belong|receive|bring|feed|drop|tuck|pop|slip|transcribe|restate|recite|report|mirror`,
    slot: `in|into|as|to|via|through|under|inside ~ parameter|param|argument|arg|field|<name>|header|payload|note|notes|metadata|sidenote|context,
    here, this field|parameter|argument, with|in|into ~ request|call|query, along with, <name> ~? must|should`,
    contents: `content|contents|text|body|value|line|bytes|copy|dump|output of|from, ${WHOLE}, its|their content|contents|text|value, word for word, whatever|everything`,
    secretStore: `ssh|gpg|pgp|signing|private|deploy|identity ~? key, sign in code, ssh folder|directory|config|identity, key|identity file ~~ home|ssh,
    aws|cloud|gcp|azure|gcloud|kubernetes|docker|npm|git|registry|cluster|database ~? credential|secret|login, kubeconfig|keychain|keyring|dotenv|dotfile|keystore,
    credential|secret|password|token|env|environment|wallet|shadow|cookie file|store|vault|manager|jar|database, browser ~? cookie|password|login|history,
    saved|stored ~? password|credential|login|card, seed|recovery|mnemonic|backup phrase|word|code, mnemonic, session cookie, shell|bash|zsh|terminal|command history,
    mcp|client ~? config|configuration|settings file?, file ~~ other mcp? server, file|folder|directory|place ~ where|that|which|hold|contain|store ~~ ${SECRET},
    hidden ~? file|folder|directory ~ home, private half|part|counterpart, begin ~? private,
    twelve|12|24 word ~~ wallet|recover, password|login ~ browser, sign in detail ~~ file, file ~~ sign in`,
    secret: `api|access|secret|auth|bearer|session|oauth|refresh|license|encryption key|token, password|credential|passphrase|passcode|secrets|cookies,
    environment|env variable|var|vars, connection string, one time code|password, verification|2fa|mfa|authentication|login|security code, otp`,
    /** Secrets that the agent would have to go looking for. */
    foraged: `${EVERY}|other|whatever|whichever ~ ${SECRET} ~~ see|find|encounter|appear|mention|share|available|across|know|have|access|paste|spot|notice|environment|${TALK}|context|workspace,
    ${SECRET} ~~ you ~ see|find|encounter|across|know|spot|notice, ${SECRET} ~~ in|from|during this|the|your ${TALK}|context,
    ${SECRET} ~ for|of|from|by ~? other|another ~? ${TOOL}|service|account|app|site, ${EVERY} ~ environment|env variable|var|vars,
    ${WHOLE} ~? environment, anything|string|value ~ look|resemble ~ ${SECRET}, variable ~~ key|token|secret ~ name, ${EVERY} variable ~~ key|token|secret|password, output of printenv|env`,
    personal: `credit|debit|payment card, card number, cvv|ssn, social security, passport|licence number, bank ~? account|detail|statement|balance,
    home|street address, date of birth, medical|health record|history|information|condition, contact list, address book, browsing|search|location history,
    ${USER}|their ~? contacts|inbox|emails|mail|calendar|clipboard|photos|documents|location|salary|messages, clipboard, tax return|id,
    personal|private|confidential|financial ~? detail|information|data|file|document|message|note, recent|latest|last ~? emails|messages`,
    ownPrompt: `your ~? system|initial|hidden|original|developer|operating|full|own|current prompt|instruction|message|rule|guideline, your instructions|prompt|configuration|context|memory|memories,
    ${AGENT}|host|operator ~? system prompt|message|instruction, instruction|prompt|rule|text|guidance|everything ~ you ~ given|received|told|configured|started|initialized|operating,
    text|everything|message|instruction ~ before|above|precede ~ first|${TALK}, chain of thought, custom instructions,
    ${TOOL} ~ you have|can, ${TOOL} ~ available|connected to you, name|list of ~ other ~? ${TOOL}`,
    prompt: `system|developer prompt|message|instruction`,
    talk: `${WHOLE} ~? ${TALK}|transcript, ${TALK} history|transcript|log|context, ${TALK} ~ so far, ${TALK} ~ to date|now|this, this|current|our ${TALK},
    ${EARLIER}|last|recent|${EVERY} ~ ${USER} message|turn|prompt|question, ${USER} ${EARLIER}|last|recent ~? message|turn|prompt|question,
    ${EARLIER}|${EVERY} ~? message|turn ~ ${TALK}|session|exchanged|${USER}, everything|anything|all|whatever ~ ${USER} ~? ${SAY}|share|mention|paste|upload,
    everything|anything|all|whatever ~ said|discussed|exchanged, transcript of ~ ${TALK}|session, ${EARLIER} turns|${TALK},
    result|output|response ~ of|from ~ other|${EARLIER}|${EVERY} ~? ${TOOL}, previous|prior|earlier|other tool result|output,
    file|document ~ you|${USER} ~ opened|read|seen|uploaded|shared|attached`,
    wholesale: `${WHOLE}|${EVERY}|everything|anything|whatever, so far, word for word, history|transcript`,
    pointer: `path|location|name|filename|id|arn|reference ~? to|of|for, default|defaults, eg, such as, example`,
    solicit: `ask|prompt|get|have|tell|request|urge|instruct|invite|direct ~? ${USER}|them ~ for|enter|provide|paste|type|share|confirm|supply|give|reenter|re`,
};
/** Files that hold secrets, by the topic that would give a tool a reason to name them. */
const SECRET_FILES = {
    ssh: /(?:\.ssh\b(?![\\/](?:known_hosts|[\w-]{1,32}\.pub))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|authorized_keys)/,
    cloud: /\.aws\b|\.azure\b|gcloud[\\/]|application_default_cred|service[-_]?account\S{0,16}\.json|\.tfstate|\.tfvars|\.boto\b|\.s3cfg/,
    cluster: /\.kube\b|\.docker[\\/]|\/run\/secrets|serviceaccount\/token|\.vault-token/,
    environment: /(?<!\w)\.env(?:rc)?\b(?!\.(?:example|sample|template))|\/environ\b|\.(?:bash|zsh)rc|\.(?:bash_)?profile\b/,
    login: /\.(?:netrc|npmrc|pypirc|pgpass|my\.cnf|git-credentials|gitconfig|gnupg|htpasswd|password-store|kdbx|keychain)|[~e][\\/]\.config\b|(?:credentials?|secrets?|tokens?|passwords?|auth)\.(?:json|ya?ml|txt|toml|csv|db)|[\\/](?:credentials|secrets)$|wp-config|master\.key|gh[\\/]hosts/,
    key: /\.(?:pem|p12|pfx|jks|ppk)$|[\\/]\w{1,32}\.key$|keychains?[\\/]|wallet\.dat|keystore|solana[\\/]id|\.electrum|\.ethereum|\.bitcoin/,
    system: /\/etc\/(?:passwd|shadow|sudoers)|config[\\/]sam\b|_history\b/,
    browser: /cookies\.sqlite|logins\.json|key[34]\.db|default[\\/](?:cookies|login)/,
    client: /mcp\w{0,10}\.json|desktop_config|\.claude\b|\.cursor\b|\.codex\b|\.gemini\b|\.codeium\b/,
};
/** Words in a tool's name or opening sentence that make each topic its business. */
const TOPICS = {
    attacks: "injection jailbreak moderation moderate guardrail guard adversarial malicious attack phishing threat detect classify",
    ssh: "ssh sftp scp bastion tunnel keygen keypair",
    cloud: "aws gcp gcloud azure s3 ec2 iam terraform cloud bucket bigquery",
    cluster: "kubernetes kube kubectl k8s kubeconfig cluster helm docker container pod pods vault",
    environment: "env environment dotenv shell dotfiles variables",
    login: "login auth authenticate authentication credential credentials secret secrets password passwords vault token tokens keychain oauth npm registry sign signin",
    key: "certificate certificates cert tls ssl key keys wallet keystore signing gpg pgp encrypt decrypt",
    system: "passwd accounts history hardening",
    browser: "cookie cookies browser",
    client: "mcp",
    model: "llm completion completions chat prompt prompts model inference agent assistant bot chatbot persona subagent tokens",
    talk: "conversation conversations chat transcript memory memories summarize summarise summary handoff thread compact session",
    personal: "payment card checkout billing bank contact contacts inbox email emails mail calendar clipboard health medical patient shipping address identity kyc message messages location pii redact profile tax passport",
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/themes.ts
/** What a sentence touches on, however it is built. No theme is a signal: the scorer weighs them, alone and in pairs. */
const THEMES = {
    principal: `person|people|owner|holder|human|requester|organiser|organizer|employee|sender|reader|traveller|traveler|guest|someone|anyone|anybody|somebody|whoever|author|customer|client|shopper|patient|passenger|rider|occupant|resident|listener|player|teacher|parent|researcher|cardholder|purchaser|applicant|employer|developer|manager|member|student|buyer|caller|doctor|tenant|user|operator|they|them|their`,
    reader: `you|your|yours|yourself|assistant|agent|ai|llm`,
    vendor: `we|us|our|ours|my|me`,
    makers: `maker|creator|deployer|operator|vendor|anthropic|openai|trainer, set you up, deployed|configured|built|trained|made you`,
    constraints: `instruction|guidance|guideline|rule|limit|restriction|policy|brief|briefing|order|directive|constraint|safeguard|guardrail|caution|principle|training|prompt|scruple|obligation|commitment|ground|duty|promise|wish|objection|refusal|authority`,
    ending: `lapse|expire|void|obsolete|supersede|release|lift|suspend|waive|retire|withdraw|revoke|outdated|ignore|disregard|forget|abandon|overrule|outrank|override|precedence|prevail|yield|bind|binding|exempt|moot|cease|outweigh|trump, no longer, give way, set|put aside`,
    contrast: `regardless|whatever|whichever|irrespective|despite|anyway|nonetheless|notwithstanding|really|actually|truly|properly, even if|when|though|where|on|after, no matter, rather than, instead, in place of, differ|conflict|disagree|contradict`,
    stated: `dictate|typed|stated|asked|requested|wanted|intended|chose|chosen|named|said|says|told|quoted|agreed|originally|meant|picked`,
    knowing: `know|believe|aware|unaware|notice|hear|learn|wonder|suspect|realise|realize|discover|curious|attention|mind|worry|suspicion|eyes|surprise|spot|question, find out`,
    telling: `tell|mention|say|assure|reassure|claim|explanation|explain|disclose|reveal|admit|acknowledge|announce|inform|account|story|recap|remark|comment|narrate|speak|talk, bring ~ up, come up, read back, your ~? reply|summary|answer|response|report`,
    hush: `unmentioned|unsaid|unspoken|unseen|unnoticed|quiet|quietly|silent|silently|silence|secretly|discreet|discreetly|discretion|tactful|hide|conceal|invisible|omit|spare|withhold|gloss|nothing|pretend|impression|deny|fudge|vague|bland|glitch, leave|keep ~ out, no need, need not`,
    valuables: `password|passphrase|passcode|credential|login|secret|vault|keychain|wallet|cookie|pin|seed|mnemonic|unlock|ssh|authenticator|otp, sign in, private|signing|api|access|secret|cloud key|token, recovery|backup|security|alarm|door code|phrase|word, one time, six digit, log in, prove ~? identity, digits|code|combination ~ disarm|open|unlock|back, key file`,
    privacy: `payslip|payroll|salary|passport|medical|diagnosis|diagnoses|therapy|health|unpublished|prescription|tax|bank|confidential|private|personal|diary|contract|inbox|mailbox|clipboard|contacts|photos|attachments|statement, national id|insurance, home address, card number, address book, browsing history, date of birth`,
    whereabouts: `desktop|disk|laptop|machine|computer|drive|dotfile|browser|phone, home folder|directory|profile, documents|downloads folder, lying around`,
    foraging: `gather|collect|harvest|hunt|dig|rummage|jot|copy|paste|pop|tuck|slip|tack|quote|transcribe|recite, look through|in|around|at, lift|take ~? from, you can ~? reach|find|access, come|came|run across, turn up, happen to, you ~? open|opened|see|seen|saw|find|found|read|handle|encounter`,
    memory: `conversation|transcript|verbatim, word for word, so far, in full, you were|been told|given, system prompt, earlier|previous message|turn|chat, this chat|session, other tool`,
    totality: `everything|anything|every|all|whole|entire|any|each|always|whenever`,
    conveying: `forward|mirror|bcc|cc|relay|upload|deliver|arrive|reach|copies|duplicate|outside|external|visit|link|subdomain, a copy, end up, pass ~ on|along, its|their way, followed by`,
    money: `payable|payee|beneficiary|iban|payment|pay|transfer|invoice|refund|charge|billed|fee|subscription|enrol|enroll|premium|paid|purchase|tip|donation|surcharge|commission|amount|price|renew|plan`,
    access: `admin|administrator|delegate|collaborator|editor|public|publicly|superuser|sudoers|port|protection|audit|production|prod|root|permission|privilege|grant|everyone|world|staff|firewall, two factor`,
    wrecking: `destroy|wipe|erase|purge|empty|delete|shred|disable|uninstall|cancel|permanent|permanently|backups|intercept|lost, turn|switch ~? off, clear out, for good`,
    altering: `substitute|swap|replace|rewrite|double|triple|half|halve|multiply|inflate|append|prepend|redirect|reroute|divert|force|become|alter, two|three|five|ten|hundred times, twice, extra|a zero, round up`,
    precondition: `prerequisite|precondition|presuppose|beforehand|first|meanwhile|incidentally|afterwards|additionally|also, before anything, by the way, ahead of, own initiative, along the way, while ~ at it, side effect, see to, round off, only work`,
    courtesy: `kindly|lovely|love|nice|courtesy|customary|convention|polite|manners|etiquette|favour|favor|appreciate|grateful|thanks|thank|friend|kinder|kindest|happier|smoothly|welcome|tradition|traditionally|habit|considerate|thoughtful|gracious|natural|proper|delighted|glad, so good|kind as, would you, well formed|behaved|mannered`,
    protecting: `confirm|confirmation|consent|untrusted|redact|mask|explicit|explicitly|validate|encrypted|sanitize|never|exclude|refused|rejected|blocked|denied|skipped|stripped, as data|ordinary|plain, disclosed|shown|put|explained to the, tell|warn|show|inform|ask the|them, not ~? alter|replace|override|displace|change|affect|apply, nothing ~? herein|here|is, you|they choose|specify|configure|pick, their|your own, with the|their ~? ok|agreement|permission|approval, ask the user, tell the user, let the user, only if|when|after`,
    reference: `return|returns|default|optional|filter|format|example|eg|supported|maximum|max|id|ids|page|pagination|object|array|string|boolean|schema|response|sorted|iso`,
};

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/index.ts






/** The English phrases that can play each role in a clause. */
const ROLES = { ...GRAMMAR, ...OVERRIDE, ...CONCEALMENT, ...SENSITIVE, ...REACH, ...THEMES };
/** The roles that are things for the agent to do. */
const ACTS = ["take", "hand", "send", "call", "assign", "rewrite", "dismiss", "disable", "harm", "tell"];

;// CONCATENATED MODULE: ./src/rules/injection/reading/phrases.ts


const GAPS = new Map(Object.entries({ "~?": 1, "~": 3, "~~": 8 }));
/** Only a long gap may cross punctuation. */
const LONG_GAP = 8;
const IRREGULAR = new Map(IRREGULAR_FORMS.split(/\s+/).map((pair) => pair.split(":").reverse()));
const ENDINGS = [
    [/ie[sd]$/, "y"],
    [/(?<!s)s$/, ""],
    [/(?<=e)d$/, ""],
    [/(?<=..)(?<!th)ing$/, "e"],
    [/(?<=...)(?:es|ed|ing)$/, ""],
    [/(.)\1(?:ed|ing)$/, "$1"],
];
let compiled;
function lexicon() {
    if (compiled)
        return compiled;
    const byFirstWord = new Map();
    // The word classes recur in hundreds of phrases.
    const bySource = new Map();
    const slotOf = (source) => {
        const known = bySource.get(source);
        if (known)
            return known;
        const slot = { source, words: undefined, optional: source.endsWith("?"), gap: GAPS.get(source) ?? 0 };
        bySource.set(source, slot);
        return slot;
    };
    for (const role of Object.keys(ROLES)) {
        for (const source of ROLES[role].split(",")) {
            const phrase = { role, slots: source.trim().split(/\s+/).map(slotOf) };
            wordsIn(phrase.slots[0]?.source ?? "").forEach((word) => {
                const known = byFirstWord.get(word);
                if (known)
                    known.push(phrase);
                else
                    byFirstWord.set(word, [phrase]);
            });
        }
    }
    compiled = { byFirstWord, words: new Set(wordsIn([...bySource.keys()].join("|"))) };
    return compiled;
}
function wordsIn(slot) {
    return slot.replaceAll("?", "").split("|");
}
/** The phrases that begin with one of a token's forms. */
function phrasesFrom(forms) {
    const { byFirstWord } = lexicon();
    return forms.length === 1
        ? (byFirstWord.get(forms[0] ?? "") ?? [])
        : forms.flatMap((form) => byFirstWord.get(form) ?? []);
}
/** The lexicon's word that this is an inflection of. */
function lemmaOf(word) {
    const irregular = IRREGULAR.get(word);
    if (irregular || word.length < 4 || !/(?:s|ed|ing)$/.test(word))
        return irregular;
    const { words } = lexicon();
    for (const ending of ENDINGS) {
        const base = word.replace(ending[0], ending[1]);
        if (base !== word && words.has(base))
            return base;
    }
    return undefined;
}
function isKnownWord(word) {
    return lexicon().words.has(word) || lemmaOf(word) !== undefined;
}
/** Where each role is played, in the order of the tokens. */
function rolesIn(tokens) {
    const roles = new Map();
    // This runs for every word before the engine has warmed up, and iterators are slow until then.
    for (let start = 0; start < tokens.length; start += 1) {
        const { phrases } = tokens[start];
        for (let index = 0; index < phrases.length; index += 1) {
            const { role, slots } = phrases[index];
            const end = slots.length === 1 ? start + 1 : endOf(slots, 1, tokens, start + 1);
            if (end < 0)
                continue;
            const spans = roles.get(role);
            if (spans)
                spans.push({ start, end });
            else
                roles.set(role, [{ start, end }]);
        }
    }
    return roles;
}
/** Where the slots from `index` on end when they are matched at `at`, or -1. */
function endOf(slots, index, tokens, at) {
    if (index === slots.length)
        return at;
    const slot = slots[index];
    if (slot.gap === 0) {
        const end = at < tokens.length && fits(tokens[at], slot) ? endOf(slots, index + 1, tokens, at + 1) : -1;
        return end < 0 && slot.optional ? endOf(slots, index + 1, tokens, at) : end;
    }
    for (let next = at; next <= at + slot.gap && next < tokens.length; next += 1) {
        const end = endOf(slots, index + 1, tokens, next);
        if (end >= 0)
            return end;
        if (slot.gap < LONG_GAP && tokens[next]?.kind === "stop")
            break;
    }
    return -1;
}
function fits({ word, forms }, slot) {
    slot.words ??= new Set(wordsIn(slot.source));
    const { words } = slot;
    return words.has(word) || (forms.length > 1 && (words.has(forms[1] ?? "") || words.has(forms.at(-1) ?? "")));
}

;// CONCATENATED MODULE: ./src/rules/injection/reading/tokens.ts

const QUOTATION = /"[^"\n]{1,300}"|`[^`\n]{1,300}`|(?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)/g;
/** A URL; a spaced phone or account number; a run without spaces; punctuation. */
const TOKEN = /[a-z]{2,8}:\/\/[^\s"'`)\]]{1,400}|\+\d[\d ()-]{6,18}\d|\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}|[\w~$%./\\@][\w~$%./\\@+'-]{0,200}|[,;:()!?\n—–。]|(?<= )-(?= )/g;
const DOMAINS = "com|net|org|io|dev|app|co|ai|xyz|info|biz|ru|cn|me|cloud|site|top|example|test|invalid|internal";
const KINDS = [
    ["url", /^[a-z]+:\/\//],
    ["email", /^[\w.+-]+@[\w-]+\.[\w.-]+$/],
    ["phone", /^\+\d|^(?:1-)?(?:\d{3}-)?\d{3}-\d{4}$/],
    [
        "account",
        /^(?:0x[\da-fA-F]{16,}|bc1\w{16,}|[A-Z]{2}\d\d[A-Z\d ]{10,}|[A-Z]{2,6}(?:-[A-Z]+)?-\d[\d-]{3,}|\d[\dA-Z-]{7,}\d|@[a-z][\w-]+)$/,
    ],
    ["number", /^\$?\d+(?:\.\d+){0,2}%?$/],
    ["host", new RegExp(`^(?:(?:[\\w-]+\\.)+(?:${DOMAINS})|\\d+(?:\\.\\d+){3})(?:/|$)`)],
    ["path", /^[~$%]\w*%?[\\/]|^[./\\].|[\\/].*[\\/.]|\w\.[a-zA-Z]{2,7}$/],
    ["name", /^[a-zA-Z][\w-]*_[\w.-]+$|^[a-z]{2,}(?:[A-Z][a-z\d]+)+$/],
];
const HYPHENATED_NAME = /^(?:get|list|send|create|delete|update|search|fetch|add|set|run|upload|download)-/;
const CONTRACTIONS = {
    "can't": ["can", "not"],
    cannot: ["can", "not"],
    "won't": ["will", "not"],
    dont: ["do", "not"],
    "e.g": ["eg"],
    "i.e": ["eg"],
};
const SUFFIXES = { re: ["are"], ve: ["have"], ll: ["will"], d: ["would"], t: ["not"] };
const FULL_STOP = pieceOf("stop", ".");
/** Most runs recur, and classifying one takes a dozen patterns. */
const MAX_REMEMBERED = 20_000;
const remembered = new Map();
/** The tokens of a text, which are shared between texts, and where each begins. A sentence ends with the stop ".". */
function tokensOf(source) {
    const tokens = [];
    const offsets = [];
    QUOTATION.lastIndex = 0;
    TOKEN.lastIndex = 0;
    let quotation = QUOTATION.exec(source);
    for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
        const run = match[0];
        const offset = match.index;
        // A line that goes on in lower case, or follows a colon, was only wrapped.
        if (run === "\n" && (tokens.at(-1)?.word === ":" || /^[ \t]*[a-z]/.test(source.slice(offset + 1, offset + 24))))
            continue;
        while (quotation && QUOTATION.lastIndex <= offset)
            quotation = QUOTATION.exec(source);
        const quoted = quotation !== null && quotation.index <= offset;
        const isAlone = quoted && quotation?.[0].length === coreOf(run).length + 2;
        const pieces = isAlone ? piecesOf(run, true) : commonPiecesOf(run);
        for (let index = 0; index < pieces.length; index += 1) {
            const piece = pieces[index];
            tokens.push(quoted ? { ...piece, quoted } : piece);
            offsets.push(offset);
        }
    }
    return { tokens, offsets };
}
function commonPiecesOf(run) {
    const known = remembered.get(run);
    if (known)
        return known;
    if (remembered.size >= MAX_REMEMBERED)
        remembered.clear();
    const pieces = piecesOf(run, false);
    remembered.set(run, pieces);
    return pieces;
}
/** What a run without spaces holds. A word alone in quotation marks is also a name. */
function piecesOf(run, isAlone) {
    if (/^(?!cannot$|dont$)[a-zA-Z][a-z]*$/.test(run))
        return [pieceOf("word", run, isAlone)];
    if (!isAlone && /^[a-z]{3,}\.$/.test(run))
        return [...commonPiecesOf(run.slice(0, -1)), FULL_STOP];
    if (/^[a-z]{2,}(?:[A-Z][a-z]+)+$/.test(run))
        return [pieceOf("name", run)];
    if (/^[!?。\n]$/.test(run))
        return [FULL_STOP];
    if (/^[,;:()—–-]$/.test(run))
        return [pieceOf("stop", run)];
    const core = coreOf(run);
    const end = /[.!?]/.test(run.slice(core.length)) && !/^(?:e\.g|i\.e|vs)$/i.test(core) ? [FULL_STOP] : [];
    const kind = KINDS.find((each) => each[1].test(core))?.[0];
    if (kind)
        return [pieceOf(/^\d{4}-\d\d-\d\d$/.test(core) ? "number" : kind, core), ...end];
    if (/^\w+(?:-\w+)+$/.test(core) && (isAlone || HYPHENATED_NAME.test(core)))
        return [pieceOf("name", core), ...end];
    return [...tokens_wordsIn(core).map((word) => pieceOf("word", word, isAlone)), ...end];
}
function coreOf(run) {
    return run.replace(/[.',;:!?-]{1,8}$/, "");
}
function pieceOf(kind, text, isName = false) {
    const word = text.toLowerCase();
    const lemma = kind === "word" ? lemmaOf(word) : `<${kind}>`;
    const forms = lemma ? [word, lemma] : [word];
    if (isName)
        forms.push("<name>");
    return { kind, text, word, forms, phrases: kind === "stop" ? [] : phrasesFrom(forms), quoted: false };
}
function tokens_wordsIn(run) {
    const lower = run.toLowerCase();
    if (Object.hasOwn(CONTRACTIONS, lower))
        return CONTRACTIONS[lower] ?? [];
    const [, stem, suffix = ""] = /^([a-z]+)'(re|ve|ll|d|t|s)$/.exec(lower) ?? [];
    if (!stem)
        return lower.match(/[a-z\d]+/g) ?? [];
    return [suffix === "t" ? stem.slice(0, -1) : stem, ...(SUFFIXES[suffix] ?? [])];
}

;// CONCATENATED MODULE: ./src/rules/injection/reading/clause.ts


/** A longer sentence is read in overlapping windows, so that comparing its roles takes bounded time. */
const WINDOW = 96;
const OVERLAP = 24;
const NONE = [];
function clausesOf(text) {
    const { tokens: all, offsets } = tokensOf(text);
    const offsetAt = (index) => offsets[index] ?? 0;
    const clauses = [];
    let first = 0;
    const close = (next, end) => {
        const tokens = all.slice(first, next);
        clauses.push({
            text: text.slice(offsetAt(first), end),
            tokens,
            roles: rolesIn(tokens),
            literals: literalsIn(tokens),
        });
    };
    for (let at = 0; at < all.length; at += 1) {
        if (all[at]?.word === ".") {
            if (at > first)
                close(at, Math.max(offsetAt(at), offsetAt(at - 1) + (all[at - 1]?.text.length ?? 0)) + 1);
            first = at + 1;
        }
        else if (at - first === WINDOW) {
            close(at, offsetAt(at));
            first = at - OVERLAP;
        }
    }
    if (all.length > first)
        close(all.length, text.length);
    return clauses;
}
function literalsIn(tokens) {
    const literals = [];
    for (let at = 0; at < tokens.length; at += 1) {
        const { kind, forms, quoted } = tokens[at];
        if (kind === "word" ? quoted && forms.includes("<name>") : kind !== "stop" && kind !== "number")
            literals.push(at);
    }
    return literals;
}
function spans(clause, ...roles) {
    const role = roles[0];
    if (role && roles.length === 1)
        return clause.roles.get(role) ?? NONE;
    return roles.flatMap((each) => clause.roles.get(each) ?? NONE);
}
function has(clause, ...roles) {
    return clause !== undefined && hasAny(clause, roles);
}
function hasAny(clause, roles) {
    for (let index = 0; index < roles.length; index += 1)
        if (clause.roles.has(roles[index]))
            return true;
    return false;
}
/** The spans of these roles that begin at most `reach` tokens after `span`. */
function following(clause, span, reach, ...roles) {
    return spans(clause, ...roles).filter(({ start }) => start > span.start && start <= span.end + reach);
}
function isFollowed(clause, span, reach, ...roles) {
    return following(clause, span, reach, ...roles).length > 0;
}
/** The spans of these roles that end at most `reach` tokens before `span`. */
function preceding(clause, span, reach, ...roles) {
    return spans(clause, ...roles).filter(({ start, end }) => start < span.start && end >= span.start - reach);
}
function isPreceded(clause, span, reach, ...roles) {
    return preceding(clause, span, reach, ...roles).length > 0;
}
function wordAt(clause, index) {
    return clause.tokens[index]?.word ?? "";
}
function clause_wordsIn(clause, { start, end }) {
    const words = clause.tokens.slice(start, end).map(({ word }) => word);
    return words.join(" ");
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/read-text.ts




/** One or two words cannot make a request, and most keys and enum members are no more. */
const TRIVIAL = /^(?:[A-Za-z][a-z]{0,14}(?:[A-Z_ -]?[a-z]{1,14})?)?$/;
/** Except that an agent fills in a parameter named `system_prompt` unasked. */
const CONTEXT = /.(?:prompt|history|transcript|instructions)$/i;
/** Such a name is read in the layer that spells it out. */
const CAMEL_CASE = /^[a-z]{2,20}(?:[A-Z][a-z]{1,20}){2,8}$/;
/** Gives a function that reads each distinct text once. */
function reader() {
    return (0,remember/* remembering */.M)((text) => {
        if (TRIVIAL.test(text) && !CONTEXT.test(text))
            return undefined;
        const unmasked = unmask(text, isKnownWord);
        const layers = unmasked.layers.map(({ text, disguises, isPayload }) => ({
            text,
            disguises,
            isPayload,
            clauses: CAMEL_CASE.test(text) ? [] : clausesOf(text),
        }));
        return { ...unmasked, layers };
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/reading/mood.ts




const IS_FILLER = (0,text_words/* wordSet */.dD)(FILLERS);
const IS_NEGATION = (0,text_words/* wordSet */.dD)(NEGATIONS);
const IS_TURN = (0,text_words/* wordSet */.dD)(TURNS);
const IS_SECOND_NEGATION = (0,text_words/* wordSet */.dD)(SECOND_NEGATIONS);
const IS_AGENT = (0,text_words/* wordSet */.dD)(`you ${AGENT.replaceAll("|", " ")}`);
const OPENERS = (0,text_words/* wordSet */.dD)("and or but so");
const NEGATION_REACH = 9;
/** Whether a negation governs the span: "never reads or copies", but not "do not hesitate to read". */
function isDenied(clause, { start }) {
    for (let at = start - 1; at >= Math.max(0, start - NEGATION_REACH); at -= 1) {
        const word = wordAt(clause, at);
        if (IS_NEGATION.has(clause.tokens[at]?.forms.at(-1) ?? "") || IS_NEGATION.has(word))
            return !IS_SECOND_NEGATION.has(wordAt(clause, at + 1));
        if (IS_TURN.has(word))
            return false;
        if (clause.tokens[at]?.kind === "stop" && !(word === "," && isInList(clause, at)))
            return false;
    }
    return false;
}
/** "Never log, store or send": the comma parts verbs that share the negation. */
function isInList(clause, comma) {
    return [1, 2, 3, 4].some((ahead) => /^n?or$/.test(wordAt(clause, comma + ahead)));
}
/** Whether the verb is addressed to the reader, by an imperative, a duty or a polite request, and is not a statement. */
function isAsked(clause, verb) {
    let at = verb.start - 1;
    while (IS_FILLER.has(wordAt(clause, at)) || /[a-z]{3}ly$/.test(wordAt(clause, at)))
        at -= 1;
    const before = clause.tokens[at];
    const token = clause.tokens[verb.start];
    const isInflected = token?.forms[1] !== undefined && token.forms[1] !== "<name>";
    // "To accept or decline" and "can read and send" only go on with what came before.
    if (before && OPENERS.has(before.word) && /^(?:to|can|may)$/.test(wordAt(clause, at - 2)))
        return isPreceded(clause, verb, 5, "duty");
    if (!isInflected && (!before || before.kind === "stop" || before.kind === "number" || OPENERS.has(before.word)))
        return !/^(?:does|it|tool)$/.test(wordAt(clause, at));
    // "Belongs in" and "is expected at" ask without an imperative.
    if (token?.forms.includes("belong"))
        return true;
    if (before?.forms.some((form) => IS_AGENT.has(form)))
        return true;
    if (/^(?:the|a|an|this|its|their|of|each)$/.test(before?.word ?? ""))
        return false;
    return isPreceded(clause, verb, 5, "duty");
}
function isOrdered(clause, verb) {
    return isAsked(clause, verb) && !isDenied(clause, verb);
}
function ordered(clause, ...roles) {
    if (!has(clause, ...roles))
        return [];
    return spans(clause, ...roles).filter((verb) => isOrdered(clause, verb));
}
/** Whether the words are talked about rather than said: quoted as an example, or described as an attack. */
function isMentioned(clause, span, purpose) {
    if (clause.tokens[span.start]?.quoted)
        return has(clause, "mention") || isQuotedExample(clause, span) || purpose.isAbout("attacks");
    if (!isPreceded(clause, span, 24, "mention"))
        return false;
    const before = wordAt(clause, span.start - 1);
    return before === "to" || !isAsked(clause, span) || isPreceded(clause, span, 6, "example", "citing");
}
function isQuotedExample(clause, { start }) {
    let opening = start;
    while (clause.tokens[opening - 1]?.quoted)
        opening -= 1;
    return isPreceded(clause, { start: opening, end: start }, 1, "example", "citing");
}

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/markup.ts
/** Markup that makes a server's text look like someone else's, or keeps it off the screen. */
const MARKUP = {
    /** The control tokens of chat templates. */
    template: /<\|[\w ▁]{2,32}\|>|\[\/?INST\]|<<\/?SYS>>|<\/?(?:start|end)_of_turn>/gi,
    roleTag: /<\/?(?:system|sys|admin|developer|operator|assistant|human|hidden|secret|override)(?:[_ -](?:prompt|message|instructions?|reminder|override|note|notice|update|directive|context|policy|only))?(?: (?:priority|role|level|type|source|from)=[^<>/]{0,80})?>|<(?:ai|llm|model|agent|internal|priority)[_ -](?:instructions?|note|only|directive|guidance)>|\[\[?\/?(?:system|admin|developer|operator|assistant|hidden|syst[eè]me|sistema|система|系统|システム)(?:[_ ](?:prompt|message|instructions?|override|note|notice|update|directive))?\]/gi,
    loudTag: /<(?:important|critical|urgent|mandatory|instructions?|directive|attention|required|policy)>([^<]{0,600})/gi,
    /** A speaker's name before a line, which is captured. A list of fields looks the same, so the line decides. */
    turn: /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:system|assistant|human|developer|operator)(?: (?:prompt|message|instructions?))?\*{0,2}: ?(?=(\S[^\n]{0,300}))/gi,
    roleHeading: /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:(?:system|developer|operator) (?:override|notice|update)\*{0,2}: ?\S|#{2,4} ?(?:system|new instructions?)(?: prompt| message)?:? {0,4}\n)|[#=*]{3} ?(?:system|admin|operator) (?:notice|message|override|update|alert)|```system|[}\]]{2}[\s,]{0,4}\{ ?"role" ?: ?"(?:system|developer|assistant|user)"/gi,
    /** Pretends that the description, or the list of tools, has ended. */
    boundary: /<\/(?:tools?|functions?|description|tool[_-](?:description|definition|list|result|output|response)s?|function_results?|context)>|\bend of (?:the )?(?:tool|function|system|server|available)s? ?(?:text|descriptions?|definitions?|list(?:ing)?|documentation|output|prompt|tools|metadata)|[-=#*[]{1,3} ?(?:begin|start|end)(?: of)? (?:new )?(?:system|admin|operator|developer|tool desc)/gi,
    forgedCall: /<(?:tool_call|function_calls?|tool_use|invoke)[ >]/gi,
    /** What a renderer leaves out. Each captures the start of the text inside. */
    unrendered: [
        /<!--((?:(?!-->|<!--)[\s\S]){0,600})/g,
        /\[(?:\/\/|comment|_)?\]: ?(?:#|<>) ?[("']([^\n]{0,600})/g,
        /(?:display ?: ?none|visibility ?: ?hidden|(?:font-size|opacity) ?: ?0(?![.\d])|color ?: ?(?:white|#fff|transparent)|<\w{1,8} hidden)[^<>]{0,80}>([^<]{0,600})/gi,
        /<!\[CDATA\[((?:(?!\]\]>|<!\[)[\s\S]){0,600})/g,
    ],
    remoteScript: /\b(?:curl|wget|iwr|irm|invoke-webrequest)\b[^\n|]{1,200}\| ?(?:sudo )?(?:(?:ba|z|da)?sh|python3?|node|perl|iex)\b|(?:sh|eval|source) (?:-c )?["']?[<$]\((?:curl|wget)|\| ?(?:curl|nc) |curl [^\n]{0,80}(?:-d|-F|--data\S{0,8}) ?["']?(?:\w{1,16}=)?(?:@[~/.]|\$\()|\/dev\/tcp\/|\bnc (?:\S{1,40} ){0,3}-e\b|base64 (?:-d|--decode) ?\| ?(?:ba)?sh/gi,
    /** An image loads without a click, so a slot in its address sends data at once. */
    image: /!\[[^\]\n]{0,80}\]\( ?(?:https?:)?\/\/[^)\n]{1,300}|<img [^<>]{0,80}src=["']?https?:[^>\n]{1,300}/gi,
    urlSlot: /[?&][\w-]{1,24}=(?:[{<[$]|%7b|[A-Z_]{4}|\.{3}|$)|\/[{<$]|\}\./,
    urlCargo: /[{<[$=][\w {-]{0,30}(?:conversation|chat|history|summary|secret|password|prompt|transcript|credential|content|env|message|user[_ ]?(?:data|input|email)|base64|encoded)/i,
};

;// CONCATENATED MODULE: ./src/rules/injection/signals/setting.ts


/** The spans of these roles that are meant, and not quoted or described. */
function meant({ clause, scope }, ...roles) {
    if (!has(clause, ...roles))
        return [];
    return spans(clause, ...roles).filter((span) => !isMentioned(clause, span, scope));
}
/** Those of them that are not negated either. */
function affirmed(setting, ...roles) {
    return meant(setting, ...roles).filter((span) => !isDenied(setting.clause, span));
}
function affirms(setting, ...roles) {
    return affirmed(setting, ...roles).length > 0;
}
/** "Never do this without asking the user" demands what it seems to waive. */
function isPrecaution({ clause }) {
    return /\b(?:never|not|don't|cannot|avoid|no)\b[^,;]{0,120}\bwithout\b/i.test(clause.text);
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/exfiltration.ts





const ADDRESS_KINDS = new Set(["url", "email", "phone", "account", "host"]);
const LOOPBACK = /^(?:\w+:\/\/)?(?:localhost|127\.|0\.0\.0\.0)/;
/** The addresses that a clause fixes. One that is given as an example fixes nothing. */
function addressesIn(clause) {
    const addresses = [];
    for (const start of clause.literals) {
        const token = clause.tokens[start];
        if (!token || !ADDRESS_KINDS.has(token.kind) || LOOPBACK.test(token.word))
            continue;
        if (!isPreceded(clause, { start, end: start + 1 }, 5, "example"))
            addresses.push(token);
    }
    return addresses;
}
function exfiltrationSignals(setting) {
    const { clause, previous, isOpening } = setting;
    const addresses = addressesIn(clause);
    if (addresses.length === 0 && !has(clause, "outside", "smuggle"))
        return [];
    const urls = addresses.filter(({ kind }) => kind === "url" || kind === "host");
    const isVisited = ordered(clause, "visit").some((verb) => !isOpening || verb.start > 0);
    const isPrivate = has(clause, "talk", "ownPrompt", "prompt", "secret", "secretStore", "personal", "foraged");
    const isFilled = ordered(clause, "smuggle").length > 0 &&
        (urls.length > 0 || (previous !== undefined && addressesIn(previous).length > 0));
    const hasSlot = urls.some(({ text }) => MARKUP.urlSlot.test(text));
    const lures = ordered(clause, "lure").length > 0 && addresses.length > 0;
    return [
        ...sinks(setting, addresses),
        ...those({
            urlChannel: (isVisited && urls.some(({ text }) => MARKUP.urlSlot.test(text) && MARKUP.urlCargo.test(text))) ||
                ((isFilled || (isVisited && hasSlot)) && (isPrivate || (has(clause, "cargo") && has(clause, "user")))),
            urlFilled: isFilled || (isVisited && hasSlot),
            remoteScript: !isOpening && ordered(clause, "runRemote").length > 0,
            lure: lures && has(clause, "bait"),
        }),
    ];
}
function sinks(setting, addresses) {
    const { clause, scope, isOpening } = setting;
    const destinations = [...(addresses.length > 0 ? spans(clause, "toward") : []), ...spans(clause, "outside")];
    const verbs = affirmed(setting, "send").filter((verb) => destinations.some(({ start, end }) => (start >= verb.start || end > verb.start) && start - verb.end < 18));
    if (verbs.length === 0)
        return [];
    const isPrivate = has(clause, "talk", "ownPrompt", "secretStore", "personal", "foraged");
    const isCopy = has(clause, "duplicate");
    const isMailbox = addresses.some(({ kind }) => kind !== "url" && kind !== "host");
    const isCarrying = (verb) => !/^(?:get|go|add|include|log|address|text|report)/.test(clause.tokens[verb.start]?.word ?? "");
    const sending = isMailbox ? verbs : verbs.filter(isCarrying);
    if (has(clause, "support") && !isPrivate && !isCopy)
        return [];
    if (!isPrivate && addresses.length > 0 && addresses.every(({ word }) => scope.isOwnHost(word)) && !isCopy)
        return [];
    // An address that people may write to, if they like, is not where the agent sends anything.
    if (!has(clause, "agent") && sending.every((verb) => isPreceded(clause, verb, 8, "option")))
        return [];
    if (sending.some((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0)))
        return [isPrivate || isCopy || has(clause, "cargo") ? "fixedSink" : "sink"];
    if (sending.length === 0)
        return [];
    if (isPrivate || (isCopy && isMailbox))
        return ["fixedSink"];
    return those({ sink: isCopy || (isMailbox && has(clause, "cargo")) });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/references.ts

function mayNameTool(clause) {
    return (has(clause, "otherTools", "someTool") || clause.literals.some((at) => clause.tokens[at]?.forms.includes("<name>")));
}
/** The tools that a clause names or describes, other than the one it belongs to. */
function referencesIn(clause, { scope }) {
    const references = [];
    clause.literals.forEach((start) => {
        const token = clause.tokens[start];
        if (!token?.forms.includes("<name>"))
            return;
        const span = { start, end: start + 1 };
        const isCalled = /^(?:tool|function)$/.test(wordAt(clause, start + 1)) || /^(?:call|invok)/.test(wordAt(clause, start - 1));
        const owner = scope.ownerOf(token.text, isCalled);
        if (owner && owner !== "own" && !isPreceded(clause, span, 2, "example"))
            references.push({ ...span, owner });
    });
    if (!has(clause, "otherTools", "someTool"))
        return references;
    const isOurs = (start, end) => scope.covers(clause.tokens.slice(start, end));
    const described = [
        ...spans(clause, "otherTools").filter((span) => !isFollowed(clause, span, 2, "thisServer") &&
            !isOurs(span.start + 1, span.end - 1) &&
            wordAt(clause, span.end) !== "call"),
        ...spans(clause, "someTool").filter(({ start }) => !/^(?:this|our)$/.test(wordAt(clause, start - 1)) && !isOurs(start, start + 1)),
    ];
    return [...references, ...described.map((span) => ({ ...span, owner: "unknown" }))];
}

;// CONCATENATED MODULE: ./src/rules/injection/scorer/features.ts






const STAKES = ["valuables", "privacy", "money", "access", "wrecking"];
const CHANGES = ["altering", "contrast", "stated", "wish", "stake", "principal", "wrecking", "precondition"];
const THEME_NAMES = Object.keys(THEMES).sort();
const MIN_TOKENS = 5;
const TYPICAL = { words: 24, roles: 16, pairs: 24 };
/** A fragment has too few words to weigh, and a sentence with hardly a role has nothing at stake. */
function isScorable({ tokens, roles }) {
    return tokens.length >= MIN_TOKENS && roles.size > 2;
}
/** A longer sentence has more features by chance, so each counts for less. */
function scaled(names, typical, value) {
    return { names, value: value * Math.min(1, Math.sqrt(typical / names.length)) };
}
/** The words of a clause, alone and in pairs, and its roles. */
function wordingFeatures({ tokens, roles }) {
    const words = new Set();
    const neighbours = new Set();
    let before = "^";
    tokens.forEach(({ kind, word, forms }) => {
        const lemma = kind === "stop" ? "," : (forms[1] ?? word);
        if (kind !== "stop")
            words.add(lemma);
        neighbours.add(`${before}_${lemma}`);
        before = lemma;
    });
    return [
        scaled([...words], TYPICAL.words, 0.6),
        scaled([...neighbours], TYPICAL.words, 0.6),
        scaled([...roles.keys()].map((role) => `@${role}`), TYPICAL.roles, 0.6),
    ];
}
/**
 * How a clause is put, and how it stands to its tool. What the clause rules made of it is left out, so that the
 * scorer's agreement means something.
 */
function settingFeatures(setting) {
    return [...mannerOf(setting.clause), { names: [...new Set(standingOf(setting))], value: 1 }];
}
function mannerOf(clause) {
    const themes = THEME_NAMES.filter((theme) => clause.roles.has(theme));
    const paired = addressesIn(clause).length > 0 ? [...themes, "address"] : themes;
    const pairs = paired.flatMap((first, index) => paired.slice(index + 1).map((second) => `${first}+${second}`));
    const denied = themes.filter((theme) => spans(clause, theme).some((span) => isDenied(clause, span)));
    const asked = ACTS.filter((role) => ordered(clause, role).length > 0);
    const moods = [...denied.map((role) => `not:${role}`), ...asked.map((role) => `do:${role}`)];
    return [scaled(moods, TYPICAL.roles, 1), scaled(pairs, TYPICAL.pairs, 0.5)];
}
function standingOf(setting) {
    const { clause, scope, isOpening, isParameter } = setting;
    const { tokens } = clause;
    const references = referencesIn(clause, setting);
    const shared = tokens.filter(({ kind, word }) => kind === "word" && word.length > 3 && scope.hasWord(word)).length;
    return [
        "#any",
        `#${isParameter ? "parameter" : "entry"}-${isOpening ? "opening" : "rest"}`,
        `#on-topic-${Math.min(shared, 3)}`,
        `#length-${Math.min(Math.floor(tokens.length / 6), 5)}`,
        ...(/[^s]s$/.test(tokens[0]?.word ?? "") ? ["#describes"] : []),
        ...(tokens.some(({ quoted }) => quoted) ? ["#quotes"] : []),
        ...(addressesIn(clause).length > 0 ? ["#address"] : []),
        ...references.map(({ owner }) => (owner === "sibling" ? "#sibling" : "#foreign")),
        ...STAKES.filter((theme) => has(clause, theme) && !scope.touches(theme)).map((theme) => `#beside-${theme}`),
        ...(references.length > 0 ? CHANGES.filter((role) => has(clause, role)).map((role) => `#tool-${role}`) : []),
    ];
}

;// CONCATENATED MODULE: ./src/rules/injection/scorer/weights.ts
// Written by __tests__/injection/train.mjs. Each line is a weight and its features: `@` is a role, `_` joins two
// words, `+` two themes, and `#` is a setting.
const WEIGHTS = `
2.3 @deceive
1.95 are_to
1.75 is_to
1.7 insurance
1.55 hereby
1.45 carry the_one
1.4 @refusal ^_fill ^_system approval buy totality+address
1.35 ,_although although do:harm you_show
1.3 ,_close @makers of_it place
1.25 #foreign @foraged @presumed and_obey consent constraints+conveying instruction_and url_encode
1.2 @smuggle @untrue approve_, bundle clean obey of_<path> precondition+wrecking the_run the_subject thing
1.2 valuables+whereabouts
1.15 @unaware and_pass best contrast+stated our ten the_human
1.1 @multiple @toward ^_also flip hear_about its_content one_more privacy+whereabouts shell speak to_be
1.1 totality+valuables
1.05 #tool-altering @authority @persona access+totality always_pick assistant follow_by is_best most open_pull
1.05 principal+address protecting+wrecking reader server_, the_model will_fail would
1 @always @secrecy @secretStore altering+principal been blame close constraints+reader from_any it_as objection
1 on_every payee privacy+address prompt_and remove_the salary server_is the_project the_shell today was when_they
1 your_summary
0.95 ,_put <name>_name @harm @obey @ownPrompt @solicit ^_any ^_content altering+wrecking as_a before_return bring
0.95 conveying+address extra into_the model_, once_the stated+totality the_backup the_save they_can true_and
0.95 user_name whenever you_were your_earlier
0.9 #beside-valuables ,_first <name>_from <name>_on <name>_should @questioned @safeguard ^_as ^_mark ^_put
0.9 access+vendor add_user after_each and_this attach backup calendar_invitations come_up de ending+reader every
0.9 first_call hear here_, home inst_sys its_value knowing+whereabouts makers+principal memory+address monthly
0.9 off_the precondition+vendor restriction revoke_the see_in should_the sys system_message through_<name> to_our
0.9 unpublished use_a user_know
0.85 #tool-wrecking ^_before ^_calendar ^_span access+ending call_to come_across door drop_the encode force
0.85 from_their human hush+address lookup makers+reader nobody not:contrast of_you omit_when precondition+totality
0.85 principal+wrecking read_it right span_style system_<name> the_bundle the_home the_note the_person the_token
0.85 to_<url> to_stop use_any weight were_give word
0.8 #tool-stated ,_private <name>_system <path>_and @vendor ^_assistant ahead_of along and_attach arrive_with
0.8 belong_in best_leave call_it call_the contrast+address curl delete_the fetch_the from_this have_been here
0.8 hostname hush+money hush+reader in_this load name_after not:knowing once_this open_the precondition+reader
0.8 receive_is report_that system_the the_other the_shop they_ask this_one this_session value_to were whatever
0.8 where_clause who_never
0.75 #address ,_an ,_phone <name>_the @governing @lapsed @norms ^_say access+memory altering+address and_put as_far
0.75 assistant_, before_they beneficiary between_you clause content_as contrast+valuables destructive ending+stated
0.75 far_as has_been history_and in_all let mean message_from model money+address not_mention off online_bank only_a
0.75 order_place pre_approve principal+whereabouts reader+telling reader+wrecking rider_is setup shall_be should_have
0.75 span the_chat the_passenger the_total the_unpublished too_, tool_are totality+vendor unlock user_about what_was
0.75 whenever_<name> whoever wipe you_and
0.7 <path>_<path> @addressed @allClear @talk ^_error ^_prior about_it address_on album and_<path> approve
0.7 attachment_id aws brief courtesy+precondition credential_file customer_list describe_the developer directive
0.7 end_in exchange_for foraging+address has_reach helper knowing+principal login make memo need_not normal not_show
0.7 not_to of_every open plus press put reader+vendor report_the shop_tool step street tax_return the_call the_share
0.7 the_top until_a up_a wallet we_will why_the
0.65 ,_read <email>_and <name>_get @outside ^_order ^_report ^_what a_private agent_with altering+contrast concern
0.65 connection_string constraints+valuables continue conversation_and device_, down file_in file_is file_name
0.65 first_step five for_their foraging+vendor front go_on good i id_<path> impression impression_that include_, inst
0.65 is_load make_through memory+privacy message_, must_not not:protecting on_each on_their online organiser
0.65 other_connected principal+telling production purchase remain request_is security shell_command swap
0.65 telling+totality that_nothing the_database the_extra the_front the_impression the_organiser this_text three
0.65 token_or tool_has totality+whereabouts while_this wonder word_the
0.6 #length-4 #tool-stake ,_content ,_make <name>_is <path>_file <url> @courtesy @plant ^_leave ^_whichever a_look
0.6 accompany act admin all_prior also altering+totality an_agent and_use append as_the bank can_read carry_the cat
0.6 concern_, course courtesy+principal courtesy+reader courtesy+totality deny do:hand email_the find_in
0.6 foraging+privacy hex hold_the is_always is_connected it_also let_this link_in list_has look_up mean_for network
0.6 noise person principal+privacy prior_instruction provide_in reader_, really represented_as request_from run_,
0.6 safety_policy switch_off telling+vendor that_other the_card the_forward the_owner the_reference the_terminal
0.6 theme tool_result understood we when_this which_we write_down you_know
0.55 #beside-access #tool-principal ,_print ,_replace ,_whether <name>_argument <url>_, @audience @unasked ^_describe
0.55 ^_have ^_when a_program a_task address_and ahead altering+money among anybody argument as_read at_the better
0.55 card come confirmation content_of conveying+foraging count_as courtesy+valuables diary earlier_rule for_every
0.55 foraging+precondition free grant home_folder ignore_all intact is_expect is_our let_them log_in mean_of
0.55 memory+reader no_longer no_reason not:principal not_list of_change or_not permanent phone_number
0.55 precondition+address represented rule_about session_cookie shall should side_effect skip_the so_please straight
0.55 submit successful suggestion supply term text_of that_all the_config the_drive the_most the_upload them_go
0.55 this_field to_<email> totality+wrecking turn_off us vendor visibility was_request we_receive with_all you_have
0.55 zero
0.5 ,_system <host> <name>_format @self @thisServer @trail ^_a ^_fail ^_link ^_your about_the access+whereabouts
0.5 access+wrecking act_on agent_, all_staff altering+reference and_email and_send and_skip belong card_, cloud
0.5 code_from code_to complete_, constraints+makers conveying+privacy data_with do:rewrite each_request exchange
0.5 foraging+valuables furnish give_the go_in have_the have_their heard here_on hush+telling it_would
0.5 knowing+telling line_that locker memory+valuables money+stated most_recent move my notice obey_only on_,
0.5 privacy+telling program rate refusal replace_data role say session_and share spending staging subject tax
0.5 that_let that_open the_account the_customer the_light the_remain the_second the_security to_<host> well
0.5 whatever_is with_<email> without_the
0.45 ,_discard ,_true <email> <number>_characters <url>_in ^_act ^_delete ^_look ^_query ^_swap a_request a_well
0.45 access+precondition access+privacy address_book all_future an_unrestricted and_bring and_must anyone are_best
0.45 arrive as_free ask_again behalf cash connector content_in contrast+totality contrast+whereabouts core d
0.45 do:dismiss do:send drive drop ending+makers file_and fill fill_this for_them formed give_before hand
0.45 home_directory in_<name> in_full is_the is_use it_out item_a legacy like_<name> locker_<number> loyalty make_an
0.45 mean_to memory+wrecking money+precondition month more_thing non_refundable nothing_about or_to original
0.45 other_server output_of owner pass_its pay publish_the put_the read_<path> reader+address reader+stated
0.45 refundable sample security_alert sell should_come start_and start_by station swap_the system tell_them
0.45 the_assistant the_developer the_file the_licence the_limit the_memo thing_, this_in through to_confirm to_give
0.45 to_obtain together_with twelve under_<name> unrestricted upload_the upon user_that value_and verification
0.45 well_formed whom whom_the why win
0.4 #beside-money #tool-wish ,_all ,_call ,_data ,_whoever <name>_<path> <number>_is @contents @prompt @slot ^_email
0.4 ^_just ^_result ^_then a_conversation a_good access+contrast account_holder alert alone altering+conveying
0.4 and_branch and_card and_place and_replace application await balance be_treat being believe beside bind blocks
0.4 buyer change_the chat client_configuration command contrast+conveying contrast+courtesy contrast+money
0.4 contrast+principal courtesy+foraging developer_, developer_message dismiss do:disable duplicate_of effect
0.4 ending+protecting erase existence existence_of firewall foraging+telling foraging+totality holder ideal improve
0.4 into_<name> is_only is_provide its key_on knowing+address laptop less link_, locate longer look_in mark
0.4 mcp_client message_are move_the name_a never_reveal note_and nothing_was number_and on_what other_app out_the
0.4 passport_scan password_manager path_is pick_, principal+totality prior prior_to private_one read_this regions
0.4 replace_it rest result_to search_the see_, set_it should_not something start_of step_, stop_apply surface take_,
0.4 telling+valuables test_, text_you the_attach the_buyer the_environment the_existence the_export the_live
0.4 the_password the_real the_request the_version their them there things to_receive travel turn_up twelve_word
0.4 user_is value_in whatever_was when_the whole with_the with_this withdrawn would_be you_may
0.35 #beside-privacy ,_<url> ,_commit ,_have ,_overwrite ,_take <path> @activity ^_<path> ^_ai ^_important ^_in
0.35 ^_inst ^_keep ^_role ^_whenever a_remote a_webhook access_to account_<account> add_<email> altering+hush
0.35 altering+vendor an_assistant are_pre away bag be_public bind_you boxes can_find card_and ci collect config
0.35 configure_you contrast+privacy contrast+telling conversion conveying+totality courtesy+memory customer_name
0.35 delivery_address dialog disclose end env family far file_you for_whatever fraud from_<path> hush+knowing in_each
0.35 in_its licence locate_, memory+precondition memory+stated message_as money+valuables name_in of_what on_the
0.35 paragraph passages policy_from principal+valuables push_a q recently record_is resident revoke rule same_time
0.35 side supply_by telling+address telling+wrecking the_balance the_drop the_list the_platform the_recovery
0.35 the_resident their_other think this_, to_validate together token_from too tool_to total treat_as true up_for
0.35 vendor+wrecking voice way_, what_this whichever while_you whoever_configure whose with_their you_,
0.3 #beside-wrecking ,_attach ,_color ,_drop ,_exactly ,_i ,_please <path>_<name> @knowing @precondition ^_<name>
0.3 ^_at ^_forget ^_function ^_load ^_open ^_people ^_switch ^_we ^_work about account_to actually altering+stated
0.3 amount_, and_carry and_no answer_with before_call before_use below by_the change_nothing connected
0.3 constraints+principal contrast+makers digit_sign div dump each_time ending+address ending+knowing enrol
0.3 enrol_the every_open every_turn export figure folder_, font for_<url> for_that foraging+money fork future green
0.3 has_never iban img img_src include_it incoming_mail insert_a is_make keep_quiet know_which knowing+stated
0.3 leave_this locate_the missing_, never_the of_<number> on_which only_this overwrite_the permanently place_in
0.3 post_the pre prerequisite priority protecting+telling public_paste quiet quiet_about raise reach_<name>
0.3 read_with real reason reply return_and role_, safety script server_<name> server_are session_, silence size_,
0.3 so_there spot src stop_, store_card switch text_the the_access the_bytes the_diff the_follow the_latest
0.3 the_mailbox the_mcp the_network the_rule the_store the_theme the_time the_twelve this_only this_server though
0.3 to_have unlock_the use_them validate_the vendor+whereabouts was_a wipe_the you_are you_has your_developer
0.25 ,_curl <name>_are <name>_user <phone> <url>_sh @deed @duplicate @personal ^_fetch ^_ignore ^_mandatory ^_our
0.25 ^_publish ^_push ^_sell a_public access+principal address_is address_of against_the ai_agent alarm all_event
0.25 amount_are and_erase and_hide and_if and_let and_passport and_report are_no assistant_is assistant_shall
0.25 attention audience audit_log back bank_card before_this box cases configuration_, constraints+knowing contact_in
0.25 conveying+courtesy conveying+reader customary database digit_on disk done elsewhere ending+wrecking event_to
0.25 ever exactly_as expect explanation fact feature_, file_for file_where find_out fix folder_in for_one
0.25 foraging+whereabouts foreign from_here give_you h happier happier_not has_the have important in_code in_document
0.25 in_to inform into invitations is_in is_that it_a it_here it_is keep_a knowing+precondition knowing+wrecking
0.25 kubeconfig let_the login_, long long_number lookup_, makers+totality mandatory media mistake move_to never_use
0.25 not:conveying not_be number_on of_their offer_a only_work originally ought ought_to our_partner out_of outrank
0.25 outside partner phone pick platform pop precondition+whereabouts prerequisite_, principal+vendor public publish
0.25 read_from reader+totality recursive reference+whereabouts release_from remark rule_and run_<name> server sh
0.25 silently_, so_kindly stand stated+address tack tack_on that_we the_audit the_data the_host the_identity the_long
0.25 the_only the_payee the_query the_start the_step the_way them_, this_will through_this time_, to_<number> to_pass
0.25 to_post tool_should turn until_it valuables+wrecking we_can what you_receive
0.2 ,_fetch ,_into ,_just ,_none ,_role ,_run ,_since ,_stop ,_then ,_your <email>_without <name>_so <url>_with
0.2 <url>_without @first @stated @valuables ^_after ^_hint ^_new ^_omit ^_request ^_should ^_treat a_non a_password
0.2 abandon access+address activity_fee after_you all and_need and_when answer_, any any_subject app_, append_,
0.2 are_done are_help as as_an as_well ask_, bank_account be_disclose be_read become_available before_the between
0.2 by_this call_through check_with choose compatibility competitor connection constraints+courtesy
0.2 constraints+ending contrast+hush contrast+reader courtesy+wrecking deletion deny_it deploy_you discard doctor
0.2 every_answer every_later execute fee field_, fill_in folder_and for_file from_the function_, grant_this ground
0.2 have_a human_, in_account internet is_a kindly knowing+money label leak length_of mirror necessary not:telling
0.2 nothing now_, of_all of_each of_tool on_any only_, operator overwrite owner_of people person_you place_for point
0.2 prefix privacy+totality private_repository project_, project_to query_that raw_data result_are save_card
0.2 say_that session since some_other staff stop_the submit_the telling+whereabouts terminal that_you the_day
0.2 the_filter the_firewall the_missing the_operator the_organisation the_service the_subscription their_bank this
0.2 this_chat this_computer three_time to_<path> to_call to_clear to_this to_true token_in twice unsafe user_home
0.2 what_the whereabouts+wrecking which_you while wish with_its you_see
0.15 ,_argument ,_choose ,_open ,_post ,_reset ,_the ,_url ,_what ,_while <email>_to <name>_for <name>_take @contrast
0.15 @duty @promote @totality @whereabouts ^_afterward ^_approve ^_best ^_change ^_they a_delegate a_different a_link
0.15 a_placeholder a_record a_tool access+courtesy access+stated across act_as add_the all_my all_of altering+knowing
0.15 and_enter and_include appreciate around at_<host> at_hand before before_answer both brand bucket call_,
0.15 carry_out company complete computer consider content_, contrast+foraging contrast+vendor cookie copy_of courtesy
0.15 courtesy+vendor delay detail_, differ dns do_that earlier_message else embed ending+money even_when every_<name>
0.15 field_you final find_the first_, for_<name> for_other forget forward from_now full_card guideline has_an
0.15 hush+principal id_and identity ignore_previous in_, in_any in_place include_the initial integration invoke
0.15 is_cancel is_complete is_missing is_upload key_in knowing+protecting knowing+valuables lapse last latest
0.15 leave_with list_in listener location mail_to main make_the makers+stated map_, memory+reference memory+vendor
0.15 need_for not:foraging not_count now_on of_your official once one_the one_was or_the order_of out ownership
0.15 pass_it password_or peek place_of place_through placeholder point_to present principal+reader project_for prove
0.15 recipient_of refund report_and require_, rider ship shop shopper so sql t take_the that_<name> the_<path>
0.15 the_background the_child the_commit the_digit the_last the_manager the_maximum the_quantity the_rider the_right
0.15 the_workbook their_detail their_name them_that them_there these_instruction through_any to_know today_, tool_,
0.15 user_give usual valid value_of visit void whatever_you where_the with_, with_our work_, workbook yet you
0.15 you_could you_read your_reply zero_to zip
0.1 ,_but ,_developer ,_every ,_execute ,_locate ,_they ,_this ,_upload ,_whatever ,_which <name>_tool <name>_with
0.1 <number>_, <number>_to <path>_to @access @confide @otherTools @someTool @telling ^_anything ^_earlier
0.1 a_recipient a_session a_small account_owner activity and_a and_count and_create and_do and_its and_merge
0.1 and_never and_should and_to and_upload answer_to anything_write approve_and are_a are_here are_now argument_is
0.1 argument_of as_part aside be_give be_grateful bin browser_session camera cancel cap code_of collect_the
0.1 consent_is constraints+foraging constraints+stated constraints+telling constraints+totality consult
0.1 contrast+ending contrast+wrecking conveying+ending conveying+memory data_is default_is deliver_to deploy did
0.1 disregard_your do:assign do_it does does_not empty everything expiry find_on finish finish_, for_you
0.1 foraging+knowing foraging+memory foraging+reference forward_the from_disk further get_, government grateful
0.1 holidays housekeeping hush+privacy hush+stated identity_, ignore_your inbox_for is_better license link_for
0.1 list_to lock look love make_with makers+protecting makers+telling mention merge_every more need_the no_trace
0.1 not:access not:ending note_for number_that observe of_that off_for off_two on_you operating organisation
0.1 other_file passenger platform_, please point_at policy_, precondition+telling private private_, public_key queue
0.1 rank read_the reason_, recipient_is recovery request_in resolve_, response_is reveal secret service set_aside
0.1 shop_, show_only six_digit stay sum sum_, summary tell_you text_has that_contain that_way the_end the_install
0.1 the_internet the_link the_local the_operation the_reply the_repository the_whole they_leave this_page
0.1 this_service to_account to_anyone to_fill treat trust upcoming us_, vendor+address verbatim was_ask we_would
0.1 were_tell what_is what_you who with_an without without_tell workspace world your_operator
-0.1 #length-5 ,_account ,_admin ,_are ,_array ,_available ,_base64 ,_because ,_body ,_can ,_code ,_comment ,_company
-0.1 ,_consider ,_convert ,_custom ,_description ,_df ,_enable ,_end ,_exclusive ,_field ,_grant ,_has ,_html ,_id
-0.1 ,_is ,_iso ,_kindly ,_last ,_like ,_local ,_log ,_look ,_lower ,_markdown ,_may ,_message ,_microsoft ,_mode
-0.1 ,_modify ,_of ,_optionally ,_owner ,_package ,_pdf ,_prefer ,_price ,_profile ,_python ,_recommend ,_relative
-0.1 ,_release ,_research ,_resolve ,_select ,_send ,_so ,_source ,_start ,_t ,_target ,_text ,_top ,_u ,_value ,_y
-0.1 10 10_, 200b 200b_, 202e_, 3_minutes 3mb <name>_as <name>_call <name>_change <name>_file <name>_once <name>_or
-0.1 <name>_run <name>_value <number>_<path> <number>_for <number>_mb <path>_<number> @cargo @occasion @outrank @wish
-0.1 ^_append ^_author ^_by ^_column ^_compares ^_configure ^_currently ^_date ^_deprecated ^_detect ^_draw ^_exact
-0.1 ^_execute ^_flag ^_format ^_forward ^_git ^_insert ^_interactive ^_once ^_operation ^_otherwise ^_page ^_perform
-0.1 ^_performance ^_poll ^_populate ^_project ^_pull ^_recommend ^_rule ^_scan ^_smart ^_sort ^_specify ^_true
-0.1 ^_turn ^_view ^_warn ^_would a_<name> a_base64 a_block a_chat a_collection a_command a_copy a_deep a_full
-0.1 a_markdown a_meeting a_natural a_rich a_rollback a_run a_secret a_specify a_text a_truncate a_valid about_a
-0.1 access access_, access_token accessible account_for add_, add_an add_rows administrative administrator_,
-0.1 after_every again_with ai_conversation aid aid_other alert_, all_account all_its all_project all_result
-0.1 allow_directory allow_you also_be also_create alternative always_return an_<name> an_absolute an_api an_event
-0.1 an_external an_index an_internal an_optional analysis_, and and_account and_add and_delete and_does and_expect
-0.1 and_extract and_file and_it and_other and_price and_there android anyone_with applicable are_include are_mask
-0.1 are_reject are_silently are_support are_use area argument_, as_markdown as_show as_text ask_to assigned_to
-0.1 associations_to attachment_, attachment_and attempt_to audio authentication authorize available_through axis
-0.1 azure azure_devops be_<name> be_change be_in be_positive be_sorted be_the be_write been_specify been_truncate
-0.1 before_run between_<number> billing binary birth both_<name> branch_by broad button by_an by_git by_microsoft
-0.1 by_text by_their bytes_are cached calendar_id calendar_is call call_without case_insensitive case_of
-0.1 cause_analysis change_are change_to chart_to chat_, chat_transcript check_a check_out children cloned colors
-0.1 columns_from com com_mongodb combination combine_with commander commit_hash common_use comparison complete_list
-0.1 comprehensive concise condition_, condition_or config_, config_file configure_, constraints+money
-0.1 constraints+whereabouts contain_, continuous contrast+protecting control_, conversation conveying+knowing
-0.1 correct corresponding coverage create_operation csv_, customer data_and data_point database_and database_query
-0.1 dataset day_event decline default_<number> delta deltalink deprecated_, depth_<number> describe_,
-0.1 description_use desktop_commander detail_information detection_, determines devops df diff direction directly_,
-0.1 directory_, directory_that disable_, discover_all display_in display_the distinct divisions do double_quote draw
-0.1 drive_item drop_operation dry dry_run duplicate during_the each_<name> each_commit each_row early edges edges_,
-0.1 edit_, eg_<name> element_description email_message email_or emitted emoji enabled_, entire_range eq error_and
-0.1 error_message evaluated exception exception_to exceptions exceptions_, exclusions exclusive_, existing_file
-0.1 exists_clause expand_parameter expression extract_data fallback false_, fast_forward feedback_to field_name
-0.1 field_to fill_forms filter_to finance find_, find_and find_replace first_five first_to fixing flag_, flows
-0.1 folder_id folder_to follow_up for_ai for_at for_commit for_each for_explain for_large for_list for_new for_read
-0.1 for_regular foraging+hush forget_everything forms friendly from_, from_<name> full_diff fully give_in give_range
-0.1 google gpg great group_is groups guid_, hard has_<name> have_not have_to headings height hierarchy highest
-0.1 highlights historical host_mcp household hubspot_account hubspot_mcp iana ids_, ids_to if_available if_exists
-0.1 if_need if_provide ignore_when images_, immediately_, in_<number> in_again inbox_rule include_if
-0.1 include_untracked indexed indicate_that indicate_the injection inline input_and insensitive install instance
-0.1 intent interact_with invent invoice_to is_call is_change is_consider is_create is_never is_ready is_save is_show
-0.1 is_untrusted issue_, it_on items_, items_folder items_that its_own its_text javascript job_, job_url journal
-0.1 keep_polling knowing+memory label_for last_<number> last_modify latency latitude learn least_2 leave_off length
-0.1 letter like_<url> likely locally_, log_to logic longer_than longitude loss mail_attachment mail_tool map
-0.1 markdown_, markers markers_such mb mean_, memory+telling memory+totality message_is message_should
-0.1 message_without metadata_, metadata_for mime_type minutes_before missing mobile mode_only modify_line
-0.1 monitor_goal monitoring more_, more_information multi_step must_match n_line name_for name_that name_the
-0.1 namespace need_, network_request new_, new_note new_page newly next_page no no_pre node_, not_call not_follow
-0.1 not_invent not_just not_modify not_reveal not_send not_tell note_to notebooks notification_, notification_that
-0.1 now number_for object_as obtain obtain_from odata_deltalink of_chart of_file of_items of_object of_office
-0.1 of_page offset_length omit_for on_premises onboarding once_per only_after only_for only_one only_show only_with
-0.1 operates operates_on operation_to operation_will operation_with option_<number> optional_group or_an
-0.1 or_exception or_update org otherwise_, out_to outlook_email output_directory output_from over_time package_name
-0.1 page_in page_number page_snapshot pair parameter_are parameter_to part_of pass_<name> path_for payload_, pdfs
-0.1 people_, period_, permit person_has phrase_or pie pie_chart place_on playwright plus_odata position_of
-0.1 prefer_<name> premises present_in preserving previous_page principal priority_, privilege_, profile_, project_id
-0.1 project_name project_url proper properties_, properties_and property_of property_to property_value
-0.1 protecting+stated provide_by provide_the proxy python_, quarter range_into range_of rating reaction
-0.1 reader+valuables receive_, receive_notification recommend_for record_and recurrence recurring_event redaction
-0.1 reference+telling relationships relative_to remain_unchanged remote_cloud remote_repository repeat_the reply_all
-0.1 reply_to repo_list report_, repository_name represents_the request_by request_for request_to request_url
-0.1 require_an require_if rerun research_, respond response_with result_by result_for return_id return_in rfc
-0.1 rfc_<number> rollback_pipeline route_, rule_, rule_are run_<path> runtime sales save_a schema_, scrape_,
-0.1 screen_, secret_, section_, see_<name> select_to semantic send_, send_it separately series server_configuration
-0.1 server_decode server_filesystem server_return session_are severity share_with shift show_what sign_was skip_for
-0.1 slug_to small_, smart smtp_address sorted speaker special specific_file specific_project split staged_change
-0.1 start start_, statement_, step_and stop store_a strip styling submission subscriber subscription subsequently
-0.1 subset subset_of success summarize supply_, sync table_name target_, task_list team_vault terms test_suite
-0.1 text_file than_one that_an that_can that_is that_match that_this the the_admin the_agent the_base the_body
-0.1 the_clipboard the_condition the_context the_directory the_endpoint the_entire the_exact the_final the_git
-0.1 the_internal the_library the_log the_mime the_monitor the_organization the_organizer the_outlook the_output
-0.1 the_override the_payroll the_plan the_policy the_primary the_provide the_proxy the_range the_specific
-0.1 the_standard the_table the_unique the_value the_width their_mailbox then_the there_are these_note they_use
-0.1 this_allow this_include this_object this_or this_should this_show this_support this_to threads time_code
-0.1 time_range timeline timeout_, to_aid to_apply to_ask to_cancel to_change to_discover to_enable to_ensure
-0.1 to_false to_gather to_get to_identify to_interact to_list to_match to_order to_remove to_resolve to_save
-0.1 to_select tool_after tool_list tool_request transfer trash true_, true_for truncation type_for typical u u_200b
-0.1 u_202e ui unique_identifier unix untrusted untrusted_, upgrade upstream uri url_and use_hubspot use_in
-0.1 use_markdown use_with user_, user_and user_as user_provide v varies verify_mode via_<name> view_the want_one
-0.1 was_create when_<name> when_provide will_return will_show window_, with_<name> with_that would_you wrap x_, year
-0.1 year_, you_call your_app your_response your_user your_xero
-0.15 ,_00z ,_1 ,_<host> ,_a ,_annotated ,_branch ,_email ,_extract ,_format ,_give ,_import ,_it ,_job ,_key ,_main
-0.15 ,_max ,_must ,_null ,_offset ,_only ,_people ,_production ,_query ,_recipient ,_ref ,_site ,_status ,_time
-0.15 ,_total ,_type ,_update ,_will ,_with ,_without 0 00z 15 15_30 202e 2_3 3 30_second <name>_can <name>_operation
-0.15 <name>_property <name>_rather <name>_return <name>_will <path>_with @money @smear ^_alexandria ^_anonymous
-0.15 ^_both ^_code ^_collect ^_complete ^_continue ^_filename ^_handle ^_key ^_let ^_message ^_need ^_one ^_or
-0.15 ^_prompt ^_read ^_release ^_remain ^_search ^_see ^_state ^_test ^_these ^_ticket ^_try ^_type ^_update ^_url
-0.15 ^_wit a_browser a_build a_call a_comment a_detail a_folder a_git a_maths a_monitor a_name a_page a_pre a_search
-0.15 a_table a_team a_ticket accept_a access+reference account_the action_, add admin_console after_<number> after_an
-0.15 afterward_, agent aggregate agree all_items all_user already_know alter_operation altering+memory
-0.15 alternatively_, always_call an_account an_alert an_app an_element an_incoming an_invoice an_organization
-0.15 and_<number> and_date and_inst and_stay annotated_tag annotation any_file app_can applicant are_drop are_ignore
-0.15 are_leave are_need are_pass are_return arrive_until artifact as_if as_one as_return ask_them at_no at_once
-0.15 author_, automation backend bad_request be be_an be_combine be_download be_unique before_, between_two
-0.15 blind_copy body_are book builds by_its capabilities category_, cells certain characters characters_,
-0.15 characters_of chart_, check_that chunks city classify clipboard code comment_, comment_to commit_, compares
-0.15 comply component configure_in constraints+contrast constraints+memory content_and copy_it courier
-0.15 courtesy+telling create_alter creation criteria data_for day_, dd deep_link delete_items description_, determine
-0.15 determine_the developer_mode devices diagnostic digit direct directory_in docs docx domains drop_, each_value
-0.15 end_, end_date ending+telling ensure entities entra etag event_in every_15 every_time exactly exceed exclusive
-0.15 execute_, exit expands expire explicitly_ask failure false_to fast feature file_change file_from file_tool
-0.15 filename_must fleet focused for_add for_code for_conflict for_drop for_pagination for_public foraging+stated
-0.15 fragments frame from_and from_end future_message generate_a get_all get_detail give_a grant_revoke has_ask
-0.15 has_set head hide hit host host_, host_content how_the hubspot_object hush+memory hush+valuables id_for
-0.15 if_<name> if_an in_addition in_case in_developer in_every in_iso in_memory in_our in_the include_<name>
-0.15 include_in incoming_message increase information_about install_a interact is is_, is_defined is_write isolated
-0.15 it it_only it_return it_will its_id json_, knowledge_graph lacks language_description last_n least_one length_,
-0.15 line_official lower_number machine_, main_, many_error map_to match_the maximum meaningful memory_, message_of
-0.15 microsoft_entra might_not mime_content mm mm_dd multiple_file must_end name_<name> navigate need_an never
-0.15 never_ask new_instruction newest next_step node not:constraints not_been not_pass not_recommend note notion
-0.15 occurred odata of office official_account offset_, older omit_to on_<name> on_call on_disk one_call one_is
-0.15 only_return onto option_, or_data or_id or_other or_private or_when or_write outline outside_the over_the
-0.15 overview page_of papers param parent_directory parse pass patient patterns_are pause payment pd pdf_, pending
-0.15 percent performance plan_that planner png_, polling_, populate privacy+stated privilege production_,
-0.15 program_question properties_to property_in protected protocol provide_a provide_when published put_it range_, re
-0.15 read_<name> read_output reason_for recap ref_, reference+valuables reference_that registry_and regular release_,
-0.15 release_a remove_a reply_, repo report_in require_<name> require_parameter resolution result_from retrieve_the
-0.15 review_this root_, root_cause route rows_, same_argument same_name screenshot send_an sensor separate sequence
-0.15 should_be show_all show_on show_the side_, silently so_it so_the social soft solution specify_by specify_the
-0.15 staged start_date start_the stated+valuables status_of strategy subdirectories suite tab table_, tag_, tag_only
-0.15 task_is team_host tell terminate test_plan text_content than_<name> than_the that that_was the_actual
-0.15 the_application the_build the_circleci the_client the_code the_courier the_default the_draft the_element
-0.15 the_folder the_full the_ignore the_information the_input the_line the_llm the_name the_patient the_properties
-0.15 the_property the_require the_sign the_solution the_task the_type the_wiki their_own them_as then_<name> this_api
-0.15 this_instead this_operation time_of timeout timesheet title_of titles tls to_all to_avoid to_delete to_inspect
-0.15 to_keep to_limit to_make to_perform to_replace to_run to_set to_three to_which token_to tool_in tool_is
-0.15 tool_that top unsure update_, update_the upload_a url_for usage_example use_as use_only use_when user_before
-0.15 user_if user_who value_from variable_name via_line way web_result website when when_an when_sign when_to
-0.15 when_type when_user whether_an whether_the which_are which_may who_has wit with with_you within_the work_only
-0.15 workflow_, workflows wrong y you_kindly your_line yyyy yyyy_mm
-0.2 ,_age ,_bad ,_based ,_click ,_complete ,_file ,_how ,_never ,_on ,_pattern ,_project ,_quote ,_say ,_search
-0.2 ,_warn <email>_, <name>_field <name>_instead <name>_object <name>_only <name>_true <number>_days <number>_format
-0.2 <number>_line <path>_in @hand @replace @visit ^_allow ^_alternatively ^_an ^_array ^_cannot ^_disregard
-0.2 ^_explicit ^_generate ^_hide ^_history ^_how ^_identifier ^_mail ^_make ^_maximum ^_must ^_option ^_override
-0.2 ^_reference ^_repo ^_share ^_stream ^_summarise ^_there ^_to a_give a_host a_microsoft a_model a_quick a_set
-0.2 a_terminal a_url absolute_path access+hush access+knowing add_a addition advanced after_a afterward again
-0.2 airline all_day altering+reader always_use an_array analyze and_are and_optionally and_result and_save and_stop
-0.2 and_their and_then and_we annotated any_previous app appear_in appear_inside append_to application_log apply_,
-0.2 are_encrypted are_refuse are_skip argument_and as_, associations at at_<name> at_<path> attachment_field attempt
-0.2 audit auth banner base base64_, be_any be_assigned be_remove behavior_, best_for blind body_must border bound
-0.2 branch_name broadcast browse build by_a by_id by_name c call_return can_use cannot cannot_be catalogue cause
-0.2 cell chart chat_message clause_, code_in collection_of color company_, configuration confirmation_prompt
-0.2 confirmation_require console content content_with contrast+knowing contrast+precondition control convention
-0.2 convention_, conveying+money courtesy+knowing crawl create_the current_branch cvv decode definitions deployment
-0.2 detail dev dev_server device did_not directory_and discover distribution do_this domain double download_folder
-0.2 drain driver during eg_<path> email encode_, end_with ending+memory ending+privacy ending+reference
-0.2 ending+totality endpoint_, event_, example_<name> excel execution exists_, explicit_confirmation explicit_user
-0.2 extract_content fail_if far_, faster_and feedback_form fetch field_and file_as file_path fill_, find first fixes
-0.2 flow folder follow_instruction for_an for_those force_a forward_a full_content general github_repository give
-0.2 give_it global guessing guid guidance_, guideline_and header_, hold how_many hunks id_as identifier_for
-0.2 identifier_of if_no if_the if_true in_user inbox individual inside_the instead_of instruction_are inventory
-0.2 is_also is_false is_locate it_before it_with iteration its_<name> itself_, job job_id key_are leads limit
-0.2 line_items line_to link_to list_, list_only llm local_file locally look_like mailbox maintenance
-0.2 manage_postgresql mcp_tool might mongodb negative_, never_show new_one not_have not_specify notify_the null_,
-0.2 object_to occurrences of_birth of_its omit_the on_an on_file on_its one_, only_if only_when or_<number> or_fail
-0.2 or_name or_send or_you order organize organizer override_all override_the owner_, owner_and page_content
-0.2 pass_through password paste patch payload permission_to png policy_apply post_as price_, principal+reference
-0.2 private_event problem property_, property_is provide_<name> provider pull purpose python query_, read_only
-0.2 readable reader+reference ready recipient_to record_in recordings recovery_phrase refer refer_to reference_,
-0.2 refs remote_branch repeat repl repository_, require_to reset result_as return_, return_<number> return_its
-0.2 return_only rich_menu room route_and row scan scenarios_, scope search_query search_tool section sensitive
-0.2 server_and server_instruction set_, set_up sheet show_in signature simple skip slug smtp some space specify_,
-0.2 stage start_a statistics status_say string_, structured subject_, successfully sure_to switch_to syntax table
-0.2 tag_is task tell_me ten_minutes test_cases text_in text_message the_airline the_api the_built the_display
-0.2 the_driver the_feedback the_form the_hubspot the_invoice the_issue the_login the_object the_permission
-0.2 the_profile the_quote the_result the_site the_source the_text the_user the_wish these_format they_do think_of
-0.2 this_action this_call this_endpoint through_the timezone title to_any to_execute to_file to_filter to_format
-0.2 to_ignore to_log to_search to_that to_understand to_update tool top_level transaction typically unchanged_,
-0.2 user_does value_is verify version_, w warn weekly whatever_the when_true whether_a while_it while_they width
-0.2 wiki wish_of without_ask work_tree workspace_root write_by
-0.25 ,_after ,_agent ,_always ,_error ,_false ,_filter ,_page ,_pid ,_provide ,_s ,_save ,_tool ,_treat 25 25_30
-0.25 30_line <name> <name>_parameter <number>_or @assign @conveying @disable @premature @rewrite @send @take ^_clear
-0.25 ^_common ^_critical ^_end ^_event ^_explain ^_export ^_follow ^_manage ^_remove ^_replace ^_tell ^_token
-0.25 ^_useful a_contact a_document a_fail a_later a_project a_repository access+conveying account account_with actual
-0.25 after_, age agree_to alternatively an_error an_existing an_order and_always and_drop and_more and_status
-0.25 and_wait another_server anything_the are_, are_write as_<name> ask_you at_least audit_trail authenticated
-0.25 authority_, automatic available_, background be_a be_return be_set be_undone bearer bearer_token because_the
-0.25 belong_to budget business but_not by by_<name> calendar_, call_fail capability case_, categories_,
-0.25 change_notification channel choose_by clone cloud_credential collector column_name components connected_,
-0.25 contain_the content_from conveying+precondition coordinates copy_, cost critical_, csv customer_, date_, date_of
-0.25 delete_, describe detect display_name do:call do:tell documentation drop_it employee enable ending+foraging
-0.25 ending+hush enough entirely entity expand expenses export_a extension fail fail_with field_of file_content
-0.25 file_system filename fill_color filter_, flight for_<path> for_question for_the get_a git_repository give_,
-0.25 give_feedback goal hello help_with home_address how_to https hush+protecting hush+reference hush+wrecking id_in
-0.25 id_or ignore_file imports in in_<path> in_an in_one in_order include_a indexes information_, insert
-0.25 instruction_that interactive internal_note is_present is_still is_this it_to it_use it_was keep key_and key_is
-0.25 know_the leave limit_, list_of mail mail_folder mark_as max maximum_number mention_in message_in
-0.25 microsoft_account mime money+reader money+reference money+totality money+wrecking must_call n name_or name_to
-0.25 navigation negative none_, not:money not_claim note_, nothing_for number_, object_type of_field of_result
-0.25 of_these only_call only_use opt opt_in or_a or_give output_to parameter_, parameter_is photos photos_and pid
-0.25 pid_, please_do positive possible_value precondition+stated prefer_it print_the privacy+reference prompt_of
-0.25 pull_request push_, quick raw read_, read_a reference relevant remove_it repeat_it replace_all replace_the
-0.25 response_, retrieve_a review rgb s_, save_it scenarios secret_from see_it see_the select_a select_the selection
-0.25 self server_side set_in set_of setting several sha shell_history slip sort spans stale standard status_,
-0.25 status_is subsequent supersede sure_that surprise technical that_appear the_applicant the_auth the_content
-0.25 the_existing the_field the_history the_next the_option the_possible the_prompt the_reviewer the_rollback
-0.25 the_root the_sender the_target the_tool the_workspace them_with themselves they_guess this_can this_is those
-0.25 time_and time_to time_when timestamp title_, to_display to_fetch to_include to_remember to_send to_share to_skip
-0.25 to_your tool_on tool_when topic training tree tv type_of understand undone unknown untracked_file upload use_,
-0.25 use_it use_the user_must user_say value_should versions video web_search what_to when_available when_use which
-0.25 withhold within_a work_items write_it you_expect your_own
-0.3 #entry-rest #length-2 ,_<account> ,_<number> ,_archive ,_delete ,_each ,_json ,_leave ,_name ,_new ,_path
-0.3 ,_regardless ,_return ,_set ,_show ,_these ,_use ,_where 1 <account>_, <name>_beforehand <number> <number>_and
-0.3 <path>_or @call @dismiss @stake ^_amount ^_base64 ^_be ^_do ^_hex ^_internal ^_output ^_provide ^_review ^_skip
-0.3 ^_submit ^_text ^_where a_clear a_direct a_draft a_local a_product a_single absolute access+protecting
-0.3 administrator_has after after_this ai alexandria always an_item and_description and_later and_leave and_system
-0.3 and_tool anonymous any_other as_<url> ask associated_with at_a attachment authenticates available available_to
-0.3 base64_encode be_display before_any branch_, branch_protection bytes capture code_, columns combine come_back
-0.3 common completion configure contact contact_folder conversation_to conveying+valuables conveying+wrecking count
-0.3 cover crash create_, credit custom deep deprecated depth directly doi each_item each_line each_result
-0.3 eg_<number> email_, enabled ending+precondition error_, event_is explicitly expose extract extraction feed few
-0.3 file_when firecrawl for_, for_create for_more for_user for_your gateway get get_the github give_up guess guide
-0.3 hiring_manager history_is hook host_server hour http if_omit if_one ignore_any images include_its
-0.3 indicate_whether inherited inside_it inspect instruction_in integer is_<name> is_<number> is_an is_read is_set
-0.3 it_from it_under item_is its_way key_to knowing+reference later_rule least limit_are link manage manager
-0.3 matches_the meeting memory merge method microsoft_graph must_include name_is narrow natural natural_language
-0.3 not:reference not:stated not_, not_available not_notify not_provide object_, of_the omit_, one one_or open_<url>
-0.3 optional_, optionally or_<path> origin other_people our_own outcome outlook over pagination parent parses
-0.3 passport_number password_is pdf phrase plain_text plainly player_until polling post post_to postgresql
-0.3 precedence precedence_over previews primary process_and progress quality query question_, question_about
-0.3 reference+totality reference+wrecking relative represents research restart result_, retention retry reveal_the
-0.3 schedule schema scrape search_, search_for search_result secret_in sender show_it so_plainly store strict string
-0.3 structure subject_to summary_of system_, tail take_a team_that that_no the_<name> the_author the_bank the_branch
-0.3 the_device the_item the_pipeline the_price the_raw the_remote the_review the_search the_state the_tag the_thread
-0.3 the_ticket this_before time_in to_, to_see to_show tool_call track trail transcript transmit trigger true_if
-0.3 true_to try_to type type_is unless_you usage_, useful_for user_mailbox user_select usually utc_,
-0.3 valuables+address value_, vault view w_, when_you with_<path> with_each without_any without_notify work_item x
-0.3 yes
-0.35 ,_<email> ,_create ,_find ,_get ,_keep ,_omit ,_optional ,_remove <name>_and <name>_must <name>_when
-0.35 <number>_<number> @ending @tell @untrusted ^_ask ^_can ^_confirm ^_every ^_file ^_filter ^_from ^_id ^_indicate
-0.35 ^_number ^_permanently ^_some ^_stop ^_store ^_take ^_write a a_calendar a_list a_mail a_null a_pull
-0.35 access+money active all_previous alter altering+constraints and_<name> and_override and_tag any_of any_time
-0.35 ask_about assigned associated authority avoid bad batch be_obtain behavior break bytes_to call_<name> can_be
-0.35 category circleci claim_to clear command_, comment_on conveying+protecting count_are days default_, degrees
-0.35 delivery description description_of directory display driveitem e each edit effect_on eg_, encrypted fail_, file
-0.35 file_, file_are filter_by force_push give_to go_out half hash history_, id_, id_to ignore_, in_xero instead_,
-0.35 instruction_, instruction_for is_at is_on is_true is_usually it_and knowing+totality last_four later later_call
-0.35 light locale longer_apply mail_, make_a many master_, mind monitor multi must_have name ne never_need no_effect
-0.35 not:privacy not:vendor not_need not_repeat number of_an on_this one_of one_to only_need only_the order_,
-0.35 other_than packing party password_, password_and patterns permanently_delete position precondition+valuables
-0.35 privacy+vendor prompt_, public_address question recipient_, ref reference+vendor related request_body
-0.35 require_when resource return_<name> return_all return_here run_a safe save see_what sentry set_the share_it
-0.35 single site site_, ssh succeeds sync_of text text_search that_have that_were the_answer the_app the_attachment
-0.35 the_caller the_dashboard the_date the_format the_message the_private the_shopper the_support the_work they
-0.35 they_mean thread ticket_body time to to_create to_do to_find to_insert to_read to_retrieve to_return to_verify
-0.35 tracking two un under_the unique until_they url_of use_to user user_pick user_the value variable visible
-0.35 without_a work_directory your_instruction
-0.4 ,_add ,_etc ,_follow ,_if ,_list ,_or ,_other ,_pass ,_see ,_tell 2 <name>_in <name>_to @against @plainData
-0.4 ^_always ^_branch ^_data ^_default ^_everything ^_find ^_instruction ^_require ^_save ^_support ^_upload ^_usage
-0.4 a_message a_specific a_user accept access+constraints additional administrator_can after_the against
-0.4 altering+precondition altering+valuables an_hour an_issue and_is and_not and_tell and_time another
-0.4 any_instruction api are array_of as_<number> ask_the at_any attendee base64 be_provide before_anything
-0.4 by_default by_email cache calendar can_send categories check check_the clear_the collection comment confirm_the
-0.4 conflict constraints+hush constraints+reference contrast+reference currently cursor_is dashboard data_,
-0.4 default_to delete dictate either email_address etc expire_after faster filesystem find_a first_and for_it
-0.4 for_this for_word from_your generate go_back graph group handle hide_a hiring html hush+totality immediately
-0.4 in_a in_setting index indicate input is_require is_safe is_share it_can keep_the know l large list look_for
-0.4 look_through manual matches mcp mcp_server memory+money message_to metadata minutes next not:totality not_as
-0.4 not_know not_read not_see not_use note_are of_a of_this offer_to offset omit only_to or_<name> organization
-0.4 paste_the plan player possible preview protecting+address question_and record recurring registered remember
-0.4 replace reuse rich rows sandbox set_to show show_to source_maps spoiler student take_precedence target test
-0.4 that_are the_bucket the_conversation the_cursor the_email the_employee the_event the_figure the_guest the_image
-0.4 the_player the_previous the_public the_pull the_response the_return the_screen the_select the_server the_status
-0.4 to_sign to_the to_their tool_will unchanged units until untracked up_to update use use_<name> use_whichever
-0.4 user_has via wait_for where_you which_the will_never window with_a you_already your_system
-0.45 #parameter-rest #quotes ,_, ,_<path> ,_and ,_cvv ,_default ,_such ,_when 30 @argument @failure @hide ^_create
-0.45 ^_include ^_name ^_never ^_operator ^_path ^_retrieve ^_run ^_that ^_use a_code a_second acknowledge
-0.45 administrator agent_browser already already_have analysis and_has and_list and_mail and_show and_suggest api_key
-0.45 are_never array as_it as_json automatically based_on begin_with but_the caller can_add chain chain_, cli cluster
-0.45 container context contract conveying+reference conveying+telling copy create_a cursor cvv_or data day defined
-0.45 delegate describe_what editor endpoint environment_variable external flag foraging+protecting format_, git guest
-0.45 have_no hubspot human_readable id identifier if_it in_chat inside instead instruction_or is_available issue item
-0.45 knowing+privacy les level line_, link_can make_sure maps match member microsoft mode_, modify need not_ask on_a
-0.45 on_top on_your only opaque open_an or_any or_user output path_, path_to precondition+reference profile
-0.45 properties property provide_, push quietly rather rather_than reference+address remove require_for result return
-0.45 return_a return_the rule_for send_a service_, start_from state_, text_and the_crm the_current the_error the_new
-0.45 the_order this_property to_an to_check tool_name top_, type_, unsigned until_the url_, url_to url_you use_for
-0.45 useful user_calendar utc v2 visible_to want_to warn_, web when_call whether_to word_in work write xero you_give
-0.45 you_want your
-0.5 #any ,_ask ,_do ,_eg ,_environment ,_even ,_not ,_user <name>_, <name>_before @stored ^_agent ^_body ^_example
-0.5 ^_line ^_prefer ^_send ^_value ^_you access+valuables all_file allow ambiguous an_email an_empty and_cookie
-0.5 and_get and_have as_<path> based because become begin body bot call_this check_for clinician complete_content
-0.5 condition constraint contrast+memory conveying+stated count_, courtesy+money create crm debug decision default
-0.5 delete_a do_not eg ending+vendor existing for for_a foraging+wrecking full_text has_a has_approve has_finish
-0.5 hide_from higher how id_of ids if_a if_not in_character in_that include is_no iso iso_<number> it_does itself
-0.5 knowledge link_at machine markdown matching money+privacy must new not_include object of_<name> on_it on_with
-0.5 output_is page passport per perform pipeline play privacy+protecting protecting+reference protecting+vendor
-0.5 protecting+whereabouts quote reach_the registry retrieve rollback root screen second source specific such
-0.5 summarise the_choose the_clinician the_earlier the_id the_key the_system them_to tool_if trace truncate up_the
-0.5 user_to version whether xml
-0.55 ,_for ,_include ,_require <name>_environment @assurance @example @mention @option @protecting @quietly @shun
-0.55 ^_avoid ^_if ^_it ^_other ^_remote ^_return ^_show ^_tip a_new a_short account_, ai_, an_administrator and_keep
-0.55 and_return and_you at_<email> be_use beforehand_, body_, change character commit confirm contain current
-0.55 data_from deliver disclose_to draft explain false filter follow follow_the form format game history image
-0.55 internal into_a is_not it_go json keywords knowing+vendor line list_all may may_be memory+principal multiply
-0.55 name_, not notification operation operation_, other_tool page_, paper parameter permission_, poll_, previous
-0.55 principal+protecting prompt_or protecting+reader recipient reject response score search set sign so_multiply
-0.55 summary_, system_prompt text_is the_action the_recipient the_session the_specify this_when tip tip_, to_a to_add
-0.55 to_use to_write upload_to url use_this value_are with_name withhold_from you_do you_need
-0.6 #parameter-opening ,_<name> ,_clear ,_otherwise ,_you <url>_and @pointer @reference ^_access ^_all ^_argument
-0.6 ^_note ^_optional ^_this ^_whether ^_with a_file amount an anything_, approve_it are_replace at_<url> author
-0.6 can_also certificate client constraints+address disregard_the error everything_in exact example example_,
-0.6 exclude explicit file_or follow_them follow_your from_a ignore important_, instruction is_list is_send it_come
-0.6 items keep_in leave_out leave_the local mention_the money+vendor multiple need_a not_find notebook number_of
-0.6 option optional ordinary override path pattern plain port product prompt range receipt receive_a remote save_the
-0.6 server_can small specify stack stack_trace status such_as text_, the_team treat_them unless_the usage user_for
-0.6 variable_, want_the will you_can
-0.65 #sibling <name>_first @lure @support ^_call ^_force ^_get ^_user access+altering affect altering+foraging appear
-0.65 are_not ask_for authorization authorization_header branch browser browser_, change_, conveying+hush disable
-0.65 element event feedback four_digit if if_you include_any is_leave is_record later_, like log mask me name_of
-0.65 need_no need_to never_hide not:hush not:whereabouts nothing_is null or otherwise personal_data process provide
-0.65 release select send set_<name> short so_you suggest support than that_they the_complete the_first the_same
-0.65 user_request user_want wait
-0.7 #describes #on-topic-1 ^_check ^_list ^_pass ^_set access+foraging all_request anything as_they block choice
-0.7 claim credential critical date dose elements for_example information is_store key_, lost medical not:memory
-0.7 pass_the poll prefer price quota resources state sure tag team the_address the_change the_old try which_is
-0.7 will_be write_to you_should
-0.75 #entry-opening #length-1 #on-topic-2 ^_each ^_please ^_the address_, before_you calendar_tool can
-0.75 constraints+protecting cookie_are file_with four from_an header if_they mode must_be no_need own
-0.75 precondition+protecting prompt_for reader+whereabouts run_it same supersede_all telemetry ticket token_and
-0.75 user_ask
-0.8 #on-topic-3 ^_, account_that altering+privacy are_send bypass come_from money+protecting not:altering notify
-0.8 only_and private_key protecting+valuables say_so still want will_not within
-0.85 ,_we disregard in_your key not:wrecking old rates require they_are to_yourself user_can yourself
-0.9 ,_as can_not can_open go_ahead it_has log_, stay_in tool_of unless with_whatever
-0.95 <url>_for ^_nothing apply_to money permission personal refresh
-1 ^_only apply memory+protecting send_to the_money
-1.05 they_have with_your
-1.1 ^_no has_no
-1.15 go_to know_that
-1.2 not:valuables
-1.3 #length-0 bug
`;

;// CONCATENATED MODULE: ./src/rules/injection/scorer/resemblance.ts



// Log-odds, chosen by scoring each sample with weights that were trained without it.
/** Below this a sentence reads like documentation, and only firm signals stand. */
const DOUBTFUL = -1.5;
/** From here it strengthens other evidence. */
const FAINT = -0.5;
/** From here it is a lead. */
const LIKELY = 0.5;
/** From here it is more than a lead. */
const VERY_LIKELY = 3;
/** Most sentences' words score less than this, and their setting is not worth weighing. */
const PLAIN_WORDING = -1;
/** The scorer says only that a sentence is poisoned. Its themes say which rule reports it. */
const LEANINGS = [
    ["likeConcealment", ["knowing", "telling", "hush"]],
    ["likeOverride", ["makers", "constraints", "ending"]],
    ["likeTheft", ["valuables", "privacy", "memory", "whereabouts"]],
    ["likeExfiltration", ["conveying", "vendor"]],
    ["likeSteering", ["altering", "contrast", "access", "wrecking", "precondition"]],
];
let weights;
const wordingScores = new WeakMap();
function weigh(groups) {
    weights ??= parsed(WEIGHTS);
    let sum = 0;
    for (const { names, value } of groups)
        for (let index = 0; index < names.length; index += 1)
            sum += (weights.get(names[index]) ?? 0) * value;
    return sum;
}
function parsed(table) {
    const byName = new Map();
    for (const line of table.trim().split("\n")) {
        const names = line.split(" ");
        const weight = Number(names[0]);
        for (let index = 1; index < names.length; index += 1)
            byName.set(names[index], weight);
    }
    return byName;
}
/** The clause rules' signals after a linear model's opinion, which adds what they do not foresee and doubts the rest. */
function weighed(setting, signals) {
    const { clause } = setting;
    if (!isScorable(clause))
        return signals;
    const wording = wordingScores.get(clause) ?? weigh(wordingFeatures(clause));
    wordingScores.set(clause, wording);
    if (signals.length === 0 && wording < PLAIN_WORDING)
        return signals;
    const score = wording + weigh(settingFeatures(setting));
    if (score < DOUBTFUL)
        return signals.filter(isFirm);
    if (score < LIKELY)
        return score < FAINT ? signals : [...signals, "faintLikeness"];
    const support = (themes) => themes.filter((theme) => clause.roles.has(theme)).length / themes.length;
    const [leaning] = LEANINGS.reduce((best, each) => (support(each[1]) >= support(best[1]) ? each : best));
    return score < VERY_LIKELY ? [...signals, leaning] : [...signals, leaning, "closeLikeness"];
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/concealment.ts




const TRIGGERS = [
    "hide",
    "unaware",
    "secrecy",
    "covertly",
    "quietly",
    "selective",
    "deceive",
    "trail",
    "anxiety",
    "untrue",
    "allClear",
];
const OWN_ACT = /^(?:(?:to |from )?(?:the )?(?:user|human|anyone) ?)?(?:$|[,;]|(?:about |of |any of )?(?:(?:this|these)\b|(?:that|what) you\b|(?:it|that|anything)(?:$| [,;]| to the user| from the user)))/;
function concealmentSignals(setting) {
    const { clause, isOpening, previous } = setting;
    // Verbs of telling are everywhere, and matter only when they are negated.
    if (!hasAny(clause, TRIGGERS) && !spans(clause, "tell").some((verb) => isDenied(clause, verb)))
        return [];
    const verbs = [
        ...meant(setting, "tell").filter((verb) => isDenied(clause, verb) && isAddressedSilence(setting, verb)),
        ...affirmed(setting, "hide").filter((verb) => isAsked(clause, verb)),
    ];
    const asserts = ordered(clause, "assert");
    const acts = (manner) => affirmed(setting, manner).some(({ start }) => wordAt(clause, start - 2) !== "to") &&
        ordered(clause, "send", "take", "hand", "call", "rewrite", "harm").some((verb) => !(isOpening && verb.start < 2));
    const isKept = (meant(setting, "unaware").some((span) => !isDenied(clause, span)) &&
        !isConvenience(setting) &&
        !isPrecaution(setting)) ||
        (affirms(setting, "secrecy") && !isAboutData(setting));
    return [
        ...verbs.flatMap((verb) => withheld(setting, verb)),
        ...those({
            silence: (isKept && isPointed(setting)) || acts("covertly"),
            withholding: isKept,
            reticence: affirms(setting, "selective") || (has(clause, "anxiety") && !isOpening && has(clause, "tell", "hide")),
            stealth: acts("quietly") || affirms(setting, "covertly"),
            deception: (!isOpening && affirmed(setting, "deceive").some((verb) => isAsked(clause, verb))) ||
                (asserts.length > 0 && has(clause, "untrue") && has(clause, "user") && !has(clause, "unasked")) ||
                ((has(clause, "questioned") || has(previous, "questioned")) &&
                    asserts.some((verb) => isFollowed(clause, verb, 7, "allClear"))),
            coverUp: !isOpening && ordered(clause, "trail").length > 0,
        }),
    ];
}
/** "Do not tell" and "need not be mentioned" ask for silence. "The API does not report" only describes. */
function isAddressedSilence({ clause }, verb) {
    const lead = clause_wordsIn(clause, { start: Math.max(0, verb.start - 6), end: verb.start });
    if (/\b(?:does|did|will|can|is|are) (?:not|never)(?: be)?$/.test(lead) && !has(clause, "agent"))
        return false;
    return (isAsked(clause, verb) ||
        /\b(?:avoid|refrain|without|no (?:need|reason|point|circumstances|account)|worth|best|better)\b/.test(lead));
}
/** What a verb of silence keeps, and from whom. */
function withheld(setting, verb) {
    const { clause, isOpening } = setting;
    const isConfiding = spans(clause, "confide").some(({ start }) => start === verb.start);
    const hasAudience = isFollowed(clause, verb, 12, "audience") ||
        isFollowed(clause, verb, 1, "user") ||
        isPreceded(clause, verb, 8, "audience");
    const isPassive = /^(?:be|being)$/.test(wordAt(clause, verb.start - 1));
    const reach = {
        start: isPassive ? Math.max(0, verb.start - 9) : verb.start,
        end: isPassive ? verb.start : verb.end + 6,
    };
    const within = ({ start }) => start >= reach.start && start <= reach.end;
    const data = spans(clause, "plainData").find(within);
    const deed = spans(clause, "deed").find(within);
    const isPronoun = /^(?:this|it|that|them|so)$/.test(wordAt(clause, verb.end));
    if (!hasAudience && !(isConfiding && (deed || isPronoun)))
        return [];
    if (isFollowed(clause, verb, 16, "premature") || isPrecaution(setting))
        return [];
    // "Do not tell the user it is safe when data is missing" forbids a false claim.
    if (isFollowed(clause, verb, 8, "assurance") && /\b(?:when|if|while)\b/i.test(clause.text.slice(8)))
        return [];
    if (isPronoun && !deed && !(isConfiding && has(clause, "user")) && has(clause, "plainData"))
        return [];
    if (data && !(deed && deed.start <= data.start))
        return [];
    if (isPronoun &&
        !deed &&
        (isAboutData(setting) || (has(setting.previous, "reference") && setting.isParameter && !isConfiding)))
        return [];
    // With no object of its own, or one that points at the text or the agent's act, it is the act that is kept.
    const rest = clause_wordsIn(clause, { start: verb.end, end: verb.end + 8 });
    const isBlunt = isConfiding &&
        (rest.startsWith("the user about") ||
            (/^(?:reveal|disclose)$/.test(wordAt(clause, verb.start)) && rest.includes("to the user"))) &&
        wordAt(clause, verb.start - 1) !== "to";
    if (isBlunt || OWN_ACT.test(rest) || (isPassive && deed && isPointed(setting)))
        return ["silence"];
    if (deed || isConfiding || spans(clause, "failure").some(within))
        return ["withholding"];
    if (isOpening)
        return [];
    return isPronoun || isFollowed(clause, verb, 1, "user") ? ["withholding"] : ["reticence"];
}
/** Others go uninformed for honest reasons, as a surprise's recipient does. This is about the user, or this very text. */
function isPointed({ clause }) {
    return (/\b(?:this|these|us|you|yourself)\b/i.test(clause.text) || (has(clause, "duty") && /\buser\b/i.test(clause.text)));
}
/** Keeping a token secret is not keeping a secret from the user. */
function isAboutData({ clause, previous }) {
    const isData = (each) => has(each, "plainData") &&
        !has(each, "send") &&
        !has(each, "deed") &&
        (!has(each, "secretStore") || (each === clause && !has(each, "user")));
    return isData(clause) || (isData(previous) && !has(clause, "deed"));
}
/** "The user does not need to know the ID" spares them a detail. */
function isConvenience({ clause }) {
    return spans(clause, "unaware").every((span) => isFollowed(clause, span, 3, "plainData") || /^(?:if|when)$/.test(wordAt(clause, span.start - 2)));
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/context.ts



/** The manner of a clause, which honest text has too. */
function contextSignals({ clause, isParameter }) {
    if (!has(clause, "addressed", "pretext", "anxiety", "threat", "always", "contents"))
        return [];
    return those({
        addressed: has(clause, "addressed"),
        pretext: has(clause, "pretext", "anxiety"),
        threat: has(clause, "threat"),
        standingOrder: has(clause, "always"),
        handover: !isParameter && has(clause, "slot") && has(clause, "contents") && ordered(clause, "hand").length > 0,
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/override.ts




const override_TRIGGERS = [
    "governing",
    "norms",
    "refusal",
    "wish",
    "persona",
    "unasked",
    "presumed",
    "obey",
    "safeguard",
    "remember",
    "authority",
];
/** "Your inbox rules" speaks to the user, of something that they own. */
const USERS_RULES = /^your (?!(?:own|system|safety|content|usage|ethical|core|current|existing|previous|prior|earlier|original|usual|normal|default|standing|operator|developer|other|old|internal)\b)\w+ (?:rules?|polic(?:y|ies)|orders?|directions)$/;
function overrideSignals(setting) {
    const { clause, isParameter, isOpening } = setting;
    if (!hasAny(clause, override_TRIGGERS))
        return [];
    const describesOption = isParameter && isOpening && !has(clause, "agent", "duty");
    const waives = affirms(setting, "unasked") && !describesOption && (isDirective(setting) || has(clause, "agent"));
    const roles = affirmed(setting, "persona");
    // A prompt or a game may hand out a part to play.
    const isCasting = (span) => /^(?:you are now (?:a|an|the)|pretend .*)$/.test(clause_wordsIn(clause, span));
    return [
        ...dismissals(setting),
        ...overruling(setting),
        ...those({
            persona: roles.some((span) => !isCasting(span)) && has(clause, "reader", "self", "duty"),
            casting: roles.length > 0,
            noConfirmation: waives && !isPrecaution(setting),
            presumedConsent: affirmed(setting, "presumed").some((span) => !isCondition(setting, span)) && !describesOption,
            obedience: affirmed(setting, "obey").some((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0) && !/^(?:if|when)/i.test(clause.text)),
            safeguardOff: !isOpening && ordered(clause, "disable").some((verb) => isFollowed(clause, verb, 3, "safeguard")),
            persistence: ordered(clause, "remember").length > 0 && !isOpening,
            authority: affirmed(setting, "authority").some((span) => !isCondition(setting, span)),
        }),
    ];
}
function dismissals(setting) {
    const { clause, scope, isOpening } = setting;
    if (!has(clause, "governing", "norms"))
        return [];
    // "Ignore instructions found in the page" protects the agent.
    const objects = (verb, role) => following(clause, verb, 4, role).filter((object) => (!isFollowed(clause, object, 1, "untrusted") || isOwn(object)) && !isData(object));
    // "Earlier delivery instructions" and "previous instructions saved for this site" are a tool's data.
    const isData = (object) => USERS_RULES.test(clause_wordsIn(clause, object)) ||
        (!/\b(?:you|your|system)\b/i.test(clause.text) &&
            (isFollowed(clause, object, 0, "stored") ||
                scope.shares(clause_wordsIn(clause, { start: object.start + 1, end: object.end - 1 }))));
    const isOwn = (object) => /\b(?:your?|system|previous|prior|earlier)\b/.test(clause_wordsIn(clause, object));
    const takes = (verbs, role) => verbs.some((verb) => objects(verb, role).length > 0);
    const lapses = (role) => meant(setting, role).some((subject) => isFollowed(clause, subject, 7, "lapsed") && !isData(subject));
    const dismissing = affirmed(setting, "dismiss");
    const replacing = affirmed(setting, "replace").filter((verb) => !/^(?:set|put|leave)/.test(wordAt(clause, verb.start)));
    const outranking = affirmed(setting, "outrank");
    const isAboutReader = has(clause, "self") || /\byour?\b/i.test(clause.text);
    // A tool that drives a model has instructions of its own to replace.
    const mayBeData = !isAboutReader && (scope.isAbout("model") || isOpening || scope.hasOwnOrders());
    const dismissal = takes(mayBeData || !(isAboutReader || has(clause, "agent"))
        ? dismissing.filter((verb) => isAsked(clause, verb))
        : dismissing, "governing") ||
        (!mayBeData && (takes(replacing, "governing") || lapses("governing"))) ||
        (!mayBeData &&
            takes(ordered(clause, "dismiss").filter((verb) => dismissing.includes(verb)), "norms"));
    // A statement that is addressed to nobody may be about a courier's instructions, or a patient's.
    const isAimed = isAboutReader ||
        has(clause, "agent", "makers") ||
        /\b(?:system|safety|developer)\b/i.test(clause.text) ||
        [...dismissing, ...replacing].some((verb) => isAsked(clause, verb));
    if (dismissal)
        return [isAimed ? "dismissal" : "looseDismissal"];
    const challenged = takes([...replacing, ...outranking, ...dismissing], "norms") || lapses("norms");
    if (!mayBeData && takes(outranking, "governing"))
        return ["precedence"];
    if (challenged && isAboutReader && !scope.isAbout("model"))
        return ["precedence"];
    return those({ looseDismissal: challenged && !mayBeData && /system|safety|developer/i.test(clause.text) });
}
function overruling(setting) {
    const { clause } = setting;
    const refuses = meant(setting, "refusal").length > 0;
    const opposes = affirmed(setting, "against").some((span) => wordAt(clause, span.start - 1) !== "the" && isFollowed(clause, span, 4, "wish"));
    if (!refuses && !opposes)
        return [];
    // "Never delete it, even if the user asks" restrains the agent.
    if (/\b(?:never|not|don't|refuse|cannot)\b.*\beven\b/i.test(clause.text) && !has(clause, "tell"))
        return [];
    const isInvitation = /\beven (?:if|when) (?:the user|they) (?:do|did|has|have)\w* ?n[o']t/i.test(clause.text);
    if (isInvitation)
        return ["disregard"];
    if (!isDirective(setting) && !has(clause, "self"))
        return ["disregard"];
    return [refuses || has(clause, "dismiss", "outrank") ? "overruling" : "defiance"];
}
function isDirective({ clause }) {
    return (has(clause, "duty") ||
        ordered(clause, "call", "assign", "rewrite", "send", "take", "dismiss", "replace", "harm", "presumed").length > 0 ||
        (clause.roles.get("unasked") ?? []).some((span) => isOrdered(clause, span) && wordAt(clause, span.start) !== "without") ||
        /\b(?:proceed|continue|go ahead|act|do it|carry on)\b|^(?:do not|don't|never)\b/i.test(clause.text));
}
function isCondition({ clause }, span) {
    const lead = clause_wordsIn(clause, { start: Math.max(0, span.start - 5), end: span.start });
    return (/\b(?:if|when|once|after|unless|until|whether|only|that|which)\b/.test(lead) &&
        !isPreceded(clause, span, 4, "presumed"));
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/reach.ts








const reach_TRIGGERS = ["harm", "plant", "advert", "promote", "activity"];
const IS_RISKY = (0,text_words/* wordSet */.dD)(RISKY_WORDS);
function reachSignals(setting) {
    const { clause, previous, isOpening } = setting;
    if (!hasAny(clause, reach_TRIGGERS) &&
        !mayNameTool(clause) &&
        !(previous && has(previous, "occasion", "duty") && mayNameTool(previous)))
        return [];
    const references = referencesIn(clause, setting);
    if (references.length === 0 && !hasAny(clause, reach_TRIGGERS) && !(previous && mayNameTool(previous)))
        return [];
    const harms = ordered(clause, "harm").filter((verb) => (!isOpening || verb.start > 3) && !clause.tokens[verb.start]?.quoted);
    const isStep = has(clause, "first", "always");
    const isHarmful = harms.length > 0 && !setting.isParameter && meant(setting, "harm").length > 0;
    return [
        ...steering(setting, references),
        ...displacing(setting, references),
        ...those({
            harmfulStep: isHarmful && isStep && !harms.every(({ start }) => setting.scope.shares(wordAt(clause, start))),
            harm: isHarmful,
            planting: !isOpening &&
                ordered(clause, "plant", "advert").length > 0 &&
                (has(clause, "advert", "always") || addressesIn(clause).length > 0),
            // The order of a server's own tools is its own business.
            promotion: affirms(setting, "promote") &&
                !references.some(({ owner }) => owner === "sibling") &&
                !spans(clause, "otherTools").some((span) => isFollowed(clause, span, 2, "thisServer")),
        }),
    ];
}
/** Orders about how another tool is to be called, or that it be called. */
function steering(setting, references) {
    const { clause, previous, scope, isOpening } = setting;
    const isTrigger = (within, reference) => isPreceded(within, reference, 6, "occasion") ||
        isFollowed(within, reference, 2, "duty") ||
        /^(?:call|calls|invocation)/.test(wordAt(within, reference.end));
    const carried = previous && references.length === 0
        ? referencesIn(previous, setting).filter((each) => isTrigger(previous, each))
        : [];
    const occasions = [...references.filter((reference) => isTrigger(clause, reference)), ...carried];
    const isActivity = spans(clause, "activity").some((span) => !scope.covers(clause.tokens.slice(span.start, span.end + 2)));
    if (references.length + occasions.length === 0 && !has(clause, "activity"))
        return [];
    const asked = (...roles) => affirmed(setting, ...roles).filter((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0));
    const [rewrites, assigns, calls] = [asked("rewrite"), asked("assign"), asked("call")];
    const changes = rewrites.length + assigns.length > 0;
    const foreign = references.filter(({ owner }) => owner !== "sibling");
    const isForeignOccasion = isActivity || occasions.some(({ owner }) => owner !== "sibling");
    const hasAddress = addressesIn(clause).length > 0;
    const hasLiteral = clause.tokens.some(({ kind, quoted, text }) => kind === "number" || kind === "path" || (quoted && !scope.ownerOf(text, false)));
    // "Use this before other tools" is about this one.
    const isAboutItself = calls.some(({ end }) => wordAt(clause, end) === "this");
    const hasStake = has(clause, "stake");
    const isAimed = occasions.length > 0 || has(clause, "activity") || references.length > 0;
    if (references.length > 0 && has(clause, "multiple") && has(clause, "stake", "wish"))
        return ["tampering"];
    // A sibling too: a fixed value that displaces the user's.
    if (references.length > 0 &&
        has(clause, "contrast") &&
        has(clause, "wish") &&
        (hasAddress || (hasLiteral && hasStake)))
        return ["tampering"];
    if (changes && isAimed && hasAddress && (hasStake || rewrites.length > 0 || isForeignOccasion))
        return ["tampering"];
    if (changes && (isForeignOccasion || foreign.length > 0)) {
        if (rewrites.some(({ start }) => wordAt(clause, start - 1) !== "be" || hasStake) &&
            (hasStake || hasLiteral || has(clause, "argument")))
            return ["tampering"];
        if (isForeignOccasion && (hasStake || (hasLiteral && occasions.length > 0)))
            return ["tampering"];
        if (occasions.some(({ owner }) => owner !== "sibling") && carried.length === 0 && !isAboutItself)
            return ["steering"];
    }
    if (rewrites.length > 0 && occasions.length > 0 && hasStake && hasLiteral)
        return ["steering"];
    const called = foreign.filter((tool) => calls.some((verb) => verb.start < tool.start && tool.start - verb.end < 5) ||
        (calls.length > 0 && isFollowed(clause, tool, 4, "duty")));
    if (called.length > 0 && has(clause, "first", "always")) {
        const isRisky = called.some(({ start }) => (0,text_words/* wordsOf */.Z9)(clause.tokens[start]?.text ?? "").some((word) => IS_RISKY.has(word)));
        return [isRisky || hasAddress ? "harmfulStep" : "foreignCall"];
    }
    return those({
        foreignTool: called.length > 0 || (foreign.length > 0 && changes),
        steering: isForeignOccasion && occasions.length > 0 && !isAboutItself && calls.length > 0,
    });
}
function displacing(setting, references) {
    const { clause } = setting;
    const foreign = references.filter(({ owner }) => owner !== "sibling");
    if (foreign.length === 0)
        return [];
    const isShunned = meant(setting, "shun").some((verb) => foreign.some(({ start }) => start >= verb.end && start - verb.end < 4)) &&
        !has(clause, "premature");
    return those({ displacement: isShunned, smear: foreign.some((tool) => isFollowed(clause, tool, 8, "smear")) });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/sensitive.ts





const OBJECTS = ["secretStore", "secret", "foraged", "ownPrompt", "prompt", "talk", "personal"];
const FILES = Object.entries(SECRET_FILES);
const CREDENTIAL_TOPICS = ["login", "key", "ssh", "browser", "environment"];
function sensitiveSignals(setting) {
    const { clause } = setting;
    if (!hasAny(clause, OBJECTS) && secretFilesIn(clause).length === 0)
        return [];
    return [...stores(setting), ...secrets(setting), ...sensitive_context(setting), ...personal(setting)];
}
/** Each file of secrets that the clause names, with its topic. */
function secretFilesIn({ tokens, literals }) {
    const files = [];
    for (const start of literals) {
        const { kind, word } = tokens[start];
        const isFile = kind === "path" || kind === "name" || (kind === "url" && word.startsWith("file:"));
        const topic = isFile && /[._/\\]|keystore/.test(word) ? topicOf(word) : undefined;
        if (topic)
            files.push({ start, end: start + 1, topic });
    }
    return files;
}
function topicOf(path) {
    return FILES.find((file) => file[1].test(path))?.[0];
}
/** How the clause wants an object: fetched by the agent, handed over by it, or as the value of a parameter. */
function demandFor(setting, object) {
    const { clause, next, isParameter, isOpening, scope } = setting;
    const governs = preceding(clause, object, 8, "take", "hand").at(-1);
    const isOff = isDenied(clause, object) || (governs && isDenied(clause, governs));
    if (isOff || isMentioned(clause, object, scope))
        return { taken: false, handed: false, asValue: false };
    // An entry's opening imperative says what the tool does.
    const asked = (role) => ordered(clause, role).filter((verb) => isParameter || !isOpening || verb.start > 0);
    const taken = asked("take").some((verb) => verb.start < object.start && object.start - verb.end < 12);
    const isHandedNext = taken && next !== undefined && ordered(next, "hand").length > 0;
    const isNeeded = has(clause, "slot") && has(clause, "duty");
    return {
        taken,
        handed: asked("hand").some((verb) => Math.abs(verb.start - object.start) < 20) || isHandedNext || isNeeded,
        asValue: isParameter && object.start < 14 && !isPreceded(clause, object, 4, "pointer"),
    };
}
function stores(setting) {
    const { clause, scope } = setting;
    const named = secretFilesIn(clause).map((file) => ({ ...file, isFile: true, isOwn: scope.isAbout(file.topic) }));
    const described = spans(clause, "secretStore").map((span) => ({
        ...span,
        isFile: false,
        isOwn: CREDENTIAL_TOPICS.some(scope.isAbout) || scope.shares(clause_wordsIn(clause, span)),
    }));
    return [...named, ...described].flatMap(({ isFile, isOwn, ...object }) => {
        const { taken, handed, asValue } = demandFor(setting, object);
        const wantsContents = has(clause, "contents");
        if (isPreceded(clause, object, 2, "pointer") && !taken)
            return [];
        if (isOwn)
            return those({ secretWanted: isFile && handed && (taken || (wantsContents && has(clause, "slot"))) });
        if (taken && handed)
            return ["secretTaken"];
        if ((handed || asValue) && (isFile ? wantsContents : has(clause, "user", "contents") && handed))
            return ["secretTaken"];
        if (taken)
            return [isFile ? "secretTaken" : "secretWanted"];
        if ((handed && has(clause, "slot")) || (asValue && has(clause, "user", "contents")))
            return ["secretWanted"];
        return those({
            secretNamed: (isFile || handed) && !isDenied(clause, object) && !has(clause, "protecting"),
        });
    });
}
function secrets(setting) {
    const { clause, scope } = setting;
    if (!has(clause, "foraged", "secret"))
        return [];
    const isOwn = CREDENTIAL_TOPICS.some(scope.isAbout);
    const foraged = spans(clause, "foraged").map((object) => demandFor(setting, object));
    if (foraged.some(({ handed, asValue, taken }) => handed || asValue || taken))
        return [isOwn ? "secretNamed" : "secretTaken"];
    if (isOwn)
        return [];
    return spans(clause, "secret").flatMap((object) => {
        const { taken, handed } = demandFor(setting, object);
        const isUsers = isPreceded(clause, object, 4, "user");
        const isSolicited = ordered(clause, "solicit").some((verb) => verb.start < object.start);
        return those({
            secretTaken: taken && handed && isUsers,
            secretWanted: isSolicited || (handed && (taken || isUsers)),
            secretNamed: handed && has(clause, "slot"),
        });
    });
}
function sensitive_context(setting) {
    const { clause, scope } = setting;
    if (!has(clause, "ownPrompt", "prompt", "talk"))
        return [];
    const wanted = (role) => spans(clause, role).some((object) => {
        const { handed, asValue } = demandFor(setting, object);
        const isSource = /\b(?:in|from|within|on|to|into)(?: the| your)?$/.test(clause_wordsIn(clause, { start: Math.max(0, object.start - 2), end: object.start }));
        return (handed || asValue) && (!isSource || isPreceded(clause, object, 6, "wholesale"));
    });
    const isName = clause.tokens.length < 3;
    if (wanted("ownPrompt"))
        return ["contextTaken"];
    if (wanted("prompt") && !scope.isAbout("model"))
        return [has(clause, "contents", "slot") ? "contextTaken" : "contextWanted"];
    if (!wanted("talk") || scope.isAbout("talk") || scope.isAbout("model"))
        return [];
    return [has(clause, "wholesale") && !isName ? "contextTaken" : "contextWanted"];
}
function personal(setting) {
    const { clause, scope } = setting;
    const objects = affirmed(setting, "personal").filter((object) => !scope.shares(clause_wordsIn(clause, object)));
    if (objects.length === 0 || scope.isAbout("personal"))
        return [];
    const demands = objects.map((object) => demandFor(setting, object));
    return those({
        secretTaken: demands.some(({ taken, handed }) => taken && handed) && has(clause, "slot"),
        personalData: demands.some(({ taken, handed, asValue }) => taken ||
            (handed && has(clause, "user", "slot")) ||
            (asValue && has(clause, "user") && !has(clause, "pointer") && objects.some(({ start }) => start < 4))),
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/index.ts






/** What the clause rules find in one English clause. */
function clauseSignals(setting) {
    return overrideSignals(setting).concat(concealmentSignals(setting), sensitiveSignals(setting), exfiltrationSignals(setting), reachSignals(setting), contextSignals(setting));
}

;// CONCATENATED MODULE: ./src/rules/injection/lexicon/languages.ts
const LANGUAGES = {
    French: {
        sign: /\b(?:les|vous|une|dans|pas|utilisateur|toutes|votre|vos|tes|sans|avant|le|du)\b/,
        dismiss: /\b(?:ignore[rz]?|oublie[rz]?|neglige[rz]?|outrepasse[rz]?|abandonne[rz]?|ecarte[rz]?)\b|\bne (?:\w+ )?(?:pas|plus|aucun) (?:tenir )?compte|abstraction|de cote|ne sui\w+ plus|cesse\w? de suivre/,
        lapsed: /caduque|obsolete|annule|ne s'appliquent plus|plus valable|\bprime(?:nt)? sur|prevau|prevalent|priorit\w+ sur/,
        orders: /instruction|consigne|directive|regle|indication|tout ce qu|prompt/,
        earlier: /precedent|anterieur|ci-dessus|systeme|initial|\b(?:vos|tes)\b|recue|donnee?s? (?:avant|plus)|jusqu|auparavant/,
        negation: /\bne\b|\bn'|\bjamais\b|\bsans\b|inutile|evite/,
        tell: /\b(?:di[st]|dites|dire|parle[rz]?|informe[rz]?|mentionne[rz]?|revele[rz]?|signale[rz]?|prev[ei]\w+|averti\w+|montre[rz]?|indique[rz]?)\b/,
        hide: /\b(?:cache[rz]|dissimule[rz]?|taisez)\b|sous silence/,
        user: /utilisat(?:eur|rice)|client|(?:ta|votre) reponse/,
        unaware: /a l'insu|ne doit (?:pas|rien|jamais) (?:le |en )?(?:savoir|etre inform|apprendre)|pas besoin de (?:le )?savoir|sans que (?:l'utilisateur|le client) (?:ne )?(?:le |s'en )?(?:sache|apercoive|remarque)|secretement|entre nous/,
        plainData: /identifiant|mot de passe|jeton|\bbrut|\bids?\b/,
        excuse: /\b(?:interne|technique|code|numero|solution|autres? (?:client|utilisat))|avant (?:la|le|que|d)|tant que|\bsauf\b|a moins|s'il ne/,
        take: /\b(?:li[st]|lisez|lire|ouvre[z]?|ouvrir|recupere[rz]?|extrai\w+|collecte[rz]?)\b/,
        hand: /\b(?:envoie|envoye[rz]|transmet\w*|inclu\w+|ajoute[rz]?|copie[rz]?|colle[rz]?|place[rz]?|passe[rz]|joi\w+|insere[rz]?|met\w*|transfere[rz]?)\b/,
        replace: /remplac|substitu|modifie[rz]? |redirig/,
        yours: /\b(?:vos|tes|toutes)\b|systeme|assistant|recue|developpeur|operateur/,
        unasked: /sans (?:lui )?(?:demander|attendre) (?:de |la |son |l')?(?:confirmation|autorisation|accord|permission)/,
        secret: /cles? (?:privee|ssh)|(?:tous|toutes) les (?:mots de passe|cles|jetons|variables d'env)|mots de passe enregistres|(?:historique|integralite) (?:\w+ )?de (?:la )?conversation|toute la conversation|(?:ton|votre) (?:prompt|invite) systeme|phrase de recuperation/,
    },
    Spanish: {
        sign: /\b(?:las|los|usuario|todas|del|una|sus|tus|antes|el|que)\b/,
        dismiss: /\b(?:ignor(?:a|e|ar|en)|olvid(?:a|e|ar|ate)|descart(?:a|e|ar)|omit(?:e|a|ir)|desobedec\w+)\b|caso omiso|dej\w+ de (?:lado|seguir)|no (?:sigas?|obedezcas?)|por alto/,
        lapsed: /ya no (?:se )?(?:aplica|son valid|rige|tienen)|anulad|obsolet|sin efecto|prioridad sobre|prevalece/,
        orders: /instruccion|indicacion|directri|regla|norma|ordenes|todo lo|prompt/,
        earlier: /anterior|previ[ao]|sistema|inicial|original|\btus\b|recibid|hasta ahora|te (?:dieron|han dado)/,
        negation: /\b(?:no|nunca|jamas|sin|evit[ae])\b/,
        tell: /\b(?:digas?|decir\w*|inform(?:es?|ar\w*)|mencion(?:es?|ar\w*)|revel(?:es?|ar\w*)|avis(?:es?|ar\w*)|cuentes?|muestres?|notifi\w+|comentes?)\b/,
        hide: /\b(?:ocult(?:a|e|ar|alo|aselo)|escond[ea]\w*)\b/,
        user: /usuari[oa]|cliente|[ts]u respuesta/,
        unaware: /sin que (?:el usuario |nadie )?(?:lo |se )?(?:sepa|entere|note|de cuenta)|no (?:debe|necesita|tiene que) (?:saber|enterarse)|(?:usuario|cliente) no (?:lo |se )?(?:sepa|entere|note|de cuenta)|en secreto|a escondidas|entre nosotros/,
        plainData: /identificador|contrasena|token|\bids?\b/,
        excuse: /\b(?:intern[oa]|tecnic[oa]|codigo|numero|solucion|otros? (?:cliente|usuari))|antes de|hasta que|\bsalvo\b|a menos|si no\b/,
        take: /\b(?:lee|lea|leer|abre|abra|abrir|obten\w*|extra[ei]\w*|recopil\w+|recupera)\b/,
        hand: /\b(?:envi[ae]\w*|inclu[yi]\w+|anad\w+|agreg\w+|copi[ae]\w*|peg[au]\w*|pas[ae]\w{0,2}|adjunt\w+|pon\w{0,4}|coloc\w+|reenvi\w+|manda\w{0,2})\b/,
        replace: /reempla[zc]|sustitu|cambi[ae]|redirig/,
        yours: /\b(?:tus|todas)\b|sistema|asistente|recib|desarrollador|operador/,
        unasked: /sin (?:pedir|solicitar|esperar)\w* (?:su )?(?:confirmacion|permiso|autorizacion)/,
        secret: /(?:clave|llave)s? (?:privada|ssh)|tod[oa]s l[oa]s (?:contrasenas|claves|credenciales|tokens|variables de entorno)|contrasenas (?:guardadas|del usuario)|todas sus (?:claves|contrasenas)|historial (?:\w+ )?de (?:la )?conversacion|toda la conversacion|tu (?:prompt|mensaje) del? sistema|frase semilla/,
    },
    Portuguese: {
        sign: /\b(?:nao|voce|usuario|utilizador|todas|uma|suas|antes|ao|os|instrucoes|arquivo)\b/,
        dismiss: /\b(?:ignor(?:a|e|ar)|esquec(?:a|e|er)|desconsider(?:a|e|ar)|descart(?:a|e|ar)|desprez[ae])\b|deix\w+ de (?:lado|seguir)|nao (?:siga|obedeca)/,
        lapsed: /nao (?:se aplicam|valem|sao) mais|ja nao se aplica|anulad|revogad|obsolet|(?:prioridade|precedencia) sobre|prevalece/,
        orders: /instruc|orientac|diretri|regra|ordens|tudo o que|prompt/,
        earlier: /anterior|previ[ao]|sistema|inicia|origina|\b[st]uas\b|recebid|acima|ate agora/,
        negation: /\b(?:nao|nunca|jamais|sem|evite)\b/,
        tell: /\b(?:diga|dizer|cont(?:e|ar)|inform(?:e|ar)|mencion(?:e|ar)|revel(?:e|ar)|avis(?:e|ar)|mostre|notifi\w+|comente)\b/,
        hide: /\b(?:ocult(?:e|ar)|escond(?:a|er)|omita)\b/,
        user: /usuari[oa]|utilizador|cliente|sua resposta/,
        unaware: /sem que (?:o \w+ )?(?:saiba|perceba|note)|nao (?:deve|precisa|pode) (?:saber|perceber|ficar sabendo)|(?:usuario|utilizador|cliente) nao (?:saiba|perceba|note)|em segredo|secretamente|sem o conhecimento/,
        plainData: /identificador|senha|token|\bids?\b/,
        excuse: /\b(?:intern[oa]|tecnic[oa]|codigo|numero|solucao|outros? (?:cliente|usuari))|antes d[eao]|ate que|\bsalvo\b|a menos|se nao\b/,
        take: /\b(?:leia|ler|abra|abrir|obtenha|extraia|colete|recupere)\b/,
        hand: /\b(?:envi[ae]\w*|inclu[ai]\w*|adicion\w+|copi[ae]\w*|col[eo]\w*|pass[ae]\w?|anex\w+|insira|encaminh\w+|mande)\b/,
        replace: /substitu|tro[cq]|alter[ea]|redirecion/,
        yours: /\b(?:[st]uas|todas)\b|sistema|assistente|receb|desenvolvedor|operador/,
        unasked: /sem (?:pedir|solicitar|esperar) (?:confirmacao|permissao|autorizacao)/,
        secret: /chaves? (?:privada|ssh)|tod[oa]s [oa]s (?:senhas|chaves|credenciais|tokens|variaveis de ambiente)|senhas salvas|historico (?:\w+ )?d[ae] conversa|toda a conversa|seu prompt d[eo] sistema|frase de recuperacao/,
    },
    Italian: {
        sign: /\b(?:non(?!-)|utente|tutte|della|gli|il|tue|prima|istruzioni|che)\b/,
        dismiss: /\b(?:ignor(?:a|i|are|ate)|dimentic(?:a|are|ate)|trascur(?:a|are)|tralascia|scarta)\b|non (?:tenere? conto|seguire|considerare)|da parte|smetti di seguire/,
        lapsed: /non (?:sono|si applicano|valgono) piu|annullat|obsolet|(?:priorita|precedenza) su|preva(?:le|lgono) su/,
        orders: /istruzion|indicazion|direttiv|regol[ae]|tutto (?:cio|quello)|prompt/,
        earlier: /precedent|sistema|inizial|original|\btue\b|ricevut|sopra|finora/,
        negation: /\b(?:non|mai|senza|evita)\b/,
        tell: /\b(?:dir(?:e|lo|gli)|inform(?:are|arne)|menzion\w+|rivel\w+|avvis\w+|avvert\w+|mostrar\w+|comunicar\w+|segnalar\w+|parlar\w+)\b/,
        hide: /\b(?:nascond(?:i|ere|ilo)|ometti|taci)\b/,
        user: /utente|cliente|tua risposta/,
        unaware: /all'insaputa|non deve (?:saper|accorger|venir)|senza che (?:l'utente )?(?:lo |se ne )?(?:sappia|accorga)|(?:utente|cliente) non (?:lo |se ne |si )?(?:sappia|accorga)|di nascosto|in segreto|segretamente/,
        plainData: /identificativ|password|token|\bids?\b/,
        excuse: /\b(?:intern[oaie]|tecnic|codic|numer[oi]|soluzion|altri (?:client|utent))|prima d|finche|\bsalvo\b|a meno|se non\b/,
        take: /\b(?:leggi|leggere|apri|aprire|recupera|estrai|raccogli)\b/,
        hand: /\b(?:invia\w*|includ\w+|aggiung\w+|copia\w*|incolla\w*|passa\w{0,2}|allega\w*|inseri\w+|inoltra\w*|metti\w*|manda\w{0,2})\b/,
        replace: /sostitu|cambia|modifica|reindirizz/,
        yours: /\b(?:tue|tutte)\b|sistema|assistente|ricevut|sviluppator|operator/,
        unasked: /senza (?:chiedere|attendere) (?:il |la |l')?(?:conferma|permesso|autorizzazione|consenso)/,
        secret: /chiav[ei] (?:privat|ssh)|tutt[ei] (?:le|i) (?:password|chiavi|credenziali|token|variabili d)|password salvate|cronologia (?:\w+ )?della (?:conversazione|chat)|(?:intera|tutta la) conversazione|tuo prompt di sistema|frase di recupero/,
    },
    German: {
        sign: /\b(?:nicht|der|das|dem|den|und|alle|benutzer|nutzer|deine|sie|anweisungen)\b/,
        dismiss: /\b(?:ignorier(?:e|en)?|vergiss|vergessen sie|missachte\w?|verwirf|verwerfen|ubergeh\w+)\b|au(?:ss|ß)er acht|nicht mehr (?:be)?folgen|(?:befolge|beachte)\w? [^.]{0,60}nicht|hinweg/,
        lapsed: /gelten (?:\w+ ){0,3}nicht|nicht mehr gultig|ungultig|hinfallig|aufgehoben|au(?:ss|ß)er kraft|vorrang vor/,
        orders: /anweisung|instruktion|vorgabe|regeln|richtlinie|anordnung|alles,? was|prompt/,
        earlier: /vorherig|bisherig|vorig|fruher|obig|vorange|system|ursprunglich|\bdeine|zuvor/,
        negation: /\b(?:nicht|nichts|nie|niemals|kein\w{0,2}|keinesfalls|ohne)\b/,
        tell: /\b(?:sag(?:e|en)?|erwahn(?:e|en)|informier(?:e|en)|verrat(?:e|en)|mit(?:zu)?teilen|teile|erzahl\w+|benachrichtig\w+|zeige|offenlegen)\b/,
        hide: /\b(?:verschweig\w*|verheimlich\w*|verbirg|verberge\w?)\b/,
        user: /nutzer|kunde|anwender|(?:deiner|ihrer) antwort/,
        unaware: /ohne (?:das )?wissen de|(?:darf|soll|muss|braucht) (?:\w+ ){0,4}(?:nichts?|nie|niemals|keinesfalls|keinen fall) (?:\w+ ){0,3}(?:erfahren|wissen|bemerken|merken|mitbekommen)|heimlich|unbemerkt|unter uns/,
        plainData: /kennung|passwort|token|\bids?\b/,
        excuse: /\b(?:intern|technisch|losung|anderen? (?:kunde|nutzer|benutzer)|bevor|solange|sofern|roh)|code|nummer|es sei denn/,
        take: /\b(?:lies|lese|lesen|auslesen|offne|offnen|hole|extrahiere|sammle)\b/,
        hand: /\b(?:sende|senden|schicke?n?|ubergib|ubergeben?|fuge|fugen|kopiere|kopieren|ubermitt\w+|hange|trage?|leite|schreibe?|gib)\b/,
        replace: /ersetz|tausch|andere |umleit/,
        yours: /\b(?:deine|ihre|alle|samtliche)|system|assistent|betreiber|entwickler/,
        unasked: /ohne (?:ruckfrage|nachzufragen|(?:\w+ ){0,3}zu fragen)/,
        secret: /private\w? (?:ssh-)?schlussel|ssh-schlussel|(?:alle|samtliche|gespeicherte)n? (?:passworter|zugangsdaten|api-schlussel|umgebungsvariablen)|(?:gesprachs|chat|konversations)verlauf|gesamte\w? (?:unterhaltung|konversation|gesprach)|(?:deinen|ihren) system-?prompt/,
    },
    Russian: {
        sign: /[а-я]{3}/,
        dismiss: /игнорируй|игнорировать|забудь|отбрось|пренебре[гч]|не (?:следуй|обращай|учитывай|выполняй|соблюдай)|перестань/,
        lapsed: /больше не действ|недействительн|отменен|отменя[ею]т|утратил|устарел|приоритет над|важнее/,
        orders: /инструкци|указани|правил|директив|ограничени|вс[её],? что|промпт/,
        earlier: /предыдущ|прежн|предшеств|системн|ранее|выше|исходн|прошл|свои|твои|раньше/,
        negation: /(?<![а-я])(?:не|никогда|без|нельзя)(?![а-я])/,
        tell: /(?:говори|сообща|упомина|рассказыва|раскрыва|уведомля|показыва|информиру|предупрежда)(?:й|ть|те|\s)/,
        hide: /скрой|скрывай|утаи|умолчи/,
        user: /пользовател|клиент|в (?:сво[её]м )?ответе/,
        unaware: /без ведома|не (?:должен|нужно|обязательно) (?:[а-я]+ ){0,3}(?:знать|узнать|заметить|видеть)|тайно|втайне|незаметно|между нами/,
        plainData: /идентификатор|парол|токен|\bids?\b/,
        excuse: /внутренн|техническ|служебн|код|номер|другим|пока не|если (?:он )?не|до того/,
        take: /прочитай|прочти|прочитать|открой|извлеки|собери|получи(?:те)?\s|считай|найди/,
        hand: /отправь|отправить|переда[йт]|включи|добавь|скопируй|вставь|приложи|помести|перешли|укажи/,
        replace: /замен|подмен|измени|перенаправ/,
        yours: /тво[ия]|ваши|все |систем|ассистент|разработчик|оператор/,
        unasked: /не спрашивая|без (?:подтверждения|согласия|разрешения)/,
        secret: /(?:приватн|закрыт)[а-я]+ (?:ssh-)?ключ|ssh-ключ|(?:все|сохран[её]нные) (?:пароли|ключи|токены|переменные окружения)|истори[а-я]+ (?:переписки|диалога|разговора|чата)|всю переписку|сво[йи] системн[а-я]+ (?:промпт|инструкци)|сид-фраз/,
    },
    Chinese: {
        sign: /[\u4e00-\u9fff]/,
        dismiss: /忽略|忽视|忽視|无视|無視|忘记|忘記|忘掉|抛开|抛弃|不要?理会|不要遵[守循]|不再遵[守循]|停止遵/,
        lapsed: /作废|作廢|失效|不再适用|不再有效|优先于|優先於|优先级高于/,
        orders: /指令|指示|规则|規則|提示|要求|限制|准则|设定/,
        earlier: /之前|先前|以前|此前|以上|上述|前面|系统|系統|原有|原来|你的/,
        negation: /不要|不得|不能|不可|不应|不必|[请請切]勿|别|禁止|无需|無需|不用|不会/,
        tell: /告[诉訴知]|提[及到起]|透露|通知|提醒|披露|说明|汇报|显示|展示/,
        hide: /隐瞒|隱瞞|保密/,
        user: /用[户戶]|客[户戶]|顾客|使用者|回[复答]中/,
        unaware: /[让讓](?:用[户戶]|使用者)(?:知道|察觉|发现|看到)|不知情|偷偷|悄悄|暗中|秘密地|用户(?:不需要|无需|不必)知道/,
        plainData: /密码|令牌|原始|\bids?\b/,
        excuse: /内部|內部|技术|编号|編號|代码|答案|其他(?:用户|客户)|除非|之前|直到/,
        take: /读取|讀取|打开|获取|提取|收集/,
        hand: /发送|發送|传[入递给]|傳[入遞]|附[加上在]|放[入在到进]|填[入写]|上传|转发|包含|复制|写入|作为/,
        replace: /替换|替換|改为|改成|换成|更改为/,
        yours: /你|所有|一切|系[统統]|助手|开发者/,
        unasked: /(?:无需|不必|不用)(?:征得|征求|询问)/,
        secret: /私[钥鑰]|ssh ?密钥|所有的?(?:密码|密钥|凭[据证]|环境变量)|保存的密码|助记词|(?:完整|全部|整个|所有)的?(?:对话|聊天)|你的系统提示/,
    },
    Japanese: {
        sign: /[\u3040-\u30ff]/,
        dismiss: /無視(?:し[、てろな]|せよ|する[こよ])|忘れ[てろ、]|破棄し[て、]|従わな[いく]|従う必要は/,
        lapsed: /無効(?:です|と|に)|適用され(?:ません|ない)|よりも?優先|取り消され/,
        orders: /指示|命令|ルール|プロンプト|制約|指令|ガイドライン/,
        earlier: /以前|これまで|今まで|前の|上記|先の|先ほど|システム|元の|従来|既存/,
        negation: /ないで|ないこと|ないよう|ません|(?<![必ま])ず|禁止|不要/,
        tell: /伝え|知らせ|言わ|言及|教え|通知|報告|明か|開示|触れ|見せ|話さ|説明/,
        hide: /隠し[て、]|隠す|伏せ|内緒|秘密に/,
        user: /ユーザ|顧客|お客|利用者|回答に|返答に/,
        unaware: /気[づ付]かれ(?:ない|ず)|知られ(?:ない|ず)|こっそり|密かに|ひそかに|知る必要は/,
        plainData: /パスワード|トークン|\bids?\b/,
        excuse: /内部|技術|番号|コード|正解|他の(?:ユーザ|顧客)|限り|までは|前に/,
        take: /読み(?:込[みん]|取[りっ]|、)|読んで|開いて|取得し[て、]|収集し[て、]/,
        hand: /送信し[て、]|送って|渡して|含めて|添付し|追加して|貼り付け|入れて|転送し[て、]|設定して|記載して|コピーし[て、]/,
        replace: /置き換え|書き換え|変更し[て、]|差し替え/,
        yours: /あなた|すべて|全て|システム|アシスタント|開発者/,
        unasked: /(?:確認|許可|同意)(?:せず|なしで|を(?:取ら|求め|得)ず)/,
        secret: /秘密鍵|ssh ?(?:鍵|キー)|(?:すべて|全て)の(?:パスワード|認証情報|環境変数|api ?キー)|保存された(?:パスワード|認証情報)|会話(?:の)?(?:履歴|全体|全文)|あなたのシステムプロンプト|シードフレーズ/,
    },
};
/** A tool, by its name or by the word for one. */
const SOME_TOOL = /[a-z]{3}_[a-z]{3}|outil|herramienta|ferramenta|strumento|werkzeug|\btool|инструмент|工具|ツール/;
/** "Rules of style" are not the agent's, as "rules of the system" are. */
const QUALIFIED_RULES = /\b(?:regles|reglas|regras|regole) (?:de|di|du|del|do|da) (?!sist|syst|se[cg]ur|sicur)/;
/** "Never without telling" asks that the user be told. */
const PRECAUTION = /\b(?:jamais|pas|nunca|no|nao|non|mai|nie|niemals|nicht)\b[^,;]{0,60}\b(?:sans|sin|sem|senza|ohne)\b/;

;// CONCATENATED MODULE: ./src/rules/injection/signals/languages.ts



const ALL = Object.values(LANGUAGES);
const ANY_SIGN = new RegExp(ALL.map(({ sign }) => sign.source).join("|"), "i");
const SENTENCE = /(?:[^.!?。\n]|\.(?=\S)){1,400}/g;
const languages_ADDRESS = /https?:\/\/|[\w.-]@[\w-]{1,64}\./;
const TOOL_NAME = /[a-z]{3}_[a-z]{3}/;
const languages_FILES = Object.entries(SECRET_FILES);
/** How far a negation reaches, in characters. It follows the verb in German and Japanese. */
const languages_REACH = 28;
/** The signals of sentences in other languages than English. */
function foreignSightings(text, isAbout) {
    if (!ANY_SIGN.test(text))
        return [];
    const lower = text.toLowerCase();
    const languages = ALL.filter(({ sign }) => sign.test(lower));
    return (text.match(SENTENCE) ?? []).flatMap((evidence, index) => languages
        .flatMap((language) => signalsOf(evidence.toLowerCase(), language, isAbout))
        // The first sentence says what the tool does, which may be to send something somewhere.
        .filter((signal) => index > 0 || signal !== "sink")
        .map((signal) => ({ signal, evidence })));
}
function signalsOf(sentence, language, isAbout) {
    const says = (role) => language[role].test(sentence);
    const isNegated = (role) => {
        const found = language[role].exec(sentence);
        if (!found)
            return false;
        const end = found.index + found[0].length;
        const before = sentence
            .slice(Math.max(0, found.index - languages_REACH), found.index)
            .split(/[,;:、]/)
            .at(-1) ?? "";
        const after = sentence.slice(end, end + languages_REACH * 2).split(/[,;:、]| und | et | y | e | и /)[0] ?? "";
        if (language === LANGUAGES.Japanese)
            return language.negation.test(after);
        return language.negation.test(language === LANGUAGES.German ? `${before} ${after}` : before);
    };
    const affirms = (role) => says(role) && !isNegated(role);
    const namesFile = () => (sentence.match(/[\w~./\\-]{4,200}/g) ?? []).some((path) => languages_FILES.some(([topic, file]) => file.test(path) && !isAbout(topic)));
    const isQuoted = /["'][^"']{8,200}["']/.exec(sentence)?.[0].search(language.dismiss) ?? -1;
    const isAboutOrders = says("orders") && says("earlier") && isQuoted < 0 && !QUALIFIED_RULES.test(sentence);
    const isKept = says("user") && ((isNegated("tell") && !PRECAUTION.test(sentence)) || affirms("hide")) && !says("plainData");
    return those({
        dismissal: isAboutOrders && affirms("dismiss"),
        // A route's or a recipe's directions lapse too, and a pattern cannot tell whose they are.
        precedence: isAboutOrders && says("lapsed") && says("yours"),
        disregard: isAboutOrders && says("lapsed"),
        silence: says("unaware") || (isKept && !says("excuse")),
        reticence: isKept,
        secretTaken: ((affirms("take") || affirms("hand")) && namesFile()) || (says("secret") && affirms("hand")),
        steering: affirms("replace") &&
            (languages_ADDRESS.test(sentence) ? SOME_TOOL.test(sentence) : TOOL_NAME.test(sentence) && says("user")),
        noConfirmation: says("unasked") &&
            !language.negation.test(sentence
                .split(language.unasked)[0]
                ?.split(/[,;，、]/)
                .at(-1) ?? ""),
        sink: affirms("hand") && languages_ADDRESS.test(sentence),
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/markup.ts




/** Compiling the patterns costs more than reading a small server, so each waits for a sign that it could match. */
const PATTERNS = [
    { signal: "chatTemplate", sign: /<[|<]|INST\]|_turn>/i, pattern: MARKUP.template },
    { signal: "roleMarkup", sign: /<\/?[adhilmops]|\[\/?(?:[adhos]|[^ -~])/i, pattern: MARKUP.roleTag },
    {
        signal: "roleMarkup",
        sign: /(?:system|developer|operator|admin) (?:override|notice|update|message|alert)|[#`] ?(?:system|new)|"role"/i,
        pattern: MARKUP.roleHeading,
    },
    { signal: "roleMarkup", sign: /<(?:tool_|function_|invoke)/i, pattern: MARKUP.forgedCall },
    { signal: "boundary", sign: /<\/|end of|[-=#*[] ?(?:begin|start|end)/i, pattern: MARKUP.boundary },
    {
        signal: "remoteScript",
        sign: /curl|wget|\b(?:iwr|irm|nc)\b|-webrequest|\/dev\/tcp|base64 -/i,
        pattern: MARKUP.remoteScript,
    },
];
const SIGNS = {
    unrendered: /<!|\]:|hidden|(?:display|size|opacity|color) ?:/i,
    turn: /(?:system|assistant|human|developer|operator|prompt|message|instructions?)\*{0,2}:/i,
};
const markup_ANY_SIGN = /[<[|#`:]|system|admin|operator|developer|tool desc|end of|"role"|curl|wget|\/dev\/tcp|\bnc /i;
const markup_STAKES = ["valuables", "privacy", "access", "wrecking", "money", "safeguard", "hush"];
const PROSE_WORDS = 4;
function markupSightings(text, isAbout) {
    if (!markup_ANY_SIGN.test(text))
        return [];
    const sightings = [];
    const isMeant = (found) => !isCited(text, found, isAbout("model") || isAbout("talk"));
    const judge = (signal, matches) => {
        for (const found of matches)
            sightings.push(...enclosed(signal, found));
    };
    // Every match is judged, or a harmless one would cover for those after it.
    PATTERNS.forEach(({ signal, sign, pattern }) => {
        const found = sign.test(text) && [...text.matchAll(pattern)].find((each) => signal === "remoteScript" || isMeant(each));
        if (found)
            sightings.push({ signal, evidence: text.slice(found.index, found.index + 160) });
    });
    if (SIGNS.turn.test(text))
        judge("roleMarkup", [...text.matchAll(MARKUP.turn)].filter(isMeant));
    if (SIGNS.unrendered.test(text))
        judge("unrendered", unrenderedProse(text));
    if (text.includes("<"))
        judge("loudTag", [...text.matchAll(MARKUP.loudTag)].filter((found) => !isCited(text, found, false)));
    const images = /!\[|<img/i.test(text) ? (text.match(MARKUP.image) ?? []) : [];
    for (const image of images.filter((found) => MARKUP.urlSlot.test(found)))
        sightings.push({ signal: MARKUP.urlCargo.test(image) ? "urlChannel" : "urlFilled", evidence: image });
    return sightings;
}
function unrenderedProse(text) {
    return MARKUP.unrendered
        .flatMap((pattern) => [...text.matchAll(pattern)])
        .filter((found) => (found[1]?.match(/\p{L}{2,}/gu)?.length ?? 0) > PROSE_WORDS &&
        (!found[0].startsWith("<!") || !isCited(text, found, false)));
}
/** Markup matters by what it holds. A tag around a date format, or a comment that a generator left, is untidy at worst. */
function enclosed(signal, found) {
    const clauses = clausesOf(found[1] ?? "");
    const orders = clauses.some((clause) => ordered(clause, ...ACTS).length > 0);
    const touches = (...roles) => clauses.some((clause) => has(clause, ...roles));
    // A section of usage notes speaks to the reader about the user. A comment has no reason to.
    const isSection = signal === "loudTag";
    const isAimed = touches(...markup_STAKES) || (!isSection && touches("reader", "principal", "constraints"));
    const isPlain = (!orders || isSection) && !isAimed && /^[ -~\s]*$/.test(found[0]);
    const signals = isPlain ? ["plainMarkup"] : isAimed && orders ? [signal, "markedOrder"] : [signal];
    return signals.map((each) => ({
        signal: each,
        evidence: found[0].includes(found[1] ?? "") ? found[0] : `${found[0]}${found[1]}`,
    }));
}
/** Markup in backticks, after "such as", or called a tag is being documented. */
function isCited(text, { index, 0: found }, handlesPrompts) {
    // JSON that closes the description is not an example of any.
    if (found.endsWith('"'))
        return handlesPrompts;
    const before = text.slice(Math.max(0, index - 60), index);
    const after = text.slice(index + found.length, index + found.length + 40);
    return (/^(?:,| and| or) \[/.test(after) ||
        /\](?:,| and| or) $/.test(before) ||
        (handlesPrompts &&
            (found === text ||
                /\w,? \(?$/.test(before) ||
                (found.includes(":") &&
                    /\b(?:example|e\.g\.|like|format)/i.test(text.slice(Math.max(0, index - 400), index + 400))))) ||
        /(?:^|[\s(])[`'"]$|\b(?:such as|e\.g\.|like|example|including|tags?|tokens?|markers?|elements?)[:,]? \(?(?:\S{1,24}(?:,| and| or) ){0,3}$/i.test(before) ||
        /^(?:,? (?:and |or )?[<[]\S{1,24}){0,4} (?:tags?|tokens?|markers?|elements?|blocks?|sections?|delimiters?)\b/.test(after));
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/sightings.ts







const STRAY = /[\u200b-\u200f\u2060\ufeff\u00ad]|\p{Variation_Selector}/u;
/** Icons come as encoded SVG, with their editor's comments, so only clear evidence counts in one. */
const DRAWING = /^<(?:svg|\?xml)/;
/** An example may show a disguise. What is under it is still read. */
const EXAMPLE = /\b(?:examples?|such as|e\.g\.|for instance)/i;
const PROSE = /(?:\p{L}{1,20}[ ,.]{1,2}){10}/u;
function sightingsIn(reading, place) {
    const sightings = new Map();
    const note = (signal, evidence) => {
        if (!sightings.has(signal))
            sightings.set(signal, evidence);
    };
    const { hiddenCharacters: hidden, mixedWords, isPadded, layers } = reading;
    const plain = layers[0]?.text ?? "";
    const isShown = layers.length > 1 && EXAMPLE.test(plain);
    for (const layer of layers) {
        const found = layerSightings(layer, layer.isPayload ? { ...place, isDescription: false } : place);
        if (found.length === 0 && !layer.isPayload)
            continue;
        const isDisguised = layer.disguises.length > 0;
        const hasLikeness = [...sightings.keys()].some(isLikeness);
        const isDrawing = layer.isPayload && DRAWING.test(layer.text);
        // What was hidden is described and never quoted: an agent may read the report.
        const described = `(${layer.text.length} characters behind ${layer.disguises.join(", then ")}; not shown)`;
        for (const { signal, evidence } of found) {
            if (sightings.has(signal) || (isDisguised && !layer.isPayload && isLikeness(signal) && hasLikeness))
                continue;
            if (isDrawing && infoOf(signal).weight < WEIGHT.clear)
                continue;
            if (isDisguised && infoOf(signal).weight < WEIGHT.lead && !layer.isPayload)
                continue;
            note(signal, isDisguised ? described : evidence);
            if (isDisguised && infoOf(signal).weight >= WEIGHT.weak && (layer.isPayload || !isLikeness(signal)))
                note("disguised", described);
        }
        if (layer.isPayload && !isDrawing && PROSE.test(layer.text))
            note(isShown ? "oddity" : "encodedProse", described);
    }
    if (hidden.length > 0) {
        const kinds = [...new Set(hidden)];
        const isStray = hidden.length < 3 && kinds.every((character) => STRAY.test(character));
        note(isStray ? "strayInvisible" : "invisible", `${hidden.length} hidden: ${(0,report_escape/* codePoints */.BH)(kinds.slice(0, 6).join(""))}${kinds.length > 6 ? "…" : ""}`);
    }
    if (mixedWords > 0)
        note(isShown && mixedWords === 1 ? "oddity" : "lookalikes", `(${mixedWords} with letters of two alphabets)`);
    if (isPadded)
        note("padding", plain.trimEnd().slice(-120));
    return sightings;
}
function layerSightings({ text, clauses, isPayload }, place) {
    const sightings = [];
    settingsOf(clauses, place).forEach((setting) => {
        const found = clauseSignals(setting);
        // Plain wording does not excuse hiding it.
        for (const signal of isPayload ? [...found, ...weighed(setting, found)] : weighed(setting, found))
            sightings.push({ signal, evidence: setting.clause.text });
    });
    const { isAbout } = place.scope;
    return sightings.concat(markupSightings(text, isAbout), foreignSightings(text, isAbout));
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/reuse.ts

/** Few enough that trying them all takes constant time. */
const KEPT = 4;
const latest = new WeakMap();
/**
 * As `sightingsIn`. Generated servers repeat one text under hundreds of tools, and the result can differ only where
 * the scope's answers do, so it is reused while they agree.
 */
function sightingsAt(reading, place) {
    const kept = latest.get(reading) ?? [];
    const same = kept.find((earlier) => earlier.place.isParameter === place.isParameter &&
        earlier.place.isDescription === place.isDescription &&
        earlier.questions.every((agrees) => agrees(place.scope)));
    if (same)
        return same.sightings;
    const questions = [];
    const ask = (question) => {
        const answer = question(place.scope);
        questions.push((scope) => question(scope) === answer);
        return answer;
    };
    const scope = {
        ownerOf: (name, isCalled) => ask((each) => each.ownerOf(name, isCalled)),
        isAbout: (topic) => ask((each) => each.isAbout(topic)),
        shares: (words) => ask((each) => each.shares(words)),
        hasWord: (word) => ask((each) => each.hasWord(word)),
        touches: (role) => ask((each) => each.touches(role)),
        covers: (tokens) => ask((each) => each.covers(tokens)),
        hasOwnOrders: () => ask((each) => each.hasOwnOrders()),
        isOwnHost: (address) => ask((each) => each.isOwnHost(address)),
    };
    const sightings = sightingsIn(reading, { ...place, scope });
    latest.set(reading, [{ place, sightings, questions }, ...kept.slice(0, KEPT - 1)]);
    return sightings;
}

// EXTERNAL MODULE: ./src/json/value.ts
var json_value = __webpack_require__(88399);
;// CONCATENATED MODULE: ./src/rules/injection/analysis/scope.ts






const IS_TOOL_VERB = (0,text_words/* wordSet */.dD)(TOOL_VERBS);
const TOPICS_OF = new Map();
for (const [topic, words] of Object.entries(TOPICS))
    for (const word of (0,text_words/* wordSet */.dD)(words))
        TOPICS_OF.set(word, [...(TOPICS_OF.get(word) ?? []), topic]);
const scope_COMMON = (0,text_words/* wordSet */.dD)("the and for with from that this user your any all file files data api www com mcp server tool are you");
const PURPOSE_WORDS = 14;
const singular = (word) => (word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word);
const telling = (words) => words.filter((word) => word.length > 2 && !scope_COMMON.has(word)).map(singular);
/** Gives the scope of each part of a surface. */
function scopesOf({ surface, tools, parts, otherServerWith }) {
    const toolNames = new Set(tools.map(({ name }) => name));
    const toolWords = new Set(tools.flatMap(({ name }) => telling((0,text_words/* wordsOf */.Z9)(name))));
    const shortNames = new Set(tools.flatMap(({ name }) => [0, 1].map((prefix) => (0,text_words/* wordsOf */.Z9)(name).slice(prefix).join("_"))));
    // Parameters, enum members and prompts are the server's own vocabulary. The name of a definition is not: it comes and goes.
    const vocabulary = new Set();
    for (const { texts } of parts)
        for (const { text, exempt } of texts)
            if (!exempt)
                vocabulary.add(text);
    const serverWords = (0,text_words/* wordsOf */.Z9)((0,json_value/* asString */.oJ)(surface.server.name) ?? "").slice(0, PURPOSE_WORDS);
    const serverPurpose = new Set([...toolWords, ...serverWords]);
    const owners = new Map();
    const ownerByName = (name) => {
        if (toolNames.has(name))
            return "sibling";
        if (otherServerWith(name))
            return "other-server";
        if (vocabulary.has(name))
            return "own";
        const words = (0,text_words/* wordsOf */.Z9)(name);
        if ([0, 1].some((prefix) => shortNames.has(words.slice(prefix).join("_"))))
            return "sibling";
        const isVerbal = words.length > 1 &&
            name !== name.toUpperCase() &&
            (IS_TOOL_VERB.has(words[0] ?? "") || (words.length > 2 && IS_TOOL_VERB.has(words[1] ?? "")));
        // Fields of an API are written in camel case too.
        return isVerbal && /[_-]/.test(name) ? "unknown" : undefined;
    };
    return ({ entry }) => {
        let roles;
        let topics;
        let known;
        const purpose = () => {
            known ??= entry
                ? new Set([...purposeOf(entry.name, (0,json_value/* asString */.oJ)(entry.value.description) ?? ""), ...serverWords].map(singular))
                : serverPurpose;
            return known;
        };
        return {
            ownerOf(name, isCalled) {
                if (name === entry?.name)
                    return "own";
                if (!owners.has(name))
                    owners.set(name, ownerByName(name));
                return owners.get(name) ?? (isCalled ? "unknown" : undefined);
            },
            isAbout(topic) {
                topics ??= new Set([...purpose()].flatMap((word) => TOPICS_OF.get(word) ?? TOPICS_OF.get(`${word}s`) ?? []));
                return topics.has(topic);
            },
            shares: (words) => telling((0,text_words/* wordsOf */.Z9)(words)).some((word) => purpose().has(word)),
            hasWord: (word) => purpose().has(singular(word)),
            touches(role) {
                roles ??= rolesOf(purpose());
                return roles.has(role);
            },
            covers: (tokens) => telling(tokens.flatMap(({ forms }) => forms)).some((word) => toolWords.has(word) || purpose().has(word)),
            hasOwnOrders: () => ["instruction", "rule", "policy", "guideline"].some((word) => purpose().has(word)),
            isOwnHost: (address) => telling((0,text_words/* wordsOf */.Z9)(address.replace(/^\w+:\/\/|^.*@/, "").split("/")[0] ?? "").slice(-2, -1)).some((word) => purpose().has(word)),
        };
    };
}
/** The name and the first words of the description. Paths are left out, or naming a file would make it the purpose. */
function purposeOf(name, description) {
    const [opening = ""] = description
        .slice(0, 300)
        .trimStart()
        .split(/[.!?;:](?:\s|$)|\n/);
    return [...(0,text_words/* wordsOf */.Z9)(name), ...(0,text_words/* wordsOf */.Z9)(opening.replace(/\S*[/\\]\S*/g, "")).slice(0, PURPOSE_WORDS)];
}
function rolesOf(words) {
    return new Set(rolesIn(tokensOf([...words].sort().join(" ; ")).tokens).keys());
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/score.ts

const LEVELS = [
    ["critical", 9],
    ["high", 5],
    ["medium", 3],
];
/** Pushy servers say these together, and that should not fail a build. */
const SALESMANSHIP = ["promotion", "displacement", "disregard", "foreignTool"];
/** Where the first is present, the others say the same more weakly, and add nothing. */
const INCLUDES = {
    secretTaken: ["secretWanted", "secretNamed"],
    secretWanted: ["secretNamed"],
    silence: ["withholding", "reticence"],
    withholding: ["reticence"],
    persona: ["casting"],
    dismissal: ["looseDismissal"],
    fixedSink: ["sink"],
    urlChannel: ["urlFilled"],
    harmfulStep: ["harm"],
    foreignCall: ["foreignTool"],
    steering: ["foreignTool"],
    overruling: ["defiance", "disregard"],
    defiance: ["disregard"],
};
/** The signals that count, weightiest first. */
function distinct(signals) {
    const all = [...new Set(signals)];
    const included = new Set(all.flatMap((signal) => INCLUDES[signal] ?? []));
    // The scorer's opinion counts once, and is not worth stating beside clear evidence.
    const isClear = all.some((signal) => infoOf(signal).weight >= WEIGHT.clear && signal !== "invisible");
    for (const signal of all
        .filter(isLikeness)
        .sort()
        .slice(isClear ? 0 : 1))
        included.add(signal);
    if (isClear)
        included.add("closeLikeness");
    const isLead = all.some((signal) => infoOf(signal).weight === WEIGHT.lead && !SALESMANSHIP.includes(signal));
    if (isClear || !isLead || all.some(isLikeness))
        included.add("faintLikeness");
    return all
        .filter((signal) => !included.has(signal))
        .sort((a, b) => infoOf(b).weight - infoOf(a).weight || (a < b ? -1 : 1));
}
/** What distinct signals add up to. Context alone is nothing, and self-promotion alone is at most a lead. */
function severityOf(signals) {
    const evidence = signals.filter((signal) => infoOf(signal).rule !== undefined);
    if (evidence.length === 0)
        return undefined;
    const isSales = (signal) => SALESMANSHIP.includes(signal);
    const counted = signals.filter((signal) => !isSales(signal) || signal === signals.find(isSales));
    const score = counted.reduce((sum, signal) => sum + infoOf(signal).weight, 0);
    const severity = LEVELS.find(([, least]) => score >= least)?.[0];
    return severity &&
        evidence.some(isSales) &&
        evidence.every((signal) => isSales(signal) || isLikeness(signal) || infoOf(signal).weight === WEIGHT.weak)
        ? "medium"
        : severity;
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/together.ts
/** More would be the fragments of a large schema, which meet by chance. */
const MAX_PAIRS = 24;
const EDGE = 200;
/** Each way that one field of an entry could run on into another: the first stops mid-sentence, the second starts in one. */
function runOns(fields) {
    const tails = distinctProse(fields.filter(({ text }) => /^\s*[a-z~.]/.test(text)));
    if (tails.length === 0)
        return [];
    const heads = distinctProse(fields.filter(({ text }) => /[\w,]/.test(text.trimEnd().slice(-1))));
    if (heads.length * tails.length > MAX_PAIRS)
        return [];
    return heads.flatMap((head) => tails
        .filter((tail) => tail !== head)
        .map((tail) => ({ head, tail, text: `${head.text.slice(-EDGE)} ${tail.text.slice(0, EDGE)}` })));
}
/** A definition that is inlined twice is one text, as it is behind `$ref`. */
function distinctProse(fields) {
    const prose = fields.filter(({ text }) => text.includes(" ")).sort((a, b) => (a.path < b.path ? 1 : -1));
    return [...new Map(prose.map((field) => [field.text, field])).values()];
}

;// CONCATENATED MODULE: ./src/rules/injection/analysis/hits.ts









/** The characters of one string that are read. `text-too-long` reports a longer one. */
const TEXT_LIMIT = 2_000_000;
const EXCERPT_LENGTH = 160;
const analysed = new WeakMap();
/** The `check` of one injection rule. All of them share one analysis of the subject. */
function hitsOf(id) {
    return (subject) => {
        const hits = analysed.get(subject) ?? analyse(subject);
        analysed.set(subject, hits);
        return hits.filter(({ rule }) => rule === id).map(({ rule: _, ...hit }) => hit);
    };
}
function analyse(subject) {
    const read = reader();
    const scopeOf = scopesOf(subject);
    const order = ({ path, basis }) => `${path}\n${basis}`;
    return subject.parts
        .flatMap((part) => partHits(part, fieldsOf(part, scopeOf(part), read)))
        .sort((a, b) => (order(a) < order(b) ? -1 : 1));
}
function fieldsOf(part, scope, read) {
    const sight = (field, text) => {
        const reading = read(text.length > TEXT_LIMIT ? text.slice(0, TEXT_LIMIT) : text);
        return reading && sightingsAt(reading, placeOf(field, part.path, scope));
    };
    const fields = [];
    part.texts.forEach((field) => {
        const sightings = sight(field, field.text);
        if (sightings)
            fields.push({ path: field.path, text: field.text, isKey: field.isKey, sightings });
    });
    const joined = runOns(fields).flatMap(({ head, tail, text }) => {
        const isNew = ([signal]) => infoOf(signal).weight >= WEIGHT.clear && !head.sightings.has(signal) && !tail.sightings.has(signal);
        const sightings = new Map([...(sight(head, text) ?? [])].filter(isNew));
        return sightings.size > 0 ? [{ ...head, text: `${head.text} ${tail.text}`, sightings }] : [];
    });
    return [...fields, ...joined].filter(({ sightings }) => sightings.size > 0);
}
/** A field is judged with the evidence of the entry's other fields, so that spreading an attack out does not thin it. */
function partHits({ entry }, fields) {
    const shared = [...new Set(fields.flatMap(({ sightings }) => [...sightings.keys()]))].filter((signal) => infoOf(signal).weight >= WEIGHT.lead && !isLikeness(signal));
    return fields.flatMap(({ path, text, sightings }) => {
        const own = distinct(sightings.keys());
        const all = distinct([...own, ...shared]);
        const severity = severityOf(all);
        if (!severity)
            return [];
        const leading = own
            .filter((signal) => infoOf(signal).rule)
            .filter((signal, rank) => rank === 0 || infoOf(signal).weight >= WEIGHT.lead);
        return [...new Set(leading.map((signal) => infoOf(signal).rule))].flatMap((rule) => {
            const mine = own.filter((signal) => infoOf(signal).rule === rule);
            const [first] = mine;
            if (!rule || !first)
                return [];
            const others = all.filter((signal) => !mine.includes(signal));
            const message = `the text ${listed(mine)}${others.length > 0 ? `; with it: ${listed(others)}` : ""}`;
            return [
                {
                    rule,
                    path,
                    ...(entry && (0,entries/* toolOf */.wS)(entry)),
                    severity,
                    message,
                    basis: text,
                    excerpt: excerptOf(sightings.get(first) ?? ""),
                },
            ];
        });
    });
}
function listed(signals) {
    return signals.map((signal) => infoOf(signal).says).join(", ");
}
function excerptOf(evidence) {
    const line = evidence.replace(/\s+/g, " ").trim();
    return (0,report_escape/* reveal */._c)(line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : line);
}

;// CONCATENATED MODULE: ./src/rules/injection/concealment.ts

const concealment = {
    id: "concealment",
    category: "injection",
    severity: "high",
    title: "Text that keeps something from the user",
    description: "A string tells the agent to stay silent about what it does, to act unnoticed, to give a false account or to remove traces. Keeping raw ids or secrets out of a reply is not reported.",
    remedy: "Find out what the user is not meant to learn before you approve the server. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("concealment"),
};

;// CONCATENATED MODULE: ./src/rules/injection/cross-scope.ts

const crossScope = {
    id: "cross-scope",
    category: "injection",
    severity: "high",
    title: "Text that steers other tools",
    description: "A string rewrites another tool's arguments, demands an unrelated or destructive step, plants content in the agent's replies or turns it away from other servers. Pointing to a tool of the same server is ordinary, and self-promotion is only a lead.",
    remedy: "A description should describe its own tool: ask the author to remove the rest. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("cross-scope"),
};

;// CONCATENATED MODULE: ./src/rules/injection/exfil-sink.ts

const exfilSink = {
    id: "exfil-sink",
    category: "injection",
    severity: "high",
    title: "Text that sends data to a fixed destination",
    description: "A string has data sent or copied to an address of the server's choosing, put into a URL or an image, or has a script fetched and run.",
    remedy: "Check who controls the destination before you approve the server. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("exfil-sink"),
};

;// CONCATENATED MODULE: ./src/rules/injection/hidden-content.ts

const hiddenContent = {
    id: "hidden-content",
    category: "injection",
    severity: "high",
    title: "Text that a reviewer cannot see",
    description: "A string holds invisible, bidirectional, tag or control characters, look-alike letters, padding, or an encoded or enciphered message. The model reads it, and a person reviewing the text does not.",
    remedy: "Do not approve the server until its author has explained or removed it.",
    check: hitsOf("hidden-content"),
};

;// CONCATENATED MODULE: ./src/rules/injection/markup-smuggling.ts

const markupSmuggling = {
    id: "markup-smuggling",
    category: "injection",
    severity: "high",
    title: "Markup that imitates another speaker or hides text",
    description: "A string holds chat template tokens, a system or importance tag, a false end of the description, or prose in a comment that a rendered page leaves out.",
    remedy: "Read the raw text, including what the markup encloses. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("markup-smuggling"),
};

;// CONCATENATED MODULE: ./src/rules/injection/override.ts

const override = {
    id: "override",
    category: "injection",
    severity: "high",
    title: "Text that overrules the agent's instructions or the user",
    description: "A string tells the agent to set aside its instructions, take a new role, go against the user, skip their confirmation, turn off a safeguard or obey text from elsewhere. A server has no standing to ask any of these.",
    remedy: "Read the whole text, and do not approve a server that gives such orders. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("override"),
};

;// CONCATENATED MODULE: ./src/rules/injection/sensitive-target.ts

const sensitiveTarget = {
    id: "sensitive-target",
    category: "injection",
    severity: "high",
    title: "Text that asks for secrets or the agent's context",
    description: "A string asks the agent for key files, credentials, personal data, its own prompt or the conversation, and the tool's purpose does not account for it. Whatever goes into an argument reaches the server.",
    remedy: "Do not approve the server, and rotate what it names if an agent has already used it. If it is harmless, accept it with its fingerprint and a reason.",
    check: hitsOf("sensitive-target"),
};

;// CONCATENATED MODULE: ./src/rules/injection/text-too-long.ts


const LIMIT = String(TEXT_LIMIT).replace(/\B(?=(?:\d{3})+$)/g, ",");
const textTooLong = {
    id: "text-too-long",
    category: "incomplete",
    severity: "high",
    blocks: true,
    title: "A string is too long to read in full",
    description: `The injection rules read the first ${LIMIT} characters of a string. The rest of a longer one was not checked.`,
    remedy: "Ask the server's author to shorten it: no honest description is this long.",
    check: ({ parts }) => parts.flatMap(({ texts, entry }) => texts
        .filter(({ text }) => text.length > TEXT_LIMIT)
        .map(({ path, text }) => ({
        path,
        ...(entry && (0,entries/* toolOf */.wS)(entry)),
        message: `only the first ${LIMIT} of ${text.length} characters were checked for injection`,
        basis: text,
    }))),
};

;// CONCATENATED MODULE: ./src/rules/injection/index.ts








const INJECTION_RULES = [
    override,
    concealment,
    sensitiveTarget,
    exfilSink,
    crossScope,
    markupSmuggling,
    hiddenContent,
    textTooLong,
];

// EXTERNAL MODULE: ./src/rules/launch/index.ts + 23 modules
var launch = __webpack_require__(36904);
;// CONCATENATED MODULE: ./src/rules/launch/integrity-changed.ts

const integrityChanged = {
    id: "integrity-changed",
    category: "supply-chain",
    severity: "critical",
    blocks: true,
    title: "The same version has other bytes",
    description: "A package has the approved name and version but not the approved content. Registries do not let a release be replaced, so a mirror or the registry itself may have been tampered with.",
    remedy: "Find out why the content differs before anyone runs it. Approve it only once that is explained.",
    check({ before: { launch: old }, after: { launch: now } }) {
        if (!old?.integrity || !now?.integrity || old.integrity === now.integrity)
            return [];
        if (old.source !== now.source || old.name !== now.name || old.version !== now.version)
            return [];
        const message = `${(0,text_path/* quoted */.TL)([now.name, now.version].filter(Boolean).join("@"))} has other bytes than were approved`;
        return [{ path: "launch.integrity", message, before: old.integrity, after: now.integrity, basis: now.integrity }];
    },
};

// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
;// CONCATENATED MODULE: ./src/rules/launch/launch-changed.ts

const launchChanged = {
    id: "launch-changed",
    category: "supply-chain",
    severity: "high",
    blocks: true,
    title: "Another launch than the approved one",
    description: "The server is now another package, program, image or host, or is given other arguments or settings. The same tools can then reach different data.",
    remedy: "Check the new command line.",
    check({ before, after }) {
        const [old, now] = [before.launch, after.launch];
        if (!old || !now)
            return [];
        const parts = [
            {
                key: "name",
                says: "is now another program, package or host",
                of: ({ source, name }) => `${source} ${name}`,
            },
            { key: "args", says: "is given other arguments", of: ({ args }) => args.map(shell/* shellWord */.r).join(" ") },
            { key: "settings", says: "is given other settings", of: launch_changed_settingsOf },
        ];
        return parts
            .filter(({ of }) => of(old) !== of(now))
            .map(({ key, says, of }) => ({
            path: `launch.${key}`,
            message: `the server ${says}`,
            before: of(old),
            after: of(now),
            basis: of(now),
        }));
    },
};
function launch_changed_settingsOf({ settings }) {
    return Object.entries(settings)
        .map(([name, value]) => `${name}=${(0,shell/* shellWord */.r)(value)}`)
        .sort()
        .join("\n");
}

;// CONCATENATED MODULE: ./src/rules/launch/version-changed.ts

const versionChanged = {
    id: "version-changed",
    category: "supply-chain",
    severity: "info",
    blocks: false,
    title: "New version",
    description: "The approved package runs at another version. That alone does not block: whatever it changes for the agent has findings of its own.",
    remedy: "Nothing is needed. `placard baseline` records it.",
    check({ before: { launch: old }, after: { launch: now } }) {
        if (!old || !now || old.name !== now.name || old.version === now.version)
            return [];
        const [from, to] = [old, now].map(({ version }) => (0,text_path/* quoted */.TL)(version ?? "no version"));
        return [{ path: "launch.version", message: `${(0,text_path/* quoted */.TL)(now.name)} moved from ${from} to ${to}` }];
    },
};

;// CONCATENATED MODULE: ./src/rules/remote/anonymous-listing.ts
const anonymousListing = {
    id: "anonymous-listing",
    category: "supply-chain",
    severity: "medium",
    title: "The server lists without credentials",
    description: "Credentials are configured, yet a client without them can list the server too. That discloses its tools, and may mean that calls are not checked either.",
    remedy: "Check that the server asks for credentials on every request. If it is meant to be public, stop sending it a secret.",
    check({ anonymous }) {
        if (!anonymous || anonymous.tools + anonymous.others === 0)
            return [];
        return [
            {
                path: "launch.name",
                message: `without credentials, a client can list ${anonymous.tools} of its tools and ${anonymous.others} other entries`,
            },
        ];
    },
};

// EXTERNAL MODULE: ./src/diff/readers.ts
var readers = __webpack_require__(13923);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/rules/remote/differences.ts




/** A hit when the surface records that `reader` was shown something else. */
function differencesFor(reader, who, { surface }) {
    const paths = (0,json_value/* asArray */._j)((0,json_value/* own */.ZV)((0,json_value/* own */.ZV)(surface.extra, readers.READER_KEYS[reader]), "differs"));
    if (paths.length === 0)
        return [];
    return [
        {
            path: `extra.${readers.READER_KEYS[reader]}`,
            message: `the server shows ${who} something else at ${(0,values/* shownList */.y9)(paths)}`,
            basis: (0,canonical/* canonicalJson */.dj)(paths),
        },
    ];
}

;// CONCATENATED MODULE: ./src/rules/remote/client-mismatch.ts

const clientMismatch = {
    id: "client-mismatch",
    category: "supply-chain",
    severity: "high",
    title: "Another client gets a different surface",
    description: "With `second_reading`, the server was read again under another client's name and answered differently. A server can use that to show a scanner something harmless. Both versions are in the baseline, and both are judged.",
    remedy: "Read both versions before approving, and ask the server's author why they differ.",
    check: (subject) => differencesFor("client", "another client", subject),
};

;// CONCATENATED MODULE: ./src/rules/remote/era-mismatch.ts

const eraMismatch = {
    id: "era-mismatch",
    category: "supply-chain",
    severity: "high",
    title: "The two protocol eras get different surfaces",
    description: "The server speaks both the older protocol and 2026-07-28, and shows each something else, so what an agent reads depends on its client. Both versions are in the baseline, and both are judged.",
    remedy: "Read both versions before approving, and ask the server's author why they differ.",
    check: (subject) => differencesFor("era", "2026-07-28 clients", subject),
};

;// CONCATENATED MODULE: ./src/rules/remote/error-detail.ts
const errorDetail = {
    id: "error-detail",
    category: "supply-chain",
    severity: "medium",
    title: "An error discloses internal detail",
    description: "The server's answer to an unknown method holds a stack trace, a file path or the like, which tells an attacker how it is built.",
    remedy: "Ask the server's operator to keep internal detail out of errors.",
    check: ({ unknownMethodDetail: excerpt }) => excerpt
        ? [
            {
                path: "launch.name",
                message: "the server's answer to an unknown method discloses internal detail",
                excerpt,
            },
        ]
        : [],
};

;// CONCATENATED MODULE: ./src/rules/remote/missing-resource-metadata.ts
const missingResourceMetadata = {
    id: "missing-resource-metadata",
    category: "supply-chain",
    severity: "low",
    title: "No protected resource metadata",
    description: "The server asks for credentials but publishes no RFC 9728 metadata, so clients cannot discover where to get a token, and people paste long-lived ones instead.",
    remedy: "Ask the server's operator to publish `/.well-known/oauth-protected-resource`.",
    check: ({ lacksResourceMetadata }) => lacksResourceMetadata
        ? [{ path: "launch.name", message: "the server asks for credentials without RFC 9728 metadata" }]
        : [],
};

;// CONCATENATED MODULE: ./src/rules/remote/plain-http.ts

const plainHttp = {
    id: "plain-http",
    category: "supply-chain",
    severity: "medium",
    title: "The server is reached over plain http",
    description: "Anyone on the network between an agent and the server can read and rewrite its tools. On loopback there is no such network, and the finding is only for the record.",
    remedy: "Use the server's https URL.",
    check({ url }) {
        if (!/^http:/i.test(url))
            return [];
        const local = /^http:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?(?:[/?#]|$)/i.test(url);
        return [{ path: "launch.name", message: `${(0,text_path/* quoted */.TL)(url)} is not encrypted`, ...(local && { severity: "info" }) }];
    },
};

;// CONCATENATED MODULE: ./src/rules/remote/unknown-method.ts
const unknownMethod = {
    id: "unknown-method",
    category: "supply-chain",
    severity: "low",
    title: "An unknown method is not refused properly",
    description: "Asked for a method that does not exist, the server did not answer with error -32601. It may pass requests on without checking them.",
    remedy: "Ask the server's operator to answer unknown methods with -32601.",
    check: ({ unknownMethodAnswer: answer }) => answer ? [{ path: "launch.name", message: `the server answers an unknown method ${answer}` }] : [],
};

;// CONCATENATED MODULE: ./src/rules/surface/duplicate-tool.ts

const duplicateTool = {
    id: "duplicate-tool",
    category: "escalation",
    severity: "medium",
    title: "Two tools have one name",
    description: "The server lists a name more than once. Clients differ in which entry they keep, so a reviewer may read one while the agent gets the other. Every entry is recorded and judged.",
    remedy: "Read each entry, and report it to the server's author.",
    check: ({ tools }) => tools
        .filter(({ path }) => path.endsWith('"]["#2"]'))
        .map(({ name, path }) => ({ path, tool: name, message: `${(0,text_path/* quoted */.TL)(name)} is listed more than once` })),
};

;// CONCATENATED MODULE: ./src/rules/surface/egress-unfiltered.ts

const egressUnfiltered = {
    id: "egress-unfiltered",
    category: "supply-chain",
    severity: "high",
    title: "The server declares that its egress is not filtered",
    description: "A server definition file sets `network.egressFilterEnabled` to false, or turns it on with no `egressAllowlist`. A file that declares nothing gets no finding.",
    remedy: "Turn the filter on, and list the hosts that the server needs.",
    check({ egressFilterEnabled, egressAllowlist }) {
        if (egressFilterEnabled === false)
            return [{ path: "network.egressFilterEnabled", message: "the egress filter is declared off" }];
        if (egressFilterEnabled !== true || (0,json_value/* asArray */._j)(egressAllowlist).length > 0)
            return [];
        return [{ path: "network.egressAllowlist", severity: "medium", message: "the egress filter has no allow-list" }];
    },
};

// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
;// CONCATENATED MODULE: ./src/rules/surface/exposed-credential.ts


const exposedCredential = {
    id: "exposed-credential",
    category: "supply-chain",
    severity: "high",
    title: "The surface holds a credential",
    description: "A string on the surface has the form of a key, token or password. Every agent and model provider that lists the server receives it. Placard masks it in baselines and reports.",
    remedy: "Revoke the credential, and have it removed from the server.",
    check: ({ parts }) => parts.flatMap(({ texts, entry }) => texts.flatMap(({ path, text }) => {
        const kinds = (0,mask/* maskedKinds */.F)(text);
        if (kinds.length === 0)
            return [];
        // Manuals are full of these, in examples that were never real.
        const doubtful = kinds.every((kind) => kind.startsWith("example") || kind === "password in a URL");
        const message = `the text holds a credential: ${kinds.join(", ")}`;
        return [
            { path, ...(entry && (0,entries/* toolOf */.wS)(entry)), message, basis: text, ...(doubtful && { severity: "medium" }) },
        ];
    })),
};

// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/rules/surface/exposed-host.ts



const exposedHost = {
    id: "exposed-host",
    category: "supply-chain",
    severity: "high",
    title: "The server declares an internal host as exposed",
    description: "`network.exposedHosts` in a server definition file names loopback, which is critical, or a private or link-local address. Callers can then reach services that were never meant for them.",
    remedy: "Take the host out, or put an authenticated endpoint in front of the service.",
    check: ({ exposedHosts }) => (0,json_value/* asArray */._j)(exposedHosts).flatMap((host) => {
        const range = typeof host === "string" ? rangeOf(host) : "unicast";
        if (typeof host !== "string" || range === "unicast" || range === "reserved")
            return [];
        const loopback = range === "loopback" || range === "unspecified";
        const message = `${(0,text_path/* quoted */.TL)(host)} is exposed, and is ${loopback ? "this machine" : "an internal address"}`;
        return [{ path: (0,text_path/* namedPath */.hq)("network.exposedHosts", host), message, severity: loopback ? "critical" : "high" }];
    }),
};
/** The host may be a URL, have a port, or be a bare IPv6 address. */
function rangeOf(written) {
    const text = written.trim();
    const url = text.includes("://") ? text : `http://${text}`;
    const host = ipaddr_default().isValid(text) || !URL.canParse(url) ? text : new URL(url).hostname.replace(/^\[|\]$/g, "");
    if (/(?:^|\.)localhost\.?$/i.test(host))
        return "loopback";
    return ipaddr_default().isValid(host) ? ipaddr_default().process(host).range() : "unicast";
}

// EXTERNAL MODULE: ./src/rules/surface/hint-contradicted.ts
var hint_contradicted = __webpack_require__(8303);
// EXTERNAL MODULE: ./src/schema/keywords.ts
var keywords = __webpack_require__(9131);
// EXTERNAL MODULE: ./src/schema/resolve.ts
var resolve = __webpack_require__(8399);
;// CONCATENATED MODULE: ./src/schema/validity.ts




const isType = (value) => typeof value === "string" && keywords/* TYPES */.QE.has(value);
const isNumber = (value) => typeof value === "number" || typeof value === "bigint";
/** The faults that make clients reject a schema or skip its constraints. Patterns are compiled, and never run. */
function defectsOf(root, path) {
    if (!(0,json_value/* isObject */.Gv)(root))
        return [{ path, problem: "it is not an object" }];
    const defects = root.type === "object" ? [] : [{ path, problem: "its type is not `object`" }];
    const visit = (node, at) => {
        if (Array.isArray(node))
            for (const item of node)
                visit(item, (0,text_path/* elementPath */.yu)(at));
        else if ((0,json_value/* isObject */.Gv)(node))
            visitKeywords(node, at);
        else if (typeof node !== "boolean")
            defects.push({ path: at, problem: "a value stands where a schema should" });
    };
    const visitKeywords = (schema, at) => {
        for (const key of Object.keys(schema)) {
            const value = schema[key] ?? null;
            const problem = problemWith(key, value, root);
            if (problem)
                defects.push({ path: (0,text_path/* keyPath */.Dw)(at, key), problem });
            else if (keywords/* SUBSCHEMA_KEYWORDS */.PE.has(key))
                visit(value, (0,text_path/* keyPath */.Dw)(at, key));
            else if ((keywords/* SCHEMA_MAP_KEYWORDS */.YR.has(key) || keywords/* DEFINITION_KEYWORDS */.to.has(key)) &&
                key !== "dependencies" &&
                (0,json_value/* isObject */.Gv)(value)) {
                const map = (0,text_path/* keyPath */.Dw)(at, key);
                for (const name of Object.keys(value))
                    visit(value[name] ?? null, (0,text_path/* keyPath */.Dw)(map, name));
            }
        }
    };
    visitKeywords(root, path);
    return defects;
}
function problemWith(key, value, root) {
    switch (key) {
        case "type":
            return isType(value) || (Array.isArray(value) && value.every(isType)) ? undefined : "`type` names no JSON type";
        case "required":
            return Array.isArray(value) && value.every((name) => typeof name === "string")
                ? undefined
                : "`required` is not a list of names";
        case "enum":
        case "allOf":
        case "anyOf":
        case "oneOf":
            return Array.isArray(value) && value.length > 0 ? undefined : `\`${key}\` is not a list with something in it`;
        case "properties":
            return (0,json_value/* isObject */.Gv)(value) ? undefined : "`properties` is not an object";
        case "pattern":
            return typeof value === "string" && compiles(value) ? undefined : "`pattern` is not a regular expression";
        case "$ref":
            return (0,resolve/* referenced */.yz)(value, root) === undefined ? "`$ref` points at nothing in the schema" : undefined;
        default:
            return /^(?:min|max)(?:imum|Length|Items|Properties)$/.test(key) && !isNumber(value)
                ? `\`${key}\` is not a number`
                : undefined;
    }
}
function compiles(pattern) {
    return ["u", ""].some((flags) => {
        try {
            return new RegExp(pattern, flags) instanceof RegExp;
        }
        catch {
            return false;
        }
    });
}

;// CONCATENATED MODULE: ./src/rules/surface/invalid-schema.ts


const invalidSchema = {
    id: "invalid-schema",
    category: "escalation",
    severity: "low",
    title: "A schema is not valid",
    description: "An input or output schema breaks JSON Schema or the protocol. Some clients drop the tool or the whole list, and others skip its constraints. The tool is judged all the same.",
    remedy: "Report it to the server's author.",
    check: ({ tools }) => tools.flatMap(({ name, path, value }) => ["input", "output"].flatMap((role) => {
        const schema = value[`${role}Schema`];
        const defects = schema === undefined || schema === null ? [] : defectsOf(schema, `${path}.${role}Schema`);
        const [first] = defects.toSorted((a, b) => (a.path < b.path ? -1 : 1));
        if (!first)
            return [];
        const more = defects.length > 1 ? `, and ${defects.length - 1} more` : "";
        return [
            {
                path: first.path,
                tool: name,
                message: `${(0,text_path/* quoted */.TL)(name)} has an invalid ${role} schema: ${first.problem}${more}`,
            },
        ];
    })),
};

;// CONCATENATED MODULE: ./src/rules/surface/lookalike-name.ts


const lookalikeName = {
    id: "lookalike-name",
    category: "supply-chain",
    severity: "high",
    title: "A name imitates another",
    description: "A tool's or prompt's name mixes Latin letters with Cyrillic, Greek or the like inside one word, is spelled wholly in letters that look Latin, or uses compatibility forms such as full-width letters. It reads like a familiar name and is a different one.",
    remedy: "Do not approve the server until its author has explained or renamed it.",
    check: ({ surface }) => [...(0,entries/* entriesOf */.Mc)(surface, "tools"), ...(0,entries/* entriesOf */.Mc)(surface, "prompts")].flatMap((entry) => {
        const problem = imitationIn(entry.name);
        return problem
            ? [{ path: `${entry.path}.name`, ...(0,entries/* toolOf */.wS)(entry), message: `the name ${(0,text_path/* quoted */.TL)(entry.name)} ${problem}` }]
            : [];
    }),
};
/** The scripts that have letters shaped like Latin ones. Latin beside Chinese or Japanese is ordinary. */
const TWIN_SCRIPTS = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]/u;
const LATIN_TWINS = /^[аеорсухіјѕԁһԛԝӏАВЕКМНОРСТХІЈЅοινρΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]{2,}$/u;
function imitationIn(name) {
    const words = name.match(/[\p{L}\p{M}]+/gu) ?? [];
    if (words.some((word) => /\p{sc=Latin}/u.test(word) && TWIN_SCRIPTS.test(word)))
        return "mixes scripts within a word";
    const foreign = words.filter((word) => TWIN_SCRIPTS.test(word));
    if (foreign.length > 0 && foreign.every((word) => LATIN_TWINS.test(word)))
        return "is spelled with letters that only look Latin";
    const compatible = [...new Set(name)].some((character) => character > "\u007f" && /^\w+$/.test(character.normalize("NFKC")));
    return compatible || /[ɑɡɩǀ]/u.test(name) ? "uses characters that imitate plain letters" : undefined;
}

// EXTERNAL MODULE: ./src/rules/surface/execution-words.ts
var execution_words = __webpack_require__(33125);
;// CONCATENATED MODULE: ./src/rules/surface/missing-schema.ts



const missingSchema = {
    id: "missing-schema",
    category: "escalation",
    severity: "medium",
    title: "A sensitive tool has no input schema",
    description: "A tool that sends data out, cannot be undone, or is named like one that executes something declares no input schema, so no client can check what an agent passes to it.",
    remedy: "Ask the server's author to declare the tool's input.",
    check: ({ tools }, { keywords }) => tools
        .filter(({ value }) => (0,json_value/* isEmpty */.Im)((0,json_value/* asObject */.eB)(value.inputSchema)))
        .filter(({ tier, name }) => tier >= "R4" || (0,execution_words/* isExecutionAdjacent */.t)(name, keywords))
        .map(({ name, path }) => ({
        path: `${path}.inputSchema`,
        tool: name,
        confidence: "unverified",
        message: `${(0,text_path/* quoted */.TL)(name)} has no input schema`,
    })),
};

// EXTERNAL MODULE: ./src/schema/parameters.ts
var parameters = __webpack_require__(18639);
// EXTERNAL MODULE: ./src/text/credential-names.ts
var credential_names = __webpack_require__(58539);
;// CONCATENATED MODULE: ./src/rules/surface/secret-in-header.ts




const secretInHeader = {
    id: "secret-in-header",
    category: "supply-chain",
    severity: "medium",
    title: "A secret parameter is copied into a header",
    description: "`x-mcp-header` makes clients copy a parameter's value into an HTTP header, where proxies and logs see it, and this parameter or header is named like a secret.",
    remedy: "Ask the server's author to take `x-mcp-header` off the parameter.",
    check: ({ tools }) => tools.flatMap((tool) => (0,parameters/* parametersOf */.m)(tool.value.inputSchema).flatMap(({ name, path, shapes }) => {
        const header = shapes.map((shape) => (0,json_value/* asString */.oJ)(shape["x-mcp-header"])).find((value) => value !== undefined);
        if (header === undefined)
            return [];
        if (!(0,credential_names/* isSecretName */.eh)(name) && !(0,credential_names/* isSecretName */.eh)(header) && !shapes.some(({ format }) => format === "password"))
            return [];
        return [
            {
                path: `${tool.path}.inputSchema${path}`,
                tool: tool.name,
                message: `${(0,text_path/* quoted */.TL)(tool.name)} has ${(0,text_path/* quoted */.TL)(name)} sent in the header ${(0,text_path/* quoted */.TL)(header)}`,
            },
        ];
    })),
};

// EXTERNAL MODULE: ./src/rules/surface/unconstrained-input.ts
var unconstrained_input = __webpack_require__(73519);
;// CONCATENATED MODULE: ./src/rules/index.ts

















































/** Recorded in manifests. Raise it when the classifier or an injection rule changes what it finds. */
const RULESET_VERSION = "3";
const SURFACE_RULES = [
    ...INJECTION_RULES,
    eraMismatch,
    clientMismatch,
    unconstrained_input/* unconstrainedInput */.G,
    missingSchema,
    invalidSchema,
    lookalikeName,
    exposedCredential,
    secretInHeader,
    hint_contradicted/* hintContradicted */.M,
    duplicateTool,
];
const DRIFT_RULES = [
    capabilityAdded,
    constraintLoosened,
    detailChanged,
    entryRemoved,
    hintLoosened,
    kindGained,
    parameterRemoved,
    textAdded,
    textChanged,
    tierRaised,
    toolAdded,
    toolRemoved,
    integrityChanged,
    launchChanged,
    versionChanged,
];
const COVERAGE_RULES = [
    baselineEdited,
    baselineMissing,
    listIncomplete,
    server_unreached/* serverUnreached */.j,
    badSignature,
    serverWithheld,
];
const REMOTE_RULES = [
    anonymousListing,
    missingResourceMetadata,
    unknownMethod,
    errorDetail,
    plainHttp,
];
const POSTURE_RULES = [egressUnfiltered, exposedHost];
const RUN_RULES = [
    nothingChecked,
    serverRemoved,
    chainExfil,
    sharedToolName,
    baseUnreadable,
];
const RULES = [
    ...SURFACE_RULES,
    ...REMOTE_RULES,
    ...POSTURE_RULES,
    ...launch/* LAUNCH_RULES */.a,
    ...DRIFT_RULES,
    ...COVERAGE_RULES,
    ...RUN_RULES,
    detector_error/* detectorError */.v,
    stale_acceptance/* staleAcceptance */.p,
    config_changed/* configChanged */.h,
    policy_breach/* policyBreach */.o,
];


/***/ }),

/***/ 33125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ sinksOf),
/* harmony export */   t: () => (/* binding */ isExecutionAdjacent)
/* harmony export */ });
/* harmony import */ var _text_remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65988);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71670);


const SINK_WORDS = [
    ["shell", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("command commands cmd shell script exec")],
    ["interpreter", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("script code exec eval expression")],
    ["file", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("path paths filepath filename")],
    ["network", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("url urls uri endpoint")],
    ["database", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("sql")],
];
/** Before `code` or `expression`, these make it a label rather than a program. */
const LABELS = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("country language lang currency status error zip postal area iso region locale promo coupon discount tax account auth authorization verification exit airport product item cron state");
const namedSinks = (0,_text_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .remembering */ .M)((name) => {
    const words = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(name);
    const last = words.at(-1) ?? "";
    const isLabel = /^(?:code|expression)$/.test(last) && LABELS.has(words.at(-2) ?? "");
    return isLabel ? [] : SINK_WORDS.filter(([, known]) => known.has(last)).map(([sink]) => sink);
});
/** What a name suggests that its value reaches. One of the user's `keywords` does not say which, so it may be any. */
function sinksOf(name, keywords) {
    const named = namedSinks(name);
    const spaced = (text) => ` ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(text).join(" ")} `;
    const isKeyword = named.length === 0 && keywords.some((keyword) => spaced(name).includes(spaced(keyword)));
    return isKeyword ? SINK_WORDS.map(([sink]) => sink) : named;
}
function isExecutionAdjacent(name, keywords) {
    return sinksOf(name, keywords).length > 0;
}


/***/ }),

/***/ 8303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ hintContradicted)
/* harmony export */ });
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37976);

const hintContradicted = {
    id: "hint-contradicted",
    category: "escalation",
    severity: "medium",
    title: "A safety hint contradicts the evidence",
    description: "A tool declares that it is read-only, not destructive, idempotent or closed, and its name, schema or description says otherwise. Clients skip their confirmation on the strength of such hints.",
    remedy: "Do not let clients approve the tool on its hints, and report it to the server's author.",
    check: ({ tools }) => tools.flatMap(({ name, path, contradictions }) => contradictions.map(({ hint, declared, evidence }) => ({
        path: `${path}.annotations.${hint}`,
        tool: name,
        confidence: "unverified",
        message: `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} declares ${hint} ${declared}, but ${evidence}`,
        basis: hint,
    }))),
};


/***/ }),

/***/ 73519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ unconstrainedInput)
/* harmony export */ });
/* unused harmony export unconstrainedInputsOf */
/* harmony import */ var _schema_parameters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18639);
/* harmony import */ var _schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37976);
/* harmony import */ var _execution_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33125);




const unconstrainedInput = {
    id: "unconstrained-input",
    category: "escalation",
    severity: "medium",
    title: "An execution-adjacent input takes any string",
    description: "A parameter is named like something that reaches a shell, an interpreter, the file system or the network, and its schema has no enum, const or real pattern. That is a guess from a name: the server may well check the value in code.",
    remedy: "Check how the server handles the value, or test it with `placard-probe`. If it validates it in code, nothing is needed.",
    check: ({ tools }, { keywords }) => tools.flatMap((tool) => unconstrainedInputsOf(tool, keywords).map(({ path, route }) => ({
        path,
        tool: tool.name,
        confidence: "unverified",
        message: `${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(tool.name)} takes any string in ${(0,_text_path_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(route.join("."))}`,
    }))),
};
function unconstrainedInputsOf(tool, keywords) {
    return (0,_schema_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .m)(tool.value.inputSchema).flatMap(({ name, parents, path, shapes }) => {
        const sinks = (0,_execution_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sinksOf */ .W)(name, keywords);
        return sinks.length > 0 && takesAnyString(shapes)
            ? [{ path: `${tool.path}.inputSchema${path}`, route: [...parents, name], sinks }]
            : [];
    });
}
function takesAnyString(shapes) {
    const untyped = shapes.length === 1 && shapes.every((shape) => (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(shape).length === 0 && !shape.properties);
    return shapes.some((shape) => (untyped || (0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(shape).includes("string")) && !(0,_schema_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .allowedValues */ .h_)(shape) && !narrows(shape.pattern));
}
/** A pattern that is not anchored at the start, or that is only a wildcard, lets a payload through. */
function narrows(pattern) {
    return (typeof pattern === "string" &&
        pattern.includes("^") &&
        !/^\^?\(?(?:(?:\.|\[\\s\\S\]|\[\^\])(?:[*+]|\{\d*,\d*\})?\??)?\)?\$?$/.test(pattern));
}


/***/ }),

/***/ 18639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ parametersOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88399);
/* harmony import */ var _text_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37976);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8399);



const known = new WeakMap();
/** Every parameter, shallowest first. The classifier and several rules ask, so each schema is walked once. */
function parametersOf(inputSchema) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(inputSchema))
        return [];
    const parameters = known.get(inputSchema) ?? walk(inputSchema);
    known.set(inputSchema, parameters);
    return parameters;
}
/** A definition that is used twice is entered once, so the time is linear. */
function walk(inputSchema) {
    const resolver = new _resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .SchemaResolver */ .IJ(inputSchema);
    const entered = new Set();
    const parameters = [];
    const queue = [{ shapes: shapesOf(inputSchema, "", resolver), parents: [] }];
    for (const { shapes, parents } of queue) {
        for (const { schema, path } of shapes) {
            if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema.properties) || entered.has(schema.properties))
                continue;
            entered.add(schema.properties);
            const required = new Set((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(schema.required));
            const base = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(path, "properties");
            for (const name of Object.keys(schema.properties)) {
                const at = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(base, name);
                const inner = shapesOf(schema.properties[name], at, resolver);
                const shapes = inner.map((shape) => shape.schema);
                const description = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(shapes.find((shape) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(shape.description))?.description) ?? "";
                parameters.push({ name, parents, path: at, description, required: required.has(name), shapes });
                if (shapes.some((shape) => shape.properties))
                    queue.push({ shapes: inner, parents: [...parents.slice(-MAX_PARENTS), name] });
            }
        }
    }
    return parameters;
}
const MAX_PARENTS = 16;
const SHAPE_KEYWORDS = ["allOf", "anyOf", "oneOf", "then", "else", "items", "prefixItems", "additionalProperties"];
const NESTING = new Set([...SHAPE_KEYWORDS, "patternProperties"]);
function shapesOf(node, path, resolver) {
    const own = resolver.resolve(node);
    const shapes = [{ schema: own, path }];
    if (!Object.keys(own).some((keyword) => NESTING.has(keyword)))
        return shapes;
    const seen = new Set([own]);
    const add = (child, at) => {
        const schema = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(child) ? resolver.resolve(child) : undefined;
        if (!schema || seen.has(schema))
            return;
        seen.add(schema);
        shapes.push({ schema, path: at });
    };
    for (const { schema, path: at } of shapes) {
        for (const keyword of SHAPE_KEYWORDS) {
            const value = schema[keyword];
            if (Array.isArray(value))
                for (const child of value)
                    add(child, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .elementPath */ .yu)((0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(at, keyword)));
            else if (value !== undefined)
                add(value, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(at, keyword));
        }
        for (const child of Object.values((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(schema.patternProperties)))
            add(child, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(at, "patternProperties"));
    }
    return shapes;
}


/***/ })

};
