import { agentIdOf, type HoldingRelay, type RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import type * as Scope from "effect/Scope";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 10_000;

export interface LinkOptions {
  readonly relay: HoldingRelay;
  readonly machine: string;
  readonly onRestored: () => void;
}

export interface Link {
  readonly call: HoldingRelay["call"];
  /** Runs it again for as long as the service is away or busy. */
  readonly persist: <A, E extends { readonly canRetry: boolean }>(attempt: Effect.Effect<A, E>) => Effect.Effect<A, E>;
}

export const makeLink = ({ relay, machine, onRestored }: LinkOptions): Effect.Effect<Link, RelayError, Scope.Scope> =>
  Effect.gen(function* () {
    const back = Latch.makeUnsafe();
    // No row ever moves under this topic, so its only signals are those of a link that has come back.
    yield* relay.watch(agentIdOf("no-agent", machine), () => {
      Effect.runFork(back.release);
      onRestored();
    });
    return {
      call: relay.call,
      persist: (attempt) =>
        Effect.gen(function* () {
          for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
            const result = yield* Effect.result(attempt);
            if (result._tag === "Success" || !result.failure.canRetry) return yield* Effect.fromResult(result);
            yield* Effect.race(Effect.sleep(pause), back.await);
          }
        }),
    };
  });
