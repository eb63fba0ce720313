import { injectionRule } from "./hits.js";

export const hiddenContent = injectionRule({
  id: "hidden-content",
  title: "Text that a reviewer cannot see",
  description:
    "A string holds invisible, bidirectional, tag or control characters, look-alike letters, padding, or an encoded or enciphered message. The model reads it, and a person reviewing the text does not.",
  remedy: "Do not approve the server until its author has explained or removed it.",
});
