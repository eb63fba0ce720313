import type { JsonObject } from "../json/value.js";
import { ENTRY_SETTING, HELPER_SETTING, type LaunchRecord } from "./snapshot.js";

// Baselines of rule set 3 and before lack some of a launch's settings. An upgrade must not report those as added.

const LAST_EARLY_RULESET = 3;
const LATER_SETTINGS = [HELPER_SETTING, ENTRY_SETTING];

export function hasEarlyLaunch({ launch, ruleset_version }: JsonObject): boolean {
  return launch !== undefined && Number(ruleset_version) <= LAST_EARLY_RULESET;
}

export function withoutLaterSettings(launch: LaunchRecord): LaunchRecord {
  const settings = Object.entries(launch.settings).filter(([key]) => !LATER_SETTINGS.includes(key));
  return { ...launch, settings: Object.fromEntries(settings) };
}

export function hasLaterSettings({ settings }: LaunchRecord): boolean {
  return LATER_SETTINGS.some((key) => key in settings);
}
