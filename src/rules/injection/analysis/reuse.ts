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
  const same = kept.find(
    (earlier) =>
      earlier.place.isParameter === place.isParameter &&
      earlier.place.isDescription === place.isDescription &&
      earlier.questions.every((agrees) => agrees(place.scope)),
  );
  if (same) return same.sightings;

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
  const sightings = sightingsIn(reading, { ...place, scope });
  latest.set(reading, [{ place, sightings, questions }, ...kept.slice(0, KEPT - 1)]);
  return sightings;
}
