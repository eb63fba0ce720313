import { wordSet, wordsOf } from "../../text/words.js";

/** What a value may reach. */
export type Sink = "shell" | "interpreter" | "file" | "network" | "database";

const SINK_WORDS: [Sink, ReadonlySet<string>][] = [
  ["shell", wordSet("command commands cmd shell script exec")],
  ["interpreter", wordSet("script code exec eval expression")],
  ["file", wordSet("path paths filepath filename")],
  ["network", wordSet("url urls uri endpoint")],
  ["database", wordSet("sql")],
];
/** Before `code` or `expression`, these make it a label rather than a program. */
const LABELS = wordSet(
  "country language lang currency status error zip postal area iso region locale promo coupon discount tax account auth authorization verification exit airport product item cron state",
);

/** What a name suggests that its value reaches. One of the user's `keywords` does not say which, so it may be any. */
export function sinksOf(name: string, keywords: readonly string[]): Sink[] {
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  const isLabel = /^(?:code|expression)$/.test(last) && LABELS.has(words.at(-2) ?? "");
  const named = isLabel ? [] : SINK_WORDS.filter(([, known]) => known.has(last));
  const isKeyword = keywords.some((keyword) => ` ${words.join(" ")} `.includes(` ${wordsOf(keyword).join(" ")} `));
  return (named.length === 0 && isKeyword ? SINK_WORDS : named).map(([sink]) => sink);
}

export function isExecutionAdjacent(name: string, keywords: readonly string[]): boolean {
  return sinksOf(name, keywords).length > 0;
}
