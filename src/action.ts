import { readInputs } from "./commands/inputs.js";
import { gateStep, reportNoVerdict } from "./commands/step.js";
import type { Host } from "./host.js";
import { NO_VERDICT } from "./rules/finding.js";

/** Runs the action and gives the step's exit status. Its outputs are written on every path. */
export async function runAction(host: Host): Promise<number> {
  try {
    return await gateStep(readInputs(host.env), host);
  } catch (error) {
    await reportNoVerdict(error, host);
    return NO_VERDICT;
  }
}
