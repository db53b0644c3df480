import type { Relay, RelayError, Topic } from "@wakeline/wire";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";

/** A follower leaves with each page and comes straight back, so a subscription outlives its last listener a while. */
export const LINGER_MS = 30_000;

interface Subscription {
  readonly listeners: Set<() => void>;
  readonly stands: Deferred.Deferred<void, RelayError>;
  used: boolean;
}

/** Not tied to a scope, because opening one would be much of what a held read costs. */
export interface Watch {
  readonly stands: Effect.Effect<void, RelayError>;
  readonly stop: () => void;
}

/** Keeps one subscription on the relay for each topic, however many listen. */
export const shareWatches = (relay: Relay) =>
  Effect.gen(function* () {
    const fork = yield* FiberSet.makeRuntime<never, void, RelayError>();
    const subscriptions = new Map<Topic, Subscription>();

    function subscribe(topic: Topic): Subscription {
      const subscription: Subscription = {
        listeners: new Set(),
        stands: Deferred.makeUnsafe(),
        used: true,
      };
      const { listeners, stands } = subscription;
      subscriptions.set(topic, subscription);
      const forget = () => subscriptions.get(topic) === subscription && subscriptions.delete(topic);
      const keep = Effect.gen(function* () {
        yield* relay.watch(topic, () => {
          // A follower may be back with a new listener before this loop is over.
          for (const moved of [...listeners]) moved();
        });
        yield* Deferred.succeed(stands, undefined);
        do {
          subscription.used = false;
          yield* Effect.sleep(LINGER_MS);
        } while (subscription.used || listeners.size > 0);
        forget();
      });
      fork(Effect.scoped(keep)).addObserver((exit) => {
        forget();
        Deferred.doneUnsafe(stands, exit);
      });
      return subscription;
    }

    return (topic: Topic, moved: () => void): Watch => {
      const subscription = subscriptions.get(topic) ?? subscribe(topic);
      subscription.listeners.add(moved);
      return {
        stands: Deferred.await(subscription.stands),
        stop() {
          subscription.listeners.delete(moved);
          subscription.used = true;
        },
      };
    };
  });
