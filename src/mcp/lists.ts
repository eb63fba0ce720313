import { canonicalJson } from "../json/canonical.js";
import { asArray, own, sameJson } from "../json/value.js";
import { asFault, Fault } from "./fault.js";
import type { Greeting } from "./handshake.js";
import { type ListSource, type Pages, readPages } from "./pages.js";
import { RESULT_FIELDS } from "./results.js";

/** How long a server whose lists can change must stay quiet before they count as final. */
const QUIET_MS = 150;
/** The wait for an answer that the server never promised. */
export const PATIENCE_MS = 2_000;
const MAX_READINGS = 5;

export interface Reading extends Pages {
  /** The server said that it has this list, in its capabilities or by announcing a change to it. */
  promised: boolean;
  stderr?: string;
}

export type Readings = Map<ListSource, Reading>;

/** Reads lists in one session, and again whenever the server says that they changed. */
export class ListReader {
  readonly #readings: Readings = new Map();
  readonly #counts = new Map<ListSource, number>();
  readonly #stale = new Set<ListSource>();
  /** Lists whose last two readings differed. */
  readonly #moving = new Set<ListSource>();
  readonly #announced = new Set<string>();
  #quietAt = 0;
  /** A wait that ended early, because the server had nothing due, counts in full. */
  #waitedOut = 0;
  #answersPing = true;

  constructor(
    private readonly greeting: Greeting,
    private readonly sources: readonly ListSource[],
  ) {
    greeting.session.onActivity = (changed) => {
      this.#quietAt = performance.now() + QUIET_MS;
      if (changed) this.#announced.add(changed);
      for (const source of sources) if (source.capability === changed) this.#stale.add(source);
    };
  }

  async read(): Promise<Readings> {
    // Lists that were not advertised wait until the rest are safe, since some servers exit on an unknown request.
    const expected = this.sources.filter((source) => source.list === "tools" || this.#isPromised(source));
    await Promise.all(expected.map((source) => this.#readOne(source)));
    if (expected.some((source) => own(this.#capability(source), "listChanged") === true)) {
      this.#quietAt = performance.now() + QUIET_MS;
    }
    await this.#followChanges();

    const unasked = this.sources.filter((source) => !source.extension && !this.#readings.has(source));
    await Promise.all(unasked.map((source) => this.#readOne(source)));
    if (unasked.length > 0) await this.#followChanges();

    // Some servers announce a change after every request. That is harmless as long as the list stays the same.
    for (const [source, reading] of this.#readings) {
      if (!this.#stale.has(source) || !this.#moving.has(source)) continue;
      const problem = `${source.method} was still changing after ${MAX_READINGS} readings`;
      const remedy = "A list that never settles cannot be approved. Gate a saved listing of it with `file`.";
      reading.fault ??= new Fault("violation", problem, remedy);
    }
    return this.#readings;
  }

  #capability({ capability, extension }: ListSource) {
    const { capabilities } = this.greeting.result;
    // Drafts of an extension advertised it at the top level, and clients still look there.
    return (extension && own(own(capabilities, "extensions"), extension)) ?? own(capabilities, capability);
  }

  #isPromised(source: ListSource): boolean {
    return Boolean(this.#capability(source)) || this.#announced.has(source.capability);
  }

  get #patienceMs(): number {
    return Math.min(PATIENCE_MS, this.greeting.session.remainingMs / 4);
  }

  async #readOne(source: ListSource): Promise<void> {
    const before = this.#readings.get(source);
    const promised = this.#isPromised(source);
    this.#stale.delete(source);
    this.#counts.set(source, (this.#counts.get(source) ?? 0) + 1);

    const { pages, fault } = await readPages(this.greeting.session, source, promised ? undefined : this.#patienceMs);
    if (before && sameJson(entriesOf(source, before), entriesOf(source, { pages }))) this.#moving.delete(source);
    else if (before) this.#moving.add(source);
    // When a second reading fails outright, the first is still the best account of the list.
    this.#readings.set(source, { pages: pages.length > 0 ? pages : (before?.pages ?? []), fault, promised });
  }

  async #followChanges(): Promise<void> {
    for (;;) {
      await this.#settle();
      const due = [...this.#stale].filter((source) => (this.#counts.get(source) ?? 0) < MAX_READINGS);
      if (due.length === 0) return;
      await Promise.all(due.map((source) => this.#readOne(source)));
    }
  }

  /**
   * Waits for the server to finish what it was doing. Time alone would make the result depend on the machine's load,
   * so a round trip follows: whatever the server had due, a second reply included, arrives before its answer.
   */
  async #settle(): Promise<void> {
    const { session, era } = this.greeting;
    for (let turn = 0; turn < MAX_READINGS && !session.isOver; turn++) {
      const quietAt = this.#quietAt;
      if (quietAt > this.#waitedOut) await session.waitOut(quietAt);
      this.#waitedOut = quietAt;
      if (this.#answersPing) {
        // 2026-07-28 has no ping.
        const method = era === "modern" ? "server/discover" : "ping";
        const answer = await session.request(method, {}, this.#patienceMs).catch(asFault);
        this.#answersPing = !(answer instanceof Fault && answer.kind === "silent");
      }
      if (this.#stale.size > 0 || this.#quietAt === quietAt) return;
    }
  }
}

/** In a fixed order, since some servers shuffle. */
function entriesOf({ list }: ListSource, { pages }: Pages): string[] {
  return pages.flatMap((page) => asArray(page[RESULT_FIELDS[list]]).map(canonicalJson)).sort();
}
