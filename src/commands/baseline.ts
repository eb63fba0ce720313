import { readTextIfPresent } from "../files/read.js";
import { relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import type { Host } from "../host.js";
import { manifestText } from "../manifest/build.js";
import type { Report } from "../report/model.js";
import type { Category } from "../rules/finding.js";
import { recordOf } from "../verdict/analyse.js";
import type { Judged } from "../verdict/findings.js";
import { judgeRun } from "../verdict/run.js";
import { conclude } from "./conclude.js";
import { openProject, type ProjectOptions, readProject } from "./project.js";

/** What is not known cannot be approved, and an injection finding needs a written reason first. */
const NEVER_APPROVED: Category[] = ["injection", "incomplete"];

/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
export async function baseline(options: ProjectOptions, host: Host): Promise<Report> {
  const project = openProject(options, host);
  const cases = await readProject(project, "not-compared", options, host);
  const verdict = judgeRun(cases, { bystanders: project.bystanders }, project.settings, host.now);

  const servers = verdict.servers.map((judged) => {
    const { server, about, after, analysis, findings } = judged;
    if (!server || after.unread === "skipped") return judged;
    const refused = [...findings, ...verdict.findings].some(
      ({ blocking, category }) => blocking && NEVER_APPROVED.includes(category),
    );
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
  const warnings = [...verdict.warnings, ...project.config.warnings];
  return conclude({ ...verdict, servers, warnings }, project.file, {
    command: "baseline",
    fail_on: NEVER_APPROVED,
    commands: {},
  });
}

/** A finding about how the server is declared is not recorded in the baseline, and so goes on blocking. */
function approving(finding: Judged): Judged {
  return finding.blocking && !finding.position ? { ...finding, blocking: false, status: "approving" } : finding;
}

function write(file: string, text: string): string {
  if (readTextIfPresent(file)?.replaceAll("\r\n", "\n") === text) return "is up to date";
  writeAtomically(file, text);
  return "was written: review it and commit it";
}
