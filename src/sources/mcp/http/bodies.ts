import { setImmediate as nextTurn } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import { own } from "../../../lib/json/value.js";
import { readWhole } from "../../../net/read-whole.js";
import { Fault, refusal } from "../fault.js";
import type { Inbox } from "../inbox.js";
import { unreachable } from "./channel.js";

/** Where an event stream stopped, for taking it up again. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

export async function readRefusal(method: string, response: Response, inbox: Inbox): Promise<Fault> {
  const body = await readText(response, inbox);
  return refusal(method, own(inbox.parse(body), "error"), { status: response.status, body });
}

export function isEventStream(response: Response): boolean {
  return /^\s*text\/event-stream\s*(?:;|$)/i.test(response.headers.get("content-type") ?? "");
}

export function readText(response: Response, inbox: Inbox): Promise<string> {
  return readWhole(chunksOf(response, inbox), (size) => inbox.checkSize(size));
}

/** Delivers each message of an event stream, keeping `position` up to date. */
export async function readEvents(
  response: Response,
  inbox: Inbox,
  position: StreamPosition,
  onEndpoint?: (data: string) => void,
): Promise<void> {
  const decoder = new TextDecoder();
  const parser = createParser({
    // The field's name is buffered with the message.
    maxBufferSize: inbox.limits.messageBytes + "data: \r".length,
    onError(error) {
      if (error.type === "max-buffer-size-exceeded") inbox.checkSize(Number.POSITIVE_INFINITY);
    },
    onRetry(retryMs) {
      position.retryMs = retryMs;
    },
    onEvent({ id, event, data }) {
      if (id) position.lastEventId = id;
      inbox.checkSize(Buffer.byteLength(data));
      if (!event || event === "message") inbox.deliver(data);
      else if (event === "endpoint") onEndpoint?.(data);
    },
  });

  // The parser searches the rest of a chunk for each line when line ends are mixed, so it is given only one kind.
  let afterReturn = false;
  for await (const chunk of chunksOf(response, inbox)) {
    const text = decoder.decode(chunk, { stream: true });
    if (text === "") continue;
    parser.feed((afterReturn && text.startsWith("\n") ? text.slice(1) : text).replace(/\r\n?/g, "\n"));
    afterReturn = text.endsWith("\r");
  }
}

/** The bytes after decompression, counted before they are kept. */
async function* chunksOf({ body }: Response, inbox: Inbox): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of body ?? []) {
      inbox.count(chunk.length);
      yield chunk;
      // A flood must not starve the time-out, or the other servers.
      await nextTurn();
    }
  } catch (error) {
    throw error instanceof Fault ? error : unreachable("the connection broke", error);
  }
}
