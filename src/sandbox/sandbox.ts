import type { Host } from "../host.js";
import type { LocalLaunch } from "../launch/launch.js";
import type { ServerProcess } from "./server-process.js";

export type SandboxName = "bubblewrap" | "container" | "none";

export interface Sandbox {
  name: SandboxName;
  /** Fetches what the launch needs, on its own time budget. Rejects with a `ScanFailure`, or the abort reason. */
  prepare(request: LaunchRequest): Promise<PreparedLaunch>;
}

export interface LaunchRequest {
  launch: LocalLaunch;
  /** The repository's absolute root. */
  repository: string;
  /** The working directory, which relative paths start from. Absolute, and inside the repository. */
  directory: string;
  /** The server's own variables, which may be secret. They are added to `launch.env`, and win over it. */
  env: Record<string, string>;
  host: Host;
  /** The time that fetching may take. Five minutes if unset. */
  fetchSeconds?: number;
  progress(text: string): void;
}

export interface ResolvedPackage {
  version: string;
  integrity?: string;
}

export interface PreparedLaunch {
  /** What a package launch turned out to be. */
  resolved?: ResolvedPackage;
  /** Starts a fresh server on each call. */
  start(): Promise<ServerProcess>;
  /** Stops every server still running, and removes what was not meant for the cache. */
  dispose(): Promise<void>;
}
