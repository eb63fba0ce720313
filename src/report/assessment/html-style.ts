import { createHash } from "node:crypto";
import { LABEL_SIZE, RULE_COLOR, TONES } from "./blocks.js";

const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

export const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif;
  color: ${TONES.plain.ink}; background: #fff; overflow-wrap: anywhere; print-color-adjust: exact; }
h2 { margin: 2em 0 0.6em; padding-bottom: 0.2em; border-bottom: 2px solid; font-size: 1.35em; }
h3 { margin: 1.4em 0 0.4em; font-size: 1.05em; }
h2, h3 { break-after: avoid; }
nav { columns: 16rem; }
nav a { display: block; color: #0b57b0; text-decoration: none; }
table { width: 100%; margin: 0.5em 0; table-layout: fixed; border-collapse: collapse; font-size: 0.9em; }
th, td { padding: 0.3em 0.45em; border-bottom: 1px solid ${RULE_COLOR}; text-align: left; vertical-align: top; }
th, .quote { background: ${TONES.plain.tint}; }
tr, svg, .figures { break-inside: avoid; }
body > svg { display: block; width: 100%; max-width: 50rem; margin: 0.8em 0; }
text { font: ${LABEL_SIZE}px ${MONOSPACE}; fill: currentColor; }
footer { margin-top: 3em; color: ${TONES.faint.ink}; font-size: 0.8em; }
.quote { padding: 0.6em; font: 0.8em/1.4 ${MONOSPACE}; }
.quote div { white-space: pre-wrap; }
.banner { padding: 0.7em 1em; border: 2px solid; font-weight: 600; color: ${TONES.caution.ink};
  background: ${TONES.caution.tint}; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); gap: 0.6em; }
.figures > div { padding: 0.6em 0.8em; }
.figures div div { font-size: 1.4em; line-height: 1.2; }
${Object.entries(TONES)
  .map(([tone, { ink, tint }]) => `.${tone} { color: ${ink}; font-weight: 600; } .on-${tone} { background: ${tint}; }`)
  .join("\n")}
@media (max-width: 40rem) { table { font-size: 0.72em; } }
@page { margin: 15mm; }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 9pt; } nav { display: none; } }
`;

/** Allows that one style sheet, and nothing else. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
