import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { UsageError } from "../errors.js";
import type { KeyPath } from "./toml.js";

interface Source {
  data: unknown;
  file: string;
  lineOf(path: KeyPath): number;
}

/** Checks a file's data against its schema. An error gives the line and never repeats a value, which may be a secret. */
export function validate<Schema extends z.ZodType>(schema: Schema, { data, file, lineOf }: Source): z.output<Schema> {
  const result = schema.safeParse(data, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  // A misspelt key also leaves the right one missing, and is the better thing to say.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) throw result.error;

  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const known = keysAt(schema, issue.path);
    const remedy = `Did you mean \`${closest(key.toLowerCase(), known)}\`? The keys here are ${known.join(", ")}.`;
    throw new UsageError(`unknown key \`${key}\``, remedy, { file, line: lineOf([...issue.path, key]) });
  }
  const key = issue.path.filter((step) => typeof step === "string").join(".") || "the file";
  const position = { file, line: lineOf(issue.path) };
  if (issue.input === undefined && issue.code !== "custom")
    throw new UsageError(`\`${key}\` is missing`, "Add it to this entry.", position);
  const message = issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message;
  throw new UsageError(`\`${key}\` is not valid`, `It ${message}.`, position);
}

function keysAt(schema: z.core.$ZodType, path: KeyPath): string[] {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (schema instanceof z.ZodNullable) return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodObject)
    return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(step)], rest);
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional)
    return keysAt(schema.unwrap(), path);
  return [];
}
