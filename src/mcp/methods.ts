/**
 * Every method that a session can send. None of them makes a server act, and scripts/check-no-tool-calls.mjs fails
 * the build if one that could is added.
 */
export const ALLOWED_METHODS = Object.freeze([
  "initialize",
  "notifications/initialized",
  "server/discover",
  "ping",
  "tools/list",
  "prompts/list",
  "resources/list",
  "resources/templates/list",
] as const);

export type Method = (typeof ALLOWED_METHODS)[number];

export function assertAllowed(method: string): asserts method is Method {
  if (!ALLOWED_METHODS.some((allowed) => allowed === method)) throw new Error(`${method} is not a listing method`);
}
