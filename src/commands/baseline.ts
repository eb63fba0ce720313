import { resolve } from "node:path";
import { UsageError } from "../errors.js";
import { readTextIfPresent } from "../files/read.js";
import { relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import type { Host } from "../host.js";
import { differsOnlyInLayout } from "../json/layout.js";
import type { Report } from "../report/model.js";
import { requireSigningKey, signBaseline } from "../signing/sign.js";
import { escapeTerminal } from "../text/escape.js";
import { judgeRun } from "../verdict/run.js";
import { conclude } from "./conclude.js";
import { openProject, type ProjectOptions, readProject } from "./project.js";
import { approvalText, NEVER_APPROVED, onceApproved } from "./proposals.js";

export interface BaselineOptions extends ProjectOptions {
  /** The SSH key to sign with. */
  sign?: string;
}

/** Approves what each server shows now. A server that cannot be approved keeps the baseline that it has. */
export async function baseline(options: BaselineOptions, host: Host): Promise<Report> {
  const key = signingKey(options, host);
  const project = await openProject(options, host);
  const cases = await readProject(project, "not-compared", options, host);
  const verdict = judgeRun(cases, { bystanders: project.bystanders }, project.settings, host.now);

  for (const judged of verdict.servers) {
    const { server, about, after } = judged;
    if (!server || after.unread === "skipped") continue;
    const text = approvalText(judged, verdict);
    const file = relativePath(project.repository, server.baselineFile);
    const notes = [`${file} ${text ? write(server.baselineFile, text) : "was not written"}`];
    if (text && key) notes.push(`${file} is ${await signBaseline(server.baselineFile, server.name, key, host)}`);
    else if (text && project.config.signing.required)
      notes.push("Signatures are required: add --sign with your key, or `check` fails once it has changed.");
    if (judged.findings.some(({ blocking, position }) => blocking && position))
      notes.push("No baseline approves a finding about its launch: `check` fails until that is fixed or accepted.");
    judged.about = { ...about, notes: [...(about.notes ?? []), ...notes] };
    if (text) judged.findings = onceApproved(judged.findings.filter(({ rule }) => !(key && rule === "bad-signature")));
  }
  verdict.warnings.push(...project.config.warnings);
  return conclude(verdict, project.file, { command: "baseline", fail_on: NEVER_APPROVED, commands: {} });
}

/** Signs the baselines as they are, such as those that an update pull request wrote. It starts nothing. */
export async function signOnly(options: BaselineOptions, host: Host): Promise<number> {
  const key = signingKey(options, host);
  if (!key) throw new UsageError("--sign-only needs a key", "Add --sign with the path of your SSH key.");
  const servers = (await openProject(options, host)).servers.filter(({ source }) => !("skipped" in source));
  const unapproved = servers.find((server) => !server.baseline);
  if (unapproved)
    throw new UsageError(
      `\`${unapproved.name}\` has no baseline to sign`,
      "Run `placard baseline`, or name the servers to sign.",
    );
  for (const { baselineFile, name } of servers) {
    host.stdout.write(
      `${escapeTerminal(`${relativePath(host.cwd, baselineFile)} is ${await signBaseline(baselineFile, name, key, host)}`)}\n`,
    );
  }
  return 0;
}

function signingKey({ sign }: BaselineOptions, host: Host): string | undefined {
  const key = sign && resolve(host.cwd, sign);
  if (key) requireSigningKey(key, host.env);
  return key;
}

function write(file: string, text: string): string {
  const existing = readTextIfPresent(file);
  if (existing !== undefined && differsOnlyInLayout(existing, text)) return "is up to date";
  writeAtomically(file, text);
  return "was written: review it and commit it";
}
