import { posix } from "node:path";
import { withoutByteOrderMark } from "../../lib/files/read.js";
import { ancestorsOf, linkTarget, type Tree } from "../../lib/git/tree.js";
import { groupBy } from "../../lib/group.js";
import { sha256 } from "../../lib/json/value.js";

const MAX_LINKS = 40;

/** A link or a submodule that is not followed, since what lies behind it differs between checkouts. */
interface Unresolved {
  path: string;
  /** The link's target, as written. */
  target?: string;
  /** The submodule's commit, or a hash of the tracked files behind a link when the runner may read any of them. */
  hash?: string;
}

/** The files that every checkout of a commit has. What git ignores differs between machines, and is never read. */
export class Files {
  /** By the path in lower case: macOS and Windows give a runner `.NPMRC` when it asks for `.npmrc`. */
  private readonly spellings: Map<string, string[]>;
  private readonly contents = new Map<string, Promise<Buffer | Unresolved | undefined>>();

  constructor(
    private readonly tree: Tree,
    readonly paths: string[],
  ) {
    this.spellings = groupBy(paths, (path) => path.toLowerCase());
  }

  /** The paths that `name` may have in `folders`: tracked files, and paths below a tracked link or submodule. */
  find(folders: string[], name: string): string[] {
    const paths = folders.map((folder) => posix.join(folder, name));
    return paths.flatMap((path) =>
      ancestorsOf(path).flatMap((above) => this.spelled(above).map((listed) => listed + path.slice(above.length))),
    );
  }

  below(folder: string): string[] {
    const start = posix.join(folder, "/").toLowerCase();
    return this.paths.filter((path) => path.toLowerCase().startsWith(start));
  }

  /** The files called `name` in the folders that a workspace's pattern matches. Unusual globs match too much. */
  matching(root: string, pattern: string, name: string): string[] {
    const source = posix
      .join(root, pattern, name)
      .replace(/\*\*\/?|\*|[!+@]?\(.*(?=\/)|[[{?\\].*(?=\/)|\W/gs, (part) =>
        part === "*" ? "[^/]*" : /^[^[{?\\(]$/.test(part) ? `\\${part}` : ".*",
      );
    const expression = new RegExp(`^${source}$`, "i");
    const found = this.paths.flatMap((path) => [path, `${path}/${name}`].filter((each) => expression.test(each)));
    return [...found, ...this.find([root], posix.join(pattern, name))];
  }

  async text(path: string, keepsMark = false): Promise<string | undefined> {
    const content = await this.read(path);
    if (!Buffer.isBuffer(content)) return undefined;
    const text = content.toString().replaceAll("\r\n", "\n");
    return keepsMark ? text : withoutByteOrderMark(text);
  }

  /** Whether it is a link, or lies behind one. */
  async isLink(path: string): Promise<boolean> {
    return !this.spelled(path).includes(path) || (await this.tree.linkAt?.(path)) !== undefined;
  }

  read(path: string): Promise<Buffer | Unresolved | undefined> {
    const content = this.contents.get(path) ?? this.resolve(path, MAX_LINKS);
    this.contents.set(path, content);
    return content;
  }

  /** Follows links through the list of tracked files, so that a commit and all its checkouts agree. */
  private async resolve(path: string, linksLeft: number): Promise<Buffer | Unresolved | undefined> {
    const { tree } = this;
    const listed = ancestorsOf(path).find((above) => this.spelled(above).includes(above));
    if (!listed) return undefined;
    const commit = await tree.submoduleAt?.(listed);
    if (commit) return { path: listed, hash: `submodule ${commit}` };
    const written = await tree.linkAt?.(listed);
    if (written === undefined) return tree.read(path);

    const link: Unresolved = { path: listed, target: written };
    const target = linkTarget(listed, written);
    if (!target || linksLeft === 0) return link;
    const rest = path.slice(listed.length);
    const [found, another] = this.find(["."], target + rest);
    if (found && !another) return (await this.resolve(found, linksLeft - 1)) ?? link;
    const behind = another ? this.find(["."], target) : this.below(target);
    if (!found && behind.length > 0 && /^\/[^*?[{(]+$/.test(rest)) return undefined;
    // A pattern, a whole folder or two spellings of one name: any file there may be the one that is read.
    const hashes: string[] = [];
    for (const file of behind.toSorted())
      hashes.push(file, (await tree.linkAt?.(file)) ?? hashOf((await tree.read(file)) ?? Buffer.alloc(0)));
    return behind.length > 0 ? { ...link, hash: `sha256:${sha256(hashes.join("\0"))}` } : link;
  }

  private spelled(path: string): string[] {
    return this.spellings.get(path.toLowerCase()) ?? [];
  }
}

/** A hash that is the same for LF and CRLF. */
export function hashOf(bytes: Buffer): string {
  return `sha256:${sha256(bytes.toString("latin1").replaceAll("\r\n", "\n"))}`;
}
