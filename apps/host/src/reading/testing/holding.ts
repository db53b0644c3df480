import { randomUUID } from "node:crypto";
import { testRelay } from "@wakeline/service/testing/service";
import { agentIdOf, HOLD_MS } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Queue from "effect/Queue";
import { holdReads } from "../hold-reads.ts";

/** A clock that runs with the service's, `skew` ms apart, and reports each sleep of a held read. */
const hostClock = (clock, skew, sleeps) => {
  const nanos = () => clock.monotonicTimeNanosUnsafe() + BigInt(skew) * 1_000_000n;
  const millis = () => clock.currentTimeMillisUnsafe() + skew;
  return {
    monotonicTimeNanosUnsafe: nanos,
    currentTimeMillisUnsafe: millis,
    currentTimeMillis: Effect.sync(millis),
    sleep: (duration) =>
      Effect.suspend(() => {
        if (Duration.toMillis(duration) <= HOLD_MS) Queue.offerUnsafe(sleeps, Duration.toMillis(duration));
        return clock.sleep(duration);
      }),
  };
};

/**
 * A host in front of the real relay, and an agent that has been created through the API and had no turn yet.
 * `spy.afterRead` runs between a read and its answer.
 */
export const startHolding = ({ skew = 0 } = {}) =>
  Effect.gen(function* () {
    const machine = `m-${randomUUID()}`;
    const agent = agentIdOf("a", machine);
    const session = yield* testRelay({ machine });
    const sleeps = yield* Queue.unbounded();
    const serviceClock = yield* Clock.Clock;
    const clock = hostClock(serviceClock, skew, sleeps);
    const spy = { reads: 0, subscriptions: 0, subscribed: 0, afterRead: (page) => Effect.succeed(page) };

    const shared = {
      call: (name, input) =>
        Effect.suspend(() => {
          spy.reads++;
          return Effect.flatMap(session.call(name, input), (page) => spy.afterRead(page));
        }).pipe(Effect.provideService(Clock.Clock, serviceClock)),
      watch: (topic, moved) =>
        Effect.acquireRelease(
          Effect.sync(() => [spy.subscriptions++, spy.subscribed++]),
          () => Effect.sync(() => spy.subscribed--),
        ).pipe(Effect.andThen(session.watch(topic, moved))),
    };
    const relay = (yield* Effect.provideService(holdReads(shared), Clock.Clock, clock))(session);

    /** Appends, and returns once the change has been signalled. */
    const say = (...events) =>
      Effect.gen(function* () {
        const signalled = yield* Latch.make();
        yield* session.watch(agent, () => signalled.openUnsafe());
        const now = clock.currentTimeMillisUnsafe();
        const stamped = events.map((event) => ({ agent: "a", key: randomUUID(), at: now, ...event }));
        yield* session.call("append", { now, project: { path: "/code/shop" }, events: stamped });
        yield* signalled.await;
      }).pipe(Effect.scoped, Effect.provideService(Clock.Clock, serviceClock));

    yield* say({ type: "agent", program: "test" });
    const cursorNow = Effect.suspend(() => session.call("transcriptNow", { agent })).pipe(
      Effect.map((page) => page.cursor),
    );
    return { agent, machine, relay, spy, say, cursorNow, nextSleep: Queue.take(sleeps) };
  });

export const PROMPTED = [
  { type: "turnStarted", by: "prompt" },
  { type: "prompt", text: "Run the tests", from: "person" },
];
export const reply = (text) => ({ type: "reply", text });
export const ENDED = { type: "turnEnded", outcome: "finished" };
