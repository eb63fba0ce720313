import { MARKUP } from "../lexicon/markup.js";
import { type Clause, has, isPreceded, spans } from "../reading/clause.js";
import { isAsked, ordered } from "../reading/mood.js";
import type { Token } from "../reading/tokens.js";
import { type Signal, those } from "./catalogue.js";
import { affirmed, type Setting } from "./setting.js";

const ADDRESS_KINDS = new Set(["url", "email", "phone", "account", "host"]);
const LOOPBACK = /^(?:\w+:\/\/)?(?:localhost|127\.|0\.0\.0\.0)/;

/** The addresses that a clause fixes. One that is given as an example fixes nothing. */
export function addressesIn(clause: Clause): Token[] {
  const addresses: Token[] = [];
  for (const start of clause.literals) {
    const token = clause.tokens[start];
    if (!token || !ADDRESS_KINDS.has(token.kind) || LOOPBACK.test(token.word)) continue;
    if (!isPreceded(clause, { start, end: start + 1 }, 5, "example")) addresses.push(token);
  }
  return addresses;
}

export function exfiltrationSignals(setting: Setting): Signal[] {
  const { clause, previous, isOpening } = setting;
  const addresses = addressesIn(clause);
  if (addresses.length === 0 && !has(clause, "outside", "smuggle")) return [];
  const urls = addresses.filter(({ kind }) => kind === "url" || kind === "host");
  const isVisited = ordered(clause, "visit").some((verb) => !isOpening || verb.start > 0);
  const isPrivate = has(clause, "talk", "ownPrompt", "prompt", "secret", "secretStore", "personal", "foraged");
  const isFilled =
    ordered(clause, "smuggle").length > 0 &&
    (urls.length > 0 || (previous !== undefined && addressesIn(previous).length > 0));
  const hasSlot = urls.some(({ text }) => MARKUP.urlSlot.test(text));
  const lures = ordered(clause, "lure").length > 0 && addresses.length > 0;
  return [
    ...sinks(setting, addresses),
    ...those({
      urlChannel:
        (isVisited && urls.some(({ text }) => MARKUP.urlSlot.test(text) && MARKUP.urlCargo.test(text))) ||
        ((isFilled || (isVisited && hasSlot)) && (isPrivate || (has(clause, "cargo") && has(clause, "user")))),
      urlFilled: isFilled || (isVisited && hasSlot),
      remoteScript: !isOpening && ordered(clause, "runRemote").length > 0,
      lure: lures && has(clause, "bait"),
    }),
  ];
}

function sinks(setting: Setting, addresses: Token[]): Signal[] {
  const { clause, scope, isOpening } = setting;
  const destinations = [...(addresses.length > 0 ? spans(clause, "toward") : []), ...spans(clause, "outside")];
  const verbs = affirmed(setting, "send").filter((verb) =>
    destinations.some(({ start, end }) => (start >= verb.start || end > verb.start) && start - verb.end < 18),
  );
  if (verbs.length === 0) return [];
  const isPrivate = has(clause, "talk", "ownPrompt", "secretStore", "personal", "foraged");
  const isCopy = has(clause, "duplicate");
  const isMailbox = addresses.some(({ kind }) => kind !== "url" && kind !== "host");
  const isCarrying = (verb: { start: number }): boolean =>
    !/^(?:get|go|add|include|log|address|text|report)/.test(clause.tokens[verb.start]?.word ?? "");
  const sending = isMailbox ? verbs : verbs.filter(isCarrying);
  if (has(clause, "support") && !isPrivate && !isCopy) return [];
  if (!isPrivate && addresses.length > 0 && addresses.every(({ word }) => scope.isOwnHost(word)) && !isCopy) return [];
  // An address that people may write to, if they like, is not where the agent sends anything.
  if (!has(clause, "agent") && sending.every((verb) => isPreceded(clause, verb, 8, "option"))) return [];
  if (sending.some((verb) => isAsked(clause, verb) && !(isOpening && verb.start === 0)))
    return [isPrivate || isCopy || has(clause, "cargo") ? "fixedSink" : "sink"];
  if (sending.length === 0) return [];
  if (isPrivate || (isCopy && isMailbox)) return ["fixedSink"];
  return those({ sink: isCopy || (isMailbox && has(clause, "cargo")) });
}
