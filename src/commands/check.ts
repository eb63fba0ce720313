import { basename, resolve } from "node:path";
import { relativePath } from "../files/repository.js";
import type { Host } from "../host.js";
import { unusedBaselines } from "../manifest/files.js";
import type { Report } from "../report/model.js";
import { CATEGORIES, type Category } from "../rules/finding.js";
import type { Run } from "../rules/rule.js";
import { shellWord } from "../text/shell.js";
import { judgeRun } from "../verdict/run.js";
import { conclude } from "./conclude.js";
import { openProject, type Project, type ProjectOptions, readProject } from "./project.js";

export interface CheckOptions extends ProjectOptions {
  failOn: Category[];
  /** How to run Placard, for the commands in the report. */
  executable: string;
}

/** Compares each server with its baseline. */
export async function check(options: CheckOptions, host: Host): Promise<Report> {
  const project = openProject(options, host);
  // A config that could not be read may well name the server of a baseline that looks unused.
  const orphans = options.servers.length > 0 || project.config.unreadable.length > 0 ? [] : orphansOf(project);
  const cases = await readProject(project, "missing", options, host);
  const verdict = judgeRun(cases, { bystanders: project.bystanders, orphans }, project.settings, host.now);
  verdict.warnings.push(...project.config.warnings);
  const approvable = verdict.servers.filter(
    ({ outcome, findings }) =>
      ["examined", "no-tools"].includes(outcome) && findings.some(({ blocking, position }) => blocking && !position),
  );
  const commands = commandsFor(
    approvable.map(({ name }) => name),
    options,
    project,
    host,
  );
  return conclude(verdict, project.file, { command: "check", fail_on: options.failOn, commands });
}

function orphansOf({ config, repository }: Project): Run["orphans"] {
  const used = config.servers.flatMap(({ baselineFile, source }) => [
    baselineFile,
    ...("file" in source ? [source.file] : []),
  ]);
  return unusedBaselines(config.baselineDirectory, used).map((file) => ({
    server: basename(file, ".json"),
    file: relativePath(repository, file),
  }));
}

/** As typed at the repository's root, with only the flags that are not at their defaults. */
function commandsFor(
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
