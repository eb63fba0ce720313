import type { ClientEntry } from "../config/clients/declare.js";
import type { Freeze } from "../config/fix/freeze-edit.js";
import { type PackageCommand, packagesIn, packagesOf } from "../config/fix/packages.js";
import type { Pin } from "../config/fix/pin-edit.js";
import { cutoffSettingsOf, cutoffsOf } from "../launch/cutoff.js";
import { parseNpmPackage } from "../launch/npm-package.js";
import { writtenPackagesOf } from "../launch/parse.js";
import { readRunnerLine } from "../launch/runners.js";
import { commandName } from "../launch/wrappers.js";
import { ScanFailure } from "../lib/errors.js";
import { repositoryOf } from "../lib/files/paths.js";
import type { Host } from "../lib/host.js";
import type { PackageReference, ProjectLaunch } from "../model/launch.js";
import type { LaunchRequest } from "../sandbox/sandbox.js";
import { providedBy } from "./npm/locked.js";
import type { PreparedLaunch } from "./prepare.js";

const RESOLVER_VARIABLE =
  /^(?:npm_config_(?:registry|before|min[_-]release[_-]age)|UV_(?:DEFAULT_INDEX|INDEX|(?:EXTRA_)?INDEX_URL|EXCLUDE_NEWER|PRERELEASE|INDEX_STRATEGY))$/i;
/** A registry's answer is about to be written into a command line. */
const VERSION = /^\d[\w.!+-]*$/;

type Prepare = (request: LaunchRequest) => Promise<PreparedLaunch>;

/**
 * Pins an entry's floating packages to the versions that `check` would fetch now. They are fetched the same way, with
 * install scripts off and only the user's own registry settings, and never started.
 */
export async function pinsFor(entry: ClientEntry, host: Host, prepare: Prepare): Promise<Pin[]> {
  // A script's last command is the server.
  const command = packagesIn(entry.declared.words ?? []).findLast(({ launch }) => floatingIn(launch).length > 0);
  if (!command) return [];
  const [program = "", ...args] = command.words;
  const line = readRunnerLine(commandName(program), args);
  if (!line) return [];

  const request = requestFor(command.launch, entry, host);
  const { launch } = request;
  // A bare name that the repository's lock file provides is pinned there, and should follow it.
  if (launch.kind === "package" && launch.ecosystem === "npm" && providedBy(launch, request)) return [];
  const { resolved, added, dispose } = await prepare(request);
  await dispose();
  return floatingIn(command.launch).map((reference) => {
    const version = (reference === command.launch ? resolved?.version : added?.[reference.name]) ?? "";
    if (!VERSION.test(version))
      throw new ScanFailure("fetch", "The package manager gave no usable version.", "Pin the package by hand.");
    const from = writtenPackagesOf(line)[packagesOf(command.launch).indexOf(reference)]?.trim() ?? "";
    return { from, to: pinned(from, reference, command, version) };
  });
}

/** The cut-off that holds an entry's tree where it is now. Undefined for an entry that fetches no package. */
export async function freezeFor(entry: ClientEntry, host: Host, prepare: Prepare): Promise<Freeze | undefined> {
  const launch = packagesIn(entry.declared.words ?? []).at(-1)?.launch;
  if (!launch) return undefined;
  const refusal = (problem: string) => new ScanFailure("fetch", problem, "Freeze it by hand.");
  const [setting] = cutoffSettingsOf(launch.runner);
  if (!setting) throw refusal(`${launch.runner} takes no cut-off on its command line.`);
  // uv would find the lock file outdated, and write it again.
  const mayBeLocked = launch.kind === "project" && !isProjectless(launch);
  if (mayBeLocked && cutoffsOf(launch, entry.declared.env).length === 0)
    throw refusal("A project is frozen by its uv.lock.");
  // To uv, a bare date is local time.
  const time = host.now.toISOString().replace(/\.\d+/, "");
  // From an index that gives no upload times, uv installs nothing under a cut-off.
  if (setting === "exclude-newer" && !mayBeLocked && packagesOf(launch).length > 0) {
    const others = (launch.resolverOptions ?? []).filter((option) => !option.startsWith(`--${setting}=`));
    const frozen = { ...launch, resolverOptions: [...others, `--${setting}=${time}`] };
    await (await prepare(requestFor(frozen, entry, host))).dispose();
  }
  return { setting, time };
}

function requestFor(launch: PackageCommand["launch"], entry: ClientEntry, host: Host) {
  // Without a project the folder chooses no release, and one such as `${workspaceFolder}` is for a client to find.
  const isFolderIdle = isProjectless(launch) && /^[~/]|\$/.test(launch.directory ?? "");
  return {
    launch: { ...launch, ...(isFolderIdle && { directory: undefined }), args: [], env: resolverSettings(launch.env) },
    repository: repositoryOf(host.cwd, host.env),
    directory: host.cwd,
    env: resolverSettings(entry.declared.env),
    host,
    progress: () => {},
  };
}

function isProjectless(launch: PackageCommand["launch"]): launch is ProjectLaunch {
  return launch.kind === "project" && launch.selection.includes("--no-project");
}

function floatingIn(launch: PackageCommand["launch"]): PackageReference[] {
  return packagesOf(launch).filter(({ source, pinned }) => source === "registry" && !pinned);
}

function pinned(written: string, reference: PackageReference, { launch }: PackageCommand, version: string): string {
  const { name, spec, extras } = reference;
  if (launch.kind === "package" && launch.ecosystem === "npm") {
    const alias = spec.startsWith("npm:") ? `npm:${parseNpmPackage(spec.slice("npm:".length)).name}@` : "";
    return `${name}@${alias}${version}`;
  }
  // `@` is uvx's own shorthand. Everywhere else the word is a requirement.
  const isShort = launch.runner === "uvx" && reference === launch && launch.bin === undefined && !extras;
  return `${/^[\w.-]*(?:\s*\[[^\]]*\])?/.exec(written)?.[0]}${isShort ? "@" : "=="}${version}`;
}

function resolverSettings(env: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => RESOLVER_VARIABLE.test(name)));
}
