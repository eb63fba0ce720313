import type { AnyNode } from "acorn";
import { syntaxError } from "./program.js";

/** A node of either language. acorn's types know only JavaScript's. */
interface Node {
  type: string;
  start: number;
  end: number;
  name?: string;
  declare?: boolean;
  importKind?: string;
  exportKind?: string;
  id?: Node;
  left?: Node;
  right?: Node;
  expression?: Node;
  parameter?: Node;
  moduleReference?: Node;
  initializer?: Node;
  body?: Node | Node[];
  value?: Node;
  params?: Node[];
  members?: Node[];
  specifiers?: Node[];
  decorators?: Node[];
}

const ONLY_TYPES = /^TS(?:Interface|TypeAlias)Declaration$|^TSDeclare|^TSIndexSignature$/;
const isType = ({ type, declare, importKind, exportKind }: Node): boolean =>
  ONLY_TYPES.test(type) || declare === true || importKind === "type" || exportKind === "type";

/** The statements of the JavaScript that a TypeScript file compiles to, as far as its values go. Places are kept. */
export function compiled(statements: AnyNode[]): AnyNode[] {
  return compile(statements) as AnyNode[];
}

/** Children first, so that each node is rewritten from parts that are JavaScript already. */
function compile(value: unknown): unknown {
  if (Array.isArray(value)) return value.flatMap((item) => (item && isType(item) ? [] : [compile(item)]));
  if (typeof value !== "object" || !value || !("type" in value)) return value;
  const node = value as Node;
  if (isType(node)) return undefined;
  // `import { type A }` loads nothing, where `import {}` does.
  if (node.specifiers?.length && node.specifiers.every(isType)) return undefined;
  return rewrite(Object.fromEntries(Object.entries(node).map(([key, child]) => [key, compile(child)])) as never);
}

function rewrite(node: Node): object | undefined {
  const made = (type: string, fields: object, { start, end }: Node = node) => ({ type, start, end, ...fields });
  const constant = (init: unknown) =>
    made("VariableDeclaration", { kind: "const", declarations: [made("VariableDeclarator", { id: node.id, init })] });
  const parts = [node.body ?? []].flat();

  switch (node.type) {
    case "TSImportEqualsDeclaration":
      return constant(node.moduleReference);
    case "TSExternalModuleReference":
      return made("ImportExpression", { source: node.expression });
    case "TSEnumDeclaration": {
      const properties = node.members?.map((each) => made("Property", { key: each.id, value: each.initializer }, each));
      return constant(made("ObjectExpression", { properties }));
    }
    case "TSModuleBlock":
      if (parts.length === 0) return undefined;
      throw syntaxError(node.start, "The values of a namespace are not followed");
    case "TSParameterProperty":
      return { ...node.parameter, decorators: node.decorators ?? node.parameter?.decorators, isField: true };
    case "ClassDeclaration":
    case "ClassExpression": {
      const members = parts.flatMap(({ body }) => body ?? []);
      const params = members.flatMap(({ value }) => value?.params ?? []);
      const fields = params
        .filter((param) => "isField" in param && param.left)
        .map((param) => made("PropertyDefinition", { key: param.left, value: param.right }, param));
      const decorators = [node, ...members, ...params].flatMap((each) => each.decorators ?? []);
      return { ...node, body: { body: [...members, ...fields, made("StaticBlock", { body: decorators })] } };
    }
  }
  if (node.params) return { ...node, params: node.params.filter(({ name }) => name !== "this") };
  return (node.type.startsWith("TS") && node.expression) || node;
}
