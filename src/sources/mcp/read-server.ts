import { ScanFailure } from "../../lib/errors.js";
import { bodySources } from "../../model/bodies.js";
import type { Gap } from "../../model/surface.js";
import { type Client, LOCAL_CLIENTS, REMOTE_CLIENTS, SECOND_CLIENT } from "./client-profile.js";
import { asFailure, ReadFailure } from "./fault.js";
import { type Era, firstHandshake, handshakeIn, MODERN_VERSION, offersModern, showsSignOfModern } from "./handshake.js";
import type { BodyReading, Listing, ListOptions, Reader } from "./listing.js";
import { readBodies } from "./read-bodies.js";
import { type AfterLists, isRejection, readSurface, type View } from "./read-surface.js";
import { type Connect, OPTIONAL_REQUEST_MS, Sessions } from "./session.js";

/** The wait for the modern handshake, when nothing suggests that the server speaks it. */
const GUESS_MS = 5_000;
/** The wait for an optional answer from a server that has already ignored a request. */
const IGNORED_BEFORE_MS = 500;

export interface Peer {
  transport: Listing["transport"];
  connect: Connect;
  options: ListOptions;
}

type Outcome = View | ScanFailure;

/** Reads one server in each era that it speaks and as each client, and leaves nothing of it running. */
export async function readServer(server: Peer, afterLists?: AfterLists): Promise<Listing> {
  const further = new FurtherReadings(server);
  try {
    return await readAllWays(server, further, afterLists);
  } finally {
    await further.stop();
    server.options.signal.throwIfAborted();
  }
}

async function readAllWays(server: Peer, further: FurtherReadings, afterLists?: AfterLists): Promise<Listing> {
  const { transport, options } = server;
  let hasSign = false;
  const afterFirstLists: AfterLists = async (handshake, states) => {
    await afterLists?.(handshake, states);
    if (handshake.era === "modern" || transport === "http") return;
    const hasIgnored = [...states.values()].some(({ fault }) => fault?.kind === "silent");
    hasSign = await showsSignOfModern(handshake.session, hasIgnored ? IGNORED_BEFORE_MS : OPTIONAL_REQUEST_MS);
  };
  let { era, outcome: main } = await readFirst(server, afterFirstLists, (era) => further.beginEarly(era, true));

  let otherEra: Outcome | undefined;
  if (era === "legacy" && isWhole(main)) {
    // A new HTTP request costs next to nothing. A quick reading starts a new process only after a sign.
    if (transport === "http" || (transport === "stdio" && !options.quick)) otherEra = await further.guessModern();
    if (hasSign) otherEra ??= await further.inEra("modern");
  }
  const isHidden = otherEra !== undefined && transport === "stdio" && !hasSign;
  if (era === "modern" && transport === "stdio") {
    const legacy = await further.inEra("legacy");
    if (legacy) [era, main, otherEra] = ["legacy", legacy, main];
  }
  if (main instanceof ScanFailure) throw main;

  const environment = { protocol_version: main.version, ...(main.fallback && { handshake: main.fallback }) };
  const listing: Listing = { surface: main.surface, gaps: [], transport, environment, quickSuffices: !isHidden };
  add(listing, undefined, main, "");
  if (otherEra) add(listing, "era", otherEra, `under ${MODERN_VERSION}, `);
  if (options.secondReading && isWhole(main)) {
    add(listing, "client", await further.asSecond(era), "in the second reading, ");
  }
  for (const each of otherEra ? ([era, "modern"] as const) : [era]) {
    if (options.quick || listing.gaps.length > 0) break;
    const plain = await further.asPlain(each);
    if (plain instanceof ReadFailure && (await needsCapabilities(server, each, plain))) {
      listing.environment.plain_client = "turned away";
      // An exit can be an accident, so the plain client is tried again on each run.
      if (plain.fault.kind === "ended") listing.quickSuffices = false;
    } else add(listing, "plain", plain, "for a client without capabilities, ");
  }
  await options.onListed?.();
  if (options.readBodies) listing.bodies = await bodiesOf(server, listing, era, otherEra ? "modern" : era);
  return listing;
}

/** Reads twice, to see what varies with time, with the process, with the era or with the client's name. */
async function bodiesOf(server: Peer, { surface, others = [], gaps }: Listing, era: Era, otherEra: Era) {
  const sources = bodySources(surface, ...others.map((other) => other.surface));
  if (sources.size === 0 || gaps.length > 0) return undefined;
  const { capable } = clientsOf(server);
  const read = (each: Era, client: Client): Promise<BodyReading> =>
    withSessions(server, client, (sessions) => readBodies(sessions, each, sources));
  const first = read(era, capable);
  if (server.options.quick) return [await first];
  if (!server.options.isolated) await first;
  const both = [first, read(otherEra, server.transport === "stdio" ? SECOND_CLIENT : capable)];
  // Neither may be left running when the other throws.
  await Promise.allSettled(both);
  return Promise.all(both);
}

/** A listing that is already incomplete is reported at once, without further readings. */
function isWhole(outcome: Outcome): boolean {
  return !(outcome instanceof ScanFailure) && outcome.gaps.length === 0;
}

/** Adds the main reading, or a `reader`'s. One that failed leaves the others standing, with a gap. */
function add(listing: Listing, reader: Reader | undefined, outcome: Outcome, when: string): void {
  const failed = outcome instanceof ScanFailure;
  if (!failed) {
    const { surface, earlier, isLate } = outcome;
    if (reader || earlier) listing.others ??= [];
    if (reader) listing.others?.push({ reader, surface });
    if (earlier) listing.others?.push({ reader: reader === "plain" ? reader : "earlier", surface: earlier });
    if (isLate) listing.quickSuffices = false;
  }
  for (const gap of failed ? [gapOf(outcome)] : outcome.gaps) {
    if (!listing.gaps.some(({ list }) => list === gap.list)) listing.gaps.push({ ...gap, problem: when + gap.problem });
  }
}

function gapOf({ message, remedy, stderr, cause }: ScanFailure): Gap {
  return { list: "tools", problem: message, remedy, ...(stderr && { stderr }), ...(cause && { cause }) };
}

/** Reads in whichever era answers first. A failed handshake is thrown, since no era is then left to try. */
export function readFirst(server: Peer, afterLists?: AfterLists, onHandshake?: (era: Era) => void) {
  return withSessions(server, clientsOf(server).capable, async (sessions) => {
    const handshake = await firstHandshake(sessions, server.transport === "stdio");
    onHandshake?.(handshake.era);
    return { era: handshake.era, outcome: await readSurface(sessions, handshake, afterLists).catch(asFailure) };
  });
}

/** The readings after the first, each made once. */
class FurtherReadings {
  readonly #begun = new Map<string, Promise<unknown>>();
  readonly #stopped = new AbortController();
  readonly #server: Peer;

  constructor({ options, ...server }: Peer) {
    const signal = AbortSignal.any([options.signal, this.#stopped.signal]);
    this.#server = { ...server, options: { ...options, signal } };
  }

  /** Starts an isolated server's other readings side by side, so that `settle` is waited for once. */
  beginEarly(era: Era, withOtherEra = false): void {
    const { isolated, quick, secondReading } = this.#server.options;
    if (!isolated || quick) return;
    void this.asPlain(era);
    if (secondReading && era === "legacy") void this.asSecond(era);
    if (withOtherEra) void (era === "modern" ? this.inEra("legacy") : this.guessModern());
  }

  inEra(era: Era): Promise<Outcome | undefined> {
    return this.#once(era, () => this.#readIfSpoken(era, false));
  }

  guessModern(): Promise<Outcome | undefined> {
    return this.#once("guess", () => this.#readIfSpoken("modern", true));
  }

  asSecond(era: Era): Promise<Outcome> {
    return this.#once(`second ${era}`, () => readAs(this.#server, era, SECOND_CLIENT));
  }

  asPlain(era: Era): Promise<Outcome> {
    const { transport, options } = this.#server;
    // A remote server has been waited for already, and is the same program for every session.
    const server = { ...this.#server, options: { ...options, quick: transport !== "stdio" } };
    return this.#once(`plain ${era}`, () => readAs(server, era, clientsOf(server).plain));
  }

  /** Gives nothing when the server turns out not to speak that era. */
  #readIfSpoken(era: Era, isGuess: boolean): Promise<Outcome | undefined> {
    return withSessions(this.#server, clientsOf(this.#server).capable, async (sessions) => {
      const handshake = await handshakeIn(era, sessions, isGuess ? GUESS_MS : undefined);
      if (handshake instanceof ReadFailure) {
        // A guess is expected to fail, so of its failures only a breach of the protocol is reported.
        return (isGuess ? handshake.fault.kind === "violation" : !isRejection(handshake.fault)) ? handshake : undefined;
      }
      if (era === "modern" && !offersModern(handshake.result)) return undefined;
      this.beginEarly(era);
      return readSurface(sessions, handshake);
    }).catch(asFailure);
  }

  #once<T>(key: string, read: () => Promise<T>): Promise<T> {
    const reading = (this.#begun.get(key) as Promise<T> | undefined) ?? read();
    this.#begun.set(key, reading);
    // One that turns out not to be needed is never awaited.
    reading.catch(() => {});
    return reading;
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await Promise.allSettled(this.#begun.values());
  }
}

function readAs(server: Peer, era: Era, client: Client): Promise<Outcome> {
  return withSessions<Outcome>(server, client, async (sessions) => {
    const handshake = await handshakeIn(era, sessions);
    return handshake instanceof ReadFailure ? handshake : readSurface(sessions, handshake);
  }).catch(asFailure);
}

/** Whether the plain client was rejected for its lack of capabilities, and not because the server starts only once. */
async function needsCapabilities(server: Peer, era: Era, { fault }: ReadFailure): Promise<boolean> {
  // Some remote servers allow one session in their life, and have just given it.
  if (!isRejection(fault) || server.transport !== "stdio") return isRejection(fault);
  const handshake = await withSessions(server, clientsOf(server).capable, (sessions) => handshakeIn(era, sessions));
  return !(handshake instanceof ReadFailure);
}

function clientsOf({ transport }: Peer): typeof LOCAL_CLIENTS {
  return transport === "stdio" ? LOCAL_CLIENTS : REMOTE_CLIENTS;
}

async function withSessions<T>(server: Peer, client: Client, read: (sessions: Sessions) => Promise<T>): Promise<T> {
  const sessions = new Sessions(server.connect, server.options, client);
  try {
    return await read(sessions);
  } finally {
    await sessions.close();
    // An abort outranks whatever it caused, such as the exit of the server.
    server.options.signal.throwIfAborted();
  }
}
