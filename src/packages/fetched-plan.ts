import { filesNamedIn, mountNamedData } from "../sandbox/named-files.js";
import { INSIDE, type Plan, type SandboxedRequest, type ServerPlan } from "../sandbox/plan.js";
import type { LaunchRequest, Startable } from "../sandbox/sandbox.js";
import { isMountable, mountTree } from "../sandbox/tree.js";
import { Workspace } from "../sandbox/workspace.js";

interface FetchedServer extends Pick<Plan, "tools" | "path" | "runtime"> {
  /** What was fetched. When confined, it shows at `INSIDE.package`. */
  directory: string;
  command: Plan["argv"];
  args: string[];
  /** Set before the server's own variables. */
  env?: Record<string, string>;
  seesRepository: boolean;
}

/** Plans the run of something fetched, which no longer needs its package manager. */
export async function planFetched(server: FetchedServer, request: SandboxedRequest): Promise<ServerPlan> {
  const { directory, command, args: words, env, seesRepository, ...runtime } = server;
  const common = { ...runtime, mounts: [], conceal: [] };
  if (!request.backend.confines) {
    return { ...common, argv: [...command, ...words], cwd: request.directory, env: { ...env, ...request.env } };
  }
  const workspace = new Workspace(request);
  const { args, mounts } = workspace.placeArguments(words);
  if (seesRepository && isMountable(workspace.root, request.host.env)) {
    mounts.push(...mountTree(workspace.root, INSIDE.repository, request.host.env));
  } else mounts.push(...(await mountNamedData(request)));
  return {
    ...common,
    argv: [...command, ...args],
    cwd: workspace.cwd,
    env: { ...env, ...workspace.env },
    mounts: [...mounts, { kind: "bind", source: directory, target: INSIDE.package }],
    conceal: workspace.conceal,
  };
}

export function namesRepositoryScript(args: string[], request: LaunchRequest): boolean {
  return filesNamedIn(args, new Workspace(request)).some((file) => file.inRepository && file.isScript);
}

/** A launch with everything fetched. */
export interface Ready extends Omit<Startable, "start"> {
  /** Made anew for each start, since what must be hidden may have changed. */
  plan(): Promise<ServerPlan>;
}
