import { extractWWWAuthenticateParams } from "@modelcontextprotocol/sdk/client/auth.js";
import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";
import { messageOf, ScanFailure } from "../../../lib/errors.js";
import { shellWord } from "../../../lib/text/quote.js";
import type { GuardedFetch } from "../../../net/guarded-fetch.js";
import { discover, isSameIssuer, issuerMetadata, resourceMetadata } from "../../../net/oauth/discovery.js";
import { type LoginSource, readLogin } from "../../../net/oauth/logins.js";
import {
  clientCredentialsToken,
  currentLogin,
  disclosed,
  type Exchange,
  errorCodeOf,
  LoginRequired,
  refresh,
} from "../../../net/oauth/tokens.js";
import { readWhole } from "../../../net/read-whole.js";
import { asFault, Fault, NO_ANSWER, shortened, violation } from "../fault.js";
import type { ListOptions } from "../listing.js";
import { isConfidential, isSendable, type Remote } from "../remote.js";
import { MAX_TIMER_MS } from "../session.js";
import { type Requester, request, unreachable } from "./channel.js";

const CHECK_OAUTH = "Check `client_id_env`, `client_secret_env`, `scope` and `issuer` under the server's `oauth`.";
export const USE_WORKSTATION =
  "Give the server `workstation = true` in place of `login_env`, and read it with `placard baseline`.";

/** An access token, other than the `rejected` one if it can be renewed. `anonymous` has already tried without one. */
export async function authorize(
  anonymous: Requester,
  remote: Remote,
  options: ListOptions,
  rejected?: string,
): Promise<string> {
  const exchange = exchangeFor(anonymous.http, remote, options);
  try {
    const token = await requestToken(anonymous, remote, exchange, rejected);
    if (token) exchange.onSecret(token);
    if (!token || !isSendable("authorization", `Bearer ${token}`)) throw new Error("the token cannot be sent");
    return token;
  } catch (error) {
    options.signal.throwIfAborted();
    const problem = `no OAuth token could be obtained: ${describe(error)}`;
    if (error instanceof LoginRequired)
      throw new ScanFailure("handshake", problem, howToLogIn(remote), undefined, { kind: "login" });
    throw new ScanFailure("handshake", problem, remedyOf(error) ?? (remote.oauth ? CHECK_OAUTH : howToLogIn(remote)));
  }
}

async function requestToken(anonymous: Requester, remote: Remote, exchange: Exchange, rejected?: string) {
  const { oauth, login } = remote;
  if (!oauth) return login && loginToken(login, remote, exchange, rejected);
  const authority = await discover(anonymous, oauth, exchange.fetchFn);
  remote.onIssuer?.(authority.issuer);
  return clientCredentialsToken(authority, oauth, exchange).catch((error: unknown) => {
    if (login && error instanceof LoginRequired) return loginToken(login, remote, exchange, rejected);
    throw error;
  });
}

async function loginToken(source: LoginSource, remote: Remote, exchange: Exchange, rejected?: string) {
  const held = "file" in source ? "the stored login" : `the login in ${source.variable}`;
  const login = readLogin(source);
  if (!login) throw new LoginRequired(`${held} is not one that \`placard login\` made`);
  if (login.url !== new URL(remote.url).href) throw new LoginRequired(`${held} is for another URL`);
  if (!isSameIssuer(login.issuer, remote.issuer ?? login.issuer))
    throw new LoginRequired(`${held} is from another \`issuer\``);
  remote.onIssuer?.(login.issuer);
  const current = await ("file" in source
    ? currentLogin(source.file, login, exchange, rejected)
    : refresh(login, exchange));
  if ("variable" in source && current.refresh_token !== login.refresh_token)
    remote.onNote?.(`The issuer rotates its refresh tokens, so ${held} may not work again. ${USE_WORKSTATION}`);
  return disclosed(current, exchange).access_token;
}

/** The command that gives a login, with any scope that `refusal` says the present one lacks. */
export function howToLogIn({ name = "URL", login }: Remote, refusal?: Response): string {
  const { error, scope } = refusal ? extractWWWAuthenticateParams(refusal) : {};
  const scopes = new Set(`${(login && readLogin(login)?.scope) ?? ""} ${scope}`.trim().split(" "));
  const more = error === "insufficient_scope" && scope ? ["--scope", [...scopes].join(" ")] : [];
  const command = `placard login ${[name, ...more].map(shellWord).join(" ")}`;
  return login && "variable" in login
    ? `Run \`${command} --export | gh secret set ${login.variable}\`. An issuer that rotates its refresh tokens takes each only once, and needs \`workstation = true\` instead.`
    : `Run \`${command}\`. For CI, give the server \`login_env\` or \`workstation = true\` in placard.toml.`;
}

/** Its requests share one `timeout`, which starts with the first: the wait for a login's lock is no part of it. */
export function exchangeFor(http: GuardedFetch, { onSecret = () => {} }: Remote, options: ListOptions): Exchange {
  const fetchDocument = documentFetch(http, options);
  // Metadata says where the secret goes, so it needs the same protection as the secret.
  const fetchFn: FetchLike = async (target, init) => {
    const url = new URL(target);
    if (!isConfidential(url)) throw new Fault("unreachable", `${url.protocol}//${url.host} is not https`, CHECK_OAUTH);
    // An error may repeat the request, where the secret is in a form that redaction would not know.
    const basic = new Headers(init?.headers).get("authorization")?.split(" ")[1];
    if (basic) onSecret(basic);
    return fetchDocument(url, init);
  };
  return { fetchFn, onSecret, signal: options.signal };
}

export function remedyOf(error: unknown): string | undefined {
  return error instanceof Fault || error instanceof ScanFailure ? error.remedy : undefined;
}

export function describe(error: unknown): string {
  // The parser quotes a few characters of its input, which may be part of a token.
  if (error instanceof SyntaxError) return "the answer is not JSON";
  const message = messageOf(error).replace(/: Invalid OAuth error response.*/s, "");
  return shortened([errorCodeOf(error), message].filter(Boolean).join(": "));
}

const MAX_DOCUMENT_BYTES = 1024 * 1024;
const GRACE_MS = 5000;

function withGrace(signal: AbortSignal): AbortSignal {
  signal.throwIfAborted();
  const later = new AbortController();
  signal.addEventListener("abort", () => setTimeout(() => later.abort(), GRACE_MS).unref());
  return later.signal;
}

/** A `fetch` for the SDK's auth helpers: guarded, without the server's headers, and bounded in size and total time. */
function documentFetch(http: GuardedFetch, options: ListOptions): FetchLike {
  const budgetMs = Math.min(Math.ceil(options.timeoutSeconds * 1000), MAX_TIMER_MS);
  let clock: { deadline: number; timeOut: AbortSignal } | undefined;

  return async (target, init) => {
    clock ??= { deadline: performance.now() + budgetMs, timeOut: AbortSignal.timeout(budgetMs) };
    const { deadline, timeOut } = clock;
    const url = new URL(target);
    // Its answer may hold the only refresh token that still works.
    const isRefresh = init?.body instanceof URLSearchParams && init.body.has("refresh_token");
    const signal = AbortSignal.any([isRefresh ? withGrace(options.signal) : options.signal, timeOut]);
    try {
      const response = await request(http, url, { ...init, signal }, () => deadline - performance.now());
      const body = await readWhole(response.body, (size) => {
        if (size > MAX_DOCUMENT_BYTES) throw violation(`${url.origin} sent an OAuth document of more than 1 MiB`);
      });
      return new Response(body.length > 0 ? body : null, { status: response.status, headers: response.headers });
    } catch (error) {
      options.signal.throwIfAborted();
      if (!timeOut.aborted) throw error instanceof Fault ? error : unreachable(`could not read ${url.origin}`, error);
      const remedy = "If it is only slow, raise `timeout` in placard.toml.";
      throw new Fault("timeout", `${url.origin} ${NO_ANSWER} ${options.timeoutSeconds} s`, remedy);
    }
  };
}

/** Whether a 401 came with a way to learn where credentials are issued; `undefined` if there is no telling. */
export async function offersMetadata(requester: Requester, options: ListOptions): Promise<boolean | undefined> {
  if (!requester.challenge) return undefined;
  if (/\bresource_metadata\s*=/i.test(requester.challenge.headers.get("www-authenticate") ?? "")) return true;
  const metadata = await resourceMetadata(requester, documentFetch(requester.http, options)).catch(asFault);
  options.signal.throwIfAborted();
  return metadata instanceof Fault ? undefined : metadata !== undefined;
}

/** Whether the server is its own authorization server, as was usual before RFC 9728. */
export async function isOwnIssuer({ http, url }: Requester, options: ListOptions): Promise<boolean> {
  return issuerMetadata(url.origin, documentFetch(http, options)).then(Boolean, () => false);
}
