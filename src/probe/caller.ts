import { ScanFailure } from "../lib/errors.js";
import { asArray, asString, canonicalJson, isObject, type JsonObject, own } from "../lib/json/value.js";
import type { Target } from "../model/target.js";
import type { ServerProcess } from "../sandbox/supervise.js";
import { Fault } from "../sources/mcp/fault.js";
import { firstHandshake } from "../sources/mcp/handshake.js";
import { Inbox } from "../sources/mcp/inbox.js";
import { stdioChannel } from "../sources/mcp/list-stdio.js";
import { type Connect, Sessions } from "../sources/mcp/session.js";
import type { Budgets } from "./model.js";

/** How a call ended. `lost` is anything but the tool's own yes or no. */
export interface Reply {
  kind: "done" | "failed" | "lost";
  /** Why it did not succeed: the server's words, not yet redacted. */
  said: string;
  /** All that came back. */
  raw: string;
  /** Whether it took all the time that a call has. */
  timedOut?: boolean;
}

/** The session's own clock would cover the calls too, which have their budgets. */
const NEVER_SECONDS = 86_400;

/**
 * Calls tools. The gate's session does the handshake and answers the server, and cannot send a call, so calls go past
 * it, straight to the process. A server that dies or hangs is started afresh for the next call.
 */
export class Caller {
  #sessions?: Sessions;
  /** Set from the end of the handshake until the server is gone. */
  #open?: { meta?: JsonObject };
  #server?: ServerProcess;
  #pending?: { id: string; settle(reply: Reply): void };
  #calls = 0;

  constructor(
    private readonly start: () => Promise<ServerProcess>,
    private readonly target: Pick<Target, "timeoutSeconds" | "limits">,
    private readonly budgets: Budgets,
    private readonly signal: AbortSignal,
  ) {}

  /** Starts the server if it is not running. Rejects with a `ScanFailure` when it cannot. */
  async ready(): Promise<void> {
    if (!this.#open) await this.#greet();
  }

  async call(name: string, args: JsonObject): Promise<Reply> {
    const meta = this.#open?.meta;
    const id = `probe-${++this.#calls}`;
    const answer = new Promise<Reply>((settle) => {
      this.#pending = { id, settle };
    });
    const params = { name, arguments: args, ...(meta && { _meta: meta }) };
    this.#server?.stdin.write(`${canonicalJson({ jsonrpc: "2.0", id, method: "tools/call", params })}\n`);
    const call = this.budgets.callTimeout;
    const reply = await within(answer, call, () => ({ ...lost(`it did not answer within ${call} s`), timedOut: true }));
    this.signal.throwIfAborted();
    if (reply.kind === "lost") await this.close();
    return reply;
  }

  async close(): Promise<void> {
    this.#open = undefined;
    await this.#sessions?.close();
  }

  async #greet(): Promise<void> {
    await this.close();
    const seconds = { start: this.budgets.startTimeout, handshake: this.target.timeoutSeconds };
    const limits = this.target.limits?.listing;
    const overrun = new AbortController();
    const giveUp = (phase: "start" | "handshake", flag: string) => (): never => {
      overrun.abort(new ScanFailure(phase, `it took more than ${seconds[phase]} s`, `Raise ${flag}.`));
      throw overrun.signal.reason;
    };
    let onStart = (): void => {};
    const started = new Promise<void>((settle) => {
      onStart = settle;
    });
    const connect: Connect = (inbox) => this.#connect(inbox).finally(onStart);
    const signal = AbortSignal.any([this.signal, overrun.signal]);
    const sessions = new Sessions(connect, { timeoutSeconds: NEVER_SECONDS, limits, signal });
    this.#sessions = sessions;
    const ready = firstHandshake(sessions, true).then(async ({ session }) => {
      // Some servers register their tools only when they are asked for them.
      await session.request("tools/list").catch(() => {});
      return { meta: session.meta };
    });
    // A start that was given up on may still come through.
    ready.catch(() => sessions.close());
    await within(Promise.race([started, ready]), seconds.start, giveUp("start", "--start-timeout"));
    this.#open = await within(ready, seconds.handshake, giveUp("handshake", "--timeout"));
  }

  async #connect({ limits, recipient }: Inbox): ReturnType<Connect> {
    const server = await this.start();
    this.#server = server;
    const inbox = new Inbox(limits, {
      remainingMs: recipient.remainingMs,
      isWaitingFor: (id) => recipient.isWaitingFor(id),
      receive: (message) => {
        const isOurs =
          message.id !== undefined && message.id === this.#pending?.id && ("result" in message || "error" in message);
        if (isOurs) this.#pending?.settle(replyOf(message));
        else recipient.receive(message);
      },
      fail: (reason) => {
        recipient.fail(reason);
        if (this.#server !== server) return;
        this.#pending?.settle(lost(reason instanceof Fault ? reason.message : "the session broke"));
        this.#open = undefined;
      },
    });
    return stdioChannel(server, inbox);
  }
}

function replyOf(message: JsonObject): Reply {
  const { result, error } = message;
  const raw = canonicalJson(message);
  if (!isObject(result)) return { kind: "failed", said: asString(own(error, "message")) ?? "", raw };
  if (result.resultType === "input_required") return { ...lost("it asked for a person's input"), raw };
  const said = asArray(result.content)
    .flatMap((part) => asString(own(part, "text")) ?? [])
    .join(" ");
  return { kind: result.isError === true ? "failed" : "done", said, raw };
}

function lost(said: string): Reply {
  return { kind: "lost", said, raw: "" };
}

async function within<T>(work: Promise<T>, seconds: number, otherwise: () => T): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<void>((settle) => {
    timer = setTimeout(settle, seconds * 1000);
  });
  try {
    return await Promise.race([work, late.then(otherwise)]);
  } finally {
    clearTimeout(timer);
  }
}
