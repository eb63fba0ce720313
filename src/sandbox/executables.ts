import { execFile } from "node:child_process";
import { accessSync, closeSync, constants, openSync, readSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { orUndefined } from "../lib/errors.js";
import type { Environment } from "../lib/host.js";
import { realPath, statOf } from "./paths.js";

const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";
const SUFFIXES = process.platform === "win32" ? [".exe", ""] : [""];

/** PATH without what the scanned repository controls: `npm start` and npx put its node_modules/.bin first. */
export function trustedPath(env: Environment): string[] {
  return (env.PATH ?? env.Path ?? DEFAULT_PATH)
    .split(delimiter)
    .filter((directory) => isAbsolute(directory) && !/node_modules[\\/]\.bin[\\/]?$/.test(directory));
}

/** Skips a version manager's shims, which need the home directory to choose a program. */
export function findExecutable(name: string, env: Environment): string | undefined {
  return trustedPath(env)
    .filter((directory) => basename(directory) !== "shims")
    .flatMap((directory) => SUFFIXES.map((suffix) => join(directory, name + suffix)))
    .find(isExecutable);
}

/** The user's own Node.js, or the one running Placard when PATH has only a launcher for it. */
export function findNode(env: Environment): string {
  const found = findExecutable("node", env);
  const node = found && realPath(found);
  return node && basename(node).startsWith("node") && !hasShebang(node) ? node : process.execPath;
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statOf(path)?.isFile() === true;
  } catch {
    return false;
  }
}

export function hasShebang(file: string): boolean {
  const descriptor = orUndefined(() => openSync(file, "r"));
  if (descriptor === undefined) return false;
  const start = Buffer.alloc(2);
  orUndefined(() => readSync(descriptor, start));
  closeSync(descriptor);
  return start.toString() === "#!";
}

interface CommandResult {
  stdout: string;
  /** The last line that it printed to stderr, if it failed. */
  failure?: string;
}

/** Runs one of this machine's own commands, unconfined. `seconds` may be 0 for no limit. Rejects only on an abort. */
export async function runCommand(
  [command = "", ...args]: string[],
  {
    seconds,
    input,
    ...given
  }: { env: Environment; cwd?: string; signal?: AbortSignal; seconds: number; input?: string },
): Promise<CommandResult> {
  const result = await new Promise<CommandResult>((resolve) => {
    const options = { ...given, timeout: seconds * 1000, windowsHide: true };
    const { stdin } = execFile(command, args, options, (error, stdout, stderr) => {
      if (!error) return resolve({ stdout });
      const complaint = error.killed ? `no answer in ${seconds} s` : stderr.trim().split("\n").at(-1);
      resolve({ stdout, failure: complaint || `it ended with ${error.code ?? error.signal}` });
    });
    stdin?.on("error", () => {}).end(input);
  });
  given.signal?.throwIfAborted();
  return result;
}
