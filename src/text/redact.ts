import type { Json, JsonObject } from "../json/value.js";
import { literalPattern } from "./pattern.js";

export interface Secret {
  name: string;
  value: string;
}

export type Redact = (text: string) => string;

/** What stands for a variable's value, whether that was the secret or its placeholder. */
export function markerFor(name: string): string {
  return `<redacted:${name}>`;
}

/** A shorter value turns up in honest text by chance, and so is replaced only where it stands as a word. */
const DISTINCT_LENGTH = 8;
/** A shorter value still is a switch such as `1` or `on`. */
const MIN_LENGTH = 4;

/** Replaces each secret, as it is or in a common encoding, by its marker. */
export function redactorFor(secrets: readonly Secret[]): Redact {
  const markers = new Map<string, string>();
  for (const { name, value } of secrets) {
    for (const form of formsOf(value))
      if (form.length >= MIN_LENGTH && !markers.has(form)) markers.set(form, markerFor(name));
  }
  if (markers.size === 0) return (text) => text;
  const alternatives = [...markers.keys()]
    .sort((a, b) => b.length - a.length)
    .map((form) => {
      const literal = literalPattern(form);
      return form.length >= DISTINCT_LENGTH ? literal : `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`;
    });
  const pattern = new RegExp(alternatives.join("|"), "g");
  const plain: Redact = (text) => text.replace(pattern, (form) => markers.get(form) ?? "");
  return (text) =>
    plain(
      text.replace(/[A-Za-z0-9+/]{12}[A-Za-z0-9+/]*={0,2}/g, (run) =>
        markers.has(run) ? run : redactBase64(run, plain),
      ),
    );
}

/** A secret inside more base64, as in a Basic header. The rest is encoded again, so that it can still be reviewed. */
function redactBase64(run: string, redact: Redact): string {
  for (let skipped = 0; skipped < 4; skipped++) {
    const decoded = Buffer.from(run.slice(skipped), "base64").toString("latin1");
    const clean = redact(decoded);
    if (clean !== decoded) return run.slice(0, skipped) + Buffer.from(clean, "latin1").toString("base64");
  }
  return run;
}

function formsOf(value: string): string[] {
  const pieces = [
    // The token of `Bearer …`, the password of a URL, and each line of a key.
    /^\w+ +(\S+)$/.exec(value)?.[1],
    /:\/\/[^:/@]*:([^@]+)@/.exec(value)?.[1],
    ...value.split(/\r?\n/).filter((line) => line.length >= 16),
  ].filter((piece) => piece !== undefined && piece.length >= DISTINCT_LENGTH);
  return [value, value.trim(), ...pieces].flatMap((text = "") => {
    const bytes = Buffer.from(text);
    const encoded = [bytes.toString("base64"), bytes.toString("base64url"), bytes.toString("hex")];
    return [
      text,
      JSON.stringify(text).slice(1, -1),
      encodeURIComponent(text.toWellFormed()),
      ...(text.length >= DISTINCT_LENGTH ? encoded : []),
    ];
  });
}

/** Rewrites every string and key, keeping the value's shape. `redact` is told the two keys above a string. */
export function redactJson<Value extends Json>(
  value: Value,
  redact: (text: string, key: string, owner: string) => string,
): Value {
  const visit = (node: Json, key: string, owner: string): Json => {
    if (typeof node === "string") return redact(node, key, owner);
    if (typeof node !== "object" || node === null) return node;
    return Array.isArray(node) ? visitItems(node, key, owner) : visitMembers(node, key);
  };
  // Nearly everything stays as it is, and is then not copied.
  const visitItems = (items: Json[], key: string, owner: string): Json[] => {
    let copy: Json[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = visit(items[index] ?? null, key, owner);
      if (item !== items[index]) copy ??= items.slice(0, index);
      copy?.push(item);
    }
    return copy ?? items;
  };
  const visitMembers = (object: JsonObject, key: string): JsonObject => {
    let copy: Map<string, Json> | undefined;
    let count = 0;
    for (const name in object) {
      const before = object[name] ?? null;
      const child = visit(before, name, key);
      let written = redact(name, "", "");
      if (child !== before || written !== name) copy ??= new Map(Object.entries(object).slice(0, count));
      // Two keys that become one would drop whatever the first held.
      while (copy?.has(written)) written += "'";
      copy?.set(written, child);
      count++;
    }
    return copy ? Object.fromEntries(copy) : object;
  };
  return visit(value, "", "") as Value;
}
