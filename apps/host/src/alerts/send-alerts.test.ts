import { expect, it } from "@effect/vitest";
import { RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Logger from "effect/Logger";
import * as Queue from "effect/Queue";
import * as TestClock from "effect/testing/TestClock";
import { ChannelError, SEND_TIMEOUT_MS } from "./channel.ts";
import { sendAlerts } from "./send-alerts.ts";
import { alertOf } from "./testing/alert.ts";

const channel = (id, send, retries = true) => ({ id, label: id, retries, send });
const broken = () => new ChannelError({ message: "broken" });

/** Each hand-over between fibers takes a turn of the scheduler. */
const settle = Effect.replicateEffect(Effect.yieldNow, 10);

/** A relay that answers claims from a script, and writes down what it is asked. */
const start = ({ channels = [], answers = [], mutes = {}, withText = false }) =>
  Effect.gen(function* () {
    const boards = yield* Queue.unbounded();
    const [calls, acknowledged, warnings] = [[], [], []];
    const call = (name, input) =>
      Effect.suspend(() => {
        if (name === "boardSaid")
          return Effect.flatMap(Queue.take(boards), (page) =>
            page instanceof RelayError ? page : Effect.succeed(page),
          );
        if (name === "acknowledgeAlert")
          return Effect.succeed(acknowledged.push(`${input.channel} ${input.alert} ${input.sent}`));
        calls.push(name);
        const answer = answers.shift() ?? { claims: [] };
        return answer instanceof RelayError ? Effect.fail(answer) : Effect.succeed(answer);
      });
    const checkIn = Effect.sync(() => calls.push("checkIn"));
    const fiber = yield* sendAlerts({
      relay: { call },
      channels,
      withText,
      checkIn,
      mutes: { kinds: [], paths: [], headless: false, ...mutes },
    }).pipe(
      Effect.provide(Logger.layer([Logger.make(({ message }) => warnings.push(String(message)))])),
      Effect.forkChild,
    );
    yield* settle;
    const board = (claim) => Effect.andThen(Queue.offer(boards, { claim, holds: false, cursor: "c" }), settle);
    return { fiber, calls, acknowledged, warnings, board, boards };
  });

it.effect("catches up and then claims, with no channel too, only when the board says to", () =>
  Effect.gen(function* () {
    const { calls, board } = yield* start({});
    yield* board(false);
    yield* TestClock.adjust("1 hour");
    expect(calls).toEqual(["checkIn", "claimAlerts"]);
    yield* board(true);
    expect(calls).toEqual(["checkIn", "claimAlerts", "checkIn", "claimAlerts"]);
  }),
);

it.effect("goes on following the board after the database has failed a read", () =>
  Effect.gen(function* () {
    const { calls, board, boards } = yield* start({});
    yield* Queue.offer(boards, new RelayError({ reason: "internal", message: "The database refused the request." }));
    yield* TestClock.adjust("1 minute");
    yield* board(true);
    expect(calls).toEqual(["checkIn", "claimAlerts", "checkIn", "claimAlerts"]);
  }),
);

it.effect("claims again at a claim's wakeIn", () =>
  Effect.gen(function* () {
    const { calls } = yield* start({ answers: [{ claims: [], wakeIn: 3000 }] });
    yield* TestClock.adjust(2999);
    expect(calls).toHaveLength(2);
    yield* TestClock.adjust(1);
    expect(calls).toHaveLength(4);
  }),
);

it.effect("lets a dead channel delay no other, and gives its alert back", () =>
  Effect.gen(function* () {
    const channels = [channel("dead", () => Effect.never), channel("live", () => Effect.void)];
    const claims = channels.map(({ id }) => ({ channel: id, alert: alertOf() }));
    const { acknowledged, calls } = yield* start({ channels, answers: [{ claims }] });
    yield* TestClock.adjust(SEND_TIMEOUT_MS - 1);
    expect(acknowledged).toEqual(["live a1 true"]);
    yield* TestClock.adjust(1);
    expect(acknowledged).toEqual(["live a1 true", "dead a1 false"]);
    expect(calls).toHaveLength(4);
  }),
);

it.effect("sends an alert once when it is claimed again while under way", () =>
  Effect.gen(function* () {
    let sends = 0;
    const slow = channel("slow", () =>
      Effect.delay(
        Effect.sync(() => sends++),
        5000,
      ),
    );
    const answer = { claims: [{ channel: "slow", alert: alertOf() }] };
    const { board } = yield* start({ channels: [slow], answers: [answer, answer] });
    yield* board(true);
    yield* TestClock.adjust(9000);
    expect(sends).toBe(1);
  }),
);

it.effect("says once that there is no notifier, and tries no notice twice", () =>
  Effect.gen(function* () {
    const claims = ["a1", "a2"].map((id) => ({ channel: "desktop", alert: alertOf({ id }) }));
    const { acknowledged, warnings } = yield* start({
      channels: [channel("desktop", broken, false)],
      answers: [{ claims }],
    });
    expect(acknowledged).toEqual(["desktop a1 true", "desktop a2 true"]);
    expect(warnings).toHaveLength(1);
  }),
);

it.effect("acknowledges muted alerts as done without sending them", () =>
  Effect.gen(function* () {
    const sent = [];
    const alerts = [{ kind: "stalled" }, { headless: true }, { name: "scratch/x" }, { name: "scratchpad" }];
    const { acknowledged } = yield* start({
      channels: [channel("c", (alert) => Effect.sync(() => sent.push(alert.id)))],
      answers: [
        { claims: alerts.map((fields, id) => ({ channel: "c", alert: alertOf({ ...fields, id: `a${id}` }) })) },
      ],
      mutes: { kinds: ["stalled"], headless: true, paths: ["/work/scratch"] },
    });
    expect(sent).toEqual(["a3"]);
    expect(acknowledged.toSorted()).toEqual(["c a0 true", "c a1 true", "c a2 true", "c a3 true"]);
  }),
);

it.effect.each([false, true])("sends transcript text only if asked to: %s", (withText) =>
  Effect.gen(function* () {
    const sent = [];
    const alert = alertOf({ text: { message: "the reply", jobs: [] } });
    const channels = [channel("c", (each) => Effect.sync(() => sent.push(each)))];
    yield* start({ channels, withText, answers: [{ claims: [{ channel: "c", alert }] }] });
    expect(sent).toEqual([withText ? alert : alertOf()]);
  }),
);

it.effect("waits out a lost link, and ends when its token is refused", () =>
  Effect.gen(function* () {
    const { fiber } = yield* start({
      answers: ["unavailable", "unauthorized"].map((reason) => new RelayError({ reason, message: reason })),
    });
    yield* TestClock.adjust(1000);
    expect((yield* Effect.flip(Fiber.join(fiber))).reason).toBe("unauthorized");
  }),
);
