import type { AssessOptions } from "./commands/assess.js";
import type { AuditOptions } from "./commands/audit.js";
import type { BaselineOptions } from "./commands/baseline.js";
import type { DiffOptions } from "./commands/diff.js";
import { LAUNCH_FLAGS, READ_FLAGS, REPORT_FLAGS, VERDICT_FLAGS, withFlags } from "./commands/flags.js";
import type { InitOptions } from "./commands/init.js";
import { programFor, statusAfter } from "./commands/program.js";
import { type PublishOptions, publish, requireDestinations } from "./commands/publish.js";
import type { CheckOptions } from "./commands/reproduce.js";
import type { ScanOptions } from "./commands/scan.js";
import type { VerifyOptions } from "./commands/verify.js";
import type { Host } from "./host.js";

const EXIT_STATUS = `
Exit status of check, diff, audit and assess, added together:
  1 escalation   2 prompt   4 removal   8 injection   16 incomplete   32 supply-chain
64 means that there is no verdict: bad usage, a bad file, or a fault in Placard.`;

/** Runs one command line and gives its exit status. Each command is loaded only when it runs. */
export async function runCli(argv: readonly string[], host: Host): Promise<number> {
  let status = 0;
  const program = programFor("placard", host)
    .description("The merge gate for the MCP servers a repository depends on.")
    .addHelpText("after", EXIT_STATUS)
    .hook("preAction", (_, command) => requireDestinations(command.opts(), host));

  withFlags(
    program.command("check"),
    "config",
    ...REPORT_FLAGS,
    ...VERDICT_FLAGS,
    "escalateSchemaChanges",
    "strictAcceptances",
    "base",
    "scope",
    "shard",
    "evidence",
    ...LAUNCH_FLAGS,
    ...READ_FLAGS,
  )
    .description("compare each server with its baseline")
    .argument("[servers...]", "the servers to check; all of them if none is named")
    .action(async (servers: string[], flags: CheckOptions & PublishOptions) => {
      if (flags.scope === "changed" && flags.base === undefined)
        host.stderr.write("warning: --scope changed needs --base, so every server is listed\n");
      const { check } = await import("./commands/check.js");
      const { report } = await check({ ...flags, servers, executable: "placard" }, host);
      status = await publish(report, flags, host);
    });

  withFlags(
    program.command("baseline"),
    "config",
    ...REPORT_FLAGS,
    "failSeverity",
    "override",
    "sign",
    "signOnly",
    ...LAUNCH_FLAGS,
    ...READ_FLAGS,
  )
    .description("show what changes, and approve it by writing the baselines")
    .argument("[servers...]", "the servers to approve; all of them if none is named")
    .action(async (servers: string[], flags: BaselineOptions & PublishOptions & { signOnly?: boolean }) => {
      const { baseline, signOnly } = await import("./commands/baseline.js");
      const options = { ...flags, servers };
      status = flags.signOnly
        ? await signOnly(options, host)
        : await publish(await baseline(options, host), flags, host);
    });

  withFlags(program.command("init"), "pin", "owners", "action", ...READ_FLAGS)
    .description("write placard.toml, baselines and a workflow from the repository's client configs")
    .action(async (flags: InitOptions) => {
      status = await (await import("./commands/init.js")).init(flags, host);
    });

  withFlags(
    program.command("scan"),
    "out",
    "override",
    "transport",
    "env",
    "placeholderEnv",
    "headerEnv",
    ...READ_FLAGS,
  )
    .description("print one server's manifest")
    .argument("<target...>", "a URL, a command line in quotes, or its words after --")
    .action(async (words: string[], flags: ScanOptions) => {
      const { scan } = await import("./commands/scan.js");
      status = await scan(words.length === 1 ? words.join() : words, flags, host);
    });

  withFlags(program.command("diff"), ...REPORT_FLAGS, ...VERDICT_FLAGS, "ceiling", "escalateSchemaChanges")
    .description("compare two manifests or saved listings")
    .argument("<old>", "what was approved")
    .argument("<new>", "what is offered now")
    .action(async (oldFile: string, newFile: string, flags: DiffOptions & PublishOptions) => {
      const { diff } = await import("./commands/diff.js");
      status = await publish(await diff(oldFile, newFile, flags, host), flags, host);
    });

  withFlags(
    program.command("audit"),
    "optionalConfig",
    ...REPORT_FLAGS,
    ...VERDICT_FLAGS,
    "strictAcceptances",
    ...LAUNCH_FLAGS,
    "deep",
    ...READ_FLAGS,
    "fix",
    "write",
    "remove",
    "yes",
  )
    .description("judge clients' configs and saved listings, with no baseline")
    .argument("[paths...]", "files or directories; with none, the working directory and your installed clients")
    .action(async (paths: string[], flags: AuditOptions & PublishOptions) => {
      const { audit } = await import("./commands/audit.js");
      status = await publish(await audit(paths, flags, host), flags, host);
    });

  withFlags(
    program.command("assess"),
    "assessConfig",
    "policy",
    "compare",
    "suggest",
    "assessFormat",
    "out",
    "sarif",
    "summary",
    "outputs",
    ...VERDICT_FLAGS,
    ...LAUNCH_FLAGS,
    ...READ_FLAGS,
  )
    .description("run attack scenarios against an agent policy, calling no tool")
    .argument("[targets...]", "configured servers or saved listings; every configured server if none is named")
    .action(async (targets: string[], flags: AssessOptions) => {
      status = await (await import("./commands/assess.js")).assess(targets, flags, host);
    });

  withFlags(program.command("verify"), "signingConfig", "key")
    .description("check a manifest's hashes and signature, or the hash of an assessment's report")
    .argument("<manifest>", "a baseline, the output of scan, or an assessment's JSON report")
    .action(async (file: string, flags: VerifyOptions) => {
      status = (await import("./commands/verify.js")).verify(file, flags, host);
    });

  withFlags(program.command("doctor"), "install")
    .description("say which sandbox works here, and why not")
    .action(async (flags: { install?: boolean }) => {
      status = await (await import("./commands/doctor.js")).doctor(flags, host);
    });

  try {
    await program.parseAsync(argv, { from: "user" });
    return status;
  } catch (error) {
    return statusAfter(error, host);
  }
}
