import { literalSecretsOf } from "../baseline/launch-secrets.js";
import { grantsOf } from "../gate/grant.js";
import { type ListContext, launchRequestOf } from "../gate/list.js";
import { keepsPlainPlaceholders, withFittingValues } from "../gate/placeholders.js";
import { ScanFailure } from "../lib/errors.js";
import { redactorFor } from "../lib/secrets/redact.js";
import { clip } from "../lib/text/wording.js";
import type { LocalLaunch } from "../model/launch.js";
import type { Target } from "../model/target.js";
import { type PreparedLaunch, prepareLaunch } from "../packages/prepare.js";
import { Caller } from "./caller.js";
import { openCanaries } from "./canaries.js";
import { withoutPasted } from "./disarm.js";
import { exercise, type SuspectInput } from "./exercise.js";
import type { Budgets, Result } from "./model.js";

const MAX_DETAIL = 400;

/** Probes one server in a sandbox of its own. Nothing of it is left when this settles. */
export async function probeServer(
  target: Target,
  launch: LocalLaunch,
  inputs: readonly SuspectInput[],
  budgets: Budgets,
  context: ListContext,
): Promise<{ results: Map<SuspectInput, Result>; dropped: number }> {
  const { signal } = context.host;
  const [harmless, harmlessLaunch] = withoutPasted(target, launch);
  const grants = grantsOf(harmless);
  const plain = launchRequestOf(harmless, harmlessLaunch, grants, context);
  const request = (!keepsPlainPlaceholders(target) && withFittingValues(plain, grants)) || plain;
  const redact = redactorFor([...grants.secrets, ...literalSecretsOf(target)]);
  const canaries = await openCanaries();
  let prepared: PreparedLaunch | undefined;
  let caller: Caller | undefined;
  let results: Map<SuspectInput, Result>;
  try {
    prepared = await prepareLaunch(context.sandboxes, { ...request, observer: canaries.observer });
    caller = new Caller(prepared.start, target, budgets, signal);
    results = await exercise(inputs, { caller, canaries, budgets, signal, progress: context.progress });
  } catch (error) {
    if (!(error instanceof ScanFailure)) throw error;
    const detail = `The set-up failed: ${error.message} ${error.remedy}`;
    results = new Map(inputs.map((input) => [input, { outcome: "not-tested", detail }]));
  } finally {
    await caller?.close();
    await prepared?.dispose();
    await canaries.close();
  }
  for (const [input, { detail, evidence, ...result }] of results) {
    results.set(input, {
      ...result,
      ...(detail && { detail: clip(redact(detail), MAX_DETAIL) }),
      // A payload may start with a directory from the server's settings.
      ...(evidence && { evidence: { ...evidence, payload: redact(evidence.payload) } }),
    });
  }
  return { results, dropped: canaries.dropped() };
}
