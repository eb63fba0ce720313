import { mkdirSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, parse } from "node:path";
import { orUndefined, ScanFailure } from "../lib/errors.js";
import { isInside, namesIn } from "../lib/files/paths.js";
import type { Environment } from "../lib/host.js";
import { findExecutable, isExecutable, runCommand, trustedPath } from "./executables.js";
import { homeOf, realPath, statOf } from "./paths.js";
import type { LaunchRequest } from "./sandbox.js";

/** A version or a range. Never a path, which uv would run to learn its version. */
const VERSION_REQUEST = /^(?:c?python@?-?|pypy@?)?[\d<>=!~][\d\s.,<>=!~*abrct]*$/;

export function isPython(program: string): boolean {
  return /^(?:python|pypy)[\d.]*t?(?:\.exe)?$/.test(basename(program));
}

/** `python` or `python3.12` as the user's shell finds it, seeing through pyenv's shims. */
export function findPython(name: string, env: Environment): string | undefined {
  const searched = { PATH: searchPath(env).join(delimiter) };
  return findExecutable(name, searched) ?? (name === "python" ? findExecutable("python3", searched) : undefined);
}

export function findUv(env: Environment): string {
  const installers = [".local/bin/uv", ".cargo/bin/uv"].map((path) => join(homeOf(env), path));
  const uv = findExecutable("uv", { PATH: searchPath(env).join(delimiter) }) ?? installers.find(isExecutable);
  if (uv) return uv;
  throw new ScanFailure(
    "fetch",
    "uv is not installed, and Placard fetches Python packages with it.",
    "Run `pipx install uv` or `brew install uv`. In a workflow, add the step `uses: astral-sh/setup-uv` before Placard.",
    undefined,
    { kind: "toolchain", program: "uv" },
  );
}

export function checkVersionRequest(wanted: string): void {
  if (wanted === "" || VERSION_REQUEST.test(wanted)) return;
  throw new ScanFailure("fetch", "The Python asked for is not a version.", "In `target`, write it as `--python 3.12`.");
}

/**
 * Asks uv which installed Python fits. Nothing of the repository is in its reach: no file, setting or PATH entry. In
 * `cache` it keeps what each interpreter said of itself, for as long as that file is unchanged.
 */
export async function chooseInterpreter(
  uv: string,
  wanted: string,
  cache: string,
  request: LaunchRequest,
): Promise<string> {
  const { host, repository } = request;
  const { XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot } = host.env;
  const HOME = homeOf(host.env);
  const own = realPath(repository);
  const path = searchPath(host.env).filter((directory) => isInside(own, HOME) || !isInside(own, realPath(directory)));
  const env = { HOME, PATH: path.join(delimiter), XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR, APPDATA, SystemRoot };
  const command = [uv, "python", "find", "--system", "--no-project", "--no-config", "--no-python-downloads"];
  const find = (option: string) =>
    runCommand([...command, option, wanted || "3"], { env, cwd: parse(uv).root, signal: host.signal, seconds: 0 });
  // uv would leave the folders above it open to other users.
  orUndefined(() => mkdirSync(cache, { recursive: true, mode: 0o700 }));
  const cached = await find(`--cache-dir=${cache}`);
  // It fails on a cache that it cannot write to.
  const { stdout, failure } = cached.failure === undefined ? cached : await find("--no-cache");
  if (failure === undefined) return realPath(stdout.trim());
  const remedy = `Run \`uv python install${wanted && ` '${wanted}'`}\`, or change \`--python\` in \`target\`.`;
  throw new ScanFailure("fetch", `No installed Python matches ${wanted || "3"}.`, remedy, undefined, {
    kind: "toolchain",
    program: "python",
  });
}

/** PATH with pyenv's shims replaced by its chosen version, and its other versions last. */
function searchPath(env: Environment): string[] {
  const path = trustedPath(env);
  const roots = path.filter((directory) => basename(directory) === "shims").map(dirname);
  const chosen = (root: string) => {
    const file = join(root, "version");
    const names = env.PYENV_VERSION ?? (statOf(file)?.isFile() ? readFileSync(file, "utf8") : "");
    return names.split(/[:\s]+/).flatMap((name) => (name ? [join(root, "versions", name, "bin")] : []));
  };
  const installed = (root: string) =>
    namesIn(join(root, "versions"))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(root, "versions", name, "bin"));
  return [
    ...path.flatMap((directory) => (basename(directory) === "shims" ? chosen(dirname(directory)) : [directory])),
    ...roots.flatMap(installed),
  ];
}
