import type { RemoteRule } from "../rule.js";

export const missingResourceMetadata: RemoteRule = {
  id: "missing-resource-metadata",
  category: "supply-chain",
  severity: "low",
  title: "No protected resource metadata",
  description:
    "The server asks for credentials but publishes no RFC 9728 metadata, so clients cannot discover where to get a token, and people paste long-lived ones instead.",
  remedy: "Ask the server's operator to publish `/.well-known/oauth-protected-resource`.",
  check: ({ lacksResourceMetadata }) =>
    lacksResourceMetadata
      ? [{ path: "launch.name", message: "the server asks for credentials without RFC 9728 metadata" }]
      : [],
};
