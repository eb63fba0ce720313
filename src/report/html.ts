// Untrusted text goes into Markdown only inside HTML blocks, where no Markdown syntax applies. A blank line would
// end such a block, so nothing here ever returns a line break.
import { reveal } from "./escape.js";
import { phrasesOf } from "./prose.js";
import type { Passage, Span } from "./word-diff.js";
import { clip } from "./wording.js";

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SIGNS = { before: "<b>−</b> ", after: "<b>+</b> ", excerpt: "" } as const;

/** Beyond HTML's own: `##[` for the job log, and link and code syntax for renderers that look inside HTML. */
function entities(revealed: string): string {
  return revealed.replace(/[&<>`]|(?<=#)\[|^\[|(?<=\])\(/g, (sign) => NAMED[sign] ?? `&#${sign.charCodeAt(0)};`);
}

export function code(text: string, limit = 200): string {
  return `<code>${entities(reveal(clip(text, limit)))}</code>`;
}

export function sentence(text: string, names: readonly (string | undefined)[] = []): string {
  return phrasesOf(text, names)
    .map((phrase) => (phrase.code ? `<code>${entities(phrase.text)}</code>` : entities(phrase.text)))
    .join("");
}

/** `code` rather than `pre`, which would scroll a long line out of sight instead of wrapping it. */
export function quotation(passages: readonly Passage[]): string {
  if (passages.length === 0) return "";
  const lines = passages.map(({ side, spans }) => {
    const marked = spans.map((span) => spanHtml(span, side)).join("");
    return SIGNS[side] + `<code>${marked}</code>`.replaceAll("<code></code>", "");
  });
  return `<blockquote>${lines.join("<br>")}</blockquote>`;
}

function spanHtml({ kind, text }: Span, side: Passage["side"]): string {
  // Outside the code, so that a server cannot pass its own words off as this notice.
  if (kind === "gap") return `</code> <i>… ${text} …</i> <code>`;
  if (kind === "same") return entities(text).replaceAll("\n", "<br>");
  const changed = entities(text).replaceAll("\n", "↵<br>");
  return side === "before" ? `<del>${changed}</del>` : `<ins><b>${changed}</b></ins>`;
}
