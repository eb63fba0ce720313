import { basename, resolve } from "node:path";
import { relativePath, repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import { readSavedSurface } from "../manifest/files.js";
import type { Report } from "../report/model.js";
import type { Category } from "../rules/finding.js";
import { judgeRun } from "../verdict/run.js";
import { conclude, type ReportedCase } from "./conclude.js";
import { settingsOf, type VerdictOptions } from "./settings.js";

export interface DiffOptions extends VerdictOptions {
  failOn: Category[];
}

/** Compares two manifests or saved listings. */
export async function diff(oldFile: string, newFile: string, options: DiffOptions, host: Host): Promise<Report> {
  const [before, after] = [readSavedSurface(resolve(host.cwd, oldFile)), readSavedSurface(resolve(host.cwd, newFile))];
  const repository = repositoryOf(host.cwd, host.env);
  const name = basename(newFile).replace(/\.json$/i, "");
  const subject: ReportedCase = {
    name,
    about: { name, transport: "file" },
    before,
    after: { listed: { ...after, gaps: [...before.gaps, ...after.gaps] } },
    place({ category, rule, path }) {
      const { file, lines } = category === "removal" || rule === "baseline-edited" ? before : after;
      return { file: relativePath(repository, file), line: lines.ofPath(path) };
    },
  };
  const verdict = judgeRun([subject], {}, await settingsOf({ overrides: after.overrides }, options, host), host.now);
  if (after.wrongHashes.length > 0)
    verdict.warnings.push(`${newFile} was edited after it was written. Its content is compared as it stands.`);
  return conclude(verdict, relativePath(repository, after.file), {
    command: "diff",
    fail_on: options.failOn,
    commands: {},
  });
}
