import { tsPlugin } from "@sveltejs/acorn-typescript";
import { type AnyNode, type BlockStatement, type Options, Parser } from "acorn";
import { syntaxError } from "./program.js";
import { compiled } from "./typescript.js";

/** What fits in Node's smallest usual heap, of 2 GB: in a whole file, and in the blocks that are open at one time. */
const MAX_NODES = { all: 12_000_000, held: 4_000_000 };

type BlockOptions = Options & { onBlock(block: BlockStatement): unknown };

/** Hands over each block as soon as it is parsed, so that its tree can be dropped: a large bundle's takes gigabytes. */
class BlockwiseParser extends Parser {
  #all = 0;
  #held = 0;
  #charactersLeft: number;
  declare pos: number;
  readonly #onBlock: BlockOptions["onBlock"];

  constructor(options: Options, source: string) {
    super(options, source);
    this.#onBlock = (options as BlockOptions).onBlock;
    this.#charactersLeft = source.length * 8 + 100_000;
  }

  // TypeScript is parsed by trial and error, which nesting can make exponential.
  nextToken(): void {
    const from = this.pos;
    try {
      Reflect.get(Parser.prototype, "nextToken").call(this);
    } finally {
      this.#charactersLeft -= this.pos - from + 1;
    }
    if (this.#charactersLeft < 0) throw new RangeError("Too many trials");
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

/** Parses a source into its statements. `onBlock` may be given a block early, and may then empty it. */
export type Dialect = (source: string, onBlock: BlockOptions["onBlock"]) => AnyNode[];

function dialect(parser: typeof Parser, sourceType: Options["sourceType"]): Dialect {
  return (source, onBlock) => parser.parse(source, { ecmaVersion: "latest", sourceType, onBlock } as Options).body;
}

/** No block is handed over early, since the trial that it is part of may still fail. */
function typeScript(jsx: boolean): Dialect {
  const parse = dialect(BlockwiseParser.extend(tsPlugin({ jsx })), "module");
  return (source) => compiled(parse(source, () => {}));
}

/** Each language has two, and no file name tells them apart for certain. */
export const DIALECTS: Record<"JavaScript" | "TypeScript", [Dialect, Dialect]> = {
  JavaScript: [dialect(BlockwiseParser, "module"), dialect(BlockwiseParser, "commonjs")],
  TypeScript: [typeScript(true), typeScript(false)],
};
