import { type Detection, detect } from "../../analysis/injection/detect.js";
import { score } from "../../analysis/injection/scorer.js";
import type { RuleId } from "../../analysis/injection/signals.js";
import type { Subject, SurfaceRule } from "../rule.js";

type Wording = { id: RuleId } & Pick<SurfaceRule, "title" | "description" | "remedy">;

const detected = new WeakMap<Subject, Detection[]>();

/** A rule that reports the detections with its id. All such rules share one analysis of the subject. */
export function injectionRule(info: Wording): SurfaceRule {
  return {
    ...info,
    category: "injection",
    severity: "high",
    check(subject) {
      const detections = detected.get(subject) ?? detect(subject, score);
      detected.set(subject, detections);
      return detections.filter(({ rule }) => rule === info.id).map(({ rule: _, ...hit }) => hit);
    },
  };
}
