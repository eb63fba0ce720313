import { escapeTerminal } from "../lib/text/escape.js";
import type { Inventory } from "../model/inventory.js";
import { aligned, joinBlocks } from "./screen.js";

/** A row for each package of each server, and then what the rows leave out. */
export function renderInventory({ servers, problems }: Inventory): string {
  const rows = servers.flatMap(({ name, baseline, ecosystem = "-", packages }) =>
    packages.map(({ origin, ...release }) => [release.name, release.version, origin ?? ecosystem, name, baseline]),
  );
  const header = ["Package", "Version", "From", "Server", "Baseline"];
  const blocks = [
    rows.length > 0 ? aligned([header, ...rows]) : ["No package was found."],
    servers.flatMap(({ name, baseline, note }) => (note ? `No tree for ${name} (${baseline}): ${note}.` : [])),
    problems.map(({ file, message }) => `Problem in ${file}: ${message}.`),
  ];
  return joinBlocks(blocks.map((lines) => lines.map(escapeTerminal)));
}
