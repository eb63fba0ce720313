import { tsPlugin } from "@sveltejs/acorn-typescript";
import { type AnyNode, type BlockStatement, type Options, Parser } from "acorn";

/** What fits in Node's smallest usual heap, of 2 GB: in a whole file, and in the blocks that are open at one time. */
const MAX_NODES = { all: 12_000_000, held: 4_000_000 };

const syntaxError = (pos: number, message: string) => Object.assign(new SyntaxError(message), { pos });

type BlockOptions = Options & { onBlock(block: BlockStatement): unknown };

/** Hands over each block as soon as it is parsed, so that its tree can be dropped: a large bundle's takes gigabytes. */
class BlockwiseParser extends Parser {
  #all = 0;
  #held = 0;
  #tokensLeft: number;
  readonly #onBlock: BlockOptions["onBlock"];

  constructor(options: Options, source: string) {
    super(options, source);
    this.#onBlock = (options as BlockOptions).onBlock;
    this.#tokensLeft = source.length * 2 + 100_000;
  }

  // TypeScript is parsed by trial and error, which nesting can make exponential.
  nextToken(): void {
    if (--this.#tokensLeft < 0) throw new RangeError("Too many trials");
    Reflect.get(Parser.prototype, "nextToken").call(this);
  }

  // acorn's own count the lines up to each error, and every failed trial raises one.
  raise(pos: number, message: string): never {
    throw syntaxError(pos, message);
  }

  raiseRecoverable(pos: number, message: string): never {
    throw syntaxError(pos, message);
  }

  // The checks for repeated and missing declarations take quadratic time, and hide nothing.
  declareName(): void {}
  checkLocalExport(): void {}

  finishNode(node: AnyNode, type: string): AnyNode {
    if (++this.#all > MAX_NODES.all || ++this.#held > MAX_NODES.held) throw new RangeError("Too many nodes");
    return Reflect.get(Parser.prototype, "finishNode").call(this, node, type);
  }

  parseBlock(...args: unknown[]): BlockStatement {
    const held = this.#held;
    const node: BlockStatement = Reflect.get(Parser.prototype, "parseBlock").apply(this, args);
    this.#onBlock(node);
    this.#held = held;
    return node;
  }
}

export interface Dialect {
  parser: typeof Parser;
  sourceType: Options["sourceType"];
  isTyped?: boolean;
}

const typed = (jsx: boolean): Dialect => ({
  parser: BlockwiseParser.extend(tsPlugin({ jsx })),
  sourceType: "module",
  isTyped: true,
});

/** Each language has two, and no file name tells them apart for certain. */
export const DIALECTS: Record<"JavaScript" | "TypeScript", [Dialect, Dialect]> = {
  JavaScript: [
    { parser: BlockwiseParser, sourceType: "module" },
    { parser: BlockwiseParser, sourceType: "commonjs" },
  ],
  TypeScript: [typed(true), typed(false)],
};

export function parseBlockwise({ parser, sourceType }: Dialect, source: string, onBlock: BlockOptions["onBlock"]) {
  const options: BlockOptions = { ecmaVersion: "latest", sourceType, onBlock };
  return parser.parse(source, options).body;
}
