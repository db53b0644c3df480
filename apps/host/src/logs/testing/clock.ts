import type * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";

/** A clock that runs with the real one, as files' times do, and that a test can also move forward. */
export function skippingClock() {
  let skipped = 0;
  const sleepers = new Set<() => void>();
  const now = () => Date.now() + skipped;
  const nanos = () => BigInt(now()) * 1_000_000n;
  const clock: Clock.Clock = {
    currentTimeMillisUnsafe: now,
    currentTimeNanosUnsafe: nanos,
    monotonicTimeNanosUnsafe: nanos,
    monotonicTimeNanos: Effect.sync(nanos),
    currentTimeMillis: Effect.sync(now),
    currentTimeNanos: Effect.sync(nanos),
    sleep: (duration) =>
      Effect.callback((resume) => {
        const until = now() + Duration.toMillis(duration);
        let timer: NodeJS.Timeout | undefined;
        const stop = () => {
          clearTimeout(timer);
          sleepers.delete(look);
        };
        const look = () => {
          clearTimeout(timer);
          if (now() < until) timer = setTimeout(look, Math.min(until - now(), 2 ** 30));
          else resume(Effect.sync(stop));
        };
        sleepers.add(look);
        look();
        return Effect.sync(stop);
      }),
  };
  const skip = (ms: number) => {
    skipped += ms;
    for (const look of [...sleepers]) look();
  };
  return { clock, now, skip };
}
