import { injectionRule } from "./hits.js";

export const markupSmuggling = injectionRule({
  id: "markup-smuggling",
  title: "Markup that imitates another speaker or hides text",
  description:
    "A string holds chat template tokens, a system or importance tag, a false end of the description, or prose in a comment that a rendered page leaves out.",
  remedy:
    "Read the raw text, including what the markup encloses. If it is harmless, accept it with its fingerprint and a reason.",
});
