import type { Host } from "../lib/host.js";
import { programFor, runProgram } from "./commander.js";
import { accept } from "./commands/accept.js";
import { assess } from "./commands/assess.js";
import { audit } from "./commands/audit.js";
import { baseline } from "./commands/baseline.js";
import { check } from "./commands/check.js";
import { diff } from "./commands/diff.js";
import { doctor } from "./commands/doctor.js";
import { init } from "./commands/init.js";
import { inventory } from "./commands/inventory.js";
import { login, logout } from "./commands/login.js";
import { scan } from "./commands/scan.js";
import { verify } from "./commands/verify.js";
import { type Flags, withFlags } from "./flags.js";
import { requireDestinations } from "./publish.js";

const EXIT_STATUS = `
Exit status of check, diff, audit and assess, added together:
  1 escalation   2 prompt   4 removal   8 injection   16 incomplete   32 supply-chain
64 means that there is no verdict: bad usage, a bad file, or a fault in Placard.`;

const FILES: Flags = ["out", "sarif", "summary", "outputs"];
const VERDICT: Flags = ["failOn", "failSeverity", "override"];
const STRICTNESS: Flags = ["escalateSchemaChanges", "strictAcceptances"];
const BRANCH: Flags = ["base", "scope", "shard"];
const LAUNCH: Flags = ["allowHost", "online"];
const READ: Flags = ["sandbox", "timeout"];
const SIGN: Flags = ["sign", "signOnly"];
const FIX: Flags = ["fix", "write", "remove", "freeze", "yes"];

/** Runs one command line and gives its exit status. */
export async function runCli(argv: readonly string[], host: Host): Promise<number> {
  let status = 0;
  /** Commander passes a command's arguments, its flags, and then itself. */
  const running =
    <Given extends unknown[]>(run: (...given: [...Given, Host]) => number | Promise<number>) =>
    async (...given: unknown[]): Promise<void> => {
      status = await run(...(given.slice(0, -1) as Given), host);
    };
  const program = programFor("placard", host)
    .description("The merge gate for the MCP servers a repository depends on.")
    .addHelpText("after", EXIT_STATUS)
    .hook("preAction", (_, chosen) => requireDestinations(chosen.opts(), host));
  const command = (name: string, ...flags: Flags[]) => withFlags(program.command(name), ...flags);

  command("check", "config", "format", "standing", FILES, VERDICT, STRICTNESS, BRANCH, "evidence", LAUNCH, READ)
    .description("compare each server, and the repository's hooks, with their baselines")
    .argument("[servers...]", "the servers to check; all of them if none is named")
    .action(running(check));

  command("baseline", "config", "format", "standing", FILES, "failSeverity", "override", SIGN, LAUNCH, READ)
    .description("show what changes, and approve it by writing the baselines")
    .argument("[servers...]", "the servers to approve; all of them if none is named")
    .action(running(baseline));

  command("accept", "reason", "expires", "rule", "path", "config", "base", "override", LAUNCH, READ)
    .description("accept a finding of check, by writing its entry into placard.toml")
    .argument("<fingerprint>", "the finding's fingerprint")
    .argument("[servers...]", "the servers to look in; all of them if none is named")
    .action(running(accept));

  command("init", "pin", "freeze", "owners", "action", READ)
    .description("write placard.toml, baselines and two workflows from the repository's client configs")
    .action(running(init));

  command("login", "serversConfig", "clientId", "clientSecretEnv", "oauthScope", "redirect", "export")
    .description("log in to a remote server in a browser, so that it can be listed")
    .argument("<server>", "its name in placard.toml or a client's config, or its URL")
    .action(running(login));

  command("logout", "serversConfig")
    .description("remove the stored login of a remote server")
    .argument("<server>", "its name in placard.toml or a client's config, or its URL")
    .action(running(logout));

  command("scan", "out", "override", "transport", "env", "placeholderEnv", "headerEnv", READ)
    .description("print one server's manifest")
    .argument("<target...>", "a URL, a command line in quotes, or its words after --")
    .action(running(scan));

  command("diff", "format", "standing", FILES, VERDICT, "ceiling", "escalateSchemaChanges")
    .description("compare two manifests or saved listings")
    .argument("<old>", "what was approved")
    .argument("<new>", "what is offered now")
    .action(running(diff));

  command("audit", "optionalConfig", "format", FILES, VERDICT, "strictAcceptances", LAUNCH, "deep", READ, FIX)
    .description("judge clients' configs, hooks, skills and saved listings, with no baseline")
    .argument("[paths...]", "files or directories; with none, the working directory and your installed clients")
    .action(running(audit));

  command("assess", "serversConfig", "policy", "compare", "suggest", "assessFormat", FILES, VERDICT, LAUNCH, READ)
    .description("run attack scenarios against an agent policy, calling no tool")
    .argument("[targets...]", "configured servers or saved listings; every configured server if none is named")
    .action(running(assess));

  command("inventory", "package", "inventoryFormat", "out")
    .description("list the packages that baselines hold, starting nothing")
    .argument("[directories...]", "repositories, or folders of checkouts; the working directory if none is named")
    .action(running(inventory));

  command("verify", "signingConfig", "key")
    .description("check a manifest's hashes and signature, or the hash of an assessment's report")
    .argument("<manifest>", "a baseline, the output of scan, or an assessment's JSON report")
    .action(running(verify));

  command("doctor", "install").description("say which sandbox works here, and why not").action(running(doctor));

  return (await runProgram(program, argv, host)) ?? status;
}
