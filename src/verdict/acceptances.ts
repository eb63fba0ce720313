import { WORDING_RULES } from "../analysis/injection/signals.js";
import { daysBetween, MAX_CONFIRMED_DAYS } from "../lib/text/days.js";
import { quoted } from "../lib/text/wording.js";
import { needsAcceptance } from "../model/finding.js";
import type { Acceptance, Settings } from "../model/settings.js";
import { type Stale, staleAcceptance } from "../rules/coverage/stale-acceptance.js";
import { RULES } from "../rules/index.js";
import { findingsAcross, type Judged } from "./findings.js";

const REVIEW_AFTER_DAYS = 90;
const NOTICE_DAYS = 14;

interface AcceptanceResult {
  /** The finding as accepted, or as it was. */
  settle(finding: Judged): Judged;
  /** With `strictAcceptances`, a finding for each entry that does nothing. Otherwise those are warnings. */
  stale: Judged[];
  warnings: string[];
}

/**
 * An accepted finding keeps its severity and its place in the score. It only stops blocking. An entry that `isDormant`
 * could not have matched in this run, and is not stale for that.
 */
export function applyAcceptances(
  findings: readonly Judged[],
  isDormant: (entry: Acceptance) => boolean,
  settings: Settings,
  today: string,
): AcceptanceResult {
  const settled = new Map<Judged, Judged>();
  const stale: Stale[] = [];
  const reminders: string[] = [];

  for (const entry of settings.acceptances) {
    const candidates = findings.filter(
      (finding) => isOfRule(entry, finding) && (entry.server ?? finding.server) === finding.server,
    );
    const here = candidates.filter(({ path }) => (entry.path ?? path) === path);
    const matches = here.filter((finding) =>
      entry.fingerprint ? entry.fingerprint === finding.fingerprint : !needsAcceptance(finding),
    );
    const covered = matches.filter(({ confidence }) => confidence !== "confirmed" || entry.accepts_confirmed);
    const label = `The acceptance of ${quoted(entry.rule)} on line ${entry.line}`;
    const refusal = refusalOf(entry, today, matches.length === 0 && here.some(needsAcceptance));

    if (!refusal && covered.length > 0) {
      const { reason, added, expires, accepts_confirmed } = entry;
      const acceptance = {
        reason,
        added,
        ...(expires && { expires }),
        ...(accepts_confirmed && { accepts_confirmed }),
      };
      for (const finding of covered)
        settled.set(finding, { ...finding, status: "accepted", blocking: false, acceptance });
      const reminder = reminderOf(entry, today);
      if (reminder) reminders.push(`${label} ${reminder}.`);
    } else if (refusal || here.length > 0 || !isDormant(entry)) {
      const message = `${label} ${refusal ?? mismatchOf(entry, candidates, here, matches)}`;
      stale.push({ line: entry.line, message });
      for (const finding of here)
        if (!settled.has(finding)) settled.set(finding, { ...finding, remedy: `${message}.` });
    }
  }
  return {
    settle: (finding) => settled.get(finding) ?? finding,
    stale: settings.strictAcceptances ? findingsAcross(staleAcceptance, stale, settings) : [],
    warnings: [...(settings.strictAcceptances ? [] : stale.map(({ message }) => `${message}.`)), ...reminders],
  };
}

/** Which of these rules reports a text is the scorer's guess, and may change with a release. The text is what was accepted. */
function isOfRule(entry: Acceptance, { rule, fingerprint }: Judged): boolean {
  const isWording = (id: string): boolean => WORDING_RULES.some((each) => each === id);
  return rule === entry.rule || (fingerprint === entry.fingerprint && isWording(rule) && isWording(entry.rule));
}

/** Why an entry cannot apply to anything. */
export function refusalOf(
  { rule, fingerprint, expires, accepts_confirmed }: Omit<Acceptance, "reason" | "added" | "line">,
  today: string,
  isTooBroad: boolean,
): string | undefined {
  const category = RULES.find(({ id }) => id === rule)?.category;
  if (category === "prompt" || category === "incomplete") return `does nothing: \`${category}\` can never be accepted`;
  // Otherwise a branch could waive the base's `[signing]`.
  if (rule === "bad-signature") return "does nothing: sign the baseline instead";
  if ((category === "injection" || isTooBroad) && !fingerprint)
    return "does nothing without the finding's `fingerprint`, which keeps it from covering later text or code";
  if (expires && expires < today) return `lapsed on ${expires}: renew it or fix the finding`;
  if (expires && accepts_confirmed && daysBetween(today, expires) > MAX_CONFIRMED_DAYS)
    return "does nothing until it is within a year of `expires`";
  return undefined;
}

function mismatchOf(entry: Acceptance, candidates: Judged[], here: Judged[], matches: Judged[]): string {
  if (matches.length > 0) return "does not cover a confirmed finding without `accepts_confirmed`";
  if (here[0]) return `lapsed because the text changed: its fingerprint is now ${quoted(here[0].fingerprint)}`;
  const lastStep = (path = ""): string => path.slice(path.indexOf("]") + 1);
  const moved = candidates.find(
    ({ path, fingerprint }) => fingerprint === entry.fingerprint || lastStep(path) === lastStep(entry.path),
  );
  return moved
    ? `matches nothing; the finding has possibly moved to ${quoted(moved.path)}`
    : "matches nothing, and can be removed";
}

function reminderOf({ added, expires }: Acceptance, today: string): string | undefined {
  if (expires) return daysBetween(today, expires) <= NOTICE_DAYS ? `lapses on ${expires}` : undefined;
  const age = daysBetween(added, today);
  return age > REVIEW_AFTER_DAYS ? `is ${age} days old and has no \`expires\`: check that it still holds` : undefined;
}
