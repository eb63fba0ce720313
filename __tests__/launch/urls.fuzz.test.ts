import fc from "fast-check";
import { expect, test } from "vitest";
import { normalizeHost } from "../../src/launch/inspect/hosts.js";
import { findUrls, findUrlsInScript, jsonStrings, readUrl } from "../../src/launch/inspect/urls.js";
import { UNKNOWN } from "../../src/lib/text/references.js";
import { holds, madeOf, unless } from "../support/fuzz.js";

const PIECES = [
  ..."a.:@/\\?#[]\t é。K_-",
  "b.example",
  "B.Example",
  "127.0.0.1",
  "0x7f",
  "[::1]",
  "%2e",
  ":443",
  "xn--",
];
const url = fc
  .tuple(fc.constantFrom("https://", "https://", "HTTP://", "wss://", "https:/", "http:\\\\"), madeOf(PIECES, 6))
  .map((parts) => parts.join(""))
  // A port in capitals or brackets is a manual's placeholder.
  .filter((text) => !/:\t*[A-Z_]|:[^/\\]*\[/.test(text));
/** A word in brackets is a placeholder too, as in `https://[your-domain].example`. */
const filled = (text) => text.trim().replace(/\[\t*[\w-][\w\t-]*\]/g, UNKNOWN);

test("a URL that is called plain leads where `new URL` leads", () =>
  holds(3000, url, (text) => {
    const { plain, hosts } = readUrl(text);
    if (!plain) return;
    const host = normalizeHost(new URL(filled(text)).hostname);
    // A numeric spelling stays a name, and so gets none of the trust that its address has.
    if (!/^[\d.]+$/.test(host)) expect(hosts).toEqual([host]);
  }));

test("a URL that `new URL` refuses, even with its placeholders filled, has a fault", () =>
  holds(3000, url, (text) => {
    if (!unless(TypeError, () => new URL(filled(text)))) expect(readUrl(text).fault).toBeDefined();
  }));

test("a URL is found in a flag, in JSON and in a script, and its login is never printed", () => {
  const around = fc.constantFrom(
    (text) => findUrls(`--url=${text}`),
    (text) => findUrls(JSON.stringify({ a: JSON.stringify([text]) })),
    (text) => findUrls(`see (${text}), then`),
    (text) => findUrlsInScript(`run "${text}" | cat`),
  );
  const rest = madeOf([..."/?#=@a:", "%20"]);
  return holds(500, fc.domain(), fc.constantFrom("", "me:hunter2@"), rest, around, (host, login, path, find) => {
    expect(find(`https://${login}${host}/${path}`)).toMatchObject([{ hosts: [host], origin: `https://${host}` }]);
  });
});

test("the strings of a JSON argument are those that JSON.parse reads", () =>
  holds(300, fc.array(fc.oneof(fc.string({ unit: "binary" }), madeOf([...'"\\a']))), (strings) => {
    expect(jsonStrings(JSON.stringify(strings))).toEqual(strings);
  }));
