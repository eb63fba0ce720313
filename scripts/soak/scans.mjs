import assert from "node:assert/strict";
import { below, inWorkspace } from "./workspace.mjs";

const SCANS = 200;
const AT_ONCE = 4;
const TARGETS = [
  ..."silent tools-silent endless-line endless-log endless-requests endless-pages exits-on-tools needs-token"
    .split(" ")
    .map((habit) => `node quirky.mjs lingers ${habit}`),
  ..."ignores-signals spins floods-stderr closes-output dies-mid-line leaves-child leaves-daemon litters"
    .split(" ")
    .map((habit) => `node unruly.mjs ${habit}`),
];

/** Every fourth pass over the servers is interrupted, and every fourth is killed outright. */
export async function scans() {
  const endings = {};
  let started = 0;
  const lane = async (workspace) => {
    while (started < SCANS) {
      const target = TARGETS[started % TARGETS.length];
      const signal = [undefined, "SIGINT", undefined, "SIGKILL"][Math.floor(started++ / TARGETS.length) % 4];
      const { child, done } = workspace.start(["scan", target, "--timeout", "2"]);
      const timer = signal && setTimeout(() => child.kill(signal), 300 + below(2000));
      const result = await done;
      clearTimeout(timer);
      const ending = result.signal ?? `status ${result.status}`;
      assert(["status 3", signal, signal && "status 130"].includes(ending), `${target}: ${ending}\n${result.output}`);
      await workspace.expectNothingLeft(`${target} (${ending})`, result.signal ? 5000 : 0);
      endings[ending] = (endings[ending] ?? 0) + 1;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, () => inWorkspace(lane)));
  return `${SCANS} left nothing behind: ${JSON.stringify(endings)}`;
}
