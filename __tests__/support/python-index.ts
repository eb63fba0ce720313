import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratch } from "./scratch.js";

/** A module whose `main` describes its surroundings, and each path among its arguments. */
export const DESCRIBE = `
import importlib.metadata, json, os, sys
def main():
    installed = sorted(f"{it.name} {it.version}" for it in importlib.metadata.distributions())
    seen = [os.path.exists(path) for path in sys.argv[1:]]
    print(json.dumps({"args": sys.argv[1:], "seen": seen, "cwd": os.getcwd(), "installed": installed, "env": dict(os.environ)}))
if __name__ == "__main__":
    main()
`;

/** A module whose `main` is a server with one tool. */
export const SERVER = `
import json, sys
def main():
    for request in map(json.loads, sys.stdin):
        result = {
            "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "shelf", "version": "1"}},
            "tools/list": {"tools": [{"name": "get_book", "inputSchema": {"type": "object"}}]},
        }.get(request.get("method"))
        answer = {"result": result} if result else {"error": {"code": -32601, "message": "No"}}
        if "id" in request: print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
`;

function wheelFiles({ name, version, metadata = "", code = DESCRIBE, files = {}, tag = "py3-none-any" }) {
  const info = `${name}-${version}.dist-info`;
  return {
    [`${name}.py`]: code,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${metadata}`,
    [`${info}/WHEEL`]: `Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: ${tag}\n`,
    ...files,
    [`${info}/entry_points.txt`]: `[console_scripts]\n${name} = ${name}:main\n`,
    [`${info}/RECORD`]: "",
  };
}

/** A source package with its own build back end, which needs no download and writes what it saw into the wheel. */
export const SOURCE_PACKAGE = {
  "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
  "backend.py": `
import json, os, zipfile
def build_wheel(directory, config_settings=None, metadata_directory=None):
    files = json.loads(${JSON.stringify(JSON.stringify(wheelFiles({ name: "built", version: "1.0" })))})
    files["built.py"] = "def main(): print(%r)" % json.dumps(dict(os.environ))
    with zipfile.ZipFile(os.path.join(directory, "built-1.0-py3-none-any.whl"), "w") as wheel:
        for name, text in files.items(): wheel.writestr(name, text)
    return "built-1.0-py3-none-any.whl"
`,
};

/** A package index on loopback. Set `login` to require one. */
export async function startIndex(...releases) {
  const [files, times] = [new Map(), new Map()];
  const index = { url: "", requests: 0, login: undefined, publish };
  const server = createServer((request, response) => {
    index.requests++;
    if (index.login && request.headers.authorization !== `Basic ${btoa(index.login)}`)
      return response.writeHead(401).end();
    const [, folder, name] = request.url.split("/");
    if (folder === "files") return response.end(files.get(name));
    const links = [...files]
      .filter(([file]) => file.startsWith(`${name}-`))
      .map(([file, bytes]) => {
        const time = times.get(file) ? ` data-upload-time="${times.get(file)}"` : "";
        return `<a href="/files/${file}#sha256=${createHash("sha256").update(bytes).digest("hex")}"${time}>${file}</a>`;
      });
    response.writeHead(links.length > 0 ? 200 : 404, { "content-type": "text/html" }).end(links.join(""));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  index.url = `http://127.0.0.1:${server.address().port}/simple`;

  function publish(given) {
    const release = { name: "shelf", version: "1.0", ...given };
    const stem = `${release.name}-${release.version}`;
    if (release.source) {
      const folder = scratch(
        Object.fromEntries(Object.entries(SOURCE_PACKAGE).map(([name, text]) => [`${stem}/${name}`, text])),
      );
      return files.set(`${stem}.tar.gz`, execFileSync("tar", ["-cz", "-C", folder, stem]));
    }
    const cwd = scratch(wheelFiles(release));
    execFileSync("python3", ["-m", "zipfile", "-c", "out.whl", ...readdirSync(cwd)], { cwd });
    const wheel = `${stem}-${release.tag ?? "py3-none-any"}.whl`;
    files.set(wheel, readFileSync(join(cwd, "out.whl")));
    times.set(wheel, release.time);
  }
  for (const release of releases) publish(release);
  return index;
}
