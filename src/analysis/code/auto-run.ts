import type { Ecosystem, PackageFiles } from "../../model/code.js";
import { digest } from "./digest.js";
import type { Located } from "./facts/fact.js";
import { filesOfCommand, installScripts, MANIFEST, optionalFromGit } from "./layout.js";
import { excerptOf, textAt } from "./source.js";

const SITE = String.raw`^(?:[^/]+\.data/(?:pure|plat)lib/)?`;
const PATH_FILE = new RegExp(String.raw`${SITE}[^/]+\.pth$`);
const CUSTOMIZE = new RegExp(String.raw`${SITE}((?:site|user)customize)(?:\.[^/]+$|/)`);
const GYP = /^(?:(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+\/)?[^/]+\.gyp$/;

/** Honest installers change their version numbers and checksums with every release. */
const VOLATILE = /(?<![\d.])\d+\.\d+\.\d+(?![\d.])|\b\p{AHex}{32,128}\b|\s+/gu;

/** Whether a file is read for what it starts, though it is no code itself. */
export function decidesWhatRuns(path: string): boolean {
  return [MANIFEST, GYP, PATH_FILE, /\.dist-info\/entry_points\.txt$/].some((name) => name.test(path));
}

/** The code that runs at install or at every interpreter start, with no import. */
export function autoRunFacts(ecosystem: Ecosystem, files: PackageFiles): Located[] {
  const read = (path: string) => textAt(files, path);
  const oneLine = (file: string, summary: string, code: string, at: string): Located => {
    const line = read(file).split(at, 1)[0]?.split("\n").length;
    return { ability: "auto-run", key: `${summary} ${code}`, summary, file, line, excerpt: excerptOf(code), code };
  };
  const whole = (file: string, summary: string): Located => {
    const code = read(file);
    return { ability: "auto-run", key: digest(code.replace(VOLATILE, "")), summary, file, code };
  };

  return [...files.keys()].sort().flatMap((path) => {
    if (ecosystem === "pypi") {
      const module = CUSTOMIZE.exec(path)?.[1];
      if (module) return [whole(path, `runs \`${module}\` whenever Python starts`)];
      const imports = PATH_FILE.test(path) ? (read(path).match(/(?<=^|(?!\t)\p{Cc})import[ \t].*/gmu) ?? []) : [];
      return imports.map((code) => oneLine(path, "runs a `.pth` line whenever Python starts", code, code));
    }
    if (GYP.test(path)) return [whole(path, "has npm run a `.gyp` build at install")];
    if (!MANIFEST.test(path)) return [];
    const fromGit = optionalFromGit(files, path).map(([name, spec]) =>
      oneLine(path, "has npm build an optional dependency from git at install", `${name}@${spec}`, spec),
    );
    const scripts = installScripts(files, path).flatMap(([name, command]) => [
      oneLine(path, `runs ${name === "install" ? "an" : "a"} \`${name}\` script`, command, `"${name}"`),
      ...filesOfCommand(files, path, command)
        .filter((file) => !MANIFEST.test(file))
        .map((file) => whole(file, `runs new code from its \`${name}\` script`)),
    ]);
    return [...fromGit, ...scripts];
  });
}
