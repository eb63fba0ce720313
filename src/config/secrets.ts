import { ScanFailure } from "../errors.js";
import type { Environment } from "../host.js";
import type { Secret } from "../text/redact.js";
import type { Server } from "./server.js";

/** What a server is given, and what must never be written down. */
export interface Grants {
  env: Record<string, string>;
  headers: Record<string, string>;
  secrets: Secret[];
}

export function grantsOf(server: Server, job: Environment): Grants {
  const forwarded = server.env.map((name) => ({ name, value: required(name, "env", job) }));
  const placeholders = server.placeholderEnv.map((name) => ({ name, value: placeholderFor(name) }));
  const headers = server.headerEnv.map(({ header, variable }) => ({
    header,
    name: variable,
    value: required(variable, "header_env", job).trim(),
  }));
  return {
    env: {
      ...server.setEnv,
      ...Object.fromEntries([...forwarded, ...placeholders].map(({ name, value }) => [name, value])),
    },
    headers: Object.fromEntries(headers.map(({ header, value }) => [header, value])),
    secrets: [...forwarded, ...placeholders, ...headers],
  };
}

function required(name: string, key: "env" | "header_env", job: Environment): string {
  if (/^(?:INPUT|ACTIONS)_/i.test(name)) {
    throw new ScanFailure(
      "start",
      `${name} belongs to the runner and is never forwarded`,
      `Remove it from \`${key}\`.`,
    );
  }
  // A workflow sets a secret that it cannot read, as on a fork, to the empty string.
  const value = job[name];
  if (value) return value;
  const instead =
    key === "env" ? `, or, if the server lists without it, write placeholder_env = ["${name}"] instead` : "";
  throw new ScanFailure("start", `\`${key}\` names ${name}, which is not set`, `Set it where Placard runs${instead}.`);
}

/** A dummy that passes the checks servers make at start-up, and that can be found again in what they send. */
function placeholderFor(name: string): string {
  const label = `placard-placeholder-${name.toLowerCase().replaceAll("_", "-")}`;
  return /(?:^|_)(?:URL|URI|ENDPOINT)$/i.test(name) ? `https://${label.slice(0, 62)}0.invalid` : label;
}
