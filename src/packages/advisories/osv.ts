import pLimit from "p-limit";
import type { Inspection } from "../../launch/inspection.js";
import { distinctBy } from "../../lib/group.js";
import type { Environment } from "../../lib/host.js";
import { asArray, asString, isObject, type Json, own } from "../../lib/json/value.js";
import type { GuardedFetch } from "../../net/guarded-fetch.js";
import { readWhole } from "../../net/read-whole.js";
import { type OsvPackage, type OsvRecord, type OsvResults, osvKey, queryable } from "./osv-results.js";

const DEFAULT_URL = "https://api.osv.dev";
const MAX_BATCH = 1000;
const CONCURRENCY = 8;
const MAX_PAGES = 20;
const MAX_BYTES = 32 * 1024 * 1024;

interface OsvOptions {
  env: Environment;
  signal: AbortSignal;
  /** For each request. */
  timeoutMs?: number;
}

interface Query {
  use: OsvPackage;
  result: { ids: string[]; failure?: string };
  token?: string;
}

/** Its message is Placard's own, and safe to print. */
class LookupFailure extends Error {}

/** Asks OSV about every pinned package. A look-up that fails is a result; only `signal` makes this throw. */
export async function lookUpOsv(inspections: readonly Inspection[], options: OsvOptions): Promise<OsvResults> {
  const uses = inspections.flatMap(queryable);
  return uses.length === 0 ? new Map() : withClient(options, (client) => idsOf(uses, client, options));
}

export type RecordResults = ReadonlyMap<string, { records: OsvRecord[]; failure?: string }>;

/** Like `lookUpOsv`, and then reads each record, since the answer to a batch has no severity and no aliases. */
export async function lookUpRecords(uses: readonly OsvPackage[], options: OsvOptions): Promise<RecordResults> {
  if (uses.length === 0) return new Map();
  const { readOsvRecord } = await import("./osv-record.js");
  return withClient(options, async (client) => {
    const results = [...(await idsOf(uses, client, options))];
    const read = new Map<string, OsvRecord>();
    let failure: string | undefined;
    await pLimit(CONCURRENCY).map(new Set(results.flatMap(([, { ids }]) => ids)), async (id) => {
      // The run is incomplete by now, and each further request could take a whole time-out.
      if (failure) return;
      try {
        const record = await ask(`vulns/${id}`, undefined, client, options);
        if (typeof own(record, "id") !== "string") throw new LookupFailure("the answer is not in OSV's form");
        read.set(id, { ...readOsvRecord(record), id });
      } catch (error) {
        failure = reasonOf(error, options);
      }
    });
    return new Map(
      results.map(([key, result]) => {
        const records = result.ids.map((id) => read.get(id) ?? { id }).filter(({ withdrawn }) => !withdrawn);
        return [
          key,
          { records, failure: result.failure ?? (result.ids.every((id) => read.has(id)) ? undefined : failure) },
        ];
      }),
    );
  });
}

async function withClient<Result>(
  options: OsvOptions,
  use: (client: GuardedFetch) => Promise<Result>,
): Promise<Result> {
  const { GuardedFetch } = await import("../../net/guarded-fetch.js");
  // A mirror that the user names may well be on a private network.
  const client = new GuardedFetch({ env: options.env, allowsPrivate: () => Boolean(options.env.PLACARD_OSV_URL) });
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}

async function idsOf(uses: readonly OsvPackage[], client: GuardedFetch, options: OsvOptions): Promise<OsvResults> {
  const queries = distinctBy(uses, osvKey).map((use): Query => ({ use, result: { ids: [] } }));
  for (let start = 0; start < queries.length; start += MAX_BATCH) {
    await readPages(queries.slice(start, start + MAX_BATCH), client, options);
  }
  return new Map(queries.map(({ use, result }) => [osvKey(use), result]));
}

async function readPages(batch: Query[], client: GuardedFetch, options: OsvOptions): Promise<void> {
  let open = batch;
  try {
    for (let page = 0; open.length > 0; page++) {
      if (page === MAX_PAGES) throw new LookupFailure(`the answer has more than ${MAX_PAGES} pages`);
      const queries = open.map(({ use, token }) => ({
        package: { name: use.name, ecosystem: use.ecosystem === "npm" ? "npm" : "PyPI" },
        version: use.spec,
        ...(token && { page_token: token }),
      }));
      const results = asArray(own(await ask("querybatch", { queries }, client, options), "results"));
      if (results.length !== open.length) throw new LookupFailure("the answer does not have one result for each query");
      for (const [at, query] of open.entries()) record(query, results[at]);
      open = open.filter(({ token }) => token);
    }
  } catch (error) {
    for (const { result } of open) result.failure = reasonOf(error, options);
  }
}

function reasonOf(error: unknown, { signal }: OsvOptions): string {
  signal.throwIfAborted();
  return error instanceof LookupFailure ? error.message : "OSV could not be reached";
}

function record(query: Query, result: Json | undefined): void {
  const vulns = own(result, "vulns") ?? [];
  const ids = asArray(vulns).map((vuln) => asString(own(vuln, "id")) ?? "");
  const sound = ids.filter((id) => /^[A-Za-z][\w.:-]{2,99}$/.test(id));
  query.result.ids = [...new Set([...query.result.ids, ...sound])];
  query.token = asString(own(result, "next_page_token"));
  if (!isObject(result) || !Array.isArray(vulns) || sound.length < ids.length) {
    query.result.failure = "the answer is not in OSV's form";
  }
}

async function ask(path: string, body: Json | undefined, client: GuardedFetch, options: OsvOptions): Promise<Json> {
  const { env, signal, timeoutMs = 30_000 } = options;
  const address = `${(env.PLACARD_OSV_URL || DEFAULT_URL).replace(/\/$/, "")}/v1/${path}`;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new LookupFailure("PLACARD_OSV_URL is not an http or https URL");
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new LookupFailure("it timed out")), timeoutMs);
  try {
    const response = await client.fetch(new URL(address), {
      ...(body !== undefined && {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
      signal: AbortSignal.any([signal, deadline.signal]),
    });
    if (response.status !== 200) throw new LookupFailure(`OSV answered HTTP ${response.status}`);
    return await readJson(response);
  } finally {
    clearTimeout(timer);
  }
}

async function readJson(response: Response): Promise<Json> {
  const text = await readWhole(response.body, (size) => {
    if (size > MAX_BYTES) throw new LookupFailure("the answer is too large");
  });
  try {
    return JSON.parse(text);
  } catch {
    throw new LookupFailure("the answer is not JSON");
  }
}
