import { type Json, stringsIn } from "../../../lib/json/value.js";
import type { RemoteConduct } from "../../../model/observation.js";
import { asFault, Fault, METHOD_NOT_FOUND, shortened } from "../fault.js";
import { UNKNOWN_METHOD } from "../methods.js";
import { OPTIONAL_REQUEST_MS, type Session } from "../session.js";

/** Signs of a stack trace or an internal path. Each is bounded, so that a long answer costs linear time. */
const INTERNAL_DETAIL = new RegExp(
  [
    /Traceback \(most recent call last\)/,
    /goroutine \d{1,9} \[/,
    /\.(?:[cm]?[jt]s|py|go|rs|rb|java|kt|cs|php)(?::|:line |", line | on line )\d/,
    /(?<![\w.:/-])\/(?:home|Users|usr|var|opt|srv|app|etc|root)\/[\w.-]/,
    /\b[A-Z]:\\\w/,
    /node_modules[\\/]|site-packages[\\/]|SQLSTATE/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const EXAMINED_LINES = 1_000;

/** Sends the one request for a method that does not exist. An answer that never came says nothing. */
export async function askUnknownMethod(session: Session): Promise<RemoteConduct> {
  const answer = await session.request(UNKNOWN_METHOD, {}, OPTIONAL_REQUEST_MS).catch(asFault);
  if (!(answer instanceof Fault)) return { unknownMethodAnswer: "with a result", ...detailIn(answer) };
  if (answer.kind !== "refused") return {};
  const detail = detailIn(answer.reply ?? answer.http?.body);
  return answer.code === METHOD_NOT_FOUND ? detail : { unknownMethodAnswer: describe(answer), ...detail };
}

function describe({ code, http }: Fault): string {
  if (typeof code === "number") return `with error ${code}`;
  return http ? `with HTTP ${http.status}` : "with an error that has no code";
}

function detailIn(answer: Json | undefined): RemoteConduct {
  const lines = stringsIn(answer)
    .join("\n")
    .split(/\n|<br>/, EXAMINED_LINES);
  const line = lines.find((text) => INTERNAL_DETAIL.test(text));
  return line === undefined ? {} : { unknownMethodDetail: shortened(line.trim()) };
}
