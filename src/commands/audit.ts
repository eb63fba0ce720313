import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { loadConfig } from "../config/load.js";
import { UsageError } from "../errors.js";
import { relativePath, repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import { findSavedFiles } from "../manifest/discover.js";
import type { Report } from "../report/model.js";
import type { Category } from "../rules/finding.js";
import { judgeRun } from "../verdict/run.js";
import { conclude } from "./conclude.js";
import { type SavedFile, savedCases } from "./saved-cases.js";
import { settingsOf, type VerdictOptions } from "./settings.js";

export interface AuditOptions extends VerdictOptions {
  /** Read for its overrides, acceptances and rule settings. placard.toml, if there is one, when left out. */
  config?: string;
  failOn: Category[];
}

/** Judges saved listings, and directories of them, with no baseline. It starts nothing. */
export function audit(paths: string[], options: AuditOptions, host: Host): Report {
  const configFile = resolve(host.cwd, options.config ?? "placard.toml");
  const config = options.config || existsSync(configFile) ? loadConfig(configFile) : undefined;
  const settings = settingsOf(config?.settings ?? {}, options, host);
  const repository = repositoryOf(host.cwd, host.env);
  const roots = (paths.length > 0 ? paths : ["."]).map((path) => resolve(host.cwd, path));
  const files = new Map(roots.flatMap(filesAt).map((file) => [file.path, file]));

  const cases = savedCases([...files.values()], repository);
  // The config's other servers are not audited, so its entries for them are not stale.
  const bystanders = config?.servers
    .filter(({ name }) => !cases.some((each) => each.name === name))
    .map(({ name }) => ({ name, surface: undefined }));
  const verdict = judgeRun(cases, { bystanders }, settings, host.now);
  const file = relativePath(repository, config?.file ?? roots[0] ?? host.cwd) || ".";
  return conclude(verdict, file, { command: "audit", fail_on: options.failOn, commands: {} });
}

function filesAt(path: string): SavedFile[] {
  if (!existsSync(path)) throw new UsageError("no such file or directory", "Check the path.", { file: path });
  return statSync(path).isDirectory()
    ? findSavedFiles(path).map((file) => ({ path: file, named: false }))
    : [{ path, named: true }];
}
