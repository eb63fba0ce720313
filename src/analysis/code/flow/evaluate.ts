import { type Call, type Expr, lookUp, nameOf, type Program, SCRAMBLED, type Slot } from "../syntax/program.js";
import {
  CONNECTS,
  FILLER,
  HOME,
  LOADS_MODULE,
  NAMES,
  REQUESTS,
  UNMISTAKABLE_MODULE,
  WHOLE_ENVIRONMENT,
} from "./apis.js";
import { fold } from "./fold.js";
import { link } from "./link.js";
import {
  anyOf,
  concatenate,
  DECODED,
  DOWNLOADED,
  ENVIRONMENT,
  HOLE,
  listValue,
  MAX_FIELDS,
  MAX_OPTIONS,
  marked,
  marksOf,
  merge,
  ofTexts,
  UNKNOWN,
  VARIABLE,
  type Value,
} from "./value.js";

/** How far one value is followed back. */
const MAX_DEPTH = 150;

/** A call, with its parts evaluated. */
export interface Invocation {
  name: string;
  apis: readonly string[];
  receiver: Value;
  args: readonly Value[];
}

export interface Flow {
  value(expr: Expr): Value;
  invocation(call: Call): Invocation;
  /** What the fields whose names match may hold. */
  fields(value: Value, names: RegExp): Value;
}

/** A value is worked out once, and kept on its node. */
type Memo = { known?: Value };

export const calls = ({ apis }: Pick<Value, "apis">, pattern: RegExp) => apis.some((api) => pattern.test(api));

/** The modules that a call loads. */
export function modulesOf(call: Invocation): readonly string[] {
  const { texts, items } = call.args[0] ?? UNKNOWN;
  if (texts.length === 0 || calls(call, LOADS_MODULE) || /require\S{0,3}$/i.test(call.name)) return texts;
  const isBare = call.args.length === 1 && call.receiver === UNKNOWN && items.length === 0;
  return isBare ? texts.filter((text) => UNMISTAKABLE_MODULE.test(text)) : [];
}

/** `x.constructor.constructor` and `[].map.constructor` are `Function`. */
function isFunctionClass(expr: Expr & { kind: "member" }): boolean {
  const { object } = expr;
  return (
    nameOf(expr) === "constructor" &&
    object.kind === "member" &&
    (nameOf(object) === "constructor" || /list|text/.test(object.object.kind))
  );
}

/** Follows values through a file's variables, fields and functions, without regard to the order of its statements. */
export function followValues(program: Program): Flow {
  const apiValues = new Map<string, Value>();
  let depth = 0;

  function api(written: string): Value {
    let found = written.length < 80 ? apiValues.get(written) : UNKNOWN;
    if (found) return found;
    const name = written.replace(FILLER, "");
    found = HOME.test(name)
      ? ofTexts(["~"])
      : { ...UNKNOWN, apis: [name], marks: WHOLE_ENVIRONMENT.test(name) ? ENVIRONMENT : 0 };
    apiValues.set(written, found);
    return found;
  }

  function read(slot: Slot & Memo): Value {
    if (slot.known || depth > MAX_DEPTH || (slot.sources.length === 0 && !slot.fields)) return slot.known ?? UNKNOWN;
    depth++;
    // A source that reads the slot itself, as `a += b` does, sees what came before it.
    slot.known = slot.fields ? { ...UNKNOWN, objects: [slot] } : UNKNOWN;
    for (const source of slot.sources) slot.known = merge(value(source), slot.known);
    for (const field of slot.fields?.values() ?? []) slot.known = marked(slot.known, read(field).marks & ENVIRONMENT);
    depth--;
    return slot.known;
  }

  function property(object: Value, key: string, keyMarks = 0): Value {
    if (key === "constructor" && object.routines.length > 0) return api("Function");
    if ((key === "href" || key === "name") && object.texts.length > 0) return object;
    if (object.items.length > 0 && /^(?:\d+|\0)$/.test(key)) return object.items[Number(key)] ?? object;
    let found = key === HOLE ? fields(object, /^/) : UNKNOWN;
    for (const { fields } of object.objects) {
      const slot = fields?.get(key);
      if (slot) found = merge(found, read(slot));
    }
    for (const name of object.apis) found = merge(found, api(`${name}.${key}`));
    // One variable is not the whole environment, unless its name came from a loop over all of them.
    return marked(found, (object.marks & (~ENVIRONMENT | keyMarks)) | (object.marks & ENVIRONMENT && VARIABLE));
  }

  function index(object: Value, { texts, marks }: Value): Value {
    return anyOf((texts.length > 0 ? texts : [HOLE]).map((key) => property(object, key, marks)));
  }

  function fields({ objects }: Value, names: RegExp): Value {
    let found = UNKNOWN;
    for (const { fields } of objects) {
      for (const [name, slot] of fields && fields.size <= MAX_FIELDS ? fields : [])
        if (names.test(name)) found = merge(found, read(slot));
    }
    return found;
  }

  function invocation({ callee, args }: Call): Invocation {
    const { apis } = value(callee);
    if (callee.kind !== "member")
      return {
        name: apis[0]?.slice(apis[0].lastIndexOf(".") + 1) ?? nameOf(callee),
        apis,
        receiver: UNKNOWN,
        args: args.map(value),
      };
    const [name, receiver] = [nameOf(callee) || (value(callee.key).texts[0] ?? ""), value(callee.object)];
    const takesThis = (name === "call" || name === "apply") && apis[0] === receiver.apis[0];
    return { name, apis, receiver, args: (takesThis ? args.slice(1) : args).map(value) };
  }

  const returned = ({ routines }: Value) => anyOf(routines.map(({ result }) => read(result)));

  function resultOf(node: Call): Value {
    const call = invocation(node);
    const { name, receiver, args } = call;
    const [first = UNKNOWN, second = UNKNOWN] = args;
    const modules = modulesOf(call);
    if (modules.length > 0) return anyOf(modules.map(api));
    if (name === "getattr" || calls(call, /^Reflect\.get$/)) return merge(index(first, second), args[2] ?? UNKNOWN);
    if (name === "getenv") return merge(index(api("os.environ"), first), second);
    // `Function.call.bind(method)` makes a function of a method, and runs no text.
    const isUncurried =
      name === "bind" && node.callee.kind === "member" && /^(?:call|apply)$/.test(nameOf(node.callee.object));
    if (isUncurried && calls(receiver, /^Function/)) return first;
    // Where a part begins and ends says nothing of where its text came from.
    if (/^(?:slice|substr(?:ing)?)$/.test(name) && node.callee.kind === "member") return receiver;
    if (NAMES.same.test(name) && receiver !== UNKNOWN && (receiver.apis.length === 0 || name === "bind"))
      return receiver;
    if (NAMES.wrapper.test(name) && args.length > 0) return first;

    const callee = value(node.callee);
    if (callee.routines.length > 0) return returned(callee);
    if (callee.objects.length > 0 && callee.apis.length === 0) return callee;
    if (name === "Promise")
      return anyOf(first.routines.map(({ params: [settle] }) => (settle ? returned(read(settle)) : UNKNOWN)));
    if (NAMES.iterates.test(name) && first.routines.length > 0) return marked(returned(first), receiver.marks);
    const folded = fold(name, receiver, args);
    if (folded) return folded;

    const made = anyOf(call.apis.map((name) => api(`${name}()`)));
    const isWeb = /^(?:get|post|request|fetch)$/.test(name) && first.texts.some((text) => /^https?:\/\//.test(text));
    if (isWeb || calls(call, REQUESTS) || calls(call, CONNECTS) || name === "recv") return marked(made, DOWNLOADED);
    if (NAMES.reads.test(name) && merge(receiver, first).texts.some((path) => /(?:^|\/)\.env$/.test(path)))
      return marked(made, ENVIRONMENT);
    if (name === "get") return merge(index(receiver, first), second);
    const marks = receiver.marks | marksOf(args);
    const keepsAll = NAMES.reshapes.test(name) || NAMES.serialises.test(name);
    return marked(
      /^(?:values|items|entries)$/.test(name) ? fields(merge(receiver, first), /^/) : made,
      keepsAll ? marks : marks & ~ENVIRONMENT,
    );
  }

  function compute(expr: Expr): Value {
    switch (expr.kind) {
      case "text":
        return ofTexts([expr.text]);
      case "name": {
        if (expr === SCRAMBLED) return marked(UNKNOWN, DECODED);
        const slot = lookUp(expr.name, expr.scope);
        if (slot) return read(slot);
        const assigned = lookUp(expr.name, program.undeclared);
        const starred = program.starred.slice(0, MAX_OPTIONS).map((module) => api(`${module}.${expr.name}`));
        return anyOf([
          expr.name === "this" ? UNKNOWN : api(expr.name),
          assigned ? read(assigned) : UNKNOWN,
          ...starred,
        ]);
      }
      case "slot":
        return read(expr.slot);
      case "member": {
        if (isFunctionClass(expr)) return api("Function");
        const object = value(expr.object);
        if (object === UNKNOWN) return object;
        return expr.key.kind === "text" ? property(object, expr.key.text) : index(object, value(expr.key));
      }
      case "function":
        return { ...UNKNOWN, routines: [expr] };
      case "call":
        return resultOf(expr);
      case "join": {
        const parts = expr.parts.map(value);
        // Python adds lists with the sign that adds texts.
        return parts.length === 2 && parts.some(({ items }) => items.length > 0)
          ? listValue(parts.flatMap((part) => (part.items.length > 0 ? part.items : part)))
          : concatenate(parts);
      }
      case "list":
        return listValue(expr.parts.map(value));
      case "either":
        return anyOf(expr.parts.map(value));
    }
  }

  function value(expr: Expr & Memo): Value {
    if (expr.known || depth > MAX_DEPTH) return expr.known ?? UNKNOWN;
    if (expr.kind === "name" || expr.kind === "slot") return compute(expr);
    depth++;
    expr.known = compute(expr);
    depth--;
    return expr.known;
  }

  link(program);
  return { value, invocation, fields };
}
