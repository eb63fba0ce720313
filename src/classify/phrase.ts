import { endsIn, findIn, formIn } from "./lexicon.js";
import {
  COMPOUNDS,
  GROUPS,
  JOINING_VERBS,
  PAIRINGS,
  PEOPLE,
  REPORTS,
  SEARCH_LANGUAGES,
  VIEWED,
  VIEWING_VERBS,
} from "./vocabulary/objects.js";
import {
  type Act,
  ALSO_NOUNS,
  CONJUNCTIONS,
  FIRM_READS,
  LIGHT_VERBS,
  PREPOSITIONS,
  STARTING_VERBS,
  VERBS,
} from "./vocabulary/verbs.js";

/** A verb, and what it does in its phrase. */
export interface Deed {
  verb: string;
  act: Act;
  /** The object, when it decided the act. */
  object?: string;
  /** The verb may well be a noun, so the phrase is not understood on its own. */
  doubtful?: boolean;
}

export function changesState(act: Act): boolean {
  return act !== "read" && act !== "compute";
}

/** What an identifier's words say is done: `find_and_replace` gives two deeds, `get_commit` one. */
export function deedsOf(words: readonly string[]): Deed[] {
  const clauses: string[][] = [[]];
  for (const word of words) {
    if (CONJUNCTIONS.has(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  return clauses.flatMap((clause, at) => {
    // `profit_and_loss`, `drag_and_drop`: after a conjunction, only a plain verb starts a new deed.
    if (at > 0 && !startsDeed(clause)) return [];
    return clauseDeeds(clause);
  });
}

function startsDeed([word = "", ...rest]: readonly string[]): boolean {
  const verb = VERBS.get(word);
  if (!verb || (word === "drop" && rest.length === 0)) return false;
  return verb.plain || verb.act !== "change" || LIGHT_VERBS.has(word);
}

function clauseDeeds(words: readonly string[]): Deed[] {
  const phrase = beforePreposition(words);
  const verbs = phrase.filter((word, at) => VERBS.has(word) && !formIn(COMPOUNDS, `${word}_${phrase[at + 1]}`));
  const head = headOf(verbs);
  if (head === undefined) return [];
  const at = words.indexOf(head);
  const deed = deedOf(head, words.slice(at + 1), words.slice(0, at));
  const isReport = at < phrase.length - 1 && endsIn(REPORTS, phrase) !== undefined;
  if (!VERBS.get(head)?.plain && changesState(deed.act) && !deed.object) {
    if (isReport) return [{ ...deed, act: "change", doubtful: true }];
    if (deed.act === "change") deed.doubtful = at > 0 || LIGHT_VERBS.has(head);
  }
  // `mailing_list_delete`: what looked like the verb was a noun.
  const later = verbs.slice(verbs.indexOf(head) + 1).find((word) => {
    const verb = VERBS.get(word);
    if (!verb?.plain || !changesState(verb.act) || isReport) return false;
    if (!ALSO_NOUNS.has(word)) return FIRM_READS.has(head) || verb.act !== "change";
    return (
      word === phrase.at(-1) &&
      (at > 0 || phrase.length === 2) &&
      (FIRM_READS.has(head) || (at > 0 && verb.act !== "change"))
    );
  });
  if (later === undefined) return [deed];
  const laterAt = words.indexOf(later);
  return [deed, deedOf(later, words.slice(laterAt + 1), words.slice(0, laterAt))];
}

function headOf(verbs: readonly string[]): string | undefined {
  const [first, second] = verbs;
  if (first === undefined || second === undefined) return first;
  const opening = VERBS.get(first);
  if (opening?.plain) return first;
  // `run_query` runs the caller's query, while `run_search` searches.
  if (LIGHT_VERBS.has(first) && second === "query" && first !== "post") return first;
  const firm = verbs.find((word) => VERBS.get(word)?.plain || FIRM_READS.has(word));
  // `upload_screenshot` uploads, while `upload_list` lists.
  if (opening && opening.act !== "read" && !LIGHT_VERBS.has(first) && first !== "capture") {
    if (firm && !VERBS.get(firm)?.plain && firm !== "list" && firm !== "search") return first;
  }
  if (firm) return firm;
  const next = VERBS.get(second)?.act;
  return LIGHT_VERBS.has(first) && !STARTING_VERBS.has(first) && next !== "change" && second !== "test"
    ? second
    : first;
}

function beforePreposition(words: readonly string[]): readonly string[] {
  const end = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  return end < 0 ? words : words.slice(0, end);
}

/** What `verb` does to the words after it or, when it comes last, to those before it. */
export function deedOf(verb: string, after: readonly string[], before: readonly string[] = []): Deed {
  const act = VERBS.get(verb)?.act ?? "change";
  const phrase = after.length > 0 ? beforePreposition(after) : before;
  if (LIGHT_VERBS.has(verb) && findIn(SEARCH_LANGUAGES, phrase)) return { verb, act: "read" };
  for (const { verbs, objects, anywhere, effect } of PAIRINGS) {
    if (verbs ? !verbs.has(verb) : act !== "change") continue;
    const object = anywhere ? findIn(objects, [...before, ...after]) : endsIn(objects, phrase);
    if (object) return { verb, act: effect, object };
  }
  const group = JOINING_VERBS.has(verb) && endsIn(PEOPLE, phrase) && findIn(GROUPS, [...before, ...after]);
  if (group) return { verb, act: "grant", object: group };
  if (VIEWING_VERBS.has(verb) && endsIn(VIEWED, phrase)) return { verb, act: "read" };
  if (after.length === 0 && (verb === "execute" || verb === "evaluate")) return { verb, act: "execute" };
  return { verb, act };
}
