import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { generateArguments } from "../../src/schema/generate.js";

const taking = (value, more) => ({
  type: "object",
  properties: { value, optional: { type: "string" } },
  required: ["value"],
  additionalProperties: false,
  ...more,
});
const accepts = (schema, value) => new Ajv({ strict: false, validateFormats: false }).validate(schema, value);

it.each([
  { type: "string", minLength: 12 },
  { type: "string", maxLength: 2 },
  { type: "string", pattern: "^[A-Z]{3}-\\d+$" },
  { type: "string", format: "uuid" },
  { type: "integer", exclusiveMinimum: 10, multipleOf: 4 },
  { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { enum: ["b", "a"] },
  { type: ["null", "boolean"] },
  { type: "array", minItems: 2, uniqueItems: true, items: { type: "string" } },
  { anyOf: [{ type: "null" }, { type: "object", properties: { a: { const: 1 } }, required: ["a"] }] },
  { allOf: [{ required: ["a"] }, { type: "object", properties: { b: { type: "integer" } }, required: ["b"] }] },
  { $ref: "#/definitions/Id" },
])("fills only what is required, validly, for %j", (schema) => {
  const whole = taking(schema, { definitions: { Id: { type: "integer", minimum: 7 } } });
  const { value, valid } = generateArguments(whole);
  expect({ valid, accepted: accepts(whole, value), keys: Object.keys(value) }).toEqual({
    valid: true,
    accepted: true,
    keys: ["value"],
  });
});

it.each([
  { type: "string", pattern: "^(?=.*x)y" },
  { type: "integer", minimum: 5, maximum: 4 },
  { type: "array", minItems: 1e9 },
  { $ref: "#" },
  false,
])("says when it cannot meet %j", (schema) => {
  expect(generateArguments(taking(schema)).valid).toBe(false);
});

it("grants no wish in a list that must be empty", () => {
  const empty = taking({ type: "array", items: { type: "string" }, maxItems: 0 });
  expect(generateArguments(empty, (name) => (name === "value" ? "wanted" : undefined))).toEqual({
    value: { value: [] },
    valid: true,
  });
});

it("grants a wish only where it fits", () => {
  expect(generateArguments(taking({ type: "string", maxLength: 3 }), () => "wanted").value).toEqual({
    optional: "wanted",
    value: "sam",
  });
});
