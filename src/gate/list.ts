import { existsSync } from "node:fs";
import { READER_KEYS, withOtherReadings } from "../analysis/diff/readers.js";
import { readSavedSnapshot } from "../baseline/files.js";
import { literalSecretsOf } from "../baseline/launch-secrets.js";
import { ScanFailure } from "../lib/errors.js";
import { relativePath } from "../lib/files/paths.js";
import type { Host } from "../lib/host.js";
import { sameJson } from "../lib/json/value.js";
import { redactorFor } from "../lib/secrets/redact.js";
import { dayOf } from "../lib/text/days.js";
import { quoted } from "../lib/text/wording.js";
import type { LocalLaunch, RemoteLaunch } from "../model/launch.js";
import { lineOf } from "../model/packages.js";
import type { Transport } from "../model/report.js";
import { canonicalSurface, type LaunchRecord } from "../model/snapshot.js";
import type { ListName } from "../model/surface.js";
import type { Target } from "../model/target.js";
import { type PreparedLaunch, prepareLaunch } from "../packages/prepare.js";
import type { LaunchRequest, SandboxName } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/select.js";
import { expectedStarts } from "../sources/mcp/expected-starts.js";
import { asFailure } from "../sources/mcp/fault.js";
import { listStdio } from "../sources/mcp/list-stdio.js";
import type { Listing, ListOptions } from "../sources/mcp/listing.js";
import type { Remote } from "../sources/mcp/remote.js";
import { betterAdvice, explainFailure, type Start } from "./explain.js";
import type { Grants } from "./grant.js";
import { keepsPlainPlaceholders, withFittingValues } from "./placeholders.js";

export interface ListContext {
  host: Host;
  repository: string;
  sandboxes: Sandboxes;
  progress(text: string): void;
  /** The approved launch, if a quick reading will do for its very bytes. */
  quickFor?: LaunchRecord;
  /** For a server whose config gives none. It is the run's, and so no part of what is approved. */
  settleSeconds?: number;
}

/** What fetching or reading adds to a launch's record. */
type Code = Pick<LaunchRecord, "version" | "integrity" | "packages" | "read_on">;

export type Listed = Omit<Listing, "transport"> &
  Pick<PreparedLaunch, "image" | "tree"> & {
    resolved?: Code;
    /** It was given only the quick reading. */
    quick?: boolean;
    transport: Transport;
    sandbox?: SandboxName;
    methods?: string[];
    issuer?: string;
    notes?: string[];
    /** The hosts that it asked for and did not reach. */
    unreached?: string[];
  };

export function omittedLists(target: Target): ListName[] {
  return target.liveResources ? ["resources"] : [];
}

/** What a server lists, from its file, its URL or its process. Tokens obtained on the way join `grants.secrets`. */
export async function listServer(target: Target, grants: Grants, context: ListContext): Promise<Listed> {
  const { host, repository, progress } = context;
  const { source, limits, timeoutSeconds, secondReading } = target;
  if ("file" in source) {
    if (!existsSync(source.file)) {
      const missing = quoted(relativePath(repository, source.file));
      throw new ScanFailure("start", `there is no ${missing}`, "Save the listing there, or correct `file`.");
    }
    const { surface, gaps, environment } = readSavedSnapshot(source.file);
    const kept = target.liveResources ? { ...surface, resources: [] } : surface;
    return { surface: kept, gaps, environment, transport: "file" };
  }

  if ("unusable" in source) throw new ScanFailure("start", source.unusable, source.remedy);
  if ("skipped" in source) throw new Error("a server that is left out was about to be started");

  const { launch } = source;
  const methods = new Set<string>();
  const options = {
    onSend: (method: string) => void methods.add(method),
    timeoutSeconds,
    settleSeconds: target.settleSeconds ?? context.settleSeconds,
    secondReading,
    readBodies: target.readBodies,
    omit: omittedLists(target),
    limits: limits?.listing,
    signal: host.signal,
  };
  if (launch.kind === "remote") {
    progress("connecting");
    const { listRemote } = await import("../sources/mcp/list-remote.js");
    const told: Pick<Listed, "issuer" | "notes"> = {};
    const remote: Remote = {
      ...remoteOf(target, launch, grants, host),
      onIssuer: (issuer) => Object.assign(told, { issuer }),
      onNote: (note) => Object.assign(told, { notes: [note] }),
    };
    const resolved = target.workstationDays ? { read_on: dayOf(host.now) } : {};
    return { ...(await listRemote(remote, options)), ...told, resolved, quickSuffices: false, methods: [...methods] };
  }

  const request = launchRequestOf(target, launch, grants, context);
  const fitted = withFittingValues(request, grants);
  const read = (given: LaunchRequest) => listLocal(target, given, grants, options, context);
  if (fitted && keepsPlainPlaceholders(target)) {
    const listed = await read(request).catch(asFailure);
    if (!(listed instanceof ScanFailure) && listed.gaps.length === 0) return { ...listed, methods: [...methods] };
  }
  const listed = await read(fitted ?? request);
  const environment = { ...listed.environment, ...(fitted && { placeholders: "fitted" }) };
  return { ...listed, environment, methods: [...methods] };
}

async function listLocal(
  target: Target,
  request: LaunchRequest,
  grants: Grants,
  options: ListOptions,
  { sandboxes, progress, quickFor }: ListContext,
): Promise<Listed> {
  const prepared = await prepareLaunch(sandboxes, request).catch((error: unknown) => {
    throw explainFailure(error, { request, unreached: [] });
  });
  const { tree, image, sandbox } = prepared;
  const start = async (): Promise<Start> => {
    // A name is lowered on its way to being looked up, with any secret in it.
    const secrets = [...grants.secrets, ...literalSecretsOf(target)];
    const redact = redactorFor([
      ...secrets,
      ...secrets.map(({ name, value }) => ({ name, value: value.toLowerCase() })),
    ]);
    return { request, releases: tree?.releases, unreached: (await prepared.unreached()).map(redact) };
  };
  try {
    progress("listing");
    const packages = tree && [...new Set(tree.releases.map(lineOf))].sort();
    const resolved: Code = { ...prepared.resolved, ...(packages && { packages }) };
    const quick =
      !!quickFor?.integrity && quickFor.integrity === resolved.integrity && sameJson(quickFor.packages, packages);
    // A lock may also be held on a host that the server can reach.
    const isolated = sandbox !== "none" && target.network.length === 0;
    // A host that only a body asks for says nothing about the lists.
    let seen: Start = { request, unreached: [] };
    const onListed = async (): Promise<void> => {
      seen = await start();
    };
    const readBodies = options.readBodies ?? isolated;
    if (quick && isolated) prepared.startAhead(expectedStarts(tree, readBodies && !!target.baseline?.surface.bodies));
    const listing = await listStdio(() => prepared.start(), { ...options, quick, isolated, readBodies, onListed });
    const quickSuffices = quick || (listing.quickSuffices && listing.gaps.length === 0 && !plainSawMore(listing));
    const gaps = listing.gaps.map((gap) => ({ ...gap, ...betterAdvice(gap, gap.problem, seen) }));
    return { ...listing, gaps, unreached: seen.unreached, quick, quickSuffices, resolved, tree, image, sandbox };
  } catch (error) {
    throw explainFailure(error, await start());
  } finally {
    await prepared.dispose();
  }
}

export function remoteOf(target: Target, launch: RemoteLaunch, grants: Grants, { env }: Host): Remote {
  const { headers, oauth, login, secrets } = grants;
  return {
    url: launch.url,
    // The target of `scan` is declared nowhere, so its name would find nothing.
    name: target.declarations.length > 0 ? target.name : undefined,
    transport: target.transport === "http" || target.transport === "sse" ? target.transport : launch.transport,
    allowPrivate: target.allowPrivate,
    issuer: target.oauth?.issuer,
    headers,
    oauth,
    login,
    env,
    onSecret: (value) => void secrets.push({ name: "token", value }),
  };
}

function plainSawMore({ surface, others = [] }: Listing): boolean {
  const canonical = others.map((other) => ({ ...other, surface: canonicalSurface(other.surface) }));
  return READER_KEYS.plain in withOtherReadings(canonicalSurface(surface), canonical).extra;
}

export function launchRequestOf(
  { directory, installScripts, network, limits }: Target,
  launch: LocalLaunch,
  { env }: Grants,
  { host, repository, progress }: ListContext,
): LaunchRequest {
  const budgets = { limits: limits?.resources, fetchSeconds: limits?.fetchSeconds };
  return { launch, repository, directory, env, host, progress, installScripts, network, ...budgets };
}
