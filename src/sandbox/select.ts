import { ScanFailure } from "../errors.js";
import type { Host } from "../host.js";
import type { CodeLaunch } from "../launch/launch.js";
import { probeBubblewrap } from "./bubblewrap/probe.js";
import { containerBackend } from "./container/backend.js";
import { type EngineName, probeEngine, requireEngine } from "./container/engine.js";
import { prepareImage } from "./container/image-launch.js";
import { Runner } from "./container/runner.js";
import { type Backend, networkOf } from "./plan.js";
import { prepare } from "./prepare.js";
import type { PreparedLaunch, RuntimeImages, Sandbox } from "./sandbox.js";
import { unconfined } from "./unconfined.js";

export const SANDBOX_CHOICES = ["auto", "bubblewrap", "container", "none"] as const;
export type SandboxChoice = (typeof SANDBOX_CHOICES)[number];

const PYTHON_PROGRAM = /(?:^|[\\/])python[\d.]*(?:\.exe)?$|\.py$|venv[\\/]/;

/** A sandbox that is known to work here. Only the choice `none` ever gives an unconfined one. */
export async function selectSandbox(choice: SandboxChoice, host: Host, images: RuntimeImages = {}): Promise<Sandbox> {
  const backend = await selectBackend(choice, host, images);

  // An image brings its own system, so it runs in a container whatever the choice was.
  const runners = new Map<EngineName, Promise<Runner>>();
  const runnerFor = (name: EngineName) => {
    const runner =
      runners.get(name) ??
      requireEngine(`A \`${name} run\` target`, host, name).then((engine) => Runner.open(engine, images, host.signal));
    runners.set(name, runner);
    return runner;
  };

  return {
    name: backend.name,
    async prepare(request): Promise<PreparedLaunch> {
      const { launch } = request;
      if (launch.kind === "image") return prepareImage(launch, request, await runnerFor(launch.engine));
      const image = await backend.provide?.({ runtime: runtimeOf(launch), network: networkOf(request) }, request);
      return { ...(await prepare(backend, { ...request, launch })), ...(image && { image }) };
    },
  };
}

async function selectBackend(choice: SandboxChoice, host: Host, images: RuntimeImages): Promise<Backend> {
  if (choice === "none") return unconfined(host.env);
  const first = choice === "container" ? undefined : await probeBubblewrap(host);
  if (first?.works) return first.backend;
  const second = choice === "bubblewrap" ? undefined : await probeEngine(host);
  if (second?.works) return containerBackend(await Runner.open(second.engine, images, host.signal));

  const problems = [first, second].flatMap((probe) => probe?.problem ?? []).join("; ");
  const remedy = first?.remedy ?? second?.remedy ?? "";
  throw new ScanFailure("start", `No sandbox works here: ${problems}.`, remedy, first?.stderr);
}

function runtimeOf(launch: CodeLaunch): "node" | "python" {
  if (launch.kind === "package") return launch.ecosystem === "pypi" ? "python" : "node";
  return launch.kind === "project" || PYTHON_PROGRAM.test(launch.program) ? "python" : "node";
}
