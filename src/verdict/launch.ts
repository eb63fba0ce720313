import { dayOf } from "../lib/text/days.js";
import type { ServerSettings, Settings } from "../model/settings.js";
import type { Crash } from "../rules/coverage/detector-error.js";
import type { LaunchFacts } from "../rules/launch/facts.js";
import { LAUNCH_RULES } from "../rules/launch/index.js";
import { applyAcceptances } from "./acceptances.js";
import { applyRules, findingOf, type Judged } from "./findings.js";

/** One place that says how a server is launched. It has no facts when the launch could not be read. */
interface InspectedDeclaration {
  facts?: LaunchFacts;
  error?: unknown;
  file: string;
  lineOf(path: string): number;
}

/** What the launch rules made of a target's declarations. */
export interface Screening {
  findings: Judged[];
  crashes: Crash[];
}

/** Puts each finding on its line of the config. */
export function judgeLaunch(declarations: readonly InspectedDeclaration[], settings: ServerSettings): Screening {
  const crashes: Crash[] = [];
  const findings = declarations.flatMap(({ facts, error, file, lineOf }) => {
    if (!facts) crashes.push({ source: "reading the launch", error });
    const hits = facts ? applyRules(LAUNCH_RULES, facts, settings, crashes) : [];
    return hits.map((each) => ({ ...findingOf(each, settings), position: { file, line: lineOf(each.hit.path) } }));
  });
  return { findings, crashes };
}

/** Whether a launch is too dangerous, or too obscure, to be started until someone accepts that. */
export function forbidsStart({ findings, crashes }: Screening, settings: Settings, now: Date): boolean {
  const grave = findings.filter(({ severity, category }) => severity === "critical" || category === "incomplete");
  const { settle } = applyAcceptances(grave, () => false, settings, dayOf(now));
  return crashes.length > 0 || grave.some((finding) => settle(finding).status !== "accepted");
}
