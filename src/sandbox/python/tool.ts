import { createHash } from "node:crypto";
import { join } from "node:path";
import { ScanFailure } from "../../errors.js";
import { namesIn } from "../../files/folders.js";
import type { PackageLaunch } from "../../launch/launch.js";
import { formatRequirement, normalizeName } from "../../launch/python-package.js";
import { maxAgeOf } from "../cache.js";
import { namesRepositoryScript, planFetched } from "../fetched-plan.js";
import { labelOf } from "../fetcher.js";
import type { Backend, Plan } from "../plan.js";
import type { Ready } from "../prepare.js";
import type { LaunchRequest, ResolvedPackage } from "../sandbox.js";
import { compile, obtainEnvironment, type Uv } from "./environment.js";
import { BUILD_REMEDY, pythonNeededBy } from "./failure.js";
import { stageSources } from "./sources.js";

/** Commands whose whole job is to run the script that they are given. */
const INTERPRETER = /^(?:python3?|mcp|fastmcp)$/;

/** Does what uvx does, in two steps: the package's own executable runs without uv or the network. */
export async function readyTool(launch: PackageLaunch, request: LaunchRequest, backend: Backend): Promise<Ready> {
  const packages = [launch, ...launch.extraPackages];

  async function resolve(uv: Uv) {
    const staged = await stageSources(packages, uv.fetcher);
    const requirements = staged.map(({ requirement }) => requirement);
    const lock = await compile(uv, requirements);
    // A location has no name until it is resolved, which it then is alone.
    const isNamed = launch.source === "registry" || launch.spec !== "";
    const own = isNamed ? lock : await compile(uv, requirements.slice(0, 1), "--no-deps");
    const receipt = receiptFor(own, isNamed ? launch.name : undefined, staged[0]?.commit);
    if (launch.source === "registry" && !launch.pinned && !request.installScripts) {
      await refuseNewerSource(launch, receipt.resolved.version, uv);
    }
    return { lock, receipt };
  }
  const recipe = {
    label: labelOf(launch, formatRequirement(launch)),
    identity: packages.map(formatRequirement),
    maxAgeMs: maxAgeOf(packages),
    resolve,
  };
  const obtain = (python: string) => obtainEnvironment({ ...recipe, python }, launch, request, backend);
  const { receipt, server, bin, cleanUp } = await obtain(launch.python ?? "").catch((error: unknown) => {
    const needed = launch.python === undefined && pythonNeededBy(error);
    if (!needed) throw error;
    return obtain(needed);
  });

  async function plan(): Promise<Plan> {
    const wanted = launch.bin ?? receipt.name;
    const names = namesIn(bin.real);
    const found =
      names.find((name) => name === wanted) ??
      names.find((name) => normalizeName(name.replace(/\.exe$/, "")) === normalizeName(wanted));
    if (!found) {
      const others = names.filter((name) => !/^(?:python|pydoc|(?:de)?activate)/.test(name)).join(", ");
      const remedy = others
        ? `In \`target\`, write \`uvx --from ${receipt.name} NAME\` with one of: ${others}.`
        : "Check the package name in `target`: this one is a library.";
      throw new ScanFailure("start", `The package ${receipt.name} has no executable named ${wanted}.`, remedy);
    }
    const { args } = launch;
    const seesRepository = INTERPRETER.test(found) && namesRepositoryScript(args, request);
    return planFetched({ ...server, command: [join(bin.shown, found)], args, seesRepository }, request, backend);
  }
  return { plan, resolved: receipt.resolved, cleanUp };
}

/** Kept to wheels, uv passes over a newer release that has none, although that is the one a client would run. */
async function refuseNewerSource(launch: PackageLaunch, version: string, uv: Uv): Promise<void> {
  const chosen = launch.resolverOptions?.some((option) => option.startsWith("--prerelease="));
  const options = ["--no-deps", ...(chosen ? [] : ["--prerelease=disallow"])];
  try {
    await compile(uv, [formatRequirement(launch), `${launch.name}>${version.replace(/\+.*/, "")}`], ...options);
  } catch (error) {
    const isNoneNewer =
      error instanceof ScanFailure && error.remedy !== BUILD_REMEDY && error.stderr?.includes("No solution found");
    if (!isNoneNewer) throw error;
  }
}

/** The integrity covers every file of the release, so it does not depend on which wheel this machine takes. */
function receiptFor(lock: string, wanted?: string, commit?: string): { name: string; resolved: ResolvedPackage } {
  const lines = lock.replace(/\\\r?\n/g, " ").split("\n");
  const nameOf = (line: string) => normalizeName(/^[\w.-]*/.exec(line)?.[0] ?? "");
  const line = lines.find((candidate) => (wanted ? nameOf(candidate) === wanted : candidate.trim()));
  if (!line) throw new ScanFailure("fetch", "uv did not record the package it resolved.", "Update uv.");
  const version =
    commit ?? /^[\w.-]+==(\S+)/.exec(line)?.[1] ?? /\/[\w.]+-(\d[^-/]*)-[^/]*\.whl/.exec(line)?.[1] ?? "0";
  const hashes = [...line.matchAll(/--hash=(\S+)/g)].map(([, hash]) => hash).sort();
  const integrity = `sha256-${createHash("sha256").update(hashes.join("\n")).digest("base64")}`;
  return { name: nameOf(line), resolved: { version, ...(hashes.length > 0 && { integrity }) } };
}
