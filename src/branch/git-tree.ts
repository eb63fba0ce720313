import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Host } from "../host.js";
import type { Tree } from "./tree.js";

const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** The files of `ref` in the local repository. Undefined when git does not have that commit, as in a shallow clone. */
export async function gitTree(repository: string, ref: string, { env, signal }: Host): Promise<Tree | undefined> {
  const git = async (...args: string[]): Promise<Buffer> => {
    const options = { cwd: repository, env, signal, encoding: "buffer", maxBuffer: MAX_FILE_BYTES } as const;
    return (await promisify(execFile)("git", ["--literal-pathspecs", ...args], options)).stdout;
  };
  const commit = await git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`).then(
    (output) => output.toString().trim(),
    () => signal.throwIfAborted(),
  );
  if (!commit) return undefined;
  return {
    async read(path) {
      // Asked in two steps, so that a file that is absent is told from one that cannot be read.
      const [, blob] =
        /^\d+ blob (\w+)\t/.exec((await git("ls-tree", "-z", "--full-tree", commit, "--", path)).toString()) ?? [];
      return blob === undefined ? undefined : git("cat-file", "blob", blob);
    },
  };
}
