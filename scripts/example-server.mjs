// The MCP server that placard.toml.example gates. It only lists: change a description, and `npm start` shows the catch.
import { createInterface } from "node:readline";

const takes = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const id = { type: "string", pattern: "^note-[0-9]+$", description: "The note's id" };

const results = {
  initialize: {
    protocolVersion: "2025-11-25",
    serverInfo: { name: "notes", version: "1.0.0" },
    capabilities: { tools: {} },
    instructions: "Keeps the team's notes.",
  },
  "tools/list": {
    tools: [
      {
        name: "read_note",
        description: "Returns the text of one note.",
        inputSchema: takes({ id }),
        annotations: { readOnlyHint: true },
      },
      {
        name: "add_note",
        description: "Saves a new note, and returns its id.",
        inputSchema: takes({ text: { type: "string", maxLength: 2000, description: "What the note says" } }),
        annotations: { destructiveHint: false },
      },
      { name: "delete_note", description: "Deletes a note for good.", inputSchema: takes({ id }) },
    ],
  },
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
