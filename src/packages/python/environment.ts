import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { PackageLaunch, ProjectLaunch } from "../../model/launch.js";
import type { Tree } from "../../model/packages.js";
import { INSIDE, type SandboxedRequest } from "../../sandbox/plan.js";
import { obtain } from "../cache.js";
import { withDownloads } from "../download.js";
import { DOWNLOADS, Fetcher } from "../fetcher.js";
import { pythonIndex } from "./download.js";
import { openUv, type Toolchain, toolchainFor, type Uv, withoutLogins } from "./uv.js";

/** The part of a cache entry that steps and servers see. The receipt lies beside it, out of a build's reach. */
const FILES = "files";

interface Recipe<Receipt> {
  label: string;
  /** The Python version or range. Empty for any. */
  python: string;
  /** Whatever else decides what is installed. */
  identity: unknown;
  maxAgeMs: number;
  /** Gives the requirements to install, every one at an exact version. */
  resolve(uv: Uv): Promise<{ lock: string; receipt: Receipt }>;
}

/** Makes a virtual environment in the cache, or finds it there. */
export async function obtainEnvironment<Receipt extends { tree: Tree }>(
  recipe: Recipe<Receipt>,
  launch: PackageLaunch | ProjectLaunch,
  request: SandboxedRequest,
) {
  const { backend } = request;
  const toolchain = await toolchainFor(launch, recipe.python, request);
  const { python, tools, settings, resolverOptions } = toolchain;
  const builds = request.installScripts === true;
  const origin = [resolverOptions, withoutLogins(settings)];
  const identity = [recipe.identity, origin, python, builds];
  const binFolder = process.platform === "win32" && !backend.confines ? "venv/Scripts" : "venv/bin";

  async function build(staging: string): Promise<Receipt> {
    await mkdir(join(staging, FILES));
    const fetcher = new Fetcher(recipe.label, join(staging, FILES), request);
    const venv = join(fetcher.root, "venv");
    const uv = openUv(toolchain, fetcher, venv, builds);
    await uv.step(["venv", "--relocatable", "--no-project", `--python=${python}`, venv]);
    const { lock, receipt } = await recipe.resolve(uv);
    // Last, and only once: from now on, starting this Python runs the .pth files of whatever was installed.
    if (lock.trim()) await uv.run(["pip", "install", "--no-deps", "--requirement=-"], lock);
    await fetcher.remove(DOWNLOADS);
    if (recipe.maxAgeMs > 0) await compileBytecode(venv, tools, fetcher);
    return receipt;
  }

  const entry = await obtain({ ecosystem: "pypi", identity, maxAgeMs: recipe.maxAgeMs, build }, request);
  const directory = join(entry.directory, FILES);
  const root = backend.confines ? INSIDE.package : directory;
  return {
    ...entry,
    tree: withDownloads(entry.receipt.tree, origin, request, pythonIndex(toolchain)),
    server: { directory, tools, path: [join(root, binFolder)], runtime: "python" as const },
    /** Where the server finds the environment. */
    root,
    /** Where its executables are: on this machine, and for the server. */
    bin: { real: join(directory, binFolder), shown: join(root, binFolder) },
  };
}

/**
 * A server cannot write to its environment, and would otherwise compile all that it imports at every start. uv's own
 * option for this runs the packages' .pth files, which `-S` does not. Bytecode only saves time, so a failure is none.
 */
async function compileBytecode(venv: string, tools: Toolchain["tools"], fetcher: Fetcher): Promise<void> {
  const options = ["-qq", "-j0", "--invalidation-mode=unchecked-hash", "-x", "/tests?/"];
  await fetcher
    .run({
      argv: ["python3", "-I", "-S", "-m", "compileall", ...options, join(venv, "lib")],
      tools,
      runtime: "python",
      untrusted: true,
      explain: (ending) => fetcher.failure(ending, ""),
    })
    .catch(() => fetcher.request.host.signal.throwIfAborted());
}
