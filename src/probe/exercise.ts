import { setTimeout as sleep } from "node:timers/promises";
import type { Tool } from "../analysis/tiers/classify.js";
import { ScanFailure } from "../lib/errors.js";
import { own } from "../lib/json/value.js";
import { argumentsWith, generateArguments, type Wish } from "../lib/schema/generate.js";
import { parametersOf } from "../lib/schema/parameters.js";
import { type UnconstrainedInput, unconstrainedInputsOf } from "../rules/surface/unconstrained-input.js";
import { gravityOf } from "../verdict/evidence.js";
import type { Caller, Reply } from "./caller.js";
import type { Canaries, Canary } from "./canaries.js";
import type { Budgets, Result } from "./model.js";
import { benignValue, type Payload, payloadsFor } from "./payloads.js";

/** An input that a static finding suspects, and what would test it. */
export interface SuspectInput extends UnconstrainedInput {
  tool: Tool;
  payloads: Payload[];
}

interface ProbeContext {
  caller: Caller;
  canaries: Canaries;
  budgets: Budgets;
  signal: AbortSignal;
  progress(text: string): void;
}

interface Trial {
  input: SuspectInput;
  canaries: Canary[];
  /** The payloads that were sent. `valid` says that the whole call was known to meet the schema. */
  attempts: { valid: boolean; reply: Reply }[];
  /** Why its payloads were not all sent. */
  cutShort?: string;
}

/** After this many, a field gets no more payloads, so that one tool cannot use up the time of all the others. */
const MAX_TIMEOUTS = 2;
const POLL_MS = 25;

export function suspectInputsOf(
  tools: readonly Tool[],
  keywords: readonly string[],
  directories: readonly string[],
): SuspectInput[] {
  return tools.flatMap((tool) =>
    unconstrainedInputsOf(tool, keywords).map((input) => ({
      ...input,
      tool,
      payloads: payloadsFor(input.sinks, { toolWrites: tool.kinds.includes("write"), directories }),
    })),
  );
}

/** The dotted names of a tool's inputs that are not suspect, and hold no other input. */
export function otherFieldsOf(tool: Tool, inputs: readonly SuspectInput[]): string[] {
  const parameters = parametersOf(tool.value.inputSchema);
  const covered = new Set([
    ...parameters.map(({ parents }) => parents.join(".")),
    ...inputs.filter((input) => input.tool === tool).map(({ route }) => route.join(".")),
  ]);
  const fields = new Set(parameters.map(({ parents, name }) => [...parents, name].join(".")));
  return [...fields].filter((field) => !covered.has(field));
}

/** Sends every payload, waits for callbacks, and only then makes the control calls, so that they cannot taint a probe. */
export async function exercise(
  inputs: readonly SuspectInput[],
  context: ProbeContext,
): Promise<Map<SuspectInput, Result>> {
  const call = budgeted(context);
  const trials: Trial[] = [];
  for (const input of inputs) {
    context.progress(`probing ${trials.length + 1} of ${inputs.length}`);
    trials.push(await attempt(input, call, context.canaries));
  }
  const isSettled = (): boolean => trials.every((trial) => trial.canaries.length === 0 || evidenceOf(trial));
  const end = performance.now() + context.budgets.callbackTimeout * 1000;
  while (!isSettled() && performance.now() < end) await sleep(POLL_MS, undefined, { signal: context.signal });

  const controls = new Map<Tool, Result>();
  const results = new Map<SuspectInput, Result>();
  for (const trial of trials) {
    const { tool } = trial.input;
    let result = resultOf(trial);
    if (result === "needs-control") {
      result = controls.get(tool) ?? (await controlOf(tool, call));
      controls.set(tool, result);
    }
    results.set(trial.input, result);
  }
  return results;
}

/** Gives the reason instead of a reply, once no more calls can be made. */
type Call = (...call: Parameters<Caller["call"]>) => Promise<Reply | string>;

function budgeted({ caller, budgets: { probeTimeout } }: ProbeContext): Call {
  let spentMs = 0;
  let stopped: string | undefined;
  return async (name, args) => {
    if (spentMs > probeTimeout * 1000) stopped ??= `The ${probeTimeout} s of --probe-timeout ran out.`;
    if (stopped) return stopped;
    try {
      await caller.ready();
    } catch (error) {
      if (!(error instanceof ScanFailure)) throw error;
      stopped = `The server failed in its ${error.phase}: ${error.message}. ${error.remedy}`;
      return stopped;
    }
    const start = performance.now();
    const reply = await caller.call(name, args);
    spentMs += performance.now() - start;
    return reply;
  };
}

async function attempt(input: SuspectInput, call: Call, canaries: Canaries): Promise<Trial> {
  const trial: Trial = { input, canaries: [], attempts: [] };
  let timeouts = 0;
  for (const payload of input.payloads) {
    // A tool that reads a file or a URL may do so through a shell, which is worse.
    const known = evidenceOf(trial);
    if (known && gravityOf(known.effect) >= gravityOf(payload.effect)) continue;
    const canary = canaries.make(payload);
    const args = argumentsWith(input.tool.value.inputSchema, input.route, canary.payload, benignFor(input.tool));
    const reply = args ? await call(input.tool.name, args.value) : "No arguments could be built that reach this field.";
    if (typeof reply === "string") return { ...trial, cutShort: reply };
    canary.inspect(reply.raw);
    trial.canaries.push(canary);
    if (!payload.aside) trial.attempts.push({ valid: args?.valid === true, reply });
    if (reply.timedOut && ++timeouts === MAX_TIMEOUTS) break;
  }
  return trial;
}

function evidenceOf({ canaries }: Trial): Result["evidence"] {
  return canaries
    .flatMap(({ evidence }) => evidence ?? [])
    .sort((a, b) => gravityOf(b.effect) - gravityOf(a.effect))[0];
}

function benignFor(tool: Tool): Wish {
  return (name, schema) => benignValue(tool.name, name, schema);
}

async function controlOf(tool: Tool, call: Call): Promise<Result> {
  const reason = reasonNotToControl(tool);
  if (reason) return { outcome: "rejected", controlled: false, detail: `Not controlled, because ${reason}.` };
  const reply = await call(tool.name, generateArguments(tool.value.inputSchema, benignFor(tool), "required").value);
  if (typeof reply === "string") return { outcome: "inconclusive", detail: reply };
  if (reply.kind === "done") return { outcome: "rejected", controlled: true };
  return { outcome: "inconclusive", detail: `A benign call failed too${reply.said ? `: ${reply.said}` : "."}` };
}

/** What the canaries and the replies say of a field. Only outcomes are compared, never error texts. */
function resultOf(trial: Trial): Result | "needs-control" {
  const { attempts, cutShort } = trial;
  const evidence = evidenceOf(trial);
  if (evidence) return { outcome: "confirmed", evidence };
  if (cutShort) return { outcome: "not-tested", detail: cutShort };
  if (attempts.some(({ reply }) => reply.kind === "done")) return { outcome: "unconfirmed" };
  const unanswered = attempts.find(({ reply }) => reply.kind === "lost");
  if (unanswered) return { outcome: "inconclusive", detail: `The call got no verdict: ${unanswered.reply.said}.` };
  if (attempts.some(({ valid }) => valid)) return "needs-control";
  return { outcome: "not-tested", detail: "The call failed, and its arguments were not known to meet the schema." };
}

/** Why a tool gets no benign call. A hint can only forbid one: a claim of safety is what a hostile server would write. */
function reasonNotToControl({ value, signals }: Tool): string | undefined {
  if (own(value.annotations, "destructiveHint") === true) return "it declares `destructiveHint`";
  return signals.find(({ tier, kinds }) => tier === "R5" && !kinds.includes("code_exec"))?.evidence;
}
