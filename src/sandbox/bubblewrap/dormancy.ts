import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";

/** Linux's numbers for the calls in which runtimes sleep. A thread in any other call counts as awake. */
const CALLS: Record<string, Record<string, Wait>> = {
  x64: { 0: "endless", 61: "endless", 202: "futex", 232: "epoll", 247: "endless", 281: "epoll" },
  arm64: { 22: "epoll", 63: "endless", 95: "endless", 98: "futex", 260: "endless" },
};
type Wait = "endless" | "futex" | "epoll";

/**
 * Whether a sandbox with no network is sure to do nothing for `ms`, unless it is sent something: every thread sleeps,
 * and no timer is due. It is false whenever the kernel does not say so. `age` is the time since the sandbox started.
 */
export function isDormant(init: number, age: number, ms: number): boolean {
  const proc = `/proc/${init}/root/proc`;
  try {
    const turns: string[] = [];
    for (const thread of threadsIn(proc)) {
      turns.push(turnsOf(thread));
      if (!sleepsPast(read(`${thread}/syscall`), age + ms)) return false;
    }
    if (processesIn(proc).some((each) => read(`${each}/timers`) !== "" || holdsTimer(`${each}/fd`))) return false;
    // One thread may have woken another behind the first look, which is then awake or has had one more turn on a core.
    const threads = threadsIn(proc);
    return threads.every(isAsleep) && threads.map(turnsOf).join() === turns.join();
  } catch {
    return false;
  }
}

/** The newest first, since it is the likeliest to be awake. */
function processesIn(proc: string): string[] {
  const pids = readdirSync(proc).filter(Number);
  return pids.reverse().map((pid) => `${proc}/${pid}`);
}

function threadsIn(proc: string): string[] {
  return processesIn(proc).flatMap((each) => readdirSync(`${each}/task`).map((tid) => `${each}/task/${tid}`));
}

function turnsOf(thread: string): string {
  return `${thread} ${read(`${thread}/schedstat`)}`;
}

const buffer = Buffer.alloc(1024);

/** The start of a file of /proc. `readFileSync` would take several calls, and 64 KB, for each of a hundred. */
function read(file: string): string {
  const descriptor = openSync(file, "r");
  try {
    return buffer.toString("latin1", 0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}

function isAsleep(thread: string): boolean {
  return /\) S [^)]*$/.test(read(`${thread}/stat`));
}

/** A time-out counts from when the call began, which was at the sandbox's start at the earliest. */
function sleepsPast(syscall: string, horizonMs: number): boolean {
  const [number = "", , , , timeout = "1"] = syscall.split(" ");
  const wait = CALLS[process.arch]?.[number];
  if (wait === "futex") return BigInt(timeout) === 0n;
  // As unsigned, "for ever" is the largest time-out.
  return wait === "epoll" ? BigInt.asUintN(32, BigInt(timeout)) > horizonMs : wait === "endless";
}

function holdsTimer(descriptors: string): boolean {
  return readdirSync(descriptors).some((fd) => readlinkSync(`${descriptors}/${fd}`) === "anon_inode:[timerfd]");
}
