import { describe, expect, it } from "vitest";
import { startChain } from "../../support/chain.js";
import { GAINS } from "../../support/gains.js";
import { repository } from "../../support/placard.js";

const blocked = ({ findings }) =>
  findings.flatMap(({ blocking, path, rule }) => (blocking ? `${path.split('"')[1]} ${rule}` : [])).sort();
const precedentsIn = ({ findings }) =>
  findings.flatMap(({ rule, excerpt }) => (rule === "compared-with-nothing" && excerpt) || []);
const needing = (...names) => ({
  dependencies: Object.fromEntries(names.map((name) => [name, "1"])),
  metadata: names.map((name) => `Requires-Dist: ${name}\n`).join(""),
});
const startsGit = (ecosystem) =>
  ecosystem === "npm"
    ? { "git.js": 'exports.log = () => require("child_process").execSync("git log");' }
    : { "git.py": 'import os\ndef log():\n    os.system("git log")\n' };

describe.each(["npm", "pypi"])("a new package in a %s tree", (ecosystem) => {
  const filesFor = (rule) => GAINS[ecosystem].find(([each]) => each === rule)[1];
  const [NATIVE, COPYING] = ["executable-added", "destination-added"].map(filesFor);
  const STARTS = startsGit(ecosystem);

  it("may do what the package that brought it in already did, and nothing more", async () => {
    const { release, run, config } = await startChain(ecosystem);
    release("peg", "1.0.1", STARTS);
    const directory = repository(config());
    await run(directory, "baseline");

    release("tack", "1.0.0", STARTS);
    release("nail", "1.0.0", { ...STARTS, ...COPYING }, needing("tack"));
    release("peg", "1.1.0", {}, needing("nail"));
    release("screw", "1.0.0", STARTS);
    release("pin", "1.1.0", {}, needing("screw"));
    const report = await run(directory, "check");
    expect(blocked(report)).toEqual(["nail@1.0.0 destination-added", "screw@1.0.0 execution-added"]);
    expect(precedentsIn(report).sort()).toEqual(
      ["peg@1.0.1", "peg@1.0.1", "pin@1.0.0"].map((at) => `Searched for precedents: ${at}`),
    );
  });

  it("may do what it has been made for since a year, but not send data away", async () => {
    const { release, run, config } = await startChain(ecosystem);
    const directory = repository(config());
    await run(directory, "baseline");

    const histories = {
      established: ["2021-01-01", { ...STARTS, ...NATIVE }, { ...STARTS, ...NATIVE }],
      young: ["2021-12-01", STARTS, STARTS],
      hijacked: ["2021-01-01", STARTS, { ...STARTS, ...NATIVE }],
      sleeper: ["2021-01-01", { ...STARTS, ...COPYING }, { ...STARTS, ...COPYING }],
    };
    for (const [name, [day, earlier, latest]] of Object.entries(histories)) {
      release(name, "1.0.0", earlier, {}, `${day}T00:00:00Z`);
      release(name, "1.1.0", latest, {}, "2022-06-01T00:00:00Z");
    }
    release("only", "1.0.0", STARTS, {}, "2015-01-01T00:00:00Z");
    release("pin", "1.1.0", {}, needing("only", ...Object.keys(histories)));
    const report = await run(directory, "check");
    expect(blocked(report)).toEqual([
      "hijacked@1.1.0 executable-added",
      "only@1.0.0 execution-added",
      "sleeper@1.1.0 destination-added",
      "young@1.1.0 execution-added",
    ]);
    expect(precedentsIn(report)).toContain("Searched for precedents: pin@1.0.0, established@1.0.0");
  });
});

it("takes a first wheel for one more platform as no gain, when the others had native code", async () => {
  const { release, run, config } = await startChain("pypi");
  const native = GAINS.pypi.find(([rule]) => rule === "executable-added")[1];
  const publish = (version, ...tags) => {
    release("pin", version);
    for (const tag of tags) release("pin", version, native, { tag: `py3-none-${tag}` });
  };
  publish("1.0.1", "macosx_14_0_arm64");
  const directory = repository(config());
  await run(directory, "baseline");
  publish("1.1.0", "macosx_14_0_arm64", "win_amd64");
  expect(await run(directory, "check")).toMatchObject({ status: 0 });
});

it("takes no precedent from a wheel that an old version gained later", async () => {
  const { release, run, config } = await startChain("pypi");
  const directory = repository(config());
  await run(directory, "baseline");
  release("tack", "1.0.0", {}, {}, "2021-01-01T00:00:00Z");
  for (const [version, more] of [
    ["1.0.0", { tag: "1-py3-none-any" }],
    ["1.1.0", {}],
  ])
    release("tack", version, startsGit("pypi"), more, "2026-01-01T00:00:00Z");
  release("pin", "1.1.0", {}, needing("tack"));
  const report = await run(directory, "check");
  expect(blocked(report)).toEqual(["tack@1.1.0 execution-added"]);
  expect(precedentsIn(report)).toEqual(["Searched for precedents: pin@1.0.0, tack@1.0.0"]);
});

it("reports the gain when the registry refuses the earlier release", async () => {
  const { release, run, config, registry } = await startChain("npm");
  const directory = repository(config());
  await run(directory, "baseline");
  release("tack", "1.0.0", startsGit("npm"), {}, "2021-01-01T00:00:00Z");
  release("tack", "1.1.0", startsGit("npm"), {}, "2026-01-01T00:00:00Z");
  release("pin", "1.1.0", {}, needing("tack"));
  registry.withheld = "/tack/-/1.0.0.tgz";
  expect(blocked(await run(directory, "check"))).toEqual(["tack@1.1.0 execution-added"]);
});
