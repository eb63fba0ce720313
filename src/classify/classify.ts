import { asString, type JsonObject, own } from "../json/value.js";
import { parametersOf } from "../schema/parameters.js";
import { typesOf } from "../schema/resolve.js";
import { quoted } from "../text/path.js";
import { wordsOf } from "../text/words.js";
import { KINDS, type Kind, type Tier } from "./ladder.js";
import { CODE_PARAMETERS, DESTINATION_PARAMETERS, VERB_CLASSES } from "./vocabulary.js";

/** One reason to believe that a tool can do something. */
export interface Signal {
  tier: Tier;
  kinds: Kind[];
  /** A phrase that stands alone: "its name has the verb `delete`". */
  evidence: string;
  topic?: Topic;
}

export type Topic = "financial" | "filesystem" | "credentials" | "admin" | "browser" | "pii";
export type Reversibility = "verified" | "asserted" | "unverifiable";

export interface Contradiction {
  hint: "readOnlyHint" | "destructiveHint" | "openWorldHint" | "idempotentHint";
  declared: boolean;
  evidence: string;
}

export interface Classification {
  tier: Tier;
  kinds: Kind[];
  /** Strongest first. */
  signals: Signal[];
  reversibility?: Reversibility;
  contradictions: Contradiction[];
}

const UNKNOWN: Signal = { tier: "R3", kinds: ["write"], evidence: "nothing says that it only reads" };

/** The highest tier that any signal supports, and every kind that any supports. */
export function classify(tool: JsonObject): Classification {
  const found = [...verbSignals(tool), ...schemaSignals(tool), ...annotationSignals(tool)];
  const signals = (found.length > 0 ? found : [UNKNOWN]).toSorted((a, b) => b.tier.localeCompare(a.tier));
  const kinds = new Set(signals.flatMap((signal) => signal.kinds));
  return {
    tier: signals[0]?.tier ?? UNKNOWN.tier,
    kinds: KINDS.filter((kind) => kinds.has(kind) || kinds.has("code_exec")),
    signals,
    contradictions: [],
  };
}

function verbSignals(tool: JsonObject): Signal[] {
  for (const word of wordsOf(asString(tool.name) ?? "")) {
    const known = VERB_CLASSES.find(({ verbs }) => verbs.has(word));
    if (known) return [{ tier: known.tier, kinds: known.kinds, evidence: `its name has the verb ${quoted(word)}` }];
  }
  return [];
}

function schemaSignals(tool: JsonObject): Signal[] {
  return parametersOf(tool.inputSchema).flatMap(({ name, shapes }): Signal[] => {
    const noun = wordsOf(name).at(-1) ?? "";
    if (!shapes.some((shape) => typesOf(shape).includes("string") && !shape.enum)) return [];
    if (CODE_PARAMETERS.has(noun))
      return [{ tier: "R5", kinds: ["code_exec"], evidence: `it takes code in ${quoted(name)}` }];
    if (!DESTINATION_PARAMETERS.has(noun)) return [];
    return [{ tier: "R4", kinds: ["egress"], evidence: `the caller chooses a destination in ${quoted(name)}` }];
  });
}

function annotationSignals(tool: JsonObject): Signal[] {
  if (own(tool.annotations, "destructiveHint") !== true) return [];
  return [{ tier: "R3", kinds: ["write"], evidence: "it declares destructiveHint" }];
}
