"use strict";
exports.id = 624;
exports.ids = [624,459,643];
exports.modules = {

/***/ 24624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/proposals.ts
var gate_proposals = __webpack_require__(31500);
// EXTERNAL MODULE: ./src/lib/errors.ts
var errors = __webpack_require__(97268);
// EXTERNAL MODULE: ./src/lib/files/paths.ts
var paths = __webpack_require__(19475);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/report/sarif.ts
var report_sarif = __webpack_require__(10643);
// EXTERNAL MODULE: ./src/rules/coverage/server-unreached.ts
var server_unreached = __webpack_require__(15029);
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(99351);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/baseline/files.ts + 1 modules
var baseline_files = __webpack_require__(23572);
// EXTERNAL MODULE: ./src/verdict/approvals.ts
var approvals = __webpack_require__(73917);
// EXTERNAL MODULE: ./src/verdict/run.ts + 4 modules
var verdict_run = __webpack_require__(27272);
// EXTERNAL MODULE: ./src/gate/observe.ts + 1 modules
var observe = __webpack_require__(8819);
;// CONCATENATED MODULE: ./src/gate/branch/approve.ts





/** The baselines that belong on the branch. `warnings` name those that a person must write instead. */
function branchProposals(run, branch, now) {
    // Drift that the branch did not cause must not ride along with it, and neither must a newer format alone.
    const changed = run.verdict.servers.filter(({ name, findings }) => branch.touched.has(name) && findings.some(({ status, position }) => status === "new" && !position));
    const warnings = [];
    const servers = changed.filter((each) => {
        const obstacle = obstacleTo(each, branch);
        if (obstacle && (0,gate_proposals/* proposalsOf */.V4)({ ...run.verdict, servers: [each] }, run.scope.repository).length > 0)
            warnings.push(`The baseline of \`${each.name}\` was not committed, since ${obstacle}.`);
        return !obstacle;
    });
    const files = (0,gate_proposals/* proposalsOf */.V4)({ ...run.verdict, servers }, run.scope.repository);
    // The base's severities then apply too, and may block what the branch's own let through.
    const refused = withBaselines(files, run, branch, now).verdict.servers.filter(({ findings }) => findings.some(gate_proposals/* preventsApproval */.p_));
    return { files: files.filter(({ server }) => !refused.some(({ name }) => name === server)), warnings };
}
function obstacleTo({ name, before, after, findings }, branch) {
    if (branch.needsSignatures)
        return "it must be signed: run `placard baseline --sign KEY` on the branch";
    if (before === "missing" && branch.approved.has(name))
        return "the branch deletes it, and so the server's code was not compared: restore the file";
    const mayLackEntries = findings.some(({ rule }) => /^(?:tool-removed|entry-removed|baseline-missing)$/.test(rule));
    return mayLackEntries && after.about.notes?.includes(observe/* PLACEHOLDERS_NOTE */.c)
        ? "the server may list more with its secrets than with placeholders: run `placard baseline` on the branch"
        : undefined;
}
/** The run as it is judged once the branch holds these baselines. No server is read again. */
function withBaselines(files, run, branch, now) {
    const { scope } = run;
    const written = new Map(files.map(({ server, path, text }) => [server, (0,baseline_files/* readManifest */.WI)(path, { text, document: JSON.parse(text) })]));
    const { leftOut = [] } = scope;
    const cases = run.verdict.servers
        .filter((each) => !leftOut.includes(each) && each.after.about.files === undefined)
        .map((each) => ({ ...each, before: written.get(each.name) ?? each.before }));
    const pairs = [
        ...branch.pairs.map((pair) => ({ ...pair, head: written.get(pair.name) ?? pair.head })),
        ...[...written].flatMap(([name, head]) => (branch.pairs.some((pair) => pair.name === name) ? [] : { name, head })),
    ];
    const judged = (0,approvals/* withApprovals */.D)((0,verdict_run/* judgeRun */.Z)(cases, scope, scope.settings, now), { ...branch, pairs }, scope, now);
    const verdict = { ...judged, servers: [...judged.servers, ...leftOut], warnings: run.verdict.warnings };
    return { ...run, verdict, report: run.reportOn(verdict) };
}

// EXTERNAL MODULE: ./src/lib/files/encoding.ts
var encoding = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/lib/files/read.ts
var read = __webpack_require__(2439);
// EXTERNAL MODULE: ./src/lib/json/value.ts
var value = __webpack_require__(46807);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/lib/text/escape.ts
var text_escape = __webpack_require__(89156);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
;// CONCATENATED MODULE: ./src/action/github/api.ts




const BACKOFF_MS = [500, 2000];
const MAX_WAIT_MS = 60_000;
const TIMEOUT_MS = 30_000;
const TRANSFER_TIMEOUT_MS = 180_000;
/** A server error may come after the write, and sending one of these again would make a second comment or fail. */
const UNREPEATABLE = /\/(comments|pulls|git\/refs)$/;
/** A client that sends each request once, and leaves the time limit to its caller. */
async function plainClient({ token, env }) {
    const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
    if (!token)
        throw new Error("the token input is empty");
    if (!owner || !repo)
        throw new Error("GITHUB_REPOSITORY is not set");
    // Imported here because loading it parses the event file, which can throw.
    const { getOctokit } = await __webpack_require__.e(/* import() */ 157).then(__webpack_require__.bind(__webpack_require__, 50157));
    const octokit = getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" });
    return { octokit, repo: { owner, repo } };
}
/** A client whose every request stops with `signal`, has a time limit, and is retried when that can help. */
async function connect(access) {
    const { signal } = access;
    const api = await plainClient(access);
    api.octokit.hook.wrap("request", async (send, options) => {
        const repeatable = options.method !== "POST" || !UNREPEATABLE.test(options.url);
        const timeout = /\/(contents\/|git\/blobs)/.test(options.url) ? TRANSFER_TIMEOUT_MS : TIMEOUT_MS;
        for (let attempt = 0;; attempt++) {
            // Changed in place, because the inner hooks are bound to this object.
            options.request = { ...options.request, signal: AbortSignal.any([signal, AbortSignal.timeout(timeout)]) };
            try {
                return await send(options);
            }
            catch (error) {
                const backoff = BACKOFF_MS[attempt];
                const transient = isRateLimit(error) || (repeatable && (statusOf(error) ?? 500) >= 500);
                if (backoff === undefined || !transient)
                    throw error;
                const wait = askedWaitMs(error) ?? backoff;
                if (wait > MAX_WAIT_MS)
                    throw error;
                await (0,promises_.setTimeout)(wait, undefined, { signal });
            }
        }
    });
    return api;
}
/** Octokit reports a network failure as status 500 too, but without a response. */
function statusOf(error) {
    const answered = error instanceof Error && "response" in error && error.response;
    return answered && "status" in error && typeof error.status === "number" ? error.status : undefined;
}
/** For `.catch`: a 404 becomes undefined. */
function unlessMissing(error) {
    if (statusOf(error) !== 404)
        throw error;
}
function isRateLimit(error) {
    return statusOf(error) === 429 || (statusOf(error) === 403 && /rate limit/i.test((0,errors/* messageOf */.bD)(error)));
}
/** What went wrong, fit for a log. The token goes before the text is cut, or a part of it could be left. */
function causeOf(error, token) {
    const status = statusOf(error);
    const message = token ? (0,errors/* messageOf */.bD)(error).replaceAll(token, "***") : (0,errors/* messageOf */.bD)(error);
    return (0,text_escape/* escapeTerminal */.en)(`${status ? `HTTP ${status}: ` : ""}${(0,wording/* clip */.$Q)(message, 500)}`);
}
/** `whenDenied` is the advice for a token that lacks a permission, which GitHub answers with 403 or 404. */
function adviceFor(error, whenDenied) {
    const status = statusOf(error) ?? 0;
    if (isRateLimit(error))
        return "The token is rate limited. Run the job again later.";
    if (status >= 500)
        return "The fault is GitHub's. Run the job again later.";
    if (status === 401)
        return "Check the token input: GitHub does not accept it.";
    return status === 403 || status === 404 ? whenDenied : "";
}
function askedWaitMs(error) {
    const { response } = error;
    const { "retry-after": after, "x-ratelimit-remaining": left, "x-ratelimit-reset": reset } = response?.headers ?? {};
    if (after && /^\d+$/.test(after))
        return Number(after) * 1000;
    if (left === "0" && reset)
        return Math.max(0, Number(reset) * 1000 - Date.now());
    // GitHub asks for a minute when it names no time.
    return isRateLimit(error) ? MAX_WAIT_MS : undefined;
}

// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __webpack_require__(27459);
// EXTERNAL MODULE: ./src/report/markdown-html.ts
var markdown_html = __webpack_require__(8951);
;// CONCATENATED MODULE: ./src/action/github/thread.ts





/** Only at the very start, where no server's text can be. */
const MARKER = /^<!-- placard id=([0-9a-f]{16}) open=([a-z,-]*) resolved=([a-z,-]*) -->/;
function idOf(key) {
    return (0,value/* sha256 */.sc)(key).slice(0, 16);
}
function markerIn(body) {
    const [, id, open = "", resolved = ""] = MARKER.exec(body ?? "") ?? [];
    const known = (list) => finding/* CATEGORIES */.R6.filter((category) => list.split(",").includes(category));
    return id ? { id, open: known(open), resolved: known(resolved) } : undefined;
}
function nextMarker(key, open, previous) {
    const earlier = previous ? [...previous.open, ...previous.resolved] : [];
    const resolved = finding/* CATEGORIES */.R6.filter((category) => earlier.includes(category) && !open.includes(category));
    return { id: idOf(key), open, resolved };
}
/** A comment or a pull request's body, within GitHub's limit. With no report, `lead` is all it says. */
function markedBody(marker, key, lead, report) {
    const line = `<!-- placard id=${marker.id} open=${marker.open.join()} resolved=${marker.resolved.join()} -->`;
    const head = [line, lead, key === "placard" ? "" : `<p>For ${(0,markdown_html/* code */.aY)(key)}</p>`].filter(Boolean).join("\n\n");
    if (!report)
        return head;
    const maxBytes = markdown.MAX_COMMENT_BYTES - Buffer.byteLength(head) - 2;
    return `${head}\n\n${(0,markdown.renderMarkdown)(report, { maxBytes }).trimEnd()}`;
}
/** GitHub's editor saves line ends as CRLF. */
function sameBody(stored, body) {
    return stored?.replaceAll("\r\n", "\n").trim() === body;
}
async function threadOf(api, number) {
    // REST's `GET /user` refuses GITHUB_TOKEN and an App's token; this answers for every kind.
    const { viewer } = await api.octokit.graphql("query { viewer { databaseId } }");
    return { api, number, viewer: viewer.databaseId };
}
/** Another workflow may run with an App's token, and only someone who administers the repository can add an App. */
function isTrusted({ viewer }, user) {
    return user?.id === viewer || user?.type === "Bot";
}
async function markedComments(thread) {
    const { octokit, repo } = thread.api;
    const query = { ...repo, issue_number: thread.number, per_page: 100 };
    return (await octokit.paginate(octokit.rest.issues.listComments, query)).flatMap(({ id, body = "", user }) => {
        const marker = isTrusted(thread, user) && markerIn(body);
        return marker ? [{ id, body, marker, own: user?.id === thread.viewer }] : [];
    });
}
async function ownComment(thread, key) {
    return (await markedComments(thread)).find(({ own, marker }) => own && marker.id === idOf(key));
}
async function writeComment(thread, existing, body) {
    const { octokit, repo } = thread.api;
    if (!existing)
        await octokit.rest.issues.createComment({ ...repo, issue_number: thread.number, body });
    else if (!sameBody(existing.body, body))
        await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body });
}
const labelOf = (category) => `placard:${category}`;
async function readPull({ octokit, repo }, number) {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
    const has = (category) => data.labels.some(({ name }) => name.toLowerCase() === labelOf(category));
    return { has, body: data.body, user: data.user };
}
async function addLabels(api, number, categories) {
    if (categories.length === 0)
        return;
    const { has } = await readPull(api, number);
    const labels = categories.filter((category) => !has(category)).map(labelOf);
    if (labels.length > 0)
        await api.octokit.rest.issues.addLabels({ ...api.repo, issue_number: number, labels });
}
/**
 * Removes the labels of `resolved` that no run's marker holds open. Call it after writing this run's marker: then, of two
 * runs that resolve a category at once, at least one sees that both have.
 */
async function releaseLabels(thread, resolved) {
    if (resolved.length === 0)
        return;
    const { api, number } = thread;
    const pull = await readPull(api, number);
    const present = resolved.filter(pull.has);
    if (present.length === 0)
        return;
    const heldOpen = async () => [
        ...((isTrusted(thread, pull.user) && markerIn(pull.body)?.open) || []),
        ...(await markedComments(thread)).flatMap(({ marker }) => marker.open),
    ];
    const held = await heldOpen();
    const stale = present.filter((category) => !held.includes(category));
    if (stale.length === 0)
        return;
    for (const category of stale) {
        const label = { ...api.repo, issue_number: number, name: labelOf(category) };
        await api.octokit.rest.issues.removeLabel(label).catch(unlessMissing);
    }
    // Another run may have opened one of them meanwhile, and found its label still in place.
    const reopened = (await heldOpen()).filter((category) => stale.includes(category));
    await addLabels(api, number, [...new Set(reopened)]);
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/action/github/tree.ts



const DENIED = "Add contents: read to the job's permissions, or check out with fetch-depth: 2.";
/** A commit that the checkout lacks. Rejects unless the token can read it, since a hidden repository answers 404 too. */
async function apiTree(access, sha) {
    const failure = (what) => (error) => {
        access.signal.throwIfAborted();
        // A new error, because Octokit's holds the request.
        throw new errors/* UsageError */.eb(`${what} could not be read from GitHub (${causeOf(error, access.token)})`, adviceFor(error, DENIED) || "Check out with fetch-depth: 2, so that git has the commit.");
    };
    const api = await connect(access).catch(failure(`Commit ${sha}`));
    await api.octokit.rest.git.getCommit({ ...api.repo, commit_sha: sha }).catch(failure(`Commit ${sha}`));
    let listed;
    const entries = () => {
        listed ??= entriesAt(api, sha).then((all) => new Map(all), failure(`The files at ${sha}`));
        return listed;
    };
    const objectAt = async (path, mode) => {
        const entry = (await entries()).get(path);
        return entry?.mode === mode ? entry.sha : undefined;
    };
    return {
        blobAt: async (path) => (await entries()).get(path)?.sha,
        submoduleAt: (path) => objectAt(path, "160000"),
        read: (path) => readContent(api, sha, path).catch(failure(`${path} at ${sha}`)),
        has: async (path) => (await fetchEntry(api, sha, path).catch(failure(`${path} at ${sha}`))) !== undefined,
        paths: async () => [...(await entries()).keys()],
        async linkAt(path) {
            const file_sha = await objectAt(path, "120000");
            if (!file_sha)
                return undefined;
            const blob = await api.octokit.rest.git.getBlob({ ...api.repo, file_sha }).catch(failure(`${path} at ${sha}`));
            return Buffer.from(blob.data.content, "base64").toString();
        },
    };
}
/** GitHub cuts a listing at 100,000 entries, so a larger tree is asked for one directory at a time. */
async function entriesAt(api, sha, prefix = "") {
    const { getTree } = api.octokit.rest.git;
    const query = { ...api.repo, tree_sha: sha };
    const { data: whole } = await getTree({ ...query, recursive: "true" });
    const { tree, truncated } = whole.truncated ? (await getTree(query)).data : whole;
    if (truncated)
        throw new Error("there are too many to list");
    const paths = [];
    for (const { type, mode, path, sha } of tree) {
        if (type !== "tree")
            paths.push([[prefix + path, { mode, sha }]]);
        else if (whole.truncated)
            paths.push(await entriesAt(api, sha, `${prefix}${path}/`));
    }
    return paths.flat();
}
async function commitOfBranch(access, branch) {
    const { octokit, repo } = await connect(access);
    return (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` })).data.object.sha;
}
/** The commit at which `head` left the history of `base`. */
async function mergeBaseOf(access, base, head) {
    const { octokit, repo } = await connect(access);
    const query = { ...repo, basehead: `${base}...${head}`, per_page: 1 };
    return (await octokit.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
}
async function readContent(api, ref, path) {
    return (await fetchEntry(api, ref, path))?.content;
}
/** The raw media type is the only one that carries a file of 1 to 100 MB. */
async function fetchEntry(api, ref, path) {
    const answer = await api.octokit
        .request(`GET /repos/{owner}/{repo}/contents/${path.split("/").map(encodeURIComponent).join("/")}`, {
        ...api.repo,
        ref,
        headers: { accept: "application/vnd.github.raw+json" },
        // Octokit would decode the bytes, and take a broken download for an empty file.
        request: { parseSuccessResponseBody: false },
    })
        .catch(unlessMissing);
    if (!answer)
        return undefined;
    const content = answer.data ? await (0,consumers_.buffer)(answer.data) : Buffer.alloc(0);
    // A directory or a submodule is described in plain JSON, whatever was asked for.
    return answer.headers["content-type"]?.startsWith("application/json") && describesEntry(content) ? {} : { content };
}
function describesEntry(content) {
    const [entry] = [(0,errors/* orUndefined */.y0)(() => JSON.parse(content.toString()))].flat();
    return typeof entry?.sha === "string" && typeof entry._links === "object";
}

;// CONCATENATED MODULE: ./src/action/github/commits.ts




function digestOf(files) {
    const entries = files.map(({ path, text }) => JSON.stringify([path, text])).sort();
    return (0,value/* sha256 */.sc)(entries.join("\n"));
}
/** The files whose content at `sha` is different. */
async function differingAt(api, sha, files) {
    const differing = [];
    for (const file of files) {
        if (!(await readContent(api, sha, file.path))?.equals(Buffer.from(file.text)))
            differing.push(file);
    }
    return differing;
}
/** Whether one of the files differs in two commits. GitHub's own `mergeable` is null until some time after it is asked. */
async function changedBetween(api, from, to, files) {
    if (from === to)
        return false;
    for (const { path } of files) {
        const [before, after] = [await readContent(api, from, path), await readContent(api, to, path)];
        if (before?.toString() !== after?.toString())
            return true;
    }
    return false;
}
async function shaOf({ octokit, repo }, branch) {
    return (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(unlessMissing))?.data.object.sha;
}
/** An author proves nothing, since amending keeps it. The seal names the tree and the parent, so any edit breaks it. */
const sealOf = (tree, parent) => `Placard-Seal: ${idOf(`${tree} ${parent}`)}`;
async function tipOf(api, branch) {
    const sha = await shaOf(api, branch);
    return sha ? commitAt(api, sha) : undefined;
}
async function commitAt(api, sha) {
    const { data } = await api.octokit.rest.git.getCommit({ ...api.repo, commit_sha: sha });
    const parent = data.parents.map(({ sha }) => sha).join();
    const sealed = data.message.includes(sealOf(data.tree.sha, parent));
    return { sha, parent, proposal: sealed ? /^Placard-Files: (\w+)$/m.exec(data.message)?.[1] : undefined };
}
/** Makes `branch` one commit on top of `parent`. `expected` is where the branch was when it was judged safe to replace. */
async function pushProposal(api, target, subject, files) {
    const { branch, parent, expected } = target;
    const { repo } = api;
    const { git } = api.octokit.rest;
    const { data: base } = await git.getCommit({ ...repo, commit_sha: parent });
    const entries = [];
    for (const { path, text } of files) {
        const blob = await git.createBlob({ ...repo, content: Buffer.from(text).toString("base64"), encoding: "base64" });
        entries.push({ path, mode: "100644", type: "blob", sha: blob.data.sha });
    }
    const { data: tree } = await git.createTree({ ...repo, base_tree: base.tree.sha, tree: entries });
    const message = `${subject}\n\nPlacard-Files: ${digestOf(files)}\n${sealOf(tree.sha, parent)}`;
    const { data: commit } = await git.createCommit({ ...repo, message, tree: tree.sha, parents: [parent] });
    if (expected)
        await moveBranch(api, branch, expected, commit.sha, expected !== parent);
    else
        await git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha: commit.sha });
}
const REPOSITORY_ID = "query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id } }";
const UPDATE_REFS = "mutation ($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }";
/** Moves `branch`, or deletes it when there is no `to`, only if it is still at `from`. */
async function moveBranch(api, branch, from, to, force = true) {
    const { octokit, repo } = api;
    try {
        // GraphQL compares and moves in one step, which REST cannot.
        const { repository } = await octokit.graphql(REPOSITORY_ID, repo);
        const afterOid = to ?? "0".repeat(from.length);
        const refUpdates = [{ name: `refs/heads/${branch}`, beforeOid: from, afterOid, force }];
        await octokit.graphql(UPDATE_REFS, { input: { repositoryId: repository.id, refUpdates } });
    }
    catch (error) {
        if (isRateLimit(error))
            throw error;
        // GitHub's error does not say whether the branch had moved.
        const now = await shaOf(api, branch);
        if (now === to)
            return;
        if (now !== from)
            throw new Error(`${branch} was pushed to during this run`);
        const ref = { ...repo, ref: `heads/${branch}` };
        await (to ? octokit.rest.git.updateRef({ ...ref, sha: to, force }) : octokit.rest.git.deleteRef(ref));
    }
}

// EXTERNAL MODULE: ./src/lib/files/write.ts
var write = __webpack_require__(27880);
// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(47923);
// EXTERNAL MODULE: ./src/report/outputs.ts
var outputs = __webpack_require__(65468);
// EXTERNAL MODULE: ./src/report/problem.ts
var report_problem = __webpack_require__(5949);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
;// CONCATENATED MODULE: ./src/action/outputs.ts

















const ANNOTATE = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
/** Writes the files, the log, the summary and the outputs. */
async function writeVerdict(report, proposals, { directory, key, summary }, host) {
    const baselinesDir = (0,external_node_path_.join)(directory, "baselines");
    const files = {
        sarifFile: (0,external_node_path_.join)(directory, "placard.sarif"),
        reportFile: (0,external_node_path_.join)(directory, "placard.json"),
        ...(proposals.length > 0 && { baselinesDir }),
    };
    (0,write/* writeAtomically */.vK)(files.sarifFile, (0,report_sarif.renderSarif)(report, { category: key }));
    (0,write/* writeAtomically */.vK)(files.reportFile, (0,json/* printableJson */.e)(report));
    for (const { path, text } of proposals)
        if ((0,paths/* isInside */.FK)(baselinesDir, (0,external_node_path_.join)(baselinesDir, path)))
            (0,write/* writeAtomically */.vK)((0,external_node_path_.join)(baselinesDir, path), text);
    host.stdout.write((0,terminal/* renderTerminal */.b)(report, { color: !host.env.NO_COLOR, width: 120 }));
    writeAnnotations(report);
    if (summary)
        await writeSummary((0,markdown.renderMarkdown)(report));
    writeOutputs((0,outputs/* outputsOf */.Y)(report, files));
}
async function writeNoVerdict(error, host) {
    writeOutputs((0,outputs/* outputsOf */.Y)(undefined));
    if (host.signal.aborted)
        return;
    const problem = (0,report_problem/* problemOf */.Zw)(error, host.cwd);
    const position = error instanceof errors/* UsageError */.eb ? error.position : undefined;
    logError(`${problem.place ? `${problem.place}: ` : ""}${problem.message}. ${problem.remedy}`, position && { ...position, file: (0,paths/* relativePath */.iZ)(host.cwd, position.file) });
    if (host.env.INPUT_SUMMARY?.trim().toLowerCase() !== "false")
        await writeSummary((0,report_problem/* renderProblemMarkdown */.t_)(problem));
}
function writeOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
/** A summary that cannot be written is a warning: the verdict does not depend on it. */
async function writeSummary(markdown) {
    try {
        await core/* summary */.z.emptyBuffer().addRaw(markdown).write();
    }
    catch (error) {
        warn(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function writeAnnotations(report) {
    for (const { level, message, title, file, line } of annotationsOf(report))
        ANNOTATE[level](message, { title, file, startLine: line });
}
function warn(text) {
    core/* warning */.$e(annotationText(text), { title: "Placard" });
}
/** Unlike `core.setFailed`, this leaves the exit status alone. */
function logError(text, position) {
    const file = position && (0,text_escape/* escapeTerminal */.en)(position.file);
    core/* error */.z3(annotationText(text), { title: "Placard", file, startLine: position?.line });
}
const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;
const MAX_PASSAGE = 600;
/** GitHub keeps ten per level for a step. Some are left for the run's own messages, such as a refused upload. */
const ROOM = { error: 9, warning: 8, note: 10 };
/** Standing and accepted findings get none: they would be repeated on every pull request. */
function annotationsOf(report) {
    const annotated = (0,verdict/* worstFirst */.md)(report).filter(({ blocking, status }) => blocking || status === "new" || status === "approving");
    return [...(0,group/* groupBy */.$z)(annotated, (finding) => (0,verdict/* levelOf */.In)(report, finding))].flatMap(([ownLevel, findings]) => {
        const level = ownLevel === "note" ? "notice" : ownLevel;
        const kept = findings.length > ROOM[ownLevel] ? findings.slice(0, ROOM[ownLevel] - 1) : findings;
        const annotations = kept.map((finding) => annotationOf(report, finding, level));
        if (kept.length < findings.length) {
            const message = `${(0,wording/* plural */.LS)(findings.length - kept.length, `more ${level}`)} left out. See the job summary or the log.`;
            annotations.push({ level, title: "Placard: more findings", message });
        }
        return annotations;
    });
}
/** Any text, made safe for a job log and cut to an annotation's length. Line breaks are kept. */
function annotationText(text) {
    return (0,wording/* clip */.$Q)(text.split("\n").map(text_escape/* escapeTerminal */.en).join("\n"), MAX_MESSAGE);
}
function annotationOf(report, finding, level) {
    const lines = [
        (0,wording/* clip */.$Q)(finding.message, 1000),
        ...(0,word_diff/* passagesOf */.T5)(finding, MAX_PASSAGE).map((passage) => `${word_diff/* SIDE_LABELS */.Oi[passage.side]}: ${(0,word_diff/* plainText */.wh)(passage)}`),
        (0,wording/* clip */.$Q)(finding.remedy ?? (0,labels/* ruleRemedy */.ZJ)(report, finding) ?? "", 1000),
    ];
    const title = `Placard: ${finding.rule}${finding.server && ` in ${finding.server}`}`;
    return {
        level,
        title: (0,wording/* clip */.$Q)((0,text_escape/* escapeTerminal */.en)(title), MAX_TITLE),
        message: annotationText(lines.filter(Boolean).map(text_escape/* escapeTerminal */.en).join("\n")),
        file: (0,text_escape/* escapeTerminal */.en)(finding.file),
        line: Math.max(1, finding.line),
    };
}

;// CONCATENATED MODULE: ./src/action/approve.ts











/** Dependabot stops rebasing a branch that has anyone else's commit, unless that commit says it may be dropped. */
const MESSAGE = "Update MCP server baselines\n\n[dependabot skip]";
const approve_DENIED = "The job needs contents: write and pull-requests: write, which Dependabot's runs lack by default.";
/**
 * Commits the new baselines to the pull request's branch, and gives the run as it then stands. Every failure is a
 * warning that leaves the verdict; only an abort throws.
 */
async function approveOnBranch(run, pull, access, now) {
    const { branch } = run.scope;
    if (!branch)
        return run;
    const { files, warnings } = branchProposals(run, branch, now);
    warnings.forEach(warn);
    if (files.length === 0)
        return run;
    try {
        const api = await connect(access);
        const { state, head } = (await api.octokit.rest.pulls.get({ ...api.repo, pull_number: pull.number })).data;
        if (head.repo?.full_name !== access.env.GITHUB_REPOSITORY)
            throw new Error("the branch is in a fork");
        if (state !== "open")
            throw new Error("the pull request is closed");
        if (head.ref === head.repo?.default_branch)
            throw new Error("nobody would review a commit to the default branch");
        // The workspace holds a merge into the base, and the commit goes on the head.
        if (await changedBetween(api, pull.headSha, access.env.GITHUB_SHA ?? pull.headSha, files))
            throw new Error("the base has changed them too, so the branch must first be brought up to date");
        if (!(await isCheckedOut(api, pull.headSha, run.scope, files)))
            throw new Error("the files that were checked are not the branch's, as in a submodule or behind a link");
        await append(api, head.ref, pull.headSha, files);
    }
    catch (error) {
        access.signal.throwIfAborted();
        const advice = adviceFor(error, approve_DENIED) || "To approve the change, run `placard baseline` on the branch.";
        warn(`The new baselines were not committed (${causeOf(error, access.token)}). ${advice}`);
        return run;
    }
    core/* info */.pq("The new baselines are committed to the pull request's branch.");
    return withBaselines(files, run, branch, now);
}
/** Whether the commit has the config, and the baselines that `files` replace. If not, no later run would read them. */
async function isCheckedOut(api, sha, { repository, file }, files) {
    for (const { path } of files) {
        const held = await readContent(api, sha, path);
        const [here, there] = [(0,read/* readTextIfPresent */.Ge)((0,external_node_path_.join)(repository, path)), held && (0,encoding/* decode */.D)(held, path)];
        // A checkout may change line ends.
        if (here?.replaceAll("\r", "") !== there?.replaceAll("\r", ""))
            return false;
    }
    return (await readContent(api, sha, file)) !== undefined;
}
/** Adds the files that the branch lacks, provided that nothing but Placard's commits has followed `examined`. */
async function append(api, branch, examined, proposed) {
    const tip = await tipOf(api, branch);
    if (!tip)
        throw new Error("the branch is gone");
    const files = tip.sha === examined ? await differingAt(api, tip.sha, proposed) : await lacking(api, tip.sha, proposed);
    if (files.length === 0)
        return;
    const passed = [tip.sha];
    let latest = tip;
    for (; latest.proposal; passed.push(latest.sha))
        latest = await commitAt(api, latest.parent);
    if (!passed.includes(examined))
        throw new Error("the branch has moved since this run began");
    // Each commit can start a run, so a server that never lists the same twice would get commits without end.
    if (await changedBetween(api, latest.sha, tip.sha, files))
        throw new Error("a server has changed again since Placard committed its baseline");
    await pushProposal(api, { branch, parent: tip.sha, expected: tip.sha }, MESSAGE, files).catch(async (error) => {
        if ((await shaOf(api, branch)) === tip.sha)
            throw error;
        // Another job, such as a shard, may have come first.
        await append(api, branch, examined, files);
    });
}
/** The files that a later commit does not hold. Dependencies move between a run and its rerun, and do not count. */
async function lacking(api, sha, files) {
    const essence = (text) => (0,errors/* orUndefined */.y0)(() => {
        const { launch, launch_hash: _, ...rest } = JSON.parse(text);
        return (0,value/* canonicalJson */.dj)([rest, { ...launch, packages: [] }]);
    });
    const held = await Promise.all(files.map(async ({ path }) => essence(String(await readContent(api, sha, path)))));
    return files.filter(({ text }, at) => held[at] !== essence(text));
}

// EXTERNAL MODULE: ./src/config/clients/discover.ts
var discover = __webpack_require__(85834);
// EXTERNAL MODULE: ./src/gate/branch/checkout.ts
var checkout = __webpack_require__(50990);
// EXTERNAL MODULE: ./src/gate/discover/audit.ts + 1 modules
var audit = __webpack_require__(27428);
// EXTERNAL MODULE: ./src/gate/discover/project.ts
var project = __webpack_require__(25082);
// EXTERNAL MODULE: ./src/gate/run.ts + 9 modules
var run = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/lib/git/commit-tree.ts
var commit_tree = __webpack_require__(43056);
// EXTERNAL MODULE: ./src/lib/text/quote.ts
var quote = __webpack_require__(26399);
// EXTERNAL MODULE: ./src/sandbox/setup.ts
var setup = __webpack_require__(68874);
;// CONCATENATED MODULE: ./src/action/check.ts















/** Runs the check as the event asks. `scratch` is a directory that outlives it. */
async function checkForEvent(inputs, event, access, scratch, host) {
    const { env } = host;
    // Only a hosted runner is ours to change: it is thrown away after the job.
    const hosted = env.RUNNER_ENVIRONMENT === "github-hosted" && process.platform === "linux";
    const repairSandbox = () => (0,setup/* installSandbox */.pn)(host).catch((error) => warn(`The sandbox could not be set up: ${(0,errors/* messageOf */.bD)(error)}`));
    const { base, problem } = await baseOf(event, inputs, access);
    const options = {
        ...inputs,
        base,
        evidence: inputs.evidence && (0,external_node_path_.resolve)(host.cwd, inputs.evidence),
        executable: executableFor(env),
        ...(hosted && { repairSandbox }),
    };
    const { repository, file } = (0,project/* locateProject */.m0)(options, host);
    const treeOf = async (sha) => (await (0,commit_tree/* gitTree */.$)(repository, sha, host)) ?? apiTree(access, sha);
    const remoteTree = async (sha) => {
        if (problem)
            throw new Error(problem);
        return {
            ...(await treeOf(sha)),
            // A branch's own files, unlike a merge's, lack whatever the base has gained since.
            async mergeBase() {
                const start = event.branchSha ? await mergeBaseOf(access, sha, event.branchSha) : sha;
                return start === sha ? undefined : treeOf(start);
            },
        };
    };
    if (event.name !== "pull_request_target")
        return (0,run/* runGate */.R)(project/* discoverForCheck */.Li, { ...options, remoteTree }, host);
    if (!event.pull)
        throw new errors/* UsageError */.eb("the event does not name its pull request", "Check that GITHUB_EVENT_PATH is the runner's.");
    // The workspace usually holds the base here, so the branch's files are fetched, to be read and never run.
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, "branch-"));
    const tree = await treeOf(event.pull.headSha);
    await (0,checkout/* checkOutBranch */.P3)(tree, file, root).catch((error) => {
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        const remedy = "Give the job `contents: read`, and run it again.";
        throw new errors/* UsageError */.eb(`the branch's files cannot be read: ${(0,errors/* messageOf */.bD)(error)}`, remedy);
    });
    return (0,run/* runGate */.R)(project/* discoverForCheck */.Li, { ...options, config: file, startNothing: true, tree, remoteTree }, { ...host, cwd: root, env: { PATH: env.PATH } });
}
/** Judges the workspace's client configs and saved listings, and starts nothing. */
async function auditWorkspace(inputs, scratch, runner) {
    if (inputs.servers.length > 0 || inputs.shard)
        throw new errors/* UsageError */.eb("`mode: audit` covers the whole repository", "Remove the inputs `servers` and `shard`.");
    // The settings in the runner's home are not the repository's, and must not make a registry look trusted.
    const host = { ...runner, env: { ...runner.env, HOME: scratch, USERPROFILE: scratch, XDG_CONFIG_HOME: scratch } };
    const options = {
        ...inputs,
        // The default need not exist.
        config: inputs.config === "placard.toml" ? undefined : inputs.config,
    };
    const files = await (0,audit/* findAuditFiles */.G)(["."], options, host);
    const root = external_node_fs_.realpathSync.native(host.cwd);
    const { file } = (0,audit/* readClients */.pH)(files.clients).find((each) => !(0,paths/* isInside */.FK)(root, (0,discover/* realPathOf */.dN)(each.file) ?? root)) ?? {};
    if (file)
        throw new errors/* UsageError */.eb("this link leaves the repository", "Commit the config itself.", { file });
    return (0,run/* runGate */.R)(() => (0,audit/* auditScope */.st)(files, false), options, host);
}
/** The commit to compare with. When it cannot be found, `base` is a name that git never has, and `problem` says why. */
async function baseOf({ name, baseSha, defaultBranch }, { mode }, access) {
    if (baseSha)
        return { base: baseSha };
    if (name !== "other")
        return { base: "", problem: `the payload of the \`${name}\` event does not name it` };
    if (!defaultBranch || mode === "update")
        return {};
    try {
        return { base: await commitOfBranch(access, defaultBranch) };
    }
    catch (error) {
        access.signal.throwIfAborted();
        const cause = causeOf(error, access.token);
        return { base: "", problem: `GitHub did not give the tip of \`${defaultBranch}\` (${cause})` };
    }
}
/** How the report tells people to run this same release: from git, since no registry has it. npm 12 must be told to allow that. */
function executableFor(env) {
    const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server } = env;
    if (!repository || !ref)
        return "placard";
    return `npx --yes --allow-git=root ${(0,quote/* shellWord */.r7)(`git+${server || "https://github.com"}/${repository}.git#${ref}`)}`;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/action/github/event.ts





/** These run on the merge of a pull request into its base. */
const MERGED = ["pull_request", "pull_request_review", "pull_request_review_comment"];
/** These run on the default branch, and are about another only when the workflow checks that out. */
const FOLLOW_UPS = [
    "issue_comment",
    "workflow_run",
    "check_run",
    "check_suite",
    "status",
    "repository_dispatch",
];
const NAMES = [...MERGED, ...FOLLOW_UPS, "pull_request_target", "merge_group"];
const commit = schemas/* string */.YjP()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional()
    .catch(undefined);
const payloadSchema = schemas/* object */.Ikc({
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
        merge_commit_sha: commit,
        base: schemas/* object */.Ikc({ sha: commit }).nullable(),
        head: schemas/* object */.Ikc({ sha: commit, repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional() }).nullish() }),
    })
        .partial(),
    merge_group: schemas/* object */.Ikc({ base_sha: commit }),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }),
})
    .partial();
async function eventOf(env) {
    const name = NAMES.find((known) => known === env.GITHUB_EVENT_NAME);
    const { pull_request: request, merge_group: group, repository } = payloadOf(env);
    if (!name)
        return refEvent(env, repository?.default_branch);
    if (name === "merge_group")
        return { name, baseSha: group?.base_sha };
    if (FOLLOW_UPS.some((each) => each === name)) {
        const branchSha = await gitInWorkspace(env, ["rev-parse", "HEAD"]);
        return branchSha === env.GITHUB_SHA ? { name: "other" } : { name, baseSha: env.GITHUB_SHA, branchSha };
    }
    const baseSha = request?.base?.sha;
    if (!request?.number)
        return { name, baseSha };
    const pull = { number: request.number, author: request.user?.login ?? "", headSha: request.head?.sha ?? "" };
    if (name === "pull_request_target")
        return { name, baseSha, branchSha: pull.headSha, pull };
    return { name, baseSha: baseSha && ((await mergeParentOf(env, pull.headSha)) ?? baseSha), pull };
}
/** A schedule always runs on the default branch, and a tag proposes nothing. */
function refEvent({ GITHUB_EVENT_NAME, GITHUB_REF, GITHUB_SHA }, defaultBranch = "main") {
    const onBranch = GITHUB_EVENT_NAME !== "schedule" && GITHUB_REF?.startsWith("refs/heads/");
    const elsewhere = onBranch && GITHUB_REF !== `refs/heads/${defaultBranch}`;
    return { name: "other", ...(elsewhere && { defaultBranch, branchSha: GITHUB_SHA }) };
}
/** Whether GitHub would show this run's alerts on the commit that they are about. */
function showsAlerts({ name }, env) {
    // A merge queue's branch is never shown, and may be gone before the upload arrives.
    if (env.GITHUB_REF?.startsWith("refs/heads/gh-readonly-queue/"))
        return false;
    return name === "other" || MERGED.some((each) => each === name);
}
/**
 * The payload's base can lag behind the commit that GitHub merged into. Only a merge of the pull request's head counts:
 * a merge that the branch made itself would let it choose its own base.
 */
async function mergeParentOf(env, headSha) {
    // The raw object names its parents even in a shallow clone, where `HEAD^` does not resolve.
    const header = (await gitInWorkspace(env, ["cat-file", "commit", "HEAD"]))?.split("\n\n")[0] ?? "";
    const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, sha]) => sha);
    return parents.length === 2 && parents[1] === headSha ? parents[0] : undefined;
}
/** Empty when the runner's event file is missing or malformed. */
function payloadOf({ GITHUB_EVENT_PATH: file = "" }) {
    return (0,errors/* orUndefined */.y0)(() => payloadSchema.parse(JSON.parse((0,external_node_fs_.readFileSync)(file, "utf8")))) ?? {};
}
/** Undefined without git or a repository, as when actions/checkout fell back to downloading an archive. */
async function gitInWorkspace(env, args) {
    if (!env.GITHUB_WORKSPACE)
        return undefined;
    try {
        const options = { cwd: env.GITHUB_WORKSPACE, env: { PATH: env.PATH, HOME: env.HOME }, timeout: 10_000 };
        return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)("git", args, options)).stdout.trim();
    }
    catch {
        return undefined;
    }
}
/** Whether `file`, a path from the workspace, is the only Placard config that git tracks. False when that is not known. */
async function isOnlyConfig(env, file) {
    const table = String.raw `^[[:space:]]*(\[\[[[:space:]]*(server|import)[[:space:]]*]]|(server|import)[[:space:]]*=[[:space:]]*\[)`;
    const found = await gitInWorkspace(env, ["grep", "--cached", "-lzE", table, "--", "*.toml"]);
    return found === `${file}\0`;
}
/**
 * The commit and ref that were examined. On a pull request the runner names the merge commit, or under
 * `pull_request_target` the base branch, but the workflow may have checked out another of the pull request's commits.
 */
async function checkoutOf(env) {
    const { GITHUB_SHA: sha, GITHUB_REF: ref } = env;
    if (!sha || !ref)
        return undefined;
    const pull = payloadOf(env).pull_request;
    if (!pull?.number)
        return { sha, ref, fork: false };
    const fork = pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY;
    const head = await gitInWorkspace(env, ["rev-parse", "HEAD"]);
    if (head && head !== sha) {
        if (head === pull.head?.sha)
            return { sha: head, ref: `refs/pull/${pull.number}/head`, fork };
        if (head === pull.merge_commit_sha)
            return { sha: head, ref: `refs/pull/${pull.number}/merge`, fork };
    }
    return { sha, ref, fork };
}

;// CONCATENATED MODULE: ./src/action/github/routing.ts




const RESOLVED = "## ✅ Placard: Resolved\n\nNothing here needs review any more.";
const routing_DENIED = "Add pull-requests: write to the job's permissions. Runs for forks and Dependabot get a read-only token, so there " +
    "this is expected; the job summary has the report.";
const LABELS_KEPT = "Old labels were not removed";
const NO_LABEL = "Making a new label needs issues: write. Grant it, or create the placard:<category> labels once.";
/** Brings a pull request's comment, labels and review requests in step with the report. Only an abort throws. */
async function route(routing) {
    const { pull, report, key } = routing;
    if (!routing.comment) {
        // With no comment, nothing records which run added a label.
        const unneeded = finding/* CATEGORIES */.R6.filter((category) => !report.review.includes(category));
        const tidy = async (api) => releaseLabels(await threadOf(api, pull.number), unneeded);
        return routeWith(routing, routing.alone ? [[LABELS_KEPT, tidy]] : []);
    }
    let release;
    const comment = async (api) => {
        const thread = await threadOf(api, pull.number);
        const existing = await ownComment(thread, key);
        const open = report.review.length > 0;
        if (!existing && !open)
            return;
        const marker = nextMarker(key, report.review, existing?.marker);
        const body = open ? markedBody(marker, key, "", report) : markedBody(marker, key, RESOLVED);
        await writeComment(thread, existing, body);
        release = () => releaseLabels(thread, marker.resolved);
    };
    return routeWith(routing, [
        ["The comment was not written", comment],
        [LABELS_KEPT, async () => release?.()],
    ]);
}
/** Does `first`, then adds labels and asks reviewers. Gives a warning for each part that failed. */
async function routeWith(routing, first) {
    const { access, pull, report, reviewers } = routing;
    const warnings = [];
    const warn = (what, error, advice) => {
        const failure = `${(0,text_escape/* escapeTerminal */.en)(what)} (${causeOf(error, access.token)}).`;
        warnings.push([failure, advice, "The verdict is not affected."].filter(Boolean).join(" "));
    };
    const named = report.review.flatMap((category) => reviewers[category] ?? []);
    const rest = [
        ["Labels were not added", (api) => addLabels(api, pull.number, report.review), NO_LABEL],
        ["Reviewers were not asked", (api) => requestReviews(api, pull, named, warn)],
    ];
    const needed = report.review.length > 0;
    let api;
    for (const [failure, work, whenForbidden = ""] of needed ? [...first, ...rest] : first) {
        try {
            api ??= await connect(access);
            await work(api);
        }
        catch (error) {
            access.signal.throwIfAborted();
            // The other parts would fail too, and GitHub asks a client that is rate limited to stop.
            const fatal = [undefined, 401].includes(statusOf(error)) || isRateLimit(error) || isDenial(error);
            // A workflow that grants no access to pull requests should not be nagged when there is nothing to route.
            if (!needed && (!api || isDenial(error)))
                break;
            if (fatal) {
                warn("The pull request was not routed in full", error, adviceFor(error, routing_DENIED));
                break;
            }
            warn(failure, error, adviceFor(error, whenForbidden));
        }
    }
    return warnings;
}
/** A token without the permission, as opposed to a 403 for one thing, such as a locked conversation. */
function isDenial(error) {
    return statusOf(error) === 403 && error instanceof Error && /not accessible/i.test(error.message);
}
const NO_USER = "Only a collaborator can be asked: check the name under [review].";
const NO_TEAM = "The team needs access to this repository, and the token input must be an App's or a personal token that can " +
    "read the organization's teams: GITHUB_TOKEN cannot.";
/** Asks each of the `named` reviewers once in a pull request's life, and warns of each that GitHub rejects. */
async function requestReviews(api, pull, named, warn) {
    const handles = [...new Set(named.map((handle) => handle.replace(/^@/, "").toLowerCase()))].filter((handle) => handle !== pull.author.toLowerCase());
    if (handles.length === 0)
        return;
    const known = await alreadyInvolved(api, pull.number);
    // One call each, because GitHub refuses a whole list for one bad name.
    for (const handle of handles.filter((handle) => !known.has(handle))) {
        const [owner, team] = handle.split("/");
        const notAsked = `@${handle} was not asked to review`;
        if (team && owner !== api.repo.owner.toLowerCase()) {
            // The API takes a bare slug, and would ask this organization's team of the same name.
            warn(notAsked, new Error(`not a team of ${api.repo.owner}`), "Check the name under [review].");
            continue;
        }
        const who = team ? { team_reviewers: [team] } : { reviewers: [handle] };
        try {
            await api.octokit.rest.pulls.requestReviewers({ ...api.repo, pull_number: pull.number, ...who });
        }
        catch (error) {
            if (statusOf(error) !== 422)
                throw error;
            warn(notAsked, error, team ? NO_TEAM : NO_USER);
        }
    }
}
/** Past requests count: a team leaves the pending list when a member reviews, and a person may have withdrawn one. */
async function alreadyInvolved({ octokit, repo }, number) {
    const pull = { ...repo, pull_number: number };
    const issue = { ...repo, issue_number: number };
    const { data: pending } = await octokit.rest.pulls.listRequestedReviewers(pull);
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...pull, per_page: 100 });
    const events = await octokit.paginate(octokit.rest.issues.listEvents, { ...issue, per_page: 100 });
    const users = [...pending.users, ...reviews.flatMap(({ state, user }) => (user && state !== "PENDING" ? user : []))];
    const teams = [...pending.teams];
    for (const event of events) {
        if ("requested_reviewer" in event && event.requested_reviewer)
            users.push(event.requested_reviewer);
        if ("requested_team" in event && event.requested_team)
            teams.push(event.requested_team);
    }
    const handles = [...users.map(({ login }) => login), ...teams.map(({ slug }) => `${repo.owner}/${slug}`)];
    return new Set(handles.map((handle) => handle.toLowerCase()));
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/action/github/sarif-upload.ts




const POLL_DELAYS_MS = [0, 1000, 2000, 3000, 5000, 5000, 5000, 10_000, 10_000];
const sarif_upload_TIMEOUT_MS = 90_000;
const NOT_UPLOADED = "SARIF was not uploaded";
const UNCONFIRMED = "SARIF was uploaded, but GitHub did not confirm that it was processed";
const LOOK_LATER = "Look for the alerts in the repository's Security tab later.";
const READ_ONLY = "Runs for forks and Dependabot get a read-only token, so this is expected; the job summary has the findings.";
const sarif_upload_DENIED = "Add security-events: write to the job's permissions. A private repository also needs GitHub Code Security, and " +
    "forks get a read-only token. To stop uploading, set sarif: false.";
/** Code scanning is never the gate, so every failure is a warning. Only an abort of `signal` throws. */
async function uploadSarif(upload) {
    const problem = await attempt(upload);
    upload.signal.throwIfAborted();
    return problem ? { warning: `${problem} The verdict is not affected.` } : {};
}
async function attempt(upload) {
    const { token, env } = upload;
    if (!token)
        return `${NOT_UPLOADED}: there is no token. Set the token input, or set sarif: false.`;
    const checkout = await checkoutOf(env);
    if (!env.GITHUB_REPOSITORY || !checkout) {
        return `${NOT_UPLOADED}: GITHUB_REPOSITORY, GITHUB_SHA and GITHUB_REF must be set, as they are on a runner.`;
    }
    const deadline = AbortSignal.timeout(upload.timeoutMs ?? sarif_upload_TIMEOUT_MS);
    const signal = AbortSignal.any([upload.signal, deadline]);
    let accepted = false;
    try {
        const { octokit, repo } = await plainClient(upload);
        const api = octokit.rest.codeScanning;
        const common = { ...repo, request: { signal } };
        const sarif = (0,external_node_zlib_.gzipSync)(upload.sarif).toString("base64");
        const receipt = await api.uploadSarif({ ...common, commit_sha: checkout.sha, ref: checkout.ref, sarif });
        accepted = true;
        if (!receipt.data.id)
            return `${UNCONFIRMED}. ${LOOK_LATER}`;
        for (const delay of upload.pollDelaysMs ?? POLL_DELAYS_MS) {
            await (0,promises_.setTimeout)(delay, undefined, { signal });
            const answer = await api.getSarif({ ...common, sarif_id: receipt.data.id }).catch((error) => {
                // A 404 or a server error may pass; a refusal will not.
                if ([401, 403, 429].includes(statusOf(error) ?? 0))
                    throw error;
            });
            if (answer?.data.processing_status === "complete")
                return undefined;
            if (answer?.data.processing_status === "failed") {
                const errors = causeOf(answer.data.errors?.join("; ") || "no reason given", token);
                return `SARIF was uploaded, but GitHub could not process it (${errors}). The sarif-file output names the file.`;
            }
        }
        return `${UNCONFIRMED}. ${LOOK_LATER}`;
    }
    catch (error) {
        const cause = deadline.aborted ? "no answer in time" : causeOf(error, token);
        if (accepted)
            return `${UNCONFIRMED} (${cause}). ${LOOK_LATER}`;
        return `${NOT_UPLOADED} (${cause}). ${uploadAdvice(error, checkout.fork || env.GITHUB_ACTOR === "dependabot[bot]")}`;
    }
}
function uploadAdvice(error, readOnly) {
    const status = statusOf(error);
    if (status === undefined)
        return "Check that the runner can reach GitHub's API, and run the job again.";
    if (status === 413)
        return "Split the servers over several configs, so that each report is smaller.";
    return adviceFor(error, readOnly ? READ_ONLY : sarif_upload_DENIED) || "The sarif-file output names the file that was refused.";
}

;// CONCATENATED MODULE: ./src/action/github/update.ts






const LEAD = "The servers below no longer match their baselines. Merging this pull request approves the new ones.";
const WITHDRAWN = "The servers match their baselines again, so there is nothing left to approve.";
const HELD = "The servers have changed again. This branch has commits that Placard did not make, so it was left alone. Merge " +
    "or delete it, and the next run proposes the rest.";
const update_DENIED = "The job needs contents: write and pull-requests: write. With GITHUB_TOKEN, also turn on " +
    '"Allow GitHub Actions to create and approve pull requests" in the repository\'s Actions settings.';
/** Opens, refreshes or closes the key's one pull request. Every failure is a warning; only an abort throws. */
async function proposeUpdate(update) {
    const { access } = update;
    const withdrawing = update.files.length === 0;
    if (withdrawing && !update.settled)
        return { warnings: [] };
    try {
        const { GITHUB_REF: ref, GITHUB_SHA: sha } = access.env;
        if (!sha || !ref?.startsWith("refs/heads/"))
            throw new Error("mode: update must run on a branch");
        const [api, base] = [await connect(access), ref.slice("refs/heads/".length)];
        return await (withdrawing ? withdraw(api, update.key, base) : propose(api, update, base, sha));
    }
    catch (error) {
        access.signal.throwIfAborted();
        const problem = `The update pull request was not ${withdrawing ? "checked or closed" : "opened or refreshed"} (${causeOf(error, access.token)}).`;
        return { warnings: [`${problem} ${adviceFor(error, update_DENIED)}`.trim()] };
    }
}
async function propose(api, update, base, parent) {
    const { octokit, repo } = api;
    const { key, report } = update;
    const files = await differingAt(api, parent, update.files);
    if (files.length === 0)
        return { warnings: [] };
    const branch = branchFor(base, key);
    const tip = await tipOf(api, branch);
    const query = { ...repo, head: `${repo.owner}:${branch}`, base, state: "all", per_page: 100 };
    const pulls = await octokit.paginate(octokit.rest.pulls.list, query);
    const open = pulls.find(({ state }) => state === "open");
    const ended = open ? undefined : pulls.find(({ head }) => head.sha === tip?.sha);
    const current = tip?.proposal === digestOf(files);
    const title = (0,wording/* clip */.$Q)(`Update MCP server baselines${key === "placard" ? "" : ` (${(0,text_escape/* escapeTerminal */.en)(key)})`}`, 200);
    if (ended && !ended.merged_at && current) {
        const advice = `Reopen it, or delete ${branch} to have them proposed again.`;
        return { warnings: [`Pull request #${ended.number} held these baselines and was closed. ${advice}`] };
    }
    // Once merged, a person's commits are safe in the base, and the branch can be used again.
    if (tip && !tip.proposal && !ended?.merged_at) {
        if (!open || (await differingAt(api, tip.sha, files)).length > 0)
            return hold(api, update, branch, open?.number);
    }
    else if (!current || ended || (await changedBetween(api, tip.parent, parent, files))) {
        await pushProposal(api, { branch, parent, expected: tip?.sha }, title, files);
    }
    // The body is the report and holds the marker, which leaves the comment to the gate's run on this pull request.
    const marker = nextMarker(key, report.review, markerIn(open?.body));
    const body = markedBody(marker, key, LEAD, report);
    const { number, user } = open ?? (await octokit.rest.pulls.create({ ...repo, base, head: branch, title, body })).data;
    if (open && !sameBody(open.body, body))
        await octokit.rest.pulls.update({ ...repo, pull_number: number, body });
    const release = async () => {
        if (marker.resolved.length > 0)
            await releaseLabels(await threadOf(api, number), marker.resolved);
    };
    const pull = { number, author: user?.login ?? "" };
    return { number, warnings: await routeWith({ ...update, pull }, [[LABELS_KEPT, release]]) };
}
/** Closes a pull request whose drift has gone. Its branch goes too, so that the same drift is proposed if it returns. */
async function withdraw(api, key, base) {
    const { octokit, repo } = api;
    const branch = branchFor(base, key);
    const tip = await tipOf(api, branch);
    const query = { ...repo, head: `${repo.owner}:${branch}`, base, state: "open" };
    const open = tip && (await octokit.rest.pulls.list(query)).data[0];
    if (!open)
        return { warnings: [] };
    if (!tip.proposal) {
        const why = "it has commits that Placard did not make";
        return { warnings: [`Pull request #${open.number} is no longer needed. It was left open, because ${why}.`] };
    }
    // First, since GitHub then closes the pull request itself, and a closed one with its branch reads as a refusal.
    await moveBranch(api, branch, tip.sha);
    const body = markedBody(nextMarker(key, [], markerIn(open.body)), key, WITHDRAWN);
    await octokit.rest.pulls.update({ ...repo, pull_number: open.number, state: "closed", body });
    return { warnings: [] };
}
/** Leaves a person's work alone, and tells whoever is reviewing it that it is out of date. */
async function hold(api, update, branch, number) {
    const { access, key, report } = update;
    const warnings = [`${branch} has commits that Placard did not make, so it was left alone. Merge or delete it.`];
    if (number === undefined || !update.comment)
        return { warnings };
    try {
        const thread = await threadOf(api, number);
        const noticeKey = `${key}\nheld`;
        const body = markedBody(nextMarker(noticeKey, []), key, HELD, report);
        await writeComment(thread, await ownComment(thread, noticeKey), body);
    }
    catch (error) {
        access.signal.throwIfAborted();
        warnings.push(`The comment was not written (${causeOf(error, access.token)}).`);
    }
    return { warnings };
}
/** The hash keeps apart keys that read alike once they are made fit for a ref. */
function branchFor(base, key) {
    const words = `${base} ${key.replace(/^placard/, "")}`.match(/[A-Za-z0-9]+/g) ?? [];
    return `placard/update-${words.join("-").slice(0, 80)}-${idOf(`${base}\n${key}`).slice(0, 8)}`;
}

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/action/inputs.ts



/** The action's inputs. One that is empty has its default, as when a workflow passes on an unset variable. */
function readInputs(env) {
    const read = (name, parse) => {
        const text = env[`INPUT_${name.toUpperCase()}`]?.trim();
        return text ? parse(text, `the input \`${name}\``) : undefined;
    };
    const choice = (name, choices) => read(name, (text, label) => (0,values/* choiceOf */.FH)(choices, text, label));
    const flag = (name, otherwise) => (choice(name, ["true", "false"]) ?? `${otherwise}`) === "true";
    // A server's name may hold spaces.
    const servers = read("servers", String)?.split(/[,\n]/) ?? [];
    return {
        config: read("config", String) ?? "placard.toml",
        servers: servers.map((name) => name.trim()).filter(Boolean),
        failOn: read("fail-on", values/* categoriesOf */.SM) ?? finding/* CATEGORIES */.R6.filter((category) => category !== "removal"),
        failSeverity: choice("fail-severity", finding/* SEVERITIES */.oC),
        strictAcceptances: flag("strict-acceptances", false),
        online: flag("online", false),
        evidence: read("evidence", String),
        mode: choice("mode", ["check", "update", "audit"]) ?? "check",
        scope: choice("scope", ["all", "changed"]) ?? "all",
        shard: read("shard", values/* shardOf */.IS),
        comment: flag("comment", true),
        sandbox: choice("sandbox", sandbox/* SANDBOX_CHOICES */.L) ?? "auto",
        sarif: flag("sarif", true),
        summary: flag("summary", true),
        token: read("token", String) ?? "",
    };
}

;// CONCATENATED MODULE: ./src/action/run.ts


















/** Runs the action and gives the step's exit status. Its outputs are written on every path. */
async function runAction(runner) {
    const host = { ...runner, cwd: (0,external_node_path_.resolve)(runner.cwd, runner.env.GITHUB_WORKSPACE || ".") };
    return runStep(host).catch((error) => writeNoVerdict(error, host).then(() => finding/* NO_VERDICT */.YP));
}
/** The action, from top to bottom. What GitHub refuses after the gate has run is a warning. */
async function runStep(host) {
    const { cwd, env, signal } = host;
    // Inputs: a bad one stops the step before anything starts.
    const inputs = readInputs(env);
    const config = (0,paths/* relativePath */.iZ)(cwd, (0,external_node_path_.resolve)(cwd, inputs.config));
    const key = keyOf(config, inputs);
    const access = { token: inputs.token, env, signal };
    // Event: the pull request, if there is one, and the commit that it would land on.
    const event = await eventOf(env);
    const { mode } = inputs;
    if (!runsOn(mode, event)) {
        const remedy = "Run it on `pull_request`, `schedule` or `workflow_dispatch`.";
        throw new errors/* UsageError */.eb(`\`mode: ${mode}\` does not run on \`${event.name}\``, remedy);
    }
    // The gate: `check`, and the baselines that would approve what it found. `mode: update` commits or proposes those.
    const directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "placard-"));
    let run = await (mode === "audit"
        ? auditWorkspace(inputs, directory, host)
        : checkForEvent(inputs, event, access, directory, host));
    if (mode === "update" && event.pull)
        run = await approveOnBranch(run, event.pull, access, host.now);
    const proposing = mode === "update" && event.name === "other";
    const proposals = proposing || run.report.exit_code !== 0 ? (0,gate_proposals/* proposalsOf */.V4)(run.verdict, run.scope.repository) : [];
    const reviewers = run.scope.branch?.reviewers ?? run.scope.config?.reviewers ?? {};
    const routing = { access, reviewers, key, comment: inputs.comment };
    const report = proposing ? await run_propose(proposals, run, routing) : run.report;
    // Outputs: the files, the log, the annotations, the summary and the step's outputs.
    await writeVerdict(report, proposals, { directory, key, summary: inputs.summary }, host);
    // Routing: the pull request's comment, labels and reviewers. An audit is not about what the pull request changes.
    if (event.pull && mode !== "audit") {
        const alone = !inputs.comment && inputs.servers.length === 0 && !inputs.shard && (await isOnlyConfig(env, config));
        const routed = event.name === "pull_request_target" ? withoutUnstarted(report) : report;
        (await route({ ...routing, pull: event.pull, report: routed, alone })).forEach(warn);
    }
    // Upload: the findings, as code scanning alerts.
    if (inputs.sarif && showsAlerts(event, env))
        await uploadAlerts(report, routing, !event.pull);
    return (0,verdict_report/* statusOf */.c2)(report);
}
/** Under `pull_request_target` the token can write and the workspace is not the branch, so only `check` is safe. */
function runsOn(mode, { name }) {
    if (mode === "update")
        return name === "other" || name === "pull_request" || name === "merge_group";
    return mode === "check" || name !== "pull_request_target";
}
/** Runs over different servers must not share a SARIF category, a comment or an update branch. */
function keyOf(config, { mode, servers, shard }) {
    const part = shard ? [`${shard.index}-of-${shard.count}`] : [];
    const tool = mode === "audit" ? "placard-audit" : "placard";
    return [tool, ...(config === "placard.toml" ? [] : [config]), ...servers.toSorted(), ...part].join("/");
}
/** Puts the new baselines in a pull request, and gives the report that then stands. */
async function run_propose(files, run, routing) {
    const report = (0,gate_proposals/* reportAfter */.R9)(files, run);
    // A server that could not be listed, or that cannot be approved, may still need the pull request that is open.
    const settled = !report.review.includes("incomplete") && !report.findings.some(gate_proposals/* preventsApproval */.p_);
    const { number, warnings } = await proposeUpdate({ ...routing, files, report, settled });
    warnings.forEach(warn);
    // Drift that no pull request holds must still fail the run, or nobody would hear of it.
    if (number === undefined)
        return run.report;
    return { ...report, warnings: [...report.warnings, `The new baselines are in pull request ${number}.`] };
}
/** `pull_request_target` starts no server, so an unreached one needs no reviewer. The verdict still counts it. */
function withoutUnstarted(report) {
    const other = report.findings.some(({ category, rule }) => category === "incomplete" && rule !== server_unreached/* serverUnreached */.j.id);
    return other ? report : { ...report, review: report.review.filter((category) => category !== "incomplete") };
}
/** On a branch, unlike on a pull request, an upload closes every alert that it lacks. */
async function uploadAlerts(report, { access, key }, closesAlerts) {
    if (closesAlerts && report.servers.some(({ outcome }) => outcome === "unreached" || outcome === "partial"))
        return warn("SARIF was not uploaded, since GitHub would close the alerts of a server that could not be listed.");
    // GitHub ignores SARIF's suppressions, and would fail its own check over findings that are settled.
    const findings = report.findings.filter(({ status }) => status !== "accepted" && status !== "approving");
    const sarif = (0,report_sarif.renderSarif)({ ...report, findings }, { category: key });
    const { warning } = await uploadSarif({ sarif, ...access });
    if (warning)
        warn(warning);
}


/***/ }),

/***/ 27459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  MAX_SUMMARY_BYTES: () => (/* binding */ MAX_SUMMARY_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/lib/bisect.ts
var bisect = __webpack_require__(90705);
// EXTERNAL MODULE: ./src/lib/text/escape.ts
var text_escape = __webpack_require__(89156);
// EXTERNAL MODULE: ./src/lib/text/wording.ts
var wording = __webpack_require__(58955);
// EXTERNAL MODULE: ./src/model/ladder.ts
var ladder = __webpack_require__(35717);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/report/assessment/summary.ts
var summary = __webpack_require__(3353);
// EXTERNAL MODULE: ./src/report/entries.ts
var report_entries = __webpack_require__(28682);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(47923);
// EXTERNAL MODULE: ./src/report/lead.ts
var lead = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/lib/group.ts
var group = __webpack_require__(87268);
// EXTERNAL MODULE: ./src/report/markdown-html.ts
var markdown_html = __webpack_require__(8951);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
;// CONCATENATED MODULE: ./src/report/markdown-findings.ts







const ICONS = { error: "❌ ", warning: "🟡 ", note: "" };
function leadBlock({ server, versions, changes, names, cost }) {
    return (0,markdown_html/* block */.om)([
        `<h3>${(0,markdown_html/* code */.aY)(server.name)}${versions ? ` ${(0,markdown_html/* code */.aY)(versions)}` : ""}</h3>`,
        `<p>${[
            `<b>${changes.join(" · ")}</b>${cost ? ` · ${cost}` : ""}`,
            ...names.map(([label, tools]) => `<b>${label.replace(/./, (first) => first.toUpperCase())}:</b> ${(0,markdown_html/* sentence */.em)(tools)}`),
        ].join("<br>")}</p>`,
    ]);
}
/**
 * Gives a function that renders the `listed` worst entries, quoting the text of the `quoted` worst. Fitting a report
 * to a size calls it many times, so each entry is compared and escaped here, once.
 */
function sectionRenderer(report, entries, maxPassage) {
    const items = entries.map((entry, rank) => ({
        entry,
        rank,
        line: entryLine(entry),
        text: entry.quoted
            .map(({ finding, of }) => (of ? `<div>${(0,markdown_html/* sentence */.em)(of)}:</div>` : "") + (0,markdown_html/* quotation */.fh)((0,word_diff/* passagesOf */.T5)(finding, maxPassage)))
            .join(""),
    }));
    const sections = (0,group/* groupBy */.$z)(items, ({ entry }) => entry.findings.some(report_verdict/* needsReview */.mF));
    return (listed, quoted) => [
        ...[...sections].map(([isOpen, all]) => {
            const kept = all.filter(({ rank }) => rank < listed);
            const body = [...(0,group/* groupBy */.$z)(kept, ({ entry }) => entry.finding.server)].flatMap(([server, ofServer]) => {
                const given = new Set([undefined]);
                const list = ofServer.map(({ entry: { finding }, rank, line, text }) => {
                    const remedy = given.has(finding.remedy) ? "" : `<p><b>Fix:</b> ${(0,markdown_html/* sentence */.em)(finding.remedy ?? "")}</p>`;
                    given.add(finding.remedy);
                    return `<li>${line}${rank < quoted ? text : text ? " <i>(text left out)</i>" : ""}${remedy}</li>`;
                });
                const isOnly = report.servers.length === 1 && server === report.servers[0]?.name;
                return [isOnly ? "" : `<h4>${server ? (0,markdown_html/* code */.aY)(server) : "This run"}</h4>`, "<ul>", ...list, "</ul>"];
            });
            const count = all.reduce((sum, { entry }) => sum + entry.findings.length, 0);
            const parts = [...body, (0,markdown_html/* leftOut */.ig)(all.length - kept.length, "edit")];
            const summary = `<details>\n<summary>${(0,wording/* plural */.LS)(count, "finding")}, not blocking</summary>\n<br>`;
            return (0,markdown_html/* block */.om)(isOpen ? parts : [summary, ...parts, "</details>"]);
        }),
        remedies(report, entries.slice(0, listed)),
    ];
}
function entryLine({ finding, level, message, where, facts }) {
    const acceptance = (0,labels/* acceptanceOf */.BL)(finding);
    // A path is the server's text, and the rest is Placard's.
    const shown = facts.map((fact) => (/^[\w ,-]*$/.test(fact) ? (0,markdown_html/* sentence */.em)(fact) : (0,markdown_html/* code */.aY)(fact)));
    return [
        ICONS[level] + (0,markdown_html/* sentence */.em)(message, [finding.tool, finding.server]),
        where ? `: ${(0,markdown_html/* sentence */.em)(where)}` : "",
        `<br><sup>${[...shown, (0,markdown_html/* code */.aY)(`${finding.file}:${finding.line}`)].join(" · ")}</sup>`,
        acceptance ? `<br><i>${(0,markdown_html/* sentence */.em)(acceptance)}</i>` : "",
    ].join("");
}
/** Each remedy once, after the rules that share it. */
function remedies(report, entries) {
    const general = entries
        .filter((entry) => !(0,report_entries/* isAside */.Zl)(entry))
        .flatMap(({ findings }) => findings)
        .filter(({ remedy, acceptance }) => !remedy && !acceptance);
    const rules = [...(0,group/* groupBy */.$z)(general, ({ rule }) => rule).values()].map(([first]) => first);
    const lines = [...(0,group/* groupBy */.$z)(rules, (finding) => (0,labels/* ruleRemedy */.ZJ)(report, finding))].flatMap(([remedy, alike]) => remedy ? `<li>${(0,markdown_html/* sentence */.em)(alike.map(({ rule }) => rule).join(", "))}: ${(0,markdown_html/* sentence */.em)(remedy)}</li>` : []);
    return lines.length > 0 ? (0,markdown_html/* block */.om)(["<h4>What to do</h4>", "<ul>", ...lines, "</ul>"]) : "";
}

;// CONCATENATED MODULE: ./src/report/markdown.ts












/** GitHub drops a larger step summary whole. */
const MAX_SUMMARY_BYTES = 1024 * 1024;
/** GitHub counts a comment's characters, which are never more than its bytes. */
const MAX_COMMENT_BYTES = 65_536;
const MAX_PASSAGE = 10_000;
const MAX_NOTES = 10;
const markdown_ICONS = { passed: "✅", review: "🟡", blocked: "❌", incomplete: "❓" };
function renderMarkdown(report, options = {}) {
    const { maxBytes = MAX_SUMMARY_BYTES } = options;
    const entries = (0,report_entries/* entriesOf */.Mc)(report, options);
    const leads = (0,lead/* leadsOf */.B)(report, entries, options);
    const { kind, headline, detail } = (0,report_verdict/* verdictOf */.Vj)(report);
    const verdict = `## ${markdown_ICONS[kind]} Placard: ${headline}\n\n${detail}`;
    const sections = sectionRenderer(report, entries, Math.min(MAX_PASSAGE, Math.floor(maxBytes / 32)));
    const command = (lead, line = "") => fenced(lead, "sh", (0,text_escape/* escapeTerminal */.en)(line), maxBytes);
    const render = (extent) => (0,markdown_html/* page */.MY)([
        verdict,
        omissions(entries, extent),
        ...leads
            .slice(0, extent.servers)
            .filter(({ changes }) => changes.length > 0)
            .map(leadBlock),
        ...sections(extent.listed, extent.quoted),
        ...(report.assessment ? assessmentSection(report.assessment, extent.checks) : []),
        warningList(report.warnings, extent.warnings),
        serverTable(report, leads, extent.servers),
        fenced(report_verdict/* ACCEPT_LEAD */.wV, "toml", report.accept_entries?.join("\n\n"), maxBytes),
        command("To reproduce this run:", report.commands.reproduce),
        command("To approve these changes, run this and commit the result:", report.commands.approve),
    ]);
    const fits = (text, share = 1) => Buffer.byteLength(text) <= maxBytes * share;
    const total = entries.length;
    const [servers, warnings] = [report.servers.length, report.warnings.length];
    const checks = report.assessment ? rowCount(report.assessment) : 0;
    const whole = render({ servers, warnings, checks, listed: total, quoted: total });
    if (fits(whole))
        return whole;
    // Each part may fill the page up to its share, so that no flood of one kind crowds out the others.
    const extent = { servers: 0, warnings: 0, checks: 0, listed: 0, quoted: 0 };
    const grow = (part, most, share) => {
        extent[part] = (0,bisect/* largest */.n)(extent[part], most, (count) => fits(render({ ...extent, [part]: count }), share));
    };
    grow("servers", servers, 0.25);
    grow("warnings", warnings, 0.3);
    grow("checks", checks, 0.4);
    grow("listed", total, 0.6);
    grow("quoted", extent.listed, 1);
    grow("listed", total, 1);
    const shortest = [render(extent), (0,markdown_html/* page */.MY)([verdict, omissions(entries, extent)]), (0,markdown_html/* page */.MY)([verdict])];
    return shortest.find((text) => fits(text)) ?? "";
}
function omissions(entries, { listed, quoted }) {
    const findingsIn = (some) => some.reduce((sum, { findings }) => sum + findings.length, 0);
    const unlisted = findingsIn(entries.slice(listed));
    const unquoted = findingsIn(entries.slice(quoted, listed).filter((entry) => entry.quoted.length > 0));
    const parts = [
        ...(unlisted > 0 ? [`${(0,wording/* figure */.vP)(unlisted)} of ${(0,wording/* plural */.LS)(findingsIn(entries), "finding")}`] : []),
        ...(unquoted > 0 ? [`the text of ${(0,wording/* plural */.LS)(unquoted, "listed finding")}`] : []),
    ];
    if (parts.length === 0)
        return "";
    return `> **Too long to show whole.** The worst come first. Left out: ${(0,wording/* listOf */.c3)(parts)}. The JSON report has everything.`;
}
function warningList(warnings, count) {
    return (0,markdown_html/* block */.om)([
        ...warnings.slice(0, count).map((warning) => `<p>🟡 ${(0,markdown_html/* sentence */.em)(warning)}</p>`),
        (0,markdown_html/* leftOut */.ig)(warnings.length - count, "warning"),
    ]);
}
/** Half a command or entry would do something else, so code that is too long is left out whole. */
function fenced(lead, language, text, maxBytes) {
    if (!text)
        return "";
    if (Buffer.byteLength(text) > maxBytes / 16)
        return `${lead} *this is too long to show; see the JSON report.*`;
    const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    return `${lead}\n\n${fence}${language}\n${text}\n${fence}`;
}
/** A table of the first `count` servers, those that need attention first. */
function serverTable(report, leads, count) {
    const scored = report.servers.some((server) => server.score !== undefined);
    const rows = leads
        .map((lead) => ({ ...lead, ...resultOf(report, lead) }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, count)
        .map(({ server, result, cost = "–" }) => {
        const score = server.score === undefined ? "–" : `${server.score} ${server.grade ?? ""}`.trim();
        return [
            `<b>${(0,markdown_html/* code */.aY)(server.name)}</b>`,
            result,
            toolsOf(server),
            cost,
            ...(scored ? [score] : []),
            sourceOf(server),
        ];
    });
    return (0,markdown_html/* block */.om)([
        (0,markdown_html/* table */.tp)(["Server", "Result", "Tools", "Context", ...(scored ? ["Score"] : []), "Source"], rows),
        (0,markdown_html/* leftOut */.ig)(report.servers.length - rows.length, "server"),
    ]);
}
function resultOf(report, { server, entries, standing }) {
    const findings = entries.flatMap((entry) => entry.findings);
    const failing = findings.filter((finding) => (0,report_verdict/* levelOf */.In)(report, finding) === "error").length;
    const toReview = findings.filter(report_verdict/* needsReview */.mF).length - failing;
    const other = findings.length - failing - toReview;
    const whole = (0,model_report/* isListedWhole */.Zb)(server.outcome);
    const [rank, icon] = failing > 0 ? [0, "❌"] : toReview > 0 ? [1, "🟡"] : whole ? [3, "✅"] : [2, "➖"];
    const parts = [
        !whole && labels/* OUTCOME_LABELS */.Zb[server.outcome],
        rank === 3 && "passed",
        failing > 0 && `${failing} blocking`,
        toReview > 0 && `${toReview} to review`,
        other > 0 && `${other} not blocking`,
        standing > 0 && `${standing} standing`,
    ];
    return { rank, result: `${icon} ${parts.filter(Boolean).join(", ")}` };
}
function toolsOf({ tools, outcome, files }) {
    if (files !== undefined)
        return "–";
    const top = ladder/* TIERS */.iB.findLast((tier) => tools.some((tool) => tool.tier === tier));
    if (!top)
        return (0,model_report/* isListedWhole */.Zb)(outcome) ? "0" : "–";
    return `${tools.length} (${tools.filter((tool) => tool.tier === top).length} at ${top})`;
}
function sourceOf(server) {
    const { launched, sandbox, notes = [] } = server;
    const source = launched ? (0,markdown_html/* code */.aY)(launched) : (0,labels/* sourceLabel */.en)(server);
    const confinement = sandbox === "none" ? ", <b>not sandboxed</b>" : sandbox ? ` in ${sandbox}` : "";
    const more = notes.length > MAX_NOTES ? [`${(0,wording/* plural */.LS)(notes.length - MAX_NOTES, "more note")} left out.`] : [];
    return [source + confinement, ...[...notes.slice(0, MAX_NOTES), ...more].map((note) => (0,markdown_html/* sentence */.em)(note))].join("<br>");
}
const RESULT_ICONS = { FAIL: "❌", WARNING: "🟡" };
function rowCount(assessment) {
    return (0,summary/* unpassed */.Qg)(assessment).length + (assessment.comparison?.changes.length ?? 0);
}
/** The rating, then the first `count` of the checks that did not pass and the results that changed. */
function assessmentSection(assessment, count) {
    const { alternative, comparison } = assessment;
    const open = (0,summary/* unpassed */.Qg)(assessment).slice(0, count);
    const changes = comparison?.changes.slice(0, count - open.length) ?? [];
    const missing = rowCount(assessment) - open.length - changes.length;
    const now = ratingCells((0,summary/* policyLabel */.xT)(assessment), assessment);
    const before = comparison && ["Before", ...ratingCells(comparison.before.policy, comparison.before)];
    const ratings = before ? [before, ["After", ...now]] : [now];
    return [
        "### Policy assessment",
        assessment.synthetic ? `> ${summary/* SYNTHETIC_NOTICE */.Lv}` : "",
        (0,markdown_html/* table */.tp)([...(comparison ? [""] : []), "Policy", "Readiness", "Risk", "Coverage", "Confidence"], ratings),
        `<p>Checks: ${(0,summary/* tally */.N4)(assessment.checks)}.</p>`,
        (0,markdown_html/* table */.tp)(["Result", "Check", "Found"], open.map(checkCells)),
        comparison?.changes.length === 0 ? "<p>No check's result changed.</p>" : "",
        changeTable(changes),
        (0,markdown_html/* leftOut */.ig)(missing, "row"),
        ...(alternative ? [`<p>${(0,markdown_html/* sentence */.em)((0,summary/* alternativeText */.$0)(alternative))}</p>`, changeTable(alternative.changes)] : []),
    ];
}
function checkCells({ result, title, summary }) {
    return [`${RESULT_ICONS[result] ?? "❓"}&nbsp;${result}`, (0,markdown_html/* sentence */.em)(title), (0,markdown_html/* sentence */.em)(summary)];
}
function changeTable(changes) {
    const rows = changes.map((change) => [(0,summary/* changeText */.k0)(change), (0,markdown_html/* sentence */.em)(change.title)]);
    return (0,markdown_html/* table */.tp)(["Before → after", "Check"], rows);
}
function ratingCells(policy, { readiness, risk_score, coverage, confidence }) {
    return [(0,markdown_html/* code */.aY)(policy), `<b>${readiness}</b>`, `${risk_score} of 100`, (0,summary/* percent */.KN)(coverage), confidence];
}


/***/ }),

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30675);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87268);
/* harmony import */ var _lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46807);
/* harmony import */ var _lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89156);
/* harmony import */ var _lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58955);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41300);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32794);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5693);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90687);
/* harmony import */ var _word_diff_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26014);











/** GitHub accepts 25,000 results but keeps 5,000, by its own ranking. Cutting here keeps the worst, and says so. */
const MAX_RESULTS = 5000;
const MAX_GZIPPED_BYTES = 10_000_000;
const MAX_DESCRIPTION = 1024;
const MAX_PASSAGE = 500;
const MAX_WARNINGS = 100;
/** The middle of each of GitHub's bands. It reads 0.0 as no security severity. */
const SECURITY_SEVERITY = {
    critical: "9.5",
    high: "8.0",
    medium: "5.5",
    low: "2.0",
    info: "0.0",
};
function renderSarif(report, { category, maxGzippedBytes = MAX_GZIPPED_BYTES }) {
    const hashes = lineHashes(report.findings);
    let results = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .worstFirst */ .md)(report)
        .slice(0, MAX_RESULTS)
        .map((finding) => resultOf(finding, hashes.get(finding) ?? ""));
    for (;;) {
        const text = logOf(report, category, results);
        const fits = Buffer.byteLength(text) <= maxGzippedBytes / 2 || (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(text).length <= maxGzippedBytes;
        if (fits || results.length === 0)
            return text;
        results = results.slice(0, Math.floor(results.length * 0.75));
    }
}
function logOf(report, category, results) {
    const missing = report.findings.length - results.length;
    const cut = `${(0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(missing, "less severe finding")} left out to fit GitHub's limits. The JSON report has everything.`;
    const warnings = [...(missing > 0 ? [cut] : []), ...report.warnings.slice(0, MAX_WARNINGS)];
    const notes = report.servers
        .flatMap(({ name, notes = [] }) => notes.map((note) => `${quoted((0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)((0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(name, 200)))}: ${sentence(note)}`))
        .slice(0, MAX_RESULTS);
    const tool = { toolDriverName: "Placard", toolDriverVersion: report.placard_version };
    const run = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifRunBuilder */ .UO().initSimple(tool);
    // GitHub takes what precedes the last slash as the category.
    run.run.automationDetails = { id: `${(0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)(category).replace(/\/+$/, "")}/` };
    const toolExecutionNotifications = [
        ...warnings.map((warning) => ({ level: "warning", message: { text: sentence(warning) } })),
        ...notes.map((text) => ({ level: "note", message: { text } })),
    ];
    run.run.invocations = [{ executionSuccessful: true, toolExecutionNotifications }];
    for (const rule of report.rules) {
        // GitHub rates an alert, and fails its own check, by the rule's severity and never by the result's.
        const found = report.findings.filter((finding) => finding.rule === rule.id).map(({ severity }) => severity);
        const severity = found.reduce((worst, each) => ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .du)(each, worst) ? each : worst), found[0] ?? rule.severity);
        run.addRule(ruleOf({ ...rule, severity }));
    }
    for (const result of results)
        run.addResult(result);
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifBuilder */ .jz({ $schema: "https://json.schemastore.org/sarif-2.1.0.json" });
    builder.addRun(run);
    // The builder's own serialiser throws on any text that holds its marker for unset fields, and a server can send that.
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .printableJson */ .e)(builder.buildSarifOutput());
}
function ruleOf(info) {
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifRuleBuilder */ .VB().initSimple({
        ruleId: info.id,
        shortDescriptionText: (0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(literal(info.title), MAX_DESCRIPTION),
        fullDescriptionText: (0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(literal(info.description), MAX_DESCRIPTION),
    });
    builder.rule.name = info.id.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    builder.rule.help = { text: literal(`${info.description}\n\n${info.remedy}`) };
    builder.rule.defaultConfiguration = { level: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .du)(info.severity, "high") ? "error" : quietLevel(info.severity) };
    const tags = ["security", info.category];
    builder.rule.properties = { tags, "security-severity": SECURITY_SEVERITY[info.severity] };
    return builder;
}
function resultOf(finding, lineHash) {
    const { category, severity, confidence, status, blocking, fingerprint, acceptance } = finding;
    const builder = new node_sarif_builder__WEBPACK_IMPORTED_MODULE_1__/* .SarifResultBuilder */ .i9().initSimple({
        ruleId: finding.rule,
        level: finding.sarif_level ?? (blocking ? "error" : quietLevel(severity)),
        messageText: messageOf(finding),
        fileUri: uriOf(finding.file),
        startLine: Math.max(1, finding.line),
    });
    builder.result.partialFingerprints = { primaryLocationLineHash: lineHash };
    const [server, path] = [finding.server, finding.path].map((text) => (0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)((0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(text, MAX_PASSAGE)));
    builder.result.properties = { category, severity, confidence, status, blocking, server, path, fingerprint };
    if (status === "accepted") {
        const justification = acceptance && sentence(acceptance.reason);
        builder.result.suppressions = [{ kind: "external", status: "accepted", justification }];
    }
    return builder;
}
function quietLevel(severity) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .du)(severity, "medium") ? "warning" : "note";
}
/** From a finding's identity, so an alert survives moved lines and rewording. Findings that share one are numbered. */
function lineHashes(findings) {
    const hashOf = ({ rule, server, path }) => (0,_lib_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify([rule, server, path])).slice(0, 32);
    const inStableOrder = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .sortedBy */ .VW)(findings, ({ fingerprint }) => fingerprint);
    const groups = [...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(inStableOrder, hashOf)];
    return new Map(groups.flatMap(([hash, alike]) => alike.map((finding, at) => [finding, `${hash}:${at + 1}`])));
}
function uriOf(file) {
    // The round trip replaces lone surrogates, on which encodeURIComponent throws.
    return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/") || "placard.toml";
}
function messageOf(finding) {
    const server = finding.server && `${quoted((0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .reveal */ ._c)((0,_lib_text_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(finding.server, 200)))}: `;
    return [
        server + sentence(finding.message, [finding.tool, finding.server]),
        ...(0,_word_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .passagesOf */ .T5)(finding, MAX_PASSAGE).map((passage) => `${_word_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .SIDE_LABELS */ .Oi[passage.side]}: ${quoted((0,_word_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .plainText */ .wh)(passage))}`),
        ...(finding.remedy ? [sentence(finding.remedy)] : []),
    ].join("\n");
}
/** Viewers may read a message as Markdown, so names and live words stand between backticks that they cannot close. */
function sentence(text, names = []) {
    const phrases = (0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .phrasesOf */ .E)(text, names).filter((phrase) => phrase.text);
    // Two code spans that touched would be read as one run of backticks.
    const gap = (index) => (phrases[index - 1]?.code ? " " : "");
    return phrases
        .map((phrase, index) => (phrase.code ? gap(index) + quoted(phrase.text) : literal(phrase.text)))
        .join("");
}
function quoted(revealed) {
    return `\`${literal(revealed.replaceAll("`", (0,_lib_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .codePoints */ .BH)("`")))}\``;
}
/** SARIF 2.1.0, 3.11.5 and 3.11.6: braces make placeholders, and brackets make links. */
function literal(text) {
    return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}


/***/ })

};
;