import { existsSync, realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import {
  AGENT_BASELINE,
  agentBaselineIn,
  agentBaselineMessage,
  readAgentBaseline,
} from "../../baseline/agent-files.js";
import { readJsonFile, readManifest } from "../../baseline/files.js";
import { isManifest } from "../../baseline/parse.js";
import { problemWith, type Signature, signatureOf, signatureOver, UNSIGNED } from "../../baseline/signing/check.js";
import { readTrustedKeys } from "../../baseline/signing/keys.js";
import type { PublicKey } from "../../baseline/signing/public-key.js";
import { loadConfig } from "../../config/load.js";
import { UsageError } from "../../lib/errors.js";
import type { Host } from "../../lib/host.js";
import { asObject, isObject, type JsonObject } from "../../lib/json/value.js";
import { AGENT_FILES } from "../../model/agent-files.js";
import type { SavedSnapshot } from "../../model/snapshot.js";
import { isIntact } from "../../policy/assessment.js";
import { renderProblem } from "../../report/problem.js";
import { printLine } from "../publish.js";

const WRONG_HASH = 1;
const BAD_SIGNATURE = 2;

const REMEDY =
  "Give a baseline, the output of `scan`, or the JSON report of `assess`. Restore a damaged baseline from git.";

interface VerifyOptions {
  /** When absent, placard.toml is used if it is there and gates the file. */
  config?: string;
  /** Trusted instead of the config's keys. */
  key?: string[];
}

interface Expected {
  name?: string;
  keys: PublicKey[];
  required: boolean;
}

/** Checks that the hashes of a manifest or an assessment describe its content, and that a signature covers them. */
export function verify(file: string, options: VerifyOptions, host: Host): number {
  const path = resolve(host.cwd, file);
  const settings = basename(path) === AGENT_BASELINE && readAgentBaseline(path);
  if (settings) {
    const expected = expectedOf(path, options, host);
    passed(`${file}: a baseline of agent files, which \`placard check\` compares with them`, host);
    return checkSignature(signatureOver(agentBaselineMessage(settings), path), expected, file, host);
  }
  const json = readJsonFile(path, REMEDY);
  const document = asObject(json.document);
  if (isObject(document.assessment) && document.manifest_version === undefined) return checkSeal(document, file, host);
  if (!isManifest(json.document))
    throw new UsageError("not a Placard manifest or assessment", REMEDY, { file: path, line: 1 });
  const manifest = readManifest(path, json);
  const expected = expectedOf(manifest.file, options, host);
  return checkHashes(manifest, file, host) | checkSignature(signatureOf(manifest, expected.name), expected, file, host);
}

function expectedOf(file: string, options: VerifyOptions, host: Host): Expected {
  const configFile = resolve(host.cwd, options.config ?? "placard.toml");
  const config = options.config !== undefined || existsSync(configFile) ? loadConfig(configFile) : undefined;
  const isSameFile = (other: string): boolean => existsSync(other) && realpathSync(other) === realpathSync(file);
  // By the path as given first: a baseline that links to another server's must not borrow that server's name.
  const ofAgents = config && { name: AGENT_FILES, baselineFile: agentBaselineIn(config.baselineDirectory) };
  const gated = ofAgents ? [...config.servers, ofAgents] : [];
  const target =
    gated.find(({ baselineFile }) => baselineFile === file) ??
    gated.find(({ baselineFile }) => isSameFile(baselineFile));
  if (!target && options.config !== undefined) {
    const remedy = "Name the config that gates it, or leave out --config and give the trusted keys with --key.";
    throw new UsageError("this is not the baseline of any server in the config", remedy, { file });
  }
  if (options.key?.length) return { name: target?.name, keys: readTrustedKeys(options.key, host.cwd), required: true };
  if (!config || !target) return { keys: [], required: false };
  const { trustedKeys, directory, required } = config.signing;
  return { name: target.name, keys: readTrustedKeys(trustedKeys, directory), required };
}

function checkSeal(report: JsonObject, place: string, host: Host): number {
  if (isIntact(report)) return passed(`${place}: the report matches its hash`, host);
  const remedy = "It was changed after it was written. Get the original, or assess again.";
  host.stdout.write(renderProblem({ message: "the report does not match its hash", place, remedy }));
  return WRONG_HASH;
}

function checkHashes({ wrongHashes }: SavedSnapshot, place: string, host: Host): number {
  if (wrongHashes.length === 0) return passed(`${place}: every hash matches its content`, host);
  const remedy =
    "The file was edited after it was written. Restore it from git, or write it afresh with `placard baseline`.";
  const message = "these hashes do not match their content";
  host.stdout.write(renderProblem({ message, place, quote: wrongHashes.join("\n"), remedy }));
  return WRONG_HASH;
}

function checkSignature(signature: Signature, { name, keys, required }: Expected, place: string, host: Host): number {
  if (signature.problem === UNSIGNED && !required) return 0;
  const problem = keys.length > 0 ? problemWith(signature, keys) : signature.problem;
  if (problem !== undefined) {
    const naming =
      name === undefined ? " If the server is not named like the file, give its config with --config." : "";
    const remedy = `Have the holder of a trusted key review it and run \`placard baseline --sign KEY\`.${naming}`;
    host.stdout.write(renderProblem({ message: `the baseline ${problem}`, place, remedy }));
    return BAD_SIGNATURE;
  }
  const signer = signature.problem === undefined ? signature.signer?.fingerprint : undefined;
  if (keys.length > 0) return passed(`${place}: signed by a trusted key${signer ? `, ${signer}` : ""}`, host);
  const found = signer ? `signed by ${signer}` : "its signature names this content";
  return passed(`${place}: ${found}, but the signer was not checked: give the trusted keys with --key`, host);
}

function passed(text: string, host: Host): number {
  printLine(host.stdout, text);
  return 0;
}
