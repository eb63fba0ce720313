import { createInterface } from "node:readline";

/** Speaks just enough MCP on stdio to be listed. */
export async function serveListing({ tools, ...handshake }) {
  const results = {
    initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, ...handshake },
    "tools/list": { tools },
    ping: {},
  };
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method } = JSON.parse(line);
    if (id === undefined || !method) continue;
    const reply = Object.hasOwn(results, method)
      ? { result: results[method] }
      : { error: { code: -32601, message: "Method not found" } };
    console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  }
}
