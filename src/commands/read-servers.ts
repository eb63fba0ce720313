import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Server } from "../config/server.js";
import type { Host } from "../host.js";
import { createProgress } from "../report/progress.js";
import type { RuntimeImages, Sandbox, SandboxChoice } from "../sandbox/sandbox.js";
import { readServer, type ServerReading } from "./read-server.js";

export interface ReadOptions {
  sandbox: SandboxChoice;
  images?: RuntimeImages;
  /** Replaces each server's own time-out. */
  timeout?: number;
  /** Tried once when bubblewrap does not work, before falling back to a container. */
  repairSandbox?(): Promise<void>;
  /** Run once, when a first server has been greeted and there is nothing to do but wait. It must yield often. */
  meanwhile?(): Promise<void>;
}

/** Starting a server is mostly computing, so many more than this at once would only eat into their time-outs. */
const CONCURRENCY = Math.max(4, availableParallelism() * 2);

/** Reads servers side by side. Whatever happens, every one of them has stopped when this settles. */
export async function readServers<Each extends Server>(
  servers: readonly Each[],
  repository: string,
  options: ReadOptions,
  host: Host,
): Promise<(ServerReading & { server: Each })[]> {
  const progress = createProgress(host.stderr, host.env);
  const limit = pLimit(CONCURRENCY);
  let selected: Promise<Sandbox> | undefined;
  const sandbox = (): Promise<Sandbox> => {
    selected ??= choose(options, host);
    return selected;
  };
  let spare: Promise<void> | undefined;
  // It only saves time, so whatever fails in it is left to fail again where it counts.
  const onSend = (): void => {
    spare ??= options.meanwhile?.().catch(() => {});
  };
  const read = async (server: Each): Promise<ServerReading & { server: Each }> => {
    host.signal.throwIfAborted();
    const context = {
      host,
      repository,
      sandbox,
      onSend,
      progress: (text: string) => progress.update(server.name, text),
    };
    const result = await readServer({ ...server, timeoutSeconds: options.timeout ?? server.timeoutSeconds }, context);
    progress.finish(server.name);
    return { ...result, server };
  };

  const pending = servers.map((server) => limit(read, server));
  await Promise.allSettled(pending);
  await spare;
  progress.close();
  host.signal.throwIfAborted();
  return Promise.all(pending);
}

async function choose({ sandbox, images, repairSandbox }: ReadOptions, host: Host): Promise<Sandbox> {
  const { selectSandbox } = await import("../sandbox/select.js");
  if (repairSandbox && (sandbox === "auto" || sandbox === "bubblewrap")) {
    const working = await selectSandbox("bubblewrap", host, images).catch(repairSandbox);
    if (working) return working;
  }
  return selectSandbox(sandbox, host, images);
}
