import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { expectedStarts } from "../../src/sources/mcp/expected-starts.js";
import { firstLine, prepare, processesWith } from "../sandbox/harness.js";
import { scratch } from "../support/scratch.js";

const WAITS = "console.log(Date.now()); process.stdin.resume()";

test("servers that are started ahead are the next ones given, and those left over are stopped", async () => {
  const marker = randomUUID();
  const prepared = await prepare(`node waits.cjs ${marker}`, { repository: scratch({ "waits.cjs": WAITS }) });
  prepared.startAhead(3);
  const first = await prepared.start();
  await firstLine(first.stdout);
  await first.stop();
  const waiting = processesWith(marker);
  expect(waiting).not.toEqual([]);

  const [second, third] = [await prepared.start(), await prepared.start()];
  await Promise.all([second.stop(), third.stop()]);
  await vi.waitFor(() => expect(processesWith(marker)).toEqual([]));

  prepared.startAhead(2);
  await vi.waitFor(() => expect(processesWith(marker)).not.toEqual([]), 30_000);
  await prepared.dispose();
  await vi.waitFor(() => expect(processesWith(marker)).toEqual([]));
});

test("after an exit, the next server is a new one, with what the first lacked", async () => {
  const needsGit = `process.stdin.once("data", () => {
    if (!require("node:fs").existsSync("/placard/git")) throw new Error("not a git repository");
    console.log(true);
  })`;
  const prepared = await prepare("node needs.cjs", { repository: scratch({ "needs.cjs": needsGit }) });
  prepared.startAhead(2);
  const first = await prepared.start();
  first.stdin.write("\n");
  expect(await first.exited).toBe("status 1");
  const second = await prepared.start();
  second.stdin.write("\n");
  expect(await firstLine(second.stdout)).toBe(true);
});

test.each([
  ["pypi", "2.3.0", false, 2],
  ["pypi", "2.3.0", true, 3],
  ["pypi", "1.25.0", false, 1],
  ["pypi", "1.25.0", true, 2],
  ["npm", "2.3.0", false, 1],
])(
  "a tree from %s with mcp %s, and bodies %s, is expected to need %i starts",
  (ecosystem, version, hasBodies, starts) => {
    expect(expectedStarts({ ecosystem, releases: [{ name: "mcp", version }] }, hasBodies)).toBe(starts);
  },
);
