import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Database, DatabaseError } from "./database.ts";

/** A clock that is this close to the database's is left as it is. */
const TOLERANCE_MS = 100;
/** Clocks drift apart slowly. An idle service does not look at all. */
const COMPARE_EVERY_MS = 60_000;

const NOW = "select extract(epoch from clock_timestamp()) * 1000 as now";

/** Changes when this machine's clock is set, or when it has slept. */
const bootedAt = () => Date.now() - performance.now();

export type SharedClock = Effect.Success<ReturnType<typeof makeSharedClock>>;

/**
 * Services write deadlines for each other, so all tell the time by their database's clock. `adopt` gives that to
 * background work. `onTime` gives it to a call, and first compares the clocks again if that is due.
 */
export const makeSharedClock = (database: Database["Service"]) =>
  Effect.gen(function* () {
    const own = yield* Clock.Clock;
    let lead = 0;
    let compared = { at: 0, bootedAt: 0 };
    const wasSet = () => Math.abs(bootedAt() - compared.bootedAt) > TOLERANCE_MS;

    const compare = Effect.gen(function* () {
      const [askedAt, booted] = [performance.now(), bootedAt()];
      const [{ now } = { now: 0 }] = yield* database.query<{ now: number }>(NOW);
      // The database read its clock at some moment between the question and the answer.
      const [least, most] = [now - booted - performance.now(), now - booted - askedAt];
      if (lead < least - TOLERANCE_MS || lead > most + TOLERANCE_MS) lead = Math.round((least + most) / 2);
      compared = { at: askedAt, bootedAt: booted };
    });

    const now = () => own.currentTimeMillisUnsafe() + lead;
    const adopt = Effect.provideService(Clock.Clock, {
      currentTimeMillisUnsafe: now,
      currentTimeMillis: Effect.sync(now),
      currentTimeNanosUnsafe: () => own.currentTimeNanosUnsafe(),
      currentTimeNanos: own.currentTimeNanos,
      monotonicTimeNanosUnsafe: () => own.monotonicTimeNanosUnsafe(),
      monotonicTimeNanos: own.monotonicTimeNanos,
      sleep: (duration) => own.sleep(duration),
    });

    const isShared = database.engine === "postgres";
    if (isShared) yield* compare;
    const scope = yield* Effect.scope;
    const onTime = <A, E>(call: Effect.Effect<A, E>): Effect.Effect<A, E | DatabaseError> => {
      if (!isShared) return call;
      return Effect.suspend(() => {
        if (wasSet()) return Effect.andThen(compare, adopt(call));
        const timed = lead === 0 ? call : adopt(call);
        if (performance.now() - compared.at < COMPARE_EVERY_MS) return timed;
        compared.at = performance.now();
        return Effect.andThen(Effect.forkIn(Effect.ignore(compare), scope), timed);
      });
    };
    return { adopt, onTime };
  });
