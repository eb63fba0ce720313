import { listedHash } from "../baseline/build.js";
import { openProject, type ProjectScope, withoutComparison } from "../gate/discover/project.js";
import { withConfirmations } from "../gate/evidence.js";
import type { GateOptions } from "../gate/options.js";
import { runGate } from "../gate/run.js";
import type { Host } from "../lib/host.js";
import { plural, quoted } from "../lib/text/wording.js";
import type { Target } from "../model/target.js";
import { createProgress } from "../report/progress.js";
import { Sandboxes } from "../sandbox/select.js";
import type { Case } from "../verdict/judge.js";
import { type JudgedCase, judgeRun } from "../verdict/run.js";
import { disarmed, localLaunchOf } from "./disarm.js";
import { otherFieldsOf, suspectInputsOf } from "./exercise.js";
import { type Budgets, type Probe, type ProbeReport, type Result, STATUS, wasExercised } from "./model.js";
import { directoriesOf } from "./payloads.js";
import { probeServer } from "./probe-server.js";

export interface ProbeOptions extends Pick<GateOptions, "config" | "servers" | "timeout">, Budgets {
  sandbox: "auto" | "bubblewrap" | "container";
  execute?: boolean;
  setupTimeout?: number;
}

const NO_CANARY: Result = { outcome: "static-only", detail: "No harmless canary exists for this kind of field." };

/** Lists each server as the gate does, probes the inputs that the rules suspect, and judges it with what was seen. */
export async function probe(options: ProbeOptions, host: Host): Promise<ProbeReport> {
  const gateOptions: GateOptions = { ...options, failOn: ["escalation"] };
  const opened = withoutComparison(openProject("probe", gateOptions, host));
  const project = { ...opened, targets: opened.targets.map((target) => budgeted(disarmed(target), options)) };
  const { verdict, reportOn } = await runGate(() => project, gateOptions, host);
  const listed = verdict.servers;
  const { probes, untried, warnings } = await probeEach(listed, project, options, host);
  const confirmedCases = listed.map((each) => withConfirmations(each, probes));
  const report = reportOn(judgeRun(confirmedCases, project, project.settings, host.now));

  // The rest is the gate's business.
  const findings = report.findings.map((each) => ({
    ...each,
    blocking: each.blocking && each.confidence === "confirmed",
  }));
  const confirmed = findings.some(({ blocking }) => blocking);
  const surfaces = new Map(listed.map(({ name, after }) => [name, after.snapshot?.surface]));
  return {
    ...report,
    schema: "placard.probe/1",
    executed: options.execute === true,
    exit_code: confirmed ? STATUS.confirmed : probes.some(wasExercised) ? STATUS.clean : STATUS.nothingExercised,
    review: confirmed ? ["escalation"] : [],
    servers: report.servers.map((server) => {
      const surface = surfaces.get(server.name);
      return { ...server, ...(surface && { surface_hash: listedHash(surface) }) };
    }),
    findings,
    probes,
    untried,
    warnings: [...report.warnings, ...warnings, ...coverageWarnings(probes, listed)],
  };
}

async function probeEach(
  servers: readonly JudgedCase[],
  { config, repository, settings }: ProjectScope,
  options: ProbeOptions,
  host: Host,
): Promise<Pick<ProbeReport, "probes" | "untried" | "warnings">> {
  const sandboxes = new Sandboxes({ ...options, images: config.images }, host);
  const progress = createProgress(host.stderr, host.env);
  const probes: Probe[] = [];
  const untried: ProbeReport["untried"] = [];
  const warnings: string[] = [];
  try {
    for (const { name, target, analysis } of servers) {
      const launch = target && localLaunchOf(target);
      if (!launch || !analysis) continue;
      const { tools } = analysis.subject;
      const inputs = suspectInputsOf(tools, settings.keywords, directoriesOf(target, launch, repository));
      for (const tool of tools)
        for (const field of otherFieldsOf(tool, inputs)) untried.push({ server: name, tool: tool.name, field });
      const live = inputs.filter(({ payloads }) => payloads.length > 0);
      const context = { host, repository, sandboxes, progress: (text: string) => progress.update(name, text) };
      const probed =
        options.execute && live.length > 0 ? await probeServer(target, launch, live, options, context) : undefined;
      if (probed) progress.finish(name);
      if (probed?.dropped) warnings.push(`${quoted(name)} flooded the listener, so a callback may have been missed.`);
      for (const input of inputs) {
        const { tool, route, path, sinks, payloads } = input;
        const result = payloads.length === 0 ? NO_CANARY : (probed?.results.get(input) ?? { outcome: "planned" });
        probes.push({ server: name, tool: tool.name, field: route.join("."), path, sinks, ...result });
      }
    }
  } finally {
    progress.close();
  }
  return { probes, untried, warnings };
}

function budgeted<Each extends Target>(target: Each, { timeout, setupTimeout }: ProbeOptions): Each {
  const { listing = {}, resources = {}, fetchSeconds } = target.limits ?? {};
  const limits = { listing, resources, fetchSeconds: setupTimeout ?? fetchSeconds };
  return { ...target, limits, timeoutSeconds: timeout ?? target.timeoutSeconds };
}

function coverageWarnings(probes: readonly Probe[], cases: readonly Case[]): string[] {
  const tried = probes.filter(({ outcome }) => outcome !== "static-only" && outcome !== "planned");
  const missed = tried.filter((each) => !wasExercised(each)).length;
  const unread = cases.filter(({ after }) => !after.snapshot || after.snapshot.gaps.length > 0);
  return [
    ...(missed > 0
      ? [`Coverage is partial: ${missed} of ${plural(tried.length, "probe")} did not exercise the field.`]
      : []),
    ...unread.map(
      ({ name, after }) =>
        `Coverage is partial: ${quoted(name)} was ${after.snapshot ? "listed only in part" : "not probed"}.`,
    ),
  ];
}
