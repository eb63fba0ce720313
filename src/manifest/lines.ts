import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { keyPath, namedPath } from "../text/path.js";

/** Where each root of a finding's path may stand: in a manifest, or in some form of saved listing. */
const ROOTS: Record<string, string[]> = {
  server: ["surface.server", "initialize.serverInfo", "serverInfo"],
  resource_templates: ["surface.resource_templates", "resourceTemplates"],
};
const STEP = /\.[\w$]+|\["(?:[^"\\]|\\.)*"\]|\[\]/g;

export interface JsonLines {
  /** The line of a finding's path, or of the nearest thing around it that the file has. */
  ofPath(path: string): number;
  ofKeys(keys: readonly PropertyKey[]): number;
}

export function jsonLines(text: string): JsonLines {
  let tree: Node | undefined;
  let lineStarts: number[] | undefined;
  const children = new Map<Node, Map<string, Node>>();

  const lineOf = (node: Node | undefined): number => {
    lineStarts ??= [0, ...[...text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length)];
    const offset = (node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0;
    let [low, high] = [0, lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
  const descend = (start: Node | undefined, steps: string[]): Node | undefined => {
    let node = start;
    for (const step of steps) {
      if (!node) break;
      const known = children.get(node) ?? childrenOf(node);
      children.set(node, known);
      const next = known.get(step);
      if (!next) break;
      node = next;
    }
    return node;
  };

  return {
    ofPath(path) {
      tree ??= parseTree(text);
      const name = /^\w*/.exec(path)?.[0] ?? "";
      const steps = path.slice(name.length).match(STEP) ?? [];
      const places = ROOTS[name] ?? [`surface.${name}`, name, `initialize.${name}`, `result.${name}`];
      const root = places.map((place) => tree && findNodeAtLocation(tree, place.split("."))).find(Boolean);
      // With no list in sight, the file is an array of tools or a single one.
      return lineOf(descend(root ?? tree, root || tree?.type === "array" ? steps : steps.slice(1)));
    },
    ofKeys(keys) {
      tree ??= parseTree(text);
      const steps = keys.map((key) => (typeof key === "number" ? key : String(key)));
      const nodes = steps.map((_, index) => tree && findNodeAtLocation(tree, steps.slice(0, index + 1)));
      return lineOf(nodes.findLast(Boolean));
    },
  };
}

function childrenOf(node: Node): Map<string, Node> {
  const members = (node.children ?? []).flatMap((child): [string, Node][] => {
    const [key, value] = child.children ?? [];
    if (node.type === "object") return key && value ? [[keyPath("", key.value), value]] : [];
    const names = ["name", "uri", "uriTemplate"].map((field) => findNodeAtLocation(child, [field])?.value);
    return names.filter((name) => typeof name === "string").map((name) => [namedPath("", name), child]);
  });
  return new Map(members.reverse());
}
