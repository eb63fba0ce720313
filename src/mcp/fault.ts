import { asString, type Json, own } from "../json/value.js";

export const METHOD_NOT_FOUND = -32601;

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
  ) {
    super(problem);
  }

  get code(): Json | undefined {
    return own(this.reply, "code");
  }
}

/** For `.catch`: a fault is an outcome, while an abort or a bug keeps travelling. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

export const REPORT_IT =
  "This breaks the protocol, and clients may read it differently. Report it to the server's authors.";

export function violation(problem: string): Fault {
  return new Fault("violation", problem, REPORT_IT);
}

export function refusal(method: string, error: Json | undefined, httpStatus?: number): Fault {
  const code = own(error, "code");
  const message = asString(own(error, "message"));
  const codes = [httpStatus && `HTTP ${httpStatus}`, typeof code === "number" && `error ${code}`].filter(Boolean);
  return new Fault(
    "refused",
    `the server answered ${method} with ${codes.join(", ") || "an error"}${message ? `: ${shortened(message)}` : ""}`,
    "Check the server's `target`, and the settings that its documentation asks for.",
    error,
  );
}

/** Cuts between words, since half a secret would get past redaction. */
function shortened(text: string, length = 300): string {
  return text.length <= length ? text : `${text.slice(0, text.lastIndexOf(" ", length) + 1)}…`;
}
