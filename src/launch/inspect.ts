import { keyPath } from "../text/path.js";
import type { Declared, DeclaredPath } from "./declared.js";
import { Collector } from "./inspect/collector.js";
import { CommandReader } from "./inspect/commands.js";
import { secretInSetting } from "./inspect/secrets.js";
import { readUrl } from "./inspect/urls.js";
import { type Inspection, LIMITS, UnreadableLaunch } from "./inspection.js";

export { type Inspection, UnreadableLaunch } from "./inspection.js";

/** The one reading of a declaration that every launch rule shares. Throws `UnreadableLaunch` past the limits. */
export function inspectLaunch(declared: Declared): Inspection {
  const { words = [], url, env, headers } = declared;
  const texts = [words, url ?? "", Object.values(env), Object.values(headers)].flat();
  if (texts.reduce((sum, text) => sum + text.length, 0) > LIMITS.characters) {
    throw new UnreadableLaunch(`the launch has more than ${LIMITS.characters} characters`);
  }

  const into = new Collector(declared);
  if (url?.trim()) {
    into.add(readUrl(url), "server", "launch.url");
    into.secretsIn([url], "launch.url", "url");
  }
  if (words.length > 0) new CommandReader(into, words).read();
  const tables = [
    ["env", "launch.env", env],
    ["header", "launch.headers", headers],
  ] as const;
  for (const [place, parent, table] of tables) {
    for (const [name, value] of Object.entries(table)) {
      const path = keyPath(parent, name) as DeclaredPath;
      const kind = secretInSetting(name, value);
      if (kind) into.found.secrets.push({ path, place, name, kind });
      if (place === "env") into.variable(name, value, path);
    }
  }
  return into.found;
}
