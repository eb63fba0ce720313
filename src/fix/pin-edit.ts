import { declare } from "../config/clients/declare.js";
import type { Node } from "../config/clients/tree.js";
import { packagesIn } from "./packages.js";
import type { Pin } from "./pins.js";

/** A new value for one string of the file. */
export interface StringEdit {
  node: Node;
  value: string;
  /** The value as the file's text, quotes included. */
  source: string;
}

/** Undefined when it is unclear which word of the entry is meant. */
export function pinEdit(text: string, entry: Node, { from, to }: Pin): StringEdit | undefined {
  const pattern = new RegExp(`(?<![\\w@/.-])${from.replace(/[^\w]/g, escaped)}(?![\\w@/.=[-])`, "g");
  const places = (within: string) => Array.from(within.matchAll(pattern), ({ index }) => index);
  const replaced = (within: string, at: number) => within.slice(0, at) + to + within.slice(at + from.length);

  const candidates = declare(entry).wordNodes.flatMap((node) => {
    const { scalar } = node;
    if (typeof scalar !== "string") return [];
    const written = text.slice(node.start, node.end);
    const [inValue, inSource] = [places(scalar), places(written)];
    return inValue.map((at, index): StringEdit => {
      const value = replaced(scalar, at);
      // Where escapes hide the word, the string is written afresh. JSON's form is valid TOML too.
      const place = inSource.length === inValue.length ? inSource[index] : undefined;
      return { node, value, source: place === undefined ? JSON.stringify(value) : replaced(written, place) };
    });
  });
  if (candidates.length === 1) return candidates[0];
  // The same word can be a directory, an executable or an argument, as in `cd a && npx -p a a`.
  const before = countPinned(entry);
  return candidates.findLast(({ node, value }) => countPinned(withValue(entry, node, value)) > before);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function countPinned(entry: Node): number {
  return packagesIn(declare(entry).declared.words ?? []).filter(({ launch }) => launch.pinned).length;
}

function withValue(node: Node, target: Node, scalar: string): Node {
  if (node === target) return { ...node, scalar };
  return {
    ...node,
    items: node.items?.map((item) => withValue(item, target, scalar)),
    members: node.members?.map((member) => ({ ...member, value: withValue(member.value, target, scalar) })),
  };
}
