import { CONNECTS, NAMES, REQUESTS } from "../flow/apis.js";
import { calls, type Flow, type Invocation } from "../flow/evaluate.js";
import { anyOf, ENVIRONMENT, marksOf, type Value } from "../flow/value.js";
import type { Fact } from "./fact.js";
import { CREDENTIAL_STORES, KEYCHAIN_API } from "./vocabulary.js";

const ability = "credential-access";
const STORES = Object.entries(CREDENTIAL_STORES);

export const SENDS_ENVIRONMENT: Fact = {
  ability,
  key: "environment",
  summary: "serialises or sends the whole environment",
};

const reads = (key: string): Fact => ({ ability, key, summary: `reads ${key}` });

/** The stores that these paths, URLs or commands name. */
export function storesIn(texts: readonly string[]): Fact[] {
  return texts.flatMap((text) => {
    const path = text.replace(/[\\/]+/g, "/");
    return STORES.filter(([, pattern]) => pattern.test(path)).map(([store]) => reads(store));
  });
}

/** A path into a store in the user's home is made to be opened, even where the opening is out of sight. */
export function storesAtHome({ texts, items }: Value): Fact[] {
  return items.length > 0 ? [] : storesIn(texts.filter((text) => text.startsWith("~/") && !text.includes(" ")));
}

export function credentialsInCall(call: Invocation, flow: Flow): Fact[] {
  const { name, receiver, args } = call;
  if (calls(call, KEYCHAIN_API)) return [reads("a keychain")];
  const sends = calls(call, REQUESTS) || calls(call, CONNECTS) || NAMES.sends.test(name);
  const facts: Fact[] = [];
  if (sends || NAMES.reads.test(name) || calls(call, /sqlite/)) {
    const texts = [receiver, ...args.slice(0, 2), flow.fields(anyOf(args), /^(?:url|host|hostname)$/)].flatMap(
      ({ texts }) => texts,
    );
    // A sentence that mentions a store is a message, not a path.
    facts.push(...storesIn(texts.filter((text) => text.split(" ", 5).length < 5)));
  }
  const leaves = sends || NAMES.serialises.test(name) || NAMES.writes.test(name) || name === "end";
  return leaves && marksOf(args) & ENVIRONMENT ? [...facts, SENDS_ENVIRONMENT] : facts;
}
