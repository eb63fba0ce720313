import { useCodeCache } from "./code-cache.js";
import { tuneEngine } from "./engine.js";
import { exitOnceWritten, inThisProcess } from "./process.js";

// The bundle's one entry. The CLI and the action share its chunks, and neither loads the other's.

export async function cli(bundle: NodeJS.Module): Promise<void> {
  const argv = process.argv.slice(2);
  const saveCode = useCodeCache(bundle, argv[0] ?? "", process.env);
  await inThisProcess(async (host) => {
    tuneEngine();
    return (await import("./cli.js")).runCli(argv, host);
  });
  saveCode();
  await exitOnceWritten();
}

export function action(): Promise<void> {
  return inThisProcess(async (host) => (await import("./action.js")).runAction(host));
}
