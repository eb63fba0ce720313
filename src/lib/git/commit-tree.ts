import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Host } from "../host.js";
import type { Tree } from "./tree.js";

const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** The files of `ref` in the local repository. Undefined when git does not have that commit, as in a shallow clone. */
export async function gitTree(repository: string, ref: string, host: Host): Promise<Tree | undefined> {
  const { env, signal } = host;
  const git = async (args: string[], input = ""): Promise<Buffer> => {
    const options = { cwd: repository, env, signal, encoding: "buffer", maxBuffer: MAX_FILE_BYTES } as const;
    const running = promisify(execFile)("git", args, options);
    // A git that has already left gives its reason through its status.
    running.child.stdin?.on("error", () => undefined).end(input);
    return (await running).stdout;
  };
  const commitsFrom = async (args: string[]): Promise<string[]> => {
    const output = await git(args).catch(() => signal.throwIfAborted());
    return output?.toString().match(/\w+/g) ?? [];
  };
  const [commit] = await commitsFrom(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  if (!commit) return undefined;

  let listed: Promise<Map<string, string>> | undefined;
  /** The mode, type and id of each path. */
  const entries = () =>
    (listed ??= git(["ls-tree", "-rz", "--full-tree", commit]).then(
      (listing) =>
        new Map(
          Array.from(String(listing).matchAll(/([^\t]+)\t([^\0]+)\0/g), ([, entry = "", path = ""]) => [path, entry]),
        ),
    ));
  const idAt = async (path: string, mode: string): Promise<string | undefined> => {
    const entry = (await entries()).get(path);
    return entry?.startsWith(mode) ? entry.split(" ")[2] : undefined;
  };
  /** Follows links as the working tree does. */
  const objectAt = async (path: string): Promise<{ id?: string; type?: string }> => {
    // Asked first, because `cat-file` does not tell a file that is absent from one that cannot be read.
    const file = await idAt(path, "100");
    if (file) return { id: file, type: "blob" };
    const linked = await git(["cat-file", "--batch-check", "--follow-symlinks"], `${commit}:${path}\n`);
    const [, id, type] = /^(\w+) (blob|tree) \d+\n$/.exec(linked.toString()) ?? [];
    return { id, type };
  };
  return {
    async read(path) {
      const { id, type } = await objectAt(path);
      return id && type === "blob" ? git(["cat-file", "blob", id]) : undefined;
    },
    has: async (path) => (await objectAt(path)).id !== undefined,
    paths: async () => [...(await entries()).keys()],
    blobAt: (path) => idAt(path, ""),
    async linkAt(path) {
      const id = await idAt(path, "120000");
      return id && (await git(["cat-file", "blob", id])).toString();
    },
    submoduleAt: (path) => idAt(path, "160000"),
    async mergeBase() {
      // With several, git merges against a blend of them, and any one alone could hide a change.
      const [only, another] = await commitsFrom(["merge-base", "--all", commit, "HEAD"]);
      return only && !another && only !== commit ? gitTree(repository, only, host) : undefined;
    },
  };
}
