import {
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
  extractWWWAuthenticateParams,
} from "@modelcontextprotocol/sdk/client/auth.js";
import type { AuthorizationServerMetadata } from "@modelcontextprotocol/sdk/shared/auth.js";
import { checkResourceAllowed } from "@modelcontextprotocol/sdk/shared/auth-utils.js";
import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ScanFailure } from "../../lib/errors.js";
import type { ClientCredentials } from "../../model/target.js";

const WRONG_ISSUER =
  "Set `issuer` under the server's `oauth` to the one that you registered with. If the server names another, ask its operator to correct the metadata, or give a token with `header_env`.";

/** A server, with the 401 that it gave a client without credentials. */
interface Challenger {
  url: URL;
  challenge?: Response;
}

export type Metadata = AuthorizationServerMetadata & { authorization_response_iss_parameter_supported?: unknown };

/** Where a server's tokens come from, and what to ask for there. */
export interface Authority {
  issuer: string;
  metadata?: Metadata;
  /** The resource indicator of RFC 8707. */
  resource: string;
  /** The scope that the 401 asked for, and all that the server supports. */
  challenged?: string;
  supported?: string;
}

export async function discover(
  server: Challenger,
  { issuer: pinned, approvedIssuer }: Pick<ClientCredentials, "issuer" | "approvedIssuer">,
  fetchFn: FetchLike,
): Promise<Authority> {
  const { url, challenge } = server;
  const described = await resourceMetadata(server, fetchFn);
  const resource = described?.resource ?? `${url.origin}${url.pathname}`;
  // A server that passed for another resource would be handed that one's token.
  if (!checkResourceAllowed({ requestedResource: url, configuredResource: resource }))
    throw new Error(`the server's metadata is that of ${resource}, which does not match its URL`);
  const issuer = chooseIssuer(pinned, described?.authorization_servers ?? [], url);
  if (!pinned && approvedIssuer && !isSameIssuer(issuer, approvedIssuer)) {
    const remedy =
      "If the client secret may go there, run `placard baseline` and merge the result, or set `issuer` under the server's `oauth`.";
    const problem = `the server now names ${issuer} as its issuer, and ${approvedIssuer} was approved`;
    throw new ScanFailure("handshake", problem, remedy);
  }
  return {
    issuer,
    metadata: await issuerMetadata(issuer, fetchFn),
    resource,
    challenged: challenge && extractWWWAuthenticateParams(challenge).scope,
    supported: described?.scopes_supported?.join(" ") || undefined,
  };
}

/** The server's RFC 9728 metadata, if it has any. Rejects when `fetchFn` does, since there is then no telling. */
export async function resourceMetadata({ url, challenge }: Challenger, fetchFn: FetchLike) {
  const { resourceMetadataUrl } = challenge ? extractWWWAuthenticateParams(challenge) : {};
  return discoverOAuthProtectedResourceMetadata(url, { resourceMetadataUrl }, fetchFn).catch((error: unknown) => {
    if (error instanceof Error && "remedy" in error) throw error;
    return undefined;
  });
}

export async function issuerMetadata(issuer: string, fetch: FetchLike): Promise<Metadata | undefined> {
  // Of an OpenID document the SDK keeps only the fields that it knows, and the one about `iss` is not among them.
  let document: Response | undefined;
  const fetchFn: FetchLike = async (url, init) => {
    document = await fetch(url, init);
    return document.ok ? document.clone() : document;
  };
  const metadata = await discoverAuthorizationServerMetadata(issuer, { fetchFn });
  if (!metadata) return undefined;
  // RFC 8414, section 3.3. Otherwise one server could pass its own token endpoint off as another's.
  if (isSameIssuer(metadata.issuer, issuer)) return { ...((await document?.json()) as object), ...metadata };
  const problem = `the metadata of ${issuer} describes another issuer, ${metadata.issuer}`;
  throw new ScanFailure("handshake", problem, WRONG_ISSUER);
}

function chooseIssuer(pinned: string | undefined, offered: string[], server: URL): string {
  // Before RFC 9728 was adopted, a server was its own authorization server.
  if (!pinned) return offered[0] ?? server.origin;
  if (offered.length === 0 || offered.some((issuer) => isSameIssuer(issuer, pinned))) return pinned;
  throw new Error(`the server names ${offered[0]} as its authorization server, and \`issuer\` is ${pinned}`);
}

/** Spellings that lead to one well-known URL, as with and without a last slash, are one issuer. */
export function isSameIssuer(a: string, b: string): boolean {
  const plain = (issuer: string): string => (URL.parse(issuer)?.href ?? issuer).replace(/\/$/, "");
  return plain(a) === plain(b);
}
