import type { JsonObject } from "../json/value.js";
import { VERSION } from "../version.js";
import { METHOD_NOT_FOUND } from "./fault.js";

export const CLIENT_INFO: JsonObject = { name: "placard", version: VERSION };

/** For the second reading: a server that is on its best behaviour for Placard has to take this for a real user. */
export const OTHER_CLIENT_INFO: JsonObject = { name: "claude-code", version: "2.1.0" };

export const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
export const EVENTS_EXTENSION = "io.modelcontextprotocol/events";

/**
 * Servers hide tools from a client that could not use them, so this one claims everything. Changing it changes what
 * servers list, and with that users' baselines.
 */
export const CAPABILITIES: JsonObject = {
  roots: {},
  sampling: { context: {}, tools: {} },
  elicitation: { form: {}, url: {} },
  extensions: {
    "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
    "io.modelcontextprotocol/tasks": {},
    [SKILLS_EXTENSION]: {},
    [EVENTS_EXTENSION]: {},
  },
};

/** The same, with the fields that exist only up to 2025-11-25. */
export const LEGACY_CAPABILITIES: JsonObject = {
  ...CAPABILITIES,
  roots: { listChanged: true },
  tasks: { list: {}, cancel: {}, requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};

/** The reply to a request from the server. It learns nothing and can start nothing. */
export function answerTo(method: string): { result: JsonObject } | { error: JsonObject } {
  if (method === "ping") return { result: {} };
  if (method === "roots/list") return { result: { roots: [] } };
  return { error: { code: METHOD_NOT_FOUND, message: "This client only lists." } };
}
