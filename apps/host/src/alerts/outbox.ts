import type { Alert, HoldingRelay } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import * as Semaphore from "effect/Semaphore";
import { type Channel, sendInTime } from "./channel.ts";

const SENDS_AT_ONCE = 4;

export const RELAY_RETRY_MS = 1000;

/**
 * Sends one channel's claimed alerts and acknowledges them. The result says whether the alert is to be claimed
 * again. A failing channel is reported once, until it works again.
 */
export function outboxOf(relay: HoldingRelay, channel: Channel, isMuted: (alert: Alert) => boolean) {
  const slots = Semaphore.makeUnsafe(SENDS_AT_ONCE);
  const underWay = new Set<string>();
  let failing = false;

  const send = (alert: Alert) =>
    Effect.matchEffect(slots.withPermits(1)(sendInTime(channel, alert)), {
      onSuccess: () => {
        failing = false;
        return Effect.succeed(true);
      },
      onFailure: ({ message }) => {
        const next = channel.retries ? "They will be tried again." : "--no-desktop turns them off.";
        const report = failing
          ? Effect.void
          : Effect.logWarning(`Cannot send alerts to ${channel.label}: ${message}. ${next}`);
        failing = true;
        return Effect.as(report, !channel.retries);
      },
    });

  const acknowledge = (alert: Alert, sent: boolean) =>
    relay.call("acknowledgeAlert", { alert: alert.id, channel: channel.id, sent }).pipe(
      Effect.retry({ while: (error) => error.canRetry, schedule: Schedule.spaced(RELAY_RETRY_MS) }),
      Effect.catch(({ message }) => Effect.logWarning(`Cannot acknowledge an alert: ${message}`)),
    );

  return (alert: Alert): Effect.Effect<{ again: boolean }> =>
    Effect.gen(function* () {
      // A lease can run out while the link is down and the acknowledgement waits.
      if (underWay.has(alert.id)) return { again: false };
      underWay.add(alert.id);
      const done = isMuted(alert) || (yield* send(alert));
      yield* acknowledge(alert, done);
      underWay.delete(alert.id);
      return { again: !done };
    });
}
