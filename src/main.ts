import module from "node:module";
import { exitOnceWritten, inThisProcess } from "./cli/process.js";

// The bundle's one entry. The CLI and the action share its chunks, and neither loads the other's.

export async function cli(): Promise<void> {
  // Node.js 22.8 and later keep compiled code between runs. V8's flags would save more, but setting them late crashes it.
  (module as { enableCompileCache?(): unknown }).enableCompileCache?.();
  await inThisProcess(async (host) => (await import("./cli/program.js")).runCli(process.argv.slice(2), host));
  await exitOnceWritten();
}

export function action(): Promise<void> {
  return inThisProcess(async (host) => (await import("./action/run.js")).runAction(host));
}
