import { resolve } from "node:path";
import { parseLaunch } from "../launch/parse.js";
import { orUndefined, type Position } from "../lib/errors.js";
import { isInside, relativePath } from "../lib/files/paths.js";
import type { Environment } from "../lib/host.js";
import { canonicalJson, mapValues } from "../lib/json/value.js";
import { isSecretName } from "../lib/secrets/names.js";
import { quoted } from "../lib/text/wording.js";
import { HELPER_PATH } from "../model/declared.js";
import { LaunchSyntaxError } from "../model/launch.js";
import { remoteIn, type Source, type Target } from "../model/target.js";
import type { ClientEntry } from "./clients/declare.js";
import { expandReferences } from "./clients/references.js";
import { DEFAULT_TIMEOUT_SECONDS, type ServerTable, tableNamed } from "./schema.js";
import { type KeyPosition, targetOf } from "./target.js";
import { grantAdvice, Variables } from "./variables.js";

/** An entry, with the file that holds it. */
export interface FiledEntry {
  entry: ClientEntry;
  file: string;
}

/** Entries that describe one server. */
export type Group = [FiledEntry, ...FiledEntry[]];

interface ClientContext extends Pick<Target, "timeoutSeconds" | "limits"> {
  at: KeyPosition;
  /** What placard.toml puts in the place of the entry's own source. */
  instead?(source: Source): Source;
}

const OTHER_WAYS =
  "Otherwise give the server a saved listing with `file`, or name it in the import's `exclude` with a reason.";

/** The target that a group of entries describes, with the settings of `table` added. It holds nothing of the job's. */
export function clientTarget(group: Group, table: ServerTable, context: ClientContext): Target {
  const fillFrom = (job: Environment): Partial<Target> => {
    const filled = expanded(group, table, context, job);
    const { source, setEnv, transport, referenced, unsetVariables, ungrantedInputs } = filled;
    return { source, setEnv, transport, referenced, unsetVariables, ungrantedInputs };
  };
  return { ...expanded(group, table, context, {}), fillFrom };
}

/** The same, for a config that no placard.toml adds settings to. */
export function plainClientTarget(group: Group): Target {
  const context = { at: () => undefined, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS };
  return clientTarget(group, tableNamed(group[0].entry.name), context);
}

export function positionOf([{ entry, file }]: Group): Required<Position> {
  return { file, line: entry.lineOf("launch") };
}

function expanded(
  group: Group,
  table: ServerTable,
  { at, instead, ...budgets }: ClientContext,
  job: Environment,
): Target {
  const variables = new Variables(job, table);
  const directory = directoryOf(group[0].entry);
  const entry = seenFrom(directory, group[0].entry);
  const declared = sourceOf(entry, variables, table);
  const elsewhere = !directory && "launch" in declared && ["program", "project"].includes(declared.launch.kind);
  const source = elsewhere ? { unusable: "its `cwd` is outside the project", remedy: OTHER_WAYS } : declared;

  const granted = new Set([...table.env, ...table.placeholder_env]);
  // The line runs in the entry's environment, so what it sets or takes away has the last word.
  const replaced = "launch" in source ? [...(source.launch.unset ?? []), ...Object.keys(source.launch.env)] : [];
  const settings = Object.entries(entry.declared.env)
    .filter(([key]) => !granted.has(key) && !replaced.includes(key) && !replaced.includes("*"))
    .map(([key, value]) => [key, variables.expand(value, { in: "env", key })]);
  const isTyped = table.transport === "auto" && remoteIn({ source }) && entry.typed && entry.transport !== "stdio";
  const merged = {
    ...table,
    set_env: { ...Object.fromEntries(settings), ...table.set_env },
    transport: isTyped ? entry.transport : table.transport,
  };
  const place = { position: positionOf(group), directory: directory ?? entry.project };
  return {
    ...targetOf(merged, { source, ...place, ...budgets }, at),
    source: instead?.(source) ?? source,
    cwd: entry.cwd,
    declaredTransport: entry.transport,
    referenced: variables.used,
    unsetVariables: [...new Set(variables.missing)],
    ungrantedInputs: variables.ungranted,
    declarations: group.map(({ entry: { declared, name, lineOf }, file }) => ({ declared, file, name, lineOf })),
  };
}

function sourceOf(
  { declared, disabled, transport, typed }: ClientEntry,
  variables: Variables,
  table: ServerTable,
): Source {
  if (disabled) return { skipped: "It is disabled in its config.", disabled };
  // A helper is never run, so the server can be listed whatever is wrong with it.
  const problem = declared.problems.find(({ path }) => path !== HELPER_PATH);
  if (problem) return { unusable: problem.message, remedy: `Correct the entry. ${OTHER_WAYS}` };
  if (declared.words && declared.url !== undefined && !typed) {
    const remedy = "Keep one of them, or say which is meant with `type`.";
    return { unusable: "the entry has both a command and a URL", remedy };
  }
  try {
    if (declared.words && (transport === "stdio" || declared.url === undefined))
      return { launch: parseLaunch(expandWords(declared.words, declared.env, variables, table)) };
    if (declared.url === undefined)
      return { unusable: "the entry has neither a command nor a URL", remedy: OTHER_WAYS };
    const url = variables.expand(declared.url, { in: "url" });
    const [unset] = variables.missing;
    const grant = variables.ungranted.length > 0 ? `${grantAdvice(table.name, variables.ungranted)} ` : "";
    if (unset)
      return {
        unusable: `its URL uses ${quoted(unset)}, which is not set`,
        remedy: `Set it where Placard runs, or in \`set_env\`. ${grant}${OTHER_WAYS}`,
      };
    const launch = parseLaunch(url);
    if (launch.kind !== "remote") return { unusable: "its URL is not an http or https URL", remedy: OTHER_WAYS };
    const headers = mapValues(declared.headers, (value, key) => variables.expand(value, { in: "header", key }));
    return { launch: { ...launch, headers } };
  } catch (error) {
    if (!(error instanceof LaunchSyntaxError)) throw error;
    return { unusable: "its command cannot be read", remedy: `${error.message} ${OTHER_WAYS}` };
  }
}

/** A bridge is never started, so a word that it would send as a header is a header and no argument. */
function expandWords(words: string[], env: Record<string, string>, variables: Variables, table: ServerTable): string[] {
  const launch = orUndefined(() => parseLaunch(words));
  const bridge = launch?.kind === "remote" ? launch.bridge : undefined;
  const replaced = [...table.env, ...table.placeholder_env, ...Object.keys(table.set_env)];
  return words.map((word, index) => {
    const key = bridge && headerAt(words, index);
    if (!key) return variables.expand(word, { in: "argument" });
    const use = { in: "header", key } as const;
    // mcp-remote fills `${NAME}` from its own variables, which are the entry's.
    const filled = word.replace(/\$\{(\w+)\}/g, (text, name: string) => {
      const own = bridge === "mcp-remote" && Object.hasOwn(env, name) && !replaced.includes(name) && env[name];
      if (own && isSecretName(key)) variables.used.push({ name, value: variables.expand(own, use) });
      return own === false ? text : (own ?? "");
    });
    return variables.expand(filled, use);
  });
}

/** The header whose value a word of a bridge's line holds. */
function headerAt(words: string[], index: number): string | undefined {
  const [first, previous, word = ""] = [words[index - 2], words[index - 1], words[index]];
  if (first === "--headers" || first === "-H") return previous;
  const [option, value] = /^(--\w+)=(.*)/s.exec(word)?.slice(1) ?? [previous, word];
  if (option === "--oauth2Bearer") return "Authorization";
  return option === "--header" ? value?.split(":")[0] : undefined;
}

/** Undefined when the entry's own `cwd` leads out of the project. */
function directoryOf({ project, cwd = "." }: ClientEntry): string | undefined {
  const path = expandReferences(cwd, ({ fallback }) => fallback ?? ".");
  const own = resolve(project, path);
  return isInside(project, own) ? own : undefined;
}

/** A reference to the project otherwise becomes `.`, which is another directory for an entry with a `cwd`. */
function seenFrom(directory: string | undefined, entry: ClientEntry): ClientEntry {
  const project = directory && relativePath(directory, entry.project);
  if (!project) return entry;
  const moved = (text: string): string =>
    expandReferences(text, ({ kind, name }) => (kind === "workspace" && name !== "PWD" ? project : undefined));
  const { words, env } = entry.declared;
  return { ...entry, declared: { ...entry.declared, words: words?.map(moved), env: mapValues(env, moved) } };
}

/** Equal for entries that start the same thing, however each client spells its references. */
export function launchKey({ entry, file }: FiledEntry): string {
  const { words = [], url = "", env, headers, problems } = entry.declared;
  const spelled = (text: string, named: boolean): string =>
    expandReferences(text, ({ kind, name, fallback }) =>
      kind === "workspace" ? "." : `\0${named ? name : ""}\0${fallback ?? ""}`,
    );
  // Which variable fills a setting makes no difference to what is listed. Which one is the URL or an argument does.
  const settings = [env, headers].map((values) => mapValues(values, (value) => spelled(value, false)));
  // Entries that start nothing have nothing in common.
  const own = entry.disabled || problems.length > 0 || (words.length === 0 && url === "") ? [file, entry.name] : [];
  const where = [url, ...words].map((text) => spelled(text, true));
  return canonicalJson([where, ...settings, directoryOf(entry) ?? entry.cwd ?? "", own]);
}
