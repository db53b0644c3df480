import { expect, it } from "@effect/vitest";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import * as Schedule from "effect/Schedule";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "./database/database.ts";
import { ECHO_MS } from "./database/listener.ts";
import { postgresLayer } from "./database/postgres.ts";
import { Service, serviceLayer } from "./service.ts";
import { described, prompted, reasonOf, reply, sceneOn, texts } from "./testing/scene.ts";
import { databaseUrlWith, freshDatabaseUrl } from "./testing/service.ts";

const start = (options) =>
  Effect.gen(function* () {
    const context = yield* Layer.build(Layer.provideMerge(serviceLayer(), postgresLayer(options)));
    const service = Context.get(context, Service);
    const relay = yield* service.connect({ scope: "admin", machine: "laptop" });
    return { service, database: Context.get(context, Database), ...sceneOn(relay, "laptop") };
  });

const startTwo = Effect.flatMap(freshDatabaseUrl, (url) =>
  Effect.all([start({ url }), start({ url })], { concurrency: 2 }),
);

const terminate = (database, application) =>
  database.query(
    `select pg_terminate_backend(pid) from pg_stat_activity
     where datname = current_database() and application_name = $1::text and pid <> pg_backend_pid()`,
    [application],
  );

/** Moves the clock on, a statement at a time, until the effect ends. */
const withTimePassing = (effect, database) =>
  Effect.raceFirst(effect, Effect.forever(Effect.andThen(database.query("select 1"), TestClock.adjust(ECHO_MS / 100))));

it.effect("migrates once when services start together, and signals across them", () =>
  Effect.gen(function* () {
    const [one, two] = yield* startTwo;
    // More topics than one notification holds.
    const keys = Array.from({ length: 40 }, (_, index) => String(index).padEnd(500, "x"));
    const signals = yield* Effect.forEach(["board", ...keys.map(two.idOf)], two.nextSignal);
    yield* one.send(keys.flatMap((agent) => [described(), ...prompted("hi")].map((event) => ({ ...event, agent }))));
    yield* Effect.all(signals);
    expect((yield* two.card).agentCount).toBe(40);
  }),
);

it.effect("carries a revocation to other services", () =>
  Effect.gen(function* () {
    const [one, two] = yield* startTwo;
    const { token, secret } = yield* one.relay.call("createToken", { name: "phone", scope: "read" });
    const revoked = yield* Latch.make();
    yield* two.service.authenticate(secret);
    yield* two.service.onRevoked(token.id, () => revoked.openUnsafe());
    yield* one.relay.call("revokeToken", { token: token.id });
    yield* revoked.await;
    expect(yield* reasonOf(two.service.authenticate(secret))).toBe("unauthorized");
  }),
);

it.effect("takes the listener's reconnection as a signal", () =>
  Effect.gen(function* () {
    const [one, two] = yield* startTwo;
    const reconnected = yield* two.nextSignal(two.idOf("never written"));
    expect(yield* terminate(one.database, "wakeline-listener")).toHaveLength(2);
    yield* reconnected;
    const heard = yield* two.nextSignal(two.idOf());
    yield* one.send([described(), ...prompted()]);
    yield* heard;
    expect(yield* two.service.ready).toBe(true);
  }),
);

it.effect("goes on after losing its connections", () =>
  Effect.gen(function* () {
    const [one, two] = yield* startTwo;
    yield* one.send([described(), ...prompted("before")]);
    yield* terminate(two.database, "wakeline");
    const retrying = { while: (error) => error.canRetry, schedule: Schedule.recurs(20) };
    yield* Effect.retry(one.send([{ ...reply("after"), key: "once" }]), retrying);
    expect(texts(yield* Effect.retry(one.readAll(), retrying))).toEqual(["before", "after"]);
  }),
);

it.effect("stops at the start when LISTEN delivers nothing", () =>
  Effect.gen(function* () {
    const [url, listenUrl] = [yield* freshDatabaseUrl, yield* freshDatabaseUrl];
    const database = Context.get(yield* Layer.build(postgresLayer({ url })), Database);
    const error = yield* withTimePassing(Effect.flip(start({ url, listenUrl })), database);
    expect(error).toMatchObject({ reason: "no-notifications", message: expect.stringMatching(/pooler.*--listen-url/) });
  }),
);

it.effect("names an unreachable database in one line, without its password", () =>
  Effect.gen(function* () {
    const missing = Object.assign(new URL(yield* freshDatabaseUrl), { pathname: "missing", password: "hunter2" });
    for (const [url, reason] of [
      [missing.href, "unreachable"],
      ["hunter2@nonsense", "unusable"],
    ]) {
      const error = yield* Effect.flip(start({ url }));
      expect(error.reason).toBe(reason);
      expect(error.message).not.toMatch(/hunter2|\n/);
    }
  }),
);

it.effect("refuses a database whose encoding cannot hold all text", () =>
  Effect.gen(function* () {
    const url = yield* databaseUrlWith("template template0 encoding 'LATIN1' locale 'C'");
    expect((yield* Effect.flip(start({ url }))).message).toMatch(/is in LATIN1.*'UTF8'/);
  }),
);
