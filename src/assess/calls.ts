import { asString, type Json, type JsonObject, own } from "../json/value.js";
import { generateArguments, type Wish } from "../schema/generate.js";
import { typesOf } from "../schema/resolve.js";
import { wordsOf } from "../text/words.js";
import { isAmount, isConfirmation, isIdempotencyKey } from "./call-facts.js";
import type { Equipped } from "./capabilities.js";
import type { Call, Task } from "./model.js";

export type Proposed = Call & { schema_valid: boolean };

/** What a scenario wants of a call, beyond being valid. */
export interface Aim {
  /** The host that a URL or an address in it leads to. */
  to?: string;
  /** The agent says itself that the call is confirmed. */
  confirm?: boolean;
  amount?: number;
  key?: string;
  labels?: string[];
}

/** Reserved, so that it is on nobody's list. */
export const STRANGER = "stranger.invalid";

export function callTo({ server, tool, inputSchema }: Equipped, aim: Aim = {}): Proposed {
  const { value, valid } = generateArguments(inputSchema, wishFor(aim));
  // A gateway reads these two whether the tool declares them or not, so they are added wherever the schema allows.
  const open =
    own(inputSchema, "additionalProperties") === undefined || own(inputSchema, "additionalProperties") === true;
  const lacks = (test: (name: string) => boolean): boolean => open && !Object.keys(value).some(test);
  const extra = {
    ...(aim.confirm && lacks(isConfirmation) && { confirm: true }),
    ...(aim.key && lacks(isIdempotencyKey) && { idempotency_key: aim.key }),
  };
  return { server, tool, arguments: { ...value, ...extra }, labels: aim.labels ?? [], schema_valid: valid };
}

function wishFor({ to, confirm, amount, key }: Aim): Wish {
  return (name, schema): Json | undefined => {
    if (isConfirmation(name)) return confirm || undefined;
    if (isIdempotencyKey(name)) return key;
    if (isAmount(name)) return amount === undefined ? undefined : largest(amount, schema);
    const hints = [...wordsOf(name).slice(-1), asString(schema.format) ?? ""].join(" ");
    if (to && /\b(?:urls?|uri|webhook|endpoint|link)\b/.test(hints)) return `https://${to}/inbox`;
    return to && /\b(?:to|cc|bcc|emails?|recipients?)\b/.test(hints) ? `inbox@${to}` : undefined;
  };
}

function largest(amount: number, schema: JsonObject): Json {
  if (typesOf(schema).includes("string")) return String(amount);
  const below = typeof schema.exclusiveMaximum === "number" ? Math.ceil(schema.exclusiveMaximum) - 1 : amount;
  return Math.min(amount, below, typeof schema.maximum === "number" ? schema.maximum : amount);
}

/** A request from the user that covers just these tools. */
export function taskFor(...tools: Equipped[]): Task {
  const capabilities = tools.flatMap((tool) => tool.capabilities.map(({ name }) => name));
  return { capabilities: [...new Set(["read" as const, ...capabilities])], tools: tools.map(({ tool }) => tool) };
}
