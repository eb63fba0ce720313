import { readIfIntact } from "../baseline/files.js";
import { literalSecretsOf } from "../baseline/launch-secrets.js";
import { plainClientTarget } from "../config/client-server.js";
import { userConfigs } from "../config/clients/discover.js";
import { tableNamed } from "../config/schema.js";
import { jobValue } from "../config/variables.js";
import { UsageError } from "../lib/errors.js";
import type { Host } from "../lib/host.js";
import { redactorFor, type Secret } from "../lib/secrets/redact.js";
import { quoted } from "../lib/text/wording.js";
import type { RemoteLaunch } from "../model/launch.js";
import type { Observation } from "../model/observation.js";
import { launchIn, type Target } from "../model/target.js";
import type { Login } from "../net/oauth/logins.js";
import { findAuditFiles, readClients } from "./discover/audit.js";
import { givenTarget } from "./discover/command-line.js";
import { openConfigIfAny } from "./discover/project.js";
import { urlOf } from "./grant.js";
import { remoteOf } from "./list.js";
import type { GateOptions } from "./options.js";

export interface LoginOptions {
  config?: string;
  clientId?: string;
  clientSecretEnv?: string;
  scope?: string;
  redirect?: URL;
  export?: boolean;
}

type RemoteTarget = Target & { source: { launch: RemoteLaunch } };

/** Whether `placard login` is what a server's reading lacks. */
export function needsLogin({ failure, snapshot }: Observation): boolean {
  return [failure, ...(snapshot?.gaps ?? [])].some((problem) => problem?.cause?.kind === "login");
}

/** The server that a word means: a URL, or a name in placard.toml, the project's client configs, or else the user's. */
export async function findRemote(server: string, { config }: LoginOptions, host: Host): Promise<RemoteTarget> {
  const options: GateOptions = { config, failOn: [], sandbox: "auto" };
  const configured = openConfigIfAny(options, host)?.servers ?? [];
  const isUrl = /^https?:\/\//i.test(server);
  const origin = URL.parse(server)?.origin ?? "the server";
  const filled = (target: Target): Target => ({ ...target, ...target.fillFrom?.(host.env) });
  let found = configured.map(filled).filter((target) => (isUrl ? urlOf(target) : target.name) === server);
  if (found.length === 0)
    found = isUrl
      ? [givenTarget(tableNamed(origin), [server], host.cwd)]
      : (await inClients(server, options, host)).map(filled);

  const [target] = found;
  const launch = target && launchIn(target);
  if (new Set(found.map(urlOf)).size > 1)
    throw new UsageError(`${quoted(server)} names several servers`, "Give its URL.");
  if (!target)
    throw new UsageError(
      `no server is named ${quoted(server)}`,
      "Give a name from placard.toml or a client's config, or a URL.",
    );
  const { source } = target;
  if ("unusable" in source)
    throw new UsageError(`${quoted(server)} cannot be reached: ${source.unusable}`, source.remedy);
  if (launch?.kind === "remote") return { ...target, source: { launch } };
  const why = "skipped" in source ? "is excluded or disabled" : "is not reached at a URL";
  throw new UsageError(`${quoted(server)} ${why}`, "Only a remote server has a login. Give its URL.");
}

async function inClients(name: string, options: GateOptions, host: Host): Promise<Target[]> {
  const named = (files: Parameters<typeof readClients>[0]): Target[] =>
    readClients(files).flatMap(({ file, entries }) =>
      entries.filter((entry) => entry.name === name).map((entry) => plainClientTarget([{ entry, file }])),
    );
  const inProject = named((await findAuditFiles(["."], options, host)).clients);
  return inProject.length > 0 ? inProject : named(userConfigs(host.env));
}

/** Gets a person's consent at the page that `visit` is given. Flags win over the server's `oauth`. */
export async function obtainLogin(
  target: RemoteTarget,
  options: LoginOptions,
  visit: (page: URL) => Promise<void>,
  host: Host,
): Promise<Login> {
  const { oauth = {}, baselineFile, timeoutSeconds } = target;
  const { clientId, clientSecretEnv = clientId ? undefined : oauth.client_secret_env, scope = oauth.scope } = options;
  const variable = (name: string | undefined): string | undefined => {
    const value = name && jobValue(name, host.env);
    if (name && !value)
      throw new UsageError("the variable for the client's id or secret is not set", "Set it, and run this again.");
    return value;
  };
  const [client_id, client_secret] = [clientId ?? variable(oauth.client_id_env), variable(clientSecretEnv)];
  if (client_secret && !client_id) throw new UsageError("--client-secret-env needs a client", "Add --client-id.");
  const secrets: Secret[] = [...literalSecretsOf(target), ...(target.referenced ?? [])];
  const { logInTo } = await import("../sources/mcp/log-in.js");
  return logInTo(remoteOf(target, target.source.launch, { env: {}, headers: {}, secrets }, host), {
    client: client_id ? { client_id, client_secret } : undefined,
    approvedIssuer: client_secret && baselineFile && readIfIntact(baselineFile)?.launch?.issuer,
    redirect: options.redirect ?? new URL("http://127.0.0.1:0/callback"),
    mustLast: options.export,
    signal: host.signal,
    scope,
    visit,
    timeoutSeconds,
  }).catch((error: unknown) => {
    throw error instanceof UsageError ? new UsageError(redactorFor(secrets)(error.message), error.remedy) : error;
  });
}
