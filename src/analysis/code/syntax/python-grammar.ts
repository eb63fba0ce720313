import type { Tree } from "@lezer/common";
import { parser } from "@lezer/python";
import { type Span, syntaxError } from "./program.js";

export interface Node extends Span {
  type: string;
  children: Node[];
}

/** The parser flattens what is nested 2,500 deep, which would hide it. */
const MAX_DEPTH = 2000;
/** What fits in a heap of 2 GB. */
const MAX_NODES = 4_000_000;
const SKIPPED = /^(?:[()[\]{}]|Comment|await|async)$/;
const STRING = String.raw`"""[\s\S]*?(?<!\\)(?:\\\\)*"""|'''[\s\S]*?(?<!\\)(?:\\\\)*'''|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?`;
const HEADER = String.raw`\bwith(?: (?=\()|\b)|\bmatch(?= .{1,200}:\s+(?:#.*\s+)?case\b)(?: (?=[([]))?|\bcase(?<=\n[ \t]{1,99}case)(?= [^=.])`;
const TOKEN = new RegExp(
  String.raw`${STRING}|#.*|${HEADER}|(?<=\w)\(\)|[()[\]{}:,]|\b(?:as|if|else|and|or|not)\b|\byield(?=[ \t]*[\r\n#)])|\b\d+\.(?![\w.])|\*(?<=(?:[,[]|for|\*\w{1,99} ?:)\s{0,99}\*)(?=\w)`,
  "g",
);
const ANYWHERE: Record<string, string> = { "with ": "with~", "match ": "match~", yield: "None ", "*": " " };

/**
 * The grammar rejects some valid Python: a bare `yield`, `1.`, `a[*b]`, `*a: *T`, `rf"\{{"`, many `with`, `match` and `case`
 * headers, and a string continued over CRLF.
 * They are respelled as forms that it takes. Every offset stays, so names and strings are read from the real source.
 */
function respell(source: string): string {
  let [depth, header] = [0, ""];
  return source.replace(/(\\?)\r\n/g, " $1\n").replace(TOKEN, (token) => {
    if (/^["']/.test(token)) return token.replace(/\\[\s\S]/g, (pair) => (/[{}]/.test(pair) ? ` ${pair[1]}` : pair));
    if (/^\d/.test(token)) return token.replace(".", "0");
    if (/^[([{]$/.test(token)) depth++;
    else if (/^[)\]}]$/.test(token)) depth--;
    else if (token === ":" && depth === 0) header = "";
    else if (/^(?:with|match|case)/.test(token) && depth === 0) header = token.trim();
    if (header === "with" && token === "as") return "is";
    if (header === "case" && token === "if") header = "";
    if (header === "case" && token === "()") return "  ";
    if (header === "match" && depth === 0 && /^(?:,|if|else|and|or|not)$/.test(token)) return "+".padEnd(token.length);
    return ANYWHERE[token] ?? token;
  });
}

function treeOf(text: string): Tree {
  const parse = parser.startParse(text);
  for (;;) {
    const tree = parse.advance();
    if (tree) return tree;
    // The parser's guard against deep nesting takes 300 statements with blank lines between them for that, and gives up.
    Reflect.set(parse, "bigReductionCount", 0);
  }
}

/** The statements of a file, and apart from them its annotations. Throws at the first syntax error. */
export function pythonNodes(source: string): Node[] {
  const cursor = treeOf(`${respell(source)}\n`).cursor();
  const annotations: Node[] = [];
  let count = 0;
  function siblings(depth: number): Node[] {
    if (depth > MAX_DEPTH) throw new RangeError("Too deeply nested");
    const nodes: Node[] = [];
    do {
      const { name: type, from: start, to: end } = cursor;
      if (cursor.type.isError) throw syntaxError(start);
      if (!SKIPPED.test(type)) {
        if (++count > MAX_NODES) throw new RangeError("Too many nodes");
        const entered = cursor.firstChild();
        (/^Type(?:Def|ParamList)$/.test(type) ? annotations : nodes).push({
          type,
          start,
          end,
          children: entered ? siblings(depth + 1) : [],
        });
        if (entered) cursor.parent();
      }
    } while (cursor.nextSibling());
    return nodes;
  }
  return siblings(0).concat(annotations);
}
