import { closest } from "fastest-levenshtein";
import type { Config } from "../config/load.js";
import { UsageError } from "../errors.js";
import type { Host } from "../host.js";
import { locateProject, type Project, type ProjectOptions } from "./project.js";
import { settingsOf } from "./settings.js";

/** A config's servers, for a command that compares nothing. No baseline, trusted key or policy is read. */
export function liveProject(config: Config, options: ProjectOptions, host: Host): Project {
  const names = config.servers.map(({ name }) => name);
  const unknown = options.servers.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? `Did you mean \`${closest(unknown, names)}\`?` : "Add a [[server]] table for it.";
    throw new UsageError(`no server is named \`${unknown}\``, remedy, { file: config.file });
  }
  const chosen = new Set(options.servers.length > 0 ? options.servers : names);
  return {
    config,
    ...locateProject(options, host),
    settings: settingsOf(config.settings, options, host),
    servers: config.servers.filter(({ name }) => chosen.has(name)),
    bystanders: names.filter((name) => !chosen.has(name)).map((name) => ({ name, surface: undefined })),
    ownsRun: true,
  };
}
