import type { Config } from "../config/load.js";
import type { Host } from "../host.js";
import { readBaseline, type SavedSurface } from "../manifest/files.js";
import { chosenNames, locateProject, type Project, type ProjectOptions } from "./project.js";
import { settingsOf } from "./settings.js";

/** A config's servers, for a command that compares nothing. No trusted key or policy is read. */
export async function liveProject(config: Config, options: ProjectOptions, host: Host): Promise<Project> {
  const chosen = chosenNames(config, options);
  return {
    config,
    ...locateProject(options, host),
    settings: await settingsOf(config.settings, options, host),
    servers: config.servers
      .filter(({ name }) => chosen.has(name))
      .map((server) => ({ ...server, placedIn: readableBaseline(server.baselineFile) })),
    bystanders: config.servers
      .filter(({ name }) => !chosen.has(name))
      .map(({ name }) => ({ name, surface: undefined })),
    ownsRun: true,
  };
}

/** A damaged one is for `check` to report. */
function readableBaseline(file: string): SavedSurface | undefined {
  try {
    return readBaseline(file);
  } catch {
    return undefined;
  }
}
