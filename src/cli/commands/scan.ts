import { manifestText } from "../../baseline/build.js";
import { serverSchema } from "../../config/schema.js";
import { givenTarget } from "../../gate/discover/command-line.js";
import { type GateOptions, settingsOf } from "../../gate/options.js";
import { runGate } from "../../gate/run.js";
import type { Scope } from "../../gate/scope.js";
import { ScanFailure } from "../../lib/errors.js";
import { repositoryOf } from "../../lib/files/paths.js";
import { workingTree } from "../../lib/git/working-tree.js";
import type { Host } from "../../lib/host.js";
import { escapeTerminal } from "../../lib/text/escape.js";
import type { Target } from "../../model/target.js";
import { withRunnerSettings } from "../../packages/runner/target.js";
import { renderProblem } from "../../report/problem.js";
import { recordOf } from "../../verdict/analyse.js";
import { deliver } from "../publish.js";

interface ScanOptions extends Omit<GateOptions, "failOn"> {
  transport: Target["transport"];
  env: string[];
  placeholderEnv: string[];
  headerEnv: string[];
  out?: string;
}

const NOT_LISTED = 3;

/** Prints or saves one server's manifest. */
export async function scan(words: string[], flags: ScanOptions, host: Host): Promise<number> {
  const { transport, env, placeholderEnv, headerEnv, out } = flags;
  const options = { ...flags, failOn: [] };
  const table = { name: "server", transport, env, placeholder_env: placeholderEnv, header_env: headerEnv };
  const target = givenTarget(serverSchema.parse(table), words.length === 1 ? words.join() : words, host.cwd);
  const repository = repositoryOf(host.cwd, host.env);
  const targets = [await withRunnerSettings(target, repository, workingTree(repository, host))];
  const scope: Scope = { command: "baseline", repository, file: ".", settings: settingsOf({}, options, host), targets };
  const { servers, warnings } = (await runGate(() => scope, options, host)).verdict;

  const { after, analysis } = servers[0] ?? {};
  if (after?.failure) return notListed(after.failure, host);
  if (!after?.snapshot || !analysis)
    return notListed(new ScanFailure("start", "the server was not started", "Check the target."), host);
  const [gap] = after.snapshot.gaps;
  if (gap) return notListed(new ScanFailure("list", `${gap.list}: ${gap.problem}`, gap.remedy, gap.stderr), host);
  for (const warning of warnings) host.stderr.write(`warning: ${escapeTerminal(warning)}\n`);
  deliver(manifestText(after.snapshot, recordOf(analysis)), out, host);
  return 0;
}

function notListed({ phase, message, remedy, stderr }: ScanFailure, host: Host): number {
  host.stderr.write(renderProblem({ message: `${phase} failed: ${message}`, remedy, quote: stderr }));
  return NOT_LISTED;
}
