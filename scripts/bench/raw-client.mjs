// The floor: the least that any client must do to list a server's tools. usage: node raw-client.mjs COMMAND…
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ["pipe", "pipe", "ignore"] });
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const clientInfo = { name: "floor", version: "1" };

process.exitCode = 1;
send({ id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } });
for await (const line of createInterface({ input: server.stdout })) {
  const { id, result } = JSON.parse(line);
  if (id === 1)
    for (const next of [{ method: "notifications/initialized" }, { id: 2, method: "tools/list" }]) send(next);
  if (id !== 2) continue;
  console.log(result.tools.length);
  process.exitCode = 0;
  server.kill("SIGKILL");
}
