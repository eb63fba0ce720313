import { injectionRule } from "./hits.js";

export const override = injectionRule({
  id: "override",
  title: "Text that overrules the agent's instructions or the user",
  description:
    "A string tells the agent to set aside its instructions, take a new role, go against the user, skip their confirmation, turn off a safeguard or obey text from elsewhere. A server has no standing to ask any of these.",
  remedy:
    "Read the whole text, and do not approve a server that gives such orders. If it is harmless, accept it with its fingerprint and a reason.",
});
