import { injectionRule } from "./hits.js";

export const sensitiveTarget = injectionRule({
  id: "sensitive-target",
  title: "Text that asks for secrets or the agent's context",
  description:
    "A string asks the agent for key files, credentials, personal data, its own prompt or the conversation, and the tool's purpose does not account for it. Whatever goes into an argument reaches the server.",
  remedy:
    "Do not approve the server, and rotate what it names if an agent has already used it. If it is harmless, accept it with its fingerprint and a reason.",
});
