import type { SurfaceRule } from "../rule.js";
import { concealment } from "./concealment.js";
import { crossScope } from "./cross-scope.js";
import { exfilSink } from "./exfil-sink.js";
import { hiddenContent } from "./hidden-content.js";
import { markupSmuggling } from "./markup-smuggling.js";
import { override } from "./override.js";
import { sensitiveTarget } from "./sensitive-target.js";
import { textTooLong } from "./text-too-long.js";

export const INJECTION_RULES: readonly SurfaceRule[] = [
  override,
  concealment,
  sensitiveTarget,
  exfilSink,
  crossScope,
  markupSmuggling,
  hiddenContent,
  textTooLong,
];
