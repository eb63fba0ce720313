import { LaunchSyntaxError, type PackageLaunch } from "./launch.js";
import { parseNpmPackage } from "./npm-package.js";

/** Options that do not change which code runs. Any other is refused: skipping it could gate the wrong package. */
const IGNORED_SWITCH =
  /^(?:-[yqs]+|--(?:no-)?(?:yes|quiet|silent|verbose|install|offline|prefer-offline|prefer-online|ignore-existing|ignore-scripts|audit|fund|progress|color|update-notifier)|--no)$/;
const IGNORED_WITH_VALUE = new Set(["--loglevel", "--cache"]);

/** Reads what follows `npx`. Its own options end at the first other word; the rest belongs to the server. */
export function parseNpx(words: readonly string[], env: Record<string, string>): PackageLaunch {
  const rest = [...words];
  const packages: string[] = [];
  let registry: string | undefined;

  while (rest[0]?.startsWith("-")) {
    const [option = "", inline] = rest.shift()?.split(/=(.*)/s) ?? [];
    if (option === "--") break;
    if (option === "-p" || option === "--package") packages.push(takeValue(option, inline, rest));
    else if (option === "--registry") registry = takeValue(option, inline, rest);
    else if (IGNORED_WITH_VALUE.has(option)) takeValue(option, inline, rest);
    else if (!IGNORED_SWITCH.test(option)) {
      throw new LaunchSyntaxError(
        `The npx option ${option} is not supported. Write npx -y package@version, then the server's arguments.`,
      );
    }
  }

  const [command, ...args] = rest;
  if (!command) {
    throw new LaunchSyntaxError("npx is given nothing to run. Write npx -y package@version, or npx -p package bin.");
  }
  const [main = command, ...extra] = packages;
  return {
    kind: "package",
    ecosystem: "npm",
    runner: "npx",
    ...parseNpmPackage(main),
    ...(packages.length > 0 && { bin: command }),
    extraPackages: extra.map(parseNpmPackage),
    ...(registry !== undefined && { registry }),
    args,
    env,
  };
}

function takeValue(option: string, inline: string | undefined, rest: string[]): string {
  const value = inline ?? rest.shift();
  if (!value) throw new LaunchSyntaxError(`The npx option ${option} has no value. Give it one, or remove it.`);
  return value;
}
