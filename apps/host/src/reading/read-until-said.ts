import { HOLD_MS, type RelayError } from "@wakeline/wire";
import type * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import type { Watch } from "./subscriptions.ts";

/** What a held read asks: the same for all readers at one cursor. */
export interface Question<Page> {
  readonly watch: (moved: () => void) => Watch;
  readonly read: Effect.Effect<Page, RelayError>;
  readonly holds: (page: Page) => boolean;
}

export interface Reader<Page> {
  /** The room's count of signals when the reader came. A read that began at a lower count is too old for it. */
  readonly signals: number;
  readonly cameAt: number;
  /** Also takes the reader out of its room. */
  readonly answer: (page: Effect.Effect<Page, RelayError>) => void;
}

/** The readers at one cursor, oldest first. More may come at any time. */
export interface Room<Page> {
  readonly readers: Set<Reader<Page>>;
  signals: number;
}

/** Only ever compared with itself, and unmoved when the machine's date is set. */
export const elapsedMs = (clock: Clock.Clock) => Math.round(Number(clock.monotonicTimeNanosUnsafe()) / 1e6);

/**
 * Reads, and while the page holds, reads again when the rows move or the page's `wakeIn` has passed. A reader that
 * has been held for 20 s gets the next read, whatever it says. Ends when every reader has its answer.
 */
export const readUntilSaid = <Page extends { readonly wakeIn?: number }>(question: Question<Page>, room: Room<Page>) =>
  Effect.clockWith((clock) => {
    const woken = Latch.makeUnsafe();
    const wake = Effect.asVoid(woken.open);
    const watch = question.watch(() => {
      room.signals++;
      woken.openUnsafe();
    });
    const reading = Effect.gen(function* () {
      yield* watch.stands;
      let sleep: Fiber.Fiber<void> | undefined;
      while (true) {
        // Closed before the read, so that a change between the read and the wait finds it open.
        woken.closeUnsafe();
        const began = { signals: room.signals, at: elapsedMs(clock) };
        const page = yield* question.read;
        const holds = question.holds(page);

        const answer = Effect.succeed(page);
        for (const reader of room.readers) {
          if (reader.signals > began.signals || (holds && reader.cameAt + HOLD_MS > began.at)) break;
          reader.answer(answer);
        }

        const [oldest] = room.readers;
        if (!oldest) return;
        const holdLeft = oldest.cameAt + HOLD_MS - elapsedMs(clock);
        // The rows race the sleep to the latch. `Effect.race` would cost two fibers, and wait for the loser's end.
        sleep?.interruptUnsafe();
        const edge = Effect.delay(wake, Math.min(page.wakeIn ?? HOLD_MS, holdLeft));
        sleep = yield* Effect.forkChild(edge, { startImmediately: true });
        yield* woken.await;
      }
    });
    return Effect.ensuring(reading, Effect.sync(watch.stop));
  });
