import { codeOf, messageOf, ScanFailure } from "../../errors.js";
import { Fault } from "../fault.js";
import type { Remote } from "../remote.js";

/** Makes one HTTP request, following no redirect. Rejects with a `Fault`. */
export type Network = (url: URL, init: RequestInit) => Promise<Response>;

const CHECK_URL = "Check the URL in `target`, and that this machine can reach it.";

/** Catches what `fetch` would refuse with a message that quotes the secret. */
export function checkRemote({ url, headers }: Remote): URL {
  const target = URL.canParse(url) ? new URL(url) : undefined;
  if (target?.protocol !== "http:" && target?.protocol !== "https:") {
    throw new ScanFailure("start", "the target is not an http or https URL", "Correct the server's `target`.");
  }
  if (target.username || target.password) {
    throw new ScanFailure("start", "the URL holds a credential", "Take it out of `target`, and use `header_env`.");
  }
  for (const [name, value] of Object.entries(headers)) {
    try {
      new Headers([[name, value]]);
    } catch {
      const remedy = "Check its entry in `header_env`, and that the variable holds one line of ASCII.";
      throw new ScanFailure("start", `the header ${name} cannot be sent`, remedy);
    }
  }
  return target;
}

/** Every request to a remote server leaves through here: rules about addresses, credentials and retries belong here. */
export function networkFor(remote: Remote): Network {
  const { origin } = new URL(remote.url);
  return async (url, init) => {
    if (url.origin !== origin) throw leavesOrigin(url);
    const headers = new Headers(remote.headers);
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);

    const response = await fetch(url, { ...init, headers, redirect: "manual" }).catch((error: unknown) => {
      throw unreachable(`could not reach ${origin}`, error);
    });
    const fault = faultOf(response, url, Object.keys(remote.headers).length > 0);
    if (!fault) return response;
    await discard(response);
    throw fault;
  };
}

export async function discard(response: Response): Promise<void> {
  await response.body?.cancel().catch(() => {});
}

export function unreachable(problem: string, error?: unknown): Fault {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const detail = cause === undefined ? "" : `: ${codeOf(cause) ?? messageOf(cause)}`;
  return new Fault("unreachable", `${problem}${detail}`, CHECK_URL);
}

function faultOf({ status, headers }: Response, url: URL, sentHeaders: boolean): Fault | undefined {
  if (status === 401 || status === 403) {
    const remedy = sentHeaders
      ? "The server did not accept the headers from `header_env`. Check that each variable holds the whole value, such as `Bearer …`, and that it has not expired."
      : 'Add `header_env = ["Authorization=MY_TOKEN"]` to the server in placard.toml, and set MY_TOKEN to the whole value, such as `Bearer …`.';
    return new Fault("unauthorized", `Authentication required: the server answered HTTP ${status}`, remedy);
  }
  const location = status >= 300 && status < 400 ? headers.get("location") : null;
  if (location === null || !URL.canParse(location, url.href)) return undefined;
  const destination = new URL(location, url);
  return destination.origin === url.origin ? undefined : leavesOrigin(destination);
}

function leavesOrigin({ origin }: URL): Fault {
  const remedy = "Placard sends nothing to another origin. If you trust that one, put its URL in `target`.";
  return new Fault("unreachable", `the server redirects to ${origin}`, remedy);
}
