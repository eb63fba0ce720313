import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { ScanFailure } from "../lib/errors.js";
import type { PackageReference } from "../model/launch.js";
import { privateDirectories, realPath } from "../sandbox/paths.js";
import { INSIDE, type Mount, type Plan, type SandboxedRequest } from "../sandbox/plan.js";
import { finish } from "../sandbox/supervise.js";

/** The package manager's own cache, within a fetch. */
export const DOWNLOADS = "downloads";

const FETCH_SECONDS = 300;
const OUTPUT_CHARACTERS = 16 * 1024 * 1024;
const PROXY_VARIABLE = /^(?:https?|no|all)_proxy$/i;
const CERTIFICATE_VARIABLE = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|GIT_SSL_CAINFO)$/;

export interface Step extends Partial<Pick<Plan, "cwd" | "env" | "tools" | "mounts" | "runtime">> {
  argv: Plan["argv"];
  input?: string;
  /** Set when the package's own code may run, which then gets no proxy password. */
  untrusted?: boolean;
  /** The only folder that it may write, when not the whole directory. */
  writable?: string;
  /** Removed from error output. The caller redacts the server's secrets, but has never seen a registry's. */
  secrets?: string[];
  explain(ending: string, stderr: string): ScanFailure;
}

/** What an installer prints when it fails in one way, and what to tell the user. */
export type Cause = [printed: RegExp, problem: string, remedy: string];

/** Runs the steps of one fetch on one time budget: with the network, and nothing writable but `directory`. */
export class Fetcher {
  /** Where `directory` is for a step. */
  readonly root: string;
  private readonly seconds: number;
  private readonly deadline: number;

  constructor(
    readonly label: string,
    readonly directory: string,
    readonly request: SandboxedRequest,
  ) {
    this.root = request.backend.confines ? INSIDE.package : directory;
    this.seconds = request.fetchSeconds ?? FETCH_SECONDS;
    this.deadline = performance.now() + this.seconds * 1000;
    request.progress(`fetching ${label}`);
  }

  failure(problem: string, remedy: string, stderr?: string, cause?: ScanFailure["cause"]): ScanFailure {
    return new ScanFailure("fetch", `Could not fetch ${this.label}: ${problem}.`, remedy, stderr, cause);
  }

  /** Adds a file of this machine to a step's `mounts`, and gives its place there. */
  show(source: string, mounts: Mount[], target = join(INSIDE.settings, String(mounts.length))): string {
    if (!this.request.backend.confines || !existsSync(source)) return source;
    mounts.push({ kind: "bind", source, target });
    return target;
  }

  /** Removes files and folders of the fetch, named from its directory. */
  async remove(...names: string[]): Promise<void> {
    for (const name of names) await rm(join(this.directory, name), { recursive: true, force: true });
  }

  /** Returns the step's stdout. */
  async run(step: Step): Promise<string> {
    const { signal } = this.request.host;
    const command = await this.request.backend.spawn(this.plan(step), signal);
    let output = "";
    command.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > OUTPUT_CHARACTERS) void command.stop();
    });
    if (step.input) command.stdin.write(step.input);
    const { ending, timedOut } = await finish(command, signal, Math.max(0, this.deadline - performance.now()));
    if (ending === "status 0") return output;

    const stderr = (step.secrets ?? [])
      .filter(Boolean)
      .reduce((text, secret) => text.replaceAll(secret, "***"), command.stderrTail())
      .replace(/\/\/[^/\s]+@/g, "//***@");
    if (!timedOut) throw step.explain(ending, stderr);
    const remedy = "Check the connection to the registry and HTTPS_PROXY, or raise `fetch_seconds` in `limits`.";
    throw new ScanFailure("fetch", `Fetching ${this.label} took more than ${this.seconds} s.`, remedy, stderr);
  }

  private plan({ argv, cwd = this.root, tools = {}, runtime, untrusted, writable, ...step }: Step): Plan {
    const { host, repository, limits } = this.request;
    const mounts = [...(step.mounts ?? [])];
    const env: Record<string, string> = {};
    for (const [name, value] of Object.entries(host.env)) {
      if (value && PROXY_VARIABLE.test(name)) env[name] = untrusted ? withoutLogin(value) : value;
      if (value && CERTIFICATE_VARIABLE.test(name)) env[name] = this.show(value, mounts);
    }
    Object.assign(env, step.env);
    if (Object.values(env).some((value) => value.includes("\0"))) {
      throw new ScanFailure("fetch", "A registry setting holds a NUL character.", "Save its file as UTF-8 text.");
    }
    const bind = (folder: string) => ({ source: join(this.directory, folder), target: join(this.root, folder) });
    if (writable) mounts.push({ kind: "bind", ...bind(writable), writable: true });
    return {
      argv,
      cwd,
      env,
      tools,
      path: [],
      mounts: [{ kind: "bind", ...bind(""), writable: !writable }, ...mounts],
      conceal: [realPath(repository), ...privateDirectories(host.env)],
      network: true,
      runtime,
      limits,
    };
  }
}

/** How to name a package in a message. A URL can hold a token. */
export function labelOf({ source }: PackageReference, written: string): string {
  return source === "url" ? "the package's archive" : source === "git" ? "the package's git repository" : written;
}

export function withoutLogin(urls: string): string {
  return urls.replace(/(^|\/\/)[^/\s]*@/g, "$1");
}
