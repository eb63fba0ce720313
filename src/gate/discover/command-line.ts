import { DEFAULT_TIMEOUT_SECONDS, type ServerTable } from "../../config/schema.js";
import { launchOf, targetOf } from "../../config/target.js";
import type { Target } from "../../model/target.js";

/** A server that is given on the command line, and so is declared nowhere. */
export function givenTarget(table: ServerTable, target: string | string[], cwd: string): Target {
  const nowhere = (): undefined => undefined;
  const place = { position: { file: cwd, line: 1 }, directory: cwd, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS };
  return targetOf(table, { source: { launch: launchOf(target, nowhere) }, ...place }, nowhere);
}
