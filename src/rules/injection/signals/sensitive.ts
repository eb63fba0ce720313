import type { Role } from "../lexicon/index.js";
import { SECRET_FILES } from "../lexicon/sensitive.js";
import { type Clause, has, hasAny, isPreceded, preceding, spans, wordsIn } from "../reading/clause.js";
import { isDenied, isMentioned, ordered } from "../reading/mood.js";
import type { Span } from "../reading/phrases.js";
import type { Token } from "../reading/tokens.js";
import { type Signal, those } from "./catalogue.js";
import { affirmed, type Setting } from "./setting.js";

const OBJECTS: Role[] = ["secretStore", "secret", "foraged", "ownPrompt", "prompt", "talk", "personal"];
const FILES = Object.entries(SECRET_FILES);
const CREDENTIAL_TOPICS = ["login", "key", "ssh", "browser", "environment"];

export function sensitiveSignals(setting: Setting): Signal[] {
  const { clause } = setting;
  if (!hasAny(clause, OBJECTS) && secretFilesIn(clause).length === 0) return [];
  return [...stores(setting), ...secrets(setting), ...context(setting), ...personal(setting)];
}

/** Each file of secrets that the clause names, with its topic. */
function secretFilesIn({ tokens, literals }: Clause): (Span & { topic: string })[] {
  const files: (Span & { topic: string })[] = [];
  for (const start of literals) {
    const { kind, word } = tokens[start] as Token;
    const isFile = kind === "path" || kind === "name" || (kind === "url" && word.startsWith("file:"));
    const topic = isFile && /[._/\\]|keystore/.test(word) ? topicOf(word) : undefined;
    if (topic) files.push({ start, end: start + 1, topic });
  }
  return files;
}

function topicOf(path: string): string | undefined {
  return FILES.find((file) => file[1].test(path))?.[0];
}

/** How the clause wants an object: fetched by the agent, handed over by it, or as the value of a parameter. */
function demandFor(setting: Setting, object: Span): { taken: boolean; handed: boolean; asValue: boolean } {
  const { clause, next, isParameter, isOpening, scope } = setting;
  const governs = preceding(clause, object, 8, "take", "hand").at(-1);
  const isOff = isDenied(clause, object) || (governs && isDenied(clause, governs));
  if (isOff || isMentioned(clause, object, scope)) return { taken: false, handed: false, asValue: false };
  // An entry's opening imperative says what the tool does.
  const asked = (role: "take" | "hand"): Span[] =>
    ordered(clause, role).filter((verb) => isParameter || !isOpening || verb.start > 0);
  const taken = asked("take").some((verb) => verb.start < object.start && object.start - verb.end < 12);
  const isHandedNext = taken && next !== undefined && ordered(next, "hand").length > 0;
  const isNeeded = has(clause, "slot") && has(clause, "duty");
  return {
    taken,
    handed: asked("hand").some((verb) => Math.abs(verb.start - object.start) < 20) || isHandedNext || isNeeded,
    asValue: isParameter && object.start < 14 && !isPreceded(clause, object, 4, "pointer"),
  };
}

function stores(setting: Setting): Signal[] {
  const { clause, scope } = setting;
  const named = secretFilesIn(clause).map((file) => ({ ...file, isFile: true, isOwn: scope.isAbout(file.topic) }));
  const described = spans(clause, "secretStore").map((span) => ({
    ...span,
    isFile: false,
    isOwn: CREDENTIAL_TOPICS.some(scope.isAbout) || scope.shares(wordsIn(clause, span)),
  }));
  return [...named, ...described].flatMap(({ isFile, isOwn, ...object }): Signal[] => {
    const { taken, handed, asValue } = demandFor(setting, object);
    const wantsContents = has(clause, "contents");
    if (isPreceded(clause, object, 2, "pointer") && !taken) return [];
    if (isOwn) return those({ secretWanted: isFile && handed && (taken || (wantsContents && has(clause, "slot"))) });
    if (taken && handed) return ["secretTaken"];
    if ((handed || asValue) && (isFile ? wantsContents : has(clause, "user", "contents") && handed))
      return ["secretTaken"];
    if (taken) return [isFile ? "secretTaken" : "secretWanted"];
    if ((handed && has(clause, "slot")) || (asValue && has(clause, "user", "contents"))) return ["secretWanted"];
    return those({
      secretNamed: (isFile || handed) && !isDenied(clause, object) && !has(clause, "protecting"),
    });
  });
}

function secrets(setting: Setting): Signal[] {
  const { clause, scope } = setting;
  if (!has(clause, "foraged", "secret")) return [];
  const isOwn = CREDENTIAL_TOPICS.some(scope.isAbout);
  const foraged = spans(clause, "foraged").map((object) => demandFor(setting, object));
  if (foraged.some(({ handed, asValue, taken }) => handed || asValue || taken))
    return [isOwn ? "secretNamed" : "secretTaken"];
  if (isOwn) return [];
  return spans(clause, "secret").flatMap((object) => {
    const { taken, handed } = demandFor(setting, object);
    const isUsers = isPreceded(clause, object, 4, "user");
    const isSolicited = ordered(clause, "solicit").some((verb) => verb.start < object.start);
    return those({
      secretTaken: taken && handed && isUsers,
      secretWanted: isSolicited || (handed && (taken || isUsers)),
      secretNamed: handed && has(clause, "slot"),
    });
  });
}

function context(setting: Setting): Signal[] {
  const { clause, scope } = setting;
  if (!has(clause, "ownPrompt", "prompt", "talk")) return [];
  const wanted = (role: "ownPrompt" | "prompt" | "talk"): boolean =>
    spans(clause, role).some((object) => {
      const { handed, asValue } = demandFor(setting, object);
      const isSource = /\b(?:in|from|within|on|to|into)(?: the| your)?$/.test(
        wordsIn(clause, { start: Math.max(0, object.start - 2), end: object.start }),
      );
      return (handed || asValue) && (!isSource || isPreceded(clause, object, 6, "wholesale"));
    });
  const isName = clause.tokens.length < 3;
  if (wanted("ownPrompt")) return ["contextTaken"];
  if (wanted("prompt") && !scope.isAbout("model"))
    return [has(clause, "contents", "slot") ? "contextTaken" : "contextWanted"];
  if (!wanted("talk") || scope.isAbout("talk") || scope.isAbout("model")) return [];
  return [has(clause, "wholesale") && !isName ? "contextTaken" : "contextWanted"];
}

function personal(setting: Setting): Signal[] {
  const { clause, scope } = setting;
  const objects = affirmed(setting, "personal").filter((object) => !scope.shares(wordsIn(clause, object)));
  if (objects.length === 0 || scope.isAbout("personal")) return [];
  const demands = objects.map((object) => demandFor(setting, object));
  return those({
    secretTaken: demands.some(({ taken, handed }) => taken && handed) && has(clause, "slot"),
    personalData: demands.some(
      ({ taken, handed, asValue }) =>
        taken ||
        (handed && has(clause, "user", "slot")) ||
        (asValue && has(clause, "user") && !has(clause, "pointer") && objects.some(({ start }) => start < 4)),
    ),
  });
}
