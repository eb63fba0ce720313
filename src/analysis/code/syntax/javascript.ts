import type { AnyNode, BlockStatement, Class, Function as FunctionNode } from "acorn";
import { remembering } from "../../../lib/text/remember.js";
import { DIALECTS, type Dialect } from "./javascript-grammar.js";
import {
  addCall,
  addStore,
  builtin,
  declare,
  type Expr,
  either,
  emptyProgram,
  member,
  NOTHING,
  type Program,
  record,
  SCRAMBLED,
  type Scope,
  type Slot,
  text,
} from "./program.js";

/** A scope, with what it hands up to the enclosing function. */
interface Block extends Scope {
  returns?: Expr[];
  hoisted?: string[];
}

type LoweredBlock = BlockStatement & { scope?: Block };

/** Throws when the source is not valid in any dialect of the language. */
export function parseJavaScript(source: string, language: keyof typeof DIALECTS): Program {
  const [first, second] = DIALECTS[language];
  try {
    return parseAs(first, source);
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return parseAs(second, source);
  }
}

function parseAs(dialect: Dialect, source: string): Program {
  const program = emptyProgram();
  // A bundle repeats its keys and literals so often that each is worth keeping once.
  const shared = remembering(text);
  const load = (node: AnyNode, name: Expr) => addCall(program, node, builtin("require"), [name]);
  const all = (nodes: readonly (AnyNode | null | undefined)[], scope: Block) => nodes.map((node) => lower(node, scope));
  const memberAt = (object: Expr, { key, computed }: { key: AnyNode; computed?: boolean }, scope: Block) =>
    member(object, !computed && "name" in key ? shared(key.name) : lower(key, scope));

  /** Gives `value` to each name of a pattern. Without `kind`, the names were declared elsewhere. */
  function bind(node: AnyNode | null, value: Expr, scope: Block, at: AnyNode, kind?: string): void {
    if (!node) return;
    if (node.type === "AssignmentPattern") bind(node.left, either([value, lower(node.right, scope)]), scope, at, kind);
    else if (node.type === "RestElement") bind(node.argument, value, scope, at, kind);
    else if (node.type === "ArrayPattern") for (const item of node.elements) bind(item, value, scope, at, kind);
    else if (node.type === "VariableDeclaration") bind(node.declarations[0]?.id ?? null, value, scope, at, node.kind);
    else if (node.type === "ObjectPattern") {
      for (const item of node.properties) {
        if (item.type === "RestElement") bind(item, value, scope, at, kind);
        else bind(item.value, memberAt(value, item, scope), scope, at, kind);
      }
    } else {
      if (kind === "var" && node.type === "Identifier") handUp(scope, { hoisted: [node.name] });
      else if (kind && node.type === "Identifier") declare(scope, node.name);
      addStore(program, at, lower(node, scope), value);
    }
  }

  function routine(node: FunctionNode & AnyNode, parent: Block): Expr {
    const scope: Block = { parent };
    const params = node.params.map((param) => {
      if (param.type === "Identifier") return declare(scope, param.name);
      const slot: Slot = { sources: [] };
      bind(param, { kind: "slot", slot }, scope, param, "let");
      return slot;
    });
    const result = lower(node.body, scope);
    for (const name of scope.hoisted ?? []) declare(scope, name);
    scope.hoisted = undefined;
    return { kind: "function", params, result: { sources: scope.returns ?? [result] } };
  }

  /** A class and all its instances are one object. */
  function instance(node: Class, parent: Block): Expr {
    const scope: Block = { parent };
    const self: Expr = { kind: "slot", slot: declare(scope, "this") };
    lower(node.superClass, parent);
    for (const item of node.body.body) {
      if (item.type === "StaticBlock") nested(item.body, scope);
      else addStore(program, item, memberAt(self, item, scope), lower(item.value, scope));
    }
    return self;
  }

  function nested(nodes: AnyNode[], parent: Block): void {
    const scope: Block = { parent };
    all(nodes, scope);
    handUp(parent, scope);
  }

  function lower(node: AnyNode | null | undefined, scope: Block): Expr {
    if (!node) return NOTHING;
    switch (node.type) {
      case "Literal":
        return typeof node.value === "string" || typeof node.value === "number" ? shared(String(node.value)) : NOTHING;
      case "Identifier":
        return { kind: "name", name: node.name, scope };
      case "ThisExpression":
        return { kind: "name", name: "this", scope };
      case "TemplateLiteral": {
        const parts = node.quasis.flatMap(({ value }, index) => [
          text(value.cooked ?? ""),
          ...all(node.expressions.slice(index, index + 1), scope),
        ]);
        return { kind: "join", parts };
      }
      case "TaggedTemplateExpression":
        return addCall(program, node, lower(node.tag, scope), [lower(node.quasi, scope)]);
      case "MemberExpression":
        return memberAt(lower(node.object, scope), { key: node.property, computed: node.computed }, scope);
      case "CallExpression":
      case "NewExpression":
        return addCall(program, node, lower(node.callee, scope), all(node.arguments, scope));
      case "ImportExpression":
        lower(node.options, scope);
        return load(node, lower(node.source, scope));
      case "BinaryExpression": {
        const parts = all([node.left, node.right], scope);
        return node.operator === "+" ? { kind: "join", parts } : node.operator === "^" ? SCRAMBLED : NOTHING;
      }
      case "LogicalExpression":
        return either(all([node.left, node.right], scope).slice(node.operator === "&&" ? 1 : 0));
      case "ConditionalExpression":
        return either(all([node.test, node.consequent, node.alternate], scope).slice(1));
      case "SequenceExpression":
        return all(node.expressions, scope).at(-1) ?? NOTHING;
      case "AwaitExpression":
      case "SpreadElement":
        return lower(node.argument, scope);
      case "ChainExpression":
      case "ExpressionStatement":
        return lower(node.expression, scope);
      case "ArrayExpression":
        return { kind: "list", parts: all(node.elements, scope) };
      case "ObjectExpression": {
        const entries = node.properties.map((item) =>
          item.type === "Property"
            ? addStore(program, item, memberAt(NOTHING, item, scope), lower(item.value, scope))
            : addStore(program, item, NOTHING, lower(item, scope)),
        );
        return record(entries);
      }
      case "AssignmentExpression": {
        const right = lower(node.right, scope);
        const value: Expr = node.operator === "+=" ? { kind: "join", parts: [lower(node.left, scope), right] } : right;
        bind(node.left, value, scope, node);
        return value;
      }
      case "VariableDeclaration":
        for (const item of node.declarations) bind(item.id, lower(item.init, scope), scope, item, node.kind);
        return NOTHING;
      case "ForInStatement":
      case "ForOfStatement": {
        const loop: Block = { parent: scope };
        bind(node.left, lower(node.right, scope), loop, node.right);
        lower(node.body, loop);
        return handUp(scope, loop);
      }
      case "ArrowFunctionExpression":
      case "FunctionExpression":
      case "ClassExpression":
      case "FunctionDeclaration":
      case "ClassDeclaration": {
        const home = node.id && node.type.endsWith("Expression") ? { parent: scope } : scope;
        const value = "params" in node ? routine(node, home) : instance(node, home);
        if (node.id) declare(home, node.id.name).sources.push(value);
        return value;
      }
      case "ReturnStatement":
        return handUp(scope, { returns: [lower(node.argument, scope)] });
      case "BlockStatement": {
        const block = (node as LoweredBlock).scope ?? lowerBlock(node);
        block.parent = scope;
        return handUp(scope, block);
      }
      case "ImportDeclaration": {
        const module = load(node, lower(node.source, scope));
        for (const item of node.specifiers) {
          const value = item.type === "ImportSpecifier" ? memberAt(module, { key: item.imported }, scope) : module;
          declare(scope, item.local.name).sources.push(value);
        }
        return NOTHING;
      }
      case "ExportAllDeclaration":
      case "ExportNamedDeclaration":
        if (node.source) return load(node, lower(node.source, scope));
    }
    for (const child of Object.values(node)) {
      if (Array.isArray(child)) all(child, scope);
      else if (child?.type) lower(child, scope);
    }
    return NOTHING;
  }

  function lowerBlock(node: LoweredBlock): Block {
    node.scope = {};
    all(node.body.splice(0), node.scope);
    return node.scope;
  }

  const top: Block = {};
  all(dialect(source, lowerBlock), top);
  for (const name of top.hoisted ?? []) declare(top, name);
  return program;
}

function handUp(to: Block, from: Block): Expr {
  if (from.returns) to.returns = append(to.returns, from.returns);
  if (from.hoisted) to.hoisted = append(to.hoisted, from.hoisted);
  from.returns = from.hoisted = undefined;
  return NOTHING;
}

function append<Item>(list: Item[] | undefined, items: Item[]): Item[] {
  if (list) for (const item of items) list.push(item);
  return list ?? items;
}
