import { withOtherReadings } from "../analysis/diff/readers.js";
import { launchRecordOf } from "../baseline/launch-record.js";
import { literalSecretsOf, recordRedactor } from "../baseline/launch-secrets.js";
import { grantAdvice } from "../config/variables.js";
import { type Cause, messageOf, ScanFailure, UsageError } from "../lib/errors.js";
import type { Environment } from "../lib/host.js";
import { sameJson } from "../lib/json/value.js";
import { type Redact, redactJson, redactorFor, type Secret } from "../lib/secrets/redact.js";
import { tomlString } from "../lib/text/quote.js";
import { remembering } from "../lib/text/remember.js";
import { listOf, plural, quoted } from "../lib/text/wording.js";
import type { Observation, RemoteConduct, RemoteFacts } from "../model/observation.js";
import { canonicalSurface, type LaunchRecord } from "../model/snapshot.js";
import type { Gap, Surface } from "../model/surface.js";
import { remoteIn, type Target, transportOf } from "../model/target.js";
import { AuthenticationRequired } from "../sources/mcp/listing.js";
import { notesOnBodies, recordedBodies, withApprovedBodies } from "./bodies.js";
import { grantsOf } from "./grant.js";
import { type ListContext, type Listed, listServer, omittedLists } from "./list.js";
import { liveNumberPaths, withoutLiveNumbers } from "./live-numbers.js";

const MAX_HOSTS = 5;
const OUR_FAULT = "This is a fault in Placard. Report it to its maintainers.";

/** Reads one server. A failure is part of the result, and no secret is. */
export async function observeTarget(
  target: Target,
  job: Environment | undefined,
  context: ListContext,
): Promise<Observation> {
  let granted: Secret[] = [];
  try {
    const grants = grantsOf(target, job);
    granted = grants.secrets;
    const listed = await listServer(target, grants, context);
    const first = observationOf(target, listed, granted, context.repository);
    // What differs from the baseline may become the next one, which a quick reading must not write.
    if (!listed.quick || sameJson(first.snapshot?.surface, target.baseline?.surface)) return first;
    const thorough = await listServer(target, grants, { ...context, quickFor: undefined });
    return observationOf(target, thorough, granted, context.repository);
  } catch (error) {
    context.host.signal.throwIfAborted();
    if (error instanceof UsageError) throw error;
    const redact = redactorFor([...granted, ...literalSecretsOf(target)]);
    return {
      about: { transport: transportOf(target) },
      failure: redacted(withUnset(error, target), redact),
      remote: remoteFacts(target, error instanceof AuthenticationRequired ? error.conduct : {}, redact),
    };
  }
}

function observationOf(target: Target, listed: Listed, granted: Secret[], repository: string): Observation {
  const literal = literalSecretsOf(target);
  const [recorded, redact] = [remembering(recordRedactor(granted, literal)), redactorFor([...granted, ...literal])];
  const clean = (surface: Surface): Surface =>
    withoutLiveNumbers(canonicalSurface(redactJson(surface, recorded)), target.liveNumbers);
  // Two readings of which one is cut would differ for that reason alone.
  const others = listed.gaps.length === 0 ? (listed.others ?? []) : [];
  const cleaned = others.map((other) => ({ ...other, surface: clean(other.surface) }));
  const main = clean({ ...listed.surface, ...(listed.bodies && { bodies: recordedBodies(listed, recorded) }) });
  const surface = withApprovedBodies(withOtherReadings(main, cleaned), target, listed);
  const { resolved, quickSuffices, transport, sandbox, image, methods } = listed;
  const launch = {
    ...launchRecordOf(target, repository, granted),
    ...resolved,
    ...(listed.issuer && { issuer: redact(listed.issuer) }),
    ...(resolved?.integrity && quickSuffices && { quick_reading: true }),
  };
  const gaps = listed.gaps.map((gap) => ({ list: gap.list, problem: redact(gap.problem), ...advice(gap, redact) }));
  const changingNumbers = liveNumberPaths([main, ...cleaned.map((other) => other.surface)]).map(redact);
  const notes = [...notesOn(target, listed, changingNumbers), ...notesOnBodies(surface, target, listed)].map(redact);
  return {
    about: { transport, launched: labelOf(launch), sandbox, image, ...(notes.length > 0 && { notes }) },
    snapshot: { surface, launch, environment: redactJson(listed.environment, redact), gaps },
    tree: listed.tree,
    changingNumbers,
    omitted: omittedLists(target),
    methods,
    remote: remoteFacts(target, listed.conduct ?? {}, redact),
  };
}

/** What a reader should know of how far a listing can be relied on. */
function notesOn({ liveResources, liveNumbers }: Target, listed: Listed, changing: string[]): string[] {
  const { notes = [], unreached = [], environment } = listed;
  const hosts = unreached.slice(0, MAX_HOSTS).map(quoted);
  if (unreached.length > MAX_HOSTS) hosts.push(plural(unreached.length - MAX_HOSTS, "more host"));
  // A path is full of double quotes, which a literal string spares from being escaped.
  const paths = [...liveNumbers, ...changing].map((path) =>
    /^[ -&(-_a-~]*$/.test(path) ? `'${path}'` : tomlString(path),
  );
  return [
    ...notes,
    liveResources && "Its resources were not listed, because `live_resources` says that they are live data.",
    liveNumbers.length > 0 &&
      `The digits in ${listOf(liveNumbers.map(quoted))} were left out, as \`live_numbers\` says.`,
    changing.length > 0 &&
      `Its numbers change from one reading to the next, so \`check\` may fail. To leave out only those digits, set \`live_numbers = [${paths.join(", ").replaceAll("`", "\\u0060")}]\` for the server and run \`placard baseline\` again.`,
    hosts.length > 0 &&
      `Its lists may be short: it asked for ${listOf(hosts)}, which it could not reach. See \`network\`.`,
    typeof environment.handshake === "string" &&
      `It turned the usual handshake down, and was read under ${quoted(environment.handshake)}.`,
  ].filter((note) => typeof note === "string");
}

/** Any argument, and any part of a URL after its host, may be a credential that nothing gives away. */
function labelOf({ source, name, version, args }: LaunchRecord): string {
  if (source === "remote") return originOf(name);
  return version
    ? `${name}@${version}`
    : [name, ...args.slice(0, 1).filter((arg) => /\.(?:[cm]?[jt]s|py|sh|jar)$/.test(arg))].join(" ");
}

function originOf(url: string): string {
  return url.replace(/^(\w+:\/\/)(?:[^/]*@)?([^/?#]*).*/s, "$1$2");
}

function remoteFacts(target: Target, conduct: RemoteConduct, redact: Redact): RemoteFacts | undefined {
  const remote = remoteIn(target);
  const { unknownMethodDetail: detail } = conduct;
  return remote && { ...conduct, url: redact(originOf(remote.url)), unknownMethodDetail: detail && redact(detail) };
}

/** A client's header was sent with a placeholder in it, which is the likelier cause. */
function withUnset(error: unknown, { name, unsetVariables = [], ungrantedInputs = [] }: Target): unknown {
  if (!(error instanceof AuthenticationRequired) || unsetVariables.length === 0) return error;
  const grant = ungrantedInputs.length > 0 ? ` ${grantAdvice(name, ungrantedInputs)}` : "";
  return new ScanFailure(
    error.phase,
    error.message,
    `Its headers use ${unsetVariables.join(" and ")}, which Placard was not given. Set that where Placard runs.${grant}`,
  );
}

/** Even a bug that one server provokes costs only that server's verdict. */
function redacted(error: unknown, redact: Redact): ScanFailure {
  if (!(error instanceof ScanFailure)) return new ScanFailure("list", redact(messageOf(error)), OUR_FAULT);
  const { remedy, stderr, cause } = advice(error, redact);
  return new ScanFailure(error.phase, redact(error.message), remedy, stderr, cause);
}

function advice({ remedy, stderr, cause }: Gap | ScanFailure, redact: Redact) {
  return {
    remedy: redact(remedy),
    stderr: stderr && redact(stderr),
    cause: cause && redactedCause(cause, redact),
  };
}

/** Names and hosts are written into a config, so one that holds a secret is dropped, not masked. */
function redactedCause(cause: Cause, redact: Redact): Cause {
  const clean = (words: string[]) => words.filter((word) => redact(word) === word);
  if (cause.kind === "variables") return { ...cause, names: clean(cause.names) };
  if (cause.kind === "network") return { ...cause, hosts: clean(cause.hosts) };
  return { ...redactJson(cause, redact), kind: cause.kind } as Cause;
}
