import { existsSync } from "node:fs";
import { exclusionLine, settingLine } from "../../config/edit.js";
import type { Config } from "../../config/load.js";
import { agentApprovalOf } from "../../gate/discover/agent-files.js";
import { openProject } from "../../gate/discover/project.js";
import { savedCases } from "../../gate/discover/saved.js";
import { needsLogin } from "../../gate/login.js";
import type { GateOptions } from "../../gate/options.js";
import { runGate } from "../../gate/run.js";
import { isThisMachine } from "../../launch/inspect/hosts.js";
import type { Host } from "../../lib/host.js";
import { shellWord, tomlString } from "../../lib/text/quote.js";
import { AGENT_FILES, type AgentFacts } from "../../model/agent-files.js";
import { launchIn } from "../../model/target.js";
import { aligned } from "../../report/screen.js";
import { ADVISORY_RULES, RULES } from "../../rules/index.js";
import type { Judged } from "../../verdict/findings.js";
import { acceptEntry } from "../../verdict/report.js";
import type { JudgedCase } from "../../verdict/run.js";
import { isRemote, remediesFor } from "./remedies.js";

interface Summary {
  /** First the entries that would accept a finding, then a table. */
  lines: string[];
  /** Each reason why `check` would fail, with what to do about it. */
  obstacles: string[];
}

/** What `check` would make of each server. */
export async function summaryOf(
  config: Config,
  found: AgentFacts | undefined,
  read: Map<string, JudgedCase>,
  host: Host,
): Promise<Summary> {
  // Launches are judged for every server, also one that is excluded or was approved earlier. Nothing is started.
  const options: GateOptions = { config: config.file, sandbox: "auto", failOn: [] };
  const agentFiles = found && { ...found, ...agentApprovalOf(config) };
  const project = openProject("audit", options, host);
  // A baseline holds the packages that advisories are matched with.
  const standIns = new Map(
    project.targets.flatMap(({ baselineFile: path, declarations: [own] }) =>
      savedCases(own && existsSync(path) ? [{ path, named: false }] : [], project.repository).map((each) => [
        own,
        each,
      ]),
    ),
  );
  const scope = { ...project, reads: false, agentFiles, standIns };
  const { verdict } = await runGate(() => scope, options, host);
  const blockers = (each: JudgedCase): Judged[] => blockersOf(each, read.get(each.name));
  const entries = verdict.servers.flatMap(blockers).map((finding) => acceptEntry(finding, verdict.today));
  const rows = verdict.servers.flatMap((each) => {
    const blocked = blockers(each).map((blocker) => [each.name, "blocked", adviceOn(blocker, each)]);
    return blocked.length > 0 ? blocked : [[each.name, ...stateOf(each, read)]];
  });
  return {
    lines: [
      ...(entries.length > 0 ? ["", "If a finding that blocks is meant, paste its entry and give the reason:"] : []),
      ...entries.flatMap((entry) => ["", ...entry.split("\n")]),
      "",
      ...aligned([["SERVER", "STATE"], ...rows]).map((row) => `  ${row}`),
      "",
    ],
    obstacles: rows
      .filter(([, state]) => state !== "gated" && state !== "excluded")
      .map(([name, state, detail]) => `${name} (${state}): ${detail}`),
  };
}

/** No baseline approves a finding about a launch, nor one that still blocks beside the baseline that was just written. */
function blockersOf({ findings, target }: JudgedCase, read: JudgedCase | undefined): Judged[] {
  const advisories = findings.filter(({ rule }) => ADVISORY_RULES.some(({ id }) => id === rule));
  const left = read && target?.baselineFile && existsSync(target.baselineFile) ? read.findings : advisories;
  return [
    ...findings.filter(({ position, category }) => position || (!target && category === "injection")),
    ...left.filter(({ position }) => !position),
  ].filter(({ blocking }) => blocking);
}

function adviceOn(blocker: Judged, { place }: JudgedCase): string {
  const { position = place(blocker), message, remedy, rule } = blocker;
  return `${position.file}:${position.line}: ${message}. ${remedy ?? RULES.find(({ id }) => id === rule)?.remedy}`;
}

function stateOf(screened: JudgedCase, read: Map<string, JudgedCase>): [state: string, detail: string] {
  const { name, target } = screened;
  if (name === AGENT_FILES)
    return screened.findings.some(({ blocking }) => blocking)
      ? ["not gated", "Run `placard check` to see why."]
      : ["gated", ""];
  if (target && "skipped" in target.source) return ["excluded", target.source.skipped.replace(/^It is excluded: /, "")];
  if (target?.baselineFile && existsSync(target.baselineFile)) {
    const launch = launchIn(target);
    if (target.workstationDays)
      return [
        "gated",
        `CI does not contact it. Run \`placard baseline\` at least every ${target.workstationDays} days.`,
      ];
    const isLocal = launch?.kind === "remote" && isThisMachine(URL.parse(launch.url)?.hostname ?? "");
    return ["gated", isLocal ? "It is on this machine. Start it in CI too, or give it `workstation = true`." : ""];
  }

  const judged = read.get(name);
  if (judged && target && isRemote(target) && needsLogin(judged.after))
    return ["needs a login", `Run \`placard login ${shellWord(name)}\`, then \`placard init\` again.`];
  const offer = judged && remediesFor(judged).find(({ question }) => question);
  // Only a client's entry has a name there, and only that can be excluded.
  const entry = target?.declarations[0]?.name;
  const line =
    offer && "setting" in offer
      ? `a [[server]] with name = ${tomlString(name)}: ${settingLine(offer.setting)}`
      : offer && entry !== undefined && `its [[import]]: ${exclusionLine(entry, offer.exclude)}`;
  return ["not gated", `See its findings above.${line ? ` ${offer?.question} Then add to ${line}` : ""}`];
}
