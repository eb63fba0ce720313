import { basename, dirname, join, parse, posix, relative, resolve, sep } from "node:path";
import { isInside, relativePath } from "../lib/files/paths.js";
import { workingTree } from "../lib/git/working-tree.js";
import type { Environment } from "../lib/host.js";
import type { LocalLaunch } from "../model/launch.js";
import { hasShebang } from "./executables.js";
import { ancestorsIn, homeOf, isSystemPath, privateDirectories, realPath, statOf } from "./paths.js";
import type { Mount } from "./plan.js";
import type { LaunchRequest } from "./sandbox.js";
import { isHiddenName, isMountable, mountTree } from "./tree.js";
import { splitOption, Workspace } from "./workspace.js";

const SCRIPT_NAME = /\.(?:[cm]?[jt]sx?|py|rb|sh|php|pl|jar)$/i;

/** A regular file that a launch names. */
export interface NamedFile {
  /** As the launch spells it. */
  word: string;
  real: string;
  /** Where it shows in the sandbox. */
  target: string;
  inRepository: boolean;
  isScript: boolean;
}

export function nameFile(word: string, workspace: Workspace): NamedFile | undefined {
  const path = resolve(workspace.request.directory, word);
  if (!statOf(path)?.isFile()) return undefined;
  const real = realPath(path);
  if (/^\/(?:proc|sys|dev)\//.test(real)) return undefined;
  const target = workspace.inRepository(real);
  // A link in the repository must not be able to pull in a file from outside it.
  if (!target && workspace.inRepository(path)) return undefined;
  if ([path, real].some((spelling) => spelling.split(sep).some(isHiddenName))) return undefined;
  return { word, real, target: target ?? real, inRepository: target !== undefined, isScript: isScript(real) };
}

export function filesNamedIn(args: string[], workspace: Workspace): NamedFile[] {
  return args.flatMap((word) => nameFile(splitOption(word)[1], workspace) ?? []);
}

export function isScript(file: string): boolean {
  return SCRIPT_NAME.test(realPath(file)) || hasShebang(file);
}

/** Shows these files, and for a script the code that it loads: its own package and the node_modules above it. */
export function mountFiles(files: NamedFile[], workspace: Workspace, env: Environment): Mount[] {
  const wanted = files.filter((file) => !isSystemPath(file.target) && (file.isScript || !isPrivateData(file, env)));
  const candidates = new Set(wanted.filter((file) => file.isScript).flatMap((file) => codeDirectories(file.real)));
  const mountable = [...candidates].filter((directory) => isMountable(directory, env));
  const trees = mountable.filter((tree) => !mountable.some((other) => other !== tree && isInside(other, tree)));
  return [
    ...trees.flatMap((tree) => mountTree(tree, workspace.inRepository(tree) ?? tree, env)),
    ...wanted.map((file): Mount => ({ kind: "bind", source: file.real, target: file.target })),
  ];
}

/** What a launch's arguments, variables and mounts would name if they were paths. `target` is the place in an image. */
export function pathsNamedBy(
  launch: LocalLaunch,
  env: Record<string, string>,
  directory: string,
): { path: string; target?: string }[] {
  const words = [...launch.args, ...Object.values(env)];
  const values = [...new Set(words.flatMap((word) => [word, splitOption(word)[1], ...word.split(/[\s=,;:@"']+/)]))];
  if (launch.kind !== "image") return values.map((value) => ({ path: resolve(directory, value) }));
  const workdir = launch.options.findLast(({ name }) => name === "--workdir")?.value ?? "/";
  const inImage = values.map((value) => posix.resolve("/", workdir, value));
  return launch.mounts.flatMap(({ source, target: written }) => {
    const mounted = posix.resolve("/", written);
    const targets = source ? [mounted, ...inImage.filter((path) => path.startsWith(`${mounted}/`))] : [];
    return targets.map((target) => ({ path: resolve(directory, source + target.slice(mounted.length)), target }));
  });
}

/**
 * Shows, read-only, each file of the repository that a launch names, since a server may build its tools from one. What
 * git ignores is left out: it differs between machines, and is where credentials are kept.
 */
export async function mountNamedData(request: LaunchRequest): Promise<Mount[]> {
  const { launch, env, directory, repository, host } = request;
  const workspace = new Workspace(request);
  const privates = privateDirectories(host.env).filter((path) => isInside(workspace.root, path));
  const mounts = pathsNamedBy(launch, { ...launch.env, ...env }, directory).flatMap(({ path, target: inImage }) => {
    const [file, spelled] = [nameFile(path, workspace), workspace.inRepository(path)];
    if (!file || !spelled || privates.some((folder) => isInside(folder, file.real))) return [];
    if (inImage && /^\/(?:$|(?:proc|dev|sys|placard)(?:\/|$))/.test(inImage)) return [];
    return { kind: "bind", source: file.real, target: inImage ?? spelled } as const;
  });
  const tracked = mounts.length > 0 ? await workingTree(repository, host).paths() : [];
  return mounts.filter(({ source }) => tracked.includes(relativePath(workspace.root, source)));
}

/** The job's command files, and whatever a dot-name in the home directory holds, such as ~/.ssh. */
function isPrivateData({ real }: NamedFile, env: Environment): boolean {
  const home = realPath(homeOf(env));
  if (isInside(home, real) && relative(home, real).startsWith(".")) return true;
  return !!env.RUNNER_TEMP && isInside(realPath(env.RUNNER_TEMP), real);
}

function codeDirectories(script: string): string[] {
  const ancestors = ancestorsIn(parse(script).root, dirname(script)).slice(0, -1);
  const ownPackage = ancestors.find((path) => statOf(join(path, "package.json"))?.isFile());
  const modules = ancestors
    .map((path) => (basename(path) === "node_modules" ? path : join(path, "node_modules")))
    .filter((path) => realPath(path) === path && statOf(path)?.isDirectory());
  return ownPackage ? [ownPackage, ...modules] : modules;
}
