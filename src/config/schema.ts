import * as z from "zod";
import { TIERS } from "../classify/ladder.js";

/** One of a fixed set of words, in any letter case. */
export function word<const Words extends readonly [string, ...string[]]>(words: Words) {
  const spelled = (value: unknown): unknown =>
    typeof value === "string"
      ? (words.find((known) => known.toLowerCase() === value.trim().toLowerCase()) ?? value)
      : value;
  return z.preprocess(spelled, z.enum(words, `must be one of ${words.join(", ")}`));
}

export const TRANSPORTS = ["auto", "stdio", "http", "sse"] as const;
export const VARIABLE_NAME = /^[A-Za-z_][A-Za-z0-9_]*$/;
export const HEADER_BINDING = /^[A-Za-z0-9_-]+=[A-Za-z_][A-Za-z0-9_]*$/;
export const MAX_SECONDS = 86_400;

const text = z.string("must be text in quotes").refine((value) => value.trim() !== "", "must not be empty");
const seconds = z
  .number("must be a number of seconds, without quotes")
  .positive("must be above 0")
  .max(MAX_SECONDS, "must be at most a day");
const count = z.int("must be a whole number, without quotes").positive("must be above 0");
const list = <Item extends z.ZodType>(item: Item) => z.array(item, 'must be a list, such as ["a", "b"]').default([]);
const tables = <Table extends z.ZodType>(table: Table) =>
  z.array(table, "must be written between double brackets, once for each entry").default([]);
const variable = z
  .string("must be text in quotes")
  .regex(VARIABLE_NAME, "must be the name of a variable, without a value");

const server = z.strictObject({
  name: text,
  target: z
    .union([text, z.array(z.string()).min(1)], "must be a command line or a URL in quotes, or a list of words")
    .optional(),
  file: text.optional(),
  transport: word(TRANSPORTS).default("auto"),
  env: list(variable),
  placeholder_env: list(variable),
  set_env: z
    .record(
      variable,
      z.union([z.string(), z.number(), z.boolean()], "must be text in quotes").transform(String),
      'must be a table of variables, such as { MODE = "ro" }',
    )
    .default({}),
  header_env: list(
    z.string().regex(HEADER_BINDING, 'must be "Header-Name=VARIABLE", naming the variable that holds the value'),
  ),
  baseline: text.optional(),
  timeout: seconds.optional(),
});

export const configSchema = z.strictObject({
  defaults: z
    .strictObject(
      { ceiling: word(TIERS).default("R4"), baseline_dir: text.optional(), timeout: seconds.default(30) },
      "must be a table, written [defaults]",
    )
    .prefault({}),
  limits: z
    .strictObject(
      {
        message_bytes: count.max(256 * 1024 * 1024, "must be at most 256 MiB"),
        total_bytes: count,
        pages: count,
        items: count,
        depth: count.max(500, "must be at most 500"),
      },
      "must be a table, written [limits]",
    )
    .partial()
    .default({}),
  server: tables(server),
});

export type ConfigFile = z.output<typeof configSchema>;
export type ServerTable = z.output<typeof server>;
