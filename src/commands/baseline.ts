import { readTextIfPresent } from "../files/read.js";
import { relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import type { Host } from "../host.js";
import { manifestText } from "../manifest/build.js";
import type { Report } from "../report/model.js";
import { CATEGORIES } from "../rules/finding.js";
import { recordOf } from "../verdict/analyse.js";
import type { Judged } from "../verdict/findings.js";
import { judge } from "../verdict/judge.js";
import { reportOf, serverReportOf } from "../verdict/report.js";
import { judgeRun } from "../verdict/run.js";
import { located, openProject, type ProjectOptions, settingsFor } from "./project.js";
import { readServers } from "./read-servers.js";

/** Approves what each server shows now. A server that was not read whole keeps the baseline that it has. */
export async function baseline(options: ProjectOptions, host: Host): Promise<Report> {
  const project = openProject(options, host);
  const { config, repository } = project;
  const readings = await readServers(project.servers, repository, { ...options, images: config.images }, host);
  const results = readings.map(({ server, about, reading }) => {
    const judgement = judge(server.baseline ?? "not-compared", reading, settingsFor(server.name, project, options));
    const refused = judgement.findings.some(preventsApproval);
    const text =
      reading.failure || !judgement.analysis || refused
        ? undefined
        : manifestText(reading, recordOf(judgement.analysis));
    const note = `${relativePath(repository, server.baselineFile)} ${text === undefined ? "was not written" : write(server.baselineFile, text)}`;
    const findings = judgement.findings.map(
      (finding): Judged =>
        finding.blocking && !refused ? { ...finding, blocking: false, status: "approving" } : finding,
    );
    return {
      report: serverReportOf({ ...about, notes: [...(about.notes ?? []), note] }, judgement),
      findings: findings.map((finding) => located(finding, server, repository)),
    };
  });
  const aboutRun = judgeRun({ servers: results.length, empty: 0, orphans: [] });
  return reportOf({
    command: "baseline",
    fail_on: CATEGORIES,
    servers: results.map(({ report }) => report),
    findings: [
      ...results.flatMap(({ findings }) => findings),
      ...aboutRun.map((finding) => ({ ...finding, file: relativePath(repository, config.file), line: 1 })),
    ],
    warnings: [],
    commands: {},
  });
}

function preventsApproval({ category }: Judged): boolean {
  return category === "incomplete";
}

function write(file: string, text: string): string {
  if (readTextIfPresent(file)?.replaceAll("\r\n", "\n") === text) return "is up to date";
  writeAtomically(file, text);
  return "was written: review it and commit it";
}
