import { readdirSync, readFileSync, readlinkSync } from "node:fs";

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
    const first = sleepersOf(proc, age + ms);
    // One thread may have woken another behind the first look, and its count of turns would show that.
    return first !== undefined && first === sleepersOf(proc, age + ms);
  } catch {
    return false;
  }
}

/** Each thread with its count of turns on a core, or undefined if one of them may wake by itself. */
function sleepersOf(proc: string, horizonMs: number): string | undefined {
  const read = (path: string): string => readFileSync(`${proc}/${path}`, "latin1");
  const sleepers: string[] = [];
  for (const pid of readdirSync(proc).filter(Number)) {
    for (const tid of readdirSync(`${proc}/${pid}/task`)) {
      const task = `${pid}/task/${tid}`;
      if (!sleepsPast(read(`${task}/syscall`), horizonMs) || !/\) S [^)]*$/.test(read(`${task}/stat`)))
        return undefined;
      sleepers.push(`${tid} ${read(`${task}/schedstat`)}`);
    }
    if (read(`${pid}/timers`) !== "" || holdsTimer(`${proc}/${pid}/fd`)) return undefined;
  }
  return sleepers.join();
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
