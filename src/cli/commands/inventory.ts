import { resolve } from "node:path";
import * as pep440 from "@renovatebot/pep440";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { inventoryOf } from "../../gate/discover/inventory.js";
import { normalizeName } from "../../launch/python-package.js";
import { UsageError } from "../../lib/errors.js";
import type { Host } from "../../lib/host.js";
import { CATEGORY_BITS } from "../../model/finding.js";
import { type INVENTORY_FORMATS, type InventoryServer, UNKNOWN_VERSION } from "../../model/inventory.js";
import { renderInventory } from "../../report/inventory.js";
import { printableJson } from "../../report/json.js";
import { statOf } from "../../sandbox/paths.js";
import { deliver, printLine } from "../publish.js";

interface InventoryOptions {
  format: (typeof INVENTORY_FORMATS)[number];
  out?: string;
  package?: string;
}

/** Prints the packages that baselines hold. It starts nothing and fetches nothing. */
export async function inventory(paths: string[], options: InventoryOptions, host: Host): Promise<number> {
  const directories = (paths.length > 0 ? paths : ["."]).map((path) => resolve(host.cwd, path));
  const stray = directories.find((directory) => !statOf(directory)?.isDirectory());
  if (stray) throw new UsageError("no such directory", "Name a repository, or a folder of checkouts.", { file: stray });
  const narrow = options.package === undefined ? undefined : narrowedTo(options.package);
  const all = inventoryOf(directories, host.cwd);
  if (all.servers.length + all.problems.length === 0)
    throw new UsageError("no baseline was found", "Name a repository that has a placard.toml, or a folder of them.");

  // A server whose tree is not known may run the package too, so it stays.
  const servers = narrow
    ? all.servers.map(narrow).filter(({ packages, note }) => packages.length > 0 || note)
    : all.servers;
  const shown = { ...all, servers };
  const renderers = {
    table: () => renderInventory(shown),
    json: () => printableJson(shown),
    cyclonedx: async () => (await import("../../report/inventory-cyclonedx.js")).renderCycloneDx(shown),
  };
  deliver(await renderers[options.format](), options.out, host);
  if (options.out || options.format !== "table")
    for (const { file, message } of all.problems) printLine(host.stderr, `${file}: ${message}`);
  return all.problems.length > 0 ? CATEGORY_BITS.incomplete : 0;
}

function narrowedTo(wanted: string): (server: InventoryServer) => InventoryServer {
  const [, name, range = ""] = /^(@?[\w./-]+)(?:@|(?=[<>=!~])|$)(.*)$/.exec(wanted) ?? [];
  const specifiers = pep440.valid(range) ? `==${range}` : range;
  if (!name || !(validRange(range) || pep440.validRange(specifiers)))
    throw new UsageError(`--package does not take \`${wanted}\``, "Write NAME, NAME@1.2.3 or 'NAME@>=1.2 <2'.");
  const options = { includePrerelease: true };
  const fits = (version: string, isPython: boolean): boolean =>
    isPython && pep440.valid(version) && pep440.validRange(specifiers)
      ? pep440.satisfies(version, specifiers, { prereleases: true })
      : satisfies(coerce(version, options) ?? "", range.replace("==", "=").replaceAll(",", " "), options);
  return (server) => {
    const isPython = server.ecosystem === "pypi";
    const packages = server.packages.filter(
      (each) =>
        each.name === (isPython ? normalizeName(name) : name) &&
        (!range || each.version === UNKNOWN_VERSION || fits(each.version, isPython)),
    );
    return { ...server, packages };
  };
}
