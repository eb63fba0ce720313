import { gunzipSync } from "node:zlib";
import { attempt, ok, refusal } from "./github-http.js";

/** `uploads` holds each accepted upload, with `sarif` unpacked and parsed. */
export function sarifApi(options) {
  const { polls = ["complete"] } = options;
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
    return { status: 202, answer: { id } };
  }

  function poll(entry) {
    const next = polls[Math.min(entry.polled++, polls.length - 1)];
    if (typeof next === "number") return refusal(next);
    const errors =
      next === "failed" ? [options.message ?? "processing failed"] : next === "complete" ? entry.errors : [];
    const answer = errors.length > 0 ? { processing_status: "failed", errors } : { processing_status: next };
    return ok(answer);
  }

  const routes = [
    ["POST /code-scanning/sarifs", "security-events", ({ body }) => upload(body)],
    [
      "GET /code-scanning/sarifs/(.+)",
      "security-events",
      (_, id) => {
        const entry = uploads.find((upload) => upload.id === id);
        return entry ? poll(entry) : refusal(404);
      },
    ],
  ];
  return { routes, uploads };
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
