import { ScanFailure } from "../errors.js";
import type { Environment } from "../host.js";
import type { ClientCredentials } from "../mcp/remote.js";
import type { Secret } from "../text/redact.js";
import type { Server } from "./server.js";

/** What a server is given, and what must never be written down. */
export interface Grants {
  env: Record<string, string>;
  headers: Record<string, string>;
  oauth?: ClientCredentials;
  secrets: Secret[];
}

const RUNNER_VARIABLE = /^(?:INPUT|ACTIONS)_/i;

export function grantsOf(server: Server, job: Environment): Grants {
  const secrets = [...(server.referenced ?? [])];
  const secret = (name: string, value: string): string => {
    secrets.push({ name, value });
    return value;
  };
  const forwarded = (name: string, key: string): string =>
    secret(name, server.withoutSecrets ? placeholderFor(name) : required(name, key, job));

  const env = Object.fromEntries([
    ...Object.entries(server.setEnv),
    ...server.env.map((name) => [name, forwarded(name, "env")] as const),
    ...server.placeholderEnv.map((name) => [name, secret(name, placeholderFor(name))] as const),
  ]);
  const headers = Object.fromEntries([
    ...bridgeHeaders(server, env),
    ...server.headerEnv.map(({ header, variable }) => [header, forwarded(variable, "header_env").trim()] as const),
  ]);
  const oauth = server.oauth && {
    clientId: forwarded(server.oauth.client_id_env, "oauth"),
    clientSecret: forwarded(server.oauth.client_secret_env, "oauth"),
    scope: server.oauth.scope,
    issuer: server.oauth.issuer,
  };
  return { env, headers, oauth, secrets };
}

/** A bridge fills `${NAME}` in its headers from its own variables, and so does Placard: never from the job's. */
function bridgeHeaders({ source }: Server, granted: Record<string, string>): (readonly [string, string])[] {
  if (!("launch" in source) || source.launch.kind !== "remote") return [];
  const variables = new Map(Object.entries({ ...source.launch.env, ...granted }));
  return Object.entries(source.launch.headers ?? {}).map(([header, written]) => [
    header,
    written.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const value = variables.get(name);
      if (value !== undefined) return value;
      throw new ScanFailure(
        "start",
        `the header ${header} uses ${name}, which the server is not given`,
        `Add env = ["${name}"] to the server.`,
      );
    }),
  ]);
}

/** Undefined for one of the runner's own variables, which are never forwarded. */
export function jobValue(name: string, job: Environment): string | undefined {
  const value = RUNNER_VARIABLE.test(name) ? undefined : job[name];
  // A workflow sets a secret that it cannot read to the empty string, and every object has a `constructor`.
  return typeof value === "string" && value !== "" ? value : undefined;
}

function required(name: string, key: string, job: Environment): string {
  if (RUNNER_VARIABLE.test(name)) {
    throw new ScanFailure(
      "start",
      `${name} belongs to the runner and is never forwarded`,
      `Remove it from \`${key}\`.`,
    );
  }
  const value = jobValue(name, job);
  if (value) return value;
  const instead =
    key === "env" ? `, or, if the server lists without it, write placeholder_env = ["${name}"] instead` : "";
  throw new ScanFailure("start", `\`${key}\` names ${name}, which is not set`, `Set it where Placard runs${instead}.`);
}

/** A dummy that passes the checks servers make at start-up, and that can be found again in what they send. */
export function placeholderFor(name: string): string {
  const label = `placard-placeholder-${name.toLowerCase().replaceAll("_", "-")}`;
  // An absolute directory is provided empty.
  if (/(?:^|_)(?:DIR|DIRECTORY|FOLDER|ROOT)$/i.test(name)) return `/${label}`;
  return /(?:^|_)(?:URL|URI|ENDPOINT)$/i.test(name) ? `https://${label.slice(0, 62)}0.invalid` : label;
}
