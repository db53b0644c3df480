import { expect, it } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { instantOf } from "./when.ts";

it.effect("reads ages, and dates in local time", () =>
  Effect.gen(function* () {
    yield* TestClock.setTime(10 * 86_400_000);
    expect(yield* instantOf("since", "7d")).toBe(3 * 86_400_000);
    expect(yield* instantOf("since", "2026-03-04")).toBe(new Date(2026, 2, 4).getTime());
    expect(yield* instantOf("until", "2026-03-04", { dayEnd: true })).toBe(new Date(2026, 2, 5).getTime() - 1);
    expect(yield* instantOf("since", "2026-03-04T14:30Z")).toBe(Date.UTC(2026, 2, 4, 14, 30));
  }),
);

// "3m" could be minutes or months, and `forget` must not guess.
it.effect.each(["30", "3m", "2026-02-30", "03/04/2026", "soon"])("refuses %s, naming the flag", (text) =>
  Effect.map(Effect.flip(instantOf("before", text)), ({ message }) => expect(message).toMatch(/^--before takes/)),
);
