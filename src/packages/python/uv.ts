import { join } from "node:path";
import type { PackageLaunch, ProjectLaunch } from "../../model/launch.js";
import { checkVersionRequest, chooseInterpreter, findUv } from "../../sandbox/interpreter.js";
import type { Mount, SandboxedRequest } from "../../sandbox/plan.js";
import { cacheFolder } from "../cache.js";
import { DOWNLOADS, type Fetcher, withoutLogin } from "../fetcher.js";
import { fetchFailure } from "./failure.js";
import { settingsFor, type UvSettings } from "./settings.js";

/** The uv, the Python and the settings that a launch is fetched with. */
export interface Toolchain {
  uvPath?: string;
  /** A path, or in a container a version. */
  python: string;
  tools: Record<string, string>;
  settings: UvSettings;
  resolverOptions: string[];
}

/** uv, confined to one fetch. */
export interface Uv {
  fetcher: Fetcher;
  step(args: string[], input?: string): Promise<string>;
  /** Runs a command that resolves or installs. Its `input` is a list of requirements. */
  run(args: string[], input?: string): Promise<string>;
}

/** `wanted` is a Python version or range, or empty for any. */
export async function toolchainFor(
  launch: PackageLaunch | ProjectLaunch,
  wanted: string,
  request: SandboxedRequest,
): Promise<Toolchain> {
  checkVersionRequest(wanted);
  const uvPath = request.backend.name === "container" ? undefined : findUv(request.host.env);
  const cache = cacheFolder("interpreters", request.host);
  const interpreter = uvPath && (await chooseInterpreter(uvPath, wanted, cache, request));
  return {
    uvPath,
    python: interpreter ?? (wanted || "3"),
    tools: interpreter ? { python3: interpreter } : {},
    settings: settingsFor(launch, request),
    resolverOptions: launch.resolverOptions ?? [],
  };
}

/** Its commands use `python`. Only with `builds` may a package's code run. */
export function openUv(toolchain: Toolchain, fetcher: Fetcher, python: string, builds: boolean): Uv {
  const { uvPath, tools, settings, resolverOptions } = toolchain;
  const mounts: Mount[] = [];
  const env = {
    // A build is a child of uv, and could read whatever uv is given.
    ...(builds ? withoutLogins(settings) : settings),
    ...(settings.SSL_CERT_FILE && { SSL_CERT_FILE: fetcher.show(settings.SSL_CERT_FILE, mounts) }),
    UV_CACHE_DIR: join(fetcher.root, DOWNLOADS),
    UV_NO_CONFIG: "1",
    UV_NO_PROGRESS: "1",
    UV_PYTHON_DOWNLOADS: "never",
  };
  const step = (args: string[], input?: string) =>
    fetcher.run({
      argv: ["uv", ...args],
      input,
      env,
      mounts,
      tools: { ...tools, ...(uvPath && { uv: uvPath }) },
      runtime: "python",
      untrusted: builds,
      secrets: Object.entries(settings).flatMap(([name, value]) => (name.endsWith("_PASSWORD") ? [value] : [])),
      explain: (ending, stderr) => fetchFailure(fetcher, ending, stderr),
    });
  const options = [`--python=${python}`, ...resolverOptions, ...(builds ? [] : ["--no-build"])];
  return { fetcher, step, run: (args, input) => step([...args, ...options], input) };
}

export function withoutLogins(settings: UvSettings): UvSettings {
  const kept = Object.entries(settings).filter(([name]) => !/_(?:USERNAME|PASSWORD)$/.test(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, withoutLogin(value)]));
}
