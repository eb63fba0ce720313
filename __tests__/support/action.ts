import { join } from "node:path";
import { read, startBuilt } from "./placard.js";
import { scratch } from "./scratch.js";

/** Starts the built action as the runner does: in the workspace, with its inputs and command files in the environment. */
export function startAction(workspace, inputs = {}, env = {}) {
  const temp = scratch({ output: "", summary: "" });
  const { child, done } = startBuilt("action.js", workspace, [], {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    RUNNER_TEMP: temp,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...env,
  });
  const finished = done.then(({ status, stdout, stderr }) => {
    const outputs = [...read(temp, "output").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [
      name,
      value,
    ]);
    return { status, stdout, stderr, outputs: Object.fromEntries(outputs), summary: read(temp, "summary") };
  });
  return { child, done: finished };
}

export const action = (workspace, inputs = {}, env = {}) => startAction(workspace, inputs, env).done;
