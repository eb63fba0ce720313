import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { onTestFinished } from "vitest";

export interface GitHubOptions {
  token?: string;
  repository?: string;
  /** A path before every route, as GitHub Enterprise Server's `/api/v3`. */
  prefix?: string;
  /** Refuses every upload with this status, and with `message` if given. */
  uploadStatus?: number;
  message?: string;
  /** Drops the connection, or never answers. */
  fault?: "reset" | "silence";
  /** The answers to successive polls; the last repeats. A number is an HTTP status. */
  polls?: ("pending" | "complete" | "failed" | number)[];
}

const REFUSALS = { 403: "Resource not accessible by integration", 404: "Not Found", 500: "Server Error" };

/**
 * A loopback stand-in for GitHub's two SARIF endpoints, closed when the test ends. `env` is what a runner would set
 * for a push; `uploads` holds each accepted upload, with `sarif` unpacked and parsed.
 */
export async function startGitHub(options: GitHubOptions = {}) {
  const { token = "stand-in-token", repository = "example/project", prefix = "", polls = ["complete"] } = options;
  const route = `${prefix}/repos/${repository}/code-scanning/sarifs`;
  const requests = [];
  const uploads = [];

  function upload(body) {
    if (options.uploadStatus) return refusal(options.uploadStatus, options.message);
    const { commit_sha, ref, sarif } = body ?? {};
    if (!/^[0-9a-f]{40}$/i.test(commit_sha)) return refusal(422, "commit_sha is not a commit");
    if (!/^refs\/((heads|tags)\/.+|pull\/\d+\/(merge|head))$/.test(ref)) return refusal(422, "ref is not a full ref");
    if (typeof sarif !== "string" || /[^A-Za-z0-9+/=]/.test(sarif)) return refusal(400, "sarif is not Base64");
    const packed = Buffer.from(sarif, "base64");
    if (packed.length > 10_000_000) return refusal(413, "sarif is too large");
    const log = attempt(() => JSON.parse(gunzipSync(packed).toString()));
    if (!log) return refusal(400, "sarif is not gzipped JSON");
    const id = `upload-${uploads.length + 1}`;
    uploads.push({ id, commit_sha, ref, sarif: log, errors: processingErrors(log), polled: 0 });
    return { status: 202, answer: { id, url: `${origin}${route}/${id}` } };
  }

  function poll(entry) {
    const next = polls[Math.min(entry.polled++, polls.length - 1)];
    if (typeof next === "number") return refusal(next);
    const errors =
      next === "failed" ? [options.message ?? "processing failed"] : next === "complete" ? entry.errors : [];
    const answer = errors.length > 0 ? { processing_status: "failed", errors } : { processing_status: next };
    return { status: 200, answer };
  }

  function respond({ method, url, headers }, body) {
    if (headers.authorization?.replace(/^(token|bearer) /i, "") !== token) return refusal(401, "Bad credentials");
    if (method === "POST" && url === route) return upload(body);
    const entry = uploads.find(({ id }) => url === `${route}/${id}`);
    return method === "GET" && entry ? poll(entry) : refusal(404);
  }

  const server = createServer(async (request, response) => {
    const raw = await text(request).catch(() => "");
    const body = attempt(() => JSON.parse(raw));
    const record = { method: request.method, path: request.url, headers: request.headers, body, status: 0 };
    requests.push(record);
    if (options.fault === "reset") request.socket.destroy();
    if (options.fault) return;
    const { status, answer } = respond(request, body);
    record.status = status;
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  const url = origin + prefix;
  const env = {
    GITHUB_API_URL: url,
    GITHUB_REPOSITORY: repository,
    GITHUB_EVENT_NAME: "push",
    GITHUB_REF: "refs/heads/main",
    GITHUB_SHA: "a".repeat(40),
  };
  return { url, token, env, requests, uploads };
}

function refusal(status, message = REFUSALS[status] ?? "Refused") {
  return { status, answer: { message } };
}

function attempt(parse) {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** The properties that GitHub's "SARIF support for code scanning" marks as required, and its limits. */
function processingErrors(log) {
  const errors = new Set<string>();
  const need = (holds, what) => holds || errors.add(what);
  need(log.$schema && log.version === "2.1.0", "not SARIF 2.1.0");
  need(log.runs?.length === 1, "not exactly one run");
  for (const { tool, results } of log.runs ?? []) {
    need(tool?.driver?.name && tool.driver.rules, "no tool name or rules");
    need(results?.length <= 25_000, "results missing, or more than 25,000");
    for (const rule of tool?.driver?.rules ?? []) {
      need(rule.id && rule.help?.text, "a rule has no id or help");
      for (const description of [rule.shortDescription, rule.fullDescription]) {
        need(description?.text && description.text.length <= 1024, "a rule's description is missing or too long");
      }
    }
    for (const result of results ?? []) {
      const place = result.locations?.[0]?.physicalLocation;
      need(result.message?.text, "a result has no message");
      need(result.partialFingerprints?.primaryLocationLineHash, "a result has no fingerprint");
      need(/^[^/:][^:]*$/.test(place?.artifactLocation?.uri ?? ""), "a result has no relative path");
      need(place?.region?.startLine >= 1, "a result has no line");
    }
  }
  return [...errors];
}
