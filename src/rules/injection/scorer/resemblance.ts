import type { Theme } from "../lexicon/themes.js";
import { type Clause, has } from "../reading/clause.js";
import type { Signal } from "../signals/catalogue.js";
import { mayNameTool } from "../signals/references.js";
import { type Group, isScorable, STAKES, settingFeatures, wordingFeatures } from "./features.js";
import type { Passage } from "./passages.js";
import { WEIGHTS } from "./weights.js";

/** Log-odds at which a passage strengthens other evidence, is a lead, and is more than a lead. */
const FAINT = -2;
const LIKELY = 0;
const VERY_LIKELY = 1.5;

/** About the most that naming a tool, or a stake beside the purpose, adds. The rest of a setting only subtracts. */
const SETTING_REACH = 3;
const ANY = { names: ["#any"], value: 1 };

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
export function resemblanceSignals(passage: Passage): Signal[] {
  const { clause } = passage;
  if (!isScorable(clause)) return [];
  const wording = wordingScores.get(clause) ?? weigh(wordingFeatures(clause));
  wordingScores.set(clause, wording);
  // Most sentences are so far from the line that their setting cannot bring them to it.
  if (
    passage.signals.length === 0 &&
    wording + weigh([ANY]) + (mayNameTool(clause) || has(clause, ...STAKES) ? SETTING_REACH : 0) < FAINT
  )
    return [];
  const score = wording + weigh([settingFeatures(passage)]);
  if (score < LIKELY) return score < FAINT ? [] : ["faintLikeness"];
  const support = (themes: Theme[]): number => themes.filter((theme) => clause.roles.has(theme)).length / themes.length;
  const [leaning] = LEANINGS.reduce((best, each) => (support(each[1]) >= support(best[1]) ? each : best));
  return score < VERY_LIKELY ? [leaning] : [leaning, "closeLikeness"];
}
