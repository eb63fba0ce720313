import type { Routine, Slot } from "../syntax/program.js";

/** Stands in a text for a piece that is not constant. */
export const HOLE = "\0";

/** Bits that say where a value came from. */
export const DECODED = 1;
export const DOWNLOADED = 2;
export const ENVIRONMENT = 4;
/** One variable of the environment. */
export const VARIABLE = 8;

/** How many alternatives and fields, and how much of a text, are followed. They keep the work linear. */
export const MAX_OPTIONS = 16;
export const MAX_FIELDS = 64;
const MAX_TEXT = 4000;

/** Everything that an expression may be, as far as constants show. A list may be any of its items. */
export interface Value {
  texts: readonly string[];
  /** Dotted names from a module or a global: `child_process.exec`, `httpx.Client().post`. */
  apis: readonly string[];
  routines: readonly Routine[];
  objects: readonly Slot[];
  items: readonly Value[];
  marks: number;
}

export const UNKNOWN: Value = { texts: [], apis: [], routines: [], objects: [], items: [], marks: 0 };

const shorten = (text: string) => (text.length > MAX_TEXT ? text.replace(/\s+/g, " ").slice(0, MAX_TEXT) : text);

export function ofTexts(texts: readonly string[], marks = 0): Value {
  const { apis, routines, objects, items } = UNKNOWN;
  return { texts: texts.slice(0, MAX_OPTIONS).map(shorten), apis, routines, objects, items, marks };
}

export function marked(value: Value, marks: number): Value {
  return marks & ~value.marks ? { ...value, marks: value.marks | marks } : value;
}

export function marksOf(values: readonly Value[]): number {
  return values.reduce((marks, value) => marks | value.marks, 0);
}

function union<Item>(a: readonly Item[], b: readonly Item[]): readonly Item[] {
  if (a === b || b.length === 0 || a.length >= MAX_OPTIONS) return a;
  return a.length === 0 ? b : [...new Set([...a, ...b])].slice(0, MAX_OPTIONS);
}

export function merge(a: Value, b: Value): Value {
  if (a === UNKNOWN || b === UNKNOWN || a === b) return a === UNKNOWN ? b : a;
  return {
    texts: union(a.texts, b.texts),
    apis: union(a.apis, b.apis),
    routines: union(a.routines, b.routines),
    objects: union(a.objects, b.objects),
    items: a.items.length > 0 ? a.items : b.items,
    marks: a.marks | b.marks,
  };
}

export function anyOf(values: readonly Value[]): Value {
  return values.reduce(merge, UNKNOWN);
}

export function listValue(items: readonly Value[]): Value {
  return { ...anyOf(items), items: items.slice(0, MAX_TEXT) };
}

export function concatenate(parts: readonly Value[], separator = ""): Value {
  if (parts.every(({ texts }) => texts.length === 0)) return marked(UNKNOWN, marksOf(parts));
  let texts = [""];
  for (const [index, part] of parts.entries()) {
    const tails = part.texts.length > 0 ? part.texts : [HOLE];
    const next: string[] = [];
    for (const head of texts) {
      for (const tail of tails)
        if (next.length < MAX_OPTIONS)
          next.push(head.length > MAX_TEXT ? head : head + (index > 0 ? separator : "") + tail);
    }
    texts = next;
  }
  return ofTexts(texts, marksOf(parts));
}

export function hasField({ objects }: Value, names: RegExp): boolean {
  return objects.some(
    ({ fields }) => fields && fields.size <= MAX_FIELDS && [...fields.keys()].some((name) => names.test(name)),
  );
}
