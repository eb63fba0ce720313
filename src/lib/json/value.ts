import { createHash } from "node:crypto";

/** Integers that a double cannot hold exactly are `bigint`, so that two of them never read as one. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;

/** Keys come from servers and may be `__proto__`: read unknown keys with `own`, and build with `Object.fromEntries`. */
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function own(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function asArray(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function asString(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Every string in a value, at any depth. Keys are not among them. */
export function stringsIn(value: Json | undefined): string[] {
  if (typeof value === "string") return [value];
  return (isObject(value) ? Object.values(value) : asArray(value)).flatMap(stringsIn);
}

export function without(object: JsonObject, ...keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

export function mapValues<From, To>(object: Record<string, From>, change: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

export function isEmpty(object: JsonObject): boolean {
  return Object.keys(object).length === 0;
}

/** Deep equality that ignores the order of keys. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}

/** Compact, with sorted keys: the only form that is hashed. */
export function canonicalJson(value: Json): string {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  const member = (key: string) => `${JSON.stringify(key)}:${canonicalJson(value[key] ?? null)}`;
  return `{${Object.keys(value).sort().map(member).join(",")}}`;
}

/** Indented, with sorted keys and nothing invisible: the form that people review. */
export function readableJson(value: Json): string {
  return `${escapeInvisible(indented(value, ""))}\n`;
}

function indented(value: Json, margin: string): string {
  if (typeof value !== "object" || value === null) return canonicalJson(value);
  const inner = `${margin}  `;
  const members = Array.isArray(value)
    ? value.map((item) => indented(item, inner))
    : Object.keys(value)
        .sort()
        .map((key) => `${JSON.stringify(key)}: ${indented(value[key] ?? null, inner)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return members.length === 0
    ? `${open}${close}`
    : `${open}\n${inner}${members.join(`,\n${inner}`)}\n${margin}${close}`;
}

// Fixed ranges rather than Unicode properties, which differ between Node versions and would change the bytes.
const INVISIBLE =
  // biome-ignore lint/suspicious/noMisleadingCharacterClass: each code point is meant on its own
  /[\u007f-\u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u2028-\u202f\u205f-\u206f\u2800\u3164\ue000-\uf8ff\ufe00-\ufe0f\ufeff\uffa0\ufff0-\uffff\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{10ffff}]/gu;

/** Rewrites JSON text so that characters a reader cannot see appear as `\uXXXX`. The value stays the same. */
export function escapeInvisible(jsonText: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return jsonText.replace(INVISIBLE, (character) => character.split("").map(escapeUnit).join(""));
}

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function hashJson(value: Json): string {
  return sha256(canonicalJson(value));
}

/** Equal for two values that differ only in the order of keys and elements. */
export function unorderedKey(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(unorderedKey).sort().join()}]`;
  if (!isObject(value)) return canonicalJson(value);
  const members = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${unorderedKey(child)}`);
  return `{${members.sort().join()}}`;
}
