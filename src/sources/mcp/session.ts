import { asArray, asObject, isObject, type Json, type JsonObject, sameJson } from "../../lib/json/value.js";
import type { Limits } from "../../model/target.js";
import { answerTo, type Client, LOCAL_CLIENTS } from "./client-profile.js";
import { Fault, NO_ANSWER, refusal, violation } from "./fault.js";
import { Inbox, type Recipient, withDefaults } from "./inbox.js";
import type { ListOptions } from "./listing.js";
import { assertAllowed, type Method } from "./methods.js";

interface SessionOptions extends ListOptions {
  limits: Limits;
  client: Client;
  /** How much of the time-out earlier sessions with this server have left. */
  remainingMs: number;
}

type Outgoing =
  { method: Method; id?: number; params?: JsonObject } | ({ id: string | number } & ReturnType<typeof answerTo>);

type Reject = (reason: unknown) => void;

interface Exchange {
  method: Method;
  resolve(result: JsonObject): void;
  reject: Reject;
  reply?: JsonObject;
  abandoned?: boolean;
}

/** The time-out of a request that a server is free to ignore. */
export const OPTIONAL_REQUEST_MS = 2_000;
// Each answer costs memory or an HTTP request. A rate leaves room for a server that pings while it is waited for.
const MAX_REQUESTS_PER_SECOND = 100;
// A longer delay makes `setTimeout` fire at once.
export const MAX_TIMER_MS = 2 ** 31 - 1;
const LIST_CHANGED = /^notifications\/(tools|prompts|resources|skills|events)\/list_changed$/;

/** JSON-RPC with one running server, able to send only listing methods. */
export class Session implements Recipient {
  /** Added to every request, as 2026-07-28 requires. */
  meta?: JsonObject;
  /** Called when the server asked for something, or said that the lists of one capability changed. */
  onActivity?: (changed?: string) => void;

  #channel?: Channel;
  #exchanges = new Map<number, Exchange>();
  #rejections: Reject[] = [];
  #serverRequests = 0;
  #failure?: { reason: unknown };
  #deadline = 0;
  #timer?: NodeJS.Timeout;
  #wake?: () => void;
  readonly #openedAt = performance.now();
  readonly #onAbort = (): void => this.fail(this.options.signal.reason);

  private constructor(readonly options: SessionOptions) {}

  /** The clock starts once `connect` is done, so that a slow download or sandbox costs the server nothing. */
  static async open(connect: Connect, options: SessionOptions): Promise<Session> {
    options.signal.throwIfAborted();
    const session = new Session(options);
    session.#channel = await connect(new Inbox(options.limits, session));
    session.#startClock();
    options.signal.addEventListener("abort", session.#onAbort);
    if (options.signal.aborted) session.#onAbort();
    return session;
  }

  #startClock(): void {
    const { remainingMs } = this.options;
    this.#deadline = performance.now() + remainingMs;
    this.#timer = setTimeout(() => this.fail(this.#noAnswer("timeout")), Math.min(remainingMs, MAX_TIMER_MS));
  }

  get remainingMs(): number {
    return Math.max(0, this.#deadline - performance.now());
  }

  /** What ended the session, unless it was an abort. */
  get fault(): Fault | undefined {
    return this.#failure?.reason instanceof Fault ? this.#failure.reason : undefined;
  }

  get isOver(): boolean {
    return this.#failure !== undefined;
  }

  stderr(): string | undefined {
    return this.#channel?.stderr?.() || undefined;
  }

  /** Waits that long, or until the server is active or the session ends. The time-out then starts afresh. */
  async idle(ms: number): Promise<void> {
    clearTimeout(this.#timer);
    await new Promise<void>((wake) => {
      this.#wake = wake;
      this.#timer = setTimeout(wake, ms);
    });
    clearTimeout(this.#timer);
    this.#startClock();
  }

  useVersion(version: string): void {
    this.#channel?.useVersion?.(version);
  }

  /** With `timeoutMs`, gives up on this request alone after that long. */
  request(method: Method, params: JsonObject = {}, timeoutMs?: number): Promise<JsonObject> {
    let timer: NodeJS.Timeout | undefined;
    return this.#whileOpen<JsonObject>((resolve, reject) => {
      const id = this.#exchanges.size + 1;
      const exchange: Exchange = { method, resolve, reject };
      const abandon = (): void => {
        exchange.abandoned = true;
        reject(this.#noAnswer("silent"));
      };
      this.#exchanges.set(id, exchange);
      if (timeoutMs !== undefined) timer = setTimeout(abandon, timeoutMs);
      this.#send({ id, method, params: this.meta ? { ...params, _meta: this.meta } : params }).catch(reject);
    }).finally(() => clearTimeout(timer));
  }

  notify(method: Method): Promise<void> {
    return this.#whileOpen((resolve, reject) => this.#send({ method }).then(resolve, reject));
  }

  /** A promise that the end of the session rejects. */
  #whileOpen<T>(start: (resolve: (value: T) => void, reject: Reject) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure.reason;
      this.#rejections.push(reject);
      start(resolve, reject);
    });
  }

  /** The only way out to the server. */
  async #send(message: Outgoing): Promise<void> {
    if ("method" in message) {
      assertAllowed(message.method);
      this.options.onSend?.(message.method);
    }
    await this.#channel?.send({ jsonrpc: "2.0", ...message });
  }

  receive(message: JsonObject): void {
    const { id, method } = message;
    if (this.#failure) return;
    if ("result" in message || "error" in message) this.#receiveReply(message);
    else if (typeof method !== "string") return;
    else if (typeof id === "string" || typeof id === "number") this.#answer(id, method);
    else if (LIST_CHANGED.test(method)) this.#notice(method.split("/")[1]);
  }

  isWaitingFor(id: Json | undefined): boolean {
    const exchange = this.#exchangeOf(id);
    return !this.#failure && exchange !== undefined && exchange.reply === undefined;
  }

  /** The official SDK takes "2" for 2, so a second reply must not be able to hide behind that spelling. */
  #exchangeOf(id: Json | undefined): Exchange | undefined {
    return typeof id === "string" || typeof id === "number" ? this.#exchanges.get(Number(id)) : undefined;
  }

  #receiveReply({ id, result = null, error = null }: JsonObject): void {
    const exchange = this.#exchangeOf(id);
    const reply = { result, error };
    if (!exchange || sameJson(exchange.reply, reply)) return;
    const { method } = exchange;
    if (exchange.reply) throw violation(`the server gave two different replies to one ${method} request`);
    if (result !== null && error !== null) throw violation(`the reply to ${method} has both a result and an error`);
    exchange.reply = reply;
    if (isObject(result)) exchange.resolve(result);
    else exchange.reject(refusal(method, error ?? { message: "its result is not an object" }));

    // Entries that come after the wait for them has ended show that the list exists after all.
    const hasEntries = Object.values(asObject(result)).some((field) => asArray(field).length > 0);
    if (exchange.abandoned && hasEntries) this.#notice(method.split("/")[0]);
  }

  #answer(id: string | number, method: string): void {
    const seconds = Math.ceil((performance.now() - this.#openedAt) / 1000);
    if (++this.#serverRequests > MAX_REQUESTS_PER_SECOND * seconds) {
      throw violation(`the server made more than ${MAX_REQUESTS_PER_SECOND} requests of its own a second`);
    }
    this.#notice();
    // If the answer is lost and the server needed it, a list goes unanswered, which is reported.
    this.#send({ id, ...answerTo(method, this.options.client) }).catch(() => {});
  }

  #notice(changed?: string): void {
    this.onActivity?.(changed);
    this.#wake?.();
  }

  #noAnswer(kind: "silent" | "timeout"): Fault {
    const remedy = "If the server is only slow, raise `timeout` in placard.toml.";
    return new Fault(kind, `the server ${NO_ANSWER} ${this.options.timeoutSeconds} s`, remedy);
  }

  /** Ends the session: every request, now or later, rejects with the first reason given. */
  fail(reason: unknown): void {
    if (this.#failure) return;
    this.#failure = { reason };
    for (const reject of this.#rejections) reject(reason);
    this.#wake?.();
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.options.signal.removeEventListener("abort", this.#onAbort);
    this.fail(new Error("The session is closed."));
    await this.#channel?.close();
  }
}

/** A transport. It moves text and judges none of it; only `Session` may call `send`. */
export interface Channel {
  /** Rejects with a `Fault` when this message cannot be delivered, or a request can no longer be answered. */
  send(message: JsonObject): Promise<void>;
  /** Told the protocol version, for transports that repeat it outside the messages. */
  useVersion?(version: string): void;
  stderr?(): string;
  /** Resolves when nothing that it started is left. Safe to call twice. */
  close(): Promise<void>;
}

/** Starts the server afresh, or opens a new connection to it. */
export type Connect = (inbox: Inbox) => Promise<Channel>;

/** The sessions of one reading: one open at a time, all sharing one time-out. */
export class Sessions {
  #current?: Session;
  #remainingMs: number;

  constructor(
    private readonly connect: Connect,
    readonly options: ListOptions,
    readonly client: Client = LOCAL_CLIENTS.capable,
  ) {
    this.#remainingMs = options.timeoutSeconds * 1000;
  }

  async next(): Promise<Session> {
    await this.close();
    const { options, client } = this;
    const limits = withDefaults(options.limits);
    this.#current = await Session.open(this.connect, { ...options, limits, client, remainingMs: this.#remainingMs });
    return this.#current;
  }

  async close(): Promise<void> {
    const session = this.#current;
    if (!session) return;
    this.#current = undefined;
    this.#remainingMs = session.remainingMs;
    await session.close();
  }
}
