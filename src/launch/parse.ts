import {
  type Command,
  type ImageLaunch,
  type Launch,
  LaunchSyntaxError,
  type PackageLaunch,
  type PackageReference,
  type ProjectLaunch,
} from "../model/launch.js";
import { asBridge } from "./bridges.js";
import { type ContainerLine, mountsIn, parseImage, readContainerLine } from "./docker.js";
import { PACKAGE_PARSERS } from "./package-spec.js";
import { splitRequirements } from "./python-package.js";
import { optionValues, RESOLVER, type RunnerLine, readRunnerLine, SELECTION } from "./runners.js";
import { assertLength, splitWords } from "./words.js";
import { commandName, type Unwrapped, unwrap } from "./wrappers.js";

const URL_SCHEME = /^(?:[a-z][a-z0-9+.-]+:\/\/|https?:)/i;
/** An engine's own options that leave the image as it is. With `--host`, `--config` or `--root`, a name may mean another. */
const HARMLESS_GLOBAL = /^(?:-D*[cl]?|--debug|--(?:context|log-level)(?:=.*)?|[^-].*)$/s;

type Env = Record<string, string>;

/**
 * Reads a target: a URL, a command line, or a command already split into words. It uses the readers that the launch
 * rules use, and throws for what they can only guess at, since that cannot be started as the client would start it.
 */
export function parseLaunch(target: string | readonly string[]): Launch {
  if ([target].flat().some((part) => part.includes("\0"))) {
    throw new LaunchSyntaxError("The target holds a NUL character. Remove it.");
  }
  // A URL may hold a shell's operators. One in quotes, which cmd.exe passes on, shows only after splitting.
  const words =
    typeof target !== "string" ? target : URL_SCHEME.test(target.trim()) ? [target.trim()] : splitWords(target);
  assertLength(words);
  if (URL_SCHEME.test(words[0] ?? "")) return parseRemote(words.join(" "));
  const { innermost, asProgram } = unwrap(words);
  const command = commandOf(innermost);
  return command.kind === "program" ? { ...asProgram, ...programOf(asProgram) } : { ...innermost, ...command };
}

function parseRemote(url: string): Launch {
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
    throw new LaunchSyntaxError("The target is not a valid http or https URL. Write it as https://host/path.");
  }
  return { kind: "remote", url, headers: {}, env: {}, words: [url] };
}

function programOf({ words: [program, ...args], env }: Unwrapped): Command {
  if (program?.trim()) return { kind: "program", program, args, env };
  throw new LaunchSyntaxError("The target names no command. Give a URL, or a command such as npx -y package@version.");
}

function commandOf(unwrapped: Unwrapped): Command {
  const [program = "", ...args] = unwrapped.words;
  const name = commandName(program);
  const container = readContainerLine(name, args);
  if ((name === "docker" || name === "podman") && container?.globals.every((word) => HARMLESS_GLOBAL.test(word)))
    return imageOf(name, container, unwrapped.env);
  const line = readRunnerLine(name, args);
  if (line?.problem) throw new LaunchSyntaxError(line.problem);
  if (line?.runner === "uv run") return projectOf(line, unwrapped.env);
  const command = line ? packageOf(line.runner, line, unwrapped.env) : programOf(unwrapped);
  return asBridge(command) ?? command;
}

function imageOf(engine: ImageLaunch["engine"], { options, rest, problem }: ContainerLine, env: Env): ImageLaunch {
  const [image = "", ...args] = rest;
  if (problem || !parseImage(image))
    throw new LaunchSyntaxError(problem ?? "The command names no valid image. Write docker run -i --rm name:tag.");
  const variables = optionValues(options, "--env").map((text) => text.split(/=(.*)/s));
  const settings = variables.flatMap(([name = "", value]) => (value === undefined ? [] : [[name, value] as const]));
  const entrypoint = optionValues(options, "--entrypoint").at(-1);
  return {
    kind: "image",
    engine,
    image,
    args,
    env: { ...env, ...Object.fromEntries(settings) },
    forwarded: variables.flatMap(([name = "", value]) => (value === undefined ? [name] : [])),
    ...(entrypoint !== undefined && { entrypoint }),
    mounts: mountsIn(options),
    options,
  };
}

function packageOf(runner: PackageLaunch["runner"], line: RunnerLine, env: Env): PackageLaunch {
  const { ecosystem, options } = line;
  const [command = "", ...args] = line.rest;
  const [main = command, ...extra] = writtenPackagesOf(line);
  const parse = (text: string) => below(optionValues(options, "--directory").at(-1), PACKAGE_PARSERS[ecosystem](text));
  return {
    kind: "package",
    ecosystem,
    runner,
    ...parse(main),
    ...(namedBy(line).length > 0 && { bin: command }),
    extraPackages: extra.map(parse),
    ...resolverChoices(line),
    args,
    env,
  };
}

/** `--directory` moves what a relative path means. */
function below(directory: string | undefined, reference: PackageReference): PackageReference {
  const field = reference.spec ? "spec" : "name";
  if (!directory || reference.source !== "local" || !reference[field].startsWith(".")) return reference;
  return { ...reference, [field]: `${directory}/${reference[field]}` };
}

function projectOf(line: RunnerLine, env: Env): ProjectLaunch {
  const [program = "", ...args] = line.rest;
  const [directory, project] = ["--directory", "--project"].map((name) => optionValues(line.options, name).at(-1));
  const has = (option: string) => line.options.some(({ name }) => name === option);
  return {
    kind: "project",
    runner: "uv run",
    ...(directory !== undefined && { directory }),
    ...(project !== undefined && { project }),
    selection: spelled(line, SELECTION),
    requirementFiles: optionValues(line.options, "--with-requirements"),
    extraPackages: writtenPackagesOf(line).map(PACKAGE_PARSERS.pypi),
    ...resolverChoices(line),
    entry: has("--module") ? "module" : has("--script") || /\.pyw?$/.test(program) ? "script" : "command",
    program,
    args,
    env,
  };
}

/** The text of each package of a line: the one that runs, except under `uv run`, and then those that are added. */
export function writtenPackagesOf(line: RunnerLine): string[] {
  const added = optionValues(line.options, "--with").flatMap(splitRequirements);
  if (line.runner === "uv run") return added;
  const named = namedBy(line);
  return [...(named.length > 0 ? named : line.rest.slice(0, 1)), ...added];
}

/** The packages that a line names apart from their executable. */
function namedBy({ ecosystem, options }: RunnerLine): string[] {
  return ecosystem === "npm" ? optionValues(options, "--package") : optionValues(options, "--from").slice(-1);
}

function resolverChoices(line: RunnerLine) {
  const [python, registry] = ["--python", /^--(?:registry|index-url)$/].map((name) =>
    optionValues(line.options, name).at(-1),
  );
  const extraIndexes = optionValues(line.options, "--extra-index-url");
  const resolverOptions = spelled(line, RESOLVER);
  return {
    ...(python !== undefined && { python }),
    ...(registry !== undefined && { registry }),
    ...(extraIndexes.length > 0 && { extraIndexes }),
    ...(resolverOptions.length > 0 && { resolverOptions }),
  };
}

/** The options of these names, each as `--name` or `--name=value`. */
function spelled({ options }: RunnerLine, names: string): string[] {
  const wanted = names.split("|").map((name) => `--${name}`);
  return options.flatMap(({ name, value }) => (wanted.includes(name) ? (value ? `${name}=${value}` : name) : []));
}
