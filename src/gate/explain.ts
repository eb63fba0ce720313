import { basename, resolve } from "node:path";
import { normalizeName } from "../launch/python-package.js";
import { type Cause, ScanFailure } from "../lib/errors.js";
import { isInside } from "../lib/files/paths.js";
import { tomlString } from "../lib/text/quote.js";
import { listOf, quoted } from "../lib/text/wording.js";
import type { Release } from "../model/packages.js";
import { allowList, parseEndpoint } from "../net/allow-list.js";
import { isScript } from "../sandbox/named-files.js";
import { statOf } from "../sandbox/paths.js";
import type { LaunchRequest } from "../sandbox/sandbox.js";
import { saysAbsent, splitOption } from "../sandbox/workspace.js";
import { NO_ANSWER } from "../sources/mcp/fault.js";
import { CHECK_TARGET, OTHERWISE, placeholderAdvice } from "../sources/mcp/remedies.js";

/** What is known of a local server's start, besides what it printed. */
export interface Start {
  request: LaunchRequest;
  /** The hosts that it asked for and did not reach. */
  unreached: string[];
  releases?: Release[];
}

type Advice = { remedy: string; stderr?: string; cause?: Cause };

const ANOTHER_MACHINE = /^(?:[A-Za-z]:[\\/]|\\\\|~[\\/])/;
/** How npm, pnpm, Yarn, pip and uv complain of a registry that they cannot reach. */
const INSTALLER = /\bnpm (?:error|ERR!)|\bERR_PNPM_|\byarn install\b|\/simple\/[\w.-]+\//;
const INSTALL_FIRST = `Install its dependencies and run its build step before Placard, in the workflow too, or ${OTHERWISE}.`;
const SERVES_HTTP = /--transport[= ](?:sse|(?:streamable[-_]?)?http)\b/i;
/** How manuals write a value that the reader is to fill in. */
const BLANK = /<[\w -]+>|^\{+[\w -]+\}+$|^\[[A-Za-z][\w -]*\]$|(?<![a-z])your[_ -]|\/path\/to\//i;

export function explainFailure(error: unknown, start: Start): unknown {
  if (!(error instanceof ScanFailure)) return error;
  const { remedy, stderr, cause } = { ...error, ...betterAdvice(error, error.message, start) };
  return new ScanFailure(error.phase, error.message, remedy, stderr, cause);
}

/** Advice that takes the launch and the sandbox's observations into account, where they add something. */
export function betterAdvice({ remedy, stderr = "", cause }: Advice, problem: string, start: Start): Advice {
  const missing = cause?.kind === "variables" ? undefined : missingPath(`${problem}\n${stderr}`, start.request);
  if (missing) return missing;
  const transport = SERVES_HTTP.exec(start.request.launch.args.join(" "))?.[0];
  if (transport && problem.includes(NO_ANSWER)) {
    return {
      remedy: `With ${quoted(transport)} it serves HTTP, where its client waits on stdio. Write \`stdio\` there, or give the entry the server's URL.`,
    };
  }
  if (cause?.kind === "import") return importAdvice(cause, start);
  if (cause && cause.kind !== "network") return { remedy, cause };
  const unusable = remedy === CHECK_TARGET && unusableValue(stderr, start.request);
  if (unusable) return unusable;
  const hosts = start.unreached.length > 0 ? start.unreached : (cause?.hosts ?? []);
  if (hosts.length === 0) return { remedy, cause };
  // With the network, it would install again at every start, since the sandbox keeps nothing that it writes.
  if (cause && start.request.launch.kind === "program" && INSTALLER.test(stderr))
    return { remedy: `It tries to install packages as it starts. ${INSTALL_FIRST}`, cause: undefined };
  // Without a complaint about the network, the host may have been asked for in passing, as for telemetry.
  const advice = networkAdvice(hosts, start.request.network ?? []);
  return { ...advice, remedy: cause ? advice.remedy : `${remedy} ${advice.remedy}` };
}

function networkAdvice(hosts: string[], listed: readonly string[]): Advice {
  const allows = allowList(listed);
  const real = hosts.filter((host) => parseEndpoint(host) && !host.includes("placard-placeholder"));
  const wanted = real.filter((host) => {
    const { host: name = "", port = 443 } = parseEndpoint(host) ?? {};
    return !allows(name, port);
  });
  const line = `network = [${[...listed, ...wanted].map(tomlString).join(", ")}]`;
  const remedy =
    real.length === 0
      ? `It connects to the address in a variable. Name that host in \`network\` and give the real value with \`env\`, or ${OTHERWISE}.`
      : wanted.length === 0
        ? `It asked for ${listOf(real.map(quoted))} without using HTTPS_PROXY, the only way that \`network\` gives. Use Node.js 24 or later if it runs on that, or ${OTHERWISE}.`
        : `It asked for ${listOf(wanted.map(quoted))}, which the sandbox withholds. If you trust that, set \`${line}\` for the server in placard.toml. Otherwise gate a saved listing of it with \`file\`.`;
  return { remedy, cause: { kind: "network", hosts: wanted } };
}

/** A value that was copied from a manual, or from a shell's command line, and is of no use as it stands. */
function unusableValue(said: string, { launch, env }: LaunchRequest): Advice | undefined {
  const names = Object.entries(env)
    .filter(([, value]) => !value.includes("placard-placeholder"))
    .filter(([, value]) => BLANK.test(value) || (/^~?\/./.test(value) && saysAbsent(said, value)))
    .map(([name]) => name);
  if (names.length > 0) return placeholderAdvice(names);
  const isQuoted = launch.args.some((word) => /^(["']).+\1$/.test(splitOption(word)[1]));
  if (!isQuoted) return undefined;
  // The argument is not repeated, since it may hold a password.
  const remedy = `One of its arguments has quotation marks of its own, which no shell takes off, here or in a client. Remove them, or ${OTHERWISE}.`;
  return { remedy };
}

/** A path of the launch that is not there, and that the failure speaks of. */
function missingPath(said: string, { launch, directory, repository }: LaunchRequest): Advice | undefined {
  if (launch.kind === "image") return undefined;
  const envFile = /--env-file[= ](\S+)/.exec(launch.args.join(" "))?.[1];
  if (envFile && said.includes(`${envFile}: not found`)) {
    const remedy = `It stops without ${quoted(envFile)}, and the sandbox hides such files. Write \`--env-file-if-exists\` for \`--env-file\` and name its variables in \`placeholder_env\`, or ${OTHERWISE}.`;
    return { remedy };
  }
  const isRun = launch.kind !== "package" && (/[\\/]/.test(launch.program) || isScript(launch.program));
  const program = isRun ? [launch.program] : [];
  for (const path of [...program, ...launch.args.map((word) => splitOption(word)[1])]) {
    const place = resolve(directory, path);
    const name = basename(path.replaceAll("\\", "/"));
    if (!name || !said.includes(name) || statOf(place) || /:\/\//.test(path)) continue;
    const isCode = program.includes(path) || isScript(place) || /^(?:\.\/)?(?:build|dist|out|target)\//.test(path);
    if (ANOTHER_MACHINE.test(path) || !isInside(repository, place)) {
      if (!isCode && !/ENOENT|no such|not (?:exist|found)|cannot find/i.test(said)) continue;
      const remedy = `${quoted(path)} is a path on someone's own machine. Name a published package or a file of the repository instead, or ${OTHERWISE}.`;
      return { remedy, cause: { kind: "machine", reason: "it needs a path outside the repository" } };
    }
    if (!isCode) continue;
    const remedy = `There is no ${quoted(path)}. If a build makes it, run that build step before Placard, in the workflow too. Otherwise correct \`target\`, ${OTHERWISE}.`;
    return { remedy, cause: { kind: "build", path } };
  }
  return undefined;
}

function importAdvice(cause: Cause & { kind: "import" }, { request: { launch }, releases = [] }: Start): Advice {
  if (launch.kind === "program" || launch.kind === "image") {
    const remedy = `It cannot import ${quoted(cause.module)}. ${INSTALL_FIRST}`;
    return { remedy, cause: { kind: "build", path: cause.module } };
  }
  const broke = "An import fails, as it does when a dependency has had a major release since the server's own.";
  if (launch.kind === "package" && launch.ecosystem === "npm") {
    return { remedy: `${broke} Add \`--before=YYYY-MM-DD\` after \`npx\`, with a day on which it worked.`, cause };
  }
  // Where the traceback names no module, the SDK is the likeliest.
  const top = normalizeName(cause.module.replace(/\..*/, "") || "mcp");
  const { name, version = "" } = releases.find((each) => normalizeName(each.name) === top) ?? {};
  // What is private to a package can go in a minor release.
  const major = (cause.module.includes("._") ? /^\d+\.\d+/ : /^(?:0\.)?\d+/).exec(version)?.[0];
  const isDependency = major && !(launch.kind === "package" && normalizeName(launch.name) === top);
  const limit = isDependency ? `${name}<${major}` : "NAME<VERSION";
  const remedy = `${broke} Add \`--with '${limit}'\` before the package, or \`--exclude-newer YYYY-MM-DD\` with a day on which it worked.`;
  return { remedy, cause };
}
