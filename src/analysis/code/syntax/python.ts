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
  type Span,
  type Store,
  text,
} from "./program.js";
import { type Node, pythonNodes } from "./python-grammar.js";

interface Block extends Scope {
  returns: Expr[];
  /** In a class body: the one object that stands for the class and its instances. */
  self?: Slot;
  globals?: Set<string>;
}

const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|U000(\p{AHex}{5})|([0-7]{1,3})|(\r?\n|[\\'"nrt]))/gu;
const LETTERS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function unescaped(literal: string): string {
  return literal.replace(ESCAPE, (_, x, u, wide, octal, letter) =>
    letter
      ? (LETTERS[letter] ?? letter.trim())
      : String.fromCodePoint(Number.parseInt(x ?? u ?? wide ?? octal, octal ? 8 : 16)),
  );
}

/** The runs of nodes between separators. */
function split(nodes: Node[], ...separators: string[]): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (separators.includes(node.type)) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

/** Throws when part of the source is not Python. */
export function parsePython(source: string): Program {
  const program = emptyProgram();
  // Python reads identifiers in this normal form, so `ｅｘｅｃ` is `exec`.
  const written = (node?: Span) => (node ? source.slice(node.start, node.end).normalize("NFKC") : "");
  const all = (nodes: Node[], scope: Block) =>
    nodes.map((node) => lower(node, scope)).filter((expr) => expr !== NOTHING);
  const any = (nodes: Node[], scope: Block) => either(all(nodes, scope));
  const entry = (at: Span, key: Expr, value: Expr) => addStore(program, at, member(NOTHING, key), value);
  const attribute = (object: Expr, name: Node) => member(object, text(written(name)));

  function bind(node: Node | undefined, value: Expr, scope: Block, at: Span): void {
    if (node?.type === "MemberExpression") addStore(program, at, lower(node, scope), value);
    else if (node?.type !== "VariableName") for (const child of node?.children ?? []) bind(child, value, scope, at);
    else {
      if (scope.self) addStore(program, at, attribute({ kind: "slot", slot: scope.self }, node), value);
      if (!scope.globals?.has(written(node))) declare(scope, written(node));
      addStore(program, at, lower(node, scope), value);
    }
  }

  /** Lowers a run that may hold `for … in …` clauses, and gives what stands before the first `for`. */
  function clauses(nodes: Node[], scope: Block): Expr {
    const values: Expr[] = [];
    let targets: Node[] | undefined;
    let head: Expr | undefined;
    for (const [index, node] of nodes.entries()) {
      const previous = nodes[index - 1]?.type;
      if (node.type === "for") [targets, head] = [[], head ?? either([...values])];
      else if (previous === "in") {
        const value = lower(node, scope);
        for (const target of targets ?? []) bind(target, value, scope, node);
        targets = undefined;
      } else if (targets) targets.push(node);
      else values.push(lower(node, scope));
    }
    return head ?? either(values.filter((value) => value !== NOTHING));
  }

  function routine({ children }: Node, outer: Block): Expr {
    const scope: Block = { parent: outer.self ? outer.parent : outer, returns: [] };
    const params = split(children.find(({ type }) => type === "ParamList")?.children ?? [], ",").flatMap((run) => {
      const name = run.find(({ type }) => type === "VariableName");
      if (run[1]?.type === "AssignOp") bind(name, any(run.slice(2), outer), scope, run[2] ?? run[1]);
      return name ? [written(name)] : [];
    });
    if (outer.self && /^(?:self|cls)$/.test(params[0] ?? ""))
      scope.names = new Map(scope.names).set(params.shift() ?? "", outer.self);
    const slots = params.map((keyword) => Object.assign(declare(scope, keyword), { keyword }));
    scope.returns.push(...all(children.slice(-1), scope));
    return { kind: "function", params: slots, result: { sources: scope.returns } };
  }

  function imports(node: Node, scope: Block): void {
    const load = (name: string) => addCall(program, node, builtin("__import__"), [text(name)]);
    const [first = [], second] = split(node.children, "from", "import");
    const from = second && first.map(written).join("");
    for (const run of split(second ?? first, ",")) {
      const [path = [], alias] = split(run, "as");
      const name = path.map(written).join("");
      if (from && name === "*") program.starred.push(from);
      const module = load(from ? `${from.replace(/\.$/, "")}.${name}` : name);
      bind(alias?.[0] ?? path[0], alias || path.length === 1 ? module : load(written(path[0])), scope, node);
    }
  }

  function string(node: Node, scope: Block): Expr {
    const [opening = "", prefix = "", quote = ""] =
      /^(\w*)("""|'''|.)/.exec(source.slice(node.start, node.start + 6)) ?? [];
    const piece = (from: number, to: number) => text((/r/i.test(prefix) ? String : unescaped)(source.slice(from, to)));
    const parts: Expr[] = [];
    let from = node.start + opening.length;
    for (const field of node.children.filter(({ type }) => type === "FormatReplacement")) {
      parts.push(piece(from, field.start), any(field.children, scope));
      from = field.end;
    }
    const last = piece(from, node.end - quote.length);
    return parts.length > 0 ? { kind: "join", parts: [...parts, last] } : last;
  }

  function lower(node: Node | undefined, scope: Block): Expr {
    if (!node) return NOTHING;
    const { children } = node;
    const [first, second, third] = children;
    switch (node.type) {
      case "VariableName":
        return { kind: "name", name: written(node), scope };
      case "Number":
        return text(String(Number(written(node))));
      case "String":
      case "FormatString":
        return string(node, scope);
      case "ContinuedString":
        return { kind: "join", parts: all(children, scope) };
      case "MemberExpression": {
        const object = lower(first, scope);
        if (third?.type === "PropertyName") return attribute(object, third);
        if (written(second).replaceAll(" ", "") === "[::-1]")
          return addCall(program, node, builtin("reversed"), [object]);
        return member(object, any(second?.children ?? [], scope));
      }
      case "CallExpression": {
        const callee = lower(first, scope);
        const args: Expr[] = [];
        const entries: Store[] = [];
        const given = second?.children ?? [];
        // A bare generator is the only argument, so the comma in its `for a, b in` separates nothing.
        for (const run of given.some(({ type }) => type === "for") ? [given] : split(given, ",")) {
          const [key, operator] = run;
          if (key && written(operator) === "=") entries.push(entry(key, text(written(key)), any(run.slice(2), scope)));
          else args.push(clauses(run, scope));
        }
        return addCall(program, node, callee, entries.length > 0 ? [...args, record(entries)] : args);
      }
      case "BinaryExpression": {
        const [left, operator] = [lower(first, scope), written(second)];
        if (operator === "as") bind(third, left, scope, node);
        const right = any(children.slice(2), scope);
        if (operator === "%")
          return addCall(program, node, member(left, text("format")), right.kind === "list" ? right.parts : [right]);
        if (operator === "^") return SCRAMBLED;
        if (operator === "+") return { kind: "join", parts: [left, right] };
        if (operator === "/") return { kind: "join", parts: [left, text("/"), right] };
        return /^(?:or|and|\|)$/.test(operator) ? either([left, right]) : NOTHING;
      }
      case "ConditionalExpression":
        lower(third, scope);
        return any(
          children.filter((child) => child !== third),
          scope,
        );
      case "ArrayExpression":
      case "TupleExpression":
      case "SetExpression":
        return { kind: "list", parts: all(children, scope) };
      case "DictionaryExpression": {
        const entries = split(children, ",").map(([key = node, colon, value]) =>
          value
            ? entry(key, lower(key, scope), lower(value, scope))
            : addStore(program, key, NOTHING, lower(colon, scope)),
        );
        return record(entries);
      }
      case "AssignStatement":
      case "NamedExpression": {
        const runs = split(children, "AssignOp");
        const value = any(runs.pop() ?? [], scope);
        for (const target of runs.flat()) {
          // At the top of a module, a built-in stays in force until the assignment that hides it has run.
          if (!scope.parent && /^(?:exec|eval|__import__)$/.test(written(target)))
            addStore(program, node, builtin(written(target)), value);
          else bind(target, value, scope, node);
        }
        return value;
      }
      case "UpdateStatement":
        bind(first, { kind: "join", parts: all(children, scope) }, scope, node);
        return NOTHING;
      case "LambdaExpression":
        return routine(node, scope);
      case "FunctionDefinition":
        bind(second, routine(node, scope), scope, node);
        return NOTHING;
      case "ClassDefinition": {
        const self: Slot = { sources: [] };
        bind(second, { kind: "slot", slot: self }, scope, node);
        all(children.slice(2), { parent: scope, returns: [], self });
        return NOTHING;
      }
      case "Decorator": {
        const [name, ...path] = children.filter(({ type }) => type === "VariableName");
        const callee = path.reduce(attribute, lower(name, scope));
        return addCall(program, node, callee, all(children.at(-1)?.children ?? [], scope));
      }
      case "ReturnStatement":
        scope.returns.push(any(children, scope));
        return NOTHING;
      case "ScopeStatement":
        scope.globals ??= new Set();
        for (const name of children) scope.globals.add(written(name));
        return NOTHING;
      case "ImportStatement":
        imports(node, scope);
        return NOTHING;
    }
    if (children.length === 0) return NOTHING;
    const value = clauses(children, scope);
    return node.type.endsWith("Expression") ? value : NOTHING;
  }

  all(pythonNodes(source), { returns: [] });
  return program;
}
