import { type Launch, LaunchSyntaxError, type RemoteLaunch } from "./launch.js";
import { parseNpx } from "./npx.js";
import { splitWords } from "./words.js";

const URL_SCHEME = /^(?:[a-z][a-z0-9+.-]+:\/\/|https?:)/i;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** Package runners by command name. Anything else is a plain program. */
const RUNNERS = new Map([["npx", parseNpx]]);

/** Reads a target: a URL, a command line, or a command already split into words. */
export function parseLaunch(target: string | readonly string[]): Launch {
  const parts = typeof target === "string" ? [target.trim()] : target;
  if (parts.some((part) => part.includes("\0"))) {
    throw new LaunchSyntaxError("The target holds a NUL character. Remove it.");
  }
  const [first = ""] = parts;
  if (URL_SCHEME.test(first)) return parseRemote(parts.join(" "));
  return parseCommand(typeof target === "string" ? splitWords(first) : target);
}

function parseRemote(url: string): RemoteLaunch {
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
    throw new LaunchSyntaxError("The target is not a valid http or https URL. Write it as https://host/path.");
  }
  return { kind: "remote", url, env: {} };
}

function parseCommand(words: readonly string[]): Launch {
  const settings: [string, string][] = [];
  for (const word of words) {
    const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
    if (name === undefined) break;
    settings.push([name, value]);
  }
  const env = Object.fromEntries(settings);
  const [program, ...args] = words.slice(settings.length);
  if (!program?.trim()) {
    throw new LaunchSyntaxError(
      "The target names no command. Give a URL, or a command such as npx -y package@version.",
    );
  }
  return RUNNERS.get(commandName(program))?.(args, env) ?? { kind: "program", program, args, env };
}

/** `C:\nodejs\npx.cmd` and `/usr/bin/npx` are both `npx`. A relative path is the repository's own program. */
function commandName(program: string): string {
  return program
    .replace(/^(?:[A-Za-z]:)?[\\/](?:.*[\\/])?/, "")
    .replace(/\.(?:cmd|exe)$/i, "")
    .toLowerCase();
}
