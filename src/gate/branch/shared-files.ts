import { createHash } from "node:crypto";
import type { Tree } from "../../lib/git/tree.js";

// A branch and its base have most files in common, and each of those is read from the side where that costs less.

/** GitHub gives one file to a request, so what the branch has not changed is read from the base, which git often has. */
export function sharing(head: Tree, base: Tree): Tree {
  const read: Tree["read"] = async (path) => {
    const id = await head.blobAt?.(path);
    return (id && id === (await base.blobAt?.(path)) ? base : head).read(path);
  };
  return { ...head, read };
}

/** Git takes a process to give a file, so one that the checkout has byte for byte is read from there. */
export function helpedBy(checkout: Tree, commit: Tree): Tree {
  const sharedAt = async (path: string): Promise<Buffer | undefined> => {
    const id = await commit.blobAt?.(path);
    // A link's id is that of where it points, and reading it gives what is there.
    const bytes = id && !(await commit.linkAt?.(path)) ? await checkout.read(path) : undefined;
    return bytes && blobIdOf(bytes) === id ? bytes : undefined;
  };
  return {
    ...commit,
    read: async (path) => (await sharedAt(path).catch(() => undefined)) ?? commit.read(path),
    mergeBase: async () => commit.mergeBase?.().then((earlier) => earlier && helpedBy(checkout, earlier)),
  };
}

export function blobIdOf(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
