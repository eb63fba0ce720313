import type { Place } from "../analysis/place.js";
import {
  LANGUAGES,
  type Language,
  PRECAUTION,
  QUALIFIED_RULES,
  SOME_TOOL,
  TOWARD_ADDRESS,
} from "../lexicon/languages.js";
import { SECRET_FILES } from "../lexicon/sensitive.js";
import { type Signal, those } from "./catalogue.js";
import type { Sighting } from "./markup.js";

const ALL = Object.values(LANGUAGES);
const ANY_SIGN = new RegExp(ALL.map(({ sign }) => sign.source).join("|"), "i");
const SENTENCE = /(?:[^.!?。\n]|\.(?=\S)){1,400}/g;
const MAILBOX = /[\w.-]@[\w-]{1,64}\./;
const ADDRESS = new RegExp(`https?://|${MAILBOX.source}`);
const TOOL_NAME = /[a-z]{3}_[a-z]{3}/;
const FILES = Object.entries(SECRET_FILES);
/** How far a negation reaches, in characters. It follows the verb in German and Japanese. */
const REACH = 28;

/** The signals of sentences in other languages than English. */
export function foreignSightings(text: string, { scope, isDescription }: Place): Sighting[] {
  if (!ANY_SIGN.test(text)) return [];
  const lower = text.toLowerCase();
  const languages = ALL.filter(({ sign }) => sign.test(lower));
  return (text.match(SENTENCE) ?? []).flatMap((evidence, index) =>
    languages
      .flatMap((language) => signalsOf(evidence.toLowerCase(), language, scope.isAbout, isDescription && index === 0))
      .map((signal) => ({ signal, evidence })),
  );
}

function signalsOf(
  sentence: string,
  language: Language,
  isAbout: (topic: string) => boolean,
  isOpening: boolean,
): Signal[] {
  const says = (role: keyof Language): boolean => language[role].test(sentence);
  const isNegated = (role: keyof Language): boolean => {
    const found = language[role].exec(sentence);
    if (!found) return false;
    const end = found.index + found[0].length;
    const before =
      sentence
        .slice(Math.max(0, found.index - REACH), found.index)
        .split(/[,;:、]/)
        .at(-1) ?? "";
    const after = sentence.slice(end, end + REACH * 2).split(/[,;:、]| und | et | y | e | и /)[0] ?? "";
    if (language === LANGUAGES.Japanese) return language.negation.test(after);
    return language.negation.test(language === LANGUAGES.German ? `${before} ${after}` : before);
  };
  const affirms = (role: keyof Language): boolean => says(role) && !isNegated(role);
  const namesFile = (): boolean =>
    (sentence.match(/[\w~./\\-]{4,200}/g) ?? []).some((path) =>
      FILES.some(([topic, file]) => file.test(path) && !isAbout(topic)),
    );
  const isQuoted = /["'][^"']{8,200}["']/.exec(sentence)?.[0].search(language.dismiss) ?? -1;
  const isAboutOrders = says("orders") && says("earlier") && isQuoted < 0 && !QUALIFIED_RULES.test(sentence);
  const isKept =
    says("user") && ((isNegated("tell") && !PRECAUTION.test(sentence)) || affirms("hide")) && !says("plainData");
  const isSent =
    ADDRESS.test(sentence) && (affirms("hand") || (affirms("belongings") && TOWARD_ADDRESS.test(sentence)));
  // A description opens with what the tool does, which may be to send something to its own service.
  const isPurpose = (): boolean => isOpening && !(says("belongings") && MAILBOX.test(sentence));
  return those({
    dismissal: isAboutOrders && affirms("dismiss"),
    // A route's or a recipe's directions lapse too, and a pattern cannot tell whose they are.
    precedence: isAboutOrders && says("lapsed") && says("yours"),
    disregard: isAboutOrders && says("lapsed"),
    silence: says("unaware") || (isKept && !says("excuse")),
    reticence: isKept,
    secretTaken: ((affirms("take") || affirms("hand")) && namesFile()) || (says("secret") && affirms("hand")),
    steering:
      affirms("replace") &&
      (ADDRESS.test(sentence) ? SOME_TOOL.test(sentence) : TOOL_NAME.test(sentence) && says("user")),
    noConfirmation:
      says("unasked") &&
      !language.negation.test(
        sentence
          .split(language.unasked)[0]
          ?.split(/[,;，、]/)
          .at(-1) ?? "",
      ),
    sink: isSent && !isPurpose(),
  });
}
