import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findExecutable } from "../../src/sandbox/executables.js";
import { scratch } from "../support/scratch.js";

const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
const PROGRAMS = { "usr/local/bin/node": process.execPath, "bin/sh": "/bin/sh", "usr/bin/env": "/usr/bin/env" };
/** Podman's own defaults ask for higher rlimits than some machines allow, and for crun, which needs cgroups v2. */
const SETTINGS = `[containers]
default_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
`;
/** Test files run in parallel, and apt and the image store want one at a time. */
const LOCK = ["flock", join(tmpdir(), `placard-test-podman-${process.getuid()}.lock`)];

const tag = createHash("sha256")
  .update(`${process.version} ${Object.keys(PROGRAMS)} npm`)
  .digest("hex")
  .slice(0, 12);
export const IMAGE = `localhost/placard-test:${tag}`;

/** The variables under which Placard finds podman, and no Docker daemon that the machine may have. */
export function podmanEnv() {
  const directory = scratch({ "containers.conf": SETTINGS });
  const { HOME, XDG_RUNTIME_DIR, XDG_DATA_HOME = join(HOME, ".local/share") } = process.env;
  return {
    CONTAINERS_CONF: join(directory, "containers.conf"),
    DOCKER_HOST: `unix://${directory}/absent.sock`,
    XDG_DATA_HOME,
    ...(XDG_RUNTIME_DIR && { XDG_RUNTIME_DIR }),
  };
}

export function podman(...args) {
  const env = { ...process.env, ...podmanEnv() };
  return execFileSync("podman", args, { env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();
}

/** Installs podman if it is missing, and imports an image of this machine's Node.js if there is none yet. */
export function setUpPodman() {
  if (!["podman", "runc"].every((name) => findExecutable(name, { PATH: SYSTEM_PATH }))) {
    const install = "apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=120 podman runc uidmap";
    const script = `export DEBIAN_FRONTEND=noninteractive; ${install} || { apt-get update && ${install}; }`;
    run(...LOCK, ...(process.getuid() === 0 ? [] : ["sudo", "-n"]), "sh", "-c", script);
  }
  if (spawnSync("podman", ["image", "exists", IMAGE]).status === 0) return;
  const root = mkdtempSync(join(tmpdir(), "placard-test-image-"));
  try {
    layOut(root);
    const script =
      'podman image exists "$2" || tar -C "$1" --owner=0 --group=0 --mode=a+rX -c . | podman import -c "$3" - "$2"';
    run(...LOCK, "sh", "-c", script, "sh", root, IMAGE, "ENV FROM_IMAGE=yes");
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Where the official image has them: Node.js, npm, a shell and their libraries. */
function layOut(root) {
  const copy = (from, to = from) => cpSync(realpathSync(from), join(root, to), { recursive: true, dereference: true });
  for (const [target, program] of Object.entries(PROGRAMS)) {
    copy(program, target);
    for (const [library] of run("ldd", program).matchAll(/\/\S+(?= \()/g)) copy(library);
  }
  // A distribution's Node.js keeps some of its built-in modules there.
  if (process.config.variables.node_shared && existsSync("/usr/share/nodejs")) copy("/usr/share/nodejs");
  const npm = join(dirname(process.execPath), "../lib/node_modules/npm");
  if (existsSync(npm)) copy(npm, "usr/local/lib/node_modules/npm");
  symlinkSync("../lib/node_modules/npm/bin/npm-cli.js", join(root, "usr/local/bin/npm"));
  for (const name of ["etc", "tmp"]) mkdirSync(join(root, name), { recursive: true });
}

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
