import { ScanFailure } from "../errors.js";
import type { JsonObject } from "../json/value.js";
import type { Gap } from "../manifest/surface.js";
import type { Connect } from "./channel.js";
import { OTHER_CLIENT_INFO } from "./client-profile.js";
import { offersModern, showsSignOfModern } from "./eras.js";
import { asFailure, asFault, Fault, type FaultKind } from "./fault.js";
import { type Era, greet, greetIn, handshakeFailure, MODERN_VERSION } from "./handshake.js";
import type { Listing, ListOptions } from "./listing.js";
import { type LastQuestions, readSurface, type View } from "./read-surface.js";
import { Sessions } from "./sessions.js";

/** The wait for a remote server's answer to the modern handshake, when it may well be ignoring it. */
const QUESTION_MS = 5_000;

export interface Target {
  transport: Listing["transport"];
  connect: Connect;
  options: ListOptions;
}

type Outcome = View | ScanFailure;

/** Reads one server in every way that it can be read, and leaves nothing of it running. */
export async function readServer(target: Target, ask?: LastQuestions): Promise<Listing> {
  const { transport, options } = target;
  // A new HTTP request costs next to nothing. A new process needs a reason.
  let mayBeModern = transport === "http";
  const first = await readFirst(target, async (greeting, readings) => {
    await ask?.(greeting, readings);
    if (greeting.era === "legacy") mayBeModern ||= await showsSignOfModern(greeting, readings);
  });

  let { era, outcome: main } = first;
  let otherEra: Outcome | undefined;
  if (era === "legacy" && mayBeModern && isWhole(main)) otherEra = await readIfSpoken(target, "modern");
  if (era === "modern" && transport === "stdio") {
    const legacy = await readIfSpoken(target, "legacy");
    if (legacy) [era, main, otherEra] = ["legacy", legacy, main];
  }
  if (main instanceof ScanFailure) throw main;

  const listing: Listing = {
    surface: main.surface,
    gaps: main.gaps,
    transport,
    environment: { protocol_version: main.version },
  };
  if (otherEra) add(listing, "era", otherEra, `under ${MODERN_VERSION}`);
  if (options.secondReading && isWhole(main)) {
    add(listing, "client", await readAsOtherClient(target, era), "in the second reading");
  }
  return listing;
}

/** Reads in whichever era answers first. A failed handshake is thrown, since no era is then left to try. */
export function readFirst(target: Target, ask?: LastQuestions): Promise<{ era: Era; outcome: Outcome }> {
  return withSessions(target, async (sessions) => {
    const greeting = await greet(sessions, target.transport === "stdio");
    return { era: greeting.era, outcome: await readSurface(sessions, greeting, ask).catch(asFailure) };
  });
}

/** Gives nothing when the server turns out not to speak that era. */
function readIfSpoken(target: Target, era: Era): Promise<Outcome | undefined> {
  // Over HTTP the question is put with no sign that the answer is yes, so only a yes or a broken reply counts.
  const isGuess = target.transport === "http";
  const meansNo = (kind: FaultKind): boolean =>
    isGuess ? kind !== "violation" : kind === "refused" || kind === "ended";

  return withSessions(target, async (sessions) => {
    const session = await sessions.next();
    const greeting = await greetIn(era, session, isGuess ? QUESTION_MS : undefined).catch(asFault);
    if (greeting instanceof Fault) {
      if (meansNo(greeting.kind)) return undefined;
      throw handshakeFailure(greeting, session.stderr());
    }
    return era === "modern" && !offersModern(greeting.result) ? undefined : readSurface(sessions, greeting);
  }).catch(asFailure);
}

function readAsOtherClient(target: Target, era: Era): Promise<Outcome> {
  const read = async (sessions: Sessions): Promise<Outcome> => {
    const session = await sessions.next();
    const greeting = await greetIn(era, session).catch(asFault);
    return greeting instanceof Fault ? handshakeFailure(greeting, session.stderr()) : readSurface(sessions, greeting);
  };
  return withSessions(target, read, OTHER_CLIENT_INFO).catch(asFailure);
}

async function withSessions<T>(
  { connect, options }: Target,
  read: (sessions: Sessions) => Promise<T>,
  clientInfo?: JsonObject,
): Promise<T> {
  const sessions = new Sessions(connect, options, clientInfo);
  try {
    return await read(sessions);
  } finally {
    await sessions.close();
    // An abort outranks whatever it caused, such as the exit of the server.
    options.signal.throwIfAborted();
  }
}

/** A listing that is already incomplete is reported at once, without further readings. */
function isWhole(outcome: Outcome): boolean {
  return !(outcome instanceof ScanFailure) && outcome.gaps.length === 0;
}

/** A further reading that fails leaves the main one standing, with a gap. */
function add(listing: Listing, reader: "era" | "client", outcome: Outcome, when: string): void {
  const failed = outcome instanceof ScanFailure;
  if (!failed) listing.others = [...(listing.others ?? []), { reader, surface: outcome.surface }];
  for (const gap of failed ? [gapOf(outcome)] : outcome.gaps) {
    if (listing.gaps.some(({ list }) => list === gap.list)) continue;
    listing.gaps.push({ ...gap, problem: `${when}, ${gap.problem}` });
  }
}

function gapOf({ message, remedy, stderr }: ScanFailure): Gap {
  return { list: "tools", problem: message, remedy, ...(stderr && { stderr }) };
}
