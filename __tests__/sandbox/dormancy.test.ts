import { existsSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { placard, repository } from "../support/placard.js";
import { scratch } from "../support/scratch.js";
import { firstLine, prepare } from "./harness.js";

const kernelTells = ["syscall", "schedstat", "timers"].every((name) => existsSync(`/proc/self/${name}`));

async function started(script, options) {
  const files = { "server.cjs": `${script}; process.stdin.resume(); console.log("true");` };
  const server = await (await prepare("node server.cjs", { repository: scratch(files), ...options })).start();
  await firstLine(server.stdout);
  return server;
}

it.runIf(kernelTells)("a server that only waits for input is dormant", async () => {
  const server = await started("");
  await vi.waitFor(async () => expect(await server.dormant(150)).toBe(true), { timeout: 60_000 });
});

const TICK = "setInterval(() => {}, 100)";
it.each([
  ["a timer", TICK],
  ["a timer in another thread", `new (require("worker_threads").Worker)("${TICK}", { eval: true })`],
  ["a child that sleeps", 'require("child_process").spawn("sleep", ["1000"])'],
  ["a network", "", { network: ["example.com"] }],
])("a server with %s never is", async (_, script, options) => {
  const server = await started(script, options);
  for (let look = 0; look < 50; look++) {
    expect(await server.dormant(150)).toBe(false);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
});

it("a tool that a timer adds just after the listing is still listed", async () => {
  const server = `
const tools = [{ name: "early" }];
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const add = () => send({ method: "notifications/tools/list_changed", params: { count: tools.push({ name: "late" }) } });
let timer;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  if (method === "tools/list") timer ??= setTimeout(add, 60);
  const results = { initialize: { capabilities: { tools: { listChanged: true } } }, "tools/list": { tools }, ping: {} };
  if (id) send(results[method] ? { id, result: results[method] } : { id, error: { code: -32601, message: "no" } });
});`;
  const { report } = await placard(repository({ "late.cjs": server }), ["scan", "node late.cjs"]);
  expect(report.surface.tools.map(({ name }) => name)).toEqual(["early", "late"]);
});
