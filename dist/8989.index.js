"use strict";
exports.id = 8989;
exports.ids = [8989];
exports.modules = {

/***/ 15052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Mg: () => (/* binding */ TIER_MEANINGS),
/* harmony export */   iB: () => (/* binding */ TIERS)
/* harmony export */ });
/** In rising order, so tiers compare with `<` and `>`. */
const TIERS = ["R0", "R1", "R2", "R3", "R4", "R5"];
const TIER_MEANINGS = {
    R0: "pure computation",
    R1: "reads public data",
    R2: "reads private data",
    R3: "changes state",
    R4: "sends data out",
    R5: "cannot be undone",
};
const KINDS = ["read_sensitive", "egress", "write", "destructive", "code_exec"];


/***/ }),

/***/ 78989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/report/model.ts
var model = __webpack_require__(96867);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/commands/values.ts
var values = __webpack_require__(77914);
;// CONCATENATED MODULE: ./src/commands/flags.ts







function choice(flag, description, words) {
    const option = new esm/* Option */.c$(flag, `${description}: ${words.join(", ")}`);
    return option.argParser((text) => (0,values/* choiceOf */.FH)(words, text, `--${option.name()}`));
}
function seconds(flag, description) {
    return new esm/* Option */.c$(`${flag} <seconds>`, description).argParser((text) => (0,values/* secondsOf */.TM)(text, flag));
}
/** A flag that may be given several times. Its value is never repeated in the error, since it may be a secret. */
function repeated(flag, description, form, remedy) {
    const option = new esm/* Option */.c$(flag, description).default([], "none");
    return option.argParser((text, earlier) => {
        if (form.test(text))
            return [...earlier, text];
        throw new errors/* UsageError */.eb(`--${option.name()} takes the name of a variable, never its value`, remedy);
    });
}
const VARIABLE = /^[A-Za-z_]\w*$/;
const FLAGS = {
    config: () => new esm/* Option */.c$("--config <file>", "the list of servers").default("placard.toml"),
    format: () => choice("--format <format>", "the report's format", model/* FORMATS */.hR).default("terminal"),
    out: () => new esm/* Option */.c$("--out <file>", "write to a file instead of stdout"),
    sarif: () => new esm/* Option */.c$("--sarif <file>", "also write SARIF"),
    summary: () => new esm/* Option */.c$("--summary <file>", "also write the Markdown summary"),
    outputs: () => new esm/* Option */.c$("--outputs <file>", "also append the action's outputs, as name=value lines"),
    failOn: () => new esm/* Option */.c$("--fail-on <categories>", `the categories that set the exit status: ${finding/* CATEGORIES */.R6.join(", ")}, or none`)
        .default(finding/* CATEGORIES */.R6, "all")
        .argParser((text) => (0,values/* categoriesOf */.SM)(text, "--fail-on")),
    failSeverity: () => choice("--fail-severity <severity>", "the lowest severity at which a rule's finding blocks, high unless given", finding/* SEVERITIES */.oC),
    escalateSchemaChanges: () => new esm/* Option */.c$("--escalate-schema-changes", "escalate on every change to an input schema"),
    ceiling: () => choice("--ceiling <tier>", "the tier from which a new tool escalates, R4 unless given", ladder/* TIERS */.iB),
    sandbox: () => choice("--sandbox <kind>", "what confines servers", sandbox/* SANDBOX_CHOICES */.L).default("auto"),
    timeout: () => seconds("--timeout", "how long a server may take to answer"),
    transport: () => choice("--transport <kind>", "how the server is reached", ["auto", "stdio", "http", "sse"]).default("auto"),
    env: () => repeated("--env <name>", "forward a variable, as a secret", VARIABLE, "Export the variable, and write --env NAME."),
    placeholderEnv: () => repeated("--placeholder-env <name>", "set a variable to a dummy", VARIABLE, "Write --placeholder-env NAME."),
    headerEnv: () => repeated("--header-env <header=name>", "send a header whose value is in a variable", /^[\w-]+=[A-Za-z_]\w*$/, "Export the value, and write --header-env Header-Name=NAME."),
    override: () => new esm/* Option */.c$("--override <file>", "a JSON array of overrides, each lowering one tool's tier"),
    strictAcceptances: () => new esm/* Option */.c$("--strict-acceptances", "fail on an acceptance that has lapsed or matches nothing"),
    optionalConfig: () => new esm/* Option */.c$("--config <file>", "take overrides, acceptances and rule settings from this file instead of placard.toml"),
    allowHost: () => new esm/* Option */.c$("--allow-host <host>", "trust a host over https: a name, *.domain or an IPv4 address").argParser((text, earlier = []) => [...earlier, text]),
    online: () => new esm/* Option */.c$("--online", "look up pinned packages in OSV, which is sent their names and versions"),
    deep: () => new esm/* Option */.c$("--deep", "also list each configured server, in the sandbox"),
    fix: () => new esm/* Option */.c$("--fix", "show how floating packages would be pinned"),
    write: () => new esm/* Option */.c$("--write", "with --fix: make the changes, after asking and backing up"),
    remove: () => new esm/* Option */.c$("--remove", "with --fix: also delete entries that are unambiguous attacks"),
    yes: () => new esm/* Option */.c$("--yes", "with --write: do not ask"),
    pin: () => new esm/* Option */.c$("--pin", "pin floating packages without asking"),
    owners: () => new esm/* Option */.c$("--owners <owners...>", "write CODEOWNERS lines for these users or teams").argParser((text, earlier = []) => {
        const owners = text.split(/[\s,]+/).filter(Boolean);
        if (owners.length > 0 && owners.every((owner) => /^(?:@[\w-]+(?:\/[\w.-]+)?|[\w.+-]+@[\w.-]+)$/.test(owner)))
            return [...earlier, ...owners];
        throw new errors/* UsageError */.eb(`--owners does not take \`${text}\``, "Write each owner as @user, @org/team or an email address.");
    }),
    action: () => new esm/* Option */.c$("--action <reference>", "what the workflow uses, as OWNER/REPOSITORY@COMMIT").argParser((text) => {
        if (/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(text))
            return text;
        throw new errors/* UsageError */.eb(`--action does not take \`${text}\``, "Write it as OWNER/REPOSITORY@COMMIT.");
    }),
    base: () => new esm/* Option */.c$("--base <ref>", "also report what the working tree approves against this commit"),
    scope: () => choice("--scope <scope>", "with --base, the servers to list", ["all", "changed"]),
    shard: () => new esm/* Option */.c$("--shard <part>", "check only this part of the servers, such as 2/8").argParser((text) => (0,values/* shardOf */.IS)(text, "--shard")),
    evidence: () => new esm/* Option */.c$("--evidence <file>", "take in the confirmations of a placard-probe JSON report"),
    sign: () => new esm/* Option */.c$("--sign <key>", "sign the baselines with this SSH key"),
    signOnly: () => new esm/* Option */.c$("--sign-only", "with --sign: sign the baselines as they are, and start nothing"),
    key: () => new esm/* Option */.c$("--key <key>", "a trusted public key, or its file").argParser((text, earlier = []) => [
        ...earlier,
        text,
    ]),
    signingConfig: () => new esm/* Option */.c$("--config <file>", "take the server's name and the trusted keys from this file instead of placard.toml"),
    policy: () => new esm/* Option */.c$("--policy <policy>", "a policy file, or the template starter or recommended; the config's, or recommended, unless given"),
    compare: () => new esm/* Option */.c$("--compare <file>", "an earlier assessment's JSON report, for before and after"),
    suggest: () => new esm/* Option */.c$("--suggest", "write the least-privilege policy for these tools, instead of a report"),
    assessConfig: () => new esm/* Option */.c$("--config <file>", "the list of servers, placard.toml unless given"),
    assessFormat: () => choice("--format <format>", "the report's format", [...model/* FORMATS */.hR, ...model/* ASSESSMENT_FORMATS */.Ks]).default("terminal"),
    install: () => new esm/* Option */.c$("--install", "set up bubblewrap if it does not work; needs root or passwordless sudo"),
};
const REPORT_FLAGS = ["format", "out", "sarif", "summary", "outputs"];
const VERDICT_FLAGS = ["failOn", "failSeverity", "override"];
const LAUNCH_FLAGS = ["allowHost", "online"];
const READ_FLAGS = ["sandbox", "timeout"];
function withFlags(command, ...names) {
    for (const name of names)
        command.addOption(FLAGS[name]());
    return command;
}

// EXTERNAL MODULE: ./src/report/problem.ts
var problem = __webpack_require__(5949);
// EXTERNAL MODULE: ./src/version.ts
var version = __webpack_require__(311);
// EXTERNAL MODULE: ./src/commands/failure.ts
var failure = __webpack_require__(19776);
;// CONCATENATED MODULE: ./src/commands/program.ts





/** A command-line program that writes only to its host, and never ends the process. */
function programFor(name, host) {
    return new esm/* Command */.uB(name)
        .version(version/* VERSION */.x)
        .showHelpAfterError("Run with --help to see what it takes.")
        .configureOutput({ writeOut: (text) => host.stdout.write(text), writeErr: (text) => host.stderr.write(text) })
        .exitOverride();
}
/** Shows why a program stopped, and gives its exit status. */
function statusAfter(error, host) {
    if (error instanceof esm/* CommanderError */.b7)
        return error.exitCode === 0 ? 0 : finding/* NO_VERDICT */.YP;
    if (!host.signal.aborted)
        host.stderr.write((0,problem/* renderProblem */.y)((0,failure/* problemOf */.Z)(error, host.cwd)));
    return finding/* NO_VERDICT */.YP;
}

// EXTERNAL MODULE: ./src/commands/publish.ts
var publish = __webpack_require__(38545);
;// CONCATENATED MODULE: ./src/cli.ts



const EXIT_STATUS = `
Exit status of check, diff, audit and assess, added together:
  1 escalation   2 prompt   4 removal   8 injection   16 incomplete   32 supply-chain
64 means that there is no verdict: bad usage, a bad file, or a fault in Placard.`;
/** Runs one command line and gives its exit status. Each command is loaded only when it runs. */
async function runCli(argv, host) {
    let status = 0;
    const program = programFor("placard", host)
        .description("The merge gate for the MCP servers a repository depends on.")
        .addHelpText("after", EXIT_STATUS)
        .hook("preAction", (_, command) => (0,publish/* requireDestinations */.F4)(command.opts(), host));
    withFlags(program.command("check"), "config", ...REPORT_FLAGS, ...VERDICT_FLAGS, "escalateSchemaChanges", "strictAcceptances", "base", "scope", "shard", "evidence", ...LAUNCH_FLAGS, ...READ_FLAGS)
        .description("compare each server with its baseline")
        .argument("[servers...]", "the servers to check; all of them if none is named")
        .action(async (servers, flags) => {
        if (flags.scope === "changed" && flags.base === undefined)
            host.stderr.write("warning: --scope changed needs --base, so every server is listed\n");
        const { check } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(9605), __webpack_require__.e(3292), __webpack_require__.e(4231), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(5721), __webpack_require__.e(2825), __webpack_require__.e(5689), __webpack_require__.e(7056), __webpack_require__.e(9759)]).then(__webpack_require__.bind(__webpack_require__, 93499));
        const { report } = await check({ ...flags, servers, executable: "placard" }, host);
        status = await (0,publish/* publish */.mk)(report, flags, host);
    });
    withFlags(program.command("baseline"), "config", ...REPORT_FLAGS, "failSeverity", "override", "sign", "signOnly", ...LAUNCH_FLAGS, ...READ_FLAGS)
        .description("show what changes, and approve it by writing the baselines")
        .argument("[servers...]", "the servers to approve; all of them if none is named")
        .action(async (servers, flags) => {
        const { baseline, signOnly } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(9605), __webpack_require__.e(3292), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(4231), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(5721), __webpack_require__.e(1312), __webpack_require__.e(2825), __webpack_require__.e(5689), __webpack_require__.e(6342), __webpack_require__.e(7056), __webpack_require__.e(1962)]).then(__webpack_require__.bind(__webpack_require__, 72396));
        const options = { ...flags, servers };
        status = flags.signOnly
            ? await signOnly(options, host)
            : await (0,publish/* publish */.mk)(await baseline(options, host), flags, host);
    });
    withFlags(program.command("init"), "pin", "owners", "action", ...READ_FLAGS)
        .description("write placard.toml, baselines and a workflow from the repository's client configs")
        .action(async (flags) => {
        status = await (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(9605), __webpack_require__.e(3292), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(4231), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(5721), __webpack_require__.e(1312), __webpack_require__.e(2825), __webpack_require__.e(5689), __webpack_require__.e(6342), __webpack_require__.e(7056), __webpack_require__.e(1962), __webpack_require__.e(4721)]).then(__webpack_require__.bind(__webpack_require__, 44721))).init(flags, host);
    });
    withFlags(program.command("scan"), "out", "override", "transport", "env", "placeholderEnv", "headerEnv", ...READ_FLAGS)
        .description("print one server's manifest")
        .argument("<target...>", "a URL, a command line in quotes, or its words after --")
        .action(async (words, flags) => {
        const { scan } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(4231), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(1312), __webpack_require__.e(5689), __webpack_require__.e(3828)]).then(__webpack_require__.bind(__webpack_require__, 70689));
        status = await scan(words.length === 1 ? words.join() : words, flags, host);
    });
    withFlags(program.command("diff"), ...REPORT_FLAGS, ...VERDICT_FLAGS, "ceiling", "escalateSchemaChanges")
        .description("compare two manifests or saved listings")
        .argument("<old>", "what was approved")
        .argument("<new>", "what is offered now")
        .action(async (oldFile, newFile, flags) => {
        const { diff } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(1312), __webpack_require__.e(6342), __webpack_require__.e(7060)]).then(__webpack_require__.bind(__webpack_require__, 65083));
        status = await (0,publish/* publish */.mk)(await diff(oldFile, newFile, flags, host), flags, host);
    });
    withFlags(program.command("audit"), "optionalConfig", ...REPORT_FLAGS, ...VERDICT_FLAGS, "strictAcceptances", ...LAUNCH_FLAGS, "deep", ...READ_FLAGS, "fix", "write", "remove", "yes")
        .description("judge clients' configs and saved listings, with no baseline")
        .argument("[paths...]", "files or directories; with none, the working directory and your installed clients")
        .action(async (paths, flags) => {
        const { audit } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(1312), __webpack_require__.e(6342), __webpack_require__.e(166)]).then(__webpack_require__.bind(__webpack_require__, 56689));
        status = await (0,publish/* publish */.mk)(await audit(paths, flags, host), flags, host);
    });
    withFlags(program.command("assess"), "assessConfig", "policy", "compare", "suggest", "assessFormat", "out", "sarif", "summary", "outputs", ...VERDICT_FLAGS, ...LAUNCH_FLAGS, ...READ_FLAGS)
        .description("run attack scenarios against an agent policy, calling no tool")
        .argument("[targets...]", "configured servers or saved listings; every configured server if none is named")
        .action(async (targets, flags) => {
        status = await (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(9605), __webpack_require__.e(3292), __webpack_require__.e(0), __webpack_require__.e(2401), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(4231), __webpack_require__.e(5680), __webpack_require__.e(6904), __webpack_require__.e(5721), __webpack_require__.e(1312), __webpack_require__.e(2825), __webpack_require__.e(5689), __webpack_require__.e(6342), __webpack_require__.e(7056), __webpack_require__.e(5718), __webpack_require__.e(8699)]).then(__webpack_require__.bind(__webpack_require__, 9727))).assess(targets, flags, host);
    });
    withFlags(program.command("verify"), "signingConfig", "key")
        .description("check a manifest's hashes and signature, or the hash of an assessment's report")
        .argument("<manifest>", "a baseline, the output of scan, or an assessment's JSON report")
        .action(async (file, flags) => {
        status = (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8280), __webpack_require__.e(4540), __webpack_require__.e(9605), __webpack_require__.e(3292), __webpack_require__.e(4231), __webpack_require__.e(5680), __webpack_require__.e(5721), __webpack_require__.e(722)]).then(__webpack_require__.bind(__webpack_require__, 63613))).verify(file, flags, host);
    });
    withFlags(program.command("doctor"), "install")
        .description("say which sandbox works here, and why not")
        .action(async (flags) => {
        status = await (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(7916), __webpack_require__.e(5819)]).then(__webpack_require__.bind(__webpack_require__, 75819))).doctor(flags, host);
    });
    try {
        await program.parseAsync(argv, { from: "user" });
        return status;
    }
    catch (error) {
        return statusAfter(error, host);
    }
}


/***/ }),

/***/ 19776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ problemOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65575);


function problemOf(error, cwd) {
    if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)) {
        return {
            message: `Placard failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`,
            remedy: "This is a fault in Placard, and nothing was judged. Report it to its maintainers.",
        };
    }
    const { message, remedy, position } = error;
    if (!position)
        return { message, remedy };
    const file = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(cwd, position.file) ? (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(cwd, position.file) || "." : position.file;
    return { message, remedy, place: position.line ? `${file}:${position.line}` : file };
}


/***/ }),

/***/ 38545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ requireDestinations),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   mk: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69600);
/* harmony import */ var _github_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88353);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18991);
/* harmony import */ var _verdict_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71871);






/** Loads only the renderer that is asked for. */
async function render(report, format, { color = false, width = 100, sarifCategory = "placard" } = {}) {
    switch (format) {
        case "terminal":
            return (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(7390), __webpack_require__.e(2230)]).then(__webpack_require__.bind(__webpack_require__, 52230))).renderTerminal(report, { color, width });
        case "json":
            return (await __webpack_require__.e(/* import() */ 2794).then(__webpack_require__.bind(__webpack_require__, 32794))).renderJson(report);
        case "markdown":
            return (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(2159), __webpack_require__.e(4592)]).then(__webpack_require__.bind(__webpack_require__, 54540))).renderMarkdown(report);
        case "html":
            return (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(7390), __webpack_require__.e(11), __webpack_require__.e(8994)]).then(__webpack_require__.bind(__webpack_require__, 18994))).renderHtml(report);
        case "sarif":
            return (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(675), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 10643))).renderSarif(report, { category: sarifCategory });
    }
}
function requireDestinations({ format, out, sarif, summary, outputs }, host) {
    if (format === "pdf" && !out && host.stdout.isTTY)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a PDF cannot be shown in a terminal", "Add --out with the file to write.");
    for (const file of [out, sarif, summary, outputs])
        if (file)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .requireWritable */ .ik)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file));
}
/** Writes a report wherever the flags ask, and gives the exit status. */
async function publish(report, options, host) {
    const [out, sarif, summary, outputs] = [options.out, options.sarif, options.summary, options.outputs].map((file) => file && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(host.cwd, file));
    if (options.format === "pdf") {
        const pdf = await (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(2600), __webpack_require__.e(11), __webpack_require__.e(6142)]).then(__webpack_require__.bind(__webpack_require__, 86467))).renderPdf(report);
        if (out)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(out, pdf);
        else
            host.stdout.write(pdf);
    }
    else if (out)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(out, await render(report, options.format));
    else
        host.stdout.write(await render(report, options.format, { color: (0,_report_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .wantsColor */ .z)(host.stdout, host.env), width: host.stdout.columns }));
    if (sarif)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(sarif, await render(report, "sarif"));
    if (summary)
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(summary, await render(report, "markdown"));
    if (outputs) {
        const files = {
            sarifFile: sarif ?? (options.format === "sarif" ? out : undefined),
            reportFile: options.format === "json" ? out : undefined,
        };
        // Appended, since $GITHUB_OUTPUT may already hold the step's other outputs.
        (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(outputs, (0,_github_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .formatOutputs */ .A)((0,_github_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .outputsOf */ .Y)(report, files)));
    }
    return (0,_verdict_status_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c)(report);
}


/***/ }),

/***/ 77914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   SM: () => (/* binding */ categoriesOf),
/* harmony export */   TM: () => (/* binding */ secondsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76270);



// Flags and action inputs take the same values. `name` is how the user wrote the flag or the input.
function choiceOf(words, text, name) {
    const written = text.trim().toLowerCase().replaceAll("_", "-");
    const word = words.find((known) => known.toLowerCase() === written);
    if (word)
        return word;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, `Did you mean \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(written, words)}\`? It takes ${words.join(", ")}.`);
}
function categoriesOf(text, name) {
    const chosen = text
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((word) => choiceOf([..._rules_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6, "all", "none"], word, name));
    // An unset variable in a script must not turn the gate off.
    if (chosen.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is empty`, "List the categories that should fail the run, or write `none`.");
    return _rules_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6.filter((category) => chosen.includes(category) || chosen.includes("all"));
}
function secondsOf(text, name) {
    const seconds = Number(text);
    if (seconds > 0 && seconds <= 86_400)
        return seconds;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, "Give a number of seconds, above 0 and at most a day.");
}
function shardOf(text, name) {
    const [, index = 0, count = 0] = (/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= count)
        return { index, count };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} does not take \`${text}\``, "Write which part of how many, counting from 1, such as 2/8.");
}


/***/ }),

/***/ 65575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   iZ: () => (/* binding */ relativePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The root of the checkout that holds `directory`, or the directory itself when it is in none. */
function repositoryOf(directory, env) {
    const workspace = env.GITHUB_WORKSPACE && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(env.GITHUB_WORKSPACE);
    for (let current = directory;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)) {
        if (current === workspace || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, ".git")))
            return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current)
            return directory;
    }
}
/** With forward slashes on every platform. */
function relativePath(from, file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, file).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
}
/** Whether `file` is `directory` or lies below it. Symbolic links are not followed. */
function isInside(directory, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(directory, file);
    return path !== ".." && !path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path);
}


/***/ }),

/***/ 69600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   ik: () => (/* binding */ requireWritable),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   yK: () => (/* binding */ putInPlace)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);




const TEMPORARY = /^\.placard-(\d+)-[\da-f-]{36}\.tmp$/;
/** Leaves the old file or the new one, whole, whenever it is stopped. Keeps the file's mode and any link to it. */
function writeAtomically(file, content) {
    explained(file, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false });
        // A pipe or a device such as /dev/stdout cannot be replaced.
        if (existing && !existing.isFile())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, content);
        putInPlace(existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(file) : file, content, existing?.mode);
    });
}
/** Writes beside `target`, then renames. Throws the system's own errors. */
function putInPlace(target, content, mode) {
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), `.placard-${process.pid}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    removeAbandoned((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target));
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(temporary, content, { flag: "wx", flush: true, mode });
        if (mode !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(temporary, mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(temporary, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(temporary, { force: true });
    }
}
/** A run that was killed outright could not remove its own, which would be committed with the baselines. */
function removeAbandoned(directory) {
    try {
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(directory)) {
            const writer = TEMPORARY.exec(name)?.[1];
            if (writer && hasEnded(Number(writer)))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name), { force: true });
        }
    }
    catch {
        // They may be another user's, and are no reason not to write.
    }
}
function hasEnded(pid) {
    try {
        return !process.kill(pid, 0);
    }
    catch (error) {
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === "ESRCH";
    }
}
/** Fails now, before any work is done or any other file written, if `file` plainly cannot be written later. */
function requireWritable(file) {
    explained(file, () => {
        let existing = file;
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(existing, { throwIfNoEntry: false }))
            existing = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(existing);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(existing).isDirectory() === (existing === file))
            throw new Error(existing === file ? "EISDIR" : "ENOTDIR");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(existing, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    });
}
function append(file, text) {
    explained(file, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file, text);
    });
}
function explained(file, write) {
    try {
        write();
    }
    catch (error) {
        const remedy = "Check that the path names a file in a writable directory, and that the disk has room.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`cannot write the file (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)})`, remedy, { file });
    }
}


/***/ }),

/***/ 88353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ formatOutputs),
/* harmony export */   Y: () => (/* binding */ outputsOf)
/* harmony export */ });
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67388);


/** Every output, on every path, and none with server text. No report means no verdict, which is never clean. */
function outputsOf(report, files = {}) {
    const mask = report ? report.exit_code : _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORY_BITS */ .IM.incomplete;
    return {
        "exit-code": String(report ? report.exit_code : _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_VERDICT */ .YP),
        ...Object.fromEntries(_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.map((category) => [category, String((mask & _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORY_BITS */ .IM[category]) !== 0)])),
        review: JSON.stringify(report ? report.review : ["incomplete"]),
        "sarif-file": files.sarifFile ?? "",
        "baselines-dir": files.baselinesDir ?? "",
        "report-file": files.reportFile ?? "",
    };
}
function formatOutputs(outputs) {
    // A line break in a file's name would start another output.
    return Object.entries(outputs)
        .map(([name, value]) => `${name}=${value.replace(/[\r\n]/g, _text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codePoints */ .BH)}\n`)
        .join("");
}


/***/ }),

/***/ 96867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ ASSESSMENT_FORMATS),
/* harmony export */   Zb: () => (/* binding */ isListedWhole),
/* harmony export */   hR: () => (/* binding */ FORMATS)
/* harmony export */ });
const FORMATS = ["terminal", "json", "markdown", "sarif"];
const ASSESSMENT_FORMATS = ["html", "pdf"];
function isListedWhole(outcome) {
    return outcome === "examined" || outcome === "no-tools";
}


/***/ }),

/***/ 5949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ renderProblem)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67388);

function renderProblem({ message, place, quote, remedy }) {
    const quoted = quote?.trim()
        ? quote
            .trim()
            .split(/\r?\n/)
            .map((line) => `   | ${line}`)
        : [];
    const lines = [`error: ${message}`, ...(place ? [`  --> ${place}`] : []), ...quoted, `   = help: ${remedy}`];
    return `${lines.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeTerminal */ .en).join("\n")}\n`;
}


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ createProgress),
/* harmony export */   z: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67388);

const ERASE_LINE = "\r\x1b[2K";
function wantsColor(stream, env) {
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
    return !env.NO_COLOR && isLive(stream, env);
}
/** One line that is redrawn in place on a terminal. Anywhere else it writes nothing. */
function createProgress(stream, env) {
    const running = new Map();
    let open = isLive(stream, env);
    let drawn = false;
    const draw = () => {
        if (!open || (!drawn && running.size === 0))
            return;
        const states = [...running].map(([server, text]) => `${server}: ${text}`).join(" | ");
        const line = running.size > 1 ? `${running.size} servers | ${states}` : states;
        stream.write(ERASE_LINE + fitted((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeTerminal */ .en)(line.slice(0, 1000)), (stream.columns || 80) - 1));
        drawn = running.size > 0;
    };
    return {
        update(server, text) {
            running.set(server, text);
            draw();
        },
        finish(server) {
            running.delete(server);
            draw();
        },
        close() {
            running.clear();
            draw();
            open = false;
        },
    };
}
function isLive(stream, env) {
    return stream.isTTY === true && env.TERM !== "dumb";
}
/** A line that wrapped could not be erased, so anything outside ASCII is assumed to be two columns wide. */
function fitted(line, columns) {
    let kept = "";
    let used = 0;
    for (const character of line) {
        used += character <= "~" ? 1 : 2;
        if (used >= columns)
            return `${kept}…`;
        kept += character;
    }
    return kept;
}


/***/ }),

/***/ 27304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ SANDBOX_CHOICES)
/* harmony export */ });
const SANDBOX_CHOICES = ["auto", "bubblewrap", "container", "none"];


/***/ }),

/***/ 67388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ codePoints),
/* harmony export */   _c: () => (/* binding */ reveal),
/* harmony export */   en: () => (/* binding */ escapeTerminal),
/* harmony export */   pq: () => (/* binding */ defuseCommands)
/* harmony export */ });
const HIDDEN = String.raw `[[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Z}\p{DI}\p{NChar}\u2800\ufffc]--[\u0020\u3000]]`;
/** More combining marks than any script needs: they would spill over the neighbouring lines. */
const STACKED_MARKS = String.raw `\p{M}{6,}`;
const JOINING_SCRIPTS = "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr".split(" ");
const JOINING = String.raw `[[${JOINING_SCRIPTS.map((name) => String.raw `\p{scx=${name}}`).join("")}]&&[\p{L}\p{M}]]`;
const SPELLING_JOINER = String.raw `(?<=${JOINING})[\u200c\u200d](?=${JOINING})`;
// Compiled on first need: Unicode's classes are large, and most runs have nothing to reveal.
let suspect;
let suspectOrOrdinary;
/** Shows what a reader could not see, line breaks included, as `<U+200B>`. Emoji and spelling joiners are kept. */
function reveal(text) {
    if (/^[ -~·]*$/.test(text))
        return text;
    suspect ??= new RegExp(`${HIDDEN}|${STACKED_MARKS}`, "v");
    if (!suspect.test(text))
        return text;
    suspectOrOrdinary ??= new RegExp(String.raw `((?![\x20-\x7e](?!\ufe0f))\p{RGI_Emoji}|${SPELLING_JOINER})|${STACKED_MARKS}|${HIDDEN}`, "gv");
    return text.replace(suspectOrOrdinary, (match, ordinary) => ordinary ?? codePoints(match));
}
function codePoints(text) {
    const hex = (character) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return Array.from(text, (character) => `<U+${hex(character)}>`).join("");
}
/** The Actions runner obeys `::` after leading spaces, and `##[` anywhere in a line. */
function defuseCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${codePoints(":")}`).replaceAll("##[", `##${codePoints("[")}`);
}
/** One line that is safe in a terminal and in a job log. */
function escapeTerminal(text) {
    return defuseCommands(reveal(text));
}


/***/ }),

/***/ 71871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);

/** The exit status. No output format has a say in it. */
function statusOf(report) {
    return report.exit_code & (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .maskOf */ ._4)(report.fail_on);
}


/***/ }),

/***/ 311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json's version by a test, so that the bundle needs no file beside it. */
const VERSION = "0.1.0";


/***/ })

};
;