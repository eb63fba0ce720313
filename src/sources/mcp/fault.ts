import { type Phase, ScanFailure } from "../../lib/errors.js";
import { asString, type Json, own } from "../../lib/json/value.js";
import type { Gap } from "../../model/surface.js";

export const METHOD_NOT_FOUND = -32601;
/** Errors that only 2026-07-28 defines: a header mismatch, a missing client capability, an unsupported version. */
export const MODERN_CODES: readonly unknown[] = [-32020, -32021, -32022];

interface HttpAnswer {
  status: number;
  body?: string;
}

/** The first four end one request; the rest end the session. */
export type FaultKind =
  | "refused" // The server answered with an error.
  | "unauthorized"
  | "unreachable"
  | "silent" // No answer within the short wait that an optional request gets.
  | "ended" // The process is gone.
  | "timeout"
  | "violation"; // A limit was passed, or a message could be read in two ways.

/** Why a request got no result. It becomes a gap or a `ScanFailure`, once it is known how much was read. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    problem: string,
    readonly remedy: string,
    /** The JSON-RPC `error` member, when there was one. */
    readonly reply?: Json,
    readonly http?: HttpAnswer,
  ) {
    super(problem);
  }

  get code(): Json | undefined {
    return own(this.reply, "code");
  }
}

/** A fault after which nothing at all could be listed. */
export class ReadFailure extends ScanFailure {
  constructor(
    phase: Phase,
    readonly fault: Fault,
    { remedy = fault.remedy, stderr, cause }: Partial<Gap> = {},
  ) {
    super(phase, fault.message, remedy, stderr, cause);
  }
}

/** For `.catch`: returns a `ScanFailure`, and throws an abort or a bug on. */
export function asFailure(error: unknown): ScanFailure {
  if (error instanceof ScanFailure) return error;
  throw error;
}

/** For `.catch`: returns a `Fault`, and throws an abort or a bug on. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

export const REPORT_IT =
  "This breaks the protocol, and clients may read it differently. Report it to the server's authors.";

/** A failure or a gap keeps only the words of its fault, and these show that it was a time-out. */
export const NO_ANSWER = "did not answer within";

export function violation(problem: string): Fault {
  return new Fault("violation", problem, REPORT_IT);
}

export function refusal(method: string, error: Json | undefined, http?: HttpAnswer): Fault {
  const code = own(error, "code");
  const message = asString(own(error, "message"));
  const codes = [http && `HTTP ${http.status}`, typeof code === "number" && `error ${code}`].filter(Boolean);
  const answer = `${codes.join(", ") || "an error"}${message ? `: ${shortened(message)}` : ""}`;
  const remedy = "Check the server's `target`, and the settings that its documentation asks for.";
  return new Fault("refused", `the server answered ${method} with ${answer}`, remedy, error, http);
}

/** Cuts between words, since half a secret would get past redaction. */
export function shortened(text: string, length = 300): string {
  return text.length <= length ? text : `${text.slice(0, text.lastIndexOf(" ", length) + 1)}…`;
}
