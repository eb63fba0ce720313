import type { Node } from "../../lib/syntax/tree.js";
import { literalPattern } from "../../lib/text/quote.js";
import { declare } from "../clients/declare.js";
import { packagesIn, packagesOf } from "./packages.js";

export interface Pin {
  from: string;
  to: string;
}

/** A new value for one string of the file. */
export interface StringEdit {
  node: Node;
  value: string;
  /** The value as the file's text, quotes included. */
  source: string;
  /** A new item of its list, to go before it. `source` holds that too. */
  preceding?: string;
}

/** Undefined when it is unclear which word of the entry is meant. It builds on any `earlier` edit of the same string. */
export function pinEdit(
  text: string,
  entry: Node,
  { from, to }: Pin,
  earlier: ReadonlyMap<Node, StringEdit>,
): StringEdit | undefined {
  const pattern = new RegExp(`(?<![\\w@/.-])${literalPattern(from)}(?![\\w@/.=[-])`, "g");
  const places = (within: string) => Array.from(within.matchAll(pattern), ({ index }) => index);
  const replaced = (within: string, at: number) => within.slice(0, at) + to + within.slice(at + from.length);

  const candidates = declare(entry).wordNodes.flatMap((node) => {
    const scalar = earlier.get(node)?.value ?? node.scalar;
    if (typeof scalar !== "string") return [];
    const written = earlier.get(node)?.source ?? text.slice(node.start, node.end);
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
  const before = countPinned(edited(entry, earlier));
  return candidates.findLast((edit) => countPinned(edited(entry, new Map(earlier).set(edit.node, edit))) > before);
}

function countPinned(entry: Node): number {
  const launches = packagesIn(declare(entry).declared.words ?? []).map(({ launch }) => launch);
  return launches.flatMap(packagesOf).filter(({ pinned }) => pinned).length;
}

/** The tree as it reads after `edits`, without the nodes that are `gone`. */
export function edited(node: Node, edits: ReadonlyMap<Node, StringEdit>, gone?: ReadonlySet<Node>): Node {
  if (edits.has(node)) return { ...node, scalar: edits.get(node)?.value };
  const remaining = (child: Node): Node[] => (gone?.has(child) ? [] : [edited(child, edits, gone)]);
  return {
    ...node,
    items: node.items?.flatMap((item) => {
      const scalar = edits.get(item)?.preceding;
      return scalar ? [{ ...item, scalar }, ...remaining(item)] : remaining(item);
    }),
    members: node.members?.flatMap((member) => remaining(member.value).map((value) => ({ ...member, value }))),
  };
}
