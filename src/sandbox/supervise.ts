import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, orUndefined, ScanFailure } from "../lib/errors.js";
import type { Environment } from "../lib/host.js";

/** A running stdio server, whatever confines it. */
export interface ServerProcess {
  stdin: Writable;
  stdout: Readable;
  /** The last few kilobytes that it printed to stderr. */
  stderrTail(): string;
  /** Resolves, once its output has ended, with how it ended: "status 1" or "signal SIGKILL". Never rejects. */
  exited: Promise<string>;
  /** The hosts that its proxy has turned down, as entries of `network`. */
  refused?: ReadonlySet<string>;
  /** Ends it and everything it started, and resolves when they are gone. Safe to call twice. */
  stop(): Promise<void>;
}

const TAIL_CHARACTERS = 4096;
/** How long output may stay open after the process has gone. Only an unconfined descendant can hold it. */
const DRAIN_MS = 1000;

/**
 * Turns a child that was just spawned into a `ServerProcess`.
 * `end` kills it with all its descendants and waits for them. It runs once, however the child ends.
 */
export async function supervise(
  child: ChildProcessWithoutNullStreams,
  signal: AbortSignal,
  end: () => Promise<void>,
): Promise<ServerProcess> {
  // Writing to a process that has died is reported through `exited`.
  for (const stream of child.stdio ?? []) stream?.on("error", () => {});
  try {
    await once(child, "spawn");
  } catch (error) {
    await end();
    throw new ScanFailure("start", `Could not start: ${messageOf(error)}`, "Check the program named in `target`.");
  }

  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr += text;
    // Cut at white space: the rest of a secret cut in two would no longer be recognised, and so not redacted.
    if (stderr.length > TAIL_CHARACTERS) stderr = stderr.slice(-TAIL_CHARACTERS).replace(/^\S*\s/, "");
  });

  let ending: Promise<void> | undefined;
  const endOnce = () => (ending ??= end());
  const closePipes = () => {
    for (const stream of child.stdio) stream?.destroy();
  };
  child.once("exit", () => {
    void endOnce();
    const timer = setTimeout(closePipes, DRAIN_MS);
    child.once("close", () => clearTimeout(timer));
  });
  const exited = new Promise<string>((resolve) => {
    child.once("close", (status, name) => resolve(name ? `signal ${name}` : `status ${status}`));
  });

  const stop = async () => {
    await endOnce();
    await exited;
  };
  signal.addEventListener("abort", stop);
  void exited.then(() => signal.removeEventListener("abort", stop));
  if (signal.aborted) {
    await stop();
    throw signal.reason;
  }
  return { stdin: child.stdin, stdout: child.stdout, stderrTail: () => stderr, exited, stop };
}

/** Calls `listener` if the process ends without having been told to. */
export function onOwnExit(server: ServerProcess, listener: () => void): ServerProcess {
  let isStopped = false;
  void server.exited.then(() => {
    if (!isStopped && !server.stdin.writableEnded) listener();
  });
  const stop = () => {
    isStopped = true;
    return server.stop();
  };
  return { ...server, stop };
}

/** Adds the likely cause to how a process ended, unless it succeeded or we stopped it. */
export function explained(
  server: ServerProcess,
  causeOf: (ending: string, stderr: string) => string | undefined,
): ServerProcess {
  let stopped = false;
  return {
    ...server,
    stop() {
      stopped = true;
      return server.stop();
    },
    exited: server.exited.then((ending) => {
      const cause = stopped || ending === "status 0" ? undefined : causeOf(ending, server.stderrTail());
      return cause ? `${ending} (${cause})` : ending;
    }),
  };
}

/** Starts a server that depends on a proxy or a relay. `release` ends that, once the server ends or fails to start. */
export async function startWith(
  release: () => Promise<void>,
  starting: Promise<ServerProcess>,
): Promise<ServerProcess> {
  const server = await starting.catch(async (error: unknown) => {
    await release();
    throw error;
  });
  const released = server.exited.then(server.stop).then(release);
  return { ...server, stop: () => server.stop().then(() => released) };
}

/** Closes a command's input and waits for it to end. The time-out stops it. So does an abort, which is then thrown. */
export async function finish(command: ServerProcess, signal: AbortSignal, timeoutMs: number) {
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    void command.stop();
  }, timeoutMs);
  command.stdin.end();
  command.stdout.resume();
  const ending = await command.exited;
  await command.stop().finally(() => clearTimeout(timer));
  signal.throwIfAborted();
  return { ending, timedOut };
}

/** Sends SIGKILL to a process, or to a group if `id` is negative. One that has already gone is no error. */
export function kill(id: number): void {
  orUndefined(() => process.kill(id, "SIGKILL"));
}

/** A process stuck in the kernel cannot be killed, and must not hang the run. */
const KILL_WAIT_MS = 5000;

/** Linux only. A zombie has ended: in a container without an init, nothing ever reaps it. */
function isRunning(pid: number): boolean {
  const stat = orUndefined(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  return stat !== undefined && !/\) [ZX] [^)]*$/.test(stat);
}

export async function untilGone(pid: number): Promise<void> {
  const deadline = performance.now() + KILL_WAIT_MS;
  while (isRunning(pid) && performance.now() < deadline) await sleep(1);
}

const WATCHDOG = 'read -r _; kill -s KILL -- "-$1"; shift; [ $# = 0 ] || { "$@"; /bin/sleep 2; "$@"; }';

/**
 * Kills a process group if Placard dies without the chance to, which it notices as the end of its input.
 * It then runs `cleanUp`, twice, since an engine may still have been creating what that removes.
 * The function returned calls it off, and resolves when it has gone.
 */
export function watchGroup(
  leader: number | undefined,
  cleanUp: string[] = [],
  env: Environment = {},
): () => Promise<void> {
  if (leader === undefined || process.platform === "win32") return async () => {};
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, "placard-watchdog", String(leader), ...cleanUp], {
    env,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const gone = new Promise((resolve) => watchdog.once("exit", resolve).once("error", resolve));
  return async () => {
    watchdog.kill("SIGKILL");
    await gone;
  };
}
