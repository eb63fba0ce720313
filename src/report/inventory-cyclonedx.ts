import { ComponentType, HashAlgorithm } from "@cyclonedx/cyclonedx-library/Enums";
import { Bom, Component, Property } from "@cyclonedx/cyclonedx-library/Models";
import { JsonSerializer, JSON as Normalizers } from "@cyclonedx/cyclonedx-library/Serialize";
import { Spec1dot6 } from "@cyclonedx/cyclonedx-library/Spec";
import { PackageURL } from "packageurl-js";
import type { Ecosystem } from "../model/code.js";
import type { Inventory } from "../model/inventory.js";
import { lineOf, type Release } from "../model/packages.js";
import { printableJson } from "./json.js";

/** Each server is an application that depends directly on all its packages, since a baseline holds no edges. */
export function renderCycloneDx({ servers, problems }: Inventory): string {
  const bom = new Bom();
  const libraries = new Map<string, Component>();
  for (const { name, baseline, ecosystem, packages, note } of servers) {
    const server = new Component(ComponentType.Application, name, { bomRef: baseline });
    if (note) server.properties.add(new Property("placard:note", note));
    for (const release of packages) {
      const key = `${ecosystem ?? "other"}:${lineOf(release)}`;
      const library = libraries.get(key) ?? libraryOf(release, ecosystem, key);
      libraries.set(key, library);
      bom.components.add(library);
      server.dependencies.add(library.bomRef);
    }
    bom.components.add(server);
  }
  for (const { file, message } of problems)
    bom.metadata.properties.add(new Property("placard:problem", `${file}: ${message}`));
  const serializer = new JsonSerializer(new Normalizers.Normalize.Factory(Spec1dot6));
  return printableJson(JSON.parse(serializer.serialize(bom, { sortLists: true })));
}

function libraryOf(
  { name, version, origin, integrity }: Release,
  ecosystem: Ecosystem | undefined,
  bomRef: string,
): Component {
  const library = new Component(ComponentType.Library, name, { version, bomRef });
  const [, scope, bare = name] = /^(@.+)\/(.+)/.exec(name) ?? [];
  // A package URL would pass off a package from git, a URL or a folder as the registry's.
  if (ecosystem && (origin ?? "bundled") === "bundled")
    library.purl = new PackageURL(ecosystem, scope, bare, version).toString();
  if (origin) library.properties.add(new Property("placard:origin", origin));
  if (ecosystem === "npm" && integrity?.startsWith("sha512-"))
    library.hashes.set(
      HashAlgorithm["SHA-512"],
      Buffer.from(integrity.slice("sha512-".length), "base64").toString("hex"),
    );
  return library;
}
