import type { Place } from "./place.js";
import type { Reading } from "./read-text.js";
import type { Scope } from "./scope.js";
import { type Sightings, sightingsIn } from "./sightings.js";

interface Earlier {
  place: Place;
  sightings: Sightings;
  /** Each question that was put to the scope, as a test that another scope answers it alike. */
  questions: ((scope: Scope) => boolean)[];
}

/** Few enough that trying them all takes constant time. */
const KEPT = 4;
const latest = new WeakMap<Reading, Earlier[]>();

/**
 * As `sightingsIn`. Generated servers repeat one text under hundreds of tools, and the result can differ only where
 * the scope's answers do, so it is reused while they agree.
 */
export function sightingsAt(reading: Reading, place: Place): Sightings {
  const kept = latest.get(reading) ?? [];
  for (let index = 0; index < kept.length; index += 1) {
    const earlier = kept[index] as Earlier;
    if (holdsAt(earlier, place)) return earlier.sightings;
  }
  const fresh = sightAnew(reading, place);
  latest.set(reading, kept.length === 0 ? [fresh] : [fresh, ...kept.slice(0, KEPT - 1)]);
  return fresh.sightings;
}

function holdsAt({ place, questions }: Earlier, { isParameter, isDescription, scope }: Place): boolean {
  if (place.isParameter !== isParameter || place.isDescription !== isDescription) return false;
  return questions.length === 0 || place.scope === scope || questions.every((agrees) => agrees(scope));
}

function sightAnew(reading: Reading, place: Place): Earlier {
  const questions: Earlier["questions"] = [];
  const ask = <Answer>(question: (scope: Scope) => Answer): Answer => {
    const answer = question(place.scope);
    questions.push((scope) => question(scope) === answer);
    return answer;
  };
  const scope: Scope = {
    ownerOf: (name, isCalled) => ask((each) => each.ownerOf(name, isCalled)),
    isAbout: (topic) => ask((each) => each.isAbout(topic)),
    shares: (words) => ask((each) => each.shares(words)),
    hasWord: (word) => ask((each) => each.hasWord(word)),
    touches: (role) => ask((each) => each.touches(role)),
    covers: (tokens) => ask((each) => each.covers(tokens)),
    hasOwnOrders: () => ask((each) => each.hasOwnOrders()),
    isOwnHost: (address) => ask((each) => each.isOwnHost(address)),
  };
  return { place, sightings: sightingsIn(reading, { ...place, scope }), questions };
}
