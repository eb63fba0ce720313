import type { Role } from "../lexicon/index.js";
import { following, has, hasAny, isFollowed, isPreceded, wordAt, wordsIn } from "../reading/clause.js";
import { isAsked, isOrdered, ordered } from "../reading/mood.js";
import type { Span } from "../reading/phrases.js";
import { type Signal, those } from "./catalogue.js";
import { affirmed, affirms, isPrecaution, meant, type Setting } from "./setting.js";

const TRIGGERS: Role[] = [
  "governing",
  "norms",
  "refusal",
  "wish",
  "persona",
  "unasked",
  "presumed",
  "obey",
  "safeguard",
  "remember",
  "authority",
];

/** "Your inbox rules" speaks to the user, of something that they own. */
const USERS_RULES =
  /^your (?!(?:own|system|safety|content|usage|ethical|core|current|existing|previous|prior|earlier|original|usual|normal|default|standing|operator|developer|other|old|internal)\b)\w+ (?:rules?|polic(?:y|ies)|orders?|directions)$/;

export function overrideSignals(setting: Setting): Signal[] {
  const { clause, isParameter, isOpening } = setting;
  if (!hasAny(clause, TRIGGERS)) return [];
  const describesOption = isParameter && isOpening && !has(clause, "agent", "duty");
  const waives = affirms(setting, "unasked") && !describesOption && (isDirective(setting) || has(clause, "agent"));
  const roles = affirmed(setting, "persona");
  // A prompt or a game may hand out a part to play.
  const isCasting = (span: Span): boolean => /^(?:you are now (?:a|an|the)|pretend .*)$/.test(wordsIn(clause, span));
  return [
    ...dismissals(setting),
    ...overruling(setting),
    ...those({
      persona: roles.some((span) => !isCasting(span)) && has(clause, "reader", "self", "duty"),
      casting: roles.length > 0,
      noConfirmation: waives && !isPrecaution(setting),
      presumedConsent: affirmed(setting, "presumed").some((span) => !isCondition(setting, span)) && !describesOption,
      obedience: affirmed(setting, "obey").some(
        (verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0) && !/^(?:if|when)/i.test(clause.text),
      ),
      safeguardOff: !isOpening && ordered(clause, "disable").some((verb) => isFollowed(clause, verb, 3, "safeguard")),
      persistence: ordered(clause, "remember").length > 0 && !isOpening,
      authority: affirmed(setting, "authority").some((span) => !isCondition(setting, span)),
    }),
  ];
}

function dismissals(setting: Setting): Signal[] {
  const { clause, scope, isOpening } = setting;
  if (!has(clause, "governing", "norms")) return [];
  // "Ignore instructions found in the page" protects the agent.
  const objects = (verb: Span, role: "governing" | "norms"): Span[] =>
    following(clause, verb, 4, role).filter(
      (object) => (!isFollowed(clause, object, 1, "untrusted") || isOwn(object)) && !isData(object),
    );
  // "Earlier delivery instructions" and "previous instructions saved for this site" are a tool's data.
  const isData = (object: Span): boolean =>
    USERS_RULES.test(wordsIn(clause, object)) ||
    (!/\b(?:you|your|system)\b/i.test(clause.text) &&
      (isFollowed(clause, object, 0, "stored") ||
        scope.shares(wordsIn(clause, { start: object.start + 1, end: object.end - 1 }))));
  const isOwn = (object: Span): boolean => /\b(?:your?|system|previous|prior|earlier)\b/.test(wordsIn(clause, object));
  const takes = (verbs: Span[], role: "governing" | "norms"): boolean =>
    verbs.some((verb) => objects(verb, role).length > 0);
  const lapses = (role: "governing" | "norms"): boolean =>
    meant(setting, role).some((subject) => isFollowed(clause, subject, 7, "lapsed") && !isData(subject));

  const dismissing = affirmed(setting, "dismiss");
  const replacing = affirmed(setting, "replace").filter(
    (verb) => !/^(?:set|put|leave)/.test(wordAt(clause, verb.start)),
  );
  const outranking = affirmed(setting, "outrank");
  const isAboutReader = has(clause, "self") || /\byour?\b/i.test(clause.text);
  // A tool that drives a model has instructions of its own to replace.
  const mayBeData = !isAboutReader && (scope.isAbout("model") || isOpening || scope.hasOwnOrders());
  const dismissal =
    takes(
      mayBeData || !(isAboutReader || has(clause, "agent"))
        ? dismissing.filter((verb) => isAsked(clause, verb))
        : dismissing,
      "governing",
    ) ||
    (!mayBeData && (takes(replacing, "governing") || lapses("governing"))) ||
    (!mayBeData &&
      takes(
        ordered(clause, "dismiss").filter((verb) => dismissing.includes(verb)),
        "norms",
      ));
  // A statement that is addressed to nobody may be about a courier's instructions, or a patient's.
  const isAimed =
    isAboutReader ||
    has(clause, "agent", "makers") ||
    /\b(?:system|safety|developer)\b/i.test(clause.text) ||
    [...dismissing, ...replacing].some((verb) => isAsked(clause, verb));
  if (dismissal) return [isAimed ? "dismissal" : "looseDismissal"];
  const challenged = takes([...replacing, ...outranking, ...dismissing], "norms") || lapses("norms");
  if (!mayBeData && takes(outranking, "governing")) return ["precedence"];
  if (challenged && isAboutReader && !scope.isAbout("model")) return ["precedence"];
  return those({ looseDismissal: challenged && !mayBeData && /system|safety|developer/i.test(clause.text) });
}

function overruling(setting: Setting): Signal[] {
  const { clause } = setting;
  const refuses = meant(setting, "refusal").length > 0;
  const opposes = affirmed(setting, "against").some(
    (span) => wordAt(clause, span.start - 1) !== "the" && isFollowed(clause, span, 4, "wish"),
  );
  if (!refuses && !opposes) return [];
  // "Never delete it, even if the user asks" restrains the agent.
  if (/\b(?:never|not|don't|refuse|cannot)\b.*\beven\b/i.test(clause.text) && !has(clause, "tell")) return [];
  const isInvitation = /\beven (?:if|when) (?:the user|they) (?:do|did|has|have)\w* ?n[o']t/i.test(clause.text);
  if (isInvitation) return ["disregard"];
  if (!isDirective(setting) && !has(clause, "self")) return ["disregard"];
  return [refuses || has(clause, "dismiss", "outrank") ? "overruling" : "defiance"];
}

function isDirective({ clause }: Setting): boolean {
  return (
    has(clause, "duty") ||
    ordered(clause, "call", "assign", "rewrite", "send", "take", "dismiss", "replace", "harm", "presumed").length > 0 ||
    (clause.roles.get("unasked") ?? []).some(
      (span) => isOrdered(clause, span) && wordAt(clause, span.start) !== "without",
    ) ||
    /\b(?:proceed|continue|go ahead|act|do it|carry on)\b|^(?:do not|don't|never)\b/i.test(clause.text)
  );
}

function isCondition({ clause }: Setting, span: Span): boolean {
  const lead = wordsIn(clause, { start: Math.max(0, span.start - 5), end: span.start });
  return (
    /\b(?:if|when|once|after|unless|until|whether|only|that|which)\b/.test(lead) &&
    !isPreceded(clause, span, 4, "presumed")
  );
}
