import { ScanFailure } from "../errors.js";
import type { Host } from "../host.js";
import { probeBubblewrap } from "./bubblewrap/probe.js";
import type { Backend } from "./plan.js";
import { prepare } from "./prepare.js";
import type { Sandbox } from "./sandbox.js";
import { unconfined } from "./unconfined.js";

export const SANDBOX_CHOICES = ["auto", "bubblewrap", "container", "none"] as const;
export type SandboxChoice = (typeof SANDBOX_CHOICES)[number];

/** A sandbox that is known to work here. Only the choice `none` ever gives an unconfined one. */
export async function selectSandbox(choice: SandboxChoice, host: Host): Promise<Sandbox> {
  const backend = await selectBackend(choice, host);
  return { name: backend.name, prepare: (request) => prepare(backend, request) };
}

async function selectBackend(choice: SandboxChoice, host: Host): Promise<Backend> {
  if (choice === "none") return unconfined(host.env);
  if (choice === "container") {
    throw new ScanFailure(
      "start",
      "This version of Placard has no container back end.",
      "Use `--sandbox bubblewrap`; `placard doctor --install` sets it up.",
    );
  }
  const probe = await probeBubblewrap(host);
  if (probe.works) return probe.backend;
  throw new ScanFailure("start", `No sandbox works here: ${probe.problem}.`, probe.remedy, probe.stderr);
}
