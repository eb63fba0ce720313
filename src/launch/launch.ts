/** What a target names, parsed once. The sandbox and the launch rules both read this, never the command line. */
export type Launch = RemoteLaunch | PackageLaunch | ProgramLaunch;

/** A launch that starts a process on this machine. */
export type LocalLaunch = PackageLaunch | ProgramLaunch;

interface LineSettings {
  /** Variables set on the line itself, as in `MODE=ro server`. */
  env: Record<string, string>;
}

export interface RemoteLaunch extends LineSettings {
  kind: "remote";
  url: string;
}

export interface PackageReference {
  /** For a folder, tarball or repository given without a name, its location as written. */
  name: string;
  /** What follows `name@`, as written: a version, range, tag, alias or location. Empty when nothing does. */
  spec: string;
  /** Whether it names one exact version in a registry. */
  pinned: boolean;
  source: "registry" | "local" | "git" | "url";
}

export interface PackageLaunch extends PackageReference, LineSettings {
  kind: "package";
  ecosystem: "npm";
  runner: "npx";
  /** The executable, when the line names it apart from the package, as in `npx -p pkg bin`. */
  bin?: string;
  /** The second and later `-p` packages. */
  extraPackages: PackageReference[];
  /** A registry chosen on the line with `--registry`. */
  registry?: string;
  args: string[];
}

export interface ProgramLaunch extends LineSettings {
  kind: "program";
  program: string;
  args: string[];
}

/** A target that cannot be read. The message says what to do, and never quotes a value, which may be a secret. */
export class LaunchSyntaxError extends Error {}
