import * as z from "zod";
import { TIERS } from "../classify/ladder.js";
import { parseHostPattern } from "../sandbox/proxy/allow-list.js";
import { DECISION_TABLES } from "./decisions.js";
import { count, flag, list, seconds, table, tables, text, variable, word } from "./fields.js";

export const DEFAULT_TIMEOUT_SECONDS = 30;

const setting = z.union([z.string(), z.number(), z.boolean()], "must be text in quotes").transform(String);
const header = z
  .string()
  .regex(/^[\w-]+=[A-Za-z_]\w*$/, 'must be "Header-Name=VARIABLE", naming the variable that holds the value');
const host = z
  .string()
  .refine(parseHostPattern, 'must be a host, such as "api.example.com", "api.example.com:8443" or "*.example.com"');

const reviewers = list(z.string().regex(/^@[\w-]+(?:\/[\w.-]+)?$/, 'must be "@user" or "@org/team"'));

export const serverSchema = table({
  name: text,
  target: z
    .union([text, z.array(z.string()).min(1)], "must be a command line or a URL in quotes, or a list of words")
    .optional(),
  file: text.optional(),
  transport: word(["auto", "stdio", "http", "sse"]).default("auto"),
  env: list(variable),
  placeholder_env: list(variable),
  set_env: z.record(variable, setting, 'must be a table of variables, such as { MODE = "ro" }').default({}),
  header_env: list(header),
  oauth: table({
    client_id_env: variable,
    client_secret_env: variable,
    scope: text.optional(),
    issuer: z.url("must be a URL").optional(),
  }).optional(),
  allow_private: flag,
  network: list(host),
  install_scripts: flag,
  live_resources: flag,
  second_reading: flag,
  baseline: text.optional(),
  timeout: seconds.optional(),
});

const limits = table({
  message_bytes: count.max(256 * 1024 * 1024, "must be at most 256 MiB"),
  total_bytes: count,
  pages: count,
  items: count,
  depth: count.max(500, "must be at most 500"),
  fetch_seconds: seconds,
  memory_mb: count,
  processes: count,
  disk_mb: count,
}).partial();

export const configSchema = table({
  defaults: table({
    ceiling: word(TIERS).default("R4"),
    baseline_dir: text.optional(),
    timeout: seconds.default(DEFAULT_TIMEOUT_SECONDS),
  }).prefault({}),
  limits: limits.default({}),
  container: table({ node_image: text, uv_image: text }).partial().default({}),
  server: tables(serverSchema),
  import: tables(
    table({
      path: text,
      exclude: z
        .record(z.string(), text, 'must be a table of reasons, such as { figma = "needs a desktop" }')
        .default({}),
    }),
  ),
  signing: table({ required: flag, trusted_keys: list(text) }).prefault({}),
  review: table({
    escalation: reviewers,
    prompt: reviewers,
    removal: reviewers,
    injection: reviewers,
    incomplete: reviewers,
    "supply-chain": reviewers,
  }).prefault({}),
  policy: table({ file: text, template: word(["starter", "recommended"]) })
    .partial()
    .refine(
      ({ file, template }) => (file === undefined) !== (template === undefined),
      "must have either `file` or `template`",
    )
    .optional(),
  ...DECISION_TABLES,
});

export type ConfigFile = z.output<typeof configSchema>;
export type ServerTable = z.output<typeof serverSchema>;

/** A server's table with nothing set but its name, which a client's config may leave empty. */
export function tableNamed(name: string): ServerTable {
  return { ...serverSchema.parse({ name: "unnamed" }), name };
}
