// Bundles src/ with ncc. usage: node scripts/bundle.mjs [DIRECTORY], which is dist/ unless given.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ncc from "@vercel/ncc";

const root = resolve(import.meta.dirname, "..");
const out = resolve(process.argv[2] ?? join(root, "dist"));

const { code, assets } = await ncc(join(root, "src/main.ts"), {
  cache: false,
  // ncc copies whatever a computed path might name, and rewrites the path. Placard has no assets, so it gets nowhere to look.
  filterAssetBase: join(root, "dist", "no-assets"),
  quiet: true,
  license: "licenses.txt",
});
const launcher = (entry) => `#!/usr/bin/env node\nimport { ${entry} } from "./index.js";\nawait ${entry}();\n`;
const files = {
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
  "index.js": code,
  "cli.js": launcher("cli"),
  "action.js": launcher("action"),
};

rmSync(out, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content, { mode: name === "cli.js" ? 0o755 : 0o644 });
}
