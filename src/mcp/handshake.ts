import { ScanFailure } from "../errors.js";
import { asArray, asString, type JsonObject, own } from "../json/value.js";
import { CAPABILITIES, CLIENT_INFO, LEGACY_CAPABILITIES } from "./client-profile.js";
import { asFault, Fault, METHOD_NOT_FOUND } from "./fault.js";
import { remedyFor } from "./remedies.js";
import type { Session } from "./session.js";
import type { Sessions } from "./sessions.js";

const MODERN_VERSION = "2026-07-28";
const LEGACY_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"] as const;

export interface Greeting {
  session: Session;
  era: "legacy" | "modern";
  version: string;
  result: JsonObject;
}

/** Tries `initialize` first, because some old servers exit on a first request that they do not know. */
export async function greet(sessions: Sessions): Promise<Greeting> {
  const first = await sessions.next();
  const legacy = await initialize(first).catch(asFault);
  if (!(legacy instanceof Fault)) return legacy;

  let modern: Greeting | Fault | undefined;
  if (legacy.kind === "refused") modern = await discover(first).catch(asFault);
  if (legacy.kind === "ended" || (modern instanceof Fault && modern.kind === "ended")) {
    modern = await discover(await sessions.next()).catch(asFault);
  }
  if (modern && !(modern instanceof Fault)) return modern;

  // Closing first lets the last of stderr arrive.
  await sessions.close();
  const fault = modern && speaksModern(legacy, modern) ? modern : legacy;
  const stderr = first.stderr();
  throw new ScanFailure(
    fault.kind === "ended" ? "start" : "handshake",
    fault.message,
    remedyFor(fault, stderr),
    stderr,
  );
}

/** Repeats, with a restarted server, the handshake that worked before. */
export function greetAgain(session: Session, { era }: Greeting): Promise<Greeting> {
  return era === "modern" ? discover(session) : initialize(session);
}

/** Whether the second failure is the one that says what is wrong. */
function speaksModern(legacy: Fault, modern: Fault): boolean {
  if (modern.kind === "unauthorized" || modern.kind === "violation") return true;
  if (modern.code === METHOD_NOT_FOUND) return false;
  return legacy.code === METHOD_NOT_FOUND || supportedVersions(legacy).includes(MODERN_VERSION);
}

function supportedVersions(fault: Fault): unknown[] {
  return asArray(own(own(fault.reply, "data"), "supported"));
}

async function initialize(session: Session): Promise<Greeting> {
  const offer = (protocolVersion: string): Promise<JsonObject> =>
    session.request("initialize", { protocolVersion, capabilities: LEGACY_CAPABILITIES, clientInfo: CLIENT_INFO });

  // Most servers answer with the version they prefer; a few refuse, and name theirs.
  const result = await offer(LEGACY_VERSIONS[0]).catch((error: unknown) => {
    const supported = supportedVersions(asFault(error));
    const older = LEGACY_VERSIONS.slice(1).find((version) => supported.includes(version));
    if (!older) throw error;
    return offer(older);
  });

  // The version is recorded where no hash covers it, so it may not carry text.
  const version = asString(result.protocolVersion)?.match(/^\d{4}-\d{2}-\d{2}$/)?.[0];
  if (version) session.useVersion(version);
  // If the server minds that this was not delivered, the lists will say so.
  await session.notify("notifications/initialized").catch(asFault);
  return { session, era: "legacy", version: version ?? "unknown", result };
}

async function discover(session: Session): Promise<Greeting> {
  session.useVersion(MODERN_VERSION);
  session.meta = {
    "io.modelcontextprotocol/protocolVersion": MODERN_VERSION,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
    "io.modelcontextprotocol/clientCapabilities": CAPABILITIES,
  };
  return { session, era: "modern", version: MODERN_VERSION, result: await session.request("server/discover") };
}
