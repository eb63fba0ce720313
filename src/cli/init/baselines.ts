import { existsSync } from "node:fs";
import { agentBaselineIn } from "../../baseline/agent-files.js";
import { type Config, loadConfig } from "../../config/load.js";
import { needsLogin } from "../../gate/login.js";
import type { GateOptions } from "../../gate/options.js";
import { UsageError } from "../../lib/errors.js";
import { readTextIfPresent } from "../../lib/files/read.js";
import type { Host } from "../../lib/host.js";
import { escapeTerminal } from "../../lib/text/escape.js";
import { quoted } from "../../lib/text/wording.js";
import { AGENT_FILES, type AgentFacts } from "../../model/agent-files.js";
import type { Category } from "../../model/finding.js";
import type { Report } from "../../model/report.js";
import type { JudgedCase } from "../../verdict/run.js";
import { approve } from "../commands/baseline.js";
import { login } from "../commands/login.js";
import { printLine } from "../publish.js";
import { amend, withRemedy } from "./config-file.js";
import { isRemote, remediesFor } from "./remedies.js";

/** A server that dies for want of one thing may then ask for the next. */
const MAX_ATTEMPTS = 8;

/** The last reading of each server that had no baseline. */
interface FirstReadings {
  report?: Report;
  cases: Map<string, JudgedCase>;
}

/** Approves the servers that have no baseline, and reads one again for as long as there is a remedy to try. */
export async function firstBaselines(
  config: Config,
  agentFiles: AgentFacts | undefined,
  options: Pick<GateOptions, "sandbox" | "timeout">,
  host: Host,
): Promise<FirstReadings> {
  const { file, baselineDirectory } = config;
  const cases = new Map<string, JudgedCase>();
  let servers = config.servers
    .filter(({ source, baselineFile }) => !("skipped" in source) && !existsSync(baselineFile))
    .map(({ name }) => name);
  if (agentFiles?.settings.length && !existsSync(agentBaselineIn(baselineDirectory))) servers.push(AGENT_FILES);
  if (servers.length === 0 && config.unreadable.length === 0) return { cases };

  const failOn = new Set<Category>();
  const asked = new Set<string>();
  const agrees = async (name: string, question: string): Promise<boolean> => {
    const line = escapeTerminal(`${quoted(name)}: ${question}`);
    if (!host.confirm || asked.has(line)) return false;
    asked.add(line);
    return host.confirm(line);
  };
  const tryRemedy = async (judged: JudgedCase): Promise<boolean> => {
    const { name, target, after } = judged;
    for (const remedy of remediesFor(judged)) {
      // The flag would win over the setting.
      if (options.timeout && "setting" in remedy && remedy.setting.key === "timeout") continue;
      const change = (text: string): string => withRemedy(text, loadConfig(file), name, remedy);
      const text = readTextIfPresent(file) ?? "";
      if (change(text) === text || (remedy.question && !(await agrees(name, remedy.question)))) continue;
      if (amend(file, change)) return true;
    }
    const offersLogin = target && isRemote(target) && needsLogin(after);
    return Boolean(offersLogin && (await agrees(name, "Log in now, in a browser?")) && (await logIn(name, file, host)));
  };

  for (let attempt = 1; ; attempt++) {
    const chosen = { ...options, config: file, servers, only: true };
    const { verdict, report, reportOn } = await approve(chosen, host, agentFiles);
    servers = [];
    for (const judged of verdict.servers) {
      cases.set(judged.name, judged);
      if (attempt < MAX_ATTEMPTS && (await tryRemedy(judged))) servers.push(judged.name);
    }
    for (const category of report.fail_on) failOn.add(category);
    if (servers.length === 0)
      return { cases, report: { ...reportOn({ ...verdict, servers: [...cases.values()] }), fail_on: [...failOn] } };
  }
}

/** A login that fails leaves the other servers to be finished. */
async function logIn(name: string, config: string, host: Host): Promise<boolean> {
  try {
    return (await login(name, { config }, host)) === 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    printLine(host.stderr, `warning: ${error.message}. ${error.remedy}`);
    return false;
  }
}
