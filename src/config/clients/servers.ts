import { basename } from "node:path";
import { type Member, memberOf, type Node, textOf } from "./tree.js";

/** Where one server stands in a file. */
export interface Found extends Member {
  /** Switched off by a list elsewhere in the file. */
  excluded?: boolean;
}

export interface Search {
  servers: Found[];
  /** Keys that should hold servers, and hold something else. */
  misshapen: Member[];
}

export const URL_KEYS = ["httpUrl", "url", "serverUrl", "serverURL", "server_url", "sseUrl", "baseUrl", "uri"];
export const WRAPPER = /^(?:(?:\w+\.)?mcp[-_.]?servers|context_servers|servers)$/i;
/** Files that hold a client's other settings too, where a `command` may be a formatter's or a terminal's. */
const SETTINGS_FILE = /^(?:(?:settings|config|opencode|\.claude)(?:\.local)?\.jsonc?|.*\.toml)$/i;
const MCP_SETTING = /^(?:allowed|excluded|inputs|enabled|timeout|autoStart|discovery|serverCommand)$/;
const COMMENT = /^(?:[_#$]|\/\/)|^(?:comment|description|note)s?$/i;

/** Finds the servers under every wrapper key that the file has, repeated ones included, or under none. */
export function findServers(root: Node, file: string): Search {
  const search: Search = { servers: [], misshapen: [] };
  const members = root.members ?? [];
  const isSettings = isSettingsFile(file);
  for (const member of members) {
    if (isWrapper(member)) addAll(search, member);
    else if (isMcpBlock(member)) addMcpBlock(search, member);
    else if (member.key === "projects") addProjects(search, member.value);
    // A server written straight into the wrapper, without a name.
    else if (isSettings && (member.key === "mcp" || WRAPPER.test(member.key))) search.servers.push(member);
  }
  if (!isSettings) addUnwrapped(search, root);
  const excluded = namesIn(memberOf(memberOf(root, "mcp")?.value, "excluded"));
  for (const server of search.servers) server.excluded ||= excluded.has(server.key);
  search.servers.sort((a, b) => a.start - b.start);
  return search;
}

export function isSettingsFile(file: string): boolean {
  return SETTINGS_FILE.test(basename(file));
}

/** Whether it says what to run or where to connect. A map with a server named `command` or `url` does not. */
export function isServer(node: Node): boolean {
  return hasCommand(node) || URL_KEYS.some((key) => textOf(memberOf(node, key)?.value) !== undefined);
}

function hasCommand(node: Node): boolean {
  const command = memberOf(node, "command")?.value;
  return command !== undefined && (!command.members || memberOf(command, "path") !== undefined);
}

function isWrapper({ key, value }: Member): boolean {
  return WRAPPER.test(key) && isContainer(value);
}

function isMcpBlock({ key, value }: Member): boolean {
  return key === "mcp" && isContainer(value);
}

/** A server may itself be called `servers` or `mcp`, but a stray `url` in a real wrapper must not hide its neighbours. */
function isContainer(node: Node): boolean {
  return !isServer(node) || holdsServers(node);
}

function holdsServers(node: Node): boolean {
  return node.members?.some(({ value }) => isServer(value)) ?? false;
}

function addAll(search: Search, wrapper: Member, disabled?: ReadonlySet<string | undefined>): void {
  const { members, items, scalar } = wrapper.value;
  if (members) {
    for (const member of members) {
      const isComment = COMMENT.test(member.key) && !member.value.members;
      if (!isComment) search.servers.push({ ...member, excluded: disabled?.has(member.key) });
    }
  } else if (items) {
    if (items.some((item) => !item.members)) search.misshapen.push(wrapper);
    for (const item of items) if (item.members) search.servers.push(selfNamed(item));
  } else if (scalar !== null) {
    search.misshapen.push(wrapper);
  }
}

function selfNamed(value: Node): Found {
  const { start, end } = value;
  const key = textOf(memberOf(value, "name", "id")?.value) ?? "server";
  return { key, start, value, spans: [{ start, end, listed: true }] };
}

/** `mcp` is opencode's map of servers, VS Code's block around one, and Gemini's settings. */
function addMcpBlock(search: Search, block: Member): void {
  const { members = [] } = block.value;
  if (!block.value.members) addAll(search, block);
  const isNested = members.some(isWrapper);
  for (const member of members) {
    const { key, value } = member;
    if (isWrapper(member)) addAll(search, member);
    else if (key === "serverCommand" && textOf(value))
      search.servers.push({ ...member, key: "mcp", value: { ...value, members: [{ ...member, key: "command" }] } });
    else if (isServer(value) || !(isNested || MCP_SETTING.test(key) || COMMENT.test(key))) search.servers.push(member);
  }
}

function addProjects(search: Search, projects: Node): void {
  for (const { value } of projects.members ?? []) {
    const disabled = namesIn(memberOf(value, "disabledMcpServers"));
    for (const wrapper of value.members?.filter(({ key }) => WRAPPER.test(key)) ?? [])
      addAll(search, wrapper, disabled);
  }
}

function addUnwrapped(search: Search, root: Node): void {
  const members = root.members ?? [];
  const isKnown = (member: Member) => isWrapper(member) || isMcpBlock(member);
  const others = members.filter((member) => member.value.members && !isKnown(member));
  if (members.some(isKnown)) {
    // A misplaced brace leaves a server beside its wrapper.
    for (const member of others) if (hasCommand(member.value)) search.servers.push(member);
  } else if (holdsServers(root)) {
    for (const member of others) if (isServer(member.value) || !COMMENT.test(member.key)) search.servers.push(member);
  } else if (isServer(root)) {
    search.servers.push(selfNamed(root));
  } else {
    for (const member of others) if (holdsServers(member.value)) addAll(search, member);
  }
}

function namesIn(list: Member | undefined): Set<string | undefined> {
  return new Set(list?.value.items?.map(textOf));
}
