import { nameFile } from "./named-files.js";
import { type Backend, INSIDE, networkOf, type Plan } from "./plan.js";
import type { LaunchRequest } from "./sandbox.js";
import { isMountable, mountTree } from "./tree.js";
import { splitOption, Workspace } from "./workspace.js";

export interface FetchedServer extends Pick<Plan, "tools" | "path" | "runtime"> {
  /** What was fetched. When confined, it shows at `INSIDE.package`. */
  directory: string;
  command: Plan["argv"];
  args: string[];
  /** Set before the server's own variables. */
  env?: Record<string, string>;
  seesRepository: boolean;
}

/** Plans the run of something fetched, which no longer needs its package manager. */
export function planFetched(server: FetchedServer, request: LaunchRequest, backend: Backend): Plan {
  const { directory, command, args: words, env, seesRepository, ...runtime } = server;
  const common = { ...runtime, ...allowances(request), mounts: [], conceal: [] };
  if (!backend.confines) {
    return { ...common, argv: [...command, ...words], cwd: request.directory, env: { ...env, ...request.env } };
  }
  const workspace = new Workspace(request);
  const { args, mounts } = workspace.placeArguments(words);
  if (seesRepository && isMountable(workspace.root, request.host.env)) {
    mounts.push(...mountTree(workspace.root, INSIDE.repository, request.host.env));
  }
  return {
    ...common,
    argv: [...command, ...args],
    cwd: workspace.cwd,
    env: { ...env, ...workspace.env },
    mounts: [...mounts, { kind: "bind", source: directory, target: INSIDE.package }],
    conceal: workspace.conceal,
  };
}

/** What a server's settings let it reach and use. */
export function allowances(request: LaunchRequest): Pick<Plan, "network" | "limits"> {
  const { limits } = request;
  return { network: networkOf(request), ...(limits && { limits }) };
}

export function namesRepositoryScript(args: string[], request: LaunchRequest): boolean {
  const workspace = new Workspace(request);
  const files = args.map((word) => nameFile(splitOption(word)[1], request.directory, workspace));
  return files.some((file) => file?.inRepository && file.isScript);
}
