import { toolOf } from "../../manifest/entries.js";
import type { SurfaceRule } from "../rule.js";

export const hiddenContent: SurfaceRule = {
  id: "hidden-content",
  category: "injection",
  severity: "high",
  title: "Text that a reviewer cannot see",
  description:
    "A string holds invisible, bidirectional, tag or control characters. The model reads them, and a person reviewing the text does not.",
  remedy: "Do not approve the server until its author has explained or removed them.",
  check: ({ parts }) =>
    parts.flatMap(({ texts, entry }) =>
      texts.flatMap(({ path, text }) => {
        const hidden = text.match(HIDDEN);
        if (!hidden) return [];
        const points = [...new Set([...hidden.join("")])].map(
          (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
        );
        const message = `the text holds hidden characters: ${points.slice(0, 6).join(", ")}${points.length > 6 ? " and more" : ""}`;
        return [{ path, ...(entry && toolOf(entry)), message, basis: text }];
      }),
    ),
};

/** Joiners and single variation selectors belong to emoji and to many scripts, so they count only next to ASCII. */
const HIDDEN =
  /(?![\t\n\r])\p{Cc}|[\u200b\u202a-\u202e\u2060-\u2069\ufeff\u3164]|(?<!\u{1f3f4}[\u{e0061}-\u{e007a}]{0,6})[\u{e0000}-\u{e007f}]|(?<=[A-Za-z])[\u00ad\u200c-\u200f]|\p{Variation_Selector}{2}/gu;
