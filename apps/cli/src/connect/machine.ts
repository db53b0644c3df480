import type { HoldingRelay, RelayError } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";

/** The machine that this session appends as: the one that its token is bound to, or else `own`. */
export const actingMachine = (relay: HoldingRelay, own: string): Effect.Effect<string, RelayError> =>
  Effect.gen(function* () {
    const nothing = { now: yield* Clock.currentTimeMillis, events: [] };
    const { machine } = yield* Effect.catchIf(
      relay.call("append", { ...nothing, machine: own }),
      ({ reason }) => reason === "forbidden",
      () => relay.call("append", nothing),
    );
    return machine;
  });
