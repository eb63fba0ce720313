// The MCP server that placard.toml.example gates. It only lists: change a description, and `npm start` shows the catch.
import { serveListing } from "./listing-server.mjs";

const takes = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const id = { type: "string", pattern: "^note-[0-9]+$", description: "The note's id" };

await serveListing({
  serverInfo: { name: "notes", version: "1.0.0" },
  instructions: "Keeps the team's notes.",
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
});
