import { expect, layer } from "@effect/vitest";
import { testServiceLayer } from "@wakeline/service/testing/service";
import { HOLD_MS, RelayError } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import * as Stream from "effect/Stream";
import * as TestClock from "effect/testing/TestClock";
import { followBoard, followTranscript } from "./follow.ts";
import { LINGER_MS } from "./subscriptions.ts";
import { ENDED, PROMPTED, reply, startHolding } from "./testing/holding.ts";

const HOUR = 3_600_000;
const STARTING_GRACE = 5 * 60_000;
const today = Layer.effectDiscard(TestClock.setTime(Date.UTC(2026, 0, 1)));

const isHeld = (fiber) => fiber.pollUnsafe() === undefined;
const textsOf = (page) => page.entries.flatMap(({ kind, text }) => (kind === "reply" ? [text] : []));
const said = ({ relay, agent }, request) => relay.call("transcriptSaid", { agent, ...request });
const hold = (host, request) => Effect.forkChild(said(host, request), { startImmediately: true });

/** A host whose agent is at work, with the cursor of all that it has said. */
const working = Effect.gen(function* () {
  const host = yield* startHolding();
  yield* host.say(...PROMPTED);
  return { ...host, cursor: yield* host.cursorNow };
});

/** Runs once, between the next read and its answer. */
const afterNextRead = ({ spy }, effect) => {
  spy.afterRead = (page) => {
    spy.afterRead = Effect.succeed;
    return Effect.as(effect, page);
  };
};

layer(Layer.provide(testServiceLayer(), today))("readUntilSaid", (it) => {
  it.effect.each([0, 48 * HOUR, -48 * HOUR])("wakes at `wakeIn`, on a host whose clock is %i ms off", (skew) =>
    Effect.gen(function* () {
      const host = yield* startHolding({ skew });
      const cursor = yield* host.cursorNow;
      yield* TestClock.adjust(STARTING_GRACE + 1 - 3000);
      const page = yield* host.relay.call("transcriptNow", { agent: host.agent, cursor });
      expect(page).toMatchObject({ status: "starting", holds: true, wakeIn: 3000 });

      const reader = yield* hold(host, { cursor });
      yield* host.nextSleep;
      yield* TestClock.adjust(2999);
      expect([isHeld(reader), host.spy.reads]).toEqual([true, 1]);
      yield* TestClock.adjust(1);
      expect(yield* Fiber.join(reader)).toMatchObject({ status: "failed", holds: false });
      expect(host.spy.reads).toBe(2);
    }),
  );

  it.effect("answers at once with news, and when the rows move", () =>
    Effect.gen(function* () {
      const host = yield* working;
      expect((yield* said(host, {})).cursor).toBe(host.cursor);
      const reader = yield* hold(host, { cursor: host.cursor });
      yield* host.nextSleep;
      yield* host.say(reply("They pass."));
      expect(textsOf(yield* Fiber.join(reader))).toEqual(["They pass."]);
    }),
  );

  it.effect("wakes for a row that changes between the read and the wait", () =>
    Effect.gen(function* () {
      const host = yield* working;
      afterNextRead(host, host.say(reply("In between.")));
      expect(textsOf(yield* said(host, { cursor: host.cursor }))).toEqual(["In between."]);
      expect(host.spy.reads).toBe(2);
    }),
  );

  it.effect("reads once more for each reader at its own 20 s mark, and never in between", () =>
    Effect.gen(function* () {
      const host = yield* working;
      const first = yield* hold(host, { cursor: host.cursor });
      yield* host.nextSleep;
      yield* TestClock.adjust(5000);
      const second = yield* hold(host, { cursor: host.cursor });
      yield* TestClock.adjust(HOLD_MS - 5000 - 1);
      expect([isHeld(first), host.spy.reads]).toEqual([true, 1]);

      yield* TestClock.adjust(1);
      expect(yield* Fiber.join(first)).toMatchObject({ holds: true, entries: [] });
      expect(yield* host.nextSleep).toBe(5000);
      expect([isHeld(second), host.spy.reads]).toEqual([true, 2]);
      yield* TestClock.adjust(5000);
      expect((yield* Fiber.join(second)).holds).toBe(true);
      expect(host.spy.reads).toBe(3);
    }),
  );

  it.effect("gives 10,000 readers one subscription, one sleep and one page, without looking at its entries", () =>
    Effect.gen(function* () {
      const host = yield* working;
      const looked = new Set();
      host.spy.afterRead = (page) =>
        Effect.succeed(new Proxy(page, { get: (target, field) => looked.add(field) && target[field] }));
      const readers = yield* Effect.replicateEffect(hold(host, { cursor: host.cursor, follow: true }), 10_000);
      yield* host.nextSleep;
      yield* TestClock.adjust(1);
      expect((yield* Clock.Clock).stateUnsafe().sleeps.length).toBeLessThan(20);

      yield* host.say(reply("To all."));
      const pages = new Set(yield* Effect.forEach(readers, Fiber.join));
      expect(looked).not.toContain("entries");
      expect([...pages].map(textsOf)).toEqual([["To all."]]);
      expect(host.spy).toMatchObject({ reads: 2, subscriptions: 1 });
    }),
  );

  it.effect("does not give a reader a read that began before the last signal", () =>
    Effect.gen(function* () {
      const host = yield* working;
      yield* host.say(reply("One."));
      const [hasRead, mayAnswer] = [yield* Latch.make(), yield* Latch.make()];
      afterNextRead(host, Effect.andThen(hasRead.open, mayAnswer.await));
      const first = yield* hold(host, { cursor: host.cursor });
      yield* hasRead.await;
      const beforeSignal = yield* hold(host, { cursor: host.cursor });
      yield* host.say(reply("Two."));
      const afterSignal = yield* hold(host, { cursor: host.cursor });
      yield* mayAnswer.open;

      expect(yield* Fiber.join(beforeSignal)).toBe(yield* Fiber.join(first));
      expect(textsOf(yield* Fiber.join(first))).toEqual(["One."]);
      expect(textsOf(yield* Fiber.join(afterSignal))).toEqual(["One.", "Two."]);
    }),
  );

  it.effect("holds on an ended agent only for a follower", () =>
    Effect.gen(function* () {
      const host = yield* working;
      yield* host.say(ENDED);
      const cursor = yield* host.cursorNow;
      const follower = yield* hold(host, { cursor, follow: true });
      yield* host.nextSleep;
      expect(yield* said(host, { cursor })).toMatchObject({ status: "finished", holds: false, entries: [] });
      expect(isHeld(follower)).toBe(true);
      yield* host.say(...PROMPTED);
      expect((yield* Fiber.join(follower)).status).toBe("working");
    }),
  );

  it.effect("goes on when one reader leaves, and lets go of everything after the last", () =>
    Effect.gen(function* () {
      const host = yield* working;
      const [leaves, stays] = yield* Effect.replicateEffect(hold(host, { cursor: host.cursor }), 2);
      yield* host.nextSleep;
      yield* Fiber.interrupt(leaves);
      yield* host.say(reply("Still here."));
      const last = yield* hold(host, { cursor: (yield* Fiber.join(stays)).cursor });
      yield* host.nextSleep;
      yield* Fiber.interrupt(last);
      yield* TestClock.adjust(2 * LINGER_MS);
      expect(host.spy).toMatchObject({ reads: 3, subscriptions: 1, subscribed: 0 });
    }),
  );

  it.effect("passes on a read's error", () =>
    Effect.gen(function* () {
      const { relay } = yield* working;
      expect((yield* Effect.flip(relay.call("transcriptSaid", { agent: "nobody@desk" }))).reason).toBe("not-found");
    }),
  );

  it.effect("follows a transcript through quiet holds and a lost link, with each entry once", () =>
    Effect.gen(function* () {
      const host = yield* working;
      const pages = followTranscript(host.relay, { agent: host.agent }).pipe(Stream.take(2), Stream.runCollect);
      const follower = yield* Effect.forkChild(pages);
      yield* host.nextSleep;
      yield* TestClock.adjust(HOLD_MS);
      yield* host.nextSleep;

      const lost = yield* Latch.make();
      afterNextRead(host, Effect.andThen(lost.open, new RelayError({ reason: "unavailable", message: "Lost." })));
      yield* host.say(reply("Back."));
      yield* lost.await;
      yield* TestClock.adjust(50);
      const kinds = (yield* Fiber.join(follower)).map(({ entries }) => entries.map(({ kind }) => kind));
      expect(kinds).toEqual([["prompt"], ["reply"]]);
    }),
  );

  it.effect("wakes the board at a project's settle edge, with no row moving", () =>
    Effect.gen(function* () {
      const host = yield* working;
      yield* host.say(ENDED);
      const follower = yield* followBoard(host.relay).pipe(
        Stream.flatMap(({ projects }) => Stream.fromIterable(projects)),
        Stream.filter(({ machine, status }) => machine === host.machine && status === "finished"),
        Stream.runHead,
        Effect.forkChild,
      );
      yield* host.nextSleep;
      yield* TestClock.adjust(250);
      expect(isHeld(follower)).toBe(true);
      yield* TestClock.adjust(1);
      expect((yield* Fiber.join(follower)).value.unseen).toBe(true);
    }),
  );
});
