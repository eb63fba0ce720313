export const id = 9383;
export const ids = [9383];
export const modules = {

/***/ 89383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/commands/failure.ts
var failure = __webpack_require__(19776);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/sandbox/select.ts + 12 modules
var sandbox_select = __webpack_require__(55058);
// EXTERNAL MODULE: ./src/commands/publish.ts
var publish = __webpack_require__(38545);
// EXTERNAL MODULE: ./src/commands/values.ts
var values = __webpack_require__(77914);
;// CONCATENATED MODULE: ./src/commands/flags.ts







function choice(flag, description, words) {
    const option = new esm/* Option */.c$(flag, `${description}: ${words.join(", ")}`);
    return option.argParser((text) => (0,values/* choiceOf */.FH)(words, text, `--${option.name()}`));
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
    format: () => choice("--format <format>", "the report's format", publish/* FORMATS */.hR).default("terminal"),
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
    sandbox: () => choice("--sandbox <kind>", "what confines servers", sandbox_select/* SANDBOX_CHOICES */.L).default("auto"),
    timeout: () => new esm/* Option */.c$("--timeout <seconds>", "how long a server may take to answer").argParser((text) => (0,values/* secondsOf */.TM)(text, "--timeout")),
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
    assessFormat: () => choice("--format <format>", "the report's format", [...publish/* FORMATS */.hR, ...publish/* ASSESSMENT_FORMATS */.Ks]).default("terminal"),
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
;// CONCATENATED MODULE: ./src/cli.ts







const EXIT_STATUS = `
Exit status of check, diff, audit and assess, added together:
  1 escalation   2 prompt   4 removal   8 injection   16 incomplete   32 supply-chain
64 means that there is no verdict: bad usage, a bad file, or a fault in Placard.`;
/** Runs one command line and gives its exit status. Each command is loaded only when it runs. */
async function runCli(argv, host) {
    let status = 0;
    const program = new esm/* Command */.uB("placard")
        .description("The merge gate for the MCP servers a repository depends on.")
        .version(version/* VERSION */.x)
        .addHelpText("after", EXIT_STATUS)
        .showHelpAfterError("Run with --help to see the commands and their flags.")
        .configureOutput({ writeOut: (text) => host.stdout.write(text), writeErr: (text) => host.stderr.write(text) })
        .hook("preAction", (_, command) => (0,publish/* requireDestinations */.F4)(command.opts(), host))
        .exitOverride();
    withFlags(program.command("check"), "config", ...REPORT_FLAGS, ...VERDICT_FLAGS, "escalateSchemaChanges", "strictAcceptances", "base", "scope", "shard", ...LAUNCH_FLAGS, ...READ_FLAGS)
        .description("compare each server with its baseline")
        .argument("[servers...]", "the servers to check; all of them if none is named")
        .action(async (servers, flags) => {
        const { check } = await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(3292), __webpack_require__.e(5941), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8079), __webpack_require__.e(9117), __webpack_require__.e(5689), __webpack_require__.e(4565), __webpack_require__.e(7039), __webpack_require__.e(946), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 60946));
        const { report } = await check({ ...flags, servers, executable: "placard" }, host);
        status = await (0,publish/* publish */.mk)(report, flags, host);
    });
    withFlags(program.command("baseline"), "config", ...REPORT_FLAGS, "failSeverity", "override", "sign", "signOnly", ...LAUNCH_FLAGS, ...READ_FLAGS)
        .description("show what changes, and approve it by writing the baselines")
        .argument("[servers...]", "the servers to approve; all of them if none is named")
        .action(async (servers, flags) => {
        const { baseline, signOnly } = await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(3292), __webpack_require__.e(5941), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8079), __webpack_require__.e(9117), __webpack_require__.e(5689), __webpack_require__.e(4565), __webpack_require__.e(7039), __webpack_require__.e(1564)]).then(__webpack_require__.bind(__webpack_require__, 52379));
        const options = { ...flags, servers };
        status = flags.signOnly
            ? await signOnly(options, host)
            : await (0,publish/* publish */.mk)(await baseline(options, host), flags, host);
    });
    withFlags(program.command("init"), "pin", "owners", "action", ...READ_FLAGS)
        .description("write placard.toml, baselines and a workflow from the repository's client configs")
        .action(async (flags) => {
        status = await (await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(3292), __webpack_require__.e(5941), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8079), __webpack_require__.e(9117), __webpack_require__.e(5689), __webpack_require__.e(4565), __webpack_require__.e(7039), __webpack_require__.e(5355)]).then(__webpack_require__.bind(__webpack_require__, 24178))).init(flags, host);
    });
    withFlags(program.command("scan"), "out", "override", "transport", "env", "placeholderEnv", "headerEnv", ...READ_FLAGS)
        .description("print one server's manifest")
        .argument("<target...>", "a URL, a command line in quotes, or its words after --")
        .action(async (words, flags) => {
        const { scan } = await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8079), __webpack_require__.e(5689), __webpack_require__.e(1840)]).then(__webpack_require__.bind(__webpack_require__, 70689));
        status = await scan(words.length === 1 ? words.join() : words, flags, host);
    });
    withFlags(program.command("diff"), ...REPORT_FLAGS, ...VERDICT_FLAGS, "ceiling", "escalateSchemaChanges")
        .description("compare two manifests or saved listings")
        .argument("<old>", "what was approved")
        .argument("<new>", "what is offered now")
        .action(async (oldFile, newFile, flags) => {
        const { diff } = await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8239)]).then(__webpack_require__.bind(__webpack_require__, 65083));
        status = await (0,publish/* publish */.mk)(diff(oldFile, newFile, flags, host), flags, host);
    });
    withFlags(program.command("audit"), "optionalConfig", ...REPORT_FLAGS, ...VERDICT_FLAGS, "strictAcceptances", ...LAUNCH_FLAGS, "deep", ...READ_FLAGS, "fix", "write", "remove", "yes")
        .description("judge clients' configs and saved listings, with no baseline")
        .argument("[paths...]", "files or directories; with none, the working directory and your installed clients")
        .action(async (paths, flags) => {
        const { audit } = await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(3292), __webpack_require__.e(5941), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8079), __webpack_require__.e(9117), __webpack_require__.e(5689), __webpack_require__.e(4565), __webpack_require__.e(2127)]).then(__webpack_require__.bind(__webpack_require__, 43910));
        status = await (0,publish/* publish */.mk)(await audit(paths, flags, host), flags, host);
    });
    withFlags(program.command("assess"), "config", "policy", "compare", "suggest", "assessFormat", "out", "sarif", "summary", "outputs", ...VERDICT_FLAGS, ...LAUNCH_FLAGS, ...READ_FLAGS)
        .description("run attack scenarios against an agent policy, calling no tool")
        .argument("[targets...]", "configured servers or saved listings; every configured server if none is named")
        .action(async (targets, flags) => {
        status = await (await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(3292), __webpack_require__.e(5941), __webpack_require__.e(2401), __webpack_require__.e(8961), __webpack_require__.e(4606), __webpack_require__.e(8079), __webpack_require__.e(9117), __webpack_require__.e(5689), __webpack_require__.e(4565), __webpack_require__.e(7039), __webpack_require__.e(5523)]).then(__webpack_require__.bind(__webpack_require__, 40506))).assess(targets, flags, host);
    });
    withFlags(program.command("verify"), "signingConfig", "key")
        .description("check a manifest's hashes and its signature")
        .argument("<manifest>", "a baseline, the output of scan, or an assessment's JSON report")
        .action(async (file, flags) => {
        const { verifyReport } = await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(4932)]).then(__webpack_require__.bind(__webpack_require__, 34932));
        status = verifyReport(file, host) ?? (await Promise.all(/* import() */[__webpack_require__.e(6423), __webpack_require__.e(3292), __webpack_require__.e(5941), __webpack_require__.e(8961), __webpack_require__.e(8079), __webpack_require__.e(9117), __webpack_require__.e(3613)]).then(__webpack_require__.bind(__webpack_require__, 63613))).verify(file, flags, host);
    });
    withFlags(program.command("doctor"), "install")
        .description("say which sandbox works here, and why not")
        .action(async (flags) => {
        status = await (await __webpack_require__.e(/* import() */ 5819).then(__webpack_require__.bind(__webpack_require__, 75819))).doctor(flags, host);
    });
    try {
        await program.parseAsync(argv, { from: "user" });
        return status;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : finding/* NO_VERDICT */.YP;
        if (!host.signal.aborted)
            host.stderr.write((0,problem/* renderProblem */.y)((0,failure/* problemOf */.Z)(error, host.cwd)));
        return finding/* NO_VERDICT */.YP;
    }
}


/***/ })

};
