import { basename, dirname, resolve } from "node:path";
import { groupBy } from "../../lib/group.js";
import { asObject, type Json, type JsonObject } from "../../lib/json/value.js";
import { childrenOf, memberOf, type Node, plain, textAt } from "../../lib/syntax/tree.js";
import { type Found, isServer } from "./servers.js";

/** The keys that lead to VS Code's block of MCP settings, in each kind of file that can hold it. */
const ON_THE_WAY = /^(?:customizations|vscode|settings|mcp)$/;

/** What a file says outside an entry about what the entry runs, and about the `directory` that it starts in. */
export function surroundingsIn(root: Node, file: string, project: string) {
  const inputs = groupBy(settingsNamed("inputs", root).flatMap(childrenOf), (input) => textAt(input, "id"));
  const sandbox = settingsNamed("sandbox", root).findLast((node) => !isServer(node));
  const shared: JsonObject = sandbox ? { sandbox: plain(sandbox) } : {};
  const folders = /\.code-workspace$/i.test(file) ? foldersOf(root) : [];
  return ({ value, plugin }: Found) => {
    const entry = JSON.stringify(plain(value));
    const used = inputsUsedBy(entry, inputs);
    const [, wanted] = /\$\{workspaceFolder:([^}]*)\}/.exec(entry) ?? [];
    const folder = (folders.find(({ name }) => name === wanted) ?? folders[0])?.path;
    const context: JsonObject = {
      ...shared,
      ...(used.length > 0 && { inputs: used }),
      ...(folder && { folder }),
      ...(plugin?.source && { source: plugin.folder ?? plain(plugin.source) }),
    };
    return {
      directory: folder ? resolve(dirname(file), folder) : plugin?.folder && resolve(project, plugin.folder),
      ...(Object.keys(context).length > 0 && { context }),
    };
  };
}

function settingsNamed(name: string, { members = [] }: Node): Node[] {
  return members.flatMap(({ key, value }) =>
    key === name || key === `mcp.${name}` ? value : ON_THE_WAY.test(key) ? settingsNamed(name, value) : [],
  );
}

/** An input may refer to another. They are sorted, since their order means nothing. */
function inputsUsedBy(entry: string, inputs: ReadonlyMap<string | undefined, Node[]>): Json[] {
  const idsIn = (text: string) => Array.from(text.matchAll(/\$\{input:([^}]*)\}/g), ([, id]) => id);
  const named = (id: string | undefined) => inputs.get(id)?.map(recordOf) ?? [];
  const ids = new Set(idsIn(entry));
  for (const id of ids) for (const other of idsIn(JSON.stringify(named(id)))) ids.add(other);
  return [...ids].sort().flatMap(named);
}

/** A `default` may be a credential, which is told by the name of its key. */
function recordOf(input: Node): Json {
  const { description: _, default: value, ...rest } = asObject(plain(input));
  return value === undefined ? rest : { ...rest, [`default ${rest.password ? "password" : rest.id}`]: value };
}

function foldersOf(workspace: Node): { name: string; path: string }[] {
  return (memberOf(workspace, "folders")?.value.items ?? []).map((folder) => {
    const path = (textAt(folder, "path", "uri") ?? ".").replaceAll("\\", "/");
    return { path, name: textAt(folder, "name") ?? basename(path) };
  });
}
