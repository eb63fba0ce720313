import { basename, resolve } from "node:path";
import type { Tier } from "../classify/ladder.js";
import { relativePath, repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import { readSavedSurface } from "../manifest/files.js";
import type { Report } from "../report/model.js";
import type { Category, Severity } from "../rules/finding.js";
import { judge } from "../verdict/judge.js";
import { reportOf, serverReportOf } from "../verdict/report.js";
import { DEFAULT_SETTINGS } from "../verdict/settings.js";

export interface DiffOptions {
  ceiling?: Tier;
  escalateSchemaChanges?: boolean;
  failOn: Category[];
  failSeverity?: Severity;
}

/** Compares two manifests or saved listings. */
export function diff(oldFile: string, newFile: string, options: DiffOptions, host: Host): Report {
  const [before, after] = [readSavedSurface(resolve(host.cwd, oldFile)), readSavedSurface(resolve(host.cwd, newFile))];
  const name = basename(newFile).replace(/\.json$/i, "");
  const judgement = judge(
    before,
    { ...after, gaps: [...before.gaps, ...after.gaps] },
    {
      server: name,
      ceiling: options.ceiling ?? DEFAULT_SETTINGS.ceiling,
      escalateSchemaChanges: options.escalateSchemaChanges ?? false,
      failSeverity: options.failSeverity ?? DEFAULT_SETTINGS.failSeverity,
    },
  );
  const repository = repositoryOf(host.cwd, host.env);
  return reportOf({
    command: "diff",
    fail_on: options.failOn,
    servers: [serverReportOf({ name, transport: "file" }, judgement)],
    findings: judgement.findings.map((finding) => {
      const { file, lines } = finding.category === "removal" || finding.rule === "baseline-edited" ? before : after;
      return { ...finding, file: relativePath(repository, file), line: lines.ofPath(finding.path) };
    }),
    warnings:
      after.wrongHashes.length > 0
        ? [`${newFile} was edited after it was written. Its content is compared as it stands.`]
        : [],
    commands: {},
  });
}
