import { existsSync } from "node:fs";
import { launchRecordOf } from "../baseline/launch-record.js";
import { jobValue, placeholderFor, RUNNER_VARIABLE } from "../config/variables.js";
import { ScanFailure } from "../lib/errors.js";
import type { Environment } from "../lib/host.js";
import { isEmpty, sameJson } from "../lib/json/value.js";
import type { Secret } from "../lib/secrets/redact.js";
import { type ClientCredentials, remoteIn, type Target } from "../model/target.js";
import { type LoginSource, loginFileOf } from "../net/oauth/logins.js";
import { runsFromRepository } from "../packages/in-repository.js";
import type { Scope } from "./scope.js";
import type { Screened } from "./screen.js";

export interface Granted extends Screened {
  /** Where its secrets come from. Absent when it gets placeholders instead. */
  job?: Environment;
}

/** The one place that decides who gets the job's secrets and the user's logins. */
export function grant(screened: Screened, scope: Scope, job: Environment): Granted {
  const granted = withVariables(screened, scope, job);
  const { target } = granted;
  // A stored login is found by its URL and goes nowhere else, so it does not matter who wrote that URL.
  const url = scope.command === "probe" ? undefined : urlOf(target);
  const loginFile = url && loginFileOf(url, job);
  return loginFile && existsSync(loginFile) ? { ...granted, target: { ...target, loginFile } } : granted;
}

export function urlOf(target: Target): string | undefined {
  const { url = "" } = remoteIn(target) ?? {};
  return URL.canParse(url) ? url : undefined;
}

function withVariables(screened: Screened, scope: Scope, job: Environment): Granted {
  const { target } = screened;
  if (target.hold || !mayHaveSecrets(target, scope)) return screened;
  // A branch's own baseline cannot choose where a client secret goes.
  const approved = scope.branch?.approved.get(target.name) ?? target.baseline;
  const approvedIssuer = scope.command === "baseline" ? undefined : approved?.launch?.issuer;
  const filled = { ...target, ...target.fillFrom?.(job), approvedIssuer };
  return scope.command === "check" && isRedirected(filled, scope.repository)
    ? screened
    : { ...screened, target: filled, job };
}

function mayHaveSecrets(target: Target, { command, branch, repository }: Scope): boolean {
  // The probe calls tools, which must have nothing to use or to leak.
  if (command === "probe") return false;
  // Whoever wrote a project's config chose where its references lead.
  if (command === "audit") return target.isUsersOwn === true;
  return !branch || !(branch.changesReach(target) || runsFromRepository(target, repository));
}

/**
 * A client's config can name any of the job's variables in a header, and any URL to send it to. So an imported remote
 * server gets their values only while both are what its baseline approved.
 */
function isRedirected(target: Target, repository: string): boolean {
  if (!remoteIn(target) || !target.referenced?.length) return false;
  const { name, settings, entries } = launchRecordOf(target, repository);
  const approved = target.baseline?.launch;
  return (
    approved?.name !== name ||
    // A header may be made from one of the entry's `env`, and only the entry says where that one's value comes from.
    (!isEmpty(target.setEnv) && !sameJson(approved.entries ?? entries, entries)) ||
    Object.entries(settings).some(([key, value]) => key.startsWith("header ") && approved.settings[key] !== value)
  );
}

/** What a server is given, and what must never be written down. */
export interface Grants {
  env: Record<string, string>;
  headers: Record<string, string>;
  oauth?: ClientCredentials;
  login?: LoginSource;
  secrets: Secret[];
}

/** The values for one server. With no `job`, each secret is a placeholder. */
export function grantsOf(target: Target, job?: Environment): Grants {
  const secrets = [...(target.referenced ?? [])];
  const secret = (name: string, value: string): string => {
    secrets.push({ name, value });
    return value;
  };
  const forwarded = (name: string, key: string): string =>
    secret(name, job ? required(name, key, job) : placeholderFor(name));

  const env = Object.fromEntries([
    ...Object.entries(target.setEnv),
    ...target.env.map((name) => [name, forwarded(name, "env")] as const),
    ...target.placeholderEnv.map((name) => [name, secret(name, placeholderFor(name))] as const),
  ]);
  const headers = Object.fromEntries([
    ...bridgeHeaders(target, env),
    ...target.headerEnv.map(({ header, variable }) => [header, forwarded(variable, "header_env").trim()] as const),
  ]);
  const login = loginOf(target, headers, job);
  if (login && "variable" in login) secret(login.variable, login.value);
  const { client_id_env: id, client_secret_env: key, scope, issuer } = target.oauth ?? {};
  // Whoever has a login need not hold the client's secret too.
  if (!id || !key || (login && !(job && jobValue(key, job)))) return { env, headers, login, secrets };
  const client = { clientId: forwarded(id, "oauth"), clientSecret: forwarded(key, "oauth") };
  return { env, headers, oauth: { ...client, scope, issuer, approvedIssuer: target.approvedIssuer }, login, secrets };
}

/** What the config names comes first, so that a workstation reads what CI does. */
function loginOf(target: Target, headers: Grants["headers"], job?: Environment): LoginSource | undefined {
  const { loginEnv: variable, loginFile: file, unsetVariables = [] } = target;
  if (variable && job && (!file || jobValue(variable, job)))
    return { variable, value: required(variable, "login_env", job) };
  const hasToken = Object.keys(headers).some((name) => /^authorization$/i.test(name)) && unsetVariables.length === 0;
  return file && !hasToken ? { file } : undefined;
}

/** A bridge fills `${NAME}` in its headers from its own variables, and so does Placard: never from the job's. */
function bridgeHeaders(target: Target, granted: Record<string, string>): (readonly [string, string])[] {
  const { bridge, headers, env } = remoteIn(target) ?? {};
  const variables = new Map(Object.entries({ ...env, ...granted }));
  const bearer = bridge === "mcp-proxy" &&
    variables.get("API_ACCESS_TOKEN") && { Authorization: `Bearer \${API_ACCESS_TOKEN}` };
  return Object.entries({ ...headers, ...bearer }).map(([header, written]) => [
    header,
    written.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const value = variables.get(name);
      if (value !== undefined) return value;
      const problem = `the header ${header} uses ${name}, which the server is not given`;
      throw new ScanFailure("start", problem, `Add env = ["${name}"] to the server.`);
    }),
  ]);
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
    {
      env: `, or, if the server lists without it, write placeholder_env = ["${name}"] instead`,
      login_env: " to what `placard login --export` gives, or run `placard login` on this machine",
    }[key] ?? "";
  throw new ScanFailure("start", `\`${key}\` names ${name}, which is not set`, `Set it where Placard runs${instead}.`);
}
