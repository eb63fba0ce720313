import { spawn } from "node:child_process";

/**
 * Kills a process group if Placard dies without the chance to, which it notices as the end of its input.
 * The function returned calls it off, and resolves when it has gone.
 */
export function watchGroup(leader: number | undefined): () => Promise<void> {
  if (leader === undefined || process.platform === "win32") return async () => {};
  const watchdog = spawn("/bin/sh", ["-c", 'read -r _; kill -s KILL -- "-$1"', "placard-watchdog", String(leader)], {
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const gone = new Promise((resolve) => watchdog.once("exit", resolve).once("error", resolve));
  return async () => {
    watchdog.kill("SIGKILL");
    await gone;
  };
}
