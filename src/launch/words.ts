import { LaunchSyntaxError } from "./launch.js";

const OPERATORS = "|&;<>()`";
/** A word that begins like `C:\`, `.\` or `..\`, alone or after `name=`. */
const WINDOWS_PATH = /^["']?(?:[\w-]+=["']?)?(?:[A-Za-z]:|\.{1,2})\\|^["']?\\\\[\w.?$-]+\\/;
/** Outside quotes a backslash before anything else is kept, so that `dist\server.js` survives. */
const ESCAPABLE = ` \t'"\\$#*?[]{}~!${OPERATORS}`;
const ESCAPABLE_IN_QUOTES = '"\\$`';

/** Splits a line as a POSIX shell would, but expands nothing: `$HOME`, `~` and `*` stay as written. */
export function splitWords(line: string): string[] {
  const words: string[] = [];
  let rest = line.trim();
  while (rest !== "") {
    const [word, length] = readWord(rest);
    words.push(word);
    const gap = /^(?:\\\r?\n|\s)*/.exec(rest.slice(length))?.[0] ?? "";
    rest = rest.slice(length + gap.length);
  }
  return words;
}

function readWord(text: string): [word: string, length: number] {
  const hasEscapes = !WINDOWS_PATH.test(text);
  let word = "";
  let quote: string | undefined;
  let index = 0;
  for (; index < text.length; index++) {
    const char = text.charAt(index);
    const next = text.charAt(index + 1);
    const escapes = char === "\\" && hasEscapes && quote !== "'" && next !== "";
    if (escapes && next === "\n") {
      index++;
    } else if (escapes && (quote ? ESCAPABLE_IN_QUOTES : ESCAPABLE).includes(next)) {
      word += next;
      index++;
    } else if (quote) {
      if (char === quote) quote = undefined;
      else word += char;
    } else if (char === '"' || char === "'") {
      quote = char;
    } else if (/\s/.test(char)) {
      break;
    } else if (OPERATORS.includes(char)) {
      throw new LaunchSyntaxError(
        `The command has the shell operator ${char}, but it is never given to a shell. ` +
          "Name one program and its arguments, and quote the character if it is part of an argument.",
      );
    } else {
      word += char;
    }
  }
  if (quote) {
    throw new LaunchSyntaxError(
      `The command has an unclosed ${quote} quote. Close it, or write the target as an array.`,
    );
  }
  return [word, index];
}
