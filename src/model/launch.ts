/** What a target starts, for the sandbox and the baseline. The launch rules get the same parse as an `Inspection`. */
export type Launch = Command & Written;

/** What a command does, however it was written. */
export type Command = RemoteLaunch | LocalLaunch;

/** A launch that starts a process on this machine. */
export type LocalLaunch = CodeLaunch | ImageLaunch;

/** A local launch that brings no container image of its own. */
export type CodeLaunch = PackageLaunch | ProgramLaunch | ProjectLaunch;

export interface Written {
  /** The command after unwrapping, without leading assignments. For a URL target, the URL. */
  words: string[];
  /** The variables that the line takes away, as `env -u` does. `*` is all of them. */
  unset?: string[];
}

interface LineSettings {
  /** Variables set on the line itself, as in `MODE=ro server`. */
  env: Record<string, string>;
}

export interface RemoteLaunch extends LineSettings {
  kind: "remote";
  url: string;
  /** Headers given to a bridge, as written: `${VAR}` is not expanded. */
  headers: Record<string, string>;
  /** The name of the stdio bridge that the target runs, such as mcp-remote. Placard does not run it. */
  bridge?: string;
  /** How the bridge would be fetched, unless it is already installed. */
  bridgePackage?: PackageLaunch;
  /** Set when the bridge speaks only one. */
  transport?: "http" | "sse";
}

export interface PackageReference {
  /** For a folder, tarball or repository given without a name, its location as written. */
  name: string;
  /** What follows `name@`, as written: a version, range, tag, alias or location. `==1.2` gives `1.2`. May be empty. */
  spec: string;
  /** Whether it names one exact version in a registry. */
  pinned: boolean;
  source: "registry" | "local" | "git" | "url";
  /** Python's optional features, as in `pkg[cli]`. */
  extras?: string[];
}

/** What a line tells uv, or pipx, about resolving. */
export interface PythonChoices {
  /** The interpreter asked for with `--python`. */
  python?: string;
  /** Indexes searched besides the default one. */
  extraIndexes?: string[];
  /** Options that change which versions are chosen, each as `--name=value`. */
  resolverOptions?: string[];
}

export interface PackageLaunch extends PackageReference, PythonChoices, LineSettings {
  kind: "package";
  ecosystem: "npm" | "pypi";
  runner: "npx" | "npm exec" | "pnpm dlx" | "yarn dlx" | "bunx" | "uvx" | "pipx run";
  /** The executable, when the line names it apart from the package, as in `npx -p pkg bin`. */
  bin?: string;
  /** The second and later `-p` packages, or those added with `--with`. */
  extraPackages: PackageReference[];
  /** A registry chosen on the line with `--registry` or `--index-url`. */
  registry?: string;
  args: string[];
}

export interface ProgramLaunch extends LineSettings {
  kind: "program";
  program: string;
  args: string[];
}

/** `uv run`: a command, module or script, in an environment made from the project's own dependencies. */
export interface ProjectLaunch extends PythonChoices, LineSettings {
  kind: "project";
  runner: "uv run";
  /** `--directory`: the working directory. */
  directory?: string;
  /** `--project`: where the search for pyproject.toml starts. */
  project?: string;
  /** Options that choose among the project's dependencies, each as `--name` or `--name=value`. */
  selection: string[];
  /** Added with `--with`. */
  extraPackages: PackageReference[];
  /** Added with `--with-requirements`. */
  requirementFiles: string[];
  registry?: string;
  /** How `program` is run. */
  entry: "command" | "module" | "script";
  program: string;
  args: string[];
}

/** A target that cannot be read. The message says what to do, and never quotes a value, which may be a secret. */
export class LaunchSyntaxError extends Error {}

export interface ImageLaunch {
  kind: "image";
  engine: "docker" | "podman";
  /** The reference as written, with any tag and digest. */
  image: string;
  args: string[];
  /** Variables set on the line, or with `-e NAME=value`. */
  env: Record<string, string>;
  /** The names in `-e NAME`, whose values the client takes from its own environment. */
  forwarded: string[];
  entrypoint?: string;
  mounts: ContainerMount[];
  /** Every option before the image, in order. */
  options: ContainerOption[];
}

export interface ContainerOption {
  /** The long name, as in `--volume`, however it was written. */
  name: string;
  /** Absent for a switch given bare. May hold a secret. */
  value?: string;
}

export interface ContainerMount {
  /** A path on the client's machine, or a volume's name. Absent for an anonymous volume or a tmpfs. */
  source?: string;
  target: string;
  readOnly: boolean;
}
