import { posix } from "node:path";
import { ancestorsOf } from "../../lib/git/tree.js";
import { type Json, sha256 } from "../../lib/json/value.js";
import { maskSetting } from "../../lib/secrets/mask-words.js";
import { type Dialect, DOTENV, MANIFEST, NPMRC, REQUIREMENTS, UV_TOML } from "./dialects.js";
import { type Files, hashOf } from "./files.js";

/** The variables by which a runner, an interpreter or a shell finds settings or code. Others are the server's own. */
export const STEERING =
  /^(?:(?:p?npm_config|UV|PIPX?|YARN|BUN|PNPM|COREPACK|XDG|LD|DYLD)_.*|NODE_(?:OPTIONS|PATH)|PYTHON(?:STARTUP|HOME|PATH)|BASH_ENV|ZDOTDIR|HOME|PATH)$/i;
/** Settings whose value is another settings file. */
const INCLUDES: [key: RegExp, Dialect][] = [
  [/(?:user|global)config$/i, NPMRC],
  [/^(?:UV_CONFIG_FILE|--config-file)$/, UV_TOML],
  [/env.?file|EnvironmentFiles/i, DOTENV],
  [/^(?:-r|--(?:with-)?requirements?)$/, REQUIREMENTS],
];
/** These name the project's own code, which is gated by running it. */
const OWN_CODE = /^(?:sources\.|-e$|--editable$|cacheFolder$)/;
const NAMES_FOLDER = /cache|prefix|home|dir|links|index|environment|path$/i;
/** What matters in a folder that is too large to hash, when a setting makes it a home, a prefix or a cache. */
const IN_HOME = ".npmrc etc/npmrc bin lib/node_modules _npx .npm .config .cache .local uv pip sitecustomize.py";

/** Collects the repository's settings that affect one launch's runner. */
export class Recorder {
  private readonly values = new Map<string, string[]>();
  private readonly readAs = new Map<string, Dialect[]>();

  /** The folders in which a runner may start, and their parents. */
  readonly folders = ["."];

  constructor(readonly files: Files) {}

  /** Records one setting, with secrets masked. `combine` orders the values of a repeated key. */
  note(path: string, key: string, value: string, combine = (values: string[]) => values): void {
    // A stray line is a key to a parser, and may be a token.
    const isName = /^[\w@/$:.{}?*-]*$/.test(key) && maskSetting("", key) === key;
    const name = [path, isName ? key : `sha256:${sha256(`${key}=${value}`)}`].filter(Boolean).join(": ");
    const text = isName ? maskSetting(key, value) : "";
    const earlier = this.values.get(name) ?? [];
    if (!earlier.includes(text)) this.values.set(name, combine([...earlier, text]));
  }

  /** Like `note`, but sorted: the order of a lock file means nothing. */
  gather(path: string, key: string, value: string): void {
    this.note(path, key, value, (values) => values.sort());
  }

  get found(): Record<string, string> {
    return Object.fromEntries([...this.values].map(([name, values]) => [name, values.join("\n")]));
  }

  async hash(paths: string[]): Promise<void> {
    for (const path of paths) {
      const content = await this.files.read(path);
      if (Buffer.isBuffer(content)) this.values.set(path, [hashOf(content)]);
      else if (content?.hash) this.values.set(content.path, [content.hash]);
      if (content && "target" in content) this.note(content.path, "link", content.target ?? "");
    }
  }

  /** The runner may accept a file that does not parse here, so such a file is recorded as a hash. */
  async parse(path: string, dialect = MANIFEST): Promise<Json | undefined> {
    const text = await this.files.text(path, dialect.keepsMark);
    try {
      if (text !== undefined) return JSON.parse(JSON.stringify(dialect.parse(text)));
    } catch {}
    await this.hash([path]);
    return undefined;
  }

  async read(paths: string[], dialect: Dialect): Promise<void> {
    for (const path of paths) {
      const earlier = this.readAs.get(path) ?? [];
      if (earlier.includes(dialect)) continue;
      this.readAs.set(path, [...earlier, dialect]);
      await this.settings(path, await this.parse(path, dialect), dialect);
    }
  }

  async settings(path: string, values: Json | undefined, dialect: Dialect): Promise<void> {
    for (const [key, value] of leaves(values ?? {}, [])) {
      const dashed = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      if (dialect.harmless?.test(`${dashed}=${value}`)) continue;
      this.note(path, key, value);
      if (dialect === DOTENV) await this.variable(key, value);
      else if (!OWN_CODE.test(key)) await this.follow(key, value, [posix.dirname(path), ...this.folders]);
    }
  }

  async variable(name: string, value: string): Promise<void> {
    if (STEERING.test(name)) await this.follow(name, value);
  }

  /** Records the repository's files that a setting's value names. */
  async follow(key: string, value: string, from = this.folders): Promise<void> {
    const { files } = this;
    const [, dialect] = INCLUDES.find(([pattern]) => pattern.test(key)) ?? [];
    for (const word of new Set([value, ...value.split(/["']/), ...value.split(/[\s"'=:;,]+/)].map(asRelative))) {
      if (word === "" || word.startsWith("/")) continue;
      if (dialect) await this.read(files.find(from, word), dialect);
      else await this.hash(["", ".js", ".cjs", ".ts"].flatMap((ending) => files.find(from, word + ending)));
      if (!NAMES_FOLDER.test(key) && !word.startsWith("./")) continue;
      for (const folder of from.map((start) => posix.join(start, word, "."))) {
        const isLarge = key === "PYTHONPATH" || this.folders.includes(folder);
        const parts = isLarge ? IN_HOME.split(" ").map((name) => posix.join(folder, name)) : [folder];
        await this.hash(parts.flatMap((part) => [...files.find(["."], part), ...files.below(part)]));
      }
    }
  }

  /** Adds a folder in which a runner may start. */
  enter(word: string, from: string[]): void {
    const added = from.flatMap((start) => ancestorsOf(posix.join(start, asRelative(word), ".")));
    const exists = (folder: string) => this.files.find(["."], folder).length + this.files.below(folder).length > 0;
    this.folders.push(...new Set(added.filter((folder) => !this.folders.includes(folder) && exists(folder))));
  }
}

/** A leading variable, as in `$PWD/x`, is taken for a folder of the repository. */
export function asRelative(word: string): string {
  return word.replaceAll("\\", "/").replace(/^\$(?!\{?HOME)(?:\w+|\{[^}]*\})(?=\/|$)/, ".");
}

/** Each scalar in a JSON value, with its dotted key. */
export function leaves(value: Json, keys: string[]): [key: string, value: string][] {
  if (typeof value !== "object" || value === null) return [[keys.join("."), String(value)]];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, [...keys, key]));
}
