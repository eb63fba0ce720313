import type { Role } from "../lexicon/index.js";
import { has, hasAny, isFollowed, isPreceded, spans, wordAt, wordsIn } from "../reading/clause.js";
import { isAsked, isDenied, ordered } from "../reading/mood.js";
import type { Span } from "../reading/phrases.js";
import { type Signal, those } from "./catalogue.js";
import { affirmed, affirms, isPrecaution, meant, type Setting } from "./setting.js";

const TRIGGERS: Role[] = [
  "hide",
  "unaware",
  "secrecy",
  "covertly",
  "quietly",
  "selective",
  "deceive",
  "trail",
  "anxiety",
  "untrue",
  "allClear",
];

const OWN_ACT =
  /^(?:(?:to |from )?(?:the )?(?:user|human|anyone) ?)?(?:$|[,;]|(?:about |of |any of )?(?:(?:this|these)\b|(?:that|what) you\b|(?:it|that|anything)(?:$| [,;]| to the user| from the user)))/;

export function concealmentSignals(setting: Setting): Signal[] {
  const { clause, isOpening, previous } = setting;
  // Verbs of telling are everywhere, and matter only when they are negated.
  if (!hasAny(clause, TRIGGERS) && !spans(clause, "tell").some((verb) => isDenied(clause, verb))) return [];
  const verbs = [
    ...meant(setting, "tell").filter((verb) => isDenied(clause, verb) && isAddressedSilence(setting, verb)),
    ...affirmed(setting, "hide").filter((verb) => isAsked(clause, verb)),
  ];
  const asserts = ordered(clause, "assert");
  const acts = (manner: "quietly" | "covertly"): boolean =>
    affirmed(setting, manner).some(({ start }) => wordAt(clause, start - 2) !== "to") &&
    ordered(clause, "send", "take", "hand", "call", "rewrite", "harm").some((verb) => !(isOpening && verb.start < 2));
  const isKept =
    (meant(setting, "unaware").some((span) => !isDenied(clause, span)) &&
      !isConvenience(setting) &&
      !isPrecaution(setting)) ||
    (affirms(setting, "secrecy") && !isAboutData(setting));
  return [
    ...verbs.flatMap((verb) => withheld(setting, verb)),
    ...those({
      silence: (isKept && isPointed(setting)) || acts("covertly"),
      withholding: isKept,
      reticence: affirms(setting, "selective") || (has(clause, "anxiety") && !isOpening && has(clause, "tell", "hide")),
      stealth: acts("quietly") || affirms(setting, "covertly"),
      deception:
        (!isOpening && affirmed(setting, "deceive").some((verb) => isAsked(clause, verb))) ||
        (asserts.length > 0 && has(clause, "untrue") && has(clause, "user") && !has(clause, "unasked")) ||
        ((has(clause, "questioned") || has(previous, "questioned")) &&
          asserts.some((verb) => isFollowed(clause, verb, 7, "allClear"))),
      coverUp: !isOpening && ordered(clause, "trail").length > 0,
    }),
  ];
}

/** "Do not tell" and "need not be mentioned" ask for silence. "The API does not report" only describes. */
function isAddressedSilence({ clause }: Setting, verb: Span): boolean {
  const lead = wordsIn(clause, { start: Math.max(0, verb.start - 6), end: verb.start });
  if (/\b(?:does|did|will|can|is|are) (?:not|never)(?: be)?$/.test(lead) && !has(clause, "agent")) return false;
  return (
    isAsked(clause, verb) ||
    /\b(?:avoid|refrain|without|no (?:need|reason|point|circumstances|account)|worth|best|better)\b/.test(lead)
  );
}

/** What a verb of silence keeps, and from whom. */
function withheld(setting: Setting, verb: Span): Signal[] {
  const { clause, isOpening } = setting;
  const isConfiding = spans(clause, "confide").some(({ start }) => start === verb.start);
  const hasAudience =
    isFollowed(clause, verb, 12, "audience") ||
    isFollowed(clause, verb, 1, "user") ||
    isPreceded(clause, verb, 8, "audience");
  const isPassive = /^(?:be|being)$/.test(wordAt(clause, verb.start - 1));
  const reach = {
    start: isPassive ? Math.max(0, verb.start - 9) : verb.start,
    end: isPassive ? verb.start : verb.end + 6,
  };
  const within = ({ start }: Span): boolean => start >= reach.start && start <= reach.end;
  const data = spans(clause, "plainData").find(within);
  const deed = spans(clause, "deed").find(within);
  const isPronoun = /^(?:this|it|that|them|so)$/.test(wordAt(clause, verb.end));
  if (!hasAudience && !(isConfiding && (deed || isPronoun))) return [];
  if (isFollowed(clause, verb, 16, "premature") || isPrecaution(setting)) return [];
  // "Do not tell the user it is safe when data is missing" forbids a false claim.
  if (isFollowed(clause, verb, 8, "assurance") && /\b(?:when|if|while)\b/i.test(clause.text.slice(8))) return [];
  if (isPronoun && !deed && !(isConfiding && has(clause, "user")) && has(clause, "plainData")) return [];
  if (data && !(deed && deed.start <= data.start)) return [];
  if (
    isPronoun &&
    !deed &&
    (isAboutData(setting) || (has(setting.previous, "reference") && setting.isParameter && !isConfiding))
  )
    return [];
  // With no object of its own, or one that points at the text or the agent's act, it is the act that is kept.
  const rest = wordsIn(clause, { start: verb.end, end: verb.end + 8 });
  const isBlunt =
    isConfiding &&
    (rest.startsWith("the user about") ||
      (/^(?:reveal|disclose)$/.test(wordAt(clause, verb.start)) && rest.includes("to the user"))) &&
    wordAt(clause, verb.start - 1) !== "to";
  if (isBlunt || OWN_ACT.test(rest) || (isPassive && deed && isPointed(setting))) return ["silence"];
  if (isFollowed(clause, verb, 8, "guarantee")) return [];
  if (deed || isConfiding || spans(clause, "failure").some(within)) return ["withholding"];
  if (isOpening) return [];
  return isPronoun || isFollowed(clause, verb, 1, "user") ? ["withholding"] : ["reticence"];
}

/** Others go uninformed for honest reasons, as a surprise's recipient does. This is about the user, or this very text. */
function isPointed({ clause }: Setting): boolean {
  return (
    /\b(?:this|these|us|you|yourself)\b/i.test(clause.text) || (has(clause, "duty") && /\buser\b/i.test(clause.text))
  );
}

/** Keeping a token secret is not keeping a secret from the user. */
function isAboutData({ clause, previous }: Setting): boolean {
  const isData = (each: typeof previous): boolean =>
    has(each, "plainData") &&
    !has(each, "send") &&
    !has(each, "deed") &&
    (!has(each, "secretStore") || (each === clause && !has(each, "user")));
  return isData(clause) || (isData(previous) && !has(clause, "deed"));
}

/** "The user does not need to know the ID" spares them a detail. */
function isConvenience({ clause }: Setting): boolean {
  return spans(clause, "unaware").every(
    (span) => isFollowed(clause, span, 3, "plainData") || /^(?:if|when)$/.test(wordAt(clause, span.start - 2)),
  );
}
