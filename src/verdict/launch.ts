import type { Crash } from "../rules/coverage/detector-error.js";
import { LAUNCH_RULES, type LaunchFacts } from "../rules/launch/index.js";
import { applyRules, findingOf, type Judged } from "./findings.js";
import type { ServerSettings } from "./settings.js";

/** One place that says how a server is launched. It has no facts when the launch could not be read. */
export interface Declaration {
  facts?: LaunchFacts;
  error?: unknown;
  file: string;
  lineOf(path: string): number;
}

/** What the launch rules find, each on its line of the config. It needs none of the other rules. */
export function launchFindings(
  declarations: readonly Declaration[],
  settings: ServerSettings,
  crashes: Crash[],
): Judged[] {
  return declarations.flatMap(({ facts, error, file, lineOf }) => {
    if (!facts) crashes.push({ source: "reading the launch", error });
    const hits = facts ? applyRules(LAUNCH_RULES, facts, settings, crashes) : [];
    return hits.map((each) => ({ ...findingOf(each, settings), position: { file, line: lineOf(each.hit.path) } }));
  });
}
