import { programFor, runProgram } from "../cli/commander.js";
import { choice, seconds, withFlags } from "../cli/flags.js";
import { deliver, requireDestinations, screenFor } from "../cli/publish.js";
import type { Host } from "../lib/host.js";
import type { FORMATS } from "../model/report.js";
import { printableJson } from "../report/json.js";
import { renderSarif } from "../report/sarif.js";
import { type ProbeOptions, probe } from "./probe.js";
import { renderMarkdown, renderTerminal } from "./render.js";

type Flags = Omit<ProbeOptions, "servers"> & { format: (typeof FORMATS)[number]; out?: string };

const EXIT_STATUS = `
Exit status: 1 when something unaccepted is confirmed, 2 when nothing was exercised, else 0.
64 means that there is no verdict: bad usage, a bad file, or a fault in Placard.`;

export async function runProbeCli(argv: readonly string[], host: Host): Promise<number> {
  let status = 0;
  const program = withFlags(programFor("placard-probe", host), "config", "format", "out")
    .description("Calls a server's tools with harmless canaries, in the sandbox, to see which inputs are injectable.")
    .argument("[servers...]", "the servers to probe; all of them if none is named")
    .option("--execute", "call the tools; without it, the plan is printed and nothing is called")
    .addOption(choice("--sandbox <kind>", "what confines servers", ["auto", "bubblewrap", "container"]).default("auto"))
    .addOption(seconds("--setup-timeout", "for fetching a server; the config's unless given"))
    .addOption(seconds("--start-timeout", "for starting its sandbox").default(120))
    .addOption(seconds("--timeout", "for its handshake and lists; the config's unless given"))
    .addOption(seconds("--probe-timeout", "for all the probes of one server").default(180))
    .addOption(seconds("--call-timeout", "for the answer to one call").default(10))
    .addOption(seconds("--callback-timeout", "for late callbacks, after the last call").default(4))
    .addHelpText("after", EXIT_STATUS)
    .action(async (servers: string[], flags: Flags) => {
      requireDestinations(flags, host);
      const report = await probe({ ...flags, servers }, host);
      const text = {
        terminal: () => renderTerminal(report, screenFor(flags.out, host)),
        markdown: () => renderMarkdown(report),
        json: () => printableJson(report),
        sarif: () => renderSarif({ ...report, schema: "placard.report/1" }, { category: "placard-probe" }),
      }[flags.format]();
      deliver(text, flags.out, host);
      status = report.exit_code;
    });
  return (await runProgram(program, argv, host)) ?? status;
}
