// A stdio server that misbehaves as its argument says, once it is asked for its tools. Every excess has an end.
import { spawn } from "node:child_process";
import { closeSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const stay = () => setTimeout(() => process.exit(), 120_000);
const helper = (options) => spawn("sleep", ["120"], options);
const reply = (id, result) => console.log(`{"jsonrpc":"2.0","id":${id},"result":${result}}`);
const floodErrors = () => process.stderr.write("e".repeat(65_536), floodErrors);

const habits = {
  "ignores-signals": () => process.on("SIGTERM", () => {}),
  spins() {
    for (const end = Date.now() + 120_000; Date.now() < end; );
  },
  "floods-stderr": floodErrors,
  "closes-output": () => closeSync(1),
  "dies-mid-line": () => process.stdout.write('{"jsonrpc":"2.0","id', () => process.kill(process.pid, "SIGKILL")),
  "leaves-child"() {
    helper({ stdio: "inherit" });
    process.exit(1);
  },
  "leaves-daemon"() {
    helper({ stdio: "ignore", detached: true });
    process.exit(1);
  },
  litters: () => writeFileSync(`${process.env.HOME}/litter`, "x"),

  items: (id) => reply(id, JSON.stringify({ tools: Array.from({ length: 50_001 }, (_, n) => ({ name: `t${n}` })) })),
  objects: (id) => reply(id, `{"tools":[{"enum":[${"{},".repeat(5_000_000)}{}]}]}`),
  memory: () => (globalThis.kept = Buffer.alloc(400 * 2 ** 20, 1)),
  processes: () => Array.from({ length: 100 }, () => helper({ stdio: "ignore" })),
  disk: () => writeFileSync(`${process.env.HOME}/large`, Buffer.alloc(32 * 2 ** 20)),
};

stay();
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  if (method === "initialize")
    reply(id, '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"a","version":"1"}}');
  else if (method === "tools/list") habits[process.argv[2]](id);
  else if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32601, message: "" } }));
}
