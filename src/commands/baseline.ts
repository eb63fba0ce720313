import { readTextIfPresent } from "../files/read.js";
import { relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import type { Host } from "../host.js";
import { manifestText } from "../manifest/build.js";
import type { Report } from "../report/model.js";
import { CATEGORIES } from "../rules/finding.js";
import { recordOf } from "../verdict/analyse.js";
import type { Judged } from "../verdict/findings.js";
import { judgeRun } from "../verdict/run.js";
import { conclude } from "./conclude.js";
import { openProject, type ProjectOptions, readProject } from "./project.js";

/** Approves what each server shows now. A server that was not read whole keeps the baseline that it has. */
export async function baseline(options: ProjectOptions, host: Host): Promise<Report> {
  const project = openProject(options, host);
  const cases = await readProject(project, "not-compared", options, host);
  const verdict = judgeRun(cases, { bystanders: project.bystanders }, project.settings, host.now);

  const servers = verdict.servers.map((judged) => {
    const { server, about, after, analysis, findings } = judged;
    const refused = [...findings, ...verdict.findings].some(preventsApproval);
    const result =
      after.listed && analysis && !refused
        ? write(server.baselineFile, manifestText(after.listed, recordOf(analysis)))
        : "was not written";
    const note = `${relativePath(project.repository, server.baselineFile)} ${result}`;
    return {
      ...judged,
      about: { ...about, notes: [...(about.notes ?? []), note] },
      findings: refused ? findings : findings.map(approving),
    };
  });
  return conclude({ ...verdict, servers }, project.file, { command: "baseline", fail_on: CATEGORIES, commands: {} });
}

function preventsApproval({ category }: Judged): boolean {
  return category === "incomplete";
}

function approving(finding: Judged): Judged {
  return finding.blocking ? { ...finding, blocking: false, status: "approving" } : finding;
}

function write(file: string, text: string): string {
  if (readTextIfPresent(file)?.replaceAll("\r\n", "\n") === text) return "is up to date";
  writeAtomically(file, text);
  return "was written: review it and commit it";
}
