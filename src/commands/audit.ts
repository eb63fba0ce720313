import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { projectConfigs, userConfigs } from "../config/clients/discover.js";
import { looksLikeClientConfig, readClientConfig } from "../config/clients/read.js";
import { UsageError } from "../errors.js";
import { relativePath, repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import { findSavedFiles, isServerDefinition } from "../manifest/discover.js";
import type { Report } from "../report/model.js";
import type { Category } from "../rules/finding.js";
import { judgeRun } from "../verdict/run.js";
import type { ClientOptions, FoundConfig } from "./client-cases.js";
import { conclude } from "./conclude.js";
import type { FixOptions } from "./fix.js";
import { type SavedFile, savedCases } from "./saved-cases.js";
import { settingsOf, type VerdictOptions } from "./settings.js";

export interface AuditOptions extends VerdictOptions, ClientOptions, FixOptions {
  /** Read for its overrides, acceptances and rule settings. placard.toml, if there is one, when left out. */
  config?: string;
  failOn: Category[];
}

interface ClientFile {
  file: string;
  scope: "project" | "user" | "managed";
}

/** Judges saved listings, clients' configs, and directories of them, with no baseline. */
export async function audit(paths: string[], options: AuditOptions, host: Host): Promise<Report> {
  const stray = (["write", "remove", "yes"] as const).find((flag) => options[flag]);
  if (stray && !options.fix) throw new UsageError(`--${stray} does nothing without --fix`, "Add --fix.");
  const configFile = resolve(host.cwd, options.config ?? "placard.toml");
  const config =
    options.config || existsSync(configFile)
      ? await (await import("../config/load.js")).openConfig(configFile)
      : undefined;
  const context = {
    repository: repositoryOf(host.cwd, host.env),
    settings: settingsOf(config?.settings ?? {}, options, host),
  };

  const roots = (paths.length > 0 ? paths : ["."]).map((path) => resolve(host.cwd, path));
  const found = roots.map(filesAt);
  // The user's own come last, and so win where the working directory is their home.
  const clients = new Map(
    [...found.flatMap(({ clients }) => clients), ...(paths.length > 0 ? [] : userConfigs(host.env))].map((each) => [
      each.file,
      each.scope,
    ]),
  );
  const saved = new Map(
    found.flatMap(({ saved }) => saved).flatMap((each) => (clients.has(each.path) ? [] : [[each.path, each] as const])),
  );
  const readClients = (): FoundConfig[] =>
    [...clients].map(([file, scope]) => ({ ...readClientConfig(file), trusted: scope !== "project" }));
  if (options.fix) {
    const editable = readClients().filter(({ file }) => clients.get(file) !== "managed");
    await (await import("./fix.js")).fix(editable, context, options, host);
  }

  const cases = [
    ...savedCases([...saved.values()], context.repository),
    ...(clients.size === 0
      ? []
      : await (await import("./client-cases.js")).clientCases(
          readClients(),
          context,
          { ...options, images: config?.images },
          host,
        )),
  ];
  // The config's other servers are not audited, so its entries for them are not stale.
  const bystanders = config?.servers
    .filter(({ name }) => !cases.some((each) => each.name === name))
    .map(({ name }) => ({ name, surface: undefined }));
  const verdict = judgeRun(cases, { bystanders }, context.settings, host.now);
  const file = relativePath(context.repository, config?.file ?? roots[0] ?? host.cwd) || ".";
  return conclude(verdict, file, { command: "audit", fail_on: options.failOn, commands: {} });
}

function filesAt(path: string): { saved: SavedFile[]; clients: ClientFile[] } {
  if (!existsSync(path)) throw new UsageError("no such file or directory", "Check the path.", { file: path });
  if (statSync(path).isDirectory())
    return { saved: findSavedFiles(path).map((file) => ({ path: file, named: false })), clients: projectConfigs(path) };
  const isClient = !isServerDefinition(path) && looksLikeClientConfig(path);
  return isClient
    ? { saved: [], clients: [{ file: path, scope: "project" }] }
    : { saved: [{ path, named: true }], clients: [] };
}
