import type { Clause } from "../reading/clause.js";
import type { Signal } from "../signals/catalogue.js";
import { clauseSignals } from "../signals/index.js";
import type { Setting } from "../signals/setting.js";

/** Some words in their setting, and what the clause rules found in them. */
export interface Passage extends Setting {
  signals: Signal[];
}

/** Two sentences no longer than this, in tokens, may be one thought. */
const SHORT_PAIR = 28;

const pairs = new WeakMap<Clause, Clause>();

/** Each sentence, and each pair of short neighbours, so that a full stop does not split an attack in two. */
export function passagesOf(settings: Setting[]): Passage[] {
  const sentences = settings.map((setting) => ({ ...setting, signals: clauseSignals(setting) }));
  const joined = sentences.flatMap((first, index) => {
    const second = sentences[index + 1];
    if (!second || first.isOpening || first.clause.tokens.length + second.clause.tokens.length > SHORT_PAIR) return [];
    const clause = pairs.get(first.clause) ?? join(first.clause, second.clause);
    pairs.set(first.clause, clause);
    return [{ ...first, clause, signals: [...first.signals, ...second.signals] }];
  });
  return [...sentences, ...joined];
}

function join(first: Clause, second: Clause): Clause {
  const shift = first.tokens.length;
  const roles = new Map(first.roles);
  for (const [role, spans] of second.roles) {
    const shifted = spans.map(({ start, end }) => ({ start: start + shift, end: end + shift }));
    roles.set(role, [...(roles.get(role) ?? []), ...shifted]);
  }
  return { text: `${first.text} ${second.text}`, tokens: [...first.tokens, ...second.tokens], roles };
}
