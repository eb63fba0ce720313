import { posix } from "node:path";
import { orUndefined } from "../../lib/errors.js";
import { ancestorsOf } from "../../lib/git/tree.js";
import { asObject, asString, own, sha256 } from "../../lib/json/value.js";
import { maskSetting } from "../../lib/secrets/mask-words.js";
import { jsonTree } from "../../lib/syntax/json.js";
import { plain } from "../../lib/syntax/tree.js";
import { scriptText } from "../../lib/text/lines.js";
import type { AgentSetting } from "../../model/agent-files.js";
import { shellLaunch } from "./settings.js";

export interface Repository {
  /** What a path may lead to: through links, in any letter case, or into a submodule. */
  filesAt(path: string): Promise<string[]>;
  /** A file's content, or a submodule's commit. */
  contentOf(file: string): Promise<Buffer | string | undefined>;
}

/** A command or a script, in which to look for more. */
interface Caller {
  text: string;
  file: string;
  isCommand?: boolean;
  cwd?: string;
}

/** A longer script is a bundle, which holds what it needs. */
const MAX_SEARCHED = 256 * 1024;
const MAX_FOLDERS = 8;
export const SHELL = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd)$/i;
const SCRIPT = /\.(?:[cm]?[jt]s|tsx|py|rb|pl|php|lua|go|jar|exe|awk|jq|wasm)$|\/[^./]+$/i;
const ENDINGS = ["", ".js", ".mjs", ".cjs", ".ts", ".py", "/index.js", "/__init__.py", "/__main__.py"];
const WORD = /[\p{L}\w@.+/\\-]{1,300}/gu;
/** A path with a space in it, from its quote or from the end of its variable. */
const SPACED = /(?<=["'})])[^"'\n$}]{1,200}\.\w{1,4}(?=["'])/g;
const LOADED =
  /["'`}]([\w@ /\\.-]{0,200}[./][\w-]{1,100})["'`]|^[ \t]*(?:from|import) +([\w.]*)(?: import)?((?:[ ,(]+\w+){0,50})/gm;
/** What stands before a word that is run, whatever it is called. */
const RUNNER =
  /(?:(?:\b(?:(?:ba|z|da)?sh|source|node|bun|deno|tsx|python[\d.]*|ruby|perl|php|pwsh|powershell|run|exec)|(?:^|[\s;])\.)(?: +-[\w=-]+)* +|^|[;&] *)["']?(?:\$\{\w+\}|\$\([^\n]*\))?["']?$/;
const FOLDER_OPTION = "(?:-C|--(?:prefix|cwd|dir|directory))[ =]";
const ENTERED = new RegExp(String.raw`(?:\b(?:cd|pushd) |\s${FOLDER_OPTION})([^\s;&|]{1,300})`, "g");
const OPTIONS = String.raw`(?: +(?:${FOLDER_OPTION}|-)\S{1,300}){0,6}`;
const PACKAGE_SCRIPT = new RegExp(
  String.raw`\b(?:npm|pnpm|yarn|bun)${OPTIONS}(?: +run(?:-script)?${OPTIONS})? +(\w[\w:.-]*)`,
  "g",
);
const BUILD_FILES: [RegExp, string[]][] = [
  [/(?:^|[;&|(\n]|-c) *make\b/, ["GNUmakefile", "Makefile", "makefile"]],
  [/(?:^|[;&|(\n]|-c) *just\b/, ["justfile", "Justfile", ".justfile"]],
];

/** The repository's scripts that these settings start, by hash, with the `started` ones and all that they start in turn. */
export async function scriptsBehind(
  settings: AgentSetting[],
  started: string[],
  repository: Repository,
): Promise<AgentSetting[]> {
  const found: AgentSetting[] = [];
  const seen = new Set<string>();
  const isNew = (id: string): boolean => seen.size < seen.add(id).size;
  const queue = settings.flatMap(({ file, launches = [] }) =>
    launches.map(({ words = [], env, cwd }): Caller => {
      return { text: [...words, ...Object.values(env)].join(" "), file, isCommand: true, cwd };
    }),
  );
  const takeScript = async (file: string): Promise<void> => {
    const content = isNew(file) ? await repository.contentOf(file) : undefined;
    if (typeof content === "string") found.push({ effect: "runs", file, key: "commit", value: content });
    if (typeof content !== "object") return;
    // A checkout may change line ends.
    const value = sha256(content.toString("latin1").replaceAll("\r\n", "\n"));
    found.push({ effect: "runs", file, key: "sha256", value });
    const text = scriptText(content);
    if (!text.includes("\0")) queue.push({ text: text.replace(/^[ \t]*(?:#(?!!)|\/\/).*/gm, ""), file });
  };
  const takeEntries = async (file: string, names: string[]): Promise<void> => {
    const manifest = String((await repository.contentOf(file)) ?? "").trim();
    const scripts = asObject(orUndefined(() => plain(jsonTree(manifest, file)))).scripts;
    for (const name of names) {
      const [line, key] = [asString(own(scripts, name)), `scripts.${name}`];
      if (line === undefined || !isNew(`${file}\0${key}`)) continue;
      found.push({ effect: "runs", file, key, value: maskSetting("", line), launches: [shellLaunch(line)] });
      queue.push({ text: line, file, isCommand: true });
    }
  };

  for (const file of started) await takeScript(file);
  for (const caller of queue) {
    const { scripts, manifests, entries } = namedBy(caller);
    for (const path of scripts) for (const file of await repository.filesAt(path)) await takeScript(file);
    for (const path of manifests) for (const file of await repository.filesAt(path)) await takeEntries(file, entries);
  }
  return found;
}

/**
 * The paths that a caller may start, and the entries of package.json. A path may begin with a variable for any folder
 * above the caller, so each of those is tried. Code that a script loads is followed only inside the script's own folder:
 * beyond that lies the whole project, which changes every day.
 */
function namedBy({ text: written, file, isCommand, cwd = "" }: Caller) {
  // With braces, a variable's name is no part of the path after it.
  const text = written.slice(0, MAX_SEARCHED).replace(/\$(?:env:)?(\w+)/g, "$${$1}");
  const isShell = isCommand || isShellScript(file, text);
  const entered = [cwd, ...Array.from(isShell ? text.matchAll(ENTERED) : [], ([, folder = ""]) => folder)];
  const steps = new Set(["", ...entered.map((folder) => folder.replace(/^.*[})]|["']/g, "").replaceAll("\\", "/"))]);
  const home = posix.dirname(file);
  const folders = ancestorsOf(home).flatMap((folder) =>
    [...steps].slice(0, MAX_FOLDERS).map((step) => posix.join(folder, step)),
  );
  const isAtHome = (path: string): boolean => (home === "." ? !path.includes("/") : path.startsWith(`${home}/`));
  const scripts = [...(isShell ? wordsIn(text) : namesIn(text))].flatMap(([word, isRun]) =>
    spellingsOf(word).flatMap((spelling) => {
      const isAnywhere = isRun || (isShell && SHELL.test(spelling));
      if (!isAnywhere && !SCRIPT.test(spelling) && !SHELL.test(spelling)) return [];
      return folders
        .map((folder) => posix.join(folder, spelling))
        .filter((path) => isAnywhere || isCommand || isAtHome(path));
    }),
  );
  const entries = Array.from(isShell ? text.matchAll(PACKAGE_SCRIPT) : [], ([, name = ""]) => name)
    .flatMap((name) => (/^(?:ci|i|install)$/.test(name) ? ["install", "prepare"] : name))
    .flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const manifests = entries.length > 0 ? folders.map((folder) => posix.join(folder, "package.json")) : [];
  return { scripts, manifests, entries };
}

export function isShellScript(file: string, text: string): boolean {
  return SHELL.test(file) || /^#!.{0,80}sh\b/.test(text);
}

/** Each word of a shell's text that may be a path, and whether it stands where a program does. */
function wordsIn(text: string): Map<string, boolean> {
  const words = new Map<string, boolean>();
  for (const { 0: word, index } of [...text.matchAll(WORD), ...text.matchAll(SPACED)])
    words.set(word, words.get(word) || RUNNER.test(text.slice(Math.max(0, index - 80), index)));
  for (const [program, files] of BUILD_FILES) if (program.test(text)) for (const file of files) words.set(file, true);
  return words;
}

/** What the code of any other language may load or start: its imports, and its strings that look like paths. */
function namesIn(code: string): Map<string, boolean> {
  const names = [...code.matchAll(LOADED)].flatMap(([, path, module = "", members = ""]) => {
    if (path) return path.split(" ");
    return [module, ...members.split(/\W+/).map((member) => `${module}.${member}`.replace(/^\.+/, ""))];
  });
  return new Map(names.map((name) => [name, false]));
}

/** As a path, or as a module's name. */
function spellingsOf(word: string): string[] {
  const path = word.replaceAll("\\", "/");
  const module = /^\.?\w+(?:\.\w+)*$/.test(word) ? [`${word.replaceAll(".", "/")}.py`] : [];
  return [...ENDINGS.map((ending) => path + ending), path.replace(/\.js$/, ".ts"), ...module];
}
