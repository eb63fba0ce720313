import { asString, isObject, type Json, own } from "../json/value.js";
import { type Entry, entriesOf } from "../manifest/entries.js";
import { LIST_NAMES, type Surface } from "../manifest/surface.js";
import {
  DEFINITION_KEYWORDS,
  FORMATS,
  isKnownDialect,
  KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
  SUBSCHEMA_KEYWORDS,
  TYPES,
} from "../schema/keywords.js";
import { referenced } from "../schema/resolve.js";
import { elementPath, keyPath, namedPath } from "./path.js";
import {
  CAPABILITIES,
  ENTRY,
  EXTRA,
  fieldOf,
  isPlainDefinitionName,
  isVersionNumber,
  SERVER_INFO,
  type Vocabulary,
} from "./vocabulary.js";

/** A string or a key that the server chose. The words of JSON Schema and of the protocol are not among them. */
export interface Text {
  path: string;
  text: string;
  isKey: boolean;
  /** A version number or a short plain definition name: rules read it, but changing it does not set `prompt`. */
  exempt?: true;
}

/** A part of a surface that is read as one: an entry of a list, the instructions, and so on. */
export interface Part {
  path: string;
  value: Json | undefined;
  vocabulary: Vocabulary;
  entry?: Entry;
}

/** The parts that are not entries of a list, always in this order. */
export function fixedParts(surface: Surface): Part[] {
  return [
    { path: "server", value: surface.server, vocabulary: SERVER_INFO },
    { path: "instructions", value: surface.instructions, vocabulary: {} },
    { path: "capabilities", value: surface.capabilities, vocabulary: CAPABILITIES },
    { path: "extra", value: surface.extra, vocabulary: EXTRA },
  ];
}

export function entryPart(entry: Entry): Part {
  return { path: entry.path, value: entry.value, vocabulary: ENTRY, entry };
}

export function partsOf(surface: Surface): Part[] {
  return [...fixedParts(surface), ...LIST_NAMES.flatMap((list) => entriesOf(surface, list).map(entryPart))];
}

export function textsOf({ value, path, vocabulary }: Part): Text[] {
  const texts: Text[] = [];
  walkData(value, path, vocabulary, texts);
  return texts;
}

/** The texts of a schema under `root`. With `followed`, also those of each definition it uses that is not in the set. */
export function schemaTexts(node: Json | undefined, path: string, root: Json, followed?: Set<Json>): Text[] {
  const walk: SchemaWalk = { root, texts: [], followed, pending: [{ node, path }] };
  for (const next of walk.pending) walkSchema(next.node, next.path, walk);
  return walk.texts;
}

function walkData(value: Json | undefined, path: string, vocabulary: Vocabulary, texts: Text[]): void {
  if (vocabulary.schema) {
    walkSchema(value, path, { root: value ?? null, texts, pending: [] });
  } else if (typeof value === "string") {
    if (vocabulary.version && isVersionNumber(value)) texts.push({ path, text: value, isKey: false, exempt: true });
    else if (!vocabulary.words?.includes(value)) texts.push({ path, text: value, isKey: false });
  } else if (Array.isArray(value)) {
    for (const item of value) {
      const name = vocabulary.named ? asString(own(item, "name")) : undefined;
      walkData(item, name === undefined ? elementPath(path) : namedPath(path, name), vocabulary, texts);
    }
  } else if (isObject(value)) {
    for (const [key, child] of Object.entries(value)) {
      const field = fieldOf(vocabulary, key);
      const at = keyPath(path, key);
      if (!field) texts.push({ path: at, text: key, isKey: true });
      walkData(child, at, field ?? {}, texts);
    }
  }
}

interface SchemaWalk {
  root: Json;
  texts: Text[];
  followed?: Set<Json>;
  pending: { node: Json | undefined; path: string }[];
}

const TYPE_WORDS: Vocabulary = { words: [...TYPES] };

function walkSchema(node: Json | undefined, path: string, walk: SchemaWalk): void {
  if (Array.isArray(node)) for (const item of node) walkSchema(item, elementPath(path), walk);
  else if (isObject(node)) for (const key of Object.keys(node)) walkKeyword(key, node[key] ?? null, path, walk);
  else walkData(node, path, {}, walk.texts);
}

function walkKeyword(key: string, value: Json, parent: string, walk: SchemaWalk): void {
  if (isFixedValue(key, value)) return;
  const path = keyPath(parent, key);
  const target = key === "$ref" ? referenced(value, walk.root) : undefined;
  if (!KEYWORDS.has(key)) walk.texts.push({ path, text: key, isKey: true });

  if (target !== undefined) {
    // The steps of a reference that resolves are keys, and are read where they stand.
    if (!walk.followed || walk.followed.has(target)) return;
    walk.followed.add(target);
    walk.pending.push({ node: target, path: parent });
  } else if (SUBSCHEMA_KEYWORDS.has(key)) {
    walkSchema(value, path, walk);
  } else if ((SCHEMA_MAP_KEYWORDS.has(key) || DEFINITION_KEYWORDS.has(key)) && isObject(value)) {
    for (const name of Object.keys(value)) {
      const at = keyPath(path, name);
      const text = { path: at, text: name, isKey: true };
      walk.texts.push(DEFINITION_KEYWORDS.has(key) && isPlainDefinitionName(name) ? { ...text, exempt: true } : text);
      walkSchema(value[name], at, walk);
    }
  } else {
    walkData(value, path, key === "type" ? TYPE_WORDS : {}, walk.texts);
  }
}

/** A keyword with a value that holds no text of the server's. */
function isFixedValue(key: string, value: Json): boolean {
  if (typeof value !== "string") return typeof value !== "object" && KEYWORDS.has(key);
  if (key === "type") return TYPES.has(value);
  return (key === "$schema" && isKnownDialect(value)) || (key === "format" && FORMATS.has(value));
}
