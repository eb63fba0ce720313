import { existsSync } from "node:fs";
import { join } from "node:path";
import { agentBaselineIn } from "../../baseline/agent-files.js";
import { loadConfig } from "../../config/load.js";
import { gatedAgentFiles } from "../../gate/discover/agent-files.js";
import type { GateOptions } from "../../gate/options.js";
import { relativePath, repositoryOf } from "../../lib/files/paths.js";
import { workingTree } from "../../lib/git/working-tree.js";
import type { Host } from "../../lib/host.js";
import { escapeTerminal } from "../../lib/text/escape.js";
import { shellWord } from "../../lib/text/quote.js";
import { joinBlocks } from "../../report/screen.js";
import { firstBaselines } from "../init/baselines.js";
import { importClients } from "../init/config-file.js";
import { addOwners } from "../init/owners.js";
import { offerPins } from "../init/pins.js";
import { summaryOf } from "../init/summary.js";
import { addWorkflows, originOf } from "../init/workflow.js";
import { publish } from "../publish.js";

interface InitOptions extends Pick<GateOptions, "sandbox" | "timeout"> {
  /** Pin floating packages without asking. */
  pin?: boolean;
  /** Pin them, and write a cut-off too. */
  freeze?: boolean;
  owners?: string[];
  /** What the workflow `uses`. */
  action?: string;
}

const WILL_FAIL = "`placard check` will fail until each of these is fixed or, if it has an entry above, accepted:";

/** From a repository's client configs to a config, baselines and workflows. Run again, it adds what is still missing. */
export async function init(options: InitOptions, host: Host): Promise<number> {
  const repository = repositoryOf(host.cwd, host.env);
  const file = join(host.cwd, "placard.toml");
  const notes: string[] = [];

  const ungated = await importClients(file, repository, host, notes);
  const pinned = await offerPins(loadConfig(file), repository, options, host, notes);
  const imported = loadConfig(file);
  const agentFiles = await gatedAgentFiles(imported, repository, workingTree(repository, host), host);
  const { report, cases } = await firstBaselines(imported, agentFiles, options, host);
  const status = report ? await publish(report, { format: "terminal" }, host) : 0;
  if (status !== 0) notes.push("Some servers have no baseline yet. Follow the advice, then run `placard init` again.");

  const config = loadConfig(file);
  const approved = [
    agentBaselineIn(config.baselineDirectory),
    ...config.servers.map(({ baselineFile }) => baselineFile),
  ].some(existsSync);
  const guarded = [
    file,
    ...(approved ? [`${config.baselineDirectory}/`] : []),
    ...addWorkflows(config, repository, options.action ?? originOf(process.argv[1] ?? ""), notes),
  ];
  const clients = new Set(config.clientConfigs.map((client) => client.file));
  const owned = options.owners ? [addOwners([...guarded, ...clients], options.owners, repository, notes)] : [];

  const paths = [...guarded, ...pinned, ...owned].map((path) => shellWord(relativePath(host.cwd, path)));
  const { lines, obstacles } = await summaryOf(config, agentFiles, cases, host);
  for (const path of ungated)
    obstacles.push(
      `${path} lists servers and is not imported. Give placard.toml an [[import]] or an [[ignore]] for it.`,
    );
  const closing = [
    ...notes,
    ...lines,
    "Read the baselines, which are what you are approving, and commit:",
    `  git add ${paths.join(" ")}`,
    // Last, since the status is 0 once every server has its baseline.
    ...(obstacles.length > 0 ? ["", WILL_FAIL, ...obstacles.map((obstacle) => `  - ${obstacle}`)] : []),
  ];
  host.stdout.write(`\n${joinBlocks([closing.map(escapeTerminal)])}`);
  return status;
}
