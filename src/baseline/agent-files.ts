import { join } from "node:path";
import * as z from "zod";
import { UsageError } from "../lib/errors.js";
import { parseJsonFile, readTextIfPresent } from "../lib/files/read.js";
import { groupBy } from "../lib/group.js";
import { asObject, canonicalJson, type Json, type JsonObject, readableJson } from "../lib/json/value.js";
import { type AgentSetting, SETTING_EFFECTS } from "../model/agent-files.js";
import { MANIFEST_REMEDY } from "./parse.js";

const byFile = z.record(z.string(), z.record(z.string(), z.unknown())).optional();
const schema = z.strictObject({ agent_files_version: z.literal(1), runs: byFile, grants: byFile, limits: byFile });

/** No server's baseline has this name, since in those a `+` is followed by a hash. */
export const AGENT_BASELINE = "agent+files.json";

export function agentBaselineIn(directory: string): string {
  return join(directory, AGENT_BASELINE);
}

/** Undefined when there is no such file. */
export function readAgentBaseline(file: string): AgentSetting[] | undefined {
  const text = readTextIfPresent(file);
  if (text === undefined) return undefined;
  const document = asObject(parseJsonFile(text, file, MANIFEST_REMEDY));
  if (!schema.safeParse(document).success)
    throw new UsageError("not a baseline of agent files that this release reads", MANIFEST_REMEDY, { file, line: 1 });
  return SETTING_EFFECTS.flatMap((effect) =>
    Object.entries(asObject(document[effect])).flatMap(([file, keys]) =>
      Object.entries(asObject(keys)).map(([key, value]) => ({ effect, file, key, value })),
    ),
  );
}

export function agentBaselineText(settings: AgentSetting[]): string {
  return readableJson(documentOf(settings));
}

/** What its signature is over. No manifest's message has these keys, so neither can stand for the other. */
export function agentBaselineMessage(settings: AgentSetting[]): string {
  return `${canonicalJson(documentOf(settings))}\n`;
}

function documentOf(settings: AgentSetting[]): JsonObject {
  const nested = (some: AgentSetting[], [step, ...rest]: ("effect" | "file" | "key")[]): Json =>
    step
      ? Object.fromEntries([...groupBy(some, (each) => each[step])].map(([name, group]) => [name, nested(group, rest)]))
      : (some[0]?.value ?? null);
  return { agent_files_version: 1, ...asObject(nested(settings, ["effect", "file", "key"])) };
}
