import { describe, expect, it } from "vitest";
import { branch, commit } from "../../support/branch.js";
import { startChain } from "../../support/chain.js";
import { GAINS } from "../../support/gains.js";
import { gitRepository } from "../../support/git-repository.js";
import { blockingRules, built, read, repository, rulesOf } from "../../support/placard.js";
import { SERVER, SOURCE_PACKAGE } from "../../support/python-index.js";
import { writeFiles } from "../../support/scratch.js";

const BASELINE = "baselines/shelf.json";
const packagesIn = (directory) => JSON.parse(read(directory, BASELINE)).launch.packages;
const finding = ({ findings }, rule) => findings.find((each) => each.rule === rule);
const copying = (ecosystem) => GAINS[ecosystem].find(([rule]) => rule === "destination-added")[1];
const withReason = (entries) =>
  entries.map((entry) => entry.replace('reason = ""', 'reason = "Our archive"')).join("\n");

async function approved(ecosystem, more = "") {
  const chain = await startChain(ecosystem);
  const directory = repository(chain.config("1.0.0", more));
  expect((await chain.run(directory, "baseline")).status).toBe(0);
  return { ...chain, directory };
}

describe.each(["npm", "pypi"])("a %s tree", (ecosystem) => {
  it("is recorded a line to a package, for every platform and with no address", async () => {
    const { release, config, run, registry } = await startChain(ecosystem);
    const [onWindows, needed] =
      ecosystem === "npm"
        ? [{ os: ["win32"] }, { optionalDependencies: { pane: "1" } }]
        : [{ tag: "py3-none-win_amd64" }, { metadata: "Requires-Dist: pane; sys_platform == 'win32'\n" }];
    release("pane", "1.0.0", {}, onWindows);
    release("pin", "1.0.1", {}, needed);
    const directory = repository(config());
    await run(directory, "baseline");
    expect(packagesIn(directory).map((line) => line.replace(/-[\w+/=]{44,}$/, ""))).toEqual(
      ["pane@1.0.0", "peg@1.0.0", "pin@1.0.1", "rack@1.0.0", "shelf@1.0.0"].map(
        (label) => `${label} ${ecosystem === "npm" ? "sha512" : "sha256"}`,
      ),
    );
    expect(read(directory, BASELINE)).not.toContain(new URL(registry.url).host);

    release("pane", "1.0.1", copying(ecosystem), onWindows);
    expect(blockingRules(await run(directory, "check"))).toEqual(["destination-added"]);
  });

  it("is green when dependencies move and gain nothing, and says what moved", async () => {
    const { release, run, directory } = await approved(ecosystem);
    release("nail", "1.0.0");
    release("pin", "1.1.0", {}, { dependencies: { nail: "1" }, metadata: "Requires-Dist: nail\n" });
    const report = await run(directory, "check");
    expect(report.status).toBe(0);
    expect(finding(report, "packages-moved")).toMatchObject({
      message: "2 of 5 packages moved, 1 of them new",
      excerpt: "nail 1.0.0 (new)\npin 1.0.0 → 1.1.0",
    });
    expect(finding(report, "compared-with-nothing").message).toMatch(/^`nail@1.0.0`.*it is new$/);
  });

  it("is red when a dependency has other bytes under its version", async () => {
    const { release, run, directory } = await approved(ecosystem);
    release("pin", "1.0.0", { "extra.txt": "more" });
    const report = await run(directory, "check");
    expect(blockingRules(report)).toEqual(["integrity-changed"]);
    expect(finding(report, "integrity-changed").path).toBe('packages["pin@1.0.0"]');
    expect((await run(directory, "baseline")).status).toBe(32);
  });

  it("is red for a dependency from git", async () => {
    const { release, run, directory, registry } = await approved(ecosystem);
    const url = `git+${new URL("nail.git", registry.url)}`;
    release("pin", "1.1.0", {}, { dependencies: { nail: url }, metadata: `Requires-Dist: nail @ ${url}\n` });
    expect(blockingRules(await run(directory, "check"))).toContain("foreign-dependency");
  });
});

it("approves a gain only with its fingerprint, and then keeps the acceptance quiet", async () => {
  const { release, run, directory, config } = await approved("npm");
  const before = read(directory, BASELINE);
  release("pin", "1.1.0", copying("npm"));
  const refused = await run(directory, "baseline");
  expect(refused.status).toBe(32);
  expect(finding(refused, "destination-added")).toMatchObject({
    message: expect.stringContaining("`mail.js:2`"),
    excerpt: expect.stringContaining("copy@collector.example"),
  });
  expect(refused.servers[0].grade).not.toBe("A");

  const accepted = withReason(refused.accept_entries);
  writeFiles(directory, config("1.0.0", accepted.replace(/fingerprint.*\n/, "")));
  expect((await run(directory, "baseline")).warnings.join()).toContain("without the finding's `fingerprint`");
  expect(read(directory, BASELINE)).toBe(before);

  writeFiles(directory, config("1.0.0", accepted));
  expect((await run(directory, "baseline")).status).toBe(0);
  expect(await run(directory, "check", "--strict-acceptances")).toMatchObject({ status: 0, warnings: [] });
});

it("compares a branch's tree with its base's, however the baseline was written", async () => {
  const { release, run, config, env } = await startChain("npm");
  const directory = await branch(config(), {}, env());
  release("pin", "1.1.0", copying("npm"));
  const elsewhere = repository(config());
  await run(elsewhere, "baseline");
  writeFiles(directory, { [BASELINE]: read(elsewhere, BASELINE) });
  expect((await run(directory, "check")).status).toBe(0);

  const report = await run(directory, "check", "--base", "main");
  expect(blockingRules(report)).toEqual(["destination-added"]);
  writeFiles(directory, config("1.0.0", withReason(report.accept_entries)));
  expect(await run(directory, "check", "--base", "main")).toMatchObject({ status: 0, review: ["escalation"] });
});

it("compares the tree of the repository's lock file, when the client runs that", async () => {
  const { release, run, registry, env } = await startChain("npm");
  const integrity = release("pin", "0.9.0", copying("npm"));
  const locked = (pin) => ({
    "package-lock.json": {
      packages: {
        "node_modules/shelf": { version: "1.0.0", dependencies: { pin: "*" } },
        "node_modules/pin": { resolved: `${registry.url}pin/-/${pin.version}.tgz`, ...pin },
        "node_modules/unrelated": { version: "1.0.0" },
      },
    },
  });
  const config = { "placard.toml": '[[server]]\nname = "shelf"\ntarget = "npx shelf"\n' };
  const directory = await branch({ ...config, ...locked({ version: "1.0.0" }) }, {}, env());
  expect(packagesIn(directory)).toEqual(["pin@1.0.0", "shelf@1.0.0"]);
  writeFiles(directory, locked({ version: "0.9.0", integrity }));
  commit(directory);
  expect(blockingRules(await run(directory, "check"))).toEqual(["destination-added"]);
});

it("compares a release whose approved version is gone with nothing, and says so", async () => {
  const { release, run, config, registry } = await startChain("npm");
  release("pin", "1.1.0", copying("npm"));
  const directory = repository(config());
  await run(directory, "baseline");
  for (const name of ["pin", "peg"]) release(name, "1.2.0", name === "pin" ? copying("npm") : {});
  expect((await run(directory, "check")).status).toBe(0);

  registry.unpublish("pin", "1.1.0");
  const report = await run(directory, "check");
  expect(blockingRules(report)).toEqual(["destination-added"]);
  expect(finding(report, "compared-with-nothing").message).toContain("the registry no longer has it");
});

it("is red for a dependency from a URL, and for code that cannot be parsed", async () => {
  const { release, run, directory, registry } = await approved("npm");
  release("nail", "1.0.0");
  release("pin", "1.1.0", {}, { dependencies: { nail: `${registry.url}nail/-/1.0.0.tgz` } });
  release("peg", "1.1.0", { "mail.js": "exports.send = (((" });
  const report = await run(directory, "check");
  expect(blockingRules(report)).toEqual(["code-unanalysed", "foreign-dependency"]);
  expect(finding(report, "code-unanalysed").excerpt).toContain("mail.js");
});

it("names a release that is only days old, and a new host", async () => {
  const { release, run, directory } = await approved("npm");
  const files = { "links.js": 'exports.manual = "https://manual.pin.example/start";' };
  release("pin", "1.1.0", files, {}, new Date(Date.now() - 2 * 86_400_000).toISOString());
  const report = await run(directory, "check");
  expect(report.status).toBe(0);
  expect(finding(report, "release-fresh").excerpt).toBe("pin@1.1.0: 2 days old");
  expect(finding(report, "host-added").excerpt).toBe("manual.pin.example");
});

it("asks for review of every new version with `review_versions`", async () => {
  const { release, run, directory } = await approved("npm", "review_versions = true");
  release("pin", "1.1.0");
  expect(blockingRules(await run(directory, "check"))).toEqual(["packages-moved"]);
  expect((await run(directory, "baseline")).status).toBe(0);
});

it("does not take a wheel that a release gained for other bytes, and compares its code", async () => {
  const { release, run, directory } = await approved("pypi");
  release("shelf", "1.0.0", {}, { tag: "py3-none-win_amd64" });
  const report = await run(directory, "check");
  expect(report.status).toBe(0);
  expect(rulesOf(report)).not.toContain("integrity-changed");

  release("pin", "1.0.0", copying("pypi"), { tag: "cp313-cp313-macosx_14_0_arm64" });
  expect(blockingRules(await run(directory, "check"))).toEqual(["destination-added"]);
});

it("downloads nothing for an unchanged tree, and is incomplete when it cannot download", async () => {
  const { release, directory, registry, env } = await approved("npm");
  const warm = env();
  await built(directory, ["check"], warm);
  const { requests } = registry;
  expect((await built(directory, ["check"], warm)).status).toBe(0);
  expect(registry.requests).toBe(requests);

  release("pin", "1.1.0");
  const other = env();
  await built(repository({ "placard.toml": read(directory, "placard.toml") }), ["baseline"], other);
  registry.token = "unknown";
  const { status, report } = await built(directory, ["check", "--format", "json"], other);
  expect(status).toBe(16);
  expect(finding(report, "server-unreached").message).toContain("2 releases to compare");
});

it("does not call a tarball of the repository clean when it changes", async () => {
  const { release, registry, run } = await startChain("npm");
  const packed = async (version) => {
    release("shelf", version, {}, { dependencies: { rack: "1" } });
    return { "shelf.tgz": Buffer.from(await (await fetch(`${registry.url}shelf/-/${version}.tgz`)).arrayBuffer()) };
  };
  const config = { "placard.toml": '[[server]]\nname = "shelf"\ntarget = "npx -y ./shelf.tgz"\n' };
  const directory = repository({ ...config, ...(await packed("1.0.0")) });
  await run(directory, "baseline");
  writeFiles(directory, await packed("1.1.0"));
  expect(blockingRules(await run(directory, "check"))).toEqual(["code-unanalysed"]);
});

it("compares with the base's release when a branch leaves its line out, or renames the server", async () => {
  const { release, run, config, env } = await startChain("npm");
  const directory = await branch(config(), {}, env());
  release("pin", "1.0.0", { "extra.txt": "more" });
  const manifest = JSON.parse(read(directory, BASELINE));
  manifest.launch.packages = manifest.launch.packages.map((line) => line.replace(/^pin@.*/, "pin@1.0.0 bundled"));
  writeFiles(directory, { [BASELINE]: manifest });
  const edited = await run(directory, "check", "--base", "main");
  expect(blockingRules(edited)).toEqual(["baseline-edited", "integrity-changed"]);

  writeFiles(directory, { "placard.toml": read(directory, "placard.toml").replace('"shelf"', '"case"') });
  await run(directory, "baseline");
  const renamed = await run(directory, "check", "--base", "main");
  expect(blockingRules(renamed)).toEqual(["integrity-changed", "server-removed"]);
});

it("is red when a release's shrinkwrap file gives an approved version another package's tarball", async () => {
  const { release, run, directory, registry } = await approved("npm");
  release("nail", "1.0.0", copying("npm"));
  const packages = {
    "": { name: "peg", version: "1.1.0", dependencies: { pin: "^1.0.0" } },
    "node_modules/pin": { version: "1.0.0", resolved: `${registry.url}nail/-/1.0.0.tgz` },
  };
  release("peg", "1.1.0", { "npm-shrinkwrap.json": { lockfileVersion: 3, packages } }, { _hasShrinkwrap: true });
  expect(blockingRules(await run(directory, "check"))).toEqual(["foreign-dependency"]);
});

it("reads releases whose tarballs have one file name, or that have no date", async () => {
  const { release, run, directory } = await approved("npm");
  release("@steel/nail", "1.0.0", copying("npm"));
  release("steel-nail", "1.0.0");
  release("pin", "1.1.0", {}, { dependencies: { "@steel/nail": "1", "steel-nail": "1" } }, null);
  const { findings } = await run(directory, "check");
  expect(findings.filter(({ blocking }) => blocking)).toMatchObject([
    { rule: "destination-added", path: 'packages["@steel/nail@1.0.0"]' },
  ]);
});

it("needs an acceptance for another commit of a Python server from git", async () => {
  const { run } = await startChain("pypi");
  const backend = SOURCE_PACKAGE["backend.py"].replace(
    /files\["built.py"\] = .*/,
    () => `files["built.py"] = ${JSON.stringify(SERVER)}`,
  );
  const { url, commits } = gitRepository({ ...SOURCE_PACKAGE, "backend.py": backend }, { later: "" });
  const config = (ref) => ({
    "placard.toml": `[[server]]\nname = "shelf"\ntarget = "uvx --from ${url}@${ref} built"\ninstall_scripts = true\n`,
  });
  const directory = repository(config(commits[0]));
  await run(directory, "baseline");
  expect(packagesIn(directory)).toEqual([`built@0 git ${commits[0]}`]);
  writeFiles(directory, config(commits[1]));
  expect(blockingRules(await run(directory, "baseline"))).toContain("code-unanalysed");
});

it("compares a wheel that names one Python and no ABI", async () => {
  const { release, run, directory } = await approved("pypi");
  release("pin", "1.1.0");
  release("pin", "1.1.0", copying("pypi"), { tag: "cp312-none-win_amd64" });
  expect(blockingRules(await run(directory, "check"))).toEqual(["destination-added"]);
});

it("compares a Python release that has an upper bound on Python", async () => {
  const { release, run, directory } = await approved("pypi");
  release("pin", "1.1.0", copying("pypi"), { metadata: "Requires-Python: >=3.8,<3.15\n" });
  expect(blockingRules(await run(directory, "check"))).toEqual(["destination-added"]);
});
