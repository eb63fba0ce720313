import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { placeOf } from "../../config/clients/places.js";
import { type ClientConfig, linkedConfigs, readClientConfig } from "../../config/clients/read.js";
import { withExclusion, withSetting, withTable } from "../../config/edit.js";
import { type Config, loadConfig, pathFrom } from "../../config/load.js";
import { auditedAgentFiles } from "../../gate/discover/agent-files.js";
import { survey } from "../../gate/discover/client-configs.js";
import { orUndefined, UsageError } from "../../lib/errors.js";
import { decode, encodeLike } from "../../lib/files/encoding.js";
import { isInside, relativePath } from "../../lib/files/paths.js";
import { writeAtomically } from "../../lib/files/write.js";
import { groupBy } from "../../lib/group.js";
import type { Host } from "../../lib/host.js";
import { tomlString } from "../../lib/text/quote.js";
import type { Remedy } from "./remedies.js";

const HEADING = `# Placard gates every server in the files imported here. After changing one, run \`placard baseline\`.
# To leave a server out, add to its import: exclude.NAME = "the reason"
`;
/** A path up to its first folder of fixtures or examples. */
const SAMPLES = /^(?:.*?\/)??_*(?:tests?|test-?data|(?:tests?[-_])?fixtures?|examples?|samples?|templates?)_*(?=\/|$)/i;

/** Writes placard.toml, or adds to it, so that it answers for every client config below it. Gives those that are left. */
export async function importClients(file: string, repository: string, host: Host, notes: string[]): Promise<string[]> {
  // A broken config must stop this before anything is written.
  const existing = existsSync(file) ? loadConfig(file) : undefined;
  const { ungated } = await survey(existing ?? { file, clientConfigs: [], tables: { ignore: [] } }, repository, host);
  const pathOf = (path: string): string => relativePath(dirname(file), path);
  // Importing a server that placard.toml already lists by hand would gate it twice.
  const isListed = ({ entries }: ClientConfig): boolean =>
    entries.some(({ name }) => existing?.tables.server.some((table) => table.target && table.name === name));
  const here = ungated.filter((client) => isInside(dirname(file), client.file) && !isListed(client));
  const bySamples = groupBy(here, (client) => SAMPLES.exec(pathOf(placeOf(client.file).project))?.[0]);
  const imports = (bySamples.get(undefined) ?? []).map((client) => pathOf(client.file));
  const samples = [...bySamples.keys()].filter((folder) => folder !== undefined);
  const hasHooks = async () => (await auditedAgentFiles([dirname(file)], repository, undefined, host))?.settings.length;
  if (!existing && imports.length === 0 && !(await hasHooks())) {
    throw new UsageError(
      "no client config here lists an MCP server",
      "Run this where the project's .mcp.json or its like is, or write placard.toml by hand. `placard audit .` reads instruction files and skills without one.",
    );
  }

  if (existing) notes.push("placard.toml was already there. All that it said was kept, as were its baselines.");
  else writeAtomically(file, HEADING);
  for (const path of imports) amend(file, (text) => withTable(text, "import", `path = ${tomlString(path)}`));
  for (const folder of samples) {
    amend(file, (text) => withTable(text, "ignore", `path = ${tomlString(folder)}`, 'reason = "Fixtures or examples"'));
    notes.push(`${folder} seems to hold only fixtures or examples, so placard.toml ignores it.`);
  }
  return (await survey(loadConfig(file), repository, host)).ungated.map((client) => pathOf(client.file));
}

/** Only an imported server can be excluded, and then from each import that has it. */
export function withRemedy(text: string, { file, tables, servers }: Config, server: string, remedy: Remedy): string {
  if ("setting" in remedy) return withSetting(text, server, remedy.setting);
  const declarations = servers.find(({ name }) => name === server)?.declarations ?? [];
  return tables.import.reduce((edited, { path }, index) => {
    const imported = readClientConfig(pathFrom(file, path), { named: true });
    const files = [imported, ...linkedConfigs(imported)].map((each) => each.file);
    const names = declarations.flatMap((each) =>
      files.includes(each.file) && each.name !== undefined ? each.name : [],
    );
    return names.reduce((soFar, name) => withExclusion(soFar, index, name, remedy.exclude), edited);
  }, text);
}

/** Whether the file changed. It is put back if it takes no such addition, as `server = [{ … }]` takes no table. */
export function amend(file: string, change: (text: string) => string): boolean {
  const bytes = readFileSync(file);
  const before = decode(bytes, file);
  const after = change(before);
  if (after === before) return false;
  writeAtomically(file, encodeLike(bytes, after));
  if (orUndefined(() => loadConfig(file), UsageError)) return true;
  writeAtomically(file, bytes);
  return false;
}
