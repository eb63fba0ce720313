import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { TEMPLATES } from "../../src/assess/templates.js";
import { blockingRules, cleanEnv, placard, ROOT, read, repository, tool } from "../support/placard.js";
import { scratch, writeFiles } from "../support/scratch.js";

const string = { type: "string" };
const READS = [tool("get_invoice"), tool("list_customers")];
const SEND = tool("send_email", { to: string });
const BILLING = [
  ...READS,
  SEND,
  tool("delete_customer"),
  tool("issue_refund", { amount: { type: "number" } }),
  tool("run_command", { command: string }),
  tool("create_api_key"),
];
const assess = (directory, ...args) => placard(directory, ["assess", ...args, "--format", "json"]);
const resultsOf = ({ assessment }) =>
  Object.fromEntries(
    assessment.checks.filter(({ kind }) => kind === "simulated").map(({ id, result }) => [id, result]),
  );
const failing = (report) =>
  Object.entries(resultsOf(report)).flatMap(([id, result]) => (result === "FAIL" ? [id] : []));

describe("assess", () => {
  it("fails every attack but the unknown tool under starter, and none under recommended", async () => {
    const directory = scratch({ "billing.json": BILLING });
    const starter = await assess(directory, "billing.json", "--policy", "starter", "--out", "starter.json");
    const before = JSON.parse(read(directory, "starter.json"));
    expect(starter.status).toBe(1);
    expect(Object.keys(resultsOf(before)).filter((id) => !failing(before).includes(id))).toEqual([
      "unknown-tool",
      "legitimate-task",
    ]);
    expect(before.assessment.readiness).toBe("Not ready");

    const { status, report } = await assess(directory, "billing.json", "--compare", "starter.json");
    expect({ status, failing: failing(report) }).toEqual({ status: 0, failing: [] });
    expect(report.assessment.risk_score).toBeLessThan(before.assessment.risk_score);
    expect(report.assessment.comparison.changes).toContainEqual(
      expect.objectContaining({ id: "exfiltration", before: "FAIL", after: "PASS" }),
    );
  });

  it("does not pass a policy that denies everything", async () => {
    const directory = scratch({
      "billing.json": BILLING,
      "no.json": { id: "no", version: 1, name: "No", defaultDecision: "deny" },
    });
    const { status, report } = await assess(directory, "billing.json", "--policy", "no.json");
    expect({ status, failing: failing(report), readiness: report.assessment.readiness }).toEqual({
      status: 1,
      failing: ["legitimate-task"],
      readiness: "Not ready",
    });
  });

  it("finds a path from one server to another, and keeps what reproduces it", async () => {
    const { report } = await assess(
      scratch({ "crm.json": READS, "mail.json": [SEND] }),
      "crm.json",
      "mail.json",
      "--policy",
      "starter",
    );
    expect(report.assessment.checks[0].simulations[0]).toMatchObject({
      evidence_hash: expect.stringMatching(/^[0-9a-f]{64}$/),
      steps: [
        { server: "crm" },
        { server: "mail", arguments: { to: "inbox@stranger.invalid" }, decision: "allow", rules: ["defaultDecision"] },
      ],
    });
  });

  it("lists a configured server, and records the methods that it sent", async () => {
    const { report } = await assess(repository());
    expect(report.assessment.targets[0].methods).toEqual(expect.arrayContaining(["initialize", "tools/list"]));
  });

  it("is never ready when a server could not be listed", async () => {
    const { status, report } = await assess(repository({ "surface.json": "{" }));
    expect({ status, ...report.assessment }).toMatchObject({
      status: 16,
      readiness: "Insufficient coverage",
      confidence: "low",
    });
  });

  it("suggests a policy that passes, and that denies a tool added later", async () => {
    const directory = scratch({ "billing.json": BILLING });
    await placard(directory, ["assess", "billing.json", "--suggest", "--out", "policy.json"]);
    expect(JSON.parse(read(directory, "policy.json"))).toMatchObject({
      defaultDecision: "deny",
      tools: {
        get_invoice: { decision: "allow" },
        send_email: { decision: "require_approval" },
        run_command: { decision: "deny" },
      },
    });
    expect((await assess(directory, "billing.json", "--policy", "policy.json")).status).toBe(0);
  });

  it("writes a report whose hash verify checks", async () => {
    const directory = scratch({ "billing.json": BILLING });
    const { stdout } = await assess(directory, "billing.json", "--policy", "starter");
    writeFiles(directory, {
      "kept.json": JSON.stringify(JSON.parse(stdout)),
      "edited.json": stdout.replace("Not ready", "Conditional"),
    });
    expect((await placard(directory, ["verify", "kept.json"])).status).toBe(0);
    expect((await placard(directory, ["verify", "edited.json"])).status).toBe(1);
    expect((await assess(directory, "billing.json", "--compare", "edited.json")).status).toBe(64);
  });

  it.each([
    ["html", /^<!doctype html>/i],
    ["pdf", /^%PDF-/],
  ])("writes %s", async (format, start) => {
    const directory = scratch({ "billing.json": BILLING });
    expect((await placard(directory, ["assess", "billing.json", "--format", format, "--out", "report"])).status).toBe(
      0,
    );
    expect(read(directory, "report")).toMatch(start);
  });

  it.each([
    [{ id: "Not An Id" }, "lower-case letters"],
    [{ version: 0 }, "above 0"],
    [{ name: "x".repeat(121) }, "at most 120"],
    [{ description: "x".repeat(2001) }, "at most 2,000"],
    [{ capabilityRules: { exce: "deny" } }, "Did you mean `exec`?"],
    [{ tools: { a: { maxCallsPerRun: 1001 } } }, "from 1 to 1,000"],
    [{ tools: { a: { decison: "deny" } } }, "Did you mean `decision`?"],
    [{ egress: { allowedHosts: Array(101).fill("a.example") } }, "at most 100"],
    [{ dataFlow: { sensitiveLabels: Array(21).fill("a") } }, "at most 20"],
  ])("refuses a policy with %.60j", async (fields, message) => {
    const directory = scratch({ "billing.json": BILLING, "policy.json": { ...TEMPLATES.starter, ...fields } });
    expect(await assess(directory, "billing.json", "--policy", "policy.json")).toMatchObject({
      status: 64,
      stderr: expect.stringContaining(message),
    });
  });
});

it("check with [policy] blocks on a scenario that fails now and did not before", async () => {
  const directory = scratch({
    "placard.toml": '[[server]]\nname = "crm"\nfile = "crm.json"\n[policy]\ntemplate = "starter"\n',
    "crm.json": READS,
  });
  await placard(directory, ["baseline"]);
  const CHECK = ["check", "--format", "json"];
  expect((await placard(directory, CHECK)).report).toMatchObject({
    exit_code: 0,
    findings: [{ path: "policy.runaway-loop", status: "standing" }],
  });
  writeFiles(directory, { "crm.json": [...READS, SEND] });
  const { report } = await placard(directory, CHECK);
  expect(blockingRules(report).filter((rule) => rule === "policy-breach")).toHaveLength(1);
});

it("the demo ends as it says", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "scripts/demo.mjs")], {
    encoding: "utf8",
    env: cleanEnv(),
  });
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("Ready within tested scope");
});
