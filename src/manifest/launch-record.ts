import { homedir } from "node:os";
import type { Server } from "../config/server.js";
import { hashJson, sha256 } from "../json/canonical.js";
import type { Launch } from "../launch/launch.js";
import { isSecretName } from "../text/credential-names.js";
import { credentialsInWords, holdsCredential, isFlagCredential, isStandIn, looksRandom } from "../text/credentials.js";
import { literalPattern } from "../text/pattern.js";
import { markerFor, type Redact, type Secret } from "../text/redact.js";
import { readsAsWords } from "../text/words.js";
import { identityOf } from "./launch-identity.js";
import { ENTRY_SETTING, HELPER_SETTING, type LaunchRecord } from "./snapshot.js";

/** What the baseline remembers of a launch. `redact` takes secrets and this machine's paths out of a word. */
export function launchRecordOf(
  server: Server,
  resolved: Pick<LaunchRecord, "version" | "integrity">,
  redact: Redact,
): LaunchRecord {
  const portable: Redact = (word) => redact(withoutPasswords(word));
  const launch = launchIn(server);
  const file = "file" in server.source ? portable(server.source.file) : undefined;
  if (!launch) {
    const settings = Object.fromEntries([...entrySetting(server), ...helperSetting(server)]);
    return { source: "file", name: file ?? "", args: [], settings };
  }
  const { source, name, args } = identityOf(launch);
  const settings = [
    ...Object.entries({ ...launch.env, ...server.setEnv }).map(([key, value]) => [
      key,
      holdsCredential(key, value) ? markerFor(key) : portable(value),
    ]),
    ...(server.cwd ? [["placard cwd", portable(server.cwd)]] : []),
    ...(file ? [["placard file", file]] : []),
    ...[...server.env, ...server.placeholderEnv].map((variable) => [variable, markerFor(variable)]),
    ...headersOf(launch).map(([header, value]) => [
      `header ${header.toLowerCase()}`,
      isSecretName(header) && !server.referenced?.some((secret) => value.includes(secret.value))
        ? markerFor("credential")
        : portable(value),
    ]),
    ...server.headerEnv.map(({ header, variable }) => [`header ${header.toLowerCase()}`, markerFor(variable)]),
    ...helperSetting(server),
  ];
  return {
    source,
    name: portable(name),
    ...(resolved.version !== undefined && { version: resolved.version }),
    ...(resolved.integrity !== undefined && { integrity: resolved.integrity }),
    args: args.map((arg, index) =>
      isFlagCredential(args[index - 1] ?? "", arg) ? markerFor("credential") : portable(arg),
    ),
    settings: Object.fromEntries(settings),
  };
}

/** Only a hash: a script may hold a credential in any form, and masking one could hide a change to its code. */
function helperSetting({ declarations }: Server): [name: string, value: string][] {
  const helpers = new Set(declarations.flatMap(({ declared }) => declared.headersHelpers ?? []));
  return helpers.size > 0 ? [[HELPER_SETTING, `sha256:${hashJson([...helpers].sort())}`]] : [];
}

/** A client runs its entry even where Placard cannot read it and gates a saved listing, so a change to it must show. */
function entrySetting({ declarations }: Server): [name: string, value: string][] {
  const { words = null, url = null, env = {}, headers = {} } = declarations[0]?.declared ?? {};
  return words || url ? [[ENTRY_SETTING, `sha256:${hashJson({ words, url, env, headers })}`]] : [];
}

function launchIn({ source }: Server): Launch | undefined {
  return "launch" in source ? source.launch : "file" in source ? source.standsFor : undefined;
}

function headersOf(launch: Launch): [name: string, value: string][] {
  return launch.kind === "remote" ? Object.entries(launch.headers) : [];
}

/** The credentials that are written into a server's target or settings. */
export function literalSecretsOf(server: Server): Secret[] {
  const launch = launchIn(server);
  if (!launch) return [];
  const { name, args } = identityOf(launch);
  const settings = Object.entries({ ...launch.env, ...server.setEnv });
  const headers = headersOf(launch).map(([header, value]) => `${header}: ${value}`);
  const inWords = [[name, ...args], headers, ...settings.map(([, value]) => [value])]
    .flatMap(credentialsInWords)
    .map((value) => value.replace(/^(?:Bearer|Basic|Token) /, ""));
  const steps = new Set(
    [name, ...args]
      .filter((word) => word.includes("://"))
      .flatMap((url) => url.split(/[?#]/)[0]?.split("/").slice(3) ?? []),
  );
  return [
    ...settings
      .filter(([key, value]) => holdsCredential(key, value) && !isStandIn(value))
      .map(([name, value]) => ({ name, value })),
    ...inWords.filter((value) => !steps.has(value)).map((value) => ({ name: "credential", value })),
    ...opaqueValuesIn([
      ...(launch.kind === "remote" ? [name] : []),
      ...args,
      ...headers,
      ...settings.map(([, value]) => value),
    ]),
  ];
}

/**
 * Random values that no name explains, each of which may be a token or a tenant. They are masked with their hash, so
 * that another one still blocks.
 */
function opaqueValuesIn(words: string[]): Secret[] {
  const pieces = words.flatMap((word) =>
    word.includes("://") ? word.split(/[/?#&=]/).slice(3) : [word.replace(/^-*[\w-]+(?:=(?=[^=])|: )/, "")],
  );
  return pieces
    .filter((piece) => /^[\w+=-][\w+/=-]{15,}$/.test(piece) && looksRandom(piece) && !readsAsWords(piece))
    .map((value) => ({ name: `value ${sha256(value).slice(0, 12)}`, value }));
}

/** A password such as `postgres` is also an ordinary word, and is masked only where it stands as a password. */
export function isOrdinaryWord({ value }: Secret): boolean {
  return /^[A-Za-z][a-z]{0,13}$/.test(value);
}

function withoutPasswords(word: string): string {
  const marker = markerFor("credential");
  const ordinary = credentialsInWords([word]).filter((value) => isOrdinaryWord({ name: "", value }));
  return ordinary.reduce(
    (text, value) =>
      text.replace(new RegExp(`(?<=[:=] ?["']?|(?:Bearer|Basic|Token) )${value}(?![\\w:])`, "g"), marker),
    word,
  );
}

/** Writes the repository as `.` and the home directory as `~`, which read the same on every machine. */
export function withoutHostPaths(word: string, repository: string): string {
  const places = [
    [repository, "."],
    [homedir(), "~"],
  ] as const;
  return places
    .filter(([path]) => path.length > 1)
    .reduce(
      (text, [path, short]) => text.replace(new RegExp(`(?<=^|[=:,])${literalPattern(path)}(?=$|[\\\\/])`, "g"), short),
      word,
    );
}
