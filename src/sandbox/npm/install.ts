import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ScanFailure } from "../../errors.js";
import type { Environment } from "../../host.js";
import { findExecutable } from "../executables.js";
import { isSystemPath, privateDirectories, realPath } from "../paths.js";
import { type Backend, INSIDE, type Mount, type Plan } from "../plan.js";
import type { LaunchRequest } from "../sandbox.js";
import { finish } from "../supervise.js";
import { fetchFailure } from "./failure.js";
import { namesFile, type Settings } from "./settings.js";

const FETCH_SECONDS = 300;
const PROXY_VARIABLE = /^(?:https?|no)_proxy$/i;
const OPTIONS = [
  "--ignore-scripts",
  // A git dependency runs its `prepare` script regardless. npm before 11.10 lacks the first option.
  "--allow-git=none",
  "--git=git-is-disabled",
  "--install-links",
  "--no-audit",
  "--no-fund",
  "--no-update-notifier",
  "--loglevel=error",
  "--logs-max=0",
];

export interface Installation {
  /** For messages. */
  label: string;
  specs: string[];
  staging: string;
  node: string;
  npmRoot: string;
  settings: Settings;
}

/** npm's own directory. Its script is run with our Node.js, because the `npm` on PATH may be a shim. */
export function findNpm(node: string, env: Environment): string | undefined {
  const onPath = findExecutable("npm", env);
  const script = onPath && realPath(onPath);
  return [
    ...(script && basename(script) === "npm-cli.js" ? [dirname(dirname(script))] : []),
    join(dirname(node), "../lib/node_modules/npm"),
    join(dirname(node), "node_modules/npm"),
  ].find((root) => existsSync(join(root, "bin/npm-cli.js")));
}

/** Runs npm with the network, and with nothing writable but the staging directory. */
export async function install(job: Installation, request: LaunchRequest, backend: Backend): Promise<void> {
  const { signal } = request.host;
  const seconds = request.fetchSeconds ?? FETCH_SECONDS;
  const { plan, npmrc } = planInstall(job, request, backend.confines);
  await writeFile(join(job.staging, "package.json"), '{"name":"placard-server","private":true}\n');
  await writeFile(join(job.staging, "user.npmrc"), npmrc);

  const npm = await backend.spawn(plan, signal);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    void npm.stop();
  }, seconds * 1000);
  const ending = await finish(npm, signal).finally(() => clearTimeout(timer));
  if (ending !== "status 0") {
    const stderr = withoutCredentials(npm.stderrTail(), job.settings);
    if (!timedOut) throw fetchFailure(job.label, ending, stderr);
    const remedy = "Check the connection to the registry, and npm's proxy settings.";
    throw new ScanFailure("fetch", `Fetching ${job.label} took more than ${seconds} s.`, remedy, stderr);
  }
  for (const name of ["downloads", "user.npmrc"]) await rm(join(job.staging, name), { recursive: true, force: true });
}

function planInstall(job: Installation, { host, repository }: LaunchRequest, confined: boolean) {
  const mounts: Mount[] = [];
  const show = (source: string, target: string, writable = false) => {
    if (!confined || !existsSync(source)) return source;
    mounts.push({ kind: "bind", source, target, writable });
    return target;
  };
  const showSetting = (file: string) => show(file, join(INSIDE.settings, String(mounts.length)));
  const prefix = show(job.staging, INSIDE.package, true);
  // A distribution's npm reaches its dependencies by relative links, so it has to stay where it is.
  const npmRoot = isSystemPath(job.npmRoot) ? job.npmRoot : show(job.npmRoot, join(INSIDE.root, "npm"));

  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(host.env)) {
    if (value && PROXY_VARIABLE.test(name)) env[name] = value;
    if (value && (name === "NODE_EXTRA_CA_CERTS" || name === "SSL_CERT_FILE")) env[name] = showSetting(value);
  }
  // The file holds only references to variables, so that even a killed fetch leaves no token on disk.
  const lines: string[] = [];
  for (const [key, values] of job.settings) {
    for (const value of values) {
      const variable = `PLACARD_NPM_${lines.length}`;
      env[variable] = namesFile(key) ? showSetting(value) : value;
      // npm reads "true" and "false" before it expands variables.
      lines.push(
        `${key}${values.length > 1 ? "[]" : ""}=${/^(?:true|false)$/.test(value) ? value : `\${${variable}}`}\n`,
      );
    }
  }

  const plan: Plan = {
    argv: [
      "node",
      join(npmRoot, "bin/npm-cli.js"),
      "install",
      ...OPTIONS,
      `--prefix=${prefix}`,
      `--cache=${join(prefix, "downloads")}`,
      `--userconfig=${join(prefix, "user.npmrc")}`,
      `--globalconfig=${join(prefix, "none.npmrc")}`,
      "--",
      ...job.specs,
    ],
    cwd: prefix,
    env,
    tools: { node: job.node },
    path: [],
    mounts,
    conceal: [realPath(repository), ...privateDirectories(host.env)],
    network: true,
  };
  if (Object.values(env).some((value) => value.includes("\0"))) {
    throw new ScanFailure("fetch", "An npm setting holds a NUL character.", "Save your .npmrc as UTF-8 text.");
  }
  return { plan, npmrc: lines.join("") };
}

/** The caller redacts the server's secrets, but has never seen the registry's. */
function withoutCredentials(text: string, settings: Settings): string {
  const secrets = [...settings].flatMap(([key, values]) => (key.includes(":_") ? values.filter(Boolean) : []));
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text).replace(/\/\/[^/\s]+@/g, "//***@");
}
