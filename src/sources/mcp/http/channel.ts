import { setTimeout as sleep } from "node:timers/promises";
import { fetchWithinOrigin } from "@modelcontextprotocol/sdk/shared/transport.js";
import { codeOf, messageOf } from "../../../lib/errors.js";
import type { JsonObject } from "../../../lib/json/value.js";
import { RefusedAddress } from "../../../net/address-guard.js";
import type { GuardedFetch } from "../../../net/guarded-fetch.js";
import { ProxyError } from "../../../net/proxy-settings.js";
import { Fault, violation } from "../fault.js";
import type { Inbox } from "../inbox.js";
import { UNKNOWN_METHOD } from "../methods.js";
import { holdsLogin } from "../remote.js";
import { type Channel, MAX_TIMER_MS } from "../session.js";

/** How a remote server is addressed, with credentials or without. */
export interface Requester {
  http: GuardedFetch;
  url: URL;
  headers: Record<string, string>;
  /** The first 401 that it was given, without its body. */
  challenge?: Response;
  /** The same for a 403. */
  refusal?: Response;
}

/** What both HTTP transports share. The SDK's own are not used, since they parse each body before the `Inbox` can. */
export abstract class HttpChannel implements Channel {
  protected readonly closed = new AbortController();
  /** The protocol version and the session id, once they are known. */
  protected readonly sessionHeaders: Record<string, string> = {};

  constructor(
    protected readonly requester: Requester,
    protected readonly inbox: Inbox,
  ) {}

  abstract send(message: JsonObject): Promise<void>;

  useVersion(version: string): void {
    this.sessionHeaders["mcp-protocol-version"] = version;
  }

  async close(): Promise<void> {
    this.closed.abort();
  }

  protected post(url: URL, message: JsonObject, more: Record<string, string> = {}): Promise<Response> {
    const headers = { ...this.sessionHeaders, "content-type": "application/json", ...more };
    const isOptional = message.method === UNKNOWN_METHOD;
    return this.fetch(url, { method: "POST", headers, body: JSON.stringify(message) }, isOptional);
  }

  /** Follows redirects within the origin. Rejects with a `Fault`. An optional request is never repeated. */
  protected async fetch(url: URL, init: RequestInit, isOptional = false): Promise<Response> {
    const following = fetchWithinOrigin((target, hop = {}) => this.#fetchOnce(new URL(target), hop, isOptional));
    const response = await following(url, { ...init, signal: this.closed.signal });
    if (!isRedirect(response)) return response;
    await discard(response);
    // Without its query, which may hold a credential.
    const location = response.headers.get("location");
    const to = location !== null && URL.parse(location, response.url || url.href);
    const answer = `HTTP ${response.status} with ${to ? `Location ${to.origin}${to.pathname}` : "no Location"}`;
    const remedy =
      "Put the URL at which the server answers in `target`, or in its client's config. Only 307 and 308 keep a POST.";
    throw new Fault("unreachable", `the server's redirect cannot be followed: ${answer}`, remedy);
  }

  /** Every MCP request to a remote server leaves through here, so its headers can reach no other origin. */
  async #fetchOnce(url: URL, init: RequestInit, isOptional: boolean): Promise<Response> {
    const { requester, inbox } = this;
    if (url.origin !== requester.url.origin) throw leavesOrigin("redirects to", url);
    const headers = new Headers(requester.headers);
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);

    const remainingMs = (): number => (isOptional ? 0 : inbox.recipient.remainingMs);
    const response = await request(requester.http, url, { ...init, headers }, remainingMs);
    const { status } = response;
    const destination = (isRedirect(response) && URL.parse(response.headers.get("location") ?? "", url.href)) || url;
    if (destination.origin === url.origin && status !== 401 && status !== 403) return response;

    await discard(response);
    if (destination.origin !== url.origin) throw leavesOrigin("redirects to", destination);
    if (status === 401 && !isOptional) requester.challenge ??= response;
    if (status === 403 && !isOptional) requester.refusal ??= response;
    const problem = `Authentication required: the server answered HTTP ${status}`;
    throw new Fault("unauthorized", problem, CHECK_CREDENTIAL, undefined, { status });
  }
}

export const CHECK_CREDENTIAL =
  "Check the server's `header_env` or `oauth`, and that the credential may list everything.";

function isRedirect({ status }: Response): boolean {
  return status >= 300 && status < 400;
}

/** The wait before each retry, unless the server asks for a longer one. */
const BACKOFF_MS = [200, 400, 800];
/** These say nothing about the request, unlike a 500, which is how some servers refuse one. */
const BUSY = new Set([429, 502, 503, 504]);

/** One request, repeated after a 429 or 5xx for as long as the wait fits in `remainingMs`. Rejects with a `Fault`. */
export async function request(
  http: GuardedFetch,
  url: URL,
  init: RequestInit,
  remainingMs: () => number,
): Promise<Response> {
  if (holdsLogin(url)) throw violation("the server names a URL that holds a credential");
  const fail = (error: unknown): never => {
    throw unreachable(`could not reach ${url.origin}`, error);
  };
  for (let attempt = 0; ; attempt++) {
    const response = await http.fetch(url, init).catch(fail);
    const { status, headers } = response;
    if (status !== 429 && status < 500) return response;

    const waitMs = Math.max(BACKOFF_MS[attempt] ?? Number.POSITIVE_INFINITY, retryAfterMs(headers));
    const givesUp = waitMs >= Math.min(remainingMs(), MAX_TIMER_MS);
    if (givesUp && !BUSY.has(status)) return response;
    await discard(response);
    if (givesUp) {
      const remedy = "Run again later. If the server asks for a long wait, raise `timeout` in placard.toml.";
      throw new Fault("unreachable", `the server is busy or down: it answered HTTP ${status}`, remedy);
    }
    await sleep(waitMs, undefined, { signal: init.signal ?? undefined }).catch(fail);
  }
}

export async function discard(response: Response): Promise<void> {
  await response.body?.cancel().catch(() => {});
}

function retryAfterMs(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  return (/^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

export const CHECK_URL = "Check the URL in `target`, and that this machine can resolve and reach it.";

export function unreachable(problem: string, error?: unknown): Fault {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const detail = cause === undefined ? "" : `: ${codeOf(cause) ?? messageOf(cause)}`;
  return new Fault("unreachable", `${problem}${detail}`, remedyFor(cause));
}

function remedyFor(cause: unknown): string {
  if (cause instanceof ProxyError) {
    return "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY. The proxy has to allow CONNECT to an IP address.";
  }
  if (!(cause instanceof RefusedAddress)) return CHECK_URL;
  return cause.isPrivate
    ? "If it is meant to be on your own network, add `allow_private = true` to the server in placard.toml."
    : "Placard never connects to such an address. Check `target`, and where its name points.";
}

export function leavesOrigin(how: string, { origin }: URL): Fault {
  const remedy = "Placard sends nothing to another origin. If you trust that one, put its URL in `target`.";
  return new Fault("unreachable", `the server ${how} ${origin}`, remedy);
}
