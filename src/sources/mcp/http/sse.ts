import { asString, type JsonObject } from "../../../lib/json/value.js";
import { Fault, violation } from "../fault.js";
import { isEventStream, readEvents, readRefusal } from "./bodies.js";
import { CHECK_URL, discard, HttpChannel, leavesOrigin } from "./channel.js";

/** The URL does not serve this transport at all. */
export class NotSse extends Fault {
  constructor(problem: string) {
    super("unreachable", problem, "Check the URL in `target`, and the server's `transport`.");
  }
}

/** The HTTP+SSE transport of 2024-11-05: one stream from the server, whose first event says where to post. */
export class SseChannel extends HttpChannel {
  #endpoint?: Promise<URL>;

  async send(message: JsonObject): Promise<void> {
    // Opened by the first message, so that the time-out covers it. Its end ends the session, and with that this wait.
    this.#endpoint ??= new Promise((resolve) => {
      this.#listen(resolve).catch((error: unknown) => this.inbox.recipient.fail(error));
    });
    const response = await this.post(await this.#endpoint, message);
    if (!response.ok) throw await readRefusal(asString(message.method) ?? "a reply", response, this.inbox);
    await discard(response);
  }

  async #listen(onEndpoint: (endpoint: URL) => void): Promise<never> {
    const { url } = this.requester;
    const response = await this.fetch(url, { method: "GET", headers: { accept: "text/event-stream" } });
    if (!response.ok || !isEventStream(response)) {
      await discard(response);
      throw new NotSse(`the server answered GET with HTTP ${response.status} and no event stream`);
    }
    let named = false;
    await readEvents(response, this.inbox, {}, (data) => {
      const endpoint = URL.parse(data, url.href);
      if (!endpoint) throw violation("the server's message endpoint is not a URL");
      if (endpoint.origin !== url.origin) throw leavesOrigin("wants its messages sent to", endpoint);
      named = true;
      onEndpoint(endpoint);
    });
    if (!named) throw new NotSse("the server's event stream names no endpoint");
    throw new Fault("ended", "the server closed its event stream", CHECK_URL);
  }
}
