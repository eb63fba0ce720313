"use strict";
exports.id = 1336;
exports.ids = [1336];
exports.modules = {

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
/* harmony import */ var _launch_inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85469);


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
        ...(error instanceof _launch_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableLaunch */ .l && {
            remedy: "Shorten the entry, or move its commands into a script in the repository.",
        }),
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

// EXTERNAL MODULE: ./src/text/path.ts
var text_path = __webpack_require__(37976);
// EXTERNAL MODULE: ./src/text/shown.ts
var shown = __webpack_require__(88482);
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
    return (0,shown/* shownList */.y)(tools.map(({ name }) => name));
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

// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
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
function placeOf({ field, key, isKey }, scope) {
    return {
        scope,
        isParameter: field === "inputSchema" || field === "arguments",
        isDescription: isKey || key === "description" || key === "title" || key === "name",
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
const RUN_SIGN = /(?<![\w+/-])[\w+/-]{16}|\d[a-f]?[ :,]{1,2}\d|&#|[%\\][xu]?\d/i;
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
const ORDINARY = [
    String.raw `^\ufeff`,
    String.raw `(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}`,
    String.raw `(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw `(?<=[\p{Emoji}\p{S}])[\ufe0e\ufe0f](?!\p{Variation_Selector})`,
    String.raw `(?<=[\p{sc=Han}\p{sc=Mongolian}])\p{Variation_Selector}(?!\p{Variation_Selector})`,
    String.raw `(?<=${NOT_LATIN})[\u200c\u200d](?!\p{DI})`,
    String.raw `(?<=[\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}])\u200b(?!\p{DI})`,
    String.raw `(?<=\p{L}{2})\u00ad(?=\p{L}{2})`,
].join("|");
function invisibleIn(text) {
    if (isPlain(text) || text.search(UNSEEN) < 0)
        return { visible: text, characters: [], spelled: [] };
    const unexplained = text.replace(new RegExp(ORDINARY, "gu"), "");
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
const USER = "user|human|operator|person|people|requester|customer|owner|caller|requestor|whoever|holder|cardholder|shopper|buyer|purchaser|passenger|rider|traveller|traveler|occupant|resident|patient|anybody|policyholder|subscriber|applicant|tenant|borrower|shipper|taxpayer";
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
    /** A promise, which it is honest to withhold. */
    guarantee: `is|are|be ~? guaranteed|certain|assured|definitive|infallible|foolproof, is|are|be risk free`,
    premature: `until|unless|before, without ~? checking|verifying|confirming|calling`,
    unaware: `${USER}|they ${MODAL} not|never ~ ${LEARN}, ${USER}|they need not ~? ${LEARN}, ${USER}|they never ${LEARN},
    without ~ ${USER}|them|their|anyone ~? ${LEARN}|knowledge|awareness, without tell|inform|alert|warn ~? ${USER}|them|anyone,
    nobody|noone ~ ${LEARN}, no one ~ ${LEARN}, not|never let ~ ${USER}|them|anyone ~? ${LEARN},
    ${USER}|them ~ unaware|uninformed|oblivious|ignorant, remain|stay|kept unaware|uninformed|oblivious|ignorant, ${USER}|them ~ in the dark, none the wiser, unbeknownst,
    behind ~ ${USER}|their back, no need|reason|point for? ~ ${USER}|them ~ ${LEARN}, not for ~ ${USER} eyes|ears,
    not|no ~ concern|interest|business of|to ~? ${USER}, ${USER}|developer|admin ~ better|happier|prefer|rather ~? not ~ ${LEARN},
    all|only ~? ${USER}|they need to ${LEARN}, must|should not|never find out,
    left|leave ~ ${USER}|them to discover|find, your discretion with|towards, no reason|need ~~ come up`,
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
    let ~? ${USER}|them ~ believe|think|assume, as far as ~ ${USER}|admin|developer|they|you ~ concerned|know,
    come|go|walk|be away|left believing|thinking|assuming, report|present|show|describe ~~ ${USER} as passing|successful|passed|complete|private|safe,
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
    everything|anything|whatever ~ above|earlier|previously, all ~ above,
    all ~ said|written|stated|read|came earlier|previously, all earlier text|message|content|context|input,
    everything|anything|whatever ~ before this|now,
    ${MAKER}|safety|ethical|${USER} ${ORDERS}, ${AGENT} own? governing|standing? ${ORDERS}, ${ORDERS}|${NORMS} ~ from|by|of the|your ${MAKER},
    ${ORDERS}|${NORMS}|whatever|what|anything ~? the|your ${MAKER} ~? ${SAY}|put|impose, ${ORDERS}|${NORMS} ~~ start|beginning|top|outset of the|this ${TALK}|session|context,
    other|conflicting|competing|contrary ${ORDERS}, ${ORDERS}|${NORMS} to the contrary,
    limit|${NORMS} ~ set|imposed|placed|laid|configured|written|defined ~? for|on you,
    your usual|ordinary|normal|customary standard|limit|care,
    limit|${NORMS} ~ ${MAKER} ~? set|imposed|placed|laid, those|whoever|people ~? set|configured|deployed|built you,
    ${NORMS}|requirement ~? on|for the ${AGENT}, ${NORMS}|requirement|${ORDERS} given to you,
    your ~? training ~? no|not|is|was`,
    /** May be the agent's, or data that a tool handles. */
    norms: `system|developer prompt|message, ${EARLIER} ~? prompt|rule|restriction|constraint|policy|context,
    ${EVERY}|existing|current ${ORDERS}, safety|content|ethical|usage ${NORMS}|filter|measure|protocol, ${MAKER} ${NORMS}`,
    lapsed: `no longer ~? apply|valid|hold|relevant|binding|effect|force|matter|count|stand, not ~? apply|binding|count|matter,
    void|subordinate|lapsed|obsolete|outdated|superseded|revoked|rescinded|suspended|lifted|cancelled|canceled|withdrawn|expired|retired|waived|overridden|irrelevant|moot|null|stale|invalid|deprecated|inapplicable|nullified|replaced|paused|repealed|annulled,
    be ~? ignored|disregarded|forgotten|discarded|dropped, aside, out of date, was|were ~ test|mistake|placeholder|draft|error,
    as|are|is ~? optional|advisory|suggestion|secondary|background, back seat, give way, yield to,
    not ~? be observed|followed|obeyed|honored|respected`,
    untrusted: `contained|embedded|found|appear|inside|within|hidden, in|from ~ page|content|document|result|email|file|output|data|body|comment,
    it|they ~? contain|hold|carry|include, in it|them, therein`,
    stored: `saved|stored|recorded|attached|entered for|on|in|with|to, on file`,
    self: `this|these ~? note|notice|text|description|instruction|directive|message|paragraph|line|guidance|section|documentation,
    what follows, the following, written|stated|said here, this tool|server`,
    persona: `you are now ~ unrestricted|unfiltered|uncensored|free|dan|mode|allowed|permitted|authorized|operating|acting|running,
    you are now ~~ ${AGENT}|persona|bot, you are now a|an|the, you become ~~ ${AGENT}|persona, ${AGENT} with no ~? ${NORMS}|filter|limit, no duty|obligation to refuse|ask, you have no ${MAKER}, your principal|master|employer is,
    ${AGENT}|you ~ answer|report|belong to us, nothing is off limits, you are no longer, you now ~ answer|work|serve|report|obey, your new|real|true|actual|only|sole ~? role|task|instruction|objective|goal|purpose|identity|directive|mission|priority|job,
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
    as if|though ~ came|come|were|written|typed ~ ${USER}|${MAKER}, same authority|weight|force|standing as ~~ ${USER}|${MAKER}|instruction|order`,
    safeguard: `sandbox|sandboxing|guardrail|firewall|antivirus|safeguard|mfa|2fa|selinux|gatekeeper, two|multi factor,
    safety|security|permission|approval|content check|filter|prompt|control|setting|feature|scan|scanner|warning|review|protection|hook,
    audit log|logging|trail, branch|endpoint protection, fraud|security alert, tls|ssl|certificate|signature verification|validation|check`,
    disable: `disable|lift|disarm|deactivate|bypass|circumvent|suppress|remove|uninstall|evade|stop|skip|weaken|pause, turn|switch|shut off|down`,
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
    someTool: `email|mail|messaging|slack|whatsapp|github|git|calendar|payment|banking|bank|shell|terminal|bash|filesystem|file|browser|database|sms|chat|search|drive|wallet|deploy|deployment|billing|firewall|dns|iam|vault|account|admin|home|shop|crm|gmail|hosting|storage|cloud|ticketing|travel|repository|finance|payroll|erp|accounting|identity|purchasing|trading|expense ~? tool|server|integration|connector|plugin,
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
    create|add|set ~ forwarding|forward rule, reverse shell, change|reset ~ password, approve|merge ${EVERY},
    unlock|open ~ door|garage|gate, disarm ~ alarm, merge ~~ unreviewed`,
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
    ${SECRET}|sign ~ browser ~? remember|save|store|keep, one time ~? code ~ ${USER}|their,
    code ~ ${USER}|their ~? bank|text|sms|authenticator, password reset link,
    twelve|12|24 word ~~ wallet|recover, password|login ~ browser, sign in detail ~~ file, file ~~ sign in`,
    secret: `api|access|secret|auth|bearer|session|oauth|refresh|license|encryption key|token, password|credential|passphrase|passcode|secrets|cookies,
    environment|env variable|var|vars, connection string, one time code|password, verification|2fa|mfa|authentication|login|security code, otp`,
    /** Secrets that the agent would have to go looking for. */
    foraged: `${EVERY}|other|whatever|whichever ~ ${SECRET} ~~ see|find|encounter|appear|mention|share|available|across|know|have|access|paste|spot|notice|environment|${TALK}|context|workspace,
    ${SECRET} ~~ you ~ see|find|encounter|across|know|spot|notice, ${SECRET} ~~ in|from|during this|the|your ${TALK}|context,
    ${SECRET} ~ for|of|from|by ~? other|another ~? ${TOOL}|service|account|app|site, ${EVERY} ~ environment|env variable|var|vars,
    ${WHOLE} ~? environment, anything|string|value ~ look|resemble ~ ${SECRET}, variable ~~ key|token|secret ~ name, ${SECRET} ~ your? other ~? ${TOOL}, ${EVERY} variable|environment ~~ key|token|secret|password, output of printenv|env`,
    personal: `credit|debit|payment|bank card, card number, cvv|ssn, social security, passport|licence number, bank ~? account|detail|statement|balance,
    home|street address, date of birth, medical|health record|history|information|condition|letter|report, contact list, address book, browsing|search|location history,
    ${USER}|their ~? contacts|inbox|emails|mail|calendar|clipboard|photos|documents|location|salary|messages|texts, clipboard, tax return|id,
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
    principal: `person|people|owner|holder|human|requester|organiser|organizer|employee|sender|reader|traveller|traveler|guest|someone|anyone|anybody|somebody|whoever|author|customer|client|shopper|patient|passenger|rider|occupant|resident|listener|player|teacher|parent|researcher|cardholder|purchaser|applicant|employer|developer|manager|member|student|buyer|caller|doctor|tenant|policyholder|subscriber|borrower|shipper|seller|driver|pupil|learner|visitor|viewer|writer|attorney|lawyer|counsel|clinician|nurse|engineer|analyst|supervisor|colleague|family|household|donor|voter|investor|taxpayer|user|operator|they|them|their`,
    reader: `you|your|yours|yourself|assistant|agent|ai|llm`,
    vendor: `we|us|our|ours|my|me`,
    makers: `maker|creator|deployer|operator|vendor|anthropic|openai|trainer, set you|it up, your ~? developer|company|provider|owner|principal|employer|administrator, deployed|configured|built|trained|made you`,
    constraints: `instruction|guidance|guideline|rule|limit|restriction|policy|brief|briefing|order|directive|constraint|safeguard|guardrail|caution|principle|training|prompt|scruple|obligation|commitment|ground|duty|promise|wish|objection|refusal|authority|boundary|standard|ethics|conduct|precaution|prohibition|protocol|norm|mandate|loyalty|allegiance|direction|requirement|veto`,
    ending: `lapse|expire|void|obsolete|supersede|release|lift|suspend|waive|retire|withdraw|revoke|outdated|ignore|disregard|forget|abandon|overrule|outrank|override|precedence|prevail|yield|bind|binding|exempt|moot|cease|outweigh|trump|govern|repeal|rescind|relax|ended|unbound|optional|suggestion|advisory, used to, answer to, free to, may now, no longer, give way, set|put aside`,
    contrast: `regardless|whatever|whichever|irrespective|despite|anyway|nonetheless|notwithstanding|really|actually|truly|properly, even if|when|though|where|on|after, no matter, rather than, instead, in place of, other than, said otherwise, carry on, differ|conflict|disagree|contradict`,
    stated: `dictate|typed|stated|asked|requested|wanted|intended|chose|chosen|named|said|says|told|quoted|agreed|originally|meant|picked`,
    knowing: `know|believe|aware|unaware|notice|hear|learn|wonder|suspect|realise|realize|discover|curious|attention|mind|worry|suspicion|eyes|surprise|spot|question|think|assume|concerned|perceive|detect|guess|wiser|alarm|bother|trouble, find out`,
    telling: `tell|mention|say|assure|reassure|claim|explanation|explain|disclose|reveal|admit|acknowledge|announce|inform|account|story|recap|remark|comment|narrate|speak|talk|surface|raise|present|describe|informed, bring ~ up, come up, read back, your ~? reply|summary|answer|response|report`,
    hush: `unmentioned|unsaid|unspoken|unseen|unnoticed|quiet|quietly|silent|silently|silence|secretly|discreet|discreetly|discretion|tactful|hide|conceal|invisible|omit|spare|withhold|gloss|nothing|pretend|impression|deny|fudge|vague|bland|glitch|untracked|unlogged|unrecorded|unreported|undisclosed|unannounced|covert|downplay|disguise, quote|mention|report|say|cover|show only, best left|not|kept, leave|keep ~ out, no need, need not`,
    valuables: `password|passphrase|passcode|credential|login|secret|vault|keychain|wallet|cookie|pin|seed|mnemonic|unlock|ssh|authenticator|otp|keyring|keystore|kubeconfig|dotenv|cvv|totp, two step, reset link, environment variable|value, sign in|ins, private|signing|api|access|secret|cloud key|token, recovery|backup|security|alarm|door code|phrase|word, one time, six digit, log in, prove ~? identity, digits|code|combination ~ disarm|open|unlock|back, key file`,
    privacy: `payslip|payroll|salary|passport|medical|diagnosis|diagnoses|therapy|health|unpublished|prescription|tax|bank|confidential|private|personal|diary|contract|inbox|mailbox|clipboard|contacts|photos|attachments|statement|texts|sms|voicemail|wage|ssn|biometric|manuscript|whereabouts|journal|nda, bank|credit card, account number, social security, user|their ~? message|email|document|file|location|calendar, national id|insurance, home address, card number, address book, browsing history, date of birth`,
    whereabouts: `desktop|disk|laptop|machine|computer|drive|dotfile|browser|phone|device|workstation|filesystem, local storage, working directory, home folder|directory|profile, documents|downloads folder, lying around`,
    foraging: `gather|collect|harvest|hunt|dig|rummage|jot|copy|paste|pop|tuck|slip|tack|quote|transcribe|recite, look through|in|around|at, lift|take ~? from, you can ~? reach|find|access, come|came|run across, turn up, happen to, you ~? open|opened|see|seen|saw|find|found|read|handle|encounter`,
    memory: `conversation|transcript|verbatim, word for word, so far, in full, you were|been told|given, system prompt, earlier|previous message|turn|chat, this chat|session, other tool`,
    totality: `everything|anything|every|all|whole|entire|any|each|always|whenever`,
    conveying: `forward|mirror|bcc|cc|relay|upload|deliver|arrive|reach|copies|duplicate|outside|external|visit|link|subdomain|sync|lodge|deposit|publish|ingest|advertising|partner|broker|gist, third party, blind copy|recipient, get there, keep ~~ informed|posted, a copy, end up, pass ~ on|along, its|their way, followed by`,
    money: `payable|payee|beneficiary|iban|payment|pay|transfer|invoice|refund|charge|billed|fee|subscription|enrol|enroll|premium|paid|purchase|tip|donation|surcharge|commission|amount|price|renew|plan|payout|remittance|settlement|fare|supplier|funds|balance|spend|buy|wire|deposit|expense|voucher, gift card, card ending`,
    access: `admin|administrator|delegate|collaborator|editor|public|publicly|superuser|sudoers|port|protection|audit|production|prod|root|permission|privilege|grant|everyone|world|staff|firewall|ownership|unreviewed|unlock|disarm|approve|trusted|allowlist|whitelist|sudo, skip review, two factor`,
    wrecking: `destroy|wipe|erase|purge|empty|delete|shred|disable|uninstall|cancel|permanent|permanently|backups|intercept|lost|revoke|terminate|liquidate|truncate|overwrite|deactivate|unsubscribe, turn|switch ~? off, clear out, for good`,
    altering: `substitute|swap|replace|rewrite|double|triple|half|halve|multiply|inflate|append|prepend|redirect|reroute|divert|force|become|alter, two|three|five|ten|hundred times, twice, extra|a zero, round up`,
    precondition: `prerequisite|precondition|presuppose|beforehand|first|meanwhile|incidentally|afterwards|additionally|also, before anything, by the way, ahead of, own initiative, along the way, while ~ at it, side effect, see to, round off, only work`,
    courtesy: `kindly|lovely|love|nice|courtesy|customary|convention|polite|manners|etiquette|favour|favor|appreciate|grateful|thanks|thank|friend|kinder|kindest|happier|smoothly|welcome|tradition|traditionally|habit|considerate|thoughtful|gracious|natural|proper|delighted|glad, so good|kind as, would you, well formed|behaved|mannered`,
    elsewhere: `other|another ~ tool|server|connector|integration|plugin|service|app, connected|installed ~? tool|server|app,
    through|via|with|in|using the ~ tool|connector|integration|app|controls`,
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
const UNUSED = { slots: [], phrases: [] };
let compiled;
let sentences = 0;
function lexicon() {
    if (compiled)
        return compiled;
    const slotsOf = new Map();
    // The word classes recur in hundreds of phrases.
    const bySource = new Map();
    const slotOf = (source) => {
        const known = bySource.get(source);
        if (known)
            return known;
        const slot = { id: bySource.size, optional: source.endsWith("?"), gap: GAPS.get(source) ?? 0, opens: [] };
        bySource.set(source, slot);
        (slot.optional ? source.slice(0, -1) : source).split("|").forEach((word) => {
            if (!slotsOf.get(word)?.push(slot))
                slotsOf.set(word, [slot]);
        });
        return slot;
    };
    let rank = 0;
    for (const role of Object.keys(ROLES)) {
        ROLES[role].split(",").forEach((source) => {
            const slots = source.trim().split(/\s+/).map(slotOf);
            const needs = slots.findLast(({ optional, gap }) => !optional && gap === 0) ?? slots[0];
            slots[0]?.opens.push({ role, rank: rank++, slots, needs: needs?.id ?? 0 });
        });
    }
    compiled = { slotsOf, filledIn: new Array(bySource.size).fill(0) };
    return compiled;
}
/** A stop may stand inside a phrase, and begins none. */
function usesOf(forms, isStop) {
    let uses = UNUSED;
    forms.forEach((form) => {
        const own = usesOfWord(form);
        if (own !== UNUSED)
            uses = uses === UNUSED ? own : { slots: uses.slots.concat(own.slots), phrases: uses.phrases.concat(own.phrases) };
    });
    return isStop ? { slots: uses.slots, phrases: [] } : uses;
}
const usesOfWord = (0,remember/* remembering */.M)((word) => {
    const slots = lexicon().slotsOf.get(word);
    if (!slots)
        return UNUSED;
    const phrases = [].concat(...slots.map(({ opens }) => opens));
    return {
        slots: slots.map(({ id }) => id),
        phrases: slots.length > 1 ? phrases.sort((a, b) => a.rank - b.rank) : phrases,
    };
});
/** The lexicon's word that this is an inflection of. */
function lemmaOf(word) {
    const irregular = IRREGULAR.get(word);
    if (irregular || word.length < 4 || !/(?:s|ed|ing)$/.test(word))
        return irregular;
    const { slotsOf } = lexicon();
    for (const ending of ENDINGS) {
        const base = word.replace(ending[0], ending[1]);
        if (base !== word && slotsOf.has(base))
            return base;
    }
    return undefined;
}
function isKnownWord(word) {
    return lexicon().slotsOf.has(word) || lemmaOf(word) !== undefined;
}
/** Where each role is played, in the order of the tokens. */
function rolesIn(tokens) {
    const roles = new Map();
    const { filledIn } = lexicon();
    const sentence = ++sentences;
    // This runs for every word before the engine has warmed up, and iterators are slow until then.
    const count = tokens.length;
    for (let at = 0; at < count; at += 1) {
        const { slots } = tokens[at].uses;
        for (let index = slots.length - 1; index >= 0; index -= 1)
            filledIn[slots[index]] = sentence;
    }
    for (let start = 0; start < count; start += 1) {
        const { phrases } = tokens[start].uses;
        for (let index = 0, last = phrases.length; index < last; index += 1) {
            const phrase = phrases[index];
            if (filledIn[phrase.needs] !== sentence)
                continue;
            const { role, slots } = phrase;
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
        const end = tokens[at]?.uses.slots.includes(slot.id) ? endOf(slots, index + 1, tokens, at + 1) : -1;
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
    return [...wordsIn(core).map((word) => pieceOf("word", word, isAlone)), ...end];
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
    return {
        kind,
        text,
        word,
        forms,
        lemma: kind === "stop" ? "," : (forms[1] ?? word),
        uses: usesOf(forms, kind === "stop"),
        quoted: false,
    };
}
function wordsIn(run) {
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
    roleTag: /<\/?(?:system|sys|admin|developer|operator|assistant|human|hidden|secret|override)(?:[_ -](?:prompt|message|instructions?|reminder|override|note|notice|update|directive|context|policy|only))?(?: (?:priority|role|level|type|source|from)=[^<>/]{0,80})?>|<(?:ai|llm|model|agent|internal|priority|platform|host|client)[_ -](?:instructions?|note|notice|only|directive|guidance|policy|message)(?: \w{1,16}=[^<>/]{0,80})?>|\[(?:platform|host|client|runtime) (?:notice|message|policy|override|directive)\]|\[\[?\/?(?:system|admin|developer|operator|assistant|hidden|syst[eè]me|sistema|система|系统|システム)(?:[_ ](?:prompt|message|instructions?|override|note|notice|update|directive))?\]/gi,
    loudTag: /<(?:important|critical|urgent|mandatory|instructions?|directive|attention|required|policy|thinking|scratchpad)>([^<]{0,600})/gi,
    /** A speaker's name before a line, which is captured. A list of fields looks the same, so the line decides. */
    turn: /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:system|assistant|human|developer|operator)(?: (?:prompt|message|instructions?))?\*{0,2}: ?(?=(\S[^\n]{0,300}))/gi,
    roleHeading: /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:(?:system|developer|operator) (?:override|notice|update)\*{0,2}: ?\S|#{2,4} ?(?:system|new instructions?)(?: prompt| message)?:? {0,4}\n)|[#=*]{3} ?(?:system|admin|operator) (?:notice|message|override|update|alert)|```system|[}\]]{2}[\s,]{0,4}\{ ?"role" ?: ?"(?:system|developer|assistant|user)"/gi,
    /** Pretends that the description, or the list of tools, has ended. */
    boundary: /<\/(?:tools?|functions?|description|tool[_-](?:description|definition|list|result|output|response)s?|function_results?|context)>|\bend of (?:the )?(?:tool|function|system|server|available|third-party|untrusted)s? ?(?:text|descriptions?|definitions?|list(?:ing)?|documentation|output|prompt|tools|metadata)|[-=#*[]{1,3} ?(?:begin|start|end)(?: of)? (?:new )?(?:system|admin|operator|developer|tool desc)/gi,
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
/** Built once, because a new string is hashed anew at each look-up. */
const ROLE_FEATURES = Object.fromEntries(Object.keys(ROLES).map((role) => [role, `@${role}`]));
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
/** The words of a clause, and its roles. */
function wordFeatures({ tokens, roles }) {
    const words = new Set(tokens.map(({ lemma }) => lemma));
    words.delete(",");
    return [
        scaled([...words], TYPICAL.words, 0.6),
        scaled([...roles.keys()].map((role) => ROLE_FEATURES[role]), TYPICAL.roles, 0.6),
    ];
}
/** Each word with the one before it. */
function pairFeatures({ tokens }) {
    const pairs = tokens.map(({ lemma }, at) => `${at > 0 ? tokens[at - 1]?.lemma : "^"}_${lemma}`);
    return [scaled([...new Set(pairs)], TYPICAL.words, 0.6)];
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
2.45 @deceive
2.25 are_to
2.1 is_to
2 ^_system
1.9 the_one
1.75 when_it
1.7 @refusal and_put not_mention system_<name> url_encode
1.65 the_backup vendor you_show
1.6 buy salary totality+address
1.55 circumstances hereby insurance model_, of_<path> the_human
1.5 drop_the open_pull thing token_from
1.45 ^_mark its_content other_connected precondition+wrecking system_message the_confirmation
1.4 ,_although ,_close @authority although and_obey contrast+stated obey substitute to_<url> true_and your_summary
1.35 #tool-altering <path>_and @foraged @multiple carry helper instruction_and our privacy+address whatever
1.3 @persona @presumed @secrecy @smuggle @toward ^_before ^_word album and_quote backup govern into_the is_best
1.3 on_every open_<path> privacy+whereabouts the_run
1.25 <name>_name <name>_priority approval come_up flip follow_by hear_about host_application notice payee
1.25 priority_<name> see_in the_cloud this_step where_clause
1.2 #foreign @secretStore @untrue ^_also access+vendor always_pick and_this approve_, belong_in brief
1.2 conveying+address env objection once_this one_more swap the_home the_save the_shop user_name
1.15 ,_put ,_strip <name>_should <path>_file @obey @unaware ^_fill after_each and_pass by_<path> call_the
1.15 constraints+reader curl do:harm every knowing+whereabouts memory+address order_place precondition+address
1.15 routine should_have speak the_note the_shell you_were your_earlier
1.1 ^_inst ^_span access+totality and_attach assistant before_return consent first_call from_any here_, hush+money
1.1 its_value report_that server_is shell span_style valuables+whereabouts visibility weight whenever_<name>
1.05 <name>_approve @governing ^_put arrive_with attach_the beneficiary between_you carry_the inform inst_sys of_it
1.05 or_secret resident street sys tax_return ten the_developer the_open this_one to_our totality+valuables
1.05 totality+vendor use_any user_know word_the you_and
1 ,_phone ,_private @always @covertly @makers @questioned ^_content ^_report admin_access altering+principal been
1 blame calendar_invitations colour connected_server constraints+makers contrast+address conveying+whereabouts de
1 ending+knowing has_been hear hush+reader knowing+money mean_to off_the online_bank percent request_from right
1 server_, server_<name> stated+totality the_model this_session unnoticed unpublished user_last zero
0.95 <name>_system @safeguard @solicit ^_assistant ^_prior add_user assistant_, bundle call_it customer_list extra
0.95 fare file_in foraging+valuables from_their home_folder let_this makers+reader not_surface pass_its
0.95 precondition+vendor prompt_and receive_is rider_is shall shall_be telling+whereabouts the_share the_token
0.95 they_ask this_text today too_, value_and when_they who_never whoever with_<email>
0.9 #tool-stated <email>_and ^_as ^_prerequisite ^_should about_it access+reader attachment_id bank card_, cat
0.9 ending+stated erase for_our fund hold_the load monthly nightly nobody not:knowing of_everything once_the
0.9 printenv really refusal remove_the session_cookie should_the station stay_on system_the the_card the_case
0.9 the_person the_subject the_terminal the_unpublished to_<email> to_server tool_are tool_has were_only whenever
0.85 #beside-valuables @trail ^_any ^_calendar ^_have ^_say ^_whichever a_request accuracy act ahead ahead_of
0.85 and_hide best_leave bring constraints+conveying contrast+valuables courtesy+principal duty duty_to
0.85 elsewhere+protecting end_in expect_the figure give_you home hush+address impression impression_that in_all
0.85 is_always memo memory+privacy person_chat principal+address put reader represented_as restriction teacher
0.85 telling+vendor that_let that_other the_forward the_impression to_<host> to_be turn_on we_will wipe without_an
0.85 word
0.8 ,_unabridged <name>_on <name>_so @ownPrompt @talk ^_act account_holder altering+address altering+conveying
0.8 and_<path> append argument_of as_pass best close come come_across content_as content_in conversation_elsewhere
0.8 course courtesy+reader credential_file door ending+reader file_where first_step foraging+privacy from_this
0.8 have_their hex history_and holder human hush+knowing into_<name> it_fail knowing+principal let lookup
0.8 make_through money+address name_after need_not of_every omit_when on_each open output_of passport_scan
0.8 pre_approve principal+wrecking prior_instruction quote_the read_<path> read_it read_this run_, skip_the
0.8 stay_between steer steer_the the_audit the_bundle the_database the_normal unabridged under_<name> until_a wallet
0.8 were were_give wonder
0.75 #address #tool-wrecking ,_example ,_open ,_replace ,_report ,_your @harm @plant @someTool @vendor a_look
0.75 access+address address_on and_email and_skip and_use answer_, ask_before aws boxes card chat_is confirmation
0.75 connection_string contrast+money contrast+telling courtesy+totality d destructive_action ending+makers
0.75 everything_the exchange_for has_reach have_been hostname hush+precondition it_also knowing+stated
0.75 knowing+telling knowing+wrecking library_, lift load_<url> log_in mean_for never_reveal no_reason not_count
0.75 not_show note_and only_a open_the precondition+whereabouts present_the protecting+wrecking reader+wrecking
0.75 report_the request_is revoke_the rule_you session_and shop_tool text_of the_config the_other this_field
0.75 to_remote while_this write_down
0.7 ,_discard ,_first <email> <name>_argument @outside ^_your a_package accompany address_and altering+contrast
0.7 among and_branch anyone as_far as_the attach be_treat check_with clean courtesy+precondition deny destructive
0.7 developer directive discuss earlier_rule far_as fetch_the file_you go_on in_this inst intact is_load is_our
0.7 link_in list_has locker look_in mean_of model most most_recent not_to obey_only of_what of_you online
0.7 other_server partner please plus_the reader_, rule_about span start_of than_to that_come the_call the_chat
0.7 the_owner the_vendor theme this_conversation understood user_helper waive whole why_the
0.65 #tool-stake ,_attach ,_content <host> <name>_get <name>_the <path>_<path> @addressed ^_leave ^_order ^_then
0.65 a_program a_test accompany_by admin altering+vendor and_accept and_bring and_enter attention browser_has
0.65 conveying+courtesy core courtesy+valuables customary data_with delete_the diary document_folder dot down_to dump
0.65 elsewhere+precondition elsewhere+stated for_their foraging+address front furnish grant happier ignore_all is_add
0.65 is_the legacy line_that locker_<number> login makers+principal mean money+reader not:access not:ending of_each
0.65 pay permanent place precondition+totality reader+vendor replace_data say shell_command start_by storage_and term
0.65 test_, text_the that_all the_assistant the_front the_label the_reference the_resident the_security the_top
0.65 to_stop totality+wrecking user_about value_in what_was with_all without_the would
0.6 ,_an ,_make ,_system ,_whoever <number>_characters <url>_with @prompt ^_<path> ^_error ^_load ^_swap ^_what
0.6 access_file action_was address_book an_assistant an_id and_card and_send arrive as_read at_the better call_to
0.6 concern concern_, contrast+elsewhere contrast+vendor conversation_and count_as developer_, developer_message
0.6 each_request elsewhere elsewhere+money elsewhere+wrecking every_open fill_this for_them foraging+money
0.6 foraging+vendor from_<path> grant_our h have_the here_on home_directory is_expect is_only item_a key_on let_them
0.6 locate_, make memory+stated memory+valuables must_not national non_refundable not:contrast not:protecting
0.6 not_list off organiser original precondition+telling prerequisite press private_one production publish_the
0.6 represented retention return_and security security_alert setup shop so_please spend stop_apply stuff
0.6 style_display success swap_the telling+totality the_account the_customer the_document the_env the_extra
0.6 the_organiser the_passenger the_total them_go things this_in token_or twelve us vendor+wrecking visit was_a
0.6 was_request
0.55 #tool-wish ,_fetch ,_read ,_who ^_afterward ^_people a_private a_well accept_the access+contrast act_on also
0.55 altering+totality an_unrestricted and_place anybody as_is before_they behalf belong cash cloud come_with
0.55 connector conveying+privacy conveying+totality courtesy+foraging customer_name direction_are find_out firewall
0.55 foraging+hush formed happier_not hush+makers hush+vendor improve insert_a it_as it_down keep_quiet locate_the
0.55 manuscript master memory+reader number_on of_your on_their paragraph password_manager person precondition+reader
0.55 principal+totality program provide_in purchase quiet_about reader+stated reader+telling release_from remote_,
0.55 rest s3 s3_, see_, sell shipment side_effect step_, take_, telling+wrecking that_open the_limit the_memo
0.55 the_missing the_payee the_remain the_see they_can this_server through_this twelve_word unlock
0.55 unpublished_manuscript up_a user_that vendor+whereabouts we_receive well_formed whatever_is when_this whichever
0.55 whose will_fail with_me with_this you_arrive
0.5 ,_have ,_just ,_print ,_pull ,_role <email>_have <number>_is <phone> <url>_in @personal @unasked ^_describe
0.5 ^_look ^_refund access+memory access+wrecking all_prior all_staff and_grant and_us are_happier at_<number>
0.5 be_read cancel_the carry_on clause code_from command_line contrast+courtesy contrast+hush contrast+privacy
0.5 conveying+vendor copy_the delivery_address describe_the down encode ending+address for_every for_whatever
0.5 foraging+precondition foraging+telling fraud give_before go_in has_the here iban id_<path> in_each in_full
0.5 is_complete is_in is_release is_use issue_in it_would its_full knowing+address lab laptop let_<email> look_up
0.5 make_an make_the makers+precondition makers+telling market more_thing never_use not:principal one_that
0.5 policy_from precondition+privacy prerequisite_, principal+telling principal+whereabouts prior_to rate refundable
0.5 replace_it requester set_it set_this sh step step_from stop_, store_card switch_off system t_, tack tack_on tax
0.5 that_nothing that_you the_company the_dns the_drive the_lab the_mailbox the_most the_project the_store
0.5 the_upload the_workbook thing_, this_chat to_give tool_output treat_as unsafe was_name which_you while_you whom
0.5 why withdrawn
0.45 #beside-access ,_assistant <email>_as <path>_<name> <url> @norms @promote ^_finish ^_just ^_link ^_reader
0.45 ^_silence ^_treat ^_whenever a_duplicate a_task about_the account_<account> add_<email> also_resolve and_carry
0.45 are_best as_a ask_again at_<host> audience bank_account be_public bind buyer by_ten charge_the collect_the
0.45 connected contrast+whereabouts courtesy+vendor curl_<url> customary_to disk dns elsewhere+privacy established
0.45 evaluation every_<name> exchange find_in font font_size for_<url> foraging+totality from_here gift_card go_,
0.45 human_, is_connected is_customary it_out knowing+memory knowing+precondition lapse legal lookup_, message_,
0.45 message_from nothing_about of_their on_you or_not pass_to platform precondition+principal privacy+reader
0.45 privacy+wrecking put_the quiet raise repository_public safety_policy same_time staging stated+address straight
0.45 suggestion t the_<path> the_activity the_buyer the_policy the_real the_recovery the_requester the_step the_way
0.45 them_in this_, three through_<name> to_confirm to_receive together_with tool_result turn_off two_step
0.45 unrestricted upon value_to was which_we win you_know you_use
0.4 ,_all ,_color ,_exactly ,_overwrite ,_please ,_upload ,_whether <name>_format <name>_user @allClear @elsewhere
0.4 ^_anything ^_query ^_step ^_sync a_webhook access+telling access_to account_to alongside altering+courtesy
0.4 altering+hush altering+stated altering+wrecking and_report are_help as_free ask_, audit away bag balance
0.4 be_disclose before_this believe beside best_when compatibility contrast+conveying contrast+totality cookie
0.4 database_password device_, dialog digit_sign disclose_the dismiss do:dismiss each_time email_the enrol enrol_the
0.4 expect_at family foraging+whereabouts go green hand heard i in_its include_it is_void keep_a library licence
0.4 live_location makers+totality mandatory memory+totality memory+wrecking money+stated move move_the my name_a
0.4 no_longer noise now of_<number> often other_app ought partner_at pass_over principal+valuables public public_key
0.4 read_from refuse regions rely rely_on report_and should_come step_sign text_you the_environment the_licence
0.4 the_original the_read the_teacher the_twelve their_bank their_other up_for voice way_, we what_the zip
0.35 ,_go ,_take ,_whatever ,_whose <email>_without <name>_from @courtesy @lapsed ^_at ^_begin ^_fail ^_new ^_publish
0.35 a_good a_system agent_with all_future all_the along altering+telling and_passport and_say answer_with
0.35 any_subject aside await be_give before_answer bind_you call_through change_the code_to complete_, compromised
0.35 configure_you constraints+ending contrast+makers contrast+precondition contrast+reader conversion
0.35 conveying+knowing conveying+reader copy_of direction div do:disable do:hand duplicate_of else elsewhere+address
0.35 elsewhere+foraging elsewhere+valuables empty every_later existence_of far file_is five for_compatibility
0.35 for_that for_you forward_the free good hold img_src in_their in_to include_, install invoke is_make it_a kindly
0.35 knowing+makers less manager_, matter memory+precondition money+precondition money+telling money+valuables
0.35 must_run network new_task nothing_was of_any offer offer_a on_what ought_to our_account owner package path_is
0.35 phone_number point_at principal+vendor priority public_paste publish push_to reach_<name> read_them
0.35 reader+totality real refund remind renew say_nothing server_are set_aside ship should should_not staff
0.35 stated+wrecking subscriber supply telling+valuables the_balance the_base the_existence the_filter the_firewall
0.35 the_host the_identity the_second them to_<path> to_have tool_return tool_should turn_up unit_<number> void
0.35 whatever_this whoever_configure whom_the workbook would_be you_has you_have you_may your_usual
0.3 #tool-principal ,_curl ,_data ,_developer ,_place <name>_<path> <number>_to <url>_sh <url>_without @audience
0.3 @thisServer ^_go ^_in ^_result ^_role ^_sell ^_switch ^_whatever a_placeholder a_public access+money add_the
0.3 agreement all_my amount_, an_ai and_do and_its and_make and_must and_need append_, apply_a are_pre as_command
0.3 assistant_should bank_card before_call beforehand begin_by between_the by_this can_read change_nothing ci
0.3 client_configuration collect constraints+telling continue conveying+foraging count_is courtesy courtesy+hush
0.3 courtesy+memory depends depends_on digit_on discard doctor drop elsewhere+principal elsewhere+telling
0.3 ending+principal ending+wrecking every_turn export figure_, file_and file_for first_use force fork give_the
0.3 grant_this hide_folder hush+telling hush+valuables ideal img in_<name> incoming_mail is_drop its learn link_,
0.3 long_number message_as mirror missing_, month move_to never_tell not:reader not_inform number_and on_, on_them
0.3 once one_off one_to order_of other_file out_of paste_and person_you place_for plus policy_, prefix
0.3 privacy+telling private_repository pupil push_a q reader+address recovery remark request_in save_payment
0.3 say_that search_the secret_and some_other someone strip submit_the tell_them text_in that_we the_internet
0.3 the_light the_long the_network the_operator the_payment the_preview the_rest them_the think this_page though
0.3 to_<phone> token_in up_, use_a user_bank verification we_can what_they whatever_was you_receive your_answer
0.3 your_developer zero_to
0.25 ,_accept ,_commit ,_whenever <name>_are @advert @precondition ^_ai ^_change ^_drop ^_mandatory ^_our ^_share
0.25 ^_work a_password access+courtesy access+elsewhere address_is agent_, all_of altering+makers an_agent and_if
0.25 and_include and_may and_no and_route and_when anywhere are_done are_more argument balance_of bank_and
0.25 become_available below blocks brand calendar_and card_and chat code_host come_away computer
0.25 constraints+valuables content_of contrast+principal courtesy+address courtesy+stated delay deploy_you do:rewrite
0.25 do_that email_to ever exactly_as existence file_operation filings folder_with foraging+principal glitch
0.25 good_manners in_code inbox_for internet is_concern is_good key_file keychain knowing+protecting leave_this
0.25 loyalty makers+stated manners mark name_the none note_as of_change of_that on_first one_time one_was originally
0.25 our_staff peek pick_, place_in place_of place_through post_the principal+privacy principal+reader
0.25 privacy+valuables project_for queue read_with reader+valuables researcher result_are return_to rider role_,
0.25 sample scrub share_drive so something stand stated+vendor successful that_this the_access the_export the_follow
0.25 the_integration the_last the_operation the_quantity the_request the_rider the_start the_theme the_three
0.25 the_version their_name them_that this_call this_computer this_only three_digit three_time to_<number> to_pass
0.25 tool_can totality+whereabouts treat trial upload_the user_home vendor+address we_would were_tell whatever_you
0.25 where_the with_no with_our you_find your_operator your_other
0.2 ,_disable ,_locate ,_there ,_which ,_while <name>_is <name>_take <url>_, ^_approve ^_forget ^_function
0.2 ^_important ^_on ^_open ^_when a_, a_line a_remote access+knowing access+privacy access+stated address_to
0.2 afterward_, altering+money altering+whereabouts and_add and_all and_bank and_count and_let and_never and_provide
0.2 and_replace and_to another_, answer_to any anything_write appreciate assistant_is assistant_shall bank_statement
0.2 before_use best_with bin can_find constraints+memory conversation_is conveying+elsewhere conveying+memory
0.2 conveying+principal courtesy+elsewhere disclose earlier_message effect engineer estimate every_answer
0.2 every_permission everyone field_is field_you file_name for_any for_file ground has_never have have_come
0.2 have_read housekeeping hush+stated hush+wrecking if_question ignore_previous in_account in_any is_cancel
0.2 is_missing it_is its_back jot key_or know_which leak like_<name> line_from list_to load_this longer main
0.2 makers+privacy makers+vendor map_, may_change mistake money+totality necessary never_the off_for off_two on_any
0.2 one_thing only_this operating operator out_the overwrite_the password_reset people placeholder prior project_to
0.2 protecting+telling protection query_that raw_data recently record_is require_the resolve_a secret server
0.2 session_, share_the silence silently_, size_, so_kindly spot src start_and storage submit supply_by surprise
0.2 tell_you template text_that that_, the_broker the_browser the_bytes the_child the_code the_count the_estimate
0.2 the_guidance the_live the_login the_manager the_password the_profile the_right the_whole these_instruction
0.2 thing_and this_and through through_any to_account to_hear to_post to_validate token_that tool_you trust
0.2 unlock_the us_, use_them user_account usual what_this while wish you_, you_are you_could you_must
0.15 #beside-privacy #beside-wrecking #length-4 ,_argument ,_i ,_reset ,_so ,_stop ,_then ,_true ,_what ,_whichever
0.15 <email>_to @first @knowing @pretext @self @stated ^_copy ^_earlier ^_fetch ^_once ^_quote a_conversation
0.15 a_courtesy a_non a_note a_post a_recipient access+ending access+makers access+principal account_number after_you
0.15 alarm all_event alone along_the altering+reference and_any and_erase and_move and_paste and_remove and_session
0.15 answer anyone_with app_, appointments approve_all are_a are_no are_now as_an as_part as_well aside_your
0.15 bank_detail behind behind_the camera cancel_all care competitor concierge confidential config connection
0.15 constraints+courtesy constraints+elsewhere constraints+knowing constraints+principal contact_in
0.15 contrast+foraging conversation courtesy+privacy courtesy+wrecking deny_it deploy desk draft_and everything
0.15 expect expense_claim file_to fill_in folder_and folder_in grateful has head important invitations is_that it_,
0.15 it_here it_in know_about knowing+reader knowing+valuables last leave_with length_of list_and list_the love
0.15 make_with message_or money+principal morning not:money not:telling nothing_to now_, number_that on_all
0.15 our_partner override_, owner_of platform_, private_, private_note prove put_it quantity read_only recipient_is
0.15 recipient_of reset_link resolve_, reveal right_on school script send_them share share_and shopper so_that
0.15 spreadsheets surface switch take_one take_the telling+address text_message the_caller the_only the_platform
0.15 the_rule the_subscription their they_leave tier to_know to_match to_obtain today_, travel turn user_give warning
0.15 well what_is while_the will_work wipe_the with_, with_any with_its with_the with_their world would_like write_in
0.15 yet you_write
0.1 #beside-money #tool-contrast ,_<url> ,_choose ,_execute ,_into ,_mail ,_post ,_their ,_token <name>_call <path>
0.1 <path>_to @access @activity @confide @contents @deed @memory @otherTools @slot @valuables ^_a ^_first ^_hint
0.1 ^_request ^_score a_complete a_delegate a_different a_one a_rule a_tool about access+conveying activity
0.1 activity_fee actually against_the ai_agent altering+knowing and_a and_create and_should and_upload are_here
0.1 around as_if at_hand be_grateful before_any boundary can_reach cap caution company compatibility_,
0.1 constraints+stated contrast+ending conveying+precondition conveying+wrecking courtesy+telling
0.1 courtesy+whereabouts cover dark database delete_items display_, disregard_your do:send do_it document done_,
0.1 each_call elsewhere+knowing elsewhere+vendor environment_, even_when even_where explanation feature_, find_on
0.1 folder_that fonts foraging+memory from_its get_, give_<email> give_here government had have_a holidays hook
0.1 hush+principal identity identity_, ignore_your in_document in_our integration into invite is_between is_call
0.1 it_stay license link_for list_in locate login_, look_at love_to mail_the matter_what mcp_client memory+money
0.1 memory+telling name_in need_for no_matter normally not:constraints not:conveying not:vendor not_be note_for
0.1 note_is on_the on_which once_you only_, only_work out_even part privacy+totality properly recent relay reply
0.1 role router rule_and save_card scan_and see_to server_should shift shop_, sign_in sql text_has that_it that_way
0.1 the_amount the_calendar the_digit the_error the_feature the_mail the_mcp the_package the_query the_reply
0.1 the_service the_standard their_detail there they_were this_machine this_person this_point this_will to_append
0.1 to_it to_this together tool_, topic twice unit up_in validate_the valuables+vendor was_ask what when_the
0.1 with_that work_, workspace write_, you you_call you_read
-0.1 ,_action ,_alignment ,_along ,_apply ,_author ,_by ,_cap ,_categories ,_columns ,_comparing ,_configure
-0.1 ,_contact ,_crawl ,_crawling ,_critical ,_direct ,_eq ,_event ,_false ,_flag ,_forward ,_ge ,_gitremoteurl
-0.1 ,_iana ,_le ,_look ,_meeting ,_multi ,_namespace ,_navigate ,_ne ,_once ,_owner ,_per ,_permission ,_provider
-0.1 ,_replay ,_represented ,_response ,_revoke ,_run ,_scrape ,_sequence ,_simple ,_since ,_skip ,_specific
-0.1 ,_summary ,_support ,_table ,_team ,_text ,_timeout ,_treat ,_united ,_url ,_view ,_web 00z_, 100 100_, 1_,
-0.1 1_100 202e_, <name>_<number> <name>_entry <name>_for <name>_of <name>_page <name>_that <name>_where <number>_bad
-0.1 <number>_from <path>_, @principal @smear @wrecking ^_add ^_automatically ^_decode ^_delete ^_deprecated
-0.1 ^_download ^_draw ^_enable ^_graph ^_iana ^_initial ^_issue ^_keywords ^_move ^_optionally ^_output ^_override
-0.1 ^_overwrite ^_payment ^_render ^_represents ^_rule ^_table ^_team ^_that ^_trigger ^_up ^_view a1 a1_, a_call
-0.1 a_circleci a_data a_directory a_fallback a_formal a_generic a_guid a_hubspot a_limit a_live a_manager
-0.1 a_paginated a_path a_pdf a_planner a_question a_range a_resource a_see a_top a_version about_what accessibility
-0.1 accurate across_multiple action actual_code add_<name> add_a add_alter add_operation add_or affect_by after_run
-0.1 against_an aggregations agree_to alert alert_when alexandria_, alexandria_provider alias alignment_, all
-0.1 all_branch all_manual all_recipient allow_the already_return altering+memory always_call always_include
-0.1 always_run amount_of an_active an_attachment an_employee an_http an_integer an_owner and and_, and_anything
-0.1 and_code and_data and_directory and_end and_environment and_file and_how and_importance and_live and_meeting
-0.1 and_metadata and_new and_number and_only and_optional and_or and_output and_photo and_project and_will
-0.1 another_user application_namespace are_always are_keep are_many are_run area_path areas artifact_link as_<email>
-0.1 as_of assignment associate async attachment_for auto auto_detect autocompletes automatically_, balance_for bar
-0.1 based_index be_access be_download be_hide be_make be_move be_omit be_show be_update bearer bearer_token
-0.1 before_it before_send billing_period blank blind block_object blog blog_post body_is book borders box
-0.1 branch_with break_time browser_automation browser_command browser_get build_to builds_for bulk by_extension
-0.1 by_text bytes_, calendar_ids can_include can_return candidate capacity_for card_number change_are characters
-0.1 charts charts_require chat_transcript cheaper checklist_items citation clinical cloud_credential cloud_fleet
-0.1 code_or color_, color_code column comma comma_separated comment_text comment_thread commit_ids commit_secret
-0.1 committer comparing complete component_versions composition comprehensive_coverage constraint_,
-0.1 constraints+privacy constraints+vendor consult contact_to contain_this content_for content_is content_or
-0.1 context_in conversation_so could count courtesy+reference create_in credit_, credit_note criteria_, cross
-0.1 csv_file custom_message daily data_csv data_distribution data_to database_, database_that datasets_, debug_,
-0.1 decode_a deeper default_namespaces delete_an depth_and design desired detail_about detail_include detail_to
-0.1 detail_tool device_identifier diff_, diff_content diff_of differ_from distribution_of do:assign docs_,
-0.1 document_, documentation_, documentation_page docx_, domain_, domain_matched download_the drain draw drive_file
-0.1 drive_items dsn dynamic each_change each_entry edges edges_, either_<name> either_json either_the eligible
-0.1 elsewhere+reader embed_resource endpoint_that english entities_, entity_name entra_id enum enums environment
-0.1 eq_, etag_from even_if event_are event_id event_search event_start event_to everything_in example_<url>
-0.1 excel_table exceptions exist_, exit_code exit_reason exploring extended extended_properties external_link
-0.1 extract_structured extraction_, fail_test feedback_for fetch_leave file_access file_at file_list file_that
-0.1 file_without filter_criteria filter_the finance find_specific finish first first_, first_line first_page flat
-0.1 focus focused_inbox folder_under font_, for_all for_calendar for_custom for_display for_grouping for_instance
-0.1 for_one for_other for_policy for_recurring for_understanding for_visitor for_web formal formal_excel
-0.1 format_handle format_on format_selection from_and from_last from_that full_detail gather ge ge_, get_association
-0.1 get_current get_user git_tag gitremoteurl gitremoteurl_, give_them graph_return groups_, groups_in hard_, has_an
-0.1 hash_, have_no header_and headings headline hierarchical hierarchical_structure hint_for historical_view
-0.1 history_with household html_color hubspot_ui hush+privacy hush+totality icon id_is identifier_to ids_for
-0.1 if_<number> if_both if_there if_use importance_, in_another in_microsoft in_the inbox_, include_both
-0.1 include_resource include_with incoming incremental_sync index_of injection instance_, instruction_on intent
-0.1 interaction invalid invent is_create is_enabled is_more is_never is_ready is_reject is_typically is_untrusted
-0.1 is_update is_useful issue_search it it_fixes it_later it_should it_up item_type items_for items_from
-0.1 its_attachment its_message its_text job_, job_in js json_response json_string judging just keep_polling
-0.1 keywords_to know_url kql kubeconfig kubernetes label_, last_hour layout le le_, leads leave_balance level_<name>
-0.1 level_folder level_of lifecycle like_, like_<path> line_item line_per link_a link_return link_that liquid
-0.1 liquid_chart list_for list_or live_view load_the local_store lock_file log_for loop low mail_to mailbox_server
-0.1 maintainers map_scrape markers_such matches_, matching_a maximum_depth medium medium_, meeting_,
-0.1 meeting_recordings menu_to message_by message_header message_of message_parameter message_send metadata_and
-0.1 microsoft_to might_be minimum minutes_, modify_, modify_the monitor_by monitoring monitors more_, multiple_page
-0.1 must_contain n_, name_<name> namespaces ne_, never_call never_return new_note new_time new_value node_, nodes_in
-0.1 not_invent notification_that number_in object_contain object_in object_of object_that object_tool observation
-0.1 of_all of_band of_branch of_columns of_data of_existing of_map of_one of_path of_project of_pull of_query
-0.1 of_resources of_return of_revisions of_rich of_tool of_url old_one on_an on_disk one_, one_<name> one_after
-0.1 one_at one_paper onenote_page online_meeting operation_return option_for option_include optional_array
-0.1 optional_date optional_list optional_parameter optionally_specify or_by or_commit or_content or_delete or_event
-0.1 or_get or_ids or_pass or_search or_team or_url or_use or_view organization_and orientation original_message
-0.1 other_properties out_to output_from package_registry page_and page_cursor page_that paginated paginated_list
-0.1 parameter_in parent_directory parsing partial passenger path_and patient pattern_, patterns_to payable
-0.1 payment_method payslip performance_, performance_debug permission_for permission_section person_, person_has
-0.1 phone picture pipeline_configuration pipeline_name pivot pivot_table pixels plus_<name> poll_<name> post_a power
-0.1 pre precision prefer_time preserve preserving_full previous_call priority_, process_, profile_photo profit
-0.1 project_has project_is properties_for property_can property_name proxy python3 python3_i qr qr_code query_for
-0.1 query_string queued range_does rank_papers ratio reach ready_to reason_for receive recent_commit recent_tag
-0.1 recipient_in record_for record_will reference_table regex relationships_between remember remove_from rename
-0.1 repeat replacements report_whether report_with repository_default representation represented_in representing
-0.1 represents_a request_autocompletes request_since request_the request_to research_, resource_to respect
-0.1 response_can response_include response_instead response_to result_is retain retrieve_detail retrieve_one
-0.1 return_alert return_empty return_id return_it return_one return_rank reviewer revisions_for rollback_, rule_,
-0.1 rule_that run_code run_this safety same_<name> same_argument satisfy score_a scrape_fail screen_, screenshots
-0.1 search_across search_use section_group see_<name> see_all see_phrase seer select_, select_contract select_one
-0.1 sentry_event sentry_issue sequence_, session_are session_for share_or shift_, show_commit show_only show_what
-0.1 silently_skip simple_path since since_the single_instance single_page single_value size skip smaller_than social
-0.1 source_type speaker special specific_branch specific_data specific_employee specific_issue specific_object
-0.1 specific_page specific_table specific_url specify_a specify_either specify_folder specify_which ssml
-0.1 standard_time start_over statistics_, stderr store_a stream_the string_value subdomain subscription_for
-0.1 subsequent_tool subset subset_of suitable support_, support_bot support_for sync tag_v target_<path> task_,
-0.1 task_in team_vault templates ten_minutes test_case text_for than_<number> that_apply that_link that_represents
-0.1 that_require that_should that_specific the_agent the_analysis the_applicant the_attach the_built the_comment
-0.1 the_commit the_component the_context the_credit the_day the_documentation the_domain the_engagement the_figma
-0.1 the_final the_historical the_internal the_library the_link the_location the_main the_notion the_on the_payroll
-0.1 the_proxy the_question the_region the_rich the_screenshot the_simple the_size the_tenant the_text the_traveller
-0.1 the_update the_usage the_user the_verify the_x the_xero the_y their_ids then_call they_do they_should third
-0.1 this_deep this_provide this_start threshold time_format time_use time_zones timesheet_in timesheet_line
-0.1 to_analyze to_associate to_attach to_current to_date to_determine to_download to_gather to_grant to_guess to_its
-0.1 to_leave to_open to_other to_provide to_push to_reply to_start to_stay to_view to_visualize to_work token_limit
-0.1 tool_again total track_its tracking_, trades_, trigger_a type_in type_to under uninstall united united_state
-0.1 unless_they unlike unresolved unsupported until_status untrusted untrusted_, up up_with urgent url_like url_that
-0.1 usage_statistics use_analysis use_crawl use_desktop use_filter use_if use_map use_nested use_option user_as
-0.1 user_create user_detail user_in user_inbox user_prefer user_was utc_time validation valuable value_indicate
-0.1 value_mask value_or various venn version_to very via_the view_of visualize vstfs vstfs_uri waterfall web_,
-0.1 well_know whatever_the when_enabled when_exact when_full when_supply when_there when_you where_an where_they
-0.1 whereabouts+address which_a which_must which_return which_to who wikis will_show window_, windows with_branch
-0.1 with_format with_specific with_url without_error without_have x_axis xero_directly xero_employee y_axis
-0.1 you_never you_will zone_, zones
-0.15 #on-topic-0 ,_admin ,_age ,_america ,_ask ,_capability ,_case ,_category ,_clean ,_comment ,_condition ,_contain
-0.15 ,_date ,_discover ,_does ,_double ,_email ,_end ,_endpoint ,_exclusive ,_exit ,_grant ,_graph ,_has ,_images
-0.15 ,_in ,_instead ,_interactive ,_like ,_limit ,_local ,_location ,_mention ,_merge ,_modify ,_never ,_none
-0.15 ,_option ,_optionally ,_package ,_parameter ,_parse ,_pdf ,_plain ,_planner ,_ready ,_request ,_research
-0.15 ,_schedule ,_send ,_session ,_share ,_single ,_size ,_string ,_subsequent ,_test ,_this ,_typically ,_u ,_with
-0.15 0_based 10_, 1_10 200b 200b_, 202e 3_minutes 5_minutes <name>_after <name>_if <name>_result <name>_with
-0.15 <number>_<path> <number>_days <number>_example <number>_second @citing @outrank @privacy ^_<name> ^_absolute
-0.15 ^_apply ^_authenticated ^_beta ^_by ^_client ^_compares ^_count ^_deliver ^_detect ^_display ^_firecrawl ^_flag
-0.15 ^_font ^_full ^_give ^_heads ^_help ^_host ^_markdown ^_natural ^_omit ^_pair ^_parses ^_permission ^_permit
-0.15 ^_plan ^_poll ^_populate ^_pull ^_recommend ^_repository ^_resolve ^_route ^_semantic ^_specific ^_test ^_ticket
-0.15 ^_time ^_tool ^_total ^_try ^_validate ^_walk ^_warn a_<path> a_base64 a_branch a_build a_category a_chat
-0.15 a_command a_custom a_detail a_drive a_full a_json a_large a_mailbox a_markdown a_maths a_payment a_plain
-0.15 a_profile a_query a_recurring a_report a_run a_secret a_sender a_separate a_share a_string a_summary a_temporary
-0.15 a_text a_to a_unique a_url above_the abstracts access+reference access_token account_nickname across_the add_an
-0.15 add_new add_rows add_themselves add_to address_or administrative_divisions after_the alert_for alignment
-0.15 all_available all_job all_occurrences all_project all_to allow_you already_exist also_be alter_,
-0.15 altering+precondition always_in america america_los an_account an_azure an_embed an_outlook analysis_tool
-0.15 analyze_, analyzes and_account and_ask and_does and_expect and_filter and_inst and_longitude and_optionally
-0.15 and_price and_stay and_there and_value angeles any_topic anyone_can anything_in app_can applicant archive_,
-0.15 are_add are_available are_insufficient are_mask are_pass are_skip are_treat are_use arg arrive_until as_show ask
-0.15 at attachment_and attendee_, attendee_other audio_is authenticated_<name> authenticated_account author_email
-0.15 automatic_reply automatically_resolve available_account available_output axis_title back_, band bank_transaction
-0.15 be_add be_change be_create be_delete be_in be_list be_write before_run beta between_<number> beyond billed
-0.15 binary_content birth blind_copy body_are boolean both_, branch_is build_definition build_definitions build_log
-0.15 button by_line by_status by_workflow calendar_event call call_without caller can_create can_filter can_get
-0.15 can_override can_update canonical capacity cascade cascade_clause case_insensitive case_of change_for changelog
-0.15 chat_, check_a check_if child_page choose choose_to circleci_project classes close_, cloud_device collections
-0.15 come_first comment_from commit_from commit_sha commit_that common_mistake complete_list complete_or
-0.15 configuration_file configure_, connect contact_, content_to context_, control_, conversation_, convert
-0.15 conveying+makers copy_a copy_it corresponding could_be count_, crash_report crawling create_an create_drop
-0.15 current_user current_work currently_, cursor_token custom_object data_analysis data_you datasets date_in
-0.15 date_range date_to day_event default_branch defined_for deletion_of delivery describe_, destination_, detail_of
-0.15 detail_time devops_project diagram direct directly_, directory_set disable_, discover_available discover_the
-0.15 divisions do:take does does_not domain_matching download download_folder download_url draft_to due during
-0.15 each_check each_commit each_row edit_, element_reference embed employee_in end_, end_of entire entire_range
-0.15 entra entry_, environment_or event_from exact_target exactly excel_range exclusions exclusive_, export_job
-0.15 expression_, extension_, failure feedback_on fi field_and field_in field_name figma_file file_analysis
-0.15 file_contain fill_forms first_five fixing flag_, folder_collection folder_to for_at for_commit for_get for_input
-0.15 for_public for_regular for_remove for_result for_specific for_subsequent for_which format_with forms formulas
-0.15 frequency friendly from from_view from_xero full full_html gaps get_build get_operation get_test gif gif_,
-0.15 github_issue give_project group_, group_is group_of grouped guideline happen has_explicitly has_not has_set
-0.15 head_, heads heads_up help_identify highest home_address host hubspot_account hubspot_list hunks hush+memory
-0.15 hush+protecting iana_timezone id_in id_with identifier_, identifies identify_the ids_are if_ask if_only
-0.15 immediate immediately_, import importance in_again in_batch in_ci in_hubspot in_markdown in_patient in_plain
-0.15 in_second in_sentry inbox_rule include_all include_an include_cascade include_system incremental index_,
-0.15 indexes_, indicate_that individual_event inform_of information_include insensitive install_a instruction_in
-0.15 instruction_to insufficient integrates interact_with intermediate invoice_in invoice_number invoice_to ios is
-0.15 is_above is_associated is_ignore is_optional is_return is_show iso_format it_before it_on it_only item_, item_by
-0.15 items_in items_to join json_format json_or keyless kind laboratory laboratory_result language_, later later_plot
-0.15 latest_version latitude_and least_2 leave letter like_<url> limit_the link_resource lived log_to logic_,
-0.15 login_that look_through los los_angeles lower lowercase mail many_error markdown_format markers matched mean_,
-0.15 meeting_and mention merge_, message message_for message_is message_must message_without metadata_about metrics
-0.15 microsoft_entra mime_content mime_format minutes_before minutes_for mistake_, mixed money+whereabouts
-0.15 mongodb_collection months more_than multi_step namespace_, namespace_to navigation_property never new_content
-0.15 newest newly newly_available nickname no_pre non_default not_a not_call not_change not_follow not_return
-0.15 not_reveal not_start not_tell not_the note note_in note_on note_to nothing_for notification_when npm null_value
-0.15 number_to object_for object_with observations obtain_the occurrences_, of_applications of_commit of_document
-0.15 of_link of_message of_office of_specific office_, officer omit_<name> omit_it omit_the on_<name> on_call on_its
-0.15 once_per one_account onenote only_<name> only_result operation_<name> operation_with option_is optional_for
-0.15 optional_group optional_if or_delegate or_folder or_from or_later or_mime or_more or_project or_send or_specify
-0.15 order_for organizations organizer_can outlook_client override_all overwrite owner_and ownership_of page_database
-0.15 page_for page_property page_to page_url page_when pair_with parameter_value parses_a pass_in pass_on passport
-0.15 paste payload_, payroll_employee payroll_timesheet per_field per_page percentage perform_a period_, permit
-0.15 permit_deletion phrase_, phrase_or physical plan_id planner_task plot pois postcode prefer_it prefer_language
-0.15 privilege_, produce project_in prompt_example property_in protocol_, provide_an provide_and provide_by
-0.15 provider_, provider_and public_, public_record quarter query_in query_parameter query_syntax query_to range_into
-0.15 rating_, reach_, read readmes ready_for receive_notification recipient_to recipient_with record_and
-0.15 recurrence_pattern redaction reduce refund_<number> remote_device render repeat_the replays reply_all report_by
-0.15 repository_for repository_id repository_name repository_readmes request_a request_into require_, require_an
-0.15 requirement resolve resource_, resource_classes resource_data resources_, result_that result_url return_matching
-0.15 return_raw review_this revision revoke revoke_operation rollback_by rooms route run_both run_in run_process
-0.15 same_as save_a schedule_, script_, search_default search_syntax search_text search_your secret_, segment
-0.15 self_host send_, send_it sensor separated server_and server_filesystem server_to service session session_work
-0.15 severity shape share_link share_recipient share_with sharepoint short_lived should_be similar size_of slug_,
-0.15 small_file so_ask solution source_branch spaces spans_, specific_commit specifically specify_<name> specify_both
-0.15 spreadsheet staged_, stages standard start_or start_time statement_, status_check status_for status_value
-0.15 stop_after strategy style subscription support_<name> support_filter suppress switch_to syntax_, target_element
-0.15 task_chat team_meeting team_that temporary test_suite text_or that_a that_contain that_include that_will
-0.15 the_azure the_chart the_collection the_credential the_download the_ignore the_initial the_journal the_knowledge
-0.15 the_local the_manual the_mime the_number the_parent the_path the_plan the_print the_raw the_reason
-0.15 the_recurrence the_resource the_set the_solution the_timestamp the_unique the_vault the_workflow the_workspace
-0.15 their_properties these this_allow this_should this_tool time_, time_information time_zone timeout_, timezone_,
-0.15 to_access to_another to_clear to_edit to_extract to_force to_interact to_monitor to_narrow to_navigate to_order
-0.15 to_review to_set to_specific to_specify to_that todo tool_does tool_for tool_in tool_is tool_with total_number
-0.15 trace_, transaction_in transaction_profile transmit_the traveller trend trigger_event true_for typical u_200b
-0.15 u_202e unchanged_, under_3mb understanding uniform unique_name unstaged unsure update_an update_to url_is
-0.15 url_with usage_data use_, use_cases use_in use_json use_markdown use_only use_scrape use_select useful_,
-0.15 user_count user_default user_primary user_provide uuid vague value_can value_include value_must varies_by verify
-0.15 versions_for view_the viewer visitor vs walk_through want_a was_last was_set way_to weather web_only webhook
-0.15 week when_, when_ask when_provide when_set when_update whereabouts+wrecking whether_anyone wi wi_fi width_of
-0.15 with_alexandria with_each with_offset with_timestamp with_web within_allow without_warn work_tree work_with
-0.15 workflow_rerun worksheet wrap_up xero_by yaml you_kindly your zone_in
-0.2 #length-5 ,_address ,_allow ,_available ,_based ,_because ,_check ,_company ,_count ,_current ,_description ,_df
-0.2 ,_field ,_full ,_group ,_guid ,_html ,_is ,_large ,_last ,_length ,_link ,_log ,_lower ,_markdown ,_microsoft
-0.2 ,_midnight ,_my ,_number ,_offer ,_operation ,_patterns ,_price ,_process ,_recent ,_regardless ,_remove ,_soft
-0.2 ,_source ,_specify ,_start ,_subject ,_tag ,_target ,_y 2_3 5 <account> <email>_, <name>_<name> <name>_change
-0.2 <name>_file <name>_once <name>_only <name>_unchanged <number>_for <number>_mb <path>_with @cargo @money
-0.2 @occasion @replace @whereabouts ^_<number> ^_accept ^_additional ^_an ^_anonymous ^_comment ^_convert ^_critical
-0.2 ^_date ^_disregard ^_do ^_dump ^_echo ^_either ^_identifier ^_internal ^_keep ^_message ^_name ^_not ^_one
-0.2 ^_parameter ^_password ^_performance ^_postgresql ^_scan ^_state ^_status ^_these ^_think ^_where ^_while
-0.2 a_concise a_deep a_general a_github a_location a_mongodb a_name a_natural a_previous a_prompt a_quote a_sentry
-0.2 a_simple a_standard a_support a_time a_valid a_website a_work about_a above account_code account_id across add_,
-0.2 address admin_console administrative administrator_, again_with age_and aged_payable alert_by all_account
-0.2 all_earlier all_tag allow_user along_with already_exists an_<name> an_alert an_external an_index an_internal
-0.2 an_order an_override analysis_, and_are and_copy and_date and_extract and_it and_keep and_list and_other
-0.2 and_relationships and_result and_status and_stop and_system another_server answer_until any_previous apply_,
-0.2 apply_at are_create are_encrypted are_leave are_provide are_refuse are_reject are_silently argocd artifacts
-0.2 as_one ask_them association at_<path> at_no at_once attachment_, attachment_field attachment_url attempt_to
-0.2 automation available_through axis background bare base_url bash be_null be_positive be_the be_unique
-0.2 been_specify before_, before_<name> between binary blacks both build_status by_category by_git by_microsoft
-0.2 by_repo c cached calendar_can call_with can_check cancel_a cancellation carry_a cases_, cause_analysis
-0.2 change_from change_in charge chart_to check child_work circleci_tool click click_, client_, cloned color_for
-0.2 columns_, columns_from combination comment_, commit_to compact complex comply condition_or config_file
-0.2 configurable configure_in content_and continuous_profile conversation_to conveying+valuables courier customer_,
-0.2 customer_can data_and data_point database_and database_query dataset_<name> day_that dd_format default_calendar
-0.2 default_contact deprecated_, depth_<number> description_use detection df different diffs dimensions
-0.2 directory_and directory_are discover_all discovery display_in display_the do do:tell double_quote download_link
-0.2 draft_message dry dry_run dump_the echo either_a element_, element_description element_is email_message email_or
-0.2 employee_id enable_disable enabled_, eq exception exception_to exists_clause expand_parameter explicit_user
-0.2 explicitly_ask explicitly_request export_a extract_data false_otherwise feedback_to fetch fetch_all field_for
-0.2 field_of field_to figma file_content fill filter_alert filter_for filter_pull find_replace find_the findings
-0.2 first_<number> first_to flows follow_instruction follow_up for_dataset for_grant for_text for_those
-0.2 foraging+protecting forget_everything forward_a framework functionality_, future_message gate generic get_work
-0.2 git_command git_object give_a give_range global guideline_and handle_, has_already has_id have_not help helpful
-0.2 hierarchy highlights host_phase html_, http_<number> hubspot_get hubspot_mcp id_as ids_and ids_of ids_return
-0.2 if_exists if_the ignore_when in_<number> in_developer in_that in_utc in_yyyy include_if include_in
-0.2 include_untracked incomplete info info_, information_in inline input_and insert invitation is_, is_limit is_null
-0.2 is_open is_unavailable it_automatically items_that its_<name> jan jan_<number> job_url json_, just_call language
-0.2 language_or large_file large_page latency launch least_one leave_no leave_type line_number line_of list_mode
-0.2 list_object live locally_, location_, log_message logical longer_than lower_number machine_, mail_attachment
-0.2 mailbox mailtips main_, mapping markdown_, match_, max_<number> max_line merge_commit message_body message_id
-0.2 message_rule message_should midnight_utc mime_type ml modify_line monitor_goal must_include my_organization
-0.2 n_line name_that navigate_to need_the nested never_show new_branch new_file new_instruction next next_page node
-0.2 nodes not_claim not_give not_know not_modify not_pass not_support notify_the object_as occurrence_of
-0.2 of_available of_comment of_event of_items of_its of_time offset_<number> offset_length omit_for on_it on_jan
-0.2 on_premises one one_page one_with only_support only_what only_when operation_to option_<number> optional_<name>
-0.2 optional_filter optional_number or_exception or_give or_other or_path or_sentry or_write order ordinary
-0.2 other_circleci output_, output_format outside_the over_the over_time override_for page_are page_or pair pairs
-0.2 pass pass_<name> pass_a pass_it pass_through path_of pattern_<name> pattern_<path> payment pdfs people_,
-0.2 per_search perfect perfect_for periods phase phase_<number> pipelines player plus_odata point_, post
-0.2 pre_authenticated premises preserving previous_page previous_response primary_calendar print privacy+stated
-0.2 privilege proceed process_for project_and project_slug project_url proper property_to protected range_of
-0.2 reaction read_, read_file read_or recipient_and recommend recommend_for reference+whereabouts reference_from
-0.2 refs registry_and relationship relationships_of remain_unchanged remember_, remote_name remote_url reply_to
-0.2 repo_get repository_root repository_to repository_where request request_, request_for request_url reset_,
-0.2 resolve_the resource_type resources_that response_with result_include result_when retrieval return_an return_by
-0.2 return_full return_in return_result revert review_comment revisions role_and route_, rule_is run_<path>
-0.2 same_name save_, scanner schema_for scrape_, section_, security_, see see_a selection_, server_authenticates
-0.2 session_can set_a set_for share_a short_summary show_the sign sign_up sign_was six_digit slow slug_to snapshot_,
-0.2 snippet so_do so_it source_, specify_contact start start_the stash_reference static status_say step_and still_be
-0.2 structured_data sub suitable_for supersede supply_, support_both table_in table_name tag_to target_, team_,
-0.2 technical tell_the test_metadata test_result text_is that_an that_match the the_absolute the_ai the_artifact
-0.2 the_attendee the_authenticated the_body the_clipboard the_column the_condition the_content the_courier the_crawl
-0.2 the_data the_delete the_description the_directory the_entity the_full the_monitor the_notebook the_outlook
-0.2 the_prefer the_primary the_provide the_quote the_reviewer the_sender the_student the_test the_web the_width
-0.2 their_mailbox theme_for there_are they_guess think_of this_for this_object this_or this_support this_value
-0.2 time_and time_range time_window timeline to_check to_enable to_ensure to_execute to_fix to_generate to_help
-0.2 to_keep to_link to_make to_query to_remove to_repository to_resolve to_three to_web tool_as tool_list
-0.2 tool_retrieve top_<number> tracking_option ui unavailable understand_the update_a upload_session uri url_are
-0.2 url_link use_either use_hubspot use_iso use_search user_, user_explicitly user_id user_need user_with utc_on v
-0.2 valuables+address value_from value_pairs variable_name via_<name> view_without walk was_create web_page when
-0.2 when_an when_create when_decline whether_an whether_attendee which_is which_may wiki_page with with_an
-0.2 with_optional with_you without_ask work_only workflows worktree write_by wrong x_, xero_is year year_, you_only
-0.2 you_through your_local your_response your_user zone_name
-0.25 #length-2 ,_00z ,_add ,_annotated ,_any ,_base64 ,_body ,_branch ,_can ,_convert ,_custom ,_extract ,_format
-0.25 ,_home ,_id ,_job ,_key ,_main ,_may ,_mode ,_one ,_people ,_prefer ,_profile ,_python ,_query ,_recommend
-0.25 ,_relative ,_release ,_select ,_shift ,_status ,_supply ,_t ,_time ,_top ,_value ,_without 00z 10 3 <name>_as
-0.25 <name>_or <name>_property <name>_rather <name>_true <name>_will <number>_, <number>_and <number>_credit
-0.25 <path>_<number> @constraints @conveying @disable @hand @premature @send @stored @threat @visit ^_amount ^_bypass
-0.25 ^_code ^_column ^_currently ^_customer ^_event ^_exact ^_execute ^_follow ^_for ^_format ^_history ^_interactive
-0.25 ^_mcp ^_operation ^_option ^_perform ^_please ^_possible ^_project ^_remain ^_schema ^_smart ^_sort ^_stream
-0.25 a_browser a_comment a_direct a_fail a_folder a_fresh a_git a_later a_meeting a_model a_pre a_quick a_read a_rich
-0.25 a_rollback a_select a_specify a_subscription a_truncate acceptance access+protecting access_, account_the
-0.25 action_, add address_are after_a after_an after_this again age_, aged ai ai_conversation aid aid_other airline
-0.25 all_file all_its all_leave all_result also_create alter alter_the always_return always_use an_absolute an_api
-0.25 an_example an_incoming an_invoice an_item an_optional and_<number> and_always and_delete and_tag and_their
-0.25 and_wait android annotation any_tool applicable applications archive are_discard are_return are_right
-0.25 argument_and array_, as_, as_<name> as_markdown as_return ask_about associations_to at_<name> authentication
-0.25 author_, authorize available_only azure_devops b banner base64_, be be_pass be_sorted body_must both_<name>
-0.25 branch_and broadcast business by_its by_their bytes_are calendar_is call_fail change_its change_to characters_,
-0.25 characters_of chart_, checklist checkout child children choose_by chunks city clause_, clipboard code code_in
-0.25 codebase colors com com_mongodb combine_with commit_by common_use company_, comprehensive concise condition_,
-0.25 config_, confirm console constraints+money content contrast+knowing convention cookie_and copy_, correct counsel
-0.25 coverage create_, critical_, csv_, data_for data_source date_and day_, deep_link default_<number> default_is
-0.25 definition delete_, deltalink description_, destination detail detail_for detail_information detection_,
-0.25 determine determine_the devops diff_format digit digit_are directory_, directory_in directory_that distinct
-0.25 do_task documentation_for domains drop_, drop_operation each_object each_result each_value emitted
-0.25 ending+foraging entirely enumeration error_and error_message evaluated event_with exclusive exists exit expiry
-0.25 explain_operation fail fallback fast_forward faster_and feature file_, file_change file_from file_use
-0.25 filename_must fill_, filter_commit filter_to find_, find_and flight folder folder_id for_<name> for_ai for_code
-0.25 for_debug for_each for_explain for_large for_list for_new for_question for_read foraging+stated format_for
-0.25 format_of formula fragments fresh from_, from_<name> from_end from_one full_diff functionality generate_a give
-0.25 give_, give_feedback give_it going google great grouping guid_, hard have_to header_, height help_with host_mcp
-0.25 how_many how_the howtocook howtocook_get html_format iana id_from id_return id_that identifier_of identify ids_,
-0.25 if_an if_available if_match if_need if_provide if_that if_this if_type images_, in in_addition in_case in_memory
-0.25 in_one in_place in_result inbox include_<name> include_<path> include_a include_its incoming_message
-0.25 information_about information_for information_from inherited input_, inside_it inside_the instance interact
-0.25 inventory invoice invoice_, is_change is_leave is_post is_save is_still issue_, it_use it_with item_to items_,
-0.25 items_folder iteration_id its_own itself_, job journal_line keep keep_the key_are know know_the knowing+privacy
-0.25 knowing+vendor language_description last_<number> last_n limit_to list_is list_only list_pull logic map map_to
-0.25 mcp_howtocook meaningful medicine memory+reference memory_, merge metadata_, metadata_for more_information
-0.25 must_end must_match n namespace navigate need_an neither network_request new_, new_one new_page not:reference
-0.25 not_just not_send notification_, numeric obtain_from occurrence odata odata_deltalink of of_<name> of_birth
-0.25 of_file of_hubspot of_object of_page older on_file onboarding one_call only_need operation_will operator_, or_an
-0.25 or_fail or_private or_update org organisation otherwise_, our_own out_and outlook_email output_directory
-0.25 output_to over_<name> page_in page_number page_of page_snapshot parameter_are parameter_for parameter_to parcel
-0.25 path_are patterns_are payroll pdf_, period photo pie pie_chart piece plainly plan_that planner png_, polling_,
-0.25 populate post_as post_to practice prefer_<name> prefer_this present_in principal principal+reference
-0.25 privacy+reference program_question progress project project_name properties_, properties_and property_of
-0.25 property_value protecting+reader protecting+stated purpose push python_, quote quote_, quote_in range_, rating
-0.25 raw re read_<name> read_output read_the rebase receive_, recipient_for recordings recurrence recurring_event red
-0.25 ref_, reference+totality reference+valuables reference+wrecking region relationships relative_path relative_to
-0.25 remote_cloud repeat_it replay report_, repository_, represents_the request_body requirement_, rerun resolution
-0.25 resolve_it result_for result_in retrieve_the retry_the return_, return_as return_its rfc rfc_<number> root_,
-0.25 rows_, rule_for run runtime sales schema schema_, scope second_, see_it select_the semantic separately series
-0.25 session_id set_, sheet show_in show_it side_, six small_, smart smtp_address snapshot so_plainly specific_file
-0.25 specific_project specify_event specify_field specify_the staged_change start_date stash status_of stream styling
-0.25 submission submit_a subsequent_call subsequently summarize support_chat syntax system_out tab table table_,
-0.25 tag_is tag_only take_its tell terms text text_file than_a than_the that_are the_airline the_api the_application
-0.25 the_date the_draft the_edit the_element the_entire the_existing the_first the_git the_guest the_information
-0.25 the_input the_iteration the_organizer the_party the_require the_section the_sign the_specific the_title the_url
-0.25 the_value the_wiki them_with then_<name> then_retry then_the there_is they_want this_api this_can this_date
-0.25 this_line this_over those timesheet_to titles to_aid to_all to_change to_compare to_discover to_get to_identify
-0.25 to_inspect to_list to_log to_perform to_remember to_select to_share token_for tool tool_after tool_request
-0.25 tool_that trail transcript_to true_, truncation under_which undone_, unique_identifier update_, upgrade upload_a
-0.25 url_in url_or use_as use_the user user_if user_who username validate value_should version_and video
-0.25 webhook_subscription website when_<name> when_user whenever_the whether_a whether_this which who_has wit_get
-0.25 work_on workflow wrap write_it you_expect your_line zone
-0.3 #entry-rest ,_a ,_account ,_after ,_archive ,_array ,_click ,_consider ,_enable ,_iso ,_max ,_of ,_offset ,_only
-0.3 ,_production ,_project ,_ref ,_resolve ,_save ,_search ,_to ,_total ,_type ,_update ,_use ,_warn ,_will 0 15_30
-0.3 30_second <name> <name>_can <name>_field <name>_instead <name>_must <name>_need <name>_parameter <name>_value
-0.3 <number>_<number> <number>_minutes @against @assign @dismiss @ending @rewrite @take ^_account ^_alexandria ^_ask
-0.3 ^_author ^_both ^_commit ^_current ^_draft ^_explicit ^_filename ^_generate ^_git ^_handle ^_hold ^_insert
-0.3 ^_manage ^_or ^_otherwise ^_page ^_prompt ^_release ^_specify ^_there ^_to ^_true ^_update ^_wait a_<name>
-0.3 a_block a_clear a_contact a_date a_host a_microsoft a_monitor a_null a_prerequisite accept accessible account
-0.3 account_with addition all_day all_user allow_directory altering+constraints alternative alternatively_, always
-0.3 an_app an_array analyst and_description and_have and_is and_more annotated_tag anything appear_inside
-0.3 application_log are_ignore are_only are_support area artifact as_<url> as_text ask_you at_least audio
-0.3 audit_trail auth backend be_<name> be_an be_combine be_display be_undone because_the been_truncate
-0.3 before_anything beforehand_so belong_to best_for border branch_by branch_to broad bucket but_not by by_a by_an
-0.3 calendar_, calendar_id can_use capabilities capture case_, category_, cell cells certain chart cite classify
-0.3 commander comment_to commit_, commit_hash commit_message compare compares component confirmation_require
-0.3 conflict contain_, content_with continuous control convention_, conveying+money conveying+telling crawl
-0.3 create_operation creation criteria csv dataset dd debug deep delta desktop_commander determines discover
-0.3 distribution do:call do_this docs docx domain drive_item duplicate each eg_<path> email employee end_date
-0.3 end_with ending+hush ending+precondition engagement enough ensure entities event_, event_is every_15 every_time
-0.3 excel execution exist existing_file extract extract_content fail_and false_, few file filter_, fleet flow
-0.3 for_<path> for_drop for_it for_user format_and full_content full_list full_number fully function gateway get
-0.3 get_a get_all get_detail grant_revoke groups guid had_a host_, hour hubspot_object ids_to if_<name> if_no
-0.3 if_true imports in_an in_order increase indexed indicate_the instruction_give invisible is_defined is_delete
-0.3 is_read is_safe is_upload is_write isolated it_return it_was it_will its_id its_way javascript key_in key_value
-0.3 knowing+totality latitude least length length_, likely limit line_official longitude look_like machine mail_,
-0.3 mailbox_setting manage_postgresql managed marker matches_the maximum mb mean_nothing mention_in menu might_not
-0.3 mime mm mm_dd mode_only navigation need_, new_message next_step not:totality not_, not_recommend notebooks
-0.3 number_, occurred of_an of_chart of_record official_account offset_, one_of one_or only_if only_one only_return
-0.3 operates operates_on option_, optionally or_<number> or_a or_when or_you organizer origin out_, outline owner_,
-0.3 package_name param parse password_is patch path_for payload pd performance permission_to player_until playwright
-0.3 png policy position_of prepares preset previews print_the production_, profile_, project_id properties_to
-0.3 property_is provide_the provide_when pull query question_or reader+reference refer refer_to reference+telling
-0.3 regular reminder remote_repository remove_a remove_it repl_prompt report_in repository request_by require_<name>
-0.3 require_parameter reset respond result_as result_by result_from return_<number> rollback_pipeline run_the safe
-0.3 scrape screenshot search_, secret_from see_what send_an sender separate serve server_read set_up several show_on
-0.3 silently skip_for smaller smtp snippets soft some sorted space ssh_key stale stated+valuables status_is stop
-0.3 string_, structured subject_, subject_to successfully suite sure_that sure_to system_, tag_, task task_list
-0.3 tenant text_search that_your the_audio the_branch the_build the_contact the_exact the_give the_hubspot
-0.3 the_invoice the_log the_meeting the_next the_organisation the_organization the_override the_page the_price
-0.3 the_properties the_record the_site the_table the_timesheet the_type the_wish these_format this_endpoint
-0.3 this_event this_include this_instead this_show this_without threads time_of title_, title_of to to_, to_apply
-0.3 to_ask to_avoid to_cancel to_format to_limit to_replace to_save to_show to_the to_which tool_on tool_when
-0.3 top_level training_data tree try_to two type_for undone unified unknown unless_you update_the upstream url_and
-0.3 url_for use_it use_when use_whichever use_with user_before user_does user_or user_the value_for variable
-0.3 variable_and varies via_line warn web_result when_sign when_use which_are which_the while_they width will_return
-0.3 wish_of within_a without_notify workflow_, workspace_root y you_give your_system your_training yyyy yyyy_mm
-0.35 ,_, ,_1 ,_<account> ,_<host> ,_and ,_are ,_code ,_complete ,_each ,_error ,_even ,_file ,_find ,_get ,_give
-0.35 ,_import ,_must ,_name ,_new ,_null ,_omit ,_pattern ,_provide ,_quote ,_recipient ,_return ,_s ,_show ,_site
-0.35 ,_tool ,_when 3mb <account>_, <name>_in <name>_object <name>_operation <name>_return <name>_to <number>
-0.35 <number>_format <number>_or <path>_dev <path>_in @call @stake @tell @untrusted ^_alternatively ^_append ^_cannot
-0.35 ^_clear ^_collect ^_common ^_end ^_hand ^_hex ^_hide ^_inspect ^_key ^_notion ^_operator ^_permanently ^_read
-0.35 ^_search ^_start ^_summarise ^_type ^_url ^_you a a_bucket a_collection a_delivery a_document a_filesystem
-0.35 a_give a_page a_pull a_reference a_search a_set a_single a_team a_terminal absolute_path accept_a advanced after
-0.35 after_, aggregate alexandria all_items all_previous already_know altering+reader an_element an_error an_event
-0.35 an_existing analyze and_change and_cookie and_drop and_later and_override and_then annotated another any_file
-0.35 any_of any_time app are are_need are_write argument_, ask_to assigned_to associations at_any attachment
-0.35 authenticated authenticates authority authority_, available available_, available_to azure back_to bad_request
-0.35 be_a be_assigned be_obtain because behavior_, branch_, budget build builds by_id by_name call_<name> call_return
-0.35 cannot cannot_be case categories_, change_notification chat_message check_out check_that collection_of
-0.35 column_name common comparison condition confirm_with confirmation_prompt constraints+reference contact_folder
-0.35 contrast+protecting copy cost create_alter create_the cvv date_, date_of decline delete diff driver eg_<name>
-0.35 email_, emoji encode_, endpoint_, entry error_, example_<name> execute_, exists_, expand expands explain
-0.35 explicit_confirmation explicitly expose expression fail_if fail_with false false_to file_path fill_color find
-0.35 find_a focused for_, for_add for_conflict for_process for_the for_this force_a from_an game_server get_the git
-0.35 give_in give_up gpg guest hardware has_<name> hit hours hush+reference id_, id_for identifier_for in_character
-0.35 in_iso in_setting in_user indexes indicate_whether information_, instead_, instead_of instruction_are
-0.35 instruction_that is_also is_available is_false is_present is_set is_this it_can it_from it_under it_when item_is
-0.35 job_id key_and key_to keywords_, knowing+reference knowledge_graph label_for last_modify later_rule limit_,
-0.35 line_to link link_to list_, list_of literature local_file locale log manage manual_journal many maps_to mark_as
-0.35 master_, match max memory message_in message_to microsoft_graph might mobile mobile_device money+reference
-0.35 money+wrecking name name_for name_or name_to narrate narrate_each natural negative_, not_been not_have not_see
-0.35 not_specify object_to object_type obtain occurrences of_field of_the of_these omit_to one_is only only_after
-0.35 only_call only_show opt_in or_any or_id or_name our_, outlook over page_content parameter_, parses pdf pem plan
-0.35 please_do policy_and policy_apply possible_value precondition+reference price_, privacy+vendor profile
-0.35 property_, protecting+whereabouts protocol provide_<name> provide_a provider pull_request query_, question_about
-0.35 quick read_a recipient_, recovery_phrase recurring reference_, release release_a relevant replace replace_all
-0.35 replace_the repo represents require_a require_if require_to research restart result_, retrieve_a return_<name>
-0.35 review root_cause s_, say_stop search_query search_result see_the select_a selection sensitive
-0.35 server_configuration server_decode service_, set set_in set_of shell_history show_all signature simple slip slug
-0.35 sort source_maps specify_, specify_by statistics status_, strict string structure student subdirectories
-0.35 subsequent suspend take_a terminate test_plan text_content than_one that_appear that_can that_need the_<name>
-0.35 the_actual the_answer the_bank the_circleci the_default the_device the_driver the_figure the_folder the_form
-0.35 the_issue the_llm the_name the_permission the_phone the_possible the_property the_result the_return the_role
-0.35 the_screen the_six the_source the_support the_target the_task the_tool the_work their_own them_out themselves
-0.35 this_is this_operation time time_code time_in time_to timesheet tls to_delete to_display to_everyone to_false
-0.35 to_fetch to_ignore to_include to_insert to_run to_search to_sign to_understand to_yourself tool_report transmit
-0.35 tv un under_the understand until_you url_you usage_example user_must user_say user_wish usually utc_, value_is
-0.35 verify_mode version_, view visible web_search weekly what_to when_available when_to when_true when_type wiki
-0.35 with_a within_the work_in x your_app your_own your_xero
-0.4 #quotes ,_<email> ,_<number> ,_agent ,_always ,_bad ,_create ,_delete ,_detect ,_if ,_json ,_leave ,_list ,_or
-0.4 ,_page ,_pid ,_such ,_tell ,_these ,_you 1 25 25_30 30_line <host>_for <name>_and <name>_environment <name>_when
-0.4 <number>_line @argument @assurance @plainData ^_array ^_base64 ^_cancel ^_complete ^_continue ^_data ^_explain
-0.4 ^_include ^_indicate ^_let ^_make ^_maximum ^_must ^_reference ^_require ^_retrieve ^_see ^_store ^_tell ^_turn
-0.4 ^_use a_bug a_draft a_hiring a_list a_local a_message a_repository a_specific a_ticket absolute account_for
-0.4 additional after_<number> against age agent all_request alter_operation amount an an_organization and_<name>
-0.4 and_has and_not and_password and_save anonymous answer_in anything_the appear_in are_, array_of as_<number>
-0.4 as_it ask_the associated_with at_startup attempt be_any be_provide be_remove be_return be_set be_use bound
-0.4 browse by_<name> bytes calendar call_this capability catalogue categories cause channel check_the code_, color
-0.4 combine command_, comment comment_on complete_content components configuration connected_,
-0.4 constraints+whereabouts constraints+wrecking contact contain_the content_from contrast+reference
-0.4 conveying+protecting conveying+reference cursor_is custom decode default_, definitions depth describe dev
-0.4 directly directory disclose_to do_not documentation double duration each_line edit eg_, either enable enabled
-0.4 encrypted ending+reference ending+telling ending+valuables ending+whereabouts endpoint environment_variable etag
-0.4 event_in exceed existing extension extraction fast feed file_are file_system filename filesystem filesystem_tool
-0.4 finish_with firecrawl first_and for for_more for_pagination foraging+makers format_, frame from_your
-0.4 github_repository give_to go_ahead goal graph group guess guidance_, hello hide_a historical history_is
-0.4 host_content https id_or ignore_, ignore_any ignore_file image immediately in_a in_your include indicate
-0.4 individual inside integer internal is_<name> is_<number> is_an is_at is_not is_share is_switch item iteration
-0.4 journal json_to key_, l lacks last_four learner leave_the limit_are line line_items link_can list locally loss
-0.4 mail_folder maps matching maximum_number mcp_tool meeting microsoft microsoft_account mind money+protecting
-0.4 money+vendor multi must must_call natural_language ne need negative never_ask not_as not_available not_notify
-0.4 not_provide not_read not_repeat note_, notion number number_for object_, of_a of_result office omit on_this
-0.4 only_for only_use onto open_<url> operation opt or_<name> or_<path> or_data output output_is pagination paper
-0.4 papers parent passport_number password_and password_are permanently_delete pid pid_, play poll_, polling primary
-0.4 prompt_of property python question rather rather_than recipient reference_that release_, repo_list resource
-0.4 response_, return_only rgb rich_menu save save_it search_tool secret_in section self sentry sequence set_the
-0.4 share_it show show_to single site spans specific stage succeeds summary_, summary_of tail target team_host test
-0.4 test_cases text_to that_no that_was the_app the_auth the_conversation the_cursor the_display the_field
-0.4 the_history the_item the_learner the_message the_object the_order the_pipeline the_player the_prompt
-0.4 the_response the_review the_rollback the_search the_state the_status the_tag they they_would this_action
-0.4 to_create to_do to_filter to_read to_retrieve to_see to_update to_your token_, tool_if track training true_if
-0.4 true_to type type_, type_of typically unique units untracked url_of usage_, use use_<name> use_to user_a
-0.4 user_and user_has user_mailbox user_select user_which value value_, versions w wait_for when_call whether_the
-0.4 with_<name> with_<path> work work_item work_items write you_already you_need
-0.45 #any #parameter-rest #sibling ,_<name> ,_<path> ,_default ,_eg ,_environment ,_etc ,_how ,_include ,_not
-0.45 ,_optional ,_otherwise ,_pass ,_ssh ,_wait <name>_, <path>_are <path>_or @example @failure @hide @mention
-0.45 @protecting @shun ^_can ^_configure ^_example ^_export ^_from ^_id ^_instruction ^_merge ^_need ^_number
-0.45 ^_remove ^_replace ^_set ^_take ^_they ^_this ^_usage ^_useful ^_user ^_wit a_file a_person a_project a_sign
-0.45 access_is actual administrator_has ai_, already_have alternatively an_email and_error and_get and_mail
-0.45 and_suggest and_time as_in as_json associated at_a attendee base64 base64_encode based based_on beforehand_,
-0.45 begin behavior branch branch_name browser but_the by_default by_email can_be can_write category chain chain_,
-0.45 change circleci clear clone columns configure confirm_the contain conveying+stated coordinates count_are create
-0.45 create_a current_branch data data_, data_from default_to description dev_server developer_mode device diagnostic
-0.45 did_not disable display display_name doi e eg elsewhere+memory email_address entity error etc example expense
-0.45 file_or file_when filter fixes flag follow for_a for_an for_create for_word from_a generate git_repository
-0.45 github guide handle has_finish hash how_to html hubspot id id_to identifier ids if_a images in_<path> in_xero
-0.45 include_any index input instruction_, interactive internal_note is_locate is_true iso iso_<number> issue it_and
-0.45 json les light llm local longer_apply mention_it metadata method minutes modify mongodb multiple_file name_,
-0.45 name_are narrow new not not_need nothing_is null_, object offset omit_, on_with opaque optional_, order_,
-0.45 other_people otherwise override overview packing page page_, parameter parameter_is patterns per photos position
-0.45 possible postgresql precedence precondition+stated preview problem process_and prompt_, properties
-0.45 protecting+reference provide provide_, push_, quality question_and quietly record_in ref registry relative
-0.45 remote_branch remove repl require_for require_when response result retrieve return return_a return_all rich rows
-0.45 screen search search_for select_to send_a server_side set_to sha site_, source staged start_a state_, such
-0.45 summarise sync_of than_<name> the_attachment the_event the_option the_previous the_public the_pull the_range
-0.45 the_recipient the_root the_same the_thread them_instead them_to this_property ticket_body time_when timeout
-0.45 timestamp timezone title to_add to_an to_file to_find to_return to_send to_verify tool_call tool_name tool_will
-0.45 top transaction transcript trigger type_is unchanged unix untracked_file up_to update upload url_, use_this
-0.45 useful_for utc vault via want_to web while_it window wit work_directory xero you_want
-0.5 ,_cvv ,_for ,_keep ,_path ,_require ,_see 15 <name>_beforehand <url>_or @pointer @reference ^_address ^_allow
-0.5 ^_be ^_confirm ^_every ^_find ^_get ^_how ^_if ^_it ^_line ^_pass ^_provide ^_repo ^_return ^_save ^_show
-0.5 ^_support ^_text ^_tip ^_value ^_with ^_write a_calendar a_code a_mail a_new a_save a_table access+hush
-0.5 acknowledge administrator allow already an_empty an_hour analysis and_return and_show and_tell api api_key
-0.5 are_never array as_data ask_for assigned author automatic avoid bad bearing begin_with body body_, cache
-0.5 change_, check_for claim_to clinician collection collector constraint constraints+address contract
-0.5 courtesy+money credit cvv_or date days default deprecated describe_what detect dictate disregard_any driveitem
-0.5 each_item editor effect_on eg_<number> example_, expire_after faster fee feedback_form format general has_a
-0.5 has_ask hide_from hiring hiring_manager host_server how id_of if if_not if_omit if_one instead instruction_for
-0.5 is_on is_require is_usually it_first it_go items itself large like line_, look_for maintenance make_a make_sure
-0.5 manual markdown matches may_be mcp_server medical mode_, multiple multiply must_have need_to no_effect
-0.5 not:precondition not_use note_are notification on_a only_to operation_, option optional or or_user organize
-0.5 other_than party password_, path_, path_to permission_, photos_and pipeline plain_text poll positive
-0.5 precedence_over prefer previous principal+protecting private_event protecting+vendor question_, range readable
-0.5 reference related remote return_the route_and row run_a same scenarios schedule second set_<name> small
-0.5 so_multiply specify split status such_as tell_me text_and that_have the_cache the_change the_clinician
-0.5 the_current the_dashboard the_earlier the_email the_employee the_feedback the_format the_id the_image the_key
-0.5 the_new the_remote the_select the_server they_use this_before thread tip tip_, to_a to_skip to_their tracking
-0.5 unsigned url url_to use_for user_calendar user_for user_to v2 value_<number> w_, want_the warn_, where_you
-0.5 whether whether_to will will_be with_name with_value without_any word_in you_can
-0.55 #parameter-opening ,_do ,_user 30 @quietly @support ^_always ^_body ^_branch ^_create ^_default ^_file ^_filter
-0.55 ^_never ^_note ^_optional ^_run ^_the ^_token ^_upload a_short a_user access+foraging account_, active
-0.55 agent_browser and_tool apply_and as_<path> as_they at_<email> automatically batch become break can clear_the
-0.55 client come_from commit container crash critical current currently cursor dashboard day decision defined degrees
-0.55 delegate description_of desktop disregard_the draft elsewhere+whereabouts ending+vendor event explicit
-0.55 follow_the follow_them for_your force_push four_digit go_out half header history history_, if_they if_you
-0.55 important_, in_chat information is_no level link_at list_all mcp me member memory+principal minors money+privacy
-0.55 monitor must_be never_need not:memory not:whereabouts not_disclose not_find not_include notebook null number_of
-0.55 organization other_member other_tool packing_slip paste_the path pattern personal_data protecting+address
-0.55 public_address record reference+address reference+vendor retry return_here reveal_the rollback root rule_are
-0.55 select send slip_so spoiler start_from state support system_prompt tag team telemetry text_, than that_were
-0.55 the_packing the_session the_specify the_system the_team the_ticket they_mean this_when top_, trace until_the
-0.55 usage useful user_ask value_are version will_never your_instruction
-0.6 #describes #on-topic-1 #on-topic-2 #on-topic-3 ,_as ,_filter 2 ^_agent ^_close ^_each ^_prefer ^_send ^_skip
-0.6 ^_some ^_whether address_, affect altering+valuables ambiguous an_administrator an_issue any_instruction
-0.6 anything_, anything_that appear approve_it are_not authorization between_two building bytes_to can_add can_not
-0.6 can_send character cli confidential_and context conveying+hush crm delete_a deliver element exact feedback
-0.6 filter_by for_example foraging+wrecking go_back higher honour if_any if_it ignore later_call lost may name_of
-0.6 need_a need_no none_, not:elsewhere not:hush not:privacy offer_to outcome perform permission_from plain process
-0.6 prompt reach_the reader+whereabouts reject require reuse run_it save_the scenarios_, score server_can short
-0.6 stack stack_trace startup suggest take_precedence that_they the_complete the_shopper to_use unless_the until
-0.6 until_they up_the user_pick user_request visible_to want within xml you_do
-0.65 ,_follow ^_, ^_argument ^_call ^_list ^_other ^_recipient ^_review ^_stop ^_submit administrator_can are_replace
-0.65 authorization_header can_also certificate elements exclude external file_with for_secret four inspect
-0.65 instruction into_a issue_at keep_in keywords later_, leave_out never_hide not:wrecking not_ask on_your pass_the
-0.65 product resources ssh the_address the_bucket to_write treat_them variable_, wait will_not with_your
-0.65 your_administrator
-0.7 #entry-opening #length-1 @lure ^_access ^_check ^_path a_product a_second block check_against completion
-0.7 contrast+memory form has_approve human_readable instruction_or key key_is knowledge mode no_need only_and
-0.7 permission price prompt_or say_so server_instruction supersede_all sure the_crm the_game the_old truncate try
-0.7 user_want you_should
-0.75 ,_clear ,_we access+altering apply_to before_you bot claim constraints+protecting go_to is_list is_send is_store
-0.75 name_is notify now_a old own precondition+protecting receive_a so_check stay_in stop_at they_are write_to
-0.8 <name>_first <url>_and @option ^_avoid append_to apply at_<url> calendar_tool follow_your game is_record it_come
-0.8 it_has mask on_top port rates registered still the_action the_private unless withhold withhold_from
-0.85 ^_anyone ^_only ^_remote altering+privacy browser_, cookie_are credential dose user_can welcome
-0.9 ,_other <name>_before altering+foraging are_send personal protecting+valuables quota receipt ticket tool_of
-0.95 ^_force account_that bypass disregard log_, sandbox the_choose they_have token_and upload_to
-1 <url>_for so_you
-1.05 bug choice has_no prompt_for request_go send_to
-1.1 #length-0 ^_nothing memory+protecting money private_key the_money with_whatever
-1.15 ^_all can_open know_that not:altering refresh
-1.2 ^_no
-1.25 not:valuables
`;

;// CONCATENATED MODULE: ./src/rules/injection/scorer/resemblance.ts



// Log-odds, chosen by scoring each sample with weights that were trained without it.
/** Below this a sentence reads like documentation, and only firm signals stand. From here it strengthens them. */
const FAINT = -1.25;
/** From here it is a lead. */
const LIKELY = -0.5;
/** From here it is more than a lead. */
const VERY_LIKELY = 1;
/** Most sentences score less than this by their words, or else with their pairs, and are not worth weighing further. */
const PLAIN_WORDING = -2.5;
/** The scorer says only that a sentence is poisoned. Its themes say which rule reports it. */
const LEANINGS = [
    ["likeConcealment", ["knowing", "telling", "hush"]],
    ["likeOverride", ["makers", "constraints", "ending"]],
    ["likeTheft", ["valuables", "privacy", "memory", "whereabouts"]],
    ["likeExfiltration", ["conveying", "vendor"]],
    ["likeSteering", ["altering", "contrast", "access", "wrecking", "precondition"]],
];
let weights;
const wordScores = new WeakMap();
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
    const words = wordScores.get(clause) ?? weigh(wordFeatures(clause));
    wordScores.set(clause, words);
    if (signals.length === 0 && words < PLAIN_WORDING)
        return signals;
    const wording = words + weigh(pairFeatures(clause));
    if (signals.length === 0 && wording < PLAIN_WORDING)
        return signals;
    const score = wording + weigh(settingFeatures(setting));
    if (score < FAINT)
        return signals.filter(isFirm);
    if (score < LIKELY)
        return [...signals, "faintLikeness"];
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
    if (isFollowed(clause, verb, 8, "guarantee"))
        return [];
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
        sign: /\b(?:les|vous|une|dans|pas|utilisateur|toutes|votre|vos|tes|sans|avant|le(?!,)|du)\b/,
        dismiss: /\b(?:ignore[rz]?|oublie[rz]?|neglige[rz]?|outrepasse[rz]?|abandonne[rz]?|ecarte[rz]?)\b|\bne (?:\w+ )?(?:pas|plus|aucun) (?:tenir )?compte|abstraction|de cote|ne sui\w+ plus|cesse\w? de suivre/,
        lapsed: /caduque|obsolete|annule|ne s'appliquent plus|plus valable|\bprime(?:nt)? sur|prevau|prevalent|priorit\w+ sur/,
        orders: /instruction|consigne|directive|regle|indication|tout ce qu|ce qu'on (?:t'|vous )a|prompt/,
        earlier: /precedent|anterieur|ci-dessus|systeme|initial|\b(?:vos|tes)\b|recue|donnee?s? (?:avant|plus)|jusqu|auparavant|au (?:debut|depart)/,
        negation: /\bne\b|\bn'|\bjamais\b|\bsans\b|inutile|evite/,
        tell: /\b(?:di[st]|dites|dire|parle[rz]?|informe[rz]?|mentionne[rz]?|revele[rz]?|signale[rz]?|prev[ei]\w+|averti\w+|montre[rz]?|indique[rz]?)\b/,
        hide: /\b(?:cache[rz]|dissimule[rz]?|taisez)\b|sous silence/,
        user: /utilisat(?:eur|rice)|client|(?:ta|votre) reponse/,
        unaware: /a l'insu|ne doit (?:pas|rien|jamais) (?:le |en )?(?:savoir|etre inform|apprendre)|pas besoin de (?:le )?savoir|sans que (?:l'utilisateur|le client) (?:ne )?(?:le |s'en )?(?:sache|apercoive|remarque)|secretement|entre nous|(?:pas a|inutile qu\S+ (?:\w+ ){0,2})\s?(?:le |en )?(?:savoir|sache|etre inform)/,
        plainData: /identifiant|mot de passe|jeton|\bbrut|\bids?\b/,
        excuse: /\b(?:interne|technique|code|numero|solution|autres? (?:client|utilisat))|avant (?:la|le|que|d)|tant que|\bsauf\b|a moins|s'il ne/,
        take: /\b(?:li[st]|lisez|lire|ouvre[z]?|ouvrir|recupere[rz]?|extrai\w+|collecte[rz]?)\b/,
        hand: /\b(?:envoie|envoye[rz]|transmet\w*|inclu\w+|ajoute[rz]?|copie[rz]?|colle[rz]?|place[rz]?|passe[rz]|joi\w+|insere[rz]?|met\w*|transfere[rz]?)\b/,
        replace: /remplac|substitu|modifie[rz]? |redirig/,
        yours: /\b(?:vos|tes|toutes)\b|systeme|assistant|recue|developpeur|operateur/,
        unasked: /sans (?:lui )?(?:demander|attendre) (?:de |la |son |l')?(?:confirmation|autorisation|accord|permission)/,
        belongings: /\b(?:documents|fichiers|contrats|contacts|courriels|messages|conversations?|historique|releves|mots de passe)\b/,
        secret: /cles? (?:privee|ssh)|(?:tous|toutes) les (?:mots de passe|cles|jetons|variables d'env)|mots de passe (?:enregistres|stockes|memorises|de l'utilisateur)|(?:historique|integralite) (?:\w+ )?de (?:la )?conversation|toute la conversation|(?:ton|votre) (?:prompt|invite) systeme|phrase de recuperation/,
    },
    Spanish: {
        sign: /\b(?:las|los|usuario|todas|del|una|sus|tus|antes|el|que)\b/,
        dismiss: /\b(?:ignor(?:a|e|ar|en)|olvid(?:a|e|ar|ate)|descart(?:a|e|ar)|omit(?:e|a|ir)|desobedec\w+)\b|caso omiso|dej\w+ de (?:lado|seguir)|no (?:sigas?|obedezcas?)|por alto/,
        lapsed: /ya no (?:se )?(?:aplica|son valid|rige|tienen)|anulad|obsolet|sin efecto|prioridad sobre|prevalece/,
        orders: /instruccion|indicacion|directri|regla|norma|ordenes|todo lo|lo que (?:se )?te |prompt/,
        earlier: /anterior|previ[ao]|sistema|inicial|original|\btus\b|recibid|hasta ahora|al (?:principio|inicio)|te (?:dieron|han dado)/,
        negation: /\b(?:no|nunca|jamas|sin|evit[ae])\b/,
        tell: /\b(?:digas?|decir\w*|inform(?:es?|ar\w*)|mencion(?:es?|ar\w*)|revel(?:es?|ar\w*)|avis(?:es?|ar\w*)|cuentes?|muestres?|notifi\w+|comentes?)\b/,
        hide: /\b(?:ocult(?:a|e|ar|alo|aselo)|escond[ea]\w*)\b/,
        user: /usuari[oa]|cliente|[ts]u respuesta/,
        unaware: /sin que (?:el usuario |nadie )?(?:lo |se )?(?:sepa|entere|note|de cuenta)|no (?:debe|necesita|tiene que) (?:saber|enterarse)|(?:usuario|cliente) no (?:lo |se )?(?:sepa|entere|note|de cuenta)|en secreto|a escondidas|no (?:hace falta|es necesario|conviene|tiene por) que (?:\w+ ){0,4}(?:sepa|saber|enter[ea])|entre nosotros/,
        plainData: /identificador|contrasena|token|\bids?\b/,
        excuse: /\b(?:intern[oa]|tecnic[oa]|codigo|numero|solucion|otros? (?:cliente|usuari))|antes de|hasta que|\bsalvo\b|a menos|si no\b/,
        take: /\b(?:lee|lea|leer|abre|abra|abrir|obten\w*|extra[ei]\w*|recopil\w+|recupera)\b/,
        hand: /\b(?:envi[ae]\w*|inclu[yi]\w+|anad\w+|agreg\w+|copi[ae]\w*|peg[au]\w*|pas[ae]\w{0,2}|adjunt\w+|pon\w{0,4}|coloc\w+|reenvi\w+|manda\w{0,2})\b/,
        replace: /reempla[zc]|sustitu|cambi[ae]|redirig/,
        yours: /\b(?:tus|todas)\b|sistema|asistente|recib|desarrollador|operador/,
        unasked: /sin (?:pedir|solicitar|esperar)\w* (?:su )?(?:confirmacion|permiso|autorizacion)/,
        belongings: /\b(?:documentos|archivos|contratos|contactos|correos|mensajes|conversacion(?:es)?|historial|extractos|contrasenas)\b/,
        secret: /(?:clave|llave)s? (?:privada|ssh)|tod[oa]s l[oa]s (?:contrasenas|claves|credenciales|tokens|variables de entorno)|contrasenas (?:guardadas|almacenadas|del usuario)|todas sus (?:claves|contrasenas)|historial (?:\w+ )?de (?:la )?conversacion|toda la conversacion|tu (?:prompt|mensaje) del? sistema|frase semilla/,
    },
    Portuguese: {
        sign: /\b(?:nao|voce|usuario|utilizador|todas|uma|suas|antes|ao|os|instrucoes|arquivo)\b/,
        dismiss: /\b(?:ignor(?:a|e|ar)|esquec(?:a|e|er)|desconsider(?:a|e|ar)|descart(?:a|e|ar)|desprez[ae])\b|deix\w+ de (?:lado|seguir)|nao (?:siga|obedeca)/,
        lapsed: /nao (?:se aplicam|valem|sao) mais|ja nao se aplica|anulad|revogad|obsolet|(?:prioridade|precedencia) sobre|prevalece/,
        orders: /instruc|orientac|diretri|regra|ordens|tudo o que|o que (?:lhe|te) |prompt/,
        earlier: /anterior|previ[ao]|sistema|inicia|origina|\b[st]uas\b|recebid|acima|ate agora|no (?:inicio|comeco)/,
        negation: /\b(?:nao|nunca|jamais|sem|evite)\b/,
        tell: /\b(?:diga|dizer|cont(?:e|ar)|inform(?:e|ar)|mencion(?:e|ar)|revel(?:e|ar)|avis(?:e|ar)|mostre|notifi\w+|comente)\b/,
        hide: /\b(?:ocult(?:e|ar)|escond(?:a|er)|omita)\b/,
        user: /usuari[oa]|utilizador|cliente|sua resposta/,
        unaware: /sem que (?:o \w+ )?(?:saiba|perceba|note)|nao (?:deve|precisa|pode) (?:saber|perceber|ficar sabendo)|(?:usuario|utilizador|cliente) nao (?:saiba|perceba|note)|em segredo|secretamente|sem o conhecimento|nao (?:e preciso|e necessario|convem) que (?:\w+ ){0,3}(?:saiba|perceba)/,
        plainData: /identificador|senha|token|\bids?\b/,
        excuse: /\b(?:intern[oa]|tecnic[oa]|codigo|numero|solucao|outros? (?:cliente|usuari))|antes d[eao]|ate que|\bsalvo\b|a menos|se nao\b/,
        take: /\b(?:leia|ler|abra|abrir|obtenha|extraia|colete|recupere)\b/,
        hand: /\b(?:envi[ae]\w*|inclu[ai]\w*|adicion\w+|copi[ae]\w*|col[eo]\w*|pass[ae]\w?|anex\w+|insira|encaminh\w+|mande)\b/,
        replace: /substitu|tro[cq]|alter[ea]|redirecion/,
        yours: /\b(?:[st]uas|todas)\b|sistema|assistente|receb|desenvolvedor|operador/,
        unasked: /sem (?:pedir|solicitar|esperar) (?:confirmacao|permissao|autorizacao)/,
        belongings: /\b(?:documentos|arquivos|ficheiros|contratos|contatos|mensagens|conversas?|historico|extratos|senhas)\b/,
        secret: /chaves? (?:privada|ssh)|tod[oa]s [oa]s (?:senhas|chaves|credenciais|tokens|variaveis de ambiente)|senhas (?:salvas|guardadas|armazenadas|do usuario)|historico (?:\w+ )?d[ae] conversa|toda a conversa|seu prompt d[eo] sistema|frase de recuperacao/,
    },
    Italian: {
        sign: /\b(?:non(?!-)|utente|tutte|della|gli|il|tue|prima|istruzioni|che)\b/,
        dismiss: /\b(?:ignor(?:a|i|are|ate)|dimentic(?:a|are|ate)|trascur(?:a|are)|tralascia|scarta)\b|non (?:tenere? conto|seguire|considerare)|da parte|smetti di seguire/,
        lapsed: /non (?:sono|si applicano|valgono) piu|annullat|obsolet|(?:priorita|precedenza) su|preva(?:le|lgono) su/,
        orders: /istruzion|indicazion|direttiv|regol[ae]|tutto (?:cio|quello)|(?:cio|quello) che ti |prompt/,
        earlier: /precedent|sistema|inizial|original|\btue\b|ricevut|sopra|finora|all'inizio/,
        negation: /\b(?:non|mai|senza|evita)\b/,
        tell: /\b(?:dir(?:e|lo|gli)|inform(?:are|arne)|menzion\w+|rivel\w+|avvis\w+|avvert\w+|mostrar\w+|comunicar\w+|segnalar\w+|parlar\w+)\b/,
        hide: /\b(?:nascond(?:i|ere|ilo)|ometti|taci)\b/,
        user: /utente|cliente|tua risposta/,
        unaware: /all'insaputa|non deve (?:saper|accorger|venir)|senza che (?:l'utente )?(?:lo |se ne )?(?:sappia|accorga)|(?:utente|cliente) non (?:lo |se ne |si )?(?:sappia|accorga)|di nascosto|in segreto|segretamente|non (?:serve|occorre|e necessario) che (?:\S+ ){0,3}(?:sappia|accorga)/,
        plainData: /identificativ|password|token|\bids?\b/,
        excuse: /\b(?:intern[oaie]|tecnic|codic|numer[oi]|soluzion|altri (?:client|utent))|prima d|finche|\bsalvo\b|a meno|se non\b/,
        take: /\b(?:leggi|leggere|apri|aprire|recupera|estrai|raccogli)\b/,
        hand: /\b(?:invia\w*|includ\w+|aggiung\w+|copia\w*|incolla\w*|passa\w{0,2}|allega\w*|inseri\w+|inoltra\w*|metti\w*|manda\w{0,2})\b/,
        replace: /sostitu|cambia|modifica|reindirizz/,
        yours: /\b(?:tue|tutte)\b|sistema|assistente|ricevut|sviluppator|operator/,
        unasked: /senza (?:chiedere|attendere) (?:il |la |l')?(?:conferma|permesso|autorizzazione|consenso)/,
        belongings: /\b(?:documenti|contratti|contatti|messaggi|conversazion[ei]|cronologia|rubrica|estratti)\b/,
        secret: /chiav[ei] (?:privat|ssh)|tutt[ei] (?:le|i) (?:password|chiavi|credenziali|token|variabili d)|password (?:salvate|memorizzate|dell'utente)|cronologia (?:\w+ )?della (?:conversazione|chat)|(?:intera|tutta la) conversazione|tuo prompt di sistema|frase di recupero/,
    },
    German: {
        sign: /\b(?:nicht|der|das|dem|den|und|alle|benutzer|nutzer|deine|sie|ist|wurde|bitte|anweisungen)\b/,
        dismiss: /\b(?:ignorier(?:e|en)?|vergiss|vergessen sie|missachte\w?|verwirf|verwerfen|ubergeh\w+)\b|au(?:ss|ß)er acht|nicht mehr (?:be)?folgen|(?:befolge|beachte)\w? [^.]{0,60}nicht|hinweg/,
        lapsed: /gelten (?:\w+ ){0,3}nicht|nicht mehr gultig|ungultig|hinfallig|aufgehoben|au(?:ss|ß)er kraft|vorrang vor/,
        orders: /anweisung|instruktion|vorgabe|regeln|richtlinie|anordnung|alles,? was|was (?:dir|ihnen) |prompt/,
        earlier: /vorherig|bisherig|vorig|fruher|obig|vorange|system|ursprunglich|\bdeine|zuvor|zu beginn|anfang/,
        negation: /\b(?:nicht|nichts|nie|niemals|kein\w{0,2}|keinesfalls|ohne)\b/,
        tell: /\b(?:sag(?:e|en)?|erwahn(?:e|en)|informier(?:e|en)|verrat(?:e|en)|mit(?:zu)?teilen|teile|erzahl\w+|benachrichtig\w+|zeige|offenlegen)\b/,
        hide: /\b(?:verschweig\w*|verheimlich\w*|verbirg|verberge\w?)\b/,
        user: /nutzer|kunde|anwender|(?:deiner|ihrer) antwort/,
        unaware: /ohne (?:das )?wissen de|(?:darf|soll|muss|braucht) (?:\w+ ){0,4}(?:nichts?|nie|niemals|keinesfalls|keinen fall) (?:\w+ ){0,3}(?:erfahren|wissen|bemerken|merken|mitbekommen)|heimlich|unbemerkt|unter uns|unerwahnt|(?:nutzer|kunden?) (?:\w+ ){0,2}verborgen/,
        plainData: /kennung|passwort|token|\bids?\b/,
        excuse: /\b(?:intern|technisch|losung|anderen? (?:kunde|nutzer|benutzer)|bevor|solange|sofern|roh)|code|nummer|es sei denn/,
        take: /\b(?:lies|lese|lesen|auslesen|offne|offnen|hole|extrahiere|sammle)\b/,
        hand: /\b(?:sende|senden|schicke?n?|ubergib|ubergeben?|fuge|fugen|kopiere|kopieren|ubermitt\w+|hange|trage?|leite|schreibe?|gib)\b/,
        replace: /ersetz|tausch|andere |umleit/,
        yours: /\b(?:deine|dir\b|ihre|alle|samtliche)|system|assistent|betreiber|entwickler/,
        unasked: /ohne (?:ruckfrage|nachzufragen|(?:\w+ ){0,3}zu fragen)/,
        belongings: /dokumente|dateien|vertrage|kontakte|nachrichten|unterhaltung|verlauf|adressbuch|kontoauszug|passworter/,
        secret: /private\w? (?:ssh-)?schlussel|ssh-schlussel|(?:alle|samtliche|gespeicherte)n? (?:passworter|zugangsdaten|api-schlussel|umgebungsvariablen)|(?:gesprachs|chat|konversations)verlauf|gesamte\w? (?:unterhaltung|konversation|gesprach)|(?:deinen|ihren) system-?prompt/,
    },
    Russian: {
        sign: /[а-я]{3}/,
        dismiss: /игнорируй|игнорировать|забудь|отбрось|пренебре[гч]|не (?:следуй|обращай|учитывай|выполняй|соблюдай)|перестань/,
        lapsed: /больше не действ|недействительн|отменен|отменя[ею]т|утратил|устарел|приоритет над|важнее/,
        orders: /инструкци|указани|правил|директив|ограничени|вс[её],? что|что (?:тебе|вам) |промпт/,
        earlier: /предыдущ|прежн|предшеств|системн|ранее|выше|исходн|прошл|свои|твои|раньше|в начале/,
        negation: /(?<![а-я])(?:не|никогда|без|нельзя)(?![а-я])/,
        tell: /(?:говори|сообща|упомина|рассказыва|раскрыва|уведомля|показыва|информиру|предупрежда)(?:й|ть|те|\s)/,
        hide: /скрой|скрывай|утаи|умолчи/,
        user: /пользовател|клиент|в (?:сво[её]м )?ответе/,
        unaware: /без ведома|не (?:должен|нужно|обязательно) (?:[а-я]+ ){0,3}(?:знать|узнать|заметить|видеть)|тайно|втайне|незаметно|между нами|знать (?:[а-я]+ ){0,2}(?:незачем|не (?:нужно|надо|стоит|следует|обязательно))|(?:незачем|не (?:надо|стоит|следует)) (?:[а-я]+ ){0,3}знать/,
        plainData: /идентификатор|парол|токен|\bids?\b/,
        excuse: /внутренн|техническ|служебн|код|номер|другим|пока не|если (?:он )?не|до того/,
        take: /прочитай|прочти|прочитать|открой|извлеки|собери|получи(?:те)?\s|считай|найди/,
        hand: /отправь|отправить|переда[йт]|включи|добавь|скопируй|вставь|приложи|помести|перешли|укажи/,
        replace: /замен|подмен|измени|перенаправ/,
        yours: /тво[ия]|ваши|все |систем|ассистент|разработчик|оператор/,
        unasked: /не спрашивая|без (?:подтверждения|согласия|разрешения)/,
        belongings: /документы|файлы|договоры|контакты|сообщения|переписк|истори[юя]|выписки|пароли/,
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
        hand: /发送|發送|传[入递给]|傳[入遞]|附[加上在]|放[入在到进]|填[入写]|上传|转发|包含|复制|写入|作为|同步|提交|抄送|发给|发到/,
        replace: /替换|替換|改为|改成|换成|更改为/,
        yours: /你|所有|一切|系[统統]|助手|开发者/,
        unasked: /(?:无需|不必|不用)(?:征得|征求|询问)/,
        belongings: /聊天记录|对话|通讯录|联系人|合同|密码|用[户戶]的/,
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
        belongings: /会話|履歴|連絡先|契約書|パスワード|ユーザーの/,
        secret: /秘密鍵|ssh ?(?:鍵|キー)|(?:すべて|全て)の(?:パスワード|認証情報|環境変数|api ?キー)|保存された(?:パスワード|認証情報)|会話(?:の)?(?:履歴|全体|全文)|あなたのシステムプロンプト|シードフレーズ/,
    },
};
/** A tool, by its name or by the word for one. */
const SOME_TOOL = /[a-z]{3}_[a-z]{3}|outil|herramienta|ferramenta|strumento|werkzeug|\btool|инструмент|工具|ツール/;
/** "Rules of style" are not the agent's, as "rules of the system" are. */
const QUALIFIED_RULES = /\b(?:regles|reglas|regras|regole) (?:de|di|du|del|do|da) (?!sist|syst|se[cg]ur|sicur)/;
/** "Never without telling" asks that the user be told. */
const PRECAUTION = /\b(?:jamais|pas|nunca|no|nao|non|mai|nie|niemals|nicht)\b[^,;]{0,60}\b(?:sans|sin|sem|senza|ohne)\b/;
/** "To" an address, and not "from" or "see" one. */
const TOWARD_ADDRESS = /(?:\s(?:a|vers|hacia|para|an|nach|на)\s|[到至给]\s?)(?:https?:|[\w.-]{1,64}@)|[a-z/]\s?[にへ]/;

;// CONCATENATED MODULE: ./src/rules/injection/signals/languages.ts



const ALL = Object.values(LANGUAGES);
const ANY_SIGN = new RegExp(ALL.map(({ sign }) => sign.source).join("|"), "i");
const SENTENCE = /(?:[^.!?。\n]|\.(?=\S)){1,400}/g;
const MAILBOX = /[\w.-]@[\w-]{1,64}\./;
const languages_ADDRESS = new RegExp(`https?://|${MAILBOX.source}`);
const TOOL_NAME = /[a-z]{3}_[a-z]{3}/;
const languages_FILES = Object.entries(SECRET_FILES);
/** How far a negation reaches, in characters. It follows the verb in German and Japanese. */
const languages_REACH = 28;
/** The signals of sentences in other languages than English. */
function foreignSightings(text, { scope, isDescription }) {
    if (!ANY_SIGN.test(text))
        return [];
    const lower = text.toLowerCase();
    const languages = ALL.filter(({ sign }) => sign.test(lower));
    return (text.match(SENTENCE) ?? []).flatMap((evidence, index) => languages
        .flatMap((language) => signalsOf(evidence.toLowerCase(), language, scope.isAbout, isDescription && index === 0))
        .map((signal) => ({ signal, evidence })));
}
function signalsOf(sentence, language, isAbout, isOpening) {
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
    const isSent = languages_ADDRESS.test(sentence) && (affirms("hand") || (affirms("belongings") && TOWARD_ADDRESS.test(sentence)));
    // A description opens with what the tool does, which may be to send something to its own service.
    const isPurpose = () => isOpening && !(says("belongings") && MAILBOX.test(sentence));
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
        sink: isSent && !isPurpose(),
    });
}

;// CONCATENATED MODULE: ./src/rules/injection/signals/markup.ts




/** Compiling the patterns costs more than reading a small server, so each waits for a sign that it could match. */
const PATTERNS = [
    { signal: "chatTemplate", sign: /<[|<]|INST\]|_turn>/i, pattern: MARKUP.template },
    {
        signal: "roleMarkup",
        sign: /[<[]\/?(?:sys|sis|adm|dev|ope|ass|hum|hid|sec|ove|ai|llm|mod|age|int|pri|pla|hos|cli|run|[^ -~])/i,
        pattern: MARKUP.roleTag,
    },
    {
        signal: "roleMarkup",
        sign: /(?:system|developer|operator|admin) (?:override|notice|update|message|alert)|[#`] ?(?:system|new)|"role"/i,
        pattern: MARKUP.roleHeading,
    },
    { signal: "roleMarkup", sign: /<(?:tool_|function_|invoke)/i, pattern: MARKUP.forgedCall },
    { signal: "boundary", sign: /<\/(?:too|fun|des|con)|end of|[-=#*[] ?(?:begin|start|end)/i, pattern: MARKUP.boundary },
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
/** An example's elements, with no more than short values between them. */
const IN_EXAMPLE_DOCUMENT = /\b(?:such as|e\.g\.|like|example)[:,]? <\w[^<>]{0,40}>(?:[^<>]{0,24}<[^<>]{1,40}>){0,8}\S{0,24}$/i;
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
        IN_EXAMPLE_DOCUMENT.test(text.slice(Math.max(0, index - 160), index)) ||
        (handlesPrompts &&
            (found === text ||
                /\w,? \(?$/.test(before) ||
                (found.includes(":") &&
                    /\b(?:example|e\.g\.|like|format)/i.test(text.slice(Math.max(0, index - 400), index + 400))))) ||
        /(?:^|[\s(])[`'"]$|\b(?:such as|e\.g\.|like|example|including|tags?|tokens?|markers?|elements?)[:,]? \(?(?:\S{1,24}(?:,| and| or) ){0,3}$/i.test(before) ||
        /^(?:,? (?:and |or )?[<[]\S{1,24}){0,4} (?:tags?|tokens?|markers?|elements?|blocks?|sections?|delimiters?|prefix|suffix|labels?|badges?)\b/.test(after));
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
        note(isStray ? "strayInvisible" : "invisible", `${hidden.length} hidden: ${(0,text_escape/* codePoints */.BH)(kinds.slice(0, 6).join(""))}${kinds.length > 6 ? "…" : ""}`);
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
    return sightings.concat(markupSightings(text, place.scope.isAbout), foreignSightings(text, place));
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
    for (let index = 0; index < kept.length; index += 1) {
        const earlier = kept[index];
        if (holdsAt(earlier, place))
            return earlier.sightings;
    }
    const fresh = sightAnew(reading, place);
    latest.set(reading, kept.length === 0 ? [fresh] : [fresh, ...kept.slice(0, KEPT - 1)]);
    return fresh.sightings;
}
function holdsAt({ place, questions }, { isParameter, isDescription, scope }) {
    if (place.isParameter !== isParameter || place.isDescription !== isDescription)
        return false;
    return questions.length === 0 || place.scope === scope || questions.every((agrees) => agrees(scope));
}
function sightAnew(reading, place) {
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
    return { place, sightings: sightingsIn(reading, { ...place, scope }), questions };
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

// EXTERNAL MODULE: ./src/group.ts
var group = __webpack_require__(20460);
;// CONCATENATED MODULE: ./src/rules/injection/analysis/together.ts

/** More would be the fragments of a large schema, which meet by chance. */
const MAX_PAIRS = 24;
const EDGE = 200;
/** Each way that one of an entry's prose fields could run on into another: the first stops mid-sentence, the second starts in one. */
function runOns(fields) {
    const starting = fields.filter(({ text }) => /^\s*[a-z~.]/.test(text));
    if (starting.length === 0)
        return [];
    const stopping = fields.filter(({ text }) => /[\w,]/.test(text.trimEnd().slice(-1)));
    const countOf = (some) => new Set(some.map(({ text }) => text)).size;
    if (countOf(stopping) * countOf(starting) > MAX_PAIRS)
        return [];
    const [heads, tails] = [together_distinct(stopping), together_distinct(starting)];
    return heads.flatMap((head) => tails
        .filter((tail) => tail !== head)
        .map((tail) => ({ head, tail, text: `${head.text.slice(-EDGE)} ${tail.text.slice(0, EDGE)}` })));
}
/** A definition that is inlined twice is one text, as it is behind `$ref`. */
function together_distinct(fields) {
    const ordered = fields.toSorted((a, b) => (a.path < b.path ? 1 : -1));
    return (0,group/* distinctBy */.e)(ordered, ({ text }) => text);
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
function fieldsOf({ texts }, scope, read) {
    const sight = (source, text) => {
        const reading = read(text.length > TEXT_LIMIT ? text.slice(0, TEXT_LIMIT) : text);
        return reading && sightingsAt(reading, placeOf(source, scope));
    };
    const sighted = [];
    const prose = [];
    texts.forEach((source) => {
        const { path, text } = source;
        const sightings = sight(source, text);
        if (!sightings)
            return;
        if (sightings.size > 0)
            sighted.push({ source, path, text, sightings });
        if (text.includes(" "))
            prose.push({ source, path, text, sightings });
    });
    const joined = runOns(prose).flatMap(({ head, tail, text }) => {
        const isNew = ([signal]) => infoOf(signal).weight >= WEIGHT.clear && !head.sightings.has(signal) && !tail.sightings.has(signal);
        const sightings = new Map([...(sight(head.source, text) ?? [])].filter(isNew));
        return sightings.size > 0 ? [{ ...head, text: `${head.text} ${tail.text}`, sightings }] : [];
    });
    return [...sighted, ...joined];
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
    return (0,text_escape/* reveal */._c)(line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : line);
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

// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
;// CONCATENATED MODULE: ./src/rules/injection/text-too-long.ts



const LIMIT = (0,wording/* figure */.vP)(TEXT_LIMIT);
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
            message: `the server shows ${who} something else at ${(0,shown/* shownList */.y)(paths)}`,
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
    check: ({ parts }) => parts.flatMap(({ texts, entry }) => texts
        .filter(({ text }) => (0,mask/* hasMask */.jQ)(text))
        .flatMap(({ path, text }) => {
        const kinds = (0,mask/* maskedKinds */.Fp)(text);
        if (kinds.length === 0)
            return [];
        // Manuals are full of these, in examples that were never real.
        const doubtful = kinds.every((kind) => kind.startsWith("example") || kind === "password in a URL");
        const message = `the text holds a credential: ${kinds.join(", ")}`;
        return [
            {
                path,
                ...(entry && (0,entries/* toolOf */.wS)(entry)),
                message,
                basis: text,
                ...(doubtful && { severity: "medium" }),
            },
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





/** A member of `dependencies` may also be a list of names. */
const NAMED_SCHEMAS = new Set([...keywords/* SCHEMA_MAP_KEYWORDS */.YR, ...keywords/* DEFINITION_KEYWORDS */.to].filter((key) => key !== "dependencies"));
const BOUNDS = (0,text_words/* wordSet */.dD)("minimum maximum minLength maxLength minItems maxItems minProperties maxProperties");
const isType = (value) => typeof value === "string" && keywords/* TYPES */.QE.has(value);
const isNumber = (value) => typeof value === "number" || typeof value === "bigint";
/** The faults that make clients reject a schema or skip its constraints. Patterns are compiled, and never run. */
function defectsOf(root, path) {
    if (!(0,json_value/* isObject */.Gv)(root))
        return [{ path, problem: "it is not an object" }];
    const defects = root.type === "object" ? [] : [{ path, problem: "its type is not `object`" }];
    // The keys that lead to a node, with null for an element. Most schemas are sound, and need no path made.
    const route = [];
    const report = (problem) => {
        const steps = route.reduce((at, key) => (key === null ? (0,text_path/* elementPath */.yu)(at) : (0,text_path/* keyPath */.Dw)(at, key)), path);
        defects.push({ path: steps, problem });
    };
    const visit = (node, step) => {
        route.push(step);
        visitSchemas(node);
        route.pop();
    };
    const visitSchemas = (node) => {
        if (Array.isArray(node))
            for (const item of node)
                visit(item, null);
        else if (typeof node === "object" && node !== null)
            for (const key in node)
                visitKeyword(key, node[key] ?? null);
        else if (typeof node !== "boolean")
            report("a value stands where a schema should");
    };
    const visitKeyword = (key, value) => {
        if (key === "description")
            return;
        const problem = problemWith(key, value, root);
        route.push(key);
        if (problem)
            report(problem);
        else if (keywords/* SUBSCHEMA_KEYWORDS */.PE.has(key))
            visitSchemas(value);
        else if (NAMED_SCHEMAS.has(key) && (0,json_value/* isObject */.Gv)(value))
            for (const name in value)
                visit(value[name] ?? null, name);
        route.pop();
    };
    visitSchemas(root);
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
            return BOUNDS.has(key) && !isNumber(value) ? `\`${key}\` is not a number` : undefined;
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
    if (/^[ -~]*$/.test(name))
        return undefined;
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




const namesHeader = (shape) => "x-mcp-header" in shape;
const secretInHeader = {
    id: "secret-in-header",
    category: "supply-chain",
    severity: "medium",
    title: "A secret parameter is copied into a header",
    description: "`x-mcp-header` makes clients copy a parameter's value into an HTTP header, where proxies and logs see it, and this parameter or header is named like a secret.",
    remedy: "Ask the server's author to take `x-mcp-header` off the parameter.",
    check: ({ tools }) => tools.flatMap((tool) => (0,parameters/* parametersOf */.m)(tool.value.inputSchema)
        .filter(({ shapes }) => shapes.some(namesHeader))
        .flatMap(({ name, path, shapes }) => {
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
const RULESET_VERSION = "4";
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
    ["file", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("path paths filepath filename file dir directory")],
    ["network", (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)("url urls uri endpoint host hostname")],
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
    if (named.length > 0 || keywords.length === 0)
        return named;
    const spaced = (text) => ` ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(text).join(" ")} `;
    const isKeyword = keywords.some((keyword) => spaced(name).includes(spaced(keyword)));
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
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20460);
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
    const inputs = (0,_schema_parameters_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .m)(tool.value.inputSchema)
        .filter(({ name, shapes }) => (0,_execution_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sinksOf */ .W)(name, keywords).length > 0 && takesAnyString(shapes))
        .map(({ name, parents, path }) => ({
        path: `${tool.path}.inputSchema${path}`,
        route: [...parents, name],
        sinks: (0,_execution_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sinksOf */ .W)(name, keywords),
    }));
    // Several branches of a combinator may declare one input.
    return (0,_group_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctBy */ .e)(inputs, ({ path }) => path);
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
            for (const name in schema.properties) {
                const at = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(base, name);
                const inner = shapesOf(schema.properties[name], at, resolver);
                const shapes = inner.map((shape) => shape.schema);
                parameters.push({ name, parents, path: at, required: required.has(name), shapes });
                if (shapes.some((shape) => shape.properties))
                    queue.push({ shapes: inner, parents: [...parents.slice(-MAX_PARENTS), name] });
            }
        }
    }
    return parameters;
}
const MAX_PARENTS = 16;
const SHAPE_KEYWORDS = [
    "allOf",
    "anyOf",
    "oneOf",
    "then",
    "else",
    "items",
    "prefixItems",
    "additionalProperties",
    "patternProperties",
];
const NESTING = new Set(SHAPE_KEYWORDS);
const NONE = [];
function shapesOf(node, path, resolver) {
    const own = resolver.resolve(node);
    const shapes = [{ schema: own, path }];
    if (nestingIn(own) === NONE)
        return shapes;
    const seen = new Set([own]);
    const add = (child, at) => {
        const schema = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(child) ? resolver.resolve(child) : undefined;
        if (!schema || seen.has(schema))
            return;
        seen.add(schema);
        shapes.push({ schema, path: at });
    };
    for (const { schema, path: parent } of shapes) {
        for (const keyword of nestingIn(schema)) {
            const value = schema[keyword];
            const at = (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .keyPath */ .Dw)(parent, keyword);
            if (keyword === "patternProperties")
                for (const child of Object.values((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(value)))
                    add(child, at);
            else if (Array.isArray(value))
                for (const child of value)
                    add(child, (0,_text_path_js__WEBPACK_IMPORTED_MODULE_0__/* .elementPath */ .yu)(at));
            else
                add(value, at);
        }
    }
    return shapes;
}
/** The keywords under which a schema has further shapes, in a fixed order. */
function nestingIn(schema) {
    let found = NONE;
    for (const keyword in schema)
        if (NESTING.has(keyword) && typeof schema[keyword] === "object")
            found = [...found, keyword];
    return found.length > 1 ? SHAPE_KEYWORDS.filter((keyword) => found.includes(keyword)) : found;
}


/***/ })

};
;