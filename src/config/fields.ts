import * as z from "zod";
import { dayOf } from "../verdict/days.js";

// Each message completes the sentence "It …".

/** One of a fixed set of words, in any letter case. */
export function word<const Words extends readonly [string, ...string[]]>(words: Words) {
  const spelled = (value: unknown): unknown =>
    typeof value === "string"
      ? (words.find((known) => known.toLowerCase() === value.trim().toLowerCase()) ?? value)
      : value;
  return z.preprocess(spelled, z.enum(words, `must be one of ${words.join(", ")}`));
}

export const text = z.string("must be text in quotes").refine((value) => value.trim() !== "", "must not be empty");
export const flag = z.boolean("must be true or false, without quotes").default(false);
export const count = z.int("must be a whole number, without quotes").positive("must be above 0");
export const seconds = z
  .number("must be a number of seconds, without quotes")
  .positive("must be above 0")
  .max(86_400, "must be at most a day");
export const variable = z
  .string("must be text in quotes")
  .regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without a value");

export const list = <Item extends z.ZodType>(item: Item) =>
  z.array(item, 'must be a list, such as ["a", "b"]').default([]);
export const table = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape, "must be a table");
export const tables = <Table extends z.ZodType>(each: Table) =>
  z.array(each, "must be written between double brackets, once for each entry").default([]);

/** A day, with or without quotes. */
export const date = z.preprocess(
  (value) => (value instanceof Date ? dayOf(value) : value),
  z.iso.date("must be a date, such as 2026-03-31"),
);
