import { largest } from "../bisect.js";
import { UsageError } from "../errors.js";
import type { Json } from "../json/value.js";

const MAX_DEPTH = 256;

/** A value of a JSON, TOML or YAML file, with its place in the text. Unlike a parsed object, it keeps repeated keys. */
export interface Node {
  start: number;
  end: number;
  members?: Member[];
  items?: Node[];
  scalar?: string | number | boolean | null;
}

export interface Member {
  key: string;
  start: number;
  value: Node;
  /** The stretches of text that define it; a TOML table can have several. Absent in JSON: from key to end of value. */
  spans?: Span[];
}

export interface Span {
  start: number;
  end: number;
  /** Whether commas part it from its neighbours. */
  listed: boolean;
}

export type KeyPath = readonly PropertyKey[];

/** Parses a text into a tree that is safe to walk recursively. */
export function withDepthLimit(parse: (text: string, file: string) => Node, text: string, file: string): Node {
  const fits = (node: Node, depth: number): boolean =>
    depth > 0 && childrenOf(node).every((each) => fits(each, depth - 1));
  try {
    const root = parse(text, file);
    if (fits(root, MAX_DEPTH)) return root;
  } catch (error) {
    // The parsers recurse, and can run out of stack.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UsageError("the file is nested too deeply", "Check that it is the right file.", { file });
}

export function childrenOf({ items, members }: Node): Node[] {
  return items ?? members?.map(({ value }) => value) ?? [];
}

/** The member that a program would use: the last of that name. */
export function memberOf(node: Node | undefined, ...keys: string[]): Member | undefined {
  return node?.members?.findLast(({ key }) => keys.includes(key));
}

export function textOf(node: Node | undefined): string | undefined {
  return typeof node?.scalar === "string" ? node.scalar : undefined;
}

export function textAt(node: Node | undefined, ...keys: string[]): string | undefined {
  return textOf(memberOf(node, ...keys)?.value);
}

export function plain(node: Node): Json {
  if (node.members) return Object.fromEntries(node.members.map(({ key, value }) => [key, plain(value)]));
  return node.items ? node.items.map(plain) : (node.scalar ?? null);
}

/** Where a key stands, or else the nearest thing around it that the file has. */
export function offsetOf(node: Node, [key, ...rest]: KeyPath, start = node.start): number {
  const member = typeof key === "string" ? memberOf(node, key) : undefined;
  const child = typeof key === "number" ? node.items?.[key] : member?.value;
  return child ? offsetOf(child, rest, member?.start) : start;
}

/** Gives the line of an offset. */
export function lineFinder(text: string): (offset: number) => number {
  let known: number[] | undefined;
  return (offset) => {
    known ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
    const ends = known;
    return 1 + largest(0, ends.length, (lines) => (ends[lines - 1] ?? 0) <= offset);
  };
}
