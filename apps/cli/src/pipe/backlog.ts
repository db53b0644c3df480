import type { Event } from "@wakeline/wire";

/** Events wait in memory while the relay is away, up to about this many characters of stream. */
const MAX_BACKLOG_CHARS = 64 * 1024 * 1024;
const BATCH_CHARS = 1024 * 1024;
const BATCH_EVENTS = 1000;

/** Events that the relay has not acknowledged, oldest first. */
export class Backlog {
  readonly #batches: { events: Event[]; chars: number; sealed: boolean }[] = [];
  #chars = 0;

  get isEmpty(): boolean {
    return this.#batches.length === 0;
  }

  get isFull(): boolean {
    return this.#chars > MAX_BACKLOG_CHARS;
  }

  /** Adds one line's events. Neighbouring drafts become one, so that a token costs no event of its own. */
  add(events: readonly Event[], chars: number): void {
    if (events.length === 0) return;
    let batch = this.#batches.at(-1);
    if (!batch || batch.sealed || batch.chars > BATCH_CHARS || batch.events.length > BATCH_EVENTS) {
      batch = { events: [], chars: 0, sealed: false };
      this.#batches.push(batch);
    }
    for (const event of events) {
      const last = batch.events.at(-1);
      if (last?.type === "draft" && event.type === "draft" && last.agent === event.agent) {
        batch.events[batch.events.length - 1] = { ...last, text: last.text + event.text };
      } else batch.events.push(event);
    }
    batch.chars += chars;
    this.#chars += chars;
  }

  /** The oldest batch. It stays the same from now on, so that sending it again changes nothing. */
  first(): readonly Event[] | undefined {
    const [batch] = this.#batches;
    if (batch) batch.sealed = true;
    return batch?.events;
  }

  dropFirst(): void {
    this.#chars -= this.#batches.shift()?.chars ?? 0;
  }
}
