import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { codeOf, messageOf, type Phase, ScanFailure } from "../lib/errors.js";
import type { CodeLaunch } from "../model/launch.js";
import { stagingPrefix } from "../sandbox/container/ownership.js";
import { NAMES_GIT, withGitStandIn } from "../sandbox/git-stand-in.js";
import { withLayers } from "../sandbox/layers.js";
import { watchLookups } from "../sandbox/lookups.js";
import { type Mount, networkOf, type Plan, plantedMounts, type SandboxedRequest } from "../sandbox/plan.js";
import { planProgram } from "../sandbox/program.js";
import type { LaunchRequest, SandboxName, Startable } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/select.js";
import { onOwnExit, type ServerProcess } from "../sandbox/supervise.js";
import { Workspace } from "../sandbox/workspace.js";
import type { Ready } from "./fetched-plan.js";
import { readyPackage } from "./npm/ready.js";
import { readyProject } from "./python/project.js";
import { readyTool } from "./python/tool.js";

const PYTHON_PROGRAM = /(?:^|[\\/])python[\d.]*(?:\.exe)?$|\.py$|venv[\\/]/;
const OWN_ADDRESS = /^(?:.*\.)?localhost\.?$|^(?:127\.[\d.]+|0\.0\.0\.0|::1?)$/i;

/** A launch with everything fetched, and the sandbox that it runs in. */
export interface PreparedLaunch extends Omit<Startable, "cleanUp"> {
  sandbox: SandboxName;
  /** Starts the servers that the next calls of `start` will give, so that they load side by side. */
  startAhead(count: number): void;
  /** The hosts that its servers have asked for and not reached. The names are the server's own text. */
  unreached(): Promise<string[]>;
  /** Stops every server still running, and removes what was not meant for the cache. */
  dispose(): Promise<void>;
}

/** Fetches what a launch needs, on its own time budget. Rejects with a `ScanFailure`, or the abort reason. */
export async function prepareLaunch(sandboxes: Sandboxes, request: LaunchRequest): Promise<PreparedLaunch> {
  const backend = await sandboxes.backend();
  const { launch } = request;
  const sandbox = launch.kind === "image" ? "container" : backend.name;
  const canWatch = sandbox !== "none" && process.platform === "linux" && !request.observer;
  // It only improves a message, so a server is started without it where no socket can be made.
  const lookups = canWatch ? await watchLookups().catch(() => undefined) : undefined;
  const watched = { ...request, lookups: lookups?.directory };
  // An image brings its own system, so it runs in a container whatever the choice was.
  const { start, cleanUp, ...facts } = await (launch.kind === "image"
    ? sandboxes.containers.prepareImage(launch, watched)
    : prepareCode(launch, { ...watched, backend, env: { ...launch.env, ...request.env } })
  ).catch(async (error: unknown) => {
    await lookups?.close();
    throw error;
  });
  const started: Promise<ServerProcess>[] = [];
  let waiting: Promise<ServerProcess>[] = [];
  function startOne(): Promise<ServerProcess> {
    const server = start().then((running) =>
      onOwnExit(running, () => {
        // The next start may be given what this one lacked, and those that are waiting were not.
        waiting = [];
      }),
    );
    started.push(server);
    // One that turns out not to be needed is awaited only by `dispose`.
    server.catch(() => {});
    return server;
  }
  return {
    ...facts,
    sandbox,
    start: () => waiting.shift() ?? startOne(),
    startAhead(count) {
      waiting = Array.from({ length: count }, startOne);
    },
    async unreached() {
      const servers = await Promise.all(started.map((server) => server.catch(() => undefined)));
      const asked = [...servers.flatMap((server) => [...(server?.refused ?? [])]), ...(lookups?.names ?? [])];
      return [...new Set(asked)].filter((host) => !OWN_ADDRESS.test(host)).sort();
    },
    async dispose() {
      await Promise.allSettled(started.map(async (server) => (await server).stop()));
      await lookups?.close();
      await cleanUp?.();
    },
  };
}

async function prepareCode(launch: CodeLaunch, request: SandboxedRequest): Promise<Startable> {
  const { backend, host, limits } = request;
  const network = networkOf(request);
  const image = await backend.provide?.({ runtime: runtimeOf(launch), network }, request);
  host.signal.throwIfAborted();
  assertPassable(request);
  const { plan: makePlan, ...ready } = await inPhase("fetch", () => makeReady(launch, request));

  let staging: string | undefined;
  function stage(): string {
    staging ??= mkdtempSync(stagingPrefix());
    return join(staging, randomUUID());
  }
  const words = ["name" in launch ? launch.name : "", ...launch.args, ...Object.keys(request.env)];
  // A server that exits is started again, and then gets what is too slow or too rarely wanted to give to every one.
  const needs = { copies: false, git: words.some((word) => NAMES_GIT.test(word)) };
  const directories: Mount[] = [];

  async function start(): Promise<ServerProcess> {
    let plan: Plan = { ...(await makePlan()), network, limits };
    if (backend.confines) {
      plan.mounts = [...directories, ...plan.mounts];
      if (needs.git) plan.mounts = withGitStandIn(plan.mounts, stage);
      plan = withLayers(plan, needs.copies, stage);
    }
    const server = await backend.spawn({ ...plan, mounts: [...plan.mounts, ...plantedMounts(request)] }, host.signal);
    return onOwnExit(server, () => {
      needs.copies = !backend.overlays;
      directories.push(...new Workspace(request).placeMissing(server.stderrTail()));
      needs.git ||= NAMES_GIT.test(server.stderrTail());
    });
  }
  async function cleanUp(): Promise<void> {
    if (staging) await rm(staging, { recursive: true, force: true }).catch(() => {});
    await ready.cleanUp?.();
  }
  return { ...ready, image, start: () => inPhase("start", start), cleanUp };
}

async function makeReady(launch: CodeLaunch, request: SandboxedRequest): Promise<Ready> {
  if (launch.kind === "program") return { plan: () => planProgram(launch, request) };
  if (launch.kind === "project") return readyProject(launch, request);
  return (launch.ecosystem === "pypi" ? readyTool : readyPackage)(launch, request);
}

function runtimeOf(launch: CodeLaunch): "node" | "python" {
  if (launch.kind === "package") return launch.ecosystem === "pypi" ? "python" : "node";
  return launch.kind === "project" || PYTHON_PROGRAM.test(launch.program) ? "python" : "node";
}

/** A NUL ends a word, so what follows it would be read as an option of the sandbox itself. */
function assertPassable({ env, launch }: LaunchRequest): void {
  const [name] = Object.entries(env).find(([name, value]) => !/^[^=\0]+$/.test(name) || value.includes("\0")) ?? [];
  if (name !== undefined) {
    throw new ScanFailure(
      "start",
      `The variable ${JSON.stringify(name.split("=")[0])} cannot be passed to a process.`,
      "In `env` and `set_env`, use names without `=`, and no NUL character.",
    );
  }
  if (launch.args.some((word) => word.includes("\0"))) {
    throw new ScanFailure("start", "An argument holds a NUL character.", "Remove it from `target`.");
  }
}

/** A full disk or an unwritable cache fails one server, and is not a bug in Placard. */
async function inPhase<T>(phase: Phase, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!/^(?:E[A-Z0-9]+$|ERR_FS_)/.test(codeOf(error) ?? "")) throw error;
    const remedy =
      phase === "fetch"
        ? "Check that path, or set PLACARD_CACHE_DIR to a writable directory with free space."
        : "Check the paths in `target`, then run `placard doctor`.";
    throw new ScanFailure(phase, messageOf(error), remedy);
  }
}
