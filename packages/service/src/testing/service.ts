import { randomUUID } from "node:crypto";
import type { Caller } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import postgres from "postgres";
import { Database } from "../database/database.ts";
import { pgliteLayer } from "../database/pglite/pglite.ts";
import { postgresLayer } from "../database/postgres.ts";
import { Service, type ServiceOptions, serviceLayer } from "../service.ts";

export const TEST_DATABASE_URL = process.env.WAKELINE_TEST_DATABASE_URL || undefined;

/** The URL of a new, empty database on the test server, which is dropped with the scope. */
export const databaseUrlWith = (options: string) =>
  Effect.gen(function* () {
    if (!TEST_DATABASE_URL) throw new Error("Set WAKELINE_TEST_DATABASE_URL to a Postgres that may create databases.");
    const name = `wakeline_test_${randomUUID().replaceAll("-", "")}`;
    const run = (statement: string) =>
      Effect.promise(() => {
        const client = postgres(TEST_DATABASE_URL, { max: 1 });
        return client.unsafe(statement).finally(() => client.end());
      });
    yield* Effect.acquireRelease(run(`create database ${name} ${options}`), () =>
      run(`drop database ${name} with (force)`),
    );
    return Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
  });

export const freshDatabaseUrl = databaseUrlWith("");

/** A leap of the test's clock would pass for a silent link, so the listener keeps real time. */
const listeningInRealTime = (database: Database["Service"]): Database["Service"] => {
  const { listen } = database;
  return {
    ...database,
    listen: listen && ((listener) => Effect.provideService(listen(listener), Clock.Clock, Clock.Clock.defaultValue())),
  };
};

const freshPostgres = () =>
  Layer.provide(
    Layer.effect(Database, Effect.map(Database, listeningInRealTime)),
    Layer.unwrap(Effect.map(freshDatabaseUrl, (url) => postgresLayer({ url }))),
  );

/** An empty database: PGlite in memory, or Postgres when WAKELINE_TEST_DATABASE_URL is set. */
export const testDatabaseLayer = () => (TEST_DATABASE_URL ? freshPostgres() : pgliteLayer());

/** A service and its `Database`. Starting one is slow: share it in a file, and give each test a machine of its own. */
export const testServiceLayer = (options: ServiceOptions = {}) =>
  Layer.provideMerge(serviceLayer(options), testDatabaseLayer());

/** A session with the admin scope, by default as a machine that no other test uses. */
export const testRelay = (caller: Partial<Caller> = {}) =>
  Effect.flatMap(Service, (service) => service.connect({ scope: "admin", machine: `m-${randomUUID()}`, ...caller }));

/** One more service on the test's database, with a cache of its own. */
export const anotherService = (options: ServiceOptions = {}) =>
  Effect.map(Layer.build(Layer.fresh(serviceLayer(options))), (context) => Context.get(context, Service));
