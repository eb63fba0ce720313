import { basename } from "node:path";
import type { Reviewers } from "../config/review.js";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import { canonicalJson } from "../json/canonical.js";
import { unusedBaselines } from "../manifest/files.js";
import { emptySurface } from "../manifest/surface.js";
import type { Report } from "../report/model.js";
import type { Run } from "../rules/rule.js";
import { approvalsOf, withApprovals } from "../verdict/approvals.js";
import { dayOf } from "../verdict/days.js";
import type { Judged } from "../verdict/findings.js";
import { type Assessable, judgeRun, type RunVerdict } from "../verdict/run.js";
import type { Branch } from "./branch.js";
import { conclude } from "./conclude.js";
import type { Project, ProjectCase } from "./project.js";
import { onceApproved, type Proposal, proposalsOf } from "./proposals.js";
import { render } from "./publish.js";
import { type CheckOptions, commandsFor } from "./reproduce.js";

export interface Checked {
  report: Report;
  reviewers: Reviewers;
  /** The baselines that would approve what drifted. */
  proposals(): Proposal[];
  /** The report as it reads once those stand. */
  reportWith(proposals: readonly Proposal[]): Report;
}

/** All that a check has read. */
interface Gathered {
  project: Project;
  cases: ProjectCase[];
  warnings: string[];
  branch?: Branch;
  baseProblem?: string;
}

/** A rehearsal keeps the event loop from the servers, whose clocks run meanwhile. */
const REHEARSED = { tools: 20, characters: 4000 };

/** Judges and renders a few approved tools and drops the result. Most of a small run's time goes into first calls. */
export async function rehearse({ servers, settings, file }: Project, options: CheckOptions, host: Host): Promise<void> {
  const { name = "", baseline } = servers.find((server) => server.baseline && !server.hold) ?? {};
  if (!baseline) return;
  const tools = baseline.surface.tools
    .slice(0, REHEARSED.tools)
    .filter((tool) => canonicalJson(tool).length < REHEARSED.characters);
  const before = { ...baseline, surface: { ...emptySurface(), tools } };
  const about = { name, transport: "file" } as const;
  const sample = { name, about, before, after: { listed: { ...before, gaps: [] } }, place: () => ({ file, line: 1 }) };
  const verdict = judgeRun([sample], {}, settings, host.now);
  await render(conclude(verdict, file, { command: "check", fail_on: options.failOn, commands: {} }), "terminal");
}

export async function verdictOn(
  { project, cases, warnings, branch, baseProblem }: Gathered,
  options: CheckOptions,
  host: Host,
): Promise<Checked> {
  const { policy, settings, bystanders } = project;
  const surroundings = { bystanders, orphans: orphansOf(project, options), baseProblem };
  const assessor = policy && (await import("./assessed.js"));
  const assess =
    assessor &&
    ((run: Assessable<ProjectCase>) => assessor.assessRun(run, { policy, settings, date: dayOf(host.now) }));
  const live = judgeRun(cases, { ...surroundings, assess }, settings, host.now);
  live.warnings.push(...project.config.warnings, ...warnings);
  const verdict = branch
    ? merged(
        live,
        approvalsOf(
          branch.pairs,
          branch.changes,
          { ...surroundings, assess: branch.assess },
          branch.settings,
          host.now,
        ),
      )
    : live;
  const approvable = verdict.servers.filter(
    ({ outcome, findings }) =>
      ["examined", "no-tools"].includes(outcome) &&
      findings.some(
        ({ blocking, position, rule, confidence }) =>
          blocking && !position && rule !== "bad-signature" && confidence !== "confirmed",
      ),
  );
  const commands = commandsFor(
    approvable.map(({ name }) => name),
    options,
    project,
    host,
  );
  const heading = { command: "check", fail_on: options.failOn, commands } as const;
  return {
    report: conclude(verdict, project.file, heading),
    reviewers: branch?.reviewers ?? project.config.reviewers,
    proposals: () => proposalsOf(verdict, project.repository),
    reportWith(proposals) {
      const servers = verdict.servers.map((each) =>
        proposals.some(({ server }) => server === each.name)
          ? { ...each, findings: onceApproved(each.findings) }
          : each,
      );
      return conclude({ ...verdict, servers }, project.file, {
        ...heading,
        commands: { reproduce: commands.reproduce },
      });
    },
  };
}

function merged(live: RunVerdict<ProjectCase>, approvals: Judged[]): RunVerdict<ProjectCase> {
  const names = new Set(live.servers.map(({ name }) => name));
  return {
    ...live,
    servers: live.servers.map((each) => ({
      ...each,
      findings: withApprovals(
        each.findings,
        approvals.filter(({ server }) => server === each.name),
      ),
    })),
    findings: withApprovals(
      live.findings,
      approvals.filter(({ server }) => !names.has(server)),
    ),
  };
}

function orphansOf({ config, repository, ownsRun }: Project, options: CheckOptions): Run["orphans"] {
  // A config that could not be read may well name the server of a baseline that looks unused.
  if (!ownsRun || options.servers.length > 0 || config.unreadable.length > 0) return [];
  const used = config.servers
    .filter(({ source }) => !("disabled" in source))
    .flatMap(({ baselineFile, source }) => [baselineFile, ...("file" in source ? [source.file] : [])]);
  return unusedBaselines(config.baselineDirectory, used).map((file) => ({
    server: basename(file, ".json"),
    file: relativePath(repository, file),
  }));
}
