import { isObject, type Json } from "../json/value.js";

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
      const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return form.length >= DISTINCT_LENGTH ? literal : `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`;
    });
  const pattern = new RegExp(alternatives.join("|"), "g");
  return (text) => text.replace(pattern, (form) => markers.get(form) ?? "");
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

/** Redacts every string and key, keeping the value's shape. */
export function redactJson<Value extends Json>(value: Value, redact: Redact): Value {
  return redacted(value, redact) as Value;
}

function redacted(value: Json, redact: Redact): Json {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => redacted(item, redact));
  if (!isObject(value)) return value;
  const members = new Map<string, Json>();
  for (const [key, child] of Object.entries(value)) {
    let name = redact(key);
    // Two keys that become one would drop whatever the first held.
    while (members.has(name)) name += "'";
    members.set(name, redacted(child, redact));
  }
  return Object.fromEntries(members);
}
