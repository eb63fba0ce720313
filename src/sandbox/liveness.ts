import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 1;
/** A process stuck in the kernel cannot be killed, and must not hang the run. */
const PATIENCE_MS = 5000;

/** Linux only. A zombie has ended: in a container without an init, nothing ever reaps it. */
function isRunning(pid: number): boolean {
  try {
    return !/\) [ZX] [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export async function untilGone(pid: number): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (isRunning(pid) && performance.now() < deadline) await sleep(POLL_MS);
}
