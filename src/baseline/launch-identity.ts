import { cutoffsOf } from "../launch/cutoff.js";
import { parseImage } from "../launch/docker.js";
import { formatPackage } from "../launch/npm-package.js";
import { parseLaunch } from "../launch/parse.js";
import { addedServerOf, formatRequirement } from "../launch/python-package.js";
import { orUndefined } from "../lib/errors.js";
import { literalPattern } from "../lib/text/quote.js";
import {
  type Command,
  type ImageLaunch,
  type Launch,
  LaunchSyntaxError,
  type PackageLaunch,
  type PackageReference,
  type ProjectLaunch,
} from "../model/launch.js";
import type { LaunchRecord } from "../model/snapshot.js";

type Identity = Pick<LaunchRecord, "source" | "name" | "args">;

/** What a launch runs and with what, apart from its version. Runners and wrappers are only ways to write it. */
export function identityOf(launch: Command): Identity {
  switch (launch.kind) {
    case "remote":
      return { source: "remote", name: launch.url, args: option("--bridge", launch.bridge) };
    case "program":
      return { source: "program", name: launch.program, args: launch.args };
    case "image":
      return imageIdentity(launch);
    case "project":
      return projectIdentity(launch);
    case "package":
      return packageIdentity(launch);
  }
}

function packageIdentity(launch: PackageLaunch): Identity {
  const { ecosystem, source, spec, extras, extraPackages, bin } = launch;
  // An alias or a location decides what is fetched as much as the name does.
  const name = source === "registry" && !spec.includes(":") ? launch.name : formatPackage(launch);
  const choices = [
    ...option("--registry", launch.registry),
    ...option("--extras", extras?.join(",")),
    ...(ecosystem === "npm" ? option("--package", extraPackages.map(formatPackage)) : pythonChoices(launch)),
    ...(bin ? [bin] : []),
  ];
  // A branch, tag or commit is a version.
  const withoutRef = ecosystem === "npm" ? name.replace(/#.*/, "") : name.replace(/(:\/\/[^/]*\/[^@#]*)@[^#]*/, "$1");
  return { source: ecosystem, name: source === "git" ? withoutRef : name, args: [...choices, ...launch.args] };
}

function projectIdentity(launch: ProjectLaunch): Identity {
  const served = addedServerOf(launch);
  const extraPackages = launch.extraPackages.map((added) => (added === served ? { ...added, spec: "" } : added));
  const choices = [
    ...option("--directory", launch.directory),
    ...option("--project", launch.project),
    ...option("--registry", launch.registry),
    ...option("--with-requirements", launch.requirementFiles),
    ...launch.selection,
    ...pythonChoices({ ...launch, extraPackages }),
    ...(launch.entry === "module" ? ["--module"] : []),
  ];
  return { source: "uv", name: launch.program, args: [...choices, ...launch.args] };
}

/** Placard runs the image with options of its own, but a client uses these. Set variables are among the settings. */
function imageIdentity({ image, options, forwarded, args }: ImageLaunch): Identity {
  const chosen = options.filter(({ name }) => !/^--(?:env|rm|interactive|tty|init|quiet|name|pull)$/.test(name));
  const words = chosen.flatMap(({ name, value }) => (value === undefined ? [name] : option(name, value)));
  return {
    source: "image",
    name: parseImage(image)?.name ?? image,
    args: [...words, ...option("--env", forwarded), ...args],
  };
}

function pythonChoices(launch: PackageLaunch | ProjectLaunch): string[] {
  const cutoffs = cutoffsOf(launch).map(({ written, value }) => `${written}=${value}`);
  return [
    ...option("--python", launch.python),
    ...option("--index", launch.extraIndexes),
    ...option("--with", launch.extraPackages.map(formatRequirement)),
    ...(launch.resolverOptions ?? []).filter((each) => !cutoffs.includes(each)),
  ];
}

function option(name: string, values: string | string[] = []): string[] {
  return [values].flat().map((value) => `${name}=${value}`);
}

/** The package whose release a launch chooses. A bridge's counts like a server's. */
export function versionedPackageOf(launch: Command): PackageReference | undefined {
  if (launch.kind === "project") return addedServerOf(launch);
  return launch.kind === "package" ? launch : launch.kind === "remote" ? launch.bridgePackage : undefined;
}

/** Whether a launch names one release, so that no other can start without a change to the repository. */
export function isPinned(launch: Command): boolean {
  if (launch.kind === "image") {
    const { tag = "latest", digest } = parseImage(launch.image) ?? {};
    return digest !== undefined || tag !== "latest";
  }
  const { pinned = false, source, name = "", spec } = versionedPackageOf(launch) ?? {};
  return source === "git" ? /[#@][\da-f]{40}\b/.test(spec || name) : pinned;
}

/** Takes the version of what `words` start out of a word that names it, and changes no other word. */
export function versionRemoverFor(words: readonly string[] = []): (word: string) => string {
  const pattern = versionPatternOf(words);
  return (word) => (pattern ? word.replace(pattern, "") : word);
}

function versionPatternOf(words: readonly string[]): RegExp | undefined {
  const launch = launchIfReadable(words);
  const after = (name: string, version: string) => new RegExp(`(?<=${name})${version}(?![\\w.+-])`, "gi");
  if (launch?.kind === "image") {
    const name = parseImage(launch.image)?.name ?? "";
    return after(literalPattern(name), literalPattern(launch.image.slice(name.length)));
  }
  const { source, name = "", spec = "" } = (launch && versionedPackageOf(launch)) ?? {};
  // An alias decides what is fetched as much as the name does, and a repository's URL also serves its forks' commits.
  if (source !== "registry" || spec === "" || spec.includes(":")) return undefined;
  // Python's names have several spellings, and may be followed by extras.
  const spelled = name.split(/[-_.]/).map(literalPattern).join("[-_.]+");
  return after(`${spelled}(?:\\[[^\\]]{0,200}\\])?`, `\\s*(?:@|==)?\\s*${literalPattern(spec)}`);
}

export function launchIfReadable(words: readonly string[] = []): Launch | undefined {
  return orUndefined(() => parseLaunch(words), LaunchSyntaxError);
}
