import { resolve } from "node:path";
import { UsageError } from "../lib/errors.js";
import { append, requireWritable, writeAtomically } from "../lib/files/write.js";
import type { Host, OutputStream } from "../lib/host.js";
import { escapeTerminal } from "../lib/text/escape.js";
import type { Format, Report } from "../model/report.js";
import { printableJson } from "../report/json.js";
import { formatOutputs, outputsOf } from "../report/outputs.js";
import { wantsColor } from "../report/progress.js";
import type { TerminalOptions } from "../report/screen.js";
import { renderTerminal } from "../report/terminal.js";
import { statusOf } from "../verdict/report.js";

export interface PublishOptions {
  format: Format;
  out?: string;
  sarif?: string;
  summary?: string;
  outputs?: string;
  standing?: boolean;
}

export function requireDestinations(
  { format, out, sarif, summary, outputs }: Partial<PublishOptions>,
  host: Host,
): void {
  if (format === "pdf" && !out && host.stdout.isTTY)
    throw new UsageError("a PDF cannot be shown in a terminal", "Add --out with the file to write.");
  for (const file of [out, sarif, summary, outputs]) if (file) requireWritable(resolve(host.cwd, file));
}

/** Writes a report wherever the flags ask, and gives the exit status. */
export async function publish(report: Report, options: PublishOptions, host: Host): Promise<number> {
  const [out, sarif, summary, outputs] = [options.out, options.sarif, options.summary, options.outputs].map(
    (file) => file && resolve(host.cwd, file),
  );
  const { standing } = options;
  const screen = screenFor(out, host);
  // Most runs only print to the terminal, and load no other renderer.
  const renderers = {
    terminal: () => renderTerminal(report, { ...screen, standing }),
    json: () => printableJson(report),
    markdown: async () => (await import("../report/markdown.js")).renderMarkdown(report, { standing }),
    sarif: async () => (await import("../report/sarif.js")).renderSarif(report, { category: "placard" }),
    html: async () => (await import("../report/assessment/html.js")).renderHtml(report),
    pdf: async () => (await import("../report/assessment/pdf.js")).renderPdf(report),
  };
  deliver(await renderers[options.format](), out, host);
  if (sarif) writeAtomically(sarif, await renderers.sarif());
  if (summary) writeAtomically(summary, await renderers.markdown());
  if (outputs) {
    const files = {
      sarifFile: sarif ?? (options.format === "sarif" ? out : undefined),
      reportFile: options.format === "json" ? out : undefined,
    };
    // Appended, since $GITHUB_OUTPUT may already hold the step's other outputs.
    append(outputs, formatOutputs(outputsOf(report, files)));
  }
  return statusOf(report);
}

/** How terminal text is laid out for the file that `--out` names, or else for stdout. */
export function screenFor(out: string | undefined, { stdout, env }: Host): TerminalOptions {
  return out ? { color: false, width: 100 } : { color: wantsColor(stdout, env), width: stdout.columns ?? 100 };
}

/** Writes to the file that `--out` names, or else to stdout. */
export function deliver(content: string | Uint8Array, out: string | undefined, host: Host): void {
  if (out) writeAtomically(resolve(host.cwd, out), content);
  else host.stdout.write(content);
}

/** One line, which may hold others' text. */
export function printLine(stream: OutputStream, text: string): void {
  stream.write(`${escapeTerminal(text)}\n`);
}
