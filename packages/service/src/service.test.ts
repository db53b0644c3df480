import { expect, layer } from "@effect/vitest";
import { CALLS, SCOPES } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "./database/database.ts";
import { migrate } from "./database/migrate.ts";
import { PRESENCE_LAPSE_MS } from "./machines/presence.ts";
import { Service } from "./service.ts";
import { call, described, prompted, reasonOf, reply, result, scene, sceneOn, texts } from "./testing/scene.ts";
import { anotherService, testRelay, testServiceLayer } from "./testing/service.ts";

/** A service whose statements pass through `around`. */
const watchedService = (around) =>
  Effect.flatMap(Database, (database) => {
    const query = (text, parameters) => Effect.suspend(() => around(database.query(text, parameters), text));
    return Effect.provideService(anotherService(), Database, { ...database, query });
  });
const sceneAt = (service, machine) =>
  Effect.map(service.connect({ scope: "admin", machine }), (relay) => sceneOn(relay, machine));

layer(testServiceLayer(), { timeout: 120_000 })("the service", (it) => {
  it.effect("refuses every call to a weaker token", () =>
    Effect.gen(function* () {
      for (const [name, { scope }] of Object.entries(CALLS)) {
        for (const weaker of SCOPES.slice(0, SCOPES.indexOf(scope))) {
          expect(yield* reasonOf((yield* testRelay({ scope: weaker })).call(name, {}))).toBe("forbidden");
        }
      }
    }),
  );

  it.effect("lets a machine's token act only as its machine", () =>
    Effect.gen(function* () {
      const relay = yield* testRelay({ scope: "machine", machine: "laptop" });
      expect(yield* relay.call("append", { now: 0, events: [] })).toEqual({ machine: "laptop" });
      for (const name of ["append", "hello", "caughtUp", "sourcesNow", "positionNow", "claimAlerts"]) {
        expect(yield* reasonOf(relay.call(name, { machine: "desktop" }))).toBe("forbidden");
      }
    }),
  );

  it.effect("stores a token hashed, and tells its holders when it is revoked", () =>
    Effect.gen(function* () {
      const [service, admin] = [yield* Service, yield* testRelay()];
      const wanted = { name: "laptop", scope: "machine", machine: "laptop" };
      const { token, secret } = yield* admin.call("createToken", wanted);
      expect(yield* reasonOf(admin.call("createToken", wanted))).toBe("invalid");
      expect(JSON.stringify(yield* (yield* Database).query("select * from tokens"))).not.toContain(secret);
      expect(yield* service.authenticate(secret)).toEqual({ scope: "machine", machine: "laptop", tokenId: token.id });
      expect(yield* admin.call("listTokens", {})).toEqual({ tokens: [token] });

      const [early, late] = [yield* Latch.make(), yield* Latch.make()];
      yield* service.onRevoked(token.id, () => early.openUnsafe());
      yield* admin.call("revokeToken", { token: "laptop" });
      yield* early.await;
      yield* service.onRevoked(token.id, () => late.openUnsafe());
      yield* late.await;
      expect(yield* reasonOf(service.authenticate(secret))).toBe("unauthorized");
      expect(yield* reasonOf(admin.call("revokeToken", { token: "laptop" }))).toBe("not-found");
    }),
  );

  it.effect("commits a live line, or many at once, in one statement", () =>
    Effect.gen(function* () {
      const statements = [];
      const service = yield* watchedService((query, text) =>
        Effect.tap(
          query,
          Effect.sync(() => statements.push(text)),
        ),
      );
      const { log } = yield* sceneAt(service, "counted");
      yield* log([described(), ...prompted()]);
      statements.length = 0;
      for (const event of [reply("a"), call("c"), result("c")]) yield* log([event]);
      yield* Effect.all([log([reply("1")]), log([reply("2")]), log([reply("3")])], { concurrency: "unbounded" });
      expect(statements.map((text) => text.includes("commit_rows"))).toEqual([true, true, true, true]);
    }),
  );

  it.effect("loses nothing when two services write one agent at once, and its board skips nothing", () =>
    Effect.gen(function* () {
      const here = yield* scene();
      const there = yield* sceneAt(yield* anotherService(), here.machine);
      yield* here.send([described(), prompted()[0]]);
      const lines = (name) => Array.from({ length: 25 }, (_, index) => `${name} ${index}`);
      const write = ({ send }, name) =>
        Effect.gen(function* () {
          for (const text of lines(name)) {
            yield* send([reply(text)]);
            const events = [described(), ...prompted()].map((event) => ({ ...event, agent: text }));
            yield* send(events, { project: { path: text } });
          }
        });
      const writers = yield* Effect.forkChild(Effect.all([write(here, "a"), write(there, "b")], { concurrency: 2 }));
      const cards = new Map();
      for (let done = false, cursor: string | undefined; !done;) {
        done = writers.pollUnsafe() !== undefined;
        const board = yield* here.relay.call("boardNow", { cursor });
        for (const card of board.projects) if (card.machine === here.machine) cards.set(card.id, card);
        cursor = board.cursor;
      }
      yield* Fiber.join(writers);
      const stored = texts(yield* here.readAll());
      for (const name of ["a", "b"]) expect(stored.filter((text) => text.startsWith(name))).toEqual(lines(name));
      expect(cards).toEqual(new Map((yield* here.cards).map((card) => [card.id, card])));
      expect(cards.size).toBe(51);
    }),
  );

  it.effect("counts the hosts of a service that has gone silent as offline, at an edge", () =>
    Effect.gen(function* () {
      const silent = yield* watchedService((query, text) => (text.includes("beats") ? Effect.succeed([]) : query));
      const host = yield* sceneAt(silent, "stranded");
      yield* host.hello();
      const { relay } = yield* scene();
      const stateIn = ({ machines }) => machines.find(({ name }) => name === "stranded").offlineSince;
      const { cursor } = yield* relay.call("boardNow", {});
      yield* TestClock.adjust(PRESENCE_LAPSE_MS);
      expect(yield* relay.call("boardNow", { cursor })).toMatchObject({ holds: true, wakeIn: 1 });
      yield* TestClock.adjust(1);
      expect(stateIn(yield* relay.call("boardNow", { cursor }))).toBe((yield* host.now) - PRESENCE_LAPSE_MS - 1);
    }),
  );

  it.effect("only reads a current schema, and refuses a newer one", () =>
    Effect.gen(function* () {
      const database = yield* Database;
      const noWrites = () => Effect.die(new Error("A current schema needs no DDL and no lock."));
      yield* migrate({ ...database, script: noWrites, transaction: noWrites });
      yield* Effect.acquireRelease(database.script("insert into wakeline_migrations values (999)"), () =>
        Effect.orDie(database.script("delete from wakeline_migrations where version = 999")),
      );
      expect(yield* Effect.flip(anotherService())).toMatchObject({ _tag: "StoreError", reason: "newer-schema" });
    }),
  );
});
