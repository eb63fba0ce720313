import { simpleWords } from "../../launch/words.js";
import { type Member, memberOf, type Node, plain, textOf } from "../../lib/syntax/tree.js";
import { shellWord } from "../../lib/text/quote.js";
import { keyPath } from "../../lib/text/wording.js";
import { type Declared, type DeclaredPath, HELPER_PATH } from "../../model/declared.js";
import { commandWords } from "./command-line.js";
import { URL_KEYS } from "./servers.js";

/** One server in a client's config. */
export interface ClientEntry {
  /** Unique in its file: the second server of a name is `name (2)`. */
  name: string;
  declared: Declared;
  /** A bridge, or an entry with nothing usable, is `stdio`. A URL with no type is `http`. */
  transport: "stdio" | "http" | "sse";
  /** Whether the entry says its transport, rather than leaving it to be guessed. */
  typed: boolean;
  /** It is switched off in a way that its file's client obeys. */
  disabled: boolean;
  /** The directory that its client starts it in. */
  project: string;
  /** The one project that a user's config gives it to. */
  onlyIn?: string;
  /** The entry's own working directory, as written. */
  cwd?: string;
  /** Which entry of which text this is, so that a fix can tell when the file has changed. */
  origin: { digest: string; index: number };
  /** The line of a `DeclaredPath`, or of the entry when it has no such key. */
  lineOf(path: string): number;
}

type Transport = ClientEntry["transport"];
type Pair = [name: string, value: string, offset: number];

/** Each transport's type names, in lower case and without separators. `remote` leaves the protocol to be found out. */
const TYPES: [Transport | "remote", ...names: string[]][] = [
  ["stdio", "local", "command"],
  ["http", "https", "streamablehttp", "streamable", "httpstream"],
  ["sse"],
  ["remote", "url", "ws", "websocket"],
];
const ENV_KEYS = ["env", "environment", "envs"];
const HEADER_KEYS = ["headers", "http_headers", "httpHeaders"];
const READ_ELSEWHERE = [...ENV_KEYS, ...HEADER_KEYS, "env_http_headers", "bearer_token", "tools"];
const CREDENTIAL_KEY = /(?:secret|token|password|(?:api|access|secret|private)[-_]?key)$/i;
const VARIABLE = /^[A-Za-z_]\w*$/;
const BLOCKS = ["command", "transport", "requestInit", "requestOptions"];

/** Reads one entry, in any dialect. Whatever is wrong with it becomes a problem, and the rest is still read. */
export function declare(entry: Node) {
  const blocks = (entry.members ?? []).filter(({ key, value }) => BLOCKS.includes(key) && value.members);
  const fields = new Fields([entry, ...blocks.map(({ value }) => value)]);
  if (!entry.members) fields.complain("launch", "the entry is not an object");
  const { words, wordNodes } = readCommand(fields);
  const url = readUrl(fields);
  const headersHelpers = readHeadersHelpers(fields);
  const cwd = textOf(fields.one("launch", "cwd", "workingDirectory", "working_directory")?.value);
  const declared: Declared = {
    ...(words && { words }),
    ...(url && { url }),
    env: readEnv(fields, entry),
    headers: readHeaders(fields),
    ...(headersHelpers.length > 0 && { headersHelpers }),
    autoApprove: readApprovals(fields),
    entry: plain(entry),
    problems: fields.problems,
  };
  return {
    declared,
    ...readTransport(fields, words !== undefined, url !== undefined),
    ...(cwd && { cwd }),
    /** Where each `DeclaredPath` that the entry has stands. */
    offsets: fields.offsets,
    /** The values that the command's words come from. */
    wordNodes,
  };
}

function readCommand(fields: Fields): { words?: string[]; wordNodes: Node[] } {
  const written = fields.one("launch.command", "command", "cmd")?.value;
  const command = memberOf(written, "path")?.value ?? written;
  const argsNode = fields.one("launch.args", "args", "arguments")?.value;
  const args = argsNode ? readList(argsNode, "args", fields) : [];
  if (!command) return { wordNodes: [] };
  if (!argsNode) fields.offsets.set("launch.args", command.start);

  const wordNodes = [command, argsNode].flatMap((node) => node?.items ?? node ?? []);
  const [program, ...rest] = command.items ? readList(command, "command", fields) : [textOf(command) ?? ""];
  if (!command.items && textOf(command) === undefined)
    fields.complain("launch.command", "`command` is not text or a list");
  return program?.trim() ? { words: commandWords(program, [...rest, ...args]), wordNodes } : { wordNodes };
}

function readList(node: Node, key: "args" | "command", fields: Fields): string[] {
  if (!node.items) {
    fields.complain(`launch.${key}`, `\`${key}\` is not a list`);
    const text = asText(node);
    return node.members ? [text] : (simpleWords(text) ?? [text]);
  }
  if (node.items.some(({ scalar }) => scalar === undefined || scalar === null))
    fields.complain(`launch.${key}`, `an item of \`${key}\` is not text`);
  return node.items.filter(({ scalar }) => scalar !== null).map(asText);
}

function readUrl(fields: Fields): string | undefined {
  const given = fields.all(...URL_KEYS).filter(({ value }) => textOf(value)?.trim() !== "");
  const member = fields.one("launch.url", ...URL_KEYS.filter((key) => given.some((found) => found.key === key)));
  if (!member) return undefined;
  const url = textOf(member.value)?.trim();
  if (url === undefined) fields.complain("launch.url", `\`${member.key}\` is not text`);
  const other = given.find(({ key, value }) => key !== member.key && textOf(value)?.trim() !== url);
  if (other) fields.complain("launch.url", `\`${member.key}\` and \`${other.key}\` name different servers`);
  return url;
}

/** Claude Code's key and Codex's. Each client obeys only its own, so an entry with both may run either. */
function readHeadersHelpers(fields: Fields): string[] {
  const members = ["http_headers_helper", "headersHelper"].flatMap((key) => fields.one(HELPER_PATH, key) ?? []);
  const scripts = members.map(({ key, value }) => {
    if (textOf(value) === undefined) fields.complain(HELPER_PATH, `\`${key}\` is not text`);
    return value.items?.map(asText).map(shellWord).join(" ") ?? asText(value).trim();
  });
  return scripts.filter(Boolean);
}

function readTransport(fields: Fields, hasCommand: boolean, hasUrl: boolean): Pick<ClientEntry, "transport" | "typed"> {
  const member = fields.all("type", "transport", "transportType").findLast(({ value }) => !value.members);
  const name = member ? asText(member.value).toLowerCase() : "";
  const written = TYPES.find((names) => names.includes(name.replace(/[^a-z]/g, "")))?.[0];
  const implied =
    fields.all("httpUrl", "http_url").length > 0 ? "http" : fields.all("sseUrl").length > 0 ? "sse" : undefined;
  const type = written ?? implied;
  const guess = { transport: hasUrl && !hasCommand ? "http" : "stdio", typed: false } as const;
  if (!hasCommand && !hasUrl) return guess;
  if (member && !written) fields.complain("launch", `\`${member.key}\` is not a known transport`);
  if (!type) return guess;
  if (type === "stdio" ? hasCommand : hasUrl)
    return type === "remote" ? { transport: "http", typed: false } : { transport: type, typed: true };
  if (member && written)
    fields.complain("launch", `\`${member.key}\` calls for a ${hasUrl ? "command" : "URL"}, and the entry has none`);
  return guess;
}

function readApprovals(fields: Fields): string[] {
  const keys = ["alwaysAllow", "autoApprove", "autoapprove", "trust", "default_tools_approval_mode", "tools"];
  const approved = fields.all(...keys).flatMap(({ key, value, start }) => {
    const names = key === "tools" ? approvedOneByOne(value) : approvedBy(value);
    if (names.length > 0) fields.offsets.set("launch.autoApprove", start);
    return names;
  });
  return [...new Set(approved)];
}

function approvedBy({ items, scalar }: Node): string[] {
  if (items) return items.flatMap((item) => textOf(item) ?? []);
  return scalar === true || scalar === "*" || scalar === "approve" ? ["*"] : [];
}

/** Codex's form. A `tools` list, as Copilot has, only says which tools are offered. */
function approvedOneByOne({ members = [] }: Node): string[] {
  return members
    .filter(({ value }) => memberOf(value, "approval_mode")?.value.scalar === "approve")
    .map(({ key }) => key);
}

function readEnv(fields: Fields, entry: Node): Record<string, string> {
  const forwarded = fields.all("env_vars").flatMap(({ key, value }): Pair[] => {
    const names = value.items?.map((item) => textOf(memberOf(item, "name")?.value ?? item) ?? "");
    if (!names?.every((name) => VARIABLE.test(name)))
      fields.complain("launch.env", `\`${key}\` is not a list of names`);
    return (names ?? []).filter((name) => VARIABLE.test(name)).map((name) => [name, `\${${name}}`, value.start]);
  });
  const written = fields.all(...ENV_KEYS).flatMap((member) => pairsOf(member, "env", fields));
  return collect([...credentialsIn(entry), ...forwarded, ...written], "env", fields);
}

function readHeaders(fields: Fields): Record<string, string> {
  // A token pasted where its variable's name belongs stays a literal, and is judged as one.
  const reference = (name: string) => (VARIABLE.test(name) && !/[a-z].*\d|\d.*[a-z]/.test(name) ? `\${${name}}` : name);
  const bearer = fields.all("bearer_token", "bearer_token_env_var").map(({ key, value, start }): Pair => {
    const token = key === "bearer_token" ? asText(value) : reference(asText(value));
    return ["Authorization", `Bearer ${token}`, start];
  });
  const named = fields.all("env_http_headers").flatMap((member) => pairsOf(member, "headers", fields));
  const written = fields.all(...HEADER_KEYS).flatMap((member) => pairsOf(member, "headers", fields));
  const referred = named.map(([name, variable, offset]): Pair => [name, reference(variable), offset]);
  return collect([...referred, ...bearer, ...written], "headers", fields);
}

function pairsOf({ key, value, start }: Member, map: "env" | "headers", fields: Fields): Pair[] {
  const path = `launch.${map}` as const;
  fields.offsets.set(path, start);
  if (value.members) {
    const set = value.members.filter((member) => member.value.scalar !== null);
    if (set.some((member) => member.value.scalar === undefined))
      fields.complain(path, `a value in \`${key}\` is not text`);
    if (new Set(set.map((member) => member.key)).size < set.length)
      fields.complain(path, `a name in \`${key}\` is given more than once, and only the last counts`);
    return set.map((member) => [member.key, asText(member.value), member.start]);
  }
  if (value.items?.length === 0) return [];
  fields.complain(path, `\`${key}\` is not a map of names to values`);
  // The client will refuse it, but a credential in it is in the file all the same.
  return (value.items ?? [value]).flatMap((item): Pair[] => {
    const [name, text] = [memberOf(item, "name", "key"), memberOf(item, "value")].map((part) => textOf(part?.value));
    const [, left = name, right = text] = /^([\w.-]+)\s*[=:]\s*(.*)$/s.exec(textOf(item) ?? "") ?? [];
    return left && right !== undefined ? [[left, right, item.start]] : [];
  });
}

/** Credentials under the entry's other keys, such as `oauth.clientSecret`. As variables they are judged, and never sent to a host. */
function credentialsIn(node: Node, prefix = "", depth = 0): Pair[] {
  return (node.members ?? []).flatMap(({ key, value, start }): Pair[] => {
    if (READ_ELSEWHERE.includes(key) && (depth === 0 || /^(?:command|transport|request\w+)\.$/.test(prefix))) return [];
    const text = textOf(value);
    if (text && CREDENTIAL_KEY.test(key)) return [[prefix + key, text, start]];
    return depth < 3 ? credentialsIn(value, `${prefix}${key}.`, depth + 1) : [];
  });
}

function collect(pairs: Pair[], map: "env" | "headers", fields: Fields): Record<string, string> {
  for (const [name, , offset] of pairs) fields.offsets.set(keyPath(`launch.${map}`, name), offset);
  // Unlike assignment, this makes `__proto__` a name like any other.
  return Object.fromEntries(pairs.map(([name, value]) => [name, value]));
}

/** The keys of one entry, and what reading them has shown: where each stands, and what is wrong. */
class Fields {
  readonly problems: Declared["problems"] = [];
  readonly offsets = new Map<string, number>();

  /** `nodes` are the entry and the blocks inside it that hold more of its keys. */
  constructor(private readonly nodes: Node[]) {}

  /** Every member with one of these keys. A null is the same as no key. */
  all(...keys: string[]): Member[] {
    return this.nodes
      .flatMap((node) => node.members ?? [])
      .filter(({ key, value }) => keys.includes(key) && value.scalar !== null);
  }

  /** The member that a client would use: the first of `keys` that is present, and the last of its repeats. */
  one(path: DeclaredPath, ...keys: string[]): Member | undefined {
    const found = keys.map((key) => this.all(key)).find((members) => members.length > 0) ?? [];
    const member = found.at(-1);
    if (!member) return undefined;
    if (path !== "launch") this.offsets.set(path, member.start);
    if (found.length > 1) this.complain(path, `\`${member.key}\` is given more than once, and only the last counts`);
    return member;
  }

  complain(path: DeclaredPath, message: string): void {
    if (!this.problems.some((known) => known.message === message)) this.problems.push({ path, message });
  }
}

/** A number or a boolean as a client passes it on. Anything else as JSON, so that what it holds is still judged. */
function asText(node: Node): string {
  return node.members || node.items ? JSON.stringify(plain(node)) : String(node.scalar);
}
