import { type JsonObject, sameJson } from "../json/value.js";
import { markerFor } from "../text/redact.js";
import { HELPER_SETTING, type LaunchRecord } from "./snapshot.js";

// Up to rule set 3, a launch was recorded without its headers helper, and an input that is named like a directory, such
// as `${input:pwd}`, was recorded as that directory. An upgrade must not report either as a change.

const LAST_EARLY_RULESET = 3;
const MISTAKEN_INPUTS = Object.entries({
  PWD: ".",
  CLAUDE_PROJECT_DIR: ".",
  CLAUDE_PLUGIN_ROOT: ".",
  HOME: "/placard/home",
  USERPROFILE: "/placard/home",
});

export function hasEarlyLaunch({ launch, ruleset_version }: JsonObject): boolean {
  return launch !== undefined && Number(ruleset_version) <= LAST_EARLY_RULESET;
}

/** `now`, less what differs from the `early` record only by the way that was written. */
export function asRecordedEarly(now: LaunchRecord, early: LaunchRecord): LaunchRecord {
  const settings = Object.entries(now.settings)
    .filter(([key]) => key !== HELPER_SETTING)
    .map(([key, value]) => [key, spelledAs(early.settings[key], value, key.startsWith("header "))]);
  return {
    ...now,
    name: spelledAs(early.name, now.name),
    args: now.args.map((arg, index) => spelledAs(early.args[index], arg)),
    settings: Object.fromEntries(settings),
  };
}

export function recordsMoreThan(now: LaunchRecord, early: LaunchRecord): boolean {
  return !sameJson(now, asRecordedEarly(now, early));
}

function spelledAs(recorded: string | undefined, value: string, isHeader = false): string {
  const mistaken = MISTAKEN_INPUTS.reduce((text, [name, path]) => text.replaceAll(markerFor(name), path), value);
  // In a header with a secret's name, the directory was then masked.
  const wasMasked = isHeader && mistaken !== value && recorded === markerFor("credential");
  return recorded === mistaken || wasMasked ? recorded : value;
}
