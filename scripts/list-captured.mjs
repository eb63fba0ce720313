// Lists real servers live, in the sandbox and with no real secret, and compares their tools with earlier captures.
// usage: node scripts/list-captured.mjs DIRECTORY [NAME…]
// Each JSON file in DIRECTORY is {source: {package, version, args, env}, tools}. Prints a Markdown table.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stringify } from "smol-toml";

const [directory, ...only] = process.argv.slice(2);
if (!directory) {
  console.error("usage: node scripts/list-captured.mjs DIRECTORY [NAME…]");
  process.exit(64);
}
const cli = resolve(import.meta.dirname, "../dist/cli.js");
const workspace = mkdtempSync(join(tmpdir(), "placard-captured-"));

function list({ package: name, version, args, env }, optIns) {
  const variables = Object.entries(env);
  const server = {
    name: "server",
    target: ["npx", "-y", `${name}@${version}`, ...args],
    placeholder_env: variables.filter(([, value]) => value === "placeholder").map(([key]) => key),
    set_env: Object.fromEntries(variables.filter(([, value]) => value !== "placeholder")),
    ...optIns,
  };
  writeFileSync(join(workspace, "placard.toml"), stringify({ defaults: { timeout: 90 }, server: [server] }));
  const { stdout } = spawnSync(process.execPath, [cli, "check", "--format", "json"], {
    cwd: workspace,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const report = JSON.parse(stdout);
  const failure = report.findings.find(
    ({ category, rule }) => category === "incomplete" && rule !== "baseline-missing",
  );
  return { tools: report.servers[0].tools.map((tool) => tool.name), failure };
}

console.log("| Server | Captured | Listed | Result |\n| --- | --- | --- | --- |");
const files = readdirSync(directory).filter((file) => only.length === 0 || only.some((name) => file.startsWith(name)));
let whole = 0;
for (const file of files) {
  const { source, tools } = JSON.parse(readFileSync(join(directory, file), "utf8"));
  let [result, note] = [list(source, {}), ""];
  const optIn = result.failure?.path === "resources" ? "live_resources" : "install_scripts";
  const retried = result.failure && list(source, { [optIn]: true });
  if (retried && !retried.failure) [result, note] = [retried, `, with \`${optIn}\``];
  const missing = tools.map(({ name }) => name).filter((name) => !result.tools.includes(name));
  if (result.failure) console.error(result.failure.excerpt ?? "");
  else if (missing.length === 0) whole += 1;
  const verdict = result.failure?.message ?? (missing.length > 0 ? `missing ${missing.join(", ")}` : `complete${note}`);
  console.log(`| \`${source.package}@${source.version}\` | ${tools.length} | ${result.tools.length} | ${verdict} |`);
}
rmSync(workspace, { recursive: true });
console.log(`\n${whole} of ${files.length} were listed with every captured tool.`);
