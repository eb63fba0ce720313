import { conclude } from "../commands/conclude.js";
import {
  openProject,
  type ProjectCase,
  type ProjectOptions,
  type ProjectServer,
  readProject,
} from "../commands/project.js";
import type { Host } from "../host.js";
import { surfaceHash } from "../manifest/build.js";
import { createProgress } from "../report/progress.js";
import { selectSandbox } from "../sandbox/select.js";
import { quoted } from "../text/path.js";
import { plural } from "../text/wording.js";
import { toolsOf } from "../verdict/analyse.js";
import { judgeRun } from "../verdict/run.js";
import { directoriesOf } from "./directories.js";
import { disarmed, localLaunchOf } from "./disarm.js";
import { targetsOf } from "./exercise.js";
import { type Probe, type ProbeReport, type Result, STATUS, wasExercised } from "./model.js";
import { type Budgets, probeServer } from "./probe-server.js";

export interface ProbeOptions extends Pick<ProjectOptions, "config" | "servers" | "timeout">, Budgets {
  sandbox: "auto" | "bubblewrap" | "container";
  execute?: boolean;
  setupTimeout?: number;
}

const NO_CANARY: Result = { outcome: "static-only", detail: "No harmless canary exists for this kind of field." };

/** Lists each server as the gate does, probes the inputs that the rules suspect, and judges it with what was seen. */
export async function probe(options: ProbeOptions, host: Host): Promise<ProbeReport> {
  // With no variable of the job's, a client config's references to credentials become placeholders.
  const opened = await openProject(options, { ...host, env: { GITHUB_WORKSPACE: host.env.GITHUB_WORKSPACE } });
  const project = { ...opened, servers: opened.servers.map((server) => budgeted(disarmed(server), options)) };
  const { settings, repository, config } = project;
  const listed = await readProject(project, "not-compared", options, host);

  const progress = createProgress(host.stderr, host.env);
  const probes: Probe[] = [];
  const warnings: string[] = [];
  try {
    for (const { name, server, after } of listed) {
      const launch = server && localLaunchOf(server);
      if (!launch || !after.listed) continue;
      const tools = toolsOf(after.listed.surface, { ...settings, server: name });
      const targets = targetsOf(tools, settings.keywords, directoriesOf(server, launch, repository));
      const live = targets.filter(({ payloads }) => payloads.length > 0);
      const probed =
        options.execute && live.length > 0
          ? await probeServer(server, launch, live, {
              sandbox: await selectSandbox(options.sandbox, host, config.images),
              repository,
              budgets: options,
              host,
              progress: (text) => progress.update(name, text),
            })
          : undefined;
      if (probed) progress.finish(name);
      if (probed?.dropped) warnings.push(`${quoted(name)} flooded the listener, so a callback may have been missed.`);
      for (const target of targets) {
        const { tool, route, path, sinks, payloads } = target;
        const result = payloads.length === 0 ? NO_CANARY : (probed?.results.get(target) ?? { outcome: "planned" });
        probes.push({ server: name, tool: tool.name, field: route.join("."), path, sinks, ...result });
      }
    }
  } finally {
    progress.close();
  }

  const cases = listed.map((each) => withConfirmations(each, probes));
  const verdict = judgeRun(cases, { bystanders: project.bystanders }, settings, host.now);
  const report = conclude(verdict, project.file, { command: "probe", fail_on: ["escalation"], commands: {} });
  // The rest is the gate's business.
  const findings = report.findings.map((each) => ({
    ...each,
    blocking: each.blocking && each.confidence === "confirmed",
  }));
  const confirmed = findings.some(({ blocking }) => blocking);
  const surfaces = new Map(listed.map(({ name, after }) => [name, after.listed?.surface]));
  return {
    ...report,
    schema: "placard.probe/1",
    executed: options.execute === true,
    exit_code: confirmed ? STATUS.confirmed : probes.some(wasExercised) ? STATUS.clean : STATUS.nothingExercised,
    review: confirmed ? ["escalation"] : [],
    servers: report.servers.map((server) => {
      const surface = surfaces.get(server.name);
      return { ...server, ...(surface && { surface_hash: surfaceHash(surface) }) };
    }),
    findings,
    probes,
    warnings: [...report.warnings, ...warnings, ...coverageWarnings(probes, listed)],
  };
}

/** Baselines play no part in a probe. */
function budgeted(server: ProjectServer, { timeout, setupTimeout }: ProbeOptions): ProjectServer {
  const { listing = {}, resources = {}, fetchSeconds } = server.limits ?? {};
  const limits = { listing, resources, fetchSeconds: setupTimeout ?? fetchSeconds };
  return { ...server, baseline: undefined, limits, timeoutSeconds: timeout ?? server.timeoutSeconds };
}

function withConfirmations(each: ProjectCase, probes: readonly Probe[]): ProjectCase {
  const confirmations = probes.flatMap(({ server, path, evidence }) =>
    server === each.name && evidence ? [{ path, evidence }] : [],
  );
  return { ...each, after: { ...each.after, confirmations } };
}

function coverageWarnings(probes: readonly Probe[], cases: readonly ProjectCase[]): string[] {
  const tried = probes.filter(({ outcome }) => outcome !== "static-only" && outcome !== "planned");
  const missed = tried.filter((each) => !wasExercised(each)).length;
  const unread = cases.filter(({ after }) => !after.listed || after.listed.gaps.length > 0);
  return [
    ...(missed > 0
      ? [`Coverage is partial: ${missed} of ${plural(tried.length, "probe")} did not exercise the field.`]
      : []),
    ...unread.map(
      ({ name, after }) =>
        `Coverage is partial: ${quoted(name)} was ${after.listed ? "listed only in part" : "not probed"}.`,
    ),
  ];
}
