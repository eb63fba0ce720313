import { memberOf, type Node, plain } from "../lib/syntax/tree.js";
import { tomlString } from "../lib/text/quote.js";
import { configTree } from "./load.js";
import type { ServerTable } from "./schema.js";

// Additions to the text of a placard.toml. None changes or removes a character of what is there.

export interface Setting {
  key: keyof ServerTable;
  value: true | number | string[];
}

export function settingLine({ key, value }: Setting): string {
  return `${key} = ${Array.isArray(value) ? `[${value.map(tomlString).join(", ")}]` : value}`;
}

export function exclusionLine(entry: string, reason: string): string {
  return `exclude.${/^[\w-]+$/.test(entry) ? entry : tomlString(entry)} = ${tomlString(reason)}`;
}

export function withTable(text: string, table: string, ...lines: string[]): string {
  return insert(text, text.length, `${text.endsWith("\n") ? "" : "\n"}\n[[${table}]]\n${lines.join("\n")}\n`);
}

/** A list gains the items that it lacks. Any other value that is there was someone's choice, and stays. */
export function withSetting(text: string, server: string, setting: Setting): string {
  const table = tablesOf(text, "server").find((each) => memberOf(each, "name")?.value.scalar === server);
  if (!table) return withTable(text, "server", `name = ${tomlString(server)}`, settingLine(setting));
  const present = memberOf(table, setting.key)?.value;
  if (!present) return withPair(text, table, settingLine(setting));
  if (!present.items || !Array.isArray(setting.value)) return text;
  const items = present.items.map(plain);
  const added = setting.value.filter((item) => !items.includes(item)).map(tomlString);
  const last = present.items.at(-1);
  return insert(text, last?.end ?? present.start + 1, [...(last ? [""] : []), ...added].join(", "));
}

/** Excludes an entry from the import at `index`. */
export function withExclusion(text: string, index: number, entry: string, reason: string): string {
  const table = tablesOf(text, "import")[index];
  const present = memberOf(table, "exclude")?.value;
  if (!table || memberOf(present, entry)) return text;
  const line = exclusionLine(entry, reason);
  // One line each, so that a reason can be reviewed and taken out on its own.
  return present && "{[".includes(text.charAt(present.start))
    ? withPair(text, present, line.replace("exclude.", ""))
    : withPair(text, table, line);
}

/** Adds an acceptance, given as `key = value` pairs. */
export function withAcceptance(text: string, file: string, fields: string[]): string {
  const accept = memberOf(configTree(text, file), "accept");
  if (!accept || accept.start === accept.value.start) return withTable(text, "accept", ...fields);

  // TOML allows no [[accept]] after `accept = [...]`, so the entry joins that array.
  const close = accept.value.end - 1;
  const last = accept.value.items?.at(-1)?.end ?? close;
  const between = text.slice(last, close);
  const comma = accept.value.items?.length && !between.replace(/#.*/g, "").includes(",") ? "," : "";
  const entry = `${between.endsWith("\n") ? "" : "\n"}  { ${fields.join(", ")} },\n`;
  return insert(insert(text, close, entry), last, comma);
}

function tablesOf(text: string, name: string): Node[] {
  return memberOf(configTree(text, "placard.toml"), name)?.value.items ?? [];
}

/** Goes behind the table's last plain value, since what follows that may belong to a table within it. */
function withPair(text: string, table: Node, pair: string): string {
  const last = table.members?.findLast(({ value }) => !value.members)?.value;
  if (text[table.start] === "{") return insert(text, last?.end ?? table.start + 1, last ? `, ${pair}` : pair);
  const { end } = last ?? { end: table.start };
  return insert(text, end + text.slice(end).search(/\r?\n|$/), `\n${pair}`);
}

function insert(text: string, at: number, added: string): string {
  return text.slice(0, at) + (text.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added) + text.slice(at);
}
