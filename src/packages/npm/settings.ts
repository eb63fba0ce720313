import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "ini";
import { cutoffsOf } from "../../launch/cutoff.js";
import { orUndefined, ScanFailure } from "../../lib/errors.js";
import type { Environment } from "../../lib/host.js";
import type { PackageLaunch } from "../../model/launch.js";
import { homeOf } from "../../sandbox/paths.js";
import type { LaunchRequest } from "../../sandbox/sandbox.js";

/** npm settings by key. Only `ca` has more than one value. */
export type NpmSettings = Map<string, string[]>;

/** How to reach a registry, and which releases the user accepts. Nothing here can make npm run code. */
const HONOURED =
  /^(?:(?:@[^:\s=]+:)?registry|\/\/[^\s=]+:(?:_authToken|_auth|_password|username|certfile|keyfile)|proxy|https-proxy|noproxy|ca|cafile|cert|key|strict-ssl|replace-registry-host|before|min-release-age|fetch-[a-z-]+|maxsockets)$/;

const CUTOFF_REMEDY = "Write a time, as in --before=2026-01-31T00:00:00Z, or days, as in --min-release-age=7.";

/** The user's settings, under the launch's own cut-off and registry. Tokens stay with their hosts. */
export function settingsFor(launch: PackageLaunch, request: LaunchRequest, node: string, npmRoot?: string) {
  const [cutoff] = cutoffsOf(launch, request.env);
  const user = userSettings(request, node, npmRoot);
  const settings = cutoff ? withoutCutoff(user).set(cutoff.setting, [cutoff.value]) : user;
  // npm only warns of such a value, and installs the newest releases.
  if (cutoff && Number.isNaN(cutoff.setting === "before" ? Date.parse(cutoff.value) : Number(cutoff.value)))
    throw new ScanFailure("fetch", `npm cannot read the value of ${cutoff.written}.`, CUTOFF_REMEDY);

  const registry = launch.registry ?? request.env.npm_config_registry ?? request.env.NPM_CONFIG_REGISTRY;
  if (registry === undefined) return settings;
  // npm would expand a reference to a variable, and the variables of a fetch hold the user's tokens.
  if (!/^https?:\/\/[^$]+$/.test(registry))
    throw new ScanFailure("fetch", "The launch's registry is not a plain URL.", "Write it as https://host/path.");
  return settings.set("registry", [registry]);
}

/**
 * The user's settings, in npm's order: built-in, global, user, environment. The project's are left out.
 * The files are read here because `npm config` withholds tokens, and because a cache hit must not start npm.
 */
function userSettings(request: LaunchRequest, node: string, npmRoot: string | undefined): NpmSettings {
  const { env, cwd } = request.host;
  const toPath = (value: string) => resolve(cwd, value.replace(/^~(?=[\\/])/, homeOf(env)));
  const first = (key: string, ...layers: NpmSettings[]) => layers.find((layer) => layer.has(key))?.get(key)?.[0];

  const variables = fromVariables(env, mayHoldProjectSettings(request));
  const builtin: NpmSettings = npmRoot ? fromFile(join(npmRoot, "npmrc"), env) : new Map();
  const user = fromFile(toPath(first("userconfig", variables, builtin) ?? "~/.npmrc"), env);
  const prefix = first("prefix", variables, user, builtin) ?? env.PREFIX ?? dirname(dirname(node));
  const global = fromFile(toPath(first("globalconfig", variables, user, builtin) ?? join(prefix, "etc/npmrc")), env);

  const honoured = [...builtin, ...global, ...user, ...variables].filter(([key]) => HONOURED.test(key));
  return new Map(honoured.map(([key, values]) => [key, namesFile(key) ? values.map(toPath) : values]));
}

export function withoutCutoff(settings: NpmSettings): NpmSettings {
  return new Map([...settings].filter(([key]) => key !== "before" && key !== "min-release-age"));
}

export function namesFile(key: string): boolean {
  return /(?:^ca|:cert|:key)file$/.test(key);
}

/** `npm start` and npx export the project's .npmrc as lower-case variables, which look just like the user's own. */
function mayHoldProjectSettings({ host, repository, directory }: LaunchRequest): boolean {
  const { npm_execpath, npm_lifecycle_event, npm_config_local_prefix, INIT_CWD } = host.env;
  if (!npm_execpath && !npm_lifecycle_event && !npm_config_local_prefix) return false;
  const projects = [npm_config_local_prefix, INIT_CWD, repository, directory, host.cwd];
  return projects.some((project) => project && project !== homeOf(host.env) && existsSync(join(project, ".npmrc")));
}

function fromVariables(env: Environment, skipLowerCase: boolean): NpmSettings {
  const settings: NpmSettings = new Map();
  for (const [name, value] of Object.entries(env)) {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    if (!key || !value || (skipLowerCase && name.startsWith("npm_config_"))) continue;
    settings.set(key.startsWith("//") ? key : key.replace(/(?!^)_/g, "-").toLowerCase(), [value]);
  }
  return settings;
}

function fromFile(file: string, env: Environment): NpmSettings {
  const text = orUndefined(() => readFileSync(file, "utf8")) ?? "";
  const expand = (value: unknown) =>
    String(value).replace(/\$\{([^${}?]+)(\?)?\}/g, (whole, name, optional) => env[name] ?? (optional ? "" : whole));
  const entries = Object.entries(parse(text)).filter(([, value]) => typeof value !== "object" || Array.isArray(value));
  return new Map(entries.map(([key, value]) => [expand(key), [value].flat().map(expand)]));
}
