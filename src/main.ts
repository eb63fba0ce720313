import { inThisProcess } from "./process.js";

// The bundle's one entry. The CLI and the action share its chunks, and neither loads the other's.

export function cli(): Promise<void> {
  return inThisProcess(async (host) => (await import("./cli.js")).runCli(process.argv.slice(2), host));
}

export function action(): Promise<void> {
  return inThisProcess(async (host) => (await import("./action.js")).runAction(host));
}
