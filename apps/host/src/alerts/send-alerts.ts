import type { HoldingRelay, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Queue from "effect/Queue";
import * as Schedule from "effect/Schedule";
import * as Stream from "effect/Stream";
import { followBoard } from "../reading/follow.ts";
import type { Channel } from "./channel.ts";
import { type Mutes, mutedBy } from "./mutes.ts";
import { outboxOf, RELAY_RETRY_MS } from "./outbox.ts";

/** At a stop, a send that is under way gets this long to be acknowledged, so that the next start does not repeat it. */
const STOP_GRACE_MS = 1000;

export interface AlertOptions {
  readonly relay: HoldingRelay;
  readonly channels: readonly Channel[];
  readonly mutes: Mutes;
  /** Alerts carry the title and the last reply. */
  readonly withText: boolean;
  /** Tells the service of all that the logs hold now, so that no edge passes on old news. */
  readonly checkIn: Effect.Effect<void, RelayError>;
}

/**
 * Claims alerts whenever the board or a claim's `wakeIn` says to, and sends them. It claims with no channel too,
 * since a claim records what has fallen due. It ends only if the relay refuses it.
 */
export const sendAlerts = ({
  relay,
  channels,
  mutes,
  withText,
  checkIn,
}: AlertOptions): Effect.Effect<never, RelayError> =>
  Effect.gen(function* () {
    const isMuted = mutedBy(mutes);
    const outboxes = new Map(channels.map((channel) => [channel.id, outboxOf(relay, channel, isMuted)]));
    const due = yield* Queue.dropping<void>(1);
    const sends = yield* FiberSet.make();
    yield* Effect.addFinalizer(() =>
      FiberSet.awaitEmpty(sends).pipe(Effect.interruptible, Effect.timeoutOption(STOP_GRACE_MS)),
    );

    // A database that is failing gives internal errors too, and those must not end the process.
    const persist = <A>(attempt: Effect.Effect<A, RelayError>) =>
      Effect.retry(attempt, {
        while: (error) => error.canRetry || error.reason === "internal",
        schedule: Schedule.spaced(RELAY_RETRY_MS),
      });
    const claim = persist(Effect.andThen(checkIn, relay.call("claimAlerts", { channels: [...outboxes.keys()] })));
    const claimAndWait = Effect.gen(function* () {
      const { claims, wakeIn } = yield* claim;
      for (const { channel, alert } of claims) {
        const { text: _, ...bare } = alert;
        const sending = outboxes.get(channel)?.(withText ? alert : bare);
        if (sending)
          yield* FiberSet.run(
            sends,
            Effect.tap(sending, ({ again }) => (again ? Queue.offer(due, undefined) : Effect.void)),
          );
      }
      yield* wakeIn === undefined ? Queue.take(due) : Effect.timeoutOption(Queue.take(due), wakeIn);
    });
    // The first answer counts too: an alert may have been recorded between the first claim and it.
    const listen = Stream.runForEach(followBoard(relay, { claimsOnly: true }), ({ claim, whole }) =>
      claim || whole ? Queue.offer(due, undefined) : Effect.void,
    );
    return yield* Effect.raceFirst(Effect.forever(claimAndWait), Effect.andThen(persist(listen), Effect.never));
  }).pipe(Effect.scoped);
