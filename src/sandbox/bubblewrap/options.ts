import { arrange, type Entry } from "../arrange.js";
import { limitsOf, MEGABYTE } from "../limits.js";
import { environmentOf, HOSTNAME, NOBODY, type Plan } from "../plan.js";
import { systemEntries } from "./system.js";

/** `--size` came with bubblewrap 0.7 and `--disable-userns` with 0.8. Ubuntu 22.04 has 0.6. */
export const NEWER_OPTIONS = ["--size", "--disable-userns"] as const;
export type NewerOption = (typeof NEWER_OPTIONS)[number];

export interface Options {
  words: string[];
  /** The contents of small files, which bubblewrap reads from consecutive descriptors. */
  texts: string[];
}

/** Translates a plan into bubblewrap's options. */
export function optionsFor(plan: Plan, lacks: readonly NewerOption[], firstTextDescriptor: number): Options {
  const texts: string[] = [];
  const entries = arrange([...systemEntries(plan), ...plan.mounts]);
  const diskBytes = limitsOf(plan).diskMb * MEGABYTE;

  const entryWords = (entry: Entry): string[] => {
    switch (entry.kind) {
      case "bind":
        return [entry.writable ? "--bind" : "--ro-bind", entry.source, entry.target];
      case "empty":
        return [...(lacks.includes("--size") ? [] : ["--size", String(diskBytes)]), "--tmpfs", entry.target];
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
    plan.network === true ? ["--share-net"] : [],
    lacks.includes("--disable-userns") ? [] : ["--disable-userns"],
    ["--uid", String(NOBODY), "--gid", String(NOBODY), "--cap-drop", "ALL"],
    // No --new-session: bubblewrap is spawned into a session of its own, with no terminal, and the option
    // would move process 1 out of the group that the watchdog kills.
    ["--die-with-parent", "--hostname", HOSTNAME],
    ["--proc", "/proc", "--dev", "/dev"],
    entries.flatMap(entryWords),
    [...covers, "/dev", "/"].flatMap((target) => ["--remount-ro", target]),
    ["--chdir", plan.cwd],
    Object.entries(environmentOf(plan)).flatMap(([name, value]) => ["--setenv", name, value]),
  ].flat();
  return { words, texts };
}
