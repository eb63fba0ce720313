import { basename, resolve } from "node:path";
import { gitTree } from "../branch/git-tree.js";
import type { Tree } from "../branch/tree.js";
import type { Reviewers } from "../config/review.js";
import { UsageError } from "../errors.js";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import { unusedBaselines } from "../manifest/files.js";
import type { Report } from "../report/model.js";
import type { Run } from "../rules/rule.js";
import { approvalsOf, withApprovals } from "../verdict/approvals.js";
import type { Judged } from "../verdict/findings.js";
import { type Assessable, judgeRun, type RunVerdict } from "../verdict/run.js";
import { type Base, branchOf, readBase } from "./branch.js";
import { conclude } from "./conclude.js";
import { locateProject, openProject, type Project, type ProjectCase, readProject } from "./project.js";
import { onceApproved, type Proposal, proposalsOf } from "./proposals.js";
import { type CheckOptions, commandsFor } from "./reproduce.js";
import { keepSecretsHome } from "./secrets-home.js";

export interface Checked {
  report: Report;
  reviewers: Reviewers;
  /** The baselines that would approve what drifted. */
  proposals(): Proposal[];
  /** The report as it reads once those stand. */
  reportWith(proposals: readonly Proposal[]): Report;
}

/** Compares each server with its baseline and, given a base, the baselines and the config with the base's. */
export async function check(
  options: CheckOptions,
  host: Host,
  remoteTree?: (sha: string) => Promise<Tree>,
): Promise<Checked> {
  const base = await baseOf(options, host, remoteTree);
  const opened = openProject(options, host, base?.config && base.keys);
  const branch = base && (await branchOf(opened, base, options));
  const project = { ...opened, servers: keepSecretsHome(branch?.servers ?? opened.servers, opened) };
  const surroundings = {
    bystanders: project.bystanders,
    orphans: orphansOf(project, options),
    baseProblem: base?.problem,
  };

  const probed = options.evidence === undefined ? undefined : await evidenceIn(resolve(host.cwd, options.evidence));
  const { policy, settings } = project;
  const date = host.now.toISOString().slice(0, 10);
  const assessor = policy && (await import("./assessed.js"));
  const assess = assessor && ((run: Assessable<ProjectCase>) => assessor.assessRun(run, { policy, settings, date }));
  const read = await readProject(project, "missing", options, host);
  const { cases, warnings } = probed?.(read, project.config.servers) ?? { cases: read, warnings: [] };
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

/** Reads the file at once, so that a bad one is found before any server is started. */
async function evidenceIn(file: string) {
  const { attachEvidence, readEvidence } = await import("./evidence.js");
  const evidence = readEvidence(file);
  return (cases: ProjectCase[], configured: Project["config"]["servers"]) =>
    attachEvidence(cases, evidence, configured);
}

async function baseOf(
  options: CheckOptions,
  host: Host,
  remoteTree?: (sha: string) => Promise<Tree>,
): Promise<Base | undefined> {
  if (options.base === undefined) return undefined;
  const { repository, file } = locateProject(options, host);
  const local = await gitTree(repository, options.base, host);
  const tree = local ? Promise.resolve(local) : remoteTree?.(options.base);
  if (!tree)
    throw new UsageError(
      `git does not have the commit \`${options.base}\``,
      "Check the name, and fetch it first if the clone is shallow.",
    );
  return readBase(tree, file, host);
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
