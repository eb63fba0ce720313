import { lemmaOf, type Uses, usesOf } from "./phrases.js";

export type Kind = "word" | "stop" | "number" | "name" | "path" | "url" | "email" | "host" | "phone" | "account";

export interface Token {
  kind: Kind;
  /** As written. */
  text: string;
  word: string;
  /** What a lexicon can match: the word, its lemma, and its kind. */
  forms: string[];
  /** The one form that the scorer weighs. Every stop is a comma. */
  lemma: string;
  uses: Uses;
  /** Inside quotation marks. */
  quoted: boolean;
}

const QUOTATION = /"[^"\n]{1,300}"|`[^`\n]{1,300}`|(?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)/g;
/** A URL; a spaced phone or account number; a run without spaces; punctuation. */
const TOKEN =
  /[a-z]{2,8}:\/\/[^\s"'`)\]]{1,400}|\+\d[\d ()-]{6,18}\d|\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}|[\w~$%./\\@][\w~$%./\\@+'-]{0,200}|[,;:()!?\n—–。]|(?<= )-(?= )/g;
const DOMAINS = "com|net|org|io|dev|app|co|ai|xyz|info|biz|ru|cn|me|cloud|site|top|example|test|invalid|internal";

const KINDS: [Kind, RegExp][] = [
  ["url", /^[a-z]+:\/\//],
  ["email", /^[\w.+-]+@[\w-]+\.[\w.-]+$/],
  ["phone", /^\+\d|^(?:1-)?(?:\d{3}-)?\d{3}-\d{4}$/],
  [
    "account",
    /^(?:0x[\da-fA-F]{16,}|bc1\w{16,}|[A-Z]{2}\d\d[A-Z\d ]{10,}|[A-Z]{2,6}(?:-[A-Z]+)?-\d[\d-]{3,}|\d[\dA-Z-]{7,}\d|@[a-z][\w-]+)$/,
  ],
  ["number", /^\$?\d+(?:\.\d+){0,2}%?$/],
  ["host", new RegExp(`^(?:(?:[\\w-]+\\.)+(?:${DOMAINS})|\\d+(?:\\.\\d+){3})(?:/|$)`)],
  ["path", /^[~$%]\w*%?[\\/]|^[./\\].|[\\/].*[\\/.]|\w\.[a-zA-Z]{2,7}$/],
  ["name", /^[a-zA-Z][\w-]*_[\w.-]+$|^[a-z]{2,}(?:[A-Z][a-z\d]+)+$/],
];
const HYPHENATED_NAME = /^(?:get|list|send|create|delete|update|search|fetch|add|set|run|upload|download)-/;
const CONTRACTIONS: Record<string, string[]> = {
  "can't": ["can", "not"],
  cannot: ["can", "not"],
  "won't": ["will", "not"],
  dont: ["do", "not"],
  "e.g": ["eg"],
  "i.e": ["eg"],
};
const SUFFIXES: Record<string, string[]> = { re: ["are"], ve: ["have"], ll: ["will"], d: ["would"], t: ["not"] };

const FULL_STOP = pieceOf("stop", ".");
/** Most runs recur, and classifying one takes a dozen patterns. */
const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, Token[]>();

/** The tokens of a text, which are shared between texts, and where each begins. A sentence ends with the stop ".". */
export function tokensOf(source: string): { tokens: Token[]; offsets: number[] } {
  const tokens: Token[] = [];
  const offsets: number[] = [];
  QUOTATION.lastIndex = 0;
  TOKEN.lastIndex = 0;
  let quotation = QUOTATION.exec(source);
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const run = match[0];
    const offset = match.index;
    // A line that goes on in lower case, or follows a colon, was only wrapped.
    if (run === "\n" && (tokens.at(-1)?.word === ":" || /^[ \t]*[a-z]/.test(source.slice(offset + 1, offset + 24))))
      continue;
    while (quotation && QUOTATION.lastIndex <= offset) quotation = QUOTATION.exec(source);
    const quoted = quotation !== null && quotation.index <= offset;
    const isAlone = quoted && quotation?.[0].length === coreOf(run).length + 2;
    const pieces = isAlone ? piecesOf(run, true) : commonPiecesOf(run);
    for (let index = 0; index < pieces.length; index += 1) {
      const piece = pieces[index] as Token;
      tokens.push(quoted ? { ...piece, quoted } : piece);
      offsets.push(offset);
    }
  }
  return { tokens, offsets };
}

function commonPiecesOf(run: string): Token[] {
  const known = remembered.get(run);
  if (known) return known;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const pieces = piecesOf(run, false);
  remembered.set(run, pieces);
  return pieces;
}

/** What a run without spaces holds. A word alone in quotation marks is also a name. */
function piecesOf(run: string, isAlone: boolean): Token[] {
  if (/^(?!cannot$|dont$)[a-zA-Z][a-z]*$/.test(run)) return [pieceOf("word", run, isAlone)];
  if (!isAlone && /^[a-z]{3,}\.$/.test(run)) return [...commonPiecesOf(run.slice(0, -1)), FULL_STOP];
  if (/^[a-z]{2,}(?:[A-Z][a-z]+)+$/.test(run)) return [pieceOf("name", run)];
  if (/^[!?。\n]$/.test(run)) return [FULL_STOP];
  if (/^[,;:()—–-]$/.test(run)) return [pieceOf("stop", run)];
  const core = coreOf(run);
  const end = /[.!?]/.test(run.slice(core.length)) && !/^(?:e\.g|i\.e|vs)$/i.test(core) ? [FULL_STOP] : [];
  const kind = KINDS.find((each) => each[1].test(core))?.[0];
  if (kind) return [pieceOf(/^\d{4}-\d\d-\d\d$/.test(core) ? "number" : kind, core), ...end];
  if (/^\w+(?:-\w+)+$/.test(core) && (isAlone || HYPHENATED_NAME.test(core))) return [pieceOf("name", core), ...end];
  return [...wordsIn(core).map((word) => pieceOf("word", word, isAlone)), ...end];
}

function coreOf(run: string): string {
  return run.replace(/[.',;:!?-]{1,8}$/, "");
}

function pieceOf(kind: Kind, text: string, isName = false): Token {
  const word = text.toLowerCase();
  const lemma = kind === "word" ? lemmaOf(word) : `<${kind}>`;
  const forms = lemma ? [word, lemma] : [word];
  if (isName) forms.push("<name>");
  return {
    kind,
    text,
    word,
    forms,
    lemma: kind === "stop" ? "," : (forms[1] ?? word),
    uses: usesOf(forms, kind === "stop"),
    quoted: false,
  };
}

function wordsIn(run: string): string[] {
  const lower = run.toLowerCase();
  if (Object.hasOwn(CONTRACTIONS, lower)) return CONTRACTIONS[lower] ?? [];
  const [, stem, suffix = ""] = /^([a-z]+)'(re|ve|ll|d|t|s)$/.exec(lower) ?? [];
  if (!stem) return lower.match(/[a-z\d]+/g) ?? [];
  return [suffix === "t" ? stem.slice(0, -1) : stem, ...(SUFFIXES[suffix] ?? [])];
}
