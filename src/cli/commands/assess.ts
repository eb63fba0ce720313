import { statSync } from "node:fs";
import { resolve } from "node:path";
import { readJsonFile } from "../../baseline/files.js";
import { openConfig, openConfigIfAny, openProject, withoutComparison } from "../../gate/discover/project.js";
import { savedCases } from "../../gate/discover/saved.js";
import { type GateOptions, settingsOf } from "../../gate/options.js";
import { policySourceOf, readPolicy } from "../../gate/policy-file.js";
import { runGate } from "../../gate/run.js";
import { othersThan, type Scope } from "../../gate/scope.js";
import { UsageError } from "../../lib/errors.js";
import { relativePath, repositoryOf } from "../../lib/files/paths.js";
import type { Host } from "../../lib/host.js";
import { asObject } from "../../lib/json/value.js";
import { dayOf } from "../../lib/text/days.js";
import { shownList } from "../../lib/text/wording.js";
import { type Earlier, earlierSchema, type ToolName } from "../../model/assessment.js";
import { CATEGORY_BITS } from "../../model/finding.js";
import type { Report } from "../../model/report.js";
import { isIntact } from "../../policy/assessment.js";
import { type Policy, policyDocument } from "../../policy/schema.js";
import { suggestPolicy, TEMPLATES, UNRESTRICTED } from "../../policy/templates.js";
import { printableJson } from "../../report/json.js";
import { assessRun } from "../../verdict/assessment.js";
import { deliver, type PublishOptions, publish } from "../publish.js";

interface AssessOptions extends GateOptions, PublishOptions {
  /** A file or a template. The config's, or else no restrictions, when left out. */
  policy?: string;
  compare?: string;
  suggest?: boolean;
}

/** Runs attack scenarios against a policy, with the tools of configured servers or saved listings. It calls none. */
export async function assess(targets: string[], options: AssessOptions, host: Host): Promise<number> {
  if (options.suggest && options.format !== "terminal" && options.format !== "json")
    throw new UsageError(`--suggest writes a JSON policy, and no ${options.format}`, "Leave out --format.");
  const config = targets.length === 0 ? openConfig(options, host) : openConfigIfAny(options, host);
  // The file that the config names may be the very one that is about to be suggested.
  const configured = options.suggest ? undefined : config?.policy;
  const source = options.policy ? policySourceOf(options.policy, host.cwd) : configured;
  const policy = source ? readPolicy(source) : UNRESTRICTED;
  const alternative = source || options.suggest ? undefined : TEMPLATES.recommended;
  const earlier = options.compare ? readEarlier(resolve(host.cwd, options.compare)) : undefined;
  const isServer = (target: string): boolean => config?.servers.some(({ name }) => name === target) ?? false;
  const files = targets.flatMap((target) => (isServer(target) ? [] : { path: resolve(host.cwd, target), named: true }));
  const stray = files.find(({ path }) => !statSync(path, { throwIfNoEntry: false })?.isFile());
  if (stray) {
    const remedy = "Name a server of placard.toml, or a saved listing.";
    throw new UsageError("neither a configured server nor a file", remedy, { file: stray.path });
  }

  const repository = repositoryOf(host.cwd, host.env);
  const saved = savedCases(files, repository);
  const servers = targets.filter(isServer);
  const isLive = config && (servers.length > 0 || targets.length === 0);
  const project = isLive ? withoutComparison(openProject("assess", { ...options, servers }, host, config)) : undefined;
  const settings = settingsOf(config?.settings, options, host);
  const scope: Scope = {
    ...(project ?? { command: "assess", repository, targets: [] }),
    file: relativePath(repository, config?.file ?? files[0]?.path ?? host.cwd),
    settings,
    saved,
    unlistedServers: othersThan([...saved, ...(project?.targets ?? [])], config),
    assess: (run) => assessRun(run, { policy, alternative, earlier, settings, date: dayOf(host.now) }),
  };
  const { verdict, reportOn } = await runGate(() => scope, options, host);
  verdict.warnings.push(...idleRules(policy, verdict.assessment?.tools ?? []));
  const report = reportOn(verdict);
  return options.suggest ? suggest(report, options, host) : publish(report, options, host);
}

/** A misspelt name leaves its tool to the other rules, which may be laxer. */
function idleRules(policy: Policy, tools: readonly ToolName[]): string[] {
  const listed = new Set(tools.map(({ tool }) => tool));
  const idle = Object.keys(policy.tools).filter((name) => !listed.has(name));
  return idle.length > 0 ? [`The policy has rules for tools that no assessed server lists: ${shownList(idle)}.`] : [];
}

/** A policy for part of the tools would deny the rest, so with a server unread there is none. */
async function suggest(report: Report, options: AssessOptions, host: Host): Promise<number> {
  if (report.exit_code & CATEGORY_BITS.incomplete) {
    await publish(report, { format: "terminal" }, { ...host, stdout: host.stderr });
    return CATEGORY_BITS.incomplete;
  }
  deliver(printableJson(policyDocument(suggestPolicy(report.assessment?.tools ?? []))), options.out, host);
  return 0;
}

function readEarlier(file: string): Earlier {
  const remedy = "Give a report that `placard assess --format json` wrote.";
  const report = asObject(readJsonFile(file, remedy).document);
  const { data } = earlierSchema.safeParse(report.assessment);
  if (!data) throw new UsageError("not the report of an assessment", remedy, { file, line: 1 });
  if (!isIntact(report)) throw new UsageError("the report was changed after it was written", remedy, { file, line: 1 });
  return data;
}
