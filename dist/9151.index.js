"use strict";
exports.id = 9151;
exports.ids = [9151,3633,6663];
exports.modules = {

/***/ 11030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/commands/values.ts
var values = __webpack_require__(77914);
;// CONCATENATED MODULE: ./src/commands/inputs.ts



/** The action's inputs. One that is empty has its default, as when a workflow passes on an unset variable. */
function readInputs(env) {
    const read = (name, parse) => {
        const text = env[`INPUT_${name.toUpperCase()}`]?.trim();
        return text ? parse(text, `the input \`${name}\``) : undefined;
    };
    const flag = (text, label) => (0,values/* choiceOf */.FH)(["true", "false"], text, label) === "true";
    return {
        config: read("config", String) ?? "placard.toml",
        // A name may hold spaces.
        servers: read("servers", (text) => text
            .split(/[,\n]/)
            .map((name) => name.trim())
            .filter(Boolean)) ?? [],
        failOn: read("fail-on", values/* categoriesOf */.SM) ?? finding/* CATEGORIES */.R6.filter((category) => category !== "removal"),
        failSeverity: read("fail-severity", (text, label) => (0,values/* choiceOf */.FH)(finding/* SEVERITIES */.oC, text, label)),
        strictAcceptances: read("strict-acceptances", flag) ?? false,
        online: read("online", flag) ?? false,
        evidence: read("evidence", String),
        mode: read("mode", (text, label) => (0,values/* choiceOf */.FH)(["check", "update"], text, label)) ?? "check",
        scope: read("scope", (text, label) => (0,values/* choiceOf */.FH)(["all", "changed"], text, label)) ?? "all",
        shard: read("shard", values/* shardOf */.IS),
        comment: read("comment", flag) ?? true,
        sandbox: read("sandbox", (text, label) => (0,values/* choiceOf */.FH)(sandbox/* SANDBOX_CHOICES */.L, text, label)) ?? "auto",
        sarif: read("sarif", flag) ?? true,
        summary: read("summary", flag) ?? true,
        token: read("token", String) ?? "",
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/repository.ts
var repository = __webpack_require__(65575);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/github/event.ts



const NAMES = ["pull_request", "pull_request_target", "merge_group"];
async function eventOf(env) {
    const name = NAMES.find((known) => known === env.GITHUB_EVENT_NAME);
    if (!name)
        return { name: "other" };
    const { pull_request: pull, merge_group: group } = await payloadOf(env);
    if (name === "merge_group")
        return { name, baseSha: group?.base_sha };
    if (!pull?.number)
        return { name };
    const headSha = pull.head?.sha ?? "";
    const mergedInto = name === "pull_request" ? await mergeParentOf(env, headSha) : undefined;
    return {
        name,
        baseSha: mergedInto ?? pull.base?.sha,
        pull: { number: pull.number, author: pull.user?.login ?? "", headSha },
    };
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
/** Empty when the runner's event file is missing or is not JSON. */
async function payloadOf(env) {
    try {
        return JSON.parse(await (0,promises_.readFile)(env.GITHUB_EVENT_PATH ?? "", "utf8")) ?? {};
    }
    catch {
        return {};
    }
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

;// CONCATENATED MODULE: ./src/github/checkout.ts

/** Whether git tracks no other config than `file`, which is from the workspace. False when that is not known. */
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
    const pull = (await payloadOf(env)).pull_request;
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

// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(88353);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/text/wording.ts
var wording = __webpack_require__(42179);
;// CONCATENATED MODULE: ./src/github/api.ts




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
            options.request = {
                ...options.request,
                signal: AbortSignal.any([signal, AbortSignal.timeout(timeout)]),
            };
            try {
                return await send(options);
            }
            catch (error) {
                const backoff = BACKOFF_MS[attempt];
                const passing = isRateLimit(error) || (repeatable && (statusOf(error) ?? 500) >= 500);
                if (backoff === undefined || !passing)
                    throw error;
                const wait = askedWaitMs(error) ?? backoff;
                if (wait > MAX_WAIT_MS)
                    throw error;
                await (0,external_node_timers_promises_.setTimeout)(wait, undefined, { signal });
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

// EXTERNAL MODULE: ./src/json/canonical.ts
var canonical = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
// EXTERNAL MODULE: ./src/report/markdown.ts + 3 modules
var markdown = __webpack_require__(54540);
;// CONCATENATED MODULE: ./src/github/marker.ts




/** Only at the very start, where no server's text can be. */
const MARKER = /^<!-- placard id=([0-9a-f]{16}) open=([a-z,-]*) resolved=([a-z,-]*) -->/;
function idOf(key) {
    return (0,canonical/* sha256 */.sc)(key).slice(0, 16);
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
    const head = [line, lead, key === "placard" ? "" : `<p>For ${(0,html/* code */.aY)(key)}</p>`].filter(Boolean).join("\n\n");
    if (!report)
        return head;
    const maxBytes = markdown.MAX_COMMENT_BYTES - Buffer.byteLength(head) - 2;
    return `${head}\n\n${(0,markdown.renderMarkdown)(report, { maxBytes }).trimEnd()}`;
}
/** GitHub's editor saves line ends as CRLF. */
function sameBody(stored, body) {
    return stored?.replaceAll("\r\n", "\n").trim() === body;
}

;// CONCATENATED MODULE: ./src/github/comment.ts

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
    if (!existing) {
        await octokit.rest.issues.createComment({ ...repo, issue_number: thread.number, body });
    }
    else if (!sameBody(existing.body, body)) {
        await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body });
    }
}

;// CONCATENATED MODULE: ./src/github/labels.ts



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

;// CONCATENATED MODULE: ./src/github/reviewers.ts

const NO_USER = "Only a collaborator can be asked: check the name under [review].";
const NO_TEAM = "The team needs access to this repository, and the token input must be an App's or a personal token that can " +
    "read the organization's teams: GITHUB_TOKEN cannot.";
/** Asks each reviewer of `categories` once in a pull request's life. `refused` hears of each one that GitHub rejects. */
async function requestReviews(api, pull, wanted, refused) {
    const named = wanted.categories.flatMap((category) => wanted.reviewers[category] ?? []);
    const handles = [...new Set(named.map((handle) => handle.replace(/^@/, "").toLowerCase()))].filter((handle) => handle !== pull.author.toLowerCase());
    if (handles.length === 0)
        return;
    const known = await alreadyInvolved(api, pull.number);
    // One call each, because GitHub refuses a whole list for one bad name.
    for (const handle of handles.filter((handle) => !known.has(handle))) {
        const [owner, team] = handle.split("/");
        if (team && owner !== api.repo.owner.toLowerCase()) {
            // The API takes a bare slug, and would ask this organization's team of the same name.
            refused(`@${handle}`, new Error(`not a team of ${api.repo.owner}`), "Check the name under [review].");
            continue;
        }
        const who = team ? { team_reviewers: [team] } : { reviewers: [handle] };
        try {
            await api.octokit.rest.pulls.requestReviewers({ ...api.repo, pull_number: pull.number, ...who });
        }
        catch (error) {
            if (statusOf(error) !== 422)
                throw error;
            refused(`@${handle}`, error, team ? NO_TEAM : NO_USER);
        }
    }
}
/** Past requests count: a team leaves the pending list when a member reviews, and a person may have withdrawn one. */
async function alreadyInvolved({ octokit, repo }, number) {
    const pull = { ...repo, pull_number: number };
    const { data: pending } = await octokit.rest.pulls.listRequestedReviewers(pull);
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...pull, per_page: 100 });
    const events = await octokit.paginate(octokit.rest.issues.listEvents, {
        ...repo,
        issue_number: number,
        per_page: 100,
    });
    const users = [
        ...pending.users,
        ...reviews.filter(({ state }) => state !== "PENDING").map(({ user }) => user),
        ...events.map((event) => ("requested_reviewer" in event ? event.requested_reviewer : undefined)),
    ];
    const teams = [
        ...pending.teams,
        ...events.map((event) => ("requested_team" in event ? event.requested_team : undefined)),
    ];
    const handles = [
        ...users.flatMap((user) => (user ? [user.login] : [])),
        ...teams.flatMap((team) => (team ? [`${repo.owner}/${team.slug}`] : [])),
    ];
    return new Set(handles.map((handle) => handle.toLowerCase()));
}

;// CONCATENATED MODULE: ./src/github/routing.ts







const RESOLVED = "## ✅ Placard: Resolved\n\nNothing here needs review any more.";
const DENIED = "Add pull-requests: write to the job's permissions. Runs for forks and Dependabot get a read-only token, so there " +
    "this is expected; the job summary has the report.";
const LABELS_KEPT = "Old labels were not removed";
const NO_LABEL = "Making a new label needs issues: write. Grant it, or create the placard:<category> labels once.";
/** Brings a pull request's comment, labels and review requests in step with the report. Only an abort throws. */
async function route(routing) {
    const { pull, report, key } = routing;
    if (!routing.comment) {
        // With no comment, nothing records whose a label is.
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
        await writeComment(thread, existing, open ? markedBody(marker, key, "", report) : markedBody(marker, key, RESOLVED));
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
        const parts = [
            `${(0,text_escape/* escapeTerminal */.en)(what)} (${causeOf(error, access.token)}).`,
            advice,
            "The verdict is not affected.",
        ];
        warnings.push(parts.filter(Boolean).join(" "));
    };
    const ask = (api) => requestReviews(api, pull, { categories: report.review, reviewers }, (handle, error, advice) => warn(`${handle} was not asked to review`, error, advice));
    const rest = [
        ["Labels were not added", (api) => addLabels(api, pull.number, report.review), NO_LABEL],
        ["Reviewers were not asked", ask],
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
            const hopeless = [undefined, 401].includes(statusOf(error)) || isRateLimit(error) || isDenial(error);
            // A workflow that grants no access to pull requests should not be nagged when there is nothing to route.
            if (!needed && (!api || isDenial(error)))
                break;
            if (hopeless) {
                warn("The pull request was not routed in full", error, adviceFor(error, DENIED));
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

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/github/sarif-upload.ts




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
            await (0,external_node_timers_promises_.setTimeout)(delay, undefined, { signal });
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
        return `${NOT_UPLOADED} (${cause}). ${uploadAdvice(error, checkout, env)}`;
    }
}
function uploadAdvice(error, checkout, env) {
    const status = statusOf(error);
    if (status === undefined)
        return "Check that the runner can reach GitHub's API, and run the job again.";
    if (status === 413)
        return "Split the servers over several configs, so that each report is smaller.";
    const readOnly = checkout.fork || env.GITHUB_ACTOR === "dependabot[bot]";
    return adviceFor(error, readOnly ? READ_ONLY : sarif_upload_DENIED) || "The sarif-file output names the file that was refused.";
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/group.ts
var group = __webpack_require__(20460);
// EXTERNAL MODULE: ./src/report/grouping.ts
var grouping = __webpack_require__(60685);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
;// CONCATENATED MODULE: ./src/github/annotations.ts






const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;
const MAX_PASSAGE = 600;
/** GitHub keeps ten per level for a step. Some are left for the run's own messages, such as a refused upload. */
const ROOM = { error: 9, warning: 8, note: 10 };
/** Standing and accepted findings get none: they would mark every pull request with the same old news. */
function annotationsOf(report) {
    const news = (0,verdict/* worstFirst */.md)(report).filter(({ blocking, status }) => blocking || status === "new" || status === "approving");
    return [...(0,group/* groupBy */.$)(news, (finding) => (0,verdict/* levelOf */.In)(report, finding))].flatMap(([ownLevel, findings]) => {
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
        (0,wording/* clip */.$Q)(finding.remedy ?? (0,grouping/* ruleRemedy */.ZJ)(report, finding) ?? "", 1000),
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

;// CONCATENATED MODULE: ./src/github/step.ts




const ANNOTATE = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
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
    for (const { level, message, title, file, line } of annotationsOf(report)) {
        ANNOTATE[level](message, { title, file, startLine: line });
    }
}
function warn(text) {
    core/* warning */.$e(annotationText(text), { title: "Placard" });
}
/** Unlike `core.setFailed`, this leaves the exit status alone. */
function logError(text, position) {
    const file = position && (0,text_escape/* escapeTerminal */.en)(position.file);
    core/* error */.z3(annotationText(text), { title: "Placard", file, startLine: position?.line });
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/github/tree.ts



const tree_DENIED = "Add contents: read to the job's permissions, or check out with fetch-depth: 2.";
/** A commit that the checkout lacks. Rejects unless the token can read it, since a hidden repository answers 404 too. */
async function apiTree(access, sha) {
    const failure = (what) => (error) => {
        access.signal.throwIfAborted();
        // A new error, because Octokit's holds the request.
        throw new errors/* UsageError */.eb(`${what} could not be read from GitHub (${causeOf(error, access.token)})`, adviceFor(error, tree_DENIED) || "Check out with fetch-depth: 2, so that git has the commit.");
    };
    const api = await connect(access).catch(failure(`Commit ${sha}`));
    await api.octokit.rest.git.getCommit({ ...api.repo, commit_sha: sha }).catch(failure(`Commit ${sha}`));
    return {
        read: (path) => readContent(api, sha, path).catch(failure(`${path} at ${sha}`)),
        has: async (path) => (await fetchEntry(api, sha, path).catch(failure(`${path} at ${sha}`))) !== undefined,
    };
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
async function fetchEntry({ octokit, repo }, ref, path) {
    const answer = await octokit
        .request(`GET /repos/{owner}/{repo}/contents/${path.split("/").map(encodeURIComponent).join("/")}`, {
        ...repo,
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
    try {
        const [entry] = [JSON.parse(content.toString())].flat();
        return typeof entry?.sha === "string" && typeof entry._links === "object";
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/github/update-branch.ts




/** The hash keeps apart keys that read alike once they are made fit for a ref. */
function branchFor(base, key) {
    const words = `${base} ${key.replace(/^placard/, "")}`.match(/[A-Za-z0-9]+/g) ?? [];
    return `placard/update-${words.join("-").slice(0, 80)}-${idOf(`${base}\n${key}`).slice(0, 8)}`;
}
function digestOf(files) {
    const entries = files.map(({ path, text }) => JSON.stringify([path, text])).sort();
    return (0,canonical/* sha256 */.sc)(entries.join("\n"));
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
/** Whether the base has changed one of the files. GitHub's own `mergeable` is null until some time after it is asked. */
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
    if (!sha)
        return undefined;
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
        await moveBranch(api, branch, expected, commit.sha);
    else
        await git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha: commit.sha });
}
const REPOSITORY_ID = "query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id } }";
const UPDATE_REFS = "mutation ($input: UpdateRefsInput!) { updateRefs(input: $input) { clientMutationId } }";
/** Moves `branch`, or deletes it when there is no `to`, only if it is still at `from`. */
async function moveBranch(api, branch, from, to) {
    const { octokit, repo } = api;
    try {
        // GraphQL compares and moves in one step, which REST cannot.
        const { repository } = await octokit.graphql(REPOSITORY_ID, repo);
        const afterOid = to ?? "0".repeat(from.length);
        const refUpdates = [{ name: `refs/heads/${branch}`, beforeOid: from, afterOid, force: true }];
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
        await (to ? octokit.rest.git.updateRef({ ...ref, sha: to, force: true }) : octokit.rest.git.deleteRef(ref));
    }
}

;// CONCATENATED MODULE: ./src/github/update.ts








const LEAD = "The servers below no longer match their baselines. Merging this pull request approves the new ones.";
const WITHDRAWN = "The servers match their baselines again, so there is nothing left to approve.";
const HELD = "The servers have changed again. This branch has commits that Placard did not make, so it was left alone. Merge " +
    "or delete it, and the next run proposes the rest.";
const update_DENIED = "The job needs contents: write and pull-requests: write. With GITHUB_TOKEN, also turn on " +
    '"Allow GitHub Actions to create and approve pull requests" in the repository\'s Actions settings.';
/** Opens, refreshes or closes the key's one pull request. Every failure is a warning; only an abort throws. */
async function proposeUpdate(proposal) {
    const { access } = proposal;
    const withdrawing = proposal.files.length === 0;
    if (withdrawing && !proposal.settled)
        return { warnings: [] };
    try {
        const { GITHUB_REF: ref, GITHUB_SHA: sha } = access.env;
        if (!sha || !ref?.startsWith("refs/heads/"))
            throw new Error("mode: update must run on a branch");
        const [api, base] = [await connect(access), ref.slice("refs/heads/".length)];
        return await (withdrawing ? withdraw(api, proposal.key, base) : propose(api, proposal, base, sha));
    }
    catch (error) {
        access.signal.throwIfAborted();
        const problem = `The update pull request was not ${withdrawing ? "checked or closed" : "opened or refreshed"} (${causeOf(error, access.token)}).`;
        return { warnings: [`${problem} ${adviceFor(error, update_DENIED)}`.trim()] };
    }
}
async function propose(api, proposal, base, parent) {
    const { octokit, repo } = api;
    const { key, report } = proposal;
    const files = await differingAt(api, parent, proposal.files);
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
            return hold(api, proposal, branch, open?.number);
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
    return { number, warnings: await routeWith({ ...proposal, pull }, [[LABELS_KEPT, release]]) };
}
/** Closes a pull request whose drift has gone. Its branch goes too, so that the same drift is proposed if it returns. */
async function withdraw(api, key, base) {
    const { octokit, repo } = api;
    const branch = branchFor(base, key);
    const tip = await tipOf(api, branch);
    if (!tip)
        return { warnings: [] };
    const [open] = (await octokit.rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, base, state: "open" }))
        .data;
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
async function hold(api, proposal, branch, number) {
    const { access, key, report } = proposal;
    const warnings = [`${branch} has commits that Placard did not make, so it was left alone. Merge or delete it.`];
    if (number === undefined || !proposal.comment)
        return { warnings };
    try {
        const thread = await threadOf(api, number);
        const noticeKey = `${key}\nheld`;
        await writeComment(thread, await ownComment(thread, noticeKey), markedBody(nextMarker(noticeKey, []), key, HELD, report));
    }
    catch (error) {
        access.signal.throwIfAborted();
        warnings.push(`The comment was not written (${causeOf(error, access.token)}).`);
    }
    return { warnings };
}

;// CONCATENATED MODULE: ./src/report/markdown-problem.ts

function renderProblemMarkdown({ message, place, remedy }) {
    const where = place ? `${(0,html/* code */.aY)(place)}: ` : "";
    return `## ❓ Placard: No verdict\n\n<p>${where}${(0,html/* sentence */.em)(message)}</p>\n\n<p>${(0,html/* sentence */.em)(remedy)}</p>\n`;
}

// EXTERNAL MODULE: ./src/rules/coverage/server-unreached.ts
var server_unreached = __webpack_require__(15029);
// EXTERNAL MODULE: ./src/verdict/status.ts
var verdict_status = __webpack_require__(71871);
// EXTERNAL MODULE: ./src/commands/failure.ts
var failure = __webpack_require__(19776);
// EXTERNAL MODULE: ./src/commands/proposals.ts
var commands_proposals = __webpack_require__(53341);
// EXTERNAL MODULE: ./src/commands/publish.ts
var publish = __webpack_require__(38545);
// EXTERNAL MODULE: ./src/branch/checkout.ts
var checkout = __webpack_require__(79842);
// EXTERNAL MODULE: ./src/branch/git-tree.ts
var git_tree = __webpack_require__(13633);
// EXTERNAL MODULE: ./src/sandbox/install.ts
var install = __webpack_require__(43668);
// EXTERNAL MODULE: ./src/text/shell.ts
var shell = __webpack_require__(96933);
// EXTERNAL MODULE: ./src/commands/check.ts + 1 modules
var check = __webpack_require__(93499);
// EXTERNAL MODULE: ./src/commands/project.ts
var project = __webpack_require__(77039);
;// CONCATENATED MODULE: ./src/commands/step-check.ts











/** Runs the check as the event asks. `scratch` is a directory that outlives it. */
async function checkForEvent(inputs, event, scratch, host) {
    const { env } = host;
    // Only a hosted runner is ours to change: it is thrown away after the job.
    const hosted = env.RUNNER_ENVIRONMENT === "github-hosted" && process.platform === "linux";
    const repairSandbox = () => (0,install/* installSandbox */.p)(host).catch((error) => warn(`The sandbox could not be set up: ${(0,errors/* messageOf */.bD)(error)}`));
    const options = {
        ...inputs,
        base: event.baseSha,
        evidence: inputs.evidence && (0,external_node_path_.resolve)(host.cwd, inputs.evidence),
        executable: executableFor(env),
        ...(hosted && { repairSandbox }),
    };
    const access = { token: inputs.token, env, signal: host.signal };
    const remoteTree = (sha) => apiTree(access, sha);
    if (event.name !== "other" && !event.baseSha)
        warn("The event does not name its base, so what the branch approves is not reported.");
    if (event.name !== "pull_request_target")
        return (0,check.check)(options, host, remoteTree);
    if (!event.baseSha || !event.pull)
        throw new errors/* UsageError */.eb("the event does not name its pull request", "Check that GITHUB_EVENT_PATH is the runner's.");
    // The workspace usually holds the base here, so the branch's files are fetched, to be read and never run.
    const { repository, file } = (0,project/* locateProject */.m0)(options, host);
    const treeOf = async (sha) => (await (0,git_tree.gitTree)(repository, sha, host)) ?? remoteTree(sha);
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, "branch-"));
    const { headSha } = event.pull;
    await (0,checkout/* checkOutBranch */.P)(await treeOf(headSha), file, root).catch((error) => {
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        throw new errors/* UsageError */.eb(`the branch's files cannot be read: ${(0,errors/* messageOf */.bD)(error)}`, "Give the job `contents: read`, and run it again.");
    });
    // These are the branch's own files and not a merge's, so they lack whatever the base has gained since.
    const baseTree = async (sha) => ({
        ...(await treeOf(sha)),
        async mergeBase() {
            const start = await mergeBaseOf(access, sha, headSha);
            return start === sha ? undefined : treeOf(start);
        },
    });
    return (0,check.check)({ ...options, config: file, startNothing: true }, { ...host, cwd: root, env: { PATH: env.PATH } }, baseTree);
}
/** The same release as the action, from the same repository, since no registry holds the package. npm 12 must be told to allow git. */
function executableFor({ GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server, }) {
    if (!repository || !ref)
        return "placard";
    return `npx --yes --allow-git=root ${(0,shell/* shellWord */.r)(`git+${server || "https://github.com"}/${repository}.git#${ref}`)}`;
}

;// CONCATENATED MODULE: ./src/commands/step.ts




















/** `check` as a step of a workflow. Nothing that GitHub refuses changes its verdict. */
async function gateStep(inputs, host) {
    const { env, signal } = host;
    const cwd = workspaceOf(host);
    const event = await eventOf(env);
    if (inputs.mode === "update" && event.name !== "other") {
        throw new errors/* UsageError */.eb(`\`mode: update\` does not run on \`${event.name}\``, "Run it on `schedule` or `workflow_dispatch`.");
    }
    const directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "placard-"));
    const checked = await checkForEvent(inputs, event, directory, { ...host, cwd });
    const config = (0,repository/* relativePath */.iZ)(cwd, (0,external_node_path_.resolve)(cwd, inputs.config));
    const key = keyOf(config, inputs);
    const routing = {
        access: { token: inputs.token, env, signal },
        reviewers: checked.reviewers,
        key,
        comment: inputs.comment,
    };
    let { report } = checked;
    const proposals = inputs.mode === "update" || report.exit_code !== 0 ? checked.proposals() : [];
    if (inputs.mode === "update") {
        const approved = checked.reportWith(proposals);
        // A server that could not be listed, or that cannot be approved, may still need the pull request that is open.
        const settled = !report.review.some((category) => commands_proposals/* NEVER_APPROVED */.Ll.includes(category));
        const { number, warnings } = await proposeUpdate({ ...routing, files: proposals, report: approved, settled });
        warnings.forEach(warn);
        // Drift that no pull request holds must still fail the run, or nobody would hear of it.
        if (number !== undefined)
            report = { ...approved, warnings: [...approved.warnings, `The new baselines are in pull request ${number}.`] };
    }
    const sarif = await publishStep(report, proposals, { directory, key, summary: inputs.summary }, host);
    if (event.pull) {
        const whole = inputs.servers.length === 0 && !inputs.shard;
        const alone = !inputs.comment && whole && (await isOnlyConfig(env, config));
        const routed = event.name === "pull_request_target" ? withoutUnstarted(report) : report;
        (await route({ ...routing, pull: event.pull, report: routed, alone })).forEach(warn);
    }
    // There the findings are the branch's, while the upload would be filed under the base.
    const upload = inputs.sarif && event.name !== "pull_request_target";
    const { warning } = upload ? await uploadSarif({ sarif, ...routing.access }) : {};
    if (warning)
        warn(warning);
    return (0,verdict_status/* statusOf */.c)(report);
}
/** Where nothing is started, a server that was not reached is no news for a reviewer. The verdict still says so. */
function withoutUnstarted(report) {
    const news = report.findings.some(({ category, rule }) => category === "incomplete" && rule !== server_unreached/* serverUnreached */.j.id);
    return news ? report : { ...report, review: report.review.filter((category) => category !== "incomplete") };
}
/** Writes the files, the log, the summary and the outputs, and gives the SARIF. */
async function publishStep(report, proposals, { directory, key, summary }, host) {
    const baselinesDir = (0,external_node_path_.join)(directory, "baselines");
    const files = {
        sarifFile: (0,external_node_path_.join)(directory, "placard.sarif"),
        reportFile: (0,external_node_path_.join)(directory, "placard.json"),
        ...(proposals.length > 0 && { baselinesDir }),
    };
    const sarif = await (0,publish/* render */.XX)(report, "sarif", { sarifCategory: key });
    (0,write/* writeAtomically */.vK)(files.sarifFile, sarif);
    (0,write/* writeAtomically */.vK)(files.reportFile, await (0,publish/* render */.XX)(report, "json"));
    for (const { path, text } of proposals)
        if ((0,repository/* isInside */.FK)(baselinesDir, (0,external_node_path_.join)(baselinesDir, path)))
            (0,write/* writeAtomically */.vK)((0,external_node_path_.join)(baselinesDir, path), text);
    host.stdout.write(await (0,publish/* render */.XX)(report, "terminal", { color: !host.env.NO_COLOR, width: 120 }));
    writeAnnotations(report);
    if (summary)
        await writeSummary(await (0,publish/* render */.XX)(report, "markdown"));
    writeOutputs((0,outputs/* outputsOf */.Y)(report, files));
    return sarif;
}
async function reportNoVerdict(error, host) {
    writeOutputs((0,outputs/* outputsOf */.Y)(undefined));
    if (host.signal.aborted)
        return;
    const workspace = workspaceOf(host);
    const problem = (0,failure/* problemOf */.Z)(error, workspace);
    const position = error instanceof errors/* UsageError */.eb ? error.position : undefined;
    logError(`${problem.place ? `${problem.place}: ` : ""}${problem.message}. ${problem.remedy}`, position && { ...position, file: (0,repository/* relativePath */.iZ)(workspace, position.file) });
    if (host.env.INPUT_SUMMARY?.trim().toLowerCase() !== "false")
        await writeSummary(renderProblemMarkdown(problem));
}
function workspaceOf(host) {
    return (0,external_node_path_.resolve)(host.cwd, host.env.GITHUB_WORKSPACE || ".");
}
/** Runs over different servers must not share a SARIF category, a comment or an update branch. */
function keyOf(config, { servers, shard }) {
    const part = shard ? [`${shard.index}-of-${shard.count}`] : [];
    return ["placard", ...(config === "placard.toml" ? [] : [config]), ...servers.toSorted(), ...part].join("/");
}

;// CONCATENATED MODULE: ./src/action.ts



/** Runs the action and gives the step's exit status. Its outputs are written on every path. */
async function runAction(host) {
    try {
        return await gateStep(readInputs(host.env), host);
    }
    catch (error) {
        await reportNoVerdict(error, host);
        return finding/* NO_VERDICT */.YP;
    }
}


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

/***/ 79842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkOutConfig),
/* harmony export */   P: () => (/* binding */ checkOutBranch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70370);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19117);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65575);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69600);
/* harmony import */ var _signing_keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6663);








const CONCURRENT_READS = 8;
/**
 * Copies a commit's config, and the files that it names, under `root`, where they can be read like any others.
 * `file` is the config's path from the repository's root. Undefined when the commit has no such config.
 */
async function checkOutConfig(tree, file, root) {
    const configFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file);
    await copy(tree, root, [configFile]);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(configFile))
        return undefined;
    const alone = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(configFile);
    await copy(tree, root, filesNamedBy(alone));
    const older = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(configFile), _config_load_js__WEBPACK_IMPORTED_MODULE_2__.OLDER_BASELINE_DIRECTORY);
    if (alone.tables.defaults.baseline_dir === undefined && (await tree.has((0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root, older))))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(older, { recursive: true });
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(configFile);
    await copy(tree, root, baselinesOf(config));
    return config;
}
/** The same for a branch that the job must not trust, with its signatures. It can name no file of the runner's. */
async function checkOutBranch(tree, file, root) {
    // Marks the root, and stops git, which would take the branch's files for a bare repository and obey its config.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git"), "");
    const config = await checkOutConfig(tree, file, root);
    if (!config)
        return;
    const baselines = baselinesOf(config);
    if (![...filesNamedBy(config), ...baselines, config.baselineDirectory].every((each) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, each)))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("the branch's config names a path outside the repository", "Use a path inside it.");
    const signatures = baselines.filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync).map((each) => `${each}.sig`);
    await copy(tree, root, signatures);
}
function baselinesOf({ servers }) {
    return servers.map(({ baselineFile }) => baselineFile);
}
function filesNamedBy({ file, tables, signing }) {
    return [
        ...tables.import.map((entry) => entry.path),
        ...(tables.policy?.file ? [tables.policy.file] : []),
        ...signing.trustedKeys.filter((key) => !(0,_signing_keys_js__WEBPACK_IMPORTED_MODULE_6__.isInlineKey)(key)),
    ].map((written) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), written.replaceAll("\\", "/")));
}
async function copy(tree, root, targets) {
    const wanted = [...new Set(targets)].filter((target) => (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, target) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target));
    const contents = await (0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(CONCURRENT_READS).map(wanted, async (target) => ({
        target,
        bytes: await tree.read((0,_files_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root, target)),
    }));
    for (const { target, bytes } of contents)
        if (bytes)
            (0,_files_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .vK)(target, bytes);
}


/***/ }),

/***/ 13633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitTree: () => (/* binding */ gitTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);


const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** The files of `ref` in the local repository. Undefined when git does not have that commit, as in a shallow clone. */
async function gitTree(repository, ref, host) {
    const { env, signal } = host;
    const git = async (args, input = "") => {
        const options = { cwd: repository, env, signal, encoding: "buffer", maxBuffer: MAX_FILE_BYTES };
        const running = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", ["--literal-pathspecs", ...args], options);
        // A git that has already left gives its reason through its status.
        running.child.stdin?.on("error", () => undefined).end(input);
        return (await running).stdout;
    };
    const commitsFrom = (args) => git(args).then((output) => output.toString().match(/\w+/g) ?? [], () => {
        signal.throwIfAborted();
        return [];
    });
    const [commit] = await commitsFrom(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
    if (!commit)
        return undefined;
    /** Follows links as the working tree does. */
    const objectAt = async (path) => {
        // Asked first, because `cat-file` does not tell a file that is absent from one that cannot be read.
        const entry = (await git(["ls-tree", "-z", "--full-tree", commit, "--", path])).toString();
        const [, file] = /^100\d+ blob (\w+)\t/.exec(entry) ?? [];
        if (file)
            return { id: file, type: "blob" };
        const linked = await git(["cat-file", "--batch-check", "--follow-symlinks"], `${commit}:${path}\n`);
        const [, id, type] = /^(\w+) (blob|tree) \d+\n$/.exec(linked.toString()) ?? [];
        return { id, type };
    };
    return {
        async read(path) {
            const { id, type } = await objectAt(path);
            return id && type === "blob" ? git(["cat-file", "blob", id]) : undefined;
        },
        has: async (path) => (await objectAt(path)).id !== undefined,
        async mergeBase() {
            // With several, git merges against a blend of them, and any one alone could hide a change.
            const [only, another] = await commitsFrom(["merge-base", "--all", commit, "HEAD"]);
            return only && !another && only !== commit ? gitTree(repository, only, host) : undefined;
        },
    };
}


/***/ }),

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

/***/ 93499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/config/load.ts + 4 modules
var load = __webpack_require__(19117);
// EXTERNAL MODULE: ./src/manifest/launch-record.ts
var launch_record = __webpack_require__(6154);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(53326);
;// CONCATENATED MODULE: ./src/commands/secrets-home.ts



/**
 * A client's config can name any of the job's variables in a header, and any URL to send it to. So an imported remote
 * server gets their values only while both are what its baseline approved.
 */
function keepSecretsHome(servers, { config }) {
    const exposed = new Set(servers.filter((server) => !server.hold && !server.withoutSecrets && isRedirected(server)));
    const bare = exposed.size > 0 ? (0,load.loadConfig)(config.file).servers : [];
    return servers.map((server) => {
        const plain = exposed.has(server) && bare.find(({ name }) => name === server.name);
        return plain ? { ...plain, baseline: server.baseline, withoutSecrets: true } : server;
    });
}
function isRedirected(server) {
    const { source, referenced = [], baseline } = server;
    if (!("launch" in source) || source.launch.kind !== "remote" || referenced.length === 0)
        return false;
    const { name, settings } = (0,launch_record/* launchRecordOf */.Oh)(server, {}, (0,redact/* redactorFor */.sD)([...referenced, ...(0,launch_record/* literalSecretsOf */.Yp)(server)]));
    const approved = baseline?.launch;
    return (approved?.name !== name ||
        Object.entries(settings).some(([key, value]) => key.startsWith("header ") && approved.settings[key] !== value));
}

;// CONCATENATED MODULE: ./src/commands/check.ts




/**
 * Compares each server with its baseline and, given a base, the baselines and the config with the base's. The rules
 * load while the servers start.
 */
async function check(options, host, remoteTree) {
    const base = await baseOf(options, host, remoteTree);
    const opened = await (0,commands_project/* openProject */.U8)(options, host, base?.config && base.keys);
    const branch = base && (await (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(0), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(3367)]).then(__webpack_require__.bind(__webpack_require__, 93367))).branchOf(opened, base, options));
    const project = { ...opened, servers: keepSecretsHome(branch?.servers ?? opened.servers, opened) };
    const probed = options.evidence === undefined ? undefined : await evidenceIn((0,external_node_path_.resolve)(host.cwd, options.evidence));
    const meanwhile = async () => (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(1312), __webpack_require__.e(6342), __webpack_require__.e(9821)]).then(__webpack_require__.bind(__webpack_require__, 29821))).workAhead(project, host);
    const read = await (0,commands_project/* readProject */.Wh)(project, "missing", { ...options, meanwhile }, host);
    const { cases, warnings } = probed?.(read, project.config.servers) ?? { cases: read, warnings: [] };
    const { verdictOn } = await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(1312), __webpack_require__.e(6342), __webpack_require__.e(9821)]).then(__webpack_require__.bind(__webpack_require__, 29821));
    return verdictOn({ project, cases, warnings, branch, baseProblem: base?.problem }, options, host);
}
/** Reads the file at once, so that a bad one is found before any server is started. */
async function evidenceIn(file) {
    const { attachEvidence, readEvidence } = await Promise.all(/* import() */[__webpack_require__.e(0), __webpack_require__.e(8909)]).then(__webpack_require__.bind(__webpack_require__, 78909));
    const evidence = readEvidence(file);
    return (cases, configured) => attachEvidence(cases, evidence, configured);
}
async function baseOf(options, host, remoteTree) {
    if (options.base === undefined)
        return undefined;
    const { repository, file } = (0,commands_project/* locateProject */.m0)(options, host);
    const { gitTree } = await __webpack_require__.e(/* import() */ 3633).then(__webpack_require__.bind(__webpack_require__, 13633));
    const local = await gitTree(repository, options.base, host);
    const tree = local ? Promise.resolve(local) : remoteTree?.(options.base);
    if (!tree)
        throw new errors/* UsageError */.eb(`git does not have the commit \`${options.base}\``, "Check the name, and fetch it first if the clone is shallow.");
    return (await Promise.all(/* import() */[__webpack_require__.e(6089), __webpack_require__.e(0), __webpack_require__.e(3923), __webpack_require__.e(1336), __webpack_require__.e(3367)]).then(__webpack_require__.bind(__webpack_require__, 93367))).readBase(tree, file, host);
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

/***/ 43668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ installSandbox)
/* harmony export */ });
/* unused harmony export installProfile */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47916);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39366);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28131);






const PACKAGE_MANAGERS = [
    {
        command: "apt-get",
        install: ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120", "bubblewrap"],
        refresh: ["update"],
    },
    { command: "dnf", install: ["install", "-y", "bubblewrap"] },
    { command: "yum", install: ["install", "-y", "bubblewrap"] },
    { command: "zypper", install: ["--non-interactive", "install", "bubblewrap"] },
    { command: "pacman", install: ["-S", "--needed", "--noconfirm", "bubblewrap"] },
    { command: "apk", install: ["add", "--no-cache", "bubblewrap"] },
];
const PROFILE_FILE = "/etc/apparmor.d/placard-bwrap";
/** Makes bubblewrap work here, changing nothing if it already does. */
async function installSandbox(host) {
    let probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    if (!probe.works && probe.obstacle === "missing") {
        await installPackage(host);
        probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    }
    if (!probe.works && probe.obstacle === "apparmor" && probe.executable) {
        await installProfile((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(probe.executable), host);
        probe = await (0,_bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probeBubblewrap */ .j)(host);
    }
    if (!probe.works) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Bubblewrap cannot be made to work here: ${probe.problem}.`, "Use a Linux machine that allows user namespaces (most containers do not), or gate saved listings with `file`.");
    }
}
async function installPackage(host) {
    const manager = PACKAGE_MANAGERS.find(({ command }) => (0,_executables_js__WEBPACK_IMPORTED_MODULE_4__/* .findExecutable */ .oq)(command, host.env));
    if (!manager) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("No supported package manager is on PATH.", "Install the bubblewrap package yourself, then run `placard doctor`.");
    }
    const install = [manager.command, ...manager.install];
    const byHand = `Run \`${install.join(" ")}\` as root, then \`placard doctor\`.`;
    const asRoot = await rootPrefix(host, byHand);
    host.stderr.write(`Installing bubblewrap with ${manager.command}\n`);
    let failure = await run([...asRoot, ...install], host);
    if (failure && manager.refresh) {
        await run([...asRoot, manager.command, ...manager.refresh], host);
        failure = await run([...asRoot, ...install], host);
    }
    if (failure)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${manager.command} could not install bubblewrap: ${failure}`, byHand);
}
/** Grants user namespaces to this one program, and leaves the restriction on for every other. */
async function installProfile(bwrap, host) {
    const byHand = `As root, give ${bwrap} an AppArmor profile with the rule \`userns,\`; docs/sandbox.md has one.`;
    if (!/^[\w./+-]+$/.test(bwrap))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("AppArmor would read bwrap's path as a pattern.", byHand);
    const profile = `abi <abi/4.0>,\nprofile placard-bwrap ${bwrap} flags=(unconfined) {\n  userns,\n}\n`;
    const asRoot = await rootPrefix(host, byHand);
    host.stderr.write(`Adding the AppArmor profile ${PROFILE_FILE}\n`);
    const failure = (await run([...asRoot, "tee", PROFILE_FILE], host, profile)) ??
        (await run([...asRoot, "apparmor_parser", "--replace", PROFILE_FILE], host));
    if (failure)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The AppArmor profile could not be loaded: ${failure}`, byHand);
}
async function rootPrefix(host, byHand) {
    if (process.getuid?.() === 0)
        return [];
    if ((await run(["sudo", "-n", "true"], host)) === undefined)
        return ["sudo", "-n"];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("Setting up the sandbox needs root or passwordless sudo.", byHand);
}
/** The end of what a failed command printed, or undefined if it succeeded. */
async function run([command = "", ...args], host, input = "") {
    const proxies = Object.entries(host.env).filter(([name]) => /^(?:https?|no)_proxy$/i.test(name));
    const PATH = (0,_executables_js__WEBPACK_IMPORTED_MODULE_4__/* .trustedPath */ .zu)(host.env).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        env: { ...Object.fromEntries(proxies), PATH: `${PATH}:/usr/sbin:/sbin`, DEBIAN_FRONTEND: "noninteractive" },
        stdio: ["pipe", "ignore", "pipe"],
        signal: host.signal,
    });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
        stderr += chunk;
    });
    child.on("error", (error) => {
        stderr += (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
    });
    child.stdin.on("error", () => { }).end(input);
    const status = await new Promise((resolve) => child.once("close", resolve));
    host.signal.throwIfAborted();
    return status === 0 ? undefined : stderr.trim().split("\n").at(-1) || `status ${status}`;
}


/***/ }),

/***/ 27304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ SANDBOX_CHOICES)
/* harmony export */ });
const SANDBOX_CHOICES = ["auto", "bubblewrap", "container", "none"];


/***/ }),

/***/ 6663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isInlineKey: () => (/* binding */ isInlineKey),
/* harmony export */   readTrustedKeys: () => (/* binding */ readTrustedKeys)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16272);
/* harmony import */ var _public_key_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62032);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82358);






const KEY_TYPE = /^(?:ssh|ecdsa|sk)-[\w@.-]+$/;
const PEM = /-----BEGIN (?:RSA )?PUBLIC KEY-----[^-]*-----END (?:RSA )?PUBLIC KEY-----/g;
/** Limits that are not enforced here. To ignore one would trust a key further than its owner meant. */
const UNENFORCED = /^(?:cert-authority$|valid-after=|valid-before=|expiry-time=)/i;
const REMEDY = `Give the signer's \`.pub\` file, or the line in it. The key must be ${_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPORTED_KEYS */ .Iu}.`;
/** Whether an entry of `trusted_keys` is a key, as opposed to a path. */
function isInlineKey(entry) {
    return keyIndex(wordsOf(entry)) >= 0;
}
/** Each entry is an OpenSSH public key, or the path from `directory` of a file of keys. It must give at least one. */
function readTrustedKeys(entries, directory) {
    return entries.flatMap((entry) => {
        // Checked first, because a path that is not found is printed.
        refusePrivate(entry);
        if (isInlineKey(entry))
            return keysIn(entry);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, entry.replaceAll("\\", "/"));
        return keysIn((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file, "Correct the path of the trusted key."), file);
    });
}
function keysIn(text, file) {
    const at = (line) => (file === undefined ? undefined : { file, line });
    refusePrivate(text, at(1));
    // A key that was commented out is no longer trusted, in either form.
    const lines = text.split("\n").map((line) => (line.trimStart().startsWith("#") ? "" : line.trim()));
    const blocks = lines.join("\n").match(PEM);
    const keys = blocks
        ? blocks.map((block) => usable(() => (0,_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePemKey */ .le)(block), at(1)))
        : lines.flatMap((line, index) => (line === "" ? [] : keyOnLine(line, at(index + 1))));
    if (keys.length > 0)
        return keys;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("no key here may sign baselines", `List one with no \`cert-authority\` or time limit, and with \`${_message_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C}\` in its \`namespaces\` if it has any.`, at(1));
}
/** A line of a `.pub`, authorized_keys or allowed_signers file: principals and options, the key, then a comment. */
function keyOnLine(line, position) {
    const words = wordsOf(line);
    const index = keyIndex(words);
    const options = words
        .slice(0, Math.max(index, 0))
        .flatMap((word) => word.match(/(?:[^,"]|"(?:\\.|[^"\\])*")+/g) ?? []);
    if (words[0] === "@revoked" || options.some(forbids))
        return [];
    const key = usable(() => {
        const parsed = index < 0 ? undefined : (0,_public_key_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePublicKey */ .ee)((0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .strictBase64 */ .PO)(words[index + 1] ?? ""));
        return parsed?.type === words[index] ? parsed : undefined;
    }, position);
    return [key];
}
function wordsOf(line) {
    return line.match(/(?:"(?:\\.|[^"\\])*"|\S)+/g) ?? [];
}
/** Every key starts with the length of its type's name, which is `AAAA` in base64. */
function keyIndex(words) {
    return words.findIndex((word, index) => KEY_TYPE.test(word) && words[index + 1]?.startsWith("AAAA"));
}
function forbids(option) {
    if (!/^namespaces=/i.test(option))
        return UNENFORCED.test(option);
    const patterns = option.slice("namespaces=".length).replaceAll('"', "").split(",");
    const matching = patterns.filter((pattern) => matches(pattern.replace(/^!/, ""), _message_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C));
    return matching.length === 0 || matching.some((pattern) => pattern.startsWith("!"));
}
/** OpenSSH's patterns have only `*` and `?`. */
function matches(pattern, text) {
    const source = pattern.replace(/[^\w*?-]/g, "\\$&").replaceAll("?", ".");
    return new RegExp(`^${source.replace(/\*+/g, ".*")}$`).test(text);
}
function usable(parse, position) {
    const key = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMalformed */ .M5)(parse);
    if (key)
        return key;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a trusted key is not a public key that Placard can use", REMEDY, position);
}
function refusePrivate(text, position) {
    if (/-----BEGIN [A-Z ]*PRIVATE KEY-----/.test(text))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("a trusted key is a private key", `${REMEDY} Replace this key if it was committed.`, position);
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