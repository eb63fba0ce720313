// JavaScript and Python are both reduced to this small language, which keeps only where values come from and go.

export interface Span {
  start: number;
  end: number;
}

/** A variable, a parameter or a field, with everything that is ever put in it. */
export interface Slot {
  sources: Expr[];
  fields?: Map<string, Slot>;
  /** The name by which a Python call can pass this parameter. */
  keyword?: string;
}

export interface Scope {
  parent?: Scope;
  names?: Map<string, Slot>;
}

/** A value given a name: an assignment, a default, an object's entry or a keyword argument. */
export interface Store extends Span {
  target: Expr;
  value: Expr;
}

export interface Call extends Span {
  kind: "call";
  callee: Expr;
  args: Expr[];
}

export interface Routine {
  kind: "function";
  params: Slot[];
  result: Slot;
}

export type Expr =
  | Call
  | Routine
  | { kind: "text"; text: string }
  | { kind: "name"; name: string; scope: Scope }
  | { kind: "slot"; slot: Slot }
  | { kind: "member"; object: Expr; key: Expr }
  | { kind: "join" | "list" | "either"; parts: Expr[] };

export interface Program {
  calls: Call[];
  stores: Store[];
  /** Modules whose names were all imported, by `from … import *`. */
  starred: string[];
  /** Globals that the file assigns to. */
  undeclared: Scope;
}

/** `pos` is an offset into the source, as in acorn's own errors. */
export const syntaxError = (pos: number, message?: string) => Object.assign(new SyntaxError(message), { pos });

export const emptyProgram = (): Program => ({ calls: [], stores: [], starred: [], undeclared: {} });

export const NOTHING: Expr = { kind: "either", parts: [] };

export const text = (value: string): Expr => ({ kind: "text", text: value });
export const member = (object: Expr, key: Expr): Expr => ({ kind: "member", object, key });
export const either = (parts: Expr[]): Expr => (parts.length > 1 ? { kind: "either", parts } : (parts[0] ?? NOTHING));

/** A name that no declaration can shadow. */
export const builtin = (name: string): Expr => ({ kind: "name", name, scope: {} });

/** The result of an exclusive or, the usual home-made cipher. */
export const SCRAMBLED = builtin("^");

export function addCall(program: Program, { start, end }: Span, callee: Expr, args: Expr[]): Call {
  const call: Call = { kind: "call", callee, args, start, end };
  program.calls.push(call);
  return call;
}

export function addStore(program: Program, { start, end }: Span, target: Expr, value: Expr): Store {
  const store = { target, value, start, end };
  if (value !== NOTHING) program.stores.push(store);
  return store;
}

function slotIn(slots: Map<string, Slot>, name: string): Slot {
  const slot = slots.get(name) ?? { sources: [] };
  slots.set(name, slot);
  return slot;
}

export function declare(scope: Scope, name: string): Slot {
  scope.names ??= new Map();
  return slotIn(scope.names, name);
}

export function fieldOf(slot: Slot, name: string): Slot {
  slot.fields ??= new Map();
  return slotIn(slot.fields, name);
}

/** An object literal or keyword arguments. An entry with no fixed name is spread into it. */
export function record(entries: Store[]): Expr {
  const slot: Slot = { sources: [] };
  for (const { target, value } of entries) (nameOf(target) ? fieldOf(slot, nameOf(target)) : slot).sources.push(value);
  return { kind: "slot", slot };
}

export function lookUp(name: string, from: Scope): Slot | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    const slot = scope.names?.get(name);
    if (slot) return slot;
  }
  return undefined;
}

/** The last word of a name as it is written: `b` for `a.b`. */
export function nameOf(expr: Expr): string {
  if (expr.kind === "member") return expr.key.kind === "text" ? expr.key.text : "";
  return expr.kind === "name" ? expr.name : expr.kind === "text" ? expr.text : "";
}
