import { type Look, Transcript } from "@wakeline/view";
import type { AgentId, Cursor, Entry, TranscriptNowAnswer } from "@wakeline/wire";
import { flushSync } from "react-dom";
import { type Ask, type Problem, pause, problemOf } from "../link/link.ts";
import { createStore } from "../shell/store.ts";

export interface FeedState {
  /** The latest answer. Its entries are in the transcript. */
  readonly page?: TranscriptNowAnswer;
  readonly older: boolean;
  /** The change that led to this state put rows before the first. */
  readonly prepended: boolean;
  readonly problem?: Problem;
}

/** One agent's transcript: followed from its newest page, and loaded backwards on demand. */
export class Feed {
  readonly agent: AgentId;
  readonly transcript: Transcript;
  readonly state = createStore<FeedState>({ older: false, prepended: false });
  readonly #ask: Ask;
  #signal: AbortSignal | undefined;
  #loading: Promise<void> | undefined;
  /** Counts the times that the transcript was replaced. */
  #generation = 0;

  constructor({ agent, ask, look }: { agent: AgentId; ask: Ask; look: Look }) {
    this.agent = agent;
    this.#ask = ask;
    this.transcript = new Transcript(look);
  }

  async follow(signal: AbortSignal): Promise<void> {
    this.#signal = signal;
    let cursor: Cursor | undefined;
    while (!signal.aborted) {
      try {
        const request = { agent: this.agent, from: "newest" } as const;
        const page = await (cursor
          ? this.#ask("transcriptSaid", { ...request, cursor, follow: true }, signal)
          : this.#ask("transcriptNow", request, signal));
        const startOver = page.startOver || !cursor;
        if (startOver) this.#generation += 1;
        cursor = page.cursor;
        this.transcript.apply({ ...page, startOver });
        this.#publish({ page, problem: undefined, older: startOver ? page.older === true : this.state.get().older });
      } catch (error) {
        if (signal.aborted) return;
        const problem = problemOf(error);
        this.#publish({ problem });
        if (problem.reason !== "internal") return;
        await pause();
      }
    }
  }

  /** Loads one older page, or as many as it takes to reach a place. */
  loadOlder(place?: number): Promise<void> {
    if (this.#loading) return place === undefined ? this.#loading : this.#loading.then(() => this.loadOlder(place));
    this.#loading = this.#pageBack(place)
      .catch((error) => this.#publish({ problem: problemOf(error) }))
      .finally(() => {
        this.#loading = undefined;
      });
    return this.#loading;
  }

  async #pageBack(place: number | undefined): Promise<void> {
    const generation = this.#generation;
    const pages: (readonly Entry[])[] = [];
    let { older } = this.state.get();
    let before = this.transcript.entries[0]?.place;
    while (older && before !== undefined && (place === undefined ? pages.length === 0 : before > place)) {
      const page = await this.#ask("transcriptNow", { agent: this.agent, before }, this.#signal);
      pages.push(page.entries);
      older = page.older === true;
      before = page.entries[0]?.place;
    }
    if (pages.length === 0 || generation !== this.#generation) return;
    this.transcript.prepend(pages.reverse().flat());
    this.#publish({ older, prepended: true });
  }

  setLook(look: Look): void {
    this.transcript.setLook(look);
    this.state.set({ ...this.state.get(), prepended: false });
  }

  /** Each change is drawn by itself: the list can hold its place through a prepend or an append, but not both at once. */
  #publish(change: Partial<FeedState>): void {
    flushSync(() => this.state.set({ ...this.state.get(), prepended: false, ...change }));
  }
}
