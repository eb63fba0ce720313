import { posix } from "node:path";

/** The files of one commit. `path` is from the repository's root, with forward slashes. */
export interface Tree {
  /** Undefined when the commit has no such file. Rejects when that cannot be known. */
  read(path: string): Promise<Buffer | undefined>;
  /** Whether the commit has a file or a directory there. */
  has(path: string): Promise<boolean>;
  /** Every file, link and submodule in it. Rejects when they cannot all be known. */
  paths(): Promise<string[]>;
  /** Where a symbolic link points, as it is written. Undefined for anything else. */
  linkAt?(path: string): Promise<string | undefined>;
  /** Git's id for the content of a file or a link, where that is known without reading it. */
  blobAt?(path: string): Promise<string | undefined>;
  /** The commit that a submodule is at. Undefined for anything else. */
  submoduleAt?(path: string): Promise<string | undefined>;
  /** The earlier commit at which the branch left this one's history. Undefined unless there is exactly one. */
  mergeBase?(): Promise<Tree | undefined>;
}

/** A path and each folder above it, as far as the root, which is ".". None for a path that leaves the repository. */
export function ancestorsOf(path: string): string[] {
  if (/^(?:\.\.(?:\/|$)|\/)/.test(path)) return [];
  return path === "." ? [path] : [path, ...ancestorsOf(posix.dirname(path))];
}

/** Where a link leads. Undefined when it leaves the repository, or steps back from a folder that may itself be a link. */
export function linkTarget(link: string, written: string): string | undefined {
  const target = posix.join(posix.dirname(link), written, ".");
  const isPlain = !/^\/|\\|(?:^|\/)\.\.(?:\/|$)/.test(written.replace(/^(?:\.\.?\/)+/, ""));
  return isPlain && !/^\.\.?(?:\/|$)/.test(target) ? target : undefined;
}
