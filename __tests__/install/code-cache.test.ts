import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { built, cleanEnv, ROOT, startBuilt, tool } from "../support/placard.js";
import { scratch } from "../support/scratch.js";

function machine(more = {}) {
  const home = scratch({ "tools.json": { tools: [tool("run_shell", { command: { type: "string" } })] } });
  const env = { HOME: home, XDG_CACHE_HOME: "", NODE_DISABLE_COMPILE_CACHE: "", ...more };
  const cache = join(home, ".cache/placard-bytecode");
  return {
    home,
    env,
    cache,
    audit: () => built(home, ["audit", "tools.json", "--format", "json"], env),
    entries: () => readdirSync(cache).map((name) => join(cache, name)),
  };
}

it("a second run uses the first one's bytecode, and says the same", async () => {
  const { audit, entries, cache } = machine();
  const first = await audit();
  const written = () => entries().map((file) => statSync(file, { bigint: true }).mtimeNs);
  const before = written();
  expect(first).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("unconstrained-input") });
  expect(before.length).toBeGreaterThan(0);
  expect(statSync(cache).mode & 0o777).toBe(0o700);

  expect(await audit()).toEqual(first);
  expect(written()).toEqual(before);
});

it("the PDF's chunk, which asks for its own file name, loads with and without bytecode", async () => {
  const { home, env } = machine();
  for (const out of ["first.pdf", "second.pdf"]) {
    const args = ["assess", "tools.json", "--format", "pdf", "--out", out, "--fail-on", "none"];
    expect(await built(home, args, env)).toMatchObject({ status: 0, stderr: "" });
    expect(readFileSync(join(home, out), "latin1")).toMatch(/^%PDF-/);
  }
});

it.each([
  ["cut short", (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ["emptied", () => ""],
  ["overwritten in the middle", (bytes) => bytes.fill(7, bytes.length >> 2, bytes.length >> 1)],
])("an entry that was %s is replaced", async (_, damage) => {
  const { audit, entries } = machine();
  const first = await audit();
  for (const file of entries()) writeFileSync(file, damage(readFileSync(file)));
  const damaged = entries().map((file) => readFileSync(file, "latin1"));
  expect(await audit()).toEqual(first);
  expect(entries().filter((file) => damaged.includes(readFileSync(file, "latin1")))).toEqual([]);
});

it("an install that changes is not run from the old one's bytecode, even at the same length", () => {
  const { home, env } = machine();
  const dist = join(home, "dist");
  cpSync(join(ROOT, "dist"), dist, { recursive: true });
  const help = () => String(execFileSync(process.execPath, [join(dist, "cli.js"), "--help"], { env: cleanEnv(env) }));
  expect(help()).toContain("The merge gate");
  for (const file of readdirSync(dist).filter((name) => name.endsWith(".index.js")))
    writeFileSync(join(dist, file), readFileSync(join(dist, file), "utf8").replace("The merge gate", "The MERGE gate"));
  expect(help()).toContain("The MERGE gate");
});

it("a directory that others can write to is not used", async () => {
  const { audit, home, cache } = machine();
  chmodSync(home, 0o777);
  expect((await audit()).status).toBe(0);
  expect(existsSync(cache)).toBe(false);
});

it("a home in which no directory can be made does not hold up the run", () => {
  const env = cleanEnv(machine({ HOME: "/proc" }).env);
  const args = [join(ROOT, "dist/cli.js"), "--version"];
  expect(spawnSync(process.execPath, args, { env, timeout: 30_000, killSignal: "SIGKILL" }).status).toBe(0);
});

it("NODE_DISABLE_COMPILE_CACHE turns it off, and the action never has one", async () => {
  const { audit, home, env, cache } = machine({ NODE_DISABLE_COMPILE_CACHE: "1" });
  expect((await audit()).status).toBe(0);
  expect((await startBuilt("action.js", home, [], { ...env, NODE_DISABLE_COMPILE_CACHE: "" }).done).status).toBe(64);
  expect(existsSync(cache)).toBe(false);
});

it("keeps a bounded number of entries", async () => {
  const { audit, entries, cache } = machine();
  await audit();
  for (const file of entries()) writeFileSync(file, "");
  for (let index = 0; index < 400; index++) writeFileSync(join(cache, `older-${index}`), "");
  await audit();
  expect(entries()).toHaveLength(300);
});
