import * as z from "zod";
import { UsageError } from "../lib/errors.js";
import { jsonObject } from "../lib/json/schema.js";
import { isObject, type Json, type JsonObject } from "../lib/json/value.js";
import type { JsonLines } from "../lib/text/lines.js";
import { TIERS } from "../model/ladder.js";
import { RELEASE_LINE } from "../model/packages.js";
import { type Baseline, canonicalSurface } from "../model/snapshot.js";
import { MANIFEST_VERSION, wrongHashes } from "./build.js";
import { launchFrom3, OLDER_VERSIONS, upgraded, wrongOlderHashes } from "./migrations.js";

export const MANIFEST_REMEDY = "Restore it from git, or delete it and run `placard baseline`.";

const entries = z.array(jsonObject);
const launchRecord = z.object({
  source: z.string(),
  name: z.string(),
  version: z.string().optional(),
  integrity: z.string().optional(),
  packages: z.array(z.string().max(1024).regex(RELEASE_LINE)).optional(),
  args: z.array(z.string()),
  issuer: z.string().optional(),
  read_on: z.iso.date().optional(),
  pinned: z.boolean().optional(),
  cutoff: z.string().optional(),
  quick_reading: z.boolean().optional(),
  settings: z.record(z.string(), z.string()),
  options: jsonObject.default({}),
  entries: z.record(z.string(), jsonObject).default({}),
  runner: z.record(z.string(), z.string()).default({}),
});
const classified = z.object({
  tool: z.string(),
  tier: z.enum(TIERS),
  override: z.object({ entry: z.string(), reason: z.string().default("") }).optional(),
});

export const manifestSchema = z.object({
  surface: z.strictObject({
    server: jsonObject,
    instructions: z.custom<Json>().optional(),
    tools: entries,
    prompts: entries,
    resources: entries,
    resource_templates: entries,
    skills: entries.default([]),
    events: entries.default([]),
    extra: jsonObject.default({}),
    bodies: jsonObject.optional(),
  }),
  surface_hash: z.string(),
  capabilities: jsonObject,
  launch: launchRecord.optional(),
  environment: jsonObject.default({}),
  classification: z.array(classified).default([]),
});

export function isManifest(document: Json): document is JsonObject {
  return isObject(document) && Object.hasOwn(document, "manifest_version");
}

export function parseManifest(document: Json, text: string, file: string, lines: JsonLines): Baseline {
  if (!isManifest(document))
    throw new UsageError("not a Placard manifest: it has no `manifest_version`", MANIFEST_REMEDY, { file, line: 1 });
  const older = OLDER_VERSIONS.find((version) => version === document.manifest_version);
  const version = older ?? [MANIFEST_VERSION, "3.0"].find((known) => known === document.manifest_version);
  if (!version) {
    const position = { file, line: lines.ofKeys(["manifest_version"]) };
    throw new UsageError(
      `this Placard reads manifests up to version ${MANIFEST_VERSION}`,
      "Upgrade Placard to the release that wrote the file.",
      position,
    );
  }
  const result = manifestSchema.safeParse(older ? upgraded(document) : document, { jitless: true });
  if (!result.success) {
    const path = result.error.issues[0]?.path ?? [];
    throw new UsageError(`not a valid manifest: \`${path.join(".")}\` is missing or malformed`, MANIFEST_REMEDY, {
      file,
      line: lines.ofKeys(path),
    });
  }
  const { surface, capabilities, launch, environment, classification, surface_hash } = result.data;
  return {
    surface: canonicalSurface({ ...surface, capabilities }),
    launch: launch && version !== MANIFEST_VERSION ? launchFrom3(launch) : launch,
    environment,
    gaps: [],
    older,
    version,
    surfaceHash: surface_hash,
    hashes: Object.fromEntries(Object.entries(document).filter(([key]) => /_hash(?:es)?$/.test(key))),
    wrongHashes: older ? wrongOlderHashes(document, text) : wrongHashes(document),
    overrides: classification.flatMap(({ tool, tier, override }) => (override ? [{ tool, tier, ...override }] : [])),
  };
}
