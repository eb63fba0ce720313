import type { JsonObject } from "../json/value.js";
import { canonicalSurface } from "../manifest/snapshot.js";
import { LIST_NAMES, type Surface } from "../manifest/surface.js";
import { type Change, changesText } from "./change.js";
import { diffSurfaces } from "./surfaces.js";

export type Reader = "era" | "client";

/** Where in `surface.extra` each kind of second reading is recorded. */
export const READER_KEYS = { era: "other_era", client: "other_client" } as const;

/**
 * Folds in what the server showed to other readers, where that differs. An entry that only they saw joins its list,
 * so that it is classified, scanned and approved like any other.
 */
export function withOtherReadings(main: Surface, others: readonly { reader: Reader; surface: Surface }[]): Surface {
  const merged = { ...main };
  for (const { reader, surface: other } of others) {
    const changes = diffSurfaces(main, other).filter((change) => !isNoise(change, reader));
    if (changes.length === 0) continue;

    const unseen = new Set(
      changes.flatMap(({ entry, type }) => (entry && type !== "entry-removed" ? [entry.value] : [])),
    );
    for (const list of LIST_NAMES)
      merged[list] = [...merged[list], ...other[list].filter((value) => unseen.has(value))];
    const record: JsonObject = {};
    for (const part of ["server", "instructions", "capabilities", "extra"] as const) {
      if (changes.some(({ path }) => path.startsWith(part))) record[part] = other[part] ?? null;
    }
    // The eras declare extensions differently, so that alone is recorded without being called a difference.
    const telling = changes.filter(({ type }) => reader === "client" || type !== "capability");
    record.differs = [...new Set(telling.map(({ entry, path }) => entry?.path ?? path))].sort();
    merged.extra = { ...merged.extra, [READER_KEYS[reader]]: record };
  }
  return canonicalSurface(merged);
}

function isNoise(change: Change, reader: Reader): boolean {
  if (change.path === "server.version") return !changesText(change);
  if (reader !== "era") return false;
  // What one era merely leaves out of its handshake tells the agent nothing new.
  if (!change.entry && change.path !== "instructions") return !change.newTexts?.some(({ exempt }) => !exempt);
  // Tasks left the core protocol with the newer era.
  return change.path.endsWith(".execution.taskSupport") && !changesText(change);
}
