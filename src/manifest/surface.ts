import type { Json, JsonObject } from "../json/value.js";

/** Each list a server can offer: the field that names an entry, and what people call one. */
export const LISTS = {
  tools: { key: "name", noun: "tool" },
  prompts: { key: "name", noun: "prompt" },
  resources: { key: "uri", noun: "resource" },
  resource_templates: { key: "uriTemplate", noun: "resource template" },
  skills: { key: "uri", noun: "skill" },
  events: { key: "name", noun: "event" },
} as const;

export type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];

/** Everything a server shows an agent, as it was sent: unknown fields and invalid entries included. */
export type Surface = Record<ListName, JsonObject[]> & {
  /** The protocol's `serverInfo`. */
  server: JsonObject;
  instructions?: Json;
  capabilities: JsonObject;
  /** Unknown top-level fields of the results, under `handshake` or the list's name. Empty when there are none. */
  extra: JsonObject;
};

/** A list that was not read to its end. The entries that did arrive are in the surface. */
export interface Gap {
  list: ListName;
  problem: string;
  remedy: string;
  stderr?: string;
}

export function emptySurface(): Surface {
  const lists = { tools: [], prompts: [], resources: [], resource_templates: [], skills: [], events: [] };
  return { ...lists, server: {}, capabilities: {}, extra: {} };
}
