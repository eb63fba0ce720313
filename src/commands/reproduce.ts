import { resolve } from "node:path";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import type { Report } from "../report/model.js";
import { CATEGORIES, type Category } from "../rules/finding.js";
import { shellWord } from "../text/shell.js";
import type { BranchOptions } from "./branch.js";
import type { Project, ProjectOptions } from "./project.js";

/** What a check was asked to do. */
export interface CheckOptions extends ProjectOptions, BranchOptions {
  failOn: Category[];
  /** The commit to compare the working tree with. */
  base?: string;
  /** A JSON report of `placard-probe`. */
  evidence?: string;
  /** How to run Placard, for the commands in the report. */
  executable: string;
}

/** As typed at the repository's root, with only the flags that are not at their defaults. */
export function commandsFor(
  approvable: string[],
  options: CheckOptions,
  { file, repository }: Project,
  host: Host,
): Report["commands"] {
  const flag = (name: string, value: string | number | boolean | undefined): string[] =>
    !value ? [] : value === true ? [name] : [name, String(value)];
  const shared = [
    ...flag("--config", file !== "placard.toml" && file),
    ...flag("--sandbox", options.sandbox !== "auto" && options.sandbox),
    ...flag("--timeout", options.timeout),
    ...flag("--override", options.override && relativePath(repository, resolve(host.cwd, options.override))),
    ...flag("--fail-severity", options.failSeverity),
    ...(options.allowHost ?? []).flatMap((allowed) => flag("--allow-host", allowed)),
  ];
  const verdict = [
    ...flag("--fail-on", options.failOn.length < CATEGORIES.length && (options.failOn.join() || "none")),
    ...flag("--escalate-schema-changes", options.escalateSchemaChanges),
    ...flag("--base", options.base),
    ...flag("--scope", options.base !== undefined && options.scope === "changed" && options.scope),
    ...flag("--shard", options.shard && `${options.shard.index}/${options.shard.count}`),
    ...flag("--evidence", options.evidence && relativePath(repository, resolve(host.cwd, options.evidence))),
    ...flag("--online", options.online),
    ...flag("--strict-acceptances", options.strictAcceptances),
  ];
  const line = (words: string[], servers: string[]): string =>
    `${options.executable} ${[...words, ...(servers.some((name) => name.startsWith("-")) ? ["--"] : []), ...servers].map(shellWord).join(" ")}`;
  return {
    reproduce: line(["check", ...shared, ...verdict], options.servers),
    ...(approvable.length > 0 && { approve: line(["baseline", ...shared], approvable) }),
  };
}
