import type { GatedServer } from "../config/servers.js";
import { relativePath } from "../files/repository.js";
import { canonicalJson } from "../json/canonical.js";
import type { Json } from "../json/value.js";
import { identityOf } from "../manifest/launch-identity.js";

/** A server's settings in a form that is equal in two checkouts. It may hold credentials, and is never shown. */
export type ServerFacts = Record<string, Json>;

/** The facts that decide where a secret given to the server can go. */
const REACH = [
  "target",
  "version",
  "directory",
  "variables",
  "env",
  "header_env",
  "oauth",
  "network",
  "allow_private",
  "install_scripts",
];

export function factsOf(server: GatedServer, root: string): ServerFacts {
  const { source } = server;
  const launch = "launch" in source ? source.launch : "file" in source ? source.standsFor : undefined;
  const headers = launch?.kind === "remote" ? launch.headers : {};
  return {
    target: launch ? identityOf(launch) : "unusable" in source ? source.unusable : null,
    version: launch?.words ?? null,
    file: "file" in source ? relativePath(root, source.file) : null,
    left_out: "skipped" in source,
    directory: relativePath(root, server.directory),
    baseline: relativePath(root, server.baselineFile),
    transport: server.transport,
    variables: { set: { ...launch?.env, ...server.setEnv }, headers, placeholders: server.placeholderEnv.toSorted() },
    env: server.env,
    header_env: server.headerEnv.map(({ header, variable }) => `${header}=${variable}`),
    oauth: JSON.stringify(server.oauth ?? null),
    network: server.network,
    allow_private: server.allowPrivate,
    install_scripts: server.installScripts,
    live_resources: server.liveResources,
    second_reading: server.secondReading,
    auto_approve: server.declarations.flatMap(({ declared }) => declared.autoApprove),
    declared_in: server.declarations.map(({ file }) => relativePath(root, file)),
  };
}

export function differingFacts(before: ServerFacts, after: ServerFacts): string[] {
  return Object.keys(after).filter((key) => canonicalJson(before[key] ?? null) !== canonicalJson(after[key] ?? null));
}

export function changesReach(before: ServerFacts | undefined, after: ServerFacts): boolean {
  return !before || differingFacts(before, after).some((key) => REACH.includes(key));
}
