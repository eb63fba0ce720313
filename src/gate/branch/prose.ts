import pLimit from "p-limit";
import type { Tree } from "../../lib/git/tree.js";
import type { AgentFiles, ProseChange } from "../../model/agent-files.js";
import { locationOf } from "../../sources/agent/locations.js";
import { CONCURRENT_READS } from "./checkout.js";
import { blobIdOf } from "./shared-files.js";

/** A file that the base does not give counts as changed, which hides nothing. */
export async function changedProse(
  { prose }: AgentFiles,
  head: Tree,
  base: Tree,
  covers: (path: string) => boolean,
): Promise<ProseChange[]> {
  const changes = await pLimit(CONCURRENT_READS).map(prose, async ({ file }) => {
    const change = await changeOf(file, head, base).catch(() => "has changed" as const);
    return change ? [{ file, change }] : [];
  });
  const kept = new Set(prose.map(({ file }) => file));
  const unseen = (await base.paths().catch(() => [])).filter(
    (path) => locationOf(path)?.is && !kept.has(path) && covers(path),
  );
  const gone = await pLimit(CONCURRENT_READS).map(unseen, async (file) =>
    (await head.has(file)) ? [] : [{ file, change: "is gone" as const }],
  );
  return [...changes, ...gone].flat();
}

async function changeOf(file: string, head: Tree, base: Tree): Promise<ProseChange["change"] | undefined> {
  const before = await base.blobAt?.(file);
  if (!before) return "is new";
  if (before === (await head.blobAt?.(file))) return undefined;
  const link = await head.linkAt?.(file);
  const bytes = link === undefined ? ((await head.read(file)) ?? Buffer.alloc(0)) : Buffer.from(link);
  if (before === blobIdOf(bytes)) return undefined;
  // A checkout may change line ends.
  const [was, is] = [await base.read(file), bytes].map((each) => each?.toString("latin1").replaceAll("\r\n", "\n"));
  return was === is ? undefined : "has changed";
}
