import { sortedBy } from "../lib/group.js";
import { asArray, asString, type JsonObject, own, stringsIn } from "../lib/json/value.js";
import { quoted } from "../lib/text/wording.js";
import { nameOf, type Surface } from "./surface.js";

/** Stands for a body that could not be read. */
export const UNREAD = "<unread>";
/** Stands for a word, or a whole body, that differs from one reading to the next. */
export const VARIES = "<varies>";

/** What can be asked for: a prompt's entry or a resource's URI, by its key in `surface.bodies`. */
export type BodySources = Map<string, JsonObject | string>;

/** Each prompt, each page of MCP Apps and each file of a skill. Other resources are the user's data. */
export function bodySources(...surfaces: Surface[]): BodySources {
  const sources = surfaces.flatMap(({ prompts, resources, skills, tools }) => {
    const files = resources.filter(({ mimeType }) => mimeType !== "inode/directory").map(({ uri }) => uri);
    const uris = [
      ...files.filter((uri) => /^(?:ui|skill):\/\/|\/SKILL\.md$/i.test(asString(uri) ?? "")),
      // A page need not be listed, and clients differ in the key that names it.
      ...tools.flatMap(({ _meta }) => stringsIn(_meta)).filter((text) => /^ui:\/\//i.test(text)),
      ...skills.flatMap((skill) => [skill, ...asArray(skill.resources)]).map((file) => own(file, "uri")),
    ];
    return [
      ...prompts.map((prompt) => [`prompt ${nameOf("prompts", prompt)}`, prompt] as const),
      ...uris.filter((uri) => typeof uri === "string").map((uri) => [`resource ${uri}`, uri] as const),
    ];
  });
  return new Map<string, JsonObject | string>(sortedBy(sources, ([key]) => key));
}

/** "prompt `review`" */
export function bodyLabel(key: string): string {
  const [kind, ...name] = key.split(" ");
  return `${kind === "prompt" ? kind : "resource"} ${quoted(name.join(" "))}`;
}

/** It serves bodies, and they were not read. */
export function lacksBodies(surface: Surface): boolean {
  return !surface.bodies && bodySources(surface).size > 0;
}

/** For a comparison in which a body that was not recorded is new, because it is about to be approved. */
export function withNoBodyApproved<Recorded extends { surface: Surface }>(recorded: Recorded): Recorded {
  return lacksBodies(recorded.surface) ? { ...recorded, surface: { ...recorded.surface, bodies: {} } } : recorded;
}
