import { split } from "../config/clients/command-line.js";
import { LaunchSyntaxError, type PackageLaunch } from "../launch/launch.js";
import { parseLaunch } from "../launch/parse.js";
import { commandName, unwrap } from "../launch/wrappers.js";

export interface PackageCommand {
  launch: PackageLaunch;
  /** The one command that runs it, out of its wrappers. */
  words: string[];
}

const MAX_DEPTH = 4;
const SHELL = /^(?:(?:ba|da|z|k|fi)?sh|cmd|pwsh|powershell)$/;
const SCRIPT_OPTION = /^(?:-[a-z]*c[a-z]*|\/[ck]|-command)$/i;
const PREFIX = /^(?:exec|command|nohup|sudo|wsl|call)$/;
const COMMAND = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|>&|[^'"\\;&|\n])+/gs;
const QUOTED_OR_REDIRECTION = /('[^']*'|"(?:[^"\\]|\\.)*")|\s\d?[<>]+&?\s*[^\s'"]+/gs;

/** The npm and PyPI packages that a command runs, itself or in a shell's script. */
export function packagesIn(line: readonly string[], depth = 0): PackageCommand[] {
  const { words } = unwrap(line);
  const [program = "", ...args] = words;
  const name = commandName(program);
  if (depth > MAX_DEPTH) return [];
  if (PREFIX.test(name)) return packagesIn(args, depth + 1);
  if (SHELL.test(name)) return commandsOf(name, args).flatMap((command) => packagesIn(command, depth + 1));
  try {
    const parsed = parseLaunch(line);
    const launch = parsed.kind === "remote" ? parsed.bridgePackage : parsed;
    return launch?.kind === "package" ? [{ launch: { ...launch, env: parsed.env }, words }] : [];
  } catch (error) {
    if (error instanceof LaunchSyntaxError) return [];
    throw error;
  }
}

function commandsOf(shell: string, args: string[]): string[][] {
  const option = args.findIndex((word) => SCRIPT_OPTION.test(word));
  if (option < 0) return [];
  // Windows shells run all that follows as one line. For the others, the rest are the script's own arguments.
  const script = /^(?:cmd|p)/.test(shell) ? args.slice(option + 1).join(" ") : (args[option + 1] ?? "");
  return (script.match(COMMAND) ?? []).map((command) => split(command.replace(QUOTED_OR_REDIRECTION, "$1")) ?? []);
}
