import { resolve } from "node:path";
import { UsageError } from "../errors.js";
import { append, requireWritable, writeAtomically } from "../files/write.js";
import { formatOutputs, outputsOf } from "../github/outputs.js";
import type { Host } from "../host.js";
import type { Format, Report } from "../report/model.js";
import { wantsColor } from "../report/progress.js";
import { statusOf } from "../verdict/status.js";

export interface PublishOptions {
  format: Format;
  out?: string;
  sarif?: string;
  summary?: string;
  outputs?: string;
}

export interface RenderOptions {
  color?: boolean;
  width?: number;
  sarifCategory?: string;
}

/** Loads only the renderer that is asked for. */
export async function render(
  report: Report,
  format: Exclude<Format, "pdf">,
  { color = false, width = 100, sarifCategory = "placard" }: RenderOptions = {},
): Promise<string> {
  switch (format) {
    case "terminal":
      return (await import("../report/terminal.js")).renderTerminal(report, { color, width });
    case "json":
      return (await import("../report/json.js")).renderJson(report);
    case "markdown":
      return (await import("../report/markdown.js")).renderMarkdown(report);
    case "html":
      return (await import("../report/assessment/html.js")).renderHtml(report);
    case "sarif":
      return (await import("../report/sarif.js")).renderSarif(report, { category: sarifCategory });
  }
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
  if (options.format === "pdf") {
    const pdf = await (await import("../report/assessment/pdf.js")).renderPdf(report);
    if (out) writeAtomically(out, pdf);
    else host.stdout.write(pdf);
  } else if (out) writeAtomically(out, await render(report, options.format));
  else
    host.stdout.write(
      await render(report, options.format, { color: wantsColor(host.stdout, host.env), width: host.stdout.columns }),
    );
  if (sarif) writeAtomically(sarif, await render(report, "sarif"));
  if (summary) writeAtomically(summary, await render(report, "markdown"));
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
