import { wordSet, wordsOf } from "../../text/words.js";

const WORDS = wordSet(
  "command commands cmd shell script code exec eval expression sql path paths filepath filename url urls uri endpoint",
);
/** Before `code` or `expression`, these make it a label rather than a program. */
const LABELS = wordSet(
  "country language lang currency status error zip postal area iso region locale promo coupon discount tax account auth authorization verification exit airport product item cron state",
);

/** Whether a name suggests a value that reaches a shell, an interpreter, the file system or the network. */
export function isExecutionAdjacent(name: string, keywords: readonly string[]): boolean {
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  if (WORDS.has(last) && !(/^(?:code|expression)$/.test(last) && LABELS.has(words.at(-2) ?? ""))) return true;
  return keywords.some((keyword) => ` ${words.join(" ")} `.includes(` ${wordsOf(keyword).join(" ")} `));
}
