export const id = 4558;
export const ids = [4558,9968];
export const modules = {

/***/ 34558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/sandbox/select.ts + 12 modules
var sandbox_select = __webpack_require__(55058);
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
        mode: read("mode", (text, label) => (0,values/* choiceOf */.FH)(["check", "update"], text, label)) ?? "check",
        scope: read("scope", (text, label) => (0,values/* choiceOf */.FH)(["all", "changed"], text, label)) ?? "all",
        shard: read("shard", values/* shardOf */.IS),
        comment: read("comment", flag) ?? true,
        sandbox: read("sandbox", (text, label) => (0,values/* choiceOf */.FH)(sandbox_select/* SANDBOX_CHOICES */.L, text, label)) ?? "auto",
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

// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(88353);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/github/api.ts




const BACKOFF_MS = [500, 2000];
const MAX_WAIT_MS = 60_000;
const TIMEOUT_MS = 30_000;
const TRANSFER_TIMEOUT_MS = 180_000;
/** A server error may come after the write, and sending one of these again would make a second comment or fail. */
const UNREPEATABLE = /\/(comments|pulls|git\/refs)$/;
/** A client whose every request stops with `signal`, has a time limit, and is retried when that can help. */
async function connect({ token, env, signal }) {
    const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
    if (!token)
        throw new Error("the token input is empty");
    if (!owner || !repo)
        throw new Error("GITHUB_REPOSITORY is not set");
    // Imported here because loading it parses the event file, which can throw.
    const { getOctokit } = await __webpack_require__.e(/* import() */ 157).then(__webpack_require__.bind(__webpack_require__, 50157));
    const octokit = getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" });
    octokit.hook.wrap("request", async (send, options) => {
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
    return { octokit, repo: { owner, repo } };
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
    return (0,report_escape/* escapeTerminal */.en)(`${status ? `HTTP ${status}: ` : ""}${(0,wording/* clip */.$Q)(message, 500)}`);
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(59968);
;// CONCATENATED MODULE: ./src/github/marker.ts




/** Only at the very start, where no server's text can be. */
const MARKER = /^<!-- placard id=([0-9a-f]{16}) open=([a-z,-]*) resolved=([a-z,-]*) -->/;
function idOf(key) {
    return (0,external_node_crypto_.createHash)("sha256").update(key).digest("hex").slice(0, 16);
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
const NO_LABEL = "Making a new label needs issues: write. Grant it, or create the placard:<category> labels once.";
/** Brings a pull request's comment, labels and review requests in step with the report. Only an abort throws. */
async function route(routing) {
    const { pull, report, key } = routing;
    if (!routing.comment)
        return routeWith(routing, []);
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
        ["Old labels were not removed", async () => release?.()],
    ]);
}
/** Does `first`, then adds labels and asks reviewers. Gives a warning for each part that failed. */
async function routeWith(routing, first) {
    const { access, pull, report, reviewers } = routing;
    const warnings = [];
    const warn = (what, error, advice) => {
        const parts = [
            `${(0,report_escape/* escapeTerminal */.en)(what)} (${causeOf(error, access.token)}).`,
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
;// CONCATENATED MODULE: ./src/github/checkout.ts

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

;// CONCATENATED MODULE: ./src/github/sarif-upload.ts







const POLL_DELAYS_MS = [0, 1000, 2000, 3000, 5000, 5000, 5000, 10_000, 10_000];
const sarif_upload_TIMEOUT_MS = 90_000;
const NOT_UPLOADED = "SARIF was not uploaded";
const UNCONFIRMED = "SARIF was uploaded, but GitHub did not confirm that it was processed";
const LOOK_LATER = "Look for the alerts in the repository's Security tab later.";
/** Code scanning is never the gate, so every failure is a warning. Only an abort of `signal` throws. */
async function uploadSarif(upload) {
    const problem = await attempt(upload);
    upload.signal.throwIfAborted();
    return problem ? { warning: `${(0,report_escape/* escapeTerminal */.en)(problem)} The verdict is not affected.` } : {};
}
async function attempt(upload) {
    const { token, env } = upload;
    if (!token)
        return `${NOT_UPLOADED}: there is no token. Set the token input, or set sarif: false.`;
    const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
    const checkout = await checkoutOf(env);
    if (!owner || !repo || !checkout) {
        return `${NOT_UPLOADED}: GITHUB_REPOSITORY, GITHUB_SHA and GITHUB_REF must be set, as they are on a runner.`;
    }
    // The token goes before the text is cut, or a part of it could be left.
    const quote = (text) => (0,wording/* clip */.$Q)(text.replaceAll(token, "***"), 500);
    const deadline = AbortSignal.timeout(upload.timeoutMs ?? sarif_upload_TIMEOUT_MS);
    const signal = AbortSignal.any([upload.signal, deadline]);
    let accepted = false;
    try {
        // Imported here because loading it parses the event file, which can throw.
        const { getOctokit } = await __webpack_require__.e(/* import() */ 157).then(__webpack_require__.bind(__webpack_require__, 50157));
        const api = getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" }).rest.codeScanning;
        const common = { owner, repo, request: { signal } };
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
                const errors = quote(answer.data.errors?.join("; ") || "no reason given");
                return `SARIF was uploaded, but GitHub could not process it (${errors}). The sarif-file output names the file.`;
            }
        }
        return `${UNCONFIRMED}. ${LOOK_LATER}`;
    }
    catch (error) {
        const status = statusOf(error);
        const cause = deadline.aborted
            ? "no answer in time"
            : `${status ? `HTTP ${status}: ` : ""}${quote((0,errors/* messageOf */.bD)(error))}`;
        if (accepted)
            return `${UNCONFIRMED} (${cause}). ${LOOK_LATER}`;
        return `${NOT_UPLOADED} (${cause}). ${sarif_upload_adviceFor(status, (0,errors/* messageOf */.bD)(error), checkout, env)}`;
    }
}
function sarif_upload_adviceFor(status, message, checkout, env) {
    if (status === undefined)
        return "Check that the runner can reach GitHub's API, and run the job again.";
    if (status === 429 || /rate limit/i.test(message))
        return "The token is rate limited. Run the job again later.";
    if (status >= 500)
        return "The fault is GitHub's. Run the job again later.";
    if (status === 401)
        return "Check the token input: GitHub does not accept it.";
    if (status === 413)
        return "Split the servers over several configs, so that each report is smaller.";
    if (status !== 403 && status !== 404)
        return "The sarif-file output names the file that was refused.";
    if (checkout.fork || env.GITHUB_ACTOR === "dependabot[bot]") {
        return "Runs for forks and Dependabot get a read-only token, so this is expected; the job summary has the findings.";
    }
    return ("Add security-events: write to the job's permissions. A private repository also needs GitHub Code Security, and " +
        "forks get a read-only token. To stop uploading, set sarif: false.");
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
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
    return [...(0,grouping/* groupBy */.$z)(news, (finding) => (0,verdict/* levelOf */.In)(report, finding))].flatMap(([ownLevel, findings]) => {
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
    return (0,wording/* clip */.$Q)(text.split("\n").map(report_escape/* escapeTerminal */.en).join("\n"), MAX_MESSAGE);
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
        title: (0,wording/* clip */.$Q)((0,report_escape/* escapeTerminal */.en)(title), MAX_TITLE),
        message: annotationText(lines.filter(Boolean).map(report_escape/* escapeTerminal */.en).join("\n")),
        file: (0,report_escape/* escapeTerminal */.en)(finding.file),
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
    const file = position && (0,report_escape/* escapeTerminal */.en)(position.file);
    core/* error */.z3(annotationText(text), { title: "Placard", file, startLine: position?.line });
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/github/tree.ts



const tree_DENIED = "Add contents: read to the job's permissions, or check out with fetch-depth: 0.";
/** A commit that the checkout lacks. Rejects unless the token can read it, since a hidden repository answers 404 too. */
async function apiTree(access, sha) {
    const failure = (what) => (error) => {
        access.signal.throwIfAborted();
        // A new error, because Octokit's holds the request.
        throw new errors/* UsageError */.eb(`${what} could not be read from GitHub (${causeOf(error, access.token)})`, adviceFor(error, tree_DENIED) || "Check out with fetch-depth: 0, so that git has the commit.");
    };
    const api = await connect(access).catch(failure(`Commit ${sha}`));
    await api.octokit.rest.git.getCommit({ ...api.repo, commit_sha: sha }).catch(failure(`Commit ${sha}`));
    return { read: (path) => readContent(api, sha, path).catch(failure(`${path} at ${sha}`)) };
}
/** The raw media type is the only one that carries a file of 1 to 100 MB. */
async function readContent({ octokit, repo }, ref, path) {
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
    return answer.headers["content-type"]?.startsWith("application/json") && describesEntry(content)
        ? undefined
        : content;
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
    return (0,external_node_crypto_.createHash)("sha256").update(entries.join("\n")).digest("hex");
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
    // REST has no compare-and-swap for a ref, so the last look comes as late as it can.
    if ((await shaOf(api, branch)) !== expected)
        throw new Error(`${branch} was pushed to during this run`);
    if (expected)
        await git.updateRef({ ...repo, ref: `heads/${branch}`, sha: commit.sha, force: true });
    else
        await git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha: commit.sha });
}

;// CONCATENATED MODULE: ./src/github/update.ts








const LEAD = "The servers below no longer match their baselines. Merging this pull request approves the new ones.";
const HELD = "The servers have changed again. This branch has commits that Placard did not make, so it was left alone. Merge " +
    "or delete it, and the next run proposes the rest.";
const update_DENIED = "The job needs contents: write and pull-requests: write. With GITHUB_TOKEN, also turn on " +
    '"Allow GitHub Actions to create and approve pull requests" in the repository\'s Actions settings.';
/** Opens or refreshes the key's one pull request. Every failure is a warning; only an abort throws. */
async function proposeUpdate(proposal) {
    const { access } = proposal;
    if (proposal.files.length === 0)
        return { warnings: [] };
    try {
        const { GITHUB_REF: ref, GITHUB_SHA: sha } = access.env;
        if (!sha || !ref?.startsWith("refs/heads/"))
            throw new Error("mode: update must run on a branch");
        return await propose(await connect(access), proposal, ref.slice("refs/heads/".length), sha);
    }
    catch (error) {
        access.signal.throwIfAborted();
        const problem = `The update pull request was not opened or refreshed (${causeOf(error, access.token)}).`;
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
    const title = (0,wording/* clip */.$Q)(`Update MCP server baselines${key === "placard" ? "" : ` (${(0,report_escape/* escapeTerminal */.en)(key)})`}`, 200);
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
    return { number, warnings: await routeWith({ ...proposal, pull }, [["Old labels were not removed", release]]) };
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

// EXTERNAL MODULE: ./src/report/problem.ts
var report_problem = __webpack_require__(5949);
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(99351);
// EXTERNAL MODULE: ./src/commands/failure.ts
var failure = __webpack_require__(19776);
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
// EXTERNAL MODULE: ./src/commands/check.ts + 7 modules
var check = __webpack_require__(60946);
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
        executable: executableFor(env),
        ...(hosted && { repairSandbox }),
    };
    const remoteTree = (sha) => apiTree({ token: inputs.token, env, signal: host.signal }, sha);
    if (event.name !== "pull_request_target")
        return (0,check.check)(options, host, remoteTree);
    if (!event.baseSha || !event.pull)
        throw new errors/* UsageError */.eb("the event does not name its pull request", "Check that GITHUB_EVENT_PATH is the runner's.");
    // The workspace usually holds the base here, so the branch's files are fetched, to be read and never run.
    const { repository, file } = (0,project/* locateProject */.m0)(options, host);
    const treeOf = async (sha) => (await (0,git_tree/* gitTree */.$)(repository, sha, host)) ?? remoteTree(sha);
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, "branch-"));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(root, ".git"));
    await (0,checkout/* checkOutConfig */.L)(await treeOf(event.pull.headSha), file, root).catch((error) => {
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        throw new errors/* UsageError */.eb(`the branch's files cannot be read: ${(0,errors/* messageOf */.bD)(error)}`, "Give the job `contents: read`, and run it again.");
    });
    return (0,check.check)({ ...options, config: file, startNothing: true }, { ...host, cwd: root, env: { PATH: env.PATH } }, treeOf);
}
/** The same release as the action, from the same repository, since no registry holds the package. */
function executableFor({ GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server, }) {
    if (!repository || !ref)
        return "placard";
    return `npx --yes ${(0,shell/* shellWord */.r)(`git+${server || "https://github.com"}/${repository}.git#${ref}`)}`;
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
    const key = keyOf((0,repository/* relativePath */.iZ)(cwd, (0,external_node_path_.resolve)(cwd, inputs.config)), inputs);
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
        const { number, warnings } = await proposeUpdate({ ...routing, files: proposals, report: approved });
        warnings.forEach(warn);
        // Drift that no pull request holds must still fail the run, or nobody would hear of it.
        if (number !== undefined)
            report = { ...approved, warnings: [...approved.warnings, `The new baselines are in pull request ${number}.`] };
    }
    const sarif = await publishStep(report, proposals, { directory, key, summary: inputs.summary }, host);
    if (event.pull)
        (await route({ ...routing, pull: event.pull, report })).forEach(warn);
    // There the findings are the branch's, while the upload would be filed under the base.
    const upload = inputs.sarif && event.name !== "pull_request_target";
    const { warning } = upload ? await uploadSarif({ sarif, ...routing.access }) : {};
    if (warning)
        warn(warning);
    return (0,verdict_report/* statusOf */.c)(report);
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
        await writeSummary((0,report_problem/* renderProblemMarkdown */.t)(problem));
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

/***/ 60685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BL: () => (/* binding */ acceptanceOf),
/* harmony export */   LS: () => (/* binding */ pathWithinTool),
/* harmony export */   ZJ: () => (/* binding */ ruleRemedy),
/* harmony export */   Zb: () => (/* binding */ OUTCOME_LABELS),
/* harmony export */   dL: () => (/* binding */ toolFinder),
/* harmony export */   xS: () => (/* binding */ qualifiersOf)
/* harmony export */ });
const OUTCOME_LABELS = {
    examined: "examined",
    partial: "only partly listed",
    "no-tools": "examined, no tools",
    unreached: "not reached",
    "not-launched": "not launched",
    deferred: "deferred",
};
/** Groups keep the order of their first members, so a worst-first list gives worst-first groups. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Finds a tool by server and name. A removed tool is no longer in the report, and gives undefined. */
function toolFinder(report) {
    const servers = new Map(report.servers.map(({ name, tools }) => [name, groupBy(tools, (tool) => tool.name)]));
    return (server, tool) => servers.get(server)?.get(tool)?.[0];
}
function ruleRemedy(report, finding) {
    return report.rules.find((rule) => rule.id === finding.rule)?.remedy;
}
/** The path without the part that a tool's heading already gives. */
function pathWithinTool({ path, tool }) {
    const prefix = `tools[${JSON.stringify(tool)}]`;
    return path.startsWith(prefix) ? path.slice(prefix.length).replace(/^\./, "") : path;
}
/** How a finding stands, when it is not simply new and observed. Includes what an acceptance has to quote. */
function qualifiersOf(finding) {
    const acceptable = finding.category === "injection" && finding.status !== "accepted";
    return [
        ...(finding.status === "new" ? [] : [finding.status]),
        ...(finding.confidence === "observed" ? [] : [finding.confidence]),
        ...(acceptable ? [`fingerprint ${finding.fingerprint}`] : []),
    ];
}
function acceptanceOf({ acceptance }) {
    if (!acceptance)
        return undefined;
    return `Accepted on ${acceptance.added}${acceptance.expires ? `, until ${acceptance.expires}` : ""}: ${acceptance.reason}`;
}


/***/ }),

/***/ 59968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  MAX_SUMMARY_BYTES: () => (/* binding */ MAX_SUMMARY_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
// EXTERNAL MODULE: ./src/classify/ladder.ts
var ladder = __webpack_require__(15052);
// EXTERNAL MODULE: ./src/report/grouping.ts
var grouping = __webpack_require__(60685);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/word-diff.ts
var word_diff = __webpack_require__(26014);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown-findings.ts






/** In the order of the sections: what was not checked comes before anything that was. */
const TITLES = {
    incomplete: "Incomplete: what could not be checked",
    injection: "Injection: text that may be steering the agent",
    "supply-chain": "Supply chain: what runs, and where it comes from",
    escalation: "Escalation: what an agent can do",
    prompt: "Prompt: new or changed text that an agent reads",
    removal: "Removal: what is gone",
};
/** Fitting a report to a size renders it many times, so each finding is compared and escaped only once. */
function sectionRenderer(report, maxPassage) {
    const ranked = (0,report_verdict/* worstFirst */.md)(report);
    const findTool = (0,grouping/* toolFinder */.dL)(report);
    const lineOf = remembered(findingLine);
    const quotationOf = remembered((finding) => (0,html/* quotation */.fh)((0,word_diff/* passagesOf */.T5)(finding, maxPassage)));
    const sections = [...(0,grouping/* groupBy */.$z)(ranked, (finding) => (0,report_verdict/* urgencyOf */.bv)(report, finding)).values()].flatMap((findings) => Object.keys(TITLES).map((category) => findings.filter((finding) => finding.category === category)));
    const toolHeading = ({ server, tool, file, line }) => {
        const tier = tool === undefined ? undefined : findTool(server, tool)?.tier;
        const names = [report.servers.length > 1 || tool === undefined ? server : "", tool ?? ""].filter(Boolean);
        const subject = names.map((name) => (0,html/* code */.aY)(name)).join(" › ") || "This run";
        return `<h4>${subject}${tier ? ` ${tier}, ${ladder/* TIER_MEANINGS */.Mg[tier]}` : ""} <sub>${(0,html/* code */.aY)(`${file}:${line}`)}</sub></h4>`;
    };
    return (listed, quoted) => {
        const shown = new Set(ranked.slice(0, listed));
        const withText = new Set(ranked.slice(0, quoted));
        return sections.flatMap((findings) => {
            const [first] = findings;
            if (!first)
                return [];
            const kept = findings.filter((finding) => shown.has(finding));
            const groups = [...(0,grouping/* groupBy */.$z)(kept, (finding) => finding.server).values()].flatMap((ofServer) => [
                ...(0,grouping/* groupBy */.$z)(ofServer, (finding) => finding.tool).values(),
            ]);
            const body = groups.flatMap((group) => {
                const given = new Set([undefined]);
                const items = group.map((finding) => {
                    const remedy = given.has(finding.remedy) ? "" : `<p><b>Fix:</b> ${(0,html/* sentence */.em)(finding.remedy ?? "")}</p>`;
                    given.add(finding.remedy);
                    const text = withText.has(finding) ? quotationOf(finding) : hasText(finding) ? " <i>(text left out)</i>" : "";
                    return `<li>${lineOf(finding)}${text}${remedy}</li>`;
                });
                return [toolHeading(group[0] ?? first), "<ul>", ...items, "</ul>"];
            });
            const missing = findings.length - kept.length;
            return [
                [
                    opening(report, first, findings.length),
                    ...body,
                    ...(missing > 0 ? [`<p><i>${(0,wording/* plural */.LS)(missing, "more finding")} left out.</i></p>`] : []),
                    ...remedies(report, kept),
                    "</details>",
                ].join("\n"),
            ];
        });
    };
}
function hasText({ before, after, excerpt }) {
    return before !== undefined || after !== undefined || Boolean(excerpt);
}
function opening(report, first, count) {
    const title = TITLES[first.category];
    if (!(0,report_verdict/* needsReview */.mF)(first)) {
        return `<details>\n<summary>${title} · ${(0,wording/* plural */.LS)(count, "finding")}, not blocking</summary>\n<br>`;
    }
    const [icon, effect] = (0,report_verdict/* levelOf */.In)(report, first) === "error" ? ["❌", "blocking"] : ["🟡", "to review"];
    return `<details open>\n<summary><h3>${icon} ${title} · ${count.toLocaleString("en-US")} ${effect}</h3></summary>`;
}
function findingLine(finding) {
    const path = (0,grouping/* pathWithinTool */.LS)(finding);
    const severe = finding.severity === "critical" || finding.severity === "high";
    const facts = [
        ...(severe || (0,report_verdict/* needsReview */.mF)(finding) ? [] : [finding.severity]),
        ...[finding.rule, ...(0,grouping/* qualifiersOf */.xS)(finding)].map((fact) => (0,html/* sentence */.em)(fact)),
        ...(path ? [(0,html/* code */.aY)(path)] : []),
    ];
    const acceptance = (0,grouping/* acceptanceOf */.BL)(finding);
    return [
        severe ? `<b>${finding.severity === "high" ? "High" : "Critical"}:</b> ` : "",
        (0,html/* sentence */.em)(finding.message, [finding.tool, finding.server]),
        ` <sub>${facts.join(" · ")}</sub>`,
        acceptance ? `<br><i>${(0,html/* sentence */.em)(acceptance)}</i>` : "",
    ].join("");
}
/** Each remedy once, after the rules that share it. */
function remedies(report, findings) {
    const general = findings.filter((finding) => !finding.remedy && !finding.acceptance);
    return [...(0,grouping/* groupBy */.$z)(general, (finding) => (0,grouping/* ruleRemedy */.ZJ)(report, finding))].flatMap(([remedy, ofRemedy]) => {
        const rules = [...new Set(ofRemedy.map((finding) => finding.rule))].join(", ");
        return remedy ? [`<p><b>What to do</b> (${(0,html/* sentence */.em)(rules)}): ${(0,html/* sentence */.em)(remedy)}</p>`] : [];
    });
}
function remembered(render) {
    const known = new Map();
    return (finding) => {
        const html = known.get(finding) ?? render(finding);
        known.set(finding, html);
        return html;
    };
}

;// CONCATENATED MODULE: ./src/report/markdown-servers.ts





const MAX_NOTES = 10;
/** A table of the first `count` servers, those that need attention first. */
function serverTable(report, count) {
    if (report.servers.length === 0)
        return "";
    const findings = (0,grouping/* groupBy */.$z)(report.findings, (finding) => finding.server);
    const scored = report.servers.some((server) => server.score !== undefined);
    const rows = report.servers
        .map((server) => ({ server, ...resultOf(report, server, findings.get(server.name) ?? []) }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, count)
        .map(({ server, result }) => {
        const score = server.score === undefined ? "–" : `${server.score} ${server.grade ?? ""}`.trim();
        return row("td", [
            `<b>${(0,html/* code */.aY)(server.name)}</b>`,
            result,
            toolsOf(server),
            ...(scored ? [score] : []),
            sourceOf(server),
        ]);
    });
    const missing = report.servers.length - rows.length;
    return [
        "<table>",
        row("th", ["Server", "Result", "Tools", ...(scored ? ["Score"] : []), "Source"]),
        ...rows,
        "</table>",
        ...(missing > 0 ? [`<p><i>${(0,wording/* plural */.LS)(missing, "more server")} left out.</i></p>`] : []),
    ].join("\n");
}
function row(tag, cells) {
    return `<tr>${cells.map((cell) => `<${tag} align="left">${cell}</${tag}>`).join("")}</tr>`;
}
function resultOf(report, server, findings) {
    const failing = findings.filter((finding) => (0,report_verdict/* levelOf */.In)(report, finding) === "error").length;
    const toReview = findings.filter(report_verdict/* needsReview */.mF).length - failing;
    const other = findings.length - failing - toReview;
    const whole = server.outcome === "examined" || server.outcome === "no-tools";
    const [rank, icon] = failing > 0 ? [0, "❌"] : toReview > 0 ? [1, "🟡"] : whole ? [3, "✅"] : [2, "➖"];
    const parts = [
        !whole && grouping/* OUTCOME_LABELS */.Zb[server.outcome],
        rank === 3 && "passed",
        failing > 0 && `${failing} blocking`,
        toReview > 0 && `${toReview} to review`,
        other > 0 && `${other} not blocking`,
    ];
    return { rank, result: `${icon} ${parts.filter(Boolean).join(", ")}` };
}
function toolsOf({ tools, outcome }) {
    const top = ladder/* TIERS */.iB.findLast((tier) => tools.some((tool) => tool.tier === tier));
    if (!top)
        return outcome === "examined" || outcome === "no-tools" ? "0" : "–";
    return `${tools.length} (${tools.filter((tool) => tool.tier === top).length} at ${top})`;
}
function sourceOf({ launched, transport, sandbox, notes = [] }) {
    const source = launched ? (0,html/* code */.aY)(launched) : transport === "file" ? "saved listing" : transport;
    const confinement = sandbox === "none" ? ", <b>not sandboxed</b>" : sandbox ? ` in ${sandbox}` : "";
    const more = notes.length > MAX_NOTES ? [`${(0,wording/* plural */.LS)(notes.length - MAX_NOTES, "more note")} left out.`] : [];
    return [source + confinement, ...[...notes.slice(0, MAX_NOTES), ...more].map((note) => (0,html/* sentence */.em)(note))].join("<br>");
}

;// CONCATENATED MODULE: ./src/report/markdown.ts






/** GitHub drops a larger step summary whole. */
const MAX_SUMMARY_BYTES = 1024 * 1024;
/** GitHub counts a comment's characters, which are never more than its bytes. */
const MAX_COMMENT_BYTES = 65_536;
const MAX_PASSAGE = 10_000;
const ICONS = { passed: "✅", review: "🟡", blocked: "❌", incomplete: "❓" };
function renderMarkdown(report, { maxBytes = MAX_SUMMARY_BYTES } = {}) {
    const { kind, headline, detail } = (0,report_verdict/* verdictOf */.Vj)(report);
    const verdict = `## ${ICONS[kind]} Placard: ${headline}\n\n${detail}`;
    const sections = sectionRenderer(report, Math.min(MAX_PASSAGE, Math.floor(maxBytes / 32)));
    const render = (extent) => page([
        verdict,
        omissions(report, extent),
        serverTable(report, extent.servers),
        warningList(report.warnings, extent.warnings),
        ...sections(extent.listed, extent.quoted),
        acceptEntries(report.accept_entries, maxBytes),
        command("To reproduce this run:", report.commands.reproduce, maxBytes),
        command("To approve these changes, run this and commit the result:", report.commands.approve, maxBytes),
    ]);
    const fits = (text, share = 1) => Buffer.byteLength(text) <= maxBytes * share;
    const total = report.findings.length;
    const whole = render({
        servers: report.servers.length,
        warnings: report.warnings.length,
        listed: total,
        quoted: total,
    });
    if (fits(whole))
        return whole;
    // Each part may fill the page up to its share, so that no flood of one kind crowds out the others.
    const extent = { servers: 0, warnings: 0, listed: 0, quoted: 0 };
    const grow = (part, most, share) => {
        extent[part] = largest(extent[part], most, (count) => fits(render({ ...extent, [part]: count }), share));
    };
    grow("servers", report.servers.length, 0.25);
    grow("warnings", report.warnings.length, 0.3);
    grow("listed", total, 0.6);
    grow("quoted", extent.listed, 1);
    grow("listed", total, 1);
    const shortest = [render(extent), page([verdict, omissions(report, extent)]), page([verdict])];
    return shortest.find((text) => fits(text)) ?? "";
}
function page(blocks) {
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
/** The largest count from `least` to `most` that passes, by bisection; `least` when none does. */
function largest(least, most, passes) {
    let [low, high] = [least, most];
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (passes(middle))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
function omissions(report, { listed, quoted }) {
    const unlisted = report.findings.length - listed;
    const unquoted = (0,report_verdict/* worstFirst */.md)(report).slice(quoted, listed).filter(hasText).length;
    const parts = [
        ...(unlisted > 0 ? [`${unlisted.toLocaleString("en-US")} of ${(0,wording/* plural */.LS)(report.findings.length, "finding")}`] : []),
        ...(unquoted > 0 ? [`the text of ${(0,wording/* plural */.LS)(unquoted, "listed finding")}`] : []),
    ];
    if (parts.length === 0)
        return "";
    return `> **Too long to show whole.** The worst come first. Left out: ${(0,wording/* listOf */.c3)(parts)}. The JSON report has everything.`;
}
function warningList(warnings, count) {
    const missing = warnings.length - count;
    return [
        ...warnings.slice(0, count).map((warning) => `<p>🟡 ${(0,html/* sentence */.em)(warning)}</p>`),
        ...(missing > 0 ? [`<p><i>${(0,wording/* plural */.LS)(missing, "more warning")} left out.</i></p>`] : []),
    ].join("\n");
}
function command(lead, text, maxBytes) {
    if (!text)
        return "";
    const line = (0,report_escape/* escapeTerminal */.en)(text);
    // Half a command would do something else, so one that is too long is left out whole.
    if (Buffer.byteLength(line) > maxBytes / 16)
        return `${lead} *the command is too long to show; see the JSON report.*`;
    const fence = "`".repeat((line.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    return `${lead}\n\n${fence}sh\n${line}\n${fence}`;
}
/** They hold no backtick, so nothing in them can close the fence. */
function acceptEntries(entries, maxBytes) {
    const text = entries?.join("\n\n");
    if (!text)
        return "";
    return text.length > maxBytes / 16
        ? `${report_verdict/* ACCEPT_LEAD */.wV} *there are too many to show; see the JSON report.*`
        : `${report_verdict/* ACCEPT_LEAD */.wV}\n\n\`\`\`toml\n${text}\n\`\`\``;
}


/***/ }),

/***/ 90687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   mF: () => (/* binding */ needsReview),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   wV: () => (/* binding */ ACCEPT_LEAD)
/* harmony export */ });
/* unused harmony export failsRun */
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76270);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


function failsRun(report, category) {
    return report.fail_on.includes(category);
}
function needsReview(finding) {
    return finding.blocking || finding.status === "approving";
}
/** An error fails this run; a warning asks for a look; a note is for the record. */
function levelOf(report, finding) {
    if (finding.blocking && failsRun(report, finding.category))
        return "error";
    if (needsReview(finding))
        return "warning";
    return finding.status === "new" && (0,_rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, "medium") ? "warning" : "note";
}
/** 0 for a finding that fails the run, 1 for one to review, 2 for the rest. */
function urgencyOf(report, finding) {
    return levelOf(report, finding) === "error" ? 0 : needsReview(finding) ? 1 : 2;
}
/** The order in which findings get space. */
function worstFirst(report) {
    const rank = ({ severity }) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
    return report.findings.toSorted((a, b) => urgencyOf(report, a) - urgencyOf(report, b) || rank(a) - rank(b));
}
function verdictOf(report) {
    const set = _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => report.exit_code & _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORY_BITS */ .IM[category]);
    const changes = _rules_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.filter((category) => category !== "incomplete" && (set.includes(category) || report.review.includes(category)));
    const failing = changes.filter((category) => set.includes(category) && failsRun(report, category));
    const advisory = changes.filter((category) => !failing.includes(category));
    const incomplete = set.includes("incomplete");
    const counted = (categories) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(categories.map((category) => {
        const count = report.findings.filter((finding) => finding.category === category && needsReview(finding)).length;
        return `${category} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, "finding")})`;
    }));
    const sentences = [];
    if (failing.length > 0)
        sentences.push(`This run fails on ${counted(failing)}.`);
    if (incomplete) {
        const effect = failsRun(report, "incomplete") ? "" : ", though incomplete is not set to fail this run";
        sentences.push(`Not everything could be checked, and unchecked is not clean${effect}.`);
    }
    if (advisory.length > 0) {
        const lead = report.command === "baseline" ? "To review before you commit" : "To review, without failing the run";
        sentences.push(`${lead}: ${counted(advisory)}.`);
    }
    const detail = sentences.join(" ");
    if (failing.length > 0)
        return { kind: "blocked", headline: incomplete ? "Blocked, and incomplete" : "Blocked", detail };
    if (incomplete)
        return { kind: "incomplete", headline: "Incomplete", detail };
    if (advisory.length > 0) {
        const headline = report.command === "baseline" ? "Changes to approve" : "Passed, but needs review";
        return { kind: "review", headline, detail };
    }
    const checked = report.servers.filter(({ outcome }) => outcome === "examined" || outcome === "no-tools");
    const tools = checked.reduce((sum, server) => sum + server.tools.length, 0);
    const skipped = report.servers.length - checked.length;
    const rest = skipped > 0 ? ` Not checked in this run: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(skipped, "server")}.` : "";
    return {
        kind: "passed",
        headline: "Passed",
        detail: `Nothing blocks in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(checked.length, "server")} with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tools, "tool")}.${rest}`,
    };
}
const ACCEPT_LEAD = "If an injection finding is a false alarm, paste its entry into placard.toml and give the reason:";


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
/* harmony import */ var _bubblewrap_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53052);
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The sandbox could not be set up: ${probe.problem}.`, "Use a Linux machine that allows user namespaces (most containers do not), or gate saved listings with `file`.");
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


/***/ })

};
