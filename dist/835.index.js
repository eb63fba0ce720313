"use strict";
exports.id = 835;
exports.ids = [835];
exports.modules = {

/***/ 65835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/report/problem.ts
var report_problem = __webpack_require__(5949);
;// CONCATENATED MODULE: ./src/cli/commander.ts




/** A command-line program that writes only to its host, and never ends the process. */
function programFor(name, host) {
    return new esm/* Command */.uB(name)
        .version(report/* VERSION */.xv)
        .showHelpAfterError("Run with --help to see what it takes.")
        .configureOutput({ writeOut: (text) => host.stdout.write(text), writeErr: (text) => host.stderr.write(text) })
        .exitOverride();
}
/** Runs a command line. If that stops early, this shows why and gives the exit status. */
async function runProgram(program, argv, host) {
    try {
        await program.parseAsync(argv, { from: "user" });
        return undefined;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : finding/* NO_VERDICT */.YP;
        if (!host.signal.aborted)
            host.stderr.write((0,report_problem/* renderProblem */.yM)((0,report_problem/* problemOf */.Zw)(error, host.cwd)));
        return finding/* NO_VERDICT */.YP;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/lib/syntax/tree.ts
var tree = __webpack_require__(71531);
// EXTERNAL MODULE: ./src/lib/text/quote.ts
var quote = __webpack_require__(26399);
// EXTERNAL MODULE: ./src/config/load.ts + 2 modules
var load = __webpack_require__(14198);
;// CONCATENATED MODULE: ./src/config/edit.ts



function settingLine({ key, value }) {
    return `${key} = ${Array.isArray(value) ? `[${value.map(quote/* tomlString */.Ge).join(", ")}]` : value}`;
}
function exclusionLine(entry, reason) {
    return `exclude.${/^[\w-]+$/.test(entry) ? entry : (0,quote/* tomlString */.Ge)(entry)} = ${(0,quote/* tomlString */.Ge)(reason)}`;
}
function withTable(text, table, ...lines) {
    return insert(text, text.length, `${text.endsWith("\n") ? "" : "\n"}\n[[${table}]]\n${lines.join("\n")}\n`);
}
/** A list gains the items that it lacks. Any other value that is there was someone's choice, and stays. */
function withSetting(text, server, setting) {
    const table = tablesOf(text, "server").find((each) => (0,tree/* memberOf */.C5)(each, "name")?.value.scalar === server);
    if (!table)
        return withTable(text, "server", `name = ${(0,quote/* tomlString */.Ge)(server)}`, settingLine(setting));
    const present = (0,tree/* memberOf */.C5)(table, setting.key)?.value;
    if (!present)
        return withPair(text, table, settingLine(setting));
    if (!present.items || !Array.isArray(setting.value))
        return text;
    const items = present.items.map(tree/* plain */.pj);
    const added = setting.value.filter((item) => !items.includes(item)).map(quote/* tomlString */.Ge);
    const last = present.items.at(-1);
    return insert(text, last?.end ?? present.start + 1, [...(last ? [""] : []), ...added].join(", "));
}
/** Excludes an entry from the import at `index`. */
function withExclusion(text, index, entry, reason) {
    const table = tablesOf(text, "import")[index];
    const present = (0,tree/* memberOf */.C5)(table, "exclude")?.value;
    if (!table || (0,tree/* memberOf */.C5)(present, entry))
        return text;
    const line = exclusionLine(entry, reason);
    // One line each, so that a reason can be reviewed and taken out on its own.
    return present && "{[".includes(text.charAt(present.start))
        ? withPair(text, present, line.replace("exclude.", ""))
        : withPair(text, table, line);
}
/** Adds an acceptance, given as `key = value` pairs. */
function withAcceptance(text, file, fields) {
    const accept = (0,tree/* memberOf */.C5)((0,load/* configTree */.dT)(text, file), "accept");
    if (!accept || accept.start === accept.value.start)
        return withTable(text, "accept", ...fields);
    // TOML allows no [[accept]] after `accept = [...]`, so the entry joins that array.
    const close = accept.value.end - 1;
    const last = accept.value.items?.at(-1)?.end ?? close;
    const between = text.slice(last, close);
    const comma = accept.value.items?.length && !between.replace(/#.*/g, "").includes(",") ? "," : "";
    const entry = `${between.endsWith("\n") ? "" : "\n"}  { ${fields.join(", ")} },\n`;
    return insert(insert(text, close, entry), last, comma);
}
function tablesOf(text, name) {
    return (0,tree/* memberOf */.C5)((0,load/* configTree */.dT)(text, "placard.toml"), name)?.value.items ?? [];
}
/** Goes behind the table's last plain value, since what follows that may belong to a table within it. */
function withPair(text, table, pair) {
    const last = table.members?.findLast(({ value }) => !value.members)?.value;
    if (text[table.start] === "{")
        return insert(text, last?.end ?? table.start + 1, last ? `, ${pair}` : pair);
    const { end } = last ?? { end: table.start };
    return insert(text, end + text.slice(end).search(/\r?\n|$/), `\n${pair}`);
}
function insert(text, at, added) {
    return text.slice(0, at) + (text.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added) + text.slice(at);
}

// EXTERNAL MODULE: ./src/gate/discover/project.ts
var discover_project = __webpack_require__(25082);
// EXTERNAL MODULE: ./src/gate/run.ts + 9 modules
var gate_run = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/lib/files/encoding.ts
var encoding = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/lib/files/write.ts
var write = __webpack_require__(27880);
// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/lib/text/days.ts
var days = __webpack_require__(34136);
// EXTERNAL MODULE: ./src/verdict/acceptances.ts
var acceptances = __webpack_require__(11221);
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(99351);
// EXTERNAL MODULE: ./src/lib/text/escape.ts
var text_escape = __webpack_require__(89156);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/outputs.ts
var report_outputs = __webpack_require__(65468);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/cli/publish.ts









function requireDestinations({ format, out, sarif, summary, outputs }, host) {
    if (format === "pdf" && !out && host.stdout.isTTY)
        throw new errors/* UsageError */.eb("a PDF cannot be shown in a terminal", "Add --out with the file to write.");
    for (const file of [out, sarif, summary, outputs])
        if (file)
            (0,write/* requireWritable */.ik)((0,external_node_path_.resolve)(host.cwd, file));
}
/** Writes a report wherever the flags ask, and gives the exit status. */
async function publish(report, options, host) {
    const [out, sarif, summary, outputs] = [options.out, options.sarif, options.summary, options.outputs].map((file) => file && (0,external_node_path_.resolve)(host.cwd, file));
    const { standing } = options;
    const screen = screenFor(out, host);
    // Most runs only print to the terminal, and load no other renderer.
    const renderers = {
        terminal: () => (0,terminal/* renderTerminal */.b)(report, { ...screen, standing }),
        json: () => (0,json/* printableJson */.e)(report),
        markdown: async () => (await __webpack_require__.e(/* import() */ 459).then(__webpack_require__.bind(__webpack_require__, 27459))).renderMarkdown(report, { standing }),
        sarif: async () => (await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(675), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 10643))).renderSarif(report, { category: "placard" }),
        html: async () => (await Promise.all(/* import() */[__webpack_require__.e(325), __webpack_require__.e(844)]).then(__webpack_require__.bind(__webpack_require__, 4844))).renderHtml(report),
        pdf: async () => (await Promise.all(/* import() */[__webpack_require__.e(244), __webpack_require__.e(325), __webpack_require__.e(999)]).then(__webpack_require__.bind(__webpack_require__, 72999))).renderPdf(report),
    };
    deliver(await renderers[options.format](), out, host);
    if (sarif)
        (0,write/* writeAtomically */.vK)(sarif, await renderers.sarif());
    if (summary)
        (0,write/* writeAtomically */.vK)(summary, await renderers.markdown());
    if (outputs) {
        const files = {
            sarifFile: sarif ?? (options.format === "sarif" ? out : undefined),
            reportFile: options.format === "json" ? out : undefined,
        };
        // Appended, since $GITHUB_OUTPUT may already hold the step's other outputs.
        (0,write/* append */.BC)(outputs, (0,report_outputs/* formatOutputs */.A)((0,report_outputs/* outputsOf */.Y)(report, files)));
    }
    return (0,verdict_report/* statusOf */.c2)(report);
}
/** How terminal text is laid out for the file that `--out` names, or else for stdout. */
function screenFor(out, { stdout, env }) {
    return out ? { color: false, width: 100 } : { color: (0,progress/* wantsColor */.z)(stdout, env), width: stdout.columns ?? 100 };
}
/** Writes to the file that `--out` names, or else to stdout. */
function deliver(content, out, host) {
    if (out)
        (0,write/* writeAtomically */.vK)((0,external_node_path_.resolve)(host.cwd, out), content);
    else
        host.stdout.write(content);
}
/** One line, which may hold others' text. */
function printLine(stream, text) {
    stream.write(`${(0,text_escape/* escapeTerminal */.en)(text)}\n`);
}

;// CONCATENATED MODULE: ./src/cli/commands/accept.ts















/** Runs the check to find a finding, and writes the entry that accepts it. */
async function accept(fingerprint, servers, options, host) {
    const { config, expires } = options;
    const [reason, today] = [options.reason.trim(), (0,days/* dayOf */.kb)(host.now)];
    if (!reason)
        throw new errors/* UsageError */.eb("--reason is empty", "Tell the reviewer why the finding is acceptable.");
    if (expires !== undefined && !(iso/* date */.p6().safeParse(expires).success && expires >= today))
        throw new errors/* UsageError */.eb(`--expires does not take \`${expires}\``, `Give a date from ${today} on, written like that.`);
    const { report } = await (0,gate_run/* runGate */.R)(discover_project/* discoverForCheck */.Li, { ...options, servers, failOn: [] }, host);
    const finding = chosenFinding(report, fingerprint.trim().toLowerCase(), options, today);
    if (finding.status !== "accepted") {
        const file = (0,external_node_path_.resolve)(host.cwd, config);
        const bytes = (0,external_node_fs_.readFileSync)(file);
        const fields = [...(0,verdict_report/* acceptFields */.y8)(finding, today, reason), ...(expires ? [`expires = ${expires}`] : [])];
        (0,write/* writeAtomically */.vK)(file, (0,encoding/* encodeLike */.s)(bytes, withAcceptance((0,encoding/* decode */.D)(bytes, file), file, fields)));
    }
    const state = finding.status === "accepted" ? "already accepts" : "now accepts";
    printLine(host.stdout, `${config} ${state} ${finding.rule} ${placeOf(finding)}: ${finding.message}`);
    return 0;
}
function placeOf({ server, path }) {
    return `in ${server || "the repository"}${path && ` at ${path}`}`;
}
/** A fingerprint stands for a text, which several rules may find in several places. */
function chosenFinding(report, fingerprint, { rule, path }, today) {
    const found = report.findings.filter((each) => each.fingerprint === fingerprint && each.rule === (rule ?? each.rule) && each.path === (path ?? each.path));
    const refusal = ({ rule, status }) => (0,acceptances/* refusalOf */.O)({ rule, fingerprint, accepts_confirmed: false }, today, false) ??
        (status === "approving" ? "does nothing: the branch approves this finding, and a review settles it" : undefined);
    const acceptable = found.filter((each) => !refusal(each));
    const weighty = acceptable.filter(({ blocking, status }) => blocking || status === "accepted");
    const candidates = (0,group/* distinctBy */.ey)(weighty.length > 0 ? weighty : acceptable, (each) => each.rule + placeOf(each));
    const [only, second] = candidates;
    if (only && !second)
        return only;
    if (only) {
        const choices = candidates
            .slice(0, 10)
            .map((each) => `${(0,quote/* shellWord */.r7)(each.server)} --rule ${each.rule} --path ${(0,quote/* shellWord */.r7)(each.path)}`);
        const remedy = `Add the server, rule and path of one: ${choices.join("; or ")}`;
        throw new errors/* UsageError */.eb(`${candidates.length} findings have the fingerprint \`${fingerprint}\``, remedy);
    }
    if (found[0])
        throw new errors/* UsageError */.eb(`accepting \`${found[0].rule}\` ${refusal(found[0])}`, "`placard check` says what settles it.");
    const remedy = report.review.includes("incomplete")
        ? "Not everything could be checked: `placard check` says why."
        : "Copy it from `placard check --format json`. A finding in a pull request may need --base, and an advisory --online.";
    throw new errors/* UsageError */.eb(`no finding${rule || path ? " of that rule and path" : ""} has the fingerprint \`${fingerprint}\``, remedy);
}

// EXTERNAL MODULE: ./src/baseline/files.ts + 1 modules
var files = __webpack_require__(23572);
// EXTERNAL MODULE: ./src/gate/discover/saved.ts
var discover_saved = __webpack_require__(32584);
// EXTERNAL MODULE: ./src/gate/options.ts
var gate_options = __webpack_require__(80009);
// EXTERNAL MODULE: ./src/gate/policy-file.ts
var policy_file = __webpack_require__(46024);
// EXTERNAL MODULE: ./src/gate/scope.ts
var gate_scope = __webpack_require__(52635);
// EXTERNAL MODULE: ./src/lib/files/paths.ts
var files_paths = __webpack_require__(19475);
// EXTERNAL MODULE: ./src/lib/json/value.ts
var value = __webpack_require__(46807);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: ./src/model/assessment.ts
var assessment = __webpack_require__(89019);
// EXTERNAL MODULE: ./src/policy/assessment.ts + 6 modules
var policy_assessment = __webpack_require__(19741);
// EXTERNAL MODULE: ./src/policy/schema.ts
var schema = __webpack_require__(54139);
// EXTERNAL MODULE: ./src/policy/templates.ts
var templates = __webpack_require__(83965);
// EXTERNAL MODULE: ./src/verdict/assessment.ts + 1 modules
var verdict_assessment = __webpack_require__(67746);
;// CONCATENATED MODULE: ./src/cli/commands/assess.ts






















/** Runs attack scenarios against a policy, with the tools of configured servers or saved listings. It calls none. */
async function assess(targets, options, host) {
    if (options.suggest && options.format !== "terminal" && options.format !== "json")
        throw new errors/* UsageError */.eb(`--suggest writes a JSON policy, and no ${options.format}`, "Leave out --format.");
    const config = targets.length === 0 ? (0,discover_project/* openConfig */.FR)(options, host) : (0,discover_project/* openConfigIfAny */.oW)(options, host);
    // The file that the config names may be the very one that is about to be suggested.
    const configured = options.suggest ? undefined : config?.policy;
    const source = options.policy ? (0,policy_file/* policySourceOf */.R)(options.policy, host.cwd) : configured;
    const policy = source ? (0,policy_file/* readPolicy */.T)(source) : templates/* UNRESTRICTED */.Tc;
    const alternative = source || options.suggest ? undefined : templates/* TEMPLATES */.QT.recommended;
    const earlier = options.compare ? readEarlier((0,external_node_path_.resolve)(host.cwd, options.compare)) : undefined;
    const isServer = (target) => config?.servers.some(({ name }) => name === target) ?? false;
    const files = targets.flatMap((target) => (isServer(target) ? [] : { path: (0,external_node_path_.resolve)(host.cwd, target), named: true }));
    const stray = files.find(({ path }) => !(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile());
    if (stray) {
        const remedy = "Name a server of placard.toml, or a saved listing.";
        throw new errors/* UsageError */.eb("neither a configured server nor a file", remedy, { file: stray.path });
    }
    const repository = (0,files_paths/* repositoryOf */._M)(host.cwd, host.env);
    const saved = (0,discover_saved/* savedCases */.$)(files, repository);
    const servers = targets.filter(isServer);
    const isLive = config && (servers.length > 0 || targets.length === 0);
    const project = isLive ? (0,discover_project/* withoutComparison */.Ee)((0,discover_project/* openProject */.U8)("assess", { ...options, servers }, host, config)) : undefined;
    const settings = (0,gate_options/* settingsOf */.f)(config?.settings, options, host);
    const scope = {
        ...(project ?? { command: "assess", repository, targets: [] }),
        file: (0,files_paths/* relativePath */.iZ)(repository, config?.file ?? files[0]?.path ?? host.cwd),
        settings,
        saved,
        unlistedServers: (0,gate_scope/* othersThan */.Tv)([...saved, ...(project?.targets ?? [])], config),
        assess: (run) => (0,verdict_assessment/* assessRun */._)(run, { policy, alternative, earlier, settings, date: (0,days/* dayOf */.kb)(host.now) }),
    };
    const { verdict, reportOn } = await (0,gate_run/* runGate */.R)(() => scope, options, host);
    verdict.warnings.push(...idleRules(policy, verdict.assessment?.tools ?? []));
    const report = reportOn(verdict);
    return options.suggest ? suggest(report, options, host) : publish(report, options, host);
}
/** A misspelt name leaves its tool to the other rules, which may be laxer. */
function idleRules(policy, tools) {
    const listed = new Set(tools.map(({ tool }) => tool));
    const idle = Object.keys(policy.tools).filter((name) => !listed.has(name));
    return idle.length > 0 ? [`The policy has rules for tools that no assessed server lists: ${(0,wording/* shownList */.y9)(idle)}.`] : [];
}
/** A policy for part of the tools would deny the rest, so with a server unread there is none. */
async function suggest(report, options, host) {
    if (report.exit_code & finding/* CATEGORY_BITS */.IM.incomplete) {
        await publish(report, { format: "terminal" }, { ...host, stdout: host.stderr });
        return finding/* CATEGORY_BITS */.IM.incomplete;
    }
    deliver((0,json/* printableJson */.e)((0,schema/* policyDocument */.yr)((0,templates/* suggestPolicy */.Rl)(report.assessment?.tools ?? []))), options.out, host);
    return 0;
}
function readEarlier(file) {
    const remedy = "Give a report that `placard assess --format json` wrote.";
    const report = (0,value/* asObject */.eB)((0,files/* readJsonFile */.JE)(file, remedy).document);
    const { data } = assessment/* earlierSchema */.g1.safeParse(report.assessment);
    if (!data)
        throw new errors/* UsageError */.eb("not the report of an assessment", remedy, { file, line: 1 });
    if (!(0,policy_assessment/* isIntact */.kM)(report))
        throw new errors/* UsageError */.eb("the report was changed after it was written", remedy, { file, line: 1 });
    return data;
}

// EXTERNAL MODULE: ./src/gate/discover/audit.ts + 1 modules
var audit = __webpack_require__(27428);
// EXTERNAL MODULE: ./src/config/client-server.ts
var client_server = __webpack_require__(10771);
// EXTERNAL MODULE: ./src/config/clients/read.ts + 1 modules
var read = __webpack_require__(95264);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/config/clients/document.ts + 1 modules
var clients_document = __webpack_require__(36626);
// EXTERNAL MODULE: ./src/config/clients/servers.ts
var clients_servers = __webpack_require__(43581);
// EXTERNAL MODULE: ./src/launch/cutoff.ts
var cutoff = __webpack_require__(75514);
// EXTERNAL MODULE: ./src/config/clients/declare.ts + 1 modules
var declare = __webpack_require__(49030);
// EXTERNAL MODULE: ./src/launch/parse.ts
var parse = __webpack_require__(69944);
// EXTERNAL MODULE: ./src/launch/python-package.ts
var python_package = __webpack_require__(28892);
// EXTERNAL MODULE: ./src/launch/shells.ts
var shells = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/launch/words.ts
var launch_words = __webpack_require__(42194);
// EXTERNAL MODULE: ./src/launch/wrappers.ts
var wrappers = __webpack_require__(51815);
;// CONCATENATED MODULE: ./src/config/fix/packages.ts





/** The npm and PyPI packages that a command runs, itself or in a shell's script. It sees what the audit sees. */
function packagesIn(line, depth = 0) {
    const { start, settings } = (0,wrappers/* skipPrefixes */.Uk)(line);
    const assignments = line.filter((_, at) => settings.includes(at));
    const words = line.slice(start);
    const shell = (0,shells/* readShell */.lu)((0,wrappers/* programName */.kX)(words[0] ?? ""), words.slice(1));
    if (shell?.kind === "script") {
        return ((0,launch_words/* ifReadable */.G5)(() => (0,launch_words/* readScript */.Uq)(shell.script, shell.dialect, depth)) ?? []).flatMap((command) => packagesIn([...assignments, ...(0,launch_words/* withoutRedirections */.gD)(command.words)], command.depth + 1));
    }
    const parsed = (0,launch_words/* ifReadable */.G5)(() => (0,parse/* parseLaunch */.r)([...assignments, ...words]));
    const launch = parsed?.kind === "remote" ? parsed.bridgePackage : parsed;
    return launch?.kind === "package" || launch?.kind === "project" ? [{ launch, words }] : [];
}
/** The packages of a launch whose versions a fetch tells. */
function packagesOf(launch) {
    if (launch.kind === "project")
        return (0,python_package/* runsOwnScript */.W5)([launch.program, ...launch.args]) ? [] : launch.extraPackages;
    return [launch, ...(launch.ecosystem === "pypi" ? launch.extraPackages : [])];
}

;// CONCATENATED MODULE: ./src/config/fix/pin-edit.ts



/** Undefined when it is unclear which word of the entry is meant. It builds on any `earlier` edit of the same string. */
function pinEdit(text, entry, { from, to }, earlier) {
    const pattern = new RegExp(`(?<![\\w@/.-])${(0,quote/* literalPattern */.Kf)(from)}(?![\\w@/.=[-])`, "g");
    const places = (within) => Array.from(within.matchAll(pattern), ({ index }) => index);
    const replaced = (within, at) => within.slice(0, at) + to + within.slice(at + from.length);
    const candidates = (0,declare/* declare */.x)(entry).wordNodes.flatMap((node) => {
        const scalar = earlier.get(node)?.value ?? node.scalar;
        if (typeof scalar !== "string")
            return [];
        const written = earlier.get(node)?.source ?? text.slice(node.start, node.end);
        const [inValue, inSource] = [places(scalar), places(written)];
        return inValue.map((at, index) => {
            const value = replaced(scalar, at);
            // Where escapes hide the word, the string is written afresh. JSON's form is valid TOML too.
            const place = inSource.length === inValue.length ? inSource[index] : undefined;
            return { node, value, source: place === undefined ? JSON.stringify(value) : replaced(written, place) };
        });
    });
    if (candidates.length === 1)
        return candidates[0];
    // The same word can be a directory, an executable or an argument, as in `cd a && npx -p a a`.
    const before = countPinned(edited(entry, earlier));
    return candidates.findLast((edit) => countPinned(edited(entry, new Map(earlier).set(edit.node, edit))) > before);
}
function countPinned(entry) {
    const launches = packagesIn((0,declare/* declare */.x)(entry).declared.words ?? []).map(({ launch }) => launch);
    return launches.flatMap(packagesOf).filter(({ pinned }) => pinned).length;
}
/** The tree as it reads after `edits`, without the nodes that are `gone`. */
function edited(node, edits, gone) {
    if (edits.has(node))
        return { ...node, scalar: edits.get(node)?.value };
    const remaining = (child) => (gone?.has(child) ? [] : [edited(child, edits, gone)]);
    return {
        ...node,
        items: node.items?.flatMap((item) => {
            const scalar = edits.get(item)?.preceding;
            return scalar ? [{ ...item, scalar }, ...remaining(item)] : remaining(item);
        }),
        members: node.members?.flatMap((member) => remaining(member.value).map((value) => ({ ...member, value }))),
    };
}

;// CONCATENATED MODULE: ./src/config/fix/freeze-edit.ts






/**
 * Puts a cut-off in the place of the old one, or else after the runner's last option. Each likely edit is tried, and the
 * entry parsed again. Undefined when none gives the same launch with that cut-off.
 */
function freezeEdit(text, entry, { setting, time }, earlier) {
    const option = `--${setting}=${time}`;
    const { cutoff: old, rest } = readingOf(edited(entry, earlier));
    const current = (node) => {
        if (typeof node.scalar !== "string")
            return (0,tree/* childrenOf */.LU)(node).flatMap(current);
        return [earlier.get(node) ?? { node, value: node.scalar, source: text.slice(node.start, node.end) }];
    };
    const strings = current(entry);
    const set = ({ node }, value) => ({ node, value, source: JSON.stringify(value) });
    const replacements = strings.flatMap((edit) => old ? set(edit, edit.value === old.value ? time : edit.value.replace(new RegExp((0,cutoff/* cutoffPattern */._p)(old)), option)) : []);
    const insertions = strings.flatMap((edit) => [
        { ...edit, preceding: option, source: JSON.stringify(option) + separatorBefore(text, edit.node) + edit.source },
        ...Array.from(edit.value.matchAll(/ /g), ({ index }) => set(edit, `${edit.value.slice(0, index)} ${option}${edit.value.slice(index)}`)),
    ]);
    const works = (edit) => {
        const now = readingOf(edited(entry, new Map(earlier).set(edit.node, edit)));
        return now.cutoff?.setting === setting && now.cutoff.value === time && (0,external_node_util_.isDeepStrictEqual)(now.rest, rest);
    };
    return replacements.find(works) ?? insertions.findLast(works);
}
/** A script's last command is the server. */
function readingOf(entry) {
    const { words = [], env } = (0,declare/* declare */.x)(entry).declared;
    const launch = packagesIn(words).at(-1)?.launch;
    return { cutoff: (0,cutoff/* cutoffsOf */.W_)(launch, env)[0], rest: { ...launch, resolverOptions: [], words: [], env: {} } };
}
/** In a list with one item to a line, the new item gets a line too. */
function separatorBefore(text, { start }) {
    const [, lead] = /(\r?\n[ \t]*(?:- +)?)$/.exec(text.slice(0, start)) ?? [];
    return lead?.includes("-") ? lead : `,${lead ?? " "}`;
}

;// CONCATENATED MODULE: ./src/config/fix/rewrite.ts







const ORDER = ["remove", "pin", "freeze"];
const BY_HAND = "Make this change by hand. The file was left as it is.";
/** The text with the fixes made, read again to prove that nothing else changed. The entries must come from this text. */
function rewrite(text, file, fixes) {
    const root = (0,clients_document/* parseDocument */.Tp)(text, file);
    const { servers } = (0,clients_servers/* findServers */.G9)(root, file);
    const refusal = (problem, { entry }) => new errors/* UsageError */.eb(problem, BY_HAND, { file, line: entry.lineOf("launch") });
    const removed = new Set();
    const pins = new Map();
    for (const fix of fixes.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))) {
        const server = servers[fix.entry.origin.index];
        if (!server)
            throw refusal("the entry is not in this file", fix);
        if (fix.kind === "remove") {
            if (server.value === root)
                throw refusal("the server to remove is the whole file", fix);
            removed.add(server);
        }
        else if (!removed.has(server)) {
            const edit = fix.kind === "pin" ? pinEdit(text, server.value, fix, pins) : freezeEdit(text, server.value, fix, pins);
            if (!edit)
                throw refusal(`cannot tell which word of the entry is the package to ${fix.kind}`, fix);
            pins.set(edit.node, edit);
        }
    }
    // From the end backwards, so that every offset still to be used stays right.
    const steps = [
        ...[...removed].flatMap(({ start, value, spans = [{ start, end: value.end, listed: true }] }) => spans.map((span) => ({ at: span.start, apply: (current) => withoutSpan(current, span, root) }))),
        ...[...pins.values()].map(({ node, source }) => ({
            at: node.start,
            apply: (current) => current.slice(0, node.start) + source + current.slice(node.end),
        })),
    ];
    const result = steps.sort((a, b) => b.at - a.at).reduce((current, { apply }) => apply(current), text);
    // An entry made from one string, as Gemini's `serverCommand` is, stands where that string does.
    const gone = new Set([...removed].flatMap(({ value }) => [value, ...(value.members ?? []).map((member) => member.value)]));
    const kept = servers.filter((server) => !removed.has(server));
    // Sorted, since a TOML table's place depends on its first mention.
    const contentOf = (tree, found) => [leavesOf(tree).sort(), found.map(({ key }) => key)];
    const reread = (0,errors/* orUndefined */.y0)(() => (0,clients_document/* parseDocument */.Tp)(result, file), errors/* UsageError */.eb);
    const actual = reread && contentOf(reread, (0,clients_servers/* findServers */.G9)(reread, file).servers);
    if (!(0,external_node_util_.isDeepStrictEqual)(actual, contentOf(edited(root, pins, gone), kept)))
        throw new errors/* UsageError */.eb("the fix would change more than it should", BY_HAND, { file });
    return result;
}
/** Every value with the keys that lead to it. */
function leavesOf({ members, items, scalar }, path = "") {
    if (members)
        return members.flatMap(({ key, value }) => leavesOf(value, path + JSON.stringify(key)));
    if (items)
        return items.flatMap((item, index) => leavesOf(item, `${path}[${index}]`));
    return [`${path}=${JSON.stringify(scalar)}`];
}
/** Space and comments, in either format: neither's comment mark can stand between the other's values. */
const TRIVIA = /(?:\s|(?:\/\/|#)[^\r\n]*|\/\*.*?\*\/)*/sy;
/** Takes a span out with its comma, and leaves the comments around it. `root` must still be right up to the span's end. */
function withoutSpan(text, { start, end, listed }, root) {
    if (!listed)
        return cut(text, start, end);
    const next = skipTrivia(text, end);
    if (text[next] === ",")
        return cut(withoutComma(text, next), start, end);
    // The last of a list takes the comma before it, since plain JSON allows no trailing one.
    const previous = skipTrivia(text, lastEndBefore(root, start));
    const hasComma = text[previous] === "," && skipTrivia(text, previous + 1) === start;
    return hasComma ? cut(withoutComma(text, previous), start - 1, end - 1) : cut(text, start, end);
}
function withoutComma(text, at) {
    return text.slice(0, at) + text.slice(at + 1);
}
function skipTrivia(text, from) {
    TRIVIA.lastIndex = from;
    return from + (TRIVIA.exec(text)?.[0].length ?? 0);
}
function lastEndBefore(node, offset) {
    const own = node.end <= offset ? node.end : 0;
    return (0,tree/* childrenOf */.LU)(node).reduce((last, child) => Math.max(last, lastEndBefore(child, offset)), own);
}
/** Leaves no empty line where the text stood, and no doubled gap. */
function cut(text, start, end) {
    const before = text.slice(0, start);
    const after = text.slice(end).replace(/^[ \t]+/, "");
    const above = before.slice(0, Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
    const [lineEnd] = /^(?:\r\n?|\n|$)/.exec(after) ?? [];
    if (lineEnd === undefined || before.slice(above.length).trim() !== "")
        return before + after;
    const below = after.slice(lineEnd.length);
    const gap = /(?<=^|\n)\r?\n$/.exec(above.slice(-3))?.[0] ?? "";
    return /^(?:\r?\n|$)/.test(below) ? above.slice(0, above.length - gap.length) + below : above + below;
}

;// CONCATENATED MODULE: ./src/config/fix/apply.ts







function applyFixes(file, fixes, options = { backup: true }) {
    const text = (0,read/* readConfigText */.im)(file);
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const digest = (0,value/* sha256 */.sc)(text);
    if ((0,encoding/* decode */.D)(bytes, file) !== text || fixes.some(({ entry }) => entry.origin.digest !== digest))
        throw changed(file);
    const result = (0,encoding/* encodeLike */.s)(bytes, rewrite(text, file, fixes));
    const backup = options.backup ? backUp(file, bytes) : undefined;
    // Some clients rewrite their config while they run.
    if ((0,read/* readConfigText */.im)(file) !== text)
        throw changed(file);
    (0,write/* writeAtomically */.vK)(file, result);
    return backup ? { backup } : {};
}
/** Writes `bytes` under a name that is free. Beside the real file and with its mode, since it holds the same secrets. */
function backUp(file, bytes) {
    const real = (0,external_node_fs_.realpathSync)(file);
    const nameOf = (count) => `${real}.placard${count === 1 ? "" : `-${count}`}.bak`;
    try {
        let count = 1;
        while ((0,external_node_fs_.lstatSync)(nameOf(count), { throwIfNoEntry: false }))
            count++;
        (0,write/* putInPlace */.yK)(nameOf(count), bytes, (0,external_node_fs_.statSync)(real).mode & 0o777);
        return nameOf(count);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`cannot write a backup (${(0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error)}), so the file was left as it is`, "Check that its directory is writable, and that the disk has room.", { file });
    }
}
function changed(file) {
    const remedy = "Close any client that writes to it, and run the command again.";
    return new errors/* UsageError */.eb("the file has changed since it was read, so it was left as it is", remedy, { file });
}

// EXTERNAL MODULE: ./src/launch/inspect.ts + 4 modules
var inspect = __webpack_require__(97684);
// EXTERNAL MODULE: ./src/launch/inspection.ts
var inspection = __webpack_require__(85469);
// EXTERNAL MODULE: ./src/launch/npm-package.ts
var npm_package = __webpack_require__(25383);
// EXTERNAL MODULE: ./src/launch/runners.ts
var runners = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/packages/npm/locked.ts
var locked = __webpack_require__(29225);
;// CONCATENATED MODULE: ./src/packages/pins.ts









const RESOLVER_VARIABLE = /^(?:npm_config_(?:registry|before|min[_-]release[_-]age)|UV_(?:DEFAULT_INDEX|INDEX|(?:EXTRA_)?INDEX_URL|EXCLUDE_NEWER|PRERELEASE|INDEX_STRATEGY))$/i;
/** A registry's answer is about to be written into a command line. */
const VERSION = /^\d[\w.!+-]*$/;
/**
 * Pins an entry's floating packages to the versions that `check` would fetch now. They are fetched the same way, with
 * install scripts off and only the user's own registry settings, and never started.
 */
async function pinsFor(entry, host, prepare) {
    // A script's last command is the server.
    const command = packagesIn(entry.declared.words ?? []).findLast(({ launch }) => floatingIn(launch).length > 0);
    if (!command)
        return [];
    const [program = "", ...args] = command.words;
    const line = (0,runners/* readRunnerLine */.jV)((0,wrappers/* commandName */.p6)(program), args);
    if (!line)
        return [];
    const request = requestFor(command.launch, entry, host);
    const { launch } = request;
    // A bare name that the repository's lock file provides is pinned there, and should follow it.
    if (launch.kind === "package" && launch.ecosystem === "npm" && (0,locked/* providedBy */.zE)(launch, request))
        return [];
    const { resolved, added, dispose } = await prepare(request);
    await dispose();
    return floatingIn(command.launch).map((reference) => {
        const version = (reference === command.launch ? resolved?.version : added?.[reference.name]) ?? "";
        if (!VERSION.test(version))
            throw new errors/* ScanFailure */.k2("fetch", "The package manager gave no usable version.", "Pin the package by hand.");
        const from = (0,parse/* writtenPackagesOf */.I)(line)[packagesOf(command.launch).indexOf(reference)]?.trim() ?? "";
        return { from, to: pinned(from, reference, command, version) };
    });
}
/** The cut-off that holds an entry's tree where it is now. Undefined for an entry that fetches no package. */
async function freezeFor(entry, host, prepare) {
    const launch = packagesIn(entry.declared.words ?? []).at(-1)?.launch;
    if (!launch)
        return undefined;
    const refusal = (problem) => new errors/* ScanFailure */.k2("fetch", problem, "Freeze it by hand.");
    const [setting] = (0,cutoff/* cutoffSettingsOf */.M$)(launch.runner);
    if (!setting)
        throw refusal(`${launch.runner} takes no cut-off on its command line.`);
    // uv would find the lock file outdated, and write it again.
    const mayBeLocked = launch.kind === "project" && !isProjectless(launch);
    if (mayBeLocked && (0,cutoff/* cutoffsOf */.W_)(launch, entry.declared.env).length === 0)
        throw refusal("A project is frozen by its uv.lock.");
    // To uv, a bare date is local time.
    const time = host.now.toISOString().replace(/\.\d+/, "");
    // From an index that gives no upload times, uv installs nothing under a cut-off.
    if (setting === "exclude-newer" && !mayBeLocked && packagesOf(launch).length > 0) {
        const others = (launch.resolverOptions ?? []).filter((option) => !option.startsWith(`--${setting}=`));
        const frozen = { ...launch, resolverOptions: [...others, `--${setting}=${time}`] };
        await (await prepare(requestFor(frozen, entry, host))).dispose();
    }
    return { setting, time };
}
function requestFor(launch, entry, host) {
    // Without a project the folder chooses no release, and one such as `${workspaceFolder}` is for a client to find.
    const isFolderIdle = isProjectless(launch) && /^[~/]|\$/.test(launch.directory ?? "");
    return {
        launch: { ...launch, ...(isFolderIdle && { directory: undefined }), args: [], env: resolverSettings(launch.env) },
        repository: (0,files_paths/* repositoryOf */._M)(host.cwd, host.env),
        directory: host.cwd,
        env: resolverSettings(entry.declared.env),
        host,
        progress: () => { },
    };
}
function isProjectless(launch) {
    return launch.kind === "project" && launch.selection.includes("--no-project");
}
function floatingIn(launch) {
    return packagesOf(launch).filter(({ source, pinned }) => source === "registry" && !pinned);
}
function pinned(written, reference, { launch }, version) {
    const { name, spec, extras } = reference;
    if (launch.kind === "package" && launch.ecosystem === "npm") {
        const alias = spec.startsWith("npm:") ? `npm:${(0,npm_package/* parseNpmPackage */.Ts)(spec.slice("npm:".length)).name}@` : "";
        return `${name}@${alias}${version}`;
    }
    // `@` is uvx's own shorthand. Everywhere else the word is a requirement.
    const isShort = launch.runner === "uvx" && reference === launch && launch.bin === undefined && !extras;
    return `${/^[\w.-]*(?:\s*\[[^\]]*\])?/.exec(written)?.[0]}${isShort ? "@" : "=="}${version}`;
}
function resolverSettings(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => RESOLVER_VARIABLE.test(name)));
}

// EXTERNAL MODULE: ./src/packages/prepare.ts + 26 modules
var packages_prepare = __webpack_require__(56695);
// EXTERNAL MODULE: ./src/sandbox/select.ts + 5 modules
var sandbox_select = __webpack_require__(11497);
;// CONCATENATED MODULE: ./src/cli/fix.ts











/** The rules that report a plain attack. `--remove` keeps a server if such a finding is accepted. */
const REMOVABLE_RULES = ["suspicious-command", "pipe-to-shell"];
/** Shows what would be fixed in clients' configs and, when told to and agreed, does it. Stdout stays the report's. */
async function fix(configs, context, options, host) {
    const plans = await planFixes(configs, context, options, host);
    if (plans.size === 0)
        return printLine(host.stderr, "No change is planned.");
    if (!options.write)
        return printLine(host.stderr, "Nothing was changed. Add --write to make these changes.");
    if (!options.yes) {
        if (!host.confirm)
            throw new errors/* UsageError */.eb("there is no terminal to ask on", "Add --yes to make these changes without being asked.");
        if (!(await host.confirm("Make these changes?")))
            return printLine(host.stderr, "Nothing was changed.");
    }
    for (const [file, fixes] of plans) {
        const backup = (0,files_paths/* relativePath */.iZ)(host.cwd, applyFixes(file, fixes).backup);
        printLine(host.stderr, `Changed ${(0,files_paths/* relativePath */.iZ)(host.cwd, file)}. The old file is ${backup}.`);
    }
}
/** The fixes for each file. It says each as it is found, unless `silent`. A finding that is accepted is left alone. */
async function planFixes(configs, context, { remove, freeze, sandbox, silent }, host) {
    const entries = configs.flatMap(({ file, entries }) => entries.map((entry) => ({ entry, file })));
    const targets = entries.map((each) => (0,client_server/* plainClientTarget */.Zq)([each]));
    const { repository, settings } = context;
    const scope = { command: "audit", repository, settings, file: ".", targets, reads: false };
    const { verdict } = await (0,gate_run/* runGate */.R)(() => scope, { sandbox, failOn: [] }, host);
    const sandboxes = new sandbox_select/* Sandboxes */.Y({ sandbox }, host);
    const prepare = (request) => (0,packages_prepare/* prepareLaunch */.J)(sandboxes, request);
    const plans = new Map();
    for (const [index, { entry, file }] of entries.entries()) {
        const findings = verdict.servers[index]?.findings ?? [];
        const open = findings.filter(({ status }) => status !== "accepted");
        const grave = findings.filter(({ rule, severity }) => severity === "critical" && REMOVABLE_RULES.includes(rule));
        const isOpen = grave.length > 0 && grave.every((finding) => open.includes(finding));
        const attack = isOpen && (0,inspection/* isPlainAttack */.nO)((0,inspect/* inspectLaunch */.W)(entry.declared)) && grave[0];
        const tell = (text) => {
            if (!silent)
                printLine(host.stderr, `${(0,files_paths/* relativePath */.iZ)(host.cwd, file)}:${entry.lineOf("launch")}: ${text}`);
        };
        const add = (planned, text) => {
            plans.set(file, [...(plans.get(file) ?? []), planned]);
            tell(text);
        };
        if (attack && remove)
            add({ entry, kind: "remove" }, `remove ${entry.name}: ${attack.message}`);
        else if (attack)
            tell(`audit --fix --remove would delete ${entry.name}: ${attack.message}`);
        if (attack)
            continue;
        const cannot = (verb) => (error) => {
            if (!(error instanceof errors/* ScanFailure */.k2))
                throw error;
            tell(`cannot ${verb} ${entry.name}: ${error.message}`);
            return undefined;
        };
        const floats = open.some(({ rule }) => rule === "floating-version");
        const pins = (floats && (await pinsFor(entry, host, prepare).catch(cannot("pin")))) || [];
        for (const pin of pins)
            add({ entry, kind: "pin", ...pin }, `pin ${entry.name} to ${pin.to}`);
        const cutoff = freeze && (await freezeFor(entry, host, prepare).catch(cannot("freeze")));
        if (cutoff)
            add({ entry, kind: "freeze", ...cutoff }, `freeze ${entry.name} at ${cutoff.time}`);
    }
    return plans;
}

;// CONCATENATED MODULE: ./src/cli/commands/audit.ts





/** Judges saved listings, clients' configs, and directories of them, with no baseline. */
async function audit_audit(paths, options, host) {
    const stray = ["write", "remove", "freeze", "yes"].find((flag) => options[flag]);
    if (stray && !options.fix)
        throw new errors/* UsageError */.eb(`--${stray} does nothing without --fix`, "Add --fix.");
    const files = await (0,audit/* findAuditFiles */.G)(paths, options, host);
    if (options.fix) {
        const editable = (0,audit/* readClients */.pH)(files.clients).filter(({ scope }) => scope !== "managed");
        await fix(editable, files, options, host);
    }
    const { report } = await (0,gate_run/* runGate */.R)(() => (0,audit/* auditScope */.st)(files, options.deep === true), options, host);
    return publish(report, options, host);
}

// EXTERNAL MODULE: ./src/baseline/agent-files.ts
var agent_files = __webpack_require__(14164);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/lib/files/read.ts
var files_read = __webpack_require__(2439);
// EXTERNAL MODULE: ./src/sandbox/executables.ts
var executables = __webpack_require__(39366);
// EXTERNAL MODULE: ./src/baseline/signing/check.ts
var check = __webpack_require__(10087);
// EXTERNAL MODULE: ./src/baseline/signing/message.ts
var signing_message = __webpack_require__(47092);
// EXTERNAL MODULE: ./src/baseline/signing/public-key.ts
var public_key = __webpack_require__(98540);
// EXTERNAL MODULE: ./src/baseline/signing/sshsig.ts
var sshsig = __webpack_require__(14120);
// EXTERNAL MODULE: ./src/baseline/signing/wire.ts
var wire = __webpack_require__(88418);
;// CONCATENATED MODULE: ./src/baseline/signing/sign.ts















const KEY_REMEDY = "Give an SSH private key, or the `.pub` file of one that your agent holds.";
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
    return signFile(baseline.file, (0,signing_message/* signedMessage */.S)(baseline, name), keyFile, host);
}
/** Writes `<file>.sig`, over the message that stands for the file. */
async function signFile(file, message, keyFile, host) {
    const existing = (0,check/* signatureOver */.rw)(message, file);
    const isSignedBy = (key) => key !== undefined && existing.problem === undefined && existing.isBy(key);
    const key = (0,external_node_path_.resolve)(host.cwd, keyFile);
    if (isSignedBy(publicHalf(key)))
        return "already signed";
    const signatureFile = `${file}.sig`;
    // People sign on branches that others wrote, where a link could lead to any of their files.
    if ((0,external_node_fs_.lstatSync)(signatureFile, { throwIfNoEntry: false })?.isFile() === false)
        throw new errors/* UsageError */.eb("the signature's path is not a plain file", "Delete it.", { file: signatureFile });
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
    const text = (0,files_read/* readText */.yR)(keyFile, KEY_REMEDY).trim();
    const inPrivate = PRIVATE_KEY.exec(text)?.[1];
    const encoded = inPrivate ?? /^\S+[ \t]+(AAAA\S+)/.exec(text)?.[1];
    if (encoded === undefined) {
        if (text.includes("PRIVATE KEY-----"))
            return undefined;
        throw new errors/* UsageError */.eb("not an SSH key", KEY_REMEDY, { file: keyFile });
    }
    const blob = Buffer.from(encoded, "base64");
    const key = (0,errors/* orUndefined */.y0)(() => (0,public_key/* parsePublicKey */.ee)(inPrivate ? publicPart(blob) : blob));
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
        const signature = failure === undefined ? (0,files_read/* readTextIfPresent */.Ge)(`${file}.sig`) : undefined;
        if (signature !== undefined)
            return signature;
        const remedy = `${KEY_REMEDY} OpenSSH 8.2 or later is needed.`;
        throw new errors/* UsageError */.eb(`ssh-keygen did not sign (${failure ?? "it wrote nothing"})`, remedy, { file: keyFile });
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

// EXTERNAL MODULE: ./src/gate/proposals.ts
var proposals = __webpack_require__(31500);
;// CONCATENATED MODULE: ./src/cli/commands/baseline.ts














async function baseline(servers, flags, host) {
    const options = { ...flags, servers };
    return flags.signOnly ? signOnly(options, host) : publish((await approve(options, host)).report, flags, host);
}
/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
async function approve(options, host, agentFiles) {
    const key = signingKey(options, host);
    const discover = (given) => (0,discover_project/* discoverForBaseline */.AQ)(given, host, agentFiles);
    const run = await (0,gate_run/* runGate */.R)(discover, { ...options, failOn: ["injection", "incomplete"] }, host);
    const { scope, verdict } = run;
    for (const judged of verdict.servers) {
        const { name, target, after } = judged;
        if (!target?.baselineFile || after.unread === "skipped")
            continue;
        const text = (0,proposals/* approvalText */.zP)(judged, verdict);
        const file = (0,files_paths/* relativePath */.iZ)(scope.repository, target.baselineFile);
        const notes = [`${file} ${text ? baseline_write(target.baselineFile, text) : "was not written"}`];
        if (text && key)
            notes.push(`${file} is ${await signBaseline(target.baselineFile, name, key, host)}`);
        else if (text && scope.config?.signing.required)
            notes.push("Signatures are required: add --sign with your key, or `check` fails once it has changed.");
        if (judged.findings.some(({ blocking, position }) => blocking && position))
            notes.push("No baseline approves a finding about its launch: `check` fails until that is fixed or accepted.");
        judged.after = (0,gate_scope/* withNotes */.ci)(after, ...notes);
        if (text)
            markApproved(judged, key);
    }
    await approveAgentFiles(run, key, host);
    const report = run.reportOn(verdict);
    // A finding about a launch does not fail this command, since no baseline is kept from being written by it.
    if (report.findings.some((finding) => finding.category === "supply-chain" && (0,proposals/* preventsApproval */.p_)(finding)))
        report.fail_on.push("supply-chain");
    return { ...run, report };
}
/** A repository with only prose needs no baseline for it. */
async function approveAgentFiles({ scope, verdict }, key, host) {
    const judged = verdict.servers.find(({ after }) => after.about.files !== undefined);
    if (!judged || !scope.agentFiles)
        return;
    const { file, settings } = scope.agentFiles;
    const path = (0,external_node_path_.resolve)(scope.repository, file);
    if (settings.length === 0 && !(0,external_node_fs_.existsSync)(path))
        return;
    const isRefused = judged.findings.some(proposals/* preventsApproval */.p_);
    const notes = [`${file} ${isRefused ? "was not written" : baseline_write(path, (0,agent_files/* agentBaselineText */.u7)(settings))}`];
    if (!isRefused && key)
        notes.push(`${file} is ${await signFile(path, (0,agent_files/* agentBaselineMessage */.sj)(settings), key, host)}`);
    judged.after = (0,gate_scope/* withNotes */.ci)(judged.after, ...notes);
    if (!isRefused)
        markApproved(judged, key);
}
/** With a key, the baseline has just been signed too. */
function markApproved(judged, key) {
    judged.findings = (0,proposals/* onceApproved */.z4)(judged.findings.filter(({ rule }) => !(key && rule === "bad-signature")));
}
/** Signs the baselines as they are, such as those that an update pull request wrote. It starts nothing. */
async function signOnly(options, host) {
    const key = signingKey(options, host);
    if (!key)
        throw new errors/* UsageError */.eb("--sign-only needs a key", "Add --sign with the path of your SSH key.");
    const project = await (0,discover_project/* discoverForBaseline */.AQ)({ ...options, failOn: [] }, host);
    const targets = project.targets.filter(({ source }) => !("skipped" in source));
    const unapproved = targets.find((target) => !target.baseline);
    if (unapproved)
        throw new errors/* UsageError */.eb(`\`${unapproved.name}\` has no baseline to sign`, "Run `placard baseline`, or name the servers to sign.");
    const tell = (file, state) => printLine(host.stdout, `${(0,files_paths/* relativePath */.iZ)(host.cwd, file)} is ${state}`);
    for (const { baselineFile, name } of targets)
        tell(baselineFile, await signBaseline(baselineFile, name, key, host));
    const { file = "", approved = [] } = project.agentFiles ?? {};
    const path = (0,external_node_path_.resolve)(project.repository, file);
    if (file && (0,external_node_fs_.existsSync)(path))
        tell(path, await signFile(path, (0,agent_files/* agentBaselineMessage */.sj)(approved), key, host));
    return 0;
}
function signingKey({ sign }, host) {
    const key = sign && (0,external_node_path_.resolve)(host.cwd, sign);
    if (key)
        requireSigningKey(key, host.env);
    return key;
}
function baseline_write(file, text) {
    const existing = (0,files_read/* readTextIfPresent */.Ge)(file);
    if (existing !== undefined && (0,files/* differsOnlyInLayout */.zB)(existing, text))
        return "is up to date";
    (0,write/* writeAtomically */.vK)(file, text);
    return "was written: review it and commit it";
}

;// CONCATENATED MODULE: ./src/cli/commands/check.ts



/** Compares each server with its baseline and, given a base, the baselines and the config with the base's. */
async function check_check(servers, options, host) {
    if (options.scope === "changed" && options.base === undefined)
        host.stderr.write("warning: --scope changed needs --base, so every server is listed\n");
    const { report } = await (0,gate_run/* runGate */.R)(discover_project/* discoverForCheck */.Li, { ...options, servers }, host);
    return publish(report, options, host);
}

// EXTERNAL MODULE: ./src/analysis/diff/packages.ts
var diff_packages = __webpack_require__(40531);
;// CONCATENATED MODULE: ./src/cli/commands/diff.ts







const UNREAD = "The code of the packages that moved was not compared. `placard check` downloads and compares it.";
/** Compares two manifests or saved listings. */
async function diff(oldFile, newFile, options, host) {
    const before = (0,files/* readSavedSnapshot */.Ed)((0,external_node_path_.resolve)(host.cwd, oldFile));
    const after = (0,files/* readSavedSnapshot */.Ed)((0,external_node_path_.resolve)(host.cwd, newFile));
    const repository = (0,files_paths/* repositoryOf */._M)(host.cwd, host.env);
    const compared = {
        name: (0,external_node_path_.basename)(newFile).replace(/\.json$/i, ""),
        before,
        after: { about: { transport: "file" }, snapshot: { ...after, gaps: [...before.gaps, ...after.gaps] } },
        place({ category, rule, path }) {
            const { file, lines } = category === "removal" || rule === "baseline-edited" ? before : after;
            return { file: (0,files_paths/* relativePath */.iZ)(repository, file), line: lines.ofPath(path) };
        },
    };
    const edited = `${newFile} was edited after it was written. Its content is compared as it stands.`;
    const scope = {
        command: "diff",
        repository,
        file: (0,files_paths/* relativePath */.iZ)(repository, after.file),
        settings: (0,gate_options/* settingsOf */.f)({ overrides: after.overrides }, options, host),
        targets: [],
        saved: [compared],
        warnings: [
            ...(after.wrongHashes.length > 0 ? [edited] : []),
            ...((0,diff_packages/* movesBetween */.j)(before.launch, after.launch)?.length ? [UNREAD] : []),
        ],
    };
    return publish((await (0,gate_run/* runGate */.R)(() => scope, options, host)).report, options, host);
}

// EXTERNAL MODULE: ./src/sandbox/setup.ts
var setup = __webpack_require__(68874);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts



const NO_SANDBOX = 1;
/** Says which sandbox works here and why not, after setting one up if asked to. */
async function doctor({ install }, host) {
    let diagnoses = await (0,setup/* diagnose */.h4)(host);
    const working = diagnoses.filter(({ works }) => works).map(({ name }) => name);
    // bubblewrap starts far faster than a container and needs no image, so it is wanted even where an engine works.
    if (install && !working.includes("bubblewrap")) {
        await (0,setup/* installSandbox */.pn)(host).catch((error) => {
            if (working.length === 0)
                throw error;
        });
        diagnoses = await (0,setup/* diagnose */.h4)(host);
    }
    const usable = diagnoses.some(({ works }) => works);
    for (const { name, works, detail, remedy } of diagnoses) {
        printLine(host.stdout, `${name}: ${works ? "works" : "does not work"}: ${detail}`);
        if (remedy && !usable)
            host.stdout.write(`  = help: ${(0,text_escape/* escapeTerminal */.en)(remedy)}\n`);
    }
    return usable ? 0 : NO_SANDBOX;
}

// EXTERNAL MODULE: ./src/gate/discover/agent-files.ts + 4 modules
var discover_agent_files = __webpack_require__(45979);
// EXTERNAL MODULE: ./src/lib/git/working-tree.ts
var working_tree = __webpack_require__(4112);
// EXTERNAL MODULE: ./src/report/screen.ts
var screen = __webpack_require__(69576);
// EXTERNAL MODULE: ./src/baseline/launch-secrets.ts
var launch_secrets = __webpack_require__(18184);
// EXTERNAL MODULE: ./src/config/clients/discover.ts
var discover = __webpack_require__(85834);
// EXTERNAL MODULE: ./src/config/schema.ts
var config_schema = __webpack_require__(90131);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
// EXTERNAL MODULE: ./src/lib/secrets/redact.ts + 2 modules
var redact = __webpack_require__(96309);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/config/target.ts
var config_target = __webpack_require__(35165);
;// CONCATENATED MODULE: ./src/gate/discover/command-line.ts


/** A server that is given on the command line, and so is declared nowhere. */
function givenTarget(table, target, cwd) {
    const nowhere = () => undefined;
    const place = { position: { file: cwd, line: 1 }, directory: cwd, timeoutSeconds: config_schema/* DEFAULT_TIMEOUT_SECONDS */.KU };
    return (0,config_target/* targetOf */.$)(table, { source: { launch: (0,config_target/* launchOf */.v)(target, nowhere) }, ...place }, nowhere);
}

// EXTERNAL MODULE: ./src/gate/grant.ts
var grant = __webpack_require__(89701);
// EXTERNAL MODULE: ./src/gate/list.ts + 5 modules
var list = __webpack_require__(25741);
;// CONCATENATED MODULE: ./src/gate/login.ts















/** Whether `placard login` is what a server's reading lacks. */
function needsLogin({ failure, snapshot }) {
    return [failure, ...(snapshot?.gaps ?? [])].some((problem) => problem?.cause?.kind === "login");
}
/** The server that a word means: a URL, or a name in placard.toml, the project's client configs, or else the user's. */
async function findRemote(server, { config }, host) {
    const options = { config, failOn: [], sandbox: "auto" };
    const configured = (0,discover_project/* openConfigIfAny */.oW)(options, host)?.servers ?? [];
    const isUrl = /^https?:\/\//i.test(server);
    const origin = URL.parse(server)?.origin ?? "the server";
    const filled = (target) => ({ ...target, ...target.fillFrom?.(host.env) });
    let found = configured.map(filled).filter((target) => (isUrl ? (0,grant/* urlOf */.rs)(target) : target.name) === server);
    if (found.length === 0)
        found = isUrl
            ? [givenTarget((0,config_schema/* tableNamed */.uE)(origin), [server], host.cwd)]
            : (await inClients(server, options, host)).map(filled);
    const [target] = found;
    const launch = target && (0,model_target/* launchIn */.zt)(target);
    if (new Set(found.map(grant/* urlOf */.rs)).size > 1)
        throw new errors/* UsageError */.eb(`${(0,wording/* quoted */.TL)(server)} names several servers`, "Give its URL.");
    if (!target)
        throw new errors/* UsageError */.eb(`no server is named ${(0,wording/* quoted */.TL)(server)}`, "Give a name from placard.toml or a client's config, or a URL.");
    const { source } = target;
    if ("unusable" in source)
        throw new errors/* UsageError */.eb(`${(0,wording/* quoted */.TL)(server)} cannot be reached: ${source.unusable}`, source.remedy);
    if (launch?.kind === "remote")
        return { ...target, source: { launch } };
    const why = "skipped" in source ? "is excluded or disabled" : "is not reached at a URL";
    throw new errors/* UsageError */.eb(`${(0,wording/* quoted */.TL)(server)} ${why}`, "Only a remote server has a login. Give its URL.");
}
async function inClients(name, options, host) {
    const named = (files) => (0,audit/* readClients */.pH)(files).flatMap(({ file, entries }) => entries.filter((entry) => entry.name === name).map((entry) => (0,client_server/* plainClientTarget */.Zq)([{ entry, file }])));
    const inProject = named((await (0,audit/* findAuditFiles */.G)(["."], options, host)).clients);
    return inProject.length > 0 ? inProject : named((0,discover/* userConfigs */.vZ)(host.env));
}
/** Gets a person's consent at the page that `visit` is given. Flags win over the server's `oauth`. */
async function obtainLogin(target, options, visit, host) {
    const { oauth = {}, baselineFile, timeoutSeconds } = target;
    const { clientId, clientSecretEnv = clientId ? undefined : oauth.client_secret_env, scope = oauth.scope } = options;
    const variable = (name) => {
        const value = name && (0,variables/* jobValue */.xm)(name, host.env);
        if (name && !value)
            throw new errors/* UsageError */.eb("the variable for the client's id or secret is not set", "Set it, and run this again.");
        return value;
    };
    const [client_id, client_secret] = [clientId ?? variable(oauth.client_id_env), variable(clientSecretEnv)];
    if (client_secret && !client_id)
        throw new errors/* UsageError */.eb("--client-secret-env needs a client", "Add --client-id.");
    const secrets = [...(0,launch_secrets/* literalSecretsOf */.Yp)(target), ...(target.referenced ?? [])];
    const { logInTo } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(130), __webpack_require__.e(888), __webpack_require__.e(585)]).then(__webpack_require__.bind(__webpack_require__, 39585));
    return logInTo((0,list/* remoteOf */.e1)(target, target.source.launch, { env: {}, headers: {}, secrets }, host), {
        client: client_id ? { client_id, client_secret } : undefined,
        approvedIssuer: client_secret && baselineFile && (0,files/* readIfIntact */.jb)(baselineFile)?.launch?.issuer,
        redirect: options.redirect ?? new URL("http://127.0.0.1:0/callback"),
        mustLast: options.export,
        signal: host.signal,
        scope,
        visit,
        timeoutSeconds,
    }).catch((error) => {
        throw error instanceof errors/* UsageError */.eb ? new errors/* UsageError */.eb((0,redact/* redactorFor */.sD)(secrets)(error.message), error.remedy) : error;
    });
}

// EXTERNAL MODULE: ./src/model/agent-files.ts
var model_agent_files = __webpack_require__(68586);
// EXTERNAL MODULE: ./src/net/oauth/logins.ts
var logins = __webpack_require__(31169);
;// CONCATENATED MODULE: ./src/cli/commands/login.ts











const OPENERS = { darwin: "open", win32: "rundll32 url.dll,FileProtocolHandler" };
/** Logs in to a remote server in a browser, and keeps the login for this user or hands it to a pipe. */
async function login(server, options, host) {
    const target = await findRemote(server, options, host);
    const file = (0,logins/* loginFileOf */.PP)(target.source.launch.url, host.env);
    if (!options.export)
        requirePrivate(file, host);
    else if (host.stdout.isTTY || host.env.GITHUB_ACTIONS)
        throw new errors/* UsageError */.eb("--export would show a secret", "Pipe it from your own machine: `| gh secret set NAME`.");
    const obtained = await obtainLogin(target, options, async (page) => browse(page, host), host);
    if (options.export)
        host.stdout.write((0,logins/* exportLogin */.Qz)(obtained));
    else
        await (0,logins/* withLock */.kK)(file, host.signal, () => (0,logins/* saveLogin */.N8)(file, obtained));
    const kept = options.export
        ? "Name the variable that holds it in the server's `login_env`."
        : `It is kept in ${file}.`;
    printLine(host.stderr, `${(0,wording/* quoted */.TL)(target.name)} has a login from ${obtained.issuer}. ${kept}`);
    return 0;
}
async function logout(server, options, host) {
    const { name, source } = await findRemote(server, options, host);
    const file = (0,logins/* loginFileOf */.PP)(source.launch.url, host.env);
    const exists = (0,external_node_fs_.existsSync)(file);
    if (exists)
        await (0,logins/* withLock */.kK)(file, host.signal, () => (0,external_node_fs_.rmSync)(file, { force: true }));
    printLine(host.stderr, exists ? `The login for ${(0,wording/* quoted */.TL)(name)} is removed.` : `${(0,wording/* quoted */.TL)(name)} has no login.`);
    return 0;
}
/** In a repository a login could be committed, and the servers that are started there could read it. */
function requirePrivate(file, { cwd, env }) {
    const repository = (0,files_paths/* repositoryOf */._M)(cwd, env);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(repository, ".git")) && (0,files_paths/* isInside */.FK)(repository, file))
        throw new errors/* UsageError */.eb("the login would be kept inside the repository", "Set XDG_STATE_HOME to a folder outside it.");
    (0,write/* requireWritable */.ik)(file);
}
/** The URL is printed in any case, so a browser that does not start is no failure. */
function browse({ href }, { stderr, env, cwd }) {
    printLine(stderr, `To log in, open ${href}`);
    const command = env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
    const [program = command, ...words] = (0,external_node_fs_.existsSync)(command) ? [command] : (0,launch_words/* splitWords */.yM)(command);
    const args = (words.some((word) => word.includes("%s")) ? words : [...words, "%s"]).map((word) => word.replace("%s", () => href));
    (0,external_node_child_process_.spawn)(program, args, { cwd, env, stdio: "ignore", detached: true })
        .on("error", () => { })
        .unref();
}

// EXTERNAL MODULE: ./src/config/clients/places.ts
var places = __webpack_require__(13589);
// EXTERNAL MODULE: ./src/gate/discover/client-configs.ts
var client_configs = __webpack_require__(89066);
;// CONCATENATED MODULE: ./src/cli/init/config-file.ts














const HEADING = `# Placard gates every server in the files imported here. After changing one, run \`placard baseline\`.
# To leave a server out, add to its import: exclude.NAME = "the reason"
`;
/** A path up to its first folder of fixtures or examples. */
const SAMPLES = /^(?:.*?\/)??_*(?:tests?|test-?data|(?:tests?[-_])?fixtures?|examples?|samples?|templates?)_*(?=\/|$)/i;
/** Writes placard.toml, or adds to it, so that it answers for every client config below it. Gives those that are left. */
async function importClients(file, repository, host, notes) {
    // A broken config must stop this before anything is written.
    const existing = (0,external_node_fs_.existsSync)(file) ? (0,load/* loadConfig */.Z9)(file) : undefined;
    const { ungated } = await (0,client_configs/* survey */.Fr)(existing ?? { file, clientConfigs: [], tables: { ignore: [] } }, repository, host);
    const pathOf = (path) => (0,files_paths/* relativePath */.iZ)((0,external_node_path_.dirname)(file), path);
    // Importing a server that placard.toml already lists by hand would gate it twice.
    const isListed = ({ entries }) => entries.some(({ name }) => existing?.tables.server.some((table) => table.target && table.name === name));
    const here = ungated.filter((client) => (0,files_paths/* isInside */.FK)((0,external_node_path_.dirname)(file), client.file) && !isListed(client));
    const bySamples = (0,group/* groupBy */.$z)(here, (client) => SAMPLES.exec(pathOf((0,places/* placeOf */.$t)(client.file).project))?.[0]);
    const imports = (bySamples.get(undefined) ?? []).map((client) => pathOf(client.file));
    const samples = [...bySamples.keys()].filter((folder) => folder !== undefined);
    const hasHooks = async () => (await (0,discover_agent_files/* auditedAgentFiles */.Xf)([(0,external_node_path_.dirname)(file)], repository, undefined, host))?.settings.length;
    if (!existing && imports.length === 0 && !(await hasHooks())) {
        throw new errors/* UsageError */.eb("no client config here lists an MCP server", "Run this where the project's .mcp.json or its like is, or write placard.toml by hand. `placard audit .` reads instruction files and skills without one.");
    }
    if (existing)
        notes.push("placard.toml was already there. All that it said was kept, as were its baselines.");
    else
        (0,write/* writeAtomically */.vK)(file, HEADING);
    for (const path of imports)
        amend(file, (text) => withTable(text, "import", `path = ${(0,quote/* tomlString */.Ge)(path)}`));
    for (const folder of samples) {
        amend(file, (text) => withTable(text, "ignore", `path = ${(0,quote/* tomlString */.Ge)(folder)}`, 'reason = "Fixtures or examples"'));
        notes.push(`${folder} seems to hold only fixtures or examples, so placard.toml ignores it.`);
    }
    return (await (0,client_configs/* survey */.Fr)((0,load/* loadConfig */.Z9)(file), repository, host)).ungated.map((client) => pathOf(client.file));
}
/** Only an imported server can be excluded, and then from each import that has it. */
function withRemedy(text, { file, tables, servers }, server, remedy) {
    if ("setting" in remedy)
        return withSetting(text, server, remedy.setting);
    const declarations = servers.find(({ name }) => name === server)?.declarations ?? [];
    return tables.import.reduce((edited, { path }, index) => {
        const imported = (0,read/* readClientConfig */.Kg)((0,load/* pathFrom */.Iw)(file, path), { named: true });
        const files = [imported, ...(0,read/* linkedConfigs */.dl)(imported)].map((each) => each.file);
        const names = declarations.flatMap((each) => files.includes(each.file) && each.name !== undefined ? each.name : []);
        return names.reduce((soFar, name) => withExclusion(soFar, index, name, remedy.exclude), edited);
    }, text);
}
/** Whether the file changed. It is put back if it takes no such addition, as `server = [{ … }]` takes no table. */
function amend(file, change) {
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const before = (0,encoding/* decode */.D)(bytes, file);
    const after = change(before);
    if (after === before)
        return false;
    (0,write/* writeAtomically */.vK)(file, (0,encoding/* encodeLike */.s)(bytes, after));
    if ((0,errors/* orUndefined */.y0)(() => (0,load/* loadConfig */.Z9)(file), errors/* UsageError */.eb))
        return true;
    (0,write/* writeAtomically */.vK)(file, bytes);
    return false;
}

// EXTERNAL MODULE: ./src/net/allow-list.ts
var allow_list = __webpack_require__(61791);
// EXTERNAL MODULE: ./src/sources/mcp/fault.ts
var fault = __webpack_require__(64837);
;// CONCATENATED MODULE: ./src/cli/init/remedies.ts




const LONGER_TIMEOUT = { factor: 3, least: 60, most: 600 };
/** What to try after a reading, in order. */
function remediesFor({ target, after, findings }) {
    if (!target)
        return [];
    const gaps = after.snapshot?.gaps ?? [];
    const causes = [after.failure, ...gaps].flatMap((problem) => problem?.cause ?? []);
    const remedies = causes.flatMap((cause) => remedyOf(cause, target) ?? []);
    const add = (key, value, question) => remedies.push({ setting: { key, value }, question });
    // CI has no browser, and none of this user's logins.
    const logsIn = target.loginFile || (isRemote(target) && causes.some(({ kind }) => kind === "login"));
    if (logsIn && !target.loginEnv && !target.oauth?.client_secret_env)
        add("workstation", true);
    if (gaps.some(({ list }) => list === "resources"))
        add("live_resources", true);
    if (after.changingNumbers?.length)
        add("live_numbers", after.changingNumbers);
    if ([after.failure?.message, ...gaps.map(({ problem }) => problem)].some((text) => text?.includes(fault/* NO_ANSWER */.Dn))) {
        const { factor, least, most } = LONGER_TIMEOUT;
        if (target.timeoutSeconds < most)
            add("timeout", Math.min(most, Math.max(least, target.timeoutSeconds * factor)));
    }
    if (findings.some(({ rule, blocking }) => rule === "nothing-listed" && blocking))
        add("allow_empty", true, "It lists nothing, as many do without a real credential. Is that expected?");
    if (!logsIn && (after.failure || gaps.length > 0)) {
        const program = causes.find((cause) => cause.kind === "toolchain")?.program;
        const question = `It ${program ? `needs ${(0,wording/* quoted */.TL)(program)}` : "could not be listed"}. Leave it out of the gate?`;
        remedies.push({ exclude: program ? `Needs ${program}` : "Could not be listed", question });
    }
    return remedies.toSorted((a, b) => Number(Boolean(a.question)) - Number(Boolean(b.question)));
}
function remedyOf(cause, target) {
    switch (cause.kind) {
        case "variables": {
            // A value that its entry gives it is replaced only when nothing else is missing, as with `URL=YOUR_URL`.
            const named = cause.names.filter((name) => !target.env.includes(name) && !target.placeholderEnv.includes(name));
            const unset = named.filter((name) => !target.setEnv[name]);
            const value = unset.length > 0 ? unset : named;
            return value.length > 0 && !isRemote(target) ? { setting: { key: "placeholder_env", value } } : undefined;
        }
        case "network": {
            const value = cause.hosts.filter((host) => (0,allow_list/* parseHostPattern */.ic)(host));
            const question = `Let it reach ${(0,wording/* listOf */.c3)(value.map(wording/* quoted */.TL))}?`;
            return value.length > 0 && !isRemote(target) ? { setting: { key: "network", value }, question } : undefined;
        }
        case "install-scripts":
            return { setting: { key: "install_scripts", value: true }, question: "Run its install scripts, in the sandbox?" };
        case "machine":
            return { exclude: `CI cannot read it: ${cause.reason}` };
        default:
            return undefined;
    }
}
function isRemote(target) {
    return (0,model_target/* launchIn */.zt)(target)?.kind === "remote";
}

;// CONCATENATED MODULE: ./src/cli/init/baselines.ts














/** A server that dies for want of one thing may then ask for the next. */
const MAX_ATTEMPTS = 8;
/** Approves the servers that have no baseline, and reads one again for as long as there is a remedy to try. */
async function firstBaselines(config, agentFiles, options, host) {
    const { file, baselineDirectory } = config;
    const cases = new Map();
    let servers = config.servers
        .filter(({ source, baselineFile }) => !("skipped" in source) && !(0,external_node_fs_.existsSync)(baselineFile))
        .map(({ name }) => name);
    if (agentFiles?.settings.length && !(0,external_node_fs_.existsSync)((0,agent_files/* agentBaselineIn */.cU)(baselineDirectory)))
        servers.push(model_agent_files/* AGENT_FILES */.Q);
    if (servers.length === 0 && config.unreadable.length === 0)
        return { cases };
    const failOn = new Set();
    const asked = new Set();
    const agrees = async (name, question) => {
        const line = (0,text_escape/* escapeTerminal */.en)(`${(0,wording/* quoted */.TL)(name)}: ${question}`);
        if (!host.confirm || asked.has(line))
            return false;
        asked.add(line);
        return host.confirm(line);
    };
    const tryRemedy = async (judged) => {
        const { name, target, after } = judged;
        for (const remedy of remediesFor(judged)) {
            // The flag would win over the setting.
            if (options.timeout && "setting" in remedy && remedy.setting.key === "timeout")
                continue;
            const change = (text) => withRemedy(text, (0,load/* loadConfig */.Z9)(file), name, remedy);
            const text = (0,files_read/* readTextIfPresent */.Ge)(file) ?? "";
            if (change(text) === text || (remedy.question && !(await agrees(name, remedy.question))))
                continue;
            if (amend(file, change))
                return true;
        }
        const offersLogin = target && isRemote(target) && needsLogin(after);
        return Boolean(offersLogin && (await agrees(name, "Log in now, in a browser?")) && (await logIn(name, file, host)));
    };
    for (let attempt = 1;; attempt++) {
        const chosen = { ...options, config: file, servers, only: true };
        const { verdict, report, reportOn } = await approve(chosen, host, agentFiles);
        servers = [];
        for (const judged of verdict.servers) {
            cases.set(judged.name, judged);
            if (attempt < MAX_ATTEMPTS && (await tryRemedy(judged)))
                servers.push(judged.name);
        }
        for (const category of report.fail_on)
            failOn.add(category);
        if (servers.length === 0)
            return { cases, report: { ...reportOn({ ...verdict, servers: [...cases.values()] }), fail_on: [...failOn] } };
    }
}
/** A login that fails leaves the other servers to be finished. */
async function logIn(name, config, host) {
    try {
        return (await login(name, { config }, host)) === 0;
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        printLine(host.stderr, `warning: ${error.message}. ${error.remedy}`);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/cli/init/owners.ts





const CODEOWNERS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
/** Gives the files to their owners, in the CODEOWNERS file that it returns. */
function addOwners(files, owners, repository, notes) {
    const file = (0,external_node_path_.join)(repository, CODEOWNERS.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(repository, path))) ?? CODEOWNERS[0]);
    const paths = [...files, file].map((path) => (0,files_paths/* relativePath */.iZ)(repository, path) + (path.endsWith("/") ? "/" : ""));
    (0,write/* append */.BC)(file, ownerLines((0,files_read/* readTextIfPresent */.Ge)(file) ?? "", paths, owners));
    notes.push('Owners are only asked until the branch\'s rules have "Require review from Code Owners" turned on.');
    return file;
}
/** The lines that a CODEOWNERS file lacks for these paths. The last match wins, so they go at its end. */
function ownerLines(existing, paths, owners) {
    const present = new Set(existing.split(/\r?\n/).map((line) => line.trim()));
    const lines = paths
        .map((path) => `/${path.replaceAll(" ", "\\ ")} ${owners.join(" ")}`)
        .filter((line) => !present.has(line));
    if (lines.length === 0)
        return "";
    const gap = existing === "" ? "" : existing.endsWith("\n") ? "\n" : "\n\n";
    return `${gap}# What MCP servers may show agents, and the gate that checks it.\n${lines.join("\n")}\n`;
}

// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
;// CONCATENATED MODULE: ./src/cli/init/pins.ts




/** The files that were changed. */
async function offerPins(config, repository, { freeze, pin = freeze, sandbox }, host, notes) {
    const context = { repository, settings: { ...settings/* DEFAULT_SETTINGS */.a, ...config.settings } };
    const plans = await planFixes((0,discover/* eachOnce */.B)(config.clientConfigs), context, { sandbox, freeze, silent: !pin && !host.confirm }, host);
    if (plans.size === 0)
        return [];
    if (!pin && !(await host.confirm?.("Pin these packages, so that a new release cannot change them unseen?"))) {
        notes.push("Some packages are not pinned, so each release of theirs may fail the check. `placard audit . --fix --write` pins them.");
        return [];
    }
    for (const [file, fixes] of plans)
        applyFixes(file, fixes, { backup: false });
    return [...plans.keys()];
}

// EXTERNAL MODULE: ./src/launch/inspect/hosts.ts
var hosts = __webpack_require__(34943);
// EXTERNAL MODULE: ./src/rules/index.ts + 79 modules
var rules = __webpack_require__(40784);
;// CONCATENATED MODULE: ./src/cli/init/summary.ts















/** What `check` would make of each server. */
async function summaryOf(config, found, read, host) {
    // Launches are judged for every server, also one that is excluded or was approved earlier. Nothing is started.
    const options = { config: config.file, sandbox: "auto", failOn: [] };
    const agentFiles = found && { ...found, ...(0,discover_agent_files/* agentApprovalOf */.G)(config) };
    const project = (0,discover_project/* openProject */.U8)("audit", options, host);
    // A baseline holds the packages that advisories are matched with.
    const standIns = new Map(project.targets.flatMap(({ baselineFile: path, declarations: [own] }) => (0,discover_saved/* savedCases */.$)(own && (0,external_node_fs_.existsSync)(path) ? [{ path, named: false }] : [], project.repository).map((each) => [
        own,
        each,
    ])));
    const scope = { ...project, reads: false, agentFiles, standIns };
    const { verdict } = await (0,gate_run/* runGate */.R)(() => scope, options, host);
    const blockers = (each) => blockersOf(each, read.get(each.name));
    const entries = verdict.servers.flatMap(blockers).map((finding) => (0,verdict_report/* acceptEntry */.Fb)(finding, verdict.today));
    const rows = verdict.servers.flatMap((each) => {
        const blocked = blockers(each).map((blocker) => [each.name, "blocked", adviceOn(blocker, each)]);
        return blocked.length > 0 ? blocked : [[each.name, ...stateOf(each, read)]];
    });
    return {
        lines: [
            ...(entries.length > 0 ? ["", "If a finding that blocks is meant, paste its entry and give the reason:"] : []),
            ...entries.flatMap((entry) => ["", ...entry.split("\n")]),
            "",
            ...(0,screen/* aligned */.b6)([["SERVER", "STATE"], ...rows]).map((row) => `  ${row}`),
            "",
        ],
        obstacles: rows
            .filter(([, state]) => state !== "gated" && state !== "excluded")
            .map(([name, state, detail]) => `${name} (${state}): ${detail}`),
    };
}
/** No baseline approves a finding about a launch, nor one that still blocks beside the baseline that was just written. */
function blockersOf({ findings, target }, read) {
    const advisories = findings.filter(({ rule }) => rules/* ADVISORY_RULES */.gm.some(({ id }) => id === rule));
    const left = read && target?.baselineFile && (0,external_node_fs_.existsSync)(target.baselineFile) ? read.findings : advisories;
    return [
        ...findings.filter(({ position, category }) => position || (!target && category === "injection")),
        ...left.filter(({ position }) => !position),
    ].filter(({ blocking }) => blocking);
}
function adviceOn(blocker, { place }) {
    const { position = place(blocker), message, remedy, rule } = blocker;
    return `${position.file}:${position.line}: ${message}. ${remedy ?? rules/* RULES */.y0.find(({ id }) => id === rule)?.remedy}`;
}
function stateOf(screened, read) {
    const { name, target } = screened;
    if (name === model_agent_files/* AGENT_FILES */.Q)
        return screened.findings.some(({ blocking }) => blocking)
            ? ["not gated", "Run `placard check` to see why."]
            : ["gated", ""];
    if (target && "skipped" in target.source)
        return ["excluded", target.source.skipped.replace(/^It is excluded: /, "")];
    if (target?.baselineFile && (0,external_node_fs_.existsSync)(target.baselineFile)) {
        const launch = (0,model_target/* launchIn */.zt)(target);
        if (target.workstationDays)
            return [
                "gated",
                `CI does not contact it. Run \`placard baseline\` at least every ${target.workstationDays} days.`,
            ];
        const isLocal = launch?.kind === "remote" && (0,hosts/* isThisMachine */.YY)(URL.parse(launch.url)?.hostname ?? "");
        return ["gated", isLocal ? "It is on this machine. Start it in CI too, or give it `workstation = true`." : ""];
    }
    const judged = read.get(name);
    if (judged && target && isRemote(target) && needsLogin(judged.after))
        return ["needs a login", `Run \`placard login ${(0,quote/* shellWord */.r7)(name)}\`, then \`placard init\` again.`];
    const offer = judged && remediesFor(judged).find(({ question }) => question);
    // Only a client's entry has a name there, and only that can be excluded.
    const entry = target?.declarations[0]?.name;
    const line = offer && "setting" in offer
        ? `a [[server]] with name = ${(0,quote/* tomlString */.Ge)(name)}: ${settingLine(offer.setting)}`
        : offer && entry !== undefined && `its [[import]]: ${exclusionLine(entry, offer.exclude)}`;
    return ["not gated", `See its findings above.${line ? ` ${offer?.question} Then add to ${line}` : ""}`];
}

;// CONCATENATED MODULE: ./src/cli/init/templates.ts
const UNKNOWN_ACTION = "OWNER/placard@COMMIT";
/** The programs that call for each toolchain, and the steps that set it up. Hosted runners have Docker and Python. */
const TOOLCHAINS = [
    {
        name: "node",
        programs: /^(?:node|np[mx]|pnp[mx]|yarn|bunx?)$/,
        steps: [
            "- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",
            "  with:",
            `    node-version: ${process.versions.node.split(".")[0]} # what the baselines were read with`,
        ],
    },
    { name: "uv", programs: /^(?:uvx?|pipx)$/, steps: ["- run: pipx install uv"] },
    { name: "docker", programs: /^docker$/, steps: ["- run: docker version # fails early on a runner that lacks it"] },
];
/** An install is reused for a day at most. The schedule starts each day's cache, which pull requests then restore. */
const CACHE_STEPS = [
    '- run: echo "TODAY=$(date -u +%F)" >> "$GITHUB_ENV"',
    "- uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5",
    "  with:",
    "    path: ~/.cache/placard",
    `    key: placard-\${{ runner.os }}-\${{ runner.arch }}-\${{ env.TODAY }}`,
];
/**
 * GitHub disables a whole workflow that has a schedule after 60 idle days in a public repository, so the gate has a file
 * of its own. The jobs' names differ, so that only the gate's can satisfy a required check.
 */
function workflowText(kind, { config, toolchains, fetchesPackages, secrets }) {
    const gate = kind === "gate";
    const inputs = [
        ...(gate
            ? ["# A pull request lists only the servers that it touches. The schedule lists them all.", "scope: changed"]
            : []),
        ...(config === "placard.toml" ? [] : [`config: ${JSON.stringify(config)}`]),
    ];
    const lines = [
        gate ? "name: Placard" : "name: Placard schedule",
        "",
        "on:",
        ...(gate
            ? [
                "  pull_request:",
                "    # `edited` covers a change of the base branch.",
                "    types: [opened, synchronize, reopened, edited]",
                "  merge_group:",
            ]
            : [
                "  schedule:",
                "    # Servers change when this repository does not.",
                '    - cron: "17 3 * * *"',
                "  workflow_dispatch:",
            ]),
        "",
        "permissions: {}",
        "",
        "jobs:",
        gate ? "  placard:" : "  drift:",
        "    runs-on: ubuntu-latest",
        "    timeout-minutes: 20",
        "    permissions:",
        "      contents: read",
        ...(gate ? ["      pull-requests: write"] : []),
        "      security-events: write",
        "    steps:",
        // Before the checkout, where no file of a branch can steer them.
        ...[...toolchains.flatMap(({ steps }) => steps), ...(fetchesPackages ? CACHE_STEPS : [])].map((line) => `      ${line}`),
        "      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
        "        with:",
        ...(gate ? ["          fetch-depth: 2"] : []),
        "          persist-credentials: false",
        `      - uses: ${UNKNOWN_ACTION}`,
        ...(inputs.length > 0 ? ["        with:", ...inputs.map((line) => `          ${line}`)] : []),
        ...(secrets.length > 0
            ? ["        env:", ...secrets.map((name) => `          ${name}: \${{ secrets.${secretNameFor(name)} }}`)]
            : []),
    ];
    return `${lines.join("\n")}\n`;
}
/** GitHub refuses to store a secret whose name starts with `GITHUB_`, and provides `GITHUB_TOKEN` itself. */
function secretNameFor(variable) {
    return variable.replace(/^GITHUB_(?!TOKEN$)/i, "GH_");
}

;// CONCATENATED MODULE: ./src/cli/init/workflow.ts











const DIRECTORY = ".github/workflows";
const WORKFLOWS = [
    ["gate", `${DIRECTORY}/placard.yml`],
    ["schedule", `${DIRECTORY}/placard-schedule.yml`],
];
/** Writes the workflows, and gives their files. In one that exists, only the placeholder for the action is filled in. */
function addWorkflows(config, repository, action, notes) {
    const read = config.servers.filter(({ source, workstationDays }) => !("skipped" in source) && !workstationDays);
    const started = (...kinds) => read.filter(({ source }) => "launch" in source && kinds.includes(source.launch.kind));
    const used = started("package", "project", "image", "program").flatMap(programsOf);
    const secrets = secretsOf(read);
    const facts = {
        config: (0,files_paths/* relativePath */.iZ)(repository, config.file),
        toolchains: TOOLCHAINS.filter(({ programs }) => used.some((name) => programs.test(name))),
        fetchesPackages: started("package", "project").length > 0,
        secrets,
    };
    const workflows = WORKFLOWS.map(([kind, path]) => {
        const file = (0,external_node_path_.join)(repository, path);
        return { kind, path, file, existing: (0,files_read/* readTextIfPresent */.Ge)(file) };
    });
    for (const { kind, path, file, existing } of workflows) {
        const text = existing ?? workflowText(kind, facts);
        const finished = text.replaceAll(UNKNOWN_ACTION, action ?? UNKNOWN_ACTION);
        if (finished !== existing)
            (0,write/* writeAtomically */.vK)(file, finished);
        if (existing !== undefined)
            notes.push(`${path} was already there, and ${finished === existing ? "was kept" : `now uses ${action}`}.`);
        if (finished.includes(UNKNOWN_ACTION))
            notes.push(`In ${path}, replace ${UNKNOWN_ACTION} with the repository and commit that you got Placard from.`);
        if (facts.toolchains.some(({ name }) => name === "uv") && !/\buv\b/.test(text))
            notes.push(`Add the step \`- run: pipx install uv\` to ${path}, before the checkout: hosted runners lack uv.`);
        if (kind === "gate" && /^\s+schedule:/m.test(text))
            notes.push(`Take \`schedule\` out of ${path}: after 60 idle days in a public repository, GitHub would disable the gate with it.`);
    }
    if (workflows.some(({ existing }) => existing === undefined)) {
        const own = started("program").map(({ name }) => (0,wording/* quoted */.TL)(name));
        if (own.length > 0)
            notes.push(`Placard fetches nothing for ${(0,wording/* listOf */.c3)(own)}. Add any install or build that is needed to both workflows.`);
        if (secrets.length > 0)
            notes.push(`Remote servers need these repository secrets: ${secrets.map(secretNameFor).join(", ")}.`);
        for (const { name, ungrantedInputs = [] } of read)
            if (ungrantedInputs.length > 0)
                notes.push((0,variables/* grantAdvice */.FA)(name, ungrantedInputs));
    }
    return workflows.map(({ file }) => file);
}
/** Those behind a wrapper or in a shell's command string too. */
function programsOf({ declarations }) {
    const inspections = declarations.flatMap(({ declared }) => (0,errors/* orUndefined */.y0)(() => (0,inspect/* inspectLaunch */.W)(declared)) ?? []);
    return inspections.flatMap(({ programs }) => programs.map(({ name }) => name));
}
function secretsOf(servers) {
    const variables = servers.flatMap(({ unsetVariables = [], headerEnv }) => [
        ...unsetVariables,
        ...headerEnv.map(({ variable }) => variable),
    ]);
    return [...new Set(variables)];
}
/** `OWNER/REPOSITORY@COMMIT`, when npm installed this copy of Placard from GitHub. `file` is any file of the copy. */
function originOf(file) {
    for (let directory = (0,external_node_path_.dirname)(file); (0,external_node_path_.dirname)(directory) !== directory; directory = (0,external_node_path_.dirname)(directory)) {
        const resolved = resolvedIn((0,external_node_path_.join)(directory, ".package-lock.json"));
        const [, repository, commit] = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?#([0-9a-f]{40})$/.exec(resolved ?? "") ?? [];
        if (repository)
            return `${repository}@${commit}`;
    }
    return undefined;
}
function resolvedIn(lockFile) {
    const lock = (0,errors/* orUndefined */.y0)(() => JSON.parse((0,external_node_fs_.readFileSync)(lockFile, "utf8")));
    return (0,value/* asString */.oJ)((0,value/* own */.ZV)((0,value/* own */.ZV)((0,value/* own */.ZV)(lock, "packages"), "node_modules/placard"), "resolved"));
}

;// CONCATENATED MODULE: ./src/cli/commands/init.ts

















const WILL_FAIL = "`placard check` will fail until each of these is fixed or, if it has an entry above, accepted:";
/** From a repository's client configs to a config, baselines and workflows. Run again, it adds what is still missing. */
async function init(options, host) {
    const repository = (0,files_paths/* repositoryOf */._M)(host.cwd, host.env);
    const file = (0,external_node_path_.join)(host.cwd, "placard.toml");
    const notes = [];
    const ungated = await importClients(file, repository, host, notes);
    const pinned = await offerPins((0,load/* loadConfig */.Z9)(file), repository, options, host, notes);
    const imported = (0,load/* loadConfig */.Z9)(file);
    const agentFiles = await (0,discover_agent_files/* gatedAgentFiles */._5)(imported, repository, (0,working_tree/* workingTree */.c)(repository, host), host);
    const { report, cases } = await firstBaselines(imported, agentFiles, options, host);
    const status = report ? await publish(report, { format: "terminal" }, host) : 0;
    if (status !== 0)
        notes.push("Some servers have no baseline yet. Follow the advice, then run `placard init` again.");
    const config = (0,load/* loadConfig */.Z9)(file);
    const approved = [
        (0,agent_files/* agentBaselineIn */.cU)(config.baselineDirectory),
        ...config.servers.map(({ baselineFile }) => baselineFile),
    ].some(external_node_fs_.existsSync);
    const guarded = [
        file,
        ...(approved ? [`${config.baselineDirectory}/`] : []),
        ...addWorkflows(config, repository, options.action ?? originOf(process.argv[1] ?? ""), notes),
    ];
    const clients = new Set(config.clientConfigs.map((client) => client.file));
    const owned = options.owners ? [addOwners([...guarded, ...clients], options.owners, repository, notes)] : [];
    const paths = [...guarded, ...pinned, ...owned].map((path) => (0,quote/* shellWord */.r7)((0,files_paths/* relativePath */.iZ)(host.cwd, path)));
    const { lines, obstacles } = await summaryOf(config, agentFiles, cases, host);
    for (const path of ungated)
        obstacles.push(`${path} lists servers and is not imported. Give placard.toml an [[import]] or an [[ignore]] for it.`);
    const closing = [
        ...notes,
        ...lines,
        "Read the baselines, which are what you are approving, and commit:",
        `  git add ${paths.join(" ")}`,
        // Last, since the status is 0 once every server has its baseline.
        ...(obstacles.length > 0 ? ["", WILL_FAIL, ...obstacles.map((obstacle) => `  - ${obstacle}`)] : []),
    ];
    host.stdout.write(`\n${(0,screen/* joinBlocks */.x9)([closing.map(text_escape/* escapeTerminal */.en)])}`);
    return status;
}

// EXTERNAL MODULE: ./node_modules/@renovatebot/pep440/index.js
var pep440 = __webpack_require__(68898);
// EXTERNAL MODULE: ./node_modules/semver/functions/coerce.js
var coerce = __webpack_require__(35385);
var coerce_default = /*#__PURE__*/__webpack_require__.n(coerce);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(64737);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ./src/baseline/installed.ts
var baseline_installed = __webpack_require__(38517);
;// CONCATENATED MODULE: ./src/model/inventory.ts
const INVENTORY_FORMATS = ["table", "json", "cyclonedx"];
/** That of a bridge or an image whose line names none. It may be in any range. */
const UNKNOWN_VERSION = "unknown";

;// CONCATENATED MODULE: ./src/gate/discover/inventory.ts








const NOT_SEARCHED = /^(?:\.git|node_modules|\.venv)$/;
/** Reads the baselines that each placard.toml names, and any others in a folder named `baselines`. */
function inventoryOf(directories, cwd) {
    const inventory = { schema: "placard.inventory/1", servers: [], problems: [] };
    const complain = (file, message) => inventory.problems.push({ file: (0,files_paths/* relativePath */.iZ)(cwd, file), message });
    const attempt = (file, read) => {
        try {
            read();
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            complain(error.position?.file ?? file, error.message);
        }
    };
    const folders = [...new Set(directories.flatMap((directory) => foldersAt(directory, true)))].sort();
    const names = new Map();
    for (const file of folders
        .filter((folder) => (0,external_node_path_.basename)(folder) === "baselines")
        .flatMap((it) => (0,files/* unusedBaselines */.TN)(it, [])))
        names.set(file, (0,external_node_path_.basename)(file, ".json"));
    for (const config of folders.map((folder) => (0,external_node_path_.join)(folder, "placard.toml")).filter(external_node_fs_.existsSync))
        attempt(config, () => {
            const { servers, unreadable } = (0,load/* loadConfig */.Z9)(config);
            for (const { file, message } of unreadable)
                complain(file, message);
            for (const { name, baselineFile, source } of servers)
                if (!("skipped" in source))
                    names.set(baselineFile, name);
        });
    for (const [file, name] of [...names].sort())
        attempt(file, () => {
            const baseline = (0,files/* readBaseline */.mF)(file);
            if (!baseline)
                return complain(file, "the baseline is missing");
            if (baseline.wrongHashes.length > 0)
                complain(file, "the baseline was edited: its hashes do not fit its content");
            return inventory.servers.push({ name, baseline: (0,files_paths/* relativePath */.iZ)(cwd, file), ...contentOf(baseline) });
        });
    return inventory;
}
/** A folder of checkouts may be one of links to them. No link further down is followed. */
function foldersAt(folder, followsLinks = false) {
    const inner = (0,files_paths/* entriesIn */.s9)(folder).filter((entry) => (entry.isDirectory() || (followsLinks && entry.isSymbolicLink())) && !NOT_SEARCHED.test(entry.name));
    return [folder, ...inner.flatMap(({ name }) => foldersAt((0,external_node_path_.join)(folder, name)))];
}
function contentOf({ launch, version: format }) {
    if (!launch)
        return { packages: [], note: `its manifest of version ${format} records no launch` };
    const installed = (0,baseline_installed/* installedBy */.c)(launch);
    if (installed) {
        const held = installed.releases.length > 0 ? "only the server's own package" : "no packages";
        const note = launch.packages ? undefined : `its manifest of version ${format} records ${held}`;
        return { ecosystem: installed.ecosystem, packages: installed.releases, note };
    }
    const { source, name, version, args } = launch;
    const own = source === "remote" ? args[0]?.replace("--bridge=", "") : source === "image" ? name : undefined;
    return {
        packages: own ? [{ name: own, version: version ?? UNKNOWN_VERSION }] : [],
        note: `a server of the kind "${source}" has no tree of packages`,
    };
}

;// CONCATENATED MODULE: ./src/report/inventory.ts


/** A row for each package of each server, and then what the rows leave out. */
function renderInventory({ servers, problems }) {
    const rows = servers.flatMap(({ name, baseline, ecosystem = "-", packages }) => packages.map(({ origin, ...release }) => [release.name, release.version, origin ?? ecosystem, name, baseline]));
    const header = ["Package", "Version", "From", "Server", "Baseline"];
    const blocks = [
        rows.length > 0 ? (0,screen/* aligned */.b6)([header, ...rows]) : ["No package was found."],
        servers.flatMap(({ name, baseline, note }) => (note ? `No tree for ${name} (${baseline}): ${note}.` : [])),
        problems.map(({ file, message }) => `Problem in ${file}: ${message}.`),
    ];
    return (0,screen/* joinBlocks */.x9)(blocks.map((lines) => lines.map(text_escape/* escapeTerminal */.en)));
}

// EXTERNAL MODULE: ./src/sandbox/paths.ts
var sandbox_paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/cli/commands/inventory.ts














/** Prints the packages that baselines hold. It starts nothing and fetches nothing. */
async function inventory(paths, options, host) {
    const directories = (paths.length > 0 ? paths : ["."]).map((path) => (0,external_node_path_.resolve)(host.cwd, path));
    const stray = directories.find((directory) => !(0,sandbox_paths/* statOf */._N)(directory)?.isDirectory());
    if (stray)
        throw new errors/* UsageError */.eb("no such directory", "Name a repository, or a folder of checkouts.", { file: stray });
    const narrow = options.package === undefined ? undefined : narrowedTo(options.package);
    const all = inventoryOf(directories, host.cwd);
    if (all.servers.length + all.problems.length === 0)
        throw new errors/* UsageError */.eb("no baseline was found", "Name a repository that has a placard.toml, or a folder of them.");
    // A server whose tree is not known may run the package too, so it stays.
    const servers = narrow
        ? all.servers.map(narrow).filter(({ packages, note }) => packages.length > 0 || note)
        : all.servers;
    const shown = { ...all, servers };
    const renderers = {
        table: () => renderInventory(shown),
        json: () => (0,json/* printableJson */.e)(shown),
        cyclonedx: async () => (await Promise.all(/* import() */[__webpack_require__.e(571), __webpack_require__.e(90)]).then(__webpack_require__.bind(__webpack_require__, 42090))).renderCycloneDx(shown),
    };
    deliver(await renderers[options.format](), options.out, host);
    if (options.out || options.format !== "table")
        for (const { file, message } of all.problems)
            printLine(host.stderr, `${file}: ${message}`);
    return all.problems.length > 0 ? finding/* CATEGORY_BITS */.IM.incomplete : 0;
}
function narrowedTo(wanted) {
    const [, name, range = ""] = /^(@?[\w./-]+)(?:@|(?=[<>=!~])|$)(.*)$/.exec(wanted) ?? [];
    const specifiers = pep440.valid(range) ? `==${range}` : range;
    if (!name || !(valid_default()(range) || pep440.validRange(specifiers)))
        throw new errors/* UsageError */.eb(`--package does not take \`${wanted}\``, "Write NAME, NAME@1.2.3 or 'NAME@>=1.2 <2'.");
    const options = { includePrerelease: true };
    const fits = (version, isPython) => isPython && pep440.valid(version) && pep440.validRange(specifiers)
        ? pep440.satisfies(version, specifiers, { prereleases: true })
        : satisfies_default()(coerce_default()(version, options) ?? "", range.replace("==", "=").replaceAll(",", " "), options);
    return (server) => {
        const isPython = server.ecosystem === "pypi";
        const packages = server.packages.filter((each) => each.name === (isPython ? (0,python_package/* normalizeName */.Pc)(name) : name) &&
            (!range || each.version === UNKNOWN_VERSION || fits(each.version, isPython)));
        return { ...server, packages };
    };
}

// EXTERNAL MODULE: ./src/baseline/build.ts
var build = __webpack_require__(78583);
// EXTERNAL MODULE: ./src/packages/runner/target.ts
var runner_target = __webpack_require__(81223);
// EXTERNAL MODULE: ./src/verdict/analyse.ts + 12 modules
var analyse = __webpack_require__(87158);
;// CONCATENATED MODULE: ./src/cli/commands/scan.ts













const NOT_LISTED = 3;
/** Prints or saves one server's manifest. */
async function scan(words, flags, host) {
    const { transport, env, placeholderEnv, headerEnv, out } = flags;
    const options = { ...flags, failOn: [] };
    const table = { name: "server", transport, env, placeholder_env: placeholderEnv, header_env: headerEnv };
    const target = givenTarget(config_schema/* serverSchema */.zT.parse(table), words.length === 1 ? words.join() : words, host.cwd);
    const repository = (0,files_paths/* repositoryOf */._M)(host.cwd, host.env);
    const targets = [await (0,runner_target/* withRunnerSettings */.W)(target, repository, (0,working_tree/* workingTree */.c)(repository, host))];
    const scope = { command: "baseline", repository, file: ".", settings: (0,gate_options/* settingsOf */.f)({}, options, host), targets };
    const { servers, warnings } = (await (0,gate_run/* runGate */.R)(() => scope, options, host)).verdict;
    const { after, analysis } = servers[0] ?? {};
    if (after?.failure)
        return notListed(after.failure, host);
    if (!after?.snapshot || !analysis)
        return notListed(new errors/* ScanFailure */.k2("start", "the server was not started", "Check the target."), host);
    const [gap] = after.snapshot.gaps;
    if (gap)
        return notListed(new errors/* ScanFailure */.k2("list", `${gap.list}: ${gap.problem}`, gap.remedy, gap.stderr), host);
    for (const warning of warnings)
        host.stderr.write(`warning: ${(0,text_escape/* escapeTerminal */.en)(warning)}\n`);
    deliver((0,build/* manifestText */.$2)(after.snapshot, (0,analyse/* recordOf */.zv)(analysis)), out, host);
    return 0;
}
function notListed({ phase, message, remedy, stderr }, host) {
    host.stderr.write((0,report_problem/* renderProblem */.yM)({ message: `${phase} failed: ${message}`, remedy, quote: stderr }));
    return NOT_LISTED;
}

// EXTERNAL MODULE: ./src/baseline/parse.ts
var baseline_parse = __webpack_require__(22144);
// EXTERNAL MODULE: ./src/baseline/signing/keys.ts
var keys = __webpack_require__(75675);
;// CONCATENATED MODULE: ./src/cli/commands/verify.ts














const WRONG_HASH = 1;
const BAD_SIGNATURE = 2;
const REMEDY = "Give a baseline, the output of `scan`, or the JSON report of `assess`. Restore a damaged baseline from git.";
/** Checks that the hashes of a manifest or an assessment describe its content, and that a signature covers them. */
function verify(file, options, host) {
    const path = (0,external_node_path_.resolve)(host.cwd, file);
    const settings = (0,external_node_path_.basename)(path) === agent_files/* AGENT_BASELINE */.Oc && (0,agent_files/* readAgentBaseline */.tO)(path);
    if (settings) {
        const expected = expectedOf(path, options, host);
        passed(`${file}: a baseline of agent files, which \`placard check\` compares with them`, host);
        return checkSignature((0,check/* signatureOver */.rw)((0,agent_files/* agentBaselineMessage */.sj)(settings), path), expected, file, host);
    }
    const json = (0,files/* readJsonFile */.JE)(path, REMEDY);
    const document = (0,value/* asObject */.eB)(json.document);
    if ((0,value/* isObject */.Gv)(document.assessment) && document.manifest_version === undefined)
        return checkSeal(document, file, host);
    if (!(0,baseline_parse/* isManifest */.Yh)(json.document))
        throw new errors/* UsageError */.eb("not a Placard manifest or assessment", REMEDY, { file: path, line: 1 });
    const manifest = (0,files/* readManifest */.WI)(path, json);
    const expected = expectedOf(manifest.file, options, host);
    return checkHashes(manifest, file, host) | checkSignature((0,check/* signatureOf */.yK)(manifest, expected.name), expected, file, host);
}
function expectedOf(file, options, host) {
    const configFile = (0,external_node_path_.resolve)(host.cwd, options.config ?? "placard.toml");
    const config = options.config !== undefined || (0,external_node_fs_.existsSync)(configFile) ? (0,load/* loadConfig */.Z9)(configFile) : undefined;
    const isSameFile = (other) => (0,external_node_fs_.existsSync)(other) && (0,external_node_fs_.realpathSync)(other) === (0,external_node_fs_.realpathSync)(file);
    // By the path as given first: a baseline that links to another server's must not borrow that server's name.
    const ofAgents = config && { name: model_agent_files/* AGENT_FILES */.Q, baselineFile: (0,agent_files/* agentBaselineIn */.cU)(config.baselineDirectory) };
    const gated = ofAgents ? [...config.servers, ofAgents] : [];
    const target = gated.find(({ baselineFile }) => baselineFile === file) ??
        gated.find(({ baselineFile }) => isSameFile(baselineFile));
    if (!target && options.config !== undefined) {
        const remedy = "Name the config that gates it, or leave out --config and give the trusted keys with --key.";
        throw new errors/* UsageError */.eb("this is not the baseline of any server in the config", remedy, { file });
    }
    if (options.key?.length)
        return { name: target?.name, keys: (0,keys/* readTrustedKeys */.s)(options.key, host.cwd), required: true };
    if (!config || !target)
        return { keys: [], required: false };
    const { trustedKeys, directory, required } = config.signing;
    return { name: target.name, keys: (0,keys/* readTrustedKeys */.s)(trustedKeys, directory), required };
}
function checkSeal(report, place, host) {
    if ((0,policy_assessment/* isIntact */.kM)(report))
        return passed(`${place}: the report matches its hash`, host);
    const remedy = "It was changed after it was written. Get the original, or assess again.";
    host.stdout.write((0,report_problem/* renderProblem */.yM)({ message: "the report does not match its hash", place, remedy }));
    return WRONG_HASH;
}
function checkHashes({ wrongHashes }, place, host) {
    if (wrongHashes.length === 0)
        return passed(`${place}: every hash matches its content`, host);
    const remedy = "The file was edited after it was written. Restore it from git, or write it afresh with `placard baseline`.";
    const message = "these hashes do not match their content";
    host.stdout.write((0,report_problem/* renderProblem */.yM)({ message, place, quote: wrongHashes.join("\n"), remedy }));
    return WRONG_HASH;
}
function checkSignature(signature, { name, keys, required }, place, host) {
    if (signature.problem === check/* UNSIGNED */.ke && !required)
        return 0;
    const problem = keys.length > 0 ? (0,check/* problemWith */.CO)(signature, keys) : signature.problem;
    if (problem !== undefined) {
        const naming = name === undefined ? " If the server is not named like the file, give its config with --config." : "";
        const remedy = `Have the holder of a trusted key review it and run \`placard baseline --sign KEY\`.${naming}`;
        host.stdout.write((0,report_problem/* renderProblem */.yM)({ message: `the baseline ${problem}`, place, remedy }));
        return BAD_SIGNATURE;
    }
    const signer = signature.problem === undefined ? signature.signer?.fingerprint : undefined;
    if (keys.length > 0)
        return passed(`${place}: signed by a trusted key${signer ? `, ${signer}` : ""}`, host);
    const found = signer ? `signed by ${signer}` : "its signature names this content";
    return passed(`${place}: ${found}, but the signer was not checked: give the trusted keys with --key`, host);
}
function passed(text, host) {
    printLine(host.stdout, text);
    return 0;
}

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/cli/flags.ts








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
const collect = (text, earlier = []) => [...earlier, text];
function ownersIn(text) {
    const owners = text.split(/[\s,]+/).filter(Boolean);
    const isOwner = (owner) => /^(?:@[\w-]+(?:\/[\w.-]+)?|[\w.+-]+@[\w.-]+)$/.test(owner);
    if (owners.length > 0 && owners.every(isOwner))
        return owners;
    throw new errors/* UsageError */.eb(`--owners does not take \`${text}\``, "Write each owner as @user, @org/team or an email address.");
}
const VARIABLE = /^[A-Za-z_]\w*$/;
const FLAGS = {
    config: new esm/* Option */.c$("--config <file>", "the list of servers").default("placard.toml"),
    format: choice("--format <format>", "the report's format", report/* FORMATS */.hR).default("terminal"),
    standing: new esm/* Option */.c$("--standing", "also print the findings that the baseline already had"),
    out: new esm/* Option */.c$("--out <file>", "write to a file instead of stdout"),
    sarif: new esm/* Option */.c$("--sarif <file>", "also write SARIF"),
    summary: new esm/* Option */.c$("--summary <file>", "also write the Markdown summary"),
    outputs: new esm/* Option */.c$("--outputs <file>", "also append the action's outputs, as name=value lines"),
    failOn: new esm/* Option */.c$("--fail-on <categories>", `the categories that set the exit status: ${finding/* CATEGORIES */.R6.join(", ")}, or none`)
        .default(finding/* CATEGORIES */.R6, "all")
        .argParser((text) => (0,values/* categoriesOf */.SM)(text, "--fail-on")),
    failSeverity: choice("--fail-severity <severity>", "the lowest severity at which a rule's finding blocks, high unless given", finding/* SEVERITIES */.oC),
    escalateSchemaChanges: new esm/* Option */.c$("--escalate-schema-changes", "escalate on every change to an input schema"),
    ceiling: choice("--ceiling <tier>", "the tier from which a new tool escalates, R4 unless given", ladder/* TIERS */.iB),
    sandbox: choice("--sandbox <kind>", "what confines servers", sandbox/* SANDBOX_CHOICES */.L).default("auto"),
    timeout: seconds("--timeout", "how long a server may take to answer"),
    transport: choice("--transport <kind>", "how the server is reached", ["auto", "stdio", "http", "sse"]).default("auto"),
    env: repeated("--env <name>", "forward a variable, as a secret", VARIABLE, "Export the variable, and write --env NAME."),
    placeholderEnv: repeated("--placeholder-env <name>", "set a variable to a dummy", VARIABLE, "Write --placeholder-env NAME."),
    headerEnv: repeated("--header-env <header=name>", "send a header whose value is in a variable", /^[\w-]+=[A-Za-z_]\w*$/, "Export the value, and write --header-env Header-Name=NAME."),
    override: new esm/* Option */.c$("--override <file>", "a JSON array of overrides, each lowering one tool's tier"),
    strictAcceptances: new esm/* Option */.c$("--strict-acceptances", "fail on an acceptance that has lapsed or matches nothing"),
    optionalConfig: new esm/* Option */.c$("--config <file>", "take overrides, acceptances and rule settings from this file instead of placard.toml"),
    allowHost: new esm/* Option */.c$("--allow-host <host>", "trust a host over https: a name, *.domain or an IPv4 address").argParser(collect),
    online: new esm/* Option */.c$("--online", "look up each server's packages in OSV, which is sent their names and versions"),
    deep: new esm/* Option */.c$("--deep", "also list each configured server, in the sandbox"),
    fix: new esm/* Option */.c$("--fix", "show how floating packages would be pinned"),
    write: new esm/* Option */.c$("--write", "with --fix: make the changes, after asking and backing up"),
    remove: new esm/* Option */.c$("--remove", "with --fix: also delete entries that are unambiguous attacks"),
    yes: new esm/* Option */.c$("--yes", "with --write: do not ask"),
    pin: new esm/* Option */.c$("--pin", "pin floating packages without asking"),
    freeze: new esm/* Option */.c$("--freeze", "pin packages, and write a cut-off of now so that no dependency moves"),
    owners: new esm/* Option */.c$("--owners <owners...>", "write CODEOWNERS lines for these users or teams").argParser((text, earlier = []) => [...earlier, ...ownersIn(text)]),
    action: new esm/* Option */.c$("--action <reference>", "what the workflow uses, as OWNER/REPOSITORY@COMMIT").argParser((text) => {
        if (/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(text))
            return text;
        throw new errors/* UsageError */.eb(`--action does not take \`${text}\``, "Write it as OWNER/REPOSITORY@COMMIT.");
    }),
    base: new esm/* Option */.c$("--base <ref>", "also report what the working tree approves against this commit"),
    scope: choice("--scope <scope>", "with --base, the servers to list", ["all", "changed"]),
    shard: new esm/* Option */.c$("--shard <part>", "check only this part of the servers, such as 2/8").argParser((text) => (0,values/* shardOf */.IS)(text, "--shard")),
    evidence: new esm/* Option */.c$("--evidence <file>", "take in the confirmations of a placard-probe JSON report"),
    reason: new esm/* Option */.c$("--reason <text>", "why the finding is acceptable").makeOptionMandatory(),
    expires: new esm/* Option */.c$("--expires <date>", "the last day on which it is accepted, such as 2027-06-30"),
    rule: new esm/* Option */.c$("--rule <rule>", "of several findings with the fingerprint, the one of this rule"),
    path: new esm/* Option */.c$("--path <path>", "of several findings with the fingerprint, the one at this path"),
    sign: new esm/* Option */.c$("--sign <key>", "sign the baselines with this SSH key"),
    signOnly: new esm/* Option */.c$("--sign-only", "with --sign: sign the baselines as they are, and start nothing"),
    key: new esm/* Option */.c$("--key <key>", "a trusted public key, or its file").argParser(collect),
    signingConfig: new esm/* Option */.c$("--config <file>", "take the server's name and the trusted keys from this file instead of placard.toml"),
    policy: new esm/* Option */.c$("--policy <policy>", "a policy file, or the template starter or recommended; the config's, or no restrictions, unless given"),
    compare: new esm/* Option */.c$("--compare <file>", "an earlier assessment's JSON report, for before and after"),
    suggest: new esm/* Option */.c$("--suggest", "write the least-privilege policy for these tools, instead of a report"),
    serversConfig: new esm/* Option */.c$("--config <file>", "the list of servers, placard.toml unless given"),
    assessFormat: choice("--format <format>", "the report's format", [...report/* FORMATS */.hR, ...report/* ASSESSMENT_FORMATS */.Ks]).default("terminal"),
    inventoryFormat: choice("--format <format>", "the format", INVENTORY_FORMATS).default("table"),
    package: new esm/* Option */.c$("--package <name[@range]>", "show only the servers that run this package"),
    clientId: new esm/* Option */.c$("--client-id <id>", "a client that is registered with the issuer, or its metadata document's URL"),
    clientSecretEnv: new esm/* Option */.c$("--client-secret-env <name>", "the variable that holds that client's secret"),
    oauthScope: new esm/* Option */.c$("--scope <scopes>", "the scopes to ask for, in place of those that the server names"),
    redirect: new esm/* Option */.c$("--redirect <url>", "the client's registered redirect URL").argParser((text) => {
        const url = URL.parse(text);
        if (url?.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname))
            return url;
        throw new errors/* UsageError */.eb("--redirect takes a loopback URL", "Write it as http://localhost:8123/callback.");
    }),
    export: new esm/* Option */.c$("--export", "write the login to a pipe, for a CI secret, and do not keep it"),
    install: new esm/* Option */.c$("--install", "set up bubblewrap if it does not work; needs root or passwordless sudo"),
};
function withFlags(command, ...flags) {
    for (const name of flags.flat())
        command.addOption(FLAGS[name]);
    return command;
}

;// CONCATENATED MODULE: ./src/cli/program.ts















const EXIT_STATUS = `
Exit status of check, diff, audit and assess, added together:
  1 escalation   2 prompt   4 removal   8 injection   16 incomplete   32 supply-chain
64 means that there is no verdict: bad usage, a bad file, or a fault in Placard.`;
const FILES = ["out", "sarif", "summary", "outputs"];
const VERDICT = ["failOn", "failSeverity", "override"];
const STRICTNESS = ["escalateSchemaChanges", "strictAcceptances"];
const BRANCH = ["base", "scope", "shard"];
const LAUNCH = ["allowHost", "online"];
const READ = ["sandbox", "timeout"];
const SIGN = ["sign", "signOnly"];
const FIX = ["fix", "write", "remove", "freeze", "yes"];
/** Runs one command line and gives its exit status. */
async function runCli(argv, host) {
    let status = 0;
    /** Commander passes a command's arguments, its flags, and then itself. */
    const running = (run) => async (...given) => {
        status = await run(...given.slice(0, -1), host);
    };
    const program = programFor("placard", host)
        .description("The merge gate for the MCP servers a repository depends on.")
        .addHelpText("after", EXIT_STATUS)
        .hook("preAction", (_, chosen) => requireDestinations(chosen.opts(), host));
    const command = (name, ...flags) => withFlags(program.command(name), ...flags);
    command("check", "config", "format", "standing", FILES, VERDICT, STRICTNESS, BRANCH, "evidence", LAUNCH, READ)
        .description("compare each server, and the repository's hooks, with their baselines")
        .argument("[servers...]", "the servers to check; all of them if none is named")
        .action(running(check_check));
    command("baseline", "config", "format", "standing", FILES, "failSeverity", "override", SIGN, LAUNCH, READ)
        .description("show what changes, and approve it by writing the baselines")
        .argument("[servers...]", "the servers to approve; all of them if none is named")
        .action(running(baseline));
    command("accept", "reason", "expires", "rule", "path", "config", "base", "override", LAUNCH, READ)
        .description("accept a finding of check, by writing its entry into placard.toml")
        .argument("<fingerprint>", "the finding's fingerprint")
        .argument("[servers...]", "the servers to look in; all of them if none is named")
        .action(running(accept));
    command("init", "pin", "freeze", "owners", "action", READ)
        .description("write placard.toml, baselines and two workflows from the repository's client configs")
        .action(running(init));
    command("login", "serversConfig", "clientId", "clientSecretEnv", "oauthScope", "redirect", "export")
        .description("log in to a remote server in a browser, so that it can be listed")
        .argument("<server>", "its name in placard.toml or a client's config, or its URL")
        .action(running(login));
    command("logout", "serversConfig")
        .description("remove the stored login of a remote server")
        .argument("<server>", "its name in placard.toml or a client's config, or its URL")
        .action(running(logout));
    command("scan", "out", "override", "transport", "env", "placeholderEnv", "headerEnv", READ)
        .description("print one server's manifest")
        .argument("<target...>", "a URL, a command line in quotes, or its words after --")
        .action(running(scan));
    command("diff", "format", "standing", FILES, VERDICT, "ceiling", "escalateSchemaChanges")
        .description("compare two manifests or saved listings")
        .argument("<old>", "what was approved")
        .argument("<new>", "what is offered now")
        .action(running(diff));
    command("audit", "optionalConfig", "format", FILES, VERDICT, "strictAcceptances", LAUNCH, "deep", READ, FIX)
        .description("judge clients' configs, hooks, skills and saved listings, with no baseline")
        .argument("[paths...]", "files or directories; with none, the working directory and your installed clients")
        .action(running(audit_audit));
    command("assess", "serversConfig", "policy", "compare", "suggest", "assessFormat", FILES, VERDICT, LAUNCH, READ)
        .description("run attack scenarios against an agent policy, calling no tool")
        .argument("[targets...]", "configured servers or saved listings; every configured server if none is named")
        .action(running(assess));
    command("inventory", "package", "inventoryFormat", "out")
        .description("list the packages that baselines hold, starting nothing")
        .argument("[directories...]", "repositories, or folders of checkouts; the working directory if none is named")
        .action(running(inventory));
    command("verify", "signingConfig", "key")
        .description("check a manifest's hashes and signature, or the hash of an assessment's report")
        .argument("<manifest>", "a baseline, the output of scan, or an assessment's JSON report")
        .action(running(verify));
    command("doctor", "install").description("say which sandbox works here, and why not").action(running(doctor));
    return (await runProgram(program, argv, host)) ?? status;
}


/***/ })

};
;