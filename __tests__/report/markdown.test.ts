import { describe, expect, test } from "vitest";
import { MAX_COMMENT_BYTES, MAX_SUMMARY_BYTES, renderMarkdown } from "../../src/report/markdown.js";
import { ACCEPTED, EDIT, finding, flood, NEW_TOOL, REMOVAL, report, STANDING, server, UNREACHED } from "./reports.js";

test.each([
  ["✅ Placard: Passed", report([STANDING]), "Nothing blocks in 1 server with 1 tool."],
  [
    "✅ Placard: Passed",
    report([], { servers: [server({ outcome: "deferred" })] }),
    "Not checked in this run: 1 server.",
  ],
  [
    "✅ Placard: Passed",
    report([], { servers: [server({ outcome: "not-launched", transport: "file" })] }),
    "Not checked in this run: 1 path.",
  ],
  [
    "✅ Placard: Passed",
    report([], { command: "audit", servers: [server({ outcome: "not-launched" })] }),
    "Nothing blocks in the launch of 1 server whose tools were not listed.",
  ],
  ["🟡 Placard: Passed, but needs review", report([REMOVAL]), "without failing the run: removal (1 finding)."],
  ["❌ Placard: Blocked", report([NEW_TOOL, EDIT]), "fails on escalation (1 finding) and prompt (1 finding)."],
  ["❓ Placard: Incomplete", report([UNREACHED]), "Not everything could be checked"],
  ["❓ Placard: Incomplete", report([UNREACHED], { fail_on: [] }), "incomplete is not set to fail this run"],
  ["❌ Placard: Blocked, and incomplete", report([UNREACHED, EDIT]), "Not everything could be checked"],
  [
    "🟡 Placard: Changes to approve",
    report([{ ...EDIT, blocking: false, status: "approving" }], { command: "baseline" }),
    "before you commit: prompt",
  ],
])("leads with the verdict: %s", (headline, subject, detail) => {
  const [title, sentence] = renderMarkdown(subject).split("\n\n");
  expect(title).toBe(`## ${headline}`);
  expect(sentence).toContain(detail);
});

test("opens what needs review, folds the rest, and ends with the commands", () => {
  const markdown = renderMarkdown(report([STANDING, ACCEPTED, REMOVAL, EDIT, NEW_TOOL]));
  expect(markdown).toMatch(/run_code.*find_book.*lend_book.*<details>\n<summary>1 finding, not blocking.*invisible/s);
  expect(markdown).toContain("2 blocking, 1 to review, 1 not blocking, 1 standing");
  expect(markdown).toContain("Accepted on 2026-01-02, until 2027-01-02: A soft hyphen");
  expect(markdown).toMatch(/```sh\nplacard check\n```\n\n.*\n\n```sh\nplacard baseline library\n```\n$/);
});

test("marks the changed words, with the rule's remedy once", () => {
  const markdown = renderMarkdown(report([EDIT, { ...EDIT, tool: "other" }]));
  expect(markdown).toContain("Finds a book by its <del>title</del>.");
  expect(markdown).toContain("Finds a book by its <b><ins>author</ins></b>.");
  expect(markdown.match(/R1, reads public data/g)).toHaveLength(1);
  expect(markdown.match(/Remedy for text-changed/g)).toHaveLength(1);
});

test("keeps lines apart and underscores visible under GitHub's style sheet", () => {
  const markdown = renderMarkdown(report([NEW_TOOL, finding({ before: "Use", after: "Use find_shelf first" })]));
  expect(markdown).toContain("+ <code>Runs code.</code><br>+ <code>code: The code to run</code>");
  expect(markdown).toContain("</ins>find_shelf<ins>");
});

test("gives each server a row, failures first, and never ticks one that was not examined", () => {
  const servers = [
    server({ score: 97, grade: "A", context_tokens: 1234, sandbox: "none" }),
    server({ name: "later", outcome: "deferred", tools: [], notes: ["Left to the nightly run"] }),
    server({ name: "archive", outcome: "unreached", tools: [] }),
  ];
  const rows = renderMarkdown(report([UNREACHED], { servers })).match(/<tr>.*/g);
  expect(rows.map((row) => row.replace(/<\/t[dh]>|<br>/g, "|").replace(/<.*?>/g, ""))).toEqual([
    "Server|Result|Tools|Context|Score|Source|",
    "archive|❌ not reached, 1 blocking|–|–|–|stdio in bubblewrap|",
    "later|➖ deferred|–|–|–|stdio in bubblewrap|Left to the nightly run|",
    "library|✅ passed|1 (1 at R1)|about 1,200 tokens|97 A|stdio, not sandboxed|",
  ]);
});

describe("size", () => {
  test.each([MAX_SUMMARY_BYTES, MAX_COMMENT_BYTES])("600 rewritten tools fit %i bytes, worst first", (maxBytes) => {
    const markdown = renderMarkdown(flood(), maxBytes === MAX_SUMMARY_BYTES ? undefined : { maxBytes });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    expect(Buffer.byteLength(markdown)).toBeGreaterThan(maxBytes * 0.9);
    expect(markdown).toContain("The code to run");
    expect(markdown).toContain("placard baseline library");
    const count = (pattern) => markdown.match(pattern)?.length ?? 0;
    const stated = (pattern) => Number(markdown.match(pattern)?.[1] ?? 0);
    expect(count(/<li>❌/g) + stated(/Left out: (\d+) of 601/)).toBe(601);
    expect(count(/<div>/g) + stated(/text of (\d+) listed/)).toBe(count(/<li>❌/g));
    expect(count(/<details/g)).toBe(count(/<\/details>/g));
  });

  test("floods of servers, warnings and text leave room for the worst finding", () => {
    const huge = "<".repeat(100_000);
    const subject = report([NEW_TOOL, finding({ tool: huge, message: huge, after: huge })], {
      servers: Array.from({ length: 2000 }, (_, index) => server({ name: `server ${index}` })),
      warnings: Array(2000).fill("An entry is unused"),
      commands: { approve: huge },
    });
    const markdown = renderMarkdown(subject, { maxBytes: MAX_COMMENT_BYTES });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(MAX_COMMENT_BYTES);
    expect(markdown).toMatch(/The code to run.*more warnings left out.*more servers left out.*too long to show/s);
  });

  test.each([0, 150, 400, 2000])("holds even a limit of %i bytes", (maxBytes) => {
    expect(Buffer.byteLength(renderMarkdown(flood(10), { maxBytes }))).toBeLessThanOrEqual(maxBytes);
  });
});
