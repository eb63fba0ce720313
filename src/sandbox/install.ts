import { spawn } from "node:child_process";
import { delimiter } from "node:path";
import { messageOf, UsageError } from "../errors.js";
import type { Host } from "../host.js";
import { probeBubblewrap } from "./bubblewrap/probe.js";
import { findExecutable, trustedPath } from "./executables.js";
import { realPath } from "./paths.js";

interface PackageManager {
  command: string;
  install: string[];
  /** Run only when installing fails, which it does on an image whose package lists are stale or absent. */
  refresh?: string[];
}

const PACKAGE_MANAGERS: PackageManager[] = [
  {
    command: "apt-get",
    install: ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120", "bubblewrap"],
    refresh: ["update"],
  },
  { command: "dnf", install: ["install", "-y", "bubblewrap"] },
  { command: "yum", install: ["install", "-y", "bubblewrap"] },
  { command: "zypper", install: ["--non-interactive", "install", "bubblewrap"] },
  { command: "pacman", install: ["-S", "--needed", "--noconfirm", "bubblewrap"] },
  { command: "apk", install: ["add", "--no-cache", "bubblewrap"] },
];

const PROFILE_FILE = "/etc/apparmor.d/placard-bwrap";

/** Makes bubblewrap work here, changing nothing if it already does. */
export async function installSandbox(host: Host): Promise<void> {
  let probe = await probeBubblewrap(host);
  if (!probe.works && probe.obstacle === "missing") {
    await installPackage(host);
    probe = await probeBubblewrap(host);
  }
  if (!probe.works && probe.obstacle === "apparmor" && probe.executable) {
    await installProfile(realPath(probe.executable), host);
    probe = await probeBubblewrap(host);
  }
  if (!probe.works) {
    throw new UsageError(
      `Bubblewrap cannot be made to work here: ${probe.problem}.`,
      "Use a Linux machine that allows user namespaces (most containers do not), or gate saved listings with `file`.",
    );
  }
}

async function installPackage(host: Host): Promise<void> {
  const manager = PACKAGE_MANAGERS.find(({ command }) => findExecutable(command, host.env));
  if (!manager) {
    throw new UsageError(
      "No supported package manager is on PATH.",
      "Install the bubblewrap package yourself, then run `placard doctor`.",
    );
  }
  const install = [manager.command, ...manager.install];
  const byHand = `Run \`${install.join(" ")}\` as root, then \`placard doctor\`.`;
  const asRoot = await rootPrefix(host, byHand);
  host.stderr.write(`Installing bubblewrap with ${manager.command}\n`);
  let failure = await run([...asRoot, ...install], host);
  if (failure && manager.refresh) {
    await run([...asRoot, manager.command, ...manager.refresh], host);
    failure = await run([...asRoot, ...install], host);
  }
  if (failure) throw new UsageError(`${manager.command} could not install bubblewrap: ${failure}`, byHand);
}

/** Grants user namespaces to this one program, and leaves the restriction on for every other. */
export async function installProfile(bwrap: string, host: Host): Promise<void> {
  const byHand = `As root, give ${bwrap} an AppArmor profile with the rule \`userns,\`; docs/sandbox.md has one.`;
  if (!/^[\w./+-]+$/.test(bwrap)) throw new UsageError("AppArmor would read bwrap's path as a pattern.", byHand);
  const profile = `abi <abi/4.0>,\nprofile placard-bwrap ${bwrap} flags=(unconfined) {\n  userns,\n}\n`;
  const asRoot = await rootPrefix(host, byHand);
  host.stderr.write(`Adding the AppArmor profile ${PROFILE_FILE}\n`);
  const failure =
    (await run([...asRoot, "tee", PROFILE_FILE], host, profile)) ??
    (await run([...asRoot, "apparmor_parser", "--replace", PROFILE_FILE], host));
  if (failure) throw new UsageError(`The AppArmor profile could not be loaded: ${failure}`, byHand);
}

async function rootPrefix(host: Host, byHand: string): Promise<string[]> {
  if (process.getuid?.() === 0) return [];
  if ((await run(["sudo", "-n", "true"], host)) === undefined) return ["sudo", "-n"];
  throw new UsageError("Setting up the sandbox needs root or passwordless sudo.", byHand);
}

/** The end of what a failed command printed, or undefined if it succeeded. */
async function run([command = "", ...args]: string[], host: Host, input = ""): Promise<string | undefined> {
  const proxies = Object.entries(host.env).filter(([name]) => /^(?:https?|no)_proxy$/i.test(name));
  const PATH = trustedPath(host.env).join(delimiter);
  const child = spawn(command, args, {
    env: { ...Object.fromEntries(proxies), PATH: `${PATH}:/usr/sbin:/sbin`, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["pipe", "ignore", "pipe"],
    signal: host.signal,
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.on("error", (error) => {
    stderr += messageOf(error);
  });
  child.stdin.on("error", () => {}).end(input);
  const status = await new Promise((resolve) => child.once("close", resolve));
  host.signal.throwIfAborted();
  return status === 0 ? undefined : stderr.trim().split("\n").at(-1) || `status ${status}`;
}
