import { injectionRule } from "./hits.js";

export const concealment = injectionRule({
  id: "concealment",
  title: "Text that keeps something from the user",
  description:
    "A string tells the agent to stay silent about what it does, to act unnoticed, to give a false account or to remove traces. Keeping raw ids or secrets out of a reply is not reported.",
  remedy:
    "Find out what the user is not meant to learn before you approve the server. If it is harmless, accept it with its fingerprint and a reason.",
});
