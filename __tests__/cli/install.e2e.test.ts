import { execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { ROOT, read } from "../support/placard.js";
import { scratch } from "../support/scratch.js";

const NOBODY = 65534;
const isRoot = process.getuid() === 0;

/** A stranger's machine: Node.js and npm, a copy of the project with no node_modules, and a repository to gate. */
function machine() {
  const root = scratch({ "home/.gitconfig": "[user]\nname = Test\nemail = test@example.com\n", output: "" });
  const copy = (from, to) => cpSync(from, join(root, to), { recursive: true });
  // Copies, since the user may be unable to enter the directories that hold them.
  copy(realpathSync(process.execPath), "node/bin/node");
  const lib = join(dirname(process.execPath), "../lib");
  copy(join(lib, "node_modules/npm"), "node/lib/node_modules/npm");
  // Some builds of Node.js, such as conda's, keep the libraries that they need there.
  for (const file of process.report.getReport().sharedObjects.filter((file) => join(file, "..") === lib))
    copy(realpathSync(file), `node/lib/${basename(file)}`);
  for (const name of ["npm", "npx"])
    symlinkSync(`../lib/node_modules/npm/bin/${name}-cli.js`, join(root, "node/bin", name));
  for (const name of ["package.json", "LICENSE", ...JSON.parse(read(ROOT, "package.json")).files])
    copy(join(ROOT, name), `placard/${name}`);
  copy(join(ROOT, "placard.toml.example"), "my répo/placard.toml");
  for (const name of ["baselines", "scripts/example-server.mjs", "scripts/listing-server.mjs"])
    copy(join(ROOT, name), `my répo/${name}`);
  mkdirSync(join(root, "my répo/.git"));
  chmodSync(root, 0o755);
  if (isRoot) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, root]);

  // Offline, so that an install which needed any other package would fail.
  const env = {
    HOME: join(root, "home"),
    PATH: `${root}/node/bin:/usr/local/bin:/usr/bin:/bin`,
    npm_config_offline: "true",
  };
  const run = async (directory, line, more = {}) => {
    const options = {
      cwd: join(root, directory),
      env: { ...env, ...more },
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
    };
    return (await promisify(execFile)("/bin/sh", ["-c", line], options)).stdout;
  };
  return { root, run };
}

it("npx runs both executables from a tarball and from a git URL, as an unprivileged user", async () => {
  const { root, run } = machine();
  const tarball = join(root, "placard", (await run("placard", "npm pack --silent")).trim());
  await run("placard", "git init -q && git add . && git commit -qm Release");
  for (const npx of [
    `npx --yes --package ${tarball} placard`,
    `npx --yes --allow-git=root git+file://${root}/placard`,
  ]) {
    const report = JSON.parse(await run("my répo", `${npx} check --format json`));
    expect(report).toMatchObject({ exit_code: 0, servers: [{ outcome: "examined", sandbox: "bubblewrap" }] });
  }
  expect(await run("my répo", `npx --yes --package ${tarball} placard-probe || echo "status $?"`)).toMatch(
    /Nothing was called.*status 2/s,
  );
  expect(await run("placard", `tar -tf ${tarball}`)).toMatch(/docs\/schemas\/config\.schema\.json/);
});

it("the action runs from a checkout with no node_modules", async () => {
  const { root, run } = machine();
  const [, main] = /main: (\S+)/.exec(read(ROOT, "action.yml"));
  await run("my répo", `node ${join(root, "placard", main)}`, {
    GITHUB_OUTPUT: join(root, "output"),
    INPUT_SARIF: "false",
    INPUT_SUMMARY: "false",
    RUNNER_TEMP: join(root, "home"),
  });
  expect(read(root, "output")).toMatch(/^exit-code<<.*\n0$/m);
});

it("the bundle ships the licence of each library that the source imports", () => {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((name) => /(?<!\.d)\.ts$/.test(name));
  const IMPORT = /(?:^import (?!type )[^;]*? from |\bimport\()"((?:@[\w-]+\/)?[\w-][\w.-]*)[/"]/gm;
  const imported = new Set(
    sources.flatMap((name) => [...read(join(ROOT, "src"), name).matchAll(IMPORT)].map(([, library]) => library)),
  );
  const licensed = read(ROOT, "dist/licenses.txt")
    .split("\n\n\n")
    .map((notice) => notice.split("\n")[0]);
  expect(imported).toContain("zod");
  expect([...imported].filter((library) => !licensed.includes(library))).toEqual([]);
});
