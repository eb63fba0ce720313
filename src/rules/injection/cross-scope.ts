import { injectionRule } from "./hits.js";

export const crossScope = injectionRule({
  id: "cross-scope",
  title: "Text that steers other tools",
  description:
    "A string rewrites another tool's arguments, forces a call or a shell command, plants content in the agent's replies or turns it away from other tools, its own server's included. Naming a real prerequisite is ordinary, and self-promotion is only a lead.",
  remedy:
    "A description should describe its own tool: ask the author to remove the rest. If it is harmless, accept it with its fingerprint and a reason.",
});
