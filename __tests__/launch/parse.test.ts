import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseLaunch } from "../../src/launch/parse.js";
import { splitWords } from "../../src/launch/words.js";
import { LaunchSyntaxError } from "../../src/model/launch.js";

describe("words", () => {
  test.each([
    ["  node   s.js\t-v ", ["node", "s.js", "-v"]],
    [`run "a b" 'c d' e\\ f "" g"h"'i'`, ["run", "a b", "c d", "e f", "", "ghi"]],
    [String.raw`run "say \"hi\"" 'a\'`, ["run", 'say "hi"', "a\\"]],
    ["run $HOME ~ *.js a#b", ["run", "$HOME", "~", "*.js", "a#b"]],
    ["run 'a|b' \"c;d\" e\\&f", ["run", "a|b", "c;d", "e&f"]],
    ["run \\\n  --flag", ["run", "--flag"]],
    [
      String.raw`C:\bin\node.exe dist\s.js C:\ \\nas\share`,
      ["C:\\bin\\node.exe", "dist\\s.js", "C:\\", "\\\\nas\\share"],
    ],
    [String.raw`"C:\Program Files\x.exe" --root="D:\my data\"`, ["C:\\Program Files\\x.exe", "--root=D:\\my data\\"]],
  ])("%s", (line, words) => expect(splitWords(line)).toEqual(words));

  test("any words survive single quoting", () => {
    const quote = (word) => `''${`'${word.replaceAll("'", `'"'"'`)}'`}`;
    fc.assert(
      fc.property(fc.array(fc.string()), (words) => {
        expect(splitWords(words.map(quote).join(" "))).toEqual(words);
      }),
    );
  });
});

describe("launches", () => {
  test("a URL is remote, query and all", () => {
    const url = "https://mcp.example.com/mcp?a=1&b=2";
    expect(parseLaunch(` ${url} `)).toEqual({ kind: "remote", url, headers: {}, env: {}, words: [url] });
    expect(parseLaunch([url])).toEqual({ kind: "remote", url, headers: {}, env: {}, words: [url] });
  });

  test("only leading assignments are settings", () => {
    expect(parseLaunch("A=b C='d e' node s.js F=g")).toEqual({
      kind: "program",
      program: "node",
      args: ["s.js", "F=g"],
      env: { A: "b", C: "d e" },
      words: ["node", "s.js", "F=g"],
    });
  });

  test("an array is never split", () => {
    expect(parseLaunch(["my server", "a | b"])).toMatchObject({ program: "my server", args: ["a | b"] });
  });

  test("the repository's own ./npx is a program", () => {
    expect(parseLaunch("./npx shelf").kind).toBe("program");
  });

  test.each([
    ["npx shelf", { name: "shelf", spec: "", pinned: false, source: "registry", args: [] }],
    ["npx -y @ex/shelf@1.2.3 -y /data", { name: "@ex/shelf", spec: "1.2.3", pinned: true, args: ["-y", "/data"] }],
    ["npx --yes shelf@latest", { spec: "latest", pinned: false }],
    ["npx --allow-git=root --allow-scripts=shelf owner/shelf#main", { source: "git", args: [] }],
    ["npx shelf@^1.2.3", { spec: "^1.2.3", pinned: false }],
    ["npx 'shelf@>=1 <2'", { spec: ">=1 <2", pinned: false }],
    ["pnpm dlx --allow-build other shelf", { name: "shelf", args: [] }],
    ["npx shelf@1.2", { pinned: false }],
    ["npx shelf@1.2.3-rc.1", { pinned: true }],
    ["npx -y -- shelf@1.0.0 -- x", { name: "shelf", args: ["--", "x"] }],
    ["npx -p a@1.0.0 --package=b run x", { name: "a", bin: "run", extraPackages: [{ name: "b" }], args: ["x"] }],
    ["npx --registry https://npm.example.com shelf", { name: "shelf", registry: "https://npm.example.com" }],
    ["npx short@npm:@ex/shelf@1.0.0", { name: "short", pinned: true, source: "registry" }],
    ["npx ./packages/shelf", { name: "./packages/shelf", source: "local", pinned: false }],
    ["npx .", { source: "local" }],
    ["npx shelf-1.0.0.tgz", { source: "local" }],
    ["npx shelf@file:../shelf", { name: "shelf", spec: "file:../shelf", source: "local" }],
    ["npx owner/shelf#main", { source: "git" }],
    ["npx git@example.com:owner/shelf.git", { source: "git" }],
    ["npx https://example.com/shelf.tgz", { source: "url" }],
    [String.raw`C:\nodejs\npx.cmd -y shelf`, { name: "shelf" }],
  ])("%s", (line, expected) => expect(parseLaunch(line)).toMatchObject({ kind: "package", ...expected }));

  test.each([
    ["", /names no command/],
    [[], /names no command/],
    ["A=b", /names no command/],
    ["node 's.js", /unclosed ' quote/],
    ["a && b", /shell operator &/],
    ["a > log", /shell operator >/],
    ["a $(b)", /shell operator \(/],
    ["https://", /valid http or https URL/],
    ["https:/example.com", /valid http or https URL/],
    ["ws://example.com", /valid http or https URL/],
    ["https://example.com --flag", /valid http or https URL/],
    ["npx -y", /nothing to run/],
    ["npx -p", /has no value/],
    ["npx --allow-scripts other shelf", /Write --allow-scripts=VALUE/],
    ["npm exec --reporter other shelf", /Write --reporter=VALUE/],
    ["npx -c 'a b'", /-c is not supported/],
    ["npx @scope", /package name/],
    ["npx --package=--prefix=/a b", /package name/],
    ["npx 'shelf@not a version'", /not a version/],
    [["node", "a\0b"], /NUL/],
  ])("refuses %j", (target, message) => {
    expect(() => parseLaunch(target)).toThrow(LaunchSyntaxError);
    expect(() => parseLaunch(target)).toThrow(message);
  });
});
