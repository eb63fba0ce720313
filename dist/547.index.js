export const id = 547;
export const ids = [547];
export const modules = {

/***/ 547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baseline: () => (/* binding */ baseline)
/* harmony export */ });
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9823);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5575);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9600);
/* harmony import */ var _manifest_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2533);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6270);
/* harmony import */ var _verdict_analyse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7945);
/* harmony import */ var _verdict_judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1142);
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9351);
/* harmony import */ var _verdict_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3968);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3601);
/* harmony import */ var _read_servers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6589);











/** Approves what each server shows now. A server that was not read whole keeps the baseline that it has. */
async function baseline(options, host) {
    const project = (0,_project_js__WEBPACK_IMPORTED_MODULE_9__/* .openProject */ .U8)(options, host);
    const { config, repository } = project;
    const readings = await (0,_read_servers_js__WEBPACK_IMPORTED_MODULE_10__/* .readServers */ .l)(project.servers, repository, options, host);
    const results = readings.map(({ server, about, reading }) => {
        const judgement = (0,_verdict_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .judge */ .S)(server.baseline ?? "not-compared", reading, (0,_project_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsFor */ .zc)(server.name, project, options));
        const refused = judgement.findings.some(preventsApproval);
        const text = reading.failure || !judgement.analysis || refused
            ? undefined
            : (0,_manifest_build_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestText */ .$)(reading, (0,_verdict_analyse_js__WEBPACK_IMPORTED_MODULE_5__/* .recordOf */ .z)(judgement.analysis));
        const note = `${(0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, server.baselineFile)} ${text === undefined ? "was not written" : write(server.baselineFile, text)}`;
        const findings = judgement.findings.map((finding) => finding.blocking && !refused ? { ...finding, blocking: false, status: "approving" } : finding);
        return {
            report: (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_7__/* .serverReportOf */ .n9)({ ...about, notes: [...(about.notes ?? []), note] }, judgement),
            findings: findings.map((finding) => (0,_project_js__WEBPACK_IMPORTED_MODULE_9__/* .located */ .t4)(finding, server, repository)),
        };
    });
    const aboutRun = (0,_verdict_run_js__WEBPACK_IMPORTED_MODULE_8__/* .judgeRun */ .Z)({ servers: results.length, empty: 0, orphans: [] });
    return (0,_verdict_report_js__WEBPACK_IMPORTED_MODULE_7__/* .reportOf */ .EI)({
        command: "baseline",
        fail_on: _rules_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .CATEGORIES */ .R6,
        servers: results.map(({ report }) => report),
        findings: [
            ...results.flatMap(({ findings }) => findings),
            ...aboutRun.map((finding) => ({ ...finding, file: (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(repository, config.file), line: 1 })),
        ],
        warnings: [],
        commands: {},
    });
}
function preventsApproval({ category }) {
    return category === "incomplete";
}
function write(file, text) {
    if ((0,_files_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readTextIfPresent */ .Ge)(file)?.replaceAll("\r\n", "\n") === text)
        return "is up to date";
    (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)(file, text);
    return "was written: review it and commit it";
}


/***/ }),

/***/ 3601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ay: () => (/* binding */ commandLine),
  t4: () => (/* binding */ located),
  U8: () => (/* binding */ openProject),
  uW: () => (/* binding */ readFlags),
  zc: () => (/* binding */ settingsFor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(6680);
;// CONCATENATED MODULE: ./src/config/file-names.ts

const PLAIN = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/**
 * The baseline file of each server: `<name>.json` where that is safe on every file system, and otherwise a readable
 * part of the name with its hash. No plain name holds a `+`, so the two forms cannot meet.
 */
function baselineFileNames(names) {
    const spellings = new Map();
    for (const name of names)
        spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? 0) + 1);
    return names.map((name) => {
        const clashesByCase = name !== name.toLowerCase() && spellings.get(name.toLowerCase()) !== 1;
        if (PLAIN.test(name) && !RESERVED_ON_WINDOWS.test(name) && !clashesByCase)
            return `${name}.json`;
        const words = name
            .normalize("NFKD")
            .replace(/\p{M}/gu, "")
            .toLowerCase()
            .match(/[a-z0-9]+/g);
        return `${words?.join("-").slice(0, 48) ?? "server"}+${(0,canonical/* sha256 */.sc)(name).slice(0, 12)}.json`;
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(5052);
;// CONCATENATED MODULE: ./src/config/schema.ts


/** One of a fixed set of words, in any letter case. */
function word(words) {
    const spelled = (value) => typeof value === "string"
        ? (words.find((known) => known.toLowerCase() === value.trim().toLowerCase()) ?? value)
        : value;
    return schemas/* preprocess */.vkY(spelled, schemas/* enum */.k5n(words, `must be one of ${words.join(", ")}`));
}
const TRANSPORTS = ["auto", "stdio", "http", "sse"];
const VARIABLE_NAME = /^[A-Za-z_][A-Za-z0-9_]*$/;
const HEADER_BINDING = /^[A-Za-z0-9_-]+=[A-Za-z_][A-Za-z0-9_]*$/;
const MAX_SECONDS = 86_400;
const schema_text = schemas/* string */.YjP("must be text in quotes").refine((value) => value.trim() !== "", "must not be empty");
const seconds = schemas/* number */.aig("must be a number of seconds, without quotes")
    .positive("must be above 0")
    .max(MAX_SECONDS, "must be at most a day");
const count = schemas/* int */.Whr("must be a whole number, without quotes").positive("must be above 0");
const list = (item) => schemas/* array */.YOg(item, 'must be a list, such as ["a", "b"]').default([]);
const tables = (table) => schemas/* array */.YOg(table, "must be written between double brackets, once for each entry").default([]);
const variable = schemas/* string */.YjP("must be text in quotes")
    .regex(VARIABLE_NAME, "must be the name of a variable, without a value");
const server = schemas/* strictObject */.rej({
    name: schema_text,
    target: schemas/* union */.KCZ([schema_text, schemas/* array */.YOg(schemas/* string */.YjP()).min(1)], "must be a command line or a URL in quotes, or a list of words")
        .optional(),
    file: schema_text.optional(),
    transport: word(TRANSPORTS).default("auto"),
    env: list(variable),
    placeholder_env: list(variable),
    set_env: schemas/* record */.g1P(variable, schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()], "must be text in quotes").transform(String), 'must be a table of variables, such as { MODE = "ro" }')
        .default({}),
    header_env: list(schemas/* string */.YjP().regex(HEADER_BINDING, 'must be "Header-Name=VARIABLE", naming the variable that holds the value')),
    baseline: schema_text.optional(),
    timeout: seconds.optional(),
});
const configSchema = schemas/* strictObject */.rej({
    defaults: schemas/* strictObject */.rej({ ceiling: word(ladder/* TIERS */.iB).default("R4"), baseline_dir: schema_text.optional(), timeout: seconds.default(30) }, "must be a table, written [defaults]")
        .prefault({}),
    limits: schemas/* strictObject */.rej({
        message_bytes: count.max(256 * 1024 * 1024, "must be at most 256 MiB"),
        total_bytes: count,
        pages: count,
        items: count,
        depth: count.max(500, "must be at most 500"),
    }, "must be a table, written [limits]")
        .partial()
        .default({}),
    server: tables(server),
});

// EXTERNAL MODULE: ./src/config/server.ts + 3 modules
var config_server = __webpack_require__(9534);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/toml-eslint-parser/lib/index.mjs + 3 modules
var lib = __webpack_require__(9605);
;// CONCATENATED MODULE: ./src/config/toml.ts



function parseToml(text, file) {
    try {
        const data = (0,dist/* parse */.qg)(text);
        let lines;
        return {
            data,
            lineOf(path) {
                lines ??= indexLines(text);
                for (let length = path.length; length > 0; length--) {
                    const line = lines.get(JSON.stringify(path.slice(0, length)));
                    if (line)
                        return line;
                }
                return 1;
            },
        };
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        // The rest of the message quotes the line, which may hold a credential.
        const problem = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
        const remedy = "Fix this line. Text goes between straight quotes, and a path with backslashes between single ones.";
        throw new errors/* UsageError */.eb(`not valid TOML: ${problem}`, remedy, { file, line: error.line });
    }
}
/** smol-toml keeps no positions, so a second parser supplies them. */
function indexLines(text) {
    const lines = new Map();
    const note = (path, node) => {
        for (let length = 1; length <= path.length; length++) {
            const key = JSON.stringify(path.slice(0, length));
            if (!lines.has(key))
                lines.set(key, node.loc.start.line);
        }
    };
    const visit = (node, parent) => {
        if (node.type === "TOMLKeyValue") {
            const path = [...parent, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
            note(path, node);
            visit(node.value, path);
        }
        else if (node.type === "TOMLArray") {
            for (const [index, element] of node.elements.entries()) {
                note([...parent, index], element);
                visit(element, [...parent, index]);
            }
        }
        else if ("body" in node) {
            const path = node.type === "TOMLTable" ? node.resolvedKey : parent;
            note(path, node);
            for (const child of node.body)
                visit(child, path);
        }
    };
    try {
        visit((0,lib/* parseTOML */.MD)(text, { tomlVersion: "1.1" }), []);
    }
    catch {
        // Where the two parsers disagree, the file still loads, and its findings point at line 1.
    }
    return lines;
}

;// CONCATENATED MODULE: ./src/config/validate.ts



/** Checks a file's data against its schema. An error gives the line and never repeats a value, which may be a secret. */
function validate(schema, { data, file, lineOf }) {
    const result = schema.safeParse(data, { reportInput: true });
    if (result.success)
        return result.data;
    // A misspelt key also leaves the right one missing, and is the better thing to say.
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    if (!issue)
        throw result.error;
    if (issue.code === "unrecognized_keys") {
        const [key = ""] = issue.keys;
        const known = keysAt(schema, issue.path);
        const remedy = `Did you mean \`${(0,mod/* closest */.kp)(key.toLowerCase(), known)}\`? The keys here are ${known.join(", ")}.`;
        throw new errors/* UsageError */.eb(`unknown key \`${key}\``, remedy, { file, line: lineOf([...issue.path, key]) });
    }
    const key = issue.path.filter((step) => typeof step === "string").join(".") || "the file";
    const position = { file, line: lineOf(issue.path) };
    if (issue.input === undefined && issue.code !== "custom")
        throw new errors/* UsageError */.eb(`\`${key}\` is missing`, "Add it to this entry.", position);
    const message = issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message;
    throw new errors/* UsageError */.eb(`\`${key}\` is not valid`, `It ${message}.`, position);
}
function keysAt(schema, path) {
    const [step, ...rest] = path;
    if (schema instanceof schemas/* ZodArray */.naA)
        return keysAt(schema.element, rest);
    if (schema instanceof schemas/* ZodObject */.bvH)
        return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(step)], rest);
    if (schema instanceof schemas/* ZodDefault */.XiL || schema instanceof schemas/* ZodPrefault */.xgV || schema instanceof schemas/* ZodOptional */.IiU)
        return keysAt(schema.unwrap(), path);
    return [];
}

;// CONCATENATED MODULE: ./src/config/load.ts









function loadConfig(file) {
    const text = (0,read/* readText */.yR)(file, "Create it with a [[server]] table that has a `name` and a `target`, or name another file with --config.");
    const toml = parseToml(text, file);
    const data = validate(configSchema, { ...toml, file });
    const directory = (0,external_node_path_.dirname)(file);
    const path = (written) => (0,external_node_path_.resolve)(directory, written.replaceAll("\\", "/"));
    const baselineDirectory = path(data.defaults.baseline_dir ?? defaultBaselineDirectory(directory));
    const fileNames = baselineFileNames(data.server.map((table) => table.name));
    const { message_bytes: messageBytes, total_bytes: totalBytes, ...counts } = data.limits;
    const limits = { messageBytes, totalBytes, ...counts };
    const servers = data.server.map((table, index) => {
        const at = (key) => ({ file, line: toml.lineOf(["server", index, key]) });
        const timeoutSeconds = table.timeout ?? data.defaults.timeout;
        return {
            ...(0,config_server/* serverOf */.F)(table, { source: sourceOf(table, path, at), directory, timeoutSeconds, limits }, at),
            baselineFile: table.baseline ? path(table.baseline) : (0,external_node_path_.join)(baselineDirectory, fileNames[index] ?? ""),
            position: at(table.file ? "file" : "target"),
        };
    });
    refuseClashes(servers, (index, key) => ({ file, line: toml.lineOf(["server", index, key]) }));
    return { file, ceiling: data.defaults.ceiling, baselineDirectory, servers };
}
function defaultBaselineDirectory(directory) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, ".placard", "baselines")) ? ".placard/baselines" : "baselines";
}
function sourceOf({ target, file }, path, at) {
    if (target !== undefined && file !== undefined)
        throw new errors/* UsageError */.eb("a server has both `target` and `file`", "Keep one of them.", at("file"));
    if (target !== undefined)
        return { launch: (0,config_server/* launchOf */.v)(target, at) };
    if (file !== undefined)
        return { file: path(file) };
    throw new errors/* UsageError */.eb("a server has no `target`", "Add a `target` with its command line or URL, or a `file` with its saved listing.", at("name"));
}
function refuseClashes(servers, at) {
    const names = new Set();
    const files = new Set();
    for (const [index, { name, baselineFile, source }] of servers.entries()) {
        if (names.has(name))
            throw new errors/* UsageError */.eb(`two servers are named \`${name}\``, "Rename one of them.", at(index, "name"));
        if (files.has(baselineFile.toLowerCase())) {
            throw new errors/* UsageError */.eb("two servers share a baseline file", "Give each its own `baseline`.", at(index, "baseline"));
        }
        if ("file" in source && source.file === baselineFile) {
            throw new errors/* UsageError */.eb("the saved listing is the server's own baseline, so it could never differ", "Keep the listing in another file.", at(index, "file"));
        }
        names.add(name);
        files.add(baselineFile.toLowerCase());
    }
}

// EXTERNAL MODULE: ./src/files/repository.ts
var files_repository = __webpack_require__(5575);
// EXTERNAL MODULE: ./src/manifest/files.ts + 3 modules
var files = __webpack_require__(3971);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/verdict/settings.ts
var settings = __webpack_require__(3896);
;// CONCATENATED MODULE: ./src/commands/project.ts








function openProject(options, host) {
    const config = loadConfig((0,external_node_path_.resolve)(host.cwd, options.config));
    const names = config.servers.map(({ name }) => name);
    const unknown = options.servers.find((name) => !names.includes(name));
    if (unknown !== undefined) {
        const remedy = names.length > 0 ? `Did you mean \`${(0,mod/* closest */.kp)(unknown, names)}\`?` : "Add a [[server]] table for it.";
        throw new errors/* UsageError */.eb(`no server is named \`${unknown}\``, remedy, { file: config.file });
    }
    const chosen = config.servers.filter(({ name }) => options.servers.length === 0 || options.servers.includes(name));
    return {
        config,
        repository: (0,files_repository/* repositoryOf */._M)((0,external_node_path_.dirname)(config.file), host.env),
        servers: chosen.map((server) => ({ ...server, baseline: (0,files/* readBaseline */.mF)(server.baselineFile) })),
    };
}
function settingsFor(server, { config }, options) {
    return {
        server,
        ceiling: config.ceiling,
        failSeverity: options.failSeverity ?? settings/* DEFAULT_SETTINGS */.a.failSeverity,
        escalateSchemaChanges: options.escalateSchemaChanges ?? false,
    };
}
/** A finding about the surface stands on its line of the baseline, and one about the launch on the config's. */
function located(finding, { baseline, position }, repository) {
    const inConfig = !baseline || finding.category === "incomplete" || /^(?:launch\b|$)/.test(finding.path);
    const { file, line } = inConfig ? position : { file: baseline.file, line: baseline.lines.ofPath(finding.path) };
    return { ...finding, file: (0,files_repository/* relativePath */.iZ)(repository, file), line };
}
/** A command on this project, as typed at the repository's root. */
function commandLine(command, servers, flags, { config, repository }) {
    const file = (0,files_repository/* relativePath */.iZ)(repository, config.file);
    const names = servers.some((name) => name.startsWith("-")) ? ["--", ...servers] : servers;
    return [command, ...(file === "placard.toml" ? [] : ["--config", file]), ...flags, ...names].map(shell/* shellWord */.r).join(" ");
}
/** The flags that decide how servers are read, where they are not the defaults. */
function readFlags({ sandbox, timeout }) {
    return [...(sandbox === "auto" ? [] : ["--sandbox", sandbox]), ...(timeout ? ["--timeout", String(timeout)] : [])];
}


/***/ }),

/***/ 3968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ judgeRun)
/* harmony export */ });
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6611);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4967);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3896);



/** The findings that belong to no configured server. */
function judgeRun(run) {
    const settings = { ..._settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_SETTINGS */ .a, server: "" };
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RUN_RULES */ .g6.flatMap((rule) => rule.check(run, settings).map((hit) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)({ rule, hit }, settings)));
}


/***/ })

};
