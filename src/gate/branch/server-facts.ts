import { approvedPart } from "../../baseline/entry-record.js";
import { identityOf, isPinned, launchIfReadable, versionRemoverFor } from "../../baseline/launch-identity.js";
import type { Config } from "../../config/load.js";
import { cutoffsOf, withoutCutoffs } from "../../launch/cutoff.js";
import { relativePath } from "../../lib/files/paths.js";
import { canonicalJson, type JsonObject, sameJson } from "../../lib/json/value.js";
import { wordSet } from "../../lib/text/words.js";
import { launchIn, remoteIn, type Target } from "../../model/target.js";
import type { Policy } from "../../policy/schema.js";

/** A config, with the root of the checkout that it is in and the keys that it trusts. */
export interface Side {
  config: Config;
  root: string;
  keys: { fingerprint: string }[];
  policy?: Policy;
}

/** The facts that decide where a secret given to the server can go. */
const REACH = wordSet(`
  target target.written version directory variables variables.written env header_env oauth network allow_private
  install_scripts images login_env`);

/** A server's settings in a form that is equal in two checkouts. It may hold credentials, and is never shown. */
export function factsOf(target: Target, root: string): JsonObject {
  const { source } = target;
  const launch = launchIn(target);
  const headers = launch?.kind === "remote" ? launch.headers : {};
  const written = target.declarations.map(({ declared }) => declared);
  return {
    target: launch ? identityOf(launch) : "unusable" in source ? source.unusable : null,
    // A server that is left out, or whose URL needs a variable, has no launch, and a launch forgets its runner's path.
    "target.written": written.map(({ url = "", words = [] }) =>
      canonicalJson(withoutCutoffs([url, ...words.map(versionRemoverFor(words))], cutoffsOf(launchIfReadable(words)))),
    ),
    version: written.map(({ words = [] }) => words),
    floats: written
      .map(({ words, entry }) => (entry ? launchIfReadable(words) : undefined))
      .some((each) => each !== undefined && !isPinned(each)),
    file: "file" in source ? relativePath(root, source.file) : null,
    left_out: "skipped" in source,
    directory: { at: relativePath(root, target.directory), cwd: target.cwd ?? "" },
    baseline: relativePath(root, target.baselineFile ?? root),
    transport: target.transport,
    variables: { set: { ...launch?.env, ...target.setEnv }, headers, placeholders: target.placeholderEnv.toSorted() },
    "variables.written": written.map(({ env, headers, headersHelpers = [] }) =>
      canonicalJson({ env, headers, headersHelpers }),
    ),
    env: target.env,
    login_env: target.loginEnv ? [target.loginEnv] : [],
    workstation: target.workstationDays !== undefined,
    max_age_days: target.workstationDays ?? null,
    header_env: target.headerEnv.map(({ header, variable }) => `${header}=${variable}`),
    oauth: JSON.stringify(target.oauth ?? null),
    network: target.network,
    allow_private: target.allowPrivate,
    install_scripts: target.installScripts,
    live_resources: target.liveResources,
    live_numbers: target.liveNumbers,
    review_versions: target.reviewVersions,
    second_reading: target.secondReading,
    // As text, since neither value only tightens: one reads less, and the other has a server do more.
    read_bodies: String(target.readBodies),
    allow_empty: target.allowEmpty,
    settle: target.settleSeconds ?? null,
    entry: canonicalJson(written.map((declared) => approvedPart(declared, versionRemoverFor(declared.words)))),
    auto_approve: target.declarations.flatMap(({ declared }) => declared.autoApprove),
    declared_in: target.declarations.map(({ file }) => relativePath(root, file)),
  };
}

export function differingFacts(before: JsonObject, after: JsonObject): string[] {
  const keys = Object.keys(after).filter((key) => !sameJson(before[key], after[key]));
  const saysMore = keys.some((key) => /^(?:target|variables|directory|left_out)\b/.test(key));
  return saysMore ? keys.filter((key) => key !== "entry" && key !== "floats") : keys;
}

/** Whether the branch changes how a server is read or judged. */
export function changesSettings(base: Side | undefined, head: Side, target: Target): boolean {
  const decisions = ({ config: { tables } }: Side): string =>
    JSON.stringify([...tables.accept, ...tables.override].filter((entry) => entry.server === target.name));
  return !base || decisions(base) !== decisions(head) || changedFacts(base, head, target).length > 0;
}

/** Whether a secret given to the server could go anywhere that the base did not approve. */
export function changesReach(base: Side | undefined, head: Side, target: Target): boolean {
  return !base || changedFacts(base, head, target).some((key) => REACH.has(key));
}

function changedFacts(base: Side, head: Side, target: Target): string[] {
  const old = base.config.servers.find(({ name }) => name === target.name);
  if (!old) return [...REACH];
  const hasSameImages = JSON.stringify(base.config.images) === JSON.stringify(head.config.images);
  const images = hasSameImages || remoteIn(target) ? [] : ["images"];
  return [...images, ...differingFacts(factsOf(old, base.root), factsOf(target, head.root))];
}
