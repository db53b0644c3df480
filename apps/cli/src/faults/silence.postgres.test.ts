import { expect, it, onTestFinished } from "@effect/vitest";
import { Database, postgresLayer } from "@wakeline/service";
import { ECHO_MS } from "@wakeline/service/database/listener";
import { freshDatabaseUrl } from "@wakeline/service/testing/service";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import * as TestClock from "effect/testing/TestClock";
import { startProxy } from "./testing/proxy.ts";

const open = (url) => Effect.map(Layer.build(postgresLayer({ url })), (context) => Context.get(context, Database));

it.effect("gives up a whole pool that has gone silent when the heartbeat fails, and goes on with a new one", () =>
  Effect.gen(function* () {
    const url = new URL(yield* freshDatabaseUrl);
    const link = yield* Effect.promise(() => startProxy(() => Number(url.port)));
    onTestFinished(link.close);
    const direct = yield* open(url.href);
    const database = yield* open(Object.assign(new URL(url), { port: link.port }).href);
    const listening = yield* Latch.make();
    yield* database.listen({ heard: () => {}, missed: () => listening.openUnsafe() });
    yield* Effect.all(Array(10).fill(database.query("select pg_sleep(0.01)")), { concurrency: "unbounded" });

    yield* listening.close;
    link.stall();
    const stuck = yield* Effect.forkChild(Effect.flip(database.query("select 1")));
    const timePasses = Effect.forever(Effect.andThen(direct.query("select 1"), TestClock.adjust(ECHO_MS / 100)));
    yield* Effect.raceFirst(listening.await, timePasses);
    expect(yield* Fiber.join(stuck)).toMatchObject({ canRetry: true, code: expect.not.stringMatching(/TIMEOUT/) });
    expect(yield* database.query("select 1")).toHaveLength(1);
  }),
);
