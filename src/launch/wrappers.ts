import type { Written } from "../model/launch.js";
import { readShell } from "./shells.js";
import { simpleWords } from "./words.js";

export const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** `env` takes names that a shell does not, such as `npm_config_node-options`. */
const ENV_ASSIGNMENT = /^\w[\w%@:.+-]*=/;
/** Programs that run the rest of the line, each with its options that take a value. */
const PREFIXES = new Map<string, RegExp>([
  ["sudo", /^(?:-[A-Za-z]*[ugCDhpRrTtU]|--(?:user|group|chdir|host|prompt|role|type))$/],
  ["doas", /^-[uC]$/],
  ["env", /^(?:-[uCP]|--unset|--chdir)$/],
  ["exec", /^-a$/],
  ["timeout", /^(?:-[sk]|--signal|--kill-after)$/],
  ["nice", /^(?:-n|--adjustment)$/],
  ["stdbuf", /^-[ioe]$/],
  ["time", /^-[fo]$/],
  ["xargs", /^-[aEdILnPs]$/],
  ["wsl", /^(?:-[du]|--distribution|--user|--cd|--shell-type)$/],
  ..."nohup setsid command builtin busybox call cross-env corepack if then else elif while until do ! {"
    .split(" ")
    .map((name) => [name, /$^/] as const),
]);
/** These set up an environment, and run what follows `--`. */
const LOADERS = /^(?:op|doppler|dotenv|dotenvx|infisical|mise|aws-vault|fnm)$/;
/** The prefixes that leave what runs as it is, if all their own words match. `env -C` and `sudo` do not. */
const TRANSPARENT = new Map<string, RegExp>([
  ["env", /^(?:-i?|--|--ignore-environment|-u\w*|--unset(?:=\w+)?|\w+)$/],
  [
    "timeout",
    /^(?:(?:-[skv]|--(?:signal|kill-after)=)?[\w.]*|--(?:signal|kill-after|foreground|preserve-status|verbose))$/,
  ],
  ["nice", /^(?:-n|--adjustment=?)?-?\d*$/],
  ["stdbuf", /^(?:-[ioe])?\w*$/],
  ["nohup", /^--$/],
  ["cross-env", /$^/],
]);
const SHELL_BUILTIN = /^(?:\.|!|cd|source|eval|export|set|time|command|if|for|while|until|case)$/;

/** `C:\nodejs\npx.cmd` and `/usr/bin/npx` are both `npx`. A relative path is the repository's own program. */
export function commandName(program: string): string {
  return program
    .replace(/^(?:[A-Za-z]:)?[\\/](?:.*[\\/])?/, "")
    .replace(/\.(?:cmd|exe)$/i, "")
    .toLowerCase();
}

/** Unlike `commandName`, a relative path counts too: `./curl` is no safer than `curl`. */
export function programName(word: string): string {
  return word
    .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
    .trim()
    .replace(/^@|\.(?:exe|cmd|bat|com)$/gi, "")
    .toLowerCase();
}

/** Where the real command starts, and the variables that are set on the way. `split` is the line of `env -S`. */
export function skipPrefixes(words: readonly string[]): { start: number; settings: number[]; split?: string } {
  const settings: number[] = [];
  const lastDashes = words.lastIndexOf("--");
  for (let start = 0; ; ) {
    const word = words[start] ?? "";
    const next = words[start + 1] ?? "";
    const name = programName(word);
    if (ENV_ASSIGNMENT.test(word)) settings.push(start++);
    else if (word === ">" || word === "function") start += 2;
    else if (name === "export" || (name === "set" && ENV_ASSIGNMENT.test(next))) start++;
    else if (/^(?:declare|typeset)$/.test(name)) start += next.startsWith("-") ? 2 : 1;
    else if (LOADERS.test(name) && lastDashes > start) start = words.indexOf("--", start) + 1;
    // `command -v curl` only asks where it is.
    else if (!PREFIXES.has(name) || (name === "command" && /^-[vV]$/.test(next))) return { start, settings };
    else {
      const { end, split } = readPrefix(name, words, start + 1);
      if (split !== undefined) return { start: words.length, settings, split };
      start = end;
    }
  }
}

/** Where the prefix's own words, which begin at `from`, end. */
function readPrefix(name: string, words: readonly string[], from: number): { end: number; split?: string } {
  let end = from;
  for (; words[end]?.startsWith("-"); end += PREFIXES.get(name)?.test(words[end] ?? "") ? 2 : 1) {
    const split = name === "env" ? /^(?:-S|--split-string=?)(.*)$/s.exec(words[end] ?? "") : null;
    if (split) return { end: words.length, split: [split[1], ...words.slice(end + 1)].join(" ") };
  }
  return { end: name === "timeout" ? end + 1 : end };
}

export type Unwrapped = Written & { env: Record<string, string> };

/**
 * Takes off assignments, and every wrapper that does nothing but run the rest of the line. `asProgram` stops at the
 * first that is more than a way to write a command, such as `timeout`: a program needs no fetching, and is run under it.
 */
export function unwrap(line: readonly string[]): { innermost: Unwrapped; asProgram: Unwrapped } {
  const env = new Map<string, string>();
  const unset: string[] = [];
  let words = [...line];
  let asProgram: Unwrapped | undefined;
  const soFar = () => ({ words, env: Object.fromEntries(env), ...(unset[0] && { unset: [...unset] }) });
  for (;;) {
    const [first = "", ...args] = words;
    const [, variable, value = ""] = ASSIGNMENT.exec(first) ?? [];
    const name = commandName(first);
    const inner = variable ? args : TRANSPARENT.has(name) ? insidePrefix(name, args) : insideShell(name, args);
    if (!inner) return { innermost: soFar(), asProgram: asProgram ?? soFar() };
    const own = name === "env" ? args.slice(0, -inner.length) : [];
    const removed = own.flatMap((word) => /^(?:-u|--unset=)?(\w+)$/.exec(word)?.[1] ?? []);
    if (removed.length > 0 || (name !== "env" && TRANSPARENT.has(name))) asProgram ??= soFar();
    for (const each of removed) env.delete(each);
    unset.push(...removed);
    if (own.some((word) => /^(?:-i?|--ignore-environment)$/.test(word))) {
      env.clear();
      unset.push("*");
    }
    if (variable) env.set(variable, value);
    words = inner;
  }
}

function insidePrefix(name: string, args: string[]): string[] | undefined {
  const { end } = readPrefix(name, args, 0);
  const inner = args.slice(end);
  if (inner.length === 0 || !args.slice(0, end).every((word) => TRANSPARENT.get(name)?.test(word))) return undefined;
  // cross-env takes quotes and escapes out of its words.
  if (name === "cross-env") return inner.some((word) => /'|\\[\\"$]|^\w+="/.test(word)) ? undefined : inner;
  // To the others, `A=b/c` is the path of a program.
  return name !== "env" && ASSIGNMENT.test(inner[0] ?? "") ? undefined : inner;
}

/** The command of a shell's script, if that is one command which needs no shell. */
function insideShell(name: string, args: string[]): string[] | undefined {
  const use = /^(?:cmd|(?:ba|da|z)?sh)$/.test(name) ? readShell(name, args) : undefined;
  if (use?.kind !== "script") return undefined;
  const [options, script] = [args.slice(0, use.from), args.slice(use.from)];
  if (name === "cmd") {
    const [option = "", ...rest] = script;
    if (!/^(?:\/[dsq])*\/[ck]$/i.test(options.join("") + option)) return undefined;
    if (rest.length === 1) return simpleWords(rest[0] ?? "");
    return rest.some((word) => /^(?:[&|]|\d?[<>])/.test(word)) ? undefined : rest;
  }
  if (script.length > 1 || !options.every((word) => /^(?:-[lice]+|--login|--noprofile|--norc)$/.test(word)))
    return undefined;
  const line = script[0]?.trim() ?? "";
  // Anything that the shell would expand, or read as a comment or a second command, needs the shell.
  const needsShell = [...line.matchAll(/'[^']*'|"(?:[^"\\]|\\.)*"|[^'"]+/gs)].some(([part]) =>
    part.startsWith("'") ? false : (part.startsWith('"') ? /[$`]/ : /[$*?{\\\n]|(?:^|[\s=])~|(?:^|\s)#/).test(part),
  );
  const words = needsShell ? undefined : simpleWords(line);
  const start = words?.findIndex((word) => !ASSIGNMENT.test(word)) ?? -1;
  if (!words || start < 0 || SHELL_BUILTIN.test(words[start] ?? "")) return undefined;
  return words[start] === "exec" ? words.toSpliced(start, 1) : words;
}
