import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { serve, shelf } from "../sources/mcp/loopback.js";
import { pullJob } from "../support/github-runner.js";
import { startGitHub } from "../support/github-stand-in.js";
import { built, placard, repository, tool } from "../support/placard.js";
import { sarifErrors } from "../support/sarif-validator.js";
import { pushBaselines } from "../support/upstream.js";

const ADDRESS = "127.0.0.1:1";
const PACKAGE = "shelf-of-books";
const FILES = {
  ".mcp.json": {
    mcpServers: {
      web: { type: "http", url: `http://${ADDRESS}/mcp` },
      local: { command: "npx", args: ["-y", `${PACKAGE}@1.0.0`] },
    },
  },
  "saved.json": [tool("list_books")],
  "placard.toml": `[[import]]\npath = ".mcp.json"\n${["web", "local"].map((name) => `[[server]]\nname = "${name}"\nfile = "saved.json"\n`).join("")}`,
};

function expectSaved(text) {
  expect(text.replace(/\s+/g, " ").match(/server was not contacted/g)).toHaveLength(2);
  for (const source of [ADDRESS, PACKAGE]) expect(text).not.toContain(source);
}

test("every format says that a saved listing's server was not contacted, and shows no URL or package", async () => {
  const directory = repository(FILES);
  expectSaved((await built(directory, ["baseline"])).stdout);
  for (const format of ["terminal", "markdown", "json", "sarif"]) {
    const { status, stdout } = await built(directory, ["check", "--format", format, "--sarif", "report.sarif"]);
    expect(status, stdout).toBe(0);
    expectSaved(stdout);
  }
  expect(sarifErrors(join(directory, "report.sarif"))).toEqual([]);
  expectSaved((await built(directory, ["assess", "--format", "html"])).stdout);
  await placard(directory, ["assess", "--format", "pdf", "--out", "report.pdf"]);
  const pdf = new Uint8Array(readFileSync(join(directory, "report.pdf")));
  expectSaved((await extractText(pdf, { mergePages: true })).text);
});

test("so does the comment on a pull request", async () => {
  const github = await startGitHub({ files: FILES });
  await pushBaselines(github, "main");
  await pushBaselines(github, "change", { "saved.json": [tool("list_books"), tool("get_book")] });
  const pull = github.people.open("change");
  await pullJob(github, pull).run();
  expectSaved(pull.comments[0].body);
  expect(pull.comments[0].body).toContain("not contacted: 2 servers.");
});

test("a server that was started is not marked, and one that an audit reads from its baseline is", async () => {
  const directory = repository({
    "surface.json": "{}",
    "listing.txt": JSON.stringify({ tools: [tool("list_books")] }),
    ".mcp.json": { mcpServers: { library: { command: "node", args: ["replay.mjs", "listing.txt"] } } },
    "placard.toml": '[[import]]\npath = ".mcp.json"\n',
  });
  const serversOf = async (...args) => (await placard(directory, [...args, "--format", "json"])).report.servers;
  await placard(directory, ["baseline"]);
  for (const args of [["check"], ["audit", ".", "--deep"]])
    expect((await serversOf(...args)).map(({ contacted, launched }) => [contacted, launched])).toEqual([
      [undefined, "node replay.mjs"],
    ]);
  expect(await serversOf("audit", ".")).toMatchObject([{ outcome: "examined", contacted: false }]);
});

test("only a saved listing is called one", async () => {
  const directory = repository({
    "saved.json": [tool("list_books")],
    ".mcp.json": { mcpServers: { library: { type: "http", url: await serve(shelf()) } } },
    "placard.toml": '[[import]]\npath = ".mcp.json"\n[[server]]\nname = "library"\nworkstation = true\n',
    "saved.toml": '[[server]]\nname = "annex"\nfile = "saved.json"\n',
  });
  const said = async (...args) => (await placard(directory, args)).stdout.replace(/\s+/g, " ");
  const manifest = "baselines/library.json";
  await placard(directory, ["baseline"]);
  for (const [args, read] of [
    [["check"], "its baseline"],
    [["audit", ".mcp.json", manifest], "its baseline"],
    [["diff", manifest, manifest], "the file that was read"],
    [["assess", manifest], "the file that was read"],
  ]) {
    for (const format of ["terminal", "markdown", "json", "sarif", ...(args[0] === "assess" ? ["html"] : [])]) {
      const text = await said(...args, "--format", format);
      expect(text).toContain(`may differ from ${read}.`);
      expect(text).not.toContain("saved listing");
    }
  }
  expect(await said("check", "--config", "saved.toml")).toContain("may differ from its saved listing.");
});
