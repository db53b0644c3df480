import { RelayError } from "@wakeline/wire";
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type * as Fiber from "effect/Fiber";
import * as FiberSet from "effect/FiberSet";
import { elapsedMs, type Question, type Reader, type Room, readUntilSaid } from "./read-until-said.ts";

const stopped = () => Effect.fail(new RelayError({ reason: "unavailable", message: "Wakeline is stopping." }));

/**
 * Gives the function that holds a read. Readers with the same key share one `readUntilSaid`; each is only a parked
 * callback, with no fiber or timer of its own.
 */
export const makeRooms = <Page extends { readonly wakeIn?: number }>() =>
  Effect.gen(function* () {
    const clock = yield* Clock.Clock;
    const fork = yield* FiberSet.makeRuntime<never, void, RelayError>();
    const rooms = new Map<string, Room<Page> & { fiber?: Fiber.Fiber<void, RelayError> }>();

    return (key: string, question: () => Question<Page>) =>
      Effect.callback<Page, RelayError>((resume) => {
        const room = rooms.get(key) ?? { readers: new Set<Reader<Page>>(), signals: 0 };
        const leave = () => room.readers.delete(reader) && room.readers.size === 0 && rooms.delete(key);
        const reader: Reader<Page> = {
          signals: room.signals,
          cameAt: elapsedMs(clock),
          answer(page) {
            leave();
            resume(page);
          },
        };
        room.readers.add(reader);

        if (!rooms.has(key)) {
          rooms.set(key, room);
          room.fiber = fork(readUntilSaid(question(), room));
          room.fiber.addObserver((exit) => {
            if (Exit.isSuccess(exit) || room.readers.size === 0) return;
            const failure = Cause.hasInterruptsOnly(exit.cause) ? stopped() : Effect.failCause(exit.cause);
            for (const waiting of room.readers) waiting.answer(failure);
          });
        }
        return Effect.sync(() => {
          if (leave()) room.fiber?.interruptUnsafe();
        });
      });
  });
