import type { Cursor, MachineSummary, ProjectCard } from "@wakeline/wire";
import { type Ask, type Problem, pause, problemOf } from "../link/link.ts";
import { createStore, type Store } from "../shell/store.ts";
import { serviceNow } from "./clock.tsx";

export interface BoardState {
  readonly loaded: boolean;
  readonly cards: ReadonlyMap<string, ProjectCard>;
  readonly machines: readonly MachineSummary[];
  readonly problem?: Problem;
}

/** Holds a read on the board until `signal`. A card that did not change keeps its identity. */
export function followBoard(ask: Ask, signal: AbortSignal): Store<BoardState> {
  const board = createStore<BoardState>({ loaded: false, cards: new Map(), machines: [] });
  void (async () => {
    let cursor: Cursor | undefined;
    while (!signal.aborted) {
      try {
        const answer = await ask(cursor ? "boardSaid" : "boardNow", { cursor }, signal);
        cursor = answer.cursor;
        serviceNow.set(answer.now);
        const cards = new Map(answer.whole ? [] : board.get().cards);
        for (const card of answer.projects) cards.set(card.id, card);
        board.set({ loaded: true, cards, machines: answer.machines });
      } catch (error) {
        if (signal.aborted) return;
        board.set({ ...board.get(), problem: problemOf(error) });
        cursor = undefined;
        await pause();
      }
    }
  })();
  return board;
}
