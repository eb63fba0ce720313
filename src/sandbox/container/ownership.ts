import { createHash, randomBytes } from "node:crypto";
import { readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../../errors.js";
import { ask, type Engine } from "./engine.js";

const NAME = /^placard-([1-9]\d*)-[a-f0-9]{12}$/;

/** Marks the containers whose owners' process ids mean something here. Several machines can share one engine. */
export function ownerLabel(): string {
  const namespace = process.platform === "linux" ? readlinkSync("/proc/self/ns/pid") : "";
  return `placard.machine=${createHash("sha256").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 16)}`;
}

export function containerName(owner = process.pid): string {
  return `placard-${owner}-${randomBytes(6).toString("hex")}`;
}

export function removal(...names: string[]): string[] {
  return ["rm", "--force", "--volumes", ...names];
}

/** Removes the containers of runs that died together with their watchdog. */
export async function sweep(engine: Engine, signal: AbortSignal): Promise<void> {
  const { stdout } = await ask(
    engine,
    ["ps", "--all", `--filter=label=${ownerLabel()}`, "--format={{.Names}}"],
    signal,
  );
  const orphans = stdout.split(/\s+/).filter((name) => {
    const owner = NAME.exec(name)?.[1];
    return owner !== undefined && isDead(Number(owner));
  });
  if (orphans.length > 0) await ask(engine, removal(...orphans), signal);
}

function isDead(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
