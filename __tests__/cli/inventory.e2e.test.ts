import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { manifestText } from "../../src/baseline/build.js";
import { built, placard, ROOT } from "../support/placard.js";
import { scratch } from "../support/scratch.js";

const HASH = createHash("sha512").update("a").digest();
const SURFACE = {
  server: {},
  capabilities: {},
  tools: [],
  prompts: [],
  resources: [],
  resource_templates: [],
  skills: [],
  events: [],
  extra: {},
};
const ANALYSIS = { ruleset_version: "1", classification: [], injection_findings: [] };

function manifest(source, name, more = {}) {
  const launch = { source, name, args: [], settings: {}, options: {}, entries: {}, runner: {}, ...more };
  return manifestText({ surface: SURFACE, launch, environment: {}, gaps: [] }, ANALYSIS);
}
const config = (...names) => names.map((name) => `[[server]]\nname = "${name}"\ntarget = "node never.js"\n`).join("");

const checkouts = (more = {}) =>
  scratch({
    "shop/placard.toml": config("shelf", "relay"),
    "shop/baselines/shelf.json": manifest("npm", "shelf", {
      packages: [`@lib/peg@1.2.0 sha512-${HASH.toString("base64")}`, "fork@1.0.0 git abc", "shelf@1.0.0"],
    }),
    "shop/baselines/relay.json": manifest("remote", "https://example.com", {
      args: ["--bridge=mcp-remote"],
      version: "0.1.0",
    }),
    "desk/tools/placard.toml": `[defaults]\nbaseline_dir = "approved"\n${config("mail")}`,
    "desk/tools/approved/mail.json": manifest("pypi", "mail", { packages: ["mail@2.0", "my-lib@1.1.5.post1"] }),
    ...more,
  });

it.each([
  ["@lib/peg", ["shelf"]],
  ["@lib/peg@>=1.1 <2", ["shelf"]],
  ["@lib/peg@1.3.0", []],
  ["My_Lib@1.1.5.post1", ["mail"]],
  ["my-lib>=1,<2", ["mail"]],
  ["my-lib@^1.1", ["mail"]],
  ["my-lib==1.2", []],
  ["mcp-remote@<0.1.16", ["relay"]],
])("says who runs %s", async (wanted, names) => {
  const { status, report } = await placard(checkouts(), ["inventory", "--package", wanted, "--format", "json"]);
  expect(status).toBe(0);
  expect(report.servers.filter(({ packages }) => packages.length > 0).map(({ name }) => name)).toEqual(names);
  expect(report.servers.find(({ name }) => name === "relay").note).toContain("no tree");
});

it("names what is damaged, edited or missing, lists the rest, and keeps text as text", async () => {
  const directory = checkouts({
    "bad/placard.toml": config("cut", "gone", "edited"),
    "bad/baselines/cut.json": "{",
    "bad/baselines/edited.json": manifest("npm", "a", { packages: ["a@1.0.0"] }).replace("a@1.0.0", "a@2.0.0"),
    "worse/placard.toml": "[[",
    "odd/baselines/image.json": manifest("image", "\u001b[2J\n::error::x"),
  });
  const { status, stdout } = await placard(directory, ["inventory"]);
  expect(status).toBe(16);
  expect(stdout.match(/(?<=^Problem in )[^:]+/gm)?.sort()).toEqual([
    ...["cut", "edited", "gone"].map((name) => `bad/baselines/${name}.json`),
    "worse/placard.toml",
  ]);
  expect(stdout).toMatch(/^@lib\/peg +1\.2\.0 +npm +shelf +shop\/baselines\/shelf\.json$/m);
  expect(stdout).not.toContain("\u001b");
  expect(stdout).not.toMatch(/^::/m);
});

it("reads older baselines, and says how little they hold", async () => {
  const args = ["inventory", "released", "--package", "mcp-remote@0.1.0"];
  expect((await placard(join(ROOT, "__tests__/fixtures"), args)).stdout).toMatch(/^mcp-remote +unknown .*bridge/m);
  const released = manifest("npm", "shelf", { version: "1.0.0" }).replace('"4.0"', '"3.0"');
  const { stdout } = await placard(scratch({ "baselines/own.json": released }), ["inventory"]);
  expect(stdout).toMatch(/^shelf +1\.0\.0 .*No tree for own .*version 3.0 records only the server's own package/ms);
  const older = scratch({
    "baselines/old.json": readFileSync(join(ROOT, "__tests__/fixtures/python/2.2.json"), "utf8"),
  });
  expect(await placard(older, ["inventory"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2.2 records no launch"),
  });
});

it.each([[["absent"]], [["desk/tools/approved"]], [["--package", "a@newest"]]])("refuses %j", async (args) => {
  expect((await placard(checkouts(), ["inventory", ...args])).status).toBe(64);
});

it("writes CycloneDX that fits its schema", async () => {
  const { status, report } = await built(checkouts({ "worse/placard.toml": "[[" }), [
    "inventory",
    "--format",
    "cyclonedx",
  ]);
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const schema = (name) =>
    JSON.parse(
      readFileSync(
        join(ROOT, `node_modules/@cyclonedx/cyclonedx-library/res/schema/${name}.SNAPSHOT.schema.json`),
        "utf8",
      ),
    );
  for (const name of ["spdx", "jsf-0.82"])
    ajv.addSchema(schema(name), `http://cyclonedx.org/schema/${name}.SNAPSHOT.schema.json`);
  const validate = ajv.compile(schema("bom-1.6"));
  expect([status, validate(report), validate.errors]).toEqual([16, true, null]);
  expect(validate({ ...report, components: [{ name: "no type" }] })).toBe(false);

  const named = (wanted) => report.components.find(({ name, type }) => name === wanted && type === "library");
  expect(named("@lib/peg")).toMatchObject({
    purl: "pkg:npm/%40lib/peg@1.2.0",
    hashes: [{ content: HASH.toString("hex") }],
  });
  expect(named("my-lib").purl).toBe("pkg:pypi/my-lib@1.1.5.post1");
  expect(named("fork").purl).toBeUndefined();
  expect(report.dependencies.find(({ ref }) => ref === "shop/baselines/shelf.json").dependsOn).toHaveLength(3);
  expect(report.metadata.properties).toMatchObject([{ name: "placard:problem" }]);
});

it.each(["table", "json", "cyclonedx"])("prints no workflow command as %s", async (format) => {
  const directory = checkouts({ "odd/baselines/##[error]x.json": manifest("npm", "odd", { packages: ["odd@1.0.0"] }) });
  const { stdout } = await placard(directory, ["inventory", "--format", format]);
  expect(stdout).toContain("error]x.json");
  expect(stdout).not.toContain("##[");
});
