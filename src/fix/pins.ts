import type { ClientEntry } from "../config/clients/entry.js";
import { ScanFailure } from "../errors.js";
import { repositoryOf } from "../files/repository.js";
import type { Host } from "../host.js";
import type { PackageLaunch } from "../launch/launch.js";
import { parseNpmPackage } from "../launch/npm-package.js";
import { providedBy } from "../sandbox/npm/locked.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { type PackageCommand, packagesIn } from "./packages.js";

export interface Pin {
  from: string;
  to: string;
}

const REGISTRY_VARIABLE = /^(?:npm_config_registry|UV_(?:DEFAULT_INDEX|INDEX|(?:EXTRA_)?INDEX_URL))$/i;
/** A registry's answer is about to be written into a command line. */
const VERSION = /^\d[\w.!+-]*$/;

/**
 * Pins an entry's floating package to the version that `check` would fetch now. It is fetched the same way, with
 * install scripts off and only the user's own registry settings, and never started.
 */
export async function pinFor(entry: ClientEntry, host: Host, sandbox: Sandbox): Promise<Pin | undefined> {
  // A script's last command is the server.
  const command = packagesIn(entry.declared.words ?? []).findLast(
    ({ launch }) => launch.source === "registry" && !launch.pinned,
  );
  const from = command && writtenPackage(command);
  if (!command || !from) return undefined;

  const launch = { ...command.launch, args: [], env: registrySettings(command.launch.env) };
  const request = {
    launch,
    repository: repositoryOf(host.cwd, host.env),
    directory: host.cwd,
    env: registrySettings(entry.declared.env),
    host,
    progress: () => {},
  };
  // A bare name that the repository's lock file provides is pinned there, and should follow it.
  if (launch.ecosystem === "npm" && (await providedBy(launch, request))) return undefined;
  const prepared = await sandbox.prepare(request);
  await prepared.dispose();
  const version = prepared.resolved?.version ?? "";
  if (!VERSION.test(version))
    throw new ScanFailure("fetch", "The package manager gave no usable version.", "Pin the package by hand.");
  return { from, to: pinned(from, launch, version) };
}

/** The word that names the package: the one that, given a version, makes the launch a pinned one. */
function writtenPackage({ launch, words }: PackageCommand): string | undefined {
  for (const [index, word] of words.entries()) {
    const [, option = "", written = ""] = /^(--?[a-z]+=)?(.*)$/s.exec(word) ?? [];
    const [tried] = packagesIn(words.with(index, option + pinned(written, launch, "1.0.0")));
    // In an option's place it would be pinned too, but would push the real package into the arguments.
    const { pinned: isPinned, name, bin, args } = tried?.launch ?? {};
    if (isPinned && name === launch.name && bin === launch.bin && args?.length === launch.args.length) return written;
  }
  return undefined;
}

function pinned(written: string, { ecosystem, runner, name, spec, bin, extras }: PackageLaunch, version: string) {
  if (ecosystem === "npm") {
    const alias = spec.startsWith("npm:") ? `npm:${parseNpmPackage(spec.slice("npm:".length)).name}@` : "";
    return `${name}@${alias}${version}`;
  }
  // `@` is uvx's own shorthand. Everywhere else the word is a requirement.
  const separator = runner === "uvx" && bin === undefined && !extras ? "@" : "==";
  return `${/^[\w.-]*(?:\s*\[[^\]]*\])?/.exec(written.trim())?.[0]}${separator}${version}`;
}

function registrySettings(env: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => REGISTRY_VARIABLE.test(name)));
}
