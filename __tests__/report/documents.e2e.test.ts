import { createHash } from "node:crypto";
import { decodeHTML } from "entities";
import { getDocumentProxy } from "unpdf";
import { beforeEach, describe, expect, test } from "vitest";
import { renderHtml } from "../../src/report/assessment/html.js";
import { renderPdf } from "../../src/report/assessment/pdf.js";
import { MAX_COMMENT_BYTES, renderMarkdown } from "../../src/report/markdown.js";
import { placard, tool } from "../support/placard.js";
import { scratch } from "../support/scratch.js";
import { assessmentWith, EDIT, report } from "./reports.js";

const SECTIONS = [
  "Executive summary",
  "Scope and authorization boundary",
  "Targets and protocol",
  "Policy under test",
  "Paths from sensitive reads to egress",
  "Findings and remediation",
  "Results by kind of evidence",
  "Before and after",
  "Residual risk",
  "Limitations",
  "Scoring formula",
  "Tool inventory",
  "Simulation evidence",
  "Findings of the gate",
  "Report hash",
].map((title, index) => `${index + 1}. ${title}`);
const MARKUP = 'send_email</text><script>alert(1)</script><a href="https://example.com">) /URI (';
const MANY = Array.from({ length: 188 }, (_, index) => `${["get", "delete", "create"][index % 3]}_customer_${index}_x`);
const TOOLS = [
  ...MANY.map((name) => tool(name)),
  tool(MARKUP, { to: { type: "string" } }),
  tool(`delete_${"W".repeat(900)}`),
  tool("get_contact_Контакты_連絡先\u202e"),
];

async function assessed() {
  const args = ["assess", "crm.json", "--policy", "starter", "--format", "json"];
  return (await placard(scratch({ "crm.json": TOOLS }), args)).report;
}

const squeezed = (text) => text.replace(/\s/g, "");

function expectWhole(text, { assessment }) {
  const hashes = assessment.checks.flatMap(({ simulations = [] }) => simulations.map((run) => run.evidence_hash));
  expect(hashes.length).toBeGreaterThan(10);
  const wanted = [...SECTIONS, ...MANY, ...hashes, MARKUP, assessment.policy.sha256, assessment.report_hash];
  const all = squeezed(text);
  expect([...wanted, "Tools by tier", "Sends data out (1)"].filter((part) => !all.includes(squeezed(part)))).toEqual(
    [],
  );
}

describe("HTML", () => {
  test("holds every section, tool and hash, and both pictures", async () => {
    const whole = await assessed();
    const html = renderHtml(whole);
    expectWhole(decodeHTML(html.replace(/<[^>]*>/g, " ")), whole);
    expect(decodeHTML(html)).toContain("Контакты_連絡先<U+202E>");
    expect(html.match(/role="img"/g)).toHaveLength(2);
  });

  test("loads nothing, runs nothing, and links only to itself", () => {
    const html = renderHtml(report([], { assessment: assessmentWith(MARKUP) }));
    const tags = html.match(/<[^>]*>/g).join("");
    expect(tags).not.toMatch(/<(script|img|link|iframe|object|form)|\b(src|on\w+)=|href="(?!#s\d+")/);
    const style = /<style>(.*)<\/style>/s.exec(html)[1];
    expect(style).not.toMatch(/url\(|@import/);
    expect(tags).toContain(
      `default-src 'none'; style-src 'sha256-${createHash("sha256").update(style).digest("base64")}'`,
    );
  });
});

async function itemsByPage(whole) {
  const document = await getDocumentProxy(await renderPdf(whole));
  const pages = await Promise.all(Array.from({ length: document.numPages }, (_, at) => document.getPage(at + 1)));
  return Promise.all(pages.map(async (page) => (await page.getTextContent()).items));
}

describe("PDF", () => {
  let whole;
  let document;
  let pages;

  // Once only, but within a test, which is what owns a scratch directory.
  beforeEach(async () => {
    if (pages) return;
    whole = await assessed();
    document = await getDocumentProxy(await renderPdf(whole));
    pages = await Promise.all(
      Array.from({ length: document.numPages }, async (_, index) => {
        const page = await document.getPage(index + 1);
        const items = (await page.getTextContent()).items.filter(({ str }) => str.trim());
        return { page, items, text: items.map(({ str }) => str).join(" ") };
      }),
    );
  });

  test("holds every section, tool and hash, and spells out what its font lacks", () => {
    const text = pages.map((page) => page.text).join(" ");
    expectWhole(text, whole);
    expect(squeezed(text)).toContain("Контакты_<U+9023><U+7D61><U+5148><U+202E>");
  });

  test("keeps all text inside the margins, and none over other text", () => {
    for (const { items } of pages) {
      const boxes = items.map(({ str, transform: [, , , , x, y], width, height }) => ({ str, x, y, width, height }));
      expect(boxes.filter(({ x, y, width }) => x < 42 || x + width > 554 || y < 25 || y > 800)).toEqual([]);
      const covers = (a, b) =>
        a.x + 0.5 < b.x + b.width && b.x + 0.5 < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      expect(boxes.filter((a, index) => boxes.slice(index + 1).some((b) => covers(a, b)))).toEqual([]);
    }
  });

  test("has contents that give each section's page", () => {
    const large = pages.map(({ items }) => items.flatMap(({ str, height }) => (height > 12 ? str : [])).join(""));
    for (const title of SECTIONS) {
      const page = large.findIndex((text) => squeezed(text).includes(squeezed(title)));
      expect(squeezed(pages[0].text)).toContain(squeezed(`${title} p. ${page + 1}`));
    }
  });

  test("has no link, script or attachment", async () => {
    expect((await Promise.all(pages.map(({ page }) => page.getAnnotations()))).flat()).toEqual([]);
    expect([await document.getJSActions(), await document.getAttachments()]).toEqual([null, null]);
  });

  test("ends no page with a heading, wherever the breaks fall", async () => {
    for (const padding of [0, 5, 10, 15, 20, 25]) {
      const assessment = assessmentWith("plain");
      assessment.scope.included = Array(padding).fill("One more line.");
      for (const items of await itemsByPage(report([EDIT], { assessment }))) {
        const [last] = items.filter(({ height }) => height > 7.5).sort((a, b) => a.transform[5] - b.transform[5]);
        expect(last.height, last.str).toBeLessThan(9.5);
      }
    }
  });

  test("loses no line of a row that is taller than a page", async () => {
    const lines = Array.from({ length: 200 }, (_, index) => `n${index}.`);
    const long = { ...EDIT, before: undefined, after: lines.join("\n") };
    const items = (await itemsByPage(report([long], { assessment: assessmentWith("plain") }))).flat();
    expect(items.flatMap(({ str }) => str.match(/n\d+\./) ?? [])).toEqual(lines);
  });

  test("is the same for the same report, and says at the top that it is synthetic", async () => {
    const synthetic = report([], { assessment: assessmentWith("\x1b\ud800 a\u0303 \\) endobj") });
    const bytes = await renderPdf(synthetic);
    expect(Buffer.compare(bytes, await renderPdf(synthetic))).toBe(0);
    const { items } = await (await (await getDocumentProxy(bytes)).getPage(1)).getTextContent();
    expect(items[0].str).toMatch(/^Synthetic:/);
  });
});

test("a long comparison does not crowd the findings out of a comment", () => {
  const assessment = assessmentWith("<".repeat(1000));
  assessment.comparison.changes = Array(200).fill(assessment.comparison.changes[0]);
  const markdown = renderMarkdown(report([EDIT], { assessment }), { maxBytes: MAX_COMMENT_BYTES });
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(MAX_COMMENT_BYTES);
  for (const part of ["Not ready", "more rows left out", "find_book"]) expect(markdown).toContain(part);
});
