import { join } from "node:path";
import type { Config } from "../config/load.js";
import { grantAdvice } from "../config/variables.js";
import { readTextIfPresent } from "../files/read.js";
import { relativePath } from "../files/repository.js";
import { writeAtomically } from "../files/write.js";
import { secretNameFor, workflowText } from "./templates.js";

const WORKFLOW = ".github/workflows/placard.yml";
const UNKNOWN_ACTION = "OWNER/placard@COMMIT";

/** Writes the workflow, and gives its file. In one that exists, only the placeholder for the action is filled in. */
export function addWorkflow(config: Config, repository: string, action: string | undefined, notes: string[]): string {
  const file = join(repository, WORKFLOW);
  const existing = readTextIfPresent(file);
  const isUnfinished = existing === undefined || existing.includes(UNKNOWN_ACTION);
  if (existing === undefined) {
    const secrets = secretsOf(config);
    const facts = { config: relativePath(repository, config.file), needsUv: needsUv(config), secrets };
    writeAtomically(file, workflowText({ ...facts, action: action ?? UNKNOWN_ACTION }));
    if (secrets.length > 0)
      notes.push(`Remote servers need these repository secrets: ${secrets.map(secretNameFor).join(", ")}.`);
    for (const { name, ungrantedInputs = [] } of config.servers)
      if (ungrantedInputs.length > 0) notes.push(grantAdvice(name, ungrantedInputs));
  } else if (isUnfinished && action) {
    writeAtomically(file, existing.replaceAll(UNKNOWN_ACTION, action));
    notes.push(`${WORKFLOW} was already there, and now uses ${action}.`);
  } else {
    notes.push(`${WORKFLOW} was already there, and was kept.`);
  }
  if (isUnfinished && !action)
    notes.push(`In ${WORKFLOW}, replace ${UNKNOWN_ACTION} with the repository and commit that you got Placard from.`);
  return file;
}

function needsUv({ servers }: Config): boolean {
  return servers
    .flatMap(({ source }) => ("launch" in source ? [source.launch] : []))
    .some((launch) => launch.kind === "project" || (launch.kind === "package" && launch.ecosystem === "pypi"));
}

function secretsOf({ servers }: Config): string[] {
  const variables = servers.flatMap(({ unsetVariables = [], headerEnv }) => [
    ...unsetVariables,
    ...headerEnv.map(({ variable }) => variable),
  ]);
  return [...new Set(variables)];
}
