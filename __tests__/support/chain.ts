import { HONEST } from "./gains.js";
import { uvDirectory } from "./installers.js";
import { built, fixture, tool } from "./placard.js";
import { SERVER, startIndex } from "./python-index.js";
import { startRegistry } from "./registry.js";
import { scratch } from "./scratch.js";

const NEXT = { shelf: "rack", rack: "peg", peg: "pin", pin: undefined };

/**
 * The server `shelf` on a loopback registry or index, with `pin` three levels below it. `release` publishes another
 * version of one of them, and `run` runs the built CLI with a cache that knows nothing of earlier releases.
 */
export async function startChain(ecosystem) {
  const registry = await (ecosystem === "npm" ? startRegistry() : startIndex());
  const release = (name, version, files = {}, more = {}, time = undefined) =>
    (ecosystem === "npm" ? releaseNpm : releasePython)(
      registry,
      name,
      version,
      { ...HONEST[ecosystem], ...files },
      more,
      time,
    );
  for (const name of Object.keys(NEXT)) release(name, "1.0.0");
  const env = () => ({
    PLACARD_CACHE_DIR: scratch(),
    ...(ecosystem === "npm"
      ? { NPM_CONFIG_REGISTRY: registry.url, NPM_CONFIG_FETCH_RETRIES: "0" }
      : { UV_DEFAULT_INDEX: registry.url, PATH: `${uvDirectory()}:${process.env.PATH}` }),
  });
  const config = (version = "1.0.0", more = "") => ({
    "placard.toml": `[[server]]\nname = "shelf"\ntarget = "${ecosystem === "npm" ? "npx -y" : "uvx"} shelf@${version}"\n${more}\n`,
  });
  const run = async (directory, ...args) => {
    const { status, report } = await built(directory, [...args, "--format", "json"], env());
    return { status, ...report };
  };
  return { registry, release, env, config, run };
}

function releaseNpm(registry, name, version, files, { dependencies, ...more }, time) {
  const served = name === "shelf" && {
    "serve.mjs": `#!/usr/bin/env node\nprocess.argv[2] = new URL("surface.json", import.meta.url); await import("./replay.mjs");`,
    "replay.mjs": fixture("replay.mjs"),
    "surface.json": { tools: [tool("list_books")] },
  };
  const manifest = {
    name,
    version,
    bin: served ? { shelf: "serve.mjs" } : {},
    dependencies: { ...(NEXT[name] && { [NEXT[name]]: "^1.0.0" }), ...dependencies },
    ...more,
  };
  // The registry's own two scripts start processes, which an honest release here does not.
  const all = Object.entries({ "describe.cjs": "", "other.cjs": "", ...served, ...files });
  return registry.publish(manifest, Object.fromEntries(all.map(([path, text]) => [`package/${path}`, text])), time);
}

function releasePython(index, name, version, files, { metadata = "", ...more }, time) {
  const { "mail.py": mail, ...others } = files;
  index.publish({
    name,
    version,
    time,
    code: name === "shelf" ? SERVER : "",
    metadata: `${NEXT[name] ? `Requires-Dist: ${NEXT[name]}\n` : ""}${metadata}`,
    files: { [`${name}_mail.py`]: mail, ...others },
    ...more,
  });
}
