export type Kind = "word" | "stop" | "number" | "name" | "path" | "url" | "email" | "host" | "phone" | "account";

export interface Token {
  kind: Kind;
  /** As written. */
  text: string;
  word: string;
  /** What a lexicon can match: the word, its lemma, and its kind. */
  forms: string[];
  /** Inside quotation marks. */
  quoted: boolean;
  offset: number;
}

type Lemmatise = (word: string) => string | undefined;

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
const CONTRACTIONS: Record<string, string[]> = {
  "can't": ["can", "not"],
  cannot: ["can", "not"],
  "won't": ["will", "not"],
  dont: ["do", "not"],
  "e.g": ["eg"],
  "i.e": ["eg"],
};
const SUFFIXES: Record<string, string[]> = { re: ["are"], ve: ["have"], ll: ["will"], d: ["would"], t: ["not"] };

/** The tokens of a text. The end of a sentence is the stop ".". */
export function tokensOf(text: string, lemmatise: Lemmatise): Token[] {
  const quotations = Array.from(text.matchAll(QUOTATION), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
  const tokens: Token[] = [];
  let quotation = 0;
  let offset = 0;
  let quoted = false;
  const push = (kind: Kind, written: string, isName = false): void => {
    const word = written.toLowerCase();
    const lemma = kind === "word" ? lemmatise(word) : `<${kind}>`;
    const forms = lemma ? [word, lemma] : [word];
    if (isName) forms.push("<name>");
    tokens.push({ kind, text: written, word, forms, quoted, offset });
  };
  for (const match of text.matchAll(TOKEN)) {
    const found = match[0];
    offset = match.index;
    while ((quotations[quotation]?.end ?? Number.POSITIVE_INFINITY) <= offset) quotation += 1;
    const around = quotations[quotation];
    quoted = around !== undefined && around.start <= offset;
    // A word alone in quotation marks is a name.
    const alone = quoted && around ? around.end - around.start - 2 : -1;

    if (/^[a-zA-Z]+$/.test(found) && !/[a-z][A-Z]|^(?:cannot|dont)$/.test(found)) {
      push("word", found, alone === found.length);
    } else if (found === "\n") {
      // A line that goes on in lower case, or follows a colon, was only wrapped.
      const goesOn = /^[ \t]*[a-z]/.test(text.slice(offset + 1, offset + 24)) || tokens.at(-1)?.word === ":";
      if (!goesOn) push("stop", ".");
    } else if (/^[,;:()!?—–。-]$/.test(found)) {
      push("stop", "!?。".includes(found) ? "." : found);
    } else {
      const core = found.replace(/[.',;:!?-]{1,8}$/, "");
      const kind = KINDS.find(([, shape]) => shape.test(core))?.[0];
      if (kind) push(kind === "account" && /^\d{4}-\d\d-\d\d$/.test(core) ? "number" : kind, core);
      else if (/^\w+(?:-\w+)+$/.test(core) && isHyphenatedName(core, alone === core.length)) push("name", core);
      else for (const word of wordsIn(core)) push("word", word, alone === core.length);
      if (/[.!?]/.test(found.slice(core.length)) && !/^(?:e\.g|i\.e|vs)$/i.test(core)) push("stop", ".");
    }
  }
  return tokens;
}

function isHyphenatedName(word: string, isQuoted: boolean): boolean {
  return isQuoted || /^(?:get|list|send|create|delete|update|search|fetch|add|set|run|upload|download)-/.test(word);
}

function wordsIn(run: string): string[] {
  const lower = run.toLowerCase();
  if (Object.hasOwn(CONTRACTIONS, lower)) return CONTRACTIONS[lower] ?? [];
  const [, stem, suffix = ""] = /^([a-z]+)'(re|ve|ll|d|t|s)$/.exec(lower) ?? [];
  if (!stem) return lower.match(/[a-z\d]+/g) ?? [];
  return [suffix === "t" ? stem.slice(0, -1) : stem, ...(SUFFIXES[suffix] ?? [])];
}
