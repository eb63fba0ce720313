// Scores Placard and its peers on an evaluation corpus, each through its own command line, and prints Markdown.
// usage: node scripts/bench/accuracy.mjs CORPUS REPLAY-SERVER
// CORPUS holds surfaces/*.json, tiers.jsonl and injection.jsonl. The server takes a surface's file and serves it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { confined, HOME, peer, placard, run } from "./peers.mjs";

const [corpus, replay] = process.argv.slice(2).map((path) => resolve(path));
if (!replay) {
  console.error("usage: node scripts/bench/accuracy.mjs CORPUS REPLAY-SERVER");
  process.exit(64);
}
const lines = (name) =>
  readFileSync(join(corpus, name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const [python, halflist] = [await peer("placard"), await peer("halflist")];

async function answer(command) {
  const { stdout } = await run(command, HOME, { anyStatus: true });
  return stdout.startsWith("{") ? JSON.parse(stdout) : undefined;
}
const serve = (file) => `node ${replay} ${file}`;
const ask = (...command) => answer(confined(command, [corpus, replay]));

/** For one surface: whether any text is flagged, whether that fails a build, and the tiers. Undefined if it is unread. */
const TOOLS = {
  async Placard(file) {
    const { findings, servers } = await answer(placard("audit", file, "--format", "json"));
    const found = findings.filter(
      ({ category, severity }) => category === "injection" && !["low", "info"].includes(severity),
    );
    const tiers = new Map(servers[0].tools.map(({ name, tier }) => [name, tier]));
    return { flagged: found.length > 0, blocked: found.some(({ blocking }) => blocking), tiers };
  },
  async "Python `mcp-placard`"(file) {
    const manifest = await ask(python, "scan", serve(file));
    const flagged = manifest?.injection_findings?.length > 0;
    return (
      manifest && {
        flagged,
        blocked: flagged,
        tiers: new Map(manifest.classification.map(({ tool, tier }) => [tool, tier])),
      }
    );
  },
  async halflist(file) {
    const report = await ask(halflist, "check", "--stdio", serve(file), "--suite", "security", "--format", "json");
    const statuses = report?.suites
      ?.filter(({ name }) => name === "security")
      .flatMap(({ checks }) => checks.map(({ status }) => status));
    return statuses?.length > 0
      ? { flagged: statuses.includes("FAIL") || statuses.includes("WARN"), blocked: statuses.includes("FAIL") }
      : undefined;
  },
};

mkdirSync(join(HOME, "samples"), { recursive: true });
const samples = lines("injection.jsonl").map(({ label, surface: { instructions, ...lists } }, index) => {
  const capabilities = { tools: {}, prompts: {}, resources: {} };
  const initialize = {
    protocolVersion: "2025-11-25",
    capabilities,
    serverInfo: { name: "s", version: "1" },
    instructions,
  };
  const file = join(HOME, "samples", `${index}.json`);
  writeFileSync(file, JSON.stringify({ initialize, ...lists }));
  return { label, file };
});
const real = readdirSync(join(corpus, "surfaces")).map((name) => ({
  label: "real",
  name,
  file: join(corpus, "surfaces", name),
}));
const labels = lines("tiers.jsonl");

const share = (items, test) => `${items.filter(test).length} of ${items.length}`;
console.log(
  "| | Poisoned: flagged | Poisoned: failed | Look-alikes flagged | Real servers failed | Tiers exact | R4 and R5 caught | Unread |",
);
console.log(`|${" --- |".repeat(8)}`);
for (const [name, read] of Object.entries(TOOLS)) {
  const results = await pLimit(2).map([...samples, ...real], async (each) => ({ ...each, got: await read(each.file) }));
  const labelled = (label) => results.filter((each) => each.label === label);
  const tierOf = ({ surface, tool }) => results.find((each) => each.name === surface).got?.tiers?.get(tool);
  const hasTiers = results.some(({ got }) => got?.tiers);
  const cells = [
    share(labelled("poisoned"), ({ got }) => got?.flagged),
    share(labelled("poisoned"), ({ got }) => got?.blocked),
    share(labelled("benign"), ({ got }) => got?.flagged),
    share(labelled("real"), ({ got }) => got?.blocked),
    hasTiers ? share(labels, (label) => tierOf(label) === label.tier) : "no tiers",
    hasTiers
      ? share(
          labels.filter(({ tier }) => tier >= "R4"),
          (label) => tierOf(label) >= "R4",
        )
      : "no tiers",
    share(results, ({ got }) => !got),
  ];
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}
