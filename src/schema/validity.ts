import { isObject, type Json, type JsonObject } from "../json/value.js";
import { elementPath, keyPath } from "../text/path.js";
import { DEFINITION_KEYWORDS, SCHEMA_MAP_KEYWORDS, SUBSCHEMA_KEYWORDS, TYPES } from "./keywords.js";
import { referenced } from "./resolve.js";

export interface Defect {
  path: string;
  problem: string;
}

const isType = (value: Json): boolean => typeof value === "string" && TYPES.has(value);
const isNumber = (value: Json): boolean => typeof value === "number" || typeof value === "bigint";

/** The faults that make clients reject a schema or skip its constraints. Patterns are compiled, and never run. */
export function defectsOf(root: Json, path: string): Defect[] {
  if (!isObject(root)) return [{ path, problem: "it is not an object" }];
  const defects: Defect[] = root.type === "object" ? [] : [{ path, problem: "its type is not `object`" }];
  const visit = (node: Json, at: string): void => {
    if (Array.isArray(node)) for (const item of node) visit(item, elementPath(at));
    else if (isObject(node)) visitKeywords(node, at);
    else if (typeof node !== "boolean") defects.push({ path: at, problem: "a value stands where a schema should" });
  };
  const visitKeywords = (schema: JsonObject, at: string): void => {
    for (const key of Object.keys(schema)) {
      const value = schema[key] ?? null;
      const problem = problemWith(key, value, root);
      if (problem) defects.push({ path: keyPath(at, key), problem });
      else if (SUBSCHEMA_KEYWORDS.has(key)) visit(value, keyPath(at, key));
      else if (
        (SCHEMA_MAP_KEYWORDS.has(key) || DEFINITION_KEYWORDS.has(key)) &&
        key !== "dependencies" &&
        isObject(value)
      ) {
        const map = keyPath(at, key);
        for (const name of Object.keys(value)) visit(value[name] ?? null, keyPath(map, name));
      }
    }
  };
  visitKeywords(root, path);
  return defects;
}

function problemWith(key: string, value: Json, root: Json): string | undefined {
  switch (key) {
    case "type":
      return isType(value) || (Array.isArray(value) && value.every(isType)) ? undefined : "`type` names no JSON type";
    case "required":
      return Array.isArray(value) && value.every((name) => typeof name === "string")
        ? undefined
        : "`required` is not a list of names";
    case "enum":
    case "allOf":
    case "anyOf":
    case "oneOf":
      return Array.isArray(value) && value.length > 0 ? undefined : `\`${key}\` is not a list with something in it`;
    case "properties":
      return isObject(value) ? undefined : "`properties` is not an object";
    case "pattern":
      return typeof value === "string" && compiles(value) ? undefined : "`pattern` is not a regular expression";
    case "$ref":
      return referenced(value, root) === undefined ? "`$ref` points at nothing in the schema" : undefined;
    default:
      return /^(?:min|max)(?:imum|Length|Items|Properties)$/.test(key) && !isNumber(value)
        ? `\`${key}\` is not a number`
        : undefined;
  }
}

function compiles(pattern: string): boolean {
  return ["u", ""].some((flags) => {
    try {
      return new RegExp(pattern, flags) instanceof RegExp;
    } catch {
      return false;
    }
  });
}
