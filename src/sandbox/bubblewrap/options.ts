import { contains } from "../paths.js";
import { FIXED_ENV, INSIDE, type Plan } from "../plan.js";
import { type Entry, HOSTNAME, NOBODY, systemEntries } from "./system.js";

/** `--size` came with bubblewrap 0.7 and `--disable-userns` with 0.8. Ubuntu 22.04 has 0.6. */
export const NEWER_OPTIONS = ["--size", "--disable-userns"] as const;
export type NewerOption = (typeof NEWER_OPTIONS)[number];

const TMPFS_BYTES = 256 * 1024 * 1024;

export interface Options {
  words: string[];
  /** The contents of small files, which bubblewrap reads from consecutive descriptors. */
  texts: string[];
}

/** Translates a plan into bubblewrap's options. */
export function optionsFor(plan: Plan, lacks: readonly NewerOption[], firstTextDescriptor: number): Options {
  const texts: string[] = [];
  const entries = arrange([...systemEntries(plan), ...plan.mounts]);
  const path = [...plan.path, INSIDE.tools, "/usr/local/bin", "/usr/bin", "/bin"].join(":");
  const env = { ...FIXED_ENV, HOME: INSIDE.home, PATH: path, ...plan.env };

  const entryWords = (entry: Entry): string[] => {
    switch (entry.kind) {
      case "bind":
        return [entry.writable ? "--bind" : "--ro-bind", entry.source, entry.target];
      case "empty":
        return [...(lacks.includes("--size") ? [] : ["--size", String(TMPFS_BYTES)]), "--tmpfs", entry.target];
      case "hide":
        return entry.directory ? ["--tmpfs", entry.target] : ["--ro-bind", "/dev/null", entry.target];
      case "link":
        return ["--symlink", entry.to, entry.target];
      case "text":
        return ["--file", String(firstTextDescriptor + texts.push(entry.text) - 1), entry.target];
    }
  };
  const covers = entries.filter((entry) => entry.kind === "hide" && entry.directory).map((entry) => entry.target);

  const words = [
    ["--unshare-all", "--unshare-user"],
    plan.network ? ["--share-net"] : [],
    lacks.includes("--disable-userns") ? [] : ["--disable-userns"],
    ["--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
    // No --new-session: bubblewrap is spawned into a session of its own, with no terminal, and the option
    // would move process 1 out of the group that the watchdog kills.
    ["--die-with-parent", "--hostname", HOSTNAME],
    ["--proc", "/proc", "--dev", "/dev"],
    entries.flatMap(entryWords),
    [...covers, "/dev", "/"].flatMap((target) => ["--remount-ro", target]),
    ["--chdir", plan.cwd],
    Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
  ].flat();
  return { words, texts };
}

/** Parents first, and without what could not be mounted or would undo another entry. */
function arrange(entries: Entry[]): Entry[] {
  const depth = (entry: Entry) => entry.target.split("/").length;
  // At one target the bind wins over an empty directory, and a cover over both.
  const rank = (entry: Entry) => ({ empty: 0, link: 1, text: 1, bind: 1, hide: 2 })[entry.kind];
  const byTarget = new Map(entries.toSorted((a, b) => rank(a) - rank(b)).map((entry) => [entry.target, entry]));

  const kept: Entry[] = [];
  for (const entry of [...byTarget.values()].sort((a, b) => depth(a) - depth(b))) {
    const parent = kept.findLast((other) => contains(other.target, entry.target));
    if (entry.kind === "empty" && parent && parent.kind !== "empty") continue;
    if (entry.kind === "hide" && parent?.kind !== "bind") continue;
    kept.push(entry);
  }
  return kept;
}
