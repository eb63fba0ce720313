import { homedir } from "node:os";
import type { Server } from "../config/server.js";
import type { Launch } from "../launch/launch.js";
import { findCredentials, isSecretName, isStandIn } from "../text/credentials.js";
import { markerFor, type Redact, type Secret } from "../text/redact.js";
import { identityOf } from "./launch-identity.js";
import type { LaunchRecord } from "./snapshot.js";

/** What the baseline remembers of a launch. `portable` takes secrets and this machine's paths out of a word. */
export function launchRecordOf(
  server: Server,
  resolved: Pick<LaunchRecord, "version" | "integrity">,
  portable: Redact,
): LaunchRecord {
  if ("file" in server.source) return { source: "file", name: portable(server.source.file), args: [], settings: {} };
  const { launch } = server.source;
  const { source, name, args } = identityOf(launch);
  const settings = [
    ...Object.entries({ ...launch.env, ...server.setEnv }).map(([key, value]) => [
      key,
      isSecretName(key) ? markerFor(key) : portable(value),
    ]),
    ...[...server.env, ...server.placeholderEnv].map((variable) => [variable, markerFor(variable)]),
    ...headersOf(launch).map(([header, value]) => [
      `header ${header.toLowerCase()}`,
      isSecretHeader(header) ? markerFor("credential") : portable(value),
    ]),
    ...server.headerEnv.map(({ header, variable }) => [`header ${header.toLowerCase()}`, markerFor(variable)]),
  ];
  return {
    source,
    name: portable(name),
    ...(resolved.version !== undefined && { version: resolved.version }),
    ...(resolved.integrity !== undefined && { integrity: resolved.integrity }),
    args: args.map((arg, index) =>
      isSecretFlag(args[index - 1]) && !arg.startsWith("-") ? markerFor("credential") : portable(arg),
    ),
    settings: Object.fromEntries(settings),
  };
}

function headersOf(launch: Launch): [name: string, value: string][] {
  return launch.kind === "remote" ? Object.entries(launch.headers) : [];
}

function isSecretHeader(name: string): boolean {
  return /^(?:authorization|cookie)$/i.test(name) || isSecretName(name);
}

function isSecretFlag(word: string | undefined): boolean {
  return word !== undefined && /^--?[\w-]+$/.test(word) && isSecretName(word);
}

/** The credentials that are written into a server's target or settings. */
export function literalSecretsOf({ source, setEnv }: Server): Secret[] {
  if ("file" in source) return [];
  const { name, args } = identityOf(source.launch);
  const settings = Object.entries({ ...source.launch.env, ...setEnv });
  const headers = headersOf(source.launch);
  const words = [name, ...args, ...[...settings, ...headers].map(([, value]) => value)];
  const assigned = words.flatMap((word) => [...word.matchAll(/(?:^|[?&;])([\w-]{1,64})(?:=|: ?)(?=([^&;]+))/g)]);
  const values = [
    ...words.flatMap((word) => findCredentials(word).map(({ value }) => value)),
    ...args.filter((arg, index) => isSecretFlag(args[index - 1]) && !arg.startsWith("-")),
    ...headers.flatMap(([header, value]) => (isSecretHeader(header) ? [value.replace(/^\w+ +/, "")] : [])),
    ...assigned.flatMap(([, key = "", value = ""]) => (isSecretName(key) ? [value] : [])),
    ...words.flatMap(
      (word) =>
        /:\/\/([^\s/@]+)@/
          .exec(word)?.[1]
          ?.split(":")
          .slice(-1)
          .filter((part) => part.length >= 8) ?? [],
    ),
  ];
  return [
    ...settings
      .filter(([key, value]) => isSecretName(key) && !isStandIn(value))
      .map(([name, value]) => ({ name, value })),
    ...values.filter((value) => !/^\$[\w{]/.test(value)).map((value) => ({ name: "credential", value })),
  ];
}

/** Writes the repository as `.` and the home directory as `~`, which read the same on every machine. */
export function withoutHostPaths(word: string, repository: string): string {
  const places = [
    [repository, "."],
    [homedir(), "~"],
  ] as const;
  const escaped = (path: string): string => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return places
    .filter(([path]) => path.length > 1)
    .reduce(
      (text, [path, short]) => text.replace(new RegExp(`(?<=^|[=:,])${escaped(path)}(?=$|[\\\\/])`, "g"), short),
      word,
    );
}
