import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { launchFrom3 } from "../../src/baseline/migrations.js";
import { readClientConfig } from "../../src/config/clients/read.js";
import { rewrite } from "../../src/config/fix/rewrite.js";
import { cutoffsOf } from "../../src/launch/cutoff.js";
import { parseLaunch } from "../../src/launch/parse.js";
import { fired } from "../rules/launch/findings.js";
import { startChain } from "../support/chain.js";
import { blockingRules, placard, read, repository, rulesOf } from "../support/placard.js";
import { scratch } from "../support/scratch.js";

const TIME = "2026-06-01T12:00:00Z";
const IMPORT = { "placard.toml": '[[import]]\npath = ".mcp.json"\n' };
const client = (line, env = undefined) => {
  const [command, ...args] = line.split(" ");
  return JSON.stringify({ mcpServers: { shelf: { command, args, env } } });
};

async function gated(ecosystem, files) {
  const chain = await startChain(ecosystem);
  const directory = repository(files);
  const env = chain.env();
  return {
    ...chain,
    directory,
    declare: (...entry) => writeFileSync(join(directory, ".mcp.json"), client(...entry)),
    run: (...args) => placard(directory, args, env),
    /** With an empty cache, which cannot hide a later release. */
    runAfresh: (...args) => placard(directory, args, chain.env()),
    approved: () => JSON.parse(read(directory, "baselines/shelf.json")).launch,
  };
}

it.each([
  ["npx --before 2026-01-01 -y a@1.0.0", "2026-01-01"],
  ["npx --min-release-age=7 --before=2026-01-01 a@1.0.0", "2026-01-01"],
  ["env npm_config_before=2026-01-01 npm exec --min-release-age=7 -- a@1.0.0", "7"],
  ["uvx --exclude-newer P7D a@1.0.0", "P7D"],
  ["uv run --dev --exclude-newer=2026-01-01 --with a==1.0.0 a", "2026-01-01"],
  ["npx a@1.0.0 --before=2026-01-01", undefined],
  ["env npm_config_before=2026-01-01 bunx a@1.0.0", undefined],
])("reads the cut-off of `%s`, and flags nothing", (line, value) => {
  expect(cutoffsOf(parseLaunch(line))[0]?.value).toBe(value);
  expect(fired(line)).toBe("");
});

it.each(["bunx --before=2026-01-01 a", "npx --min-release-age 7 a", "uvx --before=2026-01-01 a"])(
  "refuses `%s`, which a client may not obey",
  (line) => expect(() => parseLaunch(line)).toThrow(/not supported|=VALUE/),
);

it("fetches under a cut-off, passes a moved one, and blocks a loosened one", async () => {
  const { release, declare, run, approved } = await gated("npm", IMPORT);
  release("pin", "1.1.0", {}, {}, "2024-01-01T00:00:00Z");
  release("pin", "1.2.0", {}, {}, new Date().toISOString());
  declare("npx -y --before 2023-01-01 shelf@1.0.0");
  expect((await run("baseline")).status).toBe(0);
  expect(approved()).toMatchObject({
    cutoff: "before=2023-01-01",
    packages: expect.arrayContaining([expect.stringMatching(/^pin@1.0.0/)]),
  });
  const check = async (...entry) => {
    declare(...entry);
    const { report } = await run("check", "--format", "json");
    const moved = report.findings.find(({ rule }) => rule === "packages-moved")?.excerpt;
    return { blocking: blockingRules(report), moved, rules: rulesOf(report) };
  };
  const moved = { blocking: [], moved: "pin 1.0.0 → 1.1.0", rules: expect.arrayContaining(["version-changed"]) };
  expect(await check("npx -y --before=2025-01-01T00:00:00Z shelf@1.0.0")).toEqual(moved);
  expect(await check("npx -y shelf@1.0.0", { npm_config_before: "2025-01-01" })).toEqual(moved);
  expect(await check("npx -y --min-release-age=7 shelf@1.0.0")).toMatchObject({
    blocking: ["launch-changed"],
    moved: moved.moved,
  });
  expect(await check("npx -y shelf@1.0.0")).toMatchObject({ blocking: ["launch-changed"], moved: "pin 1.0.0 → 1.2.0" });
  expect((await check("npx -y shelf@1.0.0 --before 2023-01-01")).blocking).toContain("launch-changed");
  expect((await check("npx -y --before=soon shelf@1.0.0")).blocking).toEqual(["server-unreached"]);
}, 180_000);

it("freezes with `init` and with `audit --fix`", async () => {
  const { declare, run, approved, directory } = await gated("npm", {
    ".mcp.json": client("npx -y shelf"),
    "placard.toml": IMPORT["placard.toml"],
  });
  const args = () => JSON.parse(read(directory, ".mcp.json")).mcpServers.shelf.args;
  expect((await run("init", "--freeze")).status).toBe(0);
  expect(args()).toEqual(["-y", `--before=${TIME}`, "shelf@1.0.0"]);
  expect(approved().cutoff).toBe(`before=${TIME}`);
  declare("npx -y --min-release-age=7 shelf@1.0.0");
  await run("audit", ".mcp.json", "--fix", "--freeze", "--write", "--yes");
  expect(args()).toEqual(["-y", `--before=${TIME}`, "shelf@1.0.0"]);
}, 120_000);

it.each([
  ["init --freeze", "uvx shelf", {}],
  ["audit .mcp.json --fix --freeze --write --yes", "uvx shelf", IMPORT],
  ["audit .mcp.json --fix --freeze --write --yes", "uvx --exclude-newer=P7D shelf@1.0.0", IMPORT],
])("`%s` freezes `%s`, so that a later dependency does not move", async (command, line, files) => {
  const { release, declare, runAfresh, approved, directory } = await gated("pypi", {
    ...files,
    ".mcp.json": client(line),
  });
  // The chain's releases have no upload times until they are given one.
  for (const name of ["shelf", "rack", "peg", "pin"]) release(name, "1.0.0", {}, {}, "2024-01-01T00:00:00Z");
  expect((await runAfresh(...command.split(" "))).status).toBe(0);
  expect(JSON.parse(read(directory, ".mcp.json")).mcpServers.shelf.args).toEqual([
    `--exclude-newer=${TIME}`,
    "shelf@1.0.0",
  ]);
  if (!command.startsWith("init")) expect((await runAfresh("baseline")).status).toBe(0);
  expect(approved()).toMatchObject({
    cutoff: `exclude-newer=${TIME}`,
    packages: expect.arrayContaining([expect.stringMatching(/^pin@1.0.0/)]),
  });

  release("pin", "1.1.0", {}, {}, "2026-06-01T12:00:01Z");
  const check = async () => (await runAfresh("check", "--format", "json")).report;
  expect(await check()).toMatchObject({ exit_code: 0, findings: [] });
  declare("uvx shelf@1.0.0");
  expect((await check()).findings).toContainEqual(
    expect.objectContaining({ rule: "packages-moved", excerpt: "pin 1.0.0 → 1.1.0" }),
  );
});

it("pins and freezes a line that starts in the client's folder", async () => {
  const line = "uv run --directory ${workspaceFolder} --no-project --with shelf shelf";
  const { release, run, directory } = await gated("pypi", { ".mcp.json": client(line) });
  for (const name of ["shelf", "rack", "peg", "pin"]) release(name, "1.0.0", {}, {}, "2024-01-01T00:00:00Z");
  await run("audit", ".mcp.json", "--fix", "--freeze", "--write", "--yes");
  expect(JSON.parse(read(directory, ".mcp.json")).mcpServers.shelf.args).toEqual(
    expect.arrayContaining([`--exclude-newer=${TIME}`, "${workspaceFolder}", "shelf==1.0.0"]),
  );
});

it.each([
  ["uvx shelf@1.0.0", "cannot freeze shelf"],
  ["uv run --no-project --with shelf==1.0.0 shelf", "cannot freeze shelf"],
  ["bunx shelf@1.0.0", "bunx takes no cut-off"],
  ["uv run server.py", "uv.lock"],
])("leaves `%s`, which a cut-off would break here", async (line, reason) => {
  const { run, directory } = await gated("pypi", { ".mcp.json": client(line) });
  expect((await run("audit", ".mcp.json", "--fix", "--freeze", "--write", "--yes")).stderr).toContain(reason);
  expect(read(directory, ".mcp.json")).toBe(client(line));
});

const json = (entry) => `{"mcpServers": {"a": ${entry}}}`;
it.each([
  [
    "a.json",
    "before",
    json('{"command": "npx", "args": [\r\n  "-y",\r\n  «"--before=T",\r\n  »"a", "--before=1"\r\n]}'),
  ],
  ["a.json", "before", json('{"command": "npx", "args": ["--before", "«2020-01-01|T»", "a"]}')],
  ["a.json", "before", json('{"command": "npx", "args": ["a"], "env": {"npm_config_before": "«2020-01-01|T»"}}')],
  ["a.json", "before", json('{"command": "npx", "args": [«"--before=T", »"mcp-remote", "https://example.com/mcp"]}')],
  ["a.json", "before", json('{"command": "cmd", "args": ["/c", "npx -y «--before=T »a b"]}')],
  [
    "a.json",
    "exclude-newer",
    json('{"command": "sh", "args": ["-c", "uvx «--exclude-newer P7D|--exclude-newer=T» a"]}'),
  ],
  ["a.toml", "exclude-newer", `[mcp_servers.a]\ncommand = "uv"\nargs = ['tool', 'run', «"--exclude-newer=T", »'a']\n`],
  ["a.yaml", "before", 'mcpServers:\n  a:\n    command: npx\n    args:\n      «- "--before=T"\n      »- a\n'],
])("writes a cut-off into %s: %s %j", (name, setting, marked) => {
  // «new» is added, and «old|new» replaced.
  const [before, after] = ["$1", "$2"].map((side) => marked.replace(/«(?:([^|»]*)\|)?([^»]*)»/, side));
  const file = join(scratch({ [name]: before }), name);
  const [entry] = readClientConfig(file).entries;
  expect(rewrite(before, file, [{ entry, kind: "freeze", setting, time: TIME }])).toBe(
    after.replace(/(?<==|")T\b/, TIME),
  );
});

it("finds the cut-off of a 3.0 baseline", () => {
  const record = {
    source: "pypi",
    name: "a",
    args: ["--exclude-newer=P7D", "x"],
    settings: { UV_EXCLUDE_NEWER: "P1D" },
    options: {},
  };
  expect(launchFrom3(record)).toEqual({ ...record, cutoff: "exclude-newer=P7D", args: ["x"], settings: {} });
});
