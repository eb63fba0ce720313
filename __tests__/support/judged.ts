import { parseListing } from "../../src/manifest/listing.js";
import { maskOf } from "../../src/rules/finding.js";
import { judge } from "../../src/verdict/judge.js";
import { DEFAULT_SETTINGS } from "../../src/verdict/settings.js";

const snapshot = ({ launch, ...listing }) => ({
  ...parseListing({ tools: [], ...listing }, "listing.json"),
  launch,
  environment: {},
  wrongHashes: [],
});

/** The verdict on two saved listings, or on one with nothing to compare it to. */
export function judged(before, after, settings = {}) {
  const judgement = judge(before ? snapshot(before) : "not-compared", snapshot(after), {
    ...DEFAULT_SETTINGS,
    server: "test",
    ...settings,
  });
  const blocking = judgement.findings.filter((finding) => finding.blocking);
  return { ...judgement, blocking, mask: maskOf(blocking.map(({ category }) => category)) };
}
