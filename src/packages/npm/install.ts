import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ScanFailure } from "../../lib/errors.js";
import type { Environment } from "../../lib/host.js";
import { findExecutable } from "../../sandbox/executables.js";
import { isSystemPath, realPath } from "../../sandbox/paths.js";
import { INSIDE, type Mount, type Plan } from "../../sandbox/plan.js";
import { type Cause, DOWNLOADS, type Fetcher } from "../fetcher.js";
import { type NpmSettings, namesFile } from "./settings.js";

const OPTIONS = [
  "--ignore-scripts",
  // A git dependency runs its `prepare` script regardless. npm before 11.10 lacks the first option.
  "--allow-git=none",
  "--git=git-is-disabled",
  // npm 12 refuses a tarball's URL by default, and a target must list alike under every npm.
  "--allow-remote=all",
  "--install-links",
  "--no-audit",
  "--no-fund",
  "--no-update-notifier",
  "--loglevel=error",
  "--logs-max=0",
];

/** Without the first, npm 12 skips every script and still succeeds. `install_scripts` is the consent that it asks for. */
export const SCRIPT_OPTIONS = ["--dangerously-allow-all-scripts=true", "--no-update-notifier", "--logs-max=0"];

/** By the error code that npm prints. */
const CAUSES: Cause[] = [
  [
    /^E404$/,
    "the registry does not have it, or one of its dependencies",
    "Check the package name in `target`. For a private package, put its registry and token in your own ~/.npmrc.",
  ],
  [/^(?:ETARGET|ENOVERSIONS)$/, "no release matches", "Correct the version in `target`."],
  [
    /^(?:E40[13]|ENEEDAUTH)$/,
    "the registry refused access",
    "Put a valid token in your own ~/.npmrc, or the file that NPM_CONFIG_USERCONFIG names. The repository's is not read.",
  ],
  [
    /^(?:EALLOWGIT|ENOGIT)$/,
    "it depends on a git repository, and installing one would run its scripts",
    "Use a release without git dependencies, or gate a saved listing with `file`.",
  ],
  [/^EINTEGRITY$/, "the download does not match its checksum", "Try again, and do not use the package if it recurs."],
  [/CERT|SIGNATURE|ISSUER/, "the registry's certificate is not trusted", "Set NODE_EXTRA_CA_CERTS, or npm's `cafile`."],
  [
    /^(?:ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|E\w+UNREACH|E5\d\d)/,
    "the registry could not be reached",
    "Check the connection, HTTPS_PROXY and npm's `registry` setting.",
  ],
];

export interface Npm {
  node: string;
  /** Undefined when this machine has none, which only a container can do without. */
  root: string | undefined;
  settings: NpmSettings;
}

/** npm's own directory. Its script is run with our Node.js, because the `npm` on PATH may be a shim. */
export function findNpm(node: string, env: Environment): string | undefined {
  const onPath = findExecutable("npm", env);
  const script = onPath && realPath(onPath);
  return [
    ...(script && basename(script) === "npm-cli.js" ? [dirname(dirname(script))] : []),
    join(dirname(node), "../lib/node_modules/npm"),
    join(dirname(node), "node_modules/npm"),
  ].find((root) => existsSync(join(root, "bin/npm-cli.js")));
}

/** The words that start npm in a step. What it needs is added to `mounts`. */
function npmCommand({ root }: Npm, fetcher: Fetcher, mounts: Mount[]): Plan["argv"] {
  if (fetcher.request.backend.name === "container") return ["npm"];
  if (!root) throw new ScanFailure("fetch", "npm is not installed.", "Install Node.js with npm, and put it on PATH.");
  // A distribution's npm reaches its dependencies by relative links, so it has to stay where it is.
  const shown = isSystemPath(root) ? root : fetcher.show(root, mounts, join(INSIDE.root, "npm"));
  return ["node", join(shown, "bin/npm-cli.js")];
}

/** Runs a command of npm with the user's registry settings. No package's code runs. */
export async function runNpm(args: string[], npm: Npm, fetcher: Fetcher): Promise<void> {
  const { directory, root } = fetcher;
  const mounts: Mount[] = [];
  const command = npmCommand(npm, fetcher, mounts);
  // The file holds only references to variables, so that even a killed fetch leaves no token on disk.
  const env: Record<string, string> = {};
  const lines: string[] = [];
  for (const [key, values] of npm.settings) {
    for (const value of values) {
      const variable = `PLACARD_NPM_${lines.length}`;
      env[variable] = namesFile(key) ? fetcher.show(value, mounts) : value;
      // npm reads "true" and "false" before it expands variables.
      lines.push(
        `${key}${values.length > 1 ? "[]" : ""}=${/^(?:true|false)$/.test(value) ? value : `\${${variable}}`}\n`,
      );
    }
  }
  await writeFile(join(directory, "user.npmrc"), lines.join(""));
  await fetcher.run({
    argv: [
      ...command,
      ...args.slice(0, 1),
      ...OPTIONS,
      `--cache=${join(root, DOWNLOADS)}`,
      `--userconfig=${join(root, "user.npmrc")}`,
      `--globalconfig=${join(root, "none.npmrc")}`,
      ...args.slice(1),
    ],
    env,
    tools: { node: npm.node },
    mounts,
    secrets: [...npm.settings].flatMap(([key, values]) => (key.includes(":_") ? values : [])),
    explain(ending, stderr) {
      const code = /^npm (?:error|ERR!) code (\S+)/m.exec(stderr)?.[1] ?? "";
      const absent = /(?:404 +(?:The requested resource )?'|No matching version found for )(@?[\w./-]+)@/.exec(
        stderr,
      )?.[1];
      if (absent && args[0] === "install" && !args.some((word) => `:${word}@`.includes(`:${absent}@`))) {
        const remedy =
          "Pin a release of the server that does not need it, or gate a saved listing with `file`. If it is private, put its registry and token in your own ~/.npmrc.";
        return fetcher.failure(
          `the registry does not have the release of ${absent} that it depends on`,
          remedy,
          stderr,
        );
      }
      const [, problem, remedy] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [];
      const otherwise = "Check the package in `target`, and that npm can install it with `--ignore-scripts`.";
      return fetcher.failure(problem ?? `npm ended with ${ending}`, remedy ?? otherwise, stderr);
    },
  });
}

/** Installs into the fetch's directory and gives its lock file, or into a `folder` of it. */
export async function install(specs: string[], npm: Npm, fetcher: Fetcher, folder = ""): Promise<string> {
  const { directory, root } = fetcher;
  await writeFile(join(directory, "package.json"), '{"name":"placard-server","private":true}\n');
  await runNpm(["install", `--prefix=${join(root, folder)}`, "--", ...specs], npm, fetcher);
  const lock = folder ? "" : await readFile(join(directory, "package-lock.json"), "utf8");
  // npm's lock files can hold a registry's password, and the package's own code comes next.
  const locks = ["package-lock.json", "node_modules/.package-lock.json"].map((name) => join(folder, name));
  await fetcher.remove(DOWNLOADS, "user.npmrc", ...locks);
  return lock;
}

/** A step of its own, after downloading: it has none of the registry's settings, and can write only `folder`. */
export function runScripts(args: string[], cwd: string, folder: string, npm: Npm, fetcher: Fetcher): Promise<string> {
  const mounts: Mount[] = [];
  return fetcher.run({
    argv: [...npmCommand(npm, fetcher, mounts), ...args, ...SCRIPT_OPTIONS],
    cwd,
    tools: { node: npm.node },
    mounts,
    untrusted: true,
    writable: folder,
    explain: (ending, stderr) =>
      new ScanFailure(
        "fetch",
        `An install script of ${fetcher.label} failed, and npm ended with ${ending}.`,
        "Scripts get no credentials and no repository. Remove `install_scripts`, or gate a saved listing with `file`.",
        stderr,
      ),
  });
}
