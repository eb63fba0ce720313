import { describe, expect, it } from "vitest";
import { TEXT_LIMIT } from "../../src/analysis/injection/detect.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings.js";
import { UNRECORDED } from "../../src/model/snapshot.js";
import { emptySurface } from "../../src/model/surface.js";
import { withApprovals } from "../../src/verdict/approvals.js";
import { NOW, tool } from "../support/placard.js";

const RUNS = tool("run_command", { command: { type: "string" } });

/** What a branch approves when it leaves a baseline of these tools as it is. */
function approvalsOf(tools, acceptances = []) {
  const baseline = { ...UNRECORDED, surface: { ...emptySurface(), tools } };
  const pairs = [{ name: "books", base: baseline, head: baseline }];
  const branch = { pairs, changes: [], settings: { ...DEFAULT_SETTINGS, acceptances } };
  return withApprovals({ servers: [], findings: [] }, branch, {}, NOW).findings;
}

describe("a baseline that the branch leaves alone", () => {
  it("brings none of its standing findings", () => {
    expect(approvalsOf([RUNS])).toEqual([]);
  });

  it.each(["books", undefined])("shows a finding that is accepted for the server %s", (server) => {
    const entry = { rule: "unconstrained-input", server, reason: "Checked", added: "2026-05-01", line: 1 };
    expect(approvalsOf([RUNS], [entry])).toMatchObject([{ rule: "unconstrained-input", status: "accepted" }]);
  });

  it("is still incomplete where it cannot be read in full", () => {
    const long = tool("list_books", {}, { description: "a ".repeat(TEXT_LIMIT) });
    expect(approvalsOf([long])).toMatchObject([{ rule: "text-too-long", blocking: true }]);
  });
});
