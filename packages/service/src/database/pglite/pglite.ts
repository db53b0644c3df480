import * as Effect from "effect/Effect";
import { constVoid } from "effect/Function";
import * as Layer from "effect/Layer";
import postgres from "postgres";
import { Database, StoreError } from "../database.ts";
import { DRIVER_OPTIONS, driverOf } from "../driver.ts";
import { claimFolder } from "./folder.ts";
import { scrub } from "./scrub.ts";
import { startThread, type Thread } from "./thread.ts";
import { makeUpkeep } from "./upkeep.ts";

const LOST = new Error("the database in memory has stopped");

/** One connection for the thread's whole life. Each setting is given, so that no PG* variable can change it. */
const EMBEDDED = {
  host: "pglite",
  port: 5432,
  user: "postgres",
  database: "postgres",
  ssl: false,
  sslnegotiation: null,
  channel_binding: "disable",
  target_session_attrs: "any",
  max: 1,
  max_lifetime: null,
  idle_timeout: null,
  connect_timeout: null,
  query_timeout: 0,
  keep_alive: null,
} as const;

/** The embedded database, in `folder` or else in memory. */
export const pgliteLayer = ({ folder }: { readonly folder?: string | undefined } = {}) =>
  Layer.effect(
    Database,
    Effect.gen(function* () {
      const claimed = folder === undefined ? undefined : yield* claimFolder(folder);
      const upkeep = makeUpkeep();
      const start = () => startThread(claimed?.dataDir, upkeep.sent);
      const first = Effect.tryPromise({
        try: start,
        catch: (cause) => {
          const message = `Cannot open the database in ${claimed?.dataDir ?? "memory"}: ${(cause as Error).message}.`;
          return new StoreError({ reason: "unusable", message });
        },
      });
      let thread: Promise<Thread>;
      const stop = () => thread.then((running) => running.stop(), constVoid);
      yield* Effect.acquireRelease(
        Effect.map(first, (started) => {
          thread = Promise.resolve(started);
        }),
        () => Effect.promise(stop),
      );
      if (claimed) yield* claimed.opened;

      // The driver asks again only when the thread has failed, as on a full disk. A new one recovers from the log.
      let connections = 0;
      const socket = async () => {
        try {
          if (connections++ > 0) thread = claimed ? stop().then(start) : stop().then(() => Promise.reject(LOST));
          return (await thread).socket;
        } catch (cause) {
          throw Object.assign(new Error((cause as Error).message), { code: "CONNECTION_CLOSED" });
        }
      };
      const client = yield* Effect.acquireRelease(
        Effect.sync(() => postgres({ ...EMBEDDED, ...DRIVER_OPTIONS, socket })),
        (client) => Effect.promise(() => client.end({ timeout: 5 })),
      );
      const sql = driverOf(client);
      yield* Effect.forkScoped(upkeep.run(sql));
      return Database.of({ ...sql, engine: "pglite", scrub: claimed && scrub(sql, claimed.dataDir) });
    }),
  );
