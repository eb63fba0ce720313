import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { listStdio } from "../../../src/sources/mcp/list-stdio.js";
import { currentServer, eraOptions, legacyServer } from "../../fixtures/servers/official.mjs";
import { fixtureServer, listOptions, toolNames } from "./fixture-server.js";
import { listAt, serve } from "./loopback.js";

/** A quick reading unless `options` says otherwise: one client, and no process without a reason. */
async function overStdio(file, args, options) {
  const { start, started } = fixtureServer(file, args.split(" "));
  const listing = await listStdio(start, listOptions({ quick: true, ...options }));
  expect(started.filter(({ running }) => running)).toEqual([]);
  return {
    ...listing,
    starts: started.length,
    methods: started.flatMap(({ sent }) => sent.map(({ method }) => method)),
  };
}

function overHttp(kind) {
  const handler = createMcpHandler(currentServer, eraOptions(kind));
  return serve(async (request, response) => {
    if (kind === "legacy") {
      const transport = new StreamableHTTPServerTransport({});
      await (await legacyServer()).connect(transport);
      return transport.handleRequest(request, response);
    }
    const { method, headers } = request;
    const body = method === "POST" ? await buffer(request) : undefined;
    const answer = await handler.fetch(new Request(`http://${headers.host}/mcp`, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    return answer.body ? Readable.fromWeb(answer.body).pipe(response) : response.end();
  });
}

function overSse() {
  const transports = new Map();
  return serve(async (request, response) => {
    if (request.method === "GET") {
      const transport = new SSEServerTransport("/messages", response);
      transports.set(transport.sessionId, transport);
      return (await legacyServer()).connect(transport);
    }
    const transport = transports.get(request.url.split("=")[1]);
    return transport ? transport.handlePostMessage(request, response) : response.writeHead(405).end();
  });
}

const LEGACY = { tools: [{ name: "find_book" }], prompts: [{ name: "recommend" }], server: { name: "library" } };
const MODERN = { ...LEGACY, tools: [{ name: "find_book" }, { name: "burn_book" }] };

describe.each([
  ["legacy", "2025-11-25", LEGACY, [], 1],
  ["modern-only", "2026-07-28", MODERN, [], 2],
  ["dual-era", "2025-11-25", LEGACY, [{ reader: "era", surface: MODERN }], 2],
])("a %s server on the official SDK", (kind, version, surface, others, starts) => {
  const expected = { surface, gaps: [], environment: { protocol_version: version } };

  const asPlain = [{ surface }, ...others].map((each) => ({ reader: "plain", surface: each.surface }));

  test("is read by both clients in each era, side by side", async () => {
    const listing = await overStdio("official.mjs", kind, { quick: false, isolated: true });
    expect(listing).toMatchObject({ ...expected, others: [...others, ...asPlain], quickSuffices: true });
  });

  test("is listed over stdio", async () => {
    const listing = await overStdio("official.mjs", kind);
    expect(listing).toMatchObject({ ...expected, starts });
    expect(listing.others ?? []).toMatchObject(others);
    expect(listing.methods).not.toContain("placard/no-such-method");
  });

  test("is listed over Streamable HTTP, and once more as another client", async () => {
    const listing = await listAt(await overHttp(kind), {}, { secondReading: true });
    const readers = [...others, { reader: "client", surface: listing.surface }, ...asPlain];
    expect(listing).toMatchObject({ ...expected, transport: "http", others: readers });
    expect(listing.conduct).toEqual({});
  });
});

test.each(["auto", "sse"])("an HTTP+SSE server on the official SDK is listed with transport %s", async (transport) => {
  const listing = await listAt(await overSse(), { transport });
  expect(listing).toMatchObject({ surface: LEGACY, gaps: [], transport: "sse" });
  expect(listing.conduct).toEqual({});
});

test("a transport that is forced is the only one tried", async () => {
  expect((await listAt(await overSse(), { transport: "http" })).message).toContain("initialize with HTTP 405");
  expect((await listAt(await overHttp("modern-only"), { transport: "sse" })).message).toContain("no event stream");
});

describe("a hand-written server", () => {
  const BOTH = ["find_book", "lend_book"];
  const list = (habits, options) => overStdio("quirky.mjs", habits, options);

  test.each([
    ["exits-on-discover", 1],
    ["agrees-to-anything", 1],
    ["refuses-meta", 1],
    ["exits-on-meta", 2],
  ])("that %s keeps its legacy listing, in %i starts", async (habit, starts) => {
    const listing = await list(habit);
    expect(listing).toMatchObject({ gaps: [], starts });
    expect(toolNames(listing)).toEqual(BOTH);
    expect(listing.others).toBeUndefined();
  });

  test.each([
    ["both-eras", "era", {}],
    ["two-faced", "client", { secondReading: true }],
  ])("that is '%s' shows its other surface", async (habit, reader, options) => {
    const listing = await list(habit, options);
    expect(listing).toMatchObject({ gaps: [], others: [{ reader }], starts: 2 });
    expect([listing, ...listing.others].map(toolNames)).toEqual([BOTH, [...BOTH, "burn_book"]]);
  });

  test.each([
    ["both-eras modern-fails", "under 2026-07-28, the server exited with status 1"],
    ["first-client-only", "in the second reading, the server exited with status 1"],
  ])("that is '%s' keeps its listing, with a gap", async (habits, problem) => {
    const listing = await list(habits, { secondReading: true });
    expect(listing.gaps).toMatchObject([{ list: "tools", problem }]);
    expect(toolNames(listing)).toEqual(BOTH);
  });

  test.each([
    ["extension-lists", 0, 0],
    ["extension-lists extensions", 2, 1],
    ["extension-lists extensions modern", 2, 1],
    ["extension-lists draft-events", 0, 1],
  ])("with '%s' has %i skills and %i events", async (habits, skills, events) => {
    const { surface, gaps } = await list(habits);
    expect([surface.skills.length, surface.events.length, gaps]).toEqual([skills, events, []]);
  });

  test("is not asked for a list that is left out", async () => {
    const listing = await list("all-lists", { omit: ["resources"] });
    expect(listing).toMatchObject({ gaps: [], surface: { resources: [], resource_templates: [{}] } });
    expect(listing.methods).not.toContain("resources/list");
  });
});
