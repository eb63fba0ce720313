import { UsageError } from "../../lib/errors.js";
import { resolveGuarded } from "../../net/address-guard.js";
import { type ConsentRequest, obtainConsent } from "../../net/oauth/consent.js";
import { discover } from "../../net/oauth/discovery.js";
import type { Login } from "../../net/oauth/logins.js";
import { refresh } from "../../net/oauth/tokens.js";
import { describe, exchangeFor, remedyOf, USE_WORKSTATION } from "./http/oauth.js";
import { connected, listAnonymously } from "./list-remote.js";
import type { ListOptions } from "./listing.js";
import { allowsPrivate, isConfidential, type Remote } from "./remote.js";

interface LoginRequest extends ConsentRequest, ListOptions {
  /** The issuer that the client's secret was approved for. */
  approvedIssuer?: string;
  /** It is for a variable, where nothing can replace a refresh token. */
  mustLast?: boolean;
}

/** Has a person log in to a server. Import this lazily. Its errors are not yet redacted. */
export async function logInTo(remote: Remote, request: LoginRequest): Promise<Login> {
  const visit = async (page: URL): Promise<void> => {
    // The server chose this page, and a browser opens more than the web.
    if (!isConfidential(page)) throw new Error(`the issuer's page at ${page.protocol}//${page.host} is not https`);
    await resolveGuarded(page.hostname, { allowPrivate: allowsPrivate(remote, page.hostname) });
    await request.visit(page);
  };
  return connected(remote, async (anonymous) => {
    const { url, http } = anonymous;
    if (!isConfidential(url)) throw new Error("a token would be sent over plain http");
    const exchange = () => exchangeFor(http, remote, request);
    await listAnonymously(remote.transport, anonymous, request);
    const expected = { issuer: remote.issuer, approvedIssuer: request.approvedIssuer };
    const authority = await discover(anonymous, expected, exchange().fetchFn);
    if (!authority.metadata && !anonymous.challenge) throw new Error("the server asks for none, and names no issuer");
    const login = await obtainConsent(url, authority, { ...request, visit }, exchange);
    if (!request.mustLast) return login;
    const { refresh_token } = login;
    if (refresh_token && (await refresh(login, exchange())).refresh_token === refresh_token) return login;
    const why = refresh_token
      ? "rotates its refresh tokens, so one in a variable would work only once"
      : "gives no refresh token";
    throw new UsageError(`nothing was exported: ${login.issuer} ${why}`, USE_WORKSTATION);
  }).catch((error: unknown) => {
    request.signal.throwIfAborted();
    if (error instanceof UsageError) throw error;
    const remedy = remedyOf(error) ?? "Run it again, or give the server a token with `header_env`.";
    throw new UsageError(`the login failed: ${describe(error)}`, remedy);
  });
}
