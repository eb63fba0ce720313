import type { Evidence } from "../model/observation.js";
import type { Report, ServerReport } from "../model/report.js";
import type { Sink } from "../rules/surface/execution-words.js";

/** Each outcome's heading and meaning, in the order of a report. */
export const OUTCOMES = {
  confirmed: ["Confirmed", "A canary came back."],
  planned: ["Plan", "With --execute, each of these fields gets harmless canaries."],
  unconfirmed: ["Unconfirmed", "The tool took the payload, and no canary came back. That is not proof of safety."],
  rejected: ["Rejected", "The tool answered every payload for this kind of field with an error."],
  inconclusive: [
    "Inconclusive",
    "The tool did not work here, with or without a payload. The sandbox, which has no network and no secret, is the likeliest cause.",
  ],
  "not-tested": ["Not tested", "Nothing was learned about these fields."],
  "static-only": ["Static only", "No probe can test these findings."],
} as const;
export type ProbeOutcome = keyof typeof OUTCOMES;

/** What came of the probe of one input. */
export interface Result {
  outcome: ProbeOutcome;
  /** Why, in a sentence. It may quote the server. */
  detail?: string;
  /** For `rejected`: whether a benign call showed that the tool runs at all. */
  controlled?: boolean;
  evidence?: Evidence;
}

export interface Probe extends Result {
  server: string;
  tool: string;
  field: string;
  /** The path of the static finding that it tests. */
  path: string;
  /** What the field's name suggests that it reaches. */
  sinks: Sink[];
}

/** The gate's report, with the probes. `exit_code` is the probe's own status, and not a mask. */
export interface ProbeReport extends Omit<Report, "schema" | "servers"> {
  schema: "placard.probe/1";
  executed: boolean;
  servers: (ServerReport & { surface_hash?: string })[];
  probes: Probe[];
  /** The inputs that were given no payload, since no finding suspects them. */
  untried: Pick<Probe, "server" | "tool" | "field">[];
}

/** In seconds, named as their flags are. */
export type Budgets = Record<"startTimeout" | "probeTimeout" | "callTimeout" | "callbackTimeout", number>;

export const STATUS = { clean: 0, confirmed: 1, nothingExercised: 2 } as const;

/** Whether a payload reached the tool, and the tool is known to run. */
export function wasExercised({ outcome }: Result): boolean {
  return outcome === "confirmed" || outcome === "unconfirmed" || outcome === "rejected";
}
