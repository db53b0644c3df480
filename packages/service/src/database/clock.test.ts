import { afterEach, expect, it, vi } from "@effect/vitest";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { makeSharedClock } from "./clock.ts";

const HOUR = 3_600_000;
const NOON = Date.UTC(2030, 0, 1, 12);

afterEach(() => vi.useRealTimers());

it.live("tells the database's time on a machine whose clock is off, or is set later", () =>
  Effect.gen(function* () {
    vi.useFakeTimers({ now: NOON + HOUR, toFake: ["Date", "performance"] });
    const query = vi.fn(() => [{ now: NOON + performance.now() }]);
    const { adopt, onTime } = yield* makeSharedClock({ engine: "postgres", query: () => Effect.sync(query) });
    expect(yield* onTime(Clock.currentTimeMillis)).toBe(NOON);
    expect(yield* adopt(Clock.currentTimeMillis)).toBe(NOON);
    expect(query).toHaveBeenCalledTimes(1);

    vi.advanceTimersByTime(500);
    vi.setSystemTime(NOON - 3 * HOUR);
    expect(yield* onTime(Clock.currentTimeMillis)).toBe(NOON + 500);
  }),
);
