import { basename } from "node:path";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import { unusedBaselines } from "../manifest/files.js";
import type { Report } from "../report/model.js";
import { CATEGORIES, type Category, type Finding } from "../rules/finding.js";
import { judge } from "../verdict/judge.js";
import { reportOf, serverReportOf } from "../verdict/report.js";
import { judgeRun } from "../verdict/run.js";
import {
  commandLine,
  located,
  openProject,
  type Project,
  type ProjectOptions,
  readFlags,
  settingsFor,
} from "./project.js";
import { readServers } from "./read-servers.js";

export interface CheckOptions extends ProjectOptions {
  failOn: Category[];
  /** How to run Placard, for the commands in the report. */
  executable: string;
}

/** Compares each server with its baseline. */
export async function check(options: CheckOptions, host: Host): Promise<Report> {
  const project = openProject(options, host);
  const readings = await readServers(
    project.servers,
    project.repository,
    { ...options, images: project.config.images },
    host,
  );
  const results = readings.map(({ server, about, reading }) => {
    const judgement = judge(server.baseline ?? "missing", reading, settingsFor(server.name, project, options));
    return {
      report: serverReportOf(about, judgement),
      findings: judgement.findings.map((finding) => located(finding, server, project.repository)),
    };
  });
  const approvable = results.filter(
    ({ report, findings }) =>
      ["examined", "no-tools"].includes(report.outcome) && findings.some(({ blocking }) => blocking),
  );
  const flags = [
    ...readFlags(options),
    ...(options.failOn.length === CATEGORIES.length ? [] : ["--fail-on", options.failOn.join(",") || "none"]),
    ...(options.failSeverity ? ["--fail-severity", options.failSeverity] : []),
    ...(options.escalateSchemaChanges ? ["--escalate-schema-changes"] : []),
  ];
  const names = approvable.map(({ report }) => report.name);
  return reportOf({
    command: "check",
    fail_on: options.failOn,
    servers: results.map(({ report }) => report),
    findings: [...results.flatMap(({ findings }) => findings), ...runFindings(project, options)],
    warnings: [],
    commands: {
      reproduce: `${options.executable} ${commandLine("check", options.servers, flags, project)}`,
      ...(names.length > 0 && {
        approve: `${options.executable} ${commandLine("baseline", names, readFlags(options), project)}`,
      }),
    },
  });
}

function runFindings({ config, repository, servers }: Project, options: CheckOptions): Finding[] {
  const used = config.servers.flatMap(({ baselineFile, source }) => [
    baselineFile,
    ...("file" in source ? [source.file] : []),
  ]);
  const unused = options.servers.length > 0 ? [] : unusedBaselines(config.baselineDirectory, used);
  const run = {
    servers: servers.length,
    empty: 0,
    orphans: unused.map((file) => ({ server: basename(file, ".json"), file: relativePath(repository, file) })),
  };
  return judgeRun(run).map((finding) => ({ ...finding, file: relativePath(repository, config.file), line: 1 }));
}
