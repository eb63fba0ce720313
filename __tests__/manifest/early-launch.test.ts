import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { against, branch } from "../support/branch.js";
import { blockingRules, placard, ROOT, read, repository } from "../support/placard.js";
import { writeFiles } from "../support/scratch.js";

const STORED = join(ROOT, "__tests__/fixtures/ruleset-3");
const FILES = Object.fromEntries(
  readdirSync(STORED, { recursive: true })
    .filter((name) => name.includes("."))
    .map((name) => [name, read(STORED, name)]),
);
const check = async (directory) => (await placard(directory, ["check", "--format", "json"])).report;
const edited = (from, to) => ({ "mcp.json": FILES["mcp.json"].replace(from, to) });

it("sets no bit for what a baseline could not record, and warns until it is recorded anew", async () => {
  const directory = repository(FILES);
  const report = await check(directory);
  expect(report.exit_code).toBe(0);
  expect(report.warnings).toEqual(Array(2).fill(expect.stringContaining("what an earlier Placard recorded")));

  await placard(directory, ["baseline"]);
  expect(await check(directory)).toMatchObject({ exit_code: 0, warnings: [] });
  writeFiles(directory, edited("headers.sh", "other.sh"));
  expect(blockingRules(await check(directory))).toEqual(["launch-changed"]);
});

it("sees a change to an entry that it cannot read, once that is recorded", async () => {
  const directory = repository(FILES);
  await placard(directory, ["baseline"]);
  writeFiles(directory, edited("shelf@1.0.0", "other@1.0.0"));
  expect(blockingRules(await check(directory))).toEqual(["launch-changed"]);
});

it.each([
  ["@localhost/db", "@localhost/other"],
  ["input:home", "input:elsewhere"],
  ["X-Password", "X-Other-Password"],
])("still sees %s become %s", async (from, to) => {
  expect(blockingRules(await check(repository({ ...FILES, ...edited(from, to) })))).toEqual(["launch-changed"]);
});

it("does not let a branch hide a helper by going back to such a baseline", async () => {
  const directory = await branch({ ...FILES, ...edited(', "headersHelper": "./headers.sh"', "") });
  writeFiles(directory, { "mcp.json": FILES["mcp.json"], "baselines/helper.json": FILES["baselines/helper.json"] });
  const report = await against(directory);
  expect(blockingRules(report)).toEqual(["launch-changed"]);
  expect(report.findings).toContainEqual(expect.objectContaining({ message: expect.stringContaining("records less") }));
});
