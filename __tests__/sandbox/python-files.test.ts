import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseLaunch } from "../../src/launch/parse.js";
import { skeletonOf } from "../../src/sandbox/python/pyproject.js";
import { settingsFor } from "../../src/sandbox/python/settings.js";
import { scratch } from "../support/scratch.js";

test.each([
  "index-url = https://a.example/simple\nextra-index-url =\n  https://b.example\n  https://c.example",
  "index_url=https://a.example/simple\nextra_index_url = https://b.example https://c.example",
  "Index-URL: https://a.example/simple\nextra-index-url:\n  https://b.example\n  https://c.example",
])("pip.conf is read as pip reads it: %j", (lines) => {
  const HOME = scratch({ "pip.conf": `[global]\n${lines}\n` });
  const env = { HOME, PIP_CONFIG_FILE: join(HOME, "pip.conf"), UV_CONFIG_FILE: join(HOME, "absent") };
  expect(settingsFor(parseLaunch(["uvx", "shelf"]), { host: { env }, env: {} })).toMatchObject({
    UV_DEFAULT_INDEX: "https://a.example/simple",
    UV_INDEX: "https://b.example https://c.example",
  });
});

test("what cannot be read elsewhere in the repository does not stop a project", () => {
  const pyproject = '[project]\nname = "app"\n';
  const repository = scratch({ "pyproject.toml": pyproject, "database/rows": "", "other/pyproject.toml": pyproject });
  chmodSync(repository, 0o755);
  chmodSync(join(repository, "database"), 0);
  chmodSync(join(repository, "other/pyproject.toml"), 0);
  const uid = process.geteuid();
  try {
    // Root can read anything.
    if (uid === 0) process.seteuid(65534);
    expect(Object.keys(skeletonOf(repository))).toEqual(["pyproject.toml"]);
  } finally {
    process.seteuid(uid);
    chmodSync(join(repository, "database"), 0o755);
  }
});
