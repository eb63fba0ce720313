import { isDeepStrictEqual } from "node:util";
import { orUndefined, UsageError } from "../../lib/errors.js";
import { childrenOf, type Node, type Span } from "../../lib/syntax/tree.js";
import type { ClientEntry } from "../clients/declare.js";
import { parseDocument } from "../clients/document.js";
import { type Found, findServers } from "../clients/servers.js";
import { type Freeze, freezeEdit } from "./freeze-edit.js";
import { edited, type Pin, pinEdit, type StringEdit } from "./pin-edit.js";

export type Fix = { entry: ClientEntry } & (
  | ({ kind: "pin" } & Pin)
  | ({ kind: "freeze" } & Freeze)
  | { kind: "remove" }
);

const ORDER: Fix["kind"][] = ["remove", "pin", "freeze"];
const BY_HAND = "Make this change by hand. The file was left as it is.";

/** The text with the fixes made, read again to prove that nothing else changed. The entries must come from this text. */
export function rewrite(text: string, file: string, fixes: readonly Fix[]): string {
  const root = parseDocument(text, file);
  const { servers } = findServers(root, file);
  const refusal = (problem: string, { entry }: Fix) =>
    new UsageError(problem, BY_HAND, { file, line: entry.lineOf("launch") });

  const removed = new Set<Found>();
  const pins = new Map<Node, StringEdit>();
  for (const fix of fixes.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))) {
    const server = servers[fix.entry.origin.index];
    if (!server) throw refusal("the entry is not in this file", fix);
    if (fix.kind === "remove") {
      if (server.value === root) throw refusal("the server to remove is the whole file", fix);
      removed.add(server);
    } else if (!removed.has(server)) {
      const edit =
        fix.kind === "pin" ? pinEdit(text, server.value, fix, pins) : freezeEdit(text, server.value, fix, pins);
      if (!edit) throw refusal(`cannot tell which word of the entry is the package to ${fix.kind}`, fix);
      pins.set(edit.node, edit);
    }
  }

  // From the end backwards, so that every offset still to be used stays right.
  const steps = [
    ...[...removed].flatMap(({ start, value, spans = [{ start, end: value.end, listed: true }] }) =>
      spans.map((span) => ({ at: span.start, apply: (current: string) => withoutSpan(current, span, root) })),
    ),
    ...[...pins.values()].map(({ node, source }) => ({
      at: node.start,
      apply: (current: string) => current.slice(0, node.start) + source + current.slice(node.end),
    })),
  ];
  const result = steps.sort((a, b) => b.at - a.at).reduce((current, { apply }) => apply(current), text);

  // An entry made from one string, as Gemini's `serverCommand` is, stands where that string does.
  const gone = new Set(
    [...removed].flatMap(({ value }) => [value, ...(value.members ?? []).map((member) => member.value)]),
  );
  const kept = servers.filter((server) => !removed.has(server));
  // Sorted, since a TOML table's place depends on its first mention.
  const contentOf = (tree: Node, found: Found[]) => [leavesOf(tree).sort(), found.map(({ key }) => key)];
  const reread = orUndefined(() => parseDocument(result, file), UsageError);
  const actual = reread && contentOf(reread, findServers(reread, file).servers);
  if (!isDeepStrictEqual(actual, contentOf(edited(root, pins, gone), kept)))
    throw new UsageError("the fix would change more than it should", BY_HAND, { file });
  return result;
}

/** Every value with the keys that lead to it. */
function leavesOf({ members, items, scalar }: Node, path = ""): string[] {
  if (members) return members.flatMap(({ key, value }) => leavesOf(value, path + JSON.stringify(key)));
  if (items) return items.flatMap((item, index) => leavesOf(item, `${path}[${index}]`));
  return [`${path}=${JSON.stringify(scalar)}`];
}

/** Space and comments, in either format: neither's comment mark can stand between the other's values. */
const TRIVIA = /(?:\s|(?:\/\/|#)[^\r\n]*|\/\*.*?\*\/)*/sy;

/** Takes a span out with its comma, and leaves the comments around it. `root` must still be right up to the span's end. */
function withoutSpan(text: string, { start, end, listed }: Span, root: Node): string {
  if (!listed) return cut(text, start, end);
  const next = skipTrivia(text, end);
  if (text[next] === ",") return cut(withoutComma(text, next), start, end);
  // The last of a list takes the comma before it, since plain JSON allows no trailing one.
  const previous = skipTrivia(text, lastEndBefore(root, start));
  const hasComma = text[previous] === "," && skipTrivia(text, previous + 1) === start;
  return hasComma ? cut(withoutComma(text, previous), start - 1, end - 1) : cut(text, start, end);
}

function withoutComma(text: string, at: number): string {
  return text.slice(0, at) + text.slice(at + 1);
}

function skipTrivia(text: string, from: number): number {
  TRIVIA.lastIndex = from;
  return from + (TRIVIA.exec(text)?.[0].length ?? 0);
}

function lastEndBefore(node: Node, offset: number): number {
  const own = node.end <= offset ? node.end : 0;
  return childrenOf(node).reduce((last, child) => Math.max(last, lastEndBefore(child, offset)), own);
}

/** Leaves no empty line where the text stood, and no doubled gap. */
function cut(text: string, start: number, end: number): string {
  const before = text.slice(0, start);
  const after = text.slice(end).replace(/^[ \t]+/, "");
  const above = before.slice(0, Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
  const [lineEnd] = /^(?:\r\n?|\n|$)/.exec(after) ?? [];
  if (lineEnd === undefined || before.slice(above.length).trim() !== "") return before + after;
  const below = after.slice(lineEnd.length);
  const gap = /(?<=^|\n)\r?\n$/.exec(above.slice(-3))?.[0] ?? "";
  return /^(?:\r?\n|$)/.test(below) ? above.slice(0, above.length - gap.length) + below : above + below;
}
