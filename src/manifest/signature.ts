import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { UsageError } from "../errors.js";
import { readText, readTextIfPresent } from "../files/read.js";
import { canonicalJson } from "../json/canonical.js";
import { JsonError, parseJson } from "../json/parse.js";
import { asString, type Json, own, sameJson } from "../json/value.js";
import type { SavedSurface } from "./files.js";

// Detached signatures as the Python `mcp-placard` writes them: Ed25519, in `<baseline>.sig`.

const DOMAIN = "placard-signature-v1\n";

export function readTrustedKey(file: string): KeyObject {
  const text = readText(file, "Correct the path of the trusted key.");
  try {
    const key = createPublicKey(text);
    if (key.asymmetricKeyType === "ed25519") return key;
  } catch {
    // Explained below.
  }
  throw new UsageError("not an Ed25519 public key in PEM form", "Name the signer's `.pub` file.", { file, line: 1 });
}

/** What is wrong with a baseline's signature, if anything. `label` is the server's name in the config. */
export function signatureProblem(
  baseline: SavedSurface,
  label: string | undefined,
  keys: readonly KeyObject[],
): string | undefined {
  const text = readTextIfPresent(`${baseline.file}.sig`);
  if (text === undefined) return "is not signed";
  const envelope = parsed(text);
  const [payload, signature] = [own(envelope, "payload"), asString(own(envelope, "signature"))];
  if (payload === undefined || signature === undefined) return "has a signature file that cannot be read";

  const expected = {
    server: baseline.surface.server.name ?? null,
    label: label ?? own(payload, "label") ?? null,
    manifest_version: baseline.version,
    surface_hash: baseline.surfaceHash,
  };
  if (!sameJson(payload, expected)) return "has a signature that was made for another surface or server";
  const message = Buffer.from(DOMAIN + canonicalJson(payload));
  return keys.some((key) => verify(null, message, key, Buffer.from(signature, "base64")))
    ? undefined
    : "is not signed by a trusted key";
}

function parsed(text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) return null;
    throw error;
  }
}
