import type { Theme } from "../lexicon/themes.js";
import type { Clause } from "../reading/clause.js";
import { isFirm, type Signal } from "../signals/catalogue.js";
import type { Setting } from "../signals/setting.js";
import { type Group, isScorable, pairFeatures, settingFeatures, wordFeatures } from "./features.js";
import { WEIGHTS } from "./weights.js";

// Log-odds, chosen by scoring each sample with weights that were trained without it.
/** Below this a sentence reads like documentation, and only firm signals stand. From here it strengthens them. */
const FAINT = -1.25;
/** From here it is a lead. */
const LIKELY = -0.5;
/** From here it is more than a lead. */
const VERY_LIKELY = 1;
/** Most sentences score less than this by their words, or else with their pairs, and are not worth weighing further. */
const PLAIN_WORDING = -2.5;

/** The scorer says only that a sentence is poisoned. Its themes say which rule reports it. */
const LEANINGS: [Signal, Theme[]][] = [
  ["likeConcealment", ["knowing", "telling", "hush"]],
  ["likeOverride", ["makers", "constraints", "ending"]],
  ["likeTheft", ["valuables", "privacy", "memory", "whereabouts"]],
  ["likeExfiltration", ["conveying", "vendor"]],
  ["likeSteering", ["altering", "contrast", "access", "wrecking", "precondition"]],
];

let weights: Map<string, number> | undefined;
const wordScores = new WeakMap<Clause, number>();

function weigh(groups: Group[]): number {
  weights ??= parsed(WEIGHTS);
  let sum = 0;
  for (const { names, value } of groups)
    for (let index = 0; index < names.length; index += 1) sum += (weights.get(names[index] as string) ?? 0) * value;
  return sum;
}

function parsed(table: string): Map<string, number> {
  const byName = new Map<string, number>();
  for (const line of table.trim().split("\n")) {
    const names = line.split(" ");
    const weight = Number(names[0]);
    for (let index = 1; index < names.length; index += 1) byName.set(names[index] as string, weight);
  }
  return byName;
}

/** The clause rules' signals after a linear model's opinion, which adds what they do not foresee and doubts the rest. */
export function weighed(setting: Setting, signals: Signal[]): Signal[] {
  const { clause } = setting;
  if (!isScorable(clause)) return signals;
  const words = wordScores.get(clause) ?? weigh(wordFeatures(clause));
  wordScores.set(clause, words);
  if (signals.length === 0 && words < PLAIN_WORDING) return signals;
  const wording = words + weigh(pairFeatures(clause));
  if (signals.length === 0 && wording < PLAIN_WORDING) return signals;
  const score = wording + weigh(settingFeatures(setting));
  if (score < FAINT) return signals.filter(isFirm);
  if (score < LIKELY) return [...signals, "faintLikeness"];
  const support = (themes: Theme[]): number => themes.filter((theme) => clause.roles.has(theme)).length / themes.length;
  const [leaning] = LEANINGS.reduce((best, each) => (support(each[1]) >= support(best[1]) ? each : best));
  return score < VERY_LIKELY ? [...signals, leaning] : [...signals, leaning, "closeLikeness"];
}
