import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Semaphore from "effect/Semaphore";

/** Enough to keep the service busy. */
const BYTES_IN_FLIGHT = 2304 * 1024;
/** A lane that gives way has this many times less, since a live line waits behind all that is in flight. */
const GIVING_WAY = 4;
/** What an append costs the service apart from its content. */
const APPEND_BYTES = 16 * 1024;
const ITEMS_PER_BREATH = 64;

/** Lets the event loop turn once, so that file changes and sockets are heard. */
export const breathe: Effect.Effect<void> = Effect.callback((resume) => {
  setImmediate(() => resume(Effect.void));
});

/** Opening at once would run the waiting fiber in the middle of its waker's work. */
export const openSoon = (latch: Latch.Latch): void => queueMicrotask(() => latch.openUnsafe());

/** Works through many small blocking steps without holding up the event loop. */
export const eachInTurn = <Item>(items: Iterable<Item>, run: (item: Item) => void): Effect.Effect<void> =>
  Effect.gen(function* () {
    let count = 0;
    for (const item of items) {
      run(item);
      if (++count % ITEMS_PER_BREATH === 0) yield* breathe;
    }
  });

/** Paces the logs that share it: one slice is read per turn of the event loop, and few bytes are unacknowledged. */
export interface Lane {
  readonly inTurn: <A, E>(read: Effect.Effect<A, E>) => Effect.Effect<A, E>;
  /** Waits for room for an append, and gives what frees it again. */
  readonly reserve: (bytes: number) => Effect.Effect<Effect.Effect<unknown>>;
}

export function makeLane(givesWay: () => boolean = () => false): Lane {
  let lastTurn = Latch.makeUnsafe(true);
  const room = Semaphore.makeUnsafe(BYTES_IN_FLIGHT);
  return {
    // Each waits for the one before it. A semaphore would wake every waiting log at each turn, and in no order.
    inTurn: (read) =>
      Effect.suspend(() => {
        const before = lastTurn;
        const turn = Latch.makeUnsafe();
        lastTurn = turn;
        return Effect.ensuring(
          before.whenOpen(Effect.tap(read, breathe)),
          Effect.sync(() => openSoon(turn)),
        );
      }),
    reserve: (bytes) => {
      const share = Math.min((bytes + APPEND_BYTES) * (givesWay() ? GIVING_WAY : 1), BYTES_IN_FLIGHT);
      return Effect.as(room.take(share), room.release(share));
    },
  };
}
