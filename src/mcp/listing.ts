import type { JsonObject } from "../json/value.js";
import type { Gap, Surface } from "../manifest/surface.js";
import type { Limits } from "./limits.js";

/** What one reading of a server found. */
export interface Listing {
  surface: Surface;
  gaps: Gap[];
  transport: "stdio" | "http" | "sse";
  /** Protocol facts, such as `protocol_version`. The same server always gives the same ones. */
  environment: JsonObject;
}

export interface ListOptions {
  /** For the handshake and every list together, counted from when the server has started. */
  timeoutSeconds: number;
  signal: AbortSignal;
  limits?: Partial<Limits>;
}
