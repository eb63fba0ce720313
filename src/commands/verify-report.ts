import { isIntact } from "../assess/seal.js";
import type { Host } from "../host.js";
import { isObject, type Json } from "../json/value.js";
import { renderProblem } from "../report/problem.js";
import { escapeTerminal } from "../text/escape.js";

const WRONG_HASH = 1;

/** Checks the hash of an assessment's report. Undefined when the file is something else. */
export function verifyReport(report: Json, file: string, host: Host): number | undefined {
  if (!isObject(report) || !isObject(report.assessment) || report.manifest_version !== undefined) return undefined;
  if (isIntact(report)) {
    host.stdout.write(`${escapeTerminal(`${file}: the report matches its hash`)}\n`);
    return 0;
  }
  host.stdout.write(
    renderProblem({
      message: "the report does not match its hash",
      place: file,
      remedy: "It was changed after it was written. Get the original, or assess again.",
    }),
  );
  return WRONG_HASH;
}
