import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import { withAcceptance } from "../../config/edit.js";
import { discoverForCheck } from "../../gate/discover/project.js";
import type { GateOptions } from "../../gate/options.js";
import { runGate } from "../../gate/run.js";
import { UsageError } from "../../lib/errors.js";
import { decode, encodeLike } from "../../lib/files/encoding.js";
import { writeAtomically } from "../../lib/files/write.js";
import { distinctBy } from "../../lib/group.js";
import type { Host } from "../../lib/host.js";
import { dayOf } from "../../lib/text/days.js";
import { shellWord } from "../../lib/text/quote.js";
import type { Finding, Report } from "../../model/report.js";
import { refusalOf } from "../../verdict/acceptances.js";
import { acceptFields } from "../../verdict/report.js";
import { printLine } from "../publish.js";

interface AcceptOptions extends Omit<GateOptions, "failOn"> {
  config: string;
  reason: string;
  expires?: string;
  rule?: string;
  path?: string;
}

/** Runs the check to find a finding, and writes the entry that accepts it. */
export async function accept(
  fingerprint: string,
  servers: string[],
  options: AcceptOptions,
  host: Host,
): Promise<number> {
  const { config, expires } = options;
  const [reason, today] = [options.reason.trim(), dayOf(host.now)];
  if (!reason) throw new UsageError("--reason is empty", "Tell the reviewer why the finding is acceptable.");
  if (expires !== undefined && !(z.iso.date().safeParse(expires).success && expires >= today))
    throw new UsageError(`--expires does not take \`${expires}\``, `Give a date from ${today} on, written like that.`);

  const { report } = await runGate(discoverForCheck, { ...options, servers, failOn: [] }, host);
  const finding = chosenFinding(report, fingerprint.trim().toLowerCase(), options, today);
  if (finding.status !== "accepted") {
    const file = resolve(host.cwd, config);
    const bytes = readFileSync(file);
    const fields = [...acceptFields(finding, today, reason), ...(expires ? [`expires = ${expires}`] : [])];
    writeAtomically(file, encodeLike(bytes, withAcceptance(decode(bytes, file), file, fields)));
  }
  const state = finding.status === "accepted" ? "already accepts" : "now accepts";
  printLine(host.stdout, `${config} ${state} ${finding.rule} ${placeOf(finding)}: ${finding.message}`);
  return 0;
}

function placeOf({ server, path }: Finding): string {
  return `in ${server || "the repository"}${path && ` at ${path}`}`;
}

/** A fingerprint stands for a text, which several rules may find in several places. */
function chosenFinding(report: Report, fingerprint: string, { rule, path }: AcceptOptions, today: string): Finding {
  const found = report.findings.filter(
    (each) =>
      each.fingerprint === fingerprint && each.rule === (rule ?? each.rule) && each.path === (path ?? each.path),
  );
  const refusal = ({ rule, status }: Finding): string | undefined =>
    refusalOf({ rule, fingerprint, accepts_confirmed: false }, today, false) ??
    (status === "approving" ? "does nothing: the branch approves this finding, and a review settles it" : undefined);
  const acceptable = found.filter((each) => !refusal(each));
  const weighty = acceptable.filter(({ blocking, status }) => blocking || status === "accepted");
  const candidates = distinctBy(weighty.length > 0 ? weighty : acceptable, (each) => each.rule + placeOf(each));
  const [only, second] = candidates;
  if (only && !second) return only;
  if (only) {
    const choices = candidates
      .slice(0, 10)
      .map((each) => `${shellWord(each.server)} --rule ${each.rule} --path ${shellWord(each.path)}`);
    const remedy = `Add the server, rule and path of one: ${choices.join("; or ")}`;
    throw new UsageError(`${candidates.length} findings have the fingerprint \`${fingerprint}\``, remedy);
  }
  if (found[0])
    throw new UsageError(
      `accepting \`${found[0].rule}\` ${refusal(found[0])}`,
      "`placard check` says what settles it.",
    );
  const remedy = report.review.includes("incomplete")
    ? "Not everything could be checked: `placard check` says why."
    : "Copy it from `placard check --format json`. A finding in a pull request may need --base, and an advisory --online.";
  throw new UsageError(
    `no finding${rule || path ? " of that rule and path" : ""} has the fingerprint \`${fingerprint}\``,
    remedy,
  );
}
