import { type Cause, type Phase, ScanFailure } from "../../lib/errors.js";
import type { JsonObject } from "../../lib/json/value.js";
import type { RemoteConduct } from "../../model/observation.js";
import type { Gap, ListName, Surface } from "../../model/surface.js";
import type { Limits } from "../../model/target.js";

/** What one reading of a server found. */
export interface Listing {
  surface: Surface;
  gaps: Gap[];
  transport: "stdio" | "http" | "sse";
  /** Protocol facts, such as `protocol_version`. The same server always gives the same ones. */
  environment: JsonObject;
  /** What it showed to other readers. Their gaps are among `gaps`. */
  others?: { reader: Reader; surface: Surface }[];
  /** Each reading of its bodies. Absent when none was asked for. */
  bodies?: BodyReading[];
  /** A quick reading gives the same surface as a thorough one. */
  quickSuffices?: boolean;
  /** How a remote server behaved, beyond what it listed. */
  conduct?: RemoteConduct;
}

/** Each body that was asked for, or why it was not given. */
export type BodyReading = Map<string, JsonObject | string>;

/** The other protocol era, the client of `second_reading`, the plain client, or whoever listed before a change. */
export type Reader = "era" | "client" | "plain" | "earlier";

export interface ListOptions {
  /** For the handshake and every list of one reading, counted from when the server has started. Waiting is free. */
  timeoutSeconds: number;
  signal: AbortSignal;
  limits?: Partial<Limits>;
  /** Lists that are not asked for. */
  omit?: readonly ListName[];
  /** How long the lists must stay unchanged before they count as final. */
  settleSeconds?: number;
  /** One client, and no wait. */
  quick?: boolean;
  /** Each start has its own ports and files, so several can run at once. */
  isolated?: boolean;
  /** Reads the server once more, under another client's name. */
  secondReading?: boolean;
  readBodies?: boolean;
  /** Awaited between the lists and the bodies. */
  onListed?(): Promise<void>;
  /** Told each method that is sent. */
  onSend?(method: string): void;
}

/** A 401 or 403 stopped the listing. What it showed about the server is still worth reporting. */
export class AuthenticationRequired extends ScanFailure {
  constructor(
    phase: Phase,
    problem: string,
    remedy: string,
    readonly conduct: RemoteConduct,
    cause?: Cause,
  ) {
    super(phase, problem, remedy, undefined, cause);
  }
}
