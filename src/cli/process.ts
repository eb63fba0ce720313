import { setMaxListeners } from "node:events";
import { constants } from "node:os";
import { createInterface } from "node:readline/promises";
import { isatty } from "node:tty";
import { codeOf } from "../lib/errors.js";
import type { Host } from "../lib/host.js";
import { NO_VERDICT } from "../model/finding.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long a signalled run waits for a reader to take the rest of its output. */
const READER_GRACE_MS = 500;

/** Runs a program as this process: its streams and signals in, its exit status out. */
export async function inThisProcess(run: (host: Host) => Promise<number>): Promise<void> {
  // Stays in place if the event loop runs dry before there is a verdict.
  process.exitCode = NO_VERDICT;
  const abort = new AbortController();
  // Every server, fetch and request listens to it.
  setMaxListeners(0, abort.signal);
  let signalled: number | undefined;
  let crash: unknown;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      signalled ??= 128 + constants.signals[signal];
      abort.abort(new Error(`stopped by ${signal}`));
    });
  }
  // Node's own status for a crash is 1, which would read as `escalation`.
  process.on("uncaughtException", (error) => {
    if (codeOf(error) === "EPIPE") return;
    crash ??= error;
    abort.abort(error);
  });

  const { env, stdout, stderr } = process;
  const interactive = isatty(0) && stderr.isTTY;
  const status = await run({
    cwd: process.cwd(),
    env,
    stdout,
    stderr,
    ...(interactive && { confirm: (question) => confirm(question, abort.signal) }),
    now: new Date(),
    signal: abort.signal,
  }).catch((error: unknown) => {
    crash ??= error;
    return NO_VERDICT;
  });
  // A write that failed, as on a full disk, is reported a tick later.
  await new Promise((done) => process.nextTick(done));
  if (crash) stderr.write(`error: ${accountOf(crash)}\n`);
  process.exitCode = signalled ?? (crash ? NO_VERDICT : status);

  // Every child has stopped by now, so only unread output can keep the process alive.
  const leaveIfSignalled = (): void => {
    if (signalled) setTimeout(() => process.exit(signalled), READER_GRACE_MS).unref();
  };
  leaveIfSignalled();
  abort.signal.addEventListener("abort", leaveIfSignalled);
}

function accountOf(crash: unknown): string {
  const code = codeOf(crash) ?? "an internal fault";
  const remedy = code === "ENOSPC" ? "Make room on the disk, and run it again." : "Report it to its maintainers.";
  return `Placard failed (${code}), so there is no verdict. ${remedy}`;
}

/** Left to itself, Node.js would first collect the garbage of the whole run. */
export async function exitOnceWritten(): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit();
}

async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  // Not as a terminal, so that Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const closed = new Promise<string>((settle) => lines.once("close", () => settle("")));
  try {
    return /^y(?:es)?$/i.test((await Promise.race([lines.question(`${question} [y/N] `, { signal }), closed])).trim());
  } finally {
    lines.close();
  }
}
