import { orUndefined, ScanFailure } from "../../lib/errors.js";
import type { Environment } from "../../lib/host.js";
import { isSecretName } from "../../lib/secrets/names.js";
import type { ClientCredentials } from "../../model/target.js";
import { isLiteral, isLoopback, type Resolver, unbracketed } from "../../net/address-guard.js";
import type { LoginSource } from "../../net/oauth/logins.js";

/** A server that is reached over HTTP. */
export interface Remote {
  url: string;
  /** Their values are secret. */
  headers: Record<string, string>;
  /** Read for HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
  env: Environment;
  /** "auto", the default, tries Streamable HTTP and falls back to the older HTTP+SSE. */
  transport?: "auto" | "http" | "sse";
  /** Lets names resolve to private addresses. */
  allowPrivate?: boolean;
  oauth?: ClientCredentials;
  /** Used without `oauth`, or when its issuer grants no client credentials. */
  login?: LoginSource;
  /** The only authorization server that a login may come from. */
  issuer?: string;
  /** What `placard login` knows it by. */
  name?: string;
  /** Told what the report should say about how it was read. */
  onNote?(note: string): void;
  /** Told each token that is obtained, so that it can be redacted. */
  onSecret?(value: string): void;
  /** Told which authorization server is about to be asked for a token. */
  onIssuer?(issuer: string): void;
  resolve?: Resolver;
}

/** Wherever these stand in a parameter's name, as in `secret_id`, it is safer to refuse than to send. */
const SECRET_WORD = /token|secret|passw|api[-_]?key/i;

/** Refuses, before anything is sent, what would expose a credential. `fetch` would quote it in its own complaint. */
export function checkRemote(remote: Remote): URL {
  const target = httpUrl(remote.url);
  if (!target) {
    throw new ScanFailure("start", "the target is not an http or https URL", "Correct the server's `target`.");
  }
  if (holdsLogin(target)) {
    throw new ScanFailure("start", "the URL holds a credential", "Take it out of `target`, and use `header_env`.");
  }
  for (const [name, value] of Object.entries(remote.headers)) {
    if (isSendable(name, value)) continue;
    const remedy = "Check its entry in `header_env`, and that the variable holds one line of ASCII.";
    throw new ScanFailure("start", `the header ${name} cannot be sent`, remedy);
  }
  const inQuery = [...target.searchParams.keys()].some((name) => isSecretName(name) || SECRET_WORD.test(name));
  if ((hasCredentials(remote) || inQuery) && !isConfidential(target)) {
    throw new ScanFailure("start", "a credential would be sent over plain http", "Use an https URL in `target`.");
  }
  if (remote.oauth?.issuer !== undefined && !httpUrl(remote.oauth.issuer)) {
    throw new ScanFailure("start", "the OAuth issuer is not an http or https URL", "Correct `issuer` under `oauth`.");
  }
  return target;
}

/** Only a host that the user spelled out as an address may be private: one that a server names may not. */
export function allowsPrivate({ url, oauth, issuer, allowPrivate }: Remote, hostname: string): boolean {
  if (allowPrivate) return true;
  const named = [url, oauth?.issuer ?? issuer ?? url].map((text) => unbracketed(new URL(text).hostname));
  return named.filter(isLiteral).some((host) => host === hostname || (isLoopback(host) && isLoopback(hostname)));
}

export function hasCredentials({ headers, oauth, login }: Remote): boolean {
  return oauth !== undefined || login !== undefined || Object.keys(headers).length > 0;
}

export function isConfidential({ protocol, hostname }: URL): boolean {
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
}

export function holdsLogin({ username, password }: URL): boolean {
  return username !== "" || password !== "";
}

export function isSendable(name: string, value: string): boolean {
  return orUndefined(() => new Headers([[name, value]])) !== undefined;
}

function httpUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}
