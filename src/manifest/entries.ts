import { canonicalJson } from "../json/canonical.js";
import { asString, type JsonObject } from "../json/value.js";
import { namedPath } from "../text/path.js";
import { LISTS, type ListName, type Surface } from "./surface.js";

/** One tool, prompt or resource, with its name and its path. */
export interface Entry {
  list: ListName;
  name: string;
  /** Unique on the surface: the second entry of a name is `tools["name"]["#2"]`. */
  path: string;
  value: JsonObject;
}

export function nameOf(list: ListName, value: JsonObject): string {
  const name = value[LISTS[list].key] ?? value.name;
  return asString(name) ?? (name === undefined ? "" : canonicalJson(name));
}

export function entriesOf(surface: Surface, list: ListName): Entry[] {
  const pathOf = entryPaths(list);
  return surface[list].map((value) => {
    const name = nameOf(list, value);
    return { list, name, path: pathOf(name), value };
  });
}

/** Gives the path of each entry of a list, when called with their names in order. */
function entryPaths(list: string): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? namedPath(list, name) : namedPath(namedPath(list, name), `#${count}`);
  };
}

/** The `tool` field of a change or a finding about this entry. */
export function toolOf(entry: Entry): { tool?: string } {
  return entry.list === "tools" ? { tool: entry.name } : {};
}
