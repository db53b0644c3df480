import { expect, it } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import { makeLane } from "./pacing.ts";

const WAITING = 5000;

it.live("gives a turn to the log behind thousands that cannot be read", () =>
  Effect.gen(function* () {
    const { inTurn } = makeLane();
    const reads = [Effect.void, ...Array(WAITING).fill(Effect.fail("gone")), Effect.succeed("read")];
    const results = yield* Effect.all(reads.map(inTurn), { concurrency: "unbounded", mode: "result" });
    expect(results.at(-1)).toMatchObject({ success: "read" });
  }),
);

it.live("reads no waiting log once it is stopped", () =>
  Effect.gen(function* () {
    const { inTurn } = makeLane();
    let reads = 0;
    yield* Effect.gen(function* () {
      const fork = yield* FiberSet.makeRuntime();
      for (let log = 0; log < WAITING; log++) fork(inTurn(Effect.sync(() => reads++)));
    }).pipe(Effect.scoped);
    expect(reads).toBe(1);
  }),
);
