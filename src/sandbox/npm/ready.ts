import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { ScanFailure } from "../../errors.js";
import type { PackageLaunch } from "../../launch/launch.js";
import { findNode } from "../executables.js";
import { type Backend, INSIDE, type Plan } from "../plan.js";
import type { Ready } from "../prepare.js";
import type { LaunchRequest } from "../sandbox.js";
import { Workspace } from "../workspace.js";
import { type Fetched, fetchPackages } from "./fetch.js";

const BIN_DIRECTORY = "node_modules/.bin";

/** Does what npx does, in two steps: the package's own bin runs without npm, the network or the repository. */
export async function readyPackage(launch: PackageLaunch, request: LaunchRequest, backend: Backend): Promise<Ready> {
  const node = findNode(request.host.env);
  const fetched = await fetchPackages(launch, request, backend, node);
  const { directory, receipt, cleanUp } = fetched;

  async function plan(): Promise<Plan> {
    const bin = chooseBin(launch, fetched);
    const root = backend.confines ? INSIDE.package : directory;
    // On Windows, .bin holds batch files, which only a shell can run.
    const script = process.platform === "win32" ? receipt.bins[bin] : undefined;
    const command: Plan["argv"] = script
      ? ["node", join(root, "node_modules", receipt.name, script)]
      : [join(root, BIN_DIRECTORY, bin)];
    const common = { tools: { node }, path: [join(root, BIN_DIRECTORY)], mounts: [], conceal: [], network: false };
    if (!backend.confines)
      return { ...common, argv: [...command, ...launch.args], cwd: request.directory, env: request.env };

    const workspace = new Workspace(request);
    const { args, mounts } = workspace.placeArguments(launch.args);
    return {
      ...common,
      argv: [...command, ...args],
      cwd: workspace.cwd,
      env: workspace.env,
      mounts: [...mounts, { kind: "bind", source: directory, target: root }],
      conceal: workspace.conceal,
    };
  }
  return { plan, resolved: receipt.resolved, cleanUp };
}

/** npx's rule: the one that was asked for, else the only script, else the one named after the package. */
function chooseBin(launch: PackageLaunch, { directory, receipt }: Fetched): string {
  const names = Object.keys(receipt.bins);
  const hasOneScript = new Set(Object.values(receipt.bins)).size === 1;
  const bin = launch.bin ?? (hasOneScript ? names[0] : names.find((name) => name === basename(receipt.name)));
  if (bin && bin === basename(bin) && existsSync(join(directory, BIN_DIRECTORY, bin))) return bin;

  const problem = bin ? `has no executable named ${bin}` : `has ${names.length || "no"} executables`;
  const remedy =
    names.length > 0
      ? `In \`target\`, write \`npx -y -p ${receipt.name}@${receipt.resolved.version} NAME\` with one of: ${names.join(", ")}.`
      : "Check the package name in `target`: this one is a library.";
  throw new ScanFailure("start", `The package ${receipt.name} ${problem}.`, remedy);
}
