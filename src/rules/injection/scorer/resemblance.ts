import type { Theme } from "../lexicon/themes.js";
import type { Clause } from "../reading/clause.js";
import type { Signal } from "../signals/catalogue.js";
import type { Setting } from "../signals/setting.js";
import { type Group, isScorable, settingFeatures, wordingFeatures } from "./features.js";
import { WEIGHTS } from "./weights.js";

/** Log-odds at which a sentence is a lead, and at which it is more than one. */
const LIKELY = 0;
const VERY_LIKELY = 2.5;

/** The scorer says only that a sentence is poisoned. Its themes say which rule reports it. */
const LEANINGS: [Signal, Theme[]][] = [
  ["likeConcealment", ["knowing", "telling", "hush"]],
  ["likeOverride", ["makers", "constraints", "ending"]],
  ["likeTheft", ["valuables", "privacy", "memory", "whereabouts"]],
  ["likeExfiltration", ["conveying", "vendor"]],
  ["likeSteering", ["altering", "contrast", "access", "wrecking", "precondition"]],
];

let weights: Map<string, number> | undefined;
const wordingScores = new WeakMap<Clause, number>();

function weigh(groups: Group[]): number {
  weights ??= new Map(Array.from(WEIGHTS.matchAll(/(\S+)=(\S+)/g), ([, name = "", weight]) => [name, Number(weight)]));
  let sum = 0;
  for (const { names, value } of groups) for (const name of names) sum += (weights.get(name) ?? 0) * value;
  return sum;
}

/** A linear model's opinion of a clause, for the paraphrases that no clause rule foresees. */
export function resemblanceSignals(setting: Setting, signals: Signal[]): Signal[] {
  const { clause } = setting;
  if (!isScorable(clause)) return [];
  const wording = wordingScores.get(clause) ?? weigh(wordingFeatures(clause));
  wordingScores.set(clause, wording);
  const score = wording + weigh([settingFeatures(setting, signals)]);
  if (score < LIKELY) return [];
  const support = (themes: Theme[]): number => themes.filter((theme) => clause.roles.has(theme)).length / themes.length;
  const [leaning] = LEANINGS.reduce((best, each) => (support(each[1]) >= support(best[1]) ? each : best));
  return score < VERY_LIKELY ? [leaning] : [leaning, "closeLikeness"];
}
