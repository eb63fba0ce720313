import { execFileSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

const PARTS = Array.from({ length: 200 }, (_, n) => `part-${n}.mjs`);

/** Runs `work` with an npm registry on loopback. Its `shelf` starts only if whole, and `stalled` never arrives. */
export async function withRegistry(workspace, work) {
  const manifest = { name: "shelf", version: "1.0.0", bin: { shelf: "main.mjs" } };
  const imports = PARTS.map((part) => `import { whole as _${part.match(/\d+/)} } from "./${part}";\n`).join("");
  workspace.write({
    "package/package.json": JSON.stringify(manifest),
    "package/main.mjs": `#!/usr/bin/env node\n${imports}${workspace.read("quirky.mjs")}`,
    ...Object.fromEntries(
      PARTS.map((part) => [`package/${part}`, `export const whole = "${randomBytes(999).toString("hex")}";`]),
    ),
  });
  const tarball = execFileSync("tar", ["-cz", "-C", workspace.repository, "package"]);
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;

  const registry = createServer(({ url }, response) => {
    const versions = { "1.0.0": { ...manifest, dist: { tarball: `${origin}/shelf.tgz`, integrity } } };
    if (url === "/shelf") response.end(JSON.stringify({ name: "shelf", versions, "dist-tags": { latest: "1.0.0" } }));
    else if (url === "/shelf.tgz") response.end(tarball);
    else if (url !== "/stalled") response.writeHead(404).end("{}");
  }).listen(0, "127.0.0.1");
  await once(registry, "listening");
  const origin = `http://127.0.0.1:${registry.address().port}`;
  for (const name of Object.keys(workspace.env)) if (/^npm_|_proxy$/i.test(name)) delete workspace.env[name];
  workspace.env.NPM_CONFIG_REGISTRY = origin;
  try {
    return await work();
  } finally {
    registry.close().closeAllConnections();
  }
}
