import { resolve } from "node:path";
import type { Server } from "../config/server.js";
import { isScript } from "../sandbox/named-files.js";
import { statOf } from "../sandbox/paths.js";
import { splitOption } from "../sandbox/workspace.js";
import { lockedPackagesOf } from "./screen.js";

/** Whether a branch can change what the server does without touching its config. */
export async function runsFromRepository(server: Server, repository: string): Promise<boolean> {
  if (!("launch" in server.source)) return "file" in server.source;
  const { launch } = server.source;
  if (launch.kind === "remote" || launch.kind === "image") return false;
  if (launch.kind !== "package") return true;
  const namesScript = (word: string): boolean =>
    // Python runners also take `server.py:app`.
    [splitOption(word)[1], word.replace(/:\w+$/, "")]
      .map((path) => resolve(server.directory, path))
      .some((path) => statOf(path)?.isFile() && isScript(path));
  const fromFolder = [launch, ...launch.extraPackages].some(
    ({ source, name, spec }) => source === "local" || [name, spec].some((place) => /^git\+file:/i.test(place)),
  );
  return fromFolder || launch.args.some(namesScript) || (await lockedPackagesOf(server, repository)).size > 0;
}
