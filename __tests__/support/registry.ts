import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { fixture } from "../sandbox/harness.js";
import { scratch } from "./scratch.js";

/** The files of a package whose executable describes its surroundings. */
export function packageFiles(folder, manifest) {
  return {
    [`${folder}/package.json`]: { name: "shelf", version: "1.0.0", bin: "describe.cjs", ...manifest },
    [`${folder}/describe.cjs`]: fixture("describe.cjs"),
    [`${folder}/other.cjs`]: "#!/usr/bin/env node\nconsole.log('\"other\"')",
  };
}

export const tarball = (manifest, files = {}) =>
  execFileSync("tar", ["-cz", "-C", scratch({ ...packageFiles("package", manifest), ...files }), "package"], {
    maxBuffer: 2 ** 30,
  });

/** An npm registry on loopback. Set `stalled` to leave requests unanswered, `token` to require one, or `withheld` to refuse one path. */
export async function startRegistry(...manifests) {
  const routes = new Map();
  const registry = { url: "", requests: 0, stalled: false, token: undefined, publish, unpublish };
  const server = createServer((request, response) => {
    registry.requests++;
    if (registry.stalled) return;
    const body = routes.get(decodeURIComponent(request.url));
    const isStranger = registry.token && request.headers.authorization !== `Bearer ${registry.token}`;
    const refused = isStranger || request.url === registry.withheld;
    if (refused || !body) response.writeHead(refused ? 401 : 404).end("{}");
    else response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  registry.url = `http://127.0.0.1:${server.address().port}/`;

  function publish(given, files, time = "2020-01-01T00:00:00Z") {
    const manifest = { name: "shelf", version: "1.0.0", ...given };
    const { name, version } = manifest;
    const bytes = tarball(manifest, files);
    const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
    const dist = { tarball: `${registry.url}${name}/-/${version}.tgz`, integrity };
    const bin = manifest.bin ?? { [name.split("/").at(-1)]: "describe.cjs" };
    const versions = { ...routes.get(`/${name}`)?.versions, [version]: { ...manifest, bin, dist } };
    routes
      .set(`/${name}`, {
        name,
        versions,
        time: { ...routes.get(`/${name}`)?.time, [version]: time },
        "dist-tags": { latest: version },
      })
      .set(`/${name}/-/${version}.tgz`, bytes);
    return integrity;
  }
  function unpublish(name, version) {
    delete routes.get(`/${name}`).versions[version];
  }
  for (const manifest of manifests) publish(manifest);
  return registry;
}
