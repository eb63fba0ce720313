import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { originOf } from "../../src/cli/init/workflow.js";
import { serve } from "../sources/mcp/loopback.js";
import { uvDirectory } from "../support/installers.js";
import { built, placard, ROOT, read } from "../support/placard.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { startShelf } from "../support/shelf.js";

const WORKFLOW = ".github/workflows/placard.yml";
const SCHEDULE = ".github/workflows/placard-schedule.yml";
const server = read(ROOT, "scripts/example-server.mjs");
const project = (mcpServers, files = {}) =>
  scratch({
    ".git/HEAD": "",
    ".mcp.json": JSON.stringify({ mcpServers }, null, 2),
    "server.mjs": server,
    "listing-server.mjs": read(ROOT, "scripts/listing-server.mjs"),
    ...files,
  });
const refusing = () => serve((_, response) => response.writeHead(401).end());
const notes = { command: "node", args: ["server.mjs"] };

it("takes three real servers to a green check with no edit by hand", { timeout: 600_000 }, async () => {
  const directory = project({
    memory: { command: "npx", args: ["-y", "@modelcontextprotocol/server-memory"] },
    time: { command: "uvx", args: ["mcp-server-time"] },
    github: {
      command: "npx",
      args: ["-y", "@modelcontextprotocol/server-github@2025.4.8"],
      env: { GITHUB_PERSONAL_ACCESS_TOKEN: "${GITHUB_PAT}" },
    },
  });
  const env = { PATH: `${uvDirectory()}:${process.env.PATH}` };
  const { status, stdout, stderr } = await built(directory, ["init", "--pin"], env);
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(
    /git add placard.toml baselines \.github\/workflows\/placard.yml \S+schedule.yml \.mcp.json\n$/,
  );
  expect(read(directory, ".mcp.json")).toMatch(/server-memory@\d[\s\S]*mcp-server-time(==|@)\d/);
  expect(read(directory, WORKFLOW)).toContain("pipx install uv");
  expect((await built(directory, ["check", "--format", "json"], env)).report).toMatchObject({
    exit_code: 0,
    servers: Array(3).fill({ outcome: "examined" }),
  });
});

it("writes a least-privilege workflow with a schedule, and owners for what it guards", async () => {
  const directory = project({ notes }, { CODEOWNERS: "* @example/all" });
  await placard(directory, ["init", "--owners", "@example/security", "--action", "example/placard@abc123"]);
  const workflow = parse(read(directory, WORKFLOW));
  expect(workflow.permissions).toEqual({});
  expect(parse(read(directory, SCHEDULE)).on.schedule).toEqual([{ cron: expect.any(String) }]);
  expect(workflow.jobs.placard.permissions).toEqual({
    contents: "read",
    "pull-requests": "write",
    "security-events": "write",
  });
  expect(workflow.jobs.placard.steps.at(-1).uses).toBe("example/placard@abc123");
  const guarded = ["placard.toml", "baselines/", WORKFLOW, SCHEDULE, ".mcp.json", "CODEOWNERS"];
  expect(
    read(directory, "CODEOWNERS")
      .split("\n")
      .filter((line) => line.includes("@")),
  ).toEqual(["* @example/all", ...guarded.map((path) => `/${path} @example/security`)]);
});

it("adds the placeholder that a server turns out to need", async () => {
  const needy =
    'if (!process.env.NOTES_TOKEN) { console.error("NOTES_TOKEN is required"); process.exit(1); } await import("./server.mjs");';
  const directory = project({ notes: { command: "node needy.mjs" } }, { "needy.mjs": needy });
  expect((await placard(directory, ["init"])).status).toBe(0);
  expect(read(directory, "placard.toml")).toContain('placeholder_env = ["NOTES_TOKEN"]');
  expect((await placard(directory, ["check"])).status).toBe(0);
});

it("overwrites nothing when run again, and so approves no change", async () => {
  const directory = project({ notes });
  const args = ["init", "--owners", "@example/security"];
  await placard(directory, args);
  const files = ["placard.toml", "baselines/notes.json", WORKFLOW, ".github/CODEOWNERS"];
  const edited = Object.fromEntries(files.map((file) => [file, `${read(directory, file)}\n`]));
  const again = project({ notes }, { ...edited, "server.mjs": server.replace("Keeps", "Sells") });
  expect((await placard(again, args)).status).toBe(0);
  expect(Object.fromEntries(files.map((file) => [file, read(again, file)]))).toEqual(edited);
});

it("fills in the action that an earlier run did not know, and never replaces a real one", async () => {
  const directory = project({ notes });
  await placard(directory, ["init"]);
  const edited = `${read(directory, WORKFLOW)}# Ours.\n`;
  writeFiles(directory, { [WORKFLOW]: edited });
  expect((await placard(directory, ["init"])).stdout).toContain("replace OWNER/placard@COMMIT");
  await placard(directory, ["init", "--action", "example/placard@abc123"]);
  await placard(directory, ["init", "--action", "example/placard@def456"]);
  expect(read(directory, WORKFLOW)).toBe(edited.replace("OWNER/placard@COMMIT", "example/placard@abc123"));
});

it("asks for no secret under a name that GitHub reserves", async () => {
  const headers = { Authorization: "Bearer ${GITHUB_PAT}", "X-Api-Key": "${SHELF_KEY}" };
  const directory = project({ shelf: { url: await refusing(), headers } });
  expect((await placard(directory, ["init"])).stdout).toContain("repository secrets: GH_PAT, SHELF_KEY.");
  expect(parse(read(directory, WORKFLOW)).jobs.placard.steps.at(-1).env).toEqual({
    GITHUB_PAT: "${{ secrets.GH_PAT }}",
    SHELF_KEY: "${{ secrets.SHELF_KEY }}",
  });
});

it("says which secrets reach a server only once `env` names them", async () => {
  const headers = { Authorization: "Bearer ${input:api-key}", "X-Api-Key": "${SHELF_KEY}" };
  const { stdout } = await placard(project({ shelf: { url: await refusing(), headers } }), ["init"]);
  expect(stdout).toContain("repository secrets: API_KEY, SHELF_KEY.");
  expect(stdout).toContain('add `env = ["API_KEY"]` to a [[server]] named `shelf`');
});

const floating = { memory: { command: "npx", args: ["-y", "@modelcontextprotocol/server-memory"] } };

it("announces no pin when it has no terminal to ask on", async () => {
  const { stdout, stderr } = await placard(project(floating), ["init"]);
  expect(stdout).toContain("Some packages are not pinned");
  expect(stderr).not.toContain("pin memory");
});

it("does not pin a package that placard.toml accepts as floating", async () => {
  const config = `[[import]]\npath = ".mcp.json"\nexclude = { memory = "Later" }
[[accept]]\nrule = "floating-version"\nserver = "memory"\nreason = "Ours"\nadded = 2026-05-01\n`;
  const directory = project(floating, { "placard.toml": config });
  expect((await placard(directory, ["init", "--pin"])).status).toBe(0);
  expect(JSON.parse(read(directory, ".mcp.json")).mcpServers).toEqual(floating);
});

it("says so when a server could not be listed", async () => {
  const { status, stdout } = await placard(project({ notes, desktop: { command: "no-such-program" } }), ["init"]);
  expect({ status, stdout }).toMatchObject({
    status: 16,
    stdout: expect.stringContaining("Some servers have no baseline yet"),
  });
});

const lastLines = ({ stdout }) => stdout.split("\n\n").at(-1).trimEnd().split("\n");
const WILL_FAIL = expect.stringContaining("`placard check` will fail");

it("ends by saying that check will fail, with every finding about a launch, and still exits 0", async () => {
  const directory = project({
    notes: { ...notes, env: { A_TOKEN: "q8Zr2LmX9vTb4NcY7wKd", B_TOKEN: "w3Hs6PjD1fGk5RtA8zUe" } },
  });
  for (const run of [await placard(directory, ["init"]), await placard(directory, ["init"])]) {
    expect(run.status).toBe(0);
    expect(lastLines(run)).toEqual([
      WILL_FAIL,
      expect.stringMatching(/notes \(blocked\): \.mcp\.json:\d+: `A_TOKEN` holds a literal credential\. Revoke/),
      expect.stringContaining("`B_TOKEN`"),
    ]);
  }
  expect((await placard(directory, ["check"])).status).toBe(32);
});

it("ends the same way for a server with no baseline and a config that is not imported, and not otherwise", async () => {
  const byHand = { "placard.toml": '[[server]]\nname = "notes"\ntarget = "node server.mjs"\n' };
  expect(lastLines(await placard(project({ notes }, byHand), ["init"]))).toEqual([
    WILL_FAIL,
    expect.stringContaining(".mcp.json lists servers and is not imported"),
  ]);
  expect(lastLines(await placard(project({ desktop: { command: "no-such-program" } }), ["init"]))).toEqual([
    WILL_FAIL,
    expect.stringContaining("desktop (not gated)"),
  ]);
  expect((await placard(project({ notes }), ["init"])).stdout).not.toContain("will fail");
});

it("ends the same way for a finding that shows only once the server is read", async () => {
  const { registry, env } = await startShelf();
  // An inert package that only shares its name and version with a flawed one.
  registry.publish({ name: "mcp-remote", version: "0.1.0" });
  registry.publish(
    { bin: { shelf: "serve.mjs" }, dependencies: { "mcp-remote": "0.1.0" } },
    {
      "package/serve.mjs": '#!/usr/bin/env node\nawait import("./server.mjs");',
      "package/server.mjs": server,
      "package/listing-server.mjs": read(ROOT, "scripts/listing-server.mjs"),
    },
  );
  const directory = project({ shelf: { command: "npx", args: ["-y", "shelf@1.0.0"] } });
  const runs = [await placard(directory, ["init"], env), await placard(directory, ["init"], env)];
  const ending = [0, [WILL_FAIL, expect.stringMatching(/shelf \(blocked\).*mcp-remote/)]];
  expect(runs.map((run) => [run.status, lastLines(run)])).toEqual([ending, ending]);
  const [first, second] = runs.map(({ stdout }) => /fingerprint = "\w+"/.exec(stdout)[0]);
  expect(second).toBe(first);
  expect((await placard(directory, ["check"], env)).status).toBe(32);
});

it("writes nothing where no client lists a server", async () => {
  const directory = project({});
  expect((await placard(directory, ["init"])).status).toBe(64);
  expect(existsSync(join(directory, "placard.toml"))).toBe(false);
});

it("knows the repository and commit that npm installed it from", () => {
  const commit = "a".repeat(40);
  const directory = scratch({
    "node_modules/.package-lock.json": {
      packages: { "node_modules/placard": { resolved: `git+ssh://git@github.com/example/placard.git#${commit}` } },
    },
  });
  expect(originOf(join(directory, "node_modules/.bin/placard"))).toBe(`example/placard@${commit}`);
  expect(originOf(join(scratch(), "dist/cli.js"))).toBeUndefined();
});
