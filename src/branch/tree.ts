/** The files of one commit. `path` is from the repository's root, with forward slashes. */
export interface Tree {
  /** Undefined when the commit has no such file. Rejects when that cannot be known. */
  read(path: string): Promise<Buffer | undefined>;
}
