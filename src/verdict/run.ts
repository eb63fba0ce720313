import { isEmpty } from "../lib/json/value.js";
import { dayOf } from "../lib/text/days.js";
import { quoted } from "../lib/text/wording.js";
import { AGENT_FILES, type AgentFacts } from "../model/agent-files.js";
import type { Assessment } from "../model/assessment.js";
import { lacksBodies } from "../model/bodies.js";
import type { Observation } from "../model/observation.js";
import { releaseOf } from "../model/packages.js";
import { isListedWhole } from "../model/report.js";
import type { Acceptance, ServerSettings, Settings } from "../model/settings.js";
import { LIST_NAMES, nameOf, type Surface } from "../model/surface.js";
import { policyBreach } from "../rules/across/policy-breach.js";
import { pathOf } from "../rules/code/hits.js";
import { RUN_RULES } from "../rules/index.js";
import type { Member, Run } from "../rules/rule.js";
import { applyAcceptances } from "./acceptances.js";
import { judgeAgentFiles } from "./agent-files.js";
import { toolsOf } from "./analyse.js";
import { findingsAcross, type Judged } from "./findings.js";
import { type Case, type Judgement, judge } from "./judge.js";

export type JudgedCase = Case & Judgement;

/** What an assessment needs of a run. */
export interface Assessable {
  servers: JudgedCase[];
  members: Pick<Member, "name" | "tools">[];
}

/** What a verdict takes into account besides the cases themselves. */
export interface Surroundings extends Partial<Pick<Run, "orphans" | "ungated" | "baseProblem" | "ownEntries">> {
  agentFiles?: AgentFacts;
  /** Configured servers that this run does not read. Rules across servers take them as they were approved. */
  unlistedServers?: { name: string; surface?: Surface }[];
  /** Assesses the servers under a policy, given them once as they are and, where there are baselines, once as approved. */
  assess?(run: Assessable): Assessment;
}

export interface RunVerdict {
  servers: JudgedCase[];
  /** The findings that belong to none of them. */
  findings: Judged[];
  warnings: string[];
  /** The day of the verdict, as YYYY-MM-DD. */
  today: string;
  assessment?: Assessment;
}

/** Judges each server, then what only shows across them, then applies the acceptances. */
export function judgeRun(
  cases: readonly Case[],
  { unlistedServers = [], orphans = [], ungated = [], ownEntries = [], baseProblem, assess, agentFiles }: Surroundings,
  settings: Settings,
  now: Date,
): RunVerdict {
  const surfaceOf = ({ before, after }: Case): Surface | undefined =>
    after.snapshot?.surface ?? (typeof before === "string" ? undefined : before.surface);
  const surfaces = cases.map((each) => ({ name: each.name, surface: surfaceOf(each) }));
  const toolOwners = ownersOf([...surfaces, ...unlistedServers]);
  const settingsFor = (server: string): ServerSettings => ({ ...settings, server, toolOwners });
  const servers = cases.map((each) => ({ ...each, ...judge(each, settingsFor(each.name)) }));

  const unchanged = (name: string, surface: Surface | undefined): Member => {
    const tools = surface ? toolsOf(surface, settingsFor(name)) : [];
    return { name, tools, approvedTools: tools, listed: false };
  };
  const members = [
    ...servers.map((server): Member => {
      const { name, analysis, approvedTools } = server;
      return analysis
        ? { name, tools: analysis.subject.tools, approvedTools, listed: true }
        : unchanged(name, surfaceOf(server));
    }),
    ...unlistedServers.map(({ name, surface }) => unchanged(name, surface)),
  ];
  // A configured server that lists nothing has a rule of its own.
  const empty = cases.filter((each) => !each.target && showsNothing(each));
  // A config that gates no server is of use only where there is something to approve.
  // A file that cannot be read may hold that, and has a finding of its own.
  const gatesAgents =
    agentFiles &&
    (agentFiles.approved ? agentFiles.settings.length : agentFiles.count) + agentFiles.unreadable.length > 0;
  const run = {
    members,
    // A shard may be left with no server, when the others have them all.
    servers: cases.length + unlistedServers.filter(({ surface }) => surface).length + Number(gatesAgents === true),
    baseProblem,
    ownEntries,
    // A server that is left out on purpose is named as such, but a file that nothing gates is no server.
    empty: empty.length + cases.filter(({ target, after }) => !target && after.unread === "skipped").length,
    silent: cases
      .filter(({ target, after }) => target && !target.allowEmpty && listsNothing(after))
      .map(({ name }) => name),
    ungated,
    orphans,
  };
  const assessment = assess?.({ servers, members });
  // A server with no baseline brings no change, so it stands as it is.
  const asApproved = members.map(({ name, tools, approvedTools }) => ({ name, tools: approvedTools ?? tools }));
  const compared = cases.some(({ before }) => before !== "not-compared");
  const approved = compared ? assess?.({ servers, members: asApproved }).checks : undefined;
  const shared = [
    ...RUN_RULES.flatMap((rule) => findingsAcross(rule, run, settings)),
    ...(assessment ? findingsAcross(policyBreach, { checks: assessment.checks, approved }, settings) : []),
  ];
  if (agentFiles) servers.push(judgeAgentFiles(agentFiles, settings));
  const byName = new Map(servers.map((server) => [server.name, server]));
  for (const finding of shared) byName.get(finding.server)?.findings.push(finding);
  const loose = shared.filter(({ server }) => !byName.has(server));

  const today = dayOf(now);
  // An entry for a server that was not examined whole could not have matched.
  const unexamined = servers.filter(
    ({ outcome, after }) => !isListedWhole(outcome) && !(outcome === "not-launched" && !after.unread),
  );
  const unchecked = new Set([...unlistedServers, ...unexamined].map(({ name }) => name));
  const all = [...servers.flatMap(({ findings }) => findings), ...loose];
  // A gain is no longer found once its release is in the baseline, but a comparison with an earlier commit finds it.
  const installed = new Set(
    cases.flatMap(({ after }) => after.snapshot?.launch?.packages?.map((line) => pathOf(releaseOf(line))) ?? []),
  );
  const isDormant = ({ server, path = "" }: Acceptance): boolean =>
    installed.has(path) ||
    (server === AGENT_FILES && !agentFiles) ||
    (server ? unchecked.has(server) : unchecked.size > 0);
  const { settle, stale, warnings } = applyAcceptances(all, isDormant, settings, today);
  return {
    today,
    assessment,
    servers: servers.map((server) => ({ ...server, findings: server.findings.map(settle) })),
    findings: [...loose.map(settle), ...stale],
    warnings: [
      ...(empty.length < cases.length
        ? empty.map(({ name }) => `${quoted(name)} lists nothing at all. It may need a credential or a flag.`)
        : []),
      ...cases.flatMap(partlyCompared),
      ...unusedOverrides(members, settings),
      ...warnings,
    ],
  };
}

function partlyCompared({ name, before, after }: Case): string[] {
  if (typeof before === "string") return [];
  const hasMore = after.snapshot?.surface.bodies && lacksBodies(before.surface);
  if (!hasMore && !before.older && (!before.launch || before.launch.entries)) return [];
  const record = `its manifest of version ${before.version}`;
  return [`${quoted(name)} is compared only on what ${record} recorded. \`placard baseline\` records the rest.`];
}

/** The servers that have a tool of each name. */
function ownersOf(servers: { name: string; surface?: Surface }[]): Map<string, string[]> {
  const owners = new Map<string, string[]>();
  for (const { name, surface } of servers) {
    for (const tool of new Set(surface?.tools.map((value) => nameOf("tools", value)))) {
      if (!owners.get(tool)?.push(name)) owners.set(tool, [name]);
    }
  }
  return owners;
}

function hasNoEntries(surface: Surface): boolean {
  return LIST_NAMES.every((list) => surface[list].length === 0);
}

function listsNothing({ snapshot }: Observation): boolean {
  return snapshot?.gaps.length === 0 && hasNoEntries(snapshot.surface);
}

/** It answered with nothing, and nothing was expected of it either. */
function showsNothing({ before, after }: Case): boolean {
  if (after.posture && !after.snapshot) return isEmpty(after.posture);
  const wasBlank = typeof before === "string" || (hasNoEntries(before.surface) && !before.surface.instructions);
  return wasBlank && listsNothing(after) && !after.snapshot?.surface.instructions;
}

function unusedOverrides(members: Member[], { overrides }: Settings): string[] {
  return overrides.flatMap(({ server, tool, tier, entry }) => {
    const listed = members.filter((member) => member.listed && (server ?? member.name) === member.name);
    const named = listed.flatMap(({ tools }) => tools.filter(({ name }) => name === tool));
    if (server !== undefined && !members.some(({ name }) => name === server))
      return [`The override ${quoted(entry)} is unused: there is no server ${quoted(server)}.`];
    if (listed.length === 0 || named.some(({ override }) => override)) return [];
    const why = named[0]
      ? `${quoted(tool)} is ${named[0].tier}, which ${tier} does not lower`
      : `there is no tool ${quoted(tool)}`;
    return [`The override ${quoted(entry)} is unused: ${why}.`];
  });
}
