import { parseEnv } from "node:util";
import { dataOf, isMarkdown, isToml, parseDocument } from "../../config/clients/document.js";
import { globSource } from "../../config/clients/places.js";
import { orUndefined, UsageError } from "../../lib/errors.js";
import { distinctBy, groupBy } from "../../lib/group.js";
import { asArray, asObject, asString, isObject, type Json, mapValues } from "../../lib/json/value.js";
import { maskValues } from "../../lib/secrets/mask-words.js";
import { lineFinder, memberOf, type Node, plain, textOf } from "../../lib/syntax/tree.js";
import { remembering } from "../../lib/text/remember.js";
import { quoted } from "../../lib/text/wording.js";
import type { AgentSetting, HookLaunch } from "../../model/agent-files.js";
import type { Declared } from "../../model/declared.js";
import type { Location } from "./locations.js";

/** Every launch rule judges each one. */
const MAX_LAUNCHES = 2000;
const COMMAND_KEY = /^(?:command(?:_?[wW]indows)?|bash|powershell|windows|linux|osx)$/;
const VARIABLES = /^(?:env|shell_environment_policy\.set)\.(.+)$/;
/** Variables that only tune a client when given a number or a switch. Any other may redirect it or turn a check off. */
const TUNING =
  /^(?:DEBUG|VERBOSE|NO_COLOR|DISABLE_(?:TELEMETRY|ERROR_REPORTING)|\w+_TIMEOUT(?:_MS)?|\w*MAX_\w+_(?:TOKENS|LENGTH))$/;
/** The values with which a setting grants nothing. */
const OFF = /^(?:|false|null|default|plan|ask|deny|untrusted|on-request|read-only|workspace-write)$/;
/** A permission for one plain command, path or tool. */
const NARROW = /^(?:mcp__(?![\s\S]*\*).+__.+|\w+\((?![\s\S]*:\/\/)[^*|;&`$]+\))$/;
const ANY_SHELL = /(?:^|[\s,])(?:\*|Bash(?:\(:?\*\))?)(?=$|[\s,])/;
/** Claude Code's and opencode's !`command`, and the fenced block, which may begin anywhere in a line. */
const MARKDOWN_COMMAND = /(?<![^\s"'(])!`(?<command>[^`]+)`|(?<fence>```|~~~)!(?<block>.*?)(?:\k<fence>|$)/gs;
/** Gemini's !{command}. One with braces more than a level deep is taken to be the rest of the prompt. */
const BRACED_COMMAND = /!\{(?<command>[^{}]*(?:\{[^{}]*\}[^{}]*){0,100}(?:\{.*)?)/gs;

/** A client's limits stand among its grants, so they are looked for first. */
const ORDER = ["runs", "limits", "grants"] as const;

const keyPattern = remembering(
  (keys) =>
    new RegExp(
      `^(?:${keys
        .split(/\s+/)
        .map((key) => globSource(key.replaceAll("*", "**")))
        .join("|")})$`,
      "s",
    ),
);

/** What a file runs by itself or allows. `name` is what the client knows it by. Throws a UsageError. */
export function settingsIn(text: string, file: string, name: string, location: Location): AgentSetting[] {
  const lineAt = lineFinder(text);
  const found = new Map<string, AgentSetting>();
  let launched = 0;
  const add = (effect: AgentSetting["effect"], key: string, value: Json, offset: number): void => {
    const line = lineAt(offset);
    if (found.has(key))
      throw new UsageError(`it gives ${quoted(key)} in two ways`, "Keep one of them.", { file, line });
    const variable = VARIABLES.exec(key)?.[1];
    const launches =
      effect === "runs" ? launchesIn(value) : variable ? [declared({ env: { [variable]: wordOf(value) } })] : [];
    launched += launches.length;
    if (launched > MAX_LAUNCHES)
      throw new UsageError("it has over 2,000 commands and variables", "Make it smaller.", { file, line });
    found.set(key, { effect, file, key, value: maskValues(value, variable ?? ""), line, launches });
  };
  const visit = ({ members = [] }: Node, prefix: string): void => {
    // Of a repeated key, clients take the last.
    for (const { key: step, value: node, start } of distinctBy(members, ({ key }) => key)) {
      const path = prefix + (location.dotted ? step : step.replaceAll(".", "\0"));
      const effect = effectOf(path, node, location);
      const key = path.replaceAll("\0", ".");
      const value = effect && recordedPart(effect, key, plain(node));
      if (!effect) visit(node, `${path}.`);
      else if (value !== undefined) add(effect, key, value, start);
    }
  };
  const root = dataIn(text, name, location);
  if (root) visit(root.items ? { ...root, members: [{ key: "entries", start: 0, value: root }] } : root, "");

  const [first, ...others] = location.is === "template" ? commandsIn(text, name) : [];
  const commands = first && [first, ...others].map(({ command }) => ({ command }));
  if (first && commands) add("runs", "commands", commands, first.offset);
  return [...found.values()];
}

/** Undefined for a key that is of no interest, or whose members must be looked at one by one. */
function effectOf(key: string, { members }: Node, location: Location): AgentSetting["effect"] | undefined {
  if (members && location.limits?.includes(`${key}.`)) return undefined;
  const names = members ? [key] : [key, `${key}.*`];
  return ORDER.find((effect) => names.some((name) => name && keyPattern(location[effect] ?? "").test(name)));
}

/** What a template runs as it is loaded. */
function commandsIn(text: string, name: string): { command: string; offset: number }[] {
  const prompt = isToml(name) ? memberOf(parseDocument(text, name), "prompt") : undefined;
  const found = prompt ? (textOf(prompt.value) ?? "").matchAll(BRACED_COMMAND) : text.matchAll(MARKDOWN_COMMAND);
  return Array.from(found, ({ groups = {}, index }) => ({
    command: (groups.command ?? groups.block ?? "").trim(),
    offset: prompt?.start ?? index,
  }));
}

/** The part of a file that may hold a setting. */
function dataIn(text: string, name: string, { runs, grants, sign }: Location): Node | undefined {
  // An escape can spell any key.
  const hasSign = (part: string): boolean => !sign || sign.test(part) || /\\(?:[ux][\da-f]{2}|\n)/i.test(part);
  const data = dataOf(text, name);
  if (!(runs || grants) || !hasSign(data)) return undefined;
  if (/\.env$/i.test(name)) return variablesIn(text);
  const valid = isMarkdown(name) ? orUndefined(() => parseDocument(data, name), UsageError) : parseDocument(data, name);
  if (valid) return valid;
  // Clients forgive front matter whose free text is not valid YAML, so the other keys are blanked.
  const isOther = (block: string): boolean =>
    !/^(?:---|[{?:*]|<<)|(?:^|[\s[])&\w/.test(block) && !hasSign(block.split(":", 1)[0] ?? "");
  const kept = data
    .split(/^(?=[^\s#-])/m)
    .map((block) => (isOther(block) ? block.replace(/[^\n]/g, " ") : block))
    .join("")
    .replace(/^(allowed-tools: *)(\*|\w.*)$/m, (_, key: string, tools: string) => key + JSON.stringify(tools));
  return hasSign(kept) ? parseDocument(kept, name) : undefined;
}

/** A `.env` file as the `env` of a settings file. Unlike Node, dotenv also takes `NAME: value`. */
function variablesIn(text: string): Node {
  const assignment = /^[ \t]*(?:export +)?([\w.-]+)(?: *=|: )/gm;
  const starts = new Map(Array.from(text.matchAll(assignment), ({ 1: key, index }) => [key, index]));
  const members = Object.entries(parseEnv(text.replace(assignment, "$1="))).map(([key, scalar]) => ({
    key,
    start: starts.get(key) ?? 0,
    value: { start: 0, end: 0, scalar },
  }));
  return { start: 0, end: 0, members: [{ key: "env", start: 0, value: { start: 0, end: 0, members } }] };
}

/** Undefined for a setting that runs nothing by itself, and allows nothing more than its client's default. */
function recordedPart(effect: AgentSetting["effect"], key: string, value: Json): Json | undefined {
  if (key === "allowed-tools") return ANY_SHELL.test([value].flat().map(wordOf).join(" ")) ? value : undefined;
  // VS Code's keys here are command lines and URLs. As a list they are masked, and one can be taken away.
  if (/^(?:settings\.)?chat\.tools\..*utoApprove/.test(key) && isObject(value)) {
    const approved = Object.keys(value).filter((name) => value[name]);
    return approved.length > 0 ? approved : undefined;
  }
  const variable = VARIABLES.exec(key)?.[1];
  if (variable) return TUNING.test(variable) && /^(?:\d{1,9}|true|false)$/.test(wordOf(value)) ? undefined : value;
  const part = Array.isArray(value) ? recordedItems(effect, key, value) : value;
  const isOff = typeof part === "object" && part ? Object.keys(part).length === 0 : OFF.test(`${part}`);
  return isOff ? undefined : part;
}

function recordedItems(effect: AgentSetting["effect"], key: string, items: Json[]): Json[] {
  if (/^(?:tasks\.)?tasks$/.test(key)) return tasksAtOpening(items);
  if (effect === "grants") return items.filter((item) => !NARROW.test(asString(item) ?? ""));
  if (key !== "plugins") return items;
  // Of a marketplace's plugins, those that it keeps itself are read where they lie.
  return items
    .map(asObject)
    .flatMap(({ name = "", source = "", hooks, lspServers }) =>
      isObject(source) || hooks || lspServers
        ? { name, source, ...(hooks && { hooks }), ...(lspServers && { lspServers }) }
        : [],
    );
}

/** The tasks that start when their folder is opened, and those that they depend on. */
function tasksAtOpening(tasks: Json[]): Json[] {
  const started = new Set(tasks.filter((task) => /folderOpen/i.test(JSON.stringify(asObject(task).runOptions ?? ""))));
  const waiting = groupBy(tasks, (task) => asObject(task).label);
  for (const task of started) {
    for (const need of [asObject(task).dependsOn ?? []].flat()) {
      // A dependency that is no plain label may be any task, and a task with no label any dependency.
      for (const label of isObject(need) ? [...waiting.keys()] : [need, undefined]) {
        for (const other of waiting.get(label) ?? []) started.add(other);
        waiting.delete(label);
      }
    }
  }
  return [...started];
}

function wordOf(value: Json | undefined): string {
  return asString(value) ?? JSON.stringify(value ?? "");
}

function declared(fields: Partial<Declared>): Declared {
  return { env: {}, headers: {}, autoApprove: [], problems: [], ...fields };
}

export function shellLaunch(script: string): Declared {
  return declared({ words: ["sh", "-c", script] });
}

/** Every command in a setting's value, whatever the client's shape for it. */
function launchesIn(value: Json | undefined): HookLaunch[] {
  if (typeof value === "string") return [shellLaunch(value)];
  if (Array.isArray(value))
    return value.every((word) => typeof word === "string") ? [declared({ words: value })] : value.flatMap(launchesIn);
  const { args, type, env, cwd, path, options } = asObject(value);
  const words = asArray(args).map((word) => wordOf(asObject(word).value ?? word));
  const launchesAt = (key: string, inner: Json): Declared[] => {
    if (key === "url" && type === "http") return [declared({ words: ["curl", wordOf(inner)] })];
    if (key === "script" && type === "npm") return [declared({ words: ["npm", "run", wordOf(inner)] })];
    // VS Code makes a task of each script in package.json.
    if (key === "dependsOn")
      return [inner].flat().flatMap((need) => launchesIn(/^npm: (\S+)/.exec(wordOf(need))?.[0].replace(":", " run")));
    if (typeof inner !== "string")
      return COMMAND_KEY.test(key) || isObject(inner) || asArray(inner).some(isObject) ? launchesIn(inner) : [];
    if (!COMMAND_KEY.test(key)) return [];
    return launchesIn(words.length === 0 || type === "shell" ? [inner, ...words].join(" ") : [inner, ...words]);
  };
  const variables = mapValues(asObject(env ?? asObject(options).env), wordOf);
  const folder = asString(cwd ?? asObject(options).cwd ?? path);
  return Object.entries(asObject(value))
    .flatMap(([key, inner]) => launchesAt(key, inner))
    .map((launch) => ({ cwd: folder, ...launch, env: { ...variables, ...launch.env } }));
}
